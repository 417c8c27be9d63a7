"""Each tool's files, parsed by that tool's rules, hold exactly the gold standard."""

import csv
import graphlib
import os
import re
from collections import Counter

import pytest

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
    listed = Counter(row[0][:4] for row in rows(folder / "changes.tsv"))
    assert (listed["cut_"], listed["draw"]) == (len(given.keys() - written.keys()), 2)
    assert all(given.get(pair, "+") in (sign, "+-", "?") for pair, sign in written.items())


def exported(netgrow, edges, line, heading="sign"):
    """The summary, and a function that gives the rows of a file under the original names."""
    lines = [f"TF target {heading}", *edges.split(",")]
    (netgrow.folder / "a.tsv").write_text("".join("\t".join(row.split()) + "\n" for row in lines))
    changes = netgrow.json(f"export a.tsv --seed 1 -o out --for {line}")
    names = dict(rows(netgrow.folder / "out/names.tsv"))

    def originals(file):
        table = rows(netgrow.folder / "out" / file)
        return sorted(" ".join(names.get(cell, cell) for cell in row) for row in table)

    return changes, originals


WEIGHTED = "a b -0.9, a c -0.5, b c -7, c d 0.6"


@pytest.mark.parametrize("parse", CHANGES)
def test_a_negative_weight_represses(netgrow, parse):
    changes, originals = exported(netgrow, WEIGHTED, parse.__name__, "weight")
    assert {"a b -", "a c -", "b c -", "c d +"} <= set(originals("gold_standard.tsv"))
    assert (changes["signs_from_weights"], changes["drawn_signs"]) == (4, 0)
    assert ("weights were left out" in changes["notes"]) == (parse in (beeline, gnw))
    assert (changes["strengths"] == "weights") != (parse in (beeline, gnw))
    assert "Only the names" not in changes["notes"]


def test_weights_are_the_strengths_of_sergio(netgrow):
    exported(netgrow, WEIGHTED, "sergio", "weight")
    names = dict(rows(netgrow.folder / "out/names.tsv"))
    found = {
        names[tf] + names[gene]: float(strength)
        for gene, count, *rest in rows(netgrow.folder / "out/targets.txt", ",")
        for tf, strength in zip(rest[: int(count)], rest[int(count) :])
    }
    assert found == {"ab": -0.9, "ac": -0.5, "bc": -7, "cd": 0.6}


def test_boolode_gets_the_ratios_of_the_weights(netgrow):
    _, originals = exported(netgrow, WEIGHTED, "boolode", "weight")
    assert originals("strengths.txt")[2:] == ["b a 1.8", "c a 1", "c b 10", "d c 1.2"]


def test_a_stated_sign_counts_and_a_positive_weight_is_none(netgrow):
    edges = "a b - 2, a c + 4, b c ? 3, c d - NA"
    changes, originals = exported(netgrow, edges, "scmultisim --activation 0", "sign weight")
    assert originals("grn.tsv")[:4] == ["b a -2", "c a 4", "c b -3", "d c -3"]
    assert originals("changes.tsv")[1:] == ["drawn_sign b c -", "mean_weight c d -"]
    assert changes["drawn_signs"] == 1


@pytest.mark.parametrize(("known", "chance"), [("-", 5 / 11), ("+" * 90, 0.95)])
def test_drawn_signs_follow_the_known_ones_as_far_as_those_go(netgrow, known, chance):
    edges = ",".join(f"t{i % 9} g{i} {sign}" for i, sign in enumerate(known + "?" * 400))
    changes, originals = exported(netgrow, edges, "gnw")
    assert changes["activation"] == pytest.approx(chance)
    drawn = [row.removeprefix("drawn_sign ") for row in originals("changes.tsv")[1:]]
    assert len(drawn) == 400
    assert set(drawn) < set(originals("gold_standard.tsv"))
    assert sum(row[-1] == "+" for row in drawn) / 400 == pytest.approx(chance, abs=0.08)


def test_a_self_loop_takes_a_place_under_the_cap(netgrow):
    _, originals = exported(netgrow, "a d +, b d +, c d +, d d -", "gnw --max-regulators 2")
    assert originals("gold_standard.tsv")[1:] == ["d d -"]


@pytest.mark.parametrize(
    ("edges", "added"),
    [("a a +, a b +, b a -, a c +", 1), ("a b +, b c +, c a -", 1), ("a a +, a b +, b a +", 0)],
)
def test_boolode_gets_a_gene_that_stays_on(netgrow, edges, added):
    changes, originals = exported(netgrow, edges, "boolode")
    assert (changes["added_nodes"], changes["cut_edges"]) == (added, 0)
    assert originals("gold_standard.tsv")[added:] == sorted(edges.split(", "))
    rules = rows(netgrow.folder / "out/rules.txt")[1:]
    assert any(gene in rule.split() and "not" not in rule for gene, rule in rules)


def test_scmultisim_gets_a_script_and_two_targets(netgrow):
    exported(netgrow, "a b +, b c -", "scmultisim")
    assert 'paste0("n", seq_len(3) - 1L)' in (netgrow.folder / "out/run_scmultisim.R").read_text()
    (netgrow.folder / "one.tsv").write_text("TF\ttarget\na\tc\nb\tc\n")
    assert "at least 2 regulated" in netgrow.run("export one.tsv --for scmultisim -o new").stderr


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
