/* A network on its way in from a file. A format's reader feeds it nodes and edges by name. */
#ifndef NG_IO_LOAD_LOAD_H
#define NG_IO_LOAD_LOAD_H

#include "core/bytes.h"
#include "core/pool.h"
#include "graph/draft.h"
#include "io/load/report.h"
#include "io/load/request.h"

enum {
    NG_MOST_WORDS = 40
};

/* What the cells that were read as signs have shown so far; see signs.c. */
struct ng_sign_evidence {
    uint32_t seen;
    int count;
    struct ng_word {
        char text[63];
        uint8_t length;
        int8_t sign, way;
        int64_t line;
    } words[NG_MOST_WORDS + 1]; /* a file has few, so each is parsed once; the last is any other */
};

/* What the headings of the two ends suggest of their direction, where they do not state it. */
enum ng_headings {
    NG_NO_HEADINGS,
    NG_LIKE_HEADINGS,    /* as gene1 and gene2 */
    NG_STRING_HEADINGS,  /* those that STRING exports, which others use too */
    NG_ORDERED_HEADINGS, /* as from and to */
    NG_OWN_HEADINGS      /* those that netgrow writes above a directed network */
};

struct ng_load {
    netgrow_context *ctx;
    struct ng_request request;
    struct ng_lines lines;
    struct ng_report report;

    /* The ends of the latest edges wait in the queue, and reach the draft when it is flushed. */
    struct ng_names names;
    struct ng_name_index index;
    struct ng_name_queue *queue;
    struct ng_draft draft;
    int32_t unused_number;
    int64_t merged_rows; /* that have become repeats of an edge of the draft */

    int32_t numbered_nodes; /* so many nodes are n0, n1, ..., while `names` is empty */
    char *origin, description[40];
    struct ng_listed_births births;
    bool from_columns;    /* so its regulators and targets may be spelled apart, or swapped */
    bool lists_nodes;     /* apart from the edges, so that a filter leaves all of them */
    bool is_curated;      /* its author has chosen the edges, however many pairs they cover */
    bool ignores_repeats; /* an edge may be named several times, and is still one */
    struct ng_sign_evidence signs;

    enum ng_way way; /* of the edges that state none themselves */
    enum ng_headings headings;
    int64_t two_way_relations; /* such as pp, on edges that the format calls directed */
    bool directed;             /* as ng_settle_direction has decided */

    bool has_fields;                                /* so its reader applies the conditions */
    uint32_t conditions_met;                        /* by some row, a bit each */
    struct ng_excerpt examples[NG_MOST_CONDITIONS]; /* of what each column holds instead */

    /* The nodes that the file lists apart from its edges, and their labels if they have any. */
    int32_t *declared;
    int64_t declared_count, declared_capacity;
    struct ng_names labels;

    /* The attributes that its nodes and edges have; see attributes.h. */
    struct ng_names field_names;
    struct ng_name_index field_index;
    struct ng_field *fields;
    int64_t field_capacity;

    struct ng_pool scratch;
    netgrow_bytes texts[2]; /* for the reader's own use */
};

/* A zeroed array, which lasts until the graph is made. */
#define NG_SCRATCH(load, pointer, count)                                                           \
    NG_POOL_ZALLOC((load)->ctx, &(load)->scratch, pointer, count)

/* An edge without sign, weight or repeats. */
#define NG_BARE_EDGE ((struct ng_edge){.weight = NAN})

/* Reads a file into a flushed load, in its own order, and makes no graph. `way` is only what the
 * file states. `options` is optional. Close the load even on failure. */
netgrow_status ng_load_source(netgrow_context *ctx, const struct ng_source *source,
                              const netgrow_options *options, bool is_ranking,
                              struct ng_load *load);
void ng_load_close(struct ng_load *load);

/* The number of a node, which is added unless it is known. No other may wait in the queue. */
netgrow_status ng_load_node_now(struct ng_load *load, struct ng_span name, int32_t *v);

/* Adds a node, unless it is known. */
netgrow_status ng_load_node(struct ng_load *load, struct ng_span name);

/* Likewise, and appends its number to `declared`. */
netgrow_status ng_load_declare(struct ng_load *load, struct ng_span name);

/* Adds nodes that are named by a prefix of a few letters and a number from `first` on. */
netgrow_status ng_load_numbered_nodes(struct ng_load *load, const char *prefix, int first,
                                      int64_t count);

/* Fails if a name is empty or too long. The functions that add a name check it themselves. */
netgrow_status ng_load_check_name(struct ng_load *load, struct ng_span name);

/* Adds an edge between nodes whose numbers are known. */
netgrow_status ng_load_numbered_edge(struct ng_load *load, const struct ng_edge *edge);

/* Adds an edge that carries what `data` does, and its ends unless they are known. */
netgrow_status ng_load_edge(struct ng_load *load, struct ng_span source, struct ng_span target,
                            const struct ng_edge *data);

netgrow_status ng_load_origin(struct ng_load *load, struct ng_span origin);

/* Completes `names` and `draft` for all that was added. */
netgrow_status ng_load_flush(struct ng_load *load);

/* Turns each edge round. */
void ng_load_reverse(struct ng_load *load);

/* Makes each node v the place[v]-th, from 1 to `placed`. Those of the place 0 follow, and one of
 * -1 - u is merged into u, or is dropped if that is v. No name can be added or found afterwards. */
netgrow_status ng_load_renumber(struct ng_load *load, int32_t *place, int32_t placed);

/* Removes the edges of a flushed load that `keeps` does not, and counts their rows. With `prune`,
 * the nodes that this leaves without an edge go too, as if their rows had never been there, and no
 * name can be found afterwards. */
typedef bool (*ng_edge_filter)(const struct ng_edge *edge, void *user);
netgrow_status ng_load_filter(struct ng_load *load, ng_edge_filter keeps, void *user, bool prune,
                              int64_t *dropped);

/* Declares the node that edges call `id`. An empty label leaves it named by its id. */
netgrow_status ng_declare_labelled(struct ng_load *load, struct ng_span id, struct ng_span label);

/* Names each node by its label. Nodes that share one stay apart, the later as "label (id)".
 * No name can be added or found afterwards. */
netgrow_status ng_apply_labels(struct ng_load *load, bool all_are_declared);

static inline bool ng_have_same_values(const struct ng_edge *a, const struct ng_edge *b)
{
    return a->sign == b->sign && a->way == b->way &&
           (a->weight == b->weight || (isnan(a->weight) && isnan(b->weight)));
}

/* For a flushed load whose draft is full. */
netgrow_status ng_merge_repeated_rows(struct ng_load *load);

/* The rows that the draft stands for, and that its edge i does. */
static inline int64_t ng_load_rows(const struct ng_load *load)
{
    return load->draft.count + load->merged_rows;
}

static inline int64_t ng_rows_of_edge(const struct ng_load *load, int64_t i)
{
    return load->merged_rows > 0 ? 1 + (int64_t)load->draft.data.repeats[i] : 1;
}

/* After a failure for lack of memory: says what the whole file would need, if that can be told. */
void ng_estimate_need(struct ng_load *load);

static inline int32_t ng_load_node_count(const struct ng_load *load)
{
    return NG_MAX(load->names.count, load->numbered_nodes);
}

static inline struct ng_excerpt ng_load_name(const struct ng_load *load, int32_t v)
{
    return ng_excerpt(ng_span_of(ng_names_at(&load->names, v)));
}

#endif
