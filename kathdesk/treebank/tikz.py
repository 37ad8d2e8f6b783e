"""A tree as LaTeX, for the package tikz-dependency."""

import unicodedata

from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence

_ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "#$%_{}"},
        # In a dependency, \& starts the next word.
        "&": r"{\char38}",
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        # At the start of a cell it would open TikZ options.
        "|": r"\textbar{}",
        '"': r"\textquotedbl{}",
        "[": "{[}",
        "]": "{]}",
    }
)


def to_tikz(sentence: Sentence) -> str:
    """To be put in a document, with XeLaTeX or LuaLaTeX and a font that has polytonic Greek."""
    rows = [
        [word.form for word in sentence.words],
        ["" if w.upos == EMPTY else w.upos for w in sentence.words],
    ]
    lines = [
        r"% \usepackage{fontspec,tikz-dependency} \setmainfont{Gentium Plus}",
        r"\begin{dependency}",
        r"  \begin{deptext}[column sep=0.4em]",
        *("    " + r" \& ".join(map(_escaped, row)) + r" \\" for row in rows),
        r"  \end{deptext}",
    ]
    for number, (word, head) in enumerate(zip(sentence.words, sentence.heads, strict=True), 1):
        label = "" if word.deprel == EMPTY else _escaped(word.deprel)
        if head == ROOT:
            lines.append(rf"  \deproot{{{number}}}{{{label}}}")
        elif head and head != number:
            lines.append(rf"  \depedge{{{head}}}{{{number}}}{{{label}}}")
    return "\n".join([*lines, r"\end{dependency}", ""])


def _escaped(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_ESCAPES)
