/* Preloaded into a program, this strikes at the STRIKE_AT-th call of the function named in STRIKE:
 * with the signal STRIKE_WITH, or else with a disk error. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_struck(const char *function)
{
    const char *name = getenv("STRIKE");
    return name && strcmp(name, function) == 0;
}

static int setting(const char *name)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : 0;
}

static bool fails(const char *function)
{
    static int calls;
    if (!is_struck(function) || ++calls != setting("STRIKE_AT"))
        return false;
    if (setting("STRIKE_WITH") == 0) {
        errno = EIO;
        return true;
    }
    kill(getpid(), setting("STRIKE_WITH"));
    usleep(300000); /* for another thread to act on it */
    return false;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int fsync(int fd)
{
    return fails("fsync") ? -1 : fdatasync(fd);
}

int rename(const char *from, const char *to)
{
    return fails("rename") ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* As on Darwin, where it never tells of the end of a named pipe. */
int poll(struct pollfd *requests, nfds_t count, int milliseconds)
{
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    int ready = ppoll(requests, count, milliseconds < 0 ? NULL : &time, NULL);
    return is_struck("poll") && ready == 1 && requests->revents == POLLHUP ? 0 : ready;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
