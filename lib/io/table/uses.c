/* The columns beside the two ends: signs, directions, weights, and rows that are no edge. Each
 * column bids for a use by its heading and its cells, and the highest bid wins. */
#include "io/table/layout.h"

#include "io/text/relations.h"

/* What heads a column: an ng_attribute, or one of these. */
enum {
    OTHER = 1 << NG_ATTRIBUTE_OTHER,
    SIGN = 1 << NG_ATTRIBUTE_SIGN,
    DIRECTED = 1 << NG_ATTRIBUTE_DIRECTED,
    DIRECTION = 1 << NG_ATTRIBUTE_DIRECTION,
    MODE = 1 << NG_ATTRIBUTE_MODE,
    KIND = 1 << NG_ATTRIBUTE_KIND,
    WEIGHT = 1 << NG_ATTRIBUTE_WEIGHT,
    SCORE = 1 << NG_ATTRIBUTE_SCORE | 1 << NG_ATTRIBUTE_VALUE,
    MULTIPLICITY = 1 << NG_ATTRIBUTE_MULTIPLICITY,
    STIMULATION = MULTIPLICITY << 1,
    INHIBITION = MULTIPLICITY << 2,
    NEGATIVE = MULTIPLICITY << 3,
    PLACE = MULTIPLICITY << 4, /* the only other column under a header, or else the next */
    NEXT = MULTIPLICITY << 5,  /* without a header, the one after that */
    RANKED = MULTIPLICITY << 6 /* any column of a ranking */
};

/* What its cells are like. */
enum {
    ANYTHING = 1 << 0,
    EMPTY = 1 << 1,
    NUMBERS = 1 << 2,
    IDS = 1 << 3, /* numbers that are no amounts: ids, times or the numbers of the rows */
    UNITS = 1 << 4,
    SIGNED_UNITS = 1 << 5,
    CODES = 1 << 6, /* 1, 2 and 3 */
    FRACTIONS = 1 << 7,
    UP_OR_UNDIRECTED = 1 << 8, /* U and D */
    FLAGS = 1 << 9,
    SIGNS = 1 << 10, /* mostly */
    SOME_SIGNS = 1 << 11,
    SYMBOLS = 1 << 12,
    SIGN_WORDS = 1 << 13,
    LETTERS = 1 << 14,
    ARROWS = 1 << 15,
    TRUE_ARROWS = 1 << 16, /* some of which, such as <-, are no signs */
    WAYS = 1 << 17,        /* mostly */
    SOME_WAYS = 1 << 18,
    HEADED_DASHES = 1 << 19
};

enum {
    DOUBT = NG_USES, /* as a use: it may hold signs, or strands */
    TENTATIVE = 1    /* as a bid: the first rows show nothing, but later ones may */
};

static const struct bid {
    int headings, cells, unless;
    int use, height;
    int manner; /* an ng_trust or an ng_direction_style */
} bids[] = {
    {SIGN, ANYTHING, 0, NG_FOR_SIGN, 4, NG_MEANT_AS_SIGNS},
    {MODE, FRACTIONS, 0, NG_FOR_SIGN, 3, NG_MEANT_AS_SIGNS},
    {MODE | KIND, CODES, 0, NG_FOR_SIGN, 3, NG_MEANT_AS_SIGNS},
    {MODE | KIND | DIRECTION | PLACE, LETTERS, 0, NG_FOR_SIGN, 3, NG_MEANT_AS_SIGNS},
    {DIRECTION, SIGNS | SIGNED_UNITS | FRACTIONS, ARROWS, NG_FOR_SIGN, 3, NG_MEANT_AS_SIGNS},
    {MODE | KIND, SOME_SIGNS | SIGNED_UNITS, TRUE_ARROWS, NG_FOR_SIGN, 3, NG_MAY_BE_SIGNS},
    {PLACE | NEXT, SIGNS, TRUE_ARROWS | HEADED_DASHES, NG_FOR_SIGN, 3, NG_MEANT_AS_SIGNS},
    {NEXT, SIGNED_UNITS, 0, NG_FOR_SIGN, 3, NG_MAY_BE_SIGNS},
    {OTHER, SIGN_WORDS, 0, NG_FOR_SIGN, 2, NG_MAY_BE_SIGNS},
    {MODE | KIND | PLACE, ANYTHING, NUMBERS | TRUE_ARROWS, NG_FOR_SIGN, TENTATIVE, NG_MAY_BE_SIGNS},
    {OTHER, SYMBOLS | SIGNED_UNITS | LETTERS, TRUE_ARROWS | SIGN_WORDS, DOUBT, 1, 0},

    {DIRECTED, ANYTHING, 0, NG_FOR_DIRECTION, 3, NG_IN_EVERY_CELL},
    {DIRECTION, ARROWS, 0, NG_FOR_DIRECTION, 3, NG_AS_ARROWS},
    {DIRECTION, ANYTHING, SIGNS | SIGNED_UNITS | FRACTIONS | LETTERS, NG_FOR_DIRECTION, 3,
     NG_IN_EVERY_CELL},
    {MODE | KIND | OTHER, TRUE_ARROWS, 0, NG_FOR_DIRECTION, 3, NG_AS_ARROWS},
    {NEXT, UP_OR_UNDIRECTED, 0, NG_FOR_DIRECTION, 2, NG_IN_EVERY_CELL},
    {MODE | KIND, SOME_WAYS, 0, NG_FOR_DIRECTION, 2, NG_AMONG_RELATIONS},
    {OTHER, WAYS, 0, NG_FOR_DIRECTION, 2, NG_AMONG_RELATIONS},
    {MODE | KIND, ANYTHING, NUMBERS | EMPTY, NG_FOR_DIRECTION, TENTATIVE, NG_AMONG_RELATIONS},

    {WEIGHT, ANYTHING, 0, NG_FOR_WEIGHT, 5, 0},
    {SCORE, NUMBERS | EMPTY, 0, NG_FOR_WEIGHT, 4, 0},
    {RANKED, NUMBERS, 0, NG_FOR_WEIGHT, 3, 0},
    {SIGN | MODE, FRACTIONS, 0, NG_FOR_WEIGHT, 2, 0},
    {MODE | KIND, UNITS, SIGNED_UNITS, NG_FOR_WEIGHT, 2, 0},
    {PLACE, NUMBERS | EMPTY, IDS, NG_FOR_WEIGHT, 1, 0},
    {NEXT, FRACTIONS, 0, NG_FOR_WEIGHT, 1, 0},

    {MULTIPLICITY, ANYTHING, 0, NG_FOR_MULTIPLICITY, 1, 0},
    {STIMULATION, FLAGS, 0, NG_FOR_STIMULATION, 1, 0},
    {INHIBITION, FLAGS, 0, NG_FOR_INHIBITION, 1, 0},
    {NEGATIVE, FLAGS, 0, NG_FOR_NEGATIVE, 1, 0},
};

/* An id goes one to one with an end. Without a header, a whole number after each end is one too. */
static bool holds_ids(const struct ng_table_layout *layout, int column,
                      const struct ng_column_profile *profile)
{
    const int fewest_repeats = 5, after_source = layout->source + 1;
    bool goes_with_end = false;
    for (int side = 0; side < 2; side++) {
        struct ng_column_match match =
            ng_layout_match(layout, column, side ? layout->target : layout->source);
        goes_with_end |= match.repeated >= fewest_repeats && match.broken == 0 &&
                         match.repeated + 1 < match.rows;
    }
    return profile->count[NG_CELL_FRACTION] == 0 &&
           (4 * profile->count[NG_CELL_SERIAL] > 3 * profile->filled || goes_with_end ||
            (!ng_is_headed(layout) && after_source < layout->target &&
             ng_layout_profile(layout, after_source).kind == NG_CELL_NUMBER) ||
            (column < layout->source &&
             ng_preview_counts_rows(&layout->preview, layout->first, column)));
}

static int cells_of(const struct ng_table_layout *layout, int column)
{
    struct ng_column_profile profile = ng_layout_profile(layout, column);
    const int *n = profile.count, filled = profile.filled;
    bool numbers = profile.kind == NG_CELL_NUMBER, signs = profile.kind == NG_CELL_SIGN;
    bool units = numbers && n[NG_CELL_UNIT] == n[NG_CELL_NUMBER],
         fractions = numbers && n[NG_CELL_FRACTION] > 0,
         arrows = n[NG_CELL_ARROW] >= filled && n[NG_CELL_ARROW] > n[NG_CELL_DASH];
    /* Grades of confidence run from A to E, and have no R or I. */
    bool letters = n[NG_CELL_LETTER_A] > 0 && n[NG_CELL_LETTER_R] > 0 &&
                   n[NG_CELL_LETTER] + n[NG_CELL_SIGN] == filled;
    return ANYTHING | EMPTY * (filled == 0) | NUMBERS * numbers |
           IDS * (numbers && holds_ids(layout, column, &profile)) | UNITS * units |
           SIGNED_UNITS * (units && n[NG_CELL_NEGATIVE] > 0) |
           CODES * (n[NG_CELL_CODE] > 0 && n[NG_CELL_CODE] + n[NG_CELL_UNIT] == filled) |
           FRACTIONS * fractions | FLAGS * (n[NG_CELL_FLAG] + n[NG_CELL_DASH] >= filled) |
           SIGNS * signs | SOME_SIGNS * (n[NG_CELL_SIGN_WORD] + n[NG_CELL_SIGN_SYMBOL] > 0) |
           SYMBOLS * (signs && n[NG_CELL_SIGN_SYMBOL] > 0) |
           SIGN_WORDS * (n[NG_CELL_SIGN_WORD] > 0 && 4 * n[NG_CELL_RELATION] >= filled) |
           LETTERS * letters | ARROWS * arrows | TRUE_ARROWS * (arrows && n[NG_CELL_TEXT] > 0) |
           WAYS * (2 * (n[NG_CELL_WAY] + n[NG_CELL_CAUSAL]) > filled) |
           SOME_WAYS * (n[NG_CELL_WAY] > 0) |
           UP_OR_UNDIRECTED *
               (n[NG_CELL_LETTER_U] > 0 && n[NG_CELL_LETTER_U] + n[NG_CELL_LETTER] == filled) |
           HEADED_DASHES * (ng_is_headed(layout) && n[NG_CELL_DASH] == filled);
}

static int column_by_place(const struct ng_table_layout *layout, int width)
{
    if (!ng_is_headed(layout))
        return NG_MAX(layout->source, layout->target) + 1;
    int first = ng_layout_heading(layout, 0).length == 0, column = first;
    while (column == layout->source || column == layout->target)
        column++;
    return width > first + 3 ? NG_NO_COLUMN : column;
}

static int headings_of(const struct ng_load *load, const struct ng_table_layout *layout, int column,
                       int place, int cells)
{
    struct ng_heading heading = ng_column_heading(layout, column);
    int own = 1 << ng_attribute_of(heading);
    struct ng_span word = ng_span_of(heading.text);
    word = ng_span_after(word, ng_span_starts(word, "is") ? 2 : 0);
    if (own == OTHER && cells & FLAGS)
        own = ng_span_among(word, "stimulat* activat*")  ? STIMULATION
              : ng_span_among(word, "inhibit* repress*") ? INHIBITION
              : ng_span_among(word, "negative")          ? NEGATIVE
                                                         : OTHER;
    bool is_row_name = ng_is_headed(layout) && column == 0 && !heading.text[0];
    if (own == OTHER && (layout->declared || is_row_name || ng_is_no_value(heading)))
        return 0;
    /* What stands between the ends relates them, as in SIF. */
    if (own == OTHER && column == 1 && layout->source == 0 && layout->target == 2 &&
        (cells & (SIGNED_UNITS | FRACTIONS) || !(cells & NUMBERS)))
        return cells & FRACTIONS ? SCORE : ng_same_word(layout->format, "gmt") ? 0 : KIND;
    if (layout->declared || !(own & (OTHER | MODE | KIND | SCORE)))
        return own;
    bool is_next = !ng_is_headed(layout) && column == place + 1 &&
                   ng_layout_profile(layout, place).kind != NG_CELL_TEXT;
    return own | PLACE * (column == place) | NEXT * is_next |
           RANKED * (load->request.is_ranking && !(column < layout->source && cells & IDS));
}

static int8_t sign_at(const struct ng_preview *preview, int row, int column)
{
    int8_t sign = NETGROW_SIGN_UNKNOWN;
    struct ng_span text = ng_preview_text(preview, row, column);
    if (ng_preview_is(preview, row, column, NG_CELL_NUMBER) &&
        !ng_preview_is(preview, row, column, NG_CELL_ZERO))
        return ng_preview_is(preview, row, column, NG_CELL_NEGATIVE) ? NETGROW_SIGN_REPRESSION
                                                                     : NETGROW_SIGN_ACTIVATION;
    if (!ng_parse_sign(text, &sign))
        ng_parse_sign_letter(text, &sign);
    return sign;
}

/* The best bid for a use so far. */
struct lead {
    int height, manner, column;
    int rival; /* with as high a bid, and other values */
};

/* Of two columns of signs that agree, the fuller serves. */
static void break_tie(const struct ng_table_layout *layout, int column, struct lead *lead)
{
    int more = 0;
    for (int row = layout->first; row < layout->preview.count; row++) {
        int8_t own = sign_at(&layout->preview, row, column),
               other = sign_at(&layout->preview, row, lead->column);
        more += (own != NETGROW_SIGN_UNKNOWN) - (other != NETGROW_SIGN_UNKNOWN);
        if (own != other && own != NETGROW_SIGN_UNKNOWN && other != NETGROW_SIGN_UNKNOWN)
            lead->rival = column;
    }
    if (more > 0 && lead->rival == NG_NO_COLUMN)
        lead->column = column;
}

static void hold_auction(const struct ng_load *load, const struct ng_table_layout *layout,
                         struct lead *leads)
{
    int width = layout->lists ? layout->target : ng_layout_width(layout),
        place = layout->lists ? NG_NO_COLUMN : column_by_place(layout, width);
    for (int use = 0; use <= DOUBT; use++)
        leads[use] = (struct lead){.column = NG_NO_COLUMN, .rival = NG_NO_COLUMN};
    for (int column = 0; column < NG_MIN(NG_MAX(width, place + 1), NG_SEARCHED_COLUMNS); column++) {
        if (column == layout->source || column == layout->target)
            continue;
        int cells = cells_of(layout, column),
            headings = headings_of(load, layout, column, place, cells);
        for (const struct bid *bid = bids; bid < bids + NG_LENGTH(bids); bid++) {
            struct lead *lead = &leads[bid->use];
            if (!(bid->headings & headings) || !(bid->cells & cells) || bid->unless & cells ||
                bid->height < lead->height)
                continue;
            if (bid->height > lead->height)
                *lead = (struct lead){bid->height, bid->manner, column, NG_NO_COLUMN};
            else if (bid->use == NG_FOR_SIGN && bid->height > TENTATIVE)
                break_tie(layout, column, lead);
            else if (bid->headings == RANKED)
                lead->rival = column;
        }
    }
}

static netgrow_status refuse_rivals(struct ng_load *load, const struct ng_table_layout *layout,
                                    const struct lead *leads)
{
    int sign = leads[NG_FOR_SIGN].column, rival = leads[NG_FOR_SIGN].rival,
        doubt = leads[DOUBT].column;
    if (leads[NG_FOR_WEIGHT].rival != NG_NO_COLUMN && !load->request.weight_column)
        return NG_FILE_FAIL(&load->lines,
                            "several columns hold numbers; name the one that ranks the pairs with "
                            "{weight_column}, from %s",
                            ng_list_columns(layout).text);
    if (rival != NG_NO_COLUMN && !load->request.sign_column)
        return NG_FILE_FAIL(&load->lines,
                            "the columns '%s' and '%s' give different signs; choose with "
                            "{sign_column=%d} or {sign_column=%d}",
                            ng_column_name(layout, sign).text, ng_column_name(layout, rival).text,
                            sign + 1, rival + 1);
    if (doubt == NG_NO_COLUMN || doubt == leads[NG_FOR_WEIGHT].column ||
        leads[NG_FOR_SIGN].height > TENTATIVE || layout->use[NG_FOR_STIMULATION] != NG_NO_COLUMN ||
        load->request.is_ranking || load->request.sign_column)
        return NETGROW_OK;
    return NG_FILE_FAIL(&load->lines,
                        "column '%s' may hold signs, or something else such as strands; give "
                        "{sign_column=%d}, or {sign_column=none}",
                        ng_column_name(layout, doubt).text, doubt + 1);
}

static netgrow_status take_all_asked(struct ng_load *load, struct ng_table_layout *layout)
{
    const struct ng_request *request = &load->request;
    int *sign = &layout->use[NG_FOR_SIGN], *weight = &layout->use[NG_FOR_WEIGHT],
        *direction = &layout->use[NG_FOR_DIRECTION];
    if (request->sign_code_count > 0 && *sign == NG_NO_COLUMN && !request->weight_column)
        *sign = *weight;
    NG_PASS(ng_take_asked(load, layout, "sign_column", NG_ASKED(request->sign_column), sign));
    NG_PASS(ng_take_asked(load, layout, "weight_column", NG_ASKED(request->weight_column), weight));
    if (request->sign_column || request->sign_code_count > 0) {
        layout->sign_trust = NG_MEANT_AS_SIGNS;
        layout->use[NG_FOR_STIMULATION] = layout->use[NG_FOR_INHIBITION] = NG_NO_COLUMN;
        if (*direction == *sign && layout->direction_style == NG_IN_EVERY_CELL)
            *direction = NG_NO_COLUMN;
    } else if ((request->weight_column || request->is_ranking) && *weight == *sign) {
        *sign = NG_NO_COLUMN;
    }
    load->has_fields = true;
    for (int i = 0; i < request->condition_count; i++)
        NG_PASS(ng_take_asked(load, layout, "where", request->conditions[i].column,
                              &layout->conditions[i]));
    return NETGROW_OK;
}

netgrow_status ng_choose_uses(struct ng_load *load, struct ng_table_layout *layout)
{
    const struct ng_request *request = &load->request;
    struct lead leads[DOUBT + 1];
    int *sign = &layout->use[NG_FOR_SIGN], *weight = &layout->use[NG_FOR_WEIGHT];
    hold_auction(load, layout, leads);
    for (int use = 0; use < NG_USES; use++)
        layout->use[use] = leads[use].column;
    layout->sign_trust = (enum ng_trust)leads[NG_FOR_SIGN].manner;
    layout->direction_style = (enum ng_direction_style)leads[NG_FOR_DIRECTION].manner;
    NG_PASS(refuse_rivals(load, layout, leads));
    NG_PASS(take_all_asked(load, layout));

    /* Proteins that activate or inhibit each other do not just interact. */
    if (load->way == NG_TWO_WAY && !layout->declared && *sign != NG_NO_COLUMN &&
        ng_is_headed(layout) && ng_layout_profile(layout, *sign).count[NG_CELL_CAUSAL] > 0)
        load->way = NG_WAY_UNSTATED;

    bool has_signs = leads[NG_FOR_SIGN].height > TENTATIVE || request->sign_column ||
                     request->sign_code_count > 0 ||
                     layout->use[NG_FOR_STIMULATION] != NG_NO_COLUMN;
    int cells = *weight == NG_NO_COLUMN ? 0 : cells_of(layout, *weight);
    if (has_signs && *weight == *sign && !request->weight_column && !(cells & FRACTIONS))
        *weight = NG_NO_COLUMN;

    /* A lone column of values may turn out to hold signs, or the answers of a gold standard. */
    bool open = !has_signs && !request->weight_column && !request->is_ranking;
    bool is_explained =
        ng_is_headed(layout) && !ng_heading_among(ng_column_heading(layout, *weight), "label");
    layout->values = !open ? NG_VALUES_WEIGHTS : is_explained ? NG_VALUES_NAMED : NG_VALUES_UNNAMED;
    if (open && !layout->declared && *sign == NG_NO_COLUMN)
        *sign = *weight;
    if (open && cells & CODES && leads[NG_FOR_WEIGHT].height == 1 &&
        ng_layout_profile(layout, *weight).count[NG_CELL_ZERO] == 0)
        ng_report_warn(&load->report,
                       "column %s is taken as weights; if its numbers are codes of signs, as "
                       "Alon's are, give {sign_codes=1=+,2=-,3=+-}",
                       ng_column_name(layout, *weight).text);
    return NETGROW_OK;
}
