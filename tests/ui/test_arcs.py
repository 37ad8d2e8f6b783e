import random
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from kathdesk.ui.arcs.geometry import lay_out
from kathdesk.ui.arcs.picture import ArcFace, Picture, WordFace


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


@given(seed=st.integers(), count=st.integers(1, 60), width=st.integers(400, 1400))
def test_no_label_is_hidden_whatever_the_heads(seed, count, width):
    choose = random.Random(seed)
    words = tuple(
        WordFace("λ" * choose.randint(1, 18), "NOUN", chip=choose.choice(["", "obl"])) for _ in range(count)
    )
    heads = choose.choices([None, *range(count + 1)], k=count)
    arcs = tuple(ArcFace(word, head, "nsubj:pass") for word, head in enumerate(heads, 1))
    layout = lay_out(Picture(words, arcs), lambda text, face: 8 * len(text), width)
    boxes = [arc.label for arc in layout.arcs] + [box for word in layout.words for box in word[1:] if box]
    assert len(layout.arcs) == count
    assert all(
        box.left >= 0 and box.right <= width and 0 <= box.top < box.bottom <= layout.height for box in boxes
    )
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
