#include "support/support.h"

#include "core/spelling.h"

#include <string.h>

static const struct {
    const char *written, *flag, *keyword;
} spellings[] = {
    {"give {min_weight}.", "give --min-weight.", "give min_weight."},
    {"{top=N} or {top=5}", "--top N or --top 5", "top=N or top=5"},
    {"{zeros=edges}", "--zeros edges", "zeros='edges'"},
    {"{sign_codes=1=+,0=-}", "--sign-codes 1=+,0=-", "sign_codes='1=+,0=-'"},
    {"{keep_all=true}", "--keep-all", "keep_all=True"},
    {"{header=false}", "--no-header", "header=False"},
    {"{direction=undirected}", "--undirected", "direction='undirected'"},
    {"{input_format=sif}", "--input-format sif", "format='sif'"},
    {"{largest_component}", "--largest-component", "largest_component()"},
    {"{ {} {a b} {A} {top", "{ {} {a b} {A} {top", "{ {} {a b} {A} {top"},
};

START_TEST(an_option_is_spelled_as_a_flag_or_as_a_keyword)
{
    ck_assert_str_eq(ng_spell(ctx, spellings[_i].written).text, spellings[_i].flag);
    OK(netgrow_context_set_spelling(ctx, "keywords"));
    ck_assert_str_eq(ng_spell(ctx, spellings[_i].written).text, spellings[_i].keyword);
    OK(netgrow_context_set_spelling(ctx, "flags"));
    ck_assert_str_eq(ng_spell(ctx, spellings[_i].written).text, spellings[_i].flag);
}

START_TEST(the_text_of_a_user_is_left_alone)
{
    FAILS(netgrow_context_set_spelling(ctx, "{top}"), NETGROW_ERROR_ARGUMENT, "not '{top}'");
    OK(netgrow_context_set_spelling(ctx, "keywords"));
    netgrow_context worker;
    ng_context_init_child(&worker, ctx);
    ng_set_message(&worker, "%s: give {top=%d} or {where=%s}", "--x {top}", 3, "{a}");
    ng_set_message(&worker, "line 1: %s", worker.message);
    ck_assert_str_eq(worker.message, "line 1: --x {top}: give top=3 or where='{a}'");
}

#define CHECK_OPTIONS(job, names, values)                                                          \
    netgrow_options_check(ctx, job, NG_LENGTH(names), names, values)

START_TEST(a_rule_applies_only_when_all_its_conditions_hold)
{
    const char *names[] = {"min_degree", "table", "bins_per_octave"};
    const char *values[] = {"2", "Degrees", "1"};
    OK(CHECK_OPTIONS("stats", names, values));
    values[2] = "0";
    FAILS(CHECK_OPTIONS("stats", names, values), NETGROW_ERROR_ARGUMENT,
          "--min-degree has no effect without --bins-per-octave");
    OK(CHECK_OPTIONS("stat", names, values));
    values[1] = "knn";
    OK(CHECK_OPTIONS("stats", names, values));
    values[1] = NULL;
    FAILS(CHECK_OPTIONS("stats", names, values), NETGROW_ERROR_ARGUMENT, "NULL");
    FAILS(netgrow_options_check(ctx, "stats", -1, names, values), NETGROW_ERROR_ARGUMENT, "count");
}

START_TEST(the_last_value_counts)
{
    const char *names[] = {"bins_per_octave", "spectra", "spectra"};
    const char *on[] = {"1", "no", "yes"}, *off[] = {"1", "1", "False"};
    OK(CHECK_OPTIONS("sweep", names, on));
    FAILS(CHECK_OPTIONS("sweep", names, off), NETGROW_ERROR_ARGUMENT, "without --spectra");
}

START_TEST(a_job_passes_over_an_idle_option)
{
    netgrow_options *options;
    netgrow_graph *graph;
    netgrow_table *table;
    OK(netgrow_graph_new(ctx, 1, 2, 1, (int32_t[]){0}, (int32_t[]){1}, &graph));
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_integer(ctx, options, "swaps", 5));
    OK(netgrow_motifs(ctx, graph, options, 1, &table));
    netgrow_table_free(table);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_option_is_spelled_as_a_flag_or_as_a_keyword, 0,
                        NG_LENGTH(spellings));
    tcase_add_test(tests, the_text_of_a_user_is_left_alone);
    tcase_add_test(tests, a_rule_applies_only_when_all_its_conditions_hold);
    tcase_add_test(tests, the_last_value_counts);
    tcase_add_test(tests, a_job_passes_over_an_idle_option);
}
