#include "score/notes.h"

#include "core/span.h"
#include "core/spelling.h"

netgrow_status ng_notes_new(netgrow_context *ctx, netgrow_table **notes)
{
    NG_PASS(ng_table_new(ctx, 0, notes));
    return ng_table_add_columns(ctx, *notes, "prediction:t warning:i note:t");
}

netgrow_status ng_add_note(netgrow_context *ctx, netgrow_table *notes, const char *name,
                           bool is_warning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct ng_spelled note = ng_vspelled(ctx, format, arguments);
    va_end(arguments);
    return NG_ADD_ROW(ctx, notes, NG_TEXT(name), NG_INTEGER(is_warning), NG_TEXT(note.text));
}

netgrow_status ng_add_warnings(netgrow_context *ctx, netgrow_table *notes, const char *name,
                               const char *lines)
{
    for (struct ng_span rest = ng_span_of(lines); rest.text;) {
        struct ng_span line = ng_span_take_part(&rest, '\n');
        if (line.length > 0)
            NG_PASS(ng_add_note(ctx, notes, name, true, "%.*s", (int)line.length, line.text));
    }
    return NETGROW_OK;
}
