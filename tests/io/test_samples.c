/* Lists of numbers, and the spellings of a number. */
#include "cases.h"

#include "core/memory.h"
#include "core/random.h"
#include "io/text/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *text, *values, *refusal;
} lists[] = {
    {"1\n2\n\n3", .values = "1 2 3"},
    {"\xEF\xBB\xBF# sizes\r\ndegree\r\n   3.0000000e+00\r\n\"4\"\r\n", .values = "3 4"},
    {"Degrees of 400 genes, 3 May\n\n5\n6\n", .values = "5 6"},
    {"7\n", .values = "7"},
    {"1 2 3\n", .values = "1 2 3"},
    {"1,2,3\n", .values = "1 2 3"},
    {"1,5;2,5\n", .values = "1.5 2.5"},
    {"mass\n2,5\n1,250\n3\n", .values = "2.5 1.25 3"},
    {"1 000\n1,234,567\n\xE2\x88\x92"
     "2\n",
     .values = "1000 1234567 -2"},
    {"mass\n1,5\n2,5\n3,5\n", .values = "1.5 2.5 3.5"},
    {"1,\n2,\n", .values = "1 2"},
    {"\"\",\"x\"\n\"1\",5\n\"2\",3\n", .values = "5 3"},
    {"\"x\"\n\"1\" 5\n\"2\" 3\n", .values = "5 3"},
    {",0\n0,5\n1,3\n2,8\n", .values = "5 3 8"},
    {"gene\tdegree\ncrp\t400\nfnr\t2\n", .values = "400 2"},
    {"crp,400\nfnr,2\n", .values = "400 2"},
    {"1,234\n12\n", .refusal = "line 1: '1,234' is ambiguous"},
    {"1,50\n2,12\n3,7\n", .refusal = "unless these commas are decimal"},
    {"size,count\n5,50\n2,12\n", .refusal = "several columns"},
    {"1\t50\n2\t12\n", .refusal = "several columns"},
    {"1\n2\n3\t4\n", .refusal = "line 3: this row has more cells"},
    {"1\n2\nNA\n", .refusal = "line 3: 'NA' is no finite number"},
    {"1\n2\n1e999\n", .refusal = "no finite number"},
    {"gene,k\na,\nb,2\nc,3\n", .refusal = "line 2: '' is no finite number"},
    {"a,1\nb,2\nTotal,3\n", .refusal = "line 3: a total"},
    {"12x\n2\n", .refusal = "line 1: '12x'"},
    {"a\tb\n", .refusal = "no list of numbers"},
    {"", .refusal = "no list of numbers"},
};

START_TEST(reads_lists)
{
    netgrow_table *sample;
    enter_scratch_folder();
    save("list.txt", lists[_i].text);
    netgrow_status status = netgrow_sample_read(ctx, "list.txt", &sample);
    if (lists[_i].refusal) {
        FAILS(status, NETGROW_ERROR_FORMAT, lists[_i].refusal);
        return;
    }
    OK(status);
    char values[256] = "";
    for (int64_t row = 0; row < netgrow_table_row_count(sample); row++)
        ng_append(values, sizeof values, row ? " %.9g" : "%.9g", number_at(sample, "value", row));
    ck_assert_str_eq(values, lists[_i].values);
    netgrow_table_free(sample);
}
END_TEST

START_TEST(reads_from_a_pipe)
{
    int ends[2];
    netgrow_table *sample;
    ck_assert(pipe(ends) == 0 && write(ends[1], "0\n8\n", 4) == 4 && close(ends[1]) == 0);
    OK(netgrow_sample_read_fd(ctx, ends[0], NULL, &sample));
    ck_assert_double_eq(number_at(sample, "value", 1), 8);
    ck_assert_int_eq(close(ends[0]), 0);
    netgrow_table_free(sample);
}
END_TEST

static void assert_parses_as_strtod(const char *text)
{
    char *end;
    double value, expected = strtod(text, &end);
    bool is_number = ng_plain_number(ng_span_of(text), &value);
    if (is_number != (*end == '\0') || (is_number && value != expected))
        ck_abort_msg("%s is misread", text);
}

START_TEST(numbers_parse_as_strtod_does)
{
    /* The first three lie halfway between two doubles, or next to that. */
    struct ng_span rest = ng_span_of(
        "9007199254740993 9007199254740995 9007199254740993.001 18446744073709551617 . - -. 1. .5 "
        "1e 1e- 1e-x e-5 .e-5 1.2.3 0.1234567: 0.1234567/ 1e+3 1.50E+01 "
        "0.0000000000000000000000000");
    for (struct ng_span word; (word = ng_span_take_word(&rest)).length > 0;)
        assert_parses_as_strtod(ng_excerpt(word).text);
    struct ng_random *random;
    OK(ng_random_new(ctx, 1, 0, &random));
    for (int i = 0; i < 60000; i++) {
        char text[64];
        double size = pow(10, (double)ng_random_below(random, 36) - 16);
        ng_format(text, sizeof text, i % 2 ? "%.*f" : "%.*e", (int)ng_random_below(random, 24),
                  (ng_random_unit(random) - 0.5) * size);
        assert_parses_as_strtod(text);
    }
    ng_free(random);
}
END_TEST

START_TEST(real_samples_have_their_lengths)
{
    const struct {
        const char *name;
        int64_t count;
    } files[] = {{"csn_words.txt", 18855}, {"clauset_discrete_data.txt", 10000}};
    for (int i = 0; i < NG_LENGTH(files); i++) {
        netgrow_table *sample;
        OK(netgrow_sample_read(ctx, reference_file(files[i].name), &sample));
        ck_assert_int_eq(netgrow_table_row_count(sample), files[i].count);
        netgrow_table_free(sample);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, reads_lists, lists);
    tcase_add_test(tests, reads_from_a_pipe);
    tcase_add_test(tests, numbers_parse_as_strtod_does);
    if (have_reference_data())
        tcase_add_test(tests, real_samples_have_their_lengths);
}
