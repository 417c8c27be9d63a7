"""Holds the networks that netgrow makes of SBML files against COBRApy's reading of them.

It needs COBRApy beside netgrow's package; docs/metabolism.md has the commands.
"""

import logging
import sys
import warnings

import cobra
import libsbml

import netgrow

EVERYTHING = {"currency": "keep", "compartments": "keep", "biomass": "keep"}


def pairs_of(graph):
    edges, names = graph.edges(), graph.names
    return {(names[a], names[b]) for a, b in zip(edges["source"], edges["target"])}


def expected_pairs(model):
    """A reaction that is shut has no direction, so COBRApy cannot say which edges it gives."""
    sure, shut = set(), set()
    for reaction in model.reactions:
        pairs = {(s.id, p.id) for s in reaction.reactants for p in reaction.products}
        back = {(p, s) for s, p in pairs}
        sure |= pairs if reaction.upper_bound > 0 else set()
        sure |= back if reaction.lower_bound < 0 else set()
        shut |= pairs | back if reaction.bounds == (0, 0) else set()
    return sure, shut


def honour_reversible(model, document):
    """Where a file gives no bounds, COBRApy lets even an irreversible reaction run backwards."""
    if document.getModel().getPlugin("fbc"):
        return
    for written in document.getModel().getListOfReactions():
        law = written.getKineticLaw()
        if not written.getReversible() and not (law and law.getParameter("LOWER_BOUND")):
            model.reactions.get_by_id(cobra.io.sbml._f_reaction(written.getId())).lower_bound = 0


def check(path):
    ours = netgrow.read(path, direction="directed", **EVERYTHING)
    try:
        model = cobra.io.read_sbml_model(path)
    except cobra.io.sbml.CobraSBMLError:
        print(f"{path}: COBRApy cannot read it")
        return True
    honour_reversible(model, libsbml.readSBMLFromFile(path))
    sure, shut = expected_pairs(model)
    found, taken = (
        pairs_of(ours),
        pairs_of(netgrow.from_cobra(model, direction="directed", **EVERYTHING)),
    )
    wrong = (found ^ sure) - shut, (taken ^ sure) - shut
    print(
        f"{path}: {len(sure)} edges, of which {len(wrong[0])} differ from the file and "
        f"{len(wrong[1])} from the model",
        *sorted(wrong[0] | wrong[1])[:2],
    )
    return not any(wrong)


if __name__ == "__main__":
    logging.disable()
    warnings.simplefilter("ignore")
    sys.exit(sum(not check(path) for path in sys.argv[1:]) > 0)
