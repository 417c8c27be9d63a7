/* The work on one network that its statistics share. Each part is done only if one needs it. */
#ifndef NG_MEASURE_WORKSPACE_H
#define NG_MEASURE_WORKSPACE_H

#include "dynamics/read_outs.h"
#include "measure/node_values.h"
#include "motifs/counts.h"
#include "motifs/quads/classes.h"
#include "motifs/signed_ffls.h"
#include "stats/balance.h"
#include "stats/communities.h"
#include "stats/fringe.h"
#include "stats/hierarchy.h"
#include "stats/paths/distances.h"
#include "stats/paths/percolation.h"
#include "stats/regulators.h"
#include "stats/structure.h"
#include "stats/tf_sizes.h"
#include "stats/twins.h"
#include "stats/weights.h"

/* What a statistic reads. The part that serves a need does for itself whatever it builds on. */
enum ng_need {
    NG_NEEDS_NOTHING,
    NG_NEEDS_COMPONENTS,
    NG_NEEDS_DEGREES, /* this and the next three: `spectra` and `structure` */
    NG_NEEDS_NEIGHBOR_DEGREES,
    NG_NEEDS_TRIANGLES,
    NG_NEEDS_SPECTRA, /* both of the last two */
    NG_NEEDS_TARGETS, /* this and the next three: `motifs` */
    NG_NEEDS_DYADS,
    NG_NEEDS_FFLS,
    NG_NEEDS_BIFANS,
    NG_NEEDS_FRINGE,
    NG_NEEDS_CORES,
    NG_NEEDS_COVER,
    NG_NEEDS_COMMUNITIES,
    NG_NEEDS_DISTANCES,
    NG_NEEDS_TWINS,
    NG_NEEDS_QUADS,
    NG_NEEDS_HIERARCHY,
    NG_NEEDS_REACH,
    NG_NEEDS_REGULATORS,
    NG_NEEDS_PROMOTERS,
    NG_NEEDS_PARTNERS,
    NG_NEEDS_COHERENCE,
    NG_NEEDS_TF_SIZES,
    NG_NEEDS_BALANCE,
    NG_NEEDS_WEIGHTS,
    NG_NEEDS_LESSER_DEGREES,
    NG_NEEDS_ATTACK,
    NG_NEEDS_FAILURE,
    NG_NEEDS_BOOLEAN,
    NG_NEEDS_KNOCKOUTS,
    NG_NEEDS_RESPONSES, /* the knockouts with their times */
    NG_NEEDS_NOISE,
    NG_NEEDS_FIRST_NODE_VALUE, /* and one for each of the others */
    NG_NEED_COUNT = NG_NEEDS_FIRST_NODE_VALUE + NG_NODE_VALUES
};

#define NG_NEEDS_NODE_VALUE(which) ((enum ng_need)(NG_NEEDS_FIRST_NODE_VALUE + (which)))

struct ng_needs {
    bool has[NG_NEED_COUNT];
};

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

    struct ng_needs needs;
    int64_t nodes, edges, self_loops, components;
    struct ng_spectra spectra;
    struct ng_structure structure;
    struct ng_motif_counts motifs;
    int64_t *node_values[NG_NODE_VALUES];
    int64_t links, *lesser_degrees; /* of the two ends of each undirected edge */
    int64_t max_core, vertex_cover;
    struct ng_partition partition;
    int32_t *core, *community; /* by node */
    struct ng_distances distances;
    ng_uint128 quads[NG_UNDIRECTED_QUADS];
    struct ng_hierarchy hierarchy;
    struct ng_regulators regulators;
    struct ng_promoters promoters;
    struct ng_partners partners;
    int64_t signed_ffls[NG_FFL_TYPES];
    struct ng_fringe fringe;
    struct ng_twins twins;
    struct ng_tf_sizes tf_sizes;
    struct ng_balance balance;
    struct ng_weights weights;
    double tf_clustering, mean_reach, typical_reach, coherent_ffl_share;
    double robustness[NG_REMOVALS], boolean_sensitivity, expression_noise;
    struct ng_knockouts knockouts;

    /* The undirected view. It is `spare`, or else the graph's own. */
    const struct ng_adjacency *neighbors;
    struct ng_adjacency spare;
};

/* Call it once, with all the needs. */
netgrow_status ng_workspace_prepare(struct ng_workspace *workspace, struct ng_needs needs);
void ng_workspace_free(struct ng_workspace *workspace);

enum ng_cost ng_cost_of(enum ng_need need);

#endif
