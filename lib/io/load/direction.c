/* Whether a network is directed: by what the caller and the file say, or else by its edges.
 * docs/formats.md gives the rule with its error rates. */
#include "io/load/settle.h"

#include "core/memory.h"

#include <inttypes.h>

enum {
    FEWEST_PAIRS = 10, /* fewer may all be mutual by chance */
    FEWEST_EDGES = 30, /* a shorter list is typed, and people type in the order of the alphabet */
    FEWEST_ORDERED = 20,
    SAMPLED_ROWS = 4096,
    SAMPLED_EDGES = 1 << 16,
    RARELY = 50 /* once in so many: the slips of a list that was sorted or merged by hand */
};

/* Chance gives no mutual pair once in a thousand networks where it expects 7, and once in twenty
 * where it expects 3. Like headings make up for the difference. */
#define SURELY_SOME 7.0
#define LIKELY_SOME 3.0

netgrow_status ng_settle_direction(struct ng_load *load)
{
    struct ng_draft *draft = &load->draft;
    int64_t count[] = {[NG_WAY_UNSTATED] = 0, [NG_ONE_WAY] = 0, [NG_TWO_WAY] = 0};
    if (!draft->data.way || draft->count == 0)
        count[load->way] = 1;
    for (int64_t i = 0; draft->data.way && i < draft->count; i++) {
        int8_t *way = &draft->data.way[i];
        enum ng_way stated = *way != NG_WAY_UNSTATED ? (enum ng_way) * way : load->way;
        NG_PASS(ng_poll_at(load->ctx, i));
        count[stated]++;
        *way = stated == NG_TWO_WAY ? NG_TWO_WAY : NG_ONE_WAY;
    }
    bool all_two_way = count[NG_WAY_UNSTATED] + count[NG_ONE_WAY] == 0;
    load->way = all_two_way                                 ? NG_TWO_WAY
                : count[NG_ONE_WAY] + count[NG_TWO_WAY] > 0 ? NG_ONE_WAY
                                                            : NG_WAY_UNSTATED;
    enum ng_answer asked = load->request.directed;
    load->directed = asked == NG_AUTO ? !all_two_way : asked == NG_YES;
    load->report.direction_basis = asked != NG_AUTO               ? "asked"
                                   : load->way == NG_WAY_UNSTATED ? "assumed"
                                                                  : "stated";
    if (!load->directed || all_two_way || count[NG_TWO_WAY] == 0) {
        ng_free(draft->data.way);
        draft->data.way = NULL;
    }
    if (load->directed && asked == NG_AUTO && load->two_way_relations > 0)
        ng_report_warn(&load->report,
                       "the file calls its edges directed, but %" PRId64
                       " have a relation without direction, such as pp; {where} can leave them "
                       "out, and {direction=undirected} drops all directions",
                       load->two_way_relations);
    return NETGROW_OK;
}

/* As if runs of digits were numbers, so that G9 comes before G10. */
static int compare_naturally(const char *a, const char *b)
{
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t in_a = strspn(a + same, "0123456789"), in_b = strspn(b + same, "0123456789");
    return in_a != in_b ? (int)in_a - (int)in_b : strcmp(a + same, b + same);
}

static int compare_folded(const char *a, const char *b)
{
    while (*a && ng_lower(*a) == ng_lower(*b))
        a++, b++;
    return ng_lower(*a) - ng_lower(*b);
}

static bool is_on_both_sides(const netgrow_graph *listed, int32_t v)
{
    return ng_is_tf(listed, v) && ng_degree(&listed->in, v) > 0;
}

/* Two kinds of name, such as those of drugs and of genes, are in order too. So a row counts only if
 * one of its names also stands on the other side. */
static bool is_in_order(const struct ng_load *load, const netgrow_graph *listed)
{
    int (*const orders[])(const char *, const char *) = {strcmp, compare_folded, compare_naturally};
    int rising[NG_LENGTH(orders)] = {0}, rows = 0;
    for (int64_t i = 0; i < load->draft.count; i += 1 + load->draft.count / SAMPLED_ROWS) {
        int32_t u = load->draft.source[i], v = load->draft.target[i];
        if (u == v || !(is_on_both_sides(listed, u) || is_on_both_sides(listed, v)))
            continue;
        rows++;
        for (int k = 0; k < NG_LENGTH(orders); k++)
            rising[k] += orders[k](ng_names_at(&load->names, u), ng_names_at(&load->names, v)) < 0;
    }
    for (int k = 0; k < NG_LENGTH(orders); k++)
        if (rows >= FEWEST_ORDERED && RARELY * NG_MIN(rising[k], rows - rising[k]) <= rows)
            return true;
    return false;
}

struct evidence {
    double edges, sources, targets;
    double chance;     /* the mutual pairs of a random network with these degrees */
    double dispersion; /* of the degrees: their variance over their mean, 1 without hubs */
    bool grown;        /* all nodes are named as netgrow numbers them */

    /* Of the edges that were seen: those with an edge back, and with one of equal values. */
    double seen, mutual, equal;
};

static netgrow_status count_degrees(const struct ng_load *load, const netgrow_graph *listed,
                                    struct evidence *evidence)
{
    double chains = 0, squares = 0, edges = (double)listed->edges;
    int64_t number;
    *evidence = (struct evidence){.edges = edges, .grown = true};
    for (int32_t v = 0; v < listed->nodes; v++) {
        double out = (double)ng_degree(&listed->out, v), in = (double)ng_degree(&listed->in, v);
        NG_PASS(ng_poll_at(load->ctx, v));
        evidence->sources += out > 0;
        evidence->targets += in > 0;
        chains += in * out;
        squares += (in + out) * (in + out);
        const char *name = evidence->grown ? ng_names_at(&load->names, v) : "";
        evidence->grown = name[0] == 'n' && ng_span_count(ng_span_of(name + 1), INT32_MAX, &number);
    }
    evidence->chance = chains * chains / (2 * edges * edges);
    evidence->dispersion = squares / (2 * edges) - 2 * edges / listed->nodes;
    return NETGROW_OK;
}

static bool lacks_mutual_pairs(const struct evidence *evidence)
{
    return RARELY * evidence->mutual / 2 <= evidence->chance;
}

static bool has_equal_values(const netgrow_graph *listed, int64_t i, int32_t u, int32_t v)
{
    struct ng_edge edge, back;
    if (!listed->data.sign && !listed->data.weight && !listed->data.repeats)
        return true;
    ng_edge_data_get(&listed->data, i, &edge);
    ng_edge_data_get(&listed->data, ng_adjacency_find(&listed->out, v, u), &back);
    return edge.sign == back.sign && edge.repeats == back.repeats &&
           (edge.weight == back.weight || (isnan(edge.weight) && isnan(back.weight)));
}

/* It stops once a sample has shown that mutual pairs are neither absent nor the rule. */
static netgrow_status count_mutual(netgrow_context *ctx, const netgrow_graph *listed,
                                   struct evidence *evidence)
{
    for (int32_t u = 0; u < listed->nodes; u++) {
        const int32_t *in = ng_row(&listed->in, u), *last = ng_row(&listed->in, u + 1);
        for (int64_t i = listed->out.start[u]; i < listed->out.start[u + 1]; i++) {
            int32_t v = listed->out.node[i];
            NG_PASS(ng_poll_at(ctx, i));
            while (in < last && *in < v)
                in++;
            if (in < last && *in == v) {
                evidence->mutual++;
                evidence->equal += has_equal_values(listed, i, u, v);
            }
        }
        evidence->seen = (double)listed->out.start[u + 1];
        if (evidence->seen > SAMPLED_EDGES && !lacks_mutual_pairs(evidence) &&
            evidence->equal < evidence->seen)
            break;
    }
    return NETGROW_OK;
}

enum verdict {
    DIRECTED,
    ASSUMED,   /* directed, for want of evidence */
    SUSPECTED, /* likewise, with a warning */
    DOUBTFUL,
    UNDIRECTED
};

/* For an unsigned list that is too long to have been typed, and has many regulators. */
static enum verdict weigh_pairs(const struct ng_load *load, const netgrow_graph *listed,
                                const struct evidence *e, const char **reason)
{
    bool alike = load->headings == NG_LIKE_HEADINGS;
    double share = e->mutual / e->seen;
    *reason = "the two ends of the pairs stand in the order of their names or numbers";
    if (is_in_order(load, listed))
        return UNDIRECTED;
    *reason = "nodes stand on both sides, but hardly a pair is listed both ways";
    if (2 * e->targets <= e->sources)
        return ASSUMED; /* the columns may be reversed, which the report says */
    if (lacks_mutual_pairs(e) && e->chance >= (alike ? LIKELY_SOME : SURELY_SOME))
        return UNDIRECTED;
    /* Chance cannot tell in a sparse list. But real directed networks have more mutual pairs than
     * chance gives, and random ones have neither hubs nor more nodes than edges. */
    bool looks_real = e->edges >= 100 && (e->dispersion >= 2 || listed->nodes > listed->edges);
    if (e->chance < SURELY_SOME && share < 0.01 && (alike || looks_real))
        return DOUBTFUL;
    if (e->mutual == 0 && e->edges >= 100)
        return SUSPECTED;
    *reason = "many pairs are listed both ways, and many only once";
    bool same_values = 2 * e->equal >= e->mutual;
    return same_values && share >= 1.0 / 3 && share * e->edges / 2 >= 2 * e->chance ? DOUBTFUL
                                                                                    : ASSUMED;
}

/* netgrow writes the edges of each regulator together. */
static bool is_grouped(const struct ng_draft *draft, double sources)
{
    for (int64_t i = 0; i < draft->count && draft->source[i] != draft->target[i]; i++)
        sources -= i == 0 || draft->source[i] != draft->source[i - 1];
    return sources == 0;
}

static enum verdict weigh(const struct ng_load *load, const netgrow_graph *listed,
                          const struct evidence *e, const char **reason)
{
    *reason = "every pair is listed both ways";
    if (e->equal == e->edges)
        return e->edges >= 2 * FEWEST_PAIRS || load->headings == NG_STRING_HEADINGS ? UNDIRECTED
                                                                                    : SUSPECTED;
    *reason = "nodes stand on both sides, but no pair is listed both ways";
    if (listed->data.sign || 2 * e->sources <= e->targets)
        return listed->data.sign || e->mutual > 0 || e->chance < LIKELY_SOME || e->grown
                   ? DIRECTED
                   : SUSPECTED;
    *reason = "the headings are STRING's, and no pair is listed both ways";
    if (load->headings == NG_STRING_HEADINGS && e->mutual == 0)
        return UNDIRECTED;
    if (e->edges < FEWEST_EDGES || e->grown)
        return ASSUMED;
    enum verdict verdict = weigh_pairs(load, listed, e, reason);
    if (load->headings == NG_OWN_HEADINGS && is_grouped(&load->draft, e->sources))
        return verdict == UNDIRECTED ? SUSPECTED : ASSUMED;
    return load->headings >= NG_ORDERED_HEADINGS && verdict > ASSUMED ? verdict - 1 : verdict;
}

netgrow_status ng_infer_direction(struct ng_load *load, const netgrow_graph *listed)
{
    struct evidence evidence;
    const char *reason;
    if (load->request.directed != NG_AUTO || load->way != NG_WAY_UNSTATED || listed->edges == 0)
        return NETGROW_OK;
    NG_PASS(count_degrees(load, listed, &evidence));
    NG_PASS(count_mutual(load->ctx, listed, &evidence));
    enum verdict verdict = weigh(load, listed, &evidence, &reason);
    if (verdict == ASSUMED && evidence.edges >= FEWEST_EDGES &&
        load->headings < NG_ORDERED_HEADINGS && 2 * evidence.targets > evidence.sources &&
        !evidence.grown)
        ng_report_note(&load->report,
                       "nothing shows whether the edges have a direction; for proteins or "
                       "metabolites, give {direction=undirected}");
    if (verdict == DOUBTFUL)
        return NG_FILE_FAIL(&load->lines,
                            "the file does not say whether its edges have a direction, and %s; "
                            "give {direction=undirected} or {direction=directed}",
                            reason);
    load->directed = verdict != UNDIRECTED;
    load->report.looks_undirected = verdict == SUSPECTED;
    if (verdict == DIRECTED || verdict == UNDIRECTED)
        load->report.direction_basis = "inferred";
    if (verdict == SUSPECTED)
        ng_report_warn(&load->report,
                       "%s, so the network looks undirected; if it is, give {direction=undirected}",
                       reason);
    if (verdict == UNDIRECTED)
        ng_report_note(&load->report,
                       "%s, so the network is undirected; {direction=directed} takes each row as "
                       "an arrow",
                       reason);
    return NETGROW_OK;
}
