"""Every snippet of the README and the manual runs, and so does every example in the help.

The blocks of a page run in order in one scratch folder: `sh` with netgrow on the PATH, `python` as
one session, and each `c` as a program. Blocks marked `bash` run in a copy of the checkout.
"""

import os
import re
import sys
from pathlib import Path

import pytest

from support.shell import copy_checkout, run
from support.snippets import blocks, run_snippets

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("examples/**/*.md")]

# Steps of .ci/run, which would call these tests again or take long to repeat, and what needs root.
RUN_BY_CI = ("scripts/test", ".ci/run", "scripts/lint", "scripts/fuzz", "scripts/coverage")
RUN_BY_CI += (
    "scripts/bench",
    "scripts/ports",
    "scripts/conda",
    "scripts/macos",
    "scripts/wheel",
    "scripts/releases",
    "git archive",
    "dpkg-buildpackage",
    "sudo ",
)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def pages_with(*languages):
    pages = [page for page in PAGES if blocks(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture
def shell(build, tmp_path):
    def run_in_scratch(command):
        return run(
            command,
            cwd=tmp_path,
            PATH=f"{build}/cli:{ROOT}/debian:{os.path.dirname(sys.executable)}:{os.environ['PATH']}",
            PYTHONPATH=ROOT / "python",
            LD_LIBRARY_PATH=build / "lib",
            MPLBACKEND="Agg",
        )

    return run_in_scratch


@pytest.mark.slow
@pages_with("sh", "python", "c")
def test_the_snippets_run(page, shell, build, tmp_path):
    run_snippets(page, shell, tmp_path, ROOT / "include", build / "lib")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_checkout(ROOT, tmp_path_factory.mktemp("home") / "netgrow")


@pytest.mark.slow
@pages_with("bash")
def test_the_commands_for_a_checkout_run(page, checkout):
    lines = "".join(code for _, code in blocks(page, "bash")).replace("\\\n", "").splitlines()
    script = "\n".join(line for line in lines if not line.startswith(RUN_BY_CI))
    run(script, cwd=checkout, HOME=checkout.parent, PATH="/usr/bin:/bin")


@pytest.mark.slow
def test_the_examples_of_the_help_run(shell):
    shell("netgrow grow regulon tf_share=0.2 --nodes 150 --seed 1 -o real.tsv")
    shell("netgrow shuffle real.tsv -o other.tsv")
    shell("netgrow models regulon -o real.model && seq 50 > numbers.txt")
    overview = shell("netgrow --help")
    commands = re.findall(r"^  (\w+)  ", overview, re.M)
    for text in overview, *(shell(f"netgrow {command} --help") for command in commands):
        examples = re.findall(r"^  (netgrow .*)", text, re.M)
        assert examples
        shell("\n".join(examples))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere_and_blocks_name_their_language(page):
    text = page.read_text()
    for name, section in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not section or section in anchors(target), f"{name}#{section}"
    languages = set(re.findall(r"^```(\w*)$", text, re.M)[::2])
    assert languages <= {"sh", "bash", "python", "c", "h", "text"}


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    pages = [*ROOT.glob("docs/*.md"), *ROOT.glob("docs/guides/*.md")]
    assert [page.name for page in pages if str(page.relative_to(ROOT)) not in readme] == []
