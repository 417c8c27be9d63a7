#include "outputs.h"
#include "session.h"

static void run(void)
{
    netgrow_table *formats;
    check(netgrow_formats(context, &formats));
    show_table("formats", KEEP(formats));
}

const struct command formats_command = {
    .name = "formats",
    .usage = "",
    .summary = "List the file formats and what each keeps",
    .examples = "  netgrow formats\n",
    .run = run,
};
