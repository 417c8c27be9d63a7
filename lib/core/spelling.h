/* Text for people that names options: the command spells them as flags, and Python as keywords.
 *
 *     in a format            as a flag             as a keyword
 *     {min_weight}           --min-weight          min_weight
 *     {top=N} {top=%d}       --top N               top=N
 *     {zeros=edges}          --zeros edges         zeros='edges'
 *     {transpose=true}       --transpose           transpose=True
 *     {header=false}         --no-header           header=False
 *
 * Only the format is read for these and never an argument, so a user's text stays as it is.
 * NG_FAIL() and ng_set_message() take such formats too. */
#ifndef NG_CORE_SPELLING_H
#define NG_CORE_SPELLING_H

#include "core/text.h"

/* Returned by value, so that ng_spelled(...).text can stand in an argument list. */
struct ng_spelled {
    char text[NG_MESSAGE_SIZE];
};

struct ng_spelled ng_spelled(const netgrow_context *ctx, const char *format, ...) NG_PRINTF(2, 3);
struct ng_spelled ng_vspelled(const netgrow_context *ctx, const char *format, va_list arguments)
    NG_PRINTF(2, 0);

/* For text that is no literal, such as a row of a table. It must hold nothing of a user's. */
struct ng_spelled ng_spell(const netgrow_context *ctx, const char *text);

/* The name of one option, as {name} gives it. */
struct ng_spelled ng_spell_option(const netgrow_context *ctx, const char *name);

#endif
