/**
 * Growth models: choosing one, setting its parameters, growing networks, and model files.
 *
 * netgrow_models() lists the models and netgrow_model_describe() the parameters of one. Threads may
 * share a model that none of them changes.
 */
#ifndef NETGROW_MODEL_H
#define NETGROW_MODEL_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A growth model with its parameters and, if it has one, its substrate. */
typedef struct netgrow_model netgrow_model;

/**
 * Lists the models. Columns, all text: name; networks (directed, undirected or both); summary.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_models(netgrow_context *ctx, netgrow_table **table);

/**
 * Makes a model by name, such as "mm-fitness", with its default parameters.
 *
 * Result: the caller's model.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_new(netgrow_context *ctx, const char *name,
                                             netgrow_model **model);

/** The random numbers of one replicate, which a callback borrows for that call. */
typedef struct netgrow_random netgrow_random;

/**
 * Grows a network of about `nodes` nodes, and hands it over through `graph`. `values` has the
 * declared parameters in their order, each within its range. If all chance comes from `random`,
 * results depend on the seed alone. context.h has the rules of every callback.
 *
 * NETGROW_ERROR_LIMIT says that these values give no network. Where only the largest component
 * counts, a fit or a comparison may ask for up to 20 times the nodes of the real network.
 */
typedef netgrow_status (*netgrow_grow_fn)(netgrow_context *ctx, void *user, int32_t nodes,
                                          const double *values, netgrow_random *random,
                                          netgrow_graph **graph);

/**
 * Makes a model of the caller's own, which serves wherever one of netgrow's does, but takes no
 * substrate. `name` has up to 40 ASCII letters, digits, '_', '-' and '.', and begins with a letter.
 *
 * It has `count` parameters, at most 64. Each has a name as above but without '-' and '.', and a
 * range from `lows` to `highs`, which bounds its values and which a fit searches. A positive range
 * that spans a factor of 20 is searched on a log scale. The default is the middle on that scale.
 * `is_integer` is optional, and has 1 for a parameter of whole numbers. `user` is optional.
 *
 * A directed model also gets activation, autoregulation and acyclic. The first signs only edges
 * that have no sign, and the second acts only on a network without self-loops. Every model gets
 * the parameters of netgrow_model_clear_observation().
 *
 * Result: the caller's model.
 * Errors: NETGROW_ERROR_ARGUMENT for a name that is malformed or taken, or an empty range.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_model_new_custom(netgrow_context *ctx, const char *name,
                                                    int32_t directed, int32_t count,
                                                    const char *const *names, const double *lows,
                                                    const double *highs, const int8_t *is_integer,
                                                    netgrow_grow_fn grow, void *user,
                                                    netgrow_model **model);

/**
 * Draws a real number, uniform from 0 up to but not including 1.
 *
 * Result: the number, with 53 random bits.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API double netgrow_random_real(netgrow_random *random);

/**
 * Draws an integer, uniform from 0 to `bound` - 1.
 *
 * Result: the number; 0 if `bound` is below 1.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API int64_t netgrow_random_below(netgrow_random *random, int64_t bound);

/**
 * Draws 64 random bits, with which a callback can seed a generator of its own.
 *
 * Result: the bits.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API uint64_t netgrow_random_bits(netgrow_random *random);

/**
 * Copies a model.
 *
 * Result: the caller's model.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_copy(netgrow_context *ctx, const netgrow_model *model,
                                              netgrow_model **copy);

/**
 * Releases a model, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_model_free(netgrow_model *model);

/**
 * The name of the model.
 *
 * Result: static text; for a custom model, borrowed from it.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_model_name(const netgrow_model *model);

/**
 * Sets a parameter as netgrow_options_set_integer() does. Rules that join several parameters, such
 * as m < a, are checked when the model is used.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name, another type or a value out of range.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_set_integer(netgrow_context *ctx, netgrow_model *model,
                                                     const char *name, int64_t value);

/**
 * Sets a parameter as netgrow_options_set_real() does.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name, another type or a value out of range.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_set_real(netgrow_context *ctx, netgrow_model *model,
                                                  const char *name, double value);

/**
 * Sets a parameter as netgrow_options_set_text() does.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name or a value that is not allowed.
 * Cost: linear in the text.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_set_text(netgrow_context *ctx, netgrow_model *model,
                                                  const char *name, const char *value);

/**
 * The value of an integer, real or flag parameter.
 *
 * Result: the value; NaN if it is "none".
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name or a choice.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_get_real(netgrow_context *ctx, const netgrow_model *model,
                                                  const char *name, double *value);

/**
 * Lists the parameters, with the columns of netgrow_options_describe(). Those of
 * netgrow_model_clear_observation() are listed once one of them is set.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_describe(netgrow_context *ctx, const netgrow_model *model,
                                                  netgrow_table **table);

/**
 * Sets the network that growth starts from. Grown networks keep its names, signs, weights and
 * self-loops. `substrate` is optional: NULL restores the model's own start. The caller may free it
 * at once.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT if the model takes no substrate. Whether it suits is checked when
 * the model is used.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_set_substrate(netgrow_context *ctx, netgrow_model *model,
                                                       const netgrow_graph *substrate);

/**
 * Sets the parameters that a model takes from a target network. For "downlink" these are
 * attachment=target and the target's proportions of downlink types and overlaps.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT if the model takes no target; NETGROW_ERROR_DATA for a target that
 * is undirected or has no downlink.
 * Cost: that of counting the target's bifans.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_set_target(netgrow_context *ctx, netgrow_model *model,
                                                    const netgrow_graph *target);

/**
 * Unsets the parameters that say how a model's networks are observed, which a fit sets:
 * edge_coverage, node_coverage, false_edges, false_sources and seen_part. It then grows whole
 * networks. With NULL it does nothing.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API void netgrow_model_clear_observation(netgrow_model *model);

/**
 * Grows a network of `nodes` nodes; "mm-fitness" stops at its first size that is not smaller. It is
 * replicate 0 of the seed. If the model says how its networks are observed, a larger one is grown
 * and damaged as by netgrow_damage(), so that the part that is seen has `nodes` nodes.
 *
 * Result: the caller's graph, with its origin and, unless a custom model gives none, its births.
 * Errors: NETGROW_ERROR_ARGUMENT for parameters that contradict each other, or fewer nodes than 1
 * or than the substrate has; NETGROW_ERROR_DATA for a substrate that does not suit, or a seen part
 * that never gets so large.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_grow(netgrow_context *ctx, const netgrow_model *model,
                                        int32_t nodes, uint64_t seed, netgrow_graph **graph);

/**
 * Grows the network that an ensemble with this seed has as its replicate number `replicate`.
 *
 * Result: the caller's graph.
 * Errors: those of netgrow_grow(), and NETGROW_ERROR_ARGUMENT for a replicate outside 0 to
 * 4294967290.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_grow_replicate(netgrow_context *ctx, const netgrow_model *model,
                                                  int32_t nodes, uint64_t seed, int64_t replicate,
                                                  netgrow_graph **graph);

/**
 * Reads a model file.
 *
 * Result: the caller's model.
 * Errors: NETGROW_ERROR_IO; NETGROW_ERROR_FORMAT, with the line; NETGROW_ERROR_LIMIT for too long a
 * line.
 * Cost: linear in the file.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_read(netgrow_context *ctx, const char *path,
                                              netgrow_model **model);

/**
 * As netgrow_model_read(), for a file that may be of a custom model. Such a file has the values of
 * the parameters, and `custom`, a model of the same name, gives the rest.
 *
 * Result: the caller's model.
 * Errors: those of netgrow_model_read().
 * Cost: linear in the file.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_model_read_custom(netgrow_context *ctx, const char *path,
                                                     const netgrow_model *custom,
                                                     netgrow_model **model);

/**
 * Reads the text of a model file from memory.
 *
 * Result: the caller's model.
 * Errors: those of netgrow_model_read().
 * Cost: linear in the text.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_read_memory(netgrow_context *ctx, const char *data,
                                                     int64_t size, netgrow_model **model);

/**
 * Writes a model file, whole or not at all: short text with the parameters and the substrate. If
 * the model comes from a fit that rejected it or was cancelled, a comment says so.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_IO.
 * Cost: linear in the substrate.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_write(netgrow_context *ctx, const netgrow_model *model,
                                               const char *path);

/**
 * Writes the text of a model file to memory.
 *
 * Result: the caller's bytes.
 * Errors: only the common ones.
 * Cost: linear in the substrate.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_model_write_memory(netgrow_context *ctx,
                                                      const netgrow_model *model,
                                                      netgrow_bytes **text);

/**
 * Makes the options of netgrow_extract(): start, fraction, regulators and downlink.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_extract_options_new(netgrow_context *ctx,
                                                       netgrow_options **options);

/**
 * Extracts a connected, module-like subnetwork of `nodes` nodes, as GeneNetWeaver does (Schaffter,
 * Marbach and Floreano 2011). `options` is optional.
 *
 * Result: the caller's graph, with the nodes in the order in which they joined.
 * Errors: NETGROW_ERROR_ARGUMENT for a size below 1 or an unknown start; NETGROW_ERROR_DATA if no
 * component is large enough, or 100 draws give none with the regulators or the downlink asked for.
 * Cost: O(n + e), and for each node taken, linear in the distinct pairs of degree and links into
 * the set.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_extract(netgrow_context *ctx, const netgrow_graph *graph,
                                           int32_t nodes, const netgrow_options *options,
                                           uint64_t seed, netgrow_graph **subnetwork);

/**
 * Tells a model file from a network by its first line. `is_model` gets 1 for a model file, whatever
 * faults it has further on, and else 0.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_IO.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_model_is_file(netgrow_context *ctx, const char *path,
                                                 int32_t *is_model);

#ifdef __cplusplus
}
#endif

#endif
