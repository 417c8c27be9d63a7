#include "paths.h"

#include "arguments.h"
#include "session.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40 /* as many as Linux follows */
};

static const char *const output_flags[] = {"output", "node-table", "name-table", "events", NULL};

/* A regular file, or a name that is still free in a folder. Devices and pipes lose nothing when
 * they are shared, and have no place. */
struct place {
    dev_t device;
    ino_t inode;
    const char *name; /* "" for a file that exists; NULL for no place */
};

bool is_file(const char *path)
{
    return path && strcmp(path, "-") != 0;
}

static bool is_system_name(const char *path)
{
    return strncmp(path, "/dev/", strlen("/dev/")) == 0 ||
           strncmp(path, "/proc/", strlen("/proc/")) == 0;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static const char *folder_of(const char *path)
{
    return folder_length(path) > 0 ? copy_text(path, folder_length(path)) : ".";
}

/* Where a chain of links leads, though nothing may be there yet. */
static const char *follow_links(const char *path)
{
    char target[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(path, target, sizeof target)) > 0; i++) {
        size_t kept = *target == '/' ? 0 : folder_length(path);
        char *next = allocate(kept + length + 1, 1);
        memcpy(next, path, kept);
        memcpy(next + kept, target, length);
        path = next;
    }
    return path;
}

/* `stream` is the descriptor that "-" stands for. */
static struct place place_of(const char *path, int stream)
{
    struct stat found;
    if ((is_file(path) ? stat(path, &found) : fstat(stream, &found)) == 0)
        return (struct place){found.st_dev, found.st_ino, S_ISREG(found.st_mode) ? "" : NULL};
    path = follow_links(path);
    if (!is_file(path) || stat(folder_of(path), &found) != 0)
        return (struct place){0};
    return (struct place){found.st_dev, found.st_ino, path + folder_length(path)};
}

static bool is_output_at(const char *path, struct place place)
{
    struct place output = path ? place_of(path, STDOUT_FILENO) : (struct place){0};
    return output.name && place.name && output.device == place.device &&
           output.inode == place.inode && strcmp(output.name, place.name) == 0;
}

/* False, with errno set, if writing is sure to fail. A file is replaced by way of a new one in its
 * folder. A name of an open descriptor needs no permission. */
static bool seems_writable(const char *path)
{
    struct stat found;
    bool exists = stat(path, &found) == 0;
    if (!exists && (errno != ENOENT || *path == '\0'))
        return false;
    if (exists && S_ISDIR(found.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (exists && (!S_ISREG(found.st_mode) || is_system_name(path)))
        return true;
    return (!exists || access(path, W_OK) == 0) &&
           access(folder_of(follow_links(path)), W_OK | X_OK) == 0;
}

void check_outputs(void)
{
    for (const char *const *name = output_flags; *name; name++) {
        const char *path = flag(*name);
        if (!path)
            continue;
        if (is_file(path) && !seems_writable(path))
            fail("cannot write %s: %s", path, strerror(errno));
        struct place place = place_of(path, STDOUT_FILENO);
        if (is_file(path) && !is_system_name(path) && is_output_at("-", place))
            fail_usage("--%s and standard output are the same file, %s", *name, path);
        for (const char *const *other = name + 1; *other; other++)
            if (flag(*other) &&
                (is_output_at(flag(*other), place) || (!is_file(path) && !is_file(flag(*other)))))
                fail_usage("--%s and --%s are the same file, %s; give each its own", *name, *other,
                           path);
    }
}

void check_folder(void)
{
    if (!is_file(flag("output")) || *flag("output") == '\0')
        fail_usage("%s writes several files; name their folder with -o", arguments.command->name);
}

void protect_input(const char *path)
{
    struct place place = place_of(path, STDIN_FILENO);
    if (!place.name || *place.name) /* the reader says that it is missing */
        return;
    const char *input = is_file(path) ? path : "on standard input";
    for (const char *const *name = output_flags; *name; name++)
        if (is_output_at(flag(*name), place))
            fail_usage("--%s %s is the same file as the input %s, and would overwrite it; choose "
                       "another name",
                       *name, flag(*name), input);
    if (is_output_at("-", place))
        fail_usage("standard output is the same file as the input %s; choose another", input);
}
