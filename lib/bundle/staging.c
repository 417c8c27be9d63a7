/*
 * A commit moves each old file aside, into the hidden folder, and the new one into its place. The
 * old manifest leaves first and the new one arrives last, so a folder that has a manifest holds a
 * whole run. While the new manifest waits, it lists what there is to undo, also for the next run
 * if this one is killed.
 */
#include "bundle/staging.h"

#include "io/stream/atomic_file.h"
#include "io/stream/descriptor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define HIDDEN ".netgrow-run"
#define LOCK "lock"

enum {
    LONGEST_NAMES = 300 /* of the hidden folder and a file in it, together */
};

struct ng_path ng_final_path(const struct ng_staging *staging, const char *name)
{
    struct ng_path path;
    bool has_slash = staging->folder[strlen(staging->folder) - 1] == '/';
    ng_format(path.text, PATH_MAX, "%s%s%s", staging->folder, has_slash ? "" : "/", name);
    return path;
}

/* The hidden folder is flat, so a slash in the name becomes a plus. */
static struct ng_path hidden_path(const struct ng_staging *staging, const char *prefix,
                                  const char *name)
{
    struct ng_path path = ng_final_path(staging, HIDDEN "/");
    char *end = path.text + strlen(path.text);
    ng_append(path.text, PATH_MAX, "%s%s", prefix, name);
    while ((end = strchr(end, '/')))
        *end = '+';
    return path;
}

struct ng_path ng_staged_path(const struct ng_staging *staging, const char *name)
{
    return hidden_path(staging, "", name);
}

static struct ng_path aside_path(const struct ng_staging *staging, const char *name)
{
    return hidden_path(staging, "earlier+", name);
}

static bool exists(const char *path)
{
    struct stat file;
    return lstat(path, &file) == 0;
}

/* Makes each folder of the path that a slash follows. Gives the length of the first that it made in
 * `made_from`, unless that is set. */
static netgrow_status make_folders(netgrow_context *ctx, char *path, size_t *made_from)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (exists(path))
            continue;
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return ng_system_error(ctx, "make the folder", path);
        *made_from = *made_from ? *made_from : strlen(path);
    }
    return NETGROW_OK;
}

/* The reverse, for those that are empty. */
static void remove_folders(char *path, size_t made_from)
{
    for (char *slash; made_from && (slash = strrchr(path, '/')) && slash >= path + made_from;) {
        *slash = '\0';
        rmdir(path);
    }
}

/* It leaves no message, since it follows a failure that has one. */
static bool put_back(const struct ng_staging *staging, const char *name)
{
    struct ng_path final = ng_final_path(staging, name), staged = ng_staged_path(staging, name),
                   aside = aside_path(staging, name);
    if (!exists(staged.text) && rename(final.text, staged.text) != 0 && errno != ENOENT)
        return false;
    if (exists(aside.text))
        return !exists(final.text) && rename(aside.text, final.text) == 0;
    remove_folders(final.text, strlen(staging->folder) + 1);
    return true;
}

static void undo_commit(struct ng_staging *staging, const struct ng_file_list *files)
{
    staging->keep = false;
    for (int32_t i = 0; i < files->names.count; i++)
        staging->keep |= !put_back(staging, ng_names_at(&files->names, i));
    staging->keep = staging->keep || !put_back(staging, NG_MANIFEST);
}

/* All but the lock. The manifest goes first, or the missing files would seem to have been moved. */
static void empty_hidden_folder(const struct ng_staging *staging)
{
    if (unlink(ng_staged_path(staging, NG_MANIFEST).text) != 0 && errno != ENOENT)
        return;
    DIR *entries = opendir(ng_final_path(staging, HIDDEN).text);
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (strcmp(entry->d_name, LOCK) != 0)
            unlink(ng_staged_path(staging, entry->d_name).text);
    if (entries)
        closedir(entries);
}

/* A file that the killed run put in place, and that has changed since, is no longer ours. */
static netgrow_status recover(struct ng_staging *staging)
{
    netgrow_status status;
    struct ng_file_list files = {0};
    bool changed = false;
    staging->keep = true;
    NG_TRY(ng_manifest_read(staging->ctx, ng_staged_path(staging, NG_MANIFEST).text, &files));
    for (int32_t i = 0; i < files.names.count; i++) {
        const char *name = ng_names_at(&files.names, i);
        struct ng_path final = ng_final_path(staging, name);
        struct ng_checksum now = files.checksums[i];
        if (!exists(ng_staged_path(staging, name).text) && exists(final.text))
            NG_TRY(ng_checksum_file(staging->ctx, final.text, &now));
        changed |= !ng_same_checksum(now, files.checksums[i]);
    }
    staging->keep = changed;
    if (files.names.count > 0 && !changed)
        undo_commit(staging, &files);
    if (staging->keep)
        NG_TRY(NG_FAIL(staging->ctx, NETGROW_ERROR_IO,
                       "a run was stopped while it wrote into %.700s, and cannot be undone; choose "
                       "another folder. The earlier files are in its subfolder " HIDDEN,
                       staging->folder));
    empty_hidden_folder(staging);
done:
    ng_file_list_free(&files);
    return status;
}

/* The lock ends with its process, which tells a killed run from one that is at work. Where the
 * file system has no locks, whoever made the hidden folder has it. */
static netgrow_status take_hidden_folder(struct ng_staging *staging)
{
    struct ng_path hidden = ng_final_path(staging, HIDDEN), lock = ng_staged_path(staging, LOCK);
    struct stat found, held;
    bool made = mkdir(hidden.text, 0700) == 0;
    if (!made && errno != EEXIST)
        return ng_system_error(staging->ctx, "write in", staging->folder);
    bool is_folder = lstat(hidden.text, &found) == 0 && S_ISDIR(found.st_mode);
    int fd = is_folder ? open(lock.text, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600) : -1;
    if (fd < 0 && made && errno != ENOENT) {
        netgrow_status status = ng_system_error(staging->ctx, "write in", staging->folder);
        rmdir(hidden.text);
        return status;
    }
    /* A run that has just ended has removed the file that it held. */
    if (fd >= 0 && (flock(fd, LOCK_EX | LOCK_NB) == 0 || (made && errno != EWOULDBLOCK)) &&
        fstat(fd, &held) == 0 && lstat(lock.text, &found) == 0 && held.st_ino == found.st_ino) {
        staging->lock = fd;
        return NETGROW_OK;
    }
    if (fd >= 0)
        close(fd);
    return NG_FAIL(staging->ctx, NETGROW_ERROR_IO,
                   "another run is writing into %.700s, and holds its subfolder " HIDDEN
                   "; give each run a folder of its own",
                   staging->folder);
}

netgrow_status ng_staging_open(netgrow_context *ctx, const char *folder, struct ng_staging *staging)
{
    *staging = (struct ng_staging){.ctx = ctx, .lock = -1};
    if (*folder == '\0' || strlen(folder) >= PATH_MAX - LONGEST_NAMES)
        return NG_FAIL(ctx, NETGROW_ERROR_IO, "cannot write a folder whose name is %s",
                       *folder ? "so long" : "empty");
    ng_format(staging->folder, PATH_MAX, "%s", folder);
    struct ng_path path = ng_final_path(staging, "");
    NG_PASS(make_folders(ctx, path.text, &staging->made_from));
    NG_PASS(take_hidden_folder(staging));
    return recover(staging);
}

/* An old file gives way only to data that has reached the disk. Its permissions stay, so that a
 * private one does not become public. */
static netgrow_status prepare(const struct ng_staging *staging, const char *name)
{
    struct ng_path final = ng_final_path(staging, name);
    struct stat old;
    NG_PASS(ng_poll(staging->ctx));
    int fd = open(ng_staged_path(staging, name).text, O_RDONLY | O_CLOEXEC);
    bool ready = fd >= 0 && (fsync(fd) == 0 || errno == EINVAL) &&
                 (stat(final.text, &old) != 0 || ng_inherit_access(fd, &old));
    netgrow_status status = ready ? NETGROW_OK : ng_system_error(staging->ctx, "write", final.text);
    if (fd >= 0)
        close(fd);
    return status;
}

static netgrow_status move_aside(const struct ng_staging *staging, const char *name)
{
    struct ng_path final = ng_final_path(staging, name);
    if (rename(final.text, aside_path(staging, name).text) != 0 && errno != ENOENT)
        return ng_system_error(staging->ctx, "replace", final.text);
    return NETGROW_OK;
}

static netgrow_status move_in(const struct ng_staging *staging, const char *name)
{
    struct ng_path final = ng_final_path(staging, name);
    NG_PASS(make_folders(staging->ctx, final.text, &(size_t){0}));
    if (rename(ng_staged_path(staging, name).text, final.text) != 0)
        return ng_system_error(staging->ctx, "write", final.text);
    return NETGROW_OK;
}

netgrow_status ng_staging_commit(struct ng_staging *staging, const struct ng_file_list *files)
{
    netgrow_status status;
    const struct ng_names *names = &files->names;
    bool replacing = exists(ng_final_path(staging, NG_MANIFEST).text);
    for (int32_t i = 0; replacing && i <= names->count; i++)
        NG_PASS(prepare(staging, i < names->count ? ng_names_at(names, i) : NG_MANIFEST));
    NG_TRY(move_aside(staging, NG_MANIFEST));
    for (int32_t i = 0; i < names->count; i++) {
        NG_TRY(move_aside(staging, ng_names_at(names, i)));
        NG_TRY(move_in(staging, ng_names_at(names, i)));
    }
    NG_TRY(move_in(staging, NG_MANIFEST));
done:
    if (status != NETGROW_OK)
        undo_commit(staging, files);
    return status;
}

void ng_staging_close(struct ng_staging *staging)
{
    if (staging->lock >= 0 && !staging->keep) {
        empty_hidden_folder(staging);
        unlink(ng_staged_path(staging, LOCK).text);
    }
    if (staging->lock >= 0) {
        close(staging->lock);
        rmdir(ng_final_path(staging, HIDDEN).text);
    }
    if (staging->made_from) {
        struct ng_path path = ng_final_path(staging, "");
        remove_folders(path.text, staging->made_from);
    }
}
