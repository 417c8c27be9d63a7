#include "models/profile.h"

#include <inttypes.h>
#include <string.h>

#define COMPONENTS "other_components"

const int32_t ng_module_sizes[NG_MODULE_SIZES] = {10, 30, 100, 300, 1000};

static const char *const fact_names[NG_FACTS] = {"dropped_signs", "known_signs"};

static const char *const part_names[NG_PARTS] = {"",
                                                 "largest.",
                                                 "others.",
                                                 "modules_10.",
                                                 "modules_30.",
                                                 "modules_100.",
                                                 "modules_300.",
                                                 "modules_1000."};

static const struct weight_line {
    const char *name;
    size_t offset;
    int count;
    double most;
} weight_lines[] = {
    {"weights.share", offsetof(struct ng_weight_law, share), 1, 1},
    {"weights.negative", offsetof(struct ng_weight_law, negative), 2, 1},
    {"weights.sizes", offsetof(struct ng_weight_law, sizes[0]), NG_WEIGHT_POINTS, INFINITY},
    {"weights.negative_sizes", offsetof(struct ng_weight_law, sizes[1]), NG_WEIGHT_POINTS,
     INFINITY},
};

netgrow_status ng_values_add(netgrow_context *ctx, struct ng_profile_values *values,
                             struct ng_profile_row row)
{
    if (values->count == NG_PROFILE_ROWS)
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT,
                       "a model holds at most %d values of a real network", NG_PROFILE_ROWS);
    values->rows[values->count++] = row;
    return NETGROW_OK;
}

const struct ng_profile_row *ng_profile_row(const struct ng_profile_values *values,
                                            const char *name)
{
    for (int i = 0; i < values->count; i++)
        if (strcmp(values->rows[i].statistic->name, name) == 0)
            return &values->rows[i];
    return NULL;
}

double ng_profile_value(const struct ng_profile_values *values, const char *name)
{
    const struct ng_profile_row *row = ng_profile_row(values, name);
    return row ? row->value : NAN;
}

static netgrow_status write_values(netgrow_context *ctx, const char *part,
                                   const struct ng_profile_values *values, netgrow_bytes *text)
{
    const struct ng_profile_row *const end = values->rows + values->count;
    for (const struct ng_profile_row *row = values->rows; row < end; row++) {
        if (row == values->rows || row->statistic != row[-1].statistic)
            NG_PASS(ng_bytes_format(ctx, text, "\n%s%s =", part, row->statistic->name));
        if (ng_is_distribution(row->statistic))
            NG_PASS(ng_bytes_format(ctx, text, " %" PRId64 ":%s", row->threshold,
                                    ng_real_text(row->value).text));
        else
            NG_PASS(ng_bytes_format(ctx, text, " %s", ng_real_text(row->value).text));
        if (row->known < row->cases)
            NG_PASS(ng_bytes_format(ctx, text, " from %" PRId64 " of %" PRId64, row->known,
                                    row->cases));
        if (row->spread > 0 && (row + 1 == end || row[1].statistic != row->statistic))
            NG_PASS(ng_bytes_format(ctx, text, " +- %s", ng_real_text(row->spread).text));
    }
    return NETGROW_OK;
}

netgrow_status ng_profile_write(netgrow_context *ctx, const struct ng_profile *profile,
                                netgrow_bytes *text)
{
    NG_PASS(ng_bytes_add_text(ctx, text, "\n" NG_PROFILE_MARK));
    for (int i = 0; profile->has_facts && i < NG_FACTS; i++)
        NG_PASS(ng_bytes_format(ctx, text, "\n%s = %" PRId64, fact_names[i], profile->fact[i]));
    for (int part = 0; part < NG_PARTS; part++)
        NG_PASS(write_values(ctx, part_names[part], &profile->of[part], text));
    for (const struct ng_component_size *c = profile->components;
         c < profile->components + profile->sizes; c++)
        NG_PASS(ng_bytes_format(ctx, text,
                                "\n" COMPONENTS " = %" PRId64 " of %" PRId64 " nodes %" PRId64
                                " edges %" PRId64 " tfs %" PRId64 " self_loops",
                                c->count, c->nodes, c->edges, c->tfs, c->loops));
    for (int i = 0; profile->weights.share > 0 && i < NG_LENGTH(weight_lines); i++) {
        const double *values =
            (const double *)((const char *)&profile->weights + weight_lines[i].offset);
        NG_PASS(ng_bytes_format(ctx, text, "\n%s =", weight_lines[i].name));
        for (int j = 0; j < weight_lines[i].count; j++)
            NG_PASS(ng_bytes_format(ctx, text, " %s", ng_real_text(values[j]).text));
    }
    return ng_bytes_add_text(ctx, text, "\n" NG_PROFILE_END "\n");
}

/* Cuts it off; NULL at the end. */
static char *next_word(char **rest)
{
    char *word;
    while ((word = strsep(rest, " \t")) && *word == '\0')
        ;
    return word;
}

static bool take_count(struct ng_span *rest, int64_t most, const char *word, int64_t *count)
{
    return ng_span_count(ng_span_take_word(rest), most, count) &&
           ng_span_among(ng_span_take_word(rest), word);
}

static netgrow_status read_components(netgrow_context *ctx, const char *value,
                                      struct ng_profile *profile)
{
    struct ng_component_size c;
    struct ng_span rest = ng_span_of(value);
    if (profile->sizes == NG_COMPONENT_SIZES)
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "a model holds at most %d sizes of components",
                       NG_COMPONENT_SIZES);
    if (!take_count(&rest, NG_MAX_NODES, "of", &c.count) || c.count == 0 ||
        !take_count(&rest, NG_MAX_NODES / c.count, "nodes", &c.nodes) || c.nodes == 0 ||
        !take_count(&rest, c.count * c.nodes * (c.nodes - 1), "edges", &c.edges) ||
        !take_count(&rest, c.count * c.nodes, "tfs", &c.tfs) ||
        !take_count(&rest, c.count * c.nodes, "self_loops", &c.loops) ||
        ng_span_take_word(&rest).length > 0)
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT,
                       COMPONENTS " takes a number, a size and what they can have in all, as in "
                                  "'4 of 3 nodes 9 edges 5 tfs 0 self_loops'");
    profile->components[profile->sizes++] = c;
    return NETGROW_OK;
}

static netgrow_status read_weights(netgrow_context *ctx, const struct weight_line *line, char *rest,
                                   struct ng_profile *profile)
{
    double *values = (double *)((char *)&profile->weights + line->offset);
    bool sound = true;
    for (int i = 0; sound && i < line->count; i++) {
        const char *word = next_word(&rest);
        sound = word && ng_parse_real(word, &values[i]) && isfinite(values[i]) && values[i] >= 0 &&
                values[i] <= line->most;
    }
    if (!sound || next_word(&rest))
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s takes %d number%s from 0 %s", line->name,
                       line->count, line->count > 1 ? "s" : "", line->most == 1 ? "to 1" : "up");
    return NETGROW_OK;
}

static netgrow_status read_points(netgrow_context *ctx, struct ng_profile_row row, char *points,
                                  struct ng_profile_values *values)
{
    for (char *point; (point = next_word(&points));) {
        char *share = point;
        strsep(&share, ":");
        if (!share || !ng_span_count(ng_span_of(point), INT64_MAX, &row.threshold) ||
            !ng_parse_real(share, &row.value) || !(row.value >= 0 && row.value <= 1))
            return NG_FAIL(ctx, NETGROW_ERROR_FORMAT,
                           "%s takes whole numbers with their shares, as in 1:0.4 2:0.7",
                           row.statistic->name);
        NG_PASS(ng_values_add(ctx, values, row));
    }
    return NETGROW_OK;
}

/* Each takes its words off the end of a value, and says whether what is there makes sense. */

static bool take_spread(char *value, struct ng_profile_row *row)
{
    char *mark = strstr(value, " +- ");
    if (!mark)
        return true;
    *mark = '\0';
    return ng_parse_real(mark + strlen(" +- "), &row->spread) && isfinite(row->spread) &&
           row->spread >= 0;
}

static bool take_cases(char *value, struct ng_profile_row *row)
{
    char *end = value + strcspn(value, " \t");
    struct ng_span rest = ng_span_of(end);
    bool sound = rest.length == 0 ||
                 ((row->statistic->scale == NG_SHARE_SCALE || row->statistic->of_signs) &&
                  ng_span_among(ng_span_take_word(&rest), "from") &&
                  take_count(&rest, INT64_MAX, "of", &row->known) &&
                  ng_span_count(ng_span_take_word(&rest), INT64_MAX, &row->cases) &&
                  ng_span_take_word(&rest).length == 0 && row->known <= row->cases);
    if (sound)
        *end = '\0';
    return sound;
}

static netgrow_status read_statistic(netgrow_context *ctx, const char *name, char *value,
                                     struct ng_profile *profile)
{
    int part = NG_PARTS - 1;
    while (strncmp(name, part_names[part], strlen(part_names[part])) != 0)
        part--;
    struct ng_profile_values *values = &profile->of[part];
    struct ng_profile_row row = {
        .statistic = ng_statistic_named(ng_span_of(name + strlen(part_names[part])))};
    if (!row.statistic)
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "there is no statistic '%.80s'", name);
    if (ng_profile_row(values, row.statistic->name))
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s is set twice", name);
    if (!take_spread(value, &row))
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s needs a number from 0 up after +-", name);
    if (ng_is_distribution(row.statistic))
        return read_points(ctx, row, value, values);
    if (!take_cases(value, &row) || !ng_parse_real(value, &row.value) || !isfinite(row.value) ||
        (row.value < 0 && row.statistic->scale == NG_COUNT_SCALE))
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s cannot be '%.80s'", name, value);
    return ng_values_add(ctx, values, row);
}

netgrow_status ng_profile_read(netgrow_context *ctx, const char *name, char *value,
                               struct ng_profile *profile)
{
    for (int i = 0; i < NG_FACTS; i++) {
        if (strcmp(name, fact_names[i]) != 0)
            continue;
        profile->has_facts = true;
        return ng_span_count(ng_span_of(value), INT64_MAX, &profile->fact[i])
                   ? NETGROW_OK
                   : NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s cannot be '%.80s'", name, value);
    }
    for (int i = 0; i < NG_LENGTH(weight_lines); i++)
        if (strcmp(name, weight_lines[i].name) == 0)
            return read_weights(ctx, &weight_lines[i], value, profile);
    return strcmp(name, COMPONENTS) == 0 ? read_components(ctx, value, profile)
                                         : read_statistic(ctx, name, value, profile);
}

/* The facts come first, and promise the end mark. 0.2.0 wrote neither. Its files are known by their
 * many parameters and by how their statistics begin, and their last point is the one that 99% of
 * the edges reach. One that was written by hand may end anywhere. */
bool ng_profile_is_cut(const struct ng_profile *profile, bool has_most_parameters)
{
    static const char *const opening[] = {"nodes", "edges", "self_loops", "components"};
    const struct ng_profile_values *whole = &profile->of[NG_WHOLE_NETWORK];
    if (profile->has_end || profile->has_facts || !has_most_parameters)
        return profile->has_facts && !profile->has_end;
    for (int i = 0; i < NG_MIN(whole->count, NG_LENGTH(opening)); i++)
        if (strcmp(whole->rows[i].statistic->name, opening[i]) != 0)
            return false;
    const struct ng_profile_row *last = &whole->rows[NG_MAX(whole->count, 1) - 1];
    return whole->count == 0 || strcmp(last->statistic->name, "ks_rich_club") != 0 ||
           last->value < 0.99;
}
