"""CoNLL-U in and out. A clean file comes back byte for byte; a broken tree is read, a broken line refused."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Self

from conllu.exceptions import ParseException
from conllu.parser import parse_id_value

from kathdesk.errors import UserError
from kathdesk.files import read_text
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.sentence import EMPTY, Sentence, Token

COLUMNS = len(Token._fields)
MOST_WORDS = 2000

# Columns that an editor turned into spaces count too, so that such a file is refused, not read as prose.
_FIRST_WORD = re.compile(
    r"^\ufeff?(?:1(-\d+)?\t(?:[^\t\r\n]*\t){8}|# *(sent_id|text) *=|1 +(?:\S+ +){5}(\d+|_) +[a-z_:]+ +_ )",
    re.MULTILINE,
)
_COMMENTS = re.compile(r"(?:#.*\n)++")
_WORD_NUMBERS = ["1", *(f"\n{number}" for number in range(2, MOST_WORDS + 1))]
_PADDED = re.compile(r"\t | (?:[\t\n]|$)")
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')


def looks_like_conllu(text: str) -> bool:
    return _FIRST_WORD.search(text[:20_000].replace("\r", "\n")) is not None


def read_conllu(path: Path) -> list[Sentence]:
    return parse_conllu(read_text(path).text, path.name)


def parse_conllu(text: str, source: str, progress: Progress = unwatched) -> list[Sentence]:
    sentences = list(iterate_conllu(text, source, progress))
    if not sentences:
        raise UserError(f"{source}: the file holds no sentences.")
    return sentences


def iterate_conllu(text: str, source: str, progress: Progress = unwatched) -> Iterator[Sentence]:
    # Not splitlines(), which also breaks at U+2028 and U+0085.
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    blocks = text.split("\n\n")
    # Comments that a blank line parts from their words.
    waiting: list[str] = []
    number = 1
    for done, block in enumerate(blocks):
        if done % 200 == 199:
            progress(done, len(blocks))
        sentence = _Unsplit.of(block)
        if not waiting and sentence.is_plain:
            yield sentence
        else:
            yield from _read_lines(block.split("\n"), waiting, source, number)
        number += block.count("\n") + 2
    if any(line[1:].partition("=")[0].strip() in ("sent_id", "text") for line in waiting):
        last = text.rstrip().count("\n") + 1
        raise UserError(f"{source}, line {last}: the last sentence has no words. The file seems cut off.")


def format_sentence(sentence: Sentence) -> str:
    if isinstance(sentence, _Unsplit) and sentence.lines:
        return "\n".join([*sentence.comments, sentence.lines, "\n"])
    return "\n".join([*sentence.comments, *map("\t".join, sentence.tokens), "\n"])


def format_conllu(sentences: Iterable[Sentence]) -> str:
    return "".join(map(format_sentence, sentences))


def restore_sentence(block: str) -> Sentence:
    """The inverse of `format_sentence`, for text that kathdesk wrote itself."""
    return _Unsplit.of(block[:-2])


class _Unsplit(Sentence):
    """A sentence whose lines are cut into cells on first use. An import never does, and so is far lighter."""

    # Empty in an edited copy, which has its tokens from the start.
    lines = ""

    @classmethod
    def of(cls, block: str) -> Self:
        comments = _COMMENTS.match(block)
        end = comments.end() if comments else 0
        sentence = object.__new__(cls)
        vars(sentence).update(comments=tuple(block[:end].split("\n")[:-1]), lines=block[end:])
        return sentence

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple([Token._make(line.split("\t")) for line in self.lines.split("\n")])

    @property
    def is_plain(self) -> bool:
        """Whether it is words alone, numbered in order, each with ten cells that need no tidying."""
        cells = self.lines.replace("\n", "\t\n").split("\t")
        words = self.lines.count("\n") + 1
        return (
            len(cells) == COLUMNS * words
            and cells[::COLUMNS] == _WORD_NUMBERS[:words]
            and all(cells)
            and '""' not in self.lines
            and (" " not in self.lines or not _PADDED.search(self.lines))
            and not any(line[-1] == "\t" for line in self.comments)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentence) and (self.comments, self.tokens) == (other.comments, other.tokens)

    __hash__ = Sentence.__hash__


def _read_lines(lines: list[str], comments: list[str], source: str, first: int) -> Iterator[Sentence]:
    """The careful way, for whatever is not plain. Comments that get no words stay in `comments`."""
    tokens: list[Token] = []
    words = 0
    for number, line in enumerate([*lines, ""], first):
        cells = line.split("\t")
        if len(cells) == COLUMNS and cells[0] == str(words + 1) and "" not in cells and _is_bare(line):
            tokens.append(Token._make(cells))
            words += 1
            continue
        where = f"{source}, line {number}"
        # Joined files leave a byte-order mark inside, and often no blank line at the seam.
        line = line.lstrip("\ufeff")
        comment = _comment_in(line)
        token = _read_token(line, where) if comment is None and line.strip() else None
        if tokens and (token is None or (words and token.id.partition("-")[0] == "1")):
            _check_extent(tokens, words, f"{source}, line {number - 1}")
            yield Sentence(tuple(comments), tuple(tokens))
            comments.clear()
            tokens, words = [], 0
        if comment is not None:
            comments.append(comment)
        elif token is not None:
            _check_order(token, words, where)
            tokens.append(token)
            words += token.is_word


def _is_bare(line: str) -> bool:
    return '"' not in line and " " not in line


def _comment_in(line: str) -> str | None:
    if line.startswith('"#'):
        return _unquote(line.rstrip("\t"))
    return line.lstrip(" ").rstrip("\t") if line.lstrip(" ").startswith("#") else None


def _unquote(cell: str) -> str:
    match = _QUOTED_CELL.fullmatch(cell)
    return match[1].replace('""', '"') if match else cell.strip('"')


def _as_typed(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a quotation mark, and doubles the mark."""
    return _unquote(cell) if '""' in cell[1:-1] and _QUOTED_CELL.fullmatch(cell) else cell


def _read_token(line: str, where: str) -> Token:
    cells = line.split("\t")
    while len(cells) > COLUMNS and not cells[-1].strip():
        cells.pop()
    if len(cells) != COLUMNS:
        hint = " Columns must be separated by tabs." if len(cells) == 1 else ""
        raise UserError(f"{where}: a word needs {COLUMNS} columns, and this line has {len(cells)}.{hint}")
    token = Token._make(_as_typed(cell.strip(" ")) or EMPTY for cell in cells)
    try:
        is_id = token.id.isascii() and len(token.id) < 20 and parse_id_value(token.id) is not None
    except ParseException:
        is_id = False
    if not is_id:
        raise UserError(f"{where}: “{repr(token.id[:30])[1:-1]}” is not a word number.")
    return token


def _check_order(token: Token, words_before: int, where: str) -> None:
    expected = words_before if token.is_empty_node else words_before + 1
    if re.split(r"[-.]", token.id)[0] != str(expected):
        raise UserError(f"{where}: word {words_before + 1} should come next, not {token.id}.")


def _check_extent(tokens: list[Token], words: int, where: str) -> None:
    if not words:
        raise UserError(f"{where}: this sentence has no words.")
    if words > MOST_WORDS:
        raise UserError(f"{where}: this sentence has {words:,} words, and the limit is {MOST_WORDS:,}.")
    if len(tokens) > words:
        for token in tokens:
            if token.is_multiword and token.span[-1] > words:
                raise UserError(f"{where}: the sentence ends inside the multiword token {token.id}.")
