#include "io/formats/tokens.h"

#include "io/text/entities.h"

static netgrow_status next_line(struct ng_tokens *tokens)
{
    struct ng_span line;
    NG_PASS(ng_lines_next(&tokens->load->lines, &line));
    tokens->at = line.text;
    return line.text && tokens->count <= 1 && ng_span_starts(line, "// origin: ")
               ? ng_load_origin(tokens->load, ng_span_after(line, strlen("// origin: ")))
               : NETGROW_OK;
}

static netgrow_status skip_blanks(struct ng_tokens *tokens)
{
    for (bool in_comment = false; tokens->at;) {
        const char *close = in_comment ? strstr(tokens->at, "*/") : NULL,
                   *at = close ? close + 2 : tokens->at;
        in_comment &= !close;
        tokens->at = at += strspn(at, " \t\f\v");
        if (in_comment || !*at || *at == '#' || (at[0] == '/' && at[1] == '/'))
            NG_PASS(next_line(tokens));
        else if ((in_comment = at[0] == '/' && at[1] == '*'))
            tokens->at += 2;
        else
            break;
    }
    return NETGROW_OK;
}

/* Between quotes, or between angle brackets that nest. In DOT a backslash guards a quote or a line
 * end, and GML has references instead. */
static netgrow_status read_string(struct ng_tokens *tokens, netgrow_bytes *text)
{
    struct ng_lines *lines = &tokens->load->lines;
    int64_t line = lines->number;
    const char *stops = *tokens->at++ == '<' ? "<>" : tokens->is_dot ? "\"\\" : "\"";
    for (int64_t depth = 1, parts = 1; tokens->at && text->size <= NG_MAX_LINE; parts++) {
        const char *stop = tokens->at + strcspn(tokens->at, stops);
        depth += *stop == '<' ? 1 : *stop == '>' || *stop == '"' ? -1 : 0;
        bool guards = *stop == '\\' && (!stop[1] || stop[1] == '"');
        int length = !*stop ? 0 : *stop == '\\' && stop[1] ? 2 : 1;
        NG_PASS(ng_poll_at(lines->ctx, parts));
        NG_PASS(ng_bytes_add(lines->ctx, text, tokens->at, stop - tokens->at));
        tokens->at = stop + length;
        if (depth == 0) {
            text->size =
                tokens->is_dot ? text->size : (int64_t)ng_decode_entities(text->data, text->size);
            return NETGROW_OK;
        }
        NG_PASS(ng_bytes_add(lines->ctx, text, *stop ? stop + guards : "\n",
                             NG_MAX(length, 1) - guards));
        if (!*stop || (guards && !stop[1]))
            NG_PASS(next_line(tokens));
    }
    return NG_FAIL_AT(lines, line, NETGROW_ERROR_FORMAT, "a string is never closed");
}

netgrow_status ng_next_token(struct ng_tokens *tokens)
{
    netgrow_bytes *text = &tokens->load->texts[++tokens->count % 2];
    text->size = 0;
    tokens->previous = tokens->text;
    NG_PASS(ng_poll_at(tokens->load->ctx, tokens->count));
    NG_PASS(skip_blanks(tokens));
    const char *at = tokens->at ? tokens->at : "", *end = at;
    if (*at == '"' || (*at == '<' && tokens->is_dot)) {
        tokens->kind = NG_STRING;
        NG_PASS(read_string(tokens, text));
    } else {
        const char *stops = tokens->is_dot ? " \t{}[]=;,:\"<>/-" : " \t\f\v[]\"";
        while (*(end += strcspn(end, stops)) == '-' && end[1] != '>' && end[1] != '-')
            end++;
        tokens->kind = end > at ? NG_WORD : *at == '-' ? NG_ARROW : *at == '>' ? '/' : *at;
        end += end > at || !*at ? 0 : 1 + (*at == '-');
        tokens->at = *at ? end : NULL;
        NG_PASS(ng_bytes_add(tokens->load->ctx, text, at, end - at));
    }
    tokens->text = (struct ng_span){text->data, (size_t)text->size};
    return NETGROW_OK;
}
