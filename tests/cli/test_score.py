"""Rankings as the tools of the field write them, and the command's outputs."""

import gzip
import itertools
import json

import numpy as np
import pytest

GENES = [f"G{i}" for i in range(1, 31)]
TFS = GENES[2::4]
FIGURES = ("aupr", "aupr_ratio", "auroc", "early_precision_ratio")


def table(rows, separator="\t"):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


class Case:
    """A signed truth, and a method whose scores lie between 0 and 1."""

    def __init__(self, netgrow):
        random = np.random.default_rng(1)
        self.netgrow = netgrow
        self.pairs = [(tf, gene) for tf in TFS for gene in GENES if gene != tf]
        edges = [(TFS[i % len(TFS)], gene) for i, gene in enumerate(GENES * 2)]
        self.signs = {e: int(random.choice([1, 1, -1])) for e in edges if e in self.pairs}
        everything = itertools.permutations(GENES, 2)
        self.scores = {p: (random.random() + 0.6 * (p in self.signs)) / 2 for p in everything}
        self.rows = [(*pair, self.scores[pair]) for pair in self.pairs]
        edges = [(*edge, "+" if sign > 0 else "-") for edge, sign in self.signs.items()]
        (netgrow.folder / "truth.tsv").write_text(table(edges))

    def run(self, text, options="", name="p.txt"):
        (self.netgrow.folder / name).write_text(text)
        return self.netgrow.run(f"score truth.tsv {name} --json {options}")

    def score(self, text, options="", name="p.txt"):
        done = self.run(text, options, name)
        assert done.returncode == 0, done.stderr
        result = json.loads(done.stdout)
        doubts = [note["note"] for note in result["notes"] if note["warning"]]
        return result["rows"][0] | {"doubts": " ".join(doubts), "notes": done.stderr}

    def auroc(self, scores):
        true = np.array([scores[p] for p in self.pairs if p in self.signs])[:, None]
        false = np.array([scores[p] for p in self.pairs if p not in self.signs])
        return pytest.approx(np.mean((true > false) + (true == false) / 2), abs=1e-12)

    def matrix(self, rows, columns, corner=("",), separator=",", turned=False):
        def cell(row, column):
            pair = (column, row) if turned else (row, column)
            return self.scores[pair] if pair in self.pairs else 0

        cells = [[row, *(cell(row, column) for column in columns)] for row in rows]
        return table([[*corner, *columns], *cells], separator)


@pytest.fixture
def case(netgrow):
    return Case(netgrow)


def numbered(rows, quote=""):
    return [(f"{quote}{i}{quote}", *row) for i, row in enumerate(rows, 1)]


def quoted(rows):
    return [[f'"{cell}"' if isinstance(cell, str) else cell for cell in row] for row in rows]


GENIE3 = ("regulatoryGene", "targetGene", "weight")
GRNBOOST = ("TF", "target", "importance")
BEELINE = ("Gene1", "Gene2", "EdgeWeight")
FORMS = {
    "GENIE3 for Python, and DREAM": lambda c: table(c.rows),
    "GENIE3's write.table": lambda c: table(quoted([GENIE3]) + numbered(quoted(c.rows), '"'), " "),
    "GENIE3's write.csv": lambda c: table(
        quoted([("", *GENIE3)]) + numbered(quoted(c.rows), '"'), ","
    ),
    "GENIE3's write.csv2": lambda c: table([GENIE3, *c.rows], ";").replace(".", ","),
    "GENIE3's matrix": lambda c: c.matrix(TFS, GENES, corner=(), separator="\t"),
    "GRNBoost2": lambda c: table([GRNBOOST, *c.rows]),
    "GRNBoost2 with an index": lambda c: table([("", *GRNBOOST), *numbered(c.rows)], ","),
    "BEELINE": lambda c: table([BEELINE, *c.rows]),
    "Windows": lambda c: "\ufeff" + table([BEELINE, *c.rows], ",").replace("\n", "\r\n"),
    "in the order of names": lambda c: table([BEELINE, *sorted(c.rows)]),
    "worst first": lambda c: table(sorted(c.rows, key=lambda row: row[2])),
    "all pairs": lambda c: table([(*pair, score) for pair, score in c.scores.items()]),
    "targets first": lambda c: table(
        [("target", "regulator", "score")] + [(v, u, s) for u, v, s in c.rows]
    ),
    "repeats and self-pairs": lambda c: table(
        [(u, v, s / 2) for u, v, s in c.rows] + c.rows + [("G3", "G3", 9)]
    ),
    "signed": lambda c: table([(u, v, s * c.signs.get((u, v), -1)) for u, v, s in c.rows]),
    "p-values": lambda c: table(
        [("TF", "target", "p.value")] + [(u, v, 1e-5 / s) for u, v, s in c.rows]
    ),
    "ranks": lambda c: table(
        [("TF", "target", "rank")]
        + [(u, v, i) for i, (u, v, _) in enumerate(sorted(c.rows, key=lambda row: -row[2]), 1)]
    ),
    "regulators in columns": lambda c: c.matrix(GENES, TFS, turned=True),
    "square": lambda c: c.matrix(GENES, GENES),
    "square, regulators in columns": lambda c: c.matrix(GENES, GENES[::-1], turned=True),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_scores(case, form):
    found = case.score(FORMS[form](case), name="rankedEdges.csv" if form == "BEELINE" else "p.txt")
    assert found["auroc"] == case.auroc(case.scores)
    assert (found["ranked_pairs"], found["doubts"]) == (len(case.pairs), "")
    assert found["sign_accuracy"] == (1 if form == "signed" else None)


def test_a_symmetric_ranking_counts_both_ways_however_it_is_listed(case):
    half = {pair: case.scores[pair] for pair in itertools.combinations(GENES, 2)}
    both = half | {(v, u): score for (u, v), score in half.items()}
    pidc = case.score(table([(*pair, score) for pair, score in both.items()]))
    assert (pidc["auroc"], pidc["doubts"]) == (case.auroc(both), "")

    mixed = [(*pair[:: 1 if i % 2 else -1], score) for i, (pair, score) in enumerate(half.items())]
    assert case.score(table(mixed))["auroc"] == case.auroc(both)
    strong = table([(*pair, score) for pair, score in half.items() if score > 0.3])
    found = case.score(strong)
    assert found["auroc"] == case.auroc({p: s * (s > 0.3) for p, s in both.items()})
    assert "--directed" in found["doubts"]
    assert case.score(strong, "--undirected")["auroc"] == found["auroc"]
    as_listed = {pair: (half.get(pair, 0) > 0.3) * both[pair] for pair in both}
    assert case.score(strong, "--directed")["auroc"] == case.auroc(as_listed)


def test_an_order_that_the_truth_has_too_is_no_sign_of_symmetry(netgrow):
    (netgrow.folder / "t.tsv").write_text(table((f"a{i % 5}", f"b{i}", 1 + i) for i in range(40)))
    result = netgrow.json("score t.tsv t.tsv --pairs all")
    assert (result["rows"][0]["ranked_pairs"], result["notes"]) == (40, [])


def test_rows_without_scores_tie_unless_their_order_is_asked_for(case):
    best = [row[:2] for row in sorted(case.rows, key=lambda row: -row[2])[:60]]
    tied = case.score(table(best))
    assert tied["auroc"] == case.auroc({pair: int(pair in best) for pair in case.pairs})
    assert "--rank-by order" in tied["doubts"]
    assert [case.score(table(sorted(best)))[key] for key in FIGURES] == [tied[k] for k in FIGURES]
    cut = {pair: score * (pair in best) for pair, score in case.scores.items()}
    assert case.score(table(best), "--rank-by order")["auroc"] == case.auroc(cut)


def test_zeros_rank_above_what_is_left_out_and_gaps_do_not(case):
    scores = {pair: [0, 1, "NA"][i % 3] for i, pair in enumerate(case.pairs)}
    found = case.score(table([BEELINE] + [(*pair, score) for pair, score in scores.items()]))
    assert found["auroc"] == case.auroc({p: -1 if s == "NA" else s for p, s in scores.items()})
    assert "without a score" in found["doubts"]


def test_an_infinite_score_is_the_best(case):
    scores = {pair: np.inf if score > 0.5 else score for pair, score in case.scores.items()}
    text = table([GRNBOOST] + [(*pair, scores[pair]) for pair in case.pairs])
    assert case.score(text.replace("inf", "Inf"))["auroc"] == case.auroc(scores)


def test_signs_come_from_their_column_and_repeats_may_cancel_them(case):
    edges = [(*edge, "+", 0.5) for edge in case.signs]
    found = case.score(
        table([("TF", "target", "sign", "score"), *edges, (*edges[0][:2], "-", 0.5)])
    )
    others = list(case.signs.values())[1:]
    assert found["signed_edges"] == len(others)
    assert found["sign_accuracy"] == pytest.approx(others.count(1) / len(others))


DOUBTS = {
    "logarithms": (lambda c: table([(u, v, np.log(s)) for u, v, s in c.rows]), "--rank-by largest"),
    "logits": (lambda c: table([(u, v, s - 0.7) for u, v, s in c.rows]), "--rank-by largest"),
    "distances": (lambda c: table([(u, v, 1 - s) for u, v, s in c.rows]), "--rank-by smallest"),
    "reversed": (lambda c: table([(v, u, s) for u, v, s in c.rows]), "--transpose"),
    "ppcor": (
        lambda c: table(
            [("Gene1", "Gene2", "corVal", "pValue")] + [(*r, 1 - r[2]) for r in c.rows]
        ),
        "--weight-column corVal",
    ),
    "more genes": (lambda c: table([*c.rows, ("G3", "X", 1)]), "--unknown-genes skip"),
}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_doubt_names_the_option_that_settles_it(case, doubt):
    make, advice = DOUBTS[doubt]
    done = case.run(make(case))
    said = done.stderr if done.returncode else case.score(make(case))["doubts"]
    assert advice.removesuffix(" corVal") in said
    found = case.score(make(case), advice)
    assert (found["auroc"], found["doubts"]) == (case.auroc(case.scores), "")


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        (str.lower, "--unknown-genes skip", "none of its genes ('g3', 'g1', 'g2', ...)"),
        (str.lower, "", "letter case counts, and the truth has 'G3'"),
        (lambda text: text.replace("G30", "G0"), "", "('G0'); the truth's 'G30' is not in"),
        (lambda text: text + "G3\tG4\thigh\n", "", "'high'"),
        (str, "--top 5", "--top"),
        (str, "--drop G3", "--drop do not apply"),
        (str, "--largest-component", "--largest-component has no effect"),
        (str, "-o p.txt", "would overwrite"),
        (str, "-o truth.tsv", "would overwrite"),
    ],
)
def test_refusals(case, change, options, words):
    done = case.run(change(table(case.rows)), options)
    assert (done.returncode > 0, done.stdout) == (True, "")
    assert words in done.stderr


@pytest.mark.parametrize("ending", ["tsv", "csv", "sif", "graphml", "gml", "net"])
def test_a_grown_network_predicts_itself_in_any_format(netgrow, ending):
    for name in "truth.tsv", f"p.{ending}":
        netgrow(f"grow regulon activation=0.6 --nodes 60 --seed 1 -o {name}")
    row = netgrow.json(f"score truth.tsv p.{ending}")["rows"][0]
    assert (row["aupr"], row["auroc"], row["sign_accuracy"]) == (1, 1, 1)


def test_a_stated_direction_is_kept_whatever_the_order_of_names(case, netgrow):
    half = table(itertools.combinations(GENES, 2))
    assert "taken as undirected" in case.score(half)["doubts"]
    netgrow("convert p.txt --directed -o p.graphml")
    notes = netgrow.json("score truth.tsv p.graphml")["notes"]
    assert not any("undirected" in note["note"] for note in notes)


def test_a_truth_is_directed_unless_it_says_otherwise(netgrow):
    ladder = [(f"G{i}", f"G{i + step}") for i in range(1, 30) for step in (1, 2)]
    (netgrow.folder / "t.tsv").write_text(table(ladder))
    result = netgrow.json("score t.tsv")
    assert result["rows"][0]["aupr"] == pytest.approx(len(ladder) / (29 * 30))
    assert "from its first gene to its second" in result["notes"][0]["note"]
    netgrow("convert t.tsv --undirected -o t.graphml")
    assert "scoring needs a directed one" in netgrow.run("score t.graphml").stderr


def test_a_ranking_is_refused_as_the_truth(case, netgrow):
    case.run(table(case.rows))
    assert "true network comes first" in netgrow.run("score p.txt truth.tsv").stderr


def test_several_predictions_stand_before_the_baselines(case, netgrow):
    (netgrow.folder / "p.gz").write_bytes(gzip.compress(table(case.rows).encode()))
    text = netgrow("score truth.tsv truth.tsv - p.gz --json", input=table(case.rows))
    rows = json.loads(text)["rows"]
    names = ["truth.tsv", "standard input", "p.gz", "chance", "out-degree"]
    assert [row["prediction"] for row in rows] == names
    assert [row["auroc"] for row in rows[:4]] == [1, *[case.auroc(case.scores)] * 2, 0.5]
    assert rows[3]["sign_accuracy"] == pytest.approx(np.mean([s > 0 for s in case.signs.values()]))

    assert "siblings" in netgrow("score truth.tsv p.gz")
    assert len(netgrow("score truth.tsv p.gz --tsv").splitlines()) == 1 + 3
    assert netgrow("score truth.tsv p.gz --table curves -o curves.csv") == ""
    assert (netgrow.folder / "curves.csv").read_text().startswith("prediction,pairs,recall,")


def test_an_export_scores_with_and_without_its_expression(netgrow, network):
    netgrow(f"export {network} --for sergio --seed 1 -o bench")
    assert "correlation is not among" in netgrow.run("score bench").stderr
    edges = np.loadtxt(netgrow.folder / "bench/gold_standard.tsv", int, usecols=(0, 1))
    levels = np.random.default_rng(1).random((edges.max() + 1, 50))
    np.add.at(levels, edges[:, 1], levels[edges[:, 0]])
    np.savetxt(netgrow.folder / "bench/expression.tsv", levels, delimiter="\t")
    r = np.corrcoef(levels)
    r = (r + r.T) / 2
    (netgrow.folder / "r.tsv").write_text(table((*at, value) for at, value in np.ndenumerate(r)))
    own, *_, baseline = netgrow.json("score bench r.tsv")["rows"]
    assert baseline == pytest.approx(own | {"prediction": "correlation"}, rel=1e-4)
    assert own["auroc"] > 0.8
    assert len(netgrow.json("score bench --no-correlation")["rows"]) == 2
    assert "would overwrite" in netgrow.run("score bench -o bench/expression.tsv").stderr
