#!/usr/bin/env python3
"""Makes look-alikes of real networks, and prints the tables of docs/mimic.md."""

import argparse
import time

import numpy as np

import netgrow

TIGHT = ("edges", "tfs", "ffls", "bifans", "mean_clustering")
HELD_OUT = ("modularity", "mean_distance", "max_core")
KEPT = ("edges", "tfs", "ffls", "mean_clustering", "pure_tf_share", "coherent_ffl_share")
COUNT = 5


def ratios(result: netgrow.Mimic, statistic: str) -> list[float]:
    """Of each look-alike to the expected value; none if the network lacks the statistic."""
    rows = [row for row in result.realism.rows() if row["statistic"] == statistic]
    return [row[f"network_{i + 1}"] / row["expected"] for row in rows for i in range(COUNT)]


def span(values: list[float]) -> str:
    ends = dict.fromkeys(f"{value:.2f}" for value in (min(values), max(values))) if values else "-"
    return " to ".join(ends)


def matching(result: netgrow.Mimic, role: str) -> str:
    verdicts = [row["verdict"] for row in result.realism.rows() if row["role"] == role]
    return f"{verdicts.count('matches')} of {len(verdicts)}"


def print_table(titles: list[str], rows: list[list[str]]) -> None:
    for cells in titles, ["---"] * len(titles), *rows:
        print(f"| {' | '.join(cells)} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="+", metavar="NAME=FILE", help="in netgrow's own format")
    matched, scaled = [], []
    for name, path in (text.split("=", 1) for text in parser.parse_args().networks):
        start = time.process_time()
        result = netgrow.mimic(netgrow.read(path), count=COUNT, seed=1)
        seconds = f"{time.process_time() - start:.0f}"
        counts = [matching(result, role) for role in ("fitted", "held out")]
        worst = max(abs(ratio - 1) for key in TIGHT for ratio in ratios(result, key))
        spans = [span(ratios(result, key)) for key in HELD_OUT]
        matched.append([name, *counts, f"{worst:.0%}", *spans, seconds])
        scaled.append([name])
        for scale in 0.2, 10:
            nodes = round(scale * result.networks[0].node_count)
            other = netgrow.mimic(result.model, nodes=nodes, count=COUNT, seed=1)
            medians = [np.median(found) for key in KEPT if (found := ratios(other, key))]
            scaled[-1].append(span(list(map(float, medians))))
    titles = ["Fitted", "Held out", "Worst of the five", *(f"`{key}`" for key in HELD_OUT)]
    print_table(["Network", *titles, "CPU seconds"], matched)
    print_table(["Network", "At a fifth of the size", "At ten times"], scaled)


if __name__ == "__main__":
    main()
