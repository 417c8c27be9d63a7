/* The table and the verdict of a set of look-alikes. */
#include "core/memory.h"
#include "core/parallel.h"
#include "mimic/mimic.h"

/* A statistic matches if it is within a fifth of the real value, or within the least gap of its
 * scale; a distribution, if no share of it is off by more. */
#define NEAR 0.2
static const double least_gap[] = {[NG_COUNT_SCALE] = 0,
                                   [NG_SHARE_SCALE] = 0.005,
                                   [NG_CORRELATION_SCALE] = 0.03,
                                   [NG_DISTRIBUTION_SCALE] = 0.1};

/* Above this, what takes quadratic time is measured only if it is judged. */
enum {
    MOST_NODES_FOR_ALL = 100000
};

struct judging {
    netgrow_mimic *mimic;
    const struct ng_profile *profile;
    double scale;
    struct ng_selection *selection;
    struct ng_results *measured; /* by network */
    int judged, matched;         /* statistics, and those that all networks match */
    netgrow_bytes *misses;
};

static netgrow_status measure(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct judging *j = data;
    return ng_results_observe(ctx, j->selection, j->mimic->networks[index], 0, &j->measured[index]);
}

static bool matches(const struct ng_statistic *statistic, double value, double expected)
{
    bool whole = !statistic->recipe.compute && statistic->recipe.type != NETGROW_COLUMN_REAL;
    double gap = whole ? 1 : least_gap[statistic->scale];
    return fabs(value - expected) <= fmax(NEAR * fabs(expected), gap);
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

static netgrow_status note_miss(netgrow_context *ctx, struct judging *j, const char *name,
                                int32_t missing, double farthest, double expected)
{
    NG_PASS(
        ng_bytes_format(ctx, j->misses, "%s%s (", j->misses->size ? ", " : " Not matched: ", name));
    if (j->mimic->count > 1)
        NG_PASS(
            ng_bytes_format(ctx, j->misses, "in %d of %d, at worst ", missing, j->mimic->count));
    if (isnan(farthest))
        return ng_bytes_format(ctx, j->misses, "undefined)");
    return ng_bytes_format(ctx, j->misses, "%.*g for %.*g)", farthest < 1e3 ? 3 : 7, farthest,
                           expected < 1e3 ? 3 : 7, expected);
}

static netgrow_status add_row(netgrow_context *ctx, struct judging *j,
                              const struct ng_profile_row *first, const struct ng_profile_row *end,
                              struct ng_cell *cells)
{
    const struct ng_statistic *s = first->statistic;
    int32_t count = j->mimic->count, matching = 0;
    double kept = ng_expected(first, j->scale), expected = ng_is_distribution(s) ? 0 * kept : kept,
           farthest = expected;
    struct ng_cell *cell = cells;
    *cell++ = NG_TEXT(s->name);
    *cell++ = NG_TEXT(ng_is_steered(s) ? "fitted" : "held out");
    *cell++ = NG_REAL(ng_is_distribution(s) ? 0 : first->value);
    *cell++ = NG_REAL(expected);
    for (int32_t i = 0; i < count; i++) {
        double value = value_of(j, i, first, end);
        matching += matches(s, value, expected);
        farthest = fabs(value - expected) <= fabs(farthest - expected) || isnan(farthest) ? farthest
                                                                                          : value;
        *cell++ = NG_REAL(value);
    }
    *cell++ = NG_INTEGER(matching);
    *cell = NG_TEXT(isnan(expected)     ? "not judged"
                    : matching == count ? "matches"
                    : matching > 0      ? "partly"
                                        : "misses");
    j->judged += !isnan(expected);
    j->matched += matching == count;
    if (!isnan(expected) && matching < count)
        NG_PASS(note_miss(ctx, j, s->name, count - matching, farthest, expected));
    return ng_table_add_row(ctx, j->mimic->realism, cells);
}

static netgrow_status make_table(netgrow_context *ctx, struct judging *j, struct ng_cell *cells)
{
    netgrow_table **table = &j->mimic->realism;
    const struct ng_profile_row *last = j->profile->rows + j->profile->count;
    NG_PASS(ng_table_new(ctx, 0, table));
    NG_PASS(ng_table_add_columns(ctx, *table, "statistic:t role:t real:r expected:r"));
    for (int32_t i = 0; i < j->mimic->count; i++) {
        char name[32];
        ng_format(name, sizeof name, "network_%d", i + 1);
        NG_PASS(ng_table_add_column(ctx, *table, name, NETGROW_COLUMN_REAL));
    }
    NG_PASS(ng_table_add_columns(ctx, *table, "matches:i verdict:t"));
    for (const struct ng_profile_row *first = j->profile->rows, *end; first < last; first = end) {
        for (end = first; end < last && end->statistic == first->statistic;)
            end++;
        NG_PASS(add_row(ctx, j, first, end, cells));
    }
    return NETGROW_OK;
}

static netgrow_status write_verdict(netgrow_context *ctx, const struct judging *j)
{
    const struct ng_order *order = &j->mimic->order;
    int32_t count = j->mimic->count;
    NG_PASS(ng_bytes_new(ctx, &j->mimic->verdict));
    netgrow_bytes *text = j->mimic->verdict;
    NG_PASS(ng_bytes_format(ctx, text, "%s %d of %d statistics.%s%s",
                            count > 1 ? "Every look-alike matches" : "The look-alike matches",
                            j->matched, j->judged, j->misses->data, j->misses->size ? "." : ""));
    if (j->scale != 1)
        NG_PASS(
            ng_bytes_add_text(ctx, text, " The others change with the size, and are not judged."));
    if (j->misses->size > 0 && order->directed &&
        (order->acyclic || order->most_regulators < INT32_MAX ||
         fabs(order->tfs - j->scale * ng_profile_value(j->profile, "tfs")) > 1))
        NG_PASS(ng_bytes_add_text(ctx, text, " The constraints come before the statistics."));
    return ng_bytes_format(
        ctx, text,
        " This rests on the real network's largest component, of %.0f nodes and %.0f edges, taken "
        "%s.",
        ng_profile_value(j->profile, "nodes"), ng_profile_value(j->profile, "edges"),
        order->directed ? "as directed" : "without directions");
}

netgrow_status ng_judge_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic)
{
    netgrow_status status;
    struct ng_cell *cells = NULL;
    struct judging j = {.mimic = mimic, .profile = mimic->model->profile};
    j.scale = mimic->order.nodes / ng_profile_value(j.profile, "nodes");
    NG_TRY(ng_selection_new(ctx, &j.selection));
    for (const struct ng_profile_row *row = j.profile->rows;
         row < j.profile->rows + j.profile->count; row++)
        if (mimic->order.nodes <= MOST_NODES_FOR_ALL || !isnan(ng_expected(row, j.scale)) ||
            ng_cost_of(row->statistic->needs) != NG_QUADRATIC)
            ng_selection_add(j.selection, row->statistic);
    NG_TRY(NG_ZALLOC(ctx, j.measured, mimic->count));
    NG_TRY(ng_parallel(ctx, "measuring", mimic->count, measure, &j));
    NG_TRY(NG_ALLOC(ctx, cells, mimic->count + 6));
    NG_TRY(ng_bytes_new(ctx, &j.misses));
    NG_TRY(make_table(ctx, &j, cells));
    NG_TRY(write_verdict(ctx, &j));
done:
    for (int32_t i = 0; j.measured && i < mimic->count; i++)
        ng_results_free(&j.measured[i]);
    ng_free(j.measured);
    ng_free(j.selection);
    ng_free(cells);
    netgrow_bytes_free(j.misses);
    return status;
}
