/* Entering the models of a fit: which they are, and what is to be fitted in each. */
#ifndef NG_INFER_ENTRY_H
#define NG_INFER_ENTRY_H

#include "infer/fit.h"

struct ng_entry_rules {
    const struct ng_fit_setting *setting;
    const char *fixed, *statistics; /* the options; NULL if empty */
    int32_t substrate_nodes;
    const struct ng_stated_damage *damage;
    bool alone; /* one model was asked for, so its failure is the fit's */
};

/* Gives the fit a prepared estimate for each model, and then an empty one. Without `models`, they
 * are all that suit the network. `fixed` is optional, and has a list or NULL for each. */
netgrow_status ng_enter_models(netgrow_context *ctx, const struct ng_entry_rules *rules,
                               int32_t count, const netgrow_model *const *models,
                               const char *const *fixed, netgrow_fit *fit);

/* Prepares the empty estimate `wider` like `e`, but with twice the range for each integer whose
 * best value so far is the highest that was tried. It stays empty if there is none, or no room. */
netgrow_status ng_enter_wider(netgrow_context *ctx, const struct ng_entry_rules *rules,
                              const struct ng_estimate *e, struct ng_estimate *wider);

/* Passes on the status of a step of `e`. But among several models, one that does not suit the data
 * is emptied, with a note. */
netgrow_status ng_leave_out_if_unsuited(netgrow_context *ctx, const struct ng_entry_rules *rules,
                                        netgrow_status status, netgrow_fit *fit,
                                        struct ng_estimate *e);

#endif
