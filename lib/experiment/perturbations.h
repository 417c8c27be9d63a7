/* The sets of genes that an experiment perturbs. */
#ifndef NG_EXPERIMENT_PERTURBATIONS_H
#define NG_EXPERIMENT_PERTURBATIONS_H

#include "dynamics/kinetics.h"

/* Fills a zeroed adjacency with a row of genes for each perturbation; free it even on failure. The
 * text is "regulators", "all", or a list with commas between perturbations and + between the genes
 * of one. If it has a line end, the marks are line ends and tabs, which no name holds. A gene goes
 * by its original name, or else by its new one. */
netgrow_status ng_list_perturbations(netgrow_context *ctx, const netgrow_kinetics *k,
                                     const char *text, struct ng_adjacency *sets);

#endif
