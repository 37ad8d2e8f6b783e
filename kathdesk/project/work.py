"""What a person has before them for one sentence, and the revisions that people and the parser add."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kathdesk.errors import UserError
from kathdesk.project.blind import is_unaided
from kathdesk.project.records import (
    ADJUDICATED,
    PARSER,
    SOURCE,
    VOID,
    Change,
    Kind,
    Record,
    Status,
    to_data,
    words_by_field,
)
from kathdesk.project.store import Project
from kathdesk.project.undo import subjects_worked_on
from kathdesk.treebank.analysis import Analysis, Confidence
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.draft import SYNTAX, Draft, without_labels
from kathdesk.treebank.sentence import EMPTY, Sentence
from kathdesk.treebank.tree import confirmation_obstacles


@dataclass(frozen=True)
class Work:
    key: str
    draft: Draft
    status: Status
    # Why it is flagged or excluded.
    reason: str = ""
    # How sure the parser is of each word's labels in the draft; empty until it has seen these words.
    confidence: tuple[Confidence, ...] = ()
    # True where the person must annotate without any machine's help, or rules between people.
    unaided: bool = False

    @property
    def sentence(self) -> Sentence:
        return self.draft.sentence


def check_person_name(name: str) -> str:
    name = " ".join(name.split())
    if not name or name.casefold() in (SOURCE, PARSER, ADJUDICATED):
        raise UserError(f"“{name}” cannot be a person's name. Choose another.")
    return name


def hand_over(project: Project, stand_in: str, person: str) -> None:
    """Move what was done on this copy before the person gave their name into their own layer."""
    with project.database.transaction():
        for key in subjects_worked_on(project, stand_in):
            revisions = project.revisions(key)
            if stand_in in revisions and person not in revisions:
                moved = revisions[stand_in].restored()._replace(layer=person)
                project.append([moved, Change(Kind.REVISION, key, stand_in, VOID)], person)


def open_work(project: Project, key: str, person: str) -> Work:
    """The person's own revision if there is one, else the imported labels, else the parser's."""
    revisions = project.revisions(key)
    own = revisions.get(person)
    draft = own.draft if own else starting_draft(revisions)
    status, reason = (Status(own.status), own.details.get("reason", "")) if own else (Status.UNTOUCHED, "")
    if is_unaided(project, key):
        return Work(
            key, draft if own else Draft(without_labels(draft.sentence)), status, reason, unaided=True
        )
    confidence: tuple[Confidence, ...] = ()
    if (parsed := revisions.get(PARSER)) and (guess := parsed.sentence).forms == draft.sentence.forms:
        # A column that is partly filled is left as it is, so that its gaps show.
        blank = [field for field in SYNTAX if all(getattr(w, field) == EMPTY for w in draft.sentence.words)]
        if blank:
            draft = draft.with_guesses(guess, blank)
        confidence = _confidence_in(draft.sentence, guess, parsed.details.get("confidence", ()))
    return Work(key, draft, status, reason, confidence)


def starting_draft(revisions: Mapping[str, Record]) -> Draft:
    """What a person starts from before the parser has a say. Other people's labels stay hidden."""
    if SOURCE in revisions:
        return revisions[SOURCE].draft
    for layer, record in revisions.items():
        if layer != PARSER and not record.is_persons:
            return record.draft
    return Draft(without_labels(next(iter(revisions.values())).sentence))


def revision_change(key: str, layer: str, draft: Draft, status: Status, reason: str = "") -> Change:
    if status == Status.CONFIRMED and (obstacles := confirmation_obstacles(draft.sentence)):
        word, flaw = obstacles[0]
        raise UserError(f"Not confirmed. Word {word}, {draft.sentence.word(word).form}: {flaw.value}")
    data = to_data(
        decided=words_by_field(draft.decided), guessed=words_by_field(draft.guessed), reason=reason
    )
    return Change(Kind.REVISION, key, layer, status, data, format_sentence(draft.sentence))


def keys_to_parse(project: Project, model: str) -> list[str]:
    """The sentences, in order, that this model has not analysed yet."""
    rows = project.database.rows(
        "SELECT subject FROM tips CROSS JOIN records USING (subject, id) WHERE tips.kind = ?"
        " AND tips.layer = ? AND data != '' AND json_extract(data, '$.model') = ?",
        [Kind.REVISION, PARSER, model],
    )
    parsed = {key for (key,) in rows}
    return [key for key in project.sentence_keys() if key not in parsed]


def store_analyses(
    project: Project, model: str, results: Iterable[tuple[str, Sentence, Analysis]]
) -> list[str]:
    """Keep (key, sentence parsed, analysis) in the parser's layer. Results for older words are dropped."""
    changes = []
    with project.database.transaction(durable=False):
        for key, given, analysis in results:
            revisions = project.revisions(key)
            if not revisions or starting_draft(revisions).sentence.forms != given.forms:
                continue
            guess = analysis.applied_to(given)
            confidence = [[round(value, 3) for value in word] for word in analysis.confidence]
            shown = _confidence_in(given if given.is_labelled else guess, guess, confidence)
            doubt = round(sum(1 - word.overall for word in shown), 2)
            data = to_data(model=model, confidence=confidence, doubt=doubt)
            changes.append(Change(Kind.REVISION, key, PARSER, Status.UNTOUCHED, data, format_sentence(guess)))
        project.append(changes)
    return [change.subject for change in changes]


def expected_errors(project: Project) -> dict[str, float]:
    """How many of each parsed sentence's starting labels the parser expects to be wrong."""
    rows = project.database.rows(
        "SELECT subject, ifnull(json_extract(data, '$.doubt'), 0) FROM tips CROSS JOIN records"
        " USING (subject, id) WHERE tips.kind = ? AND tips.layer = ? AND data != ''",
        [Kind.REVISION, PARSER],
    )
    return dict(rows)


def _confidence_in(
    sentence: Sentence, guess: Sentence, confidence: Iterable[Iterable[float]]
) -> tuple[Confidence, ...]:
    """A label that differs from the parser's gets what the parser's leaves over."""
    return tuple(
        Confidence._make(
            sure if getattr(word, field) == getattr(guessed, field) else min(sure, 1 - sure)
            for field, sure in zip(SYNTAX, values, strict=True)
        )
        for word, guessed, values in zip(sentence.words, guess.words, confidence, strict=False)
    )
