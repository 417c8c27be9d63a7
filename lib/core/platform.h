/* All that differs between the systems that netgrow runs on. The rest is POSIX. */
#ifndef NG_CORE_PLATFORM_H
#define NG_CORE_PLATFORM_H

#include <locale.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

/* Between the machine's order of bytes and the lowest first, in either direction. */
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define NG_LITTLE_ENDIAN(bits, word) __builtin_bswap##bits(word)
#else
#define NG_LITTLE_ENDIAN(bits, word) (word)
#endif

/* Those that this process may be scheduled on. */
long ng_system_cores(void);

/* Asks for huge pages, or for none, where the system has them. */
void ng_advise_pages(void *block, size_t bytes, bool huge);

/* Waits until a read or write would not block. As poll() does, it gives 0 when the time is up. */
int ng_wait_for_descriptor(int fd, bool writing, int milliseconds);

/* write(), without the fatal signals of a closed pipe and of a limit on the size of files. */
ssize_t ng_write_quietly(int fd, const char *data, size_t size);

#endif
