"""The dataset card."""

from collections import Counter

from kathdesk.project.progress import TeamProgress
from kathdesk.project.release.changes import Changes
from kathdesk.project.release.markdown import document, escaped, table
from kathdesk.project.release.plan import Plan
from kathdesk.project.release.reports import accuracy_section

VERSION = "0.2"
WORDS_ONLY = "words_only"

_CREDIT = """## Licence and credit

The treebank is released under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/).

Version 0.1, [gmikros/kathnlp-treebank](https://huggingface.co/datasets/gmikros/kathnlp-treebank), is the
work of George Mikros and Fotios Fitsilis, under the same licence. Its labels came from a language model. This
version changes them as `reports/changes.md` describes. Cite their paper: *A Reproducible Universal
Dependencies-Style Pipeline for Katharevousa Greek Parliamentary Text*,
[arXiv:2605.22978](https://arxiv.org/abs/2605.22978). The parliamentary questions were digitised by Fitsilis
et al., [ICDAR 2024 Workshops](https://doi.org/10.1007/978-3-031-70645-5_8)."""


def counts(plan: Plan) -> dict[str, dict[str, int]]:
    return {
        name: {
            "sentences": len(items),
            "words": sum(len(item.sentence.words) for item in items),
            "adjudicated": sum(bool(item.checked_by) for item in items),
            "unchecked": sum(not item.checked_by for item in items),
        }
        for name, items in [*plan.parts.items(), ("all", plan.released)]
    }


def dataset_card(plan: Plan, changes: Changes, team: TeamProgress, has_words_only: bool) -> str:
    sizes = [(name, *each.values()) for name, each in counts(plan).items()]
    return document(
        _front_matter(plan),
        f"# Katharevousa Greek treebank, v{VERSION}",
        "Sentences in Katharevousa Greek with Universal Dependencies trees. Every sentence is in Unicode "
        "NFC and passes the official UD validator at level 3.",
        table(("Split", "Sentences", "Words", "Adjudicated sentences", "Unchecked sentences"), sizes),
        f"Each sentence keeps the split that it got at import. Sentences left out: {len(plan.left_out):,}. "
        f"Joins across splits: {len(plan.joins):,}. Test sentences whose text is also in train: "
        f"{len(plan.duplicates):,}. `reports/` lists each of them.",
        f"Sentences that are new, with no v0.1 labels: {len(changes.added):,}." if changes.added else "",
        "Scores on this test split cannot be compared with scores on v0.1's, since the labels differ and "
        "the sentences may. Score each parser again.",
        *_checked_section(plan),
        "## Agreement",
        _agreement_section(team),
        "## Accuracy of the v0.1 labels",
        accuracy_section(changes),
        "## Files",
        _files_section(has_words_only),
        _CREDIT,
    )


def _front_matter(plan: Plan) -> str:
    # The Hub's loader fails on an empty split.
    files = "".join(
        f"  - split: {part}\n    path: {part}.jsonl\n" for part, items in plan.parts.items() if items
    )
    return (
        f"---\npretty_name: Katharevousa Greek treebank v{VERSION}\nlicense: cc-by-sa-4.0\nlanguage: [el]\n"
        "task_categories: [token-classification]\ntags: [katharevousa, universal-dependencies, treebank]\n"
        f"configs:\n- config_name: default\n  data_files:\n{files}---"
    )


def _checked_section(plan: Plan) -> list[str]:
    checkers = Counter(name for item in plan.released for name in item.checked_by)
    rows = []
    for name, field in (("Lemmas", "lemma"), ("Features", "feats")):
        found = plan.morphology(field)
        rows.append((name, found["checked"], found["draft"], found["empty"]))
    return [
        "## What was checked",
        "In a sentence marked `status = adjudicated`, the people in `checked_by` vouch for the words, "
        "tags, heads and relations. `draft_source` names what they started from.",
        f"**{len(plan.unchecked):,} sentences are marked `status = unchecked`.** They have their v0.1 "
        "labels, which nobody vouches for. `split.json` lists them."
        if plan.unchecked
        else "",
        table(("Checked by", "Sentences"), sorted(checkers.items())) if checkers else "",
        "A lemma or a word's features count as checked only where a person edited or confirmed them on their "
        "own, or corrected them in a file. The others are still the model's, or the imported file's.",
        table(("Words with", "Checked", "Unchecked (still the model's)", "Empty"), rows),
        "XPOS and enhanced dependencies are not vouched for. Where a file has enhanced dependencies, "
        "sentences that had none repeat their basic tree there.",
    ]


def _agreement_section(team: TeamProgress) -> str:
    rows = [
        (" and ".join(pair), found.sentences, found.words, *found.figures.values())
        for pair, found in sorted(team.pairs.items())
        if all(name in team.people for name in pair)
    ]
    if not rows:
        return "No sentence was confirmed by two people, so there are no agreement figures."
    alphas = "Krippendorff's alpha is {upos_alpha:.3f} for tags and {deprel_alpha:.3f} for relations."
    return document(
        table(("People", "Sentences", "Words", "UPOS", "UAS", "LAS", "UPOS kappa", "DEPREL kappa"), rows),
        "These compare the sentences that both people confirmed, as each last confirmed them and without "
        "the rulings. People who start from one draft agree more than people who start from bare words.",
        escaped(alphas.format(**team.alphas)) if team.alphas else "",
    )


def _files_section(has_words_only: bool) -> str:
    files = {
        "train.conllu, test.conllu": "the treebank",
        "train.jsonl, test.jsonl": "the same, one sentence a line",
        "train.sidecar.json, test.sidecar.json": "the Katharevousa fields of each word, also in MISC",
        "split.json": "the sentence ids of each split",
        "annotation_schema.yaml": "the labels",
        "snapshot_manifest.json": "the counts, and each file's SHA-256",
        "reports/": "changes since v0.1, sentences left out, and where the splits touch",
    }
    if has_words_only:
        files[f"{WORDS_ONLY}/"] = "a copy for kathnlp's loader, without multiword tokens and empty nodes"
    return table(("File", "Content"), files.items())
