#!/usr/bin/env python3
"""Reruns the experiments of the two papers behind netgrow, and writes their data and figures."""

import argparse
import sys
from pathlib import Path

import downlink_attachment
import module_merging
import netgrow
from output import Output


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("regulatory", nargs="?", help="a regulatory network, as of E. coli")
    parser.add_argument("metabolic", nargs="?", help="a metabolic network, read as undirected")
    parser.add_argument("-o", "--output", type=Path, default=Path("papers"), help="a folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--replicates", type=int, default=10, help="networks at each point")
    parser.add_argument(
        "--xmin", type=int, default=1, help="of the exponents in Tables 4 and 5; 0 for the best fit"
    )
    arguments = parser.parse_args()
    if arguments.replicates < 2:
        parser.error("--replicates must be at least 2")
    return arguments


def reproduce(arguments: argparse.Namespace) -> None:
    regulatory = metabolic = None
    if arguments.regulatory:
        regulatory = netgrow.read(arguments.regulatory, direction="directed")
    if arguments.metabolic:
        metabolic = netgrow.read(arguments.metabolic, direction="undirected")
    out = Output(arguments.output)
    runs = {"seed": arguments.seed, "replicates": arguments.replicates}

    module_merging.degree_distributions(out, runs)
    module_merging.spectra(out, runs)
    module_merging.whole_network_statistics(out, runs)
    if regulatory is None:
        print("Without a regulatory network, Fig. 8 and paper 2 are left out.", file=sys.stderr)
        return
    module_merging.real_networks(out, regulatory, metabolic, arguments.seed)
    downlink_attachment.motif_shares(out, regulatory)
    downlink_attachment.vmn_degrees(out, regulatory, arguments.seed)
    downlink_attachment.exponent_differences(out, regulatory, runs, arguments.xmin)


if __name__ == "__main__":
    try:
        reproduce(parse_arguments())
    except (netgrow.Error, OSError) as error:
        sys.exit(f"reproduce.py: {error}")
