#include "measuring.h"

#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

/* How the null networks of a test were made, with the seed. */
static const netgrow_table *describe_nulls(const netgrow_graph *graph, struct measurement m)
{
    netgrow_table *record;
    check(netgrow_null_describe_test(context, graph, m.null_options, seed(), m.table, &record));
    return KEEP(record);
}

static void show_null_model(const netgrow_table *record)
{
    if (flag("json"))
        show_record(record);
    else
        show_sentence("description", netgrow_table_texts(record, "description")[0]);
}

static void show_one(const char *key, const netgrow_graph *graph, struct measurement m)
{
    if (m.is_record) {
        show_record(m.table);
        save_table(m.table, flag("output"));
    } else {
        show_or_save(key, m.table);
    }
    if (m.slope)
        show_number("slope", *m.slope);
    if (m.null_options)
        show_null_model(describe_nulls(graph, m));
    if (m.verdict)
        show_sentence("verdict", m.verdict);
}

static const netgrow_table *stacked(const netgrow_table *const *tables)
{
    netgrow_table *stack;
    check(
        netgrow_table_stack(context, arguments.operand_count, tables, arguments.operands, &stack));
    return KEEP(stack);
}

static void show_null_models(const netgrow_graph **graphs, const struct measurement *m)
{
    const netgrow_table **records = allocate(arguments.operand_count, sizeof(void *));
    for (int i = 0; i < arguments.operand_count; i++)
        records[i] = describe_nulls(graphs[i], m[i]);
    if (flag("json"))
        show_table("null_models", stacked(records));
    else
        show_sentence_of_each("description", netgrow_table_texts(stacked(records), "description"));
}

static void show_several(const char *key, const netgrow_graph **graphs, const struct measurement *m)
{
    int count = arguments.operand_count;
    const netgrow_table **tables = allocate(count, sizeof(void *));
    const char **verdicts = allocate(count, sizeof(void *));
    double *slopes = allocate(count, sizeof *slopes);
    for (int i = 0; i < count; i++) {
        tables[i] = m[i].table;
        verdicts[i] = m[i].verdict;
        slopes[i] = m[i].slope ? *m[i].slope : 0;
    }
    (m->is_record ? show_or_save_networks : show_or_save)(key, stacked(tables));
    if (m->slope)
        show_number_of_each("slopes", "slope", slopes);
    if (m->null_options)
        show_null_models(graphs, m);
    if (m->verdict)
        show_sentence_of_each("verdicts", verdicts);
}

void measure_each(const char *key, struct measurement (*measure)(const netgrow_graph *))
{
    int count = arguments.operand_count;
    const netgrow_graph **graphs = read_all_networks();
    struct measurement *results = allocate(count, sizeof *results);
    for (int i = 0; i < count; i++) {
        set_subject(count > 1 ? arguments.operands[i] : NULL);
        results[i] = measure(graphs[i]);
    }
    set_subject(NULL);
    if (count > 1)
        show_several(key, graphs, results);
    else
        show_one(key, graphs[0], results[0]);
}
