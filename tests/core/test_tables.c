#include "support/support.h"

#include "core/options.h"
#include "core/table.h"

#include <math.h>

static netgrow_table *awkward_table(void)
{
    netgrow_table *table;
    OK(ng_table_new(ctx, 0, &table));
    OK(ng_table_add_columns(ctx, table, "name:t n:i x:r big:b"));
    OK(NG_ADD_ROW(ctx, table, NG_TEXT("=SUM(A1)"), NG_INTEGER(-3), NG_REAL(1 / 3.0),
                  NG_BIG((ng_uint128)1 << 70)));
    OK(NG_ADD_ROW(ctx, table, NG_TEXT("\xCE\xB2,\"\\\n"), NG_INTEGER(INT64_MAX), NG_REAL(NAN),
                  NG_BIG(0)));
    return table;
}

static void assert_format(const netgrow_table *table, const char *format, const char *expected)
{
    netgrow_bytes *text;
    OK(netgrow_table_format(ctx, table, format, &text));
    ck_assert_str_eq(netgrow_bytes_data(text), expected);
    netgrow_bytes_free(text);
}

START_TEST(text_stays_text_and_integers_stay_exact)
{
    netgrow_table *table = awkward_table();
    assert_format(table, "csv",
                  "name,n,x,big\n"
                  "'=SUM(A1),-3,0.3333333333333333,1180591620717411303424\n"
                  "\"\xCE\xB2,\"\"\\\n\",9223372036854775807,NaN,0\n");
    assert_format(table, "json",
                  "[\n  {\"name\": \"=SUM(A1)\", \"n\": -3, \"x\": 0.3333333333333333, "
                  "\"big\": 1180591620717411303424},\n"
                  "  {\"name\": \"\xCE\xB2,\\\"\\\\\\u000a\", \"n\": 9223372036854775807, "
                  "\"x\": null, \"big\": 0}\n]\n");
    assert_format(table, "text",
                  "name                        n         x                     big\n"
                  "=SUM(A1)                   -3  0.333333  1180591620717411303424\n"
                  "\xCE\xB2,\"\\?     9223372036854775807       NaN                       0\n");
    netgrow_table_free(table);
}

START_TEST(a_selected_row_is_a_record)
{
    netgrow_table *table = awkward_table(), *row;
    netgrow_bytes *text;
    FAILS(netgrow_table_format(ctx, table, "json-record", &text), NETGROW_ERROR_ARGUMENT,
          "one row");
    FAILS(netgrow_table_format(ctx, table, "xlsx", &text), NETGROW_ERROR_ARGUMENT, "use text, tsv");
    FAILS(netgrow_table_where(ctx, table, "n", "3", &row), NETGROW_ERROR_ARGUMENT,
          "no text column");
    OK(netgrow_table_where(ctx, table, "name", "=SUM(A1)", &row));
    netgrow_table_free(table);
    assert_format(row, "text-record", "n    -3\nx    0.333333\nbig  1180591620717411303424\n");
    assert_format(row, "tsv", "n\tx\tbig\n-3\t0.3333333333333333\t1180591620717411303424\n");
    ck_assert_int_eq(netgrow_table_column_count(row), 3);
    ck_assert_str_eq(netgrow_table_column_name(row, 2), "big");
    ck_assert_ptr_null(netgrow_table_column_name(row, 3));
    ck_assert_int_eq(netgrow_table_column_type(row, "big"), NETGROW_COLUMN_BIG_INTEGER);
    ck_assert_int_eq(netgrow_table_column_type(row, "name"), NETGROW_COLUMN_NONE);
    ck_assert_double_eq(netgrow_table_reals(row, "big")[0], 0x1p70);
    ck_assert_ptr_null(netgrow_table_integers(row, "x"));
    netgrow_table_free(row);
}

START_TEST(json_refuses_what_is_not_utf8)
{
    netgrow_table *record;
    netgrow_bytes *text;
    OK(ng_table_new(ctx, 1, &record));
    OK(ng_table_add_field(ctx, record, "name", NG_TEXT("caf\xE9")));
    FAILS(netgrow_table_format(ctx, record, "json", &text), NETGROW_ERROR_FORMAT, "not UTF-8");
    netgrow_table_free(record);
}

static const char *const colours[] = {"red", "green", "blue", NULL};
static const struct ng_parameter parameters[] = {
    {"count", NG_PARAMETER_INTEGER, "", 3, 1, 10, NULL},
    {"rate", NG_PARAMETER_REAL, "", NAN, 0, INFINITY, NULL},
    {"loud", NG_PARAMETER_FLAG, "", 0, 0, 1, NULL},
    {"colour", NG_PARAMETER_CHOICE, "", 1, 0, 0, colours},
    {"label", NG_PARAMETER_TEXT, "", 0, 0, 0, NULL},
};
static const struct ng_parameter_table painting = {"painting", parameters, NG_LENGTH(parameters)};

START_TEST(options_take_what_users_type)
{
    static const char *const typed[] = {"1e1", "0.25", "TRUE", "Blue", "wet paint"};
    static const char *const shown[] = {"10", "0.25", "yes", "blue", "wet paint"};
    static const char *const defaults[] = {"3", "none", "no", "green", ""};
    netgrow_options *options;
    netgrow_table *table;
    double rate;
    OK(ng_options_new(ctx, &painting, &options));
    for (int i = 0; i < painting.count; i++)
        OK(netgrow_options_set_text(ctx, options, parameters[i].name, typed[i]));
    OK(netgrow_options_describe(ctx, options, &table));
    for (int i = 0; i < painting.count; i++) {
        ck_assert_str_eq(netgrow_table_texts(table, "value")[i], shown[i]);
        ck_assert_str_eq(netgrow_table_texts(table, "default")[i], defaults[i]);
    }
    OK(netgrow_options_set_text(ctx, options, "rate", "none"));
    OK(netgrow_options_get_real(ctx, options, "rate", &rate));
    ck_assert_double_nan(rate);
    netgrow_table_free(table);
    netgrow_options_free(options);
}

START_TEST(a_refused_option_says_what_is_allowed)
{
    const netgrow_status refused = NETGROW_ERROR_ARGUMENT;
    netgrow_options *o, view;
    double value;
    OK(ng_options_new(ctx, &painting, &o));
    FAILS(netgrow_options_set_real(ctx, o, "count", 2.5), refused,
          "an integer from 1 to 10, not '2.5'");
    FAILS(netgrow_options_set_integer(ctx, o, "count", 11), refused, "from 1 to 10");
    FAILS(netgrow_options_set_real(ctx, o, "rate", NAN), refused, "a number >= 0, or none");
    FAILS(netgrow_options_set_text(ctx, o, "rate", "inf"), refused, "a number >= 0");
    FAILS(netgrow_options_set_text(ctx, o, "loud", "2"), refused, "yes or no");
    FAILS(netgrow_options_set_integer(ctx, o, "colour", 1), refused, "red, green or blue");
    FAILS(netgrow_options_set_text(ctx, o, "size", "1"), refused, "it has count, rate, loud");
    FAILS(netgrow_options_get_real(ctx, o, "colour", &value), refused, "not a number");
    const struct ng_parameter_table other = {"singing", parameters, 1};
    FAILS(ng_options_resolve(ctx, &other, o, &view), refused, "for painting, not for singing");
    OK(netgrow_options_get_real(ctx, o, "count", &value));
    ck_assert_double_eq(value, 3);
    netgrow_options_free(o);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, text_stays_text_and_integers_stay_exact);
    tcase_add_test(tests, a_selected_row_is_a_record);
    tcase_add_test(tests, json_refuses_what_is_not_utf8);
    tcase_add_test(tests, options_take_what_users_type);
    tcase_add_test(tests, a_refused_option_says_what_is_allowed);
}
