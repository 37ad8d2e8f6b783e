import multiprocessing
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from kathdesk.parser.description import built_in_folder, checksum
from kathdesk.project.work import keys_to_parse
from kathdesk.ui.preferences import Preferences
from kathdesk.workflows.retraining_models import models_folder
from tests.tiny_models import FORMAT_1, questions


def click(button):
    assert button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def settle(driver):
    driver.wait(lambda: driver.desk.parsing.parser and driver.is_idle() and not driver.desk.parsing.remaining)


def models_page(driver):
    driver.command("Retrain the parser")
    settle(driver)
    return driver.window.page("models")


@pytest.fixture
def tiny(tmp_path):
    """The model in use."""
    folder = str(shutil.copytree(FORMAT_1, tmp_path / "tiny"))
    Preferences().remember("model", folder)
    return folder


@pytest.fixture
def training(drive, tiny):
    """The window and its panel, with a run under way."""
    driver = drive(questions(30), with_parser=True)
    panel = models_page(driver).retraining
    panel.unchecked.click()
    click(panel.go)
    driver.wait(multiprocessing.active_children)
    return driver, panel


def test_retraining_adopts_a_model_that_is_no_worse_and_one_click_goes_back(drive, tiny):
    driver = drive(questions(60), with_parser=True)
    page = models_page(driver)
    panel = page.retraining
    assert "too few" in panel.data.text()
    click(panel.go)
    settle(driver)
    assert "at least 10 sentences" in panel.state.text()

    panel.unchecked.click()
    panel.start.setCurrentIndex(panel.start.findData(tiny))
    click(panel.go)
    driver.wait(lambda: driver.desk.parsing.model != tiny or (panel.go.isEnabled() and driver.is_idle()))
    settle(driver)
    assert "The new model is in use" in driver.message
    [run] = models_folder().iterdir()
    assert Path(driver.desk.parsing.model) == run
    assert keys_to_parse(driver.desk.project, f"{run.name} {checksum(run)}") == []
    assert [page.models.table.content.rows[row][1] for row in page.models.table.chosen_rows] == [run.name]
    assert sum(step.scores is not None for step in panel.steps) > 1
    assert [row[1] for row in page.comparison.overall.table.content.rows] == ["tiny", run.name]
    driver.wait(lambda: not panel.curve.image.isNull())

    click(page.models.back)
    settle(driver)
    assert driver.desk.parsing.model == tiny == Preferences().text("model")


def test_cancelling_ends_the_child_and_leaves_no_model(training):
    driver, panel = training
    driver.window.close()
    click(driver.window.findChild(QMessageBox).defaultButton())
    assert driver.window.isVisible() and multiprocessing.active_children()
    click(panel.stop)
    settle(driver)
    assert "Cancelled" in panel.state.text()
    assert not multiprocessing.active_children()
    assert not list(models_folder().iterdir())


def test_quitting_during_a_run_asks_and_then_ends_it(training):
    driver, _ = training
    driver.window.close()
    click(next(b for b in driver.window.findChild(QMessageBox).buttons() if "quit" in b.text()))
    driver.wait(lambda: not driver.window.isVisible())
    assert driver.window.closed_cleanly and not multiprocessing.active_children()


def test_another_model_of_the_same_name_parses_again(drive, tiny, sample, tmp_path):
    driver = drive(sample[:2], with_parser=True)
    settle(driver)
    namesake = shutil.copytree(built_in_folder(), tmp_path / "elsewhere" / "tiny")
    parsed = []
    driver.desk.parsing.parsed.connect(parsed.extend)
    driver.desk.parsing.use_model(str(namesake))
    settle(driver)
    assert sorted(parsed) == sorted(driver.desk.queue.keys)


def test_models_are_compared_chosen_and_saved(drive, tiny, sample, tmp_path, monkeypatch):
    driver = drive(sample[:20], with_parser=True)
    page = models_page(driver)
    page.retraining.unchecked.click()
    page.models.table.selectRow(0)
    click(page.models.compare)
    settle(driver)
    assert "built-in has the best LAS" in page.comparison.summary.text()
    assert "punct" in [row[0] for row in page.comparison.relations.table.content.rows]

    monkeypatch.setattr("kathdesk.ui.models.model_list.ask_for_folder", lambda *_: tmp_path)
    driver.command("Save a copy of the model")
    settle(driver)
    assert (tmp_path / "tiny-2" / "weights.safetensors").is_file()

    click(page.models.use)
    settle(driver)
    assert page.models.table.content.rows[0][:2] == ["✓ in use", "built-in"]

    page.models.ask_for_folder()
    settle(driver)
    assert "is not a parser" in driver.message
    assert driver.desk.parsing.parser.name == "built-in"


def test_a_remembered_model_that_is_gone_gives_way_to_the_built_in_one(drive, tiny, sample):
    shutil.rmtree(tiny)
    driver = drive(sample[:1], with_parser=True)
    settle(driver)
    assert driver.desk.parsing.parser.name == "built-in"
    assert "no such model folder" in driver.message
