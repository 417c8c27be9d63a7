/* A user's copy of `duplication rule=vazquez`, with the ranges that a fit searches in that. */
#ifndef TESTS_BENCH_OWN_MODEL_H
#define TESTS_BENCH_OWN_MODEL_H

#include <netgrow/netgrow.h>

netgrow_status own_model_new(netgrow_context *ctx, netgrow_model **model);

#endif
