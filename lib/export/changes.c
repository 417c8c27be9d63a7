#include "export/changes.h"

#include "core/bytes.h"
#include "export/adapt.h"

#include <inttypes.h>

static const struct {
    const char *word, *what, *how; /* in changes.tsv, and in the notes */
} wordings[NG_CHANGES] = {
    [NG_CYCLE_EDGE_CUT] = {"cut_from_cycle", "edge", "cut, to leave no cycle"},
    [NG_SELF_LOOP_CUT] = {"cut_self_loop", "self-loop", "cut"},
    [NG_EXCESS_EDGE_CUT] = {"cut_by_cap", "edge", "cut at random, to cap the regulators of a gene"},
    [NG_SIGN_DRAWN] = {"drawn_sign", "unknown or dual sign", "drawn"},
    [NG_SIGN_FROM_WEIGHT] = {"sign_from_weight", "sign", "taken from the weights"},
    [NG_WEIGHT_FILLED] = {"mean_weight", "missing or zero weight", "replaced by the mean"},
    [NG_SELF_LOOP_ADDED] = {"added_self_loop", "activating self-loop",
                            "added, since each gene needs a regulator"},
    [NG_NODE_ADDED] = {"added_node", "gene",
                       "added that stays on and regulates only itself, since the tool starts again "
                       "whenever all genes are off"},
    [NG_NODE_DROPPED] = {"dropped_node", "node", "left out for lack of an edge"},
};

netgrow_status ng_changes_new(netgrow_context *ctx, netgrow_bundle *bundle,
                              struct ng_changes *changes)
{
    NG_PASS(ng_table_new(ctx, 0, &changes->list));
    NG_PASS(ng_bundle_add(ctx, bundle, NG_CHANGES_FILE, &ng_table_part, changes->list));
    return ng_table_add_columns(ctx, changes->list, "change:t source:t target:t sign:t");
}

netgrow_status ng_note_change(netgrow_context *ctx, struct ng_changes *changes,
                              enum ng_export_change change, const char *source, const char *target,
                              int sign)
{
    static const char *const symbols[] = {"?", "+", "-", "+-"};
    changes->count[change]++;
    return NG_ADD_ROW(ctx, changes->list, NG_TEXT(wordings[change].word), NG_TEXT(source),
                      NG_TEXT(target ? target : ""), NG_TEXT(target ? symbols[sign] : ""));
}

static netgrow_status write_notes(netgrow_context *ctx, const struct ng_adaptation *a,
                                  const netgrow_graph *graph, netgrow_bytes *notes)
{
    for (int i = 0; i < NG_CHANGES; i++) {
        int64_t count = a->changes.count[i];
        if (count == 0)
            continue;
        NG_PASS(ng_bytes_format(ctx, notes, "%" PRId64 " %s%s %s", count, wordings[i].what,
                                count == 1 ? " was" : "s were", wordings[i].how));
        if (i == NG_EXCESS_EDGE_CUT)
            NG_PASS(ng_bytes_format(ctx, notes, " at %d", a->most_regulators));
        if (i == NG_SIGN_DRAWN)
            NG_PASS(ng_bytes_format(ctx, notes, ", with a chance of %.2g for +", a->activation));
        NG_PASS(ng_bytes_add_text(ctx, notes, ". "));
    }
    if (notes->size > 0)
        NG_PASS(ng_bytes_add_text(ctx, notes,
                                  "The gold standard has these changes, and " NG_CHANGES_FILE
                                  " lists them."));
    else
        NG_PASS(ng_bytes_add_text(ctx, notes,
                                  graph->data.weight ? "The edges and signs are the network's."
                                                     : "Only the names were changed."));
    if (graph->data.weight && a->tool->strengths == NG_NO_STRENGTHS)
        return ng_bytes_format(ctx, notes, " The weights were left out, since %s takes none.",
                               a->tool->name);
    if (graph->data.weight)
        return ng_bytes_add_text(ctx, notes, " The weights set the strengths.");
    return a->tool->strengths == NG_NEEDS_STRENGTHS
               ? ng_bytes_add_text(ctx, notes, " The strengths were drawn.")
               : NETGROW_OK;
}

netgrow_status ng_summarize_changes(netgrow_context *ctx, const struct ng_adaptation *adaptation,
                                    const netgrow_graph *graph, const netgrow_graph *adapted,
                                    netgrow_table *record)
{
    netgrow_status status;
    netgrow_bytes *notes;
    const int64_t *count = adaptation->changes.count;
    NG_PASS(ng_bytes_new(ctx, &notes));
    NG_TRY(write_notes(ctx, adaptation, graph, notes));
    const struct {
        const char *name;
        struct ng_cell value;
    } fields[] = {
        {"tool", NG_TEXT(adaptation->tool->name)},
        {"nodes", NG_INTEGER(adapted->nodes)},
        {"edges", NG_INTEGER(adapted->edges)},
        {"self_loops", NG_INTEGER(adapted->loops)},
        {"drawn_signs", NG_INTEGER(count[NG_SIGN_DRAWN])},
        {"activation", NG_REAL(adaptation->activation)},
        {"signs_from_weights", NG_INTEGER(count[NG_SIGN_FROM_WEIGHT])},
        {"strengths", NG_TEXT(!adapted->data.weight ? "none"
                              : graph->data.weight  ? "weights"
                                                    : "drawn")},
        {"cut_edges", NG_INTEGER(count[NG_CYCLE_EDGE_CUT] + count[NG_EXCESS_EDGE_CUT])},
        {"cut_self_loops", NG_INTEGER(count[NG_SELF_LOOP_CUT])},
        {"added_self_loops", NG_INTEGER(count[NG_SELF_LOOP_ADDED] + count[NG_NODE_ADDED])},
        {"added_nodes", NG_INTEGER(count[NG_NODE_ADDED])},
        {"dropped_nodes", NG_INTEGER(count[NG_NODE_DROPPED])},
        {"notes", NG_TEXT(notes->data)},
    };
    for (int i = 0; i < NG_LENGTH(fields); i++)
        NG_TRY(ng_table_add_field(ctx, record, fields[i].name, fields[i].value));
done:
    netgrow_bytes_free(notes);
    return status;
}
