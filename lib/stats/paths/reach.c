/*
 * Sets of TFs flow down the strong components, a batch at a time, and visit only what they reach.
 * In most networks nearly every far-reaching TF is upstream of one great component, the core. What
 * lies below that is counted once for all of those, and they do not visit it.
 */
#include "core/pool.h"
#include "core/text.h"
#include "stats/hierarchy.h"

enum {
    WORDS = 4, /* two vector registers */
    SOURCES = 64 * WORDS,
    DIGITS = 31 /* of a number of nodes */
};

enum {
    ABOVE_CORE = 1, /* the core itself is both */
    BELOW_CORE = 2
};

/* A set of the TFs of one batch. */
struct upstream {
    uint64_t word[WORDS];
};

/* The arrays go by component. Between batches, the first two are all 0. */
struct flow {
    netgrow_context *ctx;
    const netgrow_graph *graph;
    const struct ng_hierarchy *x;
    struct upstream *above;
    uint64_t *waiting; /* a bit for each that a set has reached */
    uint8_t *side;
    int64_t work;
    int64_t *reach;                /* by node */
    struct upstream digit[DIGITS]; /* binary digit d of what each TF of the batch reaches */
};

/* Gives the nodes below the core. Every edge between components leads to the lower number. */
static netgrow_status find_sides(struct flow *f, int64_t *below)
{
    const struct ng_hierarchy *x = f->x;
    const struct ng_adjacency *out = &f->graph->out;
    int32_t core = 0;
    while (ng_degree(&x->members, core) < x->largest_scc)
        core++;
    f->side[core] = ABOVE_CORE | BELOW_CORE;
    for (int64_t place = x->members.start[core + 1]; place < f->graph->nodes; place++) {
        int32_t v = x->members.node[place];
        NG_PASS(ng_poll_after(f->ctx, &f->work, 1 + ng_degree(out, v)));
        for (const int32_t *w = ng_row(out, v); w < ng_row(out, v + 1); w++)
            f->side[x->component[v]] |= f->side[x->component[*w]] & ABOVE_CORE;
    }
    *below = 0;
    for (int64_t place = x->members.start[core + 1] - 1; place >= 0; place--) {
        int32_t v = x->members.node[place];
        if (!(f->side[x->component[v]] & BELOW_CORE))
            continue;
        ++*below;
        NG_PASS(ng_poll_after(f->ctx, &f->work, 1 + ng_degree(out, v)));
        for (const int32_t *w = ng_row(out, v); w < ng_row(out, v + 1); w++)
            f->side[x->component[*w]] |= BELOW_CORE;
    }
    return NETGROW_OK;
}

static inline void arrive(const struct flow *f, uint32_t c, const struct upstream *tfs)
{
    for (int i = 0; i < WORDS; i++)
        f->above[c].word[i] |= tfs->word[i];
    f->waiting[c / 64] |= UINT64_C(1) << c % 64;
}

/* Adds to the counts of all the TFs of a set at once, as one adds binary numbers by hand. */
static void count_reached(struct flow *f, const struct upstream *tfs, uint32_t nodes)
{
    for (; nodes; nodes &= nodes - 1) {
        for (int i = 0; i < WORDS; i++) {
            struct upstream *digit = &f->digit[__builtin_ctz(nodes)];
            for (uint64_t carry = tfs->word[i]; carry; digit++) {
                digit->word[i] ^= carry;
                carry &= ~digit->word[i];
            }
        }
    }
}

static void take_counts(struct flow *f, const int32_t *tfs, int64_t count)
{
    for (int d = 0; d < DIGITS; d++) {
        for (int i = 0; i < count; i++)
            f->reach[tfs[i]] += (int64_t)(f->digit[d].word[i / 64] >> i % 64 & 1) << d;
        f->digit[d] = (struct upstream){{0}};
    }
}

static netgrow_status pass_on(struct flow *f, int32_t c, int avoided)
{
    const struct ng_adjacency *out = &f->graph->out, *members = &f->x->members;
    const struct upstream own = f->above[c];
    count_reached(f, &own, (uint32_t)ng_degree(members, c));
    for (const int32_t *v = ng_row(members, c); v < ng_row(members, c + 1); v++) {
        NG_PASS(ng_poll_after(f->ctx, &f->work, 1 + ng_degree(out, *v)));
        for (const int32_t *w = ng_row(out, *v); w < ng_row(out, *v + 1); w++)
            if (!(f->side[f->x->component[*w]] & avoided))
                arrive(f, f->x->component[*w], &own);
    }
    f->above[c] = (struct upstream){{0}};
    f->waiting[c / 64] &= ~(UINT64_C(1) << c % 64);
    return NETGROW_OK;
}

/* The TFs are ordered from the top, so nothing above the first is reached. */
static netgrow_status flow_down(struct flow *f, const int32_t *tfs, int64_t count, int avoided)
{
    for (int64_t first = 0; first < count; first += SOURCES) {
        NG_PASS(ng_progress(f->ctx, "reach", first, count));
        for (int i = 0; i < NG_MIN(SOURCES, count - first); i++) {
            struct upstream own = {{0}};
            own.word[i / 64] = UINT64_C(1) << i % 64;
            arrive(f, f->x->component[tfs[first + i]], &own);
        }
        for (int32_t word = f->x->component[tfs[first]] / 64; word >= 0; word--)
            while (f->waiting[word])
                NG_PASS(pass_on(f, 64 * word + 63 - __builtin_clzll(f->waiting[word]), avoided));
        take_counts(f, tfs + first, NG_MIN(SOURCES, count - first));
    }
    return NETGROW_OK;
}

/* The TFs on exactly this side, or with 0 those that are not above the core. */
static int64_t list_tfs(const struct flow *f, int side, int32_t *tfs)
{
    int64_t count = 0;
    for (int32_t place = f->graph->nodes - 1; place >= 0; place--) {
        int32_t v = f->x->members.node[place];
        int own = f->side[f->x->component[v]];
        if (ng_is_tf(f->graph, v) && (side ? own == side : !(own & ABOVE_CORE)))
            tfs[count++] = v;
    }
    return count;
}

netgrow_status ng_reach(netgrow_context *ctx, const netgrow_graph *graph,
                        const struct ng_hierarchy *hierarchy, int64_t *reach)
{
    if (graph->nodes == 0)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_pool pool = {0};
    struct flow f = {.ctx = ctx, .graph = graph, .x = hierarchy, .reach = reach};
    int32_t *tfs;
    int64_t below;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, tfs, graph->nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, f.above, hierarchy->components));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, f.waiting, hierarchy->components / 64 + 1));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, f.side, hierarchy->components));
    NG_TRY(find_sides(&f, &below));
    for (int32_t v = 0; v < graph->nodes; v++) {
        bool is_above = f.side[hierarchy->component[v]] & ABOVE_CORE;
        reach[v] = ng_is_tf(graph, v) ? is_above * below - 1 : 0;
    }
    NG_TRY(flow_down(&f, tfs, list_tfs(&f, ABOVE_CORE, tfs), BELOW_CORE));
    NG_TRY(flow_down(&f, tfs, list_tfs(&f, 0, tfs), 0));
done:
    ng_pool_free(&pool);
    return status;
}
