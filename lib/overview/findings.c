/* All the tests of one network, against one set of null networks. */
#include "bundle/bundle.h"
#include "ensemble/null_tests.h"
#include "ensemble/properties.h"

#include <netgrow/overview.h>

/* Those that a shuffle can change, and that are quick to measure on each null network. Counts of
 * motifs are not among them: each would get a second p beside that of its own table. */
#define TESTED "mean_clustering transitivity clustering_slope assortativity max_core"
#define TESTED_IF_DIRECTED TESTED " largest_scc depth mean_reach promoter_share"
#define TESTED_IF_UNDIRECTED TESTED " twin_share"

struct tests {
    struct ng_statistic_test statistics;
    struct ng_spectrum_test spectrum;
    struct ng_motif_test quads, triads;
    struct ng_results nulls;
    struct ng_properties properties;
};

static netgrow_status run_tests(netgrow_context *ctx, const netgrow_graph *graph,
                                const netgrow_options *options, uint64_t seed, struct tests *t)
{
    const char *list = ng_text_option(options, NG_NULL_STATISTICS);
    if (!list)
        list = graph->directed ? TESTED_IF_DIRECTED : TESTED_IF_UNDIRECTED;
    NG_PASS(ng_statistic_test_start(ctx, graph, list, true, seed, &t->statistics));
    NG_PASS(ng_spectrum_test_start(ctx, graph, options, &t->spectrum));
    NG_PASS(ng_motif_test_start(ctx, graph, NG_QUAD_MOTIFS, &t->quads));
    /* Without directions the triads say no more than the transitivity. */
    if (graph->directed)
        NG_PASS(ng_motif_test_start(ctx, graph, NG_TRIAD_MOTIFS, &t->triads));
    t->nulls.selection = t->statistics.selection;
    NG_PASS(ng_simulate_nulls(ctx, graph, options, seed,
                              NG_QUESTIONS(&t->statistics.question, &t->spectrum.question,
                                           &t->quads.question,
                                           graph->directed ? &t->triads.question : NULL),
                              &t->nulls));
    struct ng_evidence evidence = {&t->statistics.real, &t->nulls, &t->statistics.question};
    return ng_judge_properties(ctx, graph, options, &evidence, seed, &t->properties);
}

static netgrow_status add_copy(netgrow_context *ctx, const char *name, const netgrow_table *table,
                               netgrow_bundle *bundle)
{
    netgrow_table *copy;
    NG_PASS(ng_table_copy(ctx, table, &copy));
    return ng_bundle_add(ctx, bundle, name, &ng_table_part, copy);
}

static netgrow_status add_tables(netgrow_context *ctx, const struct tests *t, bool directed,
                                 netgrow_bundle *bundle)
{
    netgrow_table *table;
    NG_PASS(add_copy(ctx, "findings.tsv", t->properties.findings, bundle));
    NG_PASS(ng_statistic_test_table(ctx, &t->statistics, &t->nulls, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "statistics.tsv", &ng_table_part, table));
    NG_PASS(ng_spectrum_test_table(ctx, &t->spectrum, &t->nulls, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "spectrum.tsv", &ng_table_part, table));
    if (directed) {
        NG_PASS(ng_motif_test_table(ctx, &t->triads, &t->nulls, &table));
        NG_PASS(ng_bundle_add(ctx, bundle, "triads.tsv", &ng_table_part, table));
    }
    NG_PASS(ng_motif_test_table(ctx, &t->quads, &t->nulls, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "quads.tsv", &ng_table_part, table));
    for (int i = 0; i < NG_LENGTH(t->properties.laws); i++) {
        const struct ng_degree_law *law = &t->properties.laws[i];
        char name[32];
        if (!law->fit)
            continue;
        ng_format(name, sizeof name, "power_law_%s.tsv", law->of);
        NG_PASS(add_copy(ctx, name, law->fit, bundle));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_findings(netgrow_context *ctx, const netgrow_graph *graph,
                                const netgrow_options *options, uint64_t seed,
                                netgrow_bundle **bundle)
{
    NG_CLEAR(bundle);
    NG_ENTER(ctx, graph, bundle);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    netgrow_bundle *made = NULL;
    netgrow_bytes *notes = NULL;
    struct tests t = {0};
    NG_TRY(ng_options_resolve(ctx, &ng_null_test_options, options, &view));
    NG_TRY(run_tests(ctx, graph, &view, seed, &t));
    NG_TRY(ng_bundle_new(ctx, "findings", seed, &view, &made));
    NG_TRY(add_tables(ctx, &t, graph->directed, made));
    NG_TRY(ng_properties_verdict(ctx, &t.properties, &notes));
    NG_TRY(ng_table_add_field(ctx, made->summary, "nulls", NG_INTEGER(t.nulls.replicates)));
    NG_TRY(ng_table_add_field(ctx, made->summary, "notes", NG_TEXT(notes->data)));
    *bundle = made;
    made = NULL;
done:
    netgrow_bundle_free(made);
    netgrow_bytes_free(notes);
    ng_properties_free(&t.properties);
    ng_results_free(&t.nulls);
    netgrow_table_free(t.spectrum.observed);
    ng_statistic_test_free(&t.statistics);
    return status;
}
