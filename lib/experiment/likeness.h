/* Making a simulation like real data: reading that, fitting the settings, and saving the fit. */
#ifndef NG_EXPERIMENT_LIKENESS_H
#define NG_EXPERIMENT_LIKENESS_H

#include "core/bytes.h"
#include "experiment/figures.h"
#include "experiment/protocol.h"
#include "io/stream/input.h"

#define NG_FIT_FILE "expression.fit"

/* Zeroed, it is empty. */
struct ng_likeness {
    /* What is saved. Of `real`, that is the figures without the curves. */
    int facts; /* as for ng_applies */
    int64_t samples;
    struct ng_settings settings;
    struct ng_figures real;

    struct ng_subset subset;  /* of the kinetics, on which the simulation is measured */
    int32_t measured_samples; /* of the real data, and so of a trial */
    struct ng_file_id file;
    netgrow_bytes notes;
};

/* From `expression`, or else from what the protocol names: a saved fit, or real data to fit to.
 * Free it even on failure. */
netgrow_status ng_find_likeness(netgrow_context *ctx, const netgrow_kinetics *k,
                                const struct ng_protocol *protocol,
                                const netgrow_matrix *expression, uint64_t seed,
                                struct ng_likeness *likeness);
void ng_likeness_free(struct ng_likeness *likeness);

/* Sets all but the settings, and the subset only if the data has the network's genes. */
netgrow_status ng_measure_real_data(netgrow_context *ctx, const netgrow_kinetics *k,
                                    const struct ng_protocol *protocol, struct ng_expression *data,
                                    struct ng_likeness *likeness);

/* What the real figures all but state, and the usual settings otherwise. */
struct ng_settings ng_guess_settings(const struct ng_likeness *likeness);

/* Moves the settings to those under which the first samples of this seed have the real figures. */
netgrow_status ng_fit_settings(netgrow_context *ctx, const netgrow_kinetics *k,
                               const struct ng_protocol *protocol, uint64_t seed,
                               struct ng_likeness *likeness);

/* Simulates on one thread, and measures. */
netgrow_status ng_run_trial(netgrow_context *ctx, const netgrow_kinetics *k,
                            const struct ng_protocol *protocol, uint64_t seed,
                            const struct ng_subset *subset, struct ng_figures *figures);

netgrow_status ng_format_fit(netgrow_context *ctx, const struct ng_likeness *likeness,
                             netgrow_bytes *text);
bool ng_starts_fit(const char *text);
netgrow_status ng_read_fit(netgrow_context *ctx, const struct ng_source *source,
                           struct ng_likeness *likeness);

#endif
