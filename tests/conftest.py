from pathlib import Path

import hypothesis
import pytest
from click.testing import CliRunner

from geneloom import flow
from geneloom_tools.cli import main

SHARED = Path(__file__).parents[2] / "shared"

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "data").is_dir():
        pytest.skip("the real data are not beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def study():
    return flow.simulate()


@pytest.fixture(scope="session")
def result(study):
    return flow.run(**study.tables)


@pytest.fixture
def geneloom():
    """Call the command in this process. Anything but a clean exit is raised."""
    return lambda *args: CliRunner().invoke(main, [*map(str, args)], catch_exceptions=False)
