#include "score/products.inc"

ng_add_products *ng_fastest_products(void)
{
    return ng_has_wide_vectors() ? ng_wide_products() : add_products;
}
