#include "arguments.h"
#include "outputs.h"
#include "paths.h"
#include "session.h"

#include <limits.h>
#include <unistd.h>

enum {
    ROWS,
    CURVES,
    MOTIFS,
    NOTES,
    TABLES
};

static netgrow_scorer *open_truth(const char *path)
{
    netgrow_scorer *scorer;
    netgrow_table *files;
    if (!is_file(path))
        fail_usage("the truth must be a file or a folder; only a prediction can be standard input");
    check(netgrow_scorer_read(context, path, arguments.job, &scorer));
    check(netgrow_scorer_files(context, KEEP(scorer), &files));
    KEEP(files);
    for (int64_t row = 0; row < netgrow_table_row_count(files); row++)
        protect_input(netgrow_table_texts(files, "path")[row]);
    return scorer;
}

static void give_notices(const netgrow_table *notes)
{
    for (int64_t row = 0; row < netgrow_table_row_count(notes); row++) {
        const char *name = netgrow_table_texts(notes, "prediction")[row];
        notice("%s%s%s", name, *name ? ": " : "", netgrow_table_texts(notes, "note")[row]);
    }
}

static void run(void)
{
    static const char *const choices[] = {"scores", "curves", "motifs", NULL};
    static const char *const keys[] = {"rows", "curves", "motifs"};
    int chosen = flag_choice("table", choices);
    netgrow_scorer *scorer = open_truth(arguments.operands[0]);
    for (const char **path = arguments.operands + 1; *path; path++) {
        protect_input(*path);
        check(is_file(*path)
                  ? netgrow_scorer_add_file(context, scorer, NULL, *path, arguments.reading)
                  : netgrow_scorer_add_fd(context, scorer, "standard input", STDIN_FILENO,
                                          arguments.reading));
    }
    netgrow_table *tables[TABLES];
    check(netgrow_scorer_results(context, scorer, NULL, &tables[ROWS], &tables[CURVES],
                                 &tables[MOTIFS], &tables[NOTES]));
    for (int i = 0; i < TABLES; i++)
        KEEP(tables[i]);
    give_notices(tables[NOTES]);
    show_or_save(keys[chosen < 0 ? ROWS : chosen], tables[chosen < 0 ? ROWS : chosen]);
    if (chosen < 0 && (flag("json") || (!flag("tsv") && !flag("output")))) {
        show_heading("False pairs by motif; errors are those among as many first pairs as there "
                     "are true edges");
        show_table(keys[MOTIFS], tables[MOTIFS]);
    }
    if (flag("json"))
        show_table("notes", tables[NOTES]);
}

static const struct flag flags[] = {{"table", "NAME", "only this one: scores, curves or motifs"},
                                    {0}};

const struct command score_command = {
    .name = "score",
    .usage = "TRUTH|FOLDER [PREDICTION]... [--pairs regulators|all]",
    .summary = "Score predicted networks against the true one, beside baselines",
    .examples = "  netgrow export real.tsv --for gnw -o for_gnw\n"
                "  netgrow score for_gnw for_gnw/network.tsv --rank-by order\n"
                "  netgrow score real.tsv real.tsv --pairs all --table curves -o curves.tsv\n",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .groups = READS | SAVES,
    .flags = flags,
    .job_options = netgrow_score_options_new,
    .run = run,
};
