#include "stats/samples.h"

#include "graph/draft.h"

#include <math.h>
#include <string.h>

void assert_same(double actual, double expected, const char *what, const char *file, int line)
{
    double tolerance = expected == floor(expected) ? 1e-12 : 1e-10 * (1 + fabs(expected));
    if (!(fabs(actual - expected) <= tolerance) && !(isnan(actual) && isnan(expected)))
        ck_abort_msg("%s:%d: %s is %.17g, not %.17g", file, line, what, actual, expected);
}

void assert_same_table(const netgrow_table *a, const netgrow_table *b)
{
    netgrow_bytes *first, *second;
    OK(netgrow_table_format(ctx, a, "tsv", &first));
    OK(netgrow_table_format(ctx, b, "tsv", &second));
    ck_assert(strcmp(netgrow_bytes_data(first), netgrow_bytes_data(second)) == 0);
    netgrow_bytes_free(first);
    netgrow_bytes_free(second);
}

netgrow_graph *hub_graph(bool directed, int32_t hubs, int32_t leaves, bool inward)
{
    struct ng_draft draft = {0};
    netgrow_graph *graph;
    for (int32_t hub = 0; hub < hubs; hub++)
        for (int32_t leaf = hubs; leaf < hubs + leaves; leaf++)
            OK(ng_draft_link(ctx, &draft, inward ? leaf : hub, inward ? hub : leaf));
    OK(ng_draft_build(ctx, &draft, directed, hubs + leaves, &graph));
    ng_draft_free(&draft);
    return graph;
}

netgrow_graph *sample_graph(bool directed, int number, int32_t max_nodes)
{
    static const double draws_a_node[] = {0.5, 1.5, 3, 8, 40};
    int32_t nodes = number < 4 ? number : 4 + number * (max_nodes - 4) / (SAMPLE_GRAPHS - 1);
    return random_graph(directed, nodes, (int64_t)(nodes * draws_a_node[number % 5]), number);
}
