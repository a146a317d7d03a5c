schema: 1
description: Two-dimensional convolution in both layouts.
least_claim:
  - {ops: [conv2d], dtypes: [f32 to f32, f16 to f16, bf16 to bf16, i8 to i32]}
# types: [x, w, accumulator, output]. shape: [images, channels in, channels out, height, width].
cases:
  # Every kind of value.
  - probe: conv
    with: &ragged {shape: [2, 19, 11, 9, 10], padding: [1, 1]}
    grid:
      types: &floats
        - &f32 [f32, f32, f32, f32]
        - &f16 [f16, f16, f32, f16]
        - &bf16 [bf16, bf16, f32, bf16]
      layout: &layouts [nchw, nhwc]
      values: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
  - probe: conv
    with: {<<: *ragged, layout: nhwc}
    grid:
      types:
        - [f16, f16, f32, f32]
        - &e4m3 [e4m3fn, e4m3fn, f32, f32]
        - &e5m2 [e5m2, e5m2, f32, f32]
        - &e4m3fnuz [e4m3fnuz, e4m3fnuz, f32, f32]
        - &e5m2fnuz [e5m2fnuz, e5m2fnuz, f32, f32]
        - &i8 [i8, i8, i32, i32]
        - &u8-i8 [u8, i8, i32, i32]
      values: &some-values [exact, wide, range-a, range-b, special]
  - probe: conv
    with: *ragged
    grid:
      types: [[bf16, bf16, f32, f32], [f16, f16, f16, f16], *e4m3, *i8, *u8-i8, &u8 [u8, u8, i32, i32]]
      values: *some-values

  # Every attribute at once, and different along the two axes.
  - probe: conv
    with: &uneven
      shape: [2, 6, 10, 14, 17]
      kernel: [3, 2]
      stride: [2, 3]
      padding: [1, 2]
      dilation: [3, 2]
      groups: 2
    grid:
      types: [*f32, *f16, *bf16, *i8]
      layout: *layouts
      values: [exact, special]
  - probe: conv
    with: *uneven
    grid:
      types: [*f32, *f16]
      layout: *layouts
      views: &views
        - {x: channels-last}
        - {w: channels-last}
        - {x: transposed, w: transposed}
        - {x: interleaved, w: interleaved}
        - {x: padded, w: stepped}
        - {x: stepped, w: padded}
        - {x: offset, w: offset}
        - {x: broadcast}
  - probe: conv
    with: *ragged
    grid:
      types: [*f32, *i8]
      layout: *layouts
      views: *views

  # The forms for which libraries keep kernels of their own. Depthwise, and with a multiplier:
  - probe: conv
    with: {shape: [2, 19, 19, 9, 21], padding: [1, 1], groups: 19}
    grid:
      types: [*f32, *f16, *i8]
      layout: *layouts
      values: [exact, wide, special]
  - probe: conv
    with: {shape: [1, 4, 12, 11, 12], kernel: [5, 5], stride: [2, 2], padding: [2, 2], groups: 4}
    grid: &plain {types: [*f32], layout: *layouts}
  - probe: conv
    with: {shape: [1, 8, 8, 10, 10], dilation: [2, 2], padding: [2, 2], groups: 8}
    grid: *plain
  # The layers that halve an image, plain and depthwise.
  - probe: conv
    with: {shape: [1, 8, 8, 9, 10], stride: [2, 2], padding: [1, 1]}
    grid:
      types: [*f32, *f16, *bf16, *u8-i8]
      groups: [1, 8]
      values: [exact, range-a]
  # Pointwise, with channels past a tile of 256; then strided; then padded.
  - probe: conv
    with: {shape: [2, 263, 133, 5, 7], kernel: [1, 1]}
    grid:
      types: [*f32, *f16]
      layout: *layouts
      values: [exact, wide]
  - probe: conv
    with: {shape: [2, 16, 32, 8, 7], kernel: [1, 1], stride: [2, 2]}
    grid: *plain
  - probe: conv
    with: {shape: [2, 16, 32, 8, 7], kernel: [1, 1], stride: [2, 2], values: range-a}
    grid: {types: [*f32, *f16, *bf16]}
  - probe: conv
    with: {shape: [1, 6, 9, 4, 5], kernel: [1, 1], padding: [1, 2], groups: 3}
    grid: *plain
  # A network's first layer, whose stride leaves a remainder.
  - probe: conv
    with: {shape: [1, 3, 16, 38, 37], kernel: [7, 7], stride: [2, 2], padding: [3, 3]}
    grid: {types: [*f32, *bf16], layout: *layouts}
  # Aligned and square, with no padding: Winograd's ground, and where a swapped axis hides.
  - probe: conv
    with: {shape: [1, 32, 32, 18, 18]}
    grid:
      types: [*f32, *f16]
      layout: *layouts
      values: [exact, cancel, range-a, range-b]
  # Large and aligned enough for a library to choose its matrix units, and with them TF32.
  - probe: conv
    with: {types: *f32, shape: [2, 64, 64, 32, 32], padding: [1, 1], values: range-a}
    grid: {layout: *layouts}
  - probe: conv
    with: {shape: [1, 1, 1, 10, 10], dilation: [2, 2]}
    grid: *plain
  # Patches that do not overlap, and a kernel of even size.
  - probe: conv
    with: {shape: [3, 5, 7, 9, 14], kernel: [4, 4], stride: [4, 4]}
    grid: *plain
  # One row, past a tile of 256.
  - probe: conv
    with: {shape: [1, 4, 5, 1, 301], kernel: [1, 5], padding: [0, 4], dilation: [1, 2]}
    grid: *plain
  # One column of outputs, whose stride leaves a remainder.
  - probe: conv
    with: {shape: [2, 1, 1, 17, 3], stride: [1, 3], padding: [1, 1], dilation: [2, 1]}
    grid: {types: [*f32, *bf16], layout: *layouts}
  # Padding wider than the kernel, which is taller than the image.
  - probe: conv
    with: {shape: [2, 2, 3, 2, 3], kernel: [3, 1], stride: [2, 1], padding: [4, 2]}
    grid: *plain
  # One long sum an output.
  - probe: conv
    with: {shape: [4, 257, 5, 4, 4], kernel: [4, 4]}
    grid:
      types: [*f16, *bf16, *i8]
      values: [exact, wide, cancel]
  - probe: conv
    with: {shape: [0, 3, 4, 5, 5]}
    grid: {types: [*f32]}
  - probe: conv
    with: {shape: [1, 32, 32, 18, 18], repeats: 12}
    grid: {types: [*f32, *f16], layout: *layouts}

  - probe: conv
    level: standard
    with: *uneven
    grid:
      types: [*e4m3, *e5m2, *e4m3fnuz, *e5m2fnuz, *u8-i8, *u8, [e4m3fn, e5m2, f32, bf16]]
      layout: *layouts
  - probe: conv
    level: standard
    with: {shape: [3, 64, 136, 29, 31], padding: [1, 1]}
    grid:
      types: [*f32, *f16, *bf16, *i8]
      layout: *layouts
      groups: [1, 8]
      values: [exact, wide, range-a]
  - probe: conv
    level: full
    with: {shape: [8, 256, 256, 56, 56], padding: [1, 1]}
    grid:
      types: [*f32, *f16, *bf16, *i8]
      layout: *layouts

  # Depthwise along one row or one column, as a sequence model's convolution is.
  - probe: conv
    since: 2
    level: standard
    with: {shape: [1, 32, 32, 1, 32], kernel: [1, 3], padding: [0, 1], groups: 32}
    grid:
      types: &along-one-axis [[f32, f32, f32, f32], [f16, f16, f32, f16], [bf16, bf16, f32, bf16]]
      stride: [[1, 1], [1, 2]]
  - probe: conv
    since: 2
    level: standard
    with: {shape: [1, 32, 32, 32, 1], kernel: [3, 1], padding: [1, 0], stride: [2, 1], groups: 32}
    grid:
      types: *along-one-axis

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    since: 3
    level: standard
    with: {op: conv2d, without: [e8m0, e2m1, e2m3, e3m2, i16, u16, i32, u32, i64, u64], skip: [KH, KW]}
  - probe: pairs
    since: 3
    level: full
    with: {op: conv2d, having: [e2m1, e2m3, e3m2, i16, u16, i32, u32, i64, u64], without: [e8m0], skip: [KH, KW]}
  - probe: windows
    since: 3
    level: standard
    with: {op: conv2d, dtypes: [f32, f16]}
  - probe: windows
    since: 3
    level: standard
    with: {op: conv2d, dtypes: [f32, bf16], attrs: {layout: nhwc}}
  - probe: windows
    since: 3
    level: standard
    with: {op: conv2d, dtypes: [i8], attrs: {layout: nhwc}}
  - probe: long-axes
    since: 3
    level: standard
    grid:
      op: [conv2d]
      attrs: &both-layouts [{}, {layout: nhwc}]
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24]}
    grid:
      op: [conv2d]
      attrs: *both-layouts
  - probe: counts
    since: 3
    level: full
    grid:
      op: [conv2d]
      past: [24, 28, 31]
      attrs: *both-layouts
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {op: conv2d, sizes: &window {H: 6, KH: 3, KW: 3}, axes: [N, C, O, W, groups], each: 4, powers: 8}
    grid:
      dtypes: [f32 to f32, f16 to f16]
  - probe: shapes
    since: 2
    level: standard
    with: {op: conv2d, axes: [C, O, H, W], each: 300, powers: 12, past: 20, dtypes: f32 to f32}
  - probe: shapes
    since: 2
    level: standard
    with: {op: conv2d, axes: [N, groups], each: 40, powers: 12, past: 20, dtypes: f32 to f32}
  - probe: shapes
    since: 2
    level: standard
    with: {op: conv2d, sizes: *window, attrs: {padding: [1, 1]}, axes: [N, C, O, H, W, groups], each: 12, powers: 10, past: 17}
    grid:
      dtypes: [f16 to f16, bf16 to bf16, i8 to i32]
  - probe: shapes
    since: 2
    level: standard
    with: {op: conv2d, sizes: *window, axes: [C, O, H=W], together: 2, limits: {H: 50}}
    grid:
      dtypes: &sized [f32 to f32, f16 to f16, bf16 to bf16]
      attrs: [{padding: [1, 1]}, {layout: nhwc, padding: [1, 1]}]
  # Depthwise, and windows of every size.
  - probe: shapes
    since: 2
    level: standard
    with: {op: conv2d, sizes: {C: 1, O: 1, KH: 3, KW: 3}, axes: [groups, H=W], together: 2, limits: {H: 33, groups: 256}}
    grid:
      dtypes: *sized
      attrs: [{}, {layout: nhwc}]
  - probe: shapes
    since: 2
    level: standard
    with: {op: conv2d, sizes: {H: 34, W: 35}, axes: [KH, KW, KH=KW], each: 17, powers: 5}
    grid:
      dtypes: *sized
  - probe: shapes
    since: 2
    level: full
    with: {op: conv2d, axes: [N, C, O, H, W, groups], each: 300, powers: 12, past: 20, dtypes: f32 to f32}
  - probe: shapes
    since: 2
    level: full
    with: {op: conv2d, axes: [N, C, O, H, W, groups], each: 300, powers: 16, past: 20, attrs: {layout: nhwc}}
    grid:
      dtypes: *sized

  # ---- The layers of ResNets, and one for each kernel that they reach on an H100.
  - probe: kernel-ladder
    since: 3
    level: standard
    grid:
      form: [nhwc, nchw]
      table: [bf16, f16, f32]
  - probe: resnet
    since: 3
    level: standard
    with: {images: 8}
  - probe: resnet
    since: 3
    level: full
    with: {images: 256}
    grid:
      layout: [nhwc, nchw]
      precision: [bf16, f16, f32]
