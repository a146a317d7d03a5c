schema: 1
description: Casts from and to float16 and bfloat16, on every code and every float32 input.
cases:
  - probe: cast
    grid:
      source: &half [f16, bf16]
      target: [f32, f64]
  - probe: cast
    with: {target: f16}
    grid:
      source: [f32, bf16]
      saturate: [null, true, false]
  - probe: cast
    with: {target: bf16}
    grid:
      source: [f32, f16]
      saturate: [null, true, false]
  - probe: cast
    with: {target: f16}
    grid:
      source: [f32, bf16]
      rounding: &directed [toward-zero, up, down]
  - probe: cast
    with: {target: bf16}
    grid:
      source: [f32, f16]
      rounding: *directed
  - probe: roundtrip
    with: {via: f16}
    grid:
      source: [f32, bf16]
  - probe: roundtrip
    with: {via: bf16}
    grid:
      source: [f32, f16]
  - probe: cast-sweep
    level: standard
    grid:
      target: *half
  - probe: cast-sweep
    level: full
    grid:
      target: *half
      saturate: [true, false]
  - probe: cast-sweep
    level: full
    grid:
      target: *half
      rounding: *directed
