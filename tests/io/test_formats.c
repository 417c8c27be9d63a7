/* The formats as other tools write them, and the telling of one from another. */
#include "cases.h"

#include <string.h>

static const struct read_case sif[] = {
    {"a pd b c\nb inhibits c\nd\n", .network = "a>b a>c b>c- d", .settings = "format=sif"},
    {"a b\tpp\tc\nd e\n\tpp\tc\n", .network = "a b~c d e", .words = "skipped 1 row",
     .settings = "format=sif"},
    {"source interaction target\na pp b\nb pd\n", .network = "a~b", .settings = "format=sif"},
    {"a,pd,b\n", .network = "a>b", .settings = "format=sif"},
    {"a,pd,b\n", .network = "a>b", .settings = "format=sif separator=comma"},
    {"a pp b\nb pp a\nb pd c\n", .network = "a>b b>a b>c", .settings = "format=sif"},
    {"a\tin-complex-with\tb\nb\tinteracts-with\tc\n", .network = "a~b b~c"},
    {"a 1 b\nb -1 c\n", .network = "a>b+ b>c-", .words = "read SIF"},
    {"a,pd,b\nb,inhibits,c\n", .network = "a>b b>c-", .words = "read SIF"},
    {"a pd -\na pd b\n", .network = "a>b", .words = "line 1 has an empty end"},
    {"a b\n", .words = "give --input-format edgelist", .settings = "format=sif"},
    {"a\tpd\tb\nb pd c\n", .words = "line 2: 'b pd c' seems to be separated by spaces",
     .settings = "format=sif"},
};

START_TEST(reads_sif)
{
    check_case(&sif[_i]);
}
END_TEST

static const struct read_case graphml[] = {
    {"\n<?xml version='1.0'?><graphml><graph edgedefault='undirected'>\n"
     "<edge source='a' target='b'/><node id='a'/><node id='b'/><node id='c'/>\n"
     "</graph></graphml>",
     .network = "a~b c"},
    {"<graphml><key id='k' for='node' attr.name='name'/>\n"
     "<key id='k' for='edge' attr.name='weight'><default>2</default></key>\n"
     "<graph><node id='0'><data key='k'> a&amp; </data></node><node id='1'/>\n"
     "<edge source='0' target='1'/><edge source='1' target='1'>\n"
     "<data key='k'>0.5</data><data key='interaction'>inhibits</data></edge>\n"
     "</graph></graphml>",
     .network = "a&>1=2 1>1-=0.5"},
    {"<graphml><key id='k' for='edge' attr.name='mor'/><key id='k' for='node' attr.name='label'/>\n"
     "<graph><node id='0'><data key='k'>a</data></node>\n"
     "<edge source='0' target='0'><data key='k'>-1</data></edge></graph></graphml>",
     .network = "a>a-"},
    {"<graphml><graph><node id='g'><data key='d'><y:Shape><y:NodeLabel>a\n"
     "<y:Model/></y:NodeLabel></y:Shape></data><graph><node id='g::0'/></graph></node>\n"
     "<edge source='g' target='g::0'><data key='e'><y:EdgeLabel>+</y:EdgeLabel>\n"
     "</data></edge></graph></graphml>",
     .network = "a>g::0+"},
    {"<graphml><graph><node id='0'><data key='name'>a</data><data key='label'>x</data></node>\n"
     "<node id='1'><data key='label'>a</data></node></graph></graphml>",
     .network = "a a (1)", .words = "kept 1 node apart"},
    {"<graphml><graph edgedefault='undirected'><node id='a'/><node id='b'/><node id='c'/>\n"
     "<edge source='a' target='b'/><edge source='b' target='c' directed='true'/>\n"
     "</graph></graphml>",
     .network = "a>b b>a b>c"},
    {"<graphml><graph><node id='a'/></graph></graphml>", .network = "a", .words = "were not used",
     .settings = "source_column=2"},
    {"<graphml><graph><node id='a'/><edge source='a' target='b'/></graph></graphml>",
     .words = "an edge ends at 'b'"},
    {"<graphml><graph><node id='a'/><node id='a'/></graph></graphml>",
     .words = "two nodes have the id 'a'"},
    {"<graphml><graph>\n<node/></graph></graphml>", .words = "line 2: a node has an empty name"},
    {"<graphml><key id='s' attr.name='interaction'><default>activates</default></key>\n"
     "<key id='n' for='node' attr.name='weight'><default>9</default></key><graph><node "
     "id='a'/><node id='b'/>\n"
     "<edge source='a' target='b'/><edge source='b' target='a'><data "
     "key='s'>binds</data></edge></graph></graphml>",
     .network = "a>b+ b>a"},
    {"<?xml version='1.0' encoding='windows-1252'?><graphml><graph><node "
     "id='\200\344'/></graph></graphml>",
     .network = "\342\202\254\303\244"},
    {"<?xml version='1.0' encoding='no-such'?><graphml/>", .words = "declares an encoding"},
    {"<graphml><graph><node id='a'/><edge source='a' target='a'><data "
     "key='sign'>2</data></edge></graph></graphml>",
     .words = "--sign-codes"},
    {"<graphml><graph><node id='a'/><edge source='a' target='a'><data key='r'>0.5</data><data "
     "key='score'>-</data></edge></graph></graphml>",
     .network = "a>a=0.5", .settings = "weight_column=r"},
    {"<graphml><graph/><graph/></graphml>", .words = "a second network"},
    {"<graphml><graph><hyperedge/></graph></graphml>", .words = "hyperedge"},
    {"<graphml><graph><node id='a'/>", .words = "cut short"},
    {"<graphml><graph></graphml>", .words = "mismatched tag"},
    {"<?xml version='1.0'?><!DOCTYPE graphml [<!ENTITY e 'x'>]><graphml/>",
     .words = "entities are not expanded"},
    {"<?xml version='1.0'?><gexf/>", .words = "of the kind <gexf>"},
};

START_TEST(reads_graphml)
{
    check_case(&graphml[_i]);
}
END_TEST

static const struct read_case gml[] = {
    {"Creator \"x\"\ngraph\n[\n directed 1 # yes\n"
     " node [ id 0 label \"a&#946;&#x41;&quot;&c;\" graphics [ label \"no\" Line [ ] ] ]\n"
     " node [ id 1 label \"1\" name \"b\" ]\n"
     " edge [ source 0 target 1 label \"activates\" value 2 ] other [ ]\n]\n",
     .network = "a\316\262A\"&c;>b+=2"},
    {"graph[node[id 1]node[id 2 label \"two\nlines\"]edge[source 1 target 2]]",
     .network = "1~two\nlines", .words = "give --directed"},
    {"graph [ node [ id 1 ] node [ id 2 ] edge [ source 2 target 1 ] ]", .network = "2>1",
     .settings = "direction=directed"},
    {"graph [ node [ id 1 label \"&auml;&alpha;&Omega;&yuml;&nosuch;\" ] node [ ] ]",
     .network = "\303\244\316\261\316\251\303\277&nosuch; unnumbered 1"},
    {"graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] edge [ source 1 target 2 directed 0 ] edge "
     "[ source 2 target 3 ] directed 1 ]",
     .network = "1>2 2>1 2>3"},
    {"graph [ directed 1 node [ id 1 ] edge [ source 1 target 1 label \"pp\" ] ]", .network = "1>1",
     .words = "1 have a relation without direction"},
    {"graph [ node [ id 1 ]", .words = "cut short"},
    {"graph [ node [ id ] ]", .words = "the key 'id' has no value"},
    {"graph [ 1 2 ]", .words = "needs a key"},
    {"graph [\nlabel \"x ]\n", .words = "line 2: a string is never closed"},
    {"graph [ ] graph [ ]", .words = "a second network"},
};

START_TEST(reads_gml)
{
    check_case(&gml[_i]);
}
END_TEST

static const struct read_case pajek[] = {
    {"% note\n*Vertices 3\n2 \"b c\" 0.1 0.2 box\n1 a\n*Arcs\n1 2 0.5 c Red l \"dual\"\n"
     "2: 2 3\n",
     .network = "a>b c+-=0.5 b c>3"},
    {"*network x\n*vertices 3\n1 \"a\\\"b\"\n*edgeslist\n1 2 3\n*Partition p\n"
     "*Vertices 3\n1\n",
     .network = "a\"b~2 a\"b~3"},
    {"*Vertices 3\n*Arcs\n1 2 -1\n*Edges\n2 3 1\n", .network = "1>2- 2>3+ 3>2+"},
    {"*Vertices 2\n*Arcs\n*Edges\n1 2 1\n", .network = "1~2"},
    {"*Vertices 3\n*Arcs :1 \"inhibits\"\n1 2\n*Arcs\n1: 2 3\n3 1\n", .network = "1>2- 2>3- 3>1"},
    {"*Vertices 2\n*Matrix\n0 2\n0 0\n", .network = "1>2=2"},
    {"*Vertices 3 1\n*Matrix\n0 1\n", .network = "1~3 2"},
    {"*Vertices 2\n*Matrix\n0 2\n", .words = "the matrix ends"},
    {"*Vertices 1\n*Matrix\n0 2\n", .words = "beyond the matrix"},
    {"*Vertices 2\n*Arcs\n0 1\n", .words = "line 3: '0' is no vertex"},
    {"*Vertices x\n", .words = "followed by their number"},
    {"*Network x\n*Arcs\n", .words = "*Arcs cannot stand here"},
    {"*Vertices 1\n*Vertices 1\n", .words = "a second network"},
};

START_TEST(reads_pajek)
{
    check_case(&pajek[_i]);
}
END_TEST

static const struct read_case dot[] = {
    {"digraph \"x\" {\n rankdir=LR;\n \"a\" [position=\"1,2\"];\n \"a\" -> \"b\" [value=\"+\"];\n "
     "b -> c [value=\"-\"]; d\n}\n",
     .network = "a>b+ b>c- d", .words = "read DOT"},
    {"/* two\nlines */ graph { a -- b -- c [weight=2] // why\n# line\n}", .network = "a~b=2 b~c=2"},
    {"digraph { a -> { b c }; { b; c } -> d [arrowhead=tee] }", .network = "a>b+ a>c+ b>d- c>d-"},
    {"digraph { a -> b; subgraph s { edge [label=inhibits]; b -> c } c -> a }",
     .network = "a>b b>c- c>a"},
    {"digraph { a:n -> b:port:s [dir=back]; b -> c [dir=none]; a -> c [style=invis] }",
     .network = "b>a b>c c>b", .words = "an invisible edge"},
    {"strict digraph { a -> b; a -> b }", .network = "a>b"},
    {"digraph { a -> b; a -> b }", .network = "a>b*2"},
    {"digraph { 0 [label=\"a \\\"x\\\"\"]; 1 [name=<<b>y</b>>]; 0 -> 1 }",
     .network = "a \"x\"><b>y</b>"},
    {"digraph { a -> b [kind=x]; b -> c }", .network = "a>b c", .settings = "where=kind=x"},
    {"digraph {\na -> b", .words = "is it cut short?"},
    {"digraph {\na -> ; }", .words = "line 2: DOT cannot go on with ';'"},
    {"digraph {\n\"a -> b }\n", .words = "line 2: a string is never closed"},
    {"digraph { a } digraph { b }", .words = "a second network"},
};

START_TEST(reads_dot)
{
    check_case(&dot[_i]);
}
END_TEST

static const struct read_case rules[] = {
    {"targets, factors\na, b & !c\nb, a\nc, 1\n", .network = "a>b+ b>a+ c>a-",
     .words = "Boolean rules"},
    {"sep=,\nOur model\n\ntargets, factors\na,\302\240b\302\240\n", .network = "b>a+",
     .words = "skipped 2 rows"},
    {"a,b&c\na,d\n", .network = "a>b&c a>d", .words = "edge list"},
    {"a, !(b | !c) & !!d\n", .network = "b>a- c>a+ d>a+"},
    {"a, !(b & (c | !(d))) | e\n", .network = "b>a- c>a- d>a+ e>a+"},
    {"a, b & !c | !b & c | b\n", .network = "b>a+- c>a+-"},
    {"Gene\tRule\na\tb and not ( c )\n", .network = "b>a+ c>a-"},
    {"a = b = True\n1: a* = b or not a # why\n2: b *= False\n", .network = "b>a+ a>a-"},
    {"targets,factors,probabilities\na,b,0.6\na,!c,0.4\n", .network = "b>a+ c>a-"},
    {"targets, factors\na, maj(b, c)\n", .words = "line 2: the rule for 'a' cannot go on with '('"},
    {"factors, targets\nb & !c, a\na, b\n", .words = "each gene stands after its rule"},
    {"factors,targets\na,b\na,c\n", .network = "a>b a>c"},
    {"targets, factors\na, (b\n", .words = "the end of the line"},
    {"targets, factors\na\n", .words = "line 2: 'a' is no rule"},
};

START_TEST(reads_rules)
{
    check_case(&rules[_i]);
}
END_TEST

static const struct {
    const char *text, *unused, *settings;
} attributes[] = {
    {"<graphml><key id='k' for='edge' attr.name='p value'/><key id='k' for='node' attr.name='x'/>"
     "<key id='idle'/><graph><node id='a'><data key='k'>1</data><data key='label'>b</data>"
     "<data key='name'>c</data></node><edge source='a' target='a'><data key='k'>0.1</data>"
     "<data key='score'>1</data><data key='weight'>2</data></edge></graph></graphml>",
     .unused = "p value, score, x (of nodes), label (of nodes)"},
    {"graph [ node [ id 1 label \"a\" graphics [ x 1 ] ] edge [ source 1 target 1 sign \"+\" "
     "label \"other\" weight \"high\" kind \"x\" ] ]",
     .unused = "label, weight, graphics (of nodes)", .settings = "where=kind=x"},
    {"digraph { node [color=red]; a [label=x]; a -> b [arrowhead=tee, style=dashed, dir=back] }",
     .unused = "style, color (of nodes), label (of nodes)"},
    {"a b {'weight': 2, 'year': 1999}\n", .unused = "year"},
};

START_TEST(unused_attributes_are_named)
{
    netgrow_graph *graph;
    netgrow_table *report;
    OK(read_text(attributes[_i].text, attributes[_i].settings, &graph, &report));
    ck_assert_str_eq(netgrow_table_texts(report, "unused_columns")[0], attributes[_i].unused);
    ck_assert(strstr(netgrow_table_texts(report, "notes")[0], "\nattributes not used: "));
    netgrow_graph_free(graph);
    netgrow_table_free(report);
}
END_TEST

START_TEST(own_files_have_no_unused_attributes)
{
    const char *const formats[] = {"format=graphml", "format=gml", "format=dot"};
    netgrow_graph *graph = graph_of("a b - 0.5\na b - 0.5\nb c ? 2\n"), *copy;
    netgrow_bytes *bytes;
    netgrow_table *report;
    OK(write_text(graph, formats[_i], &bytes));
    OK(read_text(netgrow_bytes_data(bytes), NULL, &copy, &report));
    ck_assert_str_eq(netgrow_table_texts(report, "unused_columns")[0], "");
    netgrow_table_free(report);
    netgrow_bytes_free(bytes);
    netgrow_graph_free(graph);
    netgrow_graph_free(copy);
}
END_TEST

START_TEST(archives_and_r_data_are_named)
{
    char tar[512] = "edges.tsv";
    netgrow_graph *graph;
    memcpy(tar + 257, "ustar", sizeof "ustar");
    FAILS(netgrow_graph_read_memory(ctx, tar, sizeof tar, NULL, &graph, NULL), NETGROW_ERROR_FORMAT,
          "a tar archive");
    FAILS(netgrow_graph_read_memory(ctx, "X\n\0\0\0\3", 6, NULL, &graph, NULL),
          NETGROW_ERROR_FORMAT, "R data");
}
END_TEST

#define MARKET "%%MatrixMarket matrix "

static const struct read_case lists[] = {
    {MARKET "coordinate real general\n% note\n3 3 3\n1 2 0.5\n2 1 0\n3 3 2\n",
     .network = "1>2=0.5 3>3=2"},
    {"%MatrixMarket matrix coordinate integer symmetric\n2 2 1\n2 1 -1\n", .network = "1~2-"},
    {MARKET "coordinate real skew-symmetric\n2 2 1\n2 1 3\n", .network = "1>2=-3 2>1=3"},
    {MARKET "coordinate pattern general\n1 2 1\n1 2\n", .network = "r1>c2 c1"},
    {MARKET "array real general\n2 2\n0\n5\n0\n0\n", .network = "2>1=5"},
    {MARKET "array real symmetric\n3 3\n0\n2\n0\n0\n3\n4\n", .network = "1~2=2 2~3=3 3~3=4"},
    {MARKET "array real skew-symmetric\n3 3\n0\n0\n2\n", .network = "2>3=-2 3>2=2 1"},
    {MARKET "coordinate pattern general\n2 2 2\n1 2\n", .words = "it has 1 of its 2 entries"},
    {MARKET "coordinate pattern general\n2 2 0\n1 2\n", .words = "line 3: there are more entries"},
    {MARKET "coordinate pattern general\n2 2 1\n0 2\n", .words = "a row from 1 to 2"},
    {MARKET "coordinate real general\n2 2 1\n1 2\n", .words = "one finite number"},
    {MARKET "coordinate pattern symmetric\n1 2 0\n", .words = "must be square"},
    {MARKET "coordinate pattern general\n", .words = "must stand here"},
    {MARKET "coordinate complex general\n", .words = "real, integer or pattern"},

    {"a\thttp://x\tb\tc\nb\t\tc\n", .network = "a>b a>c b>c", .words = "read GMT"},
    {"a\tx\tb,0.5\t\nc\tx\n", .network = "a>b=0.5 c", .settings = "format=gmt"},

    {"a b {'weight': np.float64(0.5), 'note': 'x, \\'y\\': 1', 'sign': '-'}\nb c {}\n",
     .network = "a>b-=0.5 b>c"},
    {"a x\tb\t{'at': [1, 2], 'weight': 3}\n", .network = "a x>b=3"},
    {"a,b,{'weight': 2, 'type': 'pp'}\n", .network = "a~b=2"},
    {"a b {}\nb c d {}\n", .words = "line 2: NetworkX's edge list has two names"},
};

START_TEST(reads_lists)
{
    check_case(&lists[_i]);
}
END_TEST

START_TEST(sif_keeps_rows_without_direction)
{
    const char *text = "a\tpp\tb\nb\tpp\tc\nb\tpd\tc\nc\tpd\td\nd\tpd\tc\n";
    netgrow_graph *graph = graph_of(text);
    netgrow_bytes *bytes;
    OK(write_text(graph, "format=sif", &bytes));
    ck_assert_str_eq(netgrow_bytes_data(bytes), text);
    netgrow_bytes_free(bytes);
    netgrow_graph_free(graph);
}
END_TEST

static const struct read_case foreign[] = {
    {"\377\376a", .words = "UTF-16 text; save it as UTF-8"},
    {"PK\3\4", .words = "save the sheet as CSV"},
    {"\320\317\021\340", .words = "workbook"},
    {"BZh91AY", .words = "unpack it first"},
    {"RDX3\nX\n", .words = "this is R data"},
    {"{\"nodes\": [], \"links\": []}", .words = "JSON"},
    {"<!DOCTYPE html>\n<p>not found", .words = "a web page"},
    {"version https://git-lfs\noid 0\n", .words = "Git LFS"},
    {"DL n=2\n1 2\n", .words = "UCINET"},
};

START_TEST(reads_foreign)
{
    check_case(&foreign[_i]);
}
END_TEST

START_TEST(lists_the_formats_that_the_options_take)
{
    netgrow_table *formats;
    netgrow_options *reading, *writing;
    OK(netgrow_formats(ctx, &formats));
    OK(netgrow_read_options_new(ctx, &reading));
    OK(netgrow_write_options_new(ctx, &writing));
    ck_assert_str_eq(netgrow_table_texts(formats, "extensions")[row_of(formats, "name", "gml")],
                     ".gml");
    for (int64_t row = 0; row < netgrow_table_row_count(formats); row++) {
        const char *name = netgrow_table_texts(formats, "name")[row];
        ck_assert((netgrow_options_set_text(ctx, reading, "format", name) == NETGROW_OK) ==
                  number_at(formats, "read", row));
        ck_assert((netgrow_options_set_text(ctx, writing, "format", name) == NETGROW_OK) ==
                  number_at(formats, "write", row));
    }
    netgrow_table_free(formats);
    netgrow_options_free(reading);
    netgrow_options_free(writing);
}
END_TEST

START_TEST(writes_types_and_signs)
{
    static const struct {
        const char *settings, *words;
    } pieces[] = {
        {"format=csv", "source,target,sign,weight,multiplicity\n'=a,b,repression,1e-20,2\n"},
        {"format=sif", "=a\trepresses\tb\n"},
        {"format=gnw", "=a\tb\t-\n"},
        {"format=dream", "=a\tb\t1\nb\t=a\t0\n"},
        {"format=graphml",
         "<node id=\"_node0\"><data key=\"name\">=a</data><data key=\"type\">TF</data>"},
        {"format=gml", "type \"gene\" ]\n  edge [ source 0 target 1 sign \"repression\" value "
                       "\"-\" weight 1.0e-20"},
        {"format=pajek", "1 \"=a\" box\n2 \"b\" ellipse\n*Arcs\n1 2 1e-20 l \"repression\"\n"},
        {"format=dot",
         "digraph network {\n  \"=a\" [type=TF, shape=box];\n  \"b\" [type=gene];\n  \"=a\" -> "
         "\"b\" "
         "[sign=repression, value=\"-\", arrowhead=tee, strength=\"1e-20\", multiplicity=2];\n}\n"},
    };
    netgrow_graph *graph = graph_of("=a b - 1e-20\n=a b - 1e-20\n");
    for (int i = 0; i < NG_LENGTH(pieces); i++) {
        netgrow_bytes *bytes;
        OK(write_text(graph, pieces[i].settings, &bytes));
        ck_assert_msg(strstr(netgrow_bytes_data(bytes), pieces[i].words), "%s",
                      netgrow_bytes_data(bytes));
        netgrow_bytes_free(bytes);
    }
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, reads_sif, sif);
    ADD_CASES(tests, reads_graphml, graphml);
    ADD_CASES(tests, reads_gml, gml);
    ADD_CASES(tests, reads_pajek, pajek);
    ADD_CASES(tests, reads_dot, dot);
    ADD_CASES(tests, reads_rules, rules);
    ADD_CASES(tests, unused_attributes_are_named, attributes);
    tcase_add_loop_test(tests, own_files_have_no_unused_attributes, 0, 3);
    tcase_add_test(tests, archives_and_r_data_are_named);
    ADD_CASES(tests, reads_lists, lists);
    tcase_add_test(tests, sif_keeps_rows_without_direction);
    ADD_CASES(tests, reads_foreign, foreign);
    tcase_add_test(tests, lists_the_formats_that_the_options_take);
    tcase_add_test(tests, writes_types_and_signs);
}
