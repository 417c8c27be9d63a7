#include "motifs/fans.h"

#include "core/memory.h"
#include "graph/prefetch.h"

/* Passing through a target with this few regulators is cheap, so it yields to every regulator. In
 * most regulatory networks no target is then an apex. */
enum {
    FEW_REGULATORS = 32
};

struct search {
    const struct ng_adjacency *to_middles, *to_ends;
    struct ng_wedge *wedges;
    int32_t *ending_at;
    int64_t work;
};

/* Among nodes in one role, the greater is the stronger. */
static inline int64_t strength(const struct ng_adjacency *rows, int32_t v)
{
    return (int64_t)ng_degree(rows, v) << 31 | v;
}

/* A middle of a degree past `greatest_middle` is stronger than the apex. */
static netgrow_status gather(netgrow_context *ctx, struct search *s, struct ng_fan *fan,
                             int32_t greatest_middle)
{
    const struct ng_adjacency to_middles = *s->to_middles, to_ends = *s->to_ends;
    struct ng_wedge *next = s->wedges;
    int64_t own = strength(&to_middles, fan->apex), work = s->work;
    const int32_t *middles = ng_row(&to_middles, fan->apex);
    int64_t left = to_middles.start[to_middles.rows] - to_middles.start[fan->apex];
    for (int32_t i = 0, count = ng_degree(&to_middles, fan->apex); i < count; i++) {
        ng_fetch_rows_ahead(&to_ends, middles + i, left - i);
        int32_t middle = middles[i], degree = ng_degree(&to_ends, middle);
        if (degree > greatest_middle)
            continue;
        NG_PASS(ng_poll_after(ctx, &work, degree));
        const int32_t *ends = ng_row(&to_ends, middle);
        for (int32_t j = 0; j < degree; j++) {
            *next = (struct ng_wedge){middle, ends[j]};
            next += strength(&to_middles, ends[j]) < own;
        }
    }
    s->work = work;
    fan->count = next - s->wedges;
    return NETGROW_OK;
}

static netgrow_status search_role(netgrow_context *ctx, struct search *s, bool of_regulators,
                                  ng_fan_visitor visit, void *data)
{
    for (int32_t apex = 0; apex < s->to_middles->rows; apex++) {
        NG_PASS(ng_poll_at(ctx, apex));
        int32_t degree = ng_degree(s->to_middles, apex);
        if (degree < (of_regulators ? 2 : FEW_REGULATORS + 1))
            continue;
        struct ng_fan fan = {of_regulators, apex, .wedges = s->wedges, .ending_at = s->ending_at};
        NG_PASS(gather(ctx, s, &fan, of_regulators ? NG_MAX(degree, FEW_REGULATORS) : degree - 1));
        for (int64_t i = 0; i < fan.count; i++)
            fan.bifans += s->ending_at[s->wedges[i].end]++;
        if (fan.bifans > 0)
            NG_PASS(visit(ctx, data, &fan));
        for (int64_t i = 0; i < fan.count; i++)
            s->ending_at[s->wedges[i].end] = 0;
    }
    return NETGROW_OK;
}

netgrow_status ng_visit_fans(netgrow_context *ctx, const struct ng_adjacency *out,
                             const struct ng_adjacency *in, ng_fan_visitor visit, void *data)
{
    netgrow_status status;
    struct search s = {.to_middles = out, .to_ends = in};
    NG_TRY(NG_ALLOC(ctx, s.wedges, out->start[out->rows] + 1));
    NG_TRY(NG_ZALLOC(ctx, s.ending_at, out->rows));
    NG_TRY(search_role(ctx, &s, true, visit, data));
    s.to_middles = in;
    s.to_ends = out;
    NG_TRY(search_role(ctx, &s, false, visit, data));
done:
    ng_free(s.wedges);
    ng_free(s.ending_at);
    return status;
}
