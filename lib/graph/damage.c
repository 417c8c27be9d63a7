/* Missing nodes, losing edges and adding false ones, at random. */
#include "core/bytes.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/sort.h"
#include "core/table.h"
#include "graph/sighting.h"

#include <netgrow/damage.h>

#include <inttypes.h>

enum {
    DAMAGE_STAGE = 0x64616d /* so that a network is not damaged with the words that grew it */
};

const char *const ng_false_sources[] = {"any", "tfs", NULL};

static const struct ng_parameter parameters[] = {NG_DAMAGE_PARAMETERS(NULL)};

static const struct ng_parameter_table damage_options = {"damage", parameters,
                                                         NG_LENGTH(parameters)};

struct ng_damage ng_damage_of(const double *values)
{
    /* fmin and fmax pass over NaN. */
    return (struct ng_damage){fmin(values[NG_EDGE_COVERAGE], 1), fmin(values[NG_NODE_COVERAGE], 1),
                              fmax(values[NG_FALSE_EDGES], 0), values[NG_FALSE_SOURCES] == 1,
                              INT32_MAX};
}

/* Exactly that share of them, and every such set is equally likely. */
static netgrow_status see_nodes(netgrow_context *ctx, double coverage, struct ng_random *random,
                                struct ng_sighting *s)
{
    const int32_t nodes = s->whole->nodes, wanted = (int32_t)fmax(rint(coverage * nodes), 1);
    NG_PASS(NG_ALLOC(ctx, s->number, nodes));
    for (int32_t v = 0; v < nodes; v++) {
        int32_t to_see = wanted - s->nodes, left = nodes - v;
        s->number[v] = to_see == left || ng_random_below(random, left) < to_see ? s->nodes++ : -1;
    }
    return ng_poll(ctx);
}

/* `among` gets the number of true edges among the seen nodes. The self-loops come last. */
static netgrow_status see_edges(netgrow_context *ctx, double coverage, struct ng_random *random,
                                struct ng_sighting *s, int64_t *among)
{
    struct ng_edge edge;
    NG_PASS(ng_draft_reserve(ctx, &s->edges, s->whole->edges + s->whole->loops));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(s->whole, &at, &edge);) {
        bool is_loop = edge.source == edge.target,
             is_seen = (s->number[edge.source] | s->number[edge.target]) >= 0;
        NG_PASS(ng_poll_at(ctx, at.index));
        *among += is_seen && !is_loop;
        if (is_seen && (is_loop || coverage == 1 || ng_random_chance(random, coverage)))
            NG_PASS(ng_draft_add(ctx, &s->edges, &edge));
        else
            s->lost += !is_loop;
    }
    return NETGROW_OK;
}

struct candidates {
    int32_t *targets, *sources; /* the seen nodes, and those of them at which an edge may start */
    int32_t source_count;
};

/* Distinct pairs that are no true edges, each as a key of its two ends. At most half of such pairs
 * may be asked for, so that each round draws fewer repeats than the last. */
static netgrow_status draw_pairs(netgrow_context *ctx, const struct ng_sighting *s,
                                 const struct candidates *c, struct ng_random *random,
                                 int64_t count, struct ng_keyed *pairs)
{
    for (int64_t distinct = 0, draws = 0; distinct < count;) {
        for (int64_t i = distinct; i < count;) {
            int32_t u = c->sources[ng_random_below(random, c->source_count)],
                    v = c->targets[ng_random_below(random, s->nodes)];
            NG_PASS(ng_poll_at(ctx, ++draws));
            if (u != v && !ng_adjacent(&s->whole->out, u, v))
                pairs[i++] = (struct ng_keyed){
                    s->whole->directed || u < v ? (int64_t)u << 32 | v : (int64_t)v << 32 | u, 0};
        }
        NG_PASS(ng_sort_keyed(ctx, count, pairs, NULL));
        distinct = 1;
        for (int64_t i = 1; i < count; i++)
            if (pairs[i].key != pairs[distinct - 1].key)
                pairs[distinct++] = pairs[i];
    }
    return NETGROW_OK;
}

/* Each takes the sign and weight of a seen edge, so that nothing gives it away. */
static netgrow_status link_pairs(netgrow_context *ctx, const struct ng_damage *damage,
                                 struct ng_random *random, int64_t count,
                                 const struct ng_keyed *pairs, struct ng_sighting *s)
{
    netgrow_status status;
    const int64_t listed = s->edges.count, true_edges = s->whole->edges - s->lost;
    int32_t *regulators;
    NG_TRY(NG_ZALLOC(ctx, regulators, s->whole->nodes));
    for (int64_t i = 0; damage->most_regulators < INT32_MAX && i < listed; i++)
        regulators[s->edges.target[i]]++;
    for (int64_t i = 0; i < count; i++) {
        struct ng_edge edge = ng_draft_edge(&s->edges, ng_random_below(random, true_edges));
        edge.source = (int32_t)(pairs[i].key >> 32);
        edge.target = (int32_t)(pairs[i].key & INT32_MAX);
        NG_TRY(ng_poll_at(ctx, i));
        if (regulators[edge.target]++ < damage->most_regulators)
            NG_TRY(ng_draft_add(ctx, &s->edges, &edge));
    }
    s->false_edges = s->edges.count - listed;
done:
    ng_free(regulators);
    return status;
}

static netgrow_status add_false_edges(netgrow_context *ctx, const struct ng_damage *damage,
                                      struct ng_random *random, int64_t among,
                                      struct ng_sighting *s)
{
    netgrow_status status;
    const netgrow_graph *whole = s->whole;
    struct candidates c = {0};
    struct ng_keyed *pairs = NULL;
    NG_TRY(NG_ALLOC(ctx, c.targets, s->nodes));
    NG_TRY(NG_ALLOC(ctx, c.sources, s->nodes));
    for (int32_t v = 0; v < whole->nodes; v++) {
        if (s->number[v] < 0)
            continue;
        c.targets[s->number[v]] = v;
        if (!damage->from_tfs || !whole->directed || ng_is_tf(whole, v))
            c.sources[c.source_count++] = v;
    }
    double odds = damage->false_edges / (1 - damage->false_edges);
    int64_t count = (int64_t)(odds * (double)(whole->edges - s->lost) + ng_random_unit(random)),
            unlinked = (int64_t)c.source_count * (s->nodes - 1) / (whole->directed ? 1 : 2) - among;
    s->is_too_dense = count > unlinked / 2;
    count = NG_MIN(count, unlinked / 2);
    NG_TRY(NG_ALLOC(ctx, pairs, count));
    NG_TRY(draw_pairs(ctx, s, &c, random, count, pairs));
    NG_TRY(link_pairs(ctx, damage, random, count, pairs, s));
done:
    ng_free(c.targets);
    ng_free(c.sources);
    ng_free(pairs);
    return status;
}

netgrow_status ng_sight(netgrow_context *ctx, const netgrow_graph *whole,
                        const struct ng_damage *damage, uint64_t seed, int64_t stream,
                        struct ng_sighting *sighting)
{
    netgrow_status status;
    struct ng_random *random = NULL;
    int64_t among = 0;
    sighting->whole = ng_graph_share(whole);
    damage = damage ? damage : &(struct ng_damage){1, 1, 0, false, INT32_MAX};
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, DAMAGE_STAGE), stream, &random));
    NG_TRY(see_nodes(ctx, damage->node_coverage, random, sighting));
    NG_TRY(see_edges(ctx, damage->edge_coverage, random, sighting, &among));
    if (damage->false_edges > 0)
        NG_TRY(add_false_edges(ctx, damage, random, among, sighting));
done:
    ng_free(random);
    return status;
}

netgrow_status netgrow_damage_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &damage_options, options);
}

static netgrow_status extend_origin(netgrow_context *ctx, const char *origin,
                                    const netgrow_options *options, uint64_t seed,
                                    netgrow_graph *damaged)
{
    netgrow_status status;
    netgrow_bytes *line;
    NG_TRY(ng_bytes_new(ctx, &line));
    NG_TRY(ng_bytes_format(ctx, line, "%s" NG_NEXT_STAGE "damaged", origin));
    for (int i = 0; i < NG_DAMAGE_COUNT; i++) {
        struct ng_number_text scratch;
        if (!isnan(ng_option(options, i)))
            NG_TRY(ng_bytes_format(ctx, line, " %s=%s", parameters[i].name,
                                   ng_option_as_typed(options, i, &scratch)));
    }
    NG_TRY(ng_bytes_format(ctx, line, " damage_seed=%" PRIu64, seed));
    NG_TRY(NG_COPY_TEXT(ctx, damaged->origin, line->data));
done:
    netgrow_bytes_free(line);
    return status;
}

static netgrow_status count_damage(netgrow_context *ctx, const struct ng_sighting *s,
                                   netgrow_table **counts)
{
    NG_PASS(ng_table_new(ctx, 0, counts));
    NG_PASS(ng_table_add_columns(ctx, *counts, "unseen_nodes:i lost_edges:i added_edges:i"));
    return NG_ADD_ROW(ctx, *counts, NG_INTEGER(s->whole->nodes - s->nodes), NG_INTEGER(s->lost),
                      NG_INTEGER(s->false_edges));
}

netgrow_status netgrow_damage(netgrow_context *ctx, const netgrow_graph *graph,
                              const netgrow_options *options, uint64_t seed,
                              netgrow_graph **damaged, netgrow_table **counts)
{
    NG_CLEAR(damaged);
    NG_CLEAR(counts);
    NG_ENTER(ctx, graph, options, damaged);
    netgrow_options o;
    NG_PASS(ng_options_resolve(ctx, &damage_options, options, &o));
    if (isnan(o.number[NG_EDGE_COVERAGE]) && isnan(o.number[NG_NODE_COVERAGE]) &&
        isnan(o.number[NG_FALSE_EDGES]))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "say which damage to do, with {edge_coverage}, {node_coverage} or "
                       "{false_edges}");
    const struct ng_damage damage = ng_damage_of(o.number);
    if (damage.from_tfs)
        NG_PASS(ng_require_directed(ctx, graph, "a false edge that starts at a TF"));

    netgrow_status status;
    netgrow_graph *made = NULL;
    netgrow_table *record = NULL;
    struct ng_sighting s = {0};
    NG_TRY(ng_sight(ctx, graph, &damage, seed, 0, &s));
    if (s.is_too_dense)
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "so many false edges would fill over half of the pairs that have no edge; "
                       "lower {false_edges}"));
    NG_TRY(ng_sighting_build(ctx, &s, s.nodes < graph->nodes, &made));
    if (made != graph && graph->origin)
        NG_TRY(extend_origin(ctx, graph->origin, &o, seed, made));
    if (counts)
        NG_TRY(count_damage(ctx, &s, &record));
done:
    ng_sighting_free(&s);
    if (counts)
        ng_table_finish(status, record, counts);
    return ng_graph_finish(status, made, damaged);
}
