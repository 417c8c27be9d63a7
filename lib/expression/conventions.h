/* What a table of expression does not say of itself: which side has the genes, and its scale. */
#ifndef NG_EXPRESSION_CONVENTIONS_H
#define NG_EXPRESSION_CONVENTIONS_H

#include "expression/expression.h"

enum ng_value_scale {
    NG_UNKNOWN_SCALE,
    NG_LOG_SCALE,
    NG_LINEAR_SCALE,
    NG_COUNT_SCALE
};

struct ng_value_survey {
    int64_t count; /* without gaps and the zeros that a sparse matrix leaves out */
    double least, most, zero_share;
    bool is_whole;
    enum ng_value_scale scale; /* that the values point to; unknown if there is a doubt */
};

netgrow_status ng_survey_values(netgrow_context *ctx, const struct ng_columns *columns,
                                struct ng_value_survey *survey);

enum ng_gene_side {
    NG_UNKNOWN_SIDE,
    NG_GENES_IN_ROWS,
    NG_GENES_IN_COLUMNS
};

/* Of a dense matrix, from its values and shape alone. Cells may outnumber their genes. */
netgrow_status ng_guess_gene_side(netgrow_context *ctx, const struct ng_columns *columns,
                                  enum ng_value_scale scale, bool of_cells,
                                  enum ng_gene_side *side);

#endif
