/* Running a model, and giving its network names, an origin and a past. */
#include "core/bytes.h"
#include "core/memory.h"
#include "models/history/history.h"
#include "models/observed_growth.h"

#include <netgrow/history.h>

#include <inttypes.h>
#include <string.h>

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
    netgrow_graph *seen = NULL;
    struct ng_growth_request request = {NG_AUTOMATIC, nodes, seed,        replicate,
                                        INFINITY,     0,     note != NULL};
    struct ng_observed_growth growth = {0};
    int32_t start = 0;
    NG_TRY(ng_model_check(ctx, model, nodes));
    NG_TRY(NG_AS_PART(ctx, "growing", 0, 1, ng_observe_growth(ctx, model, &request, &growth)));
    if (model->substrate)
        NG_TRY(ng_continue_births(ctx, model->substrate, growth.whole, &start));
    if (model->substrate && model->substrate->names.count > 0)
        NG_TRY(name_nodes(ctx, model->substrate, growth.whole));
    NG_TRY(ng_observed_graph(ctx, model, &growth, &seen));
    if (note)
        NG_TRY(ng_complete_events(ctx, &growth, start, seen, note));
    NG_TRY(record_origin(ctx, model, nodes, seed, replicate, seen));
done:
    ng_observed_growth_free(&growth);
    return ng_graph_finish(status, seen, graph);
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
