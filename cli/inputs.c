#include "inputs.h"

#include "arguments.h"
#include "paths.h"
#include "session.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reading options that no network so far had a use for; NULL before the first is read. */
static const char *unused_options;

netgrow_graph *reduce_network(netgrow_graph *graph)
{
    netgrow_graph *part;
    if (flag("undirected")) {
        check(netgrow_graph_undirected(context, graph, &part));
        graph = KEEP(part);
    }
    if (flag("largest-component")) {
        check(netgrow_graph_largest_component(context, graph, &part));
        notice("the largest component has %" PRId32 " of %" PRId32 " nodes and %" PRId64
               " of %" PRId64 " edges",
               netgrow_graph_node_count(part), netgrow_graph_node_count(graph),
               netgrow_graph_edge_count(part), netgrow_graph_edge_count(graph));
        graph = KEEP(part);
    }
    return graph;
}

/* Keeps those of the unused options that are also in `list`, which has blanks between them. */
static void note_unused(const char *list)
{
    char *common = allocate(strlen(list) + 1, 1), *rest = copy_text(list, SIZE_MAX);
    for (const char *name; (name = strtok_r(rest, " ", &rest));)
        if (!unused_options || strstr(unused_options, name))
            sprintf(common + strlen(common), "%s%s", *common ? " " : "", name);
    unused_options = common;
}

static netgrow_graph *read_one(const char *path, bool is_last)
{
    netgrow_graph *graph;
    netgrow_table *report;
    protect_input(path);
    if (strcmp(path, "-") == 0)
        check(netgrow_graph_read_fd(context, STDIN_FILENO, "standard input", arguments.reading,
                                    &graph, &report));
    else
        check(netgrow_graph_read(context, path, arguments.reading, &graph, &report));
    KEEP(graph);
    note_unused(netgrow_table_texts(KEEP(report), "unused_options")[0]);
    if (is_last)
        check_reading_options();
    for (const char *notes = netgrow_table_texts(report, "notes")[0]; *notes;) {
        int length = (int)strcspn(notes, "\n");
        notice("%.*s", length, notes);
        notes += length + (notes[length] == '\n');
    }
    return reduce_network(graph);
}

netgrow_graph *read_network(const char *path)
{
    return read_one(path, true);
}

netgrow_graph *read_other_network(const char *path)
{
    return read_one(path, false);
}

const netgrow_graph **read_all_networks(void)
{
    const netgrow_graph **graphs = allocate(arguments.operand_count, sizeof(void *));
    for (int i = 0; i < arguments.operand_count; i++)
        graphs[i] = read_one(arguments.operands[i], i + 1 == arguments.operand_count);
    return graphs;
}

/* A pipe can be read only once, so nobody can look first. */
static bool is_regular(const char *path)
{
    struct stat file;
    return is_file(path) && stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

bool is_model_file(const char *path)
{
    int32_t is_model = 0;
    if (is_regular(path))
        check(netgrow_model_is_file(context, path, &is_model));
    return is_model;
}

bool is_model_name(const char *word)
{
    netgrow_model *model;
    bool is_name = netgrow_model_new(context, word, &model) == NETGROW_OK;
    netgrow_model_free(model);
    return is_name;
}

netgrow_kinetics *read_kinetics(const char *path)
{
    struct stat file;
    netgrow_kinetics *kinetics;
    if (!is_file(path) || stat(path, &file) != 0 || !S_ISDIR(file.st_mode))
        return NULL;
    state_fact("input", "kinetics");
    check(netgrow_kinetics_read(context, path, &kinetics));
    return KEEP(kinetics);
}

bool is_network(const char *word)
{
    return !is_model_name(word) && is_regular(word) && !is_model_file(word);
}

static netgrow_status read_model(const char *path, netgrow_model **model)
{
    protect_input(path);
    return netgrow_model_read(context, is_file(path) ? path : "/dev/stdin", model);
}

netgrow_model *open_model_file(const char *path)
{
    netgrow_model *model;
    check(read_model(path, &model));
    return KEEP(model);
}

netgrow_model *open_model(const char *name)
{
    netgrow_model *model;
    netgrow_status status = netgrow_model_new(context, name, &model);
    if (status == NETGROW_ERROR_ARGUMENT &&
        (!is_file(name) || strpbrk(name, "./") || access(name, F_OK) == 0))
        status = read_model(name, &model);
    check(status);
    KEEP(model);
    if (flag("from"))
        check(netgrow_model_set_substrate(context, model, read_one(flag("from"), false)));
    if (flag("target"))
        check(netgrow_model_set_target(context, model, read_one(flag("target"), false)));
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

void check_reading_options(void)
{
    if (unused_options)
        state_fact("unused", unused_options);
}
