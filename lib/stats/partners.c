/* The TFs that share targets. */
#include "core/pool.h"
#include "stats/degrees.h"
#include "stats/regulators.h"
#include "stats/twins.h"

#include <string.h>

/* The regulators of a popular target have too many pairs to meet one by one. They are put into
 * classes by the popular targets that they have, and meet whole classes. Targets with the same
 * regulators are popular together, and count as one toward the limit. */
enum {
    MOST_POPULAR = 8,
    CLASSES = 1 << MOST_POPULAR,
    FEW_REGULATORS = 64
};

/* TFs with the same targets are taken together. The groups are numbered as they are met, and each
 * is compared with those before it. */
struct partnership {
    int32_t groups;
    struct group {
        int32_t tfs, targets;
        double overlap;  /* the greatest so far */
        uint8_t popular; /* a bit for each popular target that it has */
    } * group;
    int32_t *shared, *met; /* by earlier group; and those for which `shared` is not 0 */
    int32_t *regulating;   /* in the places of graph->in: the earlier groups that regulate a node */
    int32_t *filled;       /* by node: how many of those there are */
    uint8_t *bit;          /* by node: 0 unless it is popular */
    int32_t popular_among[CLASSES]; /* by bits: how many targets they stand for */
    int64_t pairs, work;
};

/* k of them make up to 2^k classes, so one more is worth it only if it has far more regulators. */
static void choose_popular(const netgrow_graph *graph, struct partnership *p)
{
    uint8_t *bit = p->bit;
    for (int k = 0; k < MOST_POPULAR; k++) {
        int32_t best = -1, most = NG_MAX(FEW_REGULATORS, 4 << k);
        for (int32_t v = 0; v < graph->nodes; v++)
            if (ng_degree(&graph->in, v) > most && !bit[v])
                most = ng_degree(&graph->in, best = v);
        if (best < 0)
            return;
        int32_t targets = 0;
        for (int32_t v = best; v < graph->nodes; v++) {
            if (ng_degree(&graph->in, v) == most &&
                memcmp(ng_row(&graph->in, v), ng_row(&graph->in, best), most * sizeof v) == 0) {
                bit[v] = (uint8_t)(1 << k);
                targets++;
            }
        }
        for (int bits = 0; bits < 1 << k; bits++)
            p->popular_among[1 << k | bits] = p->popular_among[bits] + targets;
    }
}

static double jaccard_index(double shared, int32_t targets, int32_t other_targets)
{
    return shared / (targets - shared + other_targets);
}

static netgrow_status meet_partners(netgrow_context *ctx, const netgrow_graph *graph, int32_t tf,
                                    int32_t tfs, struct partnership *p)
{
    int32_t own = p->groups++, met = 0;
    struct group *group = &p->group[own];
    *group = (struct group){tfs, ng_degree(&graph->out, tf), tfs > 1, 0};
    p->pairs += ng_pairs_of(tfs);
    for (const int32_t *target = ng_row(&graph->out, tf); target < ng_row(&graph->out, tf + 1);
         target++) {
        group->popular |= p->bit[*target];
        if (p->bit[*target])
            continue;
        int32_t *earlier = p->regulating + graph->in.start[*target], count = p->filled[*target]++;
        NG_PASS(ng_poll_after(ctx, &p->work, 1 + count));
        for (int32_t i = 0; i < count; i++) {
            p->met[met] = earlier[i];
            met += p->shared[earlier[i]]++ == 0;
        }
        earlier[count] = own;
    }
    for (int32_t i = 0; i < met; i++) {
        struct group *other = &p->group[p->met[i]];
        int popular = p->popular_among[group->popular & other->popular];
        int32_t shared = p->shared[p->met[i]] + popular;
        p->pairs += popular ? 0 : (int64_t)tfs * other->tfs;
        double jaccard = jaccard_index(shared, group->targets, other->targets);
        p->shared[p->met[i]] = 0;
        group->overlap = NG_MAX(group->overlap, jaccard);
        other->overlap = NG_MAX(other->overlap, jaccard);
    }
    return NETGROW_OK;
}

struct class
{
    int64_t tfs;
    const struct group *smallest[2];
};

static void join_class(struct class *class, const struct group *group)
{
    class->tfs += group->tfs;
    for (int i = 0; group && i < 2; i++) {
        const struct group *holder = class->smallest[i];
        if (!holder || group->targets < holder->targets) {
            class->smallest[i] = group;
            group = holder;
        }
    }
}

/* Of a class, the member with the fewest targets overlaps most with a group, unless one shares
 * other targets with it too; and that one has been met. */
static netgrow_status meet_classes(netgrow_context *ctx, struct partnership *p)
{
    struct class classes[CLASSES] = {{0}};
    int present[CLASSES], count = 0;
    int64_t ordered_pairs = 0;
    for (const struct group *group = p->group; group < p->group + p->groups; group++) {
        if (group->popular && classes[group->popular].tfs == 0)
            present[count++] = group->popular;
        join_class(&classes[group->popular], group);
    }
    for (struct group *group = p->group; group < p->group + p->groups; group++) {
        NG_PASS(ng_poll_after(ctx, &p->work, count));
        for (int i = 0; group->popular && i < count; i++) {
            const struct class *class = &classes[present[i]];
            const struct group *other = class->smallest[class->smallest[0] == group];
            int shared = p->popular_among[group->popular & present[i]];
            if (shared == 0 || !other)
                continue;
            ordered_pairs +=
                group->tfs * (class->tfs - (present[i] == group->popular ? group->tfs : 0));
            double jaccard = jaccard_index(shared, group->targets, other->targets);
            group->overlap = NG_MAX(group->overlap, jaccard);
        }
    }
    p->pairs += ordered_pairs / 2;
    return NETGROW_OK;
}

netgrow_status ng_partners(netgrow_context *ctx, const netgrow_graph *graph,
                           struct ng_partners *partners)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct partnership p = {0};
    int32_t *first, *alike, tfs = 0;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, first, graph->nodes));
    NG_TRY(ng_first_twins(ctx, &graph->out, false, first));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, alike, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++) {
        alike[first[v]] += ng_is_tf(graph, v);
        tfs += ng_is_tf(graph, v);
    }
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.group, tfs));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, p.shared, tfs));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.met, tfs));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.regulating, graph->edges));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, p.filled, graph->nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, p.bit, graph->nodes));
    choose_popular(graph, &p);
    for (int32_t v = 0; v < graph->nodes; v++)
        if (alike[v] > 0)
            NG_TRY(meet_partners(ctx, graph, v, alike[v], &p));
    NG_TRY(meet_classes(ctx, &p));
    double overlaps = 0, by_edge = 0, by_hub = 0, hub_weights = 0;
    for (const struct group *g = p.group; g < p.group + p.groups; g++) {
        overlaps += g->tfs * g->overlap;
        by_edge += g->tfs * g->overlap * g->targets;
        by_hub += g->tfs * g->overlap * ng_hub_weight(g->targets);
        hub_weights += g->tfs * ng_hub_weight(g->targets);
    }
    *partners = (struct ng_partners){p.pairs, tfs > 0 ? overlaps / tfs : NAN,
                                     tfs > 0 ? by_edge / (double)graph->edges : NAN,
                                     tfs > 0 ? by_hub / hub_weights : NAN};
done:
    ng_pool_free(&pool);
    return status;
}
