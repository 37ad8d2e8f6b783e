from kathdesk.ui.person import NameBar
from kathdesk.ui.theme import DARK, LIGHT, colours
from kathdesk.ui.tour import Tour


def test_the_tour_follows_what_the_newcomer_does_and_is_offered_once(drive):
    driver = drive()
    tour = driver.window.findChild(Tour)
    steps = (
        lambda: driver.click(4, "tag"),
        lambda: driver.pick("deprel", "obl"),
        lambda: driver.drag(5, 1),
        lambda: driver.press("Ctrl+Z"),
        lambda: driver.press("Return"),
    )
    for number, step in enumerate(steps, 1):
        assert (tour.isVisible(), tour.count.text()) == (True, f"{number} / 6")
        step()
    assert "whole job" in tour.text.text()
    driver.window.close()
    again = drive()
    assert not again.window.findChild(Tour).isVisible()
    again.command("take the tour")
    assert again.window.findChild(Tour).isVisible()


def test_the_name_is_asked_once_and_signs_even_the_work_done_before(drive, sample):
    driver = drive(sample)
    bar = driver.window.findChild(NameBar)
    driver.press("Return")
    assert bar.isVisible()
    bar.ask()
    driver.type("parser")
    driver.press("Return")
    assert "cannot be a person's name" in driver.message
    bar.ask()
    driver.type("first")
    driver.press("Return", "Return")
    assert driver.desk.project.layers() == {"first": True, "source": False}
    assert driver.desk.queue.finished == 2
    driver.window.close()
    again = drive()
    assert (again.desk.person, again.window.findChild(NameBar).isVisible()) == ("first", False)


def test_the_theme_is_chosen_in_the_menu(driver):
    for name, expected in (("dark", DARK), ("light", LIGHT)):
        driver.command(f"{name} theme")
        assert colours() == expected
