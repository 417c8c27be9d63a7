#include "inputs.h"

#include <stddef.h>

static void *required(struct call *call, const void *pointer)
{
    return ++call->required_pointers == call->null_argument ? NULL : (void *)pointer;
}

/* The files in calls/ have lines of CALL(function, its arguments after the context).
 * R marks a pointer that must not be NULL, and OUT a handle that the call makes. */
#define R(pointer) required(call, pointer)
#define OUT(handle) R(&call->made.handle)
#define CALL(name, ...)                                                                            \
    if (number++ == call->number)                                                                  \
        return call->function = #name, call->arguments = #__VA_ARGS__, name(R(ctx), __VA_ARGS__);

netgrow_status make_call(netgrow_context *ctx, struct call *call) /* NOLINT: as long as the list */
{
    static const int32_t from[] = {0, 1, 1}, to[] = {1, 0, 1}, counts[] = {1, 2, 3};
    static const int8_t signs[] = {1, 2, 0};
    static const double reals[] = {0.5, 1, 2};
    static const char *const names[] = {"a", "b"};
    const int64_t *offsets;
    const int32_t *neighbors;
    int64_t integer;
    int32_t node;
    double real;
    int number = 0;
    call->function = call->arguments = NULL;
    call->required_pointers = 0;
#include "calls/core.inc"
#include "calls/exports.inc"
#include "calls/expression.inc"
#include "calls/files.inc"
#include "calls/graphs.inc"
#include "calls/histories.inc"
#include "calls/look_alikes.inc"
#include "calls/models.inc"
#include "calls/motifs.inc"
#include "calls/packing.inc"
#include "calls/power_laws.inc"
#include "calls/scoring.inc"
#include "calls/statistics.inc"
#include "calls/studies.inc"
    return NETGROW_OK;
}

bool free_results(struct results *made)
{
    bool any = made->builder || made->bundle || made->kinetics || made->bytes || made->ensemble ||
               made->fit || made->graph || made->model || made->options || made->scorer ||
               made->sweep || made->table || made->second_table || made->vmn || made->matrix ||
               made->mimic;
    netgrow_builder_free(made->builder);
    netgrow_bundle_free(made->bundle);
    netgrow_bytes_free(made->bytes);
    netgrow_ensemble_free(made->ensemble);
    netgrow_fit_free(made->fit);
    netgrow_graph_free(made->graph);
    netgrow_kinetics_free(made->kinetics);
    netgrow_matrix_free(made->matrix);
    netgrow_mimic_free(made->mimic);
    netgrow_model_free(made->model);
    netgrow_options_free(made->options);
    netgrow_scorer_free(made->scorer);
    netgrow_sweep_free(made->sweep);
    netgrow_table_free(made->table);
    netgrow_table_free(made->second_table);
    netgrow_vmn_free(made->vmn);
    *made = (struct results){0};
    return any;
}
