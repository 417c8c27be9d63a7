/*
 * Reading text a line at a time, with any line end and without a byte-order mark:
 *
 *     struct ng_lines lines;
 *     struct ng_span line;
 *     NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = path}, &lines));
 *     while ((status = ng_lines_next(&lines, &line)) == NETGROW_OK && line.text)
 *         NG_TRY(NG_LINE_FAIL(&lines, "'%s' is no setting", ng_excerpt(line).text));
 * done:
 *     ng_lines_close(&lines);
 */
#ifndef NG_IO_STREAM_LINES_H
#define NG_IO_STREAM_LINES_H

#include "core/span.h"
#include "io/stream/input.h"

enum {
    NG_MAX_LINE = 64 << 20, /* bytes */
    NG_MAX_NESTING = 256,
    NG_LINES_SLACK = 16 /* zeros after `end`, so that a scan may take that many bytes at once */
};

struct ng_lines {
    netgrow_context *ctx;
    const char *name;
    int64_t number; /* of the line that was given last, from 1 */

    struct ng_input *input;
    char *buffer, *next, *end;
    int64_t capacity;
    bool ended, held;
    char last_byte;      /* of the input so far */
    char *cut, cut_byte; /* the line end that a NUL stands in for */
};

/* Refuses UTF-16, workbooks, archives and other binary files. Close `lines` even on failure. */
netgrow_status ng_lines_open(netgrow_context *ctx, const struct ng_source *source,
                             struct ng_lines *lines);
void ng_lines_close(struct ng_lines *lines);

/* The line ends in a NUL, holds no other, and is valid until the next call. After the last line
 * its text is NULL. */
netgrow_status ng_lines_next(struct ng_lines *lines, struct ng_span *line);

/* Likewise for the next that, once trimmed, is not empty and starts with none of `marks`. */
netgrow_status ng_lines_next_filled(struct ng_lines *lines, const char *marks,
                                    struct ng_span *line);

/* Takes back the line that was given last. */
void ng_lines_unread(struct ng_lines *lines, struct ng_span line);

/* The next run of bytes, whatever lines it holds. It is empty at the end. */
netgrow_status ng_lines_next_block(struct ng_lines *lines, struct ng_span *block);

/* Goes back to the first line, if no line has been read yet or all are held. With `hold` it keeps
 * all that is read from now on, for looking ahead. */
void ng_lines_rewind(struct ng_lines *lines, bool hold);
#define ng_lines_hold(lines) ng_lines_rewind(lines, true)

/* Ends a first pass over all of the input, and holds it at its first line again. What cannot
 * restart must be held during the pass, which should then stop within NG_MAX_LINE bytes. */
netgrow_status ng_lines_end_pass(struct ng_lines *lines);

/* Puts the file's name and a line number, unless that is 0, before the context's message. */
void ng_lines_locate(const struct ng_lines *lines, int64_t number);

/* These leave a message that names the file, and yield the status or NETGROW_ERROR_FORMAT. */
#define NG_FAIL_AT(lines, number, status, ...)                                                     \
    (ng_set_message((lines)->ctx, __VA_ARGS__), ng_lines_locate(lines, number), (status))
#define NG_LINE_FAIL(lines, ...)                                                                   \
    NG_FAIL_AT(lines, (lines)->number, NETGROW_ERROR_FORMAT, __VA_ARGS__)
#define NG_FILE_FAIL(lines, ...) NG_FAIL_AT(lines, 0, NETGROW_ERROR_FORMAT, __VA_ARGS__)
#define NG_OPTION_FAIL(lines, ...) NG_FAIL_AT(lines, 0, NETGROW_ERROR_ARGUMENT, __VA_ARGS__)
#define NG_LIMIT_FAIL(lines, ...)                                                                  \
    NG_FAIL_AT(lines, (lines)->number, NETGROW_ERROR_LIMIT, __VA_ARGS__)

#define NG_SECOND_NETWORK "a second network starts here; a file may hold only one"
#define NG_TOO_DEEP "the nesting is deeper than the limit of %d", NG_MAX_NESTING

#endif
