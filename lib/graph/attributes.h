/* Named columns with a value for each node, such as birth and fitness. */
#ifndef NG_GRAPH_ATTRIBUTES_H
#define NG_GRAPH_ATTRIBUTES_H

#include "core/context.h"

#define NG_BIRTH "birth"
#define NG_FITNESS "fitness"
#define NG_MODULE "module"
#define NG_OPERON "operon"

/* Exactly one of the two arrays is there. */
struct ng_node_attribute {
    const char *name; /* static */
    int32_t *integers;
    double *reals;
};

/* Zeroed, there are none. */
struct ng_node_attributes {
    int count;
    struct ng_node_attribute *of;
};

/* Each adds a column of zeros, whose name must be new, and gives it to be filled. */
netgrow_status ng_add_integer_attribute(netgrow_context *ctx, struct ng_node_attributes *attributes,
                                        const char *name, int32_t nodes, int32_t **values);
netgrow_status ng_add_real_attribute(netgrow_context *ctx, struct ng_node_attributes *attributes,
                                     const char *name, int32_t nodes, double **values);

/* One without arrays if there is none of that name. */
const struct ng_node_attribute *ng_attribute_named(const struct ng_node_attributes *attributes,
                                                   const char *name);

/* Adds every column of `from`, for `count` nodes: those listed, or the first if `nodes` is NULL. */
netgrow_status ng_attributes_copy(netgrow_context *ctx, const struct ng_node_attributes *from,
                                  int32_t count, const int32_t *nodes,
                                  struct ng_node_attributes *into);

void ng_attributes_free(struct ng_node_attributes *attributes);

#endif
