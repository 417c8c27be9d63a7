#include "expression/conventions.h"

#include "core/memory.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* No instrument spans more than 2^32, and linear data that stays below 100 is rare. */
#define LARGEST_LOG 32.0
#define SMALLEST_LINEAR_PEAK 100.0

/* Logarithms have a skewness of up to about 2, and the levels behind them far more. */
#define LARGEST_LOG_SKEW 3.0

static enum ng_value_scale scale_of(const struct ng_value_survey *survey, double skew)
{
    if (survey->least < 0)
        return fmax(survey->most, -survey->least) <= SMALLEST_LINEAR_PEAK ? NG_LOG_SCALE
                                                                          : NG_UNKNOWN_SCALE;
    if (survey->is_whole)
        return NG_COUNT_SCALE;
    if (survey->most > SMALLEST_LINEAR_PEAK)
        return NG_LINEAR_SCALE;
    return survey->most > 1 && survey->most <= LARGEST_LOG && !(skew > LARGEST_LOG_SKEW)
               ? NG_LOG_SCALE
               : NG_UNKNOWN_SCALE;
}

netgrow_status ng_survey_values(netgrow_context *ctx, const struct ng_columns *columns,
                                struct ng_value_survey *survey)
{
    int64_t stored = ng_column_start(columns, columns->count), filled = 0;
    double sum = 0, squares = 0, cubes = 0, all = (double)columns->rows * columns->count;
    *survey = (struct ng_value_survey){
        .least = (double)stored < all ? 0 : INFINITY, -INFINITY, .is_whole = true};
    for (int64_t i = 0; i < stored; i++) {
        double x = columns->values[i];
        NG_PASS(ng_poll_at(ctx, i));
        if (isnan(x))
            continue;
        survey->count++;
        survey->least = NG_MIN(survey->least, x);
        survey->most = NG_MAX(survey->most, x);
        survey->is_whole = survey->is_whole && fabs(x) < 0x1p53 && (double)(int64_t)x == x;
        filled += x != 0;
        sum += x;
        squares += x * x;
        cubes += x * x * x;
    }
    double n = (double)filled, mean = sum / n, variance = squares / n - mean * mean;
    survey->zero_share = 1 - n / (all - (double)(stored - survey->count));
    survey->scale =
        scale_of(survey, (cubes / n - mean * (3 * variance + mean * mean)) / pow(variance, 1.5));
    return NETGROW_OK;
}

/* The sd of the mean logarithms of one side. `sum` and `count` are by its items. */
static double sd_of_means(int32_t items, double *sum, const double *count, bool is_log)
{
    size_t kept = 0;
    for (int32_t i = 0; i < items; i++)
        if (count[i] > 0 && (is_log || sum[i] > 0))
            sum[kept++] = is_log ? sum[i] / count[i] : log(sum[i] / count[i]);
    return kept > 1 ? gsl_stats_sd_m(sum, 1, kept, gsl_stats_mean(sum, 1, kept)) : NAN;
}

/* There are two signs: genes differ more in their means than samples do, unless each was centered;
 * and a genome far outnumbers bulk samples. One must speak, and neither may object. */
netgrow_status ng_guess_gene_side(netgrow_context *ctx, const struct ng_columns *columns,
                                  enum ng_value_scale scale, bool of_cells, enum ng_gene_side *side)
{
    const double clear_ratio = 1.5, genome = 1000;
    const int64_t rows = columns->rows, items = rows + columns->count;
    netgrow_status status;
    double *sum;
    NG_TRY(NG_ZALLOC(ctx, sum, 2 * items));
    double *count = sum + items;
    for (int64_t column = 0; column < columns->count; column++) {
        NG_TRY(ng_poll(ctx));
        for (int64_t row = 0; row < rows; row++) {
            double x = columns->values[column * rows + row];
            if (isnan(x))
                continue;
            sum[row] += x;
            sum[rows + column] += x;
            count[row]++;
            count[rows + column]++;
        }
    }
    double of_rows = sd_of_means(columns->rows, sum, count, scale == NG_LOG_SCALE);
    double of_columns =
        sd_of_means(columns->count, sum + rows, count + rows, scale == NG_LOG_SCALE);
    bool rows_speak = of_rows > clear_ratio * of_columns ||
                      (!of_cells && columns->rows >= fmax(genome, 3.0 * columns->count));
    bool columns_speak = of_columns > clear_ratio * of_rows ||
                         (!of_cells && columns->count >= fmax(genome, 3.0 * columns->rows));
    *side = rows_speak == columns_speak ? NG_UNKNOWN_SIDE
            : rows_speak                ? NG_GENES_IN_ROWS
                                        : NG_GENES_IN_COLUMNS;
done:
    ng_free(sum);
    return status;
}
