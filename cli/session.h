/* The one run of the program: its context, the handles to free, and the ways out. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "command.h"

#include <stddef.h>

#define PRINTF __attribute__((format(printf, 1, 2)))

extern netgrow_context *context;

/* Makes the context, and lets Ctrl-C cancel so that no partial file stays behind. */
void begin_session(void);
_Noreturn void end_session(int exit_status);

/* Ends the session with the library's message unless `status` is good. */
void check(netgrow_status status);

/* The file that is named before each message, until it is set to NULL. */
void set_subject(const char *path);

_Noreturn void fail(const char *format, ...) PRINTF;
_Noreturn void fail_usage(const char *format, ...) PRINTF;

/* A line on standard error, unless the user asked for quiet. */
void notice(const char *format, ...) PRINTF;
void set_quiet(void);

/* Words and paths come from the user, and a terminal would obey their control characters. */
void make_printable(char *text);

enum handle_type {
    BUNDLE_HANDLE,
    BYTES_HANDLE,
    ENSEMBLE_HANDLE,
    FIT_HANDLE,
    GRAPH_HANDLE,
    KINETICS_HANDLE,
    MIMIC_HANDLE,
    MODEL_HANDLE,
    OPTIONS_HANDLE,
    SCORER_HANDLE,
    SWEEP_HANDLE,
    TABLE_HANDLE,
    VMN_HANDLE,
    MEMORY_HANDLE
};

void *keep_handle(void *handle, enum handle_type type);

/* Gives a handle back, and frees it when the session ends. */
/* clang-format off */
#define KEEP(handle)                                                                               \
    keep_handle(handle, _Generic(handle,                                                           \
        netgrow_bytes *: BYTES_HANDLE, netgrow_ensemble *: ENSEMBLE_HANDLE,                        \
        netgrow_fit *: FIT_HANDLE, netgrow_graph *: GRAPH_HANDLE, netgrow_model *: MODEL_HANDLE,   \
        netgrow_options *: OPTIONS_HANDLE, netgrow_sweep *: SWEEP_HANDLE,                          \
        netgrow_scorer *: SCORER_HANDLE, netgrow_bundle *: BUNDLE_HANDLE,                          \
        netgrow_kinetics *: KINETICS_HANDLE,                                                       \
        netgrow_table *: TABLE_HANDLE, netgrow_mimic *: MIMIC_HANDLE, netgrow_vmn *: VMN_HANDLE))
/* clang-format on */

/* Zeroed memory that lasts as long as the session. */
void *allocate(size_t count, size_t size);
char *copy_text(const char *text, size_t length);

#endif
