/* Telling a file by what it is and not by its name, so that links do not get past. */
#ifndef NG_CORE_FILE_ID_H
#define NG_CORE_FILE_ID_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

/* Zeroed, it is no file. The size and time tell it from a later file that reuses its inode. */
struct ng_file_id {
    uint64_t device, inode;
    int64_t size, modified;
};

static inline struct ng_file_id ng_file_id_of(const struct stat *file)
{
    return (struct ng_file_id){(uint64_t)file->st_dev, file->st_ino, file->st_size, file->st_mtime};
}

static inline bool ng_same_file(struct ng_file_id a, struct ng_file_id b)
{
    return a.device == b.device && a.inode == b.inode && a.size == b.size &&
           a.modified == b.modified;
}

#endif
