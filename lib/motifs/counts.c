#include "motifs/counts.h"

#include "core/memory.h"
#include "motifs/bifans.h"
#include "motifs/downlinks.h"
#include "motifs/tf_pairs.h"

#include <string.h>

/* Starts `counts` with what degrees tell. Three-chains still include the walks a -> b -> a. */
static netgrow_status count_by_degrees(netgrow_context *ctx, const netgrow_graph *graph,
                                       struct ng_motif_counts *counts)
{
    netgrow_status status;
    struct ng_targets *targets = NULL;
    struct ng_motif_counts c = {0};
    NG_TRY(ng_count_targets(ctx, graph, &targets));
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        int64_t out = ng_degree(&graph->out, v), in = ng_degree(&graph->in, v);
        c.max_in_degree = NG_MAX(c.max_in_degree, in);
        c.uplinks += ng_pairs_of(in);
        if (out == 0)
            continue;
        c.tfs++;
        c.max_out_degree = NG_MAX(c.max_out_degree, out);
        c.three_chains += in * out;
        for (int type = 0; type <= NETGROW_DOWNLINK_ALL; type++)
            c.downlinks[type] += ng_rooted_downlinks(targets[v], type);
    }
    *counts = c;
done:
    ng_free(targets);
    return status;
}

static netgrow_status count_by_search(netgrow_context *ctx, const netgrow_graph *graph,
                                      enum ng_count_depth depth, struct ng_motif_counts *counts)
{
    netgrow_status status;
    struct ng_dyads dyads = {0};
    int64_t triangles[NG_PATTERNS] = {0};
    NG_TRY(ng_dyads_build(ctx, graph, &dyads));
    counts->mutual_pairs = dyads.mutual_pairs;
    counts->three_chains -= 2 * dyads.mutual_pairs;
    if (depth >= NG_TO_TRIANGLES)
        NG_TRY(ng_count_patterns(ctx, &dyads, triangles));
    for (unsigned pattern = 0; pattern < NG_PATTERNS; pattern++)
        counts->ffls += triangles[pattern] * ng_ffls_in(pattern);
    ng_dyads_free(&dyads);
    if (depth >= NG_TO_BIFANS)
        NG_TRY(ng_count_bifans(ctx, graph, NETGROW_DOWNLINK_ALL, &counts->bifans));
done:
    ng_dyads_free(&dyads);
    return status;
}

static netgrow_status count_to(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_count_depth depth, const char *job,
                               struct ng_motif_counts *counts)
{
    NG_PASS(ng_require_motifs(ctx, graph, job));
    NG_PASS(count_by_degrees(ctx, graph, counts));
    if (depth == NG_TO_DEGREES)
        return NETGROW_OK;
    return ng_tf_pairs_suit(graph, counts) ? ng_count_by_tf_pairs(ctx, graph, counts)
                                           : count_by_search(ctx, graph, depth, counts);
}

netgrow_status ng_count_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_count_depth depth, struct ng_motif_counts *counts)
{
    return count_to(ctx, graph, depth, "counting motifs", counts);
}

struct ffl_credit {
    int64_t *const *counts;
    struct {
        int count;
        int corner[6][NG_FFL_ROLES]; /* each order of the three can be an FFL */
    } ffls_in[NG_PATTERNS];
};

static netgrow_status credit_ffls(netgrow_context *ctx, void *data, const struct ng_triangle *t)
{
    (void)ctx;
    const struct ffl_credit *credit = data;
    for (int i = 0; i < credit->ffls_in[t->pattern].count; i++)
        for (int role = 0; role < NG_FFL_ROLES; role++)
            credit->counts[role][t->node[credit->ffls_in[t->pattern].corner[i][role]]]++;
    return NETGROW_OK;
}

netgrow_status ng_add_ffl_roles(netgrow_context *ctx, const netgrow_graph *graph,
                                int64_t *const counts[NG_FFL_ROLES])
{
    NG_PASS(ng_require_motifs(ctx, graph, "counting FFLs"));
    struct ffl_credit credit = {.counts = counts};
    for (unsigned pattern = 0; pattern < NG_PATTERNS; pattern++)
        for (int a = 0; a < 3; a++)
            for (int b = 0; b < 3; b++)
                if (ng_is_ffl(pattern, a, b))
                    memcpy(credit.ffls_in[pattern].corner[credit.ffls_in[pattern].count++],
                           (int[]){a, b, 3 - a - b}, sizeof(int[NG_FFL_ROLES]));
    return ng_visit_triangles_of(ctx, graph, credit_ffls, &credit);
}

netgrow_status ng_ffl_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t *participation)
{
    memset(participation, 0, (size_t)graph->nodes * sizeof *participation);
    return ng_add_ffl_roles(ctx, graph, (int64_t *[]){participation, participation, participation});
}

netgrow_status netgrow_tf_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_DEGREES, "counting TFs", &counts));
    *count = counts.tfs;
    return NETGROW_OK;
}

netgrow_status netgrow_mutual_pair_count(netgrow_context *ctx, const netgrow_graph *graph,
                                         int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_DYADS, "counting mutual pairs", &counts));
    *count = counts.mutual_pairs;
    return NETGROW_OK;
}

netgrow_status netgrow_downlink_count(netgrow_context *ctx, const netgrow_graph *graph,
                                      netgrow_downlink_type type, int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_require_downlink_type(ctx, type));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_DEGREES, "counting downlinks", &counts));
    *count = counts.downlinks[type];
    return NETGROW_OK;
}

netgrow_status netgrow_uplink_count(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_DEGREES, "counting uplinks", &counts));
    *count = counts.uplinks;
    return NETGROW_OK;
}

netgrow_status netgrow_three_chain_count(netgrow_context *ctx, const netgrow_graph *graph,
                                         int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_DYADS, "counting three-chains", &counts));
    *count = counts.three_chains;
    return NETGROW_OK;
}

netgrow_status netgrow_ffl_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_TRIANGLES, "counting FFLs", &counts));
    *count = counts.ffls;
    return NETGROW_OK;
}

netgrow_status netgrow_bifan_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_motif_counts counts;
    NG_PASS(count_to(ctx, graph, NG_TO_BIFANS, "counting bifans", &counts));
    *count = counts.bifans;
    return NETGROW_OK;
}

netgrow_status netgrow_induced_bifan_count(netgrow_context *ctx, const netgrow_graph *graph,
                                           int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    struct ng_dyads dyads = {0};
    NG_TRY(ng_require_motifs(ctx, graph, "counting bifans"));
    NG_TRY(ng_dyads_build(ctx, graph, &dyads));
    NG_TRY(ng_count_induced_bifans(ctx, graph, &dyads, count));
done:
    ng_dyads_free(&dyads);
    return status;
}
