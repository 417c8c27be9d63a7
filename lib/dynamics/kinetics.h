/*
 * Kinetics as data. The level x of gene i follows
 *
 *     dx = decay (maximum F(basal + sum_j weight_ij signal_j) - x) dt + noise sqrt(flux) dW
 *
 * where the flux is production plus decay. F is logistic, or else linear and cut at 0. With
 * r = x / threshold, a gene's signal is r^hill / (1 + r^hill), or r itself if hill is 0. No gene is
 * linear in both, so every level is bounded.
 */
#ifndef NG_DYNAMICS_KINETICS_H
#define NG_DYNAMICS_KINETICS_H

#include "dynamics/signs.h"

#include <netgrow/simulate.h>

/* No parameter is larger, and no rate or threshold smaller than its inverse, so that single
 * precision holds every term. */
#define NG_LARGEST_PARAMETER 1e6

enum {
    NG_MOST_CELL_TYPES = 10000
};

struct ng_gene {
    double basal, maximum, decay, noise, threshold, hill;
    double initial;   /* the level from which the wild type is reached */
    double abundance; /* what a measurement makes of the wild type's level */
    bool is_linear;   /* of F */
};

/* A strong component of the regulators, as a range of the order. */
struct ng_block {
    int32_t first, end;
    bool is_cyclic;
};

struct netgrow_kinetics {
    struct ng_file_id files[2]; /* that it was made from */
    bool was_drawn;

    netgrow_graph *graph;      /* the names, the edges and their signs */
    struct ng_names originals; /* of the genes, in the user's network; empty if they are the same */
    struct ng_gene *genes;

    /* Type 0 is the wild type. Type t adds type_shift[(t - 1) * genes + i] to the basal of i. */
    int32_t types;
    double *type_shift;

    /* The regulators of each gene, with itself, and what each of those entries carries. */
    struct ng_adjacency inputs;
    double *weight;
    double *kept; /* the share of the drawn weight that the guard left */
    enum ng_sign_source *sign_source;

    /* The regulators, each after its own as far as cycles allow; then the rest, ascending. */
    int32_t *order, regulators;
    struct ng_block *blocks;
    int32_t block_count, *block_of; /* -1 for a gene that regulates none */

    /* From ng_judge_feedback. */
    bool is_contractive; /* whatever is shifted or held, there is one steady state, and it attracts
                          */
    double *damping;     /* by gene: the share of a change of its signal that an iteration takes */
    double fastest_rate, slowest_decay;
};

struct ng_weighted_edge {
    int32_t source, target;
    double weight, kept;
    enum ng_sign_source sign_source;
};

/* Of a gene, per unit of time, where F is 1. */
static inline double ng_production(const struct ng_gene *gene)
{
    return gene->maximum * gene->decay;
}

static inline int32_t ng_gene_count(const netgrow_kinetics *k)
{
    return k->graph->nodes;
}

static inline const char *ng_gene_name(const netgrow_kinetics *k, int32_t gene)
{
    return ng_names_at(&k->graph->names, gene);
}

static inline double ng_type_shift(const netgrow_kinetics *k, int32_t type, int32_t gene)
{
    return type > 0 ? k->type_shift[(int64_t)(type - 1) * ng_gene_count(k) + gene] : 0;
}

/* Whether the entry of the inputs of `gene` lies on a cycle. */
static inline bool ng_is_feedback(const netgrow_kinetics *k, int32_t gene, int64_t input)
{
    return k->block_of[k->inputs.node[input]] == k->block_of[gene];
}

/* The signal of a level, one at a time. */
double ng_signal(const struct ng_gene *gene, double level);

/* Makes the graph, the inputs and the order. It takes over `names` on success. No weight is 0, and
 * two links with the same ends are an error. */
netgrow_status ng_kinetics_link(netgrow_context *ctx, netgrow_kinetics *k, struct ng_names *names,
                                int64_t count, const struct ng_weighted_edge *links);

/* Ends a function that built `k`: hands it over if `status` is good, or else frees it. */
netgrow_status ng_kinetics_finish(netgrow_status status, netgrow_kinetics *k,
                                  netgrow_kinetics **out);

#endif
