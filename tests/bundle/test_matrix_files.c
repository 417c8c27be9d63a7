#include "support/support.h"

#include "bundle/matrix_file.h"
#include "core/random.h"
#include "io/stream/output.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* It removes the file. Release the text with free. */
static char *take_file(const char *path)
{
    const unsigned most = 1 << 22;
    char *text = calloc(most, 1);
    gzFile file = gzopen(path, "rb");
    ck_assert(text && file && gzread(file, text, most - 1) > 0 && gzclose(file) == Z_OK);
    ck_assert(unlink(path) == 0);
    return text;
}

static const char *scratch_path(const char *ending)
{
    static char path[80];
    ng_format(path, sizeof path, "/tmp/netgrow-matrix-%d%s", getpid(), ending);
    return path;
}

static void assert_file(netgrow_matrix *matrix, const char *ending, const char *expected)
{
    OK(ng_matrix_write(ctx, matrix, scratch_path(ending)));
    char *text = take_file(scratch_path(ending));
    ck_assert_str_eq(text, expected);
    free(text);
}

static const char *const rows[] = {"#a", "=b,c"}, *const columns[] = {"x", "y", "z"};
static const double values[] = {1, 0, 0, 0, NAN, -1 / 3.0};

START_TEST(a_dense_matrix_is_a_table_whose_names_stay_text)
{
    netgrow_matrix *matrix;
    OK(netgrow_matrix_new(ctx, 2, 3, rows, columns, values, &matrix));
    assert_file(matrix, ".csv", ",x,y,z\n\"#a\",1,0,NaN\n\"'=b,c\",0,0,-0.3333333333333333\n");
    ng_format(matrix->corner, sizeof matrix->corner, "gene");
    matrix->digits = 3;
    assert_file(matrix, ".tsv.gz", "gene\tx\ty\tz\n\"#a\"\t1\t0\tNaN\n'=b,c\t0\t0\t-0.333\n");
    netgrow_matrix_free(matrix);
}
END_TEST

START_TEST(a_sparse_matrix_is_matrix_market)
{
    netgrow_matrix *matrix;
    OK(ng_matrix_new(ctx, 2, 3, rows, columns, true, &matrix));
    OK(ng_columns_add(ctx, &matrix->columns, 3, values));
    matrix->digits = 2;
    assert_file(
        matrix, ".mtx",
        "%%MatrixMarket matrix coordinate real general\n2 3 3\n1 1 1\n1 3 NaN\n2 3 -0.33\n");
    netgrow_matrix_free(matrix);
}
END_TEST

START_TEST(a_stream_gives_the_same_text_in_blocks_of_any_width)
{
    enum {
        SIDE = 300 /* so that the text has several pieces */
    };
    static double all[SIDE * SIDE];
    static struct ng_number_text numbers[SIDE];
    const char *names[SIDE], *path = scratch_path(_i ? ".mtx.gz" : ".tsv");
    netgrow_matrix *frame;
    struct ng_matrix_stream *stream;
    for (int i = 0; i < SIDE; i++)
        names[i] = (numbers[i] = ng_count_text(i)).text;
    for (int i = 0; i < SIDE * SIDE; i++)
        all[i] = i % 7 ? 0 : i;
    OK(netgrow_context_set_threads(ctx, 2));
    OK(ng_matrix_new(ctx, SIDE, SIDE, names, names, _i, &frame));
    OK(ng_matrix_stream_open(ctx, frame, path, &stream));
    for (int64_t first = 0, width = 1; first < SIDE; first += width, width *= 2) {
        struct ng_columns block = {.rows = SIDE, .sparse = _i};
        OK(ng_columns_add(ctx, &block, (int32_t)NG_MIN(width, SIDE - first), all + first * SIDE));
        OK(ng_matrix_stream_add(stream, &block));
        ng_columns_free(&block);
    }
    OK(ng_matrix_stream_finish(stream));
    ng_matrix_stream_free(stream);
    char *streamed = take_file(path);
    ck_assert(strstr(streamed, _i ? "\n300 300 12857\n8 1 7\n" : "\t89698\t0\n299\t"));
    OK(ng_columns_add(ctx, &frame->columns, SIDE, all));
    OK(ng_matrix_write(ctx, frame, path));
    char *whole = take_file(path);
    ck_assert(strcmp(streamed, whole) == 0);
    free(streamed);
    free(whole);
    netgrow_matrix_free(frame);
}
END_TEST

START_TEST(rounded_numbers_are_those_of_printf)
{
    const double edges[] = {0.99999999999, 9.9999999, 1e-5, 0.001, 123456789.5, 1e300, -1e-300};
    netgrow_bytes *text;
    struct ng_output *out;
    OK(ng_bytes_new(ctx, &text));
    for (int i = 0; i < 1000; i++) {
        double unit = (double)(ng_derive_seed(1, i) >> 11) * 0x1p-53;
        double value = i < NG_LENGTH(edges) ? edges[i] : (unit - 0.5) * pow(10, i % 23 - 12);
        int digits = 3 + i % 8;
        char expected[40];
        text->size = 0;
        OK(ng_output_open(ctx, &(struct ng_sink){.bytes = text}, false, &out));
        ng_put_rounded(out, value, digits);
        OK(ng_output_close(out));
        ng_format(expected, sizeof expected, "%.*g", digits, value);
        ck_assert_msg(strtod(text->data, NULL) == strtod(expected, NULL), "%s is not %s",
                      text->data, expected);
    }
    netgrow_bytes_free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dense_matrix_is_a_table_whose_names_stay_text);
    tcase_add_test(tests, a_sparse_matrix_is_matrix_market);
    tcase_add_loop_test(tests, a_stream_gives_the_same_text_in_blocks_of_any_width, 0, 2);
    tcase_add_test(tests, rounded_numbers_are_those_of_printf);
}
