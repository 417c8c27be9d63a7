#define KERNELS ng_narrow_kernels
#include "dynamics/kernels.inc"

const struct ng_kernels *ng_fastest_kernels(void)
{
    return ng_has_widest_vectors() ? &ng_widest_kernels
           : ng_has_wide_vectors() ? &ng_wide_kernels
                                   : &ng_narrow_kernels;
}
