#include "arguments.h"
#include "measuring.h"
#include "session.h"

#include <limits.h>

enum {
    SHARES,
    FFLS,
    ORBITS
};

static const char *const tables[] = {"shares", "ffls", "orbits", NULL};

static struct measurement count(const netgrow_graph *graph)
{
    bool random = job_number("nulls") != 0;
    netgrow_table *table;
    check(netgrow_motifs(context, graph, arguments.job, random ? seed() : 0, &table));
    return (struct measurement){KEEP(table), .null_options = random ? arguments.job : NULL};
}

static struct measurement list(const netgrow_graph *graph)
{
    int which = flag_choice("table", tables);
    netgrow_table *table;
    if (flag("gene")) {
        check(netgrow_node_motifs(context, graph, flag("gene"), &table));
        if (which == FFLS)
            check(netgrow_table_where(context, KEEP(table), "motif", "ffl", &table));
    } else {
        check((which == SHARES ? netgrow_motif_edge_shares
               : which == FFLS ? netgrow_ffls
                               : netgrow_orbits)(context, graph, &table));
    }
    return (struct measurement){.table = KEEP(table)};
}

static void run(void)
{
    if (flag_choice("table", tables) >= 0 || flag("gene"))
        measure_each("rows", list);
    else
        measure_each("motifs", count);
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
    .usage = "FILE... [--nulls [R]] [--table WORD] [--gene NAME]",
    .summary = "Count motifs and test them against null networks",
    .examples = "  netgrow motifs real.tsv --nulls\n"
                "  netgrow motifs real.tsv --classes quads --nulls auto\n"
                "  netgrow motifs real.tsv other.tsv --classes triads --nulls 200 -o profiles.tsv\n"
                "  netgrow motifs real.tsv --table ffls -o ffls.tsv\n",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .groups = READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_motif_options_new,
    .run = run,
};
