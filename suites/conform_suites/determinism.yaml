schema: 1
since: 3
description: Whether each op gives the same bits in every run, in every batch, and on every device.
least_claim:
  - ops: [matmul, sum]
    dtypes: [f32 to f32, bf16 to bf16]
# Each case has a few rows, which also run alone and in larger batches. The sums are long and the
# outputs few, as where libraries split a sum, and a batch of 1 takes a kernel of its own.
cases:
  # ---- Products
  - probe: determinism
    with: {op: matmul, sizes: {M: 3, K: 2048, N: 128}}
    grid: {dtypes: &dtypes [f32 to f32, f16 to f16, bf16 to bf16]}
  - probe: determinism
    with: {op: linear, sizes: {M: 3, K: 2048, N: 128, operands: 2}}
    grid: {dtypes: &two [f32 to f32, bf16 to bf16]}
  - probe: determinism
    level: standard
    with: {sizes: {M: 3, K: 16384, N: 32}, batches: [1, 2, 8, 32, 128, 1025]}
    grid: {op: [matmul], dtypes: *dtypes}
  - probe: determinism
    level: standard
    with: {op: linear, sizes: {M: 3, K: 16384, N: 32, operands: 2}, batches: [1, 2, 8, 32, 128, 1025]}
    grid: {dtypes: [f16, bf16]}
  - probe: determinism
    level: full
    with: {sizes: {M: 3, K: 8192, N: 4096}, batches: [1, 2, 8, 16, 64, 128, 512, 1025]}
    grid: {op: [matmul, linear], dtypes: *dtypes}
  - probe: determinism
    level: standard
    with: {op: matmul, sizes: {M: 3, K: 2048, N: 128}, attrs: {transpose_b: true}}
    grid: {dtypes: [e4m3fn e4m3fn to bf16, e4m3fnuz e4m3fnuz to bf16]}
  - probe: determinism
    level: standard
    with: {op: block_scaled_matmul, sizes: {M: 3, K: 1024, N: 128}, batches: [1, 16, 65]}
    grid: {dtypes: [e4m3fn e4m3fn to bf16, e4m3fnuz e4m3fnuz to bf16]}
  - probe: determinism
    level: standard
    with: {op: grouped_matmul, dtypes: bf16, sizes: {G: 4, M: 9, K: 1024, N: 32}, repeats: 8}
  - probe: determinism
    with:
      op: conv2d
      sizes: {N: 3, C: 64, H: 8, W: 8, O: 16, KH: 3, KW: 3}
      batches: [1, 8, 65]
    grid: {dtypes: *two}
  # ---- Attention: one query against many keys, which kernels split, and a causal prefill
  - probe: determinism
    with:
      op: attention
      sizes: {B: 3, H: 2, L: 1, S: 1024, D: 64, E: 64}
      attrs: {scale: 0.125}
      batches: [1, 8, 65]
    grid: {dtypes: *two}
  - probe: determinism
    level: standard
    with:
      op: general_attention
      dtypes: bf16
      sizes: {B: 3, H: 1, R: 2, L: 64, S: 64, D: 32, E: 32}
      attrs: {causal: true}
      batches: [1, 8, 65]
  - probe: determinism
    level: standard
    with:
      op: paged_attention
      dtypes: bf16
      sizes: {B: 3, H: 1, R: 4, L: 1, D: 64, E: 64, P: 97, page: 16, W: 32}
      batches: [1, 8, 65]
  - probe: determinism
    level: standard
    with: {op: linear_attention, sizes: {B: 3, H: 1, L: 8, D: 32, E: 32}, batches: [1, 8, 65]}
  # ---- Rows. One sum often rounds alike in two orders, so there are more rows.
  - probe: determinism
    with: {sizes: {batch: [15], K: 8192}, attrs: {axis: -1}}
    grid: {op: [sum, softmax, cumsum], dtypes: [f32]}
  - probe: determinism
    with: {sizes: {batch: [15], N: 4096}}
    grid: {op: [rms_norm, layer_norm], dtypes: [f32]}
  - probe: determinism
    level: standard
    with: {sizes: {batch: [15], K: 131072}, batches: [1, 16, 33]}
    grid: {op: [sum], dtypes: *two, attrs: [{axis: -1}, {axis: 0}]}
  - probe: determinism
    level: standard
    with: {op: log_softmax, dtypes: f32, sizes: {batch: [15], K: 32000}, batches: [1, 16, 33]}
  # Among equal values, which index comes is free.
  - probe: determinism
    level: standard
    with: {op: top_k, dtypes: bf16, sizes: {batch: [3], N: 4096}, attrs: {k: 64}, batches: [1, 65]}
  # A vector loop and its scalar tail may use two versions of a function.
  - probe: determinism
    with: {dtypes: f32, sizes: {batch: [3, 37]}}
    grid: {op: [gelu, sigmoid]}
  - probe: determinism
    level: standard
    with: {dtypes: f32, sizes: {batch: [3, 37]}}
    grid: {op: [exp, log1p, tanh, erf, pow]}
  - probe: determinism
    level: standard
    with: {op: silu_and_mul, dtypes: f32, sizes: {batch: [3], N: 101}}
  # ---- Atomics. In 16 bits, scatter_add is judged only on sums that are exact in any order.
  - probe: determinism
    with: {op: scatter_add, sizes: {batch: [3], N: 64, I: 2048}, batches: [1, 65]}
    grid: {dtypes: [f32], attrs: [{along: false}, {along: true}]}
  # ---- The other layers of vision and speech models
  - probe: determinism
    level: standard
    with: {dtypes: f32, sizes: {N: 3, C: 32, O: 16, H: 8, W: 8, KH: 3, KW: 3}, batches: [1, 8, 65]}
    grid: {op: [padded_conv, conv_transpose]}
  - probe: determinism
    level: standard
    with: {dtypes: f32, sizes: {N: 7, C: 2, H: 33, W: 37}, batches: [1, 8, 65]}
    grid: {op: [batch_norm, instance_norm, group_norm, avg_pool, adaptive_pool, resize]}
  - probe: determinism
    level: standard
    with: {op: batch_norm, dtypes: f32, sizes: {N: 16, C: 8, H: 33, W: 37}, attrs: {training: true}}
  - probe: determinism
    level: standard
    with: {dtypes: f32, sizes: {batch: [15], K: 8192}, attrs: {axis: -1}}
    grid: {op: [mean, variance]}
  - probe: determinism
    level: standard
    with: {dtypes: f32, sizes: {B: 3, K: 512, H: 37}}
    grid: {op: [lstm_cell, gru_cell]}
  - probe: determinism
    level: standard
    with: {op: expert_sum, dtypes: f32, sizes: {T: 3, K: 8, D: 1000}}
  - probe: determinism
    level: standard
    with: {op: rope, dtypes: f32, sizes: {T: 3, H: 3, F: 37}}
  - probe: determinism
    level: standard
    with: {op: cross_entropy, dtypes: f32, sizes: {N: 1024, C: 50}, attrs: {reduction: mean}, repeats: 16}
  - probe: determinism
    level: standard
    with: {dtypes: bf16, sizes: {M: 3, K: 1024}}
    grid: {op: [block_quantize], attrs: [{block_format: 1x128}, {block_format: mx}]}
  # ---- Every other op. `dropout` is random, and `constant_cast` has no input.
  - probe: determinism
    level: standard
    with: {dtypes: f32, sizes: {batch: [3, 37]}, batches: &few [1, 65]}
    grid:
      op: [add, subtract, multiply, divide, fmod, maximum, minimum, sqrt, rsqrt, log, sin, cos, sinh, expm1,
        copysign, unary, atan2, compare, roundtrip]
  - probe: determinism
    level: standard
    with: {op: activation, dtypes: f32, sizes: {batch: [3, 37]}, batches: *few}
    grid: {attrs: [{function: silu}, {function: elu}, {function: mish}]}
  - probe: determinism
    level: standard
    with: {batches: *few}
    grid:
      op: [cast, convert, pack, unpack, mx_quantize, mx_dequantize, block_dequantize, stochastic_cast, integer_binary,
        argmax, sort, gather, embedding, max_pool, pad, prelu, glu, sgd_step, adamw_step, clip_grad_value]
  - probe: determinism
    level: standard
    with: {op: max, dtypes: f32, sizes: {batch: [15], K: 1024}, attrs: {axis: -1}, batches: *few}
  - probe: determinism
    level: standard
    with: {op: scaled_matmul, dtypes: e4m3fn e4m3fn to bf16, sizes: {M: 3, K: 2048, N: 32}, batches: *few}
  - probe: determinism
    level: standard
    with: {op: mx_matmul, dtypes: e4m3fn e4m3fn to bf16, sizes: {M: 3, K: 32, N: 32}, batches: *few}
  - probe: determinism
    level: standard
    with: {op: clip_grad_norm, dtypes: f32, sizes: {M: 257, N: 259}, repeats: 8}
    grid: {attrs: [{implementation: loop}, {implementation: foreach}]}
  - probe: determinism
    level: standard
    with: {dtypes: f32, attrs: {reduction: mean}, repeats: 8, sizes: {batch: [1024]}}
    grid: {op: [mse_loss, bce_with_logits]}
  - probe: determinism
    level: standard
    with: {op: nll_loss, dtypes: f32, sizes: {N: 4, C: 3, H: 32, W: 32}, attrs: {rank: 2, reduction: mean}, repeats: 8}
