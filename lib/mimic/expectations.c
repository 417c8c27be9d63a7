/* A stretch is the log of how much something differs from the real network. */
#include "mimic/expectations.h"

#include "models/regulation.h"

/* Past this stretch, which is twice or half, the real value says nothing. */
#define MOST_STRETCH 0.7

/* Within a tenth of the real size, no statistic moves by much more than its tolerance. */
#define NEAR_STRETCH 0.106

/* A constraint that changes less than 5% is no excuse, since every statistic may be off by that. */
#define SLIGHT_STRETCH 0.048

/* When all values stretch, a share of a distribution moves by about this much of the stretch. */
#define STRETCH_OF_A_SHARE 0.25

/* All TFs of a core reach as far as each other, so a core of a sixth of them rules the cascades. */
#define WEIGHT_OF_THE_CORE 4

_Static_assert((int)NG_PROFILE_ROWS <= (int)NG_MOST_GOALS, "every row must be able to be a goal");

double ng_size_ratio(const struct ng_profile_values *real, const struct ng_constraints *constraints)
{
    return constraints->nodes / ng_profile_value(real, "nodes");
}

/* A larger network may be anything from the real one with more of each module, which has its
 * modularity, to so many copies of it that hardly touch. Those have the same share of links inside
 * communities, while the share that chance would put there, about one over their number, shrinks.
 */
static double spread_of(const struct ng_profile_values *real, const struct ng_profile_row *row,
                        double size_ratio)
{
    if (row->statistic->incremental.formula != ng_running_modularity || size_ratio <= 1)
        return row->spread;
    double communities = fmin(ng_profile_value(real, "effective_communities"),
                              ng_profile_value(real, "communities"));
    return communities >= 1 ? (1 - 1 / size_ratio) / communities / 2 : 0;
}

/* A count that is steered grows with the network, for want of a better guess. Loops of unknown type
 * are shared out as the known ones are, with a prior that has all types alike. */
static double target_of(const struct ng_profile_values *real, const struct ng_profile_row *row,
                        double size_ratio)
{
    const struct ng_statistic *s = row->statistic;
    double known = (double)row->known, cases = (double)row->cases;
    if (s->of_signs == NG_OF_ONE_FFL_TYPE)
        return size_ratio *
               (row->value + (cases - known) * (row->value + NG_PRIOR_SIGNS / NG_FFL_TYPES) /
                                 (known + NG_PRIOR_SIGNS));
    if (s->needs == NG_NEEDS_COMPONENTS)
        return 1 + (row->value - 1) * size_ratio;
    if (s->traits & NG_KEPT_WHEN_LARGER)
        return row->value + spread_of(real, row, size_ratio) - row->spread;
    if (s->scale == NG_COUNT_SCALE && ng_is_steered(s) && !(s->traits & NG_KEPT_AS_IT_IS) &&
        s->needs != NG_NEEDS_DISTANCES)
        return row->value * size_ratio;
    return ng_completed_share(row->value, known, cases);
}

double ng_sign_target(const struct ng_profile_values *real, const char *name)
{
    const struct ng_profile_row *row = ng_profile_row(real, name);
    return row ? target_of(real, row, 1) : NAN;
}

static double stretch_of_size(const struct ng_statistic *s, double size_ratio)
{
    bool is_kept = s->traits & (NG_KEPT_AS_IT_IS | NG_KEPT_BY_NODE) ||
                   (s->traits & NG_KEPT_WHEN_LARGER && size_ratio > 1);
    return is_kept ? 0 : fabs(log(size_ratio));
}

static double doubt_of(const struct ng_statistic *s, double stretch)
{
    return ng_is_distribution(s) ? STRETCH_OF_A_SHARE * stretch : stretch;
}

/* The greatest of those that the traits name. What the profile lacks is NaN, which fmax ignores. */
static double stretch_of_constraints(unsigned traits, const struct ng_profile_values *real,
                                     const struct ng_constraints *c)
{
    double stretch = 0, real_tfs = ng_profile_value(real, "tfs");
    if (c->directed && traits & NG_VARIES_WITH_TFS)
        stretch = fmax(stretch, fabs(log(c->tfs / (ng_size_ratio(real, c) * real_tfs))));
    if (c->directed && traits & NG_VARIES_WITH_CAP)
        stretch = fmax(stretch, log(ng_profile_value(real, "max_in_degree") / c->most_regulators));
    if (c->acyclic && traits & NG_VARIES_WITH_CORE)
        stretch = fmax(stretch,
                       WEIGHT_OF_THE_CORE * (ng_profile_value(real, "largest_scc") - 1) / real_tfs);
    return c->acyclic && traits & NG_RESTS_ON_CYCLES ? INFINITY : stretch;
}

static bool can_be_followed(const struct ng_profile_row *row, const struct ng_constraints *c)
{
    const struct ng_statistic *s = row->statistic;
    bool of_inputs = ng_is_distribution(s) && s->recipe.variant == NG_IN_DEGREE;
    return s->incremental.exists && s->suits & ng_network_kind(c->directed) &&
           row->threshold < (of_inputs ? NG_MIN(c->most_regulators, c->nodes) : c->nodes);
}

void ng_choose_goals(const struct ng_profile_values *real, const struct ng_constraints *constraints,
                     unsigned left_out, struct ng_goals *goals)
{
    double size_ratio = ng_size_ratio(real, constraints);
    goals->count = 0;
    goals->scattered = false;
    goals->upkeep = NG_UPKEEP_NONE;
    for (const struct ng_profile_row *row = real->rows; row < real->rows + real->count; row++) {
        const struct ng_statistic *s = row->statistic;
        double stretch = fmax(stretch_of_size(s, size_ratio),
                              stretch_of_constraints(s->traits, real, constraints));
        struct ng_goal goal = {.statistic = s,
                               .threshold = row->threshold,
                               .target = target_of(real, row, size_ratio),
                               .spread = spread_of(real, row, size_ratio)};
        if (can_be_followed(row, constraints) && stretch <= MOST_STRETCH)
            ng_goals_add(goals, goal, doubt_of(s, stretch), constraints);
    }
    ng_goals_drop(goals, left_out);
}

struct ng_expectation ng_expectation_of(const struct ng_profile_values *real,
                                        const struct ng_profile_row *row, double size_ratio)
{
    const struct ng_statistic *s = row->statistic;
    double stretch = stretch_of_size(s, size_ratio), value = target_of(real, row, size_ratio),
           spread = spread_of(real, row, size_ratio);
    double tolerance = ng_tolerance(s, NG_TO_MATCH) + doubt_of(s, stretch);
    if (stretch > NEAR_STRETCH)
        return (struct ng_expectation){NAN, NAN};
    if (ng_ratio_offset(s) == 0)
        return (struct ng_expectation){ng_is_distribution(s) ? 0 : value,
                                       fmax(tolerance * ng_magnitude(s, value), spread)};
    /* A whole number may be off by one, and a share by what is as good as nothing. */
    double least = ng_is_whole_number(s) || s->scale == NG_SHARE_SCALE ? ng_ratio_offset(s) : 0;
    return (struct ng_expectation){value, fmax(tolerance * fabs(value), fmax(least, spread))};
}

bool ng_is_constrained(const struct ng_statistic *statistic, const struct ng_profile_values *real,
                       const struct ng_constraints *constraints, bool tfs_are_chosen)
{
    const struct ng_constraints *c = constraints;
    unsigned traits = statistic->traits & (tfs_are_chosen ? ~0U : ~(unsigned)NG_VARIES_WITH_TFS);
    double most_inputs = tfs_are_chosen ? NG_MIN(c->tfs, c->most_regulators) : c->most_regulators;
    return stretch_of_constraints(traits, real, c) > SLIGHT_STRETCH ||
           (traits & NG_BOUNDED_BY_INPUTS &&
            log(ng_profile_value(real, "max_in_degree") / most_inputs) > SLIGHT_STRETCH);
}
