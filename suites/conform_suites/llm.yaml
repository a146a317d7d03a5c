schema: 1
since: 2
description: The fused ops of large language models, from norms and quantisers to paged attention.
least_claim:
  - ops: [rms_norm, layer_norm, gelu, silu_and_mul, linear, log_softmax]
    dtypes: [f32 to f32, f16 to f16, bf16 to bf16]
# docs/ops.md gives each op's axes and attributes, and docs/ops.md its own input sets.
cases:
  # ---- Norms
  - probe: op
    with: {sizes: {batch: [14], N: 300}}
    grid:
      op: &norms [rms_norm, layer_norm]
      dtypes: &dtypes [f32, f16, bf16]
      values: [normal, tiny, huge, offsets, zero-rows, special]
  - probe: op
    with: {sizes: {batch: [7], N: 4104}, dtypes: bf16}
    grid: {op: *norms, values: [positive, outlier]}
  - probe: op
    level: standard
    grid:
      op: *norms
      dtypes: [f32, f16, bf16, f16 f32, bf16 f32]
      sizes: [{batch: [2, 35], N: 128}, {batch: [7], N: 7168}, {batch: [1], N: 16389}]
      values: [normal, positive, offset, outlier, sparse]
  - probe: op
    level: standard
    with: {sizes: {batch: [10], N: 96}}
    grid:
      op: *norms
      dtypes: *dtypes
      attrs: [{eps: 0.01}, {eps: 0.0}, {eps: 1.0e-12}]
      values: [normal, tiny]
  - probe: op
    level: standard
    with: {op: layer_norm, sizes: {batch: [14], N: 768, operands: 2}}
    grid: {dtypes: *dtypes, values: [normal, offsets]}
  - probe: op
    with: {op: log_softmax, sizes: {batch: [14], K: 300}}
    grid:
      dtypes: *dtypes
      values: [normal, opposite, huge, masked, special]
  - probe: op
    level: standard
    with: {op: log_softmax}
    grid:
      dtypes: [f32, f16, bf16, bf16 to f32]
      sizes: [{batch: [3, 5], K: 1030}, {batch: [2], K: 128256}]
      attrs: [{axis: -1}, {axis: 0}]
      values: [normal, positive, offset, masked]

  # ---- Embeddings, and the sum of experts
  - probe: op
    since: 3
    with: {op: embedding, sizes: {batch: [3], I: 11, N: 300, D: 37}, attrs: {padding_index: 2}}
    grid: {dtypes: [f32, bf16 i32]}
  - probe: op
    since: 3
    with: {op: expert_sum, sizes: {T: 5, K: 2, D: 67}, values: cancel}
    grid: {dtypes: [f32 f32 to bf16, bf16, f16 f32]}
  - probe: op
    since: 3
    with: {op: expert_sum, sizes: {T: 5, K: 8, D: 67}, dtypes: f32}
  - probe: op
    since: 3
    level: standard
    with: {op: expert_sum}
    grid:
      dtypes: [f16, bf16 f32]
      sizes: [{T: 9, K: 1, D: 256}, {T: 9, K: 6, D: 256}, {T: 9, K: 9, D: 256}]
      values: [normal, cancel]

  # ---- Activations and other functions. `codes` holds every value of a 16-bit type.
  - probe: op
    with: {op: gelu, sizes: &every-code {batch: [65539]}, values: codes}
    grid:
      dtypes: *dtypes
      attrs: &forms [{approximate: none}, {approximate: tanh}]
  - probe: op
    with: {op: gelu, sizes: &small {batch: [14, 259]}}
    grid: {dtypes: [f32, bf16], attrs: *forms, values: [ramp, special]}
  - probe: op
    with: {sizes: *every-code, values: codes}
    grid: {op: [log1p, expm1], dtypes: *dtypes}
  - probe: op
    with: {sizes: *small, dtypes: f32}
    grid: {op: [log1p, expm1], values: [normal, tiny, special]}
  - probe: op
    with: {op: silu_and_mul, sizes: {batch: [14], N: 259}}
    grid: {dtypes: *dtypes, values: [normal, ramp, special]}
  - probe: op
    level: standard
    with: {op: silu_and_mul}
    grid:
      dtypes: *dtypes
      sizes: [{batch: [1], N: 14336}, {batch: [3, 43], N: 1024}]
      values: [normal, codes]
  - probe: op
    with: {op: pow, sizes: *small}
    grid: {dtypes: *dtypes, values: [normal, edges, near-one]}
  - probe: op
    with: {op: copysign, sizes: *small}
    grid: {dtypes: *dtypes, values: [edges, codes]}
  - probe: op
    level: standard
    with: {op: pow, sizes: *every-code}
    grid: {dtypes: *dtypes, values: [codes, integers, huge, tiny]}

  # ---- Rotary embedding
  - probe: op
    with: {op: rope, sizes: {T: 33, H: 3, F: 32}}
    grid:
      dtypes: *dtypes
      attrs: &layouts [{interleaved: false}, {interleaved: true}]
      values: &positions [normal, long-positions]
  - probe: op
    with: {op: rope, sizes: {T: 17, H: 2, D: 80}, dtypes: bf16 i64}
    grid:
      attrs: [{pairs: 16}, {pairs: 10, interleaved: true}]
  - probe: op
    level: standard
    with: {op: rope}
    grid:
      dtypes: [f32 i64, f16 i64, bf16 i64]
      sizes: [{T: 1, H: 32, F: 64}, {T: 130, H: 5, F: 48}, {T: 16, H: 1, F: 128}]
      attrs: *layouts
      values: *positions

  # ---- A product's epilogue, in the first tile and far past it.
  - probe: op
    with: {op: linear, sizes: {M: 35, N: 290, K: 24}, values: integers}
    grid:
      dtypes: *dtypes
      attrs: &scalings
        - {}
        - {alpha: 2.0}
        - {alpha: 2.0, full_bias: true}
        - {alpha: -0.5, beta: 3.0, full_bias: true}
        - {beta: 0.0, full_bias: true}
  - probe: op
    with: {op: linear, sizes: {M: 19, N: 70, K: 3}}
    grid:
      dtypes: [f32, bf16]
      attrs: &activations
        - {activation: relu}
        - {activation: gelu}
        - {activation: gelu-tanh}
        - {activation: silu, alpha: 0.3, beta: 0.7}
  - probe: op
    level: standard
    with: {op: linear, values: integers}
    grid:
      dtypes: &linear-dtypes [f32, f16, bf16, bf16 to f32]
      sizes: &linear-sizes
        - {M: 1, N: 4100, K: 1}
        - {M: 1, N: 1032, K: 520}
        - {M: 1030, N: 24, K: 8}
        - {M: 264, N: 528, K: 64}
        - {batch: [2], M: 9, N: 130, K: 33}
        - {M: 5, N: 7, K: 0}
      attrs: *scalings
  - probe: op
    level: standard
    with: {op: linear}
    grid:
      dtypes: *linear-dtypes
      sizes: [{M: 1, N: 4104, K: 16}, {M: 136, N: 520, K: 16}, {M: 14, N: 40, K: 72, operands: 2}]
      attrs: *activations
  - probe: op
    level: standard
    with: {op: linear, sizes: {M: 14, N: 48, K: 1032}}
    grid:
      dtypes: *dtypes
      attrs: [{}, {activation: relu}, {alpha: 0.3, beta: 0.7}]
      values: [normal, positive, special]

  # ---- Convolution with unequal padding
  - probe: op
    with: {op: padded_conv, sizes: {N: 2, C: 3, O: 5, W: 9, KW: 2}, values: integers}
    grid:
      dtypes: [f32, bf16]
      attrs: [{rank: 1, after: [1]}, {rank: 1, before: [3], groups: 4}]
  - probe: op
    with: {op: padded_conv, sizes: {C: 3, O: 5, H: 8, W: 11, KH: 3, KW: 2}, values: integers}
    grid:
      dtypes: [f32, f16]
      attrs: &paddings
        - {after: [1], stride: [2]}
        - {before: [1, 0], after: [0, 1]}
        - {before: [0, 3], after: [2, 1], dilation: [2, 1], groups: 2}
  - probe: op
    level: standard
    with: {op: padded_conv, values: integers}
    grid:
      dtypes: *dtypes
      sizes:
        - {N: 2, C: 32, O: 32, H: 12, W: 17, KH: 3, KW: 3}
        - {C: 16, O: 8, H: 5, W: 4, KH: 1, KW: 1}
      attrs: *paddings
      view: [null, channels-last]
  - probe: op
    level: standard
    with: {op: padded_conv, values: integers}
    grid:
      dtypes: *dtypes
      sizes: [{N: 2, C: 1, O: 1, W: 300, KW: 4}, {C: 1, O: 1, W: 2, KW: 2}]
      attrs:
        - {rank: 1, before: [3], groups: 64}
        - {rank: 1, after: [3]}
        - {rank: 1, before: [1], after: [2], stride: [2]}
        - {rank: 1, before: [6], after: [1], dilation: [2]}
  - probe: op
    level: standard
    with: {op: padded_conv, sizes: {C: 4, O: 6, D: 4, H: 5, W: 7, KD: 3}}
    grid:
      dtypes: *dtypes
      attrs:
        - {rank: 3, before: [2, 0, 0]}
        - {rank: 3, before: [0, 1, 2], after: [1, 2, 0], stride: [1, 2, 1]}
      values: [integers, normal]

  # ---- Scans, sorts and indices
  - probe: op
    with: {op: cumsum, sizes: {batch: [7], K: 1030}}
    grid: {dtypes: *dtypes, values: [integers, positive, special]}
  - probe: op
    level: standard
    with: {op: cumsum, values: integers}
    grid:
      dtypes: [f32, f16, bf16, i32, i64]
      sizes: [{batch: [], K: 70001}, {batch: [3, 11], K: 260}]
      attrs: [{axis: -1}, {axis: 0}]
  - probe: op
    with: {sizes: {batch: [14], K: 300}, op: argmax}
    grid:
      dtypes: &keys [f32, bf16]
      values: &orders [integers, opposite, extremes, close, special]
  - probe: op
    with: {sizes: {batch: [14], N: 300}, op: top_k, attrs: {k: 8}}
    grid: {dtypes: *keys, values: *orders}
  - probe: op
    with: {sizes: {batch: [7], N: 130}, op: sort, dtypes: f32}
    grid:
      attrs: &directions [{}, {descending: true}, {stable: true}, {descending: true, stable: true}]
      values: [integers, extremes, special]
  - probe: op
    level: standard
    with: {op: argmax}
    grid:
      dtypes: [f32, f16, bf16, i32]
      sizes: [{batch: [2], K: 128256}, {batch: [3, 11], K: 37}]
      attrs: [{axis: -1}, {axis: 0}]
      values: [integers, sorted, extremes]
  - probe: op
    level: standard
    with: {op: top_k}
    grid:
      dtypes: [f32, f16, bf16, i32]
      sizes: [{batch: [3, 11], N: 64}, {batch: [2], N: 32003}]
      attrs: [{k: 1}, {k: 64}, {k: 6, largest: false}, {k: 33, axis: 0}]
      values: [normal, sorted, extremes]
  - probe: op
    level: standard
    with: {op: sort}
    grid:
      dtypes: [f32, f16, bf16, i32]
      sizes: [{batch: [3, 5], N: 19}, {batch: [2], N: 4099}]
      attrs: *directions
      values: [close, codes]
  - probe: op
    with: {op: gather, sizes: {batch: [6], N: 37, I: 50}, dtypes: f32}
    grid:
      attrs: &picks [{axis: 0}, {axis: -1}, {along: true}, {axis: 0, step: 2}, {along: true, step: 3}]
      view: [null, stepped]
  - probe: op
    level: standard
    with: {op: gather}
    grid:
      dtypes: [f16 i32, bf16, i8, e4m3fn]
      sizes: [{batch: [], N: 70001, I: 300}, {batch: [3, 64], N: 33, I: 5}]
      attrs: *picks
      view: [null, padded]
  - probe: op
    with: {op: scatter_add, sizes: {batch: [6], N: 37, I: 150}, dtypes: f32}
    grid:
      attrs: &places [{axis: 0}, {axis: -1}, {along: true}]
      values: [normal, one-index]
  # Sums that 16 bits hold exactly: atomic additions have no wider type to work in.
  - probe: op
    level: standard
    with: {op: scatter_add}
    grid:
      dtypes: [f32 i32, f16, bf16, i32]
      sizes: [{batch: [], N: 70001, I: 5000}, {batch: [3, 43], N: 33, I: 70}]
      attrs: *places
      values: [integers, one-index]

  # ---- Quantisers. The last blocks are short.
  - probe: op
    with: {op: block_quantize, sizes: {M: 6, K: 300}, dtypes: bf16}
    grid:
      attrs: &formats
        - {block_format: tensor}
        - {block_format: row}
        - {block_format: 1x128}
        - {block_format: 128x128}
        - {block_format: mx}
        - {block_format: nvfp4}
        - {block_format: int4-g32}
        - {block_format: int4-g128}
        - {block_format: int8-g128}
      values: [blocks, zeros, ties]
  - probe: op
    with: {op: block_dequantize, sizes: {M: 6, K: 300}}
    grid: {attrs: *formats, values: [normal]}
  - probe: op
    level: standard
    with: {op: block_quantize}
    grid:
      dtypes: [f32, f16]
      sizes: [{M: 259, K: 384}]
      attrs: *formats
      values: [blocks, outlier]
  - probe: op
    level: standard
    with: {op: block_quantize, sizes: {M: 10, K: 1024}}
    grid:
      dtypes: *dtypes
      attrs: *formats
      values: [zeros, zero-rows, tiny, huge, opposite]
  - probe: op
    level: standard
    with: {op: block_quantize, sizes: {M: 12, K: 256}}
    grid:
      dtypes: [f32 to e5m2, bf16 to e4m3fnuz, f16 to e5m2fnuz, bf16 to i8]
      attrs: &float-scales
        - {block_format: tensor}
        - {block_format: row}
        - {block_format: 1x128}
        - {block_format: 128x128}
      values: [blocks, zeros, ties]
  - probe: op
    level: standard
    with: {op: block_quantize, sizes: {M: 12, K: 160}}
    grid:
      dtypes: [f32 to e4m3fn, bf16 to e5m2, f32 to e2m3, f16 to e3m2, bf16 to e2m1]
      attrs: [{block_format: mx}, {block_format: mx, round_up: true}]
      values: [blocks, zeros, ties]
  - probe: op
    level: standard
    with: {op: block_dequantize, sizes: {M: 131, K: 384}}
    grid:
      dtypes: [to f16, to bf16]
      attrs: *formats
      values: [normal, codes]
  - probe: op
    level: standard
    with: {op: block_dequantize, sizes: {M: 12, K: 256}}
    grid:
      dtypes: [e5m2, e4m3fnuz, i8]
      attrs: *float-scales
  - probe: op
    level: standard
    with: {op: block_dequantize, sizes: {M: 12, K: 256}, dtypes: e2m1, attrs: {block_format: mx}}
    grid: {values: [normal, codes]}
  - probe: op
    with: {op: stochastic_cast, sizes: &draws {batch: [4099]}}
    grid:
      dtypes: [to bf16, to e4m3fn]
      attrs: [{random_bits: 8}, {random_bits: 16, saturate: false}]
      values: &roundings [thresholds, codes]
  - probe: op
    level: standard
    with: {op: stochastic_cast, sizes: *draws}
    grid:
      dtypes: [to f16, to e5m2, to e4m3fnuz, to e5m2fnuz, to e2m1, bf16 to e4m3fn, f16 to e5m2]
      attrs: [{random_bits: 1}, {random_bits: 13, saturate: false}, {random_bits: 20}]
      values: *roundings

  # ---- Products with block scales
  - probe: op
    with: {op: block_scaled_matmul, sizes: {M: 5, N: 32, K: 256}}
    grid:
      attrs: &pairs
        - {a_format: tensor, b_format: tensor}
        - {a_format: row, b_format: row}
        - {a_format: 1x128, b_format: 128x128}
        - {a_format: mx, b_format: mx}
        - {a_format: nvfp4, b_format: nvfp4}
        - {a_format: none, b_format: int4-g32}
      values: [normal, integers, tiny-scales]
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, dtypes: to f32}
    grid:
      sizes:
        - {M: 1, N: 272, K: 512}
        - {M: 33, N: 1, K: 32}
        - {M: 132, N: 256, K: 384}
        - {M: 16, N: 48, K: 160}
      attrs: *pairs
      values: [normal, integers, spread-scales, tiny-b-scales]
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, sizes: &tiles {M: 32, N: 144, K: 256}}
    grid:
      dtypes: [e4m3fn to bf16, e4m3fn e5m2 to f16, e4m3fnuz to bf16, i8 to bf16]
      attrs:
        - {a_format: tensor, b_format: tensor}
        - {a_format: row, b_format: row}
        - {a_format: row, b_format: tensor}
        - {a_format: 1x128, b_format: 1x128}
        - {a_format: 1x128, b_format: 128x128}
      values: [normal, sparse, tiny-scales, zero-scales]
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, sizes: *tiles, attrs: {a_format: mx, b_format: mx}}
    grid:
      dtypes: [e2m1 to bf16, e4m3fn e2m1 to bf16, e2m3 e3m2, e5m2 to bf16]
      values: [normal, integers, tiny-scales]
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, sizes: *tiles}
    grid:
      dtypes: [f16, bf16]
      attrs: &weights-only
        - {a_format: none, b_format: int4-g128}
        - {a_format: none, b_format: int8-g128}
        - {a_format: none, b_format: row}
        - {a_format: none, b_format: mx}
        - {a_format: none, b_format: nvfp4}
      values: [normal, sparse, zero-scales]

  # ---- Experts. Some groups have one row, and some none.
  - probe: op
    with: {op: grouped_matmul, sizes: &experts {G: 8, M: 45, N: 32, K: 128}}
    grid:
      dtypes: *dtypes
      values: [integers, garbage]
  - probe: op
    with: {op: grouped_matmul, sizes: *experts, attrs: {a_format: 1x128, b_format: 128x128}}
    grid:
      values: [normal, garbage, tiny-scales]
  - probe: op
    level: standard
    with: {op: grouped_matmul, sizes: {G: 9, M: 150, N: 144, K: 256}}
    grid:
      attrs: *pairs
      values: [normal, integers, sparse, garbage, tiny-scales, tiny-b-scales, zero-scales, one-group]
  - probe: op
    level: standard
    with: {op: grouped_matmul, values: every-count}
    grid:
      dtypes: [to bf16]
      sizes: [{G: 36, M: 630, N: 16, K: 128}, {G: 8, M: 1, N: 32, K: 128}]
      attrs: [{}, {a_format: 1x128, b_format: 128x128}, {a_format: nvfp4, b_format: nvfp4}]
  - probe: op
    level: standard
    with: {op: grouped_matmul, dtypes: bf16}
    grid:
      sizes: [{G: 256, M: 64, N: 16, K: 64}, {G: 1, M: 130, N: 40, K: 72}]
      values: [normal, one-group, special]

  # ---- Attention
  - probe: op
    with: {op: general_attention, sizes: {B: 5, H: 1, R: 2, L: 7, S: 70, D: 32, E: 32}, dtypes: bf16}
    grid:
      attrs:
        - {causal: true, lse: true}
        - {causal: true, window: 9, ragged: true}
        - {soft_cap: 2.0, sinks: true, ragged: true}
      values: [one-hot, masked-nan, rising-scores]
  - probe: op
    with: {op: general_attention, sizes: {B: 1, H: 2, R: 2, L: 1, S: 40, D: 64, E: 64}}
    grid:
      dtypes: [f32, f16, bf16, bf16 e4m3fn]
      attrs: [{causal: true, window: 1}, {causal: true, window: 17}]
      values: [masked-nan, large-scores]
  - probe: op
    level: standard
    with: {op: general_attention, sizes: {B: 5, H: 2, R: 2, L: 19, S: 141, D: 64, E: 64}}
    grid:
      dtypes: *dtypes
      attrs: &features
        - {lse: true}
        - {causal: true}
        - {causal: true, ragged: true, lse: true}
        - {causal: true, window: 32, ragged: true}
        - {causal: false, window: 5}
        - {causal: true, soft_cap: 3.0, scale: 0.3}
        - {causal: true, window: 64, sinks: true, ragged: true, lse: true}
      values: [one-hot, masked-nan]
  - probe: op
    level: standard
    with: {op: general_attention, dtypes: bf16, values: one-hot}
    grid:
      sizes:
        - {B: 2, H: 1, R: 2, L: 133, S: 133, D: 128, E: 128}
        - {B: 2, H: 2, R: 1, L: 45, S: 13, D: 192, E: 128}
        - {B: 3, H: 1, R: 4, L: 1, S: 1030, D: 64, E: 64}
      attrs: *features
  - probe: op
    level: standard
    with: {op: general_attention, sizes: {B: 2, H: 1, R: 2, L: 14, S: 300, D: 64, E: 64}}
    grid:
      dtypes: [f16, bf16 e4m3fn]
      attrs: [{causal: true, lse: true}, {soft_cap: 30.0, sinks: true, k_scale: 0.75, v_scale: 1.5}]
      values: [normal, large, rising-scores, large-scores, special]
  # Many blocks of keys, over which a narrow running sum drifts.
  - probe: op
    level: standard
    with: {op: general_attention, sizes: {B: 1, H: 1, R: 2, L: 9, S: 4200, D: 64, E: 64}}
    grid: {dtypes: [f16, bf16], values: [one-hot, positive]}

  - probe: op
    with: {op: paged_attention, sizes: {B: 6, H: 1, R: 4, D: 32, E: 32, page: 16, W: 3, P: 20}}
    grid:
      dtypes: [f16, bf16 e4m3fn]
      attrs: [{}, {window: 20, k_scale: 0.75, v_scale: 1.5}]
      values: [block-edges, masked-nan]
  # Each ratio of heads, at each length that ends one key into a page.
  - probe: op
    level: standard
    with: {op: paged_attention, values: block-edges}
    grid:
      dtypes: &caches [bf16, bf16 e4m3fn, f16 e4m3fnuz]
      sizes:
        - {R: 1, H: 2, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 2, H: 2, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 3, H: 1, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 4, H: 1, B: 17, page: 16, W: 17, P: 40, D: 128, E: 128}
        - {R: 5, H: 1, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 6, H: 1, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 7, H: 1, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 8, H: 1, B: 17, page: 16, W: 17, P: 40, D: 128, E: 128}
        - {R: 12, H: 1, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
        - {R: 16, H: 1, B: 17, page: 16, W: 17, P: 40, D: 128, E: 128}
        - {R: 32, H: 1, B: 17, page: 16, W: 17, P: 40, D: 64, E: 64}
  # Each length, for each size of page.
  - probe: op
    level: standard
    with: {op: paged_attention, values: every-length}
    grid:
      dtypes: [f16, bf16 e4m3fn]
      sizes:
        - {page: 1, W: 40, B: 41, P: 99, H: 1, R: 4}
        - {page: 16, W: 17, B: 273, P: 99, H: 1, R: 8}
        - {page: 32, W: 4, B: 129, P: 30, H: 1, R: 16}
        - {page: 64, W: 3, B: 193, P: 30, H: 1, R: 1}
  # Long sequences, which kernels split between workers; and the head of latent attention.
  - probe: op
    level: standard
    with: {op: paged_attention, attrs: {lse: true}}
    grid:
      dtypes: [f16, bf16, bf16 e5m2]
      sizes:
        - {page: 256, W: 9, B: 3, P: 28, H: 1, R: 4, D: 64, E: 64}
        - {page: 64, W: 3, B: 3, P: 10, H: 1, R: 16, D: 576, E: 512}
      values: [block-edges, masked-nan, rising-scores, large-scores]
  - probe: op
    level: standard
    with: {op: paged_attention}
    grid:
      dtypes: [f32, f16, bf16, f16 e4m3fn]
      sizes:
        - {L: 1, B: 6, H: 2, R: 4, D: 64, E: 64, page: 16, W: 6, P: 40}
        - {L: 19, B: 5, H: 1, R: 2, D: 64, E: 64, page: 16, W: 6, P: 40}
      attrs:
        - {window: 1}
        - {window: 24, ragged: true}
        - {window: 32, sinks: true, lse: true}
        - {soft_cap: 3.0, scale: 0.3, k_scale: 0.75, v_scale: 1.5, ragged: true}
      values: [one-hot, masked-nan]
  # Pages past the 2^16th.
  - probe: op
    level: standard
    with: {op: paged_attention, dtypes: bf16, sizes: {P: 140000, page: 1, W: 40, H: 1, D: 8, E: 8}}

  # ---- Linear attention. With D = E, a transposed state has the right shape.
  - probe: op
    with: {op: linear_attention}
    grid:
      dtypes: [f32, bf16]
      sizes: [{L: 1, D: 16, E: 16}, {B: 1, L: 70, D: 16, E: 16}]
      values: [normal, state-alone]
  - probe: op
    level: standard
    with: {op: linear_attention, attrs: {scale: 0.3}}
    grid:
      dtypes: [f32, bf16]
      sizes:
        - {B: 3, L: 1, D: 128, E: 128}
        - {B: 1, L: 193, D: 64, E: 64}
        - {L: 64, D: 32, E: 64}
        - {L: 37, D: 32, E: 32, operands: 4}
      values: [normal, positive, sparse, state-alone, strong-decay]

  # ---- Dtypes and attributes again, at the sizes for which servers keep other kernels.
  # Many rows that are also wide, and the long rows of a vocabulary.
  - probe: op
    level: standard
    with: {sizes: {batch: [257], N: 4104}, values: outlier}
    grid: {op: *norms, dtypes: &halves [f16, bf16]}
  - probe: op
    level: full
    with: {sizes: {batch: [8388609], N: 3}, dtypes: bf16}
    grid: {op: *norms}
  - probe: op
    level: standard
    with: {op: log_softmax, dtypes: f16 to f32}
    grid: {sizes: [{batch: [2], K: 1030}, {batch: [2], K: 32003}], values: [normal, masked]}
  - probe: op
    level: standard
    with: {op: gelu, sizes: {batch: [1048577]}, attrs: {approximate: tanh}, values: positive}
    grid: {dtypes: *halves}
  - probe: op
    level: standard
    with: {op: rope, values: scaled-frequencies}
    grid:
      dtypes: *dtypes
      sizes: [{T: 1025, H: 1, D: 64}, {T: 3, H: 40, D: 128}]
      attrs: [{pairs: 16}, {pairs: 16, interleaved: true}, {pairs: 32}]
  - probe: op
    level: standard
    with: {op: rope, sizes: {T: 1025, H: 1, F: 32}, values: scaled-frequencies}
    grid: {dtypes: *halves, attrs: *layouts}
  - probe: op
    level: standard
    with: {op: linear, sizes: {M: 4, N: 64, K: 2048}, values: integers}
    grid: {dtypes: *halves, attrs: *activations}
  - probe: op
    level: standard
    with: {op: padded_conv, sizes: {C: 32, O: 32, W: 50, KW: 3}, values: integers}
    grid:
      dtypes: *dtypes
      attrs: [{rank: 1, before: [1], after: [1], stride: [2]}, {rank: 1, before: [2]}]
  - probe: op
    level: standard
    with: {op: padded_conv, sizes: {C: 1, O: 1, H: 1, W: 32, KH: 1, KW: 3}, values: integers}
    grid:
      dtypes: *dtypes
      attrs: [{before: [0, 1], after: [0, 1], stride: [1, 2], groups: 32}]
  # Routers and samplers.
  - probe: op
    level: standard
    with: {op: top_k, attrs: {k: 8}}
    grid:
      dtypes: *dtypes
      sizes: [{batch: [1031], N: 128}, {batch: [4], N: 1031}]
      values: [normal, codes]
  - probe: op
    level: standard
    with: {op: top_k, sizes: {batch: [2], N: 16385}, attrs: {k: 2048}}
    grid: {dtypes: *keys}
  - probe: op
    level: standard
    with: {op: argmax, sizes: {batch: [14], K: 4099}}
    grid: {dtypes: *dtypes, values: [special, codes]}
  - probe: op
    level: standard
    with: {op: cumsum, values: long-integers}
    grid:
      dtypes: [i32, i64]
      sizes: [{batch: [3], K: 40}, {batch: [3], K: 1031}]
      attrs: [{axis: -1}, {axis: 0}]
  - probe: op
    level: standard
    with: {op: cumsum, dtypes: f32, sizes: {batch: [3], K: 1031}, attrs: {axis: 0}, values: integers}
  # Rows of an embedding.
  - probe: op
    level: standard
    with: &embedding {op: gather, sizes: {batch: [1032], N: 9, I: 20}, attrs: {axis: 0}, values: codes}
    grid: {dtypes: [f32, f16, bf16, i32]}
  - probe: op
    level: standard
    with: {<<: *embedding, op: scatter_add, values: integers}
    grid: {dtypes: *dtypes}
  # The greatest element of a block is near the end of a long row, or of a ragged one.
  - probe: op
    level: standard
    with: {op: block_quantize, dtypes: bf16, values: outlier}
    grid:
      sizes: [{M: 19, K: 7168}, {M: 40, K: 13}]
      attrs: *formats
  # Decoding: few rows, by a short K and by a long one.
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, values: few-terms}
    grid:
      dtypes: [e4m3fn to bf16, e4m3fnuz to bf16]
      sizes: [{M: 4, N: 32, K: 2304}]
      attrs: &scaled-pairs
        - {a_format: tensor, b_format: tensor}
        - {a_format: row, b_format: row}
        - {a_format: 1x128, b_format: 128x128}
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, dtypes: i8 to bf16, sizes: {M: 4, N: 32, K: 256}, values: integers}
    grid: {attrs: *scaled-pairs}
  - probe: op
    level: standard
    with: {op: block_scaled_matmul, values: integers}
    grid:
      dtypes: *halves
      sizes: [{M: 1, N: 32, K: 512}, {M: 2, N: 32, K: 64}]
      attrs: *weights-only
  - probe: op
    level: standard
    with: {op: grouped_matmul, sizes: {G: 8, M: 8, N: 32, K: 128}, values: integers}
    grid: {dtypes: *halves, attrs: *weights-only}
  - probe: op
    level: standard
    with: {op: grouped_matmul, values: integers}
    grid:
      dtypes: [e4m3fn to bf16, e4m3fnuz to bf16]
      sizes: [{G: 384, M: 1024, N: 16, K: 160}, {G: 8, M: 3, N: 32, K: 256}]
      attrs: [{a_format: row, b_format: row}, {a_format: 1x128, b_format: 128x128}]
  # A few queries in a long context, and a chunk of a prompt.
  - probe: op
    level: standard
    with:
      op: paged_attention
      dtypes: bf16 e4m3fn
      sizes: {B: 2, H: 1, R: 2, L: 4, D: 64, E: 64, page: 16, W: 1030, P: 2060}
      attrs: &served {window: 128, soft_cap: 3.0, scale: 0.3, k_scale: 0.75, v_scale: 1.5}
      values: one-hot
  - probe: op
    level: standard
    with: {op: paged_attention, values: spread-values}
    grid:
      dtypes: [f16, bf16]
      sizes:
        - {B: 5, H: 1, R: 2, L: 1, D: 64, E: 64, page: 16, W: 65, P: 99}
        - {B: 2, H: 1, R: 1, L: 133, D: 64, E: 64, page: 16, W: 17, P: 34}
      attrs: [{lse: true}, *served, {window: 128, sinks: true}]
  - probe: op
    level: standard
    with: {op: general_attention, dtypes: bf16, sizes: {B: 5, H: 1, R: 2, L: 3, S: 1030, D: 64, E: 64}, values: spread-values}
    grid:
      attrs: [{causal: true, ragged: true, lse: true}, {<<: *served, causal: true}]
  - probe: op
    level: standard
    with: {op: paged_attention, sizes: {B: 1, H: 1, R: 128, D: 576, E: 512, page: 64, W: 2, P: 2}, attrs: {lse: true}, values: one-hot}
    grid: {dtypes: [bf16, bf16 e4m3fn]}
  - probe: op
    level: standard
    with: {op: linear_attention, sizes: {B: 1, H: 1, L: 70, D: 128, E: 128}}
    grid: {dtypes: [f32, bf16]}

  # ---- Every op on views, with NaN in the gaps.
  - probe: op
    level: standard
    with: {dtypes: f32}
    grid:
      op: [rms_norm, layer_norm, log_softmax, gelu, silu_and_mul, log1p, expm1, pow, copysign, rope,
        linear, padded_conv, cumsum, argmax, sort, top_k, gather, scatter_add, block_quantize,
        stochastic_cast, grouped_matmul, general_attention, paged_attention, linear_attention]
      view: &views [transposed, offset, padded, stepped]
  - probe: op
    level: standard
    grid:
      op: [block_dequantize, block_scaled_matmul]
      view: *views
  # As slices of a fused projection are: 16 bits, with aligned rows that lie apart.
  - probe: op
    level: standard
    with: {view: pitched}
    grid:
      op: [log_softmax, gelu, silu_and_mul, rope, argmax, top_k, gather, block_quantize, grouped_matmul,
        general_attention, paged_attention]
      dtypes: *halves
  - probe: op
    level: standard
    with: {sizes: {batch: [3, 4], N: 96}}
    grid:
      op: [rms_norm, layer_norm, silu_and_mul, linear]
      dtypes: *halves
      view: [pitched, offset]

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  # The casts are here and not in the suite fp8, so that all of its package can be judged again.
  - probe: pairs
    since: 3
    level: standard
    with: {having: [e4m3fn, e5m2, e4m3fnuz, e5m2fnuz], without: [f64, e2m1, e2m3, e3m2, e8m0]}
    grid:
      op: [cast, convert]
  - probe: long-axes
    since: 3
    level: standard
    with: {op: cast, dtypes: [e4m3fn]}
  - probe: counts
    since: 3
    level: full
    with: {op: cast, dtypes: [e4m3fn]}
    grid:
      past: [24, 28, 31]
  - probe: op
    since: 3
    with: {op: linear, attrs: {activation: relu}, values: special}
    grid:
      dtypes: [f32, f16, bf16]
      sizes: [{M: 1, N: 3, K: 1, operands: 2}, {M: 19, N: 72, K: 24}]
  - probe: op
    since: 3
    with: {op: grouped_matmul, sizes: {N: 272}, attrs: {a_format: none, b_format: nvfp4}, values: integers}
    grid:
      dtypes: [f16, bf16]
  - probe: pairs
    since: 3
    level: standard
    grid:
      op: &sized-ops [rms_norm, layer_norm, log_softmax, gelu, silu_and_mul, log1p, expm1, pow, copysign,
        rope, cumsum, argmax, sort, top_k, gather, scatter_add, linear, block_quantize, block_dequantize,
        stochastic_cast, embedding, expert_sum]
  - probe: pairs
    since: 3
    level: standard
    with: {without: [e5m2, e5m2fnuz, e2m3, e3m2], formats: alike}
    grid:
      op: &quantized-ops [block_scaled_matmul, grouped_matmul, general_attention, paged_attention]
  - probe: pairs
    since: 3
    level: full
    with: {having: [e5m2, e5m2fnuz, e2m3, e3m2]}
    grid:
      op: *quantized-ops
  - probe: pairs
    since: 3
    level: full
    with: {without: [e5m2, e5m2fnuz, e2m3, e3m2], formats: unlike}
    grid:
      op: [block_scaled_matmul, grouped_matmul]
  - probe: pairs
    since: 3
    level: standard
    with: {op: padded_conv, skip: [KH, KW]}
  - probe: pairs
    since: 3
    level: standard
    with: {op: linear_attention}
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
    grid:
      op: [padded_conv, block_scaled_matmul, grouped_matmul]
  # A GPU's library may compile a kernel for each shape of 16-bit attention.
  - probe: long-axes
    since: 3
    level: standard
    with: {dtypes: [f32]}
    grid:
      op: &serving [general_attention, paged_attention]
  - probe: long-axes
    since: 3
    level: full
    with: {dtypes: [f16, bf16]}
    grid:
      op: *serving
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24]}
    grid:
      op: &more-ops [padded_conv, block_scaled_matmul, grouped_matmul, general_attention, paged_attention]
  - probe: counts
    since: 3
    level: full
    grid:
      op: *more-ops
      past: [24, 28, 31]
  # Other forms of some ops have kernels of their own.
  - probe: long-axes
    since: 3
    level: standard
    with: {dtypes: [f32], attrs: {axis: 0}}
    grid:
      op: [log_softmax, cumsum, argmax, sort, top_k, gather, scatter_add]
  - probe: long-axes
    since: 3
    level: standard
    with: {dtypes: [f32], attrs: {along: true}}
    grid:
      op: [gather, scatter_add]
  - probe: long-axes
    since: 3
    level: standard
    with: {op: block_quantize, dtypes: [bf16]}
    grid:
      attrs: [{block_format: row}, {block_format: mx}, {block_format: nvfp4}, {block_format: int4-g128}]
  - probe: long-axes
    since: 3
    level: standard
    with: {op: block_scaled_matmul, skip: [K]}
    grid:
      attrs: [{a_format: row, b_format: row}, {a_format: nvfp4, b_format: nvfp4}]
  - probe: counts
    since: 3
    level: full
    with: {past: 31, attrs: {along: true}}
    grid:
      op: [gather, scatter_add]
  # Its reference takes a step for each token.
  - probe: long-axes
    since: 3
    level: standard
    with: {skip: [L]}
    grid:
      op: [linear_attention]
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24], skip: [L]}
    grid:
      op: [linear_attention]
  - probe: counts
    since: 3
    level: full
    with: {skip: [L]}
    grid:
      op: [linear_attention]
      past: [24, 28, 31]
  - probe: windows
    since: 3
    level: standard
    with: {op: padded_conv, dtypes: [f32, bf16]}
    grid:
      attrs: [{rank: 1}, {rank: 2}, {rank: 3}]
  # Kernels of rows come in bands of length, and have others for 64 bits and for integers.
  - probe: shapes
    since: 3
    level: standard
    with: {axes: [N], values: close, each: 20, powers: 14, past: 17}
    grid:
      op: [sort, top_k]
      dtypes: [i32, i64, f64]
  - probe: shapes
    since: 3
    level: standard
    with: {axes: [K], values: close, each: 20, powers: 14, past: 17, op: argmax}
    grid:
      dtypes: [i32, i64, f64]
  - probe: shapes
    since: 3
    level: standard
    with: {dtypes: f64, axes: [K], each: 20, powers: 14, past: 17}
    grid:
      op: [log_softmax, cumsum]
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    with: {dtypes: bf16, axes: [N], values: outlier, each: 4, powers: 12}
    grid: {op: [rms_norm, layer_norm, top_k]}
  - probe: shapes
    with: {dtypes: bf16, axes: [K], values: outlier, each: 4, powers: 12}
    grid: {op: [log_softmax, argmax]}
  - probe: shapes
    with: {op: cumsum, dtypes: f32, powers: 12}
  - probe: shapes
    with: {op: linear, dtypes: bf16, powers: 9}
  # An outlier at the end of a row shows a lost tail, which rounding would hide.
  - probe: shapes
    level: standard
    with: {dtypes: bf16, values: outlier, each: 300, powers: 14, past: 20, together: 2, ranks: 6, limits: &rows {axis0: 65537}}
    grid: {op: &along-rows [rms_norm, layer_norm, log_softmax, argmax, top_k]}
  - probe: shapes
    level: standard
    with: {values: outlier, each: 20, powers: 14, past: 17, limits: *rows}
    grid: {op: *along-rows, dtypes: [f32, f16]}
  - probe: shapes
    level: standard
    with: {op: top_k, sizes: {N: 1100}, axes: [k], each: 70, powers: 10, dtypes: f32, values: normal}
  - probe: shapes
    level: standard
    with: {dtypes: f32, each: 300, powers: 14, past: 20, ranks: 6, limits: *rows}
    grid: {op: [cumsum, sort, gather, scatter_add, silu_and_mul]}
  - probe: shapes
    level: standard
    with: {each: 20, powers: 12, past: 17, limits: *rows}
    grid: {op: [cumsum, sort, gather, silu_and_mul], dtypes: [f16, bf16]}
  # Few enough updates that their sums stay exact in 16 bits.
  - probe: shapes
    level: standard
    with: {op: scatter_add, each: 20, powers: 12, past: 17, limits: {axis0: 65537, I: 1025}}
    grid: {dtypes: [f16, bf16]}
  - probe: shapes
    level: standard
    with: {sizes: {batch: [3]}, values: positive, each: 70, powers: 12, past: 20, ranks: 6}
    grid: {op: [gelu, log1p, expm1, pow, copysign], dtypes: *dtypes}
  - probe: shapes
    level: standard
    with: {op: stochastic_cast, sizes: {batch: [3]}, values: normal, each: 70, powers: 12, past: 20, ranks: 6}
  - probe: shapes
    level: standard
    with: {op: rope, each: 40, powers: 10, past: 17}
    grid: {dtypes: *dtypes}
  - probe: shapes
    level: standard
    with: {op: linear, dtypes: bf16, each: 300, powers: 12, past: 20, together: 2, ranks: 6}
  - probe: shapes
    level: standard
    with: {op: linear, each: 20, powers: 10, past: 17, together: 2}
    grid: {dtypes: [f32, f16]}
  # Two axes at a time, on views.
  - probe: shapes
    level: standard
    with: {dtypes: bf16, values: outlier, together: 2, limits: {axis0: 256}}
    grid:
      op: [rms_norm, layer_norm, silu_and_mul, top_k]
      views: [{x: pitched}]
  - probe: shapes
    level: standard
    with: {dtypes: f32, together: 2, limits: {axis0: 256}, views: {x: padded}}
    grid: {op: [cumsum, sort, log_softmax, argmax]}
  - probe: shapes
    level: standard
    with: {op: padded_conv, attrs: {rank: 1, before: [3]}, axes: [N, C, O, W, groups], each: 12, powers: 9, past: 17}
    grid: {dtypes: [f32, bf16]}
  - probe: shapes
    level: standard
    with: {values: normal, each: 20, powers: 12, past: 17}
    grid:
      op: [block_quantize, block_dequantize]
      attrs: [{}, {block_format: 128x128}, {block_format: mx}, {block_format: nvfp4}, {block_format: int4-g128}]
  - probe: shapes
    level: standard
    with: {op: block_scaled_matmul, dtypes: to bf16, each: 20, powers: 11, together: 2, values: few-terms}
    grid:
      attrs: [{}, {a_format: nvfp4, b_format: nvfp4}]
  - probe: shapes
    level: standard
    with: {op: block_scaled_matmul, dtypes: f16, attrs: {a_format: none, b_format: int4-g128}, each: 20, powers: 11, together: 2}
  - probe: shapes
    level: standard
    with: {op: grouped_matmul, each: 20, powers: 10, past: 13, limits: {G: 513}}
    grid: {dtypes: *dtypes}
  - probe: shapes
    level: standard
    with: {op: general_attention, attrs: {causal: true}, axes: [B, H, R, L, S, D=E], each: 9, powers: 9, past: 14, values: one-hot, limits: &heads {B: 129, H: 129, R: 129, D: 576}}
    grid: {dtypes: [f16, bf16]}
  - probe: shapes
    level: standard
    with: {op: paged_attention, attrs: {lse: true}, axes: [B, H, R, W, page, D=E], each: 9, powers: 9, past: 12, values: one-hot, limits: *heads}
    grid: {dtypes: [f16, bf16 e4m3fn]}
  - probe: shapes
    level: standard
    with: {op: linear_attention, each: 9, powers: 9, values: positive}
    grid: {dtypes: [f32, bf16]}

  # ---- The experts of models, and their linear layers in block formats.
  - probe: model
    level: standard
    with: {name: qwen3-30b-a3b, part: experts, decode: [16], prefill: [2500]}
    grid: {precision: [bf16, fp8-row]}
  - probe: model
    level: standard
    with: {name: mixtral-8x7b, part: experts, ranks: 8, fused: true, decode: [1, 32]}
  - probe: model
    level: standard
    with: {name: deepseek-v3, ranks: 8, fused: true, decode: [4], prefill: [256]}
    grid: {part: [projections, experts], precision: [fp8-block, nvfp4]}
  - probe: model
    level: standard
    with: {name: gpt-oss-120b, part: experts, ranks: 2, decode: [1], prefill: [512], precision: mxfp4}

  # ---- FP8 casts. The fp8 suite has no families, since `conform verify` judges all its cases again.
  - probe: shapes
    with: {op: cast, sizes: &vector {batch: [3]}, each: 20, powers: 12, past: 17, ranks: 6}
    grid:
      dtypes: [f32 to e4m3fn, e4m3fn to f32]
  - probe: shapes
    level: standard
    with: {op: cast, sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
    grid:
      dtypes:
        - f32 to e4m3fn
        - e4m3fn to f32
        - f32 to e5m2
        - e5m2 to f32
        - f32 to e4m3fnuz
        - e4m3fnuz to f32
        - f32 to e5m2fnuz
        - e5m2fnuz to f32
        - f16 to e4m3fn
        - e4m3fn to f16
        - f16 to e5m2
        - e5m2 to f16
        - f16 to e4m3fnuz
        - e4m3fnuz to f16
        - f16 to e5m2fnuz
        - e5m2fnuz to f16
        - bf16 to e4m3fn
        - e4m3fn to bf16
        - bf16 to e5m2
        - e5m2 to bf16
        - bf16 to e4m3fnuz
        - e4m3fnuz to bf16
        - bf16 to e5m2fnuz
        - e5m2fnuz to bf16
  - probe: shapes
    level: standard
    with: {op: cast, together: 2, ranks: 6}
    grid:
      dtypes: [f32 to e4m3fn, e4m3fn to f32]
      views: [{x: transposed}, {x: padded}]

  # ---- The scaled products of AMD's chips: FNUZ on gfx942, and MX in whole tiles on gfx950.
  - probe: op
    since: 3
    with: {op: block_scaled_matmul, dtypes: e4m3fnuz to bf16, sizes: {M: 5, N: 32, K: 256}}
    grid:
      attrs: *scaled-pairs
      values: [normal, integers, tiny-scales]
  - probe: op
    since: 3
    with: {op: grouped_matmul, sizes: *experts, dtypes: e4m3fnuz to bf16}
    grid:
      attrs: [{a_format: row, b_format: row}, {a_format: 1x128, b_format: 128x128}]
      values: [normal, garbage, tiny-scales]
  - probe: op
    since: 3
    with: {op: block_scaled_matmul, sizes: {M: 32, N: 64, K: 384}, attrs: {a_format: mx, b_format: mx}}
    grid:
      dtypes: [e4m3fn to bf16]
      values: [normal, integers, tiny-scales]
  - probe: op
    since: 3
    level: standard
    with: {op: block_scaled_matmul, dtypes: e4m3fnuz to bf16}
    grid:
      sizes: &fnuz-sizes [{M: 1, N: 272, K: 512}, {M: 132, N: 256, K: 384}, {M: 16, N: 48, K: 160}]
      attrs: *scaled-pairs
      values: [normal, integers, spread-scales, tiny-b-scales]
  - probe: op
    since: 3
    level: standard
    with: {op: block_scaled_matmul, attrs: {a_format: tensor, b_format: tensor}}
    grid:
      dtypes: [e4m3fnuz to f32, e4m3fnuz e5m2fnuz to f16, e5m2fnuz e4m3fnuz to bf16]
      sizes: *fnuz-sizes
      values: [normal, integers]
  - probe: op
    since: 3
    level: standard
    with: {op: grouped_matmul, dtypes: e4m3fnuz to bf16, sizes: {G: 9, M: 150, N: 144, K: 256}}
    grid:
      attrs: [{a_format: row, b_format: row}, {a_format: 1x128, b_format: 128x128}]
      values: [integers, sparse, garbage, tiny-b-scales, zero-scales, one-group]
