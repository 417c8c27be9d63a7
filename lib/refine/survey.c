#include "refine/survey.h"

#include "stats/cores.h"
#include "stats/cover.h"
#include "stats/leiden.h"

enum {
    MOST_EXACT_NODES = 1024, /* beyond them, a sample of as many gives the distance to some 0.5% */
    ROUGH_PASSES = 2,        /* for a partition that only has to show where there is doubt */
    UNSEEN = UINT8_MAX
};

/* A core deepens by one once each of its nodes has a further link, which takes half a link a node.
 * It need not take all of its nodes along. */
#define CORE_A_LINK_AND_NODE 2.5

/* The mean distance falls by about this share of what the sum of all spans gains. */
#define DISTANCE_A_SPAN 0.5

static netgrow_status list_neighbors(const struct ng_wiring *w, struct ng_adjacency *neighbors)
{
    neighbors->rows = w->nodes;
    NG_PASS(NG_ZALLOC(w->ctx, neighbors->start, w->nodes + 1));
    for (int32_t v = 0; v < w->nodes; v++)
        neighbors->start[v + 1] = neighbors->start[v] + ng_wired_degree(w, v);
    NG_PASS(NG_ALLOC(w->ctx, neighbors->node, neighbors->start[w->nodes]));
    for (int32_t v = 0; v < w->nodes; v++)
        for (int32_t i = 0; i < ng_wired_degree(w, v); i++)
            neighbors->node[neighbors->start[v] + i] =
                ng_list_items(&w->links, v)[i] >> NG_LINK_BITS;
    return NETGROW_OK;
}

static void remember(int32_t nodes, const int32_t *community, struct ng_survey *s)
{
    for (int32_t v = 0; v < nodes; v++)
        s->past[v].community[s->oldest] = community[v];
    s->oldest = (s->oldest + 1) % NG_PAST_PARTITIONS;
}

/* The first survey has none before it. */
static netgrow_status invent_past(struct ng_wiring *w, const struct ng_adjacency *neighbors,
                                  struct ng_random *random, struct ng_survey *s)
{
    NG_PASS(NG_POOL_ALLOC(w->ctx, &w->pool, s->past, w->nodes));
    for (int i = 0; i < NG_PAST_PARTITIONS; i++) {
        for (int32_t v = 0; v < w->nodes; v++)
            w->queue[v] = v;
        for (int pass = 0; pass < ROUGH_PASSES; pass++)
            NG_PASS(ng_leiden_pass(w->ctx, neighbors, random, false, w->queue));
        remember(w->nodes, w->queue, s);
    }
    return NETGROW_OK;
}

/* From scratch each time, as anyone would seek them who gets the network. To go on from the last
 * ones would give a modularity that only the descent can find. */
static netgrow_status find_communities(struct ng_wiring *w, const struct ng_adjacency *neighbors,
                                       double wanted, struct ng_random *random, struct ng_survey *s,
                                       struct ng_running_partition *partition,
                                       struct ng_running_sums *sums)
{
    struct ng_partition found;
    if (s->past)
        remember(w->nodes, partition->community, s);
    else
        NG_PASS(invent_past(w, neighbors, random, s));
    NG_PASS(ng_communities(w->ctx, neighbors, ng_random_word(random), w->queue, &found));
    NG_PASS(ng_partition_set(w, w->queue, partition, sums));
    partition->settles = true;
    return ng_partition_choose_hosts(w, (int32_t)found.communities, wanted, partition, sums);
}

/* The core is the deepest one, and all that are deeper than is wanted. */
static netgrow_status find_core(struct ng_wiring *w, const struct ng_adjacency *neighbors,
                                double wanted, struct ng_survey *s, struct ng_running_sums *sums)
{
    int64_t deepest, members = 0;
    if (!s->core)
        NG_PASS(NG_POOL_ALLOC(w->ctx, &w->pool, s->core, w->nodes));
    NG_PASS(ng_cores(w->ctx, neighbors, s->core, &deepest));
    s->deepest = (int32_t)deepest;
    s->least_core = (int32_t)fmin((double)deepest, rint(wanted) + 1);
    for (int32_t v = 0; v < w->nodes; v++)
        members += s->core[v] >= s->least_core;
    s->core_a_link = CORE_A_LINK_AND_NODE / (double)members;
    sums->max_core = (double)deepest;
    return NETGROW_OK;
}

static netgrow_status find_core_paths(struct ng_wiring *w, const struct ng_adjacency *neighbors,
                                      struct ng_survey *s, struct ng_running_sums *sums)
{
    if (!s->core_degree)
        NG_PASS(NG_POOL_ALLOC(w->ctx, &w->pool, s->core_degree, w->nodes));
    return ng_core_paths(w->ctx, neighbors, s->core, s->deepest, s->core_degree, &sums->core_paths);
}

static netgrow_status find_cover(struct ng_wiring *w, const struct ng_adjacency *neighbors,
                                 struct ng_survey *s, struct ng_running_sums *sums)
{
    int64_t baits;
    if (!s->is_prey) {
        NG_PASS(NG_POOL_ALLOC(w->ctx, &w->pool, s->prey, w->nodes));
        NG_PASS(NG_POOL_ALLOC(w->ctx, &w->pool, s->is_prey, w->nodes));
    }
    NG_PASS(ng_vertex_cover(w->ctx, neighbors, s->is_prey, &baits));
    for (int32_t v = 0; v < w->nodes; v++) {
        s->prey[v] = 0;
        for (const int32_t *u = ng_row(neighbors, v); u < ng_row(neighbors, v + 1); u++)
            s->prey[v] += s->is_prey[*u];
    }
    sums->vertex_cover = (double)baits;
    return NETGROW_OK;
}

/* Nodes that are too far, or out of reach, all stay at UNSEEN. */
static void place_nodes(const struct ng_adjacency *neighbors, int landmark, int32_t start,
                        int32_t *queue, struct ng_place *place)
{
    for (int32_t v = 0; v < neighbors->rows; v++)
        place[v].from[landmark] = UNSEEN;
    place[queue[0] = start].from[landmark] = 0;
    for (int32_t next = 0, count = 1; next < count; next++) {
        int32_t v = queue[next];
        int further = place[v].from[landmark] + 1;
        for (const int32_t *u = ng_row(neighbors, v); u < ng_row(neighbors, v + 1); u++)
            if (place[*u].from[landmark] > further)
                place[queue[count++] = *u].from[landmark] = (uint8_t)further;
    }
}

static netgrow_status find_distances(struct ng_wiring *w, const struct ng_adjacency *neighbors,
                                     struct ng_random *random, struct ng_survey *s,
                                     struct ng_running_sums *sums)
{
    struct ng_distances distances;
    double spans = 0;
    if (!s->place)
        NG_PASS(NG_POOL_ALLOC(w->ctx, &w->pool, s->place, w->nodes));
    NG_PASS(ng_distances(w->ctx, neighbors, MOST_EXACT_NODES, ng_random_word(random), &distances));
    for (int i = 0; i < NG_LANDMARKS; i++) {
        NG_PASS(ng_poll(w->ctx));
        place_nodes(neighbors, i, (int32_t)ng_random_below(random, w->nodes), w->queue, s->place);
    }
    for (int32_t v = 0; v < w->nodes; v++)
        for (const int32_t *u = ng_row(neighbors, v); u < ng_row(neighbors, v + 1); u++)
            spans += *u < v ? ng_link_span(s, v, *u) : 0;
    s->mean_span = spans / sums->links;
    s->distance_a_span = DISTANCE_A_SPAN * distances.mean / fmax(spans, 1);
    sums->mean_distance = distances.mean;
    return NETGROW_OK;
}

netgrow_status ng_survey(struct ng_wiring *wiring, const struct ng_goals *goals,
                         struct ng_random *random, struct ng_survey *survey,
                         struct ng_running_partition *partition, struct ng_running_sums *sums)
{
    if (!(goals->upkeep & NG_UPKEEP_SURVEYED))
        return NETGROW_OK;
    netgrow_status status;
    struct ng_adjacency neighbors = {0};
    NG_TRY(list_neighbors(wiring, &neighbors));
    if (goals->upkeep & NG_UPKEEP_PARTITION)
        NG_TRY(find_communities(wiring, &neighbors, ng_goal_target(goals, "effective_communities"),
                                random, survey, partition, sums));
    if (goals->upkeep & NG_UPKEEP_CORE)
        NG_TRY(find_core(wiring, &neighbors, ng_goal_target(goals, "max_core"), survey, sums));
    if ((goals->upkeep & NG_UPKEEP_CORE_PATHS) == NG_UPKEEP_CORE_PATHS)
        NG_TRY(find_core_paths(wiring, &neighbors, survey, sums));
    if (goals->upkeep & NG_UPKEEP_COVER)
        NG_TRY(find_cover(wiring, &neighbors, survey, sums));
    if (goals->upkeep & NG_UPKEEP_DISTANCES)
        NG_TRY(find_distances(wiring, &neighbors, random, survey, sums));
done:
    ng_adjacency_free(&neighbors);
    return status;
}

/* A link makes a path with each other link of its ends, and a triangle closes three. */
static void count_core_paths(const struct ng_survey *s, int32_t a, int32_t b, int32_t commons,
                             const int32_t *common, int change, struct ng_core_paths *paths)
{
    paths->all += change * (s->core_degree[a] + s->core_degree[b] - 2 * (change < 0));
    s->core_degree[a] += change;
    s->core_degree[b] += change;
    for (int32_t i = 0; i < commons; i++)
        paths->closed += 3 * change * (s->core[common[i]] == s->deepest);
}

/* Whether the cover needs a node for the sake of this link alone. */
static bool count_prey(const struct ng_survey *s, int32_t a, int32_t b, int change)
{
    if (s->is_prey[a] == s->is_prey[b])
        return s->is_prey[a];
    int32_t *prey = &s->prey[s->is_prey[a] ? b : a];
    *prey += change;
    return *prey == (change > 0);
}

void ng_survey_count(const struct ng_survey *survey, int32_t a, int32_t b, int32_t commons,
                     const int32_t *common, int change, struct ng_running_sums *sums)
{
    if (ng_is_in_core(survey, a, b))
        sums->max_core += change * survey->core_a_link;
    if (survey->core_degree && NG_MIN(survey->core[a], survey->core[b]) == survey->deepest)
        count_core_paths(survey, a, b, commons, common, change, &sums->core_paths);
    if (survey->is_prey)
        sums->vertex_cover += change * count_prey(survey, a, b, change);
    if (survey->place)
        sums->mean_distance -= change * survey->distance_a_span * ng_link_span(survey, a, b);
}
