/* Look-alikes with chosen values: each is rewired, from its own values, once it is made. */
#include "core/memory.h"
#include "core/parallel.h"
#include "mimic/mimic.h"
#include "rewire/rewire.h"
#include "stats/twins.h"

netgrow_status ng_read_look_alike_settings(netgrow_context *ctx, const netgrow_options *options,
                                           int first, bool directed, bool acyclic,
                                           struct ng_rewiring_plan *plan)
{
    /* Its swaps stay 0: look-alikes differ already, and mixing would undo what is not held. */
    return ng_text_option(options, first + NG_SET_OPTION)
               ? ng_plan_read(ctx, options, first, "default", directed, acyclic, plan)
               : NETGROW_OK;
}

/* The genes of an operon have the same regulators, so those that no longer do are split off. Each
 * operon then goes by its lowest gene. */
static netgrow_status split_operons(netgrow_context *ctx, netgrow_graph *graph)
{
    int32_t *operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers;
    if (!operon || !graph->directed)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_adjacency genes = {0};
    int32_t *promoter = NULL, *lowest = NULL; /* the second by promoter, within one operon */
    NG_TRY(NG_ALLOC(ctx, promoter, graph->nodes));
    NG_TRY(NG_ALLOC(ctx, lowest, graph->nodes));
    NG_TRY(ng_first_twins(ctx, &graph->in, false, promoter));
    NG_TRY(ng_adjacency_of_groups(ctx, graph->nodes, graph->nodes, operon, &genes));
    for (int32_t old = 0; old < graph->nodes; old++) {
        const int32_t *gene = ng_row(&genes, old);
        for (int32_t i = ng_degree(&genes, old) - 1; i >= 0; i--)
            lowest[promoter[gene[i]]] = gene[i];
        for (int32_t i = 0; i < ng_degree(&genes, old); i++)
            operon[gene[i]] = lowest[promoter[gene[i]]];
    }
done:
    ng_adjacency_free(&genes);
    ng_free(promoter);
    ng_free(lowest);
    return status;
}

struct batch {
    netgrow_mimic *mimic;
    uint64_t seed;
    struct ng_aim *aims; /* those of each look-alike in turn */
};

static netgrow_status set_one(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct batch *b = data;
    const struct ng_rewiring_plan *plan = &b->mimic->rewiring;
    struct ng_aim *aims = b->aims + index * plan->selection->numbers;
    netgrow_graph **network = &b->mimic->networks[index], *rewired;
    NG_PASS(ng_plan_aims(ctx, plan, *network, b->seed, aims));
    NG_PASS(ng_rewire(ctx, plan, *network, b->seed, (int32_t)index, aims, &rewired));
    netgrow_graph_free(*network);
    *network = rewired;
    return split_operons(ctx, rewired);
}

netgrow_status ng_set_look_alikes(netgrow_context *ctx, uint64_t seed, netgrow_mimic *mimic)
{
    if (!mimic->rewiring.selection)
        return NETGROW_OK;
    netgrow_status status;
    netgrow_table *changes;
    struct batch b = {mimic, seed, NULL};
    NG_TRY(NG_ALLOC(ctx, b.aims, (int64_t)mimic->count * mimic->rewiring.selection->numbers));
    NG_TRY(ng_parallel(ctx, "rewiring", mimic->count, set_one, &b));
    NG_TRY(ng_tabulate_changes(ctx, &mimic->rewiring, mimic->count, b.aims, &changes));
    NG_TRY(ng_bundle_add(ctx, mimic->bundle, NG_CHANGES_FILE, &ng_table_part, changes));
done:
    ng_free(b.aims);
    return status;
}
