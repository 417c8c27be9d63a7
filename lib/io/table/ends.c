/* The columns that a header, the caller or their place suggests for the two ends. */
#include "io/table/layout.h"

#include "io/text/words.h"

/* Keeps the columns of the highest rank. */
static void offer(struct ng_end_choices *choices, int side, int column,
                  struct ng_end_heading heading)
{
    int *count = &choices->count[side], best = *count > 0 ? choices->end[side][0].heading.rank : 1;
    if (heading.rank > best)
        *count = 0;
    if (heading.rank >= best && *count < NG_MOST_NAMINGS)
        choices->end[side][(*count)++] = (struct ng_end_column){column, heading};
}

struct ng_end_choices ng_named_ends(const struct ng_preview *preview, int row)
{
    struct ng_end_choices roles = {0}, pairs = {.paired = true}, genes = {0};
    for (int column = 0; column < NG_MIN(ng_preview_columns(preview, row), NG_SEARCHED_COLUMNS);
         column++) {
        struct ng_heading heading = ng_heading(ng_preview_text(preview, row, column)), second;
        /* After both ends, a "source" is a database or a paper. */
        if (!roles.count[NG_SOURCE] || !roles.count[NG_TARGET] ||
            !ng_heading_among(heading, "source"))
            offer(&roles, NG_SOURCE, column, ng_as_end(heading, NG_SOURCE));
        offer(&roles, NG_TARGET, column, ng_as_end(heading, NG_TARGET));
        if (ng_heading_among(heading, "gene genes genename genesymbol geneid"))
            offer(&genes, NG_SOURCE, column, ng_as_end(heading, NG_TARGET));
        struct ng_end_heading first = ng_as_first_of_pair(heading, &second);
        int other =
            first.rank > 0 ? ng_find_column(preview, row, ng_span_of(second.text)) : NG_NO_COLUMN;
        for (int side = NG_SOURCE; other != NG_NO_COLUMN && side <= NG_TARGET; side++)
            offer(&pairs, side, side == NG_SOURCE ? column : other, first);
    }
    /* Beside a column of targets, a column of "genes" holds their regulators. */
    const struct ng_end_column *target = roles.end[NG_TARGET];
    if (!roles.count[NG_SOURCE] &&
        ng_heading_has(ng_heading(ng_preview_text(preview, row, target->column)), "target"))
        for (int i = 0; i < genes.count[NG_SOURCE]; i++)
            roles.end[NG_SOURCE][roles.count[NG_SOURCE]++] = genes.end[NG_SOURCE][i];
    bool by_roles = roles.count[NG_SOURCE] > 0 && roles.count[NG_TARGET] > 0 &&
                    (target->heading.rank == NG_SUREST_RANK ||
                     pairs.end[NG_SOURCE][0].heading.rank < NG_SUREST_RANK);
    return by_roles ? roles : pairs;
}

/* Moves from the header's column to that of the data. Under a plain heading, names that all have
 * a long number, such as WBGene00003231, are ids. */
static void look_below(const struct ng_table_layout *layout, struct ng_end_column *end)
{
    const int fewest_digits = 4, wordy = 4; /* full names give way to symbols */
    end->column += layout->shift;
    struct ng_column_profile below = ng_layout_profile(layout, end->column);
    end->heading.qualifiers += 2 * below.count[NG_CELL_PHRASE] > below.filled ? wordy : 0;
    for (int row = layout->first; row < layout->preview.count; row++) {
        struct ng_span text = ng_preview_text(&layout->preview, row, end->column);
        int digits = 0;
        for (size_t i = 0; i < text.length; i++)
            digits += ng_is_digit(text.text[i]);
        if (digits < fewest_digits && !ng_is_gap_mark(text))
            return;
    }
    if (end->heading.scheme == NG_SCHEME_PLAIN)
        end->heading.scheme = NG_SCHEME_ID;
}

static bool is_offered(const struct ng_end_choices *choices, int column)
{
    for (int side = NG_SOURCE; side <= NG_TARGET; side++)
        for (int i = 0; i < choices->count[side]; i++)
            if (choices->end[side][i].column == column)
                return true;
    return false;
}

/* Whatever its heading, a column that goes one to one with an end is another naming of it. */
static void add_other_namings(const struct ng_table_layout *layout, int side,
                              struct ng_end_choices *choices)
{
    int width = NG_MIN(ng_layout_width(layout), NG_SEARCHED_COLUMNS),
        end = choices->end[side][0].column;
    for (int column = 0; column < width && choices->count[side] < NG_MOST_NAMINGS; column++) {
        if (is_offered(choices, column) || !ng_holds_names(layout, column))
            continue;
        struct ng_column_match match = ng_layout_match(layout, column, end);
        struct ng_column_match across =
            ng_layout_match(layout, column, choices->end[!side][0].column);
        if (match.repeated > 0 && match.broken == 0 && 2 * across.equal <= across.rows)
            choices->end[side][choices->count[side]++] = (struct ng_end_column){.column = column};
    }
}

/* A heading such as "source" or "gene" may stand above something else than an end: a database, say.
 * Its column then shares no name with the other end, or only names it again, while a third column
 * does share some. */
static netgrow_status confirm_unsure_end(struct ng_load *load, const struct ng_table_layout *layout,
                                         const struct ng_end_choices *choices, int side)
{
    int end = side == NG_SOURCE ? layout->source : layout->target,
        other = side == NG_SOURCE ? layout->target : layout->source;
    struct ng_heading heading = ng_column_heading(layout, end);
    struct ng_column_match ends = ng_layout_match(layout, end, other);
    bool name_one_thing = ends.repeated > 0 && ends.broken == 0;
    if (ng_as_end(heading, side).rank == NG_SUREST_RANK ||
        ng_heading_has(heading, "ligand receptor kinase substrate") ||
        (ends.shared > 0 && !name_one_thing))
        return NETGROW_OK;
    bool comes_late = ng_heading_among(heading, "source origin") && end > other;
    for (int column = 0; column < NG_MIN(ng_layout_width(layout), NG_SEARCHED_COLUMNS); column++) {
        if (is_offered(choices, column) || !ng_holds_names(layout, column))
            continue;
        bool is_rival = comes_late && column < end;
        for (int i = 0; i < choices->count[!side]; i++) {
            struct ng_column_match match =
                ng_layout_match(layout, column, choices->end[!side][i].column);
            is_rival |= match.shared > 0 && 2 * match.equal <= match.rows && match.broken > 0;
        }
        if (is_rival)
            return NG_FILE_FAIL(&load->lines,
                                "the values in '%s' and '%s' do not look like the two ends of "
                                "edges; give {source_column} and {target_column} from %s",
                                ng_column_name(layout, end).text,
                                ng_column_name(layout, other).text, ng_list_columns(layout).text);
    }
    return NETGROW_OK;
}

/* The caller's column takes the place of the choices for its side. */
static void narrow(const int *asked, struct ng_end_choices *choices)
{
    for (int side = NG_SOURCE; side <= NG_TARGET; side++) {
        if (asked[side] == NG_NO_COLUMN)
            continue;
        /* A column that the header gives the other role turns the table round. */
        for (int i = 0; asked[!side] == NG_NO_COLUMN && i < choices->count[!side]; i++) {
            if (choices->end[!side][i].column == asked[side]) {
                choices->count[!side] = choices->count[side];
                memcpy(choices->end[!side], choices->end[side], sizeof choices->end[side]);
                break;
            }
        }
        choices->end[side][0] =
            (struct ng_end_column){asked[side], {NG_SUREST_RANK, NG_SCHEME_PLAIN, 0}};
        choices->count[side] = 1;
        choices->paired = false;
    }
}

/* "TF" and "kinase" say that edges have a direction, and "protein1" and "bait" that they have none.
 * Other headings are evidence, to be weighed with that of the edges. */
static void hear_headings(struct ng_load *load, const struct ng_table_layout *layout)
{
    struct ng_span text = ng_layout_heading(layout, layout->source);
    struct ng_heading source = ng_heading(text), second,
                      target = ng_column_heading(layout, layout->target);
    size_t same = 0;
    while (source.text[same] && source.text[same] == target.text[same])
        same++;
    bool alike = same > 0 && source.text[same] && target.text[same] &&
                 strcmp(source.text + same + 1, target.text + same + 1) == 0;
    bool acts = ng_as_end(source, NG_SOURCE).rank > 0;
    if (load->way != NG_WAY_UNSTATED || load->headings != NG_NO_HEADINGS)
        return;
    if (ng_heading_has(source, "bait") || (ng_heading_has(source, "protein interactor partner") &&
                                           ng_as_first_of_pair(source, &second).rank > 0))
        load->way = NG_TWO_WAY;
    else if (acts && !ng_heading_has(source, "from source src origin"))
        load->way = NG_ONE_WAY;
    else if (acts || (!alike && ng_as_end(target, NG_TARGET).rank == NG_SUREST_RANK))
        load->headings = NG_ORDERED_HEADINGS;
    else if (layout->header == NG_COMMENT_ROW && ng_span_equal(text, ng_span_of("node1")))
        load->headings = NG_STRING_HEADINGS;
    else if (alike)
        load->headings = NG_LIKE_HEADINGS;
}

netgrow_status ng_choose_ends(struct ng_load *load, struct ng_table_layout *layout)
{
    const struct ng_request *request = &load->request;
    int asked[] = {NG_NO_COLUMN, NG_NO_COLUMN};
    NG_PASS(ng_take_asked(load, layout, "source_column", NG_ASKED(request->source_column),
                          &asked[NG_SOURCE]));
    NG_PASS(ng_take_asked(load, layout, "target_column", NG_ASKED(request->target_column),
                          &asked[NG_TARGET]));
    if (asked[NG_SOURCE] == asked[NG_TARGET] && ng_asks_for_ends(request))
        return NG_FAIL(load->ctx, NETGROW_ERROR_ARGUMENT,
                       "{source_column} and {target_column} must name different columns");

    struct ng_end_choices choices = ng_is_headed(layout)
                                        ? ng_named_ends(&layout->preview, layout->header)
                                        : (struct ng_end_choices){0};
    bool named = choices.count[NG_SOURCE] > 0;
    if (!named && NG_MIN(asked[NG_SOURCE], asked[NG_TARGET]) == NG_NO_COLUMN)
        NG_PASS(ng_propose_ends(load, !ng_asks_for_ends(request), layout));
    if (!named)
        choices = (struct ng_end_choices){
            .count = {1, 1}, .end = {{{.column = layout->source}}, {{.column = layout->target}}}};
    for (int side = NG_SOURCE; named && side <= NG_TARGET; side++)
        for (int i = 0; i < choices.count[side]; i++)
            look_below(layout, &choices.end[side][i]);
    for (int side = NG_SOURCE; named && !choices.paired && side <= NG_TARGET; side++)
        add_other_namings(layout, side, &choices);
    narrow(asked, &choices);
    NG_PASS(ng_take_confirmed(load, layout, &choices));
    hear_headings(load, layout);
    if (!named || choices.paired || ng_asks_for_ends(request))
        return NETGROW_OK;
    NG_PASS(confirm_unsure_end(load, layout, &choices, NG_SOURCE));
    return confirm_unsure_end(load, layout, &choices, NG_TARGET);
}
