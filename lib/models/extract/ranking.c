/*
 * A network with hubs has thousands of groups, and each step changes all their gains. But few
 * groups are near the cut between the best nodes and the rest. So all are ranked only now and then,
 * to find those that stay on their side of the cut for a period, and a draw ranks only the others.
 */
#include "models/extract/ranking.h"

#include "core/memory.h"

#include <math.h>

enum {
    BLOCK = 64, /* about the root of the number of groups, so both parts of a search are short */
    PERIOD_COST = 3 /* passes over all groups that the start of a period takes */
};

netgrow_status ng_gain_ranking_init(netgrow_context *ctx, struct ng_gain_ranking *r, int64_t ids,
                                    double arcs, double links, double fraction)
{
    *r = (struct ng_gain_ranking){
        .arcs = arcs, .links = links, .fraction = fraction, .end = -1, .length = 1};
    return NG_ZALLOC(ctx, r->slot, ids);
}

void ng_gain_ranking_free(struct ng_gain_ranking *r)
{
    ng_free(r->slot);
    ng_free(r->groups);
    ng_free(r->sure_in_block);
    ng_free(r->borderline);
}

void ng_gain_ranking_clear(struct ng_gain_ranking *r)
{
    for (int64_t i = 0; i < r->count; i++)
        r->slot[r->groups[i].id] = 0;
    r->nodes = r->count = r->sure_nodes = r->borderline_count = r->work = 0;
    r->end = -1;
}

/* Times 2 M^2, which makes it a whole number, so that ties are exact. */
static double gain_of(const struct ng_gain_ranking *r, const struct ng_gain_group *group,
                      int64_t degree_sum)
{
    double k = group->degree;
    return 2 * r->arcs * (2.0 * group->links - k) + k * (2 * (r->links - (double)degree_sum) - k);
}

static int64_t best_count(const struct ng_gain_ranking *r)
{
    return NG_MAX(1, (int64_t)(r->fraction * (double)r->nodes + 0.5));
}

static void count_nodes(struct ng_gain_ranking *r, int64_t place, int32_t change)
{
    int32_t sure = r->groups[place].zone == NG_SURELY_BEST ? change : 0;
    r->sure_nodes += sure;
    r->sure_in_block[place / BLOCK] += sure;
}

/* Of the last group so far. */
static void assign_zone(struct ng_gain_ranking *r, int64_t place)
{
    struct ng_gain_group *group = &r->groups[place];
    group->zone = gain_of(r, group, r->end) > r->high    ? NG_SURELY_BEST
                  : gain_of(r, group, r->start) < r->low ? NG_SURELY_NOT_BEST
                                                         : NG_BORDERLINE;
    if (group->zone == NG_BORDERLINE)
        r->borderline[r->borderline_count++].place = (int32_t)place;
    if (place % BLOCK == 0)
        r->sure_in_block[place / BLOCK] = 0;
    count_nodes(r, place, group->size);
}

netgrow_status ng_gain_ranking_add(netgrow_context *ctx, struct ng_gain_ranking *r, int64_t id,
                                   int32_t degree, int32_t links)
{
    if (!r->slot[id]) {
        NG_PASS(NG_RESERVE(ctx, r->groups, r->capacity, r->count + 1));
        NG_PASS(NG_RESERVE(ctx, r->borderline, r->borderline_capacity, r->count + 1));
        NG_PASS(NG_RESERVE(ctx, r->sure_in_block, r->block_capacity, r->count / BLOCK + 1));
        r->groups[r->count] = (struct ng_gain_group){.id = id, .degree = degree, .links = links};
        assign_zone(r, r->count++);
        r->slot[id] = (int32_t)r->count;
    }
    r->nodes++;
    r->groups[r->slot[id] - 1].size++;
    count_nodes(r, r->slot[id] - 1, 1);
    return NETGROW_OK;
}

void ng_gain_ranking_remove(struct ng_gain_ranking *r, int64_t id)
{
    r->nodes--;
    r->groups[r->slot[id] - 1].size--;
    count_nodes(r, r->slot[id] - 1, -1);
}

static void swap_entries(struct ng_gain_entry *a, struct ng_gain_entry *b)
{
    struct ng_gain_entry kept = *a;
    *a = *b;
    *b = kept;
}

/* Entries of one gain, which lie together, and the number of their nodes. */
struct tie {
    const struct ng_gain_entry *first;
    int64_t nodes;
};

/* The borderline groups that tie for the node of place `rank` among theirs, by quickselect. */
static struct tie tie_at_rank(struct ng_gain_ranking *r, struct ng_random *random,
                              int64_t degree_sum, int64_t rank)
{
    struct ng_gain_entry *entry = r->borderline;
    for (int64_t i = 0; i < r->borderline_count; i++) {
        entry[i].gain = gain_of(r, &r->groups[entry[i].place], degree_sum);
        entry[i].size = r->groups[entry[i].place].size;
    }
    for (int64_t first = 0, end = r->borderline_count;;) {
        double pivot = entry[first + ng_random_below(random, end - first)].gain;
        int64_t ties = first, worse = end, better_nodes = 0, tied_nodes = 0;
        for (int64_t i = first; i < worse;) {
            if (entry[i].gain > pivot) {
                better_nodes += entry[i].size;
                swap_entries(&entry[i++], &entry[ties++]);
            } else if (entry[i].gain < pivot) {
                swap_entries(&entry[i], &entry[--worse]);
            } else {
                tied_nodes += entry[i++].size;
            }
        }
        if (rank < better_nodes) {
            end = ties;
        } else if (rank >= better_nodes + tied_nodes) {
            rank -= better_nodes + tied_nodes;
            first = worse;
        } else {
            return (struct tie){&entry[ties], tied_nodes};
        }
    }
}

/* Drops the empty groups, and makes the rest borderline. */
static void gather_groups(struct ng_gain_ranking *r)
{
    int32_t kept = 0;
    for (int64_t i = 0; i < r->count; i++) {
        struct ng_gain_group group = r->groups[i];
        r->slot[group.id] = group.size > 0 ? kept + 1 : 0;
        r->borderline[kept].place = kept;
        r->groups[kept] = group;
        kept += group.size > 0;
    }
    r->count = r->borderline_count = kept;
}

/* While the sum of degrees rises by L, at most L nodes move into the set, and at most L arrive or
 * gain a link. Every other gain only falls. The number B of best nodes changes by at most L + 1.
 * So with a margin of W = 2 L + 1, no more nodes than are best can exceed the gain that place B - W
 * has at the start, and at least that many keep the gain that place B + W has at the end. */
static void start_period(struct ng_gain_ranking *r, struct ng_random *random, int64_t degree_sum)
{
    /* Longer periods have more borderline groups, so the length seeks to balance the two costs. */
    bool longer = r->work < PERIOD_COST * r->count;
    r->length = longer ? NG_MIN(2 * r->length, r->nodes) : (r->length + 1) / 2;
    r->start = degree_sum;
    r->end = degree_sum + r->length;
    gather_groups(r);
    int64_t margin = 2 * r->length + 1, above = best_count(r) - margin, below = above + 2 * margin;
    r->high = above < 0 ? INFINITY : tie_at_rank(r, random, r->start, above).first->gain;
    r->low = below >= r->nodes ? -INFINITY : tie_at_rank(r, random, r->end, below).first->gain;
    r->sure_nodes = r->borderline_count = r->work = 0;
    for (int64_t place = 0; place < r->count; place++)
        assign_zone(r, place);
}

static int64_t group_of_sure_node(const struct ng_gain_ranking *r, int64_t node)
{
    int64_t block = 0;
    while (node >= r->sure_in_block[block])
        node -= r->sure_in_block[block++];
    for (const struct ng_gain_group *group = &r->groups[block * BLOCK];; group++) {
        node -= group->zone == NG_SURELY_BEST ? group->size : 0;
        if (node < 0)
            return group->id;
    }
}

int64_t ng_gain_ranking_draw(struct ng_gain_ranking *r, struct ng_random *random,
                             int64_t degree_sum)
{
    if (degree_sum > r->end)
        start_period(r, random, degree_sum);
    NG_CHECK(r->sure_nodes <= best_count(r));
    int64_t rank = ng_random_below(random, best_count(r));
    if (rank < r->sure_nodes)
        return group_of_sure_node(r, rank);
    r->work += r->borderline_count;
    struct tie tie = tie_at_rank(r, random, degree_sum, rank - r->sure_nodes);
    for (int64_t node = ng_random_below(random, tie.nodes); node >= tie.first->size; tie.first++)
        node -= tie.first->size;
    return r->groups[tie.first->place].id;
}
