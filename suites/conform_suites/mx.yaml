schema: 1
description: FP6, FP4 and E8M0 casts, packed order, and block-scaled (MX) ops.
cases:
  - probe: cast
    grid:
      source: &small [e2m3, e3m2, e2m1, e8m0]
      target: &wide [f32, f16, bf16]
  - probe: cast
    grid:
      source: *wide
      target: *small
  - probe: cast
    with: {target: e8m0}
    grid:
      source: [f32, bf16]
      rounding: [toward-zero, up]
  - probe: roundtrip
    with: {source: f32}
    grid:
      via: *small
  - probe: constant-cast
    with: {source: f32}
    grid:
      target: &narrow [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz, e2m3, e3m2, e2m1, e8m0]
  - probe: constant-cast
    with: {target: f32}
    grid:
      source: *narrow
  - probe: convert
    grid:
      source: &fp8 [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]
      target: &bytes [i8, u8]
  - probe: convert
    grid:
      source: *bytes
      target: *fp8
  - probe: pack
    grid:
      source: *wide
  - probe: unpack
    grid:
      target: *wide
  - probe: mx-quantize
    grid:
      source: [f32, bf16]
      element: &elements [e4m3fn, e5m2, e2m3, e3m2, e2m1]
  - probe: mx-quantize
    with: {source: f16}
    grid:
      element: [e4m3fn, e2m1]
  - probe: mx-dequantize
    grid:
      element: *elements
      target: [f32, bf16]
  - probe: mx-dequantize
    with: {target: f16}
    grid:
      element: [e4m3fn, e2m1]

  - probe: constant-cast
    level: standard
    grid:
      source: &half [f16, bf16]
      target: *narrow
  - probe: constant-cast
    level: standard
    grid:
      source: *narrow
      target: *half
  - probe: cast-sweep
    level: standard
    grid:
      target: *small
  - probe: cast-sweep
    level: full
    with: {target: e8m0}
    grid:
      rounding: [toward-zero, up]
