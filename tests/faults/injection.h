/* Making the library's allocations, polls and thread starts fail. The linker sends them here. */
#ifndef TESTS_FAULTS_INJECTION_H
#define TESTS_FAULTS_INJECTION_H

#include <stdbool.h>
#include <stdint.h>

enum fault {
    NO_FAULT,
    ALLOCATION,
    CANCEL,
    THREAD_START
};

/* Counts the chances for a fault from now on, and takes chance number `at`, from 0. With -1 it
 * takes none, and notes which are worth taking. */
void arm(enum fault fault, int64_t at);

/* Like arm, but at each chance that is worth taking the process forks. The child takes it, and must
 * end with exit status 0 if all is then well. A long call is thus run once, and not once a chance.
 * It must use neither threads nor files. */
void arm_forking(enum fault fault);

/* In a child, the chance that it took; and else -1. */
int64_t forked_at(void);

/* Of the last arm_forking. */
struct children {
    int passed, failed;
};
struct children count_children(void);

/* Gives the number of chances since arm. */
int64_t disarm(void);

/* The first chance after `previous` that is worth taking, or -1: each of the first few hundred, and
 * from then on, as in the thousands of simulations of a fit, each new path through the code. */
int64_t next_chance(int64_t previous);

int64_t live_blocks(void);

#endif
