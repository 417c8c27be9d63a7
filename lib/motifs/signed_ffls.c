#include "motifs/signed_ffls.h"

#include "core/memory.h"
#include "motifs/limits.h"

#include <string.h>

static const struct ng_motif_label labels[NG_FFL_TYPES] = {
    {"ffl_c1", "coherent FFL of type 1", "a->b b->c a->c"},
    {"ffl_c2", "coherent FFL of type 2", "a-|b b->c a-|c"},
    {"ffl_c3", "coherent FFL of type 3", "a->b b-|c a-|c"},
    {"ffl_c4", "coherent FFL of type 4", "a-|b b-|c a->c"},
    {"ffl_i1", "incoherent FFL of type 1", "a->b b-|c a->c"},
    {"ffl_i2", "incoherent FFL of type 2", "a-|b b-|c a-|c"},
    {"ffl_i3", "incoherent FFL of type 3", "a->b b->c a-|c"},
    {"ffl_i4", "incoherent FFL of type 4", "a-|b b->c a->c"},
};

struct ng_motif_label ng_ffl_label(int type)
{
    return labels[type];
}

int ng_ffl_type(int first, int second, int direct)
{
    /* By a bit for each edge that represses, with the first edge highest. */
    static const int types[NG_FFL_TYPES] = {0, 6, 4, 2, 7, 1, 3, 5};
    const int signs[] = {first, second, direct};
    int repressions = 0;
    for (int i = 0; i < 3; i++) {
        if (signs[i] != NETGROW_SIGN_ACTIVATION && signs[i] != NETGROW_SIGN_REPRESSION)
            return -1;
        repressions = 2 * repressions + (signs[i] == NETGROW_SIGN_REPRESSION);
    }
    return types[repressions];
}

enum {
    SIGNS = NETGROW_SIGN_DUAL + 1
};

/* The loops on an edge between two TFs are their common targets. The TF with more targets has them
 * marked, and the targets of the other are looked up, so that no hub is walked for each partner. */
struct counting {
    const netgrow_graph *graph;
    int8_t *
        mark; /* by node: the sign from the marked TF; unknown, which counts for none, if no edge */

    /* By whether the marked TF is the intermediate, and then by the signs between the two TFs, from
     * the other TF to the target, and from the marked one. */
    int64_t loops[2][SIGNS][SIGNS][SIGNS];
    int64_t work;
};

static netgrow_status count_with_lesser(netgrow_context *ctx, struct counting *c, int32_t tf,
                                        bool is_intermediate)
{
    const struct ng_adjacency *out = &c->graph->out, *rows = is_intermediate ? &c->graph->in : out;
    const int8_t *sign = c->graph->data.sign, *mark = c->mark;
    for (int64_t i = rows->start[tf]; i < rows->start[tf + 1]; i++) {
        int32_t other = rows->node[i], targets = ng_degree(out, other);
        if (targets == 0 || targets + (other > tf) > ng_degree(out, tf))
            continue;
        NG_PASS(ng_poll_after(ctx, &c->work, targets));
        int between = is_intermediate ? ng_sign_between(c->graph, other, tf) : sign[i];
        for (int64_t j = out->start[other], end = j + targets; j < end; j++)
            c->loops[is_intermediate][between][sign[j]][mark[out->node[j]]]++;
    }
    return NETGROW_OK;
}

static netgrow_status count_loops(netgrow_context *ctx, struct counting *c)
{
    const struct ng_adjacency *out = &c->graph->out;
    for (int32_t tf = 0; tf < out->rows; tf++) {
        NG_PASS(ng_poll_after(ctx, &c->work, 1 + ng_degree(out, tf)));
        if (ng_degree(out, tf) < 2) /* the regulator of a loop has two targets */
            continue;
        for (int64_t i = out->start[tf]; i < out->start[tf + 1]; i++)
            c->mark[out->node[i]] = c->graph->data.sign[i];
        NG_PASS(count_with_lesser(ctx, c, tf, false));
        NG_PASS(count_with_lesser(ctx, c, tf, true));
        for (int64_t i = out->start[tf]; i < out->start[tf + 1]; i++)
            c->mark[out->node[i]] = NETGROW_SIGN_UNKNOWN;
    }
    return NETGROW_OK;
}

netgrow_status ng_count_signed_ffls(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t count[NG_FFL_TYPES])
{
    NG_PASS(ng_require_motifs(ctx, graph, "counting signed FFLs"));
    memset(count, 0, NG_FFL_TYPES * sizeof *count);
    if (!graph->data.sign)
        return NETGROW_OK;
    netgrow_status status;
    struct counting c = {.graph = graph};
    NG_TRY(NG_ZALLOC(ctx, c.mark, graph->nodes));
    NG_TRY(count_loops(ctx, &c));
    for (int first = NETGROW_SIGN_ACTIVATION; first <= NETGROW_SIGN_REPRESSION; first++)
        for (int second = NETGROW_SIGN_ACTIVATION; second <= NETGROW_SIGN_REPRESSION; second++)
            for (int direct = NETGROW_SIGN_ACTIVATION; direct <= NETGROW_SIGN_REPRESSION; direct++)
                count[ng_ffl_type(first, second, direct)] =
                    c.loops[false][first][second][direct] + c.loops[true][first][direct][second];
done:
    ng_free(c.mark);
    return status;
}
