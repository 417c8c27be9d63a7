/*
 * Joining node v to community c changes the modularity in proportion to its gain,
 * links(v, c) * ends - volume(v) * volume(c), where a volume is a sum of degrees and `ends` is that
 * of the whole graph. These are integers, so ties are real and every move is a true improvement.
 */
#include "stats/leiden.h"

#include "core/pool.h"
#include "graph/prefetch.h"

#include <string.h>

enum {
    RUNS_FROM = 100000, /* nodes of a level; below, runs gain little */
    RUN = 64,
    AHEAD = 6,         /* visits that pass while one waits for memory */
    FETCHED_LINKS = 4, /* of a row, before its visit */
    NEAR_LINKS = 8,    /* within a long row: how far ahead a tally is fetched, */
    FAR_LINKS = 24     /* and the group that it is of */
};

/* A graph whose nodes stand for sets of the original ones. Links within a set are left out. */
struct level {
    struct ng_adjacency rows;
    int32_t *weight; /* by entry; NULL in the original, where all are 1 */
    int64_t *volume;
};

struct leiden {
    netgrow_context *ctx;
    int64_t ends, work;
    struct level level;
    int32_t *community, *part; /* by node; parts are the refinement of communities */
    int32_t *order, *queue;
    bool *flag;
    int64_t *total;       /* the volume of each community */
    int64_t *part_total;  /* and of each part */
    int32_t *outward;     /* by part: its links to the rest of its community */
    int32_t *links, *met; /* by group: links from the node at hand; and the groups that have any */
};

/* Adds the links of v to the groups of its neighbours. Gives how many groups have been met. */
static inline int32_t gather(const struct leiden *l, const int32_t *group, int32_t v, int32_t met)
{
    const int32_t *node = l->level.rows.node, *weight = l->level.weight;
    int32_t *links = l->links, *list = l->met;
    const struct ng_adjacency *rows = &l->level.rows;
    int64_t i = rows->start[v], end = rows->start[v + 1];
    for (int64_t late = rows->rows > NG_CACHED_NODES ? end - FAR_LINKS : 0; i < end; i++) {
        if (i < late) {
            __builtin_prefetch(&group[node[i + FAR_LINKS]]);
            __builtin_prefetch(&links[group[node[i + NEAR_LINKS]]]);
        }
        int32_t g = list[met] = group[node[i]];
        met += links[g] == 0;
        links[g] += weight ? weight[i] : 1;
    }
    return met;
}

/* The visits of a large level are in random order, and each follows a chain from the start of a row
 * to the total of a neighbour's group. This fetches one link of that chain for each of the later
 * visits, of which there are `left`. */
static NG_INLINE void fetch_ahead(const struct leiden *l, const int32_t *visits, int32_t left,
                                  const int32_t *group, const int64_t *total)
{
    const struct ng_adjacency *rows = &l->level.rows;
    if (rows->rows <= NG_CACHED_NODES || left <= 4L * AHEAD)
        return;
    int32_t v = visits[4L * AHEAD];
    __builtin_prefetch(&rows->start[v]);
    __builtin_prefetch(&l->level.volume[v]);
    __builtin_prefetch(&l->community[v]);
    v = visits[3L * AHEAD];
    __builtin_prefetch(ng_row(rows, v));
    __builtin_prefetch(&total[group[v]]);
    if (l->level.weight)
        __builtin_prefetch(&l->level.weight[rows->start[v]]);
    /* A fixed number of fetches, past the end of a short row, spares a branch that none foresees.
     */
    int64_t last = rows->start[rows->rows] - FETCHED_LINKS;
    if (last < 0)
        return;
    const int32_t *far = rows->node + NG_MIN(rows->start[visits[2L * AHEAD]], last);
    const int32_t *near = rows->node + NG_MIN(rows->start[visits[AHEAD]], last);
    for (int i = 0; i < FETCHED_LINKS; i++) {
        __builtin_prefetch(&group[far[i]]);
        __builtin_prefetch(&total[group[near[i]]]);
        __builtin_prefetch(&l->links[group[near[i]]]);
    }
}

/* A very large level is visited in runs of consecutive nodes, whose rows are read together. It has
 * so many runs that their order is chance enough. */
static netgrow_status draw_order(const struct leiden *l, struct ng_random *random)
{
    int32_t nodes = l->level.rows.rows, run = nodes > RUNS_FROM ? RUN : 1, runs = nodes / run;
    NG_PASS(ng_random_order(l->ctx, random, runs, l->order));
    for (int32_t i = nodes - 1; run > 1 && i >= 0; i--)
        l->order[i] = i < runs * RUN ? l->order[i / RUN] * RUN + i % RUN : i;
    return NETGROW_OK;
}

/* The community with the greatest gain for v, which has been taken out of its own; -1 to be alone.
 */
static int32_t best_community(const struct leiden *l, int32_t v)
{
    int32_t met = gather(l, l->community, v, 0), best = l->community[v];
    int64_t volume = l->level.volume[v], most = l->links[best] * l->ends - volume * l->total[best];
    for (int32_t i = 0; i < met; i++) {
        int32_t c = l->met[i];
        int64_t gain = l->links[c] * l->ends - volume * l->total[c];
        l->links[c] = 0;
        best = gain > most ? c : best;
        most = NG_MAX(gain, most);
    }
    return most < 0 ? -1 : best;
}

/* A node is looked at again only after a neighbour has moved away from it. */
static netgrow_status move_nodes(struct leiden *l)
{
    int32_t nodes = l->level.rows.rows, waiting = nodes, last = 0, empty = 0;
    bool *queued = l->flag;
    for (int32_t v = 0; v < nodes; v++) {
        l->total[v] = 0;
        l->queue[v] = l->order[v];
        queued[v] = true;
    }
    for (int32_t v = 0; v < nodes; v++)
        l->total[l->community[v]] += l->level.volume[v];
    for (int32_t next = 0; waiting > 0; next = next + 1 < nodes ? next + 1 : 0) {
        int32_t v = l->queue[next], old = l->community[v];
        NG_PASS(ng_poll_after(l->ctx, &l->work, 1 + ng_degree(&l->level.rows, v)));
        fetch_ahead(l, l->queue + next, NG_MIN(waiting, nodes - next), l->community, l->total);
        waiting--;
        queued[v] = false;
        l->total[old] -= l->level.volume[v];
        int32_t best = best_community(l, v);
        while (best < 0 && l->total[empty] > 0) /* v is in none, so one is empty */
            empty = empty + 1 < nodes ? empty + 1 : 0;
        best = l->community[v] = best < 0 ? empty : best;
        l->total[best] += l->level.volume[v];
        for (const int32_t *w = ng_row(&l->level.rows, v);
             best != old && w < ng_row(&l->level.rows, v + 1); w++) {
            bool wakes = !queued[*w] & (l->community[*w] != best);
            l->queue[last] = *w; /* a free place, since v has left the queue */
            queued[*w] |= wakes;
            waiting += wakes;
            last = last + wakes < nodes ? last + wakes : 0;
        }
    }
    return NETGROW_OK;
}

static bool is_well_connected(const struct leiden *l, int32_t part, int32_t community)
{
    return l->outward[part] * l->ends >=
           l->part_total[part] * (l->total[community] - l->part_total[part]);
}

/* Puts v, which is still alone, in the best part of its community that it has a link to. */
static void join_best_part(const struct leiden *l, int32_t v)
{
    int32_t met = gather(l, l->part, v, 0), own = l->community[v], best = v, best_links = 0;
    int64_t volume = l->level.volume[v], most = -1;
    for (int32_t i = 0; i < met; i++) {
        int32_t part = l->met[i], links = l->links[part]; /* a part goes by its first node */
        int64_t gain = links * l->ends - volume * l->part_total[part];
        l->links[part] = 0;
        if (gain > most && l->community[part] == own && is_well_connected(l, part, own)) {
            most = gain;
            best = part;
            best_links = links;
        }
    }
    if (best == v)
        return;
    l->part[v] = best;
    l->part_total[best] += volume;
    l->outward[best] += l->outward[v] - 2 * best_links;
}

/* Parts grow only along links, so each is connected. They are all that the next level can move. */
static netgrow_status refine(struct leiden *l)
{
    const struct level *level = &l->level;
    for (int32_t v = 0; v < level->rows.rows; v++) {
        int32_t outward = 0, own = l->community[v];
        for (int64_t i = level->rows.start[v]; i < level->rows.start[v + 1]; i++)
            outward +=
                (l->community[level->rows.node[i]] == own) * (level->weight ? level->weight[i] : 1);
        NG_PASS(ng_poll_after(l->ctx, &l->work, 1 + ng_degree(&level->rows, v)));
        l->part[v] = v;
        l->part_total[v] = level->volume[v];
        l->outward[v] = outward;
    }
    for (int32_t i = 0; i < level->rows.rows; i++) {
        int32_t v = l->order[i];
        NG_PASS(ng_poll_after(l->ctx, &l->work, 1 + ng_degree(&level->rows, v)));
        fetch_ahead(l, l->order + i, level->rows.rows - i, l->part, l->part_total);
        if (l->part_total[v] == level->volume[v] && is_well_connected(l, v, l->community[v]))
            join_best_part(l, v);
    }
    return NETGROW_OK;
}

/* Numbers the groups from 0 in the order in which they occur, and gives how many there are. */
static int32_t renumber(const struct leiden *l, int32_t *group)
{
    int32_t nodes = l->level.rows.rows, count = 0, *number = l->queue;
    memset(number, 0, nodes * sizeof *number);
    for (int32_t v = 0; v < nodes; v++) {
        if (number[group[v]] == 0)
            number[group[v]] = ++count;
        group[v] = number[group[v]] - 1;
    }
    return count;
}

static void free_level(struct level *level)
{
    if (level->weight)
        ng_adjacency_free(&level->rows);
    ng_free(level->weight);
    ng_free(level->volume);
}

/* Makes each part a node of the next level. */
static netgrow_status merge_parts(struct leiden *l, int32_t parts)
{
    netgrow_status status;
    struct ng_adjacency members = {0};
    struct level next = {.rows.rows = parts}, old = l->level;
    int64_t entries = NG_MIN(old.rows.start[old.rows.rows], (int64_t)parts * parts) + 1, end = 0;
    NG_TRY(NG_ALLOC(l->ctx, next.weight, entries));
    NG_TRY(NG_ALLOC(l->ctx, next.rows.node, entries));
    NG_TRY(NG_ZALLOC(l->ctx, next.rows.start, parts + INT64_C(1)));
    NG_TRY(NG_ZALLOC(l->ctx, next.volume, parts));
    NG_TRY(ng_adjacency_of_groups(l->ctx, parts, old.rows.rows, l->part, &members));
    for (int32_t part = 0; part < parts; part++) {
        int32_t met = 0;
        for (const int32_t *v = ng_row(&members, part); v < ng_row(&members, part + 1); v++) {
            NG_TRY(ng_poll_after(l->ctx, &l->work, 1 + ng_degree(&old.rows, *v)));
            fetch_ahead(l, v, old.rows.rows - (int32_t)(v - members.node), l->part, l->part_total);
            met = gather(l, l->part, *v, met);
            next.volume[part] += old.volume[*v];
        }
        for (int32_t i = 0; i < met; i++) {
            int32_t other = next.rows.node[end] = l->met[i];
            next.weight[end] = l->links[other];
            l->links[other] = 0;
            end += other != part;
        }
        next.rows.start[part + 1] = end;
        /* A part's first node is no lower than its number, so this overwrites nothing needed. */
        l->community[part] = l->community[*ng_row(&members, part)];
    }
    l->level = next;
    next = old;
done:
    free_level(&next);
    ng_adjacency_free(&members);
    return status;
}

static netgrow_status start(struct leiden *l, struct ng_pool *pool, const int32_t *community)
{
    int64_t nodes = l->level.rows.rows;
    int32_t **arrays[] = {&l->community, &l->part,  &l->order, &l->queue,
                          &l->outward,   &l->links, &l->met};
    for (int i = 0; i < NG_LENGTH(arrays); i++)
        NG_PASS(NG_POOL_ZALLOC(l->ctx, pool, *arrays[i], nodes + 1));
    NG_PASS(NG_POOL_ALLOC(l->ctx, pool, l->flag, nodes));
    NG_PASS(NG_POOL_ALLOC(l->ctx, pool, l->total, nodes));
    NG_PASS(NG_POOL_ALLOC(l->ctx, pool, l->part_total, nodes));
    NG_PASS(NG_ALLOC(l->ctx, l->level.volume, nodes));
    for (int32_t v = 0; v < nodes; v++)
        l->level.volume[v] = ng_degree(&l->level.rows, v);
    memcpy(l->community, community, nodes * sizeof *community);
    return NETGROW_OK;
}

netgrow_status ng_leiden_pass(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                              struct ng_random *random, bool only_moves, int32_t *community)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct leiden l = {
        .ctx = ctx, .ends = neighbors->start[neighbors->rows], .level.rows = *neighbors};
    NG_CHECK(l.ends <= 2 * NG_LEIDEN_EDGES);
    NG_TRY(start(&l, &pool, community));
    int32_t *place = community; /* of each original node in the present level, until the end */
    for (int32_t v = 0; v < neighbors->rows; v++)
        place[v] = v;
    for (;;) {
        int32_t nodes = l.level.rows.rows;
        NG_TRY(draw_order(&l, random));
        NG_TRY(move_nodes(&l));
        if (only_moves)
            break;
        NG_TRY(refine(&l));
        int32_t parts = renumber(&l, l.part);
        if (parts == nodes)
            break;
        renumber(&l, l.community);
        for (int32_t v = 0; v < neighbors->rows; v++)
            place[v] = l.part[place[v]];
        NG_TRY(merge_parts(&l, parts));
    }
    for (int32_t v = 0; v < neighbors->rows; v++)
        community[v] = l.community[place[v]];
done:
    free_level(&l.level);
    ng_pool_free(&pool);
    return status;
}
