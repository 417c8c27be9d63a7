/* The baselines, and the tables of results. */
#include "score/scorer.h"

#include "core/memory.h"

enum {
    ROWS,
    CURVES,
    MOTIFS,
    NOTES,
    TABLES
};

struct results {
    netgrow_context *ctx;
    const struct ng_truth *truth;
    const netgrow_matrix *expression; /* optional */
    netgrow_table *table[TABLES];
};

static netgrow_status add_curve(struct results *r, const char *name, const struct ng_scores *scores)
{
    double edges = (double)r->truth->graph->edges, pairs = (double)ng_truth_pairs(r->truth);
    for (int step = 0; step <= NG_CURVE_STEPS + 1; step++) {
        double recall = (double)NG_MIN(step, NG_CURVE_STEPS) / NG_CURVE_STEPS,
               found = recall * edges,
               taken = step <= NG_CURVE_STEPS ? fmax(scores->curve[step], found) : pairs;
        NG_PASS(NG_ADD_ROW(r->ctx, r->table[CURVES], NG_TEXT(name), NG_REAL(taken), NG_REAL(recall),
                           NG_REAL(step > 0 ? found / taken : scores->first_precision),
                           NG_REAL(pairs > edges ? (taken - found) / (pairs - edges) : NAN)));
    }
    return NETGROW_OK;
}

static netgrow_status add_motifs(struct results *r, const char *name,
                                 const struct ng_scores *scores)
{
    static const char *const motifs[] = {[NG_REVERSED] = "reversed",
                                         [NG_INDIRECT] = "indirect",
                                         [NG_SIBLINGS] = "siblings",
                                         [NG_UNRELATED] = "other"};
    double errors = 0, false_pairs = (double)(ng_truth_pairs(r->truth) - r->truth->graph->edges);
    for (int kind = NG_REVERSED; kind < NG_PAIR_KINDS; kind++)
        errors += scores->kinds[kind].early;
    for (int kind = NG_REVERSED; kind < NG_PAIR_KINDS; kind++) {
        int64_t pairs = scores->kinds[kind].pairs;
        double share = errors > 0 ? scores->kinds[kind].early / errors : NAN;
        NG_PASS(NG_ADD_ROW(r->ctx, r->table[MOTIFS], NG_TEXT(name), NG_TEXT(motifs[kind]),
                           NG_INTEGER(pairs), NG_REAL(scores->kinds[kind].early), NG_REAL(share),
                           NG_REAL(pairs > 0 ? share * false_pairs / (double)pairs : NAN),
                           NG_REAL(scores->kinds[kind].auroc)));
    }
    return NETGROW_OK;
}

static netgrow_status add_scores(struct results *r, const char *name,
                                 const struct ng_scores *scores)
{
    double edges = (double)r->truth->graph->edges,
           density = edges / (double)ng_truth_pairs(r->truth),
           early_precision = scores->kinds[NG_TRUE_EDGE].early / edges;
    NG_PASS(NG_ADD_ROW(r->ctx, r->table[ROWS], NG_TEXT(name), NG_REAL(scores->aupr),
                       NG_REAL(scores->aupr / density), NG_REAL(scores->auroc),
                       NG_REAL(early_precision), NG_REAL(early_precision / density),
                       NG_REAL(scores->sign_accuracy), NG_INTEGER(scores->signed_edges),
                       NG_INTEGER(scores->ranked_pairs)));
    NG_PASS(add_curve(r, name, scores));
    return add_motifs(r, name, scores);
}

static netgrow_status copy_notes(struct results *r, const netgrow_table *notes)
{
    for (int64_t row = 0; row < notes->rows; row++)
        NG_PASS(NG_ADD_ROW(r->ctx, r->table[NOTES], NG_TEXT(notes->columns[0].texts[row]),
                           NG_INTEGER(notes->columns[1].integers[row]),
                           NG_TEXT(notes->columns[2].texts[row])));
    return NETGROW_OK;
}

static struct ng_ranked_row all_alike(void *data, int32_t source)
{
    (void)data;
    (void)source;
    return (struct ng_ranked_row){.rest = NG_UNRANKED};
}

static struct ng_ranked_row by_out_degree(void *graph, int32_t source)
{
    return (struct ng_ranked_row){.rest = ng_degree(&((netgrow_graph *)graph)->out, source)};
}

/* Chance gives every edge the commoner sign, which is the best guess that needs no data. */
static netgrow_status add_blind_baselines(struct results *r)
{
    netgrow_status status;
    netgrow_graph *graph = r->truth->graph;
    struct ng_pair_ranking ranking = {.row = all_alike, .data = graph};
    struct ng_scores scores;
    int64_t lead = 0;
    NG_TRY(ng_pair_ranking_begin(r->ctx, r->truth, &ranking));
    for (int64_t e = 0; graph->data.sign && e < graph->edges; e++)
        lead += (graph->data.sign[e] == NETGROW_SIGN_ACTIVATION) -
                (graph->data.sign[e] == NETGROW_SIGN_REPRESSION);
    memset(ranking.edge_sign, lead >= 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION,
           (size_t)graph->edges);
    NG_TRY(ng_tally(r->ctx, r->truth, &ranking, &scores));
    NG_TRY(add_scores(r, NG_CHANCE, &scores));

    ranking.row = by_out_degree;
    memset(ranking.edge_sign, NETGROW_SIGN_UNKNOWN, (size_t)graph->edges);
    for (int32_t u = 0; u < graph->nodes; u++)
        for (int64_t e = graph->out.start[u]; e < graph->out.start[u + 1]; e++)
            ranking.edge_key[e] = ng_degree(&graph->out, u);
    NG_TRY(ng_tally(r->ctx, r->truth, &ranking, &scores));
    NG_TRY(add_scores(r, NG_OUT_DEGREE, &scores));
done:
    ng_pair_ranking_free(&ranking);
    return status;
}

static netgrow_status note_missing_genes(struct results *r, const struct ng_expression *data,
                                         const int32_t *number)
{
    const struct ng_names *genes = &r->truth->genes;
    int32_t missing = genes->count, example = 0;
    bool *has_data;
    NG_PASS(NG_ZALLOC(r->ctx, has_data, genes->count));
    for (int32_t i = 0; i < ng_expression_genes(data); i++)
        if (number[i] >= 0) {
            has_data[number[i]] = true;
            missing--;
        }
    while (example < genes->count - 1 && has_data[example])
        example++;
    ng_free(has_data);
    struct ng_excerpt name = ng_excerpt(ng_span_of(ng_names_at(genes, example)));
    if (data->is_bare && (missing > 0 || !r->truth->has_order))
        return NG_FAIL(r->ctx, NETGROW_ERROR_FORMAT,
                       "the expression data has no names, and no genes.tsv or names.tsv lists its "
                       "genes; give it a header and a first column of names");
    if (missing == genes->count)
        return NG_FAIL(r->ctx, NETGROW_ERROR_FORMAT,
                       "the expression data names no gene of the truth, such as '%s'", name.text);
    return missing == 0 ? NETGROW_OK
                        : ng_add_note(r->ctx, r->table[NOTES], NG_CORRELATION, true,
                                      "the expression data lacks %d of the %d genes, such as '%s', "
                                      "whose pairs are unranked",
                                      missing, genes->count, name.text);
}

static netgrow_status add_correlation(struct results *r, const netgrow_scorer *scorer)
{
    netgrow_status status;
    netgrow_context *ctx = r->ctx;
    struct ng_expression data = {.matrix = r->expression};
    struct ng_scores scores;
    int32_t *number = NULL;
    double *factor = NULL;
    if (!r->expression)
        NG_TRY(ng_read_expression(ctx, &scorer->expression_files, &data));
    NG_TRY(ng_match_expression(ctx, &data, &r->truth->genes, &r->truth->index, &number));
    NG_TRY(note_missing_genes(r, &data, number));
    NG_TRY(ng_library_factors(ctx, &data, &factor));
    NG_TRY(ng_add_note(ctx, r->table[NOTES], NG_CORRELATION, false, "of %d samples, %s",
                       ng_expression_samples(&data),
                       factor ? "as log(1 + x) of counts scaled to the median library"
                              : "with the values as they stand"));
    NG_TRY(ng_score_correlation(ctx, r->truth, &data, number, factor, &scores));
    NG_TRY(add_scores(r, NG_CORRELATION, &scores));
done:
    if (status != NETGROW_OK && status != NETGROW_ERROR_CANCELLED)
        ng_set_message(ctx, "%s; {correlation=false} leaves that baseline out", ctx->message);
    ng_expression_free(&data);
    ng_free(number);
    ng_free(factor);
    return status;
}

static netgrow_status fill(struct results *r, const netgrow_scorer *scorer)
{
    static const char *const columns[] = {
        [ROWS] = ("prediction:t aupr:r aupr_ratio:r auroc:r early_precision:r "
                  "early_precision_ratio:r sign_accuracy:r signed_edges:i ranked_pairs:i"),
        [CURVES] = "prediction:t pairs:r recall:r precision:r false_positive_rate:r",
        [MOTIFS] = "prediction:t motif:t pairs:i errors:r share:r enrichment:r auroc:r"};
    for (int i = 0; i < NG_LENGTH(columns); i++) {
        NG_PASS(ng_table_new(r->ctx, 0, &r->table[i]));
        NG_PASS(ng_table_add_columns(r->ctx, r->table[i], columns[i]));
    }
    NG_PASS(ng_notes_new(r->ctx, &r->table[NOTES]));
    NG_PASS(copy_notes(r, scorer->truth_notes));
    for (const struct ng_scored *s = scorer->scored; s && s < scorer->scored + scorer->count; s++) {
        NG_PASS(add_scores(r, s->name, &s->scores));
        NG_PASS(copy_notes(r, s->notes));
    }
    NG_PASS(add_blind_baselines(r));
    if (scorer->correlates && (r->expression || scorer->expression_files.path))
        return add_correlation(r, scorer);
    return scorer->correlates && scorer->is_folder
               ? ng_add_note(r->ctx, r->table[NOTES], "", false,
                             "the folder has no expression.tsv or matrix.mtx.gz, so correlation is "
                             "not among the baselines")
               : NETGROW_OK;
}

netgrow_status netgrow_scorer_results(netgrow_context *ctx, const netgrow_scorer *scorer,
                                      const netgrow_matrix *expression, netgrow_table **rows,
                                      netgrow_table **curves, netgrow_table **motifs,
                                      netgrow_table **notes)
{
    netgrow_table **out[] = {[ROWS] = rows, [CURVES] = curves, [MOTIFS] = motifs, [NOTES] = notes};
    for (int i = 0; i < TABLES; i++)
        NG_CLEAR(out[i]);
    NG_ENTER(ctx, scorer, rows);
    struct results r = {ctx, &scorer->truth, expression, {NULL}};
    netgrow_status status = fill(&r, scorer);
    for (int i = 0; i < TABLES; i++)
        if (out[i])
            ng_table_finish(status, r.table[i], out[i]);
        else
            netgrow_table_free(r.table[i]);
    return status;
}
