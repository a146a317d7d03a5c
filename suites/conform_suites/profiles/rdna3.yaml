schema: 1
since: 2
description: What the specifications allow, with a matrix unit that is inexact on small integers, as RDNA3's is.
exact_matrix_sums: false
