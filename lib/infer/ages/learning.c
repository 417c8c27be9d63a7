/* A node's own degree says little, since most nodes have the least. More is in whom it hangs on and
 * who hangs on it, and that needs their ages. So the guesses are made in rounds, and the clues of
 * each round rest on the guesses of the last. Each round learns from networks of its own: on those
 * that taught the last, its guesses would be too good, and would be trusted too much. */
#include "infer/ages/learning.h"

#include "core/parallel.h"
#include "core/sort.h"
#include "infer/ages/boosting.h"
#include "models/observed_growth.h"

#include <string.h>

enum {
    ROUNDS = 3, /* a fourth gains nothing on mm-fitness or downlink */
    MOST_EXAMPLES = 1 << 20
};

struct job {
    const struct ng_age_study *study;
    const netgrow_graph *real;
    struct ng_forest *forest;
    int32_t begin, end; /* of the networks that teach the round; it guesses for all later ones */
    bool is_last;
};

netgrow_status ng_rank_shares(netgrow_context *ctx, int32_t count, const int32_t *values,
                              double *shares)
{
    netgrow_status status;
    struct ng_keyed *sorted;
    NG_TRY(NG_ALLOC(ctx, sorted, count));
    for (int32_t i = 0; i < count; i++)
        sorted[i] = (struct ng_keyed){values[i], i};
    NG_TRY(ng_sort_keyed(ctx, count, sorted, NULL));
    for (int32_t begin = 0, end = 0; begin < count; begin = end) {
        while (end < count && sorted[end].key == sorted[begin].key)
            end++;
        for (int32_t i = begin; i < end; i++)
            shares[sorted[i].value] = ((double)begin + end) / 2 / count;
    }
done:
    ng_free(sorted);
    return status;
}

/* The nodes of a user's model without births arrive in the order of their numbers. */
static netgrow_status find_arrivals(netgrow_context *ctx, const netgrow_graph *graph,
                                    double **arrival)
{
    const int32_t *births = netgrow_graph_births(graph);
    NG_PASS(NG_ALLOC(ctx, *arrival, graph->nodes));
    for (int32_t v = 0; !births && v < graph->nodes; v++)
        (*arrival)[v] = (v + 0.5) / graph->nodes;
    return births ? ng_rank_shares(ctx, graph->nodes, births, *arrival) : NETGROW_OK;
}

static netgrow_status make_network(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct job *job = data;
    const struct ng_age_study *study = job->study;
    struct ng_dated_network *network = &study->networks[index];
    if (index == study->taught + study->tested)
        return ng_find_clues(ctx, job->real, &network->clues);
    netgrow_status status;
    netgrow_graph *grown = NULL;
    struct ng_growth_request request = {.part = study->observation,
                                        .nodes = job->real->nodes,
                                        .seed = study->seed,
                                        .stream = index,
                                        .max_edges = INFINITY};
    NG_TRY(ng_model_simulate(ctx, study->model, &request, &grown, NULL));
    NG_TRY(find_arrivals(ctx, grown, &network->arrival));
    NG_TRY(ng_find_clues(ctx, grown, &network->clues));
done:
    netgrow_graph_free(grown);
    return status;
}

/* The examples are a sample of the nodes in a random order, so that each part of them has nodes of
 * all ages and from all networks. */
static netgrow_status train(netgrow_context *ctx, const struct job *job)
{
    const struct ng_dated_network *networks = job->study->networks;
    int64_t nodes = 0;
    for (int32_t i = job->begin; i < job->end; i++)
        nodes += networks[i].clues.graph->nodes;
    netgrow_status status;
    struct ng_random *random = NULL;
    int32_t count = (int32_t)NG_MIN(nodes, MOST_EXAMPLES), (*features)[NG_CLUES];
    float *target = NULL;
    NG_TRY(NG_ALLOC(ctx, features, count));
    NG_TRY(NG_ALLOC(ctx, target, count));
    NG_TRY(ng_random_new(ctx, job->study->seed, NG_MAX_STREAM, &random));
    int64_t seen = 0;
    for (const struct ng_dated_network *n = networks + job->begin; n < networks + job->end; n++) {
        for (int32_t v = 0; v < n->clues.graph->nodes; v++, seen++) {
            int64_t place = ng_random_below(random, seen + 1);
            NG_TRY(ng_poll_at(ctx, seen));
            if (place < seen && seen < count) {
                memcpy(features[seen], features[place], sizeof *features);
                target[seen] = target[place];
            }
            if (place < count) {
                memcpy(features[place], n->clues.of[v], sizeof *features);
                target[place] = (float)n->arrival[v];
            }
        }
    }
    NG_TRY(ng_boost(ctx, &(struct ng_examples){count, NG_CLUES, features[0], target}, job->forest));
done:
    ng_free(features);
    ng_free(target);
    ng_free(random);
    return status;
}

static netgrow_status guess(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct job *job = data;
    struct ng_clues *clues = &job->study->networks[job->end + index].clues;
    for (int32_t v = 0; v < clues->graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        /* A sum of leaves can pass either end by a little, and still orders the nodes there. */
        float share = 0.25F + ng_predict(job->forest, clues->of[v]) / 2;
        clues->time[v] = (int32_t)(NG_LATEST * NG_MIN(NG_MAX(share, 0), 1));
    }
    return job->is_last ? NETGROW_OK : ng_follow_guess(ctx, clues);
}

netgrow_status ng_learn_ages(netgrow_context *ctx, const netgrow_graph *real,
                             struct ng_age_study *study)
{
    netgrow_status status;
    struct job job = {.study = study, .real = real};
    int32_t count = study->taught + study->tested + 1;
    NG_TRY(ng_require_memory(
        ctx, (double)count * (sizeof(int32_t) * NG_CLUES * real->nodes + 8.0 * (double)real->edges),
        "learning ages from so many networks"));
    NG_TRY(NG_ZALLOC(ctx, study->networks, count));
    NG_TRY(NG_ALLOC(ctx, job.forest, 1));
    NG_TRY(ng_progress(ctx, "learning", 0, ROUNDS + 1));
    NG_TRY(ng_parallel(ctx, NULL, count, make_network, &job));
    for (int round = 1; round <= ROUNDS; round++) {
        NG_TRY(ng_progress(ctx, "learning", round, ROUNDS + 1));
        job.is_last = round == ROUNDS;
        job.begin = job.end;
        job.end = study->taught * round / ROUNDS;
        NG_TRY(train(ctx, &job));
        NG_TRY(ng_parallel(ctx, NULL, count - job.end, guess, &job));
    }
    NG_TRY(ng_progress(ctx, "learning", ROUNDS + 1, ROUNDS + 1));
done:
    ng_free(job.forest);
    return status;
}

void ng_age_study_free(struct ng_age_study *study)
{
    for (int32_t i = 0; study->networks && i <= study->taught + study->tested; i++) {
        ng_clues_free(&study->networks[i].clues);
        ng_free(study->networks[i].arrival);
    }
    ng_free(study->networks);
}
