/* What a set of look-alikes says of itself, in sentences and in the fields of its summary. */
#include "mimic/mimic.h"
#include "models/regulation.h"

#include <inttypes.h>

struct verdict {
    netgrow_context *ctx;
    const netgrow_mimic *mimic;
    const struct ng_profile_values *real;
    const struct ng_judgement *first, *end;
    netgrow_bytes *text;
};

#define SAY(v, ...) NG_PASS(ng_bytes_format((v)->ctx, (v)->text, __VA_ARGS__))

static netgrow_status record(const struct verdict *v, const char *field, struct ng_cell value)
{
    return ng_table_add_field(v->ctx, v->mimic->bundle->summary, field, value);
}

static netgrow_status count_matches(const struct verdict *v)
{
    int judged[NG_ROLES] = {0}, matched[NG_ROLES] = {0}, outcomes[NG_OUTCOMES] = {0};
    for (const struct ng_judgement *j = v->first; j < v->end; j++) {
        judged[j->role] += j->outcome != NG_CONSTRAINED && j->outcome != NG_NOT_JUDGED;
        matched[j->role] += j->outcome == NG_MATCHES;
        outcomes[j->outcome]++;
    }
    SAY(v, "%s matches %d of %d fitted statistics",
        v->mimic->count > 1 ? "Every look-alike" : "The look-alike", matched[NG_FITTED],
        judged[NG_FITTED]);
    if (judged[NG_HELD_OUT] > 0)
        SAY(v, ", and %d of %d held-out ones.", matched[NG_HELD_OUT], judged[NG_HELD_OUT]);
    else
        SAY(v, ". No held-out one could be judged.");
    if (judged[NG_DERIVED] > 0)
        SAY(v, " Not counted, since the fitted ones fix them: %d more.", judged[NG_DERIVED]);
    if (outcomes[NG_CONSTRAINED] > 0)
        SAY(v, " Not counted, since the constraints change them: %d more.",
            outcomes[NG_CONSTRAINED]);
    if (outcomes[NG_NOT_JUDGED] > 0)
        SAY(v, " %d of the %d statistics change with the size, and were not judged.",
            outcomes[NG_NOT_JUDGED], (int)(v->end - v->first));
    NG_PASS(record(v, "fitted_matched", NG_INTEGER(matched[NG_FITTED])));
    NG_PASS(record(v, "fitted_judged", NG_INTEGER(judged[NG_FITTED])));
    NG_PASS(record(v, "held_out_matched", NG_INTEGER(matched[NG_HELD_OUT])));
    NG_PASS(record(v, "held_out_judged", NG_INTEGER(judged[NG_HELD_OUT])));
    NG_PASS(record(v, "constrained", NG_INTEGER(outcomes[NG_CONSTRAINED])));
    return record(v, "not_judged", NG_INTEGER(outcomes[NG_NOT_JUDGED]));
}

/* Large numbers are counts, and keep their digits. */
static netgrow_status say_number(const struct verdict *v, double value, const char *then)
{
    bool is_large = value >= 999.5;
    return ng_bytes_format(v->ctx, v->text, "%.*g%s", is_large ? 15 : 3,
                           is_large ? floor(value + 0.5) : value, then);
}

static netgrow_status list_outcomes(const struct verdict *v, enum ng_outcome from,
                                    enum ng_outcome to, const char *heading)
{
    int listed = 0;
    for (const struct ng_judgement *j = v->first; j < v->end; j++) {
        if (j->outcome < from || j->outcome > to)
            continue;
        SAY(v, "%s%s (", listed++ ? ", " : heading, j->name);
        if (v->mimic->count > 1)
            SAY(v, "in %d of %d, at worst ", j->missing, v->mimic->count);
        if (isnan(j->farthest)) {
            SAY(v, "undefined)");
            continue;
        }
        NG_PASS(say_number(v, j->farthest, " for "));
        NG_PASS(say_number(v, j->expected, ")"));
    }
    return ng_bytes_add_text(v->ctx, v->text, listed ? "." : "");
}

static netgrow_status describe_source(const struct verdict *v)
{
    const struct ng_profile *profile = v->mimic->model->profile;
    const struct ng_plan *plan = &v->mimic->plan;
    const struct ng_profile_values *source = plan->is_module ? ng_largest_part(profile) : v->real;
    int64_t drawn = 0;
    for (int32_t i = 0; i < v->mimic->count; i++) {
        const netgrow_graph *graph = v->mimic->networks[i];
        for (int64_t e = 0; graph->data.weight && e < graph->edges + graph->loops; e++)
            drawn += !isnan(graph->data.weight[e]);
    }
    NG_PASS(record(v, "imitates",
                   NG_TEXT(plan->is_module      ? "modules"
                           : profile->has_facts ? "whole"
                                                : "largest component")));
    NG_PASS(record(v, "drawn_weights", NG_INTEGER(drawn)));
    NG_PASS(
        record(v, "dropped_signs",
               profile->has_facts ? NG_INTEGER(profile->fact[NG_DROPPED_SIGNS]) : NG_REAL(NAN)));
    SAY(v, " This rests on ");
    if (plan->is_module)
        SAY(v, "typical modules of %.0f nodes, as extract takes them from ",
            ng_profile_value(v->real, "nodes"));
    SAY(v, "the real network%s, of %.0f nodes and %.0f edges",
        profile->has_facts && (!plan->is_module || profile->sizes == 0) ? ""
                                                                        : "'s largest component",
        ng_profile_value(source, "nodes"), ng_profile_value(source, "edges"));
    if (ng_profile_value(source, "components") > 1)
        SAY(v, " in %.0f components", ng_profile_value(source, "components"));
    SAY(v, ", taken %s.", plan->all.directed ? "as directed" : "without directions");
    if (v->mimic->direction_assumed)
        SAY(v, " That was assumed; for proteins or metabolites, read the network as undirected.");
    if (!profile->has_facts)
        SAY(v, " Any other components and weights are not imitated; this model file does not tell "
               "of them.");
    if (drawn > 0)
        SAY(v, " All weights were drawn.");
    if (profile->fact[NG_DROPPED_SIGNS] > 0)
        SAY(v, " The real network has dual signs (%" PRId64 "), and look-alikes have none.",
            profile->fact[NG_DROPPED_SIGNS]);
    return NETGROW_OK;
}

static netgrow_status describe_signs(const struct verdict *v)
{
    const struct ng_profile_values *whole = &v->mimic->model->profile->of[NG_WHOLE_NETWORK];
    bool directed = v->mimic->plan.all.directed;
    const struct ng_profile_row *real =
        ng_profile_row(whole, directed ? "activation_share" : "positive_share");
    double share = directed ? v->mimic->model->parameters.number[NG_ACTIVATION]
                            : ng_sign_target(whole, "positive_share");
    int64_t drawn = 0;
    for (int32_t i = 0; i < v->mimic->count; i++) {
        const netgrow_graph *graph = v->mimic->networks[i];
        drawn += graph->data.sign ? graph->edges + graph->loops : 0;
    }
    NG_PASS(record(v, "drawn_signs", NG_INTEGER(drawn)));
    NG_PASS(record(v, "activation", NG_REAL(drawn ? share : NAN)));
    NG_PASS(
        record(v, "unknown_signs", real ? NG_INTEGER(real->cases - real->known) : NG_REAL(NAN)));
    if (drawn == 0)
        return NETGROW_OK;
    SAY(v, " All signs were drawn.");
    if (!real)
        SAY(v, " The model holds no real share of activation, so that was not checked.");
    else if (real->known < real->cases)
        SAY(v,
            " Of the real edges and self-loops, %" PRId64 " of %" PRId64
            " are + or -, and %.0f%% of those %s. For the others a share of %.2f is "
            "expected: the known one, shrunk toward a prior of %g that weighs as much as %g signs.",
            real->known, real->cases, 100 * real->value, directed ? "activate" : "are +",
            ng_likely_activation(real->value, (double)real->known), NG_PRIOR_ACTIVATION,
            NG_PRIOR_SIGNS);
    return NETGROW_OK;
}

netgrow_status ng_write_verdict(netgrow_context *ctx, int count,
                                const struct ng_judgement *judgements, netgrow_mimic *mimic)
{
    NG_PASS(ng_bytes_new(ctx, &mimic->verdict));
    struct verdict v = {ctx,           mimic, mimic->plan.whole, judgements, judgements + count,
                        mimic->verdict};
    NG_PASS(count_matches(&v));
    NG_PASS(list_outcomes(&v, NG_MATCHES_PARTLY, NG_MISSES, " Not matched: "));
    NG_PASS(list_outcomes(&v, NG_CONSTRAINED, NG_CONSTRAINED, " Changed by the constraints: "));
    NG_PASS(describe_source(&v));
    NG_PASS(describe_signs(&v));
    return ng_table_add_field(ctx, mimic->bundle->summary, "notes", NG_TEXT(mimic->verdict->data));
}
