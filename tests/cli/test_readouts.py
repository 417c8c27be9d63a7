"""Read-outs in each job that takes statistics, the genes that matter, and sorted tables."""

import csv
import math

import pytest

READ_OUTS = [
    "knockout_effects",
    "response_time",
    "expression_noise",
    "boolean_sensitivity",
    "attack_robustness",
    "failure_robustness",
]


def test_each_job_takes_them(netgrow, network):
    own = netgrow.json(f"stats {network} --statistics readouts")
    assert list(own) == READ_OUTS
    assert all(value > 0 for value in own.values())
    for line in (
        f"stats {network} --nulls 3",
        "sweep regulon --nodes 40 --replicates 3",
        f"compare {network} regulon --replicates 3",
    ):
        rows = netgrow.json(f"{line} --statistics readouts --seed 1")["rows"]
        assert [row["statistic"] for row in rows] == READ_OUTS


def test_knockout_effects_are_those_that_simulate_gives(netgrow, network):
    netgrow(f"simulate {network} --experiment knockouts --noise none --no-relabel --seed 4 -o out")
    with (netgrow.folder / "out/expression.tsv").open() as file:
        header, *levels = csv.reader(file, delimiter="\t")
    line = f"stats {network} --table nodes --columns knockout_effect --seed 4"
    tfs = [row for row in netgrow.json(line)["rows"] if row["type"] == "TF"]
    assert len(tfs) > 16
    for tf in tfs:
        others = [float(row[header.index(tf["name"])]) for row in levels if row[0] != tf["name"]]
        assert tf["knockout_effect"] == sum(abs(math.log2(level)) >= 0.1 for level in others)


def test_weights_are_ignored(netgrow):
    (netgrow.folder / "a.tsv").write_text("TF\ttarget\tweight\na\tb\t1\nb\tc\t90\na\tc\t-2\n")
    line = "stats a.tsv --statistics readouts --sign-column none --weight-column"
    assert netgrow.json(f"{line} weight") == netgrow.json(f"{line} none")


def test_a_star_falls_apart_at_the_first_attack(netgrow):
    (netgrow.folder / "star.tsv").write_text("TF\ttarget\nhub\ta\nhub\tb\nhub\tc\n")
    rows = netgrow.json("stats star.tsv --table attack --seed 2")["rows"]
    assert [row["largest_share"] for row in rows] == [1, 0.25, 0.25, 0.25, 0]


def test_sorting_by_a_column_asks_for_it(netgrow, network):
    everyone = netgrow.json(f"stats {network} --table nodes --columns betweenness")["rows"]
    first = netgrow.json(f"stats {network} --table nodes --sort betweenness --head 3")["rows"]
    everyone.sort(key=lambda row: -row["betweenness"])
    assert [row["name"] for row in first] == [row["name"] for row in everyone[:3]]
    assert "ffl_target" in first[0]
    assert "reach" not in first[0]
    netgrow(f"vmn {network} --table strengths --sort strength --reverse --head 2 -o weak.tsv")
    assert len((netgrow.folder / "weak.tsv").read_text().splitlines()) == 3


def test_the_motifs_of_a_gene(netgrow):
    edges = "TF target sign\nx y +\ny z -\nx z +\ny y -\nz x +\nx w +\ny w +\ny x +\n"
    (netgrow.folder / "a.tsv").write_text(edges.replace(" ", "\t"))
    rows = netgrow.json("motifs a.tsv --gene y")["rows"]
    assert [" ".join(map(str, row.values())) for row in rows] == [
        "self_loop member y   negative 1",
        "mutual_pair member y x  positive 1",
        "cycle member y z x negative 1",
        "ffl regulator y x z i3 1",
        "ffl regulator y x w c1 1",
        "ffl regulator y z x i4 1",
        "ffl intermediate x y z i1 1",
        "ffl intermediate x y w c1 1",
        "bifan regulator y x   1",
    ]
    assert len(netgrow.json("motifs a.tsv --gene y --table ffls")["rows"]) == 5


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("stats a.tsv --head 3", "--head has no effect on a summary"),
        ("stats a.tsv --columns reach", "--columns has no effect without --table nodes"),
        ("stats a.tsv --table nodes --reverse", "--reverse has no effect without --sort"),
        ("stats a.tsv --table nodes --sort betweeness", "betweenness"),
        ("stats a.tsv --table degrees --sort name", "it has degree, nodes"),
        ("stats a.tsv --table degrees --seed 1", "--seed has no effect with this table"),
        ("motifs a.tsv --gene crp", "no node named 'crp'"),
        ("motifs a.tsv --gene n0 --nulls", "--nulls has no effect with --gene"),
    ],
)
def test_refusals(netgrow, network, line, words):
    done = netgrow.run(line)
    assert done.returncode != 0
    assert words in done.stderr
