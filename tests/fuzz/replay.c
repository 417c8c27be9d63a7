/* Stands in for libFuzzer: gives a target each file of a folder, once. */
#include "fuzz.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The data gets a block of just its size, so that a sanitizer sees a read past its end. */
static bool replay(int folder, const char *name)
{
    struct stat file;
    int fd = openat(folder, name, O_RDONLY);
    size_t size = fd >= 0 && fstat(fd, &file) == 0 ? (size_t)file.st_size : 0;
    uint8_t *data = malloc(size > 0 ? size : 1);
    bool whole = fd >= 0 && data && read(fd, data, size) == (ssize_t)size;
    fprintf(stderr, "%s%s\n", name, whole ? "" : " cannot be read");
    if (whole)
        LLVMFuzzerTestOneInput(data, size);
    free(data);
    close(fd);
    return whole;
}

int main(int count, char **arguments)
{
    DIR *folder = count == 2 ? opendir(arguments[1]) : NULL;
    if (!folder) {
        fprintf(stderr, "usage: %s FOLDER\n", arguments[0]);
        return EXIT_FAILURE;
    }
    int files = 0, replayed = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] != '.') {
            files++;
            replayed += replay(dirfd(folder), entry->d_name);
        }
    }
    closedir(folder);
    return files > 0 && replayed == files ? EXIT_SUCCESS : EXIT_FAILURE;
}
