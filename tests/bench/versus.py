"""netgrow beside its peers: the same work, the same answers, and the ratios of time and memory."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from harness import (
    NETWORKS,
    Bench,
    MissingDataError,
    Settings,
    model,
    options,
    print_head,
    print_row,
)
from rows import TITLES, Row, cpu_time
from simulators import aguirre, cells, knockouts, sergio

MILLION = 10**6


def pair(bench: Bench, work: str, peer_work: str, *settings: Settings, most: int = 100):
    sides = partial(bench.netgrow, work, *settings), partial(bench.peer, peer_work, *settings)
    return bench.take_turns(*sides, most=most)


def tree(bench: Bench) -> Iterator[Row]:
    nodes = 10 * MILLION
    settings = model("mm-fitness", nodes, a=2, m=1, xi=0), {"links": 1}
    ours, theirs = pair(bench, "grow", "networkit_grow", *settings)
    agree = all(abs(ours[0][k] - theirs[0][k]) < nodes / 1000 for k in ("nodes", "edges", "leaves"))
    yield Row("Barabási-Albert tree, 10⁷ nodes", "NetworKit", ours, theirs, agree)


def merged_networks(bench: Bench) -> Iterator[tuple[str, Settings]]:
    for m, xi in (2, 7), (4, 15):
        network = bench.edges_made_by("grow", model("mm-fitness", MILLION, a=5, m=m, xi=xi))
        yield f"10⁶ nodes of (5, {m}, {xi})", network


def by_node(bench: Bench, work: str, peer_work: str, network: Settings):
    """Runs both sides, and compares each column by node that the peer gives."""
    own, other = bench.folder(work), bench.folder(peer_work)
    ours, theirs = bench.take_turns(
        partial(bench.netgrow, work, network, {"save_columns": own}),
        partial(bench.peer, peer_work, network, {"save_columns": other}),
        most=3,
    )
    same = [
        np.allclose(np.fromfile(own / path.name), np.fromfile(path), rtol=1e-12, atol=0)
        for path in other.iterdir()
    ]
    return ours, theirs, bool(same) and all(same)


def structure(bench: Bench) -> Iterator[Row]:
    for name, network in merged_networks(bench):
        for peer in "GraphBLAS", "NetworKit":
            sides = by_node(bench, "clustering", f"{peer.lower()}_clustering", network)
            yield Row(f"Clustering of each node, {name}", peer, *sides)
        ours, theirs, agree = by_node(bench, "structure", "igraph_structure", network)
        found = ours[0]["rows"][0]["assortativity"], theirs[0]["assortativity"]
        agree &= math.isclose(*found, rel_tol=1e-6)
        yield Row(f"Clustering, knn and assortativity, {name}", "igraph", ours, theirs, agree)


def triangles(bench: Bench) -> Iterator[Row]:
    for name, network in merged_networks(bench):
        ours, *forms = bench.take_turns(
            partial(bench.netgrow, "clustering", network),
            *(
                partial(bench.peer, "graphblas_triangles", network, {"form": f})
                for f in ("dot", "saxpy")
            ),
        )
        agree = all(3 * runs[0]["triangles"] == ours[0]["triangles"] for runs in forms)
        theirs = min(forms, key=cpu_time)
        yield Row(f"Triangles, {name}", "GraphBLAS, the total only", ours, theirs, agree)


def census(bench: Bench) -> Iterator[Row]:
    for name in NETWORKS:
        network = bench.real_network(name)
        ours, theirs = pair(bench, "census", "igraph_census", network)
        agree = [row["count"] for row in ours[0]["rows"]] == theirs[0]["census"]
        yield Row(f"Triad census, {name}", "igraph", ours, theirs, agree)
    network = bench.real_network("E. coli")
    ours, theirs = pair(bench, "motifs", "igraph_quads", network, options(classes="quads"), most=3)
    agree = sorted(row["count"] for row in ours[0]["rows"]) == sorted(theirs[0]["counts"])
    yield Row("Census of four nodes, E. coli", "igraph", ours, theirs, agree)


def modules(bench: Bench) -> Iterator[Row]:
    network = bench.real_network("HuRI")
    for work, statistic, tolerance in (
        ("Leiden communities", "modularity", 0.01),
        ("Cores", "max_core", 0),
        ("Exact mean distance", "mean_distance", 1e-9),
    ):
        ours, theirs = pair(
            bench, "measure", "igraph_statistic", network, {"statistics": statistic}
        )
        agree = abs(ours[0]["rows"][0][statistic] - theirs[0]["value"]) <= tolerance
        yield Row(f"{work}, HuRI", "igraph", ours, theirs, agree)


def reach(bench: Bench) -> Iterator[Row]:
    for name in "E. coli", "CollecTRI":
        chosen = bench.real_network(name), {"statistics": "mean_reach"}
        ours, theirs = pair(bench, "measure", "igraph_statistic", *chosen)
        agree = math.isclose(ours[0]["rows"][0]["mean_reach"], theirs[0]["value"])
        yield Row(f"Reach of each TF, {name}", "igraph", ours, theirs, agree)


def acyclic(bench: Bench) -> Iterator[Row]:
    """The answers agree if netgrow keeps at least as many edges."""
    ours, theirs = pair(bench, "acyclic", "igraph_acyclic", bench.real_network("CollecTRI"))
    agree = ours[0]["edges"] > ours[0]["count"] >= theirs[0]["edges"]
    yield Row("Cutting all cycles, CollecTRI", "igraph", ours, theirs, agree)


def tested_networks(bench: Bench, nodes: int) -> Iterator[tuple[str, Settings]]:
    for name in "E. coli", "CollecTRI", "HuRI":
        yield name, bench.real_network(name)
    grown = model("mm-fitness", nodes, a=5, m=2, xi=7)
    yield f"{nodes:,} nodes of (5, 2, 7)", bench.edges_made_by("grow", grown)


def attacks(bench: Bench) -> Iterator[Row]:
    """The sides take nodes of equal degree in different orders."""
    own = bench.folder("attack")
    for name, network in tested_networks(bench, 100_000):
        ours, theirs = pair(bench, "attack", "igraph_attack", network, {"save_columns": own})
        shares = np.fromfile(own / "largest_share")[theirs[0]["removed"]]
        agree = bool(np.abs(shares - theirs[0]["shares"]).mean() < 0.002)
        yield Row(f"Attack curve, {name}", "igraph, at 100 points", ours, theirs, agree)


def betweenness(bench: Bench) -> Iterator[Row]:
    for name, network in tested_networks(bench, 5000):
        chosen = {**network, "statistics": "betweenness"}
        runs = {
            peer: by_node(bench, "node_table", f"{peer.lower()}_betweenness", chosen)
            for peer in ("igraph", "NetworKit")
        }
        best = min(runs, key=lambda peer: cpu_time(runs[peer][1]))
        agree = all(same for _, _, same in runs.values())
        yield Row(f"Betweenness, {name}", best, *runs[best][:2], agree)


def shuffles(bench: Bench) -> Iterator[Row]:
    """Swaps get 10 trials an edge, and Curveball its default of 20 rounds. Both sides have mixed
    if they keep as many of the real edges as each other, within chance."""
    for name in NETWORKS:
        network = bench.real_network(name)
        for method, rounds in ("EdgeSwitching", 10), ("GlobalCurveball", 20):
            settings = options(swaps=10, keep_mutual="no"), {"method": method, "rounds": rounds}
            ours, theirs = pair(bench, "null_graph", "networkit_shuffle", network, *settings)
            kept = ours[0]["kept"], theirs[0]["kept"]
            agree = abs(kept[0] - kept[1]) < 5 * math.sqrt(sum(kept))
            peer = f"NetworKit's {method}"
            yield Row(f"One shuffle, {name}", peer, ours, theirs, agree)


def nulls(bench: Bench) -> Iterator[Row]:
    """igraph would take over an hour, so it makes one null a run, and its time is multiplied."""
    chosen = options(nulls=1000, swaps=10, keep_mutual="no", classes="quads")
    settings = bench.real_network("E. coli"), chosen, {"nulls": 1, "swaps": 10}
    ours, theirs = pair(bench, "motifs", "igraph_nulls", *settings, most=3)
    total = sum(row["null_mean"] for row in ours[0]["rows"])
    agree = math.isclose(total, theirs[0]["totals"][0], rel_tol=0.05)
    work = "1000 nulls of E. coli with the census of four nodes"
    yield Row(work, "igraph, 1000 times one", ours, theirs, agree, scale=1000)


def powerlaw(bench: Bench) -> Iterator[Row]:
    for work, count, replicates in (
        ("Power-law fit of 10⁶ values", MILLION, 0),
        ("1000 bootstraps of 10⁴ values", 10_000, 1000),
    ):
        sample = bench.power_law_sample(count)
        ours, theirs = bench.take_turns(
            partial(bench.netgrow, "powerlaw", sample, options(bootstrap=replicates)),
            partial(bench.plfit, sample, {"bootstrap": replicates}),
        )
        fit, other = ours[0]["rows"][0], theirs[0]
        agree = fit["xmin"] == other["xmin"] and abs(fit["alpha"] - other["alpha"]) < 1e-4
        if replicates:
            agree &= abs(fit["p"] - other["p"]) < 0.1
        yield Row(work, "plfit", ours, theirs, agree)


def reading(bench: Bench) -> Iterator[Row]:
    for kind, prefix, digits in ("names of 8 bytes", "G", 7), ("Ensembl ids", "ENSG", 11):
        file, names = (
            bench.named_edges(10 * MILLION, prefix, digits),
            ("pyarrow", "DuckDB", "Polars"),
        )
        ours, *peers = bench.take_turns(
            partial(bench.netgrow, "read", file),
            *(partial(bench.peer, f"{name.lower()}_read", file) for name in names),
            most=3,
        )
        agree = all(ours[0][key] == runs[0][key] for key in ("nodes", "edges") for runs in peers)
        best = min(range(len(peers)), key=lambda i: cpu_time(peers[i]))
        yield Row(f"Reading 10⁷ edges, {kind}", names[best], ours, peers[best], agree)


def graphml(bench: Bench) -> Iterator[Row]:
    path = bench.scratch / "grown.graphml"
    bench.command("grow", "regulon", "activation=0.6", "--nodes=100000", "--seed=1", "-o", path)
    ours, theirs = pair(bench, "read", "igraph_graphml", {"path": path}, most=3)
    agree = all(ours[0][key] == theirs[0][key] for key in ("nodes", "edges"))
    yield Row("Reading GraphML, 10⁵ nodes", "igraph", ours, theirs, agree)


def sbml(bench: Bench) -> Iterator[Row]:
    """COBRApy comes with the model. With nothing merged or dropped, all give the same pairs."""
    bench.python(for_sbml=True)
    (path,) = {found.resolve() for found in bench.cobra.glob("lib/*/*/cobra/data/iJO1366.xml.gz")}
    everything = options(currency="keep", compartments="keep", biomass="keep")
    for peer, work in ("libSBML", "libsbml_sbml"), ("COBRApy", "cobra_sbml"):
        ours, theirs = pair(bench, "read", work, {"path": path}, everything, most=3)
        agree = ours[0]["edges"] == theirs[0]["edges"]
        yield Row("Reading SBML, iJO1366", f"{peer} {theirs[0]['version']}", ours, theirs, agree)


def scoring(bench: Bench) -> Iterator[Row]:
    file = bench.ranking(1000, 10_001)
    ours, *engines = bench.take_turns(
        partial(bench.netgrow, "score", file),
        *(partial(bench.peer, "sklearn_score", file, {"engine": e}) for e in ("c", "pyarrow")),
        most=3,
    )
    own, theirs = ours[0]["rows"][0], min(engines, key=cpu_time)
    agree = math.isclose(own["auroc"], theirs[0]["auroc"], rel_tol=1e-9)
    agree &= math.isclose(own["aupr"], theirs[0]["aupr"], rel_tol=1e-3)
    work = "Scoring 10⁷ ranked pairs from a file"
    yield Row(work, "pandas with scikit-learn", ours, theirs, agree)


def own_model(bench: Bench) -> Iterator[Row]:
    network = model("duplication", 2000), {"grown": 1}
    ours, theirs = bench.take_turns(
        partial(bench.netgrow, "fit_own", *network),
        partial(bench.netgrow, "fit", *network, options(fixed="rule")),
    )
    agree = all(
        abs(a["value_number"] - b["value_number"]) < 2 * b["error"]
        for a, b in zip(ours[0]["rows"], theirs[0]["rows"], strict=True)
    )
    work = "A fit of a C callback that copies `duplication`, 2000 nodes"
    yield Row(work, "the built-in model", ours, theirs, agree)


GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    group.__name__: group
    for group in (
        *(tree, reading, graphml, sbml, triangles, structure, census, modules, reach, acyclic),
        *(attacks, betweenness),
        *(shuffles, nulls, powerlaw, sergio, aguirre, knockouts, cells),
        *(scoring, own_model),
    )
}


def print_table(bench: Bench, names: list[str]) -> bool:
    """Returns whether all answers agree."""
    print_head(*TITLES)
    agree = True
    skipped = []
    for name in names or GROUPS:
        try:
            for row in GROUPS[name](bench):
                print_row(row.cells())
                agree &= row.agree
        except MissingDataError as error:
            skipped.append(f"\nRows of {name} were skipped: it {error}.")
    print(*skipped, sep="", end="\n" if skipped else "")
    return agree
