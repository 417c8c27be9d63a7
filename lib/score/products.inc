/* ng_add_products for one width of vectors. Eight sums at a time stay in registers. */
#include "core/vectors.h"
#include "score/products.h"

enum {
    SUMS = 8
};

_Static_assert(NG_PANEL % (SUMS * NG_FLOATS) == 0, "a panel must be whole rounds of sums");

static NG_VECTORIZED void add_products(const ng_panel *panel, const struct ng_term *terms,
                                       int32_t count, ng_panel *sums)
{
    for (int first = 0; first < NG_PANEL; first += SUMS * NG_FLOATS) {
        ng_floats sum[SUMS] = {{0}};
        for (int32_t i = 0; i < count; i++) {
            const ng_floats *row = (const ng_floats *)&panel[terms[i].sample].of[first];
            NG_UNROLLED
            for (int j = 0; j < SUMS; j++)
                sum[j] += terms[i].value * row[j];
        }
        NG_UNROLLED
        for (int j = 0; j < SUMS; j++)
            ((ng_floats *)&sums->of[first])[j] += sum[j];
    }
}
