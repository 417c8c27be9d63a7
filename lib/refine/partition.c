#include "refine/partition.h"

#include "core/sort.h"

#include <string.h>

enum {
    /* One link more or less seldom decides where a node of more links belongs. */
    MOST_SETTLED_DEGREE = 6
};

/* Two communities are joined once they have more links than chance gives them. With this many times
 * as many, the method does so whatever its luck. */
#define SURE_TO_JOIN 1.15

static double weighted_log(double size)
{
    return size > 0 ? size * log(size) : 0;
}

/* Adds the terms of one community to the sums (1), or takes them out (-1). */
static void count_terms(const struct ng_community *c, int way, struct ng_running_sums *sums)
{
    double volume = (double)c->volume;
    sums->squared_volumes += way * volume * volume;
    sums->cut_shares += way * c->size * (volume - (double)c->inner_ends) / NG_MAX(volume, 1);
}

static double joined_share(const struct ng_community *guest)
{
    return NG_MIN(guest->gained / guest->needed, 1);
}

void ng_partition_count(struct ng_running_partition *partition, int32_t a, int32_t b, int change,
                        struct ng_running_sums *sums)
{
    const int32_t ends[] = {partition->community[a], partition->community[b]};
    int inside = ends[0] == ends[1] ? change : 0;
    sums->inside_links += inside;
    for (int i = 0; i < 2; i++) {
        struct ng_community *c = &partition->of[ends[i]];
        count_terms(c, -1, sums);
        c->volume += change;
        c->inner_ends += inside;
        count_terms(c, 1, sums);
    }
    struct ng_community *guest = ng_guest_of(partition, ends[0], ends[1]);
    if (!guest)
        return;
    sums->joined_entropy -= guest->worth * joined_share(guest);
    guest->gained += change;
    sums->joined_entropy += guest->worth * joined_share(guest);
}

static void resize(struct ng_community *c, int change, struct ng_running_sums *sums)
{
    count_terms(c, -1, sums);
    sums->weighted_log_sizes += weighted_log(c->size + change) - weighted_log(c->size);
    c->size += change;
    count_terms(c, 1, sums);
}

netgrow_status ng_partition_set(struct ng_wiring *wiring, const int32_t *community,
                                struct ng_running_partition *partition,
                                struct ng_running_sums *sums)
{
    struct ng_running_partition *p = partition;
    if (!p->community) {
        NG_PASS(NG_POOL_ALLOC(wiring->ctx, &wiring->pool, p->of, wiring->nodes));
        NG_PASS(NG_POOL_ALLOC(wiring->ctx, &wiring->pool, p->community, wiring->nodes));
    }
    memcpy(p->community, community, wiring->nodes * sizeof *community);
    for (int32_t c = 0; c < wiring->nodes; c++)
        p->of[c] = (struct ng_community){.host = -1};
    for (int32_t v = 0; v < wiring->nodes; v++) {
        struct ng_community *c = &p->of[community[v]];
        const int32_t *links = ng_list_items(&wiring->links, v);
        NG_PASS(ng_poll_at(wiring->ctx, v));
        c->size++;
        c->volume += ng_wired_degree(wiring, v);
        for (int32_t i = 0; i < ng_wired_degree(wiring, v); i++)
            c->inner_ends += community[links[i] >> NG_LINK_BITS] == community[v];
    }
    sums->inside_links = sums->squared_volumes = sums->cut_shares = 0;
    sums->weighted_log_sizes = sums->joined_entropy = 0;
    for (const struct ng_community *c = p->of; c < p->of + wiring->nodes; c++) {
        sums->inside_links += (double)c->inner_ends / 2;
        sums->weighted_log_sizes += weighted_log(c->size);
        count_terms(c, 1, sums);
    }
    return NETGROW_OK;
}

/* Among the larger communities that it has a link to. `links` is all 0, before and after. */
static void choose_host(const struct ng_wiring *w, const struct ng_adjacency *members, int32_t own,
                        double ends, struct ng_running_partition *p, int32_t *links)
{
    struct ng_community *guest = &p->of[own];
    int32_t *met = w->queue, count = 0;
    for (const int32_t *v = ng_row(members, own); v < ng_row(members, own + 1); v++) {
        for (int32_t i = 0; i < ng_wired_degree(w, *v); i++) {
            int32_t c = p->community[ng_list_items(&w->links, *v)[i] >> NG_LINK_BITS];
            if (c < own && links[c]++ == 0)
                met[count++] = c;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const struct ng_community *host = &p->of[met[i]];
        double by_chance = (double)guest->volume * (double)host->volume / ends,
               needed = 1 + fmax(SURE_TO_JOIN * by_chance - links[met[i]], 0),
               worth = (weighted_log(guest->size + host->size) - weighted_log(guest->size) -
                        weighted_log(host->size)) /
                       w->nodes;
        links[met[i]] = 0;
        if (guest->host < 0 || worth / needed > guest->worth / guest->needed) {
            guest->host = met[i];
            guest->needed = needed;
            guest->worth = worth;
        }
    }
}

netgrow_status ng_partition_choose_hosts(const struct ng_wiring *wiring, int32_t communities,
                                         double wanted, struct ng_running_partition *partition,
                                         const struct ng_running_sums *sums)
{
    netgrow_context *ctx = wiring->ctx;
    double excess = log(wiring->nodes / wanted) - sums->weighted_log_sizes / wiring->nodes;
    if (!(excess > 0))
        return NETGROW_OK;
    netgrow_status status;
    struct ng_adjacency members = {0};
    struct ng_keyed *order = NULL;
    int32_t *links = NULL, guests = 0;
    NG_TRY(ng_adjacency_of_groups(ctx, communities, wiring->nodes, partition->community, &members));
    NG_TRY(NG_ZALLOC(ctx, links, communities));
    NG_TRY(NG_ALLOC(ctx, order, communities));
    for (int32_t c = 0; c < communities; c++) {
        const struct ng_community *guest = &partition->of[c];
        NG_TRY(ng_poll_at(ctx, c));
        choose_host(wiring, &members, c, 2 * sums->links, partition, links);
        if (guest->host >= 0)
            order[guests++] = (struct ng_keyed){ng_key_of_real(guest->needed / guest->worth), c};
    }
    NG_TRY(ng_sort_keyed(ctx, guests, order, NULL));
    for (int32_t i = 0; i < guests; i++) {
        struct ng_community *guest = &partition->of[order[i].value];
        guest->host = excess > guest->worth / 2 ? guest->host : -1;
        excess -= guest->host < 0 ? 0 : guest->worth;
    }
done:
    ng_adjacency_free(&members);
    ng_free(links);
    ng_free(order);
    return status;
}

static void relocate(const struct ng_wiring *w, int32_t v, int32_t to,
                     struct ng_running_partition *p, struct ng_running_sums *sums)
{
    const int32_t *links = ng_list_items(&w->links, v);
    for (int change = -1; change <= 1; change += 2) {
        resize(&p->of[p->community[v]], change, sums);
        for (int32_t i = 0; i < ng_wired_degree(w, v); i++)
            ng_partition_count(p, v, links[i] >> NG_LINK_BITS, change, sums);
        p->community[v] = to;
    }
}

/* What the modularity has from v in community c, up to a factor and a constant. */
static double gain_in(const struct ng_wiring *w, const struct ng_running_partition *p, int32_t v,
                      int32_t c, double ends)
{
    int32_t degree = ng_wired_degree(w, v), links = 0;
    for (int32_t i = 0; i < degree; i++)
        links += p->community[ng_list_items(&w->links, v)[i] >> NG_LINK_BITS] == c;
    return links * ends - degree * (double)(p->of[c].volume - (c == p->community[v] ? degree : 0));
}

static void settle_node(const struct ng_wiring *w, int32_t v, struct ng_running_partition *p,
                        struct ng_running_sums *sums)
{
    if (ng_wired_degree(w, v) > MOST_SETTLED_DEGREE)
        return;
    int32_t own = p->community[v], best = own;
    double most = gain_in(w, p, v, own, 2 * sums->links);
    for (int32_t i = 0; i < ng_wired_degree(w, v); i++) {
        int32_t c = p->community[ng_list_items(&w->links, v)[i] >> NG_LINK_BITS];
        double gain = c == own ? most : gain_in(w, p, v, c, 2 * sums->links);
        best = gain > most ? c : best;
        most = NG_MAX(gain, most);
    }
    if (best == own)
        return;
    p->history[p->moved].node = v;
    p->history[p->moved++].from = own;
    relocate(w, v, best, p, sums);
}

void ng_partition_settle(const struct ng_wiring *wiring, const struct ng_move *move,
                         struct ng_running_partition *partition, struct ng_running_sums *sums)
{
    partition->moved = 0;
    for (int i = 0; partition->settles && i < move->count; i++) {
        settle_node(wiring, move->of[i].target, partition, sums);
        settle_node(wiring, move->of[i].source, partition, sums);
    }
}

void ng_partition_unsettle(const struct ng_wiring *wiring, struct ng_running_partition *partition,
                           struct ng_running_sums *sums)
{
    while (partition->moved > 0) {
        int last = --partition->moved;
        relocate(wiring, partition->history[last].node, partition->history[last].from, partition,
                 sums);
    }
}
