/* The scan is exact, yet looks at few bins for most xmin. A candidate is dropped at the first bin
 * that is further from its law than the best distance so far, and the bin that dropped the last
 * candidate nearly always drops its neighbour too. */
#include "stats/powerlaw/tail.h"

#include <math.h>

enum {
    PROBES = 16,
    COARSENING = 8
};

struct scan {
    netgrow_context *ctx;
    const struct ng_histogram *histogram;
    struct ng_tail trial; /* its ks is the largest gap found so far */
    double limit;         /* a trial whose ks passes this is of no use */
    int64_t witness;      /* the bin of that gap */
    int64_t looks;
};

/* The law's survival and the sample's at one bin. */
struct point {
    int64_t bin;
    struct ng_survival law, sample;
};

void ng_tail_estimate(const struct ng_histogram *histogram, int64_t first, struct ng_law *law)
{
    const struct ng_bin *bin = &histogram->bins[first];
    double lead = bin->value == law->xmin ? 0 : ng_log_ratio(bin->value, law->xmin);
    ng_law_estimate(law, bin->log_sum / (double)bin->at_least + lead);
}

/* The sample's survival is flat between its values, so the two sides of each value are the only
 * places, among all the integers or reals, where the gap can peak. */
static struct point look(struct scan *s, int64_t at)
{
    const struct ng_bin *bin = &s->histogram->bins[at];
    double total = (double)s->histogram->bins[s->trial.first].at_least;
    struct point p = {
        at,
        ng_law_survival(&s->trial.law, bin->value),
        {(double)bin->at_least / total, (double)(bin->at_least - bin->count) / total}};
    double gap = NG_MAX(fabs(p.law.from - p.sample.from), fabs(p.law.beyond - p.sample.beyond));
    if (gap > s->trial.ks) {
        s->trial.ks = gap;
        s->witness = at;
    }
    return p;
}

static bool dropped(const struct scan *s)
{
    return s->trial.ks > s->limit;
}

/* Looks for a gap above `floor` between two bins. Both curves fall, so their ends bound it. */
static netgrow_status search(struct scan *s, const struct point *left, const struct point *right,
                             double floor)
{
    double bound =
        NG_MAX(left->sample.beyond - right->law.from, left->law.beyond - right->sample.from);
    if (right->bin - left->bin < 2 || bound <= NG_MAX(floor, s->trial.ks) || dropped(s))
        return NETGROW_OK;
    NG_PASS(ng_poll_at(s->ctx, ++s->looks));
    struct point middle = look(s, left->bin + (right->bin - left->bin) / 2);
    NG_PASS(search(s, left, &middle, floor));
    return search(s, &middle, right, floor);
}

/* Fits the tail from `xmin`. Its ks is exact unless the trial is dropped. */
static netgrow_status try_xmin(struct scan *s, int64_t first, double xmin)
{
    s->trial.first = first;
    s->trial.law.xmin = xmin;
    s->trial.ks = 0;
    ng_tail_estimate(s->histogram, first, &s->trial.law);
    look(s, NG_MAX(s->witness, first));
    if (dropped(s))
        return NETGROW_OK;

    struct point probe[PROBES + 1];
    int64_t span = s->histogram->size - 1 - first, parts = NG_MIN(span, PROBES);
    for (int64_t i = 0; i <= parts; i++)
        probe[i] = look(s, first + (i ? span * i / parts : 0));
    for (int64_t i = 0; i < parts; i++)
        NG_PASS(search(s, &probe[i], &probe[i + 1], s->limit));
    for (int64_t i = 0; i < parts; i++)
        NG_PASS(search(s, &probe[i], &probe[i + 1], 0));
    return NETGROW_OK;
}

/* A tail needs two distinct values. Any law on just two integers fits perfectly, so that tail is
 * a candidate only when there is no other. */
static int64_t candidate_count(const struct ng_histogram *histogram, const struct ng_law *shape)
{
    int64_t count = histogram->size - 1;
    bool trivial = shape->discrete && shape->xmax - histogram->bins[count - 1].value < 2;
    return count > 1 && trivial ? count - 1 : count;
}

/* Leaves the best fit in `best` if it is within the limit; with `any`, the first that is below it.
 * Candidates come from coarse to fine, so that the limit is tight before most are tried. */
static netgrow_status run(struct scan *s, bool any, struct ng_tail *best)
{
    const struct ng_law shape = s->trial.law;
    *best = (struct ng_tail){.law = shape, .ks = s->limit};
    if (shape.xmin > 0) {
        NG_PASS(try_xmin(s, ng_histogram_find(s->histogram, shape.xmin), shape.xmin));
        *best = s->trial;
        return NETGROW_OK;
    }
    int64_t count = candidate_count(s->histogram, &shape), widest = 1, tried = 0;
    while (widest * COARSENING < count)
        widest *= COARSENING;
    for (int64_t stride = widest; stride > 0; stride /= COARSENING)
        for (int64_t i = 0, first = 0; first < count; i++, first += stride) {
            if (stride < widest && i % COARSENING == 0)
                continue;
            if (++tried % 256 == 0)
                NG_PASS(ng_progress(s->ctx, "choosing xmin", tried, count));
            NG_PASS(try_xmin(s, first, s->histogram->bins[first].value));
            if (s->trial.ks < best->ks || (s->trial.ks == best->ks && first < best->first)) {
                *best = s->trial;
                s->limit = best->ks;
                if (any)
                    return NETGROW_OK;
            }
        }
    return NETGROW_OK;
}

netgrow_status ng_tail_fit(netgrow_context *ctx, const struct ng_histogram *histogram,
                           struct ng_law shape, struct ng_tail *tail)
{
    struct scan s = {.ctx = ctx, .histogram = histogram, .trial.law = shape, .limit = INFINITY};
    return run(&s, false, tail);
}

netgrow_status ng_tail_fits_within(netgrow_context *ctx, const struct ng_histogram *histogram,
                                   struct ng_law shape, double ks, bool *within)
{
    struct scan s = {.ctx = ctx, .histogram = histogram, .trial.law = shape, .limit = ks};
    struct ng_tail tail;
    NG_PASS(run(&s, true, &tail));
    *within = tail.ks < ks;
    return NETGROW_OK;
}
