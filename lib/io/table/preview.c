#include "io/table/preview.h"

#include "core/memory.h"
#include "io/text/headings.h"
#include "io/text/numbers.h"
#include "io/text/relations.h"
#include "io/text/words.h"

#include <math.h>

enum {
    ENOUGH_CELLS = 1 << 17,
    MOST_TITLES = 5,   /* rows above a header that is a comment */
    LONGEST_TEXT = 256 /* bytes that are kept of a cell */
};

static void keep_comment(const struct ng_rows *rows, struct ng_preview *preview)
{
    size_t used = strlen(preview->comments);
    for (int i = 0; i < rows->count && used + rows->cell[i].length + 1 < sizeof preview->comments;
         i++) {
        for (size_t k = 0; k < rows->cell[i].length; k++)
            preview->comments[used++] = ng_lower(rows->cell[i].text[k]);
        preview->comments[used++] = i + 1 < rows->count ? ' ' : '\n';
    }
}

static netgrow_status keep_row(const struct ng_rows *rows, struct ng_preview *preview,
                               struct ng_preview_row *row)
{
    netgrow_context *ctx = rows->lines->ctx;
    *row = (struct ng_preview_row){.line = rows->line, .first = preview->cell_count};
    for (int i = 0; i < rows->count; i++) {
        row->filled += rows->cell[i].length > 0;
        row->width = rows->cell[i].length > 0 ? i + 1 : row->width;
    }
    int kept = NG_MIN(row->width, NG_PREVIEW_COLUMNS);
    NG_PASS(NG_RESERVE(ctx, preview->cell, preview->cell_capacity, preview->cell_count + kept));
    for (int i = 0; i < kept; i++)
        NG_PASS(ng_names_intern(ctx, &preview->texts, &preview->index, rows->cell[i].text,
                                NG_MIN(rows->cell[i].length, LONGEST_TEXT),
                                &preview->cell[preview->cell_count++]));
    return NETGROW_OK;
}

static netgrow_status keep_rows(struct ng_rows *rows, struct ng_preview *preview)
{
    int32_t empty;
    NG_PASS(NG_ALLOC(rows->lines->ctx, preview->row, NG_PREVIEW_ROWS));
    NG_PASS(ng_names_intern(rows->lines->ctx, &preview->texts, &preview->index, "", 0, &empty));
    for (int64_t seen = 0; preview->count < NG_PREVIEW_ROWS && preview->cell_count < ENOUGH_CELLS &&
                           seen < NG_MAX_LINE;) {
        NG_PASS(ng_rows_next(rows));
        if (rows->count == 0)
            break;
        if (rows->is_comment && preview->count == 0)
            keep_comment(rows, preview);
        if (!rows->is_comment) {
            rows->with_comments = preview->count < MOST_TITLES;
            for (int i = 0; i < rows->count; i++)
                seen += 1 + (int64_t)rows->cell[i].length;
            NG_PASS(keep_row(rows, preview, &preview->row[preview->count++]));
        } else if (ng_rows_cell(rows, 1).length > 0 &&
                   (preview->count == 0 || rows->count > preview->comment.width)) {
            if (preview->count == 0)
                preview->cell_count = 0;
            NG_PASS(keep_row(rows, preview, &preview->comment));
        }
    }
    return NETGROW_OK;
}

static uint64_t trait(enum ng_cell_kind kind, bool holds)
{
    return (uint64_t)holds << kind;
}

static uint64_t traits_of_number(double number)
{
    bool whole = number == floor(number);
    return trait(NG_CELL_NUMBER, true) | trait(NG_CELL_UNIT, number == 0 || fabs(number) == 1) |
           trait(NG_CELL_ZERO, number == 0) | trait(NG_CELL_NEGATIVE, number < 0) |
           trait(NG_CELL_SERIAL,
                 whole && isfinite(number) && (number >= 1e6 || fabs(number - 2000) < 100)) |
           trait(NG_CELL_CODE, number == 2 || number == 3) | trait(NG_CELL_FRACTION, !whole) |
           trait(NG_CELL_FLAG, number == 0 || number == 1);
}

uint64_t ng_traits_of(struct ng_span text)
{
    double number;
    int8_t sign = NETGROW_SIGN_UNKNOWN, letter = NETGROW_SIGN_UNKNOWN;
    struct ng_arrow arrow;
    bool flag;
    if (ng_is_missing(text))
        return trait(NG_CELL_MISSING, true);
    if ((!ng_is_letter(text.text[0]) && ng_any_number(text, &number)) ||
        ng_parse_named_number(text, true, &number))
        return traits_of_number(number);
    int pattern = ng_pattern_of(text);
    char last = text.text[text.length - 1];
    bool is_phrase = memchr(text.text, ' ', text.length);
    uint64_t form =
        trait(NG_CELL_PATTERN + pattern, true) | trait(NG_CELL_PHRASE, is_phrase) |
        trait(NG_CELL_LINK, text.length > 8 && ng_span_among(text, "http://* https://*")) |
        trait(NG_CELL_WORD, ng_is_wordlike(text)) | trait(NG_CELL_LONG, text.length > 4) |
        trait(NG_CELL_HEADING, ng_may_head(text) && ng_is_heading_word(text)) |
        trait(NG_CELL_FOOTER, last == ':' ||
                                  (is_phrase && memmem(text.text, text.length, ": ", 2)) ||
                                  ng_is_total(text));
    /* Most names have a digit, or end as araC does, which spares them the search for words. */
    if (pattern & NG_HAS_DIGIT ||
        (text.length > 2 && last != ng_lower(last) && text.text[1] >= 'a'))
        return form | trait(NG_CELL_TEXT, true);
    bool is_sign = ng_parse_sign(text, &sign), known = sign != NETGROW_SIGN_UNKNOWN;
    bool is_word = known && ng_is_letter(text.text[0]),
         has_way = ng_way_of(text) != NG_WAY_UNSTATED;
    bool is_letter = ng_parse_sign_letter(text, &letter);
    return form | trait(NG_CELL_LETTER, is_letter) |
           trait(is_sign ? NG_CELL_SIGN : NG_CELL_TEXT, true) |
           trait(NG_CELL_FLAG, ng_parse_flag(text, &flag)) | trait(NG_CELL_DASH, ng_is_dash(text)) |
           trait(NG_CELL_SIGN_WORD, is_word) |
           trait(NG_CELL_SIGN_SYMBOL, known && !is_word && !ng_is_dash(text)) |
           trait(NG_CELL_CAUSAL, is_word && !ng_span_among(text, "pos* neg*")) |
           trait(NG_CELL_LETTER_A, letter == NETGROW_SIGN_ACTIVATION) |
           trait(NG_CELL_LETTER_R, letter == NETGROW_SIGN_REPRESSION) |
           trait(NG_CELL_LETTER_U, ng_span_among(text, "u")) | trait(NG_CELL_WAY, has_way) |
           trait(NG_CELL_RELATION, is_sign || has_way || ng_span_among(text, NG_PLAIN_RELATIONS)) |
           trait(NG_CELL_ARROW, ng_parse_arrow(text, &arrow));
}

/* Of equally common widths the later wins, since titles come first. */
void ng_preview_shorten(struct ng_preview *preview, int count)
{
    int seen[NG_PREVIEW_COLUMNS + 1] = {0}, most = 0;
    preview->count = count;
    preview->width = 1;
    for (int row = 0; row < count; row++) {
        int *times = &seen[ng_preview_columns(preview, row)];
        if (preview->row[row].filled > 1 && ++*times >= most) {
            most = *times;
            preview->width = preview->row[row].width;
        }
    }
}

int ng_preview_widest(const struct ng_preview *preview, int first_row)
{
    int width = 0;
    for (int row = first_row; row < preview->count; row++)
        width = NG_MAX(width, preview->row[row].width);
    return width;
}

netgrow_status ng_preview_read(struct ng_lines *lines, char separator, struct ng_preview *preview)
{
    *preview = (struct ng_preview){.separator = separator};
    if (!separator)
        NG_PASS(ng_guess_separator(lines, &preview->separator));
    struct ng_rows rows = {.lines = lines, .separator = preview->separator, .with_comments = true};
    netgrow_status status;
    NG_TRY(keep_rows(&rows, preview));
    NG_TRY(NG_ZALLOC(lines->ctx, preview->of_text, preview->texts.count));
    for (int32_t i = 0; i < preview->texts.count; i++) {
        NG_TRY(ng_poll_at(lines->ctx, i));
        preview->of_text[i].traits = ng_traits_of(ng_span_of(ng_names_at(&preview->texts, i)));
    }
    for (int64_t i = 0; i < preview->cell_count; i++)
        preview->of_text[preview->cell[i]].uses++;
    ng_preview_shorten(preview, preview->count);
    ng_lines_rewind(lines, true);
done:
    ng_rows_free(&rows);
    return status;
}

void ng_preview_free(struct ng_preview *preview)
{
    ng_free(preview->row);
    ng_free(preview->cell);
    ng_free(preview->of_text);
    ng_names_free(&preview->texts);
    ng_name_index_free(&preview->index);
}

struct ng_column_profile ng_preview_profile(const struct ng_preview *preview, int first_row,
                                            int column)
{
    struct ng_column_profile profile = {0};
    int *count = profile.count;
    for (int row = first_row; row < preview->count; row++)
        if (preview->row[row].filled > 1)
            ng_profile_add(&profile, ng_preview_traits(preview, row, column));
    if (count[NG_CELL_SIGN_WORD] + count[NG_CELL_SIGN_SYMBOL] == 0 &&
        count[NG_CELL_NUMBER] + count[NG_CELL_TEXT] > 0) {
        count[NG_CELL_MISSING] += count[NG_CELL_DASH];
        count[NG_CELL_SIGN] -= count[NG_CELL_DASH];
        count[NG_CELL_RELATION] -= count[NG_CELL_DASH];
    }
    int numbers = count[NG_CELL_NUMBER], signs = count[NG_CELL_SIGN];
    profile.filled = numbers + signs + count[NG_CELL_TEXT];
    if (count[NG_CELL_TEXT] >= NG_MAX(numbers + signs, 1))
        profile.kind = NG_CELL_TEXT;
    else if (numbers + signs > 0)
        profile.kind = numbers > signs ? NG_CELL_NUMBER : NG_CELL_SIGN;
    return profile;
}

struct ng_column_match ng_preview_match(const struct ng_preview *preview, int first_row, int column,
                                        int other)
{
    const uint64_t gap = trait(NG_CELL_MISSING, true) | trait(NG_CELL_DASH, true);
    struct ng_column_match match = {0};
    struct ng_preview_text *a[NG_PREVIEW_ROWS], *b[NG_PREVIEW_ROWS];
    for (int row = first_row; row < preview->count; row++) {
        int16_t here = (int16_t)(row + 1);
        a[row] = &preview->of_text[ng_preview_id(preview, row, column)];
        b[row] = &preview->of_text[ng_preview_id(preview, row, other)];
        if (b[row]->traits & gap)
            continue;
        if (!(a[row]->traits & gap)) {
            int earlier =
                a[row]->first_in_column ? a[row]->first_in_column : b[row]->first_in_other;
            bool same = earlier && a[earlier - 1] == a[row] && b[earlier - 1] == b[row];
            match.rows++;
            match.equal += a[row] == b[row];
            match.repeated += same;
            match.broken += earlier && !same;
            a[row]->first_in_column = a[row]->first_in_column ? a[row]->first_in_column : here;
        }
        b[row]->first_in_other = b[row]->first_in_other ? b[row]->first_in_other : here;
        b[row]->last_in_other = here;
    }
    for (int row = first_row; row < preview->count; row++)
        match.shared += a[row]->first_in_other &&
                        (a[row]->first_in_other != row + 1 || a[row]->last_in_other != row + 1);
    for (int row = first_row; row < preview->count; row++)
        a[row]->first_in_column = b[row]->first_in_other = 0;
    return match;
}

bool ng_preview_counts_rows(const struct ng_preview *preview, int first_row, int column)
{
    int row = first_row;
    for (int64_t number, last = 0; row < preview->count; row++, last = number)
        if (!ng_span_count(ng_preview_text(preview, row, column), last + 1, &number) ||
            (row > first_row && number <= last))
            return false;
    return row > first_row;
}
