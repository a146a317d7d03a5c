schema: 1
since: 3
description: Gradients, dropout, the steps of optimizers, and gradient clipping.
cases:
  # ---- Dropout
  - probe: dropout
    with: {shape: [131, 259]}
    grid: {dtype: &dtypes [f32, f16, bf16], p: [0.1]}
  - probe: dropout
    with: {dtype: f32, shape: [128, 256], p: 0.5}
    grid: {view: [null, transposed]}
  - probe: dropout
    level: standard
    grid: {dtype: *dtypes, shape: [[2, 3, 65, 130]], p: [0.02, 0.3, 0.9]}
  # More elements than a GPU has threads, so each thread draws several times.
  - probe: dropout
    level: standard
    with: {dtype: bf16, shape: [1100, 1024], p: 0.1}
  - probe: dropout
    level: standard
    with: {shape: [4, 24, 17, 18], p: 0.25}
    grid: {dtype: [f32, bf16], view: [channels-last, offset, padded, stepped]}
  - probe: dropout
    level: standard
    with: {dtype: f32, shape: [131, 259], p: 0.0}

  # ---- Optimizers. In a set such as `permuted-state`, only the state has another layout.
  - probe: op
    with: {op: sgd_step, sizes: &parameters {M: 9, N: 37, O: 5, C: 6, H: 3, W: 3, V: 67}}
    grid:
      attrs: &sgd
        - {implementation: loop, nesterov: true, weight_decay: 0.1}
        - {implementation: foreach, nesterov: true, weight_decay: 0.1}
        - {implementation: fused, nesterov: true, weight_decay: 0.1}
      dtypes: [f32, bf16]
  - probe: op
    with: {op: adamw_step, sizes: *parameters}
    grid:
      attrs: &adamw
        - {implementation: loop, weight_decay: 0.3}
        - {implementation: foreach, weight_decay: 0.3}
        - {implementation: fused, weight_decay: 0.3}
      dtypes: [f32, bf16]
  - probe: op
    with: {op: adamw_step, sizes: *parameters, dtypes: f32}
    grid: {attrs: *adamw, values: [near-eps, permuted-parameters, permuted-gradients, permuted-state]}
  - probe: op
    with: {op: sgd_step, sizes: *parameters, dtypes: f32}
    grid:
      attrs: [{implementation: foreach, dampening: 0.25}, {implementation: fused, dampening: 0.25}]
      values: [permuted-gradients, permuted-state]
  - probe: op
    with: {sizes: *parameters, dtypes: f32, attrs: {implementation: fused}}
    grid: {op: &optimizers [sgd_step, adamw_step], view: [channels-last, padded]}
  - probe: op
    with: {op: sgd_step, sizes: *parameters, dtypes: f32, attrs: {implementation: fused, first_step: true, dampening: 0.25}}
  - probe: op
    level: standard
    with: {sizes: *parameters}
    grid:
      op: *optimizers
      attrs: &implementations [{implementation: loop}, {implementation: foreach}, {implementation: fused}]
      dtypes: [f32]
      values: [permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients, sliced-state]
  - probe: op
    level: standard
    with: {sizes: *parameters, values: small-parameters}
    grid: {op: *optimizers, attrs: *implementations, dtypes: *dtypes}
  - probe: op
    level: standard
    with: {sizes: *parameters, dtypes: f16}
    grid: {op: *optimizers, attrs: *implementations, view: [channels-last, offset]}
  # A GPU gives each block of threads 65,536 elements of one tensor.
  - probe: op
    level: standard
    with: {sizes: &long {M: 257, N: 259, O: 1, C: 1, H: 1, W: 1, V: 1024}, dtypes: f32}
    grid: {op: *optimizers, attrs: *implementations}
  - probe: op
    level: standard
    with: {op: sgd_step, sizes: *parameters}
    grid:
      dtypes: *dtypes
      attrs:
        - {implementation: loop, momentum: 0.0}
        - {implementation: foreach, momentum: 0.0, weight_decay: 0.0001}
        - {implementation: fused, momentum: 0.0, weight_decay: 0.1}
        - {implementation: loop, first_step: true, dampening: 0.5, weight_decay: 0.1}
        - {implementation: foreach, first_step: true, nesterov: true}
        - {implementation: loop, momentum: 0.99, dampening: 0.5}
  - probe: op
    level: standard
    with: {op: adamw_step, sizes: *parameters, values: small-parameters}
    grid:
      dtypes: *dtypes
      attrs:
        - {implementation: loop, step: 1, amsgrad: true}
        - {implementation: foreach, step: 1, amsgrad: true}
        - {implementation: fused, step: 1, amsgrad: true}
        - {implementation: loop, step: 100000, beta2: 0.95, decoupled: false, weight_decay: 0.5}
        - {implementation: foreach, step: 100000, beta2: 0.95, decoupled: false, weight_decay: 0.5}
        - {implementation: fused, step: 100000, beta2: 0.95, decoupled: false, weight_decay: 0.5}
        - {implementation: foreach, beta1: 0.0, lr: 0.0003, eps: 0.001, weight_decay: 0.0}
        - {implementation: fused, beta1: 0.0, lr: 0.0003, eps: 0.001, weight_decay: 0.0}

  # ---- Gradient clipping
  - probe: op
    with: {sizes: *parameters}
    grid:
      op: &clips [clip_grad_norm, clip_grad_value]
      attrs: &clipped [{implementation: loop}, {implementation: foreach}]
      dtypes: [f32, bf16]
  - probe: op
    with: {op: clip_grad_norm, sizes: *parameters, dtypes: f32}
    grid: {attrs: [{implementation: foreach, max_norm: 1000.0}, {implementation: foreach, norm: max}]}
  - probe: op
    level: standard
    with: {sizes: *parameters}
    grid:
      op: *clips
      attrs: *clipped
      dtypes: [f32, f16]
      values: [large, special]
      view: [null, transposed, stepped]
  - probe: op
    level: standard
    with: {op: clip_grad_norm, sizes: *long, values: few-terms}
    grid:
      dtypes: *dtypes
      attrs: [{implementation: loop}, {implementation: foreach}, {implementation: foreach, norm: l1, max_norm: 5000.0}]
  # ---- Determinism. A weight's gradient sums over the batch, and many kernels add atomically.
  - probe: determinism
    name: determinism
    with: {op: linear_backward, sizes: {M: 3, K: 64, N: 1024, operands: 3}}
    grid: {dtypes: [f32, bf16]}
  - probe: determinism
    name: determinism
    with: {op: embedding_backward, dtypes: f32, sizes: {N: 16, D: 32, batch: [4], I: 1024}}
  - probe: determinism
    name: determinism
    with:
      op: general_attention_backward
      dtypes: bf16
      sizes: {B: 3, H: 1, R: 1, L: 16, S: 512, D: 32, E: 32}
      batches: [1, 16]
  - probe: determinism
    name: determinism
    with: {dtypes: f32, sizes: {batch: [15], N: 1024}}
    grid: {op: [layer_norm_backward, rms_norm_backward]}
  - probe: determinism
    name: determinism
    with: {dtypes: f32, sizes: {N: 3, C: 16, O: 16, H: 8, W: 8, KH: 3, KW: 3}, batches: [1, 65]}
    grid: {op: [padded_conv_backward]}
  - probe: determinism
    name: determinism
    level: standard
    with: {sizes: {N: 3, C: 16, O: 16, H: 12, W: 12, KH: 3, KW: 3}, batches: [1, 65]}
    grid: {op: [padded_conv_backward, conv_transpose_backward], dtypes: [f16]}
  - probe: determinism
    name: determinism
    level: standard
    with: {dtypes: f32, sizes: {N: 3, C: 4, H: 33, W: 37}, batches: [1, 65]}
    grid:
      op: [batch_norm_backward, instance_norm_backward, group_norm_backward, prelu_backward,
        avg_pool_backward, adaptive_pool_backward]
  - probe: determinism
    name: determinism
    level: standard
    with:
      op: max_pool_backward
      dtypes: f32
      sizes: {N: 3, C: 4, H: 33, W: 37}
      attrs: {window: [5], stride: [1]}
      batches: [1, 65]
  - probe: determinism
    name: determinism
    level: standard
    with:
      op: resize_backward
      dtypes: f32
      sizes: {N: 3, C: 4, H: 17, W: 19}
      attrs: {mode: linear}
      batches: [1, 65]
  - probe: determinism
    name: determinism
    level: standard
    with:
      op: pad_backward
      dtypes: f32
      sizes: {N: 3, C: 16, H: 9, W: 9}
      attrs: {mode: reflect, before: [8], after: [8]}
      batches: [1, 65]
  - probe: determinism
    name: determinism
    level: standard
    with: {dtypes: f32, sizes: {batch: [15], K: 8192}, attrs: {axis: -1}}
    grid: {op: [softmax_backward, log_softmax_backward]}
  - probe: determinism
    name: determinism
    level: standard
    with: {op: gather_backward, dtypes: f32, sizes: {batch: [3], N: 64, I: 2048}, batches: [1, 65]}
  - probe: determinism
    name: determinism
    level: standard
    with: {op: cross_entropy_backward, dtypes: f32, sizes: {N: 3, C: 8192}}
