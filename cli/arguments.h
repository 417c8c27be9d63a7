/* The parsed command line. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "command.h"

struct setting {
    const char *name, *value;
    int operand; /* the last one before it */
};

extern struct arguments {
    const struct command *command;
    const char **operands; /* ends with NULL */
    int operand_count, setting_count, flags_given, given_count;
    struct setting *settings; /* name=value, for a model */
    struct setting *flags;
    const char **given_names, **given_values; /* every option, as the library's rules take it */
    netgrow_options *job, *nulls, *reading,
        *writing; /* NULL where the command has no such options */
} arguments;

/* The flags that go with a group, or with every command for group 0. */
struct flag_group {
    int group;
    const char *title;
    const struct flag *flags;
};

/* Ends with NULL flags. */
extern const struct flag_group flag_groups[];

void make_options(const struct command *command);
void parse_arguments(const struct command *command, int count, char **words);

/* NULL if the command has no flag of that name. */
const struct flag *find_flag(const char *name);

/* The value of a flag, "" if it takes none; NULL if it was not given. */
const char *flag(const char *name);

/* Of a flag or an option of the library, with _ in its name. */
bool is_given(const char *name);

/* The library's rules among options are checked as the command line is parsed. This checks them
 * again, with something that only the run finds out. */
void state_fact(const char *name, const char *value);

/* The place of the flag's value in a list that ends with NULL; -1 if it was not given. */
int flag_choice(const char *name, const char *const *choices);

int32_t flag_count(const char *name, int32_t absent);

/* An option of the library; NULL if there is none of that name. */
const char *option_text(const netgrow_options *options, const char *name);
double job_number(const char *name);

/* Of --nodes, which must be given. */
int32_t node_count(void);

/* The value of --seed, or a fresh one that is reported. */
uint64_t seed(void);

#endif
