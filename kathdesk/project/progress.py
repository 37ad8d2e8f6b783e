"""How far the team has come, how fast, and how well its members agree."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import combinations

from kathdesk.progress import Progress, unwatched
from kathdesk.project.adjudication.standing import Standing, each_verdict
from kathdesk.project.assignments import Assignment, assignments, keys_by_person
from kathdesk.project.blind import is_unaided
from kathdesk.project.records import PARSER, Kind, Record, Status
from kathdesk.project.store import Project
from kathdesk.treebank.agreement import Agreement, alphas
from kathdesk.treebank.sentence import Sentence

# A longer wait between two actions is a break, and is not counted as work.
LONGEST_PAUSE = 300


@dataclass
class PersonProgress:
    statuses: Counter[Status] = field(default_factory=Counter)
    assigned: int = 0
    assigned_done: int = 0
    # Sentences by the local day on which the person first confirmed them in kathdesk.
    by_day: Counter[date] = field(default_factory=Counter)
    seconds: float = 0

    @property
    def pace(self) -> float | None:
        """Sentences an hour, once there is a minute's work to judge by."""
        return 3600 * self.by_day.total() / self.seconds if self.seconds >= 60 else None


@dataclass(frozen=True)
class TeamProgress:
    people: dict[str, PersonProgress]
    documents: dict[str, Counter[Standing]]
    assignments: dict[str, Assignment]
    # Between layers: people's confirmed sentences, and all of a machine's.
    pairs: dict[tuple[str, str], Agreement]
    # Among people, where there are three or more.
    alphas: dict[str, float]
    # People against the parser, by whether they began from bare words. The gap is the parser's pull.
    against_parser: dict[bool, Agreement]

    @property
    def standings(self) -> Counter[Standing]:
        return sum(self.documents.values(), Counter())


def team_progress(project: Project, progress: Progress = unwatched) -> TeamProgress:
    with project.database.snapshot():
        return _count(project, progress)


def _count(project: Project, progress: Progress) -> TeamProgress:
    layers = project.layers()
    document_of = dict(project.database.rows("SELECT key, document FROM sentences"))
    documents: dict[str, Counter[Standing]] = defaultdict(Counter)
    pairs: dict[tuple[str, str], Agreement] = defaultdict(Agreement)
    against_parser: dict[bool, Agreement] = defaultdict(Agreement)
    done_twice: list[str] = []
    for key, verdict in each_verdict(project, progress):
        documents[document_of[key]][verdict.standing] += 1
        revisions = project.revisions(key)
        if len(revisions) < 2:
            continue
        confirmed = [name for name, record in revisions.items() if record.status == Status.CONFIRMED]
        machines = [name for name, record in revisions.items() if not record.is_persons]
        read = {name: revisions[name].sentence for name in confirmed + machines}
        for first, second in combinations([name for name in read if read[name].is_labelled], 2):
            pairs[first, second].add(read[first], read[second])
        if len(confirmed) > 1:
            done_twice.append(key)
        for name in confirmed if PARSER in read else ():
            against_parser[_began_bare(project, revisions[name])].add(read[name], read[PARSER])
    people = _people(project, [name for name, is_person in layers.items() if is_person])
    confirmers = sum(person.statuses[Status.CONFIRMED] > 0 for person in people.values())
    return TeamProgress(
        people,
        dict(documents),
        assignments(project),
        dict(
            sorted(
                pairs.items(), key=lambda pair: ([not layers[name] for name in pair[0]], -pair[1].sentences)
            )
        ),
        alphas(_confirmed(project, key) for key in done_twice) if confirmers > 2 and done_twice else {},
        dict(against_parser),
    )


def _confirmed(project: Project, key: str) -> list[Sentence]:
    return [
        record.sentence for record in project.revisions(key).values() if record.status == Status.CONFIRMED
    ]


def _began_bare(project: Project, revision: Record) -> bool:
    """The setting may be newer than the work, but someone who had no help has set every head."""
    if not is_unaided(project, revision.subject):
        return False
    draft = revision.draft
    return sum(field == "head" for _, field in draft.decided) == len(draft.sentence.words)


def _people(project: Project, workers: list[str]) -> dict[str, PersonProgress]:
    assignees = keys_by_person(project)
    live = set(project.sentence_keys())
    people = {}
    for name in sorted({*workers, *assignees}):
        statuses = {key: status for key, status in project.statuses(name).items() if key in live}
        assigned = assignees.get(name, ())
        done = sum(statuses.get(key) in (Status.CONFIRMED, Status.EXCLUDED) for key in assigned)
        people[name] = PersonProgress(Counter(statuses.values()), len(assigned), done)
        _add_pace(project, name, people[name], statuses)
    return people


def _add_pace(project: Project, name: str, person: PersonProgress, statuses: dict[str, Status]) -> None:
    rows = project.database.stream(
        "SELECT time, subject, status FROM records WHERE kind = ? AND layer = ? AND author = ?"
        " AND copy_of = '' ORDER BY time",
        [Kind.REVISION, name, name],
    )
    uncounted = {key for key, status in statuses.items() if status == Status.CONFIRMED}
    previous = None
    for time, key, status in rows:
        moment = datetime.fromisoformat(time)
        if previous and (pause := (moment - previous).total_seconds()) <= LONGEST_PAUSE:
            person.seconds += pause
        previous = moment
        if status == Status.CONFIRMED and key in uncounted:
            uncounted.remove(key)
            person.by_day[moment.astimezone().date()] += 1
