#include "io/table/verify.h"

#include "io/text/words.h"

#include <inttypes.h>

enum family {
    NOTHING = 0,
    TEXT = 1,
    RELATION = 2,
    NUMBER = 4
};

static enum family family_of(uint64_t traits)
{
    if (ng_has_trait(traits, NG_CELL_MISSING) || ng_has_trait(traits, NG_CELL_DASH))
        return NOTHING;
    return ng_has_trait(traits, NG_CELL_NUMBER)     ? NUMBER
           : ng_has_trait(traits, NG_CELL_RELATION) ? RELATION
                                                    : TEXT;
}

static enum family usual_family(const int *count)
{
    int texts = count[NG_CELL_TEXT] + count[NG_CELL_SIGN] - count[NG_CELL_RELATION],
        relations = count[NG_CELL_RELATION] - count[NG_CELL_DASH],
        most = NG_MAX(count[NG_CELL_NUMBER], NG_MAX(texts, relations));
    return most == 0 ? NOTHING : most == texts ? TEXT : most == relations ? RELATION : NUMBER;
}

struct row {
    int count; /* up to the last filled cell */
    uint64_t traits[NG_CHECKED_COLUMNS];
};

static void learn(struct ng_shape *shape, const struct ng_preview *preview, int index)
{
    shape->rows++;
    for (int column = 0; column < NG_MIN(preview->row[index].width, NG_CHECKED_COLUMNS); column++)
        ng_profile_add(&shape->column[column], ng_preview_traits(preview, index, column));
}

void ng_learn_shape(const struct ng_table_layout *layout, struct ng_shape *shape)
{
    *shape = (struct ng_shape){layout->source, layout->target, layout->lists,
                               .width = layout->preview.width};
    for (int index = layout->first; index < layout->preview.count; index++)
        learn(shape, &layout->preview, index);
}

/* How the cells of a row differ from their columns. */
struct differences {
    int in_ends;    /* the families that ends hold out of turn */
    int in_values;  /* those that columns of numbers or relations lack */
    int headings;   /* ends that are words of headers, unlike the names above */
    bool confirmed; /* a column of values holds what it should */
    bool novel, has_number;
    int stranger, foreign; /* an end out of turn, and one with a fraction or a link; or -1 */
};

static void compare(const struct ng_shape *shape, int column, uint64_t traits,
                    struct differences *found)
{
    bool listed = shape->lists && column > shape->target,
         end = listed || column == shape->source || column == shape->target;
    const int *seen = shape->column[listed ? shape->target : column].count;
    enum family own = family_of(traits), usual = usual_family(seen);
    found->has_number |= own == NUMBER;
    if (own == NOTHING || usual == NOTHING || (!end && usual == TEXT))
        return;
    found->novel |= own != usual && seen[own == NUMBER ? NG_CELL_NUMBER
                                         : own == TEXT ? NG_CELL_TEXT
                                                       : NG_CELL_RELATION] == 0;
    found->in_values |= !end && own != usual ? usual : 0;
    found->confirmed |= !end && own == usual;
    if (!end)
        return;
    found->in_ends |= own != usual ? own : 0;
    found->stranger = own != usual ? column : found->stranger;
    found->headings +=
        !listed && ng_has_trait(traits, NG_CELL_HEADING) && 4 * seen[NG_CELL_HEADING] < shape->rows;
    found->novel |= (ng_has_trait(traits, NG_CELL_PHRASE) && seen[NG_CELL_PHRASE] == 0) ||
                    (ng_has_trait(traits, NG_CELL_WORD) && ng_has_trait(traits, NG_CELL_LONG) &&
                     shape->rows >= NG_TELLING_ROWS && seen[ng_pattern_trait(traits)] == 0);
    enum ng_cell_kind unlike_name = own == NUMBER ? NG_CELL_FRACTION : NG_CELL_LINK;
    if (ng_has_trait(traits, unlike_name) && 2 * seen[unlike_name] <= shape->rows)
        found->foreign = column;
}

static enum ng_fit judge(const struct ng_shape *shape, const struct row *row, bool after_break,
                         int *culprit)
{
    struct differences found = {.stranger = -1, .foreign = -1};
    for (int column = 0; column < row->count; column++)
        compare(shape, column, row->traits[column], &found);
    bool differs = found.in_ends || found.in_values;
    if (!found.has_number && found.headings > 0 && found.headings + after_break + differs >= 2)
        return NG_HEADS_TABLE;
    bool is_footer = row->count > 0 && ng_has_trait(row->traits[0], NG_CELL_FOOTER) &&
                     !shape->lists && shape->column[0].count[NG_CELL_FOOTER] == 0 &&
                     (found.novel || ng_has_trait(row->traits[0], NG_CELL_PHRASE));
    if (is_footer || (after_break && found.novel))
        return NG_IS_ODD;
    /* The cells have moved if an end holds what a value lacks, or changes with a number or the
     * width. */
    bool wider = row->count > shape->width && !shape->lists;
    bool moved = found.in_ends & found.in_values ||
                 (found.in_ends && (wider || (found.in_values & NUMBER && found.has_number)));
    bool foreign = found.foreign >= 0 && (!found.confirmed || found.in_values ||
                                          (shape->lists && found.foreign > shape->target));
    *culprit = foreign ? found.foreign : found.stranger;
    return moved || foreign ? NG_MISFITS : NG_FITS;
}

enum ng_fit ng_fit_row(const struct ng_shape *shape, const struct ng_span *cells, int count,
                       bool after_break, int *culprit)
{
    struct row row = {0};
    for (int column = 0; column < NG_MIN(count, NG_CHECKED_COLUMNS); column++) {
        row.traits[column] = ng_traits_of(cells[column]);
        row.count = cells[column].length > 0 ? column + 1 : row.count;
    }
    enum ng_fit fit = judge(shape, &row, after_break, culprit);
    bool source = false, target = false;
    for (int column = 0; fit == NG_HEADS_TABLE && column < row.count; column++) {
        struct ng_heading heading = ng_heading(cells[column]), second;
        bool paired = ng_as_first_of_pair(heading, &second).rank > 0;
        source |= paired || ng_as_end(heading, NG_SOURCE).rank > 0;
        target |= paired || ng_as_end(heading, NG_TARGET).rank > 0;
    }
    return source && target ? NG_HEADS_EDGES : fit;
}

static enum ng_fit judge_previewed(const struct ng_shape *shape, const struct ng_preview *preview,
                                   int index, bool after_break)
{
    struct row row;
    row.count = NG_MIN(preview->row[index].width, NG_CHECKED_COLUMNS);
    for (int column = 0; column < row.count; column++)
        row.traits[column] = ng_preview_traits(preview, index, column);
    return judge(shape, &row, after_break, &(int){0});
}

bool ng_survives(const struct ng_table_layout *layout)
{
    struct ng_shape shape;
    ng_learn_shape(layout, &shape);
    for (int index = layout->first; index < layout->preview.count; index++)
        if (judge_previewed(&shape, &layout->preview, index, false) == NG_MISFITS)
            return false;
    return true;
}

/* The ends are not known yet, so the first two columns that may hold names stand in for them. */
void ng_cut_preview(struct ng_table_layout *layout)
{
    struct ng_preview *preview = &layout->preview;
    const struct ng_preview_row *rows = preview->row;
    struct ng_shape shape = {.target = 1, .width = NG_MAX_CELLS};
    for (int index = layout->first; index < preview->count && !layout->is_cut; index++) {
        if (rows[index].filled < 2)
            continue;
        shape.target += shape.rows == 0 && ng_preview_is(preview, index, 1, NG_CELL_RELATION);
        bool after_break = shape.rows >= 2 && (rows[index - 1].filled < 2 ||
                                               rows[index].line - rows[index - 1].line >
                                                   rows[index - 1].line - rows[index - 2].line);
        enum ng_fit fit =
            shape.rows >= 2 ? judge_previewed(&shape, preview, index, after_break) : NG_FITS;
        layout->is_cut = fit == NG_HEADS_TABLE || fit == NG_IS_ODD;
        if (layout->is_cut)
            ng_preview_shorten(preview, index);
        learn(&shape, preview, index);
    }
}

/* Graph collections often open with a line of two counts, the nodes and the edges. Only a count of
 * edges that is too large to be a node's number gives it away. */
static bool counts_nodes_and_edges(const struct ng_load *load)
{
    int64_t nodes, edges, number;
    if (!ng_span_count(ng_span_of(ng_names_at(&load->names, 0)), INT32_MAX, &nodes) ||
        !ng_span_count(ng_span_of(ng_names_at(&load->names, 1)), INT64_MAX, &edges) ||
        edges != load->draft.count - 1 || edges <= nodes)
        return false;
    for (int32_t v = 2; v < load->names.count; v++)
        if (!ng_span_count(ng_span_of(ng_names_at(&load->names, v)), nodes, &number))
            return false;
    return true;
}

/* Two words that occur nowhere else are hardly an edge, where most names stand in several rows. */
static netgrow_status verify_first_row(struct ng_load *load, int64_t line)
{
    const struct ng_draft *draft = &load->draft;
    if (draft->count < 3 || draft->source[0] != 0 || draft->target[0] != 1)
        return NETGROW_OK;
    struct ng_excerpt a = ng_load_name(load, 0), b = ng_load_name(load, 1);
    if (counts_nodes_and_edges(load))
        return NG_FAIL_AT(&load->lines, line, NETGROW_ERROR_FORMAT,
                          "%s and %s seem to count the nodes and the edges; give {header=true} to "
                          "pass over them, or {header=false} if they are an edge",
                          a.text, b.text);
    bool lonely = ng_is_wordlike(ng_span_of(a.text)) && ng_is_wordlike(ng_span_of(b.text));
    for (int64_t i = 1; lonely && i < draft->count; i++) {
        NG_PASS(ng_poll_at(load->ctx, i));
        lonely = draft->source[i] > 1 && draft->target[i] > 1;
    }
    bool too_long_for_symbols = NG_MAX(strlen(a.text), strlen(b.text)) >= strlen("nodes");
    if (lonely && too_long_for_symbols && draft->count >= NG_MAX(50, load->names.count))
        return NG_FAIL_AT(&load->lines, line, NETGROW_ERROR_FORMAT,
                          "'%s' and '%s' occur nowhere else, and may be a header or an edge; give "
                          "{header=true} or {header=false}",
                          a.text, b.text);
    if (lonely)
        ng_report_warn(&load->report,
                       "line %" PRId64 " joins '%s' and '%s', which occur nowhere else; if it is a "
                       "header or title, give {header=true}",
                       line, a.text, b.text);
    return NETGROW_OK;
}

/* As in 2-Sep or 2024-09-02, which a spreadsheet makes of SEPT2. */
static bool is_date(const char *name)
{
    size_t digits = 0;
    while (ng_is_digit(name[digits]))
        digits++;
    if (digits == 0 || name[digits] != '-')
        return false;
    return digits <= 2 ? ng_span_among(ng_span_of(name + digits + 1),
                                       "jan feb mar apr may jun jul aug sep oct nov dec")
                       : digits == 4 && strlen(name) >= strlen("2024-09-02") && name[7] == '-';
}

netgrow_status ng_verify_names(struct ng_load *load, const struct ng_table_layout *layout)
{
    if (!ng_is_headed(layout) && load->request.header == NG_AUTO && !layout->declared &&
        !layout->lists && load->request.condition_count == 0)
        NG_PASS(verify_first_row(load, layout->preview.row[layout->first].line));
    bool dates = false, padded = false;
    for (int32_t v = 0; v < load->names.count; v++) {
        const char *text = ng_names_at(&load->names, v);
        NG_PASS(ng_poll_at(load->ctx, v));
        if (!dates && (dates = is_date(text)))
            ng_report_warn(&load->report,
                           "a node is named '%s'; a spreadsheet may have made dates of genes such "
                           "as SEPT2 and MARCH1",
                           ng_load_name(load, v).text);
        int64_t end = v + 1 < load->names.count ? load->names.start[v + 1] : load->names.text_size;
        struct ng_span name = ng_span_between(text, load->names.text + end - 1),
                       core = ng_span_trim(name);
        if (!padded && core.length < name.length &&
            (padded = ng_names_find(&load->names, &load->index, core.text, core.length) >= 0))
            ng_report_warn(&load->report,
                           "'%s' and '%s' are two nodes, since one has space within its quotes",
                           ng_excerpt(name).text, ng_excerpt(core).text);
    }
    return NETGROW_OK;
}
