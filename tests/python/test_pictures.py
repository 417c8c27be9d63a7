"""The pictures of networks, and the diagrams of motifs."""

import itertools
import random
import sys

import numpy as np
import pytest
from matplotlib import pyplot

import netgrow
from netgrow import plot
from netgrow.plot import _diagrams


@pytest.fixture(autouse=True)
def close():
    yield
    pyplot.close("all")


@pytest.fixture(scope="module")
def large():
    return netgrow.grow("regulon", 20_000, activation=0.6, seed=1)


def places(ax):
    return {text.get_text(): text.get_position() for text in ax.texts}


def words(ax):
    return " ".join(text.get_text() for text in ax.texts)


@pytest.mark.parametrize("draw", [plot.modules, plot.hierarchy, plot.neighborhood])
def test_at_20000_nodes_no_text_hides_another_or_leaves_the_page(large, draw):
    ax = draw(large)
    boxes = [text.get_window_extent(ax.figure.canvas.get_renderer()) for text in ax.texts]
    assert len(boxes) > 10
    assert not any(a.padded(-1.5).overlaps(b) for a, b in itertools.combinations(boxes, 2))
    assert all(ax.figure.bbox.padded(1).count_contains(box.corners()) == 4 for box in boxes)
    assert large.names[large.degrees().argmax()] in words(ax).replace(",", "").split()


def test_a_tf_stands_below_its_regulators_with_the_sign_of_each_edge():
    edges = [("mid", "low"), ("top", "mid"), ("low", "x"), ("top", "y"), ("alone", "z")]
    ax = plot.hierarchy(netgrow.Graph(edges, signs="-++++"))
    at = places(ax)
    assert at["top"][1] < at["mid"][1] < at["low"][1] < at["alone"][1]
    assert ax.yaxis_inverted() and "x" not in at
    lines = next(each for each in ax.collections if len(each.get_paths()) == 2)
    by_height = np.argsort([segment[0, 1] for segment in lines.get_segments()])
    is_red = [red > blue for red, _, blue, _ in lines.get_colors()[by_height]]
    assert is_red == [False, True]
    with pytest.raises(netgrow.DataError, match="needs directed"):
        plot.hierarchy(netgrow.Graph(edges, directed=False))


def test_a_neighbourhood_keeps_the_few_regulators_of_a_hub_and_says_what_it_left_out():
    graph = netgrow.Graph([("boss", "hub"), *(("hub", f"t{i}") for i in range(50)), ("t7", "far")])
    ax = plot.neighborhood(graph, "hub", most=2)
    assert {"hub", "boss", "t7"} == set(places(ax)) & set(graph.names)
    assert "its 1 regulator and 1 of its 50 targets" in words(ax)
    with pytest.raises(netgrow.ArgumentError, match="nobody"):
        plot.neighborhood(graph, "nobody")


def test_a_map_has_each_modules_nodes_and_is_the_same_each_time(regulatory):
    state, sizes = random.getstate(), np.bincount(regulatory.communities(seed=3))
    first, again = (plot.modules(regulatory, seed=3) for _ in range(2))
    assert [len(dots.get_offsets()) for dots in first.collections[2:]] == list(sizes[sizes > 1])
    assert np.array_equal(first.collections[2].get_offsets(), again.collections[2].get_offsets())
    assert random.getstate() == state
    assert f"2 largest modules, with {sizes[:2].sum()} of" in words(
        plot.modules(regulatory, most=2, seed=3)
    )


def test_a_look_alike_is_drawn_at_the_scale_of_the_real_network(regulatory):
    graphs = regulatory, netgrow.grow("regulon", 60, seed=1)
    room = [
        np.ptp(ax.collections[1].get_paths()[0].vertices[:, 1]) ** 2
        / np.bincount(g.communities())[0]
        for ax, g in zip(plot.look_alike(*graphs), graphs)
    ]
    assert room[0] == pytest.approx(room[1])


@pytest.mark.parametrize("edges", [[("a", "b")], [("a", "b"), ("b", "a"), ("a", "a")]])
@pytest.mark.parametrize("draw", [plot.modules, plot.hierarchy, plot.neighborhood])
def test_the_smallest_networks_are_drawn(draw, edges):
    assert "a" in places(draw(netgrow.Graph(edges, nodes=["a", "b", "unlinked"])))


def test_without_igraph_a_picture_says_what_to_install(regulatory, monkeypatch):
    monkeypatch.setitem(sys.modules, "igraph", None)
    with pytest.raises(ImportError, match=r"pip install igraph.*python-igraph.*python3-igraph"):
        plot.modules(regulatory)
    assert not pyplot.get_fignums()


def test_only_the_clique_of_the_undirected_motifs_has_a_crossing(regulatory):
    for row in regulatory.undirected().motifs(classes="quads").rows():
        lines = _diagrams.diagram(row["edges"]).lines
        crossings = sum(_diagrams.cross(*two) for two in itertools.combinations(lines, 2))
        assert crossings == (row["motif"] == "cliques4")
        if row["motif"] == "cycles4":
            assert all(min(abs((a - b).real), abs((a - b).imag)) < 1e-9 for a, b in lines)


def test_a_map_on_small_axes_drops_the_names_that_do_not_fit():
    graph = netgrow.Graph([(f"{'W' * 20}{i}", f"{'W' * 20}{i // 9}") for i in range(1, 120)])
    ax = plot.modules(graph, ax=pyplot.subplots(figsize=(3, 2.5))[1])
    assert "W" not in words(ax) and len(ax.collections) > 10
