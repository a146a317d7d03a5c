schema: 1
description: Casts from and to float16 and bfloat16, directed rounding, and integer conversions.
least_claim:
  - ops: [cast]
    dtypes:
      - [f32 to f16, f16 to f32]
      - [f32 to bf16, bf16 to f32]
    share: 0.15  # the plain cast is one of six settings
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
  - probe: cast
    with: {source: f32}
    grid:
      target: &fp8 [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]
      rounding: *directed
  - probe: cast
    with: {rounding: toward-zero}
    grid:
      source: *half
      target: *fp8
  - probe: roundtrip
    with: {via: f16}
    grid:
      source: [f32, bf16]
  - probe: roundtrip
    with: {via: bf16}
    grid:
      source: [f32, f16]
  - probe: constant-cast
    with: {source: f32}
    grid:
      target: *half
  - probe: constant-cast
    with: {source: f16}
    grid:
      target: [f32, bf16]
  - probe: constant-cast
    with: {source: bf16}
    grid:
      target: [f32, f16]
  - probe: convert
    grid:
      source: &floats [f32, f16, bf16]
      target: &integers [i8, u8, i32]
  - probe: convert
    grid:
      source: *integers
      target: *floats
  - probe: convert
    with: {source: f32}
    grid:
      target: &other-integers [i16, u32, i64]
  - probe: convert
    with: {target: f32}
    grid:
      source: *other-integers
  - probe: cast-views
    with: {source: f32}
    grid:
      target: *half
  - probe: cast-views
    with: {target: f32}
    grid:
      source: *half
  - probe: convert
    with: {source: i32}
    grid:
      target: &bytes [i8, u8]
  - probe: convert
    with: {target: i32}
    grid:
      source: *bytes
  - probe: cast
    level: standard
    grid:
      source: *half
      target: *fp8
      rounding: [up, down]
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
      target: [f16, bf16, e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]
      rounding: *directed

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    since: 3
    level: standard
    with: {without: [f64, e4m3fn, e5m2, e4m3fnuz, e5m2fnuz, e2m1, e2m3, e3m2, e8m0]}
    grid:
      op: &casts [cast, roundtrip, convert]
  - probe: long-axes
    since: 3
    level: standard
    grid:
      op: *casts
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24]}
    grid:
      op: *casts
  - probe: counts
    since: 3
    level: full
    grid:
      op: *casts
      past: [24, 28, 31]
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {op: cast, sizes: &vector {batch: [3]}, each: 20, powers: 12, past: 17, ranks: 6}
    grid:
      dtypes: [f32 to bf16, f16 to f32]
  - probe: shapes
    since: 2
    level: standard
    with: {op: cast, sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
    grid:
      dtypes:
        - f32 to f16
        - f16 to f32
        - f32 to bf16
        - bf16 to f32
        - f16 to bf16
        - bf16 to f16
  - probe: shapes
    since: 2
    level: standard
    with: {op: cast, together: 2, ranks: 6}
    grid:
      dtypes: [f32 to bf16, f16 to f32]
      views: [{x: transposed}, {x: padded}]
  - probe: shapes
    since: 2
    level: standard
    with: {op: convert, sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
    grid:
      dtypes: [f32 to i32, f16 to i8, i32 to f32, i8 to bf16]
  - probe: shapes
    since: 2
    level: standard
    with: {op: roundtrip, dtypes: f32, sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
