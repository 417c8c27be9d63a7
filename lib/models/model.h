/* What a growth model provides, and what it is given. */
#ifndef NG_MODELS_MODEL_H
#define NG_MODELS_MODEL_H

#include "core/options.h"
#include "core/random.h"
#include "graph/sighting.h"

#include <netgrow/model.h>

#include <math.h>

/* One run of a model. `parameter` is indexed by the model's own enum. */
struct ng_growth {
    netgrow_context *ctx;
    const double *parameter;
    const netgrow_graph *substrate; /* NULL for the model's own start */
    int32_t nodes;
    bool directed;
    struct ng_random *random;
    double max_edges;               /* a fit gives up on networks that are far too dense */
    const struct ng_custom *custom; /* that of the model's kind */
    struct ng_events
        *log; /* optional: gets each edge won or lost, and each birth that has a parent */
};

/* Where a fit looks for a parameter. It tries every value of a choice or, as a rule, of an integer.
 * A real is searched on the scale log(x + offset), or on a linear one if `offset` is 0. */
struct ng_search_range {
    int parameter;
    double low, high, offset;
};

#define NG_REAL_PARAMETER(name, preset, min, max, help)                                            \
    {                                                                                              \
        name, NG_PARAMETER_REAL, help, preset, min, max, NULL                                      \
    }

/* The last parameters of every model say how its networks are observed. All are none at first. */
enum {
    NG_SEEN_PART = NG_DAMAGE_COUNT,
    NG_OBSERVATION_COUNT
};

extern const char *const ng_part_names[];

#define NG_OBSERVATION_PARAMETERS                                                                  \
    NG_DAMAGE_PARAMETERS(NULL),                                                                    \
    {                                                                                              \
        "seen_part", NG_PARAMETER_CHOICE,                                                          \
            "keep all nodes, the linked ones or the largest component, and grow until that has "   \
            "the size",                                                                            \
            NAN, 0, 0, ng_part_names                                                               \
    }

enum ng_networks {
    NG_UNDIRECTED,
    NG_DIRECTED,
    NG_BOTH /* the model has a flag "directed", which is none until it is set */
};

enum ng_substrate_use {
    NG_NO_SUBSTRATE,
    NG_OPTIONAL_SUBSTRATE,
    NG_EXTRACTED_SUBSTRATE /* optional too, but a fit extracts one from the network */
};

struct ng_model_kind {
    struct ng_parameter_table parameters; /* its owner is the model's name */
    const char *summary;
    enum ng_networks networks;
    enum ng_substrate_use substrate;
    int32_t start_nodes; /* of the model's own start */
    const struct ng_search_range *search;
    int search_count;
    bool is_timeless; /* it lays out a network of the final size, so its steps are no history */

    /* Makes the bare graph, with births. The substrate's nodes come first, in their order. */
    netgrow_status (*grow)(const struct ng_growth *growth, netgrow_graph **graph);

    /* The rest are optional. */

    /* Adds self-loops and signs to the bare graph, in place of ng_add_regulation. */
    netgrow_status (*dress)(const struct ng_growth *growth, netgrow_graph *graph);

    /* Changes the defaults of those parameters that can be roughly read off a network with an edge.
     * A fit then searches from there, since so many ranges cannot be explored blindly. */
    netgrow_status (*guess)(netgrow_context *ctx, const netgrow_graph *graph, double *parameter);

    /* Refuses parameters that contradict each other, or a substrate that does not suit. */
    netgrow_status (*check)(netgrow_context *ctx, const netgrow_model *model);

    /* The setting, such as "kernel=power", without which a parameter has no effect; NULL if the
     * parameter applies as things stand. */
    const char *(*needs)(const netgrow_model *model, int parameter);

    netgrow_status (*take_target)(netgrow_context *ctx, const netgrow_graph *target,
                                  double *parameter);

    int32_t (*most_regulators)(const double *parameter); /* which false edges must keep to */

    struct ng_custom *custom; /* of a user's model: it holds this row; see custom.h */
};

/* What a model's file says of the fit that gave its values. */
enum ng_caveat {
    NG_NO_CAVEAT,
    NG_UNFINISHED,
    NG_DOES_NOT_FIT
};

/* A plain copy is a view that borrows all that it points to, and needs no cleanup. No
 * parameter of a model is a text. */
struct netgrow_model {
    const struct ng_model_kind *kind;
    netgrow_options parameters;
    netgrow_graph *substrate;
    struct ng_file_id file;     /* that it was read from */
    struct ng_profile *profile; /* of the network that it imitates, if it comes from a mimic */
    enum ng_caveat caveat;
};

/* Ends with NULL. */
extern const struct ng_model_kind *const ng_model_kinds[];

/* Among those; NULL if there is none. */
const struct ng_model_kind *ng_find_model_kind(const char *name);

netgrow_status ng_model_new(netgrow_context *ctx, const struct ng_model_kind *kind,
                            netgrow_model **model);

static inline int ng_parameter_count(const netgrow_model *model)
{
    return model->kind->parameters.count;
}

static inline const struct ng_parameter *ng_parameter_of(const netgrow_model *model, int index)
{
    return &model->kind->parameters.parameters[index];
}

/* A view of the model with other values of its parameters. */
static inline netgrow_model ng_model_at(const netgrow_model *model, double *values)
{
    netgrow_model view = *model;
    view.parameters.number = values;
    return view;
}

static inline int ng_first_of_observation(const netgrow_model *model)
{
    return ng_parameter_count(model) - NG_OBSERVATION_COUNT;
}

/* The values of those parameters. */
static inline double *ng_model_observation(const netgrow_model *model)
{
    return model->parameters.number + ng_first_of_observation(model);
}

struct ng_damage ng_model_damage(const netgrow_model *model);
enum ng_observation ng_model_part(const netgrow_model *model);

bool ng_model_is_directed(const netgrow_model *model);
bool ng_model_applies(const netgrow_model *model, int parameter);

/* Returns the parameters that have no effect to their defaults, as ng_model_check requires. */
void ng_model_reset_unused(netgrow_model *model);

netgrow_status ng_model_check(netgrow_context *ctx, const netgrow_model *model, int32_t nodes);

/* Appends " name=value" for each parameter that has an effect. */
netgrow_status ng_list_parameters(netgrow_context *ctx, const netgrow_model *model,
                                  netgrow_bytes *line);

#endif
