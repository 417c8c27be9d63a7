/* The events of a growth. */
#ifndef NG_GRAPH_EVENTS_H
#define NG_GRAPH_EVENTS_H

#include "core/memory.h"

#include <netgrow/graph.h>

enum ng_event_kind {
    NG_BORN,
    NG_LINKED,
    NG_UNLINKED,
    NG_EVENT_KINDS
};

extern const char *const ng_event_names[NG_EVENT_KINDS];

/* What a node comes from, where that is no other node. */
enum {
    NG_NO_PARENT = -1,
    NG_FROM_MODULE = -2
};

struct ng_event {
    int32_t step, kind;
    int32_t a, b;
    int32_t last_step; /* at whose end a linked edge is still there; set by ng_pair_events */
};

/* Zeroed, there are none. Release `of` with ng_free. A graph's are paired and in the order of their
 * steps, and each of its nodes is born once. */
struct ng_events {
    struct ng_event *of;
    int64_t count, capacity;
};

static inline netgrow_status ng_add_event(netgrow_context *ctx, struct ng_events *events,
                                          int32_t step, enum ng_event_kind kind, int32_t a,
                                          int32_t b)
{
    NG_PASS(NG_RESERVE(ctx, events->of, events->capacity, events->count + 1));
    events->of[events->count++] = (struct ng_event){step, kind, a, b, INT32_MAX};
    return ng_poll_at(ctx, events->count);
}

/* Tells each edge when it is lost, and removes the repeats of one that is there. The events of one
 * edge must be in order. On the loss of an edge that is not there, `*stray` gets its place and the
 * events are of no more use; else it gets -1. */
netgrow_status ng_pair_events(netgrow_context *ctx, bool directed, struct ng_events *events,
                              int64_t *stray);

/* The bare graph of the edges that paired events leave at the end of a step. `number` gives each
 * node's number in it, or is NULL if they keep theirs. */
netgrow_status ng_replay_edges(netgrow_context *ctx, const struct ng_events *events, int32_t step,
                               bool directed, int32_t nodes, const int32_t *number,
                               netgrow_graph **graph);

/* The steps at which a graph can be seen. It fails for one without events. */
netgrow_status ng_known_steps(netgrow_context *ctx, const netgrow_graph *graph, int32_t *first,
                              int32_t *last);

#endif
