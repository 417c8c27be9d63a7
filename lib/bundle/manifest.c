#include "bundle/manifest.h"

#include "core/memory.h"
#include "core/span.h"
#include "io/stream/descriptor.h"

#include <netgrow/io.h>

#include <inttypes.h>
#include <unistd.h>
#include <zlib.h>

enum {
    BLOCK = 1 << 17,
    LARGEST_MANIFEST = 64 << 20, /* that of the most look-alikes has 2 MB */
    LONGEST_NAME = 100
};

netgrow_status ng_file_list_add(netgrow_context *ctx, struct ng_file_list *list, const char *name,
                                struct ng_checksum checksum)
{
    int32_t place;
    NG_PASS(NG_RESERVE(ctx, list->checksums, list->capacity, list->names.count + 1));
    NG_PASS(ng_names_intern(ctx, &list->names, &list->index, name, strlen(name), &place));
    list->checksums[place] = checksum;
    return NETGROW_OK;
}

const struct ng_checksum *ng_file_list_find(const struct ng_file_list *list, const char *name)
{
    int32_t place = ng_names_find(&list->names, &list->index, name, strlen(name));
    return place < 0 ? NULL : &list->checksums[place];
}

void ng_file_list_free(struct ng_file_list *list)
{
    ng_names_free(&list->names);
    ng_name_index_free(&list->index);
    ng_free(list->checksums);
    *list = (struct ng_file_list){0};
}

/* Also keeps the contents, if there is a `copy` to add them to. */
static netgrow_status read_file(netgrow_context *ctx, const char *path,
                                struct ng_checksum *checksum, netgrow_bytes *copy)
{
    netgrow_status status;
    char *block;
    int fd = -1;
    *checksum = (struct ng_checksum){0};
    NG_TRY(NG_ALLOC(ctx, block, BLOCK));
    NG_TRY(ng_descriptor_open(ctx, path, false, &fd));
    for (size_t got = 1; got > 0; checksum->bytes += (int64_t)got) {
        NG_TRY(ng_descriptor_read(ctx, fd, path, block, BLOCK, &got));
        checksum->crc = (uint32_t)crc32(checksum->crc, (const Bytef *)block, (uInt)got);
        if (copy)
            NG_TRY(ng_bytes_add(ctx, copy, block, (int64_t)got));
    }
done:
    if (fd >= 0)
        close(fd);
    ng_free(block);
    return status;
}

netgrow_status ng_checksum_file(netgrow_context *ctx, const char *path,
                                struct ng_checksum *checksum)
{
    return read_file(ctx, path, checksum, NULL);
}

static netgrow_status put_record(netgrow_context *ctx, netgrow_bytes *text, const char *key,
                                 const netgrow_table *record)
{
    netgrow_status status;
    netgrow_bytes *json;
    NG_PASS(netgrow_table_format(ctx, record, "json-record", &json));
    NG_TRY(ng_bytes_format(ctx, text, "  \"%s\": ", key));
    NG_TRY(ng_bytes_add(ctx, text, json->data, json->size - 1)); /* without its line end */
    NG_TRY(ng_bytes_add_text(ctx, text, ",\n"));
done:
    netgrow_bytes_free(json);
    return status;
}

/* It has no time and no path, so that the same run gives the same bytes and gives nothing away. */
netgrow_status ng_manifest_write(netgrow_context *ctx, const char *path,
                                 const netgrow_bundle *bundle, const struct ng_file_list *files)
{
    netgrow_status status;
    netgrow_bytes *text;
    NG_PASS(ng_bytes_new(ctx, &text));
    NG_TRY(ng_bytes_format(ctx, text,
                           "{\n  \"program\": \"netgrow\",\n  \"release\": \"%s\",\n"
                           "  \"job\": \"%s\",\n  \"seed\": %" PRIu64 ",\n",
                           netgrow_version(), bundle->job, bundle->seed));
    NG_TRY(put_record(ctx, text, "options", bundle->options));
    NG_TRY(put_record(ctx, text, "summary", bundle->summary));
    NG_TRY(ng_bytes_add_text(ctx, text, "  \"files\": ["));
    for (int32_t i = 0; i < files->names.count; i++)
        NG_TRY(ng_bytes_format(
            ctx, text, "%s\n    {\"name\": \"%s\", \"bytes\": %" PRId64 ", \"crc32\": %" PRIu32 "}",
            i > 0 ? "," : "", ng_names_at(&files->names, i), files->checksums[i].bytes,
            files->checksums[i].crc));
    NG_TRY(ng_bytes_add_text(ctx, text, "\n  ]\n}\n"));
    NG_TRY(netgrow_bytes_write(ctx, text, path));
done:
    netgrow_bytes_free(text);
    return status;
}

/* The string or number after the next `key`, which includes its quotes and colon. Within a string
 * a quote is escaped, so a user's text cannot pass for a key. */
static struct ng_span take_value(const char **rest, const char *key)
{
    const char *value = strstr(*rest, key);
    if (!value)
        return ng_span_of(*rest = "");
    value += strlen(key);
    value += strspn(value, " \"");
    *rest = value + strcspn(value, "\",}\r\n");
    return ng_span_between(value, *rest);
}

bool ng_is_plain_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!ng_is_letter(*c) && !ng_is_digit(*c) && !strchr("_-./", *c))
            return false;
    return (ng_is_letter(*name) || ng_is_digit(*name)) && !strstr(name, "..");
}

static netgrow_status list_files(netgrow_context *ctx, const char *rest, struct ng_file_list *files)
{
    if (!ng_span_equal(take_value(&rest, "\"program\":"), ng_span_of("netgrow")))
        return NETGROW_OK;
    for (take_value(&rest, "\"files\":"); *rest;) {
        char name[LONGEST_NAME];
        struct ng_span listed = take_value(&rest, "\"name\":");
        int64_t bytes, crc;
        ng_format(name, sizeof name, "%.*s", (int)listed.length, listed.text);
        if (ng_span_count(take_value(&rest, "\"bytes\":"), INT64_MAX, &bytes) &&
            ng_span_count(take_value(&rest, "\"crc32\":"), UINT32_MAX, &crc) &&
            ng_is_plain_name(name))
            NG_PASS(ng_file_list_add(ctx, files, name, (struct ng_checksum){bytes, (uint32_t)crc}));
    }
    return NETGROW_OK;
}

netgrow_status ng_manifest_read(netgrow_context *ctx, const char *path, struct ng_file_list *files)
{
    netgrow_status status;
    struct stat file;
    struct ng_checksum checksum;
    netgrow_bytes *text;
    if (lstat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size > LARGEST_MANIFEST)
        return NETGROW_OK;
    NG_PASS(ng_bytes_new(ctx, &text));
    NG_TRY(read_file(ctx, path, &checksum, text));
    NG_TRY(list_files(ctx, text->data, files));
done:
    netgrow_bytes_free(text);
    return status;
}
