"""The package finds its library in a wheel and on the system."""

import os
import shlex
import shutil
import sys

import pytest

import netgrow
from support.shell import copy_checkout, run

REPORT = """
import netgrow
print(netgrow.grow("mm-fitness", 1000, seed=1).edge_count)
print(*{line.split()[-1] for line in open("/proc/self/maps") if "libnetgrow" in line})
"""


def library_used(python, cwd, **variables):
    edges, library = run(f"{python} -c {shlex.quote(REPORT)}", cwd=cwd, **variables).splitlines()
    assert int(edges) == netgrow.grow("mm-fitness", 1000, seed=1).edge_count
    return library


def test_the_package_uses_a_system_library(root, tmp_path):
    shutil.copy(os.environ["NETGROW_LIBRARY"], tmp_path / "libnetgrow.so.0")
    variables = {"PYTHONPATH": str(root / "python"), "LD_LIBRARY_PATH": str(tmp_path)}
    assert library_used(sys.executable, tmp_path, **variables) == str(tmp_path / "libnetgrow.so.0")
    with pytest.raises(AssertionError, match=r"ImportError: cannot load .* set NETGROW_LIBRARY"):
        library_used(sys.executable, tmp_path, NETGROW_LIBRARY="/no/library", **variables)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["", "git+file://"])
def test_pip_installs_a_package_that_bundles_the_library(scheme, root, tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    copy_checkout(root, source)
    run("git init && git add .", cwd=source)
    run("git -c user.name=test -c user.email=test@localhost commit -mcopy", cwd=source)
    run(f"{sys.executable} -m venv --system-site-packages --without-pip {venv}", cwd=tmp_path)
    python = venv / "bin/python"
    offline = "--no-index --no-build-isolation --no-cache-dir"
    run(f"{python} -m pip install {offline} {scheme}{source}", cwd=tmp_path)
    shutil.rmtree(source)

    (package,) = venv.glob("lib/*/site-packages/netgrow")
    assert library_used(python, tmp_path) == str(package / "libnetgrow.so")
    sources = {path.name for path in (root / "python/netgrow").glob("*.*")}
    assert {path.name for path in package.glob("*.*")} == sources | {"libnetgrow.so"}
