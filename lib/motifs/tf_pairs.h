/* A shorter way to mutual pairs, FFLs and bifans where TFs are few, as in regulatory networks. */
#ifndef NG_MOTIFS_TF_PAIRS_H
#define NG_MOTIFS_TF_PAIRS_H

#include "motifs/counts.h"

/* Both take the counts that degrees tell. */
bool ng_tf_pairs_suit(const netgrow_graph *graph, const struct ng_motif_counts *counts);
netgrow_status ng_count_by_tf_pairs(netgrow_context *ctx, const netgrow_graph *graph,
                                    struct ng_motif_counts *counts);

#endif
