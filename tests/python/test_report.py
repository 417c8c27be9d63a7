import base64
import sys
import warnings
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest

import netgrow
from netgrow._report_command import main

HOSTILE = "<script>alert(1)</script>&{{7*7}}$x_$"
SHORT = "<b>&$x_$\"'"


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


def svg_texts(page):
    images = (address for address in page.addresses if not address.startswith("#"))
    for address in images:
        svg = base64.b64decode(address.removeprefix("data:image/svg+xml;base64,"), validate=True)
        tree = ElementTree.fromstring(svg)
        assert not any(element.tag.endswith(("script", "}b")) for element in tree.iter())
        yield [element.text for element in tree.iter() if element.tag.endswith("text")]


@pytest.fixture(scope="module")
def grown():
    return netgrow.grow("hierarchy", 150, activation=0.5, seed=1).largest_component()


@pytest.fixture(scope="module")
def oddly_named(grown, tmp_path_factory):
    """A file whose hubs have such names, its report, and the network."""
    names, edges = grown.names.copy(), grown.edges()
    names[np.argsort(-grown.degrees("out"), kind="stable")[:4]] = (
        HOSTILE,
        SHORT,
        "caf\udce9",
        "\uffff\u57fa",
    )
    file = tmp_path_factory.mktemp("report") / "<b>.tsv"
    pairs = zip(names[edges["source"]], names[edges["target"]])
    netgrow.Graph(pairs, signs=edges["sign"]).write(file)
    html = netgrow.report(file, file.with_name("a.html"), gene=SHORT, nulls=99, seed=77)
    assert file.with_name("a.html").read_text() == html
    return Page(html), netgrow.read(file)


def test_a_page_is_self_contained_and_names_stay_text(oddly_named):
    page, _ = oddly_named
    assert "script" not in page.tags
    assert HOSTILE in page.text
    assert page.text.count("<b>.tsv") == 3
    modules, hierarchy, around, *charts = svg_texts(page)
    assert SHORT in hierarchy and SHORT in around and SHORT in " ".join(modules)
    assert len(charts) == 4
    assert "Every step used the seed 77." in page.text
    assert f"netgrow {netgrow.__version__}" in page.text
    assert "Growth models" not in page.text


def test_it_opens_with_findings_and_gives_each_quantity_one_number(oddly_named):
    page, graph = oddly_named
    assert (
        page.text.index("Findings") < page.text.index("Methods") < page.text.index("netgrow read")
    )
    triads = graph.motifs(classes="triads", nulls=99, seed=77).row(motif="triad_030T")
    assert f"{graph.ffl_count()} feed-forward loops in the place of {triads['count']}," in page.text
    assert "ffls" not in page.text and "alpha_" not in page.text
    for of in "out", "in":
        law = graph.powerlaw(of, bootstrap=1000, seed=77)
        assert page.text.count(f"exponent is {law['alpha']:.2f} ") == 1
        assert page.text.count(f"(p = {law['p']:.3g})" if law["p"] else "(p < 0.001)") >= 2
    assert page.text.count("edge swaps") == 1


def test_every_enriched_motif_is_shown():
    grown = netgrow.grow("hierarchy", 150, seed=1)
    pairs = zip(*(grown.edges()[end].tolist() for end in ("source", "target")))
    ring = [(150 + i, 150 + (i + step) % 60) for i in range(60) for step in (1, 2, 3, -1 - i % 3)]
    grown = netgrow.Graph([*pairs, *ring])
    html = netgrow.report(grown, nulls=300, seed=1)
    enriched = np.count_nonzero(
        grown.motifs(classes="quads", nulls=300, seed=1)["p_adjusted"] <= 0.05
    )
    section = html.split("<h3>Four nodes")[1].split("</ul>")[0]
    assert f" {enriched} are enriched" in section
    assert section.count("<svg") == enriched > 12


def test_without_igraph_the_rest_of_the_page_is_made(command, tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "igraph", None)
    netgrow.Graph([("a", "b")], directed=False).write(tmp_path / "a.tsv")
    with warnings.catch_warnings():
        warnings.simplefilter("default")
        assert command("a.tsv -o a.html") == 0
    assert "pip install igraph" in capsys.readouterr().err
    assert "need the Python package igraph" in (tmp_path / "a.html").read_text()


def test_a_benchmark_has_its_scores(command, tmp_path, grown, monkeypatch):
    simulation = netgrow.simulate(grown, samples=20, seed=1, folder=tmp_path / "bench")
    simulation.network.write(tmp_path / f"{SHORT}.tsv")
    assert command(f"bench --pairs all {SHORT}.tsv -o a.html") == 0
    page, scores = Page((tmp_path / "a.html").read_text()), netgrow.score("bench", pairs="all")
    assert f"{SHORT}.tsv finds the true edges" in page.text
    assert (
        f"correlation in the data gives {scores['correlation']['aupr_ratio']:.3g} times"
        in page.text
    )
    assert page.text.count("The prediction beats that") == 2
    assert "20 simulated samples" in page.text
    assert f"{SHORT}.tsv, AUPR 1.000" in next(svg_texts(page))
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "bench/manifest.json").write_text('{"program": "netgrow"}')
    with pytest.raises(netgrow.FormatError, match=r"manifest\.json is not as netgrow wrote it"):
        netgrow.report("~/bench", "~/b.html")


def test_several_networks_stand_side_by_side(grown):
    networks = {HOSTILE: grown, "ppi": netgrow.grow("mm-fitness", 30, seed=1)}
    page = Page(netgrow.report(networks, nulls=20, seed=1))
    result = netgrow.compare_networks(networks, classes="quads", nulls=20, seed=1)
    small = networks["ppi"].node_count
    assert "script" not in page.tags and result.note in page.text
    assert f"a similarity of {result.pairs['profile_similarity'][0]:.2f}" in page.text
    assert f"nodes is highest in {HOSTILE} (150) and lowest in ppi ({small})" in page.text
    assert len(list(svg_texts(page))) == 5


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
        ("a.tsv a.tsv -o a.html", 2, "two networks are named"),
        ("a.tsv b.tsv --fit -o a.html", 2, "--fit has no effect on several networks"),
        ("a.tsv --pairs all -o a.html", 2, "--pairs has no effect without a benchmark"),
        (". --nulls 5 -o a.html", 2, "--nulls has no effect on a benchmark"),
        (". -o a.html", 1, "gold_standard.tsv"),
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
