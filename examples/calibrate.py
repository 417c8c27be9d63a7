#!/usr/bin/env python3
"""Fits networks whose true model is known, and prints the tables of docs/fitting.md."""

import argparse
import itertools
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

import numpy as np

import netgrow

Random = np.random.Generator
Values = dict[str, Any]

# A fit refuses a tiny network, and no real one is this dense.
LEAST_NODES, MOST_EDGES_A_NODE = 100, 12

DAMAGES: dict[str, Values] = {
    "30% lost": {"edge_coverage": 0.7},
    "clean": {},
    "10% false": {"false_edges": 0.1},
    "30% of nodes unseen": {"node_coverage": 0.7},
    "complete": {},  # and the fit is told so
}
RANKED = ("30% lost", "clean")
BATCH = 7  # fits that run side by side


def spread(random: Random, low: float, high: float, offset: float) -> float:
    """Uniform in log(x + offset)."""
    return math.exp(random.uniform(math.log(low + offset), math.log(high + offset))) - offset


def across(random: Random, plain: Values, logarithmic: Values) -> Values:
    values = {name: random.uniform(*ends) for name, ends in plain.items()}
    return values | {name: spread(random, *ends) for name, ends in logarithmic.items()}


def merging(random: Random) -> Values:
    a = int(random.integers(2, 9))
    return {"a": a, "m": int(random.integers(1, a)), "xi": spread(random, 0, 200, 1)}


def downlink(random: Random) -> Values:
    highs = {"ttg": (20, 0.05), "ttt": (20, 0.05), "sharing_2": (50, 0.02), "sharing_3": (5, 0.02)}
    weights = {name: spread(random, 0, *high) for name, high in highs.items()}
    return {"attachment": "target", **weights} if random.random() < 0.75 else {}


def kernel(random: Random) -> Values:
    shape = str(random.choice(["linear", "power", "sigmoid"]))
    exponent = {"exponent": random.uniform(0, 1.4)} if shape == "power" else {}
    return {"kernel": shape, "f": random.uniform(0, 0.9), **exponent}


def duplication(random: Random) -> Values:
    directed = bool(random.random() < 0.5)
    if random.random() < 0.5:
        return {"directed": directed, "p": random.random(), "q": random.uniform(0.2, 1)}
    names = ("p_in", "p_out") if directed else ("p",)
    return {"directed": directed, "rule": "chung", **{name: random.random() for name in names}}


def regulon(random: Random) -> Values:
    plain = {"reach_spread": 4, "operon": 0.9, "feedforward": 1, "coregulation": 1}
    logarithmic = {
        "tf_share": (0.02, 1, 0.01),
        "gene_inputs": (1, 20, 0.01),
        "tf_inputs": (0, 20, 0.5),
        "input_spread": (0, 5, 1),
        "novelty": (-1.2, 6, 2),
        "solo_reach": (0, 3, 1),
        "feedback": (0, 0.8, 0.05),
    }
    return across(random, {name: (0, high) for name, high in plain.items()}, logarithmic)


def hierarchy(random: Random) -> Values:
    plain = {
        "input_spread": (0, 2.5),
        "roots": (0, 1),
        "hub_inputs": (-0.5, 1.2),
        "reach_spread": (0, 4.5),
        "reach_cap": (0, 4),
        "solo_reach": (0, 2),
        "master_reach": (0, 2),
        "operon": (0, 0.9),
        "operon_trend": (-1.5, 0.7),
        **dict.fromkeys(("cohesion", "feedforward", "coregulation"), (0, 1)),
    }
    logarithmic = {
        "tf_share": (0.02, 1, 0.01),
        "gene_inputs": (1, 20, 0.01),
        "tf_inputs": (1, 20, 0.01),
        "module_size": (1.5, 30, 0.01),
        "feedback": (0, 1, 0.05),
        "mutual": (0, 0.5, 0.02),
    }
    return across(random, plain, logarithmic)


def complexes(random: Random) -> Values:
    plain = {
        "partner_spread": (0, 2.5),
        "pathways": (0, 0.9),
        "fitness_spread": (0, 3),
        "fitness_cap": (0.5, 4.5),
        "seniority": (-0.9, 0.9),
        "size_spread": (0, 1.5),
        "density": (0.3, 1),
        "copying": (0, 0.6),
        "retention": (0, 0.8),
        **dict.fromkeys(("triangles", "squares", "cohesion", "parent_link"), (0, 1)),
    }
    logarithmic = {
        "partners": (1, 15, 0.01),
        "old_links": (0, 10, 0.2),
        "module_size": (10, 400, 0.01),
        "merging": (0, 1, 0.02),
        "newcomers": (1, 10, 0.01),
        "hosts": (1, 10, 0.01),
    }
    return across(random, plain, logarithmic)


MODELS: dict[str, Callable[[Random], Values]] = {
    "mm-fitness": merging,
    "downlink": downlink,
    "kernel": kernel,
    "duplication": duplication,
    "regulon": regulon,
    "hierarchy": hierarchy,
    "complexes": complexes,
}


def random_pairs(random: Random, nodes: int) -> Any:
    return random.integers(0, nodes, (3 * nodes, 2))


def blocks(random: Random, nodes: int) -> Any:
    """Groups of twenty, with a tenth of the edges between them."""
    ends = random_pairs(random, nodes)
    inside = random.random(len(ends)) < 0.9
    ends[inside, 1] = (ends[inside, 0] // 20 * 20 + ends[inside, 1] % 20) % nodes
    return ends


def small_world(random: Random, nodes: int) -> Any:
    ends = np.array([(v, (v + step) % nodes) for v in range(nodes) for step in (1, 2, 3)])
    moved = random.random(len(ends)) < 0.1
    ends[moved, 1] = random.integers(0, nodes, moved.sum())
    return ends


def geometric(random: Random, nodes: int) -> Any:
    places = random.random((nodes, 2))
    distances = np.linalg.norm(places[:, None] - places, axis=2)
    ends = np.argwhere(np.triu(distances < math.sqrt(2.5 / nodes), 1))
    return random.permuted(ends, axis=1)


STRANGERS = (random_pairs, blocks, small_world, geometric)


class Trial(NamedTuple):
    first: str
    fits: bool  # the true model, or for a stranger any
    covered: list[bool]  # for each real parameter
    widths: list[float]  # of those that are determined, over the range that was drawn from
    chosen: bool = True  # every whole number and choice is right
    damage_covered: bool = True  # both the coverage of edges and the false ones


def drawn_network(
    name: str, damage: Values, random: Random, nodes: int, cut: bool
) -> tuple[Values, netgrow.Graph]:
    while True:
        values = MODELS[name](random)
        whole = netgrow.grow(name, nodes, seed=int(random.integers(2**32)), **values)
        if whole.edge_count > MOST_EDGES_A_NODE * nodes:
            continue
        seen = netgrow.damage(whole, seed=int(random.integers(2**32)), **damage)
        part = seen.largest_component()
        if part.node_count >= LEAST_NODES:
            return values, part if cut else seen


def range_of(name: str, parameter: str) -> float:
    random = np.random.default_rng(0)
    return float(
        np.ptp([v[parameter] for v in (MODELS[name](random) for _ in range(200)) if parameter in v])
    )


def judge(name: str, values: Values, damage: Values, fit: netgrow.Fit) -> Trial:
    """A parameter of a rule that the fit did not choose has no interval."""
    rows = {row["parameter"]: row for row in fit.parameters.rows() if row["model"] == name}
    reals = {key: value for key, value in values.items() if isinstance(value, float)}

    def covers(key: str, value: float) -> bool:
        return bool(rows[key]["low_number"] <= value <= rows[key]["high_number"])

    covered = [covers(key, value) for key, value in reals.items() if key in rows]
    chosen = all(
        rows[key]["value"] == str(values[key]) for key in (values.keys() - reals) & rows.keys()
    )
    damage_covered = all(covers(key, damage[key]) for key in damage.keys() & rows.keys())
    widths = [
        (rows[key]["high_number"] - rows[key]["low_number"]) / range_of(name, key)
        for key in reals.keys() & rows.keys()
        if rows[key]["determined"]
    ]
    fits = bool(fit.ranking.row(model=name)["fits"])
    return Trial(fit.model.name, fits, covered, widths, chosen, damage_covered)


def run_trial(task: tuple[str, str, int, int, bool]) -> Trial:
    """Every second network is cut to its largest component."""
    source, condition, number, nodes, ranked = task
    random = np.random.default_rng([number, *source.encode(), *condition.encode()])
    with netgrow.Context(threads=1, progress=False):
        if source in MODELS:
            damage = {"edge_coverage": 1, "false_edges": 0} | DAMAGES[condition]
            values, graph = drawn_network(source, damage, random, nodes, cut=number % 2 == 1)
            fit = netgrow.fit(
                graph, None if ranked else source, complete=condition == "complete", seed=number
            )
            return judge(source, values, damage, fit)
        ends = STRANGERS[number % len(STRANGERS)](random, nodes)
        fit = netgrow.fit(netgrow.Graph(ends, directed=number % 8 < 4), seed=number)
        return Trial(fit.model.name, bool(fit.ranking["fits"].any()), [], [])


def table(titles: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in (titles, *rows)]
    yield from (lines[0], "|---" * (lines[0].count(" | ") + 1) + "|", *lines[1:], "")


COVERAGE_TITLES = (
    "Model",
    "Network",
    "Intervals",
    "Cover the truth",
    "Determined",
    "Their median width",
    "Choices right",
    "Damage covered",
    "Called a fit",
)


def coverage(name: str, condition: str, trials: list[Trial]) -> list[object]:
    covered = [hit for trial in trials for hit in trial.covered]
    widths = [width for trial in trials for width in trial.widths]
    shares = (
        np.mean(covered),
        len(widths) / len(covered),
        np.median(widths),
        np.mean([t.chosen for t in trials]),
        np.mean([t.damage_covered for t in trials]),
        np.mean([t.fits for t in trials]),
    )
    return [f"`{name}`", condition, len(covered), *(f"{share:.0%}" for share in shares)]


def ranking(source: str, condition: str, trials: list[Trial]) -> list[object]:
    firsts = Counter(trial.first for trial in trials)
    fits = sum(trial.fits for trial in trials)
    return [source, condition, *(firsts[name] for name in MODELS), fits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=list(MODELS), help="by default all")
    parser.add_argument(
        "--damage", choices=DAMAGES, action="append", help="by default the first three"
    )
    parser.add_argument("--nodes", type=int, default=400)
    parser.add_argument("--intervals", type=int, default=100, help="at least, for each row")
    parser.add_argument(
        "--fits",
        type=int,
        default=30,
        help="at least, since the intervals of one fit hang together",
    )
    parser.add_argument("--rankings", type=int, default=16, help="networks for each row")
    arguments = parser.parse_args()
    conditions = arguments.damage or list(DAMAGES)[:3]
    coverages, rankings = [], []

    with ProcessPoolExecutor() as executor:

        def run(source: str, condition: str, first: int, count: int, ranked: bool) -> list[Trial]:
            tasks = [(source, condition, first + i, arguments.nodes, ranked) for i in range(count)]
            return list(executor.map(run_trial, tasks))

        for condition, name in itertools.product(conditions, arguments.models):
            found = run(name, condition, 0, arguments.rankings if condition in RANKED else 0, True)
            if found:
                rankings.append(ranking(name, condition, found))
                print(*rankings[-1], file=sys.stderr)
            while (
                len(found) < arguments.fits
                or sum(len(t.covered) for t in found) < arguments.intervals
            ):
                found += run(name, condition, len(found), min(BATCH, arguments.fits), False)
            coverages.append(coverage(name, condition, found))
            print(*coverages[-1], file=sys.stderr)
        if "clean" in conditions and arguments.rankings:
            strangers = run("none", "clean", 0, arguments.rankings, True)
            rankings.append(ranking("none", "clean", strangers))

    print(*table(COVERAGE_TITLES, coverages), sep="\n")
    print(*table(["True model", "Network", *MODELS, "Called a fit"], rankings), sep="\n")


if __name__ == "__main__":
    main()
