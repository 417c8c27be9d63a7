#include "experiment/figures.h"

#include "core/random.h"
#include "core/sample.h"
#include "core/sort.h"
#include "infer/ages/learning.h"

#define NETWORK (NG_IN_BOTH | NG_WITH_NETWORK)

const struct ng_figure_row ng_figure_rows[NG_FIGURES] = {
    [NG_AUROC] = {"auroc", 0.03, NETWORK, false},
    [NG_AUPR_RATIO] = {"aupr_ratio", 0.25, NETWORK, true},
    [NG_EDGE_R] = {"edge_r", 0.05, NETWORK, false},
    [NG_SIBLING_R] = {"sibling_r", 0.05, NETWORK, false},
    [NG_SIGN_AGREEMENT] = {"sign_agreement", 0.08, NETWORK | NG_WITH_SIGNS, false},
    [NG_BACKGROUND_R] = {"background_r", 0.03, NG_IN_BOTH, false},
    [NG_MEAN_R] = {"mean_r", 0.06, NG_IN_BOTH, false},
    [NG_FIRST_COMPONENT] = {"first_component", 0.2, NG_IN_BOTH, true},
    [NG_TEN_COMPONENTS] = {"ten_components", 0.1, NG_IN_BOTH, true},
    [NG_REMAINDER] = {"remainder", 0.2, NG_IN_BOTH, true},
    [NG_VARIANCE_ORDER] = {"variance_order", 0.1, NETWORK, false},
    [NG_MEAN_ORDER] = {"mean_order", 0.1, NETWORK, false},
    [NG_R2_ORDER] = {"r2_order", 0.1, 0, false},
    [NG_LEVEL_BY_INPUTS] = {"level_by_inputs", 0.1, NETWORK, false},
    [NG_LEVEL] = {"level", 0.3, NG_IN_BOTH, false},
    [NG_LEVEL_SD] = {"level_sd", 0.2, NG_IN_BOTH, false},
    [NG_LEVEL_SKEW] = {"level_skew", 0.5, 0, false},
    [NG_SPREAD] = {"spread", 0.15, NG_IN_BOTH, false},
    [NG_SPREAD_SD] = {"spread_sd", 0.15, NG_IN_BOTH, false},
    [NG_SPREAD_BY_LEVEL] = {"spread_by_level", 0.15, NG_IN_BOTH, false},
    [NG_ZEROS] = {"zeros", 0.02, NG_IN_CELLS, false},
    [NG_DEPTH] = {"depth_per_gene", 0.15, NG_IN_CELLS, true},
    [NG_LIBRARY_SD] = {"library_sd", 0.04, NG_IN_CELLS, false},
};

double ng_figure_distance(enum ng_figure figure, double simulated, double real)
{
    const struct ng_figure_row *row = &ng_figure_rows[figure];
    double distance = (row->is_ratio ? log(simulated / real) : simulated - real) / row->margin;
    return isfinite(distance) ? distance : NAN;
}

void ng_clear_figures(struct ng_figures *figures)
{
    for (int i = 0; i < NG_FIGURES; i++)
        figures->of[i] = NAN;
    for (int i = 0; i < NG_CURVES * NG_CURVE_POINTS; i++)
        figures->curve[i / NG_CURVE_POINTS][i % NG_CURVE_POINTS] = NAN;
    for (int i = 0; i < NG_COMPONENTS; i++)
        figures->component[i] = NAN;
}

netgrow_status ng_rank_reals(netgrow_context *ctx, int32_t count, double *values)
{
    int32_t *keys;
    NG_PASS(NG_ALLOC(ctx, keys, count));
    for (int32_t i = 0; i < count; i++)
        keys[i] = (int32_t)(ng_key_of_real(values[i]) / (INT64_C(1) << 32));
    netgrow_status status = ng_rank_shares(ctx, count, keys, values);
    ng_free(keys);
    return status;
}

struct measuring {
    netgrow_context *ctx;
    const struct ng_subset *subset;
    struct ng_expression data;
    struct ng_standard_scores z;
    struct ng_figures *figures;
    struct ng_pool pool;
    double *explained; /* by gene */
    double *x, *y;     /* scratch */
};

/* Sorts the first values of x, and gives their median and their optional curve. */
static netgrow_status take_quantiles(const struct measuring *m, int64_t count, double *curve,
                                     double *median)
{
    const struct ng_sample sample = {m->x, count, 0, 0};
    NG_PASS(ng_sort_reals(m->ctx, count, m->x, m->y));
    for (int point = 0; curve && point < NG_CURVE_POINTS; point++)
        curve[point] = ng_quantile(&sample, ng_curve_share(point));
    if (median)
        *median = ng_quantile(&sample, 0.5);
    return NETGROW_OK;
}

struct moments {
    double mean, sd, skew;
};

static struct moments moments_of(int64_t count, const double *x)
{
    double mean = 0, squares = 0, cubes = 0, n = (double)count;
    for (int64_t i = 0; i < count; i++)
        mean += x[i];
    mean /= n;
    for (int64_t i = 0; i < count; i++) {
        squares += (x[i] - mean) * (x[i] - mean);
        cubes += (x[i] - mean) * (x[i] - mean) * (x[i] - mean);
    }
    return (struct moments){mean, sqrt(squares / n), cubes / n / pow(squares / n, 1.5)};
}

static double pearson(int64_t count, const double *x, const double *y)
{
    struct moments a = moments_of(count, x), b = moments_of(count, y);
    double sum = 0;
    for (int64_t i = 0; i < count; i++)
        sum += (x[i] - a.mean) * (y[i] - b.mean);
    return sum / (double)count / (a.sd * b.sd);
}

/* Genes */

static netgrow_status trace_genes(struct measuring *m, bool is_counts)
{
    const struct ng_standard_scores *z = &m->z;
    struct ng_keyed *sorted;
    int64_t count = 0;
    NG_PASS(NG_POOL_ALLOC(m->ctx, &m->pool, sorted, z->genes));
    for (int32_t gene = 0; gene < z->genes; gene++)
        if (z->sd[gene] > 0)
            sorted[count++] = (struct ng_keyed){ng_key_of_real(z->mean[gene]), gene};
    NG_PASS(ng_sort_keyed(m->ctx, count, sorted, NULL));
    for (int64_t i = 0; i < count; i++)
        m->x[i] = is_counts ? log2(z->mean[sorted[i].value]) : z->mean[sorted[i].value];
    NG_PASS(take_quantiles(m, count, m->figures->curve[NG_MEAN_CURVE], NULL));
    for (int64_t i = 0; i < count; i++)
        m->x[i] = z->sd[sorted[i].value];
    for (int point = 0; count > 0 && point < NG_CURVE_POINTS; point++) {
        int64_t first = point * count / NG_CURVE_POINTS;
        int64_t end = NG_MAX(first + 1, (point + 1) * count / NG_CURVE_POINTS);
        struct ng_sample bin = ng_sample_of(m->x + first, end - first);
        m->figures->curve[NG_SD_BY_MEAN_CURVE][point] = ng_quantile(&bin, 0.5);
    }
    return take_quantiles(m, count, m->figures->curve[NG_SD_CURVE], NULL);
}

/* The spread of counts is their variance over that of Poisson's law. */
static netgrow_status measure_genes(struct measuring *m, bool is_counts)
{
    const struct ng_standard_scores *z = &m->z;
    double *figure = m->figures->of;
    int64_t count = 0;
    for (int32_t gene = 0; gene < z->genes; gene++) {
        if (z->sd[gene] == 0)
            continue;
        m->x[count] = is_counts ? log2(z->mean[gene]) : z->mean[gene];
        m->y[count++] = log2(z->sd[gene] * (is_counts ? z->sd[gene] / z->mean[gene] : 1));
    }
    struct moments level = moments_of(count, m->x), spread = moments_of(count, m->y);
    figure[NG_LEVEL] = level.mean;
    figure[NG_LEVEL_SD] = level.sd;
    figure[NG_LEVEL_SKEW] = level.skew;
    figure[NG_SPREAD] = spread.mean;
    figure[NG_SPREAD_SD] = spread.sd;
    figure[NG_SPREAD_BY_LEVEL] = pearson(count, m->x, m->y);
    return trace_genes(m, is_counts);
}

static netgrow_status measure_libraries(struct measuring *m)
{
    const struct ng_columns *columns = &m->data.matrix->columns;
    double *zeros = m->explained, total = 0;
    int64_t filled = 0, varying = 0;
    for (int32_t sample = 0; sample < columns->count; sample++) {
        const double *count = columns->values + ng_column_start(columns, sample);
        double library = 0;
        NG_PASS(ng_poll(m->ctx));
        for (int32_t gene = 0; gene < columns->rows; gene++) {
            library += isnan(count[gene]) ? 0 : count[gene];
            zeros[gene] += count[gene] == 0;
        }
        total += library;
        if (library > 0)
            m->x[filled++] = log(library);
    }
    for (int32_t gene = 0; gene < columns->rows; gene++)
        if (m->z.sd[gene] > 0)
            zeros[varying++] = zeros[gene] / columns->count;
    m->figures->of[NG_LIBRARY_SD] = moments_of(filled, m->x).sd;
    m->figures->of[NG_DEPTH] = total / columns->count / (double)varying;
    m->figures->of[NG_ZEROS] = moments_of(varying, zeros).mean;
    for (int64_t i = 0; i < filled; i++)
        m->x[i] = exp(m->x[i]) / (double)NG_MAX(varying, 1);
    NG_PASS(take_quantiles(m, filled, m->figures->curve[NG_LIBRARY_CURVE], NULL));
    for (int64_t i = 0; i < varying; i++)
        m->x[i] = zeros[i];
    return take_quantiles(m, varying, m->figures->curve[NG_ZERO_CURVE], NULL);
}

/* Pairs */

static void add_pair(const struct measuring *m, int32_t u, int32_t v, int64_t *count)
{
    if (u != v && m->z.sd[u] > 0 && m->z.sd[v] > 0)
        m->x[(*count)++] = ng_correlation_of(&m->z, u, v);
}

static netgrow_status sum_up_pairs(const struct measuring *m, int64_t count, enum ng_curve curve,
                                   enum ng_figure figure)
{
    for (int64_t i = 0; i < count; i++)
        m->x[i] = fabs(m->x[i]);
    return take_quantiles(m, count, m->figures->curve[curve], &m->figures->of[figure]);
}

static netgrow_status measure_background(const struct measuring *m)
{
    int64_t count = 0;
    for (uint64_t i = 0; i < (uint64_t)ng_drawn_pairs(m->z.genes); i++) {
        uint64_t words = ng_derive_seed(0, i), genes = (uint64_t)m->z.genes;
        add_pair(m, (int32_t)((words >> 32) % genes), (int32_t)((uint32_t)words % genes), &count);
    }
    m->figures->of[NG_MEAN_R] = moments_of(count, m->x).mean;
    return sum_up_pairs(m, count, NG_BACKGROUND_CURVE, NG_BACKGROUND_R);
}

/* The share of the edges whose target has more than its regulator. A tie counts half. */
static double order_by(const struct measuring *m, const double *value)
{
    const double rounding = 1e-4;
    double higher = 0, count = 0;
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(m->subset->truth.graph, &at, &edge);) {
        double source = value[edge.source], target = value[edge.target];
        if (m->z.sd[edge.source] == 0 || m->z.sd[edge.target] == 0)
            continue;
        higher += fabs(target - source) <= rounding * fabs(source) ? 0.5 : target > source;
        count++;
    }
    return higher / count;
}

static netgrow_status measure_directions(const struct measuring *m)
{
    double *figure = m->figures->of;
    int32_t count = 0;
    figure[NG_VARIANCE_ORDER] = order_by(m, m->z.sd);
    figure[NG_MEAN_ORDER] = order_by(m, m->z.mean);
    figure[NG_R2_ORDER] = order_by(m, m->explained);
    for (int32_t gene = 0; gene < m->z.genes; gene++) {
        m->x[count] = m->z.mean[gene];
        m->y[count] = ng_degree(&m->subset->truth.graph->in, gene);
        count += m->z.sd[gene] > 0;
    }
    NG_PASS(ng_rank_reals(m->ctx, count, m->x));
    NG_PASS(ng_rank_reals(m->ctx, count, m->y));
    figure[NG_LEVEL_BY_INPUTS] = pearson(count, m->x, m->y);
    return NETGROW_OK;
}

static netgrow_status measure_edges(const struct measuring *m)
{
    const struct ng_subset *subset = m->subset;
    const struct ng_truth *truth = &subset->truth;
    double *figure = m->figures->of;
    struct ng_scores scores;
    struct ng_edge edge;
    int64_t edges = 0, siblings = 0;
    NG_PASS(ng_score_correlation(m->ctx, truth, &m->data, subset->identity, NULL, &scores));
    figure[NG_AUROC] = scores.auroc;
    figure[NG_AUPR_RATIO] =
        scores.aupr * (double)ng_truth_pairs(truth) / (double)truth->graph->edges;
    figure[NG_SIGN_AGREEMENT] = scores.sign_accuracy;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(truth->graph, &at, &edge);) {
        NG_PASS(ng_poll_at(m->ctx, at.index));
        add_pair(m, edge.source, edge.target, &edges);
    }
    NG_PASS(sum_up_pairs(m, edges, NG_EDGE_CURVE, NG_EDGE_R));
    for (int32_t i = 0; i < subset->sibling_count; i++)
        add_pair(m, subset->siblings[i][0], subset->siblings[i][1], &siblings);
    NG_PASS(sum_up_pairs(m, siblings, NG_SIBLING_CURVE, NG_SIBLING_R));
    return measure_directions(m);
}

static netgrow_status measure(struct measuring *m, struct ng_extract *extract, bool is_counts)
{
    const struct ng_subset *subset = m->subset;
    double *figure = m->figures->of;
    int64_t room = NG_MAX(NG_MAX(subset->genes, extract->room), NG_DRAWN_PAIRS);
    room = subset->truth.graph ? NG_MAX(room, subset->truth.graph->edges) : room;
    NG_PASS(NG_POOL_ZALLOC(m->ctx, &m->pool, m->x, 2 * room + subset->genes));
    m->y = m->x + room;
    m->explained = m->y + room;
    NG_PASS(ng_standardize(m->ctx, &m->data, subset->identity, !is_counts, &m->pool, &m->z));
    NG_PASS(measure_genes(m, is_counts));
    if (is_counts) {
        NG_PASS(measure_libraries(m));
        NG_PASS(ng_extract_normalize(m->ctx, extract));
        NG_PASS(ng_standardize(m->ctx, &m->data, subset->identity, true, &m->pool, &m->z));
    }
    NG_PASS(measure_background(m));
    NG_PASS(ng_find_components(m->ctx, &m->z, m->figures->component, m->explained));
    figure[NG_FIRST_COMPONENT] = m->figures->component[0];
    figure[NG_TEN_COMPONENTS] =
        NG_MAIN_COMPONENTS * moments_of(NG_MAIN_COMPONENTS, m->figures->component).mean;
    if (NG_MIN(m->z.genes, m->z.samples) > NG_COMPONENTS + NG_MAIN_COMPONENTS)
        figure[NG_REMAINDER] =
            1 - NG_COMPONENTS * moments_of(NG_COMPONENTS, m->figures->component).mean;
    return subset->truth.graph ? measure_edges(m) : NETGROW_OK;
}

netgrow_status ng_measure_figures(netgrow_context *ctx, const struct ng_subset *subset,
                                  struct ng_extract *extract, bool is_counts,
                                  struct ng_figures *figures)
{
    struct measuring m = {ctx, subset, {.matrix = &extract->matrix}, .figures = figures};
    ng_clear_figures(figures);
    netgrow_status status = measure(&m, extract, is_counts);
    ng_pool_free(&m.pool);
    return status;
}
