/* Making a scorer, and its options. */
#include "score/scorer.h"

#include "core/memory.h"
#include "core/options.h"

enum {
    PAIRS,
    RANK_BY,
    UNKNOWN_GENES,
    CORRELATION
};

static const char *const pairs[] = {"regulators", "all", NULL};
static const char *const orders[] = {"auto", "size", "largest", "smallest", "order", NULL};
static const char *const unknown[] = {"refuse", "skip", NULL};

static const struct ng_parameter parameters[] = {
    [PAIRS] = {"pairs", NG_PARAMETER_CHOICE,
               "the pairs that count: those that start at a regulator of the truth, or all",
               .choices = pairs},
    [RANK_BY] = {"rank_by", NG_PARAMETER_CHOICE,
                 "which pairs are best: those whose score has the greatest size whatever its sign, "
                 "is largest, is smallest, or that stand first; auto is size, or smallest under a "
                 "heading for p-values or ranks",
                 .choices = orders},
    [UNKNOWN_GENES] = {"unknown_genes", NG_PARAMETER_CHOICE,
                       "what to do with a prediction's genes that the truth lacks",
                       .choices = unknown},
    [CORRELATION] = {"correlation", NG_PARAMETER_FLAG,
                     "score the correlation of a folder's expression data as a baseline", 1, 0, 1,
                     NULL},
};

static const struct ng_parameter_table score_options = {"scoring", parameters,
                                                        NG_LENGTH(parameters)};

netgrow_status netgrow_score_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &score_options, options);
}

/* From `graph`, or else from `path`. */
static netgrow_status make_scorer(netgrow_context *ctx, const netgrow_graph *graph,
                                  const char *path, const netgrow_options *options,
                                  netgrow_scorer **out)
{
    netgrow_status status;
    netgrow_options view;
    netgrow_scorer *scorer = NULL;
    NG_TRY(ng_options_resolve(ctx, &score_options, options, &view));
    NG_TRY(NG_ZALLOC(ctx, scorer, 1));
    scorer->all_pairs = ng_option(&view, PAIRS) != 0;
    scorer->rank_by = (enum ng_rank_by)ng_option(&view, RANK_BY);
    scorer->skips_unknown = ng_option(&view, UNKNOWN_GENES) != 0;
    scorer->correlates = ng_option(&view, CORRELATION) != 0;
    NG_TRY(ng_notes_new(ctx, &scorer->truth_notes));
    NG_TRY(graph ? ng_truth_set(ctx, graph, scorer->all_pairs, &scorer->truth)
                 : ng_read_truth(ctx, path, scorer));
    *out = scorer;
    scorer = NULL;
done:
    netgrow_scorer_free(scorer);
    return status;
}

netgrow_status netgrow_scorer_new(netgrow_context *ctx, const netgrow_graph *truth,
                                  const netgrow_options *options, netgrow_scorer **scorer)
{
    NG_CLEAR(scorer);
    NG_ENTER(ctx, truth, scorer);
    return make_scorer(ctx, truth, NULL, options, scorer);
}

netgrow_status netgrow_scorer_read(netgrow_context *ctx, const char *path,
                                   const netgrow_options *options, netgrow_scorer **scorer)
{
    NG_CLEAR(scorer);
    NG_ENTER(ctx, path, scorer);
    return make_scorer(ctx, NULL, path, options, scorer);
}

netgrow_status netgrow_scorer_genes(netgrow_context *ctx, const netgrow_scorer *scorer,
                                    netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, scorer, table);
    netgrow_status status;
    netgrow_table *genes = NULL;
    const struct ng_truth *truth = &scorer->truth;
    NG_TRY(ng_table_new(ctx, 0, &genes));
    NG_TRY(ng_table_add_columns(ctx, genes, "gene:t targets:i"));
    for (int32_t v = 0; v < truth->genes.count; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        NG_TRY(NG_ADD_ROW(ctx, genes, NG_TEXT(ng_names_at(&truth->genes, v)),
                          NG_INTEGER(ng_degree(&truth->graph->out, v))));
    }
done:
    return ng_table_finish(status, genes, table);
}

netgrow_status netgrow_scorer_files(netgrow_context *ctx, const netgrow_scorer *scorer,
                                    netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, scorer, table);
    netgrow_status status;
    netgrow_table *files = NULL;
    const char *paths[] = {scorer->network_path, scorer->genes_path, scorer->expression_files.path,
                           scorer->expression_files.features};
    NG_TRY(ng_table_new(ctx, 0, &files));
    NG_TRY(ng_table_add_columns(ctx, files, "path:t"));
    for (int i = 0; i < NG_LENGTH(paths); i++)
        if (paths[i])
            NG_TRY(NG_ADD_ROW(ctx, files, NG_TEXT(paths[i])));
done:
    return ng_table_finish(status, files, table);
}

void netgrow_scorer_free(netgrow_scorer *scorer)
{
    if (!scorer)
        return;
    for (int64_t i = 0; i < scorer->count; i++) {
        ng_free(scorer->scored[i].name);
        netgrow_table_free(scorer->scored[i].notes);
    }
    ng_free(scorer->scored);
    ng_truth_free(&scorer->truth);
    netgrow_table_free(scorer->truth_notes);
    ng_free(scorer->network_path);
    ng_free(scorer->genes_path);
    ng_free(scorer->expression_files.path);
    ng_free(scorer->expression_files.features);
    ng_free(scorer);
}
