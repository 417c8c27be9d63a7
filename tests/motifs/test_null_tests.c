/* How many null networks a test draws, what it makes of them, and what it says of them. */
#include "stats/samples.h"

#include "ensemble/nulls.h"

#include <string.h>

static netgrow_options *motif_options(const char *classes, const char *nulls)
{
    netgrow_options *options;
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_text(ctx, options, "classes", classes));
    OK(netgrow_options_set_text(ctx, options, "nulls", nulls));
    return options;
}

enum {
    ROWS = 130
};

/* Of made-up numbers, `outliers` lie to one side in every null network, `ties` tie in all, and the
 * rest are tests that find nothing. */
static const struct scenario {
    bool two_sided;
    int outliers, side, ties;
    int64_t nulls;
} scenarios[] = {
    {false, 0, 1, 0, 200},  {false, 30, 1, 0, 200},  {false, 20, -1, 0, 1000},
    {false, 1, 1, 0, 3000}, {false, 1, -1, 0, 3000}, {false, 2, 1, 0, 2000},
    {false, 3, 1, 0, 1000}, {false, 1, 1, 80, 1000}, {false, 1, 1, 79, 2000},
    {true, 1, -1, 0, 6000}, {true, 6, 1, 0, 1000},
};

struct made_up {
    const struct scenario *scenario;
    struct ng_results nulls;
};

static netgrow_status make_up(const void *data, const struct ng_workspace *workspace,
                              double *number)
{
    const struct made_up *m = data;
    double noise = (double)(workspace->seed % 1001) - 500;
    for (int row = 0; row < ROWS; row++)
        number[row] = row < m->scenario->outliers       ? -m->scenario->side
                      : row >= ROWS - m->scenario->ties ? 0
                                                        : noise;
    return NETGROW_OK;
}

static void ask(struct made_up *m, const char *nulls, struct ng_null_summary *answers)
{
    netgrow_graph *graph = small_graph(true, 2, "01");
    netgrow_options *options = motif_options("all", nulls);
    struct ng_null_question question = {.record = make_up,
                                        .test = m,
                                        .width = ROWS,
                                        .rows = ROWS,
                                        .two_sided = m->scenario->two_sided,
                                        .answers = answers};
    m->nulls = (struct ng_results){.selection = &ng_no_statistics};
    OK(ng_simulate_nulls(ctx, graph, options, 1, NG_QUESTIONS(&question), &m->nulls));
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}

START_TEST(auto_draws_until_a_row_beyond_all_nulls_is_significant)
{
    const struct scenario *s = &scenarios[_i];
    struct made_up automatic = {.scenario = s}, at_once = {.scenario = s};
    struct ng_null_summary answers[ROWS];
    OK(netgrow_context_set_threads(ctx, 1 + _i % 2));
    ask(&automatic, "auto", answers);
    ck_assert_int_eq(automatic.nulls.replicates, s->nulls);
    int side = s->two_sided ? NG_EITHER_SIDE : s->side > 0 ? NG_ABOVE : NG_BELOW;
    for (int row = 0; row < ROWS; row++)
        ck_assert((answers[row].adjusted[side] <= 0.05) == (row < s->outliers));

    ask(&at_once, ng_real_text((double)s->nulls).text, answers);
    ck_assert(!memcmp(automatic.nulls.numbers, at_once.nulls.numbers,
                      (size_t)s->nulls * ROWS * sizeof(double)));
    ng_results_free(&automatic.nulls);
    ng_results_free(&at_once.nulls);
}
END_TEST

/* `words` is NULL if there should be no notes. */
static void assert_notes(const netgrow_graph *graph, const netgrow_options *options,
                         const netgrow_table *test, const char *words)
{
    netgrow_table *record;
    OK(test ? netgrow_null_describe_test(ctx, graph, options, 1, test, &record)
            : netgrow_null_describe(ctx, graph, options, 1, &record));
    const char *notes = netgrow_table_texts(record, "notes")[0];
    ck_assert_msg(words ? strstr(notes, words) != NULL : !*notes, "the notes are '%s'", notes);
    ck_assert(strstr(netgrow_table_texts(record, "description")[0], notes));
    netgrow_table_free(record);
}

/* Feed-forward loops that share no node, which null networks break up. */
static netgrow_graph *loops(int32_t count)
{
    int32_t sources[3 * 64], targets[3 * 64];
    netgrow_graph *graph;
    for (int32_t i = 0; i < 3 * count; i++) {
        sources[i] = i - i % 3 + (i % 3 == 2);
        targets[i] = i - i % 3 + 1 + (i % 3 > 0);
    }
    OK(netgrow_graph_new(ctx, 1, 3 * count, 3 * (int64_t)count, sources, targets, &graph));
    return graph;
}

START_TEST(too_few_nulls_are_named_as_such)
{
    netgrow_graph *graph = loops(20);
    netgrow_options *options = motif_options("triads", _i % 2 ? "199" : "19");
    netgrow_table *test;
    if (_i < 2) {
        OK(netgrow_motifs(ctx, graph, options, 1, &test));
    } else {
        netgrow_options_free(options);
        OK(netgrow_null_test_options_new(ctx, &options));
        OK(netgrow_options_set_text(ctx, options, "statistics", "ffls,bifans"));
        OK(netgrow_options_set_integer(ctx, options, "nulls", _i % 2 ? 199 : 19));
        OK(netgrow_null_test(ctx, graph, options, 1, &test, NULL));
    }
    assert_notes(graph, options, test, _i % 2 ? NULL : "--nulls auto draws enough");
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

/* The naive twin of the search for a move is a long shuffle, many times over. */
START_TEST(no_swap_is_possible_exactly_when_no_shuffle_differs)
{
    int rigid = 0, graphs = 150;
    netgrow_options *options = motif_options("all", "0");
    OK(netgrow_options_set_integer(ctx, options, "keep_mutual", _i == 1));
    for (int seed = 0; seed < graphs; seed++) {
        netgrow_graph *graph = random_graph(_i > 0, 5, 3 + seed % 14, seed), *null;
        size_t size = (size_t)graph->out.start[graph->nodes] * sizeof *graph->out.node;
        bool differs = false;
        for (int replicate = 0; replicate < 25 && !differs; replicate++) {
            OK(netgrow_null_graph(ctx, graph, options, 1, replicate, &null));
            differs = memcmp(graph->out.node, null->out.node, size) != 0;
            netgrow_graph_free(null);
        }
        assert_notes(graph, options, NULL, differs ? NULL : "No swap is possible");
        rigid += !differs;
        netgrow_graph_free(graph);
    }
    ck_assert(rigid > 10 && rigid < graphs - 10);
    netgrow_options_free(options);
}
END_TEST

START_TEST(a_network_without_a_swap_gets_no_verdict_from_its_nulls)
{
    netgrow_graph *loop = loops(1), *cycle = small_graph(true, 3, "01 12 20");
    netgrow_graph *star = hub_graph(true, 1, 3000, false);
    netgrow_table *test;
    netgrow_bytes *verdict;
    assert_notes(loop, NULL, NULL, "No swap is possible");
    assert_notes(cycle, NULL, NULL, NULL);
    assert_notes(star, NULL, NULL, "No possible swap was found");
    OK(netgrow_null_test(ctx, loop, NULL, 1, &test, &verdict));
    ck_assert(strstr(netgrow_bytes_data(verdict), "null networks cannot tell"));
    netgrow_bytes_free(verdict);
    netgrow_table_free(test);
    netgrow_graph_free(loop);
    netgrow_graph_free(cycle);
    netgrow_graph_free(star);
}
END_TEST

START_TEST(the_profile_of_four_nodes_is_of_ratios)
{
    netgrow_graph *graph = random_graph(_i, 30, 90, 1);
    netgrow_options *options = motif_options("quads", "20");
    netgrow_table *test;
    double ratio[199] = {0}, squares = 0;
    OK(netgrow_motifs(ctx, graph, options, 1, &test));
    for (int64_t row = 0; row < netgrow_table_row_count(test); row++) {
        double count = number_at(test, "count", row), mean = number_at(test, "null_mean", row);
        ratio[row] = (count - mean) / (count + mean + 4);
        squares += ratio[row] * ratio[row];
    }
    for (int64_t row = 0; row < netgrow_table_row_count(test); row++)
        ck_assert_double_eq_tol(number_at(test, "profile", row), ratio[row] / sqrt(squares), 1e-12);
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

/* Three mutual pairs among many: they almost never meet by chance. */
START_TEST(a_triad_that_no_null_has_is_in_the_profile)
{
    netgrow_graph *graph =
        small_graph(true, 35,
                    "01 10 12 21 02 20 34 43 56 65 78 87 9a a9 bc cb de ed fg gf hi ih jk kj lm ml "
                    "no on pq qp rs sr tu ut vw wv xy yx");
    netgrow_options *options = motif_options("triads", "16");
    netgrow_table *test;
    OK(netgrow_motifs(ctx, graph, options, 1, &test));
    int64_t row = row_of(test, "motif", "triad_300");
    SAME(number_at(test, "null_mean", row), 0);
    SAME(number_at(test, "z", row), NAN);
    SAME(number_at(test, "profile", row), 1 / sqrt(10)); /* and three open paths fewer */
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, auto_draws_until_a_row_beyond_all_nulls_is_significant, 0,
                        NG_LENGTH(scenarios));
    tcase_add_loop_test(tests, too_few_nulls_are_named_as_such, 0, 4);
    tcase_add_loop_test(tests, no_swap_is_possible_exactly_when_no_shuffle_differs, 0, 3);
    tcase_add_test(tests, a_network_without_a_swap_gets_no_verdict_from_its_nulls);
    tcase_add_loop_test(tests, the_profile_of_four_nodes_is_of_ratios, 0, 2);
    tcase_add_test(tests, a_triad_that_no_null_has_is_in_the_profile);
}
