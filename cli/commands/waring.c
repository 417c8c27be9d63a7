#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static void run(void)
{
    netgrow_table *fit;
    check(netgrow_waring_fit_graph(context, read_network(arguments.operands[0]),
                                   flag_count("module-size", 0), &fit));
    show_record(KEEP(fit));
}

static const struct flag flags[] = {
    {"module-size", "N", "the model's a; by default the smallest degree plus 1"}, {0}};

const struct command waring_command = {
    .name = "waring",
    .usage = "FILE",
    .summary = "Estimate the degree exponent of an mm-fitness network without bias",
    .examples = "  netgrow grow mm-fitness --nodes 50000 | netgrow waring -\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS,
    .flags = flags,
    .run = run,
};
