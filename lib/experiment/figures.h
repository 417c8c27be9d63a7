/* The figures by which expression data is hard or easy, the same for real and simulated data:
 *
 *     NG_TRY(ng_choose_subset(ctx, k, NULL, false, &subset));
 *     NG_TRY(ng_extract_begin(ctx, &subset, samples, &extract));
 *     ng_extract_add(&extract, values, subset.place);              for each sample
 *     NG_TRY(ng_measure_figures(ctx, &subset, &extract, is_counts, &figures));
 */
#ifndef NG_EXPERIMENT_FIGURES_H
#define NG_EXPERIMENT_FIGURES_H

#include "core/pool.h"
#include "dynamics/kinetics.h"
#include "experiment/settings.h"
#include "score/spectrum.h"

enum {
    /* They bound the cost of the figures to a fraction of a second. */
    NG_MOST_MEASURED_SAMPLES = 1000,
    NG_MOST_MEASURED_GENES = 5000,
    NG_MOST_MEASURED_PAIRS = 1500000,

    NG_DRAWN_PAIRS = 8000, /* whose median correlation is good to about 0.004 */
    NG_CURVE_POINTS = 25
};

/* A few genes have few pairs, and more draws would only repeat them. */
static inline int32_t ng_drawn_pairs(int32_t genes)
{
    return (int32_t)NG_MIN(NG_DRAWN_PAIRS, (int64_t)4 * genes * genes);
}

/* The genes that are measured, and the network among them. */
struct ng_subset {
    struct ng_pool pool;
    int32_t genes;
    int32_t *place;    /* of each of all genes among these, or -1 */
    int32_t *identity; /* of these */
    bool is_thinned;
    struct ng_truth truth; /* without a graph if there is no edge */
    int32_t (*siblings)[2], sibling_count;
};

/* Takes the edges between genes that are `usable`, which is optional. Free it even on failure. */
netgrow_status ng_choose_subset(netgrow_context *ctx, const netgrow_kinetics *k, const bool *usable,
                                bool only_given_signs, struct ng_subset *subset);

/* The same without a network. */
netgrow_status ng_choose_genes(netgrow_context *ctx, int32_t genes, const bool *usable,
                               struct ng_subset *subset);
void ng_subset_free(struct ng_subset *subset);

/* Whether item i is among `kept` that are spread evenly over `count`. */
static inline bool ng_is_kept(int64_t i, int64_t kept, int64_t count)
{
    return kept >= count || (i + 1) * kept / count > i * kept / count;
}

/* The values of a subset in some samples. */
struct ng_extract {
    netgrow_matrix matrix; /* without names */
    int32_t room;
    double *library; /* of each sample, with the genes outside the subset */
};

/* Free it even on failure. */
netgrow_status ng_extract_begin(netgrow_context *ctx, const struct ng_subset *subset,
                                int32_t samples, struct ng_extract *extract);
void ng_extract_add(struct ng_extract *extract, struct ng_sample_values sample,
                    const int32_t *place);

/* Replaces a count x by log2(1 + x), after scaling each sample to the median library. */
netgrow_status ng_extract_normalize(netgrow_context *ctx, struct ng_extract *extract);
void ng_extract_free(struct ng_extract *extract);

enum ng_figure {
    NG_AUROC,
    NG_AUPR_RATIO,
    NG_EDGE_R,
    NG_SIBLING_R,
    NG_SIGN_AGREEMENT,
    NG_BACKGROUND_R,
    NG_MEAN_R,
    NG_FIRST_COMPONENT,
    NG_TEN_COMPONENTS,
    NG_REMAINDER,
    NG_VARIANCE_ORDER,
    NG_MEAN_ORDER,
    NG_R2_ORDER,
    NG_LEVEL_BY_INPUTS,
    NG_LEVEL,
    NG_LEVEL_SD,
    NG_LEVEL_SKEW,
    NG_SPREAD,
    NG_SPREAD_SD,
    NG_SPREAD_BY_LEVEL,
    NG_ZEROS,
    NG_DEPTH,
    NG_LIBRARY_SD,
    NG_FIGURES
};

struct ng_figure_row {
    const char *name;
    double margin; /* within which two values agree */
    int fitted;    /* as for ng_applies */
    bool is_ratio; /* the margin is one of its logarithm */
};

extern const struct ng_figure_row ng_figure_rows[NG_FIGURES];

/* In margins; NaN if either is. */
double ng_figure_distance(enum ng_figure figure, double simulated, double real);

enum ng_curve {
    NG_MEAN_CURVE,
    NG_SD_CURVE,
    NG_SD_BY_MEAN_CURVE,
    NG_BACKGROUND_CURVE,
    NG_SIBLING_CURVE,
    NG_EDGE_CURVE,
    NG_LIBRARY_CURVE,
    NG_ZERO_CURVE,
    NG_CURVES
};

/* NaN where the data has none. A curve has the quantiles at ng_curve_share(). */
struct ng_figures {
    double of[NG_FIGURES];
    double curve[NG_CURVES][NG_CURVE_POINTS], component[NG_COMPONENTS];
};

static inline double ng_curve_share(int point)
{
    return (point + 0.5) / NG_CURVE_POINTS;
}

void ng_clear_figures(struct ng_figures *figures);

/* Counts are normalized on the way. */
netgrow_status ng_measure_figures(netgrow_context *ctx, const struct ng_subset *subset,
                                  struct ng_extract *extract, bool is_counts,
                                  struct ng_figures *figures);

/* Replaces each value by (its rank - 1/2) / count. Those that agree to six digits tie. */
netgrow_status ng_rank_reals(netgrow_context *ctx, int32_t count, double *values);

#endif
