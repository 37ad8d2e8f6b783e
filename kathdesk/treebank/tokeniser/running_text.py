"""Running Katharevousa text to unlabelled sentences."""

import re
from collections.abc import Collection, Sequence

from kathdesk.errors import UserError
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.conllu_format import MOST_WORDS
from kathdesk.treebank.greek import LOOK_ALIKES, has_greek
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.tokeniser.abbreviations import Abbreviations
from kathdesk.treebank.tokeniser.sentences import cut_sentences
from kathdesk.treebank.tokeniser.words import LONGEST_WORD, Piece, cut_words

# The MISC key that keeps a joined word as it was typed, with \s for a space and \n for a line break.
ORIGINAL = "Original"

_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028]")
_FOREIGN_IN_GREEK = re.compile(f"[A-Za-z?\ufffd{''.join(LOOK_ALIKES)}]")


def tokenise(
    text: str, name: str, abbreviations: Collection[str] = (), progress: Progress = unwatched
) -> list[Sentence]:
    """The ids are `name` and a number, so the same text under the same name gets the same ids."""
    text = _LINE_END.sub("\n", text).replace("\u2029", "\n\n")
    words: list[Piece] = []
    for word in cut_words(text, Abbreviations(abbreviations)):
        if len(word.form) > LONGEST_WORD:
            raise _past_limit(name, text, word, f"a word has more than {LONGEST_WORD:,} characters")
        if len(words) % 2000 == 0:
            progress(word.start, 2 * len(text))
        words.append(word)
    prefix = id_from(name)
    sentences = []
    for number, pieces in enumerate(cut_sentences(text, words), 1):
        if len(pieces) > MOST_WORDS:
            raise _past_limit(name, text, pieces[0], f"a sentence has more than {MOST_WORDS:,} words")
        if number % 100 == 0:
            progress(len(text) + pieces[0].start, 2 * len(text))
        tokens = _tokens(text, pieces)
        spelled = Sentence((), tokens).spelled_text
        sentences.append(Sentence((f"# sent_id = {prefix}-{number}", f"# text = {spelled}"), tokens))
    return sentences


def id_from(name: str) -> str:
    """A sentence id may hold neither spaces nor slashes."""
    return re.sub(r"[^\w.-]+", "_", name).strip("_") or "text"


def has_look_alike(form: str) -> bool:
    """Whether a Greek word holds a Latin letter, a symbol for a letter or a lost character."""
    return _FOREIGN_IN_GREEK.search(form) is not None and has_greek(form)


def original_of(word: Token) -> str | None:
    """How a joined word was typed."""
    for entry in word.misc.split("|"):
        if entry.startswith(f"{ORIGINAL}="):
            return entry.partition("=")[2].replace("\\s", " ").replace("\\n", "\n")
    return None


def _tokens(text: str, pieces: Sequence[Piece]) -> tuple[Token, ...]:
    tokens = []
    for number, (form, start, end) in enumerate(pieces, 1):
        misc = []
        if end - start != len(form):
            typed = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", _escape_gap, text[start:end])
            misc.append(f"{ORIGINAL}={typed}")
        if number < len(pieces) and pieces[number].start == end:
            misc.append("SpaceAfter=No")
        tokens.append(Token(str(number), form, misc="|".join(misc) or EMPTY))
    return tuple(tokens)


def _escape_gap(gap: re.Match[str]) -> str:
    return "\\n" if "\n" in gap[0] else "\\s"


def _past_limit(name: str, text: str, piece: Piece, what: str) -> UserError:
    line = text.count("\n", 0, piece.start) + 1
    return UserError(f"{name}, line {line}: {what}, which is the limit.")
