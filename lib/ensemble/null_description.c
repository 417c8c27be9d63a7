/* Words on a test against null networks: what they keep, and what they cannot show. */
#include "core/spelling.h"
#include "core/table.h"
#include "ensemble/nulls.h"

#include <inttypes.h>

struct words {
    char kept[96], notes[512], description[NG_MESSAGE_SIZE];
};

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

static netgrow_status note_rigidity(netgrow_context *ctx, const netgrow_graph *graph,
                                    const netgrow_options *options, struct words *words)
{
    enum ng_freedom freedom;
    NG_PASS(ng_null_freedom(ctx, graph, options, &freedom));
    const char *note =
        freedom == NG_FREE ? ""
        : ng_shuffles_only_signs(graph, options)
            ? " No regulator both activates and represses, so every null network is the network "
              "itself, and nothing can be tested."
        : freedom == NG_RIGID
            ? " No swap is possible, so every null network is the network itself, and nothing can "
              "be tested."
            : " No possible swap was found, so the null networks hardly differ from the network, "
              "if at all.";
    ng_append(words->notes, sizeof words->notes, "%s", note);
    return NETGROW_OK;
}

/* The rows whose p is the least that so many null networks can give, and still is not enough. */
static int64_t undecided_rows(const netgrow_table *test, const char *column, double least_p)
{
    char name[32];
    ng_format(name, sizeof name, "%s_adjusted", column);
    const double *p = netgrow_table_reals(test, column),
                 *adjusted = netgrow_table_reals(test, name);
    int64_t count = 0;
    for (int64_t row = 0; p && adjusted && row < test->rows; row++)
        count += p[row] <= least_p && adjusted[row] > NG_NULL_SIGNIFICANCE;
    return count;
}

static void note_shortage(const netgrow_context *ctx, const netgrow_table *test, int64_t nulls,
                          struct words *words)
{
    double sides = netgrow_table_reals(test, "p_fewer") ? 1 : 2;
    double least_p = sides / (double)(nulls + 1);
    int64_t rows = undecided_rows(test, "p", least_p) + undecided_rows(test, "p_fewer", least_p);
    if (rows > 0)
        ng_append(words->notes, sizeof words->notes, "%s",
                  ng_spelled(ctx,
                             " %" PRId64 " row%s beyond every null network, but these are too few "
                             "for that to pass the correction; {nulls=auto} draws enough.",
                             rows, rows == 1 ? " lies" : "s lie")
                      .text);
}

/* `test` is NULL if there is none yet. */
static netgrow_status describe(netgrow_context *ctx, const netgrow_graph *graph,
                               const netgrow_options *options, uint64_t seed,
                               const netgrow_table *test, netgrow_table **record)
{
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_options view;
    NG_PASS(ng_resolve_null_options(ctx, options, &view));
    const int64_t *drawn = test && test->rows > 0 ? netgrow_table_integers(test, "nulls") : NULL;
    int64_t nulls = drawn ? *drawn : (int64_t)ng_option_or(&view, NG_NULLS, NG_FIRST_NULLS);
    bool only_signs = ng_shuffles_only_signs(graph, &view);
    int64_t swaps = only_signs ? 0 : (int64_t)ng_option(&view, NG_SWAPS);

    struct words w = {"", "", "Null model: "};
    const size_t size = sizeof w.description;
    if (only_signs) {
        ng_format(w.kept, sizeof w.kept, "the wiring, and each regulator's signs");
        ng_append(w.description, size,
                  "the real wiring, with activation and repression shuffled among the edges of "
                  "each regulator");
    } else {
        ng_format(w.kept, sizeof w.kept, "%s%s",
                  !graph->directed                        ? "degree"
                  : ng_option(&view, NG_KEEP_MUTUAL) != 0 ? "in-degree, out-degree and mutual pairs"
                                                          : "in-degree and out-degree",
                  ng_keeps_signs(graph, &view) ? ", for each sign" : "");
        ng_append(w.description, size, "edge swaps that keep each node's %s", w.kept);
    }
    ng_append(w.description, size, "; %s%" PRId64 " network%s",
              !drawn && isnan(ng_option(&view, NG_NULLS)) ? "at least " : "", nulls, plural(nulls));
    if (!only_signs)
        ng_append(w.description, size, ", %" PRId64 " swap trial%s an edge", swaps, plural(swaps));
    NG_PASS(note_rigidity(ctx, graph, &view, &w));
    if (drawn && !w.notes[0])
        note_shortage(ctx, test, nulls, &w);
    ng_append(w.description, size, ", seed %" PRIu64 ".%s", seed, w.notes);

    netgrow_status status;
    netgrow_table *fields = NULL;
    NG_TRY(ng_table_new(ctx, 0, &fields));
    NG_TRY(ng_table_add_columns(ctx, fields,
                                "null_model:t nulls:i swaps:i seed:b description:t notes:t"));
    NG_TRY(NG_ADD_ROW(ctx, fields, NG_TEXT(w.kept), NG_INTEGER(nulls), NG_INTEGER(swaps),
                      NG_BIG(seed), NG_TEXT(w.description), NG_TEXT(w.notes + (*w.notes == ' '))));
done:
    return ng_table_finish(status, fields, record);
}

netgrow_status netgrow_null_describe(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, uint64_t seed,
                                     netgrow_table **record)
{
    NG_CLEAR(record);
    NG_ENTER(ctx, graph, record);
    return describe(ctx, graph, options, seed, NULL, record);
}

netgrow_status netgrow_null_describe_test(netgrow_context *ctx, const netgrow_graph *graph,
                                          const netgrow_options *options, uint64_t seed,
                                          const netgrow_table *test, netgrow_table **record)
{
    NG_CLEAR(record);
    NG_ENTER(ctx, graph, test, record);
    return describe(ctx, graph, options, seed, test, record);
}
