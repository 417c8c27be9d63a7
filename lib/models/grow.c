/* Running a model, and giving its network names, an origin and a past. */
#include "core/bytes.h"
#include "core/memory.h"
#include "models/history/history.h"
#include "models/regulation.h"

#include <netgrow/history.h>

#include <inttypes.h>
#include <string.h>

static netgrow_status simulate(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                               uint64_t seed, int64_t stream, double max_edges,
                               struct ng_events *log, netgrow_graph **graph)
{
    netgrow_status status;
    netgrow_graph *grown = NULL;
    struct ng_growth growth = {.ctx = ctx,
                               .parameter = model->parameters.number,
                               .substrate = model->substrate,
                               .nodes = nodes,
                               .directed = ng_model_is_directed(model),
                               .max_edges = max_edges,
                               .custom = model->kind->custom,
                               .log = log};
    NG_TRY(ng_random_new(ctx, seed, stream, &growth.random));
    NG_TRY(model->kind->grow(&growth, &grown));
    NG_TRY(model->kind->dress ? model->kind->dress(&growth, grown)
                              : ng_add_regulation(&growth, &grown));
    NG_TRY(ng_progress(ctx, "growing", nodes, nodes));
done:
    ng_free(growth.random);
    return ng_graph_finish(status, grown, graph);
}

netgrow_status ng_model_simulate(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                                 uint64_t seed, int64_t stream, double max_edges,
                                 netgrow_graph **graph)
{
    return simulate(ctx, model, nodes, seed, stream, max_edges, NULL, graph);
}

/* The substrate's names, and then those of n0, n1, ... that it does not have. */
static netgrow_status name_nodes(netgrow_context *ctx, const netgrow_graph *substrate,
                                 netgrow_graph *graph)
{
    static const netgrow_graph unnamed;
    netgrow_status status = NETGROW_OK;
    struct ng_name_index index = {0};
    struct ng_name_buffer buffer;
    for (int32_t v = 0, same; v < substrate->nodes; v++) {
        const char *name = ng_graph_name(substrate, v, &buffer);
        NG_TRY(ng_poll_at(ctx, v));
        NG_TRY(ng_names_intern(ctx, &graph->names, &index, name, strlen(name), &same));
    }
    for (int32_t number = 0; graph->names.count < graph->nodes; number++) {
        const char *name = ng_graph_name(&unnamed, number, &buffer);
        NG_TRY(ng_poll_at(ctx, number));
        if (ng_names_find(&graph->names, &index, name, strlen(name)) < 0)
            NG_TRY(ng_names_add(ctx, &graph->names, name, strlen(name)));
    }
done:
    ng_name_index_free(&index);
    return status;
}

netgrow_status ng_list_parameters(netgrow_context *ctx, const netgrow_model *model,
                                  netgrow_bytes *line)
{
    for (int i = 0; i < model->kind->parameters.count; i++) {
        struct ng_number_text scratch;
        if (ng_model_applies(model, i) && !isnan(model->parameters.number[i]))
            NG_PASS(ng_bytes_format(ctx, line, " %s=%s", model->kind->parameters.parameters[i].name,
                                    ng_option_as_typed(&model->parameters, i, &scratch)));
    }
    return NETGROW_OK;
}

static netgrow_status record_origin(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                                    uint64_t seed, int64_t replicate, netgrow_graph *graph)
{
    netgrow_status status;
    netgrow_bytes *line = NULL;
    NG_TRY(ng_bytes_new(ctx, &line));
    if (model->substrate && model->substrate->origin)
        NG_TRY(ng_bytes_format(ctx, line, "%s" NG_NEXT_STAGE, model->substrate->origin));
    NG_TRY(ng_bytes_format(ctx, line, "model=%s", netgrow_model_name(model)));
    NG_TRY(ng_list_parameters(ctx, model, line));
    if (model->substrate)
        NG_TRY(ng_bytes_format(ctx, line, " substrate_nodes=%d", model->substrate->nodes));
    NG_TRY(ng_bytes_format(ctx, line, " nodes=%d seed=%" PRIu64 " replicate=%" PRId64 " version=%s",
                           nodes, seed, replicate, netgrow_version()));
    NG_TRY(NG_COPY_TEXT(ctx, graph->origin, line->data));
done:
    netgrow_bytes_free(line);
    return status;
}

/* With `note`, it records the events. */
static netgrow_status grow(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                           uint64_t seed, int64_t replicate, netgrow_bytes *note,
                           netgrow_graph **graph)
{
    NG_PASS(ng_check_replicate(ctx, replicate));
    netgrow_status status;
    netgrow_graph *grown = NULL;
    struct ng_events log = {0};
    int32_t start = 0;
    NG_TRY(ng_model_check(ctx, model, nodes));
    NG_TRY(NG_AS_PART(
        ctx, "growing", 0, 1,
        simulate(ctx, model, nodes, seed, replicate, INFINITY, note ? &log : NULL, &grown)));
    if (model->substrate)
        NG_TRY(ng_continue_births(ctx, model->substrate, grown, &start));
    if (note)
        NG_TRY(ng_complete_events(ctx, &log, start, grown, note));
    if (model->substrate && model->substrate->names.count > 0)
        NG_TRY(name_nodes(ctx, model->substrate, grown));
    NG_TRY(record_origin(ctx, model, nodes, seed, replicate, grown));
done:
    ng_free(log.of);
    return ng_graph_finish(status, grown, graph);
}

netgrow_status netgrow_grow_replicate(netgrow_context *ctx, const netgrow_model *model,
                                      int32_t nodes, uint64_t seed, int64_t replicate,
                                      netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, model, graph);
    return grow(ctx, model, nodes, seed, replicate, NULL, graph);
}

netgrow_status netgrow_grow_history(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                                    uint64_t seed, int64_t replicate, netgrow_graph **graph,
                                    netgrow_bytes **note)
{
    NG_CLEAR(graph);
    NG_CLEAR(note);
    NG_ENTER(ctx, model, graph);
    NG_PASS(ng_require_history(ctx, model, "events"));
    netgrow_bytes *text;
    NG_PASS(ng_bytes_new(ctx, &text));
    netgrow_status status = grow(ctx, model, nodes, seed, replicate, text, graph);
    if (note)
        return ng_bytes_finish(status, text, note);
    netgrow_bytes_free(text);
    return status;
}

netgrow_status netgrow_grow(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                            uint64_t seed, netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, model, graph);
    return netgrow_grow_replicate(ctx, model, nodes, seed, 0, graph);
}
