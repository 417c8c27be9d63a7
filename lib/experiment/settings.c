#include "experiment/settings.h"

#include <math.h>

#define SAME                                                                                       \
    {                                                                                              \
        NAN, NAN                                                                                   \
    }
#define NETWORK (NG_IN_BOTH | NG_WITH_NETWORK)
#define FACTOR .is_factor = true

/* The usual values are rounded from fits to real data: for samples, to arrays of B. subtilis, yeast
 * and human cell lines; for cells, to two sets of blood cells. The manual has the sources, and says
 * how the hidden odds and the targets' strength were then set. */
const struct ng_setting_row ng_setting_rows[NG_SETTINGS] = {
    [NG_HIDDEN_ODDS] = {"hidden_odds",
                        {0.35, 0.3},
                        {0, 0},
                        0.01,
                        300,
                        .step = 1.5,
                        .hardening = 2,
                        .searched = NETWORK,
                        FACTOR},
    [NG_HIDDEN_SPREAD] = {"hidden_spread", {2.2, 2.2}, SAME, 0, 5, .step = 1, .searched = NETWORK},
    [NG_HIDDEN_COUPLING] = {"hidden_coupling",
                            {0, 0},
                            SAME,
                            -0.95,
                            0.95,
                            .step = 0.5,
                            .searched = NETWORK | NG_WITH_SIGNS},

    [NG_CONDITIONS] = {"conditions", {60, 20}, {5, 0}, 0, 1000, .searched = 0},
    [NG_TARGET_STRENGTH] = {"target_strength",
                            {0.22, 0.5},
                            {0.4, 0},
                            0.005,
                            8,
                            .step = 0.7,
                            .hardening = 1,
                            .searched = NG_IN_BOTH,
                            FACTOR},
    [NG_TARGET_VARIATION] = {"target_variation",
                             {0.05, 0},
                             {0.5, 0},
                             0,
                             3,
                             .step = 0.7,
                             .searched = NG_IN_BULK,
                             FACTOR},
    [NG_REGULATOR_STRENGTH] = {"regulator_strength",
                               {0.3, 1.2},
                               {0.4, 0},
                               0.005,
                               8,
                               .step = 0.7,
                               .searched = NG_IN_BOTH,
                               FACTOR},
    [NG_REGULATOR_VARIATION] = {"regulator_variation",
                                {0.05, 0.3},
                                {0.5, 0},
                                0.005,
                                8,
                                .step = 0.7,
                                .searched = NG_IN_BOTH,
                                FACTOR},
    [NG_FIRST_STRENGTH] =
        {"first_strength", {1, 1}, {1, 1}, 0.3, 30, .step = 0.5, .searched = NG_IN_BOTH, FACTOR},
    [NG_STRENGTH_DECAY] =
        {"strength_decay", {0.8, 1.0}, {0.5, 0.5}, 0, 3, .step = 0.4, .searched = NG_IN_BOTH},
    [NG_SHIFT_SHAPE] =
        {"shift_shape", {2.1, 0.7}, {1, 1}, 0, 3, .step = 0.6, .searched = NG_IN_BOTH},
    [NG_SHIFT_BIAS] = {"shift_bias", {1.3, 0.5}, {0, 0}, 0, 4, .step = 1, .searched = NG_IN_BOTH},

    [NG_NOISE_SD] = {"noise_sd",
                     {0.07, 0},
                     {0.25, 0},
                     0,
                     100,
                     .step = 0.6,
                     .hardening = 1,
                     .searched = NG_IN_BULK,
                     FACTOR},
    [NG_SIGNAL_SD] =
        {"signal_sd", {0.86, 3}, SAME, 0.001, 100, .step = 0.6, .searched = NG_IN_BOTH, FACTOR},
    [NG_SIGNAL_SPREAD] =
        {"signal_spread", {0.55, 0.45}, SAME, 0, 3, .step = 0.4, .searched = NG_IN_BOTH},
    [NG_SIGNAL_BY_MEAN] =
        {"signal_by_mean", {0, -0.35}, SAME, -2, 2, .step = 0.4, .searched = NG_IN_BOTH},
    [NG_REGULATOR_SIGNAL] =
        {"regulator_signal", {0.85, 0.85}, SAME, 0.1, 10, .step = 0.5, .searched = NETWORK, FACTOR},
    [NG_MEAN] = {"mean", {0, 0}, SAME, -1000, 1000, .searched = 0},
    [NG_MEAN_SD] = {"mean_sd", {0, 0}, SAME, 0, 100, .step = 0.5, .searched = NG_IN_CELLS},
    [NG_MEAN_SKEW] = {"mean_skew", {0, 0}, SAME, -4, 4, .step = 0.5, .searched = NG_IN_CELLS},
    [NG_MEAN_BY_INPUTS] =
        {"mean_by_inputs", {0, 0}, SAME, -0.95, 0.95, .step = 0.3, .searched = NETWORK},
    [NG_REGULATOR_MEAN] = {"regulator_mean", {0, 0}, SAME, -4, 4, .step = 0.6, .searched = NETWORK},
    [NG_DEPTH_PER_GENE] = {"depth_per_gene", {0, 2}, SAME, 0, 1000, .searched = 0},
    [NG_LIBRARY_SPREAD] =
        {"library_spread", {0, 0.46}, SAME, 0, 3, .step = 0.2, .searched = NG_IN_CELLS},
};

struct ng_settings ng_usual_settings(bool of_cells)
{
    struct ng_settings settings;
    for (int i = 0; i < NG_SETTINGS; i++)
        settings.of[i] = ng_setting_rows[i].usual[of_cells];
    return settings;
}

void ng_apply_difficulty(struct ng_settings *settings, bool of_cells, double difficulty)
{
    for (int i = 0; i < NG_SETTINGS; i++) {
        const struct ng_setting_row *row = &ng_setting_rows[i];
        if (difficulty >= 1)
            settings->of[i] *= pow(difficulty, row->hardening);
        else if (!isnan(row->ideal[of_cells]))
            settings->of[i] =
                difficulty * settings->of[i] + (1 - difficulty) * row->ideal[of_cells];
    }
}
