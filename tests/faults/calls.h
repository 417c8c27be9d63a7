/* One or more good calls of every public function that can fail, for tests that apply to them all.
 */
#ifndef TESTS_FAULTS_CALLS_H
#define TESTS_FAULTS_CALLS_H

#include <netgrow/netgrow.h>

#include <stdbool.h>

/* What a call makes. */
struct results {
    netgrow_builder *builder;
    netgrow_bundle *bundle;
    netgrow_bytes *bytes;
    netgrow_ensemble *ensemble;
    netgrow_fit *fit;
    netgrow_graph *graph;
    netgrow_kinetics *kinetics;
    netgrow_matrix *matrix;
    netgrow_mimic *mimic;
    netgrow_model *model;
    netgrow_options *options;
    netgrow_scorer *scorer;
    netgrow_sweep *sweep;
    netgrow_table *table, *second_table;
    netgrow_vmn *vmn;
};

struct call {
    int number;
    int null_argument; /* which of the required pointers to pass as NULL, from 1; or 0 */

    const char *function, *arguments; /* NULL past the last call */
    int required_pointers;
    struct results made;
};

/* Makes the inputs and a scratch folder, which becomes the working one. Exits if it cannot. */
void set_up_inputs(void);
void tear_down_inputs(void);

/* Renews the inputs that calls change or use up. */
void reset_inputs(void);

netgrow_status make_call(netgrow_context *ctx, struct call *call);

/* Says whether there was anything to free. */
bool free_results(struct results *made);

#endif
