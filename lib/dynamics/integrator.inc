/* The Runge-Kutta pair 5(4) of Dormand and Prince (1980). Each lane has its own step size. */

static const double stage_weights[NG_STAGES][NG_STAGES - 1] = {
    {0},
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}};

static const double error_weights[NG_STAGES] = {
    71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

/* A gene rests once it is this near to its goal, relative to its level. */
#define AT_REST 1e-10

struct stepping {
    ng_lanes size, left;      /* in time: of the next step, and up to the end */
    ng_lanes error, distance; /* of the worst gene: per unit of time, and from its goal */
};

static NG_VECTORIZED void find_slopes(struct ng_batch *b, int stage)
{
    renew_signals(b, b->moving, b->moving_count);
    for (int32_t place = 0; place < b->moving_count; place++) {
        int32_t i = b->moving[place];
        ng_doubles goal[BATCH_PARTS];
        find_goal(b, i, goal);
        FOR_PARTS (v, BATCH_PARTS)
            DOUBLES(b->slope[stage][place], v) = in_lanes(
                ng_free_lanes(b, i), v, b->k->genes[i].decay * (goal[v] - DOUBLES(b->level[i], v)),
                ng_all_doubles(0));
    }
}

NG_VECTOR_INLINE void add_slopes(const struct ng_batch *b, int32_t place, const double *weights,
                                 int count, ng_doubles sum[BATCH_PARTS])
{
    FOR_PARTS (v, BATCH_PARTS)
        sum[v] = ng_all_doubles(0);
    for (int stage = 0; stage < count; stage++)
        FOR_PARTS (v, BATCH_PARTS)
            sum[v] += weights[stage] * DOUBLES(b->slope[stage][place], v);
}

static NG_VECTORIZED void try_step(struct ng_batch *b, struct stepping *s)
{
    ng_doubles sum[BATCH_PARTS];
    for (int stage = 1; stage < NG_STAGES; stage++) {
        for (int32_t place = 0; place < b->moving_count; place++) {
            add_slopes(b, place, stage_weights[stage], stage, sum);
            FOR_PARTS (v, BATCH_PARTS)
                DOUBLES(b->level[b->moving[place]], v) =
                    DOUBLES(b->start[place], v) + DOUBLES(s->size, v) * sum[v];
        }
        find_slopes(b, stage);
    }
    s->error = s->distance = (ng_lanes){{0}};
    for (int32_t place = 0; place < b->moving_count; place++) {
        const struct ng_gene *gene = &b->k->genes[b->moving[place]];
        add_slopes(b, place, error_weights, NG_STAGES, sum);
        FOR_PARTS (v, BATCH_PARTS) {
            ng_doubles per_level =
                1 / (ng_abs_doubles(DOUBLES(b->level[b->moving[place]], v)) + ng_small_level(gene));
            ng_doubles slope = ng_abs_doubles(DOUBLES(b->slope[NG_STAGES - 1][place], v));
            DOUBLES(s->error, v) =
                ng_max_doubles(DOUBLES(s->error, v), ng_abs_doubles(sum[v]) * per_level);
            DOUBLES(s->distance, v) =
                ng_max_doubles(DOUBLES(s->distance, v), slope * per_level * (1 / gene->decay));
        }
    }
}

/* Whether the lane's step is accepted. On the way to a steady state only the basin matters, but the
 * error must shrink with the distance, or the steps would grow until they jitter about it. */
static bool judge_step(struct stepping *s, int lane, const struct ng_batch *b, bool settles)
{
    double *size = &s->size.of[lane], *left = &s->left.of[lane], distance = s->distance.of[lane];
    double allowed = settles ? fmin(1e-5, 1e-3 * fmax(distance, AT_REST)) : b->tolerance;
    double ratio = *size * s->error.of[lane] / allowed;
    bool is_accepted = ratio <= 1;
    if (is_accepted)
        *left = settles && distance <= AT_REST ? 0 : *left - *size;
    /* The fourth root stands for the fifth, since it is the same on every system. */
    *size *= ratio > 0 ? fmax(0.2, fmin(4, 0.85 / sqrt(sqrt(ratio)))) : 4;
    *size = fmin(fmin(*size, *left), 10 / b->k->slowest_decay);
    return is_accepted;
}

static NG_VECTORIZED void end_integration(struct ng_batch *b, bool settles)
{
    for (int32_t place = 0; place < b->moving_count; place++) {
        int32_t i = b->moving[place];
        const struct ng_gene *gene = &b->k->genes[i];
        for (int lane = 0; lane < NG_BATCH; lane++) {
            double level = b->level[i].of[lane] = NG_MAX(b->start[place].of[lane], 0);
            double distance = fabs(b->slope[0][place].of[lane]) / gene->decay;
            if (settles && distance > 2 * AT_REST * (level + ng_small_level(gene)))
                b->unsettled[i] |= (ng_lane_set)(1 << lane);
        }
    }
    renew_signals(b, b->moving, b->moving_count);
}

static NG_VECTORIZED netgrow_status integrate(netgrow_context *ctx, struct ng_batch *b, double time,
                                              bool settles)
{
    const int64_t most_steps = settles ? 20000 : 10000000;
    struct stepping s;
    uint32_t running = 1;
    for (int lane = 0; lane < NG_BATCH; lane++) {
        s.left.of[lane] = lane < b->lanes ? time : 0;
        s.size.of[lane] = fmin(s.left.of[lane], 0.1 / b->k->fastest_rate);
    }
    renew_signals(b, b->k->order, b->k->regulators);
    find_slopes(b, 0);
    for (int32_t place = 0; place < b->moving_count; place++)
        b->start[place] = b->level[b->moving[place]];
    for (int64_t steps = 0; running && steps < most_steps; steps++) {
        uint32_t accepted = running = 0;
        NG_PASS(ng_poll(ctx));
        try_step(b, &s);
        for (int lane = 0; lane < NG_BATCH; lane++) {
            accepted |= (uint32_t)judge_step(&s, lane, b, settles) << lane;
            running |= (uint32_t)(s.left.of[lane] > 0) << lane;
        }
        for (int32_t place = 0; place < b->moving_count; place++) {
            FOR_PARTS (v, BATCH_PARTS) {
                ng_doubles *start = &DOUBLES(b->start[place], v),
                           *slope = &DOUBLES(b->slope[0][place], v);
                *start = in_lanes(accepted, v, DOUBLES(b->level[b->moving[place]], v), *start);
                *slope = in_lanes(accepted, v, DOUBLES(b->slope[NG_STAGES - 1][place], v), *slope);
            }
        }
    }
    end_integration(b, settles);
    if (running && !settles)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "the kinetics are too fast to be followed for a time of %g", time);
    return NETGROW_OK;
}
