#include "io/stream/folder.h"

#include "core/text.h"
#include "io/stream/atomic_file.h"
#include "io/stream/descriptor.h"

#include <netgrow/io.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Of the staging folder's name and a file's together. */
enum {
    LONGEST_NAMES = 100
};

static void join(char *result, const char *folder, const char *name)
{
    ng_format(result, PATH_MAX, "%s/%s", folder, name);
}

static netgrow_status make_folders(netgrow_context *ctx, char *path)
{
    for (char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        char kept = *end;
        struct stat found;
        *end = '\0';
        if (stat(path, &found) != 0 && mkdir(path, 0777) != 0 && errno != EEXIST)
            return ng_system_error(ctx, "make the folder", path);
        *end = kept;
    }
    return NETGROW_OK;
}

netgrow_status ng_folder_open(netgrow_context *ctx, const char *path, struct ng_folder *folder)
{
    *folder = (struct ng_folder){.ctx = ctx};
    if (*path == '\0' || strlen(path) >= PATH_MAX - 2 * LONGEST_NAMES)
        return NG_FAIL(ctx, NETGROW_ERROR_IO, "cannot write a folder whose name is %s",
                       *path ? "so long" : "empty");
    ng_format(folder->path, PATH_MAX, "%s", path);
    NG_PASS(ng_bytes_new(ctx, &folder->names));
    NG_PASS(make_folders(ctx, folder->path));
    join(folder->file, path, ".netgrow-XXXXXX");
    if (!mkdtemp(folder->file))
        return ng_system_error(ctx, "write in", path);
    memcpy(folder->staging, folder->file, PATH_MAX);
    return NETGROW_OK;
}

/* What would stop a file from taking its place is found now, while nothing has been replaced. */
netgrow_status ng_folder_file(struct ng_folder *folder, const char *name)
{
    struct stat old;
    NG_CHECK(strlen(name) < LONGEST_NAMES);
    join(folder->file, folder->path, name);
    if (stat(folder->file, &old) == 0 && (!S_ISREG(old.st_mode) || access(folder->file, W_OK) != 0))
        return NG_FAIL(folder->ctx, NETGROW_ERROR_IO, "cannot replace %s: it is %s", folder->file,
                       S_ISREG(old.st_mode) ? "protected from writing" : "not a plain file");
    join(folder->file, folder->staging, name);
    return ng_bytes_add(folder->ctx, folder->names, name, (int64_t)strlen(name) + 1);
}

static netgrow_status add_text(struct ng_folder *folder, const char *name,
                               const netgrow_bytes *text)
{
    NG_PASS(ng_folder_file(folder, name));
    return netgrow_bytes_write(folder->ctx, text, folder->file);
}

netgrow_status ng_folder_add_table(struct ng_folder *folder, const char *name,
                                   const netgrow_table *table)
{
    netgrow_bytes *text;
    NG_PASS(netgrow_table_format(folder->ctx, table, "tsv", &text));
    netgrow_status status = add_text(folder, name, text);
    netgrow_bytes_free(text);
    return status;
}

bool ng_folder_has(struct ng_folder *folder, const char *name)
{
    join(folder->file, folder->path, name);
    return access(folder->file, F_OK) == 0;
}

netgrow_status ng_folder_refuse(struct ng_folder *folder, const char *name)
{
    if (!ng_folder_has(folder, name))
        return NETGROW_OK;
    return NG_FAIL(folder->ctx, NETGROW_ERROR_IO,
                   "%s is from another run and would pass for one of these; remove it, or choose "
                   "another folder",
                   folder->file);
}

/* An old file gives way only to data that has reached the disk. Its permissions stay, so that a
 * private one does not become public. */
static bool ready_to_replace(const char *path, const struct stat *old)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool ready = (fsync(fd) == 0 || errno == EINVAL) && ng_inherit_access(fd, old);
    int reason = errno;
    close(fd);
    errno = reason;
    return ready;
}

static netgrow_status put_in_place(struct ng_folder *folder, const char *name)
{
    char final[PATH_MAX];
    struct stat old;
    join(final, folder->path, name);
    bool allowed = stat(final, &old) != 0 || ready_to_replace(folder->file, &old);
    return allowed && rename(folder->file, final) == 0
               ? NETGROW_OK
               : ng_system_error(folder->ctx, "write", final);
}

netgrow_status ng_folder_close(struct ng_folder *folder, netgrow_status status)
{
    const netgrow_bytes *names = folder->names;
    for (int64_t at = 0; names && at < names->size; at += (int64_t)strlen(names->data + at) + 1) {
        join(folder->file, folder->staging, names->data + at);
        status = status == NETGROW_OK ? put_in_place(folder, names->data + at) : status;
        if (status != NETGROW_OK)
            unlink(folder->file);
    }
    if (*folder->staging)
        rmdir(folder->staging);
    netgrow_bytes_free(folder->names);
    return status;
}
