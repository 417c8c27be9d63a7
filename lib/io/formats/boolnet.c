/* Boolean rules, as BoolNet, PyBoolNet, BoolODE and BooleanNet write them: a gene, then a formula
 * of its regulators. A regulator under an odd number of negations represses. */
#include "io/registry.h"
#include "io/text/rows.h"
#include "io/text/words.h"

/* Takes a name, or else one character, off a formula. */
static struct ng_span take_token(struct ng_span *rest)
{
    *rest = ng_span_trim(*rest);
    size_t length = 0;
    while (length < rest->length && !strchr(" \t!~&|()*+,;=^\"#", rest->text[length]))
        length++;
    struct ng_span token = {rest->text, length > 0 ? length : NG_MIN(rest->length, 1)};
    *rest = ng_span_after(*rest, token.length);
    return token;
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

static bool is_header(struct ng_span gene, struct ng_span formula)
{
    return ng_span_among(gene, "targets target gene node") &&
           ng_span_among(take_token(&formula), "factors functions rule rules");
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
            if (load && !ng_span_among(token, "0 1 true false"))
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

netgrow_status ng_holds_rules(struct ng_lines *lines, bool *holds)
{
    enum {
        LOOKED_AT = 50 /* rules */
    };
    struct ng_span line, gene, formula;
    int rules = 0, formulas = 0;
    *holds = false;
    while (rules < LOOKED_AT && !*holds) {
        struct parse parse = {0};
        NG_PASS(ng_lines_next(lines, &line));
        if (!line.text)
            break;
        line = ng_span_trim(line);
        if (line.length == 0 || ng_is_comment(line, false))
            continue;
        parse.fault = line;
        if (split_rule(line, &gene, &formula)) {
            *holds = rules == 0 && is_header(gene, formula);
            NG_PASS(parse_formula(NULL, gene, formula, &parse));
        }
        formulas = parse.fault.text ? 0 : formulas + (parse.operators > 0);
        rules = parse.fault.text ? LOOKED_AT : rules + 1;
    }
    *holds |= formulas > 0 && 4 * formulas >= rules;
    ng_lines_rewind(lines, true);
    return NETGROW_OK;
}

netgrow_status ng_read_boolnet(struct ng_load *load)
{
    load->report.description = "Boolean rules";
    load->way = NG_ONE_WAY;
    load->lists_nodes = load->ignores_repeats = true;
    ng_lines_rewind(&load->lines, false);
    for (struct ng_span line, gene, formula;;) {
        struct parse parse = {0};
        NG_PASS(ng_lines_next(&load->lines, &line));
        if (!line.text)
            return ng_load_flush(load);
        line = ng_span_trim(line);
        if (line.text[strspn(line.text, " \t,;")] == '\0' || ng_is_comment(line, false))
            continue;
        if (!split_rule(line, &gene, &formula))
            return NG_LINE_FAIL(&load->lines, "'%s' is no rule such as 'gene, a & !b'",
                                ng_excerpt(line).text);
        if (load->report.rows == 0 && is_header(gene, formula)) {
            load->report.header = true;
            continue;
        }
        load->report.rows++;
        NG_PASS(ng_load_node(load, gene));
        NG_PASS(parse_formula(load, gene, formula, &parse));
        if (parse.fault.text)
            return NG_LINE_FAIL(&load->lines,
                                "the rule for '%s' cannot go on with '%s'; a rule has only names, "
                                "and, or, not and brackets, and no functions or levels",
                                ng_excerpt(gene).text, ng_excerpt(parse.fault).text);
    }
}
