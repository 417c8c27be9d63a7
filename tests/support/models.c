#include "models.h"

#include "core/memory.h"
#include "graph/draft.h"
#include "models/model.h"

#include <stdio.h>
#include <string.h>

static void apply_settings(netgrow_options *options, const char *settings)
{
    char name[64], value[64];
    for (int used; sscanf(settings, " %63[^=]=%63s%n", name, value, &used) == 2; settings += used)
        OK(netgrow_options_set_text(ctx, options, name, value));
}

netgrow_model *model_of(const char *text)
{
    char name[64];
    netgrow_model *model;
    ck_assert_int_eq(sscanf(text, "%63s", name), 1);
    OK(netgrow_model_new(ctx, name, &model));
    apply_settings(&model->parameters, text + strlen(name));
    return model;
}

netgrow_graph *grown(const char *model, int32_t nodes, uint64_t seed)
{
    netgrow_model *made = model_of(model);
    netgrow_graph *graph;
    OK(netgrow_grow(ctx, made, nodes, seed, &graph));
    netgrow_model_free(made);
    return graph;
}

netgrow_options *options_of(netgrow_status (*make)(netgrow_context *, netgrow_options **),
                            const char *settings)
{
    netgrow_options *options;
    OK(make(ctx, &options));
    apply_settings(options, settings);
    return options;
}

netgrow_table *ensemble_summary(const netgrow_model *model, int32_t nodes, int replicates)
{
    netgrow_options *options = options_of(netgrow_ensemble_options_new, "");
    netgrow_sweep *sweep;
    netgrow_ensemble *ensemble;
    netgrow_table *summary;
    OK(netgrow_options_set_integer(ctx, options, "replicates", replicates));
    OK(netgrow_sweep_new(ctx, model, nodes, &sweep));
    OK(netgrow_sweep_run(ctx, sweep, options, 1, &ensemble));
    OK(netgrow_ensemble_summary(ctx, ensemble, &summary));
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
    netgrow_options_free(options);
    return summary;
}

void assert_mean(const netgrow_table *summary, const char *statistic, double mean, double sd,
                 int replicates)
{
    int64_t row = row_of(summary, "statistic", statistic);
    double ours = number_at(summary, "mean", row), spread = fmax(sd, number_at(summary, "sd", row));
    double error = spread * sqrt(1.0 / replicates + 1 / number_at(summary, "replicates", row));
    ck_assert_msg(fabs(ours - mean) <= 4.5 * error + 1e-9, "%s: %g against %g, standard error %g",
                  statistic, ours, mean, error);
}

double twin_parameter(const struct twin *twin, const char *name)
{
    int index;
    OK(ng_options_find(ctx, &twin->model->parameters, name, &index));
    return twin->model->parameters.number[index];
}

static netgrow_table *summarize_twin(const struct twin *twin)
{
    struct ng_draft draft = {0};
    netgrow_graph *graph;
    netgrow_table *record;
    for (int32_t u = 0; u < TWIN_NODES; u++)
        for (int32_t v = 0; v < TWIN_NODES; v++)
            if (twin->link[u][v])
                OK(ng_draft_link(ctx, &draft, u, v));
    OK(ng_draft_build(ctx, &draft, ng_model_is_directed(twin->model), TWIN_NODES, &graph));
    OK(netgrow_summary(ctx, graph, &record));
    netgrow_graph_free(graph);
    ng_draft_free(&draft);
    return record;
}

void assert_agrees_with_twin(const char *model, void (*grow)(struct twin *))
{
    enum {
        REPLICATES = 3000
    };
    netgrow_model *made = model_of(model);
    netgrow_table *summary = ensemble_summary(made, TWIN_NODES, REPLICATES);
    const char *const *names = netgrow_table_texts(summary, "statistic");
    struct {
        double count, sum, squares;
    } sums[32] = {{0}};
    struct twin twin = {.model = made};
    OK(ng_random_new(ctx, 2, 0, &twin.random));
    for (int i = 0; i < REPLICATES; i++) {
        memset(twin.link, 0, sizeof twin.link);
        grow(&twin);
        netgrow_table *record = summarize_twin(&twin);
        for (int s = 0; s < netgrow_table_row_count(summary); s++) {
            double value = number_at(record, names[s], 0);
            if (isnan(value))
                continue;
            sums[s].count++;
            sums[s].sum += value;
            sums[s].squares += value * value;
        }
        netgrow_table_free(record);
    }
    for (int s = 0; s < netgrow_table_row_count(summary); s++) {
        double mean = sums[s].sum / sums[s].count;
        double variance = fmax(0, sums[s].squares / sums[s].count - mean * mean);
        assert_mean(summary, names[s], mean, sqrt(variance), (int)sums[s].count);
    }
    ng_free(twin.random);
    netgrow_table_free(summary);
    netgrow_model_free(made);
}

void assert_same_table(const netgrow_table *a, const netgrow_table *b)
{
    netgrow_bytes *first, *second;
    OK(netgrow_table_format(ctx, a, "tsv", &first));
    OK(netgrow_table_format(ctx, b, "tsv", &second));
    ck_assert_int_gt(netgrow_table_row_count(a), 0);
    ck_assert(strcmp(netgrow_bytes_data(first), netgrow_bytes_data(second)) == 0);
    netgrow_bytes_free(first);
    netgrow_bytes_free(second);
}
