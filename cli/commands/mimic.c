#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "paths.h"
#include "session.h"

static void run(void)
{
    const char *input = arguments.operands[0];
    netgrow_mimic *mimic;
    check(netgrow_mimic_check_folder(context, arguments.job, is_file(input) ? input : "/dev/stdin",
                                     flag("output")));
    if (is_model_file(input)) {
        const netgrow_model *model = open_model_file(input);
        state_fact("input", "model");
        check(netgrow_mimic_again(context, model, arguments.job, seed(), &mimic));
    } else {
        check(netgrow_mimic_run(context, read_network(input), arguments.job, seed(), &mimic));
    }
    check(netgrow_mimic_write(context, KEEP(mimic), flag("output")));
    /* More columns would not fit on a screen. */
    if (flag("json") || flag("tsv") || netgrow_mimic_count(mimic) <= 5)
        show_table("realism", netgrow_mimic_realism(mimic));
    const netgrow_table *changes =
        netgrow_bundle_table(netgrow_mimic_bundle(mimic), "statistics.tsv");
    if (changes && !flag("tsv"))
        show_table("statistics", changes);
    show_sentence("verdict", netgrow_mimic_verdict(mimic));
    if (flag("json"))
        show_record(netgrow_bundle_summary(netgrow_mimic_bundle(mimic)));
    show_seed();
}

static const struct flag flags[] = {
    {"output", "FOLDER", "(or -o) where to write the networks, fit.model and realism.tsv"}, {0}};

const struct command mimic_command = {
    .name = "mimic",
    .usage = "FILE|MODEL_FILE [--nodes N] [--count K] -o FOLDER",
    .summary = "Make look-alikes of a network",
    .examples = "  netgrow mimic real.tsv --count 2 -o alike\n"
                "  netgrow mimic alike/fit.model --nodes 100 --tfs 20 --acyclic -o small\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | RANDOM | FILLS_FOLDER,
    .flags = flags,
    .job_options = netgrow_mimic_options_new,
    .run = run,
};
