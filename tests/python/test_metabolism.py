"""SBML and COBRApy models against a naive reading of the recipes."""

import gzip
import itertools
import random
from collections import Counter, namedtuple
from types import SimpleNamespace

import pytest

import netgrow
from netgrow.metabolism import _sbml

Metabolite = namedtuple("Metabolite", "id name compartment formula")
CURRENCY = ["atp", "h2o"]


def random_model(seed):
    """It has the attributes of a cobra.Model."""
    draw = random.Random(seed)
    stems = [*CURRENCY, "a<&'\">", *(f"m{i}" for i in range(12))]
    species = [Metabolite(f"{stem}_{c}", None, c, None) for stem in stems for c in "ce"]
    reactions = []
    for i in range(25):
        lower, upper = draw.choice([(0, 1), (-float("inf"), 1), (-1, 0)])
        amounts = {
            m: draw.choice([-2, -1, 1, 0.5]) for m in draw.sample(species, draw.randint(1, 5))
        }
        reactions.append(
            SimpleNamespace(
                id=f"r{i}",
                name="",
                annotation={"sbo": "SBO:0000629"} if i == 0 else {},
                metabolites=amounts,
                reversibility=lower < 0 < upper,
                lower_bound=lower,
                upper_bound=upper,
            )
        )
    return SimpleNamespace(
        compartments={"c": "", "e": ""}, metabolites=species, reactions=reactions
    )


def naive_pairs(model, recipe, direction, currency, compartments, biomass):
    found = set()
    for reaction in model.reactions[biomass == "drop" :]:
        net = Counter()
        for m, amount in reaction.metabolites.items():
            net[m.id if compartments == "keep" else m.id[:-2]] += amount
        left, right = [m for m in net if net[m] < 0], [m for m in net if net[m] > 0]
        if recipe == "cliques" and left and right:
            left = right = left + right
        for a, b in itertools.product(left, right):
            if a == b or (currency == "drop" and {a[:3], b[:3]} & set(CURRENCY)):
                continue
            found |= {(a, b)} if reaction.upper_bound > 0 or direction == "auto" else set()
            found |= {(b, a)} if reaction.lower_bound < 0 or direction == "auto" else set()
    return found


def pairs_of(graph):
    names = graph.names
    return {(name, names[w]) for name in names for w in graph.neighbors(name)}


@pytest.mark.parametrize("way", [("pairs", "auto"), ("pairs", "directed"), ("cliques", "auto")])
def test_the_recipes_agree_with_their_naive_twin(way):
    keys = "recipe", "direction", "currency", "compartments", "biomass"
    choices = itertools.product(["drop", "keep"], ["merge", "keep"], ["drop", "keep"])
    for seed, choice in enumerate(choices):
        model, options = random_model(seed), dict(zip(keys, way + choice))
        assert pairs_of(netgrow.from_cobra(model, **options)) == naive_pairs(model, **options)


def test_a_gzipped_file_is_read_and_loses_the_nodes_that_are_listed(tmp_path):
    path = tmp_path / "model.xml.gz"
    path.write_bytes(gzip.compress("".join(_sbml(random_model(1))).encode()))
    whole, rest = netgrow.read(path), netgrow.read(path, drop=["m1", "m2"])
    assert whole.report["format"] == "sbml"
    assert set(whole.names) - set(rest.names) == {"m1", "m2"}
    assert pairs_of(rest) == pairs_of(whole.without(["m1", "m2"]))
    with pytest.warns(netgrow.ReadWarning, match="'m99'"):
        netgrow.read(path, drop="m99")
