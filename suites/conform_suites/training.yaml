schema: 1
since: 3
description: Backward passes, losses, running statistics, dropout, optimizer steps and clipping.
least_claim:
  - ops: [matmul_backward, linear_backward, conv2d_backward, attention_backward, layer_norm_backward, softmax_backward, gelu_backward]
    dtypes: [f32 to f32, f16 to f16, bf16 to bf16]
  - ops: [cross_entropy]
    dtypes: ["f32,i64 to f32", "f16,i64 to f16", "bf16,i64 to bf16"]
  - ops: [cross_entropy_backward, embedding_backward]
    dtypes: ["f32,i64,f32 to f32", "f16,i64,f16 to f16", "bf16,i64,bf16 to bf16"]
  - ops: [sgd_step, adamw_step]
    dtypes: [f32 to f32, f16 to f16, bf16 to bf16]
# docs/ops.md gives each op's axes, attributes and input sets. A backward pass has those of its op.
cases:
  # ---- Products
  - probe: op
    with: {op: matmul_backward, sizes: {M: 37, N: 70, K: 131}}
    grid:
      dtypes: &dtypes [f32, f16 f16 f16, bf16 bf16 bf16]
      values: [integers, normal]
  - probe: op
    with: {op: matmul_backward, sizes: {batch: [3], M: 9, N: 20, K: 13}, values: integers}
    grid:
      dtypes: &two [f32, bf16 bf16 bf16]
      attrs: [{transpose_a: true}, {transpose_b: true}]
      views: [{gradient: transposed}]
  - probe: op
    with: {op: linear_backward, sizes: {batch: [3], M: 91, N: 37, K: 24, operands: 3}}
    grid:
      dtypes: &floats [f32, f16, bf16]
      values: [integers, positive]
  - probe: op
    with: {op: linear_backward, dtypes: f32, sizes: &layer {M: 19, N: 37, K: 24, operands: 3}}
    grid:
      attrs:
        - {activation: relu}
        - {activation: gelu}
        - {alpha: 2.0, beta: 0.5, full_bias: true}
        - {frozen: [x]}
        - {frozen: [weight]}
  - probe: op
    with: {op: linear_backward, dtypes: f32, sizes: *layer, values: special}
  - probe: op
    with: {op: linear_backward, dtypes: f32, sizes: *layer, views: {gradient: broadcast}}
  - probe: op
    with: {op: grouped_matmul_backward, sizes: {M: 48, N: 32, K: 16, G: 4}, values: integers}
    grid: {dtypes: [f32, bf16]}

  # ---- Convolutions
  - probe: op
    with: {op: conv2d_backward, sizes: &conv {N: 3, C: 8, O: 16, H: 10, W: 13, KH: 3, KW: 3}, values: integers}
    grid:
      dtypes: *dtypes
      attrs: [{padding: [1, 1]}, {stride: [2, 2], padding: [1, 0], layout: nhwc}]
  - probe: op
    with: {op: conv2d_backward, sizes: *conv, attrs: {padding: [1, 1]}}
    grid: {dtypes: *dtypes}
  - probe: op
    with: {op: conv2d_backward, dtypes: f32, sizes: {N: 2, C: 3, O: 5, H: 11, W: 14, KH: 2, KW: 4}, values: integers}
    grid:
      attrs:
        - {stride: [3, 2], padding: [0, 2]}
        - {dilation: [3, 2], padding: [1, 0]}
        - {groups: 3, stride: [1, 2], dilation: [2, 1]}
        - {frozen: [x]}
        - {frozen: [w]}
  - probe: op
    with: {op: conv2d_backward, values: integers}
    grid:
      dtypes: *two
      sizes: [{N: 2, C: 1, O: 1, H: 9, W: 10, KH: 3, KW: 3}, {N: 2, C: 3, O: 2, H: 9, W: 10, KH: 1, KW: 1}]
      attrs: [{groups: 8, stride: [2, 2]}]
  - probe: op
    with: {op: conv2d_backward, dtypes: f32, sizes: *conv, values: integers}
    grid:
      views: [{x: channels-last}, {gradient: channels-last}, {gradient: broadcast}, {x: channels-last, w: channels-last, gradient: channels-last}]
  - probe: op
    with: {op: padded_conv_backward, dtypes: f32, sizes: {N: 2, C: 3, O: 4, W: 9, KW: 3}, values: integers}
    grid:
      attrs: [{rank: 1, before: [2], stride: [2], groups: 2}, {rank: 3, before: [1], after: [1], stride: [1, 2, 2]}]
  - probe: op
    with:
      op: conv_transpose_backward
      sizes: {N: 2, C: 5, O: 3, H: 6, W: 7, KH: 3, KW: 4, operands: 3}
      attrs: {stride: [2, 3], padding: [1, 0], output_padding: [1, 2], groups: 2}
      values: integers
    grid: {dtypes: *floats}
  - probe: op
    with: {op: conv_transpose_backward, dtypes: f32, sizes: {C: 9, O: 4, W: 5, KW: 3, operands: 3}}
    grid:
      attrs:
        - {rank: 1, stride: [4], padding: [2]}
        - {rank: 2, stride: [1], dilation: [2, 3]}
        - {rank: 3, stride: [2, 1, 2], padding: [0, 1, 1]}

  # ---- Attention
  - probe: op
    with: {op: attention_backward, sizes: &heads {B: 2, H: 2, R: 1, L: 70, S: 70, D: 32, E: 32}}
    grid:
      dtypes: *floats
      attrs: [{scale: 0.2}, {scale: 0.2, causal: true}]
  - probe: op
    with: {op: attention_backward, attrs: {scale: 0.3}}
    grid:
      dtypes: [f32, bf16]
      sizes:
        - {B: 1, H: 2, R: 3, L: 9, S: 141, D: 16, E: 16}
        - {B: 2, H: 1, R: 1, L: 19, S: 13, D: 16, E: 24, operands: 4}
  - probe: op
    with: {op: attention_backward, dtypes: f32, sizes: {B: 2, H: 2, L: 21, S: 13}, attrs: {causal: true}}
    grid: {view: [null, interleaved]}
  - probe: op
    with: {op: general_attention_backward, dtypes: f32, sizes: {B: 1, L: 20, S: 20}}
    grid: {attrs: [{causal: true, window: 7}, {soft_cap: 2.0, sinks: true}]}

  # ---- Norms
  - probe: op
    with: {sizes: &rows {batch: [3, 13], N: 131}}
    grid: {op: &row-norms [layer_norm_backward, rms_norm_backward], dtypes: *floats}
  - probe: op
    with: {sizes: *rows, dtypes: f32}
    grid: {op: *row-norms, values: [tiny, special]}
  - probe: op
    with: {op: layer_norm_backward, sizes: *rows, dtypes: f32}
    grid: {attrs: [{frozen: [x]}, {frozen: [weight]}, {operands: 2}]}
  - probe: op
    with: {sizes: *rows, dtypes: f32}
    grid: {op: *row-norms, views: [&strided {gradient: transposed}]}
  - probe: op
    with: {op: layer_norm_backward, sizes: *rows, attrs: {frozen: [weight, bias]}, dtypes: bf16}
  - probe: op
    with: {op: layer_norm_backward, sizes: {batch: [], N: 131}, dtypes: bf16}
  # A GPU sums a weight's gradient over many rows in a kernel of its own.
  - probe: op
    with: {sizes: {batch: [531], N: 7}, dtypes: f32}
    grid: {op: *row-norms}
  - probe: op
    with: {op: batch_norm_backward, sizes: &image {N: 3, C: 19, H: 5, W: 7}, values: channels}
    grid: {dtypes: [f32, f16, bf16 f32], attrs: [{training: false}, {training: true}]}
  - probe: op
    with: {op: batch_norm_backward, sizes: {N: 6, C: 19}, attrs: {rank: 0, training: true}}
    grid: {dtypes: [f32, f16]}
  - probe: op
    with: {op: batch_norm_backward, sizes: *image, attrs: {training: true}, dtypes: f32, values: channels}
    grid: {views: &image-views [{x: channels-last}, {gradient: channels-last}, {x: channels-last, gradient: channels-last}]}
  - probe: op
    with: {op: instance_norm_backward, sizes: *image, values: channels}
    grid: {dtypes: *floats}
  - probe: op
    with: {op: group_norm_backward, sizes: &grouped {N: 3, C: 5, H: 5, W: 7}, attrs: {groups: 4}, values: channels}
    grid: {dtypes: *floats}
  - probe: op
    with: {sizes: *grouped, dtypes: f32}
    grid: {op: &image-norms [instance_norm_backward, group_norm_backward], views: *image-views}
  - probe: op
    with: {dtypes: f32, sizes: {N: 2, C: 3, W: 3, operands: 1}, attrs: {rank: 1}}
    grid: {op: *image-norms, values: [normal, small-variance]}
  - probe: op
    with: {dtypes: f32, sizes: {batch: [5], K: 37}}
    grid: {op: [mean_backward, variance_backward, sum_backward, max_backward, cumsum_backward], attrs: [{axis: -1}]}

  # ---- Activations and other functions
  - probe: op
    with: {op: activation_backward, sizes: &small {batch: [14, 67]}, dtypes: f32, values: ramp}
    grid:
      attrs: &activations
        - {function: relu}
        - {function: relu6}
        - {function: leaky_relu, slope: 0.2}
        - {function: elu, alpha: 0.5}
        - {function: selu}
        - {function: silu}
        - {function: hardsigmoid}
        - {function: hardswish}
        - {function: softplus}
        - {function: log_sigmoid}
        - {function: mish}
  - probe: op
    with: {op: activation_backward, sizes: *small, dtypes: bf16, views: *strided}
    grid: {attrs: *activations}
  - probe: op
    with: {op: activation_backward, sizes: *small, dtypes: f16, values: special}
    grid: {attrs: [{function: relu}, {function: silu}]}
  - probe: op
    with: {op: gelu_backward, sizes: *small, values: ramp}
    grid: {dtypes: *floats, attrs: &forms [{approximate: none}, {approximate: tanh}]}
  - probe: op
    with: {op: gelu_backward, sizes: *small, dtypes: f32, views: *strided}
    grid: {attrs: *forms}
  - probe: op
    with: {sizes: *small}
    grid: {op: [tanh_backward, sigmoid_backward], dtypes: *floats}
  - probe: op
    with: {sizes: *small, dtypes: f32}
    grid: {op: [tanh_backward, sigmoid_backward], views: [*strided, {x: transposed}]}
  - probe: op
    with: {sizes: *small, dtypes: f32, values: positive}
    grid: {op: [divide_backward, pow_backward, sqrt_backward, rsqrt_backward, exp_backward, log_backward, erf_backward, maximum_backward]}
  - probe: op
    with: {sizes: {batch: [14], N: 67}, values: ramp, views: *strided}
    grid: {op: [silu_and_mul_backward, glu_backward], dtypes: [f32, bf16]}
  - probe: op
    with: {op: prelu_backward, sizes: *image, views: *strided}
    grid: {dtypes: [f32, bf16]}
  - probe: op
    with: {sizes: {B: 3, K: 20, H: 17}, dtypes: f32}
    grid: {op: [lstm_cell_backward, gru_cell_backward]}

  # ---- Softmax
  - probe: op
    with: {sizes: {batch: [3, 5], K: 131}, attrs: {axis: -1}}
    grid: {op: &softmaxes [softmax_backward, log_softmax_backward], dtypes: *floats}
  - probe: op
    with: {sizes: {batch: [3, 20], K: 7}, attrs: {axis: 1}, dtypes: f32}
    grid: {op: *softmaxes, views: [{}, {gradient: transposed}]}
  - probe: op
    with: {sizes: {batch: [2], K: 1031}, attrs: {axis: -1}, dtypes: f32, values: opposite}
    grid: {op: *softmaxes}

  # ---- Pooling, resizing and padding. In `integers` a window has equal elements.
  - probe: op
    with: {sizes: &plane {N: 2, C: 5, H: 9, W: 13}, attrs: {window: [3], padding: [1]}}
    grid: {op: &pools [max_pool_backward, avg_pool_backward], dtypes: *floats}
  - probe: op
    with: {sizes: *plane, dtypes: f32, values: integers}
    grid:
      op: *pools
      attrs:
        - {window: [2, 4], stride: [2, 3], padding: [1], ceil_mode: true}
        - {rank: 3, window: [2, 3, 3], stride: [1, 2, 2], padding: [0, 1, 1]}
  - probe: op
    with: {sizes: *plane, dtypes: f32, attrs: {window: [3], padding: [1]}, view: channels-last}
    grid: {op: *pools}
  - probe: op
    with: {op: max_pool_backward, sizes: *plane, dtypes: f32, attrs: {window: [3], stride: [1], dilation: [2]}}
  - probe: op
    with: {op: avg_pool_backward, sizes: *plane, dtypes: f32, attrs: {window: [3], padding: [1], count_padding: false}}
  - probe: op
    with: {sizes: *plane, attrs: {rank: 3}, views: *strided}
    grid: {op: *pools, dtypes: &wide-and-half [f32, f16]}
  - probe: op
    with: {op: adaptive_pool_backward, sizes: *plane, views: *strided}
    grid:
      dtypes: *wide-and-half
      attrs:
        - {function: avg, size: [1]}
        - {function: avg, size: [4, 5]}
        - {function: max, size: [4, 7]}
        - {function: avg, rank: 3, size: [3, 4, 5]}
        - {function: max, rank: 3, size: [3, 4, 5]}
  - probe: op
    with: {op: resize_backward, sizes: *plane}
    grid:
      dtypes: [f32, bf16]
      attrs: [{mode: nearest}, {mode: linear}, {mode: cubic, scale: [1.7, 0.6]}]
  - probe: op
    with: {op: resize_backward, sizes: &volume {N: 2, C: 3, W: 13}, views: *strided}
    grid:
      dtypes: *wide-and-half
      attrs:
        - {mode: nearest, scale: [0.7, 1.6]}
        - {mode: nearest, rank: 1, scale: [1.6]}
        - {mode: nearest, rank: 3, scale: [1.5]}
        - {mode: nearest-exact, scale: [0.7, 1.6]}
        - {mode: linear, scale: [1.6, 0.7], align_corners: true}
        - {mode: linear, rank: 1, scale: [0.6]}
        - {mode: linear, rank: 3, scale: [1.5]}
        - {mode: cubic, align_corners: true}
  - probe: op
    with: {op: pad_backward, sizes: *volume, views: *strided}
    grid:
      dtypes: *wide-and-half
      attrs:
        - {mode: reflect, rank: 1, before: [3], after: [12]}
        - {mode: reflect, before: [3, 0], after: [1, 12]}
        - {mode: reflect, rank: 3, before: [1, 2, 3]}
        - {mode: edge, rank: 1, before: [3], after: [14]}
        - {mode: edge, before: [2, 0], after: [1, 3]}
        - {mode: edge, rank: 3, before: [2, 0, 1], after: [0, 3, 14]}
  - probe: op
    with: {sizes: *plane, dtypes: f32, view: channels-last}
    grid: {op: [max_pool_backward, avg_pool_backward, adaptive_pool_backward, resize_backward, pad_backward]}
  - probe: op
    with: {op: adaptive_pool_backward, sizes: *plane, dtypes: f32, views: {x: channels-last}}
    grid: {attrs: [{function: max, size: [4, 7]}, {function: max, rank: 3, size: [3, 4, 5]}]}

  # ---- Embedding, gather and scatter. Indices repeat.
  - probe: op
    with: {op: embedding_backward, sizes: {batch: [3], I: 23, N: 11, D: 37}, attrs: {padding_index: 2}}
    grid: {dtypes: [f32, f16, bf16 i32], values: [integers]}
  - probe: op
    with: {op: embedding_backward, sizes: {batch: [3], I: 23, N: 11, D: 37}, dtypes: f32, views: *strided}
  - probe: op
    with: {op: embedding_backward, dtypes: f32}
    grid: {sizes: [{batch: [], I: 9, N: 300, D: 5}, {batch: [7], I: 500, N: 6, D: 3}]}
  - probe: op
    with: {op: embedding_backward, dtypes: f32, sizes: {batch: [7], I: 500, N: 6, D: 3}, attrs: {padding_index: 0}, values: integers}
  - probe: op
    with: {sizes: {batch: [3, 4], N: 9, I: 21}, values: integers}
    grid:
      op: [gather_backward, scatter_add_backward]
      dtypes: [f32, bf16]
      attrs: [{axis: 1}, {along: true}]
  - probe: op
    with: {op: gather_backward, dtypes: f32, sizes: {N: 9, I: 21}, attrs: {step: 2}}
  - probe: op
    with: {op: top_k_backward, dtypes: f32, sizes: {batch: [5], N: 40}, attrs: {k: 4}}
  - probe: op
    with: {op: expert_sum_backward, dtypes: f32, sizes: {T: 5, K: 4, D: 67}}
  - probe: op
    with: {op: rope_backward, dtypes: f32, sizes: {T: 9, H: 3, F: 8}, attrs: {frozen: [frequencies]}}

  # ---- Losses and their gradients. A quarter of the labels are ignored.
  - probe: op
    with: {sizes: &labels {N: 12, C: 37, operands: 3}, dtypes: f32}
    grid:
      op: &label-losses [cross_entropy, cross_entropy_backward, nll_loss_backward]
      attrs: [{reduction: none}, {reduction: mean}, {reduction: sum, ignore_index: 3}]
  - probe: op
    with: {sizes: {N: 12, C: 37}, attrs: {reduction: mean}, values: few-labels}
    grid: {op: *label-losses, dtypes: *floats}
  # A write at an ignored label lands on another row's. `sum().backward()` broadcasts a gradient.
  - probe: op
    with: {sizes: {N: 131, C: 3}, dtypes: f32, attrs: {reduction: none}}
    grid: {op: [cross_entropy_backward, nll_loss_backward], views: [{}, {gradient: broadcast}]}
  - probe: op
    with: {sizes: &planes {N: 2, C: 19, H: 3, W: 5, operands: 3}, dtypes: f32}
    grid: {op: *label-losses, attrs: [{rank: 2, reduction: mean, ignore_index: 0}, {rank: 2, reduction: none}]}
  - probe: op
    with: {sizes: {N: 7, C: 19, operands: 3}, dtypes: f16, view: transposed}
    grid: {op: [nll_loss, nll_loss_backward], attrs: [{rank: 0, reduction: none}, {rank: 2, reduction: none}]}
  - probe: op
    with: {op: nll_loss_backward, sizes: *planes, dtypes: f16, attrs: {rank: 2, reduction: none}, views: *strided}
  - probe: op
    with: {sizes: *labels, dtypes: f32, attrs: {reduction: mean, label_smoothing: 0.1}}
    grid: {op: [cross_entropy, cross_entropy_backward]}
  - probe: op
    with: {sizes: {batch: [5], N: 37}, view: transposed}
    grid:
      op: [mse_loss, mse_loss_backward]
      dtypes: [f32, bf16]
      attrs: &reductions [{reduction: none}, {reduction: mean}]
  - probe: op
    with: {sizes: {batch: [5], C: 37, operands: 3}, values: ramp, view: transposed}
    grid: {op: [bce_with_logits, bce_with_logits_backward], dtypes: [f32, bf16], attrs: *reductions}

  # ---- Running statistics
  - probe: op
    with: {op: batch_norm, sizes: *image, attrs: {training: true, momentum: 0.3}, values: channels}
    grid: {dtypes: [f32, bf16 f32], view: [null, channels-last]}
  - probe: op
    with: {op: batch_norm, sizes: {N: 3, C: 19}, attrs: {rank: 0, training: true}}
    grid: {dtypes: [f32, f16]}

  # ---- Dropout
  - probe: dropout
    with: {shape: [131, 259]}
    grid: {dtype: *floats, p: [0.1]}
  - probe: dropout
    with: {shape: [128, 256], p: 0.5}
    grid: {dtype: [f32, bf16], view: [null, transposed]}
  - probe: dropout
    level: standard
    grid: {dtype: *floats, shape: [[2, 3, 65, 130]], p: [0.02, 0.3, 0.9]}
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
    with: {op: adamw_step, sizes: *parameters, dtypes: f32}
    grid:
      attrs:
        - {implementation: foreach, amsgrad: true, maximize: true, decoupled: false, weight_decay: 0.3}
        - {implementation: fused, amsgrad: true, maximize: true, decoupled: false, weight_decay: 0.3}
        - {implementation: fused, amsgrad: true, maximize: true}
  - probe: op
    with: {op: sgd_step, sizes: *parameters, dtypes: f32}
    grid:
      attrs: [{implementation: foreach, maximize: true, weight_decay: 0.1}, {implementation: fused, maximize: true, weight_decay: 0.1}]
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
    grid: {op: *optimizers, attrs: *implementations, dtypes: *floats}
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
      dtypes: *floats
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
      dtypes: *floats
      attrs:
        - {implementation: loop, step: 1, amsgrad: true}
        - {implementation: foreach, step: 1, amsgrad: true}
        - {implementation: fused, step: 1, amsgrad: true}
        - {implementation: loop, step: 100000, beta2: 0.95, decoupled: false, weight_decay: 0.5}
        - {implementation: foreach, step: 100000, beta2: 0.95, decoupled: false, weight_decay: 0.5}
        - {implementation: fused, step: 100000, beta2: 0.95, decoupled: false, weight_decay: 0.5}
        - {implementation: foreach, beta1: 0.0, lr: 0.0003, eps: 0.001, weight_decay: 0.0}
        - {implementation: fused, beta1: 0.0, lr: 0.0003, eps: 0.001, weight_decay: 0.0}

  # Float16 cannot hold the usual eps, so a step that stores its denominator divides 0 by 0.
  - probe: op
    level: standard
    with: {op: adamw_step, sizes: *parameters, dtypes: f16, values: zero-rows}
    grid: {attrs: *implementations}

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
      dtypes: *floats
      attrs: [{implementation: loop}, {implementation: foreach}, {implementation: foreach, norm: l1, max_norm: 5000.0}]

  # ---- Determinism. A weight's gradient sums over the batch, and many kernels add atomically.
  - probe: determinism
    name: determinism
    with: {op: linear_backward, sizes: {M: 3, K: 64, N: 1024, operands: 3}}
    grid: {dtypes: [f32, bf16]}
  - probe: determinism
    name: determinism
    level: standard
    with: {dtypes: f32, batches: [1, 65]}
    grid:
      op: [matmul_backward, grouped_matmul_backward, conv2d_backward, attention_backward, activation_backward,
        gelu_backward, glu_backward, silu_and_mul_backward, tanh_backward, sigmoid_backward, variance_backward,
        cumsum_backward, scatter_add_backward, expert_sum_backward, lstm_cell_backward, gru_cell_backward,
        nll_loss_backward, mse_loss_backward, bce_with_logits_backward]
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

  # ---- Backward passes on more values, and in the shapes that real models have
  - probe: op
    level: standard
    with: {op: activation_backward, sizes: &every-code {batch: [65539]}, values: codes}
    grid: {dtypes: [f16, bf16], attrs: *activations}
  - probe: op
    level: standard
    with: {op: gelu_backward, sizes: *every-code, values: codes}
    grid: {dtypes: [f16, bf16], attrs: *forms}
  - probe: op
    level: standard
    with: {op: unary_backward, sizes: *small, dtypes: f32, values: positive}
    grid:
      attrs: [{function: asinh}, {function: atanh}, {function: asin}, {function: acos}, {function: atan},
        {function: tan}, {function: cosh}, {function: exp2}, {function: log2}, {function: erfc}, {function: abs}]
  - probe: op
    level: standard
    with: {sizes: {batch: [3, 43], N: 768}}
    grid: {op: *row-norms, dtypes: [f32, bf16, bf16 f32], values: [normal, offset, outlier]}
  - probe: op
    level: standard
    with: {sizes: {batch: [5], K: 4100}, attrs: {axis: -1}}
    grid: {op: *softmaxes, dtypes: *floats, values: [normal, large]}
  - probe: op
    level: standard
    with: {op: cross_entropy_backward, sizes: {N: 3, C: 50257}, attrs: {reduction: mean}}
    grid: {dtypes: [f32, bf16]}
  - probe: op
    level: standard
    with: {op: attention_backward, attrs: {scale: 0.125, causal: true}, view: interleaved}
    grid:
      dtypes: [f32, f16, bf16]
      sizes: [{B: 1, H: 1, R: 2, L: 136, S: 136, D: 64, E: 64}, {B: 1, H: 2, L: 129, S: 129, D: 128, E: 128}]
  - probe: op
    level: standard
    with: {op: embedding_backward, sizes: {batch: [8], I: 400, N: 90, D: 130}, values: few-terms}
    grid: {dtypes: *floats}
  - probe: op
    level: standard
    with: {op: batch_norm_backward, sizes: {N: 4, C: 24, H: 12, W: 14}, attrs: {training: true}}
    grid: {dtypes: [f32, f16 f32, bf16 f32], view: [null, channels-last]}

  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    level: standard
    with: {op: matmul_backward, each: 70, powers: 11, together: 2}
    grid: {dtypes: *two}
  - probe: shapes
    level: standard
    with: {op: linear_backward, dtypes: f16, axes: [M, N], each: 70, powers: 11}
  - probe: shapes
    level: standard
    with: {op: conv2d_backward, sizes: {KH: 3, KW: 3}, attrs: {padding: [1, 1]}, axes: [N, C, O, W], each: 17, powers: 7}
    grid: {dtypes: *two}
  - probe: shapes
    level: standard
    with: {op: attention_backward, dtypes: f32, axes: [L, S], each: 40, powers: 8, values: normal}
  - probe: shapes
    level: standard
    with: {op: attention_backward, dtypes: bf16, attrs: {causal: true}, axes: [L=S, D=E], each: 8, powers: 7, values: normal}
  - probe: shapes
    level: standard
    with: {dtypes: f32, each: 130, powers: 13, values: normal}
    grid: {op: [layer_norm_backward, rms_norm_backward, softmax_backward, log_softmax_backward, cross_entropy_backward]}
  - probe: shapes
    level: standard
    with: {dtypes: f32, axes: [N, C, W], each: 34, powers: 9, values: normal}
    grid: {op: [instance_norm_backward, group_norm_backward, max_pool_backward, avg_pool_backward, resize_backward]}
  - probe: shapes
    level: standard
    with: {op: batch_norm_backward, dtypes: f32, attrs: {training: true}, axes: [N, C, W], each: 34, powers: 9, values: normal}
    grid: {views: [{}, {x: channels-last, gradient: channels-last}]}
  - probe: shapes
    level: standard
    with: {dtypes: f32, each: 34, powers: 12}
    grid: {op: [embedding_backward, gather_backward]}
  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    level: standard
    grid:
      op: &sized-ops [divide_backward, maximum_backward, sqrt_backward, rsqrt_backward, exp_backward,
        log_backward, tanh_backward, sigmoid_backward, erf_backward, pow_backward,
        unary_backward, gelu_backward, silu_and_mul_backward, prelu_backward,
        glu_backward, sum_backward, max_backward, mean_backward, variance_backward,
        softmax_backward, log_softmax_backward, cumsum_backward, top_k_backward,
        gather_backward, scatter_add_backward, embedding_backward, expert_sum_backward,
        matmul_backward, linear_backward, rms_norm_backward, max_pool_backward,
        avg_pool_backward, pad_backward, nll_loss_backward, mse_loss_backward]
  - probe: long-axes
    level: standard
    with: {dtypes: [f32, bf16]}
    grid:
      op: *sized-ops
  - probe: long-axes
    level: full
    with: {past: [24]}
    grid:
      op: *sized-ops
  - probe: counts
    level: full
    grid:
      op: *sized-ops
      past: [24, 28, 31]
  # These take long to judge, so their pairs wait for `full`.
  - probe: pairs
    level: full
    grid:
      op: &dear-ops [sgd_step, adamw_step, clip_grad_norm, clip_grad_value, activation_backward,
        adaptive_pool_backward, resize_backward, cross_entropy_backward,
        bce_with_logits_backward, layer_norm_backward, batch_norm_backward,
        instance_norm_backward, group_norm_backward, attention_backward,
        general_attention_backward, grouped_matmul_backward]
  - probe: long-axes
    level: standard
    with: {dtypes: [f32, bf16]}
    grid:
      op: *dear-ops
  - probe: long-axes
    level: full
    with: {past: [24]}
    grid:
      op: *dear-ops
  - probe: counts
    level: full
    grid:
      op: *dear-ops
      past: [24, 28, 31]
  # The work grows with the square of a filter's length, and of a cell's width.
  - probe: pairs
    level: standard
    with: {op: conv2d_backward, skip: [KH, KW]}
  - probe: pairs
    level: full
    with: {skip: [KH, KW]}
    grid:
      op: [padded_conv_backward, conv_transpose_backward]
  - probe: long-axes
    level: standard
    with: {dtypes: [f32, bf16], skip: [KH, KW]}
    grid:
      op: &sized-convolutions [conv2d_backward, padded_conv_backward, conv_transpose_backward]
  - probe: long-axes
    level: full
    with: {past: [24], skip: [KH, KW]}
    grid:
      op: *sized-convolutions
  - probe: counts
    level: full
    with: {skip: [KH, KW]}
    grid:
      op: *sized-convolutions
      past: [24, 28, 31]
  - probe: windows
    level: standard
    with: {op: conv2d_backward, dtypes: [f32]}
  - probe: windows
    level: standard
    with: {op: conv2d_backward, dtypes: [bf16], attrs: {layout: nhwc}}
  - probe: pairs
    level: full
    grid:
      op: &sized-cells [lstm_cell_backward, gru_cell_backward]
  - probe: long-axes
    level: standard
    with: {dtypes: [f32, bf16], skip: [H]}
    grid:
      op: *sized-cells
  - probe: long-axes
    level: full
    with: {past: [24], skip: [H]}
    grid:
      op: *sized-cells
  - probe: counts
    level: full
    with: {skip: [H]}
    grid:
      op: *sized-cells
      past: [24, 28, 31]
  - probe: pairs
    level: full
    grid:
      op: [rope_backward]
  - probe: long-axes
    level: standard
    with: {attrs: {frozen: [frequencies]}}
    grid:
      op: [rope_backward]
  - probe: long-axes
    level: full
    with: {past: [24], attrs: {frozen: [frequencies]}}
    grid:
      op: [rope_backward]
  - probe: counts
    level: full
    with: {attrs: {frozen: [frequencies]}}
    grid:
      op: [rope_backward]
      past: [24, 28, 31]

  # ---- The gradients of models' layers, and a layer for each kernel that they reach on an H100.
  - probe: kernel-ladder
    level: standard
    grid:
      form: [input-gradient, weight-gradient, nhwc-backward, nchw-backward]
      table: [bf16, f16, f32]
  - probe: kernel-ladder
    level: standard
    with: {form: attention-backward, table: bf16}
  - probe: kernel-ladder
    level: full
    with: {form: attention-backward, table: f16}
  - probe: kernel-ladder
    level: full
    with: {form: input-gradient, large: true}
    grid:
      table: [bf16, f16, f32]
  - probe: model
    level: standard
    with: {name: llama-3.2-1b, ranks: 8, backward: true, prefill: [256]}
    grid:
      part: [projections, attention]
  - probe: model
    level: full
    with: {backward: true, prefill: [4096]}
    grid:
      name: [llama-3-8b, qwen2.5-7b, gemma-2-9b]
      part: [projections, head]
  - probe: model
    level: full
    with: {name: llama-3-8b, ranks: 8, part: attention, backward: true, prefill: [512]}
  - probe: resnet
    level: full
    with: {images: 256, backward: true}
    grid:
      layout: [nhwc, nchw]
      precision: [bf16, f32]
