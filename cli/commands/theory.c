#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

static double parameter(const netgrow_model *model, const char *name)
{
    double value;
    check(netgrow_model_get_real(context, model, name, &value));
    return value;
}

static void run(void)
{
    const netgrow_model *model = configure_model("mm-fitness");
    int32_t a = (int32_t)parameter(model, "a"), m = (int32_t)parameter(model, "m");
    double xi = parameter(model, "xi"), gamma, clustering;
    check(netgrow_theory_exponent(context, a, m, xi, &gamma));
    show_number("gamma", gamma);
    if (flag("degree")) {
        check(netgrow_theory_clustering(context, a, flag_count("degree", 0), &clustering));
        show_number("clustering", clustering);
    }
    netgrow_table *law;
    check(netgrow_theory_degrees(context, a, m, xi, flag_count("max-degree", 10 * (a - 1)), &law));
    show_or_save("rows", KEEP(law));
}

static const struct flag flags[] = {
    {"max-degree", "N", "end the degree law here; by default after ten rows"},
    {"degree", "N", "also give the clustering C(k) at this degree"},
    {0},
};

const struct command theory_command = {
    .name = "theory",
    .usage = "[a=N] [m=N] [xi=X]",
    .summary = "Give the exponent and the exact degree law of mm-fitness",
    .examples = "  netgrow theory a=5 m=2 xi=7 --max-degree 100 --degree 20\n",
    .groups = MODEL | SAVES,
    .flags = flags,
    .run = run,
};
