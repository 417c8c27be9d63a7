"""What pandas users hand over means what it means to them."""

import numpy as np
import pandas as pd
import pytest

import netgrow


def edges_of(graph):
    return sorted(graph.to_pandas().itertuples(index=False, name=None))


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame([[2, 0, 3], [0, 0, 0], [0, 0, 0]], list("abc"), list("bac")),
        pd.DataFrame([[3, 2]], ["a"], ["c", "b"]),
        pd.DataFrame([[None, 2, 3], [None] * 3, [None] * 3], columns=list("abc"), dtype="Int64"),
        pd.DataFrame({"s": ["a", "a", "b"], "t": list("bcc"), "w": [2, 3, np.nan]}).pivot(
            index="s", columns="t", values="w"
        ),
    ],
)
def test_a_labelled_matrix_goes_by_its_labels(frame):
    assert edges_of(netgrow.from_scipy(frame)) == [("a", "b", 2), ("a", "c", 3)]


def test_numbers_are_labels_too():
    assert edges_of(netgrow.from_scipy(pd.DataFrame([[1, 0], [0, 0]], [0, 1], [1, 0]))) == [
        ("0", "1")
    ]
    assert edges_of(netgrow.from_scipy(pd.DataFrame([[0, 1], [0, 0]]))) == [("n0", "n1")]


@pytest.mark.parametrize(
    ("frame", "names", "words"),
    [
        (pd.DataFrame({"tf": ["a"], "b": [1]}), None, "set_index"),
        (pd.DataFrame([[1, 1]], ["a"], ["b", "b"]), None, "twice"),
        (pd.DataFrame([[1, 1]], columns=["a", "b"]), None, "square"),
        (pd.DataFrame([[1]], ["a"], ["a"]), ["b"], "has labels"),
    ],
)
def test_a_doubtful_matrix_is_refused(frame, names, words):
    with pytest.raises(netgrow.ArgumentError, match=words):
        netgrow.from_scipy(frame, names=names)


def test_a_mask_chooses_nodes():
    graph = netgrow.Graph([("a", "b"), ("b", "c")])
    by_name = pd.Series([True, True, False], list("cba"))
    for mask in [False, True, True], graph.names != "a", pd.Series([0, 1, 2]) > 0, by_name:
        assert edges_of(graph.subgraph(mask)) == [("b", "c")]
    with pytest.raises(netgrow.ArgumentError, match="needs 3 values"):
        graph.subgraph([False, True])
    with pytest.raises(netgrow.ArgumentError, match="not True"):
        graph.subgraph([0, True])


@pytest.mark.parametrize("nodes", [0, 1, 3])
def test_a_table_makes_a_data_frame(nodes):
    table = netgrow.Graph([("a", "b"), ("b", "c")]).subgraph(range(nodes)).node_stats()
    frame = pd.DataFrame(table)
    assert (list(frame), len(frame)) == (list(table), nodes)
    assert frame["degree"].dtype == np.int64
    assert frame["name"].tolist() == list("abc"[:nodes])
    assert all(column is table[name] is table.get(name) for name, column in table.items())
    with pytest.raises(TypeError):
        table["degree"] = 1


def test_attributes_are_found_in_any_case_or_by_name():
    frame = pd.DataFrame(
        [("a", "b", "-", 2, 5)], columns=["Source", "Target", "Sign", "WEIGHT", "mor"]
    )
    assert edges_of(netgrow.from_pandas(frame)) == [("a", "b", "-", 2)]
    assert edges_of(netgrow.from_pandas(frame, weight="mor")) == [("a", "b", "-", 5)]
    networkx = pytest.importorskip("networkx")
    foreign = networkx.DiGraph([("a", "b", {"Sign": "-", "Weight": 2})])
    assert edges_of(netgrow.from_networkx(foreign)) == [("a", "b", "-", 2)]
    with pytest.raises(netgrow.ArgumentError, match="both 'WEIGHT' and 'Weight'"):
        netgrow.from_pandas(frame.assign(Weight=1))
    with pytest.raises(netgrow.ArgumentError, match="no column 'effect'"):
        netgrow.from_pandas(frame, sign="effect")


def test_a_missing_cell_is_an_unknown_value():
    signs, weights = pd.array(["-", None], "string"), pd.array([None, 2], "Float64")
    edges = netgrow.Graph([(0, 1), (1, 2)], signs=signs, weights=weights).to_pandas()
    assert edges["sign"].tolist() == ["-", "?"]
    assert edges["weight"].fillna(0).tolist() == [0, 2]


def test_names_need_not_be_utf8():
    name = b"caf\xe9".decode(errors="surrogateescape")
    graph = netgrow.Graph([(name, "b")])
    assert edges_of(netgrow.from_pandas(graph.to_pandas())) == [(name, "b")]
    assert graph.nodes().to_pandas()["name"].tolist() == [name, "b"]


def test_read_finds_the_columns_of_a_data_frame(rich):
    frame = pd.DataFrame(
        [("A", "b", "#a", "repression"), ("A", 'c "x"', "NA", "activation"), ("D", "d", "e", None)],
        columns=["confidence", "Target", "TF", "effect"],
    )
    expected = [("#a", "b", "-"), ("NA", 'c "x"', "+")]
    for each in frame, frame.set_index("TF"), frame.iloc[::-1]:
        assert edges_of(netgrow.read(each, where={"confidence": "A"}, na="name")) == expected
    assert netgrow.read(rich.to_pandas()) == rich.without("alone")
    with pytest.raises(TypeError, match="from_networkx"):
        netgrow.read(rich.to_networkx())


def test_read_takes_numbers_as_labels_and_as_names():
    frame = pd.DataFrame([[9, 1.0, 2], [9, 3, 4]])
    found = netgrow.read(frame, source_column=1, target_column=2, weight_column="none")
    assert edges_of(found) == [("1", "2"), ("3", "4")]


def test_read_takes_a_labelled_matrix():
    frame = pd.DataFrame([[0, 0.5, 2], [0, 0, 1.5]], ["a", "b"], list("abc"))
    for each in frame, frame.rename_axis("TF"):
        assert netgrow.read(each) == netgrow.from_scipy(frame)


@pytest.mark.parametrize("rows", [0, 1, 60])
def test_nodes_are_numbered_as_they_appear_whatever_the_type_of_a_column(rows):
    pairs = np.random.default_rng(rows).integers(20, size=(rows, 2))
    expected = netgrow.Graph(pairs.astype(str).tolist())
    frame = pd.DataFrame(pairs, columns=["source", "target"])
    for kinds in {"source": float}, {"source": "category", "target": str}:
        graph = netgrow.from_pandas(frame.astype(kinds))
        assert graph == expected and graph.nodes() == expected.nodes()
