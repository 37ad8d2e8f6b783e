"""Which tags usually go with which relations in Universal Dependencies."""

_NOMINAL = "NOUN PROPN PRON NUM ADJ X SYM"
_USUAL_TAGS = {
    relation: frozenset(tags.split())
    for relation, tags in {
        "advmod": "ADV PART",
        "amod": "ADJ",
        "appos": _NOMINAL,
        "aux": "AUX",
        "case": "ADP ADV",
        "cc": "CCONJ",
        "cop": "AUX",
        "det": "DET",
        "iobj": _NOMINAL,
        "mark": "SCONJ PART ADP",
        "nmod": _NOMINAL,
        "nsubj": f"{_NOMINAL} VERB",
        "nummod": "NUM",
        "obj": f"{_NOMINAL} VERB",
        "obl": f"{_NOMINAL} VERB ADV",
        "punct": "PUNCT",
    }.items()
}
_FUNCTION_TAGS = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "SCONJ"})
_CLAUSAL = frozenset({"acl", "advcl", "ccomp", "csubj", "parataxis", "xcomp"})


def suits(tag: str, relation: str) -> bool:
    base = relation.partition(":")[0]
    if base in _USUAL_TAGS:
        return tag in _USUAL_TAGS[base]
    return tag != "PUNCT" and not (base in _CLAUSAL and tag in _FUNCTION_TAGS)
