"""What each relation means, with a Katharevousa example. The dependent is in brackets."""

from kathdesk.ui.language import tr


def gloss(relation: str) -> tuple[str, str]:
    """The meaning and an example; a subtype without its own has its relation's."""
    glosses = _glosses()
    meaning, example = glosses.get(relation) or glosses.get(relation.partition(":")[0]) or ("", "")
    return meaning, example


def _glosses() -> dict[str, tuple[str, str]]:
    return {
        "acl": (tr("A participle or clause that describes a noun."), "ἡ [ἐκδοθεῖσα] ἀπόφασις"),
        "acl:relcl": (tr("A relative clause, on the noun that it describes."), "ἡ ὁδός, ἥτις [κατέρρευσε]"),
        "advcl": (
            tr("A clause or participle of time, cause, purpose or condition."),
            "ἐάν [ἐγκριθῇ], θά ἀρχίση",
        ),
        "advmod": (tr("An adverb or a negation."), "[οὐδέποτε] ἀπήντησε"),
        "amod": (tr("An adjective on its noun."), "ἡ [ἁρμοδία] ὑπηρεσία"),
        "appos": (tr("A second name for the noun before it."), "ὁ Νομάρχης, [πρόεδρος] τῆς ἐπιτροπῆς"),
        "aux": (tr("A helper that gives a verb its tense or mood."), "[θά] καταβληθῆ"),
        "case": (tr("A preposition, on its noun."), "[ἐκ] τοῦ προϋπολογισμοῦ"),
        "cc": (tr("A coordinating word, on the conjunct that follows it."), "ὁδοί [καί] γέφυραι"),
        "ccomp": (tr("An object clause with a subject of its own."), "ἐδήλωσεν ὅτι τό ἔργον [προχωρεῖ]"),
        "compound": (tr("Part of a compound that is written as two words."), "[δέκα] χιλιάδες"),
        "conj": (tr("A later member of a coordination, on the first."), "ὁδοί καί [γέφυραι]"),
        "cop": (tr("The copula, on its predicate."), "ἡ ὁδός [εἶναι] κλειστή"),
        "csubj": (tr("A clause that serves as subject."), "πρέπει νά [ληφθοῦν] μέτρα"),
        "csubj:pass": (tr("A clause that is the subject of a passive."), "ἀπεφασίσθη νά [κλείση]"),
        "dep": (tr("A dependent that no other relation fits. A last resort."), ""),
        "det": (tr("An article, demonstrative or quantifier, on its noun."), "[ἡ] Κυβέρνησις"),
        "discourse": (tr("A particle that links or colours the sentence."), "τό [μέν] Ὑπουργεῖον ἐνέκρινε"),
        "dislocated": (
            tr("A phrase set apart and taken up again in the clause."),
            "τό [ζήτημα], τό γνωρίζομεν",
        ),
        "expl": (tr("A pronoun that only doubles another word."), "τήν αἴτησιν [τήν] ἀπέρριψαν"),
        "fixed": (tr("A later word of a frozen grammatical phrase, on the first."), "ἐφ' [ὅσον]"),
        "flat": (tr("A later word of a name or date, on the first."), "Γεώργιος [Ράλλης]"),
        "goeswith": (tr("The rest of a word that was wrongly broken in two."), "ἀπό [φασις]"),
        "iobj": (tr("A second object, usually the recipient."), "χορηγεῖ [αὐτῷ] ἄδειαν"),
        "list": (tr("A later item of a list that has no syntax."), "τηλ. 210, [φάξ] 211"),
        "mark": (tr("The word that opens a subordinate clause, on its verb."), "[ἵνα] ληφθοῦν μέτρα"),
        "nmod": (tr("A noun or prepositional phrase that depends on a noun."), "ἡ κατάργησις τοῦ [σχολείου]"),
        "nsubj": (tr("The subject."), "ἡ [Κυβέρνησις] ἀπεφάσισε"),
        "nsubj:pass": (tr("The subject of a passive verb."), "ἐρωτᾶται ὁ [Ὑπουργός]"),
        "nummod": (tr("A number that counts its noun."), "[πέντε] χωρία"),
        "obj": (tr("The object."), "ἐνέκρινε τήν [δαπάνην]"),
        "obl": (
            tr("A prepositional or case-marked phrase on a verb, adjective or adverb."),
            "διαμένει ἐν [Ἀθήναις]",
        ),
        "obl:agent": (tr("The agent of a passive."), "ἐνεκρίθη ὑπό τοῦ [Νομάρχου]"),
        "orphan": (
            tr("What is left when a verb is omitted, on the other remnant."),
            "οὗτος δέ δύο [στρέμματα]",
        ),
        "parataxis": (tr("A clause set beside another with no link."), "τό ἔργον, [λέγουν], ἐματαιώθη"),
        "punct": (tr("Punctuation, on the head of what it sets off."), "διατί καθυστερεῖ [;]"),
        "reparandum": (tr("Words that the speaker goes on to correct."), "εἰς [τόν] εἰς τήν Βουλήν"),
        "root": (tr("The head of the whole sentence."), "[Ἐρωτᾶται] ὁ κ. Ὑπουργός"),
        "vocative": (tr("The person addressed."), "[Κύριε] Πρόεδρε, ἐρωτῶ"),
        "xcomp": (tr("A complement that takes its subject from the verb above."), "δύναται νά [παραταθῆ]"),
    }
