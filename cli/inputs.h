/* The networks and models that a command line names. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "command.h"

/* Reads with the reading options, and passes on the reader's notes. Open the model first. */
netgrow_graph *read_network(const char *path);

/* The same for one that is not the last to be read. */
netgrow_graph *read_other_network(const char *path);

/* That of each operand. */
const netgrow_graph **read_all_networks(void);

bool is_model_name(const char *word);

/* Those of a folder; NULL if the path names something else. */
netgrow_kinetics *read_kinetics(const char *path);

/* Whether a word that may name a model names a network file. */
bool is_network(const char *word);

/* Whether a file that may be a network is a model file, however faulty. A pipe is not. */
bool is_model_file(const char *path);
netgrow_model *open_model_file(const char *path);

/* What --largest-component and --undirected leave of a network. */
netgrow_graph *reduce_network(netgrow_graph *graph);

/* By name or from a file, with --from and --target. */
netgrow_model *open_model(const char *name);

/* open_model, and then each name=value. */
netgrow_model *configure_model(const char *name);

/* Refuses reading options that had no effect on any network. read_network does so itself. */
void check_reading_options(void);

#define SUBSTRATE_FLAG                                                                             \
    {                                                                                              \
        "from", "FILE", "grow from this substrate"                                                 \
    }
#define TARGET_FLAG                                                                                \
    {                                                                                              \
        "target", "FILE", "follow the proportions of this network (downlink)"                      \
    }

#endif
