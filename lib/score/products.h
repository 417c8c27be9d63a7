/* The inner loop of correlation. */
#ifndef NG_SCORE_PRODUCTS_H
#define NG_SCORE_PRODUCTS_H

#include <stdint.h>

enum {
    NG_PANEL = 64 /* as many sums as stay in eight vector registers */
};

typedef struct {
    float of[NG_PANEL];
} ng_panel;

struct ng_term {
    int32_t sample;
    float value;
};

/* Adds the value of each term times panel[sample] to `sums`. Every processor gives the same bits.
 */
typedef void ng_add_products(const ng_panel *panel, const struct ng_term *terms, int32_t count,
                             ng_panel *sums);

ng_add_products *ng_fastest_products(void);
ng_add_products *ng_wide_products(void);

#endif
