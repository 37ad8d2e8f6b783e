from kathdesk.treebank.checks import official_errors
from kathdesk.treebank.conllu_format import format_sentence, parse_conllu
from tests.treebank.structure.sentences import arcs, short


def ids(driver):
    return " ".join(token.id for token in driver.sentence.tokens)


def test_a_split_word_keeps_its_features_and_the_text(at, road):
    driver = at([road])
    driver.press("S", "Home", "Right", "Return")
    assert driver.sentence.forms == ("Ἡ", "ὁδός", "κλείει", ".")
    assert driver.sentence.word(2).feats == "Case=Nom"
    assert driver.sentence.text == driver.sentence.spelled_text == road.text
    driver.press("Ctrl+U")
    assert driver.sentence == road
    driver.press("S")
    driver.answer("Ἡ νέα ὁδός")
    assert driver.sentence.forms[:3] == ("Ἡ", "νέα", "ὁδός") and official_errors(driver.sentence) == []
    assert driver.sentence.text == "Ἡ νέα ὁδός κλείει."
    driver.press("Ctrl+Z")
    assert driver.sentence == road


def test_inserting_renumbers_deps_and_empty_nodes_and_a_pasted_line_break_stays_out(at, gapped):
    driver = at([gapped])
    driver.press("I")
    driver.answer("νῦν\n")
    assert ids(driver) == "1 2 3-4 3 4 5 6 7 7.1 8-9 8 9 10 11"
    assert (driver.desk.selected, driver.sentence.word(7).deps) == (2, "7.1:nsubj")
    assert parse_conllu(format_sentence(driver.sentence), "")[0].text.startswith("Πάει νῦν στὸν")
    driver.press("Del")
    assert driver.sentence == gapped


def test_multiword_tokens_of_three_parts_are_drawn_and_leave_no_range_in_a_head(at):
    driver = at([short("κἀγώ/PRON/2/nsubj πάω/VERB/0/root σ~/ADP/5/case τὴν/DET/5/det πόλιν/NOUN/2/obl")], 3)
    driver.press("Ctrl+Shift+T", "Home", "Ctrl+Shift+S")
    driver.answer("καί ἐγώ γε")
    assert ids(driver) == "1-3 1 2 3 4 5-6 5 6 7"
    assert [form for form, _ in driver.editor.placed.multiwords] == ["κἀγώ", "στὴν"]
    driver.drag(7, 2)
    assert driver.sentence.word(7).head == "2"
    driver.desk.select(6)
    driver.press("Ctrl+Shift+T")
    assert ids(driver) == "1-3 1 2 3 4 5 6 7" and driver.sentence.text == "κἀγώ πάω στὴν πόλιν"


def test_a_relation_without_a_head_outlives_a_change_of_words(at):
    driver = at([short("ὁ/DET/_/det δῆμος/NOUN/3/nsubj ζητεῖ/VERB/0/root")], 2)
    driver.press("I")
    driver.answer("νῦν")
    assert driver.labels(1) == ("DET", None, "det")


def test_an_empty_node_is_shown_edited_and_removed(at, town):
    driver = at([town], 2)
    driver.press("O")
    driver.answer("εἶναι")
    graph = driver.page.layout_shown
    assert [word.form for word in graph.placed.picture.words][1:4] == ["δῆμος", "⟨εἶναι⟩", "ζητεῖ"]
    driver.press("D")
    driver.answer("3:conj")
    assert (3, 4, "+conj") in [arc[:3] for arc in graph.placed.picture.arcs]
    assert official_errors(driver.sentence) == []
    driver.press("Del")
    driver.command("remove the enhanced")
    assert driver.sentence == town


def test_sentences_are_split_and_joined_with_their_text(at, town, road):
    driver = at([town, road], 3)
    driver.press("Ctrl+B")
    assert (driver.sentence.text, len(driver.desk.queue.keys)) == ("Ὁ δῆμος", 3)
    driver.press("Down")
    assert arcs(driver.sentence) == [("ζητεῖ", 0, "root"), (".", 1, "punct")]
    driver.press("Ctrl+Shift+J")
    assert driver.sentence.text == driver.sentence.spelled_text == "ζητεῖ. Ἡὁδός κλείει."
    driver.press("Ctrl+Z", "Ctrl+Z")
    assert (driver.sentence, len(driver.desk.queue.keys)) == (town, 2)
    driver.press("Ctrl+Shift+B")
    assert "first sentence" in driver.message
