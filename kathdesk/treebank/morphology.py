"""The features that each tag takes in Katharevousa, with their values."""

from collections.abc import Sequence

from kathdesk.treebank.attributes import read_attributes, write_features
from kathdesk.treebank.sentence import Token

_VALUES = {
    "Abbr": "Yes",
    "Animacy": "Anim Inan",
    "Aspect": "Imp Perf",
    "Case": "Nom Gen Dat Acc Voc",
    "Definite": "Def Ind",
    "Degree": "Pos Cmp Sup",
    "Evident": "Fh Nfh",
    "ExtPos": "ADP ADV CCONJ PRON SCONJ",
    "Foreign": "Yes",
    "Gender": "Masc Fem Neut",
    "Mood": "Ind Sub Imp Opt",
    "Number": "Sing Plur Dual",
    "NumForm": "Digit Word Roman",
    "NumType": "Card Ord Mult Frac Sets",
    "Person": "1 2 3",
    "Polarity": "Neg Pos",
    "Polite": "Form Infm",
    "Poss": "Yes",
    "PronType": "Art Dem Prs Rel Int Ind Neg Tot Rcp",
    "Reflex": "Yes",
    "Tense": "Pres Past Fut Pqp",
    "Typo": "Yes",
    "VerbForm": "Fin Part Inf Conv",
    "Voice": "Act Mid Pass",
}
_DECLINED = "Case Gender Number"
_CONJUGATED = "VerbForm Mood Tense Aspect Voice Person Number Case Gender"
_BY_TAG = {
    "ADJ": f"{_DECLINED} Degree NumType",
    "ADP": "ExtPos",
    "ADV": "Degree PronType Polarity ExtPos",
    "AUX": _CONJUGATED,
    "CCONJ": "Polarity ExtPos",
    "DET": f"{_DECLINED} Definite PronType Poss",
    "NOUN": _DECLINED,
    "NUM": f"NumType NumForm {_DECLINED}",
    "PART": "Polarity ExtPos",
    "PRON": f"{_DECLINED} Person PronType Poss Reflex",
    "PROPN": _DECLINED,
    "SCONJ": "ExtPos",
    "VERB": _CONJUGATED,
}
_OF_ANY_WORD = ("Abbr", "Foreign", "Typo")
_LACKED_BY_FORM: dict[str, tuple[str, ...]] = {"Fin": ("Case", "Gender"), "Part": ("Mood", "Person")}
_LACKED_BY_FORM |= dict.fromkeys(("Inf", "Conv"), ("Case", "Gender", "Number", "Mood", "Person"))


def features_for(word: Token, inventory: Sequence[str]) -> dict[str, list[str]]:
    """What the word's tag and verb form allow of the project's features, and whatever it has already."""
    has = read_attributes(word.feats)
    lacked = _LACKED_BY_FORM.get(has.get("VerbForm", ""), ())
    usual = [name for name in (*_BY_TAG.get(word.upos, "").split(), *_OF_ANY_WORD) if name not in lacked]
    names = [name for name in usual if not inventory or name in (*inventory, "ExtPos")]
    names += [name for name in inventory if name not in _VALUES]
    return {
        name: [
            *dict.fromkeys(filter(None, [*_VALUES.get(name, "Yes").split(), *has.get(name, "").split(",")]))
        ]
        for name in (*names, *has)
    }


def toggled(chosen: Sequence[str], value: str, *, adding: bool) -> list[str]:
    """Choosing a value again clears it. Another one replaces it, unless it is being added."""
    if value in chosen:
        return [other for other in chosen if other != value]
    return [*chosen, value] if adding else [value]


def with_feature_toggled(column: str, name: str, value: str, *, adding: bool = False) -> str:
    features = read_attributes(column)
    chosen = [each for each in features.get(name, "").split(",") if each]
    return write_features(features | {name: ",".join(toggled(chosen, value, adding=adding))})
