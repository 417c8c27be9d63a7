/* The reader of lists of numbers. */
#include "fuzz.h"

#include <math.h>
#include <unistd.h>

void fuzz_one(netgrow_context *ctx, const char *data, size_t size)
{
    netgrow_table *sample;
    int fd = fuzz_descriptor(ctx, data, size);
    if (fuzz_accepted(ctx, netgrow_sample_read_fd(ctx, fd, NULL, &sample))) {
        const double *values = netgrow_table_reals(sample, "value");
        REQUIRE(ctx, netgrow_table_row_count(sample) > 0);
        for (int64_t i = 0; i < netgrow_table_row_count(sample); i++)
            REQUIRE(ctx, isfinite(values[i]));
    }
    netgrow_table_free(sample);
    close(fd);
}
