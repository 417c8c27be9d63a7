#include "study/surface.h"

#include <string.h>

enum {
    SWEEPS = 400
};

/* Minimises x'Ax/2 - b'x with each x[i] in [low, high], one coordinate at a time. A must have a
 * positive diagonal. Unlike a factorisation, this cannot fail and takes the bounds in its stride.
 */
static void solve(int n, double a[][NG_MAX_DIMENSIONS], const double *b, double low, double high,
                  double *x)
{
    double moved = 1;
    for (int sweep = 0; sweep < SWEEPS && moved > 1e-7; sweep++) {
        moved = 0;
        for (int i = 0; i < n; i++) {
            double residual = b[i];
            for (int j = 0; j < n; j++)
                residual -= a[i][j] * x[j];
            double next = fmin(high, fmax(low, x[i] + residual / a[i][i]));
            moved += fabs(next - x[i]);
            x[i] = next;
        }
    }
}

static int average(const struct ng_surface *s, const struct ng_trial *trials, int count,
                   struct ng_trial *mean)
{
    int good = 0;
    for (const struct ng_trial *t = trials; t < trials + count; t++) {
        if (t->failed)
            continue;
        good++;
        for (int i = 0; i < s->dimensions; i++)
            mean->at[i] += (t->at[i] - mean->at[i]) / good;
        for (int f = 0; f < s->features; f++)
            mean->miss[f] += (t->miss[f] - mean->miss[f]) / good;
    }
    return good;
}

void ng_surface_learn(struct ng_surface *surface, const struct ng_trial *trials, int count,
                      double keep)
{
    struct ng_surface *s = surface;
    struct ng_trial mean = {0};
    if (average(s, trials, count, &mean) < 2)
        return;
    for (int i = 0; i < s->dimensions; i++) {
        for (int j = 0; j < s->dimensions; j++)
            s->xx[i][j] = keep * s->xx[i][j] + (i == j ? 1e-4 : 0);
        for (int f = 0; f < s->features; f++)
            s->xy[f][i] *= keep;
    }
    for (const struct ng_trial *t = trials; t < trials + count; t++) {
        for (int i = 0; !t->failed && i < s->dimensions; i++) {
            double x = t->at[i] - mean.at[i];
            for (int j = 0; j < s->dimensions; j++)
                s->xx[i][j] += x * (t->at[j] - mean.at[j]);
            for (int f = 0; f < s->features; f++)
                s->xy[f][i] += x * (t->miss[f] - mean.miss[f]);
        }
    }
    for (int f = 0; f < s->features; f++)
        solve(s->dimensions, s->xx, s->xy[f], -INFINITY, INFINITY, s->slope[f]);
}

static double miss_at(const struct ng_surface *s, int f, double miss, const double *from,
                      const double *to)
{
    for (int i = 0; i < s->dimensions; i++)
        miss += s->slope[f][i] * (to[i] - from[i]);
    return miss;
}

double ng_surface_descend(const struct ng_surface *surface, const double *weight,
                          const double *miss, const double *from, const double *anchor,
                          double stiffness, double *to)
{
    static const double origin[NG_MAX_DIMENSIONS];
    const struct ng_surface *s = surface;
    double a[NG_MAX_DIMENSIONS][NG_MAX_DIMENSIONS] = {{0}}, b[NG_MAX_DIMENSIONS] = {0};
    for (int i = 0; i < s->dimensions; i++) {
        a[i][i] = stiffness;
        b[i] = stiffness * anchor[i];
    }
    for (int f = 0; f < s->features; f++) {
        double intercept = miss_at(s, f, miss[f], from, origin);
        for (int i = 0; i < s->dimensions; i++) {
            b[i] -= weight[f] * s->slope[f][i] * intercept;
            for (int j = 0; j < s->dimensions; j++)
                a[i][j] += weight[f] * s->slope[f][i] * s->slope[f][j];
        }
    }
    memcpy(to, from, s->dimensions * sizeof *to);
    solve(s->dimensions, a, b, 0, 1, to);

    double loss = 0;
    for (int f = 0; f < s->features; f++)
        loss += weight[f] * pow(miss_at(s, f, miss[f], from, to), 2);
    return loss;
}
