/* What a run reports of its own difficulty, from the first columns as they pass. */
#ifndef NG_EXPERIMENT_DIAGNOSTICS_H
#define NG_EXPERIMENT_DIAGNOSTICS_H

#include "bundle/bundle.h"
#include "experiment/likeness.h"

/* Zeroed, it measures and reports nothing. */
struct ng_diagnostics {
    const struct ng_likeness *likeness; /* optional */
    const struct ng_subset *subset;
    struct ng_subset own;
    struct ng_extract extract;
    bool is_counts, is_partial;
    struct ng_figures figures;
    netgrow_table *table, *curves; /* which the bundle has */
};

/* Takes the optional `subset`, or else chooses one. Free it even on failure. */
netgrow_status ng_diagnostics_begin(netgrow_context *ctx, const netgrow_kinetics *k,
                                    const struct ng_protocol *protocol,
                                    const struct ng_subset *subset, struct ng_diagnostics *d);

/* Gives the bundle the two tables, which ng_diagnostics_finish fills. */
netgrow_status ng_diagnostics_attach(netgrow_context *ctx, struct ng_diagnostics *d,
                                     netgrow_bundle *bundle);

/* The next columns of the run are those from `first` up to `end`. */
void ng_diagnostics_add(struct ng_diagnostics *d, const struct ng_columns *columns, int32_t first,
                        int32_t end);

netgrow_status ng_diagnostics_finish(netgrow_context *ctx, struct ng_diagnostics *d);
netgrow_status ng_note_diagnostics(netgrow_context *ctx, const struct ng_diagnostics *d,
                                   netgrow_bytes *notes);
void ng_diagnostics_free(struct ng_diagnostics *d);

#endif
