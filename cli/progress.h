/* A progress bar on standard error, for jobs that take more than a moment. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

void draw_progress(void *user, const char *stage, int64_t done, int64_t total);
void clear_progress(void);

#endif
