/* What is learnt from the real network: its profile, and a model fitted to its largest component.
 */
#include "core/memory.h"
#include "infer/features.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"

#include <string.h>

netgrow_status ng_list_values(netgrow_context *ctx, const struct ng_selection *selection,
                              struct ng_measurement network, struct ng_profile_values *values)
{
    netgrow_status status;
    struct ng_features features = {0};
    for (int i = 0; i < selection->numbers; i++)
        if (isfinite(network.number[i]) &&
            strcmp(selection->of[i]->name, "mean_distance_error") != 0)
            NG_TRY(ng_values_add(ctx, values,
                                 (struct ng_profile_row){.statistic = selection->of[i],
                                                         .value = network.number[i]}));
    NG_TRY(ng_features_choose(ctx, selection, network, &features));
    for (const struct ng_feature *f = features.of; f < features.of + features.count; f++)
        if (ng_is_distribution(f->statistic))
            NG_TRY(ng_values_add(ctx, values,
                                 (struct ng_profile_row){.statistic = f->statistic,
                                                         .threshold = f->threshold,
                                                         .value = f->observed}));
done:
    ng_free(features.of);
    return status;
}

static netgrow_status take_values(netgrow_context *ctx, const struct ng_selection *selection,
                                  const netgrow_graph *graph, struct ng_profile_values *values)
{
    netgrow_status status;
    struct ng_results real = {0};
    NG_TRY(ng_results_observe(ctx, selection, graph, 0, &real));
    NG_TRY(ng_list_values(ctx, selection, ng_results_row(&real, 0), values));
done:
    ng_results_free(&real);
    return status;
}

/* A look-alike has a sign on every edge, where the real network may have few. */
static void count_cases(const struct ng_workspace *w, struct ng_profile_row *row)
{
    const struct ng_regulators *r = &w->regulators;
    const struct ng_statistic *s = row->statistic;
    int64_t signed_ffls = 0;
    for (int type = 0; type < NG_FFL_TYPES; type++)
        signed_ffls += w->signed_ffls[type];
    const struct {
        bool applies;
        int64_t known, cases;
    } kinds[] = {
        {s->of_signs == NG_OF_ACTIVATING_EDGES, r->signed_edges, w->edges + w->self_loops},
        {s->of_signs == NG_OF_PURE_TFS, r->signed_tfs, r->large_tfs},
        {s->needs == NG_NEEDS_COHERENCE, signed_ffls, (int64_t)w->motifs.ffls},
        {s->needs == NG_NEEDS_TF_SIZES, w->tf_sizes.signed_edges[s->recipe.variant % NG_TF_SIZES],
         w->tf_sizes.edges[s->recipe.variant % NG_TF_SIZES]},
        {strcmp(s->name, "repressing_loop_share") == 0, r->signed_loops, w->self_loops},
        {strcmp(s->name, "positive_share") == 0, w->balance.signed_edges, w->edges + w->self_loops},
        {strcmp(s->name, "balanced_share") == 0, w->balance.signed_triangles, w->balance.triangles},
    };
    for (int i = 0; i < NG_LENGTH(kinds); i++) {
        row->known = kinds[i].applies ? kinds[i].known : row->known;
        row->cases = kinds[i].applies ? kinds[i].cases : row->cases;
    }
}

static netgrow_status count_signs(netgrow_context *ctx, const netgrow_graph *graph,
                                  struct ng_profile *profile)
{
    netgrow_status status;
    struct ng_profile_values *whole = &profile->of[NG_WHOLE_NETWORK];
    struct ng_workspace w = {.ctx = ctx, .graph = graph};
    struct ng_needs needs = {0};
    needs.has[NG_NEEDS_BALANCE] = !graph->directed;
    needs.has[NG_NEEDS_REGULATORS] = needs.has[NG_NEEDS_COHERENCE] = needs.has[NG_NEEDS_FFLS] =
        needs.has[NG_NEEDS_TF_SIZES] = graph->directed;
    NG_TRY(ng_workspace_prepare(&w, needs));
    for (int i = 0; i < whole->count; i++)
        count_cases(&w, &whole->rows[i]);
    profile->has_facts = true;
    ng_activation_share(graph, &profile->fact[NG_KNOWN_SIGNS]);
    for (int64_t i = 0; graph->data.sign && i < graph->edges + graph->loops; i++)
        profile->fact[NG_DROPPED_SIGNS] += graph->data.sign[i] == NETGROW_SIGN_DUAL;
done:
    ng_workspace_free(&w);
    return status;
}

/* Self-loops and signs need no search: the model meets their shares as they are given. */
static netgrow_status copy_shares(netgrow_context *ctx, const netgrow_graph *largest,
                                  netgrow_model *model)
{
    const struct ng_profile_values *whole = &model->profile->of[NG_WHOLE_NETWORK];
    double *p = model->parameters.number, pure = ng_sign_target(whole, "pure_tf_share"),
           repressing = ng_sign_target(whole, "repressing_loop_share");
    int64_t tfs;
    if (!largest->directed)
        return netgrow_model_set_real(ctx, model, "self_binding",
                                      (double)largest->loops / largest->nodes);
    p[NG_AUTOREGULATION] = ng_autoregulation_share(largest, &tfs);
    p[NG_ACTIVATION] = ng_sign_target(whole, "activation_share");
    p[NG_PURITY] = isnan(pure) ? p[NG_PURITY] : pure;
    p[NG_LOOP_REPRESSION] = isnan(repressing) ? p[NG_LOOP_REPRESSION] : repressing;
    ng_model_reset_unused(model);
    return NETGROW_OK;
}

/* The parts are only made, and not judged, so they need just what refinement follows. */
static netgrow_status learn_parts(netgrow_context *ctx, const netgrow_graph *largest,
                                  const netgrow_graph *others, struct ng_profile *profile)
{
    netgrow_status status;
    struct ng_selection *followed = NULL;
    NG_TRY(ng_select(ctx, largest->directed ? "nodes tfs" : "nodes",
                     (struct ng_menu){ng_network_kind(largest->directed), 0, true}, &followed));
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        if (s->incremental.exists && s->suits & ng_network_kind(largest->directed))
            ng_selection_add(followed, s);
    NG_TRY(take_values(ctx, followed, largest, &profile->of[NG_LARGEST_PART]));
    if (others)
        NG_TRY(take_values(ctx, followed, others, &profile->of[NG_OTHER_PARTS]));
done:
    ng_free(followed);
    return status;
}

netgrow_status ng_learn_network(netgrow_context *ctx, const netgrow_graph *graph, double budget,
                                uint64_t seed, netgrow_model **model)
{
    netgrow_status status;
    netgrow_graph *largest = NULL, *others = NULL;
    struct ng_selection *all = NULL;
    NG_TRY(netgrow_model_new(ctx, graph->directed ? "hierarchy" : "complexes", model));
    NG_TRY(NG_ZALLOC(ctx, (*model)->profile, 1));
    struct ng_profile *profile = (*model)->profile;
    NG_TRY(ng_learn_components(ctx, graph, profile, &largest, &others));
    if (largest->nodes < NG_LEAST_LOOK_ALIKE_NODES)
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "imitating a network takes at least %d nodes in its largest component, and "
                       "this has %d",
                       NG_LEAST_LOOK_ALIKE_NODES, largest->nodes));
    NG_TRY(
        ng_select(ctx, "all", (struct ng_menu){ng_network_kind(graph->directed), 0, true}, &all));
    NG_TRY(take_values(ctx, all, graph, &profile->of[NG_WHOLE_NETWORK]));
    if (profile->sizes > 0)
        NG_TRY(learn_parts(ctx, largest, others, profile));
    NG_TRY(count_signs(ctx, graph, profile));
    NG_TRY(ng_learn_weights(ctx, graph, &profile->weights));
    NG_TRY(ng_learn_modules(ctx, largest, all, seed, profile));
    NG_TRY((*model)->kind->guess(ctx, largest, (*model)->parameters.number));
    NG_TRY(copy_shares(ctx, largest, *model));
    NG_TRY(ng_calibrate(ctx, ng_largest_part(profile), budget, seed, *model));
done:
    ng_free(all);
    netgrow_graph_free(largest);
    netgrow_graph_free(others);
    return status;
}
