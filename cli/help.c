#include "help.h"

#include "arguments.h"
#include "session.h"

#include <string.h>

enum {
    HELP_COLUMN = 26,
    LINE_WIDTH = 80
};

void print_overview(FILE *stream)
{
    fputs("Usage: netgrow COMMAND [ARGUMENT]...\n\n"
          "Grow, measure, simulate and fit biological networks.\n\nCommands:\n",
          stream);
    for (const struct command *const *command = commands; *command; command++)
        fprintf(stream, "  %-12s%s\n", (*command)->name, (*command)->summary);
    fputs("\nExamples:\n"
          "  netgrow stats real.tsv                           # describe a network\n"
          "  netgrow simulate real.tsv -o data                # make a benchmark of it\n"
          "  netgrow rewire real.tsv --set ffls=0.8x -o less  # change its motifs\n"
          "  netgrow fit real.tsv -o real.model               # ask how it grew\n"
          "  netgrow grow real.model --nodes 5000 -o new.tsv  # grow another that way\n\n"
          "`netgrow COMMAND --help` lists a command's options. A FILE of - is standard input.\n"
          "The exit status is 0, 1 for a failure or a refused size, or 2 for wrong usage.\n",
          stream);
}

static void print_option(const char *name, const char *value, const char *help)
{
    int column = printf("  --%s %s", name, value ? value : "");
    for (bool first = true; *help; first = false) {
        int length = (int)strcspn(help, " ");
        if (first ? column >= HELP_COLUMN - 1 : column + length >= LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column +=
            printf("%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", length, help);
        help += length + (help[length] == ' ');
    }
    putchar('\n');
}

static void print_flags(const struct flag *flags)
{
    for (; flags && flags->name; flags++)
        print_option(flags->name, flags->value, flags->help);
}

/* Options that the command line describes or spells its own way. */
static bool has_own_flag(const netgrow_options *options, const char *name, const char *spelled)
{
    return find_flag(spelled) || (options == arguments.nulls && option_text(arguments.job, name)) ||
           (options == arguments.reading &&
            (!strcmp(name, "format") || !strcmp(name, "direction")));
}

static void print_library_options(const netgrow_options *options)
{
    netgrow_table *table;
    if (!options)
        return;
    check(netgrow_options_describe(context, options, &table));
    KEEP(table);
    for (int64_t row = 0; row < netgrow_table_row_count(table); row++) {
        const char *name = netgrow_table_texts(table, "name")[row];
        const char *type = netgrow_table_texts(table, "type")[row];
        const char *preset = netgrow_table_texts(table, "default")[row];
        bool is_flag = strcmp(type, "flag") == 0, is_choice = strcmp(type, "choice") == 0;
        char spelled[64], help[1024];
        snprintf(spelled, sizeof spelled, "%s%s", is_flag ? "[no-]" : "", name);
        for (char *underscore = spelled; (underscore = strchr(underscore, '_'));)
            *underscore = '-';
        if (has_own_flag(options, name, spelled + (is_flag ? strlen("[no-]") : 0)))
            continue;
        snprintf(help, sizeof help, *preset ? "%s (%s%sdefault %s)" : "%s%s%s%s",
                 netgrow_table_texts(table, "help")[row],
                 is_choice ? netgrow_table_texts(table, "allowed")[row] : "", is_choice ? "; " : "",
                 preset);
        print_option(spelled, is_flag ? NULL : is_choice || !*preset ? "WORD" : "N", help);
    }
}

void print_help(const struct command *command)
{
    make_options(command);
    printf("Usage: netgrow %s %s\n\n%s.\n", command->name, command->usage, command->summary);
    if (command->flags || command->job_options)
        puts("\nOptions:");
    print_flags(command->flags);
    print_library_options(arguments.nulls);
    print_library_options(arguments.job);
    for (const struct flag_group *g = flag_groups; g->flags; g++) {
        if (g->group != 0 && !(g->group & command->groups))
            continue;
        printf("\n%s:\n", g->title);
        print_flags(g->flags);
        if (g->group & (READS | WRITES))
            print_library_options(g->group == READS ? arguments.reading : arguments.writing);
    }
    printf("\nExamples:\n%s", command->examples);
}
