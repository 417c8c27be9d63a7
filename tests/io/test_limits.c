/* Input at and past each stated limit, and the edges of the blocks in which it is read. */
#include "cases.h"

#include "io/stream/lines.h"
#include "io/text/rows.h"

#include <stdlib.h>

/* Reads `before`, then `piece` so many times, then `after`. */
static netgrow_status read_repeated(const char *before, const char *piece, int64_t times,
                                    const char *after)
{
    size_t start = strlen(before), length = strlen(piece), size = length * (size_t)times;
    char *text = malloc(start + size + strlen(after) + 1);
    if (!text)
        return NETGROW_ERROR_MEMORY;
    char *middle = stpcpy(text, before);
    stpcpy(middle, piece);
    for (size_t done = length; done < size; done *= 2)
        memcpy(middle + done, middle, NG_MIN(done, size - done));
    stpcpy(middle + size, after);
    netgrow_graph *graph;
    netgrow_status status = read_text(text, NULL, &graph, NULL);
    netgrow_graph_free(graph);
    free(text);
    return status;
}

START_TEST(names_have_a_limit)
{
    OK(read_repeated("a\tb\nb\t", "x", 4096, "\n"));
    FAILS(read_repeated("a\tb\nb\t", "x", 4097, "\n"), NETGROW_ERROR_LIMIT,
          "line 2: the name 'xxx");
    FAILS(read_repeated("graph [ node [ id 1 label \"", "x", 4097, "\" ] ]"), NETGROW_ERROR_LIMIT,
          "the limit is 4096");
}
END_TEST

START_TEST(lines_have_limits)
{
    FAILS(read_repeated("a\tb\n#", "x", NG_MAX_LINE, "\n"), NETGROW_ERROR_LIMIT,
          "line 2: the line");
    FAILS(read_repeated("a,b\nb,c", ",", NG_MAX_CELLS, "\n"), NETGROW_ERROR_LIMIT, "cells");
    FAILS(read_repeated("<graphml><!--", "x", 5 << 20, "-->"), NETGROW_ERROR_LIMIT,
          "a tag or comment");
}
END_TEST

START_TEST(nesting_has_a_limit)
{
    FAILS(read_repeated("<graphml>", "<a>", 255, ""), NETGROW_ERROR_FORMAT, "cut short");
    FAILS(read_repeated("<graphml>", "<a>", 256, ""), NETGROW_ERROR_LIMIT, "limit of 256");
    FAILS(read_repeated("digraph {", "{", 255, ""), NETGROW_ERROR_FORMAT, "cut short");
    FAILS(read_repeated("digraph {", "{", 256, ""), NETGROW_ERROR_LIMIT, "limit of 256");
    FAILS(read_repeated("targets, factors\na, ", "(", 256, "b"), NETGROW_ERROR_FORMAT,
          "cannot go on with '('");
    FAILS(read_repeated("graph [", " a [", 255, ""), NETGROW_ERROR_FORMAT, "cut short");
    FAILS(read_repeated("graph [", " a [", 256, ""), NETGROW_ERROR_LIMIT, "limit of 256");
}
END_TEST

START_TEST(sizes_beyond_memory_are_refused_at_once)
{
    netgrow_graph *graph;
    OK(netgrow_context_set_memory_limit(ctx, 1 << 24));
    FAILS(read_text("*Vertices 2000000000\n", NULL, &graph, NULL), NETGROW_ERROR_MEMORY, "needs");
    FAILS(
        read_text("# netgrow edge list 1\n# nodes: 2000000000 numbered\n# columns: source target\n",
                  NULL, &graph, NULL),
        NETGROW_ERROR_MEMORY, "needs");
}
END_TEST

START_TEST(a_gold_standard_has_a_limit)
{
    netgrow_graph *graph = small_graph(true, 20001, "01");
    netgrow_bytes *bytes;
    FAILS(write_text(graph, "format=dream", &bytes), NETGROW_ERROR_LIMIT, "limited to 20000 nodes");
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(binary_files_are_refused)
{
    netgrow_graph *graph;
    FAILS(netgrow_graph_read_memory(ctx, "a b\nb\0c\n", 8, NULL, &graph, NULL),
          NETGROW_ERROR_FORMAT, "line 2: this is a binary file");
    FAILS(netgrow_graph_read_memory(ctx, "a\0 \0b\0", 6, NULL, &graph, NULL), NETGROW_ERROR_FORMAT,
          "UTF-16");
}
END_TEST

/* Shifting rows of five bytes puts each of their bytes at the end of some block. */
START_TEST(line_ends_may_straddle_blocks)
{
    const char *const starts[] = {"#\n", "##\n", "###\n", "####\n", "#####\n"};
    for (int i = 0; i < NG_LENGTH(starts); i++) {
        FAILS(read_repeated(starts[i], "a,b\r\n", 30000, "\"open"), NETGROW_ERROR_FORMAT,
              "line 30002:");
        FAILS(read_repeated(starts[i], "a,bc\r", 30000, "\"open"), NETGROW_ERROR_FORMAT,
              "line 30002:");
    }
}
END_TEST

/* Each limit lets the read go a little further before an allocation fails. */
START_TEST(too_little_memory_leaks_nothing)
{
    const char *const formats[] = {"format=tsv compress=yes", "format=csv", "format=graphml",
                                   "format=gml", "format=pajek"};
    netgrow_graph *graph = graph_of("A a + 0.5\nB b - 2\nB a + 1\n"), *copy = NULL;
    for (int i = 0; i < NG_LENGTH(formats); i++) {
        netgrow_bytes *bytes;
        OK(write_text(graph, formats[i], &bytes));
        int64_t used = netgrow_context_memory_used(ctx);
        for (int64_t room = 1; !copy; room += 500) {
            OK(netgrow_context_set_memory_limit(ctx, used + room));
            netgrow_status status = read_bytes(bytes, NULL, &copy);
            ck_assert(copy ||
                      (status == NETGROW_ERROR_MEMORY && netgrow_context_memory_used(ctx) == used));
        }
        OK(netgrow_context_set_memory_limit(ctx, 0));
        netgrow_graph_free(copy);
        netgrow_bytes_free(bytes);
        copy = NULL;
    }
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, names_have_a_limit);
    tcase_add_test(tests, lines_have_limits);
    tcase_add_test(tests, nesting_has_a_limit);
    tcase_add_test(tests, sizes_beyond_memory_are_refused_at_once);
    tcase_add_test(tests, a_gold_standard_has_a_limit);
    tcase_add_test(tests, binary_files_are_refused);
    tcase_add_test(tests, line_ends_may_straddle_blocks);
    tcase_add_test(tests, too_little_memory_leaks_nothing);
}
