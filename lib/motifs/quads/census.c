/*
 * The method of ESCAPE (Pinar, Seshadhri and Vishal), with each linked pair coloured by its ways.
 * It counts the six shapes with any further links allowed, and subtracts afterwards. Stars and
 * paths follow from degrees, and paws and diamonds from triangles. Only triangles, cliques, and the
 * wedges that start at their highest node are listed, so the stars around a hub never are.
 */
#include "motifs/quads/census.h"

#include "core/pool.h"
#include "graph/prefetch.h"
#include "motifs/quads/ranked.h"
#include "stats/degrees.h"

#include <string.h>

/* A colour is NG_MUTUAL - ways. A wedge's kind is 3 * the colour from its one end to its middle,
 * plus the colour from its middle to its other end. An undirected graph has only colour and kind 0:
 * the search takes the number of `colours`, and is compiled for 1 and for 3. */
enum {
    COLOURS = 3,
    KINDS = COLOURS * COLOURS
};

/* The wedges between two ends are a count for each kind and, if there are several kinds, a word
 * with a bit for each that occurs. So the last word is 0 only without wedges. */
static NG_INLINE int64_t wedge_words(int colours)
{
    return colours == 1 ? 1 : KINDS + 1;
}

struct census {
    netgrow_context *ctx;
    const struct ng_quad_classes *classes;
    struct ng_ranked graph;
    int64_t work;
    ng_uint128 count[NG_DIRECTED_QUADS + 1];

    int32_t *degree;     /* by node and colour */
    uint8_t *from_top;   /* by node: the ways to it from the top node; 0 if it is no neighbour */
    uint16_t *as_corner; /* by node: the links that it has as corner 3 of a clique */
    uint32_t *wedges;    /* by node: those that lead to it from the top node */
    int32_t *ends, *common;

    /* Corner 0 is the top node, and corner 1 a lower neighbour. The first index is their colour. */
    uint64_t paths[COLOURS][COLOURS][COLOURS];
    uint64_t triangles[COLOURS][KINDS], tails[COLOURS][KINDS][COLOURS];
    uint64_t diamonds[COLOURS][KINDS][KINDS], cycles[KINDS][KINDS];
    uint64_t cliques[NG_DIRECTED_QUADS + 1];
};

static NG_INLINE int colour_of(int colours, unsigned ways)
{
    return colours == 1 ? 0 : (int)(NG_MUTUAL - ways);
}

static unsigned coloured(int from, int to, int colour)
{
    return ng_quad_link(from, to, NG_MUTUAL - colour);
}

static int reverse(int colour)
{
    return colour_of(COLOURS, ng_reversed(NG_MUTUAL - colour));
}

static NG_INLINE int32_t *degrees_of(const struct census *c, int colours, int64_t v)
{
    return c->degree + colours * v;
}

static NG_INLINE uint32_t *wedges_to(const struct census *c, int colours, int32_t v)
{
    return c->wedges + wedge_words(colours) * v;
}

static void add(struct census *c, unsigned code, ng_uint128 count)
{
    c->count[c->classes->of[code]] += count;
}

static NG_INLINE netgrow_status count_stars(struct census *c, int colours)
{
    ng_uint128 alike[COLOURS][COLOURS] = {{0}},
               mixed = 0; /* two of a colour, and a third; one of each */
    for (int32_t v = 0; v < c->graph.rows.rows; v++) {
        int32_t *degree = degrees_of(c, colours, v);
        NG_PASS(ng_poll_after(c->ctx, &c->work, 1 + ng_degree(&c->graph.rows, v)));
        if (colours == 1) {
            *degree = ng_degree(&c->graph.rows, v);
        } else {
            for (int64_t i = c->graph.rows.start[v]; i < c->graph.rows.start[v + 1]; i++)
                degree[colour_of(colours, c->graph.ways[i])]++;
            mixed += (ng_uint128)((uint64_t)degree[0] * degree[1]) * (uint32_t)degree[2];
        }
        for (int x = 0; x < colours; x++)
            for (int y = 0; degree[x] > 1 && y < colours; y++)
                alike[x][y] +=
                    (ng_uint128)ng_pairs_of(degree[x]) * (uint32_t)(degree[y] - 2 * (x == y));
    }
    for (int x = 0; x < COLOURS; x++)
        for (int y = 0; y < COLOURS; y++)
            add(c, coloured(0, 1, x) | coloured(0, 2, x) | coloured(0, 3, y),
                x == y ? alike[x][y] / 3 : alike[x][y]);
    add(c, coloured(0, 1, 0) | coloured(0, 2, 1) | coloured(0, 3, 2), mixed);
    return NETGROW_OK;
}

/* True for the first between its ends. */
static NG_INLINE bool add_wedge(int colours, uint32_t *wedges, int kind)
{
    bool is_first = wedges[wedge_words(colours) - 1] == 0;
    if (colours > 1)
        wedges[KINDS] |= 1U << kind;
    wedges[kind]++;
    return is_first;
}

/* Adds the ways to take two of the wedges, and empties them. */
static NG_INLINE void take_pairs(int colours, uint32_t *wedges, uint64_t pairs[KINDS][KINDS])
{
    for (uint32_t kinds = colours == 1 ? 1 : wedges[KINDS]; kinds;) {
        int kind = __builtin_ctz(kinds);
        uint64_t count = wedges[kind];
        wedges[kind] = 0;
        pairs[kind][kind] += count * (count - 1) / 2;
        for (uint32_t others = kinds &= kinds - 1; others; others &= others - 1)
            pairs[kind][__builtin_ctz(others)] += count * wedges[__builtin_ctz(others)];
    }
    wedges[wedge_words(colours) - 1] = 0;
}

/* `common` has the places in the row of v of the nodes below it that the top node has too. */
static NG_INLINE netgrow_status count_cliques(struct census *c, int colours, int32_t v, int colour,
                                              int32_t count)
{
    const struct ng_ranked *g = &c->graph;
    const int32_t *row = ng_row(&g->rows, v);
    const uint8_t *ways = g->ways + g->rows.start[v];
    const unsigned last_link[] = {coloured(2, 3, 0), coloured(2, 3, 1), coloured(2, 3, 2)};
    uint64_t plain = 0; /* without colours all are of one class, and nothing need branch */
    for (int32_t i = count - 1; i >= 0; i--) {
        int32_t w = row[c->common[i]];
        int from_top = colour_of(colours, c->from_top[w]);
        int from_v = colour_of(colours, ways[c->common[i]]);
        unsigned triangle =
            coloured(0, 1, colour) | coloured(0, 2, from_top) | coloured(1, 2, from_v);
        int64_t first = g->rows.start[w] + g->lower[w], j = first;
        /* v itself is among the higher neighbours of w. The first w has no corner before it. */
        for (; i < count - 1 && g->rows.node[j] < v; j++) {
            unsigned corner = c->as_corner[g->rows.node[j]];
            if (colours == 1)
                plain += corner != 0;
            else if (corner)
                c->cliques[c->classes->of[triangle | corner |
                                          last_link[colour_of(colours, g->ways[j])]]]++;
        }
        c->as_corner[w] = (uint16_t)(coloured(0, 3, from_top) | coloured(1, 3, from_v));
        NG_PASS(ng_poll_after(c->ctx, &c->work, 1 + j - first));
    }
    for (int32_t i = 0; i < count; i++)
        c->as_corner[row[c->common[i]]] = 0;
    c->cliques[c->classes->of[NG_QUAD_CODES - 1]] += plain;
    return NETGROW_OK;
}

/* All that has the link from the top node to v as its spine. Every triangle on the link is seen, so
 * each is seen three times in all, and takes a tail at the corner that is opposite the link. */
static NG_INLINE netgrow_status count_on_link(struct census *c, int colours, int32_t top, int32_t v,
                                              int colour, int32_t *ends)
{
    const int32_t *row = ng_row(&c->graph.rows, v);
    const uint8_t *ways = c->graph.ways + c->graph.rows.start[v], *from_top = c->from_top;
    int32_t length = ng_degree(&c->graph.rows, v), common = 0, below = 0, met = *ends, i = 0;
    for (int x = 0; x < colours; x++)
        for (int y = 0; y < colours; y++)
            c->paths[colour][x][y] += (uint64_t)(degrees_of(c, colours, top)[x] - (x == colour)) *
                                      (degrees_of(c, colours, v)[y] - (y == reverse(colour)));
    for (int32_t w; (w = row[i]) < top; i++) { /* the top node is in the row */
        c->common[common] = i;
        common += from_top[w] != 0;
        c->ends[met] = w;
        met += add_wedge(colours, wedges_to(c, colours, w),
                         COLOURS * colour + colour_of(colours, ways[i]));
    }
    while (++i < length) {
        c->common[common] = i;
        common += from_top[row[i]] != 0;
    }
    *ends = met;
    if (common == 0)
        return NETGROW_OK;
    uint32_t apexes[KINDS + 1] = {0};
    for (i = 0; i < common; i++) {
        int32_t w = row[c->common[i]];
        int kind = COLOURS * colour_of(colours, from_top[w]) +
                   colour_of(colours, ng_reversed(ways[c->common[i]]));
        below += w < v;
        add_wedge(colours, apexes, kind);
        c->triangles[colour][kind]++;
        for (int x = 0; x < colours; x++)
            c->tails[colour][kind][x] += degrees_of(c, colours, w)[x];
    }
    take_pairs(colours, apexes, c->diamonds[colour]);
    return below > 1 ? count_cliques(c, colours, v, colour, below) : NETGROW_OK;
}

/* For the links that follow this entry of the rows, under the same top node or the next ones. */
static NG_INLINE void fetch_ahead(const struct census *c, int colours, int64_t entry)
{
    const struct ng_adjacency *rows = &c->graph.rows;
    const int64_t far = 9, middle = 6, near = 3, fetched = 8, end = rows->start[rows->rows];
    if (rows->rows <= NG_CACHED_NODES || entry + far >= end)
        return;
    __builtin_prefetch(&rows->start[rows->node[entry + far]]);
    __builtin_prefetch(degrees_of(c, colours, rows->node[entry + far]));
    __builtin_prefetch(ng_row(rows, rows->node[entry + middle]));
    if (colours > 1)
        __builtin_prefetch(c->graph.ways + rows->start[rows->node[entry + middle]]);
    const int32_t *row = rows->node + NG_MIN(rows->start[rows->node[entry + near]], end - fetched);
    for (int i = 0; i < fetched; i++)
        __builtin_prefetch(wedges_to(c, colours, row[i]) + wedge_words(colours) - 1);
}

static NG_INLINE netgrow_status count_under(struct census *c, int colours, int32_t top)
{
    const int32_t *row = ng_row(&c->graph.rows, top);
    const uint8_t *ways = c->graph.ways + c->graph.rows.start[top];
    int32_t length = ng_degree(&c->graph.rows, top), ends = 0;
    for (int32_t i = 0; i < length; i++)
        c->from_top[row[i]] = ways[i];
    for (int32_t i = 0; i < c->graph.lower[top]; i++) {
        fetch_ahead(c, colours, c->graph.rows.start[top] + i);
        int32_t degree = ng_degree(&c->graph.rows, row[i]);
        NG_PASS(ng_poll_after(c->ctx, &c->work, degree));
        if (degree > 1)
            NG_PASS(count_on_link(c, colours, top, row[i], colour_of(colours, ways[i]), &ends));
    }
    for (int32_t i = 0; i < ends; i++)
        take_pairs(colours, wedges_to(c, colours, c->ends[i]), c->cycles);
    for (int32_t i = 0; i < length; i++)
        c->from_top[row[i]] = 0;
    return NETGROW_OK;
}

static NG_INLINE netgrow_status search(struct census *c, int colours)
{
    NG_PASS(count_stars(c, colours));
    for (int32_t top = 0; top < c->graph.rows.rows; top++)
        if (c->graph.lower[top] > 0)
            NG_PASS(count_under(c, colours, top));
    return NETGROW_OK;
}

/* A wedge from corner 0 through `middle` to corner 1. */
static unsigned wedge(int middle, int kind)
{
    return coloured(0, middle, kind / COLOURS) | coloured(middle, 1, kind % COLOURS);
}

static void add_shapes_on(struct census *c, int colour)
{
    unsigned spine = coloured(0, 1, colour);
    for (int kind = 0; kind < KINDS; kind++) {
        int x = kind / COLOURS, y = kind % COLOURS;
        uint64_t triangles = c->triangles[colour][kind];
        /* Degrees also count the walks that close a triangle, and the tails that are its sides. */
        add(c, spine | coloured(0, 2, x) | coloured(1, 3, reverse(y)),
            c->paths[colour][x][reverse(y)] - triangles);
        for (int tail = 0; tail < COLOURS; tail++)
            add(c, spine | wedge(2, kind) | coloured(2, 3, tail),
                c->tails[colour][kind][tail] - triangles * ((tail == reverse(x)) + (tail == y)));
        for (int other = kind; other < KINDS; other++)
            add(c, spine | wedge(2, kind) | wedge(3, other), c->diamonds[colour][kind][other]);
    }
}

static void add_shapes(struct census *c)
{
    for (int colour = 0; colour < COLOURS; colour++)
        add_shapes_on(c, colour);
    for (int kind = 0; kind < KINDS; kind++)
        for (int other = kind; other < KINDS; other++)
            add(c, wedge(2, kind) | wedge(3, other), c->cycles[kind][other]);
    for (int index = 0; index < c->classes->count; index++)
        c->count[index] += c->cliques[index];
}

netgrow_status ng_quad_census(netgrow_context *ctx, const netgrow_graph *graph,
                              const struct ng_quad_classes *classes, ng_uint128 *count)
{
    NG_CHECK(classes->directed == graph->directed);
    netgrow_status status;
    struct ng_pool pool = {0};
    struct census c = {.ctx = ctx, .classes = classes};
    int64_t nodes = graph->nodes;
    int colours = graph->directed ? COLOURS : 1;
    NG_TRY(ng_ranked_build(ctx, graph, &c.graph));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, c.degree, nodes * colours));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, c.from_top, nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, c.as_corner, nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, c.wedges, nodes * wedge_words(colours)));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, c.ends, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, c.common, nodes));
    NG_TRY(graph->directed ? search(&c, COLOURS) : search(&c, 1));
    add_shapes(&c);
    ng_quad_induce(classes, c.count);
    memcpy(count, c.count, classes->count * sizeof *count);
done:
    ng_ranked_free(&c.graph);
    ng_pool_free(&pool);
    return status;
}
