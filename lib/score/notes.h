/* What a user should know of how a prediction was taken. */
#ifndef NG_SCORE_NOTES_H
#define NG_SCORE_NOTES_H

#include "core/table.h"

/* The names of the baselines. */
#define NG_CHANCE "chance"
#define NG_OUT_DEGREE "out-degree"
#define NG_CORRELATION "correlation"

netgrow_status ng_notes_new(netgrow_context *ctx, netgrow_table **notes);

/* The format names options as a message does. */
netgrow_status ng_add_note(netgrow_context *ctx, netgrow_table *notes, const char *name,
                           bool is_warning, const char *format, ...) NG_PRINTF(5, 6);

/* Adds each line of a reader's warnings. */
netgrow_status ng_add_warnings(netgrow_context *ctx, netgrow_table *notes, const char *name,
                               const char *lines);

#endif
