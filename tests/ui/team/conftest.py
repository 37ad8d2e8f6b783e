import pytest

from kathdesk.project.blind import LEADS
from kathdesk.project.store import setting_change
from kathdesk.ui.preferences import Preferences
from tests.project.team import project_of, save


@pytest.fixture
def team_project(tmp_path, sample):
    """Two people differ on the relation of word 4 in three sentences, and on a tag too in the first."""
    with project_of(tmp_path / "team.kathdesk", sample[:6]) as project:
        keys = project.sentence_keys()
        for key in keys[:3]:
            save(project, key, "first", deprel="obl")
            save(project, key, "second", deprel="iobj")
        save(project, keys[0], "second", word=6, upos="SYM")
        save(project, keys[3], "first")
        project.append([setting_change(LEADS, ["lead"])])
    return project.path


@pytest.fixture
def work_as(drive, qapp):
    def start(person, path, page="annotate"):
        Preferences().remember("person", person)
        driver = drive(path)
        driver.window.show_page(page)
        driver.wait(driver.is_idle)
        return driver

    return start


@pytest.fixture
def lead(work_as, team_project):
    """At the first dispute."""
    return work_as("lead", team_project, "adjudicate")
