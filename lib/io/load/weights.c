/* What a column of numbers means: weights, signs, or the answers of a gold standard. */
#include "io/load/settle.h"

#include <inttypes.h>

struct tally {
    int64_t zeros, ones, minus_ones, others;
};

static bool is_not_zero(const struct ng_edge *edge, void *unused)
{
    (void)unused;
    return edge->weight != 0;
}

static netgrow_status settle_zeros(struct ng_load *load, enum ng_values values,
                                   const struct tally *tally, bool *absent)
{
    enum ng_answer asked = load->request.zeros_absent;
    bool only_units =
        tally->others == 0 && (values == NG_VALUES_UNNAMED || values == NG_VALUES_NAMED);
    *absent = asked == NG_AUTO ? only_units && tally->zeros > tally->ones + tally->minus_ones
                               : asked == NG_YES;
    if (*absent) {
        ng_report_note(&load->report,
                       "%" PRId64 " pair%s marked 0 gave no edge, as in a gold standard; "
                       "{zeros=edges} keeps them",
                       tally->zeros, ng_plural(tally->zeros));
        return ng_load_filter(load, is_not_zero, NULL, false, &load->report.absent_edges);
    }
    if (asked == NG_AUTO && only_units && values == NG_VALUES_UNNAMED && tally->minus_ones == 0)
        return NG_FILE_FAIL(&load->lines,
                            "column %s holds only 0 and 1, but with 0 in just %" PRId64
                            " of %" PRId64 " rows it may be no gold standard; give {zeros=absent} "
                            "if 0 means no edge, or {zeros=edges} if every row is an edge",
                            load->report.weight_column.text, tally->zeros, ng_load_rows(load));
    if (asked == NG_AUTO)
        ng_report_warn(&load->report,
                       "kept %" PRId64 " edge%s with the value 0; {zeros=absent} drops them",
                       tally->zeros, ng_plural(tally->zeros));
    return NETGROW_OK;
}

netgrow_status ng_settle_values(struct ng_load *load, enum ng_values values)
{
    struct ng_edge_data *data = &load->draft.data;
    struct tally tally = {0};
    bool absent = false;
    if (!data->weight || load->request.is_ranking)
        return NETGROW_OK;
    for (int64_t i = 0; i < load->draft.count; i++) {
        NG_PASS(ng_poll_at(load->ctx, i));
        int64_t rows = ng_rows_of_edge(load, i);
        double weight = data->weight[i];
        tally.zeros += rows * (weight == 0);
        tally.ones += rows * (weight == 1);
        tally.minus_ones += rows * (weight == -1);
        tally.others += weight != 0 && fabs(weight) != 1 && !isnan(weight);
    }
    NG_PASS(tally.zeros > 0 ? settle_zeros(load, values, &tally, &absent) : NETGROW_OK);
    if (values == NG_VALUES_WEIGHTS || tally.others > 0)
        return NETGROW_OK;

    if (tally.minus_ones > 0 && !data->sign)
        NG_PASS(NG_ZALLOC(load->ctx, data->sign, load->draft.capacity));
    for (int64_t i = 0; tally.minus_ones > 0 && i < load->draft.count; i++)
        if (fabs(data->weight[i]) == 1 && data->sign[i] == NETGROW_SIGN_UNKNOWN)
            data->sign[i] = data->weight[i] > 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
    bool only_presence = absent || (tally.zeros == 0 && values != NG_VALUES_NAMED);
    if (tally.minus_ones > 0 || only_presence) {
        ng_free(data->weight);
        data->weight = NULL;
    }
    return NETGROW_OK;
}
