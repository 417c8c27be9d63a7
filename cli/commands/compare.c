#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

#include <limits.h>

static void compare_pair(void)
{
    state_fact("against", "network");
    if (flag("nulls"))
        check(netgrow_options_set_text(context, arguments.nulls, "nulls", flag("nulls")));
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
    for (int i = 1; i <= count; i++) {
        if (is_model_name(arguments.operands[i]) || is_model_file(arguments.operands[i]))
            fail_usage("%s is a model; compare takes one model, or networks alone",
                       arguments.operands[i]);
    }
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
    if (arguments.operand_count > 2)
        compare_set();
    else if (is_network(arguments.operands[1]))
        compare_pair();
    else
        compare_model();
    show_seed();
}

static const struct flag flags[] = {
    {"nulls", "R", "for two networks: the null networks behind each motif profile (default 200)"},
    SUBSTRATE_FLAG,
    TARGET_FLAG,
    {0}};

const struct command compare_command = {
    .name = "compare",
    .usage = "FILE MODEL|OTHER_FILE... [name=value]... [--replicates R]",
    .summary = "Hold a network against a model, another network, or a set of them",
    .examples = "  netgrow compare real.tsv mm-fitness a=3 m=1 xi=20 --largest-component\n"
                "  netgrow compare real.tsv real.model --replicates 100\n"
                "  netgrow compare real.tsv other.tsv\n",
    .least_operands = 2,
    .most_operands = INT_MAX,
    .groups = MODEL | READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_compare_options_new,
    .null_options = netgrow_pair_options_new,
    .run = run,
};
