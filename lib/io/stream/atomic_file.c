#include "io/stream/atomic_file.h"

#include "core/span.h"
#include "core/text.h"
#include "io/stream/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    MAX_ATTEMPTS = 10000
};

/* The descriptor that a path such as /dev/fd/1 stands for, or -1. Opening it anew would lose its
 * position, and replacing the file behind it would lose what else is written there. */
static int descriptor_named(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    int64_t fd;
    for (int i = 0; i < NG_LENGTH(folders); i++)
        if (strncmp(path, folders[i], strlen(folders[i])) == 0 &&
            ng_span_count(ng_span_of(path + strlen(folders[i])), INT_MAX, &fd))
            return (int)fd;
    return -1;
}

/* Makes `result` the path of `name` as seen from the folder of `path`, which may be `result`. */
static bool beside(const char *path, const char *name, char *result)
{
    const char *slash = strrchr(path, '/');
    size_t folder = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    if (folder + strlen(name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(result, path, folder);
    memcpy(result + folder, name, strlen(name) + 1);
    return true;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char *final)
{
    if (!beside("", path, final))
        return false;
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(final, target, sizeof target - 1);
        if (length < 0 || descriptor_named(final) >= 0)
            return true;
        target[length] = '\0';
        if (!beside(final, target, final))
            return false;
    }
    errno = ELOOP;
    return false;
}

static bool create_temporary(struct ng_atomic_file *file, mode_t mode)
{
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        char name[64];
        ng_format(name, sizeof name, ".netgrow-%d-%d.part", (int)getpid(), attempt);
        if (!beside(file->final, name, file->temporary))
            break;
        file->fd = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file->fd >= 0)
            return true;
        if (errno != EEXIST)
            break;
    }
    file->temporary[0] = '\0';
    return false;
}

bool ng_inherit_access(int fd, const struct stat *old)
{
    bool same_group =
        fchown(fd, old->st_uid, old->st_gid) == 0 || fchown(fd, (uid_t)-1, old->st_gid) == 0;
    return fchmod(fd, old->st_mode & (same_group ? 0777 : 0707)) == 0;
}

netgrow_status ng_atomic_file_open(netgrow_context *ctx, const char *path,
                                   struct ng_atomic_file *file)
{
    *file = (struct ng_atomic_file){.name = path, .fd = -1};
    if (path[0] == '\0')
        return NG_FAIL(ctx, NETGROW_ERROR_IO, "cannot write a file with an empty name");
    if (!follow_links(path, file->final))
        return ng_system_error(ctx, "write", path);
    file->fd = descriptor_named(file->final);
    if (file->fd >= 0)
        return NETGROW_OK;

    struct stat old;
    file->owned = true;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return ng_descriptor_open(ctx, path, true, &file->fd);
    bool allowed = exists ? faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0 : errno == ENOENT;
    if (!allowed || !create_temporary(file, exists ? 0600 : 0666))
        return ng_system_error(ctx, "write", path);
    if (exists) /* where that fails, the file stays private to its writer */
        ng_inherit_access(file->fd, &old);
    file->replacing = exists;
    return NETGROW_OK;
}

netgrow_status ng_atomic_file_close(netgrow_context *ctx, struct ng_atomic_file *file,
                                    netgrow_status status)
{
    if (!file->owned || file->fd < 0)
        return status;
    /* An old file gives way only to data that has reached the disk. */
    if (status == NETGROW_OK && file->replacing && fsync(file->fd) != 0 && errno != EINVAL)
        status = ng_system_error(ctx, "write", file->name);
    if (close(file->fd) != 0 && status == NETGROW_OK)
        status = ng_system_error(ctx, "write", file->name);
    if (file->temporary[0] == '\0')
        return status;
    if (status == NETGROW_OK && rename(file->temporary, file->final) != 0)
        status = ng_system_error(ctx, "write", file->name);
    if (status != NETGROW_OK)
        unlink(file->temporary);
    return status;
}
