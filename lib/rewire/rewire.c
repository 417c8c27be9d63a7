#include "rewire/rewire.h"

#include "core/memory.h"
#include "core/spelling.h"
#include "ensemble/results.h"
#include "refine/refine.h"
#include "refine/wiring.h"
#include "rewire/chains.h"

#include <inttypes.h>

/* An attempt that fails is followed by a patient one. A small network has few swaps to choose
 * from, and may stick by chance, so it gets as many of those as have these edges in all. */
#define ATTEMPTED_EDGES 2000

/* In tolerances. A held value that ends further off than this was being pulled away. */
#define PRESSED_GAP 0.6

enum {
    MOST_PATIENT_ATTEMPTS = 2,
    LEAST_PART_OF_OBJECTIONS = 4, /* an obstacle has one in so many of the most that any aim has */
    REWIRING = 0x77697265         /* a stage of the seed that no other job uses */
};

struct attempt {
    struct ng_chain start;
    const struct ng_rewiring_plan *plan;
    const netgrow_graph *graph;
    int count;
    const struct ng_aim *given;
};

static bool is_met(const struct ng_aim *aim)
{
    return ng_aim_excess(aim) == 0;
}

static double excess_of(int count, const struct ng_aim *aims)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += ng_aim_excess(&aims[i]);
    return sum;
}

/* Starts from the given aims, or without `holding` from those that are set. */
static netgrow_status attempt_once(const struct attempt *a, bool holding, struct ng_aim *aims,
                                   netgrow_graph **rewired)
{
    netgrow_status status;
    netgrow_graph *graph = NULL;
    struct ng_results measured = {0};
    for (int i = 0; i < a->count; i++) {
        aims[i] = a->given[i];
        if (!holding && aims[i].treatment == NG_HELD)
            aims[i].treatment = NG_LEFT_FREE;
    }
    NG_TRY(
        ng_steer_wiring(&a->start, a->graph, a->count, aims, holding ? a->plan->swaps : 0, &graph));
    if (graph->directed && graph->data.sign)
        NG_TRY(ng_steer_signs(&a->start, graph, a->count, aims));
    NG_TRY(ng_results_observe(a->start.ctx, a->plan->selection, graph, a->start.seed, &measured));
    for (int i = 0; i < a->count; i++)
        aims[i].value = measured.numbers[i];
done:
    ng_results_free(&measured);
    return ng_graph_finish(status, graph, rewired);
}

/* Leaves the values of the nearest attempt, and the network of the last. */
static netgrow_status attempt_until_met(struct attempt *a, struct ng_aim *aims,
                                        netgrow_graph **made)
{
    netgrow_status status;
    struct ng_aim *further = NULL;
    NG_TRY(attempt_once(a, true, aims, made));
    NG_TRY(NG_ALLOC(a->start.ctx, further, a->count));
    for (int64_t left = NG_MIN(1 + ATTEMPTED_EDGES / a->graph->edges, MOST_PATIENT_ATTEMPTS);
         left > 0 && excess_of(a->count, aims) > 0; left--) {
        netgrow_graph_free(*made);
        *made = NULL;
        a->start.is_patient = true;
        NG_TRY(attempt_once(a, true, further, made));
        if (excess_of(a->count, further) < excess_of(a->count, aims))
            memcpy(aims, further, a->count * sizeof *aims);
    }
done:
    ng_free(further);
    return status;
}

/* How sure it is that a held aim stood in the way: not at all if it stayed when nothing was held.
 */
static int blame(const struct ng_aim *held, const struct ng_aim *unheld, int64_t most_objections)
{
    if (held->treatment != NG_HELD || ng_aim_gap(held, unheld->value) <= 1)
        return 0;
    return 1 + (ng_aim_gap(held, held->value) > PRESSED_GAP ||
                held->objections * LEAST_PART_OF_OBJECTIONS > most_objections);
}

static void list_obstacles(int count, const struct ng_aim *held, const struct ng_aim *unheld,
                           char *text, size_t size)
{
    int64_t most = 0;
    for (int i = 0; i < count; i++)
        most = NG_MAX(most, held[i].objections);
    for (int level = 2; level > 0 && !*text; level--)
        for (int i = 0; i < count; i++)
            if (blame(&held[i], &unheld[i], most) == level)
                ng_append(text, size, "%s%s", *text ? "," : "", held[i].statistic->name);
}

/* Of the aim at `place`, which was set and missed. */
static void append_reason(netgrow_context *ctx, int count, const struct ng_aim *held,
                          const struct ng_aim *unheld, int place, char *text, size_t size)
{
    char obstacles[NG_MESSAGE_SIZE / 4] = "";
    const struct ng_aim *aim = &held[place];
    int others = -1;
    for (int i = 0; i < count; i++)
        others += ng_is_set(held[i].treatment);
    list_obstacles(count, held, unheld, obstacles, sizeof obstacles);
    bool goes_further = ng_aim_gap(aim, unheld[place].value) < ng_aim_gap(aim, aim->value) &&
                        fabs(unheld[place].value - aim->value) > 0.02 * fabs(aim->value);
    if (*obstacles && is_met(&unheld[place])) {
        ng_append(text, size, "%s",
                  ng_spelled(ctx, "What is held stands in the way; try {free=%s}", obstacles).text);
        return;
    }
    if (*obstacles && goes_further)
        ng_append(text, size,
                  "Holding %s stands in the way, but with nothing held it came only to %.6g. ",
                  obstacles, unheld[place].value);
    ng_append(text, size, "No %s%s took it further",
              aim->statistic->of_signs ? "change of the known signs"
                                       : "swap that keeps the degrees",
              others > 0 ? " and serves the other values that are set" : "");
}

/* A second attempt with nothing held tells whether the holds or the degrees stand in the way. */
static netgrow_status explain_failure(const struct attempt *a, const struct ng_aim *held)
{
    netgrow_status status;
    netgrow_context *ctx = a->start.ctx;
    netgrow_graph *graph = NULL;
    struct ng_aim *unheld = NULL;
    char text[NG_MESSAGE_SIZE] = "";
    int missed = -1;
    for (int i = 0; i < a->count; i++)
        if (!is_met(&held[i]) &&
            (missed < 0 || (ng_is_set(held[i].treatment) && !ng_is_set(held[missed].treatment))))
            missed = i;
    const struct ng_aim *aim = &held[missed];
    if (!ng_is_set(aim->treatment))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "%s could not be held: it went from %.6g to %.6g on the way to what is set; "
                       "try {free=%s} or a greater {hold_tolerance}",
                       aim->statistic->name, aim->before, aim->value, aim->statistic->name);
    NG_TRY(NG_ALLOC(ctx, unheld, a->count));
    NG_TRY(attempt_once(a, false, unheld, &graph));
    append_reason(ctx, a->count, held, unheld, missed, text, sizeof text);
    status = NG_FAIL(ctx, NETGROW_ERROR_DATA,
                     "%s cannot be brought to %.6g: the range reached is %.6g to %.6g. %s",
                     aim->statistic->name, aim->target, fmin(aim->before, aim->value),
                     fmax(aim->before, aim->value), text);
done:
    netgrow_graph_free(graph);
    ng_free(unheld);
    return status;
}

/* Only a network that was grown has one. */
static netgrow_status record_origin(const struct attempt *a, int32_t index, netgrow_graph *graph)
{
    char line[NG_MESSAGE_SIZE] = "";
    if (!graph->origin)
        return NETGROW_OK;
    ng_format(line, sizeof line, "%.*s rewired: set=", NG_MESSAGE_SIZE / 2, graph->origin);
    ng_append_settings(a->plan, line, sizeof line);
    ng_append(line, sizeof line, " seed=%" PRIu64 " number=%d version=%s", a->start.seed, index + 1,
              netgrow_version());
    ng_free(graph->origin);
    return ng_allocated(graph->origin = ng_duplicate_text(a->start.ctx, line));
}

static netgrow_status check_size(netgrow_context *ctx, const netgrow_graph *graph)
{
    if (graph->edges < 2)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "rewiring takes a network with at least two edges");
    if (graph->nodes > NG_MOST_WIRED_NODES || graph->edges > INT32_MAX / 2)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "rewiring takes at most 2^29 nodes and 2^30 edges");
    if (ng_has_outsize_hubs(graph))
        return NG_FAIL(
            ctx, NETGROW_ERROR_LIMIT,
            "the hubs of this network are too great for rewiring, with tens of thousands "
            "of neighbours");
    return NETGROW_OK;
}

netgrow_status ng_rewire(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                         const netgrow_graph *graph, uint64_t seed, int32_t index,
                         struct ng_aim *aims, netgrow_graph **rewired)
{
    NG_PASS(check_size(ctx, graph));
    netgrow_status status;
    netgrow_graph *made = NULL;
    struct ng_aim *given = NULL;
    struct attempt a = {{.ctx = ctx, .seed = seed, .edges = graph->edges},
                        plan,
                        graph,
                        plan->selection->numbers,
                        NULL};
    NG_TRY(ng_allocated(a.given = given = ng_duplicate(ctx, aims, a.count, sizeof *aims)));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, REWIRING), index, &a.start.random));
    NG_TRY(attempt_until_met(&a, aims, &made));
    if (excess_of(a.count, aims) > 0)
        NG_TRY(explain_failure(&a, aims));
    NG_TRY(record_origin(&a, index, made));
done:
    ng_free(a.start.random);
    ng_free(given);
    return ng_graph_finish(status, made, rewired);
}
