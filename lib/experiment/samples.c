/* What each sample is, and the table that says so. */
#include "experiment/experiment.h"

#include <inttypes.h>

/* The cell types take turns first, so that each type meets every perturbation. */
static int64_t turn_of(const struct ng_run *run, int64_t unit)
{
    return unit / run->protocol.types % run->round;
}

struct ng_gene_set ng_held_in(const struct ng_run *run, int64_t unit)
{
    int64_t turn = turn_of(run, unit);
    if (turn >= run->perturbations.rows)
        return (struct ng_gene_set){NULL, 0};
    return (struct ng_gene_set){ng_row(&run->perturbations, (int32_t)turn),
                                ng_degree(&run->perturbations, (int32_t)turn)};
}

netgrow_status ng_start_units(netgrow_context *ctx, const struct ng_run *run,
                              struct ng_bench *bench, int64_t first, int count)
{
    const struct ng_state *from[NG_BATCH] = {run->states};
    if (!bench->batch)
        NG_PASS(ng_batch_new(ctx, &run->acting, &bench->batch));
    for (int lane = 0; lane < count; lane++)
        from[lane] = &run->states[ng_type_of(run, first + lane)];
    ng_batch_start(bench->batch, count, from);
    for (int lane = 0; lane < count; lane++) {
        struct ng_gene_set held = ng_held_in(run, first + lane);
        ng_batch_set_type(bench->batch, lane, ng_type_of(run, first + lane));
        for (int32_t i = 0; i < held.count; i++)
            ng_batch_hold(bench->batch, lane, held.gene[i],
                          run->protocol.fold * from[lane]->level[held.gene[i]]);
    }
    return NETGROW_OK;
}

static netgrow_status name_genes(netgrow_context *ctx, const struct ng_run *run,
                                 struct ng_gene_set held, netgrow_bytes *text)
{
    text->size = 0;
    NG_PASS(ng_bytes_add_text(ctx, text, ""));
    for (int32_t i = 0; i < held.count; i++) {
        NG_PASS(ng_bytes_add_text(ctx, text, i > 0 ? "+" : ""));
        NG_PASS(ng_bytes_add_text(ctx, text, ng_gene_name(&run->k, held.gene[i])));
    }
    return NETGROW_OK;
}

/* `text` holds the names of the perturbed genes, which a steady sample of them keeps. */
static netgrow_status name_sample(netgrow_context *ctx, const struct ng_run *run, int64_t unit,
                                  int32_t point, netgrow_bytes *text)
{
    enum ng_experiment experiment = run->protocol.experiment;
    int64_t repeat = unit / run->round, control = turn_of(run, unit) - run->perturbations.rows;
    bool is_numbered = experiment == NG_BULK_SAMPLES || experiment >= NG_TIME_SERIES;
    if (is_numbered)
        text->size = 0;
    if (experiment == NG_TIME_SERIES)
        return ng_bytes_format(ctx, text, "series_%" PRId64 "_%d", unit + 1, point + 1);
    if (is_numbered)
        return ng_bytes_format(ctx, text, "%s_%" PRId64,
                               experiment == NG_SINGLE_CELLS ? "cell" : "sample", unit + 1);
    if (control >= 0)
        return ng_bytes_format(ctx, text, "control_%" PRId64,
                               repeat * (run->round - run->perturbations.rows) + control + 1);
    return repeat > 0 ? ng_bytes_format(ctx, text, "_repeat_%" PRId64, repeat + 1) : NETGROW_OK;
}

static netgrow_status add_rows(netgrow_context *ctx, struct ng_run *run, netgrow_bytes *text)
{
    const struct ng_protocol *r = &run->protocol;
    const char *kind = r->fold == 0 ? "knockout" : r->fold <= 1 ? "knockdown" : "overexpression";
    NG_PASS(ng_table_add_columns(ctx, run->samples, "sample:t perturbation:t genes:t fold:r"));
    for (int64_t row = 0; row < run->samples->rows; row++) {
        int64_t unit = r->first + row / r->points;
        struct ng_gene_set held = ng_held_in(run, unit);
        NG_PASS(ng_poll_at(ctx, row));
        NG_PASS(name_genes(ctx, run, held, text));
        NG_PASS(ng_table_set(ctx, run->samples, row, 1, NG_TEXT(held.count ? kind : "none")));
        NG_PASS(ng_table_set(ctx, run->samples, row, 2, NG_TEXT(text->data)));
        NG_PASS(ng_table_set(ctx, run->samples, row, 3, NG_REAL(held.count ? r->fold : 1)));
        NG_PASS(name_sample(ctx, run, unit, (int32_t)(row % r->points), text));
        NG_PASS(ng_table_set(ctx, run->samples, row, 0, NG_TEXT(text->data)));
    }
    return NETGROW_OK;
}

static netgrow_status add_own_columns(netgrow_context *ctx, struct ng_run *run)
{
    const struct ng_protocol *r = &run->protocol;
    netgrow_table *table = run->samples;
    int64_t *numbers;
    double *times;
    if (r->experiment == NG_SINGLE_CELLS) {
        NG_PASS(ng_table_add_integers(ctx, table, "cell_type", &numbers));
        for (int64_t row = 0; row < table->rows; row++)
            numbers[row] = ng_type_of(run, r->first + row) + 1;
        if (r->is_measured)
            NG_PASS(ng_table_add_reals(ctx, table, "library_size", &run->library));
    }
    if (r->experiment == NG_TIME_SERIES) {
        NG_PASS(ng_table_add_integers(ctx, table, "series", &numbers));
        NG_PASS(ng_table_add_reals(ctx, table, "time", &times));
        for (int64_t row = 0; row < table->rows; row++) {
            numbers[row] = r->first + row / r->points + 1;
            times[row] = ng_time_of(run, (int32_t)(row % r->points));
        }
    } else {
        NG_PASS(ng_table_add_integers(ctx, table, "settled", &run->settled));
    }
    NG_PASS(NG_POOL_ALLOC(ctx, &run->pool, run->doses, r->conditions));
    for (int32_t i = 0; i < r->conditions; i++) {
        char name[24];
        ng_format(name, sizeof name, "condition_%d", i + 1);
        NG_PASS(ng_table_add_reals(ctx, table, name, &run->doses[i]));
    }
    return NETGROW_OK;
}

netgrow_status ng_list_samples(netgrow_context *ctx, struct ng_run *run, netgrow_bundle *bundle)
{
    netgrow_status status;
    netgrow_bytes text = {0};
    NG_TRY(ng_table_new(ctx, run->protocol.units * run->protocol.points, &run->samples));
    NG_TRY(ng_bundle_add(ctx, bundle, "samples.tsv", &ng_table_part, run->samples));
    NG_TRY(add_rows(ctx, run, &text));
    NG_TRY(add_own_columns(ctx, run));
done:
    ng_free(text.data);
    return status;
}
