"""Times netgrow beside its fastest peers, and prints Markdown tables."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import commands
import scaling
import versus
from harness import FILES, Bench, WorkError


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument(
        "groups",
        nargs="*",
        metavar="GROUP",
        help=f"run only these: {', '.join(versus.GROUPS)}; "
        f"with --scaling, {', '.join(scaling.GROUPS)}; with --commands, the names of commands",
    )
    parser.add_argument(
        "--data", type=Path, metavar="FOLDER", help=f"where {', '.join(FILES.values())} are"
    )
    parser.add_argument(
        "--tools", type=Path, metavar="FOLDER", help="where checkouts of SERGIO and grn-paper are"
    )
    parser.add_argument("--turns", type=int, default=5, help="runs of each side (default 5)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--commands", action="store_true", help="time whole commands")
    mode.add_argument(
        "--scaling", action="store_true", help="time netgrow alone at one and ten times each size"
    )
    mode.add_argument(
        "--large",
        type=int,
        nargs="?",
        const=10**8,
        metavar="NODES",
        help="grow and measure one network, of 10^8 nodes by default",
    )
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peers", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--cobra", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    known = [*scaling.GROUPS] if arguments.scaling else [] if arguments.large else [*versus.GROUPS]
    known = commands.NAMES if arguments.commands else known
    for name in arguments.groups:
        if name not in known:
            parser.error(f"there is no group '{name}'; this mode has {', '.join(known) or 'none'}")
    return arguments


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE") / 1e9
    cores = len(os.sched_getaffinity(0))
    return f"{names[0] if names else os.uname().machine}, {cores} cores, {memory:.0f} GB of memory"


def describe_peers(bench: Bench) -> str:
    def version(*command: str | Path) -> str:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()

    python = bench.python()
    found = [
        f"{name} {version(python, '-c', f'import {name.lower()} as m; print(m.__version__)')}"
        for name in (
            "igraph",
            "NetworKit",
            "GraphBLAS",
            "DuckDB",
            "pyarrow",
            "Polars",
            "pandas",
            "sklearn",
        )
    ]
    return ", ".join([*found, f"plfit {version('pkg-config', '--modversion', 'libplfit')}"])


def run(arguments: argparse.Namespace, bench: Bench) -> bool:
    """Returns whether all answers agree."""
    if not (arguments.scaling or arguments.large or arguments.commands):
        print(f"Machine: {describe_machine()}. Peers: {describe_peers(bench)}.\n")
        return versus.print_table(bench, arguments.groups)
    print(f"Machine: {describe_machine()}.\n")
    if arguments.commands:
        commands.print_table(bench, arguments.groups)
    elif arguments.large:
        scaling.print_large(bench, arguments.large)
    else:
        scaling.print_tables(bench, arguments.groups)
    return True


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="netgrow-bench-") as scratch:
        try:
            places = (
                arguments.build,
                arguments.peers,
                arguments.cobra,
                arguments.data,
                Path(scratch),
            )
            if not run(arguments, Bench(*places, arguments.turns, arguments.tools)):
                sys.exit("scripts/bench: netgrow and a peer gave different answers")
        except WorkError as error:
            sys.exit(f"scripts/bench: {error}")


if __name__ == "__main__":
    main()
