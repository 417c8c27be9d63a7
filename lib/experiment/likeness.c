/* From what the option `like` names to the settings. */
#include "experiment/likeness.h"

#include "core/spelling.h"
#include "io/stream/lines.h"

/* A pipe can be read only once, so it is taken for data. */
static netgrow_status is_fit_file(netgrow_context *ctx, const char *path, bool *is_fit)
{
    netgrow_status status;
    struct ng_lines lines;
    struct ng_span line;
    NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = path}, &lines));
    NG_TRY(ng_lines_next(&lines, &line));
    *is_fit = line.text && ng_starts_fit(line.text);
done:
    ng_lines_close(&lines);
    return status;
}

static netgrow_status find_files(netgrow_context *ctx, const char *path,
                                 struct ng_expression_files *files, bool *is_fit)
{
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (!exists || !S_ISDIR(file.st_mode)) {
        NG_PASS(ng_allocated(files->path = ng_duplicate_text(ctx, path)));
        return exists && S_ISREG(file.st_mode) ? is_fit_file(ctx, path, is_fit) : NETGROW_OK;
    }
    NG_PASS(ng_find_file(ctx, path, NG_FIT_FILE, &files->path));
    *is_fit = files->path != NULL;
    if (!*is_fit)
        NG_PASS(ng_find_expression(ctx, path, files));
    return files->path
               ? NETGROW_OK
               : NG_FAIL(ctx, NETGROW_ERROR_IO,
                         "the folder %s has neither 10x's matrix.mtx with its features.tsv, "
                         "nor expression.tsv, nor " NG_FIT_FILE "; name the file itself",
                         path);
}

static netgrow_status take_fit(netgrow_context *ctx, const struct ng_source *source,
                               const struct ng_protocol *protocol, struct ng_likeness *likeness)
{
    NG_PASS(ng_read_fit(ctx, source, likeness));
    if ((likeness->facts & NG_IN_CELLS) && protocol->experiment != NG_SINGLE_CELLS)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the fit is of cells; give {experiment=cells}");
    if ((likeness->facts & NG_IN_BULK) && protocol->experiment != NG_BULK_SAMPLES)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the fit is of bulk samples; give {experiment=samples}");
    return ng_bytes_format(ctx, &likeness->notes, " The settings are those of a saved fit%s, %s.",
                           likeness->facts & NG_WITH_NETWORK ? "" : " that had no network",
                           protocol->refits ? "adjusted to give its figures here"
                                            : "as they stand");
}

netgrow_status ng_find_likeness(netgrow_context *ctx, const netgrow_kinetics *k,
                                const struct ng_protocol *protocol,
                                const netgrow_matrix *expression, uint64_t seed,
                                struct ng_likeness *likeness)
{
    netgrow_status status = NETGROW_OK;
    struct ng_expression_files files = {0};
    struct ng_expression data = {.matrix = expression};
    struct ng_source source = {.name = "the fit"};
    bool is_fit = !expression && ng_starts_fit(protocol->like);
    if (is_fit) {
        source.data = protocol->like;
        source.size = (int64_t)strlen(protocol->like);
    } else if (!expression) {
        NG_TRY(find_files(ctx, protocol->like, &files, &is_fit));
        source = (struct ng_source){.path = files.path};
        likeness->file = ng_source_file(&source);
    }
    if (!is_fit && !protocol->refits)
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "{refit=false} is for a saved fit, and {like} names none"));
    if (is_fit) {
        NG_TRY(take_fit(ctx, &source, protocol, likeness));
    } else {
        if (!expression)
            NG_TRY(ng_read_expression(ctx, &files, &data));
        status = ng_measure_real_data(ctx, k, protocol, &data, likeness);
        if (files.path && (status == NETGROW_ERROR_DATA || status == NETGROW_ERROR_FORMAT))
            ng_set_message(ctx, "%s: %s", files.path, ctx->message);
        NG_TRY(status);
        ng_expression_free(&data);
        data = (struct ng_expression){0};
        likeness->settings = ng_guess_settings(likeness);
    }
    if (!likeness->subset.place)
        NG_TRY(ng_choose_subset(ctx, k, NULL, false, &likeness->subset));
    if (!is_fit || protocol->refits)
        NG_TRY(ng_fit_settings(ctx, k, protocol, seed, likeness));
done:
    ng_expression_free(&data);
    ng_free(files.path);
    ng_free(files.features);
    return status;
}

void ng_likeness_free(struct ng_likeness *likeness)
{
    ng_subset_free(&likeness->subset);
    ng_free(likeness->notes.data);
}
