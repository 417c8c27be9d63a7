"""Simulated data against oracles and a naive twin in NumPy."""

import gc
import pickle

import numpy as np
import pytest
import scipy.io
import scipy.linalg
import scipy.stats
from scipy.special import expit

import netgrow
from netgrow import Kinetics, simulate


@pytest.fixture(scope="module")
def cyclic():
    options = {"tf_share": 0.4, "feedback": 0.8, "tf_inputs": 4, "roots": 0.1}
    return netgrow.grow("hierarchy", 30, seed=1, autoregulation=0.4, activation=0.6, **options)


class Twin:
    """The equations of the manual, from the tables of a simulation."""

    def __init__(self, result):
        self.genes, edges = result.genes.to_pandas().set_index("gene"), result.edges.to_pandas()
        self.weights = np.zeros((len(self.genes),) * 2)
        self.weights[self.row(edges.target), self.row(edges.source)] = edges.weight
        vars(self).update({name: self.genes[[name]].to_numpy() for name in self.genes})

    def row(self, names):
        return self.genes.index.get_indexer(list(names))

    def goal(self, x, shift=0):
        ratio = x / self.threshold
        signal = np.where(self.hill == 0, ratio, ratio**self.hill / (1 + ratio**self.hill))
        total = self.basal + shift + self.weights @ signal
        return self.maximum * np.where(self.response == "linear", total.clip(0), expit(total))


def edited(kinetics, **columns):
    genes, edges = kinetics.tables()
    return Kinetics(genes.to_pandas().assign(**columns).set_index("gene"), edges)


@pytest.mark.parametrize("preset", ["default", "sergio", "aguirre"])
@pytest.mark.parametrize(
    ("experiment", "fold"), [("knockouts", 0), ("knockdowns", 0.5), ("overexpression", 4)]
)
def test_a_perturbed_gene_is_held_and_the_others_are_steady(cyclic, preset, experiment, fold):
    result = simulate(cyclic, experiment, kinetics=preset, noise=None, seed=1)
    twin, x = Twin(result), result.to_numpy()
    held = twin.row(result.expression.columns), np.arange(x.shape[1])
    goal = twin.goal(x)
    goal[held] = fold * twin.wild_type[held[0], 0]
    assert np.abs(x - goal).max() < 1e-8
    assert result.summary["unique"] and result.summary["weakened_edges"] > 0
    assert list(result.expression.columns) == result.files["regulators.txt"].split()
    assert preset != "default" or set(twin.wild_type.flat) == {1}


def test_a_deep_cascade_does_not_amplify_rounding():
    ladder = netgrow.Graph([(v, v + skip) for v in range(200) for skip in (1, 2, 3)])
    assert set(simulate(ladder, activation=1, samples=1, seed=1).genes["wild_type"]) == {1}


def test_nothing_is_cut_and_every_sign_is_recorded(rich):
    result = simulate(rich, relabel=False, seed=1)
    edges = {(e["source"], e["target"]): e for e in result.edges.rows()}
    assert {
        pair: (np.sign(e["weight"]), e["sign_from"], e["feedback"]) for pair, e in edges.items()
    } == {
        ("araC", "araB"): (1, "given", 0),
        ("araC", "rpoé"): (-1, "given", 1),
        ("rpoé", "araC"): (-1, "weight", 1),
        ("crp", "crp"): (1, "weight", 1),
        ("crp", "a&b"): (-1, "given", 0),
    }
    assert edges["araC", "araB"]["weight"] / edges["crp", "a&b"]["weight"] == pytest.approx(
        -500, 1e-4
    )
    assert "alone" in result.expression.rows
    drawn = simulate(netgrow.grow("regulon", 300, seed=1), activation=0.8, samples=1, seed=1).edges
    assert set(drawn["sign_from"]) == {"drawn"}
    assert np.mean(drawn["weight"] > 0) == pytest.approx(0.8, abs=0.05)


def test_pairs_controls_and_repeats_are_named_for_what_they_are(rich):
    genes = ["crp", ("araC", "a&b")]
    result = simulate(
        rich, "knockouts", genes=genes, controls=1, samples=5, relabel=False, noise=None, seed=1
    )
    data = result.to_pandas()
    assert list(data) == ["crp", "araC+a&b", "control_1", "crp_repeat_2", "araC+a&b_repeat_2"]
    assert list(result.samples["perturbation"][1:3]) == ["knockout", "none"]
    assert set(data.index[data["araC+a&b"] == 0]) == {"araC", "a&b"}
    assert set(data["control_1"]) == {1}
    renamed = simulate(rich, "knockouts", genes="araC + a&b", noise=None, seed=1)
    assert set(renamed.genes["original"][renamed.to_numpy()[:, 0] == 0]) == {"araC", "a&b"}


def test_the_conditions_of_a_sample_explain_it(cyclic):
    result = simulate(cyclic, variation=0, noise=None, samples=20, seed=1)
    twin, moved = Twin(result), result.files["conditions.tsv"]
    loadings = np.zeros((len(twin.genes), 5))
    loadings[twin.row(moved["gene"]), moved["condition"] - 1] = moved["shift"]
    shift = loadings @ [result.samples[f"condition_{c}"] for c in range(1, 6)]
    assert np.abs(twin.goal(result.to_numpy(), shift) - result.to_numpy()).max() < 1e-8
    assert np.abs(shift).max() > 1


def test_variation_and_measurement_have_the_sizes_asked_for(cyclic):
    exact, measured = (
        simulate(cyclic, conditions=0, variation=0.3, samples=200, seed=1, **noise)
        for noise in ({"noise": "none"}, {"noise_sd": 0.1, "difficulty": 0})
    )
    twin, x = Twin(exact), exact.to_numpy()
    shift = scipy.special.logit(x / twin.maximum) - scipy.special.logit(twin.goal(x) / twin.maximum)
    assert shift.std() == pytest.approx(0.3, rel=0.04)
    error = measured.to_numpy() - np.log2(1 + 256 * twin.abundance * x)
    assert (error.mean(), error.std()) == pytest.approx((0, 0.1), abs=0.004)


@pytest.mark.parametrize("points", [4, 5])
def test_a_series_is_perturbed_for_its_first_half(points):
    genes = {"gene": ["a"], "basal": [0], "maximum": [2], "decay": [0.5]}
    alone = Kinetics(genes, {"source": [], "target": [], "weight": []})
    result = simulate(
        alone, "time-series", genes="a", fold=3, duration=6, time_points=points, noise=None
    )
    time = result.samples["time"]
    expected = np.where(time == 0, 1, 1 + 2 * np.exp(-0.5 * (time - 3).clip(0)))
    assert time[-1] == 6 and result.to_numpy()[0] == pytest.approx(expected, abs=1e-8)


def test_what_does_not_settle_is_nan_and_is_reported():
    genes = {"gene": list("abcd"), "basal": [6, 6, 6, 0], "maximum": [2] * 4, "decay": [1] * 4}
    ring = Kinetics(genes, {"source": list("abc"), "target": list("bca"), "weight": [-12] * 3})
    result = simulate(ring, "knockouts", genes="a,d", noise=None)
    assert np.isnan(result.to_numpy()).sum(axis=0).tolist() == [0, 3]
    assert result.samples["settled"].tolist() == [1, 0]
    assert "1 of the samples did not settle" in result.summary["notes"]
    series = simulate(ring, "time-series", genes="d", duration=40, noise=None)
    assert np.ptp(series.to_numpy()[0, 10:]) > 0.5
    assert not simulate(ring, "cells", samples=2).samples["settled"].any()


def test_at_small_noise_the_covariance_solves_the_lyapunov_equation(cyclic):
    kinetics = edited(Kinetics.draw(cyclic, seed=1), noise=0.01)
    result = simulate(kinetics, "cells", samples=40_000, noise=None, layout="tsv", seed=1)
    twin, identity = Twin(result), np.eye(cyclic.node_count)
    jacobian = twin.decay * ((twin.goal(1 + 1e-6 * identity) - 1) / 1e-6 - identity)
    expected = scipy.linalg.solve_continuous_lyapunov(jacobian, -2e-4 * twin.decay * identity)
    errors = (np.cov(result.to_numpy()) - expected) / np.sqrt(np.outer(*[np.diag(expected)] * 2))
    assert np.abs(errors).max() < 0.035 and abs(np.diag(errors).mean()) < 0.01
    following = np.corrcoef(result.to_numpy()[0, :-1], result.to_numpy()[0, 1:])[0, 1]
    assert abs(following) < 0.02
    assert abs(scipy.stats.kurtosis(result.to_numpy(), axis=1).mean()) < 0.03


@pytest.mark.parametrize("preset", ["default", "sergio"])
def test_perturbed_cells_of_a_type_agree_with_small_euler_steps(preset):
    graph = netgrow.Graph([tuple(pair) for pair in ("ab", "bc", "cb", "cc", "cd", "ed", "ae")])
    options = {"kinetics": preset, "cell_types": 2, "controls": 0, "fold": 0.5, "relabel": False}
    result = simulate(
        graph, "cells", genes="e", samples=20_000, noise=None, layout="tsv", seed=1, **options
    )
    ours = result.to_numpy()[:, result.samples["cell_type"] == 2]
    twin, random, step = Twin(result), np.random.default_rng(1), 0.01
    held, x, seen = twin.row("e"), ours[:, :500].mean(axis=1, keepdims=True) + np.zeros(500), []
    for turn in range(1600):
        goal = twin.goal(x, twin.type_2)
        kick = twin.noise * np.sqrt(twin.decay * (goal + x) * step) * random.normal(size=x.shape)
        x = np.abs(x + twin.decay * (goal - x) * step + kick)
        x[held] = ours[held, 0]
        seen += [x] * (turn > 400)
    theirs = np.hstack(seen)
    assert ours.mean(axis=1) == pytest.approx(theirs.mean(axis=1), rel=0.05)
    assert ours.std(axis=1) == pytest.approx(theirs.std(axis=1), rel=0.06, abs=1e-6)


def test_a_cell_has_no_count_of_the_gene_that_samples_names_for_it(rich):
    result = simulate(rich, "cells", genes="all", samples=70, depth=1e5, difficulty=0, seed=1)
    data = result.to_pandas()
    silent = ["+".join(data.index[data[cell] == 0]) for cell in data]
    assert silent == list(result.samples["genes"]) and silent.count("") == 10


@pytest.mark.parametrize("depth", [20, 5000])
def test_counts_are_poisson_draws_of_the_levels(cyclic, depth):
    levels = simulate(cyclic, "cells", samples=2000, noise=None, seed=1).to_numpy()
    result = simulate(cyclic, "cells", samples=2000, depth=depth, difficulty=0, seed=1)
    library, abundance = result.samples["library_size"], result.genes["abundance"][:, None]
    mean, counts = levels * abundance / abundance.sum() * library, result.to_numpy()
    assert result.expression.sparse and np.all(counts % 1 == 0)
    assert (library.mean() / depth, np.log(library).std()) == pytest.approx((1, 0.46), abs=0.04)
    # The randomised quantile of a count is uniform.
    chance = scipy.stats.poisson.pmf(counts, mean) * np.random.default_rng(1).random(mean.shape)
    quantiles = scipy.stats.poisson.cdf(counts, mean) - chance
    assert scipy.stats.kstest(quantiles.ravel(), "uniform").pvalue > 0.001


@pytest.mark.parametrize("preset", ["default", "sergio", "aguirre"])
def test_names_order_and_abundance_tell_nothing_of_the_wiring(preset):
    graph = netgrow.grow("regulon", 1500, seed=1, tf_share=0.3)
    result = simulate(graph, "cells", kinetics=preset, samples=64, depth=1e4, seed=1)
    twin, rows = Twin(result), list(result.expression.rows)
    assert rows == sorted(rows) and not set(rows) & set(twin.original.flat)
    for degree in (twin.weights != 0).sum(axis=0), (twin.weights != 0).sum(axis=1):
        for clue in np.arange(len(rows)), result.to_numpy().mean(axis=1):
            assert abs(scipy.stats.spearmanr(degree, clue)[0]) < 0.09


def test_edges_inside_a_large_feedback_component_show_in_knockouts():
    ends = np.random.default_rng(1).random((3000, 2)) ** 2 * [150, 600]
    result = simulate(
        netgrow.Graph(ends.astype(int)), "knockouts", noise=None, activation=0.8, seed=1
    )
    edges = result.edges.to_pandas().query("source != target")
    change = np.abs(np.log2(result.to_pandas() + 1e-9)).stack()
    inside = change[list(zip(edges.target, edges.source))][edges.feedback.to_numpy() == 1]
    twin, drawn = Twin(result), np.zeros((len(result.genes),) * 2)
    drawn[twin.row(edges.target), twin.row(edges.source)] = np.abs(edges.weight / edges.kept)
    tfs = twin.row(result.expression.columns)
    evenly = 2 / np.abs(np.linalg.eigvals(drawn[tfs][:, tfs])).max()  # the simplest guard
    assert len(inside) > 1000 and result.summary["kept"] > 1.8 * evenly
    assert inside.median() > max(0.15, change.quantile(0.75))


def test_sparse_effects_are_the_large_fold_changes(cyclic):
    levels = simulate(cyclic, "knockdowns", noise=None, seed=1).to_numpy()
    effects = simulate(cyclic, "knockdowns", layout="effects", min_effect=0.1, seed=1).expression
    expected = np.where(np.abs(np.log2(levels)) >= 0.1, np.log2(levels), 0)
    assert effects.to_scipy().nnz == np.count_nonzero(expected) < levels.size / 2
    assert effects.to_numpy() == pytest.approx(expected)


def test_kinetics_and_results_survive_a_pickle_and_a_folder(rich, tmp_path):
    first = simulate(rich, "cells", samples=40, cell_types=2, seed=1)
    first.write(tmp_path)
    copy = pickle.loads(pickle.dumps(first))
    for kinetics in copy.kinetics, tmp_path:
        assert np.array_equal(
            simulate(kinetics, "cells", samples=40, seed=1).to_numpy(), copy.to_numpy()
        )
    assert np.array_equal(scipy.io.mmread(tmp_path / "matrix.mtx.gz").toarray(), copy.to_numpy())
    network = first.network
    del first
    gc.collect()
    assert network.edge_count == rich.edge_count


@pytest.mark.parametrize("experiment", ["samples", "cells"])
def test_a_result_beyond_the_memory_limit_streams_to_its_folder(regulatory, experiment, tmp_path):
    options = {"samples": 4000, "noise": None, "seed": 1}
    stages = []
    with netgrow.Context(1, 6_000_000, lambda stage, done, total: stages.append(done / total)):
        with pytest.raises(netgrow.OutOfMemoryError, match="not written to a folder"):
            simulate(regulatory, experiment, **options)
        assert not stages
        streamed = simulate(regulatory, experiment, folder=tmp_path / "a", **options)
    assert streamed.expression is None and 0 < stages[0] < 0.2
    if experiment == "samples":
        simulate(regulatory, experiment, **options).write(tmp_path / "b")
        for file in (tmp_path / "b").glob("[!d]*.tsv"):  # a low limit shortens the diagnostics
            assert file.read_bytes() == (tmp_path / "a" / file.name).read_bytes()


def test_anndata_has_the_truth_beside_the_counts(cyclic):
    pytest.importorskip("anndata")
    result = simulate(cyclic, "cells", samples=5, cell_types=2, seed=1)
    data = result.to_anndata()
    assert np.array_equal(data.X.toarray(), result.to_numpy().T)
    assert data.obs["cell_type"].tolist() == [1, 2, 1, 2, 1]


def test_an_export_has_the_same_kinetics(tmp_path):
    graph = netgrow.grow("regulon", 40, seed=1, acyclic=True, tf_share=0.3)
    kinetics = Kinetics.draw(graph, kinetics="sergio", relabel=False, seed=3)
    for source, seed in (graph, 3), (kinetics, 4):
        folder = tmp_path / str(seed)
        netgrow.export(source, "sergio", folder, seed=seed)
        twin = Twin(simulate(kinetics, samples=1))
        row = twin.row(
            line.split()[1] for line in (folder / "names.tsv").read_text().splitlines()[1:]
        )
        strengths = np.zeros_like(twin.weights)
        for line in (folder / "targets.txt").read_text().split():
            target, _, *rest = np.array(line.split(","), float)
            sources, sizes, _ = np.split(np.array(rest), 3)
            strengths[row[int(target)], row[sources.astype(int)]] = sizes
        assert np.array_equal(strengths, twin.weights)
        rates = np.loadtxt(folder / "regulators.txt", delimiter=",", ndmin=2)
        masters = twin.genes.iloc[row[rates[:, 0].astype(int)]]
        shifts = np.pad(masters.filter(like="type_"), ((0, 0), (1, 0)))
        assert rates[:, 1:] == pytest.approx(masters[["basal"]].to_numpy() + shifts)
    netgrow.export(edited(kinetics, decay=0.5, maximum=2, hill=3), "sergio", tmp_path / "edited")
    assert "DECAYS = [0.5, 0.5," in (tmp_path / "edited/run_sergio.py").read_text()
    assert (tmp_path / "edited/targets.txt").read_text().endswith(",3\n")


def test_a_threshold_of_sergio_is_the_mean_level_over_the_types():
    graph = netgrow.grow("regulon", 40, seed=1, acyclic=True, tf_share=0.3)
    still = edited(Kinetics.draw(graph, kinetics="sergio", seed=1), noise=0)
    result = simulate(still, "cells", samples=9, noise=None)
    assert result.to_numpy().mean(axis=1) == pytest.approx(result.genes["threshold"], rel=1e-4)
