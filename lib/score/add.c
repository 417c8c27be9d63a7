/* The forms in which a prediction reaches a scorer. */
#include "score/scorer.h"

#include "core/memory.h"
#include "core/options.h"
#include "core/spelling.h"
#include "io/load/load.h"

#include <inttypes.h>

static netgrow_status reading_option(netgrow_context *ctx, const netgrow_options *reading,
                                     const char *name, double *value)
{
    int index;
    NG_PASS(ng_options_find(ctx, reading, name, &index));
    *value = ng_option_or(reading, index, 0);
    return NETGROW_OK;
}

/* Starts a prediction with what the scorer and the options of reading say of it. */
static netgrow_status begin(netgrow_context *ctx, const netgrow_scorer *scorer, const char *name,
                            const netgrow_options *reading, struct ng_prediction *p,
                            bool *transpose)
{
    double direction = NG_AUTO, turned = 0, top = 0, min_weight = 0;
    int drop = 0;
    *p = (struct ng_prediction){
        .name = name, .rank_by = scorer->rank_by, .skips_unknown = scorer->skips_unknown};
    for (int64_t i = 0; i < scorer->count; i++)
        if (strcmp(scorer->scored[i].name, name) == 0)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "two predictions are named '%s'", name);
    if (!*name || !strcmp(name, NG_CHANCE) || !strcmp(name, NG_OUT_DEGREE) ||
        !strcmp(name, NG_CORRELATION))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "a prediction needs a name that no baseline has, and not '%s'", name);
    if (reading) {
        NG_PASS(reading_option(ctx, reading, "direction", &direction));
        NG_PASS(reading_option(ctx, reading, "transpose", &turned));
        NG_PASS(reading_option(ctx, reading, "top", &top));
        NG_PASS(reading_option(ctx, reading, "min_weight", &min_weight));
        NG_PASS(ng_options_find(ctx, reading, "drop", &drop));
    }
    if (top > 0 || min_weight > 0 || (reading && ng_text_option(reading, drop)))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "a ranking is scored whole, so {top}, {min_weight} and {drop} do not apply");
    p->direction = direction == NG_AUTO  ? NG_DIRECTION_OPEN
                   : direction == NG_YES ? NG_AS_LISTED
                                         : NG_BOTH_WAYS;
    *transpose = turned != 0;
    return ng_notes_new(ctx, &p->notes);
}

/* Scores the prediction if `status` is good, and takes its notes either way. */
static netgrow_status finish(netgrow_context *ctx, netgrow_status status, netgrow_scorer *scorer,
                             struct ng_prediction *p)
{
    NG_TRY(status);
    NG_TRY(NG_RESERVE(ctx, scorer->scored, scorer->capacity, scorer->count + 1));
    struct ng_scored *scored = &scorer->scored[scorer->count];
    status = ng_score_prediction(ctx, &scorer->truth, p, &scored->scores);
    if (status == NETGROW_ERROR_DATA || status == NETGROW_ERROR_ARGUMENT)
        ng_set_message(ctx, "%s: %s", p->name, ctx->message);
    NG_TRY(status);
    NG_TRY(ng_allocated(scored->name = ng_duplicate_text(ctx, p->name)));
    scored->notes = p->notes;
    p->notes = NULL;
    scorer->count++;
done:
    netgrow_table_free(p->notes);
    return status;
}

static void take_draft(struct ng_prediction *p, const struct ng_names *genes,
                       const struct ng_draft *draft, bool transpose)
{
    p->genes = genes;
    p->count = draft->count;
    p->source = draft->source;
    p->target = draft->target;
    p->score = draft->data.weight;
    p->sign = draft->data.sign;
    p->way = p->direction == NG_DIRECTION_OPEN ? draft->data.way : NULL;
    if (transpose)
        ng_turn_round(p);
}

static netgrow_status add_source(netgrow_context *ctx, netgrow_scorer *scorer, const char *name,
                                 const struct ng_source *source, const netgrow_options *reading)
{
    netgrow_status status;
    struct ng_prediction p;
    struct ng_load load = {0};
    bool transposed_by_reader;
    NG_TRY(begin(ctx, scorer, name, reading, &p, &transposed_by_reader));
    NG_TRY(ng_load_source(ctx, source, reading, true, &load));
    NG_TRY(ng_add_warnings(ctx, p.notes, name, load.report.warnings));
    take_draft(&p, &load.names, &load.draft, false);
    if (p.direction == NG_DIRECTION_OPEN && load.way == NG_TWO_WAY && !p.way)
        p.direction = NG_BOTH_WAYS;
    p.heading = load.report.weight_column.text;
    p.is_matrix = strcmp(load.report.format, "matrix") == 0;
    p.has_order = !p.is_matrix;
    bool is_table = load.from_columns || p.is_matrix; /* whose headings prove no direction */
    if (p.direction == NG_DIRECTION_OPEN && load.way == NG_ONE_WAY && !is_table && !p.way)
        p.direction = NG_AS_LISTED;
done:
    status = finish(ctx, status, scorer, &p);
    ng_load_close(&load);
    return status;
}

netgrow_status netgrow_scorer_add_file(netgrow_context *ctx, netgrow_scorer *scorer,
                                       const char *name, const char *path,
                                       const netgrow_options *reading)
{
    NG_ENTER(ctx, scorer, path);
    return add_source(ctx, scorer, name ? name : path, &(struct ng_source){.path = path}, reading);
}

netgrow_status netgrow_scorer_add_fd(netgrow_context *ctx, netgrow_scorer *scorer, const char *name,
                                     int32_t fd, const netgrow_options *reading)
{
    NG_ENTER(ctx, scorer, name);
    return add_source(ctx, scorer, name, &(struct ng_source){.fd = fd, .name = name}, reading);
}

static netgrow_status add_genes(netgrow_context *ctx, int32_t count, const char *const *names,
                                struct ng_names *genes)
{
    for (int32_t v = 0; v < count; v++) {
        if (!names[v])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the name of gene %d is NULL", v);
        NG_PASS(ng_poll_at(ctx, v));
        NG_PASS(ng_names_add(ctx, genes, names[v], strlen(names[v])));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_scorer_add_graph(netgrow_context *ctx, netgrow_scorer *scorer,
                                        const char *name, const netgrow_graph *graph,
                                        const netgrow_options *reading)
{
    NG_ENTER(ctx, scorer, name, graph);
    netgrow_status status;
    struct ng_prediction p;
    struct ng_names genes = {0};
    struct ng_draft draft = {0};
    struct ng_edge edge;
    bool transpose;
    NG_TRY(begin(ctx, scorer, name, reading, &p, &transpose));
    for (int32_t v = 0; v < graph->nodes; v++) {
        struct ng_name_buffer buffer;
        NG_TRY(add_genes(ctx, 1, (const char *[]){ng_graph_name(graph, v, &buffer)}, &genes));
    }
    NG_TRY(ng_draft_reserve(ctx, &draft, graph->edges + graph->loops));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        NG_TRY(ng_poll_at(ctx, at.index));
        NG_TRY(ng_draft_add(ctx, &draft, &edge));
    }
    if (!graph->directed)
        p.direction = NG_BOTH_WAYS;
    else if (p.direction == NG_DIRECTION_OPEN && !graph->direction_assumed)
        p.direction = NG_AS_LISTED;
    take_draft(&p, &genes, &draft, transpose);
done:
    status = finish(ctx, status, scorer, &p);
    ng_names_free(&genes);
    ng_draft_free(&draft);
    return status;
}

static netgrow_status check_pairs(netgrow_context *ctx, const struct ng_prediction *p)
{
    for (int64_t i = 0; i < p->count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        if (NG_MIN(p->source[i], p->target[i]) < 0 ||
            NG_MAX(p->source[i], p->target[i]) >= p->genes->count)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "pair %" PRId64 " has an end that is none of the %d genes", i,
                           p->genes->count);
        if (p->sign && (p->sign[i] < NETGROW_SIGN_UNKNOWN || p->sign[i] > NETGROW_SIGN_DUAL))
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "pair %" PRId64 " has the sign %d, which is no netgrow_sign", i,
                           p->sign[i]);
    }
    return NETGROW_OK;
}

netgrow_status netgrow_scorer_add_pairs(netgrow_context *ctx, netgrow_scorer *scorer,
                                        const char *name, int32_t gene_count,
                                        const char *const *genes, int64_t count,
                                        const int32_t *sources, const int32_t *targets,
                                        const double *scores, const int8_t *signs,
                                        const char *heading, const netgrow_options *reading)
{
    NG_ENTER(ctx, scorer, name, genes, sources, targets);
    netgrow_status status;
    struct ng_prediction p;
    struct ng_names names = {0};
    bool transpose;
    NG_TRY(begin(ctx, scorer, name, reading, &p, &transpose));
    if (gene_count < 0 || count < 0)
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a count must not be negative"));
    NG_TRY(add_genes(ctx, gene_count, genes, &names));
    p.genes = &names;
    p.count = count;
    p.source = transpose ? targets : sources;
    p.target = transpose ? sources : targets;
    p.score = scores;
    p.sign = signs;
    p.heading = heading;
    p.has_order = true;
    NG_TRY(check_pairs(ctx, &p));
done:
    status = finish(ctx, status, scorer, &p);
    ng_names_free(&names);
    return status;
}

/* Gives each cell its two genes. A gene that labels a row and a column is one gene. */
static netgrow_status list_cells(netgrow_context *ctx, const netgrow_matrix *matrix,
                                 struct ng_names *genes, struct ng_draft *cells)
{
    netgrow_status status;
    const struct ng_columns *columns = &matrix->columns;
    struct ng_name_index index = {0};
    int32_t *of_row, of_column;
    NG_TRY(NG_ALLOC(ctx, of_row, columns->rows));
    NG_TRY(ng_draft_reserve(ctx, cells, ng_column_start(columns, columns->count)));
    const char *const *names = netgrow_matrix_row_names(matrix);
    for (int32_t r = 0; r < columns->rows; r++)
        NG_TRY(ng_names_intern(ctx, genes, &index, names[r], strlen(names[r]), &of_row[r]));
    names = netgrow_matrix_column_names(matrix);
    for (int32_t c = 0; c < columns->count; c++) {
        int64_t start = cells->count, end = ng_column_start(columns, c + 1);
        NG_TRY(ng_names_intern(ctx, genes, &index, names[c], strlen(names[c]), &of_column));
        for (int64_t at = start; at < end; at++) {
            NG_TRY(ng_poll_at(ctx, at));
            NG_TRY(ng_draft_link(
                ctx, cells, of_row[columns->sparse ? columns->row[at] : at - start], of_column));
        }
    }
done:
    ng_free(of_row);
    ng_name_index_free(&index);
    return status;
}

netgrow_status netgrow_scorer_add_matrix(netgrow_context *ctx, netgrow_scorer *scorer,
                                         const char *name, const netgrow_matrix *matrix,
                                         const netgrow_options *reading)
{
    NG_ENTER(ctx, scorer, name, matrix);
    netgrow_status status;
    struct ng_prediction p;
    struct ng_names genes = {0};
    struct ng_draft cells = {0};
    bool transpose;
    NG_TRY(begin(ctx, scorer, name, reading, &p, &transpose));
    NG_TRY(list_cells(ctx, matrix, &genes, &cells));
    take_draft(&p, &genes, &cells, transpose != (matrix->columns.rows > matrix->columns.count));
    p.score = matrix->columns.values;
    p.is_matrix = true;
done:
    status = finish(ctx, status, scorer, &p);
    ng_names_free(&genes);
    ng_draft_free(&cells);
    return status;
}
