schema: 1
description: Casts from float64 to every narrower format, where rounding twice shows, and back.
least_claim:
  - {ops: [cast], dtypes: [[f64 to f32, f32 to f64]]}
cases:
  - probe: cast
    with: {source: f64}
    grid:
      target: &narrower [f32, f16, bf16, e4m3fn, e5m2, e4m3fnuz, e5m2fnuz, e2m3, e3m2, e2m1, e8m0]
  - probe: cast
    with: {source: f64}
    grid:
      target: [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]
      saturate: [true, false]
  - probe: cast
    with: {source: f64}
    grid:
      target: [f32, f16, bf16]
      rounding: [toward-zero, up, down]
  - probe: cast
    with: {target: f64}
    grid:
      source: [f32, e4m3fn, e5m2, e4m3fnuz, e5m2fnuz, e2m3, e3m2, e2m1, e8m0]
  - probe: roundtrip
    with: {source: f64}
    grid:
      via: [f32, f16, bf16]
  - probe: constant-cast
    with: {source: f64}
    grid:
      target: *narrower
  - probe: convert
    with: {source: f64}
    grid:
      target: &integers [i8, u8, i32]
  - probe: convert
    with: {target: f64}
    grid:
      source: *integers

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    since: 3
    level: standard
    with: {having: [f64], without: [e2m1, e2m3, e3m2, e8m0]}
    grid:
      op: [cast, convert]
  # Kernels of rows come in bands of length, and have others for 64 bits.
  - probe: shapes
    since: 3
    level: standard
    with: {dtypes: f64, attrs: {axis: -1}, axes: [K], each: 70, powers: 14, past: 17}
    grid:
      op: [sum, max, softmax]
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {op: cast, sizes: &vector {batch: [3]}, each: 20, powers: 12, past: 17, ranks: 6}
    grid:
      dtypes: [f64 to f32]
  - probe: shapes
    since: 2
    level: standard
    with: {op: cast, sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
    grid:
      dtypes:
        - f64 to f32
        - f32 to f64
        - f16 to f64
