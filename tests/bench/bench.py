"""Times netgrow beside its fastest peers, and prints Markdown tables."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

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
        f"with --scaling, {', '.join(scaling.GROUPS)}",
    )
    parser.add_argument(
        "--data", type=Path, metavar="FOLDER", help=f"where {', '.join(FILES.values())} are"
    )
    parser.add_argument(
        "--tools", type=Path, metavar="FOLDER", help="where checkouts of SERGIO and grn-paper are"
    )
    parser.add_argument("--turns", type=int, default=5, help="runs of each side (default 5)")
    parser.add_argument("--earlier", type=Path, help=argparse.SUPPRESS)
    mode = parser.add_mutually_exclusive_group()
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
    arguments = parser.parse_args()
    known = [*scaling.GROUPS] if arguments.scaling else [] if arguments.large else [*versus.GROUPS]
    for name in arguments.groups:
        if name not in known:
            parser.error(f"there is no group '{name}'; this mode has {', '.join(known) or 'none'}")
    return arguments


def install_peers(folder: Path) -> None:
    if (folder / "bin/python").exists():
        return
    packages = ["python-igraph=1.0", "networkit=11", "numpy", "scipy", "networkx"]
    packages += ["python-graphblas", "python-duckdb", "pyarrow", "polars", "pandas", "scikit-learn"]
    print(f"Installing {', '.join(packages)} from conda-forge into {folder}", file=sys.stderr)
    command = [
        "micromamba",
        "create",
        "--yes",
        "--prefix",
        str(folder),
        "--override-channels",
        "--channel",
        "conda-forge",
    ]
    try:
        subprocess.run([*command, *packages], stdout=sys.stderr, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise WorkError(
            f"micromamba did not install the peers ({error}); install it, or set NETGROW_PEERS "
            f"to an environment that has {', '.join(packages)}"
        ) from error


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE") / 1e9
    cores = len(os.sched_getaffinity(0))
    return f"{names[0] if names else os.uname().machine}, {cores} cores, {memory:.0f} GB of memory"


def describe_peers(bench: Bench) -> str:
    def version(*command: str | Path) -> str:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()

    python = bench.peers / "bin/python"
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
    if not arguments.scaling and not arguments.large:
        install_peers(bench.peers)
        print(f"Machine: {describe_machine()}. Peers: {describe_peers(bench)}.\n")
        return versus.print_table(bench, arguments.groups)
    print(f"Machine: {describe_machine()}.\n")
    if arguments.large:
        scaling.print_large(bench, arguments.large)
    else:
        scaling.print_tables(bench, arguments.groups)
    return True


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="netgrow-bench-") as scratch:
        try:
            places = arguments.build, arguments.peers, arguments.data, Path(scratch)
            if not run(
                arguments, Bench(*places, arguments.earlier, arguments.turns, arguments.tools)
            ):
                sys.exit("scripts/bench: netgrow and a peer gave different answers")
        except WorkError as error:
            sys.exit(f"scripts/bench: {error}")


if __name__ == "__main__":
    main()
