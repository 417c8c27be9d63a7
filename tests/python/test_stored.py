"""What each release wrote opens whole. The files are those of tests/stored/store.py."""

import pickle
import re
from pathlib import Path

import pytest

import netgrow

STORED = Path(__file__).resolve().parents[1] / "stored"
SAME_SEEDS = {"mm-fitness", "downlink", "kernel", "duplication", "regulon"}  # as ABI.txt promises


def each(pattern):
    paths = sorted(STORED.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(STORED)))


def rows_of(text):
    return sorted(line for line in text.splitlines() if line and not line.startswith("#"))


@each("*.tsv")
def test_an_edge_list_gives_back_every_line(path):
    stored = path.read_text(encoding="utf-8")
    graph = netgrow.read(path)
    assert graph.to_bytes().decode() == stored
    assert graph.edge_count + graph.self_loop_count == len(rows_of(stored))


@each("*.model")
def test_a_model_file_keeps_its_values_and_grows_the_same_network(path):
    values, _, substrate = path.read_text().partition("[substrate]")
    model = netgrow.read_model(path)
    known = dict(zip(model.describe()["name"], model.describe()["value"]), model=model.name)
    stored = dict(re.findall(r"^(\w+) = (\S+)", values, re.M))
    assert len(stored) > 1 and stored.items() <= known.items()
    assert rows_of(model.to_text().partition("[substrate]")[2]) == rows_of(substrate)
    grown = model.grow(24, seed=1)
    assert path.stem not in SAME_SEEDS or grown == netgrow.read(path.with_suffix(".tsv"))


@each("results.pickle")
def test_pickled_results_open_and_go_on(path, rich, tmp_path):
    results = pickle.loads(path.read_bytes())
    graph = netgrow.read(path.with_name("regulon.tsv"))
    grown = netgrow.read_model(path.with_name("mm-fitness.model")).grow(24, seed=1)
    assert results["graph"] == rich and results["grown"].nodes() == grown.nodes()
    assert results["table"].format("tsv") == graph.degree_distribution().format("tsv")
    assert results["record"]["ffls"] == graph.ffl_count()
    assert results["law"].curve["count"].sum() == sum(graph.degrees() > 0)
    assert results["vmn"] == graph.vmn()
    assert results["fit"].model == netgrow.read_model(path.with_name("fit.model"))
    assert results["comparison"].verdict in repr(results["comparison"])
    if "simulation" in results:
        results["simulation"].write(tmp_path)
        assert set(netgrow.Kinetics.read(tmp_path).network.names) == set(rich.names)


@each("jobs")
def test_the_files_of_a_job_go_on_to_the_next(path):
    history = netgrow.read_history(path / "events.tsv")
    assert history.network.edge_count == netgrow.read(path.with_name("duplication.tsv")).edge_count
    results = pickle.loads(path.with_name("results.pickle").read_bytes())
    assert netgrow.Kinetics.read(path / "cells") == results["simulation"].kinetics
    (alike,) = netgrow.mimic(path / "mimic.model", seed=1).networks
    assert f"\nnodes = {alike.node_count}\n" in (path / "mimic.model").read_text()
    data = netgrow.simulate(alike, like=path / "expression.fit", seed=1).expression
    assert sorted(data.shape) == [30, alike.node_count]
