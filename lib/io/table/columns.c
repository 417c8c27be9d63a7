/* Finding and naming columns by what stands above them. */
#include "io/table/layout.h"

int ng_layout_width(const struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    int headings = ng_is_headed(layout) ? ng_preview_row(preview, layout->header)->width : 0;
    return NG_MAX(headings + layout->shift, ng_preview_widest(preview, layout->first));
}

struct ng_span ng_layout_heading(const struct ng_table_layout *layout, int column)
{
    if (layout->header == NG_NO_HEADER || column < layout->shift)
        return ng_span_of("");
    return ng_preview_text(&layout->preview, layout->header, column - layout->shift);
}

int ng_find_column(const struct ng_preview *preview, int row, struct ng_span name)
{
    int similar = NG_NO_COLUMN;
    for (int column = 0; column < ng_preview_columns(preview, row); column++) {
        struct ng_span text = ng_preview_text(preview, row, column);
        if (ng_span_equal(text, name))
            return column;
        if (similar == NG_NO_COLUMN && ng_same_heading(text, name))
            similar = column;
    }
    return similar;
}

int ng_layout_column(const struct ng_table_layout *layout, struct ng_span name)
{
    int64_t number;
    if (ng_span_count(name, ng_layout_width(layout), &number))
        return (int)number - 1;
    int column = ng_is_headed(layout) ? ng_find_column(&layout->preview, layout->header, name)
                                      : NG_NO_COLUMN;
    if (column != NG_NO_COLUMN)
        return column + layout->shift;
    bool as_sif = layout->source == 0 && layout->target == 2;
    return as_sif && ng_span_among(name, "source relation interaction type")
               ? !ng_span_among(name, "source")
               : NG_NO_COLUMN;
}

netgrow_status ng_take_asked(struct ng_load *load, const struct ng_table_layout *layout,
                             const char *option, struct ng_span name, int *column)
{
    *column = name.text ? ng_layout_column(layout, name) : *column;
    if (!name.text || *column != NG_NO_COLUMN || ng_span_equal(name, ng_span_of("none")))
        return NETGROW_OK;
    return NG_OPTION_FAIL(&load->lines, "there is no column '%s' for %s; the columns are %s",
                          ng_excerpt(name).text, ng_spell_option(load->ctx, option).text,
                          ng_list_columns(layout).text);
}

struct ng_excerpt ng_column_name(const struct ng_table_layout *layout, int column)
{
    struct ng_excerpt name = ng_excerpt(ng_layout_heading(layout, column));
    if (name.text[0] == '\0' && column != NG_NO_COLUMN)
        ng_format(name.text, sizeof name.text, "%d", column + 1);
    return name;
}

struct ng_spelled ng_list_columns(const struct ng_table_layout *layout)
{
    const size_t longest = 272; /* bytes, after which the list breaks off */
    struct ng_spelled list = {""};
    int width = ng_layout_width(layout);
    for (int column = 0, full = false; column < width && !full; column++) {
        struct ng_span text = ng_is_headed(layout)
                                  ? ng_layout_heading(layout, column)
                                  : ng_preview_text(&layout->preview, layout->first, column);
        full = strlen(list.text) > longest;
        ng_append(list.text, sizeof list.text, "%s%d '%s'%s", column ? ", " : "", column + 1,
                  ng_excerpt(text).text, full && column + 1 < width ? ", ..." : "");
    }
    return list;
}

bool ng_holds_names(const struct ng_table_layout *layout, int column)
{
    struct ng_column_profile profile = ng_layout_profile(layout, column);
    return profile.kind == NG_CELL_TEXT && 2 * profile.count[NG_CELL_RELATION] <= profile.filled &&
           ng_attribute_of(ng_column_heading(layout, column)) == NG_ATTRIBUTE_OTHER;
}

bool ng_name_one_thing(const struct ng_table_layout *layout, int column, int other)
{
    struct ng_column_match match = ng_layout_match(layout, column, other);
    return 20 * match.broken <= match.repeated && match.shared == 0;
}

static bool is_used(const struct ng_load *load, const struct ng_table_layout *layout, int column)
{
    const struct ng_edge_data *data = &load->draft.data;
    bool used = column == layout->source || column == layout->target;
    const bool in_vain[NG_USES] = {[NG_FOR_SIGN] = !data->sign,
                                   [NG_FOR_WEIGHT] = !data->weight,
                                   [NG_FOR_DIRECTION] = !data->way};
    for (int i = 0; i < NG_USES; i++)
        used |= column == layout->use[i] && !in_vain[i];
    for (int i = 0; i < load->request.condition_count; i++)
        used |= column == layout->conditions[i];
    for (int i = 0; layout->rule && i < NG_RULE_CELLS; i++)
        used |= column == layout->rule_columns[i];
    return used;
}

void ng_report_columns(struct ng_load *load, const struct ng_table_layout *layout)
{
    struct ng_report *report = &load->report;
    const int *use = layout->use;
    int width =
        layout->lists ? layout->target : NG_MIN(ng_layout_width(layout), NG_PREVIEW_COLUMNS);
    for (int column = 0; column < width; column++) {
        bool is_filled =
            ng_layout_heading(layout, column).length > 0 ||
            ((column > 0 || !report->header) && ng_layout_profile(layout, column).filled > 0);
        if (is_filled && !is_used(load, layout, column))
            ng_report_unused(report, ng_column_name(layout, column).text, "");
    }
    bool arrows = layout->direction_style == NG_AS_ARROWS && use[NG_FOR_SIGN] == use[NG_FOR_WEIGHT];
    enum ng_use signs = use[NG_FOR_STIMULATION] != NG_NO_COLUMN ? NG_FOR_STIMULATION
                        : arrows                                ? NG_FOR_DIRECTION
                        : load->draft.data.sign                 ? NG_FOR_SIGN
                                                                : NG_FOR_WEIGHT;
    if (layout->lists)
        return;
    report->source_column = ng_column_name(layout, layout->source);
    report->target_column = ng_column_name(layout, layout->target);
    report->weight_column = ng_column_name(layout, use[NG_FOR_WEIGHT]);
    report->sign_column = ng_column_name(layout, use[signs]);
}
