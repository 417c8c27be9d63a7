/* Under every public entry point: each allocation fails in turn, each poll finds a cancel, each
 * thread cannot start, and each required pointer is NULL. Every time there must be the right error
 * with a message, no result, no leak, no stray file, and a context that works afterwards. */
#include "calls.h"
#include "injection.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/times.h>
#include <unistd.h>

static const struct kind {
    const char *name;
    enum fault fault;
    netgrow_status status;
    const char *words;
} kinds[] = {
    {"allocation", ALLOCATION, NETGROW_ERROR_MEMORY, "memory"},
    {"cancel", CANCEL, NETGROW_ERROR_CANCELLED, "cancelled"},
    {"thread", THREAD_START, NETGROW_ERROR_SYSTEM, "cannot start thread"},
    {"null", NO_FAULT, NETGROW_ERROR_ARGUMENT, ""},
};

static int passed, failed;

/* Also removes the files that calls write. */
static int count_entries(const char *folder)
{
    int count = 0;
    DIR *entries = opendir(folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries)); count++)
        if (strncmp(entry->d_name, "out.", 4) == 0)
            unlink(entry->d_name);
    if (entries)
        closedir(entries);
    return count;
}

static void report(const struct kind *kind, const struct call *call, int64_t at, const char *fault,
                   const netgrow_context *ctx)
{
    passed += !fault;
    if (fault && failed++ < 50)
        printf("%s %" PRId64 " in %s(%s): %s; the message is \"%s\"\n", kind->name, at,
               call->function, call->arguments, fault, netgrow_context_error(ctx));
}

/* With `at` -1 it strikes at every chance, each in a process of its own. */
static void strike(netgrow_context *ctx, const struct kind *kind, struct call *call, int64_t at)
{
    reset_inputs();
    count_entries(".");
    int files = count_entries("."), descriptors = count_entries("/proc/self/fd");
    int64_t blocks = live_blocks();
    call->null_argument = kind->fault == NO_FAULT ? (int)at + 1 : 0;
    if (at < 0)
        arm_forking(kind->fault);
    else
        arm(kind->fault, at);
    netgrow_status status = make_call(ctx, call);
    disarm();
    netgrow_context_clear_cancel(ctx);
    bool left_result = free_results(&call->made);
    reset_inputs();
    if (at < 0 && forked_at() < 0) {
        passed += count_children().passed;
        failed += count_children().failed + (status != NETGROW_OK) + (count_children().passed == 0);
        return;
    }

    const char *fault = NULL;
    if (status != kind->status)
        fault = status == NETGROW_OK ? "no error" : "the wrong error";
    else if (!strstr(netgrow_context_error(ctx), kind->words))
        fault = "the wrong message";
    else if (left_result)
        fault = "a result";
    else if (live_blocks() != blocks || netgrow_context_memory_used(ctx) != 0)
        fault = "a leak";
    else if (count_entries(".") != files || count_entries("/proc/self/fd") != descriptors)
        fault = "a stray file or descriptor";
    report(kind, call, at < 0 ? forked_at() : at, fault, ctx);
    if (at < 0) {
        fflush(stdout);
        _exit(fault != NULL);
    }
}

/* These take thousands of simulations, and touch no file. */
static bool is_long(const struct kind *kind, const struct call *call)
{
    return (kind->fault == ALLOCATION || kind->fault == CANCEL) &&
           (strstr("netgrow_fit_run_models netgrow_mimic_run netgrow_mimic_again",
                   call->function) ||
            strcmp(call->function, "netgrow_simulate_like") == 0);
}

static void call_unharmed(netgrow_context *ctx, const struct kind *kind, struct call *call,
                          enum fault counted)
{
    reset_inputs();
    call->null_argument = 0;
    arm(counted, -1);
    netgrow_status status = make_call(ctx, call);
    disarm();
    free_results(&call->made);
    report(kind, call, -1, status == NETGROW_OK ? NULL : "a good call failed", ctx);
}

static void strike_call(netgrow_context *ctx, const struct kind *kind, struct call *call)
{
    if (is_long(kind, call)) {
        strike(ctx, kind, call, -1);
        return;
    }
    call_unharmed(ctx, kind, call, kind->fault);
    for (int at = 0; kind->fault == NO_FAULT && at < call->required_pointers; at++)
        strike(ctx, kind, call, at);
    for (int64_t at = -1; kind->fault != NO_FAULT && (at = next_chance(at)) >= 0;)
        strike(ctx, kind, call, at);
    call_unharmed(ctx, kind, call, NO_FAULT);
}

static double seconds(void)
{
    struct tms used;
    times(&used);
    return (double)(used.tms_utime + used.tms_stime + used.tms_cutime + used.tms_cstime) /
           (double)sysconf(_SC_CLK_TCK);
}

/* Strikes the calls whose function has `word` in its name, and names those that are dear. */
static void strike_calls(netgrow_context *ctx, const struct kind *kind, const char *word)
{
    for (struct call call = {0};; call.number++) {
        if (netgrow_context_set_threads(ctx, kind->fault == THREAD_START ? 3 : 1) != NETGROW_OK)
            exit(EXIT_FAILURE);
        double start = seconds();
        call_unharmed(ctx, kind, &call, NO_FAULT);
        if (!call.function)
            return;
        if (strstr(call.function, word))
            strike_call(ctx, kind, &call);
        if (seconds() - start > 1)
            printf("%s(%s) took %.0f s\n", call.function, call.arguments, seconds() - start);
    }
}

static void strike_context_creation(void)
{
    for (int64_t at = 0, chances = 1; at < chances + 1; at++) {
        int64_t blocks = live_blocks();
        arm(ALLOCATION, at);
        netgrow_context *ctx = netgrow_context_new();
        chances = disarm();
        bool right = (ctx == NULL) == (at < chances);
        netgrow_context_free(ctx);
        report(kinds, &(struct call){.function = "netgrow_context_new", .arguments = ""}, at,
               right && live_blocks() == blocks ? NULL : "a context or a leak", NULL);
    }
}

int main(int argc, char **argv)
{
    const struct kind *kind = kinds, *end = kinds + sizeof kinds / sizeof *kinds;
    while (argc > 1 && kind < end && strcmp(kind->name, argv[1]) != 0)
        kind++;
    if (argc < 2 || argc > 3 || kind == end) {
        fputs("usage: faults allocation|cancel|thread|null [PART_OF_A_NAME]\n", stderr);
        return 2;
    }
    set_up_inputs();
    netgrow_context *ctx = netgrow_context_new();
    if (kind->fault == ALLOCATION)
        strike_context_creation();
    strike_calls(ctx, kind, argc == 3 ? argv[2] : "");
    netgrow_context_free(ctx);
    tear_down_inputs();
    printf("%d passed, %d failed\n", passed, failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
