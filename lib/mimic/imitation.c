/* What is learnt from the real network: a fitted model, and the profile of its statistics. */
#include "core/memory.h"
#include "infer/features.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"
#include "motifs/signed_ffls.h"

/* Refinement follows, so the fit can be rougher than one whose parameters are the result. A large
 * network varies less, and so needs fewer simulations. */
#define MOST_SIMULATIONS 5000.0
#define LEAST_SIMULATIONS 1500.0
#define SIMULATED_EDGES 4e7

enum {
    LEAST_REPLICATES = 20 /* the fit's own judgement is not used */
};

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

/* Beyond those of any fit, it takes more that refinement follows, so that has little left to do. */
static void list_fitted(bool directed, char *list, size_t size)
{
    ng_format(list, size, "default");
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        if (s->default_in & NG_IN_IMITATION && s->suits & ng_network_kind(directed))
            ng_append(list, size, ",%s", s->name);
}

/* The model meets the shares of TFs and of activation as they are given, so they need no search. */
static netgrow_status fix_shares(netgrow_context *ctx, const struct ng_profile *profile,
                                 netgrow_model *model, netgrow_options *options)
{
    model->parameters.number[NG_TF_SHARE] =
        ng_profile_value(profile, "tfs") / ng_profile_value(profile, "nodes");
    model->parameters.number[NG_ACTIVATION] = ng_sign_target(profile, "activation_share");
    return netgrow_options_set_text(ctx, options, "fixed", "tf_share,activation");
}

/* Self-loops are not refined, so their shares are taken as they are. */
static netgrow_status copy_loops(netgrow_context *ctx, const netgrow_graph *graph,
                                 const struct ng_profile *profile, netgrow_model *model)
{
    double repressing = ng_sign_target(profile, "repressing_loop_share");
    if (!graph->directed)
        return netgrow_model_set_real(ctx, model, "self_binding",
                                      (double)graph->loops / graph->nodes);
    if (ng_model_applies(model, NG_LOOP_REPRESSION) && !isnan(repressing))
        model->parameters.number[NG_LOOP_REPRESSION] = repressing;
    return NETGROW_OK;
}

netgrow_status ng_fit_imitator(netgrow_context *ctx, const netgrow_graph *graph,
                               const struct ng_profile *profile, double budget, uint64_t seed,
                               netgrow_fit **fit)
{
    netgrow_status status;
    netgrow_model *start = NULL;
    netgrow_options *options = NULL;
    char fitted[NG_MESSAGE_SIZE];
    if (isnan(budget))
        budget =
            fmin(fmax(SIMULATED_EDGES / (double)graph->edges, LEAST_SIMULATIONS), MOST_SIMULATIONS);
    list_fitted(graph->directed, fitted, sizeof fitted);
    NG_TRY(netgrow_model_new(ctx, graph->directed ? "hierarchy" : "complexes", &start));
    NG_TRY(netgrow_fit_options_new(ctx, &options));
    NG_TRY(netgrow_options_set_integer(ctx, options, "budget", (int64_t)budget));
    NG_TRY(netgrow_options_set_integer(ctx, options, "replicates", LEAST_REPLICATES));
    NG_TRY(netgrow_options_set_text(ctx, options, "statistics", fitted));
    if (graph->directed)
        NG_TRY(fix_shares(ctx, profile, start, options));
    NG_TRY(netgrow_fit_run(ctx, graph, start, options, seed, fit));
done:
    netgrow_options_free(options);
    netgrow_model_free(start);
    return status;
}

netgrow_status ng_learn_network(netgrow_context *ctx, const netgrow_graph *whole,
                                const netgrow_graph *part, double budget, uint64_t seed,
                                netgrow_model **model)
{
    netgrow_status status;
    netgrow_fit *fit = NULL;
    struct ng_profile *profile = NULL;
    NG_TRY(NG_ZALLOC(ctx, profile, 1));
    NG_TRY(take_profile(ctx, part, profile));
    NG_TRY(note_facts(ctx, whole, part, profile));
    if (part->directed)
        NG_TRY(count_known_signs(ctx, part, profile));
    NG_TRY(ng_fit_imitator(ctx, part, profile, budget, seed, &fit));
    NG_TRY(netgrow_fit_model(ctx, fit, 0, model));
    NG_TRY(copy_loops(ctx, part, profile, *model));
    (*model)->profile = profile;
    profile = NULL;
done:
    ng_free(profile);
    netgrow_fit_free(fit);
    return status;
}
