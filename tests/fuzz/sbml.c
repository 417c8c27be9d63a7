/* The SBML reader, with each recipe. */
#include "fuzz.h"

void fuzz_one(netgrow_context *ctx, const char *data, size_t size)
{
    fuzz_network(ctx, data, size, (const char *[]){"drop", "a,b", NULL});
    fuzz_network(ctx, data, size,
                 (const char *[]){"format", "sbml", "recipe", "main-pairs", "direction", "directed",
                                  "biomass", "keep", NULL});
    fuzz_network(ctx, data, size,
                 (const char *[]){"format", "sbml", "recipe", "cliques", "compartments", "keep",
                                  "currency", "keep", NULL});
}
