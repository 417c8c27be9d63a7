/**
 * Named, typed and validated options.
 *
 * Each job that has options has a function that makes them with their defaults, such as
 * netgrow_read_options_new(), and accepts NULL for the defaults. An option is an integer, a real, a
 * flag (0 or 1), a choice among words, or text. Threads may share options that none of them
 * changes.
 */
#ifndef NETGROW_OPTIONS_H
#define NETGROW_OPTIONS_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Sets an integer, a real or a flag.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name, another type or a value out of range.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_options_set_integer(netgrow_context *ctx,
                                                       netgrow_options *options, const char *name,
                                                       int64_t value);

/**
 * Sets a real, or an integer or flag if the value is whole.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name, another type or a value out of range.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_options_set_real(netgrow_context *ctx, netgrow_options *options,
                                                    const char *name, double value);

/**
 * Sets an option of any type as a user would type it. Flags take yes, no, true, false, 1 and 0.
 * An option whose default is "none" takes that word too.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name or a value that is not allowed.
 * Cost: linear in the text.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_options_set_text(netgrow_context *ctx, netgrow_options *options,
                                                    const char *name, const char *value);

/**
 * The value of an integer, a real or a flag.
 *
 * Result: the value; NaN if it is "none".
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name, a choice or text.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_options_get_real(netgrow_context *ctx,
                                                    const netgrow_options *options,
                                                    const char *name, double *value);

/**
 * Lists the options, a row each. Columns, all text: name; type (integer, real, flag, choice or
 * text); value and default, as netgrow_options_set_text() takes them; allowed, in words; help.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: linear in the options.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_options_describe(netgrow_context *ctx,
                                                    const netgrow_options *options,
                                                    netgrow_table **table);

/**
 * Releases options, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: linear in the options.
 * Since: 0.1
 */
NETGROW_API void netgrow_options_free(netgrow_options *options);

#ifdef __cplusplus
}
#endif

#endif
