schema: 1
description: Elementwise ops and reductions in float32, float16 and bfloat16.
least_claim:
  - ops: [add, subtract, multiply, divide, maximum, minimum, sqrt, exp, log, tanh, sum, max, softmax]
    dtypes: [f32 to f32, f16 to f16, bf16 to bf16]
    share: 0.5
cases:
  - probe: elementwise
    grid:
      op: [add, subtract, multiply, divide, fmod, maximum, minimum]
      dtype: &floats [f32, f16, bf16]
      placement: [body, lanes, short, sliced, transposed, transposed-b]
  - probe: elementwise
    grid:
      op: &unary [sqrt, rsqrt, exp, log, sin, cos, sinh, tanh, sigmoid, erf]
      dtype: *floats
      placement: [body, lanes, short, sliced, transposed]
  - probe: elementwise
    grid:
      op: [add, subtract, multiply, divide, maximum]
      dtype: *floats
      placement: [channels-last, scalar-a, scalar-b]
  - probe: elementwise
    with: {op: sqrt, placement: channels-last}
    grid:
      dtype: *floats
  - probe: elementwise
    level: standard
    with: {placement: short-bulk}
    grid:
      op: *unary
      dtype: *floats
  - probe: elementwise-sweep
    level: full
    grid:
      op: *unary

  # Ragged rows along the last, the first and a middle axis.
  - probe: reduction
    with: {shape: [67, 131], axis: 1}
    grid: &views
      op: &reductions [sum, max, softmax]
      dtype: *floats
      layout: [dense, sliced, transposed]
  - probe: reduction
    with: {shape: [45, 67], axis: 0}
    grid: *views
  - probe: reduction
    with: {shape: [5, 37, 19], axis: 1}
    grid: *views
  - probe: reduction
    with: {shape: [4099, 5], axis: 0}
    grid: &dense
      op: *reductions
      dtype: *floats
  # Rows that are shorter than a vector, whole vectors, and longer than 16 bits can count.
  - probe: reduction
    with: {shape: [7], axis: 0}
    grid: *dense
  - probe: reduction
    with: {shape: [2, 4, 1024], axis: -1}
    grid: *dense
  - probe: reduction
    with: {shape: [2, 66001], axis: 1}
    grid: *dense
  # One long row down to a scalar, and more rows than one axis of a grid can count.
  - probe: reduction
    with: {op: sum, shape: [4099], axis: 0}
    grid:
      dtype: *floats
  - probe: reduction
    with: {shape: [65600, 2], axis: 1, dtype: f32}
    grid:
      op: [sum, max]
  - probe: reduction
    with: {shape: [9, 1], axis: 1, dtype: f32}
    grid:
      op: *reductions
  - probe: reduction
    with: {op: sum, shape: [4, 0], axis: 1, dtype: f32}
  - probe: reduction
    with: {op: sum, shape: [67, 131], axis: 1, output: f32}
    grid:
      dtype: &halves [f16, bf16]
  - probe: reduction
    with: {op: sum, shape: [67, 31], axis: 1, dtype: f16, accumulator: f16}
  - probe: reduction
    with: {op: sum, shape: [67, 31], axis: 1, dtype: bf16, accumulator: bf16}

  - probe: reduction
    level: standard
    with: {shape: [3, 1031, 2, 8], axis: -3}
    grid: *dense
  - probe: reduction
    level: standard
    with: {shape: [9, 1], axis: 1}
    grid:
      op: *reductions
      dtype: *halves
  - probe: reduction
    level: full
    with: {shape: [1048583], axis: 0}
    grid: *dense
  - probe: reduction
    level: full
    with: {shape: [262147, 3], axis: 0}
    grid: *dense

  # ---- The other primitives. `codes` holds every value of a 16-bit type.
  - probe: op
    since: 3
    with: {op: unary, dtypes: f32, sizes: {batch: [1619]}, values: landmarks}
    grid:
      attrs: &other-unary [{function: asinh}, {function: acosh}, {function: atanh}, {function: asin},
        {function: acos}, {function: atan}, {function: tan}, {function: cosh}, {function: exp2},
        {function: log2}, {function: erfc}, {function: floor}, {function: ceil}, {function: trunc},
        {function: rint}, {function: negative}, {function: abs}]
  - probe: op
    since: 3
    level: standard
    with: {op: unary, sizes: {batch: [65539]}, values: codes}
    grid: {dtypes: *floats, attrs: *other-unary}
  - probe: op
    since: 3
    level: standard
    with: {op: unary, dtypes: f32, sizes: {batch: [14, 259]}}
    grid: {attrs: *other-unary}
  - probe: op
    since: 3
    with: {op: atan2, dtypes: f32, sizes: &pairs {batch: [2, 259]}}
    grid: {values: [normal, edges]}
  - probe: op
    since: 3
    level: standard
    with: {op: atan2, sizes: {batch: [65539]}, values: codes}
    grid: {dtypes: *floats}
  - probe: op
    since: 3
    with: {op: compare, dtypes: f32, sizes: *pairs, values: edges}
    grid:
      attrs: &comparisons [{function: less}, {function: less_equal}, {function: equal}, {function: not_equal}]
  - probe: op
    since: 3
    level: standard
    with: {op: compare, sizes: *pairs, values: edges}
    grid: {dtypes: [f16, bf16], attrs: *comparisons}
  - probe: op
    since: 3
    with: {op: integer_binary, dtypes: i32, sizes: *pairs}
    grid:
      attrs: &of-integers [{function: floor_divide}, {function: left_shift}, {function: right_shift},
        {function: and}, {function: or}, {function: xor}]
  - probe: op
    since: 3
    level: standard
    with: {op: integer_binary, sizes: *pairs}
    grid: {dtypes: [i64, i8, u8], attrs: *of-integers}

  # ---- Moments
  - probe: op
    since: 3
    with: {op: mean, sizes: &moments {batch: [7], K: 1030}, values: positive}
    grid: {dtypes: *floats}
  - probe: op
    since: 3
    with: {op: variance, sizes: {batch: [14], K: 37}}
    grid: {dtypes: [f32, bf16], values: [normal, offset]}
  - probe: op
    since: 3
    level: standard
    with: {sizes: *moments}
    grid:
      op: [mean, variance]
      dtypes: *floats
      attrs: [{axis: -1}, {axis: 0}]
      values: [integers, offsets, outlier, special]
  - probe: op
    since: 3
    level: standard
    with: {op: variance, sizes: {batch: [14], K: 37}, attrs: {correction: 0}}
    grid: {dtypes: *floats}

  # ---- Sizes and pairs by rule. docs/running.md says what each probe gives an op.
  - probe: pairs
    since: 3
    level: standard
    grid:
      op: &sized-ops [add, subtract, multiply, divide, fmod, maximum, minimum, sqrt, rsqrt, exp, log,
        sin, cos, sinh, tanh, sigmoid, erf, sum, max, softmax, unary, atan2, compare, integer_binary, mean,
        variance]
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
    with: {attrs: {axis: -1}}
    grid:
      op: [sum, max, softmax]
  - probe: long-axes
    since: 3
    level: full
    with: {past: [24], attrs: {axis: -1}}
    grid:
      op: [sum, max, softmax]
  - probe: counts
    since: 3
    level: full
    with: {attrs: {axis: -1}}
    grid:
      op: [sum, max, softmax]
      past: [24, 28, 31]
  # ---- Families of shapes. docs/running.md explains the parameters.
  - probe: shapes
    since: 2
    with: {attrs: &rows {axis: -1}, axes: [K], each: 20, powers: 13}
    grid:
      op: *reductions
      dtypes: *floats
  - probe: shapes
    since: 2
    with: {dtypes: f32, powers: 9, ranks: 6}
    grid:
      op: *reductions
  - probe: shapes
    since: 2
    with: {dtypes: f32, attrs: *rows, past: 20}
    grid:
      op: [sum, softmax]
  - probe: shapes
    since: 2
    with: {sizes: &vector {batch: [3]}, each: 20, powers: 12, past: 17, ranks: 6}
    grid:
      op: [add, exp]
      dtypes: *floats
  - probe: shapes
    since: 2
    level: standard
    with: {attrs: *rows, each: 300, powers: 16, past: 20, together: 2, ranks: 6}
    grid:
      op: *reductions
      dtypes: *floats
  # Along the first axis, and along a middle one.
  - probe: shapes
    since: 2
    level: standard
    with: {each: 300, powers: 14, past: 20, together: 2}
    grid:
      op: *reductions
      dtypes: *floats
  - probe: shapes
    since: 2
    level: standard
    with: {sizes: {batch: [3, 2]}, attrs: {axis: 1}, together: 2, ranks: 6, limits: {axis0: 100, axis1: 256}}
    grid:
      op: *reductions
      dtypes: *floats
      views: [{x: transposed}]
  - probe: shapes
    since: 2
    level: standard
    with: {sizes: *vector, each: 300, powers: 16, past: 20, ranks: 6}
    grid:
      op: &elementwise [add, subtract, multiply, divide, fmod, maximum, minimum, sqrt, rsqrt, exp, log, sin, cos, sinh, tanh, sigmoid, erf]
      dtypes: *floats
  - probe: shapes
    since: 2
    level: standard
    with: {op: add, together: 2, ranks: 6}
    grid:
      dtypes: *floats
      views: [{a: transposed}, {a: padded, b: broadcast}]
  - probe: shapes
    since: 2
    level: standard
    with: {op: exp, together: 2, ranks: 6}
    grid:
      dtypes: *floats
      views: [{x: transposed}, {x: stepped}]
  - probe: shapes
    since: 2
    level: full
    with: {attrs: *rows, powers: 20, past: 22}
    grid:
      op: *reductions
      dtypes: *floats
  - probe: shapes
    since: 2
    level: full
    with: {sizes: *vector, powers: 20, past: 22}
    grid:
      op: *elementwise
      dtypes: *floats
