/* One look-alike: the best of some candidates, refined, signed and relabelled. */
#include "core/memory.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"
#include "refine/refine.h"

#include <inttypes.h>

/* Small networks differ most from one another, and are the likeliest to stick when refined. They
 * get the most candidates and attempts: as many as have these edges in all. */
#define CANDIDATE_EDGES 1.5e5
#define ATTEMPTED_EDGES 4e3

enum {
    MOST_CANDIDATES = 100,
    MOST_ATTEMPTS = 3,
    FIRST_STAGE = 16 /* of the seed; the fit has those below */
};

struct making {
    netgrow_context *ctx;
    const netgrow_model *model;
    const struct ng_constraints *constraints;
    struct ng_goals *goals;
    struct ng_selection *selection; /* of the statistics by which candidates are chosen */
    struct ng_growth growth;
};

/* Takes over `*graph` if the goals, which have its values, are nearer than `*least`. */
static void keep_better(const struct making *m, netgrow_graph **graph, netgrow_graph **best,
                        double *least)
{
    double loss = ng_goals_loss(m->goals);
    if (!*best || loss < *least) {
        netgrow_graph_free(*best);
        *best = ng_graph_share(*graph);
        *least = loss;
    }
    netgrow_graph_free(*graph);
    *graph = NULL;
}

static netgrow_status choose_candidate(const struct making *m, int count, netgrow_graph **chosen)
{
    netgrow_status status = NETGROW_OK;
    netgrow_graph *graph = NULL, *best = NULL;
    struct ng_results measured = {0};
    double least = INFINITY;
    ng_choose_goals(m->model->profile, m->constraints, NG_UPKEEP_SURVEYED, m->goals);
    for (int i = 0; i < count; i++) {
        NG_TRY(m->model->kind->grow(&m->growth, &graph));
        if (count > 1) {
            NG_TRY(ng_results_observe(m->ctx, m->selection, graph, 0, &measured));
            ng_goals_read(m->goals, m->selection, ng_results_row(&measured, 0));
            ng_results_free(&measured);
        }
        keep_better(m, &graph, &best, &least);
    }
done:
    ng_results_free(&measured);
    netgrow_graph_free(graph);
    return ng_graph_finish(status, best, chosen);
}

static int as_many_as_have(const struct making *m, double edges, int most)
{
    const struct ng_profile *profile = m->model->profile;
    double each = ng_profile_value(profile, "edges") * ng_size_ratio(profile, m->constraints);
    return (int)fmin(fmax(edges / each, 1), most);
}

static netgrow_status make_wiring(const struct making *m, netgrow_graph **wired)
{
    netgrow_status status = NETGROW_OK;
    netgrow_graph *grown = NULL, *refined = NULL, *best = NULL;
    double least = INFINITY;
    for (int left = as_many_as_have(m, ATTEMPTED_EDGES, MOST_ATTEMPTS); left > 0; left--) {
        NG_TRY(choose_candidate(m, as_many_as_have(m, CANDIDATE_EDGES, MOST_CANDIDATES), &grown));
        if (ng_has_outsize_hubs(grown)) {
            keep_better(m, &grown, &best, &least);
            break;
        }
        ng_choose_goals(m->model->profile, m->constraints, NG_UPKEEP_NONE, m->goals);
        ng_goals_scatter(m->goals, m->growth.random);
        NG_TRY(
            ng_refine_wiring(m->ctx, grown, m->constraints, m->goals, m->growth.random, &refined));
        netgrow_graph_free(grown);
        grown = NULL;
        keep_better(m, &refined, &best, &least);
        if (!ng_goals_unmet(m->goals))
            break;
    }
done:
    netgrow_graph_free(grown);
    return ng_graph_finish(status, best, wired);
}

static netgrow_status refine_signs(const struct making *m, netgrow_graph *graph)
{
    struct ng_sign_targets targets = {m->growth.parameter[NG_ACTIVATION],
                                      ng_sign_target(m->model->profile, "pure_tf_share"),
                                      ng_sign_target(m->model->profile, "coherent_ffl_share")};
    return isnan(targets.activation_share)
               ? NETGROW_OK
               : ng_refine_signs(m->ctx, targets, m->constraints->tfs, m->growth.random, graph);
}

static netgrow_status record_origin(const struct making *m, uint64_t seed, int32_t index,
                                    netgrow_graph *graph)
{
    const struct ng_constraints *constraints = m->constraints;
    char line[256];
    ng_format(line, sizeof line, "mimic model=%s nodes=%d", netgrow_model_name(m->model),
              constraints->nodes);
    if (constraints->directed)
        ng_append(line, sizeof line, " tfs=%d%s", constraints->tfs,
                  constraints->acyclic ? " acyclic=yes" : "");
    if (constraints->most_regulators < INT32_MAX)
        ng_append(line, sizeof line, " max_regulators=%d", constraints->most_regulators);
    ng_append(line, sizeof line, " seed=%" PRIu64 " number=%d version=%s", seed, index + 1,
              netgrow_version());
    return ng_allocated(graph->origin = ng_duplicate_text(m->ctx, line));
}

netgrow_status ng_make_look_alike(netgrow_context *ctx, const netgrow_model *model,
                                  const struct ng_constraints *constraints, uint64_t seed,
                                  int32_t index, netgrow_graph **graph)
{
    netgrow_status status;
    netgrow_graph *made = NULL;
    struct making m = {.ctx = ctx,
                       .model = model,
                       .constraints = constraints,
                       .growth = {.ctx = ctx,
                                  .parameter = model->parameters.number,
                                  .nodes = constraints->nodes,
                                  .directed = constraints->directed,
                                  .max_edges = INFINITY}};
    NG_TRY(NG_ALLOC(ctx, m.goals, 1));
    ng_choose_goals(model->profile, constraints, NG_UPKEEP_SURVEYED, m.goals);
    NG_TRY(ng_goals_select(ctx, m.goals, &m.selection));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, FIRST_STAGE), index, &m.growth.random));
    NG_TRY(make_wiring(&m, &made));
    NG_TRY(model->kind->dress(&m.growth, made));
    if (constraints->directed)
        NG_TRY(refine_signs(&m, made));
    NG_TRY(record_origin(&m, seed, index, made));
    NG_TRY(netgrow_graph_relabel(ctx, made, ng_derive_seed(seed, FIRST_STAGE + 1 + (uint64_t)index),
                                 graph, NULL));
done:
    netgrow_graph_free(made);
    ng_free(m.growth.random);
    ng_free(m.selection);
    ng_free(m.goals);
    return status;
}
