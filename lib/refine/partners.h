/* The common targets of each pair of TFs, followed as edges come and go. */
#ifndef NG_REFINE_PARTNERS_H
#define NG_REFINE_PARTNERS_H

#include "refine/wiring.h"

/* A table of all their pairs takes 64 MB. No organism has half as many TFs. */
#define NG_MOST_PAIRED_TFS 4096

struct ng_tf_pairs {
    int32_t tfs;
    int32_t *shared; /* a row for each TF */
    int64_t bifans, coregulating;

    /* Each TF's greatest Jaccard index. When that with its partner falls, no other is sought until
     * ng_tf_pairs_refresh, so it may be too low. */
    struct ng_best_partner {
        int32_t tf;
        float overlap;
        int32_t targets; /* its own, by which that is weighted */
    } * best;
    struct ng_overlaps {
        double plain, weighted;
    } sum, kept_sum;

    /* Those that have been renewed since they were last settled, as they were. */
    struct ng_kept_partner {
        int32_t of;
        struct ng_best_partner best;
    } * kept;
    int32_t renewed;
    bool *is_renewed;
};

/* For a wiring without edges. The memory is the wiring's. */
netgrow_status ng_tf_pairs_init(struct ng_wiring *wiring, struct ng_tf_pairs *pairs);

/* For an edge that the wiring lacks, and that comes (1) or has gone (-1). */
void ng_tf_pairs_count(const struct ng_wiring *wiring, int32_t tf, int32_t target, int change,
                       struct ng_tf_pairs *pairs);

/* Renews the overlaps that involve a TF whose targets have changed. */
void ng_tf_pairs_renew(struct ng_wiring *wiring, int32_t tf, struct ng_tf_pairs *pairs);

/* Makes all overlaps exact, and keeps them. */
void ng_tf_pairs_refresh(struct ng_wiring *wiring, struct ng_tf_pairs *pairs);

/* Keeps the renewed overlaps, or returns to those that were kept last. */
void ng_tf_pairs_settle(struct ng_tf_pairs *pairs, bool keep);

#endif
