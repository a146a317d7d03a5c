schema: 1
description: Casts of every power of two.
cases:
  - probe: powers-of-two
    grid:
      source: [f64, f32]
      target: [f16, bf16]
