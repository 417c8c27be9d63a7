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
 * An option whose default is "none" takes that word too, and some numbers take "auto".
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
 * Result: the value; NaN if it is "none" or "auto".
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
 * Refuses an option that would have no effect, such as a seed where nothing is drawn, and two that
 * contradict each other. It is for a program that takes options from people; the jobs themselves
 * pass over such options. `job` is a command of netgrow, such as "motifs". `names` and `values` are
 * the `count` options that were given, the seed among them, with _ in their names and with values
 * as they would be typed. A job or a name that no rule mentions passes.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for such an option, a negative count, or a NULL in an array.
 * Cost: linear in the options.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_options_check(netgrow_context *ctx, const char *job,
                                                 int32_t count, const char *const *names,
                                                 const char *const *values);

/**
 * Sets how messages and notes name an option: as "flags" of the command, as in --min-weight 2,
 * which is the default, or as "keywords" of Python, as in min_weight=2.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for another word.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_context_set_spelling(netgrow_context *ctx, const char *spelling);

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
