/* Whether a network is scale-free, hierarchical and disassortative, as Takemoto and Oosawa find
 * biological networks to be, beyond what its degrees explain. */
#ifndef NG_ENSEMBLE_PROPERTIES_H
#define NG_ENSEMBLE_PROPERTIES_H

#include "core/bytes.h"
#include "ensemble/nulls.h"

/* Adds the statistics that the judgement needs. */
void ng_select_properties(struct ng_selection *selection);

struct ng_evidence {
    const struct ng_results *real, *nulls;

    /* Optional. A statistic that is among its rows is judged by its adjusted p. */
    const struct ng_null_question *corrected;
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_properties {
    netgrow_table *findings; /* the columns topic and finding */
    struct ng_degree_law {
        const char *of;     /* as netgrow_node_values takes it */
        netgrow_table *fit; /* NULL if there is none */
    } laws[2];
};

netgrow_status ng_judge_properties(netgrow_context *ctx, const netgrow_graph *graph,
                                   const netgrow_options *options,
                                   const struct ng_evidence *evidence, uint64_t seed,
                                   struct ng_properties *properties);

/* The findings as one paragraph. */
netgrow_status ng_properties_verdict(netgrow_context *ctx, const struct ng_properties *properties,
                                     netgrow_bytes **verdict);
void ng_properties_free(struct ng_properties *properties);

#endif
