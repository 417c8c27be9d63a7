/* The rules among options, for the command and Python alike: which have no effect, and when. */
#include "core/spelling.h"

#include <netgrow/options.h>

#include <string.h>

/* In each of the `jobs`, or in any for *, the `idle` options have no effect if all the `conditions`
 * hold. The three are lists with blanks between their items. In `idle`, @name stands for the
 * options that the fact of that name lists, and the fact PARAMETERS names one of a model. A
 * condition is one of these, or its opposite with a ! before it:
 *
 *     name         it was given
 *     name>0       it was given, and is not 0, no or false
 *     name=a|b     it was given, with one of these values */
struct rule {
    const char *jobs, *idle, *conditions;
    const char *when; /* ends "NAME has no effect", and names options as core/spelling.h says */
};

#define PARAMETERS "parameters"
#define SHUFFLING "swaps keep_mutual keep_signs"
#define DAMAGE "edge_coverage node_coverage false_edges false_sources"
#define SORTING "sort head"
#define REDUCTIONS "largest_component undirected"
#define NO_SUBSTRATE "!from !target", "without {from} or {target}"
#define SCREENS "knockouts|knockdowns|overexpression"
#define WRITERS "grow extract shuffle damage convert vmn replay"
#define ON_EVENTS "on {events}, which tell of the network as it was grown; convert that afterwards"
#define WRITES_THE_VMN "unless -o writes the VMN itself"

static const struct rule rules[] = {
    {"*", "@unused", "", "on a file of this format"},
    {"*", "reverse", "!sort", "without {sort}"},
    {"report", "@reading", "", "on a network that has been read"},
    {"report", "fit mimic gene", "input=networks", "on several networks"},
    {"report", "fit mimic gene nulls largest_component", "input=benchmark", "on a benchmark"},
    {"report", "pairs rank_by unknown_genes correlation", "input=network|networks",
     "without a benchmark"},
    {"grow models sweep", "@reading", NO_SUBSTRATE},
    {"models sweep", REDUCTIONS, NO_SUBSTRATE},
    {"mimic", "@reading " REDUCTIONS, "input=model", "on a model; it is for a network"},
    {"mimic", "hold free tolerance hold_tolerance", "!set", "without {set}"},
    {"models fit", PARAMETERS " from", "model=none", "unless you name the model"},
    {"models", "target output", "model=none", "unless you name the model"},

    {WRITERS, "format compress", "json !output", "with {json} and no -o FILE"},
    {WRITERS, "format compress", "json output=-", "with {json} and no -o FILE"},
    {"extract shuffle damage convert", "name_table", "!relabel", "without {relabel}"},
    {"grow", "name_table", "!relabel !format=gnw|dream", "without {relabel}"},
    {WRITERS, "name_table", "relabel=no", "without {relabel}"},
    {"grow", "acyclic", "events", ON_EVENTS},
    {"grow", "relabel", "events relabel>0", ON_EVENTS},
    {"grow", "largest_component undirected", "events !from !target", ON_EVENTS},
    {"grow", "format", "events format=gnw|dream !relabel=no",
     "on {events}, whose names it would change; add {relabel=false}"},
    {"replay", "statistics points seed", "step", "with {step}"},
    {"replay", "seed", "!statistics", "without named statistics"},
    {"replay", "format compress", "!step", "without {step}"},
    {"ages", "budget", "model", "on a given model, which is not fitted"},
    {"convert", "seed", "!relabel>0", "without {relabel}"},

    {"stats", "bins_per_octave", "!table=degrees|clustering|knn", "without a spectrum"},
    {"stats", "min_degree", "!table=degrees|clustering|knn", "without a spectrum"},
    {"stats", "min_degree", "table=degrees !bins_per_octave>0", "without {bins_per_octave}"},
    {"stats", "statistics", "table=clustering|knn", "on a spectrum"},
    {"stats", "statistics nulls", "table !table=clustering|knn", "with this table"},
    {"stats", "seed", "!nulls !statistics !table", "without null networks or named statistics"},
    {"stats", "seed", "!nulls table !table=nodes|communities|attack|failure", "with this table"},
    {"stats", "columns", "!table=nodes", "without {table=nodes}"},
    {"stats", SORTING, "!table !nulls>0 !several", "on a summary, which has one row"},
    {"stats", SHUFFLING, "!nulls", "without {nulls}"},

    {"motifs", "nulls classes seed " SHUFFLING, "table", "with {table}"},
    {"motifs", "nulls classes seed " SHUFFLING, "gene", "with {gene}"},
    {"motifs", "gene", "table=shares|orbits", "with this table"},
    {"motifs", "seed " SHUFFLING, "!nulls", "without {nulls}"},
    {"motifs shuffle compare", "swaps keep_mutual", "classes=signed !keep_signs",
     "where only the signs are shuffled, as they are without {keep_signs}"},
    {"shuffle", "nulls", "", "on one null network"},
    {"shuffle", "classes", "!classes=signed", "on one null network"},

    {"vmn", SORTING, "!table !neighbors", "on a summary, which has one row"},
    {"vmn", "table", "neighbors", "with {neighbors}"},
    {"vmn", "format compress max_links", "table", WRITES_THE_VMN},
    {"vmn", "format compress max_links", "neighbors", WRITES_THE_VMN},
    {"vmn", "format compress max_links", "!output", WRITES_THE_VMN},

    {"powerlaw", "seed", "!bootstrap", "without {bootstrap}"},
    {"powerlaw", "@reading largest_component", "!of !undirected",
     "on a list of numbers; a network needs {of}"},

    {"simulate export", "@reading " REDUCTIONS " kinetics activation guard relabel",
     "input=kinetics", "on saved kinetics; it is for a network"},
    {"simulate", "fold controls", "!genes !experiment=" SCREENS, "without {genes}"},
    {"simulate", "conditions variation", "experiment=cells|" SCREENS, "in this experiment"},
    {"simulate", "conditions variation", "experiment=time-series genes",
     "on a series with {genes}"},
    {"simulate", "time_points duration", "!experiment=time-series",
     "without {experiment=time-series}"},
    {"simulate", "cell_types depth", "!experiment=cells", "without {experiment=cells}"},
    {"simulate", "noise_sd", "experiment=cells", "on cells, whose noise depends on the {depth}"},
    {"simulate", "noise_sd depth", "noise=none", "with {noise=none}"},
    {"simulate", "noise_sd", "layout=effects", "on effects, which are exact"},
    {"simulate", "like_scale like_genes refit", "!like", "without {like}"},
    {"simulate", "difficulty", "experiment=time-series|" SCREENS, "in this experiment"},
    {"simulate", "min_effect", "!layout=effects", "without {layout=effects}"},
    {"simulate", "first", "!seed", "without {seed}, which the parts of a run must share"},
    {"kinetics",
     "experiment samples first genes fold controls conditions variation time_points "
     "duration noise noise_sd depth layout min_effect refit like like_scale like_genes difficulty "
     "diagnostics",
     "", "on kinetics; it is for an experiment"},

    {"score", "largest_component", "", "on a ranking"},

    {"sweep", "spectra", "table=summary|replicates", "on this table"},
    {"sweep", "bins_per_octave", "!spectra>0 !table=spectra", "without {spectra}"},

    {"fit compare", DAMAGE, "complete>0", "with {complete=true}"},
    {"fit compare damage", "false_sources", "false_edges !false_edges>0", "without false edges"},
    {"damage", "false_sources", "!false_edges", "without {false_edges}"},
    {"compare", "complete " DAMAGE, "against=network|set", "on given networks; it is for a model"},
    {"compare", PARAMETERS, "against=network|set|all", "on a network; it is for a model"},
    {"compare", "replicates xmin observe from target", "against=all", "on networks side by side"},
    {"compare", "replicates xmin observe from target", "against=network", "on two networks"},
    {"compare", "nulls classes " SHUFFLING, "against=model", "against a model"},
    {"compare", "replicates from target nulls classes " SHUFFLING, "against=set",
     "against a set of networks"},
};

/* In any job, these cannot both be given. */
static const struct contradiction {
    struct setting {
        const char *name, *value;
    } first, second;
    const char *words;
} contradictions[] = {
    {{"relabel", "yes"}, {"relabel", "no"}, "{relabel=true} and {relabel=false}"},
    {{"header", "yes"}, {"header", "no"}, "{header=true} and {header=false}"},
    {{"directed", "yes"}, {"undirected", "yes"}, "{directed} and {undirected}"},
    {{"json", "yes"}, {"tsv", "yes"}, "{json} and {tsv}"},
};

struct given {
    int32_t count;
    const char *const *names, *const *values;
};

struct item {
    char text[128];
};

/* Takes the first item off a list. */
static bool take_item(const char **list, const char *separator, struct item *item)
{
    size_t length = strcspn(*list, separator);
    ng_format(item->text, sizeof item->text, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] != '\0');
    return length > 0;
}

static bool is_among(const char *word, const char *list, const char *separator)
{
    for (struct item item; take_item(&list, separator, &item);)
        if (ng_same_word(item.text, word))
            return true;
    return false;
}

/* The last value counts; NULL if there is none. */
static const char *value_of(const struct given *given, const char *name)
{
    for (int32_t i = given->count - 1; i >= 0; i--)
        if (strcmp(given->names[i], name) == 0)
            return given->values[i];
    return NULL;
}

static bool includes(const struct given *given, struct setting setting)
{
    for (int32_t i = 0; i < given->count; i++)
        if (strcmp(given->names[i], setting.name) == 0 &&
            ng_same_word(given->values[i], setting.value))
            return true;
    return false;
}

static bool holds(const struct given *given, const char *condition)
{
    bool negated = *condition == '!';
    struct item name;
    condition += negated;
    char test = condition[strcspn(condition, "=>")];
    take_item(&condition, "=>", &name);
    const char *value = value_of(given, name.text);
    double number;
    if (!value || !test)
        return (value != NULL) != negated;
    if (test == '=')
        return is_among(value, condition, "|") != negated;
    return (ng_parse_real(value, &number) ? number > 0 : !is_among(value, "no false", " ")) !=
           negated;
}

static netgrow_status refuse_if_given(netgrow_context *ctx, const char *name, const char *when,
                                      const struct given *given)
{
    const char *value = value_of(given, name);
    if (!value)
        return NETGROW_OK;
    if (strcmp(name, PARAMETERS) == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the parameter %.80s has no effect %s", value,
                       ng_spell(ctx, when).text);
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s has no effect %s",
                   ng_spell_option(ctx, name).text, ng_spell(ctx, when).text);
}

static netgrow_status apply(netgrow_context *ctx, const struct rule *rule,
                            const struct given *given)
{
    struct item item, option;
    for (const char *conditions = rule->conditions; take_item(&conditions, " ", &item);)
        if (!holds(given, item.text))
            return NETGROW_OK;
    for (const char *idle = rule->idle; take_item(&idle, " ", &item);) {
        const char *options = item.text[0] == '@' ? value_of(given, item.text + 1) : item.text;
        while (options && take_item(&options, " ", &option))
            NG_PASS(refuse_if_given(ctx, option.text, rule->when, given));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_options_check(netgrow_context *ctx, const char *job, int32_t count,
                                     const char *const *names, const char *const *values)
{
    NG_ENTER(ctx, job, names, values);
    if (count < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the count must not be negative");
    for (int32_t i = 0; i < count; i++)
        if (!names[i] || !values[i])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "name or value %d is NULL", i);
    const struct given given = {count, names, values};
    for (int i = 0; i < NG_LENGTH(contradictions); i++)
        if (includes(&given, contradictions[i].first) && includes(&given, contradictions[i].second))
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s contradict each other",
                           ng_spell(ctx, contradictions[i].words).text);
    for (const struct rule *rule = rules; rule < rules + NG_LENGTH(rules); rule++)
        if (rule->jobs[0] == '*' || is_among(job, rule->jobs, " "))
            NG_PASS(apply(ctx, rule, &given));
    return NETGROW_OK;
}
