"""Each plot draws the library's numbers."""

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
