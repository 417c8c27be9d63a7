#include "dynamics/read_outs.h"

#include "core/parallel.h"
#include "core/random.h"
#include "dynamics/cells.h"
#include "dynamics/draw.h"

enum {
    NOISE_BATCHES = 8, /* 256 cells give a gene's noise to 5%, and the mean of 1000 genes to 0.3% */
    NOISE_STAGE = 41
};

/* A view, which lives as long as the graph. */
static netgrow_graph without_weights(const netgrow_graph *graph)
{
    netgrow_graph view = {.directed = graph->directed,
                          .nodes = graph->nodes,
                          .edges = graph->edges,
                          .out = graph->out,
                          .in = graph->in,
                          .loops = graph->loops,
                          .loop_node = graph->loop_node,
                          .data.sign = graph->data.sign};
    return view;
}

netgrow_status ng_read_out_kinetics(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
                                    netgrow_kinetics **kinetics)
{
    const netgrow_graph view = without_weights(graph);
    const struct ng_drawing drawing = {NG_DEFAULT_KINETICS, NAN, 1, true, NG_SAME_ORDER};
    return ng_kinetics_draw(ctx, &view, &drawing, seed, kinetics);
}

/* Of the differences from the steady state. */
struct moments {
    double sum, squares;
};

struct sampling {
    struct ng_cell_plan plan;
    const double *steady;
    uint64_t seed;
    struct moments *moments; /* by batch, and then by gene */
};

static netgrow_status sample_cells(netgrow_context *ctx, void *data, int64_t batch, int worker)
{
    (void)worker;
    netgrow_status status;
    const struct sampling *job = data;
    int32_t genes = ng_gene_count(job->plan.k);
    struct ng_cells *cells = NULL;
    struct ng_cell_start starts[NG_CELLS];
    for (int lane = 0; lane < NG_CELLS; lane++)
        starts[lane] = (struct ng_cell_start){
            job->steady, 0, ng_derive_seed(job->seed, (uint64_t)(batch * NG_CELLS + lane))};
    NG_TRY(ng_cells_new(ctx, &job->plan, &cells));
    ng_cells_start(cells, NG_CELLS, starts);
    NG_TRY(ng_cells_run(ctx, cells));
    for (int32_t gene = 0; gene < genes; gene++) {
        struct moments own = {0};
        for (int lane = 0; lane < NG_CELLS; lane++) {
            double difference = cells->level[job->plan.place_of[gene]].of[lane] - job->steady[gene];
            own = (struct moments){own.sum + difference, own.squares + difference * difference};
        }
        job->moments[batch * genes + gene] = own;
    }
done:
    ng_cells_free(cells);
    return status;
}

static double mean_variation(const struct sampling *job)
{
    const double cells = NOISE_BATCHES * NG_CELLS;
    int64_t genes = ng_gene_count(job->plan.k);
    double total = 0;
    for (int64_t gene = 0; gene < genes; gene++) {
        struct moments all = {0};
        for (int batch = 0; batch < NOISE_BATCHES; batch++) {
            all.sum += job->moments[batch * genes + gene].sum;
            all.squares += job->moments[batch * genes + gene].squares;
        }
        total += sqrt((all.squares - all.sum * all.sum / cells) / (cells - 1)) /
                 (job->steady[gene] + all.sum / cells);
    }
    return total / (double)genes;
}

netgrow_status ng_expression_noise(netgrow_context *ctx, const netgrow_kinetics *k, uint64_t seed,
                                   double *noise)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct ng_batch *batch = NULL;
    struct ng_state *wild_type;
    struct sampling job = {.seed = ng_derive_seed(seed, NOISE_STAGE)};
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.moments, (int64_t)NOISE_BATCHES * ng_gene_count(k)));
    NG_TRY(ng_batch_new(ctx, k, &batch));
    NG_TRY(ng_settle_types(ctx, batch, 1, &pool, &wild_type));
    job.steady = wild_type->level;
    NG_TRY(ng_plan_cells(ctx, k, wild_type, 1, &pool, &job.plan));
    NG_TRY(ng_parallel(ctx, "cells", NOISE_BATCHES, sample_cells, &job));
    *noise = mean_variation(&job);
done:
    ng_batch_free(batch);
    ng_pool_free(&pool);
    return status;
}

/* One of a activators decides if the others and all r repressors are off. A repressor decides if
 * the other repressors are off and, where there are activators, not all of those are. */
static double sensitivity_of(int activators, int repressors)
{
    double is_activated = activators > 0 ? 1 - ldexp(1, -activators) : 1;
    return ldexp(activators, 1 - activators - repressors) +
           ldexp(repressors, 1 - repressors) * is_activated;
}

netgrow_status ng_boolean_sensitivity(netgrow_context *ctx, const netgrow_graph *graph,
                                      uint64_t seed, double *sensitivity)
{
    netgrow_status status;
    const netgrow_graph view = without_weights(graph);
    const struct ng_edge_survey survey = ng_survey_edges(&view, NAN, seed);
    struct {
        int32_t activators, repressors;
    } * inputs;
    struct ng_edge edge;
    double total = 0;
    NG_TRY(NG_ZALLOC(ctx, inputs, graph->nodes));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(&view, &at, &edge);) {
        NG_TRY(ng_poll_at(ctx, at.index));
        enum ng_sign_source source;
        bool activates = ng_definite_sign(&survey, &edge, &source) == NETGROW_SIGN_ACTIVATION;
        inputs[edge.target].activators += activates;
        inputs[edge.target].repressors += !activates;
    }
    for (int32_t gene = 0; gene < graph->nodes; gene++)
        total += sensitivity_of(inputs[gene].activators, inputs[gene].repressors);
    *sensitivity = graph->nodes > 0 ? total / graph->nodes : NAN;
done:
    ng_free(inputs);
    return status;
}
