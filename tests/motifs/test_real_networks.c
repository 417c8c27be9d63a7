/* Real networks against values that NetworkX and plain enumeration gave. */
#include "stats/samples.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static netgrow_graph *read_network(const char *file, bool largest_component)
{
    netgrow_graph *whole, *part;
    netgrow_options *options;
    OK(netgrow_read_options_new(ctx, &options));
    if (strstr(file, "metabolic"))
        OK(netgrow_options_set_text(ctx, options, "direction", "undirected"));
    OK(netgrow_graph_read(ctx, reference_file(file), options, &whole, NULL));
    netgrow_options_free(options);
    if (!largest_component)
        return whole;
    OK(netgrow_graph_largest_component(ctx, whole, &part));
    netgrow_graph_free(whole);
    return part;
}

static double counted(const netgrow_graph *graph, const char *name)
{
    int64_t count = -1;
    int32_t degree = -1;
    if (strcmp(name, "nodes") == 0)
        count = netgrow_graph_node_count(graph);
    else if (strcmp(name, "edges") == 0)
        count = netgrow_graph_edge_count(graph);
    else if (strcmp(name, "components") == 0)
        OK(netgrow_component_count(ctx, graph, &count));
    else if (strcmp(name, "tfs") == 0)
        OK(netgrow_tf_count(ctx, graph, &count));
    else if (strcmp(name, "mutual_pairs") == 0)
        OK(netgrow_mutual_pair_count(ctx, graph, &count));
    else if (strcmp(name, "max_out_degree") == 0)
        OK(netgrow_max_degree(ctx, graph, NETGROW_DIRECTION_OUT, &degree));
    else if (strcmp(name, "max_in_degree") == 0)
        OK(netgrow_max_degree(ctx, graph, NETGROW_DIRECTION_IN, &degree));
    return degree >= 0 ? degree : (double)count;
}

static double statistic(const netgrow_graph *graph, const char *name)
{
    double value = counted(graph, name);
    if (value >= 0)
        return value;
    netgrow_table *table;
    if (strstr(name, "pairs_sharing")) {
        netgrow_vmn *vmn;
        OK(netgrow_vmn_new(ctx, graph, NETGROW_DOWNLINK_ALL, &vmn));
        OK(netgrow_vmn_summary(ctx, vmn, &table));
        netgrow_vmn_free(vmn);
    } else {
        OK(netgrow_structure(ctx, graph, &table, NULL));
    }
    if (netgrow_table_column_type(table, name) != NETGROW_COLUMN_NONE) {
        value = number_at(table, name, 0);
    } else {
        netgrow_table_free(table);
        OK(netgrow_motifs(ctx, graph, NULL, 0, &table));
        value = number_at(table, "count", row_of(table, "motif", name));
    }
    netgrow_table_free(table);
    return value;
}

START_TEST(every_reference_value_is_reproduced)
{
    FILE *reference = fopen(reference_file("../reference/real_networks.tsv"), "r");
    ck_assert_ptr_nonnull(reference);
    char file[64], part[64], name[64], text[64];
    int lines = 0;
    netgrow_graph *graph = NULL; /* the lines of each network begin with its nodes */
    while (fscanf(reference, "%63s %63s %63s %63s", file, part, name, text) == 4) {
        if (lines++ == 0)
            continue;
        if (strcmp(name, "nodes") == 0) {
            netgrow_graph_free(graph);
            graph = read_network(file, strcmp(part, "whole") != 0);
        }
        double value = statistic(graph, name);
        ck_assert_msg(fabs(value - strtod(text, NULL)) < 1e-9, "%s of %s (%s) is %.12g, not %s",
                      name, file, part, value, text);
    }
    netgrow_graph_free(graph);
    fclose(reference);
    ck_assert_int_gt(lines, 200);
}
END_TEST

START_TEST(e_coli_has_the_published_edge_shares)
{
    const char *motifs[] = {"ffls", "bifans", "downlinks", "uplinks", "three_chains"};
    const double per_mille[] = {547, 820, 994, 839, 783};
    netgrow_graph *graph = read_network("gnw_ecoli_regulondb_6_7.tsv", false);
    netgrow_table *shares;
    OK(netgrow_motif_edge_shares(ctx, graph, &shares));
    for (int i = 0; i < 5; i++)
        SAME(round(1000 * number_at(shares, "share", row_of(shares, "motif", motifs[i]))),
             per_mille[i]);
    netgrow_table_free(shares);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(the_null_model_decides_how_enriched_e_coli_is_in_ffls)
{
    netgrow_graph *graph = read_network("gnw_ecoli_regulondb_6_7.tsv", false);
    netgrow_options *options;
    netgrow_table *test;
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_integer(ctx, options, "nulls", 300));
    OK(netgrow_options_set_integer(ctx, options, "swaps", 20));
    OK(netgrow_options_set_integer(ctx, options, "keep_mutual", _i));
    OK(netgrow_motifs(ctx, graph, options, 1, &test));
    double z = number_at(test, "z", row_of(test, "motif", "triad_030T"));
    ck_assert_double_eq_tol(z / (_i ? 7.6 : 3.6), 1, 0.2);
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    if (!have_reference_data())
        return;
    tcase_add_test(tests, every_reference_value_is_reproduced);
    tcase_add_test(tests, e_coli_has_the_published_edge_shares);
    tcase_add_loop_test(tests, the_null_model_decides_how_enriched_e_coli_is_in_ffls, 0, 2);
}
