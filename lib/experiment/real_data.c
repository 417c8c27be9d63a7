/* The figures of real data, whichever way round and on whichever scale it was saved. */
#include "experiment/likeness.h"

#include "core/spelling.h"

#include <inttypes.h>

enum {
    /* With fewer, chance decides the figures. */
    FEWEST_SAMPLES = 5,
    FEWEST_GENES = 10,
    FEWEST_EDGES = 20,
    FEWEST_SIGNS = 50
};

struct reading {
    netgrow_context *ctx;
    const netgrow_kinetics *k;
    const struct ng_protocol *protocol;
    struct ng_expression *data;
    struct ng_likeness *likeness;
    struct ng_pool pool;
    bool of_cells;

    struct ng_value_survey survey;
    enum ng_value_scale scale;
    int32_t *number, matched; /* of each gene of the data in the kinetics, or -1 */
    int32_t *chosen;          /* the samples that are measured */
    bool *usable;             /* by gene of the data */
    struct ng_subset own;     /* of the data's genes, if they are not the network's */
    struct ng_extract extract;
};

static netgrow_status find_scale(struct reading *r)
{
    const struct ng_value_survey *s = &r->survey;
    NG_PASS(ng_survey_values(r->ctx, &r->data->matrix->columns, &r->survey));
    r->scale = r->protocol->like_scale ? r->protocol->like_scale : s->scale;
    if (s->count == 0 || !isfinite(s->most - s->least))
        return NG_FAIL(r->ctx, NETGROW_ERROR_DATA, "the expression data has %s",
                       s->count == 0 ? "no value" : "an infinite value; make it a gap");
    if (r->of_cells && s->scale != NG_COUNT_SCALE)
        return NG_FAIL(r->ctx, NETGROW_ERROR_DATA,
                       "cells are fitted to raw counts, and these values from %.3g to %.3g are not "
                       "all counts; give the raw ones, or use {experiment=samples}",
                       s->least, s->most);
    if (r->scale == NG_UNKNOWN_SCALE)
        return NG_FAIL(r->ctx, NETGROW_ERROR_DATA,
                       "values from %.3g to %.3g may or may not be logarithms; say "
                       "{like_scale=log} or {like_scale=linear}",
                       s->least, s->most);
    if (r->scale == NG_COUNT_SCALE && s->scale != NG_COUNT_SCALE)
        return NG_FAIL(r->ctx, NETGROW_ERROR_DATA,
                       "the values are not all counts, as {like_scale=counts} says");
    return NETGROW_OK;
}

/* Keeps the match with these names if it is the best so far. */
static netgrow_status try_names(struct reading *r, const struct ng_names *names)
{
    netgrow_status status = NETGROW_OK;
    struct ng_names list = {0};
    struct ng_name_index index = {0};
    struct ng_expression data = *r->data;
    int32_t *number = NULL, matched = 0, gene;
    for (int32_t i = 0; i < names->count; i++) {
        const char *name = ng_names_at(names, i);
        NG_TRY(ng_poll_at(r->ctx, i));
        NG_TRY(ng_names_intern(r->ctx, &list, &index, name, strlen(name), &gene));
    }
    if (list.count < ng_gene_count(r->k))
        goto done;
    NG_TRY(ng_match_expression(r->ctx, &data, &list, &index, &number));
    for (int32_t i = 0; i < ng_expression_genes(&data); i++)
        matched += number[i] >= 0;
    if (matched > r->matched) {
        int32_t *old = r->number;
        *r->data = data;
        r->matched = matched;
        r->number = number;
        number = old;
    }
done:
    ng_free(number);
    ng_names_free(&list);
    ng_name_index_free(&index);
    return status;
}

/* The matrix of a file has the file's rows as its columns. A table without names matches nothing,
 * since the kinetics have an order of their own. */
static netgrow_status find_genes(struct reading *r)
{
    struct ng_expression *data = r->data;
    const struct ng_columns *columns = &data->matrix->columns;
    enum ng_gene_side side = r->protocol->like_genes;
    if (!data->is_bare) {
        NG_PASS(try_names(r, &r->k->originals));
        NG_PASS(try_names(r, &r->k->graph->names));
    }
    bool in_columns = data->genes_in_columns;
    if (columns->sparse)
        return NETGROW_OK;
    if (side) {
        in_columns = (side == NG_GENES_IN_COLUMNS) != (data->own != NULL);
    } else if (r->matched < FEWEST_GENES) {
        NG_PASS(ng_guess_gene_side(r->ctx, columns, r->scale, r->of_cells, &side));
        if (!side)
            return NG_FAIL(r->ctx, NETGROW_ERROR_DATA,
                           "neither names nor values tell whether the genes are its %d rows or its "
                           "%d columns; say {like_genes=rows} or {like_genes=columns}",
                           data->own ? columns->count : columns->rows,
                           data->own ? columns->rows : columns->count);
        in_columns = side == NG_GENES_IN_COLUMNS;
    }
    r->matched = in_columns == data->genes_in_columns ? r->matched : 0;
    data->genes_in_columns = in_columns;
    return NETGROW_OK;
}

/* A sample is left out if it has only gaps, or no count. */
static netgrow_status choose_samples(struct reading *r)
{
    int32_t count = 0, *measured = &r->likeness->measured_samples;
    NG_PASS(NG_POOL_ALLOC(r->ctx, &r->pool, r->chosen, ng_expression_samples(r->data)));
    for (int32_t s = 0; s < ng_expression_samples(r->data); s++) {
        struct ng_sample_values sample = ng_expression_sample(r->data, s);
        bool is_filled = false;
        NG_PASS(ng_poll_at(r->ctx, s));
        for (int64_t i = 0; !is_filled && i < sample.count; i++)
            is_filled = r->scale == NG_COUNT_SCALE ? sample.value[i * sample.stride] > 0
                                                   : !isnan(sample.value[i * sample.stride]);
        if (is_filled)
            r->chosen[count++] = s;
    }
    if (count < FEWEST_SAMPLES)
        return NG_FAIL(r->ctx, NETGROW_ERROR_DATA,
                       "the expression data has %d samples with values, and a fit needs %d", count,
                       FEWEST_SAMPLES);
    r->likeness->samples = count;
    for (int32_t i = 0; i < count; i++)
        if (ng_is_kept(i, NG_MOST_MEASURED_SAMPLES, count))
            r->chosen[(*measured)++] = r->chosen[i];
    return NETGROW_OK;
}

/* A gene is usable if it varies, and has a value in half of the samples. */
static netgrow_status find_usable(struct reading *r)
{
    int32_t genes = ng_expression_genes(r->data), samples = r->likeness->measured_samples;
    struct range {
        double least, most;
        int32_t stored, gaps;
    } * range;
    NG_PASS(NG_POOL_ALLOC(r->ctx, &r->pool, r->usable, genes));
    NG_PASS(NG_POOL_ALLOC(r->ctx, &r->pool, range, genes));
    for (int32_t gene = 0; gene < genes; gene++)
        range[gene] = (struct range){INFINITY, -INFINITY, 0, 0};
    for (int32_t s = 0; s < samples; s++) {
        struct ng_sample_values sample = ng_expression_sample(r->data, r->chosen[s]);
        NG_PASS(ng_poll(r->ctx));
        for (int64_t i = 0; i < sample.count; i++) {
            struct range *own = &range[sample.gene ? sample.gene[i] : i];
            double x = sample.value[i * sample.stride];
            *own = (struct range){NG_MIN(x, own->least), NG_MAX(x, own->most), own->stored + 1,
                                  own->gaps + (isnan(x) != 0)};
        }
    }
    for (const struct range *own = range; own < range + genes; own++)
        r->usable[own - range] =
            2 * own->gaps <= samples &&
            (own->stored < samples ? own->least < 0 || own->most > 0 : own->least < own->most);
    return NETGROW_OK;
}

/* Leaves in `place` that of each gene of the data in the subset that is measured. */
static netgrow_status choose_genes(struct reading *r, const int32_t **place)
{
    struct ng_subset *subset = &r->likeness->subset;
    int32_t genes = ng_expression_genes(r->data);
    bool *is_shared;
    NG_PASS(NG_POOL_ZALLOC(r->ctx, &r->pool, is_shared, ng_gene_count(r->k)));
    for (int32_t gene = 0; r->matched > 0 && gene < genes; gene++)
        if (r->number[gene] >= 0)
            is_shared[r->number[gene]] = r->usable[gene];
    NG_PASS(ng_choose_subset(r->ctx, r->k, is_shared, true, subset));
    const netgrow_graph *graph = subset->truth.graph;
    if (graph && graph->edges >= FEWEST_EDGES && subset->genes >= FEWEST_GENES) {
        int64_t signs = 0;
        for (int64_t e = 0; graph->data.sign && e < graph->edges; e++)
            signs += graph->data.sign[e] != NETGROW_SIGN_UNKNOWN;
        r->likeness->facts |= NG_WITH_NETWORK | (signs >= FEWEST_SIGNS ? NG_WITH_SIGNS : 0);
        for (int32_t gene = 0; gene < genes; gene++)
            r->number[gene] = r->number[gene] < 0 ? -1 : subset->place[r->number[gene]];
        *place = r->number;
        return NETGROW_OK;
    }
    ng_subset_free(subset);
    NG_PASS(ng_choose_genes(r->ctx, genes, r->usable, &r->own));
    *place = r->own.place;
    return r->own.genes >= FEWEST_GENES
               ? NETGROW_OK
               : NG_FAIL(r->ctx, NETGROW_ERROR_DATA,
                         "the expression data has %d genes that vary, and a fit needs %d",
                         r->own.genes, FEWEST_GENES);
}

/* A negative level is one below the background, and so none. */
static void take_logarithms(const struct reading *r)
{
    const struct ng_columns *columns = &r->extract.matrix.columns;
    double *end = columns->values + ng_column_start(columns, columns->count);
    for (double *x = columns->values; x < end; x++)
        *x = r->survey.least > 0 ? log2(*x) : log2(1 + (*x < 0 ? 0 : *x));
}

static netgrow_status write_notes(const struct reading *r)
{
    const double zeros_of_cells = 0.5;
    netgrow_context *ctx = r->ctx;
    struct ng_likeness *l = r->likeness;
    const char *scale = r->of_cells ? "counts"
                        : r->scale == NG_COUNT_SCALE
                            ? "counts, taken as log2(1 + x) at the median library"
                        : r->scale == NG_LOG_SCALE ? "logarithms"
                        : r->survey.least > 0      ? "linear values, taken as log2(x)"
                                                   : "linear values, taken as log2(1 + x)";
    NG_PASS(ng_bytes_format(ctx, &l->notes, " The real data has %d genes in %" PRId64 " %s, as %s.",
                            ng_expression_genes(r->data), l->samples,
                            r->of_cells ? "cells" : "samples", scale));
    if (l->measured_samples < l->samples)
        NG_PASS(
            ng_bytes_format(ctx, &l->notes, " %d of these were measured.", l->measured_samples));
    if (!r->of_cells && r->scale == NG_COUNT_SCALE && r->survey.zero_share > zeros_of_cells)
        NG_PASS(ng_bytes_add_text(
            ctx, &l->notes,
            ng_spelled(ctx, " Most counts are 0; if they are of cells, give {experiment=cells}.")
                .text));
    if (l->facts & NG_WITH_NETWORK)
        return ng_bytes_format(
            ctx, &l->notes,
            " It has %d of the network's %d genes, and the two are compared on %" PRId64
            " of the %" PRId64 " edges.",
            r->matched, ng_gene_count(r->k), l->subset.truth.graph->edges, r->k->graph->edges);
    return ng_bytes_format(
        ctx, &l->notes,
        " Its genes do not match the network's (%d of %d, with fewer than %d edges "
        "among them), so only what needs no network was fitted, and not how well "
        "the edges show.",
        r->matched, ng_gene_count(r->k), FEWEST_EDGES);
}

static netgrow_status measure(struct reading *r)
{
    struct ng_likeness *l = r->likeness;
    const int32_t *place;
    NG_PASS(find_scale(r));
    NG_PASS(find_genes(r));
    NG_PASS(choose_samples(r));
    NG_PASS(find_usable(r));
    NG_PASS(choose_genes(r, &place));
    const struct ng_subset *subset = l->facts & NG_WITH_NETWORK ? &l->subset : &r->own;
    NG_PASS(ng_extract_begin(r->ctx, subset, l->measured_samples, &r->extract));
    for (int32_t s = 0; s < l->measured_samples; s++)
        ng_extract_add(&r->extract, ng_expression_sample(r->data, r->chosen[s]), place);
    if (r->scale == NG_LINEAR_SCALE && !r->of_cells)
        take_logarithms(r);
    if (r->scale == NG_COUNT_SCALE && !r->of_cells)
        NG_PASS(ng_extract_normalize(r->ctx, &r->extract));
    NG_PASS(ng_measure_figures(r->ctx, subset, &r->extract, r->of_cells, &l->real));
    if (isnan(l->real.of[NG_BACKGROUND_R]))
        return NG_FAIL(r->ctx, NETGROW_ERROR_DATA, "the genes of the expression data do not vary");
    if (l->real.of[NG_DEPTH] > ng_setting_rows[NG_DEPTH_PER_GENE].most)
        return NG_FAIL(
            r->ctx, NETGROW_ERROR_DATA,
            "a gene has %.0f counts in a sample on average, and cells have at most %.0f; "
            "use {experiment=samples}",
            l->real.of[NG_DEPTH], ng_setting_rows[NG_DEPTH_PER_GENE].most);
    return write_notes(r);
}

netgrow_status ng_measure_real_data(netgrow_context *ctx, const netgrow_kinetics *k,
                                    const struct ng_protocol *protocol, struct ng_expression *data,
                                    struct ng_likeness *likeness)
{
    struct reading r = {ctx,  k,        protocol,
                        data, likeness, .of_cells = protocol->experiment == NG_SINGLE_CELLS};
    likeness->facts = r.of_cells ? NG_IN_CELLS : NG_IN_BULK;
    netgrow_status status = measure(&r);
    ng_extract_free(&r.extract);
    ng_subset_free(&r.own);
    ng_pool_free(&r.pool);
    ng_free(r.number);
    return status;
}
