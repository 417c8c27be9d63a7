/* The layouts of databases and tools, as their own documentation gives them. */
#include "io/sources/known_layout.h"

#include "io/text/words.h"

static bool has(const struct ng_preview *preview, int row, int column, const char *words)
{
    return ng_span_among(ng_preview_text(preview, row, column), words);
}

/* PSI-MITAB 2.5 to 2.8 fixes the places of its columns, and leaves the header free. */
static bool is_mitab_row(const struct ng_preview *preview, int row)
{
    const int method = 6, taxon = 9, type = 11;
    const char *id = ng_preview_text(preview, row, 0).text;
    bool has_term = strstr(ng_preview_text(preview, row, method).text, "MI:") ||
                    strstr(ng_preview_text(preview, row, type).text, "MI:");
    return preview->row[row].width > type &&
           has(preview, row, taxon, has_term ? "taxid:* -" : "taxid:*") && strpbrk(id, ":-") &&
           !strstr(id, "MI:") && !has(preview, row, 0, "taxid:* pubmed:*");
}

/* Of scores such as "author score:high|intact-miscore:0.4", the MIscore, or else a lone one. */
static double confidence_of(struct ng_span scores)
{
    bool is_alone = !memchr(scores.text, '|', scores.length);
    for (double value; scores.text;) {
        struct ng_span score = ng_span_take_part(&scores, '|'),
                       kind = ng_span_take_part(&score, ':');
        if (score.text &&
            (ng_span_among(kind, "intact-miscore miscore") ||
             (is_alone && ng_span_has(kind, "score"))) &&
            ng_plain_number(ng_span_take_part(&score, '('), &value))
            return value;
    }
    return NAN;
}

/* A causal statement, such as psi-mi:"MI:2240"(down-regulates), says what A does to B. The terms
 * from MI:2235 to 2239 are the kinds of up-regulation, and the next five those of the opposite. */
static const char *read_mitab_row(const struct ng_span *cells, struct ng_link *link)
{
    if (isnan(link->edge.weight))
        link->edge.weight = confidence_of(cells[0]);
    if (!ng_is_gap_mark(cells[2]))
        link->edge.way = NG_ONE_WAY;
    if (ng_span_has(cells[2], "up-regulates MI:2235 MI:2236 MI:2237 MI:2238 MI:2239"))
        link->edge.sign = NETGROW_SIGN_ACTIVATION;
    if (ng_span_has(cells[2], "down-regulates MI:2240 MI:2241 MI:2242 MI:2243 MI:2244"))
        link->edge.sign = NETGROW_SIGN_REPRESSION;
    return ng_is_yes(cells[1]) ? NG_NEGATIVE_ROW : NULL;
}

static bool is_biogrid_row(const struct ng_preview *preview, int row)
{
    return preview->row[row].width >= 24 && ng_preview_kind(preview, row, 0) == NG_CELL_NUMBER &&
           has(preview, row, 12, "physical genetic");
}

/* STRING lists an action from both sides. Early releases do not say whether it has a direction. */
static const char *read_action(const struct ng_span *cells, struct ng_link *link)
{
    struct ng_span first = link->source;
    bool acts = ng_is_yes(cells[0]), directed = cells[1].length > 0
                                                    ? ng_is_yes(cells[1])
                                                    : acts || !ng_span_among(cells[2], "binding");
    link->edge.way = directed ? NG_ONE_WAY : NG_TWO_WAY;
    if (directed && !acts) {
        link->source = link->target;
        link->target = first;
    }
    return NULL;
}

static bool is_signor_row(const struct ng_preview *preview, int row)
{
    const char *types = "protein* complex chemical smallmolecule phenotype stimulus mirna ncrna "
                        "fusion* antibody drug";
    return has(preview, row, 1, types) && has(preview, row, 5, types) &&
           has(preview, row, 8, "up-regulates* down-regulates* form* unknown");
}

/* A regulator is named as a protein, such as H-NS or NtrC, and as a target by its gene, hns or
 * glnG. Complexes have several genes, and small molecules none. */
static const char *name_by_gene(const struct ng_span *cells, struct ng_link *link)
{
    if (!ng_is_missing(cells[0]) && !ng_span_has(cells[0], "; ,"))
        link->source = cells[0];
    return NULL;
}

static bool has_regulondb_ids(const struct ng_preview *preview, int row)
{
    const char *ids = "eck1* rdbecoli*";
    return has(preview, row, 0, ids) && has(preview, row, 2, ids) && !has(preview, row, 1, ids) &&
           ng_preview_kind(preview, row, 4) == NG_CELL_SIGN;
}

static bool has_names_and_sign(const struct ng_preview *preview, int row)
{
    return ng_preview_kind(preview, row, 2) == NG_CELL_SIGN &&
           ng_preview_kind(preview, row, 1) == NG_CELL_TEXT;
}

static bool names_regulondb(const char *comments)
{
    return strstr(comments, "regulondb") && strstr(comments, "columns:");
}

static bool has_grade(const struct ng_preview *preview, int row)
{
    int column = ng_find_column(preview, row - 1, ng_span_of("confidence"));
    return column != NG_NO_COLUMN && has(preview, row, column, "a b c d e");
}

/* Cytoscape's edge table has no columns for the ends. It names an edge "source (relation) target".
 */
static const char *split_name(const struct ng_span *cells, struct ng_link *link)
{
    struct ng_span name = link->source, relation = cells[0].length > 0 ? cells[0] : cells[1];
    const char *end = name.text + name.length;
    /* The search is quadratic at worst. Left whole, such a name is refused for its length. */
    if (name.length > (size_t)3 * NG_MAX_NAME)
        return NULL;
    for (const char *open = name.text; (open = memmem(open, (size_t)(end - open), " (", 2));
         open++) {
        const char *inside = open + 2, *close = memmem(inside, (size_t)(end - inside), ") ", 2);
        if (relation.length + 2 < (size_t)(end - inside) &&
            memcmp(inside, relation.text, relation.length) == 0 &&
            memcmp(inside + relation.length, ") ", 2) == 0)
            close = inside + relation.length;
        else if (relation.length > 0)
            continue;
        if (close && open > name.text && close + 2 < end) {
            link->source = ng_span_between(name.text, open);
            link->target = ng_span_between(close + 2, end);
            return NULL;
        }
    }
    return "has a name that does not give both ends";
}

static bool names_an_edge(const struct ng_preview *preview, int row)
{
    int column = row > 0 ? ng_find_column(preview, row - 1, ng_span_of("name")) : NG_NO_COLUMN;
    return column != NG_NO_COLUMN && strstr(ng_preview_text(preview, row, column).text, " (") &&
           ng_named_ends(preview, row - 1).count[0] == 0;
}

static bool has_own_headings(const struct ng_preview *preview, int row)
{
    for (int column = 0; column < ng_preview_columns(preview, 0); column++)
        if (!has(preview, 0, column,
                 column < 2 ? column ? "target" : "source" : "sign weight multiplicity type") ||
            ng_preview_text(preview, 0, column).text[0] < 'a')
            return false;
    return row == 1;
}

/* netgrow adds the column "type" to its CSV wherever the rows alone could be misread. */
static netgrow_status prepare_own(struct ng_load *load, struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    if (preview->row[0].width > 2 &&
        has(preview, 1, preview->row[0].width - 1, "directed undirected node")) {
        ng_take_names_literally(&load->request);
        load->way = NG_ONE_WAY;
        if (!load->request.weight_column && ng_layout_column(layout, ng_span_of("weight")) >= 0)
            load->request.weight_column = "weight";
    }
    load->headings = preview->separator == ',' ? NG_OWN_HEADINGS : NG_NO_HEADINGS;
    return NETGROW_OK;
}

/* KONECT opens with "% sym unweighted": the structure, and the meaning of column 3. Column 4 is a
 * time. */
static bool opens_as_konect(const char *comments)
{
    struct ng_span rest = ng_span_of(comments);
    return ng_span_among(ng_span_take_word(&rest), "sym asym bip") &&
           ng_span_among(ng_span_take_word(&rest),
                         "unweighted positive posweighted signed weighted multi* dynamic");
}

static bool is_numbered(const struct ng_preview *preview, int row)
{
    return ng_preview_kind(preview, row, 0) == NG_CELL_NUMBER &&
           ng_preview_kind(preview, row, 1) == NG_CELL_NUMBER;
}

/* Each side of a bipartite graph numbers its own nodes from 1. */
static const char *name_sides(const struct ng_span *cells, struct ng_link *link)
{
    struct ng_span *ends[] = {&link->source, &link->target};
    (void)cells;
    for (int side = 0; side < 2; side++) {
        if (ends[side]->length >= sizeof link->room[side])
            return "has an end that is no node's number";
        link->room[side][0] = "LR"[side];
        memcpy(link->room[side] + 1, ends[side]->text, ends[side]->length);
        *ends[side] = (struct ng_span){link->room[side], ends[side]->length + 1};
    }
    return NULL;
}

static netgrow_status prepare_konect(struct ng_load *load, struct ng_table_layout *layout)
{
    struct ng_request *request = &load->request;
    struct ng_span rest = ng_span_of(layout->preview.comments);
    struct ng_span structure = ng_span_take_word(&rest), values = ng_span_take_word(&rest);
    bool has_values = ng_layout_width(layout) > 2 && !ng_span_among(values, "unweighted dynamic");
    if (ng_span_among(values, "dynamic") && request->condition_count == 0)
        return NG_FILE_FAIL(&load->lines,
                            "this KONECT file lists edges that appear and vanish over time; "
                            "{where=3=1} takes all that ever appeared");
    load->way = ng_span_among(structure, "asym") ? NG_ONE_WAY : NG_TWO_WAY;
    if (!request->weight_column)
        request->weight_column = has_values ? "3" : "none";
    if (!request->sign_column && has_values && ng_span_among(values, "signed multisigned"))
        request->sign_column = "3";
    layout->rule = ng_span_among(structure, "bip") ? name_sides : NULL;
    if (layout->rule)
        ng_report_note(&load->report, "the two columns number different nodes, which are named L1, "
                                      "L2, ... and R1, R2, ...");
    return NETGROW_OK;
}

/* As in SNAP's "# Undirected graph". Its "# Directed graph" also heads lists of both ways. */
static bool says_undirected(const char *comments)
{
    return ng_span_starts(ng_span_of(comments), "undirected") || strstr(comments, "\nundirected");
}

#define BIOGRID "BioGRID", NG_TWO_WAY, .sign = {"none"}, .na_is_name = true
#define STRING "STRING", NG_TWO_WAY, .na_is_name = true
#define REGULONDB "RegulonDB", NG_ONE_WAY, .weight = {"none"}

const struct ng_known_layout ng_known_layouts[] = {
    {"PSI-MITAB", NG_TWO_WAY, .fits_row = is_mitab_row, .ends = "1 2", .sign = {"none"},
     .weight = {"none"}, .na_is_name = true, .rule = read_mitab_row, .rule_columns = "15 36 46"},
    {"iRefIndex", NG_TWO_WAY, .headings = "uida uidb", .ends = "uida uidb"},
    {BIOGRID, .headings = "officialsymbolinteractora officialsymbolinteractorb",
     .ends = "officialsymbolinteractora officialsymbolinteractorb systematicnameinteractora "
             "systematicnameinteractorb entrezgeneinteractora entrezgeneinteractorb "
             "biogrididinteractora biogrididinteractorb",
     .weight = {"score"}},
    {BIOGRID, .headings = "interactora interactorb experimentalsystem",
     .ends = "officialsymbola officialsymbolb officialsymbolfora officialsymbolforb interactora "
             "interactorb"},
    /* The web services of BioGRID and SIGNOR send no header. */
    {BIOGRID, .fits_row = is_biogrid_row, .ends = "8 9 6 7 2 3 4 5", .weight = {"19"}},
    {"SIGNOR", NG_ONE_WAY, .headings = "entitya entityb effect", .ends = "entitya entityb ida idb",
     .sign = {"effect"}},
    {"SIGNOR", NG_ONE_WAY, .fits_row = is_signor_row, .ends = "1 5 3 7", .sign = {"9"}},
    {STRING, .headings = "combinedscore",
     .ends = "protein1 protein2 node1 node2 node1stringid node2stringid",
     .weight = {"combinedscore"}},
    {STRING, .headings = "stringida stringidb",
     .ends = "preferrednamea preferrednameb stringida stringidb", .weight = {"score"}},
    {STRING, .headings = "itemida itemidb aisacting", .ends = "itemida itemidb", .sign = {"action"},
     .weight = {"score"}, .rule = read_action, .rule_columns = "aisacting isdirectional mode",
     .rule_names_ends = true},
    /* The consensus columns sum up a pair's rows, and are no property of one. */
    {"OmniPath", NG_ONE_WAY, .headings = "isdirected isstimulation isinhibition",
     .ends = "sourcegenesymbol targetgenesymbol source target"},
    /* The ids of regulators and of genes are of different kinds. Up to release 11 there is no
     * header, and the list of columns in the comments may be out of date. */
    {REGULONDB, .headings = "regulatorname regulatorgenename",
     .ends = "regulatorname regulatedname regulatorname regulatedgenename", .sign = {"function"},
     .rule = name_by_gene, .rule_columns = "regulatorgenename", .rule_names_ends = true},
    {REGULONDB, .fits_row = has_regulondb_ids, .ends = "2 4", .sign = {"5"}},
    {REGULONDB, .fits_row = has_names_and_sign, .fits_comments = names_regulondb, .ends = "1 2",
     .sign = {"3"}},
    /* The mode of regulation is a number with the sign of the effect, which decoupleR calls weight.
     */
    {"DoRothEA", NG_ONE_WAY, .headings = "confidence target", .fits_row = has_grade,
     .ends = "tf target source target", .sign = {"mor", "weight"}},
    {"TFLink", NG_ONE_WAY, .headings = "uniprotidtf uniprotidtarget",
     .ends = "nametf nametarget uniprotidtf uniprotidtarget ncbigeneidtf ncbigeneidtarget",
     .na_is_name = true},
    {"Cytoscape", .headings = "name interaction", .fits_row = names_an_edge, .ends = "name name",
     .rule = split_name, .rule_columns = "interaction sharedinteraction", .rule_names_ends = true},
    {"KONECT", .fits_row = is_numbered, .fits_comments = opens_as_konect, .ends = "1 2",
     .prepare = prepare_konect},
    {.way = NG_TWO_WAY, .fits_comments = says_undirected},
    {.headings = "source target", .fits_row = has_own_headings, .prepare = prepare_own},
};

const int ng_known_layout_count = NG_LENGTH(ng_known_layouts);
