/**
 * The whole picture: all that null networks tell of one network, and several networks side by side.
 */
#ifndef NETGROW_OVERVIEW_H
#define NETGROW_OVERVIEW_H

#include <netgrow/bundle.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Tests statistics, spectra and motifs against one set of null networks, on the context's threads,
 * and says in plain words what they show. `options` is optional, and from
 * netgrow_null_test_options_new(). With nulls "auto" it draws as many as any of the tests needs. By
 * default the statistics are those of the wiring that a shuffle can change and that are quick to
 * measure, but for the counts of motifs.
 *
 * The tables: statistics.tsv and spectrum.tsv, as from netgrow_null_test() and
 * netgrow_null_spectrum(); quads.tsv, and if directed triads.tsv, as from netgrow_motifs();
 * power_law_total.tsv, or if directed power_law_out.tsv and power_law_in.tsv, as from
 * netgrow_powerlaw_fit() with a bootstrap of 1000, where the degrees differ enough; and
 * findings.tsv. That has the columns topic ("clustering" and "assortativity", or "nulls" if those
 * cannot be judged; "degree", or "out_degree" and "in_degree") and finding, a sentence or two that
 * agree with the adjusted p. The summary has nulls, how many were drawn, and notes, the findings.
 *
 * Result: the caller's bundle.
 * Errors: those of netgrow_null_test().
 * Cost: for each null network, one netgrow_null_graph() and each measurement once.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_findings(netgrow_context *ctx, const netgrow_graph *graph,
                                            const netgrow_options *options, uint64_t seed,
                                            netgrow_bundle **bundle);

/**
 * As netgrow_compare_pair(), for `count` networks, from 2 to 1000, each with one of `names`. Unless
 * all are directed, all are taken without directions. `statistics` is optional, and is all by
 * default. `options` is optional, and from netgrow_pair_options_new().
 *
 * The tables: statistics.tsv has a row for each network, with its name in the column network and a
 * real column for each statistic. motifs.tsv has those of netgrow_motifs(), stacked as by
 * netgrow_table_stack(). pairs.tsv has a row for each two networks, with their names in first and
 * second, profile_similarity, and a column for each distance between distributions, such as
 * ks_total_degree. The notes of the summary say if directions were dropped, and are else empty.
 *
 * Result: the caller's bundle.
 * Errors: those of netgrow_compare_pair(); NETGROW_ERROR_ARGUMENT for fewer than 2 networks, a NULL
 * in either list, or a name that is given twice; NETGROW_ERROR_LIMIT for more than 1000.
 * Cost: one netgrow_measure() and netgrow_motifs() a network.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_side_by_side(netgrow_context *ctx, int32_t count,
                                                const netgrow_graph *const *networks,
                                                const char *const *names, const char *statistics,
                                                const netgrow_options *options, uint64_t seed,
                                                netgrow_bundle **bundle);

#ifdef __cplusplus
}
#endif

#endif
