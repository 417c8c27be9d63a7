#include "io/load/where.h"

#include "io/text/headings.h"

#include <inttypes.h>

uint32_t ng_conditions_on(const struct ng_load *load, struct ng_span name)
{
    uint32_t conditions = 0;
    for (int i = 0; i < load->request.condition_count; i++)
        conditions |= (uint32_t)ng_same_heading(load->request.conditions[i].column, name) << i;
    return conditions;
}

/* The value as a whole, or one of its parts between commas. */
static bool is_listed(struct ng_span cell, struct ng_span value)
{
    bool found = ng_span_equal(cell, value);
    for (double a, b; value.text && !found;) {
        struct ng_span part = ng_span_take_part(&value, ',');
        found = ng_span_equal(cell, part) ||
                (ng_plain_number(part, &b) && ng_plain_number(cell, &a) && a == b);
    }
    return found;
}

uint32_t ng_conditions_met(struct ng_load *load, uint32_t conditions, struct ng_span value)
{
    uint32_t met = 0;
    for (int i = 0; i < load->request.condition_count; i++) {
        const struct ng_condition *condition = &load->request.conditions[i];
        if (!(conditions >> i & 1))
            continue;
        met |= (uint32_t)(is_listed(value, condition->value) != condition->negated) << i;
        if (!load->examples[i].text[0])
            load->examples[i] = ng_excerpt(value);
    }
    return met;
}

bool ng_admit(struct ng_load *load, uint32_t met)
{
    load->conditions_met |= met;
    load->report.filtered_rows += met != ng_all_conditions(load);
    return met == ng_all_conditions(load);
}

bool ng_admit_row(struct ng_load *load, const int *columns, const struct ng_rows *rows)
{
    uint32_t met = 0;
    for (int i = 0; i < load->request.condition_count; i++)
        met |= ng_conditions_met(load, UINT32_C(1) << i, ng_rows_cell(rows, columns[i]));
    return ng_admit(load, met);
}

netgrow_status ng_settle_conditions(struct ng_load *load)
{
    const struct ng_request *request = &load->request;
    if (request->condition_count == 0)
        return NETGROW_OK;
    if (!load->has_fields)
        return NG_OPTION_FAIL(&load->lines, "{where} needs columns or attributes, and %s has none",
                              load->report.description);
    for (int i = 0; i < request->condition_count; i++) {
        struct ng_excerpt column = ng_excerpt(request->conditions[i].column);
        if (!load->examples[i].text[0])
            return NG_OPTION_FAIL(&load->lines, "no edge has a value of '%s' for {where}",
                                  column.text);
        if (!(load->conditions_met >> i & 1))
            return NG_OPTION_FAIL(&load->lines,
                                  "no row meets {where} for '%s', which holds values such as '%s'",
                                  column.text, load->examples[i].text);
    }
    if (load->draft.count == 0)
        return NG_OPTION_FAIL(
            &load->lines,
            "no edge meets all of {where}; to allow several values, list them as in COLUMN=A,B");
    ng_report_note(&load->report, "{where} left out %" PRId64 " row%s", load->report.filtered_rows,
                   ng_plural(load->report.filtered_rows));
    return NETGROW_OK;
}
