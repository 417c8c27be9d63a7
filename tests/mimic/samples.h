/* What the suites of look-alikes share. */
#ifndef TESTS_MIMIC_SAMPLES_H
#define TESTS_MIMIC_SAMPLES_H

#include "support/models.h"

/* A model file that was written by hand, so that few tests need a fit. */
extern const char regulatory[];

/* Look-alikes from the text of a model file, with options such as "count=2". */
netgrow_status again(const char *text, const char *settings, netgrow_mimic **mimic);

/* With the least budget. */
netgrow_mimic *imitate(const netgrow_graph *real);

/* By way of the model's file. */
netgrow_mimic *further(const netgrow_mimic *first, const char *settings);

netgrow_graph *network_of(const netgrow_mimic *mimic, int32_t index);
double statistic(const netgrow_graph *graph, const char *name);

#endif
