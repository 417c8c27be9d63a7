#include "arguments.h"
#include "inputs.h"
#include "networks.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    /* Converting measures nothing, so a ranking of all pairs needs no filter. */
    check(netgrow_options_set_text(context, arguments.reading, "keep_all", "yes"));
    const netgrow_graph *graph = prepare_network(read_network(arguments.operands[0]), false);
    if (flag("json"))
        show_network(graph);
    else
        write_network(graph);
    if (flag("relabel"))
        show_seed();
}

const struct command convert_command = {
    .name = "convert",
    .usage = "FILE -o FILE [--format NAME]",
    .summary = "Write a network in another format",
    .examples =
        "  netgrow convert real.tsv -o real.graphml\n"
        "  netgrow convert real.tsv --format dream -o gold.tsv\n"
        "  netgrow convert real.tsv --acyclic --relabel --name-table names.tsv -o dag.tsv\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | WRITES | PREPARES | RANDOM,
    .run = run,
};
