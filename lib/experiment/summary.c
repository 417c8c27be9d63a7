/* The record of a simulation, and its notes. */
#include "experiment/experiment.h"

#include "core/spelling.h"

#include <inttypes.h>
#include <string.h>

struct tally {
    int64_t regulators, drawn_signs, feedback, weakened, unsettled;
    double log_kept;
};

static struct tally take_tally(const struct ng_run *run)
{
    const netgrow_kinetics *k = &run->k;
    struct tally t = {0};
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++) {
        t.regulators += ng_is_tf(k->graph, gene);
        for (int64_t e = k->inputs.start[gene]; e < k->inputs.start[gene + 1]; e++) {
            t.drawn_signs += k->sign_source[e] == NG_DRAWN_SIGN;
            t.feedback += ng_is_feedback(k, gene, e);
            t.weakened += k->kept[e] < 1;
            t.log_kept += k->kept[e] < 1 ? log(k->kept[e]) : 0;
        }
    }
    for (int64_t row = 0; run->settled && row < run->samples->rows; row++)
        t.unsettled += !run->settled[row];
    return t;
}

static double mean_kept(const struct tally *t)
{
    return exp(t->log_kept / (double)NG_MAX(t->feedback, 1));
}

static netgrow_status note_kinetics(netgrow_context *ctx, const netgrow_kinetics *k,
                                    const struct tally *t, netgrow_bytes *notes)
{
    if (k->was_drawn && k->originals.count > 0)
        NG_PASS(ng_bytes_add_text(
            ctx, notes,
            ng_spelled(ctx, " The genes have new names, which names.tsv lists; {relabel=false} "
                            "keeps the network's.")
                .text));
    if (k->was_drawn && t->drawn_signs > 0)
        NG_PASS(ng_bytes_format(ctx, notes, " %" PRId64 " unknown or dual sign%s drawn.",
                                t->drawn_signs, t->drawn_signs == 1 ? " was" : "s were"));
    if (k->was_drawn && t->weakened > 0)
        NG_PASS(
            ng_bytes_format(ctx, notes,
                            " To make every steady state unique, %" PRId64 " of the %" PRId64
                            " edges on cycles %s weakened; on average such an edge keeps %.0f%% "
                            "of its weight.",
                            t->weakened, t->feedback, t->weakened == 1 ? "was" : "were",
                            floor(100 * mean_kept(t))));
    if (k->is_contractive)
        return NETGROW_OK;
    return ng_bytes_add_text(
        ctx, notes,
        " The cycles may be strong enough for several steady states or none, so "
        "each sample is what the dynamics reach from the wild type.");
}

static netgrow_status write_notes(netgrow_context *ctx, const struct ng_run *run,
                                  const struct tally *t, netgrow_bytes *notes)
{
    const struct ng_protocol *r = &run->protocol;
    bool of_cells = r->experiment == NG_SINGLE_CELLS;
    const char *values = r->layout == NG_EFFECTS_LAYOUT ? "log2 fold changes"
                         : !r->is_measured              ? "exact levels"
                         : of_cells                     ? "UMI counts"
                                                        : "measurements on a log2 scale";
    NG_PASS(ng_bytes_format(ctx, notes, "%s has %s of %d gene%s in %" PRId64 " %s%s.",
                            ng_matrix_file(run), values, ng_gene_count(&run->k),
                            ng_gene_count(&run->k) == 1 ? "" : "s", run->samples->rows,
                            of_cells ? "cell" : "sample", run->samples->rows == 1 ? "" : "s"));
    NG_PASS(note_kinetics(ctx, &run->k, t, notes));
    if (memchr(run->states->is_unsettled, true, (size_t)ng_gene_count(&run->k)))
        NG_PASS(ng_bytes_add_text(ctx, notes, " The wild type itself does not settle."));
    if (t->unsettled > 0)
        NG_PASS(ng_bytes_format(
            ctx, notes, " %" PRId64 " of the %s, as samples.tsv shows.", t->unsettled,
            of_cells ? "cells had no steady state to start from"
                     : "samples did not settle, and have NaN for the genes that "
                       "kept moving"));
    if (of_cells && !run->plan.forgets)
        NG_PASS(
            ng_bytes_format(ctx, notes,
                            " After a time of %.3g the cells still depend on the state in which "
                            "they all started.",
                            run->plan.step * run->plan.steps));
    if (of_cells && run->perturbations.rows > 0 && r->units < run->round * r->types)
        NG_PASS(ng_bytes_format(
            ctx, notes, " It takes %" PRId64 " cells to have every perturbation and control.",
            run->round * r->types));
    return ng_note_diagnostics(ctx, &run->diagnostics, notes);
}

netgrow_status ng_summarize_run(netgrow_context *ctx, const struct ng_run *run,
                                netgrow_table *record)
{
    netgrow_status status;
    netgrow_bytes notes = {0};
    struct tally t = take_tally(run);
    NG_TRY(write_notes(ctx, run, &t, &notes));
    const struct {
        const char *name;
        struct ng_cell value;
    } fields[] = {
        {"experiment", NG_TEXT(run->protocol.experiment_name)},
        {"genes", NG_INTEGER(ng_gene_count(&run->k))},
        {"regulators", NG_INTEGER(t.regulators)},
        {"edges", NG_INTEGER(run->k.graph->edges)},
        {"self_loops", NG_INTEGER(run->k.graph->loops)},
        {"samples", NG_INTEGER(run->samples->rows)},
        {"drawn_signs", NG_INTEGER(t.drawn_signs)},
        {"feedback_edges", NG_INTEGER(t.feedback)},
        {"weakened_edges", NG_INTEGER(t.weakened)},
        {"kept", NG_REAL(mean_kept(&t))},
        {"unique", NG_INTEGER(run->k.is_contractive)},
        {"unsettled_samples", NG_INTEGER(t.unsettled)},
        {"step", NG_REAL(run->plan.steps > 0 ? run->plan.step : NAN)},
        {"steps", NG_INTEGER(run->plan.steps)},
        {"difficulty", NG_REAL(run->protocol.difficulty)},
        {"notes", NG_TEXT(notes.data)},
    };
    for (int i = 0; i < NG_LENGTH(fields); i++)
        NG_TRY(ng_table_add_field(ctx, record, fields[i].name, fields[i].value));
done:
    ng_free(notes.data);
    return status;
}
