#include "refine/moves.h"

netgrow_status ng_move_sampler_init(const netgrow_graph *grown, struct ng_move_sampler *sampler)
{
    struct ng_wiring *w = sampler->wiring;
    const int32_t *operon = ng_attribute_named(&grown->attributes, NG_OPERON)->integers;
    NG_PASS(NG_COPY(w->ctx, sampler->module,
                    ng_attribute_named(&grown->attributes, NG_MODULE)->integers, w->nodes));
    NG_PASS(ng_adjacency_of_groups(w->ctx, w->nodes, w->directed ? w->tfs : w->nodes,
                                   sampler->module, &sampler->members));
    NG_PASS(NG_ALLOC(w->ctx, sampler->next, w->nodes));
    /* The genes of a grown operon follow one another. */
    for (int32_t v = 0, head = 0; operon && v < w->nodes; v++) {
        head = operon[v] == operon[head] ? head : v;
        sampler->next[v] = v + 1 < w->nodes && operon[v + 1] == operon[v] ? v + 1 : head;
    }
    return NETGROW_OK;
}

void ng_move_sampler_free(struct ng_move_sampler *sampler)
{
    ng_free(sampler->module);
    ng_free(sampler->next);
    ng_adjacency_free(&sampler->members);
}

/* Steps of a walk. Each gives -1 if there is no way on, also from -1. */

static int32_t below(const struct ng_move_sampler *m, int32_t bound)
{
    return (int32_t)ng_random_below(m->random, bound);
}

static int32_t neighbor_of(const struct ng_move_sampler *m, int32_t v)
{
    return v < 0 ? -1 : ng_list_any(&m->wiring->links, v, m->random) >> NG_LINK_BITS;
}

static int32_t regulator_of(const struct ng_move_sampler *m, int32_t v)
{
    return v < 0 ? -1 : ng_list_any(&m->wiring->regulators, v, m->random);
}

static int32_t module_mate_of(const struct ng_move_sampler *m, int32_t v)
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

/* A row of a sampling table, whose chances sum to WHOLE. */
struct way {
    int chance;
    int what;
};

enum {
    WHOLE = 48
};

static int draw_from(const struct ng_move_sampler *m, const struct way *table)
{
    for (int32_t left = below(m, WHOLE); (left -= table->chance) >= 0;)
        table++;
    return table->what;
}

enum edit {
    ADD,
    REMOVE,
    REPLACE,
    EXCHANGE
};

/* Which edit is wanted changes as the goals are met, so none is favoured. */
static const struct way edits[] = {
    {12, ADD},
    {12, REMOVE},
    {12, REPLACE},  /* the node keeps its degree */
    {12, EXCHANGE}, /* with another node, so that all keep their degrees */
};

/* Without directions */

enum {
    ANY_NODE,
    ANY_END
};

static const struct way link_owners[] = {
    {24, ANY_NODE}, /* most have few links, and set the shares of leaves and twins */
    {24, ANY_END},  /* of a link, so that hubs, which set the counts of subgraphs, get their turn */
};

enum {
    TWO_STEPS,
    THREE_STEPS,
    MODULE_MATE,
    STRANGER
};

/* Mostly nearby, since links between strangers would wear down the modules. */
static const struct way partners[] = {
    {21, TWO_STEPS},   /* closes a triangle */
    {15, THREE_STEPS}, /* closes a square, as twins have many */
    {9, MODULE_MATE},  /* adds density without either */
    {3, STRANGER},     /* reaches any hub, and so moves the assortativity */
};

static int32_t draw_partner(const struct ng_move_sampler *m, int32_t v)
{
    switch (draw_from(m, partners)) {
    case TWO_STEPS:
        return neighbor_of(m, neighbor_of(m, v));
    case THREE_STEPS:
        return neighbor_of(m, neighbor_of(m, neighbor_of(m, v)));
    case MODULE_MATE:
        return module_mate_of(m, v);
    default:
        return neighbor_of(m, below(m, m->wiring->nodes));
    }
}

static bool may_join(const struct ng_move_sampler *m, int32_t a, int32_t b)
{
    return a != b && (!m->constraints->within_modules || m->module[a] == m->module[b]);
}

static bool can_link(const struct ng_move_sampler *m, int32_t a, int32_t b)
{
    return may_join(m, a, b) && !ng_wiring_link(m->wiring, a, b);
}

static bool draw_link_move(const struct ng_move_sampler *m, struct ng_move *move)
{
    enum edit edit = (enum edit)draw_from(m, edits);
    int32_t v = below(m, m->wiring->nodes);
    v = draw_from(m, link_owners) == ANY_NODE ? v : neighbor_of(m, v);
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

enum {
    ITS_REGULATOR,
    ITS_PARTNER,
    ITS_BEST_PARTNER,
    ITS_MODULE_MATE,
    ITS_NEIGHBOR,
    OWN_NEIGHBOR,
    BY_TARGETS,
    ANY_TF
};

/* A new regulator is mostly found through one that the node has, as the model finds it. */
static const struct way regulators[] = {
    {9, ITS_REGULATOR},    /* makes an FFL */
    {6, ITS_BEST_PARTNER}, /* the TF whose targets are most like its own: makes shared regulons */
    {12, ITS_PARTNER}, /* a TF that shares a target with it: makes bifans, and keeps the modules */
    {9, ITS_MODULE_MATE}, /* makes a new pair of partners nearby */
    {3, ITS_NEIGHBOR},    /* mostly a TF below it, which makes an FFL the other way */
    {3, OWN_NEIGHBOR},    /* of a TF, one of its targets: makes a mutual pair */
    {3, BY_TARGETS},      /* from afar, so that a hub can grow */
    {3, ANY_TF},          /* from afar, so that a small TF can grow */
};

static int32_t draw_regulator(const struct ng_move_sampler *m, int32_t v)
{
    int32_t known = regulator_of(m, v);
    known = known < 0 ? v : known;
    switch (draw_from(m, regulators)) {
    case ITS_REGULATOR:
        return regulator_of(m, known);
    case ITS_BEST_PARTNER:
        return m->pairs && known < m->pairs->tfs ? m->pairs->best[known].tf : -1;
    case ITS_PARTNER:
        return regulator_of(m, neighbor_of(m, known));
    case ITS_MODULE_MATE:
        return module_mate_of(m, known);
    case ITS_NEIGHBOR:
        return neighbor_of(m, known);
    case OWN_NEIGHBOR:
        return neighbor_of(m, v);
    case BY_TARGETS:
        return regulator_of(m, below(m, m->wiring->nodes));
    default:
        return below(m, m->wiring->tfs);
    }
}

static bool regulates(const struct ng_move_sampler *m, int32_t tf, int32_t v)
{
    return ng_list_find(&m->wiring->regulators, v, tf) >= 0;
}

/* Edges that all lead down the ranks leave no cycle. */
static bool can_regulate(const struct ng_move_sampler *m, int32_t tf, int32_t v)
{
    return tf >= 0 && tf < m->wiring->tfs && may_join(m, tf, v) &&
           (tf < v || !m->constraints->acyclic) && !regulates(m, tf, v);
}

/* At the whole operon of v, unless v is the one that leaves. */
static bool note_operon(const struct ng_move_sampler *m, struct ng_move *move, int32_t tf,
                        int32_t v, int change)
{
    int32_t gene = v;
    do {
        if (!note(move, tf, gene, change))
            return false;
        gene = m->next[gene];
    } while (gene != v && move->leaver != v);
    return true;
}

static bool edit_promoter(const struct ng_move_sampler *m, int32_t v, struct ng_move *move)
{
    enum edit edit = (enum edit)draw_from(m, edits);
    int32_t old = regulator_of(m, v), fresh = draw_regulator(m, v);
    if (edit == ADD ? ng_wired_inputs(m->wiring, v) >= m->constraints->most_regulators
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
static bool note_difference(const struct ng_move_sampler *m, struct ng_move *move, int32_t from,
                            int32_t to, int change)
{
    for (int32_t i = 0; i < ng_wired_inputs(m->wiring, from); i++) {
        int32_t tf = ng_list_items(&m->wiring->regulators, from)[i];
        if (!regulates(m, tf, to) && !note(move, tf, move->leaver, change))
            return false;
    }
    return true;
}

static int32_t any_gene(const struct ng_move_sampler *m)
{
    return m->wiring->tfs + below(m, m->wiring->nodes - m->wiring->tfs);
}

enum {
    EDIT_OPERON,
    EDIT_ALONE,
    JOIN_SIBLING,
    JOIN_ANY
};

static const struct way gene_moves[] = {
    {24, EDIT_OPERON}, /* keeps the operons that the model grew */
    {12, EDIT_ALONE},  /* the gene leaves its operon: a finer step, and one more promoter */
    {6, JOIN_SIBLING}, /* the operon of a gene with a common regulator: one promoter less */
    {6, JOIN_ANY},     /* also moves genes between modules */
};

enum {
    ITSELF,
    ONE_STEP_ON
};

static const struct way edited_genes[] = {
    {24, ITSELF},
    {24,
     ONE_STEP_ON}, /* a sibling, which favours the genes of many regulators that make most motifs */
};

static bool draw_gene_move(const struct ng_move_sampler *m, struct ng_move *move)
{
    if (m->wiring->nodes == m->wiring->tfs)
        return false;
    int32_t gene = any_gene(m), sibling = neighbor_of(m, regulator_of(m, gene));
    bool has_sibling = sibling >= m->wiring->tfs;
    int what = draw_from(m, gene_moves);
    begin(move);
    if (what == EDIT_OPERON || what == EDIT_ALONE) {
        gene = has_sibling && draw_from(m, edited_genes) == ONE_STEP_ON ? sibling : gene;
        move->leaver = what == EDIT_ALONE ? gene : -1;
        return edit_promoter(m, gene, move);
    }
    move->leaver = gene;
    move->host = what == JOIN_SIBLING && has_sibling ? sibling : any_gene(m);
    return may_join(m, gene, move->host) && note_difference(m, move, gene, move->host, -1) &&
           note_difference(m, move, move->host, gene, 1) && move->count > 0;
}

static const struct way edited_tfs[] = {
    {32, ITSELF},
    {16, ONE_STEP_ON}, /* its regulator, which favours the few masters that set depth and reach */
};

static bool draw_tf_move(const struct ng_move_sampler *m, struct ng_move *move)
{
    int32_t tf = below(m, m->wiring->tfs), above = regulator_of(m, tf);
    begin(move);
    return edit_promoter(m, above >= 0 && draw_from(m, edited_tfs) == ONE_STEP_ON ? above : tf,
                         move);
}

const struct ng_move_kind ng_promoter_moves[] = {
    {draw_tf_move, 0.5, true}, /* few edges end at TFs, but they set the cascades and most FFLs */
    {draw_gene_move, 1, false},
    {0},
};

const struct ng_move_kind ng_link_moves[] = {{draw_link_move, 1, false}, {0}};

void ng_move_sampler_follow(struct ng_move_sampler *sampler, const struct ng_move *move)
{
    int32_t *next = sampler->next, gene = move->leaver, before = gene;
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
    sampler->module[gene] = sampler->module[move->host];
}

/* An operon that has lost all regulators of its module goes to that of its top one. */
static int32_t module_of_operon(const struct ng_move_sampler *m, const netgrow_graph *graph,
                                int32_t v)
{
    for (const int32_t *tf = ng_row(&graph->in, v); tf < ng_row(&graph->in, v + 1); tf++)
        if (m->module[*tf] == m->module[v])
            return m->module[v];
    return m->module[v < m->wiring->tfs ? v : *ng_row(&graph->in, v)];
}

void ng_move_sampler_label(const struct ng_move_sampler *sampler, netgrow_graph *graph)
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
        int32_t home = module_of_operon(sampler, graph, v);
        for (int32_t gene = v; operon[gene] < 0; gene = sampler->next[gene]) {
            operon[gene] = count;
            module[gene] = home;
        }
        count++;
    }
}
