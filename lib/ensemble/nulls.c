#include "ensemble/nulls.h"

#include "core/memory.h"
#include "core/sort.h"
#include "motifs/motif_rows.h"

#include <string.h>

netgrow_status ng_resolve_null_options(netgrow_context *ctx, const netgrow_options *options,
                                       netgrow_options *view)
{
    bool of_statistics = options && options->table == &ng_null_test_options;
    return ng_options_resolve(ctx, of_statistics ? &ng_null_test_options : &ng_motif_options,
                              options, view);
}

bool ng_keeps_signs(const netgrow_graph *graph, const netgrow_options *options)
{
    return graph->data.sign && ng_option(options, NG_KEEP_SIGNS) == 1;
}

/* Against rewired networks nearly every signed loop is enriched, merely because loops are. */
bool ng_shuffles_only_signs(const netgrow_graph *graph, const netgrow_options *options)
{
    return graph->directed && graph->data.sign && options->table == &ng_motif_options &&
           ng_option(options, NG_MOTIF_CLASSES) == NG_SIGNED_MOTIFS &&
           isnan(ng_option(options, NG_KEEP_SIGNS));
}

static netgrow_status start_shuffler(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, struct ng_shuffler *shuffler)
{
    NG_PASS(ng_require_countable(ctx, graph));
    if (!ng_shuffles_only_signs(graph, options))
        return ng_shuffler_new(ctx, graph, ng_option(options, NG_KEEP_MUTUAL) != 0,
                               ng_keeps_signs(graph, options), shuffler);
    *shuffler = (struct ng_shuffler){.graph = graph, .only_signs = true};
    return NETGROW_OK;
}

static netgrow_status require_signs_to_keep(netgrow_context *ctx, const netgrow_graph *graph,
                                            const netgrow_options *options)
{
    if (ng_option(options, NG_KEEP_SIGNS) == 1 && !graph->data.sign)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "{keep_signs} has no effect on a network without signs");
    return NETGROW_OK;
}

netgrow_status ng_null_freedom(netgrow_context *ctx, const netgrow_graph *graph,
                               const netgrow_options *options, enum ng_freedom *freedom)
{
    netgrow_status status;
    struct ng_shuffler shuffler = {0};
    NG_TRY(start_shuffler(ctx, graph, options, &shuffler));
    NG_TRY(ng_shuffler_freedom(ctx, &shuffler, freedom));
done:
    ng_shuffler_free(&shuffler);
    return status;
}

struct ng_null_summary ng_null_summary(const struct ng_results *nulls, int column, double observed)
{
    double count = 0, mean = 0, squares = 0, at_least = 0, at_most = 0;
    for (int64_t row = 0; row < nulls->replicates; row++) {
        double excess = ng_results_row(nulls, row).number[column] - observed, step = excess - mean;
        if (isnan(excess))
            continue;
        mean += step / ++count;
        squares += step * (excess - mean);
        at_least += excess >= 0;
        at_most += excess <= 0;
    }
    if (count == 0)
        return (struct ng_null_summary){.mean = NAN, .sd = NAN, .z = NAN, .p = {NAN, NAN, NAN}};
    double sd = count > 1 ? sqrt(squares / (count - 1)) : NAN;
    double above = (1 + at_least) / (1 + count), below = (1 + at_most) / (1 + count);
    return (struct ng_null_summary){.count = count,
                                    .mean = mean,
                                    .sd = sd,
                                    .z = sd > 0 ? (0 - mean) / sd : NAN,
                                    .p = {above, below, fmin(1, 2 * fmin(above, below))}};
}

static bool is_test(const struct ng_null_summary *summary)
{
    return summary->p[NG_ABOVE] < 1 || summary->p[NG_BELOW] < 1;
}

static netgrow_status adjust(netgrow_context *ctx, const struct ng_null_question *question,
                             int side)
{
    netgrow_status status;
    struct ng_null_summary *answers = question->answers;
    struct ng_keyed *tests;
    int64_t count = 0;
    double least = 1;
    NG_TRY(NG_ALLOC(ctx, tests, question->rows));
    for (int row = 0; row < question->rows; row++) {
        answers[row].adjusted[side] = answers[row].p[side];
        if (is_test(&answers[row]))
            tests[count++] = (struct ng_keyed){ng_key_of_real(answers[row].p[side]), row};
    }
    NG_TRY(ng_sort_keyed(ctx, count, tests, NULL));
    for (int64_t rank = count; rank > 0; rank--) {
        struct ng_null_summary *test = &answers[tests[rank - 1].value];
        test->adjusted[side] = least = fmin(least, test->p[side] * ((double)count / (double)rank));
    }
done:
    ng_free(tests);
    return status;
}

static netgrow_status answer(netgrow_context *ctx, const struct ng_null_question *question,
                             const struct ng_results *nulls)
{
    for (int row = 0; row < question->rows; row++) {
        NG_PASS(ng_poll(ctx));
        question->answers[row] = ng_null_summary(nulls, question->first + row,
                                                 question->observed ? question->observed[row] : 0);
    }
    for (int side = 0; side < NG_SIDES; side++)
        NG_PASS(adjust(ctx, question, side));
    return NETGROW_OK;
}

/* How many null networks the answers on one side need. The first few settle a row whose p is not
 * within a factor of 2 of the level; any other takes a ROUND. And the rows that no null network has
 * reached must be able to pass the correction: for f of them among m tests, R networks give each
 * the adjusted p of sides m / (f (R + 1)). Rounding up leaves room for rare rows, which become
 * tests as R grows. */
static int64_t nulls_needed(const struct ng_null_question *question, int side)
{
    enum {
        ROUND = 1000 /* a p of 0.05 is then known to 0.007 */
    };
    const double level = NG_NULL_SIGNIFICANCE;
    double sides = side == NG_EITHER_SIDE ? 2 : 1, tests = 0, unreached = 0, needed = 0;
    for (int row = 0; row < question->rows; row++) {
        const struct ng_null_summary *s = &question->answers[row];
        tests += is_test(s);
        unreached += s->p[side] <= sides / (1 + s->count) && s->adjusted[side] > level;
        if (s->p[side] < 2 * level && s->adjusted[side] > level / 2)
            needed = ROUND;
    }
    if (unreached > 0)
        needed = sides * tests / (unreached * level);
    return ROUND * (int64_t)ceil(needed / ROUND);
}

/* Continues with the next streams, so the outcome is that of drawing `total` at once. An observer
 * writes to `results` by row, so the new rows are made there, and the old ones put back in front.
 */
static netgrow_status draw_up_to(netgrow_context *ctx, struct ng_simulation simulation,
                                 int64_t total, struct ng_results *results)
{
    netgrow_status status;
    struct ng_results old = *results;
    int64_t width = ng_results_width(results);
    *results = (struct ng_results){.selection = old.selection,
                                   .extra_numbers = old.extra_numbers,
                                   .points = 1,
                                   .replicates = total};
    NG_CHECK(old.selection->distributions == 0);
    NG_TRY(ng_results_allocate(ctx, results));
    results->replicates -= simulation.first_stream = old.replicates;
    NG_TRY(ng_simulate(ctx, &simulation, results));
    if (old.replicates > 0) {
        size_t row_size = (size_t)width * sizeof *old.numbers;
        memmove(results->numbers + old.replicates * width, results->numbers,
                (size_t)results->replicates * row_size);
        memcpy(results->numbers, old.numbers, (size_t)old.replicates * row_size);
    }
    results->replicates = total;
done:
    ng_results_free(&old);
    return status;
}

struct recording {
    struct ng_null_question *const *questions;
    const struct ng_results *results;
};

static netgrow_status record_all(void *recording, const struct ng_workspace *workspace, int64_t row)
{
    const struct recording *r = recording;
    double *numbers = ng_results_row(r->results, row).number;
    for (struct ng_null_question *const *q = r->questions; *q; q++)
        if ((*q)->record)
            NG_PASS((*q)->record((*q)->test, workspace, numbers + (*q)->first));
    return NETGROW_OK;
}

static int64_t nulls_needed_by(const struct ng_null_question *question)
{
    return question->two_sided
               ? nulls_needed(question, NG_EITHER_SIDE)
               : NG_MAX(nulls_needed(question, NG_ABOVE), nulls_needed(question, NG_BELOW));
}

netgrow_status ng_simulate_nulls(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_options *options, uint64_t seed,
                                 struct ng_null_question *const *questions,
                                 struct ng_results *results)
{
    NG_PASS(require_signs_to_keep(ctx, graph, options));
    netgrow_status status;
    struct ng_shuffler shuffler = {0};
    struct ng_simulation simulation = {.shuffler = &shuffler,
                                       .swaps = (int64_t)ng_option(options, NG_SWAPS),
                                       .seed = seed,
                                       .stage = "null networks",
                                       .observe = record_all,
                                       .observer_data = &(struct recording){questions, results}};
    for (struct ng_null_question *const *q = questions; *q; q++) {
        (*q)->first = (*q)->record ? ng_results_width(results) : 0;
        results->extra_numbers += (*q)->width;
        simulation.observer_needs = NG_MAX(simulation.observer_needs, (*q)->needs);
    }
    NG_TRY(start_shuffler(ctx, graph, options, &shuffler));
    int64_t wanted = (int64_t)ng_option_or(options, NG_NULLS, NG_FIRST_NULLS);
    while (wanted > results->replicates) {
        NG_TRY(draw_up_to(ctx, simulation, wanted, results));
        for (struct ng_null_question *const *q = questions; *q; q++) {
            NG_TRY(answer(ctx, *q, results));
            if (isnan(ng_option(options, NG_NULLS)))
                wanted = NG_MAX(wanted, nulls_needed_by(*q));
        }
    }
done:
    ng_shuffler_free(&shuffler);
    return status;
}

netgrow_status ng_add_null_count(netgrow_context *ctx, const struct ng_results *nulls,
                                 netgrow_table *table)
{
    NG_PASS(ng_table_add_columns(ctx, table, "nulls:i"));
    for (int64_t row = 0; row < table->rows; row++)
        NG_PASS(
            ng_table_set(ctx, table, row, table->column_count - 1, NG_INTEGER(nulls->replicates)));
    return NETGROW_OK;
}

netgrow_status netgrow_null_graph(netgrow_context *ctx, const netgrow_graph *graph,
                                  const netgrow_options *options, uint64_t seed, int64_t replicate,
                                  netgrow_graph **shuffled)
{
    NG_CLEAR(shuffled);
    NG_ENTER(ctx, graph, shuffled);
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_check_replicate(ctx, replicate));
    netgrow_status status;
    netgrow_options view;
    struct ng_shuffler shuffler = {0};
    netgrow_graph *made = NULL;
    NG_TRY(ng_resolve_null_options(ctx, options, &view));
    NG_TRY(require_signs_to_keep(ctx, graph, &view));
    NG_TRY(start_shuffler(ctx, graph, &view, &shuffler));
    NG_TRY(ng_shuffle(ctx, &shuffler, (int64_t)ng_option(&view, NG_SWAPS), seed, replicate, &made));
    NG_TRY(ng_names_copy(ctx, &graph->names, &made->names));
done:
    ng_shuffler_free(&shuffler);
    return ng_graph_finish(status, made, shuffled);
}
