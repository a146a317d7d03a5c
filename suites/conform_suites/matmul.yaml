schema: 1
description: Matrix products, plain and scaled, and the traits of the accumulator.
least_claim:
  - ops: [matmul]
    dtypes: [f32 to f32, f16 to f16, bf16 to bf16, e4m3fn to f32, e4m3fnuz to f32, i8 to i32]
# types: [a, b, accumulator, output]. shape: [batch axes..., M, N, K].
cases:
  # Every kind of value, for every combination of types.
  - probe: matmul
    with: {shape: [37, 29, 75]}
    grid:
      types:
        - &f32 [f32, f32, f32, f32]
        - &f16 [f16, f16, f32, f16]
        - &bf16 [bf16, bf16, f32, bf16]
        - &f16-wide [f16, f16, f32, f32]
        - &bf16-wide [bf16, bf16, f32, f32]
        - &e4m3 [e4m3fn, e4m3fn, f32, f32]
        - &e5m2 [e5m2, e5m2, f32, f32]
        - &e4m3fnuz [e4m3fnuz, e4m3fnuz, f32, f32]
        - &e5m2fnuz [e5m2fnuz, e5m2fnuz, f32, f32]
        - [f16, f16, f16, f16]
        - [bf16, bf16, bf16, bf16]
        - [f32, f32, f32, f16]
        - [f32, f32, f32, bf16]
        - [f16, bf16, f32, f32]
        - [f16, e4m3fn, f32, f16]
        - [bf16, i8, f32, bf16]
        - [e4m3fn, e4m3fn, f32, e4m3fn]
        - [e5m2, e5m2, f32, e5m2]
        - [e4m3fnuz, e4m3fnuz, f32, e4m3fnuz]
      values: &all-values [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
  - probe: matmul
    with: {shape: [37, 29, 75]}
    grid:
      types: &integers
        - &i8 [i8, i8, i32, i32]
        - &u8-i8 [u8, i8, i32, i32]
        - [i8, u8, i32, i32]
        - &u8 [u8, u8, i32, i32]
      values: [exact, wide, range-a, range-b, special]
  - probe: matmul
    with: {types: [e4m3fn, e4m3fn, e4m3fn, e4m3fn], shape: [3, 2, 4]}

  # The form that FP8 libraries ask for: N and K in multiples of 16, and b by columns.
  - probe: matmul
    with: {shape: [17, 48, 80], transpose: b}
    grid:
      types:
        - *e4m3
        - *e4m3fnuz
        - [e4m3fn, e5m2, f32, f32]
        - [e5m2, e4m3fn, f32, f16]
        - [e4m3fnuz, e5m2fnuz, f32, f32]
        - [e5m2fnuz, e4m3fnuz, f32, f16]
        - &e4m3-bf16 [e4m3fn, e4m3fn, f32, bf16]
        - [e4m3fn, e4m3fn, f16, f16]
      values: *all-values
  - probe: matmul
    with: {transpose: b}
    grid:
      types: [*e4m3, *e4m3fnuz, *i8]
      shape: [[1, 16, 16], [33, 16, 32], [131, 272, 528], [19, 16, 4112]]
      values: &exact-values [exact, wide]

  # Edges of tiles, and the shapes for which libraries keep kernels of their own.
  - probe: matmul
    grid:
      types: &usual [*f32, *f16, *bf16, *f16-wide, *e4m3, *e5m2fnuz, *i8, *u8-i8]
      shape:
        - [0, 5, 7]
        - [5, 0, 7]
        - [0, 3, 5, 7]
        - [1, 1, 1]
        - [2, 3, 4]
        - [4, 4, 2]
        - [7, 9, 6]
        - [15, 17, 31]
        - [16, 16, 16]
        - [33, 31, 17]
        - [63, 65, 33]
        - [65, 63, 129]
        - [129, 127, 65]
        - [96, 80, 48]
        - [128, 128, 100]
        - [257, 259, 263]
        - [1100, 3, 5]
        - [3, 1100, 5]
  - probe: matmul
    grid:
      types: *usual
      shape:
        - [5, 7, 0]
        - [19, 21, 1]
        - [1, 1, 300]
        - [1, 133, 255]
        - [133, 1, 257]
        - [64, 64, 24]
        - [128, 128, 128]
        - [24, 8, 1032]
        - [5, 7, 4133]
        - [3, 9, 11, 13]
      values: [exact, wide, special]
  - probe: matmul
    grid:
      types: [*f32, *f16, *bf16, *i8]
      shape: [[256, 256, 256], [2, 3, 17, 10, 40], [1, 6, 5, 9], [4, 1, 1, 19], [2, 32, 32, 0]]
  # Past what a 16-bit index, or one axis of a grid, can count.
  - probe: matmul
    grid:
      types: [*f32, *f16, *i8]
      shape: [[65600, 2, 2], [2, 65600, 2], [65600, 1, 2, 1], [1160, 264, 8]]

  # Long sums: split-K, 16-bit partial sums, and integers that pass through float32.
  - probe: matmul
    with: {shape: [8, 8, 4096]}
    grid:
      types: [*f32, *f16, *bf16, *bf16-wide, *e5m2]
      values: [wide, cancel, range-a]
  - probe: matmul
    with: {values: wide}
    grid:
      types: [*f32, *f16-wide, *i8]
      shape: [[2, 3, 66001]]
  - probe: matmul
    with: {shape: [4, 4, 33000], values: special}
    grid:
      types: *integers

  # Batches, and a linear layer's transposed weights, have kernels with a precision of their own.
  - probe: matmul
    with: {shape: [3, 17, 48, 80]}
    grid: &precision
      types: [*f32, *f16, *bf16]
      values: [wide, range-a]
  - probe: matmul
    with: {shape: [17, 48, 80], transpose: b}
    grid: *precision

  # A square shape hides a swapped axis from every check of sizes.
  - probe: matmul
    grid:
      types: [*f32, *f16, *bf16, *e4m3, *i8]
      transpose: [a, b, both]
      shape: [[32, 32, 32], [35, 67, 41], [3, 5, 7, 9], [1, 9, 20], [9, 1, 20]]
  - probe: matmul
    grid:
      types: [*f32, *f16, *bf16, *e4m3, *i8]
      shape: [[32, 32, 32], [2, 5, 7, 9]]
      views: &views
        - {a: transposed}
        - {b: transposed}
        - {a: transposed, b: transposed}
        - {a: padded, b: stepped}
        - {a: stepped, b: padded}
        - {a: offset, b: offset}
        - {a: pitched, b: pitched}
        - {a: broadcast}
        - {b: broadcast}
  - probe: matmul
    with: {shape: [3, 5, 7, 9]}
    grid:
      types: [*f32, *f16, *i8]
      transpose: [none, both]
      views: [{a: interleaved, b: interleaved}, {a: transposed, b: padded}, {a: padded, b: transposed}]
  - probe: matmul
    grid:
      types: [*f32, *f16, *bf16, *i8]
      shape: [[1, 133, 255], [133, 1, 257]]
      views: [{a: stepped, b: stepped}, {a: transposed, b: transposed}, {a: padded, b: padded}]
  - probe: matmul
    with: {shape: [2, 3, 17, 10, 40], views: {a: interleaved, b: interleaved}}
    grid:
      types: [*f32, *f16]

  # Races, and outputs that keep or add to what an earlier call left.
  - probe: matmul
    with: {repeats: 12}
    grid:
      types: [*f32, *f16, *bf16, *e4m3, *i8]
      shape: [[96, 80, 48], [24, 8, 1032], [5, 7, 0]]

  - probe: scaled-matmul
    with: {shape: [17, 48, 80], views: {b: transposed}}
    grid:
      types: [*e4m3, *e4m3-bf16, &mixed-f16 [e5m2, e4m3fn, f32, f16], &fnuz-bf16 [e4m3fnuz, e4m3fnuz, f32, bf16]]
      scaling: [[tensor, tensor], [row, column]]
      values: [exact, wide, ties, scales, special, special-scales, range-a, real]
  - probe: scaled-matmul
    with: {shape: [32, 32, 32]}
    grid:
      types: [*e4m3]
      scaling: [[row, column], [column, row], [row, tensor], [tensor, column], [element, element]]
      views: [{}, {b: transposed}]
  - probe: scaled-matmul
    with: {types: *e4m3, shape: [32, 32, 32], scaling: [row, column]}
    grid:
      views: [{scale-a: stepped, scale-b: stepped}, {a: transposed}, {a: padded, b: padded}]
  - probe: scaled-matmul
    with: {shape: [37, 29, 75], scaling: [row, column]}
    grid:
      types: [*e5m2, *e5m2fnuz, *f16, [e4m3fn, e4m3fn, f32, e4m3fn], [i8, i8, i32, f32], [i8, i8, i32, f16]]
      values: [exact, wide, scales, special]
  - probe: scaled-matmul
    with: {types: *e4m3-bf16, views: {b: transposed}}
    grid:
      shape: [[1, 16, 16], [261, 272, 144], [5, 16, 1040], [4, 16, 0], [0, 16, 16], [7, 1, 9]]
      scaling: [[tensor, tensor], [row, column]]

  - probe: accumulator
    with: {output: f32}
    grid:
      dtype: [f32, f16, bf16, e4m3fn, e5m2, e4m3fnuz, e5m2fnuz]
  # For stacks that give no wider output.
  - probe: accumulator
    with: {dtype: f16, output: f16}
  - probe: accumulator
    with: {dtype: bf16, output: bf16}

  - probe: matmul
    level: standard
    grid:
      types: [*f32, *f16, *bf16, *bf16-wide, *e4m3, *e5m2, *e4m3fnuz, *i8, *u8]
      shape:
        - [31, 33, 63]
        - [127, 129, 127]
        - [255, 257, 511]
        - [513, 511, 513]
        - [512, 512, 512]
        - [7, 64, 48, 80]
        - [16, 16, 16400]
      transpose: [none, b]
      values: [exact, wide]
  - probe: matmul
    level: standard
    with: {shape: [256, 512, 1024], transpose: b}
    grid:
      types: [*f32, *f16, *bf16, *e4m3, *e4m3fnuz]
      values: [real, range-a, special]
  - probe: matmul
    level: standard
    with: {shape: [256, 512, 1024], transpose: b, repeats: 20}
    grid:
      types: [*f32, *f16, *bf16, *e4m3, *e4m3fnuz, *i8]
  - probe: scaled-matmul
    level: standard
    with: {shape: [515, 528, 1040], views: {b: transposed}}
    grid:
      types: [*e4m3-bf16, *fnuz-bf16, *mixed-f16]
      scaling: [[tensor, tensor], [row, column]]
      values: [exact, real]

  - probe: matmul
    level: full
    with: {shape: [4096, 4096, 4096], transpose: b}
    grid:
      types: [*f32, *f16, *bf16, *e4m3, *e4m3fnuz, *i8]
      values: [exact, real]
  # More than 2^31 output elements.
  - probe: matmul
    level: full
    with: {shape: [32769, 65536, 16]}
    grid:
      types: [*f16, *i8]

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: matmul
    since: 3
    with: {types: [f16, f32, f32, f32], shape: [2, 19, 23, 40]}
    grid:
      views: [{a: pitched}, {b: pitched}]
  - probe: pairs
    since: 3
    level: standard
    with: {without: [e8m0, e2m1, e2m3, e3m2, i16, u16, i32, u32, i64, u64]}
    grid:
      op: &sized-ops [matmul, scaled_matmul]
  - probe: pairs
    since: 3
    level: full
    with: {having: [e2m1, e2m3, e3m2, i16, u16, i32, u32, i64, u64], without: [e8m0]}
    grid:
      op: *sized-ops
  - probe: long-axes
    since: 3
    level: standard
    grid:
      op: *sized-ops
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
  - probe: long-axes
    since: 3
    level: standard
    with: {attrs: {transpose_b: true}}
    grid:
      op: [matmul]
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24], attrs: {transpose_b: true}}
    grid:
      op: [matmul]
  - probe: counts
    since: 3
    level: full
    with: {attrs: {transpose_b: true}}
    grid:
      op: [matmul]
      past: [24, 28, 31]
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {op: matmul, each: 20, powers: 11, together: 2}
    grid:
      dtypes: [f32 to f32, f16 to f16, bf16 to bf16, i8 to i32]
  - probe: shapes
    since: 2
    with: {op: matmul, dtypes: f32 to f32, past: 20, ranks: 6}
  # Few rows, by a linear layer's weights and by plain ones.
  - probe: shapes
    since: 2
    with: {op: matmul, together: 3, limits: {M: 8, N: 200}}
    grid:
      dtypes: [f16 to f16, bf16 to bf16]
      attrs: [{}, &by-rows {transpose_b: true}]
  - probe: shapes
    since: 2
    with: {op: matmul, dtypes: bf16 to bf16, attrs: *by-rows, past: 17, together: 3, limits: {N: 65537}}
  - probe: shapes
    since: 2
    with: {op: scaled_matmul, dtypes: e4m3fn to bf16, sizes: {N: 16, K: 16}, powers: 10, together: 2, views: {b: transposed}}
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, each: 300, powers: 16, past: 20, together: 3, ranks: 6}
    grid:
      dtypes: &sized [f32 to f32, f16 to f16, bf16 to bf16, i8 to i32]
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, attrs: *by-rows, each: 20, powers: 13, past: 20, together: 3}
    grid:
      dtypes: [f32 to f32, f16 to f16, bf16 to bf16]
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, together: 2}
    grid:
      dtypes: [f16 to f32, bf16 to f32, u8 i8 to i32, e4m3fn to f32, e4m3fnuz to f32, e5m2 to f32]
      attrs: [{}, *by-rows]
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, together: 2}
    grid:
      dtypes: *sized
      views: [{a: transposed}, {a: padded, b: offset}, {a: pitched, b: pitched}]
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, sizes: {batch: [2]}, powers: 10, past: 20, axes: [axis0]}
    grid:
      dtypes: &batched [f32 to f32, f16 to f16, bf16 to bf16]
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, sizes: {batch: [2]}, together: 2, limits: {axis0: 72}}
    grid:
      dtypes: *batched
      views: [{}, {b: transposed}]
  # The other axes in multiples of 16, as FP8 libraries ask.
  - probe: shapes
    since: 2
    level: standard
    with: {op: scaled_matmul, sizes: {N: 16, K: 16}, each: 300, powers: 14, past: 18, together: 3, views: {b: transposed}}
    grid:
      dtypes: [e4m3fn to bf16, e4m3fnuz to bf16]
  - probe: shapes
    since: 2
    level: full
    with: {op: matmul, sizes: {M: 3, N: 8, K: 8}, powers: 20}
    grid:
      dtypes: *sized
  # More than 2^32 outputs, and more than 2^31 elements in one operand.
  - probe: matmul
    since: 2
    level: full
    with: {types: *f16, shape: [65537, 256, 256, 64], pooled: true}
    grid:
      views: [{b: transposed}, {a: transposed}]
  - probe: matmul
    since: 2
    level: full
    with: {types: *bf16, transpose: b, pooled: true}
    grid:
      shape: [[65537, 65536, 16], [524289, 8, 4096], [8, 524289, 4096]]

  # ---- The linear layers of models.
  - probe: model
    since: 2
    with: {name: llama-3-8b, ranks: 8, decode: [1, 16]}
  - probe: model
    since: 2
    level: standard
    with: {name: llama-3-8b, decode: [1, 16], prefill: [512]}
    grid:
      precision: [bf16, fp8-row]
  - probe: model
    since: 2
    level: standard
    with: {name: llama-3-8b, part: head, decode: [1]}
  - probe: model
    since: 2
    level: standard
    with: &served {ranks: 8, fused: true, decode: [1, 48], prefill: [333]}
    grid:
      name: [llama-3-8b, llama-3-70b, gemma-2-9b, mixtral-8x7b, qwen3-30b-a3b, gpt-oss-120b, deepseek-v3]
  - probe: model
    since: 2
    level: standard
    with: {name: qwen2.5-7b, ranks: 4, decode: [1, 48], prefill: [333]}
  - probe: model
    since: 2
    level: standard
    with: {<<: *served, name: llama-3-8b}
    grid:
      precision: [f16, fp8-tensor, fp8-row, fnuz-tensor, fnuz-row]
  - probe: model
    since: 2
    level: standard
    with: {name: llama-3.2-1b, prefill: [2048]}
  # Float32 products that 16-bit models have too: a router, and the angles of rotary embedding.
  - probe: linear-ladder
    since: 2
    level: standard
    with: {precision: f32, m: [1, 8, 32, 512, 2048], n: [16, 256], k: [7168]}
  - probe: shapes
    since: 2
    level: standard
    with: {op: matmul, dtypes: f32 to f32, sizes: {batch: [1], M: 64, K: 1}, axes: [N], powers: 11}
  # Sizes that no table favours, and then one layer for each kernel of an H100.
  - probe: linear-ladder
    since: 2
    level: standard
    with: {m: [2, 4, 8, 33, 64, 128, 256, 1000, 2048], n: [1280, 3072, 5120], k: [1024, 3072]}
  - probe: kernel-ladder
    since: 2
    level: standard
    grid:
      table: [bf16, bf16-bias, fp8]
  - probe: kernel-ladder
    since: 2
    level: full
    with: {table: f16}
  - probe: kernel-ladder
    since: 2
    level: full
    with: {large: true}
    grid:
      table: [bf16, bf16-bias, f16, fp8]
  - probe: model
    since: 2
    level: full
    with: {decode: [1, 8, 64, 256], prefill: [1000, 4096]}
    grid:
      name: [llama-3-8b, llama-3-70b, qwen2.5-7b, gemma-2-9b, gpt-oss-120b, deepseek-v3]
      precision: [bf16, fp8-row]

  # ---- A layer for each kernel that decoders reach on an H100, by the time that it takes.
  - probe: kernel-ladder
    since: 3
    level: standard
    grid:
      form: [forward, forward-bias]
      table: [bf16, f16]
  - probe: kernel-ladder
    since: 3
    level: standard
    with: {form: forward, table: f32}
  - probe: kernel-ladder
    since: 3
    level: full
    with: {form: forward, large: true}
    grid:
      table: [bf16, f16]
