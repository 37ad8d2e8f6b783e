import pytest

from kathdesk.project.work import open_work
from kathdesk.treebank.search.query import parse_query
from kathdesk.ui.search.concordance import CHANGE
from kathdesk.ui.search.query_form import examples
from tests.treebank.structure.sentences import short

GOES = [
    short(f"πάει/VERB/0/root {to}/ADP/3/case πόλιν/NOUN/1/obl", f"s{n}")
    for n, to in enumerate(["πρός", "εἰς", "=1+1"])
]


@pytest.fixture
def driver(at, town):
    driver = at([*GOES, town])
    driver.press("Ctrl+F")
    driver.search = driver.window.page("search")
    return driver


def ask(driver, query):
    driver.search.setFocus()
    driver.answer(query)
    driver.wait(driver.is_idle)
    return driver.search.results.content.hits


def test_a_hit_shows_its_tree_and_opens_at_its_word(driver, town):
    assert [hit.words for hit in ask(driver, "ΔΗΜΟΣ ζητ*")] == [(2, 3)]
    driver.press("Down")
    assert driver.search.tree.emphasis.selected == 2
    driver.press("Return")
    assert (driver.window.page_name, driver.sentence, driver.desk.selected) == ("annotate", town, 2)


def test_a_bad_pattern_is_explained_and_the_examples_are_good(driver):
    assert ask(driver, "pattern { V [upos=") == [] and "needs a value" in driver.search.count.text()
    assert all(parse_query(query).names for query in examples().values())


def test_hits_are_sorted_saved_and_worked_through(driver, tmp_path):
    driver.search.order.setCurrentIndex(2)
    assert [hit.forms[1] for hit in ask(driver, "πολιν")] == ["=1+1", "εἰς", "πρός"]
    driver.search.save(tmp_path / "hits.csv")
    driver.wait(driver.is_idle)
    assert "s1,πάει εἰς,πόλιν,,NOUN,obl,πάει" in (tmp_path / "hits.csv").read_text(encoding="utf-8")
    driver.search.work_through()
    assert (len(driver.desk.queue.keys), driver.sentence) == (3, GOES[2])


def test_a_bulk_change_skips_unticked_hits_and_is_one_undo(driver):
    desk, bulk, content = driver.desk, driver.search.bulk, driver.search.results.content

    def relations():
        return [
            open_work(desk.project, key, desk.person).sentence.word(3).deprel for key in desk.queue.keys[:3]
        ]

    ask(driver, "pattern { N [upos=NOUN]; V -[obl]-> N }")
    bulk.value.setFocus()
    driver.answer("nonsense")
    assert "no such relation" in bulk.told.text()
    driver.answer("obj")
    driver.wait(bulk.apply.isVisible)
    assert "no such" not in bulk.told.text() + driver.message
    assert content.text(0, CHANGE) == "πόλιν: relation obl → obj" and relations() == ["obl"] * 3
    driver.search.results.setFocus()
    driver.press("Down", "Space")
    (skipped,) = content.skipped
    bulk.apply.click()
    driver.wait(lambda: "changed: 2" in driver.message and driver.is_idle())
    assert relations() == ["obl" if n == skipped else "obj" for n in range(3)] and len(content.hits) == 1
    driver.press("Ctrl+Z")
    driver.wait(driver.is_idle)
    assert relations() == ["obl"] * 3 and len(content.hits) == 3
