/* The genes and samples on which figures are measured. */
#include "experiment/figures.h"

#include "core/random.h"
#include "graph/draft.h"

#include <string.h>

enum {
    FEWEST_TARGETS = 2000 /* that are kept before regulators are left out too */
};

static netgrow_status number_genes(netgrow_context *ctx, int32_t genes, const bool *is_kept,
                                   struct ng_subset *subset)
{
    NG_PASS(NG_POOL_ALLOC(ctx, &subset->pool, subset->place, genes));
    NG_PASS(NG_POOL_ALLOC(ctx, &subset->pool, subset->identity, genes));
    for (int32_t gene = 0; gene < genes; gene++) {
        subset->place[gene] = is_kept[gene] ? subset->genes++ : -1;
        subset->identity[gene] = gene;
    }
    return NETGROW_OK;
}

static int64_t count_marks(int32_t genes, const bool *mark)
{
    int64_t count = 0;
    for (int32_t gene = 0; gene < genes; gene++)
        count += mark[gene];
    return count;
}

static void thin(int32_t genes, bool *mark, int64_t kept, struct ng_subset *subset)
{
    int64_t count = count_marks(genes, mark), i = 0;
    subset->is_thinned |= kept < count;
    for (int32_t gene = 0; gene < genes; gene++)
        mark[gene] = mark[gene] && ng_is_kept(i++, kept, count);
}

netgrow_status ng_choose_genes(netgrow_context *ctx, int32_t genes, const bool *usable,
                               struct ng_subset *subset)
{
    bool *is_kept;
    NG_PASS(NG_POOL_ALLOC(ctx, &subset->pool, is_kept, genes));
    for (int32_t gene = 0; gene < genes; gene++)
        is_kept[gene] = !usable || usable[gene];
    thin(genes, is_kept, NG_MOST_MEASURED_GENES, subset);
    return number_genes(ctx, genes, is_kept, subset);
}

/* Marks the two ends of the edges between genes that are kept, and keeps only those. */
static void mark_ends(const netgrow_graph *graph, bool *is_kept, bool *is_source, bool *is_target)
{
    memset(is_source, 0, (size_t)graph->nodes);
    memset(is_target, 0, (size_t)graph->nodes);
    for (int32_t u = 0; u < graph->nodes; u++)
        for (const int32_t *v = ng_row(&graph->out, u); v < ng_row(&graph->out, u + 1); v++)
            if (is_kept[u] && is_kept[*v])
                is_source[u] = is_target[*v] = true;
    for (int32_t v = 0; v < graph->nodes; v++) {
        is_kept[v] = is_source[v] || is_target[v];
        is_target[v] &= !is_source[v];
    }
}

/* Leaving out targets changes no figure but by chance, while a hub that is left out does. */
static void keep_linked(const netgrow_graph *graph, bool *is_kept, struct ng_subset *subset)
{
    bool *is_source = is_kept + graph->nodes, *is_target = is_source + graph->nodes;
    mark_ends(graph, is_kept, is_source, is_target);
    int64_t sources = count_marks(graph->nodes, is_source);
    int64_t targets =
        NG_MIN(NG_MOST_MEASURED_GENES, NG_MOST_MEASURED_PAIRS / NG_MAX(sources, 1)) - sources;
    targets = NG_MIN(NG_MAX(targets, FEWEST_TARGETS), count_marks(graph->nodes, is_target));
    while (sources * (sources + targets) > NG_MOST_MEASURED_PAIRS)
        sources--;
    thin(graph->nodes, is_source, sources, subset);
    thin(graph->nodes, is_target, targets, subset);
    for (int32_t v = 0; v < graph->nodes; v++)
        is_kept[v] = is_source[v] || is_target[v];
    mark_ends(graph, is_kept, is_source, is_target);
}

static netgrow_status set_truth(netgrow_context *ctx, const netgrow_kinetics *k,
                                bool only_given_signs, struct ng_subset *subset)
{
    netgrow_status status;
    struct ng_draft draft = {0};
    netgrow_graph *graph = NULL;
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++) {
        NG_TRY(ng_poll_at(ctx, gene));
        for (int64_t e = k->inputs.start[gene]; e < k->inputs.start[gene + 1]; e++) {
            struct ng_edge edge = {subset->place[k->inputs.node[e]], subset->place[gene],
                                   .weight = NAN};
            if (!only_given_signs || k->sign_source[e] != NG_DRAWN_SIGN)
                edge.sign = ng_sign_of_value(k->weight[e]);
            if (edge.source >= 0 && edge.target >= 0 && edge.source != edge.target)
                NG_TRY(ng_draft_add(ctx, &draft, &edge));
        }
    }
    NG_TRY(ng_draft_build(ctx, &draft, true, subset->genes, &graph));
    NG_TRY(ng_truth_set(ctx, graph, false, &subset->truth));
done:
    netgrow_graph_free(graph);
    ng_draft_free(&draft);
    return status;
}

static int32_t count_shared_regulators(const netgrow_graph *graph, const int32_t pair[2])
{
    int32_t shared = 0;
    for (const int32_t *w = ng_row(&graph->in, pair[0]); w < ng_row(&graph->in, pair[0] + 1); w++)
        shared += ng_adjacent(&graph->in, pair[1], *w);
    return shared;
}

/* Uniformly: a regulator by its pairs of targets, one of these, and that over its regulators. */
static netgrow_status draw_siblings(netgrow_context *ctx, struct ng_subset *subset)
{
    const int32_t wanted = ng_drawn_pairs(subset->genes), most_tries = 4 * wanted;
    const netgrow_graph *graph = subset->truth.graph;
    const struct ng_truth *truth = &subset->truth;
    struct ng_random *random;
    int64_t *pairs, total = 0;
    NG_PASS(NG_POOL_ALLOC(ctx, &subset->pool, subset->siblings, wanted));
    NG_PASS(NG_POOL_ALLOC(ctx, &subset->pool, pairs, truth->source_count));
    for (int32_t s = 0; s < truth->source_count; s++) {
        int64_t targets = ng_degree(&graph->out, truth->sources[s]);
        pairs[s] = total += targets * (targets - 1);
    }
    NG_PASS(ng_random_new(ctx, 0, 0, &random));
    for (int i = 0; total > 0 && i < most_tries && subset->sibling_count < wanted; i++) {
        int64_t drawn = ng_random_below(random, total);
        int32_t s = 0, *pair = subset->siblings[subset->sibling_count];
        while (pairs[s] <= drawn)
            s++;
        int64_t targets = ng_degree(&graph->out, truth->sources[s]), rest = pairs[s] - 1 - drawn;
        pair[0] = ng_row(&graph->out, truth->sources[s])[rest % targets];
        pair[1] = ng_row(&graph->out, truth->sources[s])[(rest + 1 + rest / targets) % targets];
        subset->sibling_count += ng_random_below(random, count_shared_regulators(graph, pair)) == 0;
    }
    ng_free(random);
    return NETGROW_OK;
}

netgrow_status ng_choose_subset(netgrow_context *ctx, const netgrow_kinetics *k, const bool *usable,
                                bool only_given_signs, struct ng_subset *subset)
{
    int32_t genes = ng_gene_count(k);
    bool *is_kept;
    NG_PASS(NG_POOL_ALLOC(ctx, &subset->pool, is_kept, 3 * (int64_t)genes));
    for (int32_t gene = 0; gene < genes; gene++)
        is_kept[gene] = !usable || usable[gene];
    keep_linked(k->graph, is_kept, subset);
    if (count_marks(genes, is_kept) == 0)
        return ng_choose_genes(ctx, genes, usable, subset);
    NG_PASS(number_genes(ctx, genes, is_kept, subset));
    NG_PASS(set_truth(ctx, k, only_given_signs, subset));
    return draw_siblings(ctx, subset);
}

void ng_subset_free(struct ng_subset *subset)
{
    ng_truth_free(&subset->truth);
    ng_pool_free(&subset->pool);
    *subset = (struct ng_subset){0};
}

/* Samples */

netgrow_status ng_extract_begin(netgrow_context *ctx, const struct ng_subset *subset,
                                int32_t samples, struct ng_extract *extract)
{
    *extract = (struct ng_extract){{.columns = {.rows = subset->genes}}, .room = samples};
    NG_PASS(NG_ZALLOC(ctx, extract->library, samples));
    return NG_ZALLOC(ctx, extract->matrix.columns.values, (int64_t)samples * subset->genes);
}

void ng_extract_add(struct ng_extract *extract, struct ng_sample_values sample,
                    const int32_t *place)
{
    struct ng_columns *columns = &extract->matrix.columns;
    double *column = columns->values + ng_column_start(columns, columns->count), library = 0;
    for (int64_t i = 0; i < sample.count; i++) {
        double value = sample.value[i * sample.stride];
        int32_t row = place[sample.gene ? sample.gene[i] : i];
        library += isnan(value) ? 0 : value;
        if (row >= 0)
            column[row] = value;
    }
    extract->library[columns->count++] = library;
}

netgrow_status ng_extract_normalize(netgrow_context *ctx, struct ng_extract *extract)
{
    enum {
        SMALL_COUNTS = 16 /* nearly all, so that a sample takes few logarithms */
    };
    const struct ng_columns *columns = &extract->matrix.columns;
    NG_PASS(ng_scale_to_median(ctx, columns->count, extract->library));
    for (int32_t sample = 0; sample < columns->count; sample++) {
        double *x = columns->values + ng_column_start(columns, sample), known[SMALL_COUNTS];
        NG_PASS(ng_poll(ctx));
        for (int count = 0; count < SMALL_COUNTS; count++)
            known[count] = log2(1 + count * extract->library[sample]);
        for (const double *end = x + columns->rows; x < end; x++)
            *x = *x < SMALL_COUNTS ? known[(int)*x] : log2(1 + *x * extract->library[sample]);
    }
    return NETGROW_OK;
}

void ng_extract_free(struct ng_extract *extract)
{
    ng_free(extract->library);
    ng_free(extract->matrix.columns.values);
    *extract = (struct ng_extract){0};
}
