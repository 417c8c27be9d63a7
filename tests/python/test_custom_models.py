"""A user's model, in every job that takes one."""

import gc
import os
import pickle
import random
import signal
import time
import traceback
import weakref
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import netgrow


def ring(nodes, rng, links, rewired):
    assert (type(links), type(rewired)) == (int, float)
    source = np.repeat(np.arange(nodes), links)
    step = np.tile(np.arange(links), nodes)
    step = np.where(rng.random(len(step)) < rewired, rng.integers(nodes - 1, size=len(step)), step)
    return np.column_stack([source, (source + 1 + step) % nodes])


def ring_model(grow=ring, **keywords):
    return netgrow.Model.custom("ring", grow, {"links": range(1, 5), "rewired": (0, 1)}, **keywords)


def text(graph):
    return graph.origin, graph.adjacency()[1].tolist()


def fan(graph):
    return np.diff(graph.adjacency()[0]).std()


def test_a_model_and_a_statistic_are_fitted_and_ranked():
    real = netgrow.grow(ring_model(), 80, links=3, rewired=0.2, seed=1)
    models = ["mm-fitness", ring_model()]
    statistics = ["edges", "transitivity", fan]
    fit = netgrow.fit(real, models, statistics=statistics, complete=True, budget=1200, seed=1)
    del models
    gc.collect()
    assert list(fit.models) == ["ring", "mm-fitness"]
    assert fit.model.whole().parameters == {"links": 3, "rewired": pytest.approx(0.2, abs=0.07)}
    again = pickle.loads(pickle.dumps(fit)).model
    assert text(again.grow(30, seed=2)) == text(fit.model.grow(30, seed=2))
    compared = netgrow.compare(real, fit.model, statistics="edges", replicates=40, seed=1)
    assert compared.verdict.startswith("ring fits all 1 ")


def test_results_depend_on_neither_threads_nor_processes():
    def with_global_state(nodes, rng, links, rewired):
        random.seed(int(rng.integers(2**32)))
        netgrow.grow("kernel", 2000)  # during which other threads may run
        return [(random.randrange(nodes), random.randrange(nodes)) for _ in range(links * nodes)]

    def rows(model, threads=1, **keywords):
        with netgrow.Context(threads=threads):
            run = netgrow.sweep(model, 40, links=[1, 3], replicates=8, seed=1, **keywords)
        return run.replicates.format("tsv")

    assert rows(ring_model(with_global_state)) == rows(ring_model(with_global_state), threads=4)
    with ProcessPoolExecutor(1) as pool:
        assert rows(ring_model(), executor=pool, tasks=2) == rows(ring_model())


def test_the_networks_of_an_ensemble_come_again():
    run = pickle.loads(pickle.dumps(netgrow.ensemble(ring_model(), 60, replicates=3, seed=1)))
    pairs = [(row["edges"], graph.edge_count) for row, graph in run.networks()]
    assert len(set(pairs)) > 1
    assert all(measured == grown for measured, grown in pairs)


class BrokenError(Exception):
    pass


@pytest.mark.parametrize("job", ["grow", "sweep", "compare", "fit"])
def test_an_exception_comes_back_as_itself_and_nothing_leaks(job):
    raised = []

    def broken(nodes, rng, **values):
        raised.append(BrokenError(len(raised)))
        raise raised[-1]

    real = netgrow.grow("mm-fitness", 40, seed=1)
    with netgrow.Context(threads=3) as context:
        arguments = (
            (ring_model(broken), 40) if job in ("grow", "sweep") else (real, ring_model(broken))
        )
        with pytest.raises(BrokenError) as caught:
            getattr(netgrow, job)(*arguments)
    assert caught.value in raised
    assert len(raised) <= 3
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"
    function = weakref.ref(broken)
    raised.clear()
    del broken, arguments, caught
    gc.collect()
    assert (function(), context.memory_used) == (None, 0)


def test_a_limit_error_is_passed_over_only_by_a_fit():
    def picky(nodes, rng, links, rewired):
        if links == 1:
            raise netgrow.LimitError("no ring")
        return ring(nodes, rng, links, rewired)

    with pytest.raises(netgrow.LimitError, match=r"^no ring$"):
        netgrow.grow(ring_model(picky), 20, links=1)
    real = netgrow.grow(ring_model(), 30, links=2, seed=1)
    fit = netgrow.fit(
        real, ring_model(picky), statistics="edges", complete=True, budget=1000, seed=1
    )
    assert fit.model.parameters["links"] == 2


def test_a_model_whose_estimate_gives_no_network_costs_the_others_nothing():
    def flaky(nodes, rng, **values):
        if rng.random() < 0.1:
            raise netgrow.LimitError("no luck")
        return ring(nodes, rng, **values)

    real, models = ring_model().grow(30, seed=1), [ring_model(flaky), "mm-fitness"]
    fit = netgrow.fit(real, models, statistics="edges", budget=1000, seed=1)
    assert list(fit.models) == ["mm-fitness"]
    assert fit.verdict.endswith("ring was left out (the model ring failed: no luck).")


def test_the_overall_progress_of_a_job_of_two_stages_never_falls():
    real, seen = netgrow.grow("regulon", 60, seed=1), []
    with netgrow.Context(1, progress=lambda *_: seen.append(context.overall_progress)) as context:
        netgrow.compare(real, real, statistics="edges", nulls=20)
    shares = [share for share in seen if share is not None]
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < shares[-1] <= 1
    assert context.overall_progress is None


def test_ctrl_c_ends_a_fit_and_may_keep_its_best_model(request):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous))
    calls = []

    def interrupted(nodes, rng, **values):
        calls.append(nodes)
        if len(calls) == 450:
            os.kill(os.getpid(), signal.SIGINT)
            for _ in range(2000):
                netgrow.models()  # a call that the function makes is cancelled too
                time.sleep(0.01)
            raise BrokenError
        return ring(nodes, rng, **values)

    real, model = ring_model().grow(30, seed=1), ring_model(interrupted)
    with pytest.raises(KeyboardInterrupt):
        netgrow.fit(real, model, budget=10**6)
    calls.clear()
    fit = netgrow.fit(real, model, complete=True, budget=10**5, keep_unfinished=True)
    assert not fit.summary["finished"]
    assert "# Unfinished" in fit.model.to_text()


@pytest.mark.parametrize(
    ("edges", "error", "words"),
    [
        (None, TypeError, "must return pairs of node numbers"),
        ([(0, 20)], netgrow.ArgumentError, "the 20 nodes are numbered from 0"),
        ([(0, 1.5)], netgrow.ArgumentError, "whole numbers"),
        (np.ones((20, 20), int), netgrow.ArgumentError, "pairs of a source and a target"),
        (netgrow.Graph([(0, 1)]), netgrow.ArgumentError, "has directed=False, and its Graph"),
    ],
)
def test_what_is_no_network_is_refused(edges, error, words):
    with pytest.raises(error, match=words):
        netgrow.Model.custom("odd", lambda nodes, rng: edges).grow(20)


def test_names_that_would_clash_are_refused():
    def declare(name):
        return netgrow.Model.custom("mine", lambda nodes, rng, **_: [(0, 1)], {name: (0, 1)})

    with pytest.raises(netgrow.ArgumentError, match="seed is a keyword"):
        declare("seed")
    for name in "edges", "mean", "probability":
        with pytest.raises(netgrow.ArgumentError, match=f"has a column {name} already"):
            netgrow.ensemble(declare(name), 20)
    real = netgrow.grow("regulon", 40, seed=1)
    with pytest.raises(netgrow.ArgumentError, match="two different models are named mine"):
        netgrow.fit(real, [declare("a"), declare("b")])
    with pytest.raises(netgrow.DataError, match="cannot be ranked together"):
        netgrow.fit(real, [declare("a"), "regulon"])


def test_a_file_has_the_values_and_needs_the_model(tmp_path):
    model = netgrow.Model(ring_model(directed=True), links=4, rewired=0.125, activation=0.5)
    model.write(tmp_path / "ring.model")
    with pytest.raises(netgrow.FormatError, match="line 2: ring is a custom model"):
        netgrow.read_model(tmp_path / "ring.model")
    read = netgrow.read_model(tmp_path / "ring.model", ring_model(directed=True))
    assert text(pickle.loads(pickle.dumps(read)).grow(20, seed=1)) == text(model.grow(20, seed=1))


class Halved(netgrow.Model):
    def grow(self, nodes, **keywords):
        return super().grow(nodes, **keywords).subgraph(range(nodes // 2))


def test_a_subclass_grows_in_its_own_way():
    model = pickle.loads(pickle.dumps(Halved("mm-fitness")))
    assert netgrow.grow(model, 40, a=3).node_count == 20
    run = netgrow.ensemble(model, 40, a=2, m=1, replicates=3, seed=1)
    assert (set(run.replicates["nodes"]), set(run.replicates["edges"])) == ({20}, {19})
    real = netgrow.grow("mm-fitness", 41, seed=1)
    compared = netgrow.compare(real, model, statistics="nodes", observe="whole", replicates=2)
    assert compared.statistics["median"].tolist() == [20]
    for attempt in lambda: netgrow.fit(real, model), lambda: netgrow.sweep(model, 40, xi=[1, 2]):
        with pytest.raises(netgrow.ArgumentError, match=r"declare them with Model\.custom"):
            attempt()
