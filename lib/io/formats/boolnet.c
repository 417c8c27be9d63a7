/* Boolean rules, as BoolNet, PyBoolNet, BoolODE and BooleanNet write them: a gene, then a formula
 * of its regulators. A regulator under an odd number of negations represses. */
#include "io/registry.h"
#include "io/text/rows.h"
#include "io/text/words.h"

/* Takes a name, or else one character, off a formula. */
static struct ng_span take_token(struct ng_span *rest)
{
    *rest = ng_span_trim(*rest);
    struct ng_span token = ng_span_before(*rest, " \t!~&|()*+,;=^\"#");
    token.length = token.length > 0 ? token.length : NG_MIN(rest->length, 1);
    *rest = ng_span_after(*rest, token.length);
    return ng_span_trim(token);
}

/* The next line that should be a rule, or else NULL as its text. BooleanNet gives its rules ranks,
 * as in "1: A* = B", and its nodes first states, as in "A = B = True". */
static netgrow_status next_line(struct ng_lines *lines, struct ng_span *line)
{
    for (;;) {
        NG_PASS(ng_lines_next(lines, line));
        if (!line->text)
            return NETGROW_OK;
        size_t rank = strspn(line->text, "0123456789 ");
        const char *equals = strrchr(line->text, '=');
        struct ng_span state = ng_span_of(equals ? equals + 1 : "");
        *line = ng_span_trim(ng_span_after(*line, line->text[rank] == ':' ? rank + 1 : 0));
        if (line->text[strspn(line->text, " \t,;")] && !ng_is_comment(*line, false) &&
            (!ng_span_among(take_token(&state), "true false random") || strchr(line->text, '*')))
            return NETGROW_OK;
    }
}

/* After the gene comes a comma or a tab, or =, *= or "* =". A spreadsheet may add quotes. */
static bool split_rule(struct ng_span line, struct ng_span *gene, struct ng_span *formula)
{
    line = ng_span_after(line, ng_span_starts(line, "\""));
    *gene = take_token(&line);
    size_t between = NG_MIN(strspn(line.text, " \t,;*=\""), line.length);
    *formula = ng_span_after(line, between);
    return strcspn(line.text, "\t,;=") < between && formula->length > 0;
}

struct parse {
    int operators; /* other than a bar without spaces, which also parts lists and ids */
    struct ng_span fault;
};

/* It adds the edges if `load` is given. What follows the formula is a probability or a comment. */
static netgrow_status parse_formula(struct ng_load *load, struct ng_span gene, struct ng_span rest,
                                    struct parse *parse)
{
    bool negated[NG_MAX_NESTING] = {false}, negates = false, wants_operand = true;
    int depth = 0;
    for (int64_t count = 1;; count++) {
        struct ng_span token = take_token(&rest);
        bool ends = token.length == 0 || strchr(",;\"#", token.text[0]),
             joins = ng_span_among(token, "& | + and or") || (!ends && token.text[0] == '*');
        parse->fault = token.length > 0 ? token : ng_span_of("the end of the line");
        NG_PASS(load ? ng_poll_at(load->ctx, count) : NETGROW_OK);
        if (wants_operand && ng_span_among(token, "! ~ not")) {
            negates = !negates;
            parse->operators++;
        } else if (wants_operand && ng_span_among(token, "(") && depth + 1 < NG_MAX_NESTING) {
            negated[depth + 1] = negated[depth] != negates;
            negates = false;
            depth++;
        } else if (wants_operand && !ends && !joins && !strchr("()=^", token.text[0])) {
            struct ng_edge edge = NG_BARE_EDGE;
            edge.sign =
                negated[depth] != negates ? NETGROW_SIGN_REPRESSION : NETGROW_SIGN_ACTIVATION;
            if (load && !ng_span_among(token, "0 1 true false random"))
                NG_PASS(ng_load_edge(load, token, gene, &edge));
            negates = wants_operand = false;
        } else if (!wants_operand && joins) {
            parse->operators += ng_span_among(token, "& and or") || ng_span_starts(rest, " ");
            rest = ng_span_after(rest, token.length == 1 && rest.text[0] == token.text[0]);
            wants_operand = true;
        } else if (!wants_operand && depth > 0 && ng_span_among(token, ")")) {
            depth--;
        } else {
            parse->fault.text = ends && !wants_operand && depth == 0 ? NULL : parse->fault.text;
            return NETGROW_OK;
        }
    }
}

/* Looks at the first lines for a header, above which titles may stand, or else for operators. An
 * edge list repeats its regulators, and a gene has one rule. */
static netgrow_status look_ahead(struct ng_lines *lines, bool gene_last, int64_t *header,
                                 bool *holds)
{
    const int looked_at = 50, most_titles = 5;
    struct ng_span line, gene, formula;
    struct ng_excerpt last = {""};
    int rules = 0, faults = 0, operators = 0, repeats = 0;
    ng_lines_hold(lines);
    for (*header = 0; rules < looked_at && faults <= most_titles && *header == 0;) {
        NG_PASS(next_line(lines, &line));
        struct parse parse = {.fault = line};
        if (!line.text)
            break;
        size_t cell = ng_span_before(line, "\t,;").length;
        bool is_split = split_rule(line, &gene, &formula);
        if (gene_last) {
            formula = (struct ng_span){line.text, cell};
            gene = ng_span_trim(ng_span_after(line, NG_MIN(cell + 1, line.length)));
            is_split = gene.length > 0 && ng_span_before(gene, "\t,; ").length == gene.length;
        }
        if (is_split)
            NG_PASS(parse_formula(NULL, gene, formula, &parse));
        if (!parse.fault.text && !gene_last && rules <= most_titles &&
            ng_span_among(gene, "targets target gene node") &&
            ng_span_among(take_token(&formula), "factors functions rule rules"))
            *header = lines->number;
        repeats +=
            (!parse.fault.text && ng_span_equal(gene, ng_span_of(last.text))) ||
            (ng_span_among(gene, "source from") || (gene_last && ng_span_among(gene, "target to")));
        last = ng_excerpt(gene);
        faults += parse.fault.text != NULL;
        rules += !parse.fault.text;
        operators += parse.fault.text ? 0 : parse.operators;
    }
    *holds = *header > 0 || (8 * operators >= rules && operators > 2 * (faults > 0) &&
                             rules > faults && repeats == 0);
    ng_lines_rewind(lines, true);
    return NETGROW_OK;
}

netgrow_status ng_holds_rules(struct ng_lines *lines, bool *holds)
{
    bool is_reversed = false;
    NG_PASS(look_ahead(lines, false, &(int64_t){0}, holds));
    NG_PASS(*holds ? NETGROW_OK : look_ahead(lines, true, &(int64_t){0}, &is_reversed));
    return !is_reversed
               ? NETGROW_OK
               : NG_FILE_FAIL(
                     lines,
                     "these look like Boolean rules, but each gene stands after its rule; swap the "
                     "two columns, or give {input_format=edgelist} if the first holds names");
}

netgrow_status ng_read_boolnet(struct ng_load *load)
{
    struct ng_lines *lines = &load->lines;
    int64_t header;
    NG_PASS(look_ahead(lines, false, &header, &(bool){false}));
    load->report.header = header > 0;
    load->way = NG_ONE_WAY;
    load->lists_nodes = load->ignores_repeats = true;
    ng_lines_rewind(lines, false);
    for (struct ng_span line, gene, formula;;) {
        struct parse parse = {0};
        NG_PASS(next_line(lines, &line));
        if (!line.text)
            return ng_load_flush(load);
        if (lines->number < header)
            ng_report_skip(&load->report, lines->number, "stands above the data");
        if (lines->number <= header)
            continue;
        if (!split_rule(line, &gene, &formula))
            return NG_LINE_FAIL(lines, "'%s' is no rule such as 'gene, a & !b'",
                                ng_excerpt(line).text);
        load->report.rows++;
        NG_PASS(ng_load_node(load, gene));
        NG_PASS(parse_formula(load, gene, formula, &parse));
        if (parse.fault.text)
            return NG_LINE_FAIL(lines,
                                "the rule for '%s' cannot go on with '%s'; a rule has only names, "
                                "and, or, not and brackets, and no functions or levels",
                                ng_excerpt(gene).text, ng_excerpt(parse.fault).text);
    }
}
