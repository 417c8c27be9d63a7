#include "dynamics/kinetics.h"

#include "core/pool.h"
#include "graph/components.h"
#include "graph/draft.h"

double ng_signal(const struct ng_gene *gene, double level)
{
    double ratio = level / gene->threshold;
    if (gene->hill == 0)
        return ratio;
    return ratio > 0 ? 1 / (1 + pow(ratio, -gene->hill)) : 0;
}

static netgrow_status list_inputs(netgrow_context *ctx, netgrow_kinetics *k,
                                  const struct ng_draft *draft,
                                  const struct ng_weighted_edge *links)
{
    NG_PASS(ng_adjacency_from_pairs(ctx, ng_gene_count(k), draft->count, draft->target,
                                    draft->source, true, &k->inputs));
    NG_PASS(NG_ALLOC(ctx, k->weight, draft->count));
    NG_PASS(NG_ALLOC(ctx, k->kept, draft->count));
    NG_PASS(NG_ALLOC(ctx, k->sign_source, draft->count));
    for (int64_t e = 0; e < draft->count; e++) {
        const struct ng_weighted_edge *link = &links[k->inputs.tag[e]];
        if (e > k->inputs.start[link->target] && k->inputs.node[e - 1] == link->source)
            return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                           "the edge from '%.80s' to '%.80s' is listed twice",
                           ng_gene_name(k, link->source), ng_gene_name(k, link->target));
        k->weight[e] = link->weight;
        k->kept[e] = link->kept;
        k->sign_source[e] = link->sign_source;
    }
    return NETGROW_OK;
}

/* Lists the genes as a depth-first search along their inputs leaves them. Only an edge that closes
 * a cycle then leads backwards, so one sweep carries a change all the way round a ring. */
static void search_inputs(const netgrow_kinetics *k, int32_t *followed, int32_t *path,
                          int32_t *left)
{
    for (int32_t start = 0, depth = 0; start < ng_gene_count(k); start++) {
        if (followed[start] == 0)
            followed[path[depth++] = start] = 1;
        while (depth > 0) {
            int32_t gene = path[depth - 1];
            if (followed[gene] > ng_degree(&k->inputs, gene)) {
                *left++ = path[--depth];
                continue;
            }
            int32_t next = ng_row(&k->inputs, gene)[followed[gene]++ - 1];
            if (followed[next] == 0)
                followed[path[depth++] = next] = 1;
        }
    }
}

/* Row c of `members` lists the places in `left` of the genes of component c. */
static void list_blocks(netgrow_kinetics *k, const struct ng_adjacency *members, int32_t components,
                        const int32_t *left)
{
    for (int32_t c = components - 1; c >= 0; c--) {
        int32_t size = ng_degree(members, c), one = left[ng_row(members, c)[0]];
        bool is_cyclic = size > 1 || ng_adjacent(&k->inputs, one, one);
        k->block_of[one] = -1;
        if (!is_cyclic && !ng_is_tf(k->graph, one))
            continue;
        for (int32_t i = 0; i < size; i++)
            k->block_of[k->order[k->regulators + i] = left[ng_row(members, c)[i]]] = k->block_count;
        k->blocks[k->block_count++] =
            (struct ng_block){k->regulators, k->regulators + size, is_cyclic};
        k->regulators += size;
    }
    for (int32_t gene = 0, place = k->regulators; gene < ng_gene_count(k); gene++)
        if (k->block_of[gene] < 0)
            k->order[place++] = gene;
}

static netgrow_status put_in_order(netgrow_context *ctx, netgrow_kinetics *k)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct ng_adjacency members = {0};
    int32_t genes = ng_gene_count(k), components, *followed, *left, *component, *scratch;
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, followed, genes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, left, genes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, component, genes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, scratch, genes));
    NG_TRY(ng_strong_components(ctx, k->graph, component, &components));
    search_inputs(k, followed, scratch, left);
    for (int32_t place = 0; place < genes; place++)
        scratch[place] = component[left[place]];
    NG_TRY(ng_adjacency_of_groups(ctx, components, genes, scratch, &members));
    NG_TRY(NG_ALLOC(ctx, k->order, genes));
    NG_TRY(NG_ZALLOC(ctx, k->block_of, genes));
    NG_TRY(NG_ALLOC(ctx, k->blocks, components));
    list_blocks(k, &members, components, left);
done:
    ng_adjacency_free(&members);
    ng_pool_free(&pool);
    return status;
}

netgrow_status ng_kinetics_link(netgrow_context *ctx, netgrow_kinetics *k, struct ng_names *names,
                                int64_t count, const struct ng_weighted_edge *links)
{
    netgrow_status status;
    struct ng_draft draft = {0};
    for (const struct ng_weighted_edge *link = links; link < links + count; link++) {
        int8_t sign = link->weight > 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
        NG_TRY(ng_draft_add(ctx, &draft,
                            &(struct ng_edge){link->source, link->target, sign, .weight = NAN}));
    }
    NG_TRY(ng_draft_build(ctx, &draft, true, names->count, &k->graph));
    k->graph->names = *names;
    *names = (struct ng_names){0};
    NG_TRY(list_inputs(ctx, k, &draft, links));
    NG_TRY(put_in_order(ctx, k));
done:
    ng_draft_free(&draft);
    return status;
}

netgrow_status ng_kinetics_finish(netgrow_status status, netgrow_kinetics *k,
                                  netgrow_kinetics **out)
{
    if (status == NETGROW_OK)
        *out = k;
    else
        netgrow_kinetics_free(k);
    return status;
}

const netgrow_graph *netgrow_kinetics_graph(const netgrow_kinetics *kinetics)
{
    return kinetics ? kinetics->graph : NULL;
}

void netgrow_kinetics_free(netgrow_kinetics *kinetics)
{
    if (!kinetics)
        return;
    netgrow_graph_free(kinetics->graph);
    ng_names_free(&kinetics->originals);
    ng_adjacency_free(&kinetics->inputs);
    ng_free(kinetics->genes);
    ng_free(kinetics->type_shift);
    ng_free(kinetics->weight);
    ng_free(kinetics->kept);
    ng_free(kinetics->sign_source);
    ng_free(kinetics->order);
    ng_free(kinetics->blocks);
    ng_free(kinetics->block_of);
    ng_free(kinetics->damping);
    ng_free(kinetics);
}
