#include "infer/compare.h"

#include "core/memory.h"
#include "ensemble/simulation.h"

#include <string.h>

#define SIGNIFICANCE 0.05

enum {
    COSTLY_REPLICATES = 40 /* the fewest with which a two-sided p reaches that */
};

netgrow_status ng_view_for_model(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_model *model, netgrow_graph **view)
{
    if (!ng_model_is_directed(model))
        return netgrow_graph_undirected(ctx, graph, view);
    NG_PASS(ng_require_directed(ctx, graph, netgrow_model_name(model)));
    *view = ng_graph_share(graph);
    return NETGROW_OK;
}

/* The Monte Carlo p of values this high (sign 1) or low (-1), with the observed one counted among
 * them. */
static double tail_share(const double *values, int64_t count, double observed, double sign)
{
    int64_t defined = 0, beyond = 0;
    for (int64_t i = 0; i < count; i++) {
        defined += !isnan(values[i]);
        beyond += sign * values[i] >= sign * observed;
    }
    return defined == 0 || isnan(observed) ? NAN : (double)(beyond + 1) / (double)(defined + 1);
}

/* With few replicates no p is small, so lying beyond all of them counts as a misfit too. */
static bool is_misfit(double tail, int sides, int64_t replicates)
{
    return sides * tail <= SIGNIFICANCE || tail <= 1 / ((double)replicates + 1);
}

/* Fills in the quantiles and the differences, and uses up `values`. */
static void describe(double *values, int64_t count, struct ng_comparison_row *row)
{
    struct ng_sample sample = ng_sample_of(values, count);
    row->median = ng_quantile(&sample, 0.5);
    row->low = ng_quantile(&sample, NG_LOW);
    row->high = ng_quantile(&sample, NG_HIGH);
    for (int64_t i = 0; i < sample.count; i++)
        values[i] = fabs(values[i] - row->observed);
    sample = ng_sample_of(values, sample.count);
    row->difference = sample.mean;
    row->difference_sd = sample.sd;
}

static void compare_number(const struct ng_comparison *c, int column, double *values,
                           struct ng_comparison_row *row)
{
    int64_t replicates = c->grown.replicates;
    ng_results_column(&c->grown, 0, column, values);
    row->observed = c->observed.numbers[column];
    double above = tail_share(values, replicates, row->observed, 1);
    double below = tail_share(values, replicates, row->observed, -1);
    row->p = isnan(above) ? NAN : fmin(1, 2 * fmin(above, below));
    row->misfit = is_misfit(fmin(above, below), 2, replicates);
    describe(values, replicates, row);
}

/* For p, every network is measured against the mixture of all, the observed one included. If the
 * model is true they are then exchangeable, and the test is exact. */
static netgrow_status compare_distribution(netgrow_context *ctx, const struct ng_comparison *c,
                                           int column, double *values,
                                           struct ng_comparison_row *row)
{
    netgrow_status status;
    int64_t replicates = c->grown.replicates;
    struct ng_distribution mix = {0}, *each;
    NG_TRY(NG_ALLOC(ctx, each, replicates + 1));
    for (int64_t i = 0; i < replicates; i++)
        each[i] = ng_results_row(&c->grown, i).distribution[column];
    each[replicates] = c->observed.distributions[column];
    NG_TRY(ng_distribution_mix(ctx, replicates + 1, each, &mix));

    for (int64_t i = 0; i <= replicates; i++)
        values[i] = ng_ks_distance(&each[i], &mix);
    row->p = tail_share(values, replicates, values[replicates], 1);
    row->misfit = is_misfit(row->p, 1, replicates);
    for (int64_t i = 0; i < replicates; i++)
        values[i] = ng_ks_distance(&each[i], &each[replicates]);
    describe(values, replicates, row);
done:
    ng_free(mix.steps);
    ng_free(each);
    return status;
}

static netgrow_status add_rows(netgrow_context *ctx, struct ng_comparison *c)
{
    netgrow_status status;
    int numbers = c->selection->numbers;
    double *values;
    NG_TRY(NG_ALLOC(ctx, values, c->grown.replicates + 1));
    NG_TRY(NG_ZALLOC(ctx, c->rows, ng_selection_size(c->selection)));
    for (int i = 0; i < ng_selection_size(c->selection); i++) {
        struct ng_comparison_row *row = &c->rows[c->row_count++];
        row->statistic = c->selection->of[i];
        if (i < numbers)
            compare_number(c, i, values, row);
        else
            NG_TRY(compare_distribution(ctx, c, i - numbers, values, row));
    }
done:
    ng_free(values);
    return status;
}

netgrow_status ng_compare(netgrow_context *ctx, const netgrow_graph *graph,
                          const netgrow_model *model, const struct ng_comparison_plan *plan,
                          struct ng_comparison *comparison)
{
    struct ng_comparison *c = comparison;
    c->model = netgrow_model_name(model);
    if (model)
        NG_PASS(ng_model_check(ctx, model, graph->nodes));
    NG_PASS(
        ng_select(ctx, plan->statistics,
                  (struct ng_menu){ng_network_kind(graph->directed),
                                   NG_IN_COMPARISON | (plan->fitted ? NG_CHECKS_A_FIT : 0), true},
                  &c->selection));
    for (int i = 0; plan->fitted && i < ng_selection_size(plan->fitted); i++)
        ng_selection_add(c->selection, plan->fitted->of[i]);
    c->selection->xmin = plan->xmin;
    NG_PASS(ng_results_observe(ctx, c->selection, graph, plan->seed, &c->observed));

    c->grown = (struct ng_results){.selection = c->selection,
                                   .points = 1,
                                   .replicates = plan->replicates,
                                   .parameter_count = model ? ng_parameter_count(model) : 0};
    NG_PASS(ng_results_allocate(ctx, &c->grown));
    if (model)
        memcpy(c->grown.parameters, model->parameters.number,
               ng_parameter_count(model) * sizeof(double));
    c->grown.nodes[0] = graph->nodes;
    struct ng_simulation simulation = {.model = model,
                                       .networks = plan->networks,
                                       .observation = plan->observation,
                                       .seed = plan->seed,
                                       .stage = "comparing",
                                       .expected_excess = &plan->excess,
                                       .costly_rows = COSTLY_REPLICATES};
    if (plan->fitted) {
        struct ng_needs fitted = ng_selection_needs(plan->fitted, graph);
        simulation.costly_needs.has[NG_NEEDS_COMMUNITIES] = !fitted.has[NG_NEEDS_COMMUNITIES];
        simulation.costly_needs.has[NG_NEEDS_DISTANCES] = !fitted.has[NG_NEEDS_DISTANCES];
    }
    NG_PASS(ng_simulate(ctx, &simulation, &c->grown));
    return add_rows(ctx, c);
}

void ng_comparison_free(struct ng_comparison *comparison)
{
    ng_results_free(&comparison->observed);
    ng_results_free(&comparison->grown);
    ng_free(comparison->selection);
    ng_free(comparison->rows);
    *comparison = (struct ng_comparison){0};
}

static const char *verdict_of(const struct ng_comparison_row *row)
{
    if (!row->misfit)
        return isnan(row->p) ? "undefined" : "fits";
    if (ng_is_distribution(row->statistic))
        return "differs";
    return row->median < row->observed ? "too low" : "too high";
}

void ng_comparison_cells(const struct ng_comparison_row *row, struct ng_cell *cells)
{
    const double numbers[] = {row->observed, row->median,     row->low,          row->high,
                              row->p,        row->difference, row->difference_sd};
    *cells++ = NG_TEXT(row->statistic->name);
    for (int i = 0; i < NG_LENGTH(numbers); i++)
        *cells++ = NG_REAL(numbers[i]);
    *cells = NG_TEXT(verdict_of(row));
}

static netgrow_status list_rows(netgrow_context *ctx, const struct ng_comparison *c,
                                const char *verdict, const char *heading, netgrow_bytes *text)
{
    int listed = 0;
    for (const struct ng_comparison_row *row = c->rows; row < c->rows + c->row_count; row++)
        if (ng_same_word(verdict_of(row), verdict))
            NG_PASS(ng_bytes_format(ctx, text, "%s%s", listed++ ? ", " : heading,
                                    row->statistic->name));
    return ng_bytes_add_text(ctx, text, listed ? "." : "");
}

netgrow_status ng_comparison_verdict(netgrow_context *ctx, const struct ng_comparison *comparison,
                                     netgrow_bytes *text)
{
    const struct ng_comparison *c = comparison;
    const char *name = c->model ? c->model : "The set";
    int tested = 0, failed = 0;
    for (const struct ng_comparison_row *row = c->rows; row < c->rows + c->row_count; row++) {
        tested += !isnan(row->p);
        failed += row->misfit;
    }
    if (failed == 0)
        return ng_bytes_format(ctx, text, "%s fits all %d statistics.", name, tested);
    NG_PASS(ng_bytes_format(
        ctx, text, "%s does not fit %d of %d statistics (chance would give %.1f).", name, failed,
        tested, tested * fmax(SIGNIFICANCE, 2 / ((double)c->grown.replicates + 1))));
    NG_PASS(list_rows(ctx, c, "too low",
                      c->model ? " The model is too low in " : " It is too low in ", text));
    NG_PASS(list_rows(ctx, c, "too high",
                      c->model ? " The model is too high in " : " It is too high in ", text));
    return list_rows(ctx, c, "differs", " Its distributions differ in ", text);
}
