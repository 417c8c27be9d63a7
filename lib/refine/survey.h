/* Statistics of the whole network that no sum can follow: its communities, its core, its cover and
 * its distances. A survey measures them anew. Until the next one, each link that comes or goes
 * moves them by an estimate, which only has to point the right way. */
#ifndef NG_REFINE_SURVEY_H
#define NG_REFINE_SURVEY_H

#include "refine/goals.h"
#include "refine/partition.h"

enum {
    NG_PAST_PARTITIONS = 3,
    NG_LANDMARKS = 16 /* one vector register of bytes */
};

/* Zeroed, there has been none. The memory is the wiring's. */
struct ng_survey {
    /* By node: its communities in the surveys before. Where these disagree the real network would
     * be in doubt too, and moves that settled the matter would make its modules too plain. */
    struct ng_past {
        int32_t community[NG_PAST_PARTITIONS];
    } * past;
    int oldest;

    /* A link between two nodes of the core deepens it. */
    int32_t *core, least_core;
    double core_a_link;
    int32_t deepest, *core_degree; /* by node: its links within the deepest core */

    /* A link between two prey takes one more bait, and a bait that has lost all prey is spare. */
    bool *is_prey;
    int32_t *prey; /* by bait: how many of its neighbours are */

    /* A link shortens paths the more, the more its ends differ in their distances from some
     * landmarks. Its span is the sum of the squares of those differences. */
    struct ng_place {
        uint8_t from[NG_LANDMARKS];
    } * place;
    double distance_a_span, mean_span;
};

/* Of the statistics that `goals` keep up. Sets their sums, and renews the partition. */
netgrow_status ng_survey(struct ng_wiring *wiring, const struct ng_goals *goals,
                         struct ng_random *random, struct ng_survey *survey,
                         struct ng_running_partition *partition, struct ng_running_sums *sums);

static inline bool ng_is_in_core(const struct ng_survey *survey, int32_t a, int32_t b)
{
    return survey->core && NG_MIN(survey->core[a], survey->core[b]) >= survey->least_core;
}

static inline int32_t ng_link_span(const struct ng_survey *survey, int32_t a, int32_t b)
{
    int32_t span = 0;
    for (int i = 0; i < NG_LANDMARKS; i++) {
        int32_t difference = survey->place[a].from[i] - survey->place[b].from[i];
        span += difference * difference;
    }
    return span;
}

/* In how many of the past partitions two nodes are in one community. */
static inline int ng_times_together(const struct ng_survey *survey, int32_t a, int32_t b)
{
    int times = 0;
    for (int i = 0; i < NG_PAST_PARTITIONS; i++)
        times += survey->past[a].community[i] == survey->past[b].community[i];
    return times;
}

/* For a link that comes (1) or goes (-1), with the common neighbours of its ends. */
void ng_survey_count(const struct ng_survey *survey, int32_t a, int32_t b, int32_t commons,
                     const int32_t *common, int change, struct ng_running_sums *sums);

#endif
