#include "bundle/folder.h"

#include "bundle/staging.h"
#include "core/memory.h"
#include "io/registry.h"
#include "io/stream/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <unistd.h>

struct ng_folder {
    netgrow_context *ctx;
    const netgrow_bundle *bundle;
    struct ng_staging staging;
    struct ng_file_list earlier, files; /* of the run that the folder holds, and of this one */
};

netgrow_status ng_folder_open(netgrow_context *ctx, const char *path, const netgrow_bundle *bundle,
                              struct ng_folder **folder)
{
    NG_PASS(NG_ZALLOC(ctx, *folder, 1));
    struct ng_folder *f = *folder;
    f->ctx = ctx;
    f->bundle = bundle;
    NG_PASS(ng_staging_open(ctx, path, &f->staging));
    return ng_manifest_read(ctx, ng_final_path(&f->staging, NG_MANIFEST).text, &f->earlier);
}

netgrow_status ng_folder_expect(struct ng_folder *folder, const char *name)
{
    return ng_file_list_add(folder->ctx, &folder->files, name, (struct ng_checksum){0});
}

netgrow_status ng_folder_stream(struct ng_folder *folder, const char *name,
                                const netgrow_matrix *frame, struct ng_matrix_stream **stream)
{
    NG_PASS(ng_folder_expect(folder, name));
    return ng_matrix_stream_open(folder->ctx, frame, ng_staged_path(&folder->staging, name).text,
                                 stream);
}

static netgrow_status refuse(const struct ng_folder *f, const char *path, const char *reason)
{
    return NG_FAIL(f->ctx, NETGROW_ERROR_IO, "%.700s %s; move it away, or choose another folder",
                   path, reason);
}

/* Only a file that an earlier run wrote, and that is as that run left it, can be made again. */
static netgrow_status check_place(const struct ng_folder *f, const char *name)
{
    struct ng_path path = ng_final_path(&f->staging, name);
    const struct ng_checksum *listed = ng_file_list_find(&f->earlier, name);
    bool is_manifest = f->earlier.names.count > 0 && strcmp(name, NG_MANIFEST) == 0;
    struct ng_checksum now;
    struct stat file;
    if (lstat(path.text, &file) != 0)
        return errno == ENOENT ? NETGROW_OK : ng_system_error(f->ctx, "write", path.text);
    for (int i = 0; i < NG_MOST_INPUTS; i++)
        if (ng_same_file(f->bundle->inputs[i], ng_file_id_of(&file)))
            return NG_FAIL(f->ctx, NETGROW_ERROR_ARGUMENT,
                           "%.700s is the input, and would be overwritten; choose another folder",
                           path.text);
    if (!S_ISREG(file.st_mode))
        return refuse(f, path.text,
                      S_ISLNK(file.st_mode) ? "is a symbolic link, which would be lost"
                                            : "is not a plain file");
    if (!listed && !is_manifest)
        return refuse(f, path.text,
                      "would be overwritten, and no manifest says that netgrow wrote it");
    if (faccessat(AT_FDCWD, path.text, W_OK, AT_EACCESS) != 0)
        return refuse(f, path.text, "is protected from writing");
    if (is_manifest)
        return NETGROW_OK;
    NG_PASS(ng_checksum_file(f->ctx, path.text, &now));
    if (!ng_same_checksum(now, *listed))
        return refuse(f, path.text, "has changed since netgrow wrote it, and would be overwritten");
    return NETGROW_OK;
}

static struct ng_span repeats_of(const struct ng_folder *f)
{
    return ng_span_of(f->bundle->repeats ? f->bundle->repeats : "");
}

netgrow_status ng_folder_check(struct ng_folder *folder)
{
    const struct ng_names *earlier = &folder->earlier.names, *names = &folder->files.names;
    for (int64_t i = 0; i < folder->bundle->contents->rows; i++)
        NG_PASS(ng_folder_expect(folder, ng_part_name(folder->bundle, i)));
    for (struct ng_span rest = repeats_of(folder); rest.length > 0;)
        NG_PASS(ng_folder_expect(folder, ng_excerpt(ng_span_take_word(&rest)).text));
    for (int32_t i = 0; i < names->count; i++)
        NG_PASS(check_place(folder, ng_names_at(names, i)));
    for (int32_t i = 0; i < earlier->count; i++) {
        struct ng_path path = ng_final_path(&folder->staging, ng_names_at(earlier, i));
        if (!ng_file_list_find(&folder->files, ng_names_at(earlier, i)) &&
            access(path.text, F_OK) == 0)
            return refuse(folder, path.text, "is from another run and would pass for one of these");
    }
    return check_place(folder, NG_MANIFEST);
}

static bool repeats_earlier_run(const struct ng_folder *f)
{
    for (int32_t i = 0; i < f->files.names.count; i++) {
        const struct ng_checksum *before =
            ng_file_list_find(&f->earlier, ng_names_at(&f->files.names, i));
        if (!before || !ng_same_checksum(*before, f->files.checksums[i]))
            return false;
    }
    return true;
}

static netgrow_status refuse_product(const struct ng_folder *f, struct ng_span pattern)
{
    char whole[3 * PATH_MAX] = "", *end = whole;
    for (const char *c = f->staging.folder; *c; *end++ = *c++)
        if (strchr("\\*?[", *c))
            *end++ = '\\';
    ng_append(whole, sizeof whole, "/%.*s", (int)pattern.length, pattern.text);
    glob_t found;
    int outcome = glob(whole, 0, NULL, &found);
    netgrow_status status = NETGROW_OK;
    if (outcome == 0)
        status = refuse(f, found.gl_pathv[0], "was not made from this run, and would seem to be");
    else if (outcome == GLOB_NOSPACE)
        status = NG_FAIL(f->ctx, NETGROW_ERROR_MEMORY, "out of memory");
    globfree(&found);
    return status;
}

/* What was made from the earlier run holds for this one only if all files come out the same. */
static netgrow_status check_products(const struct ng_folder *f)
{
    if (!f->bundle->products || repeats_earlier_run(f))
        return NETGROW_OK;
    for (struct ng_span rest = ng_span_of(f->bundle->products); rest.length > 0;)
        NG_PASS(refuse_product(f, ng_span_take_word(&rest)));
    return NETGROW_OK;
}

static netgrow_status copy_file(netgrow_context *ctx, const char *from, const char *to)
{
    char block[1 << 14];
    struct ng_output *out;
    int fd = -1;
    NG_PASS(ng_output_open(ctx, &(struct ng_sink){.path = to}, false, &out));
    out->status = ng_descriptor_open(ctx, from, false, &fd);
    for (size_t got = 1; got > 0 && out->status == NETGROW_OK;)
        if ((out->status = ng_descriptor_read(ctx, fd, from, block, sizeof block, &got)) ==
            NETGROW_OK)
            ng_put_span(out, (struct ng_span){block, got});
    if (fd >= 0)
        close(fd);
    return ng_output_close(out);
}

/* A hard link takes no room, but not every file system has them. */
static netgrow_status repeat_file(const struct ng_folder *f, const char *name)
{
    struct ng_path from = ng_staged_path(&f->staging, strchr(name, '/') + 1),
                   to = ng_staged_path(&f->staging, name);
    return link(from.text, to.text) == 0 ? NETGROW_OK : copy_file(f->ctx, from.text, to.text);
}

netgrow_status ng_folder_commit(struct ng_folder *folder)
{
    const netgrow_bundle *bundle = folder->bundle;
    struct ng_staging *staging = &folder->staging;
    struct ng_file_list *files = &folder->files;
    for (int64_t i = 0; i < bundle->contents->rows; i++)
        NG_PASS(
            bundle->parts[i].kind->write(folder->ctx, bundle->parts[i].handle,
                                         ng_staged_path(staging, ng_part_name(bundle, i)).text));
    for (struct ng_span rest = repeats_of(folder); rest.length > 0;)
        NG_PASS(repeat_file(folder, ng_excerpt(ng_span_take_word(&rest)).text));
    NG_PASS(ng_folder_check(folder));
    for (int32_t i = 0; i < files->names.count; i++)
        NG_PASS(ng_checksum_file(folder->ctx,
                                 ng_staged_path(staging, ng_names_at(&files->names, i)).text,
                                 &files->checksums[i]));
    NG_PASS(check_products(folder));
    NG_PASS(
        ng_manifest_write(folder->ctx, ng_staged_path(staging, NG_MANIFEST).text, bundle, files));
    return ng_staging_commit(staging, files);
}

void ng_folder_close(struct ng_folder *folder)
{
    if (!folder)
        return;
    ng_staging_close(&folder->staging);
    ng_file_list_free(&folder->earlier);
    ng_file_list_free(&folder->files);
    ng_free(folder);
}

netgrow_status netgrow_bundle_write(netgrow_context *ctx, const netgrow_bundle *bundle,
                                    const char *folder)
{
    NG_ENTER(ctx, bundle, folder);
    netgrow_status status;
    struct ng_folder *opened = NULL;
    NG_TRY(ng_folder_open(ctx, folder, bundle, &opened));
    NG_TRY(ng_folder_commit(opened));
done:
    ng_folder_close(opened);
    return status;
}
