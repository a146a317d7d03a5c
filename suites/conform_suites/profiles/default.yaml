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
