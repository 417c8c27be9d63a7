#!/usr/bin/env python3
"""Makes look-alikes of real networks, and prints how like them they are, also at other sizes."""

import argparse
import time

import netgrow

SHOWN = ("modularity", "regulon_overlap", "mean_distance", "max_core")
COUNT = 3


def span(result: netgrow.Mimic, statistic: str) -> str:
    """Of the look-alikes over the real value, or at a small size over that of real modules."""
    rows = [row for row in result.realism.rows() if row["statistic"] == statistic]
    values = [row[f"network_{i + 1}"] / row["real"] for row in rows for i in range(COUNT)]
    ends = dict.fromkeys(f"{value:.2f}" for value in (min(values), max(values))) if values else "-"
    return " to ".join(ends)


def print_row(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_result(name: str, source: netgrow.Graph | netgrow.Model, nodes: int) -> netgrow.Model:
    start = time.process_time()
    result = netgrow.mimic(source, nodes=nodes, count=COUNT, seed=1)
    seconds, summary = f"{time.process_time() - start:.1f}", result.summary
    counts = [
        f"{summary[f'{k}_matched']} of {summary[f'{k}_judged']}" for k in ("fitted", "held_out")
    ]
    print_row([name, str(nodes), *counts, *(span(result, key) for key in SHOWN), seconds])
    return result.model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="+", metavar="NAME=FILE", help="in netgrow's own format")
    networks = parser.parse_args().networks
    titles = ["Network", "Nodes", "Fitted", "Held out", *(f"`{k}`" for k in SHOWN), "CPU seconds"]
    print_row(titles)
    print_row(["---"] * len(titles))
    for name, path in (text.split("=", 1) for text in networks):
        real = netgrow.read(path)
        model = print_result(name, real, real.node_count)
        for nodes in 100, 5 * real.node_count:
            print_result(name, model, nodes)


if __name__ == "__main__":
    main()
