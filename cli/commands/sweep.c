#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

enum {
    SUMMARY,
    REPLICATES,
    SPECTRA
};

static const char *const tables[] = {"summary", "replicates", "spectra", NULL};

static void run(void)
{
    int which = flag_choice("table", tables);
    if (which == SPECTRA)
        check(netgrow_options_set_integer(context, arguments.job, "spectra", 1));
    if (!flag("nodes"))
        fail_usage("sweep needs --nodes N");

    netgrow_sweep *sweep;
    check(netgrow_sweep_new(context, open_model(arguments.operands[0]), 0, &sweep));
    KEEP(sweep);
    check_reading_options();
    for (int i = 0; i < arguments.setting_count; i++)
        check(netgrow_sweep_vary(context, sweep, arguments.settings[i].name,
                                 arguments.settings[i].value));
    check(netgrow_sweep_vary(context, sweep, "nodes", flag("nodes")));
    netgrow_ensemble *ensemble;
    check(netgrow_sweep_run(context, sweep, arguments.job, seed(), &ensemble));
    KEEP(ensemble);

    netgrow_table *table;
    if (which == REPLICATES)
        check(netgrow_ensemble_replicates(context, ensemble, &table));
    else if (which != SUMMARY && job_number("spectra") != 0)
        check(netgrow_ensemble_spectra(context, ensemble, &table));
    else
        check(netgrow_ensemble_summary(context, ensemble, &table));
    show_or_save("rows", KEEP(table));
    show_seed();
}

static const struct flag flags[] = {
    {"nodes", "N,...", "the size, or several"},
    SUBSTRATE_FLAG,
    TARGET_FLAG,
    {"table", "WORD", "summary (the default), replicates (a row for each network) or spectra"},
    {0},
};

const struct command sweep_command = {
    .name = "sweep",
    .usage = "MODEL [name=v1,v2]... --nodes N --replicates R",
    .summary = "Measure ensembles of a model over a grid of parameters",
    .examples =
        "  netgrow sweep mm-fitness m=1,2,3 xi=0,7 --nodes 12800 --replicates 20\n"
        "  netgrow sweep kernel --nodes 1000 --seed 1 --first-replicate 100 --table replicates\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = MODEL | READS | RANDOM | SAVES,
    .flags = flags,
    .job_options = netgrow_ensemble_options_new,
    .run = run,
};
