#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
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

static const struct flag flags[] = {SUBSTRATE_FLAG, TARGET_FLAG, {0}};

const struct command compare_command = {
    .name = "compare",
    .usage = "FILE MODEL [name=value]... [--replicates R]",
    .summary = "Hold a network against an ensemble of a model",
    .examples = "  netgrow compare real.tsv mm-fitness a=3 m=1 xi=20 --largest-component\n"
                "  netgrow compare real.tsv real.model --replicates 100\n",
    .least_operands = 2,
    .most_operands = 2,
    .groups = MODEL | READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_compare_options_new,
    .run = run,
};
