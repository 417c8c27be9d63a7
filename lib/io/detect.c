/* Telling a file's format. What it starts with counts for more than what it is called. */
#include "io/registry.h"
#include "io/text/rows.h"
#include "io/text/xml.h"

enum {
    LOOKED_AT = 256 /* bytes of the first lines that are no comments */
};

static const struct ng_format native = {"tsv", "netgrow's edge list", .read = ng_read_native};

/* How those lines start without their spaces, and what they then have. A format that is not read,
 * but would pass for an edge list, has a description in place of a name. */
static const struct {
    const char *starts, *has, *format;
} openings[] = {
    {"graph[* creator\"* version\"*", "", "gml"},
    {"creator* version*", "graph[", "gml"},
    {"digraph* graph* strictdigraph* strictgraph*", "{", "dot"},
    {"{\"* [{* [[* [\"* {} []", "", "JSON"},
    {"<!doctypehtml* <html*", "", "a web page, perhaps from a failed download"},
    {"versionhttps://git-lfs*", "", "a Git LFS pointer to a file that has not been fetched"},
    {"dln=*", "", "a UCINET DL file"},
    {"nodedef>*", "", "a GDF file"},
};

/* It sets `format` where a line of its own marks one. */
static netgrow_status read_opening(struct ng_lines *lines, char *text, const char **format)
{
    struct ng_span line;
    for (size_t used = 0, count = 0; used < LOOKED_AT && !*format; count++) {
        NG_PASS(ng_lines_next_filled(lines, "", &line));
        if (!line.text)
            break;
        *format = count == 0 && ng_span_starts(line, NG_NATIVE_MARK) ? native.name
                  : count == 0 && ng_span_among(line, "%%matrixmarket* %matrixmarket*")    ? "mtx"
                  : ng_span_among(line, used == 0 ? "*vertices* *network*" : "*vertices*") ? "pajek"
                                                                                           : NULL;
        line.length *= !ng_is_comment(line, false);
        for (size_t i = 0; i < line.length && used < LOOKED_AT; i++)
            if ((unsigned char)line.text[i] > ' ')
                text[used++] = line.text[i];
    }
    ng_lines_rewind(lines, true);
    return NETGROW_OK;
}

/* It stops the parser at the root. */
static netgrow_status take_root(void *format, int depth, const char *name, const char **attributes)
{
    (void)depth, (void)attributes;
    *(const struct ng_format **)format =
        ng_format_named(strcmp(name, "sbml") == 0 ? "sbml" : "graphml");
    return NETGROW_ERROR_CANCELLED;
}

netgrow_status ng_detect_format(struct ng_lines *lines, const struct ng_format *asked,
                                const struct ng_format **format)
{
    /* XML may be one line of any length, so it is not read by lines. */
    struct ng_span start = ng_span_trim(ng_span_between(lines->next, lines->end));
    *format = asked;
    if (!asked &&
        ng_span_among(ng_span_take_word(&start),
                      "<?xml* <graphml* <sbml* <!--* <gexf* <graph <!doctype") &&
        !ng_span_starts(start, " html")) {
        netgrow_status status =
            ng_xml_parse(lines, &(struct ng_xml_handlers){.start = take_root}, format);
        return *format ? NETGROW_OK : status;
    }
    if (asked && strcmp(asked->name, native.name) != 0)
        return NETGROW_OK;
    char room[LOOKED_AT + 1] = "";
    const char *name = NULL;
    NG_PASS(read_opening(lines, room, &name));
    *format = name == native.name ? &native : asked;
    if (*format)
        return NETGROW_OK;

    const char *close = room[0] == '/' && room[1] == '*' ? strstr(room, "*/") : NULL,
               *text = close ? close + 2 : room;
    bool has_dict = strstr(text, "{'") || strstr(text, "{}"), has_rules = false;
    for (int i = 0; !name && i < NG_LENGTH(openings); i++)
        if (ng_span_among(ng_span_of(text), openings[i].starts) && strstr(text, openings[i].has) &&
            !(has_dict && openings[i].has[0] == '{'))
            name = openings[i].format;
    NG_PASS(name ? NETGROW_OK : ng_holds_rules(lines, &has_rules));
    const struct ng_format *by_name = ng_format_of_path(lines->name);
    bool named = by_name && text[0] &&
                 ng_span_among(ng_span_of(by_name->name), "gml graphml mtx dot boolnet");
    *format = ng_format_named(name        ? name
                              : has_rules ? "boolnet"
                              : named     ? by_name->name
                                          : "edgelist");
    return *format ? NETGROW_OK
                   : NG_FILE_FAIL(
                         lines,
                         "this is %s, which netgrow does not read; save the network as a table "
                         "of edges, or as GraphML",
                         name);
}
