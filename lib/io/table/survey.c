/* Choosing among pairs of columns by their values in the whole file. A file is often sorted by
 * regulator, so its first rows show neither its gaps nor which names the two ends share. */
#include "io/table/layout.h"

#include "core/memory.h"
#include "io/text/words.h"

enum {
    SETS =
        1 << 2 * NG_MOST_NAMINGS, /* of columns: a bit for each source, and then for each target */
    /* Synonyms split a few nodes. More than one in so many, and the ids number each end apart. */
    FEW_NODES = 20
};

struct survey {
    int64_t rows[SETS];  /* by the columns in which they have a gap */
    int64_t names[SETS]; /* by the columns in which they stand, whatever their letter case */
};

struct tally {
    struct ng_names names;
    struct ng_name_index index;
    uint8_t *columns; /* of each name */
    int64_t capacity;
    int32_t previous[2 * NG_MOST_NAMINGS]; /* the last row's name, which a sorted file repeats */
};

#define BIT(side, i) (1 << ((side)*NG_MOST_NAMINGS + (i)))

static netgrow_status count_name(netgrow_context *ctx, struct tally *tally, struct ng_span name,
                                 int place)
{
    char lower[NG_MAX_NAME + 1];
    size_t length = NG_MIN(name.length, NG_MAX_NAME);
    int32_t known = tally->names.count, *v = &tally->previous[place];
    for (size_t k = 0; k < length; k++)
        lower[k] = ng_lower(name.text[k]);
    lower[length] = '\0';
    if (known == 0 || strcmp(ng_names_at(&tally->names, *v), lower) != 0) {
        NG_PASS(NG_RESERVE(ctx, tally->columns, tally->capacity, known + 1));
        NG_PASS(ng_names_intern(ctx, &tally->names, &tally->index, lower, length, v));
    }
    tally->columns[*v] = (uint8_t)((*v < known ? tally->columns[*v] : 0) | 1 << place);
    return NETGROW_OK;
}

static netgrow_status take_survey(struct ng_load *load, const struct ng_table_layout *layout,
                                  const struct ng_end_choices *choices, struct survey *survey)
{
    netgrow_status status;
    struct tally tally = {0};
    struct ng_lines *lines = &load->lines;
    struct ng_rows rows = {.lines = lines, .separator = layout->preview.separator};
    ng_lines_rewind(lines, !ng_input_can_restart(lines->input));
    for (int64_t row = 0; (status = ng_rows_next(&rows)) == NETGROW_OK && rows.count > 0 &&
                          !(lines->held && lines->next - lines->buffer > NG_MAX_LINE) &&
                          !(layout->is_cut && row == layout->preview.count);
         row++) {
        struct ng_span cells[2 * NG_MOST_NAMINGS];
        int filled = 0;
        for (int side = 0; side < 2 && row >= layout->first; side++) {
            for (int i = 0; i < choices->count[side]; i++) {
                struct ng_span cell = cells[side * NG_MOST_NAMINGS + i] =
                    ng_rows_cell(&rows, choices->end[side][i].column);
                if (!ng_is_gap_mark(cell) &&
                    (load->request.na_missing == NG_NO || !ng_is_missing(cell)))
                    filled |= BIT(side, i);
            }
        }
        /* A row with no name for one end, such as a total, gives no edge in any reading. */
        if (filled < BIT(1, 0) || filled % BIT(1, 0) == 0)
            continue;
        survey->rows[SETS - 1 - filled]++;
        for (int k = 0; k < 2 * NG_MOST_NAMINGS; k++)
            if (filled >> k & 1)
                NG_TRY(count_name(load->ctx, &tally, cells[k], k));
    }
    NG_TRY(status);
    for (int32_t v = 0; v < tally.names.count; v++)
        survey->names[tally.columns[v]]++;
    NG_TRY(ng_lines_end_pass(lines));
done:
    ng_rows_free(&rows);
    ng_names_free(&tally.names);
    ng_name_index_free(&tally.index);
    ng_free(tally.columns);
    return status;
}

/* The network that one pair of columns would give. */
struct reading {
    const struct ng_end_column *source, *target;
    int64_t gaps, nodes;
    int64_t shared; /* names that stand in both columns */
};

static struct reading reading_of(const struct survey *survey, const struct ng_end_choices *choices,
                                 int source, int target)
{
    struct reading reading = {.source = &choices->end[0][source],
                              .target = &choices->end[1][target]};
    int both = BIT(0, source) | BIT(1, target);
    for (int set = 0; set < SETS; set++) {
        reading.gaps += set & both ? survey->rows[set] : 0;
        reading.nodes += set & both ? survey->names[set] : 0;
        reading.shared += (set & both) == both ? survey->names[set] : 0;
    }
    return reading;
}

static enum ng_scheme scheme_of(const struct reading *reading)
{
    return NG_MIN(reading->source->heading.scheme, reading->target->heading.scheme);
}

/* Two columns are of one scheme if each shares more names with the other than with any rival, and
 * no other pair shares twice as many. Where none are shared, the headings have to tell. */
static bool is_confirmed(const struct reading *all, int count, const struct reading *reading)
{
    bool matched = reading->source->heading.scheme == reading->target->heading.scheme;
    for (const struct reading *other = all; other < all + count; other++) {
        bool rival = other->source == reading->source || other->target == reading->target;
        bool other_matched = other->source->heading.scheme == other->target->heading.scheme;
        if (other->shared > (rival ? 1 : 2) * reading->shared)
            return false;
        if (reading->shared == 0 && scheme_of(other) != NG_SCHEME_UNKNOWN &&
            (scheme_of(reading) == NG_SCHEME_UNKNOWN || (other_matched && !matched)))
            return false;
    }
    return true;
}

static bool is_same_network(const struct reading *a, const struct reading *b)
{
    return a->gaps == b->gaps && a->nodes == b->nodes && a->shared == b->shared;
}

/* Positive if `a` is surer: complete ids beat names, which may be shared or misspelled. */
static int compare_trust(const struct reading *a, const struct reading *b)
{
    if (a->gaps != b->gaps)
        return a->gaps < b->gaps ? 1 : -1;
    if (scheme_of(a) != scheme_of(b))
        return (int)scheme_of(a) - (int)scheme_of(b);
    return b->source->heading.qualifiers + b->target->heading.qualifiers -
           a->source->heading.qualifiers - a->target->heading.qualifiers;
}

static netgrow_status take_best(struct ng_load *load, struct ng_table_layout *layout,
                                const struct reading *confirmed, int count)
{
    const struct reading *best = confirmed, *end = best + count, *named = NULL;
    for (const struct reading *other = confirmed; other < end; other++) {
        best = compare_trust(other, best) > 0 ? other : best;
        if (scheme_of(other) == NG_SCHEME_NAME && (!named || compare_trust(other, named) > 0))
            named = other;
    }
    bool numbered = ng_layout_profile(layout, best->source->column).kind == NG_CELL_NUMBER;
    for (const struct reading *other = confirmed; other < end && !layout->declared; other++)
        if (!is_same_network(best, other) && other->gaps == best->gaps &&
            (compare_trust(best, other) == 0 ||
             (numbered && other->nodes > best->nodes + best->nodes / FEW_NODES)))
            return NG_FILE_FAIL(
                &load->lines,
                "two pairs of columns give different networks; choose with {source_column=%d} "
                "{target_column=%d}, or {source_column=%d} {target_column=%d}, from %s",
                best->source->column + 1, best->target->column + 1, other->source->column + 1,
                other->target->column + 1, ng_list_columns(layout).text);
    if (named && !is_same_network(named, best)) {
        ng_report_note(&load->report, "the names in %s and %s %s, so the ids name the nodes",
                       ng_column_name(layout, named->source->column).text,
                       ng_column_name(layout, named->target->column).text,
                       named->gaps > best->gaps ? "have gaps" : "do not match the ids one to one");
    } else if (named && named != best) {
        /* The ids have shown that names which differ only in case are one node. */
        load->request.merge_case = load->request.merge_case == NG_NO ? NG_NO : NG_YES;
        best = named;
    }
    layout->source = best->source->column;
    layout->target = best->target->column;
    return NETGROW_OK;
}

netgrow_status ng_take_confirmed(struct ng_load *load, struct ng_table_layout *layout,
                                 const struct ng_end_choices *choices)
{
    struct survey survey = {0};
    struct reading all[NG_MOST_NAMINGS * NG_MOST_NAMINGS], confirmed[NG_LENGTH(all)];
    int count = 0, kept = 0;
    if (choices->count[0] * choices->count[1] > 1)
        NG_PASS(take_survey(load, layout, choices, &survey));
    for (int source = 0; source < choices->count[0]; source++)
        for (int target = 0; target < choices->count[1]; target++)
            if (choices->paired ? source == target
                                : choices->end[0][source].column != choices->end[1][target].column)
                all[count++] = reading_of(&survey, choices, source, target);
    for (int i = 0; i < count; i++)
        if (layout->declared || is_confirmed(all, count, &all[i]))
            confirmed[kept++] = all[i];
    if (kept == 0)
        return NG_OPTION_FAIL(&load->lines, "give both {source_column} and {target_column} from %s",
                              ng_list_columns(layout).text);
    return take_best(load, layout, confirmed, kept);
}
