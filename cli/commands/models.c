#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static void show_parameters(const netgrow_model *model, const char *key)
{
    netgrow_table *parameters;
    check(netgrow_model_describe(context, model, &parameters));
    show_heading(netgrow_model_name(model));
    show_table(key, KEEP(parameters));
}

static void list_models(void)
{
    netgrow_table *models;
    check(netgrow_models(context, &models));
    show_table("models", KEEP(models));
    for (int64_t row = 0; !flag("tsv") && row < netgrow_table_row_count(models); row++) {
        const char *name = netgrow_table_texts(models, "name")[row];
        show_parameters(open_model(name), name);
    }
}

static void run(void)
{
    check_model_output();
    if (!arguments.operands[0]) {
        state_fact("model", "none");
        list_models();
        return;
    }
    const netgrow_model *model = configure_model(arguments.operands[0]);
    check_reading_options();
    if (flag("output"))
        save_model(model, flag("output"));
    else
        show_parameters(model, "parameters");
}

static const struct flag flags[] = {
    {"output", "FILE", "(or -o) write a model file"}, SUBSTRATE_FLAG, TARGET_FLAG, {0}};

const struct command models_command = {
    .name = "models",
    .usage = "[MODEL [name=value]... [-o MODEL_FILE]]",
    .summary = "List the growth models and their parameters",
    .examples = "  netgrow models\n"
                "  netgrow models kernel kernel=power f=0.4 -o my.model\n",
    .most_operands = 1,
    .groups = MODEL | READS,
    .flags = flags,
    .run = run,
};
