/* What is learnt from the real network: a fitted model, and the profile of its statistics. */
#include "core/memory.h"
#include "infer/features.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"
#include "motifs/signed_ffls.h"

static netgrow_status add_points(netgrow_context *ctx, const struct ng_features *features,
                                 struct ng_profile *profile)
{
    for (const struct ng_feature *f = features->of; f < features->of + features->count; f++)
        if (ng_is_distribution(f->statistic))
            NG_PASS(ng_profile_add(ctx, profile,
                                   (struct ng_profile_row){.statistic = f->statistic,
                                                           .threshold = f->threshold,
                                                           .value = f->observed}));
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
            NG_TRY(ng_profile_add(
                ctx, profile,
                (struct ng_profile_row){.statistic = all->of[i], .value = real.numbers[i]}));
    NG_TRY(ng_features_choose(ctx, all, ng_results_row(&real, 0), &features));
    NG_TRY(add_points(ctx, &features, profile));
done:
    ng_free(features.of);
    ng_results_free(&real);
    ng_free(all);
    return status;
}

static void set_cases(struct ng_profile *profile, const char *name, int64_t known, int64_t cases)
{
    const struct ng_profile_row *row = ng_profile_row(profile, name);
    if (row) {
        profile->rows[row - profile->rows].known = known;
        profile->rows[row - profile->rows].cases = cases;
    }
}

/* A look-alike has a sign on every edge, where the real network may have few. */
static netgrow_status count_known_signs(netgrow_context *ctx, const netgrow_graph *graph,
                                        struct ng_profile *profile)
{
    struct ng_regulators r;
    int64_t ffls[NG_FFL_TYPES], signed_ffls = 0;
    NG_PASS(ng_regulators(ctx, graph, &r));
    NG_PASS(ng_count_signed_ffls(ctx, graph, ffls));
    for (int type = 0; type < NG_FFL_TYPES; type++)
        signed_ffls += ffls[type];
    set_cases(profile, "activation_share", r.signed_edges, graph->edges + graph->loops);
    set_cases(profile, "pure_tf_share", r.signed_tfs, r.large_tfs);
    set_cases(profile, "coherent_ffl_share", signed_ffls,
              (int64_t)ng_profile_value(profile, "ffls"));
    set_cases(profile, "repressing_loop_share", r.signed_loops, graph->loops);
    return NETGROW_OK;
}

static netgrow_status note_facts(netgrow_context *ctx, const netgrow_graph *whole,
                                 const netgrow_graph *part, struct ng_profile *profile)
{
    int64_t *fact = profile->fact;
    profile->has_facts = true;
    NG_PASS(netgrow_component_count(ctx, whole, &fact[NG_CUT_COMPONENTS]));
    fact[NG_CUT_COMPONENTS]--;
    fact[NG_CUT_NODES] = whole->nodes - part->nodes;
    fact[NG_CUT_EDGES] = whole->edges - part->edges;
    fact[NG_CUT_SELF_LOOPS] = whole->loops - part->loops;
    for (int64_t i = 0; i < part->edges + part->loops; i++) {
        int sign = part->data.sign ? part->data.sign[i] : NETGROW_SIGN_UNKNOWN;
        NG_PASS(ng_poll_at(ctx, i));
        fact[NG_DROPPED_WEIGHTS] += part->data.weight && !isnan(part->data.weight[i]);
        fact[NG_DROPPED_SIGNS] +=
            part->directed ? sign == NETGROW_SIGN_DUAL : sign != NETGROW_SIGN_UNKNOWN;
    }
    return NETGROW_OK;
}

/* Self-loops and signs need no search: the model meets their shares as they are given. */
static netgrow_status copy_shares(netgrow_context *ctx, const netgrow_graph *graph,
                                  const struct ng_profile *profile, netgrow_model *model)
{
    double *p = model->parameters.number, pure = ng_sign_target(profile, "pure_tf_share"),
           repressing = ng_sign_target(profile, "repressing_loop_share");
    int64_t tfs;
    if (!graph->directed)
        return netgrow_model_set_real(ctx, model, "self_binding",
                                      (double)graph->loops / graph->nodes);
    p[NG_AUTOREGULATION] = ng_autoregulation_share(graph, &tfs);
    p[NG_ACTIVATION] = ng_sign_target(profile, "activation_share");
    p[NG_PURITY] = isnan(pure) ? p[NG_PURITY] : pure;
    p[NG_LOOP_REPRESSION] = isnan(repressing) ? p[NG_LOOP_REPRESSION] : repressing;
    ng_model_reset_unused(model);
    return NETGROW_OK;
}

netgrow_status ng_learn_network(netgrow_context *ctx, const netgrow_graph *whole,
                                const netgrow_graph *part, double budget, uint64_t seed,
                                netgrow_model **model)
{
    NG_PASS(netgrow_model_new(ctx, part->directed ? "hierarchy" : "complexes", model));
    NG_PASS(NG_ZALLOC(ctx, (*model)->profile, 1));
    struct ng_profile *profile = (*model)->profile;
    NG_PASS(take_profile(ctx, part, profile));
    NG_PASS(note_facts(ctx, whole, part, profile));
    if (part->directed)
        NG_PASS(count_known_signs(ctx, part, profile));
    NG_PASS((*model)->kind->guess(ctx, part, (*model)->parameters.number));
    NG_PASS(copy_shares(ctx, part, profile, *model));
    return ng_calibrate(ctx, profile, budget, seed, *model);
}
