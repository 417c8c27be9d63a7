"""A folder holds one whole run or is unchanged, and no file of the user's is lost."""

import itertools
import json
import os
import signal
import subprocess
import zlib

import pytest

EXPORT = "export a.tsv --for gnw -o out --seed"


def tree(folder):
    found = folder.rglob("*")
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in found}


def assert_one_whole_run(folder):
    files = tree(folder)
    manifest = json.loads(files.pop("manifest.json"))
    listed = {file["name"]: file["crc32"] for file in manifest["files"]}
    assert {name: zlib.crc32(data) for name, data in files.items()} == listed
    return manifest


def test_the_manifest_has_the_release_the_options_and_what_was_done(netgrow, network):
    changes = netgrow.json(f"{EXPORT} 7 --max-regulators 1")
    manifest = assert_one_whole_run(netgrow.folder / "out")
    assert f"netgrow {manifest['release']}\n" == netgrow("--version")
    assert (manifest["job"], manifest["seed"]) == ("export", 7)
    assert manifest["options"]["max_regulators"] == 1
    assert manifest["summary"]["cut_edges"] == changes["cut_edges"] > 0


@pytest.mark.parametrize("name", ["network.tsv", "names.tsv", "manifest.json", "expression.tsv"])
def test_a_file_of_the_users_stays(netgrow, network, name):
    (netgrow.folder / name).write_text("mine")
    before = tree(netgrow.folder)
    done = netgrow.run(f"export {network} --for gnw -o .")
    assert (done.returncode, tree(netgrow.folder)) == (1, before)
    assert f"./{name} " in done.stderr


def test_expression_data_holds_a_folder_to_its_seed(netgrow, network):
    netgrow(f"{EXPORT} 1")
    (netgrow.folder / "out/notes.txt").write_text("mine")
    netgrow(f"{EXPORT} 2")
    (netgrow.folder / "out/expression.tsv").write_text("simulated")
    netgrow(f"{EXPORT} 2")
    assert "out/expression.tsv was not made from this run" in netgrow.run(f"{EXPORT} 3").stderr


@pytest.mark.parametrize("function", ["fsync", "rename"])
@pytest.mark.parametrize("earlier", [False, True])
def test_a_disk_error_leaves_the_folder_as_it_was(netgrow, network, strike, function, earlier):
    if earlier:
        netgrow(f"{EXPORT} 1")
    before = tree(netgrow.folder)
    for at in itertools.count(1):
        done = netgrow.run(f"{EXPORT} 2", env=strike(function, at))
        if done.returncode == 0:
            break
        assert "Input/output error" in done.stderr
        assert tree(netgrow.folder) == before
    assert at > 5 or (function, earlier) == ("fsync", False)
    assert assert_one_whole_run(netgrow.folder / "out")["seed"] == 2


def test_the_next_run_undoes_one_that_was_killed(netgrow, network, strike):
    netgrow(f"{EXPORT} 1")
    before, torn = tree(netgrow.folder), 0
    for at in itertools.count(1):
        if netgrow.run(f"{EXPORT} 2", env=strike("rename", at, signal.SIGKILL)).returncode == 0:
            break
        if (netgrow.folder / "out/manifest.json").exists():
            assert before.items() <= tree(netgrow.folder).items()
        else:
            torn += 1
        assert "from another run" in netgrow.run("export a.tsv --for beeline -o out").stderr
        assert tree(netgrow.folder) == before
    assert torn > 5


def test_two_runs_never_mix(netgrow, network):
    for _ in range(10):
        lines = [[netgrow.path, *EXPORT.split(), seed] for seed in "123"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        runs = [subprocess.Popen(line, cwd=netgrow.folder, **pipes) for line in lines]
        for run in runs:
            assert b"another run is writing" in run.communicate()[1] or run.returncode == 0
        seed = assert_one_whole_run(netgrow.folder / "out")["seed"]
        assert runs[seed - 1].returncode == 0


def test_the_end_of_a_named_pipe_is_seen_where_poll_misses_it(netgrow, strike):
    os.mkfifo(netgrow.folder / "pipe")
    with subprocess.Popen(["sh", "-c", "echo a b > pipe"], cwd=netgrow.folder):
        assert '"edges": 1' in netgrow("stats pipe --json", env=strike("poll"), timeout=20)
