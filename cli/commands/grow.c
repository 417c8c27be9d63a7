#include "arguments.h"
#include "inputs.h"
#include "networks.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    int32_t nodes = node_count();
    const netgrow_model *model = configure_model(arguments.operands[0]);
    check_reading_options();
    netgrow_graph *grown;
    check(
        netgrow_grow_replicate(context, model, nodes, seed(), flag_count("replicate", 0), &grown));
    KEEP(grown);
    if (!flag("from") && !flag("target"))
        grown = reduce_network(grown);
    const netgrow_graph *graph = prepare_network(grown, is_for_simulators());

    show_network(graph);
    show_seed();
    if (flag("node-table")) {
        netgrow_table *table;
        check(netgrow_graph_nodes(context, graph, &table));
        save_table(KEEP(table), flag("node-table"));
    }
}

static const struct flag flags[] = {
    {"nodes", "N", "the size to grow to"},
    SUBSTRATE_FLAG,
    TARGET_FLAG,
    {"replicate", "N", "grow this replicate of the seed's ensemble (default 0)"},
    {"node-table", "FILE", "also save each node's type, birth step, fitness, module and operon"},
    {0},
};

const struct command grow_command = {
    .name = "grow",
    .usage = "MODEL [name=value]... --nodes N [-o FILE]",
    .summary = "Grow a network from a model or a model file",
    .examples =
        "  netgrow grow mm-fitness a=5 m=2 xi=7 --nodes 50000 -o network.tsv\n"
        "  netgrow grow downlink --from real.tsv --largest-component --nodes 4000 -o grown.tsv\n"
        "  netgrow grow regulon activation=0.6 acyclic=yes --nodes 1000 -o signed.graphml\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = MODEL | READS | WRITES | PREPARES | RANDOM,
    .flags = flags,
    .run = run,
};
