#include "io/table/verify.h"

#include "io/text/words.h"

#include <inttypes.h>

static enum ng_content content_of(uint32_t traits)
{
    static const struct {
        enum ng_cell_kind trait;
        enum ng_content content;
    } order[] = {
        {NG_CELL_MISSING, NG_HOLDS_NOTHING},   {NG_CELL_DASH, NG_HOLDS_NOTHING},
        {NG_CELL_FRACTION, NG_HOLDS_FRACTION}, {NG_CELL_NUMBER, NG_HOLDS_WHOLE},
        {NG_CELL_RELATION, NG_HOLDS_RELATION}, {NG_CELL_LINK, NG_HOLDS_LINK},
        {NG_CELL_PHRASE, NG_HOLDS_PHRASE},
    };
    for (int i = 0; i < NG_LENGTH(order); i++)
        if (traits >> order[i].trait & 1)
            return order[i].content;
    return NG_HOLDS_NAME;
}

enum family {
    TEXT = 1,
    RELATION = 2,
    NUMBER = 4
};

static int family_of(enum ng_content content)
{
    return content >= NG_HOLDS_WHOLE ? NUMBER : content == NG_HOLDS_RELATION ? RELATION : TEXT;
}

struct row {
    int count;
    struct ng_span cell[NG_CHECKED_COLUMNS];
    enum ng_content content[NG_CHECKED_COLUMNS];
};

static void take_row(const struct ng_preview *preview, int index, struct row *row)
{
    row->count = NG_MIN(preview->row[index].width, NG_CHECKED_COLUMNS);
    for (int column = 0; column < row->count; column++) {
        row->cell[column] = ng_preview_text(preview, index, column);
        row->content[column] = content_of(preview->traits[ng_preview_id(preview, index, column)]);
    }
}

static bool is_end(const struct ng_shape *shape, int column)
{
    return column == shape->source || column == shape->target ||
           (shape->lists && column > shape->target);
}

static enum ng_content usual_content(const uint16_t *count)
{
    enum ng_content usual = NG_HOLDS_NOTHING;
    for (enum ng_content content = NG_HOLDS_NAME; content < NG_CONTENTS; content++)
        if (count[content] > (usual == NG_HOLDS_NOTHING ? 0 : count[usual]))
            usual = content;
    return usual;
}

static int count_heading_ends(const struct ng_shape *shape, const struct row *row)
{
    return (shape->source < row->count && ng_is_heading_word(row->cell[shape->source])) +
           (shape->target < row->count && ng_is_heading_word(row->cell[shape->target]));
}

static void learn(struct ng_shape *shape, const struct row *row)
{
    if (shape->rows++ < 2)
        shape->has_heading_names |= count_heading_ends(shape, row) > 0;
    for (int column = 0; column < row->count; column++)
        shape->count[column][row->content[column]]++;
}

void ng_learn_shape(const struct ng_table_layout *layout, struct ng_shape *shape)
{
    struct row row;
    *shape = (struct ng_shape){layout->source, layout->target, .lists = layout->lists};
    for (int index = layout->first; index < layout->preview.count; index++) {
        take_row(&layout->preview, index, &row);
        learn(shape, &row);
    }
}

/* How the cells of a row differ from their columns. */
struct differences {
    int in_ends;    /* the families that ends hold out of turn */
    int in_values;  /* those that columns of numbers or relations lack */
    bool confirmed; /* such a column holds what it should */
    bool odd, has_number;
    int stranger, foreign; /* an end out of turn, and one with a fraction or a link; or -1 */
};

static struct differences compare(const struct ng_shape *shape, const struct row *row)
{
    struct differences found = {.stranger = -1, .foreign = -1};
    for (int column = 0; column < row->count; column++) {
        bool end = is_end(shape, column);
        const uint16_t *seen =
            shape->count[end && column > shape->target && shape->lists ? shape->target : column];
        enum ng_content own = row->content[column], usual = usual_content(seen);
        bool differs = family_of(own) != family_of(usual);
        found.has_number |= family_of(own) == NUMBER;
        if (own == NG_HOLDS_NOTHING || usual == NG_HOLDS_NOTHING)
            continue;
        if (end && differs) {
            found.in_ends |= family_of(own);
            found.stranger = column;
        }
        if (end && own != usual && (own == NG_HOLDS_FRACTION || own == NG_HOLDS_LINK))
            found.foreign = column;
        if (!end && family_of(usual) != TEXT) {
            found.in_values |= differs ? family_of(usual) : 0;
            found.confirmed |= !differs;
        }
        /* Ids turn up among symbols, and spreadsheets make numbers of some. */
        found.odd |=
            seen[own] == 0 && own != NG_HOLDS_WHOLE &&
            (end ? differs || own == NG_HOLDS_PHRASE : differs && family_of(usual) != TEXT);
    }
    return found;
}

static bool names_both_ends(const struct row *row)
{
    bool source = false, target = false;
    for (int column = 0; column < row->count; column++) {
        struct ng_heading heading = ng_heading(row->cell[column]), second;
        bool paired = ng_as_first_of_pair(&heading, &second).rank > 0;
        source |= paired || ng_as_source(&heading).rank > 0;
        target |= paired || ng_as_target(&heading).rank > 0;
    }
    return source && target;
}

static enum ng_fit judge(const struct ng_shape *shape, const struct row *row, bool after_break,
                         int *culprit)
{
    struct differences found = compare(shape, row);
    int words = found.has_number || shape->has_heading_names ? 0 : count_heading_ends(shape, row);
    if (words > 0 && words + after_break + (found.in_ends || found.in_values) >= 2)
        return names_both_ends(row) ? NG_HEADS_EDGES : NG_HEADS_TABLE;
    /* An end holds what a value lacks, or has changed along with a number: the cells have moved. */
    bool moved = found.in_ends & found.in_values ||
                 (found.in_ends && found.in_values & NUMBER && found.has_number);
    bool foreign = found.foreign >= 0 && (!found.confirmed || found.in_values ||
                                          (shape->lists && found.foreign > shape->target));
    *culprit = foreign ? found.foreign : found.stranger;
    return moved || foreign ? NG_MISFITS : found.odd ? NG_IS_ODD : NG_FITS;
}

enum ng_fit ng_fit_row(const struct ng_shape *shape, const struct ng_span *cells, int count,
                       bool after_break, int *culprit)
{
    struct row row = {.count = NG_MIN(count, NG_CHECKED_COLUMNS)};
    for (int column = 0; column < row.count; column++) {
        row.cell[column] = cells[column];
        row.content[column] = content_of(ng_traits_of(cells[column]));
    }
    return judge(shape, &row, after_break, culprit);
}

bool ng_survives(const struct ng_table_layout *layout)
{
    struct ng_shape shape;
    struct row row;
    int culprit;
    ng_learn_shape(layout, &shape);
    for (int index = layout->first; index < layout->preview.count; index++) {
        take_row(&layout->preview, index, &row);
        if (judge(&shape, &row, false, &culprit) == NG_MISFITS)
            return false;
    }
    return true;
}

/* The ends are not known yet, so the first two columns that may hold names stand in for them. */
void ng_cut_preview(struct ng_table_layout *layout)
{
    struct ng_preview *preview = &layout->preview;
    const struct ng_preview_row *rows = preview->row;
    struct ng_shape shape = {.source = 0, .target = 1};
    struct row row;
    int culprit;
    for (int index = layout->first; index < preview->count; index++) {
        if (rows[index].filled < 2)
            continue;
        take_row(preview, index, &row);
        if (shape.rows == 0 && ng_preview_is(preview, index, 1, NG_CELL_RELATION))
            shape.target = 2;
        bool after_break = shape.rows >= 2 && (rows[index - 1].filled < 2 ||
                                               rows[index].line - rows[index - 1].line >
                                                   rows[index - 1].line - rows[index - 2].line);
        enum ng_fit fit = shape.rows >= 2 ? judge(&shape, &row, after_break, &culprit) : NG_FITS;
        if (fit == NG_HEADS_TABLE || (fit == NG_IS_ODD && after_break)) {
            ng_preview_shorten(preview, index);
            layout->is_cut = true;
            return;
        }
        learn(&shape, &row);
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
static bool is_date(struct ng_span name)
{
    size_t digits = strspn(name.text, "0123456789");
    if (digits == 0 || name.text[digits] != '-')
        return false;
    return digits <= 2 ? ng_span_among(ng_span_after(name, digits + 1),
                                       "jan feb mar apr may jun jul aug sep oct nov dec")
                       : digits == 4 && name.length >= strlen("2024-09-02") && name.text[7] == '-';
}

static bool has_node(const struct ng_load *load, struct ng_span name)
{
    return ng_names_find(&load->names, &load->index, name.text, name.length) >= 0;
}

netgrow_status ng_verify_names(struct ng_load *load, const struct ng_table_layout *layout,
                               bool has_quotes)
{
    if (!ng_is_headed(layout) && load->request.header == NG_AUTO && !layout->declared &&
        !layout->lists && load->request.condition_count == 0)
        NG_PASS(verify_first_row(load, layout->preview.row[layout->first].line));
    bool dates = false, padded = !has_quotes;
    for (int32_t v = 0; v < load->names.count; v++) {
        const char *text = ng_names_at(&load->names, v);
        NG_PASS(ng_poll_at(load->ctx, v));
        if (!dates && ng_is_digit(text[0]) && (dates = is_date(ng_span_of(text))))
            ng_report_warn(&load->report,
                           "a node is named '%s'; a spreadsheet may have made dates of genes such "
                           "as SEPT2 and MARCH1",
                           ng_load_name(load, v).text);
        struct ng_span name = ng_span_of(padded ? "" : text), core = ng_span_trim(name);
        if (core.length < name.length && (padded = has_node(load, core)))
            ng_report_warn(&load->report,
                           "'%s' and '%s' are two nodes, since one has space within its quotes",
                           ng_excerpt(name).text, ng_excerpt(core).text);
    }
    struct ng_span words = ng_span_of("source Source target Target gene Gene Total {}");
    for (struct ng_span word; (word = ng_span_take_word(&words)).length > 0;)
        if (has_node(load, word))
            ng_report_warn(&load->report,
                           "a node is named '%s'; if that is a total or a header, remove its rows",
                           ng_excerpt(word).text);
    return NETGROW_OK;
}
