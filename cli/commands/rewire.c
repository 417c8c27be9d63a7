#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    netgrow_bundle *result;
    if (!is_given("set"))
        fail_usage("rewire needs --set STATISTIC=VALUE");
    check(netgrow_rewire(context, read_network(arguments.operands[0]), arguments.job, seed(),
                         flag("output"), &result));
    const netgrow_table *summary = netgrow_bundle_summary(KEEP(result));
    show_table("statistics", netgrow_bundle_table(result, "statistics.tsv"));
    if (flag("json"))
        show_record(summary);
    else
        show_sentence("notes", netgrow_table_texts(summary, "notes")[0]);
    show_seed();
}

static const struct flag flags[] = {
    {"output", "FOLDER", "(or -o) where to write the networks, statistics.tsv and replicates.tsv"},
    {0}};

const struct command rewire_command = {
    .name = "rewire",
    .usage = "FILE --set STATISTIC=VALUE [--count K] -o FOLDER",
    .summary = "Change one property of a network, and hold the rest",
    .examples = "  netgrow rewire real.tsv --set ffls=0.8x --count 2 --seed 1 -o fewer\n"
                "  netgrow rewire real.tsv --set ffls=0 --hold none --seed 1 -o loopless\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | RANDOM | FILLS_FOLDER,
    .flags = flags,
    .job_options = netgrow_rewire_options_new,
    .run = run,
};
