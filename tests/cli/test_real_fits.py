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
]


def test_the_ranking_names_the_true_model(netgrow):
    wrong = []
    for model in TRUE_MODELS:
        netgrow(f"grow {model} --nodes 400 --seed 1 -o a.tsv")
        best = netgrow.json("fit a.tsv --seed 2")["ranking"][0]["model"]
        wrong += [] if best == model.split()[0] else [f"{model}: {best}"]
    assert len(wrong) <= 1, wrong


def test_the_script_of_the_manual_makes_its_tables(netgrow, network, root, build):
    script = f"{sys.executable} {root}/examples/rank_models.py mine={network}"
    tables = run(script, netgrow.folder, PYTHONPATH=root / "python", LD_LIBRARY_PATH=build / "lib")
    assert tables.splitlines()[2].startswith("| mine | regulon |")
    assert tables.splitlines()[-1].startswith("| mine | 1,200 |")
