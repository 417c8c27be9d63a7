/* Seeded lists that do not state their direction are judged by their edges. */
#include "cases.h"

#include "core/bytes.h"
#include "core/memory.h"
#include "core/random.h"
#include "graph/graph.h"

#include <string.h>

enum pairs {
    AS_DRAWN,
    ONCE,   /* no pair both ways, in either order */
    RISING, /* by number, so that G9 comes before G10 */
    FALLING,
    HALF_MUTUAL, /* as reversible reactions are */
    WITH_HUBS,   /* on both sides, and else as drawn */
    RECURRING,   /* likewise, and every third row twice */
    BY_NODES /* once, from the one of its nodes that comes first in an order that no name shows */
};

static const struct list {
    const char *header, *row;
    int regulators, nodes, edges;
    enum pairs pairs;
    const char *outcome; /* words of the notes or the refusal */
    const char *basis;   /* NULL for a refusal */
} lists[] = {
#define PLAIN "G%d\tG%d\n"
    {"", PLAIN, 100, 100, 150, RISING, "order of its names", "inferred"},
    {"G9\tG1\n", PLAIN, 100, 100, 150, RISING, "order of its names", "inferred"},
    {"G9\tG1\nG9\tG2\nG9\tG3\nG9\tG4\nG9\tG5\nG9\tG6\n", PLAIN, 100, 100, 150, RISING,
     "give --undirected or --directed", NULL},
    {"", "%d %d\n", 100, 100, 150, FALLING, "150 undirected", "inferred"},
    {"", PLAIN, 20, 20, 29, RISING, "29 directed", "assumed"},
    {"", PLAIN, 10, 100, 150, RISING, "150 directed", "inferred"},
    {"", "G%d\tG%d\t+\n", 100, 100, 150, RISING, "150 directed", "inferred"},
    {"TF\tgene\n", PLAIN, 100, 100, 150, RISING, "150 directed", "stated"},
    {"from\tto\n", PLAIN, 100, 100, 150, RISING, "give --undirected or --directed", NULL},
    {"", "n%d\tn%d\n", 100, 100, 150, RISING, "looks undirected", "assumed"},
    {"", "drug%d\tgene%d\n", 100, 100, 60, AS_DRAWN, "60 directed", "assumed"},
    {"", PLAIN, 100, 100, 500, ONCE, "hardly a pair is listed both ways, so the network is",
     "inferred"},
    {"", PLAIN, 100, 100, 300, ONCE, "looks undirected", "assumed"},
    {"Gene1\tGene2\n", PLAIN, 100, 100, 300, ONCE, "300 undirected", "inferred"},
    {"Symbol A\tSymbol B\n", PLAIN, 100, 100, 150, ONCE, "give --undirected or --directed", NULL},
    {"", PLAIN, 900, 900, 150, ONCE, "give --undirected or --directed", NULL},
    {"#node1\tnode2\n", PLAIN, 10, 10, 12, ONCE, "12 undirected", "inferred"},
    {"", PLAIN, 100, 100, 500, AS_DRAWN, "nothing shows whether", "assumed"},
    {"Gene1\tGene2\n", PLAIN, 100, 100, 500, AS_DRAWN, "500 directed", "assumed"},
    {"", PLAIN, 100, 100, 150, HALF_MUTUAL, "many pairs are listed both ways", NULL},
    {"from\tto\n", PLAIN, 100, 100, 150, HALF_MUTUAL, "looks undirected", "assumed"},
    {"", PLAIN, 100, 100, 500, WITH_HUBS, "nothing shows whether", "assumed"},
    {"Id_1\tId_2\n", PLAIN, 100, 100, 500, WITH_HUBS, "give --undirected or --directed", NULL},
    {"", PLAIN, 100, 100, 500, RECURRING, "give --undirected or --directed", NULL},
    {"", PLAIN, 30, 100, 1200, BY_NODES, "give --undirected or --directed", NULL},
    {"TF\tgene\n", PLAIN, 30, 100, 1200, BY_NODES, "1200 directed", "stated"},
};

static netgrow_bytes *draw_list(const struct list *list, uint64_t seed)
{
    netgrow_bytes *text;
    struct ng_random *random;
    bool *taken;
    OK(ng_bytes_new(ctx, &text));
    OK(ng_random_new(ctx, seed, 0, &random));
    OK(NG_ZALLOC(ctx, taken, (int64_t)list->nodes * list->nodes));
    OK(ng_bytes_add_text(ctx, text, list->header));
    for (int count = 0; count < list->edges;) {
        int u = (int)ng_random_below(random, list->regulators),
            v = (int)ng_random_below(random, list->nodes);
        bool has_hubs = list->pairs == WITH_HUBS || list->pairs == RECURRING;
        u = has_hubs ? u * u / list->nodes : u;
        v = has_hubs ? v * v / list->nodes : v;
        if (u == v || taken[u * list->nodes + v] ||
            ((list->pairs == RISING || list->pairs == BY_NODES) && u > v) ||
            (list->pairs == FALLING && u < v))
            continue;
        taken[u * list->nodes + v] = true;
        taken[v * list->nodes + u] |= list->pairs != AS_DRAWN && !has_hubs;
        if (list->pairs == BY_NODES)
            u = u * 37 % list->nodes, v = v * 37 % list->nodes;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
        OK(ng_bytes_format(ctx, text, list->row, u, v));
        if (++count % 2 && list->pairs == HALF_MUTUAL)
            OK(ng_bytes_format(ctx, text, list->row, v, u));
        if (count % 3 == 0 && list->pairs == RECURRING)
            OK(ng_bytes_format(ctx, text, list->row, u, v));
#pragma GCC diagnostic pop
    }
    ng_free(random);
    ng_free(taken);
    return text;
}

START_TEST(direction_follows_the_evidence)
{
    netgrow_graph *graph;
    netgrow_table *report;
    netgrow_bytes *text = draw_list(&lists[_i], 1);
    netgrow_status status = read_text(text->data, NULL, &graph, &report);
    if (lists[_i].basis) {
        OK(status);
        const char *notes = netgrow_table_texts(report, "notes")[0];
        ck_assert_msg(strstr(notes, lists[_i].outcome), "%s", notes);
        ck_assert_str_eq(netgrow_table_texts(report, "direction_basis")[0], lists[_i].basis);
    } else {
        FAILS(status, NETGROW_ERROR_FORMAT, lists[_i].outcome);
    }
    for (int directed = 0; directed < 2; directed++) {
        netgrow_graph_free(graph);
        OK(read_bytes(text, directed ? "direction=directed" : "direction=undirected", &graph));
        ck_assert_int_eq(graph->directed, directed);
    }
    netgrow_graph_free(graph);
    netgrow_table_free(report);
    netgrow_bytes_free(text);
}
END_TEST

/* CSV says nothing of a direction, where its rows are like those of any directed network. */
START_TEST(what_netgrow_writes_stays_directed)
{
    netgrow_graph *graph, *copy;
    netgrow_bytes *text = draw_list(&lists[_i], 2), *csv;
    OK(read_bytes(text, "direction=directed", &graph));
    OK(write_text(graph, "format=csv", &csv));
    OK(read_bytes(csv, NULL, &copy));
    ck_assert(copy->directed && copy->edges == graph->edges);
    netgrow_graph_free(graph);
    netgrow_graph_free(copy);
    netgrow_bytes_free(text);
    netgrow_bytes_free(csv);
}
END_TEST

/* The twin drops the directions of the directed network. */
START_TEST(a_pair_listed_both_ways_is_no_repeat)
{
    netgrow_bytes *text;
    struct ng_random *random;
    netgrow_graph *pairs, *arrows, *twin;
    netgrow_table *reports[2];
    OK(ng_bytes_new(ctx, &text));
    OK(ng_random_new(ctx, _i, 0, &random));
    OK(ng_bytes_add_text(ctx, text, "from,to,multiplicity\n"));
    for (int i = 0; i < 5 + 3 * _i; i++) {
        OK(ng_bytes_format(ctx, text, "g%d,", (int)ng_random_below(random, 7)));
        OK(ng_bytes_format(ctx, text, "g%d,%d\n", (int)ng_random_below(random, 7),
                           1 + _i % 2 * i % 3));
    }
    OK(read_text(text->data, "direction=undirected", &pairs, &reports[0]));
    OK(read_text(text->data, "direction=directed", &arrows, &reports[1]));
    OK(netgrow_graph_undirected(ctx, arrows, &twin));
    char spelled[4096];
    ng_format(spelled, sizeof spelled, "%s", spell(twin));
    ck_assert_str_eq(spell(pairs), spelled);
    ck_assert(number_at(reports[0], "repeats", 0) == number_at(reports[1], "repeats", 0));
    netgrow_graph_free(pairs);
    netgrow_graph_free(arrows);
    netgrow_graph_free(twin);
    netgrow_table_free(reports[0]);
    netgrow_table_free(reports[1]);
    netgrow_bytes_free(text);
    ng_free(random);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, direction_follows_the_evidence, lists);
    ADD_CASES(tests, what_netgrow_writes_stays_directed, lists);
    tcase_add_loop_test(tests, a_pair_listed_both_ways_is_no_repeat, 0, 20);
}
