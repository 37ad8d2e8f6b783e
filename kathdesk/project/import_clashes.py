"""Where files that are about to be imported contradict what a project has."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kathdesk.progress import Progress, unwatched
from kathdesk.project.identity import Matcher
from kathdesk.project.records import SOURCE, Record
from kathdesk.project.store import Project
from kathdesk.treebank.checks import mend
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Source, Split


@dataclass(frozen=True)
class Clashes:
    # The names of the sentences whose labels differ from those in the source layer.
    relabelled: list[str] = field(default_factory=list)
    # Those that are test sentences in the file or in the project, and not in both.
    in_other_split: list[str] = field(default_factory=list)


def find_clashes(project: Project, sources: Sequence[Source], progress: Progress = unwatched) -> Clashes:
    clashes = Clashes()
    known = project.entries(replaced_too=True)
    for source in sources:
        if source.tokenised or not known:
            continue
        matcher = Matcher(known, made_up_ids=False, second_opinion=False)
        for done, document in enumerate(source.documents):
            progress(done, len(source.documents))
            for sentence, identity in zip(document.sentences, matcher.identify(document), strict=True):
                if identity.is_new:
                    continue
                if contradicts(sentence, project.revisions(identity.key).get(SOURCE)):
                    clashes.relabelled.append(identity.name)
                split = source.split_of(sentence)
                if split and (split == Split.TEST) != (project.entry(identity.key).split == Split.TEST):
                    clashes.in_other_split.append(identity.name)
    return clashes


def contradicts(sentence: Sentence, record: Record | None) -> bool:
    if record is None or record.is_persons or record.conllu == format_sentence(sentence):
        return False
    held = record.sentence
    # The project's copy may have been mended since this very file came in.
    return sentence.is_labelled and held.is_labelled and mend(held).tokens != mend(sentence).tokens
