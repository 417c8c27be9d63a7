#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

#include <limits.h>

static void set_nulls(void)
{
    if (flag("nulls"))
        check(netgrow_options_set_text(context, arguments.nulls, "nulls", flag("nulls")));
}

static void refuse_models(void)
{
    for (int i = 1; i < arguments.operand_count; i++) {
        if (is_model_name(arguments.operands[i]) || is_model_file(arguments.operands[i]))
            fail_usage("%s is a model; compare takes one model, or networks alone",
                       arguments.operands[i]);
    }
}

static void compare_side_by_side(void)
{
    refuse_models();
    state_fact("against", "all");
    set_nulls();
    const netgrow_graph **networks = read_all_networks();
    netgrow_bundle *result;
    check(netgrow_side_by_side(context, arguments.operand_count, networks, arguments.operands,
                               option_text(arguments.job, "statistics"), arguments.nulls, seed(),
                               &result));
    const char *note = netgrow_table_texts(netgrow_bundle_summary(KEEP(result)), "notes")[0];
    if (*note)
        notice("%s", note);
    show_or_save_networks("rows", netgrow_bundle_table(result, "statistics.tsv"));
    show_table("motifs", netgrow_bundle_table(result, "motifs.tsv"));
    show_table("pairs", netgrow_bundle_table(result, "pairs.tsv"));
}

static void compare_pair(void)
{
    state_fact("against", "network");
    set_nulls();
    const netgrow_graph *first = read_other_network(arguments.operands[0]);
    const netgrow_graph *second = read_network(arguments.operands[1]);
    netgrow_table *table, *motifs;
    netgrow_bytes *note;
    double similarity;
    check(netgrow_compare_pair(context, first, second, option_text(arguments.job, "statistics"),
                               arguments.nulls, seed(), &table, &motifs, &similarity, &note));
    KEEP(motifs);
    if (netgrow_bytes_size(KEEP(note)) > 0)
        notice("%s", netgrow_bytes_data(note));
    show_or_save("rows", KEEP(table));
    show_table("motifs", motifs);
    show_number("profile_similarity", similarity);
}

static void show_comparison(netgrow_table *table, netgrow_bytes *verdict)
{
    KEEP(verdict);
    show_or_save("rows", KEEP(table));
    show_sentence("verdict", netgrow_bytes_data(verdict));
}

static void compare_set(void)
{
    int count = arguments.operand_count - 1;
    refuse_models();
    state_fact("against", "set");
    const netgrow_graph **networks = allocate(count, sizeof(void *));
    for (int i = 0; i < count; i++)
        networks[i] = read_other_network(arguments.operands[1 + i]);
    netgrow_table *table;
    netgrow_bytes *verdict;
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    check(netgrow_compare_set(context, graph, count, networks, arguments.job, seed(), &table,
                              &verdict));
    show_comparison(table, verdict);
}

static void compare_model(void)
{
    state_fact("against", "model");
    const netgrow_model *model = configure_model(arguments.operands[1]);
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_table *table;
    netgrow_bytes *verdict;
    check(netgrow_compare(context, graph, model, arguments.job, seed(), &table, &verdict));
    show_comparison(table, verdict);
}

static void run(void)
{
    if (flag("side-by-side"))
        compare_side_by_side();
    else if (arguments.operand_count > 2)
        compare_set();
    else if (is_network(arguments.operands[1]))
        compare_pair();
    else
        compare_model();
    show_seed();
}

static const struct flag flags[] = {
    {"side-by-side", NULL,
     "compare each network with each; without it, three or more are a real one and its replicates"},
    {"nulls", "R",
     "for two networks, or side by side: the null networks behind each motif profile (default "
     "200)"},
    SUBSTRATE_FLAG,
    TARGET_FLAG,
    {0}};

const struct command compare_command = {
    .name = "compare",
    .usage = "FILE MODEL|OTHER_FILE... [name=value]... [--replicates R] [--side-by-side]",
    .summary = "Hold a network against a model, another network, or a set of them",
    .examples = "  netgrow compare real.tsv mm-fitness a=3 m=1 xi=20 --largest-component\n"
                "  netgrow compare real.tsv real.model --replicates 100\n"
                "  netgrow compare real.tsv other.tsv\n"
                "  netgrow compare real.tsv other.tsv --side-by-side --statistics edges,ffls\n",
    .least_operands = 2,
    .most_operands = INT_MAX,
    .groups = MODEL | READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_compare_options_new,
    .null_options = netgrow_pair_options_new,
    .run = run,
};
