/* Single cells: their steady states, the noise of expression, and UMI counts. */
#include "experiment/experiment.h"

#include <gsl/gsl_cdf.h>
#include <string.h>

/* The scales add up to 1 at the usual levels, and are not scaled again in each cell. The network is
 * only part of a genome, so a knockout leaves the counts of unrelated genes as they are. */
netgrow_status ng_prepare_cells(netgrow_context *ctx, struct ng_run *run)
{
    double total = 0;
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++)
        total += run->k.genes[gene].abundance;
    for (int32_t gene = 0; total > 0 && gene < ng_gene_count(&run->k); gene++)
        run->scale[gene] /= total;
    NG_PASS(
        ng_plan_cells(ctx, &run->acting, run->states, run->protocol.types, &run->pool, &run->plan));
    if (run->protocol.varies)
        ng_plan_shifts(&run->plan);
    return NETGROW_OK;
}

static bool is_settled(const struct ng_run *run, const struct ng_state *state)
{
    return !memchr(state->is_unsettled, true, (size_t)ng_gene_count(&run->k));
}

/* A perturbed cell starts from a steady state of its own, which waits in its column. */
static netgrow_status find_starts(netgrow_context *ctx, const struct ng_run *run,
                                  struct ng_bench *bench, int64_t first, int count, double *columns,
                                  struct ng_cell_start *starts)
{
    int64_t genes = ng_gene_count(&run->k), *settled = run->settled + (first - run->protocol.first);
    uint64_t seed = ng_derive_seed(run->seed, NG_CELL_STAGE);
    for (int lane = 0; lane < count; lane++) {
        int32_t type = ng_type_of(run, first + lane);
        starts[lane] = (struct ng_cell_start){run->states[type].level, type,
                                              ng_derive_seed(seed, (uint64_t)(first + lane))};
        settled[lane] = is_settled(run, &run->states[type]);
    }
    for (int done = 0; run->perturbations.rows > 0 && done < count; done += NG_BATCH) {
        NG_PASS(ng_start_units(ctx, run, bench, first + done, NG_MIN(NG_BATCH, count - done)));
        NG_PASS(ng_batch_settle(ctx, bench->batch));
        ng_lane_set unsettled = ng_batch_read(bench->batch, false, columns + done * genes, genes);
        for (int lane = done; lane < done + bench->batch->lanes; lane++) {
            starts[lane].level = columns + lane * genes;
            settled[lane] = !(unsettled >> (lane - done) & 1);
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_make_cells(netgrow_context *ctx, const struct ng_run *run, struct ng_bench *bench,
                             int64_t first, int count, double *columns)
{
    struct ng_cell_start starts[NG_CELLS] = {{0}};
    if (!bench->cells)
        NG_PASS(ng_cells_new(ctx, &run->plan, &bench->cells));
    NG_PASS(find_starts(ctx, run, bench, first, count, columns, starts));
    ng_cells_start(bench->cells, count, starts);
    for (int lane = 0; lane < count; lane++) {
        struct ng_gene_set held = ng_held_in(run, first + lane);
        for (int32_t i = 0; i < held.count; i++)
            ng_cells_hold(bench->cells, lane, held.gene[i]);
    }
    for (int done = 0; run->protocol.varies && done < count; done += NG_BATCH) {
        NG_PASS(ng_start_streams(ctx, run, bench, first + done, NG_MIN(NG_BATCH, count - done)));
        NG_PASS(ng_vary(ctx, run, bench, first + done, NG_MIN(NG_BATCH, count - done)));
        ng_cells_shift(bench->cells, done, bench->shift);
    }
    NG_PASS(ng_cells_run(ctx, bench->cells));
    if (run->protocol.is_measured) {
        double sd = run->protocol.settings.of[NG_LIBRARY_SPREAD];
        double *library = run->library + (first - run->protocol.first);
        for (int lane = 0; lane < count; lane++) {
            double z =
                gsl_cdf_ugaussian_Qinv(ng_keyed_unit(starts[lane].seed, NG_LIBRARY_STAGE, 0, 0));
            library[lane] = run->protocol.depth * exp(sd * (z - sd / 2));
        }
        for (int32_t gene = 0; run->gain && gene < ng_gene_count(&run->k); gene++)
            ng_cells_raise(bench->cells, gene, ng_background(run, gene), run->gain[gene],
                           run->offset[gene]);
        NG_PASS(ng_cells_count(ctx, bench->cells, run->scale, library));
    }
    ng_cells_read(bench->cells, columns);
    return NETGROW_OK;
}
