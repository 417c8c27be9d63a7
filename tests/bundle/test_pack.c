#include "support/models.h"

#include "bundle/bundle.h"
#include "core/matrix.h"
#include "graph/graph.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char *const names[] = {"a", "b", "c", "d"};

static netgrow_table *table_of_each_type(void)
{
    static const char *const big[] = {"7", "340282366920938463463374607431768211455"};
    const void *columns[] = {(int64_t[]){1, -2}, (double[]){0.5, NAN}, names, big};
    netgrow_table *table;
    OK(netgrow_table_new(ctx, 2, 4, names, (int32_t[]){1, 2, 3, 4}, columns, &table));
    return table;
}

START_TEST(a_table_is_made_of_arrays)
{
    netgrow_table *table = table_of_each_type();
    netgrow_bytes *text;
    OK(netgrow_table_format(ctx, table, "csv", &text));
    ck_assert_str_eq(text->data,
                     "a,b,c,d\n1,0.5,a,7\n-2,NaN,b,340282366920938463463374607431768211455\n");
    ck_assert(number_at(table, "d", 0) == 7);
    netgrow_bytes_free(text);
    netgrow_table_free(table);

    const int32_t types[] = {NETGROW_COLUMN_BIG_INTEGER, NETGROW_COLUMN_TEXT, 5};
    const char *bad[] = {"340282366920938463463374607431768211456", "-1", "", NULL};
    for (int i = 0; i < NG_LENGTH(bad); i++)
        FAILS(netgrow_table_new(ctx, 1, 1, names, types, (const void *[]){bad + i}, &table),
              NETGROW_ERROR_ARGUMENT, "is no count");
    const void *columns[] = {names, names};
    FAILS(netgrow_table_new(ctx, 0, 2, (const char *[]){"a", "a"}, types, columns, &table),
          NETGROW_ERROR_ARGUMENT, "two columns");
    FAILS(netgrow_table_new(ctx, 0, 1, names, types + 2, columns, &table), NETGROW_ERROR_ARGUMENT,
          "known type");
}
END_TEST

static void assert_graph_survives(netgrow_graph *graph)
{
    netgrow_bytes *packed;
    netgrow_graph *copy;
    netgrow_table *nodes[2];
    OK(netgrow_graph_pack(ctx, graph, &packed));
    OK(netgrow_graph_unpack(ctx, packed->data, packed->size, &copy));
    assert_same_graph(graph, copy);
    OK(netgrow_graph_nodes(ctx, graph, &nodes[0]));
    OK(netgrow_graph_nodes(ctx, copy, &nodes[1]));
    if (graph->nodes > 0)
        assert_same_table(nodes[0], nodes[1]);
    ck_assert_pstr_eq(copy->origin, graph->origin);
    ck_assert(copy->cut_edges == graph->cut_edges && copy->cut_loops == graph->cut_loops);
    ck_assert(copy->direction_assumed == graph->direction_assumed);
    ck_assert(copy->needs_filter == graph->needs_filter && ng_same_file(copy->file, graph->file));
    ck_assert(!graph->data.way || memcmp(copy->data.way, graph->data.way, graph->edges) == 0);
    netgrow_table_free(nodes[0]);
    netgrow_table_free(nodes[1]);
    netgrow_bytes_free(packed);
    netgrow_graph_free(copy);
    netgrow_graph_free(graph);
}

START_TEST(a_graph_comes_back_with_all_that_is_known_of_it)
{
    netgrow_table *models;
    OK(netgrow_models(ctx, &models));
    for (int64_t i = 0; i < models->rows; i++)
        assert_graph_survives(grown(netgrow_table_texts(models, "name")[i], 40, 1));
    netgrow_table_free(models);
    assert_graph_survives(small_graph(true, 0, ""));
    assert_graph_survives(signed_graph(false, 20, 90, 1));

    netgrow_graph *graph = signed_graph(true, 20, 90, 1), *cut;
    OK(netgrow_graph_acyclic(ctx, graph, &cut));
    cut->direction_assumed = cut->needs_filter = true;
    assert_graph_survives(cut);
    netgrow_graph_free(graph);
    OK(netgrow_graph_read(ctx, test_file("io/inputs/sources/mixed.sif"), NULL, &graph, NULL));
    ck_assert(graph->data.way && graph->file.inode);
    assert_graph_survives(graph);
}
END_TEST

static netgrow_bytes *packed_bundle(void)
{
    netgrow_options *options = options_of(netgrow_vmn_options_new, "");
    netgrow_bundle *bundle;
    netgrow_matrix *matrix;
    netgrow_bytes *text, *packed;
    OK(ng_bundle_new(ctx, "job", UINT64_MAX, options, &bundle));
    bundle->repeats = "in/t.tsv";
    OK(ng_bundle_add(ctx, bundle, "t.tsv", &ng_table_part, table_of_each_type()));
    for (int sparse = 0; sparse < 2; sparse++) {
        OK(ng_matrix_new(ctx, 2, 2, names, names, sparse, &matrix));
        OK(ng_columns_add(ctx, &matrix->columns, 2, (double[]){0, 1, 2, 3}));
        OK(ng_bundle_add(ctx, bundle, names[sparse], &ng_matrix_part, matrix));
    }
    netgrow_graph *graph = signed_graph(true, 3, 4, 1);
    OK(ng_add_integer_attribute(ctx, &graph->attributes, NG_BIRTH, 3, &(int32_t *){NULL}));
    OK(ng_bundle_add(ctx, bundle, "g.tsv", &ng_graph_part, graph));
    OK(netgrow_bytes_new(ctx, "x\0y", 3, &text));
    OK(ng_bundle_add(ctx, bundle, "x.txt", &ng_text_part, text));
    OK(netgrow_bundle_pack(ctx, bundle, &packed));
    netgrow_bundle_free(bundle);
    netgrow_options_free(options);
    return packed;
}

START_TEST(a_bundle_is_unpacked_from_any_address)
{
    netgrow_bytes *packed = packed_bundle(), *again;
    netgrow_bundle *bundle;
    char *shifted = malloc(packed->size + 1);
    OK(netgrow_bundle_unpack(ctx, memcpy(shifted + 1, packed->data, packed->size), packed->size,
                             &bundle));
    free(shifted);
    ck_assert(bundle->seed == UINT64_MAX && netgrow_bundle_text(bundle, "x.txt")->size == 3);
    ck_assert(netgrow_matrix_column_starts(netgrow_bundle_matrix(bundle, "b"))[2] == 3);
    OK(netgrow_bundle_pack(ctx, bundle, &again));
    ck_assert_int_eq(again->size, packed->size);
    ck_assert_mem_eq(again->data, packed->data, packed->size);
    netgrow_bundle_free(bundle);
    netgrow_bytes_free(again);
    netgrow_bytes_free(packed);
}
END_TEST

static void renew_checksum(netgrow_bytes *packed)
{
    int64_t sum = (int64_t)crc32(0, (const Bytef *)packed->data, (uInt)packed->size - 8);
    memcpy(packed->data + packed->size - 8, &sum, 8);
}

START_TEST(damaged_bytes_are_refused_even_with_a_fitting_checksum)
{
    netgrow_bytes *packed = packed_bundle(), *again;
    netgrow_bundle *bundle;
    netgrow_graph *graph;
    OK(netgrow_context_set_memory_limit(ctx, 1 << 20));
    FAILS(netgrow_graph_unpack(ctx, packed->data, packed->size, &graph), NETGROW_ERROR_FORMAT,
          "not a whole packed graph");
    int refused = 0;
    for (int64_t i = 0; i < packed->size - 8; i++) {
        ck_assert(netgrow_bundle_unpack(ctx, packed->data, i, &bundle) == NETGROW_ERROR_FORMAT);
        const char kept = packed->data[i];
        packed->data[i] = (char)(kept + (i % 8 == 0 ? 1 : 0x90));
        ck_assert(netgrow_bundle_unpack(ctx, packed->data, packed->size, &bundle) ==
                  NETGROW_ERROR_FORMAT);
        renew_checksum(packed);
        if (netgrow_bundle_unpack(ctx, packed->data, packed->size, &bundle) == NETGROW_OK) {
            OK(netgrow_bundle_pack(ctx, bundle, &again));
            netgrow_bytes_free(again);
        }
        refused += !bundle;
        netgrow_bundle_free(bundle);
        packed->data[i] = kept;
        renew_checksum(packed);
    }
    ck_assert(refused > packed->size / 3);

    packed->data[24]++;
    renew_checksum(packed);
    FAILS(netgrow_bundle_unpack(ctx, packed->data, packed->size, &bundle), NETGROW_ERROR_FORMAT,
          "a later release");
    packed->data[24]--;
    memcpy(memmem(packed->data, packed->size, "g.tsv", 5), "../gg", 6);
    renew_checksum(packed);
    FAILS(netgrow_bundle_unpack(ctx, packed->data, packed->size, &bundle), NETGROW_ERROR_FORMAT,
          "not a whole");
    netgrow_bytes_free(packed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_table_is_made_of_arrays);
    tcase_add_test(tests, a_graph_comes_back_with_all_that_is_known_of_it);
    tcase_add_test(tests, a_bundle_is_unpacked_from_any_address);
    tcase_add_test(tests, damaged_bytes_are_refused_even_with_a_fitting_checksum);
}
