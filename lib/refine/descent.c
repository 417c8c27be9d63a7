/*
 * A move is kept only if it lowers the loss by an acceptance threshold for each edge that it
 * changes. The threshold follows the best few moves in a hundred, so that little is changed in
 * vain.
 */
#include "refine/descent.h"

enum {
    /* A round draws moves in proportion to the edges, of which it counts no fewer than this. It
     * ends sooner if they take more than their share of work, which bounds the time whatever the
     * hubs. */
    LEAST_EDGES = 4000,
    MOST_TIMES = 6, /* but no more than so many times those that there are */
    WORK_A_MOVE = 4000,

    MOST_ROUNDS = 300,

    /* Within so many surveys the distance from the targets must fall to PROGRESS of what it was: as
     * many as have these edges in all. That of a large network depends less on luck, so fewer tell,
     * but one alone can be unlucky. */
    LEAST_PATIENCE = 2,
    MOST_PATIENCE = 3,
    PATIENT_EDGES = 24000,

    /* A survey's rounds are worth their time only for a gain of one in the distance for each so
     * many edges. */
    EDGES_A_GAIN = 10000,
    MOST_DEMANDED_GAIN = 5, /* one goal at under three units */

    ROUNDS_A_SURVEY = 3, /* it costs as much as a round, and its estimates hold for a few */
    MOST_KINDS = 8,

    /* While a surveyed statistic is wrong, every other move is the most promising of so many. Few
     * moves help those, and to draw one costs far less than to try it. */
    GUIDED_DRAWS = 8
};

#define PROGRESS 0.75

/* For each goal: a distance at which further moves would wear down more than they mend. */
#define NEAR_ENOUGH 0.02

/* Of the moves that are tried; see accepted_share_of. */
#define LEAST_ACCEPTED_SHARE 0.015
#define MOST_ACCEPTED_SHARE 0.04
#define ACCEPTED_SHARE_AN_EDGE 2.5e-6

/* Of the loss: more than nearly any one edge gains, so the threshold comes down to its level. */
#define FIRST_THRESHOLD 0.01

/* Of the log of the threshold, for each move: it finds its level within some tens of kept moves. */
#define THRESHOLD_STEP 0.3

/* Far below what one edge in a million can gain, and above rounding. */
#define LOWEST_THRESHOLD 1e-10

/* What a move may lose elsewhere while the cascades are wrong: one goal at a unit and a half. */
#define LOSS_FOR_CASCADES 1.0

struct descent {
    struct ng_incremental *statistics;
    struct ng_move_sampler *sampler;
    struct ng_goals *goals;
    double accepted_share;
    double loss;
    unsigned unmet;
    double nearest; /* the distance at the last survey that found progress */
    int idle_surveys;

    /* What the loss gains from one more of each; all 0 if the surveyed statistics are right. */
    struct pulls {
        double inside_link, joined_entropy, core_link, span, core_triangle;
    } pull;
};

static double measure(struct descent *d)
{
    ng_incremental_read(d->statistics, d->goals);
    ng_goals_add_shortfalls(d->goals, &d->statistics->running);
    return ng_goals_loss(d->goals);
}

static double gain_from(struct descent *d, double *sum, double step)
{
    double before = *sum;
    *sum += step;
    double gain = d->loss - measure(d);
    *sum = before;
    return gain;
}

/* Leaves the true values in the goals. */
static void find_pulls(struct descent *d)
{
    struct ng_incremental *t = d->statistics;
    struct ng_running_sums *s = &t->running.sums;
    const double slight = 1e-3;
    if (!(d->goals->upkeep & NG_UPKEEP_SURVEYED))
        return;
    d->pull.inside_link = gain_from(d, &s->inside_links, 1);
    d->pull.inside_link += gain_from(d, &s->cut_shares, -t->running.nodes / s->links);
    d->pull.joined_entropy = gain_from(d, &s->joined_entropy, slight) / slight;
    d->pull.core_link = gain_from(d, &s->max_core, t->survey.core_a_link);
    d->pull.core_triangle = gain_from(d, &s->core_paths.closed, 3);
    d->pull.span = gain_from(d, &s->mean_distance, -t->survey.distance_a_span);
    measure(d);
}

/* What those pulls promise for each change, beyond what an average link would give. */
static double promise_of(const struct descent *d, const struct ng_move *move)
{
    const struct ng_incremental *t = d->statistics;
    const int32_t *community = t->partition.community;
    double promise = 0, inside = t->running.sums.inside_links / t->running.sums.links;
    for (const struct ng_change *c = move->of; c < move->of + move->count; c++) {
        int32_t a = c->source, b = c->target;
        bool in_core = ng_is_in_core(&t->survey, a, b);
        double gain = in_core * d->pull.core_link;
        if (d->pull.span != 0)
            gain += d->pull.span * (ng_link_span(&t->survey, a, b) - t->survey.mean_span);
        if (community) {
            const struct ng_community *guest =
                ng_guest_of(&t->partition, community[a], community[b]);
            double together = (community[a] == community[b]) + ng_times_together(&t->survey, a, b);
            gain += d->pull.inside_link * (together / (1 + NG_PAST_PARTITIONS) - inside);
            if (guest && guest->gained < guest->needed)
                gain += d->pull.joined_entropy * guest->worth / guest->needed;
        }
        /* Any change in the core may make or break its triangles, and only a trial tells. */
        promise += c->change * gain + in_core * fabs(d->pull.core_triangle);
    }
    return promise / move->count;
}

static bool draw_move(const struct descent *d, const struct ng_move_kind *kind, bool guided,
                      struct ng_move *move)
{
    const struct pulls *p = &d->pull;
    if (!guided || (p->inside_link == 0 && p->joined_entropy == 0 && p->core_link == 0 &&
                    p->span == 0 && p->core_triangle == 0))
        return kind->draw(d->sampler, move);
    double most = 0;
    for (int i = 0; i < GUIDED_DRAWS; i++) {
        struct ng_move other;
        double promise = kind->draw(d->sampler, &other) ? promise_of(d, &other) : 0;
        if (promise > most) {
            most = promise;
            *move = other;
        }
    }
    return most > 0;
}

/* The cheapest way to many motifs is one nearly complete block. It would grow by links within the
 * core or, too fast for a survey to see, by a whole row or column at a time: a regulator for a
 * long operon, or a gene for a large promoter. */
static bool deepens_core(const struct descent *d, const struct ng_move *move)
{
    const struct ng_incremental *t = d->statistics;
    int32_t deepest = d->sampler->constraints->deepest_core, gained = 0, in_core = 0;
    if (deepest == 0)
        return false;
    for (const struct ng_change *c = move->of; c < move->of + move->count; c++) {
        gained += c->change;
        in_core += c->change * ng_is_in_core(&t->survey, c->source, c->target);
    }
    return (in_core > 0 && t->running.sums.max_core >= deepest) || gained > 1 + deepest / 3;
}

/* Whether it would favour the present communities where the past ones differ from them. To harm
 * them there is no way to a lower modularity either, since those others would take their place. */
static bool settles_doubt(const struct descent *d, const struct ng_move *move)
{
    const struct ng_incremental *t = d->statistics;
    const int32_t *community = t->partition.community;
    int favour = 0;
    for (const struct ng_change *c = move->of; community && c < move->of + move->count; c++) {
        bool inside = community[c->source] == community[c->target];
        if (ng_times_together(&t->survey, c->source, c->target) != inside * NG_PAST_PARTITIONS)
            favour += inside ? c->change : -c->change;
    }
    return favour > 0 || (favour < 0 && d->pull.inside_link < 0);
}

/* Whether the network is still connected, and has all its TFs. */
static bool is_whole(struct ng_wiring *w, const struct ng_move *move)
{
    for (const struct ng_change *c = move->of; c < move->of + move->count; c++)
        if (c->change < 0 && ((w->directed && w->targets[c->source] == 0) ||
                              !ng_wiring_joins(w, c->source, c->target)))
            return false;
    return true;
}

/* Cascades are costly, so they are measured only for a move that is otherwise good, or nearly so
 * while they are wrong and `may_search` for one that mends them. */
static netgrow_status try_move(struct descent *d, const struct ng_move *move, bool among_tfs,
                               bool may_search, double acceptance_threshold, bool *kept)
{
    double needed = d->loss - acceptance_threshold * move->count;
    NG_PASS(ng_incremental_try(d->statistics, move));
    double loss = measure(d);
    *kept = loss < (among_tfs && may_search && d->unmet & NG_UNMET_CASCADES
                        ? d->loss + LOSS_FOR_CASCADES
                        : needed) &&
            is_whole(&d->statistics->wiring, move);
    if (*kept && among_tfs) {
        NG_PASS(ng_incremental_cascades(d->statistics));
        *kept = (loss = measure(d)) < needed;
    }
    if (!*kept)
        return ng_incremental_undo(d->statistics, move);
    ng_incremental_keep(d->statistics);
    ng_move_sampler_follow(d->sampler, move);
    d->loss = loss;
    d->unmet = ng_goals_unmet(d->goals);
    find_pulls(d);
    return NETGROW_OK;
}

static void take_stock(struct descent *d)
{
    d->loss = measure(d);
    d->unmet = ng_goals_unmet(d->goals);
    find_pulls(d);
}

static netgrow_status survey(struct descent *d)
{
    struct ng_incremental *t = d->statistics;
    NG_PASS(ng_survey(&t->wiring, d->goals, d->sampler->random, &t->survey, &t->partition,
                      &t->running.sums));
    measure(d);
    ng_goals_lead(d->goals, true);
    take_stock(d);
    return NETGROW_OK;
}

static netgrow_status run_round(struct descent *d, const struct ng_move_kind *kind, int64_t moves,
                                double *acceptance_threshold)
{
    struct ng_wiring *w = &d->statistics->wiring;
    int64_t end = w->work + WORK_A_MOVE * moves, since_poll = 0;
    for (; d->unmet && moves > 0 && w->work < end; moves--) {
        struct ng_move move;
        int64_t before = w->work;
        bool kept;
        if (!draw_move(d, kind, moves % 2, &move) || deepens_core(d, &move) ||
            settles_doubt(d, &move))
            continue;
        /* The search for cascades would use up a large network's round, unless it keeps pace. */
        bool may_search = w->work + WORK_A_MOVE * moves < end;
        NG_PASS(try_move(d, &move, kind->among_tfs, may_search, *acceptance_threshold, &kept));
        *acceptance_threshold =
            NG_MAX(*acceptance_threshold * (1 + THRESHOLD_STEP * (kept - d->accepted_share)),
                   LOWEST_THRESHOLD);
        NG_PASS(ng_poll_after(w->ctx, &since_poll, w->work - before));
    }
    NG_PASS(ng_incremental_refresh(d->statistics));
    take_stock(d);
    return NETGROW_OK;
}

/* Each kept move takes a little from the structure that the model grew, so the fewer and better
 * they are, the more is left. A large network has no time to be so choosy. And where the core must
 * be bounded, the very best moves for the motifs would pile up in one block. */
static double accepted_share_of(const struct ng_constraints *constraints, double edges)
{
    if (constraints->deepest_core > 0)
        return MOST_ACCEPTED_SHARE;
    return fmin(fmax(ACCEPTED_SHARE_AN_EDGE * edges, LEAST_ACCEPTED_SHARE), MOST_ACCEPTED_SHARE);
}

/* After a survey. */
static bool is_worth_going_on(struct descent *d, double edges)
{
    double distance = ng_goals_distance(d->goals),
           least_gain = fmin(floor(edges / EDGES_A_GAIN), MOST_DEMANDED_GAIN);
    bool has_gained = distance < PROGRESS * d->nearest - least_gain;
    d->nearest = has_gained ? distance : d->nearest;
    d->idle_surveys = has_gained ? 0 : d->idle_surveys + 1;
    return d->idle_surveys < fmax(fmin(PATIENT_EDGES / edges, MOST_PATIENCE), LEAST_PATIENCE) &&
           distance > fmax(least_gain, NEAR_ENOUGH * d->goals->count);
}

netgrow_status ng_descend(struct ng_incremental *statistics, struct ng_move_sampler *sampler,
                          const struct ng_move_kind *kinds, struct ng_goals *goals)
{
    struct descent d = {
        .statistics = statistics, .sampler = sampler, .goals = goals, .nearest = INFINITY};
    double edges = statistics->running.sums.edges;
    edges = fmax(edges, fmin(LEAST_EDGES, MOST_TIMES * edges));
    d.accepted_share = accepted_share_of(sampler->constraints, edges);
    double acceptance_threshold[MOST_KINDS];
    NG_PASS(ng_incremental_refresh(statistics));
    NG_PASS(survey(&d));
    ng_goals_lead(goals, false);
    take_stock(&d);
    for (int i = 0; i < MOST_KINDS; i++)
        acceptance_threshold[i] = FIRST_THRESHOLD * d.loss;
    for (int round = 0; round < MOST_ROUNDS && d.unmet; round++) {
        if (round % ROUNDS_A_SURVEY == 0 && !is_worth_going_on(&d, edges))
            break;
        for (int i = 0; kinds[i].draw; i++) {
            NG_CHECK(i < MOST_KINDS);
            if (kinds[i].among_tfs || d.unmet & NG_UNMET_OTHERS)
                NG_PASS(run_round(&d, &kinds[i], (int64_t)(kinds[i].moves_an_edge * edges),
                                  &acceptance_threshold[i]));
        }
        ng_goals_lead(goals, false);
        take_stock(&d);
        if (!d.unmet || (round + 1) % ROUNDS_A_SURVEY == 0)
            NG_PASS(survey(&d));
    }
    ng_incremental_read(statistics, goals);
    return NETGROW_OK;
}
