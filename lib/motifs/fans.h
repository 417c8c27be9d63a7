/*
 * The search for bifans (after Chiba and Nishizeki 1985).
 *
 * A wedge is an apex, a middle and an end: two regulators and a common target, or two targets and
 * a common regulator. Two wedges with the same apex and end make a bifan. Each bifan is found once,
 * with the strongest of its four nodes as the apex, so the search never passes through a hub.
 */
#ifndef NG_MOTIFS_FANS_H
#define NG_MOTIFS_FANS_H

#include "graph/graph.h"

struct ng_wedge {
    int32_t middle, end;
};

/* The wedges of one apex. */
struct ng_fan {
    bool of_regulators; /* whether the apex and the ends regulate the middles */
    int32_t apex;
    int64_t count, bifans;
    const struct ng_wedge *wedges;
    const int32_t *ending_at; /* by node: how many of the wedges end there */
};

typedef netgrow_status (*ng_fan_visitor)(netgrow_context *ctx, void *data,
                                         const struct ng_fan *fan);

/* Visits the fans that hold a bifan. `in` is the transpose of `out`. */
netgrow_status ng_visit_fans(netgrow_context *ctx, const struct ng_adjacency *out,
                             const struct ng_adjacency *in, ng_fan_visitor visit, void *data);

#endif
