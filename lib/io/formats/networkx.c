/* NetworkX's default edge list: two names and a Python dict, as in a b {'weight': 0.5}. */
#include "io/load/attributes.h"
#include "io/load/settle.h"
#include "io/registry.h"
#include "io/text/rows.h"

/* Takes what stands before the first `mark` that is outside quotes and brackets. */
static struct ng_span take_item(struct ng_span *rest, char mark)
{
    size_t end = 0;
    char quote = '\0';
    for (int depth = 0; end < rest->length && (quote || depth > 0 || rest->text[end] != mark);
         end++) {
        char c = rest->text[end];
        if (quote && c == '\\' && end + 1 < rest->length)
            end++;
        else if (quote ? c == quote : c == '\'' || c == '"')
            quote = (char)(quote ? '\0' : c);
        else if (!quote)
            depth += (strchr("([{", c) != NULL) - (strchr(")]}", c) != NULL);
    }
    struct ng_span item = {rest->text, end};
    *rest = ng_span_after(*rest, NG_MIN(end + 1, rest->length));
    return ng_span_trim(item);
}

/* Without the quotes of a string, or the type that NumPy 2 writes as in np.float64(0.5). */
static struct ng_span bare(struct ng_span value)
{
    if (ng_span_starts(value, "np.") && value.text[value.length - 1] == ')') {
        value.length--;
        ng_span_take_part(&value, '(');
    }
    if (!value.text)
        return ng_span_of("");
    bool quoted = value.length >= 2 && strchr("'\"", value.text[0]) &&
                  value.text[value.length - 1] == value.text[0];
    return quoted ? (struct ng_span){value.text + 1, value.length - 2} : value;
}

/* The character before the dict is the one between the names. */
static netgrow_status read_line(struct ng_load *load, struct ng_span line)
{
    const char *brace = strstr(line.text, "{'");
    if (!brace && line.length >= 2 && memcmp(line.text + line.length - 2, "{}", 2) == 0)
        brace = line.text + line.length - 2;
    struct ng_span source = {0}, target = {0};
    if (brace && brace > line.text && line.text[line.length - 1] == '}') {
        target = ng_span_between(line.text, brace - 1);
        source = ng_span_take_part(&target, brace[-1]);
    }
    if (!target.text || memchr(target.text, brace[-1], target.length))
        return NG_LINE_FAIL(&load->lines,
                            "NetworkX's edge list has two names and then {...} on each line; if "
                            "names hold spaces, write it with delimiter=\"\\t\"");
    struct ng_item item;
    ng_open_item(&item, source, ng_span_trim(target));
    for (struct ng_span items = ng_span_between(brace + 1, line.text + line.length - 1);
         items.length > 0;) {
        struct ng_span value = take_item(&items, ','), key = take_item(&value, ':');
        int32_t field;
        NG_PASS(ng_find_field(load, bare(key), &field));
        NG_PASS(ng_read_attribute(load, field, bare(ng_span_trim(value)), &item.open));
    }
    return ng_close_item(load, NG_OF_EDGES, &item);
}

netgrow_status ng_read_networkx(struct ng_load *load)
{
    netgrow_status status;
    struct ng_span line;
    load->from_columns = true;
    while ((status = ng_lines_next_filled(&load->lines, "", &line)) == NETGROW_OK && line.text)
        NG_PASS(ng_is_comment(line, true) ? NETGROW_OK : read_line(load, line));
    NG_PASS(status);
    load->report.rows = ng_load_rows(load);
    NG_PASS(ng_settle_attributes(load));
    return ng_settle_gaps(load);
}
