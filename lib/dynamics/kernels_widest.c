#define NG_WIDEST
#define KERNELS ng_widest_kernels
#include "dynamics/kernels.inc"
