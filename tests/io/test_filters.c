/* Choosing edges by their cells and their weights. */
#include "cases.h"

#include "core/bytes.h"
#include "core/memory.h"
#include "core/random.h"
#include "graph/graph.h"

#define GRADED "from,to,grade,weight\na,b,A,0.9\nb,c,B,-0.7\nc,d,C,0.1\n"

static const struct read_case filtered[] = {
    {GRADED, .network = "a>b=0.9", .words = "--where left out 2 rows", .settings = "where=grade=A"},
    {GRADED, .network = "a>b=0.9 b>c=-0.7", .settings = "where=Grade=A,B"},
    {GRADED, .network = "b>c=-0.7 c>d=0.1", .settings = "where=3!=A"},
    {GRADED, .network = "b>c=-0.7", .settings = "where=grade!=A\nfrom=b"},
    {GRADED, .network = "c>d=0.1", .settings = "where=weight=0.10"},
    {GRADED, .words = "holds values such as 'A'", .settings = "where=grade=a"},
    {GRADED, .words = "no edge meets all", .settings = "where=grade=A\ngrade=B"},
    {GRADED, .words = "no column 'x' for --where", .settings = "where=x=A"},
    {GRADED, .words = "of the form COLUMN=VALUE", .settings = "where=grade"},
    {"a pp b\nb pd c\n", .network = "a~b", .settings = "where=relation=pp"},
    {"a pp b\nb pd c\n", .network = "b>c", .settings = "where=2=pd"},
    {"a pp b\n", .words = "no column 'x' for --where", .settings = "where=x=pd"},
    {"graph [ directed 1 node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 kind \"x\" ] edge [ "
     "source 2 target 1 ] ]",
     .network = "1>2", .settings = "where=kind=x"},
    {"graph [ node [ id 1 ] edge [ source 1 target 1 ] ]", .words = "no edge has a value of 'kind'",
     .settings = "where=kind=x"},
    {"<graphml><key id='k' attr.name='kind'><default>x</default></key><graph><node id='a'/><node "
     "id='b'/><edge source='a' target='b'/>"
     "<edge source='b' target='a'><data key='k'>y</data></edge></graph></graphml>",
     .network = "a>b", .settings = "where=kind=x"},
    {"# netgrow edge list 1\n# nodes: 2 numbered\n# rows: 2\n# columns: source target "
     "sign\nn0\tn1\t+\nn1\tn0\t-\n",
     .network = "n1>n0-", .settings = "where=sign=-"},
    {"*Vertices 1\n", .words = "Pajek has none", .settings = "where=a=b"},

    {GRADED, .network = "a>b=0.9 b>c=-0.7", .words = "going by size", .settings = "min_weight=0.7"},
    {GRADED, .network = "a>b=0.9", .settings = "top=1"},
    {GRADED, .network = "a>b=0.9 b>c=-0.7 c>d=0.1", .settings = "top=9"},
    {GRADED, .network = "b>c=-0.7", .settings = "top=1 where=grade!=A"},
    {GRADED, .words = "no weight reaches", .settings = "min_weight=2"},
    {"a b\n", .words = "need weights", .settings = "top=1"},
    {"a a 9\na b 5\nb a 5\nb c 4\nc d 4\n", .network = "a~b=5 b~c=4 a~a=9",
     .words = "among edges of equal weight 4", .settings = "top=2 direction=undirected"},
};

START_TEST(reads_filtered)
{
    check_case(&filtered[_i]);
}
END_TEST

enum {
    GENES = 12
};

/* The first `regulators` genes against all others, or with `once` only against later ones. */
static netgrow_bytes *ranking(int regulators, bool once, double share, uint64_t seed)
{
    netgrow_bytes *text;
    struct ng_random *random;
    OK(ng_bytes_new(ctx, &text));
    OK(ng_random_new(ctx, seed, 0, &random));
    OK(ng_bytes_add_text(ctx, text, "TF\ttarget\timportance\n"));
    for (int u = 0; u < regulators; u++)
        for (int v = once ? u + 1 : 0; v < GENES; v++)
            if (u != v && ng_random_chance(random, share))
                OK(ng_bytes_format(ctx, text, "g%d\tg%d\t%g\n", u, v,
                                   (double)(ng_random_below(random, 200) - 80) / 7));
    ng_free(random);
    return text;
}

static netgrow_status measure(netgrow_bytes *text, const char *settings)
{
    netgrow_graph *graph, *part;
    double clustering;
    OK(read_bytes(text, settings, &graph));
    OK(netgrow_graph_largest_component(ctx, graph, &part));
    netgrow_status status = netgrow_mean_clustering(ctx, part, &clustering);
    netgrow_graph_free(graph);
    netgrow_graph_free(part);
    netgrow_bytes_free(text);
    return status;
}

START_TEST(a_ranking_is_measured_only_with_a_filter)
{
    FAILS(measure(ranking(GENES, false, 1, 1), NULL), NETGROW_ERROR_DATA,
          "--top N or --min-weight X");
    FAILS(measure(ranking(GENES, true, 1, 1), NULL), NETGROW_ERROR_DATA, "--keep-all");
    FAILS(measure(ranking(4, false, 0.95, 1), NULL), NETGROW_ERROR_DATA, "--keep-all");
    FAILS(measure(ranking(GENES, false, 1, 1), "direction=undirected"), NETGROW_ERROR_DATA,
          "--keep-all");
    OK(measure(ranking(GENES, false, 1, 1), "keep_all=yes"));
    OK(measure(ranking(GENES, false, 1, 1), "top=20"));
    OK(measure(ranking(GENES, false, 1, 1), "min_weight=3"));
    OK(measure(ranking(GENES, false, 0.4, 1), NULL));
}
END_TEST

/* The twin counts, for each edge of the whole list, those that are stronger and as strong. */
START_TEST(the_top_agrees_with_counting)
{
    netgrow_bytes *text = ranking(GENES, false, 0.7, _i);
    netgrow_graph *all, *top;
    const char *direction = _i % 2 ? "direction=directed" : "direction=undirected";
    char settings[64];
    int wanted = 1 + 2 * _i;
    ng_format(settings, sizeof settings, "%s top=%d", direction, wanted);
    OK(read_bytes(text, direction, &all));
    OK(read_bytes(text, settings, &top));
    ck_assert_int_eq(top->edges, wanted);
    double weakest = INFINITY;
    int64_t stronger = 0, stronger_kept = 0;
    for (int64_t i = 0; i < top->edges; i++)
        weakest = fmin(weakest, fabs(top->data.weight[i]));
    for (int64_t i = 0; i < all->edges; i++) {
        stronger += fabs(all->data.weight[i]) > weakest;
        stronger_kept += i < top->edges && fabs(top->data.weight[i]) > weakest;
    }
    ck_assert_int_eq(stronger_kept, stronger);
    netgrow_graph_free(all);
    netgrow_graph_free(top);
    netgrow_bytes_free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, reads_filtered, filtered);
    tcase_add_test(tests, a_ranking_is_measured_only_with_a_filter);
    tcase_add_loop_test(tests, the_top_agrees_with_counting, 0, 20);
}
