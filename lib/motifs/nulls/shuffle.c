/*
 * A sweep offers each edge in turn a swap with a uniform partner. A move is as likely as its
 * reverse, and a refused trial counts like any other, so the limit is uniform over the graphs that
 * can be reached and a graph without a swap takes no longer. Swaps alone cannot turn some cycles of
 * three arcs around, so that is a move of its own.
 */
#include "motifs/nulls/shuffle.h"

#include "core/memory.h"
#include "core/random.h"
#include "graph/draft.h"
#include "motifs/nulls/edge_set.h"

enum {
    SEARCH_TRIALS = 1 << 23, /* a small part of a second; enough for all pairs of 2048 edges */
    LEAST_SEARCH_SWEEPS = 20,
    BATCH = 128 /* trials whose partners are drawn, and whose memory is fetched, together */
};

/* A shuffler while it is shuffled. */
struct rewiring {
    const struct ng_shuffler *shuffler;
    const struct ng_stratum *stratum; /* that is being swept */
    bool by_pairs;
    uint64_t nodes;
    int32_t *ends;
    struct ng_edge_set taken;
};

static inline uint64_t key(const struct rewiring *state, int32_t tail, int32_t head)
{
    uint32_t row = state->by_pairs ? NG_MIN(tail, head) : tail;
    return row * state->nodes + (tail ^ head ^ row);
}

static inline bool is_taken(const struct rewiring *state, int32_t tail, int32_t head)
{
    return ng_edge_set_has(&state->taken, key(state, tail, head));
}

/* Joins the node at ends[place ^ 1] to `node` instead of the one at ends[place]. */
static void move_end(const struct rewiring *state, int64_t place, int32_t node)
{
    int32_t fixed = state->ends[place ^ 1];
    ng_edge_set_toggle(&state->taken, key(state, fixed, state->ends[place]), true);
    ng_edge_set_toggle(&state->taken, key(state, fixed, node), true);
    state->ends[place] = node;
}

/* The first arc of the stratum whose tail is not below `tail`. */
static int64_t first_arc_of(const struct rewiring *state, int32_t tail)
{
    int64_t low = state->stratum->first, high = low + state->stratum->count;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (state->ends[2 * middle] < tail)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* p and q are the heads of arcs a -> b and b -> c. If c -> a closes a cycle, and no arc runs the
 * other way, the cycle is reversed. A row is searched only for a triangle, which is rare enough to
 * cost O(1) a trial. */
static void try_reversal(struct rewiring rewiring, int64_t p, int64_t q)
{
    const struct rewiring *state = &rewiring;
    int32_t a = state->ends[p ^ 1], b = state->ends[p], c = state->ends[q];
    if (c == a || c >= state->shuffler->tfs || !is_taken(state, c, a))
        return;
    if (!state->by_pairs &&
        (is_taken(state, b, a) || is_taken(state, c, b) || is_taken(state, a, c)))
        return;
    int64_t end = state->stratum->first + state->stratum->count;
    for (int64_t arc = first_arc_of(state, c); arc < end && state->ends[2 * arc] == c; arc++) {
        int64_t r = 2 * arc + 1;
        if (state->ends[r] != a)
            continue;
        if (state->by_pairs) {
            state->ends[p] = c;
            state->ends[q] = a;
            state->ends[r] = b;
        } else {
            move_end(state, p, c);
            move_end(state, q, a);
            move_end(state, r, b);
        }
        return;
    }
}

/* Exchanges the nodes at places p and q, unless that makes a self-loop or repeats an edge. Whether
 * it does is a coin toss to the processor, so nothing branches on it. */
static NG_INLINE void try_swap(const struct rewiring *state, int64_t p, int64_t q)
{
    int32_t a = state->ends[p ^ 1], b = state->ends[p], c = state->ends[q ^ 1], d = state->ends[q];
    if (__builtin_expect(b == c || a == d, 0)) {
        if (b == c && !state->stratum->links)
            try_reversal(*state, p, q);
        return;
    }
    uint64_t ad = key(state, a, d), cb = key(state, c, b);
    bool allowed = ng_edge_set_has(&state->taken, ad) + ng_edge_set_has(&state->taken, cb) == 0;
    ng_edge_set_toggle(&state->taken, key(state, a, b), allowed);
    ng_edge_set_toggle(&state->taken, key(state, c, d), allowed);
    ng_edge_set_toggle(&state->taken, ad, allowed);
    ng_edge_set_toggle(&state->taken, cb, allowed);
    int32_t change = (b ^ d) & -allowed;
    state->ends[p] = b ^ change;
    state->ends[q] = d ^ change;
}

/* Inlined, because GCC drops a call that does nothing but prefetch. */
static NG_INLINE void fetch_key(const struct rewiring *state, int32_t tail, int32_t head)
{
    __builtin_prefetch(
        &state->taken.words[ng_edge_set_home(&state->taken, key(state, tail, head))]);
}

static NG_INLINE void fetch_and_try(const struct rewiring *state, int64_t first,
                                    const int64_t *partner, int64_t count)
{
    const int32_t *ends = state->ends;
    for (int64_t i = 0; state->taken.distant && i < count; i++)
        __builtin_prefetch(&ends[partner[i]]);
    for (int64_t i = 0; state->taken.distant && i < count; i++) {
        int64_t p = first + 2 * i, q = partner[i];
        fetch_key(state, ends[p ^ 1], ends[p]);
        fetch_key(state, ends[p ^ 1], ends[q]);
        fetch_key(state, ends[q ^ 1], ends[p]);
        fetch_key(state, ends[q ^ 1], ends[q]);
    }
    for (int64_t i = 0; i < count; i++)
        try_swap(state, first + 2 * i, partner[i]);
}

/* Offers the places first, first + 2, ... a swap with their partners. Each call is compiled for its
 * kind of set and of key. */
static void try_swaps(const struct rewiring *rewiring, int64_t first, const int64_t *partner,
                      int64_t count)
{
    const struct rewiring state = *rewiring;
    if (state.taken.hashed) {
        fetch_and_try(&state, first, partner, count);
        return;
    }
    if (state.by_pairs) {
        fetch_and_try(&state, first, partner, count);
        return;
    }
    fetch_and_try(&state, first, partner, count);
}

/* The head of an arc trades with another head. A link offers its two ends in alternate sweeps, to
 * either end of another, so the order in which a link's ends are stored makes no difference. */
static netgrow_status sweep(netgrow_context *ctx, const struct rewiring *state, int64_t number,
                            struct ng_random *random)
{
    bool two_sided = state->stratum->two_sided;
    int64_t base = 2 * state->stratum->first, count = state->stratum->count;
    int64_t side = two_sided ? number % 2 : 1, partner[BATCH + NG_SPARE_VALUES] = {0};
    for (int64_t done = 0; done < count; done += BATCH) {
        NG_PASS(ng_poll_at(ctx, done));
        int batch = (int)NG_MIN(BATCH, count - done);
        ng_random_fill_below(random, two_sided ? 2 * count : count, batch, partner);
        for (int i = 0; i < batch; i++)
            partner[i] = base + (two_sided ? partner[i] : 2 * partner[i] + 1);
        try_swaps(state, base + 2 * done + side, partner, batch);
    }
    return NETGROW_OK;
}

static netgrow_status start_rewiring(netgrow_context *ctx, const struct ng_shuffler *shuffler,
                                     struct rewiring *state)
{
    int64_t edges = shuffler->edges;
    *state = (struct rewiring){
        .shuffler = shuffler, .by_pairs = shuffler->by_pairs, .nodes = shuffler->graph->nodes};
    NG_PASS(NG_ALLOC(ctx, state->ends, 2 * edges));
    NG_PASS(ng_edge_set_new(ctx, edges, (int64_t)shuffler->tfs * shuffler->graph->nodes,
                            &state->taken));
    for (int64_t i = 0; i < edges; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        int32_t tail = state->ends[2 * i] = shuffler->ends[2 * i];
        int32_t head = state->ends[2 * i + 1] = shuffler->ends[2 * i + 1];
        ng_edge_set_toggle(&state->taken, key(state, tail, head), true);
    }
    return NETGROW_OK;
}

/* The sign of the next mutual edge that leaves v in the original. `taken` goes by node. */
static int8_t next_mutual_sign(const netgrow_graph *graph, int32_t v, int32_t *taken)
{
    while (!ng_adjacent(&graph->in, v, ng_row(&graph->out, v)[taken[v]]))
        taken[v]++;
    return graph->data.sign[graph->out.start[v] + taken[v]++];
}

/* A sign stays at its place, and so with its regulator, wherever tails do not move or a stratum has
 * only one sign. The nodes of other mutual pairs have moved, and bring their own: `taken` is for
 * those. */
static netgrow_status add_stratum(netgrow_context *ctx, const struct rewiring *state,
                                  const struct ng_stratum *stratum, int32_t *taken,
                                  struct ng_draft *draft)
{
    const struct ng_shuffler *shuffler = state->shuffler;
    int sides = stratum->links && shuffler->graph->directed ? 2 : 1;
    for (int64_t i = stratum->first; i < stratum->first + stratum->count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        for (int64_t place = 2 * i; place < 2 * i + sides; place++) {
            struct ng_edge edge = {.source = shuffler->node[state->ends[place]],
                                   .target = shuffler->node[state->ends[place ^ 1]]};
            if (shuffler->sign && taken && stratum->links)
                edge.sign = next_mutual_sign(shuffler->graph, edge.source, taken);
            else if (shuffler->sign)
                edge.sign = shuffler->sign[place];
            ng_draft_set(draft, draft->count++, &edge);
        }
    }
    return NETGROW_OK;
}

static netgrow_status build_graph(netgrow_context *ctx, const struct rewiring *state,
                                  netgrow_graph **shuffled)
{
    netgrow_status status;
    const struct ng_shuffler *shuffler = state->shuffler;
    const netgrow_graph *graph = shuffler->graph;
    struct ng_draft draft = {0};
    int32_t *taken = NULL;
    NG_TRY(ng_draft_reserve(ctx, &draft, graph->edges + graph->loops));
    if (shuffler->sign)
        NG_TRY(NG_ALLOC(ctx, draft.data.sign, draft.capacity));
    if (shuffler->sign && graph->directed && !shuffler->by_signs)
        NG_TRY(NG_ZALLOC(ctx, taken, graph->nodes));
    for (int i = 0; i < NG_STRATA; i++)
        NG_TRY(add_stratum(ctx, state, &shuffler->strata[i], taken, &draft));
    struct ng_edge loop;
    for (struct ng_edge_cursor at = {.index = graph->edges}; ng_next_edge(graph, &at, &loop);)
        ng_draft_set(&draft, draft.count++, &loop);
    NG_TRY(ng_draft_build(ctx, &draft, graph->directed, graph->nodes, shuffled));
done:
    ng_free(taken);
    ng_draft_free(&draft);
    return status;
}

netgrow_status ng_shuffle(netgrow_context *ctx, const struct ng_shuffler *shuffler, int64_t sweeps,
                          uint64_t seed, int64_t replicate, netgrow_graph **shuffled)
{
    if (shuffler->only_signs)
        return ng_shuffle_signs(ctx, shuffler->graph, seed, replicate, shuffled);
    netgrow_status status;
    struct rewiring rewiring = {0};
    struct ng_random *random = NULL;
    NG_TRY(ng_random_new(ctx, seed, replicate, &random));
    NG_TRY(start_rewiring(ctx, shuffler, &rewiring));
    for (int64_t number = 0; number < sweeps; number++) {
        NG_TRY(ng_progress(ctx, "shuffling", number, sweeps));
        for (rewiring.stratum = shuffler->strata; rewiring.stratum < shuffler->strata + NG_STRATA;
             rewiring.stratum++)
            if (rewiring.stratum->count > 0)
                NG_TRY(sweep(ctx, &rewiring, number, random));
    }
    ng_free(rewiring.taken.words);
    rewiring.taken.words = NULL;
    NG_TRY(build_graph(ctx, &rewiring, shuffled));
done:
    ng_free(random);
    ng_free(rewiring.ends);
    ng_free(rewiring.taken.words);
    return status;
}

/* Offers each edge of the stratum the partners at evenly spread distances from it, which are all
 * distances if there is time, until a move succeeds. */
static netgrow_status search_for_move(netgrow_context *ctx, const struct rewiring *state,
                                      enum ng_freedom *freedom)
{
    int64_t first = state->stratum->first, count = state->stratum->count, work = 0;
    int sides = state->stratum->two_sided ? 2 : 1;
    int64_t sweeps = NG_MIN(count - 1, NG_MAX(SEARCH_TRIALS / (2 * count), LEAST_SEARCH_SWEEPS));
    if (sweeps < count - 1)
        *freedom = NG_SEEMS_RIGID;
    for (int64_t number = 0; number < sweeps; number++) {
        int64_t distance = 1 + number * (count - 1) / sweeps;
        for (int64_t i = 0; i < count; i++) {
            NG_PASS(ng_poll_after(ctx, &work, 1));
            int64_t head = 2 * (first + i) + 1, partner = 2 * (first + (i + distance) % count) + 1;
            for (int side = 0; side < sides; side++) {
                try_swap(state, head, partner - side);
                if (state->ends[head] != state->shuffler->ends[head]) {
                    *freedom = NG_FREE;
                    return NETGROW_OK;
                }
            }
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_shuffler_freedom(netgrow_context *ctx, const struct ng_shuffler *shuffler,
                                   enum ng_freedom *freedom)
{
    *freedom = shuffler->only_signs && ng_can_shuffle_signs(shuffler->graph) ? NG_FREE : NG_RIGID;
    if (shuffler->only_signs)
        return NETGROW_OK;
    netgrow_status status;
    struct rewiring rewiring = {0};
    NG_TRY(start_rewiring(ctx, shuffler, &rewiring));
    for (int i = 0; i < NG_STRATA && *freedom != NG_FREE; i++) {
        rewiring.stratum = &shuffler->strata[i];
        if (rewiring.stratum->count > 1)
            NG_TRY(search_for_move(ctx, &rewiring, freedom));
    }
done:
    ng_free(rewiring.ends);
    ng_free(rewiring.taken.words);
    return status;
}
