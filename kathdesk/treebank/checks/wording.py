"""The validator's rules in plain words. A message may name the word's fields, and its head's form."""

from types import MappingProxyType

_LEAF = "This word hangs under “{head_form}”, which is {head_deprel} and takes no such dependent. "
_TO_CONTENT = _LEAF + "Attach it to the content word."
_SPACE = "A field of this word has a space where none may stand."
_DEPS_ORDER = "The enhanced arcs are out of order, or one is repeated."
_FEATURE_ORDER = "The features are not in alphabetical order, or a value is repeated."
_BAD_DEPS = "“{deps}” is not a list of enhanced arcs such as 3:obj|5:nsubj."
_BAD_RELATION = "“{deprel}” is not a relation of Universal Dependencies."
_ENHANCED_ROOT = "In the enhanced arcs, head 0 and the relation “root” go together."
_ROOT = "The relation “root” belongs to the root, and to no other word."
_NO_SPACE_HERE = "SpaceAfter belongs to written tokens, not to empty nodes or the words inside a token."

ABOUT_A_WORD = MappingProxyType(
    {
        "unicode-normalization": "This word is not in the standard Unicode form (NFC).",
        "invalid-whitespace": _SPACE,
        "invalid-whitespace-mwt": "A multiword token cannot hold a space.",
        "leading-whitespace": _SPACE,
        "trailing-whitespace": _SPACE,
        "repeated-whitespace": _SPACE,
        "mwt-nonempty-field": "A multiword token has a form and MISC only. Its words carry the labels.",
        "empty-node-nonempty-field": "An empty node has enhanced arcs only, and no head or relation.",
        "unknown-upos": "“{upos}” is not a tag of Universal Dependencies.",
        "unsorted-features": _FEATURE_ORDER,
        "unsorted-feature-values": _FEATURE_ORDER,
        "repeated-feature-value": _FEATURE_ORDER,
        "invalid-feature": "“{feats}” is not a list of features such as Case=Gen|Number=Sing.",
        "invalid-feature-value": "In “{feats}”, each value must start with a capital or a digit.",
        "repeated-feature": "A feature is given twice in “{feats}”.",
        "invalid-deprel": _BAD_RELATION,
        "unknown-udeprel": _BAD_RELATION,
        "unsorted-deps": _DEPS_ORDER,
        "unsorted-deps-2": _DEPS_ORDER,
        "repeated-deps": _DEPS_ORDER,
        "deps-self-loop": "An enhanced arc leads from this word to itself.",
        "invalid-deps": _BAD_DEPS,
        "invalid-ehead": _BAD_DEPS,
        "invalid-edeprel": _BAD_DEPS,
        "unknown-eudeprel": "“{deps}” holds a relation that Universal Dependencies does not have.",
        "unknown-ehead": "An enhanced arc in “{deps}” comes from a word that is not in the sentence.",
        "enhanced-0-is-not-root": _ENHANCED_ROOT,
        "enhanced-root-is-not-0": _ENHANCED_ROOT,
        "0-is-not-root": _ROOT,
        "root-is-not-0": _ROOT,
        "spaceafter-value": "SpaceAfter can only be No.",
        "spaceafter-empty-node": _NO_SPACE_HERE,
        "spaceafter-mwt-node": _NO_SPACE_HERE,
        "missing-spaceafter": "The text has no space after this word, so it needs SpaceAfter=No.",
        "text-form-mismatch": "The sentence's text does not have “{form}” at this place.",
        "pron-det-without-prontype": "A {upos} should have the feature PronType.",
        "verbform-fin-without-mood": "A finite verb should have the feature Mood.",
        "fixed-without-extpos": "The first word of a fixed expression should have the feature ExtPos.",
        "rel-upos-det": "A det must be a DET or a PRON, and this word is tagged {upos}.",
        "rel-upos-nummod": "A nummod must be a NUM, and this word is tagged {upos}.",
        "rel-upos-advmod": "An advmod must be an ADV, and this word is tagged {upos}.",
        "rel-upos-expl": "An expl must be a PRON, and this word is tagged {upos}.",
        "rel-upos-aux": "An aux must be an AUX, and this word is tagged {upos}.",
        "rel-upos-cop": "A cop must be an AUX, a PRON or a DET, and this word is tagged {upos}.",
        "rel-upos-case": "A word tagged {upos} cannot be a case marker.",
        "rel-upos-mark": "A word tagged {upos} cannot be a mark.",
        "rel-upos-cc": "A word tagged {upos} cannot be a cc.",
        "rel-upos-punct": "A punct must be a PUNCT, and this word is tagged {upos}.",
        "upos-rel-punct": "A PUNCT takes the relation punct, not {deprel}.",
        "rel-upos-fixed": "The parts of a name are joined by flat, not by fixed.",
        "right-to-left": "The relation {deprel} runs left to right: the first word is the head.",
        "too-many-subjects": "This word has more than one subject.",
        "too-many-objects": "This word has more than one obj. One may be iobj or obl.",
        "obl-should-be-nmod": "Under the nominal “{head_form}” the relation is nmod, not obl.",
        "orphan-parent": "The head of an orphan is normally a conj.",
        "leaf-mark-case": _TO_CONTENT,
        "leaf-aux-cop": _TO_CONTENT,
        "leaf-det": _TO_CONTENT,
        "leaf-clf": _TO_CONTENT,
        "leaf-cc": _TO_CONTENT,
        "leaf-punct": _TO_CONTENT,
        "leaf-fixed": _LEAF + "Attach it to the first word of the expression.",
        "leaf-goeswith": _LEAF + "Attach it to the first part of the word.",
        "fixed-gap": "Another word stands inside this fixed expression.",
        "goeswith-gap": "The parts joined by goeswith must stand next to each other.",
        "goeswith-nospace": "Parts with no space between them are one word: merge them.",
        "goeswith-missing-typo": "The first of the parts joined by goeswith needs the feature Typo=Yes.",
        "goeswith-lemma": "Only the first of the parts joined by goeswith has a lemma.",
        "goeswith-upos": "The later parts joined by goeswith are tagged X.",
        "goeswith-feats": "Only the first of the parts joined by goeswith has features.",
        "punct-causes-nonproj": "This punctuation mark makes other arcs cross.",
        "punct-is-nonproj": "The arc of this punctuation mark crosses another.",
    }
)

ABOUT_THE_SENTENCE = MappingProxyType(
    {
        "missing-sent-id": "The sentence has no sent_id.",
        "invalid-sent-id": "The sent_id must be one word, with no spaces.",
        "multiple-sent-id": "The sentence has more than one sent_id.",
        "non-unique-sent-id": "An earlier sentence has the same sent_id.",
        "slash-in-sent-id": "The sent_id has too many slashes.",
        "missing-text": "The sentence has no text comment.",
        "empty-text": "The sentence's text comment is empty.",
        "multiple-text": "The sentence has more than one text comment.",
        "text-trailing-whitespace": "The sentence's text ends in a space.",
        "text-extra-chars": "The sentence's text goes on after its last word.",
        "nospaceafter-yes": "NoSpaceAfter=Yes is written SpaceAfter=No.",
        "multiple-newdoc": "The sentence has more than one newdoc comment.",
        "multiple-newpar": "The sentence has more than one newpar comment.",
        "spaceafter-newdocpar": "A paragraph starts here, but the sentence before ends in SpaceAfter=No.",
        "unconnected-egraph": "The enhanced arcs do not reach every word from the root.",
        "edeps-only-sometimes": "Either every sentence of a file has enhanced arcs, or none has.",
    }
)
