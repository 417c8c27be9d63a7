#include "support/support.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "core/random.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

START_TEST(memory_counts_against_the_limit_until_it_is_freed)
{
    char *first, *second;
    OK(netgrow_context_set_memory_limit(ctx, 1000000));
    ck_assert_int_eq(netgrow_context_memory_limit(ctx), 1000000);
    OK(NG_ALLOC(ctx, first, 600000));
    FAILS(NG_ALLOC(ctx, second, 600000), NETGROW_ERROR_MEMORY,
          "more memory than the limit of 1 MB");
    OK(NG_RESIZE(ctx, first, 900000));
    FAILS(NG_RESIZE(ctx, first, INT64_MAX), NETGROW_ERROR_MEMORY, "limit");
    ng_free(first);
    OK(NG_ALLOC(ctx, second, 600000));
    ng_free(second);
    FAILS(netgrow_context_set_memory_limit(ctx, -1), NETGROW_ERROR_ARGUMENT, "positive");
}

START_TEST(handles_outlive_their_context)
{
    netgrow_context *brief = netgrow_context_new();
    netgrow_graph *graph;
    ck_assert_int_eq(netgrow_graph_new(brief, 1, 2, 1, (int32_t[]){0}, (int32_t[]){1}, &graph), 0);
    netgrow_context_free(brief);
    int64_t components;
    OK(netgrow_component_count(ctx, graph, &components));
    ck_assert_int_eq(components, 1);
    netgrow_graph_free(graph);
}

START_TEST(a_null_argument_is_named)
{
    netgrow_table *table = (netgrow_table *)ctx;
    FAILS(netgrow_graph_nodes(ctx, NULL, &table), NETGROW_ERROR_ARGUMENT,
          "netgrow_graph_nodes: graph must not be NULL");
    ck_assert_ptr_null(table);
    FAILS(netgrow_models(ctx, NULL), NETGROW_ERROR_ARGUMENT, "table must not be NULL");
}

START_TEST(cancel_holds_until_it_is_cleared)
{
    netgrow_context_cancel(ctx);
    FAILS(netgrow_context_set_threads(ctx, 2), NETGROW_ERROR_CANCELLED, "cancelled");
    netgrow_context_clear_cancel(ctx);
    OK(netgrow_context_set_threads(ctx, 2));
    ck_assert_int_eq(netgrow_context_threads(ctx), 2);
    FAILS(netgrow_context_set_threads(ctx, 1025), NETGROW_ERROR_ARGUMENT, "from 1 to 1024");
}

static netgrow_status square_or_fail(netgrow_context *own, void *data, int64_t index, int worker)
{
    if (index >= 500 && index % 7 == 0)
        return NG_FAIL(own, NETGROW_ERROR_DATA, "task %d failed", (int)index);
    ((int64_t *)data)[index] = worker < 4 ? index * index : -1;
    return NETGROW_OK;
}

START_TEST(threads_run_every_task_and_report_the_first_failure)
{
    int64_t squares[1000] = {0};
    OK(netgrow_context_set_threads(ctx, 4));
    OK(ng_parallel(ctx, "squaring", 500, square_or_fail, squares));
    for (int64_t i = 0; i < 500; i++)
        ck_assert_int_eq(squares[i], i * i);
    FAILS(ng_parallel(ctx, NULL, 1000, square_or_fail, squares), NETGROW_ERROR_DATA, "task 504 ");
}

struct race {
    _Atomic bool other_has_begun;
    _Atomic int64_t reported;
};

static netgrow_status let_the_other_thread_end_last(netgrow_context *own, void *data, int64_t index,
                                                    int worker)
{
    struct race *race = data;
    (void)own, (void)index;
    if (worker > 0)
        race->other_has_begun = true;
    while (worker > 0 ? race->reported == 0 : !race->other_has_begun)
        sched_yield();
    return NETGROW_OK;
}

static void note_progress(void *race, const char *stage, int64_t done, int64_t total)
{
    (void)stage, (void)total;
    ((struct race *)race)->reported = done;
}

START_TEST(progress_reaches_its_end_whichever_thread_ends_last)
{
    struct race race = {0};
    OK(netgrow_context_set_threads(ctx, 2));
    netgrow_context_set_progress(ctx, note_progress, &race);
    OK(ng_parallel(ctx, "racing", 2, let_the_other_thread_end_last, &race));
    ck_assert_int_eq(race.reported, 2);
}

static int by_size(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

START_TEST(a_status_has_its_name)
{
    ck_assert_str_eq(netgrow_status_name(NETGROW_OK), "NETGROW_OK");
    ck_assert_str_eq(netgrow_status_name(NETGROW_ERROR_CALLBACK), "NETGROW_ERROR_CALLBACK");
    ck_assert_str_eq(netgrow_status_name((netgrow_status)15), "unknown"); /* NOLINT: on purpose */
}

START_TEST(a_callback_fails_in_a_context_of_its_own)
{
    netgrow_context own;
    ng_context_init_child(&own, ctx);
    ck_assert_ptr_eq(netgrow_context_caller(&own), ctx);
    FAILS(ng_callback_result(ctx, &own, NETGROW_ERROR_DATA, "the model", "m"),
          NETGROW_ERROR_CALLBACK, "the model m failed: NETGROW_ERROR_DATA");
    netgrow_status status = netgrow_context_fail(&own, NETGROW_ERROR_LIMIT, "100% too dense");
    FAILS(ng_callback_result(ctx, &own, status, "the model", "m"), NETGROW_ERROR_LIMIT,
          "failed: 100% too dense");
    ck_assert(!netgrow_context_is_cancelled(&own));
    netgrow_context_cancel(ctx);
    ck_assert(netgrow_context_is_cancelled(&own));
    FAILS(ng_callback_result(ctx, &own, NETGROW_OK, "the model", "m"), NETGROW_ERROR_CANCELLED,
          "cancelled");
}

/* By chance alone, 200,000 hashed 32-bit seeds would hold four or five equal pairs. */
START_TEST(no_two_streams_of_a_seed_are_the_same)
{
    enum {
        STREAMS = 200000
    };
    struct ng_random *random;
    uint64_t *starts;
    OK(ng_random_new(ctx, 0, 0, &random));
    OK(NG_ALLOC(ctx, starts, STREAMS));
    for (int stream = 0; stream < STREAMS; stream++) {
        ng_random_restart(random, 0, stream);
        starts[stream] = gsl_rng_get(&random->gsl) << 32;
        starts[stream] |= gsl_rng_get(&random->gsl);
    }
    qsort(starts, STREAMS, sizeof *starts, by_size);
    int equal = 0;
    for (int i = 1; i < STREAMS; i++)
        equal += starts[i] == starts[i - 1];
    ck_assert_int_eq(equal, 0);
    ng_free(starts);
    ng_free(random);
}

START_TEST(every_bit_of_a_seed_matters)
{
    struct ng_random *random;
    OK(ng_random_new(ctx, 0, 0, &random));
    uint64_t plain = ng_random_two_words(random);
    for (int bit = 0; bit < 64; bit++) {
        ng_random_restart(random, UINT64_C(1) << bit, 0);
        ck_assert_uint_ne(ng_random_two_words(random), plain);
    }
    ng_free(random);
}

/* Without rejection, multiples of 3 would get half of the draws below 3 * 2^30. */
START_TEST(bounded_draws_are_unbiased)
{
    const int64_t bound = _i == 0 ? INT64_C(3) << 30 : INT64_C(3) << 61;
    const int draws = 30000;
    struct ng_random *random;
    OK(ng_random_new(ctx, 1, 0, &random));
    double multiples = 0, low = 0, hits = 0, certain = 0;
    for (int i = 0; i < draws; i++) {
        int64_t value = ng_random_below(random, bound);
        multiples += value % 3 == 0;
        low += value < bound / 3;
        hits += ng_random_chance(random, 1 / 3.0);
        certain += ng_random_chance(random, 1) && !ng_random_chance(random, 0);
    }
    ck_assert_double_eq_tol(multiples / draws, 1 / 3.0, 0.012);
    ck_assert_double_eq_tol(low / draws, 1 / 3.0, 0.012);
    ck_assert_double_eq_tol(hits / draws, 1 / 3.0, 0.012);
    ck_assert_double_eq(certain, draws);
    ng_free(random);
}

START_TEST(numbers_read_back_exactly)
{
    const double values[] = {0.1, 1 / 3.0, 1e-300, 5e-324, 123456789012345678.0, -2.5};
    double parsed;
    for (int i = 0; i < NG_LENGTH(values); i++)
        ck_assert(ng_parse_real(ng_real_text(values[i]).text, &parsed) && parsed == values[i]);
    ck_assert_str_eq(ng_real_text(0.1).text, "0.1");
    ck_assert_str_eq(ng_count_text(~(ng_uint128)0).text, "340282366920938463463374607431768211455");
    const char *const not_numbers[] = {"", " 1", "1 ", "0x10", "1,5", "1e", "nan(1)"};
    for (int i = 0; i < NG_LENGTH(not_numbers); i++)
        ck_assert_msg(!ng_parse_real(not_numbers[i], &parsed), "%s", not_numbers[i]);
}

static void expect_text_of_printf(double value)
{
    char text[48];
    for (int digits = 15;
         ng_format(text, sizeof text, "%.*g", digits, value), strtod(text, NULL) != value;)
        digits++;
    if (strcmp(ng_real_text(value).text, text) != 0)
        ck_abort_msg("%s for %s", ng_real_text(value).text, text);
}

START_TEST(a_number_has_the_first_text_of_printf_that_reads_back)
{
    struct ng_random *random;
    OK(ng_random_new(ctx, 1, 0, &random));
    for (int power = -20; power < 54; power++) {
        const double ten = pow(10, power % 17), edges[] = {ldexp(1, power), ten, -3 * ten};
        for (int i = 0; i < NG_LENGTH(edges); i++) {
            expect_text_of_printf(edges[i]);
            expect_text_of_printf(nextafter(edges[i], 0));
            expect_text_of_printf(nextafter(edges[i], INFINITY));
        }
        for (int i = 0; i < 100; i++) {
            expect_text_of_printf(ldexp(1 + ng_random_unit(random), power));
            expect_text_of_printf(ldexp(ng_random_word(random) >> i % 32, power - 32));
            expect_text_of_printf((ng_random_word(random) >> i % 32) / ten);
        }
    }
    ng_free(random);
}
END_TEST

START_TEST(each_order_of_three_is_as_likely)
{
    struct ng_random *random;
    int times[3][3] = {{0}};
    OK(ng_random_new(ctx, 1, 0, &random));
    for (int32_t draw = 0, order[3]; draw < 6000; draw++) {
        ng_random_order(ctx, random, 3, order);
        times[order[0]][order[1]] += order[0] + order[1] + order[2] == 3;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            ck_assert_double_eq_tol(times[first][second], first == second ? 0 : 1000, 100);
    ng_free(random);
}
END_TEST

START_TEST(utf8_is_told_from_other_bytes)
{
    ck_assert(ng_is_utf8("\xCE\xB2-catenin \xE2\x82\xAC \xF0\x9F\xA7\xAC"));
    const char *const others[] = {"caf\xE9",          "\x80", "\xC0\xAF", "\xED\xA0\x80",
                                  "\xF4\x90\x80\x80", "\xFF"};
    for (int i = 0; i < NG_LENGTH(others); i++)
        ck_assert_msg(!ng_is_utf8(others[i]), "text %d", i);
}

static const int64_t bounds[] = {3, 32766, 32769, 1048575, 1048578};

/* Each three values in a row fall into the 27 cells of their thirds evenly. */
START_TEST(values_that_share_words_are_uniform_and_independent)
{
    enum {
        COUNT = 3,
        CELLS = 27,
        EXPECTED = 1000
    };
    struct ng_random *random;
    int hits[CELLS] = {0}, outside = 0;
    OK(ng_random_new(ctx, 1, 0, &random));
    for (int draw = 0; draw < CELLS * EXPECTED; draw++) {
        int64_t values[COUNT + NG_SPARE_VALUES], cell = 0;
        ng_random_fill_below(random, bounds[_i], COUNT, values);
        for (int i = 0; i < COUNT; i++) {
            outside += values[i] < 0 || values[i] >= bounds[_i];
            cell = 3 * cell + 3 * values[i] / bounds[_i] % 3;
        }
        hits[cell]++;
    }
    ck_assert_int_eq(outside, 0);
    for (int cell = 0; cell < CELLS; cell++)
        ck_assert_double_eq_tol(hits[cell], EXPECTED, 4.5 * sqrt(EXPECTED));
    ng_free(random);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, values_that_share_words_are_uniform_and_independent, 0,
                        NG_LENGTH(bounds));
    tcase_add_test(tests, memory_counts_against_the_limit_until_it_is_freed);
    tcase_add_test(tests, handles_outlive_their_context);
    tcase_add_test(tests, a_null_argument_is_named);
    tcase_add_test(tests, cancel_holds_until_it_is_cleared);
    tcase_add_test(tests, a_status_has_its_name);
    tcase_add_test(tests, a_callback_fails_in_a_context_of_its_own);
    tcase_add_test(tests, threads_run_every_task_and_report_the_first_failure);
    tcase_add_test(tests, progress_reaches_its_end_whichever_thread_ends_last);
    tcase_add_test(tests, no_two_streams_of_a_seed_are_the_same);
    tcase_add_test(tests, every_bit_of_a_seed_matters);
    tcase_add_loop_test(tests, bounded_draws_are_unbiased, 0, 2);
    tcase_add_test(tests, numbers_read_back_exactly);
    tcase_add_test(tests, a_number_has_the_first_text_of_printf_that_reads_back);
    tcase_add_test(tests, each_order_of_three_is_as_likely);
    tcase_add_test(tests, utf8_is_told_from_other_bytes);
}
