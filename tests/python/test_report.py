import base64
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import netgrow
from netgrow._report_command import main

HOSTILE = "<script>alert(1)</script>&{{7*7}}$x_$"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.parts = [], [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.parts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.parts.append(data)


@pytest.fixture
def command(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["netgrow-report", *line.split()])
        return main()

    return run


def test_a_page_is_self_contained_and_names_stay_text(tmp_path):
    grown = netgrow.grow("hierarchy", 150, activation=0.5, seed=1)
    names = [HOSTILE, "caf\udce9", *grown.names[2:]]
    ends = list(zip(grown.edges()["source"].tolist(), grown.edges()["target"].tolist()))
    file = tmp_path / "<b>.tsv"
    netgrow.Graph([(names[a], names[b]) for a, b in ends], directed=True).write(file)
    html = netgrow.report(file, tmp_path / "a.html", nulls=40, seed=77)
    page = Page(html)
    assert (tmp_path / "a.html").read_text() == html
    assert "script" not in page.tags
    assert HOSTILE in page.text
    assert page.text.count("<b>.tsv") == 3
    assert len(page.addresses) == 7
    for address in page.addresses:
        svg = base64.b64decode(address.removeprefix("data:image/svg+xml;base64,"))
        assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert f"ffls {grown.ffl_count()} " in page.text
    assert page.text.endswith("Every step used the seed 77.")
    assert f"netgrow {netgrow.__version__}" in page.text
    assert "Growth models" not in page.text


def test_the_command_takes_reading_options_and_a_tiny_network(command, tmp_path):
    (tmp_path / "a.csv").write_text("x,y,kind\na,b,p\nb,c,p\nc,d,q\n")
    line = "a.csv --header --source-column x --target-column y --undirected --where kind=p"
    assert command(f"{line} --nulls 5 -o a.html") == 0
    assert (
        "An undirected network of 3 nodes and 2 edges"
        in Page((tmp_path / "a.html").read_text()).text
    )


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("a.tsv -o a.tsv", 2, "is the input"),
        ("a.tsv -o other.tsv", 2, "end the name in .html"),
        ("a.tsv -o none/a.html", 1, "cannot write"),
        ("b.tsv -o a.html", 1, "cannot read b.tsv"),
        ("a.tsv -o a.html", 1, "no edge"),
    ],
)
def test_the_command_says_what_is_wrong(command, tmp_path, capsys, line, status, words):
    netgrow.Graph([("a", "a")], directed=True).write(tmp_path / "a.tsv")
    assert command(line) == status
    assert words in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["a.tsv"]


@pytest.mark.slow
def test_a_fit_and_a_look_alike_come_on_request_and_again_with_the_seed():
    graph = netgrow.grow("mm-fitness", 60, a=3, m=2, seed=1)
    html = netgrow.report(graph, nulls=40, fit=True, mimic=True, seed=1)
    assert netgrow.mimic(graph, seed=1).verdict in Page(html).text
    assert "The parameters of mm-fitness" in Page(html).text
    assert netgrow.report(graph, nulls=40, fit=True, mimic=True, seed=1) == html


def test_an_export_gives_its_changes(tmp_path):
    graph = netgrow.Graph([("a", "b"), ("b", "a")], directed=True)
    changes = netgrow.export(graph, "sergio", tmp_path, cell_types=2, seed=5)
    assert (changes["cut_edges"], changes["drawn_signs"], changes["seed"]) == (1, 1, 5)
    files = netgrow.export_tools().row(name="sergio")["files"].split()
    assert sorted([*files, "manifest.json"]) == sorted(path.name for path in tmp_path.iterdir())
