#include "core/table.h"

#include "core/memory.h"

#include <string.h>

struct ng_text_block {
    struct ng_text_block *previous;
    size_t used, size;
    char text[];
};

netgrow_status ng_table_keep_text(netgrow_context *ctx, netgrow_table *table, const char *text,
                                  const char **kept)
{
    size_t size = strlen(text) + 1;
    struct ng_text_block *block = table->text;
    if (!block || block->size - block->used < size) {
        size_t room = size + (block ? NG_MIN(2 * block->size, 1 << 20) : 512);
        NG_PASS(ng_allocated(block = ng_allocate(ctx, 1, sizeof *block + room, false)));
        *block = (struct ng_text_block){.previous = table->text, .size = room};
        table->text = block;
    }
    *kept = memcpy(block->text + block->used, text, size);
    block->used += size;
    return NETGROW_OK;
}

netgrow_status ng_table_new(netgrow_context *ctx, int64_t rows, netgrow_table **table)
{
    NG_PASS(NG_ZALLOC(ctx, *table, 1));
    (*table)->rows = (*table)->row_capacity = rows;
    return NETGROW_OK;
}

netgrow_status ng_table_add_column(netgrow_context *ctx, netgrow_table *table, const char *name,
                                   netgrow_column_type type)
{
    NG_PASS(NG_RESIZE(ctx, table->columns, table->column_count + 1));
    struct ng_column *column = &table->columns[table->column_count++];
    *column = (struct ng_column){.type = type};
    NG_PASS(ng_table_keep_text(ctx, table, name, &column->name));

    if (type == NETGROW_COLUMN_INTEGER)
        return NG_ZALLOC(ctx, column->integers, table->row_capacity);
    if (type != NETGROW_COLUMN_TEXT)
        NG_PASS(NG_ZALLOC(ctx, column->reals, table->row_capacity));
    if (type != NETGROW_COLUMN_REAL) {
        NG_PASS(NG_ALLOC(ctx, column->texts, table->row_capacity));
        for (int64_t row = 0; row < table->rows; row++)
            column->texts[row] = type == NETGROW_COLUMN_TEXT ? "" : "0";
    }
    return NETGROW_OK;
}

netgrow_status ng_table_add_integers(netgrow_context *ctx, netgrow_table *table, const char *name,
                                     int64_t **values)
{
    NG_PASS(ng_table_add_column(ctx, table, name, NETGROW_COLUMN_INTEGER));
    if (values)
        *values = table->columns[table->column_count - 1].integers;
    return NETGROW_OK;
}

netgrow_status ng_table_add_reals(netgrow_context *ctx, netgrow_table *table, const char *name,
                                  double **values)
{
    NG_PASS(ng_table_add_column(ctx, table, name, NETGROW_COLUMN_REAL));
    if (values)
        *values = table->columns[table->column_count - 1].reals;
    return NETGROW_OK;
}

netgrow_status ng_table_add_columns(netgrow_context *ctx, netgrow_table *table, const char *list)
{
    while (*list) {
        char name[64];
        int length = (int)strcspn(list, ":");
        ng_format(name, sizeof name, "%.*s", length, list);
        char letter = list[length + 1];
        NG_PASS(ng_table_add_column(ctx, table, name,
                                    letter == 'i'   ? NETGROW_COLUMN_INTEGER
                                    : letter == 'r' ? NETGROW_COLUMN_REAL
                                    : letter == 't' ? NETGROW_COLUMN_TEXT
                                                    : NETGROW_COLUMN_BIG_INTEGER));
        list += length + 2;
        list += strspn(list, " ");
    }
    return NETGROW_OK;
}

netgrow_status ng_table_set(netgrow_context *ctx, netgrow_table *table, int64_t row, int32_t column,
                            struct ng_cell cell)
{
    struct ng_column *into = &table->columns[column];
    NG_CHECK(column < table->column_count && row < table->row_capacity && cell.type == into->type);
    switch (cell.type) {
    case NETGROW_COLUMN_INTEGER:
        into->integers[row] = cell.integer;
        return NETGROW_OK;
    case NETGROW_COLUMN_REAL:
        into->reals[row] = cell.real;
        return NETGROW_OK;
    case NETGROW_COLUMN_TEXT:
        return ng_table_keep_text(ctx, table, cell.text, &into->texts[row]);
    default:
        into->reals[row] = (double)cell.big;
        return ng_table_keep_text(ctx, table, ng_count_text(cell.big).text, &into->texts[row]);
    }
}

static netgrow_status enlarge(netgrow_context *ctx, netgrow_table *table)
{
    int64_t capacity = 2 * table->row_capacity + 32;
    for (struct ng_column *c = table->columns; c < table->columns + table->column_count; c++) {
        if (c->integers)
            NG_PASS(NG_RESIZE(ctx, c->integers, capacity));
        if (c->reals)
            NG_PASS(NG_RESIZE(ctx, c->reals, capacity));
        if (c->texts)
            NG_PASS(NG_RESIZE(ctx, c->texts, capacity));
    }
    table->row_capacity = capacity;
    return NETGROW_OK;
}

netgrow_status ng_table_add_row(netgrow_context *ctx, netgrow_table *table,
                                const struct ng_cell *cells)
{
    NG_PASS(ng_poll_at(ctx, table->rows + 1)); /* not in a short table, which a getter may make */
    if (table->rows == table->row_capacity)
        NG_PASS(enlarge(ctx, table));
    for (int32_t column = 0; column < table->column_count; column++)
        NG_PASS(ng_table_set(ctx, table, table->rows, column, cells[column]));
    table->rows++;
    return NETGROW_OK;
}

netgrow_status ng_table_add_field(netgrow_context *ctx, netgrow_table *record, const char *name,
                                  struct ng_cell cell)
{
    NG_PASS(ng_table_add_column(ctx, record, name, cell.type));
    return ng_table_set(ctx, record, 0, record->column_count - 1, cell);
}

netgrow_status ng_table_finish(netgrow_status status, netgrow_table *table, netgrow_table **out)
{
    if (status == NETGROW_OK)
        *out = table;
    else
        netgrow_table_free(table);
    return status;
}

int64_t netgrow_table_row_count(const netgrow_table *table)
{
    return table ? table->rows : 0;
}

int32_t netgrow_table_column_count(const netgrow_table *table)
{
    return table ? table->column_count : 0;
}

const char *netgrow_table_column_name(const netgrow_table *table, int32_t column)
{
    return table && column >= 0 && column < table->column_count ? table->columns[column].name
                                                                : NULL;
}

static const struct ng_column *named(const netgrow_table *table, const char *name)
{
    static const struct ng_column none = {.type = NETGROW_COLUMN_NONE};
    for (int32_t column = 0; table && name && column < table->column_count; column++)
        if (strcmp(table->columns[column].name, name) == 0)
            return &table->columns[column];
    return &none;
}

netgrow_column_type netgrow_table_column_type(const netgrow_table *table, const char *name)
{
    return named(table, name)->type;
}

const int64_t *netgrow_table_integers(const netgrow_table *table, const char *name)
{
    return named(table, name)->integers;
}

const double *netgrow_table_reals(const netgrow_table *table, const char *name)
{
    return named(table, name)->reals;
}

const char *const *netgrow_table_texts(const netgrow_table *table, const char *name)
{
    return named(table, name)->texts;
}

/* Says what the table has instead of the column that was asked for. */
static netgrow_status require(netgrow_context *ctx, const netgrow_table *table, const char *name,
                              const void *values, const char *wanted)
{
    static const char *const holds[] = {[NETGROW_COLUMN_INTEGER] = "integers",
                                        [NETGROW_COLUMN_REAL] = "reals",
                                        [NETGROW_COLUMN_TEXT] = "texts",
                                        [NETGROW_COLUMN_BIG_INTEGER] =
                                            "big integers, which come as reals or texts"};
    netgrow_column_type type = named(table, name)->type;
    if (values)
        return NETGROW_OK;
    if (type != NETGROW_COLUMN_NONE)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the column '%.80s' holds no %s, but %s", name,
                       wanted, holds[type]);
    char names[NG_MESSAGE_SIZE] = "";
    for (int32_t i = 0; i < table->column_count; i++)
        ng_append(names, sizeof names, "%s%s", i ? ", " : "", table->columns[i].name);
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the table has no column '%.80s'; it has %s", name,
                   names);
}

netgrow_status ng_table_require_column(netgrow_context *ctx, const netgrow_table *table,
                                       const char *name, const struct ng_column **column)
{
    *column = named(table, name);
    return require(ctx, table, name, (*column)->name, "values");
}

netgrow_status netgrow_table_get_integers(netgrow_context *ctx, const netgrow_table *table,
                                          const char *name, const int64_t **values)
{
    NG_CLEAR(values);
    NG_ENTER_GETTER(ctx, table, name, values);
    *values = netgrow_table_integers(table, name);
    return require(ctx, table, name, *values, "integers");
}

netgrow_status netgrow_table_get_reals(netgrow_context *ctx, const netgrow_table *table,
                                       const char *name, const double **values)
{
    NG_CLEAR(values);
    NG_ENTER_GETTER(ctx, table, name, values);
    *values = netgrow_table_reals(table, name);
    return require(ctx, table, name, *values, "reals");
}

netgrow_status netgrow_table_get_number(netgrow_context *ctx, const netgrow_table *table,
                                        const char *name, int64_t row, double *value)
{
    NG_ENTER_GETTER(ctx, table, name, value);
    const struct ng_column *column = named(table, name);
    if (!column->reals && !column->integers)
        return require(ctx, table, name, NULL, "numbers");
    if (row < 0 || row >= table->rows)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "there is no row %.0f: the %.0f rows are numbered from 0", (double)row,
                       (double)table->rows);
    *value = column->reals ? column->reals[row] : (double)column->integers[row];
    return NETGROW_OK;
}

netgrow_status netgrow_table_get_texts(netgrow_context *ctx, const netgrow_table *table,
                                       const char *name, const char *const **values)
{
    NG_CLEAR(values);
    NG_ENTER_GETTER(ctx, table, name, values);
    *values = netgrow_table_texts(table, name);
    return require(ctx, table, name, *values, "texts");
}

/* Without `rows`, it takes all. */
static netgrow_status copy_rows(netgrow_context *ctx, const struct ng_column *from,
                                const int64_t *rows, netgrow_table *into)
{
    NG_PASS(ng_table_add_column(ctx, into, from->name, from->type));
    struct ng_column *to = &into->columns[into->column_count - 1];
    for (int64_t i = 0; i < into->rows; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        int64_t row = rows ? rows[i] : i;
        if (from->integers)
            to->integers[i] = from->integers[row];
        if (from->reals)
            to->reals[i] = from->reals[row];
        if (from->texts)
            NG_PASS(ng_table_keep_text(ctx, into, from->texts[row], &to->texts[i]));
    }
    return NETGROW_OK;
}

netgrow_status ng_table_of_rows(netgrow_context *ctx, const netgrow_table *table, int64_t count,
                                const int64_t *rows, netgrow_table **result)
{
    netgrow_status status;
    netgrow_table *part = NULL;
    NG_TRY(ng_table_new(ctx, count, &part));
    for (int32_t column = 0; column < table->column_count; column++)
        NG_TRY(copy_rows(ctx, &table->columns[column], rows, part));
done:
    return ng_table_finish(status, part, result);
}

netgrow_status ng_table_copy(netgrow_context *ctx, const netgrow_table *table, netgrow_table **copy)
{
    return ng_table_of_rows(ctx, table, table->rows, NULL, copy);
}

netgrow_status netgrow_table_where(netgrow_context *ctx, const netgrow_table *table,
                                   const char *name, const char *value, netgrow_table **rows)
{
    NG_CLEAR(rows);
    NG_ENTER(ctx, table, name, value, rows);
    const struct ng_column *key = named(table, name);
    if (key->type != NETGROW_COLUMN_TEXT)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the table has no text column '%.80s'", name);
    netgrow_status status;
    netgrow_table *part = NULL;
    int64_t *matches, count = 0;
    NG_TRY(NG_ALLOC(ctx, matches, table->rows));
    for (int64_t row = 0; row < table->rows; row++)
        if (strcmp(key->texts[row], value) == 0)
            matches[count++] = row;
    NG_TRY(ng_table_new(ctx, count, &part));
    for (const struct ng_column *c = table->columns; c < table->columns + table->column_count; c++)
        if (c != key)
            NG_TRY(copy_rows(ctx, c, matches, part));
done:
    ng_free(matches);
    return ng_table_finish(status, part, rows);
}

void ng_table_keep_columns(netgrow_table *table, int32_t count)
{
    for (int32_t column = count; column < table->column_count; column++) {
        ng_free(table->columns[column].integers);
        ng_free(table->columns[column].reals);
        ng_free(table->columns[column].texts);
    }
    table->column_count = count;
}

void netgrow_table_free(netgrow_table *table)
{
    if (!table)
        return;
    ng_table_keep_columns(table, 0);
    while (table->text) {
        struct ng_text_block *block = table->text;
        table->text = block->previous;
        ng_free(block);
    }
    ng_free(table->columns);
    ng_free(table);
}
