"""What reading does in Python alone, and what other programs make of the files that we write."""

import io
import itertools
import re
import warnings
from xml.etree import ElementTree

import igraph
import networkx
import openpyxl
import pandas
import pytest

import netgrow


def pairs(graph):
    frame = graph.to_pandas()
    return sorted(zip(frame["source"], frame["target"]))


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_is_read_as_its_sheet(tmp_path):
    rows = [["Table S1"], ["TF", "target", "sign"], [7, "NA", 1], [7, 8, -1], ["#N/A", 8, 1]]
    with pytest.warns(netgrow.ReadWarning, match="line 5 has an empty end"):
        graph = netgrow.read(workbook(tmp_path / "a.xlsx", links=rows))
    assert pairs(graph) == [("7", "8"), ("7", "NA")]
    assert graph.edges()["sign"].tolist() == [netgrow.Sign.ACTIVATION, netgrow.Sign.REPRESSION]


def test_our_own_list_is_read_from_a_workbook(tmp_path):
    grown = netgrow.grow("regulon", 30, seed=1, activation=0.5)
    rows = [line.split("\t") for line in grown.to_bytes().decode().splitlines()]
    assert netgrow.read(workbook(tmp_path / "a.xlsx", links=rows)).to_bytes() == grown.to_bytes()


def test_an_endless_name_of_a_cytoscape_edge_is_refused():
    with pytest.raises(netgrow.Error, match=r"line 3.*4096"):
        netgrow.read(b"interaction,name\npd,a (pd) b\npd,a" + b" (" * 10**6 + b"\n")


def test_a_workbook_with_several_sheets_needs_a_choice(tmp_path):
    path = workbook(tmp_path / "a.xlsx", old=[["a", "b"]], new=[["c", "d"]])
    with pytest.raises(netgrow.FormatError, match="'old', 'new'; choose one with sheet"):
        netgrow.read(path)
    assert pairs(netgrow.read(path, sheet="new")) == [("c", "d")]
    assert pairs(netgrow.read(path.read_bytes(), sheet=1)) == [("a", "b")]
    with pytest.raises(netgrow.FormatError, match="nothing"):
        netgrow.read(path, sheet="nothing")
    with pytest.raises(netgrow.FileError):
        netgrow.read(tmp_path / "absent.xlsx")


@pytest.mark.parametrize("where", ["grade=A,B", ["grade!=C", "from!=x"], {"grade": ["A", "B"]}])
def test_conditions_choose_rows(where):
    graph = netgrow.read(b"from,to,grade\na,b,A\nb,c,B\nc,d,C\n", where=where)
    assert pairs(graph) == [("a", "b"), ("b", "c")]
    assert graph.report["filtered_rows"] == 1


def test_a_ranking_asks_for_a_filter_in_the_words_of_python():
    text = "".join(f"g{u} g{v} 0.{u}{v}1\n" for u in range(9) for v in range(9) if u != v).encode()
    with pytest.raises(netgrow.DataError, match=r"top=N or min_weight=X .* keep_all=True"):
        netgrow.read(text).stats()
    assert netgrow.read(text, top=10).stats()["edges"] == 10
    assert netgrow.read(text, keep_all=True).stats()["edges"] == 72


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"a\tb\n\tc\n", "skipped 1 row"),
        (b"AcrR\tacrR\nAda\tada\n", r"merged 2 pairs.*merge_case='no'"),
        (b"a\tNA\n", "a node is named 'NA'"),
    ],
)
def test_reading_warns_of_its_doubts(text, words):
    with pytest.warns(netgrow.ReadWarning, match=words):
        netgrow.read(text)


def test_a_clean_file_gives_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert netgrow.read(b"TF,target\na,b\nb,c\n").edge_count == 2


def test_a_whole_float_names_the_node_of_its_integer():
    frame = pandas.DataFrame({"source": [1, 2], "target": [2.0, 2.5]})
    assert pairs(netgrow.from_pandas(frame)) == [("1", "2"), ("2", "2.5")]


def test_the_default_edge_list_of_networkx_keeps_its_weights():
    written = io.BytesIO()
    networkx.write_edgelist(networkx.karate_club_graph(), written)
    graph = netgrow.read(written.getvalue())
    assert graph.edges()["weight"].sum() == networkx.karate_club_graph().size("weight")


def test_graphml_has_valid_ids_and_others_get_the_names(tmp_path):
    names = ["araC", "heat shock", "a&b", "_node1", "rpoé", "NAD(+)"]
    path = str(tmp_path / "a.graphml")
    netgrow.Graph(itertools.pairwise(names)).write(path)
    ids = [node.get("id") for node in ElementTree.parse(path).findall(".//{*}node")]
    assert len(set(ids)) == len(names)
    assert all(re.fullmatch(r"[\w.:-]+", name) for name in ids)
    assert igraph.Graph.Read_GraphML(path).vs["name"] == names
    read = networkx.read_graphml(path)
    assert [name for _, name in read.nodes(data="name")] == names
    assert {"araC", "rpoé"} < set(read)


def test_pajek_invents_no_weight_for_others(tmp_path):
    path = str(tmp_path / "a.net")
    netgrow.Graph([("a", "b"), ("b", "c")], signs=["+", "-"]).write(path)
    assert igraph.Graph.Read_Pajek(path).es["label"] == ["activation", "repression"]
    assert [w for _, _, w in networkx.read_pajek(path).edges(data="weight")] == [None, None]
