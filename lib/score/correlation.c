/*
 * Let z = (x - mean) / sqrt(sum of (x - mean)^2) over the samples of a gene. Then the correlation
 * of u and v is the sum of z_u z_v. Since z_u sums to 0, any constant may be taken off z_v. So each
 * gene has a base level, at which a sample costs nothing: 0 in counts and sparse data, and else its
 * first value, which also keeps the digits of levels that lie far from 0.
 */
#include "score/correlation.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "core/sort.h"
#include "core/vectors.h"
#include "score/products.h"

enum {
    BLOCK = 96 /* samples, so that a panel of them stays in the first-level cache */
};

/* Products have 24 bits, so a gene that varies less than this beside its distance from the base
 * shows only their rounding. */
#define LEAST_VARIATION 1e-10

struct gene {
    double base;
    double sum, squares; /* of the distances from the base */
    double mean;         /* of those */
    double scale;        /* that turns a distance into z, or 0 for a gene that does not vary */
    int32_t gaps;
    int32_t terms; /* in the block */
};

/* The sources lie in panels, so that one value of a gene meets a whole panel at once. */
struct correlation {
    netgrow_context *ctx;
    const struct ng_truth *truth;
    const struct ng_expression *data;
    const int32_t *number;
    const double *factor;
    int32_t genes, samples, panels;
    struct gene *gene;
    ng_panel *products; /* panel by panel, gene by gene */

    ng_add_products *add_products;
    ng_panel *sources;     /* z in the block: panel by panel, sample by sample */
    struct ng_term *terms; /* BLOCK places for each gene */

    struct ng_ranked_pair *row;
};

/* Value i of a sample, and its gene in the truth or -1. */
static inline int32_t take_value(const struct correlation *c, struct ng_sample_values values,
                                 int32_t sample, int64_t i, double *x)
{
    *x = values.value[i * values.stride];
    if (c->factor && *x > 0)
        *x = log(1 + *x * c->factor[sample]);
    return c->number[values.gene ? values.gene[i] : i];
}

static netgrow_status measure_genes(struct correlation *c)
{
    int64_t work = 0;
    for (int32_t v = 0; v < c->genes; v++)
        c->gene[v] = (struct gene){.base = c->factor || c->data->matrix->columns.sparse ? 0 : NAN};
    for (int32_t sample = 0; sample < c->samples; sample++) {
        struct ng_sample_values values = ng_expression_sample(c->data, sample);
        NG_PASS(ng_poll_after(c->ctx, &work, 1 + values.count));
        for (int64_t i = 0; i < values.count; i++) {
            double x;
            int32_t v = take_value(c, values, sample, i, &x);
            if (v < 0)
                continue;
            struct gene *gene = &c->gene[v];
            if (!isfinite(x)) {
                gene->gaps++;
                continue;
            }
            gene->base = isnan(gene->base) ? x : gene->base;
            gene->sum += x - gene->base;
            gene->squares += (x - gene->base) * (x - gene->base);
        }
    }
    for (struct gene *gene = c->gene; gene < c->gene + c->genes; gene++) {
        double mean = gene->sum / NG_MAX(c->samples - gene->gaps, 1),
               deviations = gene->squares - gene->sum * mean;
        if (deviations > LEAST_VARIATION * gene->squares) {
            gene->mean = mean;
            gene->scale = 1 / sqrt(deviations);
        }
    }
    return NETGROW_OK;
}

enum {
    SUMS = 4, /* that are under way at once */
    ROUND = SUMS * NG_FLOATS
};

float ng_sum_of_products(const float *a, const float *b, int64_t count)
{
    ng_floats sum[SUMS] = {{0}};
    for (int64_t i = 0; i < count; i += ROUND) {
        NG_UNROLLED
        for (int j = 0; j < SUMS; j++)
            sum[j] += ((const ng_floats *)(a + i))[j] * ((const ng_floats *)(b + i))[j];
    }
    ng_floats all = sum[0] + sum[1] + (sum[2] + sum[3]);
    return all[0] + all[1] + (all[2] + all[3]);
}

netgrow_status ng_standardize(netgrow_context *ctx, const struct ng_expression *data,
                              const int32_t *number, bool with_values, struct ng_pool *pool,
                              struct ng_standard_scores *z)
{
    struct correlation c = {ctx,
                            NULL,
                            data,
                            number,
                            .genes = ng_expression_genes(data),
                            .samples = ng_expression_samples(data)};
    *z = (struct ng_standard_scores){c.genes, c.samples,
                                     .stride = ((int64_t)c.samples + ROUND - 1) / ROUND * ROUND};
    NG_PASS(NG_POOL_ALLOC(ctx, pool, c.gene, c.genes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, z->mean, 2 * (int64_t)c.genes));
    NG_PASS(measure_genes(&c));
    z->sd = z->mean + c.genes;
    for (int32_t v = 0; v < c.genes; v++) {
        const struct gene *gene = &c.gene[v];
        z->mean[v] = gene->base + gene->mean;
        z->sd[v] = gene->scale > 0 ? 1 / (gene->scale * sqrt(c.samples - gene->gaps)) : 0;
    }
    if (!with_values)
        return NETGROW_OK;
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, z->value, c.genes * z->stride));
    for (int32_t sample = 0; sample < c.samples; sample++) {
        struct ng_sample_values values = ng_expression_sample(data, sample);
        NG_PASS(ng_poll(ctx));
        for (int64_t i = 0; i < values.count; i++) {
            double x;
            int32_t v = take_value(&c, values, sample, i, &x);
            if (isfinite(x))
                z->value[v * z->stride + sample] = (float)((x - z->mean[v]) * c.gene[v].scale);
        }
    }
    return NETGROW_OK;
}

static float *source_value(const struct correlation *c, int32_t source, int32_t place)
{
    return &c->sources[(int64_t)(source / NG_PANEL) * BLOCK + place].of[source % NG_PANEL];
}

static void fill_block(struct correlation *c, int32_t first)
{
    for (int32_t v = 0; v < c->genes; v++)
        c->gene[v].terms = 0;
    for (int32_t place = 0; place < NG_MIN(BLOCK, c->samples - first); place++) {
        for (int32_t source = 0; source < c->truth->source_count; source++) {
            const struct gene *gene = &c->gene[c->truth->sources[source]];
            *source_value(c, source, place) = (float)(-gene->mean * gene->scale);
        }
        struct ng_sample_values values = ng_expression_sample(c->data, first + place);
        for (int64_t i = 0; i < values.count; i++) {
            double x;
            int32_t v = take_value(c, values, first + place, i, &x);
            if (v < 0 || c->gene[v].scale == 0 || x == c->gene[v].base)
                continue;
            struct gene *gene = &c->gene[v];
            double distance = isfinite(x) ? x - gene->base : gene->mean;
            c->terms[(int64_t)v * BLOCK + gene->terms++] =
                (struct ng_term){place, (float)(distance * gene->scale)};
            if (c->truth->source_of[v] >= 0)
                *source_value(c, c->truth->source_of[v], place) =
                    (float)((distance - gene->mean) * gene->scale);
        }
    }
}

static netgrow_status multiply_panel(netgrow_context *ctx, void *data, int64_t panel, int worker)
{
    (void)worker;
    const struct correlation *c = data;
    int64_t work = 0;
    for (int64_t v = 0; v < c->genes; v++) {
        NG_PASS(ng_poll_after(ctx, &work, 1 + c->gene[v].terms));
        if (c->gene[v].terms > 0)
            c->add_products(&c->sources[panel * BLOCK], &c->terms[v * BLOCK], c->gene[v].terms,
                            &c->products[panel * c->genes + v]);
    }
    return NETGROW_OK;
}

/* Two sources have two sums, which may differ in their rounding. Both pairs take one, and tie. */
static inline double correlation_of(const struct correlation *c, int32_t u, int32_t v)
{
    bool turned = v < u && c->truth->source_of[v] >= 0;
    int64_t source = c->truth->source_of[turned ? v : u];
    return c->products[source / NG_PANEL * c->genes + (turned ? u : v)].of[source % NG_PANEL];
}

static inline bool is_ranked(const struct correlation *c, int32_t u, int32_t v)
{
    return u != v && c->gene[u].scale > 0 && c->gene[v].scale > 0;
}

static struct ng_ranked_row row_of(void *data, int32_t u)
{
    struct correlation *c = data;
    int32_t count = 0;
    for (int32_t v = 0; v < c->genes; v++)
        if (is_ranked(c, u, v))
            c->row[count++] = (struct ng_ranked_pair){
                .key = ng_key_of_real(fabs(correlation_of(c, u, v))), .target = v};
    return (struct ng_ranked_row){c->row, count, NG_UNRANKED};
}

netgrow_status ng_score_correlation(netgrow_context *ctx, const struct ng_truth *truth,
                                    const struct ng_expression *data, const int32_t *number,
                                    const double *factor, struct ng_scores *scores)
{
    netgrow_status status;
    struct correlation c = {ctx,
                            truth,
                            data,
                            number,
                            factor,
                            .genes = truth->genes.count,
                            .samples = ng_expression_samples(data),
                            .panels = (truth->source_count - 1) / NG_PANEL + 1,
                            .add_products = ng_fastest_products()};
    struct ng_pair_ranking ranking = {.row = row_of, .data = &c};
    NG_TRY(ng_require_memory(ctx, (double)c.panels * c.genes * sizeof(ng_panel), "correlation"));
    NG_TRY(NG_ZALLOC(ctx, c.products, (int64_t)c.panels * c.genes));
    NG_TRY(NG_ZALLOC(ctx, c.sources, (int64_t)c.panels * BLOCK));
    NG_TRY(NG_ALLOC(ctx, c.terms, (int64_t)c.genes * BLOCK));
    NG_TRY(NG_ALLOC(ctx, c.gene, c.genes));
    NG_TRY(NG_ALLOC(ctx, c.row, c.genes));
    NG_TRY(ng_pair_ranking_begin(ctx, truth, &ranking));
    NG_TRY(measure_genes(&c));
    for (int64_t first = 0; first < c.samples; first += BLOCK) {
        fill_block(&c, (int32_t)first);
        NG_TRY(ng_parallel(ctx, NULL, c.panels, multiply_panel, &c));
        NG_TRY(ng_progress(ctx, "correlating", NG_MIN(first + BLOCK, c.samples), c.samples));
    }
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(truth->graph, &at, &edge);) {
        NG_TRY(ng_poll_at(ctx, at.index));
        if (!is_ranked(&c, edge.source, edge.target))
            continue;
        double r = correlation_of(&c, edge.source, edge.target);
        ranking.edge_key[at.index - 1] = ng_key_of_real(fabs(r));
        ranking.edge_sign[at.index - 1] = ng_sign_of_value(r);
    }
    NG_TRY(ng_tally(ctx, truth, &ranking, scores));
done:
    ng_free(c.products);
    ng_free(c.sources);
    ng_free(c.terms);
    ng_free(c.gene);
    ng_free(c.row);
    ng_pair_ranking_free(&ranking);
    return status;
}
