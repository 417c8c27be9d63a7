"""Python writes folders by the library's rules."""

import signal
import subprocess
import sys

import pytest

import netgrow


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_a_bundle_has_what_its_folder_has(tmp_path):
    graph = netgrow.grow("regulon", 40, seed=1)
    made = netgrow.mimic(graph, count=2, budget=1000, seed=1, folder=tmp_path / "a")
    made.files.write(tmp_path / "b")
    written = contents(tmp_path / "a")
    assert written == contents(tmp_path / "b")
    assert {*made.files, "manifest.json"} == written.keys()
    assert made.files["network_2.tsv"].to_bytes() == written["network_2.tsv"]
    assert made.files["realism.tsv"].format("tsv").encode() == written["realism.tsv"]
    assert made.files["fit.model"].encode() == written["fit.model"]
    assert made.files.summary["notes"] == made.verdict
    with pytest.raises(netgrow.FileError, match=r"network_2\.tsv is from another run"):
        netgrow.mimic(tmp_path / "not read yet", folder=tmp_path / "a")


def test_a_result_never_replaces_its_input(tmp_path):
    netgrow.export(netgrow.grow("regulon", 40, seed=1), "gnw", tmp_path / "a")
    netgrow.mimic(tmp_path / "a/network.tsv", budget=1000, seed=1).write(tmp_path / "c")
    before = contents(tmp_path / "a"), contents(tmp_path / "c")
    with pytest.raises(netgrow.ArgumentError, match=r"network\.tsv is the input"):
        graph = netgrow.read(tmp_path / "a/network.tsv").largest_component()
        netgrow.export(graph, "gnw", tmp_path / "a")
    for name, options in ("network_1.tsv", {"budget": 1000}), ("fit.model", {}):
        with pytest.raises(netgrow.ArgumentError, match=f"{name} is the input"):
            netgrow.mimic(tmp_path / "c" / name, **options).write(tmp_path / "c")
    assert (contents(tmp_path / "a"), contents(tmp_path / "c")) == before


@pytest.mark.parametrize("write", ["netgrow.export(graph, 'gnw', '.')", "graph.write('names.tsv')"])
def test_sigterm_leaves_nothing_behind(write, strike, root, tmp_path):
    netgrow.export(netgrow.grow("regulon", 40, seed=1), "gnw", tmp_path)
    before = contents(tmp_path)
    code = f"import netgrow; graph = netgrow.grow('regulon', 40, seed=2); {write}; print('went on')"
    environment = strike("fsync", 1, signal.SIGTERM) | {"PYTHONPATH": str(root / "python")}
    line = [sys.executable, "-c", code]
    done = subprocess.run(line, cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (-signal.SIGTERM, b"", b"")
    assert contents(tmp_path).keys() == before.keys()
    assert contents(tmp_path)["gold_standard.tsv"] == before["gold_standard.tsv"]
