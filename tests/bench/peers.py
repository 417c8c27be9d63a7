"""Times one work in a peer: peers.py WORK [SETTING=VALUE]...

The settings and the JSON object that it prints are those of driver.c. Each work imports its own
library, and prepares its input before the clock starts.
"""

import ctypes
import itertools
import json
import math
import os
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

Settings = dict[str, str]
Answer = dict[str, Any]

# The call to time, and what turns its result into an answer afterwards.
Timed = tuple[Callable[[], Any], Callable[[Any], Answer]]


def load_edges(settings: Settings) -> tuple[bool, int, Any]:
    words = np.fromfile(settings["edges"], dtype=np.int32)
    return bool(words[0]), int(words[1]), words[2:].reshape(2, -1)


def igraph_module() -> Any:
    import igraph

    # Its own generator in C, in place of calls back into Python's.
    igraph.set_random_number_generator(None)
    return igraph


def igraph_graph(settings: Settings) -> Any:
    directed, nodes, ends = load_edges(settings)
    return igraph_module().Graph(n=nodes, edges=ends.T, directed=directed)


def networkit_module() -> Any:
    import networkit

    networkit.setNumberOfThreads(1)
    networkit.setSeed(1, True)
    return networkit


def save_columns(settings: Settings, **columns: list[float]) -> Answer:
    for name, values in columns.items():
        np.array(values, dtype=float).tofile(Path(settings["save_columns"]) / name)
    return {}


def networkit_grow(settings: Settings) -> Timed:
    networkit = networkit_module()
    links, nodes = int(settings["links"]), int(settings["nodes"])

    def answer(graph: Any) -> Answer:
        degrees = networkit.centrality.DegreeCentrality(graph).run().scores()
        return {
            "nodes": graph.numberOfNodes(),
            "edges": graph.numberOfEdges(),
            "leaves": degrees.count(1),
        }

    return networkit.generators.BarabasiAlbertGenerator(links, nodes).generate, answer


def networkit_clustering(settings: Settings) -> Timed:
    networkit = networkit_module()
    _, nodes, ends = load_edges(settings)
    graph = networkit.GraphFromCoo(tuple(ends.astype(np.uint64)), n=nodes)
    return (
        lambda: networkit.centrality.LocalClusteringCoefficient(graph, turbo=True).run(),
        lambda result: save_columns(settings, clustering=result.scores()),
    )


def igraph_structure(settings: Settings) -> Timed:
    graph = igraph_graph(settings)

    def answer(result: Any) -> Answer:
        save_columns(settings, clustering=result[0], knn=result[1])
        return {"assortativity": result[2]}

    return (
        lambda: (
            graph.transitivity_local_undirected(mode="zero"),
            graph.knn()[0],
            graph.assortativity_degree(),
        ),
        answer,
    )


def igraph_census(settings: Settings) -> Timed:
    return igraph_graph(settings).triad_census, lambda census: {"census": list(census)}


def igraph_quads(settings: Settings) -> Timed:
    graph = igraph_graph(settings)
    return (
        lambda: graph.motifs_randesu(size=4),
        lambda counts: {"counts": [count for count in counts if not math.isnan(count)]},
    )


def igraph_statistic(settings: Settings) -> Timed:
    graph = igraph_graph(settings)
    works: dict[str, Timed] = {
        "modularity": (
            lambda: graph.community_leiden("modularity"),
            lambda found: {"value": found.modularity},
        ),
        "max_core": (graph.coreness, lambda cores: {"value": max(cores)}),
        "mean_distance": (graph.average_path_length, lambda mean: {"value": mean}),
        "mean_reach": (
            lambda: graph.neighborhood_size(graph.vs(_outdegree_gt=0), graph.vcount(), "out", 1),
            lambda reached: {"value": np.mean(reached)},
        ),
    }
    return works[settings["statistics"]]


def igraph_acyclic(settings: Settings) -> Timed:
    graph = igraph_graph(settings)
    return (
        lambda: graph.delete_edges(graph.feedback_arc_set(method="eades")),
        lambda _: {"edges": graph.ecount()},
    )


def igraph_attack(settings: Settings) -> Timed:
    """The largest component at 100 points. Each network is cut from the last one."""
    graph = igraph_graph(settings)
    nodes = graph.vcount()
    points = [nodes * i // 100 for i in range(100)]
    ties = np.random.default_rng(1).random(nodes)

    def attack() -> list[float]:
        left = graph.as_undirected()
        order = np.lexsort((ties, -np.array(left.degree())))
        rank, shares = np.argsort(order), []
        for removed in points:
            left.delete_vertices(np.flatnonzero(rank < removed).tolist())
            rank = rank[rank >= removed]
            shares.append(max(left.connected_components().sizes()) / nodes)
        return shares

    return attack, lambda shares: {"removed": points, "shares": shares}


def igraph_betweenness(settings: Settings) -> Timed:
    return igraph_graph(settings).betweenness, lambda found: save_columns(
        settings, betweenness=found
    )


def networkit_betweenness(settings: Settings) -> Timed:
    """It counts each undirected pair both ways."""
    networkit = networkit_module()
    directed, nodes, ends = load_edges(settings)
    graph = networkit.GraphFromCoo(tuple(ends.astype(np.uint64)), n=nodes, directed=directed)
    ways = 1 if directed else 2
    return (
        lambda: networkit.centrality.Betweenness(graph).run(),
        lambda result: save_columns(settings, betweenness=[b / ways for b in result.scores()]),
    )


def graphblas_lower_triangle(settings: Settings) -> tuple[Any, Any, Any]:
    """The module, the matrix with the nodes in the order of their degrees, and that order."""
    import graphblas

    graphblas.ss.config["nthreads"] = 1
    _, nodes, ends = load_edges(settings)
    rank = np.argsort(np.argsort(-np.bincount(ends.ravel(), minlength=nodes), kind="stable"))
    low, high = np.sort(rank[ends], axis=0)
    lower = graphblas.Matrix.from_coo(high, low, True, nrows=nodes, ncols=nodes)
    lower.wait()
    return graphblas, lower, rank


def graphblas_triangles(settings: Settings) -> Timed:
    """The masked product of the lower triangle, as LAGraph has it. It gives only the total."""
    graphblas, lower, _ = graphblas_lower_triangle(settings)

    def count() -> int:
        pairs = graphblas.semiring.plus_pair["INT64"]
        product = pairs(lower @ lower.T if settings["form"] == "dot" else lower @ lower)
        return int(product.new(mask=lower.S).reduce_scalar().new().value)

    return count, lambda triangles: {"triangles": triangles}


def graphblas_clustering(settings: Settings) -> Timed:
    """A second product credits the third corner of each triangle."""
    graphblas, lower, rank = graphblas_lower_triangle(settings)
    pairs = graphblas.semiring.plus_pair["INT64"]

    def sums(matrix: Any) -> Any:
        return matrix.reduce_rowwise().new().to_dense(0, "INT64")

    def count() -> Any:
        by_sides = pairs(lower @ lower.T).new(mask=lower.S)
        by_ends = pairs(lower @ lower).new(mask=lower.S)
        return sums(by_sides) + sums(by_sides.T) + sums(by_ends.T)

    def answer(triangles: Any) -> Answer:
        degree = np.bincount(load_edges(settings)[2].ravel(), minlength=len(rank))
        possible = np.maximum(degree * (degree - 1) / 2, 1)
        return save_columns(settings, clustering=triangles[rank] / possible)

    return count, answer


def networkit_shuffle(settings: Settings) -> Timed:
    networkit = networkit_module()
    directed, nodes, ends = load_edges(settings)
    graph = networkit.GraphFromCoo(tuple(ends.astype(np.uint64)), n=nodes, directed=directed)
    method = getattr(networkit.randomization, settings["method"])

    def shuffle() -> Any:
        shuffler = method(graph, int(settings["rounds"]))
        shuffler.run()
        return shuffler.getGraph()

    def answer(null: Any) -> Answer:
        kept = sum(graph.hasEdge(*edge) for edge in null.iterEdges())
        return {"edges": null.numberOfEdges(), "kept": kept}

    return shuffle, answer


def igraph_nulls(settings: Settings) -> Timed:
    graph = igraph_graph(settings)

    def null_census() -> list[float]:
        null = graph.copy()
        null.rewire(int(settings["swaps"]) * graph.ecount())
        return [count for count in null.motifs_randesu(size=4) if not math.isnan(count)]

    return (
        lambda: [null_census() for _ in range(int(settings["nulls"]))],
        lambda censuses: {"totals": np.sum(censuses, axis=1).tolist()},
    )


def igraph_graphml(settings: Settings) -> Timed:
    igraph = igraph_module()
    return (
        lambda: igraph.Graph.Read_GraphML(settings["path"]),
        lambda graph: {"nodes": graph.vcount(), "edges": graph.ecount()},
    )


def count_pairs(reactions: Iterable[tuple[list[str], list[str]]]) -> int:
    return len({frozenset(ends) for sides in reactions for ends in itertools.product(*sides)})


def libsbml_sbml(settings: Settings) -> Timed:
    import libsbml

    def answer(document: Any) -> Answer:
        reactions = (
            ([s.species for s in r.reactants], [p.species for p in r.products])
            for r in document.model.reactions
        )
        return {"edges": count_pairs(reactions), "version": libsbml.__version__}

    return lambda: libsbml.readSBMLFromFile(settings["path"]), answer


def cobra_sbml(settings: Settings) -> Timed:
    import cobra

    def answer(model: Any) -> Answer:
        reactions = ((r.reactants, r.products) for r in model.reactions)
        return {"edges": count_pairs(reactions), "version": cobra.__version__}

    return lambda: cobra.io.read_sbml_model(settings["path"]), answer


# The readers of tables end with a number for each end of each edge, and do not go on to a graph.


def pyarrow_read(settings: Settings) -> Timed:
    import pyarrow
    from pyarrow import csv

    pyarrow.set_cpu_count(1)
    reading = csv.ReadOptions(column_names=["a", "b"], use_threads=False, block_size=1 << 24)
    parsing = csv.ParseOptions(delimiter="\t", quote_char=False)
    types = csv.ConvertOptions(column_types=dict.fromkeys("ab", pyarrow.string()), check_utf8=False)

    def read() -> Any:
        rows = csv.read_csv(settings["path"], reading, parsing, types)
        return pyarrow.chunked_array(rows["a"].chunks + rows["b"].chunks).dictionary_encode()

    return read, lambda ends: {"nodes": len(ends.chunks[-1].dictionary), "edges": len(ends) // 2}


def duckdb_read(settings: Settings) -> Timed:
    import duckdb

    base = duckdb.connect(config={"threads": 1, "preserve_insertion_order": False})

    def read() -> None:
        base.execute(
            "CREATE TABLE pairs AS FROM read_csv(?, sep = '\t', header = false, quote = '', "
            "auto_detect = false, columns = {'a': 'VARCHAR', 'b': 'VARCHAR'})",
            [settings["path"]],
        )
        base.execute(
            "CREATE TABLE names AS SELECT a AS name, (row_number() OVER ())::INT AS id "
            "FROM (SELECT a FROM pairs UNION SELECT b FROM pairs);"
            "CREATE TABLE edges AS SELECT s.id AS a, t.id AS b FROM pairs "
            "JOIN names s ON a = s.name JOIN names t ON b = t.name"
        )

    def answer(_: None) -> Answer:
        tables = {"nodes": "names", "edges": "edges"}
        return {
            key: base.sql(f"SELECT count(*) FROM {t}").fetchone()[0] for key, t in tables.items()
        }

    return read, answer


def polars_read(settings: Settings) -> Timed:
    os.environ["POLARS_MAX_THREADS"] = "1"
    import polars

    def read() -> Any:
        schema = dict.fromkeys("ab", polars.Categorical)
        return polars.read_csv(
            settings["path"], separator="\t", has_header=False, quote_char=None, schema=schema
        )

    def answer(rows: Any) -> Answer:
        return {"nodes": polars.concat([rows["a"], rows["b"]]).n_unique(), "edges": len(rows)}

    return read, answer


def sklearn_score(settings: Settings) -> Timed:
    """The ranking has every pair that counts, so nothing is left to filter or fill in."""
    import pandas
    import pyarrow
    from sklearn import metrics

    pyarrow.set_cpu_count(1)
    _, nodes, ends = load_edges(settings)
    genes = pandas.Index([f"n{v}" for v in range(nodes)])

    def score() -> Answer:
        types = dict.fromkeys(("TF", "target"), "category")
        rows = pandas.read_csv(settings["path"], sep="\t", dtype=types, engine=settings["engine"])
        tf, target = (genes.get_indexer(rows[c].cat.categories)[rows[c].cat.codes] for c in types)
        linked = np.zeros((nodes, nodes), bool)
        linked[ends[0], ends[1]] = True
        true, scores = linked[tf, target], rows["importance"].to_numpy()
        return {
            "aupr": metrics.average_precision_score(true, scores),
            "auroc": metrics.roc_auc_score(true, scores),
        }

    return score, lambda answer: answer


WORKS = (
    networkit_grow,
    networkit_clustering,
    networkit_shuffle,
    graphblas_triangles,
    graphblas_clustering,
    igraph_structure,
    igraph_census,
    igraph_quads,
    igraph_statistic,
    igraph_nulls,
    igraph_acyclic,
    igraph_attack,
    igraph_betweenness,
    networkit_betweenness,
    igraph_graphml,
    libsbml_sbml,
    cobra_sbml,
    pyarrow_read,
    duckdb_read,
    polars_read,
    sklearn_score,
)


def peak_resident_bytes() -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(status.split("VmHWM:")[1].split()[0])


def measure(work: Callable[[], Any], answer: Callable[[Any], Answer]) -> Answer:
    """The twin of measure() in measure.c, for one run."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    resident = peak_resident_bytes()
    start = time.process_time()
    result = work()
    cpu = time.process_time() - start
    return {"cpu_seconds": cpu, "peak_bytes": peak_resident_bytes() - resident, **answer(result)}


def main() -> None:
    prepare = {work.__name__: work for work in WORKS}[sys.argv[1]]
    settings = dict(argument.split("=", 1) for argument in sys.argv[2:])
    print(json.dumps(measure(*prepare(settings))))


if __name__ == "__main__":
    main()
