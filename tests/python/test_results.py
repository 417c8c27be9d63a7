"""Every class of the package pickles whole, compares by its contents, and shows itself."""

import copy
import inspect
import os
import pickle
import subprocess
import sys
import warnings
from html.parser import HTMLParser

import numpy as np
import pytest

import netgrow

ODD = "=<b>$a&$\x1b\udce9"  # markup, a formula, a control character, and a byte that is no UTF-8


def regulatory(seed, first="=<b>$a&$"):
    grown = netgrow.grow("regulon", 60, activation=0.6, tf_share=0.3, seed=seed).largest_component()
    edges = grown.edges()
    return netgrow.Graph(
        np.column_stack([edges["source"], edges["target"]]),
        nodes=[first, *grown.names[1:]],
        signs=edges["sign"],
        attributes={"product": [f"<b>{i}" for i in range(grown.node_count)]},
    )


def rewired(seed):
    return netgrow.rewire(regulatory(seed), {"ffls": "1x"}, hold=[], statistics="edges", seed=1)


def simulated(seed, experiment="samples"):
    return netgrow.simulate(regulatory(seed), experiment, samples=12, relabel=False, seed=1)


def merged(seed):
    return netgrow.grow("mm-fitness", 60, seed=seed)


# Each gives other contents for another seed.
MAKERS = {
    "Ages": lambda seed: netgrow.ages(merged(seed), "mm-fitness", replicates=10, seed=1),
    "Bundle": lambda seed: rewired(seed).files,
    "Comparison": lambda seed: netgrow.compare(merged(seed), "mm-fitness", replicates=20, seed=1),
    "Ensemble": lambda seed: netgrow.ensemble("kernel", 40, replicates=3, seed=seed),
    "Fit": lambda seed: netgrow.fit(
        merged(seed), "mm-fitness", fixed=["a", "m"], budget=1000, replicates=20, seed=1
    ),
    "Graph": lambda seed: regulatory(seed, ODD).acyclic(),
    "Graph, grown": merged,
    "Graph, read": lambda seed: netgrow.read(f"a pp b\na pd c{seed}\n".encode(), format="sif"),
    "History": lambda seed: netgrow.history("duplication", 30, seed=seed),
    "Kinetics": lambda seed: netgrow.Kinetics.draw(regulatory(1), cell_types=2, seed=seed),
    "Matrix": lambda seed: simulated(seed).expression,
    "Matrix, sparse": lambda seed: simulated(seed, "cells").expression,
    "Mimic": lambda seed: netgrow.mimic(regulatory(1), budget=100, node_tables=True, seed=seed),
    "Model": lambda seed: netgrow.Model("downlink", substrate=regulatory(seed)),
    "NetworkComparison": lambda seed: netgrow.compare(merged(1), merged(seed), nulls=5, seed=1),
    "PowerLaw": lambda seed: merged(seed).powerlaw(bootstrap=10, seed=1),
    "Record": lambda seed: netgrow.Graph(nodes=seed).stats(),
    "Rewiring": rewired,
    "Scores": lambda seed: netgrow.score(simulated(seed), {"<b>": regulatory(seed)}),
    "SideBySide": lambda seed: netgrow.compare_networks(
        {"a": merged(1), "<b>": merged(seed)}, nulls=5, seed=1
    ),
    "Simulation": simulated,
    "Simulation, cells": lambda seed: simulated(seed, "cells"),
    "Table": lambda seed: regulatory(seed).motifs(nulls=5, seed=1),
    "Table, of nodes": lambda seed: regulatory(seed, ODD).nodes(),
    "Table, of great counts": lambda seed: netgrow.Graph(nodes=9 + seed).triad_census(),
    "VMN": lambda seed: regulatory(seed).vmn(),
}
NO_RESULTS = {"Context", "Sign", "Statistic"}
SHOWN_AS_TEXT = {"History", "Kinetics", "Model", "VMN"}


@pytest.fixture(scope="module", params=MAKERS)
def made(request):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        result, other = (MAKERS[request.param](seed) for seed in (1, 2))
    assert type(result).__name__ == request.param.split(",")[0]
    return result, other


def test_every_class_has_a_maker():
    exported = {name: getattr(netgrow, name) for name in netgrow.__all__}
    classes = {name for name, each in exported.items() if inspect.isclass(each)}
    results = {name for name in classes if not issubclass(exported[name], BaseException)}
    assert results - NO_RESULTS == {name.split(",")[0] for name in MAKERS}


def files_in(folder):
    paths = [folder] if folder.is_file() else sorted(folder.rglob("*.*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def all_of(value, scratch):
    """All that can be seen of a result, down to plain data, and without its own ==."""
    if isinstance(value, np.ndarray):
        return repr(value.tolist()), value.dtype.kind, value.flags.writeable
    if isinstance(value, list | tuple):
        return [all_of(item, scratch) for item in value]
    seen = {"repr": repr(value)}
    if hasattr(value, "keys"):
        seen["items"] = {key: all_of(value[key], scratch) for key in value}
    if not type(value).__module__.startswith("netgrow"):
        return seen
    for name in dir(value):
        if not name.startswith("_") and not callable(member := getattr(value, name)):
            seen[name] = all_of(member, scratch)
    for name in "nodes", "edges", "events", "tables", "to_text", "to_numpy", "downlinks":
        if callable(getattr(value, name, None)):
            seen[name] = all_of(getattr(value, name)(), scratch)
    if isinstance(value, netgrow.Table):
        seen["text"] = value.format("tsv"), value.sorted(value.keys()[-1]).format()
    elif isinstance(value, netgrow.Graph):
        seen["text"] = value.to_bytes()
    elif isinstance(value, netgrow.Kinetics):
        seen["data"] = all_of(netgrow.simulate(value, "cells", samples=2, seed=1).files, scratch)
    elif hasattr(value, "write"):
        value.write(path := next(scratch))
        seen["files"] = files_in(path)
    return seen


@pytest.mark.filterwarnings("ignore::netgrow.WriteWarning")
def test_a_result_pickles_whole(made, tmp_path):
    scratch = (tmp_path / str(number) for number in range(1000))
    result, _ = made
    assert all_of(pickle.loads(pickle.dumps(result)), scratch) == all_of(result, scratch)


def test_results_are_equal_if_their_contents_are(made):
    result, other = made
    for again in pickle.loads(pickle.dumps(result, 2)), copy.deepcopy(result), copy.copy(result):
        assert (again == result, again != result) == (True, False)
        assert type(result).__hash__ is None or hash(again) == hash(result)
    for stranger in other, None, 1:
        assert (result == stranger, result != stranger) == (False, True)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open, self.tags, self.texts = [], set(), []
        self.feed(html.encode().decode())
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.open += [tag] * (tag != "br")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, text):
        self.texts.append(text)


def test_a_result_shows_as_html_in_which_names_stay_text(made):
    result, _ = made
    if type(result).__name__ in SHOWN_AS_TEXT:
        assert len(repr(result).splitlines()) == 1
    else:
        tags = Page(result._repr_html_()).tags
        assert {"table"} <= tags <= {"div", "p", "br", "table", "thead", "tbody", "tr", "th", "td"}


def test_the_html_has_the_first_rows_and_says_what_it_leaves_out():
    graph = regulatory(1, ODD)
    shown = Page(graph.nodes()._repr_html_()).texts
    assert shown[:6] == ["name", "type", "product", "=<b>$a&$\\x1b\\udce9", "TF", "<b>0"]
    assert shown[-1] == f"... {graph.node_count} rows in all"
    signs = f"{sum(graph.signs > 0)} activating, {sum(graph.signs < 0)} repressing"
    assert signs in " ".join(Page(graph._repr_html_()).texts)
    assert Page(netgrow.Graph()._repr_html_()).texts[0] == "Graph: directed, 0 nodes, 0 edges"
    for matrix in simulated(1).expression, simulated(1, "cells").expression:
        row = [matrix.rows[1], *(f"{value:.6g}" for value in matrix.to_numpy()[1, :6])]
        assert Page(matrix._repr_html_()).texts[13:20] == row


def test_another_process_goes_on_with_a_result(root, tmp_path):
    cells = simulated(1, "cells")
    (tmp_path / "cells.pickle").write_bytes(pickle.dumps(cells))
    code = "import pickle; pickle.load(open('cells.pickle', 'rb')).write('there')"
    environment = os.environ | {"PYTHONPATH": str(root / "python")}
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment, check=True)
    cells.write(tmp_path / "here")
    assert files_in(tmp_path / "there") == files_in(tmp_path / "here")
    assert len(pickle.dumps(cells.expression)) < len(pickle.dumps(cells.files))


def test_a_pickled_result_still_spares_its_input(tmp_path):
    regulatory(1).write(tmp_path / "network_1.tsv")
    result = netgrow.rewire(tmp_path / "network_1.tsv", {"ffls": "1x"}, hold=[], seed=1)
    with pytest.raises(netgrow.ArgumentError, match="is the input"):
        pickle.loads(pickle.dumps(result)).write(tmp_path)
