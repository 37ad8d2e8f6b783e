"""The parser's help while a person corrects: doubts, alternatives, and second thoughts. It needs no torch."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kathdesk.parser.crossings import crossings
from kathdesk.parser.decoding import best_tree, marginals
from kathdesk.parser.scores import Floats, Scores
from kathdesk.treebank.analysis import Confidence
from kathdesk.treebank.draft import SYNTAX, Draft
from kathdesk.treebank.edits import ROOT_RELATION, attach, set_tag
from kathdesk.treebank.labels import suits
from kathdesk.treebank.sentence import EMPTY, ROOT
from kathdesk.treebank.tree import roots, words_on_cycles

MOST_ALTERNATIVES = 7
_LEAST_PROBABILITY = 0.0002
_UNSUITED = 0.03
_CANDIDATES = 6
# In log-probability, for each settled arc that an open one would cross.
_CROSSING_COST = 2.0


class Alternative(NamedTuple):
    tag: str
    head: int
    relation: str
    probability: float


class Advice:
    """What the parser believes, given a person's decisions. It may doubt imported labels."""

    def __init__(self, draft: Draft, scores: Scores) -> None:
        self._draft, self.scores = draft, scores
        decided = {word: draft.sentence.heads[word - 1] for word, field in draft.decided if field == "head"}
        self._heads = marginals(_pinned(scores.arcs, decided) if _can_grow(decided, scores) else scores.arcs)
        self._alternatives: dict[int, list[Alternative]] = {}
        self.confidence = tuple(map(self._confidence_in, range(1, len(draft.sentence.words) + 1)))

    def tags(self, word: int) -> dict[str, float]:
        return dict(zip(self.scores.tag_names, self.scores.tags[word - 1].tolist(), strict=True))

    def relations(self, word: int, head: int) -> dict[str, float]:
        likelihood = _relations_for(self.scores, word, head, self._draft.sentence.word(word).upos)
        return dict(zip(self.scores.relation_names, likelihood.tolist(), strict=True))

    def heads(self, word: int) -> list[int]:
        """Every possible head, the likeliest first."""
        return [head for head in np.argsort(-self._heads[word - 1]).tolist() if head != word]

    def alternatives(self, word: int) -> list[Alternative]:
        """The best other analyses of the word, the likeliest first."""
        if word not in self._alternatives:
            self._alternatives[word] = self._rank(word)
        return self._alternatives[word]

    def _rank(self, word: int) -> list[Alternative]:
        scores, token, row = self.scores, self._draft.sentence.word(word), word - 1
        heads = self.heads(word)[:_CANDIDATES]
        by_tag = scores.tags[row][:, None] * _suitability(scores.tag_names, scores.relation_names)
        joint = (self._heads[row, heads, None] * scores.relations[row, heads])[:, None, :] * by_tag
        joint /= joint.sum() or 1
        likely = np.flatnonzero(joint >= _LEAST_PROBABILITY)
        best = likely[np.argsort(-joint.ravel()[likely])[: MOST_ALTERNATIVES + 1]]
        places = np.transpose(np.unravel_index(best, joint.shape)).tolist()
        ranked = [
            Alternative(scores.tag_names[t], heads[h], scores.relation_names[r], probability)
            for (h, t, r), probability in zip(places, joint.ravel()[best].tolist(), strict=True)
        ]
        present = (token.upos, self._draft.sentence.heads[row], token.deprel)
        return [other for other in ranked if other[:3] != present][:MOST_ALTERNATIVES]

    def _confidence_in(self, word: int) -> Confidence:
        scores, token, row = self.scores, self._draft.sentence.word(word), word - 1
        head = self._draft.sentence.heads[row]
        believed = (
            _share(scores.tags[row], scores.tag_names, token.upos),
            0.0 if head is None else float(self._heads[row, head]),
            0.0 if head is None else _share(scores.relations[row, head], scores.relation_names, token.deprel),
        )
        decided = self._draft.decided
        return Confidence._make(
            1.0 if (word, field) in decided else value for field, value in zip(SYNTAX, believed, strict=True)
        )


def rehang(draft: Draft, scores: Scores | None, word: int, head: int, relation: str | None = None) -> Draft:
    """A person gives the word a new head. Without a relation, a guessed one is guessed again."""
    vouched = [(word, "head"), *([(word, "deprel")] if relation else [])]
    sentence = draft.sentence
    if scores is not None and _can_grow(_fixed_heads(draft) | {word: head}, scores):
        # The guesses can make room, so nothing that is settled has to turn round.
        token = sentence.word(word)
        kept = token.deprel if ROOT_RELATION not in (token.deprel, relation) and head != ROOT else EMPTY
        label = ROOT_RELATION if head == ROOT else relation or kept
        sentence = sentence.with_tokens([token._replace(head=str(head), deprel=label)])
    else:
        sentence = attach(sentence, word, head, relation)
    edited = draft.edited(sentence, vouched)
    # Relations that changed as a side effect were nobody's choice.
    unchosen = {
        (number, "deprel")
        for number, (was, now) in enumerate(zip(draft.sentence.words, sentence.words, strict=True), 1)
        if was.deprel != now.deprel
    } - set(vouched)
    return Draft(sentence, edited.decided - unchosen, edited.guessed | unchosen)


def take(draft: Draft, scores: Scores | None, word: int, alternative: Alternative) -> Draft:
    hung = rehang(draft, scores, word, alternative.head, alternative.relation)
    return hung.edited(set_tag(hung.sentence, word, alternative.tag), [(word, "upos")])


def reconsider(draft: Draft, scores: Scores) -> Draft:
    """Decode the open labels again around the settled ones, which never move."""
    sentence, fixed = draft.sentence, _fixed_heads(draft)
    heads = sentence.heads
    if len(fixed) < len(heads) and _can_grow(fixed, scores):
        arcs = scores.arcs.copy()
        for number, token in enumerate(sentence.words, 1):
            if not draft.is_open(number, "deprel") and token.deprel in scores.relation_names:
                column = scores.relations[number - 1, :, scores.relation_names.index(token.deprel)]
                arcs[number - 1] += np.log(column + 1e-9)
        heads = best_tree(_pinned(arcs, fixed))
    best_tags = scores.tags.argmax(1).tolist()
    best_relations = (
        scores.relations[np.arange(len(heads)), [head or ROOT for head in heads]].argmax(1).tolist()
    )
    guesses = []
    for number, (token, head) in enumerate(zip(sentence.words, heads, strict=True), 1):
        tag, relation = best_tags[number - 1], best_relations[number - 1]
        tag_is_open, relation_is_open = draft.is_open(number, "upos"), draft.is_open(number, "deprel")
        if tag_is_open and not relation_is_open:
            tag = (scores.tags[number - 1] * _suitability(scores.tag_names, (token.deprel,))[:, 0]).argmax()
        elif relation_is_open and not tag_is_open and head is not None:
            relation = _relations_for(scores, number, head, token.upos).argmax()
        arc = (token.head, token.deprel) if head is None else (str(head), scores.relation_names[relation])
        if (scores.tag_names[tag], *arc) != (token.upos, token.head, token.deprel):
            guesses.append(token._replace(upos=scores.tag_names[tag], head=arc[0], deprel=arc[1]))
    return draft.with_guesses(sentence.with_tokens(guesses))


def _fixed_heads(draft: Draft) -> dict[int, int | None]:
    return {
        word: head for word, head in enumerate(draft.sentence.heads, 1) if not draft.is_open(word, "head")
    }


def _can_grow(fixed: dict[int, int | None], scores: Scores) -> bool:
    """Whether some tree holds all of these arcs."""
    heads = [fixed.get(word) for word in range(1, len(scores.arcs) + 1)]
    return None not in fixed.values() and len(roots(heads)) <= 1 and not words_on_cycles(heads)


def _pinned(arcs: Floats, fixed: dict[int, int | None]) -> Floats:
    # What the parser rules out must still be possible where a person's arcs leave no other way.
    pinned = np.maximum(arcs, arcs.max(1, keepdims=True) - 100)
    settled = np.zeros_like(pinned)
    for word, head in fixed.items():
        pinned[word - 1] = -np.inf
        pinned[word - 1, head] = 0
        settled[word - 1, head] = 1
    return np.asarray(pinned - _CROSSING_COST * crossings(settled), np.float32)


def _relations_for(scores: Scores, word: int, head: int, tag: str) -> Floats:
    suited = scores.relations[word - 1, head] * _suitability((tag,), scores.relation_names)[0]
    return np.asarray(suited / (suited.sum() or 1), np.float32)


def _share(probabilities: Floats, names: tuple[str, ...], name: str) -> float:
    """A label that the model never learnt is no cause for doubt, unless it is missing."""
    return float(probabilities[names.index(name)]) if name in names else float(name != EMPTY)


@lru_cache(maxsize=512)
def _suitability(tags: tuple[str, ...], relations: tuple[str, ...]) -> Floats:
    """The network scores tags and relations apart, so it cannot know that only a determiner is a `det`."""
    return np.array([[1 if suits(t, r) else _UNSUITED for r in relations] for t in tags], np.float32)
