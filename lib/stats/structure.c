#include "stats/structure.h"

#include "core/table.h"
#include "stats/degrees.h"

#include <netgrow/stats.h>

#include <math.h>

__extension__ typedef __int128 int128;

/*
 * Pearson's r over the ends of edges. Degrees are measured from the whole number nearest to their
 * mean, in exact arithmetic, so nothing cancels even if nearly all are equal.
 */
static double assortativity_of(const struct ng_spectra *spectra)
{
    int128 ends = 0, sum = 0, squares = 0, products = 0;
    for (int64_t i = 0; i < spectra->count; i++) {
        const struct ng_degree_class *c = &spectra->classes[i];
        int128 k = c->degree;
        ends += c->nodes * k;
        sum += c->nodes * k * k;
        squares += c->nodes * k * k * k;
        products += (int128)c->neighbor_degrees * k;
    }
    if (ends == 0)
        return NAN;
    int128 origin = (sum + ends / 2) / ends, shift = origin * (2 * sum - origin * ends);
    if (squares == shift)
        return NAN;
    double offset = (double)(sum - origin * ends), rest = offset * offset / (double)ends;
    return ((double)(products - shift) - rest) / ((double)(squares - shift) - rest);
}

struct ng_structure ng_structure_of(const struct ng_spectra *spectra)
{
    if (spectra->count == 0)
        return (struct ng_structure){0, NAN, NAN, NAN, NAN, NAN, NAN};
    const struct ng_degree_class *first = spectra->classes, *end = first + spectra->count;
    double nodes = 0, entropy = 0, clustering = 0, knn = 0, ends = 0, weighted = 0;
    ng_uint128 paths = 0, closed_paths = 0;
    for (const struct ng_degree_class *c = first; c < end; c++) {
        nodes += (double)c->nodes;
        clustering += ng_clustering_sum(c);
        paths += (ng_uint128)c->nodes * (uint64_t)ng_pairs_of(c->degree);
        closed_paths += c->triangles;
        knn += c->degree > 0 ? (double)c->neighbor_degrees / c->degree : 0;
        ends += (double)c->nodes * c->degree;
        weighted += ng_clustering_sum(c) * c->degree;
    }
    for (const struct ng_degree_class *c = first; c < end; c++)
        entropy += (double)c->nodes / nodes * log(nodes / (double)c->nodes);
    return (struct ng_structure){
        .max_degree = end[-1].degree,
        .degree_entropy = entropy,
        .mean_clustering = clustering / nodes,
        .transitivity = paths > 0 ? (double)closed_paths / (double)paths : NAN,
        .assortativity = assortativity_of(spectra),
        .mean_knn = knn / nodes,
        .weighted_clustering = ends > 0 ? weighted / ends : NAN,
    };
}

static netgrow_status summarize(netgrow_context *ctx, const struct ng_locals *locals,
                                struct ng_structure *structure)
{
    struct ng_spectra spectra = {0};
    NG_PASS(ng_spectra_add_locals(ctx, &spectra, locals));
    *structure = ng_structure_of(&spectra);
    ng_spectra_free(&spectra);
    return NETGROW_OK;
}

/* Only the statistics that `parts` suffice for are meaningful. */
static netgrow_status measure(netgrow_context *ctx, const netgrow_graph *graph,
                              enum ng_local_parts parts, struct ng_structure *structure)
{
    netgrow_status status;
    struct ng_locals locals = {0};
    NG_TRY(ng_measure_locals(ctx, graph, parts, &locals));
    NG_TRY(summarize(ctx, &locals, structure));
done:
    ng_locals_free(&locals);
    return status;
}

netgrow_status netgrow_degree_entropy(netgrow_context *ctx, const netgrow_graph *graph,
                                      double *entropy)
{
    NG_ENTER(ctx, graph, entropy);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_structure structure;
    NG_PASS(measure(ctx, graph, NG_DEGREES_ONLY, &structure));
    *entropy = structure.degree_entropy;
    return NETGROW_OK;
}

netgrow_status netgrow_mean_clustering(netgrow_context *ctx, const netgrow_graph *graph,
                                       double *clustering)
{
    NG_ENTER(ctx, graph, clustering);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_structure structure;
    NG_PASS(measure(ctx, graph, NG_TRIANGLES, &structure));
    *clustering = structure.mean_clustering;
    return NETGROW_OK;
}

netgrow_status netgrow_transitivity(netgrow_context *ctx, const netgrow_graph *graph,
                                    double *transitivity)
{
    NG_ENTER(ctx, graph, transitivity);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_structure structure;
    NG_PASS(measure(ctx, graph, NG_TRIANGLES, &structure));
    *transitivity = structure.transitivity;
    return NETGROW_OK;
}

netgrow_status netgrow_assortativity(netgrow_context *ctx, const netgrow_graph *graph,
                                     double *assortativity)
{
    NG_ENTER(ctx, graph, assortativity);
    NG_PASS(ng_require_measurable(ctx, graph));
    struct ng_structure structure;
    NG_PASS(measure(ctx, graph, NG_NEIGHBOR_DEGREES, &structure));
    *assortativity = structure.assortativity;
    return NETGROW_OK;
}

static netgrow_status add_record(netgrow_context *ctx, const struct ng_structure *s,
                                 netgrow_table *table)
{
    NG_PASS(ng_table_add_columns(
        ctx, table,
        "max_degree:i degree_entropy:r mean_clustering:r transitivity:r assortativity:r"));
    return NG_ADD_ROW(ctx, table, NG_INTEGER(s->max_degree), NG_REAL(s->degree_entropy),
                      NG_REAL(s->mean_clustering), NG_REAL(s->transitivity),
                      NG_REAL(s->assortativity));
}

netgrow_status netgrow_structure(netgrow_context *ctx, const netgrow_graph *graph,
                                 netgrow_table **record, netgrow_table **nodes)
{
    NG_CLEAR(record);
    NG_CLEAR(nodes);
    NG_ENTER(ctx, graph, record);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_table *fields = NULL, *rows = NULL;
    struct ng_locals locals = {0};
    struct ng_structure structure;
    NG_TRY(ng_measure_locals(ctx, graph, NG_ALL_LOCALS, &locals));
    NG_TRY(summarize(ctx, &locals, &structure));
    NG_TRY(ng_table_new(ctx, 0, &fields));
    NG_TRY(add_record(ctx, &structure, fields));
    if (nodes) {
        NG_TRY(ng_table_new(ctx, graph->nodes, &rows));
        NG_TRY(ng_add_local_columns(ctx, &locals, rows));
    }
done:
    ng_locals_free(&locals);
    if (nodes)
        status = ng_table_finish(status, rows, nodes);
    return ng_table_finish(status, fields, record);
}
