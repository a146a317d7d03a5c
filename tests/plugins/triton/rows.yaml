schema: 1
description: Rows that are short enough for the interpreter's sort, and longer than one block.
cases:
  - probe: op
    with: {op: sort, sizes: {batch: [3], N: 6}, attrs: {stable: true}, values: special}
  - probe: op
    with: {op: top_k, sizes: {batch: [3], N: 7}, attrs: {k: 2, axis: 0}, values: extremes}
  - probe: op
    with: {op: argmax, sizes: {batch: [2], K: 300}, values: integers}
  - probe: op
    with: {op: cumsum, sizes: {batch: [2], K: 300}, values: integers}
