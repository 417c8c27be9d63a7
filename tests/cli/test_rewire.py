"""netgrow rewire, judged by NetworkX on the files that it writes."""

import csv

import networkx
import pytest


def graph_of(netgrow, path):
    netgrow(f"convert {path} -o converted.graphml")
    graph = networkx.DiGraph(networkx.read_graphml(netgrow.folder / "converted.graphml"))
    graph.remove_edges_from(list(networkx.selfloop_edges(graph)))
    return graph


def loops(graph):
    return sum(len(graph.succ[a].keys() & graph.succ[b].keys()) for a, b in graph.edges)


def rows_of(path):
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_the_folder_has_networks_with_the_names_and_the_values(netgrow, network):
    real = graph_of(netgrow, network)
    result = netgrow.json(
        f"rewire {network} --set ffls=0.5x --set activation_share=0.7 --hold bifans "
        "--hold modularity --count 2 --swaps 0.5 --seed 1 -o out"
    )
    roles = {row["statistic"]: row["role"] for row in result["statistics"]}
    assert [name for name in roles if roles[name] == "set"] == ["ffls", "activation_share"]
    assert [name for name in roles if roles[name] == "held"] == ["bifans", "modularity"]
    assert [row["statistic"] for row in rows_of(netgrow.folder / "out/statistics.tsv")] == [*roles]
    replicates = rows_of(netgrow.folder / "out/replicates.tsv")
    assert [row["network"] for row in replicates] == ["1", "2"]
    for row in replicates:
        made = graph_of(netgrow, f"out/network_{row['network']}.tsv")
        assert dict(made.in_degree) == dict(real.in_degree)
        assert dict(made.out_degree) == dict(real.out_degree)
        assert float(row["ffls"]) == loops(made) == pytest.approx(loops(real) / 2, 0.02, 0.5)
        assert float(row["kept_edges"]) == len(made.edges & real.edges) / len(real.edges)


def test_the_change_of_a_read_out_is_not_offered_as_an_effect(netgrow, network):
    job = f"rewire {network} --set ffls=0.5x --hold none --hold-tolerance 0.001 --seed 1 -o out"
    result = netgrow.json(f"{job} --statistics bifans,knockout_effects")
    changes = {row["statistic"]: abs(row["change"]) for row in result["statistics"]}
    assert min(changes["bifans"], changes["knockout_effects"]) > 0.001
    assert "moved: bifans" in result["notes"] and "knockout_effects" not in result["notes"]
    assert "control" in result["notes"]
    assert "control" not in netgrow.json(f"{job} --statistics bifans")["notes"]


def test_a_value_out_of_reach_writes_nothing(netgrow, network):
    done = netgrow.run(f"rewire {network} --set edges=2x --hold none --seed 1 -o out")
    assert done.returncode != 0 and "the range reached is" in done.stderr
    assert done.stdout == "" and netgrow.files() == [network]
    assert "needs --set" in netgrow.run(f"rewire {network} -o out").stderr


@pytest.mark.parametrize("factor", [0.5, 1.5])
@pytest.mark.parametrize("name", ["gnw_ecoli_regulondb_6_7.tsv", "gnw_yeast_balaji2006.tsv"])
def test_real_networks_change_their_loops_and_little_else(netgrow, reference, name, factor):
    real = reference / name
    netgrow(f"rewire {real} --set ffls={factor}x --seed 1 -o out")
    measure = "--statistics ffls,bifans,mean_reach,modularity --seed 2"
    before, after = (
        netgrow.json(f"stats {path} {measure}") for path in (real, "out/network_1.tsv")
    )
    assert after["ffls"] == pytest.approx(factor * before["ffls"], rel=0.02)
    for held in "bifans", "mean_reach", "modularity":
        assert after[held] == pytest.approx(before[held], rel=0.05)


def test_look_alikes_are_set_from_their_own_values_and_stay_acyclic(netgrow, network):
    netgrow(f"mimic {network} --acyclic --seed 1 -o plain")
    again = "mimic plain/fit.model --acyclic --seed 1 -o out"
    result = netgrow.json(f"{again} --set ffls=0.6x --free depth --node-tables")
    plain, made = (graph_of(netgrow, f"{folder}/network_1.tsv") for folder in ("plain", "out"))
    assert loops(made) == pytest.approx(0.6 * loops(plain), abs=1.5)
    assert dict(made.in_degree) == dict(plain.in_degree)
    assert networkx.is_directed_acyclic_graph(made)
    changes, realism = (
        {row["statistic"]: row for row in result[table]} for table in ("statistics", "realism")
    )
    assert (changes["ffls"]["before"], changes["ffls"]["after"]) == (loops(plain), loops(made))
    assert realism["ffls"]["verdict"] == "constrained"
    promoters = {}
    for row in rows_of(netgrow.folder / "out/nodes_1.tsv"):
        regulators = set(made.pred[row["name"]])
        assert promoters.setdefault(row["operon"], regulators) == regulators
    assert "no statistic 'loops'" in netgrow.run(f"{again}2 --set loops=3").stderr
