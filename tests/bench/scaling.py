"""How the cost of each operation grows with its input, and the largest network."""

from collections.abc import Callable

import numpy as np
from harness import (
    Bench,
    Result,
    Settings,
    WorkError,
    duration,
    memory,
    model,
    options,
    print_head,
    print_row,
    rounded,
)

SIZES = (100_000, 1_000_000)
BRIEFLY: Settings = {"runs": 5, "patience": 0.5}

MODELS: list[tuple[str, dict[str, object]]] = [
    ("mm-fitness", {}),
    ("mm-fitness", {"m": 4, "xi": 15}),
    ("downlink", {}),
    ("kernel", {"kernel": "linear"}),
    ("kernel", {"kernel": "power"}),
    ("kernel", {"kernel": "sigmoid"}),
    ("duplication", {"rule": "vazquez"}),
    ("duplication", {"rule": "chung"}),
    ("duplication", {"rule": "chung", "directed": "yes"}),
    ("regulon", {}),
    ("hierarchy", {}),
    ("complexes", {}),
]

OPERATIONS = (
    "write",
    "read",
    "largest_component",
    "undirected",
    "extract",
    "summary",
    "structure",
    "spectrum",
    "node_statistics",
    "census",
    "induced_bifans",
    "edge_shares",
    "ffls",
    "null_graph",
    "vmn_summary",
)

# A work with settings is "title: work name=value".
ANALYSES = (
    "cores: measure statistics=max_core",
    "communities: measure statistics=modularity",
    "mean distance: measure statistics=mean_distance",
    "levels: measure statistics=depth",
    "reach: measure statistics=mean_reach",
    "promoters: measure statistics=promoter_share",
    "partners: measure statistics=partner_overlap",
    "attack",
    "Boolean sensitivity: measure statistics=boolean_sensitivity",
    "four nodes: motifs option.classes=quads",
    "orbits",
    "acyclic",
    "relabel",
    "export",
)

# The answers of these grow faster than a network with hubs does, so they get a tenth of the sizes.
DISTRIBUTIONS = ("vmn_strengths", "vmn_degrees")


def star(bench: Bench, nodes: int) -> Settings:
    return bench.directed_edges(nodes, np.zeros(nodes - 1), np.arange(1, nodes))


def inward_star(bench: Bench, nodes: int) -> Settings:
    return bench.directed_edges(nodes, np.arange(1, nodes), np.zeros(nodes - 1))


def shared_hubs(bench: Bench, nodes: int) -> Settings:
    """Three hubs, each of which regulates all later nodes."""
    rows = [np.arange(hub + 1, nodes) for hub in range(3)]
    sources = np.repeat(range(3), [len(row) for row in rows])
    return bench.directed_edges(nodes, sources, np.concatenate(rows))


def shared_targets(bench: Bench, nodes: int, shared: int = 12) -> Settings:
    """Each TF regulates a gene of its own, and all of them the same few more."""
    tfs = np.arange(shared, nodes // 2)
    targets = np.concatenate([np.repeat(range(shared), len(tfs)), tfs + nodes // 2])
    return bench.directed_edges(nodes, np.tile(tfs, shared + 1), targets)


def one_great_cycle(bench: Bench, nodes: int) -> Settings:
    """Three random edges a node, which put nearly all nodes into one strong component."""
    return bench.directed_edges(nodes, *np.random.default_rng(1).integers(0, nodes, (2, 3 * nodes)))


def heavy_tails(bench: Bench, nodes: int) -> Settings:
    """Three edges a node, with in- and out-degrees of exponent 2.33 and the same hubs in both."""
    random = np.random.default_rng(1)
    ends = random.permutation(nodes)[(nodes * random.random((2, 3 * nodes)) ** 4).astype(int)]
    return bench.directed_edges(nodes, *ends)


def regulon(bench: Bench, nodes: int) -> Settings:
    return bench.edges_made_by("grow", model("regulon", nodes))


SHAPES = (star, inward_star, shared_hubs, heavy_tails, regulon)


def growth(small: Result, large: Result) -> float:
    """The ratio of CPU times, scaled to exactly ten times the edges where a graph has grown."""
    scale = 10 * small["edges"] / large["edges"] if small.get("edges") != large.get("edges") else 1
    return float(scale * large["cpu_seconds"] / small["cpu_seconds"])


def growth_cell(small: Result | None, large: Result | None) -> str:
    if small is None or large is None:
        return "refused"
    return f"{duration(large['cpu_seconds'])}, {rounded(growth(small, large), 2)}x"


def models(bench: Bench) -> None:
    print_head(
        "Model",
        "10⁵ nodes",
        "10⁶ nodes",
        "Edges at 10⁶",
        "Cost of ten times the edges",
    )
    for name, parameters in MODELS:
        small, large = (
            bench.netgrow("grow", model(name, size, **parameters), {"runs": 5}) for size in SIZES
        )
        print_row(
            [
                " ".join([name, *(f"{key}={value}" for key, value in parameters.items())]),
                duration(small["cpu_seconds"]),
                duration(large["cpu_seconds"]),
                f"{large['edges']:,}",
                f"{rounded(growth(small, large))}x",
            ]
        )


def unless_refused(bench: Bench, work: str, *settings: Settings) -> Result | None:
    try:
        return bench.netgrow(work, *settings, BRIEFLY)
    except WorkError as error:
        if "limit is" not in str(error):
            raise
        return None


def on_shapes(bench: Bench, title: str, works: tuple[str, ...], sizes: tuple[int, int]) -> None:
    results: dict[str, list[Result | None]] = {work: [] for work in works}
    file = {"path": bench.scratch / "written.tsv"}
    for shape in SHAPES:
        for size in sizes:
            network = shape(bench, size)
            for work in works:
                name, *settings = work.split(": ")[-1].split()
                chosen = dict(setting.split("=") for setting in settings)
                results[work].append(unless_refused(bench, name, network, file, chosen))
    print_head(title, *(shape.__name__.replace("_", " ") for shape in SHAPES))
    for work, row in results.items():
        print_row([work.split(":")[0].replace("_", " "), *map(growth_cell, row[::2], row[1::2])])


def operations(bench: Bench) -> None:
    on_shapes(bench, "At 10⁶ nodes, and against 10⁵", OPERATIONS, SIZES)


def analyses(bench: Bench) -> None:
    on_shapes(bench, "At 2·10⁵ nodes, and against 2·10⁴", ANALYSES, (20_000, 200_000))


def distributions(bench: Bench) -> None:
    on_shapes(bench, "At 10⁵ nodes, and against 10⁴", DISTRIBUTIONS, (10_000, 100_000))


def imitation(bench: Bench) -> Settings:
    """A model file of mimic, with the rates of a bacterium."""
    path = bench.scratch / "fit.model"
    real = {"nodes": 1500, "tfs": 150, "edges": 3600, "ffls": 1900, "mean_clustering": 0.22}
    lines = (f"{name} = {value}\n" for name, value in real.items())
    path.write_text("".join(["netgrow model 1\nmodel = hierarchy\n[real network]\n", *lines]))
    return {"path": path}


def studies(bench: Bench) -> None:
    works: dict[str, Callable[[int], tuple[str, list[Settings]]]] = {
        "Discrete power-law fit, 10⁶ values": lambda k: (
            "powerlaw",
            [bench.power_law_sample(100_000 * k)],
        ),
        "Continuous power-law fit, 10⁶ values": lambda k: (
            "powerlaw",
            [bench.power_law_sample(100_000 * k, discrete=False)],
        ),
        "100 discrete bootstraps, 10⁵ values": lambda k: (
            "powerlaw",
            [bench.power_law_sample(10_000 * k), options(bootstrap=100)],
        ),
        "100 continuous bootstraps, 10⁵ values": lambda k: (
            "powerlaw",
            [bench.power_law_sample(10_000 * k, discrete=False), options(bootstrap=100)],
        ),
        "Partners of TFs that all share 12 targets, 10⁶ nodes": lambda k: (
            "measure",
            [shared_targets(bench, 100_000 * k), {"statistics": "partner_overlap"}],
        ),
        "Cutting the cycles of a random network, 10⁶ nodes": lambda k: (
            "acyclic",
            [one_great_cycle(bench, 100_000 * k)],
        ),
        "All statistics of the wiring, 10⁶ nodes": lambda k: (
            "measure",
            [regulon(bench, 100_000 * k)],
        ),
        "All read-outs, 20,000 genes": lambda k: (
            "measure",
            [regulon(bench, 2000 * k), {"statistics": "readouts"}],
        ),
        "Ensemble of 10,000 x 1000 nodes": lambda k: (
            "ensemble",
            [model("mm-fitness", 1000), options(replicates=1000 * k)],
        ),
        "100 nulls with all motifs, 20,000 nodes": lambda k: (
            "motifs",
            [regulon(bench, 2000 * k), options(nulls=100)],
        ),
        "Comparison with 100 replicates, 20,000 nodes": lambda k: (
            "compare",
            [regulon(bench, 2000 * k), {"model": "regulon"}, options(replicates=100)],
        ),
        "Fit of 2000 simulations, 10,000 nodes": lambda k: (
            "fit",
            [regulon(bench, 1000 * k), {"model": "regulon"}, options(budget=2000)],
        ),
        "A look-alike from its model, 200,000 nodes": lambda k: (
            "mimic",
            [imitation(bench), options(nodes=20_000 * k)],
        ),
        "200 knockouts, 20,000 genes": lambda k: (
            "simulate",
            [regulon(bench, 2000 * k), options(experiment="knockouts", samples=200)],
        ),
        "500 cells, 20,000 genes": lambda k: (
            "simulate",
            [regulon(bench, 2000 * k), options(experiment="cells", samples=500)],
        ),
        "10,000 cells, 1000 genes": lambda k: (
            "simulate",
            [regulon(bench, 1000), options(experiment="cells", samples=1000 * k)],
        ),
        "VMN degrees of a star, 10⁶ nodes": lambda k: ("vmn_degrees", [star(bench, 100_000 * k)]),
    }
    print_head("Work", "Time, and against a tenth of the size")
    for title, sized in works.items():
        sides = [unless_refused(bench, work, *settings) for work, settings in map(sized, (1, 10))]
        print_row([title, growth_cell(*sides)])


GROUPS = {group.__name__: group for group in (models, operations, analyses, distributions, studies)}


def print_tables(bench: Bench, names: list[str]) -> None:
    for name in names or GROUPS:
        GROUPS[name](bench)
        print()


def print_large(bench: Bench, nodes: int) -> None:
    network = model("mm-fitness", nodes)
    grown = bench.netgrow("grow", network)
    measured = bench.netgrow("summary", network, {"grown": 1})
    edges, held = grown["edges"], grown["held_bytes"]
    print_head(
        f"mm-fitness (5, 2, 7), {grown['nodes']:,} nodes, {edges:,} edges",
        "Time",
        "Memory",
        "Bytes an edge",
    )
    for step, time, size in (
        ("The finished graph", "", held),
        ("Growing it, at the peak", duration(grown["cpu_seconds"]), grown["peak_bytes"]),
        (
            "Its summary, at the peak, with the graph",
            duration(measured["cpu_seconds"]),
            held + measured["peak_bytes"],
        ),
    ):
        print_row([step, time, memory(size), rounded(size / edges)])
