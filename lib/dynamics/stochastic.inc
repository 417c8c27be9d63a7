/*
 * The steps of cells, and their counts.
 *
 * With the goal g = maximum F(input), a step first predicts as if g stayed as it was, which is
 * exact: x <- g + lasting (x - g) + noise. It then corrects for a goal that has moved evenly to its
 * new value: x <- x + late (new g - g). The genes are corrected in order, so the new goal rests on
 * corrected regulators, and on predicted ones only where an edge closes a cycle. A level that
 * passes 0 is reflected, which is what cutting it at 0 comes to as the steps get small.
 */

enum {
    CELL_PARTS = NG_CELLS / NG_FLOATS
};

#define FLOATS(lanes, v) PART(ng_floats, lanes, v)

/* A copy of the generators that can stay in registers. */
struct generators {
    ng_words word[4][CELL_PARTS];
};

/* xoshiro128+ of Blackman and Vigna (2021). */
NG_VECTOR_INLINE ng_words next_words(struct generators *g, int v)
{
    ng_words a = g->word[0][v], b = g->word[1][v], c = g->word[2][v] ^ a, d = g->word[3][v] ^ b;
    ng_words result = a + g->word[3][v];
    g->word[0][v] = a ^ d;
    g->word[1][v] = b ^ c;
    g->word[2][v] = c ^ b << 9;
    g->word[3][v] = d << 11 | d >> 21;
    return result;
}

/* A cubic of the sum of four bytes, which has the first five moments of a standard normal draw. A
 * method of second order asks for no more, and a level sums many steps. */
NG_VECTOR_INLINE ng_floats next_noise(struct generators *g, int v)
{
    ng_words bytes = next_words(g, v), pairs = (bytes & 0xFF00FF) + (bytes >> 8 & 0xFF00FF);
    ng_floats sum =
        __builtin_convertvector((ng_integers)((pairs + (pairs << 16)) >> 16), ng_floats) - 510;
    return sum * (6.4210406e-3F + 5.7739543e-9F * (sum * sum));
}

NG_VECTOR_INLINE void predict(const struct ng_cells *c, int32_t place, struct generators *g,
                              ng_floats level[CELL_PARTS])
{
    const struct ng_cell_gene *gene = &c->plan->genes[place];
    FOR_PARTS (v, CELL_PARTS) {
        ng_floats x = FLOATS(c->level[place], v), goal = FLOATS(c->goal[place], v);
        level[v] = goal + gene->lasting * (x - goal) +
                   ng_sqrt_floats(gene->variance * (x + goal)) * next_noise(g, v);
    }
}

static void restore_held(struct ng_cells *c, int32_t place)
{
    for (uint32_t lanes = c->held[place]; lanes; lanes &= lanes - 1)
        c->level[place].of[__builtin_ctz(lanes)] = c->start[place].of[__builtin_ctz(lanes)];
}

NG_VECTOR_INLINE void correct(struct ng_cells *c, int32_t place, const struct ng_cell_input *input,
                              const ng_floats level[CELL_PARTS], float late)
{
    const struct ng_cell_gene gene = c->plan->genes[place];
    const ng_floats far = ng_all_floats(30);
    ng_floats goal[CELL_PARTS];
    FOR_PARTS (v, CELL_PARTS)
        goal[v] = gene.has_types ? FLOATS(c->basal[place], v) : ng_all_floats(gene.basal);
    for (const struct ng_cell_input *end = input + gene.input_count; input < end; input++)
        FOR_PARTS (v, CELL_PARTS)
            goal[v] += input->weight * FLOATS(c->signal[input->place], v);
    if (gene.is_linear) {
        FOR_PARTS (v, CELL_PARTS)
            goal[v] = gene.maximum * ng_max_floats(goal[v], ng_all_floats(0));
    } else {
        FOR_PARTS (v, CELL_PARTS) {
            ng_floats below,
                above = ng_exp_floats(ng_min_floats(ng_max_floats(goal[v], -far), far), &below);
            goal[v] = gene.maximum * above / (above + below);
        }
    }
    ng_floats *old_goal = &FLOATS(c->goal[place], 0), *corrected = &FLOATS(c->level[place], 0);
    FOR_PARTS (v, CELL_PARTS) {
        corrected[v] = ng_abs_floats(level[v] + late * (goal[v] - old_goal[v]));
        old_goal[v] = goal[v];
    }
}

static void send_any_signals(struct ng_cells *c, int32_t place)
{
    const struct ng_gene *gene = &c->plan->k->genes[c->plan->gene_at[place]];
    for (int lane = 0; lane < NG_CELLS; lane++)
        c->signal[place].of[lane] = (float)ng_signal(gene, fabsf(c->level[place].of[lane]));
}

NG_VECTOR_INLINE void send_signals(struct ng_cells *c, int32_t place)
{
    const struct ng_cell_gene gene = c->plan->genes[place];
    if (c->held[place])
        restore_held(c, place);
    if (gene.hill != 2 && gene.hill != 0) {
        send_any_signals(c, place);
        return;
    }
    FOR_PARTS (v, CELL_PARTS) {
        ng_floats x =
            ng_min_floats(ng_abs_floats(FLOATS(c->level[place], v)), ng_all_floats(1e15F));
        FLOATS(c->signal[place], v) = gene.hill == 0
                                          ? x * (1 / gene.threshold)
                                          : x * x / (x * x + gene.threshold * gene.threshold);
    }
}

/* A gene that regulates itself feels its own noise within the step. After one correction its
 * variance would be several percent short. */
static inline int corrections(const struct ng_cell_gene *gene, int32_t place,
                              const struct ng_cell_input *inputs)
{
    int count = 1;
    for (int32_t i = 0; gene->is_cyclic && i < gene->input_count; i++)
        count += inputs[i].place == place;
    return count;
}

/* The genes from `joining` to `end` take their first step. They go straight to their goals, which
 * is where slow regulators would long since have brought them. */
NG_VECTOR_INLINE void step_once(struct ng_cells *c, int32_t joining, int32_t end,
                                struct generators *g)
{
    const struct ng_cell_plan *plan = c->plan;
    const struct ng_cell_input *input = plan->inputs;
    int32_t place;
    for (place = 0; place < plan->k->regulators; place++) {
        predict(c, place, g, &FLOATS(c->level[place], 0));
        if (plan->genes[place].is_cyclic)
            send_signals(c, place);
    }
    for (place = 0; place < plan->k->regulators; input += plan->genes[place++].input_count) {
        for (int left = corrections(&plan->genes[place], place, input); left > 0; left--) {
            correct(c, place, input, &FLOATS(c->level[place], 0), plan->genes[place].late);
            send_signals(c, place);
        }
    }
    for (; place < joining; input += plan->genes[place++].input_count) {
        ng_floats level[CELL_PARTS];
        predict(c, place, g, level);
        correct(c, place, input, level, plan->genes[place].late);
    }
    for (; place < end; input += plan->genes[place++].input_count)
        correct(c, place, input, &FLOATS(c->goal[place], 0), 1);
}

static NG_VECTORIZED netgrow_status step_cells(netgrow_context *ctx, struct ng_cells *cells,
                                               int32_t first, int32_t end)
{
    const struct ng_cell_plan *plan = cells->plan;
    int32_t genes = ng_gene_count(plan->k), started = plan->k->regulators;
    struct generators g;
    int64_t work = 0;
    memcpy(&g, cells->generator, sizeof g);
    for (int32_t step = first; step < end; step++) {
        int32_t joining = started;
        while (started < genes && plan->genes[started].first_step <= step)
            started++;
        step_once(cells, joining, started, &g);
        NG_PASS(ng_poll_after(ctx, &work, 1 + started));
    }
    memcpy(cells->generator, &g, sizeof g);
    for (int32_t place = plan->k->regulators; place < started; place++)
        restore_held(cells, place);
    return NETGROW_OK;
}

/* By inversion, for a mean up to POISSON_PIECE. Rounding may leave a little of the uniform draw
 * over for ever, so the search ends where the chances have become too small to tell. */
#define POISSON_PIECE 12.0F

NG_VECTOR_INLINE ng_floats invert_poisson(ng_floats mean, ng_words word)
{
    ng_floats below, chance = ng_exp_floats(-mean, &below), count = {0};
    ng_floats left =
        (__builtin_convertvector((ng_integers)(word >> 8), ng_floats) + 0.5F) * 0x1p-24F;
    chance /= below;
    for (int k = 1;; k++) {
        left -= chance;
        ng_words goes_on = (ng_words)((left > 0) & (chance > 1e-8F));
        if (!ng_any_lane(goes_on))
            return count;
        count += (ng_floats)(goes_on & (ng_words)ng_all_floats(1));
        chance = (ng_floats)(goes_on & (ng_words)(chance * (mean * (1.0F / (float)k))));
    }
}

/* A larger mean is a sum of pieces. A lane draws only for its own, so it depends on no other. */
NG_VECTOR_INLINE ng_floats draw_poisson(ng_floats mean, struct generators *g, int v)
{
    ng_floats piece = ng_min_floats(mean, ng_all_floats(POISSON_PIECE));
    ng_floats count = invert_poisson(piece, next_words(g, v));
    for (mean -= piece; ng_any_lane((ng_words)(mean > 0)); mean -= piece) {
        const ng_words before[] = {g->word[0][v], g->word[1][v], g->word[2][v], g->word[3][v]};
        piece = ng_min_floats(mean, ng_all_floats(POISSON_PIECE));
        count += invert_poisson(piece, next_words(g, v));
        for (int word = 0; word < NG_LENGTH(before); word++)
            g->word[word][v] = NG_CHOOSE(ng_words, mean > 0, g->word[word][v], before[word]);
    }
    return count;
}

static NG_VECTORIZED netgrow_status count_cells(netgrow_context *ctx, struct ng_cells *cells,
                                                const double *scale, const ng_cell_lanes *library)
{
    const ng_floats most = ng_all_floats(1e7F); /* so that a float holds every count */
    struct generators g;
    memcpy(&g, cells->generator, sizeof g);
    for (int32_t place = 0; place < ng_gene_count(cells->plan->k); place++) {
        float factor = (float)scale[cells->plan->gene_at[place]];
        NG_PASS(ng_poll_at(ctx, place));
        FOR_PARTS (v, CELL_PARTS) {
            ng_floats *level = &FLOATS(cells->level[place], v);
            *level = draw_poisson(
                ng_min_floats(*level * factor * PART(const ng_floats, *library, v), most), &g, v);
        }
    }
    return NETGROW_OK;
}
