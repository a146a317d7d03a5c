schema: 1
description: A decode, a sweep, a product, and a conversion that torch gets wrong.
cases:
  - probe: cast
    with: {source: e5m2}
    grid:
      target: [f32]
  - probe: cast-sweep
    level: standard
    with: {target: e5m2}
  - probe: matmul
    with: {types: [bf16, bf16, f32, bf16], shape: [3, 5, 7]}
    grid:
      values: [exact, real]
  - probe: convert
    with: {source: i32, target: bf16}
