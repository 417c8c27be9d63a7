/* A small look-alike resembles a module of the real network, as netgrow_extract gives them. The
 * whole network at a smaller scale would be a star, since its hubs stay and the other TFs go. */
#include "core/memory.h"
#include "mimic/mimic.h"

#include <string.h>

enum {
    /* Large modules cost more, and differ less. Odd numbers have a middle one. */
    MOST_MODULES = 21,
    LEAST_MODULES = 5,
    EXTRACTED_NODES = 3000,
    MOST_DRAWS = 6, /* of one module; in a bacterium, one in five is no star */
    SEED_STAGE = 14
};

/* Of the modules, which the spread leaves out at either end. */
#define TAIL 0.1

struct modules {
    netgrow_context *ctx;
    const struct ng_selection *selection;
    int count;
    struct ng_results measured[MOST_MODULES];
    double value[MOST_MODULES];
};

static struct ng_sample sample_of(struct modules *m, const struct ng_profile_row *row)
{
    for (int i = 0; i < m->count; i++)
        m->value[i] = ng_measured(m->selection, ng_results_row(&m->measured[i], 0), row->statistic,
                                  row->threshold);
    return ng_sample_of(m->value, m->count);
}

/* To the digits that so few modules can tell, which keeps the model's file short. */
static double rounded(double value)
{
    struct ng_number_text digits;
    ng_format(digits.text, sizeof digits.text, "%.4g", value);
    ng_parse_real(digits.text, &value);
    return value;
}

/* The rows are those of the module with the median number of edges. Each then gets the median of
 * all, and the points of a distribution the greatest of their spreads. */
static netgrow_status summarize(struct modules *m, struct ng_profile_values *values)
{
    struct ng_profile_row edges = {.statistic = ng_statistic_named(ng_span_of("edges"))};
    double median = sample_of(m, &edges).sorted[m->count / 2];
    int typical = 0, kept = 0;
    while (ng_measured(m->selection, ng_results_row(&m->measured[typical], 0), edges.statistic,
                       0) != median)
        typical++;
    NG_PASS(ng_list_values(m->ctx, m->selection, ng_results_row(&m->measured[typical], 0), values));
    for (int i = 0; i < values->count; i++) {
        struct ng_profile_row row = values->rows[i];
        struct ng_sample sample = sample_of(m, &row);
        if (2 * sample.count < m->count)
            continue;
        row.value = rounded(ng_quantile(&sample, 0.5));
        row.spread = rounded((ng_quantile(&sample, 1 - TAIL) - ng_quantile(&sample, TAIL)) / 2);
        values->rows[kept++] = row;
        for (int j = kept - 2; j >= 0 && values->rows[j].statistic == row.statistic; j--)
            values->rows[j].spread = values->rows[kept - 1].spread =
                fmax(values->rows[j].spread, row.spread);
    }
    values->count = kept;
    return NETGROW_OK;
}

static int32_t greatest_hub(const netgrow_graph *graph)
{
    int32_t most = 0;
    for (int32_t v = 0; v < graph->nodes; v++)
        most = NG_MAX(most, ng_degree(&graph->out, v));
    return most;
}

/* An extraction that meets a global regulator takes little else than its targets. Such a star, in
 * which one node has over half of the others, is no module, and is kept only for want of a better.
 * The caller frees `*module` in any case. */
static netgrow_status draw_module(netgrow_context *ctx, const netgrow_graph *largest, int32_t nodes,
                                  const netgrow_options *options, uint64_t seed,
                                  netgrow_graph **module)
{
    for (int i = 0; i < MOST_DRAWS && (!*module || 2 * greatest_hub(*module) > nodes); i++) {
        netgrow_graph *drawn;
        NG_PASS(netgrow_extract(ctx, largest, nodes, options, ng_derive_seed(seed, i), &drawn));
        bool is_better = !*module || greatest_hub(drawn) < greatest_hub(*module);
        netgrow_graph_free(is_better ? *module : drawn);
        *module = is_better ? drawn : *module;
    }
    return NETGROW_OK;
}

static netgrow_status learn_size(netgrow_context *ctx, const netgrow_graph *largest,
                                 const struct ng_selection *selection, int32_t nodes, uint64_t seed,
                                 struct ng_profile_values *values)
{
    netgrow_status status;
    netgrow_options *options = NULL;
    netgrow_graph *module = NULL;
    struct modules m = {
        .ctx = ctx,
        .selection = selection,
        .count = NG_MAX(NG_MIN(EXTRACTED_NODES / nodes, MOST_MODULES), LEAST_MODULES) | 1};
    NG_TRY(netgrow_extract_options_new(ctx, &options));
    NG_TRY(netgrow_options_set_text(ctx, options, "downlink", "no")); /* which could fail */
    for (int i = 0; i < m.count; i++) {
        NG_TRY(draw_module(ctx, largest, nodes, options, ng_derive_seed(seed, i), &module));
        NG_TRY(ng_results_observe(ctx, selection, module, 0, &m.measured[i]));
        netgrow_graph_free(module);
        module = NULL;
    }
    NG_TRY(summarize(&m, values));
done:
    for (int i = 0; i < m.count; i++)
        ng_results_free(&m.measured[i]);
    netgrow_graph_free(module);
    netgrow_options_free(options);
    return status;
}

netgrow_status ng_learn_modules(netgrow_context *ctx, const netgrow_graph *largest,
                                const struct ng_selection *selection, uint64_t seed,
                                struct ng_profile *profile)
{
    for (int i = 0; i < NG_MODULE_SIZES && 2 * ng_module_sizes[i] <= largest->nodes; i++)
        NG_PASS(learn_size(ctx, largest, selection, ng_module_sizes[i],
                           ng_derive_seed(ng_derive_seed(seed, SEED_STAGE), i),
                           &profile->of[NG_FIRST_MODULES + i]));
    return NETGROW_OK;
}

/* Geometric, where values are compared by their ratio. */
static double between(const struct ng_statistic *s, double from, double to, double way)
{
    double offset = ng_ratio_offset(s);
    return offset > 0 && from >= 0 && to >= 0
               ? fmax((from + offset) * pow((to + offset) / (from + offset), way) - offset, 0)
               : from + way * (to - from);
}

/* A few modules tell little of the signs and weights, and those of the whole stand in for them. */
static void take_from_whole(const struct ng_profile_values *whole,
                            const struct ng_profile_values *module, struct ng_profile_row *row)
{
    const struct ng_statistic *s = row->statistic;
    bool is_type = s->of_signs == NG_OF_ONE_FFL_TYPE;
    if (!ng_profile_row(whole, s->name) ||
        !(is_type || (s->default_in & NG_SET_IN_LOOK_ALIKES && s->scale != NG_COUNT_SCALE)))
        return;
    row->value = ng_sign_target(whole, s->name);
    if (is_type)
        row->value *=
            fmax(ng_profile_value(module, "ffls"), 0) / fmax(ng_profile_value(whole, "ffls"), 1);
}

bool ng_module_values(const struct ng_profile *profile, int32_t nodes,
                      struct ng_profile_values *values)
{
    const struct ng_profile_values *below = &profile->of[NG_FIRST_MODULES],
                                   *above = ng_largest_part(profile);
    if (below->count == 0 || 2.0 * nodes > ng_profile_value(above, "nodes"))
        return false;
    for (int i = 1; i < NG_MODULE_SIZES && profile->of[NG_FIRST_MODULES + i].count > 0; i++) {
        *(ng_module_sizes[i] <= nodes ? &below : &above) = &profile->of[NG_FIRST_MODULES + i];
        if (ng_module_sizes[i] > nodes)
            break;
    }
    double least = ng_profile_value(below, "nodes"),
           way = fmax(log(nodes / least) / log(ng_profile_value(above, "nodes") / least), 0);
    *values = *(way < 0.5 ? below : above);
    for (struct ng_profile_row *row = values->rows; row < values->rows + values->count; row++) {
        const struct ng_statistic *s = row->statistic;
        const struct ng_profile_row *from = ng_profile_row(below, s->name),
                                    *to = ng_profile_row(above, s->name);
        row->known = row->cases = 0;
        if (from && to)
            row->spread = between(s, from->spread, fmax(to->spread, from->spread / 2), way);
        if (from && to && !ng_is_distribution(s))
            row->value = between(s, from->value, to->value, way);
        if (ng_is_whole_number(s))
            row->value = strcmp(s->name, "nodes") == 0 ? fmax(nodes, least) : rint(row->value);
    }
    for (struct ng_profile_row *row = values->rows; row < values->rows + values->count; row++)
        take_from_whole(&profile->of[NG_WHOLE_NETWORK], values, row);
    return true;
}
