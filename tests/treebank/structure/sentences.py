"""Sentences written short: `form/UPOS/head/relation[/features]`. `~` after a form means no space."""

from kathdesk.treebank.sentence import Sentence, Token


def short(line, name="s"):
    tokens = []
    for number, item in enumerate(line.split(), 1):
        form, upos, head, deprel, feats = [*item.split("/"), "_", "_", "_", "_"][:5]
        misc = "SpaceAfter=No" if form.endswith("~") else "_"
        tokens.append(
            Token(str(number), form.removesuffix("~"), "_", upos, "_", feats, head, deprel, "_", misc)
        )
    text = Sentence((), tuple(tokens)).spelled_text
    return Sentence((f"# sent_id = {name}", f"# text = {text}"), tuple(tokens))


def arcs(sentence):
    return [(word.form, int(word.head), word.deprel) for word in sentence.words]
