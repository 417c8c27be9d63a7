#include "experiment/protocol.h"

#include "core/spelling.h"
#include "dynamics/draw.h"

enum {
    EXPERIMENT,
    SAMPLES,
    LIKE,
    LIKE_SCALE,
    LIKE_GENES,
    REFIT,
    DIFFICULTY,
    DIAGNOSTICS,
    FIRST,
    GENES,
    FOLD,
    CONTROLS,
    CONDITIONS,
    VARIATION,
    TIME_POINTS,
    DURATION,
    CELL_TYPES,
    NOISE,
    NOISE_SD,
    DEPTH,
    LAYOUT,
    MIN_EFFECT,
    KINETICS,
    ACTIVATION,
    GUARD,
    RELABEL
};

static const char *const experiments[] = {
    "samples", "knockouts", "knockdowns", "overexpression", "time-series", "cells", NULL};
static const char *const layouts[] = {"auto", "tsv", "10x", "beeline", "effects", NULL};
static const char *const scales[] = {"auto", "log", "linear", "counts", NULL};
static const char *const sides[] = {"auto", "rows", "columns", NULL};
static const char *const noises[] = {"default", "none", NULL};
static const char *const presets[] = {"default", "sergio", "aguirre", NULL};

/* By experiment. */
static const struct {
    int64_t units;
    double fold;
    const char *genes;
} usual[] = {
    [NG_BULK_SAMPLES] = {100, 0, NULL},          [NG_KNOCKOUTS] = {-1, 0, "regulators"},
    [NG_KNOCKDOWNS] = {-1, 0.5, "regulators"}, /* as in GeneNetWeaver */
    [NG_OVEREXPRESSION] = {-1, 4, "regulators"}, [NG_TIME_SERIES] = {10, 0, NULL},
    [NG_SINGLE_CELLS] = {1000, 0, NULL},
};

static const struct ng_parameter parameters[] = {
    [EXPERIMENT] = {"experiment", NG_PARAMETER_CHOICE, "what to simulate", 0, 0, 0, experiments},
    [SAMPLES] =
        {"samples", NG_PARAMETER_INTEGER,
         "how many samples, cells or series; none is one for each perturbation, or else 100 "
         "samples or 10 series, and 1000 cells, or as many as the real data has",
         NAN, 1, 1e8, NULL},
    [LIKE] = {"like", NG_PARAMETER_TEXT,
              "make samples or cells as hard as this real data: a table, a 10x folder, or the "
              "expression.fit of an earlier run",
              0, 0, 0, NULL},
    [LIKE_SCALE] = {"like_scale", NG_PARAMETER_CHOICE, "the scale of the real values", 0, 0, 0,
                    scales},
    [LIKE_GENES] = {"like_genes", NG_PARAMETER_CHOICE, "where the real table has its genes", 0, 0,
                    0, sides},
    [REFIT] = {"refit", NG_PARAMETER_FLAG,
               "adjust a saved fit until this network and seed give its figures", 1, 0, 1, NULL},
    [DIFFICULTY] =
        {"difficulty", NG_PARAMETER_REAL,
         "of samples and cells: 0 is idealised, 1 as real data, and more is harder; none "
         "is 1, but 0 for exact levels, for the presets, and for cycles without a guard",
         NAN, 0, 10, NULL},
    [DIAGNOSTICS] = {"diagnostics", NG_PARAMETER_FLAG, "measure how hard the data is", 1, 0, 1,
                     NULL},
    [FIRST] = {"first", NG_PARAMETER_INTEGER,
               "the number of the first of them, to make a large run in parts", 1, 1, 4e9, NULL},
    [GENES] = {"genes", NG_PARAMETER_TEXT,
               "the genes to perturb: regulators, all, or a list such as A,B,A+B; knockouts, "
               "knockdowns and overexpression take the regulators by default",
               0, 0, 0, NULL},
    [FOLD] = {"fold", NG_PARAMETER_REAL,
              "a perturbed gene is held at this multiple of its level; none is 0.5 for knockdowns, "
              "4 for overexpression, and else 0",
              NAN, 0, 1000, NULL},
    [CONTROLS] = {"controls", NG_PARAMETER_INTEGER,
                  "how many unperturbed controls follow the perturbations; none is a tenth as many "
                  "for cells, and else 0",
                  NAN, 0, 1e8, NULL},
    [CONDITIONS] = {"conditions", NG_PARAMETER_INTEGER,
                    "how many conditions, each of which moves many genes, vary between samples; "
                    "none follows the difficulty",
                    NAN, 0, 1000, NULL},
    [VARIATION] = {"variation", NG_PARAMETER_REAL,
                   "the sd by which each gene's basal rate varies by itself between samples; none "
                   "follows the difficulty",
                   NAN, 0, 100, NULL},
    [TIME_POINTS] = {"time_points", NG_PARAMETER_INTEGER, "how many a series has", 21, 2, 1e5,
                     NULL},
    [DURATION] = {"duration", NG_PARAMETER_REAL,
                  "the time of a series, in whose first half the perturbation acts", 20, 1e-6, 1e6,
                  NULL},
    [CELL_TYPES] = {"cell_types", NG_PARAMETER_INTEGER,
                    "how many types the cells have; none is 9 for sergio, those of saved kinetics, "
                    "and else 1",
                    NAN, 1, NG_MOST_CELL_TYPES, NULL},
    [NOISE] = {"noise", NG_PARAMETER_CHOICE, "that of measurement; none gives the exact levels", 0,
               0, 0, noises},
    [NOISE_SD] = {"noise_sd", NG_PARAMETER_REAL,
                  "the sd of a bulk measurement, in log2; none follows the difficulty", NAN, 0, 100,
                  NULL},
    [DEPTH] = {"depth", NG_PARAMETER_REAL,
               "the mean UMI count of a cell; none is 2 for each gene, or as in the real data", NAN,
               1, 1e6, NULL},
    [LAYOUT] =
        {"layout", NG_PARAMETER_CHOICE,
         "the files of the data; auto is 10x for cells and else tsv, and effects is a sparse "
         "matrix of exact log2 fold changes",
         0, 0, 0, layouts},
    [MIN_EFFECT] = {"min_effect", NG_PARAMETER_REAL,
                    "the smallest log2 fold change among the effects", 0.01, 0, 100, NULL},
    [KINETICS] = {"kinetics", NG_PARAMETER_CHOICE, "the equations and their parameters", 0, 0, 0,
                  presets},
    [ACTIVATION] = {"activation", NG_PARAMETER_REAL,
                    "chance that an unknown or dual sign becomes +; none follows the known signs, "
                    "or is a half if there are few",
                    NAN, 0, 1, NULL},
    [GUARD] = {"guard", NG_PARAMETER_FLAG,
               "weaken cycles until every steady state is unique; without it there can be switches "
               "and oscillators",
               1, 0, 1, NULL},
    [RELABEL] = {"relabel", NG_PARAMETER_FLAG,
                 "give the genes new names that tell nothing about the wiring", 1, 0, 1, NULL},
};

static const struct ng_parameter_table simulate_options = {"a simulation", parameters,
                                                           NG_LENGTH(parameters)};

netgrow_status netgrow_simulate_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &simulate_options, options);
}

netgrow_status netgrow_kinetics_draw(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, uint64_t seed,
                                     netgrow_kinetics **kinetics)
{
    NG_CLEAR(kinetics);
    NG_ENTER(ctx, graph, kinetics);
    netgrow_options view;
    NG_PASS(ng_options_resolve(ctx, &simulate_options, options, &view));
    struct ng_drawing drawing = {
        (enum ng_preset)ng_option(&view, KINETICS), ng_option(&view, ACTIVATION),
        (int32_t)ng_option_or(&view, CELL_TYPES, 0), ng_option(&view, GUARD) != 0,
        ng_option(&view, RELABEL) != 0 ? NG_NEW_NAMES : NG_NEW_ORDER};
    return ng_kinetics_draw(ctx, graph, &drawing, seed, kinetics);
}

static netgrow_status check_protocol(netgrow_context *ctx, const struct ng_protocol *r)
{
    const struct {
        bool is_wrong;
        const char *why;
    } faults[] = {
        {r->experiment == NG_KNOCKOUTS && r->fold != 0,
         "a knockout has the {fold} 0; use {experiment=knockdowns}"},
        {r->experiment == NG_KNOCKDOWNS && r->fold >= 1,
         "the {fold} of a knockdown must be below 1"},
        {r->experiment == NG_OVEREXPRESSION && r->fold <= 1,
         "the {fold} of overexpression must be above 1"},
        {r->layout == NG_10X_LAYOUT && r->experiment != NG_SINGLE_CELLS,
         "{layout=10x} is for {experiment=cells}"},
        {r->layout == NG_EFFECTS_LAYOUT && !usual[r->experiment].genes,
         "{layout=effects} is for knockouts, knockdowns and overexpression"},
        {(r->is_like || r->difficulty > 0) && r->experiment != NG_BULK_SAMPLES &&
             r->experiment != NG_SINGLE_CELLS,
         "{like} and {difficulty} are for {experiment=samples} and {experiment=cells}"},
    };
    for (int i = 0; i < NG_LENGTH(faults); i++)
        if (faults[i].is_wrong)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s", ng_spell(ctx, faults[i].why).text);
    return NETGROW_OK;
}

void ng_take_settings(struct ng_protocol *protocol, struct ng_settings settings, int32_t genes)
{
    static const struct {
        int option;
        enum ng_setting setting;
    } stated[] = {{CONDITIONS, NG_CONDITIONS},
                  {VARIATION, NG_TARGET_VARIATION},
                  {VARIATION, NG_REGULATOR_VARIATION},
                  {NOISE_SD, NG_NOISE_SD}};
    struct ng_protocol *p = protocol;
    bool of_cells = p->experiment == NG_SINGLE_CELLS;
    ng_apply_difficulty(&settings, of_cells, p->difficulty);
    for (int i = 0; !of_cells && i < NG_LENGTH(stated); i++)
        settings.of[stated[i].setting] =
            ng_option_or(&p->options, stated[i].option, settings.of[stated[i].setting]);
    p->settings = settings;
    p->varies = of_cells ? p->difficulty > 0
                         : p->experiment == NG_BULK_SAMPLES ||
                               (p->experiment == NG_TIME_SERIES && !p->genes);
    p->conditions = p->varies ? (int32_t)ceil(settings.of[NG_CONDITIONS] - 1e-9) : 0;
    p->depth = ng_option_or(&p->options, DEPTH, settings.of[NG_DEPTH_PER_GENE] * genes);
}

void ng_take_fit(struct ng_protocol *protocol, struct ng_settings settings, int64_t samples,
                 int32_t genes)
{
    if (protocol->experiment == NG_SINGLE_CELLS || !protocol->genes)
        protocol->units = (int64_t)ng_option_or(&protocol->options, SAMPLES, (double)samples);
    ng_take_settings(protocol, settings, genes);
}

struct ng_protocol ng_trial_protocol(const struct ng_protocol *protocol, int32_t samples)
{
    return (struct ng_protocol){.options = {.table = &simulate_options},
                                .experiment = protocol->experiment,
                                .layout = NG_TSV_LAYOUT,
                                .units = samples,
                                .points = 1,
                                .is_measured = true,
                                .types = protocol->types,
                                .is_like = true,
                                .difficulty = 1};
}

/* A hidden activity would take a preset from the tool that it reproduces, and a switch its loop. */
static bool is_usual_organism(const netgrow_kinetics *k)
{
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++)
        if (k->genes[gene].is_linear || k->genes[gene].hill == 0)
            return false;
    return k->is_contractive;
}

netgrow_status ng_read_protocol(netgrow_context *ctx, const netgrow_kinetics *k,
                                const netgrow_options *options, bool has_real_data,
                                struct ng_protocol *protocol)
{
    netgrow_options view;
    NG_PASS(ng_options_resolve(ctx, &simulate_options, options, &view));
    enum ng_experiment experiment = (enum ng_experiment)ng_option(&view, EXPERIMENT);
    enum ng_matrix_layout layout = (enum ng_matrix_layout)ng_option(&view, LAYOUT);
    const char *genes = ng_text_option(&view, GENES);
    bool of_cells = experiment == NG_SINGLE_CELLS, is_series = experiment == NG_TIME_SERIES;
    bool is_like = has_real_data || ng_text_option(&view, LIKE);
    bool is_measured = ng_option(&view, NOISE) == 0 && layout != NG_EFFECTS_LAYOUT;
    bool is_realistic = is_like || (is_measured && is_usual_organism(k) &&
                                    (of_cells || experiment == NG_BULK_SAMPLES));
    if (has_real_data && ng_text_option(&view, LIKE))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the real data is given twice: as a matrix, and by {like}");
    *protocol = (struct ng_protocol){
        .options = view,
        .experiment = experiment,
        .experiment_name = experiments[experiment],
        .layout = layout     ? layout
                  : of_cells ? NG_10X_LAYOUT
                             : NG_TSV_LAYOUT,
        .first = (int64_t)ng_option(&view, FIRST) - 1,
        .units = (int64_t)ng_option_or(&view, SAMPLES,
                                       genes && !of_cells ? -1 : (double)usual[experiment].units),
        .points = is_series ? (int32_t)ng_option(&view, TIME_POINTS) : 1,
        .genes = genes ? genes : usual[experiment].genes,
        .fold = ng_option_or(&view, FOLD, usual[experiment].fold),
        .controls = (int64_t)ng_option_or(&view, CONTROLS, of_cells ? -1 : 0),
        .is_measured = is_measured,
        .least_effect = ng_option(&view, MIN_EFFECT),
        .has_diagnostics = ng_option(&view, DIAGNOSTICS) != 0 && layout != NG_EFFECTS_LAYOUT,
        .like = ng_text_option(&view, LIKE),
        .is_like = is_like,
        .refits = ng_option(&view, REFIT) != 0,
        .like_scale = (enum ng_value_scale)ng_option(&view, LIKE_SCALE),
        .like_genes = (enum ng_gene_side)ng_option(&view, LIKE_GENES),
        .difficulty = ng_option_or(&view, DIFFICULTY, is_realistic),
        .duration = ng_option(&view, DURATION),
        .types = of_cells ? (int32_t)ng_option_or(&view, CELL_TYPES, k->types) : 1};
    ng_take_settings(protocol, ng_usual_settings(of_cells), ng_gene_count(k));
    return check_protocol(ctx, protocol);
}
