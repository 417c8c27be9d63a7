#!/usr/bin/env python3
"""Scores correlation as a method of inference, on a folder that SERGIO has simulated."""

import argparse
from pathlib import Path

import numpy as np

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path, help="with expression.tsv and gold_standard.tsv")
folder = parser.parse_args().folder

# Put your own method here: a score for each regulator and target, high where an edge is likely.
score = np.nan_to_num(abs(np.corrcoef(np.log1p(np.loadtxt(folder / "expression.tsv")))))

edges = np.loadtxt(folder / "gold_standard.tsv", int, usecols=(0, 1), ndmin=2)
absent = ~np.eye(len(score), dtype=bool)
absent[edges[:, 0], edges[:, 1]] = False
true, false = score[edges[:, 0], edges[:, 1]], np.sort(score[absent])
beaten = (np.searchsorted(false, true, "left") + np.searchsorted(false, true, "right")) / 2
print(f"AUROC {beaten.mean() / len(false):.3f}")
