/* Whoever follows a message gets the network that it promises, or another refusal. */
#include "cases.h"

#include "core/text.h"

#include <string.h>

struct advice {
    const char *words;    /* of the message */
    const char *settings; /* that do as they say */
    const char *network;  /* NULL for another refusal */
};

#define ENDS "--source-column and --target-column"
#define ADJLIST "--input-format adjlist", "format=adjlist"
#define COLUMNS(source, target)                                                                    \
    "--source-column " #source " --target-column " #target,                                        \
        "source_column=" #source " target_column=" #target
#define NO_SIGNS "--sign-column none", "sign_column=none"
#define HEADER(with, without)                                                                      \
    {"--header", "header=yes", with},                                                              \
    {                                                                                              \
        "--no-header", "header=no", without                                                        \
    }
#define UNDIRECTED "--undirected", "direction=undirected"
#define DIRECTED "--directed", "direction=directed"
#define TEN_TO_ONE                                                                                 \
    ",a,b,c,d,e,f,g,h,i,j,x\n" ROW(a) ROW(b) ROW(c) ROW(d) ROW(e) ROW(f) ROW(g) ROW(h) ROW(i)      \
        ROW(j) "x,0,0,0,0,0,0,0,0,0,0,0\n"
#define ROW(name) #name ",0,0,0,0,0,0,0,0,0,0,1\n"

/* Each case follows all the options that its refusal, or its notes, name. */
static const struct {
    const char *text;
    struct advice advice[4];
    const char *settings;
} cases[] = {
    /* The ends */
    {"x,y,z,n\na,b,c,1\nd,e,f,2\n",
     .advice = {{ENDS, "source_column=x target_column=z", "a>c d>f"}}},
    {"foo,target,source\na,b,paper\nb,c,paper\n",
     .advice = {{ENDS, "source_column=foo target_column=target", "a>b b>c"}}},
    {"a\t71\tb\t72\na\t71\tc\t73\n", .advice = {{COLUMNS(1, 3), "a>b a>c"}}},
    {"71\ta\t72\tb\n71\ta\t73\tc\n", .advice = {{COLUMNS(2, 4), "a>b a>c"}}},
    {"a\tM1\tb,c\na\tM2\td,e\nb\tM1\tc,d\n",
     .advice = {{ENDS, "source_column=1 target_column=3", NULL}}},
    {"tf_id,tf_name,target_id,target_name\n1,a,1,b\n2,b,2,c\n3,c,3,d\n",
     .advice = {{COLUMNS(1, 3), "1>1 2>2 3>3"}, {COLUMNS(2, 4), "a>b b>c c>d"}}},
    {"a\t1.5\nb\t2.5\n", .advice = {{ENDS, "source_column=1 target_column=2", "a>1.5 b>2.5"}}},
    {"1 a\n2 b\n3 c\n4 d\n5 e\n6 f\n7 g\n8 h\n",
     .advice = {{ENDS, "source_column=1 target_column=2", "1>a 2>b 3>c 4>d 5>e 6>f 7>g 8>h"}}},
    /* Lists */
    {"a\tb\tc\nd\te\n", .advice = {{ADJLIST, "a>b a>c d>e"}, {COLUMNS(1, 2), "a>b d>e"}}},
    {"TF,gene,,\na,b,c,\nd,e,,\n",
     .advice = {{ADJLIST, "a>b a>c d>e"}, {COLUMNS(1, 2), "a>b d>e"}}},
    {"a\tb\tc\td\ne\tf\tg\n", .advice = {{ADJLIST, "a>b a>c a>d e>f e>g"},
                                         {"--input-format sif", "format=sif", "a>c a>d e>g"},
                                         {"--input-format gmt", "format=gmt", "a>c a>d e>g"},
                                         {COLUMNS(1, 2), "a>b e>f"}}},
    {"a b\nb c\nc d e\n", .advice = {{ADJLIST, "a>b b>c c>d c>e"}, {COLUMNS(1, 2), "a>b b>c c>d"}}},
    {"a\tb;c\nb\tc\n", .advice = {{"--target-lists yes", "target_lists=yes", "a>b a>c b>c"},
                                  {"--target-lists no", "target_lists=no", "a>b;c b>c"}}},
    {"a,b|c\nb,a\n", .advice = {{"--target-lists yes", "target_lists=yes", "a>b a>c b>a"},
                                {"--target-lists no", "target_lists=no", "a>b|c b>a"},
                                {"--input-format boolnet", "format=boolnet", "a>b+ b>a+ c>a+"}}},
    {"TF\ttargets\na\tb, c\n", .advice = {{"--target-lists no", "target_lists=no", "a>b, c"}}},
    {"a b\n", .advice = {{"--input-format edgelist", "format=edgelist", "a>b"}},
     .settings = "format=sif"},
    {"b & !c,a\na,b\n", .advice = {{"--input-format edgelist", "format=edgelist", "b & !c>a a>b"}}},
    /* Headers and separators */
    {"Regulador\tGen\na\tb\nb\tc\n", .advice = {HEADER("a>b b>c", "Regulador>Gen a>b b>c")}},
    {"3 4\n1 2\n2 3\n3 1\n1 3\n", .advice = {HEADER("1>2 1>3 2>3 3>1", "3>4 3>1 1>3 1>2 2>3")}},
    {"crp\tfis\nlexA\trecA\nrecA\tlexA\nrecA\tx\n",
     .advice = {{"--header", "header=yes", "lexA>recA recA>lexA recA>x"}}},
    {"a\tb\nb c\na\tc\n", .advice = {{"--separator space", "separator=space", "a>b a>c b>c"}}},
    /* Values */
    {"a;b;1,234\n", .advice = {{"--decimal comma", "decimal=comma", "a>b=1.234"},
                               {"--decimal point", "decimal=point", "a>b=1234"}}},
    {"a b 1\na c 0\nd a 1\n", .advice = {{"--zeros absent", "zeros=absent", "a>b d>a c"},
                                         {"--zeros edges", "zeros=edges", "a>b=1 a>c=0 d>a=1"}}},
    {"a b 1\na c 0\na d 0\n", .advice = {{"--zeros edges", "zeros=edges", "a>b=1 a>c=0 a>d=0"}}},
    {"a b 0.5\na c 0\n", .advice = {{"--zeros absent", "zeros=absent", "a>b=0.5 c"}}},
    {"a b 1\na c 2\n",
     .advice = {{"--sign-codes 1=+,2=-,3=+-", "sign_codes=1=+,2=-,3=+-", "a>b+ a>c-"}}},
    {"Source,Target,Type\na,b,1\na,c,2\n",
     .advice = {{"--sign-codes 1=+,2=-,3=+-", "sign_codes=1=+,2=-,3=+-", "a>b+ a>c-"},
                {NO_SIGNS, "a>b=1 a>c=2"}}},
    {"from,to,sign\na,b,1\na,c,0\n",
     .advice = {{"--sign-codes 1=+,0=-", "sign_codes=1=+,0=-", "a>b+ a>c-"},
                {"--sign-codes 1=+,0=?", "sign_codes=1=+,0=?", "a>b+ a>c"},
                {NO_SIGNS, "a>b a>c"}}},
    {"from,to,effect\na,b,Hemmung\n",
     .advice = {{"--sign-codes", "sign_codes=Hemmung=-", "a>b-"}, {NO_SIGNS, "a>b"}}},
    {"a\tactivates\tb\na\tblocks\tc\na\tinhibits\td\n",
     .advice = {{"--sign-codes", "sign_codes=blocks=-", "a>b+ a>c- a>d-"}}},
    {"from,to,x,y\na,b,+,z\na,c,-,z\n",
     .advice = {{"--sign-column 3", "sign_column=3", "a>b+ a>c-"}, {NO_SIGNS, "a>b a>c"}}},
    {"from,to,sign,effect\na,b,+,repression\n",
     .advice = {{"--sign-column 3", "sign_column=3", "a>b+"},
                {"--sign-column 4", "sign_column=4", "a>b-"}}},
    {"from,to,x,y\na,b,7,8\n",
     .advice = {{"--top and --min-weight need weights, and none were found; name their column with "
                 "--weight-column",
                 "top=1 weight_column=y", "a>b=8"}},
     .settings = "top=1"},
    {"from,to,label\na,b,1\na,c,0\n", .advice = {{"--zeros absent", "zeros=absent", "a>b c"},
                                                 {"--zeros edges", "zeros=edges", "a>b=1 a>c=0"}}},
    /* Names */
    {"a,NA\nb,NA\nc,NA\na,d\n", .advice = {{"--na name", "na=name", "a>NA a>d b>NA c>NA"}}},
    {"a,NA\na,d\n", .advice = {{"--na missing", "na=missing", "a>d"}}},
    {"AcrR\tacrR\nAda\tada\n",
     .advice = {{"--merge-case no", "merge_case=no", "AcrR>acrR Ada>ada"}}},
    {"AcrR\tacrR\nacrR\tx\n",
     .advice = {{"--merge-case yes", "merge_case=yes", "acrR>x acrR>acrR"}}},
    /* Directions */
    {"from,to,direction\na,b,reverse\n", .advice = {{DIRECTED, "a>b"}, {UNDIRECTED, "a~b"}}},
    {"a b\nb a\n", .advice = {{UNDIRECTED, "a~b"}}},
    {"a pp b\nb pd c\n",
     .advice = {{"--where", "where=relation=pd", "b>c"}, {UNDIRECTED, "a~b b~c"}}},
    {"graph [ node [ id 1 ] node [ id 2 ] edge [ source 2 target 1 ] ]",
     .advice = {{DIRECTED, "2>1"}}},
    {"% sym dynamic\n1 2 1 5\n1 3 -1 6\n", .advice = {{"--where 3=1", "where=3=1", "1~2"}}},
    /* Matrices */
    {"0 1 1\n0 0 1\n0 0 0\n", .advice = {{"--transpose", "transpose=yes", "2>1 3>1 3>2"}}},
    {"0 1 0 0\n1 0 1 1\n",
     .advice = {{ENDS, "source_column=1 target_column=2 sign_column=none weight_column=none",
                 "0>1 1>0"}}},
    {"gene,s1,s2\na,1.5,2\nb,3,4\n",
     .advice = {{"--input-format matrix", "format=matrix", "a>s1=1.5 a>s2=2 b>s1=3 b>s2=4"}}},
    {TEN_TO_ONE,
     .advice = {{"--transpose", "transpose=yes", "x>a x>b x>c x>d x>e x>f x>g x>h x>i x>j"},
                {"--input-format matrix", "format=matrix",
                 "a>x b>x c>x d>x e>x f>x g>x h>x i>x j>x"}}},
    /* No option would give the network of these. */
    {"a* = b and c\nb* = not a\nc* = a or b\nCa+x* = a\nCa+y* = b\n", .advice = {{0}}},
    {"a, b & c\nb, !a & c\nc, maj(a, b) | !c\nd, a\n", .advice = {{0}}},
    {"a\tb\t0.5\nb\tc\t0.1\na\tc\t0.2\nc\t0.3\td\n", .advice = {{0}}},
};

static int count_options(const char *text)
{
    int count = 0;
    for (; (text = strstr(text, "--")); text += 2)
        count++;
    return count;
}

START_TEST(advice_leads_to_its_network)
{
    netgrow_graph *graph;
    netgrow_table *report;
    char said[2048];
    int followed = 0;
    netgrow_status status = read_text(cases[_i].text, cases[_i].settings, &graph, &report);
    ng_format(said, sizeof said, "%s",
              status == NETGROW_OK ? netgrow_table_texts(report, "notes")[0]
                                   : netgrow_context_error(ctx));
    ck_assert(status != NETGROW_OK || cases[_i].advice[0].words);
    for (int k = 0; k < NG_LENGTH(cases[_i].advice) && cases[_i].advice[k].words; k++) {
        const struct advice *advice = &cases[_i].advice[k];
        ck_assert_msg(strstr(said, advice->words), "no %s in: %s", advice->words, said);
        check_case(
            &(struct read_case){cases[_i].text, advice->network, .settings = advice->settings});
        followed += count_options(advice->words);
    }
    ck_assert_msg(followed == count_options(said), "some advice is not followed: %s", said);
    netgrow_graph_free(graph);
    netgrow_table_free(report);
}
END_TEST

START_TEST(options_are_spelled_as_keywords_on_request)
{
    OK(netgrow_context_set_spelling(ctx, "keywords"));
    for (int i = 0; i < NG_LENGTH(cases); i++) {
        netgrow_graph *graph;
        netgrow_table *report;
        bool read = read_text(cases[i].text, cases[i].settings, &graph, &report) == NETGROW_OK;
        const char *said =
            read ? netgrow_table_texts(report, "notes")[0] : netgrow_context_error(ctx);
        ck_assert_msg(count_options(said) == 0 && !strchr(said, '{'), "%s", said);
        netgrow_graph_free(graph);
        netgrow_table_free(report);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, advice_leads_to_its_network, cases);
    tcase_add_test(tests, options_are_spelled_as_keywords_on_request);
}
