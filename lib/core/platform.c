#include "core/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <unistd.h>

long ng_system_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

void ng_advise_pages(void *block, size_t bytes, bool huge)
{
#ifdef MADV_HUGEPAGE
    /* Whole pages around the block: advice on a part would split the mapping, and realloc could
     * then no longer move it without a copy. */
    size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - before, before + bytes, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#else
    (void)block, (void)bytes, (void)huge;
#endif
}

/* On Darwin only select() tells that the last writer of a named pipe has left. It takes no high
 * descriptor. */
int ng_wait_for_descriptor(int fd, bool writing, int milliseconds)
{
    if (fd >= FD_SETSIZE)
        return poll(&(struct pollfd){.fd = fd, .events = writing ? POLLOUT : POLLIN}, 1,
                    milliseconds);
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    return select(
        fd + 1, writing ? NULL : &set, writing ? &set : NULL, NULL,
        &(struct timeval){milliseconds / 1000, (suseconds_t)(milliseconds % 1000) * 1000});
}

/* Darwin sends SIGPIPE to the whole process, where no mask of one thread holds it back. */
static ssize_t write_without_sigpipe(int fd, const char *data, size_t size)
{
#ifdef F_SETNOSIGPIPE
    int before = fcntl(fd, F_GETNOSIGPIPE);
    fcntl(fd, F_SETNOSIGPIPE, 1);
    ssize_t count = write(fd, data, size);
    int reason = errno;
    fcntl(fd, F_SETNOSIGPIPE, before > 0);
    errno = reason;
    return count;
#else
    return write(fd, data, size);
#endif
}

/* The signals are blocked in this thread for the call and then taken back, unless the host had one
 * waiting already. */
ssize_t ng_write_quietly(int fd, const char *data, size_t size)
{
    sigset_t fatal, before, waiting;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGPIPE);
    sigaddset(&fatal, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &fatal, &before);
    sigpending(&waiting);

    ssize_t count = write_without_sigpipe(fd, data, size);
    int reason = errno;
    int raised = count >= 0 ? 0 : reason == EPIPE ? SIGPIPE : reason == EFBIG ? SIGXFSZ : 0;
    if (raised && !sigismember(&waiting, raised) && sigpending(&waiting) == 0 &&
        sigismember(&waiting, raised)) {
        sigemptyset(&fatal);
        sigaddset(&fatal, raised);
        sigwait(&fatal, &raised);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = reason;
    return count;
}
