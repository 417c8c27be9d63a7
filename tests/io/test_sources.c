/* Made-up rows in the layouts of databases and tools. */
#include "cases.h"

#include "core/text.h"

#define MITAB_MIDDLE "\t-\t-\t-\t-\t-\t-\t-\ttaxid:1\ttaxid:1\t-\t-\t-\t"
#define TEN_DASHES "\t-\t-\t-\t-\t-\t-\t-\t-\t-\t-"

static const struct read_case databases[] = {
    {"tf\tconfidence\ttarget\tmor\na\tA\tb\t1\na\tC\tc\t-1\n", .network = "a>b+ a>c-"},
    {"source,target,source_genesymbol,target_genesymbol,is_stimulation,is_inhibition\n"
     "P1,P2,a,b,1,0\nP2,P3,b,c,True,True\n",
     .network = "a>b+ b>c+-"},
    {"protein1 protein2 combined_score\n9.E1 9.E2 155\n9.E2 9.E1 155\n",
     .network = "9.E1~9.E2=155"},
    {"node1,node2,homology,combined_score\na,b,0,0.9\n", .network = "a~b=0.9"},
    {"node1,node2\na,b\n", .network = "a>b"},
    {"#node1\tnode2\na\tb\n", .network = "a>b", .settings = "direction=directed"},
    {"#Id\tEntrez Gene Interactor A\tEntrez Gene Interactor B\tOfficial Symbol Interactor "
     "A\tOfficial Symbol Interactor B\tModification\n"
     "9\t1\t2\ta\tb\t-\n",
     .network = "a~b"},
    {"ENTITYA\tIDA\tENTITYB\tIDB\tEFFECT\na\tP1\tb\tP2\tdown-regulates activity\n",
     .network = "a>b-"},
    {"UniprotID.TF,UniprotID.Target,Name.TF,Name.Target\nP1,P2,a,b\n", .network = "a>b"},
    {"RegulatorGeneName,regulatorName,regulatedId,regulatedName\n,a,7,b\n", .network = "a>b"},
    {"Source,Target,Type,Id,Weight\na,b,Undirected,0,2\n", .network = "a~b=2"},
    {"Source,Target,Type\na,b,Undirected\nb,c,Directed\n", .network = "a>b b>a b>c",
     .words = "mixes directed edges with 1"},
    {"TF,gene,strand\na,b,+\n", .network = "a>b"},
    {"TF,gene,x,y\na,b,z,repressor\n", .network = "a>b-"},

    {"u:P1\tu:P2" MITAB_MIDDLE "author score:high|intact-miscore:0.4\n", .network = "u:P1~u:P2=0.4",
     .words = "PSI-MITAB"},
    {"A\tB\tc\td\te\tf\tg\th\ti\tj\tk\tl\tm\tn\to\nu:P1\tu:P2" MITAB_MIDDLE "hpr:7\n",
     .network = "u:P1~u:P2"},
    {"u:P1\tu:P2" MITAB_MIDDLE "-" TEN_DASHES TEN_DASHES TEN_DASHES
     "\tpsi-mi:\"MI:2240\"(down-regulates)\n"
     "u:P2\tu:P3" MITAB_MIDDLE "-" TEN_DASHES TEN_DASHES TEN_DASHES "\t-\n",
     .network = "u:P1>u:P2- u:P2>u:P3 u:P3>u:P2"},
    {"#altA\tuidB\tuidA\n-\tb\ta\n", .network = "a~b", .words = "iRefIndex"},
    {"Interactor A,Interactor B,Negative\na,b,false\na,c,true\n", .network = "a~b",
     .words = "line 3 is marked Negative"},
    {"#BioGRID ID Interactor A\tBioGRID ID Interactor B\tOfficial Symbol Interactor A\tOfficial "
     "Symbol Interactor B\n"
     "1\t2\tNA\tb\n1\t3\tNA\tc\n1\t4\tNA\td\n2\t3\tb\tc\n",
     .network = "NA~b NA~c b~c NA~d"},
    {"#BioGRID ID Interactor A\tBioGRID ID Interactor B\tOfficial Symbol Interactor A\tOfficial "
     "Symbol Interactor B\n"
     "1\t2\ta\tb\n1\t3\ta\t-\n",
     .network = "1~2 1~3", .words = "have gaps"},
    {"9\t1\t2\t3\t4\t-\t-\ta\tb\t-\t-\tTwo-hybrid\tphysical\tX\t5\t6\t6\tLow\t0.5\t-\t-\t-\t-"
     "\tBIOGRID\n",
     .network = "a~b=0.5", .words = "BioGRID"},
    {"A "
     "notice\n\nINTERACTOR_A\tINTERACTOR_B\tOFFICIAL_SYMBOL_A\tOFFICIAL_SYMBOL_B\tEXPERIMENTAL_"
     "SYSTEM\nY1\tY2\ta\tb\tx\n",
     .network = "a~b"},
    {"stringId_A\tstringId_B\tpreferredName_A\tpreferredName_B\tscore\n9.E1\t9.E2\ta\tb\t0.9\n",
     .network = "a~b=0.9"},
    {"item_id_a\titem_id_b\tmode\taction\tis_directional\ta_is_acting\tscore\n"
     "a\tb\tinhibition\tinhibition\tt\tf\t5\nb\tc\tbinding\t\tf\tf\t7\nc\tb\tbinding\t\tf\tf\t7\n",
     .network = "b>a-=5 b>c=7 c>b=7"},
    {"1)regulatorId\t2)regulatorName\t3)RegulatorGeneName\t4)regulatedId\t5)regulatedName\t6)"
     "function\n"
     "R1\tNtrC\tglnG\tG1\tglnG\t-+\nR2\tIHF\tihfA;ihfB\tG1\tglnG\t-\nR3\tppGpp\t\tG2\tx\t+\n",
     .network = "IHF>glnG- ppGpp>x+ glnG>glnG+-"},
    {"ECK125\tAb\tECK120\tc\t+\t[X]\tWeak\n", .network = "Ab>c+", .words = "RegulonDB"},
    {"# RegulonDB\n# Columns:\nAb\tc\t-\t[X]\tWeak\n", .network = "Ab>c-", .words = "RegulonDB"},
    {"source,confidence,target,weight\na,A,b,1\na,D,c,-0.25\n", .network = "a>b+=1 a>c-=-0.25",
     .words = "DoRothEA"},
    {"SUID,interaction,name\n1,pd,a (1) (pd) b (x) c\n2,inhibits,b (x) c (inhibits) d\n3,pd,odd\n",
     .network = "a (1)>b (x) c b (x) c>d-",
     .words = "line 4 has a name that does not give both ends"},
    {"interaction,name\ninteracts with,a (interacts with) b\n", .network = "a~b",
     .words = "Cytoscape"},
    {"% asym unweighted\n% 2 2 2\n1 2 1 1700\n2 1 1 1800\n", .network = "1>2 2>1",
     .words = "KONECT"},
    {"% sym signed\n1 2 -3\n2 3 2\n", .network = "1~2-=-3 2~3+=2"},
    {"% bip posweighted\n1 1 2\n1 2 3\n", .network = "L1~R1=2 L1~R2=3"},
    {"% bip signed\n1 1 -2\n", .network = "L1~R1-=-2"},
    {"% sym dynamic\n1 2 1 5\n1 3 -1 6\n", .words = "--where 3=1"},
    {"% sym dynamic\n1 2 1 5\n1 3 -1 6\n", .network = "1~2", .settings = "where=3=1"},
    {"# Undirected graph: x.txt\n# FromNodeId\tToNodeId\n1\t2\n", .network = "1~2"},
    {"source,target,weight,type\n-,NA,0,directed\nsource,target,-1,directed\n",
     .network = "->NA=0 source>target=-1"},
};

START_TEST(reads_databases)
{
    check_case(&databases[_i]);
}
END_TEST

START_TEST(causal_terms_give_their_signs)
{
    char row[256];
    ng_format(row, sizeof row,
              "u:A\tu:B" MITAB_MIDDLE "-" TEN_DASHES TEN_DASHES TEN_DASHES "\tpsi-mi:\"MI:%d\"\n",
              _i);
    bool up = _i >= 2235 && _i <= 2239, down = _i >= 2240 && _i <= 2244;
    check_case(&(struct read_case){row, .network = up     ? "u:A>u:B+"
                                                   : down ? "u:A>u:B-"
                                                          : "u:A>u:B"});
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, reads_databases, databases);
    tcase_add_loop_test(tests, causal_terms_give_their_signs, 2234, 2246);
}
