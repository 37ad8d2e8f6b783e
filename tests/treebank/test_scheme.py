import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kathdesk.errors import UserError
from kathdesk.treebank.extensions import Extensions, extensions_of, from_sidecar, to_sidecar, with_extensions
from kathdesk.treebank.scheme import default_scheme, read_scheme, scheme_from_setting
from kathdesk.treebank.sentence import Sentence, Token


def test_a_scheme_survives_yaml_and_the_project_setting(tmp_path):
    path = tmp_path / "scheme.yaml"
    path.write_text("version: 1.10\r\n\r\nud:\r\n  upos: [NOUN, NO]\r\n  deprel:\r\n\r\n    - preconj\r\n")
    scheme = read_scheme(path)
    assert (scheme.upos, scheme.version) == (("NOUN", "NO"), "1.10")
    assert scheme.allows_relation("preconj:any") and not scheme.allows_relation("obj")
    for each in (scheme, default_scheme()):
        path.write_text(each.to_yaml())
        assert read_scheme(path) == scheme_from_setting(json.loads(json.dumps(each.to_setting()))) == each


@pytest.mark.parametrize(
    "text", ["", "ud: [", "ud: {upos: NOUN}", "ud: {upos: [[A]], deprel: []}", "[" * 500]
)
def test_a_bad_scheme_is_refused_by_name(text, tmp_path):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(UserError, match=r"^bad\.yaml"):
        read_scheme(tmp_path / "bad.yaml")


TEXT = st.text(min_size=1, max_size=8)
LISTS = st.lists(TEXT, max_size=2).map(tuple)


@given(st.builds(Extensions, st.none() | TEXT, st.none() | TEXT, LISTS, LISTS, st.none() | TEXT))
def test_fields_survive_misc_and_a_sidecar(fields):
    bare = Token("1", "νόμῳ", misc="SpaceAfter=No")
    word = with_extensions(bare, fields)
    assert extensions_of(word) == fields
    assert word.misc.split() == [word.misc] and not word.space_after
    assert with_extensions(word, Extensions()) == bare
    sidecar = json.loads(json.dumps(to_sidecar([Sentence(("# sent_id = a",), (word,))])))
    assert from_sidecar(sidecar, "f") == {"a": {"1": fields} if any(fields) else {}}
