/* The ages of a network's nodes: the choice of a model, the ranking, and what it is worth. */
#include "core/pool.h"
#include "core/sort.h"
#include "core/table.h"
#include "graph/components.h"
#include "infer/ages/accuracy.h"
#include "infer/damage_fit.h"
#include "infer/fit.h"
#include "models/history/history.h"

#include <netgrow/history.h>

enum {
    REPLICATES,
    BUDGET
};

static const struct ng_parameter parameters[] = {
    [REPLICATES] = {"replicates", NG_PARAMETER_INTEGER,
                    "networks to grow, of which two thirds teach and one third tests; by default "
                    "some 240,000 nodes in all",
                    NAN, 9, 100000, NULL},
    [BUDGET] = {"budget", NG_PARAMETER_INTEGER,
                "most simulations of the fit, if no model is given; by default as for a fit", NAN,
                1000, 1e8, NULL},
};

static const struct ng_parameter_table ages_options = {"ages", parameters, NG_LENGTH(parameters)};

enum {
    FIT_STAGE =
        0x61676573, /* not those of `grow`, whose network with this seed may be the real one */
    CHECK_STAGE,
    STUDY_STAGE
};

enum {
    STUDIED_NODES = 240000, /* with which mm-fitness comes within 0.01 of the best possible */
    MOST_REPLICATES = 1200, /* of tiny networks */

    /* A given model is held against the network on so many replicates. It is unlike the network if
     * so many statistics lie outside their 95% interval by more than its width. */
    CHECK_REPLICATES = 40,
    FAR_STATISTICS = 2
};

/* Below this, the older of two nodes is told right in fewer than 57 of 100 pairs. */
#define LEAST_USEFUL_CORRELATION 0.2

struct job {
    netgrow_context *ctx;
    netgrow_options options;
    uint64_t seed;
    netgrow_model *model;
    bool was_fitted, fits;
    netgrow_graph *view;
    struct ng_age_study study;
    struct ng_age_accuracy accuracy;
};

netgrow_status netgrow_ages_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &ages_options, options);
}

static netgrow_status fit_model(struct job *job, const netgrow_graph *graph)
{
    netgrow_status status;
    netgrow_options *options;
    netgrow_fit *fit = NULL;
    int row = 0;
    NG_TRY(netgrow_fit_options_new(job->ctx, &options));
    if (!isnan(ng_option(&job->options, BUDGET)))
        NG_TRY(netgrow_options_set_real(job->ctx, options, "budget",
                                        ng_option(&job->options, BUDGET)));
    NG_TRY(netgrow_fit_run(job->ctx, graph, NULL, options, ng_derive_seed(job->seed, FIT_STAGE),
                           &fit));
    while (row + 1 < fit->count && fit->estimates[row].model->kind->is_timeless)
        row++;
    job->was_fitted = true;
    job->fits = ng_estimate_fits(&fit->estimates[row]);
    NG_TRY(netgrow_fit_model(job->ctx, fit, row, &job->model));
done:
    netgrow_options_free(options);
    netgrow_fit_free(fit);
    return status;
}

/* Every node gets a rank, so nothing is cut from the real network. Grown ones are cut to the kind
 * of part that it nearly is. */
static netgrow_status choose_observation(struct job *job)
{
    const double nearly_all = 0.9;
    const netgrow_graph *graph = job->view;
    struct ng_components components = {0};
    netgrow_status status = ng_components_find(job->ctx, graph, &components);
    int32_t largest = 0, isolated = 0;
    for (int32_t v = 0; status == NETGROW_OK && v < graph->nodes; v++) {
        largest = NG_MAX(largest, components.size[v]);
        isolated += components.size[v] == 1;
    }
    job->study.observation = largest >= nearly_all * graph->nodes ? NG_LARGEST_COMPONENT
                             : isolated == 0                      ? NG_LINKED_NODES
                                                                  : NG_WHOLE;
    ng_components_free(&components);
    return status;
}

static netgrow_status check_fit(struct job *job, int32_t replicates)
{
    netgrow_status status;
    netgrow_graph *part = NULL;
    struct ng_comparison c = {0};
    struct ng_comparison_plan plan = {.observation = job->study.observation,
                                      .replicates = replicates,
                                      .xmin = 1,
                                      .seed = ng_derive_seed(job->seed, CHECK_STAGE)};
    int far = 0;
    const char *finding;
    NG_TRY(ng_observe_real(job->ctx, job->view, &plan.observation, &part));
    NG_TRY(ng_fit_damage(job->ctx, part, &plan, job->model, &finding));
    plan.replicates = NG_MIN(CHECK_REPLICATES, 4 * replicates);
    NG_TRY(ng_compare(job->ctx, part, job->model, &plan, &c));
    for (int i = 0; i < c.row_count; i++) {
        const struct ng_comparison_row *row = &c.rows[i];
        far += row->misfit &&
               fmax(row->low - row->observed, row->observed - row->high) > row->high - row->low;
    }
    job->fits = far < FAR_STATISTICS;
done:
    netgrow_graph_free(part);
    ng_comparison_free(&c);
    return status;
}

static netgrow_status study(struct job *job)
{
    int32_t usual = NG_MAX((int32_t)parameters[REPLICATES].min,
                           NG_MIN(STUDIED_NODES / job->view->nodes, MOST_REPLICATES));
    int32_t replicates = (int32_t)ng_option_or(&job->options, REPLICATES, usual);
    job->study = (struct ng_age_study){.model = job->model,
                                       .seed = ng_derive_seed(job->seed, STUDY_STAGE),
                                       .taught = replicates - replicates / 3,
                                       .tested = replicates / 3};
    NG_PASS(choose_observation(job));
    if (!job->was_fitted)
        NG_PASS(NG_AS_PART(job->ctx, "comparing", 0, 0.2, check_fit(job, replicates)));
    NG_PASS(NG_AS_PART(job->ctx, "learning", job->was_fitted ? 0.8 : 0.2, 1,
                       ng_learn_ages(job->ctx, job->view, &job->study)));
    return ng_judge_ages(job->ctx, &job->study, job->fits, &job->accuracy);
}

/* An interval is widened to hold the rank, which lies outside it where little is known. */
static netgrow_status list_nodes(const struct job *job, netgrow_table **table)
{
    netgrow_status status;
    netgrow_context *ctx = job->ctx;
    struct ng_pool pool = {0};
    const int32_t nodes = job->view->nodes;
    int32_t *scores;
    double *shares;
    struct ng_keyed *order;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, scores, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, shares, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, order, nodes));
    ng_score_ages(&job->study.networks[job->study.taught + job->study.tested].clues,
                  job->accuracy.method, scores);
    NG_TRY(ng_rank_shares(ctx, nodes, scores, shares));
    for (int32_t v = 0; v < nodes; v++)
        order[v] = (struct ng_keyed){(int64_t)scores[v] - INT32_MIN, v};
    NG_TRY(ng_sort_keyed(ctx, nodes, order, NULL));
    NG_TRY(ng_table_new(ctx, 0, table));
    NG_TRY(ng_table_add_columns(ctx, *table, "name:t rank:r low:i high:i node:i"));
    for (int32_t i = 0; i < nodes; i++) {
        int32_t v = (int32_t)order[i].value;
        int g = ng_age_group(&job->accuracy, scores[v]);
        double rank = rint(2 * shares[v] * nodes + 1) / 2,
               low = floor(fmin(rank, job->accuracy.group[g].low * nodes + 0.5)),
               high = ceil(fmax(rank, job->accuracy.group[g].high * nodes + 0.5));
        struct ng_name_buffer buffer;
        NG_TRY(ng_poll_at(ctx, i));
        NG_TRY(NG_ADD_ROW(ctx, *table, NG_TEXT(ng_graph_name(job->view, v, &buffer)), NG_REAL(rank),
                          NG_INTEGER((int64_t)fmax(low, 1)), NG_INTEGER((int64_t)fmin(high, nodes)),
                          NG_INTEGER(v)));
    }
done:
    ng_pool_free(&pool);
    return status;
}

static netgrow_status write_verdict(const struct job *job, netgrow_bytes *text)
{
    static const char *const methods[] = {[NG_BY_LEARNING] = "a rule that was learned from",
                                          [NG_BY_DEGREE] = "degree, since that did best on",
                                          [NG_BY_ONION] = "onion layer, since that did best on"};
    netgrow_context *ctx = job->ctx;
    const struct ng_age_accuracy *a = &job->accuracy;
    const char *name = netgrow_model_name(job->model);
    if (a->expected < LEAST_USEFUL_CORRELATION)
        NG_PASS(ng_bytes_format(ctx, text,
                                "Under %s, the order of arrival of this network cannot be "
                                "recovered: these ranks are little better than chance. ",
                                name));
    if (!job->fits && job->was_fitted)
        NG_PASS(ng_bytes_format(
            ctx, text, "No model that grows in time fits the network, and %s only comes nearest. ",
            name));
    else if (!job->fits)
        NG_PASS(ng_bytes_format(ctx, text,
                                "The network is unlike those of %s with these parameters; without "
                                "a model, one is fitted. ",
                                name));
    if (!job->fits)
        NG_PASS(ng_bytes_add_text(ctx, text,
                                  "So the true accuracy may be far below the expected one and "
                                  "below that of plain degree, and the intervals too narrow. "));
    else if (job->was_fitted)
        NG_PASS(ng_bytes_format(ctx, text,
                                "%s fits the network, but that does not show that it grew so: on "
                                "real proteins the ranks were far worse than expected. ",
                                name));
    if (!netgrow_graph_births(job->study.networks->clues.graph))
        NG_PASS(ng_bytes_format(
            ctx, text,
            "%s gives no births, so its nodes are taken to arrive in the order of their numbers. ",
            name));
    NG_PASS(ng_bytes_format(
        ctx, text,
        "The nodes are ranked by %s networks of %s%s. If the network grew so, expect a rank "
        "correlation of %.2f with the true order (%.2f to %.2f, judging by %d test networks). On "
        "average, degree alone gives %.2f there, and onion layers %.2f.",
        methods[a->method], name, job->was_fitted ? ", as fitted" : "", a->expected, a->low,
        a->high, job->study.tested, a->mean[NG_BY_DEGREE], a->mean[NG_BY_ONION]));
    return ng_describe_damage(ctx, job->model, NULL, text);
}

static netgrow_status summarize(const struct job *job, netgrow_table **record)
{
    static const char *const methods[] = {
        [NG_BY_LEARNING] = "learned", [NG_BY_DEGREE] = "degree", [NG_BY_ONION] = "onion"};
    netgrow_status status;
    netgrow_context *ctx = job->ctx;
    const struct ng_age_accuracy *a = &job->accuracy;
    netgrow_bytes *verdict, *values = NULL;
    NG_TRY(ng_bytes_new(ctx, &verdict));
    NG_TRY(ng_bytes_new(ctx, &values));
    NG_TRY(write_verdict(job, verdict));
    NG_TRY(ng_list_parameters(ctx, job->model, values));
    NG_TRY(ng_table_new(ctx, 0, record));
    NG_TRY(
        ng_table_add_columns(ctx, *record,
                             "expected_correlation:r correlation_low:r correlation_high:r "
                             "degree_correlation:r onion_correlation:r recoverable:i model_fits:i "
                             "replicates:i model:t parameters:t method:t verdict:t"));
    NG_TRY(NG_ADD_ROW(ctx, *record, NG_REAL(a->expected), NG_REAL(a->low), NG_REAL(a->high),
                      NG_REAL(a->mean[NG_BY_DEGREE]), NG_REAL(a->mean[NG_BY_ONION]),
                      NG_INTEGER(a->expected >= LEAST_USEFUL_CORRELATION), NG_INTEGER(job->fits),
                      NG_INTEGER(job->study.taught + job->study.tested),
                      NG_TEXT(netgrow_model_name(job->model)),
                      NG_TEXT(values->data + (values->size > 0)), NG_TEXT(methods[a->method]),
                      NG_TEXT(verdict->data)));
done:
    netgrow_bytes_free(verdict);
    netgrow_bytes_free(values);
    return status;
}

netgrow_status netgrow_ages(netgrow_context *ctx, const netgrow_graph *graph,
                            const netgrow_model *model, const netgrow_options *options,
                            uint64_t seed, netgrow_table **rows, netgrow_table **summary)
{
    NG_CLEAR(rows);
    NG_CLEAR(summary);
    NG_ENTER(ctx, graph, rows, summary);
    NG_PASS(ng_require_measurable(ctx, graph));
    if (graph->nodes < NG_LEAST_FITTED_NODES || graph->edges < NG_LEAST_FITTED_EDGES)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "ages need at least %d nodes and %d edges, and the network has %d and %.0f",
                       NG_LEAST_FITTED_NODES, NG_LEAST_FITTED_EDGES, graph->nodes,
                       (double)graph->edges);
    netgrow_status status;
    netgrow_table *nodes = NULL, *record = NULL;
    struct job job = {.ctx = ctx, .seed = seed};
    NG_TRY(ng_options_resolve(ctx, &ages_options, options, &job.options));
    NG_TRY(model ? netgrow_model_copy(ctx, model, &job.model)
                 : NG_AS_PART(ctx, NULL, 0, 0.8, fit_model(&job, graph)));
    NG_TRY(ng_require_history(ctx, job.model, "ages"));
    NG_TRY(ng_view_for_model(ctx, graph, job.model, &job.view));
    NG_TRY(ng_model_check(ctx, job.model, graph->nodes));
    NG_TRY(study(&job));
    NG_TRY(list_nodes(&job, &nodes));
    NG_TRY(summarize(&job, &record));
done:
    ng_age_study_free(&job.study);
    netgrow_graph_free(job.view);
    netgrow_model_free(job.model);
    ng_table_finish(status, record, summary);
    return ng_table_finish(status, nodes, rows);
}
