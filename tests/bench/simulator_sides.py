"""One timed simulation: simulator_sides.py WORK [SETTING=VALUE]...

Every side takes its kinetics from the folder `kinetics`, and saves its answer as the array `save`.
netgrow runs through its Python package, whose overhead counts against it.
"""

import contextlib
import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import scipy.sparse
from peers import measure
from scipy.special import expit


def tables(settings):
    """The genes, and the weights by target and source."""
    folder = Path(settings["kinetics"])
    genes = pd.read_csv(folder / "genes.tsv", sep="\t", index_col="gene")
    edges = pd.read_csv(folder / "edges.tsv", sep="\t")
    ends = genes.index.get_indexer(edges.target), genes.index.get_indexer(edges.source)
    return genes, scipy.sparse.csr_array((edges.weight, ends), shape=(len(genes),) * 2)


def regulators_of(weights):
    between = weights - scipy.sparse.diags_array(weights.diagonal())
    return np.unique(between.nonzero()[1])


def spread(values):
    """The mean and the variance of each row."""
    mean = np.asarray(values.mean(axis=1)).ravel()
    return np.array([mean, np.asarray((values * values).mean(axis=1)).ravel() - mean**2])


def netgrow_side(settings):
    import netgrow

    netgrow.configure(threads=1)
    kinetics = netgrow.Kinetics.read(settings["kinetics"])
    options = {k.removeprefix("option."): v for k, v in settings.items() if "." in k}

    def answer(result):
        if options["experiment"] == "cells":
            return spread(result.expression.to_scipy())
        genes, weights = tables(settings)
        chosen = genes.index[regulators_of(weights)[: int(settings["few"])]]
        return result.to_numpy()[:, pd.Index(result.expression.columns).get_indexer(chosen)]

    # The peers have neither hidden activities nor diagnostics.
    options |= {"diagnostics": False} | (
        {"difficulty": 0} if options["experiment"] == "cells" else {}
    )
    return lambda: netgrow.simulate(kinetics, seed=1, **options), answer


def sergio(settings):
    """On the files of `netgrow export`, whose names.tsv gives the order of the genes."""
    np.int, np.float = int, float  # which SERGIO uses, and NumPy has dropped
    sys.path.insert(0, settings["tool"])
    from SERGIO.sergio import sergio as simulator

    folder, genes = Path(settings["exported"]), tables(settings)[0]
    order = pd.Index(pd.read_csv(folder / "names.tsv", sep="\t").original).get_indexer(genes.index)
    np.random.seed(1)
    run = simulator(len(genes), 9, int(settings["cells"]) // 9, 1, "dpd", 0.8)
    run.build_graph(folder / "targets.txt", folder / "regulators.txt")

    def simulate():
        with contextlib.redirect_stdout(sys.stderr):
            run.simulate()
        return np.concatenate(run.getExpressions(), axis=1)

    return simulate, lambda levels: spread(levels[order])


def aguirre(settings):
    """The log2 fold changes of a few knockouts. The wild type is not timed."""
    sys.path.insert(0, f"{settings['tool']}/src")
    from grn import grn

    genes, weights = tables(settings)
    np.random.seed(1)
    network = grn()
    network.n, network.beta = len(genes), weights.T.toarray()
    network.add_expression_parameters()
    network.alpha, network.l = genes[["basal"]].to_numpy(), genes[["decay"]].to_numpy()
    network.simulate_rna()
    chosen = regulators_of(weights)[: int(settings["few"])]
    return lambda: [network.ko_one_node(gene) for gene in chosen], np.transpose


def scipy_knockouts(settings):
    """Jacobi's iteration for 32 knockouts at a time, damped where a gene represses itself. With
    `rows` set to regulators, the other genes are computed only once, at the end."""
    genes, weights = tables(settings)
    chosen = regulators_of(weights)[: int(settings["few"])]
    basal, maximum = genes[["basal"]].to_numpy(), genes[["maximum"]].to_numpy()
    rows = (
        np.unique(weights.nonzero()[1])
        if settings["rows"] == "regulators"
        else np.arange(len(genes))
    )
    inner, outer = weights[rows][:, rows], weights[:, rows]
    damping = 1 / (1 + 0.3 * np.maximum(-inner.diagonal(), 0))[:, None]

    def settle(out):
        held = np.searchsorted(rows, out), np.arange(len(out))
        signal, change = np.full((len(rows), len(out)), 0.5), np.ones(1)
        signal[held] = 0
        while np.abs(change).max() > 1e-10:
            square = (maximum[rows] * expit(basal[rows] + inner @ signal)) ** 2
            square[held] = 0
            change = square / (1 + square) - signal
            signal += damping * change
        levels = maximum * expit(basal + outer @ signal)
        levels[out, held[1]] = 0
        return levels

    return lambda: [settle(chosen[i : i + 32]) for i in range(0, len(chosen), 32)], np.hstack


def numpy_cells(settings):
    """netgrow's steps in single precision, 32 cells at a time: a gene that regulates none takes
    only those of its last four lifetimes. Then Poisson counts."""
    genes, weights = tables(settings)
    step, steps, random = float(settings["step"]), int(settings["steps"]), np.random.default_rng(1)
    first = steps - np.ceil(4 / (genes.decay.to_numpy() * step))
    first[np.unique(weights.nonzero()[1])] = -1
    order = np.argsort(first, kind="stable")
    inner, ends = (first < 0).sum(), np.searchsorted(first[order], range(steps), "right")
    weights = weights[order][:, order[:inner]].astype(np.float32)
    parts = {end: weights[:end] for end in set(ends)}
    basal, maximum, decay, noise, abundance = (
        genes[[name]].to_numpy(np.float32)[order]
        for name in ("basal", "maximum", "decay", "noise", "abundance")
    )
    lasting = np.exp(-decay * step)
    late, variance = 1 - (1 - lasting) / (decay * step), noise**2 * (1 - lasting**2) / 2

    def cells():
        levels, goals = np.ones((2, len(genes), 32), np.float32)
        for joining, n in zip([inner, *ends], ends):
            x, goal = levels[:n], goals[:n]
            kick = np.sqrt(variance[:n] * (x + goal)) * random.standard_normal(x.shape, np.float32)
            predicted = goal + lasting[:n] * (x - goal) + kick
            square = predicted[:inner] ** 2
            new = maximum[:n] / (1 + np.exp(-basal[:n] - parts[n] @ (square / (1 + square))))
            np.abs(predicted + late[:n] * (new - goal), out=x)
            goal[:], x[joining:] = new, new[joining:]
        library = 2 * len(genes) * random.lognormal(-(0.46**2) / 2, 0.46, 32)
        return random.poisson(levels * (abundance / abundance.sum()) * library)

    batches = range(int(settings["cells"]) // 32)
    return lambda: [cells() for _ in batches], lambda counts: spread(
        np.hstack(counts)[np.argsort(order)]
    )


def main():
    works = netgrow_side, sergio, aguirre, scipy_knockouts, numpy_cells
    settings = dict(argument.split("=", 1) for argument in sys.argv[2:])
    work, answer = {work.__name__: work for work in works}[sys.argv[1]](settings)
    print(json.dumps(measure(work, lambda result: np.save(settings["save"], answer(result)) or {})))


if __name__ == "__main__":
    main()
