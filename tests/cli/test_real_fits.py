"""The fitted regulon meets its bar on real networks, and the ranking names the true model."""

import sys

import pytest

from support.shell import run

pytestmark = pytest.mark.slow

WITHIN = {"edges": 0.05, "tfs": 0.05}
WITHIN |= dict.fromkeys(["downlinks", "uplinks", "ffls", "bifans"], 0.2)
WITHIN |= dict.fromkeys(["mean_clustering", "assortativity"], 0.2)


@pytest.mark.parametrize(
    "name", ["gnw_ecoli_regulondb_6_7.tsv", "gnw_yeast_balaji2006.tsv", "trrust_rawdata.human.tsv"]
)
def test_regulon_meets_its_bar(name, netgrow, reference):
    (netgrow.folder / "real.tsv").symlink_to(reference / name)
    netgrow("fit real.tsv regulon --largest-component --seed 1 -o real.model")
    compare = "compare real.tsv real.model --largest-component --replicates 100 --seed 2"
    rows = {row["statistic"]: row for row in netgrow.json(compare)["rows"]}
    for statistic, share in WITHIN.items():
        assert rows[statistic]["median"] == pytest.approx(rows[statistic]["observed"], rel=share)
    assert rows["ks_in_degree"]["median"] <= 0.05
    assert rows["ks_out_degree"]["median"] <= 0.12


TRUE_MODELS = [
    "mm-fitness",
    "mm-fitness a=3 m=1 xi=20",
    "duplication",
    "duplication rule=chung p=0.55",
    "duplication directed=yes",
    "kernel",
    "kernel kernel=sigmoid m0=3",
    "downlink",
    "downlink attachment=target ttg=0.3 sharing_2=0.3",
    "regulon",
    "hierarchy",
    "complexes",
]


def test_the_ranking_names_the_true_model(netgrow):
    wrong = []
    for model in TRUE_MODELS:
        netgrow(f"grow {model} --nodes 400 --seed 1 -o a.tsv")
        best = netgrow.json("fit a.tsv --seed 2")["ranking"][0]["model"]
        wrong += [] if best == model.split()[0] else [f"{model}: {best}"]
    assert len(wrong) <= 1, wrong


def test_a_largest_component_gives_the_parameters_of_the_whole(netgrow):
    netgrow("grow duplication p=0.4 q=0.7 --nodes 3000 --seed 1 -o a.tsv")
    fit = netgrow.json("fit a.tsv duplication --largest-component --complete --seed 1")
    rows = {row["parameter"]: row for row in fit["parameters"]}
    for name, truth in ("p", 0.4), ("q", 0.7):
        low, high = rows[name]["low_number"], rows[name]["high_number"]
        assert low < truth < high < low + 0.25  # the component has only 410 nodes
        assert abs(rows[name]["value_number"] - truth) < 0.1


def test_the_proteins_of_yeast_are_not_taken_for_a_chain(netgrow, reference):
    fit = netgrow.json(f"fit {reference}/yeast_ppi_jeong2001.edges --largest-component --seed 1")
    hubs = next(row for row in fit["statistics"] if row["statistic"] == "max_degree")
    assert hubs["observed"] / 2 < hubs["median"] < 2 * hubs["observed"]
    assert not any(row["fits"] for row in fit["ranking"] if row["model"] != "complexes")


def test_a_vague_model_does_not_win_on_the_worm(netgrow, reference):
    fit = netgrow.json(f"fit {reference}/celegans_metabolic.tsv --undirected --seed 1")
    first, second, *_ = fit["ranking"]
    assert first["fitted_error"] < second["fitted_error"]


@pytest.mark.parametrize(
    "arguments", ["--damage complete --intervals 20", "--damage '30% lost' --intervals 8"]
)
def test_a_quick_calibration(arguments, netgrow, root, build):
    script = f"{sys.executable} {root}/examples/calibrate.py --nodes 200 --fits 2 --rankings 0"
    paths = {"PYTHONPATH": root / "python", "LD_LIBRARY_PATH": build / "lib"}
    tables = run(f"{script} {arguments}", netgrow.folder, **paths)
    rows = [line.strip("| ").split(" | ") for line in tables.splitlines() if line.startswith("| `")]
    intervals = [int(row[2]) for row in rows]
    covered = sum(count * float(row[3].rstrip("%")) for count, row in zip(intervals, rows))
    assert len(rows) == 7
    assert covered / sum(intervals) > 88  # three standard errors below 95
    # hierarchy and complexes have more parameters than so small a network can tell.
    assert all(float(row[5].rstrip("%")) < 40 for row in rows[:5] if row[1] == "complete")


def test_the_script_of_the_manual_makes_its_table(netgrow, network, root, build):
    script = f"{sys.executable} {root}/examples/rank_models.py mine={network}"
    tables = run(script, netgrow.folder, PYTHONPATH=root / "python", LD_LIBRARY_PATH=build / "lib")
    assert tables.splitlines()[2].startswith("| mine | regulon |")
    assert len(tables.splitlines()) == 2 + 5
