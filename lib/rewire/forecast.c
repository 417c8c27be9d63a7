#include "rewire/forecast.h"

#define SUM(name) offsetof(struct ng_running_sums, name)

static const size_t offsets[NG_FORECAST_SUMS] = {
    [NG_FORECAST_FFLS] = SUM(ffls),
    [NG_FORECAST_TRIANGLES] = SUM(triangles),
    [NG_FORECAST_CLUSTERING] = SUM(clustering),
    [NG_FORECAST_WEIGHTED_CLUSTERING] = SUM(weighted_clustering),
    [NG_FORECAST_PRODUCTS] = SUM(products),
    [NG_FORECAST_KNN] = SUM(knn),
    [NG_FORECAST_INSIDE_LINKS] = SUM(inside_links),
    [NG_FORECAST_BIFANS] = SUM(bifans),
    [NG_FORECAST_COREGULATING_PAIRS] = SUM(coregulating_pairs),
    [NG_FORECAST_DISTINCT_SETS] = SUM(distinct_sets)};

enum {
    OF_TRIANGLES = 1 << NG_FORECAST_FFLS | 1 << NG_FORECAST_TRIANGLES |
                   1 << NG_FORECAST_CLUSTERING | 1 << NG_FORECAST_WEIGHTED_CLUSTERING,
    OF_TF_PAIRS = 1 << NG_FORECAST_BIFANS | 1 << NG_FORECAST_COREGULATING_PAIRS
};

/* The row's own formula gives the slope, by what one more in the sum does to it. The subgraphs of
 * four nodes rest on sums that are not foreseen besides. */
void ng_forecast_prepare(struct ng_forecast *forecast, int count, struct ng_aim *const *aims)
{
    forecast->count = 0;
    forecast->sums = 0;
    for (int sum = 0; sum < NG_FORECAST_SUMS; sum++) {
        const struct ng_running *now = &forecast->statistics->running;
        struct ng_running more = *now;
        ++*(double *)((char *)&more.sums + offsets[sum]);
        for (int i = 0; i < count && !(forecast->sums >> sum & 1); i++) {
            const struct ng_statistic *s = aims[i]->statistic;
            double slope = ng_incremental_value(s, &more, 0) - ng_incremental_value(s, now, 0);
            if (slope == 0 || !isfinite(slope) || s->incremental.upkeep == NG_UPKEEP_QUADS)
                continue;
            forecast->lines[forecast->count++] = (struct ng_forecast_line){aims[i], sum, slope};
            forecast->sums |= 1U << sum;
        }
    }
}

/* What each triangle at a node adds to its clustering: 1 / (k choose 2). */
static inline double triangle_worth(const struct ng_incremental *t, int32_t k)
{
    return 2 * t->reciprocal[k] * t->reciprocal[k - 1];
}

/* For the edge source -> target, which comes (1) or goes (-1). The swap's other two nodes close no
 * triangle with it: one side of such a triangle is gone, or has not come. */
static inline void add_triangles(const struct ng_forecast *f, int32_t source, int32_t target,
                                 int32_t third, int32_t fourth, int sign, double *change)
{
    const struct ng_incremental *t = f->statistics;
    const struct ng_wiring *w = &t->wiring;
    bool from_source = ng_wired_degree(w, source) < ng_wired_degree(w, target);
    int32_t small = from_source ? source : target, large = from_source ? target : source;
    const int32_t *links = ng_list_items(&w->links, small);
    int32_t common = 0, ffls = 0, degree = ng_wired_degree(w, small);
    double clustering = 0, weighted = 0;
    for (int32_t i = 0; i < degree; i++) {
        int32_t u = links[i] >> NG_LINK_BITS;
        int bits = ng_is_taken(f->arcs, large, u) * NG_LINK_OUT;
        bits |= w->directed ? ng_is_taken(f->arcs, u, large) * NG_LINK_IN : 0;
        if (!bits || u == third || u == fourth)
            continue;
        int a = from_source ? links[i] : bits, c = from_source ? bits : links[i];
        ffls += (a & NG_LINK_OUT && c & NG_LINK_IN) + (a & NG_LINK_OUT && c & NG_LINK_OUT) +
                (a & NG_LINK_IN && c & NG_LINK_IN);
        common++;
        clustering += triangle_worth(t, ng_wired_degree(w, u));
        weighted += 2 * t->reciprocal[ng_wired_degree(w, u) - 1];
    }
    f->statistics->wiring.work += degree;
    if (common == 0)
        return;
    int32_t other = ng_wired_degree(w, large);
    change[NG_FORECAST_FFLS] += sign * ffls;
    change[NG_FORECAST_TRIANGLES] += sign * common;
    change[NG_FORECAST_CLUSTERING] +=
        sign * (clustering + common * (triangle_worth(t, degree) + triangle_worth(t, other)));
    change[NG_FORECAST_WEIGHTED_CLUSTERING] +=
        sign * (weighted + 2 * common * (t->reciprocal[degree - 1] + t->reciprocal[other - 1]));
}

/* `target` goes from the TF `from` to the TF `to`, and `other` the other way. A regulator of both
 * keeps what it shares with either. */
static inline void add_tf_pairs(const struct ng_forecast *f, int32_t target, int32_t other,
                                int32_t from, int32_t to, double *change)
{
    const struct ng_incremental *t = f->statistics;
    const int32_t *regulators = ng_list_items(&t->wiring.regulators, target);
    const struct ng_partner_row losing = t->pairs.row[from], gaining = t->pairs.row[to];
    int64_t bifans = 0, pairs = 0;
    for (int32_t i = 0, count = ng_wired_inputs(&t->wiring, target); i < count; i++) {
        int32_t r = regulators[i], lost = ng_shared_with(&losing, r),
                gained = ng_shared_with(&gaining, r);
        int64_t counts = (r != from) & !ng_is_taken(f->arcs, r, other);
        bifans += counts * (gained - (lost - 1));
        pairs += counts * ((gained == 0) - (lost == 1));
    }
    change[NG_FORECAST_BIFANS] += (double)bifans;
    change[NG_FORECAST_COREGULATING_PAIRS] += (double)pairs;
}

/* b and d give up their sets of regulators, and take new ones. The two old ones differ, and so do
 * the two new ones; but the genes may just trade their sets. */
static inline double change_of_sets(const struct ng_incremental *t, int32_t a, int32_t b, int32_t c,
                                    int32_t d)
{
    uint64_t step = t->code[c] - t->code[a];
    if (t->key[b] + step == t->key[d])
        return 0;
    return (ng_multiset_count(&t->equals, t->key[b] + step) == 0) +
           (ng_multiset_count(&t->equals, t->key[d] - step) == 0) -
           (ng_multiset_count(&t->equals, t->key[b]) == 1) -
           (ng_multiset_count(&t->equals, t->key[d]) == 1);
}

void ng_forecast_changes(const struct ng_forecast *forecast, int32_t p, int32_t q,
                         double change[NG_FORECAST_SUMS])
{
    const struct ng_forecast *f = forecast;
    const struct ng_incremental *t = f->statistics;
    int32_t a = f->arcs->tail[p], b = f->arcs->head[p], c = f->arcs->tail[q], d = f->arcs->head[q];
    int32_t ka = ng_wired_degree(&t->wiring, a), kb = ng_wired_degree(&t->wiring, b),
            kc = ng_wired_degree(&t->wiring, c), kd = ng_wired_degree(&t->wiring, d);
    for (int sum = 0; sum < NG_FORECAST_SUMS; sum++)
        change[sum] = 0;
    /* A link brings k k' to the products, and k / k' + k' / k to the neighbours' mean degrees. */
    change[NG_FORECAST_PRODUCTS] = (double)(ka - kc) * (kd - kb);
    change[NG_FORECAST_KNN] = (ka - kc) * (t->reciprocal[kd] - t->reciprocal[kb]) +
                              (kd - kb) * (t->reciprocal[ka] - t->reciprocal[kc]);
    if (f->sums & 1 << NG_FORECAST_INSIDE_LINKS) {
        const int32_t *in = t->partition.community;
        change[NG_FORECAST_INSIDE_LINKS] =
            (in[a] == in[d]) + (in[c] == in[b]) - (in[a] == in[b]) - (in[c] == in[d]);
    }
    if (f->sums & OF_TRIANGLES) {
        add_triangles(f, a, b, c, d, -1, change);
        add_triangles(f, c, d, a, b, -1, change);
        add_triangles(f, a, d, c, b, 1, change);
        add_triangles(f, c, b, a, d, 1, change);
    }
    if (f->sums & OF_TF_PAIRS) {
        add_tf_pairs(f, b, d, a, c, change);
        add_tf_pairs(f, d, b, c, a, change);
    }
    if (f->sums & 1 << NG_FORECAST_DISTINCT_SETS)
        change[NG_FORECAST_DISTINCT_SETS] = change_of_sets(t, a, b, c, d);
}

struct ng_cost_of_move ng_forecast_cost(const struct ng_forecast *forecast, int32_t p, int32_t q)
{
    struct ng_cost_of_move cost = {0};
    double change[NG_FORECAST_SUMS];
    ng_forecast_changes(forecast, p, q, change);
    for (int i = 0; i < forecast->count; i++) {
        const struct ng_forecast_line *line = &forecast->lines[i];
        if (change[line->sum] != 0)
            ng_add_cost(&cost, line->aim, line->aim->value + line->slope * change[line->sum]);
    }
    return cost;
}
