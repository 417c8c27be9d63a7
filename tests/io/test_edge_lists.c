/* Delimited text as people save it: each kind of file is read rightly or refused. */
#include "cases.h"

static const struct read_case cells[] = {
    {"a\tb\nb\tc", .network = "a>b b>c", .words = "tab-separated"},
    {"a,b\r\nb,c\r\n", .network = "a>b b>c", .words = "comma-separated"},
    {"a;b\rb;c\r", .network = "a>b b>c", .words = "semicolon-separated"},
    {"a|b\nb|c\n", .network = "a>b b>c", .words = "bar-separated"},
    {"a | b\nb | c\n", .network = "a>b b>c"},
    {"  a   b \n\nb c\n", .network = "a>b b>c", .words = "space-separated"},
    {"a , b\nb\302\240,\tc\n", .network = "a>b b>c"},
    {"a,\tb\nb,\tc\n", .network = "a>b b>c"},
    {"3 4\n1 2\n2 3\n3 1\n1 3\n", .words = "seem to count the nodes and the edges"},
    {"3 4\n1 2\n2 3\n3 1\n1 3\n", .network = "1>2 1>3 2>3 3>1", .settings = "header=yes"},
    {"source,target,type\na,b,directed\n'=c,,node\nd,,directed\n", .network = "a>b =c",
     .words = "empty end"},
    {"1,2\n2,3\n", .network = "1>2 2>3"},
    {"\357\273\277\"a,1\",\"b \"\"x\"\"\"\n\"a,1\",c", .network = "a,1>b \"x\" a,1>c"},
    {"\"a b\" c\nc \"a b\"\n", .network = "a b>c c>a b", .words = "looks undirected"},
    {"\"a\" x\tb\nb\t5'\"end\n", .network = "\"a\" x>b b>5'\"end"},
    {"a,b,\"two\nlines\"\nb,c,x\n", .network = "a>b b>c"},
    {"heat shock factor,dnaK\nheat shock factor,groL\n",
     .network = "heat shock factor>dnaK heat shock factor>groL"},
    {"a b 0,5\nb c 1,5\n", .network = "a>b=0.5 b>c=1.5"},
    {"a b + x,y\nb c - x,z\n", .network = "a>b+ b>c-"},
    {"a b {}\nb c {'weight': 1, 'x': 2}\n", .network = "a>b b>c=1"},
    {"a,b,x;y\nb,c,x;z\n", .network = "a>b b>c"},
    {"1,2-diol;b\nb;c\n", .network = "1,2-diol>b b>c"},
    {"% konect\n// more\n1 2\n  # comment\n2 3\n", .network = "1>2 2>3"},
    {"'=a,b\nb,'c\n", .network = "=a>b b>'c"},
    {"a\tb\nb c\n", .network = "a>b b>c", .settings = "separator=space"},
    {"a\tb\nb c\na\tc\n", .words = "line 2: 'b c' seems to be separated by spaces"},
    {"a b\nb c\nheat shock factor c\n", .words = "line 3: this row has 4 cells"},

    {"TF gene\nheat shock b\nb c\n", .words = "line 3: this row has 2 cells"},
    {"a b # why\nb c\n", .network = "a>b b>c"},
    {"a,b\n\"b,c\nc,d\n", .words = "line 2: a cell opens with a quote"},
    {"a,b\n\"b,c\nc\",d\n", .words = "runs over several lines"},
    {"a\tb\n", .words = "with this --separator", .settings = "separator=comma"},
    {"a\nb\n", .words = "no row has two cells"},
    {"# only this\n\n", .words = "the file is empty"},
    {"from,to\n", .words = "holds no node"},
};

START_TEST(reads_cells)
{
    check_case(&cells[_i]);
}
END_TEST

#define NINE_ROWS "aA;bB\naA;cC\naA;dD\nbB;cC\nbB;dD\nbB;eE\ncC;dD\ncC;eE\ndD;eE\n"
#define NINE_EDGES "aA>bB aA>cC aA>dD bB>cC bB>dD bB>eE cC>dD cC>eE dD>eE"

static const struct read_case headers[] = {
    {"TF\tgene\na\tb\n", .network = "a>b", .words = "columns TF -> gene"},
    {"GENE\tRegulator Name\nb\ta\n", .network = "a>b"},
    {"gene,target_gene\na,b\n", .network = "a>b"},
    {"TF,Target,Source\na,b,paper\n", .network = "a>b"},
    {"V1,V2\nVDR,b\n", .network = "VDR>b"},
    {"Gene1,Gene2,Type\na,b,+\nb,c,-\n", .network = "a>b+ b>c-"},
    {"# target source\nb a\n", .network = "a>b"},
    {"# edges from one to another\na b\n", .network = "a>b"},
    {"Regulador;Gen;Peso\na;b;3\nb;c;2\n", .network = "a>b=3 b>c=2"},
    {"id,x,y,score\n1,a,b,0.5\n2,b,c,0.1\n", .network = "a>b=0.5 b>c=0.1"},
    {"Gen,Regulator,Peso\nb,a,2\n", .network = "a>b=2"},
    {"u v\n1 2\n2 3\n", .network = "1>2 2>3"},
    {"source\ttarget\na\tb\nsource\ttarget\nb\tc\n", .network = "a>b b>c",
     .words = "line 3 repeats the header"},
    /* Names that are also words of headers */
    {"TF\tTFRC\nTF\tTP53\n", .network = "TF>TFRC TF>TP53"},
    {"SRC\tDST\nSRC\tTP53\n", .network = "SRC>DST SRC>TP53"},
    {"a\tb\nSRC\tTG\n", .network = "a>b SRC>TG"},
    {"gene1 gene2\ngene3 gene4\n", .network = "gene1>gene2 gene3>gene4"},
    {"a\tb\tweird\na\tc\t+\nb\tc\t-\n", .network = "a>b a>c+ b>c-",
     .words = "'weird' (1 edge, line 1)"},
    {"from\tto\nto\tx\n", .network = "from>to to>x", .settings = "header=no"},
    /* Row names of R and pandas */
    {"\"V1\" \"V2\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n", .network = "a>b b>c"},
    {"x y\n1 a b\n2 b c\n", .network = "a>b b>c"},
    {"from to\n1 5 6\n2 6 7\n", .network = "5>6 6>7"},
    {"from to\n1 2 0.5\n2 3 0.1\n", .network = "1>2=0.5 2>3=0.1"},
    {",0,1\n0,a,b\n1,b,c\n", .network = "a>b b>c"},
    {"0,1\na,b\nb,c\n", .network = "a>b b>c"},
    /* Titles and footers */
    {"Links of the whole network\na b\nb c\n", .network = "a>b b>c",
     .words = "skipped 1 row: line 1 stands above"},
    {"My network\n\na b\nb c\na c\n", .network = "a>b a>c b>c"},
    {"Table no. 2\nSaved in May\n\n1 2 5\n2 3 6\n1 3 7\n", .network = "1>2=5 1>3=7 2>3=6"},
    {"Title, with comma\n\na,b\nb,c\n", .network = "a>b b>c"},
    {"Saved on,3 May\na,b,+\nb,c,+\n", .network = "a>b+ b>c+"},
    {"Exported:\t3 May\nTF\tgene\na\tb\n", .network = "a>b"},
    {"A title\n#node1\tnode2\na\tb\n", .network = "a~b"},
    {"sep=;\na;b\nb;c\n;d\nend\n", .network = "a>b b>c",
     .words =
         "skipped 1 row: line 1 stands above the data\nskipped 2 rows: line 4 has an empty end"},
    /* Doubts */
    {"Regulador\tGen\na\tb\nb\tc\n", .words = "give --header or --no-header"},
    {"Regulador\tGen\na\tb\nb\tc\n", .network = "a>b b>c", .settings = "header=yes"},
    {"Quelle;Ziel\n" NINE_ROWS, .network = NINE_EDGES, .words = "columns Quelle -> Ziel"},
    {"crp\tfis\nlexA\trecA\nrecA\tlexA\n", .network = "crp>fis lexA>recA recA>lexA",
     .words = "which occur nowhere else"},
    {"Regulator\tPartner\na\tb\n", .network = "a>b"},
    {"Regulator\tp53\nq1\tr2\n", .words = "give --header or --no-header"},
    {"#eins\tzwei\tdrei\na\tb\tx\na\tc\ty\n", .words = "from 1 'eins', 2 'zwei', 3 'drei'"},
    {"x,rel,y\na,pp,b\nb,pp,c\n", .network = "a~b b~c"},
    {"x,y,z,n\na,b,c,1\nd,e,f,2\n", .words = "from 1 'x', 2 'y', 3 'z', 4 'n'"},
    /* Chosen columns */
    {"x,y,z\na,b,c\n", .network = "c>a", .settings = "source_column=Z target_column=x"},
    {"#x\ty\na\tb\n", .network = "b>a", .settings = "source_column=y"},
    {"a b\nb c\n", .network = "b>a c>b", .settings = "target_column=1"},
    {"a b\n", .network = "b>a", .settings = "transpose=yes"},
    {"a,b\n", .words = "no column '3' for --target-column; the columns are 1 'a', 2 'b'",
     .settings = "target_column=3"},
    {"from,to\na,b\n", .words = "no column 'tf'", .settings = "source_column=tf"},
    {"a,b\n", .words = "different columns", .settings = "source_column=1 target_column=1"},
};

START_TEST(reads_headers)
{
    check_case(&headers[_i]);
}
END_TEST

static const struct read_case values[] = {
    {"a b +\na c -\na d +-\na e ?\na f -/+\n", .network = "a>b+ a>c- a>d+- a>e a>f+-"},
    {"a,b,Activation\na,b,Repression\na,c,dual\na,d,Unknown\n", .network = "a>b+-*2 a>c+- a>d",
     .words = "1 repeat"},
    {"a\tb\tactivator;repressor\na\tc\t\342\210\222\na\td\t'+\n", .network = "a>b+- a>c- a>d+"},
    {"a b +1\na c -1\n", .network = "a>b+ a>c-"},
    {"a b 1\na c 1\n", .network = "a>b a>c"},
    {"a b 1\na c 2\n", .network = "a>b=1 a>c=2"},
    {"a b 1\na c -1\na d 0\n", .network = "a>b+ a>c- a>d", .words = "kept 1 edge with the value 0"},
    {"from,to,sign\na,b,1\n", .network = "a>b+"},
    {"from,to,x\na,b,1\n", .network = "a>b+", .settings = "sign_column=x"},
    {"a b + 0.5\n", .network = "a>b+=0.5"},
    {"a b 0.5 -\n", .network = "a>b-=0.5"},
    {"a b +\n", .network = "a>b", .settings = "sign_column=none"},
    {"a b 1\na c -1\n", .network = "a>b=1 a>c=-1", .settings = "weight_column=3"},
    {"a b 2\n", .network = "a>b", .settings = "weight_column=none"},
    {"a\tb\tNA\na\tc\t1e-3\n", .network = "a>b a>c=0.001"},
    {"from,to,sign,weight\na,b,+,high\n", .network = "a>b+", .words = "ignored 1 value"},
    {"from,to,multiplicity\na,b,3\na,c,2.0\n", .network = "a>b*3 a>c*2"},
    {"from,to,multiplicity\na,b,0\n", .words = "line 2: a multiplicity must be"},
    {"a b\nb a\na c\na c\n", .network = "a~b a~c*2", .words = "1 repeat",
     .settings = "direction=undirected"},
    /* Decimal marks */
    {"a;b;1,234\na;c;0,5\na;d;1.000,5\n", .network = "a>b=1.234 a>c=0.5 a>d=1000.5"},
    {"a;b;1,234\na;c;2\n", .words = "line 1: '1,234' is ambiguous"},
    {"a;b;1.234\na;c;2,5\n", .words = "'1.234' is ambiguous"},
    {"a;b;1,234\n", .network = "a>b=1234", .settings = "decimal=point"},
    {"a;b;1.234\n", .network = "a>b=1234", .settings = "decimal=comma"},
    /* Gold standards */
    {"a b 1\na c 0\nd a 0\n", .network = "a>b c d", .words = "2 pairs marked 0"},
    {"a b -1\na c 0\nd a 0\n", .network = "a>b- c d"},
    {"TF,gene,label\na,b,TRUE\na,c,FALSE\nd,a,FALSE\n", .network = "a>b c d"},
    {"from,to,type,weight\na,c,undirected,0\na,b,undirected,1\nd,a,undirected,0\n",
     .network = "a~b c d"},
    {"a b 1\na c 0\nd a 1\n", .words = "give --zeros absent"},
    {"a b 1\na c 0\nd a 1\n", .network = "a>b d>a c", .settings = "zeros=absent"},
    {"a b 1\na c 0\na d 0\n", .network = "a>b=1 a>c=0 a>d=0", .settings = "zeros=edges"},
    {"a\tb\t1\na\tc\t0\nd\ta\t1\n", .network = "a>b d>a c", .settings = "format=dream"},
};

START_TEST(reads_values)
{
    check_case(&values[_i]);
}
END_TEST

static const struct read_case names[] = {
    {"AcrR\tacrR\nAda\tada\nAda\tacrR\n", .network = "ada>acrR acrR>acrR ada>ada",
     .words = "merged 2 pairs"},
    {"AcrR\tacrR\nAda\tada\n", .network = "AcrR>acrR Ada>ada", .words = "kept apart 2 pairs",
     .settings = "merge_case=no"},
    {"AcrR\tacrR\nAda\tx\n", .network = "AcrR>acrR Ada>x", .words = "such as AcrR and acrR"},
    {"AcrR\tacrR\nAda\tx\n", .network = "Ada>x acrR>acrR", .settings = "merge_case=yes"},
    {"A\ta\nB\tb\nx\ty\ny\tx\n", .network = "A>a B>b x>y y>x"},
    {"x\ta\nx\tA\n", .network = "x>a*2", .settings = "merge_case=yes"},
    {"a\tNA\nb\tNA\n", .network = "a>NA b>NA", .words = "a node is named 'NA'"},
    {"\"a \",b\na,b\n", .network = "a >b a>b", .words = "space within its quotes"},
    {"TF\ttargets\na\tb, c\n", .network = "a>b a>c", .words = "read as several targets"},
    {"a\tb;c\nb\tc\n", .words = "line 1: 'b;c' may be one name or several targets"},
    {"a\tb;c|d\n", .network = "a>b a>c a>d", .settings = "target_lists=yes"},
    {"a\tb;c\n", .network = "a>b;c", .settings = "target_lists=no"},
    {"a\t1,2-diol\na\tx[y, z]\na\tCYCB1;1\n", .network = "a>1,2-diol a>x[y, z] a>CYCB1;1"},
    {"Abf1p\tSTE12\nSte12p\tABF1\n", .network = "STE12>ABF1 ABF1>STE12", .words = "merged 2 pairs"},
    {"a\t2-Sep\n", .network = "a>2-Sep", .words = "may have made dates"},
    {"a x\nb x\nc x\nd x\ne x\nf x\ng x\nh x\ni x\nj x\n",
     .network = "a>x b>x c>x d>x e>x f>x g>x h>x i>x j>x", .words = "columns may be reversed"},
};

START_TEST(reads_names)
{
    check_case(&names[_i]);
}
END_TEST

static const struct read_case other_tables[] = {
    {"a pp b\nc pd d\n", .network = "a>b b>a c>d", .words = "read SIF"},
    {"a pd b 0.5\nc pd d 0.1\n", .network = "a>b=0.5 c>d=0.1"},
    {"a pd b 0.5\nc pp d 0.1\n", .network = "a>b=0.5 c>d=0.1 d>c=0.1",
     .settings = "target_column=3"},
    {"A title\nTF,mode,gene\na,activation,b\n", .network = "a>b+"},
    {"ID,Type,Study,P,Q\n7,pp,8,1,2\n9,pp,8,2,3\n", .words = "does not say which columns"},
    {"a\tfoo\tb\nb\tfoo\tc\n", .network = "a>b b>c", .words = "columns not used: 2"},
    {"1\ta\tb\n2\tc\td\n", .words = "more than two columns hold nodes"},
    {"a\tb\tc\td\ne\tf\ng\th\ti\n", .words = "give --input-format adjlist if"},
    {"a\tb\tc\td\ne\tf\ng\n", .network = "a>b a>c a>d e>f g", .settings = "format=adjlist"},
    {"TF,gene,,\na,b,c,\nd,e,,\n", .words = "give --input-format adjlist if"},
    {"TF,gene,,\na,b,c,\nd,e,,\n", .network = "a>b a>c d>e",
     .settings = "format=adjlist header=yes"},
    {"a\t71\tb\t72\na\t71\tc\t73\n", .words = "--source-column 1 --target-column 3"},
    {"1\t2\t3\n2\t3\n", .words = "may list several targets"},
    {"0 1 0\n0 0 1\n1 0 0\n", .network = "1>2 2>3 3>1"},
    {"x,y,z\n0,1,0\n0,0,1\n1,0,0\n", .network = "x>y y>z z>x"},
    {"0 2 0 0\n0 0 3 0\n5 0 0 0\n0 0 0 0\n", .network = "1>2=2 2>3=3 3>1=5 4"},
    {"0 1 0 0\n0 0 1 1\n", .words = "a matrix without labels"},
    {"a 0 1\nb 1 0\n", .words = "a matrix without labels", .settings = "format=matrix"},
    {"0,1,2,3\n0,1,0,0\n0,0,1,0\n0,0,0,1\n0,0,0,0\n", .network = "0>1 1>2 2>3",
     .settings = "format=matrix"},
    {"id,7,9\n7,0,1\n9,0,0\n", .network = "7>9", .settings = "format=matrix"},
    {"gene\tlevel\na\t1.5\nb\t2.5\n", .words = "column 2 holds values such as '1.5'"},
};

START_TEST(reads_other_tables)
{
    check_case(&other_tables[_i]);
}
END_TEST

static const struct read_case matrices[] = {
    {",a,b\na,0,2\nb,0,0\n", .network = "a>b=2", .words = "its rows are taken"},
    {",a,b\na,0,2\nb,0,0\n", .network = "b>a=2", .settings = "transpose=yes"},
    {"TF/gene;a;b;c\nx;1;;-1\nend\n", .network = "x>a+ x>c- b", .words = "skipped 1 row"},
    {"gene\tx\ty\t\na\t+\t0\t\nb\t0\t0\t\nc\t0\t-\t\n", .network = "x>a+ y>c- b",
     .words = "its columns are taken"},
    {"x y\na 1 0\nb 0 1\n", .network = "a>x b>y"},
    {",x,y\ngene 1,0,1\ngene 2,1,0\ngene 3,0,0\n", .network = "x>gene 2 y>gene 1 gene 3"},
    {",1,2\n1,0,1\n2,1,0\n", .network = "1>2 2>1", .words = "looks undirected"},
    {"gene,s1,s2\na,1.5,2\nb,3,4\n", .words = "an expression table"},
    {"gene,s1,s2\na,1.5,2\n", .network = "a>s1=1.5 a>s2=2", .settings = "format=matrix"},
    {",a,b\na,0,1\nb,0\n", .words = "line 3: this row has 1 values"},
    {",a,b\na,0,1\nb,0,x\nc,0,0\n", .words = "'x' is no number"},
    {",a,b\na,-,1\nb,0,-\n", .words = "line 2: among numbers, '-' may mean"},
    {",a,b\na,0,1\nTotal,0,1\n", .words = "remove the totals"},
};

START_TEST(reads_matrices)
{
    check_case(&matrices[_i]);
}
END_TEST

START_TEST(reports_as_a_record)
{
    netgrow_graph *graph;
    netgrow_table *report;
    OK(read_text("title\nTF,gene,effect\nA,a,+\nB,b,-\nB,a,-\nB,a,-\n,c,+\n", NULL, &graph,
                 &report));
    ck_assert_str_eq(netgrow_table_texts(report, "format")[0], "edgelist");
    ck_assert_str_eq(netgrow_table_texts(report, "source_column")[0], "TF");
    ck_assert_str_eq(netgrow_table_texts(report, "sign_column")[0], "effect");
    ck_assert_str_eq(netgrow_table_texts(report, "weight_column")[0], "");
    const struct {
        const char *column;
        double value;
    } counts[] = {{"header", 1},          {"rows", 4},       {"skipped_rows", 2},
                  {"absent_edges", 0},    {"repeats", 1},    {"self_loops", 2},
                  {"merged_names", 2},    {"case_twins", 0}, {"looks_reversed", 0},
                  {"looks_undirected", 0}};
    for (int i = 0; i < NG_LENGTH(counts); i++)
        ck_assert_msg(number_at(report, counts[i].column, 0) == counts[i].value, "%s",
                      counts[i].column);
    netgrow_graph_free(graph);
    netgrow_table_free(report);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, reads_cells, cells);
    ADD_CASES(tests, reads_headers, headers);
    ADD_CASES(tests, reads_values, values);
    ADD_CASES(tests, reads_names, names);
    ADD_CASES(tests, reads_other_tables, other_tables);
    ADD_CASES(tests, reads_matrices, matrices);
    tcase_add_test(tests, reports_as_a_record);
}
