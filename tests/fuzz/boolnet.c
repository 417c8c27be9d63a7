/* The reader of Boolean rules. */
#include "fuzz.h"

void fuzz_one(netgrow_context *ctx, const char *data, size_t size)
{
    fuzz_network(ctx, data, size, (const char *[]){"format", "boolnet", NULL});
}
