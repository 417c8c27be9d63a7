/* In a table of no known layout, the values confirm each guess, and every row is accounted for. */
#include "cases.h"

#include "core/bytes.h"
#include "graph/graph.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct read_case ends[] = {
    {"TF,foo,gene_id\nx,L1,L2\nx,L1,L3\ny,L2,L3\n", .network = "L1>L2 L1>L3 L2>L3"},
    {"regulator,gene_id,gene_name\nA,L1,a\nB,L2,b\nB,L1,a\n", .network = "b>a a>a b>b"},
    {"tf_id,tf_name,target_id,target_name\nL1,a,L2,b\nL2,b,L3,c\n", .network = "a>b b>c"},
    {"tf_id,tf_name,target_id,target_name\nL1,a,L2,b\nL2,b,L3,NA\n", .network = "L1>L2 L2>L3",
     .words = "have gaps"},
    {"tf_id,tf_name,target_id,target_name\nL1,a,L2,b\nL2,b,L3,x\nL2,b,L4,x\n",
     .network = "L1>L2 L2>L3 L2>L4", .words = "one to one"},
    {"tf_id,tf_name,target_id,target_name\nT1,a,G1,b\nT2,b,G2,c\n", .network = "a>b b>c"},
    {"tf_id,tf_name,target_id,target_name\n1,a,1,b\n2,b,2,c\n3,c,3,d\n",
     .words = "choose with --source-column 1 --target-column 3, or"},
    {"tf_id,tf_name,target_id,target_name\nL1,a,L2,b\nL2,b,L3,c\n", .network = "L1>L2 L2>L3",
     .settings = "source_column=tf_id"},
    {"tf_id,tf_name,target_id,target_name\nL1,a,L2,b\nL2,b,L3,c\nL1,a,L3,C\n",
     .network = "a>b a>c b>c"},
    {"foo,target,source\na,b,paper\nb,c,paper\n", .words = "do not look like the two ends"},
    {"ligand,receptor,source\na,x,db\nb,y,db\n", .network = "a>x b>y", .words = "not used: source"},
    {"ligand,receptor,agonist\na,x,y\nb,y,x\nb,x,z\n", .network = "a>x b>x b>y"},
    {"Ligand.ApprovedSymbol,Receptor.ApprovedSymbol,Pair,Class\na,x,a_x,c\n", .network = "a>x"},
    {"ligand name,ligand approved symbol,receptor name,receptor approved symbol\nan a,a,an x,x\n",
     .network = "a>x"},
    {",V1,V2\n1,5,6\n2,6,7\n3,7,8\n4,8,5\n", .network = "5>6 6>7 7>8 8>5"},
    {",V1,V2\n1,0,1\n2,0,0\n3,1,0\n4,0,0\n", .words = "adjacency matrix",
     .network = "V1>3 V2>1 2 4"},
    {"tf_name,tf_id,target_name,target_id\na,L1,b,L2\nb,L2,c,L3\nTotal,,,\n", .network = "a>b b>c"},
    {"proteinA,proteinB\na,b\n", .network = "a~b"},
    {"protein1,protein2,effect\na,b,inhibits\n", .network = "a>b-"},
};

START_TEST(reads_ends)
{
    check_case(&ends[_i]);
}
END_TEST

static const struct read_case signs[] = {
    {"from,to,effect\na,b,anti-activation\na,c,inhibition of "
     "activation\na,d,suppressible\na,e,activator and repressor\n",
     .network = "a>b a>c a>d a>e+-",
     .words = "'inhibition of activation' (1 edge, line 3), 'suppressible'"},
    {"from,to,effect\na,b,up-regulates quantity by repression\na,c,-\n", .network = "a>b+ a>c"},
    {"from,to,effect\na,b,Hemmung\n", .words = "not know 'Hemmung' (1 edge, line 2)"},
    {"from,to,effect\na,b,Hemmung\na,c,1\n", .network = "a>b- a>c",
     .settings = "sign_codes=Hemmung=-"},
    {"from,to,effect\na,b,U\na,c,D\n", .words = "not know 'U'"},
    {"from,to,effect\na,b,D\n", .words = "not know 'D'"},
    {"from,to,sign\na,b,1\na,c,0\n", .words = "--sign-codes 1=+,0=-"},
    {"from,to,sign\na,b,1\na,c,0\n", .network = "a>b+ a>c-", .settings = "sign_codes=1=+,0=-"},
    {"from,to,mode\na,b,1\na,c,2\n", .words = "numbered codes"},
    {"a b 1\na c 2\n", .network = "a>b=1 a>c=2", .words = "as Alon's are"},
    {"a b 1\na c 2\n", .words = "numbered codes", .settings = "sign_column=3"},
    {"a b 1\na c 2\n", .network = "a>b+ a>c-", .settings = "sign_codes=1=+,2=-"},
    {"a b\n", .words = "no sign is one of the --sign-codes", .settings = "sign_codes=1=+"},
    {"a b\n", .words = "and not '1=x'", .settings = "sign_codes=1=x"},
    {"from,to,mor\na,b,0.5\na,c,-2\n", .network = "a>b+=0.5 a>c-=-2"},
    {"from,to,mor\na,b,(0.5)\na,c,0.2-\na,d,1\n", .network = "a>b-=-0.5 a>c-=-0.2 a>d+=1"},
    {"from;to;weight\na;b;(1.000,5)\na;c;-2-\n", .network = "a>b=-1000.5 a>c", .words = "'-2-'"},
    {"from,to,effect\na,b,down-regulates\302\240activity\n", .network = "a>b-"},
    {"from,to,type,weight\na,b,1,0.5\na,c,-1,0.2\n", .network = "a>b+=0.5 a>c-=0.2"},
    {"from,to,type,x\na,b,-,y\na,c,physical,y\n", .network = "a>b a>c"},
    {"from,to,score\na,b,-\na,c,-\na,d,3\n", .network = "a>b a>c a>d=3"},
    {"from,to,grade\na,b,A\na,c,D\n", .network = "a>b a>c"},
    {"a,b,A\na,c,R\n", .network = "a>b+ a>c-"},
    {"from,to,x,y\na,b,+,z\na,c,-,z\n", .words = "give --sign-column 3, or --sign-column none"},
    {"from,to,x,y\na,b,z,1\na,c,z,-1\n", .words = "give --sign-column 4"},
    {"from,to,gene_strand,y\na,b,+,z\na,c,-,z\n", .network = "a>b a>c"},
    {"from,to,sign,effect\na,b,+,repression\n", .words = "give different signs"},
};

START_TEST(reads_signs)
{
    check_case(&signs[_i]);
}
END_TEST

static const struct read_case directions[] = {
    {"from,to,directed\na,b,yes\nb,c,no\n", .network = "a>b b>c c>b"},
    {"from,to,is_directed\na,b,0\nb,c,0\n", .network = "a~b b~c"},
    {"from,to,interaction\na,b,pd\nb,c,pp\n", .network = "a>b b>c c>b"},
    {"from,to,direction\na,b,up\nb,c,down\n", .network = "a>b+ b>c-"},
    {"from,to,direction\na,b,->\nb,c,<-\n", .network = "a>b c>b"},
    {"Gene1,Gene2,Direction,Score\na,b,|->,1\nb,c,-,0.5\nc,d,<-,1\n",
     .network = "a>b+=1 b>a-=1 b>c=0.5 c>b=0.5 d>c+=1"},
    {"from,to,direction\na,b,reverse\n", .words = "line 2: 'reverse' in the column 'direction'"},
    {"from,to,direction\na,b,reverse\n", .network = "a>b", .settings = "direction=directed"},
};

START_TEST(reads_directions)
{
    check_case(&directions[_i]);
}
END_TEST

static const struct read_case rows[] = {
    {"a\tb\n#REF!\tc\nc\t-\nN/A\tc\n# note\nb\tc\n", .network = "a>b b>c",
     .words = "skipped 3 rows: line 2 has an empty end"},
    {"a\tb\n#b\tc\nb\td\n", .network = "a>b b>d", .words = "line 2 starts with #"},
    {"a,NA\nb,NA\nc,NA\na,d\n", .network = "a>d", .words = "skipped 3 rows"},
    {"a,NA\nb,NA\nc,NA\na,d\n", .network = "a>NA a>d b>NA c>NA", .settings = "na=name"},
    {"a,NA\na,d\n", .network = "a>d", .settings = "na=missing"},
    {"a\tb\t\"x\nb\tc\ty\nc\td\t\"z\n", .network = "a>b b>c c>d"},
    {"a\tb\t\"two\nlines\"\tx\nb\tc\ty\tx\n", .network = "a>b b>c"},
    {"a\tb\n\"b\tc\nc\td\n", .words = "line 2: a cell opens with a quote"},
    {"TF,gene,note\na,b,\"x\nb,c,y\nc,d,5\"\n", .words = "line 2: a cell opens with a quote"},
    {"TF,gene,note\na,b,\"x\nLi, Wu, 2001\"\nb,c,y\n", .network = "a>b b>c"},
    {"from,to,weight\na,b,1\n1,2-diol,b,2\n", .words = "line 3: '1' in column 1 is unlike"},
    {"from,to\n1,2-diol,b\na,b\na,c\n", .words = "put quotes round a name with a comma"},
    {"from,to,note\na,b,x\na,c,x, y\n", .network = "a>b a>c"},
};

START_TEST(reads_rows)
{
    check_case(&rows[_i]);
}
END_TEST

static bool is_read_as_directed(const char *header, int pairs, int last_weight)
{
    netgrow_bytes *text;
    OK(ng_bytes_new(ctx, &text));
    OK(ng_bytes_add_text(ctx, text, header));
    for (int i = 1; i <= pairs; i++)
        OK(ng_bytes_format(ctx, text, "g%d,g%d,5\ng%d,g%d,%d\n", i, i + 1, i + 1, i,
                           i < pairs ? 5 : last_weight));
    netgrow_graph *graph = graph_of(text->data);
    bool directed = graph->directed;
    ck_assert_int_eq(graph->edges, directed ? 2 * pairs : pairs);
    netgrow_graph_free(graph);
    netgrow_bytes_free(text);
    return directed;
}

START_TEST(ten_pairs_listed_both_ways_are_undirected)
{
    ck_assert(!is_read_as_directed("", 10, 5));
    ck_assert(!is_read_as_directed("source,target,weight\n", 10, 5));
    ck_assert(is_read_as_directed("", 9, 5));
    ck_assert(is_read_as_directed("", 10, 6));
    ck_assert(is_read_as_directed("TF,target,weight\n", 10, 5));
}
END_TEST

/* Memory and files, gzipped or not, are read twice for this, and a pipe is held. */
START_TEST(a_gap_far_down_counts)
{
    enum {
        ROWS = 20000
    };
    netgrow_bytes *text;
    netgrow_graph *graph[4];
    int ends[2];
    OK(ng_bytes_new(ctx, &text));
    OK(ng_bytes_add_text(ctx, text, "\xEF\xBB\xBFtf_name,tf_id,target_name,target_id\n"));
    for (int i = 0; i < ROWS; i++)
        OK(ng_bytes_format(ctx, text, "g%d,L%d,g%d,L%d\n", i, i, i + 1, i + 1));
    OK(ng_bytes_add_text(ctx, text, "g0,L0,-,M\n"));
    enter_scratch_folder();
    OK(netgrow_bytes_write(ctx, text, "a.csv"));
    OK(netgrow_bytes_write(ctx, text, "a.csv.gz"));
    OK(read_bytes(text, NULL, &graph[0]));
    OK(read_file("a.csv", NULL, &graph[1]));
    OK(read_file("a.csv.gz", NULL, &graph[2]));
    ck_assert(pipe(ends) == 0);
    if (fork() == 0)
        _exit(write(ends[1], text->data, (size_t)text->size) != text->size);
    close(ends[1]);
    OK(netgrow_graph_read_fd(ctx, ends[0], NULL, NULL, &graph[3], NULL));
    wait(NULL);
    ck_assert_int_eq(graph[0]->edges, ROWS + 1);
    for (int i = NG_LENGTH(graph) - 1; i >= 0; i--) {
        assert_same_graph(graph[0], graph[i]);
        netgrow_graph_free(graph[i]);
    }
    netgrow_bytes_free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, reads_ends, ends);
    ADD_CASES(tests, reads_signs, signs);
    ADD_CASES(tests, reads_directions, directions);
    ADD_CASES(tests, reads_rows, rows);
    tcase_add_test(tests, ten_pairs_listed_both_ways_are_undirected);
    tcase_add_test(tests, a_gap_far_down_counts);
}
