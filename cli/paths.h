/* Keeps a run from writing over a file that it reads, or one output over another. Files are told
 * apart by what they are and not by their names, so links do not get past. */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include <stdbool.h>

/* False for NULL, and for "-", which is a standard stream. */
bool is_file(const char *path);

/* Call it before any work, so that a mistake is not found after a long job. */
void check_outputs(void);

/* For a command whose -o is a folder. The library judges what is in it. */
void check_folder(void);

/* Call it before a file is read. */
void protect_input(const char *path);

#endif
