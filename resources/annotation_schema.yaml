# The labels that a new project offers: those of UD v2, and the Katharevousa fields of the kathnlp treebank.
schema_name: ud_v2_katharevousa_extensions
version: 1.0.0
ud:
  upos: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
  deprel: [acl, "acl:relcl", advcl, advmod, amod, appos, aux, case, cc, ccomp, clf, compound, conj, cop,
    csubj, "csubj:pass", dep, det, discourse, dislocated, expl, fixed, flat, goeswith, iobj, list, mark, nmod,
    nsubj, "nsubj:pass", nummod, obj, obl, "obl:agent", orphan, parataxis, punct, reparandum, root, vocative,
    xcomp]
  feats_keys: [Abbr, Animacy, Aspect, Case, Definite, Degree, Evident, Foreign, Gender, Mood, Number, NumForm,
    NumType, Person, Polarity, Polite, Poss, PronType, Reflex, Tense, Typo, VerbForm, Voice]
katharevousa_extensions:
  archaic_lexeme_class: [legalism, administrative, ecclesiastical, classicizing, neutral]
  orthography_source: [polytonic_original, normalized_monotonic]
  legacy_morphology_flags: [productive_dative, active_infinitive, archaic_past_stem, participial_periphrasis,
    archaic_prepositional_government]
  legal_register_markers: [formulaic_opening, ministerial_reference, institutional_title, procedural_clause]
