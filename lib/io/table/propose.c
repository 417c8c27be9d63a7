/* Layouts for a table whose headings do not settle it. A layout must pass the validator and use
 * every column that holds nodes, which shows in names that recur from one column to another. */
#include "io/table/verify.h"

#include "io/text/words.h"

enum {
    NEAR = 16,  /* the leftmost columns, in which nodes are looked for */
    RARELY = 20 /* once in so many cells */
};

static enum ng_cell_kind kind_of(const struct ng_table_layout *layout, int column)
{
    return ng_layout_profile(layout, column).kind;
}

static int count_distinct(const struct ng_table_layout *layout, int column)
{
    struct ng_column_match match = ng_layout_match(layout, column, column);
    return match.rows - match.repeated;
}

bool ng_has_relations_between_names(const struct ng_preview *preview, int first)
{
    int relations = 0, rows = 0;
    for (int row = first; row < preview->count; row++) {
        /* CellNOpt's relations are 1 and -1, and others' are A and I. */
        bool is_code = (ng_preview_is(preview, row, 1, NG_CELL_UNIT) ||
                        (ng_preview_is(preview, row, 1, NG_CELL_LETTER) &&
                         !ng_preview_is(preview, row, 0, NG_CELL_LETTER))) &&
                       !ng_preview_is(preview, row, 1, NG_CELL_ZERO) &&
                       ng_preview_kind(preview, row, 0) == NG_CELL_TEXT &&
                       ng_preview_kind(preview, row, 2) == NG_CELL_TEXT;
        bool is_gap = preview->row[row].width > 3 && ng_preview_is(preview, row, 1, NG_CELL_DASH);
        rows += preview->row[row].width > 2;
        relations += preview->row[row].width > 2 && !is_gap &&
                     (is_code || ng_preview_is(preview, row, 1, NG_CELL_RELATION));
    }
    return 2 * relations > rows && RARELY * ng_preview_match(preview, first, 1, 0).shared < rows;
}

/* The cells of a column that list several names. */
static int count_lists(const struct ng_table_layout *layout, int column, int *example)
{
    int lists = 0;
    for (int row = layout->preview.count - 1; row >= layout->first; row--) {
        struct ng_span rest = ng_preview_text(&layout->preview, row, column);
        if (strpbrk(rest.text, ",;|") && ng_take_listed(&rest).length > 0 && rest.length > 0) {
            lists++;
            *example = row;
        }
    }
    return lists;
}

/* What the rows hold beyond their first target. */
struct further {
    int cells, alike, shared;
    bool ragged, has_holes;
};

static struct further look_further(const struct ng_table_layout *layout, int target)
{
    const struct ng_preview *preview = &layout->preview;
    struct further further = {0};
    enum ng_cell_kind kind = kind_of(layout, target);
    for (int column = target + 1; column < NG_MIN(ng_layout_width(layout), NEAR); column++) {
        struct ng_column_profile profile = ng_layout_profile(layout, column);
        further.cells += profile.filled;
        if (profile.kind != kind || 2 * profile.count[NG_CELL_RELATION] > profile.filled)
            continue;
        further.alike += profile.filled;
        if (ng_layout_profile(layout, target).count[NG_CELL_PHRASE] == 0)
            further.alike -= profile.count[NG_CELL_PHRASE];
        if (kind == NG_CELL_TEXT)
            further.shared += ng_layout_match(layout, column, 0).shared +
                              ng_layout_match(layout, column, target).shared;
    }
    for (int row = layout->first, width = 0; row < preview->count; row++) {
        if (preview->row[row].width <= target)
            continue;
        further.ragged |= width > 0 && preview->row[row].width != width;
        further.has_holes |= preview->row[row].filled + 1 < preview->row[row].width;
        width = preview->row[row].width;
    }
    return further;
}

enum middle {
    MEMBERS,
    DESCRIPTIONS,
    EITHER
};

/* Column 2 of a list of sets. */
static enum middle middle_of(const struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    int shared = ng_layout_match(layout, 1, 0).shared, rows = ng_layout_rows(layout), unlike = 0;
    uint64_t members = 0; /* all their traits */
    for (int column = 2; column < NG_MIN(ng_layout_width(layout), NEAR); column++) {
        shared += ng_layout_match(layout, 1, column).shared;
        for (int row = layout->first; row < preview->count; row++)
            members |=
                column < preview->row[row].width ? ng_preview_traits(preview, row, column) : 0;
    }
    for (int row = layout->first; row < preview->count; row++)
        unlike += ng_preview_id(preview, row, 1) == ng_preview_id(preview, row, 0) ||
                  ng_preview_is(preview, row, 1, NG_CELL_MISSING) ||
                  !ng_has_trait(members, ng_pattern_trait(ng_preview_traits(preview, row, 1)));
    if (RARELY * shared >= rows && 2 * unlike <= rows)
        return MEMBERS;
    struct further further = look_further(layout, 2);
    bool constant = rows != 2 && count_distinct(layout, 1) == 1;
    return constant || 2 * unlike > rows ||
                   (rows >= NG_TELLING_ROWS && 4 * further.shared >= further.cells && further.cells)
               ? DESCRIPTIONS
               : EITHER;
}

/* Whether no two rows start alike, as they would where each lists all that it has to say. */
static bool lists_each_once(const struct ng_table_layout *layout, int target)
{
    return ng_layout_match(layout, 0, target - 1).repeated == 0;
}

/* Names only those readings that the rows allow. */
static netgrow_status refuse(struct ng_load *load, const struct ng_table_layout *layout,
                             const char *cause, int source, int target)
{
    static const struct {
        int target;
        const char *advice;
    } lists[] = {
        {1, "{input_format=adjlist} if each row is a node and all its targets"},
        {2, "{input_format=sif} if a relation stands before a row's targets"},
        {2, "{input_format=gmt} if a description does"},
    };
    char advice[NG_MESSAGE_SIZE] = "";
    struct ng_table_layout trial = *layout;
    bool relations = ng_has_relations_between_names(&layout->preview, layout->first);
    trial.source = 0;
    trial.lists = true;
    for (int i = 0; i < NG_LENGTH(lists) && ng_layout_heading(layout, 3).length == 0; i++) {
        trial.target = lists[i].target;
        struct further further = look_further(layout, trial.target);
        if (further.cells > 0 && further.alike == further.cells &&
            lists_each_once(layout, i == 1 ? 2 : 1) && count_lists(&trial, 2, &(int){0}) == 0 &&
            (i == 1 || !relations) &&
            (i == 2 || kind_of(layout, 0) == kind_of(layout, trial.target)) &&
            (i == 0 || (kind_of(layout, 1) != NG_CELL_NUMBER && middle_of(layout) != MEMBERS)) &&
            ng_layout_heading(layout, trial.target + 1).length == 0 && ng_survives(&trial))
            ng_append(advice, sizeof advice, "%s; or ", ng_spell(load->ctx, lists[i].advice).text);
    }
    struct ng_spelled ends = source == NG_NO_COLUMN
                                 ? ng_spelled(load->ctx, "{source_column} and {target_column}")
                                 : ng_spelled(load->ctx, "{source_column=%d} {target_column=%d}",
                                              source + 1, target + 1);
    return NG_FILE_FAIL(&load->lines, "%s; give %s%s if each row is one edge, from %s", cause,
                        advice, ends.text, ng_list_columns(layout).text);
}

/* A row that names one node was passed over as a title, and so may a row of unusual length be. */
static void restore_first_rows(struct ng_table_layout *layout, bool relations)
{
    const struct ng_preview *preview = &layout->preview;
    for (int row = layout->first - 1; row >= 0 && !ng_is_headed(layout); layout->first = row--) {
        bool set_off =
            row + 1 < preview->count && preview->row[row + 1].line > preview->row[row].line + 1;
        if (preview->row[row].filled < 2
                ? ng_preview_is(preview, row, 0, NG_CELL_PHRASE) && ng_layout_rows(layout) > 0
                : set_off || (relations && !ng_preview_is(preview, row, 1, NG_CELL_RELATION)))
            break;
    }
}

netgrow_status ng_propose_lists(struct ng_load *load, const char *hint,
                                struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    bool asked = load->request.format != NULL, as_sif = ng_same_word(hint, "sif"),
         relations = ng_has_relations_between_names(preview, layout->first);
    int width = ng_layout_width(layout), headings = 0;
    while (ng_layout_heading(layout, headings).length > 0)
        headings++;
    /* DoRothEA calls its tables .sif. */
    if (as_sif && !asked && !relations && ng_layout_rows(layout) > 0 &&
        (ng_is_headed(layout) || kind_of(layout, 1) != NG_CELL_TEXT ||
         kind_of(layout, 2) != kind_of(layout, 0) || ng_layout_match(layout, 1, 0).shared > 0 ||
         count_distinct(layout, 1) > NG_MAX(NG_TELLING_ROWS, ng_layout_rows(layout) / 4)))
        as_sif = false;
    bool as_sets = hint[0] && !ng_same_word(hint, "sif"), sif = as_sif || (relations && !as_sets);
    enum middle middle = sif || ng_same_word(hint, "adjlist") ? MEMBERS
                         : asked                              ? DESCRIPTIONS
                                                              : middle_of(layout);
    int target = sif || middle == DESCRIPTIONS ? 2 : 1;
    if (!asked && (layout->shift || headings > target + 1 || (!sif && !as_sets && width <= 2)))
        return NETGROW_OK;

    struct further further = look_further(layout, target);
    layout->source = 0;
    layout->target = target;
    layout->lists = true;
    bool possible = RARELY * (further.cells - further.alike) <= further.cells &&
                    !(further.has_holes && !as_sets) && ng_survives(layout);
    bool once = lists_each_once(layout, target), ragged = further.ragged,
         shared = further.shared > 0 && RARELY * further.shared >= further.cells;
    bool sure = as_sets ? middle != EITHER || width <= 2
                : sif   ? (further.cells == 0 && (asked || !ng_is_headed(layout))) ||
                            (further.cells > 0 && possible &&
                             (asked || ((once || shared) && (as_sif || ragged))))
                      : possible && once && ragged && preview->separator != ' ' &&
                            (middle == DESCRIPTIONS || (middle == MEMBERS && shared));
    layout->lists = sure;
    if (sure) {
        layout->format = sif ? "sif" : target == 2 ? "gmt" : "adjlist";
        restore_first_rows(layout, relations);
        if (ng_same_word(layout->format, "gmt") || ng_same_word(hint, "gmt"))
            load->way = NG_ONE_WAY;
        return NETGROW_OK;
    }
    /* Between spaces the reader names the line instead, since a name may have spaces too. */
    if (as_sets || (possible && ragged && (sif || (once && preview->separator != ' '))))
        return refuse(load, layout, "rows may list several targets, or carry notes", 0, target);
    return NETGROW_OK;
}

/* Names recur from one to the other, and the two are no categories such as "protein". */
static bool share_names(const struct ng_table_layout *layout, int a, int b)
{
    struct ng_column_match match = ng_layout_match(layout, a, b);
    return match.shared + ng_layout_match(layout, b, a).shared > 0 &&
           2 * match.equal <= match.rows && 3 * match.repeated <= 2 * match.rows;
}

/* Whether a column is no further end. One that stands before the target must show what it is. */
static bool is_explained(const struct ng_table_layout *layout, int column, const int *ends)
{
    struct ng_column_match to[] = {ng_layout_match(layout, column, ends[0]),
                                   ng_layout_match(layout, column, ends[1])};
    struct ng_column_profile profile = ng_layout_profile(layout, column);
    bool names = ng_holds_names(layout, column);
    if (layout->preview.separator == ' ' && 2 * profile.filled <= ng_layout_rows(layout))
        return true; /* the reader of the rows names the line, since a name may have spaces too */
    /* The supposed targets may be clusters or tissues, and the true ones stand here. */
    struct ng_span first = ng_preview_text(&layout->preview, layout->first, column);
    first.length = strcspn(first.text, " ,;|");
    int unlike = ng_pattern_of(first) ^
                 ng_pattern_of(ng_preview_text(&layout->preview, layout->first, ends[0]));
    if (names && !(unlike & ~NG_HAS_DIGIT) && !share_names(layout, ends[0], ends[1]) &&
        (count_distinct(layout, column) > count_distinct(layout, ends[1]) ||
         (count_lists(layout, column, &(int){0}) > 0 && ng_layout_rows(layout) > 1)))
        return false;
    if (names && RARELY * (to[0].shared + to[1].shared) >= ng_layout_rows(layout))
        return RARELY * NG_MIN(to[0].broken, to[1].broken) < NG_MAX(to[0].repeated, to[1].repeated);
    bool is_label = names && 3 * ng_layout_match(layout, column, column).repeated >= profile.filled;
    return column > ends[1] || is_label ||
           (!names && (profile.kind != NG_CELL_NUMBER || profile.count[NG_CELL_FRACTION] > 0 ||
                       profile.count[NG_CELL_UNIT] == profile.filled)) ||
           ng_preview_counts_rows(&layout->preview, layout->first, column) ||
           ng_name_one_thing(layout, column, ends[0]) || ng_name_one_thing(layout, column, ends[1]);
}

static bool are_id_and_name(const struct ng_table_layout *layout, const int *ends)
{
    int next = ends[1] + 1, repeated = ng_layout_match(layout, ends[0], ends[1]).repeated;
    struct ng_column_profile after = ng_layout_profile(layout, next);
    if (after.kind == NG_CELL_SIGN || after.filled == 0 || after.count[NG_CELL_FRACTION] > 0 ||
        !ng_name_one_thing(layout, ends[0], ends[1]))
        return false;
    if (layout->preview.width <= next + 1)
        return repeated > 1 && ng_layout_match(layout, next, ends[0]).broken > 0;
    return repeated > 0 || (ng_layout_rows(layout) > 1 && ng_holds_names(layout, next) &&
                            ng_holds_names(layout, next + 1) &&
                            !ng_preview_repeats(&layout->preview, layout->first, next));
}

static netgrow_status verify_ends(struct ng_load *load, const struct ng_table_layout *layout,
                                  const int *ends, bool proved)
{
    for (int side = 0; side < 2; side++) {
        struct ng_column_profile profile = ng_layout_profile(layout, ends[side]);
        if (2 * (profile.count[NG_CELL_FRACTION] + profile.count[NG_CELL_LINK] * !proved) >
                profile.filled ||
            profile.kind == NG_CELL_SIGN)
            return NG_FILE_FAIL(
                &load->lines,
                "column %d holds values such as '%s', which hardly name nodes; if "
                "this is an edge list, give {source_column} and {target_column}",
                ends[side] + 1,
                ng_excerpt(ng_preview_text(&layout->preview, layout->first, ends[side])).text);
    }
    if (!proved && are_id_and_name(layout, ends)) {
        /* An example is safe only where a second id and name follow in the same order. */
        int name = kind_of(layout, 1) != NG_CELL_NUMBER;
        bool twice = !ng_is_headed(layout) && kind_of(layout, 2) == kind_of(layout, 0) &&
                     kind_of(layout, 3) == kind_of(layout, 1) && ng_name_one_thing(layout, 2, 3);
        return refuse(load, layout, "the first columns look like an id and its name",
                      twice ? name : NG_NO_COLUMN, 2 + name);
    }
    bool mixed = !proved && kind_of(layout, ends[0]) != kind_of(layout, ends[1]);
    int rows = ng_layout_rows(layout);
    if (mixed && rows >= NG_TELLING_ROWS &&
        count_distinct(layout, ends[0]) + count_distinct(layout, ends[1]) == 2 * rows)
        return NG_FILE_FAIL(
            &load->lines,
            "this looks like a table of nodes and not of edges: it pairs each number with one "
            "name; if it is an edge list, give {source_column} and {target_column}");
    for (int column = 0; column < NG_MIN(ng_layout_width(layout), NEAR); column++)
        if (column != ends[0] && column != ends[1] && !ng_is_headed(layout) &&
            (!is_explained(layout, column, ends) ||
             (mixed && column == 2 && ng_holds_names(layout, column))))
            return refuse(load, layout, "there is no header, and more than two columns hold nodes",
                          NG_NO_COLUMN, 0);
    return NETGROW_OK;
}

/* Under a header in unknown words, one known word may still tell the sides apart. */
static bool orient(struct ng_table_layout *layout, uint32_t names)
{
    for (int column = 0; column < NEAR; column++) {
        struct ng_heading heading = ng_column_heading(layout, column);
        bool source = ng_as_end(heading, NG_SOURCE).rank > 0,
             target = ng_as_end(heading, NG_TARGET).rank > 0;
        if (column != layout->source && column != layout->target && names >> column & 1 &&
            (source || target))
            return false;
        if ((column == layout->target && source) ||
            (column == layout->source && target && strstr(heading.text, "target"))) {
            int left = layout->source;
            layout->source = layout->target;
            layout->target = left;
        }
    }
    return true;
}

netgrow_status ng_propose_ends(struct ng_load *load, bool strict, struct ng_table_layout *layout)
{
    bool headed = ng_is_headed(layout), has_ids = false;
    int width = ng_layout_width(layout),
        first = headed && width > 2 && ng_layout_heading(layout, 0).length == 0;
    int ends[] = {first,
                  first + 1 + ng_has_relations_between_names(&layout->preview, layout->first)};
    uint32_t names = 0;
    for (int column = first; column < NG_MIN(width, NEAR); column++) {
        struct ng_column_profile profile = ng_layout_profile(layout, column);
        names |= (uint32_t)ng_holds_names(layout, column) << column;
        has_ids |= __builtin_popcount(names) < 2 && profile.kind == NG_CELL_NUMBER &&
                   profile.count[NG_CELL_FRACTION] == 0 &&
                   profile.count[NG_CELL_UNIT] + profile.count[NG_CELL_CODE] < profile.filled &&
                   ng_preview_repeats(&layout->preview, layout->first, column);
    }
    int texts = __builtin_popcount(names);
    bool numbered = kind_of(layout, ends[0]) == NG_CELL_NUMBER &&
                    kind_of(layout, ends[1]) == NG_CELL_NUMBER &&
                    share_names(layout, ends[0], ends[1]);
    /* Or else the first two columns of names that share some. */
    bool searches = !numbered || (headed && texts > 0);
    int pairs = !searches;
    for (int a = 0; searches && a < NEAR; a++)
        for (int b = a + 1; b < NEAR && names >> a & 1; b++)
            if (names >> b & 1 && share_names(layout, a, b) && pairs++ == 0)
                ends[0] = a, ends[1] = b;
    if (headed && texts == 2) {
        ends[0] = __builtin_ctz(names);
        ends[1] = __builtin_ctz(names & (names - 1));
    }
    layout->source = ends[0];
    layout->target = ends[1];
    bool plain = pairs == 1 || width - first == 2 ||
                 (texts == 2 ? !has_ids : texts == 0 && width - first == 3);
    if (headed && !(plain && (texts > 0 || width - first <= 3) && orient(layout, names)))
        return NG_FILE_FAIL(&load->lines,
                            "the header does not say which columns hold the regulator and its "
                            "target; give {source_column} and {target_column} from %s",
                            ng_list_columns(layout).text);
    return strict && ng_layout_rows(layout) > 0 ? verify_ends(load, layout, ends, pairs > 0)
                                                : NETGROW_OK;
}

/* Where the regulators have such marks as often, they are part of the names. */
netgrow_status ng_propose_target_lists(struct ng_load *load, struct ng_table_layout *layout)
{
    int example = 0, in_sources = count_lists(layout, layout->source, &example),
        lists = count_lists(layout, layout->target, &example), rows = ng_layout_rows(layout);
    layout->target_lists = load->request.target_lists == NG_YES;
    if (load->request.target_lists != NG_AUTO || layout->declared || layout->lists ||
        lists <= 4 * in_sources)
        return NETGROW_OK;
    struct ng_excerpt cell = ng_excerpt(ng_preview_text(&layout->preview, example, layout->target));
    /* A bar also joins a symbol to its id. */
    layout->target_lists = ng_heading_among(ng_column_heading(layout, layout->target),
                                            "targets genes targetgenes regulatedgenes") ||
                           (2 * lists > rows && !strchr(cell.text, '|') &&
                            ng_layout_match(layout, layout->target, layout->source).shared > 0);
    if (layout->target_lists)
        ng_report_note(&load->report,
                       "a cell such as '%s' is read as several targets; {target_lists=no} makes it "
                       "one",
                       cell.text);
    else if (4 * lists <= rows)
        ng_report_warn(&load->report,
                       "'%s' is read as one name; if it lists several targets, give "
                       "{target_lists=yes}",
                       cell.text);
    else
        return NG_FAIL_AT(
            &load->lines, layout->preview.row[example].line, NETGROW_ERROR_FORMAT,
            "'%s' may be one name or several targets; give {target_lists=yes} or "
            "{target_lists=no}%s",
            cell.text,
            strchr(cell.text, '|') && !ng_is_headed(layout)
                ? ng_spelled(load->ctx,
                             ", unless these are Boolean rules for {input_format=boolnet}")
                      .text
                : "");
    return NETGROW_OK;
}
