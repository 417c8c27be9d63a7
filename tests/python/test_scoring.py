import pickle

import numpy as np
import pandas as pd
import pytest
import scipy.sparse

import netgrow
from netgrow import plot

TRUTH = netgrow.grow("regulon", 60, tf_share=0.2, activation=0.6, seed=1)
GENES = np.array(TRUTH.names)
LINKED = (TRUTH.to_scipy().toarray() != 0) & ~np.eye(60, dtype=bool)
TFS = LINKED.any(axis=1)
COUNTS = TFS[:, None] & ~np.eye(60, dtype=bool)
SCORES = (np.random.default_rng(1).random((60, 60)) + 0.5 * LINKED) * COUNTS
U, V = np.nonzero(COUNTS)
FRAME = pd.DataFrame({"TF": GENES[U], "target": GENES[V], "importance": SCORES[U, V]})
AUROC = np.mean(SCORES[LINKED][:, None] > SCORES[COUNTS & ~LINKED])

FORMS = {
    "GRNBoost2": FRAME,
    "other order": FRAME[["importance", "target", "TF"]].sample(frac=1, random_state=1),
    "no headings": FRAME.set_axis(range(3), axis=1),
    "pandas' own types": FRAME.astype(
        {"TF": "category", "target": "string", "importance": "Float64"}
    ),
    "p-values": FRAME.assign(padj=0.001 / FRAME["importance"]).drop(columns="importance"),
    "labelled matrix": pd.DataFrame(SCORES, GENES, GENES).iloc[::-1],
    "targets by regulators": pd.DataFrame(SCORES[TFS].T, GENES, GENES[TFS]),
    "square": SCORES,
    "square, turned": SCORES.T,
    "regulators by genes": SCORES[TFS],
    "genes by regulators": SCORES[TFS].T,
    "masked": np.ma.array(np.where(COUNTS, SCORES, 9), mask=~COUNTS),
    "sparse": scipy.sparse.csr_matrix(SCORES),
    "sparse, genes by regulators": scipy.sparse.coo_array(SCORES[TFS].T),
    "Matrix": netgrow.Matrix(SCORES, list(GENES), list(GENES)),
    "tuples": list(FRAME.itertuples(index=False)),
    "objects": FRAME.to_numpy(),
    "graph": netgrow.Graph(zip(FRAME["TF"], FRAME["target"]), weights=FRAME["importance"]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_scores(form):
    row = netgrow.score(TRUTH, FORMS[form])["prediction"]
    assert (row["auroc"], row["ranked_pairs"]) == (pytest.approx(AUROC, abs=1e-12), COUNTS.sum())


def test_files_frames_and_names(tmp_path):
    truth, path = tmp_path / "truth.tsv", tmp_path / "p.csv"
    TRUTH.write(truth)
    FRAME.to_csv(path)
    with path.open() as file:
        scores = netgrow.score(truth, [path, FRAME], {"named": file.fileno()})
    assert scores.files == (str(truth),)
    names = [str(path), "prediction 2", "named", "chance", "out-degree"]
    assert list(scores.rows["prediction"]) == names
    assert scores.rows["auroc"][:3] == pytest.approx([AUROC] * 3)
    assert repr(pickle.loads(pickle.dumps(scores))) == repr(scores)

    edges = FRAME[LINKED[U, V]].drop(columns="importance")
    for given in truth, edges:
        with pytest.raises(netgrow.ArgumentError, match="genes="):
            netgrow.score(given, SCORES)
        turned = netgrow.score(given, SCORES[::-1, ::-1], genes=GENES[::-1])
        assert turned["prediction"]["auroc"] == pytest.approx(AUROC)


def test_genes_may_be_numbers():
    truth = pd.DataFrame(np.argwhere(LINKED), columns=["source", "target"])
    pairs = pd.DataFrame({"TF": U, "target": V.astype(float), "importance": SCORES[U, V]})
    scores = netgrow.score(truth, pairs, pd.DataFrame(SCORES))
    assert scores.rows["auroc"][:2] == pytest.approx([AUROC] * 2)


def test_signs_of_a_frame():
    truth = netgrow.Graph([("a", "b"), ("a", "c"), ("a", "d"), ("b", "c")], weights=[1, -2, 3, 4])
    frame = pd.DataFrame(
        {"source": ["a"] * 3 + ["b"], "target": list("bcdc"), "score": [4, 3, 2, 1.5]}
    )
    for signs in ["+", "-", "repression", None], [1, -1, -1, np.nan]:
        row = netgrow.score(truth, frame.assign(sign=signs))["prediction"]
        assert (row["signed_edges"], row["sign_accuracy"]) == (3, pytest.approx(2 / 3))


def test_doubts_name_keywords():
    with pytest.raises(netgrow.ArgumentError, match="weight_column"):
        netgrow.score(TRUTH, FRAME.assign(other=0.5).rename(columns={"importance": "one"}))
    with pytest.raises(netgrow.DataError, match="unknown_genes='skip'"):
        netgrow.score(TRUTH, FRAME.replace("n1", "x"))
    with pytest.raises(netgrow.ArgumentError, match="60 genes, of which"):
        netgrow.score(TRUTH, SCORES[1:])
    with pytest.raises(netgrow.ArgumentError, match="no option"):
        netgrow.score(TRUTH, FRAME, pair="all")
    with pytest.raises(netgrow.ArgumentError, match="where has no effect"):
        netgrow.score(TRUTH, FRAME, where="TF=n1")
    with pytest.raises(TypeError, match="not set"):
        netgrow.score(TRUTH, {1, 2})
    reversed_pairs = FRAME.rename(columns={"TF": "target", "target": "TF"})
    with pytest.warns(netgrow.ReadWarning, match="transpose=True"):
        netgrow.score(TRUTH, reversed_pairs)
    right = netgrow.score(TRUTH, reversed_pairs, transpose=True)
    assert right["prediction"]["auroc"] == pytest.approx(AUROC)


def test_expression_gives_the_baseline_of_correlation():
    levels = (np.eye(60) + LINKED.T) @ np.random.default_rng(1).normal(size=(60, 40))
    r = np.corrcoef(levels)
    frame = pd.DataFrame(levels, GENES)
    for expression in levels, scipy.sparse.csr_array(levels), frame.iloc[::-1], frame.T:
        scores = netgrow.score(TRUTH, (r + r.T) / 2, expression=expression)
        assert scores["correlation"] == pytest.approx(
            scores["prediction"] | {"prediction": "correlation"}
        )


@pytest.mark.parametrize(
    ("experiment", "layout"),
    [("samples", "tsv"), ("knockouts", "tsv"), ("cells", "10x"), ("cells", "beeline")],
)
def test_a_simulation_scores_as_its_folder_and_as_numpy(experiment, layout, tmp_path):
    data = netgrow.simulate(TRUTH, experiment, samples=100, layout=layout, seed=1)
    data.write(tmp_path)
    x = data.to_numpy()
    x = np.log1p(x / x.sum(0) * np.median(x.sum(0))) if experiment == "cells" else x
    r = np.corrcoef(x)
    for truth in data, tmp_path:
        rows = netgrow.score(truth, (r + r.T) / 2).rows
        assert list(rows["prediction"]) == ["prediction", "chance", "out-degree", "correlation"]
        for column in "aupr", "auroc", "sign_accuracy":
            assert rows[column][3] == pytest.approx(rows[column][0], rel=1e-4)


def test_plots_show_the_numbers_and_keep_names_as_text():
    scores = netgrow.score(TRUTH, {r"_$\mine$": SCORES})
    precision, roc = plot.curves(scores)
    bars = plot.errors(scores)
    for ax, area in (precision, "aupr"), (roc, "auroc"):
        for line, expected in zip(ax.lines, scores.rows[area], strict=True):
            x, y = line.get_data()
            assert np.sum(np.diff(x) * (y[1:] + y[:-1]) / 2) == pytest.approx(expected, abs=2e-3)
    assert [bar.get_width() for bar in bars.patches] == pytest.approx(100 * scores.motifs["share"])
    for ax in precision, bars:
        ax.figure.canvas.draw()
        assert "mine" in ax.get_legend().get_texts()[0].get_text()
    with pytest.raises(TypeError, match="not Table"):
        plot.curves(scores.rows)
