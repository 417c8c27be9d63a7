#include "io/text/xml.h"

#include "io/text/entities.h"

#include <expat.h>
#include <iconv.h>

enum {
    MAX_TAG = 4 << 20 /* bytes */
};

struct reader {
    struct ng_lines *lines;
    const struct ng_xml_handlers *handlers;
    void *user;
    XML_Parser parser;
    netgrow_status status;
    int64_t events;
    int depth;
};

const char *ng_xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        const char *key = name[0] == ':' ? ng_find_or_end(attributes[0], ':') : attributes[0];
        if (key[0] == name[0] && strcmp(key, name) == 0)
            return attributes[1];
    }
    return "";
}

/* Whether a callback may act: expat can call again after it has been stopped. */
static bool enter(struct reader *reader)
{
    reader->events++;
    reader->lines->number = (int64_t)XML_GetCurrentLineNumber(reader->parser);
    return reader->status == NETGROW_OK;
}

static void leave(struct reader *reader, netgrow_status status)
{
    reader->status = status;
    if (status != NETGROW_OK)
        XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *data, const char *name, const char **attributes)
{
    struct reader *reader = data;
    const char *colon = strrchr(name, ':');
    name = colon ? colon + 1 : name;
    if (enter(reader))
        leave(reader, ++reader->depth > NG_MAX_NESTING
                          ? NG_LIMIT_FAIL(reader->lines, NG_TOO_DEEP)
                          : reader->handlers->start(reader->user, reader->depth, name, attributes));
}

static void on_end(void *data, const char *name)
{
    struct reader *reader = data;
    (void)name;
    if (enter(reader))
        leave(reader, reader->handlers->end(reader->user, reader->depth--));
}

static void on_text(void *data, const char *text, int length)
{
    struct reader *reader = data;
    if (enter(reader))
        leave(reader, reader->handlers->text(reader->user, reader->depth,
                                             (struct ng_span){text, (size_t)length}));
}

/* Entities are declared within a document type, and could expand without bound or read files. */
static void on_document_type(void *data, const char *name, const char *system, const char *public,
                             int has_declarations)
{
    struct reader *reader = data;
    (void)name, (void)system, (void)public;
    if (enter(reader) && has_declarations)
        leave(reader,
              NG_LINE_FAIL(reader->lines, "the DOCTYPE has declarations, but XML entities are not "
                                          "expanded; write their text out and remove it"));
}

/* expat knows UTF-8 and ISO 8859-1, and takes a table for any other encoding of single bytes. */
static int on_encoding(void *data, const char *name, XML_Encoding *encoding)
{
    iconv_t converter = iconv_open("UTF-8", name);
    (void)data;
    if ((intptr_t)converter == -1)
        return XML_STATUS_ERROR;
    for (int code = 0; code < NG_LENGTH(encoding->map); code++) {
        char byte = (char)code, utf8[8] = "", *in = &byte, *out = utf8;
        size_t left = 1, room = sizeof utf8 - 1;
        bool known = iconv(converter, &in, &left, &out, &room) != (size_t)-1 && out > utf8;
        encoding->map[code] = known ? (int)ng_take_character(&(const char *){utf8}) : -1;
    }
    iconv_close(converter);
    return XML_STATUS_OK;
}

static netgrow_status explain_failure(const struct reader *reader)
{
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    if (reader->status != NETGROW_OK)
        return reader->status;
    if (error == XML_ERROR_NO_MEMORY)
        return NG_FAIL(reader->lines->ctx, NETGROW_ERROR_MEMORY, "out of memory while parsing XML");
    if (error == XML_ERROR_UNKNOWN_ENCODING)
        return NG_FILE_FAIL(
            reader->lines,
            "the XML declares an encoding that cannot be read here; save it as UTF-8");
    bool cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    return NG_FAIL_AT(reader->lines, (int64_t)XML_GetCurrentLineNumber(reader->parser),
                      NETGROW_ERROR_FORMAT, "the XML is malformed: %s",
                      cut_short ? "it ends too early; is it cut short?" : XML_ErrorString(error));
}

/* expat holds a whole tag, and scans it again with each block, so its length needs a limit. */
static netgrow_status feed(struct reader *reader)
{
    struct ng_lines *lines = reader->lines;
    struct ng_span block;
    size_t since_event = 0;
    bool started = false;
    do {
        int64_t events = reader->events;
        NG_PASS(ng_lines_next_block(lines, &block));
        struct ng_span text = block;
        while (!started && text.length > 0 && strchr(" \t\r\n", text.text[0]))
            text = ng_span_after(text, 1);
        started |= text.length > 0;
        if (XML_Parse(reader->parser, text.text, (int)text.length, block.length == 0) !=
            XML_STATUS_OK)
            return explain_failure(reader);
        since_event = reader->events == events ? since_event + block.length : 0;
        if (since_event > MAX_TAG)
            return NG_LIMIT_FAIL(lines, "a tag or comment is longer than the limit of %d MiB",
                                 MAX_TAG >> 20);
    } while (block.length > 0);
    return NETGROW_OK;
}

netgrow_status ng_xml_parse(struct ng_lines *lines, const struct ng_xml_handlers *handlers,
                            void *user)
{
    struct reader reader = {lines, handlers, user, .parser = XML_ParserCreate(NULL)};
    if (!reader.parser)
        return NG_FAIL(lines->ctx, NETGROW_ERROR_MEMORY, "out of memory while parsing XML");
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_document_type);
    XML_SetUnknownEncodingHandler(reader.parser, on_encoding, NULL);
    netgrow_status status = feed(&reader);
    XML_ParserFree(reader.parser);
    return status;
}
