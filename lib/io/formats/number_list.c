/* A list of numbers, as people save one: a column, perhaps beside labels, or a single line. */
#include <netgrow/io.h>

#include "core/table.h"
#include "io/table/preview.h"
#include "io/text/numbers.h"
#include "io/text/words.h"

#define ONE_A_LINE "save the values one a line, with nothing else"
#define NO_NUMBER "'%s' is no finite number; " ONE_A_LINE

enum {
    ALL_COLUMNS = -1
};

struct sample {
    struct ng_lines lines;
    struct ng_preview preview;
    int first;  /* the row of the preview where the numbers start */
    int column; /* or ALL_COLUMNS */
    struct ng_numbers numbers;
    netgrow_table *values;
};

static int count_numbers(const struct ng_preview *preview, int row)
{
    int count = 0;
    for (int column = 0; column < ng_preview_columns(preview, row); column++)
        count += ng_preview_is(preview, row, column, NG_CELL_NUMBER);
    return count;
}

/* Whether, with each line taken whole, the lines are titles and then numbers such as 2,5. */
static bool has_one_number_a_line(const struct ng_preview *whole, int *first)
{
    int numbers = 0;
    for (*first = 0; *first < whole->count && count_numbers(whole, *first) == 0;)
        ++*first;
    for (int row = *first; row < whole->count; row++)
        numbers += whole->row[row].filled == 1 && ng_preview_is(whole, row, 0, NG_CELL_NUMBER);
    return 2 * numbers > whole->count - *first;
}

/* 1,50 then 2,12 and 3,7 may be values with their counts, and "degree,count" says as much. */
static bool may_be_two_columns(const struct ng_preview *whole, int first)
{
    int64_t previous = -1, left;
    const char *header = first > 0 ? ng_preview_text(whole, first - 1, 0).text : "";
    bool rising = whole->count - first > 2 && (first == 0 || strchr(header, ' '));
    if (ng_span_starts(ng_preview_text(whole, first, 0), ",")) /* how pandas heads a series */
        return true;
    for (int row = first; row < whole->count; row++) {
        const char *text = ng_preview_text(whole, row, 0).text, *comma = strchr(text, ',');
        if (!comma || !ng_span_count(ng_span_between(text, comma), INT64_MAX, &left))
            return false;
        rising &= left > previous;
        previous = left;
    }
    return rising || (strchr(header, ',') && !strchr(header, ' '));
}

static netgrow_status read_head(struct sample *sample)
{
    struct ng_preview *preview = &sample->preview;
    NG_PASS(ng_preview_read(&sample->lines, '\t', preview));
    if (has_one_number_a_line(preview, &sample->first) &&
        !may_be_two_columns(preview, sample->first))
        return NETGROW_OK;
    ng_preview_free(preview);
    NG_PASS(ng_preview_read(&sample->lines, '\0', preview));

    /* Above the data stand rows without a number, and titles that hold one among other words. */
    for (sample->first = 0; sample->first < preview->count; sample->first++) {
        int row = sample->first, numbers = count_numbers(preview, row);
        bool corner = ng_preview_id(preview, row, 0) == 0 && preview->row[row].width == 2 &&
                      ng_preview_counts_rows(preview, row + 1, 0);
        if (numbers > 0 && !corner &&
            (preview->row[row].width == preview->width || numbers == preview->row[row].filled))
            break;
    }
    return NETGROW_OK;
}

static netgrow_status choose_column(struct sample *sample)
{
    const struct ng_preview *preview = &sample->preview;
    if (sample->first == preview->count)
        return NG_FILE_FAIL(&sample->lines, "the file holds no list of numbers");
    int row = sample->first, found = 0;
    sample->column = ALL_COLUMNS;
    if (row + 1 == preview->count &&
        count_numbers(preview, row) == NG_MIN(preview->row[row].filled, NG_PREVIEW_COLUMNS))
        return NETGROW_OK;
    /* R and pandas put row numbers first, under an empty or missing heading. */
    bool numbered = row > 0 && ng_preview_counts_rows(preview, row, 0) &&
                    (ng_preview_id(preview, row - 1, 0) == 0 ||
                     preview->row[row - 1].width + 1 == preview->width);
    for (int column = numbered; column < ng_preview_columns(preview, row); column++) {
        if (ng_preview_is(preview, row, column, NG_CELL_NUMBER)) {
            sample->column = column;
            found++;
        }
    }
    if (found == 1)
        return NETGROW_OK;
    return NG_FAIL_AT(&sample->lines, preview->row[row].line, NETGROW_ERROR_FORMAT,
                      "there are several columns of numbers%s; " ONE_A_LINE
                      " (for a network, say which of its degrees to fit)",
                      preview->separator == ',' ? ", unless these commas are decimal ones" : "");
}

static bool could_be_header(const struct ng_preview *preview, int row)
{
    return preview->row[row].width >= preview->width &&
           !strchr(ng_preview_text(preview, row, 0).text, ' ');
}

/* A bad first value must not pass for a header: not "12x" or NA, nor a row right below another. */
static netgrow_status check_titles(struct sample *sample)
{
    const struct ng_preview *preview = &sample->preview;
    for (int row = 0; row < sample->first; row++) {
        struct ng_span text = ng_preview_text(preview, row, NG_MAX(sample->column, 0));
        bool spoilt = could_be_header(preview, row) && ng_preview_id(preview, row, 0) != 0 &&
                      text.length > 0 && (ng_is_digit(text.text[0]) || ng_is_missing(text));
        if (spoilt || (row > 0 && could_be_header(preview, row - 1) &&
                       preview->row[row].line == preview->row[row - 1].line + 1))
            return NG_FAIL_AT(&sample->lines, preview->row[row].line, NETGROW_ERROR_FORMAT,
                              NO_NUMBER, ng_excerpt(text).text);
    }
    return NETGROW_OK;
}

static netgrow_status add_value(struct sample *sample, struct ng_span text)
{
    double value;
    NG_PASS(ng_poll_at(sample->lines.ctx, sample->values->rows));
    if (!ng_numbers_parse(&sample->numbers, text, sample->lines.number, &value))
        return NG_LINE_FAIL(&sample->lines, NO_NUMBER, ng_excerpt(text).text);
    return NG_ADD_ROW(sample->lines.ctx, sample->values, NG_REAL(value));
}

static netgrow_status add_row(struct sample *sample, const struct ng_rows *rows)
{
    int width = sample->preview.row[sample->first].width;
    if (ng_is_total(rows->cell[0]))
        return NG_LINE_FAIL(&sample->lines, "a total is no value of the sample; remove this row");
    for (int i = 0; i < rows->count; i++) {
        if (sample->column == ALL_COLUMNS && rows->cell[i].length > 0)
            NG_PASS(add_value(sample, rows->cell[i]));
        else if (i >= width && rows->cell[i].length > 0)
            return NG_LINE_FAIL(&sample->lines,
                                "this row has more cells than the first; " ONE_A_LINE);
    }
    return sample->column == ALL_COLUMNS ? NETGROW_OK
                                         : add_value(sample, ng_rows_cell(rows, sample->column));
}

static netgrow_status read_sample(netgrow_context *ctx, const struct ng_source *source,
                                  netgrow_table **table)
{
    netgrow_status status;
    struct sample sample = {0};
    struct ng_rows rows = {.lines = &sample.lines};
    NG_TRY(ng_lines_open(ctx, source, &sample.lines));
    ng_lines_hold(&sample.lines);
    NG_TRY(read_head(&sample));
    NG_TRY(choose_column(&sample));
    NG_TRY(check_titles(&sample));
    NG_TRY(ng_table_new(ctx, 0, &sample.values));
    NG_TRY(ng_table_add_columns(ctx, sample.values, "value:r"));
    rows.separator = sample.preview.separator;
    ng_lines_rewind(&sample.lines, false);
    for (int64_t row = 0; (status = ng_rows_next(&rows)) == NETGROW_OK && rows.count > 0; row++)
        NG_TRY(row >= sample.first ? add_row(&sample, &rows) : NETGROW_OK);
    NG_TRY(status);
    NG_TRY(ng_numbers_check(&sample.numbers, &sample.lines,
                            "save the values with a decimal point and no mark for thousands"));
done:
    ng_rows_free(&rows);
    ng_lines_close(&sample.lines);
    ng_preview_free(&sample.preview);
    return ng_table_finish(status, sample.values, table);
}

netgrow_status netgrow_sample_read(netgrow_context *ctx, const char *path, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, path, table);
    return read_sample(ctx, &(struct ng_source){.path = path}, table);
}

netgrow_status netgrow_sample_read_fd(netgrow_context *ctx, int32_t fd, const char *name,
                                      netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, table);
    return read_sample(ctx, &(struct ng_source){.fd = fd, .name = name}, table);
}
