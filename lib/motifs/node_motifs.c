/* The motifs of one node, found from its neighbourhood alone. */
#include "core/pool.h"
#include "core/sort.h"
#include "core/table.h"
#include "motifs/dyads.h"
#include "motifs/signed_ffls.h"
#include "stats/degrees.h"

#include <netgrow/motifs.h>

#include <string.h>

struct listing {
    netgrow_context *ctx;
    const netgrow_graph *graph;
    int32_t node;
    netgrow_table *table;
    uint8_t *ways; /* by node: from the listed one to it */
    int32_t *shared,
        *met; /* by TF: its targets in common with one; those for which that is not 0 */
    int64_t work;
};

/* `members` has -1 for a place that is not taken. */
static netgrow_status add_row(const struct listing *l, const char *motif, const char *role,
                              const int32_t members[3], const char *type, int64_t count)
{
    struct ng_name_buffer buffers[3];
    const char *names[3];
    for (int i = 0; i < 3; i++)
        names[i] = members[i] < 0 ? "" : ng_graph_name(l->graph, members[i], &buffers[i]);
    return NG_ADD_ROW(l->ctx, l->table, NG_TEXT(motif), NG_TEXT(role), NG_TEXT(names[0]),
                      NG_TEXT(names[1]), NG_TEXT(names[2]), NG_TEXT(type), NG_INTEGER(count));
}
#define MEMBERS(...) ((const int32_t[]){__VA_ARGS__})

static int8_t sign_of(const netgrow_graph *graph, int32_t source, int32_t target)
{
    return (int8_t)(graph->data.sign ? ng_sign_between(graph, source, target)
                                     : NETGROW_SIGN_UNKNOWN);
}

/* Of a cycle, by the signs of its edges. */
static const char *feedback_type(int length, const int8_t *signs)
{
    bool is_negative = false;
    for (int i = 0; i < length; i++) {
        if (signs[i] != NETGROW_SIGN_ACTIVATION && signs[i] != NETGROW_SIGN_REPRESSION)
            return "unknown";
        is_negative ^= signs[i] == NETGROW_SIGN_REPRESSION;
    }
    return is_negative ? "negative" : "positive";
}

static netgrow_status add_short_cycles(const struct listing *l)
{
    const netgrow_graph *g = l->graph;
    int32_t v = l->node;
    for (int32_t i = 0; i < g->loops; i++) {
        if (g->loop_node[i] != v)
            continue;
        struct ng_edge loop;
        ng_edge_data_get(&g->data, g->edges + i, &loop);
        NG_PASS(add_row(l, "self_loop", "member", MEMBERS(v, -1, -1),
                        g->directed ? feedback_type(1, &loop.sign) : "", 1));
    }
    for (const int32_t *u = ng_row(&g->out, v); g->directed && u < ng_row(&g->out, v + 1); u++) {
        if (l->ways[*u] != NG_MUTUAL)
            continue;
        const int8_t signs[] = {sign_of(g, v, *u), sign_of(g, *u, v)};
        NG_PASS(
            add_row(l, "mutual_pair", "member", MEMBERS(v, *u, -1), feedback_type(2, signs), 1));
    }
    return NETGROW_OK;
}

enum triple {
    CYCLE,
    AS_REGULATOR,
    AS_INTERMEDIATE,
    AS_TARGET,
    TRIANGLE,
};

/* Each is the node, and an edge u -> w whose ends are linked to it in these ways. */
static const struct {
    const char *motif, *role;
    enum ng_ways to_u, to_w;
    int own_place;
} triples[] = {
    [CYCLE] = {"cycle", "member", NG_FORTH, NG_BACK, 0},
    [AS_REGULATOR] = {"ffl", "regulator", NG_FORTH, NG_FORTH, 0},
    [AS_INTERMEDIATE] = {"ffl", "intermediate", NG_BACK, NG_FORTH, 1},
    [AS_TARGET] = {"ffl", "target", NG_BACK, NG_BACK, 2},
    [TRIANGLE] = {"triangle", "member", NG_FORTH, NG_FORTH, 0},
};

static const char *type_of_triple(const netgrow_graph *g, enum triple kind, const int32_t m[3])
{
    if (kind == TRIANGLE)
        return "";
    const int8_t signs[] = {
        sign_of(g, m[0], m[1]), sign_of(g, m[1], m[2]),
        (int8_t)(kind == CYCLE ? sign_of(g, m[2], m[0]) : sign_of(g, m[0], m[2]))};
    if (kind == CYCLE)
        return feedback_type(3, signs);
    int type = ng_ffl_type(signs[0], signs[1], signs[2]);
    return type < 0 ? "unknown" : ng_ffl_label(type).motif + strlen("ffl_");
}

static netgrow_status add_triples(struct listing *l, enum triple kind)
{
    const struct ng_adjacency *out = &l->graph->out;
    const struct ng_adjacency *near = triples[kind].to_u == NG_FORTH ? out : &l->graph->in;
    int own = triples[kind].own_place;
    for (const int32_t *u = ng_row(near, l->node); u < ng_row(near, l->node + 1); u++) {
        NG_PASS(ng_poll_after(l->ctx, &l->work, 1 + ng_degree(out, *u)));
        for (const int32_t *w = ng_row(out, *u); w < ng_row(out, *u + 1); w++) {
            if (!(l->ways[*w] & triples[kind].to_w) || (kind == TRIANGLE && *w < *u))
                continue;
            int32_t members[3];
            members[own] = l->node;
            members[own == 0 ? 1 : 0] = *u;
            members[own == 2 ? 1 : 2] = *w;
            NG_PASS(add_row(l, triples[kind].motif, triples[kind].role, members,
                            type_of_triple(l->graph, kind, members), 1));
        }
    }
    return NETGROW_OK;
}

/* A row for each TF that makes bifans with `tf`, which is the node or else a regulator of it. Two
 * hubs can have millions, so they are counted. */
static netgrow_status add_bifans(struct listing *l, int32_t tf)
{
    const struct ng_adjacency *out = &l->graph->out, *in = &l->graph->in;
    bool is_target = tf != l->node;
    int32_t met = 0;
    for (const int32_t *t = ng_row(out, tf); t < ng_row(out, tf + 1); t++) {
        NG_PASS(ng_poll_after(l->ctx, &l->work, ng_degree(in, *t)));
        for (const int32_t *other = ng_row(in, *t); other < ng_row(in, *t + 1); other++)
            if ((is_target ? *other > tf && l->ways[*other] & NG_BACK : *other != tf) &&
                l->shared[*other]++ == 0)
                l->met[met++] = *other;
    }
    NG_PASS(ng_sort_nodes(l->ctx, met, l->met, NULL));
    for (const int32_t *other = l->met; other < l->met + met; other++) {
        int64_t shared = l->shared[*other];
        l->shared[*other] = 0;
        if (shared > 1)
            NG_PASS(add_row(l, "bifan", is_target ? "target" : "regulator",
                            MEMBERS(tf, *other, is_target ? l->node : -1), "",
                            is_target ? shared - 1 : ng_pairs_of(shared)));
    }
    return NETGROW_OK;
}

static netgrow_status add_motifs(struct listing *l)
{
    const struct ng_adjacency *out = &l->graph->out, *in = &l->graph->in;
    for (const int32_t *u = ng_row(out, l->node); u < ng_row(out, l->node + 1); u++)
        l->ways[*u] |= NG_FORTH;
    for (const int32_t *u = ng_row(in, l->node); u < ng_row(in, l->node + 1); u++)
        l->ways[*u] |= NG_BACK;
    NG_PASS(add_short_cycles(l));
    if (!l->graph->directed)
        return add_triples(l, TRIANGLE);
    for (enum triple kind = CYCLE; kind <= AS_TARGET; kind++)
        NG_PASS(add_triples(l, kind));
    NG_PASS(add_bifans(l, l->node));
    for (const int32_t *u = ng_row(in, l->node); u < ng_row(in, l->node + 1); u++)
        NG_PASS(add_bifans(l, *u));
    return NETGROW_OK;
}

netgrow_status netgrow_node_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                                   const char *name, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, name, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    struct ng_pool pool = {0};
    struct listing l = {.ctx = ctx, .graph = graph};
    NG_TRY(netgrow_graph_find_node(ctx, graph, name, &l.node));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, l.ways, graph->nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, l.shared, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, l.met, graph->nodes));
    NG_TRY(ng_table_new(ctx, 0, &l.table));
    NG_TRY(ng_table_add_columns(ctx, l.table, "motif:t role:t a:t b:t c:t type:t count:i"));
    NG_TRY(add_motifs(&l));
done:
    ng_pool_free(&pool);
    return ng_table_finish(status, l.table, table);
}
