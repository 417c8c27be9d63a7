/* The baseline of correlation, from every form of expression data, against plain sums. */
#include "twin.h"

#include "core/memory.h"
#include "core/random.h"
#include "core/sample.h"
#include "io/cases.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GENES = 70,    /* more than a panel */
    SAMPLES = 200, /* and than two blocks */
    CONSTANT_GENE = 5
};

enum form {
    TABLE,
    BARE_TABLE,
    BEELINE,
    TURNED,
    TEN_X,
    TEN_X_BY_GENE,
    MEMORY,
    FORMS
};

static double data[SAMPLES][GENES], size[GENES * GENES];
static char names[SAMPLES][16];

/* Levels lie far from 0 and have gaps. A common factor keeps the correlations apart. */
static void draw_data(bool counts)
{
    struct ng_random *random;
    OK(ng_random_new(ctx, counts, 0, &random));
    for (int s = 0; s < SAMPLES; s++) {
        double common = ng_random_unit(random), depth = s == 3 ? 0 : 1 + ng_random_unit(random);
        ng_format(names[s], sizeof names[s], "n%d", s);
        for (int v = 0; v < GENES; v++) {
            double level = ng_random_unit(random) + (v % 2 ? common : 1 - common) * v / 30;
            data[s][v] = v == CONSTANT_GENE              ? (counts ? 0 : 0.1)
                         : counts                        ? floor(depth * level * level)
                         : ng_random_unit(random) < 0.01 ? NAN
                                                         : 4 + level;
        }
    }
    ng_free(random);
}

static void correlate_plainly(bool counts)
{
    static double x[GENES][SAMPLES];
    double library[SAMPLES] = {0}, sorted[SAMPLES];
    for (int s = 0; s < SAMPLES; s++) {
        for (int v = 0; v < GENES; v++)
            library[s] += data[s][v];
        sorted[s] = library[s] > 0 ? library[s] : NAN;
    }
    struct ng_sample libraries = ng_sample_of(sorted, SAMPLES);
    for (int v = 0; v < GENES; v++) {
        double sum = 0, known = 0, squares = 0;
        for (int s = 0; s < SAMPLES; s++) {
            x[v][s] = counts
                          ? log1p(data[s][v] * ng_quantile(&libraries, 0.5) / fmax(library[s], 1))
                          : data[s][v];
            sum += isnan(x[v][s]) ? 0 : x[v][s];
            known += !isnan(x[v][s]);
        }
        for (int s = 0; s < SAMPLES; s++) {
            x[v][s] = isnan(x[v][s]) ? 0 : x[v][s] - sum / known;
            squares += x[v][s] * x[v][s];
        }
        for (int s = 0; s < SAMPLES; s++)
            x[v][s] /= sqrt(squares);
    }
    for (int i = 0; i < GENES * GENES; i++) {
        double r = 0;
        for (int s = 0; s < SAMPLES; s++)
            r += x[i / GENES][s] * x[i % GENES][s];
        size[i] = i / GENES == CONSTANT_GENE || i % GENES == CONSTANT_GENE ? -INFINITY : fabs(r);
    }
}

/* Named rows come in another order than the genes. */
static void write_table(enum form form)
{
    FILE *file = fopen(form == BEELINE ? "ExpressionData.csv" : "expression.tsv", "w");
    const char *separator = form == BEELINE ? "," : "\t";
    fputs(form == TABLE ? "gene" : "", file);
    for (int s = 0; s < SAMPLES && form != BARE_TABLE; s++)
        fprintf(file, "%s%d%s", separator, s, s == SAMPLES - 1 ? "\n" : "");
    for (int row = 0; row < GENES; row++) {
        int v = form == BARE_TABLE ? row : GENES - 1 - row;
        fputs(form == BARE_TABLE ? "" : names[v], file);
        for (int s = 0; s < SAMPLES; s++)
            fprintf(file, "%s%.17g", s || form != BARE_TABLE ? separator : "", data[s][v]);
        fputs("\n", file);
    }
    ck_assert_int_eq(fclose(file), 0);
}

/* As R's write.csv2 saves samples by genes. */
static void write_turned(void)
{
    FILE *file = fopen("expression.csv", "w");
    for (int v = 0; v < GENES; v++)
        fprintf(file, "%s;\"%s\"", v ? "" : "\"\"", names[v]);
    for (int i = 0; i < GENES * SAMPLES; i++) {
        char number[32];
        ng_format(number, sizeof number, "%.17g", data[i / GENES][i % GENES]);
        if (strchr(number, '.'))
            *strchr(number, '.') = ',';
        fprintf(file, "%s;%s", i % GENES ? "" : "\r\n\"sample\"", number);
    }
    ck_assert_int_eq(fclose(file), 0);
}

static void write_10x(bool by_gene)
{
    FILE *file = fopen("matrix.mtx", "w"), *features = fopen("features.tsv", "w");
    int entries = 0;
    for (int i = 0; i < GENES * SAMPLES; i++)
        entries += data[i / GENES][i % GENES] != 0;
    fprintf(file, "%%%%MatrixMarket matrix coordinate real general\n%%\n%d %d %d\n", GENES, SAMPLES,
            entries);
    for (int i = 0; i < GENES * SAMPLES; i++) {
        int s = by_gene ? i % SAMPLES : i / GENES, v = by_gene ? i / SAMPLES : i % GENES;
        if (data[s][v] != 0)
            fprintf(file, "%d %d %.17g\n", v + 1, s + 1, data[s][v]);
    }
    for (int v = 0; v < GENES; v++)
        fprintf(features, by_gene ? "id\t%s\n" : "%s\tname\tGene Expression\n", names[v]);
    ck_assert(fclose(file) == 0 && fclose(features) == 0);
}

static void write_truth(const netgrow_graph *truth)
{
    FILE *file = fopen("gold_standard.tsv", "w"), *genes = fopen("genes.tsv", "w");
    bool *edge = adjacency_matrix(truth);
    for (int i = 0; i < GENES * GENES; i++)
        if (edge[i])
            fprintf(file, "n%d\tn%d\t+\n", i / GENES, i % GENES);
    fputs("gene\tbasal\n", genes);
    for (int v = 0; v < GENES; v++)
        fprintf(genes, "n%d\t0\n", v);
    ck_assert(fclose(file) == 0 && fclose(genes) == 0);
    free(edge);
}

static netgrow_matrix *data_as_matrix(void)
{
    const char *labels[SAMPLES];
    netgrow_matrix *matrix;
    for (int s = 0; s < SAMPLES; s++)
        labels[s] = names[s];
    OK(netgrow_matrix_new(ctx, GENES, SAMPLES, labels, labels, &data[0][0], &matrix));
    return matrix;
}

START_TEST(correlation_agrees_with_the_twin)
{
    enum form form = _i % FORMS;
    bool counts = _i >= FORMS, all = _i % 2;
    netgrow_graph *truth = random_graph(true, GENES, 120, 1);
    netgrow_options *options = score_options(all, "auto");
    netgrow_scorer *scorer;
    enter_scratch_folder();
    draw_data(counts);
    correlate_plainly(counts);
    write_truth(truth);
    if (form <= BEELINE)
        write_table(form);
    else if (form == TURNED)
        write_turned();
    else if (form != MEMORY)
        write_10x(form == TEN_X_BY_GENE);
    OK(netgrow_context_set_threads(ctx, 2));
    OK(netgrow_scorer_read(ctx, ".", options, &scorer));
    netgrow_matrix *matrix = form == MEMORY ? data_as_matrix() : NULL;
    struct results r = results_of(scorer, matrix);
    netgrow_matrix_free(matrix);
    assert_scores_as_twin(&r, "correlation", truth, all, size);
    ck_assert(has_note(&r, false, counts ? "counts scaled" : "as they stand"));

    /* Odd and even genes follow the common factor in opposite ways, and all true signs are +. */
    ck_assert_double_eq_tol(number_at(r.rows, "sign_accuracy", 2), 0.5, 0.15);
    free_results(&r);
    netgrow_options_free(options);
    netgrow_graph_free(truth);
}
END_TEST

#define HEAD "%%MatrixMarket matrix coordinate integer general\n"

static const struct {
    const char *file, *text, *words;
} faults[] = {
    {"expression.tsv", "", "no row with two"},
    {"expression.tsv", "gene\ts\n", "no values"},
    {"expression.tsv", "gene\ts\tt\na\t1\t2\nb\t1\n", "line 3: this row has 1 values"},
    {"expression.tsv", "gene\ts\tt\na\t1\t2\nb\t1\t2\t3\n", "line 3: this row has 3 values"},
    {"expression.tsv", "gene\ts\tt\na\t1\t2\nb\t-Inf\t2\n", "line 3: '-Inf' is no finite number"},
    {"expression.tsv", "gene\ts\tt\na\t1\t2\nb\t1,500\t2\n", "line 3: '1,500' is ambiguous"},
    {"expression.tsv", "gene\ts\tt\na\t1\t2\na\t1\t2\n", "the gene 'a' twice"},
    {"expression.tsv", "gene\ts\tt\nA\t1\t2\nB\t2\t2\n", "no gene of the truth, such as 'a'"},
    {"expression.tsv", "1\t2\n2\t1\n", "has no names"},
    {"matrix.mtx", "%%MatrixMarket matrix array real general\n2 1\n1\n2\n",
     "no general coordinate"},
    {"matrix.mtx", HEAD "2 2\n", "expected the numbers"},
    {"matrix.mtx", HEAD "3 2 0\n", "2 features, and the matrix 3 rows"},
    {"matrix.mtx", HEAD "2 2 2\n1 1 1\n", "1 of its 2 entries"},
    {"matrix.mtx", HEAD "2 2 1\n1 1 1\n2 1 1\n", "line 4: there are more entries"},
    {"matrix.mtx", HEAD "2 2 1\n1 3 1\n", "line 3: '1 3 1' is no entry"},
    {"matrix.mtx", HEAD "2 2 1\n1 1\n", "'1 1' is no entry"},
    {"matrix.mtx", HEAD "2 2 3\n1 1 1\n2 2 1\n1 1 1\n", "two entries"},
};

START_TEST(faulty_data_is_refused)
{
    netgrow_scorer *scorer;
    netgrow_table *rows;
    enter_scratch_folder();
    save("gold_standard.tsv", "a\tb\n");
    save("features.tsv", "a\nb\n");
    save(faults[_i].file, faults[_i].text);
    OK(netgrow_scorer_read(ctx, ".", NULL, &scorer));
    FAILS(netgrow_scorer_results(ctx, scorer, NULL, &rows, NULL, NULL, NULL), NETGROW_ERROR_FORMAT,
          faults[_i].words);
    netgrow_scorer_free(scorer);
}
END_TEST

/* Each has the genes a, =b and other, in three samples. */
static const char *const layouts[] = {
    "s\tt\tu\na\t1.5\t2\t3\n'=b\t3\t2\t0\nother\t1\t2\t3\n",
    "1 2 3\na 1.5 2 3\n=b 3 2 0\nother 1 2 3\n",
    "# made today\nLevels,,,,\n\n,s,t,u,\na,1.5,2,3,\n,,,,\n=b,3,,0,\nother,1,NA,3,\n",
    "sample\tother\t=b\ta\ns\t1\t3\t1e-300\nt\t2\t2\t1e3\nu\t3\t0\t3e3\n",
};

START_TEST(tables_are_read_as_people_save_them)
{
    netgrow_scorer *scorer;
    enter_scratch_folder();
    save("gold_standard.tsv", "a\t=b\t-\na\tc\t+\n");
    save("expression.tsv", layouts[_i]);
    OK(netgrow_scorer_read(ctx, "./", NULL, &scorer));
    struct results r = results_of(scorer, NULL);
    ck_assert(has_note(&r, true, "lacks 1 of the 3 genes, such as 'c'"));
    ck_assert(has_note(&r, false, "of 3 samples"));
    ck_assert_double_eq(number_at(r.rows, "ranked_pairs", 2), 1);
    ck_assert_double_eq(number_at(r.rows, "sign_accuracy", 2), 1);
    free_results(&r);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, correlation_agrees_with_the_twin, 0, 2 * FORMS);
    ADD_CASES(tests, faulty_data_is_refused, faults);
    ADD_CASES(tests, tables_are_read_as_people_save_them, layouts);
}
