#include "export/tools.h"

#include "core/text.h"
#include "dynamics/draw.h"

static void put_node(struct ng_output *out, const struct ng_tool_input *s, int32_t v)
{
    ng_put(out, s->prefix);
    ng_put_integer(out, v);
}

/* Of the edge with this index. */
static void put_strength(struct ng_output *out, const struct ng_tool_input *s, int64_t edge)
{
    const struct ng_edge_data *data = &s->graph->data;
    ng_put(out, data->sign[edge] == NETGROW_SIGN_REPRESSION ? "-" : "");
    ng_put_real(out, data->weight[edge]);
}

static void put_edges(struct ng_output *out, const struct ng_tool_input *s, char separator)
{
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge_to_write(out, s->graph, &at, &edge);) {
        put_node(out, s, edge.source);
        ng_put_char(out, separator);
        put_node(out, s, edge.target);
        ng_put_char(out, separator);
        ng_put(out, edge.sign == NETGROW_SIGN_REPRESSION ? "-\n" : "+\n");
    }
}

void ng_write_signed_edges(struct ng_output *out, const struct ng_tool_input *input)
{
    put_edges(out, input, '\t');
}

static void put_target_and_regulator(struct ng_output *out, const struct ng_tool_input *s,
                                     const struct ng_edge *edge)
{
    put_node(out, s, edge->target);
    ng_put_char(out, '\t');
    put_node(out, s, edge->source);
    ng_put_char(out, '\t');
}

static bool has_next_node(struct ng_output *out, const netgrow_graph *graph, int32_t v)
{
    if (out->status == NETGROW_OK)
        out->status = ng_poll_at(out->ctx, v);
    return ng_node_to_write(out, graph, v);
}

/* SERGIO */

static int32_t given_node(const struct ng_tool_input *s, int32_t v)
{
    return ng_attribute_named(&s->graph->attributes, NG_GIVEN_NODE)->integers[v];
}

static const struct ng_gene *gene_of(const struct ng_tool_input *s, int32_t v)
{
    return s->kinetics ? &s->kinetics->genes[given_node(s, v)] : &ng_sergio_gene;
}

/* A gene that became a master when its cycle was cut has no rate yet. */
static double master_rate(const struct ng_tool_input *s, int32_t v, int32_t type)
{
    const netgrow_kinetics *k = s->kinetics;
    int32_t i = given_node(s, v);
    if (!k || type >= k->types || ng_degree(&k->inputs, i) > 0)
        return ng_sergio_rate(s->seed, i, type);
    return fmax(k->genes[i].basal + ng_type_shift(k, type, i), 0) * ng_production(&k->genes[i]);
}

/* The id, how many regulators, their ids, their strengths, and their Hill coefficients. */
static void write_targets(struct ng_output *out, const struct ng_tool_input *s)
{
    const struct ng_adjacency *in = &s->graph->in;
    for (int32_t v = 0; has_next_node(out, s->graph, v); v++) {
        int32_t count = ng_degree(in, v);
        if (count == 0)
            continue;
        put_node(out, s, v);
        ng_put_char(out, ',');
        ng_put_integer(out, count);
        for (int32_t i = 0; i < count; i++) {
            ng_put_char(out, ',');
            put_node(out, s, ng_row(in, v)[i]);
        }
        for (int32_t i = 0; i < count; i++) {
            ng_put_char(out, ',');
            put_strength(out, s, ng_adjacency_find(&s->graph->out, ng_row(in, v)[i], v));
        }
        for (int32_t i = 0; i < count; i++) {
            ng_put_char(out, ',');
            ng_put_real(out, gene_of(s, ng_row(in, v)[i])->hill);
        }
        ng_put_char(out, '\n');
    }
}

static void write_master_regulators(struct ng_output *out, const struct ng_tool_input *s)
{
    for (int32_t v = 0; has_next_node(out, s->graph, v); v++) {
        if (ng_degree(&s->graph->in, v) > 0)
            continue;
        put_node(out, s, v);
        for (int32_t type = 0; type < s->cell_types; type++) {
            ng_put_char(out, ',');
            ng_put_rounded(out, master_rate(s, v, type), 12);
        }
        ng_put_char(out, '\n');
    }
}

/* One number for all genes, or else a list. */
static void put_parameter(struct ng_output *out, const struct ng_tool_input *s, bool of_noise)
{
    ng_put(out, of_noise ? "NOISE = " : "DECAYS = ");
    ng_put(out, s->kinetics ? "[" : "");
    for (int32_t v = 0; v < (s->kinetics ? s->graph->nodes : 1); v++) {
        ng_put(out, v > 0 ? ", " : "");
        ng_put_real(out, of_noise ? gene_of(s, v)->noise : gene_of(s, v)->decay);
    }
    ng_put(out, s->kinetics ? "]\n" : "\n");
}

static void write_sergio_script(struct ng_output *out, const struct ng_tool_input *s)
{
    ng_put(out,
           "\"\"\"Runs SERGIO, whose folder must be on PYTHONPATH, and writes "
           "expression.tsv.\"\"\"\n\n"
           "from pathlib import Path\n\nimport numpy as np\n\nGENES, CELL_TYPES, CELLS, SEED = ");
    ng_put_integer(out, s->graph->nodes);
    ng_put(out, ", ");
    ng_put_integer(out, s->cell_types);
    ng_put(out, ", 100, ");
    ng_put_integer(out, (int64_t)(s->seed & UINT32_MAX));
    ng_put(out, "  # CELLS of each type\n");
    put_parameter(out, s, true);
    put_parameter(out, s, false);
    ng_put(
        out,
        "\nnp.int, np.float = int, float  # which SERGIO uses, and NumPy has dropped\n"
        "from SERGIO.sergio import sergio\n\n"
        "here = Path(__file__).parent\n"
        "np.random.seed(SEED)\n"
        "run = sergio(GENES, CELL_TYPES, CELLS, NOISE, \"dpd\", DECAYS)\n"
        "run.build_graph(here / \"targets.txt\", here / \"regulators.txt\")\n"
        "run.simulate()\n"
        "genes_by_cells = np.concatenate(run.getExpressions(), axis=1)\n"
        "np.savetxt(here / \"expression.tsv\", genes_by_cells, fmt=\"%.5g\", delimiter=\"\\t\")\n");
}

/* BoolODE */

/* "( a or b )" after `opening`, or nothing if no regulator has this sign. */
static bool put_any_of(struct ng_output *out, const struct ng_tool_input *s, int32_t v,
                       int loop_sign, int sign, const char *opening)
{
    const struct ng_adjacency *in = &s->graph->in;
    bool any = false;
    for (int32_t i = 0; i <= ng_degree(in, v); i++) {
        int32_t tf = i < ng_degree(in, v) ? ng_row(in, v)[i] : v;
        if ((tf == v ? loop_sign : ng_sign_between(s->graph, tf, v)) != sign)
            continue;
        ng_put(out, any ? " or " : opening);
        put_node(out, s, tf);
        any = true;
    }
    ng_put(out, any ? " )" : "");
    return any;
}

/* BoolODE takes all that follows the first "not" as repressing. */
static void write_rules(struct ng_output *out, const struct ng_tool_input *s)
{
    const netgrow_graph *graph = s->graph;
    ng_put(out, "Gene\tRule\n");
    for (int32_t v = 0, loop = 0; has_next_node(out, graph, v); v++) {
        bool looped = loop < graph->loops && graph->loop_node[loop] == v;
        int loop_sign = looped ? graph->data.sign[graph->edges + loop++] : NETGROW_SIGN_UNKNOWN;
        put_node(out, s, v);
        ng_put_char(out, '\t');
        bool activated = put_any_of(out, s, v, loop_sign, NETGROW_SIGN_ACTIVATION, "( ");
        put_any_of(out, s, v, loop_sign, NETGROW_SIGN_REPRESSION,
                   activated ? " and not ( " : "not ( ");
        ng_put_char(out, '\n');
    }
}

/* BoolODE divides a regulator's threshold by the strength, so below 1 an edge soon does nothing.
 * The weakest gets 1. Its terms are products of tenth powers, which a greater ratio would make
 * overflow. */
static void write_relative_strengths(struct ng_output *out, const struct ng_tool_input *s)
{
    const double most_ratio = 10, *weight = s->graph->data.weight;
    double weakest = INFINITY;
    struct ng_edge edge;
    for (int64_t i = 0; weight && i < s->graph->edges + s->graph->loops; i++)
        weakest = fmin(weakest, weight[i]);
    ng_put(out, "Gene1\tGene2\tStrength\n");
    for (struct ng_edge_cursor at = {0};
         weight && ng_next_edge_to_write(out, s->graph, &at, &edge);) {
        put_target_and_regulator(out, s, &edge);
        ng_put_real(out, fmin(edge.weight / weakest, most_ratio));
        ng_put_char(out, '\n');
    }
}

static void write_boolode_settings(struct ng_output *out, const struct ng_tool_input *s)
{
    (void)s;
    ng_put(out, "# In this folder, run BoolODE's boolode.py with --config config.yaml.\n"
                "global_settings:\n"
                "  model_dir: \".\"\n"
                "  output_dir: \".\"\n"
                "  do_simulations: True\n"
                "  do_post_processing: False\n"
                "  modeltype: hill\n"
                "jobs:\n"
                "  - name: simulated\n"
                "    model_definition: rules.txt\n"
                "    interaction_strengths: strengths.txt\n"
                "    simulation_time: 8\n"
                "    num_cells: 100\n"
                "post_processing: {}\n");
}

/* The others */

static void write_ground_truth(struct ng_output *out, const struct ng_tool_input *s)
{
    ng_put(out, "Gene1,Gene2,Type\n");
    put_edges(out, s, ',');
}

static void write_effects(struct ng_output *out, const struct ng_tool_input *s)
{
    struct ng_edge edge;
    ng_put(out, "target\tregulator\teffect\n");
    for (struct ng_edge_cursor at = {0}; ng_next_edge_to_write(out, s->graph, &at, &edge);) {
        put_target_and_regulator(out, s, &edge);
        put_strength(out, s, at.index - 1);
        ng_put_char(out, '\n');
    }
}

static void write_scmultisim_script(struct ng_output *out, const struct ng_tool_input *s)
{
    ng_put(out, "# In this folder, run Rscript run_scmultisim.R. It writes expression.tsv.\n"
                "library(scMultiSim)\n\nset.seed(");
    ng_put_integer(out, (int64_t)(s->seed & INT32_MAX));
    ng_put(out, ")\ngenes <- paste0(\"n\", seq_len(");
    ng_put_integer(out, s->graph->nodes);
    ng_put(out, ") - 1L)\n\n"
                "# scMultiSim needs a gene outside the network, and sorts the names as text.\n"
                "run <- sim_true_counts(list(\n"
                "  GRN = read.delim(\"grn.tsv\"), num.genes = length(genes) + 1, num.cells = 500\n"
                "))\n"
                "write.table(data.frame(gene = genes, run$counts[genes, ]), \"expression.tsv\",\n"
                "  sep = \"\\t\", quote = FALSE, row.names = FALSE\n"
                ")\n");
}

const struct ng_tool ng_tools[] = {
    {.name = "sergio",
     .help = "single cells in steady states; cycles and self-loops are cut",
     .products = "expression.tsv",
     .strengths = NG_NEEDS_STRENGTHS,
     .acyclic = true,
     .numbers_genes = true,
     .has_cell_types = true,
     .files = {{"targets.txt", write_targets},
               {"regulators.txt", write_master_regulators},
               {"run_sergio.py", write_sergio_script}}},
    /* It builds a term for each subset of a gene's regulators, and Python cannot compile a sum of
     * some thousand terms. */
    {.name = "boolode",
     .help =
         "single cells along trajectories; roots activate themselves, and regulators are capped",
     .products = "expression.tsv simulated",
     .strengths = NG_TAKES_STRENGTHS,
     .boolean = true,
     .most_regulators = 10,
     .files = {{"rules.txt", write_rules},
               {"strengths.txt", write_relative_strengths},
               {"config.yaml", write_boolode_settings}}},
    {.name = "beeline",
     .help = "the ground truth for scoring methods of inference",
     .products = "expression.tsv ExpressionData.csv */ExpressionData.csv",
     .files = {{"GroundTruthNetwork.csv", write_ground_truth}}},
    {.name = "gnw",
     .help = "GeneNetWeaver: bulk knockouts and time series",
     .products = "expression.tsv network.xml network_*knock*.tsv network_*multifactorial*.tsv "
                 "network_*timeseries*.tsv network_*wildtype.tsv network_goldstandard*.tsv",
     .files = {{"network.tsv", ng_write_signed_edges}}},
    {.name = "scmultisim",
     .help = "scMultiSim: single cells with chromatin and space",
     .products = "expression.tsv",
     .strengths = NG_NEEDS_STRENGTHS,
     .least_targets = 2, /* with one, R makes a vector of its matrix of targets */
     .files = {{"grn.tsv", write_effects}, {"run_scmultisim.R", write_scmultisim_script}}},
    {0},
};
