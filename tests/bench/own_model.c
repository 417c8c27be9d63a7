#include "own_model.h"

#include <stdlib.h>

enum {
    MOST_EDGES_A_NODE = 32, /* past which the model gives up, as a user's would */
    NONE = -1
};

/* Edge e has the ends e and room + e. Those at a node form a list. */
struct twins {
    int32_t edges, room;
    int32_t *node, *next; /* by end */
    int32_t *first;       /* by node */
};

static void attach(struct twins *t, int32_t end, int32_t node)
{
    t->node[end] = node;
    t->next[end] = t->first[node];
    t->first[node] = end;
}

static void connect(struct twins *t, int32_t a, int32_t b)
{
    if (t->edges == t->room)
        return;
    attach(t, t->edges, a);
    attach(t, t->room + t->edges++, b);
}

static void duplicate(struct twins *t, int32_t copy, double p, double q, netgrow_random *random)
{
    int32_t original = (int32_t)netgrow_random_below(random, copy), end = t->first[original];
    t->first[original] = t->first[copy] = NONE;
    for (int32_t next; end != NONE; end = next) {
        double fate = netgrow_random_real(random);
        next = t->next[end];
        attach(t, end, fate < q / 2 ? copy : original);
        if (fate >= q)
            connect(t, copy, t->node[end < t->room ? end + t->room : end - t->room]);
    }
    if (netgrow_random_real(random) < p)
        connect(t, original, copy);
}

static netgrow_status grow(netgrow_context *ctx, void *user, int32_t nodes, const double *values,
                           netgrow_random *random, netgrow_graph **graph)
{
    (void)user;
    size_t room = (size_t)nodes * MOST_EDGES_A_NODE;
    int32_t *block = malloc((4 * room + (size_t)nodes) * sizeof *block);
    if (!block)
        return netgrow_context_fail(ctx, NETGROW_ERROR_MEMORY, "no room for the edges");
    struct twins t = {0, (int32_t)room, block, block + 2 * room, block + 4 * room};
    t.first[0] = t.first[1] = NONE;
    connect(&t, 0, 1);
    for (int32_t v = 2; v < nodes && t.edges < t.room; v++)
        duplicate(&t, v, values[0], values[1], random);
    netgrow_status status =
        t.edges < t.room ? netgrow_graph_new(ctx, 0, nodes, t.edges, t.node, t.node + room, graph)
                         : netgrow_context_fail(ctx, NETGROW_ERROR_LIMIT, "too dense");
    free(block);
    return status;
}

netgrow_status own_model_new(netgrow_context *ctx, netgrow_model **model)
{
    return netgrow_model_new_custom(ctx, "twins", 0, 2, (const char *[]){"p", "q"},
                                    (double[]){0, 0.2}, (double[]){1, 1}, NULL, grow, NULL, model);
}
