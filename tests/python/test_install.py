"""The package finds its library in a wheel and on the system."""

import os
import shlex
import shutil
import sys
import zipfile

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


def test_a_wheels_library_may_lie_in_another_folder_than_its_modules(root, tmp_path):
    """As where purelib is lib/ and platlib is lib64/. That of another install is passed over."""
    for site in "other", "lib64":
        (tmp_path / site / ".netgrow.mesonpy.libs").mkdir(parents=True)
        library = tmp_path / site / ".netgrow.mesonpy.libs/libnetgrow.so"
        shutil.copy(os.environ["NETGROW_LIBRARY"], library)
    (tmp_path / "other/netgrow").mkdir()
    path = f"{root}/python:{tmp_path}/other:{tmp_path}/lib64"
    assert library_used(sys.executable, tmp_path, PYTHONPATH=path) == str(library)


OFFLINE = "--no-index --no-cache-dir --no-deps"


@pytest.fixture(scope="module")
def source(root, tmp_path_factory):
    source = copy_checkout(root, tmp_path_factory.mktemp("pip") / "source")
    run("git init && git add .", cwd=source)
    run("git -c user.name=test -c user.email=test@localhost commit -mcopy", cwd=source)
    return source


@pytest.fixture(scope="module")
def wheel(source):
    """It is built from the sdist, and so tests that too."""
    run(f"{sys.executable} -m build --no-isolation --outdir ../dist", cwd=source)
    (wheel,) = source.parent.glob("dist/*.whl")
    return wheel


def assert_installs(interpreter, what, root, folder):
    venv = folder / "venv"
    run(f"{interpreter} -m venv --system-site-packages --without-pip {venv}", cwd=folder)
    python = venv / "bin/python"
    run(f"{python} -m pip install {OFFLINE} --no-build-isolation {what}", cwd=folder)
    (package,) = {path.resolve() for path in venv.glob("lib/*/site-packages/netgrow")}
    assert library_used(python, folder).startswith(str(package.parent))
    sources = {path.name for path in (root / "python/netgrow").glob("*.*")}
    assert {path.name for path in package.glob("*.*")} == sources
    run(
        f"{venv}/bin/netgrow grow kernel --nodes 77 -o a.tsv\n"
        f"{python} -m netgrow stats a.tsv --json | grep '\"nodes\": 77'\n"
        f"{venv}/bin/netgrow-report a.tsv --nulls 5 -o a.html",
        cwd=folder,
        PATH="/usr/bin:/bin",
    )
    assert "77 nodes" in (folder / "a.html").read_text()


@pytest.mark.slow
def test_the_wheel_is_for_any_python_and_has_the_licence_and_readme(wheel, root):
    assert "-py3-none-linux" in wheel.name
    with zipfile.ZipFile(wheel) as archive:
        texts = {name.split("/")[-1]: archive.read(name) for name in archive.namelist()}
    assert texts["COPYING"] == (root / "COPYING").read_bytes()
    assert (root / "README.md").read_bytes().strip() in texts["METADATA"]


@pytest.mark.slow
@pytest.mark.parametrize("newest", [False, True])
def test_one_wheel_serves_an_old_python_and_the_newest(newest, wheel, root, tmp_path):
    interpreter = root / ".tools/newest/bin/python" if newest else sys.executable
    assert_installs(interpreter, wheel, root, tmp_path)


@pytest.mark.slow
def test_pip_installs_from_a_git_url(source, root, tmp_path):
    assert_installs(sys.executable, f"git+file://{source}", root, tmp_path)
