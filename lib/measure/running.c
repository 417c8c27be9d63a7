#include "measure/running.h"

#include <math.h>

/* Defines a formula. In its value, `r` is the network and `s` its sums. */
#define FORMULA(name, value)                                                                       \
    double ng_running_##name(const struct ng_running *r, int64_t threshold)                        \
    {                                                                                              \
        const struct ng_running_sums *s = &r->sums;                                                \
        (void)s, (void)threshold;                                                                  \
        return value;                                                                              \
    }

static double leaves(const struct ng_running *r)
{
    return r->total.above[0] - r->total.above[1];
}

/* Pearson's r over the 2 * links ends of the links. A node stands at k of them, so the mean degree
 * of an end comes from the squares, and its mean square from the cubes. */
static double assortativity(const struct ng_running_sums *s)
{
    double mean = s->squares / (2 * s->links);
    return (s->products / s->links - mean * mean) / (s->cubes / (2 * s->links) - mean * mean);
}

/*
 * An induced count is the plain count, less the copies that lie inside denser sets of four nodes:
 *
 *     inside a:     clique  diamond  square  paw
 *     diamonds         6
 *     squares          3       1
 *     paws            12       4
 *     stars            4       2       0      1
 *     paths           12       6       4      2
 */
static double diamonds(const struct ng_running_sums *s)
{
    return s->chorded_cycles - 6 * s->cliques;
}

static double cycles4(const struct ng_running_sums *s)
{
    return s->cycles - 3 * s->cliques - diamonds(s);
}

static double paws(const struct ng_running_sums *s)
{
    return s->tailed_triangles - 12 * s->cliques - 4 * diamonds(s);
}

/* A node is the centre of (k choose 3) = (k^3 - 3 k^2 + 2 k) / 6 stars, and all k sum to 2 links.
 */
static double stars4(const struct ng_running_sums *s)
{
    return (s->cubes - 3 * s->squares + 4 * s->links) / 6 - 4 * s->cliques - 2 * diamonds(s) -
           paws(s);
}

/* A link a-b is the middle of (k_a - 1)(k_b - 1) walks, which sum to products - squares + links.
 * Those that end where they began are triangles, each met at its three links. */
static double paths4(const struct ng_running_sums *s)
{
    return s->products - s->squares + s->links - 3 * s->triangles - 12 * s->cliques -
           6 * diamonds(s) - 4 * cycles4(s) - 2 * paws(s);
}

/* clang-format off */
FORMULA(max_degree, r->total.most)
FORMULA(leaf_share, leaves(r) / r->nodes)
FORMULA(leaf_crowding, leaves(r) > 0 ? s->crowding / leaves(r) : NAN)
FORMULA(mean_clustering, s->clustering / r->nodes)
FORMULA(weighted_clustering, s->weighted_clustering / (2 * s->links))
FORMULA(mean_knn, s->knn / r->nodes)
FORMULA(harmonic_knn, r->total.above[0] / (2 * s->reciprocal_products))
FORMULA(assortativity, assortativity(s))

/* A triangle closes three paths of two links, of which a node has (k^2 - k) / 2. */
FORMULA(transitivity, 3 * s->triangles / (s->squares / 2 - s->links))

FORMULA(diamonds, diamonds(s))
FORMULA(cycles4, cycles4(s))
FORMULA(paws, paws(s))
FORMULA(stars4, stars4(s))
FORMULA(paths4, paths4(s))
FORMULA(twin_share, s->repeated_sets / r->nodes)
FORMULA(twin_class, 1 + 2 * s->twin_pairs / r->total.above[1])

FORMULA(modularity, (s->inside_links - s->squared_volumes / (4 * s->links)) / s->links)
FORMULA(core_transitivity, s->core_paths.closed / s->core_paths.all)
FORMULA(conductance, s->cut_shares / r->nodes)
FORMULA(effective_communities, r->nodes * exp(-s->weighted_log_sizes / r->nodes - s->joined_entropy))

FORMULA(max_out_degree, r->out.most)
FORMULA(max_in_degree, r->in.most)
FORMULA(root_tf_share, 1 - s->regulated_tfs / r->tfs)
FORMULA(tf_edge_share, s->edges_at_tfs / s->edges)
FORMULA(tf_clustering, s->tf_clustering / r->tfs)
FORMULA(promoter_share, s->distinct_sets / r->nodes)
FORMULA(twin_uplink_share, s->twin_uplinks / s->uplinks)
FORMULA(partner_overlap, s->overlaps.by_tf / r->tfs)
FORMULA(regulon_overlap, s->overlaps.by_edge / s->edges)
FORMULA(hub_overlap, s->overlaps.by_hub / s->overlaps.hub_weights)

/* A mutual pair is two edges and one link. */
FORMULA(mutual_pairs, s->edges - s->links)

/* Two steps are a chain unless they go there and back, as they do twice in each mutual pair. */
FORMULA(three_chains, s->two_steps - 2 * (s->edges - s->links))

FORMULA(total_degrees, 1 - r->total.above[threshold] / r->nodes)
FORMULA(in_degrees, 1 - r->in.above[threshold] / r->nodes)
FORMULA(out_degrees, 1 - r->out.above[threshold] / r->tfs)
FORMULA(lesser_degrees, 1 - (double)r->links_above[threshold] / s->links)
/* clang-format on */
