/* Names such as NA, which are missing values in most files and nodes in a few. */
#include "io/load/settle.h"

#include "io/text/words.h"

/* A missing value gathers the rows of many nodes. So the word is one if it stands in several rows
 * but not all, and either no name stands in more, or the mean name in far fewer. */
enum {
    FEWEST_ROWS = 3,
    TIMES_THE_MEAN = 10
};

static bool is_great_hub(const struct ng_load *load, const int64_t *rows, int32_t v)
{
    int32_t rival = 0;
    while (rival < load->names.count && rows[rival] <= rows[v])
        rival++;
    double mean = 2.0 * (double)ng_load_rows(load) / load->names.count;
    return rows[v] >= FEWEST_ROWS && rows[v] < ng_load_rows(load) &&
           (rival == load->names.count || (double)rows[v] >= TIMES_THE_MEAN * mean);
}

static bool has_no_gap(const struct ng_edge *edge, void *missing)
{
    return !((bool *)missing)[edge->source] && !((bool *)missing)[edge->target];
}

netgrow_status ng_settle_gaps(struct ng_load *load)
{
    enum ng_answer asked = load->request.na_missing;
    struct ng_span words = ng_span_of(asked == NG_NO ? "" : NG_GAP_WORDS);
    int64_t *rows = NULL, dropped = 0;
    bool *gaps = NULL, any = false;
    for (struct ng_span word; (word = ng_span_take_word(&words)).length > 0;) {
        int32_t v = ng_names_find(&load->names, &load->index, word.text, word.length);
        if (v < 0)
            continue;
        if (!rows) {
            NG_PASS(NG_SCRATCH(load, rows, load->names.count));
            NG_PASS(NG_SCRATCH(load, gaps, load->names.count));
            for (int64_t i = 0; i < load->draft.count; i++) {
                NG_PASS(ng_poll_at(load->ctx, i));
                rows[load->draft.source[i]] += ng_rows_of_edge(load, i);
                rows[load->draft.target[i]] += ng_rows_of_edge(load, i);
            }
        }
        bool missing = asked == NG_YES || is_great_hub(load, rows, v);
        gaps[v] = missing;
        any |= missing;
        if (asked == NG_AUTO)
            ng_report_warn(
                &load->report,
                missing ? "'%s' would be a great hub, so it is taken as a missing value; {na=name} "
                          "makes it a node"
                        : "a node is named '%s'; if that is a missing value, give {na=missing}",
                ng_excerpt(word).text);
    }
    NG_PASS(any ? ng_load_filter(load, has_no_gap, gaps, true, &dropped) : NETGROW_OK);
    load->report.rows -= NG_MIN(load->report.rows, dropped);
    while (dropped-- > 0)
        ng_report_skip(&load->report, 0, "has a missing value for an end");
    return NETGROW_OK;
}
