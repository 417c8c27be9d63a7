import json
import re
import sys

import pytest

from support.shell import run

MODEL = """netgrow model 1
model = hierarchy
tf_share = 0.2
[real network]
nodes = 100
tfs = 20
edges = 200
"""


@pytest.fixture
def model(netgrow):
    (netgrow.folder / "a.model").write_text(MODEL)
    return "a.model"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_folder_has_the_networks_the_model_and_the_table(netgrow, network):
    result = netgrow.json(f"mimic {network} --count 2 --budget 100 --seed 1 -o deep/first/")
    first = contents(netgrow.folder / "deep/first")
    listed = [file["name"] for file in json.loads(first.pop("manifest.json"))["files"]]
    assert listed == ["network_1.tsv", "network_2.tsv", "fit.model", "realism.tsv"]
    assert sorted(first) == sorted(listed)
    assert first["network_1.tsv"] != first["network_2.tsv"]
    ffls = next(row for row in result["realism"] if row["statistic"] == "ffls")
    assert ffls["real"] == netgrow.json(f"stats {network}")["ffls"]
    assert ffls["network_2"] == netgrow.json("stats deep/first/network_2.tsv")["ffls"]
    netgrow("mimic deep/first/fit.model --count 2 --seed 1 -o second")
    assert contents(netgrow.folder / "second").items() > first.items()
    assert netgrow.json("grow second/fit.model --nodes 300")["nodes"] == 300


def test_the_verdict_and_the_manifest_tell_what_was_judged_and_drawn(netgrow):
    rows = [f"t{i % 3}\tg{i % 26}\t{'unknown' if i else '-'}\t2.5" for i in range(30)]
    lines = ["TF\ttarget\tsign\tweight", "a\tb\tunknown\t1", *rows, ""]
    (netgrow.folder / "real.tsv").write_text("\n".join(lines))
    result = netgrow.json("mimic real.tsv --budget 100 --nodes 30 --acyclic --seed 1 -o out")
    summary = json.loads((netgrow.folder / "out/manifest.json").read_text())["summary"]
    assert summary.items() < result.items()
    assert summary["notes"] == result["verdict"]
    assert "{held_out_matched} of {held_out_judged} held-out".format(**summary) in result["verdict"]
    told = {"not_judged": 0, "imitates": "whole", "unknown_signs": 30}
    assert told.items() < summary.items()
    made = netgrow.json("stats out/network_1.tsv --statistics edges,activation_share")
    assert made["edges"] == summary["drawn_signs"] == summary["drawn_weights"]
    assert made["activation_share"] == pytest.approx(0.44, abs=0.1)

    whole = (netgrow.folder / "out/fit.model").read_text()
    (netgrow.folder / "cut.model").write_text(whole[: whole.index("bifans")])
    assert "cut.model: the file is cut short" in netgrow.run("mimic cut.model -o new").stderr
    (netgrow.folder / "cut.model").write_text(whole[: whole.index("bifans")] + "[end]")
    netgrow("mimic cut.model -o new")


def test_all_components_are_imitated_unless_the_largest_is_asked_for(netgrow):
    rows = [f"t{i % 3}\tg{i % 26}" for i in range(30)] + [f"a{i}\tb{i}" for i in range(9)]
    (netgrow.folder / "real.tsv").write_text("\n".join(["TF\ttarget", *rows, ""]))
    for flag, nodes, components in ("", 47, 10), ("--largest-component", 29, 1):
        netgrow(f"mimic real.tsv {flag} --budget 100 --seed 1 -o out{nodes}")
        made = netgrow.json(f"stats out{nodes}/network_1.tsv")
        assert (made["nodes"], made["components"]) == (nodes, components)


def test_no_look_alike_of_an_earlier_run_stays(netgrow, model):
    netgrow(f"mimic {model} --count 4 -o out")
    (netgrow.folder / "out/network_3.tsv").unlink()
    assert "network_4.tsv is from another" in netgrow.run(f"mimic {model} --count 2 -o out").stderr


def test_node_tables_have_modules_and_operons(netgrow, model):
    netgrow(f"mimic {model} --node-tables -o out")
    lines = (netgrow.folder / "out/nodes_1.tsv").read_text().splitlines()
    assert {"name", "module", "operon"} <= set(lines[0].split("\t"))
    assert len(lines) == 101


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a.model", "name their folder"),
        ("a.model -o a.model", "Not a directory"),
        ("a.model -o a.model/out", "Not a directory"),
        ("a.model -o out", "network_2.tsv is from another run"),
        ("out/fit.model --count 2 -o out", "is the input"),
        ("a.model --undirected -o new", "is for a network"),
        ("a.model --tfs 100 -o new", "cannot hold 100 TFs"),
        ("a.model --count 3 -o out", "network_3.tsv is not a plain file"),
    ],
)
def test_a_refusal_changes_nothing(netgrow, model, line, words):
    netgrow(f"mimic {model} --count 2 -o out")
    before = contents(netgrow.folder / "out")
    (netgrow.folder / "out/network_3.tsv").mkdir() if "--count 3" in line else None
    done = netgrow.run(f"mimic {line}")
    assert done.returncode != 0
    assert words in done.stderr
    (netgrow.folder / "out/network_3.tsv").rmdir() if "--count 3" in line else None
    assert contents(netgrow.folder / "out") == before
    assert netgrow.files() == ["a.model", "out"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("gnw_ecoli_regulondb_6_7.tsv", 19),
        ("arabidopsis_atrm.csv", 19),
        ("yeast_ppi_jeong2001.edges --undirected", 14),
        ("ecoli_metabolic_kegg.txt --undirected", 14),
    ],
)
def test_the_independent_judge_agrees(netgrow, reference, name, least):
    netgrow(f"convert {reference}/{name} -o real.tsv")
    netgrow(f"mimic {reference}/{name} --count 3 --seed 1 -o out")
    judge = f"{sys.executable} -B {reference.parent}/tools/panel.py real.tsv out/network_*.tsv"
    rows = {row[0]: row for row in map(str.split, run(judge, netgrow.folder).splitlines())}
    assert min(map(int, rows.pop("matches,")[-3:])) >= least
    within = {"edges": 0.05, "tfs": 0.05, "ffls": 0.1, "bifans": 0.1, "mean_clustering": 0.1}
    within |= {key: 0.2 for key in rows if re.match("pure|coherent|repressing", key)}
    for key in within.keys() & rows.keys():
        assert [float(cell) for cell in rows[key][2:]] == pytest.approx([1] * 3, abs=within[key])
