#include "motifs/signed_ffls.h"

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

struct counting {
    const netgrow_graph *graph;
    int64_t *count;
};

static netgrow_status count_types(netgrow_context *ctx, void *data, const struct ng_triangle *t)
{
    (void)ctx;
    const struct counting *counting = data;
    const netgrow_graph *graph = counting->graph;
    for (int regulator = 0; regulator < 3; regulator++) {
        for (int intermediate = 0; intermediate < 3; intermediate++) {
            if (!ng_is_ffl(t->pattern, regulator, intermediate))
                continue;
            int32_t a = t->node[regulator], b = t->node[intermediate],
                    c = t->node[3 - regulator - intermediate];
            int type = ng_ffl_type(ng_sign_between(graph, a, b), ng_sign_between(graph, b, c),
                                   ng_sign_between(graph, a, c));
            if (type >= 0)
                counting->count[type]++;
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_count_signed_ffls(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t count[NG_FFL_TYPES])
{
    NG_PASS(ng_require_motifs(ctx, graph, "counting signed FFLs"));
    memset(count, 0, NG_FFL_TYPES * sizeof *count);
    return graph->data.sign
               ? ng_visit_triangles_of(ctx, graph, count_types, &(struct counting){graph, count})
               : NETGROW_OK;
}
