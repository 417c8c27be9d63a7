/* Module merging with fitness (Takemoto and Oosawa). Each step picks m old nodes, the hosts, and
 * completes a clique of a nodes with new ones. The picks decide everything, so they are all drawn
 * first, and the adjacency is then written in order. */
#include "core/memory.h"
#include "models/cliques.h"
#include "models/growth.h"
#include "models/merging_onward.h"

#include <string.h>

enum {
    A,
    M,
    XI
};

enum {
    MAX_MODULE = 1000,
    PICKS_A_BLOCK = 1024
};

static const struct ng_parameter parameters[] = {
    [A] = {"a", NG_PARAMETER_INTEGER, "nodes in a module", 5, 2, MAX_MODULE, NULL},
    [M] = {"m", NG_PARAMETER_INTEGER, "old nodes that a new module merges with; less than a", 2, 1,
           MAX_MODULE - 1, NULL},
    [XI] = {"xi", NG_PARAMETER_REAL, "fitness that a node gains each time it is picked", 7, 0,
            INFINITY, NULL},
    NG_OBSERVATION_PARAMETERS,
};

static const struct ng_search_range search[] = {{A, 2, 8, 0}, {M, 1, 7, 0}, {XI, 0, 200, 1}};

struct merging {
    netgrow_context *ctx;
    struct ng_random *random;
    int32_t a, m, steps;
    double xi;
    double node_weight; /* against that of a pick */
    int32_t *hosts;     /* m for each step, ascending */
};

static int32_t nodes_before(const struct merging *g, int32_t step)
{
    return g->a + step * (g->a - g->m);
}

static int32_t *hosts_of(const struct merging *g, int32_t step)
{
    return g->hosts + (int64_t)step * g->m;
}

/*
 * A node picked S times has weight (a - 1) + S (a - 1 + xi), so a draw is a mixture of a uniform
 * node and a uniform earlier pick. A ticket is that node, or ~i for pick i: it can be drawn, and
 * its pick fetched, before the steps in between are settled. The two kinds come in no order
 * that a processor could predict, so masks choose between them in place of branches.
 */
static double share_of_picks(const struct merging *g, int32_t step)
{
    double picks = (double)step * g->m;
    return picks / (picks + nodes_before(g, step) * g->node_weight);
}

static inline int64_t draw_ticket(const struct merging *g, int32_t step, double share)
{
    int64_t is_pick = -(int64_t)(step > 0 && ng_random_chance(g->random, share));
    int64_t count = (is_pick & (int64_t)step * g->m) | (~is_pick & nodes_before(g, step));
    int64_t index = ng_random_below(g->random, count);
    __builtin_prefetch(&g->hosts[index & is_pick]);
    return index ^ is_pick;
}

static int32_t redeem(const struct merging *g, int64_t ticket)
{
    int64_t is_pick = -(int64_t)(ticket < 0);
    return (int32_t)((g->hosts[~ticket & is_pick] & is_pick) | (ticket & ~is_pick));
}

static bool insert_distinct(int32_t *sorted, int32_t count, int32_t v)
{
    for (int32_t i = 0; i < count; i++)
        if (sorted[i] == v)
            return false;
    for (int32_t i = 0; i < count; i++) {
        int32_t other = sorted[i];
        sorted[i] = NG_MIN(other, v);
        v = NG_MAX(other, v);
    }
    sorted[count] = v;
    return true;
}

/* No node has more than 1/m of the picks, so a redraw succeeds at least once in m times. */
static void pick_distinct_hosts(const struct merging *g, int32_t step, const int64_t *tickets)
{
    for (int32_t i = 0; i < g->m; i++)
        for (int64_t ticket = tickets[i];
             !insert_distinct(hosts_of(g, step), i, redeem(g, ticket));)
            ticket = draw_ticket(g, step, share_of_picks(g, step));
}

static netgrow_status pick_all_hosts(struct merging *g)
{
    int64_t tickets[PICKS_A_BLOCK] = {0};
    NG_PASS(NG_ZALLOC(g->ctx, g->hosts, (int64_t)g->steps * g->m));
    for (int32_t first = 0, end, blocks = 0; first < g->steps; first = end) {
        end = first + NG_MIN(PICKS_A_BLOCK / g->m, g->steps - first);
        int64_t *ticket = tickets;
        for (int32_t step = first; step < end; step++) {
            double share = share_of_picks(g, step);
            for (int32_t i = 0; i < g->m; i++)
                *ticket++ = draw_ticket(g, step, share);
        }
        for (int32_t step = first; step < end; step++)
            pick_distinct_hosts(g, step, tickets + (int64_t)(step - first) * g->m);
        NG_PASS(blocks++ % 64 ? ng_poll(g->ctx) : ng_progress(g->ctx, "growing", end, g->steps));
    }
    return NETGROW_OK;
}

/* Until now the array of births has held the picks of each node. */
static netgrow_status record_history(const struct merging *g, int32_t *birth, netgrow_graph *graph)
{
    double *fitness;
    NG_PASS(ng_add_real_attribute(g->ctx, &graph->attributes, NG_FITNESS, graph->nodes, &fitness));
    for (int32_t v = 0; g->xi > 0 && v < graph->nodes; v++)
        fitness[v] = g->xi * birth[v];
    memset(birth, 0, g->a * sizeof *birth);
    for (int32_t step = 0, v = g->a; step < g->steps; step++)
        while (v < nodes_before(g, step + 1))
            birth[v++] = step + 1;
    return ng_poll(g->ctx);
}

/* Step 0 is the first clique, which has no hosts. */
static netgrow_status log_modules(const struct merging *g, struct ng_events *log)
{
    int32_t member[MAX_MODULE];
    for (int32_t step = 0, next = 0; step <= g->steps; step++) {
        for (int32_t i = 0; i < g->a; i++) {
            bool is_host = step > 0 && i < g->m;
            member[i] = is_host ? hosts_of(g, step - 1)[i] : next++;
            if (step > 0 && !is_host)
                NG_PASS(ng_add_event(g->ctx, log, step, NG_BORN, member[i], NG_FROM_MODULE));
            for (int32_t j = 0; j < i; j++)
                NG_PASS(ng_add_event(g->ctx, log, step, NG_LINKED, member[j], member[i]));
        }
    }
    return NETGROW_OK;
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    netgrow_context *ctx = growth->ctx;
    int32_t a = (int32_t)growth->parameter[A], m = (int32_t)growth->parameter[M];
    int32_t start = growth->substrate ? growth->substrate->nodes : a;
    int32_t steps = growth->nodes > start ? (growth->nodes - start - 1) / (a - m) + 1 : 0;
    if (start + (int64_t)steps * (a - m) > NG_MAX_NODES)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "the last module would pass %d nodes",
                       NG_MAX_NODES);
    double xi = growth->parameter[XI];
    struct merging g = {ctx, growth->random, a, m, steps, xi, (a - 1) / (a - 1 + xi), NULL};
    int32_t nodes = start + steps * (a - m);
    int64_t links = (steps + INT64_C(1)) * a * (a - 1) / 2;
    if (growth->substrate) {
        struct ng_growth onward = *growth;
        onward.nodes = nodes;
        NG_PASS(ng_growth_expect(growth, (double)(links + growth->substrate->edges), 52, 28));
        return ng_merge_onward(&onward, a, m, xi, graph);
    }

    netgrow_status status;
    netgrow_graph *grown = NULL;
    NG_TRY(ng_growth_expect(growth, (double)links, 20, m > 1 ? 12 : 8));
    NG_TRY(ng_graph_new(ctx, false, nodes, &grown));
    NG_TRY(pick_all_hosts(&g));
    int32_t *birth;
    NG_TRY(ng_add_integer_attribute(ctx, &grown->attributes, NG_BIRTH, nodes, &birth));
    NG_TRY(ng_connect_cliques(ctx, &(struct ng_cliques){a, m, steps, g.hosts, birth}, grown));
    NG_TRY(record_history(&g, birth, grown));
    if (growth->log)
        NG_TRY(log_modules(&g, growth->log));
done:
    ng_free(g.hosts);
    return ng_graph_finish(status, grown, graph);
}

static netgrow_status check(netgrow_context *ctx, const netgrow_model *model)
{
    const double *p = model->parameters.number;
    if (p[M] < p[A])
        return model->substrate ? ng_check_hosts(ctx, model->substrate, (int32_t)p[M]) : NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "mm-fitness: m must be less than a, but m is %.0f and a is %.0f", p[M], p[A]);
}

const struct ng_model_kind ng_mm_fitness = {
    .parameters = {"mm-fitness", parameters, NG_LENGTH(parameters)},
    .summary = "cliques merge at nodes picked by degree and fitness (Takemoto and Oosawa)",
    .networks = NG_UNDIRECTED,
    .substrate = NG_OPTIONAL_SUBSTRATE,
    .start_nodes = 1,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
    .check = check,
};
