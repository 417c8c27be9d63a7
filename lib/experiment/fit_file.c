/* A fit as text: a line for each setting and each figure of the real data, and nothing else of it.
 */
#include "experiment/likeness.h"

#include "io/stream/lines.h"

#include <inttypes.h>

#define TITLE "# netgrow expression fit "
#define VERSION "1"
#define REAL "real_"

enum {
    CELLS,
    NETWORK,
    SIGNS,
    SAMPLES,
    FIRST_SETTING,
    FIRST_FIGURE = FIRST_SETTING + NG_SETTINGS,
    ENTRIES = FIRST_FIGURE + NG_FIGURES
};

struct entry {
    char name[40];
    double least, most; /* NaN for a figure, which may be anything */
};

static struct entry entry_at(int i)
{
    static const struct entry first[] = {[CELLS] = {"of_cells", 0, 1},
                                         [NETWORK] = {"with_network", 0, 1},
                                         [SIGNS] = {"with_signs", 0, 1},
                                         [SAMPLES] = {"samples", 5, 1e8}};
    struct entry entry = {"", NAN, NAN};
    if (i < FIRST_SETTING)
        return first[i];
    if (i >= FIRST_FIGURE) {
        ng_format(entry.name, sizeof entry.name, REAL "%s", ng_figure_rows[i - FIRST_FIGURE].name);
        return entry;
    }
    const struct ng_setting_row *row = &ng_setting_rows[i - FIRST_SETTING];
    entry = (struct entry){"", row->least, row->most};
    ng_format(entry.name, sizeof entry.name, "%s", row->name);
    return entry;
}

netgrow_status ng_format_fit(netgrow_context *ctx, const struct ng_likeness *likeness,
                             netgrow_bytes *text)
{
    double value[ENTRIES] = {[CELLS] = (likeness->facts & NG_IN_CELLS) != 0,
                             [NETWORK] = (likeness->facts & NG_WITH_NETWORK) != 0,
                             [SIGNS] = (likeness->facts & NG_WITH_SIGNS) != 0,
                             [SAMPLES] = (double)likeness->samples};
    memcpy(value + FIRST_SETTING, likeness->settings.of, sizeof likeness->settings.of);
    for (int i = 0; i < NG_FIGURES; i++)
        value[FIRST_FIGURE + i] = rint(likeness->real.of[i] * 1e4) / 1e4;
    NG_PASS(ng_bytes_add_text(ctx, text, TITLE VERSION "\n"));
    for (int i = 0; i < ENTRIES; i++)
        if (isfinite(value[i]))
            NG_PASS(ng_bytes_format(ctx, text, "%s\t%s\n", entry_at(i).name,
                                    ng_real_text(value[i]).text));
    return ng_bytes_add_text(ctx, text, "end\n");
}

bool ng_starts_fit(const char *text)
{
    return strncmp(text, TITLE, strlen(TITLE)) == 0;
}

static netgrow_status read_entry(struct ng_lines *lines, struct ng_span line, double *value)
{
    struct ng_span name = ng_span_take_word(&line);
    int i = 0;
    while (i < ENTRIES && !ng_span_equal(name, ng_span_of(entry_at(i).name)))
        i++;
    if (i == ENTRIES)
        return NG_LINE_FAIL(lines, "a fit has no '%s'", ng_excerpt(name).text);
    struct entry entry = entry_at(i);
    if (!isnan(value[i]))
        return NG_LINE_FAIL(lines, "%s is given twice", entry.name);
    if (!ng_parse_real(ng_excerpt(ng_span_trim(line)).text, &value[i]) || !isfinite(value[i]))
        return NG_LINE_FAIL(lines, "%s needs one number", entry.name);
    if (value[i] < entry.least || value[i] > entry.most)
        return NG_LINE_FAIL(lines, "%s must be from %g to %g", entry.name, entry.least, entry.most);
    return NETGROW_OK;
}

static netgrow_status read_entries(struct ng_lines *lines, double *value)
{
    struct ng_span line;
    NG_PASS(ng_lines_next(lines, &line));
    if (!line.text || !ng_span_equal(ng_span_trim(line), ng_span_of(TITLE VERSION)))
        return NG_LINE_FAIL(lines, "this release reads only a fit that begins '" TITLE VERSION "'");
    for (;;) {
        NG_PASS(ng_lines_next(lines, &line));
        if (!line.text)
            return NG_FILE_FAIL(lines, "it is cut short, since a fit's last line is 'end'");
        line = ng_span_trim(line);
        if (ng_span_among(line, "end"))
            break;
        if (line.length > 0 && line.text[0] != '#')
            NG_PASS(read_entry(lines, line, value));
    }
    for (int i = 0; i < FIRST_FIGURE; i++)
        if (isnan(value[i]))
            return NG_FILE_FAIL(lines, "it lacks %s", entry_at(i).name);
    return NETGROW_OK;
}

netgrow_status ng_read_fit(netgrow_context *ctx, const struct ng_source *source,
                           struct ng_likeness *likeness)
{
    netgrow_status status;
    struct ng_lines lines;
    double value[ENTRIES];
    for (int i = 0; i < ENTRIES; i++)
        value[i] = NAN;
    NG_TRY(ng_lines_open(ctx, source, &lines));
    NG_TRY(read_entries(&lines, value));
    likeness->facts = (value[CELLS] > 0 ? NG_IN_CELLS : NG_IN_BULK) |
                      (value[NETWORK] > 0 ? NG_WITH_NETWORK : 0) |
                      (value[SIGNS] > 0 ? NG_WITH_SIGNS : 0);
    likeness->samples = (int64_t)value[SAMPLES];
    likeness->measured_samples = (int32_t)NG_MIN(likeness->samples, NG_MOST_MEASURED_SAMPLES);
    ng_clear_figures(&likeness->real);
    memcpy(likeness->settings.of, value + FIRST_SETTING, sizeof likeness->settings.of);
    memcpy(likeness->real.of, value + FIRST_FIGURE, sizeof likeness->real.of);
done:
    ng_lines_close(&lines);
    return status;
}
