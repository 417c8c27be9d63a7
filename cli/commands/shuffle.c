#include "arguments.h"
#include "inputs.h"
#include "networks.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_graph *shuffled;
    check(netgrow_null_graph(context, graph, arguments.job, seed(), flag_count("replicate", 0),
                             &shuffled));
    KEEP(shuffled);
    netgrow_table *null_model;
    check(netgrow_null_describe(context, graph, arguments.job, seed(), &null_model));
    const char *notes = netgrow_table_texts(KEEP(null_model), "notes")[0];
    if (*notes)
        notice("%s", notes);
    show_network(prepare_network(shuffled, false));
    show_seed();
}

static const struct flag flags[] = {
    {"replicate", "N", "make this null network of `netgrow motifs` with the seed (default 0)"},
    {0}};

const struct command shuffle_command = {
    .name = "shuffle",
    .usage = "FILE [-o FILE]",
    .summary = "Make a null network with the same degrees",
    .examples = "  netgrow shuffle real.tsv --seed 1 -o null.tsv\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | WRITES | PREPARES | RANDOM,
    .flags = flags,
    .job_options = netgrow_motif_options_new,
    .run = run,
};
