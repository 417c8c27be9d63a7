"""Models, ensembles on executors, comparison and fitting."""

import multiprocessing
import pickle
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

import netgrow


@pytest.mark.parametrize("name", netgrow.models()["name"])
def test_a_model_survives_a_pickle_a_file_and_its_repr(name, tmp_path):
    model = netgrow.Model(name)
    model.write(tmp_path / "model")
    copies = [
        pickle.loads(pickle.dumps(model)),
        netgrow.read_model(tmp_path / "model"),
        eval(repr(model), {"Model": netgrow.Model}),
    ]
    assert {copy.grow(100, seed=1).to_bytes() for copy in copies} == {
        model.grow(100, seed=1).to_bytes()
    }


def test_a_model_keeps_its_substrate_and_target(regulatory):
    substrate = regulatory.extract(15, seed=2)
    model = netgrow.Model("downlink", substrate=substrate, target=regulatory)
    grown = pickle.loads(pickle.dumps(model)).grow(60, seed=1)
    assert grown.to_bytes() == model.grow(60, seed=1).to_bytes()
    assert grown.names[:15].tolist() == substrate.names.tolist()
    assert model.parameters["attachment"] == "target"


def test_changing_a_model_makes_another():
    model = netgrow.Model("mm-fitness", a=np.int64(4), xi=np.float32(0.5))
    assert netgrow.Model(model, m=3).parameters == {"a": 4, "m": 3, "xi": 0.5}
    assert repr(model) == "Model('mm-fitness', a=4, m=2, xi=0.5)"


def test_a_fresh_seed_is_recorded():
    graph = netgrow.grow("kernel", 50)
    seed = int(graph.origin.split("seed=")[1].split()[0])
    assert netgrow.grow("kernel", 50, seed=seed).to_bytes() == graph.to_bytes()
    assert netgrow.grow("kernel", 50).origin != graph.origin


def run_sweep(**keywords):
    keywords = {"replicates": 7, "seed": 5, "spectra": True} | keywords
    return netgrow.sweep(
        "mm-fitness", [100, 200], a=4, m=range(1, 3), xi=np.array([0, 2.5]), **keywords
    )


def tables(ensemble):
    return [
        table.format("tsv") for table in (ensemble.summary, ensemble.replicates, ensemble.spectra)
    ]


def test_a_replicate_can_be_grown_alone():
    result = run_sweep()
    assert repr(result) == "<Ensemble: 56 mm-fitness networks over m, xi, size, seed 5>"
    alone = netgrow.grow(result.model, 200, m=1, xi=2.5, seed=result.seed, replicate=4)
    row = result.replicates.row(m=1, xi=2.5, size=200, replicate=4)
    assert row["assortativity"] == alone.assortativity()


def test_ranges_of_replicates_join_after_a_pickle():
    parts = [run_sweep(replicates=3), run_sweep(first_replicate=3, replicates=4)]
    assert tables(netgrow.Ensemble.join(pickle.loads(pickle.dumps(parts)))) == tables(run_sweep())
    with pytest.raises(netgrow.FormatError):
        netgrow.Ensemble.join(parts[::-1])


@pytest.mark.parametrize("method", ["threads", "fork", "spawn"])
def test_an_executor_gives_the_local_result(method):
    local = tables(run_sweep(first_replicate=2))
    if method == "threads":
        executor = ThreadPoolExecutor(2)
    else:
        executor = ProcessPoolExecutor(2, multiprocessing.get_context(method))
    with executor:
        assert tables(run_sweep(first_replicate=2, executor=executor, tasks=3)) == local
        with pytest.raises(netgrow.ArgumentError, match="m"):
            netgrow.sweep("mm-fitness", 50, a=3, m=[1, 3], executor=executor)


def test_a_failed_sweep_cancels_its_tasks_but_leaves_no_pool_with_a_cancelled_one_last():
    futures = []

    class FirstFails(Executor):
        def submit(self, *task):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_exception(KeyError())
            return futures[-1]

    with pytest.raises(KeyError):
        run_sweep(executor=FirstFails(), tasks=3)
    assert [future.cancelled() for future in futures] == [False, True, True, False]


def test_a_dask_cluster_gives_the_local_result(tmp_path):
    from distributed import Client, LocalCluster

    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            local_directory=str(tmp_path),
        ) as cluster,
        Client(cluster) as client,
    ):
        assert tables(run_sweep(executor=client.get_executor())) == tables(run_sweep())
        own = netgrow.Model.custom("own", lambda n, rng: rng.integers(n, size=(n, 2)))
        runs = (
            netgrow.sweep(own, 30, replicates=4, seed=1, executor=e)
            for e in (None, client.get_executor())
        )
        assert len({run.replicates.format("tsv") for run in runs}) == 1


def test_a_comparison_tells_the_true_model_from_another(regulatory):
    true, other = (
        netgrow.compare(regulatory, name, replicates=60, seed=2) for name in ("regulon", "downlink")
    )
    assert true.statistics.row(statistic="edges")["observed"] == regulatory.edge_count
    assert true.statistics.row(statistic="edges")["verdict"] == "fits"
    assert other.statistics.row(statistic="edges")["verdict"] == "too low"
    assert "edges" in other.verdict
    assert repr(pickle.loads(pickle.dumps(other))) == repr(other)


def test_a_fit_gives_a_model_that_grows(fitted):
    copy = pickle.loads(pickle.dumps(fitted))
    assert (copy.model.parameters["a"], copy.model.parameters["m"]) == (4, 1)
    assert copy.model.grow(1000, seed=1).node_count == 1000
    assert list(copy.models) == copy.ranking["model"].tolist() == ["mm-fitness"]
    assert "xi" in copy.parameters["parameter"]
    assert repr(copy).endswith(fitted.verdict)
