/* Tables of small files with what reading them must give, and other helpers of the I/O suites. */
#ifndef TESTS_IO_CASES_H
#define TESTS_IO_CASES_H

#include "support/support.h"

#include "core/context.h"

struct read_case {
    const char *text;
    /* As spell() gives it, or NULL if the file must be refused. */
    const char *network;
    /* Optional: words of the notes, or of the refusal. */
    const char *words;
    /* Optional: options such as "header=no zeros=absent". */
    const char *settings;
};

void check_case(const struct read_case *expected);

/* Adds a test of each case in an array, through a test that calls check_case(&cases[_i]). */
#define ADD_CASES(tests, test, cases) tcase_add_loop_test(tests, test, 0, NG_LENGTH(cases))

/* The edges and then the isolated nodes, as in "a>b+ b>c-=0.5*2 d": > is ~ if undirected, and the
 * ends are followed by any sign, weight and multiplicity. Valid until the next call. */
const char *spell(const netgrow_graph *graph);

/* `settings` is as in a case. The report is optional. */
netgrow_status read_text(const char *text, const char *settings, netgrow_graph **graph,
                         netgrow_table **report);
netgrow_status read_file(const char *path, const char *settings, netgrow_graph **graph);
netgrow_status read_bytes(const netgrow_bytes *bytes, const char *settings, netgrow_graph **graph);
netgrow_status write_text(const netgrow_graph *graph, const char *settings, netgrow_bytes **bytes);

/* The graph of a text that must be readable. */
netgrow_graph *graph_of(const char *text);

/* Makes an empty folder the working one until the test's process ends, and then removes it. */
void enter_scratch_folder(void);
void save(const char *path, const char *text);

/* The start of a file, valid until the next call. */
const char *contents(const char *path);

#endif
