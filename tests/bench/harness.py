"""Running each side in a process of its own, making inputs, and printing figures."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

Result = dict[str, Any]
Settings = Mapping[str, object]

# One run of one side, in a process of its own.
Side = Callable[[], Result]

# Unless the settings say otherwise, a process makes one call, its first.
FIRST_CALL: Settings = {"runs": 1, "patience": 3}

NETWORKS = {"E. coli": "gnw_ecoli_regulondb_6_7.tsv", "yeast": "gnw_yeast_balaji2006.tsv"}
FILES = NETWORKS | {"HuRI": "huri.txt", "CollecTRI": "collectri.csv"}

PEERS = ("python-igraph=1.0", "networkit=11", "numpy", "scipy", "networkx", "python-graphblas")
PEERS += ("python-duckdb", "pyarrow", "polars", "pandas", "scikit-learn")


class WorkError(Exception):
    """A side failed or refused."""


class MissingDataError(Exception):
    """A real network is not at hand."""


def model(name: str, nodes: int, **parameters: object) -> Settings:
    return {"model": name, "nodes": nodes, **{f"model.{k}": v for k, v in parameters.items()}}


def options(**values: object) -> Settings:
    return {f"option.{name}": value for name, value in values.items()}


def run(command: list[str | Path], *settings: Settings) -> Result:
    merged = {name: value for part in (FIRST_CALL, *settings) for name, value in part.items()}
    arguments = [*command, *(f"{name}={value}" for name, value in merged.items())]
    process = subprocess.run(arguments, capture_output=True, text=True, check=False)
    if process.returncode != 0:
        raise WorkError(process.stderr.strip() or f"{command[0]} ended with {process.returncode}")
    result: Result = json.loads(process.stdout)
    return result


def install(folder: Path, *packages: str) -> Path:
    """The Python of an environment, which is made if it is not there."""
    python = folder / "bin/python"
    if python.exists():
        return python
    print(f"Installing {', '.join(packages)} from conda-forge into {folder}", file=sys.stderr)
    command = ["micromamba", "create", "--yes", "--prefix", str(folder)]
    command += ["--override-channels", "--channel", "conda-forge", *packages]
    try:
        subprocess.run(command, stdout=sys.stderr, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise WorkError(
            f"micromamba did not install {', '.join(packages)} ({error}); install it, or name an "
            "environment that has them in NETGROW_PEERS or NETGROW_COBRA"
        ) from error
    return python


@dataclass(frozen=True)
class Bench:
    """Where the programs and the data are."""

    build: Path
    peers: Path
    cobra: Path  # an environment apart, since only one group needs it
    data: Path | None
    scratch: Path
    turns: int
    tools: Path | None  # the folder that has other people's simulators

    def netgrow(self, work: str, *settings: Settings) -> Result:
        return run([self.build / "tests/bench/driver"], {"work": work}, *settings)

    def command(self, *words: str | Path) -> Result:
        """What the command prints with --json, and the time of its whole process on one thread."""
        line = [self.build / "cli/netgrow", *words, "--json", "--quiet", "--threads=1"]
        with subprocess.Popen(
            line, cwd=self.scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as process:
            printed = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise WorkError(printed.strip())
        # Its peak of memory is left out: that counts this program's, from which it was forked.
        result: Result = json.loads(printed) | {"cpu_seconds": usage.ru_utime + usage.ru_stime}
        return result

    def python(self, for_sbml: bool = False) -> Path:
        return install(self.cobra, "cobra") if for_sbml else install(self.peers, *PEERS)

    def plfit(self, *settings: Settings) -> Result:
        return run([self.build / "tests/bench/plfit_driver"], *settings)

    def peer(self, work: str, *settings: Settings) -> Result:
        python = self.python(for_sbml=work.endswith("_sbml"))
        return run([python, Path(__file__).with_name("peers.py"), work], *settings)

    def folder(self, name: str) -> Path:
        path = self.scratch / name
        path.mkdir(exist_ok=True)
        return path

    def edges_made_by(self, work: str, settings: Settings) -> Settings:
        path = self.scratch / "edges"
        self.netgrow(work, settings, {"save_edges": path})
        return {"edges": path}

    def real_file(self, name: str) -> Path:
        if self.data is None or not (self.data / FILES[name]).exists():
            raise MissingDataError(f"needs --data with a folder that has {FILES[name]}")
        return self.data.resolve() / FILES[name]

    def real_network(self, name: str) -> Settings:
        direction = "undirected" if name == "HuRI" else "directed"
        settings = {"path": self.real_file(name), **options(direction=direction)}
        return self.edges_made_by("read", settings)

    def take_turns(self, *sides: Side, most: int = 100) -> list[list[Result]]:
        """Each side's runs. They alternate, so that a busy spell of the machine hits all alike."""
        rounds = [[side() for side in sides] for _ in range(min(self.turns, most))]
        return [list(runs) for runs in zip(*rounds)]

    def directed_edges(self, nodes: int, sources: Any, targets: Any) -> Settings:
        path = self.scratch / "edges"
        np.concatenate([[1, nodes], sources, targets]).astype(np.int32).tofile(path)
        return {"edges": path}

    def power_law_sample(self, count: int, discrete: bool = True) -> Settings:
        """Values from 1 on, with the exponent 2.5."""
        random = np.random.default_rng(1)
        values = random.zipf(2.5, count) if discrete else 1 + random.pareto(1.5, count)
        path = self.scratch / "values"
        values.astype(float).tofile(path)
        return {"values": path}

    def named_edges(self, count: int, prefix: str, digits: int) -> Settings:
        """A file of distinct edges in random order, ten for each name, with hubs as sources."""
        random, nodes = np.random.default_rng(1), count // 10
        draws = count + count // 10
        sources = (nodes * random.random(draws) ** 3).astype(np.int64)
        targets = (sources + random.integers(1, nodes, draws)) % nodes
        pairs = random.permutation(np.unique(sources * nodes + targets))[:count]
        names = np.array([f"{prefix}{v:0{digits}}" for v in random.permutation(nodes)], dtype="S")
        rows = np.zeros(count, dtype=f"{names.dtype.str},S1,{names.dtype.str},S1")
        rows["f0"], rows["f1"] = names[pairs // nodes], b"\t"
        rows["f2"], rows["f3"] = names[pairs % nodes], b"\n"
        path = self.scratch / "named.tsv"
        rows.tofile(path)
        return {"path": path}

    def ranking(self, regulators: int, genes: int) -> Settings:
        """A truth with hubs, and all its pairs as GRNBoost2 writes them: sorted, to 17 digits."""
        random = np.random.default_rng(1)
        sources, targets = np.nonzero(~np.eye(regulators, genes, dtype=bool))
        chance = 3 / np.sqrt((sources + 1) * regulators)
        true = (random.random(len(sources)) < chance) | (targets == sources + 1)
        scores = np.exp(random.normal(2 * true - 5.0))
        path = self.scratch / "ranking.tsv"
        with path.open("w") as file:
            file.write("TF\ttarget\timportance\n")
            for part in np.array_split(np.argsort(-scores), 100):
                rows = zip(*(column[part].tolist() for column in (sources, targets, scores)))
                file.writelines(f"n{u}\tn{v}\t{score!r}\n" for u, v, score in rows)
        return {"path": path, **self.directed_edges(genes, sources[true], targets[true])}


def rounded(value: float, digits: int = 3) -> str:
    """So many significant digits, without an exponent."""
    return f"{float(f'{value:.{digits}g}'):,.10g}"


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{rounded(seconds / size)} {unit}"
    return f"{rounded(seconds * 1e9)} ns"


def memory(size: float) -> str:
    return f"{rounded(size / 1e9)} GB" if size >= 1e9 else f"{rounded(size / 1e6)} MB"


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_head(*titles: str) -> None:
    print_row(titles)
    print("|---" * len(titles) + "|")
