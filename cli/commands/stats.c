#include "arguments.h"
#include "measuring.h"
#include "session.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    DEGREES,
    IN_DEGREES,
    OUT_DEGREES,
    CLUSTERING,
    KNN,
    NODES,
    COMMUNITIES,
    ATTACK,
    FAILURE
};

static const char *const tables[] = {"degrees", "in-degrees",  "out-degrees", "clustering", "knn",
                                     "nodes",   "communities", "attack",      "failure",    NULL};

static const double *slope_of(const netgrow_table *spectrum, const char *column)
{
    double *slope = allocate(1, sizeof *slope);
    int32_t least = flag_count("min-degree", 1);
    check(netgrow_spectrum_slope(context, spectrum, column, least, INFINITY, slope));
    return slope;
}

/* So that the same file always gives the same numbers, only null networks get a fresh seed. */
static uint64_t seed_of_statistics(void)
{
    return flag("seed") ? seed() : 0;
}

static bool has_nulls(void)
{
    return flag("nulls") && (strcasecmp(flag("nulls"), "auto") == 0 || flag_count("nulls", 0) > 0);
}

static struct measurement measure_statistics(const netgrow_graph *graph)
{
    netgrow_table *table;
    if (has_nulls()) {
        netgrow_bytes *verdict;
        check(netgrow_null_test(context, graph, arguments.nulls, seed(), &table, &verdict));
        return (struct measurement){.table = KEEP(table),
                                    .null_options = arguments.nulls,
                                    .verdict = netgrow_bytes_data(KEEP(verdict))};
    }
    const char *list =
        is_given("statistics") ? option_text(arguments.nulls, "statistics") : "default";
    check(netgrow_measure(context, graph, list, seed_of_statistics(), &table));
    return (struct measurement){.table = KEEP(table), .is_record = true};
}

/* To sort by a column is to ask for it. */
static const char *node_columns(void)
{
    const char *columns = flag("columns") ? flag("columns") : "default";
    if (!flag("sort"))
        return columns;
    char *both = allocate(strlen(columns) + strlen(flag("sort")) + 2, 1);
    stpcpy(stpcpy(stpcpy(both, columns), ","), flag("sort"));
    return both;
}

static struct measurement measure_table(const netgrow_graph *graph)
{
    static const netgrow_direction directions[] = {NETGROW_DIRECTION_TOTAL, NETGROW_DIRECTION_IN,
                                                   NETGROW_DIRECTION_OUT};
    int which = flag_choice("table", tables);
    bool spectrum = which == CLUSTERING || which == KNN ||
                    (which == DEGREES && job_number("bins_per_octave") > 0);
    netgrow_table *table;
    if (has_nulls())
        check(netgrow_null_spectrum(context, graph, arguments.nulls, seed(), &table));
    else if (spectrum)
        check(netgrow_spectrum(context, graph, arguments.job, &table));
    else if (which == NODES)
        check(netgrow_node_table(context, graph, node_columns(), seed_of_statistics(), &table));
    else if (which == COMMUNITIES)
        check(netgrow_communities(context, graph, seed_of_statistics(), &table));
    else if (which == ATTACK || which == FAILURE)
        check(
            netgrow_robustness_curve(context, graph, tables[which], seed_of_statistics(), &table));
    else
        check(netgrow_degree_distribution(context, graph, directions[which], &table));
    struct measurement m = {KEEP(table), .null_options = has_nulls() ? arguments.nulls : NULL};
    if (spectrum)
        m.slope = slope_of(table, which == DEGREES ? "probability" : tables[which]);
    return m;
}

static void run(void)
{
    if (has_nulls()) {
        check(netgrow_options_set_text(context, arguments.nulls, "nulls", flag("nulls")));
        check(netgrow_options_set_real(context, arguments.nulls, "bins_per_octave",
                                       job_number("bins_per_octave")));
    }
    measure_each("rows", flag_choice("table", tables) < 0 ? measure_statistics : measure_table);
}

static const struct flag flags[] = {
    {"table", "WORD",
     "in place of the summary: degrees, in-degrees, out-degrees, clustering, knn, nodes, "
     "communities, or attack or failure (the largest component as nodes are removed)"},
    {"columns", "NAME,...",
     "those of the table of nodes; `default` stands for the usual ones, and `readouts` for reach, "
     "betweenness and knockout_effect"},
    {"nulls", "R",
     "hold each statistic, or C(k) and knn(k), against so many null networks with the same "
     "degrees; auto, or no number, draws as many as the question needs"},
    {"min-degree", "N", "take the log-log slope of a spectrum from this degree on (default 1)"},
    {0},
};

const struct command stats_command = {
    .name = "stats",
    .usage = "FILE... [--statistics all|readouts|NAME,...] [--nulls [R]] [--table WORD]",
    .summary = "Measure a network, or several side by side",
    .examples = "  netgrow stats real.tsv --largest-component\n"
                "  netgrow stats real.tsv --statistics mean_clustering,assortativity --nulls\n"
                "  netgrow stats real.tsv other.tsv --statistics all\n"
                "  netgrow stats real.tsv --table knn --bins-per-octave 2\n"
                "  netgrow stats real.tsv --table nodes -o nodes.csv\n"
                "  netgrow stats real.tsv --table nodes --sort betweenness --head 10\n",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .groups = READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_spectrum_options_new,
    .null_options = netgrow_null_test_options_new,
    .run = run,
};
