"""The command and Python refuse the same options, in the same words but for their spelling."""

import subprocess

import pytest

import netgrow
from netgrow import _report_command

# The command, the call on the same network g, the option, and when it has no effect.
REFUSED = [
    ("motifs g.tsv --seed 1", "g.motifs(seed=1)", "seed", "without {}nulls"),
    ("motifs g.tsv --swaps 2", "g.motifs(swaps=2)", "swaps", "without {}nulls"),
    (
        "motifs g.tsv --no-keep-mutual",
        "g.motifs(keep_mutual=False)",
        "keep_mutual",
        "without {}nulls",
    ),
    (
        "shuffle g.tsv --classes signed --swaps 2",
        "g.shuffled(classes='signed', swaps=2)",
        "swaps",
        "where only the signs are shuffled, as they are without {}keep{_}signs",
    ),
    ("shuffle g.tsv --nulls 9", "g.shuffled(nulls=9)", "nulls", "on one null network"),
    (
        "shuffle g.tsv --classes quads",
        "g.shuffled(classes='quads')",
        "classes",
        "on one null network",
    ),
    (
        "stats g.tsv --seed 1",
        "g.stats(seed=1)",
        "seed",
        "without null networks or named statistics",
    ),
    (
        "stats g.tsv --nulls 9 --bins-per-octave 1",
        "g.null_test(nulls=9, bins_per_octave=1)",
        "bins_per_octave",
        "without a spectrum",
    ),
    (
        "stats g.tsv --table knn --nulls 9 --statistics ffls",
        "g.null_spectrum(nulls=9, statistics='ffls')",
        "statistics",
        "on a spectrum",
    ),
    ("powerlaw g.tsv --of in --seed 1", "g.powerlaw('in', seed=1)", "seed", "without {}bootstrap"),
    (
        "sweep kernel --nodes 20 --bins-per-octave 1",
        "netgrow.sweep('kernel', 20, bins_per_octave=1)",
        "bins_per_octave",
        "without {}spectra",
    ),
    ("compare g.tsv g.tsv --xmin 2", "netgrow.compare(g, g, xmin=2)", "xmin", "on two networks"),
    (
        "stats g.tsv --separator comma",
        "netgrow.read('g.tsv', separator='comma')",
        "separator",
        "on a file of this format",
    ),
]

ALLOWED = [
    ("motifs g.tsv --nulls 3 --swaps 2 --seed 1", "g.motifs(nulls=3, swaps=2, seed=1)"),
    ("motifs g.tsv --nulls 0 --seed 1", "g.motifs(nulls=0, seed=1)"),
    ("shuffle g.tsv --classes signed", "g.shuffled(classes='signed')"),
    ("stats g.tsv --statistics modularity --seed 1", "g.stats('modularity', seed=1)"),
    (
        "sweep kernel --nodes 20 --spectra --bins-per-octave 1",
        "netgrow.sweep('kernel', 20, spectra=True, bins_per_octave=1)",
    ),
]


@pytest.fixture
def both(build, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    graph = netgrow.grow("regulon", 40, activation=0.5, seed=1)
    graph.write("g.tsv")

    def command(line):
        words = [build / "cli/netgrow", *line.split(), "--quiet"]
        return subprocess.run(words, capture_output=True, text=True)

    return command, lambda call: eval(call, {"g": graph, "netgrow": netgrow})


@pytest.mark.parametrize(("line", "call", "option", "when"), REFUSED)
def test_both_refuse(both, line, call, option, when):
    command, python = both
    done = command(line)
    assert (done.returncode, done.stdout) == (2, "")
    flag = option.replace("_", "-")
    assert done.stderr == f"netgrow: --{flag} has no effect {when.format('--', _='-')}\n"
    with pytest.raises(netgrow.ArgumentError) as refusal:
        python(call)
    assert str(refusal.value) == f"{option} has no effect {when.format('', _='_')}"


@pytest.mark.parametrize(("line", "call"), ALLOWED)
def test_both_allow(both, line, call):
    command, python = both
    assert command(line).returncode == 0
    assert python(call) is not None


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("models --min-weight 2", "--min-weight has no effect without --from or --target"),
        (
            "sweep kernel --nodes 9 --input-format gml",
            "--input-format has no effect without --from",
        ),
        ("models a=1", "the parameter a has no effect unless you name the model"),
        ("models -o a.model", "--output has no effect unless you name the model"),
        ("fit g.tsv --from g.tsv", "--from has no effect unless you name the model"),
        ("compare g.tsv g.tsv xi=1", "the parameter xi has no effect on a network"),
        ("compare g.tsv g.tsv g.tsv xi=1", "the parameter xi has no effect on a network"),
        ("convert g.tsv --no-relabel --relabel", "--relabel and --no-relabel contradict"),
        ("stats g.tsv --tsv --json", "--json and --tsv contradict"),
    ],
)
def test_the_command_refuses_what_python_cannot_say(both, line, words):
    done = both[0](line)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize("flags", ["--header --no-header", "--directed --undirected"])
def test_the_report_refuses_contradictions_as_the_command_does(both, flags, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["netgrow-report", "g.tsv", "-o", "g.html", *flags.split()])
    assert _report_command.main() == 2
    refusal = both[0](f"stats g.tsv {flags}").stderr
    assert "contradict" in refusal
    assert capsys.readouterr().err == refusal.replace("netgrow", "netgrow-report")


def test_a_remedy_is_spelled_for_its_reader(both):
    command, python = both
    assert command("stats g.tsv --statistics twin_share").stderr.endswith("use --undirected\n")
    with pytest.raises(netgrow.DataError, match=r"use undirected\(\)$"):
        python("g.stats('twin_share')")


def test_a_name_that_looks_like_an_option_is_left_alone(both):
    command, _ = both
    for name in ("{top}",):
        with pytest.raises(netgrow.FileError) as failure:
            netgrow.read(f"no {name}")
        assert str(failure.value) == f"cannot read no {name}: No such file or directory"
    assert "cannot read {top}:" in command("stats {top}").stderr
