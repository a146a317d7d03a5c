schema: 1
since: 3
description: What the specifications allow, with Vulkan's limits for the math functions.
ulp_source: >-
  The Vulkan 1.4 specification, "Precision of Individual Operations". Where it gives no limit, or
  one that depends on more than the operand, OpenCL's holds. bfloat16 is a float32 result, rounded.
# An inherited limit is that of Vulkan's formula. A step that is off by n ULP moves the result by
# up to 2n of its own. With e for the ULP of exp:
#   sqrt = 1 / rsqrt                          2 rsqrt + divide
#   sinh, cosh = (exp(x) -+ exp(-x)) / 2      2e + 0.5
#   tanh = sinh / cosh                        4e + 2 + divide
# Near 0 the difference in sinh and tanh cancels, which leaves the absolute error of exp(0).
# asin and acos are inherited from atan2, so they have at least its limit.
ulp:
  float32: {sqrt: 6.5, sinh: 6.5, cosh: 6.5, tanh: 16.5, atan: 4096, atan2: 4096, asin: 4096, acos: 4096}
  float16: {divide: 2.5, sqrt: 6.5, rsqrt: 2, exp: 1, exp2: 1, log: 3, log2: 3, sinh: 2.5, cosh: 2.5,
    tanh: 8.5, atan: 5, atan2: 5, asin: 5, acos: 5}
approximate:
  float32:
    <<: &absolute
      log: &log {absolute: 4.76837158203125e-7, within: [0.5, 2]}  # 2^-21
      log2: *log
      sin: &sin {absolute: 0.00048828125, within: [-3.1415928, 3.1415928]}  # 2^-11
      cos: *sin
      sinh: {ulp_growth: 4, absolute: 3.5762786865234375e-7}  # 3 * 2^-23
      tanh: {ulp_growth: 8, absolute: 3.5762786865234375e-7}
    exp: &exp {ulp_growth: 2}
    exp2: *exp
    cosh: &cosh {ulp_growth: 4}
  float16:
    log: &half-log {absolute: 0.0078125, within: [0.5, 2]}  # 2^-7
    log2: *half-log
    sin: &half-sin {absolute: 0.0078125, within: [-3.1415928, 3.1415928]}
    cos: *half-sin
    sinh: {ulp_growth: 4, absolute: 0.0012}  # (1 + 2x) exp(-x) is at most 1.22, times 2^-10
    tanh: {ulp_growth: 8, absolute: 0.0012}
    exp: *exp
    exp2: *exp
    cosh: *cosh
  bfloat16:
    <<: *absolute
    sinh: {absolute: 3.5762786865234375e-7}
    tanh: {absolute: 3.5762786865234375e-7}
