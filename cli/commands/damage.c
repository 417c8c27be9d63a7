#include "arguments.h"
#include "inputs.h"
#include "networks.h"
#include "outputs.h"
#include "session.h"

#include <inttypes.h>

static void run(void)
{
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_graph *damaged;
    netgrow_table *counts;
    check(netgrow_damage(context, graph, arguments.job, seed(), &damaged, &counts));
    KEEP(counts);
    notice("%" PRId64 " nodes are unseen, %" PRId64 " edges lost, and %" PRId64 " false ones added",
           *netgrow_table_integers(counts, "unseen_nodes"),
           *netgrow_table_integers(counts, "lost_edges"),
           *netgrow_table_integers(counts, "added_edges"));
    show_network(prepare_network(KEEP(damaged), false));
    if (flag("json"))
        show_record(counts);
    show_seed();
}

const struct command damage_command = {
    .name = "damage",
    .usage = "FILE [--edge-coverage X] [--node-coverage X] [--false-edges X] [-o FILE]",
    .summary = "Lose edges and nodes of a network, and add false edges",
    .examples = "  netgrow damage real.tsv --edge-coverage 0.7 --false-edges 0.1 -o damaged.tsv\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | WRITES | PREPARES | RANDOM,
    .job_options = netgrow_damage_options_new,
    .run = run,
};
