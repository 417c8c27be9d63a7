/** netgrow grows, measures and fits biological networks. This header includes all the others. */
#ifndef NETGROW_NETGROW_H
#define NETGROW_NETGROW_H

#include <netgrow/base.h>
#include <netgrow/bundle.h>
#include <netgrow/bytes.h>
#include <netgrow/context.h>
#include <netgrow/damage.h>
#include <netgrow/ensemble.h>
#include <netgrow/export.h>
#include <netgrow/fit.h>
#include <netgrow/graph.h>
#include <netgrow/history.h>
#include <netgrow/io.h>
#include <netgrow/matrix.h>
#include <netgrow/mimic.h>
#include <netgrow/model.h>
#include <netgrow/motifs.h>
#include <netgrow/options.h>
#include <netgrow/overview.h>
#include <netgrow/pack.h>
#include <netgrow/powerlaw.h>
#include <netgrow/rewire.h>
#include <netgrow/score.h>
#include <netgrow/simulate.h>
#include <netgrow/stats.h>
#include <netgrow/summary.h>
#include <netgrow/table.h>
#include <netgrow/theory.h>
#include <netgrow/vmn.h>

#endif
