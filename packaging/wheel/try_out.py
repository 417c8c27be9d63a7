"""Installs the wheel that lies beside this file, and uses each library that it carries."""

import os
import platform
import subprocess
import sys
from pathlib import Path

SESSION = """
import pickle, netgrow
grown = netgrow.grow("regulon", 300, seed=1)
assert grown == netgrow.read("grown.graphml.gz")
cells = netgrow.simulate(grown, "cells", samples=50, seed=1)
assert pickle.loads(pickle.dumps(cells)) == cells
assert netgrow.score(cells, cells.network)["prediction"]["aupr"] == 1
assert len(grown.motifs(nulls=20, seed=1)["z"])
print(*{line.split()[-1] for line in open("/proc/self/maps") if "gsl" in line or "grow" in line})
"""


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def try_out(wheel: Path, python: str | Path, prefix: Path, *pip_options: str) -> None:
    output_of(python, "-m", "pip", "install", "--no-index", *pip_options, wheel)
    command = prefix / "bin/netgrow"
    output_of(command, "grow", "regulon", "--nodes", "300", "--seed", "1", "-o", "grown.graphml.gz")
    assert '"nodes": 300' in output_of(
        python, "-m", "netgrow", "stats", "grown.graphml.gz", "--json"
    )

    loaded = output_of(python, "-c", SESSION).split()
    assert any("libgsl-" in path for path in loaded), loaded
    assert all(path.startswith(str(prefix)) for path in loaded), loaded
    licensed = {path.parent.name for path in prefix.glob("**/netgrow-*/licenses/*/*")}
    assert licensed == {"gsl", "zlib", "expat"}

    # As in `netgrow grow ... | head`, which must end in silence.
    grow = [str(command), "grow", "kernel", "--nodes", "100000", "--seed", "1"]
    with subprocess.Popen(grow, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as growing:
        assert growing.stdout and growing.stderr and growing.stdout.readline()
        growing.stdout.close()
        assert not (complaint := growing.stderr.read()), complaint


if __name__ == "__main__":
    assert not Path("/usr").exists() and not list(Path(sys.prefix).glob("lib/libgsl*"))
    (wheel,), home = Path().glob("*.whl"), Path.home()
    output_of(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "venv")
    try_out(wheel, home / "venv/bin/python", home / "venv")
    try_out(wheel, sys.executable, home / ".local", "--user", "--no-warn-script-location")
    glibc = os.confstr("CS_GNU_LIBC_VERSION")
    print(f"{wheel} works with Python {platform.python_version()} and {glibc}")
