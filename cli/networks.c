#include "networks.h"

#include "arguments.h"
#include "outputs.h"
#include "paths.h"
#include "progress.h"
#include "session.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* Saved after the network, so that a refused network leaves no table behind. */
static const netgrow_table *original_names;

bool network_takes_standard_output(void)
{
    return !is_file(flag("output")) && !flag("json");
}

static const char *omissions(const netgrow_graph *graph)
{
    netgrow_bytes *text;
    const char *path = is_file(flag("output")) ? flag("output") : NULL;
    check(netgrow_graph_omissions(context, graph, path, arguments.writing, &text));
    return netgrow_bytes_data(KEEP(text));
}

void check_network_output(void)
{
    netgrow_graph *empty;
    check(netgrow_graph_new(context, 1, 0, 0, NULL, NULL, &empty));
    omissions(KEEP(empty)); /* fails for an extension that is not written */
    static const char *const tables[] = {"node-table", "name-table", "events", NULL};
    for (const char *const *name = tables; *name; name++) {
        if (flag(*name) && !is_file(flag(*name)) && !is_file(flag("output")))
            fail_usage("--%s needs a file, since standard output is taken", *name);
        table_format(flag(*name));
    }
}

bool is_for_simulators(void)
{
    const char *format = option_text(arguments.writing, "format");
    return strcmp(format, "gnw") == 0 || strcmp(format, "dream") == 0;
}

static void report_cut(const netgrow_graph *graph)
{
    netgrow_table *cut;
    check(netgrow_graph_cut(context, graph, &cut));
    int64_t edges = netgrow_table_integers(KEEP(cut), "cut_edges")[0];
    int64_t loops = netgrow_table_integers(cut, "cut_self_loops")[0];
    if (edges + loops == 0 && !flag("acyclic"))
        return;
    notice("cut %" PRId64 " of %" PRId64 " edges and %" PRId64 " self-loops to leave no cycle",
           edges, edges + netgrow_graph_edge_count(graph), loops);
    if (flag("json"))
        show_record(cut);
}

const netgrow_graph *prepare_network(const netgrow_graph *graph, bool relabel_by_default)
{
    netgrow_graph *changed;
    if (flag("acyclic")) {
        check(netgrow_graph_acyclic(context, graph, &changed));
        graph = KEEP(changed);
    }
    report_cut(graph);
    if (!flag("relabel") && (flag("no-relabel") || !relabel_by_default))
        return graph;
    netgrow_table *names = NULL;
    uint64_t replicate = flag_count("replicate", 0);
    check(netgrow_graph_relabel(context, graph, seed() + (replicate << 32), &changed,
                                flag("name-table") ? &names : NULL));
    KEEP(changed);
    original_names = names ? KEEP(names) : NULL;
    return changed;
}

void write_network(const netgrow_graph *graph)
{
    if (is_file(flag("output"))) {
        check(netgrow_graph_write(context, graph, flag("output"), arguments.writing));
    } else if (network_takes_standard_output()) {
        netgrow_context_set_progress(context, NULL, NULL);
        clear_progress();
        check(netgrow_graph_write_fd(context, graph, STDOUT_FILENO, arguments.writing));
    }
    save_table(original_names, flag("name-table"));
    const char *left_out = flag("json") && !is_file(flag("output")) ? "" : omissions(graph);
    if (*left_out)
        notice("%s", left_out);
}

void show_network(const netgrow_graph *graph)
{
    if (flag("json") || (is_file(flag("output")) && (flag("tsv") || !flag("quiet")))) {
        netgrow_table *summary;
        check(netgrow_summary(context, graph, &summary));
        show_record(KEEP(summary));
    }
    write_network(graph);
}
