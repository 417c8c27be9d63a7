#define NG_WIDE
#define KERNELS ng_wide_kernels
#include "dynamics/kernels.inc"
