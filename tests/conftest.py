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


@pytest.fixture
def strike(build):
    """The environment in which a call of the system fails, or brings a signal."""

    def environment(function, at=0, signal=0):
        return os.environ | {
            "LD_PRELOAD": str(build / "tests/libfailing_calls.so"),
            "ASAN_OPTIONS": "verify_asan_link_order=0",
            "STRIKE": function,
            "STRIKE_AT": str(at),
            "STRIKE_WITH": str(int(signal)),
        }

    return environment
