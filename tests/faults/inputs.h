/* The arguments of the files in calls/. */
#ifndef TESTS_FAULTS_INPUTS_H
#define TESTS_FAULTS_INPUTS_H

#include "calls.h"

enum {
    EXPERIMENTS = 3,
    MODELS = 9,
    FILES = 20,
    SAMPLE_SIZE = 200
};

#define EVENTS                                                                                     \
    "step,event,a,b\n0,born,x\n0,born,y,module "                                                   \
    "0\n0,linked,y,x\n1,born,z,x\n1,linked,z,x\n1,unlinked,x,y\n"

extern struct inputs {
    netgrow_graph *directed, *undirected, *small, *scattered, *recorded;
    const int32_t *leaves; /* of node 0 in the directed graph */
    netgrow_model *models[MODELS];
    netgrow_vmn *vmn;
    netgrow_ensemble *ensemble;
    netgrow_fit *fit;
    netgrow_kinetics *kinetics; /* with a cycle that must be integrated */
    netgrow_kinetics *star;
    netgrow_bundle *of_star; /* samples of it, also in the folder "star" */
    netgrow_bytes *packed_graph, *packed_matrix, *packed_bundle, *packed_kinetics;
    netgrow_options *like_fit;
    netgrow_options *experiments[EXPERIMENTS], *sergio, *rewiring, *setting;
    netgrow_mimic *mimic;
    netgrow_model *custom, *onward, *retelling;
    netgrow_scorer *cell_scorer;
    netgrow_matrix *levels;
    netgrow_model *imitator; /* of the undirected graph */
    netgrow_table *table, *spectrum, *powerlaw;
    netgrow_bytes *network_text, *model_text, *packed;
    netgrow_options *nulls, *bootstrap, *continuous, *replicates, *comparing, *allowing, *damaging,
        *fitting, *short_fit, *dream, *top, *null_testing, *quads, *signed_nulls, *mimicking,
        *few_points, *few_replicates, *main_pairs;
    const char *files[FILES];
    const void *part;
    int64_t part_size;
    double sample[SAMPLE_SIZE];
    int64_t degrees[SAMPLE_SIZE];

    /* These are renewed for each call. */
    netgrow_builder *builder;
    netgrow_model *own_model;
    netgrow_options *own_options;
    netgrow_scorer *scorer, *grown_scorer;
    netgrow_sweep *sweep;
    int network_fd, sample_fd, ranking_fd, output_fd;
} in;

/* A user's model: it gives the graph `user`. */
netgrow_status grow_own(netgrow_context *own, void *user, int32_t nodes, const double *values,
                        netgrow_random *random, netgrow_graph **graph);

/* Adds a user's statistic, runs a sweep of it and joins that, and leaves the context as it was. */
netgrow_status use_own_statistic(netgrow_context *own, const char *name, netgrow_ensemble **joined);

#endif
