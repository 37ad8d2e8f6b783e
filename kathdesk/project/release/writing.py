"""Writing a release: whole or not at all, never over an earlier one, and the same bytes each time."""

import hashlib
from dataclasses import replace
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import new_folder, write_file
from kathdesk.progress import Progress, unwatched
from kathdesk.project.progress import TeamProgress, team_progress
from kathdesk.project.release.card import VERSION, WORDS_ONLY, counts, dataset_card
from kathdesk.project.release.changes import changes_since_import
from kathdesk.project.release.plan import Plan, plan_release
from kathdesk.project.release.provenance import CHECKED_BY, DRAFT_SOURCE, STATUS
from kathdesk.project.release.reports import as_json, reports
from kathdesk.project.store import Project
from kathdesk.treebank.attributes import with_space_after
from kathdesk.treebank.conllu_format import format_conllu
from kathdesk.treebank.extensions import SIDECAR_SUFFIX, to_sidecar
from kathdesk.treebank.jsonl_format import format_jsonl
from kathdesk.treebank.scheme import SCHEME_FILE, SCHEME_SETTING, Scheme, scheme_from_setting
from kathdesk.treebank.sentence import EMPTY, Sentence

MANIFEST = "snapshot_manifest.json"
# Of kathnlp's split, and of the one that the project draws for new documents.
_SEED = 42


def write_release(
    project: Project, folder: Path, *, include_unchecked: bool = False, progress: Progress = unwatched
) -> Plan:
    def stage(start: int, end: int) -> Progress:
        return lambda done, total: progress(start + (end - start) * done // max(total, 1), 100)

    with new_folder(folder) as scratch:
        with project.database.snapshot():
            plan = plan_release(project, include_unchecked=include_unchecked, progress=stage(0, 65))
            if not plan.released:
                reasons = ", ".join(f"{count:,} {reason}" for reason, count in plan.reasons) or "it is empty"
                raise UserError(f"{project.path.name} has no sentence that is ready for release ({reasons}).")
            scheme = scheme_from_setting(project.setting(SCHEME_SETTING))
        files = _files(plan, team_progress(project, stage(65, 80)), scheme)
        for done, (name, content) in enumerate(files.items(), 1):
            (scratch / name).parent.mkdir(exist_ok=True)
            write_file(scratch / name, content)
            stage(95, 100)(done, len(files))
    return plan


def _files(plan: Plan, team: TeamProgress, scheme: Scheme) -> dict[str, bytes]:
    parts = {part: [item.sentence for item in items] for part, items in plan.parts.items()}
    everything = [item.sentence for item in plan.released]
    needs_words_only = any(len(sentence.tokens) > len(sentence.words) for sentence in everything)
    changes = changes_since_import(plan)
    split: dict[str, object] = {"seed": _SEED}
    files: dict[str, str | bytes] = {}
    for part, sentences in parts.items():
        split[f"{part}_sent_ids"] = [sentence.sent_id for sentence in sentences]
        files[f"{part}.conllu"] = format_conllu(sentences)
        files[f"{part}.jsonl"] = format_jsonl(sentences, (STATUS, CHECKED_BY, DRAFT_SOURCE))
        files[f"{part}{SIDECAR_SUFFIX}"] = as_json(to_sidecar(sentences))
        if needs_words_only:
            files[f"{WORDS_ONLY}/{part}.conllu"] = format_conllu(map(_words_only, sentences))
    if plan.unchecked:
        split["unchecked_sent_ids"] = [item.sentence.sent_id for item in plan.unchecked]
    files["split.json"] = as_json(split)
    files[SCHEME_FILE] = _covering(scheme, everything).to_yaml()
    files["README.md"] = dataset_card(plan, changes, team, needs_words_only)
    files |= {f"reports/{name}": content for name, content in reports(plan, changes).items()}
    encoded = {name: each.encode() if isinstance(each, str) else each for name, each in sorted(files.items())}
    checksums = {
        name: {"sha256": hashlib.sha256(content).hexdigest(), "bytes": len(content)}
        for name, content in encoded.items()
    }
    manifest = {"version": VERSION, "license": "CC-BY-SA-4.0", "counts": counts(plan), "files": checksums}
    return encoded | {MANIFEST: as_json(manifest).encode()}


def _covering(scheme: Scheme, sentences: list[Sentence]) -> Scheme:
    """The released scheme lists every label that the release uses."""
    words = [word for sentence in sentences for word in sentence.words]
    relations = {word.deprel for word in words if not scheme.allows_relation(word.deprel)}
    keys = {feature.partition("=")[0] for word in words for feature in word.feats.split("|")} - {EMPTY}
    return replace(
        scheme,
        upos=(*scheme.upos, *sorted({word.upos for word in words}.difference(scheme.upos))),
        deprel=(*scheme.deprel, *sorted(relations)),
        feats_keys=(*scheme.feats_keys, *sorted(keys.difference(scheme.feats_keys))),
    )


def _words_only(sentence: Sentence) -> Sentence:
    """Enhanced arcs go too, since they may pass through the empty nodes."""
    tight = {
        str(token.span[-1]) for token in sentence.surface if token.is_multiword and not token.space_after
    }
    words = [with_space_after(word, False) if word.id in tight else word for word in sentence.words]
    bare = Sentence(sentence.comments, tuple([word._replace(deps=EMPTY) for word in words]))
    return bare.with_comment("text", bare.spelled_text)
