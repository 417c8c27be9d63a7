/* Kinetics from the two tables, as an editor, a spreadsheet, R or pandas saves them. */
#include "core/bytes.h"
#include "core/memory.h"
#include "dynamics/feedback.h"
#include "dynamics/tables.h"
#include "io/text/numbers.h"
#include "io/text/rows.h"
#include "io/text/words.h"

#include <limits.h>

/* The columns of a table. Those of the genes go on with their fields, and then with the types. */
enum {
    GENE,
    RESPONSE,
    ORIGINAL,
    WILD_TYPE,
    FIRST_FIELD,
    FIRST_TYPE = FIRST_FIELD + NG_GENE_FIELDS
};

enum {
    SOURCE,
    TARGET,
    WEIGHT,
    SIGN_FROM,
    FEEDBACK,
    KEPT
};

struct reading {
    netgrow_context *ctx;
    netgrow_kinetics *k;
    struct ng_names names;
    struct ng_name_index index;
    struct ng_weighted_edge *links;
    double *shifts; /* gene by gene */
    int64_t link_count, link_capacity, gene_capacity, shift_capacity;

    /* Of the table at hand. */
    struct ng_lines lines;
    struct ng_rows rows;
    struct ng_numbers numbers;
    int width;
    const char *heading[FIRST_TYPE];
    int *cell_of; /* by column; -1 if the table lacks it */
};

static void close_table(struct reading *r)
{
    ng_rows_free(&r->rows);
    ng_lines_close(&r->lines);
    r->rows = (struct ng_rows){0};
    r->lines = (struct ng_lines){0};
}

/* A heading that is misspelt would silently give its column the default, so none is passed over,
 * but the empty one over the row numbers of R and pandas. */
static netgrow_status place_heading(struct reading *r, int cell, int known)
{
    struct ng_span heading = r->rows.cell[cell];
    char list[200] = "";
    int64_t type;
    int column = 0;
    for (; column < known && !ng_span_among(heading, r->heading[column]); column++)
        ng_append(list, sizeof list, "%s%s", column ? ", " : "", r->heading[column]);
    if (column == FIRST_TYPE && ng_span_starts(heading, NG_TYPE_COLUMN) &&
        ng_span_count(ng_span_after(heading, strlen(NG_TYPE_COLUMN)), NG_MOST_CELL_TYPES, &type) &&
        type >= 2) {
        column += (int)type - 2;
        r->k->types = NG_MAX(r->k->types, (int32_t)type);
    } else if (column == known) {
        return heading.length == 0 ? NETGROW_OK
                                   : NG_LINE_FAIL(&r->lines, "there is no column '%s'; they are %s",
                                                  ng_excerpt(heading).text, list);
    }
    if (r->cell_of[column] >= 0)
        return NG_LINE_FAIL(&r->lines, "there are two columns '%s'", ng_excerpt(heading).text);
    r->cell_of[column] = cell;
    return NETGROW_OK;
}

/* No heading holds a separator, so the first one in the header is that of the table. */
static netgrow_status open_table(struct reading *r, const struct ng_source *source, int known)
{
    struct ng_span line;
    close_table(r);
    NG_PASS(ng_lines_open(r->ctx, source, &r->lines));
    do
        NG_PASS(ng_lines_next(&r->lines, &line));
    while (line.text && (line.length == 0 || ng_is_comment(line, false)));
    if (!line.text)
        return NG_FILE_FAIL(&r->lines, "the table is empty");
    const char *separator = strpbrk(line.text, "\t,;");
    r->rows = (struct ng_rows){&r->lines, .separator = *(separator ? separator : " ")};
    r->numbers = (struct ng_numbers){0};
    ng_lines_unread(&r->lines, line);
    NG_PASS(ng_rows_next(&r->rows));
    r->width = r->rows.count;
    memset(r->cell_of, -1, (FIRST_TYPE + NG_MOST_CELL_TYPES) * sizeof *r->cell_of);
    for (int cell = 0; cell < r->width; cell++)
        NG_PASS(place_heading(r, cell, known));
    return NETGROW_OK;
}

static netgrow_status require_column(struct reading *r, int column)
{
    return r->cell_of[column] >= 0
               ? NETGROW_OK
               : NG_LINE_FAIL(&r->lines, "the column '%s' is missing", r->heading[column]);
}

static netgrow_status next_row(struct reading *r)
{
    NG_PASS(ng_rows_next(&r->rows));
    if (r->rows.count == 0)
        return ng_numbers_check(&r->numbers, &r->lines, "write every number with a decimal point");
    for (int cell = r->width; cell < r->rows.count; cell++)
        if (r->rows.cell[cell].length > 0)
            return NG_LINE_FAIL(&r->lines, "this row has %d cells, and the header has %d",
                                r->rows.count, r->width);
    return NETGROW_OK;
}

static struct ng_span cell_at(const struct reading *r, int column)
{
    return ng_rows_cell(&r->rows, r->cell_of[column]);
}

/* An empty cell takes the preset, unless that is NaN. */
static netgrow_status read_number(struct reading *r, int column, double least, double most,
                                  double preset, double *value)
{
    struct ng_span text = cell_at(r, column);
    const char *name = column < FIRST_TYPE ? r->heading[column] : "the shift of a type";
    *value = preset;
    if (text.length == 0 && !isnan(preset))
        return NETGROW_OK;
    if (!ng_numbers_parse(&r->numbers, text, r->rows.line, value))
        return NG_LINE_FAIL(&r->lines, "%s must be a number, not '%s'", name,
                            ng_excerpt(text).text);
    if (*value < least || *value > most)
        return NG_LINE_FAIL(&r->lines, "%s must be from %g to %g, not %s", name, least, most,
                            ng_excerpt(text).text);
    return NETGROW_OK;
}

/* An empty cell stands for the first word. */
static netgrow_status read_word(struct reading *r, int column, const char *const *words,
                                int *choice)
{
    struct ng_span text = cell_at(r, column);
    char list[100] = "";
    for (*choice = 0; words[*choice]; ++*choice) {
        if (text.length == 0 || ng_span_among(text, words[*choice]))
            return NETGROW_OK;
        ng_append(list, sizeof list, "%s%s", *choice ? ", " : "", words[*choice]);
    }
    return NG_LINE_FAIL(&r->lines, "%s must be one of %s, not '%s'", r->heading[column], list,
                        ng_excerpt(text).text);
}

static struct ng_span name_at(const struct reading *r, int column)
{
    struct ng_span name = cell_at(r, column);
    return ng_span_after(name, name.length > 0 && ng_is_guarded_formula(name));
}

static netgrow_status read_names(struct reading *r)
{
    struct ng_span name = name_at(r, GENE), original = name_at(r, ORIGINAL);
    int32_t before = r->names.count, gene;
    if (name.length == 0 || NG_MAX(name.length, original.length) > NG_MAX_NAME)
        return NG_LINE_FAIL(&r->lines, "a gene needs a name, of at most %d bytes", NG_MAX_NAME);
    NG_PASS(ng_names_intern(r->ctx, &r->names, &r->index, name.text, name.length, &gene));
    if (gene < before)
        return NG_LINE_FAIL(&r->lines, "the gene '%s' has a second row", ng_excerpt(name).text);
    original = original.length > 0 ? original : name;
    return r->cell_of[ORIGINAL] < 0
               ? NETGROW_OK
               : ng_names_add(r->ctx, &r->k->originals, original.text, original.length);
}

static netgrow_status read_gene(struct reading *r)
{
    const double most_basal = NG_LARGEST_PARAMETER * NG_LARGEST_PARAMETER; /* it sums weights */
    int64_t row = r->names.count, shifts = r->k->types - 1;
    int response;
    NG_PASS(read_names(r));
    NG_PASS(NG_RESERVE(r->ctx, r->k->genes, r->gene_capacity, row + 1));
    NG_PASS(NG_RESERVE(r->ctx, r->shifts, r->shift_capacity, (row + 1) * shifts + 1));
    struct ng_gene *gene = &r->k->genes[row];
    for (int i = 0; i < NG_GENE_FIELDS; i++) {
        const struct ng_gene_field *field = &ng_gene_fields[i];
        NG_PASS(read_number(r, FIRST_FIELD + i, fmax(field->least, -most_basal),
                            isinf(field->least) ? most_basal : NG_LARGEST_PARAMETER, field->preset,
                            ng_field_of(gene, i)));
    }
    for (int i = 0; i < shifts; i++)
        NG_PASS(read_number(r, FIRST_TYPE + i, -most_basal, most_basal, 0,
                            &r->shifts[row * shifts + i]));
    NG_PASS(read_word(r, RESPONSE, ng_response_words, &response));
    gene->is_linear = response;
    if (gene->hill < 1 && (gene->hill > 0 || gene->is_linear))
        return NG_LINE_FAIL(&r->lines,
                            "hill must be at least 1, or else 0 with a logistic response");
    return NETGROW_OK;
}

static netgrow_status read_genes(struct reading *r, const struct ng_source *source)
{
    netgrow_kinetics *k = r->k;
    memcpy(r->heading, (const char *[]){"gene", "response", "original", "wild_type"},
           FIRST_FIELD * sizeof *r->heading);
    for (int i = 0; i < NG_GENE_FIELDS; i++)
        r->heading[FIRST_FIELD + i] = ng_gene_fields[i].name;
    NG_PASS(open_table(r, source, FIRST_TYPE));
    NG_PASS(require_column(r, GENE));
    for (int i = 0; i < NG_GENE_FIELDS; i++)
        if (isnan(ng_gene_fields[i].preset))
            NG_PASS(require_column(r, FIRST_FIELD + i));
    NG_PASS(next_row(r));
    if (r->rows.count == 0)
        return NG_FILE_FAIL(&r->lines, "the table has no gene");
    while (r->rows.count > 0) {
        NG_PASS(read_gene(r));
        NG_PASS(next_row(r));
    }
    int64_t genes = r->names.count, shifts = k->types - 1;
    NG_PASS(NG_ALLOC(r->ctx, k->type_shift, genes * shifts));
    for (int64_t i = 0; i < genes * shifts; i++)
        k->type_shift[i % shifts * genes + i / shifts] = r->shifts[i];
    return NETGROW_OK;
}

static netgrow_status find_end(struct reading *r, int column, int32_t *gene)
{
    struct ng_span name = name_at(r, column);
    *gene = ng_names_find(&r->names, &r->index, name.text, name.length);
    return *gene >= 0 ? NETGROW_OK
                      : NG_LINE_FAIL(&r->lines, "the %s '%s' has no row in the table of genes",
                                     r->heading[column], ng_excerpt(name).text);
}

/* A weight of 0 takes the edge out. */
static netgrow_status read_edge(struct reading *r)
{
    int sign_source;
    NG_PASS(NG_RESERVE(r->ctx, r->links, r->link_capacity, r->link_count + 1));
    struct ng_weighted_edge *link = &r->links[r->link_count];
    NG_PASS(find_end(r, SOURCE, &link->source));
    NG_PASS(find_end(r, TARGET, &link->target));
    NG_PASS(
        read_number(r, WEIGHT, -NG_LARGEST_PARAMETER, NG_LARGEST_PARAMETER, NAN, &link->weight));
    NG_PASS(read_number(r, KEPT, 0, 1, 1, &link->kept));
    NG_PASS(read_word(r, SIGN_FROM, ng_sign_source_words, &sign_source));
    link->sign_source = sign_source;
    r->link_count += link->weight != 0;
    return NETGROW_OK;
}

static netgrow_status read_edges(struct reading *r, const struct ng_source *source)
{
    static const char *const headings[] = {"source",    "target",   "weight",
                                           "sign_from", "feedback", "kept"};
    memcpy(r->heading, headings, sizeof headings);
    NG_PASS(open_table(r, source, NG_LENGTH(headings)));
    for (int column = SOURCE; column <= WEIGHT; column++)
        NG_PASS(require_column(r, column));
    NG_PASS(next_row(r));
    while (r->rows.count > 0) {
        NG_PASS(read_edge(r));
        NG_PASS(next_row(r));
    }
    netgrow_status status = ng_kinetics_link(r->ctx, r->k, &r->names, r->link_count, r->links);
    if (status == NETGROW_ERROR_DATA)
        ng_lines_locate(&r->lines, 0);
    return status;
}

static netgrow_status read_tables(netgrow_context *ctx, const struct ng_source *genes,
                                  const struct ng_source *edges, netgrow_kinetics **kinetics)
{
    netgrow_status status;
    struct reading r = {.ctx = ctx};
    NG_TRY(NG_ZALLOC(ctx, r.k, 1));
    NG_TRY(NG_ALLOC(ctx, r.cell_of, FIRST_TYPE + NG_MOST_CELL_TYPES));
    r.k->types = 1;
    r.k->files[0] = ng_source_file(genes);
    r.k->files[1] = ng_source_file(edges);
    NG_TRY(read_genes(&r, genes));
    NG_TRY(read_edges(&r, edges));
    NG_TRY(ng_judge_feedback(ctx, r.k));
done:
    close_table(&r);
    ng_names_free(&r.names);
    ng_name_index_free(&r.index);
    ng_free(r.links);
    ng_free(r.shifts);
    ng_free(r.cell_of);
    return ng_kinetics_finish(status, r.k, kinetics);
}

netgrow_status netgrow_kinetics_read(netgrow_context *ctx, const char *folder,
                                     netgrow_kinetics **kinetics)
{
    NG_CLEAR(kinetics);
    NG_ENTER(ctx, folder, kinetics);
    char genes[PATH_MAX], edges[PATH_MAX];
    const char *slash = *folder && folder[strlen(folder) - 1] != '/' ? "/" : "";
    ng_format(genes, sizeof genes, "%s%s" NG_GENES_FILE, folder, slash);
    if (ng_format(edges, sizeof edges, "%s%s" NG_EDGES_FILE, folder, slash) >= PATH_MAX)
        return NG_FAIL(ctx, NETGROW_ERROR_IO, "cannot read a folder whose name is so long");
    return read_tables(ctx, &(struct ng_source){.path = genes}, &(struct ng_source){.path = edges},
                       kinetics);
}

netgrow_status netgrow_kinetics_parse(netgrow_context *ctx, const char *genes, const char *edges,
                                      netgrow_kinetics **kinetics)
{
    NG_CLEAR(kinetics);
    NG_ENTER(ctx, genes, edges, kinetics);
    return read_tables(
        ctx, &(struct ng_source){.data = genes, .size = (int64_t)strlen(genes), .name = "genes"},
        &(struct ng_source){.data = edges, .size = (int64_t)strlen(edges), .name = "edges"},
        kinetics);
}
