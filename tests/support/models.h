/* Models and options from text, and ensembles compared with their naive twins. */
#ifndef TESTS_MODELS_H
#define TESTS_MODELS_H

#include "core/random.h"

#include "support/support.h"

/* From text such as "kernel kernel=power f=0.5". */
netgrow_model *model_of(const char *text);
netgrow_graph *grown(const char *model, int32_t nodes, uint64_t seed);

/* From text such as "replicates=10 spectra=yes". */
netgrow_options *options_of(netgrow_status (*make)(netgrow_context *, netgrow_options **),
                            const char *settings);

/* The table of netgrow_ensemble_summary. */
netgrow_table *ensemble_summary(const netgrow_model *model, int32_t nodes, int replicates);

/* Fails if the two means are more than 4.5 standard errors apart. */
void assert_mean(const netgrow_table *summary, const char *statistic, double mean, double sd,
                 int replicates);

enum {
    TWIN_NODES = 40
};

/* A naive model fills in a matrix, of which the edges u -> v are link[u][v]. */
struct twin {
    struct ng_random *random;
    const netgrow_model *model;
    bool link[TWIN_NODES][TWIN_NODES];
};

double twin_parameter(const struct twin *twin, const char *name);

/* Compares the mean of every statistic of netgrow_summary over networks of TWIN_NODES nodes. */
void assert_agrees_with_twin(const char *model, void (*grow)(struct twin *));

/* Tables are equal if their TSV is. */
void assert_same_table(const netgrow_table *a, const netgrow_table *b);

#endif
