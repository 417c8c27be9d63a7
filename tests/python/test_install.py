"""The package finds its library in a wheel and on the system."""

import os
import shutil
import subprocess
import sys

import pytest

import netgrow

REPORT = """
import netgrow
print(netgrow.grow("mm-fitness", 1000, seed=1).edge_count)
print(*{line.split()[-1] for line in open("/proc/self/maps") if "libnetgrow" in line})
"""


def run(*command, cwd, **variables):
    names = os.environ.keys() - {"NETGROW_LIBRARY", "PYTHONPATH", "LD_LIBRARY_PATH"}
    environment = {name: os.environ[name] for name in names} | variables
    done = subprocess.run(command, cwd=cwd, env=environment, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def library_used(python, cwd, **variables):
    edges, library = run(python, "-c", REPORT, cwd=cwd, **variables).splitlines()
    assert int(edges) == netgrow.grow("mm-fitness", 1000, seed=1).edge_count
    return library


def test_the_package_uses_a_system_library(root, tmp_path):
    shutil.copy(os.environ["NETGROW_LIBRARY"], tmp_path / "libnetgrow.so.0")
    variables = {"PYTHONPATH": str(root / "python"), "LD_LIBRARY_PATH": str(tmp_path)}
    assert library_used(sys.executable, tmp_path, **variables) == str(tmp_path / "libnetgrow.so.0")
    with pytest.raises(AssertionError, match=r"ImportError: cannot load .* set NETGROW_LIBRARY"):
        library_used(sys.executable, tmp_path, NETGROW_LIBRARY="/no/library", **variables)


def not_source(folder, names):
    """Hidden files and build folders."""
    return [n for n in names if n[0] == "." or os.path.isdir(f"{folder}/{n}/meson-private")]


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["", "git+file://"])
def test_pip_installs_a_package_that_bundles_the_library(scheme, root, tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(root, source, ignore=not_source)
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@localhost",
        "commit",
        "-mcopy",
        cwd=source,
    )
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv, cwd=tmp_path)
    python = venv / "bin/python"
    offline = "--no-index", "--no-build-isolation", "--no-cache-dir"
    run(python, "-m", "pip", "install", *offline, f"{scheme}{source}", cwd=tmp_path)
    shutil.rmtree(source)

    (package,) = venv.glob("lib/*/site-packages/netgrow")
    assert library_used(python, tmp_path) == str(package / "libnetgrow.so")
    sources = {path.name for path in (root / "python/netgrow").glob("*.*")}
    assert {path.name for path in package.glob("*.*")} == sources | {"libnetgrow.so"}
