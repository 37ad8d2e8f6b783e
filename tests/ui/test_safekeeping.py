import sys

import pytest
from PySide6.QtWidgets import QApplication

from kathdesk.locations import user_folder
from kathdesk.project.backups import all_backups
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.application import error_reporter


def test_a_second_window_is_kept_out_of_an_open_project(drive, sample):
    path = drive(sample).desk.project.path
    second = drive(path)
    assert "already open in another kathdesk window" in second.message
    assert second.desk.project.path != path


def test_an_edit_that_cannot_be_saved_is_not_shown_as_made(driver):
    driver.desk.project.database.rows("PRAGMA query_only = ON")
    driver.drag(5, 1)
    assert "Not saved" in driver.message
    assert "not saved" in driver.window.status.saved.text()
    assert driver.labels(5)[1] == 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move or delete an open project")
def test_a_deleted_project_is_noticed_and_comes_back_from_its_backup(drive, sample):
    driver = drive(sample)
    driver.drag(5, 1)
    driver.wait(lambda: all_backups() and driver.is_idle())
    driver.desk.project.path.unlink()
    driver.wait(lambda: "moved, replaced or deleted" in driver.message)
    driver.command("restore a backup")
    QApplication.activePopupWidget().actions()[0].trigger()
    driver.wait(lambda: "The backup is open" in driver.message)
    driver.desk.open(driver.desk.queue.keys[0])
    assert driver.labels(5)[1] == 1


def test_an_unexpected_error_is_logged_and_the_work_goes_on(driver, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", error_reporter(driver.window))
    runs = []
    driver.window.add_actions([Action("Fail", Menu.HELP, lambda: runs.append(1) or 1 / 0, ("F9",))])
    driver.press("F9")
    assert len(runs) == 1
    assert "your saved work is safe" in driver.message
    assert "ZeroDivisionError" in (user_folder() / "kathdesk.log").read_text("utf-8")
    driver.drag(5, 1)
    assert driver.labels(5)[1] == 1
