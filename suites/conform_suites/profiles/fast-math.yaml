schema: 1
since: 2
extends: fast-exp
description: What the specifications allow, with the approximate exp, log, sin, cos and tanh of GPUs.
# From "Intrinsic Functions" in the CUDA C++ Programming Guide. Where it gives no limit, as for sin
# past pi, the ordinary one holds. A 16-bit result is a float32 one, rounded.
approximate:
  float32:
    <<: &absolute
      log: {absolute: 3.589e-7, within: [0.5, 2]}  # 2^-21.41
      sin: {absolute: 3.589e-7, within: [-3.1415928, 3.1415928]}
      cos: {absolute: 4.181e-7, within: [-3.1415928, 3.1415928]}  # 2^-21.19
    tanh: {ulp: 8192}  # a relative error of 2^-11
  float16: *absolute
  bfloat16: *absolute
