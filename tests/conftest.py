import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def build(root):
    return Path(os.environ.get("NETGROW_BUILD", root / "build"))


@pytest.fixture(scope="session")
def reference():
    folder = os.environ.get("NETGROW_REFERENCE_DATA")
    if not folder:
        pytest.skip("the tests on real networks need -Dreference_data=FOLDER")
    return Path(folder) / "data"
