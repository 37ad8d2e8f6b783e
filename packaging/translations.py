"""Bring the Greek translation file up to date with the source, compile it, and list what it lacks.

python packaging/translations.py [FILE]

FILE adds translations, one a line: the English, " => ", the Greek.
Qt's own extractor finds neither a bare `tr` nor the messages of the packages that do not use Qt.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_letters
from xml.etree import ElementTree

from kathdesk.project.adjudication.standing import Standing
from kathdesk.ui.language import CONTEXT, MESSAGE

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "kathdesk_el.ts"
# These write files for publication, which stay in English.
PUBLISHED = ("card.py", "charts.py", "markdown.py", "reports.py", "tikz.py")
_SENTENCE = re.compile(r"[a-z’”},] [a-z“{]+.* [a-z“{].*\.$|^[A-Z][a-z]+ .*\.$")
# The phrases that go into the fields of other messages, and messages that are not one whole sentence.
_PARTS = {
    "files.py": r"UTF-8, ",
    "parser/hub.py": r"\{a\} cannot be",
    "parser/selection.py": r"word \{a\}|\{a\}, sentence",
    "project/database.py": r"(the|it|this|another) |\{a\}: \{b\}\.$",
    "project/exporting.py": r"not in ",
    "project/release/plan.py": r"fails ",
    "project/release/writing.py": r"it is ",
    "project/work.py": r"Not confirmed",
    "treebank/conllu_format.py": r"\{a\}, line|\{a\}: a word",
    "treebank/importers/limits.py": r"an? \w+|Save it|Unpack it",
    "treebank/jsonl_format.py": r"\{a\}, sentence|\{a\}: \{b\}$",
    "treebank/scheme.py": r"The project's",
    "treebank/search/query.py": r"The pattern names|a \w+|\[, ",
    "treebank/tokeniser/running_text.py": r"a \w+ has",
}
# Messages with English words in their fields, and what these become.
_SPELT_OUT = {
    "The pattern needs {a} {b}.": ["The pattern needs {a} before {b}.", "The pattern needs {a} at its end."],
    "This Greek word holds the {a} “{b}”.": [
        f"This Greek word holds the {kind} “{{a}}”." for kind in ("Latin", "foreign")
    ],
    "{a} ({b} against {c})": [
        f"{name} ({{a}} against {{b}}){more}"
        for name in ("case", "gender", "number")
        for more in ("", " and {c}")
    ],
}
_EDIT_MENU = "&Undo|&Redo|Cu&t|&Copy|&Paste|Delete|Select All"
# Qt ships no Greek for its own menus, or for the file dialog that it shows where the system has none.
_QT_TEXTS = {
    "QLineEdit": _EDIT_MENU,
    "QWidgetTextControl": _EDIT_MENU,
    "QPlatformTheme": "OK|Cancel|Open|Save|&Yes|&No",
    "QFileSystemModel": "Name|Size|Type|Date Modified|Computer",
    "QAbstractFileIconProvider": "Folder|File",
    "QFileDialog": (
        "Look in:|&Look in:|File &name:|Files of type:|Files of &type:|Directory:|Directories|&Open|&Save"
        "|&Choose|All Files (*)|Back|Forward|Parent Directory|Create New Folder|New Folder|&New Folder"
        "|List View|Detail View|&Rename|&Delete|Show &hidden files"
        "|%1 already exists.\nDo you want to replace it?"
    ),
}


def template_of(node: ast.AST, constants: dict[str, str]) -> str | None:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            names = iter(ascii_letters)
            return "".join(template_of(part, {}) or f"{{{next(names)}}}" for part in parts)
        case ast.BinOp(ast.Name(name), ast.Add(), ast.Constant(str(text))) if name in constants:
            return constants[name] + text
    return None


def strings_in(node: ast.AST, constants: dict[str, str]) -> Iterator[str]:
    """Every string and f-string but the docstrings."""
    for child in ast.iter_child_nodes(node):
        if (template := template_of(child, constants)) is None:
            yield from strings_in(child, constants)
        elif not isinstance(node, ast.Expr):
            if isinstance(node, ast.Assign):
                constants[ast.unparse(node.targets[0])] = template
            yield template


def literals_of_tr(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("tr"), [ast.Constant(str(text))]):
                yield text


def messages_in(tree: ast.AST, parts: str | None) -> Iterator[str]:
    for text in strings_in(tree, {}):
        if text in _SPELT_OUT:
            yield from _SPELT_OUT[text]
        elif _SENTENCE.search(text) or (parts and re.match(parts, text)):
            yield text


def wanted() -> dict[str, dict[str, bool]]:
    """By context, each text to translate, and whether it is a message from outside the window."""
    literals, messages = ["en", *map(str, Standing)], list[str]()
    for path in sorted((ROOT / "kathdesk").rglob("*.py")):
        tree, name = ast.parse(path.read_text("utf-8")), path.relative_to(ROOT / "kathdesk").as_posix()
        if name.startswith("ui/"):
            literals += literals_of_tr(tree)
        elif not name.startswith("cli/") and path.name not in PUBLISHED:
            messages += messages_in(tree, _PARTS.get(name))
    ours = dict.fromkeys(literals, False) | dict.fromkeys(messages, True)
    return {CONTEXT: ours} | {
        name: dict.fromkeys(texts.split("|"), False) for name, texts in _QT_TEXTS.items()
    }


def translations() -> dict[str, str]:
    entries = ElementTree.parse(CATALOGUE).iter("message")
    return {entry.findtext("source", ""): entry.findtext("translation", "") for entry in entries}


def write_catalogue(known: dict[str, str]) -> None:
    catalogue = ElementTree.Element("TS", version="2.1", language="el")
    for name, texts in wanted().items():
        context = ElementTree.SubElement(catalogue, "context")
        ElementTree.SubElement(context, "name").text = name
        for source, is_message in texts.items():
            entry = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(entry, "source").text = source
            if is_message:
                ElementTree.SubElement(entry, "extracomment").text = MESSAGE
            state = {} if known.get(source) else {"type": "unfinished"}
            ElementTree.SubElement(entry, "translation", state).text = known.get(source, "")
            entry.tail = "\n"
    ElementTree.ElementTree(catalogue).write(CATALOGUE, encoding="utf-8", xml_declaration=True)


def main(files: list[str]) -> None:
    lines = [line for file in files for line in Path(file).read_text("utf-8").splitlines()]
    added = dict(line.replace("\\n", "\n").split(" => ") for line in lines if line)
    write_catalogue(translations() | added)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), "-silent", CATALOGUE], check=True)
    for source, translation in translations().items():
        if not translation:
            print(source.replace("\n", "\\n"), "=> ")


if __name__ == "__main__":
    main(sys.argv[1:])
