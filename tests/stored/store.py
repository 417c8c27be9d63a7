"""Writes this release's files into a folder beside this script, once, at the release.

They are never changed after that. tests/python/test_stored.py opens those of every release.
"""

import os
import pickle
import shutil
from pathlib import Path

import netgrow

CHANGED = {
    "mm-fitness": {"a": 4, "m": 2, "xi": 3.5},
    "downlink": {"activation": 0.6},
    "kernel": {"kernel": "power", "exponent": 1.25},
    "duplication": {"p": 0.3},
    "regulon": {"activation": 0.6, "tf_share": 0.3, "autoregulation": 0.5},
    "hierarchy": {"tf_share": 0.3},
}

folder = Path(__file__).parent / netgrow.__version__
folder.mkdir()
os.chdir(folder)
rich = netgrow.Graph(
    [("araC", "araB"), ("araC", "rpoé"), ("rpoé", "araC"), ("crp", "crp"), ("crp", "a&b")],
    nodes=["araC", "araB", "rpoé", "crp", "a&b", "alone"],
    signs=["+", "-", "+-", "?", -1],
    weights=[0.5, 2, -1, 3, 1e-3],
    multiplicities=[1, 3, 1, 2, 1],
)
rich.write("named.tsv")
for name in netgrow.models()["name"]:
    model = netgrow.Model(name, **CHANGED.get(name, {}))
    model.write(f"{name}.model")
    model.grow(24, seed=1).write(f"{name}.tsv")
graph = netgrow.grow("regulon", 24, seed=1, **CHANGED["regulon"])
larger = netgrow.grow("regulon", 60, seed=1, tf_share=0.2).largest_component()
fit = netgrow.fit(larger, "downlink", budget=1000, replicates=20, seed=1)
fit.model.write("fit.model")
results = {
    "graph": rich,
    "grown": netgrow.grow("mm-fitness", 24, seed=1, **CHANGED["mm-fitness"]),
    "table": graph.degree_distribution(),
    "record": graph.stats(),
    "law": graph.powerlaw(),
    "vmn": graph.vmn(),
    "fit": fit,
    "comparison": netgrow.compare(graph, "regulon", replicates=20, seed=1),
    "simulation": netgrow.simulate(rich, "cells", samples=3, relabel=False, seed=1),
}
Path("results.pickle").write_bytes(pickle.dumps(results, 4))

Path("jobs").mkdir()
os.chdir("jobs")
netgrow.history("duplication", 24, seed=1, **CHANGED["duplication"]).events().save("events.tsv")
results["simulation"].write("cells")
netgrow.mimic(larger, seed=1).model.write("mimic.model")
data = netgrow.simulate(larger, "samples", samples=30, relabel=False, seed=1).expression
netgrow.simulate(larger, "samples", like=data, seed=1).write("like")
Path("like/expression.fit").rename("expression.fit")
shutil.rmtree("like")
