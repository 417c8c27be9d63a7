/* The common targets of each pair of TFs, followed as edges come and go. */
#ifndef NG_REFINE_PARTNERS_H
#define NG_REFINE_PARTNERS_H

#include "measure/running.h"
#include "refine/wiring.h"

/* How many targets one TF shares with each other one. While its partners are few they stand in a
 * hash table, where a former one may linger with 0. Later the row has a place for every TF. */
struct ng_partner_row {
    int32_t *shared;  /* by place; 0 where it is free */
    int32_t *partner; /* by place, and -1 where it is free; NULL if the places are the TFs */
    int32_t places, taken;
};

static inline int32_t ng_partner_place(const struct ng_partner_row *row, int32_t tf)
{
    if (!row->partner)
        return tf;
    /* Partners often have numbers that follow one another, which an odd factor spreads out. */
    uint32_t mask = (uint32_t)row->places - 1, place = (uint32_t)tf * 0x9E3779B1U >> 8 & mask;
    while (row->partner[place] != tf && row->partner[place] >= 0)
        place = (place + 1) & mask;
    return (int32_t)place;
}

static inline int32_t ng_shared_with(const struct ng_partner_row *row, int32_t tf)
{
    return row->shared[ng_partner_place(row, tf)];
}

/* The caller zeroes this before and frees it afterwards. */
struct ng_tf_pairs {
    int32_t tfs;
    struct ng_partner_row *row; /* by TF */
    int64_t bifans, coregulating;

    /* Each TF's greatest Jaccard index. When that with its partner falls, no other may be sought
     * until ng_tf_pairs_refresh, so it may be too low. */
    struct ng_best_partner {
        int32_t tf;
        float overlap;
        int32_t targets; /* its own, by which that is weighted */
    } * best;
    struct ng_overlap_sums sum, kept_sum;

    /* A ring of the TFs that have one best partner. Its head has the place `tfs` + that partner. */
    struct ng_follower {
        int32_t previous, next;
    } * ring;

    /* Those that have been renewed since they were last settled, as they were. */
    struct ng_kept_partner {
        int32_t of;
        struct ng_best_partner best;
    } * kept;
    int32_t renewed;
    bool *is_renewed;
};

/* For a wiring without edges, which must outlive them. */
netgrow_status ng_tf_pairs_init(struct ng_wiring *wiring, struct ng_tf_pairs *pairs);
void ng_tf_pairs_free(struct ng_tf_pairs *pairs);

/* For an edge that the wiring lacks, and that comes (1) or has gone (-1). */
netgrow_status ng_tf_pairs_count(const struct ng_wiring *wiring, int32_t tf, int32_t target,
                                 int change, struct ng_tf_pairs *pairs);

/* Renews the overlaps of the TFs whose targets a move has changed. */
void ng_tf_pairs_renew(struct ng_wiring *wiring, const struct ng_move *move,
                       struct ng_tf_pairs *pairs);

/* Makes all overlaps exact, and keeps them. */
void ng_tf_pairs_refresh(struct ng_wiring *wiring, struct ng_tf_pairs *pairs);

/* Keeps the renewed overlaps, or returns to those that were kept last. */
void ng_tf_pairs_settle(struct ng_tf_pairs *pairs, bool keep);

#endif
