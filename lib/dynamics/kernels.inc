/* Defines the kernels named KERNELS, for the width that core/vectors.h is asked for. */
#include "dynamics/kernels.h"

#include "core/vectors.h"

#include <string.h>

/* Part v of the lanes of one gene, as a vector of that type. */
#define PART(type, lanes, v) (((type *)(lanes).of)[v])
#define FOR_PARTS(v, parts) NG_UNROLLED for (int(v) = 0; (v) < (parts); (v)++)

#include "dynamics/steady.inc"

#include "dynamics/integrator.inc"

#include "dynamics/stochastic.inc"

const struct ng_kernels KERNELS = {iterate, integrate, follow_signals, step_cells, count_cells};
