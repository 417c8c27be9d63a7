#include "ensemble/properties.h"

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
    int side;       /* 1 if clearly above the null networks, -1 if clearly below, and else 0 */
    bool undecided; /* it lies beyond them all, and they are too few to pass the correction */
};

static struct finding finding_of(const struct ng_evidence *e, const char *name)
{
    int column = ng_selection_find(e->real->selection, ng_statistic_named(ng_span_of(name)));
    double observed = e->real->numbers[column];
    struct ng_null_summary s = ng_null_summary(e->nulls, column, observed);
    double p = e->corrected && column < e->corrected->rows
                   ? e->corrected->answers[column].adjusted[NG_EITHER_SIDE]
                   : s.p[NG_EITHER_SIDE];
    if (p <= NG_NULL_SIGNIFICANCE)
        return (struct finding){observed, s.p[NG_ABOVE] < s.p[NG_BELOW] ? 1 : -1, false};
    return (struct finding){observed, 0,
                            s.count >= LEAST_NULLS && s.p[NG_EITHER_SIDE] <= 2 / (1 + s.count)};
}

static const char *clustering_in_words(struct finding clustering, struct finding slope)
{
    if (clustering.undecided || (clustering.side > 0 && slope.undecided))
        return "The null networks are too few to tell whether the clustering is hierarchical.";
    if (clustering.side <= 0)
        return "The neighbours of a node are not linked to each other clearly more often than in "
               "null networks, so the clustering is not hierarchical.";
    if (slope.observed < 0 && slope.side < 0)
        return "The clustering is hierarchical: the neighbours of a node are linked to each other "
               "more often than in null networks, and most of all where it has few.";
    return "The network is clustered: the neighbours of a node are linked to each other more often "
           "than in null networks. The clustering is not hierarchical, since it falls with the "
           "degree no more steeply than theirs.";
}

/* The words assortative and disassortative are kept for a value that has their sign. */
static const char *mixing_in_words(struct finding assortativity)
{
    bool is_negative = assortativity.observed < 0;
    if (assortativity.undecided)
        return "The null networks are too few to tell whether hubs seek or avoid each other.";
    if (isnan(assortativity.observed))
        return "All linked nodes have the same degree, so there are no hubs.";
    if (assortativity.side == 0)
        return "Hubs link to each other about as often as in null networks, so the degrees explain "
               "the assortativity.";
    if (assortativity.side < 0)
        return is_negative ? "The network is disassortative: its hubs avoid each other more than "
                             "in null networks."
                           : "Hubs tend to link to hubs, but less so than in null networks.";
    return is_negative ? "Hubs tend to link to nodes with few neighbours, but less so than in null "
                         "networks."
                       : "The network is assortative: its hubs link to each other more than in "
                         "null networks.";
}

static netgrow_status judge_wiring(netgrow_context *ctx, const netgrow_graph *graph,
                                   const netgrow_options *options, const struct ng_evidence *e,
                                   netgrow_table *findings)
{
    enum ng_freedom freedom;
    char text[200];
    NG_PASS(ng_null_freedom(ctx, graph, options, &freedom));
    if (freedom != NG_FREE)
        return NG_ADD_ROW(ctx, findings, NG_TEXT("nulls"),
                          NG_TEXT("The degrees leave the wiring no freedom, so null networks "
                                  "cannot tell whether the network is hierarchical or "
                                  "disassortative."));
    if (e->nulls->replicates < LEAST_NULLS) {
        ng_format(text, sizeof text,
                  "It takes %d null networks or more to tell whether the network is hierarchical "
                  "or disassortative.",
                  LEAST_NULLS);
        return NG_ADD_ROW(ctx, findings, NG_TEXT("nulls"), NG_TEXT(text));
    }
    NG_PASS(NG_ADD_ROW(ctx, findings, NG_TEXT("clustering"),
                       NG_TEXT(clustering_in_words(finding_of(e, "mean_clustering"),
                                                   finding_of(e, "clustering_slope")))));
    return NG_ADD_ROW(ctx, findings, NG_TEXT("assortativity"),
                      NG_TEXT(mixing_in_words(finding_of(e, "assortativity"))));
}

/* A directed network has two laws. The sum of its two degrees would follow neither. */
static const struct degree {
    const char *of, *topic, *subject, *owners;
    bool directed;
} degrees[] = {
    {"total", "degree", "A node's number of neighbours", "nodes", false},
    {"out", "out_degree", "A TF's number of targets", "TFs", true},
    {"in", "in_degree", "A gene's number of regulators", "genes", true},
};

static netgrow_status describe_law(netgrow_context *ctx, const struct degree *degree,
                                   const netgrow_table *fit, netgrow_table *findings)
{
    char text[256];
    ng_format(text, sizeof text, "%s ", degree->subject);
    if (fit) {
        double p = netgrow_table_reals(fit, "p")[0],
               tail = (double)netgrow_table_integers(fit, "tail")[0];
        ng_append(text, sizeof text, "%s for the %.0f %s with %.0f or more (p %s %.3g).",
                  !(p > PLAUSIBLE)      ? "is not scale-free: a power law is ruled out"
                  : tail < TELLING_TAIL ? "cannot be called scale-free: a power law is "
                                          "plausible, but only"
                                        : "may be scale-free: a power law is plausible",
                  tail, degree->owners, netgrow_table_reals(fit, "xmin")[0], p > 0 ? "=" : "<",
                  fmax(p, 1.0 / BOOTSTRAP));
    } else {
        ng_append(text, sizeof text, "is not scale-free: it hardly varies.");
    }
    return NG_ADD_ROW(ctx, findings, NG_TEXT(degree->topic), NG_TEXT(text));
}

/* Null networks have the same degrees, so this takes a test of its own. */
static netgrow_status fit_law(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
                              struct ng_degree_law *law)
{
    netgrow_status status;
    netgrow_table *values = NULL;
    netgrow_options *options = NULL;
    NG_TRY(netgrow_node_values(ctx, graph, law->of, &values));
    NG_TRY(netgrow_powerlaw_options_new(ctx, &options));
    NG_TRY(netgrow_options_set_integer(ctx, options, "bootstrap", BOOTSTRAP));
    status = netgrow_powerlaw_fit(ctx, values->rows, netgrow_table_reals(values, "value"), options,
                                  seed, &law->fit);
done:
    netgrow_table_free(values);
    netgrow_options_free(options);
    return status == NETGROW_ERROR_DATA ? NETGROW_OK : status;
}

netgrow_status ng_judge_properties(netgrow_context *ctx, const netgrow_graph *graph,
                                   const netgrow_options *options,
                                   const struct ng_evidence *evidence, uint64_t seed,
                                   struct ng_properties *properties)
{
    NG_PASS(ng_table_new(ctx, 0, &properties->findings));
    NG_PASS(ng_table_add_columns(ctx, properties->findings, "topic:t finding:t"));
    NG_PASS(judge_wiring(ctx, graph, options, evidence, properties->findings));
    struct ng_degree_law *law = properties->laws;
    for (const struct degree *d = degrees; d < degrees + NG_LENGTH(degrees); d++) {
        if (d->directed != graph->directed)
            continue;
        law->of = d->of;
        NG_PASS(fit_law(ctx, graph, seed, law));
        NG_PASS(describe_law(ctx, d, law->fit, properties->findings));
        law++;
    }
    return NETGROW_OK;
}

netgrow_status ng_properties_verdict(netgrow_context *ctx, const struct ng_properties *properties,
                                     netgrow_bytes **verdict)
{
    netgrow_status status = NETGROW_OK;
    netgrow_bytes *text;
    const char *const *findings = netgrow_table_texts(properties->findings, "finding");
    NG_PASS(ng_bytes_new(ctx, &text));
    for (int64_t row = 0; row < properties->findings->rows; row++)
        NG_TRY(ng_bytes_format(ctx, text, "%s%s", row > 0 ? " " : "", findings[row]));
done:
    return ng_bytes_finish(status, text, verdict);
}

void ng_properties_free(struct ng_properties *properties)
{
    netgrow_table_free(properties->findings);
    for (int i = 0; i < NG_LENGTH(properties->laws); i++)
        netgrow_table_free(properties->laws[i].fit);
}
