/* Lists of node names, and an index that finds a name's number. */
#ifndef NG_GRAPH_NAMES_H
#define NG_GRAPH_NAMES_H

#include "core/context.h"

enum {
    NG_MAX_NAME = 4096, /* bytes */
    NG_LONGEST_STEM = 16
};

/* Zeroed, it is empty. Name v is the NUL-terminated text at text + start[v]. */
struct ng_names {
    int32_t count;
    char *text;
    int64_t *start;
    int64_t text_size, text_capacity, start_capacity;
};

static inline const char *ng_names_at(const struct ng_names *names, int32_t v)
{
    return names->text + names->start[v];
}

/* Appends a name, which must hold no NUL, without looking for a twin. */
netgrow_status ng_names_add(netgrow_context *ctx, struct ng_names *names, const char *name,
                            size_t length);
netgrow_status ng_names_copy(netgrow_context *ctx, const struct ng_names *names,
                             struct ng_names *copy);
void ng_names_free(struct ng_names *names);

/* Zeroed, it is empty. It must see every name of its list, through ng_names_intern. */
struct ng_name_index {
    struct ng_name_slot *block, *slots; /* the slots start at a cache line within their block */
    int64_t capacity;                   /* 2^(32 - shift) */
    int shift;
    uint64_t secret;

    /* Accessions such as ENSG00000139618 differ only in their last bytes. The first name of such a
     * length sets the stem that comes before those. */
    size_t stem_length;
    char stem[NG_LONGEST_STEM];
};

/* The number of a name, which is appended if it is new. */
netgrow_status ng_names_intern(netgrow_context *ctx, struct ng_names *names,
                               struct ng_name_index *index, const char *name, size_t length,
                               int32_t *v);

/* The number of a name, or -1. */
int32_t ng_names_find(const struct ng_names *names, const struct ng_name_index *index,
                      const char *name, size_t length);
void ng_name_index_free(struct ng_name_index *index);

/* Interns names a batch at a time, so that their waits for memory overlap. Names are numbered in
 * the order of their arrival. The list and its index outlive the queue; release it with ng_free. */
struct ng_name_queue;

netgrow_status ng_name_queue_new(netgrow_context *ctx, struct ng_names *names,
                                 struct ng_name_index *index, struct ng_name_queue **queue);

/* Copies the name. `*v` gets its number by the next flush, and must not move until then. */
netgrow_status ng_name_queue_add(netgrow_context *ctx, struct ng_name_queue *queue,
                                 const char *name, size_t length, int32_t *v);
netgrow_status ng_name_queue_flush(netgrow_context *ctx, struct ng_name_queue *queue);

#endif
