/* The equations for the lanes of a batch, and the steady states of contractive kinetics. */

enum {
    BATCH_PARTS = NG_BATCH / NG_DOUBLES
};

#define DOUBLES(lanes, v) PART(ng_doubles, lanes, v)

/* For each word of the lanes, the bit of its lane. */
#define TWICE(bit) 1 << (bit), 1 << (bit), 2 << (bit), 2 << (bit)
static const struct {
    uint32_t of[2 * NG_BATCH];
} lane_bits = {{TWICE(0), TWICE(2), TWICE(4), TWICE(6), TWICE(8), TWICE(10), TWICE(12), TWICE(14)}};

NG_VECTOR_INLINE ng_doubles in_lanes(uint32_t lanes, int v, ng_doubles value, ng_doubles otherwise)
{
    return NG_CHOOSE(ng_doubles, (PART(const ng_words, lane_bits, v) & lanes) != 0, value,
                     otherwise);
}

/* maximum F(input): the level that the present signals ask of a gene. */
NG_VECTOR_INLINE void find_goal(const struct ng_batch *b, int32_t i, ng_doubles goal[BATCH_PARTS])
{
    const netgrow_kinetics *k = b->k;
    const struct ng_gene *gene = &k->genes[i];
    const ng_doubles far = ng_all_doubles(300);
    FOR_PARTS (v, BATCH_PARTS)
        goal[v] = ng_all_doubles(gene->basal);
    for (int64_t e = k->inputs.start[i]; e < k->inputs.start[i + 1]; e++)
        FOR_PARTS (v, BATCH_PARTS)
            goal[v] += k->weight[e] * DOUBLES(b->signal[k->inputs.node[e]], v);
    if (b->shifted[i])
        FOR_PARTS (v, BATCH_PARTS)
            goal[v] += DOUBLES(b->shift[i], v);
    if (gene->is_linear) {
        FOR_PARTS (v, BATCH_PARTS)
            goal[v] = gene->maximum * ng_max_doubles(goal[v], ng_all_doubles(0));
        return;
    }
    FOR_PARTS (v, BATCH_PARTS) {
        ng_doubles below, input = ng_min_doubles(ng_max_doubles(goal[v], -far), far);
        ng_doubles above = ng_exp_doubles(input, &below);
        goal[v] = gene->maximum * above / (above + below);
    }
}

static void find_any_signals(const struct ng_gene *gene, ng_lanes *lanes)
{
    for (int lane = 0; lane < NG_BATCH; lane++)
        lanes->of[lane] = ng_signal(gene, lanes->of[lane]);
}

NG_VECTOR_INLINE void find_signals(const struct ng_gene *gene, const ng_doubles *level,
                                   ng_doubles *signal)
{
    if (gene->hill == 2) {
        FOR_PARTS (v, BATCH_PARTS)
            signal[v] =
                level[v] * level[v] / (level[v] * level[v] + gene->threshold * gene->threshold);
    } else if (gene->hill == 0) {
        FOR_PARTS (v, BATCH_PARTS)
            signal[v] = level[v] * (1 / gene->threshold);
    } else {
        ng_lanes lanes;
        FOR_PARTS (v, BATCH_PARTS)
            DOUBLES(lanes, v) = level[v];
        find_any_signals(gene, &lanes);
        FOR_PARTS (v, BATCH_PARTS)
            signal[v] = DOUBLES(lanes, v);
    }
}

static NG_VECTORIZED void renew_signals(struct ng_batch *b, const int32_t *genes, int32_t count)
{
    for (const int32_t *i = genes; i < genes + count && b->k->block_of[*i] >= 0; i++)
        find_signals(&b->k->genes[*i], &DOUBLES(b->level[*i], 0), &DOUBLES(b->signal[*i], 0));
}

/* One sweep of Gauss and Seidel, which gives the lanes whose signals still change. Under the
 * damping of feedback.h a gene that represses itself contracts too. */
NG_VECTOR_INLINE ng_lane_set sweep(struct ng_batch *b, const struct ng_block *block, uint32_t lanes)
{
    const double tolerance = 1e-10, small_signal = 1e-3, rounding = 1e-13;
    ng_lanes excess = {{0}};
    for (const int32_t *i = b->k->order + block->first; i < b->k->order + block->end; i++) {
        uint32_t free_lanes = lanes & ~(uint32_t)b->held[*i];
        ng_doubles goal[BATCH_PARTS], signal[BATCH_PARTS];
        find_goal(b, *i, goal);
        find_signals(&b->k->genes[*i], goal, signal);
        FOR_PARTS (v, BATCH_PARTS) {
            ng_doubles *old = &DOUBLES(b->signal[*i], v);
            ng_doubles change = in_lanes(free_lanes, v, signal[v] - *old, ng_all_doubles(0));
            /* A deep cascade would amplify mere rounding, and carry the wild type away. */
            change = (ng_doubles)((ng_words)change & (ng_words)(ng_abs_doubles(change) > rounding * *old));
            *old += b->k->damping[*i] * change;
            DOUBLES(excess, v) =
                ng_max_doubles(DOUBLES(excess, v),
                               ng_abs_doubles(change) - tolerance * (signal[v] + small_signal));
        }
    }
    ng_lane_set changing = 0;
    for (int lane = 0; block->is_cyclic && lane < NG_BATCH; lane++)
        changing |= (ng_lane_set)((excess.of[lane] > 0) << lane);
    return changing;
}

static NG_VECTORIZED netgrow_status iterate(netgrow_context *ctx, struct ng_batch *b)
{
    const int most_sweeps = 50000; /* what the slowest contraction that is proven may take */
    const netgrow_kinetics *k = b->k;
    int64_t work = 0;
    renew_signals(b, k->order, k->regulators);
    for (const struct ng_block *block = k->blocks; block < k->blocks + k->block_count; block++) {
        ng_lane_set lanes = b->moves[k->order[block->first]];
        for (int sweeps = 0; lanes && sweeps < most_sweeps; sweeps++) {
            lanes = sweep(b, block, lanes);
            NG_PASS(ng_poll_after(ctx, &work, block->end - block->first));
        }
        for (int32_t place = block->first; place < block->end; place++)
            b->unsettled[k->order[place]] = lanes;
    }
    return NETGROW_OK;
}

static NG_VECTORIZED void follow_signals(struct ng_batch *b)
{
    for (int32_t i = 0; i < ng_gene_count(b->k); i++) {
        uint32_t lanes = ng_free_lanes(b, i) & ~(uint32_t)b->unsettled[i];
        ng_doubles goal[BATCH_PARTS];
        if (!lanes)
            continue;
        find_goal(b, i, goal);
        FOR_PARTS (v, BATCH_PARTS)
            DOUBLES(b->level[i], v) = in_lanes(lanes, v, goal[v], DOUBLES(b->level[i], v));
    }
}
