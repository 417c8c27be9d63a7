#include "ensemble/observation.h"

#include <inttypes.h>

const char *const ng_observation_names[] = {"whole", "linked", "largest", "auto", NULL};

netgrow_status ng_observe_real(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_observation *observation, netgrow_graph **part)
{
    netgrow_status status;
    struct ng_sighting s = {0};
    NG_TRY(ng_sight(ctx, graph, NULL, 0, 0, &s));
    NG_TRY(ng_sighting_cut(ctx, &s, *observation == NG_AUTOMATIC ? NG_LINKED_NODES : *observation));
    if (*observation == NG_AUTOMATIC) {
        *observation = 2 * (int64_t)s.largest >= s.nodes ? NG_LARGEST_COMPONENT : NG_LINKED_NODES;
        NG_TRY(ng_sighting_cut(ctx, &s, *observation));
    }
    NG_TRY(ng_sighting_build(ctx, &s, true, part));
done:
    ng_sighting_free(&s);
    return status;
}

netgrow_status ng_describe_observation(netgrow_context *ctx, const netgrow_graph *graph,
                                       enum ng_observation observation, const netgrow_graph *part,
                                       const char *others, netgrow_bytes *text)
{
    static const char *const parts[] = {"whole network", "nodes that have an edge",
                                        "largest component"};
    const char *direction = !part->directed ? "without directions"
                            : graph->direction_assumed
                                ? "as directed, which was assumed and not stated"
                                : "as directed, as was stated";
    return ng_bytes_format(ctx, text,
                           " This rests on the %s, of the real and the %s networks alike: %" PRId32
                           " of %" PRId32 " nodes and %" PRId64 " edges, taken %s.",
                           parts[observation], others, part->nodes, graph->nodes, part->edges,
                           direction);
}
