"""The FEATS and MISC columns: lists of `Name=Value`, separated by bars."""

from collections.abc import Iterable, Mapping

from kathdesk.treebank.sentence import EMPTY, Token


def entries_of(column: str) -> list[str]:
    return [] if column == EMPTY else column.split("|")


def column_of(entries: Iterable[str]) -> str:
    return "|".join(entries) or EMPTY


def read_attributes(column: str) -> dict[str, str]:
    pairs = (entry.partition("=") for entry in entries_of(column))
    return {name: value for name, _, value in pairs}


def write_features(features: Mapping[str, str]) -> str:
    return ordered_features(column_of(f"{name}={value}" for name, value in features.items() if value))


def ordered_features(column: str) -> str:
    """In the order that UD asks for, which ignores case: Number comes before NumType."""
    entries = []
    for entry in entries_of(column):
        name, equals, values = entry.partition("=")
        entries.append(name + equals + ",".join(sorted(dict.fromkeys(values.split(",")), key=str.lower)))
    return column_of(sorted(dict.fromkeys(entries), key=str.lower))


def with_space_after(token: Token, space: bool) -> Token:
    """The other entries of MISC keep their order."""
    entries = entries_of(token.misc)
    said = [entry for entry in entries if entry.startswith(("SpaceAfter=", "NoSpaceAfter="))]
    wanted = [] if space else ["SpaceAfter=No"]
    if said == wanted:
        return token
    return token._replace(misc=column_of([*(entry for entry in entries if entry not in said), *wanted]))
