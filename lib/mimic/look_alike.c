/* One look-alike: the best of some candidates is refined, and gets the other components, signs,
 * weights and new labels. */
#include "core/memory.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"
#include "refine/refine.h"

#include <inttypes.h>

/* Small networks differ most from one another, and are the likeliest to stick when refined. They
 * get the most candidates and attempts: as many as have these edges in all. */
#define CANDIDATE_EDGES 1.5e5
#define ATTEMPTED_EDGES 4e3

#define SAME_SHARE 0.005

enum {
    MOST_CANDIDATES = 100,
    MOST_ATTEMPTS = 3,
    FIRST_STAGE = 16 /* of the seed; the fit has those below */
};

struct making {
    netgrow_context *ctx;
    const struct ng_plan *plan;
    const netgrow_model *model;
    const struct ng_constraints *constraints; /* of the largest component */
    struct ng_goals *goals;
    struct ng_selection *selection; /* of the statistics by which candidates are chosen */
    struct ng_growth growth;
};

/* Takes over `*graph` if the goals, which have its values, are nearer than `*least`. */
static void keep_better(const struct making *m, netgrow_graph **graph, netgrow_graph **best,
                        double *least)
{
    double loss = ng_goals_distance(m->goals);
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
    ng_choose_goals(m->plan->of_largest, m->constraints, NG_UPKEEP_SURVEYED, m->goals);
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
    const struct ng_profile_values *real = m->plan->of_largest;
    double each = ng_profile_value(real, "edges") * ng_size_ratio(real, m->constraints);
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
        ng_choose_goals(m->plan->of_largest, m->constraints, NG_UPKEEP_NONE, m->goals);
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

/* A share of activation that the user has edited comes first, and the goals that rest on the real
 * one give way. */
static netgrow_status refine_signs(const struct making *m, netgrow_graph *graph)
{
    const struct ng_profile_values *real = m->plan->whole;
    double activation = m->growth.parameter[NG_ACTIVATION];
    bool is_edited = fabs(activation - ng_sign_target(real, "activation_share")) > SAME_SHARE;
    struct ng_goals *goals = m->goals;
    if (isnan(activation))
        return NETGROW_OK;
    goals->count = 1;
    goals->of[0] = (struct ng_goal){.statistic = ng_statistic_named(ng_span_of("activation_share")),
                                    .target = activation};
    for (const struct ng_profile_row *row = real->rows; row < real->rows + real->count; row++)
        if (ng_is_of_signs(row->statistic) && row->statistic != goals->of[0].statistic &&
            (!is_edited || row->statistic->of_signs == NG_OF_PURE_TFS))
            goals->of[goals->count++] = (struct ng_goal){
                .statistic = row->statistic, .target = ng_sign_target(real, row->statistic->name)};
    return ng_refine_signs(m->ctx, goals, m->growth.random, graph);
}

/* An undirected network may have its signs in its weights alone. */
static netgrow_status add_edge_data(const struct making *m, netgrow_graph *graph)
{
    const struct ng_profile *profile = m->model->profile;
    const struct ng_profile_values *real = &profile->of[NG_WHOLE_NETWORK];
    double positive = ng_sign_target(real, "positive_share");
    if (graph->directed)
        NG_PASS(refine_signs(m, graph));
    else if (!isnan(positive))
        NG_PASS(ng_draw_balanced_signs(m->ctx, positive, ng_sign_target(real, "balanced_share"),
                                       m->growth.random, graph));
    NG_PASS(ng_draw_weights(m->ctx, profile, m->growth.random, graph));
    if (!graph->directed && graph->data.weight && profile->fact[NG_KNOWN_SIGNS] == 0) {
        ng_free(graph->data.sign);
        graph->data.sign = NULL;
    }
    return NETGROW_OK;
}

static netgrow_status record_origin(const struct making *m, uint64_t seed, int32_t index,
                                    netgrow_graph *graph)
{
    const struct ng_constraints *constraints = &m->plan->all;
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

netgrow_status ng_make_look_alike(netgrow_context *ctx, const struct ng_plan *plan, uint64_t seed,
                                  int32_t index, netgrow_graph **graph)
{
    netgrow_status status;
    netgrow_graph *largest = NULL, *made = NULL;
    struct making m = {.ctx = ctx,
                       .plan = plan,
                       .model = plan->model,
                       .constraints = &plan->largest,
                       .growth = {.ctx = ctx,
                                  .parameter = plan->model->parameters.number,
                                  .nodes = plan->largest.nodes,
                                  .directed = plan->largest.directed,
                                  .max_edges = INFINITY}};
    NG_TRY(NG_ALLOC(ctx, m.goals, 1));
    ng_choose_goals(plan->of_largest, m.constraints, NG_UPKEEP_SURVEYED, m.goals);
    NG_TRY(ng_goals_select(ctx, m.goals, &m.selection));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, FIRST_STAGE), index, &m.growth.random));
    NG_TRY(make_wiring(&m, &largest));
    NG_TRY(m.model->kind->dress(&m.growth, largest));
    NG_TRY(ng_add_components(ctx, plan, largest, m.goals, m.growth.random, &made));
    NG_TRY(add_edge_data(&m, made));
    NG_TRY(record_origin(&m, seed, index, made));
    NG_TRY(netgrow_graph_relabel(ctx, made, ng_derive_seed(seed, FIRST_STAGE + 1 + (uint64_t)index),
                                 graph, NULL));
done:
    netgrow_graph_free(largest);
    netgrow_graph_free(made);
    ng_free(m.growth.random);
    ng_free(m.selection);
    ng_free(m.goals);
    return status;
}
