/*
 * Nodes are renamed by rank, hubs first, and each keeps only its superiors: the neighbours that
 * outrank it. A triangle is then found once, as two linked superiors of its last node. Even so the
 * hubs have many superiors, so the links among them are looked up in a bit matrix.
 */
#include "stats/triangles.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "stats/degrees.h"

#include <math.h>

enum {
    BLOCK = 1024,           /* ranks in a task */
    MAX_HUBS = 4096,        /* their matrix stays in the cache */
    THREADS_FROM = 1 << 17, /* adjacency entries */
    MAX_WORKERS = 16,       /* each has a count for every node */
    AHEAD = 16,             /* where a row is fetched, after its start */
    FAR_AHEAD = 2 * AHEAD
};

/* A worker's cell for a rank is twice its triangles, plus 1 while it is a superior of the rank in
 * hand. One load then serves both the test and the count. */
enum {
    MARK = 1,
    TRIANGLE = 2
};

struct search {
    const struct ng_adjacency *neighbors;
    struct ng_ranking ranking;

    /* Blocks are filled independently, so there is a gap after each, and one more start. */
    int64_t *start;
    int32_t *superior;

    int32_t hubs, row_words;
    uint64_t *hub_links;
    int64_t *cells[MAX_WORKERS];
};

static inline int64_t *start_of(const struct search *s, int32_t rank)
{
    return s->start + rank + (uint32_t)rank / BLOCK;
}

static int32_t block_end(const struct search *s, int64_t block)
{
    return (int32_t)NG_MIN((block + 1) * BLOCK, s->neighbors->rows);
}

/* A block has one place to spare, for the last neighbour that list_superiors writes and drops. */
static netgrow_status lay_out(netgrow_context *ctx, struct search *s, const int32_t *degree,
                              int64_t blocks)
{
    NG_PASS(NG_ALLOC(ctx, s->start, s->neighbors->rows + blocks));
    int64_t room = 0;
    for (int64_t block = 0; block < blocks; block++) {
        NG_PASS(ng_poll_at(ctx, block * BLOCK));
        int32_t first = (int32_t)(block * BLOCK);
        *start_of(s, first) = room++;
        for (int32_t rank = first, end = block_end(s, block); rank < end; rank++)
            room += NG_MIN(degree[s->ranking.node[rank]], rank);
    }
    return NG_ALLOC(ctx, s->superior, room);
}

static netgrow_status list_superiors(netgrow_context *ctx, void *search, int64_t block, int worker)
{
    (void)worker;
    const struct search *s = search;
    const int32_t *rank_of = s->ranking.rank, *node = s->ranking.node;
    int32_t *superior = s->superior;
    int32_t first = (int32_t)(block * BLOCK), end = block_end(s, block);
    int64_t *start = start_of(s, first), place = *start, work = 0;
    for (int32_t rank = first; rank < end; rank++) {
        if (end - rank > FAR_AHEAD) {
            __builtin_prefetch(&s->neighbors->start[node[rank + FAR_AHEAD]]);
            __builtin_prefetch(ng_row(s->neighbors, node[rank + AHEAD]));
        }
        const int32_t *row = ng_row(s->neighbors, node[rank]);
        int32_t degree = ng_degree(s->neighbors, node[rank]);
        NG_PASS(ng_poll_after(ctx, &work, degree));
        for (int32_t i = 0; i < degree; i++) {
            int32_t other = rank_of[row[i]];
            superior[place] = other;
            place += other < rank;
        }
        *++start = place;
    }
    return NETGROW_OK;
}

static inline uint64_t *links_of(const struct search *s, int32_t hub)
{
    return s->hub_links + (int64_t)hub * s->row_words;
}

static netgrow_status link_hubs(netgrow_context *ctx, struct search *s)
{
    int32_t nodes = s->neighbors->rows;
    int64_t affordable = (int64_t)(2 * sqrt((double)s->neighbors->start[nodes]));
    s->hubs = (int32_t)NG_MIN(nodes, NG_MIN(affordable, MAX_HUBS));
    s->row_words = (s->hubs + 63) / 64;
    NG_PASS(NG_ZALLOC(ctx, s->hub_links, (int64_t)s->hubs * s->row_words));
    for (int32_t a = 0; a < s->hubs; a++) {
        for (int64_t i = start_of(s, a)[0]; i < start_of(s, a)[1]; i++) {
            int32_t b = s->superior[i];
            links_of(s, a)[b / 64] |= UINT64_C(1) << b % 64;
            links_of(s, b)[a / 64] |= UINT64_C(1) << a % 64;
        }
    }
    return NETGROW_OK;
}

/* Each of the next three credits a superior a of the rank in hand, and those of its other superiors
 * that a is linked to, and returns their number. This one is for a hub in hand, whose superiors
 * above a are compared with those of a a word at a time. */
static inline int64_t close_by_words(const struct search *s, int64_t *cells, int32_t rank,
                                     int32_t a)
{
    const uint64_t *own = links_of(s, rank), *other = links_of(s, a);
    int64_t closed = 0;
    for (int32_t word = a / 64; word >= 0; word--) {
        uint64_t common = own[word] & other[word];
        if (word == a / 64)
            common &= (UINT64_C(1) << a % 64) - 1;
        for (; common; common &= common - 1, closed++)
            cells[64 * word + __builtin_ctzll(common)] += TRIANGLE;
    }
    cells[a] += closed * TRIANGLE;
    return closed;
}

/* For a hub a, and the given hubs. */
static inline int64_t close_by_bits(const struct search *s, int64_t *cells, int32_t a,
                                    const uint32_t *hubs, int32_t count)
{
    const uint64_t *links = links_of(s, a);
    int64_t closed = 0;
    for (int32_t i = 0; i < count; i++) {
        int64_t linked = (int64_t)(links[hubs[i] / 64] >> hubs[i] % 64 & 1);
        cells[hubs[i]] += linked * TRIANGLE;
        closed += linked;
    }
    cells[a] += closed * TRIANGLE;
    return closed;
}

/* For any other a, and its marked superiors. */
static inline int64_t close_by_marks(const struct search *s, int64_t *cells, int32_t a)
{
    const int64_t *start = start_of(s, a);
    int64_t closed = 0;
    for (int64_t i = start[0], end = start[1]; i < end; i++) {
        int64_t linked = cells[s->superior[i]] & MARK;
        cells[s->superior[i]] += linked * TRIANGLE;
        closed += linked;
    }
    cells[a] += closed * TRIANGLE;
    return closed;
}

/* The triangles of a rank that is no hub with two of its superiors. `left` entries remain in the
 * block from `row` on, and what the later ones will need is fetched meanwhile. */
static inline int64_t close_row(const struct search *s, int64_t *cells, const int32_t *row,
                                int64_t count, int64_t left, uint32_t *hubs)
{
    for (int64_t i = 0; i < count; i++) {
        cells[row[i]] += MARK;
        if (i + FAR_AHEAD < left) {
            int32_t soon = row[i + AHEAD], later = row[i + FAR_AHEAD];
            __builtin_prefetch(start_of(s, later));
            __builtin_prefetch(&cells[later]);
            __builtin_prefetch(s->superior + *start_of(s, soon));
            __builtin_prefetch(links_of(s, soon < s->hubs ? soon : 0));
        }
    }
    int64_t closed = 0;
    for (int32_t i = 0, hub_count = 0; i < count; i++) {
        if (row[i] < s->hubs) {
            closed += close_by_bits(s, cells, row[i], hubs, hub_count);
            hubs[hub_count++] = row[i];
        } else {
            closed += close_by_marks(s, cells, row[i]);
        }
    }
    for (int64_t i = 0; i < count; i++)
        cells[row[i]] -= MARK;
    return closed;
}

static netgrow_status close_triangles(netgrow_context *ctx, void *search, int64_t block, int worker)
{
    /* A copy, so that the compiler knows that no count overwrites it. */
    const struct search s = *(const struct search *)search;
    int32_t end = block_end(&s, block);
    int64_t *cells = s.cells[worker], stop = start_of(&s, end - 1)[1], work = 0;
    uint32_t hubs[MAX_HUBS];
    for (int32_t rank = (int32_t)(block * BLOCK); rank < end; rank++) {
        const int64_t *start = start_of(&s, rank);
        const int32_t *row = s.superior + start[0];
        int64_t count = start[1] - start[0], closed = 0;
        if (count < 2)
            continue;
        NG_PASS(ng_poll_after(ctx, &work, count * count));
        if (rank >= s.hubs)
            closed = close_row(&s, cells, row, count, stop - start[0], hubs);
        else
            for (int64_t i = 0; i < count; i++)
                closed += close_by_words(&s, cells, rank, row[i]);
        cells[rank] += closed * TRIANGLE;
    }
    return NETGROW_OK;
}

netgrow_status ng_count_triangles(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                                  const int32_t *degree, int64_t *triangles)
{
    netgrow_status status;
    struct search s = {.neighbors = neighbors};
    int32_t nodes = neighbors->rows;
    int64_t blocks = (nodes + (int64_t)BLOCK - 1) / BLOCK;
    int workers = neighbors->start[nodes] < THREADS_FROM ? 1 : ng_worker_count(ctx, MAX_WORKERS);

    NG_TRY(ng_rank_by_degree(ctx, nodes, degree, &s.ranking));
    NG_TRY(lay_out(ctx, &s, degree, blocks));
    NG_TRY(ng_parallel_on(ctx, workers, NULL, blocks, list_superiors, &s));
    NG_TRY(link_hubs(ctx, &s));
    for (int w = 0; w < workers; w++)
        NG_TRY(NG_ZALLOC(ctx, s.cells[w], nodes));
    NG_TRY(ng_parallel_on(ctx, workers, NULL, blocks, close_triangles, &s));
    for (int32_t v = 0; v < nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        int64_t sum = 0;
        for (int w = 0; w < workers; w++)
            sum += s.cells[w][s.ranking.rank[v]];
        triangles[v] = sum / TRIANGLE;
    }
done:
    ng_ranking_free(&s.ranking);
    ng_free(s.start);
    ng_free(s.superior);
    ng_free(s.hub_links);
    for (int w = 0; w < workers; w++)
        ng_free(s.cells[w]);
    return status;
}
