#include "arguments.h"
#include "networks.h"
#include "outputs.h"
#include "paths.h"
#include "session.h"

static netgrow_graph *read_events(const char *path)
{
    static const char *const directions[] = {"undirected", "directed", NULL};
    netgrow_graph *graph;
    protect_input(path);
    check(netgrow_history_read(context, is_file(path) ? path : "/dev/stdin",
                               flag_choice("direction", directions), &graph));
    if (!flag("direction"))
        notice("the order of the ends shows the edges to be %s; --direction says otherwise",
               directions[netgrow_graph_is_directed(graph)]);
    return KEEP(graph);
}

static void run(void)
{
    if (flag("step")) {
        netgrow_graph *earlier;
        check_network_output();
        check(netgrow_history_at(context, read_events(arguments.operands[0]), flag_count("step", 0),
                                 &earlier));
        show_network(KEEP(earlier));
        return;
    }
    netgrow_table *series;
    bool may_draw = is_given("statistics");
    table_format(flag("output"));
    check(netgrow_history_series(context, read_events(arguments.operands[0]), arguments.job,
                                 may_draw ? seed() : 0, &series));
    show_or_save("rows", KEEP(series));
    if (may_draw)
        show_seed();
}

static const struct flag flags[] = {
    {"step", "N", "write the network as it was at the end of this step, in place of statistics"},
    {"direction", "NAME", "directed or undirected; by default, found from the file"},
    {0},
};

const struct command replay_command = {
    .name = "replay",
    .usage = "EVENTS [--step N] [-o FILE]",
    .summary = "Give statistics against time, or the network at a step, from grow --events",
    .examples = "  netgrow grow duplication --nodes 2000 --events events.tsv -o grown.tsv\n"
                "  netgrow replay events.tsv --statistics mean_clustering,max_degree --points 11\n"
                "  netgrow replay events.tsv --step 250 -o early.tsv\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = WRITES | RANDOM,
    .flags = flags,
    .job_options = netgrow_series_options_new,
    .run = run,
};
