# The faults of NumPy 2.4 on an x86-64 CPU with AVX2, at `standard`, for the default profile and seed. docs/findings.md describes them.
schema: 1
coverage:
- backend: numpy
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
    attention/plain/f32/b1-h3-kv1-l9-s17-d83-dv21: [exact, real]
    attention/plain/f16/b1-h3-kv1-l9-s17-d83-dv21: [exact, real]
    attention/plain/f32/b1-h2-kv2-l5-s9-d264-dv136: [exact, real]
    attention/plain/f16/b1-h2-kv2-l5-s9-d264-dv136: [exact, real]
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
    conv/nhwc/u8-i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/bf16-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/f16-in-f16-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/e4m3fn-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/u8-i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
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
    conv/nchw/u8-i8-in-i32-to-i32/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g1: [exact, range-a]
    conv/nchw/u8-i8-in-i32-to-i32/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g8: [exact, range-a]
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
    f64/cast/f64-to-e2m3: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e3m2: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fn-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m3-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e3m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m1-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fn, f64-to-e5m2, f64-to-e4m3fnuz, f64-to-e5m2fnuz, f64-to-e2m3, f64-to-e3m2, f64-to-e2m1, f64-to-e8m0]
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
    fp8/cast/f32-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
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
    half/cast/f32-to-f16+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+no-saturate: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/f32-to-bf16+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+no-saturate: [all, shuffled, single, tail, strided, transposed]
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
    mx/cast/e2m3-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m3-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m3-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e3m2-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e3m2-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e3m2-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e2m3: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e3m2: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e2m3: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e3m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e2m1: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e2m3: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e3m2: [all, shuffled, single, tail, strided, transposed]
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
    mx/roundtrip/f32-via-e2m3: [boundaries, shuffled]
    mx/roundtrip/f32-via-e3m2: [boundaries, shuffled]
    mx/roundtrip/f32-via-e2m1: [boundaries, shuffled]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fn, f32-to-e5m2, f32-to-e4m3fnuz, f32-to-e5m2fnuz, f32-to-e2m3, f32-to-e3m2, f32-to-e2m1, f32-to-e8m0, e4m3fn-to-f32, e5m2-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, e2m3-to-f32,
      e3m2-to-f32, e2m1-to-f32, e8m0-to-f32]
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
    mx/quantize/f32-to-e4m3fn: [scales, elements, specials, ragged]
    mx/quantize/f32-to-e5m2: [scales, elements, specials, ragged]
    mx/quantize/f32-to-e2m3: [scales, elements, specials, ragged]
    mx/quantize/f32-to-e3m2: [scales, elements, specials, ragged]
    mx/quantize/f32-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e4m3fn: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e5m2: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e2m3: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e3m2: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/f16-to-e4m3fn: [scales, elements, specials, ragged]
    mx/quantize/f16-to-e2m1: [scales, elements, specials, ragged]
    mx/dequantize/e4m3fn-to-f32: [elements, scales]
    mx/dequantize/e4m3fn-to-bf16: [elements, scales]
    mx/dequantize/e5m2-to-f32: [elements, scales]
    mx/dequantize/e5m2-to-bf16: [elements, scales]
    mx/dequantize/e2m3-to-f32: [elements, scales]
    mx/dequantize/e2m3-to-bf16: [elements, scales]
    mx/dequantize/e3m2-to-f32: [elements, scales]
    mx/dequantize/e3m2-to-bf16: [elements, scales]
    mx/dequantize/e2m1-to-f32: [elements, scales]
    mx/dequantize/e2m1-to-bf16: [elements, scales]
    mx/dequantize/e4m3fn-to-f16: [elements, scales]
    mx/dequantize/e2m1-to-f16: [elements, scales]
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e2m1-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-in-f32-to-f32/m3-n5-k1056: [exact]
    mx/matmul/e4m3fn-in-f32-to-f32/m4-n4-k128: [exact]
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6: [exact]
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2: [exact]
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6: [exact]
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6: [exact]
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6: [exact]
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6: [exact]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128: [exact+b-transposed, real+b-transposed]
    mx/matmul/e2m1-in-f32-to-f16/m64-n32-k128: [exact+b-transposed, real+b-transposed]
    determinism/matmul/f32-to-f32: [M=3+K=2048+N=128, M=3+K=16384+N=32]
    determinism/matmul/f16-to-f16: [M=3+K=2048+N=128, M=3+K=16384+N=32]
    determinism/matmul/bf16-to-bf16: [M=3+K=2048+N=128, M=3+K=16384+N=32]
    determinism/linear/f32-to-f32: [M=3+K=2048+N=128+operands=2]
    determinism/linear/bf16-to-bf16: [M=3+K=2048+N=128+operands=2, M=3+K=16384+N=32+operands=2]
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
    training/attention_backward/f32-bool-to-f32/B=2+H=1+R=1+L=19+S=13+D=16+E=24+operands=4/scale=0.3: [normal]
    training/attention_backward/bf16-to-bf16/B=1+H=2+R=3+L=9+S=141+D=16+E=16/scale=0.3: [normal]
    training/attention_backward/bf16-bool-to-bf16/B=2+H=1+R=1+L=19+S=13+D=16+E=24+operands=4/scale=0.3: [normal]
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
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [normal+channels-last, normal+padded, permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients,
      sliced-state, small-parameters]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [normal+channels-last, normal+padded, permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients,
      sliced-state, small-parameters]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+first_step+dampening=0.25: [normal]
    training/clip_grad_norm/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal, large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_norm/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal]
    training/clip_grad_norm/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal, large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_norm/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal]
    training/clip_grad_value/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal, large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_value/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [normal]
    training/clip_grad_value/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [normal, large, large+transposed, large+stepped, special, special+transposed, special+stepped]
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
    vision/activation/f32-to-f32/batch=14x259/function=relu: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=relu6: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=leaky_relu+slope=0.2: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=elu+alpha=0.5: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=selu: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=silu: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=hardsigmoid: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=hardswish: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=softplus: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=log_sigmoid: [ramp, special]
    vision/activation/f32-to-f32/batch=14x259/function=mish: [ramp, special]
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
    attention/shapes/attention/f64: [pairs]
    attention/shapes/attention/f32: [pairs]
    attention/shapes/attention/f16: [pairs]
    attention/shapes/attention/bf16: [pairs]
    attention/shapes/attention/e4m3fn: [pairs]
    attention/shapes/attention/e5m2: [pairs]
    attention/shapes/attention/e4m3fnuz: [pairs]
    attention/shapes/attention/e5m2fnuz: [pairs]
    attention/shapes/attention/f32-to-f32: [axes-past15-16]
    attention/shapes/attention/f16-to-f16: [axes-past15-16]
    attention/shapes/attention/bf16-to-bf16: [axes-past15-16]
    attention/shapes/attention/bf16-to-bf16/causal: [axes-past15-16]
    conv/shapes/conv2d/f64: [pairs]
    conv/shapes/conv2d/f32: [pairs]
    conv/shapes/conv2d/f16: [pairs]
    conv/shapes/conv2d/bf16: [pairs]
    conv/shapes/conv2d/e4m3fn: [pairs]
    conv/shapes/conv2d/e5m2: [pairs]
    conv/shapes/conv2d/e4m3fnuz: [pairs]
    conv/shapes/conv2d/e5m2fnuz: [pairs]
    conv/shapes/conv2d/i8: [pairs]
    conv/shapes/conv2d/u8: [pairs]
    conv/shapes/conv2d/f32-to-f32: [windows, axes-past15-16]
    conv/shapes/conv2d/f16-to-f16: [windows, axes-past15-16]
    conv/shapes/conv2d/f32-to-f32/layout=nhwc: [windows, axes-past15-16]
    conv/shapes/conv2d/bf16-to-bf16/layout=nhwc: [windows, axes-past15-16]
    conv/shapes/conv2d/i8-to-i32/layout=nhwc: [windows]
    conv/shapes/conv2d/bf16-to-bf16: [axes-past15-16]
    conv/shapes/conv2d/f16-to-f16/layout=nhwc: [axes-past15-16]
    determinism/linear/f16-to-f16: [M=3+K=16384+N=32+operands=2]
    determinism/matmul/e4m3fn-to-bf16/M=3+K=2048+N=128: [transpose_b]
    determinism/matmul/e4m3fnuz-to-bf16/M=3+K=2048+N=128: [transpose_b]
    determinism/block_scaled_matmul/e4m3fn-to-bf16: [M=3+K=1024+N=128]
    determinism/block_scaled_matmul/e4m3fnuz-to-bf16: [M=3+K=1024+N=128]
    determinism/grouped_matmul/bf16-to-bf16: [G=4+M=9+K=1024+N=32]
    determinism/general_attention/bf16-to-bf16/B=3+H=1+R=2+L=64+S=64+D=32+E=32: [causal]
    determinism/paged_attention/bf16-to-bf16: [B=3+H=1+R=4+L=1+D=64+E=64+P=97+page=16+W=32]
    determinism/linear_attention/f32-to-f32: [B=3+H=1+L=8+D=32+E=32]
    determinism/sum/f32-to-f32/batch=15+K=131072: [axis=-1, axis=0]
    determinism/sum/bf16-to-bf16/batch=15+K=131072: [axis=-1, axis=0]
    determinism/log_softmax/f32-to-f32: [batch=15+K=32000]
    determinism/top_k/bf16-to-bf16/batch=3+N=4096: [k=64]
    determinism/exp/f32-to-f32: [batch=3x37]
    determinism/log1p/f32-to-f32: [batch=3x37]
    determinism/tanh/f32-to-f32: [batch=3x37]
    determinism/erf/f32-to-f32: [batch=3x37]
    determinism/pow/f32-to-f32: [batch=3x37]
    determinism/silu_and_mul/f32-to-f32: [batch=3+N=101]
    determinism/padded_conv/f32-to-f32: [N=3+C=32+O=16+H=8+W=8+KH=3+KW=3]
    determinism/conv_transpose/f32-to-f32: [N=3+C=32+O=16+H=8+W=8+KH=3+KW=3]
    determinism/batch_norm/f32-to-f32: [N=7+C=2+H=33+W=37]
    determinism/instance_norm/f32-to-f32: [N=7+C=2+H=33+W=37]
    determinism/group_norm/f32-to-f32: [N=7+C=2+H=33+W=37]
    determinism/avg_pool/f32-to-f32: [N=7+C=2+H=33+W=37]
    determinism/adaptive_pool/f32-to-f32: [N=7+C=2+H=33+W=37]
    determinism/resize/f32-to-f32: [N=7+C=2+H=33+W=37]
    determinism/batch_norm/f32-to-f32/N=16+C=8+H=33+W=37: [training]
    determinism/mean/f32-to-f32/batch=15+K=8192: [axis=-1]
    determinism/variance/f32-to-f32/batch=15+K=8192: [axis=-1]
    determinism/lstm_cell/f32-to-f32: [B=3+K=512+H=37]
    determinism/gru_cell/f32-to-f32: [B=3+K=512+H=37]
    determinism/expert_sum/f32-to-f32: [T=3+K=8+D=1000]
    determinism/rope/f32-to-f32: [T=3+H=3+F=37]
    determinism/cross_entropy/f32-to-f32/N=1024+C=50: [reduction=mean]
    determinism/block_quantize/bf16-to-e4m3fn/M=3+K=1024: [block_format=1x128, block_format=mx]
    determinism/add/f32-to-f32: [batch=3x37]
    determinism/subtract/f32-to-f32: [batch=3x37]
    determinism/multiply/f32-to-f32: [batch=3x37]
    determinism/divide/f32-to-f32: [batch=3x37]
    determinism/fmod/f32-to-f32: [batch=3x37]
    determinism/maximum/f32-to-f32: [batch=3x37]
    determinism/minimum/f32-to-f32: [batch=3x37]
    determinism/sqrt/f32-to-f32: [batch=3x37]
    determinism/rsqrt/f32-to-f32: [batch=3x37]
    determinism/log/f32-to-f32: [batch=3x37]
    determinism/sin/f32-to-f32: [batch=3x37]
    determinism/cos/f32-to-f32: [batch=3x37]
    determinism/sinh/f32-to-f32: [batch=3x37]
    determinism/expm1/f32-to-f32: [batch=3x37]
    determinism/copysign/f32-to-f32: [batch=3x37]
    determinism/unary/f32-to-f32: [batch=3x37]
    determinism/atan2/f32-to-f32: [batch=3x37]
    determinism/compare/f32-to-bool: [batch=3x37]
    determinism/roundtrip/f32-to-f32: [batch=3x37]
    determinism/activation/f32-to-f32/batch=3x37: [function=silu, function=elu, function=mish]
    determinism/cast: [f32-to-f16]
    determinism/convert: [f32-to-i8]
    determinism/pack: [f32-to-u8]
    determinism/unpack: [u8-to-f32]
    determinism/mx_quantize: [f32-to-e4m3fn]
    determinism/mx_dequantize: [e4m3fn-to-f32]
    determinism/block_dequantize: [e4m3fn-to-f32]
    determinism/stochastic_cast: [f32-to-bf16]
    determinism/integer_binary: [i32-to-i32]
    determinism/argmax: [f32-to-i64]
    determinism/sort: [f32-to-f32]
    determinism/gather: [f32-to-f32]
    determinism/embedding: [f32-to-f32]
    determinism/max_pool: [f32-to-f32]
    determinism/pad: [f32-to-f32]
    determinism/prelu: [f32-to-f32]
    determinism/glu: [f32-to-f32]
    determinism/sgd_step: [f32-to-f32]
    determinism/adamw_step: [f32-to-f32]
    determinism/clip_grad_value: [f32-to-f32]
    determinism/max/f32-to-f32/batch=15+K=1024: [axis=-1]
    determinism/scaled_matmul/e4m3fn-to-bf16: [M=3+K=2048+N=32]
    determinism/mx_matmul/e4m3fn-to-bf16: [M=3+K=32+N=32]
    determinism/clip_grad_norm/f32-to-f32/M=257+N=259: [implementation=loop, implementation=foreach]
    determinism/mse_loss/f32-to-f32/batch=1024: [reduction=mean]
    determinism/bce_with_logits/f32-to-f32/batch=1024: [reduction=mean]
    determinism/nll_loss/f32-to-f32/N=4+C=3+H=32+W=32: [rank=2+reduction=mean]
    f64/shapes/cast/f64: [pairs-f64]
    f64/shapes/cast/f32: [pairs-f64]
    f64/shapes/cast/f16: [pairs-f64]
    f64/shapes/cast/bf16: [pairs-f64]
    f64/shapes/cast/e4m3fn: [pairs-f64]
    f64/shapes/cast/e5m2: [pairs-f64]
    f64/shapes/cast/e4m3fnuz: [pairs-f64]
    f64/shapes/cast/e5m2fnuz: [pairs-f64]
    f64/shapes/convert/f64: [pairs-f64]
    f64/shapes/convert/i8: [pairs-f64]
    f64/shapes/convert/u8: [pairs-f64]
    f64/shapes/convert/i16: [pairs-f64]
    f64/shapes/convert/u16: [pairs-f64]
    f64/shapes/convert/i32: [pairs-f64]
    f64/shapes/convert/u32: [pairs-f64]
    f64/shapes/convert/i64: [pairs-f64]
    f64/shapes/convert/u64: [pairs-f64]
    f64/shapes/sum/f64-to-f64/axis=-1/K-each70-powers14-past17: [exact]
    f64/shapes/max/f64-to-f64/axis=-1/K-each70-powers14-past17: [exact]
    f64/shapes/softmax/f64-to-f64/axis=-1/K-each70-powers14-past17: [exact]
    half/shapes/cast/f32: [pairs]
    half/shapes/cast/f16: [pairs]
    half/shapes/cast/bf16: [pairs]
    half/shapes/roundtrip/f32: [pairs]
    half/shapes/roundtrip/f16: [pairs]
    half/shapes/roundtrip/bf16: [pairs]
    half/shapes/convert/f32: [pairs]
    half/shapes/convert/f16: [pairs]
    half/shapes/convert/bf16: [pairs]
    half/shapes/convert/i8: [pairs]
    half/shapes/convert/u8: [pairs]
    half/shapes/convert/i16: [pairs]
    half/shapes/convert/u16: [pairs]
    half/shapes/convert/i32: [pairs]
    half/shapes/convert/u32: [pairs]
    half/shapes/convert/i64: [pairs]
    half/shapes/convert/u64: [pairs]
    half/shapes/cast/f32-to-f16: [axes-past15-16]
    half/shapes/cast/f16-to-f16: [axes-past15-16]
    half/shapes/cast/bf16-to-f16: [axes-past15-16]
    half/shapes/roundtrip/f32-to-f32: [axes-past15-16]
    half/shapes/roundtrip/f16-to-f16: [axes-past15-16]
    half/shapes/roundtrip/bf16-to-bf16: [axes-past15-16]
    half/shapes/convert/f32-to-i8: [axes-past15-16]
    half/shapes/convert/f16-to-i8: [axes-past15-16]
    half/shapes/convert/bf16-to-i8: [axes-past15-16]
    llm/expert_sum/f16-to-f16/T=9+K=1+D=256: [normal, cancel]
    llm/expert_sum/f16-to-f16/T=9+K=6+D=256: [normal, cancel]
    llm/expert_sum/f16-to-f16/T=9+K=9+D=256: [normal, cancel]
    llm/expert_sum/bf16-f32-to-bf16/T=9+K=1+D=256: [normal, cancel]
    llm/expert_sum/bf16-f32-to-bf16/T=9+K=6+D=256: [normal, cancel]
    llm/expert_sum/bf16-f32-to-bf16/T=9+K=9+D=256: [normal, cancel]
    llm/shapes/cast/f32: [pairs-e4m3fn]
    llm/shapes/cast/f16: [pairs-e4m3fn]
    llm/shapes/cast/bf16: [pairs-e4m3fn]
    llm/shapes/cast/e4m3fn: [pairs-e4m3fn]
    llm/shapes/cast/e5m2: [pairs-e4m3fn]
    llm/shapes/cast/e4m3fnuz: [pairs-e4m3fn]
    llm/shapes/cast/e5m2fnuz: [pairs-e4m3fn]
    llm/shapes/convert/e4m3fn: [pairs-e4m3fn]
    llm/shapes/convert/e5m2: [pairs-e4m3fn]
    llm/shapes/convert/e4m3fnuz: [pairs-e4m3fn]
    llm/shapes/convert/e5m2fnuz: [pairs-e4m3fn]
    llm/shapes/convert/i8: [pairs-e4m3fn]
    llm/shapes/convert/u8: [pairs-e4m3fn]
    llm/shapes/convert/i16: [pairs-e4m3fn]
    llm/shapes/convert/u16: [pairs-e4m3fn]
    llm/shapes/convert/i32: [pairs-e4m3fn]
    llm/shapes/convert/u32: [pairs-e4m3fn]
    llm/shapes/convert/i64: [pairs-e4m3fn]
    llm/shapes/convert/u64: [pairs-e4m3fn]
    llm/shapes/cast/e4m3fn-to-f16: [axes-past15-16]
    llm/shapes/rms_norm/f32: [pairs]
    llm/shapes/rms_norm/f16: [pairs]
    llm/shapes/rms_norm/bf16: [pairs]
    llm/shapes/layer_norm/f32: [pairs]
    llm/shapes/layer_norm/f16: [pairs]
    llm/shapes/layer_norm/bf16: [pairs]
    llm/shapes/log_softmax/f64: [pairs]
    llm/shapes/log_softmax/f32: [pairs]
    llm/shapes/log_softmax/f16: [pairs]
    llm/shapes/log_softmax/bf16: [pairs]
    llm/shapes/gelu/f32: [pairs]
    llm/shapes/gelu/f16: [pairs]
    llm/shapes/gelu/bf16: [pairs]
    llm/shapes/silu_and_mul/f32: [pairs]
    llm/shapes/silu_and_mul/f16: [pairs]
    llm/shapes/silu_and_mul/bf16: [pairs]
    llm/shapes/log1p/f32: [pairs]
    llm/shapes/log1p/f16: [pairs]
    llm/shapes/log1p/bf16: [pairs]
    llm/shapes/expm1/f32: [pairs]
    llm/shapes/expm1/f16: [pairs]
    llm/shapes/expm1/bf16: [pairs]
    llm/shapes/pow/f32: [pairs]
    llm/shapes/pow/f16: [pairs]
    llm/shapes/pow/bf16: [pairs]
    llm/shapes/copysign/f32: [pairs]
    llm/shapes/copysign/f16: [pairs]
    llm/shapes/copysign/bf16: [pairs]
    llm/shapes/rope/f32: [pairs]
    llm/shapes/rope/f16: [pairs]
    llm/shapes/rope/bf16: [pairs]
    llm/shapes/cumsum/f64: [pairs]
    llm/shapes/cumsum/f32: [pairs]
    llm/shapes/cumsum/f16: [pairs]
    llm/shapes/cumsum/bf16: [pairs]
    llm/shapes/cumsum/i32: [pairs]
    llm/shapes/cumsum/i64: [pairs]
    llm/shapes/argmax/f64: [pairs]
    llm/shapes/argmax/f32: [pairs]
    llm/shapes/argmax/f16: [pairs]
    llm/shapes/argmax/bf16: [pairs]
    llm/shapes/argmax/i32: [pairs]
    llm/shapes/argmax/i64: [pairs]
    llm/shapes/sort/f64: [pairs]
    llm/shapes/sort/f32: [pairs]
    llm/shapes/sort/f16: [pairs]
    llm/shapes/sort/bf16: [pairs]
    llm/shapes/sort/i32: [pairs]
    llm/shapes/sort/i64: [pairs]
    llm/shapes/top_k/f64: [pairs]
    llm/shapes/top_k/f32: [pairs]
    llm/shapes/top_k/f16: [pairs]
    llm/shapes/top_k/bf16: [pairs]
    llm/shapes/top_k/i32: [pairs]
    llm/shapes/top_k/i64: [pairs]
    llm/shapes/gather/f32: [pairs]
    llm/shapes/gather/f16: [pairs]
    llm/shapes/gather/bf16: [pairs]
    llm/shapes/gather/e4m3fn: [pairs]
    llm/shapes/gather/e5m2: [pairs]
    llm/shapes/gather/e4m3fnuz: [pairs]
    llm/shapes/gather/e5m2fnuz: [pairs]
    llm/shapes/gather/i8: [pairs]
    llm/shapes/gather/i32: [pairs]
    llm/shapes/scatter_add/f32: [pairs]
    llm/shapes/scatter_add/f16: [pairs]
    llm/shapes/scatter_add/bf16: [pairs]
    llm/shapes/scatter_add/i32: [pairs]
    llm/shapes/linear/f32: [pairs]
    llm/shapes/linear/f16: [pairs]
    llm/shapes/linear/bf16: [pairs]
    llm/shapes/block_quantize/f32: [pairs]
    llm/shapes/block_quantize/f16: [pairs]
    llm/shapes/block_quantize/bf16: [pairs]
    llm/shapes/block_dequantize/e4m3fn: [pairs]
    llm/shapes/block_dequantize/e5m2: [pairs]
    llm/shapes/block_dequantize/e4m3fnuz: [pairs]
    llm/shapes/block_dequantize/e5m2fnuz: [pairs]
    llm/shapes/block_dequantize/i8: [pairs]
    llm/shapes/block_dequantize/e2m3: [pairs]
    llm/shapes/block_dequantize/e3m2: [pairs]
    llm/shapes/block_dequantize/e2m1: [pairs]
    llm/shapes/block_dequantize/u8: [pairs]
    llm/shapes/stochastic_cast/f32: [pairs]
    llm/shapes/stochastic_cast/f16: [pairs]
    llm/shapes/stochastic_cast/bf16: [pairs]
    llm/shapes/embedding/f32: [pairs]
    llm/shapes/embedding/f16: [pairs]
    llm/shapes/embedding/bf16: [pairs]
    llm/shapes/expert_sum/f32: [pairs]
    llm/shapes/expert_sum/f16: [pairs]
    llm/shapes/expert_sum/bf16: [pairs]
    llm/shapes/block_scaled_matmul/e4m3fn: [pairs]
    llm/shapes/block_scaled_matmul/e4m3fnuz: [pairs]
    llm/shapes/block_scaled_matmul/i8: [pairs]
    llm/shapes/block_scaled_matmul/f32: [pairs]
    llm/shapes/block_scaled_matmul/f16: [pairs]
    llm/shapes/block_scaled_matmul/bf16: [pairs]
    llm/shapes/block_scaled_matmul/e2m1: [pairs]
    llm/shapes/block_scaled_matmul/u8: [pairs]
    llm/shapes/grouped_matmul/f32: [pairs]
    llm/shapes/grouped_matmul/f16: [pairs]
    llm/shapes/grouped_matmul/bf16: [pairs]
    llm/shapes/grouped_matmul/e4m3fn: [pairs]
    llm/shapes/grouped_matmul/e4m3fnuz: [pairs]
    llm/shapes/grouped_matmul/i8: [pairs]
    llm/shapes/grouped_matmul/e2m1: [pairs]
    llm/shapes/grouped_matmul/u8: [pairs]
    llm/shapes/general_attention/f32: [pairs]
    llm/shapes/general_attention/f16: [pairs]
    llm/shapes/general_attention/bf16: [pairs]
    llm/shapes/paged_attention/f32: [pairs]
    llm/shapes/paged_attention/f16: [pairs]
    llm/shapes/paged_attention/bf16: [pairs]
    llm/shapes/padded_conv/f32: [pairs]
    llm/shapes/padded_conv/f16: [pairs]
    llm/shapes/padded_conv/bf16: [pairs]
    llm/shapes/linear_attention/f32: [pairs]
    llm/shapes/linear_attention/bf16: [pairs]
    llm/shapes/rms_norm/f32-to-f32: [axes-past15-16]
    llm/shapes/rms_norm/f16-to-f16: [axes-past15-16]
    llm/shapes/rms_norm/bf16-to-bf16: [axes-past15-16]
    llm/shapes/layer_norm/f32-to-f32: [axes-past15-16]
    llm/shapes/layer_norm/f16-to-f16: [axes-past15-16]
    llm/shapes/layer_norm/bf16-to-bf16: [axes-past15-16]
    llm/shapes/log_softmax/f32-to-f32: [axes-past15-16]
    llm/shapes/log_softmax/f16-to-f16: [axes-past15-16]
    llm/shapes/log_softmax/bf16-to-bf16: [axes-past15-16]
    llm/shapes/gelu/f32-to-f32: [axes-past15-16]
    llm/shapes/gelu/f16-to-f16: [axes-past15-16]
    llm/shapes/gelu/bf16-to-bf16: [axes-past15-16]
    llm/shapes/silu_and_mul/f32-to-f32: [axes-past15-16]
    llm/shapes/silu_and_mul/f16-to-f16: [axes-past15-16]
    llm/shapes/silu_and_mul/bf16-to-bf16: [axes-past15-16]
    llm/shapes/log1p/f32-to-f32: [axes-past15-16]
    llm/shapes/log1p/f16-to-f16: [axes-past15-16]
    llm/shapes/log1p/bf16-to-bf16: [axes-past15-16]
    llm/shapes/expm1/f32-to-f32: [axes-past15-16]
    llm/shapes/expm1/f16-to-f16: [axes-past15-16]
    llm/shapes/expm1/bf16-to-bf16: [axes-past15-16]
    llm/shapes/pow/f32-to-f32: [axes-past15-16]
    llm/shapes/pow/f16-to-f16: [axes-past15-16]
    llm/shapes/pow/bf16-to-bf16: [axes-past15-16]
    llm/shapes/copysign/f32-to-f32: [axes-past15-16]
    llm/shapes/copysign/f16-to-f16: [axes-past15-16]
    llm/shapes/copysign/bf16-to-bf16: [axes-past15-16]
    llm/shapes/rope/f32-i32-to-f32: [axes-past15-16]
    llm/shapes/rope/f16-i32-f32-to-f16: [axes-past15-16]
    llm/shapes/rope/bf16-i32-f32-to-bf16: [axes-past15-16]
    llm/shapes/cumsum/f32-to-f32: [axes-past15-16]
    llm/shapes/cumsum/f16-to-f16: [axes-past15-16]
    llm/shapes/cumsum/bf16-to-bf16: [axes-past15-16]
    llm/shapes/argmax/f32-to-i64: [axes-past15-16]
    llm/shapes/argmax/f16-to-i64: [axes-past15-16]
    llm/shapes/argmax/bf16-to-i64: [axes-past15-16]
    llm/shapes/sort/f32-to-f32-i64: [axes-past15-16]
    llm/shapes/sort/f16-to-f16-i64: [axes-past15-16]
    llm/shapes/sort/bf16-to-bf16-i64: [axes-past15-16]
    llm/shapes/top_k/f32-to-f32-i64: [axes-past15-16]
    llm/shapes/top_k/f16-to-f16-i64: [axes-past15-16]
    llm/shapes/top_k/bf16-to-bf16-i64: [axes-past15-16]
    llm/shapes/gather/f32-i64-to-f32: [axes-past15-16]
    llm/shapes/gather/f16-i64-to-f16: [axes-past15-16]
    llm/shapes/gather/bf16-i64-to-bf16: [axes-past15-16]
    llm/shapes/scatter_add/f32-i64-to-f32: [axes-past15-16]
    llm/shapes/scatter_add/f16-i64-to-f16: [axes-past15-16]
    llm/shapes/scatter_add/bf16-i64-to-bf16: [axes-past15-16]
    llm/shapes/linear/f32-to-f32: [axes-past15-16]
    llm/shapes/linear/f16-to-f16: [axes-past15-16]
    llm/shapes/linear/bf16-to-bf16: [axes-past15-16]
    llm/shapes/block_quantize/f32-to-e4m3fn-f32: [axes-past15-16]
    llm/shapes/block_quantize/f16-to-e4m3fn-f32: [axes-past15-16]
    llm/shapes/block_quantize/bf16-to-e4m3fn-f32: [axes-past15-16]
    llm/shapes/block_dequantize/e4m3fn-f32-to-f32: [axes-past15-16]
    llm/shapes/stochastic_cast/f32-i32-to-bf16: [axes-past15-16]
    llm/shapes/stochastic_cast/f16-i32-to-e4m3fn: [axes-past15-16]
    llm/shapes/stochastic_cast/bf16-i32-to-e4m3fn: [axes-past15-16]
    llm/shapes/embedding/f32-i64-to-f32: [axes-past15-16]
    llm/shapes/embedding/f16-i64-to-f16: [axes-past15-16]
    llm/shapes/embedding/bf16-i64-to-bf16: [axes-past15-16]
    llm/shapes/expert_sum/f32-to-f32: [axes-past15-16]
    llm/shapes/expert_sum/f16-to-f16: [axes-past15-16]
    llm/shapes/expert_sum/bf16-to-bf16: [axes-past15-16]
    llm/shapes/padded_conv/f32-to-f32: [axes-past15-16]
    llm/shapes/padded_conv/f16-to-f16: [axes-past15-16]
    llm/shapes/padded_conv/bf16-to-bf16: [axes-past15-16]
    llm/shapes/block_scaled_matmul/e4m3fn-f32-to-f32: [axes-past15-16]
    llm/shapes/grouped_matmul/f32-i32-to-f32: [axes-past15-16]
    llm/shapes/grouped_matmul/f16-i32-to-f16: [axes-past15-16]
    llm/shapes/grouped_matmul/bf16-i32-to-bf16: [axes-past15-16]
    llm/shapes/general_attention/f32-to-f32: [axes-past15-16]
    llm/shapes/paged_attention/f32-i32-to-f32: [axes-past15-16]
    llm/shapes/log_softmax/f32-to-f32/axis=0: [axes-past15-16]
    llm/shapes/cumsum/f32-to-f32/axis=0: [axes-past15-16]
    llm/shapes/argmax/f32-to-i64/axis=0: [axes-past15-16]
    llm/shapes/sort/f32-to-f32-i64/axis=0: [axes-past15-16]
    llm/shapes/top_k/f32-to-f32-i64/axis=0: [axes-past15-16]
    llm/shapes/gather/f32-i64-to-f32/axis=0: [axes-past15-16]
    llm/shapes/scatter_add/f32-i64-to-f32/axis=0: [axes-past15-16]
    llm/shapes/gather/f32-i64-to-f32/along: [axes-past15-16]
    llm/shapes/scatter_add/f32-i64-to-f32/along: [axes-past15-16]
    llm/shapes/block_quantize/bf16-to-e4m3fn-f32/block_format=row: [axes-past15-16]
    llm/shapes/block_quantize/bf16-to-e4m3fn-e8m0/block_format=mx: [axes-past15-16]
    llm/shapes/block_quantize/bf16-to-e2m1-e4m3fn-f32/block_format=nvfp4: [axes-past15-16]
    llm/shapes/block_quantize/bf16-to-u8-f32/block_format=int4-g128: [axes-past15-16]
    llm/shapes/block_scaled_matmul/e4m3fn-f32-to-f32/a_format=row+b_format=row: [axes-past15-16]
    llm/shapes/block_scaled_matmul/e2m1-e4m3fn-f32-to-f32/a_format=nvfp4+b_format=nvfp4: [axes-past15-16]
    llm/shapes/linear_attention/f32-to-f32: [axes-past15-16]
    llm/shapes/linear_attention/bf16-f32-to-bf16-f32: [axes-past15-16]
    llm/shapes/padded_conv/f32-to-f32/rank=1: [windows]
    llm/shapes/padded_conv/bf16-to-bf16/rank=1: [windows]
    llm/shapes/padded_conv/f32-to-f32/rank=2: [windows]
    llm/shapes/padded_conv/bf16-to-bf16/rank=2: [windows]
    llm/shapes/padded_conv/f32-to-f32/rank=3: [windows]
    llm/shapes/padded_conv/bf16-to-bf16/rank=3: [windows]
    llm/shapes/sort/i32-to-i32-i64/N-each20-powers14-past17: [close]
    llm/shapes/sort/i64-to-i64/N-each20-powers14-past17: [close]
    llm/shapes/sort/f64-to-f64-i64/N-each20-powers14-past17: [close]
    llm/shapes/top_k/i32-to-i32-i64/N-each20-powers14-past17: [close]
    llm/shapes/top_k/i64-to-i64/N-each20-powers14-past17: [close]
    llm/shapes/top_k/f64-to-f64-i64/N-each20-powers14-past17: [close]
    llm/shapes/argmax/i32-to-i64/K-each20-powers14-past17: [close]
    llm/shapes/argmax/i64-to-i64/K-each20-powers14-past17: [close]
    llm/shapes/argmax/f64-to-i64/K-each20-powers14-past17: [close]
    llm/shapes/log_softmax/f64-to-f64/K-each20-powers14-past17: [exact]
    llm/shapes/cumsum/f64-to-f64/K-each20-powers14-past17: [exact]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=1+N=272+K=512/a_format=tensor+b_format=tensor: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=1+N=272+K=512/a_format=row+b_format=row: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=1+N=272+K=512/a_format=1x128+b_format=128x128: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=132+N=256+K=384/a_format=tensor+b_format=tensor: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=132+N=256+K=384/a_format=row+b_format=row: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=132+N=256+K=384/a_format=1x128+b_format=128x128: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=16+N=48+K=160/a_format=tensor+b_format=tensor: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=16+N=48+K=160/a_format=row+b_format=row: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=16+N=48+K=160/a_format=1x128+b_format=128x128: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-f32/M=1+N=272+K=512/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-f32/M=132+N=256+K=384/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-f32/M=16+N=48+K=160/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e4m3fnuz-e5m2fnuz-f32-to-f16/M=1+N=272+K=512/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e4m3fnuz-e5m2fnuz-f32-to-f16/M=132+N=256+K=384/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e4m3fnuz-e5m2fnuz-f32-to-f16/M=16+N=48+K=160/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e5m2fnuz-e4m3fnuz-f32-to-bf16/M=1+N=272+K=512/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e5m2fnuz-e4m3fnuz-f32-to-bf16/M=132+N=256+K=384/a_format=tensor+b_format=tensor: [normal, integers]
    llm/block_scaled_matmul/e5m2fnuz-e4m3fnuz-f32-to-bf16/M=16+N=48+K=160/a_format=tensor+b_format=tensor: [normal, integers]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=9+M=150+N=144+K=256/a_format=row+b_format=row: [integers, sparse, garbage, tiny-b-scales, zero-scales, one-group]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=9+M=150+N=144+K=256/a_format=1x128+b_format=128x128: [integers, sparse, garbage, tiny-b-scales, zero-scales, one-group]
    math/unary/f32-to-f32/batch=65539/function=asinh: [codes]
    math/unary/f32-to-f32/batch=65539/function=acosh: [codes]
    math/unary/f32-to-f32/batch=65539/function=atanh: [codes]
    math/unary/f32-to-f32/batch=65539/function=asin: [codes]
    math/unary/f32-to-f32/batch=65539/function=acos: [codes]
    math/unary/f32-to-f32/batch=65539/function=atan: [codes]
    math/unary/f32-to-f32/batch=65539/function=tan: [codes]
    math/unary/f32-to-f32/batch=65539/function=cosh: [codes]
    math/unary/f32-to-f32/batch=65539/function=exp2: [codes]
    math/unary/f32-to-f32/batch=65539/function=log2: [codes]
    math/unary/f32-to-f32/batch=65539/function=erfc: [codes]
    math/unary/f32-to-f32/batch=65539/function=floor: [codes]
    math/unary/f32-to-f32/batch=65539/function=ceil: [codes]
    math/unary/f32-to-f32/batch=65539/function=trunc: [codes]
    math/unary/f32-to-f32/batch=65539/function=rint: [codes]
    math/unary/f32-to-f32/batch=65539/function=negative: [codes]
    math/unary/f32-to-f32/batch=65539/function=abs: [codes]
    math/unary/f16-to-f16/batch=65539/function=asinh: [codes]
    math/unary/f16-to-f16/batch=65539/function=acosh: [codes]
    math/unary/f16-to-f16/batch=65539/function=atanh: [codes]
    math/unary/f16-to-f16/batch=65539/function=asin: [codes]
    math/unary/f16-to-f16/batch=65539/function=acos: [codes]
    math/unary/f16-to-f16/batch=65539/function=atan: [codes]
    math/unary/f16-to-f16/batch=65539/function=tan: [codes]
    math/unary/f16-to-f16/batch=65539/function=cosh: [codes]
    math/unary/f16-to-f16/batch=65539/function=exp2: [codes]
    math/unary/f16-to-f16/batch=65539/function=log2: [codes]
    math/unary/f16-to-f16/batch=65539/function=erfc: [codes]
    math/unary/f16-to-f16/batch=65539/function=floor: [codes]
    math/unary/f16-to-f16/batch=65539/function=ceil: [codes]
    math/unary/f16-to-f16/batch=65539/function=trunc: [codes]
    math/unary/f16-to-f16/batch=65539/function=rint: [codes]
    math/unary/f16-to-f16/batch=65539/function=negative: [codes]
    math/unary/f16-to-f16/batch=65539/function=abs: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=asinh: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=acosh: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=atanh: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=asin: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=acos: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=atan: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=tan: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=cosh: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=exp2: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=log2: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=erfc: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=floor: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=ceil: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=trunc: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=rint: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=negative: [codes]
    math/unary/bf16-to-bf16/batch=65539/function=abs: [codes]
    math/unary/f32-to-f32/batch=14x259/function=asinh: [normal]
    math/unary/f32-to-f32/batch=14x259/function=acosh: [normal]
    math/unary/f32-to-f32/batch=14x259/function=atanh: [normal]
    math/unary/f32-to-f32/batch=14x259/function=asin: [normal]
    math/unary/f32-to-f32/batch=14x259/function=acos: [normal]
    math/unary/f32-to-f32/batch=14x259/function=atan: [normal]
    math/unary/f32-to-f32/batch=14x259/function=tan: [normal]
    math/unary/f32-to-f32/batch=14x259/function=cosh: [normal]
    math/unary/f32-to-f32/batch=14x259/function=exp2: [normal]
    math/unary/f32-to-f32/batch=14x259/function=log2: [normal]
    math/unary/f32-to-f32/batch=14x259/function=erfc: [normal]
    math/unary/f32-to-f32/batch=14x259/function=floor: [normal]
    math/unary/f32-to-f32/batch=14x259/function=ceil: [normal]
    math/unary/f32-to-f32/batch=14x259/function=trunc: [normal]
    math/unary/f32-to-f32/batch=14x259/function=rint: [normal]
    math/unary/f32-to-f32/batch=14x259/function=negative: [normal]
    math/unary/f32-to-f32/batch=14x259/function=abs: [normal]
    math/atan2/f32-to-f32/batch=65539: [codes]
    math/atan2/f16-to-f16/batch=65539: [codes]
    math/atan2/bf16-to-bf16/batch=65539: [codes]
    math/compare/f16-to-bool/batch=2x259/function=less: [edges]
    math/compare/f16-to-bool/batch=2x259/function=less_equal: [edges]
    math/compare/f16-to-bool/batch=2x259/function=equal: [edges]
    math/compare/f16-to-bool/batch=2x259/function=not_equal: [edges]
    math/compare/bf16-to-bool/batch=2x259/function=less: [edges]
    math/compare/bf16-to-bool/batch=2x259/function=less_equal: [edges]
    math/compare/bf16-to-bool/batch=2x259/function=equal: [edges]
    math/compare/bf16-to-bool/batch=2x259/function=not_equal: [edges]
    math/integer_binary/i64-to-i64/batch=2x259/function=floor_divide: [normal]
    math/integer_binary/i64-to-i64/batch=2x259/function=left_shift: [normal]
    math/integer_binary/i64-to-i64/batch=2x259/function=right_shift: [normal]
    math/integer_binary/i64-to-i64/batch=2x259/function=and: [normal]
    math/integer_binary/i64-to-i64/batch=2x259/function=or: [normal]
    math/integer_binary/i64-to-i64/batch=2x259/function=xor: [normal]
    math/integer_binary/i8-to-i8/batch=2x259/function=floor_divide: [normal]
    math/integer_binary/i8-to-i8/batch=2x259/function=left_shift: [normal]
    math/integer_binary/i8-to-i8/batch=2x259/function=right_shift: [normal]
    math/integer_binary/i8-to-i8/batch=2x259/function=and: [normal]
    math/integer_binary/i8-to-i8/batch=2x259/function=or: [normal]
    math/integer_binary/i8-to-i8/batch=2x259/function=xor: [normal]
    math/integer_binary/u8-to-u8/batch=2x259/function=floor_divide: [normal]
    math/integer_binary/u8-to-u8/batch=2x259/function=left_shift: [normal]
    math/integer_binary/u8-to-u8/batch=2x259/function=right_shift: [normal]
    math/integer_binary/u8-to-u8/batch=2x259/function=and: [normal]
    math/integer_binary/u8-to-u8/batch=2x259/function=or: [normal]
    math/integer_binary/u8-to-u8/batch=2x259/function=xor: [normal]
    math/mean/f32-to-f32/batch=7+K=1030/axis=-1: [integers, offsets, outlier, special]
    math/mean/f32-to-f32/batch=7+K=1030/axis=0: [integers, offsets, outlier, special]
    math/mean/f16-to-f16/batch=7+K=1030/axis=-1: [integers, offsets, outlier, special]
    math/mean/f16-to-f16/batch=7+K=1030/axis=0: [integers, offsets, outlier, special]
    math/mean/bf16-to-bf16/batch=7+K=1030/axis=-1: [integers, offsets, outlier, special]
    math/mean/bf16-to-bf16/batch=7+K=1030/axis=0: [integers, offsets, outlier, special]
    math/variance/f32-to-f32/batch=7+K=1030/axis=-1: [integers, offsets, outlier, special]
    math/variance/f32-to-f32/batch=7+K=1030/axis=0: [integers, offsets, outlier, special]
    math/variance/f16-to-f16/batch=7+K=1030/axis=-1: [integers, offsets, outlier, special]
    math/variance/f16-to-f16/batch=7+K=1030/axis=0: [integers, offsets, outlier, special]
    math/variance/bf16-to-bf16/batch=7+K=1030/axis=-1: [integers, offsets, outlier, special]
    math/variance/bf16-to-bf16/batch=7+K=1030/axis=0: [integers, offsets, outlier, special]
    math/variance/f32-to-f32/batch=14+K=37/correction=0: [normal]
    math/variance/f16-to-f16/batch=14+K=37/correction=0: [normal]
    math/variance/bf16-to-bf16/batch=14+K=37/correction=0: [normal]
    math/shapes/add/f32: [pairs]
    math/shapes/add/f16: [pairs]
    math/shapes/add/bf16: [pairs]
    math/shapes/subtract/f32: [pairs]
    math/shapes/subtract/f16: [pairs]
    math/shapes/subtract/bf16: [pairs]
    math/shapes/multiply/f32: [pairs]
    math/shapes/multiply/f16: [pairs]
    math/shapes/multiply/bf16: [pairs]
    math/shapes/divide/f32: [pairs]
    math/shapes/divide/f16: [pairs]
    math/shapes/divide/bf16: [pairs]
    math/shapes/fmod/f32: [pairs]
    math/shapes/fmod/f16: [pairs]
    math/shapes/fmod/bf16: [pairs]
    math/shapes/maximum/f32: [pairs]
    math/shapes/maximum/f16: [pairs]
    math/shapes/maximum/bf16: [pairs]
    math/shapes/minimum/f32: [pairs]
    math/shapes/minimum/f16: [pairs]
    math/shapes/minimum/bf16: [pairs]
    math/shapes/sqrt/f32: [pairs]
    math/shapes/sqrt/f16: [pairs]
    math/shapes/sqrt/bf16: [pairs]
    math/shapes/rsqrt/f32: [pairs]
    math/shapes/rsqrt/f16: [pairs]
    math/shapes/rsqrt/bf16: [pairs]
    math/shapes/exp/f32: [pairs]
    math/shapes/exp/f16: [pairs]
    math/shapes/exp/bf16: [pairs]
    math/shapes/log/f32: [pairs]
    math/shapes/log/f16: [pairs]
    math/shapes/log/bf16: [pairs]
    math/shapes/sin/f32: [pairs]
    math/shapes/sin/f16: [pairs]
    math/shapes/sin/bf16: [pairs]
    math/shapes/cos/f32: [pairs]
    math/shapes/cos/f16: [pairs]
    math/shapes/cos/bf16: [pairs]
    math/shapes/sinh/f32: [pairs]
    math/shapes/sinh/f16: [pairs]
    math/shapes/sinh/bf16: [pairs]
    math/shapes/tanh/f32: [pairs]
    math/shapes/tanh/f16: [pairs]
    math/shapes/tanh/bf16: [pairs]
    math/shapes/sigmoid/f32: [pairs]
    math/shapes/sigmoid/f16: [pairs]
    math/shapes/sigmoid/bf16: [pairs]
    math/shapes/erf/f32: [pairs]
    math/shapes/erf/f16: [pairs]
    math/shapes/erf/bf16: [pairs]
    math/shapes/sum/f64: [pairs]
    math/shapes/sum/f32: [pairs]
    math/shapes/sum/f16: [pairs]
    math/shapes/sum/bf16: [pairs]
    math/shapes/max/f64: [pairs]
    math/shapes/max/f32: [pairs]
    math/shapes/max/f16: [pairs]
    math/shapes/max/bf16: [pairs]
    math/shapes/softmax/f64: [pairs]
    math/shapes/softmax/f32: [pairs]
    math/shapes/softmax/f16: [pairs]
    math/shapes/softmax/bf16: [pairs]
    math/shapes/unary/f32: [pairs]
    math/shapes/unary/f16: [pairs]
    math/shapes/unary/bf16: [pairs]
    math/shapes/atan2/f32: [pairs]
    math/shapes/atan2/f16: [pairs]
    math/shapes/atan2/bf16: [pairs]
    math/shapes/compare/f32: [pairs]
    math/shapes/compare/f16: [pairs]
    math/shapes/compare/bf16: [pairs]
    math/shapes/integer_binary/i8: [pairs]
    math/shapes/integer_binary/u8: [pairs]
    math/shapes/integer_binary/i16: [pairs]
    math/shapes/integer_binary/i32: [pairs]
    math/shapes/integer_binary/i64: [pairs]
    math/shapes/mean/f32: [pairs]
    math/shapes/mean/f16: [pairs]
    math/shapes/mean/bf16: [pairs]
    math/shapes/variance/f32: [pairs]
    math/shapes/variance/f16: [pairs]
    math/shapes/variance/bf16: [pairs]
    math/shapes/add/f32-to-f32: [axes-past15-16]
    math/shapes/add/f16-to-f16: [axes-past15-16]
    math/shapes/add/bf16-to-bf16: [axes-past15-16]
    math/shapes/subtract/f32-to-f32: [axes-past15-16]
    math/shapes/subtract/f16-to-f16: [axes-past15-16]
    math/shapes/subtract/bf16-to-bf16: [axes-past15-16]
    math/shapes/multiply/f32-to-f32: [axes-past15-16]
    math/shapes/multiply/f16-to-f16: [axes-past15-16]
    math/shapes/multiply/bf16-to-bf16: [axes-past15-16]
    math/shapes/divide/f32-to-f32: [axes-past15-16]
    math/shapes/divide/f16-to-f16: [axes-past15-16]
    math/shapes/divide/bf16-to-bf16: [axes-past15-16]
    math/shapes/fmod/f32-to-f32: [axes-past15-16]
    math/shapes/fmod/f16-to-f16: [axes-past15-16]
    math/shapes/fmod/bf16-to-bf16: [axes-past15-16]
    math/shapes/maximum/f32-to-f32: [axes-past15-16]
    math/shapes/maximum/f16-to-f16: [axes-past15-16]
    math/shapes/maximum/bf16-to-bf16: [axes-past15-16]
    math/shapes/minimum/f32-to-f32: [axes-past15-16]
    math/shapes/minimum/f16-to-f16: [axes-past15-16]
    math/shapes/minimum/bf16-to-bf16: [axes-past15-16]
    math/shapes/sqrt/f32-to-f32: [axes-past15-16]
    math/shapes/sqrt/f16-to-f16: [axes-past15-16]
    math/shapes/sqrt/bf16-to-bf16: [axes-past15-16]
    math/shapes/rsqrt/f32-to-f32: [axes-past15-16]
    math/shapes/rsqrt/f16-to-f16: [axes-past15-16]
    math/shapes/rsqrt/bf16-to-bf16: [axes-past15-16]
    math/shapes/exp/f32-to-f32: [axes-past15-16]
    math/shapes/exp/f16-to-f16: [axes-past15-16]
    math/shapes/exp/bf16-to-bf16: [axes-past15-16]
    math/shapes/log/f32-to-f32: [axes-past15-16]
    math/shapes/log/f16-to-f16: [axes-past15-16]
    math/shapes/log/bf16-to-bf16: [axes-past15-16]
    math/shapes/sin/f32-to-f32: [axes-past15-16]
    math/shapes/sin/f16-to-f16: [axes-past15-16]
    math/shapes/sin/bf16-to-bf16: [axes-past15-16]
    math/shapes/cos/f32-to-f32: [axes-past15-16]
    math/shapes/cos/f16-to-f16: [axes-past15-16]
    math/shapes/cos/bf16-to-bf16: [axes-past15-16]
    math/shapes/sinh/f32-to-f32: [axes-past15-16]
    math/shapes/sinh/f16-to-f16: [axes-past15-16]
    math/shapes/sinh/bf16-to-bf16: [axes-past15-16]
    math/shapes/tanh/f32-to-f32: [axes-past15-16]
    math/shapes/tanh/f16-to-f16: [axes-past15-16]
    math/shapes/tanh/bf16-to-bf16: [axes-past15-16]
    math/shapes/sigmoid/f32-to-f32: [axes-past15-16]
    math/shapes/sigmoid/f16-to-f16: [axes-past15-16]
    math/shapes/sigmoid/bf16-to-bf16: [axes-past15-16]
    math/shapes/erf/f32-to-f32: [axes-past15-16]
    math/shapes/erf/f16-to-f16: [axes-past15-16]
    math/shapes/erf/bf16-to-bf16: [axes-past15-16]
    math/shapes/sum/f32-to-f32: [axes-past15-16]
    math/shapes/sum/f16-to-f16: [axes-past15-16]
    math/shapes/sum/bf16-to-bf16: [axes-past15-16]
    math/shapes/max/f32-to-f32: [axes-past15-16]
    math/shapes/max/f16-to-f16: [axes-past15-16]
    math/shapes/max/bf16-to-bf16: [axes-past15-16]
    math/shapes/softmax/f32-to-f32: [axes-past15-16]
    math/shapes/softmax/f16-to-f16: [axes-past15-16]
    math/shapes/softmax/bf16-to-bf16: [axes-past15-16]
    math/shapes/unary/f32-to-f32: [axes-past15-16]
    math/shapes/unary/f16-to-f16: [axes-past15-16]
    math/shapes/unary/bf16-to-bf16: [axes-past15-16]
    math/shapes/atan2/f32-to-f32: [axes-past15-16]
    math/shapes/atan2/f16-to-f16: [axes-past15-16]
    math/shapes/atan2/bf16-to-bf16: [axes-past15-16]
    math/shapes/compare/f32-to-bool: [axes-past15-16]
    math/shapes/compare/f16-to-bool: [axes-past15-16]
    math/shapes/compare/bf16-to-bool: [axes-past15-16]
    math/shapes/integer_binary/i32-to-i32: [axes-past15-16]
    math/shapes/mean/f32-to-f32: [axes-past15-16]
    math/shapes/mean/f16-to-f16: [axes-past15-16]
    math/shapes/mean/bf16-to-bf16: [axes-past15-16]
    math/shapes/variance/f32-to-f32: [axes-past15-16]
    math/shapes/variance/f16-to-f16: [axes-past15-16]
    math/shapes/variance/bf16-to-bf16: [axes-past15-16]
    math/shapes/sum/f32-to-f32/axis=-1: [axes-past15-16]
    math/shapes/sum/f16-to-f16/axis=-1: [axes-past15-16]
    math/shapes/sum/bf16-to-bf16/axis=-1: [axes-past15-16]
    math/shapes/max/f32-to-f32/axis=-1: [axes-past15-16]
    math/shapes/max/f16-to-f16/axis=-1: [axes-past15-16]
    math/shapes/max/bf16-to-bf16/axis=-1: [axes-past15-16]
    math/shapes/softmax/f32-to-f32/axis=-1: [axes-past15-16]
    math/shapes/softmax/f16-to-f16/axis=-1: [axes-past15-16]
    math/shapes/softmax/bf16-to-bf16/axis=-1: [axes-past15-16]
    matmul/shapes/matmul/f64: [pairs]
    matmul/shapes/matmul/f32: [pairs]
    matmul/shapes/matmul/f16: [pairs]
    matmul/shapes/matmul/bf16: [pairs]
    matmul/shapes/matmul/e4m3fn: [pairs]
    matmul/shapes/matmul/e5m2: [pairs]
    matmul/shapes/matmul/e4m3fnuz: [pairs]
    matmul/shapes/matmul/e5m2fnuz: [pairs]
    matmul/shapes/matmul/i8: [pairs]
    matmul/shapes/matmul/u8: [pairs]
    matmul/shapes/scaled_matmul/f64: [pairs]
    matmul/shapes/scaled_matmul/f32: [pairs]
    matmul/shapes/scaled_matmul/f16: [pairs]
    matmul/shapes/scaled_matmul/bf16: [pairs]
    matmul/shapes/scaled_matmul/e4m3fn: [pairs]
    matmul/shapes/scaled_matmul/e5m2: [pairs]
    matmul/shapes/scaled_matmul/e4m3fnuz: [pairs]
    matmul/shapes/scaled_matmul/e5m2fnuz: [pairs]
    matmul/shapes/scaled_matmul/i8: [pairs]
    matmul/shapes/scaled_matmul/u8: [pairs]
    matmul/shapes/matmul/f32-to-f32: [axes-past15-16]
    matmul/shapes/matmul/f16-to-f16: [axes-past15-16]
    matmul/shapes/matmul/bf16-to-bf16: [axes-past15-16]
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-f32: [axes-past15-16]
    matmul/shapes/matmul/f32-to-f32/transpose_b: [axes-past15-16]
    matmul/shapes/matmul/f16-to-f16/transpose_b: [axes-past15-16]
    matmul/shapes/matmul/bf16-to-bf16/transpose_b: [axes-past15-16]
    mx/shapes/cast/f64: [pairs-e2m1]
    mx/shapes/cast/f32: [pairs-e2m1]
    mx/shapes/cast/f16: [pairs-e2m1]
    mx/shapes/cast/bf16: [pairs-e2m1]
    mx/shapes/cast/e4m3fn: [pairs-e2m1]
    mx/shapes/cast/e5m2: [pairs-e2m1]
    mx/shapes/cast/e4m3fnuz: [pairs-e2m1]
    mx/shapes/cast/e5m2fnuz: [pairs-e2m1]
    mx/shapes/cast/e2m3: [pairs-e2m1]
    mx/shapes/cast/e3m2: [pairs-e2m1]
    mx/shapes/cast/e2m1: [pairs-e2m1]
    mx/shapes/cast/e8m0: [pairs-e2m1]
    mx/shapes/mx_matmul/e4m3fn: [pairs]
    mx/shapes/mx_matmul/e5m2: [pairs]
    mx/shapes/mx_matmul/e4m3fnuz: [pairs]
    mx/shapes/mx_matmul/e5m2fnuz: [pairs]
    mx/shapes/mx_matmul/e2m3: [pairs]
    mx/shapes/mx_matmul/e3m2: [pairs]
    mx/shapes/mx_matmul/e2m1: [pairs]
    mx/shapes/pack/f64: [pairs]
    mx/shapes/pack/f32: [pairs]
    mx/shapes/pack/f16: [pairs]
    mx/shapes/pack/bf16: [pairs]
    mx/shapes/pack/e4m3fn: [pairs]
    mx/shapes/pack/e5m2: [pairs]
    mx/shapes/pack/e4m3fnuz: [pairs]
    mx/shapes/pack/e5m2fnuz: [pairs]
    mx/shapes/pack/e2m3: [pairs]
    mx/shapes/pack/e3m2: [pairs]
    mx/shapes/pack/e2m1: [pairs]
    mx/shapes/pack/e8m0: [pairs]
    mx/shapes/unpack/u8: [pairs]
    mx/shapes/mx_quantize/f32: [pairs]
    mx/shapes/mx_quantize/f16: [pairs]
    mx/shapes/mx_quantize/bf16: [pairs]
    mx/shapes/mx_dequantize/e4m3fn: [pairs]
    mx/shapes/mx_dequantize/e5m2: [pairs]
    mx/shapes/mx_dequantize/e2m3: [pairs]
    mx/shapes/mx_dequantize/e3m2: [pairs]
    mx/shapes/mx_dequantize/e2m1: [pairs]
    mx/shapes/pack/f32-to-u8: [axes-past15-16]
    mx/shapes/pack/f16-to-u8: [axes-past15-16]
    mx/shapes/pack/bf16-to-u8: [axes-past15-16]
    mx/shapes/unpack/u8-to-f32: [axes-past15-16]
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0: [axes-past15-16]
    mx/shapes/mx_quantize/f16-to-e4m3fn-e8m0: [axes-past15-16]
    mx/shapes/mx_quantize/bf16-to-e4m3fn-e8m0: [axes-past15-16]
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32: [axes-past15-16]
    mx/shapes/mx_matmul/e4m3fn-e8m0-to-f32: [axes-past15-16]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n32-k128: [exact+b-transposed, scales+b-transposed]
    mx/matmul/e4m3fn-in-f32-to-bf16/m288-n160-k1152: [exact+b-transposed, scales+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n32-k128: [exact+b-transposed, scales+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m288-n160-k1152: [exact+b-transposed, scales+b-transposed]
    training/dropout/f32/2x3x65x130/p=0.02: [normal]
    training/dropout/f32/2x3x65x130/p=0.3: [normal]
    training/dropout/f32/2x3x65x130/p=0.9: [normal]
    training/dropout/f16/2x3x65x130/p=0.02: [normal]
    training/dropout/f16/2x3x65x130/p=0.3: [normal]
    training/dropout/f16/2x3x65x130/p=0.9: [normal]
    training/dropout/bf16/2x3x65x130/p=0.02: [normal]
    training/dropout/bf16/2x3x65x130/p=0.3: [normal]
    training/dropout/bf16/2x3x65x130/p=0.9: [normal]
    training/dropout/bf16/1100x1024/p=0.1: [normal]
    training/dropout/f32/4x24x17x18/p=0.25: [normal+channels-last, normal+offset, normal+padded, normal+stepped]
    training/dropout/bf16/4x24x17x18/p=0.25: [normal+channels-last, normal+offset, normal+padded, normal+stepped]
    training/dropout/f32/131x259/p=0.0: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients, sliced-state, small-parameters]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients, sliced-state, small-parameters]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients, sliced-state, small-parameters]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [permuted-parameters, permuted-gradients, permuted-state, sliced-parameters, sliced-gradients, sliced-state, small-parameters]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [small-parameters, normal+channels-last, normal+offset]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [small-parameters]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [small-parameters, normal+channels-last, normal+offset]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [small-parameters]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [small-parameters, normal+channels-last, normal+offset]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [small-parameters]
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [small-parameters, normal+channels-last, normal+offset, zero-rows]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [small-parameters]
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [small-parameters, normal+channels-last, normal+offset, zero-rows]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [small-parameters]
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [small-parameters, normal+channels-last, normal+offset, zero-rows]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused: [small-parameters]
    training/sgd_step/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=loop: [normal]
    training/sgd_step/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach: [normal]
    training/sgd_step/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=fused: [normal]
    training/adamw_step/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=loop: [normal]
    training/adamw_step/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach: [normal]
    training/adamw_step/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=fused: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+momentum=0.0: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+momentum=0.0+weight_decay=0.0001: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+momentum=0.0+weight_decay=0.1: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+first_step+dampening=0.5+weight_decay=0.1: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+first_step+nesterov: [normal]
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+momentum=0.99+dampening=0.5: [normal]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+momentum=0.0: [normal]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+momentum=0.0+weight_decay=0.0001: [normal]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+momentum=0.0+weight_decay=0.1: [normal]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+first_step+dampening=0.5+weight_decay=0.1: [normal]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+first_step+nesterov: [normal]
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+momentum=0.99+dampening=0.5: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+momentum=0.0: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+momentum=0.0+weight_decay=0.0001: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+momentum=0.0+weight_decay=0.1: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+first_step+dampening=0.5+weight_decay=0.1: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+first_step+nesterov: [normal]
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+momentum=0.99+dampening=0.5: [normal]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+step=1+amsgrad: [small-parameters]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+step=1+amsgrad: [small-parameters]
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+step=1+amsgrad: [small-parameters]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+beta1=0.0+lr=0.0003+eps=0.001+weight_decay=0.0
    : [small-parameters]
    ? training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+beta1=0.0+lr=0.0003+eps=0.001+weight_decay=0.0
    : [small-parameters]
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+step=1+amsgrad: [small-parameters]
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+step=1+amsgrad: [small-parameters]
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+step=1+amsgrad: [small-parameters]
    ? training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+beta1=0.0+lr=0.0003+eps=0.001+weight_decay=0.0
    : [small-parameters]
    ? training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+beta1=0.0+lr=0.0003+eps=0.001+weight_decay=0.0
    : [small-parameters]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+step=1+amsgrad: [small-parameters]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+step=1+amsgrad: [small-parameters]
    training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+step=1+amsgrad: [small-parameters]
    ? training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+step=100000+beta2=0.95+decoupled=false+weight_decay=0.5
    : [small-parameters]
    ? training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach+beta1=0.0+lr=0.0003+eps=0.001+weight_decay=0.0
    : [small-parameters]
    ? training/adamw_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+beta1=0.0+lr=0.0003+eps=0.001+weight_decay=0.0
    : [small-parameters]
    training/clip_grad_norm/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_norm/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_value/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop: [large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_value/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach: [large, large+transposed, large+stepped, special, special+transposed, special+stepped]
    training/clip_grad_norm/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=loop: [few-terms]
    training/clip_grad_norm/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach: [few-terms]
    training/clip_grad_norm/f32-to-f32/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach+norm=l1+max_norm=5000.0: [few-terms]
    training/clip_grad_norm/f16-to-f16/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=loop: [few-terms]
    training/clip_grad_norm/f16-to-f16/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach: [few-terms]
    training/clip_grad_norm/f16-to-f16/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach+norm=l1+max_norm=5000.0: [few-terms]
    training/clip_grad_norm/bf16-to-bf16/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=loop: [few-terms]
    training/clip_grad_norm/bf16-to-bf16/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach: [few-terms]
    training/clip_grad_norm/bf16-to-bf16/M=257+N=259+O=1+C=1+H=1+W=1+V=1024/implementation=foreach+norm=l1+max_norm=5000.0: [few-terms]
    training/determinism/matmul_backward: [f32-to-f32]
    training/determinism/grouped_matmul_backward: [f32-to-f32]
    training/determinism/conv2d_backward: [f32-to-f32]
    training/determinism/attention_backward: [f32-to-f32]
    training/determinism/activation_backward: [f32-to-f32]
    training/determinism/gelu_backward: [f32-to-f32]
    training/determinism/glu_backward: [f32-to-f32]
    training/determinism/silu_and_mul_backward: [f32-to-f32]
    training/determinism/tanh_backward: [f32-to-f32]
    training/determinism/sigmoid_backward: [f32-to-f32]
    training/determinism/variance_backward: [f32-to-f32]
    training/determinism/cumsum_backward: [f32-to-f32]
    training/determinism/scatter_add_backward: [f32-to-f32]
    training/determinism/expert_sum_backward: [f32-to-f32]
    training/determinism/lstm_cell_backward: [f32-to-f32]
    training/determinism/gru_cell_backward: [f32-to-f32]
    training/determinism/nll_loss_backward: [f32-to-f32]
    training/determinism/mse_loss_backward: [f32-to-f32]
    training/determinism/bce_with_logits_backward: [f32-to-f32]
    training/determinism/padded_conv_backward/f16-to-f16: [N=3+C=16+O=16+H=12+W=12+KH=3+KW=3]
    training/determinism/conv_transpose_backward/f16-to-f16: [N=3+C=16+O=16+H=12+W=12+KH=3+KW=3]
    training/determinism/batch_norm_backward/f32-to-f32: [N=3+C=4+H=33+W=37]
    training/determinism/instance_norm_backward/f32-to-f32: [N=3+C=4+H=33+W=37]
    training/determinism/group_norm_backward/f32-to-f32: [N=3+C=4+H=33+W=37]
    training/determinism/prelu_backward/f32-to-f32: [N=3+C=4+H=33+W=37]
    training/determinism/avg_pool_backward/f32-to-f32: [N=3+C=4+H=33+W=37]
    training/determinism/adaptive_pool_backward/f32-to-f32: [N=3+C=4+H=33+W=37]
    training/determinism/max_pool_backward/f32-to-f32/N=3+C=4+H=33+W=37: [window=5+stride=1]
    training/determinism/resize_backward/f32-to-f32/N=3+C=4+H=17+W=19: [mode=linear]
    training/determinism/pad_backward/f32-to-f32/N=3+C=16+H=9+W=9: [mode=reflect+before=8+after=8]
    training/determinism/softmax_backward/f32-to-f32/batch=15+K=8192: [axis=-1]
    training/determinism/log_softmax_backward/f32-to-f32/batch=15+K=8192: [axis=-1]
    training/determinism/gather_backward/f32-to-f32: [batch=3+N=64+I=2048]
    training/determinism/cross_entropy_backward/f32-to-f32: [N=3+C=8192]
    training/activation_backward/f16-to-f16/batch=65539/function=relu: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=relu6: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=leaky_relu+slope=0.2: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=elu+alpha=0.5: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=selu: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=silu: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=hardsigmoid: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=hardswish: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=softplus: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=log_sigmoid: [codes]
    training/activation_backward/f16-to-f16/batch=65539/function=mish: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=relu: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=relu6: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=leaky_relu+slope=0.2: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=elu+alpha=0.5: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=selu: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=silu: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=hardsigmoid: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=hardswish: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=softplus: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=log_sigmoid: [codes]
    training/activation_backward/bf16-to-bf16/batch=65539/function=mish: [codes]
    training/gelu_backward/f16-to-f16/batch=65539/approximate=none: [codes]
    training/gelu_backward/f16-to-f16/batch=65539/approximate=tanh: [codes]
    training/gelu_backward/bf16-to-bf16/batch=65539/approximate=none: [codes]
    training/gelu_backward/bf16-to-bf16/batch=65539/approximate=tanh: [codes]
    training/unary_backward/f32-to-f32/batch=14x67/function=asinh: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=atanh: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=asin: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=acos: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=atan: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=tan: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=cosh: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=exp2: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=log2: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=erfc: [positive]
    training/unary_backward/f32-to-f32/batch=14x67/function=abs: [positive]
    training/layer_norm_backward/f32-to-f32/batch=3x43+N=768: [normal, offset, outlier]
    training/layer_norm_backward/bf16-to-bf16/batch=3x43+N=768: [normal, offset, outlier]
    training/layer_norm_backward/bf16-f32-to-bf16-f32/batch=3x43+N=768: [normal, offset, outlier]
    training/rms_norm_backward/f32-to-f32/batch=3x43+N=768: [normal, offset, outlier]
    training/rms_norm_backward/bf16-to-bf16/batch=3x43+N=768: [normal, offset, outlier]
    training/rms_norm_backward/bf16-f32-to-bf16-f32/batch=3x43+N=768: [normal, offset, outlier]
    training/softmax_backward/f32-to-f32/batch=5+K=4100/axis=-1: [normal, large]
    training/softmax_backward/f16-to-f16/batch=5+K=4100/axis=-1: [normal, large]
    training/softmax_backward/bf16-to-bf16/batch=5+K=4100/axis=-1: [normal, large]
    training/log_softmax_backward/f32-to-f32/batch=5+K=4100/axis=-1: [normal, large]
    training/log_softmax_backward/f16-to-f16/batch=5+K=4100/axis=-1: [normal, large]
    training/log_softmax_backward/bf16-to-bf16/batch=5+K=4100/axis=-1: [normal, large]
    training/cross_entropy_backward/f32-i64-to-f32/N=3+C=50257/reduction=mean: [normal]
    training/cross_entropy_backward/bf16-i64-to-bf16/N=3+C=50257/reduction=mean: [normal]
    training/attention_backward/f32-to-f32/B=1+H=1+R=2+L=136+S=136+D=64+E=64/scale=0.125+causal: [normal+interleaved]
    training/attention_backward/f32-to-f32/B=1+H=2+L=129+S=129+D=128+E=128/scale=0.125+causal: [normal+interleaved]
    training/attention_backward/f16-to-f16/B=1+H=1+R=2+L=136+S=136+D=64+E=64/scale=0.125+causal: [normal+interleaved]
    training/attention_backward/f16-to-f16/B=1+H=2+L=129+S=129+D=128+E=128/scale=0.125+causal: [normal+interleaved]
    training/attention_backward/bf16-to-bf16/B=1+H=1+R=2+L=136+S=136+D=64+E=64/scale=0.125+causal: [normal+interleaved]
    training/attention_backward/bf16-to-bf16/B=1+H=2+L=129+S=129+D=128+E=128/scale=0.125+causal: [normal+interleaved]
    training/embedding_backward/f32-i64-to-f32/batch=8+I=400+N=90+D=130: [few-terms]
    training/embedding_backward/f16-i64-to-f16/batch=8+I=400+N=90+D=130: [few-terms]
    training/embedding_backward/bf16-i64-to-bf16/batch=8+I=400+N=90+D=130: [few-terms]
    training/batch_norm_backward/f32-to-f32/N=4+C=24+H=12+W=14/training: [normal, normal+channels-last]
    training/batch_norm_backward/f16-f32-to-f16-f32/N=4+C=24+H=12+W=14/training: [normal, normal+channels-last]
    training/batch_norm_backward/bf16-f32-to-bf16-f32/N=4+C=24+H=12+W=14/training: [normal, normal+channels-last]
    training/shapes/matmul_backward/f32-to-f32/each70-powers11-together2: [exact]
    training/shapes/matmul_backward/bf16-to-bf16/each70-powers11-together2: [exact]
    training/shapes/linear_backward/f16-to-f16/M-N-each70-powers11: [exact]
    training/shapes/conv2d_backward/f32-to-f32/KH=3+KW=3+padding=1x1/N-C-O-W-each17-powers7: [exact]
    training/shapes/conv2d_backward/bf16-to-bf16/KH=3+KW=3+padding=1x1/N-C-O-W-each17-powers7: [exact]
    training/shapes/attention_backward/f32-to-f32/L-S-each40-powers8: [normal]
    training/shapes/attention_backward/bf16-to-bf16/causal/L=S-D=E-each8-powers7: [normal]
    training/shapes/layer_norm_backward/f32-to-f32/each130-powers13: [normal]
    training/shapes/rms_norm_backward/f32-to-f32/each130-powers13: [normal]
    training/shapes/softmax_backward/f32-to-f32/each130-powers13: [normal]
    training/shapes/log_softmax_backward/f32-to-f32/each130-powers13: [normal]
    training/shapes/cross_entropy_backward/f32-i64-to-f32/each130-powers13: [normal]
    training/shapes/instance_norm_backward/f32-to-f32/N-C-W-each34-powers9: [normal]
    training/shapes/group_norm_backward/f32-to-f32/N-C-W-each34-powers9: [normal]
    training/shapes/max_pool_backward/f32-to-f32/N-C-W-each34-powers9: [normal]
    training/shapes/avg_pool_backward/f32-to-f32/N-C-W-each34-powers9: [normal]
    training/shapes/resize_backward/f32-to-f32/N-C-W-each34-powers9: [normal]
    training/shapes/batch_norm_backward/f32-to-f32/training/N-C-W-each34-powers9: [normal, normal+x-channels-last+gradient-channels-last]
    training/shapes/embedding_backward/f32-i64-to-f32/each34-powers12: [exact]
    training/shapes/gather_backward/f32-i64-to-f32/each34-powers12: [exact]
    training/shapes/divide_backward/f32: [pairs]
    training/shapes/divide_backward/f16: [pairs]
    training/shapes/divide_backward/bf16: [pairs]
    training/shapes/maximum_backward/f32: [pairs]
    training/shapes/maximum_backward/f16: [pairs]
    training/shapes/maximum_backward/bf16: [pairs]
    training/shapes/sqrt_backward/f32: [pairs]
    training/shapes/sqrt_backward/f16: [pairs]
    training/shapes/sqrt_backward/bf16: [pairs]
    training/shapes/rsqrt_backward/f32: [pairs]
    training/shapes/rsqrt_backward/f16: [pairs]
    training/shapes/rsqrt_backward/bf16: [pairs]
    training/shapes/exp_backward/f32: [pairs]
    training/shapes/exp_backward/f16: [pairs]
    training/shapes/exp_backward/bf16: [pairs]
    training/shapes/log_backward/f32: [pairs]
    training/shapes/log_backward/f16: [pairs]
    training/shapes/log_backward/bf16: [pairs]
    training/shapes/tanh_backward/f32: [pairs]
    training/shapes/tanh_backward/f16: [pairs]
    training/shapes/tanh_backward/bf16: [pairs]
    training/shapes/sigmoid_backward/f32: [pairs]
    training/shapes/sigmoid_backward/f16: [pairs]
    training/shapes/sigmoid_backward/bf16: [pairs]
    training/shapes/erf_backward/f32: [pairs]
    training/shapes/erf_backward/f16: [pairs]
    training/shapes/erf_backward/bf16: [pairs]
    training/shapes/pow_backward/f32: [pairs]
    training/shapes/pow_backward/f16: [pairs]
    training/shapes/pow_backward/bf16: [pairs]
    training/shapes/unary_backward/f32: [pairs]
    training/shapes/unary_backward/f16: [pairs]
    training/shapes/unary_backward/bf16: [pairs]
    training/shapes/gelu_backward/f32: [pairs]
    training/shapes/gelu_backward/f16: [pairs]
    training/shapes/gelu_backward/bf16: [pairs]
    training/shapes/silu_and_mul_backward/f32: [pairs]
    training/shapes/silu_and_mul_backward/f16: [pairs]
    training/shapes/silu_and_mul_backward/bf16: [pairs]
    training/shapes/prelu_backward/f32: [pairs]
    training/shapes/prelu_backward/f16: [pairs]
    training/shapes/prelu_backward/bf16: [pairs]
    training/shapes/glu_backward/f32: [pairs]
    training/shapes/glu_backward/f16: [pairs]
    training/shapes/glu_backward/bf16: [pairs]
    training/shapes/sum_backward/f64: [pairs]
    training/shapes/sum_backward/f32: [pairs]
    training/shapes/sum_backward/f16: [pairs]
    training/shapes/sum_backward/bf16: [pairs]
    training/shapes/max_backward/f64: [pairs]
    training/shapes/max_backward/f32: [pairs]
    training/shapes/max_backward/f16: [pairs]
    training/shapes/max_backward/bf16: [pairs]
    training/shapes/mean_backward/f32: [pairs]
    training/shapes/mean_backward/f16: [pairs]
    training/shapes/mean_backward/bf16: [pairs]
    training/shapes/variance_backward/f32: [pairs]
    training/shapes/variance_backward/f16: [pairs]
    training/shapes/variance_backward/bf16: [pairs]
    training/shapes/softmax_backward/f64: [pairs]
    training/shapes/softmax_backward/f32: [pairs]
    training/shapes/softmax_backward/f16: [pairs]
    training/shapes/softmax_backward/bf16: [pairs]
    training/shapes/log_softmax_backward/f64: [pairs]
    training/shapes/log_softmax_backward/f32: [pairs]
    training/shapes/log_softmax_backward/f16: [pairs]
    training/shapes/log_softmax_backward/bf16: [pairs]
    training/shapes/cumsum_backward/f64: [pairs]
    training/shapes/cumsum_backward/f32: [pairs]
    training/shapes/cumsum_backward/f16: [pairs]
    training/shapes/cumsum_backward/bf16: [pairs]
    training/shapes/top_k_backward/f64: [pairs]
    training/shapes/top_k_backward/f32: [pairs]
    training/shapes/top_k_backward/f16: [pairs]
    training/shapes/top_k_backward/bf16: [pairs]
    training/shapes/gather_backward/f32: [pairs]
    training/shapes/gather_backward/f16: [pairs]
    training/shapes/gather_backward/bf16: [pairs]
    training/shapes/scatter_add_backward/f32: [pairs]
    training/shapes/scatter_add_backward/f16: [pairs]
    training/shapes/scatter_add_backward/bf16: [pairs]
    training/shapes/embedding_backward/f32: [pairs]
    training/shapes/embedding_backward/f16: [pairs]
    training/shapes/embedding_backward/bf16: [pairs]
    training/shapes/expert_sum_backward/f32: [pairs]
    training/shapes/expert_sum_backward/f16: [pairs]
    training/shapes/expert_sum_backward/bf16: [pairs]
    training/shapes/matmul_backward/f64: [pairs]
    training/shapes/matmul_backward/f32: [pairs]
    training/shapes/matmul_backward/f16: [pairs]
    training/shapes/matmul_backward/bf16: [pairs]
    training/shapes/linear_backward/f32: [pairs]
    training/shapes/linear_backward/f16: [pairs]
    training/shapes/linear_backward/bf16: [pairs]
    training/shapes/rms_norm_backward/f32: [pairs]
    training/shapes/rms_norm_backward/f16: [pairs]
    training/shapes/rms_norm_backward/bf16: [pairs]
    training/shapes/max_pool_backward/f32: [pairs]
    training/shapes/max_pool_backward/f16: [pairs]
    training/shapes/max_pool_backward/bf16: [pairs]
    training/shapes/avg_pool_backward/f32: [pairs]
    training/shapes/avg_pool_backward/f16: [pairs]
    training/shapes/avg_pool_backward/bf16: [pairs]
    training/shapes/pad_backward/f32: [pairs]
    training/shapes/pad_backward/f16: [pairs]
    training/shapes/pad_backward/bf16: [pairs]
    training/shapes/nll_loss_backward/f32: [pairs]
    training/shapes/nll_loss_backward/f16: [pairs]
    training/shapes/nll_loss_backward/bf16: [pairs]
    training/shapes/mse_loss_backward/f32: [pairs]
    training/shapes/mse_loss_backward/f16: [pairs]
    training/shapes/mse_loss_backward/bf16: [pairs]
    training/shapes/divide_backward/f32-to-f32: [axes-past15-16]
    training/shapes/divide_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/maximum_backward/f32-to-f32: [axes-past15-16]
    training/shapes/maximum_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/sqrt_backward/f32-to-f32: [axes-past15-16]
    training/shapes/sqrt_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/rsqrt_backward/f32-to-f32: [axes-past15-16]
    training/shapes/rsqrt_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/exp_backward/f32-to-f32: [axes-past15-16]
    training/shapes/exp_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/log_backward/f32-to-f32: [axes-past15-16]
    training/shapes/log_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/tanh_backward/f32-to-f32: [axes-past15-16]
    training/shapes/tanh_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/sigmoid_backward/f32-to-f32: [axes-past15-16]
    training/shapes/sigmoid_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/erf_backward/f32-to-f32: [axes-past15-16]
    training/shapes/erf_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/pow_backward/f32-to-f32: [axes-past15-16]
    training/shapes/pow_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/unary_backward/f32-to-f32: [axes-past15-16]
    training/shapes/unary_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/gelu_backward/f32-to-f32: [axes-past15-16]
    training/shapes/gelu_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/silu_and_mul_backward/f32-to-f32: [axes-past15-16]
    training/shapes/silu_and_mul_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/prelu_backward/f32-to-f32: [axes-past15-16]
    training/shapes/prelu_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/glu_backward/f32-to-f32: [axes-past15-16]
    training/shapes/glu_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/sum_backward/f32-to-f32: [axes-past15-16]
    training/shapes/sum_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/max_backward/f32-to-f32: [axes-past15-16]
    training/shapes/max_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/mean_backward/f32-to-f32: [axes-past15-16]
    training/shapes/mean_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/variance_backward/f32-to-f32: [axes-past15-16]
    training/shapes/variance_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/softmax_backward/f32-to-f32: [axes-past15-16]
    training/shapes/softmax_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/log_softmax_backward/f32-to-f32: [axes-past15-16]
    training/shapes/log_softmax_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/cumsum_backward/f32-to-f32: [axes-past15-16]
    training/shapes/cumsum_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/top_k_backward/f32-to-f32: [axes-past15-16]
    training/shapes/top_k_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/gather_backward/f32-i64-to-f32: [axes-past15-16]
    training/shapes/gather_backward/bf16-i64-to-bf16: [axes-past15-16]
    training/shapes/scatter_add_backward/f32-i64-to-f32: [axes-past15-16]
    training/shapes/scatter_add_backward/bf16-i64-to-bf16: [axes-past15-16]
    training/shapes/embedding_backward/f32-i64-to-f32: [axes-past15-16]
    training/shapes/embedding_backward/bf16-i64-to-bf16: [axes-past15-16]
    training/shapes/expert_sum_backward/f32-to-f32: [axes-past15-16]
    training/shapes/expert_sum_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/matmul_backward/f32-to-f32: [axes-past15-16]
    training/shapes/matmul_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/linear_backward/f32-to-f32: [axes-past15-16]
    training/shapes/linear_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/rms_norm_backward/f32-to-f32: [axes-past15-16]
    training/shapes/rms_norm_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/max_pool_backward/f32-to-f32: [axes-past15-16]
    training/shapes/max_pool_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/avg_pool_backward/f32-to-f32: [axes-past15-16]
    training/shapes/avg_pool_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/pad_backward/f32-to-f32: [axes-past15-16]
    training/shapes/pad_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/nll_loss_backward/f32-i64-to-f32: [axes-past15-16]
    training/shapes/nll_loss_backward/bf16-i64-to-bf16: [axes-past15-16]
    training/shapes/mse_loss_backward/f32-to-f32: [axes-past15-16]
    training/shapes/mse_loss_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/sgd_step/f32-to-f32: [axes-past15-16]
    training/shapes/sgd_step/bf16-to-bf16: [axes-past15-16]
    training/shapes/adamw_step/f32-to-f32: [axes-past15-16]
    training/shapes/adamw_step/bf16-to-bf16: [axes-past15-16]
    training/shapes/clip_grad_norm/f32-to-f32: [axes-past15-16]
    training/shapes/clip_grad_norm/bf16-to-bf16: [axes-past15-16]
    training/shapes/clip_grad_value/f32-to-f32: [axes-past15-16]
    training/shapes/clip_grad_value/bf16-to-bf16: [axes-past15-16]
    training/shapes/activation_backward/f32-to-f32: [axes-past15-16]
    training/shapes/activation_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/adaptive_pool_backward/f32-to-f32: [axes-past15-16]
    training/shapes/adaptive_pool_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/resize_backward/f32-to-f32: [axes-past15-16]
    training/shapes/resize_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/cross_entropy_backward/f32-i64-to-f32: [axes-past15-16]
    training/shapes/cross_entropy_backward/bf16-i64-to-bf16: [axes-past15-16]
    training/shapes/bce_with_logits_backward/f32-to-f32: [axes-past15-16]
    training/shapes/bce_with_logits_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/layer_norm_backward/f32-to-f32: [axes-past15-16]
    training/shapes/layer_norm_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/batch_norm_backward/f32-to-f32: [axes-past15-16]
    training/shapes/batch_norm_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/instance_norm_backward/f32-to-f32: [axes-past15-16]
    training/shapes/instance_norm_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/group_norm_backward/f32-to-f32: [axes-past15-16]
    training/shapes/group_norm_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/attention_backward/f32-to-f32: [axes-past15-16]
    training/shapes/attention_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/general_attention_backward/f32-to-f32: [axes-past15-16]
    training/shapes/general_attention_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/grouped_matmul_backward/f32-i32-to-f32: [axes-past15-16]
    training/shapes/grouped_matmul_backward/bf16-i32-to-bf16: [axes-past15-16]
    training/shapes/conv2d_backward/f64: [pairs]
    training/shapes/conv2d_backward/f32: [pairs]
    training/shapes/conv2d_backward/f16: [pairs]
    training/shapes/conv2d_backward/bf16: [pairs]
    training/shapes/conv2d_backward/f32-to-f32: [axes-past15-16, windows]
    training/shapes/conv2d_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/padded_conv_backward/f32-to-f32: [axes-past15-16]
    training/shapes/padded_conv_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/conv_transpose_backward/f32-to-f32: [axes-past15-16]
    training/shapes/conv_transpose_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/conv2d_backward/bf16-to-bf16/layout=nhwc: [windows]
    training/shapes/lstm_cell_backward/f32-to-f32: [axes-past15-16]
    training/shapes/lstm_cell_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/gru_cell_backward/f32-to-f32: [axes-past15-16]
    training/shapes/gru_cell_backward/bf16-to-bf16: [axes-past15-16]
    training/shapes/rope_backward/f32-i32-to-f32/frozen=frequencies: [axes-past15-16]
    training/shapes/rope_backward/f16-i32-f32-to-f16/frozen=frequencies: [axes-past15-16]
    training/shapes/rope_backward/bf16-i32-f32-to-bf16/frozen=frequencies: [axes-past15-16]
    vision/conv_transpose/f32-to-f32/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=8+padding=4: [integers]
    vision/conv_transpose/f32-to-f32/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=16+padding=8+groups=2: [integers]
    vision/conv_transpose/f32-to-f32/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=32+output_padding=31: [integers]
    vision/conv_transpose/f32-to-f32/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=5+padding=3+output_padding=1+dilation=3: [integers]
    vision/conv_transpose/f32-to-f32/C=8+O=8+W=21+KW=32/rank=1+stride=8+padding=4: [integers]
    vision/conv_transpose/f32-to-f32/C=8+O=8+W=21+KW=32/rank=1+stride=16+padding=8+groups=2: [integers]
    vision/conv_transpose/f32-to-f32/C=8+O=8+W=21+KW=32/rank=1+stride=32+output_padding=31: [integers]
    vision/conv_transpose/f32-to-f32/C=8+O=8+W=21+KW=32/rank=1+stride=5+padding=3+output_padding=1+dilation=3: [integers]
    vision/conv_transpose/f16-to-f16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=8+padding=4: [integers]
    vision/conv_transpose/f16-to-f16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=16+padding=8+groups=2: [integers]
    vision/conv_transpose/f16-to-f16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=32+output_padding=31: [integers]
    vision/conv_transpose/f16-to-f16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=5+padding=3+output_padding=1+dilation=3: [integers]
    vision/conv_transpose/f16-to-f16/C=8+O=8+W=21+KW=32/rank=1+stride=8+padding=4: [integers]
    vision/conv_transpose/f16-to-f16/C=8+O=8+W=21+KW=32/rank=1+stride=16+padding=8+groups=2: [integers]
    vision/conv_transpose/f16-to-f16/C=8+O=8+W=21+KW=32/rank=1+stride=32+output_padding=31: [integers]
    vision/conv_transpose/f16-to-f16/C=8+O=8+W=21+KW=32/rank=1+stride=5+padding=3+output_padding=1+dilation=3: [integers]
    vision/conv_transpose/bf16-to-bf16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=8+padding=4: [integers]
    vision/conv_transpose/bf16-to-bf16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=16+padding=8+groups=2: [integers]
    vision/conv_transpose/bf16-to-bf16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=32+output_padding=31: [integers]
    vision/conv_transpose/bf16-to-bf16/C=16+O=8+W=21+KW=16+operands=3/rank=1+stride=5+padding=3+output_padding=1+dilation=3: [integers]
    vision/conv_transpose/bf16-to-bf16/C=8+O=8+W=21+KW=32/rank=1+stride=8+padding=4: [integers]
    vision/conv_transpose/bf16-to-bf16/C=8+O=8+W=21+KW=32/rank=1+stride=16+padding=8+groups=2: [integers]
    vision/conv_transpose/bf16-to-bf16/C=8+O=8+W=21+KW=32/rank=1+stride=32+output_padding=31: [integers]
    vision/conv_transpose/bf16-to-bf16/C=8+O=8+W=21+KW=32/rank=1+stride=5+padding=3+output_padding=1+dilation=3: [integers]
    vision/conv_transpose/f32-to-f32/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=2+padding=1: [integers]
    vision/conv_transpose/f32-to-f32/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=2+groups=8: [integers]
    vision/conv_transpose/f32-to-f32/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=4: [integers]
    vision/conv_transpose/f32-to-f32/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=1+padding=2+dilation=4: [integers]
    vision/conv_transpose/f32-to-f32/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=2+padding=1: [integers]
    vision/conv_transpose/f32-to-f32/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=2+groups=8: [integers]
    vision/conv_transpose/f32-to-f32/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=4: [integers]
    vision/conv_transpose/f32-to-f32/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=1+padding=2+dilation=4: [integers]
    vision/conv_transpose/f16-to-f16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=2+padding=1: [integers]
    vision/conv_transpose/f16-to-f16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=2+groups=8: [integers]
    vision/conv_transpose/f16-to-f16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=4: [integers]
    vision/conv_transpose/f16-to-f16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=1+padding=2+dilation=4: [integers]
    vision/conv_transpose/f16-to-f16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=2+padding=1: [integers]
    vision/conv_transpose/f16-to-f16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=2+groups=8: [integers]
    vision/conv_transpose/f16-to-f16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=4: [integers]
    vision/conv_transpose/f16-to-f16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=1+padding=2+dilation=4: [integers]
    vision/conv_transpose/bf16-to-bf16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=2+padding=1: [integers]
    vision/conv_transpose/bf16-to-bf16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=2+groups=8: [integers]
    vision/conv_transpose/bf16-to-bf16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=4: [integers]
    vision/conv_transpose/bf16-to-bf16/C=24+O=16+H=9+W=11+KH=4+KW=4+operands=3/stride=1+padding=2+dilation=4: [integers]
    vision/conv_transpose/bf16-to-bf16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=2+padding=1: [integers]
    vision/conv_transpose/bf16-to-bf16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=2+groups=8: [integers]
    vision/conv_transpose/bf16-to-bf16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=4: [integers]
    vision/conv_transpose/bf16-to-bf16/C=1+O=1+H=9+W=11+KH=2+KW=2/stride=1+padding=2+dilation=4: [integers]
    vision/conv_transpose/f32-to-f32/N=1+C=3+O=2+H=2+W=3+KH=32+KW=32/stride=32: [integers]
    vision/conv_transpose/f32-to-f32/N=1+C=3+O=2+H=2+W=3+KH=32+KW=32/stride=16+padding=8: [integers]
    vision/conv_transpose/f16-to-f16/N=1+C=3+O=2+H=2+W=3+KH=32+KW=32/stride=32: [integers]
    vision/conv_transpose/f16-to-f16/N=1+C=3+O=2+H=2+W=3+KH=32+KW=32/stride=16+padding=8: [integers]
    vision/conv_transpose/bf16-to-bf16/N=1+C=3+O=2+H=2+W=3+KH=32+KW=32/stride=32: [integers]
    vision/conv_transpose/bf16-to-bf16/N=1+C=3+O=2+H=2+W=3+KH=32+KW=32/stride=16+padding=8: [integers]
    vision/conv_transpose/f32-to-f32/C=16+O=8+operands=3/rank=2+padding=1+output_padding=1: [normal, normal+channels-last]
    vision/conv_transpose/f32-to-f32/C=16+O=8+operands=3/rank=3+padding=1+groups=2: [normal, normal+channels-last]
    vision/conv_transpose/f16-to-f16/C=16+O=8+operands=3/rank=2+padding=1+output_padding=1: [normal, normal+channels-last]
    vision/conv_transpose/f16-to-f16/C=16+O=8+operands=3/rank=3+padding=1+groups=2: [normal, normal+channels-last]
    vision/conv_transpose/bf16-to-bf16/C=16+O=8+operands=3/rank=2+padding=1+output_padding=1: [normal, normal+channels-last]
    vision/conv_transpose/bf16-to-bf16/C=16+O=8+operands=3/rank=3+padding=1+groups=2: [normal, normal+channels-last]
    vision/batch_norm/f32-to-f32/N=4+C=24+W=42/rank=1+eps=0.001: [channels, channels+channels-last]
    vision/batch_norm/f32-to-f32/N=4+C=24+W=42/rank=1+training+momentum=0.01: [channels, channels+channels-last]
    vision/batch_norm/f32-to-f32/N=4+C=24+W=42/rank=2+training: [channels, channels+channels-last]
    vision/batch_norm/f32-to-f32/N=4+C=24+W=42/rank=3+training+momentum=1.0: [channels, channels+channels-last]
    vision/batch_norm/bf16-to-bf16/N=4+C=24+W=42/rank=1+eps=0.001: [channels, channels+channels-last]
    vision/batch_norm/bf16-to-bf16/N=4+C=24+W=42/rank=1+training+momentum=0.01: [channels, channels+channels-last]
    vision/batch_norm/bf16-to-bf16/N=4+C=24+W=42/rank=2+training: [channels, channels+channels-last]
    vision/batch_norm/bf16-to-bf16/N=4+C=24+W=42/rank=3+training+momentum=1.0: [channels, channels+channels-last]
    vision/batch_norm/f16-f32-to-f16/N=4+C=24+W=42/rank=1+eps=0.001: [channels, channels+channels-last]
    vision/batch_norm/f16-f32-to-f16-f32/N=4+C=24+W=42/rank=1+training+momentum=0.01: [channels, channels+channels-last]
    vision/batch_norm/f16-f32-to-f16-f32/N=4+C=24+W=42/rank=2+training: [channels, channels+channels-last]
    vision/batch_norm/f16-f32-to-f16-f32/N=4+C=24+W=42/rank=3+training+momentum=1.0: [channels, channels+channels-last]
    vision/group_norm/f32-to-f32/N=2+C=4+W=19/rank=1+groups=1: [channels, channels+channels-last]
    vision/group_norm/f32-to-f32/N=2+C=4+W=19/rank=2+groups=32+eps=1e-06: [channels, channels+channels-last]
    vision/group_norm/f32-to-f32/N=2+C=4+W=19/rank=3+groups=8: [channels, channels+channels-last]
    vision/group_norm/f16-to-f16/N=2+C=4+W=19/rank=1+groups=1: [channels, channels+channels-last]
    vision/group_norm/f16-to-f16/N=2+C=4+W=19/rank=2+groups=32+eps=1e-06: [channels, channels+channels-last]
    vision/group_norm/f16-to-f16/N=2+C=4+W=19/rank=3+groups=8: [channels, channels+channels-last]
    vision/group_norm/bf16-to-bf16/N=2+C=4+W=19/rank=1+groups=1: [channels, channels+channels-last]
    vision/group_norm/bf16-to-bf16/N=2+C=4+W=19/rank=2+groups=32+eps=1e-06: [channels, channels+channels-last]
    vision/group_norm/bf16-to-bf16/N=2+C=4+W=19/rank=3+groups=8: [channels, channels+channels-last]
    vision/instance_norm/f32-to-f32/N=2+C=16+H=4+W=8: [offset, offset+channels-last]
    vision/instance_norm/f32-to-f32/N=1+C=2+H=32+W=33: [offset, offset+channels-last]
    vision/group_norm/f32-to-f32/N=2+C=16+H=4+W=8: [offset, offset+channels-last]
    vision/group_norm/f32-to-f32/N=1+C=2+H=32+W=33: [offset, offset+channels-last]
    vision/batch_norm/f32-to-f32/N=2+C=16+H=4+W=8/training: [offset+channels-last]
    vision/batch_norm/f32-to-f32/N=8+C=16+H=1+W=1/training: [offset+channels-last]
    vision/instance_norm/f32-to-f32/N=2+C=6+W=19+operands=1/rank=1: [channels, huge]
    vision/instance_norm/f32-to-f32/N=2+C=6+W=19+operands=1/rank=3: [channels, huge]
    vision/instance_norm/f16-to-f16/N=2+C=6+W=19+operands=1/rank=1: [channels, huge]
    vision/instance_norm/f16-to-f16/N=2+C=6+W=19+operands=1/rank=3: [channels, huge]
    vision/instance_norm/bf16-to-bf16/N=2+C=6+W=19+operands=1/rank=1: [channels, huge]
    vision/instance_norm/bf16-to-bf16/N=2+C=6+W=19+operands=1/rank=3: [channels, huge]
    vision/group_norm/f32-to-f32/N=2+C=6+W=19+operands=1/rank=1: [channels, huge]
    vision/group_norm/f32-to-f32/N=2+C=6+W=19+operands=1/rank=3: [channels, huge]
    vision/group_norm/f16-to-f16/N=2+C=6+W=19+operands=1/rank=1: [channels, huge]
    vision/group_norm/f16-to-f16/N=2+C=6+W=19+operands=1/rank=3: [channels, huge]
    vision/group_norm/bf16-to-bf16/N=2+C=6+W=19+operands=1/rank=1: [channels, huge]
    vision/group_norm/bf16-to-bf16/N=2+C=6+W=19+operands=1/rank=3: [channels, huge]
    vision/activation/f32-to-f32/batch=65539/function=relu: [codes]
    vision/activation/f32-to-f32/batch=65539/function=relu6: [codes]
    vision/activation/f32-to-f32/batch=65539/function=leaky_relu+slope=0.2: [codes]
    vision/activation/f32-to-f32/batch=65539/function=elu+alpha=0.5: [codes]
    vision/activation/f32-to-f32/batch=65539/function=selu: [codes]
    vision/activation/f32-to-f32/batch=65539/function=silu: [codes]
    vision/activation/f32-to-f32/batch=65539/function=hardsigmoid: [codes]
    vision/activation/f32-to-f32/batch=65539/function=hardswish: [codes]
    vision/activation/f32-to-f32/batch=65539/function=softplus: [codes]
    vision/activation/f32-to-f32/batch=65539/function=log_sigmoid: [codes]
    vision/activation/f32-to-f32/batch=65539/function=mish: [codes]
    vision/activation/f16-to-f16/batch=65539/function=relu: [codes]
    vision/activation/f16-to-f16/batch=65539/function=relu6: [codes]
    vision/activation/f16-to-f16/batch=65539/function=leaky_relu+slope=0.2: [codes]
    vision/activation/f16-to-f16/batch=65539/function=elu+alpha=0.5: [codes]
    vision/activation/f16-to-f16/batch=65539/function=selu: [codes]
    vision/activation/f16-to-f16/batch=65539/function=silu: [codes]
    vision/activation/f16-to-f16/batch=65539/function=hardsigmoid: [codes]
    vision/activation/f16-to-f16/batch=65539/function=hardswish: [codes]
    vision/activation/f16-to-f16/batch=65539/function=softplus: [codes]
    vision/activation/f16-to-f16/batch=65539/function=log_sigmoid: [codes]
    vision/activation/f16-to-f16/batch=65539/function=mish: [codes]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=2+stride=2+ceil_mode: [opposite, opposite+channels-last]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=5+stride=1+padding=2: [opposite, opposite+channels-last]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=7+stride=7: [opposite, opposite+channels-last]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=13+stride=4+padding=6+ceil_mode: [opposite, opposite+channels-last]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=32+stride=32: [opposite, opposite+channels-last]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=1x32+stride=1x16+padding=0x8: [opposite, opposite+channels-last]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=2+stride=2+ceil_mode: [opposite, opposite+channels-last]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=5+stride=1+padding=2: [opposite, opposite+channels-last]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=7+stride=7: [opposite, opposite+channels-last]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=13+stride=4+padding=6+ceil_mode: [opposite, opposite+channels-last]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=32+stride=32: [opposite, opposite+channels-last]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=1x32+stride=1x16+padding=0x8: [opposite, opposite+channels-last]
    vision/avg_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=2+stride=2+ceil_mode: [opposite, opposite+channels-last]
    vision/avg_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=5+stride=1+padding=2: [opposite, opposite+channels-last]
    vision/avg_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=7+stride=7: [opposite, opposite+channels-last]
    vision/avg_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=13+stride=4+padding=6+ceil_mode: [opposite, opposite+channels-last]
    vision/avg_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=32+stride=32: [opposite, opposite+channels-last]
    vision/avg_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=1x32+stride=1x16+padding=0x8: [opposite, opposite+channels-last]
    vision/avg_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=2+stride=2+ceil_mode: [opposite, opposite+channels-last]
    vision/avg_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=5+stride=1+padding=2: [opposite, opposite+channels-last]
    vision/avg_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=7+stride=7: [opposite, opposite+channels-last]
    vision/avg_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=13+stride=4+padding=6+ceil_mode: [opposite, opposite+channels-last]
    vision/avg_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=32+stride=32: [opposite, opposite+channels-last]
    vision/avg_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=1x32+stride=1x16+padding=0x8: [opposite, opposite+channels-last]
    vision/max_pool/f32-to-f32/N=1+C=9+H=37+W=66/window=3+stride=1+padding=1+dilation=2x4: [normal, special]
    vision/max_pool/f16-to-f16/N=1+C=9+H=37+W=66/window=3+stride=1+padding=1+dilation=2x4: [normal, special]
    vision/max_pool/bf16-to-bf16/N=1+C=9+H=37+W=66/window=3+stride=1+padding=1+dilation=2x4: [normal, special]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=avg+size=1: [opposite, opposite+channels-last]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=max+size=1: [opposite, opposite+channels-last]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=avg+size=20x6: [opposite, opposite+channels-last]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=avg+rank=1+size=32: [opposite, opposite+channels-last]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=max+rank=1+size=32: [opposite, opposite+channels-last]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=avg+rank=3+size=2x7x7: [opposite, opposite+channels-last]
    vision/adaptive_pool/f32-to-f32/N=2+C=9+W=45/function=max+rank=3+size=2x7x7: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=avg+size=1: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=max+size=1: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=avg+size=20x6: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=avg+rank=1+size=32: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=max+rank=1+size=32: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=avg+rank=3+size=2x7x7: [opposite, opposite+channels-last]
    vision/adaptive_pool/f16-to-f16/N=2+C=9+W=45/function=max+rank=3+size=2x7x7: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=avg+size=1: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=max+size=1: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=avg+size=20x6: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=avg+rank=1+size=32: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=max+rank=1+size=32: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=avg+rank=3+size=2x7x7: [opposite, opposite+channels-last]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=9+W=45/function=max+rank=3+size=2x7x7: [opposite, opposite+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=nearest+scale=3.0: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=nearest+rank=3+scale=1.0x2.0x2.0: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=nearest+rank=1+scale=32.0: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=nearest-exact+scale=0.5: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=linear+scale=4.0+align_corners: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=linear+scale=0.25: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=linear+scale=0.125x1.0+align_corners: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=linear+rank=1+scale=32.0: [normal, normal+channels-last]
    vision/resize/f32-to-f32/N=1+C=5+W=33/mode=cubic+scale=2.3: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=nearest+scale=3.0: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=nearest+rank=3+scale=1.0x2.0x2.0: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=nearest+rank=1+scale=32.0: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=nearest-exact+scale=0.5: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=linear+scale=4.0+align_corners: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=linear+scale=0.25: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=linear+scale=0.125x1.0+align_corners: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=linear+rank=1+scale=32.0: [normal, normal+channels-last]
    vision/resize/bf16-to-bf16/N=1+C=5+W=33/mode=cubic+scale=2.3: [normal, normal+channels-last]
    vision/pad/f32-to-f32/N=2+C=3+W=230/mode=reflect+rank=1+before=200+after=200: [normal, normal+channels-last]
    vision/pad/f32-to-f32/N=2+C=3+W=230/mode=reflect+rank=3+before=1x2x3: [normal, normal+channels-last]
    vision/pad/f32-to-f32/N=2+C=3+W=230/mode=edge+rank=1+before=32+after=0: [normal, normal+channels-last]
    vision/pad/f32-to-f32/N=2+C=3+W=230/mode=edge+before=3+after=7x0: [normal, normal+channels-last]
    vision/pad/f32-to-f32/N=2+C=3+W=230/mode=wrap+before=1x32: [normal, normal+channels-last]
    vision/pad/f16-to-f16/N=2+C=3+W=230/mode=reflect+rank=1+before=200+after=200: [normal, normal+channels-last]
    vision/pad/f16-to-f16/N=2+C=3+W=230/mode=reflect+rank=3+before=1x2x3: [normal, normal+channels-last]
    vision/pad/f16-to-f16/N=2+C=3+W=230/mode=edge+rank=1+before=32+after=0: [normal, normal+channels-last]
    vision/pad/f16-to-f16/N=2+C=3+W=230/mode=edge+before=3+after=7x0: [normal, normal+channels-last]
    vision/pad/f16-to-f16/N=2+C=3+W=230/mode=wrap+before=1x32: [normal, normal+channels-last]
    vision/lstm_cell/f32-to-f32/B=5+K=80+H=128: [normal, large]
    vision/lstm_cell/f16-to-f16/B=5+K=80+H=128: [normal, large]
    vision/lstm_cell/bf16-to-bf16/B=5+K=80+H=128: [normal, large]
    vision/gru_cell/f32-to-f32/B=5+K=80+H=128: [normal, large]
    vision/gru_cell/f16-to-f16/B=5+K=80+H=128: [normal, large]
    vision/gru_cell/bf16-to-bf16/B=5+K=80+H=128: [normal, large]
    vision/cross_entropy/f32-i64-to-f32/N=6+C=21+W=23+operands=3/rank=1+reduction=sum: [few-labels, normal]
    vision/cross_entropy/f32-i64-to-f32/N=6+C=21+W=23+operands=3/rank=2+reduction=none+ignore_index=255: [few-labels, normal]
    vision/cross_entropy/f32-i64-to-f32/N=6+C=21+W=23+operands=3/rank=2+reduction=mean+ignore_index=0: [few-labels, normal]
    vision/cross_entropy/f16-i64-to-f16/N=6+C=21+W=23+operands=3/rank=1+reduction=sum: [few-labels]
    vision/cross_entropy/f16-i64-to-f16/N=6+C=21+W=23+operands=3/rank=2+reduction=none+ignore_index=255: [few-labels]
    vision/cross_entropy/f16-i64-to-f16/N=6+C=21+W=23+operands=3/rank=2+reduction=mean+ignore_index=0: [few-labels]
    vision/cross_entropy/bf16-i64-to-bf16/N=6+C=21+W=23+operands=3/rank=1+reduction=sum: [few-labels]
    vision/cross_entropy/bf16-i64-to-bf16/N=6+C=21+W=23+operands=3/rank=2+reduction=none+ignore_index=255: [few-labels]
    vision/cross_entropy/bf16-i64-to-bf16/N=6+C=21+W=23+operands=3/rank=2+reduction=mean+ignore_index=0: [few-labels]
    vision/nll_loss/f32-i64-to-f32/N=6+C=21+W=23+operands=3/rank=1+reduction=sum: [few-labels, normal]
    vision/nll_loss/f32-i64-to-f32/N=6+C=21+W=23+operands=3/rank=2+reduction=none+ignore_index=255: [few-labels, normal]
    vision/nll_loss/f32-i64-to-f32/N=6+C=21+W=23+operands=3/rank=2+reduction=mean+ignore_index=0: [few-labels, normal]
    vision/nll_loss/f16-i64-to-f16/N=6+C=21+W=23+operands=3/rank=1+reduction=sum: [few-labels]
    vision/nll_loss/f16-i64-to-f16/N=6+C=21+W=23+operands=3/rank=2+reduction=none+ignore_index=255: [few-labels]
    vision/nll_loss/f16-i64-to-f16/N=6+C=21+W=23+operands=3/rank=2+reduction=mean+ignore_index=0: [few-labels]
    vision/nll_loss/bf16-i64-to-bf16/N=6+C=21+W=23+operands=3/rank=1+reduction=sum: [few-labels]
    vision/nll_loss/bf16-i64-to-bf16/N=6+C=21+W=23+operands=3/rank=2+reduction=none+ignore_index=255: [few-labels]
    vision/nll_loss/bf16-i64-to-bf16/N=6+C=21+W=23+operands=3/rank=2+reduction=mean+ignore_index=0: [few-labels]
    vision/cross_entropy/f32-i64-to-f32/N=9+C=1000/reduction=none+label_smoothing=0.1: [normal, offset]
    vision/cross_entropy/f32-i64-to-f32/N=9+C=1000/reduction=sum+label_smoothing=0.2: [normal, offset]
    vision/cross_entropy/f32-i64-to-f32/N=9+C=1000/reduction=mean: [normal, offset]
    vision/cross_entropy/f16-i64-to-f16/N=9+C=1000/reduction=none+label_smoothing=0.1: [normal, offset]
    vision/cross_entropy/f16-i64-to-f16/N=9+C=1000/reduction=sum+label_smoothing=0.2: [normal, offset]
    vision/cross_entropy/f16-i64-to-f16/N=9+C=1000/reduction=mean: [normal, offset]
    vision/cross_entropy/bf16-i64-to-bf16/N=9+C=1000/reduction=none+label_smoothing=0.1: [normal, offset]
    vision/cross_entropy/bf16-i64-to-bf16/N=9+C=1000/reduction=sum+label_smoothing=0.2: [normal, offset]
    vision/cross_entropy/bf16-i64-to-bf16/N=9+C=1000/reduction=mean: [normal, offset]
    vision/mse_loss/f32-to-f32/batch=9x7/reduction=none: [normal, large]
    vision/mse_loss/f32-to-f32/batch=9x7/reduction=sum: [normal, large]
    vision/mse_loss/f16-to-f16/batch=9x7/reduction=none: [normal, large]
    vision/mse_loss/f16-to-f16/batch=9x7/reduction=sum: [normal, large]
    vision/mse_loss/bf16-to-bf16/batch=9x7/reduction=none: [normal, large]
    vision/mse_loss/bf16-to-bf16/batch=9x7/reduction=sum: [normal, large]
    vision/bce_with_logits/f32-to-f32/batch=9x7/reduction=none: [normal, large]
    vision/bce_with_logits/f32-to-f32/batch=9x7/reduction=sum: [normal, large]
    vision/bce_with_logits/f16-to-f16/batch=9x7/reduction=none: [normal, large]
    vision/bce_with_logits/f16-to-f16/batch=9x7/reduction=sum: [normal, large]
    vision/bce_with_logits/bf16-to-bf16/batch=9x7/reduction=none: [normal, large]
    vision/bce_with_logits/bf16-to-bf16/batch=9x7/reduction=sum: [normal, large]
    vision/shapes/max_pool/f32: [pairs]
    vision/shapes/max_pool/f16: [pairs]
    vision/shapes/max_pool/bf16: [pairs]
    vision/shapes/avg_pool/f32: [pairs]
    vision/shapes/avg_pool/f16: [pairs]
    vision/shapes/avg_pool/bf16: [pairs]
    vision/shapes/adaptive_pool/f32: [pairs]
    vision/shapes/adaptive_pool/f16: [pairs]
    vision/shapes/adaptive_pool/bf16: [pairs]
    vision/shapes/resize/f32: [pairs]
    vision/shapes/resize/f16: [pairs]
    vision/shapes/resize/bf16: [pairs]
    vision/shapes/pad/f32: [pairs]
    vision/shapes/pad/f16: [pairs]
    vision/shapes/pad/bf16: [pairs]
    vision/shapes/batch_norm/f32: [pairs]
    vision/shapes/batch_norm/f16: [pairs]
    vision/shapes/batch_norm/bf16: [pairs]
    vision/shapes/instance_norm/f32: [pairs]
    vision/shapes/instance_norm/f16: [pairs]
    vision/shapes/instance_norm/bf16: [pairs]
    vision/shapes/group_norm/f32: [pairs]
    vision/shapes/group_norm/f16: [pairs]
    vision/shapes/group_norm/bf16: [pairs]
    vision/shapes/activation/f32: [pairs]
    vision/shapes/activation/f16: [pairs]
    vision/shapes/activation/bf16: [pairs]
    vision/shapes/prelu/f32: [pairs]
    vision/shapes/prelu/f16: [pairs]
    vision/shapes/prelu/bf16: [pairs]
    vision/shapes/glu/f32: [pairs]
    vision/shapes/glu/f16: [pairs]
    vision/shapes/glu/bf16: [pairs]
    vision/shapes/cross_entropy/f32: [pairs]
    vision/shapes/cross_entropy/f16: [pairs]
    vision/shapes/cross_entropy/bf16: [pairs]
    vision/shapes/nll_loss/f32: [pairs]
    vision/shapes/nll_loss/f16: [pairs]
    vision/shapes/nll_loss/bf16: [pairs]
    vision/shapes/mse_loss/f32: [pairs]
    vision/shapes/mse_loss/f16: [pairs]
    vision/shapes/mse_loss/bf16: [pairs]
    vision/shapes/bce_with_logits/f32: [pairs]
    vision/shapes/bce_with_logits/f16: [pairs]
    vision/shapes/bce_with_logits/bf16: [pairs]
    vision/shapes/max_pool/f32-to-f32: [axes-past15-16]
    vision/shapes/max_pool/f16-to-f16: [axes-past15-16]
    vision/shapes/max_pool/bf16-to-bf16: [axes-past15-16]
    vision/shapes/avg_pool/f32-to-f32: [axes-past15-16]
    vision/shapes/avg_pool/f16-to-f16: [axes-past15-16]
    vision/shapes/avg_pool/bf16-to-bf16: [axes-past15-16]
    vision/shapes/adaptive_pool/f32-to-f32: [axes-past15-16]
    vision/shapes/adaptive_pool/f16-to-f16: [axes-past15-16]
    vision/shapes/adaptive_pool/bf16-to-bf16: [axes-past15-16]
    vision/shapes/resize/f32-to-f32: [axes-past15-16]
    vision/shapes/resize/f16-to-f16: [axes-past15-16]
    vision/shapes/resize/bf16-to-bf16: [axes-past15-16]
    vision/shapes/pad/f32-to-f32: [axes-past15-16]
    vision/shapes/pad/f16-to-f16: [axes-past15-16]
    vision/shapes/pad/bf16-to-bf16: [axes-past15-16]
    vision/shapes/batch_norm/f32-to-f32: [axes-past15-16]
    vision/shapes/batch_norm/f16-to-f16: [axes-past15-16]
    vision/shapes/batch_norm/bf16-to-bf16: [axes-past15-16]
    vision/shapes/instance_norm/f32-to-f32: [axes-past15-16]
    vision/shapes/instance_norm/f16-to-f16: [axes-past15-16]
    vision/shapes/instance_norm/bf16-to-bf16: [axes-past15-16]
    vision/shapes/group_norm/f32-to-f32: [axes-past15-16]
    vision/shapes/group_norm/f16-to-f16: [axes-past15-16]
    vision/shapes/group_norm/bf16-to-bf16: [axes-past15-16]
    vision/shapes/activation/f32-to-f32: [axes-past15-16]
    vision/shapes/activation/f16-to-f16: [axes-past15-16]
    vision/shapes/activation/bf16-to-bf16: [axes-past15-16]
    vision/shapes/prelu/f32-to-f32: [axes-past15-16]
    vision/shapes/prelu/f16-to-f16: [axes-past15-16]
    vision/shapes/prelu/bf16-to-bf16: [axes-past15-16]
    vision/shapes/glu/f32-to-f32: [axes-past15-16]
    vision/shapes/glu/f16-to-f16: [axes-past15-16]
    vision/shapes/glu/bf16-to-bf16: [axes-past15-16]
    vision/shapes/cross_entropy/f32-i64-to-f32: [axes-past15-16]
    vision/shapes/cross_entropy/f16-i64-to-f16: [axes-past15-16]
    vision/shapes/cross_entropy/bf16-i64-to-bf16: [axes-past15-16]
    vision/shapes/nll_loss/f32-i64-to-f32: [axes-past15-16]
    vision/shapes/nll_loss/f16-i64-to-f16: [axes-past15-16]
    vision/shapes/nll_loss/bf16-i64-to-bf16: [axes-past15-16]
    vision/shapes/mse_loss/f32-to-f32: [axes-past15-16]
    vision/shapes/mse_loss/f16-to-f16: [axes-past15-16]
    vision/shapes/mse_loss/bf16-to-bf16: [axes-past15-16]
    vision/shapes/bce_with_logits/f32-to-f32: [axes-past15-16]
    vision/shapes/bce_with_logits/f16-to-f16: [axes-past15-16]
    vision/shapes/bce_with_logits/bf16-to-bf16: [axes-past15-16]
    vision/shapes/batch_norm/f32-to-f32/training: [axes-past15-16]
    vision/shapes/batch_norm/f16-to-f16/training: [axes-past15-16]
    vision/shapes/batch_norm/bf16-to-bf16/training: [axes-past15-16]
    vision/shapes/conv_transpose/f32: [pairs]
    vision/shapes/conv_transpose/f16: [pairs]
    vision/shapes/conv_transpose/bf16: [pairs]
    vision/shapes/conv_transpose/f32-to-f32: [axes-past15-16]
    vision/shapes/conv_transpose/f16-to-f16: [axes-past15-16]
    vision/shapes/conv_transpose/bf16-to-bf16: [axes-past15-16]
    vision/shapes/lstm_cell/f32: [pairs]
    vision/shapes/lstm_cell/f16: [pairs]
    vision/shapes/lstm_cell/bf16: [pairs]
    vision/shapes/gru_cell/f32: [pairs]
    vision/shapes/gru_cell/f16: [pairs]
    vision/shapes/gru_cell/bf16: [pairs]
    vision/shapes/lstm_cell/f32-to-f32: [axes-past15-16]
    vision/shapes/lstm_cell/f16-to-f16: [axes-past15-16]
    vision/shapes/lstm_cell/bf16-to-bf16: [axes-past15-16]
    vision/shapes/gru_cell/f32-to-f32: [axes-past15-16]
    vision/shapes/gru_cell/f16-to-f16: [axes-past15-16]
    vision/shapes/gru_cell/bf16-to-bf16: [axes-past15-16]
  shapes:
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9/exact: '*'
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: '*'
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: '*'
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: '*'
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12/outlier: '*'
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: '*'
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12/outlier: '*'
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: '*'
    llm/shapes/argmax/bf16-to-i64/K-each4-powers12/outlier: '*'
    llm/shapes/cumsum/f32-to-f32/powers12/exact: '*'
    llm/shapes/linear/bf16-to-bf16/powers9/exact: '*'
    llm/shapes/cast/f32-to-e4m3fn/batch=3/each20-powers12-past17-ranks6/exact: '*'
    llm/shapes/cast/e4m3fn-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/sum/f32-to-f32/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/sum/f16-to-f16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/sum/bf16-to-bf16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/max/f32-to-f32/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/max/f16-to-f16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/max/bf16-to-bf16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/softmax/f32-to-f32/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/softmax/f16-to-f16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/softmax/bf16-to-bf16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/sum/f32-to-f32/powers9-ranks6/exact: '*'
    math/shapes/max/f32-to-f32/powers9-ranks6/exact: '*'
    math/shapes/softmax/f32-to-f32/powers9-ranks6/exact: '*'
    math/shapes/sum/f32-to-f32/axis=-1/past20/exact: '*'
    math/shapes/softmax/f32-to-f32/axis=-1/past20/exact: '*'
    math/shapes/add/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/add/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/add/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/exp/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/exp/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/exp/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    matmul/shapes/matmul/f32-to-f32/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/f16-to-f16/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/bf16-to-bf16/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/i8-to-i32/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/f32-to-f32/past20-ranks6/exact: '*'
    matmul/shapes/matmul/f16-to-f16/together3/exact: '*'
    matmul/shapes/matmul/f16-to-f16/transpose_b/together3/exact: '*'
    matmul/shapes/matmul/bf16-to-bf16/together3/exact: '*'
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/together3/exact: '*'
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/past17-together3/exact: '*'
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-bf16/N=16+K=16/powers10-together2/exact+b-transposed: '*'
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16/exact: '*'
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6/exact: '*'
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2/exact: '*'
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: '*'
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6/exact: '*'
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6/exact: '*'
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: '*'
    attention/shapes/attention/f64/pairs: '*'
    attention/shapes/attention/f32/pairs: '*'
    attention/shapes/attention/f16/pairs: '*'
    attention/shapes/attention/bf16/pairs: '*'
    attention/shapes/attention/e4m3fn/pairs: '*'
    attention/shapes/attention/e5m2/pairs: '*'
    attention/shapes/attention/e4m3fnuz/pairs: '*'
    attention/shapes/attention/e5m2fnuz/pairs: '*'
    attention/shapes/attention/f32-to-f32/axes-past15-16: '*'
    attention/shapes/attention/f16-to-f16/axes-past15-16: '*'
    attention/shapes/attention/bf16-to-bf16/axes-past15-16: '*'
    attention/shapes/attention/bf16-to-bf16/causal/axes-past15-16: '*'
    conv/shapes/conv2d/f64/pairs: '*'
    conv/shapes/conv2d/f32/pairs: '*'
    conv/shapes/conv2d/f16/pairs: '*'
    conv/shapes/conv2d/bf16/pairs: '*'
    conv/shapes/conv2d/e4m3fn/pairs: '*'
    conv/shapes/conv2d/e5m2/pairs: '*'
    conv/shapes/conv2d/e4m3fnuz/pairs: '*'
    conv/shapes/conv2d/e5m2fnuz/pairs: '*'
    conv/shapes/conv2d/i8/pairs: '*'
    conv/shapes/conv2d/u8/pairs: '*'
    conv/shapes/conv2d/f32-to-f32/windows: '*'
    conv/shapes/conv2d/f16-to-f16/windows: '*'
    conv/shapes/conv2d/f32-to-f32/layout=nhwc/windows: '*'
    conv/shapes/conv2d/bf16-to-bf16/layout=nhwc/windows: '*'
    conv/shapes/conv2d/i8-to-i32/layout=nhwc/windows: '*'
    conv/shapes/conv2d/f32-to-f32/axes-past15-16: '*'
    conv/shapes/conv2d/f16-to-f16/axes-past15-16: '*'
    conv/shapes/conv2d/bf16-to-bf16/axes-past15-16: '*'
    conv/shapes/conv2d/f32-to-f32/layout=nhwc/axes-past15-16: '*'
    conv/shapes/conv2d/f16-to-f16/layout=nhwc/axes-past15-16: '*'
    conv/shapes/conv2d/bf16-to-bf16/layout=nhwc/axes-past15-16: '*'
    f64/shapes/cast/f64/pairs-f64: '*'
    f64/shapes/cast/f32/pairs-f64: '*'
    f64/shapes/cast/f16/pairs-f64: '*'
    f64/shapes/cast/bf16/pairs-f64: '*'
    f64/shapes/cast/e4m3fn/pairs-f64: '*'
    f64/shapes/cast/e5m2/pairs-f64: '*'
    f64/shapes/cast/e4m3fnuz/pairs-f64: '*'
    f64/shapes/cast/e5m2fnuz/pairs-f64: '*'
    f64/shapes/convert/f64/pairs-f64: '*'
    f64/shapes/convert/i8/pairs-f64: '*'
    f64/shapes/convert/u8/pairs-f64: '*'
    f64/shapes/convert/i16/pairs-f64: '*'
    f64/shapes/convert/u16/pairs-f64: '*'
    f64/shapes/convert/i32/pairs-f64: '*'
    f64/shapes/convert/u32/pairs-f64: '*'
    f64/shapes/convert/i64/pairs-f64: '*'
    f64/shapes/convert/u64/pairs-f64: '*'
    f64/shapes/sum/f64-to-f64/axis=-1/K-each70-powers14-past17/exact: '*'
    f64/shapes/max/f64-to-f64/axis=-1/K-each70-powers14-past17/exact: '*'
    f64/shapes/softmax/f64-to-f64/axis=-1/K-each70-powers14-past17/exact: '*'
    half/shapes/cast/f32/pairs: f32-to-f16+axis0=131 f32-to-f16+axis0=272 f32-to-f16+axis0=640 f32-to-f16+axis1=131 f32-to-f16+axis1=272 f32-to-f16+axis1=640 f32-to-f16+x-pitched f32-to-f16+x-transposed
      f32-to-f16+x-padded f32-to-f16+x-stepped f32-to-f16+x-offset f32-to-f16+x-pitched+long-rows f32-to-f16+special f32-to-f16+x-large f32-to-f32+axis0=131 f32-to-f32+axis0=272 f32-to-f32+axis0=640 f32-to-f32+axis1=131
      f32-to-f32+axis1=272 f32-to-f32+axis1=640 f32-to-f32+x-pitched f32-to-f32+x-transposed f32-to-f32+x-pitched+long-rows f32-to-f32+special f32-to-bf16+axis0=131 f32-to-bf16+axis0=272 f32-to-bf16+axis0=640
      f32-to-bf16+axis1=131 f32-to-bf16+axis1=272 f32-to-bf16+axis1=640 f32-to-bf16+x-pitched f32-to-bf16+x-transposed f32-to-bf16+x-pitched+long-rows f32-to-bf16+special
    half/shapes/cast/f16/pairs: f16-to-f16+axis0=131 f16-to-f16+axis0=272 f16-to-f16+axis0=640 f16-to-f16+axis1=131 f16-to-f16+axis1=272 f16-to-f16+axis1=640 f16-to-f16+x-pitched f16-to-f16+x-transposed
      f16-to-f16+x-padded f16-to-f16+x-stepped f16-to-f16+x-offset f16-to-f16+x-pitched+long-rows f16-to-f16+special f16-to-f16+x-large f16-to-f32+axis0=131 f16-to-f32+axis0=272 f16-to-f32+axis0=640 f16-to-f32+axis1=131
      f16-to-f32+axis1=272 f16-to-f32+axis1=640 f16-to-f32+x-pitched f16-to-f32+x-transposed f16-to-f32+x-pitched+long-rows f16-to-f32+special f16-to-bf16+axis0=131 f16-to-bf16+axis0=272 f16-to-bf16+axis0=640
      f16-to-bf16+axis1=131 f16-to-bf16+axis1=272 f16-to-bf16+axis1=640 f16-to-bf16+x-pitched f16-to-bf16+x-transposed f16-to-bf16+x-pitched+long-rows f16-to-bf16+special
    half/shapes/cast/bf16/pairs: bf16-to-f16+axis0=131 bf16-to-f16+axis0=272 bf16-to-f16+axis0=640 bf16-to-f16+axis1=131 bf16-to-f16+axis1=272 bf16-to-f16+axis1=640 bf16-to-f16+x-pitched bf16-to-f16+x-transposed
      bf16-to-f16+x-padded bf16-to-f16+x-stepped bf16-to-f16+x-offset bf16-to-f16+x-pitched+long-rows bf16-to-f16+special bf16-to-f16+x-large bf16-to-f32+axis0=131 bf16-to-f32+axis0=272 bf16-to-f32+axis0=640
      bf16-to-f32+axis1=131 bf16-to-f32+axis1=272 bf16-to-f32+axis1=640 bf16-to-f32+x-pitched bf16-to-f32+x-transposed bf16-to-f32+x-pitched+long-rows bf16-to-f32+special bf16-to-bf16+axis0=131 bf16-to-bf16+axis0=272
      bf16-to-bf16+axis0=640 bf16-to-bf16+axis1=131 bf16-to-bf16+axis1=272 bf16-to-bf16+axis1=640 bf16-to-bf16+x-pitched bf16-to-bf16+x-transposed bf16-to-bf16+x-pitched+long-rows bf16-to-bf16+special
    half/shapes/roundtrip/f32/pairs: '*'
    half/shapes/roundtrip/f16/pairs: '*'
    half/shapes/roundtrip/bf16/pairs: '*'
    half/shapes/convert/f32/pairs: '*'
    half/shapes/convert/f16/pairs: '*'
    half/shapes/convert/bf16/pairs: '*'
    half/shapes/convert/i8/pairs: '*'
    half/shapes/convert/u8/pairs: '*'
    half/shapes/convert/i16/pairs: '*'
    half/shapes/convert/u16/pairs: '*'
    half/shapes/convert/i32/pairs: '*'
    half/shapes/convert/u32/pairs: '*'
    half/shapes/convert/i64/pairs: '*'
    half/shapes/convert/u64/pairs: '*'
    half/shapes/cast/f32-to-f16/axes-past15-16: '*'
    half/shapes/cast/f16-to-f16/axes-past15-16: '*'
    half/shapes/cast/bf16-to-f16/axes-past15-16: '*'
    half/shapes/roundtrip/f32-to-f32/axes-past15-16: '*'
    half/shapes/roundtrip/f16-to-f16/axes-past15-16: '*'
    half/shapes/roundtrip/bf16-to-bf16/axes-past15-16: '*'
    half/shapes/convert/f32-to-i8/axes-past15-16: '*'
    half/shapes/convert/f16-to-i8/axes-past15-16: '*'
    half/shapes/convert/bf16-to-i8/axes-past15-16: '*'
    llm/shapes/cast/f32/pairs-e4m3fn: '*'
    llm/shapes/cast/f16/pairs-e4m3fn: '*'
    llm/shapes/cast/bf16/pairs-e4m3fn: '*'
    llm/shapes/cast/e4m3fn/pairs-e4m3fn: '*'
    llm/shapes/cast/e5m2/pairs-e4m3fn: '*'
    llm/shapes/cast/e4m3fnuz/pairs-e4m3fn: '*'
    llm/shapes/cast/e5m2fnuz/pairs-e4m3fn: '*'
    llm/shapes/convert/e4m3fn/pairs-e4m3fn: '*'
    llm/shapes/convert/e5m2/pairs-e4m3fn: '*'
    llm/shapes/convert/e4m3fnuz/pairs-e4m3fn: '*'
    llm/shapes/convert/e5m2fnuz/pairs-e4m3fn: '*'
    llm/shapes/convert/i8/pairs-e4m3fn: '*'
    llm/shapes/convert/u8/pairs-e4m3fn: '*'
    llm/shapes/convert/i16/pairs-e4m3fn: '*'
    llm/shapes/convert/u16/pairs-e4m3fn: '*'
    llm/shapes/convert/i32/pairs-e4m3fn: '*'
    llm/shapes/convert/u32/pairs-e4m3fn: '*'
    llm/shapes/convert/i64/pairs-e4m3fn: '*'
    llm/shapes/convert/u64/pairs-e4m3fn: '*'
    llm/shapes/cast/e4m3fn-to-f16/axes-past15-16: '*'
    llm/shapes/rms_norm/f32/pairs: '*'
    llm/shapes/rms_norm/f16/pairs: '*'
    llm/shapes/rms_norm/bf16/pairs: '*'
    llm/shapes/layer_norm/f32/pairs: '*'
    llm/shapes/layer_norm/f16/pairs: '*'
    llm/shapes/layer_norm/bf16/pairs: '*'
    llm/shapes/log_softmax/f64/pairs: '*'
    llm/shapes/log_softmax/f32/pairs: '*'
    llm/shapes/log_softmax/f16/pairs: '*'
    llm/shapes/log_softmax/bf16/pairs: '*'
    llm/shapes/gelu/f32/pairs: '*'
    llm/shapes/gelu/f16/pairs: '*'
    llm/shapes/gelu/bf16/pairs: '*'
    llm/shapes/silu_and_mul/f32/pairs: '*'
    llm/shapes/silu_and_mul/f16/pairs: '*'
    llm/shapes/silu_and_mul/bf16/pairs: '*'
    llm/shapes/log1p/f32/pairs: '*'
    llm/shapes/log1p/f16/pairs: '*'
    llm/shapes/log1p/bf16/pairs: '*'
    llm/shapes/expm1/f32/pairs: '*'
    llm/shapes/expm1/f16/pairs: '*'
    llm/shapes/expm1/bf16/pairs: '*'
    llm/shapes/pow/f32/pairs: '*'
    llm/shapes/pow/f16/pairs: '*'
    llm/shapes/pow/bf16/pairs: '*'
    llm/shapes/copysign/f32/pairs: '*'
    llm/shapes/copysign/f16/pairs: '*'
    llm/shapes/copysign/bf16/pairs: '*'
    llm/shapes/rope/f32/pairs: '*'
    llm/shapes/rope/f16/pairs: '*'
    llm/shapes/rope/bf16/pairs: '*'
    llm/shapes/cumsum/f64/pairs: '*'
    llm/shapes/cumsum/f32/pairs: '*'
    llm/shapes/cumsum/f16/pairs: '*'
    llm/shapes/cumsum/bf16/pairs: '*'
    llm/shapes/cumsum/i32/pairs: '*'
    llm/shapes/cumsum/i64/pairs: '*'
    llm/shapes/argmax/f64/pairs: '*'
    llm/shapes/argmax/f32/pairs: '*'
    llm/shapes/argmax/f16/pairs: '*'
    llm/shapes/argmax/bf16/pairs: '*'
    llm/shapes/argmax/i32/pairs: '*'
    llm/shapes/argmax/i64/pairs: '*'
    llm/shapes/sort/f64/pairs: '*'
    llm/shapes/sort/f32/pairs: '*'
    llm/shapes/sort/f16/pairs: '*'
    llm/shapes/sort/bf16/pairs: '*'
    llm/shapes/sort/i32/pairs: '*'
    llm/shapes/sort/i64/pairs: '*'
    llm/shapes/top_k/f64/pairs: '*'
    llm/shapes/top_k/f32/pairs: '*'
    llm/shapes/top_k/f16/pairs: '*'
    llm/shapes/top_k/bf16/pairs: '*'
    llm/shapes/top_k/i32/pairs: '*'
    llm/shapes/top_k/i64/pairs: '*'
    llm/shapes/gather/f32/pairs: '*'
    llm/shapes/gather/f16/pairs: '*'
    llm/shapes/gather/bf16/pairs: '*'
    llm/shapes/gather/e4m3fn/pairs: '*'
    llm/shapes/gather/e5m2/pairs: '*'
    llm/shapes/gather/e4m3fnuz/pairs: '*'
    llm/shapes/gather/e5m2fnuz/pairs: '*'
    llm/shapes/gather/i8/pairs: '*'
    llm/shapes/gather/i32/pairs: '*'
    llm/shapes/scatter_add/f32/pairs: '*'
    llm/shapes/scatter_add/f16/pairs: '*'
    llm/shapes/scatter_add/bf16/pairs: '*'
    llm/shapes/scatter_add/i32/pairs: '*'
    llm/shapes/linear/f32/pairs: '*'
    llm/shapes/linear/f16/pairs: '*'
    llm/shapes/linear/bf16/pairs: '*'
    llm/shapes/block_quantize/f32/pairs: '*'
    llm/shapes/block_quantize/f16/pairs: '*'
    llm/shapes/block_quantize/bf16/pairs: '*'
    llm/shapes/block_dequantize/e4m3fn/pairs: '*'
    llm/shapes/block_dequantize/e5m2/pairs: '*'
    llm/shapes/block_dequantize/e4m3fnuz/pairs: '*'
    llm/shapes/block_dequantize/e5m2fnuz/pairs: '*'
    llm/shapes/block_dequantize/i8/pairs: '*'
    llm/shapes/block_dequantize/e2m3/pairs: '*'
    llm/shapes/block_dequantize/e3m2/pairs: '*'
    llm/shapes/block_dequantize/e2m1/pairs: '*'
    llm/shapes/block_dequantize/u8/pairs: '*'
    llm/shapes/stochastic_cast/f32/pairs: '*'
    llm/shapes/stochastic_cast/f16/pairs: '*'
    llm/shapes/stochastic_cast/bf16/pairs: '*'
    llm/shapes/embedding/f32/pairs: '*'
    llm/shapes/embedding/f16/pairs: '*'
    llm/shapes/embedding/bf16/pairs: '*'
    llm/shapes/expert_sum/f32/pairs: '*'
    llm/shapes/expert_sum/f16/pairs: '*'
    llm/shapes/expert_sum/bf16/pairs: '*'
    llm/shapes/block_scaled_matmul/e4m3fn/pairs: '*'
    llm/shapes/block_scaled_matmul/e4m3fnuz/pairs: '*'
    llm/shapes/block_scaled_matmul/i8/pairs: '*'
    llm/shapes/block_scaled_matmul/f32/pairs: '*'
    llm/shapes/block_scaled_matmul/f16/pairs: '*'
    llm/shapes/block_scaled_matmul/bf16/pairs: '*'
    llm/shapes/block_scaled_matmul/e2m1/pairs: '*'
    llm/shapes/block_scaled_matmul/u8/pairs: '*'
    llm/shapes/grouped_matmul/f32/pairs: '*'
    llm/shapes/grouped_matmul/f16/pairs: '*'
    llm/shapes/grouped_matmul/bf16/pairs: '*'
    llm/shapes/grouped_matmul/e4m3fn/pairs: '*'
    llm/shapes/grouped_matmul/e4m3fnuz/pairs: '*'
    llm/shapes/grouped_matmul/i8/pairs: '*'
    llm/shapes/grouped_matmul/e2m1/pairs: '*'
    llm/shapes/grouped_matmul/u8/pairs: '*'
    llm/shapes/general_attention/f32/pairs: '*'
    llm/shapes/general_attention/f16/pairs: '*'
    llm/shapes/general_attention/bf16/pairs: '*'
    llm/shapes/paged_attention/f32/pairs: '*'
    llm/shapes/paged_attention/f16/pairs: '*'
    llm/shapes/paged_attention/bf16/pairs: '*'
    llm/shapes/padded_conv/f32/pairs: '*'
    llm/shapes/padded_conv/f16/pairs: '*'
    llm/shapes/padded_conv/bf16/pairs: '*'
    llm/shapes/linear_attention/f32/pairs: '*'
    llm/shapes/linear_attention/bf16/pairs: '*'
    llm/shapes/rms_norm/f32-to-f32/axes-past15-16: '*'
    llm/shapes/rms_norm/f16-to-f16/axes-past15-16: '*'
    llm/shapes/rms_norm/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/layer_norm/f32-to-f32/axes-past15-16: '*'
    llm/shapes/layer_norm/f16-to-f16/axes-past15-16: '*'
    llm/shapes/layer_norm/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/log_softmax/f32-to-f32/axes-past15-16: '*'
    llm/shapes/log_softmax/f16-to-f16/axes-past15-16: '*'
    llm/shapes/log_softmax/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/gelu/f32-to-f32/axes-past15-16: '*'
    llm/shapes/gelu/f16-to-f16/axes-past15-16: '*'
    llm/shapes/gelu/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/silu_and_mul/f32-to-f32/axes-past15-16: '*'
    llm/shapes/silu_and_mul/f16-to-f16/axes-past15-16: '*'
    llm/shapes/silu_and_mul/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/log1p/f32-to-f32/axes-past15-16: '*'
    llm/shapes/log1p/f16-to-f16/axes-past15-16: '*'
    llm/shapes/log1p/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/expm1/f32-to-f32/axes-past15-16: '*'
    llm/shapes/expm1/f16-to-f16/axes-past15-16: '*'
    llm/shapes/expm1/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/pow/f32-to-f32/axes-past15-16: '*'
    llm/shapes/pow/f16-to-f16/axes-past15-16: '*'
    llm/shapes/pow/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/copysign/f32-to-f32/axes-past15-16: '*'
    llm/shapes/copysign/f16-to-f16/axes-past15-16: '*'
    llm/shapes/copysign/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/rope/f32-i32-to-f32/axes-past15-16: '*'
    llm/shapes/rope/f16-i32-f32-to-f16/axes-past15-16: '*'
    llm/shapes/rope/bf16-i32-f32-to-bf16/axes-past15-16: '*'
    llm/shapes/cumsum/f32-to-f32/axes-past15-16: '*'
    llm/shapes/cumsum/f16-to-f16/axes-past15-16: '*'
    llm/shapes/cumsum/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/argmax/f32-to-i64/axes-past15-16: '*'
    llm/shapes/argmax/f16-to-i64/axes-past15-16: '*'
    llm/shapes/argmax/bf16-to-i64/axes-past15-16: '*'
    llm/shapes/sort/f32-to-f32-i64/axes-past15-16: '*'
    llm/shapes/sort/f16-to-f16-i64/axes-past15-16: '*'
    llm/shapes/sort/bf16-to-bf16-i64/axes-past15-16: '*'
    llm/shapes/top_k/f32-to-f32-i64/axes-past15-16: '*'
    llm/shapes/top_k/f16-to-f16-i64/axes-past15-16: '*'
    llm/shapes/top_k/bf16-to-bf16-i64/axes-past15-16: '*'
    llm/shapes/gather/f32-i64-to-f32/axes-past15-16: '*'
    llm/shapes/gather/f16-i64-to-f16/axes-past15-16: '*'
    llm/shapes/gather/bf16-i64-to-bf16/axes-past15-16: '*'
    llm/shapes/scatter_add/f32-i64-to-f32/axes-past15-16: '*'
    llm/shapes/scatter_add/f16-i64-to-f16/axes-past15-16: '*'
    llm/shapes/scatter_add/bf16-i64-to-bf16/axes-past15-16: '*'
    llm/shapes/linear/f32-to-f32/axes-past15-16: '*'
    llm/shapes/linear/f16-to-f16/axes-past15-16: '*'
    llm/shapes/linear/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/block_quantize/f32-to-e4m3fn-f32/axes-past15-16: '*'
    llm/shapes/block_quantize/f16-to-e4m3fn-f32/axes-past15-16: '*'
    llm/shapes/block_quantize/bf16-to-e4m3fn-f32/axes-past15-16: '*'
    llm/shapes/block_dequantize/e4m3fn-f32-to-f32/axes-past15-16: '*'
    llm/shapes/stochastic_cast/f32-i32-to-bf16/axes-past15-16: '*'
    llm/shapes/stochastic_cast/f16-i32-to-e4m3fn/axes-past15-16: '*'
    llm/shapes/stochastic_cast/bf16-i32-to-e4m3fn/axes-past15-16: '*'
    llm/shapes/embedding/f32-i64-to-f32/axes-past15-16: '*'
    llm/shapes/embedding/f16-i64-to-f16/axes-past15-16: '*'
    llm/shapes/embedding/bf16-i64-to-bf16/axes-past15-16: '*'
    llm/shapes/expert_sum/f32-to-f32/axes-past15-16: '*'
    llm/shapes/expert_sum/f16-to-f16/axes-past15-16: '*'
    llm/shapes/expert_sum/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/padded_conv/f32-to-f32/axes-past15-16: '*'
    llm/shapes/padded_conv/f16-to-f16/axes-past15-16: '*'
    llm/shapes/padded_conv/bf16-to-bf16/axes-past15-16: '*'
    llm/shapes/block_scaled_matmul/e4m3fn-f32-to-f32/axes-past15-16: '*'
    llm/shapes/grouped_matmul/f32-i32-to-f32/axes-past15-16: '*'
    llm/shapes/grouped_matmul/f16-i32-to-f16/axes-past15-16: '*'
    llm/shapes/grouped_matmul/bf16-i32-to-bf16/axes-past15-16: '*'
    llm/shapes/general_attention/f32-to-f32/axes-past15-16: '*'
    llm/shapes/paged_attention/f32-i32-to-f32/axes-past15-16: '*'
    llm/shapes/log_softmax/f32-to-f32/axis=0/axes-past15-16: '*'
    llm/shapes/cumsum/f32-to-f32/axis=0/axes-past15-16: '*'
    llm/shapes/argmax/f32-to-i64/axis=0/axes-past15-16: '*'
    llm/shapes/sort/f32-to-f32-i64/axis=0/axes-past15-16: '*'
    llm/shapes/top_k/f32-to-f32-i64/axis=0/axes-past15-16: '*'
    llm/shapes/gather/f32-i64-to-f32/axis=0/axes-past15-16: '*'
    llm/shapes/scatter_add/f32-i64-to-f32/axis=0/axes-past15-16: '*'
    llm/shapes/gather/f32-i64-to-f32/along/axes-past15-16: '*'
    llm/shapes/scatter_add/f32-i64-to-f32/along/axes-past15-16: '*'
    llm/shapes/block_quantize/bf16-to-e4m3fn-f32/block_format=row/axes-past15-16: '*'
    llm/shapes/block_quantize/bf16-to-e4m3fn-e8m0/block_format=mx/axes-past15-16: '*'
    llm/shapes/block_quantize/bf16-to-e2m1-e4m3fn-f32/block_format=nvfp4/axes-past15-16: '*'
    llm/shapes/block_quantize/bf16-to-u8-f32/block_format=int4-g128/axes-past15-16: '*'
    llm/shapes/block_scaled_matmul/e4m3fn-f32-to-f32/a_format=row+b_format=row/axes-past15-16: '*'
    llm/shapes/block_scaled_matmul/e2m1-e4m3fn-f32-to-f32/a_format=nvfp4+b_format=nvfp4/axes-past15-16: '*'
    llm/shapes/linear_attention/f32-to-f32/axes-past15-16: '*'
    llm/shapes/linear_attention/bf16-f32-to-bf16-f32/axes-past15-16: '*'
    llm/shapes/padded_conv/f32-to-f32/rank=1/windows: '*'
    llm/shapes/padded_conv/bf16-to-bf16/rank=1/windows: '*'
    llm/shapes/padded_conv/f32-to-f32/rank=2/windows: '*'
    llm/shapes/padded_conv/bf16-to-bf16/rank=2/windows: '*'
    llm/shapes/padded_conv/f32-to-f32/rank=3/windows: '*'
    llm/shapes/padded_conv/bf16-to-bf16/rank=3/windows: '*'
    llm/shapes/sort/i32-to-i32-i64/N-each20-powers14-past17/close: '*'
    llm/shapes/sort/i64-to-i64/N-each20-powers14-past17/close: '*'
    llm/shapes/sort/f64-to-f64-i64/N-each20-powers14-past17/close: '*'
    llm/shapes/top_k/i32-to-i32-i64/N-each20-powers14-past17/close: '*'
    llm/shapes/top_k/i64-to-i64/N-each20-powers14-past17/close: '*'
    llm/shapes/top_k/f64-to-f64-i64/N-each20-powers14-past17/close: '*'
    llm/shapes/argmax/i32-to-i64/K-each20-powers14-past17/close: '*'
    llm/shapes/argmax/i64-to-i64/K-each20-powers14-past17/close: '*'
    llm/shapes/argmax/f64-to-i64/K-each20-powers14-past17/close: '*'
    llm/shapes/log_softmax/f64-to-f64/K-each20-powers14-past17/exact: '*'
    llm/shapes/cumsum/f64-to-f64/K-each20-powers14-past17/exact: '*'
    math/shapes/add/f32/pairs: '*'
    math/shapes/add/f16/pairs: '*'
    math/shapes/add/bf16/pairs: '*'
    math/shapes/subtract/f32/pairs: '*'
    math/shapes/subtract/f16/pairs: '*'
    math/shapes/subtract/bf16/pairs: '*'
    math/shapes/multiply/f32/pairs: '*'
    math/shapes/multiply/f16/pairs: '*'
    math/shapes/multiply/bf16/pairs: '*'
    math/shapes/divide/f32/pairs: '*'
    math/shapes/divide/f16/pairs: '*'
    math/shapes/divide/bf16/pairs: '*'
    math/shapes/fmod/f32/pairs: '*'
    math/shapes/fmod/f16/pairs: '*'
    math/shapes/fmod/bf16/pairs: '*'
    math/shapes/maximum/f32/pairs: '*'
    math/shapes/maximum/f16/pairs: '*'
    math/shapes/maximum/bf16/pairs: '*'
    math/shapes/minimum/f32/pairs: '*'
    math/shapes/minimum/f16/pairs: '*'
    math/shapes/minimum/bf16/pairs: '*'
    math/shapes/sqrt/f32/pairs: '*'
    math/shapes/sqrt/f16/pairs: '*'
    math/shapes/sqrt/bf16/pairs: '*'
    math/shapes/rsqrt/f32/pairs: '*'
    math/shapes/rsqrt/f16/pairs: '*'
    math/shapes/rsqrt/bf16/pairs: '*'
    math/shapes/exp/f32/pairs: '*'
    math/shapes/exp/f16/pairs: '*'
    math/shapes/exp/bf16/pairs: '*'
    math/shapes/log/f32/pairs: '*'
    math/shapes/log/f16/pairs: '*'
    math/shapes/log/bf16/pairs: '*'
    math/shapes/sin/f32/pairs: '*'
    math/shapes/sin/f16/pairs: '*'
    math/shapes/sin/bf16/pairs: '*'
    math/shapes/cos/f32/pairs: '*'
    math/shapes/cos/f16/pairs: '*'
    math/shapes/cos/bf16/pairs: '*'
    math/shapes/sinh/f32/pairs: '*'
    math/shapes/sinh/f16/pairs: '*'
    math/shapes/sinh/bf16/pairs: '*'
    math/shapes/tanh/f32/pairs: '*'
    math/shapes/tanh/f16/pairs: '*'
    math/shapes/tanh/bf16/pairs: '*'
    math/shapes/sigmoid/f32/pairs: '*'
    math/shapes/sigmoid/f16/pairs: '*'
    math/shapes/sigmoid/bf16/pairs: '*'
    math/shapes/erf/f32/pairs: '*'
    math/shapes/erf/f16/pairs: '*'
    math/shapes/erf/bf16/pairs: '*'
    math/shapes/sum/f64/pairs: '*'
    math/shapes/sum/f32/pairs: '*'
    math/shapes/sum/f16/pairs: '*'
    math/shapes/sum/bf16/pairs: '*'
    math/shapes/max/f64/pairs: '*'
    math/shapes/max/f32/pairs: '*'
    math/shapes/max/f16/pairs: '*'
    math/shapes/max/bf16/pairs: '*'
    math/shapes/softmax/f64/pairs: '*'
    math/shapes/softmax/f32/pairs: '*'
    math/shapes/softmax/f16/pairs: '*'
    math/shapes/softmax/bf16/pairs: '*'
    math/shapes/unary/f32/pairs: '*'
    math/shapes/unary/f16/pairs: '*'
    math/shapes/unary/bf16/pairs: '*'
    math/shapes/atan2/f32/pairs: '*'
    math/shapes/atan2/f16/pairs: '*'
    math/shapes/atan2/bf16/pairs: '*'
    math/shapes/compare/f32/pairs: '*'
    math/shapes/compare/f16/pairs: '*'
    math/shapes/compare/bf16/pairs: '*'
    math/shapes/integer_binary/i8/pairs: '*'
    math/shapes/integer_binary/u8/pairs: '*'
    math/shapes/integer_binary/i16/pairs: '*'
    math/shapes/integer_binary/i32/pairs: '*'
    math/shapes/integer_binary/i64/pairs: '*'
    math/shapes/mean/f32/pairs: '*'
    math/shapes/mean/f16/pairs: '*'
    math/shapes/mean/bf16/pairs: '*'
    math/shapes/variance/f32/pairs: '*'
    math/shapes/variance/f16/pairs: '*'
    math/shapes/variance/bf16/pairs: '*'
    math/shapes/add/f32-to-f32/axes-past15-16: '*'
    math/shapes/add/f16-to-f16/axes-past15-16: '*'
    math/shapes/add/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/subtract/f32-to-f32/axes-past15-16: '*'
    math/shapes/subtract/f16-to-f16/axes-past15-16: '*'
    math/shapes/subtract/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/multiply/f32-to-f32/axes-past15-16: '*'
    math/shapes/multiply/f16-to-f16/axes-past15-16: '*'
    math/shapes/multiply/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/divide/f32-to-f32/axes-past15-16: '*'
    math/shapes/divide/f16-to-f16/axes-past15-16: '*'
    math/shapes/divide/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/fmod/f32-to-f32/axes-past15-16: '*'
    math/shapes/fmod/f16-to-f16/axes-past15-16: '*'
    math/shapes/fmod/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/maximum/f32-to-f32/axes-past15-16: '*'
    math/shapes/maximum/f16-to-f16/axes-past15-16: '*'
    math/shapes/maximum/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/minimum/f32-to-f32/axes-past15-16: '*'
    math/shapes/minimum/f16-to-f16/axes-past15-16: '*'
    math/shapes/minimum/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/sqrt/f32-to-f32/axes-past15-16: '*'
    math/shapes/sqrt/f16-to-f16/axes-past15-16: '*'
    math/shapes/sqrt/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/rsqrt/f32-to-f32/axes-past15-16: '*'
    math/shapes/rsqrt/f16-to-f16/axes-past15-16: '*'
    math/shapes/rsqrt/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/exp/f32-to-f32/axes-past15-16: '*'
    math/shapes/exp/f16-to-f16/axes-past15-16: '*'
    math/shapes/exp/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/log/f32-to-f32/axes-past15-16: '*'
    math/shapes/log/f16-to-f16/axes-past15-16: '*'
    math/shapes/log/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/sin/f32-to-f32/axes-past15-16: '*'
    math/shapes/sin/f16-to-f16/axes-past15-16: '*'
    math/shapes/sin/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/cos/f32-to-f32/axes-past15-16: '*'
    math/shapes/cos/f16-to-f16/axes-past15-16: '*'
    math/shapes/cos/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/sinh/f32-to-f32/axes-past15-16: '*'
    math/shapes/sinh/f16-to-f16/axes-past15-16: '*'
    math/shapes/sinh/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/tanh/f32-to-f32/axes-past15-16: '*'
    math/shapes/tanh/f16-to-f16/axes-past15-16: '*'
    math/shapes/tanh/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/sigmoid/f32-to-f32/axes-past15-16: '*'
    math/shapes/sigmoid/f16-to-f16/axes-past15-16: '*'
    math/shapes/sigmoid/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/erf/f32-to-f32/axes-past15-16: '*'
    math/shapes/erf/f16-to-f16/axes-past15-16: '*'
    math/shapes/erf/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/sum/f32-to-f32/axes-past15-16: '*'
    math/shapes/sum/f16-to-f16/axes-past15-16: '*'
    math/shapes/sum/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/max/f32-to-f32/axes-past15-16: '*'
    math/shapes/max/f16-to-f16/axes-past15-16: '*'
    math/shapes/max/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/softmax/f32-to-f32/axes-past15-16: '*'
    math/shapes/softmax/f16-to-f16/axes-past15-16: '*'
    math/shapes/softmax/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/unary/f32-to-f32/axes-past15-16: '*'
    math/shapes/unary/f16-to-f16/axes-past15-16: '*'
    math/shapes/unary/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/atan2/f32-to-f32/axes-past15-16: '*'
    math/shapes/atan2/f16-to-f16/axes-past15-16: '*'
    math/shapes/atan2/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/compare/f32-to-bool/axes-past15-16: '*'
    math/shapes/compare/f16-to-bool/axes-past15-16: '*'
    math/shapes/compare/bf16-to-bool/axes-past15-16: '*'
    math/shapes/integer_binary/i32-to-i32/axes-past15-16: '*'
    math/shapes/mean/f32-to-f32/axes-past15-16: '*'
    math/shapes/mean/f16-to-f16/axes-past15-16: '*'
    math/shapes/mean/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/variance/f32-to-f32/axes-past15-16: '*'
    math/shapes/variance/f16-to-f16/axes-past15-16: '*'
    math/shapes/variance/bf16-to-bf16/axes-past15-16: '*'
    math/shapes/sum/f32-to-f32/axis=-1/axes-past15-16: '*'
    math/shapes/sum/f16-to-f16/axis=-1/axes-past15-16: '*'
    math/shapes/sum/bf16-to-bf16/axis=-1/axes-past15-16: '*'
    math/shapes/max/f32-to-f32/axis=-1/axes-past15-16: '*'
    math/shapes/max/f16-to-f16/axis=-1/axes-past15-16: '*'
    math/shapes/max/bf16-to-bf16/axis=-1/axes-past15-16: '*'
    math/shapes/softmax/f32-to-f32/axis=-1/axes-past15-16: '*'
    math/shapes/softmax/f16-to-f16/axis=-1/axes-past15-16: '*'
    math/shapes/softmax/bf16-to-bf16/axis=-1/axes-past15-16: '*'
    matmul/shapes/matmul/f64/pairs: '*'
    matmul/shapes/matmul/f32/pairs: '*'
    matmul/shapes/matmul/f16/pairs: '*'
    matmul/shapes/matmul/bf16/pairs: '*'
    matmul/shapes/matmul/e4m3fn/pairs: '*'
    matmul/shapes/matmul/e5m2/pairs: '*'
    matmul/shapes/matmul/e4m3fnuz/pairs: '*'
    matmul/shapes/matmul/e5m2fnuz/pairs: '*'
    matmul/shapes/matmul/i8/pairs: '*'
    matmul/shapes/matmul/u8/pairs: '*'
    matmul/shapes/scaled_matmul/f64/pairs: '*'
    matmul/shapes/scaled_matmul/f32/pairs: '*'
    matmul/shapes/scaled_matmul/f16/pairs: '*'
    matmul/shapes/scaled_matmul/bf16/pairs: '*'
    matmul/shapes/scaled_matmul/e4m3fn/pairs: '*'
    matmul/shapes/scaled_matmul/e5m2/pairs: '*'
    matmul/shapes/scaled_matmul/e4m3fnuz/pairs: '*'
    matmul/shapes/scaled_matmul/e5m2fnuz/pairs: '*'
    matmul/shapes/scaled_matmul/i8/pairs: '*'
    matmul/shapes/scaled_matmul/u8/pairs: '*'
    matmul/shapes/matmul/f32-to-f32/axes-past15-16: '*'
    matmul/shapes/matmul/f16-to-f16/axes-past15-16: '*'
    matmul/shapes/matmul/bf16-to-bf16/axes-past15-16: '*'
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-f32/axes-past15-16: '*'
    matmul/shapes/matmul/f32-to-f32/transpose_b/axes-past15-16: '*'
    matmul/shapes/matmul/f16-to-f16/transpose_b/axes-past15-16: '*'
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/axes-past15-16: '*'
    mx/shapes/cast/f64/pairs-e2m1: '*'
    mx/shapes/cast/f32/pairs-e2m1: '*'
    mx/shapes/cast/f16/pairs-e2m1: '*'
    mx/shapes/cast/bf16/pairs-e2m1: '*'
    mx/shapes/cast/e4m3fn/pairs-e2m1: '*'
    mx/shapes/cast/e5m2/pairs-e2m1: '*'
    mx/shapes/cast/e4m3fnuz/pairs-e2m1: '*'
    mx/shapes/cast/e5m2fnuz/pairs-e2m1: '*'
    mx/shapes/cast/e2m3/pairs-e2m1: '*'
    mx/shapes/cast/e3m2/pairs-e2m1: '*'
    mx/shapes/cast/e2m1/pairs-e2m1: '*'
    mx/shapes/cast/e8m0/pairs-e2m1: '*'
    mx/shapes/mx_matmul/e4m3fn/pairs: '*'
    mx/shapes/mx_matmul/e5m2/pairs: '*'
    mx/shapes/mx_matmul/e4m3fnuz/pairs: '*'
    mx/shapes/mx_matmul/e5m2fnuz/pairs: '*'
    mx/shapes/mx_matmul/e2m3/pairs: '*'
    mx/shapes/mx_matmul/e3m2/pairs: '*'
    mx/shapes/mx_matmul/e2m1/pairs: '*'
    mx/shapes/pack/f64/pairs: '*'
    mx/shapes/pack/f32/pairs: '*'
    mx/shapes/pack/f16/pairs: '*'
    mx/shapes/pack/bf16/pairs: '*'
    mx/shapes/pack/e4m3fn/pairs: '*'
    mx/shapes/pack/e5m2/pairs: '*'
    mx/shapes/pack/e4m3fnuz/pairs: '*'
    mx/shapes/pack/e5m2fnuz/pairs: '*'
    mx/shapes/pack/e2m3/pairs: '*'
    mx/shapes/pack/e3m2/pairs: '*'
    mx/shapes/pack/e2m1/pairs: '*'
    mx/shapes/pack/e8m0/pairs: '*'
    mx/shapes/unpack/u8/pairs: '*'
    mx/shapes/mx_quantize/f32/pairs: '*'
    mx/shapes/mx_quantize/f16/pairs: '*'
    mx/shapes/mx_quantize/bf16/pairs: '*'
    mx/shapes/mx_dequantize/e4m3fn/pairs: '*'
    mx/shapes/mx_dequantize/e5m2/pairs: '*'
    mx/shapes/mx_dequantize/e2m3/pairs: '*'
    mx/shapes/mx_dequantize/e3m2/pairs: '*'
    mx/shapes/mx_dequantize/e2m1/pairs: '*'
    mx/shapes/pack/f32-to-u8/axes-past15-16: '*'
    mx/shapes/pack/f16-to-u8/axes-past15-16: '*'
    mx/shapes/pack/bf16-to-u8/axes-past15-16: '*'
    mx/shapes/unpack/u8-to-f32/axes-past15-16: '*'
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/axes-past15-16: '*'
    mx/shapes/mx_quantize/f16-to-e4m3fn-e8m0/axes-past15-16: '*'
    mx/shapes/mx_quantize/bf16-to-e4m3fn-e8m0/axes-past15-16: '*'
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/axes-past15-16: '*'
    mx/shapes/mx_matmul/e4m3fn-e8m0-to-f32/axes-past15-16: '*'
    training/shapes/matmul_backward/f32-to-f32/each70-powers11-together2/exact: '*'
    training/shapes/matmul_backward/bf16-to-bf16/each70-powers11-together2/exact: '*'
    training/shapes/linear_backward/f16-to-f16/M-N-each70-powers11/exact: '*'
    training/shapes/conv2d_backward/f32-to-f32/KH=3+KW=3+padding=1x1/N-C-O-W-each17-powers7/exact: '*'
    training/shapes/conv2d_backward/bf16-to-bf16/KH=3+KW=3+padding=1x1/N-C-O-W-each17-powers7/exact: '*'
    training/shapes/attention_backward/f32-to-f32/L-S-each40-powers8/normal: '*'
    training/shapes/attention_backward/bf16-to-bf16/causal/L=S-D=E-each8-powers7/normal: '*'
    training/shapes/layer_norm_backward/f32-to-f32/each130-powers13/normal: '*'
    training/shapes/rms_norm_backward/f32-to-f32/each130-powers13/normal: '*'
    training/shapes/softmax_backward/f32-to-f32/each130-powers13/normal: '*'
    training/shapes/log_softmax_backward/f32-to-f32/each130-powers13/normal: '*'
    training/shapes/cross_entropy_backward/f32-i64-to-f32/each130-powers13/normal: '*'
    training/shapes/instance_norm_backward/f32-to-f32/N-C-W-each34-powers9/normal: '*'
    training/shapes/group_norm_backward/f32-to-f32/N-C-W-each34-powers9/normal: '*'
    training/shapes/max_pool_backward/f32-to-f32/N-C-W-each34-powers9/normal: '*'
    training/shapes/avg_pool_backward/f32-to-f32/N-C-W-each34-powers9/normal: '*'
    training/shapes/resize_backward/f32-to-f32/N-C-W-each34-powers9/normal: '*'
    training/shapes/batch_norm_backward/f32-to-f32/training/N-C-W-each34-powers9/normal: '*'
    training/shapes/batch_norm_backward/f32-to-f32/training/N-C-W-each34-powers9/normal+x-channels-last+gradient-channels-last: '*'
    training/shapes/embedding_backward/f32-i64-to-f32/each34-powers12/exact: '*'
    training/shapes/gather_backward/f32-i64-to-f32/each34-powers12/exact: '*'
    training/shapes/divide_backward/f32/pairs: '*'
    training/shapes/divide_backward/f16/pairs: '*'
    training/shapes/divide_backward/bf16/pairs: '*'
    training/shapes/maximum_backward/f32/pairs: '*'
    training/shapes/maximum_backward/f16/pairs: '*'
    training/shapes/maximum_backward/bf16/pairs: '*'
    training/shapes/sqrt_backward/f32/pairs: '*'
    training/shapes/sqrt_backward/f16/pairs: '*'
    training/shapes/sqrt_backward/bf16/pairs: '*'
    training/shapes/rsqrt_backward/f32/pairs: '*'
    training/shapes/rsqrt_backward/f16/pairs: '*'
    training/shapes/rsqrt_backward/bf16/pairs: '*'
    training/shapes/exp_backward/f32/pairs: '*'
    training/shapes/exp_backward/f16/pairs: '*'
    training/shapes/exp_backward/bf16/pairs: '*'
    training/shapes/log_backward/f32/pairs: '*'
    training/shapes/log_backward/f16/pairs: '*'
    training/shapes/log_backward/bf16/pairs: '*'
    training/shapes/tanh_backward/f32/pairs: '*'
    training/shapes/tanh_backward/f16/pairs: '*'
    training/shapes/tanh_backward/bf16/pairs: '*'
    training/shapes/sigmoid_backward/f32/pairs: '*'
    training/shapes/sigmoid_backward/f16/pairs: '*'
    training/shapes/sigmoid_backward/bf16/pairs: '*'
    training/shapes/erf_backward/f32/pairs: '*'
    training/shapes/erf_backward/f16/pairs: '*'
    training/shapes/erf_backward/bf16/pairs: '*'
    training/shapes/pow_backward/f32/pairs: '*'
    training/shapes/pow_backward/f16/pairs: '*'
    training/shapes/pow_backward/bf16/pairs: '*'
    training/shapes/unary_backward/f32/pairs: '*'
    training/shapes/unary_backward/f16/pairs: '*'
    training/shapes/unary_backward/bf16/pairs: '*'
    training/shapes/gelu_backward/f32/pairs: '*'
    training/shapes/gelu_backward/f16/pairs: '*'
    training/shapes/gelu_backward/bf16/pairs: '*'
    training/shapes/silu_and_mul_backward/f32/pairs: '*'
    training/shapes/silu_and_mul_backward/f16/pairs: '*'
    training/shapes/silu_and_mul_backward/bf16/pairs: '*'
    training/shapes/prelu_backward/f32/pairs: '*'
    training/shapes/prelu_backward/f16/pairs: '*'
    training/shapes/prelu_backward/bf16/pairs: '*'
    training/shapes/glu_backward/f32/pairs: '*'
    training/shapes/glu_backward/f16/pairs: '*'
    training/shapes/glu_backward/bf16/pairs: '*'
    training/shapes/sum_backward/f64/pairs: '*'
    training/shapes/sum_backward/f32/pairs: '*'
    training/shapes/sum_backward/f16/pairs: '*'
    training/shapes/sum_backward/bf16/pairs: '*'
    training/shapes/max_backward/f64/pairs: '*'
    training/shapes/max_backward/f32/pairs: '*'
    training/shapes/max_backward/f16/pairs: '*'
    training/shapes/max_backward/bf16/pairs: '*'
    training/shapes/mean_backward/f32/pairs: '*'
    training/shapes/mean_backward/f16/pairs: '*'
    training/shapes/mean_backward/bf16/pairs: '*'
    training/shapes/variance_backward/f32/pairs: '*'
    training/shapes/variance_backward/f16/pairs: '*'
    training/shapes/variance_backward/bf16/pairs: '*'
    training/shapes/softmax_backward/f64/pairs: '*'
    training/shapes/softmax_backward/f32/pairs: '*'
    training/shapes/softmax_backward/f16/pairs: '*'
    training/shapes/softmax_backward/bf16/pairs: '*'
    training/shapes/log_softmax_backward/f64/pairs: '*'
    training/shapes/log_softmax_backward/f32/pairs: '*'
    training/shapes/log_softmax_backward/f16/pairs: '*'
    training/shapes/log_softmax_backward/bf16/pairs: '*'
    training/shapes/cumsum_backward/f64/pairs: '*'
    training/shapes/cumsum_backward/f32/pairs: '*'
    training/shapes/cumsum_backward/f16/pairs: '*'
    training/shapes/cumsum_backward/bf16/pairs: '*'
    training/shapes/top_k_backward/f64/pairs: '*'
    training/shapes/top_k_backward/f32/pairs: '*'
    training/shapes/top_k_backward/f16/pairs: '*'
    training/shapes/top_k_backward/bf16/pairs: '*'
    training/shapes/gather_backward/f32/pairs: '*'
    training/shapes/gather_backward/f16/pairs: '*'
    training/shapes/gather_backward/bf16/pairs: '*'
    training/shapes/scatter_add_backward/f32/pairs: '*'
    training/shapes/scatter_add_backward/f16/pairs: '*'
    training/shapes/scatter_add_backward/bf16/pairs: '*'
    training/shapes/embedding_backward/f32/pairs: '*'
    training/shapes/embedding_backward/f16/pairs: '*'
    training/shapes/embedding_backward/bf16/pairs: '*'
    training/shapes/expert_sum_backward/f32/pairs: '*'
    training/shapes/expert_sum_backward/f16/pairs: '*'
    training/shapes/expert_sum_backward/bf16/pairs: '*'
    training/shapes/matmul_backward/f64/pairs: '*'
    training/shapes/matmul_backward/f32/pairs: '*'
    training/shapes/matmul_backward/f16/pairs: '*'
    training/shapes/matmul_backward/bf16/pairs: '*'
    training/shapes/linear_backward/f32/pairs: '*'
    training/shapes/linear_backward/f16/pairs: '*'
    training/shapes/linear_backward/bf16/pairs: '*'
    training/shapes/rms_norm_backward/f32/pairs: '*'
    training/shapes/rms_norm_backward/f16/pairs: '*'
    training/shapes/rms_norm_backward/bf16/pairs: '*'
    training/shapes/max_pool_backward/f32/pairs: '*'
    training/shapes/max_pool_backward/f16/pairs: '*'
    training/shapes/max_pool_backward/bf16/pairs: '*'
    training/shapes/avg_pool_backward/f32/pairs: '*'
    training/shapes/avg_pool_backward/f16/pairs: '*'
    training/shapes/avg_pool_backward/bf16/pairs: '*'
    training/shapes/pad_backward/f32/pairs: '*'
    training/shapes/pad_backward/f16/pairs: '*'
    training/shapes/pad_backward/bf16/pairs: '*'
    training/shapes/nll_loss_backward/f32/pairs: '*'
    training/shapes/nll_loss_backward/f16/pairs: '*'
    training/shapes/nll_loss_backward/bf16/pairs: '*'
    training/shapes/mse_loss_backward/f32/pairs: '*'
    training/shapes/mse_loss_backward/f16/pairs: '*'
    training/shapes/mse_loss_backward/bf16/pairs: '*'
    training/shapes/divide_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/divide_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/maximum_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/maximum_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/sqrt_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/sqrt_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/rsqrt_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/rsqrt_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/exp_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/exp_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/log_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/log_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/tanh_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/tanh_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/sigmoid_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/sigmoid_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/erf_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/erf_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/pow_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/pow_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/unary_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/unary_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/gelu_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/gelu_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/silu_and_mul_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/silu_and_mul_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/prelu_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/prelu_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/glu_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/glu_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/sum_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/sum_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/max_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/max_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/mean_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/mean_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/variance_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/variance_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/softmax_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/softmax_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/log_softmax_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/log_softmax_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/cumsum_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/cumsum_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/top_k_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/top_k_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/gather_backward/f32-i64-to-f32/axes-past15-16: '*'
    training/shapes/gather_backward/bf16-i64-to-bf16/axes-past15-16: '*'
    training/shapes/scatter_add_backward/f32-i64-to-f32/axes-past15-16: '*'
    training/shapes/scatter_add_backward/bf16-i64-to-bf16/axes-past15-16: '*'
    training/shapes/embedding_backward/f32-i64-to-f32/axes-past15-16: '*'
    training/shapes/embedding_backward/bf16-i64-to-bf16/axes-past15-16: '*'
    training/shapes/expert_sum_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/expert_sum_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/matmul_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/matmul_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/linear_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/linear_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/rms_norm_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/rms_norm_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/max_pool_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/max_pool_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/avg_pool_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/avg_pool_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/pad_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/pad_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/nll_loss_backward/f32-i64-to-f32/axes-past15-16: '*'
    training/shapes/nll_loss_backward/bf16-i64-to-bf16/axes-past15-16: '*'
    training/shapes/mse_loss_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/mse_loss_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/sgd_step/f32-to-f32/axes-past15-16: '*'
    training/shapes/sgd_step/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/adamw_step/f32-to-f32/axes-past15-16: '*'
    training/shapes/adamw_step/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/clip_grad_norm/f32-to-f32/axes-past15-16: '*'
    training/shapes/clip_grad_norm/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/clip_grad_value/f32-to-f32/axes-past15-16: '*'
    training/shapes/clip_grad_value/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/activation_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/activation_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/adaptive_pool_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/adaptive_pool_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/resize_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/resize_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/cross_entropy_backward/f32-i64-to-f32/axes-past15-16: '*'
    training/shapes/cross_entropy_backward/bf16-i64-to-bf16/axes-past15-16: '*'
    training/shapes/bce_with_logits_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/bce_with_logits_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/layer_norm_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/layer_norm_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/batch_norm_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/batch_norm_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/instance_norm_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/instance_norm_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/group_norm_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/group_norm_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/attention_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/attention_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/general_attention_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/general_attention_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/grouped_matmul_backward/f32-i32-to-f32/axes-past15-16: '*'
    training/shapes/grouped_matmul_backward/bf16-i32-to-bf16/axes-past15-16: '*'
    training/shapes/conv2d_backward/f64/pairs: '*'
    training/shapes/conv2d_backward/f32/pairs: '*'
    training/shapes/conv2d_backward/f16/pairs: '*'
    training/shapes/conv2d_backward/bf16/pairs: '*'
    training/shapes/conv2d_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/conv2d_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/padded_conv_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/padded_conv_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/conv_transpose_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/conv_transpose_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/conv2d_backward/f32-to-f32/windows: '*'
    training/shapes/conv2d_backward/bf16-to-bf16/layout=nhwc/windows: '*'
    training/shapes/lstm_cell_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/lstm_cell_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/gru_cell_backward/f32-to-f32/axes-past15-16: '*'
    training/shapes/gru_cell_backward/bf16-to-bf16/axes-past15-16: '*'
    training/shapes/rope_backward/f32-i32-to-f32/frozen=frequencies/axes-past15-16: '*'
    training/shapes/rope_backward/f16-i32-f32-to-f16/frozen=frequencies/axes-past15-16: '*'
    training/shapes/rope_backward/bf16-i32-f32-to-bf16/frozen=frequencies/axes-past15-16: '*'
    vision/shapes/max_pool/f32/pairs: '*'
    vision/shapes/max_pool/f16/pairs: '*'
    vision/shapes/max_pool/bf16/pairs: '*'
    vision/shapes/avg_pool/f32/pairs: '*'
    vision/shapes/avg_pool/f16/pairs: '*'
    vision/shapes/avg_pool/bf16/pairs: '*'
    vision/shapes/adaptive_pool/f32/pairs: '*'
    vision/shapes/adaptive_pool/f16/pairs: '*'
    vision/shapes/adaptive_pool/bf16/pairs: '*'
    vision/shapes/resize/f32/pairs: '*'
    vision/shapes/resize/f16/pairs: '*'
    vision/shapes/resize/bf16/pairs: '*'
    vision/shapes/pad/f32/pairs: '*'
    vision/shapes/pad/f16/pairs: '*'
    vision/shapes/pad/bf16/pairs: '*'
    vision/shapes/batch_norm/f32/pairs: '*'
    vision/shapes/batch_norm/f16/pairs: '*'
    vision/shapes/batch_norm/bf16/pairs: '*'
    vision/shapes/instance_norm/f32/pairs: '*'
    vision/shapes/instance_norm/f16/pairs: '*'
    vision/shapes/instance_norm/bf16/pairs: '*'
    vision/shapes/group_norm/f32/pairs: '*'
    vision/shapes/group_norm/f16/pairs: '*'
    vision/shapes/group_norm/bf16/pairs: '*'
    vision/shapes/activation/f32/pairs: '*'
    vision/shapes/activation/f16/pairs: '*'
    vision/shapes/activation/bf16/pairs: '*'
    vision/shapes/prelu/f32/pairs: '*'
    vision/shapes/prelu/f16/pairs: '*'
    vision/shapes/prelu/bf16/pairs: '*'
    vision/shapes/glu/f32/pairs: '*'
    vision/shapes/glu/f16/pairs: '*'
    vision/shapes/glu/bf16/pairs: '*'
    vision/shapes/cross_entropy/f32/pairs: '*'
    vision/shapes/cross_entropy/f16/pairs: '*'
    vision/shapes/cross_entropy/bf16/pairs: '*'
    vision/shapes/nll_loss/f32/pairs: '*'
    vision/shapes/nll_loss/f16/pairs: '*'
    vision/shapes/nll_loss/bf16/pairs: '*'
    vision/shapes/mse_loss/f32/pairs: '*'
    vision/shapes/mse_loss/f16/pairs: '*'
    vision/shapes/mse_loss/bf16/pairs: '*'
    vision/shapes/bce_with_logits/f32/pairs: '*'
    vision/shapes/bce_with_logits/f16/pairs: '*'
    vision/shapes/bce_with_logits/bf16/pairs: '*'
    vision/shapes/max_pool/f32-to-f32/axes-past15-16: '*'
    vision/shapes/max_pool/f16-to-f16/axes-past15-16: '*'
    vision/shapes/max_pool/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/avg_pool/f32-to-f32/axes-past15-16: '*'
    vision/shapes/avg_pool/f16-to-f16/axes-past15-16: '*'
    vision/shapes/avg_pool/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/adaptive_pool/f32-to-f32/axes-past15-16: '*'
    vision/shapes/adaptive_pool/f16-to-f16/axes-past15-16: '*'
    vision/shapes/adaptive_pool/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/resize/f32-to-f32/axes-past15-16: '*'
    vision/shapes/resize/f16-to-f16/axes-past15-16: '*'
    vision/shapes/resize/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/pad/f32-to-f32/axes-past15-16: '*'
    vision/shapes/pad/f16-to-f16/axes-past15-16: '*'
    vision/shapes/pad/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/batch_norm/f32-to-f32/axes-past15-16: '*'
    vision/shapes/batch_norm/f16-to-f16/axes-past15-16: '*'
    vision/shapes/batch_norm/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/instance_norm/f32-to-f32/axes-past15-16: '*'
    vision/shapes/instance_norm/f16-to-f16/axes-past15-16: '*'
    vision/shapes/instance_norm/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/group_norm/f32-to-f32/axes-past15-16: '*'
    vision/shapes/group_norm/f16-to-f16/axes-past15-16: '*'
    vision/shapes/group_norm/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/activation/f32-to-f32/axes-past15-16: '*'
    vision/shapes/activation/f16-to-f16/axes-past15-16: '*'
    vision/shapes/activation/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/prelu/f32-to-f32/axes-past15-16: '*'
    vision/shapes/prelu/f16-to-f16/axes-past15-16: '*'
    vision/shapes/prelu/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/glu/f32-to-f32/axes-past15-16: '*'
    vision/shapes/glu/f16-to-f16/axes-past15-16: '*'
    vision/shapes/glu/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/cross_entropy/f32-i64-to-f32/axes-past15-16: '*'
    vision/shapes/cross_entropy/f16-i64-to-f16/axes-past15-16: '*'
    vision/shapes/cross_entropy/bf16-i64-to-bf16/axes-past15-16: '*'
    vision/shapes/nll_loss/f32-i64-to-f32/axes-past15-16: '*'
    vision/shapes/nll_loss/f16-i64-to-f16/axes-past15-16: '*'
    vision/shapes/nll_loss/bf16-i64-to-bf16/axes-past15-16: '*'
    vision/shapes/mse_loss/f32-to-f32/axes-past15-16: '*'
    vision/shapes/mse_loss/f16-to-f16/axes-past15-16: '*'
    vision/shapes/mse_loss/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/bce_with_logits/f32-to-f32/axes-past15-16: '*'
    vision/shapes/bce_with_logits/f16-to-f16/axes-past15-16: '*'
    vision/shapes/bce_with_logits/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/batch_norm/f32-to-f32/training/axes-past15-16: '*'
    vision/shapes/batch_norm/f16-to-f16/training/axes-past15-16: '*'
    vision/shapes/batch_norm/bf16-to-bf16/training/axes-past15-16: '*'
    vision/shapes/conv_transpose/f32/pairs: '*'
    vision/shapes/conv_transpose/f16/pairs: '*'
    vision/shapes/conv_transpose/bf16/pairs: '*'
    vision/shapes/conv_transpose/f32-to-f32/axes-past15-16: '*'
    vision/shapes/conv_transpose/f16-to-f16/axes-past15-16: '*'
    vision/shapes/conv_transpose/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/lstm_cell/f32/pairs: '*'
    vision/shapes/lstm_cell/f16/pairs: '*'
    vision/shapes/lstm_cell/bf16/pairs: '*'
    vision/shapes/gru_cell/f32/pairs: '*'
    vision/shapes/gru_cell/f16/pairs: '*'
    vision/shapes/gru_cell/bf16/pairs: '*'
    vision/shapes/lstm_cell/f32-to-f32/axes-past15-16: '*'
    vision/shapes/lstm_cell/f16-to-f16/axes-past15-16: '*'
    vision/shapes/lstm_cell/bf16-to-bf16/axes-past15-16: '*'
    vision/shapes/gru_cell/f32-to-f32/axes-past15-16: '*'
    vision/shapes/gru_cell/f16-to-f16/axes-past15-16: '*'
    vision/shapes/gru_cell/bf16-to-bf16/axes-past15-16: '*'
expectations:
- backend: numpy
  chip: x86-64-v3
  reason: The vector loop of log in f32 is off by up to 3.83 ULP, and the limit is 3.
  cases:
    math/shapes/log/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: 0896de8da983a8a9, elements: 1}
