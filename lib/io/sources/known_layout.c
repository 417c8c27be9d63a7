#include "io/sources/known_layout.h"

static bool has_headings(const struct ng_preview *preview, int row, const char *headings)
{
    for (struct ng_span rest = ng_span_of(headings); rest.length > 0;)
        if (ng_find_column(preview, row, ng_span_take_word(&rest)) == NG_NO_COLUMN)
            return false;
    return true;
}

/* Nothing but titles stands above a header, so the search ends after a few rows of full width. */
static int find_header(const struct ng_preview *preview, const char *headings)
{
    for (int row = 0, full = 0; row < NG_MIN(preview->count, NG_MOST_TITLES) && full < 3; row++) {
        if (has_headings(preview, row, headings))
            return row;
        full += preview->row[row].width >= preview->width;
    }
    return has_headings(preview, NG_COMMENT_ROW, headings) ? NG_COMMENT_ROW : NG_NO_HEADER;
}

static bool locate(const struct ng_request *request, const struct ng_known_layout *known,
                   struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    if (known->headings) {
        int header =
            request->header == NG_NO ? NG_NO_HEADER : find_header(preview, known->headings);
        ng_place_header(layout, header, NG_MAX(header + 1, 0));
        return ng_is_headed(layout) &&
               (!known->fits_row ||
                (ng_layout_rows(layout) > 0 && known->fits_row(preview, layout->first)));
    }
    for (int row = request->header == NG_YES; row < NG_MIN(preview->count, NG_MOST_TITLES); row++) {
        int width = ng_preview_row(preview, row - 1)->width;
        bool heads = request->header != NG_NO && preview->separator != ' ' &&
                     width >= preview->width && width > 2;
        if (known->fits_row(preview, row)) {
            ng_place_header(layout, heads ? row - 1 : NG_NO_HEADER, row);
            return true;
        }
        if (row > 0 && width >= preview->width)
            break;
    }
    return false;
}

static struct ng_end_choices list_ends(const struct ng_known_layout *known,
                                       const struct ng_table_layout *layout)
{
    struct ng_end_choices choices = {.paired = true};
    struct ng_span rest = ng_span_of(known->ends ? known->ends : "");
    while (rest.length > 0 && choices.count[0] < NG_MOST_NAMINGS) {
        int source = ng_layout_column(layout, ng_span_take_word(&rest));
        int target = ng_layout_column(layout, ng_span_take_word(&rest));
        int place = choices.count[0];
        struct ng_end_heading heading = {NG_SUREST_RANK, place ? NG_SCHEME_ID : NG_SCHEME_NAME,
                                         place};
        if (source != NG_NO_COLUMN && target != NG_NO_COLUMN) {
            choices.end[0][choices.count[0]++] = (struct ng_end_column){source, heading};
            choices.end[1][choices.count[1]++] = (struct ng_end_column){target, heading};
        }
    }
    return choices;
}

const struct ng_known_layout *ng_recognize_layout(struct ng_load *load,
                                                  struct ng_table_layout *layout, bool *placed)
{
    for (int i = 0; i < ng_known_layout_count; i++) {
        const struct ng_known_layout *known = &ng_known_layouts[i];
        *placed = known->headings || known->fits_row;
        if ((!known->fits_comments || known->fits_comments(layout->preview.comments)) &&
            (!*placed || locate(&load->request, known, layout)) &&
            (!known->ends || list_ends(known, layout).count[0] > 0))
            return known;
    }
    *placed = false;
    return NULL;
}

/* What the layout declares counts as asked for, unless the caller has asked otherwise. */
static void declare(const struct ng_table_layout *layout, const char *const columns[2],
                    const char **asked)
{
    for (int i = 0; i < 2 && !*asked; i++)
        if (columns[i] && (ng_asks_for_none(columns[i]) ||
                           ng_layout_column(layout, ng_span_of(columns[i])) != NG_NO_COLUMN))
            *asked = columns[i];
}

netgrow_status ng_apply_layout(struct ng_load *load, const struct ng_known_layout *known,
                               struct ng_table_layout *layout)
{
    struct ng_request *request = &load->request;
    load->report.layout = known->name;
    load->way = known->way;
    if (known->na_is_name && request->na_missing == NG_AUTO)
        request->na_missing = NG_NO;
    declare(layout, known->sign, &request->sign_column);
    declare(layout, known->weight, &request->weight_column);
    if (known->rule && !(known->rule_names_ends && ng_asks_for_ends(request))) {
        struct ng_span rest = ng_span_of(known->rule_columns);
        layout->rule = known->rule;
        for (int i = 0; i < NG_RULE_CELLS; i++)
            layout->rule_columns[i] =
                rest.length > 0 ? ng_layout_column(layout, ng_span_take_word(&rest)) : NG_NO_COLUMN;
    }
    if (known->prepare)
        NG_PASS(known->prepare(load, layout));
    struct ng_end_choices choices = list_ends(known, layout);
    layout->declared = choices.count[0] > 0;
    load->is_curated = layout->declared;
    return layout->declared && !ng_asks_for_ends(request)
               ? ng_take_confirmed(load, layout, &choices)
               : NETGROW_OK;
}
