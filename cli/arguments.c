#include "arguments.h"

#include "session.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct arguments arguments;

enum {
    MOST_FACTS = 4 /* that the rules get besides the options: three at once, and one from the run */
};

static const struct flag reading_flags[] = {
    {"largest-component", NULL, "keep only the largest weakly connected component"},
    {"undirected", NULL, "ignore the direction of edges"},
    {"directed", NULL, "keep the order of the two ends, whatever the file says"},
    {"header", NULL, "the first row names the columns"},
    {"no-header", NULL, "the first row is an edge"},
    {"input-format", "NAME", "one of those of `netgrow formats`; by default, found from the file"},
    {0},
};

static const struct flag writing_flags[] = {
    {"output", "FILE", "(or -o) write the network here; the extension picks the format"}, {0}};

static const struct flag preparing_flags[] = {
    {"acyclic", NULL, "cut a few edges, so that no cycle is left"},
    {"relabel", NULL,
     "name the nodes n0, n1, ... in a random order that tells nothing about the wiring; grow does "
     "so by default for gnw and dream"},
    {"no-relabel", NULL, "keep the names"},
    {"name-table", "FILE", "save each new name beside the original"},
    {0},
};

static const struct flag saving_flags[] = {
    {"output", "FILE", "(or -o) save the table as .tsv, .csv or .json"}, {0}};

static const struct flag sorting_flags[] = {
    {"sort", "COLUMN", "put the greatest numbers first, or texts from A to Z"},
    {"reverse", NULL, "sort the other way round"},
    {"head", "N", "keep only the first N rows"},
    {0},
};

static const struct flag random_flags[] = {
    {"seed", "N", "from 0 to 2^64 - 1; by default a fresh one is drawn and reported"}, {0}};

static const struct flag general_flags[] = {
    {"json", NULL, "print one JSON object"},
    {"tsv", NULL, "print tables as TSV, in full precision"},
    {"threads", "N", "by default all cores that the job may use; no result depends on it"},
    {"memory-limit", "SIZE", "such as 500M or 8G; by default all that the machine or job allows"},
    {"quiet", NULL, "(or -q) no notices, no progress, and no summary of a written network"},
    {0},
};

const struct flag_group flag_groups[] = {
    {WRITES, "Writing", writing_flags},
    {PREPARES, "Before writing", preparing_flags},
    {SAVES | LISTS, "Rows of the table", sorting_flags},
    {SAVES, "Saving", saving_flags},
    {RANDOM, "Chance", random_flags},
    {READS, "Reading", reading_flags},
    {0, "General", general_flags},
    {0},
};

static const struct flag *find_in(const struct flag *flags, const char *name)
{
    for (; flags && flags->name; flags++)
        if (strcmp(flags->name, name) == 0)
            return flags;
    return NULL;
}

const struct flag *find_flag(const char *name)
{
    const struct flag *found = find_in(arguments.command->flags, name);
    for (const struct flag_group *g = flag_groups; !found && g->flags; g++)
        if (g->group == 0 || g->group & arguments.command->groups)
            found = find_in(g->flags, name);
    return found;
}

static netgrow_options *options_from(options_maker make)
{
    netgrow_options *options;
    check(make(context, &options));
    return KEEP(options);
}

void make_options(const struct command *command)
{
    arguments = (struct arguments){
        .command = command,
        .job = command->job_options ? options_from(command->job_options) : NULL,
        .nulls = command->null_options ? options_from(command->null_options) : NULL,
        .reading = command->groups & READS ? options_from(netgrow_read_options_new) : NULL,
        .writing = command->groups & WRITES ? options_from(netgrow_write_options_new) : NULL,
    };
}

/* A column of a library option's description, or NULL if there is no option of that name. */
static const char *look_up(const netgrow_options *options, const char *name, const char *column)
{
    netgrow_table *table;
    if (!options)
        return NULL;
    check(netgrow_options_describe(context, options, &table));
    KEEP(table);
    for (int64_t row = 0; row < netgrow_table_row_count(table); row++)
        if (strcmp(netgrow_table_texts(table, "name")[row], name) == 0)
            return netgrow_table_texts(table, column)[row];
    return NULL;
}

/* An option as it was typed: --name, or --name=value, with the words that follow it. */
struct typed {
    char *name;
    const char *value;
    char **rest; /* ends with NULL */
};

static const char *take_value(struct typed *option)
{
    const char *next = *option->rest;
    bool has_none = !option->value && (!next || (*next == '-' && !isdigit((unsigned char)next[1])));
    if (has_none && strcmp(option->name, "nulls") == 0)
        return "auto";
    if (!option->value && !next)
        fail_usage("--%s needs a value", option->name);
    return option->value ? option->value : *option->rest++;
}

static char *library_name(const char *typed)
{
    char *name = copy_text(typed, SIZE_MAX);
    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = '_';
    return name;
}

static void record(const char *name, const char *value)
{
    arguments.given_names[arguments.given_count] = name;
    arguments.given_values[arguments.given_count++] = value;
}

static void check_rules(void)
{
    check(netgrow_options_check(context, arguments.command->name, arguments.given_count,
                                arguments.given_names, arguments.given_values));
}

void state_fact(const char *name, const char *value)
{
    record(name, value);
    check_rules();
    arguments.given_count--;
}

/* Whether each use of the option adds to the earlier ones, which the library takes a line each. */
static bool adds_up(const char *name)
{
    static const char *const names[] = {"where", "drop", "set", "hold", "free"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool set_library_option(netgrow_options *options, struct typed *option)
{
    char *name = library_name(option->name);
    bool negated = !option->value && strncmp(name, "no_", 3) == 0;
    const char *type = look_up(options, name += negated ? 3 : 0, "type"), *value;
    if (!type || (negated && strcmp(type, "flag") != 0))
        return false;
    if (strcmp(type, "flag") == 0 && !option->value)
        value = negated ? "no" : "yes";
    else
        value = take_value(option);
    const char *earlier = adds_up(name) ? look_up(options, name, "value") : "";
    if (*earlier) {
        char *both = allocate(strlen(earlier) + strlen(value) + 2, 1);
        stpcpy(stpcpy(stpcpy(both, earlier), "\n"), value);
        value = both;
    }
    check(netgrow_options_set_text(context, options, name, value));
    record(name, value);
    return true;
}

/* These also work on a network that was not read. */
static bool is_reduction(const char *name)
{
    return strcmp(name, "largest-component") == 0 || strcmp(name, "undirected") == 0;
}

/* Those that were given and need a file, with blanks between them. */
static const char *reading_options = "";

/* Of the option that was recorded last. */
static void note_reading_option(void)
{
    const char *name = arguments.given_names[arguments.given_count - 1];
    char *list = allocate(strlen(reading_options) + strlen(name) + 2, 1);
    stpcpy(stpcpy(stpcpy(list, reading_options), name), " ");
    reading_options = list;
}

static void take_option(struct typed *option)
{
    const struct flag *known = find_flag(option->name);
    if (known && !known->value && option->value)
        fail_usage("--%s takes no value", option->name);
    if (known) {
        const char *value = known->value ? take_value(option) : "";
        arguments.flags[arguments.flags_given++] =
            (struct setting){.name = known->name, .value = value};
        bool negated = strncmp(known->name, "no-", 3) == 0;
        record(library_name(known->name + (negated ? 3 : 0)), known->value ? value
                                                              : negated    ? "no"
                                                                           : "yes");
        if (find_in(reading_flags, known->name) && !is_reduction(known->name))
            note_reading_option();
        return;
    }
    if (set_library_option(arguments.job, option) || set_library_option(arguments.nulls, option) ||
        set_library_option(arguments.writing, option))
        return;
    if (!set_library_option(arguments.reading, option))
        fail_usage("%s has no option --%s; see `netgrow %s --help`", arguments.command->name,
                   option->name, arguments.command->name);
    note_reading_option();
}

static struct typed split_option(const char *word, char **rest)
{
    if (word[1] != '-' && word[1] != 'o' && strcmp(word, "-q") != 0)
        fail_usage("there is no option %s; see `netgrow %s --help`", word, arguments.command->name);
    if (word[1] != '-')
        return (struct typed){word[1] == 'o' ? "output" : "quiet", word[2] ? word + 2 : NULL, rest};
    size_t length = strcspn(word += 2, "=");
    return (struct typed){copy_text(word, length), word[length] ? word + length + 1 : NULL, rest};
}

static void take_operand(const char *word)
{
    const struct command *command = arguments.command;
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (command->groups & MODEL && arguments.operand_count >= command->least_operands &&
        word[length] == '=')
        arguments.settings[arguments.setting_count++] = (struct setting){
            copy_text(word, length), word + length + 1, arguments.operand_count - 1};
    else if (arguments.operand_count < command->most_operands)
        arguments.operands[arguments.operand_count++] = word;
    else
        fail_usage("'%s' is one word too many; usage: netgrow %s %s", word, command->name,
                   command->usage);
}

static int64_t memory_size(const char *text)
{
    static const char units[] = "KMGT";
    char *end;
    double size = strtod(text, &end);
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    for (const char *u = units; unit && u <= unit; u++)
        size *= 1000;
    end += unit != NULL;
    if (!(size >= 1 && size < 1e18) || (*end && strcasecmp(end, "B") != 0))
        fail_usage("--memory-limit must be a size such as 500M or 8G, not '%s'", text);
    return (int64_t)size;
}

static void set_reading(const char *flag_name, const char *option, const char *value)
{
    if (flag(flag_name))
        check(netgrow_options_set_text(context, arguments.reading, option, value));
}

static void apply_flags(void)
{
    set_reading("header", "header", "yes");
    set_reading("no-header", "header", "no");
    set_reading("directed", "direction", "directed");
    set_reading("undirected", "direction", "undirected");
    set_reading("input-format", "format", flag("input-format"));
    check(netgrow_context_set_threads(context, flag_count("threads", 0)));
    if (flag("memory-limit"))
        check(netgrow_context_set_memory_limit(context, memory_size(flag("memory-limit"))));
    if (flag("quiet"))
        set_quiet();
}

void parse_arguments(const struct command *command, int count, char **words)
{
    make_options(command);
    arguments.settings = allocate(count + 1, sizeof *arguments.settings);
    arguments.flags = allocate(count + 1, sizeof *arguments.flags);
    arguments.given_names = allocate(count + MOST_FACTS, sizeof *arguments.given_names);
    arguments.given_values = allocate(count + MOST_FACTS, sizeof *arguments.given_values);
    arguments.operands = allocate(count + 2, sizeof *arguments.operands);
    for (bool options_ended = false; *words;) {
        const char *word = *words++;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            take_operand(word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else {
            struct typed option = split_option(word, words);
            take_option(&option);
            words = option.rest;
        }
    }
    if (arguments.operand_count < command->least_operands)
        fail_usage("usage: netgrow %s %s", command->name, command->usage);
    record("reading", reading_options);
    if (arguments.operand_count > 1)
        record("several", "yes");
    if (arguments.setting_count > 0)
        record("parameters", arguments.settings->name);
    check_rules();
    apply_flags();
}

const char *flag(const char *name)
{
    for (int i = arguments.flags_given - 1; i >= 0; i--)
        if (strcmp(arguments.flags[i].name, name) == 0)
            return arguments.flags[i].value;
    return NULL;
}

bool is_given(const char *name)
{
    for (int i = 0; i < arguments.given_count; i++)
        if (strcmp(arguments.given_names[i], name) == 0)
            return true;
    return false;
}

int flag_choice(const char *name, const char *const *choices)
{
    const char *value = flag(name);
    char list[256] = "";
    if (!value)
        return -1;
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(choices[i], value) == 0)
            return i;
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", choices[i]);
    }
    fail_usage("--%s must be one of %s, not '%s'", name, list, value);
}

int32_t flag_count(const char *name, int32_t absent)
{
    const char *text = flag(name);
    if (!text)
        return absent;
    char *end;
    double count = strtod(text, &end);
    if (end == text || *end || !isfinite(count) || count < 0 || count != floor(count))
        fail_usage("--%s must be a whole number that is not negative, not '%s'", name, text);
    if (count >= INT32_MAX)
        fail("--%s can be at most %d, not %s", name, INT32_MAX - 1, text);
    return (int32_t)count;
}

const char *option_text(const netgrow_options *options, const char *name)
{
    return look_up(options, name, "value");
}

double job_number(const char *name)
{
    double value;
    check(netgrow_options_get_real(context, arguments.job, name, &value));
    return value;
}

int32_t node_count(void)
{
    if (!flag("nodes"))
        fail_usage("%s needs --nodes N", arguments.command->name);
    return flag_count("nodes", 0);
}

uint64_t seed(void)
{
    static uint32_t fresh; /* short enough to type again */
    static bool drawn;
    const char *text = flag("seed");
    if (text) {
        char *end;
        errno = 0;
        uint64_t given = strtoull(text, &end, 10);
        if (!isdigit((unsigned char)*text) || *end || errno)
            fail_usage("--seed must be a whole number from 0 to 2^64 - 1, not '%s'", text);
        return given;
    }
    if (!drawn) {
        int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
        if (source < 0 || read(source, &fresh, sizeof fresh) != sizeof fresh)
            fail("cannot draw a seed (%s); give one with --seed", strerror(errno));
        close(source);
        notice("seed %" PRIu32, fresh);
        drawn = true;
    }
    return fresh;
}
