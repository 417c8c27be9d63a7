/* Every row is held to the layout: in the first rows, from which it is judged, and far below. */
#include "cases.h"

#include "core/bytes.h"
#include "graph/graph.h"

#include <string.h>

static const struct {
    const char *header, *ending; /* of a table of regulators and targets, and of each of its rows */
    const char *after;
    const char *refusal; /* or NULL if the table must be read, and nothing after it */
} endings[] = {
    {"TF\tgene\n", "", "\nnode\ttype\nG1\tkinase\nG2\tkinase\n", NULL},
    {"TF\tgene\n", "", "GENE\tTYPE\nG1\tKINASE\n", NULL},
    {"TF\tgene\n", "", "\nORF\tLocalisation\nG1\tnucleus\n", NULL},
    {"", "", "\nName\tDegree\nG1\t3\n", NULL},
    {"TF\tgene\teffect\n", "\t+", "\nLegend\n+\tactivation\n-\trepression\n", NULL},
    {"TF\tgene\n", "", "Note: as in the paper\tof last year\n", NULL},
    {"TF\tgene\tweight\n", "\t0.5", "Total\t12\t4.5\n", NULL},
    {"TF\tgene\n", "", "TF\tgene\n", NULL},
    {"TF\tgene\tweight\n", "\t0.5", "T1\t0.3\tG1\n", "'0.3' in column 2"},
    {"TF\tgene\tweight\n", "\t500", "T1\t700\tG1\n", "'700' in column 2"},
    {"TF\tgene\teffect\n", "\t+", "T1\t-|\tG1\n", "'-|' in column 2"},
    {"TF\tgene\n", "", "7\tT1\tG1\n", "'7' in column 1"},
    {"TF\tgene\n", "", "T1\tactivates\tG1\n", "'activates' in column 2"},
    {"TF\tgene\n", "", "T1\thttp://example.org\n", "in column 2 is unlike"},
    {"source\ttarget\n", "", "target\tsource\nG1\tT1\n", "more edges may follow"},
    {"TF\tgene\n", "", "\nSecond batch\tof May\nT1\tG99\n", "more edges may follow"},
    {"TF\tgene\n", "", "\nnode\ttype\nT1\tG0\n", "more edges may follow"},
};

static netgrow_bytes *table_of(const char *header, const char *ending, int rows)
{
    netgrow_bytes *text;
    OK(ng_bytes_new(ctx, &text));
    OK(ng_bytes_add_text(ctx, text, header));
    for (int i = 0; i < rows; i++)
        OK(ng_bytes_format(ctx, text, "T%d\tG%d%s\n", i % 3, i, ending));
    return text;
}

START_TEST(a_change_of_shape_ends_the_table)
{
    for (int rows = 12; rows <= 1200; rows *= 100) {
        netgrow_graph *graph;
        netgrow_bytes *text = table_of(endings[_i].header, endings[_i].ending, rows);
        OK(ng_bytes_add_text(ctx, text, endings[_i].after));
        netgrow_status status = read_bytes(text, NULL, &graph);
        if (endings[_i].refusal) {
            FAILS(status, NETGROW_ERROR_FORMAT, endings[_i].refusal);
        } else {
            OK(status);
            ck_assert_int_eq(graph->edges, rows);
            ck_assert_int_eq(graph->nodes, rows + 3);
        }
        netgrow_graph_free(graph);
        netgrow_bytes_free(text);
    }
}
END_TEST

START_TEST(a_long_table_of_another_shape_is_no_legend)
{
    netgrow_graph *graph;
    netgrow_bytes *text = table_of("", "", 12);
    for (int i = 0; i < 40; i++)
        OK(ng_bytes_format(ctx, text, "%s%d\t%d\n", i ? "" : "\n", i, i + 1));
    FAILS(read_bytes(text, NULL, &graph), NETGROW_ERROR_FORMAT, "line 14: the table ends above");
    netgrow_bytes_free(text);
}
END_TEST

START_TEST(plain_rows_do_not_hide_gaps_or_formulas)
{
    netgrow_bytes *text = table_of("", "", 1200);
    netgrow_graph *graph;
    OK(ng_bytes_add_text(ctx, text, "T1\tN-A\nT1\tN/A\nT1\t--\nT2\t--\n\nT2\tG0\n"));
    OK(read_bytes(text, NULL, &graph));
    ck_assert_int_eq(graph->edges, 1202);
    netgrow_graph_free(graph);
    netgrow_bytes_free(text);
}
END_TEST

static const struct read_case accounts[] = {
    {"TF,gene,coef,p,weight,note\na,b,-1.5,0.1,2,x\n", .network = "a>b=2",
     .words = "columns not used: coef, p, note"},
    {",TF,gene\n0,a,b\n1,b,c\n", .network = "a>b b>c", .words = "2 directed edges"},
    {"TF,gene,effect\na,b,+\na,c,ptm\na,c,ptm\na,d,ptm\nb,c,other\n",
     .network = "a>b+ a>c*2 a>d b>c", .words = "'ptm' (2 edges, line 3), 'other' (1 edge, line 6)"},
    {"a\tactivates\tb\nb\tblocks\ta\tc\nc\tinhibits\ta\tb\n", .network = "a>b+ b>a b>c c>a- c>b-",
     .words = "'blocks' (2 edges, line 2)"},
    {"TF,gene,effect\na,b,+\na,c,ptm\nc,a,ptm\n", .network = "a>b+ a>c c>a",
     .words = "'ptm' (2 edges"},
    {"protein1,protein2,sign\na,b,+\na,c,ptm\nc,a,ptm\n", .network = "a~b+ a~c",
     .words = "'ptm' (1 edge,"},
    {"source,target,time\na,b,5\nb,c,10\n", .network = "a>b b>c",
     .words = "columns not used: time"},
    {"1 2 1700000000\n2 3 1700000060\n", .network = "1>2 2>3", .words = "columns not used: 3"},
    {"tf,target,tfmode,likelihood\na,b,0.5,1\na,c,-0.2,0.5\n", .network = "a>b+=1 a>c-=0.5"},
    {"a\t0.5\tb\nb\t-2.5\tc\n", .network = "a>b=0.5 b>c=-2.5"},
    {"a\t7\tb\t8\nb\t8\tc\t9\na\t7\tc\t9\n", .network = "a>b a>c b>c", .words = "not used: 2, 4"},
    {"a b 7 8\na c 7 9\na d 7 5\na e 7 4\nb c 8 9\nb d 8 5\nb e 8 4\n",
     .network = "a>b a>c a>d a>e b>c b>d b>e", .words = "not used: 3, 4"},
    {"a -p> b\nb =| c\n", .network = "a>b+ b>c-"},
    {"a\tb\t0.9\tU\nb\tc\t0.7\tD\n", .words = "'U' in the column '4' is no direction"},
    {"from,to,type\na,b,PPI directed\nb,c,PPI undirected\n", .network = "a>b b>c c>b"},
    {"! made on Monday\n!,\n\"# by us, too\",x\na,b\n", .network = "a>b"},
    {"#\tTF\tgene\n0\ta\tb\n1\tb\tc\n", .network = "a>b b>c"},
    {"kinase,substrate\na,b\nb,a\n", .network = "a>b b>a"},
    {"bait,prey\na,b\n", .network = "a~b"},
};

START_TEST(reads_accounts)
{
    check_case(&accounts[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, a_change_of_shape_ends_the_table, endings);
    tcase_add_test(tests, a_long_table_of_another_shape_is_no_legend);
    tcase_add_test(tests, plain_rows_do_not_hide_gaps_or_formulas);
    ADD_CASES(tests, reads_accounts, accounts);
}
