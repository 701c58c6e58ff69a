import tarfile
from pathlib import Path

import pytest


@pytest.fixture
def released(home):
    """The folder that holds the test's home, now filled with what make_home.py packed."""
    with tarfile.open(Path(__file__).with_name("home.tar.xz")) as archive:
        archive.extractall(home.parent, filter="data")
    return home.parent
