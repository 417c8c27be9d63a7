#include "mimic/moves.h"

netgrow_status ng_mover_init(const netgrow_graph *grown, struct ng_mover *mover)
{
    struct ng_wiring *w = mover->wiring;
    const int32_t *operon = ng_attribute_named(&grown->attributes, NG_OPERON)->integers;
    NG_PASS(NG_COPY(w->ctx, mover->module,
                    ng_attribute_named(&grown->attributes, NG_MODULE)->integers, w->nodes));
    NG_PASS(ng_adjacency_of_groups(w->ctx, w->nodes, w->directed ? w->tfs : w->nodes, mover->module,
                                   &mover->members));
    NG_PASS(NG_ALLOC(w->ctx, mover->next, w->nodes));
    /* The genes of a grown operon follow one another. */
    for (int32_t v = 0, head = 0; operon && v < w->nodes; v++) {
        head = operon[v] == operon[head] ? head : v;
        mover->next[v] = v + 1 < w->nodes && operon[v + 1] == operon[v] ? v + 1 : head;
    }
    return NETGROW_OK;
}

void ng_mover_free(struct ng_mover *mover)
{
    ng_free(mover->module);
    ng_free(mover->next);
    ng_adjacency_free(&mover->members);
}

/* Steps of a walk. Each gives -1 if there is no way on, also from -1. */

static int32_t below(const struct ng_mover *m, int32_t bound)
{
    return (int32_t)ng_random_below(m->random, bound);
}

static int32_t neighbor_of(const struct ng_mover *m, int32_t v)
{
    return v < 0 ? -1 : ng_list_any(&m->wiring->links, v, m->random) >> NG_LINK_BITS;
}

static int32_t regulator_of(const struct ng_mover *m, int32_t v)
{
    return v < 0 ? -1 : ng_list_any(&m->wiring->regulators, v, m->random);
}

static int32_t module_mate_of(const struct ng_mover *m, int32_t v)
{
    return ng_row(&m->members, m->module[v])[below(m, ng_degree(&m->members, m->module[v]))];
}

static bool note(struct ng_move *move, int32_t source, int32_t target, int change)
{
    if (move->count == NG_MOST_CHANGES)
        return false;
    move->of[move->count++] = (struct ng_change){source, target, change};
    return true;
}

static void begin(struct ng_move *move)
{
    move->count = 0;
    move->leaver = move->host = -1;
}

enum edit {
    ADD,
    REMOVE,
    REPLACE,
    EXCHANGE, /* with another node, so that all keep their degrees */
    EDITS
};

/* Without directions */

/* Mostly nearby, since links between strangers would wear down the modules. */
static int32_t draw_partner(const struct ng_mover *m, int32_t v)
{
    int32_t way = below(m, 16), near = neighbor_of(m, neighbor_of(m, v));
    if (way < 12)
        return way < 7 ? near : neighbor_of(m, near);
    return way < 15 ? module_mate_of(m, v) : neighbor_of(m, below(m, m->wiring->nodes));
}

static bool can_link(const struct ng_mover *m, int32_t a, int32_t b)
{
    return a != b && !ng_wiring_link(m->wiring, a, b);
}

bool ng_draw_link_move(const struct ng_mover *mover, struct ng_move *move)
{
    const struct ng_mover *m = mover;
    enum edit edit = (enum edit)below(m, EDITS);
    int32_t v = below(m, m->wiring->nodes);
    v = below(m, 2) ? v : neighbor_of(m, v);
    int32_t old = neighbor_of(m, v), fresh = draw_partner(m, v), other = neighbor_of(m, fresh);
    begin(move);
    if (edit != ADD)
        note(move, v, old, -1);
    if (edit != REMOVE && !(can_link(m, v, fresh) && note(move, v, fresh, 1)))
        return false;
    return edit != EXCHANGE ||
           (can_link(m, other, old) && note(move, other, fresh, -1) && note(move, other, old, 1));
}

/* With directions */

static int32_t draw_regulator(const struct ng_mover *m, int32_t v)
{
    int32_t known = regulator_of(m, v), way = below(m, 16);
    known = known < 0 ? v : known;
    if (way < 3)
        return regulator_of(m, known);
    if (way < 9)
        return regulator_of(m, neighbor_of(m, known));
    if (way < 12)
        return module_mate_of(m, known);
    if (way < 14)
        return neighbor_of(m, way < 13 ? known : v);
    return way < 15 ? regulator_of(m, below(m, m->wiring->nodes)) : below(m, m->wiring->tfs);
}

static bool regulates(const struct ng_mover *m, int32_t tf, int32_t v)
{
    return ng_list_find(&m->wiring->regulators, v, tf) >= 0;
}

/* Edges that all lead down the ranks leave no cycle. */
static bool can_regulate(const struct ng_mover *m, int32_t tf, int32_t v)
{
    return tf >= 0 && tf < m->wiring->tfs && tf != v && (tf < v || !m->order->acyclic) &&
           !regulates(m, tf, v);
}

/* At the whole operon of v, unless v is the one that leaves. */
static bool note_operon(const struct ng_mover *m, struct ng_move *move, int32_t tf, int32_t v,
                        int change)
{
    int32_t gene = v;
    do {
        if (!note(move, tf, gene, change))
            return false;
        gene = m->next[gene];
    } while (gene != v && move->leaver != v);
    return true;
}

static bool edit_promoter(const struct ng_mover *m, int32_t v, struct ng_move *move)
{
    enum edit edit = (enum edit)below(m, EDITS);
    int32_t old = regulator_of(m, v), fresh = draw_regulator(m, v);
    if (edit == ADD ? ng_wired_inputs(m->wiring, v) >= m->order->most_regulators
                    : old < 0 || !note_operon(m, move, old, v, -1))
        return false;
    if (edit != REMOVE && !(can_regulate(m, fresh, v) && note_operon(m, move, fresh, v, 1)))
        return false;
    if (edit != EXCHANGE)
        return true;
    int32_t other = neighbor_of(m, fresh), tfs = m->wiring->tfs;
    return (other < tfs) == (v < tfs) && regulates(m, fresh, other) &&
           can_regulate(m, old, other) && note_operon(m, move, fresh, other, -1) &&
           note_operon(m, move, old, other, 1);
}

/* The regulators of `from` that `to` lacks. */
static bool note_difference(const struct ng_mover *m, struct ng_move *move, int32_t from,
                            int32_t to, int change)
{
    for (int32_t i = 0; i < ng_wired_inputs(m->wiring, from); i++) {
        int32_t tf = ng_list_items(&m->wiring->regulators, from)[i];
        if (!regulates(m, tf, to) && !note(move, tf, move->leaver, change))
            return false;
    }
    return true;
}

static int32_t any_gene(const struct ng_mover *m)
{
    return m->wiring->tfs + below(m, m->wiring->nodes - m->wiring->tfs);
}

bool ng_draw_gene_move(const struct ng_mover *mover, struct ng_move *move)
{
    const struct ng_mover *m = mover;
    int32_t gene = any_gene(m), way = below(m, 8), sibling = neighbor_of(m, regulator_of(m, gene));
    begin(move);
    if (way >= 2) {
        gene = sibling >= m->wiring->tfs && below(m, 2) ? sibling : gene;
        move->leaver = way < 4 ? gene : -1;
        return edit_promoter(m, gene, move);
    }
    move->leaver = gene;
    move->host = way == 0 && sibling >= m->wiring->tfs ? sibling : any_gene(m);
    return note_difference(m, move, gene, move->host, -1) &&
           note_difference(m, move, move->host, gene, 1) && move->count > 0;
}

bool ng_draw_tf_move(const struct ng_mover *mover, struct ng_move *move)
{
    int32_t tf = below(mover, mover->wiring->tfs), above = regulator_of(mover, tf);
    begin(move);
    return edit_promoter(mover, above >= 0 && below(mover, 3) == 0 ? above : tf, move);
}

void ng_mover_follow(struct ng_mover *mover, const struct ng_move *move)
{
    int32_t *next = mover->next, gene = move->leaver, before = gene;
    if (gene < 0)
        return;
    while (next[before] != gene)
        before = next[before];
    next[before] = next[gene];
    next[gene] = gene;
    if (move->host < 0)
        return;
    next[gene] = next[move->host];
    next[move->host] = gene;
    mover->module[gene] = mover->module[move->host];
}

/* An operon that has lost all regulators of its module goes to that of its top one. */
static int32_t module_of_operon(const struct ng_mover *m, const netgrow_graph *graph, int32_t v)
{
    for (const int32_t *tf = ng_row(&graph->in, v); tf < ng_row(&graph->in, v + 1); tf++)
        if (m->module[*tf] == m->module[v])
            return m->module[v];
    return m->module[v < m->wiring->tfs ? v : *ng_row(&graph->in, v)];
}

void ng_mover_label(const struct ng_mover *mover, netgrow_graph *graph)
{
    int32_t *module = ng_attribute_named(&graph->attributes, NG_MODULE)->integers,
            *operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers;
    if (!operon)
        return;
    for (int32_t v = 0; v < graph->nodes; v++)
        operon[v] = -1;
    for (int32_t v = 0, count = 0; v < graph->nodes; v++) {
        if (operon[v] >= 0)
            continue;
        int32_t home = module_of_operon(mover, graph, v);
        for (int32_t gene = v; operon[gene] < 0; gene = mover->next[gene]) {
            operon[gene] = count;
            module[gene] = home;
        }
        count++;
    }
}
