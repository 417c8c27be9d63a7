#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    const char *input = arguments.operands[0];
    netgrow_kinetics *kinetics = read_kinetics(input);
    netgrow_bundle *result;
    if (!kinetics) {
        check(
            netgrow_kinetics_draw(context, read_network(input), arguments.job, seed(), &kinetics));
        KEEP(kinetics);
    }
    check(netgrow_simulate(context, kinetics, arguments.job, seed(), flag("output"), &result));
    const netgrow_table *summary = netgrow_bundle_summary(KEEP(result));
    const netgrow_table *diagnostics = netgrow_bundle_table(result, "diagnostics.tsv");
    bool has_fit = netgrow_bundle_text(result, "expression.fit") != NULL;
    if (diagnostics && (flag("json") || (has_fit && !flag("tsv"))))
        show_table("diagnostics", diagnostics);
    if (flag("json") || flag("tsv"))
        show_record(summary);
    else
        show_sentence("notes", netgrow_table_texts(summary, "notes")[0]);
    show_seed();
}

static const struct flag flags[] = {
    {"output", "FOLDER", "(or -o) where to write the data, the true network and the kinetics"},
    {0}};

const struct command simulate_command = {
    .name = "simulate",
    .usage = "FILE|FOLDER [--experiment NAME] [--samples N] [--like EXPRESSION] -o FOLDER",
    .summary = "Simulate expression data from a network, or from the kinetics of an earlier run",
    .examples = "  netgrow simulate real.tsv --experiment cells --samples 200 --seed 1 -o bench\n"
                "  netgrow simulate bench --experiment knockouts --noise none -o knockouts\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | RANDOM | FILLS_FOLDER,
    .flags = flags,
    .job_options = netgrow_simulate_options_new,
    .run = run,
};
