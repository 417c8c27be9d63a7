/* The work on one network that its statistics share. Each part is done only if one needs it. */
#ifndef NG_MEASURE_WORKSPACE_H
#define NG_MEASURE_WORKSPACE_H

#include "measure/node_values.h"
#include "motifs/counts.h"
#include "motifs/quads/classes.h"
#include "stats/communities.h"
#include "stats/distances.h"
#include "stats/hierarchy.h"
#include "stats/regulators.h"
#include "stats/structure.h"

/* A part does for itself whatever it builds on. */
enum ng_need {
    NG_NEEDS_NOTHING = 0,
    NG_NEEDS_COMPONENTS = 1 << 0,
    NG_NEEDS_DEGREES = 1 << 1, /* this and the next two: `spectra` and `structure` */
    NG_NEEDS_NEIGHBOR_DEGREES = 1 << 2,
    NG_NEEDS_TRIANGLES = 1 << 3,
    NG_NEEDS_TARGETS = 1 << 4, /* this and the next three: `motifs` */
    NG_NEEDS_DYADS = 1 << 5,
    NG_NEEDS_FFLS = 1 << 6,
    NG_NEEDS_BIFANS = 1 << 7,
    NG_NEEDS_CORES = 1 << 8,
    NG_NEEDS_COMMUNITIES = 1 << 9,
    NG_NEEDS_DISTANCES = 1 << 10,
    NG_NEEDS_TWINS = 1 << 11,
    NG_NEEDS_QUADS = 1 << 12,
    NG_NEEDS_HIERARCHY = 1 << 13,
    NG_NEEDS_REACH = 1 << 14,
    NG_NEEDS_REGULATORS = 1 << 15,
    NG_NEEDS_PROMOTERS = 1 << 16,
    NG_NEEDS_PARTNERS = 1 << 17,
    NG_NEEDS_COHERENCE = 1 << 18,
    NG_NEEDS_LESSER_DEGREES = 1 << 19,
    NG_NEEDS_FIRST_NODE_VALUE = 1 << 20, /* and a bit for each of the others */
    NG_NEEDS_SPECTRA = NG_NEEDS_NEIGHBOR_DEGREES | NG_NEEDS_TRIANGLES
};

#define NG_NEEDS_NODE_VALUE(which) (NG_NEEDS_FIRST_NODE_VALUE << (which))

_Static_assert(NG_NEEDS_NODE_VALUE(NG_NODE_VALUES) > 0, "every need must have a bit");

/* How the time grows with the nodes n and the edges e, at worst. */
enum ng_cost {
    NG_LINEAR,
    NG_SUPERLINEAR, /* e^1.5, and nearly linear on sparse networks */
    NG_QUADRATIC    /* n e */
};

/* The caller sets the first group and zeroes the rest, and frees it in any case. */
struct ng_workspace {
    netgrow_context *ctx;
    const netgrow_graph *graph;
    uint64_t seed; /* for the statistics that use chance */
    int64_t xmin;  /* of exponents */

    unsigned needs;
    int64_t nodes, edges, self_loops, components;
    struct ng_spectra spectra;
    struct ng_structure structure;
    struct ng_motif_counts motifs;
    int64_t *node_values[NG_NODE_VALUES];
    int64_t links, *lesser_degrees; /* of the two ends of each undirected edge */
    int64_t max_core;
    struct ng_partition partition;
    int32_t *core, *community; /* by node */
    struct ng_distances distances;
    ng_uint128 quads[NG_UNDIRECTED_QUADS];
    struct ng_hierarchy hierarchy;
    struct ng_regulators regulators;
    struct ng_partners partners;
    double twin_share, mean_reach, promoter_share, coherent_ffl_share;

    /* The undirected view. It is `spare`, or else the graph's own. */
    const struct ng_adjacency *neighbors;
    struct ng_adjacency spare;
};

/* Call it once, with all the needs. */
netgrow_status ng_workspace_prepare(struct ng_workspace *workspace, unsigned needs);
void ng_workspace_free(struct ng_workspace *workspace);

enum ng_cost ng_cost_of(unsigned needs);

#endif
