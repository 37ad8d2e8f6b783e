"""Making one CoNLL-U file that passes the official validator, out of sentences that may not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kathdesk.progress import Progress
from kathdesk.project.records import digest
from kathdesk.treebank.attributes import with_space_after
from kathdesk.treebank.checks import check_treebank, normalised
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.sentence import EMPTY, Sentence

# Each sentence's first error, if it has one, by the digest of its lines.
Outcomes = Mapping[str, Problem | None]

# A sentence with one of these may become invalid when another is left out.
_LINKS = ("parallel_id", "Entity")


def as_valid_file(
    sentences: Sequence[tuple[str, Sentence]], outcomes: dict[str, Problem | None], progress: Progress
) -> list[Sentence | Problem]:
    """Each sentence, given with its document, as the file will have it; or the error that keeps it out."""
    results: dict[int, Sentence | Problem] = {}
    kept = list(range(len(sentences)))
    while True:
        written = _as_one_file([sentences[place] for place in kept])
        errors = _first_errors(written, outcomes, progress)
        results |= {place: error or each for place, each, error in zip(kept, written, errors, strict=True)}
        if not any(errors):
            return list(results.values())
        # Leaving some out changes where documents begin.
        kept = [place for place, error in zip(kept, errors, strict=True) if not error]


def _first_errors(
    sentences: list[Sentence], outcomes: dict[str, Problem | None], progress: Progress
) -> list[Problem | None]:
    keys, due = [], {}
    for sentence in sentences:
        lines = format_sentence(sentence)
        keys.append(key := digest(lines))
        if key not in outcomes or any(link in lines for link in _LINKS):
            due[key] = sentence
    for key, problems in zip(due, check_treebank([*due.values()], progress=progress), strict=True):
        outcomes[key] = next((problem for problem in problems if problem.is_error), None)
    return [outcomes[key] for key in keys]


def _as_one_file(given: list[tuple[str, Sentence]]) -> list[Sentence]:
    """Mark where documents begin, whichever of their sentences are left, and keep the file's own rules."""
    enhanced = any(token.deps != EMPTY for _, sentence in given for token in sentence.tokens)
    # Rows need no mark, unless a reader would take them for the rest of a marked document.
    only_rows = all(name == f"{s.comment('source_sheet')}-{s.comment('source_row')}" for name, s in given)
    sentences: list[Sentence] = []
    for index, (document, sentence) in enumerate(given):
        if not only_rows and (index == 0 or given[index - 1][0] != document):
            sentence = normalised(
                replace(sentence, comments=(f"# newdoc id = {document}", *sentence.comments))
            )
        if sentences and any(
            line[1:].lstrip().startswith(("newdoc", "newpar")) for line in sentence.comments
        ):
            sentences[-1] = sentences[-1].with_tokens([with_space_after(sentences[-1].surface[-1], True)])
        # UD wants an enhanced graph in every sentence of a file or in none.
        if enhanced and all(token.deps == EMPTY for token in sentence.tokens):
            sentence = sentence.with_tokens(w._replace(deps=f"{w.head}:{w.deprel}") for w in sentence.words)
        sentences.append(sentence)
    return sentences
