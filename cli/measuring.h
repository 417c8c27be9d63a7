/* A command that measures each network of its operands, of which there may be any number. */
#ifndef CLI_MEASURING_H
#define CLI_MEASURING_H

#include "command.h"

/* Of one network. All but the table are optional, and every network has the same ones. */
struct measurement {
    const netgrow_table *table;
    bool is_record;
    const double *slope;
    const netgrow_options *null_options; /* with which the table was made */
    const char *verdict;
};

/* The tables of several networks are stacked under the one `key`. */
void measure_each(const char *key, struct measurement (*measure)(const netgrow_graph *));

#endif
