/* Times plfit's discrete fit of the doubles in the file `values`, with `bootstrap` replicates. */
#include "measure.h"

#include <plfit.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct job {
    double *values;
    size_t count;
    plfit_discrete_options_t options;
    plfit_result_t result;
};

static void fit(void *data)
{
    struct job *job = data;
    if (plfit_discrete(job->values, job->count, &job->options, &job->result) != 0)
        give_up("plfit", "the fit failed");
}

int main(int argc, char **argv)
{
    const char *path = argc > 0 ? text_setting(argv, "values") : NULL;
    if (!path)
        give_up("usage", "plfit_driver values=FILE [bootstrap=R]");
    struct job job;
    job.values = load_file(path, &job.count);
    job.count /= sizeof *job.values;

    plfit_mt_rng_t generator;
    plfit_mt_init(&generator);
    plfit_discrete_options_init(&job.options);
    job.options.rng = &generator;

    /* plfit takes the whole part of 1 / (4 precision^2) as its number of replicates. */
    double replicates = number_setting(argv, "bootstrap", 0);
    job.options.p_value_method = replicates > 0 ? PLFIT_P_VALUE_EXACT : PLFIT_P_VALUE_SKIP;
    job.options.p_value_precision = 0.5 / sqrt(replicates + 0.5);

    measure(argv, fit, NULL, &job);
    printf(", \"alpha\": %.17g, \"xmin\": %.17g, \"p\": %.17g}\n", job.result.alpha,
           job.result.xmin, replicates > 0 ? job.result.p : 0);
    free(job.values);
    return 0;
}
