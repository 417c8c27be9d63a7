/* The table of a set of look-alikes: each statistic against what is expected of it. */
#include "core/memory.h"
#include "core/parallel.h"
#include "mimic/mimic.h"

/* Above this, what takes quadratic time is measured only if it is judged. */
enum {
    MOST_NODES_FOR_ALL = 100000
};

struct judging {
    netgrow_mimic *mimic;
    const struct ng_profile_values *real;
    double size_ratio;
    struct ng_selection *selection, *fitted;
    struct ng_results *measured; /* by network */
    struct ng_cell *cells;       /* of one row */
    int count;
    struct ng_judgement *judgements;
};

static netgrow_status measure(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct judging *j = data;
    return ng_results_observe(ctx, j->selection, j->mimic->networks[index], 0, &j->measured[index]);
}

/* Of the statistic whose rows of the profile go from `first` to before `end`. */
static double value_of(const struct judging *j, int32_t network, const struct ng_profile_row *first,
                       const struct ng_profile_row *end)
{
    struct ng_measurement m = ng_results_row(&j->measured[network], 0);
    if (ng_selection_find(j->selection, first->statistic) < 0)
        return NAN;
    if (!ng_is_distribution(first->statistic))
        return ng_measured(j->selection, m, first->statistic, 0);
    double distance = 0;
    for (const struct ng_profile_row *row = first; row < end; row++)
        distance =
            fmax(distance,
                 fabs(ng_measured(j->selection, m, row->statistic, row->threshold) - row->value));
    return distance;
}

static enum ng_role role_of(const struct judging *j, const struct ng_statistic *s)
{
    return ng_is_steered(s)                     ? NG_FITTED
           : ng_selection_implies(j->fitted, s) ? NG_DERIVED
                                                : NG_HELD_OUT;
}

static enum ng_outcome outcome_of(const struct judging *j, const struct ng_statistic *s,
                                  const struct ng_judgement *so_far)
{
    if (isnan(so_far->expected))
        return NG_NOT_JUDGED;
    if (so_far->missing == 0)
        return NG_MATCHES;
    if ((j->mimic->rewiring.selection && ng_moves_with_plan(&j->mimic->rewiring, s)) ||
        ng_is_constrained(s, j->real, &j->mimic->plan.all, j->mimic->tfs_are_chosen))
        return NG_CONSTRAINED;
    return so_far->missing < j->mimic->count ? NG_MATCHES_PARTLY : NG_MISSES;
}

static netgrow_status add_row(netgrow_context *ctx, struct judging *j,
                              const struct ng_profile_row *first, const struct ng_profile_row *end)
{
    static const char *const roles[NG_ROLES] = {"fitted", "held out", "derived"};
    static const char *const outcomes[NG_OUTCOMES] = {"matches", "partly", "misses", "constrained",
                                                      "not judged"};
    const struct ng_statistic *s = first->statistic;
    struct ng_expectation expected = ng_expectation_of(j->real, first, j->size_ratio);
    struct ng_judgement found = {s->name, role_of(j, s), .expected = expected.value,
                                 .farthest = expected.value};
    struct ng_cell *cell = j->cells;
    *cell++ = NG_TEXT(s->name);
    *cell++ = NG_TEXT(roles[found.role]);
    *cell++ = NG_REAL(ng_is_distribution(s) ? 0 : first->value);
    *cell++ = NG_REAL(expected.value);
    for (int32_t i = 0; i < j->mimic->count; i++) {
        double value = value_of(j, i, first, end), gap = fabs(value - expected.value);
        found.missing += !(gap <= expected.gap);
        if (isnan(value) || gap > fabs(found.farthest - expected.value))
            found.farthest = value;
        *cell++ = NG_REAL(value);
    }
    found.outcome = outcome_of(j, s, &found);
    *cell++ = NG_INTEGER(j->mimic->count - found.missing);
    *cell++ = NG_TEXT(outcomes[found.outcome]);
    *cell = NG_REAL(expected.gap);
    j->judgements[j->count++] = found;
    return ng_table_add_row(ctx, j->mimic->realism, j->cells);
}

static netgrow_status make_table(netgrow_context *ctx, struct judging *j)
{
    netgrow_table **table = &j->mimic->realism;
    const struct ng_profile_row *last = j->real->rows + j->real->count;
    NG_PASS(ng_table_new(ctx, 0, table));
    NG_PASS(ng_table_add_columns(ctx, *table, "statistic:t role:t real:r expected:r"));
    for (int32_t i = 0; i < j->mimic->count; i++) {
        char name[32];
        ng_format(name, sizeof name, "network_%d", i + 1);
        NG_PASS(ng_table_add_column(ctx, *table, name, NETGROW_COLUMN_REAL));
    }
    NG_PASS(ng_table_add_columns(ctx, *table, "matches:i verdict:t allowed_gap:r"));
    NG_PASS(NG_ALLOC(ctx, j->cells, (*table)->column_count));
    NG_PASS(NG_ALLOC(ctx, j->judgements, j->real->count));
    for (const struct ng_profile_row *first = j->real->rows, *end; first < last; first = end) {
        for (end = first; end < last && end->statistic == first->statistic;)
            end++;
        NG_PASS(add_row(ctx, j, first, end));
    }
    return NETGROW_OK;
}

netgrow_status ng_judge_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic)
{
    netgrow_status status;
    struct judging j = {.mimic = mimic, .real = mimic->plan.whole};
    j.size_ratio = ng_size_ratio(j.real, &mimic->plan.all);
    NG_TRY(ng_selection_new(ctx, &j.selection));
    NG_TRY(ng_selection_new(ctx, &j.fitted));
    for (const struct ng_profile_row *row = j.real->rows; row < j.real->rows + j.real->count;
         row++) {
        if (mimic->plan.all.nodes <= MOST_NODES_FOR_ALL ||
            !isnan(ng_expectation_of(j.real, row, j.size_ratio).value) ||
            ng_cost_of(row->statistic->needs) != NG_QUADRATIC)
            ng_selection_add(j.selection, row->statistic);
        if (ng_is_steered(row->statistic))
            ng_selection_add(j.fitted, row->statistic);
    }
    NG_TRY(NG_ZALLOC(ctx, j.measured, mimic->count));
    NG_TRY(ng_parallel(ctx, "measuring", mimic->count, measure, &j));
    NG_TRY(make_table(ctx, &j));
    NG_TRY(ng_write_verdict(ctx, j.count, j.judgements, mimic));
done:
    for (int32_t i = 0; j.measured && i < mimic->count; i++)
        ng_results_free(&j.measured[i]);
    ng_free(j.measured);
    ng_free(j.selection);
    ng_free(j.fitted);
    ng_free(j.cells);
    ng_free(j.judgements);
    return status;
}
