/* Files, links, pipes and gzip, and the faults of each. Check runs each test in its own process. */
#include "cases.h"

#include <dirent.h>
#include <fcntl.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static netgrow_graph *graph, *large;

static void set_up(void)
{
    enter_scratch_folder();
    graph = graph_of("a b 0.5\nb c 1.25e-30\n");
    large = random_graph(true, 5000, 30000, 1);
}

static void tear_down(void)
{
    netgrow_graph_free(graph);
    netgrow_graph_free(large);
}

static void assert_holds(const char *path, const netgrow_graph *expected)
{
    netgrow_graph *copy;
    OK(read_file(path, NULL, &copy));
    assert_same_graph(expected, copy);
    netgrow_graph_free(copy);
}

static int count_files(void)
{
    struct dirent **entries;
    int count = scandir(".", &entries, NULL, NULL);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return count - 2;
}

static mode_t mode_of(const char *path)
{
    struct stat file;
    ck_assert_int_eq(lstat(path, &file), 0);
    return file.st_mode;
}

START_TEST(the_extension_picks_the_format)
{
    const char *const files[][2] = {{"a.GraphML", "<?xml"}, {"a.csv", "source,"},
                                    {"a.net", "*Vertices"}, {"a.gml.gz", "\x1F\x8B"},
                                    {"a.txt", "# netgrow"}, {"a.gml.d", "# netgrow"}};
    for (int i = 0; i < NG_LENGTH(files); i++) {
        OK(netgrow_graph_write(ctx, graph, files[i][0], NULL));
        ck_assert(strncmp(contents(files[i][0]), files[i][1], strlen(files[i][1])) == 0);
        assert_holds(files[i][0], graph);
    }
    FAILS(netgrow_graph_write(ctx, graph, "a.xlsx", NULL), NETGROW_ERROR_ARGUMENT, "give --format");
    ck_assert_int_eq(count_files(), NG_LENGTH(files));
}
END_TEST

START_TEST(a_file_keeps_its_mode_and_links)
{
    umask(027);
    ck_assert(mkdir("in", 0700) == 0 && symlink("../real.tsv", "in/link.tsv") == 0);
    OK(netgrow_graph_write(ctx, large, "in/link.tsv", NULL));
    ck_assert_int_eq(mode_of("real.tsv") & 0777, 0640);
    ck_assert_int_eq(chmod("real.tsv", 0664), 0);
    OK(netgrow_graph_write(ctx, graph, "in/link.tsv", NULL));
    ck_assert(S_ISLNK(mode_of("in/link.tsv")));
    ck_assert_int_eq(mode_of("real.tsv") & 0777, 0664);
    assert_holds("real.tsv", graph);
}
END_TEST

START_TEST(bad_paths_are_named)
{
    netgrow_graph *none;
    static char endless[5000];
    memset(endless, 'x', sizeof endless - 1);
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    FAILS(read_file("missing", NULL, &none), NETGROW_ERROR_IO, "cannot read missing: No such file");
    FAILS(read_file(".", NULL, &none), NETGROW_ERROR_IO, "directory");
    FAILS(netgrow_graph_read_fd(ctx, -1, "nothing", NULL, &none, NULL), NETGROW_ERROR_IO,
          "nothing");
    FAILS(netgrow_graph_read_memory(ctx, "", -1, NULL, &none, NULL), NETGROW_ERROR_ARGUMENT,
          "size");
    FAILS(netgrow_graph_write(ctx, graph, "no/a", NULL), NETGROW_ERROR_IO, "cannot write no/a");
    FAILS(netgrow_graph_write(ctx, graph, ".", NULL), NETGROW_ERROR_IO, "directory");
    FAILS(netgrow_graph_write(ctx, graph, "", NULL), NETGROW_ERROR_IO, "empty name");
    FAILS(netgrow_graph_write(ctx, graph, "loop", NULL), NETGROW_ERROR_IO, "symbolic");
    FAILS(netgrow_graph_write(ctx, graph, endless, NULL), NETGROW_ERROR_IO, "too long");
    FAILS(netgrow_graph_write_fd(ctx, graph, -1, NULL), NETGROW_ERROR_IO, "descriptor");
}
END_TEST

START_TEST(a_descriptor_is_written_where_it_stands)
{
    netgrow_bytes *bytes;
    char path[32];
    save("log", "before\n");
    int fd = open("log", O_WRONLY | O_APPEND);
    snprintf(path, sizeof path, "/dev/fd/%d", fd);
    ck_assert_int_eq(symlink(path, "stdout"), 0);
    OK(write_text(graph, "format=gnw", &bytes));
    OK(netgrow_bytes_write(ctx, bytes, "stdout"));
    ck_assert(write(fd, "after\n", 6) == 6 && close(fd) == 0);
    ck_assert_str_eq(contents("log"), "before\na\tb\nb\tc\nafter\n");
    netgrow_bytes_free(bytes);
}
END_TEST

static void *write_to_fifo(void *status)
{
    netgrow_context *own = netgrow_context_new();
    *(netgrow_status *)status = netgrow_graph_write(own, large, "fifo.gz", NULL);
    netgrow_context_free(own);
    return NULL;
}

START_TEST(a_fifo_carries_a_network)
{
    pthread_t writer;
    netgrow_status status;
    ck_assert(mkfifo("fifo.gz", 0600) == 0 &&
              pthread_create(&writer, NULL, write_to_fifo, &status) == 0);
    assert_holds("fifo.gz", large);
    ck_assert(pthread_join(writer, NULL) == 0 && status == NETGROW_OK);
    ck_assert(S_ISFIFO(mode_of("fifo.gz")));
}
END_TEST

static void *cancel_soon(void *context)
{
    usleep(20000);
    netgrow_context_cancel(context);
    return NULL;
}

/* Each of these calls would wait for ever. */
START_TEST(waiting_ends_on_cancel)
{
    int ends[2];
    pthread_t canceller;
    netgrow_graph *none;
    ck_assert(pipe(ends) == 0 && mkfifo("fifo", 0600) == 0);
    ck_assert_int_eq(pthread_create(&canceller, NULL, cancel_soon, ctx), 0);
    netgrow_status status = _i == 0   ? netgrow_graph_read_fd(ctx, ends[0], NULL, NULL, &none, NULL)
                            : _i == 1 ? netgrow_graph_write_fd(ctx, large, ends[1], NULL)
                            : _i == 2 ? read_file("fifo", NULL, &none)
                                      : netgrow_graph_write(ctx, graph, "fifo", NULL);
    FAILS(status, NETGROW_ERROR_CANCELLED, "cancelled");
    ck_assert_int_eq(pthread_join(canceller, NULL), 0);
}
END_TEST

static void assert_untouched(int signal_number)
{
    sigset_t blocked, waiting;
    ck_assert(pthread_sigmask(SIG_BLOCK, NULL, &blocked) == 0 && sigpending(&waiting) == 0);
    ck_assert(!sigismember(&blocked, signal_number) && !sigismember(&waiting, signal_number));
    ck_assert(signal(signal_number, SIG_DFL) == SIG_DFL);
}

START_TEST(a_closed_pipe_is_an_error)
{
    int ends[2];
    ck_assert(signal(SIGPIPE, SIG_DFL) != SIG_ERR && pipe(ends) == 0 && close(ends[0]) == 0);
    FAILS(netgrow_graph_write_fd(ctx, large, ends[1], NULL), NETGROW_ERROR_IO, "Broken pipe");
    assert_untouched(SIGPIPE);
}
END_TEST

START_TEST(a_full_disk_leaves_the_old_file)
{
    FAILS(netgrow_graph_write(ctx, graph, "/dev/full", NULL), NETGROW_ERROR_IO, "No space left");

    struct rlimit before, small;
    save("old.tsv", "a b\n");
    ck_assert(signal(SIGXFSZ, SIG_DFL) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &before) == 0);
    small = (struct rlimit){1000, before.rlim_max};
    int limited = setrlimit(RLIMIT_FSIZE, &small);
    netgrow_status replacing = netgrow_graph_write(ctx, large, "old.tsv", NULL);
    netgrow_status creating = netgrow_graph_write(ctx, large, "new.tsv.gz", NULL);
    ck_assert(setrlimit(RLIMIT_FSIZE, &before) == 0 && limited == 0);
    ck_assert_int_eq(replacing, NETGROW_ERROR_IO);
    FAILS(creating, NETGROW_ERROR_IO, "cannot write new.tsv.gz: File too large");
    assert_untouched(SIGXFSZ);
    ck_assert_str_eq(contents("old.tsv"), "a b\n");
    ck_assert_int_eq(count_files(), 1);
}
END_TEST

static void cancel_at_once(void *context, const char *stage, int64_t done, int64_t total)
{
    (void)stage, (void)done, (void)total;
    netgrow_context_cancel(context);
}

START_TEST(a_cancel_leaves_no_file)
{
    netgrow_context_set_progress(ctx, cancel_at_once, ctx);
    FAILS(netgrow_graph_write(ctx, large, "new.tsv", NULL), NETGROW_ERROR_CANCELLED, "cancelled");
    ck_assert_int_eq(count_files(), 0);
}
END_TEST

START_TEST(gzip_must_be_whole)
{
    netgrow_bytes *packed;
    netgrow_graph *copy;
    char data[512] = "";
    OK(write_text(graph, "format=gnw compress=yes", &packed));
    int64_t size = netgrow_bytes_size(packed);
    memcpy(data, netgrow_bytes_data(packed), size);
    for (int64_t cut = 2; cut < size; cut++)
        FAILS(netgrow_graph_read_memory(ctx, data, cut, NULL, &copy, NULL), NETGROW_ERROR_FORMAT,
              "truncated");

    memcpy(data + size, data, size);
    OK(netgrow_graph_read_memory(ctx, data, 2 * size + 9, NULL, &copy, NULL));
    ck_assert_str_eq(spell(copy), "a>b*2 b>c*2");
    netgrow_graph_free(copy);

    data[size - 5] ^= 1;
    FAILS(netgrow_graph_read_memory(ctx, data, size, NULL, &copy, NULL), NETGROW_ERROR_FORMAT,
          "damaged");
    netgrow_bytes_free(packed);
}
END_TEST

/* Few machines have such a locale installed, so one is compiled here. */
static bool enter_comma_locale(void)
{
    save("numbers",
         "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    save("map", "<code_set_name> ASCII\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
    char *const command[] = {"localedef", "--quiet",   "-c",      "-f", "./map",
                             "-i",        "./numbers", "./comma", NULL};
    char folder[4096];
    pid_t child;
    if (posix_spawnp(&child, command[0], NULL, NULL, command, environ) != 0)
        return false;
    ck_assert(waitpid(child, NULL, 0) == child && getcwd(folder, sizeof folder));
    ck_assert(setenv("LOCPATH", folder, 1) == 0 && setlocale(LC_NUMERIC, "comma"));
    return true;
}

START_TEST(the_host_locale_changes_nothing)
{
    if (!enter_comma_locale()) {
        puts("SKIP: the test of a decimal-comma locale needs localedef");
        return;
    }
    const char *const paths[] = {"a.tsv", "a.csv", "a.graphml", "a.gml", "a.net"};
    for (int i = 0; i < NG_LENGTH(paths); i++) {
        OK(netgrow_graph_write(ctx, graph, paths[i], NULL));
        ck_assert(strstr(contents(paths[i]), "0.5") && strstr(contents(paths[i]), "1.25e-30"));
        assert_holds(paths[i], graph);
    }
    ck_assert_str_eq(localeconv()->decimal_point, ",");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_extension_picks_the_format);
    tcase_add_test(tests, a_file_keeps_its_mode_and_links);
    tcase_add_test(tests, bad_paths_are_named);
    tcase_add_test(tests, a_descriptor_is_written_where_it_stands);
    tcase_add_test(tests, a_fifo_carries_a_network);
    tcase_add_loop_test(tests, waiting_ends_on_cancel, 0, 4);
    tcase_add_test(tests, a_closed_pipe_is_an_error);
    tcase_add_test(tests, a_full_disk_leaves_the_old_file);
    tcase_add_test(tests, a_cancel_leaves_no_file);
    tcase_add_test(tests, gzip_must_be_whole);
    tcase_add_test(tests, the_host_locale_changes_nothing);
}
