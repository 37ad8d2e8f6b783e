import pytest

from tests.ui.driver import Driver, make_project


@pytest.fixture
def drive(qapp, tmp_path):
    """Open a window on a file, on a new project of some sentences, or on the sample."""
    drivers = []

    def start(given=None, *, with_parser=False):
        if isinstance(given, list):
            given = make_project(tmp_path / f"project {len(drivers) + 1}.kathdesk", given)
        drivers.append(Driver(given, with_parser=with_parser))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def driver(drive):
    return drive()
