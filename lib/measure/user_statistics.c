#include "measure/user_statistics.h"

#include "core/memory.h"

enum {
    MOST_STATISTICS = 1000 /* they are found by walking the list */
};

/* That of most counts of motifs. */
#define USUAL_TOLERANCE 0.08

/* One block, so that a context can free it without knowing what it holds. */
struct ng_user_statistics {
    int count;
    struct ng_user_statistic of[];
};

static const struct ng_user_statistics *list_of(const netgrow_context *ctx)
{
    static const struct ng_user_statistics none = {0};
    while (ctx && !ctx->statistics)
        ctx = ctx->parent;
    return ctx ? ctx->statistics : &none;
}

int ng_user_statistic_count(const netgrow_context *ctx)
{
    return list_of(ctx)->count;
}

const struct ng_statistic *ng_user_statistic(const netgrow_context *ctx, int index)
{
    return &list_of(ctx)->of[index].row;
}

const struct ng_statistic *ng_user_statistic_named(const netgrow_context *ctx, struct ng_span name)
{
    for (int i = 0; i < ng_user_statistic_count(ctx); i++)
        if (ng_span_equal(name, ng_span_of(ng_user_statistic(ctx, i)->name)))
            return ng_user_statistic(ctx, i);
    return NULL;
}

void ng_user_statistic_copy(const struct ng_statistic *row, struct ng_user_statistic *copy)
{
    copy->row = *row;
    copy->row.name = memcpy(copy->name, row->name, strlen(row->name) + 1);
}

netgrow_status ng_call_statistic(netgrow_context *ctx, const struct ng_statistic *statistic,
                                 const netgrow_graph *graph, double *value)
{
    const struct ng_recipe *recipe = &statistic->recipe;
    netgrow_context own;
    ng_context_init_child(&own, ctx);
    netgrow_status status = recipe->callback(&own, recipe->user, graph, value);
    NG_PASS(ng_callback_result(ctx, &own, status, "the statistic", statistic->name));
    /* One such value would spoil every mean, and a logarithm would hide a negative one. */
    if (isinf(*value) || (*value < 0 && ng_ratio_offset(statistic) > 0))
        return NG_FAIL(ctx, NETGROW_ERROR_CALLBACK, "the statistic %s gave %s, but %s",
                       statistic->name, ng_real_text(*value).text,
                       isinf(*value) ? "must be finite, or NaN where it is undefined"
                                     : "a count or a share cannot be negative");
    return NETGROW_OK;
}

/* It has to stand in a list of names, and beside the other columns of a sweep. */
static netgrow_status check_name(netgrow_context *ctx, struct ng_span name)
{
    bool plain = name.length > 0 && name.length < NG_STATISTIC_NAME_SIZE;
    for (size_t i = 0; plain && i < name.length; i++)
        plain = (unsigned char)name.text[i] > ' ' && name.text[i] != ',' && name.text[i] != 0x7f;
    if (!plain || ng_span_trim(name).length < name.length)
        return NG_FAIL(
            ctx, NETGROW_ERROR_ARGUMENT,
            "the name of a statistic has 1 to %d bytes and no comma or space, unlike '%s'",
            NG_STATISTIC_NAME_SIZE - 1, ng_excerpt(name).text);
    if (ng_statistic_named(name) || ng_span_among(name, "all default " NG_READ_OUTS))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "%s is a name of netgrow's own; give your statistic another", name.text);
    return NETGROW_OK;
}

static netgrow_status find_scale(netgrow_context *ctx, const char *word, enum ng_scale *scale)
{
    static const char *const words[] = {[NG_COUNT_SCALE] = "count",
                                        [NG_SHARE_SCALE] = "share",
                                        [NG_CORRELATION_SCALE] = "correlation",
                                        [NG_REAL_SCALE] = "real"};
    for (*scale = 0; (int)*scale < NG_LENGTH(words); ++*scale)
        if (strcmp(word, words[*scale]) == 0)
            return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "the scale of a statistic is real, count, share or correlation, not '%.80s'",
                   word);
}

/* A context that has no list yet starts from a copy of the one that it sees. */
static netgrow_status add(netgrow_context *ctx, const struct ng_statistic *row)
{
    const struct ng_user_statistics *old = list_of(ctx);
    struct ng_user_statistics *list;
    if (old->count == MOST_STATISTICS && !ng_user_statistic_named(ctx, ng_span_of(row->name)))
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "a context holds at most %d statistics",
                       MOST_STATISTICS);
    NG_PASS(ng_allocated(
        list = ng_allocate(ctx, 1, sizeof *list + (old->count + 1) * sizeof *list->of, false)));
    list->count = 0;
    for (int i = 0; i < old->count; i++)
        if (strcmp(old->of[i].name, row->name) != 0)
            ng_user_statistic_copy(&old->of[i].row, &list->of[list->count++]);
    ng_user_statistic_copy(row, &list->of[list->count++]);
    ng_free(ctx->statistics);
    ctx->statistics = list;
    return NETGROW_OK;
}

netgrow_status netgrow_context_add_statistic(netgrow_context *ctx, const char *name,
                                             const char *scale, double tolerance,
                                             netgrow_statistic_fn function, void *user)
{
    NG_ENTER(ctx, name);
    struct ng_statistic row = {.name = name,
                               .help = "a statistic of your own",
                               .suits = NG_OF_ANY,
                               .tolerance = tolerance == 0 ? USUAL_TOLERANCE : tolerance,
                               .recipe = {.callback = function, .user = user}};
    if (!function)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s: function must not be NULL", __func__);
    NG_PASS(check_name(ctx, ng_span_of(name)));
    NG_PASS(find_scale(ctx, scale ? scale : "real", &row.scale));
    if (!(row.tolerance >= 1e-6 && row.tolerance <= 1e6))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the tolerance of %s must be from 1e-06 to 1e+06, not %s", name,
                       ng_real_text(tolerance).text);
    return add(ctx, &row);
}

static netgrow_status no_value(netgrow_context *ctx, void *user, const netgrow_graph *graph,
                               double *value)
{
    (void)ctx, (void)user, (void)graph;
    *value = NAN;
    return NETGROW_OK;
}

netgrow_status ng_declare_statistics(netgrow_context *ctx, const char *list)
{
    for (struct ng_span rest = ng_span_of(list); rest.text;) {
        struct ng_span name = ng_span_take_part(&rest, ',');
        char text[NG_STATISTIC_NAME_SIZE];
        ng_format(text, sizeof text, "%.*s", (int)NG_MIN(name.length, sizeof text), name.text);
        if (name.length > 0 && !ng_statistic_named(name))
            NG_PASS(netgrow_context_add_statistic(ctx, text, NULL, 0, no_value, NULL));
    }
    return NETGROW_OK;
}

void netgrow_context_clear_statistics(netgrow_context *ctx)
{
    if (!ctx)
        return;
    ng_free(ctx->statistics);
    ctx->statistics = NULL;
}
