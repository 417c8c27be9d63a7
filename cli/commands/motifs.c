#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

enum {
    SHARES,
    FFLS,
    ORBITS
};

static const char *const tables[] = {"shares", "ffls", "orbits", NULL};

static void show_counts(const netgrow_graph *graph)
{
    bool random = job_number("nulls") != 0;
    netgrow_table *table;
    check(netgrow_motifs(context, graph, arguments.job, random ? seed() : 0, &table));
    show_or_save("motifs", KEEP(table));
    if (random)
        show_null_model(graph, arguments.job, table);
}

static void run(void)
{
    int which = flag_choice("table", tables);
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_table *table;
    if (flag("gene")) {
        check(netgrow_node_motifs(context, graph, flag("gene"), &table));
        if (which == FFLS)
            check(netgrow_table_where(context, KEEP(table), "motif", "ffl", &table));
        show_or_save("rows", KEEP(table));
        return;
    }
    if (which < 0) {
        show_counts(graph);
        return;
    }
    check((which == SHARES ? netgrow_motif_edge_shares
           : which == FFLS ? netgrow_ffls
                           : netgrow_orbits)(context, graph, &table));
    show_or_save("rows", KEEP(table));
}

static const struct flag flags[] = {
    {"table", "WORD",
     "in place of the counts: shares (of the edges in each motif), ffls (their members and types) "
     "or orbits (the places that each node takes)"},
    {"gene", "NAME",
     "in place of the counts: list the motifs that contain this node; with --table ffls, only its "
     "feed-forward loops"},
    {0},
};

const struct command motifs_command = {
    .name = "motifs",
    .usage = "FILE [--nulls [R]] [--table WORD] [--gene NAME]",
    .summary = "Count motifs and test them against null networks",
    .examples = "  netgrow motifs real.tsv --nulls\n"
                "  netgrow motifs real.tsv --classes quads --nulls auto\n"
                "  netgrow motifs real.tsv --table ffls -o ffls.tsv\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_motif_options_new,
    .run = run,
};
