/* The rows of a table whose layout is known. Each becomes edges, or is counted with its reason. */
#include "io/table/verify.h"

#include "io/load/attributes.h"
#include "io/load/where.h"
#include "io/text/relations.h"
#include "io/text/words.h"

#include <inttypes.h>

enum {
    LONGEST_LEGEND = 30 /* rows; more are data that the table would lose */
};

enum look {
    UNSEEN,
    SEEN,
    PLAIN
};

struct reader {
    struct ng_load *load;
    const struct ng_table_layout *layout;
    struct ng_rows *rows;
    struct ng_span source_heading;
    int usual_count;        /* of cells, in the first row of data */
    int width;              /* a cell beyond so many is out of place, or 0 if it may be a note */
    int plain_count;        /* of a row that may skip the checks, or 0 */
    bool is_simple;         /* its rows need no more than their ends, signs and weights */
    bool lists_plain_names; /* the row in hand does */
    bool has_values, from_spreadsheet, is_gmt;
    struct ng_numbers numbers;
    int64_t strange_count; /* of weights that are no numbers */
    struct ng_spelled strange;
    char room[2][32];

    /* The validator need not see a row that is like those which it has passed. */
    struct ng_shape shape;
    uint64_t passed_counts;
    uint8_t looks[2][256][8][8];  /* of sources and of targets */
    int64_t last_line, last_step; /* a longer step from one row to the next is a break */
    enum ng_fit ending;           /* what has ended the table, or NG_FITS */
};

static struct ng_span cell_for(const struct reader *reader, enum ng_use use)
{
    return ng_rows_cell(reader->rows, reader->layout->use[use]);
}

/* Names look alike if they start with one character, and go on with the same kinds. */
static inline uint8_t *look_of(struct reader *reader, int side, struct ng_span name)
{
    const unsigned char *text = (const unsigned char *)(name.length > 0 ? name.text : "\0\0");
    return &reader->looks[side][text[0]][text[name.length > 1] >> 4 & 7]
                         [text[name.length > 2 ? 2 : 0] >> 4 & 7];
}

/* Whether the validator has yet to see such a name. Gaps, formulas and headings are never plain. */
static bool is_new_look(struct reader *reader, int side, struct ng_span name)
{
    uint8_t *look = look_of(reader, side, name);
    if (*look != UNSEEN)
        return false;
    bool is_plain = name.length > 0 && (ng_is_letter(name.text[0]) || ng_is_digit(name.text[0])) &&
                    !(name.length > 1 && ng_lower(name.text[0]) == 'n' && name.text[1] < '0');
    *look = is_plain && look != look_of(reader, side, reader->source_heading) ? PLAIN : SEEN;
    return true;
}

/* A file that a program wrote may have any names. */
static netgrow_status verify(struct reader *reader, bool after_break)
{
    const struct ng_rows *rows = reader->rows;
    int culprit;
    if (reader->load->request.literal_names)
        return NETGROW_OK;
    enum ng_fit fit = ng_fit_row(&reader->shape, rows->cell, rows->count, after_break, &culprit);
    if (fit == NG_MISFITS && !rows->is_comment)
        return NG_FAIL_AT(
            rows->lines, rows->line, NETGROW_ERROR_FORMAT,
            "'%s' in column %d is unlike the nodes in the other rows; put quotes round a name with "
            "a %s in it, or split the file if its columns change here",
            ng_excerpt(ng_rows_cell(rows, culprit)).text, culprit + 1,
            ng_separator_name(rows->separator));
    if (!rows->is_comment || fit == NG_HEADS_TABLE || fit == NG_HEADS_EDGES)
        reader->ending = fit;
    return NETGROW_OK;
}

static netgrow_status read_weight(struct reader *reader, struct ng_span cell, bool may_be_sign,
                                  struct ng_edge *edge)
{
    const struct ng_rows *rows = reader->rows;
    bool ranks = reader->load->request.is_ranking;
    if (ng_numbers_parse(&reader->numbers, cell, rows->line, &edge->weight) ||
        ng_parse_named_number(cell, ranks, &edge->weight) || ng_is_missing(cell) ||
        ng_is_gap_mark(cell) || (may_be_sign && ng_parse_sign(cell, &(int8_t){0})))
        return NETGROW_OK;
    if (ranks)
        return NG_LINE_FAIL(rows->lines, "'%s' is no number, as a ranking needs",
                            ng_excerpt(cell).text);
    if (reader->strange_count++ == 0)
        reader->strange = ng_spelled(rows->lines->ctx, "'%s' on line %" PRId64,
                                     ng_excerpt(cell).text, rows->line);
    return verify(reader, false);
}

static netgrow_status read_values(struct reader *reader, struct ng_edge *edge)
{
    const struct ng_table_layout *layout = reader->layout;
    const int *use = layout->use;
    struct ng_load *load = reader->load;
    struct ng_span weight = cell_for(reader, NG_FOR_WEIGHT), sign = cell_for(reader, NG_FOR_SIGN),
                   multiplicity = cell_for(reader, NG_FOR_MULTIPLICITY);
    bool either = use[NG_FOR_WEIGHT] == use[NG_FOR_SIGN] && layout->sign_trust == NG_MAY_BE_SIGNS;
    if (weight.length > 0)
        NG_PASS(read_weight(reader, weight, either, edge));
    if (sign.length > 0 && (!either || isnan(edge->weight))) {
        int known = load->signs.count;
        edge->sign = ng_read_sign(load, sign, layout->sign_trust);
        if (load->signs.count > known && edge->sign < 0)
            NG_PASS(verify(reader, false));
    }
    if (use[NG_FOR_STIMULATION] != NG_NO_COLUMN && ng_is_yes(cell_for(reader, NG_FOR_STIMULATION)))
        edge->sign = (int8_t)(NG_MAX(edge->sign, 0) | NETGROW_SIGN_ACTIVATION);
    if (use[NG_FOR_INHIBITION] != NG_NO_COLUMN && ng_is_yes(cell_for(reader, NG_FOR_INHIBITION)))
        edge->sign = (int8_t)(NG_MAX(edge->sign, 0) | NETGROW_SIGN_REPRESSION);
    return multiplicity.length == 0 ? NETGROW_OK : ng_read_multiplicity(load, multiplicity, edge);
}

/* Not a value, a comment or a sentence. */
static bool could_be_name(struct ng_span cell)
{
    const uint64_t unlike = 1 << NG_CELL_MISSING | 1 << NG_CELL_NUMBER | 1 << NG_CELL_RELATION |
                            1 << NG_CELL_PHRASE | 1 << NG_CELL_LINK;
    return !(ng_traits_of(cell) & unlike) && !strchr("#{", cell.text[0]);
}

/* A row of another length than the first may be a list of neighbours, or hold a name with the
 * separator in it. */
static netgrow_status check_length(const struct reader *reader)
{
    const struct ng_table_layout *layout = reader->layout;
    const struct ng_rows *rows = reader->rows;
    if (ng_asks_for_ends(&reader->load->request) || layout->declared || layout->lists)
        return NETGROW_OK;
    bool doubtful = !ng_is_headed(layout);
    double number;
    for (int i = 0; doubtful && i < rows->count; i++)
        doubtful = ng_plain_number(rows->cell[i], &number);
    struct ng_span extra = ng_rows_cell(rows, reader->width);
    int next = NG_MAX(layout->source, layout->target) + 1;
    if (rows->separator != ' ')
        doubtful |= reader->width > 0 && extra.length > 0 && extra.text[0] != '#' &&
                    (reader->width > 2 || could_be_name(extra));
    else if (ng_layout_heading(layout, next).length == 0)
        doubtful |= could_be_name(rows->count > next
                                      ? rows->cell[next]
                                      : ng_preview_text(&layout->preview, layout->first, next));
    if (!doubtful)
        return NETGROW_OK;
    return NG_LINE_FAIL(rows->lines,
                        "this row has %d cells and the first has %d; put quotes round a name with "
                        "a %s in it, or give {input_format=adjlist} if each row is a node and all "
                        "its targets, or {source_column=%d} {target_column=%d} if further cells "
                        "are notes or values",
                        rows->count, reader->usual_count, ng_separator_name(rows->separator),
                        layout->source + 1, layout->target + 1);
}

/* Only a quoted cell can span lines, and as a name it is the work of two stray quotes. */
static netgrow_status check_quotes(const struct ng_rows *rows, struct ng_span name)
{
    if (rows->has_stray_quote && name.length > 0 && name.text[0] == '"')
        return NG_FAIL_AT(rows->lines, rows->line, NETGROW_ERROR_FORMAT, NG_OPEN_QUOTE);
    if (!memchr(name.text, '\n', name.length))
        return NETGROW_OK;
    return NG_FAIL_AT(rows->lines, rows->line, NETGROW_ERROR_FORMAT,
                      "the name '%s' runs over several lines; is a quote left open?",
                      ng_excerpt(name).text);
}

static inline bool is_gap(const struct reader *reader, struct ng_span name)
{
    return ng_is_gap_mark(name) && (name.length == 0 || !reader->load->request.literal_names);
}

/* Without the apostrophe that keeps a spreadsheet from running it. */
static inline struct ng_span unguarded(const struct reader *reader, struct ng_span name)
{
    bool guarded = reader->from_spreadsheet && name.length > 0 && name.text[0] == '\'' &&
                   ng_is_guarded_formula(name);
    return ng_span_after(name, guarded);
}

/* An arrow with one kind of head at both ends, or with none, has no direction. */
static netgrow_status add_arrow(struct reader *reader, struct ng_link link, struct ng_arrow arrow)
{
    struct ng_edge back = link.edge;
    if (link.edge.sign <= NETGROW_SIGN_UNKNOWN && !reader->load->request.sign_column) {
        link.edge.sign = ng_read_arrowhead(reader->load, arrow.at_target);
        back.sign = ng_read_arrowhead(reader->load, arrow.at_source);
    }
    bool two_way = arrow.at_source == arrow.at_target;
    link.edge.way = back.way = two_way ? NG_TWO_WAY : NG_ONE_WAY;
    if (two_way || arrow.at_target)
        NG_PASS(ng_load_edge(reader->load, link.source, link.target, &link.edge));
    return !two_way && arrow.at_source ? ng_load_edge(reader->load, link.target, link.source, &back)
                                       : NETGROW_OK;
}

static netgrow_status add_with_direction(struct reader *reader, struct ng_link *link)
{
    const struct ng_table_layout *layout = reader->layout;
    enum ng_direction_style style = layout->direction_style;
    struct ng_span cell = cell_for(reader, NG_FOR_DIRECTION);
    if (cell.length == 0)
        return ng_load_edge(reader->load, link->source, link->target, &link->edge);
    enum ng_way way = ng_read_way(reader->load, cell);
    struct ng_arrow arrow;
    bool flag;
    if (style != NG_AMONG_RELATIONS && ng_parse_arrow(cell, &arrow) &&
        (style == NG_AS_ARROWS || !ng_is_dash(cell)))
        return add_arrow(reader, *link, arrow);
    if (style == NG_IN_EVERY_CELL && ng_parse_flag(cell, &flag))
        way = flag ? NG_ONE_WAY : NG_TWO_WAY;
    if (way != NG_WAY_UNSTATED || (layout->lists && link->edge.sign > 0))
        link->edge.way = (int8_t)(way == NG_TWO_WAY ? way : NG_ONE_WAY);
    else if (style != NG_AMONG_RELATIONS && !ng_is_missing(cell) && !ng_is_gap_mark(cell) &&
             reader->load->request.directed == NG_AUTO)
        return NG_LINE_FAIL(
            reader->rows->lines,
            "'%s' in the column '%s' is no direction that netgrow knows; give "
            "{direction=directed} if every row is an arrow, or {direction=undirected}",
            ng_excerpt(cell).text, ng_column_name(layout, layout->use[NG_FOR_DIRECTION]).text);
    return ng_load_edge(reader->load, link->source, link->target, &link->edge);
}

/* Enrichr's GMT files write a member as "name,weight". */
static struct ng_span take_weight(struct ng_span member, struct ng_edge *edge)
{
    struct ng_span weight = member, name = ng_span_take_part(&weight, ',');
    return weight.text && name.length > 0 && ng_plain_number(weight, &edge->weight) ? name : member;
}

/* For a layout with conditions, a rule, directions, denials or lists. */
static netgrow_status add_links(struct reader *reader, struct ng_link link)
{
    const struct ng_table_layout *layout = reader->layout;
    const struct ng_rows *rows = reader->rows;
    struct ng_load *load = reader->load;
    if (load->request.condition_count > 0 && !ng_admit_row(load, layout->conditions, rows))
        return NETGROW_OK;
    struct ng_span cells[NG_RULE_CELLS];
    for (int i = 0; layout->rule && i < NG_RULE_CELLS; i++)
        cells[i] = ng_rows_cell(rows, layout->rule_columns[i]);
    const char *reason = layout->rule ? layout->rule(cells, &link) : NULL;
    if (layout->use[NG_FOR_NEGATIVE] != NG_NO_COLUMN &&
        ng_is_yes(cell_for(reader, NG_FOR_NEGATIVE)))
        reason = NG_NEGATIVE_ROW;
    if (reason) {
        ng_report_skip(&load->report, rows->line, reason);
        return NETGROW_OK;
    }
    load->report.rows++;
    link.source = unguarded(reader, link.source);
    link.target = unguarded(reader, link.target);
    if (!layout->lists && !layout->target_lists)
        return add_with_direction(reader, &link);
    int end = layout->lists ? rows->count : layout->target + 1;
    bool is_bare = reader->lists_plain_names && !layout->target_lists && !reader->is_gmt &&
                   layout->use[NG_FOR_DIRECTION] == NG_NO_COLUMN;
    for (int column = layout->target; column < end; column++) {
        NG_PASS(ng_poll_at(load->ctx, column));
        if (is_bare) {
            NG_PASS(ng_load_edge(load, link.source, rows->cell[column], &link.edge));
            continue;
        }
        for (struct ng_span rest = rows->cell[column]; rest.text;) {
            struct ng_link one = link;
            one.target = layout->target_lists ? ng_take_listed(&rest) : rest;
            rest.text = layout->target_lists ? rest.text : NULL;
            one.target = reader->is_gmt ? take_weight(one.target, &one.edge) : one.target;
            NG_PASS(ng_poll_at(load->ctx, load->draft.count));
            if (is_gap(reader, one.target))
                continue;
            one.target = unguarded(reader, one.target);
            NG_PASS(add_with_direction(reader, &one));
        }
    }
    return NETGROW_OK;
}

/* A row without both ends: a node alone, a footer, or a row in another style. */
static netgrow_status read_incomplete_row(struct reader *reader, struct ng_span source)
{
    const struct ng_table_layout *layout = reader->layout;
    const struct ng_rows *rows = reader->rows;
    struct ng_span relation = cell_for(reader, NG_FOR_DIRECTION);
    const char *or_space = ", or give {separator=space} if no name has a space";
    int cells = 1;
    char other = rows->count == 1 ? ng_separator_of(rows->cell[0], &cells) : '\0';
    if (other && other != rows->separator && !reader->load->request.separator &&
        (cells == reader->usual_count || other == '\t'))
        return NG_LINE_FAIL(
            rows->lines, "'%s' seems to be separated by %ss, and other rows by %ss; mend it%s",
            ng_excerpt(rows->cell[0]).text, ng_separator_name(other),
            ng_separator_name(rows->separator),
            other + rows->separator == ' ' + '\t' ? ng_spell(rows->lines->ctx, or_space).text : "");
    bool is_node = layout->lists ? ng_rows_cell(rows, layout->target).length == 0
                                 : ng_span_among(relation, "node");
    if (is_gap(reader, source) || !is_node) {
        ng_report_skip(&reader->load->report, rows->line, NG_EMPTY_END);
        if (ng_rows_cell(rows, 1).length == 0) { /* a lone cell is a break too */
            reader->last_line--;
            reader->last_step = 1;
        }
        return NETGROW_OK;
    }
    if (ng_same_word(layout->format, "sif") && ng_rows_cell(rows, 1).length > 0 &&
        !ng_is_relation(rows->cell[1]))
        return NG_LINE_FAIL(rows->lines,
                            "a SIF line is a node, a relation and targets, but this one ends after "
                            "'%s'; for two columns give {input_format=edgelist}",
                            ng_excerpt(rows->cell[1]).text);
    reader->load->report.rows++;
    return ng_load_node(reader->load, unguarded(reader, source));
}

static bool repeats_header(const struct reader *reader)
{
    bool same = !reader->load->request.literal_names;
    for (int column = 0; column < NG_MIN(reader->rows->count, NG_CHECKED_COLUMNS); column++)
        same &=
            ng_same_heading(reader->rows->cell[column], ng_layout_heading(reader->layout, column));
    return same;
}

static __attribute__((noinline)) netgrow_status read_any_row(struct reader *reader)
{
    const struct ng_table_layout *layout = reader->layout;
    const struct ng_rows *rows = reader->rows;
    struct ng_span source = ng_rows_cell(rows, layout->source),
                   target = ng_rows_cell(rows, layout->target);
    int64_t step = rows->line - reader->last_line;
    bool after_break = step > reader->last_step;
    reader->last_line = rows->lines->number;
    reader->last_step = step;
    for (int i = 0; i < 2 && (rows->line != rows->lines->number || rows->has_stray_quote); i++)
        NG_PASS(check_quotes(rows, i ? target : source));
    uint64_t count = UINT64_C(1) << (rows->count & 63);
    bool complete = !is_gap(reader, target), is_new = is_new_look(reader, 0, source);
    is_new |= is_new_look(reader, 1, target) || !(count & reader->passed_counts);
    reader->lists_plain_names = *look_of(reader, 1, target) == PLAIN;
    for (int column = layout->target + 1; layout->lists && column < rows->count; column++) {
        bool is_plain = *look_of(reader, 1, rows->cell[column]) == PLAIN;
        reader->lists_plain_names &= is_plain;
        complete = complete || !is_gap(reader, rows->cell[column]);
        is_new |= !is_plain && is_new_look(reader, 1, rows->cell[column]);
    }
    complete = complete && !is_gap(reader, source);
    bool is_heading = complete && ng_span_equal(source, reader->source_heading);
    if (is_heading && repeats_header(reader)) {
        ng_report_skip(&reader->load->report, rows->line, "repeats the header");
        return NETGROW_OK;
    }
    if (is_new || after_break || is_heading || (ng_may_head(source) && ng_may_head(target))) {
        NG_PASS(layout->lists || rows->count > 1 ? verify(reader, after_break) : NETGROW_OK);
        reader->passed_counts |= count;
    }
    if (reader->ending || !complete)
        return reader->ending ? NETGROW_OK : read_incomplete_row(reader, source);
    if (rows->count != reader->usual_count)
        NG_PASS(check_length(reader));
    struct ng_edge edge = NG_BARE_EDGE;
    NG_PASS(read_values(reader, &edge));
    return reader->ending ? NETGROW_OK
                          : add_links(reader, (struct ng_link){source, target, edge, reader->room});
}

/* Nearly all rows of a large file follow the last, and look like rows that have passed. */
static inline netgrow_status read_row(struct reader *reader)
{
    const struct ng_rows *rows = reader->rows;
    if (rows->count != reader->plain_count || rows->lines->number != reader->last_line + 1 ||
        rows->has_stray_quote)
        return read_any_row(reader);
    const struct ng_span *source = &rows->cell[reader->shape.source],
                         *target = &rows->cell[reader->shape.target];
    if (*look_of(reader, 0, *source) != PLAIN || *look_of(reader, 1, *target) != PLAIN ||
        (!ng_is_digit(target->text[target->length - 1]) && ng_may_head(*source) &&
         ng_may_head(*target)))
        return read_any_row(reader);
    struct ng_edge edge = NG_BARE_EDGE;
    reader->last_line++;
    reader->last_step = 1;
    NG_PASS(reader->has_values ? read_values(reader, &edge) : NETGROW_OK);
    if (!reader->is_simple && !reader->ending)
        return add_links(reader, (struct ng_link){*source, *target, edge, reader->room});
    reader->load->report.rows += !reader->ending;
    return reader->ending ? NETGROW_OK : ng_load_edge(reader->load, *source, *target, &edge);
}

/* What follows the table is another, under its own header, or else a legend of a few rows. */
static netgrow_status skip_rest(struct reader *reader)
{
    struct ng_rows *rows = reader->rows;
    struct ng_load *load = reader->load;
    int64_t line = rows->line;
    NG_PASS(ng_load_flush(load));
    for (int64_t count = 0; rows->count > 0; count++) {
        struct ng_span source = ng_rows_cell(rows, reader->shape.source),
                       target = ng_rows_cell(rows, reader->shape.target);
        int32_t u = ng_names_find(&load->names, &load->index, source.text, source.length),
                v = ng_names_find(&load->names, &load->index, target.text, target.length);
        bool is_legend = reader->ending == NG_IS_ODD,
             may_link = u >= 0 && u != v && (v >= 0 || is_legend);
        enum ng_fit fit = may_link || is_legend || rows->line > reader->last_line + 1
                              ? ng_fit_row(&reader->shape, rows->cell, rows->count, true, &(int){0})
                              : NG_IS_ODD;
        if (fit == NG_HEADS_EDGES || (is_legend && count > LONGEST_LEGEND) ||
            (may_link && fit == NG_FITS && rows->count == reader->usual_count))
            return NG_FAIL_AT(rows->lines, line, NETGROW_ERROR_FORMAT,
                              "the table ends above this line, but more edges may follow; remove "
                              "what is no edge, or save each table as a file of its own");
        reader->ending = fit == NG_HEADS_TABLE ? fit : reader->ending;
        reader->last_line = rows->line;
        ng_report_skip(&load->report, rows->line, "stands below the end of the table");
        NG_PASS(ng_rows_next(rows));
    }
    return NETGROW_OK;
}

static netgrow_status conclude(struct reader *reader)
{
    const struct ng_table_layout *layout = reader->layout;
    struct ng_load *load = reader->load;
    NG_PASS(ng_load_flush(load));
    NG_PASS(ng_numbers_check(&reader->numbers, &load->lines, NG_DECIMAL_ADVICE));
    NG_PASS(ng_verify_names(load, layout));
    if (reader->strange_count > 0)
        ng_report_warn(&load->report, "ignored %" PRId64 " value%s that gave no weight, such as %s",
                       reader->strange_count, ng_plural(reader->strange_count),
                       reader->strange.text);
    NG_PASS(ng_settle_signs(load));
    ng_report_columns(load, layout);
    NG_PASS(ng_settle_values(load, layout->lists ? NG_VALUES_LINKS : layout->values));
    return ng_settle_gaps(load);
}

/* A comma in a name moves the cells after it, and a further target would be lost. Neither is to be
 * feared after a last column of free text, or between tabs where regulators have several rows. */
static int strict_width(const struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    int width = ng_is_headed(layout)
                    ? ng_preview_row(preview, layout->header)->width + layout->shift
                    : preview->width;
    int last = width - 1;
    bool ends_in_text = last != layout->source && last != layout->target &&
                        last != layout->use[NG_FOR_WEIGHT] &&
                        ng_layout_profile(layout, last).kind != NG_CELL_NUMBER;
    bool may_move = preview->separator == ',' && (ng_is_headed(layout) || width == 2);
    bool may_list = width == 2 && !ng_preview_repeats(preview, layout->first, layout->source);
    return !ends_in_text && (may_move || may_list) ? width : 0;
}

netgrow_status ng_read_edge_rows(struct ng_load *load, const struct ng_table_layout *layout,
                                 struct ng_rows *rows)
{
    NG_PASS(ng_pass_titles(load, layout->header >= 0 ? layout->header : layout->first,
                           layout->first, rows));
    load->report.header = ng_is_headed(layout);
    struct reader reader = {
        .load = load,
        .layout = layout,
        .rows = rows,
        .source_heading = ng_layout_heading(layout, layout->source),
        .usual_count = rows->count,
        .width = strict_width(layout),
        .from_spreadsheet = rows->separator == ',' || rows->separator == ';',
        .is_gmt = ng_same_word(layout->format, "gmt"),
        .numbers.mark = load->request.decimal,
        .last_line = rows->line - 1,
        .last_step = 1,
    };
    ng_learn_shape(layout, &reader.shape);
    if (rows->separator == ',' && rows->count > reader.width && reader.width > 0 &&
        ng_layout_profile(layout, reader.width).filled == 1)
        reader.usual_count = reader.width;
    for (int use = 0; use < NG_USES; use++)
        reader.has_values |=
            layout->use[use] != NG_NO_COLUMN && layout->use[use] < reader.usual_count;
    reader.is_simple =
        load->request.condition_count == 0 && !layout->rule && !layout->target_lists &&
        NG_MAX(layout->use[NG_FOR_DIRECTION], layout->use[NG_FOR_NEGATIVE]) == NG_NO_COLUMN;
    if (!layout->lists && reader.usual_count > NG_MAX(layout->source, layout->target))
        reader.plain_count = reader.usual_count;
    /* Between spaces, any comment may happen to have as many words as a row. */
    rows->with_comments = rows->separator != ' ';
    for (int64_t row = layout->first; rows->count > 0; row += !rows->is_comment) {
        /* The preview may have been cut here, at a row that is odd only in its words. */
        if (layout->is_cut && row == layout->preview.count)
            memset(reader.looks, UNSEEN, sizeof reader.looks);
        if (!rows->is_comment)
            NG_PASS(read_row(&reader));
        else if (rows->count > 1 && !ng_span_equal(rows->cell[0], reader.source_heading))
            NG_PASS(verify(&reader, false));
        if (reader.ending)
            break;
        if (rows->is_comment && rows->count == reader.usual_count)
            ng_report_skip(&load->report, rows->line, "starts with #, as a comment does");
        NG_PASS(ng_rows_next(rows));
    }
    if (reader.ending)
        NG_PASS(skip_rest(&reader));
    return conclude(&reader);
}
