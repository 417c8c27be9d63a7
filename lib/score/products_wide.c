#define NG_WIDE
#include "score/products.inc"

ng_add_products *ng_wide_products(void)
{
    return add_products;
}
