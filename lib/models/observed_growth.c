#include "models/observed_growth.h"

#include "core/memory.h"
#include "models/regulation.h"

enum {
    MOST_TRIES = 5, /* sizes of one network */

    /* Networks, of which in a useful model a good share reach the size. A search, which abandons
     * dense networks, meets many useless models and gives up sooner. */
    MOST_DRAWS = 40,
    MOST_DRAWS_IN_A_SEARCH = 5,

    MOST_EXCESS = 20 /* times the nodes of the part; a model that needs more is no explanation */
};

/* Of the log of the size: well below how much the edges of such networks vary. */
#define NEAR_ENOUGH 0.03

/* A part that misses by more is another kind of network, and would make the model look vague. */
#define TOO_FAR 0.25

struct job {
    netgrow_context *ctx;
    const netgrow_model *model;
    const struct ng_growth_request *request;
    struct ng_damage damage;
    enum ng_observation part;
    bool is_exact;
    uint64_t seed; /* of this draw */
};

static netgrow_status grow_and_sight(const struct job *job, int32_t size,
                                     struct ng_observed_growth *result)
{
    netgrow_status status;
    const netgrow_model *model = job->model;
    const struct ng_growth_request *request = job->request;
    const struct ng_damage *damage = &job->damage;
    struct ng_growth growth = {.ctx = job->ctx,
                               .parameter = model->parameters.number,
                               .substrate = model->substrate,
                               .nodes = size,
                               .directed = ng_model_is_directed(model),
                               .max_edges = request->max_edges * size / request->nodes /
                                            (damage->edge_coverage * damage->node_coverage),
                               .custom = model->kind->custom,
                               .log = request->logs ? &result->log : NULL};
    NG_TRY(ng_random_new(job->ctx, job->seed, request->stream, &growth.random));
    NG_TRY(model->kind->grow(&growth, &result->whole));
    NG_TRY(model->kind->dress ? model->kind->dress(&growth, result->whole)
                              : ng_add_regulation(&growth, &result->whole));
    NG_TRY(ng_progress(job->ctx, "growing", size, size));
    if (job->part == NG_WHOLE && !ng_does_damage(damage))
        goto done;
    NG_TRY(
        ng_sight(job->ctx, result->whole, damage, job->seed, request->stream, &result->sighting));
    NG_TRY(ng_sighting_cut(job->ctx, &result->sighting, job->part));
done:
    ng_free(growth.random);
    return status;
}

/* The same stream grows nearly the same network on to a greater size, so each try corrects the last
 * in proportion. The nearest counts, and `least_miss` gets the log of its size over that wanted. A
 * part can be trimmed but not filled up, so an exact one aims higher. */
static netgrow_status grow_to_size(const struct job *job, struct ng_observed_growth *nearest,
                                   double *least_miss)
{
    netgrow_status status = NETGROW_OK;
    struct ng_observed_growth latest = {0};
    const double nodes = job->request->nodes, least = rint(nodes / job->damage.node_coverage),
                 most = fmin(MOST_EXCESS * least, NG_MAX_NODES),
                 aim = job->is_exact ? ceil(nodes * (1 + NEAR_ENOUGH / 2)) : nodes;
    double size = fmin(fmax(least, rint(nodes * job->request->excess)), most);
    *least_miss = INFINITY;
    for (int tries = 0; tries < MOST_TRIES && size <= most && fabs(*least_miss) > NEAR_ENOUGH;
         tries++) {
        NG_TRY(grow_and_sight(job, (int32_t)size, &latest));
        double seen = latest.sighting.whole ? latest.sighting.nodes : latest.whole->nodes;
        /* A model may end a little off the size that it is asked for. That is no miss. */
        bool is_uncut = size == least && (job->part == NG_WHOLE || seen == latest.whole->nodes);
        double miss = is_uncut ? 0 : log(seen / nodes);
        latest.excess = is_uncut ? least / nodes : size / seen;
        if (job->is_exact && miss < 0)
            miss -= TOO_FAR;
        if (fabs(miss) < fabs(*least_miss)) {
            struct ng_observed_growth worse = *nearest;
            *nearest = latest;
            latest = worse;
            *least_miss = miss;
        }
        size = fmax(least, floor(size * aim / seen));
        ng_observed_growth_free(&latest);
    }
done:
    ng_observed_growth_free(&latest);
    return status;
}

/* The real network has its size, so one that never gets there is drawn again. */
netgrow_status ng_observe_growth(netgrow_context *ctx, const netgrow_model *model,
                                 const struct ng_growth_request *request,
                                 struct ng_observed_growth *growth)
{
    const bool is_exact = request->part == NG_AUTOMATIC;
    struct job job = {ctx,
                      model,
                      request,
                      ng_model_damage(model),
                      is_exact ? ng_model_part(model) : request->part,
                      is_exact,
                      request->seed};
    if (request->nodes / job.damage.node_coverage > NG_MAX_NODES)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "with the unseen ones, the network would pass %d nodes", NG_MAX_NODES);
    int most = isinf(request->max_edges) ? MOST_DRAWS : MOST_DRAWS_IN_A_SEARCH;
    double miss;
    for (int draw = 1;; draw++) {
        NG_PASS(grow_to_size(&job, growth, &miss));
        if (draw == most || miss >= -TOO_FAR)
            break;
        ng_observed_growth_free(growth);
        job.seed = ng_derive_seed(job.seed, draw);
    }
    if (is_exact && miss < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "%s grows no network of which the part that is seen (seen_part=%s) has %d "
                       "nodes; ask for fewer, or for the whole network",
                       netgrow_model_name(model), ng_part_names[job.part], request->nodes);
    return is_exact && miss > 0 ? ng_sighting_trim(ctx, &growth->sighting, request->nodes)
                                : NETGROW_OK;
}

netgrow_status ng_observed_graph(netgrow_context *ctx, const netgrow_model *model,
                                 struct ng_observed_growth *growth, netgrow_graph **graph)
{
    if (!growth->sighting.whole) {
        *graph = ng_graph_share(growth->whole);
        return NETGROW_OK;
    }
    netgrow_graph *seen;
    NG_PASS(ng_sighting_build(ctx, &growth->sighting, false, &seen));
    seen->cut_edges = growth->whole->cut_edges;
    seen->cut_loops = growth->whole->cut_loops;
    /* False edges may close cycles, of which the model promises none. */
    if (growth->sighting.false_edges == 0 || !seen->directed ||
        model->parameters.number[NG_ACYCLIC] == 0)
        return ng_graph_finish(NETGROW_OK, seen, graph);
    netgrow_status status = netgrow_graph_acyclic(ctx, seen, graph);
    netgrow_graph_free(seen);
    return status;
}

void ng_observed_growth_free(struct ng_observed_growth *growth)
{
    netgrow_graph_free(growth->whole);
    ng_free(growth->log.of);
    ng_sighting_free(&growth->sighting);
    *growth = (struct ng_observed_growth){0};
}

netgrow_status ng_model_simulate(netgrow_context *ctx, const netgrow_model *model,
                                 const struct ng_growth_request *request, netgrow_graph **graph,
                                 double *excess)
{
    netgrow_status status;
    struct ng_observed_growth growth = {0};
    NG_TRY(ng_observe_growth(ctx, model, request, &growth));
    NG_TRY(ng_observed_graph(ctx, model, &growth, graph));
    if (excess)
        *excess = growth.excess;
done:
    ng_observed_growth_free(&growth);
    return status;
}
