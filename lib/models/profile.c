#include "models/profile.h"

#include <inttypes.h>
#include <string.h>

const char *const ng_fact_names[NG_FACTS] = {"cut_components", "cut_nodes",       "cut_edges",
                                             "cut_self_loops", "dropped_weights", "dropped_signs"};

netgrow_status ng_profile_add(netgrow_context *ctx, struct ng_profile *profile,
                              struct ng_profile_row row)
{
    if (profile->count == NG_PROFILE_ROWS)
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT,
                       "a model holds at most %d values of a real network", NG_PROFILE_ROWS);
    profile->rows[profile->count++] = row;
    return NETGROW_OK;
}

const struct ng_profile_row *ng_profile_row(const struct ng_profile *profile, const char *name)
{
    for (int i = 0; i < profile->count; i++)
        if (strcmp(profile->rows[i].statistic->name, name) == 0)
            return &profile->rows[i];
    return NULL;
}

double ng_profile_value(const struct ng_profile *profile, const char *name)
{
    const struct ng_profile_row *row = ng_profile_row(profile, name);
    return row ? row->value : NAN;
}

netgrow_status ng_profile_write(netgrow_context *ctx, const struct ng_profile *profile,
                                netgrow_bytes *text)
{
    NG_PASS(ng_bytes_add_text(ctx, text, "\n" NG_PROFILE_MARK));
    for (int i = 0; profile->has_facts && i < NG_FACTS; i++)
        NG_PASS(ng_bytes_format(ctx, text, "\n%s = %" PRId64, ng_fact_names[i], profile->fact[i]));
    for (const struct ng_profile_row *row = profile->rows; row < profile->rows + profile->count;
         row++) {
        if (row == profile->rows || row->statistic != row[-1].statistic)
            NG_PASS(ng_bytes_format(ctx, text, "\n%s = ", row->statistic->name));
        else
            NG_PASS(ng_bytes_add_text(ctx, text, " "));
        if (ng_is_distribution(row->statistic))
            NG_PASS(ng_bytes_format(ctx, text, "%" PRId64 ":", row->threshold));
        NG_PASS(ng_bytes_add_text(ctx, text, ng_real_text(row->value).text));
        if (row->known < row->cases)
            NG_PASS(ng_bytes_format(ctx, text, " from %" PRId64 " of %" PRId64, row->known,
                                    row->cases));
    }
    return ng_bytes_add_text(ctx, text, "\n" NG_PROFILE_END "\n");
}

static netgrow_status read_points(netgrow_context *ctx, struct ng_profile_row row, char *points,
                                  struct ng_profile *profile)
{
    for (char *point; (point = strsep(&points, " \t"));) {
        char *share = point;
        if (*point == '\0')
            continue;
        strsep(&share, ":");
        if (!share || !ng_span_count(ng_span_of(point), INT64_MAX, &row.threshold) ||
            !ng_parse_real(share, &row.value) || !(row.value >= 0 && row.value <= 1))
            return NG_FAIL(ctx, NETGROW_ERROR_FORMAT,
                           "%s takes whole numbers with their shares, as in 1:0.4 2:0.7",
                           row.statistic->name);
        NG_PASS(ng_profile_add(ctx, profile, row));
    }
    return NETGROW_OK;
}

/* Takes "from known of cases" off the end of a value, and says whether what is there makes sense.
 */
static bool take_cases(char *value, struct ng_profile_row *row)
{
    char *end = value + strcspn(value, " \t");
    struct ng_span rest = ng_span_of(end);
    bool sound =
        rest.length == 0 || (row->statistic->scale == NG_SHARE_SCALE &&
                             ng_span_among(ng_span_take_word(&rest), "from") &&
                             ng_span_count(ng_span_take_word(&rest), INT64_MAX, &row->known) &&
                             ng_span_among(ng_span_take_word(&rest), "of") &&
                             ng_span_count(ng_span_take_word(&rest), INT64_MAX, &row->cases) &&
                             ng_span_take_word(&rest).length == 0 && row->known <= row->cases);
    if (sound)
        *end = '\0';
    return sound;
}

netgrow_status ng_profile_read(netgrow_context *ctx, const char *name, char *value,
                               struct ng_profile *profile)
{
    for (int i = 0; i < NG_FACTS; i++) {
        if (strcmp(name, ng_fact_names[i]) != 0)
            continue;
        profile->has_facts = true;
        return ng_span_count(ng_span_of(value), INT64_MAX, &profile->fact[i])
                   ? NETGROW_OK
                   : NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s cannot be '%.80s'", name, value);
    }
    struct ng_profile_row row = {.statistic = ng_statistic_named(ng_span_of(name))};
    if (!row.statistic)
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "there is no statistic '%.80s'", name);
    if (!isnan(ng_profile_value(profile, name)))
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s is set twice", name);
    if (ng_is_distribution(row.statistic))
        return read_points(ctx, row, value, profile);
    if (!take_cases(value, &row) || !ng_parse_real(value, &row.value) || !isfinite(row.value) ||
        (row.value < 0 && row.statistic->scale == NG_COUNT_SCALE))
        return NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "%s cannot be '%.80s'", name, value);
    return ng_profile_add(ctx, profile, row);
}

/* The facts come first, and promise the end mark. 0.2.0 wrote neither. Its files are known by their
 * many parameters and by how their statistics begin, and their last point is the one that 99% of
 * the edges reach. One that was written by hand may end anywhere. */
bool ng_profile_is_cut(const struct ng_profile *profile, bool has_most_parameters)
{
    static const char *const opening[] = {"nodes", "edges", "self_loops", "components"};
    if (profile->has_end || profile->has_facts || !has_most_parameters)
        return profile->has_facts && !profile->has_end;
    for (int i = 0; i < NG_MIN(profile->count, NG_LENGTH(opening)); i++)
        if (strcmp(profile->rows[i].statistic->name, opening[i]) != 0)
            return false;
    const struct ng_profile_row *last = &profile->rows[NG_MAX(profile->count, 1) - 1];
    return profile->count == 0 || strcmp(last->statistic->name, "ks_rich_club") != 0 ||
           last->value < 0.99;
}
