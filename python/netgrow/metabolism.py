"""Metabolic networks from COBRApy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ._native import encode
from .files import read
from .graph import Graph


def _tag(tag: str, end: str = "/>", /, **attributes: Any) -> str:
    from xml.sax.saxutils import quoteattr  # it loads urllib, which would slow every import

    listed = (
        f" {key.replace('_', ':')}={quoteattr(str(value))}"
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{''.join(listed)}{end}"


def _reaction(reaction: Any) -> Iterator[str]:
    term = reaction.annotation.get("sbo")
    term = term[0] if isinstance(term, list) and term else term
    way = str(reaction.reversibility).lower()
    yield _tag("reaction", ">", id=reaction.id, name=reaction.name, reversible=way, sboTerm=term)
    yield "<listOfProducts>"  # of which a negative amount is a substrate
    for metabolite, amount in reaction.metabolites.items():
        yield _tag("speciesReference", species=f"M_{metabolite.id}", stoichiometry=amount)
    yield "</listOfProducts><kineticLaw>"
    yield _tag("parameter", id="LOWER_BOUND", value=reaction.lower_bound)
    yield _tag("parameter", id="UPPER_BOUND", value=reaction.upper_bound)
    yield "</kineticLaw></reaction>"


def _sbml(model: Any) -> Iterator[str]:
    """Just what the library reads. COBRApy's own writer takes seconds for a large model."""
    yield "<sbml><model><listOfCompartments>"
    yield from (_tag("compartment", id=key, name=name) for key, name in model.compartments.items())
    yield "</listOfCompartments><listOfSpecies>"
    for m in model.metabolites:
        about = {"name": m.name, "compartment": m.compartment, "fbc_chemicalFormula": m.formula}
        yield _tag("species", id=f"M_{m.id}", **about)
    yield "</listOfSpecies><listOfReactions>"
    for reaction in model.reactions:
        yield from _reaction(reaction)
    yield "</listOfReactions></model></sbml>"


def from_cobra(model: Any, **options: Any) -> Graph:
    """The network of metabolites of a COBRApy model, as read() makes it of the model's SBML.

    Those of ``netgrow.options("read")`` that are for tables are refused. The graph's
    ``report["notes"]`` says what was left out.
    """
    if not hasattr(model, "reactions") or not hasattr(model, "compartments"):
        raise TypeError(f"a cobra.Model is needed, not {type(model).__name__}; read() takes a file")
    return read(encode("\n".join(_sbml(model))), **options)
