"""Reading what was typed in the search box: plain words, or a pattern in the style of Grew."""

import fnmatch
import re
import unicodedata

from kathdesk.errors import UserError
from kathdesk.treebank.greek import fold
from kathdesk.treebank.search.pattern import COLUMNS, TEXT_FIELDS, Clauses, Link, Pattern, Test, Tie

MOST_NODES = 40

_LOOKS_LIKE_PATTERN = re.compile(
    r"^\s*(pattern|without)\s*\{|^\s*\{.*[\[<>=]|[A-Za-z]\w*\s*(\[|<|\.\w+\s*=)|->", re.S
)
_PLAIN_WORD = re.compile(r"[\"«“(\[]|[^\s\"«“(\[][^\s]*?(?=[\"»”)\],:;!\u037e\u00b7\u0387]*(?:\s|$))|\S")
_TOKEN = re.compile(
    r"""\s+|%[^\n]*|(?P<token>(?:re)?"(?:[^"\\]|\\.)*"|-\[|\]->|->>|->|<<|>>|<>|!=|[{}\[\];,|=<>!^.]
    |[\w*](?:[\w*:\u0300-\u036f]|\[[a-z]+\](?=\s*(?:=|<>)))*)|(?P<stray>.)""",
    re.VERBOSE,
)
_NAME = re.compile(r"[^\W\d]\w*")
# A repeated group that holds a repeat or a choice can take hours on one word.
_EXPLOSIVE = re.compile(r"[*+}|?].*\)[*+{]|(?:[*+}][^*+}]*){6}")
_ORDERS = {"<": Tie.JUST_BEFORE, "<<": Tie.BEFORE, "->>": Tie.ABOVE}


def is_pattern(text: str) -> bool:
    return _LOOKS_LIKE_PATTERN.search(text) is not None


def parse_query(text: str, *, field: str = "written", tag: str = "", relation: str = "") -> Pattern:
    """`field` is what plain words are looked for in. The tag and relation narrow the first word."""
    pattern = _Reader(text).pattern() if is_pattern(text) else _plain(text, field)
    if not pattern.names and not (tag or relation):
        raise UserError("Type a word or a pattern, or choose a tag or a relation.")
    if max(len(clauses.nodes) for clauses in (pattern.wanted, *pattern.unwanted)) > MOST_NODES:
        raise UserError(f"A search can name at most {MOST_NODES} words.")
    first = pattern.wanted.nodes.setdefault(next(iter(pattern.names), "W1"), [])
    first += [Test(name, (value,)) for name, value in (("upos", tag), ("deprel", relation)) if value]
    return pattern


def _plain(text: str, field: str) -> Pattern:
    clauses = Clauses({}, [])
    for number, word in enumerate(_PLAIN_WORD.findall(text), 1):
        # A last stop may be an abbreviation's or the sentence's.
        spellings = dict.fromkeys([word, word.removesuffix(".") or word])
        clauses.nodes[f"W{number}"] = [Test(field, tuple(_literal(field, each) for each in spellings))]
        if number > 1:
            clauses.links.append(Link(f"W{number - 1}", Tie.TOKEN_BEFORE, f"W{number}"))
    return Pattern(clauses)


def _literal(field: str, text: str) -> str | re.Pattern[str]:
    text = fold(text) if field in TEXT_FIELDS else text
    return re.compile(fnmatch.translate(re.sub(r"[?\[]", r"[\g<0>]", text))) if "*" in text else text


def _expression(field: str, text: str) -> re.Pattern[str]:
    if _EXPLOSIVE.search(re.sub(r"\\.|\(\?[:=!]", "x", text)):
        raise UserError("This regular expression repeats too much to be searched for. Make it simpler.")
    if field in TEXT_FIELDS:
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)).replace("ς", "σ")
    try:
        return re.compile(text, re.IGNORECASE if field in TEXT_FIELDS else 0)
    except (re.error, OverflowError, RecursionError) as error:
        raise UserError(f"“{text}” is not a regular expression ({error}).") from error


class _Reader:
    def __init__(self, text: str) -> None:
        self._tokens: list[str] = []
        for match in _TOKEN.finditer(text):
            if match["stray"]:
                raise UserError(
                    f'The pattern cannot have {match["stray"]} here. Put such a word in "quotes".'
                )
            if match["token"]:
                self._tokens.append(match["token"])
        self._place = 0
        self._unnamed = 0

    def pattern(self) -> Pattern:
        wanted, unwanted = Clauses({}, []), []
        while self._next:
            if self._take("without"):
                self._expect("{")
                unwanted.append(Clauses({}, []))
                self._block(unwanted[-1])
            elif self._take("pattern") or self._next == "{":
                self._expect("{")
                self._block(wanted)
            else:
                self._clause(wanted)
        if not wanted.nodes:
            raise UserError("The pattern names no word. Try: pattern { V [upos=VERB] }")
        return Pattern(wanted, tuple(unwanted))

    def _block(self, clauses: Clauses) -> None:
        while not self._take("}"):
            if not self._next:
                self._expect("}")
            self._clause(clauses)

    def _clause(self, clauses: Clauses) -> None:
        name = self._node(clauses)
        if self._take("["):
            while not self._take("]"):
                clauses.nodes[name].append(self._test())
                if self._next != "]":
                    self._expect(",", "]")
        elif self._take("."):
            self._comparison(clauses, name)
        elif self._next in ("-[", "->"):
            tests = self._edge_label() if self._take("-[", "->") == "-[" else []
            dependent = self._node(clauses)
            clauses.nodes[dependent] += tests
            clauses.links.append(Link(name, Tie.HEAD_OF, dependent))
        elif order := self._take(">", ">>"):
            clauses.links.append(Link(self._node(clauses), _ORDERS[order.replace(">", "<")], name))
        else:
            tie = _ORDERS[self._expect(*_ORDERS, told="[, an arrow or <")]
            clauses.links.append(Link(name, tie, self._node(clauses)))
        self._take(";")

    def _node(self, clauses: Clauses) -> str:
        if self._take("*"):
            self._unnamed += 1
            name = f"*{self._unnamed}"
        else:
            name = self._name("a name for a word, such as V")
        clauses.nodes.setdefault(name, [])
        return name

    def _test(self) -> Test:
        if self._take("!"):
            return Test(self._field(), negated=True)
        field = self._field()
        sign = self._take("=", "<>", "!=")
        return Test(field, self._values(field), sign != "=") if sign else Test(field)

    def _comparison(self, clauses: Clauses, name: str) -> None:
        field = self._field()
        same = self._expect("=", "<>", "!=") == "="
        if self._tokens[self._place + 1 : self._place + 2] == ["."]:
            other = self._node(clauses)
            self._take(".")
            clauses.links.append(
                Link(name, Tie.SAME if same else Tie.DIFFERENT, other, (field, self._field()))
            )
        else:
            clauses.nodes[name].append(Test(field, self._values(field), not same))

    def _edge_label(self) -> list[Test]:
        negated = bool(self._take("^"))
        if self._take("1"):
            self._expect("=")
            mains = [value for value in self._values("deprel") if isinstance(value, str)]
            values = (*mains, *(_literal("deprel", f"{main}:*") for main in mains))
        else:
            values = self._values("deprel")
        self._expect("]->")
        return [Test("deprel", values, negated)]

    def _field(self) -> str:
        name = self._next
        self._name("a field or a feature, such as upos or Case")
        if name.lower() in COLUMNS:
            return name.lower()
        if not name[0].isupper():
            raise UserError(
                f"“{name}” is no field. Use form, lemma, upos, xpos, deprel, or a feature such as Case."
            )
        return name

    def _values(self, field: str) -> tuple[str | re.Pattern[str], ...]:
        values: list[str | re.Pattern[str]] = []
        while not values or self._take("|"):
            token = self._next
            if token.startswith('re"'):
                values.append(_expression(field, token[3:-1]))
            elif token.startswith('"'):
                values.append(_literal(field, re.sub(r"\\(.)", r"\1", token[1:-1])))
            elif re.match(r"[\w*]", token):
                values.append(_literal(field, token))
            else:
                raise self._lacking("a value")
            self._place += 1
        return tuple(values)

    @property
    def _next(self) -> str:
        return self._tokens[self._place] if self._place < len(self._tokens) else ""

    def _take(self, *wanted: str) -> str:
        token = self._next if self._next in wanted else ""
        self._place += bool(token)
        return token

    def _expect(self, *wanted: str, told: str = "") -> str:
        if token := self._take(*wanted):
            return token
        raise self._lacking(told or " or ".join(wanted))

    def _name(self, told: str) -> str:
        if not _NAME.match(self._next) or '"' in self._next:
            raise self._lacking(told)
        return self._take(self._next)

    def _lacking(self, told: str) -> UserError:
        where = f"before {self._next}" if self._next else "at its end"
        return UserError(f"The pattern needs {told} {where}.")
