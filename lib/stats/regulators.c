#include "stats/regulators.h"

#include "core/pool.h"
#include "stats/degrees.h"
#include "stats/twins.h"

static double share_of(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

struct signs {
    int64_t repressing, known;
};

static struct signs count_signs(const int8_t *sign, int64_t first, int64_t end)
{
    struct signs signs = {0};
    for (int64_t i = first; sign && i < end; i++) {
        signs.repressing += sign[i] == NETGROW_SIGN_REPRESSION;
        signs.known += sign[i] == NETGROW_SIGN_REPRESSION || sign[i] == NETGROW_SIGN_ACTIVATION;
    }
    return signs;
}

double ng_activation_share(const netgrow_graph *graph, int64_t *known)
{
    struct signs all = count_signs(graph->data.sign, 0, graph->edges + graph->loops);
    *known = all.known;
    return share_of(all.known - all.repressing, all.known);
}

netgrow_status ng_regulators(netgrow_context *ctx, const netgrow_graph *graph,
                             struct ng_regulators *regulators)
{
    int64_t tfs = 0, roots = 0, edges_to_tfs = 0, judged = 0, pure = 0, large = 0, known;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        if (!ng_is_tf(graph, v))
            continue;
        tfs++;
        roots += ng_degree(&graph->in, v) == 0;
        edges_to_tfs += ng_degree(&graph->in, v);
        struct signs s =
            count_signs(graph->data.sign, graph->out.start[v], graph->out.start[v + 1]);
        judged += s.known >= NG_LEAST_SIGNED_TARGETS;
        large += ng_degree(&graph->out, v) >= NG_LEAST_SIGNED_TARGETS;
        pure += ng_is_pure(s.repressing, s.known);
    }
    struct signs loops = count_signs(graph->data.sign, graph->edges, graph->edges + graph->loops);
    double activation = ng_activation_share(graph, &known);
    *regulators =
        (struct ng_regulators){.root_tf_share = share_of(roots, tfs),
                               .tf_edge_share = share_of(edges_to_tfs, graph->edges),
                               .activation_share = activation,
                               .pure_tf_share = share_of(pure, judged),
                               .repressing_loop_share = share_of(loops.repressing, loops.known),
                               .signed_edges = known,
                               .signed_tfs = judged,
                               .signed_loops = loops.known,
                               .large_tfs = large};
    return NETGROW_OK;
}

netgrow_status ng_promoter_share(netgrow_context *ctx, const netgrow_graph *graph, double *share)
{
    netgrow_status status;
    int32_t *first, distinct = 0;
    NG_TRY(NG_ALLOC(ctx, first, graph->nodes));
    NG_TRY(ng_first_twins(ctx, &graph->in, false, first));
    for (int32_t v = 0; v < graph->nodes; v++)
        distinct += first[v] == v;
    *share = share_of(distinct, graph->nodes);
done:
    ng_free(first);
    return status;
}

/* TFs with the same targets are taken together, so that many with one common target cost little.
 * The groups are numbered as they are met, and each is compared with those before it. */
struct partnership {
    int32_t groups;
    struct group {
        int32_t tfs, targets;
        double overlap; /* the greatest so far */
    } * group;
    int32_t *shared, *met; /* by earlier group; and those for which `shared` is not 0 */
    int32_t *regulating;   /* in the places of graph->in: the earlier groups that regulate a node */
    int32_t *filled;       /* by node: how many of those there are */
    int64_t pairs, work;
};

static netgrow_status meet_partners(netgrow_context *ctx, const netgrow_graph *graph, int32_t tf,
                                    int32_t tfs, struct partnership *p)
{
    int32_t own = p->groups++, met = 0;
    struct group *group = &p->group[own];
    *group = (struct group){tfs, ng_degree(&graph->out, tf), tfs > 1};
    p->pairs += ng_pairs_of(tfs);
    for (const int32_t *target = ng_row(&graph->out, tf); target < ng_row(&graph->out, tf + 1);
         target++) {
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
        double shared = p->shared[p->met[i]],
               jaccard = shared / (group->targets - shared + other->targets);
        p->shared[p->met[i]] = 0;
        p->pairs += (int64_t)tfs * other->tfs;
        group->overlap = NG_MAX(group->overlap, jaccard);
        other->overlap = NG_MAX(other->overlap, jaccard);
    }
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
    for (int32_t v = 0; v < graph->nodes; v++)
        if (alike[v] > 0)
            NG_TRY(meet_partners(ctx, graph, v, alike[v], &p));
    double overlaps = 0;
    for (int32_t i = 0; i < p.groups; i++)
        overlaps += p.group[i].tfs * p.group[i].overlap;
    *partners = (struct ng_partners){p.pairs, tfs > 0 ? overlaps / tfs : NAN};
done:
    ng_pool_free(&pool);
    return status;
}
