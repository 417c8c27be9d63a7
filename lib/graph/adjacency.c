#include "graph/adjacency.h"

#include "core/memory.h"

/* A counting sort writes all over memory. It fetches a row's cursor this many entries ahead, and
 * the place that the cursor points to half as many. */
enum {
    AHEAD = 32
};

int64_t ng_adjacency_find(const struct ng_adjacency *a, int32_t v, int32_t w)
{
    const int32_t *row = ng_row(a, v);
    int32_t length = ng_degree(a, v);
    if (length == 0)
        return -1;
    for (int32_t half; (half = length / 2) > 0; length -= half)
        row += row[half] <= w ? half : 0;
    return *row == w ? row - a->node : -1;
}

/* The keys of a counting sort are `first`, or the lesser of that and `second`. */
struct keys {
    const int32_t *first, *second;
    bool is_lesser;
};

static NG_INLINE int32_t key_at(struct keys keys, int64_t i)
{
    return keys.is_lesser ? NG_MIN(keys.first[i], keys.second[i]) : keys.first[i];
}

/*
 * Lays out `result` with room in row r for each key equal to r, and for row r of the optional
 * `also`. start[r + 1] is left at the beginning of row r: it is that row's cursor, and reaches its
 * final value as the row fills.
 */
static NG_INLINE netgrow_status lay_out(netgrow_context *ctx, int32_t rows, int64_t count,
                                        struct keys keys, const struct ng_adjacency *also,
                                        struct ng_adjacency *result)
{
    result->rows = rows;
    NG_PASS(NG_ZALLOC(ctx, result->start, (int64_t)rows + 1));
    int64_t *cursor = result->start + 1;
    for (int64_t i = 0; i < count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        if (i + AHEAD < count)
            __builtin_prefetch(&cursor[key_at(keys, i + AHEAD)]);
        cursor[key_at(keys, i)]++;
    }
    int64_t total = 0;
    for (int32_t r = 0; r < rows; r++) {
        int64_t length = cursor[r] + (also ? ng_degree(also, r) : 0);
        cursor[r] = total;
        total += length;
    }
    return NG_ALLOC(ctx, result->node, total);
}

/* Takes the next place in the row of key i. */
static NG_INLINE int64_t next_place(const struct ng_adjacency *result, struct keys keys, int64_t i,
                                    int64_t count)
{
    int64_t *cursor = result->start + 1;
    if (i + AHEAD < count) {
        __builtin_prefetch(&cursor[key_at(keys, i + AHEAD)]);
        __builtin_prefetch(&result->node[cursor[key_at(keys, i + AHEAD / 2)]]);
    }
    return cursor[key_at(keys, i)]++;
}

netgrow_status ng_adjacency_transpose(netgrow_context *ctx, const struct ng_adjacency *a,
                                      struct ng_adjacency *result)
{
    int64_t count = a->start[a->rows];
    struct keys keys = {.first = a->node};
    NG_PASS(lay_out(ctx, a->rows, count, keys, NULL, result));
    if (a->tag)
        NG_PASS(NG_ALLOC(ctx, result->tag, count));
    for (int32_t v = 0; v < a->rows; v++) {
        for (int64_t i = a->start[v], end = a->start[v + 1]; i < end; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            int64_t place = next_place(result, keys, i, count);
            result->node[place] = v;
            if (a->tag)
                result->tag[place] = a->tag[i];
        }
    }
    return NETGROW_OK;
}

/* Groups by column, and transposes that. With `of_edges`, the last row is for self-loops. */
static NG_INLINE netgrow_status sort_pairs(netgrow_context *ctx, int32_t rows, int64_t count,
                                           struct keys keys, bool of_edges, bool tagged,
                                           struct ng_adjacency *result)
{
    netgrow_status status;
    struct ng_adjacency by_column = {0};
    NG_TRY(lay_out(ctx, rows, count, keys, NULL, &by_column));
    if (tagged)
        NG_TRY(NG_ALLOC(ctx, by_column.tag, count));
    for (int64_t i = 0; i < count; i++) {
        NG_TRY(ng_poll_at(ctx, i));
        int64_t place = next_place(&by_column, keys, i, count);
        by_column.node[place] =
            of_edges ? ng_row_of_edge(rows - 1, !keys.is_lesser, keys.second[i], keys.first[i])
                     : keys.second[i];
        if (tagged)
            by_column.tag[place] = i;
    }
    NG_TRY(ng_adjacency_transpose(ctx, &by_column, result));
done:
    ng_adjacency_free(&by_column);
    return status;
}

netgrow_status ng_adjacency_from_pairs(netgrow_context *ctx, int32_t rows, int64_t count,
                                       const int32_t *row, const int32_t *column, bool tagged,
                                       struct ng_adjacency *result)
{
    return sort_pairs(ctx, rows, count, (struct keys){column, row, false}, false, tagged, result);
}

netgrow_status ng_adjacency_from_edges(netgrow_context *ctx, int32_t nodes, bool directed,
                                       int64_t count, const int32_t *source, const int32_t *target,
                                       bool tagged, struct ng_adjacency *result)
{
    return directed ? sort_pairs(ctx, nodes + 1, count, (struct keys){target, source, false}, true,
                                 tagged, result)
                    : sort_pairs(ctx, nodes + 1, count, (struct keys){target, source, true}, true,
                                 tagged, result);
}

/* Row v gets its lower nodes when v is reached, and each higher node later, so it ascends. */
netgrow_status ng_adjacency_mirror(netgrow_context *ctx, const struct ng_adjacency *lower,
                                   struct ng_adjacency *result)
{
    int64_t count = lower->start[lower->rows];
    struct keys keys = {.first = lower->node};
    NG_PASS(lay_out(ctx, lower->rows, count, keys, lower, result));
    for (int32_t v = 0; v < lower->rows; v++) {
        int64_t own = result->start[v + 1];
        for (int64_t i = lower->start[v], end = lower->start[v + 1]; i < end; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            result->node[own++] = lower->node[i];
            result->node[next_place(result, keys, i, count)] = v;
        }
        result->start[v + 1] = own;
    }
    return NETGROW_OK;
}

netgrow_status ng_adjacency_union(netgrow_context *ctx, const struct ng_adjacency *a,
                                  const struct ng_adjacency *b, struct ng_adjacency *result)
{
    result->rows = a->rows;
    NG_PASS(NG_ALLOC(ctx, result->start, (int64_t)a->rows + 1));
    NG_PASS(NG_ALLOC(ctx, result->node, a->start[a->rows] + b->start[a->rows]));
    int32_t *next = result->node;
    result->start[0] = 0;
    for (int32_t v = 0; v < a->rows; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        const int32_t *x = ng_row(a, v), *x_end = ng_row(a, v + 1);
        const int32_t *y = ng_row(b, v), *y_end = ng_row(b, v + 1);
        while (x < x_end && y < y_end) {
            int32_t least = NG_MIN(*x, *y);
            *next++ = least;
            x += *x == least;
            y += *y == least;
        }
        while (x < x_end)
            *next++ = *x++;
        while (y < y_end)
            *next++ = *y++;
        result->start[v + 1] = next - result->node;
    }
    return NETGROW_OK;
}

netgrow_status ng_adjacency_of_groups(netgrow_context *ctx, int32_t groups, int32_t count,
                                      const int32_t *group, struct ng_adjacency *result)
{
    result->rows = groups;
    NG_PASS(NG_ZALLOC(ctx, result->start, groups + INT64_C(2)));
    NG_PASS(NG_ALLOC(ctx, result->node, count));
    int64_t *next = result->start + 1;
    for (int32_t i = 0; i < count; i++)
        next[group[i] + 1]++;
    for (int32_t g = 1; g < groups; g++)
        next[g] += next[g - 1];
    for (int32_t i = 0; i < count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        result->node[next[group[i]]++] = i;
    }
    return NETGROW_OK;
}

void ng_adjacency_free(struct ng_adjacency *a)
{
    ng_free(a->start);
    ng_free(a->node);
    ng_free(a->tag);
    *a = (struct ng_adjacency){0};
}
