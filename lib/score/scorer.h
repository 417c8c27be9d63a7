/* The inside of a scorer. */
#ifndef NG_SCORE_SCORER_H
#define NG_SCORE_SCORER_H

#include "score/correlation.h"
#include "score/prediction.h"

#include <netgrow/score.h>

struct ng_scored {
    char *name;
    netgrow_table *notes;
    struct ng_scores scores;
};

struct netgrow_scorer {
    bool all_pairs, skips_unknown, correlates, is_folder;
    enum ng_rank_by rank_by;

    struct ng_truth truth;
    netgrow_table *truth_notes;
    char *network_path, *genes_path; /* optional */
    struct ng_expression_files expression_files;

    struct ng_scored *scored;
    int64_t count, capacity;
};

/* folder.c: the truth, and where the expression data is, from a file or folder. */
netgrow_status ng_read_truth(netgrow_context *ctx, const char *path, netgrow_scorer *scorer);

#endif
