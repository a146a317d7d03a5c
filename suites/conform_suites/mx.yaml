schema: 1
description: FP6, FP4 and E8M0 casts, packed order, and block-scaled (MX) ops.
least_claim:
  - ops: [cast]
    dtypes:
      - [f32 to e2m1, e2m1 to f32]
      - [f32 to e2m3, e2m3 to f32]
      - [f32 to e3m2, e3m2 to f32]
      - [f32 to e8m0, e8m0 to f32]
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
      source: [f64, f32, bf16]
      rounding: [toward-zero, up]
  # Each FP8 format to its sibling in the other family, and to the other format of its own.
  - probe: cast
    grid:
      source: &these [e4m3fn, e5m2fnuz]
      target: &those [e5m2, e4m3fnuz]
  - probe: cast
    grid:
      source: *those
      target: *these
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
  # Rows of whole vectors, and rows that start in the middle of a word.
  - probe: pack
    grid:
      source: *wide
      row_bytes: &rows [64, 67]
  - probe: unpack
    grid:
      target: *wide
      row_bytes: *rows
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
  # Types are those of a, b, the accumulator and the output; shapes are M, N and K.
  - probe: mx-matmul
    with: {shape: [19, 37, 160]}
    grid:
      types: &products
        - [e4m3fn, e4m3fn, f32, f32]
        - [e4m3fn, e5m2, f32, bf16]
        - [e2m1, e2m1, f32, f32]
        - [e4m3fn, e2m1, f32, f32]
        - [e2m3, e3m2, f32, f32]
      values: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
  - probe: mx-matmul
    with: {shape: [3, 5, 1056], types: [e4m3fn, e4m3fn, f32, f32]}
  # Square scales, which a kernel can transpose without a shape error.
  - probe: mx-matmul
    with: {shape: [4, 4, 128], types: [e4m3fn, e4m3fn, f32, f32]}
  # Whole tiles, with the strides that libraries ask for.
  - probe: mx-matmul
    with: {shape: [128, 128, 256], views: {b: transposed}}
    grid:
      types: [[e4m3fn, e4m3fn, f32, f32], [e2m1, e2m1, f32, bf16]]
      values: [exact, real]
  - probe: mx-matmul
    level: standard
    grid:
      types: *products
      shape: [[1, 1, 32], [129, 65, 1056]]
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

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    since: 3
    level: standard
    with: {op: cast, having: [e2m1, e2m3, e3m2, e8m0]}
  - probe: pairs
    since: 3
    level: standard
    with: {op: mx_matmul, without: [f64, f32, f16, bf16, e8m0]}
  - probe: pairs
    since: 3
    level: standard
    grid:
      op: [pack, unpack, mx_quantize, mx_dequantize]
  - probe: long-axes
    since: 3
    level: standard
    grid:
      op: &sized-ops [pack, unpack, mx_quantize, mx_dequantize, mx_matmul]
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24]}
    grid:
      op: *sized-ops
  - probe: counts
    since: 3
    level: full
    grid:
      op: *sized-ops
      past: [24, 28, 31]
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {op: cast, sizes: &vector {batch: [3]}, each: 20, powers: 12, past: 17, ranks: 6}
    grid:
      dtypes: [f32 to e2m1]
  - probe: shapes
    since: 2
    level: standard
    with: {op: cast, sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
    grid:
      dtypes:
        - f32 to e2m1
        - e2m1 to f32
        - f32 to e2m3
        - e3m2 to f32
        - e8m0 to f32
  - probe: shapes
    since: 2
    with: {op: mx_matmul, dtypes: e2m1, each: 20, powers: 9, together: 2, limits: {M: 256, N: 256}}
  - probe: shapes
    since: 2
    with: {each: 20, powers: 10, ranks: 6}
    grid:
      op: &blocks [pack, unpack, mx_quantize, mx_dequantize]
  - probe: shapes
    since: 2
    level: standard
    with: {each: 300, powers: 14, past: 20, together: 2, ranks: 6, limits: {axis0: 65537}}
    grid:
      op: *blocks
  - probe: shapes
    since: 2
    level: standard
    with: {op: mx_quantize, each: 300, powers: 14, past: 17, together: 2, limits: {axis0: 65537}}
    grid:
      dtypes: [bf16 to e2m1, f16 to e4m3fn]
  - probe: shapes
    since: 2
    level: standard
    with: {op: mx_dequantize, each: 300, powers: 14, past: 17, together: 2, limits: {axis0: 65537}}
    grid:
      dtypes: [e2m1 to bf16, e4m3fn to f16]
  - probe: shapes
    since: 2
    level: standard
    with: {op: mx_matmul, each: 300, powers: 14, past: 20, together: 3, views: {b: transposed}}
    grid:
      dtypes: [e2m1 to bf16, e4m3fn to f32]
  - probe: shapes
    since: 2
    level: standard
    with: {op: mx_matmul, together: 2}
    grid:
      dtypes: [e2m1 to f32, e4m3fn e2m1 to f32, e2m3 e3m2 to f32, e4m3fn e5m2 to bf16]

  # ---- The linear layers of models.
  - probe: model
    since: 2
    level: standard
    with: {ranks: 8, fused: true, decode: [1, 32], prefill: [256]}
    grid:
      name: [llama-3-8b, gpt-oss-120b]
      precision: [mxfp8, mxfp4]

  # ---- The products that hipBLASLt has on gfx950: whole tiles, K in steps of 128, 16-bit outputs.
  - probe: mx-matmul
    since: 3
    with: {shape: [32, 96, 384], views: {b: transposed}}
    grid:
      types: &tiled [[e4m3fn, e4m3fn, f32, bf16], [e2m1, e2m1, f32, bf16]]
      values: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
  - probe: mx-matmul
    since: 3
    with: {shape: [64, 32, 128], views: {b: transposed}}
    grid:
      types: [[e4m3fn, e4m3fn, f32, f16], [e2m1, e2m1, f32, f16]]
      values: [exact, real]
  - probe: mx-matmul
    since: 3
    level: standard
    with: {views: {b: transposed}}
    grid:
      types: *tiled
      shape: [[32, 32, 128], [288, 160, 1152]]
      values: [exact, scales]
