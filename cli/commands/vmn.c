#include "arguments.h"
#include "inputs.h"
#include "networks.h"
#include "outputs.h"
#include "session.h"

enum {
    DOWNLINKS,
    STRENGTHS,
    DEGREES
};

static const char *const tables[] = {"downlinks", "strengths", "degrees", NULL};
static const char *const types[] = {"tgg", "ttg", "ttt", "all", NULL};

static void run(void)
{
    int which = flag_choice("table", tables), type = flag_choice("type", types);
    bool lists = which >= 0 || flag("neighbors");
    /* -o saves the table that was asked for, and without one the VMN itself. */
    if (lists)
        table_format(flag("output"));
    else
        check_network_output();
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_vmn *vmn;
    check(netgrow_vmn_new(context, graph,
                          type < 0 ? NETGROW_DOWNLINK_ALL : (netgrow_downlink_type)type, &vmn));
    KEEP(vmn);

    netgrow_table *table;
    if (flag("neighbors"))
        check(netgrow_vmn_neighbors(context, vmn, flag_count("neighbors", 0), &table));
    else if (which == DOWNLINKS)
        check(netgrow_vmn_downlinks(context, vmn, 0, netgrow_vmn_downlink_count(vmn), &table));
    else if (which == STRENGTHS)
        check(netgrow_vmn_strength_distribution(context, vmn, &table));
    else if (which == DEGREES)
        check(netgrow_vmn_degree_distribution(context, vmn, &table));
    else
        check(netgrow_vmn_summary(context, vmn, &table));
    KEEP(table);

    if (lists) {
        show_or_save("rows", table);
        return;
    }
    if (flag("output")) {
        netgrow_graph *explicit;
        check(netgrow_vmn_graph(context, vmn, arguments.job, &explicit));
        write_network(KEEP(explicit));
    }
    if (!flag("output") || !network_takes_standard_output())
        show_record(table);
}

static const struct flag flags[] = {
    {"table", "WORD",
     "in place of the summary: downlinks, strengths or degrees; -o then saves this table"},
    {"type", "WORD", "the VMN of only the tgg, ttg or ttt downlinks"},
    {"neighbors", "N", "list the links of the downlink with this number"},
    {0},
};

const struct command vmn_command = {
    .name = "vmn",
    .usage = "FILE [--table WORD] [-o FILE]",
    .summary = "Measure the vertex-based motif network of the downlinks",
    .examples = "  netgrow vmn real.tsv\n"
                "  netgrow vmn real.tsv --table strengths --type ttg\n"
                "  netgrow vmn real.tsv --type ttt -o vmn.graphml\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | WRITES | LISTS,
    .flags = flags,
    .job_options = netgrow_vmn_options_new,
    .run = run,
};
