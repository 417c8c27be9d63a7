/* Making and compressing text takes as long as most jobs that make a matrix, so threads share it, a
 * piece each. Compressed pieces are whole gzip members, which readers take as one file. */
#include "bundle/matrix_file.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "io/stream/descriptor.h"
#include "io/stream/output.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    PIECE_VALUES = 1 << 14, /* so that a piece has several of zlib's windows of text */
    PIECES_PER_THREAD = 4,
    TILE = 256 /* columns whose cache lines stay at hand while their rows are gathered */
};

struct ng_matrix_stream {
    netgrow_context *ctx;
    const netgrow_matrix *frame;
    char path[PATH_MAX];
    int scratch;
    int64_t entries;
    int32_t columns, blocks, widest;
    int32_t *widths; /* of the blocks of a dense matrix, each of which is stored row by row */
    int64_t capacity;
};

/* Text to make: rows of a dense matrix, or columns of a sparse one. */
struct text {
    const netgrow_matrix *frame;
    const char *path;
    int32_t first, count; /* the number in the whole matrix of the first row or column */
    const struct ng_columns *columns;
    const double *values;
    int64_t row_step, column_step;

    int32_t per_piece;
    int64_t first_piece;
    netgrow_bytes **pieces;
};

static char separator_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return strstr(slash ? slash : path, ".csv") ? ',' : '\t';
}

static void put_name(struct ng_output *out, const char *name, char separator)
{
    netgrow_bytes field = {0};
    if (out->status == NETGROW_OK)
        out->status = ng_bytes_add_field(out->ctx, &field, name, separator);
    if (out->status == NETGROW_OK)
        ng_put(out, field.data);
    ng_free(field.data);
}

static void put_rows(struct ng_output *out, const struct text *t, int32_t begin, int32_t end)
{
    char separator = separator_of(t->path);
    for (int32_t row = begin; row < end; row++) {
        put_name(out, netgrow_matrix_row_names(t->frame)[t->first + row], separator);
        for (int64_t column = 0; column < t->frame->column_names->rows; column++) {
            ng_put_char(out, separator);
            ng_put_rounded(out, t->values[row * t->row_step + column * t->column_step],
                           t->frame->digits);
        }
        ng_put_char(out, '\n');
    }
}

static void put_entries(struct ng_output *out, const struct text *t, int32_t begin, int32_t end)
{
    for (int32_t column = begin; column < end; column++) {
        char middle[16];
        size_t length = (size_t)ng_format(middle, sizeof middle, " %d ", t->first + column + 1);
        for (int64_t i = t->columns->start[column]; i < t->columns->start[column + 1]; i++) {
            ng_put_integer(out, t->columns->row[i] + 1);
            ng_put_span(out, (struct ng_span){middle, length});
            ng_put_rounded(out, t->columns->values[i], t->frame->digits);
            ng_put_char(out, '\n');
        }
    }
}

static netgrow_status make_piece(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct text *t = data;
    struct ng_output *out;
    int64_t begin = (t->first_piece + index) * t->per_piece;
    NG_PASS(ng_bytes_new(ctx, &t->pieces[index]));
    NG_PASS(ng_output_open(ctx, &(struct ng_sink){.bytes = t->pieces[index]},
                           ng_is_gzip_path(t->path), &out));
    (t->columns ? put_entries : put_rows)(out, t, (int32_t)begin,
                                          (int32_t)NG_MIN(begin + t->per_piece, t->count));
    return ng_output_close(out);
}

/* `out` compresses nothing itself, and keeps a failure. */
static void put_text(struct ng_output *out, struct text t)
{
    netgrow_context *ctx = out->ctx;
    int64_t length = t.columns ? ng_column_start(t.columns, t.count) / NG_MAX(t.count, 1)
                               : t.frame->column_names->rows;
    t.per_piece = (int32_t)(1 + PIECE_VALUES / (length + 1));
    int64_t pieces = ((int64_t)t.count + t.per_piece - 1) / t.per_piece;
    int64_t at_once = (int64_t)PIECES_PER_THREAD * ng_worker_count(ctx, pieces);
    if (out->status == NETGROW_OK)
        out->status = NG_ZALLOC(ctx, t.pieces, at_once);
    for (; out->status == NETGROW_OK && t.first_piece < pieces; t.first_piece += at_once) {
        int64_t count = NG_MIN(at_once, pieces - t.first_piece);
        out->status = ng_parallel(ctx, NULL, count, make_piece, &t);
        for (int64_t i = 0; i < count; i++) {
            if (out->status == NETGROW_OK)
                ng_put_span(out, (struct ng_span){t.pieces[i]->data, (size_t)t.pieces[i]->size});
            netgrow_bytes_free(t.pieces[i]);
            t.pieces[i] = NULL;
        }
    }
    ng_free(t.pieces);
}

static void put_head(struct ng_output *out, const netgrow_matrix *frame, const char *path,
                     int64_t entries)
{
    int64_t columns = frame->column_names->rows;
    if (frame->columns.sparse) {
        ng_put(out, "%%MatrixMarket matrix coordinate ");
        ng_put(out, frame->has_counts ? "integer general\n" : "real general\n");
        const int64_t sizes[] = {frame->columns.rows, columns, entries};
        for (int i = 0; i < NG_LENGTH(sizes); i++) {
            ng_put_integer(out, sizes[i]);
            ng_put_char(out, i + 1 < NG_LENGTH(sizes) ? ' ' : '\n');
        }
        return;
    }
    ng_put(out, frame->corner);
    for (int64_t column = 0; column < columns; column++) {
        ng_put_char(out, separator_of(path));
        put_name(out, netgrow_matrix_column_names(frame)[column], separator_of(path));
    }
    ng_put_char(out, '\n');
}

/* Opens the file, with its head in it. */
static netgrow_status start_file(netgrow_context *ctx, const netgrow_matrix *frame,
                                 const char *path, int64_t entries, struct ng_output **file)
{
    netgrow_status status;
    netgrow_bytes head = {0};
    struct ng_output *out;
    NG_TRY(ng_output_open(ctx, &(struct ng_sink){.bytes = &head}, ng_is_gzip_path(path), &out));
    put_head(out, frame, path, entries);
    NG_TRY(ng_output_close(out));
    NG_TRY(ng_output_open(ctx, &(struct ng_sink){.path = path}, false, file));
    ng_put_span(*file, (struct ng_span){head.data, (size_t)head.size});
done:
    ng_free(head.data);
    return status;
}

netgrow_status ng_matrix_write(netgrow_context *ctx, const netgrow_matrix *matrix, const char *path)
{
    const struct ng_columns *all = &matrix->columns;
    struct ng_output *out = NULL;
    NG_PASS(start_file(ctx, matrix, path, ng_column_start(all, all->count), &out));
    put_text(out, all->sparse
                      ? (struct text){matrix, path, .count = all->count, .columns = all}
                      : (struct text){matrix, path, .count = all->rows, .values = all->values,
                                      .row_step = 1, .column_step = all->rows});
    return ng_output_close(out);
}

/* Streams */

/* A dense value is in the scratch file, and then takes two characters or more. */
static netgrow_status check_room(const struct ng_matrix_stream *s)
{
    struct statvfs disk;
    double needed = (double)s->frame->columns.rows * (double)s->frame->column_names->rows *
                    (sizeof(double) + 2);
    if (s->frame->columns.sparse || fstatvfs(s->scratch, &disk) != 0 || disk.f_blocks == 0)
        return NETGROW_OK;
    double room = (double)disk.f_bavail * (double)disk.f_frsize;
    if (needed <= room)
        return NETGROW_OK;
    return NG_FAIL(s->ctx, NETGROW_ERROR_IO,
                   "writing the result needs at least %.3g GB, and the disk has %.3g GB free",
                   needed / 1e9, room / 1e9);
}

netgrow_status ng_matrix_stream_open(netgrow_context *ctx, const netgrow_matrix *frame,
                                     const char *path, struct ng_matrix_stream **stream)
{
    char scratch[PATH_MAX];
    NG_PASS(NG_ZALLOC(ctx, *stream, 1));
    struct ng_matrix_stream *s = *stream;
    s->ctx = ctx;
    s->frame = frame;
    ng_format(s->path, sizeof s->path, "%s", path);
    ng_format(scratch, sizeof scratch, "%s.blocks", path);
    s->scratch = open(scratch, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (s->scratch < 0)
        return ng_system_error(ctx, "write", scratch);
    unlink(scratch);
    return check_room(s);
}

static void put_by_rows(struct ng_output *out, const struct ng_columns *block)
{
    double row[TILE];
    for (int64_t r = 0; r < block->rows && out->status == NETGROW_OK; r++) {
        for (int64_t first = 0; first < block->count; first += TILE) {
            int64_t count = NG_MIN(TILE, block->count - first);
            for (int64_t c = 0; c < count; c++)
                row[c] = block->values[(first + c) * block->rows + r];
            ng_put_span(out, (struct ng_span){(const char *)row, (size_t)count * sizeof *row});
        }
    }
}

netgrow_status ng_matrix_stream_add(struct ng_matrix_stream *stream, const struct ng_columns *block)
{
    struct ng_matrix_stream *s = stream;
    struct ng_output *out;
    NG_PASS(NG_RESERVE(s->ctx, s->widths, s->capacity, s->blocks + 1));
    NG_PASS(ng_output_open(s->ctx, &(struct ng_sink){.fd = s->scratch}, false, &out));
    out->file.name = s->path;
    if (block->sparse)
        put_text(out, (struct text){s->frame, s->path, s->columns, block->count, .columns = block});
    else
        put_by_rows(out, block);
    s->widths[s->blocks++] = block->count;
    s->widest = NG_MAX(s->widest, block->count);
    s->columns += block->count;
    s->entries += ng_column_start(block, block->count);
    return ng_output_close(out);
}

static netgrow_status read_scratch(const struct ng_matrix_stream *s, int64_t offset, void *buffer,
                                   int64_t size)
{
    size_t got = 0;
    if (lseek(s->scratch, offset, SEEK_SET) < 0)
        return ng_system_error(s->ctx, "write", s->path);
    for (int64_t at = 0; at < size; at += (int64_t)got) {
        NG_PASS(ng_descriptor_read(s->ctx, s->scratch, s->path, (char *)buffer + at,
                                   (size_t)(size - at), &got));
        if (got == 0)
            return NG_FAIL(s->ctx, NETGROW_ERROR_IO, "the scratch file of %.700s is cut short",
                           s->path);
    }
    return NETGROW_OK;
}

static netgrow_status copy_entries(const struct ng_matrix_stream *s, struct ng_output *out)
{
    netgrow_status status;
    char *buffer = NULL;
    int64_t size = lseek(s->scratch, 0, SEEK_END);
    NG_TRY(size < 0 ? ng_system_error(s->ctx, "write", s->path)
                    : NG_ALLOC(s->ctx, buffer, NG_OUTPUT_BLOCK));
    for (int64_t at = 0; at < size && out->status == NETGROW_OK; at += NG_OUTPUT_BLOCK) {
        int64_t length = NG_MIN(size - at, NG_OUTPUT_BLOCK);
        NG_TRY(read_scratch(s, at, buffer, length));
        ng_put_span(out, (struct ng_span){buffer, (size_t)length});
    }
done:
    ng_free(buffer);
    return out->status == NETGROW_OK ? status : out->status;
}

/* A slab of whole rows takes one run of bytes from each block. */
static netgrow_status gather_rows(const struct ng_matrix_stream *s, struct ng_output *out)
{
    netgrow_status status;
    const int64_t rows = s->frame->columns.rows, size = sizeof(double);
    int64_t slab_rows = NG_MIN(rows, 1 + rows * s->widest / NG_MAX(s->columns, 1));
    double *slab = NULL, *run = NULL;
    NG_TRY(NG_ALLOC(s->ctx, slab, slab_rows * s->columns));
    NG_TRY(NG_ALLOC(s->ctx, run, slab_rows * s->widest));
    for (int64_t first = 0; first < rows; first += slab_rows) {
        int64_t count = NG_MIN(slab_rows, rows - first);
        for (int64_t block = 0, column = 0; block < s->blocks; column += s->widths[block++]) {
            int64_t width = s->widths[block];
            NG_TRY(
                read_scratch(s, (column * rows + first * width) * size, run, count * width * size));
            for (int64_t r = 0; r < count; r++)
                memcpy(&slab[r * s->columns + column], &run[r * width], (size_t)(width * size));
        }
        put_text(out, (struct text){s->frame, s->path, (int32_t)first, (int32_t)count,
                                    .values = slab, .row_step = s->columns, .column_step = 1});
        NG_TRY(out->status);
        NG_TRY(ng_progress(s->ctx, "writing", first + count, rows));
    }
done:
    ng_free(slab);
    ng_free(run);
    return status;
}

netgrow_status ng_matrix_stream_finish(struct ng_matrix_stream *stream)
{
    struct ng_output *out = NULL;
    NG_CHECK(stream->columns == stream->frame->column_names->rows);
    NG_PASS(start_file(stream->ctx, stream->frame, stream->path, stream->entries, &out));
    if (out->status == NETGROW_OK)
        out->status = (stream->frame->columns.sparse ? copy_entries : gather_rows)(stream, out);
    return ng_output_close(out);
}

void ng_matrix_stream_free(struct ng_matrix_stream *stream)
{
    if (!stream)
        return;
    if (stream->scratch >= 0)
        close(stream->scratch);
    ng_free(stream->widths);
    ng_free(stream);
}
