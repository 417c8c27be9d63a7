"""The folder of a simulation, as the field's tools open it."""

import gzip

import numpy as np
import pandas as pd
import pytest
import scipy.io

TRUTH = {"edges.tsv", "genes.tsv", "gold_standard.tsv", "regulators.txt", "samples.tsv"}


def table(netgrow, path, **options):
    return pd.read_csv(netgrow.folder / path, **{"sep": "\t", "index_col": 0} | options)


def test_knockouts_are_a_table_with_the_truth_beside_it(netgrow, network):
    summary = netgrow.json(
        f"simulate {network} --experiment knockouts --noise none --seed 1 -o out"
    )
    assert {p.name for p in (netgrow.folder / "out").iterdir()} == TRUTH | {
        "expression.tsv",
        "diagnostics.tsv",
        "distributions.tsv",
        "names.tsv",
        "manifest.json",
    }
    data, gold = (
        table(netgrow, "out/expression.tsv"),
        table(netgrow, "out/gold_standard.tsv", header=None),
    )
    assert data.shape == (summary["genes"], summary["samples"]) == (120, gold.index.nunique())
    assert list(data.index) == list(table(netgrow, "out/genes.tsv").index)
    assert list(data) == list(table(netgrow, "out/samples.tsv").index)
    assert all(data.loc[gene, gene] == 0 for gene in data)
    original = table(netgrow, "out/names.tsv").original
    given = table(netgrow, network, header=None, comment="#")
    assert set(zip(original[gold.index], original[gold[1]], gold[2])) == set(given.itertuples())


def test_cells_are_the_files_of_10x_or_of_beeline(netgrow, network):
    line = f"simulate {network} --experiment cells --samples 50 --seed 1"
    netgrow(f"{line} -o x")
    netgrow(f"{line} --layout beeline -o b")
    data = table(netgrow, "b/ExpressionData.csv", sep=",")
    counts = scipy.io.mmread(netgrow.folder / "x/matrix.mtx.gz")
    assert counts.dtype.kind == "i" and np.array_equal(counts.toarray(), data)
    alone = sorted(path.name for path in (netgrow.folder / "x/10x").iterdir())
    assert alone == ["barcodes.tsv.gz", "features.tsv.gz", "matrix.mtx.gz"]
    features = table(netgrow, "x/10x/features.tsv.gz", header=None)
    assert list(features[1]) == list(data.index) and set(features[2]) == {"Gene Expression"}
    assert gzip.decompress(
        (netgrow.folder / "x/barcodes.tsv.gz").read_bytes()
    ).decode().split() == list(data)
    assert list(table(netgrow, "b/PseudoTime.csv", sep=",").index) == list(data)
    truth = table(netgrow, "b/GroundTruthNetwork.csv", sep=",")
    assert (
        truth.to_numpy().tolist()
        == table(netgrow, "x/gold_standard.tsv", header=None).to_numpy().tolist()
    )


def test_saved_kinetics_give_the_same_data_until_they_are_edited(netgrow, network):
    netgrow(f"simulate {network} --samples 3 --seed 1 -o a")
    netgrow("simulate a --samples 3 --seed 1 -o b")
    for file in *TRUTH, "expression.tsv", "names.tsv":
        assert (netgrow.folder / "a" / file).read_text() == (
            netgrow.folder / "b" / file
        ).read_text()
    table(netgrow, "a/edges.tsv").iloc[:1].to_csv(netgrow.folder / "a/edges.tsv", sep="\t")
    assert (
        netgrow.json("simulate a -o c")["edges"]
        == netgrow.json("export a --for gnw -o d")["edges"]
        == 1
    )
    assert "is the input" in netgrow.run("simulate a -o a").stderr


def test_odd_names_stay_text_and_come_back(netgrow):
    (netgrow.folder / "odd.csv").write_text(
        'TF,target\n"#a",=b\n=b,"c ""d"""\n"c ""d""",e+f\ne+f,-g\n'
    )
    netgrow("simulate odd.csv --experiment knockouts --genes e+f,=b --no-relabel --seed 1 -o a")
    netgrow("simulate a --experiment knockouts --genes e+f,=b --seed 1 -o b")
    assert table(netgrow, "a/expression.tsv").equals(table(netgrow, "b/expression.tsv"))
    assert set(table(netgrow, "b/expression.tsv").index) == {"#a", "'=b", 'c "d"', "e+f", "'-g"}
    assert netgrow.json("score a odd.csv")["rows"][0]["aupr"] == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--undirected", "needs a directed network"),
        ("--experiment cells --samples 100000000", "make them in parts"),
        ("--experiment knockouts --genes nobody", "no gene 'nobody'"),
        ("--depth 100", "--depth has no effect"),
        ("--experiment knockouts --variation 1", "--variation has no effect"),
        ("--first 5", "--first has no effect without --seed"),
    ],
)
def test_a_refusal_leaves_nothing(netgrow, network, flags, words):
    done = netgrow.run(f"simulate {network} {flags} -o out")
    assert done.returncode != 0 and words in done.stderr
    assert netgrow.files() == [network]
