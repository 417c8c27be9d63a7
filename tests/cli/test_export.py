"""Each tool's files, parsed by that tool's rules, hold exactly the gold standard."""

import csv
import graphlib
import os
import re
import sys
from collections import Counter

import pytest

from support.shell import run

# A cycle, loops, a root, dual and unknown signs, a name like a formula, a gene of 12 regulators.
EDGES = [("a", "b", "+"), ("b", "c", "-"), ("c", "a", "+"), ("a", "a", "-"), ("lone", "lone", "+")]
EDGES += [("root", "a", "+-"), ("root", "=cmd", "?"), ("b", "d", "-"), ("d", "d", "+")]
EDGES += [(f"t{i}", "hub", "+-"[i % 2]) for i in range(12)] + [
    (f"t{i}", "d", "+") for i in range(3)
]


def rows(path, delimiter="\t"):
    return list(csv.reader(path.read_text().splitlines(), delimiter=delimiter))


def sergio(folder):
    targets, masters = (rows(folder / name, ",") for name in ("targets.txt", "regulators.txt"))
    assert sorted(int(row[0]) for row in targets + masters) == list(range(len(targets + masters)))
    assert all(len(row) == 10 and min(map(float, row[1:])) > 0 for row in masters)
    compile((folder / "run_sergio.py").read_text(), "run_sergio.py", "exec")
    graph = {}
    for gene, count, *rest in targets:
        n = int(count)
        graph[gene] = rest[:n]
        assert rest[2 * n :] == ["2"] * n
        for tf, strength in zip(rest[:n], map(float, rest[n : 2 * n])):
            assert 1 <= abs(strength) <= 5
            yield [tf, gene, "+" if strength > 0 else "-"]
    graphlib.TopologicalSorter(graph).prepare()


def boolode(folder):
    header, *rules = rows(folder / "rules.txt")
    assert header == ["Gene", "Rule"]
    assert "model_definition: rules.txt" in (folder / "config.yaml").read_text()
    for gene, rule in rules:
        up, _, down = (re.findall(r"n\d+", part) for part in rule.partition("not"))
        assert 1 <= len(up + down) <= 10
        assert eval(rule, dict.fromkeys(up, True) | dict.fromkeys(down, False))
        assert not down or not eval(rule, dict.fromkeys(up + down, True))
        assert set(up + down) <= {name for name, _ in rules}
        yield from [[tf, gene, "+"] for tf in up] + [[tf, gene, "-"] for tf in down]


def beeline(folder):
    header, *edges = rows(folder / "GroundTruthNetwork.csv", ",")
    assert header == ["Gene1", "Gene2", "Type"]
    return edges


def gnw(folder):
    return rows(folder / "network.tsv")


def scmultisim(folder):
    header, *effects = rows(folder / "grn.tsv")
    assert header == ["target", "regulator", "effect"]
    return [[tf, gene, "+" if float(effect) > 0 else "-"] for gene, tf, effect in effects]


CHANGES = {
    sergio: {"cut_edges": 1, "cut_self_loops": 3, "dropped_nodes": 1, "added_self_loops": 0},
    boolode: {"cut_edges": 2, "cut_self_loops": 0},
    **{tool: {"cut_edges": 0, "dropped_nodes": 0} for tool in (beeline, gnw, scmultisim)},
}


@pytest.fixture
def real(netgrow):
    lines = ["\t".join(edge) + "\n" for edge in [("source", "target", "sign"), *EDGES]]
    (netgrow.folder / "real.tsv").write_text("".join(lines))
    return "real.tsv"


@pytest.mark.parametrize("parse", CHANGES)
def test_the_files_hold_the_gold_standard_and_the_changes_are_counted(netgrow, real, parse):
    changes = netgrow.json(f"export {real} --for {parse.__name__} --seed 1 -o out")
    folder = netgrow.folder / "out"
    gold = rows(folder / "gold_standard.tsv")
    assert sorted(parse(folder)) == sorted(gold)
    assert changes | CHANGES[parse] | {"drawn_signs": 2} == changes

    assert "\t=cmd" not in (folder / "names.tsv").read_text()
    names = {new: re.sub(r"^\W+cmd", "=cmd", old) for new, old in rows(folder / "names.tsv")[1:]}
    written = {(names[a], names[b]): sign for a, b, sign in gold}
    given = {(a, b): sign for a, b, sign in EDGES}
    assert len(names) == changes["nodes"] == len({name for pair in written for name in pair})
    assert len(given.keys() - written.keys()) == changes["cut_edges"] + changes["cut_self_loops"]
    assert len(written.keys() - given.keys()) == changes["added_self_loops"]
    assert all(given.get(pair, "+") in (sign, "+-", "?") for pair, sign in written.items())


def test_a_seed_gives_all_tools_one_network_under_names_that_tell_nothing(netgrow):
    netgrow("grow hierarchy tf_share=0.3 acyclic=yes --nodes 1000 --seed 1 -o a.tsv")
    for tool, seed in ("gnw", 1), ("beeline", 1), ("scmultisim", 2):
        netgrow(f"export a.tsv --for {tool} --activation 0.8 --seed {seed} -o {tool}")
    first, same, other = (
        rows(netgrow.folder / tool / "gold_standard.tsv")
        for tool in ("gnw", "beeline", "scmultisim")
    )
    assert first == same != other
    assert Counter(row[2] for row in first)["+"] == pytest.approx(0.8 * len(first), rel=0.05)
    assert sum(int(tf[1:]) < 500 for tf in {row[0] for row in first}) == pytest.approx(150, abs=30)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("real.tsv -o new", "sergio, boolode, beeline, gnw, scmultisim"),
        ("real.tsv --for genie3 -o new", "must name one of"),
        ("real.tsv --for gnw --cell-types 2 -o new", "no effect"),
        ("real.tsv --for gnw --undirected -o new", "directed"),
        ("real.tsv --for beeline -o out", "network.tsv is from another run"),
        ("out/network.tsv --for gnw -o out", "is the input"),
    ],
)
def test_a_refusal_changes_nothing(netgrow, real, line, words):
    netgrow(f"export {real} --for gnw -o out")
    before = {path.name: path.read_bytes() for path in (netgrow.folder / "out").iterdir()}
    done = netgrow.run(f"export {line}")
    assert done.returncode != 0
    assert words in done.stderr
    assert {path.name: path.read_bytes() for path in (netgrow.folder / "out").iterdir()} == before
    assert netgrow.files() == ["out", "real.tsv"]


def test_a_replaced_file_stays_private(netgrow, real):
    netgrow(f"export {real} --for gnw --seed 1 -o out")
    names = netgrow.folder / "out" / "names.tsv"
    before = names.read_text()
    names.chmod(0o600)
    netgrow(f"export {real} --for gnw --seed 2 -o out")
    assert names.read_text() != before
    assert names.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_replaced_file_keeps_its_owner_and_group(netgrow, real):
    netgrow(f"export {real} --for gnw --seed 1 -o out")
    names = netgrow.folder / "out" / "names.tsv"
    os.chown(names, 1234, 4321)
    netgrow(f"export {real} --for gnw --seed 2 -o out")
    assert (names.stat().st_uid, names.stat().st_gid) == (1234, 4321)


def test_the_manuals_script_scores_an_inference(netgrow, root):
    (netgrow.folder / "gold_standard.tsv").write_text("0\t1\t+\n")
    (netgrow.folder / "expression.tsv").write_text("1 2 3 4\n1 2 3 4\n4 1 1 3\n")
    script = f"{sys.executable} {root}/examples/score_inference.py ."
    assert run(script, netgrow.folder) == "AUROC 0.900\n"  # it beats four pairs, and ties with one
