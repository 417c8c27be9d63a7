#!/usr/bin/env python3
"""Asks whether feed-forward loops change how a network behaves. It rewires each network to a
quarter to twice its loops, and to incoherent and coherent ones, and measures every read-out. It
prints the tables of docs/loops.md and draws its figure."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import pyplot
from scipy import stats

import netgrow

FACTORS = (0.25, 0.5, 1, 1.5, 2)
INCOHERENT, COHERENT = 0.1, 0.9
ACTIVATION = 0.56  # that of E. coli, for a network without signs
HOLD_TOLERANCES = (0.05, 0.1, 0.2)

Values = dict[str, Any]  # of each read-out, an array with an entry for each replicate


@dataclass
class Contrast:
    """Replicates of a treatment and of its control. Those at one place share their kinetics."""

    label: str
    treated: Values
    control: Values
    hold_tolerance: float = HOLD_TOLERANCES[0]

    def effect(self, name: str) -> tuple[float, float]:
        """In percent of the control: the mean difference, and half its 95% interval."""
        differences = 100 * (self.treated[name] - self.control[name]) / self.control[name].mean()
        quantile = stats.t.ppf(0.975, len(differences) - 1)
        return float(differences.mean()), float(quantile * stats.sem(differences))


def with_signs(graph: netgrow.Graph, seed: int) -> netgrow.Graph:
    if np.isfinite(graph.stats("activation_share")["activation_share"]):
        return graph
    edges = graph.edges()
    pairs = np.column_stack([edges["source"], edges["target"]])
    signs = np.where(np.random.default_rng(seed).random(len(pairs)) < ACTIVATION, 1, -1)
    return netgrow.Graph(pairs, nodes=graph.node_count, signs=signs)


def read_out(networks: list[netgrow.Graph]) -> Values:
    records = [graph.stats("readouts", seed=i) for i, graph in enumerate(networks)]
    return {name: np.array([record[name] for record in records]) for name in records[0]}


def treat(real: netgrow.Graph, setting: str, count: int, seed: int) -> tuple[Values, float]:
    """Where a value is out of reach, the rest is held less tightly, and the table says so."""
    for tolerance in HOLD_TOLERANCES:
        try:
            result = netgrow.rewire(
                real, setting, count=count, hold_tolerance=tolerance, statistics="edges", seed=seed
            )
            return read_out(result.networks), tolerance
        except netgrow.DataError as error:
            print(f"With the rest held within {tolerance:.0%}: {error}\n", flush=True)
    raise SystemExit(f"{setting} is out of reach")


def study(real: netgrow.Graph, count: int, seed: int) -> list[Contrast]:
    """One contrast for each factor, then that of the signs, and then that of the mixing itself."""
    treated = {factor: treat(real, f"ffls={factor}x", count, seed) for factor in FACTORS}
    control = treated[1][0]
    contrasts = [
        Contrast(f"{factor} times the loops", values, control, tolerance)
        for factor, (values, tolerance) in treated.items()
    ]
    (low, first), (high, second) = (
        treat(real, f"coherent_ffl_share={share}", count, seed) for share in (INCOHERENT, COHERENT)
    )
    label = f"{COHERENT:.0%} coherent against {INCOHERENT:.0%}"
    contrasts.append(Contrast(label, high, low, max(first, second)))
    contrasts.append(Contrast("the real network", read_out([real] * count), control))
    return contrasts


def print_table(title: str, contrasts: list[Contrast]) -> None:
    control = contrasts[0].control
    print(f"| {title} | {' | '.join(f'`{name}`' for name in control)} |")
    print("|---" * (1 + len(control)) + "|")
    print(f"| the control | {' | '.join(f'{v.mean():.4g}' for v in control.values())} |")
    for contrast in contrasts:
        if contrast.treated is control:
            continue
        cells = []
        for effect, margin in map(contrast.effect, control):
            cell = f"{effect:+.1f} ± {margin:.1f}%" if round(effect, 1) else f"0.0 ± {margin:.1f}%"
            cells.append(f"**{cell}**" if abs(effect) > max(margin, 1) else cell)
        loose = contrast.hold_tolerance > HOLD_TOLERANCES[0]
        note = f", held within {contrast.hold_tolerance:.0%}" if loose else ""
        print(f"| {contrast.label}{note} | {' | '.join(cells)} |")
    print(flush=True)


def draw(studies: dict[str, list[Contrast]], path: Path) -> None:
    names = list(next(iter(studies.values()))[0].control)
    figure, axes = pyplot.subplots(2, 3, figsize=(11, 6), layout="constrained")
    loops, beside = len(FACTORS), FACTORS[-1] + 0.6
    for ax, name in zip(axes.flat, names):
        ax.axhline(0, color="0.7", linewidth=1)
        ax.axvline(beside - 0.3, color="0.7", linewidth=1, linestyle=":")
        for i, (title, contrasts) in enumerate(studies.items()):
            effects, margins = np.array([contrast.effect(name) for contrast in contrasts]).T
            style: dict[str, Any] = {"color": f"C{i}", "marker": "os^v"[i % 4], "capsize": 3}
            label, shift = title.replace("$", r"\$"), 0.04 * i
            ax.errorbar(
                np.add(FACTORS, shift), effects[:loops], margins[:loops], label=label, **style
            )
            ax.errorbar(beside + shift, effects[loops], margins[loops], **style)
        ax.set_xticks([*FACTORS, beside], [*(f"{f}" for f in FACTORS), "coherent /\nincoherent"])
        ax.set_title(name)
        # The same least range everywhere, so that a slight effect looks slight.
        ax.set_ylim(min(ax.get_ylim()[0], -5), max(ax.get_ylim()[1], 5))
    axes[0, 0].legend()
    figure.supxlabel("loops, as a multiple of the real number")
    figure.supylabel("change in %, with its 95% interval")
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="+", metavar="[TITLE=]FILE", help="directed networks")
    parser.add_argument("--count", type=int, default=20, help="networks for each value")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-o", "--output", type=Path, default="loops.png", help="the figure")
    arguments = parser.parse_args()
    if arguments.count < 2:
        parser.error("an interval needs a --count of at least 2")
    studies = {}
    for word in arguments.networks:
        title, path = (Path(word).stem, word) if Path(word).exists() else word.partition("=")[::2]
        real = with_signs(netgrow.read(path or word), arguments.seed)
        studies[title] = study(real, arguments.count, arguments.seed)
        print_table(title, studies[title])
    draw(studies, arguments.output)


if __name__ == "__main__":
    main()
