/* What can be told only from a whole file. Each takes a flushed load. */
#ifndef NG_IO_LOAD_SETTLE_H
#define NG_IO_LOAD_SETTLE_H

#include "io/load/load.h"

/* Where the weights of a load came from. */
enum ng_values {
    NG_VALUES_UNNAMED, /* a column that no header explains: may be signs, or a gold standard */
    NG_VALUES_NAMED,   /* one under a header: likewise, but a few zeros are just weights */
    NG_VALUES_LINKS,   /* the values of links that are there for sure: may be signs */
    NG_VALUES_WEIGHTS  /* weights for sure */
};

/* Turns weights of 1 and -1 into signs, and drops the pairs that a gold standard marks with 0. */
netgrow_status ng_settle_values(struct ng_load *load, enum ng_values values);

/* Drops the rows of NA and the like where that is a missing value, and otherwise warns of it. No
 * name can be found afterwards. */
netgrow_status ng_settle_gaps(struct ng_load *load);

/* The nodes with an edge from them, with one to them, and with both. */
struct ng_roles {
    int32_t sources, targets, both;
};

struct ng_roles ng_count_roles(const netgrow_graph *graph);

/* Of each node of the draft, as bits. */
#define NG_AS_SOURCE 1
#define NG_AS_TARGET 2
netgrow_status ng_find_roles(struct ng_load *load, bool with_loops, uint8_t **roles);

/* Sets `directed`, from what the caller and the file say. */
netgrow_status ng_settle_direction(struct ng_load *load);

/* Where neither says, these decide or refuse: first by the order of the names, which may spare the
 * making of `listed`, the directed graph of the draft, and then by that graph. */
netgrow_status ng_judge_order(struct ng_load *load);
netgrow_status ng_judge_pairs(struct ng_load *load, const netgrow_graph *listed);

/* Makes one node of a protein and its gene, such as AcrR and acrR, where the file plainly spells
 * them apart or the caller asks for it, and otherwise notes such twins. */
netgrow_status ng_settle_case(struct ng_load *load);

/* Applies {min_weight} and {top}. `listed` is the directed graph of the draft as it stands. */
netgrow_status ng_keep_strongest(struct ng_load *load, const netgrow_graph *listed);

/* Whether a graph gives differing weights to nearly all the pairs that could have one. */
bool ng_weighs_all_pairs(const netgrow_graph *graph);

/* Filters the edges and makes the graph, for which the load gives up its names. The graph starts as
 * NULL; free it even on failure. */
netgrow_status ng_load_build(struct ng_load *load, netgrow_graph **graph);

#endif
