/**
 * Scoring rankings of gene pairs, as methods of network inference make them, against the truth.
 *
 * Make a scorer of the true network, add each prediction, and ask for the results. A prediction is
 * scored as it is added, and is not kept. The pairs that count start at a regulator of the truth,
 * or with the option pairs at any gene, and end at another gene. Pairs with equal scores are taken
 * in every order alike, and those that a prediction leaves out tie for the last place.
 *
 * In costs, m is the number of pairs of a prediction, and w the number of ways to go from a
 * regulator along an edge in either direction and then forward along another.
 */
#ifndef NETGROW_SCORE_H
#define NETGROW_SCORE_H

#include <netgrow/graph.h>
#include <netgrow/matrix.h>
#include <netgrow/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A true network, and the scores of predictions so far. It serves one thread at a time. */
typedef struct netgrow_scorer netgrow_scorer;

/**
 * Makes the options of a scorer: pairs, rank_by, unknown_genes and correlation.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_score_options_new(netgrow_context *ctx,
                                                     netgrow_options **options);

/**
 * Makes a scorer whose truth is a directed network. Self-loops do not count. `options` is optional.
 *
 * Result: the caller's scorer.
 * Errors: NETGROW_ERROR_DATA for an undirected network, one without an edge, or one that was read
 * from a ranking of nearly all pairs.
 * Cost: O(n + e + w).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_new(netgrow_context *ctx, const netgrow_graph *truth,
                                              const netgrow_options *options,
                                              netgrow_scorer **scorer);

/**
 * Makes a scorer from the file of a network, or from a folder that a simulation or an export has
 * written. The truth of a folder is its gold_standard.tsv, and its expression data, if it has any,
 * gives the baseline "correlation". `options` is optional.
 *
 * Result: the caller's scorer.
 * Errors: as netgrow_graph_read() and netgrow_scorer_new().
 * Cost: linear in the truth, and O(w). The expression is not read yet.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_read(netgrow_context *ctx, const char *path,
                                               const netgrow_options *options,
                                               netgrow_scorer **scorer);

/**
 * The genes of the truth, in the order of its nodes or of the folder's expression data. Columns:
 * gene; targets (how many other genes it regulates).
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: O(n).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_genes(netgrow_context *ctx, const netgrow_scorer *scorer,
                                                netgrow_table **table);

/**
 * The files that the truth and its expression data come from, which a caller should not write over.
 * Column: path.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_files(netgrow_context *ctx, const netgrow_scorer *scorer,
                                                netgrow_table **table);

/**
 * Scores the ranking in a file of any format that netgrow_graph_read() takes. `name` is optional,
 * and stands for the path in the results. `reading` is optional, and from
 * netgrow_read_options_new().
 *
 * Result: none.
 * Errors: as netgrow_graph_read(); NETGROW_ERROR_DATA for genes that the truth lacks, or for scores
 * whose order is in doubt; NETGROW_ERROR_ARGUMENT for a name that is in use, or for the options
 * top, min_weight and drop.
 * Cost: linear in the file, and O(n + e + w).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_add_file(netgrow_context *ctx, netgrow_scorer *scorer,
                                                   const char *name, const char *path,
                                                   const netgrow_options *reading);

/**
 * The same from an open descriptor, such as 0 for standard input, which it leaves open.
 *
 * Result: none.
 * Errors: as netgrow_scorer_add_file().
 * Cost: linear in the input, and O(n + e + w).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_add_fd(netgrow_context *ctx, netgrow_scorer *scorer,
                                                 const char *name, int32_t fd,
                                                 const netgrow_options *reading);

/**
 * Scores a network, whose weights rank its edges. An undirected edge stands for both pairs. Of
 * `reading`, which is optional, only direction and transpose apply, here and below.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_DATA and NETGROW_ERROR_ARGUMENT, as netgrow_scorer_add_file().
 * Cost: O(m + n + e + w).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_add_graph(netgrow_context *ctx, netgrow_scorer *scorer,
                                                    const char *name, const netgrow_graph *graph,
                                                    const netgrow_options *reading);

/**
 * Scores the pairs genes[sources[i]] -> genes[targets[i]]. `scores` (NaN for an unranked pair),
 * `signs` (netgrow_sign values) and `heading` are optional. The heading of the scores tells the
 * option rank_by whether they are p-values or ranks.
 *
 * Result: none.
 * Errors: as netgrow_scorer_add_graph(); NETGROW_ERROR_ARGUMENT for a negative count, a NULL gene,
 * or an end or sign that is out of range.
 * Cost: O(m + n + e + w).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_add_pairs(
    netgrow_context *ctx, netgrow_scorer *scorer, const char *name, int32_t gene_count,
    const char *const *genes, int64_t count, const int32_t *sources, const int32_t *targets,
    const double *scores, const int8_t *signs, const char *heading, const netgrow_options *reading);

/**
 * Scores a matrix whose rows and columns are named for genes. NaN leaves a pair unranked, as does a
 * cell that a sparse matrix leaves out. The regulators are on the side that has scores for the
 * regulators of the truth and for hardly any other gene. Failing that they are on the shorter side,
 * or in the rows of a square matrix, and transpose takes the other side.
 *
 * Result: none.
 * Errors: as netgrow_scorer_add_graph().
 * Cost: O(m + n + e + w).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_add_matrix(netgrow_context *ctx, netgrow_scorer *scorer,
                                                     const char *name, const netgrow_matrix *matrix,
                                                     const netgrow_options *reading);

/**
 * The results of the predictions in the order of their adding, and then those of the baselines
 * "chance", "out-degree" and, given expression data, "correlation". Each table starts with the
 * column prediction, and all but `rows` are optional.
 *
 * `expression` is optional, and takes the place of a folder's data. Its genes are in the rows,
 * unless it is dense and its columns name more of them. NaN stands for a gene's mean. Data that
 * holds only counts is scaled to the median library and taken as log(1 + x).
 *
 * `rows`: aupr; aupr_ratio (over chance); auroc; early_precision (of as many pairs as there are
 * true edges); early_precision_ratio; sign_accuracy (NaN without signs); signed_edges (that it
 * rests on); ranked_pairs.
 *
 * `curves`, at each thousandth of the recall and at the last pair: pairs (taken so far); recall;
 * precision; false_positive_rate.
 *
 * `motifs`, with a row for each kind of false pair: motif ("reversed", "indirect", "siblings" or
 * "other"); pairs; errors (how many of them are among the early pairs); share (of all such errors);
 * enrichment (that share over their share of all false pairs); auroc (of true edges against them).
 *
 * `notes`: warning (1 for a doubt, else 0); note. Those on the truth have an empty prediction.
 *
 * Result: the caller's tables.
 * Errors: NETGROW_ERROR_IO and NETGROW_ERROR_FORMAT for expression data that cannot be read, or
 * that names no gene of the truth or one twice.
 * Cost: O(n + e). Correlation takes, on the context's threads, time in proportion to the pairs
 * times the samples, and 4 bytes for each pair beside the data.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_scorer_results(netgrow_context *ctx,
                                                  const netgrow_scorer *scorer,
                                                  const netgrow_matrix *expression,
                                                  netgrow_table **rows, netgrow_table **curves,
                                                  netgrow_table **motifs, netgrow_table **notes);

/**
 * Releases a scorer, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API void netgrow_scorer_free(netgrow_scorer *scorer);

#ifdef __cplusplus
}
#endif

#endif
