#include "export/adapt.h"

#include "core/pool.h"
#include "dynamics/draw.h"
#include "graph/draft.h"
#include "models/variety.h"

#define ADDED_GENE "(added by netgrow)"

enum {
    CAP_STAGE = 2
};

/* What is known of a node once its edges are listed. */
enum {
    REGULATES = 1,
    IS_REGULATED = 2,
    IS_REPRESSED = 4,
    ACTIVATES_ITSELF = 8
};

struct adapting {
    netgrow_context *ctx;
    const netgrow_graph *graph;
    struct ng_adaptation *a;
    struct ng_edge_survey survey;
    struct ng_draft edges;
    struct ng_names names; /* of the nodes that stay */
    int32_t *role;
};

static netgrow_status note(struct adapting *work, enum ng_export_change change,
                           const struct ng_edge *edge)
{
    struct ng_name_buffer source, target;
    return ng_note_change(work->ctx, &work->a->changes, change,
                          ng_graph_name(work->graph, edge->source, &source),
                          ng_graph_name(work->graph, edge->target, &target), edge->sign);
}

/* What a tool gets for an edge whose weight is missing, or that the export adds. */
static double usual_strength(const struct adapting *work, const struct ng_edge *edge)
{
    enum ng_strengths strengths = work->a->tool->strengths;
    if (strengths == NG_NEEDS_STRENGTHS && !work->graph->data.weight)
        return ng_sergio_strength(work->a->seed, edge->source, edge->target);
    return strengths == NG_NO_STRENGTHS ? NAN : work->survey.mean_weight;
}

static netgrow_status keep_edge(struct adapting *work, const struct ng_edge *given)
{
    enum ng_sign_source source;
    bool takes_weight = work->graph->data.weight && work->a->tool->strengths != NG_NO_STRENGTHS;
    struct ng_edge edge = {.source = given->source,
                           .target = given->target,
                           .sign = ng_definite_sign(&work->survey, given, &source),
                           .weight = fabs(given->weight)};
    if (source != NG_GIVEN_SIGN)
        NG_PASS(note(work, source == NG_DRAWN_SIGN ? NG_SIGN_DRAWN : NG_SIGN_FROM_WEIGHT, &edge));
    if (takes_weight && !(edge.weight > 0))
        NG_PASS(note(work, NG_WEIGHT_FILLED, &edge));
    if (!takes_weight || !(edge.weight > 0))
        edge.weight = usual_strength(work, given);
    work->role[edge.source] |= REGULATES;
    work->role[edge.target] |= IS_REGULATED | (edge.sign == NETGROW_SIGN_REPRESSION ? IS_REPRESSED
                                               : edge.source == edge.target ? ACTIVATES_ITSELF
                                                                            : 0);
    return ng_draft_add(work->ctx, &work->edges, &edge);
}

/* `allowed` is the graph or its acyclic part. A self-loop in it stays, and takes one of the places
 * under the cap. */
static netgrow_status list_edges(struct adapting *work, const netgrow_graph *allowed,
                                 struct ng_quota *places, struct ng_random *random)
{
    struct ng_edge e;
    for (int32_t v = 0; v < allowed->nodes; v++)
        places[v] = (struct ng_quota){work->a->most_regulators, ng_degree(&allowed->in, v)};
    for (int32_t i = 0; i < allowed->loops; i++)
        places[allowed->loop_node[i]].wanted--;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(work->graph, &at, &e);) {
        NG_PASS(ng_poll_at(work->ctx, at.index));
        if (e.source == e.target)
            NG_PASS(allowed->loops > 0 ? keep_edge(work, &e) : note(work, NG_SELF_LOOP_CUT, &e));
        else if (ng_adjacency_find(&allowed->out, e.source, e.target) < 0)
            NG_PASS(note(work, NG_CYCLE_EDGE_CUT, &e));
        else
            NG_PASS(ng_quota_takes(&places[e.target], random) ? keep_edge(work, &e)
                                                              : note(work, NG_EXCESS_EDGE_CUT, &e));
    }
    return NETGROW_OK;
}

static netgrow_status add_self_loop(struct adapting *work, int32_t v, enum ng_export_change change)
{
    const char *name = ng_names_at(&work->names, v);
    NG_PASS(
        ng_note_change(work->ctx, &work->a->changes, change, name, name, NETGROW_SIGN_ACTIVATION));
    struct ng_edge loop = {.source = v, .target = v, .sign = NETGROW_SIGN_ACTIVATION};
    loop.weight = usual_strength(work, &loop);
    return ng_draft_add(work->ctx, &work->edges, &loop);
}

/* Numbers the nodes that have an edge, and adds what a Boolean tool needs. */
static netgrow_status complete_nodes(struct adapting *work, int32_t *number)
{
    int64_t listed = work->edges.count;
    bool boolean = work->a->tool->boolean, one_stays_on = false;
    for (int32_t v = 0; v < work->graph->nodes; v++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(work->graph, v, &buffer);
        int role = work->role[v];
        NG_PASS(ng_poll_at(work->ctx, v));
        number[v] = work->names.count;
        NG_PASS(role
                    ? ng_names_add(work->ctx, &work->names, name, strlen(name))
                    : ng_note_change(work->ctx, &work->a->changes, NG_NODE_DROPPED, name, NULL, 0));
        if (boolean && role == REGULATES)
            NG_PASS(add_self_loop(work, number[v], NG_SELF_LOOP_ADDED));
        one_stays_on |=
            role == REGULATES || (role & (ACTIVATES_ITSELF | IS_REPRESSED)) == ACTIVATES_ITSELF;
    }
    for (int64_t i = 0; i < listed; i++) {
        work->edges.source[i] = number[work->edges.source[i]];
        work->edges.target[i] = number[work->edges.target[i]];
    }
    if (!boolean || one_stays_on)
        return NETGROW_OK;
    /* A gene apart from the others leaves their dynamics as they are, which no cut would. */
    NG_PASS(ng_names_add(work->ctx, &work->names, ADDED_GENE, strlen(ADDED_GENE)));
    return add_self_loop(work, work->names.count - 1, NG_NODE_ADDED);
}

static netgrow_status check_targets(const struct adapting *work)
{
    int32_t targets = 0;
    for (int32_t v = 0; v < work->graph->nodes; v++)
        targets += (work->role[v] & IS_REGULATED) != 0;
    if (targets < work->a->tool->least_targets)
        return NG_FAIL(work->ctx, NETGROW_ERROR_DATA,
                       "%s needs at least %d regulated genes, and the network has %d",
                       work->a->tool->name, work->a->tool->least_targets, targets);
    return NETGROW_OK;
}

netgrow_status ng_adapt(netgrow_context *ctx, const netgrow_graph *graph,
                        struct ng_adaptation *adaptation, netgrow_graph **adapted)
{
    netgrow_status status;
    struct adapting work = {.ctx = ctx, .graph = graph, .a = adaptation};
    netgrow_graph *acyclic = NULL;
    struct ng_pool pool = {0};
    struct ng_random *random = NULL;
    struct ng_quota *places;
    int32_t *number, *given;
    work.survey = ng_survey_edges(graph, adaptation->activation, adaptation->seed);
    adaptation->activation = work.survey.activation;
    if (adaptation->tool->acyclic)
        NG_TRY(netgrow_graph_acyclic(ctx, graph, &acyclic));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, places, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, number, graph->nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, work.role, graph->nodes));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(adaptation->seed, CAP_STAGE), 0, &random));
    NG_TRY(list_edges(&work, acyclic ? acyclic : graph, places, random));
    NG_TRY(check_targets(&work));
    NG_TRY(complete_nodes(&work, number));
    NG_TRY(ng_draft_build(ctx, &work.edges, true, work.names.count, adapted));
    (*adapted)->names = work.names;
    work.names = (struct ng_names){0};
    NG_TRY(ng_add_integer_attribute(ctx, &(*adapted)->attributes, NG_GIVEN_NODE, (*adapted)->nodes,
                                    &given));
    for (int32_t v = 0; v < graph->nodes; v++)
        if (work.role[v])
            given[number[v]] = v;
done:
    ng_free(random);
    ng_names_free(&work.names);
    ng_draft_free(&work.edges);
    ng_pool_free(&pool);
    netgrow_graph_free(acyclic);
    return status;
}
