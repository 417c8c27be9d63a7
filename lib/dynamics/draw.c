#include "dynamics/draw.h"

#include "core/pool.h"
#include "core/random.h"
#include "dynamics/feedback.h"

#include <gsl/gsl_cdf.h>
#include <string.h>

/* The first stage is that of signs. */
enum {
    STRENGTH_STAGE = 10,
    TYPE_STAGE,
    ACTIVITY_STAGE,
    DECAY_STAGE,
    ABUNDANCE_STAGE,
    ORDER_STAGE
};

/* The sd of the logarithm of a gene's mean in UMI counts of blood cells (pbmc of sctransform). */
#define ABUNDANCE_SD 1.16

const struct ng_gene ng_sergio_gene = {
    .maximum = 1.25, .decay = 0.8, .noise = 1, .hill = 2, .is_linear = true};

struct drawing {
    netgrow_context *ctx;
    const netgrow_graph *graph;
    const struct ng_drawing *asked;
    uint64_t seed;
    netgrow_kinetics *k;
    int32_t *node_of, *gene_of; /* between the network's numbers and the rows */
};

/* Six digits are easy to read and to edit, and stand for the same number in a file. */
static double rounded(double value)
{
    double scale = 1e5;
    while (fabs(value) * scale < 1e5 && scale < 1e22)
        scale *= 10;
    while (fabs(value) * scale >= 1e6 && scale > 1)
        scale /= 10;
    return fabs(value) * scale < 1 ? value : rint(value * scale) / scale;
}

static double normal(uint64_t seed, int stage, int32_t first, int32_t second)
{
    return gsl_cdf_ugaussian_Qinv(ng_keyed_unit(seed, stage, first, second));
}

static double log_normal_of_mean_1(double z, double sd)
{
    return exp(sd * z - sd * sd / 2);
}

/* Beta(a, b) is the a-th smallest of a + b - 1 uniform draws. */
static double beta(uint64_t seed, int stage, int32_t node, int a, int b)
{
    double sorted[16] = {0};
    for (int count = 0; count < a + b - 1; count++) {
        double draw = ng_keyed_unit(seed, stage, node, count);
        int place = count;
        for (; place > 0 && sorted[place - 1] > draw; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = draw;
    }
    return sorted[a - 1];
}

static double in_thousandths(double unit, int least, int most)
{
    return (least + floor(unit * (most - least + 1))) / 1000;
}

/* The range is that of SERGIO's own data sets. */
double ng_sergio_strength(uint64_t seed, int32_t source, int32_t target)
{
    return in_thousandths(ng_keyed_unit(seed, STRENGTH_STAGE, source, target), 1000, 5000);
}

/* The range spans theirs, but keeps away from 0, where a gene would carry no signal. */
double ng_sergio_rate(uint64_t seed, int32_t gene, int32_t type)
{
    return in_thousandths(ng_keyed_unit(seed, TYPE_STAGE, gene, type), 250, 4000);
}

/* The size of a weight; by default, before it is shared among the regulators of its target. */
static double strength(const struct drawing *d, const struct ng_edge_survey *survey,
                       const struct ng_edge *edge)
{
    const double usual = 4, spread = 0.5;
    enum ng_preset preset = d->asked->preset;
    if (!isnan(survey->mean_weight)) {
        double given = fabs(edge->weight) > 0 ? fabs(edge->weight) : survey->mean_weight;
        return preset == NG_DEFAULT_KINETICS ? usual * fmax(given / survey->mean_weight, 1e-100)
                                             : given;
    }
    if (preset == NG_SERGIO)
        return ng_sergio_strength(d->seed, edge->source, edge->target);
    double z = normal(d->seed, STRENGTH_STAGE, edge->source, edge->target);
    return preset == NG_AGUIRRE ? rounded(1 + fabs(z)) : usual * log_normal_of_mean_1(z, spread);
}

static struct ng_gene draw_gene(const struct drawing *d, int32_t node)
{
    const double least = 1 / NG_LARGEST_PARAMETER;
    struct ng_gene gene = {.threshold = 1, .hill = 2, .initial = 1};
    if (d->asked->preset == NG_SERGIO) {
        gene = ng_sergio_gene;
    } else if (d->asked->preset == NG_AGUIRRE) {
        double rate = fmax(beta(d->seed, ACTIVITY_STAGE, node, 2, 8), least);
        gene.basal = rounded(log(rate / (1 - rate)));
        gene.decay = rounded(fmax(1 - rate, beta(d->seed, DECAY_STAGE, node, 8, 2)));
        gene.maximum = 1 / gene.decay;
        /* Their variance is 1e-8 x, and in a steady state the flux is 2 decay x. */
        gene.noise = rounded(1e-4 / sqrt(2 * gene.decay));
        gene.hill = gene.initial = 0;
    } else {
        gene.maximum =
            rounded(1 / fmin(fmax(beta(d->seed, ACTIVITY_STAGE, node, 4, 4), 0.01), 0.99));
        gene.basal = -log(gene.maximum - 1);
        /* The logarithm has an sd of 0.4, and no tail that would force small steps on all genes. */
        gene.decay = rounded(exp2(2 * ng_keyed_unit(d->seed, DECAY_STAGE, node, 0) - 1));
        gene.noise = 0.2;
    }
    gene.abundance =
        rounded(log_normal_of_mean_1(normal(d->seed, ABUNDANCE_STAGE, node, 0), ABUNDANCE_SD));
    return gene;
}

static netgrow_status draw_order(struct drawing *d)
{
    struct ng_random *random;
    NG_PASS(ng_random_new(d->ctx, ng_derive_seed(d->seed, ORDER_STAGE), 0, &random));
    for (int32_t v = 0; v < d->graph->nodes; v++) {
        int64_t place = d->asked->naming == NG_SAME_ORDER ? v : ng_random_below(random, v + 1);
        d->node_of[v] = d->node_of[place];
        d->node_of[place] = v;
    }
    for (int32_t gene = 0; gene < d->graph->nodes; gene++)
        d->gene_of[d->node_of[gene]] = gene;
    ng_free(random);
    return NETGROW_OK;
}

/* New names are g and a number, or gg and so on if the network has such names itself. */
static netgrow_status name_genes(const struct drawing *d, struct ng_names *names)
{
    static const char stem[] = "gggggggg";
    bool renames = d->asked->naming == NG_NEW_NAMES, is_taken[sizeof stem] = {false};
    int length = 1, digits = (int)strlen(ng_count_text((ng_uint128)d->graph->nodes).text);
    for (int32_t gene = 0; gene < d->graph->nodes; gene++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(d->graph, d->node_of[gene], &buffer);
        size_t run = strspn(name, "g");
        if (run < sizeof stem && name[run] >= '0' && name[run] <= '9')
            is_taken[run] = true;
        NG_PASS(ng_poll_at(d->ctx, gene));
        NG_PASS(ng_names_add(d->ctx, renames ? &d->k->originals : names, name, strlen(name)));
    }
    while (stem[length] && is_taken[length])
        length++;
    for (int32_t gene = 0; renames && gene < d->graph->nodes; gene++) {
        char name[32];
        int size = ng_format(name, sizeof name, "%.*s%0*d", length, stem, digits, gene + 1);
        NG_PASS(ng_names_add(d->ctx, names, name, (size_t)size));
    }
    return NETGROW_OK;
}

static netgrow_status draw_links(const struct drawing *d, struct ng_weighted_edge *links)
{
    struct ng_edge_survey survey = ng_survey_edges(d->graph, d->asked->activation, d->seed);
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(d->graph, &at, &edge); links++) {
        NG_PASS(ng_poll_at(d->ctx, at.index));
        *links = (struct ng_weighted_edge){d->gene_of[edge.source], d->gene_of[edge.target],
                                           strength(d, &survey, &edge), .kept = 1};
        if (!(links->weight <= NG_LARGEST_PARAMETER))
            return NG_FAIL(d->ctx, NETGROW_ERROR_DATA,
                           "the weight %g is too large to be a strength; scale the weights to at "
                           "most %g, or leave them out with {weight_column=none}",
                           edge.weight, NG_LARGEST_PARAMETER);
        if (ng_definite_sign(&survey, &edge, &links->sign_source) == NETGROW_SIGN_REPRESSION)
            links->weight = -links->weight;
    }
    return NETGROW_OK;
}

static bool is_master(const netgrow_kinetics *k, int32_t gene)
{
    return ng_degree(&k->graph->in, gene) == 0;
}

/* SERGIO's cell types differ in the rates of the master regulators. A logistic gene is moved by a
 * shift wherever it stands, so there every regulator differs, also in a network without masters. */
static double draw_type_shift(const netgrow_kinetics *k, uint64_t seed, int32_t gene, int32_t key,
                              int32_t type, double first_rate)
{
    if (k->genes[gene].is_linear)
        return is_master(k, gene) ? rounded(ng_sergio_rate(seed, key, type) - first_rate) : 0;
    return k->block_of[gene] >= 0 ? rounded(normal(seed, TYPE_STAGE, key, type)) : 0;
}

netgrow_status ng_draw_more_types(netgrow_context *ctx, const netgrow_kinetics *k, int32_t types,
                                  uint64_t seed, double **type_shift)
{
    int64_t genes = ng_gene_count(k);
    NG_PASS(NG_ALLOC(ctx, *type_shift, (types - 1) * genes));
    for (int32_t type = 1; type < types; type++) {
        NG_PASS(ng_poll(ctx));
        for (int32_t gene = 0; gene < genes; gene++)
            (*type_shift)[(type - 1) * genes + gene] =
                type < k->types ? ng_type_shift(k, type, gene)
                                : draw_type_shift(k, seed, gene, gene, type, k->genes[gene].basal);
    }
    return NETGROW_OK;
}

static netgrow_status draw_types(const struct drawing *d)
{
    netgrow_kinetics *k = d->k;
    int64_t genes = ng_gene_count(k);
    k->types = d->asked->cell_types            ? d->asked->cell_types
               : d->asked->preset == NG_SERGIO ? NG_SERGIO_CELL_TYPES
                                               : 1;
    NG_PASS(NG_ALLOC(d->ctx, k->type_shift, (k->types - 1) * genes));
    for (int32_t type = 1; type < k->types; type++) {
        NG_PASS(ng_poll(d->ctx));
        for (int32_t gene = 0; gene < genes; gene++) {
            int32_t node = d->node_of[gene];
            k->type_shift[(type - 1) * genes + gene] =
                draw_type_shift(k, d->seed, gene, node, type, ng_sergio_rate(d->seed, node, 0));
        }
    }
    return NETGROW_OK;
}

/* A repressor adds |K| (1 - signal), of which |K| goes into the basal rate. A threshold is the
 * gene's mean level over the types. An edge that closes a cycle is taken at that level. */
static netgrow_status complete_sergio(const struct drawing *d)
{
    netgrow_kinetics *k = d->k;
    double *signals;
    NG_PASS(NG_ALLOC(d->ctx, signals, (int64_t)ng_gene_count(k) * k->types));
    for (int64_t i = 0; i < (int64_t)ng_gene_count(k) * k->types; i++)
        signals[i] = 0.5;
    for (const int32_t *i = k->order; i < k->order + ng_gene_count(k); i++) {
        struct ng_gene *gene = &k->genes[*i];
        double *own = &signals[(int64_t)*i * k->types], total = 0;
        gene->basal = is_master(k, *i) ? ng_sergio_rate(d->seed, d->node_of[*i], 0) : 0;
        for (int64_t e = k->inputs.start[*i]; e < k->inputs.start[*i + 1]; e++)
            gene->basal += fmax(-k->weight[e], 0);
        for (int32_t type = 0; type < k->types; type++) {
            double input = gene->basal + ng_type_shift(k, type, *i);
            for (int64_t e = k->inputs.start[*i]; e < k->inputs.start[*i + 1]; e++)
                input += k->weight[e] * signals[(int64_t)k->inputs.node[e] * k->types + type];
            total += own[type] = gene->maximum * fmax(input, 0);
        }
        gene->initial = gene->threshold =
            rounded(fmin(fmax(total / k->types, 1 / NG_LARGEST_PARAMETER), NG_LARGEST_PARAMETER));
        for (int32_t type = 0; type < k->types; type++)
            own[type] = ng_signal(gene, own[type]);
    }
    ng_free(signals);
    return NETGROW_OK;
}

/* The basal rate makes up for the regulators at their usual signal of a half: for all of them by
 * default, so that the wild type has the level 1, and in SERGIO for what the guard took. */
static void apply_guard(const struct drawing *d)
{
    netgrow_kinetics *k = d->k;
    for (int32_t i = 0; i < ng_gene_count(k); i++) {
        for (int64_t e = k->inputs.start[i]; e < k->inputs.start[i + 1]; e++) {
            double drawn = k->weight[e];
            k->kept[e] = rounded(k->kept[e]);
            if (k->kept[e] < 1)
                k->weight[e] = rounded(drawn * k->kept[e]);
            if (d->asked->preset != NG_AGUIRRE)
                k->genes[i].basal +=
                    ((d->asked->preset == NG_SERGIO ? drawn : 0) - k->weight[e]) / 2;
        }
    }
}

static netgrow_status draw_parameters(const struct drawing *d)
{
    netgrow_kinetics *k = d->k;
    NG_PASS(NG_ALLOC(d->ctx, k->genes, ng_gene_count(k)));
    for (int32_t i = 0; i < ng_gene_count(k); i++) {
        NG_PASS(ng_poll_at(d->ctx, i));
        k->genes[i] = draw_gene(d, d->node_of[i]);
        for (int64_t e = k->inputs.start[i]; e < k->inputs.start[i + 1]; e++)
            if (d->asked->preset == NG_DEFAULT_KINETICS)
                k->weight[e] = rounded(k->weight[e] / sqrt(ng_degree(&k->inputs, i)));
    }
    NG_PASS(draw_types(d));
    if (d->asked->preset == NG_SERGIO)
        NG_PASS(complete_sergio(d));
    if (d->asked->guard)
        NG_PASS(ng_guard_feedback(d->ctx, k));
    apply_guard(d);
    return ng_judge_feedback(d->ctx, k);
}

netgrow_status ng_kinetics_draw(netgrow_context *ctx, const netgrow_graph *graph,
                                const struct ng_drawing *drawing, uint64_t seed,
                                netgrow_kinetics **kinetics)
{
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_require_directed(ctx, graph, "a simulation"));
    if (graph->nodes == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "the network has no gene");
    netgrow_status status;
    struct drawing d = {ctx, graph, drawing, .seed = seed};
    struct ng_pool pool = {0};
    struct ng_names names = {0};
    struct ng_weighted_edge *links;
    NG_TRY(NG_ZALLOC(ctx, d.k, 1));
    d.k->files[0] = graph->file;
    d.k->was_drawn = true;
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, d.node_of, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, d.gene_of, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, links, graph->edges + graph->loops));
    NG_TRY(draw_order(&d));
    NG_TRY(name_genes(&d, &names));
    NG_TRY(draw_links(&d, links));
    NG_TRY(ng_kinetics_link(ctx, d.k, &names, graph->edges + graph->loops, links));
    NG_TRY(draw_parameters(&d));
done:
    ng_names_free(&names);
    ng_pool_free(&pool);
    return ng_kinetics_finish(status, d.k, kinetics);
}
