/* What every suite shares. A suite defines add_tests; main() and a context for each test are here.
 */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <netgrow/netgrow.h>

#include <check.h>
#include <stdbool.h>

/* Fresh for each test. A test fails if it leaves memory of this context in use. */
extern netgrow_context *ctx;

void add_tests(TCase *tests);

#define OK(call) assert_ok(call, #call, __FILE__, __LINE__)

/* Asserts the status, and that the message contains `words`. */
#define FAILS(call, status, words) assert_fails(call, status, words, #call, __FILE__, __LINE__)

void assert_ok(netgrow_status status, const char *call, const char *file, int line);
void assert_fails(netgrow_status status, netgrow_status expected, const char *words,
                  const char *call, const char *file, int line);

/* Paths, valid until the next call: under tests/, and under data/ of the reference folder. */
const char *test_file(const char *relative);
const char *reference_file(const char *name);

/* For add_tests: whether tests of real networks can run. If not, it reports that they skip. */
bool have_reference_data(void);

/* A cell of any numeric column. */
double number_at(const netgrow_table *table, const char *column, int64_t row);
double statistic_of(const netgrow_graph *graph, const char *name, uint64_t seed);

/* The row whose text column has this value. */
int64_t row_of(const netgrow_table *table, const char *column, const char *value);

/* From pairs of digits or letters: "01 12" has the edges 0 -> 1 and 1 -> 2, and a is node 10. */
netgrow_graph *small_graph(bool directed, int32_t nodes, const char *pairs);

/* `edges` draws of two ends, biased to low nodes; some are repeats or self-loops. */
netgrow_graph *random_graph(bool directed, int32_t nodes, int64_t edges, uint64_t seed);

/* The same with a sign on each edge, of which a few are dual or unknown. */
netgrow_graph *signed_graph(bool directed, int32_t nodes, int64_t edges, uint64_t seed);

/* For naive twins: entry u * nodes + v is the sign of an edge u -> v, or -1. Release with free. */
int *sign_matrix(const netgrow_graph *graph);

/* For naive twins: entry u * nodes + v tells of an edge u -> v. No diagonal. Release with free. */
bool *adjacency_matrix(const netgrow_graph *graph);

/* Same direction, names, edges and edge data, in the same order. */
void assert_same_graph(const netgrow_graph *a, const netgrow_graph *b);

#endif
