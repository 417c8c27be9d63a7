#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "paths.h"
#include "session.h"

#include <string.h>
#include <unistd.h>

static netgrow_table *read_numbers(const char *path)
{
    protect_input(path);
    netgrow_table *sample;
    netgrow_status status =
        strcmp(path, "-") == 0
            ? netgrow_sample_read_fd(context, STDIN_FILENO, "standard input", &sample)
            : netgrow_sample_read(context, path, &sample);
    if (status == NETGROW_ERROR_FORMAT)
        fail("%s (if it is a network, give --of)", netgrow_context_error(context));
    check(status);
    return KEEP(sample);
}

static netgrow_table *read_values(const char *path)
{
    /* An undirected network has only one kind of degree. */
    const char *of = flag("of") ? flag("of") : flag("undirected") ? "total" : NULL;
    if (!of)
        return read_numbers(path);
    netgrow_table *values;
    check(netgrow_node_values(context, read_network(path), of, &values));
    return KEEP(values);
}

static void run(void)
{
    table_format(flag("output"));
    const netgrow_table *sample = read_values(arguments.operands[0]);
    const double *values = netgrow_table_reals(sample, "value");
    int64_t count = netgrow_table_row_count(sample);
    bool random = job_number("bootstrap") > 0;
    netgrow_table *fit, *curve;
    check(netgrow_powerlaw_fit(context, count, values, arguments.job, random ? seed() : 0, &fit));
    show_record(KEEP(fit));
    if (random)
        show_seed();
    if (flag("output")) {
        check(netgrow_powerlaw_curve(context, count, values, fit, &curve));
        save_table(KEEP(curve), flag("output"));
    }
}

static const struct flag flags[] = {
    {"of", "WORD",
     "FILE is a network: fit its in, out or total degrees, or its nodes' numbers of downlinks or "
     "ffls"},
    {"output", "FILE", "(or -o) save the sample beside its fit, as .tsv, .csv or .json"},
    {0},
};

const struct command powerlaw_command = {
    .name = "powerlaw",
    .usage = "FILE [--of WORD] [--xmin X] [--bootstrap R]",
    .summary = "Fit and test a power law on degrees or a list of numbers",
    .examples = "  netgrow powerlaw real.tsv --of out --bootstrap 1000\n"
                "  netgrow powerlaw numbers.txt --xmin 1\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | RANDOM,
    .flags = flags,
    .job_options = netgrow_powerlaw_options_new,
    .run = run,
};
