#include "arguments.h"
#include "inputs.h"
#include "outputs.h"
#include "session.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Before the reading, which may take a while. */
static void check_tool(const char *tool)
{
    netgrow_table *tools;
    check(netgrow_export_tools(context, &tools));
    const char *const *names = netgrow_table_texts(KEEP(tools), "name");
    char list[200] = "";
    for (int64_t row = 0; row < netgrow_table_row_count(tools); row++) {
        if (tool && strcasecmp(names[row], tool) == 0)
            return;
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", row ? ", " : "", names[row]);
    }
    fail_usage("--for must name one of %s", list);
}

static void run(void)
{
    netgrow_table *changes;
    check_tool(flag("for"));
    const netgrow_kinetics *kinetics = read_kinetics(arguments.operands[0]);
    if (kinetics)
        check(netgrow_export_kinetics(context, kinetics, flag("for"), flag("output"), arguments.job,
                                      seed(), &changes));
    else
        check(netgrow_export(context, read_network(arguments.operands[0]), flag("for"),
                             flag("output"), arguments.job, seed(), &changes));
    KEEP(changes);
    if (flag("json") || flag("tsv"))
        show_record(changes);
    else
        show_sentence("notes", netgrow_table_texts(changes, "notes")[0]);
    show_seed();
}

static const struct flag flags[] = {
    {"for", "TOOL", "sergio, boolode, beeline, gnw or scmultisim"},
    {"output", "FOLDER", "(or -o) where to write its files and the gold standard"},
    {0}};

const struct command export_command = {
    .name = "export",
    .usage = "FILE|FOLDER --for TOOL -o FOLDER",
    .summary = "Write the input of a simulator or benchmark",
    .examples = "  netgrow export real.tsv --for sergio --cell-types 3 -o sergio\n"
                "  netgrow export real.tsv --for beeline --seed 1 -o truth\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = READS | RANDOM | FILLS_FOLDER,
    .flags = flags,
    .job_options = netgrow_export_options_new,
    .run = run,
};
