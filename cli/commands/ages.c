#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    const char *name = arguments.operands[1];
    if (!name && (arguments.setting_count > 0 || flag("from") || flag("target")))
        fail_usage("to give parameters, a substrate or a target, name the model");
    if (name)
        state_fact("model", name);
    const netgrow_model *model = name ? configure_model(name) : NULL;
    const netgrow_graph *graph = read_network(arguments.operands[0]);
    netgrow_table *rows, *summary;
    check(netgrow_ages(context, graph, model, arguments.job, seed(), &rows, &summary));
    KEEP(summary);
    show_or_save("rows", KEEP(rows));
    if (flag("json")) {
        show_record(summary);
    } else {
        notice("the model is %s %s", netgrow_table_texts(summary, "model")[0],
               netgrow_table_texts(summary, "parameters")[0]);
        show_sentence("verdict", netgrow_table_texts(summary, "verdict")[0]);
    }
    show_seed();
}

static const struct flag flags[] = {SUBSTRATE_FLAG, TARGET_FLAG, {0}};

const struct command ages_command = {
    .name = "ages",
    .usage = "FILE [MODEL [name=value]...] [-o FILE]",
    .summary = "Rank the nodes by when they arrived, and say how well that can be done",
    .examples = "  netgrow ages real.tsv --budget 2000 -o ages.tsv\n"
                "  netgrow ages real.tsv kernel f=0.4 --json\n",
    .least_operands = 1,
    .most_operands = 2,
    .groups = MODEL | READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_ages_options_new,
    .run = run,
};
