"""A statistic is one row, and a model one file: both are added to a copy of the source, as
docs/contributing.md says, and used everywhere under AddressSanitizer."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support.shell import copy_checkout, run

pytestmark = pytest.mark.slow

ROW = """{"degree_classes", "how many different degrees occur",
     ANY, NEEDS(DEGREES), NG_ON_REQUEST, COUNT, 0.08, FIELD(spectra.count)},
"""


def insert(path, before, text):
    source = path.read_text()
    assert source.count(before) == 1
    path.write_text(source.replace(before, text + before))


@pytest.fixture(scope="module")
def copy(root, tmp_path_factory):
    source = copy_checkout(root, tmp_path_factory.mktemp("extending") / "source")
    insert(source / "lib/measure/statistics.c", "    {0},\n", ROW)
    shutil.copy(root / "tests/extending/forty.c", source / "lib/models")
    insert(source / "lib/models/registry.c", "ROW(ng_regulon)", "ROW(ng_forty) ")
    insert(source / "lib/models/meson.build", "'grow.c'", "'forty.c', ")
    run("meson setup build -Doptimization=1 -Dtests=disabled -Db_sanitize=address", cwd=source)
    run("ninja -C build", cwd=source)
    run("build/cli/netgrow grow forty p39=1 p38=0 --nodes 90 --seed 1 -o a.tsv", cwd=source)
    return source


def netgrow(copy, line):
    return json.loads(run(f"build/cli/netgrow {line} --json", cwd=copy))


def test_stats_and_nulls(copy):
    degrees = netgrow(copy, "stats a.tsv --table degrees")["rows"]
    assert netgrow(copy, "stats a.tsv --statistics all")["degree_classes"] == len(degrees)
    (row,) = netgrow(copy, "stats a.tsv --statistics degree_classes --nulls 5")["rows"]
    assert row["null_mean"] == len(degrees)


def test_sweeps(copy):
    line = "sweep forty p39=0,1 --nodes 4000 --replicates 3 --statistics edges,degree_classes"
    rows = netgrow(copy, line)["rows"]
    assert [row["p39"] for row in rows] == [0, 0, 1, 1]
    assert [row["statistic"] for row in rows[:2]] == ["edges", "degree_classes"]
    assert rows[2]["mean"] - rows[0]["mean"] == pytest.approx(100)


def test_compare_and_fit(copy):
    (row,) = netgrow(copy, "compare a.tsv forty p39=1 --statistics degree_classes --seed 1")["rows"]
    assert row["verdict"] == "fits"
    line = "fit a.tsv forty p39=1 --statistics all --budget 3000 --seed 1 -o a.model"
    fit = netgrow(copy, line)
    fitted = [*(f"p{i}" for i in range(39)), "edge_coverage", "false_edges"]
    assert [row["parameter"] for row in fit["parameters"]] == fitted
    rows = {row["statistic"]: row for row in fit["statistics"]}
    assert (rows["degree_classes"]["role"], rows["edges"]["verdict"]) == ("fitted", "fits")
    assert netgrow(copy, "grow a.model --nodes 50")["nodes"] == 50


SCRIPT = """
import pickle, netgrow
graph = netgrow.grow("forty", 90, p39=1, seed=1)
assert graph.subgraph([41, 79]).nodes()["module"].tolist() == [1, 39]
assert graph.stats(["degree_classes"])["degree_classes"] == len(set(graph.degrees()))
sweep = netgrow.sweep("forty", 90, p39=[0, 1], replicates=2, statistics="degree_classes")
assert len(pickle.loads(pickle.dumps(sweep)).replicates["degree_classes"]) == 4
assert len(netgrow.compare(graph, "forty", statistics="degree_classes").statistics) == 1
fit = netgrow.fit(graph, "forty", statistics="default,degree_classes", budget=2000, seed=1)
assert len(fit.parameters["value_number"]) == 40 + 2
"""


def test_python(copy):
    sanitizer = subprocess.check_output(["cc", "-print-file-name=libasan.so"], text=True).strip()
    environment = os.environ | {
        "LD_PRELOAD": sanitizer,
        "ASAN_OPTIONS": "detect_leaks=0",  # the interpreter has its own
        "NETGROW_LIBRARY": str(copy / "build/lib/libnetgrow.so"),
        "PYTHONPATH": str(copy / "python"),
    }
    assert subprocess.run([sys.executable, "-c", SCRIPT], env=environment).returncode == 0
