schema: 1
description: Scaled dot-product attention, with masks, the causal rule and grouped heads.
least_claim:
  - {ops: [attention], dtypes: [f32 to f32, f16 to f16, bf16 to bf16]}
# shape: [B, H, Hkv, L, S, D].
cases:
  # Every kind of score, across several blocks of keys.
  - probe: attention
    with: {shape: [1, 2, 2, 39, 263, 64]}
    grid:
      dtype: &dtypes [f32, f16, bf16]
      values: [exact, real, level, offset, slopes, large, huge, special]
  - probe: attention
    with: {shape: [2, 4, 2, 19, 141, 32], mask: true}
    grid:
      dtype: *dtypes
      values: [exact, real, level, offset, large, huge, special, empty-rows, masked-nan]
  # Causal, with fewer queries than keys, more, and as many; then with a mask as well.
  - probe: attention
    with: {shape: [1, 6, 2, 37, 70, 24], causal: true, scale: 0.3}
    grid:
      dtype: *dtypes
      values: [exact, real, level, large, huge, masked-nan]
  - probe: attention
    with: {shape: [2, 2, 1, 45, 13, 16], causal: true}
    grid:
      dtype: *dtypes
      values: &plain-values [exact, real]
  - probe: attention
    with: {shape: [1, 1, 1, 261, 261, 64], causal: true}
    grid:
      dtype: *dtypes
      values: [exact, real, slopes]
  - probe: attention
    with: {shape: [2, 2, 2, 21, 35, 16], causal: true, mask: true, scale: 1}
    grid:
      dtype: *dtypes
      values: [exact, real, empty-rows]
  # Long rows: running sums, and keys split between workers.
  - probe: attention
    with: {shape: [1, 1, 1, 38, 2101, 8]}
    grid:
      dtype: *dtypes
      values: [exact, level, sink, slopes]
  # Decoding: one query.
  - probe: attention
    with: {shape: [2, 8, 2, 1, 300, 64]}
    grid:
      dtype: [f32, f16]
      causal: [false, true]
      values: *plain-values
  - probe: attention
    with: {shape: [2, 8, 2, 1, 600, 64], mask: true, scale: 0.3}
    grid:
      dtype: [f16, bf16]
      values: [exact, real, level]
  - probe: attention
    with: {dtype: f16, shape: [2, 8, 2, 1, 2101, 8]}
    grid:
      values: [level, sink]
  # A mask that hides whole blocks of a long row.
  - probe: attention
    with: {dtype: f16, shape: [1, 2, 2, 9, 600, 16], mask: true, values: real}
  # Whole tiles, and every axis but D of one size.
  - probe: attention
    with: {shape: [1, 2, 2, 128, 128, 128]}
    grid:
      dtype: [f16, bf16]
      values: [exact, real, level]
  - probe: attention
    with: {dtype: f32, shape: [4, 4, 4, 4, 4, 8], mask: true}
    grid:
      values: [exact, real, offset]
  # NaN and Inf in rows that are shorter than a vector.
  - probe: attention
    with: {dtype: f32, shape: [1, 2, 2, 19, 3, 8], values: special}
  # Heads of odd sizes, and values of another size than the keys.
  - probe: attention
    with: {shape: [1, 3, 1, 9, 17, 83], value-depth: 21}
    grid: &two {dtype: [f32, f16], values: *plain-values}
  - probe: attention
    with: {shape: [1, 2, 2, 5, 9, 264], value-depth: 136}
    grid: *two
  # A scale that is negative, zero, or above 1.
  - probe: attention
    with: {dtype: f32, shape: [1, 2, 2, 7, 11, 16], causal: true}
    grid:
      scale: [-0.5, 0, 3]
      values: *plain-values
  - probe: attention
    with: {dtype: f32}
    grid:
      shape: [[1, 1, 1, 1, 1, 1], [1, 2, 2, 3, 0, 8], [1, 2, 2, 0, 3, 8]]
  - probe: attention
    with: {shape: [2, 4, 2, 19, 141, 32], mask: true, values: real}
    grid:
      dtype: [f32, f16]
      views:
        - {q: interleaved, k: interleaved, v: interleaved}
        - {q: transposed, mask: transposed}
        - {k: transposed}
        - {v: transposed}
        - {q: padded, k: stepped, v: offset, mask: padded}
        - {q: stepped, k: padded, v: pitched, mask: stepped}
        - {mask: broadcast}
        - {mask: per-batch}
        - {k: broadcast, v: broadcast}
  - probe: attention
    with: {shape: [2, 2, 1, 45, 13, 16], causal: true, values: real}
    grid:
      dtype: [f32, f16]
      views: [{q: interleaved, k: interleaved, v: interleaved}]
  - probe: attention
    with: {shape: [1, 2, 2, 128, 128, 128], repeats: 8}
    grid: {dtype: [f16, bf16]}

  - probe: attention
    level: standard
    with: {shape: [2, 4, 2, 515, 1031, 64]}
    grid:
      dtype: *dtypes
      causal: [false, true]
      values: [exact, real, slopes]
  - probe: attention
    level: standard
    with: {mask: true}
    grid:
      dtype: [f16, bf16]
      shape: [[1, 2, 2, 256, 512, 128], [1, 4, 1, 130, 127, 80], [1, 2, 2, 3, 8200, 64]]
      values: [exact, real]
  - probe: attention
    level: full
    with: {shape: [1, 8, 2, 4096, 4096, 128]}
    grid:
      dtype: [f16, bf16]
      causal: [false, true]
      values: [exact, real]

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    since: 3
    level: standard
    with: {op: attention, without: [e2m1, e2m3, e3m2, e8m0]}
  - probe: long-axes
    since: 3
    level: standard
    grid:
      op: [attention]
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24]}
    grid:
      op: [attention]
  - probe: counts
    since: 3
    level: full
    grid:
      op: [attention]
      past: [24, 28, 31]
  - probe: long-axes
    since: 3
    level: standard
    with: {op: attention, dtypes: [bf16], attrs: {causal: true}}
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {op: attention, dtypes: f16, axes: [R, L, S, D=E], each: 4, powers: 9, limits: &heads {B: 72, H: 72, R: 72, D: 576, E: 576}}
  - probe: shapes
    since: 2
    with: {op: attention, dtypes: bf16, sizes: {H: 1, R: 4, D: 64, E: 64}, attrs: {scale: 0.125, causal: true}, axes: [L, S, D=E], together: 2, limits: {L: 256, D: 256}}
  - probe: shapes
    since: 2
    level: standard
    with: {op: attention, axes: [B, H, R, L, S, D=E, E], each: 300, powers: 12, past: 20, limits: {D: 1025, E: 1025}}
    grid:
      dtypes: *dtypes
  - probe: shapes
    since: 2
    level: standard
    with: &triples {op: attention, sizes: {H: 1, R: 2, D: 64, E: 64}, attrs: {scale: 0.125}, axes: [L, S, D=E], together: 3, limits: {L: 256, D: 256}}
    grid:
      dtypes: [f32, bf16]
  - probe: shapes
    since: 2
    level: standard
    with: &causal-triples {<<: *triples, attrs: {scale: 0.125, causal: true}}
    grid:
      dtypes: [f32, f16]
  - probe: shapes
    since: 2
    level: standard
    with: {op: attention, sizes: {L: 1, S: 70, D: 128, E: 128}, axes: [B, H, R, S], together: 2, limits: {B: 33, H: 8, R: 33}}
    grid:
      dtypes: [f16, bf16]
  - probe: shapes
    since: 2
    level: standard
    with: &padded-keys {op: attention, sizes: {H: 1, D: 64, E: 64, operands: 4}, axes: [L, S], together: 2, views: {k: padded}}
    grid:
      dtypes: [f32, bf16]
  # The same three in the other 16-bit type. A GPU's library may compile a kernel for each shape.
  - probe: shapes
    since: 2
    level: full
    with: {<<: *triples, dtypes: f16}
  - probe: shapes
    since: 2
    level: full
    with: {<<: *causal-triples, dtypes: bf16}
  - probe: shapes
    since: 2
    level: full
    with: {<<: *padded-keys, dtypes: f16}

  # ---- The attention of models. Short contexts have kernels of their own.
  - probe: model
    since: 2
    level: standard
    with: {part: attention, ranks: 8, decode: [1, 24], context: 300, prefill: [45, 600]}
    grid:
      name: &models [llama-3-70b, gemma-2-9b, gpt-oss-120b]
  - probe: model
    since: 2
    level: standard
    with: {name: deepseek-v3, part: attention, ranks: 8, decode: [2], context: 300, prefill: [300]}
  - probe: model
    since: 2
    level: standard
    with: {part: attention, decode: [2]}
    grid:
      name: [llama-3.2-1b, llama-3-8b, gemma-2-9b]
      context: [17, 46, 1025]
  - probe: model
    since: 2
    level: standard
    with: {name: llama-3-8b, part: attention, decode: [1, 8], context: 129, prefill: [256]}
    grid:
      precision: [bf16, f16]
  - probe: model
    since: 2
    level: full
    with: {part: attention, ranks: 8, decode: [1, 16], context: 8193, prefill: [4096]}
    grid:
      name: *models

  # A layer for each kernel that decoders reach on an H100.
  - probe: kernel-ladder
    since: 3
    level: standard
    with: {form: attention, table: bf16}
