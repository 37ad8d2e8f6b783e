"""Someone who knows the gold tree, and otherwise only what is drawn."""

from kathdesk.parser.suggestions import Alternative
from kathdesk.ui.annotate.tree_picture import describe_change
from kathdesk.ui.arcs.picture import Tone


def labels_of(sentence):
    return {number: (w.upos, int(w.head), w.deprel) for number, w in enumerate(sentence.words, 1)}


def correct(driver, wanted, mend):
    start = driver.actions
    while wrong := [word for word, shown in drawn(driver).items() if shown != wanted[word]]:
        mend(driver, wanted, wrong)
        driver.wait(lambda: True)
        assert driver.actions - start < 30 * len(wanted), (
            f"Stuck on {driver.sentence.sent_id}, word {wrong[0]}"
        )


def drawn(driver):
    picture = driver.editor.placed.picture
    return {arc.word: (picture.words[arc.word - 1].tag, arc.head, arc.label) for arc in picture.arcs}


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
