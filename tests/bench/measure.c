#include "measure.h"

#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

const char *text_setting(char **settings, const char *name)
{
    size_t length = strlen(name);
    for (; *settings; settings++)
        if (strncmp(*settings, name, length) == 0 && (*settings)[length] == '=')
            return *settings + length + 1;
    return NULL;
}

double number_setting(char **settings, const char *name, double preset)
{
    const char *text = text_setting(settings, name);
    return text ? strtod(text, NULL) : preset;
}

void give_up(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

void *load_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (!file || fstat(fileno(file), &status) != 0)
        give_up(path, strerror(errno));
    *size = (size_t)status.st_size;
    void *data = malloc(*size + 1);
    if (!data || fread(data, 1, *size, file) != *size)
        give_up(path, "cannot read it into memory");
    fclose(file);
    return data;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double peak_resident_bytes(void)
{
    char line[256];
    double kilobytes = 0;
    FILE *file = fopen("/proc/self/status", "r");
    if (!file)
        give_up("/proc/self/status", strerror(errno));
    while (fgets(line, sizeof line, file))
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0)
            kilobytes = strtod(line + strlen("VmHWM:"), NULL);
    fclose(file);
    return 1024 * kilobytes;
}

/* Gives free memory back, and has Linux forget the peak that preparing the input reached. */
static void reset_peak(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    FILE *file = fopen("/proc/self/clear_refs", "w");
    if (!file || fputs("5", file) < 0 || fclose(file) != 0)
        give_up("/proc/self/clear_refs", strerror(errno));
}

void measure(char **settings, void (*work)(void *), void (*undo)(void *), void *data)
{
    double runs = number_setting(settings, "runs", 1);
    double deadline = seconds_on(CLOCK_MONOTONIC) + number_setting(settings, "patience", 0);
    double best_cpu = INFINITY, peak = 0;
    reset_peak();
    double resident = peak_resident_bytes();
    for (int run = 1;; run++) {
        double cpu = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        work(data);
        best_cpu = fmin(best_cpu, seconds_on(CLOCK_PROCESS_CPUTIME_ID) - cpu);
        if (run == 1)
            peak = peak_resident_bytes() - resident;
        if (run >= runs || seconds_on(CLOCK_MONOTONIC) > deadline)
            break;
        if (undo)
            undo(data);
    }
    printf("{\"cpu_seconds\": %.9f, \"peak_bytes\": %.0f", best_cpu, peak);
}
