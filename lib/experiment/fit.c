/*
 * The search for settings, by the method of Levenberg and Marquardt.
 *
 * Every trial has the same seed, so the figures are nearly smooth in the settings. Their slopes
 * come from one trial for each setting, and are then kept up by Broyden's rule. A weak pull toward
 * the start settles what the figures leave open, and the cost of a far figure grows only linearly,
 * so that one which is out of reach does not spoil the others.
 */
#include "experiment/likeness.h"

#include "core/parallel.h"
#include "infer/matrix.h"

#define STAGE "fitting"

#define PULL 0.03        /* the cost of a setting one step from its start */
#define CLOSE_ENOUGH 0.3 /* of its margin, for every figure */
#define NUDGE 0.4        /* of a step, for a slope */
#define LONGEST_MOVE 1.5 /* in steps */
#define USEFUL_ROUND 0.8 /* leaves at most this share of the cost */

enum {
    MOST_ROUNDS = 5, /* each with new slopes */
    MOVES = 10,      /* of a round */
    MOST_FAILURES = 4,
    MOST_IDLE_ROUNDS = 2
};

/* Places count in steps from the start, and misses in half margins. */
struct point {
    double place[NG_SETTINGS], miss[NG_FIGURES], cost;
};

struct search {
    netgrow_context *ctx;
    const netgrow_kinetics *k;
    struct ng_protocol protocol;
    uint64_t seed;
    const struct ng_likeness *likeness;

    struct ng_settings start;
    int searched[NG_SETTINGS], count;
    double lowest[NG_SETTINGS], highest[NG_SETTINGS];

    struct point best, trials[NG_SETTINGS];
    double slope[NG_FIGURES][NG_SETTINGS], damping;
};

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

/* Five decimals are saved, so those are tried. */
static double tidy(int setting, double value)
{
    return clamp(rint(value * 1e5) / 1e5, ng_setting_rows[setting].least,
                 ng_setting_rows[setting].most);
}

struct ng_settings ng_guess_settings(const struct ng_likeness *likeness)
{
    const double *real = likeness->real.of;
    bool of_cells = likeness->facts & NG_IN_CELLS;
    struct ng_settings start = ng_usual_settings(of_cells);
    double noise = start.of[NG_NOISE_SD], signal = start.of[NG_SIGNAL_SD];
    double scale = of_cells ? 1 : exp2(real[NG_SPREAD]) / hypot(noise, signal);
    const struct {
        enum ng_setting setting;
        double value;
    } guesses[] = {
        {NG_NOISE_SD, scale * noise},
        {NG_SIGNAL_SD, scale * signal},
        {NG_SIGNAL_SPREAD, of_cells ? NAN : real[NG_SPREAD_SD]},
        {NG_SIGNAL_BY_MEAN, of_cells ? NAN : real[NG_SPREAD_SD] * real[NG_SPREAD_BY_LEVEL]},
        {NG_MEAN, real[NG_LEVEL]},
        {NG_MEAN_SD, real[NG_LEVEL_SD]},
        {NG_MEAN_SKEW, real[NG_LEVEL_SKEW]},
        {NG_MEAN_BY_INPUTS, real[NG_LEVEL_BY_INPUTS]},
        {NG_DEPTH_PER_GENE, real[NG_DEPTH]},
        {NG_LIBRARY_SPREAD, real[NG_LIBRARY_SD]},
    };
    for (int i = 0; i < NG_LENGTH(guesses); i++)
        if (isfinite(guesses[i].value))
            start.of[guesses[i].setting] = tidy(guesses[i].setting, guesses[i].value);
    return start;
}

static void list_searched(struct search *s)
{
    const double farthest = 8; /* steps, which keeps a factor from 0 */
    for (int i = 0; i < NG_SETTINGS; i++) {
        const struct ng_setting_row *row = &ng_setting_rows[i];
        double start = s->start.of[i];
        if (!ng_applies(row->searched, s->likeness->facts) || (row->is_factor && start == 0))
            continue;
        double below = row->is_factor ? log(row->least / start) : row->least - start;
        double above = row->is_factor ? log(row->most / start) : row->most - start;
        s->lowest[s->count] = fmax(below / row->step, -farthest);
        s->highest[s->count] = fmin(above / row->step, farthest);
        s->searched[s->count++] = i;
    }
}

static struct ng_settings settings_at(const struct search *s, const struct point *point)
{
    struct ng_settings settings = s->start;
    for (int j = 0; j < s->count; j++) {
        const struct ng_setting_row *row = &ng_setting_rows[s->searched[j]];
        double *value = &settings.of[s->searched[j]], change = row->step * point->place[j];
        *value = tidy(s->searched[j], row->is_factor ? *value * exp(change) : *value + change);
    }
    return settings;
}

static netgrow_status run_trial(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    struct search *s = data;
    const struct ng_likeness *l = s->likeness;
    struct point *point = &s->trials[index];
    struct ng_protocol protocol = s->protocol;
    struct ng_figures figures;
    ng_take_settings(&protocol, settings_at(s, point), ng_gene_count(s->k));
    NG_PASS(ng_run_trial(ctx, s->k, &protocol, s->seed, &l->subset, &figures));
    point->cost = PULL * ng_dot(s->count, point->place, point->place);
    for (int i = 0; i < NG_FIGURES; i++) {
        double distance = ng_figure_distance((enum ng_figure)i, figures.of[i], l->real.of[i]);
        bool counts = ng_applies(ng_figure_rows[i].fitted, l->facts) && !isnan(distance);
        point->miss[i] = counts ? 2 * distance : 0;
        point->cost += 2 * (hypot(1, point->miss[i]) - 1);
    }
    return NETGROW_OK;
}

/* The rounds nudge up and down in turn, so that no two are misled by the same roughness. */
static netgrow_status find_slopes(struct search *s, int round)
{
    for (int j = 0; j < s->count; j++) {
        s->trials[j] = s->best;
        bool goes_up = round % 2 == 0 ? s->best.place[j] + NUDGE <= s->highest[j]
                                      : s->best.place[j] - NUDGE < s->lowest[j];
        s->trials[j].place[j] += goes_up ? NUDGE : -NUDGE;
    }
    NG_PASS(ng_parallel(s->ctx, NULL, s->count, run_trial, s));
    for (int i = 0; i < NG_FIGURES; i++)
        for (int j = 0; j < s->count; j++)
            s->slope[i][j] = (s->trials[j].miss[i] - s->best.miss[i]) /
                             (s->trials[j].place[j] - s->best.place[j]);
    return NETGROW_OK;
}

/* A setting that is pressed against a bound stays there, and the others do without it. */
static void propose(const struct search *s, struct point *point)
{
    const double immovable = 1e9;
    const int64_t n = s->count;
    double curvature[NG_SETTINGS * NG_SETTINGS] = {0}, move[NG_SETTINGS] = {0},
                                   longest = LONGEST_MOVE;
    for (int j = 0; j < n; j++) {
        move[j] = -PULL * s->best.place[j];
        for (int i = 0; i < NG_FIGURES; i++) {
            double weighted = s->slope[i][j] / hypot(1, s->best.miss[i]);
            move[j] -= weighted * s->best.miss[i];
            for (int other = 0; other < n; other++)
                curvature[j * n + other] += weighted * s->slope[i][other];
        }
        bool is_pressed =
            move[j] > 0 ? s->best.place[j] >= s->highest[j] : s->best.place[j] <= s->lowest[j];
        curvature[j * n + j] += is_pressed ? immovable : PULL + s->damping;
    }
    ng_cholesky(n, curvature);
    ng_solve(n, curvature, move);
    for (int j = 0; j < n; j++)
        longest = fmax(longest, fabs(move[j]));
    for (int j = 0; j < n; j++)
        point->place[j] =
            clamp(s->best.place[j] + move[j] * LONGEST_MOVE / longest, s->lowest[j], s->highest[j]);
}

/* Broyden's rule. A move much shorter than a nudge shows mostly roughness, and counts for less. */
static void update_slopes(struct search *s, const struct point *point)
{
    double move[NG_SETTINGS] = {0};
    for (int j = 0; j < s->count; j++)
        move[j] = point->place[j] - s->best.place[j];
    double square = fmax(ng_dot(s->count, move, move), NUDGE * NUDGE);
    for (int i = 0; i < NG_FIGURES; i++) {
        double surprise = point->miss[i] - s->best.miss[i] - ng_dot(s->count, s->slope[i], move);
        for (int j = 0; j < s->count; j++)
            s->slope[i][j] += surprise * move[j] / square;
    }
}

static bool is_close(const struct search *s)
{
    for (int i = 0; i < NG_FIGURES; i++)
        if (fabs(s->best.miss[i]) > 2 * CLOSE_ENOUGH)
            return false;
    return true;
}

static netgrow_status run_round(struct search *s, int round)
{
    NG_PASS(find_slopes(s, round));
    s->damping = 0.3;
    for (int move = 0, failures = 0; move < MOVES && failures < MOST_FAILURES && !is_close(s);
         move++) {
        NG_PASS(ng_progress(s->ctx, STAGE, (int64_t)round * MOVES + move,
                            (int64_t)MOST_ROUNDS * MOVES));
        propose(s, s->trials);
        NG_PASS(ng_parallel(s->ctx, NULL, 1, run_trial, s));
        update_slopes(s, s->trials);
        bool is_better = s->trials->cost < s->best.cost;
        s->best = is_better ? *s->trials : s->best;
        s->damping *= is_better ? 0.5 : 5;
        failures += !is_better;
    }
    return NETGROW_OK;
}

static netgrow_status search(struct search *s)
{
    list_searched(s);
    NG_PASS(ng_parallel(s->ctx, NULL, 1, run_trial, s));
    s->best = *s->trials;
    for (int round = 0, idle = 0; round < MOST_ROUNDS && idle < MOST_IDLE_ROUNDS && !is_close(s);
         round++) {
        double before = s->best.cost;
        NG_PASS(run_round(s, round));
        idle += s->best.cost > USEFUL_ROUND * before;
    }
    return ng_progress(s->ctx, STAGE, (int64_t)MOST_ROUNDS * MOVES, (int64_t)MOST_ROUNDS * MOVES);
}

netgrow_status ng_fit_settings(netgrow_context *ctx, const netgrow_kinetics *k,
                               const struct ng_protocol *protocol, uint64_t seed,
                               struct ng_likeness *likeness)
{
    struct search *s;
    NG_PASS(NG_ALLOC(ctx, s, 1));
    *s = (struct search){ctx,  k,        ng_trial_protocol(protocol, likeness->measured_samples),
                         seed, likeness, .start = likeness->settings};
    netgrow_status status = NG_AS_PART(ctx, STAGE, 0, 1, search(s));
    likeness->settings = settings_at(s, &s->best);
    ng_free(s);
    return status;
}
