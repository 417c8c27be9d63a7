#include "twin.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct results results_of(netgrow_scorer *scorer, const netgrow_matrix *expression)
{
    struct results r;
    OK(netgrow_scorer_results(ctx, scorer, expression, &r.rows, &r.curves, &r.motifs, &r.notes));
    netgrow_scorer_free(scorer);
    return r;
}

void free_results(struct results *results)
{
    netgrow_table_free(results->rows);
    netgrow_table_free(results->curves);
    netgrow_table_free(results->motifs);
    netgrow_table_free(results->notes);
}

netgrow_options *score_options(bool all_pairs, const char *rank_by)
{
    netgrow_options *options;
    OK(netgrow_score_options_new(ctx, &options));
    OK(netgrow_options_set_text(ctx, options, "pairs", all_pairs ? "all" : "regulators"));
    OK(netgrow_options_set_text(ctx, options, "rank_by", rank_by));
    return options;
}

bool has_note(const struct results *results, bool is_warning, const char *words)
{
    for (int64_t row = 0; row < netgrow_table_row_count(results->notes); row++)
        if (strstr(netgrow_table_texts(results->notes, "note")[row], words) &&
            netgrow_table_integers(results->notes, "warning")[row] == is_warning)
            return true;
    return false;
}

enum {
    EDGE,
    KINDS = 5
};

static const char *const motifs[KINDS] = {NULL, "reversed", "indirect", "siblings", "other"};

struct pair {
    double score;
    int kind;
};

static int kind_of(const bool *edge, int n, int u, int v)
{
    bool indirect = false, siblings = false;
    for (int w = 0; w < n; w++) {
        indirect |= edge[u * n + w] && edge[w * n + v];
        siblings |= edge[w * n + u] && edge[w * n + v];
    }
    return edge[u * n + v] ? EDGE : edge[v * n + u] ? 1 : indirect ? 2 : siblings ? 3 : 4;
}

static int best_first(const void *a, const void *b)
{
    double x = ((const struct pair *)a)->score, y = ((const struct pair *)b)->score;
    return (x < y) - (x > y);
}

static int list_pairs(const netgrow_graph *truth, bool all_pairs, const double *score,
                      struct pair *pairs)
{
    int n = netgrow_graph_node_count(truth), count = 0;
    bool *edge = adjacency_matrix(truth);
    for (int u = 0; u < n; u++)
        for (int v = 0; v < n && (all_pairs || memchr(edge + (size_t)u * n, true, n)); v++)
            if (u != v)
                pairs[count++] = (struct pair){score[u * n + v], kind_of(edge, n, u, v)};
    free(edge);
    qsort(pairs, count, sizeof *pairs, best_first);
    return count;
}

static void assert_near(const netgrow_table *table, const char *column, int64_t row,
                        double expected)
{
    double value = number_at(table, column, row);
    if (!isnan(value) != !isnan(expected) ||
        fabs(value - expected) > 1e-9 * fmax(1, fabs(expected)))
        ck_abort_msg("%s of row %d is %.12g, and the twin has %.12g", column, (int)row, value,
                     expected);
}

/* Of the true edges against one kind of pair, or against all false ones for EDGE. */
static double area_by_pairs(const struct pair *pairs, int count, int kind)
{
    double wins = 0, contests = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count && pairs[i].kind == EDGE; j++)
            if (pairs[j].kind != EDGE && (kind == EDGE || pairs[j].kind == kind)) {
                wins += pairs[i].score == pairs[j].score ? 0.5 : i < j;
                contests++;
            }
    return contests > 0 ? wins / contests : NAN;
}

/* found[k] is what the first k pairs hold of a kind, on average over the orders of tied pairs. */
static void accumulate(const struct pair *pairs, int count, int kind, double *found)
{
    found[0] = 0;
    for (int first = 0, end; first < count; first = end) {
        double own = 0;
        for (end = first; end < count && pairs[end].score == pairs[first].score; end++)
            own += pairs[end].kind == kind;
        for (int k = first + 1; k <= end; k++)
            found[k] = found[first] + own * (k - first) / (end - first);
    }
}

static double found_after(const double *found, int count, double pairs)
{
    int k = (int)fmin(pairs, count - 1);
    return found[k] + (pairs - k) * (found[k + 1] - found[k]);
}

/* Simpson's rule within each pair, in place of the closed form. */
static double integrate_precision(const double *found, int count)
{
    const int steps = 200;
    double area = found[1] * found[1];
    for (int k = 1; k < count; k++)
        for (int i = 0; i <= steps && found[k + 1] > found[k]; i++) {
            double x = k + (double)i / steps, weight = i % steps == 0 ? 1 : i % 2 ? 4 : 2;
            area +=
                (found[k + 1] - found[k]) * found_after(found, count, x) / x * weight / steps / 3;
        }
    return area / found[count];
}

static void assert_curve(const netgrow_table *curves, const char *name, const double *found,
                         int count)
{
    double edges = found[count];
    int64_t first = row_of(curves, "prediction", name);
    for (int64_t row = first + 1; row <= first + 1001; row++) {
        double pairs = number_at(curves, "pairs", row), right = found_after(found, count, pairs);
        assert_near(curves, "recall", row, right / edges);
        assert_near(curves, "precision", row, right / pairs);
        assert_near(curves, "false_positive_rate", row,
                    count > edges ? (pairs - right) / (count - edges) : NAN);
    }
    assert_near(curves, "precision", first, found[1]);
    assert_near(curves, "pairs", first + 1001, count);
}

void assert_scores_as_twin(const struct results *results, const char *name,
                           const netgrow_graph *truth, bool all_pairs, const double *score)
{
    size_t n = netgrow_graph_node_count(truth);
    struct pair *pairs = calloc(n * n, sizeof *pairs);
    double *found = calloc(n * n + 2, sizeof *found);
    int count = list_pairs(truth, all_pairs, score, pairs), ranked = 0;
    int edges = (int)netgrow_graph_edge_count(truth);
    while (ranked < count && pairs[ranked].score > -INFINITY)
        ranked++;
    accumulate(pairs, count, EDGE, found);
    double aupr = integrate_precision(found, count), density = (double)edges / count,
           early = found[edges] / edges, errors = edges - found[edges];
    int64_t row = row_of(results->rows, "prediction", name);
    assert_near(results->rows, "aupr", row, aupr);
    assert_near(results->rows, "aupr_ratio", row, aupr / density);
    assert_near(results->rows, "auroc", row, area_by_pairs(pairs, count, EDGE));
    assert_near(results->rows, "early_precision", row, early);
    assert_near(results->rows, "early_precision_ratio", row, early / density);
    assert_near(results->rows, "ranked_pairs", row, ranked);
    assert_curve(results->curves, name, found, count);
    row = row_of(results->motifs, "prediction", name);
    for (int kind = 1; kind < KINDS; kind++, row++) {
        accumulate(pairs, count, kind, found);
        double share = errors > 0 ? found[edges] / errors : NAN;
        ck_assert_str_eq(netgrow_table_texts(results->motifs, "motif")[row], motifs[kind]);
        assert_near(results->motifs, "pairs", row, found[count]);
        assert_near(results->motifs, "errors", row, found[edges]);
        assert_near(results->motifs, "share", row, share);
        assert_near(results->motifs, "enrichment", row,
                    found[count] > 0 ? share * (count - edges) / found[count] : NAN);
        assert_near(results->motifs, "auroc", row, area_by_pairs(pairs, count, kind));
    }
    free(pairs);
    free(found);
}
