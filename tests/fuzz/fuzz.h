/*
 * What the fuzz targets share. A target is a file that defines fuzz_one, a line in meson.build, and
 * a folder of the same name in corpus/ with its seeds and findings.
 */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <netgrow/netgrow.h>

#include <stdbool.h>
#include <stddef.h>

/* Gives one input to the library, and frees all that it makes. The context has a small memory
 * limit. */
void fuzz_one(netgrow_context *ctx, const char *data, size_t size);

/* Ends the program, as a finding, unless the condition holds. */
#define REQUIRE(ctx, condition) fuzz_require(ctx, condition, #condition, __FILE__, __LINE__)
void fuzz_require(netgrow_context *ctx, bool holds, const char *condition, const char *file,
                  int line);

/* Whether a call went well. Bad input may fail it, but only with a message. */
bool fuzz_accepted(netgrow_context *ctx, netgrow_status status);

/* A descriptor from which the data can be read, for the caller to close. */
int fuzz_descriptor(netgrow_context *ctx, const char *data, size_t size);

/* Reads a network with the options in a list of names and values that ends with NULL. If that goes
 * well, the network must survive being written and read again. */
void fuzz_network(netgrow_context *ctx, const char *data, size_t size, const char *const *settings);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
