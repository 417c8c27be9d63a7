/* The numbers that make samples and cells as hard as real ones. A fit chooses them, and the
 * difficulty moves them. The manual's page on real data says what each does. */
#ifndef NG_EXPERIMENT_SETTINGS_H
#define NG_EXPERIMENT_SETTINGS_H

#include <stdbool.h>

enum ng_setting {
    /* Of hidden activities. */
    NG_HIDDEN_ODDS,
    NG_HIDDEN_SPREAD,
    NG_HIDDEN_COUPLING,

    /* Of conditions, and of what varies by itself. */
    NG_CONDITIONS,
    NG_TARGET_STRENGTH,
    NG_TARGET_VARIATION,
    NG_REGULATOR_STRENGTH,
    NG_REGULATOR_VARIATION,
    NG_FIRST_STRENGTH,
    NG_STRENGTH_DECAY,
    NG_SHIFT_SHAPE,
    NG_SHIFT_BIAS,

    /* Of the measurement. */
    NG_NOISE_SD,
    NG_SIGNAL_SD,
    NG_SIGNAL_SPREAD,
    NG_SIGNAL_BY_MEAN,
    NG_REGULATOR_SIGNAL,
    NG_MEAN,
    NG_MEAN_SD,
    NG_MEAN_SKEW,
    NG_MEAN_BY_INPUTS,
    NG_REGULATOR_MEAN,
    NG_DEPTH_PER_GENE,
    NG_LIBRARY_SPREAD,
    NG_SETTINGS
};

/* When a setting is searched for, or a figure aimed at. */
enum {
    NG_IN_BULK = 1,
    NG_IN_CELLS = 2,
    NG_IN_BOTH = NG_IN_BULK | NG_IN_CELLS,
    NG_WITH_NETWORK = 4, /* only if the real data has the network's genes */
    NG_WITH_SIGNS = 8    /* and the network states signs */
};

/* `facts` has one of the first two, and those of the others that hold. */
static inline bool ng_applies(int when, int facts)
{
    return (when & facts & NG_IN_BOTH) && !(when & ~facts & ~NG_IN_BOTH);
}

struct ng_setting_row {
    const char *name;
    double usual[2], ideal[2]; /* of bulk samples and of cells; NaN is as usual */
    double least, most;
    double step;      /* how far real data is expected to lie from the usual value */
    double hardening; /* the power of a difficulty above 1 that multiplies it */
    int searched;
    bool is_factor; /* the step is one of its logarithm */
};

extern const struct ng_setting_row ng_setting_rows[NG_SETTINGS];

struct ng_settings {
    double of[NG_SETTINGS];
};

struct ng_settings ng_usual_settings(bool of_cells);

/* The difficulty 0 gives the ideal settings, and 1 leaves them as they are. */
void ng_apply_difficulty(struct ng_settings *settings, bool of_cells, double difficulty);

#endif
