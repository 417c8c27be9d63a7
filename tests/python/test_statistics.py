"""Statistics against NetworkX, igraph and SciPy."""

import itertools
import math
import pickle

import networkx
import numpy as np
import pytest
import scipy.optimize
import scipy.stats
from pytest import approx

import netgrow


def simple(graph):
    peer = graph.to_networkx()
    peer.remove_edges_from(list(networkx.selfloop_edges(peer)))
    return peer


def test_structure_agrees_with_networkx(random_graph):
    g, peer = random_graph, simple(random_graph).to_undirected()
    degrees = [degree for _, degree in peer.degree]
    expected = {
        "max_degree": max(degrees),
        "degree_entropy": scipy.stats.entropy(networkx.degree_histogram(peer)),
        "mean_clustering": networkx.average_clustering(peer),
        "transitivity": networkx.transitivity(peer),
        "assortativity": networkx.degree_assortativity_coefficient(peer),
    }
    for name, value in expected.items():
        assert getattr(g, name)() == g.stats()[name] == g.structure()[0][name] == approx(value)
    assert g.degrees().tolist() == degrees
    assert (
        g.degree_distribution()["nodes"].tolist()
        == np.unique(degrees, return_counts=True)[1].tolist()
    )
    assert g.component_count() == networkx.number_connected_components(peer)
    assert g.local_clustering()["clustering"] == approx(list(networkx.clustering(peer).values()))
    knn = networkx.average_degree_connectivity(peer)
    assert g.spectrum(bins_per_octave=0)["knn"][1:] == approx([knn[k] for k in sorted(knn) if k])


def test_structure_agrees_with_igraph(random_graph):
    g, peer = random_graph, random_graph.to_igraph().simplify()
    assert g.degrees("in").tolist() == peer.indegree()
    assert g.degrees("out").tolist() == peer.outdegree()
    peer.to_undirected()
    assert g.knn() == approx(peer.knn()[0], nan_ok=True)
    assert g.assortativity() == approx(peer.assortativity_degree())
    assert g.mean_clustering() == approx(peer.transitivity_avglocal_undirected(mode="zero"))


def test_motifs_agree_with_networkx_and_igraph(random_graph):
    g = netgrow.from_scipy(random_graph.to_scipy())
    peer = g.to_igraph().simplify()
    census = {row["motif"][6:]: row["count"] for row in g.triad_census().rows()}
    assert census == networkx.triadic_census(simple(g))

    def copies(edges, symmetries, induced=False):
        pattern = type(peer)(edges, directed=True)
        return len(peer.get_subisomorphisms_lad(pattern, induced=induced)) // symmetries

    bifan = [(0, 2), (0, 3), (1, 2), (1, 3)]
    assert (
        g.downlink_count()
        == copies([(0, 1), (0, 2)], 2)
        == g.participation()["downlinks"].sum() / 3
    )
    assert g.uplink_count() == copies([(1, 0), (2, 0)], 2)
    assert g.three_chain_count() == copies([(0, 1), (1, 2)], 1)
    assert g.ffl_count() == copies([(0, 1), (1, 2), (0, 2)], 1) == len(g.ffls())
    assert g.bifan_count() == copies(bifan, 4)
    assert g.bifan_count(induced=True) == copies(bifan, 4, induced=True)
    assert g.mutual_pair_count() == sum(peer.is_mutual()) / 2


def test_null_networks_are_those_of_the_test(regulatory):
    table = regulatory.motifs(nulls=5, seed=3)
    nulls = [regulatory.shuffled(seed=3, replicate=i) for i in range(5)]
    assert table.row(motif="ffls")["null_mean"] == approx(np.mean([g.ffl_count() for g in nulls]))
    assert "seed 3" in repr(table)


def test_the_vmn_is_the_overlap_of_downlinks(regulatory):
    graph = regulatory.extract(20, seed=1)
    vmn = pickle.loads(pickle.dumps(graph.vmn()))
    rows = vmn.downlinks().rows()
    members = [{row["root"], row["leaf_1"], row["leaf_2"]} for row in rows]
    weights = [len(a & b) for a, b in itertools.combinations(members, 2)]
    assert vmn.summary()["pairs_sharing_2"] == weights.count(2)
    assert vmn.to_graph().edges()["weight"].sum() == sum(weights)
    assert vmn.find(rows[3]["root"], rows[3]["leaf_2"], rows[3]["leaf_1_node"]) == 3
    assert (
        vmn.strength(3)
        == vmn.neighbors(3)["weight"].sum()
        in vmn.strength_distribution()["strength"]
    )
    assert vmn.degree(3) == len(vmn.neighbors(3)) in vmn.degree_distribution()["degree"]
    assert repr(graph.vmn("TGG")) == f"<VMN: {graph.downlink_count('TGG')} TGG downlinks>"
    with pytest.raises(netgrow.LimitError):
        vmn.to_graph(max_links=1)


@pytest.mark.parametrize("seed", range(3))
def test_power_laws_agree_with_igraph(seed):
    import igraph

    values = np.random.default_rng(seed).zipf(2.3, 500)
    fit, peer = netgrow.powerlaw(values), igraph.power_law_fit(values.tolist(), p_precision=0.4)
    assert (fit["xmin"], fit["alpha"], fit["ks"]) == approx(
        (peer.xmin, peer.alpha, peer.D), abs=1e-4
    )


@pytest.mark.parametrize("kind", ["discrete", "continuous"])
@pytest.mark.parametrize("xmax", [60, math.inf])
def test_likelihood_ratios_agree_with_scipy(kind, xmax):
    half, xmin = 0.5 * (kind == "discrete"), 4
    x = np.random.default_rng(1).lognormal(1.5, 1.2, 400)
    x = np.round(x) if half else x
    fit = netgrow.powerlaw(x, xmin=xmin, xmax=xmax if xmax < math.inf else None)
    x = x[(x >= xmin) & (x <= xmax)]
    law = dict(zip(fit.curve["value"], fit.curve["fitted_probability"]))
    own = np.log(
        [law[value] / fit.curve["fitted_survival"][fit.curve["value"] >= xmin][0] for value in x]
    )
    if not half:
        alpha = fit["alpha"]
        own = np.log((alpha - 1) * x**-alpha / (xmin ** (1 - alpha) - xmax ** (1 - alpha)))

    def log_likelihoods(rival, *shape):
        mass = (
            rival.sf(x - half, *shape) - rival.sf(x + half, *shape)
            if half
            else rival.pdf(x, *shape)
        )
        return np.log(mass / (rival.sf(xmin - half, *shape) - rival.sf(xmax + half, *shape)))

    rivals = {
        "lognormal": lambda p: log_likelihoods(scipy.stats.lognorm, p[0], 0, p[1]),
        "exponential": lambda p: log_likelihoods(scipy.stats.expon, 0, p[1]),
    }
    for name, rival in rivals.items():
        best = scipy.optimize.fmin(lambda p, f=rival: -f(p).sum(), [1, 5], xtol=1e-6, disp=False)
        difference = own - rival(best)
        ratio = difference.mean() / difference.std() * math.sqrt(len(x))
        assert fit[f"{name}_ratio"] == approx(ratio, abs=1e-3)


def test_a_power_law_keeps_its_sample_and_its_seed():
    values = np.array([1.0, 1, 1, 2, 3, 9])
    fit = netgrow.powerlaw(values, bootstrap=100)
    assert netgrow.powerlaw(values, bootstrap=100, seed=fit["seed"])["p"] == fit["p"]
    values[:] = 0
    assert pickle.loads(pickle.dumps(fit)).curve["count"].tolist() == [3, 1, 1, 1]


def test_the_theory_describes_a_grown_network():
    graph = netgrow.grow("mm-fitness", 20_000, a=5, m=1, xi=7, seed=1)
    assert netgrow.waring(graph) == netgrow.waring(graph.degrees(), a=5)
    assert netgrow.waring(graph)["gamma"] == approx(netgrow.theory.exponent(5, 1, 7), rel=0.1)
    law = netgrow.theory.degrees(5, 1, 7, 12)
    assert graph.degree_distribution()["probability"][:3] == approx(law["probability"], abs=0.01)
    spectrum = graph.spectrum(bins_per_octave=0)
    assert spectrum["clustering"][1] == approx(netgrow.theory.clustering(5, 8))
    assert netgrow.slope(spectrum, "clustering", min_degree=40) == approx(-1, abs=0.03)
