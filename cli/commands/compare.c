#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

enum {
    PROFILE_NULLS = 200 /* enough for z-scores, and a profile needs no p */
};

static void compare_networks(void)
{
    if (arguments.setting_count > 0)
        fail_usage("%s is a network, so it has no parameter %s", arguments.operands[1],
                   arguments.settings->name);
    state_fact("against", "network");
    const netgrow_graph *first = read_other_network(arguments.operands[0]);
    const netgrow_graph *second = read_network(arguments.operands[1]);
    if (netgrow_graph_is_directed(first) != netgrow_graph_is_directed(second))
        notice("only one network is directed, so both are taken without directions");
    const char *list = is_given("statistics") ? option_text(arguments.job, "statistics") : "all";
    netgrow_table *table;
    double similarity;
    check(netgrow_compare_networks(context, first, second, list, seed(), &table));
    show_or_save("rows", KEEP(table));
    check(netgrow_options_set_integer(context, arguments.nulls, "nulls",
                                      flag_count("nulls", PROFILE_NULLS)));
    check(netgrow_compare_motifs(context, first, second, arguments.nulls, seed(), &table,
                                 &similarity));
    show_table("motifs", KEEP(table));
    show_number("profile_similarity", similarity);
    show_seed();
}

static void run(void)
{
    if (is_network(arguments.operands[1])) {
        compare_networks();
        return;
    }
    state_fact("against", "model");
    const netgrow_model *model = configure_model(arguments.operands[1]);
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_table *table;
    netgrow_bytes *verdict;
    check(netgrow_compare(context, graph, model, arguments.job, seed(), &table, &verdict));
    KEEP(verdict);
    show_or_save("rows", KEEP(table));
    show_sentence("verdict", netgrow_bytes_data(verdict));
    show_seed();
}

static const struct flag flags[] = {
    {"nulls", "R", "for two networks: the null networks behind each motif profile (default 200)"},
    SUBSTRATE_FLAG,
    TARGET_FLAG,
    {0}};

const struct command compare_command = {
    .name = "compare",
    .usage = "FILE MODEL|OTHER_FILE [name=value]... [--replicates R]",
    .summary = "Hold a network against a model, or against another network",
    .examples = "  netgrow compare real.tsv mm-fitness a=3 m=1 xi=20 --largest-component\n"
                "  netgrow compare real.tsv real.model --replicates 100\n"
                "  netgrow compare real.tsv other.tsv\n",
    .least_operands = 2,
    .most_operands = 2,
    .groups = MODEL | READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_compare_options_new,
    .null_options = netgrow_motif_options_new,
    .run = run,
};
