# The faults of Triton 3.9 for AMD GPUs, in a sample of the level quick. They were seen on the stand-in, not on silicon.
schema: 1
coverage:
- backend: triton-rocm
  chip: gfx942
  ran:
    attention/plain/f32/b1-h2-kv2-l39-s263-d64: [exact]
    attention/plain/f16/b1-h2-kv2-l39-s263-d64: [exact]
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64: [exact]
    attention/masked/f32/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/masked/f16/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/causal/f32/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    fp8/cast/e4m3fn-to-f32: [all]
    fp8/cast/e4m3fn-to-f16: [all]
    fp8/cast/e4m3fn-to-bf16: [all]
    fp8/cast/e5m2-to-f32: [all]
    fp8/cast/e5m2-to-f16: [all]
    fp8/cast/e5m2-to-bf16: [all]
    fp8/cast/e4m3fnuz-to-f32: [all]
    fp8/cast/e4m3fnuz-to-f16: [all]
    fp8/cast/e4m3fnuz-to-bf16: [all]
    fp8/cast/e5m2fnuz-to-f32: [all]
    fp8/cast/e5m2fnuz-to-f16: [all]
    fp8/cast/e5m2fnuz-to-bf16: [all]
    fp8/cast/f32-to-e4m3fn: [boundaries]
    fp8/cast/f32-to-e5m2: [boundaries]
    fp8/cast/f32-to-e4m3fnuz: [boundaries]
    fp8/cast/f32-to-e5m2fnuz: [boundaries]
    fp8/cast/f16-to-e4m3fn: [all]
    fp8/cast/f16-to-e5m2: [all]
    fp8/cast/f16-to-e4m3fnuz: [all]
    fp8/cast/f16-to-e5m2fnuz: [all]
    fp8/cast/bf16-to-e4m3fn: [all]
    fp8/cast/bf16-to-e5m2: [all]
    fp8/cast/bf16-to-e4m3fnuz: [all]
    fp8/cast/bf16-to-e5m2fnuz: [all]
    half/cast/f16-to-f32: [all]
    half/cast/f16-to-f64: [all]
    half/cast/bf16-to-f32: [all]
    half/cast/bf16-to-f64: [all]
    half/cast/f32-to-f16: [boundaries]
    half/cast/bf16-to-f16: [all]
    half/cast/f32-to-bf16: [boundaries]
    half/cast/f16-to-bf16: [all]
    half/cast/f32-to-f16+toward-zero: [boundaries]
    half/cast/f32-to-bf16+toward-zero: [boundaries]
    half/cast/f32-to-e5m2+toward-zero: [boundaries]
    half/cast/f16-to-e5m2+toward-zero: [all]
    half/cast/f16-to-e5m2fnuz+toward-zero: [all]
    math/add/f32: [body]
    math/add/f16: [body]
    math/add/bf16: [body]
    math/subtract/f32: [body]
    math/subtract/f16: [body]
    math/subtract/bf16: [body]
    math/multiply/f32: [body]
    math/multiply/f16: [body]
    math/multiply/bf16: [body]
    math/divide/f32: [body]
    math/divide/f16: [body]
    math/divide/bf16: [body]
    math/fmod/f32: [body]
    math/fmod/f16: [body]
    math/fmod/bf16: [body]
    math/maximum/f32: [body]
    math/maximum/f16: [body]
    math/maximum/bf16: [body]
    math/minimum/f32: [body]
    math/minimum/f16: [body]
    math/minimum/bf16: [body]
    math/sqrt/f32: [body]
    math/sqrt/f16: [body]
    math/sqrt/bf16: [body]
    math/rsqrt/f32: [body]
    math/rsqrt/f16: [body]
    math/rsqrt/bf16: [body]
    math/exp/f32: [body]
    math/exp/f16: [body]
    math/exp/bf16: [body]
    math/log/f32: [body]
    math/log/f16: [body]
    math/log/bf16: [body]
    math/sin/f32: [body]
    math/sin/f16: [body]
    math/sin/bf16: [body]
    math/cos/f32: [body]
    math/cos/f16: [body]
    math/cos/bf16: [body]
    math/sinh/f32: [body]
    math/sinh/f16: [body]
    math/sinh/bf16: [body]
    math/tanh/f32: [body]
    math/tanh/f16: [body]
    math/tanh/bf16: [body]
    math/sigmoid/f32: [body]
    math/sigmoid/f16: [body]
    math/sigmoid/bf16: [body]
    math/erf/f32: [body]
    math/erf/f16: [body]
    math/erf/bf16: [body]
    matmul/plain/f32-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-e5m2/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-e4m3fnuz/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
- backend: triton-rocm
  chip: gfx950
  ran:
    attention/plain/f32/b1-h2-kv2-l39-s263-d64: [exact]
    attention/plain/f16/b1-h2-kv2-l39-s263-d64: [exact]
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64: [exact]
    attention/masked/f32/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/masked/f16/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/causal/f32/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    fp8/cast/e4m3fn-to-f32: [all]
    fp8/cast/e4m3fn-to-f16: [all]
    fp8/cast/e4m3fn-to-bf16: [all]
    fp8/cast/e5m2-to-f32: [all]
    fp8/cast/e5m2-to-f16: [all]
    fp8/cast/e5m2-to-bf16: [all]
    fp8/cast/e4m3fnuz-to-f32: [all]
    fp8/cast/e4m3fnuz-to-f16: [all]
    fp8/cast/e4m3fnuz-to-bf16: [all]
    fp8/cast/e5m2fnuz-to-f32: [all]
    fp8/cast/e5m2fnuz-to-f16: [all]
    fp8/cast/e5m2fnuz-to-bf16: [all]
    fp8/cast/f32-to-e4m3fn: [boundaries]
    fp8/cast/f32-to-e5m2: [boundaries]
    fp8/cast/f32-to-e4m3fnuz: [boundaries]
    fp8/cast/f32-to-e5m2fnuz: [boundaries]
    fp8/cast/f16-to-e4m3fn: [all]
    fp8/cast/f16-to-e5m2: [all]
    fp8/cast/f16-to-e4m3fnuz: [all]
    fp8/cast/f16-to-e5m2fnuz: [all]
    fp8/cast/bf16-to-e4m3fn: [all]
    fp8/cast/bf16-to-e5m2: [all]
    fp8/cast/bf16-to-e4m3fnuz: [all]
    fp8/cast/bf16-to-e5m2fnuz: [all]
    half/cast/f16-to-f32: [all]
    half/cast/f16-to-f64: [all]
    half/cast/bf16-to-f32: [all]
    half/cast/bf16-to-f64: [all]
    half/cast/f32-to-f16: [boundaries]
    half/cast/bf16-to-f16: [all]
    half/cast/f32-to-bf16: [boundaries]
    half/cast/f16-to-bf16: [all]
    half/cast/f32-to-f16+toward-zero: [boundaries]
    half/cast/f32-to-bf16+toward-zero: [boundaries]
    half/cast/f32-to-e5m2+toward-zero: [boundaries]
    half/cast/f16-to-e5m2+toward-zero: [all]
    half/cast/f16-to-e5m2fnuz+toward-zero: [all]
    math/add/f32: [body]
    math/add/f16: [body]
    math/add/bf16: [body]
    math/subtract/f32: [body]
    math/subtract/f16: [body]
    math/subtract/bf16: [body]
    math/multiply/f32: [body]
    math/multiply/f16: [body]
    math/multiply/bf16: [body]
    math/divide/f32: [body]
    math/divide/f16: [body]
    math/divide/bf16: [body]
    math/fmod/f32: [body]
    math/fmod/f16: [body]
    math/fmod/bf16: [body]
    math/maximum/f32: [body]
    math/maximum/f16: [body]
    math/maximum/bf16: [body]
    math/minimum/f32: [body]
    math/minimum/f16: [body]
    math/minimum/bf16: [body]
    math/sqrt/f32: [body]
    math/sqrt/f16: [body]
    math/sqrt/bf16: [body]
    math/rsqrt/f32: [body]
    math/rsqrt/f16: [body]
    math/rsqrt/bf16: [body]
    math/exp/f32: [body]
    math/exp/f16: [body]
    math/exp/bf16: [body]
    math/log/f32: [body]
    math/log/f16: [body]
    math/log/bf16: [body]
    math/sin/f32: [body]
    math/sin/f16: [body]
    math/sin/bf16: [body]
    math/cos/f32: [body]
    math/cos/f16: [body]
    math/cos/bf16: [body]
    math/sinh/f32: [body]
    math/sinh/f16: [body]
    math/sinh/bf16: [body]
    math/tanh/f32: [body]
    math/tanh/f16: [body]
    math/tanh/bf16: [body]
    math/sigmoid/f32: [body]
    math/sigmoid/f16: [body]
    math/sigmoid/bf16: [body]
    math/erf/f32: [body]
    math/erf/f16: [body]
    math/erf/bf16: [body]
    matmul/plain/f32-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-e5m2/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-e4m3fnuz/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
- backend: triton-rocm
  chip: gfx1201
  ran:
    attention/plain/f32/b1-h2-kv2-l39-s263-d64: [exact]
    attention/plain/f16/b1-h2-kv2-l39-s263-d64: [exact]
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64: [exact]
    attention/masked/f32/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/masked/f16/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32: [empty-rows]
    attention/causal/f32/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    fp8/cast/e4m3fn-to-f32: [all]
    fp8/cast/e4m3fn-to-f16: [all]
    fp8/cast/e4m3fn-to-bf16: [all]
    fp8/cast/e5m2-to-f32: [all]
    fp8/cast/e5m2-to-f16: [all]
    fp8/cast/e5m2-to-bf16: [all]
    fp8/cast/e4m3fnuz-to-f32: [all]
    fp8/cast/e4m3fnuz-to-f16: [all]
    fp8/cast/e4m3fnuz-to-bf16: [all]
    fp8/cast/e5m2fnuz-to-f32: [all]
    fp8/cast/e5m2fnuz-to-f16: [all]
    fp8/cast/e5m2fnuz-to-bf16: [all]
    fp8/cast/f32-to-e4m3fn: [boundaries]
    fp8/cast/f32-to-e5m2: [boundaries]
    fp8/cast/f32-to-e4m3fnuz: [boundaries]
    fp8/cast/f32-to-e5m2fnuz: [boundaries]
    fp8/cast/f16-to-e4m3fn: [all]
    fp8/cast/f16-to-e5m2: [all]
    fp8/cast/f16-to-e4m3fnuz: [all]
    fp8/cast/f16-to-e5m2fnuz: [all]
    fp8/cast/bf16-to-e4m3fn: [all]
    fp8/cast/bf16-to-e5m2: [all]
    fp8/cast/bf16-to-e4m3fnuz: [all]
    fp8/cast/bf16-to-e5m2fnuz: [all]
    half/cast/f16-to-f32: [all]
    half/cast/f16-to-f64: [all]
    half/cast/bf16-to-f32: [all]
    half/cast/bf16-to-f64: [all]
    half/cast/f32-to-f16: [boundaries]
    half/cast/bf16-to-f16: [all]
    half/cast/f32-to-bf16: [boundaries]
    half/cast/f16-to-bf16: [all]
    half/cast/f32-to-f16+toward-zero: [boundaries]
    half/cast/f32-to-bf16+toward-zero: [boundaries]
    half/cast/f32-to-e5m2+toward-zero: [boundaries]
    half/cast/f16-to-e5m2+toward-zero: [all]
    half/cast/f16-to-e5m2fnuz+toward-zero: [all]
    math/add/f32: [body]
    math/add/f16: [body]
    math/add/bf16: [body]
    math/subtract/f32: [body]
    math/subtract/f16: [body]
    math/subtract/bf16: [body]
    math/multiply/f32: [body]
    math/multiply/f16: [body]
    math/multiply/bf16: [body]
    math/divide/f32: [body]
    math/divide/f16: [body]
    math/divide/bf16: [body]
    math/fmod/f32: [body]
    math/fmod/f16: [body]
    math/fmod/bf16: [body]
    math/maximum/f32: [body]
    math/maximum/f16: [body]
    math/maximum/bf16: [body]
    math/minimum/f32: [body]
    math/minimum/f16: [body]
    math/minimum/bf16: [body]
    math/sqrt/f32: [body]
    math/sqrt/f16: [body]
    math/sqrt/bf16: [body]
    math/rsqrt/f32: [body]
    math/rsqrt/f16: [body]
    math/rsqrt/bf16: [body]
    math/exp/f32: [body]
    math/exp/f16: [body]
    math/exp/bf16: [body]
    math/log/f32: [body]
    math/log/f16: [body]
    math/log/bf16: [body]
    math/sin/f32: [body]
    math/sin/f16: [body]
    math/sin/bf16: [body]
    math/cos/f32: [body]
    math/cos/f16: [body]
    math/cos/bf16: [body]
    math/sinh/f32: [body]
    math/sinh/f16: [body]
    math/sinh/bf16: [body]
    math/tanh/f32: [body]
    math/tanh/f16: [body]
    math/tanh/bf16: [body]
    math/sigmoid/f32: [body]
    math/sigmoid/f16: [body]
    math/sigmoid/bf16: [body]
    math/erf/f32: [body]
    math/erf/f16: [body]
    math/erf/bf16: [body]
    matmul/plain/f32-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-e5m2/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-e4m3fnuz/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
expectations:
- backend: triton-rocm
  chip: gfx942
  version: 3.9.0
  reason: In simulation, the software cast from FP8 to bf16 decodes Inf and NaN as numbers.
  cases:
    fp8/cast/e4m3fn-to-bf16/all: {stage: result, signature: 66e206986cbe5180, elements: 2}
    fp8/cast/e5m2-to-bf16/all: {stage: result, signature: 6d359f532bab9017, elements: 8}
- backend: triton-rocm
  chip: gfx942
  version: 3.9.0
  reason: In simulation, a cast toward zero turns a NaN with a small payload into Inf.
  cases:
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: result, signature: a00eacc95c7f1ce4, elements: 62}
    half/cast/f16-to-e5m2+toward-zero/all: {stage: result, signature: 8e627bb1dddd13eb, elements: 510}
- backend: triton-rocm
  chip: gfx942
  version: 3.9.0
  reason: In simulation, f16 to e4m3fn saturates too late, so some values become NaN.
  cases:
    fp8/cast/f16-to-e4m3fn/all: {stage: result, signature: ded2e66388e94e9b, elements: 126}
- backend: triton-rocm
  chip: gfx942
  version: 3.9.0
  reason: In simulation, f16 to e5m2fnuz toward zero gives the codes of e5m2.
  cases:
    half/cast/f16-to-e5m2fnuz+toward-zero/all: {stage: result, signature: 3a27bd117de914ea, elements: 65408}
- backend: triton-rocm
  chip: gfx942
  version: 3.9.0
  reason: In simulation, sinh cancels for small arguments, because Triton fuses multiplies and adds inside OCML. It passes with fp-fusion=false.
  cases:
    math/sinh/f32/body: {stage: result, signature: fe6f21cc13755534, elements: 11176}
- backend: triton-rocm
  chip: gfx942
  version: 3.9.0
  reason: In simulation, tl.dot_scaled inherits the cast from FP8 to bf16, which decodes NaN as a number.
  cases:
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/special+b-transposed: {stage: result, signature: 1b80cb4ba7fe3085, elements: 615}
- backend: triton-rocm
  chip: gfx950
  version: 3.9.0
  reason: In simulation, a cast toward zero turns a NaN with a small payload into Inf.
  cases:
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: result, signature: a00eacc95c7f1ce4, elements: 62}
    half/cast/f16-to-e5m2+toward-zero/all: {stage: result, signature: 8e627bb1dddd13eb, elements: 510}
- backend: triton-rocm
  chip: gfx950
  version: 3.9.0
  reason: In simulation, f16 to e5m2fnuz toward zero gives the codes of e5m2.
  cases:
    half/cast/f16-to-e5m2fnuz+toward-zero/all: {stage: result, signature: 3a27bd117de914ea, elements: 65408}
- backend: triton-rocm
  chip: gfx950
  version: 3.9.0
  reason: In simulation, sinh cancels for small arguments, because Triton fuses multiplies and adds inside OCML. It passes with fp-fusion=false.
  cases:
    math/sinh/f32/body: {stage: result, signature: fe6f21cc13755534, elements: 11176}
- backend: triton-rocm
  chip: gfx1201
  version: 3.9.0
  reason: In simulation, the software cast from FP8 to bf16 decodes Inf and NaN as numbers.
  cases:
    fp8/cast/e4m3fn-to-bf16/all: {stage: result, signature: 66e206986cbe5180, elements: 2}
    fp8/cast/e5m2-to-bf16/all: {stage: result, signature: 6d359f532bab9017, elements: 8}
- backend: triton-rocm
  chip: gfx1201
  version: 3.9.0
  reason: In simulation, a cast toward zero turns a NaN with a small payload into Inf.
  cases:
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: result, signature: a00eacc95c7f1ce4, elements: 62}
    half/cast/f16-to-e5m2+toward-zero/all: {stage: result, signature: 8e627bb1dddd13eb, elements: 510}
- backend: triton-rocm
  chip: gfx1201
  version: 3.9.0
  reason: In simulation, f16 to e4m3fn saturates too late, so some values become NaN.
  cases:
    fp8/cast/f16-to-e4m3fn/all: {stage: result, signature: ded2e66388e94e9b, elements: 126}
- backend: triton-rocm
  chip: gfx1201
  version: 3.9.0
  reason: In simulation, f16 to e5m2fnuz toward zero gives the codes of e5m2.
  cases:
    half/cast/f16-to-e5m2fnuz+toward-zero/all: {stage: result, signature: 3a27bd117de914ea, elements: 65408}
- backend: triton-rocm
  chip: gfx1201
  version: 3.9.0
  reason: In simulation, sinh cancels for small arguments, because Triton fuses multiplies and adds inside OCML. It passes with fp-fusion=false.
  cases:
    math/sinh/f32/body: {stage: result, signature: fe6f21cc13755534, elements: 11176}
- backend: triton-rocm
  chip: gfx1201
  version: 3.9.0
  reason: In simulation, tl.dot_scaled inherits the cast from FP8 to bf16, which decodes NaN as a number.
  cases:
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/special+b-transposed: {stage: result, signature: 1b80cb4ba7fe3085, elements: 615}
