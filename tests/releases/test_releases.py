"""The programs of earlier releases work with this one. scripts/releases builds them for this."""

import sys
from pathlib import Path

import pytest

from support.shell import run
from support.snippets import blocks, run_snippets

ROOT = Path(__file__).resolve().parents[2]
RELEASES = sorted(ROOT.glob("build-releases/*"))
PAGES = [
    pytest.param(old, page, id=str(page.relative_to(old.parent)))
    for old in RELEASES
    for page in [old / "README.md", *sorted(old.glob("docs/**/*.md"))]
    if blocks(page, "sh", "python", "c")
]
each_release = pytest.mark.parametrize("old", RELEASES, ids=lambda old: old.name)

# Small runs of each example; None for one that needs the results of another program.
ARGUMENTS = {
    "calibrate.py": "mm-fitness --nodes 100 --intervals 1 --rankings 0",
    "grow_from_substrate.c": "small.tsv grown.tsv",
    "look_alikes.py": "small=small.tsv",
    "rank_models.py": "small=small.tsv",
    "reproduce.py": "--replicates 2",
    "score_inference.py": None,
}


def shell_with(programs, build, folder):
    """The command and the Python package of the tree `programs`, on today's library."""
    command = build if programs == ROOT else programs / "build"
    return lambda line: run(
        line,
        cwd=folder,
        PATH=f"{command}/cli:{programs}/debian:{Path(sys.executable).parent}:/usr/bin:/bin",
        PYTHONPATH=programs / "python",
        LD_LIBRARY_PATH=build / "lib",
        MPLBACKEND="Agg",
    )


@each_release
def test_the_old_programs_load_todays_library(old, build, tmp_path):
    shell = shell_with(old, build, tmp_path)
    assert f"{build}/lib/libnetgrow.so.0" in shell(f"ldd {old}/build/cli/netgrow")
    found = shell("python3 -c 'import netgrow; print(netgrow.__file__, netgrow.__version__)'")
    today = shell(f"{build}/cli/netgrow --version")
    assert found.split() == [f"{old}/python/netgrow/__init__.py", today.split()[1]]


@pytest.mark.parametrize("programs", ["today", "then"])
@pytest.mark.parametrize(("old", "page"), PAGES)
def test_the_old_manual_runs(old, page, programs, build, tmp_path):
    tree = ROOT if programs == "today" else old
    run_snippets(page, shell_with(tree, build, tmp_path), tmp_path, tree / "include", build / "lib")


@pytest.mark.parametrize(
    ("old", "example"),
    [
        pytest.param(old, path, id=f"{old.name}/{path.name}")
        for old in RELEASES
        for path in sorted([*old.glob("examples/*.*"), old / "examples/papers/reproduce.py"])
        if ARGUMENTS.get(path.name, "") is not None
    ],
)
def test_an_old_example_runs(old, example, build, tmp_path):
    shell, arguments = shell_with(ROOT, build, tmp_path), ARGUMENTS.get(example.name, "")
    shell(f"{old}/build/cli/netgrow grow regulon tf_share=0.2 --nodes 80 --seed 1 -o small.tsv")
    if example.suffix == ".py":
        shell(f"python3 {example} {arguments}")
        return
    shell(f"cc -Wall -Werror {example} -I{old}/include -L{old}/build/lib -lnetgrow -o then")
    shell(f"cc -Wall -Werror {example} -I{ROOT}/include -L{build}/lib -lnetgrow -o today")
    expected = shell(f"LD_LIBRARY_PATH={old}/build/lib ./then {arguments}")
    assert shell(f"./then {arguments}") == shell(f"./today {arguments}") == expected
