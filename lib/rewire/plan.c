#include "rewire/plan.h"

#include "core/memory.h"
#include "ensemble/results.h"

/* Sums of doubles are exact below this, and no network has more of anything that can be steered. */
#define GREATEST_VALUE 1e15

/* A target near 0 is met more loosely than its own share would allow: as if it were this share of
 * the value before. */
#define LEAST_SHARE_OF_BEFORE 0.05

/* Above rounding, for a value that is 0 and stays 0. */
#define LEAST_TOLERANCE 1e-9

/* Statistics that count the same thing have the same one of these. */
static enum ng_need subject_of(const struct ng_statistic *statistic)
{
    switch (statistic->needs) {
    case NG_NEEDS_FFLS:
    case NG_NEEDS_QUADS:
        return NG_NEEDS_TRIANGLES;
    case NG_NEEDS_PARTNERS:
    case NG_NEEDS_PROMOTERS:
        return NG_NEEDS_BIFANS;
    default:
        return statistic->needs;
    }
}

static bool are_tied(const struct ng_statistic *a, const struct ng_statistic *b)
{
    /* The types share out the loops, so they also follow their number. */
    if (b->of_signs == NG_OF_ONE_FFL_TYPE && subject_of(a) == NG_NEEDS_TRIANGLES)
        return true;
    return a->needs != NG_NEEDS_NOTHING && subject_of(a) == subject_of(b) &&
           !a->of_signs == !b->of_signs;
}

enum ng_treatment ng_treatment_of(const struct ng_rewiring_plan *plan,
                                  const struct ng_statistic *statistic)
{
    int place = ng_selection_find(plan->selection, statistic);
    return place < 0 ? NG_LEFT_FREE : plan->of[place].treatment;
}

bool ng_moves_with_plan(const struct ng_rewiring_plan *plan, const struct ng_statistic *statistic)
{
    for (int i = 0; i < plan->selection->numbers; i++)
        if (ng_is_set(plan->of[i].treatment) && are_tied(plan->selection->of[i], statistic))
            return true;
    return ng_is_set(ng_treatment_of(plan, statistic));
}

static struct ng_instruction *instruction_for(struct ng_rewiring_plan *plan,
                                              const struct ng_statistic *statistic)
{
    ng_selection_add(plan->selection, statistic);
    return &plan->of[ng_selection_find(plan->selection, statistic)];
}

static bool read_value(struct ng_span typed, struct ng_instruction *instruction)
{
    struct ng_number_text number;
    bool is_multiple = typed.length > 0 && ng_lower(typed.text[typed.length - 1]) == 'x';
    instruction->treatment = is_multiple ? NG_SET_TO_A_MULTIPLE : NG_SET;
    typed = ng_span_trim((struct ng_span){typed.text, typed.length - is_multiple});
    if (typed.length >= sizeof number.text)
        return false;
    ng_format(number.text, sizeof number.text, "%.*s", (int)typed.length, typed.text);
    return ng_parse_real(number.text, &instruction->number) &&
           fabs(instruction->number) <= GREATEST_VALUE;
}

static netgrow_status read_setting(netgrow_context *ctx, struct ng_span setting,
                                   struct ng_menu menu, struct ng_rewiring_plan *plan)
{
    netgrow_status status;
    struct ng_selection *named = NULL;
    struct ng_instruction instruction;
    struct ng_span value = setting, name = ng_span_take_part(&value, '=');
    if (!value.text || name.length == 0 || !read_value(ng_span_trim(value), &instruction))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "{set} takes a statistic and a number, as in ffls=900, or ffls=0.5x for a "
                       "multiple of the network's own; not '%s'",
                       ng_excerpt(setting).text);
    NG_TRY(ng_select(ctx, ng_excerpt(name).text, menu, &named));
    if (named->numbers != 1 || !ng_span_equal(name, ng_span_of(named->of[0]->name)))
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "{set} takes one statistic for each value, not '%s'",
                       ng_excerpt(name).text));
    if (ng_is_set(ng_treatment_of(plan, named->of[0])))
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s is set twice", named->of[0]->name));
    *instruction_for(plan, named->of[0]) = instruction;
done:
    ng_free(named);
    return status;
}

static netgrow_status read_settings(netgrow_context *ctx, const char *list, struct ng_menu menu,
                                    struct ng_rewiring_plan *plan)
{
    int count = 0;
    for (struct ng_span lines = ng_span_of(list ? list : ""); lines.text;) {
        for (struct ng_span line = ng_span_take_part(&lines, '\n'); line.text;) {
            struct ng_span setting = ng_span_take_part(&line, ',');
            count += setting.length > 0;
            if (setting.length > 0)
                NG_PASS(read_setting(ctx, setting, menu, plan));
        }
    }
    if (count == 0)
        return NG_FAIL(
            ctx, NETGROW_ERROR_ARGUMENT,
            "{set} must give a statistic and its new value, as in ffls=900 or ffls=0.5x");
    return NETGROW_OK;
}

static bool has_word(const char *list, const char *word)
{
    for (struct ng_span rest = ng_span_of(list ? list : ""); rest.text;) {
        struct ng_span part = ng_span_take_part(&rest, ',');
        for (struct ng_span own; (own = ng_span_take_word(&part)).length > 0;)
            if (ng_span_equal(own, ng_span_of(word)))
                return true;
    }
    return false;
}

/* A set such as `default` leaves out what moves with the plan. A name of its own is taken at its
 * word. */
static netgrow_status read_holds(netgrow_context *ctx, const char *hold, const char *release,
                                 struct ng_menu menu, struct ng_rewiring_plan *plan)
{
    netgrow_status status = NETGROW_OK;
    struct ng_selection *held = NULL, *released = NULL;
    if (release)
        NG_TRY(ng_select(ctx, release, menu, &released));
    if (!hold || !ng_same_word(hold, "none"))
        NG_TRY(ng_select(ctx, hold, menu, &held));
    for (int i = 0; held && i < held->numbers; i++) {
        const struct ng_statistic *s = held->of[i];
        bool is_named = has_word(hold, s->name);
        if (is_named && ng_is_set(ng_treatment_of(plan, s)))
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s cannot be both set and held", s->name));
        if (is_named && has_word(release, s->name))
            NG_TRY(
                NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s cannot be both held and free", s->name));
        if (is_named ||
            !(ng_moves_with_plan(plan, s) || (released && ng_selection_find(released, s) >= 0)))
            instruction_for(plan, s)->treatment = NG_HELD;
    }
done:
    ng_free(held);
    ng_free(released);
    return status;
}

static netgrow_status keep_acyclic(netgrow_context *ctx, struct ng_rewiring_plan *plan)
{
    struct ng_instruction *core =
        instruction_for(plan, ng_statistic_named(ng_span_of("largest_scc")));
    if (ng_is_set(core->treatment))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "largest_scc cannot be set with {acyclic}");
    core->treatment = NG_HELD_EXACTLY;
    return NETGROW_OK;
}

netgrow_status ng_plan_read(netgrow_context *ctx, const netgrow_options *options, int first,
                            const char *shown, bool directed, bool acyclic,
                            struct ng_rewiring_plan *plan)
{
    struct ng_menu menu = {ng_network_kind(directed), NG_IN_SUMMARY | NG_HELD_IN_REWIRING, false};
    int most = ng_user_statistic_count(ctx);
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        most++;
    plan->tolerance = ng_option(options, first + NG_TOLERANCE_OPTION);
    plan->hold_tolerance = ng_option(options, first + NG_HOLD_TOLERANCE_OPTION);
    NG_PASS(shown ? ng_select(ctx, shown, menu, &plan->selection)
                  : ng_selection_new(ctx, &plan->selection));
    NG_PASS(NG_ZALLOC(ctx, plan->of, most));
    menu.defaults = NG_HELD_IN_REWIRING;
    NG_PASS(read_settings(ctx, ng_text_option(options, first + NG_SET_OPTION), menu, plan));
    NG_PASS(read_holds(ctx, ng_text_option(options, first + NG_HOLD_OPTION),
                       ng_text_option(options, first + NG_FREE_OPTION), menu, plan));
    return acyclic ? keep_acyclic(ctx, plan) : NETGROW_OK;
}

void ng_plan_free(struct ng_rewiring_plan *plan)
{
    ng_free(plan->selection);
    ng_free(plan->of);
}

void ng_append_settings(const struct ng_rewiring_plan *plan, char *text, size_t size)
{
    for (int i = 0, listed = 0; i < plan->selection->numbers; i++)
        if (ng_is_set(plan->of[i].treatment))
            ng_append(text, size, "%s%s=%s%s", listed++ ? "," : "", plan->selection->of[i]->name,
                      ng_real_text(plan->of[i].number).text,
                      plan->of[i].treatment == NG_SET ? "" : "x");
}

/* A user's statistic does not say whether it is a count, so its value must. */
static bool counts_cases(const struct ng_statistic *s, double value)
{
    if (s->recipe.callback)
        return value == floor(value) && (s->scale == NG_COUNT_SCALE || fabs(value) > 1);
    return s->of_signs == NG_OF_ONE_FFL_TYPE ||
           (!s->recipe.compute && s->recipe.type != NETGROW_COLUMN_REAL);
}

void ng_allow_for_cases(struct ng_aim *aim, double cases)
{
    /* A little more, so that rounding cannot put a value that is one case off outside. */
    double allowed = aim->treatment == NG_HELD ? 1 : 0.5;
    if (cases > 0)
        aim->tolerance = fmax(aim->tolerance, (allowed + (cases > 1 ? 1e-6 : 0)) / cases);
}

static struct ng_aim aim_of(const struct ng_rewiring_plan *plan, int place, double before)
{
    const struct ng_statistic *s = plan->selection->of[place];
    struct ng_instruction instruction = plan->of[place];
    struct ng_aim aim = {s, instruction.treatment, before, NAN, NAN, before, 0, 0};
    if (instruction.treatment == NG_LEFT_FREE || !isfinite(before)) {
        aim.treatment = NG_LEFT_FREE;
        return aim;
    }
    bool is_whole = counts_cases(s, before);
    aim.target = aim.treatment == NG_SET                 ? instruction.number
                 : aim.treatment == NG_SET_TO_A_MULTIPLE ? instruction.number * before
                                                         : before;
    aim.target = is_whole ? floor(aim.target + 0.5) : aim.target;
    double size = s->scale == NG_CORRELATION_SCALE ? ng_magnitude(s, aim.target)
                  : is_whole                       ? fabs(aim.target)
                             : fmax(fabs(aim.target), LEAST_SHARE_OF_BEFORE * fabs(before));
    aim.tolerance = fmax(size * (ng_is_set(aim.treatment)   ? plan->tolerance
                                 : aim.treatment == NG_HELD ? plan->hold_tolerance
                                                            : 0),
                         LEAST_TOLERANCE);
    ng_allow_for_cases(&aim, is_whole);
    return aim;
}

netgrow_status ng_plan_aims(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                            const netgrow_graph *graph, uint64_t seed, struct ng_aim *aims)
{
    netgrow_status status;
    struct ng_results measured = {0};
    NG_TRY(ng_results_observe(ctx, plan->selection, graph, seed, &measured));
    for (int i = 0; i < plan->selection->numbers; i++) {
        aims[i] = aim_of(plan, i, measured.numbers[i]);
        if (ng_is_set(plan->of[i].treatment) && !isfinite(measured.numbers[i]))
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_DATA, "%s cannot be set, since this network has %s",
                           aims[i].statistic->name,
                           aims[i].statistic->of_signs && !graph->data.sign ? "no signs"
                                                                            : "no value of it"));
    }
done:
    ng_results_free(&measured);
    return status;
}
