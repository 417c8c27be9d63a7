#include "io/stream/descriptor.h"

#include "core/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PATIENCE = 50 /* milliseconds between looks at the cancel flag */
};

netgrow_status ng_system_error(netgrow_context *ctx, const char *verb, const char *name)
{
    int reason = errno;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t hosts = uselocale(plain);
    ng_set_message(ctx, "cannot %s %.700s: %s", verb, name, strerror(reason));
    uselocale(hosts);
    if (plain)
        freelocale(plain);
    return NETGROW_ERROR_IO;
}

netgrow_status ng_descriptor_open(netgrow_context *ctx, const char *path, bool writing, int *fd)
{
    int flags = (writing ? O_WRONLY : O_RDONLY) | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    for (struct stat file; (*fd = open(path, flags)) < 0;) {
        if (errno != EINTR && !(errno == ENXIO && stat(path, &file) == 0 && S_ISFIFO(file.st_mode)))
            return ng_system_error(ctx, writing ? "write" : "read", path);
        poll(NULL, 0, PATIENCE);
        NG_PASS(ng_poll(ctx));
    }
    return NETGROW_OK;
}

/* Returns once the descriptor is ready, or is in a state that the next call on it will report. */
static netgrow_status wait_for(netgrow_context *ctx, int fd, bool writing)
{
    int mode = fcntl(fd, F_GETFL);
    bool usable = mode >= 0 && (mode & O_ACCMODE) != (writing ? O_RDONLY : O_WRONLY);
    for (;;) {
        NG_PASS(ng_poll(ctx));
        int ready = usable ? ng_wait_for_descriptor(fd, writing, PATIENCE) : 1;
        if (ready > 0 || (ready < 0 && errno != EINTR))
            return NETGROW_OK;
    }
}

static bool worth_retrying(void)
{
    return errno == EINTR || errno == EAGAIN;
}

netgrow_status ng_descriptor_read(netgrow_context *ctx, int fd, const char *name, char *buffer,
                                  size_t size, size_t *got)
{
    ssize_t count;
    do {
        NG_PASS(wait_for(ctx, fd, false));
        count = read(fd, buffer, size);
    } while (count < 0 && worth_retrying());
    if (count < 0)
        return ng_system_error(ctx, "read", name);
    *got = (size_t)count;
    return NETGROW_OK;
}

netgrow_status ng_descriptor_write(netgrow_context *ctx, int fd, const char *name, const char *data,
                                   size_t size)
{
    /* A pipe that is ready takes PIPE_BUF bytes for sure, and may block on more. */
    struct stat file;
    size_t most = fstat(fd, &file) == 0 && S_ISREG(file.st_mode) ? size : PIPE_BUF;
    while (size > 0) {
        NG_PASS(wait_for(ctx, fd, true));
        ssize_t count = ng_write_quietly(fd, data, NG_MIN(size, most));
        if (count < 0 && !worth_retrying())
            return ng_system_error(ctx, "write", name);
        data += NG_MAX(count, 0);
        size -= (size_t)NG_MAX(count, 0);
    }
    return NETGROW_OK;
}
