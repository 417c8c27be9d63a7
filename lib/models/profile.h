/* What a model carries of a real network, so that look-alikes need no new fit: the statistics of
 * the whole and of its parts, the sizes of its components, and the distribution of its weights. */
#ifndef NG_MODELS_PROFILE_H
#define NG_MODELS_PROFILE_H

#include "core/bytes.h"
#include "measure/statistics.h"

#define NG_PROFILE_MARK "[real network]"
#define NG_PROFILE_END "[end]"

enum {
    NG_PROFILE_ROWS = 256,
    NG_MODULE_SIZES = 5,
    NG_COMPONENT_SIZES = 1024, /* which takes over half a million nodes outside the largest */
    NG_WEIGHT_POINTS = 65
};

extern const int32_t ng_module_sizes[NG_MODULE_SIZES];

/* Some seventy numbers and a few points of each distribution, whatever the network's size. */
struct ng_profile_values {
    int count;
    struct ng_profile_row {
        const struct ng_statistic *statistic;
        int64_t threshold; /* of a distribution, `value` is the share of items up to this */
        double value;
        double spread;        /* among modules: half the range of the middle eight in ten */
        int64_t known, cases; /* of a statistic of signs, if only some of its cases are known */
    } rows[NG_PROFILE_ROWS];
};

/* A network of one component has values only as a whole, and for its modules. */
enum {
    NG_WHOLE_NETWORK,
    NG_LARGEST_PART,
    NG_OTHER_PARTS, /* together, without the nodes that have no neighbour */
    NG_FIRST_MODULES,
    NG_PARTS = NG_FIRST_MODULES + NG_MODULE_SIZES
};

/* The components of one size besides the largest, and what they have in all. */
struct ng_component_size {
    int64_t count, nodes, edges, tfs, loops;
};

/* Of the edges and self-loops. */
struct ng_weight_law {
    double share;       /* that have a weight */
    double negative[2]; /* the share of negative weights: without the sign -, and with it */

    /* The absolute values of the other weights, and of the negative ones, at ng_weight_share. */
    double sizes[2][NG_WEIGHT_POINTS];
};

/* They lie closer toward both ends, where the weights of a long tail differ most. */
static inline double ng_weight_share(int point)
{
    return (1 - cos(M_PI * point / (NG_WEIGHT_POINTS - 1))) / 2;
}

enum ng_fact {
    NG_DROPPED_SIGNS, /* dual ones */
    NG_KNOWN_SIGNS,   /* + and -; a network may also have its signs in its weights alone */
    NG_FACTS
};

/* Zeroed, it is empty. */
struct ng_profile {
    bool has_facts; /* the files of 0.2.0 have none, and hold only their largest component */
    int64_t fact[NG_FACTS];
    bool has_end; /* its file had that mark */
    struct ng_profile_values of[NG_PARTS];
    int sizes;
    struct ng_component_size components[NG_COMPONENT_SIZES]; /* from the largest down */
    struct ng_weight_law weights;
};

netgrow_status ng_values_add(netgrow_context *ctx, struct ng_profile_values *values,
                             struct ng_profile_row row);

/* NULL, or NaN, if it is not among them. */
const struct ng_profile_row *ng_profile_row(const struct ng_profile_values *values,
                                            const char *name);
double ng_profile_value(const struct ng_profile_values *values, const char *name);

static inline const struct ng_profile_values *ng_largest_part(const struct ng_profile *profile)
{
    return &profile->of[profile->sizes > 0 ? NG_LARGEST_PART : NG_WHOLE_NETWORK];
}

/* A line `name = value` for each fact and number, and `name = threshold:share ...` for a
 * distribution; then the end mark. `from known of cases` or `+- spread` may follow. The name of a
 * part stands before those of its statistics, as in `largest.edges`. */
netgrow_status ng_profile_write(netgrow_context *ctx, const struct ng_profile *profile,
                                netgrow_bytes *text);

/* Takes in one such line, and cuts up `value`. Fails with NETGROW_ERROR_FORMAT. */
netgrow_status ng_profile_read(netgrow_context *ctx, const char *name, char *value,
                               struct ng_profile *profile);

/* Whether what has been read is only the beginning of a profile that netgrow wrote. */
bool ng_profile_is_cut(const struct ng_profile *profile, bool has_most_parameters);

#endif
