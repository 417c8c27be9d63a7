/* Sorting the rows of a table, and cutting it to the first. */
#include "core/memory.h"
#include "core/sort.h"
#include "core/table.h"

#include <math.h>
#include <string.h>

/* Of two big integers, the one with more digits is the greater, and comes first. */
static int compare_texts(const struct ng_column *column, int64_t row, int64_t other_row)
{
    const char *a = column->texts[row], *b = column->texts[other_row];
    if (column->type == NETGROW_COLUMN_BIG_INTEGER)
        return strlen(a) != strlen(b) ? (int)strlen(b) - (int)strlen(a) : strcmp(b, a);
    size_t i = 0;
    while (a[i] && ng_lower(a[i]) == ng_lower(b[i]))
        i++;
    return (unsigned char)ng_lower(a[i]) - (unsigned char)ng_lower(b[i]);
}

/* Texts have no key of a fixed length, so runs are merged. The result is in `rows`. */
static netgrow_status sort_texts(netgrow_context *ctx, const struct ng_column *column, int sign,
                                 int64_t count, int64_t *rows, int64_t *spare)
{
    for (int64_t run = 1; run < count; run *= 2) {
        memcpy(spare, rows, (size_t)count * sizeof *rows);
        for (int64_t first = 0; first < count; first += 2 * run) {
            int64_t middle = NG_MIN(first + run, count), end = NG_MIN(middle + run, count);
            for (int64_t a = first, b = middle, place = first; place < end; place++) {
                NG_PASS(ng_poll_at(ctx, place));
                bool takes_a = b == end || (a < middle &&
                                            sign * compare_texts(column, spare[a], spare[b]) <= 0);
                rows[place] = spare[takes_a ? a++ : b++];
            }
        }
    }
    return NETGROW_OK;
}

static netgrow_status sort_numbers(netgrow_context *ctx, const struct ng_column *column,
                                   bool ascends, int64_t count, int64_t *rows)
{
    netgrow_status status;
    struct ng_keyed *order;
    NG_TRY(NG_ALLOC(ctx, order, count));
    for (int64_t row = 0; row < count; row++) {
        /* Adding 0 makes -0 equal to 0. */
        int64_t key =
            column->reals ? ng_key_of_real(column->reals[row] + 0) : column->integers[row];
        bool is_undefined = column->reals && isnan(column->reals[row]);
        order[row] = (struct ng_keyed){is_undefined ? INT64_MAX : ascends ? key : ~key, row};
    }
    NG_TRY(ng_sort_keyed(ctx, count, order, NULL));
    for (int64_t row = 0; row < count; row++)
        rows[row] = order[row].value;
done:
    ng_free(order);
    return status;
}

netgrow_status netgrow_table_sorted(netgrow_context *ctx, const netgrow_table *table,
                                    const char *name, int32_t reverse, int64_t top,
                                    netgrow_table **sorted)
{
    NG_CLEAR(sorted);
    NG_ENTER(ctx, table, sorted);
    int64_t count = table->rows, kept = top < 0 ? count : NG_MIN(top, count);
    if (!name)
        return ng_table_of_rows(ctx, table, kept, NULL, sorted);
    netgrow_status status;
    const struct ng_column *column;
    int64_t *rows = NULL;
    NG_TRY(ng_table_require_column(ctx, table, name, &column));
    NG_TRY(NG_ALLOC(ctx, rows, 2 * count));
    for (int64_t row = 0; row < count; row++)
        rows[row] = row;
    NG_TRY(column->texts ? sort_texts(ctx, column, reverse ? -1 : 1, count, rows, rows + count)
                         : sort_numbers(ctx, column, reverse, count, rows));
    NG_TRY(ng_table_of_rows(ctx, table, kept, rows, sorted));
done:
    ng_free(rows);
    return status;
}
