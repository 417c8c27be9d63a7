"""Data as hard as the real thing: its figures, the settings, the fit, and the files it reads."""

import gzip
import pickle

import numpy as np
import pandas as pd
import pytest
import scipy.io
import scipy.sparse
import scipy.stats

import netgrow
from netgrow import Kinetics, simulate


@pytest.fixture(scope="module")
def graph():
    return netgrow.grow("regulon", 150, seed=2, activation=0.6)


@pytest.fixture(scope="module")
def real(graph):
    """From a linear model with hidden factors, which shares nothing with the simulator."""
    random = np.random.default_rng(1)
    names = list(graph.names)
    x = random.normal(size=(150, 8)) / np.arange(1, 9) ** 0.7 @ random.normal(size=(8, 60))
    x += random.normal(0, 0.4, x.shape)
    activity = x + random.normal(0, 1, x.shape)
    edges = graph.edges()
    for source, target in zip(edges["source"], edges["target"]):
        x[target] += 0.5 * activity[source]
    return pd.DataFrame(x / 2 + random.normal(9, 2, (150, 1)), names).add_prefix("s").round(4)


@pytest.fixture(scope="module")
def counts():
    random = np.random.default_rng(1)
    mean = random.lognormal(-0.3, 1.1, (80, 1)) * random.lognormal(0, 0.6, 150)
    mean *= np.exp(random.normal(0, 0.4, (80, 3)) @ random.normal(size=(3, 150)))
    return pd.DataFrame(random.poisson(mean), [f"gene{i}" for i in range(80)]).add_prefix("c")


@pytest.fixture(scope="module")
def alike(graph, real):
    return simulate(graph, like=real, seed=1)


def figures(result, side="simulated"):
    return dict(zip(result.diagnostics["figure"], result.diagnostics[side]))


def plain_figures(result, is_counts):
    """Every figure by its definition, over all pairs."""
    whole, edges = result.to_pandas(), result.edges.to_pandas().query("source != target")
    genes = pd.Index(sorted({*edges.source, *edges.target}))
    raw = x = whole.loc[genes].to_numpy()
    if is_counts:
        x = np.log2(1 + whole / whole.sum() * whole.sum().median()).loc[genes].to_numpy()
    u, v, r = genes.get_indexer(edges.source), genes.get_indexer(edges.target), np.corrcoef(x)
    linked, apart = np.zeros(r.shape, int), ~np.eye(len(r), dtype=bool)
    linked[u, v] = 1
    others = np.abs(r[apart & linked.any(axis=1, keepdims=True) & (linked == 0)])
    values, vectors = (part[..., ::-1] for part in np.linalg.eigh(r))
    r2 = vectors[:, :10] ** 2 @ values[:10]
    level = np.log2(raw.mean(1)) if is_counts else raw.mean(1)
    spread = np.log2(raw.var(1) / raw.mean(1) if is_counts else raw.std(1))
    of_counts = {
        "zeros": np.mean(raw == 0),
        "depth_per_gene": raw.mean(),
        "library_sd": np.log(np.maximum(raw.sum(0), 1)).std(),
    }
    return (of_counts if is_counts else {}) | {
        "auroc": np.mean(np.abs(r[u, v])[:, None] > others),
        "edge_r": np.median(np.abs(r[u, v])),
        "sibling_r": np.median(np.abs(r[apart & (linked.T @ linked > 0)])),
        "sign_agreement": np.mean(r[u, v] * edges.weight > 0),
        "background_r": np.median(np.abs(r[apart])),
        "mean_r": r[apart].mean(),
        "first_component": values[0] / len(r),
        "ten_components": values[:10].sum() / len(r),
        "remainder": values[25:].sum() / len(r),
        "variance_order": np.mean(x.var(1)[v] > x.var(1)[u]),
        "mean_order": np.mean(x.mean(1)[v] > x.mean(1)[u]),
        "r2_order": np.mean(r2[v] > r2[u]),
        "level_by_inputs": scipy.stats.spearmanr(x.mean(1), linked.sum(0))[0],
        "level": level.mean(),
        "level_sd": level.std(),
        "level_skew": scipy.stats.skew(level),
        "spread": spread.mean(),
        "spread_sd": spread.std(),
        "spread_by_level": np.corrcoef(level, spread)[0, 1],
    }


@pytest.mark.parametrize("experiment", ["samples", "cells"])
def test_the_diagnostics_agree_with_their_definitions(graph, experiment):
    result = simulate(graph, experiment, samples=150, seed=1)
    found, expected = figures(result), plain_figures(result, experiment == "cells")
    for name in "sibling_r", "background_r", "mean_r", "remainder", "r2_order":
        assert found.pop(name) == pytest.approx(expected.pop(name), abs=0.015), name
    scored = netgrow.score(result, result.network).rows.select(prediction="correlation")
    assert found.pop("aupr_ratio") == pytest.approx(scored["aupr_ratio"][0], rel=1e-3)
    assert found == pytest.approx(expected, abs=1e-3)
    assert set(result.diagnostics["fitted"]) == {"no"}
    assert f"AUROC of {found['auroc']:.2f}" in result.summary["notes"]


@pytest.mark.parametrize("experiment", ["samples", "cells"])
def test_the_difficulty_moves_what_correlation_finds(regulatory, experiment):
    runs = [simulate(regulatory, experiment, difficulty=d, seed=1) for d in (0.3, 1, 4)]
    easy, usual, hard = (figures(run)["auroc"] for run in runs)
    assert easy > usual + 0.02 > hard + 0.04
    assert np.array_equal(runs[1].to_numpy(), simulate(regulatory, experiment, seed=1).to_numpy())


def test_exact_levels_presets_and_switches_are_idealised_by_default(graph):
    switch = netgrow.Graph([(u, v) for u in range(9) for v in range(9)], directed=True)
    for network, options in (graph, {"noise": None}), (graph, {"kinetics": "sergio"}):
        assert simulate(network, samples=3, **options).summary["difficulty"] == 0
    assert simulate(switch, samples=3, guard=False, seed=1).summary["difficulty"] == 0
    assert simulate(switch, samples=3, seed=1).summary["difficulty"] == 1


def test_a_hidden_share_takes_that_much_from_the_signal_of_the_level():
    """Without conditions the hidden level is independent, so it leaves the rest as the slope."""
    genes = {"gene": ["tf", "t"], "basal": [0, -2], "maximum": [2, 2], "decay": [1, 1]}
    kinetics = Kinetics(genes, {"source": ["tf"], "target": ["t"], "weight": [4]})
    exact = {"noise": None, "difficulty": 9, "conditions": 0, "variation": 0.3, "seed": 3}
    result = simulate(kinetics, samples=20000, **exact)
    (tf, target), hidden = result.to_numpy(), result.files["calibration.tsv"]["hidden"][0]
    slope, offset = np.polyfit(tf**2 / (1 + tf**2) - 0.5, np.log(target / (2 - target)), 1)
    assert 0.2 < hidden < 0.9
    assert (slope, offset) == pytest.approx((4 * (1 - hidden), 0), abs=0.15)
    knocked_out = simulate(kinetics, genes=["tf"], **exact | {"variation": 0}).to_numpy()
    assert knocked_out[:, 0] == pytest.approx([0, 2 / (1 + np.exp(2))])


def test_a_measurement_is_the_recorded_gain_on_the_exact_levels(graph):
    exact = simulate(graph, noise=None, difficulty=1, samples=300, seed=1).to_numpy()
    result = simulate(graph, noise_sd=0.1, samples=300, seed=1)
    truth, x = result.files["calibration.tsv"], result.to_numpy()
    error = x - truth["gain"][:, None] * np.log2(exact + 1 / 256)
    assert error.std(axis=1) == pytest.approx(0.1, abs=0.02)
    assert np.abs((x.mean(axis=1) - truth["mean"]) / x.std(axis=1)).max() < 0.6


def test_a_knockdown_in_cells_keeps_its_fold(graph):
    result = simulate(graph, "cells", genes=["n0"], fold=0.25, depth=2e4, samples=2000, seed=1)
    gene = result.samples["genes"][0]
    x = result.to_pandas().loc[gene].to_numpy() / result.samples["library_size"]
    share = result.genes.to_pandas().set_index("gene").abundance
    assert x[::2].mean() == pytest.approx(0.25 * share[gene] / share.sum(), rel=0.05)


def test_a_fit_meets_the_real_figures_and_says_which_it_aimed_at(alike, real):
    table = alike.diagnostics.to_pandas().set_index("figure")
    fitted = table.query("fitted == 'yes'")
    assert alike.expression.shape == real.shape
    assert {"auroc", "sign_agreement"} < set(fitted.index) and "r2_order" not in fitted.index
    assert np.sum(fitted.agrees == "no") <= 1
    for name in "auroc", "edge_r", "background_r", "first_component", "spread":
        assert table.simulated[name] == pytest.approx(table.real[name], abs=0.05)


def test_a_saved_fit_repeats_the_run_and_holds_nothing_of_the_data(graph, alike, real, tmp_path):
    alike.write(tmp_path / "run")
    for fit in alike.fit, pickle.loads(pickle.dumps(alike)), tmp_path / "run":
        assert np.array_equal(
            simulate(graph, like=fit, refit=False, seed=1).to_numpy(), alike.to_numpy()
        )
    words = alike.fit.split()
    assert len(words) < 120 and not set(words) & {*real.index, *real.columns}
    larger = simulate(netgrow.grow("regulon", 400, seed=5), like=alike, seed=2)
    assert figures(larger, "real") == figures(alike, "real")
    for name, margin in ("level", 0.1), ("level_sd", 0.1), ("background_r", 0.03), ("auroc", 0.03):
        assert figures(larger)[name] == pytest.approx(figures(alike, "real")[name], abs=margin)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("end\n", "", "cut short"),
        ("fit 1", "fit 2", "this release"),
        ("hidden_odds\t", "hidden_odds\t-", "line 6: hidden_odds must be from"),
        ("hidden_odds", "# hidden_odds", "lacks hidden_odds"),
        ("hidden_odds", "hiden_odds", "no 'hiden_odds'"),
        ("end", "samples 3\nend", "twice"),
        ("of_cells\t0", "of_cells\t1", "experiment='cells'"),
    ],
)
def test_a_faulty_fit_is_refused(graph, alike, old, new, words):
    with pytest.raises(netgrow.Error, match=words):
        simulate(graph, like=alike.fit.replace(old, new))


def real_figures(graph, like, experiment="samples", **options):
    return figures(simulate(graph, experiment, like=like, seed=1, **options), "real")


@pytest.mark.parametrize("form", ["turned", "linear"])
def test_a_file_as_people_save_it_has_the_same_figures(graph, real, alike, form, tmp_path):
    path = tmp_path / "real.csv.gz"
    padded = real.assign(failed=np.nan)
    padded.loc["flat"] = 7.0
    padded.loc["flat", "failed"] = np.nan
    (padded.T if form == "turned" else 2**padded).to_csv(path, na_rep="NA")
    assert real_figures(graph, path) == pytest.approx(figures(alike, "real"), abs=2e-3)


def test_without_shared_names_only_what_needs_no_network_is_fitted(graph, real):
    gappy = real.mask(np.random.default_rng(1).random(real.shape) < 0.03)
    result = simulate(graph, like=gappy.to_numpy().T, seed=1)
    table = result.diagnostics.to_pandas().set_index("figure")
    assert "do not match" in result.summary["notes"] and result.expression.shape == real.shape
    assert np.isnan(table.real.auroc) and table.fitted.auroc == "no"
    assert table.real.level == pytest.approx(gappy.mean(axis=1).mean(), abs=1e-3)
    assert table.agrees.background_r == table.agrees.ten_components == "yes"


def test_cells_get_the_libraries_zeros_and_variances_of_a_10x_folder(counts, tmp_path):
    with gzip.open(tmp_path / "matrix.mtx.gz", "wb") as file:
        scipy.io.mmwrite(file, scipy.sparse.coo_matrix(counts.assign(empty=0)))
    (tmp_path / "genes.tsv").write_text("".join(f"{name}\tn0\n" for name in counts.index))
    small = netgrow.grow("regulon", 80, seed=1)
    result = simulate(small, "cells", like=tmp_path, seed=1)
    x, y = result.to_numpy(), counts.to_numpy()
    assert x.shape == y.shape
    assert np.mean(x == 0) == pytest.approx(np.mean(y == 0), abs=0.03)
    for measure in (
        lambda a: np.log(a.mean()),
        lambda a: np.log(a.sum(0) + 1).std(),
        lambda a: np.median(np.log(a.var(1) / a.mean(1))) / 2,
    ):
        assert measure(x) == pytest.approx(measure(y), abs=0.13)
    assert len(netgrow.plot.likeness(result)) == 8


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        (lambda x: x * 4, {}, "like_scale='log'"),
        (lambda x: x - 200, {}, "like_scale='linear'"),
        (lambda x: x, {"like_scale": "counts"}, "not all counts"),
        (lambda x: x, {"experiment": "cells"}, "raw counts"),
        (lambda x: x, {"experiment": "knockouts"}, "are for experiment='samples'"),
        (lambda x: np.random.default_rng(1).normal(size=(90, 70)), {}, "90 rows or its 70 col"),
        (lambda x: x.iloc[:, :4], {}, "4 samples"),
        (lambda x: x.iloc[:9], {"like_genes": "rows"}, "9 genes that vary"),
        (lambda x: x.mask(x > 12, np.inf), {}, "infinite"),
        (lambda x: pd.concat([x, x.loc[["n3"]]]), {}, "'n3' twice"),
    ],
)
def test_a_doubt_is_refused_by_name(graph, real, change, options, words):
    options = dict(options)
    with pytest.raises(netgrow.Error, match=words):
        simulate(graph, options.pop("experiment", "samples"), like=change(real), **options)


def test_the_plot_has_both_sides_of_every_curve(alike):
    axes = netgrow.plot.likeness(alike)
    assert [len(ax.lines) for ax in axes] == [2, 2, 2, 2, 2, 4]
    real_means, means = (line.get_ydata() for line in axes[0].lines)
    assert means[12] == pytest.approx(np.median(alike.to_numpy().mean(axis=1)), abs=1e-3)
    assert means == pytest.approx(real_means, abs=0.7)
