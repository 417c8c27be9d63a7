#include "progress.h"

#include "session.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* In seconds. Quick jobs show nothing. The wait between lines doubles, to keep logs short. */
#define FIRST_BAR 0.5
#define BAR_INTERVAL 0.1
#define FIRST_LINE 5.0
#define LONGEST_LINE_INTERVAL 60.0

enum {
    PHRASE = 64,
    OVERALL_STEPS = 1000000
};

static double next_report, line_interval = FIRST_LINE;
static bool on_terminal, drawn;

/* The first report of the current stage, from which its pace is taken. */
static struct {
    char stage[PHRASE];
    int64_t done, latest;
    double time;
} start;

static double seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void describe_time_left(char text[static PHRASE], double now, int64_t done, int64_t total)
{
    if (done <= start.done || done >= total)
        return;
    double left = (now - start.time) * (double)(total - done) / (double)(done - start.done);
    if (left < 100)
        snprintf(text, PHRASE, ", about %.0f s left", ceil(left));
    else if (left < 6000)
        snprintf(text, PHRASE, ", about %.0f min left", left / 60);
    else
        snprintf(text, PHRASE, ", about %.1f h left", left / 3600);
}

static void report(double now, const char *stage, int64_t done, int64_t total)
{
    static const char bar[] = "####################";
    const int width = sizeof bar - 1;
    double share = done < total ? (double)done / (double)total : 1;
    char amount[PHRASE] = "...", left[PHRASE] = "";
    if (total > 0 && on_terminal)
        snprintf(amount, PHRASE, " [%-*.*s] %3.0f%%", width, (int)(share * width), bar,
                 floor(100 * share));
    else if (total > 0)
        snprintf(amount, PHRASE, " %.0f%%", floor(100 * share));
    describe_time_left(left, now, done, total);
    fprintf(stderr, on_terminal ? "\r%s%s%s\033[K" : "netgrow: %s%s%s\n", stage, amount, left);
    drawn = on_terminal;
}

void show_progress(void *user, const char *stage, int64_t done, int64_t total)
{
    (void)user;
    double now = seconds();
    if (next_report == 0) {
        on_terminal = isatty(STDERR_FILENO);
        next_report = now + (on_terminal ? FIRST_BAR : FIRST_LINE);
    }
    /* Where the job knows how far it is in all, the bar and the time left are those of all. */
    double overall = netgrow_context_overall_progress(context);
    const char *timed = isnan(overall) ? stage : "";
    if (!isnan(overall))
        done = (int64_t)(overall * (double)(total = OVERALL_STEPS));
    if (done < start.latest || start.time == 0 ||
        strncmp(timed, start.stage, sizeof start.stage - 1) != 0) {
        snprintf(start.stage, sizeof start.stage, "%s", timed);
        start.done = done;
        start.time = now;
    }
    start.latest = done;
    if (now < next_report)
        return;
    line_interval = fmin(2 * line_interval, LONGEST_LINE_INTERVAL);
    next_report = now + (on_terminal ? BAR_INTERVAL : line_interval);
    report(now, stage, done, total);
}

void clear_progress(void)
{
    if (drawn)
        fputs("\r\033[K", stderr);
    drawn = false;
}
