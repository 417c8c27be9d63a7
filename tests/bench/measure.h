/* What the benchmark's drivers share. Each takes NAME=VALUE settings and prints one JSON object. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include <stddef.h>

/* `settings` ends with NULL. The result is NULL if there is no such setting. */
const char *text_setting(char **settings, const char *name);
double number_setting(char **settings, const char *name, double preset);

_Noreturn void give_up(const char *what, const char *why);

/* The whole of a file, to release with free. */
void *load_file(const char *path, size_t *size);

/*
 * Runs `work` up to `runs` times, but not again once `patience` seconds have gone; both are
 * settings. `undo` comes between runs and is not timed. Opens the JSON object with the best CPU
 * time, and with how far the first run raised the resident memory.
 */
void measure(char **settings, void (*work)(void *), void (*undo)(void *), void *data);

#endif
