schema: 1
since: 3
description: The layers of vision and speech models other than plain convolution, and the losses.
least_claim:
  - ops: [batch_norm, activation, max_pool, avg_pool, resize]
    dtypes: [f32 to f32, f16 to f16, bf16 to bf16]
# docs/ops.md gives each op's axes, attributes and input sets.
cases:
  # ---- Transposed convolution
  - probe: op
    with:
      op: conv_transpose
      sizes: {N: 2, C: 5, O: 3, H: 6, W: 7, KH: 3, KW: 4, operands: 3}
      attrs: {stride: [2, 3], padding: [1, 0], output_padding: [1, 2], groups: 2}
      values: integers
    grid: {dtypes: &dtypes [f32, f16, bf16]}
  - probe: op
    with: {op: conv_transpose, dtypes: f32, sizes: {C: 9, O: 4, W: 5, KW: 3}}
    grid:
      attrs:
        - {rank: 1, stride: [4], padding: [2]}
        - {rank: 2, stride: [1], dilation: [2, 3]}
        - {rank: 2, stride: [3]}
        - {rank: 3, stride: [2, 1, 2], padding: [0, 1, 1], output_padding: [1, 0, 0]}
  # The upsamplers of vocoders and audio codecs.
  - probe: op
    level: standard
    with: {op: conv_transpose, values: integers}
    grid:
      dtypes: *dtypes
      sizes: [{C: 16, O: 8, W: 21, KW: 16, operands: 3}, {C: 8, O: 8, W: 21, KW: 32}]
      attrs:
        - {rank: 1, stride: [8], padding: [4]}
        - {rank: 1, stride: [16], padding: [8], groups: 2}
        - {rank: 1, stride: [32], output_padding: [31]}
        - {rank: 1, stride: [5], padding: [3], output_padding: [1], dilation: [3]}
  # Those of GANs, U-Nets, segmentation heads and patch decoders.
  - probe: op
    level: standard
    with: {op: conv_transpose, values: integers}
    grid:
      dtypes: *dtypes
      sizes: [{C: 24, O: 16, H: 9, W: 11, KH: 4, KW: 4, operands: 3}, {C: 1, O: 1, H: 9, W: 11, KH: 2, KW: 2}]
      attrs: [{stride: [2], padding: [1]}, {stride: [2], groups: 8}, {stride: [4]}, {stride: [1], padding: [2], dilation: [4]}]
  - probe: op
    level: standard
    with: {op: conv_transpose, values: integers, sizes: {N: 1, C: 3, O: 2, H: 2, W: 3, KH: 32, KW: 32}}
    grid: {dtypes: *dtypes, attrs: [{stride: [32]}, {stride: [16], padding: [8]}]}
  - probe: op
    level: standard
    with: {op: conv_transpose, sizes: {C: 16, O: 8, operands: 3}}
    grid:
      dtypes: *dtypes
      attrs: [{rank: 2, padding: [1], output_padding: [1]}, {rank: 3, padding: [1], groups: 2}]
      view: [null, channels-last]

  # ---- Norms
  - probe: op
    with: {op: batch_norm, sizes: &image {N: 3, C: 19, H: 5, W: 7}, values: channels}
    grid: {dtypes: [f32, f16, bf16 f32], attrs: &modes [{training: false}, {training: true}]}
  - probe: op
    with: {op: batch_norm, sizes: *image, dtypes: f32}
    grid: {attrs: *modes, values: [small-variance, offset]}
  - probe: op
    with: {op: batch_norm, sizes: {N: 4, C: 19}, attrs: {rank: 0, training: true, momentum: 0.3}}
    grid: {dtypes: [f32, bf16]}
  - probe: op
    with: {op: instance_norm, sizes: *image, values: channels}
    grid: {dtypes: *dtypes}
  - probe: op
    with: {op: group_norm, sizes: {N: 3, C: 5, H: 5, W: 7}, attrs: {groups: 4}, values: channels}
    grid: {dtypes: *dtypes}
  - probe: op
    with: {sizes: *image, dtypes: f32}
    grid: {op: &image-norms [instance_norm, group_norm], values: [small-variance, offset]}
  - probe: op
    with: {sizes: *image, dtypes: f32, values: channels, view: channels-last}
    grid: {op: [batch_norm, instance_norm, group_norm]}
  - probe: op
    level: standard
    with: {op: batch_norm, sizes: {N: 4, C: 24, W: 42}}
    grid:
      dtypes: [f32, bf16, f16 f32]
      attrs: [{rank: 1, eps: 0.001}, {rank: 1, training: true, momentum: 0.01}, {rank: 2, training: true}, {rank: 3, training: true, momentum: 1.0}]
      values: [channels]
      view: [null, channels-last]
  - probe: op
    level: standard
    with: {op: group_norm, sizes: {N: 2, C: 4, W: 19}}
    grid:
      dtypes: *dtypes
      attrs: [{rank: 1, groups: 1}, {rank: 2, groups: 32, eps: 1.0e-6}, {rank: 3, groups: 8}]
      values: [channels]
      view: [null, channels-last]
  # The eps of diffusion models' autoencoders, which float16 holds only roughly.
  - probe: op
    with: {op: group_norm, dtypes: f16, sizes: *image, attrs: {groups: 2, eps: 1.0e-6}, values: tiny-variance}
  # A variance from one pass. 16-bit statistics could not show it.
  - probe: op
    level: standard
    with: {dtypes: f32, values: offset}
    grid:
      op: *image-norms
      sizes: [{N: 2, C: 16, H: 4, W: 8}, {N: 1, C: 2, H: 32, W: 33}]
      view: [null, channels-last]
  - probe: op
    level: standard
    with: {op: batch_norm, dtypes: f32, attrs: {training: true}, values: offset, view: channels-last}
    grid: {sizes: [{N: 2, C: 16, H: 4, W: 8}, {N: 8, C: 16, H: 1, W: 1}]}
  - probe: op
    level: standard
    with: {sizes: {N: 2, C: 6, W: 19, operands: 1}}
    grid: {op: *image-norms, dtypes: *dtypes, attrs: [{rank: 1}, {rank: 3}], values: [channels, huge]}

  # ---- Activations. `codes` holds every value of a 16-bit type.
  - probe: op
    with: {op: activation, dtypes: bf16, sizes: &every-code {batch: [65539]}, values: codes}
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
    with: {op: activation, dtypes: f32, sizes: &small {batch: [14, 259]}, values: ramp}
    grid: {attrs: *activations}
  - probe: op
    level: standard
    with: {op: activation, sizes: *every-code, values: codes}
    grid: {dtypes: [f32, f16], attrs: *activations}
  - probe: op
    level: standard
    with: {op: activation, dtypes: f32, sizes: *small, values: special}
    grid: {attrs: *activations}
  - probe: op
    with: {op: prelu, sizes: *image}
    grid: {dtypes: [f32, f16]}
  - probe: op
    with: {op: glu, sizes: {batch: [14], N: 259}, values: ramp}
    grid: {dtypes: [f32, bf16]}

  # ---- Pooling. `opposite` is below zero everywhere, so padding with zeros shows.
  - probe: op
    with:
      op: max_pool
      sizes: &plane {N: 2, C: 5, W: 13}
      attrs: {window: [3], padding: [1]}
      values: opposite
    grid: {dtypes: *dtypes}
  - probe: op
    with: {op: max_pool, sizes: *plane, dtypes: f32}
    grid:
      attrs:
        - {window: [2, 3], stride: [2, 3], padding: [1, 0], ceil_mode: true}
        - {rank: 1, window: [3], stride: [1], dilation: [2]}
        - {rank: 3, window: [2, 3, 3], stride: [1, 2, 2], padding: [0, 1, 1]}
  - probe: op
    with: {op: max_pool, sizes: *plane, dtypes: f32, values: special}
  - probe: op
    with: {op: avg_pool, sizes: *plane, attrs: {window: [3], padding: [1], count_padding: false}}
    grid: {dtypes: *dtypes}
  - probe: op
    with: {op: avg_pool, sizes: *plane, dtypes: f32}
    grid:
      attrs:
        - {window: [2, 4], stride: [2, 3], padding: [1], ceil_mode: true}
        - {rank: 1, window: [4], stride: [2], ceil_mode: true}
        - {rank: 3, window: [2, 3, 3], stride: [1, 2, 2], padding: [0, 1, 1]}
  - probe: op
    with: {op: adaptive_pool, sizes: *plane}
    grid:
      dtypes: [f32, bf16]
      attrs: [{function: avg, size: [1]}, {function: avg, size: [4, 5]}, {function: max, size: [3, 7]}]
  - probe: op
    level: standard
    with: {sizes: &large-plane {N: 1, C: 9, H: 37, W: 66}, values: opposite}
    grid:
      op: [max_pool, avg_pool]
      dtypes: [f32, bf16]
      attrs:
        - {window: [2], stride: [2], ceil_mode: true}
        - {window: [5], stride: [1], padding: [2]}
        - {window: [7], stride: [7]}
        - {window: [13], stride: [4], padding: [6], ceil_mode: true}
        - {window: [32], stride: [32]}
        - {window: [1, 32], stride: [1, 16], padding: [0, 8]}
      view: [null, channels-last]
  - probe: op
    level: standard
    with: {op: max_pool, sizes: *large-plane}
    grid:
      dtypes: *dtypes
      attrs: [{window: [3], stride: [1], padding: [1], dilation: [2, 4]}]
      values: [normal, special]
  - probe: op
    level: standard
    with: {op: adaptive_pool, sizes: {N: 2, C: 9, W: 45}, values: opposite}
    grid:
      dtypes: *dtypes
      attrs:
        - {function: avg, size: [1]}
        - {function: max, size: [1]}
        - {function: avg, size: [20, 6]}
        - {function: avg, rank: 1, size: [32]}
        - {function: max, rank: 1, size: [32]}
        - {function: avg, rank: 3, size: [2, 7, 7]}
        - {function: max, rank: 3, size: [2, 7, 7]}
      view: [null, channels-last]

  # ---- Resizing and padding
  - probe: op
    with: {op: resize, sizes: *plane}
    grid:
      dtypes: [f32, f16]
      attrs: [{mode: nearest}, {mode: linear}, {mode: cubic, scale: [1.7, 0.6]}]
  - probe: op
    with: {op: resize, sizes: *plane, dtypes: f32}
    grid:
      attrs:
        - {mode: nearest, scale: [0.7, 1.6]}
        - {mode: nearest-exact, scale: [0.7, 1.6]}
        - {mode: linear, rank: 1, scale: [0.6]}
        - {mode: linear, rank: 3, scale: [1.5], align_corners: true}
        - {mode: cubic, align_corners: true}
  - probe: op
    level: standard
    with: {op: resize, sizes: {N: 1, C: 5, W: 33}}
    grid:
      dtypes: [f32, bf16]
      attrs:
        - {mode: nearest, scale: [3.0]}
        - {mode: nearest, rank: 3, scale: [1.0, 2.0, 2.0]}
        - {mode: nearest, rank: 1, scale: [32.0]}
        - {mode: nearest-exact, scale: [0.5]}
        - {mode: linear, scale: [4.0], align_corners: true}
        - {mode: linear, scale: [0.25]}
        - {mode: linear, scale: [0.125, 1.0], align_corners: true}
        - {mode: linear, rank: 1, scale: [32.0]}
        - {mode: cubic, scale: [2.3]}
      view: [null, channels-last]
  - probe: op
    with: {op: pad, sizes: *plane, dtypes: f32}
    grid:
      attrs:
        - {mode: reflect, before: [3, 0], after: [1, 12]}
        - {mode: edge, rank: 3, before: [2, 0, 1], after: [0, 3, 14]}
        - {mode: wrap, rank: 1, before: [2], after: [5]}
  - probe: op
    with: {op: pad, sizes: *plane, dtypes: bf16}
  - probe: op
    level: standard
    with: {op: pad, sizes: {N: 2, C: 3, W: 230}}
    grid:
      dtypes: [f32, f16]
      attrs:
        - {mode: reflect, rank: 1, before: [200], after: [200]}
        - {mode: reflect, rank: 3, before: [1, 2, 3]}
        - {mode: edge, rank: 1, before: [32], after: [0]}
        - {mode: edge, before: [3], after: [7, 0]}
        - {mode: wrap, before: [1, 32]}
      view: [null, channels-last]

  # ---- Recurrent cells
  - probe: op
    with: {sizes: {B: 3, K: 20, H: 17}}
    grid: {op: &cells [lstm_cell, gru_cell], dtypes: [f32, f16]}
  - probe: op
    level: standard
    with: {sizes: {B: 5, K: 80, H: 128}}
    grid: {op: *cells, dtypes: *dtypes, values: [normal, large]}

  # ---- Losses
  - probe: op
    with: {sizes: &labels {N: 12, C: 37, operands: 3}, dtypes: f32}
    grid:
      op: &label-losses [cross_entropy, nll_loss]
      attrs: [{reduction: none}, {reduction: mean}, {reduction: sum, ignore_index: 3}]
  - probe: op
    with: {sizes: {N: 2, C: 19, H: 3, W: 5}, attrs: {rank: 2, reduction: mean}, dtypes: bf16, values: few-labels}
    grid: {op: *label-losses}
  - probe: op
    with: {op: cross_entropy, sizes: *labels, attrs: {reduction: mean, label_smoothing: 0.1}}
    grid: {dtypes: [f32, f16]}
  - probe: op
    with: {op: cross_entropy, sizes: *labels, dtypes: f32, values: huge}
  - probe: op
    level: standard
    with: {sizes: {N: 6, C: 21, W: 23, operands: 3}}
    grid:
      op: *label-losses
      dtypes: *dtypes
      attrs: &planes-of-labels
        - {rank: 1, reduction: sum}
        - {rank: 2, reduction: none, ignore_index: 255}
        - {rank: 2, reduction: mean, ignore_index: 0}
      values: [few-labels]
  - probe: op
    level: standard
    with: {sizes: {N: 6, C: 21, W: 23, operands: 3}, dtypes: f32}
    grid: {op: *label-losses, attrs: *planes-of-labels}
  - probe: op
    level: standard
    with: {op: cross_entropy, sizes: {N: 9, C: 1000}}
    grid:
      dtypes: *dtypes
      attrs: [{reduction: none, label_smoothing: 0.1}, {reduction: sum, label_smoothing: 0.2}, {reduction: mean}]
      values: [normal, offset]
  - probe: op
    with: {op: mse_loss, sizes: {batch: [5], N: 37}, values: close}
    grid: {dtypes: [f32, bf16], attrs: &reductions [{reduction: none}, {reduction: mean}]}
  - probe: op
    with: {op: bce_with_logits, sizes: {batch: [5], C: 37, operands: 3}, values: ramp}
    grid: {dtypes: [f32, bf16], attrs: *reductions}
  - probe: op
    level: standard
    with: {sizes: {batch: [9, 7]}}
    grid:
      op: [mse_loss, bce_with_logits]
      dtypes: *dtypes
      attrs: [{reduction: none}, {reduction: sum}]
      values: [normal, large]

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    level: standard
    grid:
      op: &sized-ops [max_pool, avg_pool, adaptive_pool, resize, pad, batch_norm, instance_norm,
        group_norm, activation, prelu, glu, cross_entropy, nll_loss, mse_loss,
        bce_with_logits]
  - probe: long-axes
    level: standard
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
  - probe: long-axes
    level: standard
    with: {op: batch_norm, attrs: {training: true}}
  - probe: counts
    level: full
    with: {op: batch_norm, attrs: {training: true}}
    grid:
      past: [24, 28, 31]
  # The work grows with the square of a filter's length, and of a cell's width.
  - probe: pairs
    level: standard
    with: {op: conv_transpose, skip: [KH, KW]}
  - probe: long-axes
    level: standard
    with: {skip: [KH, KW]}
    grid:
      op: [conv_transpose]
  - probe: long-axes
    level: full
    with: {past: [24], skip: [KH, KW]}
    grid:
      op: [conv_transpose]
  - probe: counts
    level: full
    with: {skip: [KH, KW]}
    grid:
      op: [conv_transpose]
      past: [24, 28, 31]
  - probe: pairs
    level: standard
    grid:
      op: &sized-cells [lstm_cell, gru_cell]
  - probe: long-axes
    level: standard
    with: {skip: [H]}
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
