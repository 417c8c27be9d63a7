"""Graphs, tables, files and conversions."""

import io
import json
import os
import pickle
import subprocess
import sys

import igraph
import networkx
import numpy as np
import pandas
import pytest

import netgrow


def content(graph):
    edges = {name: repr(column.tolist()) for name, column in dict(graph.edges()).items()}
    return graph.directed, graph.names.tolist(), edges


def test_a_graph_shows_what_it_was_given(rich):
    assert repr(rich) == "<Graph: directed, 6 nodes, 4 edges, 1 self-loops>"
    assert rich.find("crp") == 3
    assert rich.names[rich.neighbors("araC")].tolist() == ["araB", "rpoé"]
    assert rich.neighbors(0, "in").tolist() == [2]
    assert rich.edges().row(source=3, target=4)["sign"] == netgrow.Sign.REPRESSION
    assert (rich.origin, rich.births, rich.fitness) == (None, None, None)
    assert rich.component_count() == 3
    assert rich.largest_component().names.tolist() == ["araC", "araB", "rpoé"]
    assert rich.subgraph(["rpoé", 0]).edge_count == 2
    assert rich.undirected().edge_count == 3
    assert netgrow.Graph().node_count == len(netgrow.Graph().degrees()) == 0


@pytest.mark.parametrize(
    ("edges", "keywords", "words"),
    [
        ([(0, 1, 2)], {}, "pairs"),
        (["ab", "cd"], {}, "pairs"),
        ([(0, 1.5)], {}, "whole"),
        ([(0, 5)], {"nodes": 2}, "5"),
        ([("a", "b")], {"nodes": ["a"]}, "'b'"),
        ([("a", "b")], {"nodes": 2}, "list of names"),
        ([(0, 1), (1, 2)], {"weights": [1]}, "2 values"),
        ([(0, 1)], {"signs": ["maybe"]}, "maybe"),
    ],
)
def test_bad_edges_are_refused(edges, keywords, words):
    with pytest.raises(netgrow.ArgumentError, match=words):
        netgrow.Graph(edges, **keywords)


def test_a_node_must_exist(rich):
    for node in ("nobody", -1, 6):
        with pytest.raises(netgrow.ArgumentError, match=str(node)):
            rich.neighbors(node)


def test_graphs_pickle_whole(rich):
    grown = netgrow.grow("mm-fitness", 200, seed=1)
    for graph in (rich, netgrow.Graph(), netgrow.Graph([("caf\udce9", "b")]), grown):
        copy = pickle.loads(pickle.dumps(graph))
        assert content(copy) == content(graph)
    assert (copy.origin, copy.nodes().rows()) == (grown.origin, grown.nodes().rows())


def test_tables_read_like_data_frames(regulatory, tmp_path):
    table = regulatory.node_stats()
    assert len(table) == 300
    assert table.rows()[7] == table.row(name="n7")
    assert len(table.select(type="TF")["name"]) == regulatory.tf_count()
    assert len(table.where("type", "TF")) == regulatory.tf_count()
    assert repr(table).endswith("300 rows in all")
    assert json.loads(table.format("json"))[7]["degree"] == table["degree"][7]
    table.save(tmp_path / "nodes.tsv.gz")
    # Strengths can pass 2**63, so they are reals, though whole ones.
    saved = pandas.read_table(tmp_path / "nodes.tsv.gz", dtype={"vmn_strength": float})
    pandas.testing.assert_frame_equal(saved, table.to_pandas())
    copy = pickle.loads(pickle.dumps(table))
    assert repr(copy) == repr(table)
    assert not copy["degree"].flags.writeable
    with pytest.raises(KeyError, match="there are name"):
        table["nothing"]
    with pytest.raises(KeyError, match="rows match"):
        table.row(type="TF")


def test_counts_past_64_bits_are_exact():
    n = 4_000_000
    empty = netgrow.Graph(nodes=n).triad_census().row(motif="triad_003")["count"]
    assert empty == n * (n - 1) * (n - 2) // 6 > 2**63


def test_every_kind_of_file_argument_works(rich, tmp_path):
    path = tmp_path / "rich.tsv"
    rich.write(path)
    data, buffer = rich.to_bytes(), io.BytesIO()
    rich.write(buffer)
    with open(tmp_path / "by_descriptor", "w+b") as file:
        rich.write(file.fileno())
        file.seek(0)
        assert path.read_bytes() == data == buffer.getvalue() == file.read()
    zipped = rich.to_bytes(compress="yes")
    with open(path) as file:
        for source in (path, str(path), file.fileno(), data, zipped, io.StringIO(data.decode())):
            assert content(netgrow.read(source)) == content(rich)


def test_reading_reports_and_names_the_python_keyword():
    assert netgrow.read(b"a\tb\na\tb\n", header=False).report["repeats"] == 1
    with pytest.raises(netgrow.FormatError, match="give source_column and target_column from"):
        netgrow.read(b"a\tb\tc\td\ne\tf\tg\th\n", header=True)
    backwards = "".join(f"gene{i}\ttf{i % 3}\n" for i in range(200))
    with pytest.warns(netgrow.ReadWarning):
        netgrow.read(backwards.encode())


def test_a_sample_is_read_from_a_path_or_a_descriptor(tmp_path):
    path = tmp_path / "sample.txt"
    path.write_text("3\n1.5\n")
    with open(path) as file:
        for source in (path, file.fileno()):
            assert netgrow.read_sample(source).tolist() == [3, 1.5]


def test_networkx_and_igraph_conversions_lose_nothing(rich, random_graph):
    for graph in (rich, random_graph):
        assert content(netgrow.from_networkx(graph.to_networkx())) == content(graph)
        assert content(netgrow.from_igraph(graph.to_igraph())) == content(graph)


def test_foreign_graphs_come_in():
    multi = netgrow.from_networkx(networkx.MultiGraph([(1, (2, 3)), ((2, 3), 1)]))
    assert content(multi)[:2] == (False, ["1", "(2, 3)"])
    assert multi.edges()["multiplicity"].tolist() == [2]
    assert netgrow.from_igraph(igraph.Graph.Ring(5)).degrees().tolist() == [2] * 5


def test_matrices_convert_both_ways(rich, random_graph):
    matrix = random_graph.to_scipy()
    expected = networkx.to_numpy_array(random_graph.to_networkx())
    assert np.array_equal(matrix.toarray(), expected)
    back = netgrow.from_scipy(matrix, directed=random_graph.directed)
    assert back.stats() == random_graph.stats()
    weighted = netgrow.from_scipy(rich.to_scipy("weight").toarray(), names=rich.names)
    assert weighted.edges()["weight"].tolist() == rich.edges()["weight"].tolist()
    with pytest.raises(netgrow.ArgumentError, match="symmetric"):
        netgrow.from_scipy([[0, 1], [2, 0]], directed=False)
    with pytest.raises(netgrow.ArgumentError, match="square"):
        netgrow.from_scipy([[0, 1]])


def test_data_frames_convert_both_ways(rich):
    frame = rich.to_pandas()
    pandas.testing.assert_frame_equal(netgrow.from_pandas(frame).to_pandas(), frame)
    frame.loc[0, "target"] = None
    with pytest.raises(netgrow.ArgumentError, match="missing"):
        netgrow.from_pandas(frame)


def test_importing_the_package_imports_only_numpy(root):
    others = {"networkx", "igraph", "scipy", "pandas", "matplotlib", "tqdm", "urllib.request"}
    code = f"import netgrow, sys; sys.exit(bool({others} & set(sys.modules)))"
    environment = os.environ | {"PYTHONPATH": str(root / "python")}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)


PEER_READERS = {
    "graphml": (networkx.read_graphml, igraph.Graph.Read_GraphML),
    "gml": (networkx.read_gml, igraph.Graph.Read_GML),
    "net": (networkx.read_pajek, igraph.Graph.Read_Pajek),
}


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("extension", PEER_READERS)
def test_networkx_and_igraph_open_what_we_write(extension, rich, regulatory, tmp_path):
    path = str(tmp_path / f"network.{extension}")
    for graph in (rich, rich.undirected(), regulatory, netgrow.grow("mm-fitness", 200, seed=1)):
        graph.write(path)
        counts = graph.directed, graph.node_count, graph.edge_count + graph.self_loop_count
        a, b = (reader(path) for reader in PEER_READERS[extension])
        assert (a.is_directed(), a.number_of_nodes(), a.number_of_edges()) == counts
        assert (b.is_directed(), b.vcount(), b.ecount()) == counts


def test_networkx_and_igraph_open_our_edge_lists(regulatory, tmp_path):
    path = str(tmp_path / "network.txt")
    graph = regulatory.largest_component()
    graph.write(path, format="gnw")
    a = networkx.read_edgelist(path, create_using=networkx.DiGraph, data=False)
    b = igraph.Graph.Read_Ncol(path)
    counts = graph.node_count, graph.edge_count
    assert (a.number_of_nodes(), a.number_of_edges()) == (b.vcount(), b.ecount()) == counts


def test_a_table_gives_the_parts_that_a_data_frame_would(regulatory):
    table = regulatory.node_stats()
    frame = table.to_pandas()
    for which in ["degree", "name"], slice(3, 9), table["degree"] > 9, frame["type"] == "TF":
        assert table[which].to_pandas().equals(frame[which].reset_index(drop=True))
    assert table.head(2) == table.sorted(top=2)
    assert table[table["degree"] > 9].sorted("degree", top=1) == table.sorted("degree", top=1)
    for which in 0, [True], ["name", "nothing"]:
        with pytest.raises(KeyError):
            table[which]
    assert regulatory.stats().to_pandas()["nodes"] == 300
    with pytest.raises(KeyError, match="there are nodes"):
        regulatory.stats()["ffl"]


def test_a_name_is_no_list_of_letters_and_its_case_is_pointed_out(rich):
    assert rich.subgraph("crp").names.tolist() == ["crp"]
    with pytest.raises(netgrow.ArgumentError, match="'CRP', but it has 'crp'"):
        rich.neighbors("CRP")


def test_a_foreign_graph_is_told_how_to_come_in(rich):
    for job in netgrow.Graph, netgrow.mimic, netgrow.simulate, netgrow.fit:
        with pytest.raises(TypeError, match="from_networkx"):
            job(rich.to_networkx())


def test_a_tilde_is_the_home_folder(regulatory, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    first = netgrow.simulate(regulatory.to_pandas(), samples=5, seed=1)
    first.write("~/run")
    regulatory.write("~/a.tsv")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert netgrow.read("~/a.tsv") == regulatory
    assert np.array_equal(netgrow.simulate("~/run", samples=5, seed=1), first)
