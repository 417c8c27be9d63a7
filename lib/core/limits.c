#include "core/limits.h"

#include "core/platform.h"
#include "core/span.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    TEXT_SIZE = 4096
};

/* Empty if the file cannot be read. */
static struct ng_span read_small_file(const char *folder, const char *name, char text[TEXT_SIZE])
{
    ng_format(text, TEXT_SIZE, "%s/%s", folder, name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, text, TEXT_SIZE);
    if (file >= 0)
        close(file);
    return (struct ng_span){text, (size_t)NG_MAX(size, 0)};
}

/* No limit is written as "max", -1, 0 or a number near 2^63. */
static double limit_of(struct ng_span word)
{
    int64_t number;
    return ng_span_count(word, INT64_MAX, &number) && number > 0 ? (double)number : INFINITY;
}

static double word_in_file(const char *folder, const char *name, int place)
{
    char text[TEXT_SIZE];
    struct ng_span rest = read_small_file(folder, name, text);
    while (place-- > 0)
        ng_span_take_word(&rest);
    return limit_of(ng_span_take_word(&rest));
}

static double memory_of_group(const char *folder, bool is_version_2)
{
    return word_in_file(folder, is_version_2 ? "memory.max" : "memory.limit_in_bytes", 0);
}

static double cores_of_group(const char *folder, bool is_version_2)
{
    double quota = word_in_file(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    return isinf(quota)
               ? quota
               : ceil(quota / word_in_file(folder, is_version_2 ? "cpu.max" : "cpu.cfs_period_us",
                                           is_version_2));
}

static bool lists(struct ng_span names, const char *wanted)
{
    while (names.text)
        if (ng_span_among(ng_span_take_part(&names, ','), wanted))
            return true;
    return false;
}

/* A line of /proc/self/cgroup is "id:controllers:path", without controllers in version 2. Every
 * group on the path binds. A container sees its own group at the top, whatever the path says. */
static double least_of_groups(const char *root, const char *controller,
                              double (*limit)(const char *, bool))
{
    char text[TEXT_SIZE], folder[TEXT_SIZE];
    double least = INFINITY;
    for (struct ng_span lines = read_small_file(root, "proc/self/cgroup", text); lines.text;) {
        struct ng_span path = ng_span_take_part(&lines, '\n');
        ng_span_take_part(&path, ':');
        struct ng_span controllers = path.text ? ng_span_take_part(&path, ':') : path;
        bool is_version_2 = controllers.length == 0;
        if (!path.text || !(is_version_2 || lists(controllers, controller)))
            continue;
        for (size_t end = 0; end <= path.length; end++) {
            if (end < path.length ? path.text[end] != '/' : end == 1)
                continue;
            ng_format(folder, sizeof folder, "%s/sys/fs/cgroup/%s%.*s", root,
                      is_version_2 ? "." : controller, (int)end, path.text);
            least = fmin(least, limit(folder, is_version_2));
        }
    }
    return least;
}

static double variable(const char *name)
{
    const char *text = getenv(name);
    return text ? limit_of(ng_span_of(text)) : INFINITY;
}

static double resource_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
               ? (double)limit.rlim_cur
               : INFINITY;
}

int64_t ng_allowed_memory(const char *root)
{
    const double mebibyte = 1 << 20;
    double machine = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    double job = fmin(variable("SLURM_MEM_PER_NODE"),
                      variable("SLURM_MEM_PER_CPU") * variable("SLURM_CPUS_ON_NODE")) *
                 mebibyte;
    double process = fmin(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA));
    double least = fmin(fmin(job, process), least_of_groups(root, "memory", memory_of_group));
    return (int64_t)fmin(least, machine > 0 ? machine : 0x1p60);
}

int32_t ng_allowed_cores(const char *root)
{
    double machine = (double)ng_system_cores();
    double job = fmin(variable("SLURM_CPUS_PER_TASK"), variable("SLURM_CPUS_ON_NODE"));
    double least = fmin(fmin(machine, job), least_of_groups(root, "cpu", cores_of_group));
    return (int32_t)fmax(1, fmin(least, NG_MAX_THREADS));
}
