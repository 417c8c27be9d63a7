#include "infer/damage_fit.h"

#include "core/memory.h"
#include "infer/fit.h"

enum {
    /* A user who asks for fewer wants a quick look, and no search would get far. */
    LEAST_REPLICATES = 40,

    /* Beyond these, two dimensions gain nothing from more. A sixth of the simulations test the
     * result. */
    MOST_REPLICATES = 200,
    COST = 3
};

/* The values that do no damage. */
static const double unharmed[NG_DAMAGE_COUNT] = {1, 1, 0, NAN};

struct ng_stated_damage ng_stated_damage(const netgrow_options *options, int first)
{
    struct ng_stated_damage stated;
    for (int i = 0; i < NG_DAMAGE_COUNT; i++)
        stated.of[i] = ng_option_or(options, first + 1 + i,
                                    ng_option(options, first) != 0 ? unharmed[i] : NAN);
    return stated;
}

void ng_state_damage(const struct ng_stated_damage *stated, bool *fixed, netgrow_model *model)
{
    for (int i = 0, p = ng_first_of_observation(model); i < NG_DAMAGE_COUNT; i++, p++) {
        if (isnan(stated->of[i]) || (fixed && fixed[p]))
            continue;
        model->parameters.number[p] = stated->of[i];
        if (fixed)
            fixed[p] = true;
    }
}

netgrow_status ng_describe_damage(netgrow_context *ctx, const netgrow_model *model,
                                  const bool *fitted, netgrow_bytes *text)
{
    static const char *const phrases[] = {[NG_EDGE_COVERAGE] = "of the true edges are seen",
                                          [NG_NODE_COVERAGE] = "of the nodes are seen",
                                          [NG_FALSE_EDGES] = "of the seen edges are false"};
    int listed = 0;
    for (int i = 0, p = ng_first_of_observation(model); i < NG_LENGTH(phrases); i++, p++) {
        double value = model->parameters.number[p];
        if (!isnan(value) && value != unharmed[i] && !(fitted && fitted[p]))
            NG_PASS(ng_bytes_format(ctx, text, "%s%.3g%% %s",
                                    listed++ ? ", and " : " In the grown networks, ", 100 * value,
                                    phrases[i]));
    }
    return ng_bytes_add_text(ctx, text, listed > 0 ? "." : "");
}

static netgrow_status enter(netgrow_context *ctx, const struct ng_fit_setting *setting,
                            const netgrow_model *model, struct ng_estimate *e)
{
    NG_PASS(netgrow_model_copy(ctx, model, &e->model));
    NG_PASS(NG_COPY_TEXT(ctx, e->name, netgrow_model_name(model)));
    NG_PASS(ng_search_ranges(ctx, model, &e->ranges));
    NG_PASS(NG_ALLOC(ctx, e->fixed, ng_parameter_count(model)));
    for (int p = 0; p < ng_parameter_count(model); p++)
        e->fixed[p] = p < ng_first_of_observation(model) || !isnan(model->parameters.number[p]);
    return ng_estimate_prepare(ctx, setting, NULL, e);
}

/* A model that no damage can help shows that early, and then has no p. */
static netgrow_status search(netgrow_context *ctx, struct ng_fit_setting *setting,
                             int64_t replicates, struct ng_estimate *e)
{
    setting->progress.total = COST * replicates;
    NG_PASS(ng_estimate_start(ctx, setting, COST * replicates - replicates / 2, e));
    while (e->search.round < e->search.rounds) {
        NG_PASS(ng_search_advance(&e->search));
        if (ng_search_is_far_behind(&e->search, 0))
            return NETGROW_OK;
    }
    return ng_estimate_finish(ctx, setting, replicates / 2, e);
}

/* Whether any was needed. */
static bool take_needed_damage(const struct ng_estimate *e, netgrow_model *model)
{
    bool any = false;
    for (int i = 0, p = ng_first_of_observation(model); i < NG_DAMAGE_COUNT; i++, p++) {
        const struct ng_interval *interval = &e->interval[p];
        if (!interval->fitted || interval->low == unharmed[i] || interval->high == unharmed[i])
            continue;
        model->parameters.number[p] = e->model->parameters.number[p];
        any = true;
    }
    return any;
}

netgrow_status ng_fit_damage(netgrow_context *ctx, const netgrow_graph *part,
                             const struct ng_comparison_plan *plan, netgrow_model *model,
                             const char **finding)
{
    *finding = "";
    const double *given = ng_model_observation(model);
    if (!isnan(given[NG_EDGE_COVERAGE]) && !isnan(given[NG_FALSE_EDGES]))
        return NETGROW_OK;
    if (plan->replicates < LEAST_REPLICATES || part->nodes < NG_LEAST_FITTED_NODES ||
        part->edges < NG_LEAST_FITTED_EDGES) {
        *finding = " The network or the ensemble is too small to fit lost and false edges.";
        return NETGROW_OK;
    }
    netgrow_status status;
    struct ng_estimate e = {0};
    struct ng_fit_setting setting = {part, plan->observation, plan->seed, 1, {0}};
    NG_TRY(enter(ctx, &setting, model, &e));
    status = search(ctx, &setting, NG_MIN(plan->replicates, MOST_REPLICATES), &e);
    bool fits = status == NETGROW_OK && ng_estimate_fits(&e);
    /* A model that is too dense to search can still be compared. */
    NG_TRY(status == NETGROW_ERROR_DATA || status == NETGROW_ERROR_LIMIT ? NETGROW_OK : status);
    if (!fits)
        *finding = " No share of lost or false edges was found that makes the model fit.";
    else if (take_needed_damage(&e, model))
        *finding = " If the model is true, the network has lost edges or false ones, so their "
                   "shares were fitted; if you know better, give {edge_coverage} and "
                   "{false_edges}, or {complete=true}.";
done:
    ng_estimate_free(&e);
    return status;
}
