#include "inputs.h"

#include "arguments.h"
#include "session.h"

#include <string.h>
#include <unistd.h>

netgrow_graph *reduce_network(netgrow_graph *graph)
{
    netgrow_graph *part;
    if (flag("undirected")) {
        check(netgrow_graph_undirected(context, graph, &part));
        graph = KEEP(part);
    }
    if (flag("largest-component")) {
        check(netgrow_graph_largest_component(context, graph, &part));
        graph = KEEP(part);
    }
    return graph;
}

netgrow_graph *read_network(const char *path)
{
    netgrow_graph *graph;
    netgrow_table *report;
    if (strcmp(path, "-") == 0)
        check(netgrow_graph_read_fd(context, STDIN_FILENO, "standard input", arguments.reading,
                                    &graph, &report));
    else
        check(netgrow_graph_read(context, path, arguments.reading, &graph, &report));
    KEEP(graph);
    for (const char *notes = netgrow_table_texts(KEEP(report), "notes")[0]; *notes;) {
        int length = (int)strcspn(notes, "\n");
        notice("%.*s", length, notes);
        notes += length + (notes[length] == '\n');
    }
    return reduce_network(graph);
}

netgrow_model *open_model(const char *name)
{
    netgrow_model *model;
    netgrow_status status = netgrow_model_new(context, name, &model);
    if (status == NETGROW_ERROR_ARGUMENT && strcmp(name, "-") == 0)
        status = netgrow_model_read(context, "/dev/stdin", &model);
    else if (status == NETGROW_ERROR_ARGUMENT && (strpbrk(name, "./") || access(name, F_OK) == 0))
        status = netgrow_model_read(context, name, &model);
    check(status);
    KEEP(model);
    if (flag("from"))
        check(netgrow_model_set_substrate(context, model, read_network(flag("from"))));
    if (flag("target"))
        check(netgrow_model_set_target(context, model, read_network(flag("target"))));
    return model;
}

netgrow_model *configure_model(const char *name)
{
    netgrow_model *model = open_model(name);
    for (int i = 0; i < arguments.setting_count; i++)
        check(netgrow_model_set_text(context, model, arguments.settings[i].name,
                                     arguments.settings[i].value));
    return model;
}

void require_input_for_reading_flags(void)
{
    if (arguments.reading_flag && !flag("from") && !flag("target"))
        fail_usage("--%s is for the networks of --from and --target, and there are none",
                   arguments.reading_flag);
}
