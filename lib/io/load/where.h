/* The conditions of {where}, which choose rows by their cells or edges by their attributes. */
#ifndef NG_IO_LOAD_WHERE_H
#define NG_IO_LOAD_WHERE_H

#include "io/load/load.h"
#include "io/text/rows.h"

/* A set of conditions has a bit for each. */
static inline uint32_t ng_all_conditions(const struct ng_load *load)
{
    return (UINT32_C(1) << load->request.condition_count) - 1;
}

/* The conditions on a field of this name. */
uint32_t ng_conditions_on(const struct ng_load *load, struct ng_span name);

/* Those of `conditions` that a value meets. */
uint32_t ng_conditions_met(struct ng_load *load, uint32_t conditions, struct ng_span value);

/* Whether a row that meets these conditions is wanted. It counts the row if not. */
bool ng_admit(struct ng_load *load, uint32_t met);

/* Likewise for a row of cells, where condition i is on columns[i]. */
bool ng_admit_row(struct ng_load *load, const int *columns, const struct ng_rows *rows);

/* Fails if the conditions could not be applied, or have left nothing. */
netgrow_status ng_settle_conditions(struct ng_load *load);

#endif
