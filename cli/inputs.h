/* The networks and models that a command line names. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "command.h"

/* Reads with the reading options, and passes on the reader's notes. */
netgrow_graph *read_network(const char *path);

/* What --largest-component and --undirected leave of a network. */
netgrow_graph *reduce_network(netgrow_graph *graph);

/* By name or from a file, with --from and --target. */
netgrow_model *open_model(const char *name);

/* open_model, and then each name=value. */
netgrow_model *configure_model(const char *name);

/* Refuses reading options where no network is read. */
void require_input_for_reading_flags(void);

#define SUBSTRATE_FLAG                                                                             \
    {                                                                                              \
        "from", "FILE", "grow from this substrate"                                                 \
    }
#define TARGET_FLAG                                                                                \
    {                                                                                              \
        "target", "FILE", "follow the proportions of this network (downlink)"                      \
    }

#endif
