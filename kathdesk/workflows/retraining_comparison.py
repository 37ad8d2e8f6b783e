"""Models side by side on held-out sentences, without credit for text that they trained on."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.parser.description import fingerprint, read_record
from kathdesk.parser.hub import model_folder
from kathdesk.parser.loading import display_name, load_parser
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.scores import Accuracy, Interval, accuracy, bootstrap, by_length, by_relation
from kathdesk.treebank.sentence import Sentence


class Result(NamedTuple):
    model: str | None
    name: str
    scores: Accuracy
    intervals: dict[str, Interval]
    by_relation: dict[str, tuple[int, float]]
    by_length: dict[str, Accuracy]
    # It has trained on these sentences, or may have, so its scores may flatter it.
    marked: bool


class Comparison(NamedTuple):
    results: list[Result]
    sentences: int
    # Sentences that one of the models had trained on.
    left_out: int

    @property
    def winner(self) -> Result | None:
        """The best LAS, unless a marked model has it, or two others share it."""
        top = max(result.scores.las for result in self.results)
        best = [result for result in self.results if result.scores.las == top and not result.marked]
        return best[0] if len(best) == 1 else None


class Decision(Enum):
    ADOPT = "adopt"
    KEEP = "keep"
    # The better scores are a marked model's, so a person must choose.
    ASK = "ask"


def compare(
    models: Sequence[str | None],
    sentences: Sequence[Sentence],
    progress: Progress = unwatched,
    device: str | None = None,
) -> Comparison:
    if not sentences:
        raise UserError("There are no held-out sentences to compare the models on. Confirm some first.")
    records = [read_record(model_folder(model, progress)) for model in models]
    seen = {mark for record in records for mark in record.seen}
    fair = [sentence for sentence in sentences if fingerprint(sentence.forms) not in seen] or list(sentences)
    marks = {fingerprint(sentence.forms) for sentence in fair}
    results = []
    for number, (model, record) in enumerate(zip(models, records, strict=True)):

        def report(done: int, total: int, before: int = number) -> None:
            progress(before * total + done, len(models) * total)

        pairs = list(zip(fair, load_parser(model, device).annotate(fair, report), strict=True))
        marked = record.unlisted_text or not marks.isdisjoint(record.seen)
        breakdowns = bootstrap(pairs), by_relation(pairs), by_length(pairs)
        results.append(Result(model, display_name(model), accuracy(pairs), *breakdowns, marked))
    return Comparison(results, len(fair), len(sentences) - len(fair))


def decide(current: Result, new: Result) -> Decision:
    if new.scores.las >= current.scores.las:
        return Decision.ASK if new.marked else Decision.ADOPT
    return Decision.ASK if current.marked else Decision.KEEP
