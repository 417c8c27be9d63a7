#include "support.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

netgrow_context *ctx;

void assert_ok(netgrow_status status, const char *call, const char *file, int line)
{
    if (status != NETGROW_OK)
        ck_abort_msg("%s:%d: %s: %s", file, line, call, netgrow_context_error(ctx));
}

void assert_fails(netgrow_status status, netgrow_status expected, const char *words,
                  const char *call, const char *file, int line)
{
    const char *message = netgrow_context_error(ctx);
    if (status != expected || !strstr(message, words))
        ck_abort_msg("%s:%d: %s gave %d \"%s\", not %d with \"%s\"", file, line, call, status,
                     message, expected, words);
}

static const char *path_under(const char *variable, const char *folder, const char *name)
{
    static char path[4096];
    const char *root = getenv(variable);
    ck_assert_msg(root && *root, "%s is not set; run the tests through meson", variable);
    snprintf(path, sizeof path, "%s/%s%s", root, folder, name);
    return path;
}

const char *test_file(const char *relative)
{
    return path_under("NETGROW_TEST_SOURCE", "", relative);
}

const char *reference_file(const char *name)
{
    return path_under("NETGROW_REFERENCE_DATA", "data/", name);
}

bool have_reference_data(void)
{
    const char *root = getenv("NETGROW_REFERENCE_DATA");
    if (root && *root)
        return true;
    puts("SKIP: the tests on real networks need -Dreference_data=FOLDER");
    fflush(stdout);
    return false;
}

double number_at(const netgrow_table *table, const char *column, int64_t row)
{
    const int64_t *integers = netgrow_table_integers(table, column);
    const double *reals = netgrow_table_reals(table, column);
    if ((!integers && !reals) || row >= netgrow_table_row_count(table)) {
        ck_abort_msg("no number in column %s, row %d", column, (int)row);
        return 0;
    }
    return integers ? (double)integers[row] : reals[row];
}

double statistic_of(const netgrow_graph *graph, const char *name, uint64_t seed)
{
    netgrow_table *record;
    OK(netgrow_measure(ctx, graph, name, seed, &record));
    double value = number_at(record, name, 0);
    netgrow_table_free(record);
    return value;
}

int64_t row_of(const netgrow_table *table, const char *column, const char *value)
{
    const char *const *texts = netgrow_table_texts(table, column);
    for (int64_t row = 0; texts && row < netgrow_table_row_count(table); row++)
        if (strcmp(texts[row], value) == 0)
            return row;
    ck_abort_msg("no row has %s = %s", column, value);
    return 0;
}

static void open_context(void)
{
    ctx = netgrow_context_new();
    ck_assert_ptr_nonnull(ctx);
}

static void close_context(void)
{
    ck_assert_int_eq(netgrow_context_memory_used(ctx), 0);
    netgrow_context_free(ctx);
}

int main(void)
{
    Suite *suite = suite_create(program_invocation_short_name);
    TCase *tests = tcase_create("all");
    tcase_add_checked_fixture(tests, open_context, close_context);
    tcase_set_timeout(tests, 300);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
