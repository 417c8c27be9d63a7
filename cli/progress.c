#include "progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#define FIRST_DELAY 0.5 /* seconds */
#define INTERVAL 0.1

static double next_draw;
static bool drawn;

void draw_progress(void *user, const char *stage, int64_t done, int64_t total)
{
    static const char bar[] = "##############################";
    const int width = sizeof bar - 1;
    (void)user;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
    if (next_draw == 0)
        next_draw = now + FIRST_DELAY;
    if (now < next_draw)
        return;
    next_draw = now + INTERVAL;
    drawn = true;
    double share = done < total ? (double)done / (double)total : 1;
    if (total > 0)
        fprintf(stderr, "\r%s [%-*.*s] %3.0f%%\033[K", stage, width, (int)(share * width), bar,
                100 * share);
    else
        fprintf(stderr, "\r%s...\033[K", stage);
}

void clear_progress(void)
{
    if (drawn)
        fputs("\r\033[K", stderr);
    drawn = false;
}
