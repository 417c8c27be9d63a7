/* What the writers of all formats share. */
#ifndef NG_IO_FORMATS_EMIT_H
#define NG_IO_FORMATS_EMIT_H

#include "graph/graph.h"
#include "io/stream/output.h"

/* How a format is written: by forms, which are optional and come in this order. In a form, {field}
 * stands for a value, {Condition?form} for a form that needs the condition, and {Condition!form}
 * for one that needs its opposite. emit.c has the names, which it tells by their first letters. */
struct ng_style {
    const char *head, *node, *middle, *edge;
    void (*write_more)(struct ng_output *out, const netgrow_graph *graph); /* that no form can */
    const char *last_node, *tail;

    /* Optional: NULL if the format can hold a name, or else why not, as in "it has a tab". */
    const char *(*name_fault)(const char *name);
    void (*put_name)(struct ng_output *out, const char *text);
    void (*put_origin)(struct ng_output *out, const char *text); /* else as a name, if it can be */
    void (*put_id)(struct ng_output *out, const netgrow_graph *graph, int32_t v); /* else from 0 */
    void (*put_weight)(struct ng_output *out, double weight);                     /* optional */
    bool (*needs_extra)(const netgrow_graph *graph);                              /* optional */
};

/* It leaves any failure in the output's status. */
void ng_write_in_style(struct ng_output *out, const netgrow_graph *graph,
                       const struct ng_style *style);

/* ng_next_edge, but it reports progress and stops once the output has failed. */
bool ng_next_edge_to_write(struct ng_output *out, const netgrow_graph *graph,
                           struct ng_edge_cursor *cursor, struct ng_edge *edge);

/* The condition of a loop over the nodes, which stops once the output has failed. */
static inline bool ng_node_to_write(const struct ng_output *out, const netgrow_graph *graph,
                                    int32_t v)
{
    return v < graph->nodes && out->status == NETGROW_OK;
}

/* Two names as they are, each followed by a text. */
void ng_put_pair(struct ng_output *out, const netgrow_graph *graph, int32_t u, const char *between,
                 int32_t v, const char *after);

/* Without an edge or a self-loop. */
bool ng_is_isolated(const netgrow_graph *graph, int32_t v);

#endif
