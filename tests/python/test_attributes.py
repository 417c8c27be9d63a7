"""Attributes of nodes, signs and names, on their way through other libraries and back."""

import pickle

import igraph
import networkx
import numpy as np
import pandas
import pytest

import netgrow

TRIPS = {
    "networkx": lambda graph: netgrow.from_networkx(graph.to_networkx()),
    "igraph": lambda graph: netgrow.from_igraph(graph.to_igraph()),
    "pandas": lambda graph: netgrow.from_pandas(
        graph.to_pandas(), nodes=graph.nodes().to_pandas(), directed=graph.directed
    ),
    "pickle": lambda graph: pickle.loads(pickle.dumps(graph)),
}
OWN = {
    "product": ["CRP", None, "AraB"],
    "length": [633, 879, 1701],
    "fold": [0.5, None, -2],
    "essential": [True, False, False],
    "place": [(0, 1), (2, 3), None],
    "module": ["blue", "blue", "red"],
}


@pytest.fixture
def annotated():
    return netgrow.Graph([("crp", "araC"), ("araC", "araB")], signs="+-", attributes=OWN)


def columns(graph):
    return {name: repr(column.tolist()) for name, column in graph.nodes().items()}


@pytest.mark.parametrize("trip", TRIPS)
def test_attributes_survive_a_round_trip(trip, annotated, rich):
    grown = [netgrow.grow(model, 40, seed=1) for model in netgrow.models()["name"]]
    for graph in annotated, rich, netgrow.Graph(), *grown:
        back = TRIPS[trip](graph)
        assert back == graph and columns(back) == columns(graph)
        assert repr((back.births, back.fitness)) == repr((graph.births, graph.fitness))


def test_a_foreign_graph_gets_its_own_attributes_back():
    foreign = networkx.DiGraph([("a", "b")])
    foreign.add_node("a", type="kinase", name="A", fitness=0.9, pos=np.array([1.0, 2]), count=3)
    foreign.add_node("b", type="gene", fitness=0.1)
    foreign.nodes["b"][7] = "seven"
    graph = netgrow.from_networkx(foreign)
    assert graph.fitness is None and graph.nodes()["type"].tolist() == ["TF", "gene"]
    assert graph.nodes().format("csv").splitlines() == [
        "name,type,given_type,given_name,fitness,pos,count,7",
        "a,TF,kinase,A,0.9,[1. 2.],3,",
        "b,gene,gene,,0.1,,NaN,seven",
    ]
    assert repr(dict(graph.to_networkx().nodes)) == repr(dict(foreign.nodes))
    assert graph.to_igraph().vs["name"] == ["a", "b"]
    two_kinds = igraph.Graph.Full_Bipartite(1, 2)
    assert netgrow.from_igraph(two_kinds).to_igraph().vs["type"] == two_kinds.vs["type"]


def test_attributes_follow_their_nodes_but_not_into_a_benchmark(annotated):
    length = dict(zip(annotated.names, OWN["length"]))
    parts = annotated.subgraph(["araB", "crp"]), annotated.without("crp"), annotated.undirected()
    for part in *parts, annotated.largest_component(), annotated.acyclic(), annotated.extract(2):
        assert part.nodes()["length"].tolist() == [length[name] for name in part.names]
    assert annotated.relabelled()[0].nodes().keys() == ["name", "type"]
    with pytest.raises(netgrow.ArgumentError, match="'x' has 1 values for 2 nodes"):
        netgrow.Graph([(0, 1)], attributes={"x": [1]})
    with pytest.raises(TypeError, match="a value for each node"):
        netgrow.Graph([(0, 1)], attributes={"x": {0: 1, 1: 2}})


def test_a_table_of_nodes_may_have_fewer_and_other_nodes():
    edges = pandas.DataFrame({"source": [1], "target": [2]})
    genes = pandas.DataFrame({"gene": [3, 2], "fold": [0.5, 2]})
    for nodes in genes, genes.set_index("gene"), genes.set_index("gene")["fold"]:
        found = columns(netgrow.from_pandas(edges, nodes=nodes))
        assert (found["name"], found["fold"]) == ("['3', '2', '1']", "[0.5, 2.0, nan]")
    assert netgrow.from_pandas(edges, nodes=genes["gene"]).names.tolist() == ["3", "2", "1"]
    with pytest.raises(netgrow.ArgumentError, match=r"whose first is '0\.5'"):
        netgrow.from_pandas(edges, nodes=genes[["fold", "gene"]][:1])


def test_signs_come_as_plus_and_minus_one(rich):
    frame = rich.to_pandas()
    assert rich.signs.tolist() == [{"+": 1, "-": -1}.get(sign, 0) for sign in frame["sign"]]
    matrix = rich.to_scipy("sign")
    assert matrix.nnz == len(frame) and matrix.toarray()[0].tolist() == [0, 1, -1, 0, 0, 0]
    back = netgrow.from_scipy(matrix, names=rich.names, values="sign").to_pandas()
    assert back.equals(frame[["source", "target", "sign"]].replace("+-", "?"))
    both_ways = netgrow.Graph([(0, 1)], directed=False, signs="-").to_scipy("sign")
    assert both_ways.toarray().tolist() == [[0, -1], [-1, 0]]
    assert netgrow.Graph([(0, 1)]).signs is None
    with pytest.raises(netgrow.ArgumentError, match="no signs"):
        netgrow.Graph([(0, 1)]).to_scipy("sign")


def test_nodes_edges_and_neighbours_are_found_by_name(random_graph):
    twin = random_graph.to_networkx()
    names = [*random_graph.names[::3], "nobody"]
    for a in names:
        assert (a in random_graph) == (a in twin)
        assert [(a, b) in random_graph for b in names] == [twin.has_edge(a, b) for b in names]
    for name in names[:-1]:
        out, total = (
            set(random_graph.neighbors(name, way, names=True)) for way in ("out", "total")
        )
        assert (out, total) == (
            set(twin[name]) - {name},
            {*networkx.all_neighbors(twin, name)} - {name},
        )
    odd = 0, random_graph.node_count, -1, None, True, ["n0"]
    assert [item in random_graph for item in odd] == [True] + [False] * 5


@pytest.mark.parametrize("directed", [True, False])
def test_graphs_are_equal_in_any_order_and_differ_in_any_detail(directed):
    given = {"edges": [("a", "b"), ("b", "c")], "signs": "+-", "weights": [0, np.nan]}
    graph = netgrow.Graph(**given, directed=directed)
    turned = graph.subgraph(["c", "a", "b"])
    assert turned == graph and len({graph, turned, netgrow.read(graph.to_bytes())}) == 1
    assert graph == netgrow.Graph(**given | {"weights": [-0.0, -np.nan]}, directed=directed)
    for change in (
        {"directed": not directed},
        {"edges": [("a", "b"), ("a", "c")]},
        {"edges": [("a", "b"), ("b", "d")]},
        {"nodes": "abcd"},
        {"signs": "-+"},
        {"weights": [0, 1]},
        {"multiplicities": [1, 2]},
    ):
        assert graph != netgrow.Graph(**given | {"directed": directed} | change), change
    reversed_edge = netgrow.Graph(**given | {"edges": [("b", "a"), ("b", "c")]}, directed=directed)
    assert (graph == reversed_edge) != directed
