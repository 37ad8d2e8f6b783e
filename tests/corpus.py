"""Inputs of any size, made from a treebank's sentences."""

from itertools import count, islice

from kathdesk.treebank.sentence import Sentence, Token


def copies(sentences, how_many, prefix="copy"):
    """Each has its own id and its own first word, so that no two count as the same text."""

    def endless():
        for number in count():
            sentence = sentences[number % len(sentences)]
            first = sentence.word(1)
            if number >= len(sentences) and sentence.tokens[0] == first:
                mark = "".join(chr(0x3B1 + int(digit)) for digit in str(number))
                sentence = sentence.with_tokens([first._replace(form=first.form + mark)])
            comments = [f"# newdoc id = {prefix}-{number // 10}"] * (number % 10 == 0)
            comments += [f"# sent_id = {prefix}-{number}", f"# text = {sentence.spelled_text}"]
            yield Sentence(tuple(comments), sentence.tokens)

    return list(islice(endless(), how_many))


def of_length(sentences, words, how_many):
    """Sentences of exactly so many words, unlabelled, cut from the running text."""
    forms = [form for sentence in sentences for form in sentence.forms] * words
    cut = (forms[start * words : (start + 1) * words] for start in range(how_many))
    bare = [Sentence((), tuple(Token(str(n), form) for n, form in enumerate(each, 1))) for each in cut]
    return copies(bare, how_many, f"length-{words}")
