#include "session.h"

#include "progress.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

netgrow_context *context;

static const char *subject;

static volatile sig_atomic_t caught_signal;
static bool quiet;

static struct kept {
    struct kept *previous;
    void *handle;
    enum handle_type type;
} * kept;

static void cancel(int signal_number)
{
    caught_signal = signal_number;
    netgrow_context_cancel(context);
}

static void handle_signals(void (*handler)(int))
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction old, action = {.sa_handler = handler, .sa_flags = SA_RESETHAND};
        if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    }
}

void begin_session(void)
{
    context = netgrow_context_new();
    if (!context)
        fail("out of memory");
    handle_signals(cancel);
    netgrow_context_set_progress(context, show_progress, NULL);
}

static void release(void *handle, enum handle_type type)
{
    /* clang-format off */
    switch (type) {
    case BUNDLE_HANDLE:   netgrow_bundle_free(handle);   break;
    case BYTES_HANDLE:    netgrow_bytes_free(handle);    break;
    case ENSEMBLE_HANDLE: netgrow_ensemble_free(handle); break;
    case FIT_HANDLE:      netgrow_fit_free(handle);      break;
    case GRAPH_HANDLE:    netgrow_graph_free(handle);    break;
    case KINETICS_HANDLE: netgrow_kinetics_free(handle); break;
    case MIMIC_HANDLE:    netgrow_mimic_free(handle);    break;
    case MODEL_HANDLE:    netgrow_model_free(handle);    break;
    case OPTIONS_HANDLE:  netgrow_options_free(handle);  break;
    case SCORER_HANDLE:   netgrow_scorer_free(handle);   break;
    case SWEEP_HANDLE:    netgrow_sweep_free(handle);    break;
    case TABLE_HANDLE:    netgrow_table_free(handle);    break;
    case VMN_HANDLE:      netgrow_vmn_free(handle);      break;
    case MEMORY_HANDLE:   free(handle);                  break;
    }
    /* clang-format on */
}

void end_session(int exit_status)
{
    clear_progress();
    handle_signals(SIG_DFL);
    while (kept) {
        struct kept *last = kept;
        kept = last->previous;
        release(last->handle, last->type);
        free(last);
    }
    netgrow_context_free(context);
    if (caught_signal)
        raise(caught_signal);
    exit(exit_status);
}

/* Those of ASCII, and U+0080 to U+009F. */
void make_printable(char *text)
{
    for (unsigned char *c = (unsigned char *)text; *c; c++) {
        if (c[0] == 0xC2 && c[1] >= 0x80 && c[1] <= 0x9F)
            c[0] = c[1] = '?';
        else if (*c < ' ' || *c == 0x7F)
            *c = '?';
    }
}

static __attribute__((format(printf, 1, 0))) void say(const char *format, va_list arguments)
{
    clear_progress();
    char text[4096];
    vsnprintf(text, sizeof text, format, arguments);
    make_printable(text);
    fprintf(stderr, "netgrow: %s%s%s\n", subject ? subject : "", subject ? ": " : "", text);
}

void set_subject(const char *path)
{
    char *copy = path ? copy_text(path, SIZE_MAX) : NULL;
    if (copy)
        make_printable(copy);
    subject = copy;
}

#define SAY(format)                                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        say(format, arguments);                                                                    \
        va_end(arguments);                                                                         \
    } while (0)

void fail(const char *format, ...)
{
    SAY(format);
    end_session(EXIT_FAILURE);
}

void fail_usage(const char *format, ...)
{
    SAY(format);
    end_session(EXIT_USAGE);
}

void notice(const char *format, ...)
{
    if (!quiet)
        SAY(format);
}

void set_quiet(void)
{
    quiet = true;
    netgrow_context_set_progress(context, NULL, NULL);
}

/* As in `netgrow grow ... | head`, where the reader has had enough and nothing is wrong. */
static bool reader_has_left(void)
{
    struct pollfd out = {.fd = STDOUT_FILENO};
    return poll(&out, 1, 0) == 1 && out.revents & POLLERR;
}

void check(netgrow_status status)
{
    if (status == NETGROW_OK)
        return;
    if (status == NETGROW_ERROR_IO && reader_has_left())
        raise(SIGPIPE);
    if (status == NETGROW_ERROR_ARGUMENT)
        fail_usage("%s", netgrow_context_error(context));
    fail("%s", netgrow_context_error(context));
}

void *keep_handle(void *handle, enum handle_type type)
{
    struct kept *entry = handle ? malloc(sizeof *entry) : NULL;
    if (!entry) {
        release(handle, type);
        fail("out of memory");
    }
    *entry = (struct kept){kept, handle, type};
    kept = entry;
    return handle;
}

void *allocate(size_t count, size_t size)
{
    return keep_handle(calloc(count, size), MEMORY_HANDLE);
}

char *copy_text(const char *text, size_t length)
{
    return keep_handle(strndup(text, length), MEMORY_HANDLE);
}
