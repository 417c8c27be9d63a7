"""Each plot draws the library's numbers."""

import re

import numpy as np
import pytest
from matplotlib import pyplot
from pytest import approx

import netgrow
from netgrow import plot


@pytest.fixture(autouse=True)
def render():
    yield
    for number in pyplot.get_fignums():
        pyplot.figure(number).canvas.draw()
    pyplot.close("all")


def test_degrees_with_fit_and_theory():
    model = netgrow.Model("mm-fitness")
    graph = model.grow(2000, seed=1)
    points, law, theory = plot.degrees(graph, theory=model).lines
    assert points.get_ydata() == approx(graph.degree_distribution()["at_least"])
    assert f"{graph.powerlaw()['alpha']:.2f}" in law.get_label()
    assert theory.get_ydata()[1] == netgrow.theory.degrees(5, 2, 7, 8)["survival"][1]
    (alone,) = plot.degrees(graph, fit=False).lines
    assert alone.get_xydata() == approx(points.get_xydata())


def test_a_network_over_the_band_of_an_ensemble(regulatory):
    ensemble = netgrow.ensemble("regulon", 300, replicates=10, seed=1)
    axes = plot.spectra(regulatory, ensemble, labels=["real", "model"])
    assert [text.get_text() for text in axes[0].get_legend().get_texts()] == ["real", "model"]
    assert [len(ax.collections) for ax in axes] == [1, 1, 1]
    assert axes[2].lines[1].get_ydata() == approx(ensemble.spectra["knn"], nan_ok=True)
    for draw, ax in ((plot.clustering, axes[1]), (plot.knn, axes[2])):
        np.testing.assert_array_equal(
            draw(regulatory).lines[0].get_ydata(), ax.lines[0].get_ydata()
        )


def test_a_sweep_has_a_curve_for_each_other_value():
    sweep = netgrow.sweep("mm-fitness", 200, m=[1, 2], xi=[7, 0, 3], replicates=3, seed=1)
    ax = pyplot.subplots()[1]
    assert plot.sweep(sweep, "edges", ax=ax) is ax
    assert [line.get_label() for line in ax.lines] == ["m = 1", "m = 2"]
    assert ax.lines[1].get_xydata()[2].tolist() == [
        7,
        sweep.summary.row(statistic="edges", m=2, xi=7)["mean"],
    ]
    assert len(plot.sweep(sweep, "edges", "m").lines) == 3
    with pytest.raises(netgrow.ArgumentError, match="assortativity"):
        plot.sweep(sweep, "nothing")
    with pytest.raises(netgrow.ArgumentError, match="varies"):
        plot.sweep(sweep, "edges", "a")


def test_motif_bars_are_z_scores(regulatory):
    table = regulatory.motifs(nulls=10, seed=1)
    (bars,) = plot.motifs(table).containers
    assert bars.datavalues == approx(table["z"][np.isfinite(table["z"])])
    with pytest.raises(netgrow.ArgumentError, match="nulls"):
        plot.motifs(regulatory.motifs())


def test_a_comparison_or_a_fit_is_drawn_as_ratios(regulatory, fitted):
    for result in (netgrow.compare(regulatory, "downlink", replicates=40, seed=1), fitted):
        ax, first = plot.comparison(result), result.statistics.rows()[0]
        assert ax.get_yticklabels()[0].get_text().startswith(first["statistic"])
        assert ax.lines[1].get_xdata() == approx([first["median"] / first["observed"]])


def drawn_texts(ax):
    """As the renderer gets them, each with whether it is set as a formula."""
    renderer, drawn = ax.figure.canvas.get_renderer(), []
    renderer.draw_text = lambda gc, x, y, s, *_, ismath=False, **__: drawn.append((s, ismath))
    ax.figure.draw(renderer)
    return drawn


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("$5 or $x_", "$5 or $x_"),
        (r"a$\bad$ \$", r"a$\bad$ \$"),
        ("_first", "\N{ZERO WIDTH SPACE}_first"),
        ("caf\udce9\x1b", r"caf\udce9\x1b"),
    ],
)
def test_a_users_label_stays_text(regulatory, label, shown):
    ensemble = netgrow.ensemble("kernel", 30, replicates=2, seed=1)
    for ax in (
        plot.degrees(regulatory, label=label),
        plot.degrees(regulatory, fit=False, label=label),
        plot.degrees(ensemble, label=label),
        plot.knn(regulatory, labels=[label]),
        plot.knn(ensemble, labels=[label]),
    ):
        assert (shown, False) in drawn_texts(ax)
        pyplot.close(ax.figure)


def test_a_users_label_stays_text_beside_a_formula():
    ensemble = netgrow.sweep("mm-fitness", 30, xi=[0, 7], replicates=2, spectra=True, seed=1)
    ax = plot.knn(ensemble, labels=["$x_"])
    assert (r"\$x_, $\xi$ = 7", True) in drawn_texts(ax)


def test_a_comparison_is_titled_by_its_row_of_the_ranking_or_as_a_set():
    real, *others = (netgrow.grow("duplication", 60, p=0.9, seed=seed) for seed in range(3))
    ready = netgrow.compare(real, others, statistics="edges")
    assert netgrow.plot.comparison(ready).get_title() == "the set"
    models = [netgrow.Model("duplication", rule=rule) for rule in ("chung", "vazquez")]
    fit = netgrow.fit(real, models, fixed="rule", statistics="transitivity", budget=1000, seed=1)
    assert netgrow.plot.comparison(fit).get_title() == "duplication (2)"


@pytest.fixture(scope="module")
def results(fitted, tmp_path_factory):
    """Of all kinds that a user may hold."""
    graph = netgrow.grow("regulon", 50, activation=0.6, tf_share=0.3, seed=1).largest_component()
    other, file = graph.shuffled(seed=1), tmp_path_factory.mktemp("plots") / "a.tsv"
    graph.write(file)
    simulation, history = (
        netgrow.simulate(graph, samples=12, seed=1),
        netgrow.history("kernel", 30, seed=1),
    )
    motifs, tested = graph.motifs(classes="signed", nulls=9, seed=1), {"nulls": 9, "seed": 1}
    return {
        "graph": graph,
        "file": file,
        "list": [graph, other],
        "dict": {"a": graph, "b": other},
        "networkx": graph.to_networkx(),
        "model": netgrow.Model("kernel"),
        "fit": fitted,
        "comparison": netgrow.compare(graph, [other, other], statistics="edges"),
        "pair": netgrow.compare(graph, other, statistics="edges", classes="signed", **tested),
        "several": netgrow.compare_networks(
            [graph, other], statistics="edges", classes="signed", **tested
        ),
        "mimic": netgrow.mimic(graph, budget=100, seed=1),
        "rewiring": netgrow.rewire(graph, {"ffls": "1x"}, hold=[], statistics="edges", seed=1),
        "ensemble": netgrow.ensemble("kernel", 30, replicates=2, seed=1),
        "simulation": simulation,
        "scores": netgrow.score(simulation),
        "history": history,
        "law": graph.powerlaw(),
        "numbers": graph.degrees(),
        "record": graph.stats(),
        "spectrum": graph.spectrum(),
        "spectra": netgrow.stack({"a": graph.spectrum(), "b": other.spectrum()}),
        "distribution": graph.degree_distribution(),
        "counts": graph.motifs(),
        "motifs": motifs,
        "frame": motifs.to_pandas(),
        "stacked": netgrow.motifs([graph, other], classes="signed", **tested),
        "null test": graph.null_test("ffls", **tested),
        "nothing": None,
    }


ONE = ["graph", "file", "mimic", "rewiring", "simulation", "history"]
SEVERAL = [*ONE, "list", "dict", "ensemble"]
PROFILES = ["pair", "several", "motifs", "frame", "stacked"]
TAKES = {
    "powerlaw": ["graph", "law", "numbers"],
    "degrees": [*SEVERAL, "law", "distribution"],
    "knn": [*SEVERAL, "spectrum", "spectra"],
    "sweep": ["history"],
    "motifs": [*PROFILES, "null test"],
    "profiles": PROFILES,
    "comparison": ["fit", "comparison", "pair", "several", "mimic", "rewiring"],
    "curves": ["scores"],
    "errors": ["scores"],
    "likeness": ["simulation"],
    "modules": ONE,
    "hierarchy": ONE,
    "neighborhood": ONE,
}


@pytest.mark.parametrize("name", TAKES)
def test_a_plot_draws_a_result_or_says_what_it_wants(results, name):
    drawn, more = [], ["edges"] if name == "sweep" else []
    for kind, result in results.items():
        try:
            ax = np.ravel(getattr(plot, name)(result, *more))[0]
        except (TypeError, netgrow.ArgumentError) as error:
            assert re.match(r"plot\.\w+ takes ", str(error)), kind
            assert not pyplot.get_fignums(), kind
            continue
        assert ax.has_data() or ax.collections, kind
        drawn.append(kind)
        pyplot.close("all")
    assert sorted(drawn) == sorted(TAKES[name])


def test_a_refusal_names_the_plot_that_would_do(results):
    with pytest.raises(TypeError, match=r"not Scores; plot\.curves and plot\.errors draw that"):
        plot.comparison(results["scores"])
    with pytest.raises(TypeError, match=r"not Fit; .*netgrow\.ensemble"):
        plot.spectra(results["graph"], results["fit"])
    assert not pyplot.get_fignums()


def test_profiles_are_those_of_the_table(results):
    (image,) = plot.profiles(results["several"]).images
    profiles = results["several"].motifs["profile"].reshape(2, -1).T
    shown = profiles[np.isfinite(profiles).any(axis=1)]
    assert image.get_array().filled(np.nan) == approx(shown, nan_ok=True)
