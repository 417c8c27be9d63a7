/* Regression by gradient-boosted trees (Friedman 2001), on features that are integers. */
#ifndef NG_INFER_AGES_BOOSTING_H
#define NG_INFER_AGES_BOOSTING_H

#include "core/context.h"

/* From 20 trees to 40, the correlation with the true ages changes by 0.002 or less. */
enum {
    NG_TREES = 30,
    NG_TREE_DEPTH = 5,
    NG_LEAVES = 1 << NG_TREE_DEPTH
};

/* Place 1 is the root, and place i leads to 2i + 1 if the feature is above the threshold, and else
 * to 2i. Place NG_LEAVES + j is leaf j. */
struct ng_tree {
    struct {
        int32_t feature, threshold;
    } split[NG_LEAVES];
    float leaf[NG_LEAVES];
};

struct ng_forest {
    float mean;
    struct ng_tree trees[NG_TREES];
};

/* `features` has a row of `width` values for each example. */
struct ng_examples {
    int32_t count, width;
    const int32_t *features;
    const float *target;
};

/* By least squares, and without chance. There must be an example. */
netgrow_status ng_boost(netgrow_context *ctx, const struct ng_examples *examples,
                        struct ng_forest *forest);

static inline int ng_leaf_of(const struct ng_tree *tree, const int32_t *features)
{
    int place = 1;
    for (int level = 0; level < NG_TREE_DEPTH; level++)
        place = 2 * place + (features[tree->split[place].feature] > tree->split[place].threshold);
    return place - NG_LEAVES;
}

static inline float ng_predict(const struct ng_forest *forest, const int32_t *features)
{
    float sum = forest->mean;
    for (const struct ng_tree *tree = forest->trees; tree < forest->trees + NG_TREES; tree++)
        sum += tree->leaf[ng_leaf_of(tree, features)];
    return sum;
}

#endif
