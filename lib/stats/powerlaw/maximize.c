/* Newton's method on central differences, with steps halved until they climb. */
#include "stats/powerlaw/maximize.h"

#include <math.h>

enum {
    MOST_STEPS = 100,
    MOST_HALVINGS = 40
};

struct climb {
    netgrow_context *ctx;
    ng_objective objective;
    const void *data;
    int dimensions;
    struct ng_peak *peak;
};

static netgrow_status value_near(const struct climb *c, double dx, double dy, double *value)
{
    return c->objective(c->ctx, c->data, (double[]){c->peak->at[0] + dx, c->peak->at[1] + dy},
                        value);
}

static netgrow_status differentiate(const struct climb *c, double gradient[2])
{
    struct ng_peak *p = c->peak;
    double h = 1e-4 * fmax(1, fabs(p->at[0])), k = 1e-4 * fmax(1, fabs(p->at[1]));
    double east, west, north, south, northeast, southwest;
    NG_PASS(value_near(c, h, 0, &east));
    NG_PASS(value_near(c, -h, 0, &west));
    gradient[0] = (east - west) / (2 * h);
    gradient[1] = p->xy = 0;
    p->xx = p->yy = (east + west - 2 * p->value) / (h * h);
    if (c->dimensions == 1)
        return NETGROW_OK;
    NG_PASS(value_near(c, 0, k, &north));
    NG_PASS(value_near(c, 0, -k, &south));
    NG_PASS(value_near(c, h, k, &northeast));
    NG_PASS(value_near(c, -h, -k, &southwest));
    gradient[1] = (north - south) / (2 * k);
    p->yy = (north + south - 2 * p->value) / (k * k);
    p->xy = (northeast + southwest - east - west - north - south + 2 * p->value) / (2 * h * k);
    return NETGROW_OK;
}

/* Along each axis of the Hessian, the slope over the size of the curvature: Newton's step near a
 * peak, and still uphill near a saddle. */
static void newton_step(const struct ng_peak *p, const double gradient[2], double step[2])
{
    double angle = atan2(2 * p->xy, p->xx - p->yy) / 2;
    const double axes[2][2] = {{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}};
    step[0] = step[1] = 0;
    for (int i = 0; i < 2; i++) {
        double x = axes[i][0], y = axes[i][1];
        double curvature = fabs(p->xx * x * x + 2 * p->xy * x * y + p->yy * y * y);
        double length = (gradient[0] * x + gradient[1] * y) / fmax(curvature, 1e-12);
        step[0] += length * x;
        step[1] += length * y;
    }
}

static netgrow_status advance(const struct climb *c, const double step[2], bool *moved)
{
    struct ng_peak *p = c->peak;
    double reach = 1 + hypot(p->at[0], p->at[1]), share = fmin(1, reach / hypot(step[0], step[1]));
    *moved = false;
    for (int i = 0; i < MOST_HALVINGS && !*moved; i++) {
        double value;
        NG_PASS(value_near(c, share * step[0], share * step[1], &value));
        *moved = value > p->value && isfinite(value);
        if (*moved) {
            p->at[0] += share * step[0];
            p->at[1] += share * step[1];
            p->value = value;
        }
        share /= 2;
    }
    return NETGROW_OK;
}

netgrow_status ng_maximize(netgrow_context *ctx, ng_objective objective, const void *data,
                           int dimensions, struct ng_peak *peak)
{
    const struct climb c = {ctx, objective, data, dimensions, peak};
    NG_PASS(value_near(&c, 0, 0, &peak->value));
    bool moved = true;
    for (int i = 0; i < MOST_STEPS && moved; i++) {
        double gradient[2], step[2];
        NG_PASS(differentiate(&c, gradient));
        newton_step(peak, gradient, step);
        double promise = gradient[0] * step[0] + gradient[1] * step[1];
        if (!(promise > 1e-14) || isinf(promise))
            break;
        NG_PASS(advance(&c, step, &moved));
    }
    return NETGROW_OK;
}
