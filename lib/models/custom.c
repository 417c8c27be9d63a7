#include "models/custom.h"

#include "core/memory.h"
#include "models/growth.h"
#include "models/regulation.h"

#include <string.h>

enum {
    MOST_PARAMETERS = 64, /* more than there are statistics to fit them to */
    LONGEST_NAME = 40,

    /* A range that spans this factor is searched on a log scale, or its low end would be lost. */
    WIDE_RATIO = 20
};

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Far enough from overflow for the arithmetic of a search, and exact for integers. */
#define GREATEST_VALUE 1e15

struct ng_custom {
    atomic_int references;
    netgrow_grow_fn grow;
    void *user;
    int first; /* of the user's own parameters */
    struct ng_model_kind kind;
    struct ng_parameter parameters[NG_REGULATION_COUNT + MOST_PARAMETERS + NG_OBSERVATION_COUNT];
    struct ng_search_range search[MOST_PARAMETERS];
    char name[LONGEST_NAME + 1], names[MOST_PARAMETERS][LONGEST_NAME + 1];
};

void ng_custom_share(struct ng_custom *custom)
{
    if (custom)
        atomic_fetch_add(&custom->references, 1);
}

void ng_custom_release(struct ng_custom *custom)
{
    if (custom && atomic_fetch_sub(&custom->references, 1) == 1)
        ng_free(custom);
}

/* Growing */

struct netgrow_random {
    struct ng_random *stream;
};

uint64_t netgrow_random_bits(netgrow_random *random)
{
    return random ? ng_random_two_words(random->stream) : 0;
}

double netgrow_random_real(netgrow_random *random)
{
    return random ? ng_random_unit(random->stream) : 0;
}

int64_t netgrow_random_below(netgrow_random *random, int64_t bound)
{
    return random && bound >= 1 ? ng_random_below(random->stream, bound) : 0;
}

static netgrow_status check_network(netgrow_context *ctx, const netgrow_graph *graph, bool directed)
{
    if (!graph || graph->nodes == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_CALLBACK, "it gave no network, or one without nodes");
    if (graph->directed != directed)
        return NG_FAIL(ctx, NETGROW_ERROR_CALLBACK, "it is declared %s, and its network is not",
                       directed ? "directed" : "undirected");
    return NETGROW_OK;
}

/* The network is still to get its signs and its origin, which no other holder of it may see. */
static netgrow_status make_private(netgrow_context *ctx, netgrow_graph **graph)
{
    netgrow_graph *shared = *graph, *own;
    if (atomic_load(&shared->references) == 1)
        return NETGROW_OK;
    netgrow_status status;
    int32_t *nodes;
    NG_PASS(NG_ALLOC(ctx, nodes, shared->nodes));
    for (int32_t v = 0; v < shared->nodes; v++)
        nodes[v] = v;
    NG_TRY(netgrow_graph_subgraph(ctx, shared, shared->nodes, nodes, &own));
    netgrow_graph_free(shared);
    *graph = own;
done:
    ng_free(nodes);
    return status;
}

static netgrow_status call_back(const struct ng_growth *growth, netgrow_graph **graph)
{
    const struct ng_custom *custom = growth->custom;
    netgrow_graph *grown = NULL;
    netgrow_context own;
    ng_context_init_child(&own, growth->ctx);
    netgrow_status status =
        custom->grow(&own, custom->user, growth->nodes, growth->parameter + custom->first,
                     &(netgrow_random){growth->random}, &grown);
    if (status == NETGROW_OK)
        status = check_network(&own, grown, growth->directed);
    NG_TRY(ng_callback_result(growth->ctx, &own, status, "the model", custom->name));
    NG_TRY(ng_growth_check_density(growth, (double)grown->edges));
    if (growth->log) {
        NG_TRY(NG_COPY(growth->ctx, growth->log->of, grown->events.of, grown->events.count));
        growth->log->count = growth->log->capacity = grown->events.count;
    }
    NG_TRY(make_private(growth->ctx, &grown));
    ng_free(grown->events.of);
    grown->events = (struct ng_events){0};
    ng_free(grown->origin);
    grown->origin = NULL;
done:
    return ng_graph_finish(status, grown, graph);
}

/* Declaring */

static const struct ng_parameter observation[] = {NG_OBSERVATION_PARAMETERS};

/* Names stand unquoted in model files, origins and lists. */
static netgrow_status copy_name(netgrow_context *ctx, const char *name, const char *of_what,
                                const char *also_allowed, char *copy)
{
    char allowed[80];
    ng_format(allowed, sizeof allowed, LETTERS "0123456789%s", also_allowed);
    if (!name || strspn(name, LETTERS) == 0 || name[strspn(name, allowed)] != '\0' ||
        strlen(name) > LONGEST_NAME)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the name of a %s is an ASCII letter, and then up to %d letters, digits or "
                       "any of '%s', not '%.80s'",
                       of_what, LONGEST_NAME - 1, also_allowed, name ? name : "");
    memcpy(copy, name, strlen(name) + 1);
    return NETGROW_OK;
}

static netgrow_status check_range(netgrow_context *ctx, const char *name, double low, double high,
                                  bool is_integer)
{
    if (!(-GREATEST_VALUE <= low && low < high && high <= GREATEST_VALUE))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the range of %s must have its low end below its high end, and both within "
                       "%g of 0, but it is %g to %g",
                       name, GREATEST_VALUE, low, high);
    if (is_integer && (low != floor(low) || high != floor(high)))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "%s is an integer, so its range cannot be %g to %g", name, low, high);
    return NETGROW_OK;
}

static netgrow_status add_parameter(netgrow_context *ctx, struct ng_custom *custom,
                                    const char *given_name, double low, double high,
                                    bool is_integer)
{
    struct ng_model_kind *kind = &custom->kind;
    char *name = custom->names[kind->search_count];
    NG_PASS(copy_name(ctx, given_name, "parameter", "_", name));
    NG_PASS(check_range(ctx, name, low, high, is_integer));
    bool taken = strcmp(name, "nodes") == 0; /* a sweep varies the size by that name */
    for (int i = 0; i < kind->parameters.count; i++)
        taken |= strcmp(name, custom->parameters[i].name) == 0;
    for (int i = 0; i < NG_OBSERVATION_COUNT; i++)
        taken |= strcmp(name, observation[i].name) == 0;
    if (taken)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s has %s already; choose another name",
                       custom->name, name);

    bool is_wide = low > 0 && high >= WIDE_RATIO * low;
    double middle = is_wide ? sqrt(low * high) : (low + high) / 2;
    custom->search[kind->search_count++] =
        (struct ng_search_range){kind->parameters.count, low, high, is_wide ? low / 100 : 0};
    custom->parameters[kind->parameters.count++] =
        (struct ng_parameter){.name = name,
                              .type = is_integer ? NG_PARAMETER_INTEGER : NG_PARAMETER_REAL,
                              .help = "declared with the model",
                              .preset = is_integer ? floor(middle) : middle,
                              .min = low,
                              .max = high};
    return NETGROW_OK;
}

static netgrow_status start_kind(netgrow_context *ctx, struct ng_custom *custom, const char *name,
                                 bool directed)
{
    static const struct ng_parameter regulation[] = {NG_REGULATION_PARAMETERS};
    NG_PASS(copy_name(ctx, name, "model", "_-.", custom->name));
    if (ng_find_model_kind(name))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "netgrow has a model %s of its own; choose another name", name);
    custom->first = directed ? NG_REGULATION_COUNT : 0;
    memcpy(custom->parameters, regulation, sizeof regulation);
    custom->kind =
        (struct ng_model_kind){.parameters = {custom->name, custom->parameters, custom->first},
                               .networks = directed ? NG_DIRECTED : NG_UNDIRECTED,
                               .start_nodes = 1,
                               .search = custom->search,
                               .grow = call_back,
                               .custom = custom};
    return NETGROW_OK;
}

netgrow_status netgrow_model_new_custom(netgrow_context *ctx, const char *name, int32_t directed,
                                        int32_t count, const char *const *names, const double *lows,
                                        const double *highs, const int8_t *is_integer,
                                        netgrow_grow_fn grow, void *user, netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, name, model);
    if (!grow)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "grow must not be NULL");
    if (count < 0 || count > MOST_PARAMETERS)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a model can have 0 to %d parameters, not %d",
                       MOST_PARAMETERS, count);
    if (count > 0 && (!names || !lows || !highs))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "names, lows and highs must not be NULL");
    netgrow_status status;
    struct ng_custom *custom;
    NG_PASS(NG_ZALLOC(ctx, custom, 1));
    atomic_init(&custom->references, 1);
    custom->grow = grow;
    custom->user = user;
    NG_TRY(start_kind(ctx, custom, name, directed));
    for (int32_t i = 0; i < count; i++)
        NG_TRY(
            add_parameter(ctx, custom, names[i], lows[i], highs[i], is_integer && is_integer[i]));
    memcpy(custom->parameters + custom->kind.parameters.count, observation, sizeof observation);
    custom->kind.parameters.count += NG_OBSERVATION_COUNT;
    NG_TRY(ng_model_new(ctx, &custom->kind, model));
done:
    ng_custom_release(custom);
    return status;
}
