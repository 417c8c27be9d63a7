/* SBML, and the recipes that make a network of it. */
#include "io/cases.h"

#include "core/bytes.h"

#define MODEL(species, reactions)                                                                  \
    "<sbml><model><listOfSpecies>" species "</listOfSpecies><listOfReactions>" reactions           \
    "</listOfReactions></model></sbml>"
#define S(id, rest) "<species id='" id "' " rest "/>"
#define C(id, formula) S("M_" id "_c", "compartment='c' fbc:chemicalFormula='" formula "'")
#define R(rest, from, to)                                                                          \
    "<reaction " rest "><listOfReactants>" from "</listOfReactants><listOfProducts>" to            \
    "</listOfProducts></reaction>"
#define X(id) "<speciesReference species='" id "'/>"
#define TIMES(amount, id) "<speciesReference species='" id "' stoichiometry='" amount "'/>"
#define AB S("a", "") S("b", "")
#define A_TO_B R("id='r'", X("a"), X("b"))

#define KINASE                                                                                     \
    MODEL(C("glc", "C6H12O6") S("M_glc_e", "compartment='e'") C("atp", "C10H12N5O13P3")            \
              C("g6p", "C6H11O9P") C("adp", "C10H12N5O10P2") C("x", "C"),                          \
          R("id='HEX' reversible='false'", X("M_glc_c") X("M_atp_c"), X("M_g6p_c") X("M_adp_c"))   \
              R("id='PUMP' reversible='false'", X("M_glc_e") X("M_atp_c"),                         \
                X("M_glc_c") X("M_adp_c")) R("id='EX'", X("M_glc_e"), "")                          \
                  R("id='R_Ec_Biomass' reversible='false'", X("M_g6p_c"), X("M_x_c")))

#define AMINO                                                                                      \
    MODEL(C("glu", "C5H8NO4") C("pyr", "C3H3O3") C("akg", "C5H4O5") C("ala", "C3H7NO2")            \
              C("alac", "C5H7O4") C("co2", "CO2"),                                                 \
          R("id='1'", X("M_glu_c") X("M_pyr_c"), X("M_ala_c") X("M_akg_c"))                        \
              R("id='2'", TIMES("2", "M_pyr_c"), X("M_alac_c") X("M_co2_c")))

/* Of a -> b, with its two species given. */
#define TWO(species) MODEL(species, R("id='r'", X("a"), X("b")))

#define BOUNDED(lists, rest, law)                                                                  \
    "<sbml><model><listOfSpecies>" AB "</listOfSpecies><listOfReactions><reaction id='r' " rest    \
    "><listOfReactants>" X("a") "</listOfReactants><listOfProducts>" X(                            \
        "b") "</listOfProducts>" law "</reaction></listOfReactions>" lists "</model></sbml>"
#define LIMITS                                                                                     \
    "<listOfParameters><parameter id='low' value='-INF'/><parameter id='zero' "                    \
    "value='0'/></listOfParameters>"

static const struct read_case cases[] = {
    {KINASE, .network = "glc~g6p", .words = "currency: left out 2 metabolites (atp, adp)"},
    {KINASE, .network = "glc~g6p", .words = "merged 6 species into 5 metabolites by their ids"},
    {KINASE, .network = "glc~g6p", .words = "left out 1 lumped reaction (R_Ec_Biomass)"},
    {KINASE, .network = "glc~g6p", .words = "left out 1 metabolite that had no edge (x)"},
    {KINASE, .network = "glc~g6p g6p~x", .words = "biomass: kept", .settings = "biomass=keep"},
    {KINASE, .network = "glc_c~glc_e glc_c~g6p_c", .words = "apart",
     .settings = "compartments=keep"},
    {KINASE, .network = "glc>g6p glc>adp atp>g6p atp>adp",
     .settings = "currency=keep direction=directed"},
    {KINASE, .network = "glc~g6p atp~adp", .settings = "currency=keep recipe=main-pairs"},
    {KINASE, .network = "glc~atp glc~g6p atp~g6p glc~adp atp~adp g6p~adp",
     .settings = "currency=keep recipe=cliques"},
    {KINASE, .words = "no direction", .settings = "recipe=cliques direction=directed"},
    {KINASE, .network = "glc~g6p atp", .words = "'adq'",
     .settings = "currency=keep recipe=main-pairs drop=adp,adq"},
    {AMINO, .network = "glu~akg pyr~ala pyr~alac pyr~co2",
     .settings = "recipe=main-pairs currency=keep"},
    {TWO(AB), .words = "needs chemical formulas", .settings = "recipe=main-pairs"},
    {TWO(S("a", "name='M_Pyruvate_C3H3O3'") S("b", "name='Lactate_C3H5O3'")), .network = "a~b",
     .settings = "recipe=main-pairs"},
    {TWO("<species id='a'><notes><body><p>CHARGE: 1</p><p>FORMULA: "
         "C2</p></body></notes></species>" S("b", "f:chemicalFormula='C2H'")),
     .network = "a~b", .settings = "recipe=main-pairs"},

    /* Currency by name, by formula and by id, and what only looks like it. */
    {TWO(S("a", "name='NADP(+)'") S("b", "")), .words = "none of the 1 reactions"},
    {TWO(S("a", "name='M_ATP_C10H12N5O13P3'") S("b", "")), .words = "none of the 1 reactions"},
    {TWO(S("a", "fbc:chemicalFormula='H2O'") S("b", "")), .words = "none of the 1 reactions"},
    {MODEL(S("cpd00002_c0", "") S("b", ""), R("", X("cpd00002_c0"), X("b"))),
     .words = "none of the 1"},
    {TWO(S("a", "name='PI' fbc:chemicalFormula='C41H79O13P'") S("b", "name='Co2+'")),
     .network = "a~b"},

    {TWO(S("a", "name='ac-p'") S("b", "name='CDP_DAG'")), .network = "a~b"},

    /* Compartments in names, in escapes and on the boundary, and what only looks like one. */
    {MODEL(S("s1", "compartment='c' name='citrate [c]'") S("s2", "compartment='m' name='citrate'")
               S("s3", "compartment='m' name='malate'"),
           R("", X("s1"), X("s2")) R("", X("s2"), X("s3"))),
     .network = "citrate~malate", .words = "by their names"},
    {MODEL(S("a", "compartment='c' name='lipid'") S("b", "compartment='c' name='lipid'")
               S("d", "compartment='m' name='lipid'"),
           R("", X("a"), X("b") X("d"))),
     .network = "a~b a~d", .words = "none was merged"},
    {MODEL(S("M_a__45__1__91__c__93__", "") S("M_a__45__1_LSQBKTm_RSQBKT", "")
               S("b_LPAREN_m_RPAREN_", ""),
           R("", X("M_a__45__1_LSQBKTm_RSQBKT"), X("b_LPAREN_m_RPAREN_"))),
     .network = "a-1~b"},
    {MODEL(S("a_e", "compartment='C_e'") S("a_b", "compartment='C_e' boundaryCondition='true'")
               S("d", "compartment='C_e'"),
           R("", X("a_e"), X("a_b")) R("", X("a_e"), X("d"))),
     .network = "a~d"},
    {MODEL(S("Raf", "compartment='cell'") S("Raf_p", "compartment='cell'"),
           R("", X("Raf"), X("Raf_p"))),
     .network = "Raf~Raf_p", .words = "only one"},

    /* Which way a reaction runs. */
    {TWO(AB), .network = "a>b b>a", .settings = "direction=directed"},
    {BOUNDED(LIMITS, "reversible='false' fbc:lowerFluxBound='low' fbc:upperFluxBound='zero'", ""),
     .network = "b>a", .settings = "direction=directed"},
    {BOUNDED(LIMITS, "reversible='false' fbc:lowerFluxBound='zero' fbc:upperFluxBound='zero'", ""),
     .network = "a>b", .settings = "direction=directed"},
    {BOUNDED("<fbc:listOfFluxBounds><fbc:fluxBound fbc:reaction='r' fbc:operation='greaterEqual' "
             "fbc:value='0'/></fbc:listOfFluxBounds>",
             "", ""),
     .network = "a>b", .settings = "direction=directed"},
    {BOUNDED("", "",
             "<kineticLaw><listOfParameters><parameter id='UPPER_BOUND' "
             "value='0'/></listOfParameters></kineticLaw>"),
     .network = "b>a", .settings = "direction=directed"},
    {MODEL(AB, R("reversible='0'", X("a") X("b"), TIMES("2", "a"))), .network = "b>a",
     .settings = "direction=directed"},

    /* The XML. */
    {"<?xml version='1.0'?>\n<!-- <graphml> -->\n" TWO(AB), .network = "a~b", .words = "read SBML"},
    {"<s:sbml><s:model><listOfReactions>" A_TO_B "</listOfReactions><annotation><listOfSpecies>" AB
     "</listOfSpecies></annotation><listOfSpecies>" AB "</listOfSpecies></s:model></s:sbml>",
     .network = "a~b", .settings = "format=sbml"},
    {MODEL("<specie name='a'/><specie name='b'/>",
           R("name='r'", "<specieReference specie='a'/>", X("b"))),
     .network = "a~b"},
    {TWO(AB "\n" S("a", "")), .words = "2: two species have the id 'a'"},
    {MODEL(AB, R("", X("a"), X("c"))), .network = "a~c", .words = "does not declare (c)"},
    {MODEL(AB, R("", TIMES("1,5", "a"), X("b"))), .words = "'1,5' is no finite number"},
    {MODEL(AB, ""), .words = "no reactions"},
    {"<sbml><model><comp:listOfSubmodels><comp:submodel/></comp:listOfSubmodels></model></sbml>",
     .words = "flatten"},
    {"<sbml><model>", .words = "cut short"},
    {"<!DOCTYPE sbml [<!ENTITY a 'b'>]><sbml/>", .words = "not expanded",
     .settings = "format=sbml"},
    {"<graphml/>", .words = "and not SBML", .settings = "format=sbml"},

    /* Any network can lose nodes. */
    {"from\tto\n1,3-bpg\tb\nb\tc\nc\td\n", .network = "b>c", .words = "left out 2 nodes",
     .settings = "target_lists=no drop=1,3-bpg\nd"},
    {"a\tb\n", .network = "a>b", .words = "not used", .settings = "recipe=cliques"},
};

START_TEST(small_models)
{
    check_case(&cases[_i]);
}

START_TEST(a_large_reaction_is_lumped_and_a_huge_one_refused)
{
    static const int substrates[] = {19, 20, 1000};
    netgrow_bytes *text;
    netgrow_graph *graph;
    OK(ng_bytes_new(ctx, &text));
    OK(ng_bytes_add_text(ctx, text, "<sbml><model><listOfSpecies>" AB));
    for (int i = 0; i < substrates[_i]; i++)
        OK(ng_bytes_format(ctx, text, S("s%d", ""), i));
    OK(ng_bytes_add_text(ctx, text,
                         "</listOfSpecies><listOfReactions>" A_TO_B "<reaction><listOfReactants>"));
    for (int i = 0; i < substrates[_i]; i++)
        OK(ng_bytes_format(ctx, text, X("s%d"), i));
    OK(ng_bytes_add_text(
        ctx, text,
        TIMES("-1", "a") "</listOfReactants></reaction></listOfReactions></model></sbml>"));
    ck_assert_int_eq(read_bytes(text, "", &graph), _i < 2 ? NETGROW_OK : NETGROW_ERROR_LIMIT);
    if (graph)
        ck_assert_int_eq(netgrow_graph_edge_count(graph), _i == 0 ? 20 : 1);
    netgrow_graph_free(graph);
    netgrow_bytes_free(text);
}

START_TEST(a_graph_loses_the_nodes_that_are_named)
{
    netgrow_graph *graph = small_graph(true, 4, "01 12 23"), *rest;
    FAILS(netgrow_graph_without(ctx, graph, 1, (const char *[]){"n4"}, &rest),
          NETGROW_ERROR_ARGUMENT, "no node is named 'n4'");
    OK(netgrow_graph_without(ctx, graph, 2, (const char *[]){"n1", "n1"}, &rest));
    ck_assert_str_eq(spell(rest), "n2>n3 n0");
    netgrow_graph_free(graph);
    netgrow_graph_free(rest);
}

void add_tests(TCase *tests)
{
    ADD_CASES(tests, small_models, cases);
    tcase_add_loop_test(tests, a_large_reaction_is_lumped_and_a_huge_one_refused, 0, 3);
    tcase_add_test(tests, a_graph_loses_the_nodes_that_are_named);
}
