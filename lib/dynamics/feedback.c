#include "dynamics/feedback.h"

#include "core/pool.h"

/* The spectral radius of M that the guard leaves. Nearer to 1 it would keep at most a ninth more of
 * each weight, and a component could take ten times as long to relax. */
#define GUARDED_RADIUS 0.9

/* Up to these, iterating is sure to end within some thousand sweeps. */
#define PROVEN_RADIUS 0.98
#define MOST_SELF_REPRESSION 30.0

enum {
    MOST_SWEEPS = 200,
    POWER_STEPS = 30,
    BISECTIONS = 50
};

struct feedback {
    netgrow_context *ctx;
    netgrow_kinetics *k;
    struct ng_pool pool;
    double *gain;                 /* by input: its entry of M, or 0 */
    double *self_repression;      /* by gene: |w| g */
    double *right, *left, *spare; /* by gene */
    int64_t work;
};

/* With a logistic F and a Hill signal s, the slope is hill s (1 - s) (1 - x / maximum). Its
 * logarithm is concave in log x, with the derivative hill (1 - 2 s) - x / (maximum - x). */
static double gain_of(const struct ng_gene *gene)
{
    double n = gene->hill, scale = gene->maximum / gene->threshold;
    if (n == 0)
        return scale / 4;
    if (gene->is_linear)
        return scale * (n + 1) * (n + 1) / (4 * n) * pow((n - 1) / (n + 1), (n - 1) / n);
    double low = 0, high = fmin(gene->maximum, gene->threshold);
    for (int i = 0; i < BISECTIONS; i++) {
        double x = (low + high) / 2;
        *(n * (1 - 2 * ng_signal(gene, x)) > x / (gene->maximum - x) ? &low : &high) = x;
    }
    double signal = ng_signal(gene, high);
    return n * signal * (1 - signal) * (1 - low / gene->maximum);
}

static netgrow_status find_gains(struct feedback *f)
{
    const netgrow_kinetics *k = f->k;
    int32_t genes = ng_gene_count(k);
    NG_PASS(NG_POOL_ZALLOC(f->ctx, &f->pool, f->gain, k->inputs.start[genes]));
    NG_PASS(NG_POOL_ZALLOC(f->ctx, &f->pool, f->self_repression, genes));
    NG_PASS(NG_POOL_ZALLOC(f->ctx, &f->pool, f->right, genes));
    NG_PASS(NG_POOL_ZALLOC(f->ctx, &f->pool, f->left, genes));
    NG_PASS(NG_POOL_ZALLOC(f->ctx, &f->pool, f->spare, genes));
    for (const int32_t *i = k->order; i < k->order + k->regulators; i++) {
        if (!k->blocks[k->block_of[*i]].is_cyclic)
            continue;
        NG_PASS(ng_poll_after(f->ctx, &f->work, BISECTIONS));
        double gain = gain_of(&k->genes[*i]);
        int64_t loop = ng_adjacency_find(&k->inputs, *i, *i);
        f->self_repression[*i] = loop >= 0 ? gain * fmax(-k->weight[loop], 0) : 0;
        for (int64_t e = k->inputs.start[*i]; e < k->inputs.start[*i + 1]; e++)
            if (ng_is_feedback(k, *i, e) && (e != loop || k->weight[e] > 0))
                f->gain[e] = gain / (1 + f->self_repression[*i]) * fabs(k->weight[e]);
    }
    return NETGROW_OK;
}

#define FOR_MEMBERS(i, f, block)                                                                   \
    for (const int32_t *(i) = (f)->k->order + (block).first; (i) < (f)->k->order + (block).end;    \
         (i)++)

/* Row i of M r, in which no term counts for more than `cap`. */
static double row_sum(struct feedback *f, int32_t i, double cap)
{
    const struct ng_adjacency *inputs = &f->k->inputs;
    double sum = 0;
    for (int64_t e = inputs->start[i]; e < inputs->start[i + 1]; e++)
        sum += NG_MIN(f->gain[e] * f->right[inputs->node[e]], cap);
    f->work += 1 + ng_degree(inputs, i);
    return sum;
}

/* By Collatz and Wielandt, the spectral radius is at most this for any positive r. */
static double largest_ratio(struct feedback *f, struct ng_block block)
{
    double largest = 0;
    FOR_MEMBERS (i, f, block)
        largest = fmax(largest, row_sum(f, *i, INFINITY) / f->right[*i]);
    return largest;
}

/* If the radius is below c, then r = 1 + M r / c has a positive solution, which shows it. */
static netgrow_status prove_radius(struct feedback *f, struct ng_block block, double radius,
                                   bool *proven)
{
    const double boundless = 1e30, c = 0.99 * radius;
    double largest = 1;
    FOR_MEMBERS (i, f, block)
        f->right[*i] = 1;
    for (int sweep = 0; !(*proven = largest_ratio(f, block) <= radius); sweep++) {
        if (sweep == MOST_SWEEPS || largest == boundless)
            break;
        FOR_MEMBERS (i, f, block) {
            f->right[*i] = fmin(1 + row_sum(f, *i, INFINITY) / c, boundless);
            largest = fmax(largest, f->right[*i]);
        }
        NG_PASS(ng_poll_after(f->ctx, &f->work, 0));
    }
    return NETGROW_OK;
}

/* The geometric mean of the two, and how far that is from the first. */
static double move_halfway(double *value, double goal)
{
    const double range = 1e100;
    double old = *value;
    *value = sqrt(old * fmin(fmax(goal, 1 / range), range));
    return fabs(*value / old - 1);
}

/*
 * Maximising the sum of log kept_ij under a bound on the radius is a convex problem. With l and r
 * the left and right Perron vectors of what is kept, its solution is kept_ij = min(1, 1 / (l_i M_ij
 * r_j)): only the edges that carry the most feedback are weakened, to the same amount of it. Steps
 * of the power method under that cap are monotone and homogeneous in r and 1 / l, so they expand
 * nothing, and averaged steps converge. The last loop makes M r <= radius r hold exactly, however
 * far they have got.
 */
static netgrow_status weaken(struct feedback *f, struct ng_block block)
{
    const struct ng_adjacency *inputs = &f->k->inputs;
    const double close_enough = 1e-4, aim = 0.995 * GUARDED_RADIUS;
    double change = 1;
    FOR_MEMBERS (i, f, block)
        f->right[*i] = f->left[*i] = 1;
    for (int sweep = 0; sweep < MOST_SWEEPS && change > close_enough; sweep++) {
        change = 0;
        FOR_MEMBERS (i, f, block) {
            change =
                fmax(change, move_halfway(&f->right[*i], row_sum(f, *i, 1 / f->left[*i]) / aim));
            f->spare[*i] = 0;
        }
        FOR_MEMBERS (i, f, block)
            for (int64_t e = inputs->start[*i]; e < inputs->start[*i + 1]; e++)
                if (f->gain[e] > 0)
                    f->spare[inputs->node[e]] +=
                        NG_MIN(f->left[*i] * f->gain[e], 1 / f->right[inputs->node[e]]);
        FOR_MEMBERS (i, f, block)
            change = fmax(change, move_halfway(&f->left[*i], f->spare[*i] / aim));
        NG_PASS(ng_poll_after(f->ctx, &f->work, 0));
    }
    FOR_MEMBERS (i, f, block) {
        double cap = 1 / f->left[*i];
        double row = fmin(1, GUARDED_RADIUS * f->right[*i] / row_sum(f, *i, cap));
        for (int64_t e = inputs->start[*i]; e < inputs->start[*i + 1]; e++)
            if (f->gain[e] > 0)
                f->k->kept[e] = row * fmin(1, cap / (f->gain[e] * f->right[inputs->node[e]]));
    }
    return NETGROW_OK;
}

netgrow_status ng_guard_feedback(netgrow_context *ctx, netgrow_kinetics *k)
{
    netgrow_status status;
    struct feedback f = {ctx, .k = k};
    NG_TRY(find_gains(&f));
    for (const struct ng_block *block = k->blocks; block < k->blocks + k->block_count; block++) {
        bool proven;
        NG_TRY(prove_radius(&f, *block, GUARDED_RADIUS, &proven));
        if (!proven)
            NG_TRY(weaken(&f, *block));
    }
done:
    ng_pool_free(&f.pool);
    return status;
}

static netgrow_status bound_radius(struct feedback *f, struct ng_block block, double *radius)
{
    FOR_MEMBERS (i, f, block)
        f->right[*i] = 1;
    for (int step = 0; step < POWER_STEPS; step++) {
        FOR_MEMBERS (i, f, block)
            f->spare[*i] = row_sum(f, *i, INFINITY);
        FOR_MEMBERS (i, f, block)
            move_halfway(&f->right[*i], f->spare[*i]);
        NG_PASS(ng_poll_after(f->ctx, &f->work, 0));
    }
    *radius = largest_ratio(f, block);
    return NETGROW_OK;
}

netgrow_status ng_judge_feedback(netgrow_context *ctx, netgrow_kinetics *k)
{
    netgrow_status status;
    struct feedback f = {ctx, .k = k};
    NG_TRY(find_gains(&f));
    NG_TRY(NG_ALLOC(ctx, k->damping, ng_gene_count(k)));
    k->is_contractive = true;
    k->slowest_decay = INFINITY;
    for (int32_t i = 0; i < ng_gene_count(k); i++) {
        k->damping[i] = 1 / (1 + f.self_repression[i]);
        k->is_contractive &= f.self_repression[i] <= MOST_SELF_REPRESSION;
        k->slowest_decay = fmin(k->slowest_decay, k->genes[i].decay);
        k->fastest_rate = fmax(k->fastest_rate, k->genes[i].decay * fmax(1, f.self_repression[i]));
    }
    for (const struct ng_block *block = k->blocks; block < k->blocks + k->block_count; block++) {
        bool proven;
        double radius;
        NG_TRY(prove_radius(&f, *block, PROVEN_RADIUS, &proven));
        if (proven)
            continue;
        k->is_contractive = false;
        NG_TRY(bound_radius(&f, *block, &radius));
        FOR_MEMBERS (i, &f, *block)
            k->fastest_rate = fmax(k->fastest_rate, k->genes[*i].decay * radius / k->damping[*i]);
    }
done:
    ng_pool_free(&f.pool);
    return status;
}
