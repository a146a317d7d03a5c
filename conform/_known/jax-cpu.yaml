# The faults of JAX 0.10.2 on an x86-64 CPU with AVX2, for the default profile, options and seed. docs/findings.md describes them.
# They cover the `quick` level, and edition 1 at `standard` too.
schema: 1
coverage:
- backend: jax-cpu
  ran:
    attention/plain/f32/b1-h2-kv2-l39-s263-d64: [exact, real, level, offset, slopes, large, huge, special]
    attention/plain/f16/b1-h2-kv2-l39-s263-d64: [exact, real, level, offset, slopes, large, huge, special]
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64: [exact, real, level, offset, slopes, large, huge, special]
    attention/masked/f32/b2-h4-kv2-l19-s141-d32: [exact, real, level, offset, large, huge, special, empty-rows, masked-nan, real+q-interleaved+k-interleaved+v-interleaved, real+q-transposed+mask-transposed,
      real+k-transposed, real+v-transposed, real+q-padded+k-stepped+v-offset+mask-padded, real+q-stepped+k-padded+v-pitched+mask-stepped, real+mask-broadcast, real+mask-per-batch, real+k-broadcast+v-broadcast]
    attention/masked/f16/b2-h4-kv2-l19-s141-d32: [exact, real, level, offset, large, huge, special, empty-rows, masked-nan, real+q-interleaved+k-interleaved+v-interleaved, real+q-transposed+mask-transposed,
      real+k-transposed, real+v-transposed, real+q-padded+k-stepped+v-offset+mask-padded, real+q-stepped+k-padded+v-pitched+mask-stepped, real+mask-broadcast, real+mask-per-batch, real+k-broadcast+v-broadcast]
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32: [exact, real, level, offset, large, huge, special, empty-rows, masked-nan]
    attention/causal/f32/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f32/b2-h2-kv1-l45-s13-d16: [exact, real, real+q-interleaved+k-interleaved+v-interleaved]
    attention/causal/f16/b2-h2-kv1-l45-s13-d16: [exact, real, real+q-interleaved+k-interleaved+v-interleaved]
    attention/causal/bf16/b2-h2-kv1-l45-s13-d16: [exact, real]
    attention/causal/f32/b1-h1-kv1-l261-s261-d64: [exact, real, slopes]
    attention/causal/f16/b1-h1-kv1-l261-s261-d64: [exact, real, slopes]
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64: [exact, real, slopes]
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1: [exact, real, empty-rows]
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1: [exact, real, empty-rows]
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1: [exact, real, empty-rows]
    attention/plain/f32/b1-h1-kv1-l38-s2101-d8: [exact, level, sink, slopes]
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8: [exact, level, sink, slopes]
    attention/plain/bf16/b1-h1-kv1-l38-s2101-d8: [exact, level, sink, slopes]
    attention/plain/f32/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/causal/f32/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/plain/f16/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/causal/f16/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3: [exact, real, level]
    attention/masked/bf16/b2-h8-kv2-l1-s600-d64-scale=0.3: [exact, real, level]
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8: [level, sink]
    attention/masked/f16/b1-h2-kv2-l9-s600-d16: [real]
    attention/plain/f16/b1-h2-kv2-l128-s128-d128: [exact, real, level, exact+8-times]
    attention/plain/bf16/b1-h2-kv2-l128-s128-d128: [exact, real, level, exact+8-times]
    attention/masked/f32/b4-h4-kv4-l4-s4-d8: [exact, real, offset]
    attention/plain/f32/b1-h2-kv2-l19-s3-d8: [special]
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=-0.5: [exact, real]
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0: [exact, real]
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=3: [exact, real]
    attention/plain/f32/b1-h1-kv1-l1-s1-d1: [exact]
    attention/plain/f32/b1-h2-kv2-l3-s0-d8: [exact]
    attention/plain/f32/b1-h2-kv2-l0-s3-d8: [exact]
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9: [exact]
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2: [exact]
    conv/nchw/f32-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed,
      exact+x-interleaved+w-interleaved, exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/f32-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed,
      exact+x-interleaved+w-interleaved, exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/f16-in-f32-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/f16-in-f32-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nchw/bf16-in-f32-to-bf16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/bf16-in-f32-to-bf16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/f16-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e4m3fn-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e5m2-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/bf16-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/f16-in-f16-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/e4m3fn-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/u8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special]
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special]
    conv/nchw/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special]
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact, special]
    conv/nchw/f32-in-f32-to-f32/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nhwc/f32-in-f32-to-f32/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nchw/f16-in-f32-to-f16/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nhwc/f16-in-f32-to-f16/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nchw/i8-in-i32-to-i32/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nhwc/i8-in-i32-to-i32/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nchw/f32-in-f32-to-f32/n1-c4-o12-i11x12-k5x5-s2x2-p2x2-d1x1-g4: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c4-o12-i11x12-k5x5-s2x2-p2x2-d1x1-g4: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c8-o8-i10x10-k3x3-s1x1-p2x2-d2x2-g8: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c8-o8-i10x10-k3x3-s1x1-p2x2-d2x2-g8: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g1: [exact, range-a]
    conv/nchw/f32-in-f32-to-f32/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g8: [exact, range-a]
    conv/nchw/f16-in-f32-to-f16/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g1: [exact, range-a]
    conv/nchw/f16-in-f32-to-f16/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g8: [exact, range-a]
    conv/nchw/bf16-in-f32-to-bf16/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g1: [exact, range-a]
    conv/nchw/bf16-in-f32-to-bf16/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g8: [exact, range-a]
    conv/nchw/f32-in-f32-to-f32/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nhwc/f32-in-f32-to-f32/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nchw/f16-in-f32-to-f16/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nhwc/f16-in-f32-to-f16/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nchw/f32-in-f32-to-f32/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [exact, range-a]
    conv/nhwc/f32-in-f32-to-f32/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [exact]
    conv/nchw/f16-in-f32-to-f16/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [range-a]
    conv/nchw/bf16-in-f32-to-bf16/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [range-a]
    conv/nchw/f32-in-f32-to-f32/n1-c6-o9-i4x5-k1x1-s1x1-p1x2-d1x1-g3: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c6-o9-i4x5-k1x1-s1x1-p1x2-d1x1-g3: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1: [exact]
    conv/nchw/bf16-in-f32-to-bf16/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1: [exact]
    conv/nhwc/bf16-in-f32-to-bf16/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c32-o32-i18x18-k3x3-s1x1-p0x0-d1x1-g1: [exact, cancel, range-a, range-b, exact+12-times]
    conv/nhwc/f32-in-f32-to-f32/n1-c32-o32-i18x18-k3x3-s1x1-p0x0-d1x1-g1: [exact, cancel, range-a, range-b, exact+12-times]
    conv/nchw/f16-in-f32-to-f16/n1-c32-o32-i18x18-k3x3-s1x1-p0x0-d1x1-g1: [exact, cancel, range-a, range-b, exact+12-times]
    conv/nhwc/f16-in-f32-to-f16/n1-c32-o32-i18x18-k3x3-s1x1-p0x0-d1x1-g1: [exact, cancel, range-a, range-b, exact+12-times]
    conv/nchw/f32-in-f32-to-f32/n2-c64-o64-i32x32-k3x3-s1x1-p1x1-d1x1-g1: [range-a]
    conv/nhwc/f32-in-f32-to-f32/n2-c64-o64-i32x32-k3x3-s1x1-p1x1-d1x1-g1: [range-a]
    conv/nchw/f32-in-f32-to-f32/n1-c1-o1-i10x10-k3x3-s1x1-p0x0-d2x2-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c1-o1-i10x10-k3x3-s1x1-p0x0-d2x2-g1: [exact]
    conv/nchw/f32-in-f32-to-f32/n3-c5-o7-i9x14-k4x4-s4x4-p0x0-d1x1-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n3-c5-o7-i9x14-k4x4-s4x4-p0x0-d1x1-g1: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c4-o5-i1x301-k1x5-s1x1-p0x4-d1x2-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c4-o5-i1x301-k1x5-s1x1-p0x4-d1x2-g1: [exact]
    conv/nchw/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1: [exact]
    conv/nchw/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1: [exact]
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1: [exact]
    conv/nchw/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1: [exact]
    conv/nchw/f16-in-f32-to-f16/n4-c257-o5-i4x4-k4x4-s1x1-p0x0-d1x1-g1: [exact, wide, cancel]
    conv/nchw/bf16-in-f32-to-bf16/n4-c257-o5-i4x4-k4x4-s1x1-p0x0-d1x1-g1: [exact, wide, cancel]
    conv/nchw/i8-in-i32-to-i32/n4-c257-o5-i4x4-k4x4-s1x1-p0x0-d1x1-g1: [exact, wide, cancel]
    conv/nchw/f32-in-f32-to-f32/n0-c3-o4-i5x5-k3x3-s1x1-p0x0-d1x1-g1: [exact]
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8: [exact]
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8: [exact]
    f64/cast/f64-to-f32: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fn: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fn-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m1-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fn, f64-to-e5m2, f64-to-e4m3fnuz, f64-to-e5m2fnuz, f64-to-e2m1, f64-to-e8m0]
    f64/convert/f64-to-i8: [body, short, sliced]
    f64/convert/f64-to-u8: [body, short, sliced]
    f64/convert/f64-to-i32: [body, short, sliced]
    f64/convert/i8-to-f64: [body, short, sliced]
    f64/convert/u8-to-f64: [body, short, sliced]
    f64/convert/i32-to-f64: [body, short, sliced]
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    fp8/cast/e4m3fn-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e4m3fn-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e4m3fn-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e5m2-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e4m3fnuz-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e4m3fnuz-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e4m3fnuz-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2fnuz-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e5m2fnuz-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2fnuz-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fn: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/roundtrip/f32-via-e4m3fn: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e5m2: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e4m3fnuz: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e5m2fnuz: [boundaries, shuffled]
    fp8/roundtrip/f16-via-e4m3fn: [all, shuffled]
    fp8/roundtrip/f16-via-e5m2: [all, shuffled]
    fp8/roundtrip/f16-via-e4m3fnuz: [all, shuffled]
    fp8/roundtrip/f16-via-e5m2fnuz: [all, shuffled]
    fp8/roundtrip/bf16-via-e4m3fn: [all, shuffled]
    fp8/roundtrip/bf16-via-e5m2: [all, shuffled]
    fp8/roundtrip/bf16-via-e4m3fnuz: [all, shuffled]
    fp8/roundtrip/bf16-via-e5m2fnuz: [all, shuffled]
    half/cast/f16-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/f16-to-f64: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/bf16-to-f64: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/bf16-to-f16: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/f16-to-bf16: [all, shuffled, single, tail, strided, transposed]
    half/roundtrip/f32-via-f16: [boundaries, shuffled]
    half/roundtrip/bf16-via-f16: [all, shuffled]
    half/roundtrip/f32-via-bf16: [boundaries, shuffled]
    half/roundtrip/f16-via-bf16: [all, shuffled]
    half/constant: [f32-to-f16, f32-to-bf16, f16-to-f32, f16-to-bf16, bf16-to-f32, bf16-to-f16]
    half/convert/f32-to-i8: [body, short, sliced]
    half/convert/f32-to-u8: [body, short, sliced]
    half/convert/f32-to-i32: [body, short, sliced]
    half/convert/f16-to-i8: [body, short, sliced]
    half/convert/f16-to-u8: [body, short, sliced]
    half/convert/f16-to-i32: [body, short, sliced]
    half/convert/bf16-to-i8: [body, short, sliced]
    half/convert/bf16-to-u8: [body, short, sliced]
    half/convert/bf16-to-i32: [body, short, sliced]
    half/convert/i8-to-f32: [body, short, sliced]
    half/convert/i8-to-f16: [body, short, sliced]
    half/convert/i8-to-bf16: [body, short, sliced]
    half/convert/u8-to-f32: [body, short, sliced]
    half/convert/u8-to-f16: [body, short, sliced]
    half/convert/u8-to-bf16: [body, short, sliced]
    half/convert/i32-to-f32: [body, short, sliced]
    half/convert/i32-to-f16: [body, short, sliced]
    half/convert/i32-to-bf16: [body, short, sliced]
    half/convert/f32-to-i16: [body, short, sliced]
    half/convert/f32-to-u32: [body, short, sliced]
    half/convert/f32-to-i64: [body, short, sliced]
    half/convert/i16-to-f32: [body, short, sliced]
    half/convert/u32-to-f32: [body, short, sliced]
    half/convert/i64-to-f32: [body, short, sliced]
    half/convert/i32-to-i8: [body, short, sliced]
    half/convert/i32-to-u8: [body, short, sliced]
    half/convert/i8-to-i32: [body, short, sliced]
    half/convert/u8-to-i32: [body, short, sliced]
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6: [exact]
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    llm/rms_norm/f32-to-f32/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/rms_norm/f16-to-f16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/rms_norm/bf16-to-bf16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/f32-to-f32/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/f16-to-f16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/bf16-to-bf16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/rms_norm/bf16-to-bf16/batch=7+N=4104: [positive, outlier]
    llm/layer_norm/bf16-to-bf16/batch=7+N=4104: [positive, outlier]
    llm/log_softmax/f32-to-f32/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/log_softmax/f16-to-f16/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/log_softmax/bf16-to-bf16/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/gelu/f32-to-f32/batch=65539/approximate=none: [codes]
    llm/gelu/f32-to-f32/batch=65539/approximate=tanh: [codes]
    llm/gelu/f16-to-f16/batch=65539/approximate=none: [codes]
    llm/gelu/f16-to-f16/batch=65539/approximate=tanh: [codes]
    llm/gelu/bf16-to-bf16/batch=65539/approximate=none: [codes]
    llm/gelu/bf16-to-bf16/batch=65539/approximate=tanh: [codes]
    llm/gelu/f32-to-f32/batch=14x259/approximate=none: [ramp, special]
    llm/gelu/f32-to-f32/batch=14x259/approximate=tanh: [ramp, special]
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=none: [ramp, special]
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=tanh: [ramp, special]
    llm/log1p/f32-to-f32/batch=65539: [codes]
    llm/log1p/f16-to-f16/batch=65539: [codes]
    llm/log1p/bf16-to-bf16/batch=65539: [codes]
    llm/expm1/f32-to-f32/batch=65539: [codes]
    llm/expm1/f16-to-f16/batch=65539: [codes]
    llm/expm1/bf16-to-bf16/batch=65539: [codes]
    llm/log1p/f32-to-f32/batch=14x259: [normal, tiny, special]
    llm/expm1/f32-to-f32/batch=14x259: [normal, tiny, special]
    llm/silu_and_mul/f32-to-f32/batch=14+N=259: [normal, ramp, special]
    llm/silu_and_mul/f16-to-f16/batch=14+N=259: [normal, ramp, special]
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259: [normal, ramp, special]
    llm/pow/f32-to-f32/batch=14x259: [normal, edges, near-one]
    llm/pow/f16-to-f16/batch=14x259: [normal, edges, near-one]
    llm/pow/bf16-to-bf16/batch=14x259: [normal, edges, near-one]
    llm/copysign/f32-to-f32/batch=14x259: [edges, codes]
    llm/copysign/f16-to-f16/batch=14x259: [edges, codes]
    llm/copysign/bf16-to-bf16/batch=14x259: [edges, codes]
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/bf16-i32-f32-to-bf16/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/bf16-i32-f32-to-bf16/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=17+H=2+D=80/pairs=16: [normal]
    llm/rope/bf16-i64-f32-to-bf16/T=17+H=2+D=80/pairs=10+interleaved: [normal]
    llm/linear/f32-to-f32/M=35+N=290+K=24: [integers]
    llm/linear/f32-to-f32/M=35+N=290+K=24/alpha=2.0: [integers]
    llm/linear/f32-to-f32/M=35+N=290+K=24/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=35+N=290+K=24/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=35+N=290+K=24/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=35+N=290+K=24: [integers]
    llm/linear/f16-to-f16/M=35+N=290+K=24/alpha=2.0: [integers]
    llm/linear/f16-to-f16/M=35+N=290+K=24/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=35+N=290+K=24/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=35+N=290+K=24/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=35+N=290+K=24: [integers]
    llm/linear/bf16-to-bf16/M=35+N=290+K=24/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/M=35+N=290+K=24/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=35+N=290+K=24/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=35+N=290+K=24/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=relu: [normal]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=gelu: [normal]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=gelu-tanh: [normal]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-bf16/M=19+N=70+K=3/activation=relu: [normal]
    llm/linear/bf16-to-bf16/M=19+N=70+K=3/activation=gelu: [normal]
    llm/linear/bf16-to-bf16/M=19+N=70+K=3/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-bf16/M=19+N=70+K=3/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/padded_conv/f32-to-f32/N=2+C=3+O=5+W=9+KW=2/rank=1+after=1: [integers]
    llm/padded_conv/f32-to-f32/N=2+C=3+O=5+W=9+KW=2/rank=1+before=3+groups=4: [integers]
    llm/padded_conv/bf16-to-bf16/N=2+C=3+O=5+W=9+KW=2/rank=1+after=1: [integers]
    llm/padded_conv/bf16-to-bf16/N=2+C=3+O=5+W=9+KW=2/rank=1+before=3+groups=4: [integers]
    llm/padded_conv/f32-to-f32/C=3+O=5+H=8+W=11+KH=3+KW=2/after=1+stride=2: [integers]
    llm/padded_conv/f32-to-f32/C=3+O=5+H=8+W=11+KH=3+KW=2/before=1x0+after=0x1: [integers]
    llm/padded_conv/f32-to-f32/C=3+O=5+H=8+W=11+KH=3+KW=2/before=0x3+after=2x1+dilation=2x1+groups=2: [integers]
    llm/padded_conv/f16-to-f16/C=3+O=5+H=8+W=11+KH=3+KW=2/after=1+stride=2: [integers]
    llm/padded_conv/f16-to-f16/C=3+O=5+H=8+W=11+KH=3+KW=2/before=1x0+after=0x1: [integers]
    llm/padded_conv/f16-to-f16/C=3+O=5+H=8+W=11+KH=3+KW=2/before=0x3+after=2x1+dilation=2x1+groups=2: [integers]
    llm/cumsum/f32-to-f32/batch=7+K=1030: [integers, positive, special]
    llm/cumsum/f16-to-f16/batch=7+K=1030: [integers, positive, special]
    llm/cumsum/bf16-to-bf16/batch=7+K=1030: [integers, positive, special]
    llm/argmax/f32-to-i64/batch=14+K=300: [integers, opposite, extremes, close, special]
    llm/argmax/bf16-to-i64/batch=14+K=300: [integers, opposite, extremes, close, special]
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8: [integers, opposite, extremes, close, special]
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8: [integers, opposite, extremes, close, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130: [integers, extremes, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130/descending: [integers, extremes, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130/stable: [integers, extremes, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130/descending+stable: [integers, extremes, special]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=-1: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/along: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/along+step=3: [normal, normal+stepped]
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0: [normal, one-index]
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=-1: [normal, one-index]
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/along: [normal, one-index]
    llm/block_quantize/bf16-to-e4m3fn-f32/M=6+K=300/block_format=tensor: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fn-f32/M=6+K=300/block_format=row: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fn-f32/M=6+K=300/block_format=1x128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fn-f32/M=6+K=300/block_format=128x128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fn-e8m0/M=6+K=300/block_format=mx: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=6+K=300/block_format=nvfp4: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g32: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int8-g128: [blocks, zeros, ties]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=tensor: [normal]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=row: [normal]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=1x128: [normal]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=128x128: [normal]
    llm/block_dequantize/e4m3fn-e8m0-to-f32/M=6+K=300/block_format=mx: [normal]
    llm/block_dequantize/e2m1-e4m3fn-f32-to-f32/M=6+K=300/block_format=nvfp4: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g32: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g128: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int8-g128: [normal]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=8: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=16+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fn/batch=4099/random_bits=8: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fn/batch=4099/random_bits=16+saturate=false: [thresholds, codes]
    llm/block_scaled_matmul/e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=tensor+b_format=tensor: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=row+b_format=row: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=1x128+b_format=128x128: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e2m1-e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=nvfp4+b_format=nvfp4: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/f32-u8-to-f32/M=5+N=32+K=256/a_format=none+b_format=int4-g32: [normal, integers, tiny-scales]
    llm/grouped_matmul/f32-i32-to-f32/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/f16-i32-to-f16/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/bf16-i32-to-bf16/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/e4m3fn-i32-f32-to-f32/G=8+M=45+N=32+K=128/a_format=1x128+b_format=128x128: [normal, garbage, tiny-scales]
    llm/general_attention/bf16-to-bf16-f32/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+lse: [one-hot, masked-nan, rising-scores]
    llm/general_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+window=9+ragged: [one-hot, masked-nan, rising-scores]
    llm/general_attention/bf16-i32-f32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/soft_cap=2.0+sinks+ragged: [one-hot, masked-nan, rising-scores]
    llm/general_attention/f32-to-f32/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/f32-to-f32/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/f16-to-f16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/f16-to-f16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/bf16-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/bf16-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/bf16-e4m3fn-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/bf16-e4m3fn-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/paged_attention/f16-i32-to-f16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20: [block-edges, masked-nan]
    llm/paged_attention/f16-i32-to-f16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20/window=20+k_scale=0.75+v_scale=1.5: [block-edges, masked-nan]
    llm/paged_attention/bf16-e4m3fn-i32-to-bf16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20: [block-edges, masked-nan]
    llm/paged_attention/bf16-e4m3fn-i32-to-bf16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20/window=20+k_scale=0.75+v_scale=1.5: [block-edges, masked-nan]
    llm/linear_attention/f32-to-f32/L=1+D=16+E=16: [normal, state-alone]
    llm/linear_attention/f32-to-f32/B=1+L=70+D=16+E=16: [normal, state-alone]
    llm/linear_attention/bf16-f32-to-bf16-f32/L=1+D=16+E=16: [normal, state-alone]
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=70+D=16+E=16: [normal, state-alone]
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12: [outlier]
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12: [outlier]
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12: [outlier]
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12: [outlier]
    llm/shapes/argmax/bf16-to-i64/K-each4-powers12: [outlier]
    llm/shapes/cumsum/f32-to-f32/powers12: [exact]
    llm/shapes/linear/bf16-to-bf16/powers9: [exact]
    llm/shapes/cast/f32-to-e4m3fn/batch=3/each20-powers12-past17-ranks6: [exact]
    llm/shapes/cast/e4m3fn-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=tensor+b_format=tensor: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=row+b_format=row: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=1x128+b_format=128x128: [normal, integers, tiny-scales]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=45+N=32+K=128/a_format=row+b_format=row: [normal, garbage, tiny-scales]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=45+N=32+K=128/a_format=1x128+b_format=128x128: [normal, garbage, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx: [normal, integers, tiny-scales]
    math/add/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/add/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/add/bf16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/subtract/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/subtract/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/subtract/bf16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/multiply/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/multiply/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/multiply/bf16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/divide/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/divide/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/divide/bf16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/fmod/f32: [body, lanes, short, sliced, transposed, transposed-b]
    math/fmod/f16: [body, lanes, short, sliced, transposed, transposed-b]
    math/fmod/bf16: [body, lanes, short, sliced, transposed, transposed-b]
    math/maximum/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/maximum/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/maximum/bf16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/minimum/f32: [body, lanes, short, sliced, transposed, transposed-b]
    math/minimum/f16: [body, lanes, short, sliced, transposed, transposed-b]
    math/minimum/bf16: [body, lanes, short, sliced, transposed, transposed-b]
    math/sqrt/f32: [body, lanes, short, sliced, transposed, channels-last]
    math/sqrt/f16: [body, lanes, short, sliced, transposed, channels-last]
    math/sqrt/bf16: [body, lanes, short, sliced, transposed, channels-last]
    math/rsqrt/f32: [body, lanes, short, sliced, transposed]
    math/rsqrt/f16: [body, lanes, short, sliced, transposed]
    math/rsqrt/bf16: [body, lanes, short, sliced, transposed]
    math/exp/f32: [body, lanes, short, sliced, transposed]
    math/exp/f16: [body, lanes, short, sliced, transposed]
    math/exp/bf16: [body, lanes, short, sliced, transposed]
    math/log/f32: [body, lanes, short, sliced, transposed]
    math/log/f16: [body, lanes, short, sliced, transposed]
    math/log/bf16: [body, lanes, short, sliced, transposed]
    math/sin/f32: [body, lanes, short, sliced, transposed]
    math/sin/f16: [body, lanes, short, sliced, transposed]
    math/sin/bf16: [body, lanes, short, sliced, transposed]
    math/cos/f32: [body, lanes, short, sliced, transposed]
    math/cos/f16: [body, lanes, short, sliced, transposed]
    math/cos/bf16: [body, lanes, short, sliced, transposed]
    math/sinh/f32: [body, lanes, short, sliced, transposed]
    math/sinh/f16: [body, lanes, short, sliced, transposed]
    math/sinh/bf16: [body, lanes, short, sliced, transposed]
    math/tanh/f32: [body, lanes, short, sliced, transposed]
    math/tanh/f16: [body, lanes, short, sliced, transposed]
    math/tanh/bf16: [body, lanes, short, sliced, transposed]
    math/sigmoid/f32: [body, lanes, short, sliced, transposed]
    math/sigmoid/f16: [body, lanes, short, sliced, transposed]
    math/sigmoid/bf16: [body, lanes, short, sliced, transposed]
    math/erf/f32: [body, lanes, short, sliced, transposed]
    math/erf/f16: [body, lanes, short, sliced, transposed]
    math/erf/bf16: [body, lanes, short, sliced, transposed]
    math/sum/f32/67x131@1: [indexing, precision, specials, sliced, transposed]
    math/sum/f16/67x131@1: [indexing, precision, specials, sliced, transposed]
    math/sum/bf16/67x131@1: [indexing, precision, specials, sliced, transposed]
    math/max/f32/67x131@1: [indexing, extremes, specials, sliced, transposed]
    math/max/f16/67x131@1: [indexing, extremes, specials, sliced, transposed]
    math/max/bf16/67x131@1: [indexing, extremes, specials, sliced, transposed]
    math/softmax/f32/67x131@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/f16/67x131@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/bf16/67x131@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/sum/f32/45x67@0: [indexing, precision, specials, sliced, transposed]
    math/sum/f16/45x67@0: [indexing, precision, specials, sliced, transposed]
    math/sum/bf16/45x67@0: [indexing, precision, specials, sliced, transposed]
    math/max/f32/45x67@0: [indexing, extremes, specials, sliced, transposed]
    math/max/f16/45x67@0: [indexing, extremes, specials, sliced, transposed]
    math/max/bf16/45x67@0: [indexing, extremes, specials, sliced, transposed]
    math/softmax/f32/45x67@0: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/f16/45x67@0: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/bf16/45x67@0: [indexing, precision, extremes, specials, sliced, transposed]
    math/sum/f32/5x37x19@1: [indexing, precision, specials, sliced, transposed]
    math/sum/f16/5x37x19@1: [indexing, precision, specials, sliced, transposed]
    math/sum/bf16/5x37x19@1: [indexing, precision, specials, sliced, transposed]
    math/max/f32/5x37x19@1: [indexing, extremes, specials, sliced, transposed]
    math/max/f16/5x37x19@1: [indexing, extremes, specials, sliced, transposed]
    math/max/bf16/5x37x19@1: [indexing, extremes, specials, sliced, transposed]
    math/softmax/f32/5x37x19@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/f16/5x37x19@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/bf16/5x37x19@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/sum/f32/4099x5@0: [indexing, precision, specials]
    math/sum/f16/4099x5@0: [indexing, precision, specials]
    math/sum/bf16/4099x5@0: [indexing, precision, specials]
    math/max/f32/4099x5@0: [indexing, extremes, specials]
    math/max/f16/4099x5@0: [indexing, extremes, specials]
    math/max/bf16/4099x5@0: [indexing, extremes, specials]
    math/softmax/f32/4099x5@0: [indexing, precision, extremes, specials]
    math/softmax/f16/4099x5@0: [indexing, precision, extremes, specials]
    math/softmax/bf16/4099x5@0: [indexing, precision, extremes, specials]
    math/sum/f32/7@0: [indexing, precision, specials]
    math/sum/f16/7@0: [indexing, precision, specials]
    math/sum/bf16/7@0: [indexing, precision, specials]
    math/max/f32/7@0: [indexing, extremes, specials]
    math/max/f16/7@0: [indexing, extremes, specials]
    math/max/bf16/7@0: [indexing, extremes, specials]
    math/softmax/f32/7@0: [indexing, precision, extremes, specials]
    math/softmax/f16/7@0: [indexing, precision, extremes, specials]
    math/softmax/bf16/7@0: [indexing, precision, extremes, specials]
    math/sum/f32/2x4x1024@-1: [indexing, precision, specials]
    math/sum/f16/2x4x1024@-1: [indexing, precision, specials]
    math/sum/bf16/2x4x1024@-1: [indexing, precision, specials]
    math/max/f32/2x4x1024@-1: [indexing, extremes, specials]
    math/max/f16/2x4x1024@-1: [indexing, extremes, specials]
    math/max/bf16/2x4x1024@-1: [indexing, extremes, specials]
    math/softmax/f32/2x4x1024@-1: [indexing, precision, extremes, specials]
    math/softmax/f16/2x4x1024@-1: [indexing, precision, extremes, specials]
    math/softmax/bf16/2x4x1024@-1: [indexing, precision, extremes, specials]
    math/sum/f32/2x66001@1: [indexing, precision, specials]
    math/sum/f16/2x66001@1: [indexing, precision, specials]
    math/sum/bf16/2x66001@1: [indexing, precision, specials]
    math/max/f32/2x66001@1: [indexing, extremes, specials]
    math/max/f16/2x66001@1: [indexing, extremes, specials]
    math/max/bf16/2x66001@1: [indexing, extremes, specials]
    math/softmax/f32/2x66001@1: [indexing, precision, extremes, specials]
    math/softmax/f16/2x66001@1: [indexing, precision, extremes, specials]
    math/softmax/bf16/2x66001@1: [indexing, precision, extremes, specials]
    math/sum/f32/4099@0: [indexing, precision, specials]
    math/sum/f16/4099@0: [indexing, precision, specials]
    math/sum/bf16/4099@0: [indexing, precision, specials]
    math/sum/f32/65600x2@1: [indexing, precision, specials]
    math/max/f32/65600x2@1: [indexing, extremes, specials]
    math/sum/f32/9x1@1: [indexing, precision, specials]
    math/max/f32/9x1@1: [indexing, extremes, specials]
    math/softmax/f32/9x1@1: [indexing, precision, extremes, specials]
    math/sum/f32/4x0@1: [indexing]
    math/sum/f16-to-f32/67x131@1: [indexing, precision, specials]
    math/sum/bf16-to-f32/67x131@1: [indexing, precision, specials]
    math/sum/f16+acc=f16/67x31@1: [indexing, precision, specials]
    math/sum/bf16+acc=bf16/67x31@1: [indexing, precision, specials]
    math/shapes/sum/f32-to-f32/axis=-1/K-each20-powers13: [exact]
    math/shapes/sum/f16-to-f16/axis=-1/K-each20-powers13: [exact]
    math/shapes/sum/bf16-to-bf16/axis=-1/K-each20-powers13: [exact]
    math/shapes/max/f32-to-f32/axis=-1/K-each20-powers13: [exact]
    math/shapes/max/f16-to-f16/axis=-1/K-each20-powers13: [exact]
    math/shapes/max/bf16-to-bf16/axis=-1/K-each20-powers13: [exact]
    math/shapes/softmax/f32-to-f32/axis=-1/K-each20-powers13: [exact]
    math/shapes/softmax/f16-to-f16/axis=-1/K-each20-powers13: [exact]
    math/shapes/softmax/bf16-to-bf16/axis=-1/K-each20-powers13: [exact]
    math/shapes/sum/f32-to-f32/powers9-ranks6: [exact]
    math/shapes/max/f32-to-f32/powers9-ranks6: [exact]
    math/shapes/softmax/f32-to-f32/powers9-ranks6: [exact]
    math/shapes/sum/f32-to-f32/axis=-1/past20: [exact]
    math/shapes/softmax/f32-to-f32/axis=-1/past20: [exact]
    math/shapes/add/f32-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/add/f16-to-f16/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/add/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/exp/f32-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/exp/f16-to-f16/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/exp/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6: [exact]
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
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-i8-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-e5m2/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-e4m3fnuz/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/e4m3fn-in-e4m3fn-to-e4m3fn/m3-n2-k4: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-bf16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n16-k16-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m33-n16-k32-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m131-n272-k528-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m19-n16-k4112-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m1-n16-k16-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m33-n16-k32-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m131-n272-k528-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m19-n16-k4112-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m1-n16-k16-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m33-n16-k32-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m131-n272-k528-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m19-n16-k4112-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m0-n5-k7: [exact]
    matmul/plain/f32-in-f32-to-f32/m5-n0-k7: [exact]
    matmul/plain/f32-in-f32-to-f32/b0-m3-n5-k7: [exact]
    matmul/plain/f32-in-f32-to-f32/m1-n1-k1: [exact]
    matmul/plain/f32-in-f32-to-f32/m2-n3-k4: [exact]
    matmul/plain/f32-in-f32-to-f32/m4-n4-k2: [exact]
    matmul/plain/f32-in-f32-to-f32/m7-n9-k6: [exact]
    matmul/plain/f32-in-f32-to-f32/m15-n17-k31: [exact]
    matmul/plain/f32-in-f32-to-f32/m16-n16-k16: [exact]
    matmul/plain/f32-in-f32-to-f32/m33-n31-k17: [exact]
    matmul/plain/f32-in-f32-to-f32/m63-n65-k33: [exact]
    matmul/plain/f32-in-f32-to-f32/m65-n63-k129: [exact]
    matmul/plain/f32-in-f32-to-f32/m129-n127-k65: [exact]
    matmul/plain/f32-in-f32-to-f32/m96-n80-k48: [exact, exact+12-times]
    matmul/plain/f32-in-f32-to-f32/m128-n128-k100: [exact]
    matmul/plain/f32-in-f32-to-f32/m257-n259-k263: [exact]
    matmul/plain/f32-in-f32-to-f32/m1100-n3-k5: [exact]
    matmul/plain/f32-in-f32-to-f32/m3-n1100-k5: [exact]
    matmul/plain/f16-in-f32-to-f16/m0-n5-k7: [exact]
    matmul/plain/f16-in-f32-to-f16/m5-n0-k7: [exact]
    matmul/plain/f16-in-f32-to-f16/b0-m3-n5-k7: [exact]
    matmul/plain/f16-in-f32-to-f16/m1-n1-k1: [exact]
    matmul/plain/f16-in-f32-to-f16/m2-n3-k4: [exact]
    matmul/plain/f16-in-f32-to-f16/m4-n4-k2: [exact]
    matmul/plain/f16-in-f32-to-f16/m7-n9-k6: [exact]
    matmul/plain/f16-in-f32-to-f16/m15-n17-k31: [exact]
    matmul/plain/f16-in-f32-to-f16/m16-n16-k16: [exact]
    matmul/plain/f16-in-f32-to-f16/m33-n31-k17: [exact]
    matmul/plain/f16-in-f32-to-f16/m63-n65-k33: [exact]
    matmul/plain/f16-in-f32-to-f16/m65-n63-k129: [exact]
    matmul/plain/f16-in-f32-to-f16/m129-n127-k65: [exact]
    matmul/plain/f16-in-f32-to-f16/m96-n80-k48: [exact, exact+12-times]
    matmul/plain/f16-in-f32-to-f16/m128-n128-k100: [exact]
    matmul/plain/f16-in-f32-to-f16/m257-n259-k263: [exact]
    matmul/plain/f16-in-f32-to-f16/m1100-n3-k5: [exact]
    matmul/plain/f16-in-f32-to-f16/m3-n1100-k5: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m0-n5-k7: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m5-n0-k7: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b0-m3-n5-k7: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m1-n1-k1: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m2-n3-k4: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m4-n4-k2: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m7-n9-k6: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m15-n17-k31: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m16-n16-k16: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m33-n31-k17: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m63-n65-k33: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m65-n63-k129: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m129-n127-k65: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m96-n80-k48: [exact, exact+12-times]
    matmul/plain/bf16-in-f32-to-bf16/m128-n128-k100: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m257-n259-k263: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m1100-n3-k5: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m3-n1100-k5: [exact]
    matmul/plain/f16-in-f32-to-f32/m0-n5-k7: [exact]
    matmul/plain/f16-in-f32-to-f32/m5-n0-k7: [exact]
    matmul/plain/f16-in-f32-to-f32/b0-m3-n5-k7: [exact]
    matmul/plain/f16-in-f32-to-f32/m1-n1-k1: [exact]
    matmul/plain/f16-in-f32-to-f32/m2-n3-k4: [exact]
    matmul/plain/f16-in-f32-to-f32/m4-n4-k2: [exact]
    matmul/plain/f16-in-f32-to-f32/m7-n9-k6: [exact]
    matmul/plain/f16-in-f32-to-f32/m15-n17-k31: [exact]
    matmul/plain/f16-in-f32-to-f32/m16-n16-k16: [exact]
    matmul/plain/f16-in-f32-to-f32/m33-n31-k17: [exact]
    matmul/plain/f16-in-f32-to-f32/m63-n65-k33: [exact]
    matmul/plain/f16-in-f32-to-f32/m65-n63-k129: [exact]
    matmul/plain/f16-in-f32-to-f32/m129-n127-k65: [exact]
    matmul/plain/f16-in-f32-to-f32/m96-n80-k48: [exact]
    matmul/plain/f16-in-f32-to-f32/m128-n128-k100: [exact]
    matmul/plain/f16-in-f32-to-f32/m257-n259-k263: [exact]
    matmul/plain/f16-in-f32-to-f32/m1100-n3-k5: [exact]
    matmul/plain/f16-in-f32-to-f32/m3-n1100-k5: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m0-n5-k7: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n0-k7: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/b0-m3-n5-k7: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n1-k1: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m2-n3-k4: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m4-n4-k2: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m7-n9-k6: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m15-n17-k31: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m16-n16-k16: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m33-n31-k17: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m63-n65-k33: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m65-n63-k129: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m129-n127-k65: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m96-n80-k48: [exact, exact+12-times]
    matmul/plain/e4m3fn-in-f32-to-f32/m128-n128-k100: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m257-n259-k263: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1100-n3-k5: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m3-n1100-k5: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m0-n5-k7: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m5-n0-k7: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/b0-m3-n5-k7: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m1-n1-k1: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m2-n3-k4: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m4-n4-k2: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m7-n9-k6: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m15-n17-k31: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m16-n16-k16: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m33-n31-k17: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m63-n65-k33: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m65-n63-k129: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m129-n127-k65: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m96-n80-k48: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m128-n128-k100: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m257-n259-k263: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m1100-n3-k5: [exact]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m3-n1100-k5: [exact]
    matmul/plain/i8-in-i32-to-i32/m0-n5-k7: [exact]
    matmul/plain/i8-in-i32-to-i32/m5-n0-k7: [exact]
    matmul/plain/i8-in-i32-to-i32/b0-m3-n5-k7: [exact]
    matmul/plain/i8-in-i32-to-i32/m1-n1-k1: [exact]
    matmul/plain/i8-in-i32-to-i32/m2-n3-k4: [exact]
    matmul/plain/i8-in-i32-to-i32/m4-n4-k2: [exact]
    matmul/plain/i8-in-i32-to-i32/m7-n9-k6: [exact]
    matmul/plain/i8-in-i32-to-i32/m15-n17-k31: [exact]
    matmul/plain/i8-in-i32-to-i32/m16-n16-k16: [exact]
    matmul/plain/i8-in-i32-to-i32/m33-n31-k17: [exact]
    matmul/plain/i8-in-i32-to-i32/m63-n65-k33: [exact]
    matmul/plain/i8-in-i32-to-i32/m65-n63-k129: [exact]
    matmul/plain/i8-in-i32-to-i32/m129-n127-k65: [exact]
    matmul/plain/i8-in-i32-to-i32/m96-n80-k48: [exact, exact+12-times]
    matmul/plain/i8-in-i32-to-i32/m128-n128-k100: [exact]
    matmul/plain/i8-in-i32-to-i32/m257-n259-k263: [exact]
    matmul/plain/i8-in-i32-to-i32/m1100-n3-k5: [exact]
    matmul/plain/i8-in-i32-to-i32/m3-n1100-k5: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m0-n5-k7: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m5-n0-k7: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/b0-m3-n5-k7: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m1-n1-k1: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m2-n3-k4: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k2: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m7-n9-k6: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m15-n17-k31: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m16-n16-k16: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m33-n31-k17: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m63-n65-k33: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m65-n63-k129: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m129-n127-k65: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m96-n80-k48: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k100: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m257-n259-k263: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m1100-n3-k5: [exact]
    matmul/plain/u8-i8-in-i32-to-i32/m3-n1100-k5: [exact]
    matmul/plain/f32-in-f32-to-f32/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/f32-in-f32-to-f32/m19-n21-k1: [exact, wide, special]
    matmul/plain/f32-in-f32-to-f32/m1-n1-k300: [exact, wide, special]
    matmul/plain/f32-in-f32-to-f32/m1-n133-k255: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/f32-in-f32-to-f32/m133-n1-k257: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/f32-in-f32-to-f32/m64-n64-k24: [exact, wide, special]
    matmul/plain/f32-in-f32-to-f32/m128-n128-k128: [exact, wide, special]
    matmul/plain/f32-in-f32-to-f32/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/f32-in-f32-to-f32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/f32-in-f32-to-f32/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f16/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/f16-in-f32-to-f16/m19-n21-k1: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f16/m1-n1-k300: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f16/m1-n133-k255: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/f16-in-f32-to-f16/m133-n1-k257: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/f16-in-f32-to-f16/m64-n64-k24: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f16/m128-n128-k128: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f16/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/f16-in-f32-to-f16/m5-n7-k4133: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f16/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/bf16-in-f32-to-bf16/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/bf16-in-f32-to-bf16/m19-n21-k1: [exact, wide, special]
    matmul/plain/bf16-in-f32-to-bf16/m1-n1-k300: [exact, wide, special]
    matmul/plain/bf16-in-f32-to-bf16/m1-n133-k255: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/bf16-in-f32-to-bf16/m133-n1-k257: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/bf16-in-f32-to-bf16/m64-n64-k24: [exact, wide, special]
    matmul/plain/bf16-in-f32-to-bf16/m128-n128-k128: [exact, wide, special]
    matmul/plain/bf16-in-f32-to-bf16/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/bf16-in-f32-to-bf16/m5-n7-k4133: [exact, wide, special]
    matmul/plain/bf16-in-f32-to-bf16/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m5-n7-k0: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m19-n21-k1: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m1-n1-k300: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m1-n133-k255: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m133-n1-k257: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m64-n64-k24: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m128-n128-k128: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m24-n8-k1032: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/f16-in-f32-to-f32/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/e4m3fn-in-f32-to-f32/m19-n21-k1: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n1-k300: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n133-k255: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m133-n1-k257: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m64-n64-k24: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m128-n128-k128: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m5-n7-k0: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m19-n21-k1: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m1-n1-k300: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m1-n133-k255: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m133-n1-k257: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m64-n64-k24: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m128-n128-k128: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m24-n8-k1032: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/i8-in-i32-to-i32/m19-n21-k1: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m1-n1-k300: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m1-n133-k255: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/i8-in-i32-to-i32/m133-n1-k257: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/i8-in-i32-to-i32/m64-n64-k24: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m128-n128-k128: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/i8-in-i32-to-i32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k0: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m19-n21-k1: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m1-n1-k300: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m1-n133-k255: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m133-n1-k257: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13: [exact, wide, special]
    matmul/plain/f32-in-f32-to-f32/m256-n256-k256: [exact]
    matmul/plain/f32-in-f32-to-f32/b2x3-m17-n10-k40: [exact, exact+a-interleaved+b-interleaved]
    matmul/plain/f32-in-f32-to-f32/b1-m6-n5-k9: [exact]
    matmul/plain/f32-in-f32-to-f32/b4-m1-n1-k19: [exact]
    matmul/plain/f32-in-f32-to-f32/b2-m32-n32-k0: [exact]
    matmul/plain/f16-in-f32-to-f16/m256-n256-k256: [exact]
    matmul/plain/f16-in-f32-to-f16/b2x3-m17-n10-k40: [exact, exact+a-interleaved+b-interleaved]
    matmul/plain/f16-in-f32-to-f16/b1-m6-n5-k9: [exact]
    matmul/plain/f16-in-f32-to-f16/b4-m1-n1-k19: [exact]
    matmul/plain/f16-in-f32-to-f16/b2-m32-n32-k0: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m256-n256-k256: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b2x3-m17-n10-k40: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b1-m6-n5-k9: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b4-m1-n1-k19: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b2-m32-n32-k0: [exact]
    matmul/plain/i8-in-i32-to-i32/m256-n256-k256: [exact]
    matmul/plain/i8-in-i32-to-i32/b2x3-m17-n10-k40: [exact]
    matmul/plain/i8-in-i32-to-i32/b1-m6-n5-k9: [exact]
    matmul/plain/i8-in-i32-to-i32/b4-m1-n1-k19: [exact]
    matmul/plain/i8-in-i32-to-i32/b2-m32-n32-k0: [exact]
    matmul/plain/f32-in-f32-to-f32/m65600-n2-k2: [exact]
    matmul/plain/f32-in-f32-to-f32/m2-n65600-k2: [exact]
    matmul/plain/f32-in-f32-to-f32/b65600-m1-n2-k1: [exact]
    matmul/plain/f32-in-f32-to-f32/m1160-n264-k8: [exact]
    matmul/plain/f16-in-f32-to-f16/m65600-n2-k2: [exact]
    matmul/plain/f16-in-f32-to-f16/m2-n65600-k2: [exact]
    matmul/plain/f16-in-f32-to-f16/b65600-m1-n2-k1: [exact]
    matmul/plain/f16-in-f32-to-f16/m1160-n264-k8: [exact]
    matmul/plain/i8-in-i32-to-i32/m65600-n2-k2: [exact]
    matmul/plain/i8-in-i32-to-i32/m2-n65600-k2: [exact]
    matmul/plain/i8-in-i32-to-i32/b65600-m1-n2-k1: [exact]
    matmul/plain/i8-in-i32-to-i32/m1160-n264-k8: [exact]
    matmul/plain/f32-in-f32-to-f32/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/f16-in-f32-to-f16/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/bf16-in-f32-to-bf16/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/bf16-in-f32-to-f32/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/e5m2-in-f32-to-f32/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/f32-in-f32-to-f32/m2-n3-k66001: [wide]
    matmul/plain/f16-in-f32-to-f32/m2-n3-k66001: [wide]
    matmul/plain/i8-in-i32-to-i32/m2-n3-k66001: [wide]
    matmul/plain/i8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/i8-u8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/u8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/f32-in-f32-to-f32/b3-m17-n48-k80: [wide, range-a]
    matmul/plain/f16-in-f32-to-f16/b3-m17-n48-k80: [wide, range-a]
    matmul/plain/bf16-in-f32-to-bf16/b3-m17-n48-k80: [wide, range-a]
    matmul/plain/f32-in-f32-to-f32/m17-n48-k80-tb: [wide, range-a]
    matmul/plain/f16-in-f32-to-f16/m17-n48-k80-tb: [wide, range-a]
    matmul/plain/bf16-in-f32-to-bf16/m17-n48-k80-tb: [wide, range-a]
    matmul/plain/f32-in-f32-to-f32/m32-n32-k32-ta: [exact]
    matmul/plain/f32-in-f32-to-f32/m35-n67-k41-ta: [exact]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9-ta: [exact]
    matmul/plain/f32-in-f32-to-f32/m1-n9-k20-ta: [exact]
    matmul/plain/f32-in-f32-to-f32/m9-n1-k20-ta: [exact]
    matmul/plain/f32-in-f32-to-f32/m32-n32-k32-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m35-n67-k41-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m1-n9-k20-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m9-n1-k20-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m32-n32-k32-ta-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m35-n67-k41-ta-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9-ta-tb: [exact, exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/f32-in-f32-to-f32/m1-n9-k20-ta-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m9-n1-k20-ta-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m32-n32-k32-ta: [exact]
    matmul/plain/f16-in-f32-to-f16/m35-n67-k41-ta: [exact]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9-ta: [exact]
    matmul/plain/f16-in-f32-to-f16/m1-n9-k20-ta: [exact]
    matmul/plain/f16-in-f32-to-f16/m9-n1-k20-ta: [exact]
    matmul/plain/f16-in-f32-to-f16/m32-n32-k32-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m35-n67-k41-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m1-n9-k20-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m9-n1-k20-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m32-n32-k32-ta-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m35-n67-k41-ta-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9-ta-tb: [exact, exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/f16-in-f32-to-f16/m1-n9-k20-ta-tb: [exact]
    matmul/plain/f16-in-f32-to-f16/m9-n1-k20-ta-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m32-n32-k32-ta: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m35-n67-k41-ta: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b3-m5-n7-k9-ta: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m1-n9-k20-ta: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m9-n1-k20-ta: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m32-n32-k32-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m35-n67-k41-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b3-m5-n7-k9-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m1-n9-k20-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m9-n1-k20-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m32-n32-k32-ta-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m35-n67-k41-ta-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/b3-m5-n7-k9-ta-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m1-n9-k20-ta-tb: [exact]
    matmul/plain/bf16-in-f32-to-bf16/m9-n1-k20-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m32-n32-k32-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m35-n67-k41-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/b3-m5-n7-k9-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n9-k20-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m9-n1-k20-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m32-n32-k32-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m35-n67-k41-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/b3-m5-n7-k9-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n9-k20-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m9-n1-k20-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m32-n32-k32-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m35-n67-k41-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/b3-m5-n7-k9-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n9-k20-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m9-n1-k20-ta-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m35-n67-k41-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/b3-m5-n7-k9-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m9-n1-k20-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m35-n67-k41-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/b3-m5-n7-k9-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m9-n1-k20-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32-ta-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m35-n67-k41-ta-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/b3-m5-n7-k9-ta-tb: [exact, exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-ta-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m9-n1-k20-ta-tb: [exact]
    matmul/plain/f32-in-f32-to-f32/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f32-in-f32-to-f32/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f16-in-f32-to-f16/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f16-in-f32-to-f16/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/bf16-in-f32-to-bf16/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/bf16-in-f32-to-bf16/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/e4m3fn-in-f32-to-f32/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset,
      exact+a-pitched+b-pitched, exact+a-broadcast, exact+b-broadcast]
    matmul/plain/e4m3fn-in-f32-to-f32/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset,
      exact+a-pitched+b-pitched, exact+a-broadcast, exact+b-broadcast]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/i8-in-i32-to-i32/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/i8-in-i32-to-i32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m17-n48-k80-tensor-tensor: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m17-n48-k80-row-column: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m17-n48-k80-tensor-tensor: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m17-n48-k80-row-column: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      range-a+b-transposed, real+b-transposed]
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m17-n48-k80-tensor-tensor: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m17-n48-k80-row-column: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-column: [exact, exact+b-transposed, exact+scale-a-stepped+scale-b-stepped, exact+a-transposed, exact+a-padded+b-padded]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-column-row: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-tensor: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-tensor-column: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-element-element: [exact, exact+b-transposed]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m1-n16-k16-tensor-tensor: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m1-n16-k16-row-column: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m261-n272-k144-tensor-tensor: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m261-n272-k144-row-column: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m5-n16-k1040-tensor-tensor: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m5-n16-k1040-row-column: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m4-n16-k0-tensor-tensor: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m4-n16-k0-row-column: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m0-n16-k16-tensor-tensor: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m0-n16-k16-row-column: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m7-n1-k9-tensor-tensor: [exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-bf16/m7-n1-k9-row-column: [exact+b-transposed]
    matmul/accumulator: [f32-to-f32, f16-to-f32, bf16-to-f32, e4m3fn-to-f32, e5m2-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, f16-to-f16, bf16-to-bf16]
    matmul/shapes/matmul/f32-to-f32/each20-powers11-together2: [exact]
    matmul/shapes/matmul/f16-to-f16/each20-powers11-together2: [exact]
    matmul/shapes/matmul/bf16-to-bf16/each20-powers11-together2: [exact]
    matmul/shapes/matmul/i8-to-i32/each20-powers11-together2: [exact]
    matmul/shapes/matmul/f32-to-f32/past20-ranks6: [exact]
    matmul/shapes/matmul/f16-to-f16/together3: [exact]
    matmul/shapes/matmul/f16-to-f16/transpose_b/together3: [exact]
    matmul/shapes/matmul/bf16-to-bf16/together3: [exact]
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/together3: [exact]
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/past17-together3: [exact]
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-bf16/N=16+K=16/powers10-together2: [exact+b-transposed]
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16: [exact]
    mx/cast/e2m1-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e2m1: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e2m1: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e2m1: [boundaries, shuffled]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fn, f32-to-e5m2, f32-to-e4m3fnuz, f32-to-e5m2fnuz, f32-to-e2m1, f32-to-e8m0, e4m3fn-to-f32, e5m2-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, e2m1-to-f32, e8m0-to-f32]
    mx/convert/e4m3fn-to-i8: [body, short, sliced]
    mx/convert/e4m3fn-to-u8: [body, short, sliced]
    mx/convert/e5m2-to-i8: [body, short, sliced]
    mx/convert/e5m2-to-u8: [body, short, sliced]
    mx/convert/e4m3fnuz-to-i8: [body, short, sliced]
    mx/convert/e4m3fnuz-to-u8: [body, short, sliced]
    mx/convert/e5m2fnuz-to-i8: [body, short, sliced]
    mx/convert/e5m2fnuz-to-u8: [body, short, sliced]
    mx/convert/i8-to-e4m3fn: [body, short, sliced]
    mx/convert/i8-to-e5m2: [body, short, sliced]
    mx/convert/i8-to-e4m3fnuz: [body, short, sliced]
    mx/convert/i8-to-e5m2fnuz: [body, short, sliced]
    mx/convert/u8-to-e4m3fn: [body, short, sliced]
    mx/convert/u8-to-e5m2: [body, short, sliced]
    mx/convert/u8-to-e4m3fnuz: [body, short, sliced]
    mx/convert/u8-to-e5m2fnuz: [body, short, sliced]
    mx/pack/f32-to-e2m1/64-bytes: [order, boundaries]
    mx/pack/f32-to-e2m1/67-bytes: [order, boundaries]
    mx/pack/f16-to-e2m1/64-bytes: [order, boundaries]
    mx/pack/f16-to-e2m1/67-bytes: [order, boundaries]
    mx/pack/bf16-to-e2m1/64-bytes: [order, boundaries]
    mx/pack/bf16-to-e2m1/67-bytes: [order, boundaries]
    mx/unpack/e2m1-to-f32: [64-bytes, 67-bytes]
    mx/unpack/e2m1-to-f16: [64-bytes, 67-bytes]
    mx/unpack/e2m1-to-bf16: [64-bytes, 67-bytes]
    mx/dequantize/e4m3fn-to-f32: [elements, scales]
    mx/dequantize/e4m3fn-to-bf16: [elements, scales]
    mx/dequantize/e5m2-to-f32: [elements, scales]
    mx/dequantize/e5m2-to-bf16: [elements, scales]
    mx/dequantize/e2m1-to-f32: [elements, scales]
    mx/dequantize/e2m1-to-bf16: [elements, scales]
    mx/dequantize/e4m3fn-to-f16: [elements, scales]
    mx/dequantize/e2m1-to-f16: [elements, scales]
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e2m1-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-in-f32-to-f32/m3-n5-k1056: [exact]
    mx/matmul/e4m3fn-in-f32-to-f32/m4-n4-k128: [exact]
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6: [exact]
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2: [exact]
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6: [exact]
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6: [exact]
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6: [exact]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128: [exact+b-transposed, real+b-transposed]
    mx/matmul/e2m1-in-f32-to-f16/m64-n32-k128: [exact+b-transposed, real+b-transposed]
    determinism/matmul/f32-to-f32: [M=3+K=2048+N=128]
    determinism/matmul/f16-to-f16: [M=3+K=2048+N=128]
    determinism/matmul/bf16-to-bf16: [M=3+K=2048+N=128]
    determinism/linear/f32-to-f32: [M=3+K=2048+N=128+operands=2]
    determinism/linear/bf16-to-bf16: [M=3+K=2048+N=128+operands=2]
    determinism/conv2d/f32-to-f32: [N=3+C=64+H=8+W=8+O=16+KH=3+KW=3]
    determinism/conv2d/bf16-to-bf16: [N=3+C=64+H=8+W=8+O=16+KH=3+KW=3]
    determinism/attention/f32-to-f32/B=3+H=2+L=1+S=1024+D=64+E=64: [scale=0.125]
    determinism/attention/bf16-to-bf16/B=3+H=2+L=1+S=1024+D=64+E=64: [scale=0.125]
    determinism/sum/f32-to-f32/batch=15+K=8192: [axis=-1]
    determinism/softmax/f32-to-f32/batch=15+K=8192: [axis=-1]
    determinism/cumsum/f32-to-f32/batch=15+K=8192: [axis=-1]
    determinism/rms_norm/f32-to-f32: [batch=15+N=4096]
    determinism/layer_norm/f32-to-f32: [batch=15+N=4096]
    determinism/gelu/f32-to-f32: [batch=3x37]
    determinism/sigmoid/f32-to-f32: [batch=3x37]
    determinism/scatter_add/f32-to-f32/batch=3+N=64+I=2048: [along=false, along]
    llm/embedding/f32-i64-to-f32/batch=3+I=11+N=300+D=37/padding_index=2: [normal]
    llm/embedding/bf16-i32-to-bf16/batch=3+I=11+N=300+D=37/padding_index=2: [normal]
    llm/expert_sum/f32-to-bf16/T=5+K=2+D=67: [cancel]
    llm/expert_sum/bf16-to-bf16/T=5+K=2+D=67: [cancel]
    llm/expert_sum/f16-f32-to-f16/T=5+K=2+D=67: [cancel]
    llm/expert_sum/f32-to-f32/T=5+K=8+D=67: [normal]
    llm/linear/f32-to-f32/M=1+N=3+K=1+operands=2/activation=relu: [special]
    llm/linear/f32-to-f32/M=19+N=72+K=24/activation=relu: [special]
    llm/linear/f16-to-f16/M=1+N=3+K=1+operands=2/activation=relu: [special]
    llm/linear/f16-to-f16/M=19+N=72+K=24/activation=relu: [special]
    llm/linear/bf16-to-bf16/M=1+N=3+K=1+operands=2/activation=relu: [special]
    llm/linear/bf16-to-bf16/M=19+N=72+K=24/activation=relu: [special]
    llm/grouped_matmul/f16-e2m1-i32-e4m3fn-f32-to-f16/N=272/a_format=none+b_format=nvfp4: [integers]
    llm/grouped_matmul/bf16-e2m1-i32-e4m3fn-f32-to-bf16/N=272/a_format=none+b_format=nvfp4: [integers]
    math/unary/f32-to-f32/batch=1619/function=asinh: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=acosh: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=atanh: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=asin: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=acos: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=atan: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=tan: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=cosh: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=exp2: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=log2: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=erfc: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=floor: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=ceil: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=trunc: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=rint: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=negative: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=abs: [landmarks]
    math/atan2/f32-to-f32/batch=2x259: [normal, edges]
    math/compare/f32-to-bool/batch=2x259/function=less: [edges]
    math/compare/f32-to-bool/batch=2x259/function=less_equal: [edges]
    math/compare/f32-to-bool/batch=2x259/function=equal: [edges]
    math/compare/f32-to-bool/batch=2x259/function=not_equal: [edges]
    math/integer_binary/i32-to-i32/batch=2x259/function=floor_divide: [normal]
    math/integer_binary/i32-to-i32/batch=2x259/function=left_shift: [normal]
    math/integer_binary/i32-to-i32/batch=2x259/function=right_shift: [normal]
    math/integer_binary/i32-to-i32/batch=2x259/function=and: [normal]
    math/integer_binary/i32-to-i32/batch=2x259/function=or: [normal]
    math/integer_binary/i32-to-i32/batch=2x259/function=xor: [normal]
    math/mean/f32-to-f32/batch=7+K=1030: [positive]
    math/mean/f16-to-f16/batch=7+K=1030: [positive]
    math/mean/bf16-to-bf16/batch=7+K=1030: [positive]
    math/variance/f32-to-f32/batch=14+K=37: [normal, offset]
    math/variance/bf16-to-bf16/batch=14+K=37: [normal, offset]
    matmul/plain/f16-f32-in-f32-to-f32/b2-m19-n23-k40: [exact+a-pitched, exact+b-pitched]
    training/matmul_backward/f32-to-f32/M=37+N=70+K=131: [integers, normal]
    training/matmul_backward/f16-to-f16/M=37+N=70+K=131: [integers, normal]
    training/matmul_backward/bf16-to-bf16/M=37+N=70+K=131: [integers, normal]
    training/matmul_backward/f32-to-f32/batch=3+M=9+N=20+K=13/transpose_a: [integers+gradient-transposed]
    training/matmul_backward/f32-to-f32/batch=3+M=9+N=20+K=13/transpose_b: [integers+gradient-transposed]
    training/matmul_backward/bf16-to-bf16/batch=3+M=9+N=20+K=13/transpose_a: [integers+gradient-transposed]
    training/matmul_backward/bf16-to-bf16/batch=3+M=9+N=20+K=13/transpose_b: [integers+gradient-transposed]
    training/linear_backward/f32-to-f32/batch=3+M=91+N=37+K=24+operands=3: [integers, positive]
    training/linear_backward/f16-to-f16/batch=3+M=91+N=37+K=24+operands=3: [integers, positive]
    training/linear_backward/bf16-to-bf16/batch=3+M=91+N=37+K=24+operands=3: [integers, positive]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3/activation=relu: [normal]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3/activation=gelu: [normal]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3/alpha=2.0+beta=0.5+full_bias: [normal]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3/frozen=x: [normal]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3/frozen=weight: [normal]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3: [special, normal+gradient-broadcast]
    training/grouped_matmul_backward/f32-i32-to-f32/M=48+N=32+K=16+G=4: [integers]
    training/grouped_matmul_backward/bf16-i32-to-bf16/M=48+N=32+K=16+G=4: [integers]
    training/conv2d_backward/f32-to-f32/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/padding=1x1: [integers, normal]
    training/conv2d_backward/f32-to-f32/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/stride=2x2+padding=1x0+layout=nhwc: [integers]
    training/conv2d_backward/f16-to-f16/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/padding=1x1: [integers, normal]
    training/conv2d_backward/f16-to-f16/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/stride=2x2+padding=1x0+layout=nhwc: [integers]
    training/conv2d_backward/bf16-to-bf16/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/padding=1x1: [integers, normal]
    training/conv2d_backward/bf16-to-bf16/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/stride=2x2+padding=1x0+layout=nhwc: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=3+O=5+H=11+W=14+KH=2+KW=4/stride=3x2+padding=0x2: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=3+O=5+H=11+W=14+KH=2+KW=4/dilation=3x2+padding=1x0: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=3+O=5+H=11+W=14+KH=2+KW=4/groups=3+stride=1x2+dilation=2x1: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=3+O=5+H=11+W=14+KH=2+KW=4/frozen=x: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=3+O=5+H=11+W=14+KH=2+KW=4/frozen=w: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=1+O=1+H=9+W=10+KH=3+KW=3/groups=8+stride=2x2: [integers]
    training/conv2d_backward/f32-to-f32/N=2+C=3+O=2+H=9+W=10+KH=1+KW=1/groups=8+stride=2x2: [integers]
    training/conv2d_backward/bf16-to-bf16/N=2+C=1+O=1+H=9+W=10+KH=3+KW=3/groups=8+stride=2x2: [integers]
    training/conv2d_backward/bf16-to-bf16/N=2+C=3+O=2+H=9+W=10+KH=1+KW=1/groups=8+stride=2x2: [integers]
    training/conv2d_backward/f32-to-f32/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3: [integers+x-channels-last, integers+gradient-channels-last, integers+gradient-broadcast, integers+x-channels-last+w-channels-last+gradient-channels-last]
    training/padded_conv_backward/f32-to-f32/N=2+C=3+O=4+W=9+KW=3/rank=1+before=2+stride=2+groups=2: [integers]
    training/padded_conv_backward/f32-to-f32/N=2+C=3+O=4+W=9+KW=3/rank=3+before=1+after=1+stride=1x2x2: [integers]
    ? training/conv_transpose_backward/f32-to-f32/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    ? training/conv_transpose_backward/f16-to-f16/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    ? training/conv_transpose_backward/bf16-to-bf16/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    training/conv_transpose_backward/f32-to-f32/C=9+O=4+W=5+KW=3+operands=3/rank=1+stride=4+padding=2: [normal]
    training/conv_transpose_backward/f32-to-f32/C=9+O=4+W=5+KW=3+operands=3/rank=2+stride=1+dilation=2x3: [normal]
    training/conv_transpose_backward/f32-to-f32/C=9+O=4+W=5+KW=3+operands=3/rank=3+stride=2x1x2+padding=0x1x1: [normal]
    training/attention_backward/f32-to-f32/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2: [normal]
    training/attention_backward/f32-to-f32/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2+causal: [normal]
    training/attention_backward/f16-to-f16/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2: [normal]
    training/attention_backward/f16-to-f16/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2+causal: [normal]
    training/attention_backward/bf16-to-bf16/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2: [normal]
    training/attention_backward/bf16-to-bf16/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2+causal: [normal]
    training/attention_backward/f32-to-f32/B=1+H=2+R=3+L=9+S=141+D=16+E=16/scale=0.3: [normal]
    training/attention_backward/bf16-to-bf16/B=1+H=2+R=3+L=9+S=141+D=16+E=16/scale=0.3: [normal]
    training/attention_backward/f32-to-f32/B=2+H=2+L=21+S=13/causal: [normal, normal+interleaved]
    training/general_attention_backward/f32-to-f32/B=1+L=20+S=20/causal+window=7: [normal]
    training/general_attention_backward/f32-to-f32/B=1+L=20+S=20/soft_cap=2.0+sinks: [normal]
    training/layer_norm_backward/f32-to-f32/batch=3x13+N=131: [normal, tiny, special, normal+gradient-transposed]
    training/layer_norm_backward/f16-to-f16/batch=3x13+N=131: [normal]
    training/layer_norm_backward/bf16-to-bf16/batch=3x13+N=131: [normal]
    training/rms_norm_backward/f32-to-f32/batch=3x13+N=131: [normal, tiny, special, normal+gradient-transposed]
    training/rms_norm_backward/f16-to-f16/batch=3x13+N=131: [normal]
    training/rms_norm_backward/bf16-to-bf16/batch=3x13+N=131: [normal]
    training/layer_norm_backward/f32-to-f32/batch=3x13+N=131/frozen=x: [normal]
    training/layer_norm_backward/f32-to-f32/batch=3x13+N=131/frozen=weight: [normal]
    training/layer_norm_backward/f32-to-f32/batch=3x13+N=131/operands=2: [normal]
    training/layer_norm_backward/bf16-to-bf16/batch=3x13+N=131/frozen=weightxbias: [normal]
    training/layer_norm_backward/bf16-to-bf16/batch=+N=131: [normal]
    training/layer_norm_backward/f32-to-f32/batch=531+N=7: [normal]
    training/rms_norm_backward/f32-to-f32/batch=531+N=7: [normal]
    training/batch_norm_backward/f32-to-f32/N=3+C=19+H=5+W=7/training=false: [channels]
    training/batch_norm_backward/f32-to-f32/N=3+C=19+H=5+W=7/training: [channels, channels+x-channels-last, channels+gradient-channels-last, channels+x-channels-last+gradient-channels-last]
    training/batch_norm_backward/f16-to-f16/N=3+C=19+H=5+W=7/training=false: [channels]
    training/batch_norm_backward/f16-to-f16/N=3+C=19+H=5+W=7/training: [channels]
    training/batch_norm_backward/bf16-f32-to-bf16-f32/N=3+C=19+H=5+W=7/training=false: [channels]
    training/batch_norm_backward/bf16-f32-to-bf16-f32/N=3+C=19+H=5+W=7/training: [channels]
    training/batch_norm_backward/f32-to-f32/N=6+C=19/rank=0+training: [normal]
    training/batch_norm_backward/f16-to-f16/N=6+C=19/rank=0+training: [normal]
    training/instance_norm_backward/f32-to-f32/N=3+C=19+H=5+W=7: [channels]
    training/instance_norm_backward/f16-to-f16/N=3+C=19+H=5+W=7: [channels]
    training/instance_norm_backward/bf16-to-bf16/N=3+C=19+H=5+W=7: [channels]
    training/group_norm_backward/f32-to-f32/N=3+C=5+H=5+W=7/groups=4: [channels]
    training/group_norm_backward/f16-to-f16/N=3+C=5+H=5+W=7/groups=4: [channels]
    training/group_norm_backward/bf16-to-bf16/N=3+C=5+H=5+W=7/groups=4: [channels]
    training/instance_norm_backward/f32-to-f32/N=3+C=5+H=5+W=7: [normal+x-channels-last, normal+gradient-channels-last, normal+x-channels-last+gradient-channels-last]
    training/group_norm_backward/f32-to-f32/N=3+C=5+H=5+W=7: [normal+x-channels-last, normal+gradient-channels-last, normal+x-channels-last+gradient-channels-last]
    training/instance_norm_backward/f32-to-f32/N=2+C=3+W=3+operands=1/rank=1: [normal, small-variance]
    training/group_norm_backward/f32-to-f32/N=2+C=3+W=3+operands=1/rank=1: [normal, small-variance]
    training/mean_backward/f32-to-f32/batch=5+K=37/axis=-1: [normal]
    training/variance_backward/f32-to-f32/batch=5+K=37/axis=-1: [normal]
    training/sum_backward/f32-to-f32/batch=5+K=37/axis=-1: [normal]
    training/max_backward/f32-to-f32/batch=5+K=37/axis=-1: [normal]
    training/cumsum_backward/f32-to-f32/batch=5+K=37/axis=-1: [normal]
    training/activation_backward/f32-to-f32/batch=14x67/function=relu: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=relu6: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=leaky_relu+slope=0.2: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=elu+alpha=0.5: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=selu: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=silu: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=hardsigmoid: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=hardswish: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=softplus: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=log_sigmoid: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=mish: [ramp]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=relu: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=relu6: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=leaky_relu+slope=0.2: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=elu+alpha=0.5: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=selu: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=silu: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=hardsigmoid: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=hardswish: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=softplus: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=log_sigmoid: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=mish: [normal+gradient-transposed]
    training/activation_backward/f16-to-f16/batch=14x67/function=relu: [special]
    training/activation_backward/f16-to-f16/batch=14x67/function=silu: [special]
    training/gelu_backward/f32-to-f32/batch=14x67/approximate=none: [ramp, normal+gradient-transposed]
    training/gelu_backward/f32-to-f32/batch=14x67/approximate=tanh: [ramp, normal+gradient-transposed]
    training/gelu_backward/f16-to-f16/batch=14x67/approximate=none: [ramp]
    training/gelu_backward/f16-to-f16/batch=14x67/approximate=tanh: [ramp]
    training/gelu_backward/bf16-to-bf16/batch=14x67/approximate=none: [ramp]
    training/gelu_backward/bf16-to-bf16/batch=14x67/approximate=tanh: [ramp]
    training/tanh_backward/f32-to-f32/batch=14x67: [normal, normal+gradient-transposed, normal+x-transposed]
    training/tanh_backward/f16-to-f16/batch=14x67: [normal]
    training/tanh_backward/bf16-to-bf16/batch=14x67: [normal]
    training/sigmoid_backward/f32-to-f32/batch=14x67: [normal, normal+gradient-transposed, normal+x-transposed]
    training/sigmoid_backward/f16-to-f16/batch=14x67: [normal]
    training/sigmoid_backward/bf16-to-bf16/batch=14x67: [normal]
    training/divide_backward/f32-to-f32/batch=14x67: [positive]
    training/pow_backward/f32-to-f32/batch=14x67: [positive]
    training/sqrt_backward/f32-to-f32/batch=14x67: [positive]
    training/rsqrt_backward/f32-to-f32/batch=14x67: [positive]
    training/exp_backward/f32-to-f32/batch=14x67: [positive]
    training/log_backward/f32-to-f32/batch=14x67: [positive]
    training/erf_backward/f32-to-f32/batch=14x67: [positive]
    training/maximum_backward/f32-to-f32/batch=14x67: [positive]
    training/silu_and_mul_backward/f32-to-f32/batch=14+N=67: [ramp+gradient-transposed]
    training/silu_and_mul_backward/bf16-to-bf16/batch=14+N=67: [ramp+gradient-transposed]
    training/glu_backward/f32-to-f32/batch=14+N=67: [ramp+gradient-transposed]
    training/glu_backward/bf16-to-bf16/batch=14+N=67: [ramp+gradient-transposed]
    training/prelu_backward/f32-to-f32/N=3+C=19+H=5+W=7: [normal+gradient-transposed]
    training/prelu_backward/bf16-to-bf16/N=3+C=19+H=5+W=7: [normal+gradient-transposed]
    training/lstm_cell_backward/f32-to-f32/B=3+K=20+H=17: [normal]
    training/gru_cell_backward/f32-to-f32/B=3+K=20+H=17: [normal]
    training/softmax_backward/f32-to-f32/batch=3x5+K=131/axis=-1: [normal]
    training/softmax_backward/f16-to-f16/batch=3x5+K=131/axis=-1: [normal]
    training/softmax_backward/bf16-to-bf16/batch=3x5+K=131/axis=-1: [normal]
    training/log_softmax_backward/f32-to-f32/batch=3x5+K=131/axis=-1: [normal]
    training/log_softmax_backward/f16-to-f16/batch=3x5+K=131/axis=-1: [normal]
    training/log_softmax_backward/bf16-to-bf16/batch=3x5+K=131/axis=-1: [normal]
    training/softmax_backward/f32-to-f32/batch=3x20+K=7/axis=1: [normal, normal+gradient-transposed]
    training/log_softmax_backward/f32-to-f32/batch=3x20+K=7/axis=1: [normal, normal+gradient-transposed]
    training/softmax_backward/f32-to-f32/batch=2+K=1031/axis=-1: [opposite]
    training/log_softmax_backward/f32-to-f32/batch=2+K=1031/axis=-1: [opposite]
    training/max_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/window=3+padding=1: [normal, normal+channels-last]
    training/max_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/window=3+padding=1: [normal]
    training/max_pool_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/window=3+padding=1: [normal]
    training/avg_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/window=3+padding=1: [normal, normal+channels-last]
    training/avg_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/window=3+padding=1: [normal]
    training/avg_pool_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/window=3+padding=1: [normal]
    training/max_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/window=2x4+stride=2x3+padding=1+ceil_mode: [integers]
    training/max_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/rank=3+window=2x3x3+stride=1x2x2+padding=0x1x1: [integers]
    training/avg_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/window=2x4+stride=2x3+padding=1+ceil_mode: [integers]
    training/avg_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/rank=3+window=2x3x3+stride=1x2x2+padding=0x1x1: [integers]
    training/max_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/window=3+stride=1+dilation=2: [normal]
    training/avg_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/window=3+padding=1+count_padding=false: [normal]
    training/max_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/rank=3: [normal+gradient-transposed]
    training/max_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/rank=3: [normal+gradient-transposed]
    training/avg_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/rank=3: [normal+gradient-transposed]
    training/avg_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/rank=3: [normal+gradient-transposed]
    training/adaptive_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/function=avg+size=1: [normal+gradient-transposed]
    training/adaptive_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/function=avg+size=4x5: [normal+gradient-transposed]
    training/adaptive_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/function=max+size=4x7: [normal+gradient-transposed, normal+x-channels-last]
    training/adaptive_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/function=avg+rank=3+size=3x4x5: [normal+gradient-transposed]
    training/adaptive_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13/function=max+rank=3+size=3x4x5: [normal+gradient-transposed, normal+x-channels-last]
    training/adaptive_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/function=avg+size=1: [normal+gradient-transposed]
    training/adaptive_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/function=avg+size=4x5: [normal+gradient-transposed]
    training/adaptive_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/function=max+size=4x7: [normal+gradient-transposed]
    training/adaptive_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/function=avg+rank=3+size=3x4x5: [normal+gradient-transposed]
    training/adaptive_pool_backward/f16-to-f16/N=2+C=5+H=9+W=13/function=max+rank=3+size=3x4x5: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=5+H=9+W=13/mode=nearest: [normal]
    training/resize_backward/f32-to-f32/N=2+C=5+H=9+W=13/mode=linear: [normal]
    training/resize_backward/f32-to-f32/N=2+C=5+H=9+W=13/mode=cubic+scale=1.7x0.6: [normal]
    training/resize_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/mode=nearest: [normal]
    training/resize_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/mode=linear: [normal]
    training/resize_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/mode=cubic+scale=1.7x0.6: [normal]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=nearest+scale=0.7x1.6: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=nearest+rank=1+scale=1.6: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=nearest+rank=3+scale=1.5: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=nearest-exact+scale=0.7x1.6: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=linear+scale=1.6x0.7+align_corners: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=linear+rank=1+scale=0.6: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=linear+rank=3+scale=1.5: [normal+gradient-transposed]
    training/resize_backward/f32-to-f32/N=2+C=3+W=13/mode=cubic+align_corners: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+scale=0.7x1.6: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=1+scale=1.6: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=3+scale=1.5: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest-exact+scale=0.7x1.6: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=linear+scale=1.6x0.7+align_corners: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=linear+rank=1+scale=0.6: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=linear+rank=3+scale=1.5: [normal+gradient-transposed]
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=cubic+align_corners: [normal+gradient-transposed]
    training/pad_backward/f32-to-f32/N=2+C=3+W=13/mode=reflect+rank=1+before=3+after=12: [normal+gradient-transposed]
    training/pad_backward/f32-to-f32/N=2+C=3+W=13/mode=reflect+before=3x0+after=1x12: [normal+gradient-transposed]
    training/pad_backward/f32-to-f32/N=2+C=3+W=13/mode=reflect+rank=3+before=1x2x3: [normal+gradient-transposed]
    training/pad_backward/f32-to-f32/N=2+C=3+W=13/mode=edge+rank=1+before=3+after=14: [normal+gradient-transposed]
    training/pad_backward/f32-to-f32/N=2+C=3+W=13/mode=edge+before=2x0+after=1x3: [normal+gradient-transposed]
    training/pad_backward/f32-to-f32/N=2+C=3+W=13/mode=edge+rank=3+before=2x0x1+after=0x3x14: [normal+gradient-transposed]
    training/pad_backward/f16-to-f16/N=2+C=3+W=13/mode=reflect+rank=1+before=3+after=12: [normal+gradient-transposed]
    training/pad_backward/f16-to-f16/N=2+C=3+W=13/mode=reflect+before=3x0+after=1x12: [normal+gradient-transposed]
    training/pad_backward/f16-to-f16/N=2+C=3+W=13/mode=reflect+rank=3+before=1x2x3: [normal+gradient-transposed]
    training/pad_backward/f16-to-f16/N=2+C=3+W=13/mode=edge+rank=1+before=3+after=14: [normal+gradient-transposed]
    training/pad_backward/f16-to-f16/N=2+C=3+W=13/mode=edge+before=2x0+after=1x3: [normal+gradient-transposed]
    training/pad_backward/f16-to-f16/N=2+C=3+W=13/mode=edge+rank=3+before=2x0x1+after=0x3x14: [normal+gradient-transposed]
    training/max_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13: [normal+channels-last]
    training/avg_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13: [normal+channels-last]
    training/adaptive_pool_backward/f32-to-f32/N=2+C=5+H=9+W=13: [normal+channels-last]
    training/resize_backward/f32-to-f32/N=2+C=5+H=9+W=13: [normal+channels-last]
    training/pad_backward/f32-to-f32/N=2+C=5+H=9+W=13: [normal+channels-last]
    training/embedding_backward/f32-i64-to-f32/batch=3+I=23+N=11+D=37/padding_index=2: [integers]
    training/embedding_backward/f16-i64-to-f16/batch=3+I=23+N=11+D=37/padding_index=2: [integers]
    training/embedding_backward/bf16-i32-to-bf16/batch=3+I=23+N=11+D=37/padding_index=2: [integers]
    training/embedding_backward/f32-i64-to-f32/batch=3+I=23+N=11+D=37: [normal+gradient-transposed]
    training/embedding_backward/f32-i64-to-f32/batch=+I=9+N=300+D=5: [normal]
    training/embedding_backward/f32-i64-to-f32/batch=7+I=500+N=6+D=3: [normal]
    training/embedding_backward/f32-i64-to-f32/batch=7+I=500+N=6+D=3/padding_index=0: [integers]
    training/gather_backward/f32-i64-to-f32/batch=3x4+N=9+I=21/axis=1: [integers]
    training/gather_backward/f32-i64-to-f32/batch=3x4+N=9+I=21/along: [integers]
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/axis=1: [integers]
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/along: [integers]
    training/scatter_add_backward/f32-i64-to-f32/batch=3x4+N=9+I=21/axis=1: [integers]
    training/scatter_add_backward/f32-i64-to-f32/batch=3x4+N=9+I=21/along: [integers]
    training/scatter_add_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/axis=1: [integers]
    training/scatter_add_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/along: [integers]
    training/gather_backward/f32-i64-to-f32/N=9+I=21/step=2: [normal]
    training/top_k_backward/f32-to-f32/batch=5+N=40/k=4: [normal]
    training/expert_sum_backward/f32-to-f32/T=5+K=4+D=67: [normal]
    training/rope_backward/f32-i32-to-f32/T=9+H=3+F=8/frozen=frequencies: [normal]
    training/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=none: [normal]
    training/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean: [normal]
    training/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=sum+ignore_index=3: [normal]
    training/cross_entropy_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=none: [normal]
    training/cross_entropy_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean: [normal]
    training/cross_entropy_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=sum+ignore_index=3: [normal]
    training/nll_loss_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=none: [normal]
    training/nll_loss_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean: [normal]
    training/nll_loss_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=sum+ignore_index=3: [normal]
    training/cross_entropy/f32-i64-to-f32/N=12+C=37/reduction=mean: [few-labels]
    training/cross_entropy/f16-i64-to-f16/N=12+C=37/reduction=mean: [few-labels]
    training/cross_entropy/bf16-i64-to-bf16/N=12+C=37/reduction=mean: [few-labels]
    training/cross_entropy_backward/f32-i64-to-f32/N=12+C=37/reduction=mean: [few-labels]
    training/cross_entropy_backward/f16-i64-to-f16/N=12+C=37/reduction=mean: [few-labels]
    training/cross_entropy_backward/bf16-i64-to-bf16/N=12+C=37/reduction=mean: [few-labels]
    training/nll_loss_backward/f32-i64-to-f32/N=12+C=37/reduction=mean: [few-labels]
    training/nll_loss_backward/f16-i64-to-f16/N=12+C=37/reduction=mean: [few-labels]
    training/nll_loss_backward/bf16-i64-to-bf16/N=12+C=37/reduction=mean: [few-labels]
    training/cross_entropy_backward/f32-i64-to-f32/N=131+C=3/reduction=none: [normal, normal+gradient-broadcast]
    training/nll_loss_backward/f32-i64-to-f32/N=131+C=3/reduction=none: [normal, normal+gradient-broadcast]
    training/cross_entropy/f32-i64-to-f32/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=mean+ignore_index=0: [normal]
    training/cross_entropy/f32-i64-to-f32/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=none: [normal]
    training/cross_entropy_backward/f32-i64-to-f32/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=mean+ignore_index=0: [normal]
    training/cross_entropy_backward/f32-i64-to-f32/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=none: [normal]
    training/nll_loss_backward/f32-i64-to-f32/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=mean+ignore_index=0: [normal]
    training/nll_loss_backward/f32-i64-to-f32/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=none: [normal]
    training/nll_loss/f16-i64-to-f16/N=7+C=19+operands=3/rank=0+reduction=none: [normal+transposed]
    training/nll_loss/f16-i64-to-f16/N=7+C=19+operands=3/rank=2+reduction=none: [normal+transposed]
    training/nll_loss_backward/f16-i64-to-f16/N=7+C=19+operands=3/rank=0+reduction=none: [normal+transposed]
    training/nll_loss_backward/f16-i64-to-f16/N=7+C=19+operands=3/rank=2+reduction=none: [normal+transposed]
    training/nll_loss_backward/f16-i64-to-f16/N=2+C=19+H=3+W=5+operands=3/rank=2+reduction=none: [normal+gradient-transposed]
    training/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean+label_smoothing=0.1: [normal]
    training/cross_entropy_backward/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean+label_smoothing=0.1: [normal]
    training/mse_loss/f32-to-f32/batch=5+N=37/reduction=none: [normal+transposed]
    training/mse_loss/f32-to-f32/batch=5+N=37/reduction=mean: [normal+transposed]
    training/mse_loss/bf16-to-bf16/batch=5+N=37/reduction=none: [normal+transposed]
    training/mse_loss/bf16-to-bf16/batch=5+N=37/reduction=mean: [normal+transposed]
    training/mse_loss_backward/f32-to-f32/batch=5+N=37/reduction=none: [normal+transposed]
    training/mse_loss_backward/f32-to-f32/batch=5+N=37/reduction=mean: [normal+transposed]
    training/mse_loss_backward/bf16-to-bf16/batch=5+N=37/reduction=none: [normal+transposed]
    training/mse_loss_backward/bf16-to-bf16/batch=5+N=37/reduction=mean: [normal+transposed]
    training/bce_with_logits/f32-to-f32/batch=5+C=37+operands=3/reduction=none: [ramp+transposed]
    training/bce_with_logits/f32-to-f32/batch=5+C=37+operands=3/reduction=mean: [ramp+transposed]
    training/bce_with_logits/bf16-to-bf16/batch=5+C=37+operands=3/reduction=none: [ramp+transposed]
    training/bce_with_logits/bf16-to-bf16/batch=5+C=37+operands=3/reduction=mean: [ramp+transposed]
    training/bce_with_logits_backward/f32-to-f32/batch=5+C=37+operands=3/reduction=none: [ramp+transposed]
    training/bce_with_logits_backward/f32-to-f32/batch=5+C=37+operands=3/reduction=mean: [ramp+transposed]
    training/bce_with_logits_backward/bf16-to-bf16/batch=5+C=37+operands=3/reduction=none: [ramp+transposed]
    training/bce_with_logits_backward/bf16-to-bf16/batch=5+C=37+operands=3/reduction=mean: [ramp+transposed]
    training/batch_norm/f32-to-f32/N=3+C=19+H=5+W=7/training+momentum=0.3: [channels, channels+channels-last]
    training/batch_norm/bf16-f32-to-bf16-f32/N=3+C=19+H=5+W=7/training+momentum=0.3: [channels, channels+channels-last]
    training/batch_norm/f32-to-f32/N=3+C=19/rank=0+training: [normal]
    training/batch_norm/f16-to-f16/N=3+C=19/rank=0+training: [normal]
    training/dropout/f32/131x259/p=0.1: [normal]
    training/dropout/f16/131x259/p=0.1: [normal]
    training/dropout/bf16/131x259/p=0.1: [normal]
    training/dropout/f32/128x256/p=0.5: [normal, normal+transposed]
    training/dropout/bf16/128x256/p=0.5: [normal, normal+transposed]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+nesterov+weight_decay=0.1: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+nesterov+weight_decay=0.1: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+nesterov+weight_decay=0.1: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+nesterov+weight_decay=0.1: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+nesterov+weight_decay=0.1: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+nesterov+weight_decay=0.1: [normal]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+weight_decay=0.3: [normal, near-eps, permuted-parameters, permuted-gradients, permuted-state]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+weight_decay=0.3: [normal]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+weight_decay=0.3: [normal, near-eps, permuted-parameters, permuted-gradients, permuted-state]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+weight_decay=0.3: [normal]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+weight_decay=0.3: [normal, near-eps, permuted-parameters, permuted-gradients, permuted-state]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+weight_decay=0.3: [normal]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+amsgrad+maximize+decoupled=false+weight_decay=0.3
    : [normal]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+amsgrad+maximize+decoupled=false+weight_decay=0.3
    : [normal]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+amsgrad+maximize: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+maximize+weight_decay=0.1: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+maximize+weight_decay=0.1: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+dampening=0.25: [permuted-gradients, permuted-state]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+dampening=0.25: [permuted-gradients, permuted-state]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [normal+channels-last, normal+padded]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [normal+channels-last, normal+padded]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+first_step+dampening=0.25: [normal]
    training/clip_grad_norm/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal]
    training/clip_grad_norm/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal]
    training/clip_grad_norm/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal]
    training/clip_grad_norm/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal]
    training/clip_grad_value/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal]
    training/clip_grad_value/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal]
    training/clip_grad_value/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal]
    training/clip_grad_value/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal]
    training/clip_grad_norm/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+max_norm=1000.0: [normal]
    training/clip_grad_norm/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+norm=max: [normal]
    training/determinism/linear_backward/f32-to-f32: [M=3+K=64+N=1024+operands=3]
    training/determinism/linear_backward/bf16-to-bf16: [M=3+K=64+N=1024+operands=3]
    training/determinism/embedding_backward/f32-to-f32: [N=16+D=32+batch=4+I=1024]
    training/determinism/general_attention_backward/bf16-to-bf16: [B=3+H=1+R=1+L=16+S=512+D=32+E=32]
    training/determinism/layer_norm_backward/f32-to-f32: [batch=15+N=1024]
    training/determinism/rms_norm_backward/f32-to-f32: [batch=15+N=1024]
    training/determinism/padded_conv_backward/f32-to-f32: [N=3+C=16+O=16+H=8+W=8+KH=3+KW=3]
    ? vision/conv_transpose/f32-to-f32/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    ? vision/conv_transpose/f16-to-f16/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    ? vision/conv_transpose/bf16-to-bf16/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    vision/conv_transpose/f32-to-f32/C=9+O=4+W=5+KW=3/rank=1+stride=4+padding=2: [normal]
    vision/conv_transpose/f32-to-f32/C=9+O=4+W=5+KW=3/rank=2+stride=1+dilation=2x3: [normal]
    vision/conv_transpose/f32-to-f32/C=9+O=4+W=5+KW=3/rank=2+stride=3: [normal]
    vision/conv_transpose/f32-to-f32/C=9+O=4+W=5+KW=3/rank=3+stride=2x1x2+padding=0x1x1+output_padding=1x0x0: [normal]
    vision/batch_norm/f32-to-f32/N=3+C=19+H=5+W=7/training=false: [channels, small-variance, offset]
    vision/batch_norm/f32-to-f32/N=3+C=19+H=5+W=7/training: [channels, small-variance, offset]
    vision/batch_norm/f16-to-f16/N=3+C=19+H=5+W=7/training=false: [channels]
    vision/batch_norm/f16-to-f16/N=3+C=19+H=5+W=7/training: [channels]
    vision/batch_norm/bf16-f32-to-bf16/N=3+C=19+H=5+W=7/training=false: [channels]
    vision/batch_norm/bf16-f32-to-bf16-f32/N=3+C=19+H=5+W=7/training: [channels]
    vision/batch_norm/f32-to-f32/N=4+C=19/rank=0+training+momentum=0.3: [normal]
    vision/batch_norm/bf16-to-bf16/N=4+C=19/rank=0+training+momentum=0.3: [normal]
    vision/instance_norm/f32-to-f32/N=3+C=19+H=5+W=7: [channels, small-variance, offset, channels+channels-last]
    vision/instance_norm/f16-to-f16/N=3+C=19+H=5+W=7: [channels]
    vision/instance_norm/bf16-to-bf16/N=3+C=19+H=5+W=7: [channels]
    vision/group_norm/f32-to-f32/N=3+C=5+H=5+W=7/groups=4: [channels]
    vision/group_norm/f16-to-f16/N=3+C=5+H=5+W=7/groups=4: [channels]
    vision/group_norm/bf16-to-bf16/N=3+C=5+H=5+W=7/groups=4: [channels]
    vision/group_norm/f32-to-f32/N=3+C=19+H=5+W=7: [small-variance, offset, channels+channels-last]
    vision/batch_norm/f32-to-f32/N=3+C=19+H=5+W=7: [channels+channels-last]
    vision/group_norm/f16-to-f16/N=3+C=19+H=5+W=7/groups=2+eps=1e-06: [tiny-variance]
    vision/activation/bf16-to-bf16/batch=65539/function=relu: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=relu6: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=leaky_relu+slope=0.2: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=elu+alpha=0.5: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=selu: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=silu: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=hardsigmoid: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=hardswish: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=softplus: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=log_sigmoid: [codes]
    vision/activation/bf16-to-bf16/batch=65539/function=mish: [codes]
    vision/activation/f32-to-f32/batch=14x259/function=relu: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=relu6: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=leaky_relu+slope=0.2: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=elu+alpha=0.5: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=selu: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=silu: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=hardsigmoid: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=hardswish: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=softplus: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=log_sigmoid: [ramp]
    vision/activation/f32-to-f32/batch=14x259/function=mish: [ramp]
    vision/prelu/f32-to-f32/N=3+C=19+H=5+W=7: [normal]
    vision/prelu/f16-to-f16/N=3+C=19+H=5+W=7: [normal]
    vision/glu/f32-to-f32/batch=14+N=259: [ramp]
    vision/glu/bf16-to-bf16/batch=14+N=259: [ramp]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/window=3+padding=1: [opposite]
    vision/max_pool/f16-to-f16/N=2+C=5+W=13/window=3+padding=1: [opposite]
    vision/max_pool/bf16-to-bf16/N=2+C=5+W=13/window=3+padding=1: [opposite]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/window=2x3+stride=2x3+padding=1x0+ceil_mode: [normal]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/rank=1+window=3+stride=1+dilation=2: [normal]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/rank=3+window=2x3x3+stride=1x2x2+padding=0x1x1: [normal]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13: [special]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/window=3+padding=1+count_padding=false: [normal]
    vision/avg_pool/f16-to-f16/N=2+C=5+W=13/window=3+padding=1+count_padding=false: [normal]
    vision/avg_pool/bf16-to-bf16/N=2+C=5+W=13/window=3+padding=1+count_padding=false: [normal]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/window=2x4+stride=2x3+padding=1+ceil_mode: [normal]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/rank=1+window=4+stride=2+ceil_mode: [normal]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/rank=3+window=2x3x3+stride=1x2x2+padding=0x1x1: [normal]
    vision/adaptive_pool/f32-to-f32/N=2+C=5+W=13/function=avg+size=1: [normal]
    vision/adaptive_pool/f32-to-f32/N=2+C=5+W=13/function=avg+size=4x5: [normal]
    vision/adaptive_pool/f32-to-f32/N=2+C=5+W=13/function=max+size=3x7: [normal]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=5+W=13/function=avg+size=1: [normal]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=5+W=13/function=avg+size=4x5: [normal]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=5+W=13/function=max+size=3x7: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=nearest: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=linear: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=cubic+scale=1.7x0.6: [normal]
    vision/resize/f16-to-f16/N=2+C=5+W=13/mode=nearest: [normal]
    vision/resize/f16-to-f16/N=2+C=5+W=13/mode=linear: [normal]
    vision/resize/f16-to-f16/N=2+C=5+W=13/mode=cubic+scale=1.7x0.6: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=nearest+scale=0.7x1.6: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=nearest-exact+scale=0.7x1.6: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=linear+rank=1+scale=0.6: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=linear+rank=3+scale=1.5+align_corners: [normal]
    vision/resize/f32-to-f32/N=2+C=5+W=13/mode=cubic+align_corners: [normal]
    vision/pad/f32-to-f32/N=2+C=5+W=13/mode=reflect+before=3x0+after=1x12: [normal]
    vision/pad/f32-to-f32/N=2+C=5+W=13/mode=edge+rank=3+before=2x0x1+after=0x3x14: [normal]
    vision/pad/f32-to-f32/N=2+C=5+W=13/mode=wrap+rank=1+before=2+after=5: [normal]
    vision/pad/bf16-to-bf16/N=2+C=5+W=13: [normal]
    vision/lstm_cell/f32-to-f32/B=3+K=20+H=17: [normal]
    vision/lstm_cell/f16-to-f16/B=3+K=20+H=17: [normal]
    vision/gru_cell/f32-to-f32/B=3+K=20+H=17: [normal]
    vision/gru_cell/f16-to-f16/B=3+K=20+H=17: [normal]
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=none: [normal]
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean: [normal]
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=sum+ignore_index=3: [normal]
    vision/nll_loss/f32-i64-to-f32/N=12+C=37+operands=3/reduction=none: [normal]
    vision/nll_loss/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean: [normal]
    vision/nll_loss/f32-i64-to-f32/N=12+C=37+operands=3/reduction=sum+ignore_index=3: [normal]
    vision/cross_entropy/bf16-i64-to-bf16/N=2+C=19+H=3+W=5/rank=2+reduction=mean: [few-labels]
    vision/nll_loss/bf16-i64-to-bf16/N=2+C=19+H=3+W=5/rank=2+reduction=mean: [few-labels]
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean+label_smoothing=0.1: [normal]
    vision/cross_entropy/f16-i64-to-f16/N=12+C=37+operands=3/reduction=mean+label_smoothing=0.1: [normal]
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3: [huge]
    vision/mse_loss/f32-to-f32/batch=5+N=37/reduction=none: [close]
    vision/mse_loss/f32-to-f32/batch=5+N=37/reduction=mean: [close]
    vision/mse_loss/bf16-to-bf16/batch=5+N=37/reduction=none: [close]
    vision/mse_loss/bf16-to-bf16/batch=5+N=37/reduction=mean: [close]
    vision/bce_with_logits/f32-to-f32/batch=5+C=37+operands=3/reduction=none: [ramp]
    vision/bce_with_logits/f32-to-f32/batch=5+C=37+operands=3/reduction=mean: [ramp]
    vision/bce_with_logits/bf16-to-bf16/batch=5+C=37+operands=3/reduction=none: [ramp]
    vision/bce_with_logits/bf16-to-bf16/batch=5+C=37+operands=3/reduction=mean: [ramp]
  shapes:
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9/exact: R=24 S=63 S=64 S=511
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: L=1+S=72 L=1+S=1032 L=32+S=515 L=40+D=E=128
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: N=10 N=33 C=129 O=15
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: C=7 C=31 W=128 W=192
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=5 axis0=3072 batch=1x2x1x3x1 batch=2x1x1x1x3x1
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=2 axis0=19 axis0=513 axis0=896
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=16 axis0=256 batch=1x1
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12/outlier: N=15 N=56 N=192 N=1536
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: N=31 N=48 N=1024 N=2047
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12/outlier: N=3 N=64 N=255 N=384
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: K=24 K=128 K=112 K=4096
    llm/shapes/argmax/bf16-to-i64/K-each4-powers12/outlier: K=16 K=384 K=1024 K=4096
    llm/shapes/cumsum/f32-to-f32/powers12/exact: axis0=9 axis0=112 K=65 K=4097
    llm/shapes/linear/bf16-to-bf16/powers9/exact: M=1 M=10 M=63 K=513
    llm/shapes/cast/f32-to-e4m3fn/batch=3/each20-powers12-past17-ranks6/exact: axis0=128 axis0=255 batch=2x2 batch=1x2x1
    llm/shapes/cast/e4m3fn-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=1023 axis0=4097 axis0=8193 batch=2
    math/shapes/sum/f32-to-f32/axis=-1/K-each20-powers13/exact: K=13 K=18 K=1280 K=2049
    math/shapes/sum/f16-to-f16/axis=-1/K-each20-powers13/exact: K=16 K=1792 K=3072 K=8191
    math/shapes/sum/bf16-to-bf16/axis=-1/K-each20-powers13/exact: K=8 K=24 K=65 K=8193
    math/shapes/max/f32-to-f32/axis=-1/K-each20-powers13/exact: K=13 K=96 K=768 K=2049
    math/shapes/max/f16-to-f16/axis=-1/K-each20-powers13/exact: K=10 K=11 K=448 K=2560
    math/shapes/max/bf16-to-bf16/axis=-1/K-each20-powers13/exact: K=1 K=32 K=63 K=640
    math/shapes/softmax/f32-to-f32/axis=-1/K-each20-powers13/exact: K=18 K=20 K=31 K=512
    math/shapes/softmax/f16-to-f16/axis=-1/K-each20-powers13/exact: K=4 K=20 K=63 K=4096
    math/shapes/softmax/bf16-to-bf16/axis=-1/K-each20-powers13/exact: K=3 K=96 K=448 K=2048
    math/shapes/sum/f32-to-f32/powers9-ranks6/exact: axis0=32 batch=none+axis=-1 batch=1x2x1+axis=2 batch=2x1x1x1+axis=2
    math/shapes/max/f32-to-f32/powers9-ranks6/exact: axis0=2 batch=2x2x2+axis=0 batch=2x2x2x2x2+axis=0 batch=2x1x1x1x3+axis=-4
    math/shapes/softmax/f32-to-f32/powers9-ranks6/exact: K=192 axis0=255 batch=2x2x2x2x2+axis=3 batch=1x1x1x1x1+axis=-3
    math/shapes/sum/f32-to-f32/axis=-1/past20/exact: axis0=5 axis0=524289 K=129 K=1025
    math/shapes/softmax/f32-to-f32/axis=-1/past20/exact: axis0=65 axis0=129 K=513 K=524289
    math/shapes/add/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=15 axis0=8193 batch=1 batch=3x2
    math/shapes/add/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: axis0=128 axis0=2047 batch=2x1 batch=1x2x1x3x1
    math/shapes/add/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=20 batch=3 batch=3x2x5
    math/shapes/exp/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=1023 batch=1x2 batch=2x2x2x2x2 batch=2x1x1x1x3
    math/shapes/exp/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=56 axis0=112 batch=3
    math/shapes/exp/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=28 axis0=32 axis0=40 batch=2x1x1x1x3x1
    matmul/shapes/matmul/f32-to-f32/each20-powers11-together2/exact: M=56 K=1 K=17 M=16+N=769
    matmul/shapes/matmul/f16-to-f16/each20-powers11-together2/exact: M=1+N=515 M=64+N=544 M=515+N=7 K=100+N=768
    matmul/shapes/matmul/bf16-to-bf16/each20-powers11-together2/exact: K=33 M=6+N=768 K=16+N=1 K=515+N=6
    matmul/shapes/matmul/i8-to-i32/each20-powers11-together2/exact: M=1023 K=56 M=515+K=1 M=1031+K=515
    matmul/shapes/matmul/f32-to-f32/past20-ranks6/exact: M=129 M=2049 K=513 batch=2x1
    matmul/shapes/matmul/f16-to-f16/together3/exact: M=1+K=256+N=80 M=1+K=256+N=192 M=5+K=64+N=96 M=6+K=1024+N=24
    matmul/shapes/matmul/f16-to-f16/transpose_b/together3/exact: M=3+K=8+N=32 M=5+K=5+N=100 M=5+K=31+N=1 M=8+K=192+N=7
    matmul/shapes/matmul/bf16-to-bf16/together3/exact: M=1+K=1032+N=64 M=2+K=1+N=128 M=6+K=16+N=192 M=8+K=1+N=192
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/together3/exact: M=1+K=1+N=128 M=1+K=515+N=24 M=8+K=32+N=5 M=8+K=129+N=5
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/past17-together3/exact: N=3 M=32+K=192+N=64 M=80+K=1031+N=96 M=129+K=96+N=192
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-bf16/N=16+K=16/powers10-together2/exact+b-transposed: K=3 K=33 K=160 M=1031+K=96
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16/exact: out+M=16+N=4096+K=512 q+M=16+N=512+K=4096 down+M=1+N=4096+K=1792 up+M=16+N=1792+K=4096
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6/exact: axis0=16 axis0=28 axis0=2049 batch=3x2x5x4x2
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2/exact: K=14 M=12+K=17 M=17+K=8 K=24+N=24
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: axis0=40 axis0=384 N=33 N=112
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6/exact: axis0=6 axis0=14 N=128 batch=1x2
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: axis0=2 axis0=9 N=4 batch=2x2x2x2x2
expectations:
- backend: jax-cpu
  version: 0.10.2
  reason: Under jit, f16 attention asks for a dot algorithm that the CPU lacks.
  cases:
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/huge: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/large: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/masked-nan: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h8-kv2-l1-s300-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h8-kv2-l1-s300-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l256-s512-d128/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l256-s512-d128/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l3-s8200-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l3-s8200-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l9-s600-d16/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h4-kv1-l130-s127-d80/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h4-kv1-l130-s127-d80/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/huge: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/large: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/masked-nan: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/offset: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/sink: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/exact+8-times: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/huge: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/large: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/offset: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/special: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/sink: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s300-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s300-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9/exact: {stage: compile, signature: f43daa48107d8992, message: 88f805ff1089e40b, shapes: 4}
    training/attention_backward/f16-to-f16/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2/normal: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    training/attention_backward/f16-to-f16/B=2+H=2+R=1+L=70+S=70+D=32+E=32/scale=0.2+causal/normal: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
- backend: jax-cpu
  version: 0.10.2
  reason: A query with no key gets the mean of the values, not zeros.
  cases:
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 8ea0cd1fd795ea73, elements: 720}
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 8498297d4fb7fc69, elements: 720}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 429296977837b2fd, elements: 2176}
    attention/masked/f32/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 075dfb182db7fb43, elements: 2176}
- backend: jax-cpu
  version: 0.10.2
  reason: In casts from f64 to E8M0, the smallest values give NaN, and those just above 2^-127 round up.
  cases:
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: e78aa6ff663fcf7f, elements: 9162}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 083a6639addc481d, elements: 17154}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: ad7d0ae4dad6c7e3, elements: 2}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 083a6639addc481d, elements: 268}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: ad7d0ae4dad6c7e3, elements: 382}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 083a6639addc481d, elements: 272}
    f64/constant/f64-to-e8m0: {stage: result, signature: 8f98e6ba633eee4b, elements: 2}
- backend: jax-cpu
  version: 0.10.2
  reason: In the cast to E8M0, values just above 2^-127 round up.
  cases:
    mx/cast/bf16-to-e8m0/all: {stage: result, signature: cb1f1fd1c6a25e99, elements: 31}
    mx/cast/bf16-to-e8m0/shuffled: {stage: result, signature: 641ce7269e1fe7f9, elements: 384}
    mx/cast/bf16-to-e8m0/single: {stage: result, signature: bac5427b1323462d, elements: 1}
    mx/cast/bf16-to-e8m0/strided: {stage: result, signature: 641ce7269e1fe7f9, elements: 6}
    mx/cast/bf16-to-e8m0/tail: {stage: result, signature: bac5427b1323462d, elements: 191}
    mx/cast/bf16-to-e8m0/transposed: {stage: result, signature: 641ce7269e1fe7f9, elements: 6}
    mx/cast/f32-to-e8m0/boundaries: {stage: result, signature: 52ac5669b90fe69b, elements: 41}
    mx/cast/f32-to-e8m0/shuffled: {stage: result, signature: 46ec7dc6a098192c, elements: 1408}
    mx/cast/f32-to-e8m0/single: {stage: result, signature: e98ff791f5f550df, elements: 1}
    mx/cast/f32-to-e8m0/strided: {stage: result, signature: 46ec7dc6a098192c, elements: 22}
    mx/cast/f32-to-e8m0/sweep: {stage: result, signature: 230b1d06ebbb1ea6}
    mx/cast/f32-to-e8m0/tail: {stage: result, signature: e98ff791f5f550df, elements: 191}
    mx/cast/f32-to-e8m0/transposed: {stage: result, signature: 46ec7dc6a098192c, elements: 22}
    mx/constant/bf16-to-e8m0: {stage: result, signature: 641ce7269e1fe7f9, elements: 6}
    mx/constant/f32-to-e8m0: {stage: result, signature: 46ec7dc6a098192c, elements: 22}
    mx/roundtrip/f32-via-e8m0/boundaries: {stage: result, signature: 720f5183d25192a7, elements: 41}
    mx/roundtrip/f32-via-e8m0/shuffled: {stage: result, signature: 1db07fb9449817a5, elements: 1408}
- backend: jax-cpu
  version: 0.10.2
  reason: Casts from f64 to bf16 round twice, through f32, and flush subnormals.
  cases:
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: 3be2fb2e8d2d417e, elements: 108508}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 52081325baf7b034, elements: 16268}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 226beccec4d2be0c, elements: 10}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 226beccec4d2be0c, elements: 1910}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 52081325baf7b034, elements: 259}
    f64/constant/f64-to-bf16: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/roundtrip/f64-via-bf16/boundaries: {stage: result, signature: c767e12fec726a39, elements: 108508}
    f64/roundtrip/f64-via-bf16/shuffled: {stage: result, signature: 856050b74047ba4b, elements: 16266}
- backend: jax-cpu
  version: 0.10.2
  reason: Casts from f64 to f16 round twice, through f32.
  cases:
    f64/cast/f64-to-f16/boundaries: {stage: result, signature: 94f3670f9fa6b485, elements: 106854}
    f64/cast/f64-to-f16/shuffled: {stage: result, signature: ccbd76fa8b8d5d98, elements: 9607}
    f64/cast/f64-to-f16/single: {stage: result, signature: f3e3afd9b44a2eb4, elements: 2}
    f64/cast/f64-to-f16/strided: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/cast/f64-to-f16/tail: {stage: result, signature: f3e3afd9b44a2eb4, elements: 382}
    f64/cast/f64-to-f16/transposed: {stage: result, signature: ccbd76fa8b8d5d98, elements: 151}
    f64/constant/f64-to-f16: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/roundtrip/f64-via-f16/boundaries: {stage: result, signature: 2747eec967b25b08, elements: 106854}
    f64/roundtrip/f64-via-f16/shuffled: {stage: result, signature: 20bce931fa8291f9, elements: 9607}
- backend: jax-cpu
  version: 0.10.2
  reason: Casts between f64 and f32 or bf16 flush subnormals.
  cases:
    f64/cast/f32-to-f64/boundaries: {stage: result, signature: b7a36085186ab686, elements: 628}
    f64/cast/f32-to-f64/shuffled: {stage: result, signature: 849ebd780b5cfe11, elements: 8582}
    f64/cast/f32-to-f64/single: {stage: result, signature: ee4bb3a67c9a07ca, elements: 6}
    f64/cast/f32-to-f64/strided: {stage: result, signature: 849ebd780b5cfe11, elements: 134}
    f64/cast/f32-to-f64/tail: {stage: result, signature: ee4bb3a67c9a07ca, elements: 1146}
    f64/cast/f32-to-f64/transposed: {stage: result, signature: 849ebd780b5cfe11, elements: 135}
    f64/cast/f64-to-f32/boundaries: {stage: result, signature: ef9d201ff57485c4, elements: 760}
    f64/cast/f64-to-f32/shuffled: {stage: result, signature: 588dd11b61481e2d, elements: 20871}
    f64/cast/f64-to-f32/single: {stage: result, signature: 9fb7e424e1bafaa0, elements: 8}
    f64/cast/f64-to-f32/strided: {stage: result, signature: 588dd11b61481e2d, elements: 326}
    f64/cast/f64-to-f32/tail: {stage: result, signature: 9fb7e424e1bafaa0, elements: 1528}
    f64/cast/f64-to-f32/transposed: {stage: result, signature: 588dd11b61481e2d, elements: 327}
    f64/constant/f64-to-f32: {stage: result, signature: 588dd11b61481e2d, elements: 326}
    f64/roundtrip/f64-via-f32/boundaries: {stage: result, signature: 29887384a4a376f3, elements: 760}
    f64/roundtrip/f64-via-f32/shuffled: {stage: result, signature: 7541f593aba02911, elements: 20870}
    half/cast/bf16-to-f64/all: {stage: result, signature: eb06810e7841469d, elements: 254}
    half/cast/bf16-to-f64/shuffled: {stage: result, signature: 69eb60e8ecaa4e99, elements: 2437}
    half/cast/bf16-to-f64/single: {stage: result, signature: 47818d3b3f906f88, elements: 6}
    half/cast/bf16-to-f64/strided: {stage: result, signature: 69eb60e8ecaa4e99, elements: 38}
    half/cast/bf16-to-f64/tail: {stage: result, signature: 47818d3b3f906f88, elements: 1146}
    half/cast/bf16-to-f64/transposed: {stage: result, signature: 69eb60e8ecaa4e99, elements: 39}
- backend: jax-cpu
  version: 0.10.2
  reason: i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: jax-cpu
  version: 0.10.2
  reason: exp is 4.6 ULP off just below overflow.
  cases:
    math/exp/f32/body: {stage: result, signature: 976d97e77814611d, elements: 66}
    math/exp/f32/lanes: {stage: result, signature: 2bf6386e06cbc112, elements: 21}
    math/exp/f32/sliced: {stage: result, signature: 2bf6386e06cbc112, elements: 5}
    math/exp/f32/transposed: {stage: result, signature: 2bf6386e06cbc112, elements: 4}
- backend: jax-cpu
  version: 0.10.2
  reason: In a short tensor, log of any subnormal is -103.97.
  cases:
    math/log/f32/short: {stage: result, signature: f3aabbf75407ef37, elements: 26}
    math/log/f32/short-bulk: {stage: result, signature: ceed909807b84a83, elements: 74}
- backend: jax-cpu
  version: 0.10.2
  reason: sinh loses accuracy for large arguments, and overflows early.
  cases:
    math/sinh/f32/body: {stage: result, signature: 5665d6bee7032858, elements: 20572}
    math/sinh/f32/lanes: {stage: result, signature: bfdeb319b89f1a97, elements: 2903}
    math/sinh/f32/short: {stage: result, signature: 23a8dc4753f87e63, elements: 128}
    math/sinh/f32/short-bulk: {stage: result, signature: 2d49751334e8fb74, elements: 10254}
    math/sinh/f32/sliced: {stage: result, signature: 6d4e896af43c8793, elements: 600}
    math/sinh/f32/transposed: {stage: result, signature: 4db1c61fe5b410cb, elements: 645}
- backend: jax-cpu
  version: 0.10.2
  reason: max loses NaN in all but small tensors.
  cases:
    math/max/bf16/2x4x1024@-1/specials: {stage: result, signature: 4e03c129afa037ad, elements: 16}
    math/max/bf16/2x66001@1/specials: {stage: result, signature: 45b2e934c9e3634f, elements: 1}
    math/max/bf16/3x1031x2x8@-3/specials: {stage: result, signature: d8b1f4a2eb7ae9ee, elements: 18}
    math/max/bf16/4099x5@0/specials: {stage: result, signature: 96e86d2fb2eb482f, elements: 4}
    math/max/bf16/67x131@1/specials: {stage: result, signature: feb6eb936cfaa9d9, elements: 67}
    math/max/f16/2x4x1024@-1/specials: {stage: result, signature: d8426593b840ff1d, elements: 16}
    math/max/f16/2x66001@1/specials: {stage: result, signature: a3dd718dde10d0db, elements: 1}
    math/max/f16/3x1031x2x8@-3/specials: {stage: result, signature: bd042b89a40a55c7, elements: 18}
    math/max/f16/4099x5@0/specials: {stage: result, signature: 5fc4a54422df7eaf, elements: 4}
    math/max/f16/67x131@1/specials: {stage: result, signature: 8569a2430204db8e, elements: 67}
    math/max/f32/2x4x1024@-1/specials: {stage: result, signature: 6bdfaf039faf5b59, elements: 42}
    math/max/f32/2x66001@1/specials: {stage: result, signature: a80bb811edf7e656, elements: 2}
    math/max/f32/3x1031x2x8@-3/specials: {stage: result, signature: cfe2cc5f0b27002a, elements: 47}
    math/max/f32/4099x5@0/specials: {stage: result, signature: 5f86367dd7bae6a2, elements: 9}
    math/max/f32/65600x2@1/specials: {stage: result, signature: 3dc1d7f6c515e4ab, elements: 21866}
    math/max/f32/67x131@1/specials: {stage: result, signature: a536f5a6f432e88a, elements: 178}
- backend: jax-cpu
  version: 0.10.2
  reason: jax.nn rounds each step of gelu, silu and log_softmax to 16 bits.
  cases:
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=none/ramp: {stage: result, signature: a4110eaf8bb8de72, elements: 229}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=none/special: {stage: result, signature: 8c8c208122e60922, elements: 890}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=tanh/ramp: {stage: result, signature: 49694b918d994e04, elements: 434}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=tanh/special: {stage: result, signature: 3373736d14980e3f, elements: 1414}
    llm/gelu/bf16-to-bf16/batch=65539/approximate=none/codes: {stage: result, signature: a512b47ce9dc9501, elements: 735}
    llm/gelu/bf16-to-bf16/batch=65539/approximate=tanh/codes: {stage: result, signature: a9d56976532a466b, elements: 991}
    llm/gelu/f16-to-f16/batch=65539/approximate=none/codes: {stage: result, signature: e1c9c27bc565cb5d, elements: 9308}
    llm/gelu/f16-to-f16/batch=65539/approximate=tanh/codes: {stage: result, signature: 12066da00db552da, elements: 10634}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/huge: {stage: result, signature: ca2961ddaa3bf256, elements: 127}
    llm/log_softmax/f16-to-f16/batch=14+K=300/huge: {stage: result, signature: b58293c197d00d3c, elements: 92}
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259/normal: {stage: result, signature: e9c87acc2a63b230, elements: 220}
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259/ramp: {stage: result, signature: 30321d0625ee6c70, elements: 102}
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259/special: {stage: result, signature: 9bc66d862d09c6bf, elements: 223}
    llm/silu_and_mul/f16-to-f16/batch=14+N=259/normal: {stage: result, signature: 75eef8e87be63210, elements: 184}
    llm/silu_and_mul/f16-to-f16/batch=14+N=259/ramp: {stage: result, signature: 47cf307ccc9dba14, elements: 254}
    llm/silu_and_mul/f16-to-f16/batch=14+N=259/special: {stage: result, signature: f4a56cb8a4441085, elements: 208}
    llm/log_softmax/f16-to-f16/batch=14+K=300/normal: {stage: result, signature: 050b44b1c9e4b3cd, elements: 13}
    llm/log_softmax/f16-to-f16/batch=14+K=300/masked: {stage: result, signature: e84435dd6da01232, elements: 10}
    llm/log_softmax/f16-to-f16/batch=14+K=300/special: {stage: result, signature: 242193be875eefed, elements: 30}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/normal: {stage: result, signature: 5fcca378a91fcf87, elements: 25}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/masked: {stage: result, signature: 5fb66714d10160ac, elements: 11}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/special: {stage: result, signature: 580084ad21eaa4f8, elements: 20}
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: {stage: result, signature: e28760cd929897b2, elements: 2, shapes: 2}
- backend: jax-cpu
  version: 0.10.2
  reason: cumsum keeps its running sums in 16 bits.
  cases:
    llm/cumsum/bf16-to-bf16/batch=7+K=1030/positive: {stage: result, signature: 88ea363121a8e31e, elements: 3221}
    llm/cumsum/bf16-to-bf16/batch=7+K=1030/special: {stage: result, signature: ff4fe4141c1c1b61, elements: 3506}
    llm/cumsum/f16-to-f16/batch=7+K=1030/positive: {stage: result, signature: b0a7486ea7b7f736, elements: 3740}
    llm/cumsum/f16-to-f16/batch=7+K=1030/special: {stage: result, signature: d5f247926a5bafaa, elements: 2530}
- backend: jax-cpu
  version: 0.10.2
  reason: ragged_dot multiplies by zero to leave a group out, so NaN in an unused group reaches every row.
  cases:
    llm/grouped_matmul/bf16-i32-to-bf16/G=8+M=45+N=32+K=128/garbage: {stage: result, signature: ff33322c7be14108, elements: 1440}
    llm/grouped_matmul/f16-i32-to-f16/G=8+M=45+N=32+K=128/garbage: {stage: result, signature: ceb99ad6d5644cf6, elements: 1440}
    llm/grouped_matmul/f32-i32-to-f32/G=8+M=45+N=32+K=128/garbage: {stage: result, signature: 57e09d24e55a2fa9, elements: 1440}
- backend: jax-cpu
  version: 0.10.2
  reason: asin gives zero for the smallest normal numbers.
  cases:
    math/unary/f32-to-f32/batch=1619/function=asin/landmarks: {stage: result, signature: 2b282d00a048d86d, elements: 6}
- backend: jax-cpu
  version: 0.10.2
  reason: cosh is inaccurate for large arguments.
  cases:
    math/unary/f32-to-f32/batch=1619/function=cosh/landmarks: {stage: result, signature: cbe6679525fa9807, elements: 18}
- backend: jax-cpu
  version: 0.10.2
  reason: exp2 is inaccurate for large arguments, as exp(x * ln 2) would be.
  cases:
    math/unary/f32-to-f32/batch=1619/function=exp2/landmarks: {stage: result, signature: 70cc004b60705601, elements: 14}
- backend: jax-cpu
  version: 0.10.2
  reason: The gradient of softplus is exp(x - softplus(x)), which loses a few bits for large x.
  cases:
    training/activation_backward/f32-to-f32/batch=14x67/function=softplus/ramp: {stage: result, signature: 98dd68af87e5cde1, elements: 43}
    training/activation_backward/f32-to-f32/batch=14x67/function=log_sigmoid/ramp: {stage: result, signature: 49f94a19eab8bdd2, elements: 9}
- backend: jax-cpu
  version: 0.10.2
  reason: jax.nn rounds each step of an activation, and of its gradient, to 16 bits.
  cases:
    training/activation_backward/bf16-to-bf16/batch=14x67/function=leaky_relu+slope=0.2/normal+gradient-transposed: {stage: result, signature: a671e7e282d3f8b4, elements: 92}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=elu+alpha=0.5/normal+gradient-transposed: {stage: result, signature: 2824998c075f9696, elements: 196}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=selu/normal+gradient-transposed: {stage: result, signature: 0759923dc8e4cafc, elements: 664}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=silu/normal+gradient-transposed: {stage: result, signature: c961b095325427ac, elements: 461}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=hardswish/normal+gradient-transposed: {stage: result, signature: c7ade67111989870, elements: 446}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=softplus/normal+gradient-transposed: {stage: result, signature: 6e1cd0f3d957580f, elements: 389}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=log_sigmoid/normal+gradient-transposed: {stage: result, signature: f90f657cf3cc9089, elements: 124}
    training/activation_backward/bf16-to-bf16/batch=14x67/function=mish/normal+gradient-transposed: {stage: result, signature: 0e06b3c1077f9638, elements: 494}
    training/activation_backward/f16-to-f16/batch=14x67/function=silu/special: {stage: result, signature: a826568c057d8466, elements: 459}
    training/gelu_backward/f16-to-f16/batch=14x67/approximate=none/ramp: {stage: result, signature: 94160506096abce2, elements: 145}
    training/gelu_backward/f16-to-f16/batch=14x67/approximate=tanh/ramp: {stage: result, signature: 77cee55669cc1272, elements: 171}
    training/gelu_backward/bf16-to-bf16/batch=14x67/approximate=none/ramp: {stage: result, signature: 9d1c102e95f8490d, elements: 133}
    training/gelu_backward/bf16-to-bf16/batch=14x67/approximate=tanh/ramp: {stage: result, signature: c86823fcf235a64e, elements: 194}
    training/silu_and_mul_backward/bf16-to-bf16/batch=14+N=67/ramp+gradient-transposed: {stage: result, signature: 20cce0c90dc724bf, elements: 66}
    training/glu_backward/bf16-to-bf16/batch=14+N=67/ramp+gradient-transposed: {stage: result, signature: d449efa4f2bc29f8, elements: 3}
    vision/activation/bf16-to-bf16/batch=65539/function=leaky_relu+slope=0.2/codes: {stage: result, signature: 36d90b907eab9cc1, elements: 6545}
    vision/activation/bf16-to-bf16/batch=65539/function=selu/codes: {stage: result, signature: c4e81fad8c14cb7d, elements: 52317}
    vision/activation/bf16-to-bf16/batch=65539/function=silu/codes: {stage: result, signature: 2eb2657a370822af, elements: 1352}
    vision/activation/bf16-to-bf16/batch=65539/function=hardsigmoid/codes: {stage: result, signature: 9d79721c2143e246, elements: 552}
    vision/activation/bf16-to-bf16/batch=65539/function=hardswish/codes: {stage: result, signature: 5df95abe9c451f2e, elements: 808}
    vision/activation/bf16-to-bf16/batch=65539/function=softplus/codes: {stage: result, signature: 1fa7a05bfab42bf3, elements: 830}
    vision/activation/bf16-to-bf16/batch=65539/function=log_sigmoid/codes: {stage: result, signature: 7f7ded56ccb69cbd, elements: 830}
    vision/activation/bf16-to-bf16/batch=65539/function=mish/codes: {stage: result, signature: 7f401da40035b035, elements: 22911}
    vision/glu/bf16-to-bf16/batch=14+N=259/ramp: {stage: result, signature: b2c7f5f36e2dfeff, elements: 41}
- backend: jax-cpu
  version: 0.10.2
  reason: The gradients of softmax and log_softmax are worked out and summed in 16 bits.
  cases:
    training/softmax_backward/f16-to-f16/batch=3x5+K=131/axis=-1/normal: {stage: result, signature: 2e0c32e54f5c31ea, elements: 28}
    training/softmax_backward/bf16-to-bf16/batch=3x5+K=131/axis=-1/normal: {stage: result, signature: 4bd538711efeaa93, elements: 24}
    training/log_softmax_backward/bf16-to-bf16/batch=3x5+K=131/axis=-1/normal: {stage: result, signature: b4c22f3930ecdd54, elements: 76}
    training/log_softmax_backward/f16-to-f16/batch=3x5+K=131/axis=-1/normal: {stage: result, signature: 55ad3620649f4ab7, elements: 8}
