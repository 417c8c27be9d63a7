#include "io/head.h"

#include "core/memory.h"
#include "io/numbers.h"
#include "io/words.h"

#include <math.h>

enum {
    ENOUGH_CELLS = 1 << 17,
    MOST_TITLES = 5,   /* rows above a header that is a comment */
    LONGEST_TEXT = 256 /* bytes that are kept of a cell */
};

static netgrow_status keep_row(const struct ng_rows *rows, struct ng_head *head,
                               struct ng_head_row *row)
{
    netgrow_context *ctx = rows->lines->ctx;
    *row = (struct ng_head_row){.line = rows->line, .first = head->cell_count};
    for (int i = 0; i < rows->count; i++) {
        row->filled += rows->cell[i].length > 0;
        row->width = rows->cell[i].length > 0 ? i + 1 : row->width;
    }
    int kept = NG_MIN(row->width, NG_HEAD_COLUMNS);
    NG_PASS(NG_RESERVE(ctx, head->cell, head->cell_capacity, head->cell_count + kept));
    for (int i = 0; i < kept; i++)
        NG_PASS(ng_names_intern(ctx, &head->texts, &head->index, rows->cell[i].text,
                                NG_MIN(rows->cell[i].length, LONGEST_TEXT),
                                &head->cell[head->cell_count++]));
    return NETGROW_OK;
}

static netgrow_status keep_rows(struct ng_rows *rows, struct ng_head *head)
{
    int32_t empty;
    NG_PASS(NG_ALLOC(rows->lines->ctx, head->row, NG_HEAD_ROWS));
    NG_PASS(ng_names_intern(rows->lines->ctx, &head->texts, &head->index, "", 0, &empty));
    for (int64_t seen = 0;
         head->count < NG_HEAD_ROWS && head->cell_count < ENOUGH_CELLS && seen < NG_MAX_LINE;) {
        NG_PASS(ng_rows_next(rows));
        if (rows->count == 0)
            break;
        if (!rows->is_comment) {
            rows->with_comments = head->count < MOST_TITLES;
            seen += rows->count + rows->text_size;
            NG_PASS(keep_row(rows, head, &head->row[head->count++]));
        } else if (ng_rows_cell(rows, 1).length > 0 &&
                   (head->count == 0 || rows->count > head->comment.width)) {
            if (head->count == 0)
                head->cell_count = 0;
            NG_PASS(keep_row(rows, head, &head->comment));
        }
    }
    return NETGROW_OK;
}

static bool value_of(struct ng_span text, double *value)
{
    return ng_any_number(text, value) || ng_parse_truth(text, value);
}

static netgrow_status classify(netgrow_context *ctx, struct ng_head *head)
{
    NG_PASS(NG_ALLOC(ctx, head->kind, head->texts.count));
    for (int32_t i = 0; i < head->texts.count; i++) {
        struct ng_span text = ng_span_of(ng_names_at(&head->texts, i));
        double number;
        int8_t sign;
        NG_PASS(ng_poll_at(ctx, i));
        head->kind[i] = ng_is_missing(text)          ? NG_CELL_MISSING
                        : value_of(text, &number)    ? NG_CELL_NUMBER
                        : ng_parse_sign(text, &sign) ? NG_CELL_SIGN
                                                     : NG_CELL_TEXT;
    }
    return NETGROW_OK;
}

/* Of equally common widths the later wins, since titles come first. */
static int commonest_width(const struct ng_head *head)
{
    int seen[NG_HEAD_COLUMNS + 1] = {0}, most = 0, width = 1;
    for (const struct ng_head_row *row = head->row; row < head->row + head->count; row++) {
        int *times = &seen[NG_MIN(row->width, NG_HEAD_COLUMNS)];
        if (row->filled > 1 && ++*times >= most) {
            most = *times;
            width = row->width;
        }
    }
    return width;
}

netgrow_status ng_head_read(struct ng_lines *lines, char separator, struct ng_head *head)
{
    *head = (struct ng_head){.separator = separator};
    if (!separator)
        NG_PASS(ng_guess_separator(lines, &head->separator));
    struct ng_rows rows = {.lines = lines, .separator = head->separator, .with_comments = true};
    netgrow_status status;
    NG_TRY(keep_rows(&rows, head));
    NG_TRY(classify(lines->ctx, head));
    head->width = commonest_width(head);
    ng_lines_rewind(lines, true);
done:
    ng_rows_free(&rows);
    return status;
}

void ng_head_free(struct ng_head *head)
{
    ng_free(head->row);
    ng_free(head->cell);
    ng_free(head->kind);
    ng_names_free(&head->texts);
    ng_name_index_free(&head->index);
}

struct ng_profile ng_head_profile(const struct ng_head *head, int first_row, int column)
{
    struct ng_profile profile = {0};
    for (int row = first_row; row < head->count; row++) {
        enum ng_cell_kind kind = ng_head_kind(head, row, column);
        double number;
        if (head->row[row].filled < 2)
            continue;
        profile.count[kind]++;
        if (kind == NG_CELL_NUMBER && value_of(ng_head_text(head, row, column), &number)) {
            profile.units += number == 0 || fabs(number) == 1;
            profile.fractions += number != floor(number);
        }
    }
    int numbers = profile.count[NG_CELL_NUMBER], signs = profile.count[NG_CELL_SIGN];
    if (profile.count[NG_CELL_TEXT] >= NG_MAX(numbers + signs, 1))
        profile.kind = NG_CELL_TEXT;
    else if (numbers + signs > 0)
        profile.kind = numbers > signs ? NG_CELL_NUMBER : NG_CELL_SIGN;
    return profile;
}

bool ng_head_counts_rows(const struct ng_head *head, int first_row, int column)
{
    int64_t start = 0, number = 0;
    if (first_row == head->count ||
        !ng_span_count(ng_head_text(head, first_row, column), 1, &start))
        return false;
    for (int row = first_row; row < head->count; row++)
        if (!ng_span_count(ng_head_text(head, row, column), INT32_MAX, &number) ||
            number != start + row - first_row)
            return false;
    return true;
}
