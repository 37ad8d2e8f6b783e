from kathdesk.treebank.tikz import to_tikz
from tests.treebank.structure.sentences import short


def test_a_tree_with_latex_in_its_words():
    figure = to_tikz(short(r"A&B/PROPN/2/nsubj \input{x}/VERB/0/root 5%/NUM/_/_"))
    assert r"A{\char38}B \& \textbackslash{}input\{x\} \& 5\% \\" in figure
    assert [line.strip() for line in figure.split("\n") if r"\dep" in line] == [
        r"\depedge{2}{1}{nsubj}",
        r"\deproot{2}{root}",
    ]


def test_a_bar_cannot_open_options(sample):
    barred = sample[0].with_tokens([sample[0].word(1)._replace(form="|[red]|")])
    assert r"\textbar{}{[}red{]}\textbar{} \&" in to_tikz(barred)
