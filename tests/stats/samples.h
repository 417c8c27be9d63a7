/* Graphs and comparisons that the suites of statistics and of motifs share. */
#ifndef TESTS_STATS_SAMPLES_H
#define TESTS_STATS_SAMPLES_H

#include "support/support.h"

/* To ten digits, and NaN equals NaN. Unlike Check's own assertions, it costs nothing to pass. */
#define SAME(actual, expected)                                                                     \
    assert_same((double)(actual), (double)(expected), #actual, __FILE__, __LINE__)

void assert_same(double actual, double expected, const char *what, const char *file, int line);

void assert_same_table(const netgrow_table *a, const netgrow_table *b);

/* Each of the first `hubs` nodes is joined to each of `leaves` others: it regulates them, or if
 * `inward` they regulate it. */
netgrow_graph *hub_graph(bool directed, int32_t hubs, int32_t leaves, bool inward);

enum {
    SAMPLE_GRAPHS = 40
};

/* Random graphs of up to `max_nodes` nodes, from empty to nearly complete. */
netgrow_graph *sample_graph(bool directed, int number, int32_t max_nodes);

#endif
