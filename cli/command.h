/* What a command declares, and what it is given when it runs. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <netgrow/netgrow.h>

#include <stdbool.h>

enum {
    EXIT_USAGE = 2
};

/* An option of the command line itself. Those of a library job come from its table. */
struct flag {
    const char *name;
    const char *value; /* a placeholder for the help; NULL if it takes none */
    const char *help;
};

/* Groups of options that commands share. */
enum {
    READS = 1,         /* a network */
    WRITES = 2,        /* a network, to -o or standard output */
    RANDOM = 4,        /* takes a seed */
    MODEL = 8,         /* takes name=value after its operands */
    SAVES = 16,        /* its table to -o */
    PREPARES = 32,     /* the network that it writes can be made acyclic and relabelled */
    FILLS_FOLDER = 64, /* that of -o */
    LISTS = 128        /* a table, though -o can also be something else */
};

typedef netgrow_status (*options_maker)(netgrow_context *, netgrow_options **);

struct command {
    const char *name, *usage, *summary, *examples;
    int least_operands, most_operands;
    int groups;
    const struct flag *flags;   /* optional; ends with a NULL name */
    options_maker job_options;  /* optional */
    options_maker null_options; /* optional: for a command whose job has no null networks */
    void (*run)(void);
};

/* Ends with NULL. */
extern const struct command *const commands[];

#endif
