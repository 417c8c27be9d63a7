/* The pairs of a reaction that pass carbon on, guessed from formulas alone. The substrate and the
 * product that are most alike exchange all the atoms that they can, and then the next two do with
 * what is left. So ATP becomes ADP before either is matched with a sugar. */
#include "metabolism/chemistry.h"

#include <math.h>

/* Oxygen, nitrogen and phosphate come and go, while a carbon skeleton stays. */
static const double weights[NG_ELEMENTS] = {
    [NG_CARBON] = 1,       [NG_NITROGEN] = 0.4, [NG_OXYGEN] = 0.4,
    [NG_PHOSPHORUS] = 0.4, [NG_SULFUR] = 1,     [NG_OTHER_ELEMENT] = 1};

/* The weighted Jaccard index of what one molecule of each has left. */
static double likeness(const struct ng_reactant *a, const struct ng_reactant *b)
{
    double shared = 0, all = 0;
    for (int e = 0; e < NG_ELEMENTS; e++) {
        double x = NG_MIN(a->left[e], a->formula->atoms[e]),
               y = NG_MIN(b->left[e], b->formula->atoms[e]);
        shared += weights[e] * NG_MIN(x, y);
        all += weights[e] * NG_MAX(x, y);
    }
    return shared > 0 ? shared / all : 0;
}

static void fill(struct ng_reactant *reactants, int32_t count)
{
    for (struct ng_reactant *r = reactants; r < reactants + count; r++)
        for (int e = 0; e < NG_ELEMENTS; e++)
            r->left[e] = r->amount * r->formula->atoms[e];
}

/* Each exchange uses up an element of one of the two, so there are at most NG_ELEMENTS for each
 * reactant. */
netgrow_status ng_find_main_pairs(netgrow_context *ctx, const struct ng_reaction_sides *sides,
                                  bool *is_main)
{
    const double rounding = 1e-6;
    int32_t pairs = sides->substrate_count * sides->product_count;
    fill(sides->substrates, sides->substrate_count);
    fill(sides->products, sides->product_count);
    memset(is_main, 0, (size_t)pairs * sizeof *is_main);
    for (int64_t work = 0;;) {
        int32_t best = -1;
        double most = 0;
        for (int32_t i = 0; i < pairs; i++) {
            double alike = likeness(&sides->substrates[i / sides->product_count],
                                    &sides->products[i % sides->product_count]);
            best = alike > most ? i : best;
            most = fmax(alike, most);
        }
        if (best < 0)
            return NETGROW_OK;
        double *from = sides->substrates[best / sides->product_count].left,
               *to = sides->products[best % sides->product_count].left;
        is_main[best] = fmin(from[NG_CARBON], to[NG_CARBON]) > rounding;
        for (int e = 0; e < NG_ELEMENTS; e++) {
            double passed = fmin(from[e], to[e]);
            from[e] = from[e] > passed ? from[e] - passed : 0;
            to[e] = to[e] > passed ? to[e] - passed : 0;
        }
        NG_PASS(ng_poll_after(ctx, &work, pairs));
    }
}
