/* The statistics that follow from the sums of a ledger. */
#include "mimic/ledger.h"

static void read_links(const struct ng_ledger *t, double *value)
{
    const struct ng_sums *s = &t->sums;
    double nodes = t->wiring.nodes, mean = s->squares / (2 * s->links);
    value[NG_Q_EDGES] = s->edges;
    value[NG_Q_MAX_DEGREE] = t->total.most;
    value[NG_Q_MEAN_CLUSTERING] = s->clustering / nodes;
    value[NG_Q_TRANSITIVITY] = 3 * s->triangles / (s->squares / 2 - s->links);
    value[NG_Q_ASSORTATIVITY] =
        (s->products / s->links - mean * mean) / (s->cubes / (2 * s->links) - mean * mean);
    value[NG_Q_WEIGHTED_CLUSTERING] = s->weighted_clustering / (2 * s->links);
    value[NG_Q_MEAN_KNN] = s->knn / nodes;
    value[NG_Q_LEAF_SHARE] = (t->total.above[0] - t->total.above[1]) / nodes;
}

/* Each count less the denser subgraphs that contain it. */
static void read_quads(const struct ng_ledger *t, double *value)
{
    const struct ng_sums *s = &t->sums;
    double cliques = s->cliques, diamonds = s->chorded_cycles - 6 * cliques;
    double cycles = s->cycles - diamonds - 3 * cliques;
    double paws = s->tailed_triangles - 4 * diamonds - 12 * cliques;
    value[NG_Q_CLIQUES4] = cliques;
    value[NG_Q_DIAMONDS] = diamonds;
    value[NG_Q_CYCLES4] = cycles;
    value[NG_Q_PAWS] = paws;
    value[NG_Q_STARS4] =
        (s->cubes - 3 * s->squares + 4 * s->links) / 6 - paws - 2 * diamonds - 4 * cliques;
    value[NG_Q_PATHS4] = s->products - s->squares + s->links - 3 * s->triangles - 2 * paws -
                         4 * cycles - 6 * diamonds - 12 * cliques;
    value[NG_Q_TWIN_SHARE] = (double)t->equals.repeated / t->wiring.nodes;
}

static void read_regulation(const struct ng_ledger *t, double *value)
{
    const struct ng_sums *s = &t->sums;
    value[NG_Q_MAX_OUT_DEGREE] = t->out.most;
    value[NG_Q_MAX_IN_DEGREE] = t->in.most;
    value[NG_Q_MUTUAL_PAIRS] = s->edges - s->links;
    value[NG_Q_DOWNLINKS] = s->downlinks;
    value[NG_Q_DOWNLINKS_TTG] = s->downlinks_ttg;
    value[NG_Q_DOWNLINKS_TTT] = s->downlinks_ttt;
    value[NG_Q_UPLINKS] = s->uplinks;
    value[NG_Q_THREE_CHAINS] = s->through_nodes - 2 * (s->edges - s->links);
    value[NG_Q_FFLS] = s->ffls;
    value[NG_Q_ROOT_TF_SHARE] = 1 - s->regulated_tfs / t->wiring.tfs;
    value[NG_Q_TF_EDGE_SHARE] = s->at_tfs / s->edges;
    value[NG_Q_PROMOTER_SHARE] = (double)t->equals.distinct / t->wiring.nodes;
    value[NG_Q_BIFANS] = (double)t->pairs.bifans;
    value[NG_Q_COREGULATING_PAIRS] = (double)t->pairs.coregulating;
    value[NG_Q_PARTNER_OVERLAP] = t->pairs.overlap / t->wiring.tfs;
    value[NG_Q_LARGEST_SCC] = t->cascades.largest_scc;
    value[NG_Q_DEPTH] = t->cascades.depth;
    value[NG_Q_MEAN_REACH] = t->cascades.mean_reach;
}

static double read_goal(const struct ng_ledger *t, const double *value, const struct ng_goal *goal)
{
    switch (goal->quantity) {
    case NG_Q_TOTAL_DEGREES:
        return 1 - (double)t->total.above[goal->threshold] / t->wiring.nodes;
    case NG_Q_IN_DEGREES:
        return 1 - (double)t->in.above[goal->threshold] / t->wiring.nodes;
    case NG_Q_OUT_DEGREES:
        return 1 - (double)t->out.above[goal->threshold] / t->wiring.tfs;
    case NG_Q_LESSER_DEGREES:
        return 1 - (double)t->links_above[goal->threshold] / t->sums.links;
    default:
        return value[goal->quantity];
    }
}

void ng_ledger_read(const struct ng_ledger *ledger, struct ng_goals *goals)
{
    double value[NG_QUANTITIES] = {0};
    read_links(ledger, value);
    if (ledger->wiring.directed)
        read_regulation(ledger, value);
    else
        read_quads(ledger, value);
    for (struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        goal->value = read_goal(ledger, value, goal);
}
