/* The help, which is also the source of the manual page. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

#include <stdio.h>

void print_overview(FILE *stream);
void print_help(const struct command *command);

#endif
