/* Statistics of the whole network that no sum can follow: its communities, its core and its
 * distances. A survey measures them anew. Until the next one, each link that comes or goes moves
 * them by an estimate, which only has to point the right way. */
#ifndef NG_REFINE_SURVEY_H
#define NG_REFINE_SURVEY_H

#include "refine/goals.h"
#include "refine/partition.h"

enum {
    NG_LANDMARKS = 16 /* one vector register of bytes */
};

/* Zeroed, there has been none. The memory is the wiring's. */
struct ng_survey {
    /* The communities of the survey before. Where the two disagree, the real network would be in
     * doubt too, and moves that settled the matter would make its modules too plain. */
    int32_t *earlier;

    /* A link between two nodes of the core deepens it. */
    int32_t *core, least_core;
    double core_a_link;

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

/* For a link that comes (1) or goes (-1). */
static inline void ng_survey_count(const struct ng_survey *survey, int32_t a, int32_t b, int change,
                                   struct ng_running_sums *sums)
{
    if (ng_is_in_core(survey, a, b))
        sums->max_core += change * survey->core_a_link;
    if (survey->place)
        sums->mean_distance -= change * survey->distance_a_span * ng_link_span(survey, a, b);
}

#endif
