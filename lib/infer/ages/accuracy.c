#include "infer/ages/accuracy.h"

#include "core/pool.h"
#include "core/sample.h"
#include "core/sort.h"
#include "core/text.h"

enum {
    LEAST_FOR_A_LINE = 20, /* networks */
    LEAST_GROUP = 200      /* nodes, so that five lie beyond each end of a 95% interval */
};

void ng_score_ages(const struct ng_clues *clues, enum ng_age_method method, int32_t *scores)
{
    for (int32_t v = 0; v < clues->graph->nodes; v++)
        scores[v] = method == NG_BY_LEARNING
                        ? clues->time[v]
                        : -clues->of[v][method == NG_BY_DEGREE ? NG_CLUE_DEGREE : NG_CLUE_LAYER];
}

/* Of shares of ranks, whose mean is a half. A ranking that ties all nodes tells nothing. */
static double correlation(int32_t count, const double *x, const double *y)
{
    double xy = 0, xx = 0, yy = 0;
    for (int32_t i = 0; i < count; i++) {
        xy += (x[i] - 0.5) * (y[i] - 0.5);
        xx += (x[i] - 0.5) * (x[i] - 0.5);
        yy += (y[i] - 0.5) * (y[i] - 0.5);
    }
    return xx * yy > 0 ? xy / sqrt(xx * yy) : 0;
}

struct judging {
    const struct ng_dated_network *networks; /* the real one follows them */
    int32_t count;
    int64_t nodes; /* of all */
    int32_t *scores;
    double *reals;          /* room for each node of all */
    struct ng_keyed *pairs; /* likewise: a score, and its place among the reals */
};

/* `each` gets the correlation on each network, by method. */
static netgrow_status choose_method(netgrow_context *ctx, const struct judging *j, double *each,
                                    struct ng_age_accuracy *accuracy)
{
    for (enum ng_age_method method = 0; method < NG_AGE_METHODS; method++) {
        accuracy->mean[method] = 0;
        for (int32_t i = 0; i < j->count; i++, each++) {
            const struct ng_dated_network *network = &j->networks[i];
            ng_score_ages(&network->clues, method, j->scores);
            NG_PASS(ng_rank_shares(ctx, network->clues.graph->nodes, j->scores, j->reals));
            *each = correlation(network->clues.graph->nodes, j->reals, network->arrival);
            accuracy->mean[method] += *each / j->count;
        }
        if (method == 0 || accuracy->mean[method] > accuracy->mean[accuracy->method])
            accuracy->method = method;
    }
    return NETGROW_OK;
}

/* The standard deviation of the learned guesses, from sums that are exact in any order. */
static double spread_of(const struct ng_clues *clues)
{
    int64_t nodes = clues->graph->nodes, sum = 0, squares = 0;
    for (int32_t v = 0; v < nodes; v++) {
        sum += clues->time[v];
        squares += (int64_t)clues->time[v] * clues->time[v];
    }
    return sqrt((double)((ng_uint128)squares * nodes - (ng_uint128)sum * sum)) / (double)nodes;
}

/* Networks of one model differ in how much they give away. Where little is known the guesses all
 * lie near the middle, so a line through the tested networks leads from the spread of the guesses
 * to the correlation. It is followed no further than they reach. This uses up `each`. */
static void expect(const struct judging *j, bool fits, double *each,
                   struct ng_age_accuracy *accuracy)
{
    double *spread = j->reals, mean = 0, least = INFINITY, most = 0, xy = 0, xx = 0;
    for (int32_t i = 0; i < j->count; i++) {
        mean += (spread[i] = spread_of(&j->networks[i].clues)) / j->count;
        least = fmin(least, spread[i]);
        most = fmax(most, spread[i]);
    }
    for (int32_t i = 0; i < j->count; i++) {
        xy += (spread[i] - mean) * each[i];
        xx += (spread[i] - mean) * (spread[i] - mean);
    }
    double slope = fits && j->count >= LEAST_FOR_A_LINE && least < most ? xy / xx : 0,
           real = fmin(fmax(spread_of(&j->networks[j->count].clues), least), most);
    for (int32_t i = 0; i < j->count; i++)
        each[i] = fmin(fmax(each[i] + slope * (real - spread[i]), -1), 1);
    struct ng_sample sample = ng_sample_of(each, j->count);
    accuracy->expected = sample.mean;
    accuracy->low = ng_quantile(&sample, NG_LOW);
    accuracy->high = ng_quantile(&sample, NG_HIGH);
}

/* The groups are about equally large, but a score is never split between two. */
static netgrow_status find_intervals(netgrow_context *ctx, const struct judging *j, double *truths,
                                     struct ng_age_accuracy *accuracy)
{
    int64_t count = 0, size = NG_MAX(LEAST_GROUP, j->nodes / NG_AGE_GROUPS + 1);
    for (const struct ng_dated_network *n = j->networks; n < j->networks + j->count; n++) {
        ng_score_ages(&n->clues, accuracy->method, j->scores);
        for (int32_t v = 0; v < n->clues.graph->nodes; v++, count++) {
            j->pairs[count] = (struct ng_keyed){(int64_t)j->scores[v] - INT32_MIN, count};
            j->reals[count] = n->arrival[v];
        }
    }
    NG_PASS(ng_sort_keyed(ctx, count, j->pairs, NULL));
    for (int64_t begin = 0, end, g = 0; begin < count; begin = end, g++) {
        for (end = begin;
             end < count && (end - begin < size || j->pairs[end].key == j->pairs[end - 1].key ||
                             count - end < LEAST_GROUP);
             end++)
            truths[end - begin] = j->reals[j->pairs[end].value];
        struct ng_sample sample = ng_sample_of(truths, end - begin);
        accuracy->group[g].greatest_score =
            end < count ? (double)(j->pairs[end - 1].key + INT32_MIN) : INFINITY;
        accuracy->group[g].low = ng_quantile(&sample, NG_LOW);
        accuracy->group[g].high = ng_quantile(&sample, NG_HIGH);
        NG_PASS(ng_poll(ctx));
    }
    return NETGROW_OK;
}

netgrow_status ng_judge_ages(netgrow_context *ctx, const struct ng_age_study *study, bool fits,
                             struct ng_age_accuracy *accuracy)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct judging j = {.networks = study->networks + study->taught, .count = study->tested};
    double *scratch;
    for (int32_t i = 0; i < j.count; i++)
        j.nodes += j.networks[i].clues.graph->nodes;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, j.scores, j.nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, j.reals, j.nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, j.pairs, j.nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, scratch, NG_AGE_METHODS * (int64_t)j.count + j.nodes));
    NG_TRY(choose_method(ctx, &j, scratch, accuracy));
    expect(&j, fits, scratch + (int64_t)accuracy->method * j.count, accuracy);
    NG_TRY(find_intervals(ctx, &j, scratch, accuracy));
done:
    ng_pool_free(&pool);
    return status;
}
