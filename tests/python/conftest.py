import os

import numpy as np
import pytest

import netgrow

os.environ["MPLBACKEND"] = "Agg"


@pytest.fixture(params=range(6))
def random_graph(request):
    """Directed for odd seeds; with hubs, repeats, self-loops and isolated nodes."""
    random = np.random.default_rng(request.param)
    nodes = 30 + 10 * request.param
    ends = (random.random((4 * nodes, 2)) ** 2 * (nodes - 3)).astype(int)
    return netgrow.Graph(ends, directed=request.param % 2, nodes=nodes)


@pytest.fixture(scope="session")
def rich():
    """A graph with everything that one can carry."""
    return netgrow.Graph(
        [("araC", "araB"), ("araC", "rpoé"), ("rpoé", "araC"), ("crp", "crp"), ("crp", "a&b")],
        nodes=["araC", "araB", "rpoé", "crp", "a&b", "alone"],
        signs=["+", "-", "+-", "?", -1],
        weights=[0.5, 2, -1, 3, 1e-3],
        multiplicities=[1, 3, 1, 2, 1],
    )


@pytest.fixture(scope="session")
def regulatory():
    return netgrow.grow("regulon", 300, seed=1)


@pytest.fixture(scope="session")
def fitted():
    grown = netgrow.grow("mm-fitness", 300, a=4, m=1, xi=3, seed=1)
    return netgrow.fit(grown, netgrow.Model("mm-fitness", a=4), fixed=["a"], budget=1000, seed=1)
