/* Networks that are measured alike, to be set side by side. */
#ifndef NG_OVERVIEW_LINEUP_H
#define NG_OVERVIEW_LINEUP_H

#include "ensemble/results.h"

/* The caller zeroes this before and frees it afterwards. The arrays go by network. */
struct ng_lineup {
    const char *const *names; /* optional, and the caller's: for messages */
    int32_t count;
    bool dropped_directions;
    netgrow_graph **views;
    struct ng_selection *selection;
    struct ng_results *measured;
    netgrow_table **motifs;
};

/* Unless all are directed, none is taken to be. */
netgrow_status ng_line_up(netgrow_context *ctx, int32_t count, const netgrow_graph *const *networks,
                          struct ng_lineup *lineup);
netgrow_status ng_lineup_measure(netgrow_context *ctx, const char *statistics, uint64_t seed,
                                 struct ng_lineup *lineup);
netgrow_status ng_lineup_count_motifs(netgrow_context *ctx, const netgrow_options *options,
                                      uint64_t seed, struct ng_lineup *lineup);
void ng_lineup_free(struct ng_lineup *lineup);

/* Of two tables of motifs with the same rows; NaN if either has no profile. */
double ng_profile_similarity(const netgrow_table *first, const netgrow_table *second);

#endif
