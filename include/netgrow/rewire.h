/**
 * Changing one property of a network, and holding the rest.
 *
 * Edges trade their targets, so every node keeps its name, its degrees and its self-loop. A sign or
 * a weight stays with its regulator, but for signs that must turn. The manual's page on rewiring
 * has the method and its limits.
 */
#ifndef NETGROW_REWIRE_H
#define NETGROW_REWIRE_H

#include <netgrow/bundle.h>
#include <netgrow/graph.h>
#include <netgrow/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Makes the options of netgrow_rewire(): set, which it needs, and hold, free, tolerance,
 * hold_tolerance, count, rounds and statistics.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_rewire_options_new(netgrow_context *ctx,
                                                      netgrow_options **options);

/**
 * Makes networks with the values that the option set gives, such as "ffls=900, modularity=0.9x",
 * on the context's threads. Any statistic that is a number can be set or held, also one of the
 * context's own. A network depends on the seed and its number, and not on how many are made. With a
 * `folder`, which is optional, the bundle is also written as by netgrow_bundle_write().
 *
 * The bundle has network_1.tsv, network_2.tsv, ... and two tables. statistics.tsv has a row for
 * each statistic. Columns: statistic; role ("set", "held", "follows" if it counts the same thing as
 * one that is set, or "free"); before; after (the mean over the networks); change (as a share of
 * the value before); lowest; highest; target; allowed_gap (how far from the target a value may be).
 * replicates.tsv has a row for each network. Columns: network, kept_edges (the share of the input's
 * edges that it has), and each statistic.
 *
 * The summary has the fields networks, kept_edges (the mean), shared_edges (the mean share that a
 * network has in common with the next) and notes.
 *
 * Result: the caller's bundle.
 * Errors: NETGROW_ERROR_ARGUMENT for a setting that cannot be read, or an unknown statistic;
 * NETGROW_ERROR_DATA for a value that was not reached, with the range that was and what stood in
 * the way; NETGROW_ERROR_LIMIT for hubs as great as that of a star of 60,000 nodes, and for bifans
 * among more than 16,384 TFs; those of netgrow_bundle_write(), before the work.
 * Cost: for each network, about a hundred trials an edge. A statistic that is not followed edge by
 * edge, such as a user's, is measured some thousands of times.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_rewire(netgrow_context *ctx, const netgrow_graph *graph,
                                          const netgrow_options *options, uint64_t seed,
                                          const char *folder, netgrow_bundle **result);

#ifdef __cplusplus
}
#endif

#endif
