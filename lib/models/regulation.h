/* What is added to a bare grown network: its substrate's edge data and self-loops and, for
 * expression simulators, signs, autoregulation and freedom from cycles. */
#ifndef NG_MODELS_REGULATION_H
#define NG_MODELS_REGULATION_H

#include "models/model.h"
#include "stats/regulators.h"
#include "stats/shares.h"

/* The first parameters of every model that can be directed. Its own enum goes on from
 * NG_REGULATION_COUNT, and a model of both kinds of network has its flag there. */
enum {
    NG_ACTIVATION,
    NG_AUTOREGULATION,
    NG_ACYCLIC,
    NG_REGULATION_COUNT,
    NG_DIRECTED_FLAG = NG_REGULATION_COUNT
};

#define NG_REGULATION_PARAMETERS                                                                   \
    [NG_ACTIVATION] = {"activation",                                                               \
                       NG_PARAMETER_REAL,                                                          \
                       "share of new edges that activate, while the rest repress",                 \
                       NAN,                                                                        \
                       0,                                                                          \
                       1,                                                                          \
                       NULL},                                                                      \
    [NG_AUTOREGULATION] = {"autoregulation",                                                       \
                           NG_PARAMETER_REAL,                                                      \
                           "share of new TFs that regulate themselves",                            \
                           0,                                                                      \
                           0,                                                                      \
                           1,                                                                      \
                           NULL},                                                                  \
    [NG_ACYCLIC] = {"acyclic",                                                                     \
                    NG_PARAMETER_FLAG,                                                             \
                    "cut self-loops and a few edges, so that no cycle is left",                    \
                    0,                                                                             \
                    0,                                                                             \
                    1,                                                                             \
                    NULL}

/* Replaces `*graph` if there is anything to add; on failure it stays the caller's. */
netgrow_status ng_add_regulation(const struct ng_growth *growth, netgrow_graph **graph);

/* The share that all cases are expected to have: the known ones keep theirs, and the others have
 * that chance. The same prior serves the other shares of signs. NaN stays NaN. */
static inline double ng_completed_share(double share, double known, double cases)
{
    return known < cases
               ? (share * known + ng_likely_activation(share, known) * (cases - known)) / cases
               : share;
}

/* The value of autoregulation that a directed network shows. */
double ng_autoregulation_share(const netgrow_graph *graph, int64_t *tfs);

#endif
