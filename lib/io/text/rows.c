#include "io/text/rows.h"

#include "core/memory.h"
#include "io/text/words.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* The number of bytes before the first that is `mark` or a control character. The zeros after the
 * buffered lines stop the scan. */
static inline size_t length_before(const char *text, char mark)
{
#ifdef __SSE2__
    for (size_t length = 0;; length += sizeof(__m128i)) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(text + length));
        __m128i controls = _mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(' ' - 1)), bytes);
        int stops =
            _mm_movemask_epi8(_mm_or_si128(controls, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(mark))));
        if (stops)
            return length + (size_t)__builtin_ctz((unsigned)stops);
    }
#else
    size_t length = 0;
    while ((unsigned char)text[length] >= ' ' && text[length] != mark)
        length++;
    return length;
#endif
}

/* Takes the next line where it lies in the buffer, if no cell needs trimming or has a quote within
 * quotes. Most lines of a large file are so. */
static inline bool take_plain_row(struct ng_rows *rows)
{
    char *at = rows->lines->next, separator = rows->separator;
    size_t filled = 0;
    if (*at == '#')
        return false;
    for (int count = 0; count < rows->cell_capacity; at++) {
        struct ng_span cell = {at, length_before(at, separator)};
        if (*at == '"') {
            cell = (struct ng_span){at + 1, length_before(at + 1, '"')};
            at += cell.length + 2;
            if (at[-1] != '"')
                return false;
        } else {
            at += cell.length;
            if (cell.length > 0 ? !ng_is_trimmed(cell)
                                : separator == ' ' || (count == 0 && separator == '\t'))
                return false;
        }
        filled |= cell.length;
        rows->cell[count++] = cell;
        if (*at == separator)
            continue;
        at += *at == '\r';
        if (*at != '\n' || !filled)
            return false;
        rows->lines->next = at + 1;
        rows->line = ++rows->lines->number;
        rows->count = count;
        return true;
    }
    return false;
}

bool ng_is_comment(struct ng_span line, bool started)
{
    while (line.length > 0 && (line.text[0] == ' ' || line.text[0] == '\t'))
        line = ng_span_after(line, 1);
    if (!started && (ng_span_starts(line, "\"# ") || ng_span_starts(line, "\"! ")))
        return true; /* as a spreadsheet saves a comment with a comma in it */
    if (ng_span_starts(line, "!"))
        return !started && (line.length == 1 || strchr(" \t,;", line.text[1]));
    return ng_span_starts(line, "#") ? ng_spreadsheet_error_length(line) == 0
                                     : !started && ng_span_among(line, "%* //*");
}

/* A row is copied to rows->text, since a quoted cell may outlast its line. Its cells are then moved
 * to the front, end to end. This is how far that has got. */
struct cursor {
    int64_t read, written;
};

static netgrow_status append(struct ng_rows *rows, struct ng_span part)
{
    int64_t size = rows->text_size + (int64_t)part.length;
    if (size > NG_MAX_LINE)
        return NG_FAIL_AT(rows->lines, rows->line, NETGROW_ERROR_LIMIT,
                          "the row is longer than the limit of %d MiB; is a quote left open?",
                          NG_MAX_LINE >> 20);
    NG_PASS(NG_RESERVE(rows->lines->ctx, rows->text, rows->text_capacity, size + 1));
    memcpy(rows->text + rows->text_size, part.text, part.length);
    rows->text[rows->text_size = size] = '\0';
    return NETGROW_OK;
}

static const char *skip_blanks(const char *at, char separator)
{
    while (*at == ' ' || (*at == '\t' && separator != '\t'))
        at++;
    return at;
}

/* The quote that closes a cell, or the end of the text. */
static const char *closing_quote(const char *at)
{
    while (*(at = ng_find_or_end(at, '"')) && at[1] == '"')
        at += 2;
    return at;
}

static bool ends_cell(const char *at, char separator)
{
    if (separator != ' ')
        at = skip_blanks(at, separator);
    return !*at || *at == separator || *at == '\t';
}

/* Whether a line that an open quote would swallow is a row of its own. Prose has no tabs, and puts
 * a space after its commas. */
static bool is_row_itself(const struct ng_rows *rows, const char *line)
{
    int cells = 1;
    for (const char *at = line, *end = closing_quote(line); at < end; at++)
        cells += *at == rows->separator && (*at == '\t' || at[1] != ' ');
    return cells >= (rows->separator == '\t' ? 2 : NG_MAX(rows->previous_count, 2));
}

/* Adds lines to the row until one closes the open quote, which then stands at `*end`. Between tabs,
 * which need no quotes, a quote that would swallow the next row is just text; `*end` is then 0. */
static netgrow_status run_on(struct ng_rows *rows, int64_t *end)
{
    for (bool first = true;; first = false) {
        struct ng_span line;
        NG_PASS(ng_lines_next(rows->lines, &line));
        if (!line.text || is_row_itself(rows, line.text)) {
            if (!first || rows->separator != '\t')
                break;
            if (line.text)
                ng_lines_unread(rows->lines, line);
            rows->has_stray_quote = true;
            *end = 0;
            return NETGROW_OK;
        }
        const char *quote = closing_quote(line.text);
        if (*quote && !ends_cell(quote + 1, rows->separator))
            break;
        NG_PASS(append(rows, ng_span_of("\n")));
        *end = rows->text_size + (quote - line.text);
        NG_PASS(append(rows, line));
        if (*quote)
            return NETGROW_OK;
    }
    return NG_FAIL_AT(rows->lines, rows->line, NETGROW_ERROR_FORMAT, NG_OPEN_QUOTE);
}

static netgrow_status add_cell(struct ng_rows *rows, struct cursor *at)
{
    if (rows->count == NG_MAX_CELLS)
        return NG_FAIL_AT(rows->lines, rows->line, NETGROW_ERROR_LIMIT,
                          "the row has more than the limit of %d cells", NG_MAX_CELLS);
    NG_PASS(NG_RESERVE(rows->lines->ctx, rows->cell, rows->cell_capacity, rows->count + 1));
    int64_t closing = 0;
    if (rows->text[at->read] == '"') {
        /* A cell such as "a" b merely starts with a quote. */
        const char *quote = closing_quote(rows->text + at->read + 1);
        closing = *quote && ends_cell(quote + 1, rows->separator) ? quote - rows->text : 0;
        NG_PASS(*quote || rows->is_comment ? NETGROW_OK : run_on(rows, &closing));
    }
    char *text = rows->text, *to = text + at->written;
    const char *end = text + NG_MAX(at->read, closing);
    end += strcspn(end, rows->separator == ' ' ? " \t" : (char[]){rows->separator, '\0'});
    size_t length = 0;
    if (closing > 0) {
        for (int64_t i = at->read + 1; i < closing; i += 1 + (to[length - 1] == '"'))
            to[length++] = text[i];
    } else {
        struct ng_span cell = ng_span_trim(ng_span_between(text + at->read, end));
        memmove(to, cell.text, length = cell.length);
    }
    rows->cell[rows->count++].length = length;
    *at = (struct cursor){end - text, at->written + (int64_t)length};
    return ng_poll_at(rows->lines->ctx, rows->count);
}

static netgrow_status split(struct ng_rows *rows, struct ng_span line)
{
    struct cursor at = {0};
    rows->text_size = 0;
    NG_PASS(append(rows, line));
    do {
        at.read = skip_blanks(rows->text + at.read, rows->separator) - rows->text;
        if (!rows->text[at.read] && rows->separator == ' ')
            break;
        NG_PASS(add_cell(rows, &at));
    } while (rows->text[at.read++]);
    rows->text_size = at.written;
    const char *text = rows->text;
    for (int i = 0; i < rows->count; text += rows->cell[i++].length)
        rows->cell[i].text = text;
    return NETGROW_OK;
}

static __attribute__((noinline)) netgrow_status take_any_row(struct ng_rows *rows, bool after_row)
{
    rows->previous_count = after_row ? rows->count : rows->previous_count;
    for (;;) {
        struct ng_span line;
        rows->count = 0;
        NG_PASS(ng_lines_next(rows->lines, &line));
        if (!line.text)
            return NETGROW_OK;
        rows->line = rows->lines->number;
        rows->is_comment = ng_is_comment(line, rows->started);
        if (rows->is_comment && !rows->with_comments)
            continue;
        NG_PASS(
            split(rows, ng_span_after(line, rows->is_comment ? strspn(line.text, " \t#%/!") : 0)));
        if (rows->text_size > 0) {
            rows->started |= !rows->is_comment;
            return NETGROW_OK;
        }
    }
}

netgrow_status ng_rows_next(struct ng_rows *rows)
{
    bool after_row = !rows->is_comment;
    rows->is_comment = rows->has_stray_quote = false;
    return rows->started && take_plain_row(rows) ? NETGROW_OK : take_any_row(rows, after_row);
}

void ng_rows_free(struct ng_rows *rows)
{
    ng_free(rows->cell);
    ng_free(rows->text);
}
