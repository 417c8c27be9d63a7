"""Functions of a graph, wherever statistics are named."""

import functools
import gc
import math
import pickle
import traceback
import weakref
from concurrent.futures import ProcessPoolExecutor

import pytest

import netgrow


def half(graph):
    return graph.edge_count / 2


@pytest.fixture(scope="module")
def real():
    return netgrow.Model("duplication").grow(80, seed=1)


def by_name(table):
    return {row["statistic"]: row for row in table.rows()}


def test_stats(real):
    assert real.stats(half) == {"half": real.edge_count / 2}
    assert list(real.stats([half, "nodes", half])) == ["half", "nodes"]
    assert math.isnan(real.stats(netgrow.Statistic(lambda g: None, "lacking"))["lacking"])
    with pytest.raises(netgrow.ArgumentError, match="no statistic 'half'"):
        real.stats("half")


def test_null_networks_have_the_real_names():
    star = netgrow.Graph([("hub", leaf) for leaf in "abc"] + [("x", "y")], directed=False)

    def hub_degree(graph):
        return graph.degrees("total")[list(graph.names).index("hub")]

    (row,) = star.null_test([hub_degree], nulls=10, seed=1).rows()
    assert (row["observed"], row["null_mean"], row["null_sd"]) == (3, 3, 0)


def test_a_sweep_is_the_same_in_other_processes_and_pickles_without_the_function():
    settings = {"replicates": 6, "seed": 1}
    here = netgrow.sweep("duplication", 60, statistics=[half, "edges"], **settings)
    assert list(2 * here.replicates["half"]) == list(here.replicates["edges"])
    with ProcessPoolExecutor(1) as pool:
        there = netgrow.sweep("duplication", 60, statistics=half, executor=pool, **settings)
    local = netgrow.Statistic(lambda graph: half(graph), "half")
    stored = pickle.dumps(netgrow.sweep("duplication", 60, statistics=local, **settings))
    for other in there, pickle.loads(stored):
        assert list(other.replicates["half"]) == list(here.replicates["half"])


def test_comparisons(real):
    chosen = [half, "edges"]
    rows = by_name(netgrow.compare(real, "mm-fitness", statistics=chosen, replicates=20).statistics)
    assert rows["half"]["median"] * 2 == rows["edges"]["median"]
    assert rows["half"]["p"] == rows["edges"]["p"]
    other = netgrow.Model("mm-fitness").grow(50, seed=1)
    rows = by_name(netgrow.compare(real, other, statistics=chosen, nulls=5).statistics)
    assert rows["half"]["second"] == other.edge_count / 2


def test_a_function_that_copies_a_row_fits_as_the_row_does(real):
    copy = netgrow.Statistic(lambda graph: graph.edge_count, "copy", "count", 0.015)
    settings = {"budget": 1000, "replicates": 20, "seed": 1}
    own, known = (
        netgrow.fit(real, "duplication", statistics=s, **settings) for s in (copy, "edges")
    )
    assert own.model.parameters == pytest.approx(known.model.parameters, nan_ok=True)
    assert by_name(own.statistics)["copy"]["role"] == "fitted"


@pytest.mark.parametrize("job", ["stats", "null_test", "sweep", "compare", "fit"])
def test_an_exception_comes_back_as_itself_and_nothing_leaks(real, job):
    calls = iter(range(0 if job == "stats" else 3))

    def breaks(graph):
        if next(calls, None) is None:
            raise KeyError("on purpose")
        return graph.edge_count

    start = {
        "sweep": functools.partial(netgrow.sweep, "duplication", 50),
        "compare": functools.partial(netgrow.compare, real, "duplication"),
        "fit": functools.partial(netgrow.fit, real, "duplication"),
    }.get(job) or getattr(real, job)
    with netgrow.Context(threads=2) as context, pytest.raises(KeyError, match="purpose") as caught:
        start(statistics=[breaks])
    assert traceback.extract_tb(caught.tb)[-1].name == "breaks"
    function = weakref.ref(breaks)
    del caught, breaks
    gc.collect()
    assert function() is None
    assert context.memory_used == 0


def test_a_function_may_keep_its_graph_and_use_another_function(real):
    kept = []

    def outer(graph):
        kept.append(graph)
        return graph.stats(half)["half"]

    with netgrow.Context(threads=2) as context:
        values = netgrow.sweep("duplication", 50, replicates=4, statistics=outer).replicates[
            "outer"
        ]
    assert sorted(values) == sorted(map(half, kept))
    del values
    kept.clear()
    gc.collect()
    assert context.memory_used == 0


@pytest.mark.parametrize(
    ("statistics", "error", "words"),
    [
        ([lambda g: 1, lambda g: 2], netgrow.ArgumentError, "two statistics are named <lambda>"),
        (functools.partial(half), netgrow.ArgumentError, "no __name__"),
        (netgrow.Statistic(half, "edges"), netgrow.ArgumentError, "netgrow's own"),
        ([half, netgrow.Statistic(half, "b", "log")], netgrow.ArgumentError, "scale"),
        ([3], TypeError, "a name or a function"),
        (lambda g: g.degrees("total"), TypeError, "one number, not ndarray"),
        (lambda g: "3", TypeError, "one number, not str"),
    ],
)
def test_mistakes_are_named(real, statistics, error, words):
    with netgrow.Context() as context, pytest.raises(error, match=words):
        real.stats(statistics)
    assert context.memory_used == 0
