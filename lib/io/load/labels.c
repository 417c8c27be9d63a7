/* For formats that list their nodes apart from the edges, with an id and a label. */
#include "io/load/load.h"

netgrow_status ng_declare_labelled(struct ng_load *load, struct ng_span id, struct ng_span label)
{
    if (label.length > 0)
        NG_PASS(ng_load_check_name(load, label));
    NG_PASS(ng_load_declare(load, id));
    return ng_names_add(load->ctx, &load->labels, label.text, label.length);
}

/* declaration[v] becomes 1 + the place of v among the declared nodes, or stays 0. */
static netgrow_status find_declarations(struct ng_load *load, bool all_are_declared,
                                        int32_t *declaration)
{
    for (int32_t i = 0; i < load->labels.count; i++) {
        int32_t v = load->declared[i];
        NG_PASS(ng_poll_at(load->ctx, i));
        if (declaration[v])
            return NG_FILE_FAIL(&load->lines, "two nodes have the id '%s'",
                                ng_load_name(load, v).text);
        declaration[v] = i + 1;
    }
    for (int32_t v = 0; all_are_declared && v < load->names.count; v++)
        if (!declaration[v])
            return NG_FILE_FAIL(&load->lines, "an edge ends at '%s', but no node has that id",
                                ng_load_name(load, v).text);
    return NETGROW_OK;
}

/* The label is followed by the id as often as it takes to make the name new. */
static netgrow_status add_names(struct ng_load *load, const struct ng_names *ids,
                                const int32_t *declaration)
{
    int32_t renamed = 0, example = 0;
    for (int32_t v = 0, found; v < ids->count; v++) {
        char name[2 * NG_MAX_NAME + 4];
        const char *id = ng_names_at(ids, v);
        const char *label = declaration[v] ? ng_names_at(&load->labels, declaration[v] - 1) : "";
        char *end = stpcpy(name, *label ? label : id);
        NG_PASS(ng_poll_at(load->ctx, v));
        NG_PASS(ng_load_node_now(load, ng_span_between(name, end), &found));
        example = found < v && renamed++ == 0 ? v : example;
        while (found < v) {
            ng_append(name, sizeof name, " (%s)", id);
            NG_PASS(ng_load_node_now(load, ng_span_of(name), &found));
        }
    }
    if (renamed > 0)
        ng_report_warn(&load->report,
                       "kept %d node%s apart from another of the same label by adding the id, as "
                       "in '%s'",
                       renamed, ng_plural(renamed), ng_load_name(load, example).text);
    return NETGROW_OK;
}

netgrow_status ng_apply_labels(struct ng_load *load, bool all_are_declared)
{
    int32_t *declaration;
    NG_PASS(ng_load_flush(load));
    NG_PASS(NG_SCRATCH(load, declaration, load->names.count));
    NG_PASS(find_declarations(load, all_are_declared, declaration));
    load->report.rows = load->declared_count + ng_load_rows(load);
    load->lists_nodes = true;
    struct ng_names ids = load->names;
    load->names = (struct ng_names){0};
    ng_name_index_free(&load->index);
    netgrow_status status = add_names(load, &ids, declaration);
    ng_names_free(&ids);
    return status;
}
