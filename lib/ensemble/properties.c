#include "ensemble/properties.h"

#include "ensemble/nulls.h"

#include <netgrow/powerlaw.h>
#include <netgrow/summary.h>

#define PLAUSIBLE 0.1 /* the level of Clauset, Shalizi and Newman */

enum {
    LEAST_NULLS = 39, /* with fewer, no two-sided p is significant */
    BOOTSTRAP = 1000,
    TELLING_TAIL = 50 /* a shorter one rules out hardly any law */
};

static const char *const needed[] = {"mean_clustering", "clustering_slope", "assortativity"};

void ng_select_properties(struct ng_selection *selection)
{
    for (int i = 0; i < NG_LENGTH(needed); i++)
        ng_selection_add(selection, ng_statistic_named(ng_span_of(needed[i])));
}

struct finding {
    double observed;
    int side; /* 1 if clearly above the null networks, -1 if clearly below, and else 0 */
};

static struct finding finding_of(const struct ng_results *real, const struct ng_results *nulls,
                                 const char *name)
{
    int column = ng_selection_find(real->selection, ng_statistic_named(ng_span_of(name)));
    double observed = real->numbers[column];
    struct ng_null_summary s = ng_null_summary(nulls, column, observed);
    bool clear = s.p[NG_EITHER_SIDE] <= NG_NULL_SIGNIFICANCE;
    return (struct finding){observed, !clear ? 0 : s.p[NG_ABOVE] < s.p[NG_BELOW] ? 1 : -1};
}

static const char *hierarchy_in_words(struct finding clustering, struct finding slope)
{
    if (clustering.side <= 0)
        return "is not hierarchical (it has no more clustering than null networks)";
    if (slope.observed < 0 && slope.side < 0)
        return "is hierarchical (it has more clustering than null networks, and its C(k) falls "
               "more steeply)";
    return "is clustered but not hierarchical (its C(k) falls no more steeply than that of null "
           "networks)";
}

static const char *mixing_in_words(struct finding assortativity)
{
    return assortativity.side < 0
               ? "is disassortative (its hubs avoid each other more than in null networks)"
           : assortativity.side > 0
               ? "is not disassortative (its hubs link to each other more than in null networks)"
               : "is not disassortative (null networks have about the same assortativity)";
}

static netgrow_status describe_power_law(netgrow_context *ctx, const netgrow_table *fit,
                                         netgrow_bytes *text)
{
    double p = netgrow_table_reals(fit, "p")[0],
           tail = (double)netgrow_table_integers(fit, "tail")[0];
    const char *opening =
        !(p > PLAUSIBLE) ? "It is not scale-free: a power law is ruled out"
        : tail < TELLING_TAIL
            ? "Whether it is scale-free cannot be told: a power law is plausible, but only"
            : "It may be scale-free: a power law is plausible";
    return ng_bytes_format(ctx, text, " %s for the %.0f degrees from %.0f up (p %s %.2g).", opening,
                           tail, netgrow_table_reals(fit, "xmin")[0], p > 0 ? "=" : "<",
                           fmax(p, 1.0 / BOOTSTRAP));
}

/* Null networks have the same degrees, so this takes a test of its own. */
static netgrow_status add_scale_freedom(netgrow_context *ctx, const netgrow_graph *graph,
                                        uint64_t seed, netgrow_bytes *text)
{
    netgrow_status status;
    netgrow_table *degrees = NULL, *fit = NULL;
    netgrow_options *options = NULL;
    NG_TRY(netgrow_node_values(ctx, graph, "total", &degrees));
    NG_TRY(netgrow_powerlaw_options_new(ctx, &options));
    NG_TRY(netgrow_options_set_integer(ctx, options, "bootstrap", BOOTSTRAP));
    status = netgrow_powerlaw_fit(ctx, degrees->rows, netgrow_table_reals(degrees, "value"),
                                  options, seed, &fit);
    if (status == NETGROW_ERROR_DATA)
        status = ng_bytes_add_text(ctx, text, " It is not scale-free: its degrees hardly differ.");
    else if (status == NETGROW_OK)
        status = describe_power_law(ctx, fit, text);
done:
    netgrow_table_free(degrees);
    netgrow_table_free(fit);
    netgrow_options_free(options);
    return status;
}

netgrow_status ng_properties_verdict(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, const struct ng_results *real,
                                     const struct ng_results *nulls, uint64_t seed,
                                     netgrow_bytes **verdict)
{
    netgrow_status status;
    netgrow_bytes *text;
    enum ng_freedom freedom;
    NG_PASS(ng_null_freedom(ctx, graph, options, &freedom));
    NG_PASS(ng_bytes_new(ctx, &text));
    if (freedom != NG_FREE)
        NG_TRY(ng_bytes_add_text(ctx, text,
                                 "The degrees leave the wiring no freedom, so null networks cannot "
                                 "tell whether the network is hierarchical or disassortative."));
    else if (nulls->replicates < LEAST_NULLS)
        NG_TRY(ng_bytes_format(ctx, text,
                               "It takes %d null networks or more to tell whether the network is "
                               "hierarchical or disassortative.",
                               LEAST_NULLS));
    else
        NG_TRY(ng_bytes_format(ctx, text,
                               "Beyond what its degrees explain, the network %s, and %s.",
                               hierarchy_in_words(finding_of(real, nulls, "mean_clustering"),
                                                  finding_of(real, nulls, "clustering_slope")),
                               mixing_in_words(finding_of(real, nulls, "assortativity"))));
    NG_TRY(add_scale_freedom(ctx, graph, seed, text));
done:
    return ng_bytes_finish(status, text, verdict);
}
