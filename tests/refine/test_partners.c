/* The rows of shared targets, as they grow from small tables to full rows, against a matrix. */
#include "support/support.h"

#include "core/random.h"
#include "refine/incremental_statistics.h"

#include <string.h>

enum {
    TFS = 200,
    NODES = 260,
    HUBS = 3
};

static bool regulates[TFS][NODES];

static int shared_by(int a, int b)
{
    int shared = 0;
    for (int v = TFS; v < NODES; v++)
        shared += a != b && regulates[a][v] && regulates[b][v];
    return shared;
}

/* Until a refresh, a best overlap may be too low but never too high. */
static void assert_agrees(const struct ng_incremental *t, bool refreshed)
{
    for (int a = 0; a < TFS; a++) {
        double best = 0;
        bool agrees = true;
        for (int b = 0; b < TFS; b++) {
            int shared = shared_by(a, b);
            agrees &= ng_shared_with(&t->pairs.row[a], b) == shared;
            best =
                fmax(best, shared / fmax(t->wiring.targets[a] + t->wiring.targets[b] - shared, 1));
        }
        ck_assert(agrees);
        ck_assert(t->pairs.best[a].overlap < best + 1e-6);
        ck_assert(!refreshed || t->pairs.best[a].overlap > best - 1e-6);
    }
}

/* Moves the TF from one gene to another, or gives it a further one. */
static struct ng_move draw_move(struct ng_random *random)
{
    int32_t tf = (int32_t)ng_random_below(random, ng_random_chance(random, 0.05) ? HUBS : TFS),
            fresh = TFS + (int32_t)ng_random_below(random, NODES - TFS);
    struct ng_move move = {0};
    for (int32_t v = TFS; tf >= HUBS && v < NODES; v++)
        if (regulates[tf][v] && v != fresh)
            move.of[move.count++] = (struct ng_change){tf, v, -1};
    if (!regulates[tf][fresh])
        move.of[move.count++] = (struct ng_change){tf, fresh, 1};
    return move;
}

START_TEST(rows_keep_their_counts_as_they_are_rebuilt)
{
    netgrow_graph *empty = random_graph(true, NODES, 0, 0);
    struct ng_incremental t = {0};
    struct ng_random *random;
    int full = 0;
    memset(regulates, 0, sizeof regulates);
    OK(ng_random_new(ctx, _i, 0, &random));
    OK(ng_incremental_init(ctx, empty, TFS, NG_UPKEEP_OVERLAPS, &t));
    for (int step = 1; step <= 4000; step++) {
        struct ng_move move = draw_move(random);
        OK(ng_incremental_try(&t, &move));
        if (step % 3 == 0) {
            OK(ng_incremental_undo(&t, &move));
            continue;
        }
        ng_incremental_keep(&t);
        for (const struct ng_change *c = move.of; c < move.of + move.count; c++)
            regulates[c->source][c->target] = c->change > 0;
    }
    assert_agrees(&t, false);
    OK(ng_incremental_refresh(&t));
    assert_agrees(&t, true);
    for (int tf = 0; tf < TFS; tf++)
        full += !t.pairs.row[tf].partner;
    ck_assert(full >= HUBS && full < TFS / 2);
    ng_free(random);
    ng_incremental_free(&t);
    netgrow_graph_free(empty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, rows_keep_their_counts_as_they_are_rebuilt, 0, 2);
}
