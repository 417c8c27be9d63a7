/* The table of each statistic before and after. */
#include "rewire/rewire.h"

static const char *role_of(const struct ng_rewiring_plan *plan, const struct ng_aim *aim)
{
    if (aim->treatment != NG_LEFT_FREE)
        return ng_is_set(aim->treatment) ? "set" : "held";
    return ng_moves_with_plan(plan, aim->statistic) ? "follows" : "free";
}

/* Look-alikes each start from their own values, so all columns are means. */
static netgrow_status add_row(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                              int32_t count, const struct ng_aim *first, netgrow_table *table)
{
    double before = 0, after = 0, target = 0, allowed = NAN, lowest = NAN, highest = NAN;
    for (int32_t i = 0; i < count; i++) {
        const struct ng_aim *aim = first + (int64_t)i * plan->selection->numbers;
        /* As differences from the first, so that equal values have themselves as their mean. */
        before += aim->before - first->before;
        after += aim->value - first->value;
        target += aim->target - first->target;
        allowed = fmax(allowed, aim->tolerance);
        lowest = fmin(lowest, aim->value);
        highest = fmax(highest, aim->value);
    }
    before = first->before + before / count;
    after = first->value + after / count;
    return NG_ADD_ROW(ctx, table, NG_TEXT(first->statistic->name), NG_TEXT(role_of(plan, first)),
                      NG_REAL(before), NG_REAL(after),
                      NG_REAL(after == before ? 0
                              : before != 0   ? (after - before) / fabs(before)
                                              : NAN),
                      NG_REAL(lowest), NG_REAL(highest), NG_REAL(first->target + target / count),
                      NG_REAL(allowed));
}

netgrow_status ng_tabulate_changes(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                                   int32_t count, const struct ng_aim *aims, netgrow_table **table)
{
    netgrow_status status;
    netgrow_table *rows = NULL;
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows,
                                "statistic:t role:t before:r after:r change:r lowest:r highest:r "
                                "target:r allowed_gap:r"));
    for (int i = 0; i < plan->selection->numbers; i++)
        NG_TRY(add_row(ctx, plan, count, aims + i, rows));
done:
    return ng_table_finish(status, rows, table);
}
