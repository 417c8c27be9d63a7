/* A descent on the signs, which all edges have. An operon keeps one sign for each regulator. */
#include "refine/refine.h"

#include "core/memory.h"
#include "refine/sign_counts.h"

enum {
    PLUS = NETGROW_SIGN_ACTIVATION,
    MINUS = NETGROW_SIGN_REPRESSION,
    LEAST_MOVES = 20000,
    MOVES_AN_EDGE = 6,
    MOST_MOVES_AN_EDGE = 100, /* a small network has few ways to be signed */
    WORK_A_MOVE = 100, /* a move uses up one more of them for each so many steps that it takes */

    /* One move in so many redraws a whole TF, which alone can change the purity of a large one. The
     * others turn the sign of one operon. */
    MOVES_A_WHOLE_TF = 8
};

/* Of a tolerance. A sign costs little to turn, and nothing in the wiring, so signs are held closer.
 */
#define CLOSER 0.5

/* Of a pure TF's operons, which making it mixed turns: well past the tenth that purity allows. */
#define MIXED_SHARE 0.3

/* At first a move may add up to this share to the loss. One edge between two large TFs is in many
 * loops, and without some slack it would stay as the first moves left it. */
#define FIRST_SLACK 0.1

struct signing {
    netgrow_context *ctx;
    struct ng_sign_counts counts;
    struct ng_tf_sizes sizes;
    struct ng_goals *goals;
    struct ng_random *random;
    const int32_t *operon;
    struct ng_adjacency genes; /* of each operon */
    int64_t *turned, turns;    /* the edges that the move has turned */
};

static void turn(struct signing *s, int32_t tf, int64_t edge)
{
    const netgrow_graph *graph = s->counts.graph;
    s->sizes.activating[ng_size_of_tf(&s->sizes, ng_degree(&graph->out, tf))] +=
        graph->data.sign[edge] == PLUS ? -1 : 1;
    ng_turn_sign(&s->counts, tf, edge);
}

static void turn_operon(struct signing *s, int32_t tf, int32_t v)
{
    const int32_t *genes = ng_row(&s->genes, s->operon[v]);
    for (int32_t i = 0; i < ng_degree(&s->genes, s->operon[v]); i++) {
        s->turned[s->turns] = ng_adjacency_find(&s->counts.graph->out, tf, genes[i]);
        turn(s, tf, s->turned[s->turns++]);
    }
}

/* Makes it pure, or turns some of its operons, or all. */
static void redraw_tf(struct signing *s, int32_t tf)
{
    const netgrow_graph *graph = s->counts.graph;
    bool purifies = !ng_is_pure(s->counts.activated[tf], ng_degree(&graph->out, tf));
    int unwanted = ng_random_chance(s->random, 0.5) ? MINUS : PLUS;
    double share = ng_random_chance(s->random, 0.5) ? MIXED_SHARE : 1;
    for (int64_t edge = graph->out.start[tf]; edge < graph->out.start[tf + 1]; edge++) {
        int32_t v = graph->out.node[edge];
        if (*ng_row(&s->genes, s->operon[v]) == v &&
            (!purifies || graph->data.sign[edge] == unwanted) && ng_random_chance(s->random, share))
            turn_operon(s, tf, v);
    }
}

/* An operon of any edge; or a whole TF, in half of the cases without regard to its size. */
static int32_t draw_move(struct signing *s, bool whole_tf)
{
    const netgrow_graph *graph = s->counts.graph;
    int32_t v = graph->out.node[ng_random_below(s->random, graph->edges)],
            tf = ng_row(&graph->in, v)[ng_random_below(s->random, ng_degree(&graph->in, v))];
    s->turns = 0;
    if (whole_tf && ng_random_chance(s->random, 0.5))
        while (!ng_is_tf(graph, tf = (int32_t)ng_random_below(s->random, graph->nodes)))
            s->counts.work++;
    if (whole_tf)
        redraw_tf(s, tf);
    else
        turn_operon(s, tf, v);
    return tf;
}

static double value_of(const struct signing *s, const struct ng_statistic *row, double *cases)
{
    if (row->of_signs)
        return ng_sign_value(&s->counts, row, cases);
    *cases = (double)s->sizes.signed_edges[row->recipe.variant];
    return (double)s->sizes.activating[row->recipe.variant] / *cases;
}

/* A goal that has no case in this network is as good as met. */
static double measure(struct signing *s)
{
    for (struct ng_goal *goal = s->goals->of; goal < s->goals->of + s->goals->count; goal++) {
        double cases, value = value_of(s, goal->statistic, &cases);
        goal->value = isnan(value) ? goal->target : value;
    }
    return ng_goals_loss(s->goals);
}

/* The types of loop share out the loops that this network has. No unit is finer than one case. */
static void set_units(struct signing *s)
{
    struct ng_goal *const end = s->goals->of + s->goals->count;
    double loops = 0, types = 0, cases;
    for (const struct ng_goal *goal = s->goals->of; goal < end; goal++) {
        loops += goal->statistic->of_signs == NG_OF_ONE_FFL_TYPE ? goal->target : 0;
        types += goal->statistic->of_signs == NG_OF_ONE_FFL_TYPE;
    }
    for (struct ng_goal *goal = s->goals->of; goal < end; goal++) {
        const struct ng_statistic *row = goal->statistic;
        if (row->of_signs == NG_OF_ONE_FFL_TYPE && types == NG_FFL_TYPES && loops > 0)
            goal->target *= (double)s->counts.signed_ffls / loops;
        value_of(s, row, &cases);
        double finest = fmax(ng_ratio_offset(row), 1 / fmax(cases, 1));
        goal->unit = fmax(CLOSER * ng_tolerance(row, NG_TO_REFINE) * goal->target, finest);
        goal->play = 1 - finest / goal->unit;
    }
    ng_goals_scatter(s->goals, s->random);
}

static netgrow_status descend(struct signing *s)
{
    const int64_t edges = s->counts.graph->edges,
                  all = NG_MIN(LEAST_MOVES + MOVES_AN_EDGE * edges, MOST_MOVES_AN_EDGE * edges);
    double loss = measure(s);
    int64_t since_poll = 0;
    for (int64_t move = 0, left = all; loss > 0 && left > 0; move++) {
        double slack = FIRST_SLACK * fmax(2 * (double)left / (double)all - 1, 0);
        s->counts.work = 0;
        int32_t tf = draw_move(s, move % MOVES_A_WHOLE_TF == 0);
        double changed = measure(s);
        if (changed < loss ||
            (changed > loss && changed < loss * (1 + slack * ng_random_unit(s->random))))
            loss = changed;
        else
            while (s->turns > 0)
                turn(s, tf, s->turned[--s->turns]);
        left -= 1 + s->counts.work / WORK_A_MOVE;
        NG_PASS(ng_poll_after(s->ctx, &since_poll, 1 + s->counts.work));
    }
    return NETGROW_OK;
}

netgrow_status ng_refine_signs(netgrow_context *ctx, struct ng_goals *goals,
                               struct ng_random *random, netgrow_graph *graph)
{
    netgrow_status status;
    struct signing s = {.ctx = ctx,
                        .goals = goals,
                        .random = random,
                        .operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers};
    NG_TRY(ng_adjacency_of_groups(ctx, graph->nodes, graph->nodes, s.operon, &s.genes));
    NG_TRY(NG_ALLOC(ctx, s.turned, graph->nodes));
    NG_TRY(ng_sign_counts_init(ctx, graph, &s.counts));
    NG_TRY(ng_tf_sizes(ctx, graph, &s.sizes));
    set_units(&s);
    NG_TRY(descend(&s));
done:
    ng_sign_counts_free(&s.counts);
    ng_adjacency_free(&s.genes);
    ng_free(s.turned);
    return status;
}
