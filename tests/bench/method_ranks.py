"""Do six methods of inference rank alike on real and on simulated data?

    method_ranks.py NETWORK EXPRESSION FOLDER...

NETWORK is netgrow's edge list, EXPRESSION a table of genes by samples on a log scale without gaps,
and each FOLDER a simulation of samples. It needs scikit-learn, and takes a minute for each.
"""

import sys

import numpy as np
import pandas as pd
from scipy.stats import kendalltau
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.tree import DecisionTreeRegressor

RIDGE, LASSO, SWEEPS, TREES = 0.5, 0.05, 15, 20


def lasso(r, tfs):
    """Coordinate descent, for all genes at once."""
    among, weights = r[np.ix_(tfs, tfs)], np.zeros((len(tfs), len(r)))
    for j in list(range(len(tfs))) * SWEEPS:
        free = r[tfs[j]] - among[j] @ weights + weights[j]
        weights[j] = np.sign(free) * np.maximum(np.abs(free) - LASSO, 0)
        weights[j, tfs[j]] = 0
    return np.abs(weights)


def forest(z, tfs):
    random, samples = np.random.RandomState(0), z.shape[1]
    importance = np.zeros((len(tfs), len(z)))
    for gene, levels in enumerate(z):
        others = tfs != gene
        inputs = np.asfortranarray(z[tfs[others]].T, np.float32)
        for _ in range(TREES):
            tree = DecisionTreeRegressor(
                max_features="sqrt", min_samples_leaf=3, random_state=random
            )
            drawn = np.bincount(random.randint(0, samples, samples), minlength=samples)
            tree.fit(inputs, levels, sample_weight=drawn.astype(float), check_input=False)
            importance[others, gene] += tree.feature_importances_
    return importance


def predictions(z, tfs):
    r = z @ z.T / z.shape[1]
    size = np.abs(r - np.eye(len(r)))
    above = np.maximum((size - size.mean(1, keepdims=True)) / size.std(1, keepdims=True), 0)
    inverse = np.linalg.inv(r + RIDGE * np.eye(len(r)))
    partial = inverse / np.sqrt(np.outer(np.diag(inverse), np.diag(inverse)))
    of_tfs = np.linalg.inv(r[np.ix_(tfs, tfs)] + RIDGE * np.eye(len(tfs)))
    ridge = of_tfs @ r[tfs]
    ridge[:, tfs] = of_tfs / np.diag(of_tfs)  # a TF is regressed on the others
    return {
        "correlation": size[tfs],
        "clr": np.hypot(above, above.T)[tfs],
        "partial": np.abs(partial[tfs]),
        "ridge": np.abs(ridge),
        "lasso": lasso(r, tfs),
        "forest": forest(z, tfs),
    }


def scores(network, expression):
    pairs = pd.read_csv(network, sep="\t", comment="#", header=None, dtype=str).iloc[:, :2]
    data = pd.read_csv(expression, sep="\t", index_col=0)
    pairs = pairs[pairs.isin(set(data.index)).all(axis=1) & (pairs[0] != pairs[1])]
    genes = pd.Index(np.unique(pairs))
    x, truth = data.loc[genes].to_numpy(), np.zeros((len(genes),) * 2, bool)
    truth[genes.get_indexer(pairs[0]), genes.get_indexer(pairs[1])] = True
    tfs = np.flatnonzero(truth.any(axis=1))
    counted = tfs[:, None] != np.arange(len(genes))
    true = truth[tfs][counted]
    found = predictions((x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True), tfs)
    return pd.DataFrame(
        {
            name: {
                "aupr_ratio": average_precision_score(true, values[counted]) / true.mean(),
                "auroc": roc_auc_score(true, values[counted]),
            }
            for name, values in found.items()
        }
    )


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    real = scores(*sys.argv[1:3])
    print("real", real.round(3), sep="\n")
    for folder in sys.argv[3:]:
        own = scores(f"{folder}/gold_standard.tsv", f"{folder}/expression.tsv")
        tau = [kendalltau(real.loc[row], own.loc[row])[0] for row in own.index]
        print(folder, own.assign(tau=tau).round(3), sep="\n")
