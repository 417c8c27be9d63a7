/* The components besides the largest. Each has the size of a real one, and they are refined
 * together, toward the statistics that the real ones have together. */
#include "graph/components.h"
#include "graph/draft.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"
#include "refine/refine.h"
#include "refine/wiring.h"

#include <string.h>

enum {
    TRIES_AN_EDGE = 40 /* enough to find the last free pair of a clique */
};

netgrow_status ng_learn_components(netgrow_context *ctx, const netgrow_graph *graph,
                                   struct ng_profile *profile, netgrow_graph **largest,
                                   netgrow_graph **others)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct ng_components found = {0};
    struct ng_component_size *by_size;
    int32_t first = 0, *kept, *rest, kept_count = 0, rest_count = 0;
    NG_TRY(ng_components_find(ctx, graph, &found));
    for (int32_t v = 0; v < graph->nodes; v++)
        first = found.size[v] > found.size[first] ? v : first;
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, by_size, found.size[first] + INT64_C(1)));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, kept, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, rest, graph->nodes));
    for (int32_t v = 0, loop = 0; v < graph->nodes; v++) {
        struct ng_component_size *c = &by_size[found.size[found.lowest[v]]];
        bool has_loop = loop < graph->loops && graph->loop_node[loop] == v;
        loop += has_loop;
        if (found.lowest[v] == first) {
            kept[kept_count++] = v;
            continue;
        }
        c->nodes = found.size[found.lowest[v]];
        c->count += found.lowest[v] == v;
        c->edges += ng_degree(&graph->out, v);
        c->tfs += graph->directed && ng_is_tf(graph, v);
        c->loops += has_loop;
        if (c->nodes > 1)
            rest[rest_count++] = v;
    }
    for (struct ng_component_size *c = by_size + found.size[first]; c > by_size; c--) {
        if (c->count > 0 && profile->sizes == NG_COMPONENT_SIZES)
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                           "look-alikes have components of at most %d different sizes; imitate the "
                           "largest component alone",
                           NG_COMPONENT_SIZES));
        c->edges /= graph->directed ? 1 : 2;
        if (c->count > 0)
            profile->components[profile->sizes++] = *c;
    }
    NG_TRY(netgrow_graph_subgraph(ctx, graph, kept_count, kept, largest));
    if (rest_count > 0)
        NG_TRY(netgrow_graph_subgraph(ctx, graph, rest_count, rest, others));
done:
    ng_components_free(&found);
    ng_pool_free(&pool);
    return status;
}

/* The share of one component in what those of its size have in all. */
static int64_t share_of(int64_t total, int64_t count, int64_t index)
{
    index %= count;
    return total / count + (total % count * (index + 1) / count - total % count * index / count);
}

/* Without directions, every node counts as a TF. Without a cycle, one must be a gene. */
static struct ng_component_size component_of(const struct ng_component_size *size, int64_t index,
                                             const struct ng_constraints *constraints)
{
    struct ng_component_size c = {1, size->nodes, share_of(size->edges, size->count, index),
                                  share_of(size->tfs, size->count, index),
                                  share_of(size->loops, size->count, index)};
    c.tfs = !constraints->directed
                ? c.nodes
                : NG_MIN(NG_MAX(c.tfs, 1), c.nodes - (c.nodes == 1 || constraints->acyclic));
    return c;
}

/* They keep their share of the nodes and, if those are chosen, of the TFs and of the genes. What a
 * large one cannot use goes to the smaller ones, and in the end to the largest component. */
void ng_plan_components(const struct ng_profile *profile, double tfs, struct ng_plan *plan)
{
    const struct ng_profile_values *whole = &profile->of[NG_WHOLE_NETWORK];
    const double nodes = plan->all.nodes, real_nodes = ng_profile_value(whole, "nodes"),
                 real_tfs = ng_profile_value(whole, "tfs");
    double room = 0, tf_room = 0, gene_room = 0;
    int64_t taken = 0, taken_tfs = 0;
    plan->others = plan->all;
    plan->others.nodes = 0;
    plan->others.within_modules = true;
    for (int i = 0; !plan->is_module && i < profile->sizes; i++) {
        const struct ng_component_size *size = &profile->components[i];
        const double all = (double)(size->count * size->nodes);
        room += all;
        tf_room += (double)size->tfs;
        gene_room += all - (double)size->tfs;
        for (;; plan->components[i]++) {
            struct ng_component_size c = component_of(size, plan->components[i], &plan->all);
            double with = (double)(taken + c.nodes), with_tfs = (double)(taken_tfs + c.tfs);
            if (with * real_nodes > room * nodes || with > nodes - NG_LEAST_LOOK_ALIKE_NODES ||
                with_tfs * real_tfs > tf_room * tfs || with_tfs >= tfs ||
                (with - with_tfs) * (real_nodes - real_tfs) > gene_room * (nodes - tfs) ||
                with - with_tfs >= nodes - tfs)
                break;
            taken += c.nodes;
            taken_tfs += c.tfs;
            plan->others.nodes += c.nodes > 1 ? (int32_t)c.nodes : 0;
        }
    }
    plan->others.tfs = plan->all.directed ? (int32_t)taken_tfs : 0;
    plan->largest = plan->all;
    plan->largest.nodes -= (int32_t)taken;
}

/* The TFs of all components come first, then their genes, and then the nodes that are alone. */
struct walk {
    const struct ng_plan *plan;
    int size;
    int64_t index;
    struct ng_component_size at;
    int32_t first_tf, first_gene, alone;
};

static int32_t node_at(const struct walk *w, int64_t place)
{
    if (w->at.nodes == 1)
        return w->plan->others.nodes + w->alone;
    return (int32_t)(place < w->at.tfs ? w->first_tf + place : w->first_gene + place - w->at.tfs);
}

static struct walk start_walk(const struct ng_plan *plan)
{
    return (struct walk){.plan = plan, .first_gene = plan->others.tfs};
}

static bool next_component(struct walk *w)
{
    const struct ng_profile *profile = w->plan->model->profile;
    w->alone += w->at.nodes == 1;
    w->first_tf += w->at.nodes > 1 ? (int32_t)w->at.tfs : 0;
    w->first_gene += w->at.nodes > 1 ? (int32_t)(w->at.nodes - w->at.tfs) : 0;
    for (; w->size < profile->sizes && w->index == w->plan->components[w->size]; w->index = 0)
        w->size++;
    if (w->size < profile->sizes)
        w->at = component_of(&profile->components[w->size], w->index++, &w->plan->all);
    return w->size < profile->sizes;
}

static netgrow_status link_places(struct ng_wiring *wiring, const struct walk *w, int64_t a,
                                  int64_t b)
{
    return ng_wiring_add(wiring, node_at(w, a), node_at(w, b));
}

/* A tree in which every TF has a target. With `rooted`, all targets are genes, and else each node
 * has one regulator. No small move leads from one kind to the other, so both must be there. */
static netgrow_status plant_tree(struct ng_wiring *wiring, const struct walk *w, bool rooted,
                                 struct ng_random *random)
{
    const int64_t tfs = w->at.tfs, genes = w->at.nodes - tfs;
    for (int64_t tf = 0; rooted && tf < tfs; tf++)
        NG_PASS(link_places(wiring, w, tf, tfs + tf % genes));
    for (int64_t v = rooted ? tfs + 1 : 1; v < w->at.nodes; v++) {
        int64_t parent = ng_random_below(random, NG_MIN(rooted ? v - tfs : v, tfs));
        if (!rooted && wiring->directed && v >= genes)
            parent = v - NG_MAX(genes, 1);
        NG_PASS(link_places(wiring, w, parent, v));
    }
    return wiring->directed && genes == 0 ? link_places(wiring, w, tfs - 1, 0) : NETGROW_OK;
}

/* Edges lead down the ranks, as long as there is room for that. */
static netgrow_status wire_component(struct ng_wiring *wiring, const struct walk *w,
                                     struct ng_random *random)
{
    const struct ng_constraints *limits = &w->plan->others;
    const struct ng_component_size *c = &w->at;
    double roots = ng_profile_value(&w->plan->model->profile->of[NG_OTHER_PARTS], "root_tf_share");
    NG_PASS(plant_tree(wiring, w,
                       c->tfs < c->nodes && c->tfs < limits->most_regulators &&
                           ng_random_unit(random) < roots,
                       random));
    int64_t missing = c->edges - (c->nodes - 1) - (limits->directed && c->tfs == c->nodes);
    for (int64_t tries = TRIES_AN_EDGE * c->edges; missing > 0 && tries > 0; tries--) {
        int32_t a = node_at(w, ng_random_below(random, c->tfs)),
                b = node_at(w, ng_random_below(random, c->nodes));
        bool may_rise = !limits->acyclic && 2 * tries < TRIES_AN_EDGE * c->edges;
        NG_PASS(ng_poll_at(wiring->ctx, tries));
        if (a == b || (a > b && !may_rise) || ng_wiring_link(wiring, a, b) & NG_LINK_OUT ||
            (limits->directed && ng_wired_inputs(wiring, b) >= limits->most_regulators))
            continue;
        NG_PASS(ng_wiring_add(wiring, a, b));
        missing--;
    }
    return NETGROW_OK;
}

/* Each is a module, which the moves keep to. */
static netgrow_status grow_others(netgrow_context *ctx, const struct ng_plan *plan,
                                  struct ng_random *random, netgrow_graph **grown)
{
    netgrow_status status;
    const struct ng_constraints *limits = &plan->others;
    netgrow_graph *graph = NULL;
    struct ng_wiring wiring = {0};
    int32_t *module, *operon;
    NG_TRY(ng_wiring_init(ctx, limits->directed, limits->nodes, limits->tfs, &wiring));
    for (struct walk w = start_walk(plan); next_component(&w);)
        NG_TRY(w.at.nodes > 1 ? wire_component(&wiring, &w, random) : NETGROW_OK);
    NG_TRY(ng_wiring_build(&wiring, &graph));
    NG_TRY(ng_add_integer_attribute(ctx, &graph->attributes, NG_MODULE, graph->nodes, &module));
    for (struct walk w = start_walk(plan); next_component(&w);)
        for (int64_t place = 0; w.at.nodes > 1 && place < w.at.nodes; place++)
            module[node_at(&w, place)] = w.first_tf;
    if (!limits->directed)
        goto done;
    NG_TRY(ng_add_integer_attribute(ctx, &graph->attributes, NG_OPERON, graph->nodes, &operon));
    for (int32_t v = 0; v < graph->nodes; v++)
        operon[v] = v;
done:
    ng_wiring_free(&wiring);
    return ng_graph_finish(status, graph, grown);
}

static int8_t draw_sign(const struct ng_plan *plan, double activation, struct ng_random *random)
{
    if (!plan->all.directed || isnan(plan->model->parameters.number[NG_ACTIVATION]))
        return NETGROW_SIGN_UNKNOWN;
    return ng_random_chance(random, activation) ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
}

/* Their nodes follow those of the largest. A TF starts with one sign for all its targets. */
static netgrow_status list_others(netgrow_context *ctx, const struct ng_plan *plan,
                                  const netgrow_graph *others, struct ng_random *random,
                                  struct ng_draft *edges)
{
    const double *p = plan->model->parameters.number;
    const int32_t first = plan->largest.nodes;
    struct ng_edge e, last = {.source = -1};
    for (struct ng_edge_cursor at = {0}; others && ng_next_edge(others, &at, &e); last = e) {
        e.source += first;
        e.target += first;
        e.sign = (int8_t)(e.source == last.source ? last.sign
                                                  : draw_sign(plan, p[NG_ACTIVATION], random));
        NG_PASS(ng_draft_add(ctx, edges, &e));
    }
    for (struct walk w = start_walk(plan); !plan->all.acyclic && next_component(&w);) {
        for (int64_t place = 0; place < w.at.loops; place++) {
            int32_t v = node_at(&w, place);
            if (others && w.at.nodes > 1 && others->directed &&
                ng_degree(&others->in, v) >= plan->all.most_regulators)
                continue;
            e = (struct ng_edge){first + v, first + v,
                                 draw_sign(plan, 1 - p[NG_LOOP_REPRESSION], random), .weight = NAN};
            NG_PASS(ng_draft_add(ctx, edges, &e));
        }
    }
    return NETGROW_OK;
}

/* The others' groups are numbered on from the nodes of the largest, which none of its own reach. */
static netgrow_status join_groups(netgrow_context *ctx, const char *name,
                                  const netgrow_graph *largest, const netgrow_graph *others,
                                  netgrow_graph *graph)
{
    const int32_t *own = ng_attribute_named(&largest->attributes, name)->integers;
    int32_t *group, first = largest->nodes;
    if (!own)
        return NETGROW_OK;
    NG_PASS(ng_add_integer_attribute(ctx, &graph->attributes, name, graph->nodes, &group));
    memcpy(group, own, first * sizeof *group);
    for (int32_t v = first; v < graph->nodes; v++)
        group[v] = v;
    for (int32_t v = 0; others && v < others->nodes; v++)
        group[first + v] = first + ng_attribute_named(&others->attributes, name)->integers[v];
    return NETGROW_OK;
}

netgrow_status ng_add_components(netgrow_context *ctx, const struct ng_plan *plan,
                                 const netgrow_graph *largest, struct ng_goals *goals,
                                 struct ng_random *random, netgrow_graph **whole)
{
    netgrow_status status;
    netgrow_graph *grown = NULL, *others = NULL, *graph = NULL;
    struct ng_draft edges = {0};
    struct ng_edge e;
    if (plan->others.nodes > 0) {
        NG_TRY(grow_others(ctx, plan, random, &grown));
        ng_choose_goals(&plan->model->profile->of[NG_OTHER_PARTS], &plan->others,
                        NG_UPKEEP_SURVEYED, goals);
        if (ng_has_outsize_hubs(grown))
            others = ng_graph_share(grown);
        else
            NG_TRY(ng_refine_wiring(ctx, grown, &plan->others, goals, random, &others));
    }
    for (struct ng_edge_cursor at = {0}; ng_next_edge(largest, &at, &e);)
        NG_TRY(ng_draft_add(ctx, &edges, &e));
    NG_TRY(list_others(ctx, plan, others, random, &edges));
    NG_TRY(ng_draft_build(ctx, &edges, plan->all.directed, plan->all.nodes, &graph));
    NG_TRY(join_groups(ctx, NG_MODULE, largest, others, graph));
    NG_TRY(join_groups(ctx, NG_OPERON, largest, others, graph));
done:
    ng_draft_free(&edges);
    netgrow_graph_free(grown);
    netgrow_graph_free(others);
    return ng_graph_finish(status, graph, whole);
}
