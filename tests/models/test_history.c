/* Events, the network at a step, and growth that goes on from a given network. */
#include "support/models.h"

#include "graph/graph.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NODES = 60,
    ROOM = NODES + 8 /* a last module may pass the size */
};

static netgrow_graph *recorded(const netgrow_model *model, int32_t nodes, netgrow_bytes **note)
{
    netgrow_graph *graph;
    OK(netgrow_grow_history(ctx, model, nodes, 3, 1, &graph, note));
    return graph;
}

static netgrow_graph *read_events(const char *text, int32_t directed)
{
    netgrow_graph *graph;
    OK(netgrow_history_read_memory(ctx, text, (int64_t)strlen(text), directed, &graph));
    return graph;
}

/* The naive twin of netgrow_history_at. */
struct replay {
    bool born[ROOM], link[ROOM][ROOM];
    int nodes, edges, losses;
};

static int32_t node_named(const netgrow_graph *graph, const char *name)
{
    int32_t v;
    OK(netgrow_graph_find_node(ctx, graph, name, &v));
    return v;
}

static void apply(struct replay *r, const netgrow_graph *graph, const netgrow_table *events,
                  int64_t row)
{
    const char *event = netgrow_table_texts(events, "event")[row],
               *other = netgrow_table_texts(events, "b")[row];
    int32_t a = node_named(graph, netgrow_table_texts(events, "a")[row]);
    if (strcmp(event, "born") == 0) {
        ck_assert(!r->born[a] && netgrow_graph_births(graph)[a] == number_at(events, "step", row));
        ck_assert(!*other || strncmp(other, "module ", 7) == 0 ||
                  r->born[node_named(graph, other)]);
        r->born[a] = true;
        r->nodes++;
        return;
    }
    int32_t b = node_named(graph, other);
    bool gained = strcmp(event, "linked") == 0;
    ck_assert(r->born[a] && r->born[b] && r->link[a][b] != gained);
    r->link[a][b] = gained;
    r->link[b][a] = graph->directed ? r->link[b][a] : gained;
    r->edges += gained ? 1 : -1;
    r->losses += !gained;
}

/* Nodes are numbered as they are born, so an earlier network has the same numbers. */
static void assert_is(const struct replay *r, const netgrow_graph *graph)
{
    struct ng_edge edge;
    bool all = true;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);)
        all &= r->link[edge.source][edge.target];
    ck_assert(all && graph->nodes == r->nodes && graph->edges + graph->loops == r->edges);
}

static const struct {
    const char *model;
    bool loses_edges;
} growths[] = {
    {"mm-fitness a=4 m=3 xi=20", false},
    {"downlink", false},
    {"kernel activation=0.5 autoregulation=0.5", false},
    {"kernel acyclic=yes", true},
    {"duplication q=0.5", true},
    {"duplication q=0.5 directed=yes", true},
    {"duplication rule=chung p=0.7", false},
    {"regulon", false},
    {"complexes self_binding=0.2 merging=0.3 copying=0.4", false},
};

START_TEST(the_events_replay_to_the_same_network_at_every_step)
{
    netgrow_model *model = model_of(growths[_i].model);
    netgrow_graph *graph = recorded(model, NODES, NULL), *plain, *earlier;
    netgrow_table *events, *again;
    netgrow_bytes *text;
    OK(netgrow_grow_replicate(ctx, model, NODES, 3, 1, &plain));
    assert_same_graph(graph, plain);
    OK(netgrow_history_events(ctx, graph, &events));
    struct replay r = {0};
    const int64_t *steps = netgrow_table_integers(events, "step"),
                  rows = netgrow_table_row_count(events);
    for (int64_t row = 0; row < rows; row++) {
        apply(&r, graph, events, row);
        if (row + 1 < rows && steps[row + 1] == steps[row])
            continue;
        OK(netgrow_history_at(ctx, graph, (int32_t)steps[row], &earlier));
        assert_is(&r, earlier);
        netgrow_graph_free(earlier);
    }
    assert_is(&r, graph);
    ck_assert_int_eq(r.losses > 0, growths[_i].loses_edges);

    OK(netgrow_table_format(ctx, events, _i % 2 ? "tsv" : "csv", &text));
    netgrow_graph *read = read_events(netgrow_bytes_data(text), -1);
    ck_assert_int_eq(read->directed, graph->directed);
    assert_is(&r, read);
    OK(netgrow_history_events(ctx, read, &again));
    assert_same_table(events, again);
    netgrow_bytes_free(text);
    netgrow_table_free(events);
    netgrow_table_free(again);
    netgrow_graph_free(read);
    netgrow_graph_free(graph);
    netgrow_graph_free(plain);
    netgrow_model_free(model);
}

/* These draw the same at first, whatever size they are to reach. Duplication draws 32 originals at
 * a time. */
START_TEST(an_earlier_network_is_the_one_that_growth_stopped_there_gives)
{
    netgrow_model *model = model_of((const char *[]){"duplication q=0.5", "kernel", "regulon"}[_i]);
    netgrow_graph *graph = recorded(model, 300, NULL), *small = recorded(model, 66, NULL), *earlier;
    OK(netgrow_history_at(ctx, graph, netgrow_graph_births(small)[65], &earlier));
    assert_same_graph(earlier, small);
    netgrow_graph_free(graph);
    netgrow_graph_free(small);
    netgrow_graph_free(earlier);
    netgrow_model_free(model);
}

START_TEST(a_copy_has_only_neighbours_of_its_parent)
{
    netgrow_model *model = model_of("duplication rule=chung p=0.97");
    netgrow_graph *graph = recorded(model, NODES, NULL);
    int32_t parent = -1, copied = 0;
    for (const struct ng_event *e = graph->events.of; e < graph->events.of + graph->events.count;
         e++) {
        parent = e->kind == NG_BORN ? e->b : parent;
        if (e->kind == NG_LINKED && e->step > 0)
            ck_assert(++copied && ng_adjacent(&graph->out, parent, NG_MIN(e->a, e->b)));
    }
    ck_assert_int_gt(copied, NODES);
    netgrow_graph_free(graph);
    netgrow_model_free(model);
}

#define HEADER "step\tevent\ta\tb\n"
#define THREE HEADER "0\tborn\tx\n0\tborn\t'=y\n0\tlinked\t'=y\tx\n4\tborn\tz\tx\n"
#define REWIRED                                                                                    \
    THREE "4\tlinked\tz\tx\n6\tunlinked\tx\tz\n6\tlinked\tz\t'="                                   \
          "y\n8\tlinked\tz\tx\n8\tlinked\tx\tz\n"

START_TEST(statistics_follow_the_steps)
{
    netgrow_graph *graph = read_events(REWIRED, 0);
    netgrow_options *options =
        options_of(netgrow_series_options_new, "points=5 statistics=transitivity");
    netgrow_table *series;
    netgrow_bytes *text;
    ck_assert_int_eq(node_named(graph, "=y"), 1);
    OK(netgrow_history_series(ctx, graph, options, 0, &series));
    OK(netgrow_table_format(ctx, series, "csv", &text));
    ck_assert_str_eq(
        netgrow_bytes_data(text),
        "step,nodes,edges,transitivity\n0,2,1,NaN\n2,2,1,NaN\n4,3,2,0\n6,3,2,0\n8,3,3,1\n");
    netgrow_table_free(series);
    OK(netgrow_history_series(ctx, graph, NULL, 0, &series));
    ck_assert_int_eq(netgrow_table_row_count(series), 9);
    netgrow_table_free(series);
    netgrow_bytes_free(text);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}

static const char *const bad_tables[][2] = {
    {"", "has no 'step'"},
    {"step,event,a\n", "1: a table of events starts with the header"},
    {HEADER, "no event"},
    {THREE "3\tborn\tw\n", "6: steps are whole numbers that never fall"},
    {THREE "4\tdied\tz\n", "not 'died'"},
    {THREE "4\tborn\tz\n", "'z' is born a second time"},
    {THREE "4\tborn\t\tz\n", "a name must have"},
    {THREE "4\tborn\tw\tv\n", "no node 'v'"},
    {THREE "4\tlinked\tz\n", "no node ''"},
    {THREE "5\tunlinked\tz\tx\n", "step 5 unlinks 'z' and 'x'"},
};

START_TEST(a_faulty_table_is_refused)
{
    netgrow_graph *graph;
    const char *text = bad_tables[_i][0];
    FAILS(netgrow_history_read_memory(ctx, text, (int64_t)strlen(text), -1, &graph),
          NETGROW_ERROR_FORMAT, bad_tables[_i][1]);
}

START_TEST(there_is_no_past_where_none_is_known)
{
    netgrow_model *model = model_of("hierarchy");
    netgrow_graph *plain = grown("kernel", 20, 1), *graph;
    FAILS(netgrow_grow_history(ctx, model, 50, 1, 0, &graph, NULL), NETGROW_ERROR_ARGUMENT,
          "hierarchy has no true history");
    FAILS(netgrow_history_at(ctx, plain, 1, &graph), NETGROW_ERROR_DATA, "no events");
    netgrow_graph_free(plain);
    netgrow_model_free(model);
}

static netgrow_status hand_over(netgrow_context *own, void *graph, int32_t nodes,
                                const double *values, netgrow_random *random, netgrow_graph **copy)
{
    (void)nodes, (void)values, (void)random;
    return netgrow_graph_copy(own, graph, copy);
}

START_TEST(a_custom_model_tells_its_events_or_has_them_inferred)
{
    netgrow_graph *own = _i ? read_events(REWIRED, 0) : small_graph(false, 4, "03 12 02"), *earlier;
    netgrow_model *model;
    netgrow_bytes *note;
    OK(netgrow_model_new_custom(ctx, "own", 0, 0, NULL, NULL, NULL, NULL, hand_over, own, &model));
    netgrow_graph *graph = recorded(model, 3, &note);
    ck_assert_int_eq(strstr(netgrow_bytes_data(note), "false past") == NULL, _i);
    OK(netgrow_history_at(ctx, graph, _i ? 6 : 2, &earlier));
    ck_assert(earlier->nodes == 3 && earlier->edges == 2 && ng_adjacent(&earlier->out, 1, 2));
    ck_assert_int_eq(ng_adjacent(&earlier->out, 0, 2), !_i);
    netgrow_bytes_free(note);
    netgrow_graph_free(earlier);
    netgrow_graph_free(graph);
    netgrow_graph_free(own);
    netgrow_model_free(model);
}

START_TEST(going_on_keeps_the_births_and_the_origin)
{
    netgrow_graph *half = grown(_i ? "duplication" : "mm-fitness", 29, 1), *earlier;
    netgrow_model *model = model_of(_i ? "duplication q=0.4" : "mm-fitness a=3 m=2 xi=0.5");
    netgrow_bytes *note;
    OK(netgrow_model_set_substrate(ctx, model, half));
    netgrow_graph *whole = recorded(model, NODES, &note);
    int32_t last = netgrow_graph_births(half)[28];
    for (int32_t v = 0; v < NODES; v++)
        ck_assert_int_eq(netgrow_graph_births(whole)[v],
                         v < 29 ? netgrow_graph_births(half)[v] : last + v - 28);
    char start[200];
    snprintf(start, sizeof start, "%s; then model=%s ", half->origin, netgrow_model_name(model));
    ck_assert_ptr_eq(strstr(whole->origin, start), whole->origin);
    ck_assert_ptr_nonnull(strstr(netgrow_bytes_data(note), "is not known"));
    FAILS(netgrow_history_at(ctx, whole, last - 1, &earlier), NETGROW_ERROR_ARGUMENT,
          "is known from step");
    OK(netgrow_history_at(ctx, whole, last, &earlier));
    ck_assert(earlier->nodes == half->nodes && earlier->edges == half->edges);
    netgrow_bytes_free(note);
    netgrow_graph_free(earlier);
    netgrow_graph_free(half);
    netgrow_graph_free(whole);
    netgrow_model_free(model);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_events_replay_to_the_same_network_at_every_step, 0,
                        NG_LENGTH(growths));
    tcase_add_loop_test(tests, an_earlier_network_is_the_one_that_growth_stopped_there_gives, 0, 3);
    tcase_add_test(tests, a_copy_has_only_neighbours_of_its_parent);
    tcase_add_test(tests, statistics_follow_the_steps);
    tcase_add_loop_test(tests, a_faulty_table_is_refused, 0, NG_LENGTH(bad_tables));
    tcase_add_test(tests, there_is_no_past_where_none_is_known);
    tcase_add_loop_test(tests, a_custom_model_tells_its_events_or_has_them_inferred, 0, 2);
    tcase_add_loop_test(tests, going_on_keeps_the_births_and_the_origin, 0, 2);
}
