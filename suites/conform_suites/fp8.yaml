schema: 1
description: Casts from and to the four FP8 formats, on every code and every float32 input.
least_claim:
  - ops: [cast]
    dtypes:
      - [f32 to e4m3fn, e4m3fn to f32]
      - [f32 to e5m2, e5m2 to f32]
      - [f32 to e4m3fnuz, e4m3fnuz to f32]
      - [f32 to e5m2fnuz, e5m2fnuz to f32]
cases:
  - probe: cast
    grid:
      source: &fp8 [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]
      target: [f32, f16, bf16]
  - probe: cast
    grid:
      source: [f32, f16, bf16]
      target: *fp8
      saturate: [null, true, false]
  - probe: cast-views
    with: {source: f32}
    grid:
      target: *fp8
  - probe: cast-views
    with: {target: f32}
    grid:
      source: *fp8
  - probe: roundtrip
    grid:
      source: [f32, f16, bf16]
      via: *fp8
  - probe: cast-sweep
    level: standard
    grid:
      target: *fp8
  - probe: cast-sweep
    level: full
    grid:
      target: *fp8
      saturate: [true, false]
