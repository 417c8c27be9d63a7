/* What is seen of a network: edges are lost, nodes are missed, false edges come in, and then only a
 * part is looked at. */
#ifndef NG_GRAPH_SIGHTING_H
#define NG_GRAPH_SIGHTING_H

#include "core/options.h"
#include "graph/draft.h"

enum ng_observation {
    NG_WHOLE,
    NG_LINKED_NODES,
    NG_LARGEST_COMPONENT,
    NG_AUTOMATIC /* not yet chosen */
};

/* These rows follow one another in every table that has them. NaN does no damage. */
enum {
    NG_EDGE_COVERAGE,
    NG_NODE_COVERAGE,
    NG_FALSE_EDGES,
    NG_FALSE_SOURCES,
    NG_DAMAGE_COUNT
};

extern const char *const ng_false_sources[];

/* `unknown` is ng_automatic where the coverage of edges and the false ones are fitted. */
/* clang-format off */
#define NG_DAMAGE_PARAMETERS(unknown) \
    {"edge_coverage", NG_PARAMETER_REAL, "chance that a true edge is seen", \
     NAN, 0.01, 1, unknown}, \
    {"node_coverage", NG_PARAMETER_REAL, "share of the nodes that are seen", \
     NAN, 0.01, 1, NULL}, \
    {"false_edges", NG_PARAMETER_REAL, "share of the seen edges that are false", \
     NAN, 0, 0.9, unknown}, \
    {"false_sources", NG_PARAMETER_CHOICE, "false edges start at any node, or only at TFs", \
     NAN, 0, 0, ng_false_sources}
/* clang-format on */

struct ng_damage {
    double edge_coverage, node_coverage, false_edges;
    bool from_tfs;
    int32_t most_regulators; /* a false edge that would give its target more is left out */
};

/* From the values of those rows. */
struct ng_damage ng_damage_of(const double *values);

static inline bool ng_does_damage(const struct ng_damage *damage)
{
    return damage->edge_coverage < 1 || damage->node_coverage < 1 || damage->false_edges > 0;
}

/* The caller zeroes this before and frees it afterwards. */
struct ng_sighting {
    netgrow_graph *whole;
    int32_t nodes;             /* that are seen */
    int32_t largest;           /* of them in one component, once it is cut */
    int32_t *number;           /* by node of the whole: its number in what is seen, or -1 */
    struct ng_draft edges;     /* numbered as in the whole; those of unseen nodes do not count */
    int64_t lost, false_edges; /* by the damage */
    bool is_too_dense;         /* for as many false edges as were asked for */
};

/* `damage` is optional. Self-loops stay with their nodes. */
netgrow_status ng_sight(netgrow_context *ctx, const netgrow_graph *whole,
                        const struct ng_damage *damage, uint64_t seed, int64_t stream,
                        struct ng_sighting *sighting);

/* Keeps only a part of what is seen. */
netgrow_status ng_sighting_cut(netgrow_context *ctx, struct ng_sighting *sighting,
                               enum ng_observation part);

/* Drops the last nodes that hold no others together, until `nodes` are left or none can go. */
netgrow_status ng_sighting_trim(netgrow_context *ctx, struct ng_sighting *sighting, int32_t nodes);

/* The whole itself, if all of it is seen. Without `keep_names`, nodes that go by their numbers go
 * by their new ones. It uses up the sighting's edges. */
netgrow_status ng_sighting_build(netgrow_context *ctx, struct ng_sighting *sighting,
                                 bool keep_names, netgrow_graph **seen);

void ng_sighting_free(struct ng_sighting *sighting);

#endif
