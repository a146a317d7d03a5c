schema: 1
since: 2
description: What the specifications allow, with an approximate exp, as in CUDA's __expf and Triton's tl.exp.
# From "Intrinsic Functions" in the CUDA C++ Programming Guide: 2 + floor(abs(1.173 * x)) ULP.
approximate:
  float32:
    exp: {ulp_growth: 1.173}
