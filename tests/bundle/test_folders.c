#include "support/support.h"

#include "bundle/folder.h"
#include "core/span.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char scratch[32];

static void enter_scratch(void)
{
    ng_format(scratch, sizeof scratch, "/tmp/netgrow-folders-XXXXXX");
    ck_assert(mkdtemp(scratch) && chdir(scratch) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void leave_scratch(void)
{
    ck_assert_int_eq(nftw(scratch, remove_entry, 4, FTW_DEPTH | FTW_PHYS), 0);
}

static void save(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static const char *contents(const char *path)
{
    static char text[1000];
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "there is no %s", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static int entries(const char *path)
{
    DIR *folder = opendir(path);
    int count = -2;
    ck_assert(folder);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

/* Each of the named files holds the text. */
static netgrow_bundle *bundle_of(const char *names, const char *text)
{
    static const struct ng_parameter parameters[] = {
        {"size", NG_PARAMETER_INTEGER, "", 3, 0, 9, NULL},
        {"share", NG_PARAMETER_REAL, "", NAN, 0, 1, NULL}};
    static const struct ng_parameter_table table = {"a test", parameters, 2};
    netgrow_bundle *bundle;
    OK(ng_bundle_new(ctx, "test", UINT64_MAX, &(netgrow_options){.table = &table}, &bundle));
    OK(ng_table_add_field(ctx, bundle->summary, "notes", NG_TEXT("\"files\": \"name\": \"mine\"")));
    bundle->products = "derived.* */deep.csv";
    for (struct ng_span rest = ng_span_of(names); rest.length > 0;) {
        netgrow_bytes *bytes;
        OK(netgrow_bytes_new(ctx, text, (int64_t)strlen(text), &bytes));
        OK(ng_bundle_add(ctx, bundle, ng_excerpt(ng_span_take_word(&rest)).text, &ng_text_part,
                         bytes));
    }
    return bundle;
}

static netgrow_status write_run(const char *folder, const char *names, const char *text)
{
    netgrow_bundle *bundle = bundle_of(names, text);
    netgrow_status status = netgrow_bundle_write(ctx, bundle, folder);
    netgrow_bundle_free(bundle);
    return status;
}

START_TEST(a_bundle_gives_a_part_only_as_what_it_is)
{
    netgrow_bundle *bundle = bundle_of("a b", "one");
    netgrow_graph *graph = small_graph(true, 2, "01");
    OK(ng_bundle_add(ctx, bundle, "c", &ng_graph_part, graph));
    ck_assert_str_eq(netgrow_bytes_data(netgrow_bundle_text(bundle, "b")), "one");
    ck_assert(netgrow_bundle_graph(bundle, "c") == graph);
    ck_assert(!netgrow_bundle_table(bundle, "b") && !netgrow_bundle_text(bundle, "c") &&
              !netgrow_bundle_text(bundle, NULL) && !netgrow_bundle_text(NULL, "a"));
    ck_assert_int_eq(row_of(netgrow_bundle_contents(bundle), "kind", "graph"), 2);
    netgrow_bundle_free(bundle);
}
END_TEST

START_TEST(the_manifest_records_the_run)
{
    OK(write_run("new/out/", "a sub/b", "123456789"));
    const char *manifest = contents("new/out/manifest.json");
    ck_assert(strstr(manifest, "\"release\": \"" NETGROW_VERSION "\""));
    ck_assert(strstr(manifest, "\"seed\": 18446744073709551615"));
    ck_assert(strstr(manifest, "{\"size\": 3, \"share\": null}"));
    /* The check value that the definition of CRC-32 gives. */
    ck_assert(strstr(manifest, "{\"name\": \"sub/b\", \"bytes\": 9, \"crc32\": 3421780262}"));
    ck_assert_int_eq(entries("new/out"), 3);
}
END_TEST

START_TEST(a_rerun_replaces_its_own_files_and_no_others)
{
    save("mine", "kept");
    OK(write_run(".", "a sub/b", "one"));
    OK(write_run(".", "a sub/b c", "two"));
    ck_assert_str_eq(contents("sub/b"), "two");
    FAILS(write_run(".", "a sub/b c mine", "three"), NETGROW_ERROR_IO,
          "./mine would be overwritten");
    FAILS(write_run(".", "a c", "three"), NETGROW_ERROR_IO, "./sub/b is from another run");
    save("c", "owt");
    FAILS(write_run(".", "a sub/b c", "three"), NETGROW_ERROR_IO, "./c has changed");
    ck_assert(unlink("c") == 0 && symlink("nowhere", "c") == 0);
    FAILS(write_run(".", "a sub/b c", "three"), NETGROW_ERROR_IO, "./c is a symbolic link");
    ck_assert_str_eq(contents("a"), "two");
    ck_assert_str_eq(contents("mine"), "kept");
    ck_assert(unlink("c") == 0 && unlink("sub/b") == 0);
    OK(write_run(".", "a", "three"));
}
END_TEST

static bool has_links;

/* It stands in for the system's. */
int link(const char *from, const char *to)
{
    return has_links ? linkat(AT_FDCWD, from, AT_FDCWD, to, 0) : -1;
}

START_TEST(a_file_is_repeated_with_or_without_hard_links)
{
    struct stat file;
    has_links = _i;
    for (int run = 0; run < 2; run++) {
        netgrow_bundle *bundle = bundle_of("a b", run ? "two" : "one");
        bundle->repeats = "sub/a sub/b";
        OK(netgrow_bundle_write(ctx, bundle, "."));
        netgrow_bundle_free(bundle);
    }
    ck_assert_str_eq(contents("sub/b"), "two");
    ck_assert(stat("sub/a", &file) == 0 && file.st_nlink == (has_links ? 2 : 1));
    ck_assert(strstr(contents("manifest.json"), "sub/a"));
}
END_TEST

START_TEST(the_manifest_of_another_program_stays)
{
    const char *foreign = "{\"files\": [{\"name\": \"a\", \"bytes\": 0, \"crc32\": 0}]}";
    save("manifest.json", foreign);
    FAILS(write_run(".", "a", "one"), NETGROW_ERROR_IO, "manifest.json would be overwritten");
    ck_assert_str_eq(contents("manifest.json"), foreign);
    ck_assert_int_eq(entries("."), 1);
}
END_TEST

START_TEST(what_was_made_from_a_run_holds_only_for_the_same_files)
{
    OK(write_run("o[u]t", "sub/a", "one"));
    save(_i ? "o[u]t/sub/deep.csv" : "o[u]t/derived.tsv", "");
    OK(write_run("o[u]t", "sub/a", "one"));
    FAILS(write_run("o[u]t", "sub/a", "two"), NETGROW_ERROR_IO,
          _i ? "deep.csv was not made from this run" : "derived.tsv was not made");
    ck_assert_str_eq(contents("o[u]t/sub/a"), "one");
}
END_TEST

START_TEST(a_folder_has_one_writer_and_nothing_of_it_before_the_commit)
{
    netgrow_bundle *bundle = bundle_of("a", "one");
    struct ng_folder *folder;
    struct ng_matrix_stream *stream;
    netgrow_matrix *frame;
    OK(ng_matrix_new(ctx, 1, 0, (const char *[]){"long"}, NULL, false, &frame));
    OK(ng_folder_open(ctx, "new/out", bundle, &folder));
    OK(ng_folder_stream(folder, "streamed", frame, &stream));
    OK(ng_matrix_stream_finish(stream));
    ng_matrix_stream_free(stream);
    netgrow_matrix_free(frame);
    FAILS(write_run("new/out", "a", "two"), NETGROW_ERROR_IO, "another run is writing");
    if (_i)
        OK(ng_folder_commit(folder));
    ng_folder_close(folder);
    ck_assert_int_eq(entries("."), _i);
    if (_i) {
        ck_assert_str_eq(contents("new/out/streamed"), "\nlong\n");
        FAILS(write_run("new/out", "a", "two"), NETGROW_ERROR_IO, "streamed is from another run");
    }
    netgrow_bundle_free(bundle);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_scratch, leave_scratch);
    tcase_add_test(tests, a_bundle_gives_a_part_only_as_what_it_is);
    tcase_add_test(tests, the_manifest_records_the_run);
    tcase_add_test(tests, a_rerun_replaces_its_own_files_and_no_others);
    tcase_add_loop_test(tests, a_file_is_repeated_with_or_without_hard_links, 0, 2);
    tcase_add_test(tests, the_manifest_of_another_program_stays);
    tcase_add_loop_test(tests, what_was_made_from_a_run_holds_only_for_the_same_files, 0, 2);
    tcase_add_loop_test(tests, a_folder_has_one_writer_and_nothing_of_it_before_the_commit, 0, 2);
}
