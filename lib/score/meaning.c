/* What the rows of a prediction mean. The truth's names and regulators are evidence here, since a
 * method is given them. Its edges never choose the reading that would score best. */
#include "score/prediction.h"

#include "core/memory.h"
#include "io/text/headings.h"

#include <inttypes.h>

enum {
    SHOWN_NAMES = 3,
    FEWEST_PAIRS = 30, /* fewer may be a list that someone has typed in a tidy order */
    FEWEST_REGULATORS = 2
};

#define NEARLY_ALL 0.9

struct examples {
    int32_t count;
    char text[SHOWN_NAMES * (sizeof(struct ng_excerpt) + 4) + 8];
};

static void add_example(struct examples *examples, const char *name)
{
    if (examples->count < SHOWN_NAMES)
        ng_append(examples->text, sizeof examples->text, "%s'%s'", examples->count ? ", " : "",
                  ng_excerpt(ng_span_of(name)).text);
    else if (examples->count == SHOWN_NAMES)
        ng_append(examples->text, sizeof examples->text, ", ...");
    examples->count++;
}

static netgrow_status refuse_unknown(netgrow_context *ctx, const struct ng_truth *truth,
                                     const struct ng_prediction *p, const struct examples *unknown,
                                     const char *first_unknown, const bool *named)
{
    struct examples own = {0};
    const char *twin = NULL;
    for (int32_t v = 0; v < truth->genes.count; v++) {
        const char *name = ng_names_at(&truth->genes, v);
        twin = ng_same_word(name, first_unknown) ? name : twin;
        if (!named[v])
            add_example(&own, name);
    }
    char rest[NG_MESSAGE_SIZE] = "";
    if (twin)
        ng_append(rest, sizeof rest, "; letter case counts, and the truth has '%s'",
                  ng_excerpt(ng_span_of(twin)).text);
    else if (own.count > 0)
        ng_append(rest, sizeof rest, "; the truth's %s %s not in the prediction", own.text,
                  own.count == 1 ? "is" : "are");
    if (unknown->count == p->genes->count)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "none of its genes (%s) is in the truth%s",
                       unknown->text, rest);
    return NG_FAIL(
        ctx, NETGROW_ERROR_DATA,
        "the truth lacks %d of its %d genes (%s)%s; if the truth covers only some of the "
        "genes, give {unknown_genes=skip}",
        unknown->count, p->genes->count, unknown->text, rest);
}

netgrow_status ng_match_genes(netgrow_context *ctx, const struct ng_truth *truth,
                              const struct ng_prediction *p, int32_t *number)
{
    netgrow_status status;
    struct examples unknown = {0};
    const char *first_unknown = NULL;
    bool *named;
    NG_TRY(NG_ZALLOC(ctx, named, truth->genes.count));
    for (int32_t v = 0; v < p->genes->count; v++) {
        const char *name = ng_names_at(p->genes, v);
        NG_TRY(ng_poll_at(ctx, v));
        number[v] = ng_truth_find(truth, ng_span_of(name));
        if (number[v] >= 0) {
            named[number[v]] = true;
        } else {
            add_example(&unknown, name);
            first_unknown = first_unknown ? first_unknown : name;
        }
    }
    if (first_unknown && (!p->skips_unknown || unknown.count == p->genes->count))
        NG_TRY(refuse_unknown(ctx, truth, p, &unknown, first_unknown, named));
    if (first_unknown)
        NG_TRY(NG_NOTE(ctx, p,
                       "skipped the pairs of %d of its %d genes, which the truth lacks (%s)",
                       unknown.count, p->genes->count, unknown.text));
done:
    ng_free(named);
    return status;
}

/* Zeros fill the cells of a matrix that say nothing. */
static inline bool says_something(const struct ng_prediction *p, int64_t i)
{
    return p->source[i] != p->target[i] &&
           !(p->is_matrix && p->score && !(fabs(p->score[i]) > 0) && !(p->sign && p->sign[i]));
}

netgrow_status ng_settle_sides(netgrow_context *ctx, const struct ng_truth *truth,
                               struct ng_prediction *p, const int32_t *number)
{
    if (!p->is_matrix || p->direction == NG_BOTH_WAYS)
        return NETGROW_OK;
    netgrow_status status;
    bool(*stands)[2];
    int32_t genes[2] = {0}, regulators[2] = {0}, all_regulators = 0;
    NG_TRY(NG_ZALLOC(ctx, stands, p->genes->count));
    for (int64_t i = 0; i < p->count; i++) {
        NG_TRY(ng_poll_at(ctx, i));
        if (says_something(p, i))
            stands[p->source[i]][0] = stands[p->target[i]][1] = true;
    }
    for (int32_t v = 0; v < p->genes->count; v++)
        for (int side = 0; side < 2 && number[v] >= 0; side++) {
            genes[side] += stands[v][side];
            regulators[side] += stands[v][side] && ng_is_tf(truth->graph, number[v]);
        }
    for (int32_t v = 0; v < truth->genes.count; v++)
        all_regulators += ng_is_tf(truth->graph, v);
    if (regulators[0] < NEARLY_ALL * genes[0] && regulators[1] >= NEARLY_ALL * genes[1] &&
        2 * regulators[1] >= all_regulators && genes[1] >= FEWEST_REGULATORS) {
        ng_turn_round(p);
        NG_TRY(
            NG_NOTE(ctx, p, "the matrix is turned round, since its other side has the regulators"));
    }
done:
    ng_free(stands);
    return status;
}

/* Three orders in which a program may list each pair once: of the bytes of the names, of their
 * numbers as in G9 before G10, and of the truth's genes. Each has a bit for either way. */
static int orders_of(const char *a, const char *b, int32_t a_number, int32_t b_number)
{
    size_t a_length = strlen(a), b_length = strlen(b);
    bool by_bytes = strcmp(a, b) < 0;
    bool by_numbers = a_length == b_length ? by_bytes : a_length < b_length;
    return (by_bytes ? 1 : 2) | (by_numbers ? 4 : 8) | (a_number < b_number ? 16 : 32);
}

/* If nearly all pairs start at a regulator, or end at one, then their sides have a meaning, and
 * the order only shows that regulators have names or places of their own. */
static netgrow_status stands_in_order(netgrow_context *ctx, const struct ng_truth *truth,
                                      const struct ng_prediction *p, const int32_t *number,
                                      bool *in_order)
{
    int kept = ~0;
    int64_t pairs = 0, from_regulators = 0, to_regulators = 0;
    for (int64_t i = 0; kept && i < p->count; i++) {
        int32_t u = p->source[i], v = p->target[i];
        NG_PASS(ng_poll_at(ctx, i));
        if (!says_something(p, i) || number[u] < 0 || number[v] < 0)
            continue;
        kept &= orders_of(ng_names_at(p->genes, u), ng_names_at(p->genes, v), number[u], number[v]);
        pairs++;
        from_regulators += ng_is_tf(truth->graph, number[u]);
        to_regulators += ng_is_tf(truth->graph, number[v]);
    }
    *in_order = kept && pairs >= FEWEST_PAIRS &&
                (double)NG_MAX(from_regulators, to_regulators) < NEARLY_ALL * (double)pairs;
    return NETGROW_OK;
}

/* Whether nearly every two genes are listed, and none both ways. */
static netgrow_status is_triangle(netgrow_context *ctx, const struct ng_prediction *p,
                                  bool *triangle)
{
    int64_t n = p->genes->count, pairs = 0, i = 0;
    double enough = fmax(NEARLY_ALL * (double)n * (double)(n - 1) / 2, FEWEST_PAIRS);
    *triangle = false;
    if ((double)p->count < enough)
        return NETGROW_OK;
    netgrow_status status;
    bool *listed;
    NG_TRY(NG_ZALLOC(ctx, listed, n * n));
    for (; i < p->count; i++) {
        NG_TRY(ng_poll_at(ctx, i));
        if (!says_something(p, i))
            continue;
        if (listed[p->target[i] * n + p->source[i]])
            break;
        pairs += !listed[p->source[i] * n + p->target[i]];
        listed[p->source[i] * n + p->target[i]] = true;
    }
    *triangle = i == p->count && (double)pairs >= enough;
done:
    ng_free(listed);
    return status;
}

netgrow_status ng_settle_symmetry(netgrow_context *ctx, const struct ng_truth *truth,
                                  struct ng_prediction *p, const int32_t *number)
{
    if (p->direction != NG_DIRECTION_OPEN)
        return p->direction == NG_BOTH_WAYS
                   ? NG_NOTE(ctx, p, "it is undirected, so each pair is ranked both ways")
                   : NETGROW_OK;
    bool triangle, in_order = false;
    NG_PASS(is_triangle(ctx, p, &triangle));
    if (!triangle)
        NG_PASS(stands_in_order(ctx, truth, p, number, &in_order));
    if (!triangle && !in_order)
        return NETGROW_OK;
    p->direction = NG_BOTH_WAYS;
    return NG_WARN(ctx, p,
                   "%s, so it is taken as undirected and each pair is ranked both ways; "
                   "{direction=directed} takes the pairs as they stand",
                   triangle ? "it has nearly every two genes once, and none both ways"
                            : "the two genes of every pair stand in the order of their names or "
                              "numbers");
}

static bool is_best_when_small(const char *heading)
{
    struct ng_heading word = ng_heading(ng_span_of(heading ? heading : ""));
    return ng_span_among(ng_span_of(word.text),
                         "p pv pval* padj* adjp adjpval* adjustedp* q qval* fdr* rank ranks "
                         "ranking edgerank distance dist");
}

netgrow_status ng_settle_order(netgrow_context *ctx, struct ng_prediction *p, bool *signs_scores)
{
    double least = INFINITY, most = -INFINITY;
    for (int64_t i = 0; p->score && i < p->count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        if (p->source[i] != p->target[i]) {
            least = p->score[i] < least ? p->score[i] : least;
            most = p->score[i] > most ? p->score[i] : most;
        }
    }
    bool asked = p->rank_by != NG_BY_EVIDENCE;
    if (!asked)
        p->rank_by = least >= 0 && is_best_when_small(p->heading) ? NG_BY_SMALLEST : NG_BY_SIZE;
    *signs_scores = p->rank_by == NG_BY_SIZE && least < 0;
    if (p->rank_by == NG_BY_ORDER && !p->has_order)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "{rank_by=order} needs a list of pairs, and not a matrix or a graph");
    if (asked || p->count == 0)
        return NETGROW_OK;
    if (!p->score && p->has_order)
        return NG_WARN(ctx, p,
                       "it has no scores, so all its pairs tie; if the best stand first, give "
                       "{rank_by=order}");
    if (p->score && p->rank_by == NG_BY_SMALLEST)
        return NG_NOTE(ctx, p, "the smallest values of '%s' rank first",
                       ng_excerpt(ng_span_of(p->heading)).text);
    if (least < 0 && most <= 0 && least < most)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "no score is above 0, so it is unclear whether %g or %g is the best; give "
                       "{rank_by=smallest}, as for logarithms of p-values, or {rank_by=largest}",
                       least, most);
    return least < 0 && least < most
               ? NG_NOTE(ctx, p,
                         "scores rank by their size, and negative ones predict repression; if they "
                         "mean that an edge is unlikely, give {rank_by=largest}")
               : NETGROW_OK;
}
