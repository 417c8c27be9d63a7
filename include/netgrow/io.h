/**
 * Reading and writing networks, and reading lists of numbers.
 *
 * Input may be gzipped. A file is either read as its author meant it or refused with the option
 * that settles the doubt. Messages spell options as netgrow_context_set_spelling() has chosen. As
 * flags, --source-column sets source_column, and so on, except that --input-format sets the format
 * of reading, --header and --no-header set header to yes and no, and --directed and --undirected
 * set direction.
 *
 * Limits: 64 MiB a line, 2^22 cells a row, 4096 bytes a name, 4 MiB an XML tag, 256 levels of
 * nesting in XML, GML, DOT and Boolean rules, 1000 species a reaction.
 */
#ifndef NETGROW_IO_H
#define NETGROW_IO_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Makes the options of reading: format, separator, decimal, header, source_column, target_column,
 * sign_column, weight_column, sign_codes, direction, merge_case, zeros, na, target_lists and
 * transpose; and the filters where, min_weight, top and drop. `where` takes conditions such as
 * "type=physical", one a line. `drop` takes names of nodes, one a line or between commas.
 *
 * The reactions of an SBML model become edges between metabolites by the options recipe, currency,
 * compartments and biomass, and have directions only with direction=directed.
 *
 * Statistics ignore weights. So a file that gives a weight to nearly every pair, such as an
 * inferred ranking, is read, but the functions that measure its graph fail with NETGROW_ERROR_DATA
 * unless it was read with min_weight, top or keep_all.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_read_options_new(netgrow_context *ctx,
                                                    netgrow_options **options);

/**
 * Reads a network from a file. `options` and `report` are optional.
 *
 * The report is a record. Text: format (as netgrow_formats() names it: "tsv" for netgrow's own list
 * and "edgelist" for any other); layout (such as "BioGRID", or ""); direction_basis ("stated" by
 * the file, "inferred" from its edges, "asked" or "assumed"); source_column,
 * target_column, sign_column and weight_column ("" where none was used); notes, a few lines for
 * people, separated by newlines; warnings, those of the notes that tell of skipped rows, merged
 * names and other doubts; unused_options, those given that the format has no use for;
 * unused_columns, the columns or attributes that gave nothing, separated by commas. Integers:
 * rows (that name an edge or a node), skipped_rows, filtered_rows, absent_edges (zeros of a gold
 * standard), repeats, self_loops, merged_names, case_twins (names left apart that differ only in
 * case); and, as 0 or 1, header, looks_reversed and looks_undirected.
 *
 * Result: the caller's graph and report.
 * Errors: NETGROW_ERROR_IO; NETGROW_ERROR_FORMAT for a file that is malformed, ambiguous or without
 * a node; NETGROW_ERROR_LIMIT; NETGROW_ERROR_ARGUMENT for options that do not suit the file.
 * Cost: linear in the file.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_read(netgrow_context *ctx, const char *path,
                                              const netgrow_options *options, netgrow_graph **graph,
                                              netgrow_table **report);

/**
 * Reads a network from an open descriptor, such as 0 for standard input, and leaves it open. `name`
 * is optional; it stands in messages, and its extension hints at the format.
 *
 * Result: the caller's graph and report.
 * Errors: as netgrow_graph_read().
 * Cost: linear in the input.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_read_fd(netgrow_context *ctx, int32_t fd, const char *name,
                                                 const netgrow_options *options,
                                                 netgrow_graph **graph, netgrow_table **report);

/**
 * Reads a network from the contents of a file in memory.
 *
 * Result: the caller's graph and report.
 * Errors: as netgrow_graph_read(); NETGROW_ERROR_ARGUMENT for a negative size.
 * Cost: linear in the input.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_read_memory(netgrow_context *ctx, const char *data,
                                                     int64_t size, const netgrow_options *options,
                                                     netgrow_graph **graph, netgrow_table **report);

/**
 * Makes the options of writing: format and compress. By default the extension picks the format, any
 * other gives tsv, and .gz compresses.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_write_options_new(netgrow_context *ctx,
                                                     netgrow_options **options);

/**
 * Writes a network to a file, which appears whole or not at all. An existing file keeps its mode,
 * and a symbolic link stays a link. A device or FIFO is written in place. `options` is optional.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_IO, also for a full disk, a file size limit or a closed pipe, none of which
 * raises a signal; NETGROW_ERROR_FORMAT for a name or an isolated node that the format cannot hold;
 * NETGROW_ERROR_ARGUMENT for the extension of a format that is not written, such as .xlsx;
 * NETGROW_ERROR_LIMIT for a DREAM gold standard of more than 20000 nodes.
 * Cost: linear in the output.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_write(netgrow_context *ctx, const netgrow_graph *graph,
                                               const char *path, const netgrow_options *options);

/**
 * Writes a network to an open descriptor, such as 1 for standard output, and leaves it open.
 * Nothing is written if the format cannot hold a name.
 *
 * Result: none.
 * Errors: as netgrow_graph_write().
 * Cost: linear in the output.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_write_fd(netgrow_context *ctx, const netgrow_graph *graph,
                                                  int32_t fd, const netgrow_options *options);

/**
 * Writes a network to memory.
 *
 * Result: the caller's bytes.
 * Errors: NETGROW_ERROR_FORMAT and NETGROW_ERROR_LIMIT, as netgrow_graph_write().
 * Cost: linear in the output.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_write_memory(netgrow_context *ctx,
                                                      const netgrow_graph *graph,
                                                      const netgrow_options *options,
                                                      netgrow_bytes **bytes);

/**
 * Lists the file formats. Columns: name; extensions, separated by spaces; read and write (0 or 1);
 * keeps, in words.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_formats(netgrow_context *ctx, netgrow_table **table);

/**
 * Writes bytes, such as a formatted table, to a file as netgrow_graph_write() does: whole or not at
 * all, and compressed if the path ends in .gz.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_IO.
 * Cost: linear in the bytes.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_bytes_write(netgrow_context *ctx, const netgrow_bytes *bytes,
                                               const char *path);

/**
 * Reads a list of numbers, as for a power-law fit: one a line or all on one line, with or without a
 * header and comments, with decimal points or commas. Column: value (real).
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_IO; NETGROW_ERROR_FORMAT for text among the numbers, several columns, no
 * number, or commas that may mark either thousands or decimals; NETGROW_ERROR_LIMIT.
 * Cost: linear in the file.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_sample_read(netgrow_context *ctx, const char *path,
                                               netgrow_table **table);

/**
 * Reads a list of numbers from an open descriptor, and leaves it open. `name` is optional and
 * stands in messages.
 *
 * Result: the caller's table.
 * Errors: as netgrow_sample_read().
 * Cost: linear in the input.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_sample_read_fd(netgrow_context *ctx, int32_t fd,
                                                  const char *name, netgrow_table **table);

/**
 * Says in a sentence what netgrow_graph_write() would leave out of this graph, such as its weights,
 * or gives no text if nothing. The order of the nodes, the origin, births and fitness are not
 * mentioned. `path` and `options` are optional.
 *
 * Result: the caller's bytes.
 * Errors: NETGROW_ERROR_ARGUMENT for the extension of a format that is not written.
 * Cost: O(e).
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_graph_omissions(netgrow_context *ctx, const netgrow_graph *graph,
                                                   const char *path, const netgrow_options *options,
                                                   netgrow_bytes **text);

/**
 * The format of netgrow_table_format() that a file's name calls for: "csv", "json", or else "tsv".
 *
 * Result: the caller's bytes.
 * Errors: NETGROW_ERROR_ARGUMENT for the extension of some other kind of file, such as .xlsx.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_table_format_of_path(netgrow_context *ctx, const char *path,
                                                        netgrow_bytes **format);

#ifdef __cplusplus
}
#endif

#endif
