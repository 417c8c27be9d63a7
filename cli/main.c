/* The netgrow command. It uses only the public API, and holds no science of its own. */
#include "arguments.h"
#include "help.h"
#include "networks.h"
#include "outputs.h"
#include "paths.h"
#include "session.h"

#include <stdlib.h>
#include <string.h>

extern const struct command models_command, grow_command, stats_command, vmn_command,
    powerlaw_command, motifs_command, shuffle_command, extract_command, sweep_command,
    theory_command, waring_command, compare_command, fit_command, convert_command, formats_command,
    statistics_command, mimic_command, simulate_command, export_command, score_command,
    replay_command, ages_command, rewire_command, damage_command;

const struct command *const commands[] = {
    &models_command,   &grow_command,    &replay_command,  &stats_command,      &vmn_command,
    &powerlaw_command, &motifs_command,  &shuffle_command, &extract_command,    &sweep_command,
    &theory_command,   &waring_command,  &compare_command, &fit_command,        &ages_command,
    &damage_command,   &mimic_command,   &rewire_command,  &simulate_command,   &export_command,
    &score_command,    &convert_command, &formats_command, &statistics_command, NULL,
};

static const struct command *find_command(const char *name)
{
    for (const struct command *const *command = commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    fail_usage("there is no command '%s'; `netgrow --help` lists them", name);
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static void run_command(const struct command *command, int count, char **words)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (asks_for_help(words[i])) {
            print_help(command);
            return;
        }
    }
    parse_arguments(command, count, words);
    if (command->groups & FILLS_FOLDER)
        check_folder();
    else
        check_outputs();
    if (command->groups & SAVES)
        table_format(flag("output"));
    if (command->groups & PREPARES)
        check_network_output();
    command->run();
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    begin_session();
    bool help = asks_for_help(argv[1]) || strcmp(argv[1], "help") == 0;
    if (help && argc > 2)
        print_help(find_command(argv[2]));
    else if (help)
        print_overview(stdout);
    else if (strcmp(argv[1], "--version") == 0)
        printf("netgrow %s\n", netgrow_version());
    else
        run_command(find_command(argv[1]), argc - 2, argv + 2);
    finish_output();
    end_session(EXIT_SUCCESS);
}
