/* Telling a file's format. What it starts with counts for more than what it is called. */
#include "io/registry.h"
#include "io/text/rows.h"
#include "io/text/xml.h"

enum {
    LOOKED_AT = 256 /* bytes of the first lines that are no comments */
};

static const struct ng_format native = {.name = "tsv", .read = ng_read_native};

struct opening {
    char text[LOOKED_AT + 1]; /* those lines, joined by spaces */
    bool is_native, is_matrix_market, is_pajek;
};

static void add_line(struct opening *opening, struct ng_span line, bool first)
{
    size_t used = strlen(opening->text);
    opening->is_native |= first && ng_span_starts(line, NG_NATIVE_MARK);
    opening->is_matrix_market |=
        first && ng_span_among(ng_span_take_word(&(struct ng_span){line.text, line.length}),
                               NG_MATRIX_MARKET_MARKS);
    opening->is_pajek |=
        ng_span_starts(line, "*vertices") || (used == 0 && ng_span_starts(line, "*network"));
    if (ng_is_comment(line, false))
        return;
    size_t length = NG_MIN(line.length, LOOKED_AT - used - 1);
    memcpy(opening->text + used, line.text, length);
    opening->text[used + length] = ' ';
}

/* XML may be one line of any length, so it is not read by lines. */
static bool starts_as_xml(const struct ng_lines *lines)
{
    struct ng_span start = ng_span_trim(ng_span_between(lines->next, lines->end));
    return ng_span_starts(start, "<?xml") || ng_span_starts(start, "<graphml") ||
           ng_span_starts(start, "<sbml") || ng_span_starts(start, "<!--") ||
           ng_span_starts(start, "<gexf") || ng_span_starts(start, "<graph ") ||
           ng_span_starts(start, "<!doctype graphml");
}

static netgrow_status read_opening(struct ng_lines *lines, struct opening *opening)
{
    struct ng_span line;
    for (bool first = true; strlen(opening->text) < LOOKED_AT && !opening->is_native;) {
        NG_PASS(ng_lines_next(lines, &line));
        if (!line.text)
            break;
        line = ng_span_trim(line);
        if (line.length > 0)
            add_line(opening, line, first);
        first &= line.length == 0;
    }
    ng_lines_rewind(lines, true);
    return NETGROW_OK;
}

static bool starts_as_dot(struct ng_span text)
{
    const char *close = ng_span_starts(text, "/*") ? strstr(text.text, "*/") : NULL;
    bool opens = strchr(text.text, '{') && !strstr(text.text, "{'") && !strstr(text.text, "{} ");
    text = close ? ng_span_of(close + 2) : text;
    return ng_span_among(ng_span_take_word(&text),
                         "digraph graph strict digraph{* graph{* digraph\"*") &&
           opens;
}

static bool starts_as_gml(struct ng_span text)
{
    struct ng_span rest = text, word = ng_span_take_word(&rest);
    if (ng_span_among(word, "creator version"))
        return ng_span_starts(ng_span_trim(rest), "\"") || strstr(text.text, "graph [");
    return ng_span_among(word, "graph[*") ||
           (ng_span_among(word, "graph") && ng_span_starts(ng_span_trim(rest), "["));
}

/* The name of a format that is not read but would pass for an edge list, or NULL. */
static const char *foreign_format(const struct opening *opening)
{
    struct ng_span text = ng_span_of(opening->text), rest = text, word = ng_span_take_word(&rest);
    rest = ng_span_trim(rest);

    if (ng_span_among(word, "{ [ [{* {\"* [[* [\"*"))
        return "JSON";
    if (ng_span_starts(text, "<!doctype html") || ng_span_starts(text, "<html"))
        return "a web page, perhaps from a failed download";
    if (ng_span_starts(text, "version https://git-lfs"))
        return "a Git LFS pointer to a file that has not been fetched";
    if (ng_span_among(word, "dl") && (ng_span_starts(rest, "n=") || ng_span_starts(rest, "n =")))
        return "a UCINET DL file";
    return ng_span_starts(text, "nodedef>") ? "a GDF file" : NULL;
}

netgrow_status ng_detect_format(struct ng_lines *lines, const struct ng_format *asked,
                                const struct ng_format **format)
{
    struct ng_excerpt root;
    *format = asked;
    if (!asked && starts_as_xml(lines)) {
        NG_PASS(ng_xml_root(lines, &root));
        *format = ng_format_named(strcmp(root.text, "sbml") == 0 ? "sbml" : "graphml");
    }
    if (*format && strcmp((*format)->name, "tsv") != 0)
        return NETGROW_OK;
    struct opening opening = {0};
    NG_PASS(read_opening(lines, &opening));
    if (opening.is_native)
        *format = &native;
    if (*format)
        return NETGROW_OK;

    struct ng_span text = ng_span_of(opening.text);
    const struct ng_format *by_name = ng_format_of_path(lines->name);
    bool is_gml = starts_as_gml(text), has_rules;
    const char *foreign = is_gml ? NULL : foreign_format(&opening);
    if (foreign)
        return NG_FILE_FAIL(lines,
                            "this is %s, which netgrow does not read; save the network as a table "
                            "of edges, or as GraphML",
                            foreign);
    NG_PASS(ng_holds_rules(lines, &has_rules));
    bool named = by_name && text.length > 0 &&
                 ng_span_among(ng_span_of(by_name->name), "gml graphml mtx dot boolnet");
    *format = ng_format_named(opening.is_matrix_market ? "mtx"
                              : is_gml                 ? "gml"
                              : starts_as_dot(text)    ? "dot"
                              : opening.is_pajek       ? "pajek"
                              : has_rules              ? "boolnet"
                              : named                  ? by_name->name
                                                       : "edgelist");
    return NETGROW_OK;
}
