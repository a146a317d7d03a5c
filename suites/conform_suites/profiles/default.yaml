schema: 1
description: What the specifications allow.
plain_overflow: [non-saturating, saturating, saturating-finite]
saturating_overflow: [saturating, saturating-finite]
e8m0_rounding: [nearest-even, nearest-away, toward-zero, up]
flush_to_zero: true
fp8_accumulator_bits: 13
# A sign-off needs the plain casts from and to float32. A chip with one FP8 family has its own profile.
required:
  - "fp8/cast/f32-to-e[45]m[23]/*"
  - "fp8/cast/f32-to-e[45]m[23]fn/*"
  - "fp8/cast/f32-to-e[45]m[23]fnuz/*"
  - "fp8/cast/*-to-f32/*"
  - "half/cast/f32-to-*f16/*"
  - "half/cast/*f16-to-f32/*"
ulp_source: >-
  The OpenCL C Specification 3.1.1, "Relative Error as ULPs": the full profile's tables for single
  and half precision. bfloat16 takes half precision's limits.
# 0.5 is the tables' "correctly rounded". sigmoid and softmax compose the limits of their steps.
ulp:
  float32:
    add: 0.5
    subtract: 0.5
    multiply: 0.5
    divide: 2.5
    fmod: 0
    maximum: 0
    minimum: 0
    sqrt: 3
    rsqrt: 2
    exp: 3
    log: 3
    sin: 4
    cos: 4
    sinh: 4
    tanh: 5
    erf: 16
  float16: &half
    add: 0.5
    subtract: 0.5
    multiply: 0.5
    divide: 1
    fmod: 0
    maximum: 0
    minimum: 0
    sqrt: 1.5
    rsqrt: 1
    exp: 2
    log: 2
    sin: 2
    cos: 2
    sinh: 2
    tanh: 2
    erf: 4
  bfloat16: *half
added:
  2:
    # The other functions of traced graphs, and the specification's table for double precision.
    ulp:
      float32: {exp2: 3, expm1: 3, log2: 3, log1p: 2, erfc: 16, pow: 16, tan: 5, cosh: 4,
        asin: 4, acos: 4, atan: 5, atan2: 6, asinh: 4, acosh: 4, atanh: 5}
      float16: &more-half {exp2: 2, expm1: 2, log2: 2, log1p: 2, erfc: 4, pow: 4, tan: 2, cosh: 2,
        asin: 2, acos: 2, atan: 2, atan2: 2, asinh: 2, acosh: 2, atanh: 2}
      bfloat16: *more-half
      float64: {add: 0.5, subtract: 0.5, multiply: 0.5, divide: 0.5, sqrt: 0.5, rsqrt: 2,
        exp: 3, exp2: 3, expm1: 3, log: 3, log2: 3, log1p: 2, erf: 16, erfc: 16, pow: 16,
        sin: 4, cos: 4, tan: 5, sinh: 4, cosh: 4, tanh: 5,
        asin: 4, acos: 4, atan: 5, atan2: 6, asinh: 4, acosh: 4, atanh: 5}
  3:
    sampled_rounding: true
    domain_nans: true
    one_mx_scale_rule: true
    allowances:
      - scaled-query
      - scaled-query-base-2
      - exp-by-exp2
      - softmax-by-lse
      - sigmoid-by-tanh
      - log1p-by-log
      - subnormal-step
      - attention-weights
      - product-operands
      - chunked-recurrence
      - stored-output
      - stored-attention-output
      - split-kv
      - conv-by-transform
      - bias-after-rounding
      - 16-bit-log-sum-exp
      - 16-bit-statistics
      - 16-bit-steps
      - 16-bit-gradient-sums
      - 16-bit-image-sums
      - 16-bit-loss
      - 16-bit-window-sums
      - 16-bit-atomics
      - 16-bit-scans
      - 16-bit-shuffles
