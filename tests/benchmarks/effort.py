"""How many actions a perfect annotator needs, from the built-in parser's trees to the gold ones.

python tests/benchmarks/effort.py GOLD [--json]

The annotator knows the gold tree, and otherwise only what is drawn. Each key, click or scroll counts.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")

from PySide6.QtWidgets import QApplication

from kathdesk.parser.suggestions import Alternative
from kathdesk.project.records import Status
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.draft import without_labels
from kathdesk.treebank.tree import confirmation_obstacles
from kathdesk.ui.annotate.tree_picture import describe_change
from kathdesk.ui.arcs.picture import Tone
from kathdesk.ui.preferences import Preferences
from tests.ui.driver import Driver, make_project

# The best peer's actions for a wrong head, a wrong relation, both, and a wrong tag.
HEAD, RELATION, BOTH, TAG = 2, 2, 3, 2


def drawn(driver):
    picture = driver.editor.placed.picture
    return {arc.word: (picture.words[arc.word - 1].tag, arc.head, arc.label) for arc in picture.arcs}


def wrong_words(driver, wanted):
    shown = drawn(driver)
    return [word for word in wanted if shown[word] != wanted[word]]


def peer_actions(shown, wanted):
    arc_costs = {(False, False): 0, (True, False): HEAD, (False, True): RELATION, (True, True): BOTH}
    return 1 + sum(
        TAG * (shown[word][0] != tag) + arc_costs[shown[word][1] != head, shown[word][2] != relation]
        for word, (tag, head, relation) in wanted.items()
    )


def rank_of(driver, labels):
    listed = [other[:3] for other in driver.panel.alternatives.alternatives]
    return listed.index(labels) if labels in listed else None


def type_label(driver, field, label):
    picker = driver.panel.pickers[field]
    driver.press("T" if field == "upos" else "R")
    for letter in label.lower():
        if picker.candidate != label:
            driver.type(letter)
    driver.press("Return")


def right_suggestions(driver, wanted, wrong):
    """The wrong words that have the right analysis written under them, each with its letter."""
    placed = driver.editor.placed
    for word in wrong:
        face = placed.picture.words[word - 1]
        right = describe_change(driver.sentence, word, Alternative(*wanted[word], 1))
        if face.chip == right and placed.words[word - 1].chip:
            yield word, face.chip_key


def mend_with_mouse(driver, wanted, wrong):
    for word, _ in right_suggestions(driver, wanted, wrong):
        return driver.click(word, "chip")
    word = wrong[0]
    (tag, head, relation), shown = wanted[word], drawn(driver)[word]
    needs_head = shown[1] != head
    was_selected = driver.editor.emphasis.selected == word
    if not was_selected:
        driver.click(word)
    if (rank := rank_of(driver, wanted[word])) is not None:
        return driver.pick_alternative(rank)
    if needs_head and head:
        if was_selected:
            driver.click(word)
        return driver.click(head)
    field, label = ("deprel", relation) if needs_head or shown[2] != relation else ("upos", tag)
    if label in driver.panel.pickers[field].boxes:
        return driver.pick(field, label)
    return type_label(driver, field, label)


def choose_by_letter(driver, word):
    """After G or H: the word's letter, or the arrows where it has none."""
    if letter := driver.editor.emphasis.badges.get(word):
        driver.press(letter)
    else:
        steps = word - driver.editor.emphasis.selected
        driver.press(*["Right" if steps > 0 else "Left"] * abs(steps), "Return")


def go_to(driver, word):
    here, faces = driver.editor.emphasis.selected, driver.editor.placed.picture.words
    marked = [number for number, face in enumerate(faces, 1) if face.tone != Tone.PLAIN]
    if word == next((number for number in marked if number > here), None) != here:
        driver.press("Tab")
    elif abs(word - here) <= 2:
        driver.press(*["Right" if word > here else "Left"] * abs(word - here))
    else:
        driver.press("G")
        choose_by_letter(driver, word)


def mend_with_keys(driver, wanted, wrong):
    for _, letter in right_suggestions(driver, wanted, wrong):
        if letter:
            return driver.press(f"Shift+{letter}")
    word = wrong[0]
    go_to(driver, word)
    (tag, head, relation), shown = wanted[word], drawn(driver)[word]
    if (rank := rank_of(driver, wanted[word])) is not None:
        return driver.press(str(rank + 1))
    if shown[1] != head == 0:
        return driver.press("0")
    if shown[1] != head:
        driver.press("H")
        return choose_by_letter(driver, head)
    return type_label(driver, *(("deprel", relation) if shown[2] != relation else ("upos", tag)))


def play(gold, mend, folder):
    """Returns our actions and the peers'."""
    project = make_project(folder / f"{mend.__name__}.kathdesk", map(without_labels, gold))
    driver, baseline = Driver(project, with_parser=True), 0
    for sentence in gold:
        driver.wait_for_advice()
        key = driver.desk.work.key
        wanted = {n: (w.upos, int(w.head), w.deprel) for n, w in enumerate(sentence.words, 1)}
        baseline += peer_actions(drawn(driver), wanted)
        start = driver.actions
        while wrong := wrong_words(driver, wanted):
            mend(driver, wanted, wrong)
            QApplication.processEvents()
            assert driver.actions - start < 30 * len(wanted), f"Stuck on {sentence.sent_id}, word {wrong[0]}"
        driver.press("Return")
        saved = driver.desk.project.revisions(key)[driver.desk.person]
        labels = [(w.upos, int(w.head), w.deprel) for w in saved.sentence.words]
        assert (saved.status, labels) == (Status.CONFIRMED, list(wanted.values())), sentence.sent_id
    driver.close()
    return driver.actions, baseline


def measure(gold, folder):
    Preferences().remember("person", "annotator")
    actions, baseline = play(gold, mend_with_mouse, folder)
    keyboard, _ = play(gold, mend_with_keys, folder)
    return {
        "sentences": len(gold),
        "actions": actions,
        "baseline_actions": baseline,
        "ratio": round(actions / baseline, 3),
        "keyboard_actions": keyboard,
        "keyboard_ratio": round(keyboard / baseline, 3),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    gold = [sentence for sentence in read_conllu(arguments.gold) if not confirmation_obstacles(sentence)]
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KATHDESK_HOME"] = folder
        figures = measure(gold, Path(folder))
    application.shutdown()
    print(json.dumps(figures) if arguments.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
