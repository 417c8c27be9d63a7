CALL(netgrow_matrix_new, 2, 1, R(names), R(names), R(reals), OUT(matrix))
