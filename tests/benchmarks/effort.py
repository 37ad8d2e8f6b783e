"""How many actions a perfect annotator needs, from the built-in parser's trees to the gold ones.

python tests/benchmarks/effort.py GOLD [--json]

Each key, click or scroll is one action.
"""

from harness import arguments, report, workstation

from kathdesk.project.records import Status
from kathdesk.treebank.draft import without_labels
from tests.ui.driver import Driver, make_project
from tests.ui.perfect_annotator import correct, drawn, labels_of, mend_with_keys, mend_with_mouse

# The best peer's actions for a wrong head, a wrong relation, both, and a wrong tag.
HEAD, RELATION, BOTH, TAG = 2, 2, 3, 2


def peer_actions(shown, wanted):
    arc_costs = {(False, False): 0, (True, False): HEAD, (False, True): RELATION, (True, True): BOTH}
    return 1 + sum(
        TAG * (shown[word][0] != tag) + arc_costs[shown[word][1] != head, shown[word][2] != relation]
        for word, (tag, head, relation) in wanted.items()
    )


def play(gold, mend, folder):
    """Returns our actions and the peers'."""
    project = make_project(folder / f"{mend.__name__}.kathdesk", map(without_labels, gold))
    driver, baseline = Driver(project, with_parser=True), 0
    for sentence in gold:
        driver.wait_for_advice()
        key, wanted = driver.desk.work.key, labels_of(sentence)
        baseline += peer_actions(drawn(driver), wanted)
        correct(driver, wanted, mend)
        driver.press("Return")
        saved = driver.desk.project.revisions(key)[driver.desk.person]
        assert (saved.status, labels_of(saved.sentence)) == (Status.CONFIRMED, wanted), sentence.sent_id
    driver.close()
    return driver.actions, baseline


if __name__ == "__main__":
    given = arguments(__doc__)
    with workstation() as folder:
        actions, baseline = play(given.gold, mend_with_mouse, folder)
        keyboard, _ = play(given.gold, mend_with_keys, folder)
    figures = {
        "sentences": len(given.gold),
        "actions": actions,
        "baseline_actions": baseline,
        "ratio": round(actions / baseline, 3),
        "keyboard_actions": keyboard,
        "keyboard_ratio": round(keyboard / baseline, 3),
    }
    report(figures, given.json)
