/* The tables and the verdict of a fit. */
#include "infer/fit.h"

#include "core/spelling.h"
#include "infer/damage_fit.h"

/* Scores this near are not a clear win: a lead of 3 in log likelihood is odds of 20 to 1. */
#define CLEAR_LEAD 3.0

/* From 0 to 1 whatever the statistic, so that no one row drowns the others. */
static double relative_error(const struct ng_comparison_row *row)
{
    if (ng_is_distribution(row->statistic) || row->median == row->observed)
        return row->median - row->observed;
    double error = fabs(row->median - row->observed) / fmax(fabs(row->median), fabs(row->observed));
    return error > 1 ? 1 : error;
}

static netgrow_status add_statistics(netgrow_context *ctx, const struct ng_estimate *e, bool fitted,
                                     netgrow_table *table, double *mean_error)
{
    const struct ng_comparison *c = &e->comparison;
    double sum = 0, defined = 0;
    for (const struct ng_comparison_row *row = c->rows; row < c->rows + c->row_count; row++) {
        if ((ng_selection_find(e->fitted, row->statistic) >= 0) != fitted)
            continue;
        struct ng_cell cells[2 + NG_COMPARISON_CELLS] = {NG_TEXT(c->model),
                                                         NG_TEXT(fitted ? "fitted" : "held out")};
        ng_comparison_cells(row, cells + 2);
        NG_PASS(ng_table_add_row(ctx, table, cells));
        bool is_a_check = fitted || !ng_selection_implies(e->fitted, row->statistic);
        if (is_a_check && !isnan(relative_error(row))) {
            sum += relative_error(row);
            defined++;
        }
    }
    *mean_error = sum / defined;
    return NETGROW_OK;
}

/* NaN for a choice or a flag, whose value is a word. */
static struct ng_cell as_number(const struct ng_parameter *parameter, double value)
{
    return NG_REAL(parameter->type == NG_PARAMETER_REAL || parameter->type == NG_PARAMETER_INTEGER
                       ? value
                       : NAN);
}

static netgrow_status add_parameters(netgrow_context *ctx, const struct ng_estimate *e,
                                     netgrow_table *table)
{
    const netgrow_model *model = e->model;
    for (int p = 0; p < model->kind->parameters.count; p++) {
        const struct ng_interval *interval = &e->interval[p];
        if (!interval->fitted)
            continue;
        const struct ng_parameter *parameter = ng_parameter_of(model, p);
        double value = model->parameters.number[p];
        struct ng_number_text scratch[3];
        char confounders[80] = "";
        for (int d = 0; d < NG_DAMAGE_COUNT; d++)
            if (interval->is_confounded_with[d])
                ng_append(confounders, sizeof confounders, "%s%s", *confounders ? "," : "",
                          ng_parameter_of(model, ng_first_of_observation(model) + d)->name);
        NG_PASS(NG_ADD_ROW(ctx, table, NG_TEXT(e->name), NG_TEXT(parameter->name),
                           NG_TEXT(ng_number_as_typed(parameter, value, &scratch[0])),
                           NG_REAL(interval->error),
                           NG_TEXT(ng_number_as_typed(parameter, interval->low, &scratch[1])),
                           NG_TEXT(ng_number_as_typed(parameter, interval->high, &scratch[2])),
                           as_number(parameter, value), as_number(parameter, interval->low),
                           as_number(parameter, interval->high), NG_INTEGER(interval->determined),
                           NG_INTEGER(interval->at_edge), NG_TEXT(confounders)));
    }
    return NETGROW_OK;
}

static netgrow_status say_whether_any_fits(netgrow_context *ctx, const netgrow_fit *fit,
                                           netgrow_bytes *text)
{
    const struct ng_estimate *best = fit->estimates;
    const char *name = best->name;
    if (!fit->finished)
        return ng_bytes_format(ctx, text,
                               "The fit is unfinished, so it is not known whether any model fits. "
                               "The best so far is %s.",
                               name);
    int fitting = 0;
    for (const struct ng_estimate *e = best; e < best + fit->count; e++)
        if (ng_estimate_fits(e))
            NG_PASS(ng_bytes_format(ctx, text, "%s%s",
                                    fitting++ ? ", " : "The network is consistent with ", e->name));
    if (fitting == 0 && fit->count == 1)
        return ng_bytes_format(
            ctx, text,
            "The model does not fit the network, so its parameters are only its best compromise. ");
    if (fitting == 0)
        return ng_bytes_format(ctx, text,
                               "No model fits the network. The nearest is %s, whose parameters are "
                               "only its best compromise. ",
                               name);
    if (fit->count == 1)
        return ng_bytes_add_text(ctx, text, ". ");
    /* The first of those that do not fit has their best score. */
    const struct ng_estimate *rejected = best + fitting;
    bool is_outscored = fitting < fit->count && rejected->score < best->score;
    NG_PASS(ng_bytes_add_text(ctx, text, ". "));
    if (fitting > 1 || !is_outscored)
        NG_PASS(ng_bytes_format(ctx, text, "%s explains it best%s, %s ahead of %s. ", name,
                                is_outscored ? " of these" : "",
                                best[1].score - best->score > CLEAR_LEAD ? "clearly" : "only just",
                                best[1].name));
    if (!is_outscored)
        return NETGROW_OK;
    return ng_bytes_format(ctx, text,
                           "%s has a better score but does not fit, so %s may fit only because its "
                           "networks vary widely. ",
                           rejected->name, name);
}

static netgrow_status say_what_is_open(netgrow_context *ctx, const struct ng_estimate *e,
                                       netgrow_bytes *text)
{
    int open = 0;
    for (int p = 0; p < ng_parameter_count(e->model); p++)
        if (e->interval[p].fitted && !e->interval[p].determined && !e->interval[p].at_edge)
            NG_PASS(ng_bytes_format(ctx, text, "%s%s",
                                    open++ ? ", " : " The network does not determine ",
                                    ng_parameter_of(e->model, p)->name));
    NG_PASS(ng_bytes_add_text(ctx, text, open > 0 ? "." : ""));
    for (const struct ng_search_range *r = e->ranges; r < e->ranges + ng_range_count(e->model); r++)
        if (e->interval[r->parameter].at_edge)
            NG_PASS(ng_bytes_format(
                ctx, text,
                " %s is at the edge of the searched range, %g to %g, and may lie beyond.",
                ng_parameter_of(e->model, r->parameter)->name, r->low, r->high));
    return e->optima > 1
               ? ng_bytes_format(ctx, text, " The intervals span %d separate optima.", e->optima)
               : NETGROW_OK;
}

static netgrow_status say_what_is_confounded(netgrow_context *ctx, const struct ng_estimate *e,
                                             int damage, const char *opening, netgrow_bytes *text)
{
    int listed = 0;
    for (int p = 0; p < ng_parameter_count(e->model); p++)
        if (e->interval[p].fitted && e->interval[p].is_confounded_with[damage])
            NG_PASS(ng_bytes_format(ctx, text, "%s%s", listed++ ? ", " : opening,
                                    ng_parameter_of(e->model, p)->name));
    const char *name = ng_parameter_of(e->model, ng_first_of_observation(e->model) + damage)->name;
    return listed == 0 ? NETGROW_OK
                       : ng_bytes_format(ctx, text,
                                         "; if you know that share, %s gives narrower intervals.",
                                         ng_spell_option(ctx, name).text);
}

static netgrow_status say_how_it_was_seen(netgrow_context *ctx, const struct ng_estimate *e,
                                          netgrow_bytes *text)
{
    const struct ng_interval *of = e->interval + ng_first_of_observation(e->model),
                             *seen = &of[NG_EDGE_COVERAGE], *wrong = &of[NG_FALSE_EDGES];
    const struct ng_damage damage = ng_model_damage(e->model);
    NG_PASS(ng_describe_damage(ctx, e->model, e->space.searched, text));
    if (!seen->fitted && !wrong->fitted)
        return ng_bytes_add_text(ctx, text,
                                 ng_does_damage(&damage)
                                     ? ""
                                     : " The intervals hold only if the network has every true "
                                       "edge and no false one.");
    if (!ng_estimate_fits(e))
        return ng_bytes_add_text(ctx, text,
                                 " The fitted shares of lost and false edges are part of the "
                                 "compromise, and do not tell how good the data is.");
    NG_PASS(ng_bytes_format(ctx, text, " If the network grew by %s, ", e->name));
    if (seen->fitted)
        NG_PASS(ng_bytes_format(ctx, text, "%.3g%% to %.3g%% of the true edges were seen%s",
                                100 * seen->low, 100 * seen->high, wrong->fitted ? ", and " : "."));
    if (wrong->fitted)
        NG_PASS(ng_bytes_format(ctx, text, "%.2g%% to %.2g%% of its edges are false.",
                                100 * wrong->low, 100 * wrong->high));
    NG_PASS(say_what_is_confounded(ctx, e, NG_EDGE_COVERAGE,
                                   " The share of edges seen is confounded with ", text));
    return say_what_is_confounded(ctx, e, NG_FALSE_EDGES,
                                  " The share of false edges is confounded with ", text);
}

static netgrow_status say_which_were_abandoned(netgrow_context *ctx, const netgrow_fit *fit)
{
    int count = 0;
    for (const struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++)
        if (e->abandoned)
            NG_PASS(ng_bytes_format(ctx, fit->verdict, "%s%s", count++ ? ", " : " The search of ",
                                    e->name));
    return ng_bytes_add_text(ctx, fit->verdict,
                             count > 0 ? " ended early, with errors far above another model's; fit "
                                         "a model alone to search it in full."
                                       : "");
}

static netgrow_status write_verdict(netgrow_context *ctx, const netgrow_graph *graph,
                                    enum ng_observation observation, netgrow_fit *fit)
{
    const struct ng_estimate *best = fit->estimates;
    NG_PASS(ng_bytes_new(ctx, &fit->verdict));
    NG_PASS(say_whether_any_fits(ctx, fit, fit->verdict));
    if (fit->finished) {
        NG_PASS(ng_comparison_verdict(ctx, &best->comparison, fit->verdict));
        NG_PASS(say_how_it_was_seen(ctx, best, fit->verdict));
        NG_PASS(say_what_is_open(ctx, best, fit->verdict));
    }
    if (fit->effort < 1)
        NG_PASS(
            ng_bytes_format(ctx, fit->verdict,
                            " The budget cut the search to %.0f%%, so it may have missed better "
                            "values, which the intervals do not allow for.",
                            floor(100 * fit->effort)));
    NG_PASS(say_which_were_abandoned(ctx, fit));
    NG_PASS(ng_describe_observation(ctx, graph, observation, best->view, "grown", fit->verdict));
    return ng_bytes_add_text(ctx, fit->verdict, fit->left_out->data);
}

static netgrow_status new_table(netgrow_context *ctx, const char *columns, netgrow_table **table)
{
    NG_PASS(ng_table_new(ctx, 0, table));
    return ng_table_add_columns(ctx, *table, columns);
}

netgrow_status ng_fit_report(netgrow_context *ctx, const netgrow_graph *graph,
                             enum ng_observation observation, netgrow_fit *fit)
{
    NG_PASS(new_table(ctx,
                      "model:t score:r fitted_error:r held_out_error:r parameters:i simulations:i "
                      "fits:i p:r optima:i",
                      &fit->ranking));
    NG_PASS(new_table(ctx,
                      "model:t parameter:t value:t error:r low:t high:t value_number:r "
                      "low_number:r high_number:r determined:i at_edge:i confounded_with:t",
                      &fit->parameters));
    NG_PASS(new_table(ctx, "model:t role:t " NG_COMPARISON_COLUMNS, &fit->statistics));
    for (const struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++) {
        double fitted, held_out;
        NG_PASS(add_parameters(ctx, e, fit->parameters));
        NG_PASS(add_statistics(ctx, e, true, fit->statistics, &fitted));
        NG_PASS(add_statistics(ctx, e, false, fit->statistics, &held_out));
        NG_PASS(NG_ADD_ROW(ctx, fit->ranking, NG_TEXT(e->name), NG_REAL(e->score), NG_REAL(fitted),
                           NG_REAL(held_out), NG_INTEGER(e->fitted_count),
                           NG_INTEGER(e->simulations), NG_INTEGER(ng_estimate_fits(e)),
                           NG_REAL(e->agreement.p), NG_INTEGER(e->optima)));
    }
    const netgrow_graph *view = fit->estimates->view;
    NG_PASS(new_table(ctx, "finished:i observed:t nodes:i edges:i direction:t direction_basis:t",
                      &fit->summary));
    NG_PASS(NG_ADD_ROW(ctx, fit->summary, NG_INTEGER(fit->finished),
                       NG_TEXT(ng_observation_names[observation]), NG_INTEGER(view->nodes),
                       NG_INTEGER(view->edges), NG_TEXT(view->directed ? "directed" : "undirected"),
                       NG_TEXT(view->directed && graph->direction_assumed ? "assumed" : "stated")));
    return write_verdict(ctx, graph, observation, fit);
}

const netgrow_table *netgrow_fit_ranking(const netgrow_fit *fit)
{
    return fit ? fit->ranking : NULL;
}

const netgrow_table *netgrow_fit_parameters(const netgrow_fit *fit)
{
    return fit ? fit->parameters : NULL;
}

const netgrow_table *netgrow_fit_statistics(const netgrow_fit *fit)
{
    return fit ? fit->statistics : NULL;
}

const netgrow_table *netgrow_fit_summary(const netgrow_fit *fit)
{
    return fit ? fit->summary : NULL;
}

const char *netgrow_fit_verdict(const netgrow_fit *fit)
{
    return fit ? fit->verdict->data : NULL;
}
