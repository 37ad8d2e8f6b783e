"""Searching a project, and changing what was found."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.history import Difference, differences
from kathdesk.project.records import Change, Status
from kathdesk.project.search_index import Page, SearchIndex, Trust
from kathdesk.project.search_shortcut import likely_keys
from kathdesk.project.store import Project
from kathdesk.project.work import Work, open_work, revision_change
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.search.matching import Matcher
from kathdesk.treebank.search.pattern import Pattern
from kathdesk.treebank.search.rewriting import Rewrite
from kathdesk.treebank.search.table import NO_HEAD, Vocabularies, tabulate
from kathdesk.treebank.structure.fields import decided_in_place
from kathdesk.treebank.tree import confirmation_obstacles


class Hit(NamedTuple):
    key: str
    # The numbers of the words that the pattern's names stand for.
    words: tuple[int, ...]
    forms: tuple[str, ...]
    # Of the first of those words. `head` is a form, or empty.
    upos: str
    deprel: str
    head: str
    trust: Trust


class Sorting(Enum):
    DOCUMENT = auto()
    WORD = auto()
    BEFORE = auto()
    AFTER = auto()
    LABELS = auto()


class Proposal(NamedTuple):
    """What a bulk change would do at one hit."""

    hit: Hit
    differences: tuple[Difference, ...]


def search(
    project: Project, index: SearchIndex, pattern: Pattern, progress: Progress = unwatched
) -> Iterator[Hit]:
    """Each hit as soon as it is found: in document order, but for the first few while the index is unread."""
    matcher, done = Matcher(pattern), set[str]()
    for keys in () if index.is_read else filter(None, likely_keys(project, pattern, progress)):
        page = index.page_of(project, keys)
        yield from (hit_in(page, *match) for match in matcher.matches(page.table))
        done.update(keys)
    progress(0, 0)
    for page in index.pages(project, progress):
        yield from (
            hit_in(page, *m) for m in matcher.matches(page.table) if page.keys[m.sentence] not in done
        )


def hit_in(page: Page, sentence: int, words: tuple[int, ...]) -> Hit:
    table, rows = page.table, page.table.rows_of(sentence)
    row, forms = rows[words[0] - 1], table.values("form", rows)
    upos, deprel = (table.vocabularies[name].values[table.columns[name][row]] for name in ("upos", "deprel"))
    head = "" if table.heads[row] == NO_HEAD else forms[table.heads[row] - rows.start]
    return Hit(page.keys[sentence], words, forms, upos, deprel, head, Trust(page.trust[sentence]))


def sorted_hits(hits: Sequence[Hit], sorting: Sorting) -> list[Hit]:
    def rank(hit: Hit) -> list[str]:
        word = hit.words[0]
        compared = {
            Sorting.WORD: hit.forms[word - 1 :][:3],
            Sorting.BEFORE: hit.forms[: word - 1][::-1][:3],
            Sorting.AFTER: hit.forms[word:][:3],
            Sorting.LABELS: (hit.deprel, hit.upos, hit.head),
        }
        return [fold_word(form) for form in compared.get(sorting, ())]

    return sorted(hits, key=rank)


def concordance_rows(project: Project, hits: Sequence[Hit]) -> Iterator[tuple[str, ...]]:
    for key, words, forms, upos, deprel, head, _ in hits:
        word = words[0]
        before, after = " ".join(forms[: word - 1]), " ".join(forms[word:])
        yield project.entry(key).name, before, forms[word - 1], after, upos, deprel, head


def preview_rewrite(
    project: Project,
    person: str,
    pattern: Pattern,
    hits: Sequence[Hit],
    rewrite: Rewrite,
    progress: Progress = unwatched,
) -> list[Proposal]:
    """The hits that the change would alter."""
    proposals = []
    for work, its_hits in _by_sentence(project, person, pattern, hits, progress):
        for hit in its_hits:
            after = rewrite.applied(work.sentence, pattern.names, hit.words)
            if after != work.sentence:
                proposals.append(Proposal(hit, tuple(differences(work.sentence, after))))
    return proposals


def rewrite_changes(
    project: Project,
    person: str,
    pattern: Pattern,
    hits: Sequence[Hit],
    rewrite: Rewrite,
    progress: Progress = unwatched,
) -> list[Change]:
    """To commit as one step. The person has seen each change, so what they had confirmed stays confirmed."""
    changes = []
    for work, its_hits in _by_sentence(project, person, pattern, hits, progress):
        draft = work.draft
        for hit in its_hits:
            after = rewrite.applied(draft.sentence, pattern.names, hit.words)
            draft = decided_in_place(draft, after)
        if draft != work.draft:
            stays = work.status != Status.UNTOUCHED and not (
                work.status == Status.CONFIRMED and confirmation_obstacles(draft.sentence)
            )
            status = work.status if stays else Status.IN_PROGRESS
            changes.append(revision_change(work.key, person, draft, status, work.reason))
    return changes


def _by_sentence(
    project: Project, person: str, pattern: Pattern, hits: Sequence[Hit], progress: Progress
) -> Iterator[tuple[Work, list[Hit]]]:
    """Hits in sentences that have been edited since the search count only if they still match."""
    matcher, vocabularies = Matcher(pattern), Vocabularies()
    live = set(project.sentence_keys())
    groups = [(key, list(group)) for key, group in groupby(hits, lambda hit: hit.key) if key in live]
    for done, (key, group) in enumerate(groups):
        progress(done, len(groups))
        work = open_work(project, key, person)
        table = tabulate([format_sentence(work.sentence)], vocabularies)
        matching = {match.words for match in matcher.matches(table)}
        yield work, [hit for hit in group if hit.words in matching and hit.forms == work.sentence.forms]
