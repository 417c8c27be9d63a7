/* What is learnt from the real network: a fitted model, and the profile of its statistics. */
#include "core/memory.h"
#include "infer/features.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"

#include <netgrow/fit.h>

/* Refinement follows, so the fit can be rougher than one whose parameters are the result. A large
 * network varies less, and so needs fewer simulations. */
#define MOST_SIMULATIONS 5000.0
#define LEAST_SIMULATIONS 1500.0
#define SIMULATED_EDGES 4e7

/* Those that refinement follows, so that it has little left to do. */
#define FITTED "default, weighted_clustering, mean_knn, ks_rich_club"
#define ALSO_DIRECTED "max_in_degree, downlinks_ttg, downlinks_ttt, three_chains"

enum {
    LEAST_REPLICATES = 20 /* the fit's own judgement is not used */
};

static netgrow_status add_points(netgrow_context *ctx, const struct ng_features *features,
                                 struct ng_profile *profile)
{
    for (const struct ng_feature *f = features->of; f < features->of + features->count; f++)
        if (ng_is_distribution(f->statistic))
            NG_PASS(ng_profile_add(
                ctx, profile, (struct ng_profile_row){f->statistic, f->threshold, f->observed}));
    return NETGROW_OK;
}

/* A distribution is kept at the points at which a fit matches it. */
static netgrow_status take_profile(netgrow_context *ctx, const netgrow_graph *graph,
                                   struct ng_profile *profile)
{
    netgrow_status status;
    struct ng_selection *all = NULL;
    struct ng_results real = {0};
    struct ng_features features = {0};
    NG_TRY(
        ng_select(ctx, "all", (struct ng_menu){ng_network_kind(graph->directed), 0, true}, &all));
    NG_TRY(ng_results_observe(ctx, all, graph, 0, &real));
    for (int i = 0; i < all->numbers; i++)
        if (isfinite(real.numbers[i]) &&
            all->of[i] != ng_statistic_named(ng_span_of("mean_distance_error")))
            NG_TRY(ng_profile_add(ctx, profile,
                                  (struct ng_profile_row){all->of[i], 0, real.numbers[i]}));
    NG_TRY(ng_features_choose(ctx, all, ng_results_row(&real, 0), &features));
    NG_TRY(add_points(ctx, &features, profile));
done:
    ng_free(features.of);
    ng_results_free(&real);
    ng_free(all);
    return status;
}

/* The model meets the share of TFs exactly, so that needs no search. */
static netgrow_status fix_tf_share(netgrow_context *ctx, const struct ng_profile *profile,
                                   netgrow_model *model, netgrow_options *options)
{
    model->parameters.number[NG_TF_SHARE] =
        ng_profile_value(profile, "tfs") / ng_profile_value(profile, "nodes");
    return netgrow_options_set_text(ctx, options, "fixed", "tf_share");
}

/* Self-loops are not refined, so their shares are taken as they are. */
static netgrow_status copy_loops(netgrow_context *ctx, const netgrow_graph *graph,
                                 const struct ng_profile *profile, netgrow_model *model)
{
    double repressing = ng_profile_value(profile, "repressing_loop_share");
    if (!graph->directed)
        return netgrow_model_set_real(ctx, model, "self_binding",
                                      (double)graph->loops / graph->nodes);
    if (ng_model_applies(model, NG_LOOP_REPRESSION) && !isnan(repressing))
        model->parameters.number[NG_LOOP_REPRESSION] = repressing;
    return NETGROW_OK;
}

netgrow_status ng_fit_look_alike(netgrow_context *ctx, const netgrow_graph *graph, double budget,
                                 uint64_t seed, netgrow_model **model)
{
    netgrow_status status;
    netgrow_model *start = NULL;
    netgrow_options *options = NULL;
    netgrow_fit *fit = NULL;
    struct ng_profile *profile = NULL;
    if (isnan(budget))
        budget =
            fmin(fmax(SIMULATED_EDGES / (double)graph->edges, LEAST_SIMULATIONS), MOST_SIMULATIONS);
    NG_TRY(NG_ZALLOC(ctx, profile, 1));
    NG_TRY(take_profile(ctx, graph, profile));
    NG_TRY(netgrow_model_new(ctx, graph->directed ? "hierarchy" : "complexes", &start));
    NG_TRY(netgrow_fit_options_new(ctx, &options));
    NG_TRY(netgrow_options_set_integer(ctx, options, "budget", (int64_t)budget));
    NG_TRY(netgrow_options_set_integer(ctx, options, "replicates", LEAST_REPLICATES));
    NG_TRY(netgrow_options_set_text(ctx, options, "statistics",
                                    graph->directed ? FITTED ", " ALSO_DIRECTED : FITTED));
    if (graph->directed)
        NG_TRY(fix_tf_share(ctx, profile, start, options));
    NG_TRY(netgrow_fit_run(ctx, graph, start, options, seed, &fit));
    NG_TRY(netgrow_fit_model(ctx, fit, 0, model));
    NG_TRY(copy_loops(ctx, graph, profile, *model));
    (*model)->profile = profile;
    profile = NULL;
done:
    ng_free(profile);
    netgrow_fit_free(fit);
    netgrow_options_free(options);
    netgrow_model_free(start);
    return status;
}
