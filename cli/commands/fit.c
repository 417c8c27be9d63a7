#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

#include <limits.h>
#include <string.h>

enum {
    FIRST_MODEL = 1 /* among the operands */
};

/* A setting belongs to the model before it, or else to the first. A parameter that the user gives
 * a value is not fitted, so `fixed` gets their names. */
static const netgrow_model *take_model(int operand, const char **fixed)
{
    netgrow_model *model = open_model(arguments.operands[operand]);
    size_t size = 1;
    for (int i = 0; i < arguments.setting_count; i++)
        size += strlen(arguments.settings[i].name) + 1;
    char *end = allocate(size, 1);
    *fixed = end;
    for (const struct setting *s = arguments.settings;
         s < arguments.settings + arguments.setting_count; s++) {
        if (operand != (s->operand < FIRST_MODEL ? FIRST_MODEL : s->operand))
            continue;
        check(netgrow_model_set_text(context, model, s->name, s->value));
        end = stpcpy(stpcpy(end, ","), s->name);
    }
    return model;
}

static const netgrow_table *rows_where(const netgrow_table *table, const char *column,
                                       const char *value)
{
    netgrow_table *rows;
    check(netgrow_table_where(context, table, column, value, &rows));
    return KEEP(rows);
}

static void show_statistics(const netgrow_table *statistics)
{
    show_heading("Statistics that the fit used, on fresh networks");
    show_table("fitted", rows_where(statistics, "role", "fitted"));
    show_heading("Statistics that it did not use");
    show_table("held_out", rows_where(statistics, "role", "held out"));
}

/* People get the details of the best model, and programs those of all. */
static void show_fit(const netgrow_fit *fit)
{
    if (flag("json"))
        show_record(netgrow_fit_summary(fit));
    show_table("ranking", netgrow_fit_ranking(fit));
    if (flag("json") || flag("tsv")) {
        show_table("parameters", netgrow_fit_parameters(fit));
        show_table("statistics", netgrow_fit_statistics(fit));
    } else {
        const char *best = netgrow_table_texts(netgrow_fit_ranking(fit), "model")[0];
        const netgrow_table *statistics = rows_where(netgrow_fit_statistics(fit), "model", best);
        show_heading("Parameters of the best model, with standard errors and 95% intervals");
        show_table("parameters", rows_where(netgrow_fit_parameters(fit), "model", best));
        if (netgrow_table_row_count(statistics) > 0)
            show_statistics(statistics);
    }
    show_sentence("verdict", netgrow_fit_verdict(fit));
    show_seed();
}

static void run(void)
{
    int count = arguments.operand_count - FIRST_MODEL;
    if (count == 0)
        state_fact("model", "none");
    check_model_output();
    const netgrow_model **models = allocate(count + 1, sizeof(void *));
    const char **fixed = allocate(count + 1, sizeof *fixed);
    for (int i = 0; i < count; i++)
        models[i] = take_model(FIRST_MODEL + i, &fixed[i]);
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_fit *fit;
    check(netgrow_options_set_integer(context, arguments.job, "keep_unfinished",
                                      !flag("no-keep-unfinished")));
    check(count == 0 ? netgrow_fit_run(context, graph, NULL, arguments.job, seed(), &fit)
                     : netgrow_fit_run_models(context, graph, count, models, fixed, arguments.job,
                                              seed(), &fit));
    /* After Ctrl-C the results are still shown and saved, and only then does the signal end the
     * run. */
    netgrow_context_clear_cancel(context);
    show_fit(KEEP(fit));
    if (flag("output")) {
        netgrow_model *best;
        check(netgrow_fit_model(context, fit, 0, &best));
        save_model(KEEP(best), flag("output"));
    }
}

static const struct flag flags[] = {
    {"output", "FILE", "(or -o) write the best model to a model file"},
    SUBSTRATE_FLAG,
    {"keep-unfinished", NULL, "after Ctrl-C, show and save the best model so far (the default)"},
    {"no-keep-unfinished", NULL, "after Ctrl-C, keep nothing"},
    {0}};

const struct command fit_command = {
    .name = "fit",
    .usage = "FILE [MODEL [name=value]...]... [-o MODEL_FILE]",
    .summary = "Fit growth models to a network, and rank them",
    .examples = "  netgrow fit real.tsv -o real.model\n"
                "  netgrow fit real.tsv kernel --edge-coverage 0.7 --false-edges 0 --budget 2000\n"
                "  netgrow fit real.tsv duplication rule=chung --budget 2000\n"
                "  netgrow fit real.tsv kernel duplication rule=chung --budget 3000\n",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .groups = MODEL | READS | RANDOM,
    .flags = flags,
    .job_options = netgrow_fit_options_new,
    .run = run,
};
