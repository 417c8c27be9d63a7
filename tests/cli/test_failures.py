"""Bad input gets a clear message and the right exit status, and leaves no file."""

import json
import os
import pty
import re
import signal
import subprocess

import pytest

FILES = {
    "chain.tsv": b"a\tb\nb\tc\n",
    "fan.tsv": b"a\tb\na\tc\n",
    "empty.tsv": b"",
    "binary.tsv": bytes(range(256)),
    "old.tsv": b"precious",
}


@pytest.mark.parametrize(
    "line, status, words",
    [
        ("grow mm-fitness a=3 m=3 --nodes 10", 2, "m must be less than a"),
        ("grow mm-fitness xi=nan --nodes 10", 2, "xi must be a number >= 0"),
        ("grow mm-fitness --nodes -5", 2, "not negative"),
        ("grow mm-fitness --nodes 10,000", 2, "whole number"),
        ("grow mm-fitness", 2, "needs --nodes"),
        ("grow mm-fitness --nodes 1e12", 1, "at most"),
        ("grow mm-fitness --nodes 1e9 --memory-limit 2G", 1, "the limit is 2 GB"),
        ("grow mm-fitness --nodes 10 --memory-limit lots", 2, "such as 500M"),
        ("grow mm-fitness --nodes 10 --seed -1", 2, "--seed must be"),
        ("grow mm-fitness --nodes 10 --header", 2, "without --from or --target"),
        ("grow regulon --nodes 10 --from fan.tsv", 2, "does not grow from a substrate"),
        ("grow mm-fitness --nodes 10 --format xlsx", 2, "format must be"),
        ("grow mm-fitness --nodes 10 --colour red", 2, "no option --colour"),
        ("grow mm-fitness --nodes 10 --json=1", 2, "takes no value"),
        ("grow mm-fitness 10", 2, "one word too many"),
        ("grow barabasi --nodes 10", 2, "the models are mm-fitness"),
        ("grow lost.model --nodes 10", 1, "lost.model"),
        ("grow downlink --from chain.tsv --nodes 10", 1, "has no downlink"),
        ("grow downlink --from fan.tsv --undirected --nodes 10", 1, "directed substrate"),
        ("grow downlink --from empty.tsv --nodes 10", 1, "empty.tsv"),
        ("grow downlink --from binary.tsv --nodes 10", 1, "binary.tsv"),
        ("stats fan.tsv --table motifs", 2, "one of degrees"),
        ("stats fan.tsv --header --no-header", 2, "contradict"),
        ("stats", 2, "usage: netgrow stats FILE"),
        ("stats fan.tsv -x", 2, "no option -x"),
        ("vmn fan.tsv --undirected", 1, "directed"),
        ("extract fan.tsv --nodes 4", 1, "largest component has 3"),
        ("powerlaw fan.tsv --header", 2, "needs --of"),
        ("powerlaw fan.tsv", 1, "give --of"),
        ("grow kernel --nodes 10 --node-table lost/a.tsv", 1, "cannot write lost/a.tsv"),
        ("sweep mm-fitness m=1,5 --nodes 10", 2, "less than a"),
        ("fit fan.tsv a=1", 2, "name the model"),
        ("sprout", 2, "no command 'sprout'"),
    ],
)
def test_a_refusal_names_its_cause(line, status, words, netgrow):
    for name, contents in FILES.items():
        (netgrow.folder / name).write_bytes(contents)
    for output in "new.tsv", "old.tsv":
        done = netgrow.run(f"{line} -o {output}")
        assert (done.returncode, done.stdout) == (status, "")
        assert words in done.stderr
    assert netgrow.files() == sorted(FILES)
    assert (netgrow.folder / "old.tsv").read_bytes() == b"precious"


@pytest.mark.parametrize(
    "output, words",
    [("folder.model", "Is a directory"), ("link.model", "No such file"), ("a.tsv/b", "Not a dir")],
)
def test_a_file_that_cannot_be_written_is_refused_before_the_work(output, words, netgrow, network):
    (netgrow.folder / "folder.model").mkdir()
    (netgrow.folder / "link.model").symlink_to("lost/a.model")
    done = netgrow.run(f"fit unread.tsv -o {output}")
    assert done.returncode == 1 and f"cannot write {output}: {words}" in done.stderr


@pytest.mark.parametrize("line", ["grow kernel --nodes 9", "models"])
def test_a_full_disk_is_a_failure(line, netgrow):
    with open("/dev/full", "w") as full:
        done = netgrow.run(line, stdout=full)
    assert done.returncode == 1 and "No space left" in done.stderr


def test_a_reader_that_leaves_early_gets_no_complaint(netgrow):
    reader, writer = os.pipe()
    os.close(reader)
    done = netgrow.run("grow kernel --nodes 9 --seed 1", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, "")


def test_ctrl_c_in_a_fit_shows_and_saves_the_best_so_far(netgrow, network):
    terminal, its_end = pty.openpty()
    with subprocess.Popen(
        [netgrow.path, *f"fit {network} kernel --budget 3e6 --seed 1 --json -o a.model".split()],
        cwd=netgrow.folder,
        stdout=subprocess.PIPE,
        stderr=its_end,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not re.search(rb" [2-9]\d%", os.read(terminal, 1000)):
            pass
        process.send_signal(signal.SIGINT)
        fit = json.load(process.stdout)
    os.close(its_end)
    os.close(terminal)
    assert (process.returncode, fit["finished"]) == (-signal.SIGINT, 0)
    assert "Unfinished" in (netgrow.folder / "a.model").read_text()


def test_a_terminal_gets_a_progress_bar_and_ctrl_c_leaves_no_file(netgrow):
    terminal, its_end = pty.openpty()
    line = "sweep kernel --nodes 1000 --replicates 1000000 --seed 1 -o a.tsv"
    with subprocess.Popen(
        [netgrow.path, *line.split()],
        cwd=netgrow.folder,
        stderr=its_end,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = os.read(terminal, 100)
        process.send_signal(signal.SIGINT)
    os.close(its_end)
    os.close(terminal)
    assert b"replicates [" in shown
    assert b" left" in shown
    assert process.returncode == -signal.SIGINT
    assert netgrow.files() == []
