#include "io/stream/lines.h"

#include "core/memory.h"

#include <inttypes.h>

enum {
    BLOCK = 1 << 16,
    SIGNATURE = 16, /* bytes that tell what kind of file this is */
    TAR_MARK = 257, /* where a tar archive has its own */
    MAX_HELD = 4 * NG_MAX_LINE
};

void ng_lines_locate(const struct ng_lines *lines, int64_t number)
{
    netgrow_context *ctx = lines->ctx;
    if (number > 0)
        ng_set_message(ctx, "%.400s, line %" PRId64 ": %s", lines->name, number, ctx->message);
    else
        ng_set_message(ctx, "%.400s: %s", lines->name, ctx->message);
}

/* Adds a block after what is unread or held. That may move, and `next` with it. */
static netgrow_status refill(struct ng_lines *lines)
{
    char *first = lines->held ? lines->buffer : lines->next;
    int64_t kept = lines->end - first, passed = lines->next - first;
    if (kept > MAX_HELD)
        return NG_FAIL_AT(lines, 0, NETGROW_ERROR_LIMIT,
                          "the comments and first rows pass the limit of %d MiB", MAX_HELD >> 20);
    if (first != lines->buffer)
        memmove(lines->buffer, first, (size_t)kept);
    NG_PASS(NG_RESERVE(lines->ctx, lines->buffer, lines->capacity, kept + BLOCK + NG_LINES_SLACK));
    size_t got;
    NG_PASS(ng_input_read(lines->input, lines->buffer + kept, BLOCK, &got));
    lines->next = lines->buffer + passed;
    lines->end = lines->buffer + kept + got;
    lines->ended = got == 0;
    if (got > 0)
        lines->last_byte = lines->end[-1];
    memset(lines->end, 0, NG_LINES_SLACK);
    return NETGROW_OK;
}

static netgrow_status refuse_other_than_text(const struct ng_lines *lines)
{
    static const char utf16[] =
        "UTF-16 text; save it as UTF-8 (in Excel, as \"CSV UTF-8\" and not \"Unicode Text\")";
    static const char packed[] = "compressed, but not just once with gzip; unpack it first";
    static const char r_data[] = "R data; load it in R, and save the edges with write.csv()";
    static const struct {
        const char *signature, *what;
    } kinds[] = {
        {"\xFF\xFE", utf16},
        {"\xFE\xFF", utf16},
        {"PK\3\4", "a spreadsheet workbook or a zip archive; save the sheet as CSV or "
                   "tab-delimited text, or unpack the archive"},
        {"\xD0\xCF\x11\xE0", "a spreadsheet workbook; save the sheet as CSV or tab-delimited text"},
        {"BZh91AY", packed},
        {"\xFD\x37zXZ", packed},
        {"\x28\xB5\x2F\xFD", packed},
        {"\x1F\x8B", packed},
        {"RDX2\n", r_data},
        {"RDX3\n", r_data},
        {"RDA2\n", r_data},
        {"RDA3\n", r_data},
        {"%PDF-", "a PDF document; save the data as plain text"},
        {"{\\rtf", "rich text; save it as plain text"},
    };
    const char *start = lines->next;
    for (int i = 0; i < NG_LENGTH(kinds); i++)
        if (strncmp(start, kinds[i].signature, strlen(kinds[i].signature)) == 0)
            return NG_FILE_FAIL(lines, "this is %s", kinds[i].what);
    if (lines->end - start >= 5 && memcmp(start, "X\n\0\0\0", 5) == 0)
        return NG_FILE_FAIL(lines, "this is %s", r_data);
    if (lines->end - start >= TAR_MARK + 5 && memcmp(start + TAR_MARK, "ustar", 5) == 0 &&
        strlen(start) < TAR_MARK)
        return NG_FILE_FAIL(lines, "this is a tar archive; unpack it, and name the file within");
    if (lines->end - start >= 4 && !start[0] != !start[1] && !start[0] == !start[2] &&
        !start[1] == !start[3])
        return NG_FILE_FAIL(lines, "this is binary data or %s", utf16);
    return NETGROW_OK;
}

static netgrow_status read_start(struct ng_lines *lines)
{
    lines->next = lines->end = lines->buffer;
    lines->ended = false;
    while (!lines->ended && lines->end - lines->next < SIGNATURE)
        NG_PASS(refill(lines));
    if (strncmp(lines->next, "\xEF\xBB\xBF", 3) == 0) {
        lines->end -= 3;
        memmove(lines->next, lines->next + 3, (size_t)(lines->end - lines->next) + NG_LINES_SLACK);
    }
    return refuse_other_than_text(lines);
}

netgrow_status ng_lines_open(netgrow_context *ctx, const struct ng_source *source,
                             struct ng_lines *lines)
{
    *lines = (struct ng_lines){.ctx = ctx, .name = ng_source_name(source)};
    NG_PASS(ng_input_open(ctx, source, &lines->input));
    NG_PASS(ng_enlarge(ctx, &lines->buffer, &lines->capacity, BLOCK + NG_LINES_SLACK, 1));
    return read_start(lines);
}

void ng_lines_close(struct ng_lines *lines)
{
    ng_input_close(lines->input);
    ng_free(lines->buffer);
    *lines = (struct ng_lines){0};
}

static void mend_cut(struct ng_lines *lines)
{
    if (lines->cut)
        *lines->cut = lines->cut_byte;
    lines->cut = NULL;
}

netgrow_status ng_lines_next(struct ng_lines *lines, struct ng_span *line)
{
    mend_cut(lines);
    size_t length = 0;
    for (;;) {
        length += strcspn(lines->next + length, "\r\n");
        if (length > NG_MAX_LINE)
            return NG_FAIL_AT(lines, lines->number + 1, NETGROW_ERROR_LIMIT,
                              "the line is longer than the limit of %d MiB", NG_MAX_LINE >> 20);
        /* A carriage return may be the first half of a line end. */
        if (lines->ended || lines->next + length + (lines->next[length] == '\r') < lines->end)
            break;
        NG_PASS(refill(lines));
    }
    char *stop = lines->next + length;
    *line = (struct ng_span){lines->next < lines->end ? lines->next : NULL, length};
    if (!line->text)
        return NETGROW_OK;
    lines->number++;
    if (stop < lines->end && *stop == '\0')
        return NG_LINE_FAIL(lines, "this is a binary file and not text: it holds a NUL byte");
    lines->next = stop + (stop < lines->end) + (stop[0] == '\r' && stop[1] == '\n');
    lines->cut = stop;
    lines->cut_byte = *stop;
    *stop = '\0';
    return ng_poll_at(lines->ctx, lines->number);
}

netgrow_status ng_lines_next_filled(struct ng_lines *lines, const char *marks, struct ng_span *line)
{
    do {
        NG_PASS(ng_lines_next(lines, line));
        *line = ng_span_trim(*line);
    } while (line->text && (line->length == 0 || strchr(marks, line->text[0])));
    return NETGROW_OK;
}

void ng_lines_unread(struct ng_lines *lines, struct ng_span line)
{
    mend_cut(lines);
    lines->next = lines->buffer + (line.text - lines->buffer);
    lines->number--;
}

netgrow_status ng_lines_next_block(struct ng_lines *lines, struct ng_span *block)
{
    mend_cut(lines);
    if (lines->next == lines->end && !lines->ended)
        NG_PASS(refill(lines));
    *block = (struct ng_span){lines->next, (size_t)NG_MIN(lines->end - lines->next, BLOCK)};
    lines->next += block->length;
    return ng_poll(lines->ctx);
}

void ng_lines_rewind(struct ng_lines *lines, bool hold)
{
    mend_cut(lines);
    lines->next = lines->buffer;
    lines->number = 0;
    lines->held = hold;
}

netgrow_status ng_lines_end_pass(struct ng_lines *lines)
{
    bool held = lines->held;
    ng_lines_rewind(lines, true);
    if (held)
        return NETGROW_OK;
    NG_PASS(ng_input_restart(lines->input));
    return read_start(lines);
}
