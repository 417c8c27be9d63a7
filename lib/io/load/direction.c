/* Whether a network is directed: by what the caller and the file say, or else by its edges.
 * docs/formats.md gives the rule with its error rates. */
#include "io/load/settle.h"

#include <inttypes.h>

enum {
    FEWEST_PAIRS = 10, /* fewer may all be mutual by chance */
    FEWEST_EDGES = 30, /* a shorter list is typed, and people type in the order of the alphabet */
    MANY_EDGES = 100,
    SAMPLE = 4096,
    RARELY = 50, /* once in so many: the slips of a list that was sorted or merged by hand */
    SELDOM = 10, /* such slips leave a doubt, if no pair is mutual */
    /* Chance gives no mutual pair in one network of 1000 where it expects 7, and of 20 for 3. */
    SURELY_SOME = 7,
    LIKELY_SOME = 3
};

struct ng_roles ng_count_roles(const netgrow_graph *graph)
{
    struct ng_roles roles = {0};
    for (int32_t v = 0; v < graph->nodes; v++) {
        bool is_source = ng_degree(&graph->out, v) > 0, is_target = ng_degree(&graph->in, v) > 0;
        roles.sources += is_source;
        roles.targets += is_target;
        roles.both += is_source & is_target;
    }
    return roles;
}

netgrow_status ng_find_roles(struct ng_load *load, bool with_loops, uint8_t **roles)
{
    NG_PASS(NG_SCRATCH(load, *roles, load->names.count));
    uint8_t *restrict role = *roles;
    for (int64_t i = 0; i < load->draft.count; i++) {
        int32_t u = load->draft.source[i], v = load->draft.target[i];
        NG_PASS(ng_poll_at(load->ctx, i));
        role[u] |= with_loops || u != v ? NG_AS_SOURCE : 0;
        role[v] |= with_loops || u != v ? NG_AS_TARGET : 0;
    }
    return NETGROW_OK;
}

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

enum verdict {
    DIRECTED,
    ASSUMED,   /* directed, for want of evidence */
    SUSPECTED, /* likewise, with a warning */
    DOUBTFUL,
    UNDIRECTED
};

static bool is_open(const struct ng_load *load)
{
    return load->request.directed == NG_AUTO && load->way == NG_WAY_UNSTATED &&
           load->draft.count > 0;
}

/* A list that netgrow wrote has the names n0, n1, ..., or its own headings and each of its
 * `sources` in one run of rows. */
static bool may_be_own(const struct ng_load *load, double sources)
{
    const struct ng_draft *draft = &load->draft;
    int32_t v = 0;
    while (v < load->names.count && ng_names_at(&load->names, v)[0] == 'n' &&
           ng_is_digit(ng_names_at(&load->names, v)[1]))
        v++;
    for (int64_t i = 0; i < draft->count && draft->source[i] != draft->target[i] && sources >= 0;
         i++)
        sources -= i == 0 || draft->source[i] != draft->source[i - 1];
    return v == load->names.count || (load->headings == NG_OWN_HEADINGS && sources == 0);
}

/* Against the edges, headings such as "from" and "to" count for one step. */
static enum verdict temper(const struct ng_load *load, double sources, enum verdict verdict)
{
    if (verdict <= ASSUMED || may_be_own(load, sources))
        return verdict == UNDIRECTED ? SUSPECTED : NG_MIN(verdict, ASSUMED);
    return load->headings >= NG_ORDERED_HEADINGS ? verdict - 1 : verdict;
}

static netgrow_status conclude(struct ng_load *load, enum verdict verdict, const char *reason)
{
    load->directed = verdict != UNDIRECTED;
    load->way = load->directed ? NG_ONE_WAY : NG_TWO_WAY;
    load->report.looks_undirected = verdict == SUSPECTED;
    load->report.direction_basis =
        verdict == DIRECTED || verdict == UNDIRECTED ? "inferred" : "assumed";
    if (verdict == SUSPECTED)
        ng_report_warn(&load->report,
                       "%s, so the network looks undirected; if it is, give {direction=undirected}",
                       reason);
    if (verdict == UNDIRECTED)
        ng_report_note(
            &load->report,
            "%s, so the network is undirected; {direction=directed} takes each row as an arrow",
            reason);
    if (verdict != DOUBTFUL)
        return NETGROW_OK;
    return NG_FILE_FAIL(&load->lines,
                        "the edges may have no direction, since %s; give {direction=undirected} or "
                        "{direction=directed}",
                        reason);
}

/* Whether the sampled rows stand in order: by bytes, without regard to case, or as if runs of
 * digits were numbers. Two kinds of name, such as drugs and genes, are in order too; so with
 * `sides`, a row counts only if one of its names also stands on the other side. */
static bool is_in_order(const struct ng_load *load, const uint8_t *sides, int rarely)
{
    int rising[3] = {0}, rows = 0, slips = SAMPLE;
    for (int64_t i = 0; i < load->draft.count; i += 1 + load->draft.count / SAMPLE) {
        int32_t u = load->draft.source[i], v = load->draft.target[i];
        const char *a = ng_names_at(&load->names, u), *b = ng_names_at(&load->names, v);
        if (u == v || (sides && sides[u] != 3 && sides[v] != 3))
            continue;
        rows++;
        rising[0] += strcmp(a, b) < 0;
        while (*a && ng_lower(*a) == ng_lower(*b))
            a++, b++;
        size_t in_a = strspn(a, "0123456789"), in_b = strspn(b, "0123456789");
        rising[1] += ng_lower(*a) < ng_lower(*b);
        rising[2] += in_a && in_b && in_a != in_b ? in_a < in_b : ng_lower(*a) < ng_lower(*b);
    }
    for (int k = 0; k < NG_LENGTH(rising); k++)
        slips = NG_MIN(slips, NG_MIN(rising[k], rows - rising[k]));
    return rows >= (sides ? 2 * FEWEST_PAIRS : FEWEST_EDGES) && rarely * slips <= rows;
}

netgrow_status ng_judge_order(struct ng_load *load)
{
    uint8_t *sides;
    double sources = 0, targets = 0;
    if (!is_open(load) || load->draft.data.sign || !is_in_order(load, NULL, RARELY))
        return NETGROW_OK;
    NG_PASS(ng_find_roles(load, false, &sides));
    for (int32_t v = 0; v < load->names.count; v++) {
        sources += sides[v] & 1;
        targets += sides[v] >> 1;
    }
    bool ordered = 2 * sources > targets && is_in_order(load, sides, RARELY);
    return ordered ? conclude(load, temper(load, sources, UNDIRECTED),
                              "each pair stands in the order of its names or numbers")
                   : NETGROW_OK;
}

struct evidence {
    double edges, repeats;
    double chance;              /* the mutual pairs of a random network with these degrees */
    double dispersion;          /* of the degrees: their variance over their mean, 1 without hubs */
    double seen, mutual, equal; /* edges; those with one back; and with one of equal values */
};

static netgrow_status gather(netgrow_context *ctx, const netgrow_graph *listed, struct evidence *e)
{
    bool is_bare = !listed->data.sign && !listed->data.weight && !listed->data.repeats;
    double chains = 0, squares = 0;
    for (int32_t v = 0; v < listed->nodes; v++) {
        double out = (double)ng_degree(&listed->out, v), in = (double)ng_degree(&listed->in, v);
        chains += in * out;
        squares += (in + out) * (in + out);
    }
    e->chance = chains * chains / (2 * e->edges * e->edges);
    e->dispersion = squares / (2 * e->edges) - 2 * e->edges / listed->nodes;
    /* A sample may show that mutual pairs are neither absent nor the rule. */
    for (int32_t u = 0; u < listed->nodes && (e->seen < 16 * SAMPLE || e->equal == e->seen ||
                                              RARELY * e->mutual <= 2 * e->chance);
         u++) {
        const int32_t *in = ng_row(&listed->in, u), *last = ng_row(&listed->in, u + 1);
        for (int64_t i = listed->out.start[u]; i < listed->out.start[u + 1]; i++, e->seen++) {
            NG_PASS(ng_poll_at(ctx, i));
            while (in < last && *in < listed->out.node[i])
                in++;
            if (in == last || *in != listed->out.node[i])
                continue;
            struct ng_edge edge, back;
            ng_edge_data_get(&listed->data, i, &edge);
            ng_edge_data_get(&listed->data, is_bare ? i : ng_adjacency_find(&listed->out, *in, u),
                             &back);
            e->mutual++;
            e->equal += ng_have_same_values(&edge, &back) && edge.repeats == back.repeats;
        }
    }
    return NETGROW_OK;
}

/* For an unsigned list that is too long to have been typed, and has many regulators. */
static enum verdict weigh(const struct evidence *e, bool alike, int32_t nodes)
{
    double share = e->mutual / e->seen;
    if (RARELY * e->mutual <= 2 * e->chance && e->chance >= (alike ? LIKELY_SOME : SURELY_SOME))
        return UNDIRECTED;
    /* Chance cannot tell in a sparse list. But real directed networks have more mutual pairs than
     * chance gives, and random ones have neither hubs nor more nodes than edges. */
    bool looks_real = e->edges >= MANY_EDGES && (e->dispersion >= 2 || nodes > e->edges);
    if (e->chance < SURELY_SOME && share < 0.01 && (alike || looks_real))
        return DOUBTFUL;
    if (share >= 1.0 / 3 && 2 * e->equal >= e->mutual && share * e->edges / 2 >= 2 * e->chance)
        return DOUBTFUL;
    /* Mutual pairs prove nothing under like headings, or where pairs often recur in any case. */
    if (looks_real && (alike || (10 * e->repeats >= e->edges && e->repeats >= e->mutual)))
        return DOUBTFUL;
    return e->mutual == 0 && e->edges >= MANY_EDGES ? SUSPECTED : ASSUMED;
}

netgrow_status ng_judge_pairs(struct ng_load *load, const netgrow_graph *listed)
{
    struct evidence e = {.edges = (double)listed->edges, .repeats = (double)load->report.repeats};
    if (!is_open(load) || listed->edges == 0)
        return NETGROW_OK;
    NG_PASS(gather(load->ctx, listed, &e));
    struct ng_roles roles = ng_count_roles(listed);
    bool as_string = load->headings == NG_STRING_HEADINGS, few = roles.sources <= roles.targets / 2;
    const char *reason =
        3 * e.mutual >= e.seen       ? "many pairs are listed both ways, and many only once"
        : RARELY * e.mutual > e.seen ? "some pairs are listed both ways, and most only once"
                                     : "hardly a pair is listed both ways";
    if (e.equal == e.edges)
        return conclude(load, e.edges >= 2 * FEWEST_PAIRS || as_string ? UNDIRECTED : SUSPECTED,
                        "every pair is listed both ways");
    if (listed->data.sign || (few && (e.mutual > 0 || e.chance < LIKELY_SOME)))
        return conclude(load, DIRECTED, reason);
    /* Pairs in the order of their nodes may have few on the left, but those are on both sides.
     */
    enum verdict verdict = !few                                ? UNDIRECTED
                           : roles.both >= 0.9 * roles.sources ? DOUBTFUL
                                                               : SUSPECTED;
    if (few || (as_string && e.mutual == 0))
        return conclude(load, temper(load, roles.sources, verdict), reason);
    bool is_reversed = roles.targets <= roles.sources / 2; /* or so the columns may be */
    if (e.edges < FEWEST_EDGES || is_reversed)
        return NETGROW_OK;
    verdict = weigh(&e, load->headings == NG_LIKE_HEADINGS, listed->nodes);
    if (e.mutual == 0 && roles.both > roles.sources / 2 && is_in_order(load, NULL, SELDOM))
        verdict = NG_MAX(verdict, DOUBTFUL);
    verdict = temper(load, roles.sources, verdict);
    if (verdict == ASSUMED && load->headings < NG_ORDERED_HEADINGS)
        ng_report_note(&load->report, "nothing shows whether the edges have a direction; for "
                                      "proteins or metabolites, give {direction=undirected}");
    return conclude(load, verdict, reason);
}
