#include "arguments.h"
#include "inputs.h"
#include "networks.h"
#include "outputs.h"
#include "session.h"

static netgrow_graph *grow(const netgrow_model *model, int32_t nodes)
{
    netgrow_graph *grown;
    netgrow_bytes *note;
    int32_t replicate = flag_count("replicate", 0);
    if (!flag("events")) {
        check(netgrow_grow_replicate(context, model, nodes, seed(), replicate, &grown));
        return KEEP(grown);
    }
    check(netgrow_grow_history(context, model, nodes, seed(), replicate, &grown, &note));
    if (netgrow_bytes_size(KEEP(note)) > 0)
        notice("%s", netgrow_bytes_data(note));
    return KEEP(grown);
}

static void run(void)
{
    int32_t nodes = node_count();
    netgrow_model *model = configure_model(arguments.operands[0]);
    if (flag("whole"))
        netgrow_model_clear_observation(model);
    check_reading_options();
    netgrow_graph *grown = grow(model, nodes);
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
    if (flag("events")) {
        netgrow_table *table;
        check(netgrow_history_events(context, grown, &table));
        save_table(KEEP(table), flag("events"));
    }
}

static const struct flag flags[] = {
    {"nodes", "N", "the size to grow to"},
    SUBSTRATE_FLAG,
    TARGET_FLAG,
    {"whole", NULL, "grow the whole network, without the lost and false edges of a fitted model"},
    {"replicate", "N", "grow this replicate of the seed's ensemble (default 0)"},
    {"node-table", "FILE", "also save each node's type, birth step, fitness, module and operon"},
    {"events", "FILE", "also save each birth, and each edge gained or lost, for `netgrow replay`"},
    {0},
};

const struct command grow_command = {
    .name = "grow",
    .usage = "MODEL [name=value]... --nodes N [-o FILE]",
    .summary = "Grow a network from a model or a model file",
    .examples =
        "  netgrow grow mm-fitness a=5 m=2 xi=7 --nodes 50000 -o network.tsv\n"
        "  netgrow grow downlink --from real.tsv --largest-component --nodes 4000 -o grown.tsv\n"
        "  netgrow grow regulon activation=0.6 acyclic=yes --nodes 1000 -o signed.graphml\n"
        "  netgrow grow duplication --nodes 2000 --events events.tsv -o grown.tsv\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = MODEL | READS | WRITES | PREPARES | RANDOM,
    .flags = flags,
    .run = run,
};
