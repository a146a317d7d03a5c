# The faults of IREE 3.14 for AMD GPUs, with the default profile, options and seed. Wrong results were seen on the stand-in, not on silicon.
schema: 1
coverage:
- backend: iree-hip
  chip: gfx942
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
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/u8-i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/bf16-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/f16-in-f16-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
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
    f64/cast/f64-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m1-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fnuz, f64-to-e5m2fnuz, f64-to-e2m1, f64-to-e8m0]
    f64/convert/f64-to-i8: [body, short, sliced]
    f64/convert/f64-to-u8: [body, short, sliced]
    f64/convert/f64-to-i32: [body, short, sliced]
    f64/convert/i8-to-f64: [body, short, sliced]
    f64/convert/u8-to-f64: [body, short, sliced]
    f64/convert/i32-to-f64: [body, short, sliced]
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    fp8/cast/e4m3fnuz-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e4m3fnuz-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e4m3fnuz-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2fnuz-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e5m2fnuz-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2fnuz-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/roundtrip/f32-via-e4m3fnuz: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e5m2fnuz: [boundaries, shuffled]
    fp8/roundtrip/f16-via-e4m3fnuz: [all, shuffled]
    fp8/roundtrip/f16-via-e5m2fnuz: [all, shuffled]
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
    half/cast/f32-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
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
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g32: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int8-g128: [blocks, zeros, ties]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g32: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g128: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int8-g128: [normal]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=8: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=16+saturate=false: [thresholds, codes]
    llm/block_scaled_matmul/f32-u8-to-f32/M=5+N=32+K=256/a_format=none+b_format=int4-g32: [normal, integers, tiny-scales]
    llm/grouped_matmul/f32-i32-to-f32/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/f16-i32-to-f16/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/bf16-i32-to-bf16/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/general_attention/bf16-to-bf16-f32/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+lse: [one-hot, masked-nan, rising-scores]
    llm/general_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+window=9+ragged: [one-hot, masked-nan, rising-scores]
    llm/general_attention/bf16-i32-f32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/soft_cap=2.0+sinks+ragged: [one-hot, masked-nan, rising-scores]
    llm/general_attention/f32-to-f32/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/f32-to-f32/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/f16-to-f16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/f16-to-f16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/bf16-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/bf16-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/paged_attention/f16-i32-to-f16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20: [block-edges, masked-nan]
    llm/paged_attention/f16-i32-to-f16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20/window=20+k_scale=0.75+v_scale=1.5: [block-edges, masked-nan]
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
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=tensor+b_format=tensor: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=row+b_format=row: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=1x128+b_format=128x128: [normal, integers, tiny-scales]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=45+N=32+K=128/a_format=row+b_format=row: [normal, garbage, tiny-scales]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=45+N=32+K=128/a_format=1x128+b_format=128x128: [normal, garbage, tiny-scales]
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
    matmul/plain/e4m3fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-i8-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-e4m3fnuz/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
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
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/i8-in-i32-to-i32/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/i8-in-i32-to-i32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m17-n48-k80-tensor-tensor: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m17-n48-k80-row-column: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/accumulator: [f32-to-f32, f16-to-f32, bf16-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, f16-to-f16, bf16-to-bf16]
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
    mx/cast/f64-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+toward-zero: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+up: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e2m1: [boundaries, shuffled]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fnuz, f32-to-e5m2fnuz, f32-to-e2m1, f32-to-e8m0, e4m3fnuz-to-f32, e5m2fnuz-to-f32, e2m1-to-f32, e8m0-to-f32]
    mx/convert/e4m3fnuz-to-i8: [body, short, sliced]
    mx/convert/e4m3fnuz-to-u8: [body, short, sliced]
    mx/convert/e5m2fnuz-to-i8: [body, short, sliced]
    mx/convert/e5m2fnuz-to-u8: [body, short, sliced]
    mx/convert/i8-to-e4m3fnuz: [body, short, sliced]
    mx/convert/i8-to-e5m2fnuz: [body, short, sliced]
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
    mx/quantize/f32-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/f16-to-e2m1: [scales, elements, specials, ragged]
    mx/dequantize/e2m1-to-f32: [elements, scales]
    mx/dequantize/e2m1-to-bf16: [elements, scales]
    mx/dequantize/e2m1-to-f16: [elements, scales]
    mx/matmul/e2m1-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e2m1-in-f32-to-bf16/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6: [exact]
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2: [exact]
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6: [exact]
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6: [exact]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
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
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: L=1+S=72 L=1+S=1032 L=40+D=E=128 L=32+S=515
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: N=10 N=33 C=129 O=15
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: C=7 C=31 W=128 W=192
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=5 axis0=3072 batch=1x2x1x3x1 batch=2x1x1x1x3x1
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=2 axis0=19 axis0=513 axis0=896
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=16 axis0=256 batch=1x1
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12/outlier: N=15 N=56 N=192 N=1536
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: N=31 N=48 N=1024 N=2047
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12/outlier: N=3 N=64 N=255 N=384
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: K=24 K=112 K=128 K=4096
    llm/shapes/argmax/bf16-to-i64/K-each4-powers12/outlier: K=16 K=384 K=1024 K=4096
    llm/shapes/cumsum/f32-to-f32/powers12/exact: axis0=9 axis0=112 K=65 K=4097
    llm/shapes/linear/bf16-to-bf16/powers9/exact: M=1 M=10 M=63 K=513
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
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16/exact: out+M=16+N=4096+K=512 q+M=16+N=512+K=4096 down+M=1+N=4096+K=1792 up+M=16+N=1792+K=4096
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6/exact: axis0=16 axis0=28 axis0=2049 batch=3x2x5x4x2
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2/exact: K=14 M=12+K=17 M=17+K=8 K=24+N=24
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: axis0=384 axis0=40 N=33 N=112
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6/exact: axis0=6 axis0=14 N=128 batch=1x2
- backend: iree-hip
  chip: gfx950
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
    f64/cast/f64-to-e2m3: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e3m2: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fn-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m3-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e3m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m1-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fn, f64-to-e5m2, f64-to-e2m3, f64-to-e3m2, f64-to-e2m1, f64-to-e8m0]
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
    fp8/cast/f32-to-e4m3fn: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/roundtrip/f32-via-e4m3fn: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e5m2: [boundaries, shuffled]
    fp8/roundtrip/f16-via-e4m3fn: [all, shuffled]
    fp8/roundtrip/f16-via-e5m2: [all, shuffled]
    fp8/roundtrip/bf16-via-e4m3fn: [all, shuffled]
    fp8/roundtrip/bf16-via-e5m2: [all, shuffled]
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
    half/cast/f32-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fn+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fn+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fn+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fn+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fn+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2+toward-zero: [all, shuffled, single, tail, strided, transposed]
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
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-i8-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-e5m2/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/e4m3fn-in-e4m3fn-to-e4m3fn/m3-n2-k4: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-bf16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n16-k16-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m33-n16-k32-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m131-n272-k528-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m19-n16-k4112-tb: [exact, wide]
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
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-column: [exact, exact+b-transposed, exact+scale-a-stepped+scale-b-stepped, exact+a-transposed, exact+a-padded+b-padded]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-column-row: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-tensor: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-tensor-column: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-element-element: [exact, exact+b-transposed]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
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
    matmul/accumulator: [f32-to-f32, f16-to-f32, bf16-to-f32, e4m3fn-to-f32, e5m2-to-f32, f16-to-f16, bf16-to-bf16]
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
    mx/cast/f64-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+toward-zero: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+up: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e2m3: [boundaries, shuffled]
    mx/roundtrip/f32-via-e3m2: [boundaries, shuffled]
    mx/roundtrip/f32-via-e2m1: [boundaries, shuffled]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fn, f32-to-e5m2, f32-to-e2m3, f32-to-e3m2, f32-to-e2m1, f32-to-e8m0, e4m3fn-to-f32, e5m2-to-f32, e2m3-to-f32, e3m2-to-f32, e2m1-to-f32, e8m0-to-f32]
    mx/convert/e4m3fn-to-i8: [body, short, sliced]
    mx/convert/e4m3fn-to-u8: [body, short, sliced]
    mx/convert/e5m2-to-i8: [body, short, sliced]
    mx/convert/e5m2-to-u8: [body, short, sliced]
    mx/convert/i8-to-e4m3fn: [body, short, sliced]
    mx/convert/i8-to-e5m2: [body, short, sliced]
    mx/convert/u8-to-e4m3fn: [body, short, sliced]
    mx/convert/u8-to-e5m2: [body, short, sliced]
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
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: L=1+S=72 L=1+S=1032 L=40+D=E=128 L=32+S=515
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: N=10 N=33 C=129 O=15
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: C=7 C=31 W=128 W=192
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=5 axis0=3072 batch=1x2x1x3x1 batch=2x1x1x1x3x1
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=2 axis0=19 axis0=513 axis0=896
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=16 axis0=256 batch=1x1
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12/outlier: N=15 N=56 N=192 N=1536
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: N=31 N=48 N=1024 N=2047
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12/outlier: N=3 N=64 N=255 N=384
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: K=24 K=112 K=128 K=4096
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
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/past17-together3/exact: N=3 M=80+K=1031+N=96 M=129+K=96+N=192 M=32+K=192+N=64
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-bf16/N=16+K=16/powers10-together2/exact+b-transposed: K=3 K=33 K=160 M=1031+K=96
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16/exact: out+M=16+N=4096+K=512 q+M=16+N=512+K=4096 down+M=1+N=4096+K=1792 up+M=16+N=1792+K=4096
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6/exact: axis0=16 axis0=28 axis0=2049 batch=3x2x5x4x2
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2/exact: K=14 M=12+K=17 M=17+K=8 K=24+N=24
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: axis0=384 axis0=40 N=33 N=112
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6/exact: axis0=6 axis0=14 N=128 batch=1x2
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6/exact: axis0=1 axis0=14 axis0=20 axis0=768
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: axis0=2 axis0=9 N=4 batch=2x2x2x2x2
- backend: iree-hip
  chip: gfx1201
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
    f64/cast/f64-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fn-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m1-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fn, f64-to-e5m2, f64-to-e2m1, f64-to-e8m0]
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
    fp8/cast/f32-to-e4m3fn: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/roundtrip/f32-via-e4m3fn: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e5m2: [boundaries, shuffled]
    fp8/roundtrip/f16-via-e4m3fn: [all, shuffled]
    fp8/roundtrip/f16-via-e5m2: [all, shuffled]
    fp8/roundtrip/bf16-via-e4m3fn: [all, shuffled]
    fp8/roundtrip/bf16-via-e5m2: [all, shuffled]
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
    half/cast/f32-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fn+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fn+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fn+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fn+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fn+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2+toward-zero: [all, shuffled, single, tail, strided, transposed]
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
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-i8-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-e5m2/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/e4m3fn-in-e4m3fn-to-e4m3fn/m3-n2-k4: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-bf16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n16-k16-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m33-n16-k32-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m131-n272-k528-tb: [exact, wide]
    matmul/plain/e4m3fn-in-f32-to-f32/m19-n16-k4112-tb: [exact, wide]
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
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-column: [exact, exact+b-transposed, exact+scale-a-stepped+scale-b-stepped, exact+a-transposed, exact+a-padded+b-padded]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-column-row: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-tensor: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-tensor-column: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-element-element: [exact, exact+b-transposed]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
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
    matmul/accumulator: [f32-to-f32, f16-to-f32, bf16-to-f32, e4m3fn-to-f32, e5m2-to-f32, f16-to-f16, bf16-to-bf16]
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
    mx/cast/f64-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+toward-zero: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+up: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e2m1: [boundaries, shuffled]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fn, f32-to-e5m2, f32-to-e2m1, f32-to-e8m0, e4m3fn-to-f32, e5m2-to-f32, e2m1-to-f32, e8m0-to-f32]
    mx/convert/e4m3fn-to-i8: [body, short, sliced]
    mx/convert/e4m3fn-to-u8: [body, short, sliced]
    mx/convert/e5m2-to-i8: [body, short, sliced]
    mx/convert/e5m2-to-u8: [body, short, sliced]
    mx/convert/i8-to-e4m3fn: [body, short, sliced]
    mx/convert/i8-to-e5m2: [body, short, sliced]
    mx/convert/u8-to-e4m3fn: [body, short, sliced]
    mx/convert/u8-to-e5m2: [body, short, sliced]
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
    mx/quantize/f32-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e4m3fn: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e5m2: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/f16-to-e4m3fn: [scales, elements, specials, ragged]
    mx/quantize/f16-to-e2m1: [scales, elements, specials, ragged]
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
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6: [exact]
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
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: L=1+S=72 L=1+S=1032 L=40+D=E=128 L=32+S=515
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: N=10 N=33 C=129 O=15
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: C=7 C=31 W=128 W=192
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=5 axis0=3072 batch=1x2x1x3x1 batch=2x1x1x1x3x1
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=2 axis0=19 axis0=513 axis0=896
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=16 axis0=256 batch=1x1
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12/outlier: N=15 N=56 N=192 N=1536
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: N=31 N=48 N=1024 N=2047
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12/outlier: N=3 N=64 N=255 N=384
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: K=24 K=112 K=128 K=4096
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
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6/exact: axis0=1 axis0=14 axis0=20 axis0=768
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: axis0=2 axis0=9 N=4 batch=2x2x2x2x2
- backend: iree-hip
  chip: gfx942
  options: {target: gfx942}
  compile_only: true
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
    attention/plain/f32/b2-h4-kv2-l515-s1031-d64: [exact, real, slopes]
    attention/causal/f32/b2-h4-kv2-l515-s1031-d64: [exact, real, slopes]
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64: [exact, real, slopes]
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64: [exact, real, slopes]
    attention/plain/bf16/b2-h4-kv2-l515-s1031-d64: [exact, real, slopes]
    attention/causal/bf16/b2-h4-kv2-l515-s1031-d64: [exact, real, slopes]
    attention/masked/f16/b1-h2-kv2-l256-s512-d128: [exact, real]
    attention/masked/f16/b1-h4-kv1-l130-s127-d80: [exact, real]
    attention/masked/f16/b1-h2-kv2-l3-s8200-d64: [exact, real]
    attention/masked/bf16/b1-h2-kv2-l256-s512-d128: [exact, real]
    attention/masked/bf16/b1-h4-kv1-l130-s127-d80: [exact, real]
    attention/masked/bf16/b1-h2-kv2-l3-s8200-d64: [exact, real]
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9: [exact]
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2: [exact]
    attention/shapes/attention/f32-to-f32/B-H-R-L-S-D=E-E-each300-powers12-past20: [exact]
    attention/shapes/attention/f16-to-f16/B-H-R-L-S-D=E-E-each300-powers12-past20: [exact]
    attention/shapes/attention/bf16-to-bf16/B-H-R-L-S-D=E-E-each300-powers12-past20: [exact]
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3: [exact]
    attention/shapes/attention/bf16-to-bf16/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3: [exact]
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3: [exact]
    attention/shapes/attention/f16-to-f16/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3: [exact]
    attention/shapes/attention/f16-to-f16/L=1+S=70+D=128+E=128/B-H-R-S-together2: [exact]
    attention/shapes/attention/bf16-to-bf16/L=1+S=70+D=128+E=128/B-H-R-S-together2: [exact]
    attention/shapes/attention/f32-bool-to-f32/H=1+D=64+E=64+operands=4/L-S-together2: [exact+k-padded]
    attention/shapes/attention/bf16-bool-to-bf16/H=1+D=64+E=64+operands=4/L-S-together2: [exact+k-padded]
    attention/model/llama-3-70b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300: [exact]
    attention/model/gemma-2-9b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300: [exact]
    attention/model/gpt-oss-120b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300: [exact]
    attention/model/deepseek-v3-tp8/attention/attention-bf16/prefill300-decode2-context300: [exact]
    attention/model/llama-3.2-1b/attention/attention-bf16/decode2-context17: [exact]
    attention/model/llama-3.2-1b/attention/attention-bf16/decode2-context46: [exact]
    attention/model/llama-3.2-1b/attention/attention-bf16/decode2-context1025: [exact]
    attention/model/llama-3-8b/attention/attention-bf16/decode2-context17: [exact]
    attention/model/llama-3-8b/attention/attention-bf16/decode2-context46: [exact]
    attention/model/llama-3-8b/attention/attention-bf16/decode2-context1025: [exact]
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context17: [exact]
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context46: [exact]
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context1025: [exact]
    attention/model/llama-3-8b/attention/attention-bf16/prefill256-decode1_8-context129: [exact]
    attention/model/llama-3-8b/attention/attention-f16/prefill256-decode1_8-context129: [exact]
    conv/nchw/f32-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed,
      exact+x-interleaved+w-interleaved, exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/f32-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed,
      exact+x-interleaved+w-interleaved, exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/f16-in-f32-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/f16-in-f32-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nchw/bf16-in-f32-to-bf16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/bf16-in-f32-to-bf16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/f16-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/u8-i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/bf16-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nchw/f16-in-f16-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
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
    conv/nchw/e4m3fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nchw/e5m2fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nchw/u8-i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nhwc/u8-i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nchw/u8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nhwc/u8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2: [exact]
    conv/nchw/f32-in-f32-to-f32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nchw/f32-in-f32-to-f32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nhwc/f32-in-f32-to-f32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nhwc/f32-in-f32-to-f32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nchw/f16-in-f32-to-f16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nchw/f16-in-f32-to-f16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nhwc/f16-in-f32-to-f16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nhwc/f16-in-f32-to-f16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nchw/bf16-in-f32-to-bf16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nchw/bf16-in-f32-to-bf16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nhwc/bf16-in-f32-to-bf16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nhwc/bf16-in-f32-to-bf16/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nchw/i8-in-i32-to-i32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nchw/i8-in-i32-to-i32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nhwc/i8-in-i32-to-i32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a]
    conv/nhwc/i8-in-i32-to-i32/n3-c64-o136-i29x31-k3x3-s1x1-p1x1-d1x1-g8: [exact, wide, range-a]
    conv/nchw/f32-in-f32-to-f32/n1-c32-o32-i1x32-k1x3-s1x1-p0x1-d1x1-g32: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c32-o32-i1x32-k1x3-s1x2-p0x1-d1x1-g32: [exact]
    conv/nchw/f16-in-f32-to-f16/n1-c32-o32-i1x32-k1x3-s1x1-p0x1-d1x1-g32: [exact]
    conv/nchw/f16-in-f32-to-f16/n1-c32-o32-i1x32-k1x3-s1x2-p0x1-d1x1-g32: [exact]
    conv/nchw/bf16-in-f32-to-bf16/n1-c32-o32-i1x32-k1x3-s1x1-p0x1-d1x1-g32: [exact]
    conv/nchw/bf16-in-f32-to-bf16/n1-c32-o32-i1x32-k1x3-s1x2-p0x1-d1x1-g32: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c32-o32-i32x1-k3x1-s2x1-p1x0-d1x1-g32: [exact]
    conv/nchw/f16-in-f32-to-f16/n1-c32-o32-i32x1-k3x1-s2x1-p1x0-d1x1-g32: [exact]
    conv/nchw/bf16-in-f32-to-bf16/n1-c32-o32-i32x1-k3x1-s2x1-p1x0-d1x1-g32: [exact]
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8: [exact]
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8: [exact]
    conv/shapes/conv2d/f32-to-f32/C-O-H-W-each300-powers12-past20: [exact]
    conv/shapes/conv2d/f32-to-f32/N-groups-each40-powers12-past20: [exact]
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3+padding=1x1/N-C-O-H-W-groups-each12-powers10-past17: [exact]
    conv/shapes/conv2d/bf16-to-bf16/H=6+KH=3+KW=3+padding=1x1/N-C-O-H-W-groups-each12-powers10-past17: [exact]
    conv/shapes/conv2d/i8-to-i32/H=6+KH=3+KW=3+padding=1x1/N-C-O-H-W-groups-each12-powers10-past17: [exact]
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3+padding=1x1/C-O-H=W-together2: [exact]
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3+layout=nhwc+padding=1x1/C-O-H=W-together2: [exact]
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3+padding=1x1/C-O-H=W-together2: [exact]
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3+layout=nhwc+padding=1x1/C-O-H=W-together2: [exact]
    conv/shapes/conv2d/bf16-to-bf16/H=6+KH=3+KW=3+padding=1x1/C-O-H=W-together2: [exact]
    conv/shapes/conv2d/bf16-to-bf16/H=6+KH=3+KW=3+layout=nhwc+padding=1x1/C-O-H=W-together2: [exact]
    conv/shapes/conv2d/f32-to-f32/C=1+O=1+KH=3+KW=3/groups-H=W-together2: [exact]
    conv/shapes/conv2d/f32-to-f32/C=1+O=1+KH=3+KW=3+layout=nhwc/groups-H=W-together2: [exact]
    conv/shapes/conv2d/f16-to-f16/C=1+O=1+KH=3+KW=3/groups-H=W-together2: [exact]
    conv/shapes/conv2d/f16-to-f16/C=1+O=1+KH=3+KW=3+layout=nhwc/groups-H=W-together2: [exact]
    conv/shapes/conv2d/bf16-to-bf16/C=1+O=1+KH=3+KW=3/groups-H=W-together2: [exact]
    conv/shapes/conv2d/bf16-to-bf16/C=1+O=1+KH=3+KW=3+layout=nhwc/groups-H=W-together2: [exact]
    conv/shapes/conv2d/f32-to-f32/H=34+W=35/KH-KW-KH=KW-each17-powers5: [exact]
    conv/shapes/conv2d/f16-to-f16/H=34+W=35/KH-KW-KH=KW-each17-powers5: [exact]
    conv/shapes/conv2d/bf16-to-bf16/H=34+W=35/KH-KW-KH=KW-each17-powers5: [exact]
    f64/cast/f64-to-f32: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f32+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e2m1-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fnuz, f64-to-e5m2fnuz, f64-to-e2m1, f64-to-e8m0]
    f64/convert/f64-to-i8: [body, short, sliced]
    f64/convert/f64-to-u8: [body, short, sliced]
    f64/convert/f64-to-i32: [body, short, sliced]
    f64/convert/i8-to-f64: [body, short, sliced]
    f64/convert/u8-to-f64: [body, short, sliced]
    f64/convert/i32-to-f64: [body, short, sliced]
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    f64/shapes/cast/f64-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    f64/shapes/cast/f32-to-f64/batch=3/each300-powers16-past20-ranks6: [exact]
    f64/shapes/cast/f16-to-f64/batch=3/each300-powers16-past20-ranks6: [exact]
    fp8/cast/e4m3fnuz-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e4m3fnuz-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e4m3fnuz-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2fnuz-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/e5m2fnuz-to-f16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/e5m2fnuz-to-bf16: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    fp8/cast/f32-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    fp8/cast/f32-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/roundtrip/f32-via-e4m3fnuz: [boundaries, shuffled]
    fp8/roundtrip/f32-via-e5m2fnuz: [boundaries, shuffled]
    fp8/roundtrip/f16-via-e4m3fnuz: [all, shuffled]
    fp8/roundtrip/f16-via-e5m2fnuz: [all, shuffled]
    fp8/roundtrip/bf16-via-e4m3fnuz: [all, shuffled]
    fp8/roundtrip/bf16-via-e5m2fnuz: [all, shuffled]
    half/cast/f16-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/f16-to-f64: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f32: [all, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    half/cast/bf16-to-f64: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    half/cast/f32-to-f16+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+no-saturate: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    half/cast/f32-to-bf16+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+no-saturate: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-f16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-f16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-bf16+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-bf16+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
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
    half/cast/f16-to-e4m3fnuz+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fnuz+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2fnuz+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2fnuz+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fnuz+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fnuz+down: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2fnuz+up: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2fnuz+down: [all, shuffled, single, tail, strided, transposed]
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6: [exact]
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    half/shapes/cast/f32-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/cast/f16-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/cast/f32-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/cast/bf16-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/cast/f16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/cast/bf16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/cast/f32-to-bf16/together2-ranks6: [exact+x-transposed, exact+x-padded]
    half/shapes/cast/f16-to-f32/together2-ranks6: [exact+x-transposed, exact+x-padded]
    half/shapes/convert/f32-to-i32/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/convert/f16-to-i8/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/convert/i32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/convert/i8-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    half/shapes/roundtrip/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/rms_norm/f32-to-f32/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/rms_norm/f16-to-f16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/rms_norm/bf16-to-bf16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/f32-to-f32/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/f16-to-f16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/bf16-to-bf16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/rms_norm/bf16-to-bf16/batch=7+N=4104: [positive, outlier]
    llm/layer_norm/bf16-to-bf16/batch=7+N=4104: [positive, outlier]
    llm/rms_norm/f32-to-f32/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f32-to-f32/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f32-to-f32/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f16-to-f16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f16-to-f16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f16-to-f16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/bf16-to-bf16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/bf16-to-bf16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/bf16-to-bf16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f16-f32-to-f16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f16-f32-to-f16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f16-f32-to-f16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/bf16-f32-to-bf16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/bf16-f32-to-bf16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/bf16-f32-to-bf16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f32-to-f32/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f32-to-f32/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f32-to-f32/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f16-to-f16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f16-to-f16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f16-to-f16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/bf16-to-bf16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/bf16-to-bf16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/bf16-to-bf16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f16-f32-to-f16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f16-f32-to-f16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/f16-f32-to-f16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/bf16-f32-to-bf16/batch=2x35+N=128: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/bf16-f32-to-bf16/batch=7+N=7168: [normal, positive, offset, outlier, sparse]
    llm/layer_norm/bf16-f32-to-bf16/batch=1+N=16389: [normal, positive, offset, outlier, sparse]
    llm/rms_norm/f32-to-f32/batch=10+N=96/eps=0.01: [normal, tiny]
    llm/rms_norm/f32-to-f32/batch=10+N=96/eps=0.0: [normal, tiny]
    llm/rms_norm/f32-to-f32/batch=10+N=96/eps=1e-12: [normal, tiny]
    llm/rms_norm/f16-to-f16/batch=10+N=96/eps=0.01: [normal, tiny]
    llm/rms_norm/f16-to-f16/batch=10+N=96/eps=0.0: [normal, tiny]
    llm/rms_norm/f16-to-f16/batch=10+N=96/eps=1e-12: [normal, tiny]
    llm/rms_norm/bf16-to-bf16/batch=10+N=96/eps=0.01: [normal, tiny]
    llm/rms_norm/bf16-to-bf16/batch=10+N=96/eps=0.0: [normal, tiny]
    llm/rms_norm/bf16-to-bf16/batch=10+N=96/eps=1e-12: [normal, tiny]
    llm/layer_norm/f32-to-f32/batch=10+N=96/eps=0.01: [normal, tiny]
    llm/layer_norm/f32-to-f32/batch=10+N=96/eps=0.0: [normal, tiny]
    llm/layer_norm/f32-to-f32/batch=10+N=96/eps=1e-12: [normal, tiny]
    llm/layer_norm/f16-to-f16/batch=10+N=96/eps=0.01: [normal, tiny]
    llm/layer_norm/f16-to-f16/batch=10+N=96/eps=0.0: [normal, tiny]
    llm/layer_norm/f16-to-f16/batch=10+N=96/eps=1e-12: [normal, tiny]
    llm/layer_norm/bf16-to-bf16/batch=10+N=96/eps=0.01: [normal, tiny]
    llm/layer_norm/bf16-to-bf16/batch=10+N=96/eps=0.0: [normal, tiny]
    llm/layer_norm/bf16-to-bf16/batch=10+N=96/eps=1e-12: [normal, tiny]
    llm/layer_norm/f32-to-f32/batch=14+N=768+operands=2: [normal, offsets]
    llm/layer_norm/f16-to-f16/batch=14+N=768+operands=2: [normal, offsets]
    llm/layer_norm/bf16-to-bf16/batch=14+N=768+operands=2: [normal, offsets]
    llm/log_softmax/f32-to-f32/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/log_softmax/f16-to-f16/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/log_softmax/bf16-to-bf16/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/log_softmax/f32-to-f32/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/f32-to-f32/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/f32-to-f32/batch=2+K=128256/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/f32-to-f32/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=2+K=128256/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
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
    llm/silu_and_mul/f32-to-f32/batch=1+N=14336: [normal, codes]
    llm/silu_and_mul/f32-to-f32/batch=3x43+N=1024: [normal, codes]
    llm/silu_and_mul/f16-to-f16/batch=1+N=14336: [normal, codes]
    llm/silu_and_mul/f16-to-f16/batch=3x43+N=1024: [normal, codes]
    llm/silu_and_mul/bf16-to-bf16/batch=1+N=14336: [normal, codes]
    llm/silu_and_mul/bf16-to-bf16/batch=3x43+N=1024: [normal, codes]
    llm/pow/f32-to-f32/batch=14x259: [normal, edges, near-one]
    llm/pow/f16-to-f16/batch=14x259: [normal, edges, near-one]
    llm/pow/bf16-to-bf16/batch=14x259: [normal, edges, near-one]
    llm/copysign/f32-to-f32/batch=14x259: [edges, codes]
    llm/copysign/f16-to-f16/batch=14x259: [edges, codes]
    llm/copysign/bf16-to-bf16/batch=14x259: [edges, codes]
    llm/pow/f32-to-f32/batch=65539: [codes, integers, huge, tiny]
    llm/pow/f16-to-f16/batch=65539: [codes, integers, huge, tiny]
    llm/pow/bf16-to-bf16/batch=65539: [codes, integers, huge, tiny]
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/bf16-i32-f32-to-bf16/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/bf16-i32-f32-to-bf16/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=17+H=2+D=80/pairs=16: [normal]
    llm/rope/bf16-i64-f32-to-bf16/T=17+H=2+D=80/pairs=10+interleaved: [normal]
    llm/rope/f32-i64-to-f32/T=1+H=32+F=64/interleaved=false: [normal, long-positions]
    llm/rope/f32-i64-to-f32/T=1+H=32+F=64/interleaved: [normal, long-positions]
    llm/rope/f32-i64-to-f32/T=130+H=5+F=48/interleaved=false: [normal, long-positions]
    llm/rope/f32-i64-to-f32/T=130+H=5+F=48/interleaved: [normal, long-positions]
    llm/rope/f32-i64-to-f32/T=16+H=1+F=128/interleaved=false: [normal, long-positions]
    llm/rope/f32-i64-to-f32/T=16+H=1+F=128/interleaved: [normal, long-positions]
    llm/rope/f16-i64-f32-to-f16/T=1+H=32+F=64/interleaved=false: [normal, long-positions]
    llm/rope/f16-i64-f32-to-f16/T=1+H=32+F=64/interleaved: [normal, long-positions]
    llm/rope/f16-i64-f32-to-f16/T=130+H=5+F=48/interleaved=false: [normal, long-positions]
    llm/rope/f16-i64-f32-to-f16/T=130+H=5+F=48/interleaved: [normal, long-positions]
    llm/rope/f16-i64-f32-to-f16/T=16+H=1+F=128/interleaved=false: [normal, long-positions]
    llm/rope/f16-i64-f32-to-f16/T=16+H=1+F=128/interleaved: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=1+H=32+F=64/interleaved=false: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=1+H=32+F=64/interleaved: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=130+H=5+F=48/interleaved=false: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=130+H=5+F=48/interleaved: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=16+H=1+F=128/interleaved=false: [normal, long-positions]
    llm/rope/bf16-i64-f32-to-bf16/T=16+H=1+F=128/interleaved: [normal, long-positions]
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
    llm/linear/f32-to-f32/M=1+N=4100+K=1: [integers]
    llm/linear/f32-to-f32/M=1+N=4100+K=1/alpha=2.0: [integers]
    llm/linear/f32-to-f32/M=1+N=4100+K=1/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1+N=4100+K=1/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1+N=4100+K=1/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1+N=1032+K=520: [integers]
    llm/linear/f32-to-f32/M=1+N=1032+K=520/alpha=2.0: [integers]
    llm/linear/f32-to-f32/M=1+N=1032+K=520/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1+N=1032+K=520/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1+N=1032+K=520/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1030+N=24+K=8: [integers]
    llm/linear/f32-to-f32/M=1030+N=24+K=8/alpha=2.0: [integers]
    llm/linear/f32-to-f32/M=1030+N=24+K=8/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1030+N=24+K=8/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1030+N=24+K=8/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=264+N=528+K=64: [integers]
    llm/linear/f32-to-f32/M=264+N=528+K=64/alpha=2.0: [integers]
    llm/linear/f32-to-f32/M=264+N=528+K=64/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=264+N=528+K=64/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=264+N=528+K=64/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/batch=2+M=9+N=130+K=33: [integers]
    llm/linear/f32-to-f32/batch=2+M=9+N=130+K=33/alpha=2.0: [integers]
    llm/linear/f32-to-f32/batch=2+M=9+N=130+K=33/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/batch=2+M=9+N=130+K=33/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/batch=2+M=9+N=130+K=33/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=5+N=7+K=0: [integers]
    llm/linear/f32-to-f32/M=5+N=7+K=0/alpha=2.0: [integers]
    llm/linear/f32-to-f32/M=5+N=7+K=0/alpha=2.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=5+N=7+K=0/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=5+N=7+K=0/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1+N=4100+K=1: [integers]
    llm/linear/f16-to-f16/M=1+N=4100+K=1/alpha=2.0: [integers]
    llm/linear/f16-to-f16/M=1+N=4100+K=1/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1+N=4100+K=1/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1+N=4100+K=1/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1+N=1032+K=520: [integers]
    llm/linear/f16-to-f16/M=1+N=1032+K=520/alpha=2.0: [integers]
    llm/linear/f16-to-f16/M=1+N=1032+K=520/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1+N=1032+K=520/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1+N=1032+K=520/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1030+N=24+K=8: [integers]
    llm/linear/f16-to-f16/M=1030+N=24+K=8/alpha=2.0: [integers]
    llm/linear/f16-to-f16/M=1030+N=24+K=8/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1030+N=24+K=8/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=1030+N=24+K=8/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=264+N=528+K=64: [integers]
    llm/linear/f16-to-f16/M=264+N=528+K=64/alpha=2.0: [integers]
    llm/linear/f16-to-f16/M=264+N=528+K=64/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=264+N=528+K=64/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=264+N=528+K=64/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/batch=2+M=9+N=130+K=33: [integers]
    llm/linear/f16-to-f16/batch=2+M=9+N=130+K=33/alpha=2.0: [integers]
    llm/linear/f16-to-f16/batch=2+M=9+N=130+K=33/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/batch=2+M=9+N=130+K=33/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/batch=2+M=9+N=130+K=33/beta=0.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=5+N=7+K=0: [integers]
    llm/linear/f16-to-f16/M=5+N=7+K=0/alpha=2.0: [integers]
    llm/linear/f16-to-f16/M=5+N=7+K=0/alpha=2.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=5+N=7+K=0/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/f16-to-f16/M=5+N=7+K=0/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1+N=4100+K=1: [integers]
    llm/linear/bf16-to-bf16/M=1+N=4100+K=1/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/M=1+N=4100+K=1/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1+N=4100+K=1/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1+N=4100+K=1/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1+N=1032+K=520: [integers]
    llm/linear/bf16-to-bf16/M=1+N=1032+K=520/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/M=1+N=1032+K=520/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1+N=1032+K=520/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1+N=1032+K=520/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1030+N=24+K=8: [integers]
    llm/linear/bf16-to-bf16/M=1030+N=24+K=8/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/M=1030+N=24+K=8/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1030+N=24+K=8/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=1030+N=24+K=8/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=264+N=528+K=64: [integers]
    llm/linear/bf16-to-bf16/M=264+N=528+K=64/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/M=264+N=528+K=64/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=264+N=528+K=64/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=264+N=528+K=64/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/batch=2+M=9+N=130+K=33: [integers]
    llm/linear/bf16-to-bf16/batch=2+M=9+N=130+K=33/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/batch=2+M=9+N=130+K=33/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/batch=2+M=9+N=130+K=33/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/batch=2+M=9+N=130+K=33/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=5+N=7+K=0: [integers]
    llm/linear/bf16-to-bf16/M=5+N=7+K=0/alpha=2.0: [integers]
    llm/linear/bf16-to-bf16/M=5+N=7+K=0/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=5+N=7+K=0/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-bf16/M=5+N=7+K=0/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1+N=4100+K=1: [integers]
    llm/linear/bf16-to-f32/M=1+N=4100+K=1/alpha=2.0: [integers]
    llm/linear/bf16-to-f32/M=1+N=4100+K=1/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1+N=4100+K=1/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1+N=4100+K=1/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1+N=1032+K=520: [integers]
    llm/linear/bf16-to-f32/M=1+N=1032+K=520/alpha=2.0: [integers]
    llm/linear/bf16-to-f32/M=1+N=1032+K=520/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1+N=1032+K=520/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1+N=1032+K=520/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1030+N=24+K=8: [integers]
    llm/linear/bf16-to-f32/M=1030+N=24+K=8/alpha=2.0: [integers]
    llm/linear/bf16-to-f32/M=1030+N=24+K=8/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1030+N=24+K=8/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=1030+N=24+K=8/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=264+N=528+K=64: [integers]
    llm/linear/bf16-to-f32/M=264+N=528+K=64/alpha=2.0: [integers]
    llm/linear/bf16-to-f32/M=264+N=528+K=64/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=264+N=528+K=64/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=264+N=528+K=64/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-f32/batch=2+M=9+N=130+K=33: [integers]
    llm/linear/bf16-to-f32/batch=2+M=9+N=130+K=33/alpha=2.0: [integers]
    llm/linear/bf16-to-f32/batch=2+M=9+N=130+K=33/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-f32/batch=2+M=9+N=130+K=33/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-f32/batch=2+M=9+N=130+K=33/beta=0.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=5+N=7+K=0: [integers]
    llm/linear/bf16-to-f32/M=5+N=7+K=0/alpha=2.0: [integers]
    llm/linear/bf16-to-f32/M=5+N=7+K=0/alpha=2.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=5+N=7+K=0/alpha=-0.5+beta=3.0+full_bias: [integers]
    llm/linear/bf16-to-f32/M=5+N=7+K=0/beta=0.0+full_bias: [integers]
    llm/linear/f32-to-f32/M=1+N=4104+K=16/activation=relu: [normal]
    llm/linear/f32-to-f32/M=1+N=4104+K=16/activation=gelu: [normal]
    llm/linear/f32-to-f32/M=1+N=4104+K=16/activation=gelu-tanh: [normal]
    llm/linear/f32-to-f32/M=1+N=4104+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/f32-to-f32/M=136+N=520+K=16/activation=relu: [normal]
    llm/linear/f32-to-f32/M=136+N=520+K=16/activation=gelu: [normal]
    llm/linear/f32-to-f32/M=136+N=520+K=16/activation=gelu-tanh: [normal]
    llm/linear/f32-to-f32/M=136+N=520+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/f32-to-f32/M=14+N=40+K=72+operands=2/activation=relu: [normal]
    llm/linear/f32-to-f32/M=14+N=40+K=72+operands=2/activation=gelu: [normal]
    llm/linear/f32-to-f32/M=14+N=40+K=72+operands=2/activation=gelu-tanh: [normal]
    llm/linear/f32-to-f32/M=14+N=40+K=72+operands=2/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/f16-to-f16/M=1+N=4104+K=16/activation=relu: [normal]
    llm/linear/f16-to-f16/M=1+N=4104+K=16/activation=gelu: [normal]
    llm/linear/f16-to-f16/M=1+N=4104+K=16/activation=gelu-tanh: [normal]
    llm/linear/f16-to-f16/M=1+N=4104+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/f16-to-f16/M=136+N=520+K=16/activation=relu: [normal]
    llm/linear/f16-to-f16/M=136+N=520+K=16/activation=gelu: [normal]
    llm/linear/f16-to-f16/M=136+N=520+K=16/activation=gelu-tanh: [normal]
    llm/linear/f16-to-f16/M=136+N=520+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/f16-to-f16/M=14+N=40+K=72+operands=2/activation=relu: [normal]
    llm/linear/f16-to-f16/M=14+N=40+K=72+operands=2/activation=gelu: [normal]
    llm/linear/f16-to-f16/M=14+N=40+K=72+operands=2/activation=gelu-tanh: [normal]
    llm/linear/f16-to-f16/M=14+N=40+K=72+operands=2/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-bf16/M=1+N=4104+K=16/activation=relu: [normal]
    llm/linear/bf16-to-bf16/M=1+N=4104+K=16/activation=gelu: [normal]
    llm/linear/bf16-to-bf16/M=1+N=4104+K=16/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-bf16/M=1+N=4104+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-bf16/M=136+N=520+K=16/activation=relu: [normal]
    llm/linear/bf16-to-bf16/M=136+N=520+K=16/activation=gelu: [normal]
    llm/linear/bf16-to-bf16/M=136+N=520+K=16/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-bf16/M=136+N=520+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-bf16/M=14+N=40+K=72+operands=2/activation=relu: [normal]
    llm/linear/bf16-to-bf16/M=14+N=40+K=72+operands=2/activation=gelu: [normal]
    llm/linear/bf16-to-bf16/M=14+N=40+K=72+operands=2/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-bf16/M=14+N=40+K=72+operands=2/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-f32/M=1+N=4104+K=16/activation=relu: [normal]
    llm/linear/bf16-to-f32/M=1+N=4104+K=16/activation=gelu: [normal]
    llm/linear/bf16-to-f32/M=1+N=4104+K=16/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-f32/M=1+N=4104+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-f32/M=136+N=520+K=16/activation=relu: [normal]
    llm/linear/bf16-to-f32/M=136+N=520+K=16/activation=gelu: [normal]
    llm/linear/bf16-to-f32/M=136+N=520+K=16/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-f32/M=136+N=520+K=16/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/bf16-to-f32/M=14+N=40+K=72+operands=2/activation=relu: [normal]
    llm/linear/bf16-to-f32/M=14+N=40+K=72+operands=2/activation=gelu: [normal]
    llm/linear/bf16-to-f32/M=14+N=40+K=72+operands=2/activation=gelu-tanh: [normal]
    llm/linear/bf16-to-f32/M=14+N=40+K=72+operands=2/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/linear/f32-to-f32/M=14+N=48+K=1032: [normal, positive, special]
    llm/linear/f32-to-f32/M=14+N=48+K=1032/activation=relu: [normal, positive, special]
    llm/linear/f32-to-f32/M=14+N=48+K=1032/alpha=0.3+beta=0.7: [normal, positive, special]
    llm/linear/f16-to-f16/M=14+N=48+K=1032: [normal, positive, special]
    llm/linear/f16-to-f16/M=14+N=48+K=1032/activation=relu: [normal, positive, special]
    llm/linear/f16-to-f16/M=14+N=48+K=1032/alpha=0.3+beta=0.7: [normal, positive, special]
    llm/linear/bf16-to-bf16/M=14+N=48+K=1032: [normal, positive, special]
    llm/linear/bf16-to-bf16/M=14+N=48+K=1032/activation=relu: [normal, positive, special]
    llm/linear/bf16-to-bf16/M=14+N=48+K=1032/alpha=0.3+beta=0.7: [normal, positive, special]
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
    llm/padded_conv/f32-to-f32/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/after=1+stride=2: [integers, integers+channels-last]
    llm/padded_conv/f32-to-f32/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/before=1x0+after=0x1: [integers, integers+channels-last]
    llm/padded_conv/f32-to-f32/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/before=0x3+after=2x1+dilation=2x1+groups=2: [integers, integers+channels-last]
    llm/padded_conv/f32-to-f32/C=16+O=8+H=5+W=4+KH=1+KW=1/after=1+stride=2: [integers, integers+channels-last]
    llm/padded_conv/f32-to-f32/C=16+O=8+H=5+W=4+KH=1+KW=1/before=1x0+after=0x1: [integers, integers+channels-last]
    llm/padded_conv/f32-to-f32/C=16+O=8+H=5+W=4+KH=1+KW=1/before=0x3+after=2x1+dilation=2x1+groups=2: [integers, integers+channels-last]
    llm/padded_conv/f16-to-f16/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/after=1+stride=2: [integers, integers+channels-last]
    llm/padded_conv/f16-to-f16/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/before=1x0+after=0x1: [integers, integers+channels-last]
    llm/padded_conv/f16-to-f16/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/before=0x3+after=2x1+dilation=2x1+groups=2: [integers, integers+channels-last]
    llm/padded_conv/f16-to-f16/C=16+O=8+H=5+W=4+KH=1+KW=1/after=1+stride=2: [integers, integers+channels-last]
    llm/padded_conv/f16-to-f16/C=16+O=8+H=5+W=4+KH=1+KW=1/before=1x0+after=0x1: [integers, integers+channels-last]
    llm/padded_conv/f16-to-f16/C=16+O=8+H=5+W=4+KH=1+KW=1/before=0x3+after=2x1+dilation=2x1+groups=2: [integers, integers+channels-last]
    llm/padded_conv/bf16-to-bf16/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/after=1+stride=2: [integers, integers+channels-last]
    llm/padded_conv/bf16-to-bf16/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/before=1x0+after=0x1: [integers, integers+channels-last]
    llm/padded_conv/bf16-to-bf16/N=2+C=32+O=32+H=12+W=17+KH=3+KW=3/before=0x3+after=2x1+dilation=2x1+groups=2: [integers, integers+channels-last]
    llm/padded_conv/bf16-to-bf16/C=16+O=8+H=5+W=4+KH=1+KW=1/after=1+stride=2: [integers, integers+channels-last]
    llm/padded_conv/bf16-to-bf16/C=16+O=8+H=5+W=4+KH=1+KW=1/before=1x0+after=0x1: [integers, integers+channels-last]
    llm/padded_conv/bf16-to-bf16/C=16+O=8+H=5+W=4+KH=1+KW=1/before=0x3+after=2x1+dilation=2x1+groups=2: [integers, integers+channels-last]
    llm/padded_conv/f32-to-f32/N=2+C=1+O=1+W=300+KW=4/rank=1+before=3+groups=64: [integers]
    llm/padded_conv/f32-to-f32/N=2+C=1+O=1+W=300+KW=4/rank=1+after=3: [integers]
    llm/padded_conv/f32-to-f32/N=2+C=1+O=1+W=300+KW=4/rank=1+before=1+after=2+stride=2: [integers]
    llm/padded_conv/f32-to-f32/N=2+C=1+O=1+W=300+KW=4/rank=1+before=6+after=1+dilation=2: [integers]
    llm/padded_conv/f32-to-f32/C=1+O=1+W=2+KW=2/rank=1+before=3+groups=64: [integers]
    llm/padded_conv/f32-to-f32/C=1+O=1+W=2+KW=2/rank=1+after=3: [integers]
    llm/padded_conv/f32-to-f32/C=1+O=1+W=2+KW=2/rank=1+before=1+after=2+stride=2: [integers]
    llm/padded_conv/f32-to-f32/C=1+O=1+W=2+KW=2/rank=1+before=6+after=1+dilation=2: [integers]
    llm/padded_conv/f16-to-f16/N=2+C=1+O=1+W=300+KW=4/rank=1+before=3+groups=64: [integers]
    llm/padded_conv/f16-to-f16/N=2+C=1+O=1+W=300+KW=4/rank=1+after=3: [integers]
    llm/padded_conv/f16-to-f16/N=2+C=1+O=1+W=300+KW=4/rank=1+before=1+after=2+stride=2: [integers]
    llm/padded_conv/f16-to-f16/N=2+C=1+O=1+W=300+KW=4/rank=1+before=6+after=1+dilation=2: [integers]
    llm/padded_conv/f16-to-f16/C=1+O=1+W=2+KW=2/rank=1+before=3+groups=64: [integers]
    llm/padded_conv/f16-to-f16/C=1+O=1+W=2+KW=2/rank=1+after=3: [integers]
    llm/padded_conv/f16-to-f16/C=1+O=1+W=2+KW=2/rank=1+before=1+after=2+stride=2: [integers]
    llm/padded_conv/f16-to-f16/C=1+O=1+W=2+KW=2/rank=1+before=6+after=1+dilation=2: [integers]
    llm/padded_conv/bf16-to-bf16/N=2+C=1+O=1+W=300+KW=4/rank=1+before=3+groups=64: [integers]
    llm/padded_conv/bf16-to-bf16/N=2+C=1+O=1+W=300+KW=4/rank=1+after=3: [integers]
    llm/padded_conv/bf16-to-bf16/N=2+C=1+O=1+W=300+KW=4/rank=1+before=1+after=2+stride=2: [integers]
    llm/padded_conv/bf16-to-bf16/N=2+C=1+O=1+W=300+KW=4/rank=1+before=6+after=1+dilation=2: [integers]
    llm/padded_conv/bf16-to-bf16/C=1+O=1+W=2+KW=2/rank=1+before=3+groups=64: [integers]
    llm/padded_conv/bf16-to-bf16/C=1+O=1+W=2+KW=2/rank=1+after=3: [integers]
    llm/padded_conv/bf16-to-bf16/C=1+O=1+W=2+KW=2/rank=1+before=1+after=2+stride=2: [integers]
    llm/padded_conv/bf16-to-bf16/C=1+O=1+W=2+KW=2/rank=1+before=6+after=1+dilation=2: [integers]
    llm/padded_conv/f32-to-f32/C=4+O=6+D=4+H=5+W=7+KD=3/rank=3+before=2x0x0: [integers, normal]
    llm/padded_conv/f32-to-f32/C=4+O=6+D=4+H=5+W=7+KD=3/rank=3+before=0x1x2+after=1x2x0+stride=1x2x1: [integers, normal]
    llm/padded_conv/f16-to-f16/C=4+O=6+D=4+H=5+W=7+KD=3/rank=3+before=2x0x0: [integers, normal]
    llm/padded_conv/f16-to-f16/C=4+O=6+D=4+H=5+W=7+KD=3/rank=3+before=0x1x2+after=1x2x0+stride=1x2x1: [integers, normal]
    llm/shapes/sort/f32-to-f32-i64/each300-powers14-past20-ranks6: [exact]
    llm/shapes/silu_and_mul/f32-to-f32/each300-powers14-past20-ranks6: [exact]
    llm/model/qwen3-30b-a3b/experts/grouped_matmul-bf16/prefill2500-decode16: [exact]
    llm/model/mixtral-8x7b-tp8-fused/experts/grouped_matmul-bf16/decode1_32: [exact]
    llm/model/gpt-oss-120b-tp2/experts/grouped_matmul-mxfp4/prefill512-decode1: [exact]
    matmul/model/llama-3-8b/projections/matmul-bf16/prefill512-decode1_16: [exact]
    matmul/model/llama-3-8b/head/matmul-bf16/decode1: [exact]
    matmul/model/llama-3-8b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/llama-3-70b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/gemma-2-9b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/deepseek-v3-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/qwen2.5-7b-tp4/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/llama-3-8b-tp8-fused/projections/matmul-f16/prefill333-decode1_48: [exact]
    matmul/model/llama-3-8b-tp8-fused/projections/scaled_matmul-fnuz-tensor/prefill333-decode1_48: [exact]
    matmul/model/llama-3-8b-tp8-fused/projections/scaled_matmul-fnuz-row/prefill333-decode1_48: [exact]
    matmul/model/llama-3.2-1b/projections/matmul-bf16/prefill2048: [exact]
    matmul/ladder/matmul-f32/m1..2048x5-n16_256-k7168: [exact]
    matmul/ladder/matmul-bf16/m2..2048x9-n1280_3072_5120-k1024_3072: [exact]
    matmul/ladder/matmul-bf16/h100-short: [exact]
    matmul/ladder/matmul-bf16/h100-medium: [exact]
    matmul/ladder/matmul-bf16/h100-long: [exact]
    matmul/ladder/linear-bf16-bias/h100-short: [exact]
    matmul/ladder/linear-bf16-bias/h100-medium: [exact]
    matmul/ladder/linear-bf16-bias/h100-long: [exact]
    mx/shapes/mx_matmul/e2m1-e8m0-to-bf16/each300-powers14-past20-together3: [exact+b-transposed]
    mx/model/llama-3-8b-tp8-fused/projections/mx_matmul-mxfp4/prefill256-decode1_32: [exact]
    llm/padded_conv/bf16-to-bf16/C=4+O=6+D=4+H=5+W=7+KD=3/rank=3+before=2x0x0: [integers, normal]
    llm/padded_conv/bf16-to-bf16/C=4+O=6+D=4+H=5+W=7+KD=3/rank=3+before=0x1x2+after=1x2x0+stride=1x2x1: [integers, normal]
    llm/cumsum/f32-to-f32/batch=7+K=1030: [integers, positive, special]
    llm/cumsum/f16-to-f16/batch=7+K=1030: [integers, positive, special]
    llm/cumsum/bf16-to-bf16/batch=7+K=1030: [integers, positive, special]
    llm/cumsum/f32-to-f32/batch=+K=70001/axis=-1: [integers]
    llm/cumsum/f32-to-f32/batch=+K=70001/axis=0: [integers]
    llm/cumsum/f32-to-f32/batch=3x11+K=260/axis=-1: [integers]
    llm/cumsum/f32-to-f32/batch=3x11+K=260/axis=0: [integers]
    llm/cumsum/f16-to-f16/batch=+K=70001/axis=-1: [integers]
    llm/cumsum/f16-to-f16/batch=+K=70001/axis=0: [integers]
    llm/cumsum/f16-to-f16/batch=3x11+K=260/axis=-1: [integers]
    llm/cumsum/f16-to-f16/batch=3x11+K=260/axis=0: [integers]
    llm/cumsum/bf16-to-bf16/batch=+K=70001/axis=-1: [integers]
    llm/cumsum/bf16-to-bf16/batch=+K=70001/axis=0: [integers]
    llm/cumsum/bf16-to-bf16/batch=3x11+K=260/axis=-1: [integers]
    llm/cumsum/bf16-to-bf16/batch=3x11+K=260/axis=0: [integers]
    llm/cumsum/i32-to-i32/batch=+K=70001/axis=-1: [integers]
    llm/cumsum/i32-to-i32/batch=+K=70001/axis=0: [integers]
    llm/cumsum/i32-to-i32/batch=3x11+K=260/axis=-1: [integers]
    llm/cumsum/i32-to-i32/batch=3x11+K=260/axis=0: [integers]
    llm/cumsum/i64-to-i64/batch=+K=70001/axis=-1: [integers]
    llm/cumsum/i64-to-i64/batch=+K=70001/axis=0: [integers]
    llm/cumsum/i64-to-i64/batch=3x11+K=260/axis=-1: [integers]
    llm/cumsum/i64-to-i64/batch=3x11+K=260/axis=0: [integers]
    llm/argmax/f32-to-i64/batch=14+K=300: [integers, opposite, extremes, close, special]
    llm/argmax/bf16-to-i64/batch=14+K=300: [integers, opposite, extremes, close, special]
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8: [integers, opposite, extremes, close, special]
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8: [integers, opposite, extremes, close, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130: [integers, extremes, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130/descending: [integers, extremes, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130/stable: [integers, extremes, special]
    llm/sort/f32-to-f32-i64/batch=7+N=130/descending+stable: [integers, extremes, special]
    llm/argmax/f32-to-i64/batch=2+K=128256/axis=-1: [integers, sorted, extremes]
    llm/argmax/f32-to-i64/batch=2+K=128256/axis=0: [integers, sorted, extremes]
    llm/argmax/f32-to-i64/batch=3x11+K=37/axis=-1: [integers, sorted, extremes]
    llm/argmax/f32-to-i64/batch=3x11+K=37/axis=0: [integers, sorted, extremes]
    llm/argmax/f16-to-i64/batch=2+K=128256/axis=-1: [integers, sorted, extremes]
    llm/argmax/f16-to-i64/batch=2+K=128256/axis=0: [integers, sorted, extremes]
    llm/argmax/f16-to-i64/batch=3x11+K=37/axis=-1: [integers, sorted, extremes]
    llm/argmax/f16-to-i64/batch=3x11+K=37/axis=0: [integers, sorted, extremes]
    llm/argmax/bf16-to-i64/batch=2+K=128256/axis=-1: [integers, sorted, extremes]
    llm/argmax/bf16-to-i64/batch=2+K=128256/axis=0: [integers, sorted, extremes]
    llm/argmax/bf16-to-i64/batch=3x11+K=37/axis=-1: [integers, sorted, extremes]
    llm/argmax/bf16-to-i64/batch=3x11+K=37/axis=0: [integers, sorted, extremes]
    llm/argmax/i32-to-i64/batch=2+K=128256/axis=-1: [integers, sorted, extremes]
    llm/argmax/i32-to-i64/batch=2+K=128256/axis=0: [integers, sorted, extremes]
    llm/argmax/i32-to-i64/batch=3x11+K=37/axis=-1: [integers, sorted, extremes]
    llm/argmax/i32-to-i64/batch=3x11+K=37/axis=0: [integers, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=3x11+N=64/k=1: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=3x11+N=64/k=64: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=3x11+N=64/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=3x11+N=64/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=1: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=64: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=3x11+N=64/k=1: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=3x11+N=64/k=64: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=3x11+N=64/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=3x11+N=64/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=1: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=64: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=3x11+N=64/k=1: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=3x11+N=64/k=64: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=3x11+N=64/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=3x11+N=64/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=1: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=64: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=3x11+N=64/k=1: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=3x11+N=64/k=64: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=3x11+N=64/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=3x11+N=64/k=33+axis=0: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=1: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=64: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=6+largest=false: [normal, sorted, extremes]
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=33+axis=0: [normal, sorted, extremes]
    llm/sort/f32-to-f32-i64/batch=3x5+N=19: [close, codes]
    llm/sort/f32-to-f32-i64/batch=3x5+N=19/descending: [close, codes]
    llm/sort/f32-to-f32-i64/batch=3x5+N=19/stable: [close, codes]
    llm/sort/f32-to-f32-i64/batch=3x5+N=19/descending+stable: [close, codes]
    llm/sort/f32-to-f32-i64/batch=2+N=4099: [close, codes]
    llm/sort/f32-to-f32-i64/batch=2+N=4099/descending: [close, codes]
    llm/sort/f32-to-f32-i64/batch=2+N=4099/stable: [close, codes]
    llm/sort/f32-to-f32-i64/batch=2+N=4099/descending+stable: [close, codes]
    llm/sort/f16-to-f16-i64/batch=3x5+N=19: [close, codes]
    llm/sort/f16-to-f16-i64/batch=3x5+N=19/descending: [close, codes]
    llm/sort/f16-to-f16-i64/batch=3x5+N=19/stable: [close, codes]
    llm/sort/f16-to-f16-i64/batch=3x5+N=19/descending+stable: [close, codes]
    llm/sort/f16-to-f16-i64/batch=2+N=4099: [close, codes]
    llm/sort/f16-to-f16-i64/batch=2+N=4099/descending: [close, codes]
    llm/sort/f16-to-f16-i64/batch=2+N=4099/stable: [close, codes]
    llm/sort/f16-to-f16-i64/batch=2+N=4099/descending+stable: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=3x5+N=19: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=3x5+N=19/descending: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=3x5+N=19/stable: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=3x5+N=19/descending+stable: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/descending: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/stable: [close, codes]
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/descending+stable: [close, codes]
    llm/sort/i32-to-i32-i64/batch=3x5+N=19: [close, codes]
    llm/sort/i32-to-i32-i64/batch=3x5+N=19/descending: [close, codes]
    llm/sort/i32-to-i32-i64/batch=3x5+N=19/stable: [close, codes]
    llm/sort/i32-to-i32-i64/batch=3x5+N=19/descending+stable: [close, codes]
    llm/sort/i32-to-i32-i64/batch=2+N=4099: [close, codes]
    llm/sort/i32-to-i32-i64/batch=2+N=4099/descending: [close, codes]
    llm/sort/i32-to-i32-i64/batch=2+N=4099/stable: [close, codes]
    llm/sort/i32-to-i32-i64/batch=2+N=4099/descending+stable: [close, codes]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=-1: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/along: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2: [normal, normal+stepped]
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/along+step=3: [normal, normal+stepped]
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/axis=0: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/axis=-1: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/along: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/axis=0+step=2: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/along+step=3: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=3x64+N=33+I=5/axis=0: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=3x64+N=33+I=5/axis=-1: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=3x64+N=33+I=5/along: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=3x64+N=33+I=5/axis=0+step=2: [normal, normal+padded]
    llm/gather/f16-i32-to-f16/batch=3x64+N=33+I=5/along+step=3: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/axis=0: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/axis=-1: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/along: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/axis=0+step=2: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/along+step=3: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=3x64+N=33+I=5/axis=0: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=3x64+N=33+I=5/axis=-1: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=3x64+N=33+I=5/along: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=3x64+N=33+I=5/axis=0+step=2: [normal, normal+padded]
    llm/gather/bf16-i64-to-bf16/batch=3x64+N=33+I=5/along+step=3: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/axis=0: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/axis=-1: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/along: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/axis=0+step=2: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/along+step=3: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=3x64+N=33+I=5/axis=0: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=3x64+N=33+I=5/axis=-1: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=3x64+N=33+I=5/along: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=3x64+N=33+I=5/axis=0+step=2: [normal, normal+padded]
    llm/gather/i8-i64-to-i8/batch=3x64+N=33+I=5/along+step=3: [normal, normal+padded]
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0: [normal, one-index]
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=-1: [normal, one-index]
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/along: [normal, one-index]
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/axis=0: [integers, one-index]
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/axis=-1: [integers, one-index]
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/along: [integers, one-index]
    llm/scatter_add/f32-i32-to-f32/batch=3x43+N=33+I=70/axis=0: [integers, one-index]
    llm/scatter_add/f32-i32-to-f32/batch=3x43+N=33+I=70/axis=-1: [integers, one-index]
    llm/scatter_add/f32-i32-to-f32/batch=3x43+N=33+I=70/along: [integers, one-index]
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/axis=0: [integers, one-index]
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/axis=-1: [integers, one-index]
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/along: [integers, one-index]
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0: [integers, one-index]
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1: [integers, one-index]
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along: [integers, one-index]
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/axis=0: [integers, one-index]
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/axis=-1: [integers, one-index]
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/along: [integers, one-index]
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0: [integers, one-index]
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1: [integers, one-index]
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along: [integers, one-index]
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/axis=0: [integers, one-index]
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/axis=-1: [integers, one-index]
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/along: [integers, one-index]
    llm/scatter_add/i32-i64-to-i32/batch=3x43+N=33+I=70/axis=0: [integers, one-index]
    llm/scatter_add/i32-i64-to-i32/batch=3x43+N=33+I=70/axis=-1: [integers, one-index]
    llm/scatter_add/i32-i64-to-i32/batch=3x43+N=33+I=70/along: [integers, one-index]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g32: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int8-g128: [blocks, zeros, ties]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g32: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g128: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int8-g128: [normal]
    llm/block_quantize/f32-to-u8-f32/M=259+K=384/block_format=int4-g32: [blocks, outlier]
    llm/block_quantize/f32-to-u8-f32/M=259+K=384/block_format=int4-g128: [blocks, outlier]
    llm/block_quantize/f32-to-u8-f32/M=259+K=384/block_format=int8-g128: [blocks, outlier]
    llm/block_quantize/f16-to-u8-f32/M=259+K=384/block_format=int4-g32: [blocks, outlier]
    llm/block_quantize/f16-to-u8-f32/M=259+K=384/block_format=int4-g128: [blocks, outlier]
    llm/block_quantize/f16-to-u8-f32/M=259+K=384/block_format=int8-g128: [blocks, outlier]
    llm/block_quantize/f32-to-u8-f32/M=10+K=1024/block_format=int4-g32: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/f32-to-u8-f32/M=10+K=1024/block_format=int4-g128: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/f32-to-u8-f32/M=10+K=1024/block_format=int8-g128: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/f16-to-u8-f32/M=10+K=1024/block_format=int4-g32: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/f16-to-u8-f32/M=10+K=1024/block_format=int4-g128: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/f16-to-u8-f32/M=10+K=1024/block_format=int8-g128: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/bf16-to-u8-f32/M=10+K=1024/block_format=int4-g32: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/bf16-to-u8-f32/M=10+K=1024/block_format=int4-g128: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/bf16-to-u8-f32/M=10+K=1024/block_format=int8-g128: [zeros, zero-rows, tiny, huge, opposite]
    llm/block_quantize/bf16-to-e4m3fnuz-f32/M=12+K=256/block_format=tensor: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fnuz-f32/M=12+K=256/block_format=row: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fnuz-f32/M=12+K=256/block_format=1x128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e4m3fnuz-f32/M=12+K=256/block_format=128x128: [blocks, zeros, ties]
    llm/block_quantize/f16-to-e5m2fnuz-f32/M=12+K=256/block_format=tensor: [blocks, zeros, ties]
    llm/block_quantize/f16-to-e5m2fnuz-f32/M=12+K=256/block_format=row: [blocks, zeros, ties]
    llm/block_quantize/f16-to-e5m2fnuz-f32/M=12+K=256/block_format=1x128: [blocks, zeros, ties]
    llm/block_quantize/f16-to-e5m2fnuz-f32/M=12+K=256/block_format=128x128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-i8-f32/M=12+K=256/block_format=tensor: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-i8-f32/M=12+K=256/block_format=row: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-i8-f32/M=12+K=256/block_format=1x128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-i8-f32/M=12+K=256/block_format=128x128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e2m1-e8m0/M=12+K=160/block_format=mx: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-e2m1-e8m0/M=12+K=160/block_format=mx+round_up: [blocks, zeros, ties]
    llm/block_dequantize/u8-f32-to-f16/M=131+K=384/block_format=int4-g32: [normal, codes]
    llm/block_dequantize/u8-f32-to-f16/M=131+K=384/block_format=int4-g128: [normal, codes]
    llm/block_dequantize/u8-f32-to-f16/M=131+K=384/block_format=int8-g128: [normal, codes]
    llm/block_dequantize/u8-f32-to-bf16/M=131+K=384/block_format=int4-g32: [normal, codes]
    llm/block_dequantize/u8-f32-to-bf16/M=131+K=384/block_format=int4-g128: [normal, codes]
    llm/block_dequantize/u8-f32-to-bf16/M=131+K=384/block_format=int8-g128: [normal, codes]
    llm/block_dequantize/e4m3fnuz-f32-to-f32/M=12+K=256/block_format=tensor: [normal]
    llm/block_dequantize/e4m3fnuz-f32-to-f32/M=12+K=256/block_format=row: [normal]
    llm/block_dequantize/e4m3fnuz-f32-to-f32/M=12+K=256/block_format=1x128: [normal]
    llm/block_dequantize/e4m3fnuz-f32-to-f32/M=12+K=256/block_format=128x128: [normal]
    llm/block_dequantize/i8-f32-to-f32/M=12+K=256/block_format=tensor: [normal]
    llm/block_dequantize/i8-f32-to-f32/M=12+K=256/block_format=row: [normal]
    llm/block_dequantize/i8-f32-to-f32/M=12+K=256/block_format=1x128: [normal]
    llm/block_dequantize/i8-f32-to-f32/M=12+K=256/block_format=128x128: [normal]
    llm/block_dequantize/e2m1-e8m0-to-f32/M=12+K=256/block_format=mx: [normal, codes]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=8: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=16+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-f16/batch=4099/random_bits=1: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-f16/batch=4099/random_bits=13+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-f16/batch=4099/random_bits=20: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fnuz/batch=4099/random_bits=1: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fnuz/batch=4099/random_bits=13+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fnuz/batch=4099/random_bits=20: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e5m2fnuz/batch=4099/random_bits=1: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e5m2fnuz/batch=4099/random_bits=13+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e5m2fnuz/batch=4099/random_bits=20: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e2m1/batch=4099/random_bits=1: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e2m1/batch=4099/random_bits=13+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e2m1/batch=4099/random_bits=20: [thresholds, codes]
    llm/block_scaled_matmul/f32-u8-to-f32/M=5+N=32+K=256/a_format=none+b_format=int4-g32: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/f32-u8-to-f32/M=1+N=272+K=512/a_format=none+b_format=int4-g32: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/f32-u8-to-f32/M=33+N=1+K=32/a_format=none+b_format=int4-g32: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/f32-u8-to-f32/M=132+N=256+K=384/a_format=none+b_format=int4-g32: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/f32-u8-to-f32/M=16+N=48+K=160/a_format=none+b_format=int4-g32: [normal, integers, spread-scales, tiny-b-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=32+N=144+K=256/a_format=tensor+b_format=tensor: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=32+N=144+K=256/a_format=row+b_format=row: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=32+N=144+K=256/a_format=row+b_format=tensor: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=32+N=144+K=256/a_format=1x128+b_format=1x128: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=32+N=144+K=256/a_format=1x128+b_format=128x128: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=32+N=144+K=256/a_format=tensor+b_format=tensor: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=32+N=144+K=256/a_format=row+b_format=row: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=32+N=144+K=256/a_format=row+b_format=tensor: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=32+N=144+K=256/a_format=1x128+b_format=1x128: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=32+N=144+K=256/a_format=1x128+b_format=128x128: [normal, sparse, tiny-scales, zero-scales]
    llm/block_scaled_matmul/e2m1-e8m0-to-bf16/M=32+N=144+K=256/a_format=mx+b_format=mx: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/f16-u8-f32-to-f16/M=32+N=144+K=256/a_format=none+b_format=int4-g128: [normal, sparse, zero-scales]
    llm/block_scaled_matmul/f16-u8-f32-to-f16/M=32+N=144+K=256/a_format=none+b_format=int8-g128: [normal, sparse, zero-scales]
    llm/block_scaled_matmul/bf16-u8-f32-to-bf16/M=32+N=144+K=256/a_format=none+b_format=int4-g128: [normal, sparse, zero-scales]
    llm/block_scaled_matmul/bf16-u8-f32-to-bf16/M=32+N=144+K=256/a_format=none+b_format=int8-g128: [normal, sparse, zero-scales]
    llm/grouped_matmul/f32-i32-to-f32/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/f16-i32-to-f16/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/bf16-i32-to-bf16/G=8+M=45+N=32+K=128: [integers, garbage]
    llm/grouped_matmul/f32-u8-i32-to-f32/G=9+M=150+N=144+K=256/a_format=none+b_format=int4-g32: [normal, integers, sparse, garbage, tiny-scales, tiny-b-scales, zero-scales, one-group]
    llm/grouped_matmul/bf16-i32-to-bf16/G=36+M=630+N=16+K=128: [every-count]
    llm/grouped_matmul/bf16-i32-to-bf16/G=8+M=1+N=32+K=128: [every-count]
    llm/grouped_matmul/bf16-i32-to-bf16/G=256+M=64+N=16+K=64: [normal, one-group, special]
    llm/grouped_matmul/bf16-i32-to-bf16/G=1+M=130+N=40+K=72: [normal, one-group, special]
    llm/general_attention/bf16-to-bf16-f32/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+lse: [one-hot, masked-nan, rising-scores]
    llm/general_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+window=9+ragged: [one-hot, masked-nan, rising-scores]
    llm/general_attention/bf16-i32-f32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/soft_cap=2.0+sinks+ragged: [one-hot, masked-nan, rising-scores]
    llm/general_attention/f32-to-f32/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/f32-to-f32/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/f16-to-f16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/f16-to-f16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/bf16-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=1: [masked-nan, large-scores]
    llm/general_attention/bf16-to-bf16/B=1+H=2+R=2+L=1+S=40+D=64+E=64/causal+window=17: [masked-nan, large-scores]
    llm/general_attention/f32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/lse: [one-hot, masked-nan]
    llm/general_attention/f32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal: [one-hot, masked-nan]
    llm/general_attention/f32-i32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+ragged+lse: [one-hot, masked-nan]
    llm/general_attention/f32-i32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=32+ragged: [one-hot, masked-nan]
    llm/general_attention/f32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal=false+window=5: [one-hot, masked-nan]
    llm/general_attention/f32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+soft_cap=3.0+scale=0.3: [one-hot, masked-nan]
    llm/general_attention/f32-i32-to-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=64+sinks+ragged+lse: [one-hot, masked-nan]
    llm/general_attention/f16-to-f16-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/lse: [one-hot, masked-nan]
    llm/general_attention/f16-to-f16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal: [one-hot, masked-nan]
    llm/general_attention/f16-i32-to-f16-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+ragged+lse: [one-hot, masked-nan]
    llm/general_attention/f16-i32-to-f16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=32+ragged: [one-hot, masked-nan]
    llm/general_attention/f16-to-f16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal=false+window=5: [one-hot, masked-nan]
    llm/general_attention/f16-to-f16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+soft_cap=3.0+scale=0.3: [one-hot, masked-nan]
    llm/general_attention/f16-i32-f32-to-f16-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=64+sinks+ragged+lse: [one-hot, masked-nan]
    llm/general_attention/bf16-to-bf16-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/lse: [one-hot, masked-nan]
    llm/general_attention/bf16-to-bf16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal: [one-hot, masked-nan]
    llm/general_attention/bf16-i32-to-bf16-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+ragged+lse: [one-hot, masked-nan]
    llm/general_attention/bf16-i32-to-bf16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=32+ragged: [one-hot, masked-nan]
    llm/general_attention/bf16-to-bf16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal=false+window=5: [one-hot, masked-nan]
    llm/general_attention/bf16-to-bf16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+soft_cap=3.0+scale=0.3: [one-hot, masked-nan]
    llm/general_attention/bf16-i32-f32-to-bf16-f32/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=64+sinks+ragged+lse: [one-hot, masked-nan]
    llm/general_attention/bf16-to-bf16-f32/B=2+H=1+R=2+L=133+S=133+D=128+E=128/lse: [one-hot]
    llm/general_attention/bf16-to-bf16/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal: [one-hot]
    llm/general_attention/bf16-i32-to-bf16-f32/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal+ragged+lse: [one-hot]
    llm/general_attention/bf16-i32-to-bf16/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal+window=32+ragged: [one-hot]
    llm/general_attention/bf16-to-bf16/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal=false+window=5: [one-hot]
    llm/general_attention/bf16-to-bf16/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal+soft_cap=3.0+scale=0.3: [one-hot]
    llm/general_attention/bf16-i32-f32-to-bf16-f32/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal+window=64+sinks+ragged+lse: [one-hot]
    llm/general_attention/bf16-to-bf16-f32/B=2+H=2+R=1+L=45+S=13+D=192+E=128/lse: [one-hot]
    llm/general_attention/bf16-to-bf16/B=2+H=2+R=1+L=45+S=13+D=192+E=128/causal: [one-hot]
    llm/general_attention/bf16-i32-to-bf16-f32/B=2+H=2+R=1+L=45+S=13+D=192+E=128/causal+ragged+lse: [one-hot]
    llm/general_attention/bf16-i32-to-bf16/B=2+H=2+R=1+L=45+S=13+D=192+E=128/causal+window=32+ragged: [one-hot]
    llm/general_attention/bf16-to-bf16/B=2+H=2+R=1+L=45+S=13+D=192+E=128/causal=false+window=5: [one-hot]
    llm/general_attention/bf16-to-bf16/B=2+H=2+R=1+L=45+S=13+D=192+E=128/causal+soft_cap=3.0+scale=0.3: [one-hot]
    llm/general_attention/bf16-i32-f32-to-bf16-f32/B=2+H=2+R=1+L=45+S=13+D=192+E=128/causal+window=64+sinks+ragged+lse: [one-hot]
    llm/general_attention/bf16-to-bf16-f32/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/lse: [one-hot]
    llm/general_attention/bf16-to-bf16/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/causal: [one-hot]
    llm/general_attention/bf16-i32-to-bf16-f32/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/causal+ragged+lse: [one-hot]
    llm/general_attention/bf16-i32-to-bf16/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/causal+window=32+ragged: [one-hot]
    llm/general_attention/bf16-to-bf16/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/causal=false+window=5: [one-hot]
    llm/general_attention/bf16-to-bf16/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/causal+soft_cap=3.0+scale=0.3: [one-hot]
    llm/general_attention/bf16-i32-f32-to-bf16-f32/B=3+H=1+R=4+L=1+S=1030+D=64+E=64/causal+window=64+sinks+ragged+lse: [one-hot]
    llm/general_attention/f16-to-f16-f32/B=2+H=1+R=2+L=14+S=300+D=64+E=64/causal+lse: [normal, large, rising-scores, large-scores, special]
    llm/general_attention/f16-f32-to-f16/B=2+H=1+R=2+L=14+S=300+D=64+E=64/soft_cap=30.0+sinks+k_scale=0.75+v_scale=1.5: [normal, large, rising-scores, large-scores, special]
    llm/general_attention/f16-to-f16/B=1+H=1+R=2+L=9+S=4200+D=64+E=64: [one-hot, positive]
    llm/general_attention/bf16-to-bf16/B=1+H=1+R=2+L=9+S=4200+D=64+E=64: [one-hot, positive]
    llm/paged_attention/f16-i32-to-f16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20: [block-edges, masked-nan]
    llm/paged_attention/f16-i32-to-f16/B=6+H=1+R=4+D=32+E=32+page=16+W=3+P=20/window=20+k_scale=0.75+v_scale=1.5: [block-edges, masked-nan]
    llm/paged_attention/bf16-i32-to-bf16/R=1+H=2+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=2+H=2+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=3+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=4+H=1+B=17+page=16+W=17+P=40+D=128+E=128: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=5+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=6+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=7+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=8+H=1+B=17+page=16+W=17+P=40+D=128+E=128: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=12+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=16+H=1+B=17+page=16+W=17+P=40+D=128+E=128: [block-edges]
    llm/paged_attention/bf16-i32-to-bf16/R=32+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=1+H=2+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=2+H=2+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=3+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=4+H=1+B=17+page=16+W=17+P=40+D=128+E=128: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=5+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=6+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=7+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=8+H=1+B=17+page=16+W=17+P=40+D=128+E=128: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=12+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=16+H=1+B=17+page=16+W=17+P=40+D=128+E=128: [block-edges]
    llm/paged_attention/f16-e4m3fnuz-i32-to-f16/R=32+H=1+B=17+page=16+W=17+P=40+D=64+E=64: [block-edges]
    llm/paged_attention/f16-i32-to-f16/page=1+W=40+B=41+P=99+H=1+R=4: [every-length]
    llm/paged_attention/f16-i32-to-f16/page=16+W=17+B=273+P=99+H=1+R=8: [every-length]
    llm/paged_attention/f16-i32-to-f16/page=32+W=4+B=129+P=30+H=1+R=16: [every-length]
    llm/paged_attention/f16-i32-to-f16/page=64+W=3+B=193+P=30+H=1+R=1: [every-length]
    llm/paged_attention/f16-i32-to-f16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse: [block-edges, masked-nan, rising-scores, large-scores]
    llm/paged_attention/f16-i32-to-f16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse: [block-edges, masked-nan, rising-scores, large-scores]
    llm/paged_attention/bf16-i32-to-bf16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse: [block-edges, masked-nan, rising-scores, large-scores]
    llm/paged_attention/bf16-i32-to-bf16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse: [block-edges, masked-nan, rising-scores, large-scores]
    llm/paged_attention/f32-i32-to-f32/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=1: [one-hot, masked-nan]
    llm/paged_attention/f32-i32-to-f32/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=24+ragged: [one-hot, masked-nan]
    llm/paged_attention/f32-i32-to-f32/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=32+sinks+lse: [one-hot, masked-nan]
    ? llm/paged_attention/f32-i32-to-f32/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+ragged
    : [one-hot, masked-nan]
    llm/paged_attention/f32-i32-to-f32/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1: [one-hot, masked-nan]
    llm/paged_attention/f32-i32-to-f32/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged: [one-hot, masked-nan]
    llm/paged_attention/f32-i32-to-f32/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=32+sinks+lse: [one-hot, masked-nan]
    ? llm/paged_attention/f32-i32-to-f32/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+ragged
    : [one-hot, masked-nan]
    llm/paged_attention/f16-i32-to-f16/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=1: [one-hot, masked-nan]
    llm/paged_attention/f16-i32-to-f16/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=24+ragged: [one-hot, masked-nan]
    llm/paged_attention/f16-i32-f32-to-f16-f32/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=32+sinks+lse: [one-hot, masked-nan]
    ? llm/paged_attention/f16-i32-to-f16/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+ragged
    : [one-hot, masked-nan]
    llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1: [one-hot, masked-nan]
    llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged: [one-hot, masked-nan]
    llm/paged_attention/f16-i32-f32-to-f16-f32/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=32+sinks+lse: [one-hot, masked-nan]
    ? llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+ragged
    : [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-to-bf16/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=1: [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-to-bf16/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=24+ragged: [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-f32-to-bf16-f32/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/window=32+sinks+lse: [one-hot, masked-nan]
    ? llm/paged_attention/bf16-i32-to-bf16/L=1+B=6+H=2+R=4+D=64+E=64+page=16+W=6+P=40/soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+ragged
    : [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1: [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged: [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-f32-to-bf16-f32/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=32+sinks+lse: [one-hot, masked-nan]
    ? llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+ragged
    : [one-hot, masked-nan]
    llm/paged_attention/bf16-i32-to-bf16/P=140000+page=1+W=40+H=1+D=8+E=8: [normal]
    llm/linear_attention/f32-to-f32/L=1+D=16+E=16: [normal, state-alone]
    llm/linear_attention/f32-to-f32/B=1+L=70+D=16+E=16: [normal, state-alone]
    llm/linear_attention/bf16-f32-to-bf16-f32/L=1+D=16+E=16: [normal, state-alone]
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=70+D=16+E=16: [normal, state-alone]
    llm/linear_attention/f32-to-f32/B=3+L=1+D=128+E=128/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/f32-to-f32/B=1+L=193+D=64+E=64/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/f32-to-f32/L=64+D=32+E=64/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/f32-to-f32/L=37+D=32+E=32+operands=4/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/bf16-f32-to-bf16-f32/B=3+L=1+D=128+E=128/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=193+D=64+E=64/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/bf16-f32-to-bf16-f32/L=64+D=32+E=64/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/linear_attention/bf16-f32-to-bf16-f32/L=37+D=32+E=32+operands=4/scale=0.3: [normal, positive, sparse, state-alone, strong-decay]
    llm/rms_norm/f16-to-f16/batch=257+N=4104: [outlier]
    llm/rms_norm/bf16-to-bf16/batch=257+N=4104: [outlier]
    llm/layer_norm/f16-to-f16/batch=257+N=4104: [outlier]
    llm/layer_norm/bf16-to-bf16/batch=257+N=4104: [outlier]
    llm/log_softmax/f16-to-f32/batch=2+K=1030: [normal, masked]
    llm/log_softmax/f16-to-f32/batch=2+K=32003: [normal, masked]
    llm/gelu/f16-to-f16/batch=1048577/approximate=tanh: [positive]
    llm/gelu/bf16-to-bf16/batch=1048577/approximate=tanh: [positive]
    llm/rope/f32-i32-to-f32/T=1025+H=1+D=64/pairs=16: [scaled-frequencies]
    llm/rope/f32-i32-to-f32/T=1025+H=1+D=64/pairs=16+interleaved: [scaled-frequencies]
    llm/rope/f32-i32-to-f32/T=1025+H=1+D=64/pairs=32: [scaled-frequencies]
    llm/rope/f32-i32-to-f32/T=3+H=40+D=128/pairs=16: [scaled-frequencies]
    llm/rope/f32-i32-to-f32/T=3+H=40+D=128/pairs=16+interleaved: [scaled-frequencies]
    llm/rope/f32-i32-to-f32/T=3+H=40+D=128/pairs=32: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=1025+H=1+D=64/pairs=16: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=1025+H=1+D=64/pairs=16+interleaved: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=1025+H=1+D=64/pairs=32: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=3+H=40+D=128/pairs=16: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=3+H=40+D=128/pairs=16+interleaved: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=3+H=40+D=128/pairs=32: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=1025+H=1+D=64/pairs=16: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=1025+H=1+D=64/pairs=16+interleaved: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=1025+H=1+D=64/pairs=32: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=3+H=40+D=128/pairs=16: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=3+H=40+D=128/pairs=16+interleaved: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=3+H=40+D=128/pairs=32: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=1025+H=1+F=32/interleaved=false: [scaled-frequencies]
    llm/rope/f16-i32-f32-to-f16/T=1025+H=1+F=32/interleaved: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=1025+H=1+F=32/interleaved=false: [scaled-frequencies]
    llm/rope/bf16-i32-f32-to-bf16/T=1025+H=1+F=32/interleaved: [scaled-frequencies]
    llm/linear/f16-to-f16/M=4+N=64+K=2048/activation=relu: [integers]
    llm/linear/f16-to-f16/M=4+N=64+K=2048/activation=gelu: [integers]
    llm/linear/f16-to-f16/M=4+N=64+K=2048/activation=gelu-tanh: [integers]
    llm/linear/f16-to-f16/M=4+N=64+K=2048/activation=silu+alpha=0.3+beta=0.7: [integers]
    llm/linear/bf16-to-bf16/M=4+N=64+K=2048/activation=relu: [integers]
    llm/linear/bf16-to-bf16/M=4+N=64+K=2048/activation=gelu: [integers]
    llm/linear/bf16-to-bf16/M=4+N=64+K=2048/activation=gelu-tanh: [integers]
    llm/linear/bf16-to-bf16/M=4+N=64+K=2048/activation=silu+alpha=0.3+beta=0.7: [integers]
    llm/padded_conv/f32-to-f32/C=32+O=32+W=50+KW=3/rank=1+before=1+after=1+stride=2: [integers]
    llm/padded_conv/f32-to-f32/C=32+O=32+W=50+KW=3/rank=1+before=2: [integers]
    llm/padded_conv/f16-to-f16/C=32+O=32+W=50+KW=3/rank=1+before=1+after=1+stride=2: [integers]
    llm/padded_conv/f16-to-f16/C=32+O=32+W=50+KW=3/rank=1+before=2: [integers]
    llm/padded_conv/bf16-to-bf16/C=32+O=32+W=50+KW=3/rank=1+before=1+after=1+stride=2: [integers]
    llm/padded_conv/bf16-to-bf16/C=32+O=32+W=50+KW=3/rank=1+before=2: [integers]
    llm/padded_conv/f32-to-f32/C=1+O=1+H=1+W=32+KH=1+KW=3/before=0x1+after=0x1+stride=1x2+groups=32: [integers]
    llm/padded_conv/f16-to-f16/C=1+O=1+H=1+W=32+KH=1+KW=3/before=0x1+after=0x1+stride=1x2+groups=32: [integers]
    llm/padded_conv/bf16-to-bf16/C=1+O=1+H=1+W=32+KH=1+KW=3/before=0x1+after=0x1+stride=1x2+groups=32: [integers]
    llm/top_k/f32-to-f32-i64/batch=1031+N=128/k=8: [normal, codes]
    llm/top_k/f32-to-f32-i64/batch=4+N=1031/k=8: [normal, codes]
    llm/top_k/f16-to-f16-i64/batch=1031+N=128/k=8: [normal, codes]
    llm/top_k/f16-to-f16-i64/batch=4+N=1031/k=8: [normal, codes]
    llm/top_k/bf16-to-bf16-i64/batch=1031+N=128/k=8: [normal, codes]
    llm/top_k/bf16-to-bf16-i64/batch=4+N=1031/k=8: [normal, codes]
    llm/top_k/f32-to-f32-i64/batch=2+N=16385/k=2048: [normal]
    llm/top_k/bf16-to-bf16-i64/batch=2+N=16385/k=2048: [normal]
    llm/argmax/f32-to-i64/batch=14+K=4099: [special, codes]
    llm/argmax/f16-to-i64/batch=14+K=4099: [special, codes]
    llm/argmax/bf16-to-i64/batch=14+K=4099: [special, codes]
    llm/cumsum/i32-to-i32/batch=3+K=40/axis=-1: [long-integers]
    llm/cumsum/i32-to-i32/batch=3+K=40/axis=0: [long-integers]
    llm/cumsum/i32-to-i32/batch=3+K=1031/axis=-1: [long-integers]
    llm/cumsum/i32-to-i32/batch=3+K=1031/axis=0: [long-integers]
    llm/cumsum/i64-to-i64/batch=3+K=40/axis=-1: [long-integers]
    llm/cumsum/i64-to-i64/batch=3+K=40/axis=0: [long-integers]
    llm/cumsum/i64-to-i64/batch=3+K=1031/axis=-1: [long-integers]
    llm/cumsum/i64-to-i64/batch=3+K=1031/axis=0: [long-integers]
    llm/cumsum/f32-to-f32/batch=3+K=1031/axis=0: [integers]
    llm/gather/f32-i64-to-f32/batch=1032+N=9+I=20/axis=0: [codes]
    llm/gather/f16-i64-to-f16/batch=1032+N=9+I=20/axis=0: [codes]
    llm/gather/bf16-i64-to-bf16/batch=1032+N=9+I=20/axis=0: [codes]
    llm/gather/i32-i64-to-i32/batch=1032+N=9+I=20/axis=0: [codes]
    llm/scatter_add/f32-i64-to-f32/batch=1032+N=9+I=20/axis=0: [integers]
    llm/scatter_add/f16-i64-to-f16/batch=1032+N=9+I=20/axis=0: [integers]
    llm/scatter_add/bf16-i64-to-bf16/batch=1032+N=9+I=20/axis=0: [integers]
    llm/block_quantize/bf16-to-u8-f32/M=19+K=7168/block_format=int4-g32: [outlier]
    llm/block_quantize/bf16-to-u8-f32/M=19+K=7168/block_format=int4-g128: [outlier]
    llm/block_quantize/bf16-to-u8-f32/M=19+K=7168/block_format=int8-g128: [outlier]
    llm/block_quantize/bf16-to-u8-f32/M=40+K=13/block_format=int4-g32: [outlier]
    llm/block_quantize/bf16-to-u8-f32/M=40+K=13/block_format=int4-g128: [outlier]
    llm/block_quantize/bf16-to-u8-f32/M=40+K=13/block_format=int8-g128: [outlier]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=4+N=32+K=2304/a_format=tensor+b_format=tensor: [few-terms]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=4+N=32+K=2304/a_format=row+b_format=row: [few-terms]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=4+N=32+K=2304/a_format=1x128+b_format=128x128: [few-terms]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=4+N=32+K=256/a_format=tensor+b_format=tensor: [integers]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=4+N=32+K=256/a_format=row+b_format=row: [integers]
    llm/block_scaled_matmul/i8-f32-to-bf16/M=4+N=32+K=256/a_format=1x128+b_format=128x128: [integers]
    llm/block_scaled_matmul/f16-u8-f32-to-f16/M=1+N=32+K=512/a_format=none+b_format=int4-g128: [integers]
    llm/block_scaled_matmul/f16-u8-f32-to-f16/M=1+N=32+K=512/a_format=none+b_format=int8-g128: [integers]
    llm/block_scaled_matmul/f16-u8-f32-to-f16/M=2+N=32+K=64/a_format=none+b_format=int4-g128: [integers]
    llm/block_scaled_matmul/f16-u8-f32-to-f16/M=2+N=32+K=64/a_format=none+b_format=int8-g128: [integers]
    llm/block_scaled_matmul/bf16-u8-f32-to-bf16/M=1+N=32+K=512/a_format=none+b_format=int4-g128: [integers]
    llm/block_scaled_matmul/bf16-u8-f32-to-bf16/M=1+N=32+K=512/a_format=none+b_format=int8-g128: [integers]
    llm/block_scaled_matmul/bf16-u8-f32-to-bf16/M=2+N=32+K=64/a_format=none+b_format=int4-g128: [integers]
    llm/block_scaled_matmul/bf16-u8-f32-to-bf16/M=2+N=32+K=64/a_format=none+b_format=int8-g128: [integers]
    llm/grouped_matmul/f16-u8-i32-f32-to-f16/G=8+M=8+N=32+K=128/a_format=none+b_format=int4-g128: [integers]
    llm/grouped_matmul/f16-u8-i32-f32-to-f16/G=8+M=8+N=32+K=128/a_format=none+b_format=int8-g128: [integers]
    llm/grouped_matmul/bf16-u8-i32-f32-to-bf16/G=8+M=8+N=32+K=128/a_format=none+b_format=int4-g128: [integers]
    llm/grouped_matmul/bf16-u8-i32-f32-to-bf16/G=8+M=8+N=32+K=128/a_format=none+b_format=int8-g128: [integers]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=384+M=1024+N=16+K=160/a_format=row+b_format=row: [integers]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=384+M=1024+N=16+K=160/a_format=1x128+b_format=128x128: [integers]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=3+N=32+K=256/a_format=row+b_format=row: [integers]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=3+N=32+K=256/a_format=1x128+b_format=128x128: [integers]
    llm/paged_attention/f16-i32-to-f16-f32/B=5+H=1+R=2+L=1+D=64+E=64+page=16+W=65+P=99/lse: [spread-values]
    ? llm/paged_attention/f16-i32-to-f16/B=5+H=1+R=2+L=1+D=64+E=64+page=16+W=65+P=99/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5
    : [spread-values]
    llm/paged_attention/f16-i32-f32-to-f16/B=5+H=1+R=2+L=1+D=64+E=64+page=16+W=65+P=99/window=128+sinks: [spread-values]
    llm/paged_attention/f16-i32-to-f16-f32/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/lse: [spread-values]
    ? llm/paged_attention/f16-i32-to-f16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5
    : [spread-values]
    llm/paged_attention/f16-i32-f32-to-f16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+sinks: [spread-values]
    llm/paged_attention/bf16-i32-to-bf16-f32/B=5+H=1+R=2+L=1+D=64+E=64+page=16+W=65+P=99/lse: [spread-values]
    ? llm/paged_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=1+D=64+E=64+page=16+W=65+P=99/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5
    : [spread-values]
    llm/paged_attention/bf16-i32-f32-to-bf16/B=5+H=1+R=2+L=1+D=64+E=64+page=16+W=65+P=99/window=128+sinks: [spread-values]
    llm/paged_attention/bf16-i32-to-bf16-f32/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/lse: [spread-values]
    ? llm/paged_attention/bf16-i32-to-bf16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5
    : [spread-values]
    llm/paged_attention/bf16-i32-f32-to-bf16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+sinks: [spread-values]
    llm/general_attention/bf16-i32-to-bf16-f32/B=5+H=1+R=2+L=3+S=1030+D=64+E=64/causal+ragged+lse: [spread-values]
    ? llm/general_attention/bf16-to-bf16/B=5+H=1+R=2+L=3+S=1030+D=64+E=64/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5+causal
    : [spread-values]
    llm/paged_attention/bf16-i32-to-bf16-f32/B=1+H=1+R=128+D=576+E=512+page=64+W=2+P=2/lse: [one-hot]
    llm/linear_attention/f32-to-f32/B=1+H=1+L=70+D=128+E=128: [normal]
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+H=1+L=70+D=128+E=128: [normal]
    llm/rms_norm/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/layer_norm/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/log_softmax/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/gelu/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/silu_and_mul/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/log1p/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/expm1/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/pow/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/copysign/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/rope/f32-i32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/linear/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/padded_conv/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/cumsum/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/argmax/f32-to-i64: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/sort/f32-to-f32-i64: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/top_k/f32-to-f32-i64: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/gather/f32-i64-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/scatter_add/f32-i64-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/stochastic_cast/f32-i32-to-bf16: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/grouped_matmul/f32-i32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/general_attention/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/paged_attention/f32-i32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/linear_attention/f32-to-f32: [normal+transposed, normal+offset, normal+padded, normal+stepped]
    llm/log_softmax/f16-to-f16: [normal+pitched]
    llm/log_softmax/bf16-to-bf16: [normal+pitched]
    llm/gelu/f16-to-f16: [normal+pitched]
    llm/gelu/bf16-to-bf16: [normal+pitched]
    llm/silu_and_mul/f16-to-f16: [normal+pitched]
    llm/silu_and_mul/bf16-to-bf16: [normal+pitched]
    llm/rope/f16-i32-f32-to-f16: [normal+pitched]
    llm/rope/bf16-i32-f32-to-bf16: [normal+pitched]
    llm/argmax/f16-to-i64: [normal+pitched]
    llm/argmax/bf16-to-i64: [normal+pitched]
    llm/top_k/f16-to-f16-i64: [normal+pitched]
    llm/top_k/bf16-to-bf16-i64: [normal+pitched]
    llm/gather/f16-i64-to-f16: [normal+pitched]
    llm/gather/bf16-i64-to-bf16: [normal+pitched]
    llm/grouped_matmul/f16-i32-to-f16: [normal+pitched]
    llm/grouped_matmul/bf16-i32-to-bf16: [normal+pitched]
    llm/general_attention/f16-to-f16: [normal+pitched]
    llm/general_attention/bf16-to-bf16: [normal+pitched]
    llm/paged_attention/f16-i32-to-f16: [normal+pitched]
    llm/paged_attention/bf16-i32-to-bf16: [normal+pitched]
    llm/rms_norm/f16-to-f16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/rms_norm/bf16-to-bf16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/layer_norm/f16-to-f16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/layer_norm/bf16-to-bf16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/silu_and_mul/f16-to-f16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/silu_and_mul/bf16-to-bf16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/linear/f16-to-f16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/linear/bf16-to-bf16/batch=3x4+N=96: [normal+pitched, normal+offset]
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12: [outlier]
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12: [outlier]
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12: [outlier]
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12: [outlier]
    llm/shapes/argmax/bf16-to-i64/K-each4-powers12: [outlier]
    llm/shapes/cumsum/f32-to-f32/powers12: [exact]
    llm/shapes/linear/bf16-to-bf16/powers9: [exact]
    llm/shapes/rms_norm/bf16-to-bf16/each300-powers14-past20-together2-ranks6: [outlier]
    llm/shapes/layer_norm/bf16-to-bf16/each300-powers14-past20-together2-ranks6: [outlier]
    llm/shapes/log_softmax/bf16-to-bf16/each300-powers14-past20-together2-ranks6: [outlier]
    llm/shapes/argmax/bf16-to-i64/each300-powers14-past20-together2-ranks6: [outlier]
    llm/shapes/top_k/bf16-to-bf16-i64/each300-powers14-past20-together2-ranks6: [outlier]
    llm/shapes/rms_norm/f32-to-f32/each20-powers14-past17: [outlier]
    llm/shapes/rms_norm/f16-to-f16/each20-powers14-past17: [outlier]
    llm/shapes/layer_norm/f32-to-f32/each20-powers14-past17: [outlier]
    llm/shapes/layer_norm/f16-to-f16/each20-powers14-past17: [outlier]
    llm/shapes/log_softmax/f32-to-f32/each20-powers14-past17: [outlier]
    llm/shapes/log_softmax/f16-to-f16/each20-powers14-past17: [outlier]
    llm/shapes/argmax/f32-to-i64/each20-powers14-past17: [outlier]
    llm/shapes/argmax/f16-to-i64/each20-powers14-past17: [outlier]
    llm/shapes/top_k/f32-to-f32-i64/each20-powers14-past17: [outlier]
    llm/shapes/top_k/f16-to-f16-i64/each20-powers14-past17: [outlier]
    llm/shapes/top_k/f32-to-f32-i64/N=1100/k-each70-powers10: [normal]
    llm/shapes/cumsum/f32-to-f32/each300-powers14-past20-ranks6: [exact]
    llm/shapes/gather/f32-i64-to-f32/each300-powers14-past20-ranks6: [exact]
    llm/shapes/scatter_add/f32-i64-to-f32/each300-powers14-past20-ranks6: [exact]
    llm/shapes/cumsum/f16-to-f16/each20-powers12-past17: [exact]
    llm/shapes/cumsum/bf16-to-bf16/each20-powers12-past17: [exact]
    llm/shapes/sort/f16-to-f16-i64/each20-powers12-past17: [exact]
    llm/shapes/sort/bf16-to-bf16-i64/each20-powers12-past17: [exact]
    llm/shapes/gather/f16-i64-to-f16/each20-powers12-past17: [exact]
    llm/shapes/gather/bf16-i64-to-bf16/each20-powers12-past17: [exact]
    llm/shapes/silu_and_mul/f16-to-f16/each20-powers12-past17: [exact]
    llm/shapes/silu_and_mul/bf16-to-bf16/each20-powers12-past17: [exact]
    llm/shapes/scatter_add/f16-i64-to-f16/each20-powers12-past17: [exact]
    llm/shapes/scatter_add/bf16-i64-to-bf16/each20-powers12-past17: [exact]
    llm/shapes/gelu/f32-to-f32/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/gelu/f16-to-f16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/gelu/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/log1p/f32-to-f32/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/log1p/f16-to-f16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/log1p/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/expm1/f32-to-f32/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/expm1/f16-to-f16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/expm1/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/pow/f32-to-f32/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/pow/f16-to-f16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/pow/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/copysign/f32-to-f32/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/copysign/f16-to-f16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/copysign/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6: [positive]
    llm/shapes/stochastic_cast/f32-i32-to-bf16/batch=3/each70-powers12-past20-ranks6: [normal]
    llm/shapes/rope/f32-i32-to-f32/each40-powers10-past17: [exact]
    llm/shapes/rope/f16-i32-f32-to-f16/each40-powers10-past17: [exact]
    llm/shapes/rope/bf16-i32-f32-to-bf16/each40-powers10-past17: [exact]
    llm/shapes/linear/bf16-to-bf16/each300-powers12-past20-together2-ranks6: [exact]
    llm/shapes/linear/f32-to-f32/each20-powers10-past17-together2: [exact]
    llm/shapes/linear/f16-to-f16/each20-powers10-past17-together2: [exact]
    llm/shapes/rms_norm/bf16-to-bf16/together2: [outlier+x-pitched]
    llm/shapes/layer_norm/bf16-to-bf16/together2: [outlier+x-pitched]
    llm/shapes/silu_and_mul/bf16-to-bf16/together2: [outlier+x-pitched]
    llm/shapes/top_k/bf16-to-bf16-i64/together2: [outlier+x-pitched]
    llm/shapes/cumsum/f32-to-f32/together2: [exact+x-padded]
    llm/shapes/sort/f32-to-f32-i64/together2: [exact+x-padded]
    llm/shapes/log_softmax/f32-to-f32/together2: [exact+x-padded]
    llm/shapes/argmax/f32-to-i64/together2: [exact+x-padded]
    llm/shapes/padded_conv/f32-to-f32/rank=1+before=3/N-C-O-W-groups-each12-powers9-past17: [exact]
    llm/shapes/padded_conv/bf16-to-bf16/rank=1+before=3/N-C-O-W-groups-each12-powers9-past17: [exact]
    llm/shapes/block_quantize/f32-to-u8-f32/block_format=int4-g128/each20-powers12-past17: [normal]
    llm/shapes/block_dequantize/u8-f32-to-f32/block_format=int4-g128/each20-powers12-past17: [normal]
    llm/shapes/block_scaled_matmul/f16-u8-f32-to-f16/a_format=none+b_format=int4-g128/each20-powers11-together2: [exact]
    llm/shapes/grouped_matmul/f32-i32-to-f32/each20-powers10-past13: [exact]
    llm/shapes/grouped_matmul/f16-i32-to-f16/each20-powers10-past13: [exact]
    llm/shapes/grouped_matmul/bf16-i32-to-bf16/each20-powers10-past13: [exact]
    llm/shapes/general_attention/f16-to-f16/causal/B-H-R-L-S-D=E-each9-powers9-past14: [one-hot]
    llm/shapes/general_attention/bf16-to-bf16/causal/B-H-R-L-S-D=E-each9-powers9-past14: [one-hot]
    llm/shapes/paged_attention/f16-i32-to-f16-f32/lse/B-H-R-W-page-D=E-each9-powers9-past12: [one-hot]
    llm/shapes/linear_attention/f32-to-f32/each9-powers9: [positive]
    llm/shapes/linear_attention/bf16-f32-to-bf16-f32/each9-powers9: [positive]
    llm/shapes/cast/f32-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/e4m3fnuz-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/f32-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/e5m2fnuz-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/f16-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/e4m3fnuz-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/f16-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/e5m2fnuz-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/bf16-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/e4m3fnuz-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/bf16-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/shapes/cast/e5m2fnuz-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=tensor+b_format=tensor: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=row+b_format=row: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fnuz-f32-to-bf16/M=5+N=32+K=256/a_format=1x128+b_format=128x128: [normal, integers, tiny-scales]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=45+N=32+K=128/a_format=row+b_format=row: [normal, garbage, tiny-scales]
    llm/grouped_matmul/e4m3fnuz-i32-f32-to-bf16/G=8+M=45+N=32+K=128/a_format=1x128+b_format=128x128: [normal, garbage, tiny-scales]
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
    math/sqrt/f32: [body, lanes, short, sliced, transposed, channels-last, short-bulk]
    math/sqrt/f16: [body, lanes, short, sliced, transposed, channels-last, short-bulk]
    math/sqrt/bf16: [body, lanes, short, sliced, transposed, channels-last, short-bulk]
    math/rsqrt/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/rsqrt/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/rsqrt/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/exp/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/exp/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/exp/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/log/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/log/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/log/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/sin/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/sin/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/sin/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/cos/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/cos/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/cos/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/sinh/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/sinh/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/sinh/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/tanh/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/tanh/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/tanh/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/sigmoid/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/sigmoid/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/sigmoid/bf16: [body, lanes, short, sliced, transposed, short-bulk]
    math/erf/f32: [body, lanes, short, sliced, transposed, short-bulk]
    math/erf/f16: [body, lanes, short, sliced, transposed, short-bulk]
    math/erf/bf16: [body, lanes, short, sliced, transposed, short-bulk]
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
    math/sum/f32/3x1031x2x8@-3: [indexing, precision, specials]
    math/sum/f16/3x1031x2x8@-3: [indexing, precision, specials]
    math/sum/bf16/3x1031x2x8@-3: [indexing, precision, specials]
    math/max/f32/3x1031x2x8@-3: [indexing, extremes, specials]
    math/max/f16/3x1031x2x8@-3: [indexing, extremes, specials]
    math/max/bf16/3x1031x2x8@-3: [indexing, extremes, specials]
    math/softmax/f32/3x1031x2x8@-3: [indexing, precision, extremes, specials]
    math/softmax/f16/3x1031x2x8@-3: [indexing, precision, extremes, specials]
    math/softmax/bf16/3x1031x2x8@-3: [indexing, precision, extremes, specials]
    math/sum/f16/9x1@1: [indexing, precision, specials]
    math/sum/bf16/9x1@1: [indexing, precision, specials]
    math/max/f16/9x1@1: [indexing, extremes, specials]
    math/max/bf16/9x1@1: [indexing, extremes, specials]
    math/softmax/f16/9x1@1: [indexing, precision, extremes, specials]
    math/softmax/bf16/9x1@1: [indexing, precision, extremes, specials]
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
    math/shapes/sum/f32-to-f32/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/sum/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/sum/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/max/f32-to-f32/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/max/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/max/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/softmax/f32-to-f32/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/softmax/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/softmax/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6: [exact]
    math/shapes/sum/f32-to-f32/each300-powers14-past20-together2: [exact]
    math/shapes/sum/f16-to-f16/each300-powers14-past20-together2: [exact]
    math/shapes/sum/bf16-to-bf16/each300-powers14-past20-together2: [exact]
    math/shapes/max/f32-to-f32/each300-powers14-past20-together2: [exact]
    math/shapes/max/f16-to-f16/each300-powers14-past20-together2: [exact]
    math/shapes/max/bf16-to-bf16/each300-powers14-past20-together2: [exact]
    math/shapes/softmax/f32-to-f32/each300-powers14-past20-together2: [exact]
    math/shapes/softmax/f16-to-f16/each300-powers14-past20-together2: [exact]
    math/shapes/softmax/bf16-to-bf16/each300-powers14-past20-together2: [exact]
    math/shapes/sum/f32-to-f32/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/sum/f16-to-f16/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/sum/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/max/f32-to-f32/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/max/f16-to-f16/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/max/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/softmax/f32-to-f32/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/softmax/f16-to-f16/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/softmax/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6: [exact+x-transposed]
    math/shapes/add/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/add/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/add/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/subtract/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/subtract/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/subtract/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/multiply/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/multiply/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/multiply/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/divide/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/divide/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/divide/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/fmod/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/fmod/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/fmod/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/maximum/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/maximum/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/maximum/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/minimum/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/minimum/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/minimum/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sqrt/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sqrt/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/rsqrt/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/rsqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/rsqrt/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/exp/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/exp/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/exp/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/log/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/log/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/log/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sin/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sin/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sin/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/cos/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/cos/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/cos/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sinh/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sinh/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sinh/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/tanh/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/tanh/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/tanh/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sigmoid/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sigmoid/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/sigmoid/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/erf/f32-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/erf/f16-to-f16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/erf/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6: [exact]
    math/shapes/add/f32-to-f32/together2-ranks6: [exact+a-transposed, exact+a-padded+b-broadcast]
    math/shapes/add/f16-to-f16/together2-ranks6: [exact+a-transposed, exact+a-padded+b-broadcast]
    math/shapes/add/bf16-to-bf16/together2-ranks6: [exact+a-transposed, exact+a-padded+b-broadcast]
    math/shapes/exp/f32-to-f32/together2-ranks6: [exact+x-transposed, exact+x-stepped]
    math/shapes/exp/f16-to-f16/together2-ranks6: [exact+x-transposed, exact+x-stepped]
    math/shapes/exp/bf16-to-bf16/together2-ranks6: [exact+x-transposed, exact+x-stepped]
    matmul/plain/f32-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-in-bf16-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/bf16-i8-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-e4m3fnuz/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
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
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/i8-in-i32-to-i32/b2-m5-n7-k9: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/i8-in-i32-to-i32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m17-n48-k80-tensor-tensor: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m17-n48-k80-row-column: [exact+b-transposed, wide+b-transposed, ties+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed, range-a+b-transposed,
      real+b-transposed]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/i8-in-i32-to-f16/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/accumulator: [f32-to-f32, f16-to-f32, bf16-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, f16-to-f16, bf16-to-bf16]
    matmul/plain/f32-in-f32-to-f32/m31-n33-k63: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m31-n33-k63-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m127-n129-k127: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m127-n129-k127-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m255-n257-k511: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m255-n257-k511-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m513-n511-k513: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m513-n511-k513-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m512-n512-k512: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m512-n512-k512-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/b7-m64-n48-k80: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m16-n16-k16400: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m31-n33-k63: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m31-n33-k63-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m127-n129-k127: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m127-n129-k127-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m255-n257-k511: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m255-n257-k511-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m513-n511-k513: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m513-n511-k513-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m512-n512-k512: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m512-n512-k512-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/b7-m64-n48-k80: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m16-n16-k16400: [exact, wide]
    matmul/plain/f16-in-f32-to-f16/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m31-n33-k63: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m31-n33-k63-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m127-n129-k127: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m127-n129-k127-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m255-n257-k511: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m255-n257-k511-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m513-n511-k513: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m513-n511-k513-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m512-n512-k512: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m512-n512-k512-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/b7-m64-n48-k80: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m16-n16-k16400: [exact, wide]
    matmul/plain/bf16-in-f32-to-bf16/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m31-n33-k63: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m31-n33-k63-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m127-n129-k127: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m127-n129-k127-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m255-n257-k511: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m255-n257-k511-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m513-n511-k513: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m513-n511-k513-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m512-n512-k512: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m512-n512-k512-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/b7-m64-n48-k80: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m16-n16-k16400: [exact, wide]
    matmul/plain/bf16-in-f32-to-f32/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m31-n33-k63: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m31-n33-k63-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m127-n129-k127: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m127-n129-k127-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m255-n257-k511: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m255-n257-k511-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m513-n511-k513: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m513-n511-k513-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m512-n512-k512: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m512-n512-k512-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/b7-m64-n48-k80: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m16-n16-k16400: [exact, wide]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m31-n33-k63: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m31-n33-k63-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m127-n129-k127: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m127-n129-k127-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m255-n257-k511: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m255-n257-k511-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m513-n511-k513: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m513-n511-k513-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m512-n512-k512: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m512-n512-k512-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/b7-m64-n48-k80: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m16-n16-k16400: [exact, wide]
    matmul/plain/i8-in-i32-to-i32/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m31-n33-k63: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m31-n33-k63-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m127-n129-k127: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m127-n129-k127-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m255-n257-k511: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m255-n257-k511-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m513-n511-k513: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m513-n511-k513-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m512-n512-k512: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m512-n512-k512-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/b7-m64-n48-k80: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/b7-m64-n48-k80-tb: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m16-n16-k16400: [exact, wide]
    matmul/plain/u8-in-i32-to-i32/m16-n16-k16400-tb: [exact, wide]
    matmul/plain/f32-in-f32-to-f32/m256-n512-k1024-tb: [real, range-a, special, exact+20-times]
    matmul/plain/f16-in-f32-to-f16/m256-n512-k1024-tb: [real, range-a, special, exact+20-times]
    matmul/plain/bf16-in-f32-to-bf16/m256-n512-k1024-tb: [real, range-a, special, exact+20-times]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m256-n512-k1024-tb: [real, range-a, special, exact+20-times]
    matmul/plain/i8-in-i32-to-i32/m256-n512-k1024-tb: [exact+20-times]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m515-n528-k1040-tensor-tensor: [exact+b-transposed, real+b-transposed]
    matmul/scaled/e4m3fnuz-in-f32-to-bf16/m515-n528-k1040-row-column: [exact+b-transposed, real+b-transposed]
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
    matmul/shapes/matmul/f32-to-f32/each300-powers16-past20-together3-ranks6: [exact]
    matmul/shapes/matmul/f16-to-f16/each300-powers16-past20-together3-ranks6: [exact]
    matmul/shapes/matmul/bf16-to-bf16/each300-powers16-past20-together3-ranks6: [exact]
    matmul/shapes/matmul/i8-to-i32/each300-powers16-past20-together3-ranks6: [exact]
    matmul/shapes/matmul/f32-to-f32/transpose_b/each20-powers13-past20-together3: [exact]
    matmul/shapes/matmul/f16-to-f16/transpose_b/each20-powers13-past20-together3: [exact]
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/each20-powers13-past20-together3: [exact]
    matmul/shapes/matmul/f16-to-f32/together2: [exact]
    matmul/shapes/matmul/f16-to-f32/transpose_b/together2: [exact]
    matmul/shapes/matmul/bf16-to-f32/together2: [exact]
    matmul/shapes/matmul/bf16-to-f32/transpose_b/together2: [exact]
    matmul/shapes/matmul/u8-i8-to-i32/together2: [exact]
    matmul/shapes/matmul/u8-i8-to-i32/transpose_b/together2: [exact]
    matmul/shapes/matmul/e4m3fnuz-to-f32/together2: [exact]
    matmul/shapes/matmul/e4m3fnuz-to-f32/transpose_b/together2: [exact]
    matmul/shapes/matmul/f32-to-f32/together2: [exact+a-transposed, exact+a-padded+b-offset, exact+a-pitched+b-pitched]
    matmul/shapes/matmul/f16-to-f16/together2: [exact+a-transposed, exact+a-padded+b-offset, exact+a-pitched+b-pitched]
    matmul/shapes/matmul/bf16-to-bf16/together2: [exact+a-transposed, exact+a-padded+b-offset, exact+a-pitched+b-pitched]
    matmul/shapes/matmul/i8-to-i32/together2: [exact+a-transposed, exact+a-padded+b-offset, exact+a-pitched+b-pitched]
    matmul/shapes/matmul/f32-to-f32/batch=2/axis0-powers10-past20: [exact]
    matmul/shapes/matmul/f16-to-f16/batch=2/axis0-powers10-past20: [exact]
    matmul/shapes/matmul/bf16-to-bf16/batch=2/axis0-powers10-past20: [exact]
    matmul/shapes/matmul/f32-to-f32/batch=2/together2: [exact, exact+b-transposed]
    matmul/shapes/matmul/f16-to-f16/batch=2/together2: [exact, exact+b-transposed]
    matmul/shapes/matmul/bf16-to-bf16/batch=2/together2: [exact, exact+b-transposed]
    matmul/shapes/scaled_matmul/e4m3fnuz-f32-to-bf16/N=16+K=16/each300-powers14-past18-together3: [exact+b-transposed]
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16: [exact]
    matmul/model/mixtral-8x7b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/qwen3-30b-a3b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/gpt-oss-120b-tp8-fused/projections/linear-bf16/prefill333-decode1_48: [exact]
    matmul/model/gpt-oss-120b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48: [exact]
    matmul/model/qwen2.5-7b-tp4/projections/linear-bf16/prefill333-decode1_48: [exact]
    matmul/shapes/matmul/f32-to-f32/batch=1+M=64+K=1/N-powers11: [exact]
    mx/cast/e2m1-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e2m1-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e2m1: [boundaries, shuffled, single, tail, strided, transposed, sweep]
    mx/cast/f32-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed, sweep]
    mx/cast/f16-to-e2m1: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e2m1: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+toward-zero: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+up: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e2m1: [boundaries, shuffled]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fnuz, f32-to-e5m2fnuz, f32-to-e2m1, f32-to-e8m0, e4m3fnuz-to-f32, e5m2fnuz-to-f32, e2m1-to-f32, e8m0-to-f32, f16-to-e4m3fnuz, f16-to-e5m2fnuz, f16-to-e2m1, f16-to-e8m0, bf16-to-e4m3fnuz,
      bf16-to-e5m2fnuz, bf16-to-e2m1, bf16-to-e8m0, e4m3fnuz-to-f16, e4m3fnuz-to-bf16, e5m2fnuz-to-f16, e5m2fnuz-to-bf16, e2m1-to-f16, e2m1-to-bf16, e8m0-to-f16, e8m0-to-bf16]
    mx/convert/e4m3fnuz-to-i8: [body, short, sliced]
    mx/convert/e4m3fnuz-to-u8: [body, short, sliced]
    mx/convert/e5m2fnuz-to-i8: [body, short, sliced]
    mx/convert/e5m2fnuz-to-u8: [body, short, sliced]
    mx/convert/i8-to-e4m3fnuz: [body, short, sliced]
    mx/convert/i8-to-e5m2fnuz: [body, short, sliced]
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
    mx/quantize/f32-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/bf16-to-e2m1: [scales, elements, specials, ragged]
    mx/quantize/f16-to-e2m1: [scales, elements, specials, ragged]
    mx/dequantize/e2m1-to-f32: [elements, scales]
    mx/dequantize/e2m1-to-bf16: [elements, scales]
    mx/dequantize/e2m1-to-f16: [elements, scales]
    mx/matmul/e2m1-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e2m1-in-f32-to-bf16/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/matmul/e2m1-in-f32-to-f32/m1-n1-k32: [exact]
    mx/matmul/e2m1-in-f32-to-f32/m129-n65-k1056: [exact]
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6: [exact]
    mx/shapes/cast/f32-to-e2m1/batch=3/each300-powers16-past20-ranks6: [exact]
    mx/shapes/cast/e2m1-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    mx/shapes/cast/e8m0-to-f32/batch=3/each300-powers16-past20-ranks6: [exact]
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2: [exact]
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6: [exact]
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6: [exact]
    mx/shapes/pack/f32-to-u8/each300-powers14-past20-together2-ranks6: [exact]
    mx/shapes/unpack/u8-to-f32/each300-powers14-past20-together2-ranks6: [exact]
    mx/shapes/mx_quantize/bf16-to-e2m1-e8m0/each300-powers14-past17-together2: [exact]
    mx/shapes/mx_dequantize/e2m1-e8m0-to-bf16/each300-powers14-past17-together2: [exact]
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/together2: [exact]
    mx/model/gpt-oss-120b-tp8-fused/projections/mx_matmul-mxfp4/prefill256-decode1_32: [exact]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e2m1-in-f32-to-f16/m64-n32-k128: [exact+b-transposed, real+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m32-n32-k128: [exact+b-transposed, scales+b-transposed]
    mx/matmul/e2m1-in-f32-to-bf16/m288-n160-k1152: [exact+b-transposed, scales+b-transposed]
  shapes:
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9/exact: R=24 S=63 S=64 S=511
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: L=1+S=72 L=1+S=1032 L=32+S=515 L=40+D=E=128
    attention/shapes/attention/f32-to-f32/B-H-R-L-S-D=E-E-each300-powers12-past20/exact: B=67 B=214 R=1536 R=3072 D=E=21 D=E=93 D=E=176 E=263
    attention/shapes/attention/f16-to-f16/B-H-R-L-S-D=E-E-each300-powers12-past20/exact: B=5 B=768 H=174 H=180 H=4096 L=233 L=252 E=52
    attention/shapes/attention/bf16-to-bf16/B-H-R-L-S-D=E-E-each300-powers12-past20/exact: R=274 R=300 S=244 D=E=112 D=E=221 D=E=226 E=215 E=255
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3/exact: L=1+S=515+D=E=1 L=1+S=1024+D=E=8 L=2+S=17+D=E=9 L=4+S=129+D=E=3 L=8+S=100+D=E=100 L=24+S=40+D=E=1 L=64+S=17+D=E=80
      L=40+S=1+D=E=4
    attention/shapes/attention/bf16-to-bf16/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3/exact: L=1+S=7+D=E=2 L=1+S=520+D=E=5 L=12+S=3+D=E=256 L=128+S=96+D=E=160 L=128+S=769+D=E=128 L=160+S=8+D=E=32
      L=192+S=16+D=E=3 L=192+S=544+D=E=128
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: L=1+S=64+D=E=32 L=5+S=768+D=E=256 L=6+S=544+D=E=17 L=12+S=4+D=E=40 L=50+S=1024+D=E=72 L=63+S=1031+D=E=1
      L=100+S=50+D=E=1 L=160+S=65+D=E=65
    attention/shapes/attention/f16-to-f16/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: L=1+S=1+D=E=5 L=3+S=1031+D=E=256 L=4+S=256+D=E=31 L=7+S=16+D=E=32 L=16+S=515+D=E=80 L=20+S=8+D=E=128
      L=96+S=769+D=E=160 L=100+S=769+D=E=12
    attention/shapes/attention/f16-to-f16/L=1+S=70+D=128+E=128/B-H-R-S-together2/exact: B=8+R=6 B=12+R=32 B=16+S=64 B=32+S=256 H=6+R=1 H=8+R=17 H=1+S=1 R=16+S=515
    attention/shapes/attention/bf16-to-bf16/L=1+S=70+D=128+E=128/B-H-R-S-together2/exact: B=32+H=1 B=1+R=32 B=32+R=8 B=5+S=1 B=9+S=256 B=12+S=2 H=1+S=96 R=16+S=1031
    attention/shapes/attention/f32-bool-to-f32/H=1+D=64+E=64+operands=4/L-S-together2/exact+k-padded: L=1+S=96 L=50+S=5 L=64+S=80 L=65+S=24 L=65+S=32 L=160+S=17 L=1+S=1031 L=160+S=1
    attention/shapes/attention/bf16-bool-to-bf16/H=1+D=64+E=64+operands=4/L-S-together2/exact+k-padded: L=1+S=160 L=12+S=2 L=12+S=128 L=63+S=128 L=129+S=520 L=192+S=80 L=515+S=544 L=544+S=515
    attention/model/llama-3-70b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300/exact: '*'
    attention/model/gemma-2-9b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300/exact: '*'
    attention/model/gpt-oss-120b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300/exact: '*'
    attention/model/deepseek-v3-tp8/attention/attention-bf16/prefill300-decode2-context300/exact: '*'
    attention/model/llama-3.2-1b/attention/attention-bf16/decode2-context17/exact: '*'
    attention/model/llama-3.2-1b/attention/attention-bf16/decode2-context46/exact: '*'
    attention/model/llama-3.2-1b/attention/attention-bf16/decode2-context1025/exact: '*'
    attention/model/llama-3-8b/attention/attention-bf16/decode2-context17/exact: '*'
    attention/model/llama-3-8b/attention/attention-bf16/decode2-context46/exact: '*'
    attention/model/llama-3-8b/attention/attention-bf16/decode2-context1025/exact: '*'
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context17/exact: '*'
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context46/exact: '*'
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context1025/exact: '*'
    attention/model/llama-3-8b/attention/attention-bf16/prefill256-decode1_8-context129/exact: '*'
    attention/model/llama-3-8b/attention/attention-f16/prefill256-decode1_8-context129/exact: '*'
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: N=10 N=33 C=129 O=15
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: C=7 C=31 W=128 W=192
    conv/shapes/conv2d/f32-to-f32/C-O-H-W-each300-powers12-past20/exact: C=103 C=208 C=267 C=513 O=109 H=87 H=142 W=158
    conv/shapes/conv2d/f32-to-f32/N-groups-each40-powers12-past20/exact: N=6 N=15 N=38 N=262145 groups=38 groups=129 groups=224 groups=1280
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3+padding=1x1/N-C-O-H-W-groups-each12-powers10-past17/exact: C=3 C=9 C=255 H=160 W=320 W=1023 groups=6 groups=1024
    conv/shapes/conv2d/bf16-to-bf16/H=6+KH=3+KW=3+padding=1x1/N-C-O-H-W-groups-each12-powers10-past17/exact: C=7 C=4097 O=2 H=2049 H=16385 W=2 groups=384 groups=512
    conv/shapes/conv2d/i8-to-i32/H=6+KH=3+KW=3+padding=1x1/N-C-O-H-W-groups-each12-powers10-past17/exact: N=320 C=3 O=14 H=65537 W=12 W=14 W=256 groups=512
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3+padding=1x1/C-O-H=W-together2/exact: C=32+O=1024 C=515+O=20 C=768+O=33 C=48+H=W=32 O=6+H=W=16 O=48+H=W=1 O=520+H=W=1 O=768+H=W=32
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3+layout=nhwc+padding=1x1/C-O-H=W-together2/exact: C=1+O=32 C=8+H=W=1 C=12+H=W=16 C=32+H=W=16 O=24+H=W=1 O=40+H=W=12 O=65+H=W=5 O=256+H=W=32
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3+padding=1x1/C-O-H=W-together2/exact: C=3+O=12 C=24+O=32 C=64+O=1 C=64+O=129 C=3+H=W=9 C=32+H=W=20 C=192+H=W=50 O=515+H=W=6
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3+layout=nhwc+padding=1x1/C-O-H=W-together2/exact: C=6+O=12 C=7+O=769 C=32+O=32 C=2+H=W=32 C=8+H=W=1 C=160+H=W=17 O=48+H=W=1 O=769+H=W=17
    conv/shapes/conv2d/bf16-to-bf16/H=6+KH=3+KW=3+padding=1x1/C-O-H=W-together2/exact: C=4+O=33 C=63+O=515 C=544+O=192 C=7+H=W=8 C=129+H=W=32 C=520+H=W=50 C=769+H=W=16 O=16+H=W=1
    conv/shapes/conv2d/bf16-to-bf16/H=6+KH=3+KW=3+layout=nhwc+padding=1x1/C-O-H=W-together2/exact: C=48+O=12 C=128+O=4 C=544+O=20 C=24+H=W=32 C=192+H=W=32 C=256+H=W=50 O=48+H=W=7 O=64+H=W=16
    conv/shapes/conv2d/f32-to-f32/C=1+O=1+KH=3+KW=3/groups-H=W-together2/exact: groups=1+H=W=12 groups=1+H=W=17 groups=2+H=W=32 groups=8+H=W=32 groups=48+H=W=8 groups=128+H=W=33 groups=160+H=W=20 groups=256+H=W=33
    conv/shapes/conv2d/f32-to-f32/C=1+O=1+KH=3+KW=3+layout=nhwc/groups-H=W-together2/exact: groups=1+H=W=9 groups=1+H=W=32 groups=5+H=W=9 groups=40+H=W=32 groups=129+H=W=8 groups=160+H=W=24 groups=256+H=W=32
      groups=256+H=W=33
    conv/shapes/conv2d/f16-to-f16/C=1+O=1+KH=3+KW=3/groups-H=W-together2/exact: groups=1+H=W=8 groups=1+H=W=12 groups=1+H=W=32 groups=7+H=W=7 groups=8+H=W=8 groups=40+H=W=32 groups=80+H=W=17 groups=256+H=W=32
    conv/shapes/conv2d/f16-to-f16/C=1+O=1+KH=3+KW=3+layout=nhwc/groups-H=W-together2/exact: groups=1+H=W=32 groups=1+H=W=33 groups=7+H=W=32 groups=16+H=W=8 groups=32+H=W=32 groups=50+H=W=3 groups=160+H=W=8
      groups=256+H=W=32
    conv/shapes/conv2d/bf16-to-bf16/C=1+O=1+KH=3+KW=3/groups-H=W-together2/exact: groups=1+H=W=31 groups=1+H=W=33 groups=4+H=W=24 groups=6+H=W=5 groups=31+H=W=6 groups=32+H=W=5 groups=96+H=W=32 groups=256+H=W=20
    conv/shapes/conv2d/bf16-to-bf16/C=1+O=1+KH=3+KW=3+layout=nhwc/groups-H=W-together2/exact: groups=1+H=W=24 groups=1+H=W=31 groups=1+H=W=32 groups=2+H=W=32 groups=31+H=W=32 groups=80+H=W=32 groups=96+H=W=4
      groups=256+H=W=32
    conv/shapes/conv2d/f32-to-f32/H=34+W=35/KH-KW-KH=KW-each17-powers5/exact: KH=13 KH=15 KH=20 KW=1 KW=14 KH=KW=1 KH=KW=11 KH=KW=20
    conv/shapes/conv2d/f16-to-f16/H=34+W=35/KH-KW-KH=KW-each17-powers5/exact: KH=15 KH=17 KW=1 KW=17 KW=28 KH=KW=3 KH=KW=7 KH=KW=10
    conv/shapes/conv2d/bf16-to-bf16/H=34+W=35/KH-KW-KH=KW-each17-powers5/exact: KH=31 KH=33 KW=4 KW=20 KW=24 KH=KW=8 KH=KW=9 KH=KW=13
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=5 axis0=3072 batch=1x2x1x3x1 batch=2x1x1x1x3x1
    f64/shapes/cast/f64-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=27 axis0=42 axis0=44 axis0=207 axis0=211 axis0=1025 batch=1 batch=3x2x5x4x2x3
    f64/shapes/cast/f32-to-f64/batch=3/each300-powers16-past20-ranks6/exact: axis0=6 axis0=28 axis0=108 axis0=164 axis0=205 axis0=236 axis0=270 axis0=511
    f64/shapes/cast/f16-to-f64/batch=3/each300-powers16-past20-ranks6/exact: axis0=31 axis0=86 axis0=96 axis0=144 axis0=168 axis0=229 axis0=243 axis0=511
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=2 axis0=19 axis0=513 axis0=896
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=16 axis0=256 batch=1x1
    half/shapes/cast/f32-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=18 axis0=20 axis0=70 axis0=175 axis0=200 axis0=4095 axis0=4096 batch=3
    half/shapes/cast/f16-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=33 axis0=69 axis0=74 axis0=137 axis0=197 axis0=290 axis0=768 axis0=7168
    half/shapes/cast/f32-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=19 axis0=87 axis0=89 axis0=96 axis0=107 axis0=146 axis0=159 axis0=266
    half/shapes/cast/bf16-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=2 axis0=16 axis0=128 axis0=139 axis0=150 axis0=253 axis0=6144 batch=2x1x1x1x3
    half/shapes/cast/f16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=7 axis0=31 axis0=36 axis0=78 axis0=126 axis0=1536 axis0=8191 batch=1x1x1
    half/shapes/cast/bf16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=11 axis0=32 axis0=97 axis0=153 axis0=164 axis0=202 axis0=255 axis0=260
    half/shapes/cast/f32-to-bf16/together2-ranks6/exact+x-transposed: axis0=4+axis1=96 axis0=31+axis1=32 axis0=40+axis1=256 axis0=80+axis1=32 axis0=128+axis1=160 axis0=768+axis1=1031 axis0=1031+axis1=64
      batch=1x2x1x3x1x2
    half/shapes/cast/f32-to-bf16/together2-ranks6/exact+x-padded: axis0=1+axis1=1032 axis0=64+axis1=80 axis0=65+axis1=2 axis0=96+axis1=8 axis0=160+axis1=63 axis0=1031+axis1=1 batch=2x1x1x1x3 batch=1x2x1x3x1x2
    half/shapes/cast/f16-to-f32/together2-ranks6/exact+x-transposed: axis0=1+axis1=160 axis0=160+axis1=1032 axis0=256+axis1=3 axis0=1031+axis1=520 batch=1x2 batch=2x1x1x1 batch=1x1x1x1x1 batch=3x2x5x4x2x3
    half/shapes/cast/f16-to-f32/together2-ranks6/exact+x-padded: axis0=1+axis1=1 axis0=7+axis1=80 axis0=72+axis1=80 axis0=769+axis1=160 batch=2x2x2 batch=1x1x1 batch=2x2x2x2 batch=1x1x1x1x1x1
    half/shapes/convert/f32-to-i32/batch=3/each300-powers16-past20-ranks6/exact: axis0=21 axis0=35 axis0=50 axis0=56 axis0=129 axis0=197 axis0=233 axis0=268
    half/shapes/convert/f16-to-i8/batch=3/each300-powers16-past20-ranks6/exact: axis0=9 axis0=17 axis0=58 axis0=69 axis0=72 axis0=156 axis0=259 batch=1x2x1
    half/shapes/convert/i32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=8 axis0=57 axis0=171 axis0=177 axis0=227 axis0=244 axis0=57344 axis0=262145
    half/shapes/convert/i8-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=21 axis0=64 axis0=67 axis0=113 axis0=136 axis0=195 axis0=298 axis0=320
    half/shapes/roundtrip/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=20 axis0=62 axis0=74 axis0=78 axis0=155 axis0=189 axis0=200 axis0=241
    llm/shapes/sort/f32-to-f32-i64/each300-powers14-past20-ranks6/exact: axis0=32 axis0=56 axis0=125 axis0=320 N=51 N=253 N=3072 batch=3x2x5+axis=0
    llm/shapes/silu_and_mul/f32-to-f32/each300-powers14-past20-ranks6/exact: axis0=46 axis0=146 axis0=163 axis0=258 axis0=260 axis0=290 axis0=299 axis0=384
    llm/model/qwen3-30b-a3b/experts/grouped_matmul-bf16/prefill2500-decode16/exact: '*'
    llm/model/mixtral-8x7b-tp8-fused/experts/grouped_matmul-bf16/decode1_32/exact: '*'
    llm/model/gpt-oss-120b-tp2/experts/grouped_matmul-mxfp4/prefill512-decode1/exact: '*'
    matmul/model/llama-3-8b/projections/matmul-bf16/prefill512-decode1_16/exact: kv+M=1+N=1024+K=4096 kv+M=16+N=1024+K=4096 q+M=1+N=4096+K=4096 q+M=16+N=4096+K=4096 q+M=512+N=4096+K=4096 down+M=1+N=4096+K=14336
      down+M=16+N=4096+K=14336 down+M=512+N=4096+K=14336
    matmul/model/llama-3-8b/head/matmul-bf16/decode1/exact: '*'
    matmul/model/llama-3-8b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: out+M=1+N=4096+K=512 qkv+M=1+N=768+K=4096 out+M=333+N=4096+K=512 qkv+M=333+N=768+K=4096 down+M=1+N=4096+K=1792
      down+M=48+N=4096+K=1792 down+M=333+N=4096+K=1792 gate-up+M=1+N=3584+K=4096
    matmul/model/llama-3-70b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: out+M=1+N=8192+K=1024 out+M=48+N=8192+K=1024 qkv+M=1+N=1280+K=8192 down+M=1+N=8192+K=3584 down+M=48+N=8192+K=3584
      down+M=333+N=8192+K=3584 gate-up+M=48+N=7168+K=8192 gate-up+M=333+N=7168+K=8192
    matmul/model/gemma-2-9b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: out+M=1+N=3584+K=512 out+M=333+N=3584+K=512 qkv+M=1+N=1024+K=3584 qkv+M=48+N=1024+K=3584 down+M=1+N=3584+K=1792
      gate-up+M=1+N=3584+K=3584 gate-up+M=48+N=3584+K=3584 gate-up+M=333+N=3584+K=3584
    matmul/model/deepseek-v3-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: router+M=1+N=256+K=7168 router+M=48+N=256+K=7168 kv-up+M=333+N=4096+K=512 shared-gate-up+M=48+N=512+K=7168 kv-down+M=1+N=576+K=7168
      down+M=1+N=7168+K=2304 down+M=48+N=7168+K=2304 down+M=333+N=7168+K=2304
    matmul/model/qwen2.5-7b-tp4/projections/matmul-bf16/prefill333-decode1_48/exact: out+M=1+N=3584+K=896 out+M=48+N=3584+K=896 out+M=333+N=3584+K=896 down+M=1+N=3584+K=4736 down+M=48+N=3584+K=4736 up+M=48+N=4736+K=3584
      down+M=333+N=3584+K=4736 up+M=333+N=4736+K=3584
    matmul/model/llama-3-8b-tp8-fused/projections/matmul-f16/prefill333-decode1_48/exact: out+M=48+N=4096+K=512 qkv+M=1+N=768+K=4096 down+M=1+N=4096+K=1792 down+M=48+N=4096+K=1792 down+M=333+N=4096+K=1792
      gate-up+M=1+N=3584+K=4096 gate-up+M=48+N=3584+K=4096 gate-up+M=333+N=3584+K=4096
    matmul/model/llama-3-8b-tp8-fused/projections/scaled_matmul-fnuz-tensor/prefill333-decode1_48/exact: out+M=48+N=4096+K=512 qkv+M=48+N=768+K=4096 qkv+M=333+N=768+K=4096 down+M=1+N=4096+K=1792 down+M=48+N=4096+K=1792
      down+M=333+N=4096+K=1792 gate-up+M=48+N=3584+K=4096 gate-up+M=333+N=3584+K=4096
    matmul/model/llama-3-8b-tp8-fused/projections/scaled_matmul-fnuz-row/prefill333-decode1_48/exact: out+M=48+N=4096+K=512 qkv+M=48+N=768+K=4096 out+M=333+N=4096+K=512 down+M=1+N=4096+K=1792 down+M=48+N=4096+K=1792
      down+M=333+N=4096+K=1792 gate-up+M=1+N=3584+K=4096 gate-up+M=333+N=3584+K=4096
    matmul/model/llama-3.2-1b/projections/matmul-bf16/prefill2048/exact: '*'
    matmul/ladder/matmul-f32/m1..2048x5-n16_256-k7168/exact: M=32+N=16+K=7168 M=1+N=256+K=7168 M=8+N=256+K=7168 M=32+N=256+K=7168 M=512+N=16+K=7168 M=512+N=256+K=7168 M=2048+N=16+K=7168 M=2048+N=256+K=7168
    matmul/ladder/matmul-bf16/m2..2048x9-n1280_3072_5120-k1024_3072/exact: M=256+N=1280+K=1024 M=1000+N=3072+K=1024 M=33+N=3072+K=3072 M=128+N=3072+K=3072 M=2+N=5120+K=3072 M=256+N=5120+K=3072 M=2048+N=5120+K=1024
      M=2048+N=5120+K=3072
    matmul/ladder/matmul-bf16/h100-short/exact: M=96+N=8+K=128 M=320+N=1792+K=128 M=768+N=1792+K=128 M=168+N=9216+K=128 M=1024+N=2336+K=128 M=224+N=19136+K=128 M=128+N=26864+K=128 M=12+N=65536+K=128
    matmul/ladder/matmul-bf16/h100-medium/exact: M=32+N=128+K=3072 M=32+N=144+K=3072 M=192+N=64+K=3072 M=77+N=512+K=3072 M=512+N=1408+K=3072 M=2000+N=64+K=3584 M=48+N=2048+K=8192 M=2048+N=64+K=8192
    matmul/ladder/matmul-bf16/h100-long/exact: M=160+N=576+K=14336 M=320+N=640+K=14336 M=1280+N=64+K=14336 M=160+N=1280+K=14336 M=768+N=768+K=14336 M=320+N=1280+K=14336 M=768+N=896+K=14336 M=1536+N=512+K=14336
    matmul/ladder/linear-bf16-bias/h100-short/exact: M=272+N=1536+K=128 M=392+N=2048+K=128 M=2372+N=400+K=128 M=811+N=1536+K=128 M=391+N=3072+K=128 M=1815+N=1088+K=128 M=86+N=17920+K=128 M=200+N=35328+K=128
    matmul/ladder/linear-bf16-bias/h100-medium/exact: M=1+N=128+K=3072 M=160+N=8+K=3072 M=32+N=144+K=3072 M=164+N=448+K=6144 M=192+N=576+K=5120 M=64+N=1648+K=3072 M=3614+N=832+K=1024 M=6336+N=192+K=2048
    matmul/ladder/linear-bf16-bias/h100-long/exact: '*'
    mx/shapes/mx_matmul/e2m1-e8m0-to-bf16/each300-powers14-past20-together3/exact+b-transposed: M=57 N=57 N=58 N=61 N=125 M=16+K=1+N=192 M=769+K=32+N=16 M=1032+K=20+N=80
    mx/model/llama-3-8b-tp8-fused/projections/mx_matmul-mxfp4/prefill256-decode1_32/exact: out+M=1+N=4096+K=512 out+M=32+N=4096+K=512 qkv+M=1+N=768+K=4096 out+M=256+N=4096+K=512 down+M=1+N=4096+K=1792 down+M=32+N=4096+K=1792
      down+M=256+N=4096+K=1792 gate-up+M=1+N=3584+K=4096
    llm/shapes/rms_norm/bf16-to-bf16/N-each4-powers12/outlier: N=15 N=56 N=192 N=1536
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: N=31 N=48 N=1024 N=2047
    llm/shapes/top_k/bf16-to-bf16-i64/N-each4-powers12/outlier: N=3 N=64 N=255 N=384
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: K=24 K=112 K=128 K=4096
    llm/shapes/argmax/bf16-to-i64/K-each4-powers12/outlier: K=16 K=384 K=1024 K=4096
    llm/shapes/cumsum/f32-to-f32/powers12/exact: axis0=9 axis0=112 K=65 K=4097
    llm/shapes/linear/bf16-to-bf16/powers9/exact: M=1 M=10 M=63 K=513
    llm/shapes/rms_norm/bf16-to-bf16/each300-powers14-past20-together2-ranks6/outlier: axis0=220 axis0=512 axis0=8191 N=48 N=154 N=166 N=240 N=281
    llm/shapes/layer_norm/bf16-to-bf16/each300-powers14-past20-together2-ranks6/outlier: axis0=88 axis0=219 axis0=1025 N=71 N=124 N=174 N=243 axis0=515+N=40
    llm/shapes/log_softmax/bf16-to-bf16/each300-powers14-past20-together2-ranks6/outlier: axis0=7 axis0=35 axis0=51 axis0=170 axis0=243 axis0=2047 K=278 batch=2x1x1x1x3+axis=-1
    llm/shapes/argmax/bf16-to-i64/each300-powers14-past20-together2-ranks6/outlier: axis0=179 axis0=185 axis0=243 K=87 K=212 K=258 K=259 axis0=5+K=2
    llm/shapes/top_k/bf16-to-bf16-i64/each300-powers14-past20-together2-ranks6/outlier: axis0=140 axis0=187 N=97 N=126 axis0=544+N=50 axis0=1032+N=1032 batch=1x2+axis=-1 batch=1x1x1+axis=-2
    llm/shapes/rms_norm/f32-to-f32/each20-powers14-past17/outlier: axis0=1024 axis0=8193 N=14 N=24 N=256 N=512 N=1792 N=4097
    llm/shapes/rms_norm/f16-to-f16/each20-powers14-past17/outlier: axis0=11 axis0=17 axis0=18 axis0=28 axis0=63 axis0=2560 axis0=16384 N=768
    llm/shapes/layer_norm/f32-to-f32/each20-powers14-past17/outlier: axis0=13 axis0=24 axis0=129 axis0=896 axis0=4097 N=4 N=19 N=640
    llm/shapes/layer_norm/f16-to-f16/each20-powers14-past17/outlier: axis0=17 axis0=1024 axis0=1792 axis0=14336 N=12 N=257 N=448 N=16383
    llm/shapes/log_softmax/f32-to-f32/each20-powers14-past17/outlier: axis0=8 axis0=9 axis0=19 axis0=31 axis0=56 axis0=8191 axis0=14336 K=112
    llm/shapes/log_softmax/f16-to-f16/each20-powers14-past17/outlier: axis0=11 axis0=13 axis0=32 axis0=3072 axis0=12288 K=20 K=80 K=3584
    llm/shapes/argmax/f32-to-i64/each20-powers14-past17/outlier: axis0=16 axis0=32 axis0=512 axis0=1024 axis0=12288 K=127 K=3072 K=16384
    llm/shapes/argmax/f16-to-i64/each20-powers14-past17/outlier: axis0=28 axis0=32 axis0=48 axis0=192 axis0=448 axis0=2048 K=3 K=20
    llm/shapes/top_k/f32-to-f32-i64/each20-powers14-past17/outlier: axis0=1 axis0=1280 axis0=16383 N=6 N=20 N=33 N=112 N=513
    llm/shapes/top_k/f16-to-f16-i64/each20-powers14-past17/outlier: axis0=64 axis0=129 axis0=1025 axis0=1536 N=2 N=11 N=63 N=2560
    llm/shapes/top_k/f32-to-f32-i64/N=1100/k-each70-powers10/normal: k=4 k=19 k=24 k=35 k=36 k=42 k=54 k=67
    llm/shapes/cumsum/f32-to-f32/each300-powers14-past20-ranks6/exact: axis0=9 axis0=81 axis0=102 axis0=239 axis0=272 K=190 K=233 K=297
    llm/shapes/gather/f32-i64-to-f32/each300-powers14-past20-ranks6/exact: axis0=58 axis0=286 N=50 step=1048576 I=69 I=254 batch=1x1x1+axis=-4 batch=3x2x5x4x2+axis=3
    llm/shapes/scatter_add/f32-i64-to-f32/each300-powers14-past20-ranks6/exact: axis0=266 N=128 N=218 I=62 I=69 I=114 I=169 batch=3x2x5x4x2+axis=3
    llm/shapes/cumsum/f16-to-f16/each20-powers12-past17/exact: axis0=4 axis0=513 axis0=1025 K=1 K=17 K=31 K=512 K=65537
    llm/shapes/cumsum/bf16-to-bf16/each20-powers12-past17/exact: axis0=13 axis0=18 axis0=28 axis0=65 axis0=513 K=19 K=63 K=4095
    llm/shapes/sort/f16-to-f16-i64/each20-powers12-past17/exact: axis0=3 axis0=7 axis0=10 axis0=31 N=28 N=192 N=320 N=4097
    llm/shapes/sort/bf16-to-bf16-i64/each20-powers12-past17/exact: axis0=24 axis0=28 axis0=48 axis0=64 axis0=127 axis0=1280 N=1 N=2047
    llm/shapes/gather/f16-i64-to-f16/each20-powers12-past17/exact: axis0=1 axis0=3 axis0=9 axis0=33 N=112 I=320 I=768 step=19
    llm/shapes/gather/bf16-i64-to-bf16/each20-powers12-past17/exact: axis0=128 N=12 N=2048 I=28 step=6 step=7 step=1536 step=2049
    llm/shapes/silu_and_mul/f16-to-f16/each20-powers12-past17/exact: axis0=11 axis0=63 axis0=96 axis0=320 axis0=1025 N=1 N=17 N=1023
    llm/shapes/silu_and_mul/bf16-to-bf16/each20-powers12-past17/exact: axis0=1 axis0=13 axis0=40 N=10 N=512 N=1024 N=1025 N=2048
    llm/shapes/scatter_add/f16-i64-to-f16/each20-powers12-past17/exact: N=10 N=32 N=256 N=512 N=2048 I=18 I=257 I=513
    llm/shapes/scatter_add/bf16-i64-to-bf16/each20-powers12-past17/exact: axis0=513 axis0=8193 N=9 N=13 N=511 N=3072 I=24 I=896
    llm/shapes/gelu/f32-to-f32/batch=3/each70-powers12-past20-ranks6/positive: axis0=1 axis0=10 axis0=18 axis0=26 axis0=61 axis0=127 batch=1 batch=1x1x1x1x1x1
    llm/shapes/gelu/f16-to-f16/batch=3/each70-powers12-past20-ranks6/positive: axis0=35 axis0=44 axis0=45 axis0=48 axis0=65 axis0=448 axis0=32769 batch=1x1x1x1x1x1
    llm/shapes/gelu/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6/positive: axis0=5 axis0=46 axis0=48 axis0=49 axis0=52 axis0=4095 batch=1x1x1x1 batch=1x2x1x3x1
    llm/shapes/log1p/f32-to-f32/batch=3/each70-powers12-past20-ranks6/positive: axis0=34 axis0=37 axis0=44 axis0=192 axis0=257 batch=2x1x1 batch=1x2x1x3x1 batch=2x2x2x2x2x2
    llm/shapes/log1p/f16-to-f16/batch=3/each70-powers12-past20-ranks6/positive: axis0=33 axis0=34 axis0=35 axis0=44 axis0=384 axis0=1280 axis0=1792 batch=1x2
    llm/shapes/log1p/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6/positive: axis0=6 axis0=28 axis0=42 axis0=49 axis0=60 axis0=65 axis0=32769 batch=2x2x2
    llm/shapes/expm1/f32-to-f32/batch=3/each70-powers12-past20-ranks6/positive: axis0=4 axis0=10 axis0=25 axis0=28 axis0=42 axis0=58 axis0=1024 batch=2x1x1x1x3
    llm/shapes/expm1/f16-to-f16/batch=3/each70-powers12-past20-ranks6/positive: axis0=43 axis0=384 axis0=896 axis0=4097 batch=3 batch=2x2x2 batch=2x2x2x2x2 batch=1x2x1x3x1x2
    llm/shapes/expm1/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6/positive: axis0=6 axis0=10 axis0=13 axis0=43 axis0=54 axis0=112 axis0=160 batch=1x2
    llm/shapes/pow/f32-to-f32/batch=3/each70-powers12-past20-ranks6/positive: axis0=6 axis0=20 axis0=1025 axis0=65537 axis0=262145 batch=1 batch=2x2x2 batch=1x2x1
    llm/shapes/pow/f16-to-f16/batch=3/each70-powers12-past20-ranks6/positive: axis0=34 axis0=36 axis0=68 axis0=80 axis0=320 axis0=768 axis0=4096 batch=1x2x1x3
    llm/shapes/pow/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6/positive: axis0=6 axis0=7 axis0=12 axis0=32 axis0=40 axis0=45 axis0=129 axis0=1048576
    llm/shapes/copysign/f32-to-f32/batch=3/each70-powers12-past20-ranks6/positive: axis0=1 axis0=5 axis0=56 axis0=256 axis0=1280 axis0=2560 axis0=4097 batch=2x1x1x1x3
    llm/shapes/copysign/f16-to-f16/batch=3/each70-powers12-past20-ranks6/positive: axis0=16 axis0=30 axis0=31 axis0=49 axis0=53 axis0=4097 batch=2x2x2 batch=1x2x1x3x1
    llm/shapes/copysign/bf16-to-bf16/batch=3/each70-powers12-past20-ranks6/positive: axis0=47 axis0=51 axis0=68 axis0=1536 axis0=3072 axis0=262145 batch=2x2x2x2x2x2 batch=1x1x1x1x1x1
    llm/shapes/stochastic_cast/f32-i32-to-bf16/batch=3/each70-powers12-past20-ranks6/normal: axis0=7 axis0=17 axis0=64 axis0=320 axis0=448 axis0=1024 batch=3x2x5 batch=2x2x2x2
    llm/shapes/rope/f32-i32-to-f32/each40-powers10-past17/exact: T=28 T=40 H=32 H=160 H=1024 F=13 F=17 F=32
    llm/shapes/rope/f16-i32-f32-to-f16/each40-powers10-past17/exact: T=17 T=18 T=19 T=127 T=192 H=34 H=160 F=511
    llm/shapes/rope/bf16-i32-f32-to-bf16/each40-powers10-past17/exact: T=8 T=9 T=22 T=35 T=160 T=768 H=10 F=257
    llm/shapes/linear/bf16-to-bf16/each300-powers12-past20-together2-ranks6/exact: M=151 M=268 K=55 N=22 N=47 N=78 N=215 K=63+N=1
    llm/shapes/linear/f32-to-f32/each20-powers10-past17-together2/exact: N=11 N=15 M=515+K=5 M=1032+K=1032 M=1+N=160 M=5+N=2 K=48+N=72 K=515+N=1031
    llm/shapes/linear/f16-to-f16/each20-powers10-past17-together2/exact: M=15 K=513 M=3+K=12 M=33+K=6 M=515+K=96 M=544+K=9 M=544+K=72 M=1031+N=192
    llm/shapes/rms_norm/bf16-to-bf16/together2/outlier+x-pitched: axis0=1+N=6 axis0=7+N=160 axis0=31+N=192 axis0=65+N=1 axis0=129+N=12 axis0=160+N=768 axis0=256+N=2 axis0=256+N=544
    llm/shapes/layer_norm/bf16-to-bf16/together2/outlier+x-pitched: axis0=1+N=160 axis0=7+N=33 axis0=12+N=520 axis0=48+N=1 axis0=96+N=12 axis0=128+N=128 axis0=160+N=32 axis0=192+N=17
    llm/shapes/silu_and_mul/bf16-to-bf16/together2/outlier+x-pitched: axis0=1+N=7 axis0=5+N=64 axis0=9+N=24 axis0=40+N=80 axis0=63+N=160 axis0=96+N=4 axis0=160+N=32 axis0=160+N=192
    llm/shapes/top_k/bf16-to-bf16-i64/together2/outlier+x-pitched: axis0=1+N=80 axis0=1+N=1024 axis0=4+N=192 axis0=8+N=8 axis0=9+N=256 axis0=40+N=4 axis0=80+N=1 axis0=256+N=1032
    llm/shapes/cumsum/f32-to-f32/together2/exact+x-padded: axis0=1+K=65 axis0=1+K=1032 axis0=4+K=64 axis0=5+K=32 axis0=8+K=1 axis0=128+K=33 axis0=129+K=20 axis0=256+K=1
    llm/shapes/sort/f32-to-f32-i64/together2/exact+x-padded: axis0=1+N=1 axis0=1+N=769 axis0=6+N=3 axis0=7+N=32 axis0=32+N=520 axis0=40+N=7 axis0=128+N=3 axis0=256+N=1032
    llm/shapes/log_softmax/f32-to-f32/together2/exact+x-padded: axis0=1+K=1 axis0=1+K=1024 axis0=12+K=256 axis0=16+K=6 axis0=31+K=769 axis0=72+K=96 axis0=128+K=768 axis0=256+K=1032
    llm/shapes/argmax/f32-to-i64/together2/exact+x-padded: axis0=1+K=2 axis0=1+K=64 axis0=1+K=1031 axis0=32+K=1032 axis0=64+K=1 axis0=64+K=5 axis0=96+K=256 axis0=256+K=72
    llm/shapes/padded_conv/f32-to-f32/rank=1+before=3/N-C-O-W-groups-each12-powers9-past17/exact: N=11 N=20 N=1025 C=129 C=131073 W=32 W=160 groups=65
    llm/shapes/padded_conv/bf16-to-bf16/rank=1+before=3/N-C-O-W-groups-each12-powers9-past17/exact: N=7 N=160 N=256 O=3 O=40 W=31 W=96 groups=4097
    llm/shapes/block_quantize/f32-to-u8-f32/block_format=int4-g128/each20-powers12-past17/normal: M=5 M=255 M=65537 K=4 K=11 K=15 K=96 K=8193
    llm/shapes/block_dequantize/u8-f32-to-f32/block_format=int4-g128/each20-powers12-past17/normal: M=40 M=255 M=320 K=9 K=65 K=112 K=160 K=2560
    llm/shapes/block_scaled_matmul/f16-u8-f32-to-f16/a_format=none+b_format=int4-g128/each20-powers11-together2/exact: K=28 N=5 N=320 N=513 M=48+K=160 M=528+K=33 K=72+N=192 K=520+N=256
    llm/shapes/grouped_matmul/f32-i32-to-f32/each20-powers10-past13/exact: K=512 K=4097 G=13 G=320 N=14 N=16 N=129 N=160
    llm/shapes/grouped_matmul/f16-i32-to-f16/each20-powers10-past13/exact: M=3 M=28 M=63 K=17 K=40 K=80 G=32 G=64
    llm/shapes/grouped_matmul/bf16-i32-to-bf16/each20-powers10-past13/exact: M=2 M=384 K=12 K=127 K=1024 G=224 N=40 N=112
    llm/shapes/general_attention/f16-to-f16/causal/B-H-R-L-S-D=E-each9-powers9-past14/one-hot: B=14 R=1 R=24 L=4 S=24 S=65 D=E=128 D=E=160
    llm/shapes/general_attention/bf16-to-bf16/causal/B-H-R-L-S-D=E-each9-powers9-past14/one-hot: B=7 H=64 H=128 L=40 L=48 S=4 D=E=127 D=E=320
    llm/shapes/paged_attention/f16-i32-to-f16-f32/lse/B-H-R-W-page-D=E-each9-powers9-past12/one-hot: H=32 R=10 R=129 W=17 W=24 page=1 D=E=31 D=E=112
    llm/shapes/linear_attention/f32-to-f32/each9-powers9/positive: B=160 H=128 L=28 L=257 D=12 D=513 E=2 E=24
    llm/shapes/linear_attention/bf16-f32-to-bf16-f32/each9-powers9/positive: B=40 H=12 D=40 E=4 E=8 E=24 E=31 E=112
    llm/shapes/cast/f32-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6/exact: axis0=32 axis0=109 axis0=117 axis0=234 axis0=240 axis0=242 axis0=32767 batch=1x2x1x3
    llm/shapes/cast/e4m3fnuz-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=39 axis0=59 axis0=67 axis0=215 axis0=224 axis0=264 axis0=8192 batch=2x1x1x1x3
    llm/shapes/cast/f32-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6/exact: axis0=44 axis0=143 axis0=166 axis0=249 axis0=266 axis0=262145 batch=none batch=1x1x1
    llm/shapes/cast/e5m2fnuz-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=67 axis0=72 axis0=114 axis0=217 axis0=246 axis0=1048577 batch=none batch=1x2
    llm/shapes/cast/f16-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6/exact: axis0=33 axis0=152 axis0=201 axis0=207 axis0=293 axis0=297 axis0=10240 batch=3
    llm/shapes/cast/e4m3fnuz-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=6 axis0=23 axis0=80 axis0=103 axis0=173 axis0=273 axis0=513 batch=2x1x1x1x3x1
    llm/shapes/cast/f16-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6/exact: axis0=24 axis0=60 axis0=178 axis0=233 axis0=277 axis0=284 axis0=1280 axis0=16384
    llm/shapes/cast/e5m2fnuz-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=35 axis0=142 axis0=162 axis0=179 axis0=217 axis0=286 axis0=1048576 batch=2x2x2x2
    llm/shapes/cast/bf16-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6/exact: axis0=66 axis0=173 axis0=180 axis0=202 axis0=239 axis0=269 axis0=288 axis0=384
    llm/shapes/cast/e4m3fnuz-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=37 axis0=87 axis0=167 axis0=272 axis0=291 axis0=5120 axis0=8192 axis0=24576
    llm/shapes/cast/bf16-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6/exact: axis0=16 axis0=41 axis0=94 axis0=108 axis0=125 axis0=178 axis0=226 axis0=276
    llm/shapes/cast/e5m2fnuz-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=20 axis0=45 axis0=59 axis0=128 axis0=186 axis0=218 axis0=1536 axis0=8191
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
    math/shapes/add/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=15 axis0=8193 batch=1 batch=3x2
    math/shapes/add/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: axis0=128 axis0=2047 batch=2x1 batch=1x2x1x3x1
    math/shapes/add/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=20 batch=3 batch=3x2x5
    math/shapes/exp/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: axis0=1023 batch=1x2 batch=2x2x2x2x2 batch=2x1x1x1x3
    math/shapes/exp/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: axis0=13 axis0=56 axis0=112 batch=3
    math/shapes/exp/bf16-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: axis0=28 axis0=32 axis0=40 batch=2x1x1x1x3x1
    math/shapes/sum/f32-to-f32/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=2 axis0=47 axis0=1048577 K=53 K=167 K=168 K=191 batch=1x1x1x1x1+axis=-3
    math/shapes/sum/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=1 axis0=221 K=8 K=96 K=168 K=177 K=246 batch=3+axis=1
    math/shapes/sum/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=271 K=79 K=154 K=247 K=275 batch=2x2+axis=-2 batch=1x1+axis=2 batch=1x1x1+axis=-3
    math/shapes/max/f32-to-f32/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=72 K=117 K=128 K=164 K=195 K=227 K=237 K=32767
    math/shapes/max/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=54 axis0=163 axis0=1024 K=41 K=53 K=60 K=100 batch=2x2+axis=-3
    math/shapes/max/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=57 axis0=210 K=63 K=70 K=171 K=298 K=8192 batch=1x1+axis=-1
    math/shapes/softmax/f32-to-f32/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=51 axis0=147 K=102 K=222 K=284 axis0=16+K=24 batch=3x2x5+axis=1 batch=3x2x5x4+axis=0
    math/shapes/softmax/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6/exact: axis0=100 axis0=159 axis0=244 K=3 K=78 K=215 batch=2x1x1+axis=3 batch=2x1x1x1x3+axis=1
    math/shapes/sum/f32-to-f32/each300-powers14-past20-together2/exact: K=147 K=178 K=320 axis0=30 axis0=88 axis0=141 K=31+axis0=1 K=1032+axis0=129
    math/shapes/sum/f16-to-f16/each300-powers14-past20-together2/exact: K=68 K=86 K=90 K=184 K=239 K=1024 K=1048577 axis0=512
    math/shapes/sum/bf16-to-bf16/each300-powers14-past20-together2/exact: K=97 K=136 K=229 K=279 axis0=23 axis0=129 axis0=262 K=64+axis0=50
    math/shapes/max/f32-to-f32/each300-powers14-past20-together2/exact: K=151 K=210 K=240 axis0=54 axis0=123 K=16+axis0=24 K=17+axis0=3 K=528+axis0=7
    math/shapes/max/f16-to-f16/each300-powers14-past20-together2/exact: K=125 K=175 K=212 K=5120 axis0=1 axis0=149 axis0=217 axis0=448
    math/shapes/max/bf16-to-bf16/each300-powers14-past20-together2/exact: K=25 K=38 K=226 K=240 K=289 axis0=41 axis0=149 axis0=225
    math/shapes/sum/f32-to-f32/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: axis0=1+K=1 axis0=72+K=48 axis0=96+K=528 axis0=1+axis1=256 K=2+axis1=64 K=6+axis1=32 batch=2+axis=-2 batch=2x2x2+axis=-1
    math/shapes/sum/f16-to-f16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: batch=2x1x1x1+axis=1 batch=1x1x1x1+axis=4 batch=3x2x5x4x2+axis=0 batch=1x2x1x3x1+axis=-5 batch=1x2x1x3x1+axis=-1 batch=2x1x1x1x3+axis=-2
      batch=2x1x1x1x3+axis=4 batch=2x1x1x1x3+axis=5
    math/shapes/sum/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: axis0=64+K=7 axis0=2+axis1=80 axis0=64+axis1=65 K=769+axis1=128 batch=2x2+axis=1 batch=1x2x1x3+axis=2 batch=2x2x2x2x2+axis=-6
      batch=2x1x1x1x3+axis=2
    math/shapes/max/f32-to-f32/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: axis0=100+K=1 axis0=64+axis1=1 K=64+axis1=1 K=100+axis1=1 batch=3x2+axis=-1 batch=3x2x5x4+axis=4 batch=2x1x1x1+axis=3
      batch=2x1x1x1x3+axis=3
    math/shapes/max/f16-to-f16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: K=20+axis1=100 K=160+axis1=32 K=544+axis1=64 batch=1x1x1x1+axis=-2 batch=2x1x1x1x3+axis=1 batch=2x1x1x1x3+axis=4 batch=1x1x1x1x1+axis=1
      batch=1x1x1x1x1+axis=3
    math/shapes/max/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: axis0=64+K=16 axis0=17+axis1=24 axis0=33+axis1=256 K=80+axis1=5 batch=2x1+axis=2 batch=3x2x5x4+axis=-5 batch=2x2x2x2x2+axis=-2
      batch=1x2x1x3x1+axis=-1
    math/shapes/softmax/f32-to-f32/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: axis0=1+K=64 axis0=96+K=96 axis0=96+K=256 axis0=100+K=1 axis0=80+axis1=16 K=3+axis1=1 batch=2x2x2x2x2+axis=-6 batch=1x2x1x3x1+axis=-5
    math/shapes/softmax/f16-to-f16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: axis0=64+axis1=7 K=9+axis1=1 batch=none+axis=0 batch=1+axis=1 batch=3x2+axis=-1 batch=1x1+axis=1 batch=2x1x1x1+axis=0
      batch=1x2x1x3x1+axis=2
    math/shapes/add/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=29 axis0=55 axis0=60 axis0=154 axis0=168 axis0=211 axis0=221 axis0=236
    math/shapes/add/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=2 axis0=14 axis0=25 axis0=96 axis0=148 axis0=172 axis0=4096 axis0=7168
    math/shapes/add/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=15 axis0=28 axis0=73 axis0=93 axis0=244 axis0=271 axis0=272 axis0=289
    math/shapes/subtract/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=10 axis0=23 axis0=49 axis0=89 axis0=113 axis0=118 batch=1x2x1 batch=2x2x2x2x2
    math/shapes/subtract/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=66 axis0=128 axis0=180 axis0=204 axis0=768 axis0=4096 axis0=12288 batch=1x2
    math/shapes/subtract/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=50 axis0=99 axis0=154 axis0=276 axis0=287 axis0=295 axis0=448 batch=3
    math/shapes/multiply/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=138 axis0=215 axis0=221 axis0=242 axis0=267 axis0=287 axis0=65537 batch=2
    math/shapes/multiply/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=37 axis0=41 axis0=46 axis0=150 axis0=161 axis0=206 axis0=218 axis0=2048
    math/shapes/multiply/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=3 axis0=59 axis0=97 axis0=102 axis0=137 axis0=193 axis0=4097 batch=2x2x2
    math/shapes/divide/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=1 axis0=18 axis0=61 axis0=85 axis0=200 axis0=221 axis0=276 axis0=282
    math/shapes/divide/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=9 axis0=63 axis0=100 axis0=204 axis0=208 axis0=245 axis0=252 axis0=2048
    math/shapes/divide/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=24 axis0=155 axis0=212 axis0=215 axis0=241 axis0=289 axis0=2047 batch=3x2x5x4
    math/shapes/fmod/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=26 axis0=102 axis0=296 axis0=298 axis0=320 axis0=2560 axis0=4096 axis0=12288
    math/shapes/fmod/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=39 axis0=75 axis0=174 axis0=233 axis0=239 axis0=257 axis0=512 axis0=7168
    math/shapes/fmod/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=16 axis0=44 axis0=164 axis0=198 axis0=276 axis0=1536 axis0=8193 batch=3x2x5x4x2
    math/shapes/maximum/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=54 axis0=88 axis0=180 axis0=233 axis0=269 axis0=284 axis0=384 axis0=2048
    math/shapes/maximum/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=37 axis0=54 axis0=89 axis0=206 axis0=261 axis0=273 axis0=285 batch=2x1x1x1x3x1
    math/shapes/maximum/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=8 axis0=11 axis0=36 axis0=232 axis0=284 axis0=297 axis0=1024 axis0=131073
    math/shapes/minimum/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=36 axis0=134 axis0=140 axis0=224 axis0=298 axis0=8193 batch=3 batch=1x2x1x3x1x2
    math/shapes/minimum/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=2 axis0=47 axis0=66 axis0=68 axis0=235 axis0=8191 axis0=1048576 batch=1x2
    math/shapes/minimum/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=46 axis0=55 axis0=85 axis0=217 axis0=258 axis0=1023 batch=3x2x5x4 batch=2x1x1x1x3
    math/shapes/sqrt/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=161 axis0=166 axis0=269 axis0=5120 axis0=6144 axis0=32769 axis0=65535 batch=2x1
    math/shapes/sqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=54 axis0=60 axis0=81 axis0=148 axis0=198 axis0=12288 axis0=16384 batch=3x2x5x4x2x3
    math/shapes/sqrt/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=16 axis0=111 axis0=119 axis0=143 axis0=160 axis0=202 axis0=287 axis0=16385
    math/shapes/rsqrt/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=65 axis0=76 axis0=88 axis0=199 axis0=244 axis0=294 axis0=2560 axis0=49152
    math/shapes/rsqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=14 axis0=96 axis0=163 axis0=207 axis0=274 axis0=295 axis0=49152 batch=2x2x2x2x2
    math/shapes/rsqrt/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=38 axis0=72 axis0=83 axis0=86 axis0=149 axis0=171 axis0=243 axis0=8192
    math/shapes/exp/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=5 axis0=9 axis0=22 axis0=44 axis0=51 axis0=53 axis0=106 batch=1x2x1x3
    math/shapes/exp/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=14 axis0=82 axis0=200 axis0=268 axis0=281 axis0=2047 axis0=32768 batch=1x1x1x1
    math/shapes/exp/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=7 axis0=26 axis0=44 axis0=117 axis0=146 axis0=512 axis0=3072 axis0=4095
    math/shapes/log/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=60 axis0=69 axis0=132 axis0=138 axis0=148 axis0=161 axis0=179 axis0=320
    math/shapes/log/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=53 axis0=60 axis0=151 axis0=176 axis0=182 axis0=184 axis0=292 axis0=16384
    math/shapes/log/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=3 axis0=28 axis0=58 axis0=106 axis0=165 axis0=251 axis0=14336 batch=1x1x1x1
    math/shapes/sin/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=8 axis0=72 axis0=76 axis0=107 axis0=163 axis0=177 axis0=280 axis0=896
    math/shapes/sin/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=33 axis0=51 axis0=55 axis0=82 axis0=97 axis0=513 batch=2x2 batch=1x1x1
    math/shapes/sin/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=6 axis0=40 axis0=42 axis0=79 axis0=121 axis0=169 axis0=186 axis0=251
    math/shapes/cos/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=49 axis0=57 axis0=103 axis0=120 axis0=290 axis0=448 batch=2 batch=2x1x1
    math/shapes/cos/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=6 axis0=22 axis0=89 axis0=195 axis0=259 axis0=24576 batch=3x2 batch=2x1x1x1
    math/shapes/cos/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=26 axis0=121 axis0=200 axis0=220 axis0=227 axis0=251 axis0=255 axis0=20480
    math/shapes/sinh/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=82 axis0=98 axis0=130 axis0=134 axis0=248 axis0=384 axis0=24576 batch=3
    math/shapes/sinh/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=16 axis0=46 axis0=77 axis0=88 axis0=111 axis0=124 axis0=142 axis0=174
    math/shapes/sinh/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=28 axis0=94 axis0=97 axis0=118 axis0=209 axis0=219 axis0=249 axis0=448
    math/shapes/tanh/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=25 axis0=80 axis0=92 axis0=96 axis0=118 axis0=212 axis0=250 axis0=299
    math/shapes/tanh/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=72 axis0=112 axis0=217 axis0=245 axis0=448 axis0=3072 axis0=14336 batch=1x1
    math/shapes/tanh/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=19 axis0=61 axis0=90 axis0=139 axis0=199 axis0=298 axis0=448 axis0=65537
    math/shapes/sigmoid/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=20 axis0=70 axis0=170 axis0=208 axis0=32767 batch=1x2 batch=2x2x2 batch=1x2x1
    math/shapes/sigmoid/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=18 axis0=61 axis0=68 axis0=169 axis0=221 axis0=278 axis0=1023 batch=2x1x1x1x3
    math/shapes/sigmoid/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=18 axis0=166 axis0=170 axis0=216 axis0=264 batch=3x2x5 batch=2x2x2x2x2 batch=3x2x5x4x2x3
    math/shapes/erf/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=13 axis0=67 axis0=78 axis0=152 axis0=185 axis0=260 axis0=20480 batch=3
    math/shapes/erf/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: axis0=1 axis0=11 axis0=114 axis0=123 axis0=148 axis0=258 axis0=298 axis0=1048577
    math/shapes/erf/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: axis0=56 axis0=115 axis0=123 axis0=144 axis0=172 axis0=199 axis0=206 axis0=290
    math/shapes/add/f32-to-f32/together2-ranks6/exact+a-transposed: axis0=5+axis1=3 axis0=32+axis1=256 axis0=80+axis1=80 axis0=1032+axis1=1 batch=2 batch=2x2 batch=1x2x1 batch=3x2x5x4x2x3
    math/shapes/add/f32-to-f32/together2-ranks6/exact+a-padded+b-broadcast: axis0=1+axis1=50 axis0=1+axis1=769 axis0=8+axis1=64 axis0=160+axis1=128 axis0=192+axis1=64 axis0=769+axis1=96 batch=2 batch=2x2x2
    math/shapes/add/f16-to-f16/together2-ranks6/exact+a-transposed: axis0=1+axis1=16 axis0=32+axis1=65 axis0=64+axis1=769 axis0=96+axis1=1 axis0=528+axis1=544 batch=2x1x1 batch=3x2x5x4 batch=2x1x1x1x3x1
    math/shapes/add/f16-to-f16/together2-ranks6/exact+a-padded+b-broadcast: axis0=1+axis1=1024 axis0=33+axis1=192 axis0=64+axis1=1 axis0=160+axis1=8 axis0=528+axis1=64 axis0=544+axis1=4 axis0=769+axis1=1031
      axis0=1032+axis1=1032
    math/shapes/add/bf16-to-bf16/together2-ranks6/exact+a-transposed: axis0=1+axis1=1031 axis0=17+axis1=256 axis0=50+axis1=1031 axis0=96+axis1=9 axis0=768+axis1=515 batch=1x2x1 batch=2x2x2x2 batch=1x1x1x1
    math/shapes/add/bf16-to-bf16/together2-ranks6/exact+a-padded+b-broadcast: axis0=1+axis1=515 axis0=4+axis1=192 axis0=17+axis1=80 axis0=48+axis1=7 axis0=63+axis1=515 axis0=192+axis1=96 axis0=520+axis1=192
      batch=2x2
    math/shapes/exp/f32-to-f32/together2-ranks6/exact+x-transposed: axis0=2+axis1=1 axis0=7+axis1=544 axis0=32+axis1=32 axis0=64+axis1=515 axis0=96+axis1=24 axis0=520+axis1=16 axis0=528+axis1=128 batch=2x1x1x1x3x1
    math/shapes/exp/f32-to-f32/together2-ranks6/exact+x-stepped: axis0=2+axis1=48 axis0=64+axis1=1 axis0=96+axis1=32 axis0=129+axis1=16 axis0=160+axis1=65 axis0=192+axis1=32 axis0=768+axis1=1024 batch=2x1x1
    math/shapes/exp/f16-to-f16/together2-ranks6/exact+x-transposed: axis0=1+axis1=1032 axis0=8+axis1=160 axis0=96+axis1=63 axis0=100+axis1=544 axis0=1031+axis1=5 axis0=1031+axis1=129 batch=2x2 batch=2x2x2x2x2x2
    math/shapes/exp/f16-to-f16/together2-ranks6/exact+x-stepped: axis0=5+axis1=129 axis0=24+axis1=192 axis0=32+axis1=1024 axis0=40+axis1=1 batch=1x2 batch=2x1 batch=1x1x1 batch=3x2x5x4x2
    math/shapes/exp/bf16-to-bf16/together2-ranks6/exact+x-transposed: axis0=1+axis1=769 axis0=16+axis1=1 axis0=17+axis1=1 axis0=80+axis1=5 axis0=192+axis1=515 axis0=192+axis1=1032 batch=1x1 batch=2x2x2x2x2
    math/shapes/exp/bf16-to-bf16/together2-ranks6/exact+x-stepped: axis0=1+axis1=1 axis0=1+axis1=96 axis0=1+axis1=768 axis0=6+axis1=1 axis0=72+axis1=50 axis0=769+axis1=769 batch=3x2x5 batch=3x2x5x4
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
    matmul/shapes/matmul/f32-to-f32/each300-powers16-past20-together3-ranks6/exact: K=29 K=61 K=149 N=7 N=225 N=245 M=160+K=520+N=1 M=1031+K=160+N=96
    matmul/shapes/matmul/f16-to-f16/each300-powers16-past20-together3-ranks6/exact: N=6 N=12 N=29 N=32 N=114 N=117 N=7168 N=262145
    matmul/shapes/matmul/bf16-to-bf16/each300-powers16-past20-together3-ranks6/exact: M=52 M=228 K=213 N=36 N=53 N=163 M=40+K=768+N=515 M=1032+K=1031+N=4
    matmul/shapes/matmul/i8-to-i32/each300-powers16-past20-together3-ranks6/exact: M=41 M=273 M=288 K=75 K=104 N=256 M=32+K=256+N=64 M=1032+K=33+N=64
    matmul/shapes/matmul/f32-to-f32/transpose_b/each20-powers13-past20-together3/exact: M=4095 K=524289 N=13 N=640 N=2049 M=3+K=80+N=160 M=4+K=192+N=7 M=96+K=7+N=528
    matmul/shapes/matmul/f16-to-f16/transpose_b/each20-powers13-past20-together3/exact: N=12 N=512 M=1+K=32+N=1 M=1+K=64+N=1 M=1+K=769+N=32 M=32+K=96+N=48 M=160+K=3+N=24 M=192+K=1+N=16
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/each20-powers13-past20-together3/exact: M=15 M=4096 K=16 K=16385 M=1+K=48+N=64 M=1+K=160+N=50 M=96+K=7+N=72 M=256+K=1+N=1024
    matmul/shapes/matmul/f16-to-f32/together2/exact: M=48+K=5 M=192+K=544 M=1024+K=7 M=1031+K=1 M=2+N=769 M=20+N=128 M=768+N=40 M=769+N=1
    matmul/shapes/matmul/f16-to-f32/transpose_b/together2/exact: M=4+N=96 M=32+N=72 M=48+N=1031 M=65+N=5 K=1+N=769 K=3+N=1031 K=33+N=515 K=515+N=544
    matmul/shapes/matmul/bf16-to-f32/together2/exact: M=8+K=192 M=192+K=1 M=544+K=24 M=1032+K=515 M=1+N=520 M=31+N=1 M=40+N=1031 M=50+N=520
    matmul/shapes/matmul/bf16-to-f32/transpose_b/together2/exact: M=1+K=768 M=9+N=7 M=24+N=1 M=32+N=8 M=1024+N=1031 K=32+N=528 K=33+N=6 K=160+N=64
    matmul/shapes/matmul/u8-i8-to-i32/together2/exact: M=24+K=72 M=80+K=31 M=256+K=1 M=515+K=192 M=515+K=769 M=4+N=1024 M=129+N=768 M=544+N=769
    matmul/shapes/matmul/u8-i8-to-i32/transpose_b/together2/exact: M=515+K=128 M=1032+K=1032 M=24+N=1032 M=192+N=12 K=1+N=160 K=1+N=192 K=2+N=4 K=256+N=1031
    matmul/shapes/matmul/e4m3fnuz-to-f32/together2/exact: M=1+K=5 M=80+K=528 M=160+K=192 M=1+N=544 M=96+N=1 M=769+N=160 M=1024+N=769 K=528+N=769
    matmul/shapes/matmul/e4m3fnuz-to-f32/transpose_b/together2/exact: M=1+K=24 M=32+K=31 M=40+K=515 M=256+K=1 M=40+N=64 M=50+N=520 M=769+N=20 K=1+N=8
    matmul/shapes/matmul/f32-to-f32/together2/exact+a-transposed: M=1+K=1 M=128+K=528 M=1031+K=2 M=80+N=129 M=256+N=32 K=1+N=769 K=7+N=1 K=96+N=3
    matmul/shapes/matmul/f32-to-f32/together2/exact+a-padded+b-offset: M=80+K=1031 M=528+K=1 M=32+N=192 M=520+N=48 M=1031+N=80 K=16+N=64 K=65+N=160 K=256+N=96
    matmul/shapes/matmul/f32-to-f32/together2/exact+a-pitched+b-pitched: M=1+K=16 M=1+K=1032 M=40+K=1031 M=100+K=32 K=1+N=160 K=32+N=256 K=63+N=96 K=128+N=1032
    matmul/shapes/matmul/f16-to-f16/together2/exact+a-transposed: M=1+K=1 M=1+K=520 M=17+K=6 M=160+K=1031 M=768+K=48 M=1+N=515 K=256+N=8 K=768+N=768
    matmul/shapes/matmul/f16-to-f16/together2/exact+a-padded+b-offset: M=1+N=192 M=72+N=65 M=160+N=528 M=520+N=528 M=528+N=8 M=528+N=128 K=65+N=8 K=128+N=64
    matmul/shapes/matmul/f16-to-f16/together2/exact+a-pitched+b-pitched: M=5+K=9 M=1024+K=32 M=1+N=256 M=128+N=96 M=528+N=256 K=1+N=160 K=9+N=31 K=1031+N=65
    matmul/shapes/matmul/bf16-to-bf16/together2/exact+a-transposed: M=192+N=64 M=769+N=1031 K=5+N=12 K=8+N=1 K=16+N=192 K=17+N=1 K=96+N=1 K=160+N=129
    matmul/shapes/matmul/bf16-to-bf16/together2/exact+a-padded+b-offset: M=40+K=1 M=64+K=1032 M=128+K=72 M=528+K=256 M=16+N=32 M=17+N=96 M=64+N=64 K=64+N=768
    matmul/shapes/matmul/bf16-to-bf16/together2/exact+a-pitched+b-pitched: M=63+K=128 M=80+K=17 M=2+N=7 M=72+N=33 M=100+N=64 M=1024+N=32 K=16+N=1 K=1032+N=1
    matmul/shapes/matmul/i8-to-i32/together2/exact+a-transposed: M=20+K=1 M=24+K=32 M=769+K=65 M=1032+K=192 M=9+N=32 M=1031+N=48 K=1+N=128 K=3+N=3
    matmul/shapes/matmul/i8-to-i32/together2/exact+a-padded+b-offset: M=1+K=1032 M=16+K=32 M=31+K=1 M=96+K=8 M=33+N=192 M=40+N=2 M=50+N=769 K=32+N=5
    matmul/shapes/matmul/i8-to-i32/together2/exact+a-pitched+b-pitched: M=32+K=2 M=32+K=72 M=32+K=1032 M=40+K=31 M=31+N=256 M=33+N=24 K=80+N=40 K=256+N=9
    matmul/shapes/matmul/f32-to-f32/batch=2/axis0-powers10-past20/exact: axis0=8 axis0=15 axis0=20 axis0=32 axis0=33 axis0=16385 axis0=65537 axis0=262145
    matmul/shapes/matmul/f16-to-f16/batch=2/axis0-powers10-past20/exact: axis0=3 axis0=20 axis0=56 axis0=64 axis0=128 axis0=129 axis0=768 axis0=1048577
    matmul/shapes/matmul/bf16-to-bf16/batch=2/axis0-powers10-past20/exact: axis0=3 axis0=10 axis0=17 axis0=20 axis0=65 axis0=160 axis0=192 axis0=255
    matmul/shapes/matmul/f32-to-f32/batch=2/together2/exact: axis0=24+M=5 axis0=16+K=1 axis0=32+K=40 axis0=32+N=80 M=1+K=1032 M=520+K=32 M=1031+N=12 K=768+N=544
    matmul/shapes/matmul/f32-to-f32/batch=2/together2/exact+b-transposed: axis0=50+M=1032 axis0=5+N=160 axis0=48+N=48 M=64+K=1031 M=256+K=1 M=769+N=1 K=160+N=528 K=256+N=1
    matmul/shapes/matmul/f16-to-f16/batch=2/together2/exact: axis0=32+M=520 axis0=64+K=8 axis0=9+N=160 axis0=32+N=24 M=100+K=32 M=9+N=32 K=64+N=1 K=65+N=32
    matmul/shapes/matmul/f16-to-f16/batch=2/together2/exact+b-transposed: axis0=64+M=1 axis0=72+M=1032 axis0=3+K=515 axis0=48+N=33 M=5+K=48 M=128+K=7 M=24+N=768 M=160+N=33
    matmul/shapes/matmul/bf16-to-bf16/batch=2/together2/exact: axis0=1+M=1 axis0=1+M=40 axis0=32+M=1024 axis0=72+M=769 axis0=31+K=5 M=3+K=32 M=768+K=256 M=769+K=128
    matmul/shapes/matmul/bf16-to-bf16/batch=2/together2/exact+b-transposed: axis0=1+M=1 axis0=8+M=1 axis0=72+M=1032 axis0=32+K=544 M=192+K=24 M=1+N=1031 K=128+N=50 K=1031+N=48
    matmul/shapes/scaled_matmul/e4m3fnuz-f32-to-bf16/N=16+K=16/each300-powers14-past18-together3/exact+b-transposed: M=11 M=47 M=254 M=298 N=33 N=294 M=16+K=768+N=20 M=20+K=1024+N=1032
    matmul/model/llama-3-8b-tp8/projections/matmul-bf16/decode1_16/exact: out+M=16+N=4096+K=512 q+M=16+N=512+K=4096 down+M=1+N=4096+K=1792 up+M=16+N=1792+K=4096
    matmul/model/mixtral-8x7b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: router+M=1+N=8+K=4096 router+M=48+N=8+K=4096 router+M=333+N=8+K=4096 out+M=1+N=4096+K=512 out+M=48+N=4096+K=512
      qkv+M=1+N=768+K=4096 qkv+M=48+N=768+K=4096 out+M=333+N=4096+K=512
    matmul/model/qwen3-30b-a3b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: router+M=1+N=128+K=2048 router+M=48+N=128+K=2048 out+M=1+N=2048+K=512 out+M=48+N=2048+K=512 qkv+M=1+N=768+K=2048
      qkv+M=48+N=768+K=2048 out+M=333+N=2048+K=512 qkv+M=333+N=768+K=2048
    matmul/model/gpt-oss-120b-tp8-fused/projections/linear-bf16/prefill333-decode1_48/exact: '*'
    matmul/model/gpt-oss-120b-tp8-fused/projections/matmul-bf16/prefill333-decode1_48/exact: '*'
    matmul/model/qwen2.5-7b-tp4/projections/linear-bf16/prefill333-decode1_48/exact: '*'
    matmul/shapes/matmul/f32-to-f32/batch=1+M=64+K=1/N-powers11/exact: N=1 N=7 N=16 N=28 N=56 N=128 N=384 N=1280
    mx/shapes/cast/f32-to-e2m1/batch=3/each20-powers12-past17-ranks6/exact: axis0=16 axis0=28 axis0=2049 batch=3x2x5x4x2
    mx/shapes/cast/f32-to-e2m1/batch=3/each300-powers16-past20-ranks6/exact: axis0=34 axis0=44 axis0=52 axis0=60 axis0=190 axis0=218 axis0=278 axis0=295
    mx/shapes/cast/e2m1-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=172 axis0=191 axis0=198 axis0=204 axis0=3072 axis0=8193 axis0=131073 batch=3x2x5
    mx/shapes/cast/e8m0-to-f32/batch=3/each300-powers16-past20-ranks6/exact: axis0=91 axis0=114 axis0=166 axis0=168 axis0=259 axis0=287 axis0=295 axis0=49152
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/each20-powers9-together2/exact: K=14 M=12+K=17 M=17+K=8 K=24+N=24
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: axis0=384 axis0=40 N=33 N=112
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6/exact: axis0=6 axis0=14 N=128 batch=1x2
    mx/shapes/pack/f32-to-u8/each300-powers14-past20-together2-ranks6/exact: axis0=8+N=1 batch=3x2 axis0=222 axis0=262 N=25 N=51 N=56 N=111
    mx/shapes/unpack/u8-to-f32/each300-powers14-past20-together2-ranks6/exact: axis0=177 axis0=180 N=1 N=22 N=239 N=2047 N=32769 batch=3x2x5x4
    mx/shapes/mx_quantize/bf16-to-e2m1-e8m0/each300-powers14-past17-together2/exact: axis0=97 axis0=104 axis0=132 axis0=179 axis0=205 axis0=283 axis0=513 N=5
    mx/shapes/mx_dequantize/e2m1-e8m0-to-bf16/each300-powers14-past17-together2/exact: axis0=5 axis0=74 axis0=81 axis0=92 axis0=196 axis0=247 N=129 N=255
    mx/shapes/mx_matmul/e2m1-e8m0-to-f32/together2/exact: M=8+K=32 M=256+K=31 M=48+N=1 M=72+N=96 M=256+N=72 M=768+N=1032 M=1032+N=1 K=32+N=31
    mx/model/gpt-oss-120b-tp8-fused/projections/mx_matmul-mxfp4/prefill256-decode1_32/exact: router+M=1+N=128+K=2880 router+M=32+N=128+K=2880 router+M=256+N=128+K=2880 out+M=1+N=2880+K=512 qkv+M=1+N=640+K=2880
      qkv+M=32+N=640+K=2880 qkv+M=256+N=640+K=2880 out+M=256+N=2880+K=512
expectations:
- backend: iree-hip
  version: 3.14.0*
  reason: Attention with no keys does not compile.
  cases:
    attention/plain/f32/b1-h2-kv2-l3-s0-d8/exact: {stage: compile, signature: c7b5b00a2e400ace, message: 368808f64505d7e7}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: A convolution with one column of outputs does not compile if its stride leaves a remainder.
  cases:
    conv/nchw/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 819d8cc42e2fc3a5}
    conv/nchw/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: d39413dbacf0e554}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 04d2c997ba7a1eb1}
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 1481760da1f869d9}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: Some convolutions whose stride leaves a remainder do not compile. IREE pads them by -1.
  cases:
    conv/nchw/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: fb01b19515dc7757}
    conv/nhwc/bf16-in-f32-to-bf16/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 4c2623a85ba783a2}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 2811b488e4f008a9}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 2811b488e4f008a9}
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 97e435e7ee3584da}
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 1d2b2d682eb81060}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 2ca119eeaffcc2a4}
    conv/nhwc/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 63b1653eb06f6bee}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n3-c5-o7-i9x14-k4x4-s4x4-p0x0-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 58253f79743ca7bd}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 47a7eb2707fb5c0d}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 47a7eb2707fb5c0d}
- backend: iree-hip
  version: 3.14.0*
  reason: Nothing that reads or writes FP6 at run time compiles, though the chip has the instructions.
  cases:
    f64/cast/e2m3-to-f64/all: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    f64/cast/e2m3-to-f64/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    f64/cast/e2m3-to-f64/single: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    f64/cast/e2m3-to-f64/strided: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    f64/cast/e2m3-to-f64/tail: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    f64/cast/e2m3-to-f64/transposed: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    f64/cast/e3m2-to-f64/all: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    f64/cast/e3m2-to-f64/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    f64/cast/e3m2-to-f64/single: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    f64/cast/e3m2-to-f64/strided: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    f64/cast/e3m2-to-f64/tail: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    f64/cast/e3m2-to-f64/transposed: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    f64/cast/f64-to-e2m3/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 50df4cfdbb103679}
    f64/cast/f64-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 50df4cfdbb103679}
    f64/cast/f64-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091, message: 50df4cfdbb103679}
    f64/cast/f64-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 50df4cfdbb103679}
    f64/cast/f64-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 50df4cfdbb103679}
    f64/cast/f64-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 50df4cfdbb103679}
    f64/cast/f64-to-e3m2/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 27e9de8fb1b0d363}
    f64/cast/f64-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 27e9de8fb1b0d363}
    f64/cast/f64-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091, message: 27e9de8fb1b0d363}
    f64/cast/f64-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 27e9de8fb1b0d363}
    f64/cast/f64-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 27e9de8fb1b0d363}
    f64/cast/f64-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 27e9de8fb1b0d363}
    f64/constant/f64-to-e2m3: {stage: compile, signature: 9be4814d95f56d95, message: cb19f5f8635de93e}
    f64/constant/f64-to-e3m2: {stage: compile, signature: 9be4814d95f56d95, message: 53481b6185487983}
    mx/cast/bf16-to-e2m3/all: {stage: compile, signature: 4b54f0d6665f4091, message: cd51e16b56aedb71}
    mx/cast/bf16-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: cd51e16b56aedb71}
    mx/cast/bf16-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091, message: cd51e16b56aedb71}
    mx/cast/bf16-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091, message: cd51e16b56aedb71}
    mx/cast/bf16-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091, message: cd51e16b56aedb71}
    mx/cast/bf16-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: cd51e16b56aedb71}
    mx/cast/bf16-to-e3m2/all: {stage: compile, signature: 4b54f0d6665f4091, message: 0ae1acbc2c8f7ed1}
    mx/cast/bf16-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 0ae1acbc2c8f7ed1}
    mx/cast/bf16-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091, message: 0ae1acbc2c8f7ed1}
    mx/cast/bf16-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 0ae1acbc2c8f7ed1}
    mx/cast/bf16-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 0ae1acbc2c8f7ed1}
    mx/cast/bf16-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 0ae1acbc2c8f7ed1}
    mx/cast/e2m3-to-bf16/all: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-bf16/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-bf16/single: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-bf16/strided: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-bf16/tail: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-bf16/transposed: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f16/all: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f16/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f16/single: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f16/strided: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f16/tail: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f16/transposed: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f32/all: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f32/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f32/single: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f32/strided: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f32/tail: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e2m3-to-f32/transposed: {stage: compile, signature: da91c27f6a9243a9, message: 0c9b709be5e8f2bc}
    mx/cast/e3m2-to-bf16/all: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-bf16/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-bf16/single: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-bf16/strided: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-bf16/tail: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-bf16/transposed: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f16/all: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f16/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f16/single: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f16/strided: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f16/tail: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f16/transposed: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f32/all: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f32/shuffled: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f32/single: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f32/strided: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f32/tail: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/e3m2-to-f32/transposed: {stage: compile, signature: da91c27f6a9243a9, message: b1fa276d81a6c415}
    mx/cast/f16-to-e2m3/all: {stage: compile, signature: 4b54f0d6665f4091, message: f90c183530eb455e}
    mx/cast/f16-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: f90c183530eb455e}
    mx/cast/f16-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091, message: f90c183530eb455e}
    mx/cast/f16-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091, message: f90c183530eb455e}
    mx/cast/f16-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091, message: f90c183530eb455e}
    mx/cast/f16-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: f90c183530eb455e}
    mx/cast/f16-to-e3m2/all: {stage: compile, signature: 4b54f0d6665f4091, message: a49b712423e99027}
    mx/cast/f16-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: a49b712423e99027}
    mx/cast/f16-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091, message: a49b712423e99027}
    mx/cast/f16-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091, message: a49b712423e99027}
    mx/cast/f16-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091, message: a49b712423e99027}
    mx/cast/f16-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: a49b712423e99027}
    mx/cast/f32-to-e2m3/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/cast/f32-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/cast/f32-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/cast/f32-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/cast/f32-to-e2m3/sweep: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/cast/f32-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/cast/f32-to-e3m2/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/cast/f32-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/cast/f32-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/cast/f32-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/cast/f32-to-e3m2/sweep: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/cast/f32-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/constant/bf16-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/bf16-to-e3m2: {stage: compile, signature: c83dd6c62529afda}
    mx/constant/f16-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/f16-to-e3m2: {stage: compile, signature: 73fbb51190288eb7}
    mx/constant/f32-to-e2m3: {stage: compile, signature: 9be4814d95f56d95, message: ce463d3163e2cef6}
    mx/constant/f32-to-e3m2: {stage: compile, signature: 403eb93f74a4c4f3, message: 3b45e3a2348696a7}
    mx/dequantize/e2m3-to-bf16/elements: {stage: compile, signature: 2f700f8f2f697769, message: 60662bd55ebc03de}
    mx/dequantize/e2m3-to-bf16/scales: {stage: compile, signature: 2f700f8f2f697769, message: 60662bd55ebc03de}
    mx/dequantize/e2m3-to-f32/elements: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/dequantize/e2m3-to-f32/scales: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/dequantize/e3m2-to-bf16/elements: {stage: compile, signature: dad43ad68797df1e, message: 8ea4f3d58fc53ddd}
    mx/dequantize/e3m2-to-bf16/scales: {stage: compile, signature: dad43ad68797df1e, message: 8ea4f3d58fc53ddd}
    mx/dequantize/e3m2-to-f32/elements: {stage: compile, signature: dad43ad68797df1e, message: 4651328a6fdd23a2}
    mx/dequantize/e3m2-to-f32/scales: {stage: compile, signature: dad43ad68797df1e, message: 4651328a6fdd23a2}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: 2f700f8f2f697769, message: 81d01594969aa759}
    mx/quantize/bf16-to-e2m3/elements: {stage: compile, signature: c5fe8aff2221cd5a, message: 279354a04af3700a}
    mx/quantize/bf16-to-e2m3/ragged: {stage: compile, signature: 06e872e79be57881, message: 403a77b553d10356}
    mx/quantize/bf16-to-e2m3/scales: {stage: compile, signature: c5fe8aff2221cd5a, message: 279354a04af3700a}
    mx/quantize/bf16-to-e2m3/specials: {stage: compile, signature: c5fe8aff2221cd5a, message: 279354a04af3700a}
    mx/quantize/bf16-to-e3m2/elements: {stage: compile, signature: d0083921f3d73372, message: 37122d2a05e9b578}
    mx/quantize/bf16-to-e3m2/ragged: {stage: compile, signature: 39d98f4ebf176d19, message: 3871164269f96a1a}
    mx/quantize/bf16-to-e3m2/scales: {stage: compile, signature: d0083921f3d73372, message: 37122d2a05e9b578}
    mx/quantize/bf16-to-e3m2/specials: {stage: compile, signature: d0083921f3d73372, message: 37122d2a05e9b578}
    mx/quantize/f32-to-e2m3/elements: {stage: compile, signature: c5fe8aff2221cd5a, message: 279354a04af3700a}
    mx/quantize/f32-to-e2m3/ragged: {stage: compile, signature: 06e872e79be57881, message: 403a77b553d10356}
    mx/quantize/f32-to-e2m3/scales: {stage: compile, signature: c5fe8aff2221cd5a, message: 279354a04af3700a}
    mx/quantize/f32-to-e2m3/specials: {stage: compile, signature: c5fe8aff2221cd5a, message: 279354a04af3700a}
    mx/quantize/f32-to-e3m2/elements: {stage: compile, signature: d0083921f3d73372, message: 37122d2a05e9b578}
    mx/quantize/f32-to-e3m2/ragged: {stage: compile, signature: 39d98f4ebf176d19, message: 3871164269f96a1a}
    mx/quantize/f32-to-e3m2/scales: {stage: compile, signature: d0083921f3d73372, message: 37122d2a05e9b578}
    mx/quantize/f32-to-e3m2/specials: {stage: compile, signature: d0083921f3d73372, message: 37122d2a05e9b578}
    mx/roundtrip/f32-via-e2m3/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/roundtrip/f32-via-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 5127b16af8fe4991}
    mx/roundtrip/f32-via-e3m2/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
    mx/roundtrip/f32-via-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 8d8bbd208f2d162f}
- backend: iree-hip
  chip: gfx90a
  version: 3.14.0*
  reason: A cast to bf16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12}
    f64/cast/f64-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+down/all: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+toward-zero/all: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+up/all: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f16-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12}
    half/cast/f32-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: A cast to bf16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: c0a6365af55f5cf8}
    f64/cast/f64-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: c0a6365af55f5cf8}
    f64/cast/f64-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: c0a6365af55f5cf8}
    f64/cast/f64-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: c0a6365af55f5cf8}
    f64/cast/f64-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: c0a6365af55f5cf8}
    f64/cast/f64-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: c0a6365af55f5cf8}
    f64/cast/f64-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    f64/cast/f64-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: f56ae861fd074a2d}
    half/cast/f16-to-bf16+down/all: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+toward-zero/all: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+up/all: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f16-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: ac05c00836438150}
    half/cast/f32-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: 82f011fc502ae523}
    half/cast/f32-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 82f011fc502ae523}
    half/cast/f32-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: 82f011fc502ae523}
    half/cast/f32-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: 82f011fc502ae523}
    half/cast/f32-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: 82f011fc502ae523}
    half/cast/f32-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 82f011fc502ae523}
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
    half/cast/f32-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 896364d86cec6e5b}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: A cast to bf16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    f64/cast/f64-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 1d491294c5adcd97}
    half/cast/f16-to-bf16+down/all: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+toward-zero/all: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+up/all: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f16-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: de8ed0844e29ac4d}
    half/cast/f32-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
    half/cast/f32-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: a39d275f78a410a3}
- backend: iree-hip
  version: 3.14.0*
  reason: A constant cast to FP4 does not compile unless its length is whole vectors.
  cases:
    f64/constant/f64-to-e2m1: {stage: compile, signature: 375d039681a44115, message: 5b7c2d3f60a9ab74}
    mx/constant/bf16-to-e2m1: {stage: compile, signature: f32f3e8c16cc927d, message: 5b7c2d3f60a9ab74}
    mx/constant/f16-to-e2m1: {stage: compile, signature: 219535e20e8e0cdf, message: 5b7c2d3f60a9ab74}
    mx/constant/f32-to-e2m1: {stage: compile, signature: 47420034d8d1154b, message: 5b7c2d3f60a9ab74}
- backend: iree-hip
  version: 3.14.0*
  reason: A cast to FP8 with a rounding mode does not compile.
  cases:
    half/cast/bf16-to-e4m3fn+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: 24bf2db04687a45e}
    half/cast/bf16-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 24bf2db04687a45e}
    half/cast/bf16-to-e4m3fn+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: 24bf2db04687a45e}
    half/cast/bf16-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 24bf2db04687a45e}
    half/cast/bf16-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 24bf2db04687a45e}
    half/cast/bf16-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 24bf2db04687a45e}
    half/cast/bf16-to-e4m3fn+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091, message: 908e86904f4fce89}
    half/cast/bf16-to-e4m3fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 908e86904f4fce89}
    half/cast/bf16-to-e4m3fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: 908e86904f4fce89}
    half/cast/bf16-to-e4m3fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 908e86904f4fce89}
    half/cast/bf16-to-e4m3fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 908e86904f4fce89}
    half/cast/bf16-to-e4m3fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 908e86904f4fce89}
    half/cast/bf16-to-e4m3fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: a85457ec94a2887f}
    half/cast/bf16-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: a85457ec94a2887f}
    half/cast/bf16-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: a85457ec94a2887f}
    half/cast/bf16-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: a85457ec94a2887f}
    half/cast/bf16-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: a85457ec94a2887f}
    half/cast/bf16-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: a85457ec94a2887f}
    half/cast/bf16-to-e4m3fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091, message: 5e4430a3df426198}
    half/cast/bf16-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 5e4430a3df426198}
    half/cast/bf16-to-e4m3fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: 5e4430a3df426198}
    half/cast/bf16-to-e4m3fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 5e4430a3df426198}
    half/cast/bf16-to-e4m3fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 5e4430a3df426198}
    half/cast/bf16-to-e4m3fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 5e4430a3df426198}
    half/cast/bf16-to-e5m2+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: c06253cb16771ce2}
    half/cast/bf16-to-e5m2+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: c06253cb16771ce2}
    half/cast/bf16-to-e5m2+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: c06253cb16771ce2}
    half/cast/bf16-to-e5m2+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: c06253cb16771ce2}
    half/cast/bf16-to-e5m2+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: c06253cb16771ce2}
    half/cast/bf16-to-e5m2+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: c06253cb16771ce2}
    half/cast/bf16-to-e5m2+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091, message: 3f0f21d4030352e1}
    half/cast/bf16-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 3f0f21d4030352e1}
    half/cast/bf16-to-e5m2fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: 3f0f21d4030352e1}
    half/cast/bf16-to-e5m2fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 3f0f21d4030352e1}
    half/cast/bf16-to-e5m2fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 3f0f21d4030352e1}
    half/cast/bf16-to-e5m2fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 3f0f21d4030352e1}
    half/cast/bf16-to-e5m2fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: f51f341fbca77cc0}
    half/cast/bf16-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: f51f341fbca77cc0}
    half/cast/bf16-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: f51f341fbca77cc0}
    half/cast/bf16-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: f51f341fbca77cc0}
    half/cast/bf16-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: f51f341fbca77cc0}
    half/cast/bf16-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: f51f341fbca77cc0}
    half/cast/bf16-to-e5m2fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091, message: 530a6877c87dbb2f}
    half/cast/bf16-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 530a6877c87dbb2f}
    half/cast/bf16-to-e5m2fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: 530a6877c87dbb2f}
    half/cast/bf16-to-e5m2fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 530a6877c87dbb2f}
    half/cast/bf16-to-e5m2fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 530a6877c87dbb2f}
    half/cast/bf16-to-e5m2fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 530a6877c87dbb2f}
    half/cast/f16-to-e4m3fn+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: 711a1dd02d770b9e}
    half/cast/f16-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 711a1dd02d770b9e}
    half/cast/f16-to-e4m3fn+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: 711a1dd02d770b9e}
    half/cast/f16-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 711a1dd02d770b9e}
    half/cast/f16-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 711a1dd02d770b9e}
    half/cast/f16-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 711a1dd02d770b9e}
    half/cast/f16-to-e4m3fn+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091, message: 20a1fb2325618c99}
    half/cast/f16-to-e4m3fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 20a1fb2325618c99}
    half/cast/f16-to-e4m3fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: 20a1fb2325618c99}
    half/cast/f16-to-e4m3fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 20a1fb2325618c99}
    half/cast/f16-to-e4m3fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 20a1fb2325618c99}
    half/cast/f16-to-e4m3fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 20a1fb2325618c99}
    half/cast/f16-to-e4m3fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: 04465ee243be61fc}
    half/cast/f16-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 04465ee243be61fc}
    half/cast/f16-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: 04465ee243be61fc}
    half/cast/f16-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 04465ee243be61fc}
    half/cast/f16-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 04465ee243be61fc}
    half/cast/f16-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 04465ee243be61fc}
    half/cast/f16-to-e4m3fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091, message: b608eca601d89a94}
    half/cast/f16-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: b608eca601d89a94}
    half/cast/f16-to-e4m3fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: b608eca601d89a94}
    half/cast/f16-to-e4m3fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: b608eca601d89a94}
    half/cast/f16-to-e4m3fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: b608eca601d89a94}
    half/cast/f16-to-e4m3fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: b608eca601d89a94}
    half/cast/f16-to-e5m2+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: d5be2d192971a913}
    half/cast/f16-to-e5m2+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: d5be2d192971a913}
    half/cast/f16-to-e5m2+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: d5be2d192971a913}
    half/cast/f16-to-e5m2+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: d5be2d192971a913}
    half/cast/f16-to-e5m2+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: d5be2d192971a913}
    half/cast/f16-to-e5m2+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: d5be2d192971a913}
    half/cast/f16-to-e5m2+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091, message: 0fbc5462a45066fa}
    half/cast/f16-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 0fbc5462a45066fa}
    half/cast/f16-to-e5m2fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: 0fbc5462a45066fa}
    half/cast/f16-to-e5m2fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 0fbc5462a45066fa}
    half/cast/f16-to-e5m2fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 0fbc5462a45066fa}
    half/cast/f16-to-e5m2fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 0fbc5462a45066fa}
    half/cast/f16-to-e5m2fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: 718f21d9849d7673}
    half/cast/f16-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 718f21d9849d7673}
    half/cast/f16-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: 718f21d9849d7673}
    half/cast/f16-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 718f21d9849d7673}
    half/cast/f16-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 718f21d9849d7673}
    half/cast/f16-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 718f21d9849d7673}
    half/cast/f16-to-e5m2fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091, message: 99631677f02ab492}
    half/cast/f16-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 99631677f02ab492}
    half/cast/f16-to-e5m2fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: 99631677f02ab492}
    half/cast/f16-to-e5m2fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 99631677f02ab492}
    half/cast/f16-to-e5m2fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 99631677f02ab492}
    half/cast/f16-to-e5m2fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 99631677f02ab492}
    half/cast/f32-to-e4m3fn+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: cfb4cdefbc3a7d74}
    half/cast/f32-to-e4m3fn+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: cfb4cdefbc3a7d74}
    half/cast/f32-to-e4m3fn+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: cfb4cdefbc3a7d74}
    half/cast/f32-to-e4m3fn+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: cfb4cdefbc3a7d74}
    half/cast/f32-to-e4m3fn+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: cfb4cdefbc3a7d74}
    half/cast/f32-to-e4m3fn+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: cfb4cdefbc3a7d74}
    half/cast/f32-to-e4m3fn+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: f81a45b8ba429a51}
    half/cast/f32-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: f81a45b8ba429a51}
    half/cast/f32-to-e4m3fn+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: f81a45b8ba429a51}
    half/cast/f32-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: f81a45b8ba429a51}
    half/cast/f32-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: f81a45b8ba429a51}
    half/cast/f32-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: f81a45b8ba429a51}
    half/cast/f32-to-e4m3fn+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 413429ac966cf1c0}
    half/cast/f32-to-e4m3fn+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 413429ac966cf1c0}
    half/cast/f32-to-e4m3fn+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: 413429ac966cf1c0}
    half/cast/f32-to-e4m3fn+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 413429ac966cf1c0}
    half/cast/f32-to-e4m3fn+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 413429ac966cf1c0}
    half/cast/f32-to-e4m3fn+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 413429ac966cf1c0}
    half/cast/f32-to-e4m3fnuz+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: b84cc7a7596702a4}
    half/cast/f32-to-e4m3fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: b84cc7a7596702a4}
    half/cast/f32-to-e4m3fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: b84cc7a7596702a4}
    half/cast/f32-to-e4m3fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: b84cc7a7596702a4}
    half/cast/f32-to-e4m3fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: b84cc7a7596702a4}
    half/cast/f32-to-e4m3fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: b84cc7a7596702a4}
    half/cast/f32-to-e4m3fnuz+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: a28bb15120fdeb8e}
    half/cast/f32-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: a28bb15120fdeb8e}
    half/cast/f32-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: a28bb15120fdeb8e}
    half/cast/f32-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: a28bb15120fdeb8e}
    half/cast/f32-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: a28bb15120fdeb8e}
    half/cast/f32-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: a28bb15120fdeb8e}
    half/cast/f32-to-e4m3fnuz+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: abe186672c82fee8}
    half/cast/f32-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: abe186672c82fee8}
    half/cast/f32-to-e4m3fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: abe186672c82fee8}
    half/cast/f32-to-e4m3fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: abe186672c82fee8}
    half/cast/f32-to-e4m3fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: abe186672c82fee8}
    half/cast/f32-to-e4m3fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: abe186672c82fee8}
    half/cast/f32-to-e5m2+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 856068f89ad47d81}
    half/cast/f32-to-e5m2+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 856068f89ad47d81}
    half/cast/f32-to-e5m2+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: 856068f89ad47d81}
    half/cast/f32-to-e5m2+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 856068f89ad47d81}
    half/cast/f32-to-e5m2+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 856068f89ad47d81}
    half/cast/f32-to-e5m2+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 856068f89ad47d81}
    half/cast/f32-to-e5m2+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 56f532d48ee5d306}
    half/cast/f32-to-e5m2+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 56f532d48ee5d306}
    half/cast/f32-to-e5m2+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: 56f532d48ee5d306}
    half/cast/f32-to-e5m2+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 56f532d48ee5d306}
    half/cast/f32-to-e5m2+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 56f532d48ee5d306}
    half/cast/f32-to-e5m2+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 56f532d48ee5d306}
    half/cast/f32-to-e5m2+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: c6a6ebb2e03f8c5d}
    half/cast/f32-to-e5m2+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: c6a6ebb2e03f8c5d}
    half/cast/f32-to-e5m2+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: c6a6ebb2e03f8c5d}
    half/cast/f32-to-e5m2+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: c6a6ebb2e03f8c5d}
    half/cast/f32-to-e5m2+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: c6a6ebb2e03f8c5d}
    half/cast/f32-to-e5m2+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: c6a6ebb2e03f8c5d}
    half/cast/f32-to-e5m2fnuz+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: ebbc1c9ecc0b204a}
    half/cast/f32-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: ebbc1c9ecc0b204a}
    half/cast/f32-to-e5m2fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091, message: ebbc1c9ecc0b204a}
    half/cast/f32-to-e5m2fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091, message: ebbc1c9ecc0b204a}
    half/cast/f32-to-e5m2fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091, message: ebbc1c9ecc0b204a}
    half/cast/f32-to-e5m2fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: ebbc1c9ecc0b204a}
    half/cast/f32-to-e5m2fnuz+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: b7779561a529c9dc}
    half/cast/f32-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: b7779561a529c9dc}
    half/cast/f32-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: b7779561a529c9dc}
    half/cast/f32-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: b7779561a529c9dc}
    half/cast/f32-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: b7779561a529c9dc}
    half/cast/f32-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: b7779561a529c9dc}
    half/cast/f32-to-e5m2fnuz+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 96030640aedb857b}
    half/cast/f32-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 96030640aedb857b}
    half/cast/f32-to-e5m2fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: 96030640aedb857b}
    half/cast/f32-to-e5m2fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 96030640aedb857b}
    half/cast/f32-to-e5m2fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 96030640aedb857b}
    half/cast/f32-to-e5m2fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 96030640aedb857b}
- backend: iree-hip
  version: 3.14.0*
  reason: A cast to E8M0 with a rounding mode does not compile.
  cases:
    mx/cast/bf16-to-e8m0+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091, message: 90351cb0022ed9ef}
    mx/cast/bf16-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 90351cb0022ed9ef}
    mx/cast/bf16-to-e8m0+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: 90351cb0022ed9ef}
    mx/cast/bf16-to-e8m0+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 90351cb0022ed9ef}
    mx/cast/bf16-to-e8m0+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 90351cb0022ed9ef}
    mx/cast/bf16-to-e8m0+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 90351cb0022ed9ef}
    mx/cast/bf16-to-e8m0+up/all: {stage: compile, signature: 4b54f0d6665f4091, message: c0a9480b33841861}
    mx/cast/bf16-to-e8m0+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: c0a9480b33841861}
    mx/cast/bf16-to-e8m0+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: c0a9480b33841861}
    mx/cast/bf16-to-e8m0+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: c0a9480b33841861}
    mx/cast/bf16-to-e8m0+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: c0a9480b33841861}
    mx/cast/bf16-to-e8m0+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: c0a9480b33841861}
    mx/cast/f32-to-e8m0+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: ee4876e132f647aa}
    mx/cast/f32-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: ee4876e132f647aa}
    mx/cast/f32-to-e8m0+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: ee4876e132f647aa}
    mx/cast/f32-to-e8m0+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: ee4876e132f647aa}
    mx/cast/f32-to-e8m0+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: ee4876e132f647aa}
    mx/cast/f32-to-e8m0+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: ee4876e132f647aa}
    mx/cast/f32-to-e8m0+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: 0244f242164315ed}
    mx/cast/f32-to-e8m0+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: 0244f242164315ed}
    mx/cast/f32-to-e8m0+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: 0244f242164315ed}
    mx/cast/f32-to-e8m0+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: 0244f242164315ed}
    mx/cast/f32-to-e8m0+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: 0244f242164315ed}
    mx/cast/f32-to-e8m0+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: 0244f242164315ed}
    mx/cast/f64-to-e8m0+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: a400a0392e3b763b}
    mx/cast/f64-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: a400a0392e3b763b}
    mx/cast/f64-to-e8m0+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091, message: a400a0392e3b763b}
    mx/cast/f64-to-e8m0+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091, message: a400a0392e3b763b}
    mx/cast/f64-to-e8m0+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091, message: a400a0392e3b763b}
    mx/cast/f64-to-e8m0+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: a400a0392e3b763b}
    mx/cast/f64-to-e8m0+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091, message: e91f5572c0081af1}
    mx/cast/f64-to-e8m0+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091, message: e91f5572c0081af1}
    mx/cast/f64-to-e8m0+up/single: {stage: compile, signature: 4b54f0d6665f4091, message: e91f5572c0081af1}
    mx/cast/f64-to-e8m0+up/strided: {stage: compile, signature: 4b54f0d6665f4091, message: e91f5572c0081af1}
    mx/cast/f64-to-e8m0+up/tail: {stage: compile, signature: 4b54f0d6665f4091, message: e91f5572c0081af1}
    mx/cast/f64-to-e8m0+up/transposed: {stage: compile, signature: 4b54f0d6665f4091, message: e91f5572c0081af1}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: arith.scaling_extf and scaling_truncf do not compile for FP8 elements.
  cases:
    mx/dequantize/e4m3fn-to-bf16/elements: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/dequantize/e4m3fn-to-bf16/scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/dequantize/e4m3fn-to-f16/elements: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/dequantize/e4m3fn-to-f16/scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/dequantize/e4m3fn-to-f32/elements: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/dequantize/e4m3fn-to-f32/scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/dequantize/e5m2-to-bf16/elements: {stage: compile, signature: da91c27f6a9243a9, message: f499565358160eac}
    mx/dequantize/e5m2-to-bf16/scales: {stage: compile, signature: da91c27f6a9243a9, message: f499565358160eac}
    mx/dequantize/e5m2-to-f32/elements: {stage: compile, signature: da91c27f6a9243a9, message: f499565358160eac}
    mx/dequantize/e5m2-to-f32/scales: {stage: compile, signature: da91c27f6a9243a9, message: f499565358160eac}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m1-n1-k32/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m129-n65-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/exact: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/range-a: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/range-b: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/real: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/special: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/special-scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/subnormal: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/wide: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256/exact+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256/real+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m3-n5-k1056/exact: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f32/m4-n4-k128/exact: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/quantize/bf16-to-e4m3fn/elements: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/bf16-to-e4m3fn/ragged: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/bf16-to-e4m3fn/scales: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/bf16-to-e4m3fn/specials: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/bf16-to-e5m2/elements: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/bf16-to-e5m2/ragged: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/bf16-to-e5m2/scales: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/bf16-to-e5m2/specials: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/f16-to-e4m3fn/elements: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f16-to-e4m3fn/ragged: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f16-to-e4m3fn/scales: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f16-to-e4m3fn/specials: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f32-to-e4m3fn/elements: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f32-to-e4m3fn/ragged: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f32-to-e4m3fn/scales: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f32-to-e4m3fn/specials: {stage: compile, signature: 4b54f0d6665f4091, message: be15624bfe021c8a}
    mx/quantize/f32-to-e5m2/elements: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/f32-to-e5m2/ragged: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/f32-to-e5m2/scales: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    mx/quantize/f32-to-e5m2/specials: {stage: compile, signature: 4b54f0d6665f4091, message: 42008e166e2bc819}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx/normal: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx/integers: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx/tiny-scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx/normal: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx/integers: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx/tiny-scales: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/exact+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/wide+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/range-a+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/range-b+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/subnormal+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/scales+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/special+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/special-scales+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/real+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128/exact+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128/real+b-transposed: {stage: compile, signature: da91c27f6a9243a9, message: e58b491708077982}
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: {stage: compile, signature: c0f983df8db4f556, message: e58b491708077982, shapes: 4}
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6/exact: {stage: compile, signature: c545a3fc3d0c3b8d, message: be15624bfe021c8a, shapes: 4}
- backend: iree-hip
  chip: gfx90a
  version: 3.14.0*
  options: {emulate-fp8: true}
  reason: The NaN code 0xff of e4m3fn decodes to -480.
  cases:
    fp8/cast/e4m3fn-to-f32/all: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/broadcast: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/channels-last: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/shuffled: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/single: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/strided: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/tail: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/transposed: {stage: result, signature: cd2ae0d1949211b7}
- backend: iree-hip
  chip: gfx90a
  version: 3.14.0*
  options: {emulate-fp8: true}
  reason: In the software cast to FP8, values that round up to the smallest normal become zero.
  cases:
    fp8/cast/f32-to-e4m3fn+no-saturate/boundaries: {stage: result, signature: 91d15828c0cbd511}
    fp8/cast/f32-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fn+no-saturate/single: {stage: result, signature: ce6343b3971bd852}
    fp8/cast/f32-to-e4m3fn+no-saturate/strided: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fn+no-saturate/tail: {stage: result, signature: ce6343b3971bd852}
    fp8/cast/f32-to-e4m3fn+no-saturate/transposed: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fn/boundaries: {stage: result, signature: 91d15828c0cbd511}
    fp8/cast/f32-to-e4m3fn/broadcast: {stage: result, signature: 07feb9f12fca2df1}
    fp8/cast/f32-to-e4m3fn/channels-last: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fn/shuffled: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fn/single: {stage: result, signature: ce6343b3971bd852}
    fp8/cast/f32-to-e4m3fn/strided: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fn/sweep: {stage: result, signature: 592cfc82d253091e}
    fp8/cast/f32-to-e4m3fn/tail: {stage: result, signature: ce6343b3971bd852}
    fp8/cast/f32-to-e4m3fn/transposed: {stage: result, signature: bd539c13f52d0a8f}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/boundaries: {stage: result, signature: 3febd5c6095b07d5}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/shuffled: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/single: {stage: result, signature: 0ee779871fc5162e}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/strided: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/tail: {stage: result, signature: 0ee779871fc5162e}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/transposed: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e4m3fnuz/boundaries: {stage: result, signature: 3febd5c6095b07d5}
    fp8/cast/f32-to-e4m3fnuz/channels-last: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e4m3fnuz/shuffled: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e4m3fnuz/single: {stage: result, signature: 0ee779871fc5162e}
    fp8/cast/f32-to-e4m3fnuz/strided: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e4m3fnuz/sweep: {stage: result, signature: 796e2ed4d6207ebb}
    fp8/cast/f32-to-e4m3fnuz/tail: {stage: result, signature: 0ee779871fc5162e}
    fp8/cast/f32-to-e4m3fnuz/transposed: {stage: result, signature: 183ff7940b363ddd}
    fp8/cast/f32-to-e5m2+no-saturate/boundaries: {stage: result, signature: e19a167afc60a190}
    fp8/cast/f32-to-e5m2+no-saturate/shuffled: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2+no-saturate/single: {stage: result, signature: 08cf2f67ccacbba3}
    fp8/cast/f32-to-e5m2+no-saturate/strided: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2+no-saturate/tail: {stage: result, signature: 08cf2f67ccacbba3}
    fp8/cast/f32-to-e5m2+no-saturate/transposed: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2/boundaries: {stage: result, signature: e19a167afc60a190}
    fp8/cast/f32-to-e5m2/broadcast: {stage: result, signature: 958ba11c3968fffd}
    fp8/cast/f32-to-e5m2/channels-last: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2/shuffled: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2/single: {stage: result, signature: 08cf2f67ccacbba3}
    fp8/cast/f32-to-e5m2/strided: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2/sweep: {stage: result, signature: d448b6016a5a88e3}
    fp8/cast/f32-to-e5m2/tail: {stage: result, signature: 08cf2f67ccacbba3}
    fp8/cast/f32-to-e5m2/transposed: {stage: result, signature: 0e2ab16fe2aeda45}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/boundaries: {stage: result, signature: 75419c6193e0cc14}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/shuffled: {stage: result, signature: 950b37fdce481225}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/single: {stage: result, signature: b50433959fc215b5}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/strided: {stage: result, signature: 950b37fdce481225}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/tail: {stage: result, signature: b50433959fc215b5}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/transposed: {stage: result, signature: 950b37fdce481225}
    fp8/cast/f32-to-e5m2fnuz/boundaries: {stage: result, signature: 75419c6193e0cc14}
    fp8/cast/f32-to-e5m2fnuz/broadcast: {stage: result, signature: e01b92fe1c73fe44}
    fp8/cast/f32-to-e5m2fnuz/channels-last: {stage: result, signature: 950b37fdce481225}
    fp8/cast/f32-to-e5m2fnuz/shuffled: {stage: result, signature: 950b37fdce481225}
    fp8/cast/f32-to-e5m2fnuz/single: {stage: result, signature: b50433959fc215b5}
    fp8/cast/f32-to-e5m2fnuz/strided: {stage: result, signature: 950b37fdce481225}
    fp8/cast/f32-to-e5m2fnuz/sweep: {stage: result, signature: 3870850bee241850}
    fp8/cast/f32-to-e5m2fnuz/tail: {stage: result, signature: b50433959fc215b5}
    fp8/cast/f32-to-e5m2fnuz/transposed: {stage: result, signature: 950b37fdce481225}
    fp8/roundtrip/f32-via-e4m3fnuz/boundaries: {stage: result, signature: a1e4cade73684d33}
    fp8/roundtrip/f32-via-e4m3fnuz/shuffled: {stage: result, signature: f689827464420fbe}
    fp8/roundtrip/f32-via-e5m2/boundaries: {stage: result, signature: f980fdc82c996783}
    fp8/roundtrip/f32-via-e5m2/shuffled: {stage: result, signature: 025742cb010be8ac}
    fp8/roundtrip/f32-via-e5m2fnuz/boundaries: {stage: result, signature: 95d07965b62917bb}
    fp8/roundtrip/f32-via-e5m2fnuz/shuffled: {stage: result, signature: d589afd2236e0a37}
- backend: iree-hip
  chip: gfx90a
  version: 3.14.0*
  options: {emulate-fp8: true}
  reason: Two faults at once. Values that round up to the smallest normal become zero, and a negative overflow gives the NaN code 0xff, which decodes to -480.
  cases:
    fp8/roundtrip/f32-via-e4m3fn/boundaries: {stage: result, signature: 338611b896007111}
    fp8/roundtrip/f32-via-e4m3fn/shuffled: {stage: result, signature: 9da355ca00eb88e8}
- backend: iree-hip
  version: 3.14.0*
  reason: The compiler does not finish a softmax over some long axes.
  run: false
  cases:
    math/softmax/f32/4099x5@0/indexing: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/4099x5@0/precision: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/4099x5@0/extremes: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/4099x5@0/specials: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/4099x5@0/indexing: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/4099x5@0/precision: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/4099x5@0/extremes: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/4099x5@0/specials: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/4099x5@0/indexing: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/4099x5@0/precision: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/4099x5@0/extremes: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/4099x5@0/specials: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/2x66001@1/indexing: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/2x66001@1/precision: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/2x66001@1/extremes: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f32/2x66001@1/specials: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/2x66001@1/indexing: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/2x66001@1/precision: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/2x66001@1/extremes: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/f16/2x66001@1/specials: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/2x66001@1/indexing: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/2x66001@1/precision: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/2x66001@1/extremes: {stage: timeout, signature: e3b0c44298fc1c14}
    math/softmax/bf16/2x66001@1/specials: {stage: timeout, signature: e3b0c44298fc1c14}
    math/shapes/softmax/f32-to-f32/axis=-1/past20/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    math/shapes/softmax/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    math/shapes/softmax/bf16-to-bf16/each300-powers14-past20-together2/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    math/shapes/softmax/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: {stage: timeout, signature: e3b0c44298fc1c14}
    math/shapes/softmax/f16-to-f16/each300-powers14-past20-together2/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    math/shapes/softmax/f32-to-f32/each300-powers14-past20-together2/exact: {stage: timeout, signature: e3b0c44298fc1c14}
- backend: iree-hip
  version: 3.14.0*
  reason: 'The HIP driver hangs on an output with no elements: it waits for the address of an allocation of 0 bytes, which HIP gives as null.'
  run: false
  cases:
    attention/plain/f32/b1-h2-kv2-l0-s3-d8/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    conv/nchw/f32-in-f32-to-f32/n0-c3-o4-i5x5-k3x3-s1x1-p0x0-d1x1-g1/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f32-in-f32-to-f32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f32-in-f32-to-f32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f32-in-f32-to-f32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f16-in-f32-to-f16/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f16-in-f32-to-f16/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f16-in-f32-to-f16/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/bf16-in-f32-to-bf16/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/bf16-in-f32-to-bf16/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/bf16-in-f32-to-bf16/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f16-in-f32-to-f32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f16-in-f32-to-f32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/f16-in-f32-to-f32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/i8-in-i32-to-i32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/i8-in-i32-to-i32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/i8-in-i32-to-i32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/u8-i8-in-i32-to-i32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/u8-i8-in-i32-to-i32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: 'The HIP driver hangs on an output with no elements: it waits for the address of an allocation of 0 bytes, which HIP gives as null.'
  run: false
  cases:
    matmul/plain/e5m2fnuz-in-f32-to-f32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/e5m2fnuz-in-f32-to-f32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/e5m2fnuz-in-f32-to-f32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: 'The HIP driver hangs on an output with no elements: it waits for the address of an allocation of 0 bytes, which HIP gives as null.'
  run: false
  cases:
    matmul/plain/e4m3fn-in-f32-to-f32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/e4m3fn-in-f32-to-f32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/scaled/e4m3fn-in-f32-to-bf16/m0-n16-k16-tensor-tensor/exact+b-transposed: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/scaled/e4m3fn-in-f32-to-bf16/m0-n16-k16-row-column/exact+b-transposed: {stage: timeout, signature: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: 'The HIP driver hangs on an output with no elements: it waits for the address of an allocation of 0 bytes, which HIP gives as null.'
  run: false
  cases:
    matmul/plain/e4m3fn-in-f32-to-f32/m0-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n0-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/plain/e4m3fn-in-f32-to-f32/b0-m3-n5-k7/exact: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/scaled/e4m3fn-in-f32-to-bf16/m0-n16-k16-tensor-tensor/exact+b-transposed: {stage: timeout, signature: e3b0c44298fc1c14}
    matmul/scaled/e4m3fn-in-f32-to-bf16/m0-n16-k16-row-column/exact+b-transposed: {stage: timeout, signature: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, 16-bit attention rounds the scale times log2(e), and the scaled queries, to 16 bits.
  cases:
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64/slopes: {stage: result, signature: 18418cc4be0fd671, elements: 6}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 321636ea07ddc1dd, elements: 3}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 6d14576f230fa116, elements: 3}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 8a5412cd59627a7f, elements: 26}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/offset: {stage: result, signature: d519f1241fd8be5c, elements: 8}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 50960618878d58c0, elements: 17}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 4d5ce0a4d9eaffe8, elements: 26}
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 3ba1da68d83c6455, elements: 18}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: ad8ac5d53699c090, elements: 1}
    attention/causal/bf16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: 63a1a233e48ef69a, elements: 8}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: ee6026f147b1ec2b, elements: 1}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/exact: {stage: result, signature: 07ea784b426159db, elements: 1}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/real: {stage: result, signature: 3ec6664c717fc059, elements: 9}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: 681bae9639ab65dc, elements: 26}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: b3e0cfd39a1033f8, elements: 8}
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: 0aebbb92fdd4726e, elements: 9}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 4eba702b7c4322f4, elements: 5}
    attention/plain/bf16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 3ccc750cf0c886a2, elements: 32}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/sink: {stage: result, signature: 9fefdcb5b3c93006, elements: 7}
    attention/plain/bf16/b1-h2-kv2-l128-s128-d128/real: {stage: result, signature: 8aea47e7f455cb27, elements: 55}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: a27134ce794d0163, elements: 16}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: result, signature: ec37729e51243d9a, elements: 8}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: result, signature: 82baa5378be08895, elements: 18}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: result, signature: 5b48dec840a63652, elements: 5}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: result, signature: aabd6e5b28d0c9b6, elements: 14}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: result, signature: 38f1264b42ddefb9, elements: 7}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: result, signature: 37166227d66ede6c, elements: 10}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: result, signature: 9aa30b039bf91bd0, elements: 1}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: result, signature: a009b92faf3a9b27, elements: 5}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: acee6cb18eb8ac0d, elements: 12}
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: {stage: result, signature: d1e44dcface37d1f, elements: 1, shapes: 1}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, attention gives NaN, not zeros, when all of a query's keys are masked.
  cases:
    attention/masked/f32/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: c2443ef6d0cb81d2, elements: 2176}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 64eb27c6a602cdff, elements: 2181}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: d6fd65a0003b470f, elements: 2188}
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 07f69f38b95212bc, elements: 720}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 3a1d0c1698a4eaeb, elements: 720}
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 47d4d00f0be36a18, elements: 725}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, a grouped NHWC convolution swaps pixels and groups. It reads the results of a four-block MFMA in the wrong order.
  cases:
    conv/nhwc/f32-in-f32-to-f32/n1-c4-o12-i11x12-k5x5-s2x2-p2x2-d1x1-g4/exact: {stage: result, signature: dfb26b856cb7a00c, elements: 322}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, casts from f64 to 8 bits round twice, through f32.
  cases:
    f64/cast/f64-to-e4m3fnuz/boundaries: {stage: result, signature: 43ac395cfe1669f1, elements: 7426}
    f64/cast/f64-to-e4m3fnuz/shuffled: {stage: result, signature: c849c827d820b858, elements: 16386}
    f64/cast/f64-to-e4m3fnuz/single: {stage: result, signature: 71216d0684487ac7, elements: 2}
    f64/cast/f64-to-e4m3fnuz/tail: {stage: result, signature: 71216d0684487ac7, elements: 382}
    f64/cast/f64-to-e4m3fnuz/strided: {stage: result, signature: c849c827d820b858, elements: 256}
    f64/cast/f64-to-e4m3fnuz/transposed: {stage: result, signature: c849c827d820b858, elements: 262}
    f64/cast/f64-to-e5m2fnuz/boundaries: {stage: result, signature: a00ee6883f94d5f9, elements: 7426}
    f64/cast/f64-to-e5m2fnuz/shuffled: {stage: result, signature: 7a750c347b6d19fb, elements: 16394}
    f64/cast/f64-to-e5m2fnuz/single: {stage: result, signature: a717f1ca01503f11, elements: 2}
    f64/cast/f64-to-e5m2fnuz/tail: {stage: result, signature: a717f1ca01503f11, elements: 382}
    f64/cast/f64-to-e5m2fnuz/strided: {stage: result, signature: 7a750c347b6d19fb, elements: 256}
    f64/cast/f64-to-e5m2fnuz/transposed: {stage: result, signature: 7a750c347b6d19fb, elements: 257}
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: fae3af0bf22a4eb8, elements: 9470}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 237aa9ae3a43788b, elements: 23684}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: f6db2cace7607a3a, elements: 3}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: f6db2cace7607a3a, elements: 573}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 237aa9ae3a43788b, elements: 370}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 237aa9ae3a43788b, elements: 377}
    f64/cast/f64-to-e4m3fnuz+no-saturate/boundaries: {stage: result, signature: 43ac395cfe1669f1, elements: 7426}
    f64/cast/f64-to-e4m3fnuz+no-saturate/shuffled: {stage: result, signature: c849c827d820b858, elements: 16391}
    f64/cast/f64-to-e4m3fnuz+no-saturate/single: {stage: result, signature: 71216d0684487ac7, elements: 2}
    f64/cast/f64-to-e4m3fnuz+no-saturate/tail: {stage: result, signature: 71216d0684487ac7, elements: 382}
    f64/cast/f64-to-e4m3fnuz+no-saturate/strided: {stage: result, signature: c849c827d820b858, elements: 256}
    f64/cast/f64-to-e4m3fnuz+no-saturate/transposed: {stage: result, signature: c849c827d820b858, elements: 262}
    f64/cast/f64-to-e5m2fnuz+no-saturate/boundaries: {stage: result, signature: a00ee6883f94d5f9, elements: 7426}
    f64/cast/f64-to-e5m2fnuz+no-saturate/shuffled: {stage: result, signature: 7a750c347b6d19fb, elements: 16386}
    f64/cast/f64-to-e5m2fnuz+no-saturate/single: {stage: result, signature: a717f1ca01503f11, elements: 2}
    f64/cast/f64-to-e5m2fnuz+no-saturate/tail: {stage: result, signature: a717f1ca01503f11, elements: 382}
    f64/cast/f64-to-e5m2fnuz+no-saturate/strided: {stage: result, signature: 7a750c347b6d19fb, elements: 256}
    f64/cast/f64-to-e5m2fnuz+no-saturate/transposed: {stage: result, signature: 7a750c347b6d19fb, elements: 261}
    f64/constant/f64-to-f16: {stage: result, signature: df5e67b70fb337dc, elements: 290}
    f64/constant/f64-to-bf16: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/constant/f64-to-e4m3fnuz: {stage: result, signature: c849c827d820b858, elements: 256}
    f64/constant/f64-to-e5m2fnuz: {stage: result, signature: 7a750c347b6d19fb, elements: 256}
    f64/constant/f64-to-e8m0: {stage: result, signature: 237aa9ae3a43788b, elements: 370}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, the rounding mode of arith.truncf is ignored.
  cases:
    f64/cast/f64-to-f32+toward-zero/boundaries: {stage: result, signature: 905ca74758ef0ed6, elements: 35772}
    f64/cast/f64-to-f32+toward-zero/shuffled: {stage: result, signature: 635c10eb945f64ef, elements: 39955}
    f64/cast/f64-to-f32+toward-zero/single: {stage: result, signature: 1112f0e8520e2731, elements: 24}
    f64/cast/f64-to-f32+toward-zero/tail: {stage: result, signature: 1112f0e8520e2731, elements: 4584}
    f64/cast/f64-to-f32+toward-zero/strided: {stage: result, signature: 635c10eb945f64ef, elements: 624}
    f64/cast/f64-to-f32+toward-zero/transposed: {stage: result, signature: 635c10eb945f64ef, elements: 625}
    f64/cast/f64-to-f32+up/boundaries: {stage: result, signature: fbdcd9ad4a273666, elements: 36744}
    f64/cast/f64-to-f32+up/shuffled: {stage: result, signature: 421c03d247988e9b, elements: 52311}
    f64/cast/f64-to-f32+up/single: {stage: result, signature: 70778fbeda84eb48, elements: 18}
    f64/cast/f64-to-f32+up/tail: {stage: result, signature: 70778fbeda84eb48, elements: 3438}
    f64/cast/f64-to-f32+up/strided: {stage: result, signature: 421c03d247988e9b, elements: 817}
    f64/cast/f64-to-f32+up/transposed: {stage: result, signature: 421c03d247988e9b, elements: 817}
    f64/cast/f64-to-f32+down/boundaries: {stage: result, signature: 8c33d5ef50e2bddc, elements: 36744}
    f64/cast/f64-to-f32+down/shuffled: {stage: result, signature: 23375f3d53b36f3e, elements: 52313}
    f64/cast/f64-to-f32+down/single: {stage: result, signature: da5512a6d7079c2c, elements: 18}
    f64/cast/f64-to-f32+down/tail: {stage: result, signature: da5512a6d7079c2c, elements: 3438}
    f64/cast/f64-to-f32+down/strided: {stage: result, signature: 23375f3d53b36f3e, elements: 817}
    f64/cast/f64-to-f32+down/transposed: {stage: result, signature: 23375f3d53b36f3e, elements: 817}
    half/cast/f32-to-f16+toward-zero/boundaries: {stage: result, signature: cf9ce07dcbc60a1c, elements: 219260}
    half/cast/f32-to-f16+toward-zero/shuffled: {stage: result, signature: 01bd661264cd980a, elements: 37400}
    half/cast/f32-to-f16+toward-zero/single: {stage: result, signature: 0dde292a8c003421, elements: 24}
    half/cast/f32-to-f16+toward-zero/tail: {stage: result, signature: 0dde292a8c003421, elements: 4584}
    half/cast/f32-to-f16+toward-zero/strided: {stage: result, signature: 01bd661264cd980a, elements: 584}
    half/cast/f32-to-f16+toward-zero/transposed: {stage: result, signature: 01bd661264cd980a, elements: 591}
    half/cast/f32-to-f16+up/boundaries: {stage: result, signature: 3e45b014df1852a6, elements: 219283}
    half/cast/f32-to-f16+up/shuffled: {stage: result, signature: 96932eb16e726196, elements: 42010}
    half/cast/f32-to-f16+up/single: {stage: result, signature: 52a134bd43f9817a, elements: 18}
    half/cast/f32-to-f16+up/tail: {stage: result, signature: 52a134bd43f9817a, elements: 3438}
    half/cast/f32-to-f16+up/strided: {stage: result, signature: 96932eb16e726196, elements: 656}
    half/cast/f32-to-f16+up/transposed: {stage: result, signature: 96932eb16e726196, elements: 662}
    half/cast/f32-to-f16+down/boundaries: {stage: result, signature: a26fc40846777690, elements: 219283}
    half/cast/f32-to-f16+down/shuffled: {stage: result, signature: bfeadfdeb5610985, elements: 42015}
    half/cast/f32-to-f16+down/single: {stage: result, signature: 9e91276783d86e5c, elements: 18}
    half/cast/f32-to-f16+down/tail: {stage: result, signature: 9e91276783d86e5c, elements: 3438}
    half/cast/f32-to-f16+down/strided: {stage: result, signature: bfeadfdeb5610985, elements: 656}
    half/cast/f32-to-f16+down/transposed: {stage: result, signature: bfeadfdeb5610985, elements: 661}
    half/cast/bf16-to-f16+toward-zero/all: {stage: result, signature: d51c34fb6e757b22, elements: 29696}
    half/cast/bf16-to-f16+toward-zero/shuffled: {stage: result, signature: dae05721d1422f26, elements: 17110}
    half/cast/bf16-to-f16+toward-zero/single: {stage: result, signature: 19635b19f5931eef, elements: 2}
    half/cast/bf16-to-f16+toward-zero/tail: {stage: result, signature: 19635b19f5931eef, elements: 382}
    half/cast/bf16-to-f16+toward-zero/strided: {stage: result, signature: dae05721d1422f26, elements: 267}
    half/cast/bf16-to-f16+toward-zero/transposed: {stage: result, signature: dae05721d1422f26, elements: 288}
    half/cast/bf16-to-f16+up/all: {stage: result, signature: 3f06bb3ae568c867, elements: 28288}
    half/cast/bf16-to-f16+up/shuffled: {stage: result, signature: c86b268f0b3f052d, elements: 17619}
    half/cast/bf16-to-f16+up/single: {stage: result, signature: fc63693375f32b9f, elements: 5}
    half/cast/bf16-to-f16+up/tail: {stage: result, signature: fc63693375f32b9f, elements: 955}
    half/cast/bf16-to-f16+up/strided: {stage: result, signature: c86b268f0b3f052d, elements: 275}
    half/cast/bf16-to-f16+up/transposed: {stage: result, signature: c86b268f0b3f052d, elements: 291}
    half/cast/bf16-to-f16+down/all: {stage: result, signature: c56ebccd3d4aff8b, elements: 28288}
    half/cast/bf16-to-f16+down/shuffled: {stage: result, signature: 2eb93233f934a818, elements: 17555}
    half/cast/bf16-to-f16+down/single: {stage: result, signature: 9925e2a8dc4e955a, elements: 5}
    half/cast/bf16-to-f16+down/tail: {stage: result, signature: 9925e2a8dc4e955a, elements: 955}
    half/cast/bf16-to-f16+down/strided: {stage: result, signature: 2eb93233f934a818, elements: 274}
    half/cast/bf16-to-f16+down/transposed: {stage: result, signature: 2eb93233f934a818, elements: 292}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, a constant cast from f64 to f32 flushes subnormals.
  cases:
    f64/constant/f64-to-f32: {stage: result, signature: 588dd11b61481e2d, elements: 326}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: top_k has a race. Both waves of a block update the whole output in memory, with no barrier. In simulation, indices come twice.
  run: false
  cases:
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/integers: {stage: result, signature: 78f1d5307718f95e, elements: 56}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/opposite: {stage: result, signature: de8a44f5a069ed9c, elements: 196}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/extremes: {stage: result, signature: 7e58a18fb15805cb, elements: 7}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/close: {stage: result, signature: d3e9cccaf980a555, elements: 88}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/special: {stage: result, signature: 879c14aa0438a8de, elements: 191}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/integers: {stage: result, signature: 5733f5e7c1c7edfd, elements: 56}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/opposite: {stage: result, signature: 718a8e93e7d8aa13, elements: 186}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/extremes: {stage: result, signature: 58b27ad440bdd06f, elements: 5}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/close: {stage: result, signature: 4f2f4a1128a3f7b0, elements: 89}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/special: {stage: result, signature: 2866712b93c00ba3, elements: 189}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, a gather from a strided slice drops the stride.
  cases:
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2/normal: {stage: result, signature: 27ddcf910b131282, elements: 294}
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2/normal+stepped: {stage: result, signature: 407dacda413fe92c, elements: 288}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, a scatter into an argument overwrites the caller's buffer.
  cases:
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/normal: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, maximum, minimum and max lose NaN. IREE compiles arith.maximumf as maxnumf.
  cases:
    math/maximum/f32/body: {stage: result, signature: 0b3359073d872047, elements: 5862}
    math/maximum/f32/lanes: {stage: result, signature: f777a7bb8aa9dead, elements: 7059}
    math/maximum/f32/short: {stage: result, signature: f777a7bb8aa9dead, elements: 336}
    math/maximum/f32/sliced: {stage: result, signature: f777a7bb8aa9dead, elements: 652}
    math/maximum/f32/transposed: {stage: result, signature: f777a7bb8aa9dead, elements: 650}
    math/maximum/f32/transposed-b: {stage: result, signature: f777a7bb8aa9dead, elements: 653}
    math/maximum/f16/body: {stage: result, signature: af6ce464af0d27d5, elements: 6748}
    math/maximum/f16/lanes: {stage: result, signature: f1fa42492cf37ddd, elements: 7059}
    math/maximum/f16/short: {stage: result, signature: f1fa42492cf37ddd, elements: 336}
    math/maximum/f16/sliced: {stage: result, signature: f1fa42492cf37ddd, elements: 652}
    math/maximum/f16/transposed: {stage: result, signature: f1fa42492cf37ddd, elements: 650}
    math/maximum/f16/transposed-b: {stage: result, signature: f1fa42492cf37ddd, elements: 653}
    math/maximum/bf16/body: {stage: result, signature: 063310e432604fac, elements: 3070}
    math/maximum/bf16/lanes: {stage: result, signature: 5debb9caeced614f, elements: 3529}
    math/maximum/bf16/short: {stage: result, signature: 5debb9caeced614f, elements: 168}
    math/maximum/bf16/sliced: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/maximum/bf16/transposed: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/maximum/bf16/transposed-b: {stage: result, signature: 5debb9caeced614f, elements: 328}
    math/maximum/f32/channels-last: {stage: result, signature: f777a7bb8aa9dead, elements: 702}
    math/maximum/f32/scalar-a: {stage: result, signature: 4393631254acd076, elements: 355}
    math/maximum/f32/scalar-b: {stage: result, signature: 962b26a2d7e847b5, elements: 352}
    math/maximum/f16/channels-last: {stage: result, signature: f1fa42492cf37ddd, elements: 702}
    math/maximum/f16/scalar-a: {stage: result, signature: d565e8f43981eec8, elements: 355}
    math/maximum/f16/scalar-b: {stage: result, signature: a9f91a841d70fbef, elements: 352}
    math/maximum/bf16/channels-last: {stage: result, signature: 5debb9caeced614f, elements: 355}
    math/maximum/bf16/scalar-a: {stage: result, signature: 5bc26f9918e12d7f, elements: 178}
    math/maximum/bf16/scalar-b: {stage: result, signature: a889bffe7c964815, elements: 175}
    math/minimum/f32/body: {stage: result, signature: 0b3359073d872047, elements: 5862}
    math/minimum/f32/lanes: {stage: result, signature: f777a7bb8aa9dead, elements: 7059}
    math/minimum/f32/short: {stage: result, signature: f777a7bb8aa9dead, elements: 336}
    math/minimum/f32/sliced: {stage: result, signature: f777a7bb8aa9dead, elements: 652}
    math/minimum/f32/transposed: {stage: result, signature: f777a7bb8aa9dead, elements: 650}
    math/minimum/f32/transposed-b: {stage: result, signature: f777a7bb8aa9dead, elements: 653}
    math/minimum/f16/body: {stage: result, signature: af6ce464af0d27d5, elements: 6748}
    math/minimum/f16/lanes: {stage: result, signature: f1fa42492cf37ddd, elements: 7059}
    math/minimum/f16/short: {stage: result, signature: f1fa42492cf37ddd, elements: 336}
    math/minimum/f16/sliced: {stage: result, signature: f1fa42492cf37ddd, elements: 652}
    math/minimum/f16/transposed: {stage: result, signature: f1fa42492cf37ddd, elements: 650}
    math/minimum/f16/transposed-b: {stage: result, signature: f1fa42492cf37ddd, elements: 653}
    math/minimum/bf16/body: {stage: result, signature: 063310e432604fac, elements: 3070}
    math/minimum/bf16/lanes: {stage: result, signature: 5debb9caeced614f, elements: 3529}
    math/minimum/bf16/short: {stage: result, signature: 5debb9caeced614f, elements: 168}
    math/minimum/bf16/sliced: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/minimum/bf16/transposed: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/minimum/bf16/transposed-b: {stage: result, signature: 5debb9caeced614f, elements: 328}
    math/max/f32/67x131@1/specials: {stage: result, signature: 94fbcee6be4ca494, elements: 178}
    math/max/f16/67x131@1/specials: {stage: result, signature: 622af3f9587c56c4, elements: 178}
    math/max/bf16/67x131@1/specials: {stage: result, signature: b2dec0f0a0fe6581, elements: 178}
    math/max/f32/45x67@0/specials: {stage: result, signature: ebabdabfbd3389f2, elements: 67}
    math/max/f16/45x67@0/specials: {stage: result, signature: 5f7aa3a0299d30d9, elements: 67}
    math/max/bf16/45x67@0/specials: {stage: result, signature: d32fc1a9125d899b, elements: 67}
    math/max/f32/5x37x19@1/specials: {stage: result, signature: a66aa49b599da2dd, elements: 63}
    math/max/f16/5x37x19@1/specials: {stage: result, signature: 3c0a479c5d947126, elements: 63}
    math/max/bf16/5x37x19@1/specials: {stage: result, signature: 1af5c62f2c4d2555, elements: 63}
    math/max/f32/4099x5@0/specials: {stage: result, signature: 5f86367dd7bae6a2, elements: 9}
    math/max/f16/4099x5@0/specials: {stage: result, signature: f547072301f99179, elements: 10}
    math/max/bf16/4099x5@0/specials: {stage: result, signature: 0fe1b47bcbae89e3, elements: 9}
    math/max/f32/7@0/specials: {stage: result, signature: 2f0b52f41ddeef5b, elements: 31}
    math/max/f16/7@0/specials: {stage: result, signature: fafef77f69b51d1a, elements: 31}
    math/max/bf16/7@0/specials: {stage: result, signature: 3f365479f8fabda6, elements: 32}
    math/max/f32/2x4x1024@-1/specials: {stage: result, signature: cad0f3888ad2031a, elements: 42}
    math/max/f16/2x4x1024@-1/specials: {stage: result, signature: fde6db3542fc89eb, elements: 42}
    math/max/bf16/2x4x1024@-1/specials: {stage: result, signature: b7c8fb95dcddafca, elements: 42}
    math/max/f32/2x66001@1/specials: {stage: result, signature: a80bb811edf7e656, elements: 2}
    math/max/f16/2x66001@1/specials: {stage: result, signature: 1f5f910390e4a9f9, elements: 2}
    math/max/bf16/2x66001@1/specials: {stage: result, signature: a9e0cd8338dc8866, elements: 2}
    math/max/f32/65600x2@1/specials: {stage: result, signature: 3dc1d7f6c515e4ab, elements: 21866}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, sinh in f16 is a difference of two exponentials, and loses the sign of zero.
  cases:
    math/sinh/f16/body: {stage: result, signature: 94751be059d25844, elements: 2}
    math/sinh/f16/lanes: {stage: result, signature: 94751be059d25844, elements: 21}
    math/sinh/f16/short: {stage: result, signature: 94751be059d25844, elements: 1}
    math/sinh/f16/sliced: {stage: result, signature: 94751be059d25844, elements: 9}
    math/sinh/f16/transposed: {stage: result, signature: 94751be059d25844, elements: 9}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, linalg.softmax in bf16 keeps its sum in bf16.
  cases:
    math/softmax/bf16/67x131@1/indexing: {stage: result, signature: 95af755d88a6720e, elements: 41}
    math/softmax/bf16/67x131@1/sliced: {stage: result, signature: 9b6ce71f56be6d7b, elements: 7}
    math/softmax/bf16/67x131@1/transposed: {stage: result, signature: acb60234458e7770, elements: 1}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: A product of two different float types does not compile.
  cases:
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/special: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/real: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/exact: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/wide: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/ties: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/special: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e4m3fnuz-e5m2fnuz-in-f32-to-f32/m17-n48-k80-tb/real: {stage: compile, signature: e2a1745f0031ff3b, message: f12c0d5793075912}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/special: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
    matmul/plain/e5m2fnuz-e4m3fnuz-in-f32-to-f16/m17-n48-k80-tb/real: {stage: compile, signature: e2a1745f0031ff3b, message: 89ba0720f7d57c58}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, a product reads uint8 operands as int8. It uses the signed matrix instruction.
  cases:
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 63be7bccbbb4f414, elements: 1073}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: fb17c13c38b0feb4, elements: 525}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: b32041ab52ae5fb0, elements: 521}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 785f17b8d019ad35, elements: 550}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: cb43264165f7e620, elements: 1073}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: 3da3e9aa0df0cf48, elements: 405}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: 2abfa39f255f8567, elements: 534}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: faeef55721cf6e5e, elements: 544}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 3e993d98e9529a1b, elements: 1073}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: 639228622aabf390, elements: 739}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: a409e78e49d6c62e, elements: 785}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 6905d470e5b57254, elements: 374}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/wide: {stage: result, signature: c7563f903dbf870c, elements: 4096}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/special: {stage: result, signature: f86ce9e8dd2270ee, elements: 2240}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/wide: {stage: result, signature: 7903e6a7b631f57e, elements: 16384}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/special: {stage: result, signature: 981b6a07af60305b, elements: 8960}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/wide: {stage: result, signature: 1183b2431a94fe1d, elements: 192}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/special: {stage: result, signature: 92689c98711d2c37, elements: 105}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/wide: {stage: result, signature: 8850687237f603cb, elements: 35}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/special: {stage: result, signature: b661b4ea5760a4fb, elements: 12}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/wide: {stage: result, signature: 5a10ec264b80fbe4, elements: 297}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/special: {stage: result, signature: 51d2363ab21b5882, elements: 155}
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 59e09386ed539b0e, elements: 6}
    matmul/plain/i8-u8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 974e8c611d5ee5f7, elements: 6}
    matmul/plain/u8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: df2895b1c02113d4, elements: 4}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: Some f16 products with K = 5 do not compile. LLVM cannot select an integer constant of type f32.
  cases:
    matmul/plain/f16-in-f32-to-f16/m1100-n3-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: a4d6dd2633d3ee1c}
    matmul/plain/f16-in-f32-to-f16/m3-n1100-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: b28bc74e95ee3c92}
    matmul/plain/f16-in-f32-to-f32/m1100-n3-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: a4d6dd2633d3ee1c}
    matmul/plain/f16-in-f32-to-f32/m3-n1100-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: b28bc74e95ee3c92}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, the software cast to FP4 rounds ties away from zero, and drops the sign of values below 0.5.
  cases:
    mx/cast/f32-to-e2m1/boundaries: {stage: result, signature: 58471738d053ebd3, elements: 1363}
    mx/cast/f32-to-e2m1/shuffled: {stage: result, signature: 4c1db51788356be1, elements: 12938}
    mx/cast/f32-to-e2m1/single: {stage: result, signature: 60e941470b6e5166, elements: 6}
    mx/cast/f32-to-e2m1/tail: {stage: result, signature: 60e941470b6e5166, elements: 1146}
    mx/cast/f32-to-e2m1/strided: {stage: result, signature: 4c1db51788356be1, elements: 202}
    mx/cast/f32-to-e2m1/transposed: {stage: result, signature: 4c1db51788356be1, elements: 214}
    mx/cast/f16-to-e2m1/all: {stage: result, signature: a57b2d40143c85be, elements: 14342}
    mx/cast/f16-to-e2m1/shuffled: {stage: result, signature: 28c8f1b96094e73e, elements: 3339}
    mx/cast/f16-to-e2m1/single: {stage: result, signature: 825ee76b8c4e9e3f, elements: 6}
    mx/cast/f16-to-e2m1/tail: {stage: result, signature: 825ee76b8c4e9e3f, elements: 1146}
    mx/cast/f16-to-e2m1/strided: {stage: result, signature: 28c8f1b96094e73e, elements: 51}
    mx/cast/f16-to-e2m1/transposed: {stage: result, signature: 28c8f1b96094e73e, elements: 65}
    mx/cast/bf16-to-e2m1/all: {stage: result, signature: ad676e26408fc017, elements: 16134}
    mx/cast/bf16-to-e2m1/shuffled: {stage: result, signature: 935d9b8fc3da3598, elements: 9871}
    mx/cast/bf16-to-e2m1/single: {stage: result, signature: d69a63c5d2d5a66a, elements: 6}
    mx/cast/bf16-to-e2m1/tail: {stage: result, signature: d69a63c5d2d5a66a, elements: 1146}
    mx/cast/bf16-to-e2m1/strided: {stage: result, signature: 935d9b8fc3da3598, elements: 154}
    mx/cast/bf16-to-e2m1/transposed: {stage: result, signature: 935d9b8fc3da3598, elements: 163}
    mx/roundtrip/f32-via-e2m1/boundaries: {stage: result, signature: ce734b808a08a898, elements: 1363}
    mx/roundtrip/f32-via-e2m1/shuffled: {stage: result, signature: d0e0d8f8bb235e8c, elements: 13003}
    mx/pack/f32-to-e2m1/64-bytes/order: {stage: result, signature: 7b68aac2fa5b1052, elements: 512}
    mx/pack/f32-to-e2m1/64-bytes/boundaries: {stage: result, signature: ace0228d2268602e, elements: 885}
    mx/pack/f32-to-e2m1/67-bytes/order: {stage: result, signature: d63c204ce75fd6ec, elements: 536}
    mx/pack/f32-to-e2m1/67-bytes/boundaries: {stage: result, signature: cd8e343e76dca768, elements: 927}
    mx/pack/f16-to-e2m1/64-bytes/order: {stage: result, signature: 6b505f888ca6693a, elements: 512}
    mx/pack/f16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 72aad038c317d9f8, elements: 881}
    mx/pack/f16-to-e2m1/67-bytes/order: {stage: result, signature: ad1782853d9d10e2, elements: 536}
    mx/pack/f16-to-e2m1/67-bytes/boundaries: {stage: result, signature: 164854775f1f6bbb, elements: 924}
    mx/pack/bf16-to-e2m1/64-bytes/order: {stage: result, signature: 09005211f480b374, elements: 512}
    mx/pack/bf16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 451e7b24067510cc, elements: 889}
    mx/pack/bf16-to-e2m1/67-bytes/order: {stage: result, signature: 961ddba5a46dc88b, elements: 536}
    mx/pack/bf16-to-e2m1/67-bytes/boundaries: {stage: result, signature: 01de3953d57c6a84, elements: 925}
    mx/quantize/f32-to-e2m1/scales: {stage: result, signature: 2b5c939920817df1, elements: 6668}
    mx/quantize/f32-to-e2m1/elements: {stage: result, signature: a914517e7840356f, elements: 2466}
    mx/quantize/f32-to-e2m1/ragged: {stage: result, signature: 042f8357ecf3ded7, elements: 440}
    mx/quantize/bf16-to-e2m1/scales: {stage: result, signature: 735fbb83de8245e5, elements: 6761}
    mx/quantize/bf16-to-e2m1/elements: {stage: result, signature: f975c6509e025024, elements: 2472}
    mx/quantize/bf16-to-e2m1/ragged: {stage: result, signature: a616a739cbd6b438, elements: 423}
    mx/quantize/f16-to-e2m1/scales: {stage: result, signature: 863f96dd206b8d09, elements: 6394}
    mx/quantize/f16-to-e2m1/elements: {stage: result, signature: 319c06203b9e0b66, elements: 2479}
    mx/quantize/f16-to-e2m1/ragged: {stage: result, signature: 8f1726392869bf41, elements: 456}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, MX quantisation loses NaN in its clamp. IREE compiles arith.maximumf as maxnumf.
  cases:
    mx/quantize/f32-to-e2m1/specials: {stage: result, signature: c3752994faa1885b, elements: 1482}
    mx/quantize/bf16-to-e2m1/specials: {stage: result, signature: f34c03d792f47952, elements: 1541}
    mx/quantize/f16-to-e2m1/specials: {stage: result, signature: b32d24884d33c1ac, elements: 1391}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: In simulation, arith.scaling_extf to f16 rounds the scale to f16 first, so a large scale gives NaN or Inf.
  cases:
    mx/dequantize/e2m1-to-f16/scales: {stage: result, signature: 6170dd09d0ec711d, elements: 3616}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: Packed FP4 whose rows are not whole vectors does not compile.
  cases:
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: {stage: compile, signature: 380ec3831045f999, message: 5aeb2a3dec866538, shapes: 3}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, 16-bit attention rounds the scale times log2(e), and the scaled queries, to 16 bits.
  cases:
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64/slopes: {stage: result, signature: 18418cc4be0fd671, elements: 6}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 321636ea07ddc1dd, elements: 3}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 6d14576f230fa116, elements: 3}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 8a5412cd59627a7f, elements: 26}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/offset: {stage: result, signature: d519f1241fd8be5c, elements: 8}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 50960618878d58c0, elements: 17}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 4d5ce0a4d9eaffe8, elements: 26}
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 3ba1da68d83c6455, elements: 18}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: ad8ac5d53699c090, elements: 1}
    attention/causal/bf16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: 63a1a233e48ef69a, elements: 8}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: ee6026f147b1ec2b, elements: 1}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/exact: {stage: result, signature: 07ea784b426159db, elements: 1}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/real: {stage: result, signature: 3ec6664c717fc059, elements: 9}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: 681bae9639ab65dc, elements: 26}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: b3e0cfd39a1033f8, elements: 8}
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: 0aebbb92fdd4726e, elements: 9}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 4eba702b7c4322f4, elements: 5}
    attention/plain/bf16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 3ccc750cf0c886a2, elements: 32}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/sink: {stage: result, signature: 9fefdcb5b3c93006, elements: 7}
    attention/plain/bf16/b1-h2-kv2-l128-s128-d128/real: {stage: result, signature: 8aea47e7f455cb27, elements: 55}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: a27134ce794d0163, elements: 16}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: result, signature: ec37729e51243d9a, elements: 8}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: result, signature: 82baa5378be08895, elements: 18}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: result, signature: 5b48dec840a63652, elements: 5}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: result, signature: aabd6e5b28d0c9b6, elements: 14}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: result, signature: 38f1264b42ddefb9, elements: 7}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: result, signature: 37166227d66ede6c, elements: 10}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: result, signature: 9aa30b039bf91bd0, elements: 1}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: result, signature: a009b92faf3a9b27, elements: 5}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: acee6cb18eb8ac0d, elements: 12}
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: {stage: result, signature: d1e44dcface37d1f, elements: 1, shapes: 1}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, attention gives NaN, not zeros, when all of a query's keys are masked.
  cases:
    attention/masked/f32/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: c2443ef6d0cb81d2, elements: 2176}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 64eb27c6a602cdff, elements: 2181}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: d6fd65a0003b470f, elements: 2188}
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 07f69f38b95212bc, elements: 720}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 3a1d0c1698a4eaeb, elements: 720}
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 47d4d00f0be36a18, elements: 725}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: Some convolutions whose stride leaves a remainder do not compile. IREE pads them by -1.
  cases:
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 2811b488e4f008a9}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 2811b488e4f008a9}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 47a7eb2707fb5c0d}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 47a7eb2707fb5c0d}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44, message: 055233a702ea8f7c}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 2ca119eeaffcc2a4}
    conv/nhwc/bf16-in-f32-to-bf16/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 4c2623a85ba783a2}
    conv/nhwc/f32-in-f32-to-f32/n3-c5-o7-i9x14-k4x4-s4x4-p0x0-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 58253f79743ca7bd}
    conv/nchw/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: fb01b19515dc7757}
    conv/nhwc/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 63b1653eb06f6bee}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, a grouped NHWC convolution swaps pixels and groups. It reads the results of a four-block MFMA in the wrong order.
  cases:
    conv/nhwc/f32-in-f32-to-f32/n1-c4-o12-i11x12-k5x5-s2x2-p2x2-d1x1-g4/exact: {stage: result, signature: dfb26b856cb7a00c, elements: 322}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: A convolution with one column of outputs does not compile if its stride leaves a remainder.
  cases:
    conv/nchw/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: d39413dbacf0e554}
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 1481760da1f869d9}
    conv/nchw/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 819d8cc42e2fc3a5}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 04d2c997ba7a1eb1}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, casts from f64 to 8 bits round twice, through f32.
  cases:
    f64/cast/f64-to-e4m3fn/boundaries: {stage: result, signature: d3e2f88d068b1c1f, elements: 7368}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: result, signature: 78966cb7de7d655c, elements: 16265}
    f64/cast/f64-to-e4m3fn/single: {stage: result, signature: e7b1ad024d0a4983, elements: 4}
    f64/cast/f64-to-e4m3fn/tail: {stage: result, signature: e7b1ad024d0a4983, elements: 764}
    f64/cast/f64-to-e4m3fn/strided: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/cast/f64-to-e4m3fn/transposed: {stage: result, signature: 78966cb7de7d655c, elements: 256}
    f64/cast/f64-to-e5m2/boundaries: {stage: result, signature: 2a8d5320656f71e9, elements: 7194}
    f64/cast/f64-to-e5m2/shuffled: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 15877}
    f64/cast/f64-to-e5m2/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2/strided: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/cast/f64-to-e5m2/transposed: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 249}
    f64/cast/f64-to-e4m3fn+no-saturate/boundaries: {stage: result, signature: d3e2f88d068b1c1f, elements: 7368}
    f64/cast/f64-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: 78966cb7de7d655c, elements: 16263}
    f64/cast/f64-to-e4m3fn+no-saturate/single: {stage: result, signature: e7b1ad024d0a4983, elements: 4}
    f64/cast/f64-to-e4m3fn+no-saturate/tail: {stage: result, signature: e7b1ad024d0a4983, elements: 764}
    f64/cast/f64-to-e4m3fn+no-saturate/strided: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/cast/f64-to-e4m3fn+no-saturate/transposed: {stage: result, signature: 78966cb7de7d655c, elements: 258}
    f64/cast/f64-to-e5m2+no-saturate/boundaries: {stage: result, signature: 2a8d5320656f71e9, elements: 7194}
    f64/cast/f64-to-e5m2+no-saturate/shuffled: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 15881}
    f64/cast/f64-to-e5m2+no-saturate/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2+no-saturate/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2+no-saturate/strided: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/cast/f64-to-e5m2+no-saturate/transposed: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 250}
    f64/constant/f64-to-e4m3fn: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/constant/f64-to-e5m2: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: fae3af0bf22a4eb8, elements: 9470}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 237aa9ae3a43788b, elements: 23684}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: f6db2cace7607a3a, elements: 3}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: f6db2cace7607a3a, elements: 573}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 237aa9ae3a43788b, elements: 370}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 237aa9ae3a43788b, elements: 377}
    f64/constant/f64-to-f16: {stage: result, signature: df5e67b70fb337dc, elements: 290}
    f64/constant/f64-to-bf16: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/constant/f64-to-e8m0: {stage: result, signature: 237aa9ae3a43788b, elements: 370}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, MX quantisation loses NaN in its clamp. IREE compiles arith.maximumf as maxnumf.
  cases:
    mx/quantize/f32-to-e4m3fn/specials: {stage: result, signature: 10ac9d90346085a3, elements: 2176}
    mx/quantize/bf16-to-e4m3fn/specials: {stage: result, signature: 3f67403aa3135b88, elements: 2176}
    mx/quantize/f16-to-e4m3fn/specials: {stage: result, signature: 1a34d6077246866c, elements: 2176}
    mx/quantize/f32-to-e5m2/specials: {stage: result, signature: f4917c7e002775ce, elements: 2176}
    mx/quantize/bf16-to-e5m2/specials: {stage: result, signature: 5491ffb786bdbae8, elements: 2176}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: Casts between FP4 and f64 do not compile.
  cases:
    f64/cast/f64-to-e2m1/boundaries: {stage: compile, signature: 20d58d405e067c4f, message: 7da78a4f74967657}
    f64/cast/f64-to-e2m1/shuffled: {stage: compile, signature: 20d58d405e067c4f, message: 7da78a4f74967657}
    f64/cast/f64-to-e2m1/single: {stage: compile, signature: 20d58d405e067c4f, message: 7da78a4f74967657}
    f64/cast/f64-to-e2m1/tail: {stage: compile, signature: 20d58d405e067c4f, message: 7da78a4f74967657}
    f64/cast/f64-to-e2m1/strided: {stage: compile, signature: 20d58d405e067c4f, message: 7da78a4f74967657}
    f64/cast/f64-to-e2m1/transposed: {stage: compile, signature: 20d58d405e067c4f, message: 7da78a4f74967657}
    f64/cast/e2m1-to-f64/all: {stage: compile, signature: 20d58d405e067c4f, message: 40094088698fdea2}
    f64/cast/e2m1-to-f64/shuffled: {stage: compile, signature: 20d58d405e067c4f, message: 40094088698fdea2}
    f64/cast/e2m1-to-f64/single: {stage: compile, signature: 20d58d405e067c4f, message: 40094088698fdea2}
    f64/cast/e2m1-to-f64/tail: {stage: compile, signature: 20d58d405e067c4f, message: 40094088698fdea2}
    f64/cast/e2m1-to-f64/strided: {stage: compile, signature: 20d58d405e067c4f, message: 40094088698fdea2}
    f64/cast/e2m1-to-f64/transposed: {stage: compile, signature: 20d58d405e067c4f, message: 40094088698fdea2}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, the rounding mode of arith.truncf is ignored.
  cases:
    f64/cast/f64-to-f32+toward-zero/boundaries: {stage: result, signature: 905ca74758ef0ed6, elements: 35772}
    f64/cast/f64-to-f32+toward-zero/shuffled: {stage: result, signature: 635c10eb945f64ef, elements: 39955}
    f64/cast/f64-to-f32+toward-zero/single: {stage: result, signature: 1112f0e8520e2731, elements: 24}
    f64/cast/f64-to-f32+toward-zero/tail: {stage: result, signature: 1112f0e8520e2731, elements: 4584}
    f64/cast/f64-to-f32+toward-zero/strided: {stage: result, signature: 635c10eb945f64ef, elements: 624}
    f64/cast/f64-to-f32+toward-zero/transposed: {stage: result, signature: 635c10eb945f64ef, elements: 625}
    f64/cast/f64-to-f32+up/boundaries: {stage: result, signature: fbdcd9ad4a273666, elements: 36744}
    f64/cast/f64-to-f32+up/shuffled: {stage: result, signature: 421c03d247988e9b, elements: 52311}
    f64/cast/f64-to-f32+up/single: {stage: result, signature: 70778fbeda84eb48, elements: 18}
    f64/cast/f64-to-f32+up/tail: {stage: result, signature: 70778fbeda84eb48, elements: 3438}
    f64/cast/f64-to-f32+up/strided: {stage: result, signature: 421c03d247988e9b, elements: 817}
    f64/cast/f64-to-f32+up/transposed: {stage: result, signature: 421c03d247988e9b, elements: 817}
    f64/cast/f64-to-f32+down/boundaries: {stage: result, signature: 8c33d5ef50e2bddc, elements: 36744}
    f64/cast/f64-to-f32+down/shuffled: {stage: result, signature: 23375f3d53b36f3e, elements: 52313}
    f64/cast/f64-to-f32+down/single: {stage: result, signature: da5512a6d7079c2c, elements: 18}
    f64/cast/f64-to-f32+down/tail: {stage: result, signature: da5512a6d7079c2c, elements: 3438}
    f64/cast/f64-to-f32+down/strided: {stage: result, signature: 23375f3d53b36f3e, elements: 817}
    f64/cast/f64-to-f32+down/transposed: {stage: result, signature: 23375f3d53b36f3e, elements: 817}
    f64/cast/f64-to-bf16+toward-zero/boundaries: {stage: result, signature: 0508814148392346, elements: 245966}
    f64/cast/f64-to-bf16+toward-zero/shuffled: {stage: result, signature: 7f90f2f0712cbda7, elements: 35852}
    f64/cast/f64-to-bf16+toward-zero/single: {stage: result, signature: 34d44e64fe4c9814, elements: 24}
    f64/cast/f64-to-bf16+toward-zero/tail: {stage: result, signature: 34d44e64fe4c9814, elements: 4584}
    f64/cast/f64-to-bf16+toward-zero/strided: {stage: result, signature: 7f90f2f0712cbda7, elements: 560}
    f64/cast/f64-to-bf16+toward-zero/transposed: {stage: result, signature: 7f90f2f0712cbda7, elements: 570}
    f64/cast/f64-to-bf16+up/boundaries: {stage: result, signature: 5b936e385a3d215b, elements: 246044}
    f64/cast/f64-to-bf16+up/shuffled: {stage: result, signature: 0489b44448aa3ca2, elements: 47384}
    f64/cast/f64-to-bf16+up/single: {stage: result, signature: 9182ad8d59e3cf18, elements: 18}
    f64/cast/f64-to-bf16+up/tail: {stage: result, signature: 9182ad8d59e3cf18, elements: 3438}
    f64/cast/f64-to-bf16+up/strided: {stage: result, signature: 0489b44448aa3ca2, elements: 740}
    f64/cast/f64-to-bf16+up/transposed: {stage: result, signature: 0489b44448aa3ca2, elements: 751}
    f64/cast/f64-to-bf16+down/boundaries: {stage: result, signature: 6d53d69dc8d1dfe8, elements: 246044}
    f64/cast/f64-to-bf16+down/shuffled: {stage: result, signature: 09e81477801f5311, elements: 47321}
    f64/cast/f64-to-bf16+down/single: {stage: result, signature: e5c2ebe3ef7bf937, elements: 18}
    f64/cast/f64-to-bf16+down/tail: {stage: result, signature: e5c2ebe3ef7bf937, elements: 3438}
    f64/cast/f64-to-bf16+down/strided: {stage: result, signature: 09e81477801f5311, elements: 740}
    f64/cast/f64-to-bf16+down/transposed: {stage: result, signature: 09e81477801f5311, elements: 753}
    half/cast/f32-to-f16+toward-zero/boundaries: {stage: result, signature: cf9ce07dcbc60a1c, elements: 219260}
    half/cast/f32-to-f16+toward-zero/shuffled: {stage: result, signature: 01bd661264cd980a, elements: 37400}
    half/cast/f32-to-f16+toward-zero/single: {stage: result, signature: 0dde292a8c003421, elements: 24}
    half/cast/f32-to-f16+toward-zero/tail: {stage: result, signature: 0dde292a8c003421, elements: 4584}
    half/cast/f32-to-f16+toward-zero/strided: {stage: result, signature: 01bd661264cd980a, elements: 584}
    half/cast/f32-to-f16+toward-zero/transposed: {stage: result, signature: 01bd661264cd980a, elements: 591}
    half/cast/f32-to-f16+up/boundaries: {stage: result, signature: 3e45b014df1852a6, elements: 219283}
    half/cast/f32-to-f16+up/shuffled: {stage: result, signature: 96932eb16e726196, elements: 42010}
    half/cast/f32-to-f16+up/single: {stage: result, signature: 52a134bd43f9817a, elements: 18}
    half/cast/f32-to-f16+up/tail: {stage: result, signature: 52a134bd43f9817a, elements: 3438}
    half/cast/f32-to-f16+up/strided: {stage: result, signature: 96932eb16e726196, elements: 656}
    half/cast/f32-to-f16+up/transposed: {stage: result, signature: 96932eb16e726196, elements: 662}
    half/cast/f32-to-f16+down/boundaries: {stage: result, signature: a26fc40846777690, elements: 219283}
    half/cast/f32-to-f16+down/shuffled: {stage: result, signature: bfeadfdeb5610985, elements: 42015}
    half/cast/f32-to-f16+down/single: {stage: result, signature: 9e91276783d86e5c, elements: 18}
    half/cast/f32-to-f16+down/tail: {stage: result, signature: 9e91276783d86e5c, elements: 3438}
    half/cast/f32-to-f16+down/strided: {stage: result, signature: bfeadfdeb5610985, elements: 656}
    half/cast/f32-to-f16+down/transposed: {stage: result, signature: bfeadfdeb5610985, elements: 661}
    half/cast/bf16-to-f16+toward-zero/all: {stage: result, signature: d51c34fb6e757b22, elements: 29696}
    half/cast/bf16-to-f16+toward-zero/shuffled: {stage: result, signature: dae05721d1422f26, elements: 17110}
    half/cast/bf16-to-f16+toward-zero/single: {stage: result, signature: 19635b19f5931eef, elements: 2}
    half/cast/bf16-to-f16+toward-zero/tail: {stage: result, signature: 19635b19f5931eef, elements: 382}
    half/cast/bf16-to-f16+toward-zero/strided: {stage: result, signature: dae05721d1422f26, elements: 267}
    half/cast/bf16-to-f16+toward-zero/transposed: {stage: result, signature: dae05721d1422f26, elements: 288}
    half/cast/bf16-to-f16+up/all: {stage: result, signature: 3f06bb3ae568c867, elements: 28288}
    half/cast/bf16-to-f16+up/shuffled: {stage: result, signature: c86b268f0b3f052d, elements: 17619}
    half/cast/bf16-to-f16+up/single: {stage: result, signature: fc63693375f32b9f, elements: 5}
    half/cast/bf16-to-f16+up/tail: {stage: result, signature: fc63693375f32b9f, elements: 955}
    half/cast/bf16-to-f16+up/strided: {stage: result, signature: c86b268f0b3f052d, elements: 275}
    half/cast/bf16-to-f16+up/transposed: {stage: result, signature: c86b268f0b3f052d, elements: 291}
    half/cast/bf16-to-f16+down/all: {stage: result, signature: c56ebccd3d4aff8b, elements: 28288}
    half/cast/bf16-to-f16+down/shuffled: {stage: result, signature: 2eb93233f934a818, elements: 17555}
    half/cast/bf16-to-f16+down/single: {stage: result, signature: 9925e2a8dc4e955a, elements: 5}
    half/cast/bf16-to-f16+down/tail: {stage: result, signature: 9925e2a8dc4e955a, elements: 955}
    half/cast/bf16-to-f16+down/strided: {stage: result, signature: 2eb93233f934a818, elements: 274}
    half/cast/bf16-to-f16+down/transposed: {stage: result, signature: 2eb93233f934a818, elements: 292}
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: result, signature: e1fb0b83be839fcf, elements: 225148}
    half/cast/f32-to-bf16+toward-zero/shuffled: {stage: result, signature: a9ada898f3439471, elements: 21130}
    half/cast/f32-to-bf16+toward-zero/single: {stage: result, signature: 242bb8861a6bc21c, elements: 20}
    half/cast/f32-to-bf16+toward-zero/tail: {stage: result, signature: 242bb8861a6bc21c, elements: 3820}
    half/cast/f32-to-bf16+toward-zero/strided: {stage: result, signature: a9ada898f3439471, elements: 331}
    half/cast/f32-to-bf16+toward-zero/transposed: {stage: result, signature: a9ada898f3439471, elements: 330}
    half/cast/f32-to-bf16+up/boundaries: {stage: result, signature: 42ba801d2c38fde8, elements: 225187}
    half/cast/f32-to-bf16+up/shuffled: {stage: result, signature: 7e09b8d8af07afae, elements: 25744}
    half/cast/f32-to-bf16+up/single: {stage: result, signature: 2a3a00fdbc90072e, elements: 16}
    half/cast/f32-to-bf16+up/tail: {stage: result, signature: 2a3a00fdbc90072e, elements: 3056}
    half/cast/f32-to-bf16+up/strided: {stage: result, signature: 7e09b8d8af07afae, elements: 402}
    half/cast/f32-to-bf16+up/transposed: {stage: result, signature: 7e09b8d8af07afae, elements: 401}
    half/cast/f32-to-bf16+down/boundaries: {stage: result, signature: 0113c62cbb8e713b, elements: 225187}
    half/cast/f32-to-bf16+down/shuffled: {stage: result, signature: cd32f6bd1228cf36, elements: 25670}
    half/cast/f32-to-bf16+down/single: {stage: result, signature: b08818226dd0602a, elements: 16}
    half/cast/f32-to-bf16+down/tail: {stage: result, signature: b08818226dd0602a, elements: 3056}
    half/cast/f32-to-bf16+down/strided: {stage: result, signature: cd32f6bd1228cf36, elements: 402}
    half/cast/f32-to-bf16+down/transposed: {stage: result, signature: cd32f6bd1228cf36, elements: 401}
    half/cast/f16-to-bf16+toward-zero/all: {stage: result, signature: ad6174a4ca058037, elements: 27392}
    half/cast/f16-to-bf16+toward-zero/shuffled: {stage: result, signature: dad4bd72379fadd2, elements: 6356}
    half/cast/f16-to-bf16+toward-zero/single: {stage: result, signature: 56a614287f51351b, elements: 6}
    half/cast/f16-to-bf16+toward-zero/tail: {stage: result, signature: 56a614287f51351b, elements: 1146}
    half/cast/f16-to-bf16+toward-zero/strided: {stage: result, signature: dad4bd72379fadd2, elements: 98}
    half/cast/f16-to-bf16+toward-zero/transposed: {stage: result, signature: dad4bd72379fadd2, elements: 116}
    half/cast/f16-to-bf16+up/all: {stage: result, signature: 3539996bcdb2b575, elements: 27392}
    half/cast/f16-to-bf16+up/shuffled: {stage: result, signature: 50b73b4daeaa5342, elements: 6735}
    half/cast/f16-to-bf16+up/single: {stage: result, signature: f634340a9ccfd915, elements: 7}
    half/cast/f16-to-bf16+up/tail: {stage: result, signature: f634340a9ccfd915, elements: 1337}
    half/cast/f16-to-bf16+up/strided: {stage: result, signature: 50b73b4daeaa5342, elements: 105}
    half/cast/f16-to-bf16+up/transposed: {stage: result, signature: 50b73b4daeaa5342, elements: 122}
    half/cast/f16-to-bf16+down/all: {stage: result, signature: b87e3d9709e715ed, elements: 27392}
    half/cast/f16-to-bf16+down/shuffled: {stage: result, signature: 36cdf7ec3dfe5d2d, elements: 6803}
    half/cast/f16-to-bf16+down/single: {stage: result, signature: 14074cc74883ceea, elements: 7}
    half/cast/f16-to-bf16+down/tail: {stage: result, signature: 14074cc74883ceea, elements: 1337}
    half/cast/f16-to-bf16+down/strided: {stage: result, signature: 36cdf7ec3dfe5d2d, elements: 105}
    half/cast/f16-to-bf16+down/transposed: {stage: result, signature: 36cdf7ec3dfe5d2d, elements: 121}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: A cast from f64 to f16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-f16+toward-zero/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+toward-zero/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+toward-zero/single: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+toward-zero/tail: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+toward-zero/strided: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+toward-zero/transposed: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+up/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+up/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+up/single: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+up/tail: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+up/strided: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+up/transposed: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+down/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+down/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+down/single: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+down/tail: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+down/strided: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
    f64/cast/f64-to-f16+down/transposed: {stage: compile, signature: 1547e7fd551ad346, message: 9f55c65f3a6652ef}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, a constant cast from f64 to f32 flushes subnormals.
  cases:
    f64/constant/f64-to-f32: {stage: result, signature: 588dd11b61481e2d, elements: 326}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: top_k has a race. Both waves of a block update the whole output in memory, with no barrier. In simulation, indices come twice.
  run: false
  cases:
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/integers: {stage: result, signature: 78f1d5307718f95e, elements: 56}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/opposite: {stage: result, signature: de8a44f5a069ed9c, elements: 196}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/extremes: {stage: result, signature: 7e58a18fb15805cb, elements: 7}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/close: {stage: result, signature: d3e9cccaf980a555, elements: 88}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/special: {stage: result, signature: 879c14aa0438a8de, elements: 191}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/integers: {stage: result, signature: 5733f5e7c1c7edfd, elements: 56}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/opposite: {stage: result, signature: 718a8e93e7d8aa13, elements: 186}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/extremes: {stage: result, signature: 58b27ad440bdd06f, elements: 5}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/close: {stage: result, signature: 4f2f4a1128a3f7b0, elements: 89}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/special: {stage: result, signature: 2866712b93c00ba3, elements: 189}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, a gather from a strided slice drops the stride.
  cases:
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2/normal: {stage: result, signature: 27ddcf910b131282, elements: 294}
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2/normal+stepped: {stage: result, signature: 407dacda413fe92c, elements: 288}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, a scatter into an argument overwrites the caller's buffer.
  cases:
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/normal: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, the software cast to FP4 rounds ties away from zero, and drops the sign of values below 0.5.
  cases:
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=6+K=300/block_format=nvfp4/blocks: {stage: result, signature: 151ba1d45cfaca08, elements: 46}
    mx/cast/f32-to-e2m1/boundaries: {stage: result, signature: 58471738d053ebd3, elements: 1363}
    mx/cast/f32-to-e2m1/shuffled: {stage: result, signature: 4c1db51788356be1, elements: 12938}
    mx/cast/f32-to-e2m1/single: {stage: result, signature: 60e941470b6e5166, elements: 6}
    mx/cast/f32-to-e2m1/tail: {stage: result, signature: 60e941470b6e5166, elements: 1146}
    mx/cast/f32-to-e2m1/strided: {stage: result, signature: 4c1db51788356be1, elements: 202}
    mx/cast/f32-to-e2m1/transposed: {stage: result, signature: 4c1db51788356be1, elements: 214}
    mx/cast/f16-to-e2m1/all: {stage: result, signature: a57b2d40143c85be, elements: 14342}
    mx/cast/f16-to-e2m1/shuffled: {stage: result, signature: 28c8f1b96094e73e, elements: 3339}
    mx/cast/f16-to-e2m1/single: {stage: result, signature: 825ee76b8c4e9e3f, elements: 6}
    mx/cast/f16-to-e2m1/tail: {stage: result, signature: 825ee76b8c4e9e3f, elements: 1146}
    mx/cast/f16-to-e2m1/strided: {stage: result, signature: 28c8f1b96094e73e, elements: 51}
    mx/cast/f16-to-e2m1/transposed: {stage: result, signature: 28c8f1b96094e73e, elements: 65}
    mx/cast/bf16-to-e2m1/all: {stage: result, signature: ad676e26408fc017, elements: 16134}
    mx/cast/bf16-to-e2m1/shuffled: {stage: result, signature: 935d9b8fc3da3598, elements: 9871}
    mx/cast/bf16-to-e2m1/single: {stage: result, signature: d69a63c5d2d5a66a, elements: 6}
    mx/cast/bf16-to-e2m1/tail: {stage: result, signature: d69a63c5d2d5a66a, elements: 1146}
    mx/cast/bf16-to-e2m1/strided: {stage: result, signature: 935d9b8fc3da3598, elements: 154}
    mx/cast/bf16-to-e2m1/transposed: {stage: result, signature: 935d9b8fc3da3598, elements: 163}
    mx/roundtrip/f32-via-e2m1/boundaries: {stage: result, signature: ce734b808a08a898, elements: 1363}
    mx/roundtrip/f32-via-e2m1/shuffled: {stage: result, signature: d0e0d8f8bb235e8c, elements: 13003}
    mx/pack/f32-to-e2m1/64-bytes/order: {stage: result, signature: 7b68aac2fa5b1052, elements: 512}
    mx/pack/f32-to-e2m1/64-bytes/boundaries: {stage: result, signature: ace0228d2268602e, elements: 885}
    mx/pack/f32-to-e2m1/67-bytes/order: {stage: result, signature: d63c204ce75fd6ec, elements: 536}
    mx/pack/f32-to-e2m1/67-bytes/boundaries: {stage: result, signature: cd8e343e76dca768, elements: 927}
    mx/pack/f16-to-e2m1/64-bytes/order: {stage: result, signature: 6b505f888ca6693a, elements: 512}
    mx/pack/f16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 72aad038c317d9f8, elements: 881}
    mx/pack/f16-to-e2m1/67-bytes/order: {stage: result, signature: ad1782853d9d10e2, elements: 536}
    mx/pack/f16-to-e2m1/67-bytes/boundaries: {stage: result, signature: 164854775f1f6bbb, elements: 924}
    mx/pack/bf16-to-e2m1/64-bytes/order: {stage: result, signature: 09005211f480b374, elements: 512}
    mx/pack/bf16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 451e7b24067510cc, elements: 889}
    mx/pack/bf16-to-e2m1/67-bytes/order: {stage: result, signature: 961ddba5a46dc88b, elements: 536}
    mx/pack/bf16-to-e2m1/67-bytes/boundaries: {stage: result, signature: 01de3953d57c6a84, elements: 925}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, MXFP8 products apply scales to the wrong terms. A lane is given 32 neighbouring terms, and the scaled MFMA takes 16 from each half.
  cases:
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx/normal: {stage: result, signature: aceb9b7b5a91455e, elements: 136}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx/integers: {stage: result, signature: a24eaf70c45898e0, elements: 159}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx/tiny-scales: {stage: result, signature: cd9814d771ee46f1, elements: 101}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx/normal: {stage: result, signature: d1d8efacc3d31931, elements: 1483}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx/integers: {stage: result, signature: 222c45b5e2d00d7b, elements: 2044}
    llm/block_scaled_matmul/e4m3fn-e8m0-to-bf16/M=32+N=64+K=384/a_format=mx+b_format=mx/tiny-scales: {stage: result, signature: 853aeb9d3c96a684, elements: 1269}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/exact: {stage: result, signature: 07a9bf36daee971b, elements: 702}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/wide: {stage: result, signature: 15c59455bc538d0f, elements: 695}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/range-a: {stage: result, signature: 88394c5b4233687e, elements: 334}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/range-b: {stage: result, signature: a6e7b9ae9d7b6c14, elements: 346}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/subnormal: {stage: result, signature: 23e740cf1fc4c403, elements: 150}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/scales: {stage: result, signature: 3a413ea12c77ab12, elements: 702}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/special: {stage: result, signature: 429e4cdc5bb65a0b, elements: 389}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/special-scales: {stage: result, signature: c76dee6f0213b4ba, elements: 406}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/real: {stage: result, signature: f04f97f4da037e51, elements: 612}
    mx/matmul/e4m3fn-in-f32-to-f32/m3-n5-k1056/exact: {stage: result, signature: 34023cdf64e73e33, elements: 15}
    mx/matmul/e4m3fn-in-f32-to-f32/m4-n4-k128/exact: {stage: result, signature: ccb0fce8a67dce64, elements: 12}
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256/exact+b-transposed: {stage: result, signature: 7f2bea7b566b4d7a, elements: 16298}
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256/real+b-transposed: {stage: result, signature: 9fcaabbbb3faf320, elements: 14403}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/exact+b-transposed: {stage: result, signature: 7788312f2c7b5617, elements: 3052}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/wide+b-transposed: {stage: result, signature: ae04eb5589ae2ea4, elements: 1570}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/range-a+b-transposed: {stage: result, signature: dbdda50bd329660b, elements: 1407}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/range-b+b-transposed: {stage: result, signature: 3b0e68c42dc1312d, elements: 1398}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/subnormal+b-transposed: {stage: result, signature: c24ea5b4fe910a46, elements: 811}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/scales+b-transposed: {stage: result, signature: 08e676d79e91edf5, elements: 3056}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/special+b-transposed: {stage: result, signature: 99325ae74f79f752, elements: 2226}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/special-scales+b-transposed: {stage: result, signature: 990df8c3a792a403, elements: 675}
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384/real+b-transposed: {stage: result, signature: 98dbd23c83f21ea2, elements: 2758}
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128/exact+b-transposed: {stage: result, signature: 103e3bb7b568b635, elements: 1910}
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128/real+b-transposed: {stage: result, signature: 8e192726909abed3, elements: 1703}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, maximum, minimum and max lose NaN. IREE compiles arith.maximumf as maxnumf.
  cases:
    math/maximum/f32/body: {stage: result, signature: 0b3359073d872047, elements: 5862}
    math/maximum/f32/lanes: {stage: result, signature: f777a7bb8aa9dead, elements: 7059}
    math/maximum/f32/short: {stage: result, signature: f777a7bb8aa9dead, elements: 336}
    math/maximum/f32/sliced: {stage: result, signature: f777a7bb8aa9dead, elements: 652}
    math/maximum/f32/transposed: {stage: result, signature: f777a7bb8aa9dead, elements: 650}
    math/maximum/f32/transposed-b: {stage: result, signature: f777a7bb8aa9dead, elements: 653}
    math/maximum/f16/body: {stage: result, signature: af6ce464af0d27d5, elements: 6748}
    math/maximum/f16/lanes: {stage: result, signature: f1fa42492cf37ddd, elements: 7059}
    math/maximum/f16/short: {stage: result, signature: f1fa42492cf37ddd, elements: 336}
    math/maximum/f16/sliced: {stage: result, signature: f1fa42492cf37ddd, elements: 652}
    math/maximum/f16/transposed: {stage: result, signature: f1fa42492cf37ddd, elements: 650}
    math/maximum/f16/transposed-b: {stage: result, signature: f1fa42492cf37ddd, elements: 653}
    math/maximum/bf16/body: {stage: result, signature: 063310e432604fac, elements: 3070}
    math/maximum/bf16/lanes: {stage: result, signature: 5debb9caeced614f, elements: 3529}
    math/maximum/bf16/short: {stage: result, signature: 5debb9caeced614f, elements: 168}
    math/maximum/bf16/sliced: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/maximum/bf16/transposed: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/maximum/bf16/transposed-b: {stage: result, signature: 5debb9caeced614f, elements: 328}
    math/maximum/f32/channels-last: {stage: result, signature: f777a7bb8aa9dead, elements: 702}
    math/maximum/f32/scalar-a: {stage: result, signature: 4393631254acd076, elements: 355}
    math/maximum/f32/scalar-b: {stage: result, signature: 962b26a2d7e847b5, elements: 352}
    math/maximum/f16/channels-last: {stage: result, signature: f1fa42492cf37ddd, elements: 702}
    math/maximum/f16/scalar-a: {stage: result, signature: d565e8f43981eec8, elements: 355}
    math/maximum/f16/scalar-b: {stage: result, signature: a9f91a841d70fbef, elements: 352}
    math/maximum/bf16/channels-last: {stage: result, signature: 5debb9caeced614f, elements: 355}
    math/maximum/bf16/scalar-a: {stage: result, signature: 5bc26f9918e12d7f, elements: 178}
    math/maximum/bf16/scalar-b: {stage: result, signature: a889bffe7c964815, elements: 175}
    math/minimum/f32/body: {stage: result, signature: 0b3359073d872047, elements: 5862}
    math/minimum/f32/lanes: {stage: result, signature: f777a7bb8aa9dead, elements: 7059}
    math/minimum/f32/short: {stage: result, signature: f777a7bb8aa9dead, elements: 336}
    math/minimum/f32/sliced: {stage: result, signature: f777a7bb8aa9dead, elements: 652}
    math/minimum/f32/transposed: {stage: result, signature: f777a7bb8aa9dead, elements: 650}
    math/minimum/f32/transposed-b: {stage: result, signature: f777a7bb8aa9dead, elements: 653}
    math/minimum/f16/body: {stage: result, signature: af6ce464af0d27d5, elements: 6748}
    math/minimum/f16/lanes: {stage: result, signature: f1fa42492cf37ddd, elements: 7059}
    math/minimum/f16/short: {stage: result, signature: f1fa42492cf37ddd, elements: 336}
    math/minimum/f16/sliced: {stage: result, signature: f1fa42492cf37ddd, elements: 652}
    math/minimum/f16/transposed: {stage: result, signature: f1fa42492cf37ddd, elements: 650}
    math/minimum/f16/transposed-b: {stage: result, signature: f1fa42492cf37ddd, elements: 653}
    math/minimum/bf16/body: {stage: result, signature: 063310e432604fac, elements: 3070}
    math/minimum/bf16/lanes: {stage: result, signature: 5debb9caeced614f, elements: 3529}
    math/minimum/bf16/short: {stage: result, signature: 5debb9caeced614f, elements: 168}
    math/minimum/bf16/sliced: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/minimum/bf16/transposed: {stage: result, signature: 5debb9caeced614f, elements: 327}
    math/minimum/bf16/transposed-b: {stage: result, signature: 5debb9caeced614f, elements: 328}
    math/max/f32/67x131@1/specials: {stage: result, signature: 94fbcee6be4ca494, elements: 178}
    math/max/f16/67x131@1/specials: {stage: result, signature: 622af3f9587c56c4, elements: 178}
    math/max/bf16/67x131@1/specials: {stage: result, signature: b2dec0f0a0fe6581, elements: 178}
    math/max/f32/45x67@0/specials: {stage: result, signature: ebabdabfbd3389f2, elements: 67}
    math/max/f16/45x67@0/specials: {stage: result, signature: 5f7aa3a0299d30d9, elements: 67}
    math/max/bf16/45x67@0/specials: {stage: result, signature: d32fc1a9125d899b, elements: 67}
    math/max/f32/5x37x19@1/specials: {stage: result, signature: a66aa49b599da2dd, elements: 63}
    math/max/f16/5x37x19@1/specials: {stage: result, signature: 3c0a479c5d947126, elements: 63}
    math/max/bf16/5x37x19@1/specials: {stage: result, signature: 1af5c62f2c4d2555, elements: 63}
    math/max/f32/4099x5@0/specials: {stage: result, signature: 5f86367dd7bae6a2, elements: 9}
    math/max/f16/4099x5@0/specials: {stage: result, signature: f547072301f99179, elements: 10}
    math/max/bf16/4099x5@0/specials: {stage: result, signature: 0fe1b47bcbae89e3, elements: 9}
    math/max/f32/7@0/specials: {stage: result, signature: 2f0b52f41ddeef5b, elements: 31}
    math/max/f16/7@0/specials: {stage: result, signature: fafef77f69b51d1a, elements: 31}
    math/max/bf16/7@0/specials: {stage: result, signature: 3f365479f8fabda6, elements: 32}
    math/max/f32/2x4x1024@-1/specials: {stage: result, signature: cad0f3888ad2031a, elements: 42}
    math/max/f16/2x4x1024@-1/specials: {stage: result, signature: fde6db3542fc89eb, elements: 42}
    math/max/bf16/2x4x1024@-1/specials: {stage: result, signature: b7c8fb95dcddafca, elements: 42}
    math/max/f32/2x66001@1/specials: {stage: result, signature: a80bb811edf7e656, elements: 2}
    math/max/f16/2x66001@1/specials: {stage: result, signature: 1f5f910390e4a9f9, elements: 2}
    math/max/bf16/2x66001@1/specials: {stage: result, signature: a9e0cd8338dc8866, elements: 2}
    math/max/f32/65600x2@1/specials: {stage: result, signature: 3dc1d7f6c515e4ab, elements: 21866}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, sinh in f16 is a difference of two exponentials, and loses the sign of zero.
  cases:
    math/sinh/f16/body: {stage: result, signature: 94751be059d25844, elements: 2}
    math/sinh/f16/lanes: {stage: result, signature: 94751be059d25844, elements: 21}
    math/sinh/f16/short: {stage: result, signature: 94751be059d25844, elements: 1}
    math/sinh/f16/sliced: {stage: result, signature: 94751be059d25844, elements: 9}
    math/sinh/f16/transposed: {stage: result, signature: 94751be059d25844, elements: 9}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, linalg.softmax in bf16 keeps its sum in bf16.
  cases:
    math/softmax/bf16/67x131@1/indexing: {stage: result, signature: 95af755d88a6720e, elements: 41}
    math/softmax/bf16/67x131@1/sliced: {stage: result, signature: 9b6ce71f56be6d7b, elements: 7}
    math/softmax/bf16/67x131@1/transposed: {stage: result, signature: acb60234458e7770, elements: 1}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: A product of two different float types does not compile.
  cases:
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/special: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/real: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/exact: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/wide: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/ties: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/special: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/real: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/special: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/real: {stage: compile, signature: e2a1745f0031ff3b, message: 9917d2dc522b83d7}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/special: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/real: {stage: compile, signature: e2a1745f0031ff3b, message: 425a8ac771e391a1}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/exact+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/wide+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/ties+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/special+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/special-scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/range-a+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/real+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: b79ec6bf87d0d2f2}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/exact+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/wide+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/ties+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/special+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/special-scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/range-a+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/real+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: fcfed56242684737}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: In simulation, a product reads uint8 operands as int8. It uses the signed matrix instruction.
  cases:
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 63be7bccbbb4f414, elements: 1073}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: fb17c13c38b0feb4, elements: 525}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: b32041ab52ae5fb0, elements: 521}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 785f17b8d019ad35, elements: 550}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: cb43264165f7e620, elements: 1073}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: 3da3e9aa0df0cf48, elements: 405}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: 2abfa39f255f8567, elements: 534}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: faeef55721cf6e5e, elements: 544}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 3e993d98e9529a1b, elements: 1073}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: 639228622aabf390, elements: 739}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: a409e78e49d6c62e, elements: 785}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 6905d470e5b57254, elements: 374}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/wide: {stage: result, signature: c7563f903dbf870c, elements: 4096}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/special: {stage: result, signature: f86ce9e8dd2270ee, elements: 2240}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/wide: {stage: result, signature: 7903e6a7b631f57e, elements: 16384}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/special: {stage: result, signature: 981b6a07af60305b, elements: 8960}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/wide: {stage: result, signature: 1183b2431a94fe1d, elements: 192}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/special: {stage: result, signature: 92689c98711d2c37, elements: 105}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/wide: {stage: result, signature: 8850687237f603cb, elements: 35}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/special: {stage: result, signature: b661b4ea5760a4fb, elements: 12}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/wide: {stage: result, signature: 5a10ec264b80fbe4, elements: 297}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/special: {stage: result, signature: 51d2363ab21b5882, elements: 155}
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 59e09386ed539b0e, elements: 6}
    matmul/plain/i8-u8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 974e8c611d5ee5f7, elements: 6}
    matmul/plain/u8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: df2895b1c02113d4, elements: 4}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: Some f16 products with K = 5 do not compile. LLVM cannot select an integer constant of type f32.
  cases:
    matmul/plain/f16-in-f32-to-f16/m1100-n3-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: baae857d531670cd}
    matmul/plain/f16-in-f32-to-f16/m3-n1100-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: d1a214dcc317a452}
    matmul/plain/f16-in-f32-to-f32/m1100-n3-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: baae857d531670cd}
    matmul/plain/f16-in-f32-to-f32/m3-n1100-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: d1a214dcc317a452}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: Some 16-bit products with a long K crash the compiler with SIGFPE.
  cases:
    matmul/plain/f16-in-f32-to-f16/m8-n8-k4096/wide: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/f16-in-f32-to-f16/m8-n8-k4096/cancel: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/f16-in-f32-to-f16/m8-n8-k4096/range-a: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/bf16-in-f32-to-bf16/m8-n8-k4096/wide: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/bf16-in-f32-to-bf16/m8-n8-k4096/cancel: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/bf16-in-f32-to-bf16/m8-n8-k4096/range-a: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/bf16-in-f32-to-f32/m8-n8-k4096/wide: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/bf16-in-f32-to-f32/m8-n8-k4096/cancel: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/plain/bf16-in-f32-to-f32/m8-n8-k4096/range-a: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
    matmul/shapes/matmul/f16-to-f16/together3/exact: {stage: compile, signature: 3afaf9cd6ea0da20, message: 42ee7cfb52c2bad0, shapes: 1}
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/past17-together3/exact: {stage: compile, signature: 57f5e25185fbf448, message: 52d147bd1997d8d4, shapes: 1}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0*
  reason: Packed FP4 whose rows are not whole vectors does not compile.
  cases:
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: {stage: compile, signature: 380ec3831045f999, message: 5aeb2a3dec866538, shapes: 3}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, 16-bit attention rounds the scale times log2(e), and the scaled queries, to 16 bits.
  cases:
    attention/plain/bf16/b1-h2-kv2-l39-s263-d64/slopes: {stage: result, signature: 18418cc4be0fd671, elements: 6}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 321636ea07ddc1dd, elements: 3}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 6d14576f230fa116, elements: 3}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 8a5412cd59627a7f, elements: 26}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/offset: {stage: result, signature: d519f1241fd8be5c, elements: 8}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 50960618878d58c0, elements: 17}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 4d5ce0a4d9eaffe8, elements: 26}
    attention/causal/bf16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 3ba1da68d83c6455, elements: 18}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: ad8ac5d53699c090, elements: 1}
    attention/causal/bf16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: 63a1a233e48ef69a, elements: 8}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: ee6026f147b1ec2b, elements: 1}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/exact: {stage: result, signature: 07ea784b426159db, elements: 1}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/real: {stage: result, signature: 3ec6664c717fc059, elements: 9}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: 681bae9639ab65dc, elements: 26}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: b3e0cfd39a1033f8, elements: 8}
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: 0aebbb92fdd4726e, elements: 9}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 4eba702b7c4322f4, elements: 5}
    attention/plain/bf16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 3ccc750cf0c886a2, elements: 32}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/sink: {stage: result, signature: 9fefdcb5b3c93006, elements: 7}
    attention/plain/bf16/b1-h2-kv2-l128-s128-d128/real: {stage: result, signature: 8aea47e7f455cb27, elements: 55}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: a27134ce794d0163, elements: 16}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: result, signature: ec37729e51243d9a, elements: 8}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: result, signature: 82baa5378be08895, elements: 18}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: result, signature: 5b48dec840a63652, elements: 5}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: result, signature: aabd6e5b28d0c9b6, elements: 14}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: result, signature: 38f1264b42ddefb9, elements: 7}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: result, signature: 37166227d66ede6c, elements: 10}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: result, signature: 9aa30b039bf91bd0, elements: 1}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: result, signature: a009b92faf3a9b27, elements: 5}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: acee6cb18eb8ac0d, elements: 12}
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: {stage: result, signature: d1e44dcface37d1f, elements: 1, shapes: 1}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, attention gives NaN, not zeros, when all of a query's keys are masked.
  cases:
    attention/masked/f32/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: c2443ef6d0cb81d2, elements: 2176}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 64eb27c6a602cdff, elements: 2181}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: d6fd65a0003b470f, elements: 2188}
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 07f69f38b95212bc, elements: 720}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 3a1d0c1698a4eaeb, elements: 720}
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 47d4d00f0be36a18, elements: 725}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: Some convolutions whose stride leaves a remainder do not compile. IREE pads them by -1.
  cases:
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 2811b488e4f008a9}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 2811b488e4f008a9}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 47a7eb2707fb5c0d}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44, message: 47a7eb2707fb5c0d}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44, message: 63f6fb785504d45b}
    conv/nhwc/bf16-in-f32-to-bf16/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44, message: 4c2623a85ba783a2}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: A convolution with one column of outputs does not compile if its stride leaves a remainder.
  cases:
    conv/nchw/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: d39413dbacf0e554}
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 1481760da1f869d9}
    conv/nchw/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 819d8cc42e2fc3a5}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44, message: 04d2c997ba7a1eb1}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, casts from f64 to 8 bits round twice, through f32.
  cases:
    f64/cast/f64-to-e4m3fn/boundaries: {stage: result, signature: d3e2f88d068b1c1f, elements: 7368}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: result, signature: 78966cb7de7d655c, elements: 16265}
    f64/cast/f64-to-e4m3fn/single: {stage: result, signature: e7b1ad024d0a4983, elements: 4}
    f64/cast/f64-to-e4m3fn/tail: {stage: result, signature: e7b1ad024d0a4983, elements: 764}
    f64/cast/f64-to-e4m3fn/strided: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/cast/f64-to-e4m3fn/transposed: {stage: result, signature: 78966cb7de7d655c, elements: 256}
    f64/cast/f64-to-e5m2/boundaries: {stage: result, signature: 2a8d5320656f71e9, elements: 7194}
    f64/cast/f64-to-e5m2/shuffled: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 15877}
    f64/cast/f64-to-e5m2/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2/strided: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/cast/f64-to-e5m2/transposed: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 249}
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: fae3af0bf22a4eb8, elements: 9470}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 237aa9ae3a43788b, elements: 23684}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: f6db2cace7607a3a, elements: 3}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: f6db2cace7607a3a, elements: 573}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 237aa9ae3a43788b, elements: 370}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 237aa9ae3a43788b, elements: 377}
    f64/cast/f64-to-e4m3fn+no-saturate/boundaries: {stage: result, signature: d3e2f88d068b1c1f, elements: 7368}
    f64/cast/f64-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: 78966cb7de7d655c, elements: 16263}
    f64/cast/f64-to-e4m3fn+no-saturate/single: {stage: result, signature: e7b1ad024d0a4983, elements: 4}
    f64/cast/f64-to-e4m3fn+no-saturate/tail: {stage: result, signature: e7b1ad024d0a4983, elements: 764}
    f64/cast/f64-to-e4m3fn+no-saturate/strided: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/cast/f64-to-e4m3fn+no-saturate/transposed: {stage: result, signature: 78966cb7de7d655c, elements: 258}
    f64/cast/f64-to-e5m2+no-saturate/boundaries: {stage: result, signature: 2a8d5320656f71e9, elements: 7194}
    f64/cast/f64-to-e5m2+no-saturate/shuffled: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 15881}
    f64/cast/f64-to-e5m2+no-saturate/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2+no-saturate/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2+no-saturate/strided: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/cast/f64-to-e5m2+no-saturate/transposed: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 250}
    f64/constant/f64-to-f16: {stage: result, signature: df5e67b70fb337dc, elements: 290}
    f64/constant/f64-to-bf16: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/constant/f64-to-e4m3fn: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/constant/f64-to-e5m2: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/constant/f64-to-e8m0: {stage: result, signature: 237aa9ae3a43788b, elements: 370}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: Casts between FP4 and f64 do not compile.
  cases:
    f64/cast/f64-to-e2m1/boundaries: {stage: compile, signature: 20d58d405e067c4f, message: b3955ac22558f464}
    f64/cast/f64-to-e2m1/shuffled: {stage: compile, signature: 20d58d405e067c4f, message: b3955ac22558f464}
    f64/cast/f64-to-e2m1/single: {stage: compile, signature: 20d58d405e067c4f, message: b3955ac22558f464}
    f64/cast/f64-to-e2m1/tail: {stage: compile, signature: 20d58d405e067c4f, message: b3955ac22558f464}
    f64/cast/f64-to-e2m1/strided: {stage: compile, signature: 20d58d405e067c4f, message: b3955ac22558f464}
    f64/cast/f64-to-e2m1/transposed: {stage: compile, signature: 20d58d405e067c4f, message: b3955ac22558f464}
    f64/cast/e2m1-to-f64/all: {stage: compile, signature: 20d58d405e067c4f, message: 05fb31a056da4fbb}
    f64/cast/e2m1-to-f64/shuffled: {stage: compile, signature: 20d58d405e067c4f, message: 05fb31a056da4fbb}
    f64/cast/e2m1-to-f64/single: {stage: compile, signature: 20d58d405e067c4f, message: 05fb31a056da4fbb}
    f64/cast/e2m1-to-f64/tail: {stage: compile, signature: 20d58d405e067c4f, message: 05fb31a056da4fbb}
    f64/cast/e2m1-to-f64/strided: {stage: compile, signature: 20d58d405e067c4f, message: 05fb31a056da4fbb}
    f64/cast/e2m1-to-f64/transposed: {stage: compile, signature: 20d58d405e067c4f, message: 05fb31a056da4fbb}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, the rounding mode of arith.truncf is ignored.
  cases:
    f64/cast/f64-to-f32+toward-zero/boundaries: {stage: result, signature: 905ca74758ef0ed6, elements: 35772}
    f64/cast/f64-to-f32+toward-zero/shuffled: {stage: result, signature: 635c10eb945f64ef, elements: 39955}
    f64/cast/f64-to-f32+toward-zero/single: {stage: result, signature: 1112f0e8520e2731, elements: 24}
    f64/cast/f64-to-f32+toward-zero/tail: {stage: result, signature: 1112f0e8520e2731, elements: 4584}
    f64/cast/f64-to-f32+toward-zero/strided: {stage: result, signature: 635c10eb945f64ef, elements: 624}
    f64/cast/f64-to-f32+toward-zero/transposed: {stage: result, signature: 635c10eb945f64ef, elements: 625}
    f64/cast/f64-to-f32+up/boundaries: {stage: result, signature: fbdcd9ad4a273666, elements: 36744}
    f64/cast/f64-to-f32+up/shuffled: {stage: result, signature: 421c03d247988e9b, elements: 52311}
    f64/cast/f64-to-f32+up/single: {stage: result, signature: 70778fbeda84eb48, elements: 18}
    f64/cast/f64-to-f32+up/tail: {stage: result, signature: 70778fbeda84eb48, elements: 3438}
    f64/cast/f64-to-f32+up/strided: {stage: result, signature: 421c03d247988e9b, elements: 817}
    f64/cast/f64-to-f32+up/transposed: {stage: result, signature: 421c03d247988e9b, elements: 817}
    f64/cast/f64-to-f32+down/boundaries: {stage: result, signature: 8c33d5ef50e2bddc, elements: 36744}
    f64/cast/f64-to-f32+down/shuffled: {stage: result, signature: 23375f3d53b36f3e, elements: 52313}
    f64/cast/f64-to-f32+down/single: {stage: result, signature: da5512a6d7079c2c, elements: 18}
    f64/cast/f64-to-f32+down/tail: {stage: result, signature: da5512a6d7079c2c, elements: 3438}
    f64/cast/f64-to-f32+down/strided: {stage: result, signature: 23375f3d53b36f3e, elements: 817}
    f64/cast/f64-to-f32+down/transposed: {stage: result, signature: 23375f3d53b36f3e, elements: 817}
    half/cast/f32-to-f16+toward-zero/boundaries: {stage: result, signature: cf9ce07dcbc60a1c, elements: 219260}
    half/cast/f32-to-f16+toward-zero/shuffled: {stage: result, signature: 01bd661264cd980a, elements: 37400}
    half/cast/f32-to-f16+toward-zero/single: {stage: result, signature: 0dde292a8c003421, elements: 24}
    half/cast/f32-to-f16+toward-zero/tail: {stage: result, signature: 0dde292a8c003421, elements: 4584}
    half/cast/f32-to-f16+toward-zero/strided: {stage: result, signature: 01bd661264cd980a, elements: 584}
    half/cast/f32-to-f16+toward-zero/transposed: {stage: result, signature: 01bd661264cd980a, elements: 591}
    half/cast/f32-to-f16+up/boundaries: {stage: result, signature: 3e45b014df1852a6, elements: 219283}
    half/cast/f32-to-f16+up/shuffled: {stage: result, signature: 96932eb16e726196, elements: 42010}
    half/cast/f32-to-f16+up/single: {stage: result, signature: 52a134bd43f9817a, elements: 18}
    half/cast/f32-to-f16+up/tail: {stage: result, signature: 52a134bd43f9817a, elements: 3438}
    half/cast/f32-to-f16+up/strided: {stage: result, signature: 96932eb16e726196, elements: 656}
    half/cast/f32-to-f16+up/transposed: {stage: result, signature: 96932eb16e726196, elements: 662}
    half/cast/f32-to-f16+down/boundaries: {stage: result, signature: a26fc40846777690, elements: 219283}
    half/cast/f32-to-f16+down/shuffled: {stage: result, signature: bfeadfdeb5610985, elements: 42015}
    half/cast/f32-to-f16+down/single: {stage: result, signature: 9e91276783d86e5c, elements: 18}
    half/cast/f32-to-f16+down/tail: {stage: result, signature: 9e91276783d86e5c, elements: 3438}
    half/cast/f32-to-f16+down/strided: {stage: result, signature: bfeadfdeb5610985, elements: 656}
    half/cast/f32-to-f16+down/transposed: {stage: result, signature: bfeadfdeb5610985, elements: 661}
    half/cast/bf16-to-f16+toward-zero/all: {stage: result, signature: d51c34fb6e757b22, elements: 29696}
    half/cast/bf16-to-f16+toward-zero/shuffled: {stage: result, signature: dae05721d1422f26, elements: 17110}
    half/cast/bf16-to-f16+toward-zero/single: {stage: result, signature: 19635b19f5931eef, elements: 2}
    half/cast/bf16-to-f16+toward-zero/tail: {stage: result, signature: 19635b19f5931eef, elements: 382}
    half/cast/bf16-to-f16+toward-zero/strided: {stage: result, signature: dae05721d1422f26, elements: 267}
    half/cast/bf16-to-f16+toward-zero/transposed: {stage: result, signature: dae05721d1422f26, elements: 288}
    half/cast/bf16-to-f16+up/all: {stage: result, signature: 3f06bb3ae568c867, elements: 28288}
    half/cast/bf16-to-f16+up/shuffled: {stage: result, signature: c86b268f0b3f052d, elements: 17619}
    half/cast/bf16-to-f16+up/single: {stage: result, signature: fc63693375f32b9f, elements: 5}
    half/cast/bf16-to-f16+up/tail: {stage: result, signature: fc63693375f32b9f, elements: 955}
    half/cast/bf16-to-f16+up/strided: {stage: result, signature: c86b268f0b3f052d, elements: 275}
    half/cast/bf16-to-f16+up/transposed: {stage: result, signature: c86b268f0b3f052d, elements: 291}
    half/cast/bf16-to-f16+down/all: {stage: result, signature: c56ebccd3d4aff8b, elements: 28288}
    half/cast/bf16-to-f16+down/shuffled: {stage: result, signature: 2eb93233f934a818, elements: 17555}
    half/cast/bf16-to-f16+down/single: {stage: result, signature: 9925e2a8dc4e955a, elements: 5}
    half/cast/bf16-to-f16+down/tail: {stage: result, signature: 9925e2a8dc4e955a, elements: 955}
    half/cast/bf16-to-f16+down/strided: {stage: result, signature: 2eb93233f934a818, elements: 274}
    half/cast/bf16-to-f16+down/transposed: {stage: result, signature: 2eb93233f934a818, elements: 292}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: A cast from f64 to f16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-f16+toward-zero/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+toward-zero/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+toward-zero/single: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+toward-zero/tail: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+toward-zero/strided: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+toward-zero/transposed: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+up/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+up/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+up/single: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+up/tail: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+up/strided: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+up/transposed: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+down/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+down/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+down/single: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+down/tail: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+down/strided: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
    f64/cast/f64-to-f16+down/transposed: {stage: compile, signature: 1547e7fd551ad346, message: f7ed6a038aeceec1}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, a constant cast from f64 to f32 flushes subnormals.
  cases:
    f64/constant/f64-to-f32: {stage: result, signature: 588dd11b61481e2d, elements: 326}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: top_k has a race. Both waves of a block update the whole output in memory, with no barrier. In simulation, indices come twice.
  run: false
  cases:
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/integers: {stage: result, signature: 78f1d5307718f95e, elements: 56}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/opposite: {stage: result, signature: de8a44f5a069ed9c, elements: 196}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/extremes: {stage: result, signature: 7e58a18fb15805cb, elements: 7}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/close: {stage: result, signature: d3e9cccaf980a555, elements: 88}
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/special: {stage: result, signature: 879c14aa0438a8de, elements: 191}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/integers: {stage: result, signature: 5733f5e7c1c7edfd, elements: 56}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/opposite: {stage: result, signature: 718a8e93e7d8aa13, elements: 186}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/extremes: {stage: result, signature: 58b27ad440bdd06f, elements: 5}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/close: {stage: result, signature: 4f2f4a1128a3f7b0, elements: 89}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/special: {stage: result, signature: 2866712b93c00ba3, elements: 189}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, a gather from a strided slice drops the stride.
  cases:
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2/normal: {stage: result, signature: 27ddcf910b131282, elements: 294}
    llm/gather/f32-i64-to-f32/batch=6+N=37+I=50/axis=0+step=2/normal+stepped: {stage: result, signature: 407dacda413fe92c, elements: 288}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, a scatter into an argument overwrites the caller's buffer.
  cases:
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/normal: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, the software cast to FP4 rounds ties away from zero, and drops the sign of values below 0.5.
  cases:
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=6+K=300/block_format=nvfp4/blocks: {stage: result, signature: 151ba1d45cfaca08, elements: 46}
    mx/cast/f32-to-e2m1/boundaries: {stage: result, signature: 58471738d053ebd3, elements: 1363}
    mx/cast/f32-to-e2m1/shuffled: {stage: result, signature: 4c1db51788356be1, elements: 12938}
    mx/cast/f32-to-e2m1/single: {stage: result, signature: 60e941470b6e5166, elements: 6}
    mx/cast/f32-to-e2m1/tail: {stage: result, signature: 60e941470b6e5166, elements: 1146}
    mx/cast/f32-to-e2m1/strided: {stage: result, signature: 4c1db51788356be1, elements: 202}
    mx/cast/f32-to-e2m1/transposed: {stage: result, signature: 4c1db51788356be1, elements: 214}
    mx/cast/f16-to-e2m1/all: {stage: result, signature: a57b2d40143c85be, elements: 14342}
    mx/cast/f16-to-e2m1/shuffled: {stage: result, signature: 28c8f1b96094e73e, elements: 3339}
    mx/cast/f16-to-e2m1/single: {stage: result, signature: 825ee76b8c4e9e3f, elements: 6}
    mx/cast/f16-to-e2m1/tail: {stage: result, signature: 825ee76b8c4e9e3f, elements: 1146}
    mx/cast/f16-to-e2m1/strided: {stage: result, signature: 28c8f1b96094e73e, elements: 51}
    mx/cast/f16-to-e2m1/transposed: {stage: result, signature: 28c8f1b96094e73e, elements: 65}
    mx/cast/bf16-to-e2m1/all: {stage: result, signature: ad676e26408fc017, elements: 16134}
    mx/cast/bf16-to-e2m1/shuffled: {stage: result, signature: 935d9b8fc3da3598, elements: 9871}
    mx/cast/bf16-to-e2m1/single: {stage: result, signature: d69a63c5d2d5a66a, elements: 6}
    mx/cast/bf16-to-e2m1/tail: {stage: result, signature: d69a63c5d2d5a66a, elements: 1146}
    mx/cast/bf16-to-e2m1/strided: {stage: result, signature: 935d9b8fc3da3598, elements: 154}
    mx/cast/bf16-to-e2m1/transposed: {stage: result, signature: 935d9b8fc3da3598, elements: 163}
    mx/roundtrip/f32-via-e2m1/boundaries: {stage: result, signature: ce734b808a08a898, elements: 1363}
    mx/roundtrip/f32-via-e2m1/shuffled: {stage: result, signature: d0e0d8f8bb235e8c, elements: 13003}
    mx/pack/f32-to-e2m1/64-bytes/order: {stage: result, signature: 7b68aac2fa5b1052, elements: 512}
    mx/pack/f32-to-e2m1/64-bytes/boundaries: {stage: result, signature: ace0228d2268602e, elements: 885}
    mx/pack/f32-to-e2m1/67-bytes/order: {stage: result, signature: d63c204ce75fd6ec, elements: 536}
    mx/pack/f32-to-e2m1/67-bytes/boundaries: {stage: result, signature: cd8e343e76dca768, elements: 927}
    mx/pack/f16-to-e2m1/64-bytes/order: {stage: result, signature: 6b505f888ca6693a, elements: 512}
    mx/pack/f16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 72aad038c317d9f8, elements: 881}
    mx/pack/f16-to-e2m1/67-bytes/order: {stage: result, signature: ad1782853d9d10e2, elements: 536}
    mx/pack/f16-to-e2m1/67-bytes/boundaries: {stage: result, signature: 164854775f1f6bbb, elements: 924}
    mx/pack/bf16-to-e2m1/64-bytes/order: {stage: result, signature: 09005211f480b374, elements: 512}
    mx/pack/bf16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 451e7b24067510cc, elements: 889}
    mx/pack/bf16-to-e2m1/67-bytes/order: {stage: result, signature: 961ddba5a46dc88b, elements: 536}
    mx/pack/bf16-to-e2m1/67-bytes/boundaries: {stage: result, signature: 01de3953d57c6a84, elements: 925}
    mx/quantize/f32-to-e2m1/scales: {stage: result, signature: 2b5c939920817df1, elements: 6668}
    mx/quantize/f32-to-e2m1/elements: {stage: result, signature: a914517e7840356f, elements: 2466}
    mx/quantize/f32-to-e2m1/ragged: {stage: result, signature: 042f8357ecf3ded7, elements: 440}
    mx/quantize/bf16-to-e2m1/scales: {stage: result, signature: 735fbb83de8245e5, elements: 6761}
    mx/quantize/bf16-to-e2m1/elements: {stage: result, signature: f975c6509e025024, elements: 2472}
    mx/quantize/bf16-to-e2m1/ragged: {stage: result, signature: a616a739cbd6b438, elements: 423}
    mx/quantize/f16-to-e2m1/scales: {stage: result, signature: 863f96dd206b8d09, elements: 6394}
    mx/quantize/f16-to-e2m1/elements: {stage: result, signature: 319c06203b9e0b66, elements: 2479}
    mx/quantize/f16-to-e2m1/ragged: {stage: result, signature: 8f1726392869bf41, elements: 456}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, maximum, minimum and max lose NaN. IREE compiles arith.maximumf as maxnumf.
  cases:
    math/maximum/f32/body: {stage: result, signature: 0b3359073d872047, elements: 5862}
    math/maximum/f32/lanes: {stage: result, signature: f777a7bb8aa9dead, elements: 7059}
    math/maximum/f32/short: {stage: result, signature: f777a7bb8aa9dead, elements: 336}
    math/maximum/f32/sliced: {stage: result, signature: f777a7bb8aa9dead, elements: 652}
    math/maximum/f32/transposed: {stage: result, signature: f777a7bb8aa9dead, elements: 650}
    math/maximum/f32/transposed-b: {stage: result, signature: f777a7bb8aa9dead, elements: 653}
    math/maximum/f16/body: {stage: result, signature: af6ce464af0d27d5, elements: 6748}
    math/maximum/f16/lanes: {stage: result, signature: f1fa42492cf37ddd, elements: 7059}
    math/maximum/f16/short: {stage: result, signature: f1fa42492cf37ddd, elements: 336}
    math/maximum/f16/sliced: {stage: result, signature: f1fa42492cf37ddd, elements: 652}
    math/maximum/f16/transposed: {stage: result, signature: f1fa42492cf37ddd, elements: 650}
    math/maximum/f16/transposed-b: {stage: result, signature: f1fa42492cf37ddd, elements: 653}
    math/minimum/f32/body: {stage: result, signature: 0b3359073d872047, elements: 5862}
    math/minimum/f32/lanes: {stage: result, signature: f777a7bb8aa9dead, elements: 7059}
    math/minimum/f32/short: {stage: result, signature: f777a7bb8aa9dead, elements: 336}
    math/minimum/f32/sliced: {stage: result, signature: f777a7bb8aa9dead, elements: 652}
    math/minimum/f32/transposed: {stage: result, signature: f777a7bb8aa9dead, elements: 650}
    math/minimum/f32/transposed-b: {stage: result, signature: f777a7bb8aa9dead, elements: 653}
    math/minimum/f16/body: {stage: result, signature: af6ce464af0d27d5, elements: 6748}
    math/minimum/f16/lanes: {stage: result, signature: f1fa42492cf37ddd, elements: 7059}
    math/minimum/f16/short: {stage: result, signature: f1fa42492cf37ddd, elements: 336}
    math/minimum/f16/sliced: {stage: result, signature: f1fa42492cf37ddd, elements: 652}
    math/minimum/f16/transposed: {stage: result, signature: f1fa42492cf37ddd, elements: 650}
    math/minimum/f16/transposed-b: {stage: result, signature: f1fa42492cf37ddd, elements: 653}
    math/maximum/f32/channels-last: {stage: result, signature: f777a7bb8aa9dead, elements: 702}
    math/maximum/f32/scalar-a: {stage: result, signature: 4393631254acd076, elements: 355}
    math/maximum/f32/scalar-b: {stage: result, signature: 962b26a2d7e847b5, elements: 352}
    math/maximum/f16/channels-last: {stage: result, signature: f1fa42492cf37ddd, elements: 702}
    math/maximum/f16/scalar-a: {stage: result, signature: d565e8f43981eec8, elements: 355}
    math/maximum/f16/scalar-b: {stage: result, signature: a9f91a841d70fbef, elements: 352}
    math/max/f32/67x131@1/specials: {stage: result, signature: 94fbcee6be4ca494, elements: 178}
    math/max/f16/67x131@1/specials: {stage: result, signature: 622af3f9587c56c4, elements: 178}
    math/max/bf16/67x131@1/specials: {stage: result, signature: b2dec0f0a0fe6581, elements: 178}
    math/max/f32/45x67@0/specials: {stage: result, signature: ebabdabfbd3389f2, elements: 67}
    math/max/f16/45x67@0/specials: {stage: result, signature: 5f7aa3a0299d30d9, elements: 67}
    math/max/bf16/45x67@0/specials: {stage: result, signature: d32fc1a9125d899b, elements: 67}
    math/max/f32/5x37x19@1/specials: {stage: result, signature: a66aa49b599da2dd, elements: 63}
    math/max/f16/5x37x19@1/specials: {stage: result, signature: 3c0a479c5d947126, elements: 63}
    math/max/bf16/5x37x19@1/specials: {stage: result, signature: 1af5c62f2c4d2555, elements: 63}
    math/max/f32/4099x5@0/specials: {stage: result, signature: 5f86367dd7bae6a2, elements: 9}
    math/max/f16/4099x5@0/specials: {stage: result, signature: f547072301f99179, elements: 10}
    math/max/bf16/4099x5@0/specials: {stage: result, signature: 0fe1b47bcbae89e3, elements: 9}
    math/max/f32/7@0/specials: {stage: result, signature: 2f0b52f41ddeef5b, elements: 31}
    math/max/f16/7@0/specials: {stage: result, signature: fafef77f69b51d1a, elements: 31}
    math/max/bf16/7@0/specials: {stage: result, signature: 3f365479f8fabda6, elements: 32}
    math/max/f32/2x4x1024@-1/specials: {stage: result, signature: cad0f3888ad2031a, elements: 42}
    math/max/f16/2x4x1024@-1/specials: {stage: result, signature: fde6db3542fc89eb, elements: 42}
    math/max/bf16/2x4x1024@-1/specials: {stage: result, signature: b7c8fb95dcddafca, elements: 42}
    math/max/f32/2x66001@1/specials: {stage: result, signature: a80bb811edf7e656, elements: 2}
    math/max/f16/2x66001@1/specials: {stage: result, signature: 1f5f910390e4a9f9, elements: 2}
    math/max/bf16/2x66001@1/specials: {stage: result, signature: a9e0cd8338dc8866, elements: 2}
    math/max/f32/65600x2@1/specials: {stage: result, signature: 3dc1d7f6c515e4ab, elements: 21866}
    math/maximum/bf16/body: {stage: result, signature: 75ea57254aa7673d, elements: 6316}
    math/maximum/bf16/lanes: {stage: result, signature: 5debb9caeced614f, elements: 7059}
    math/maximum/bf16/short: {stage: result, signature: 5debb9caeced614f, elements: 336}
    math/maximum/bf16/sliced: {stage: result, signature: 5debb9caeced614f, elements: 652}
    math/maximum/bf16/transposed: {stage: result, signature: 5debb9caeced614f, elements: 650}
    math/maximum/bf16/transposed-b: {stage: result, signature: 5debb9caeced614f, elements: 653}
    math/maximum/bf16/channels-last: {stage: result, signature: 5debb9caeced614f, elements: 702}
    math/maximum/bf16/scalar-a: {stage: result, signature: 5bc26f9918e12d7f, elements: 355}
    math/maximum/bf16/scalar-b: {stage: result, signature: a889bffe7c964815, elements: 352}
    math/minimum/bf16/body: {stage: result, signature: 75ea57254aa7673d, elements: 6316}
    math/minimum/bf16/lanes: {stage: result, signature: 5debb9caeced614f, elements: 7059}
    math/minimum/bf16/short: {stage: result, signature: 5debb9caeced614f, elements: 336}
    math/minimum/bf16/sliced: {stage: result, signature: 5debb9caeced614f, elements: 652}
    math/minimum/bf16/transposed: {stage: result, signature: 5debb9caeced614f, elements: 650}
    math/minimum/bf16/transposed-b: {stage: result, signature: 5debb9caeced614f, elements: 653}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, sinh in f16 is a difference of two exponentials, and loses the sign of zero.
  cases:
    math/sinh/f16/body: {stage: result, signature: 94751be059d25844, elements: 2}
    math/sinh/f16/lanes: {stage: result, signature: 94751be059d25844, elements: 21}
    math/sinh/f16/short: {stage: result, signature: 94751be059d25844, elements: 1}
    math/sinh/f16/sliced: {stage: result, signature: 94751be059d25844, elements: 9}
    math/sinh/f16/transposed: {stage: result, signature: 94751be059d25844, elements: 9}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, linalg.softmax in bf16 keeps its sum in bf16.
  cases:
    math/softmax/bf16/67x131@1/indexing: {stage: result, signature: 95af755d88a6720e, elements: 41}
    math/softmax/bf16/67x131@1/sliced: {stage: result, signature: 9b6ce71f56be6d7b, elements: 7}
    math/softmax/bf16/67x131@1/transposed: {stage: result, signature: acb60234458e7770, elements: 1}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: A product of two different float types does not compile.
  cases:
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/special: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-bf16-in-f32-to-f32/m37-n29-k75/real: {stage: compile, signature: e2a1745f0031ff3b, message: 9a31f8a1feb0eb48}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/exact: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/wide: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/ties: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/special: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/f16-e4m3fn-in-f32-to-f16/m37-n29-k75/real: {stage: compile, signature: e2a1745f0031ff3b, message: e6e76221f9589c59}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/exact: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/wide: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/ties: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/special: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/real: {stage: compile, signature: e2a1745f0031ff3b, message: 6ba4973d002095b5}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/exact: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/wide: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/cancel: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/ties: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/range-a: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/range-b: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/subnormal: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/special: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/plain/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tb/real: {stage: compile, signature: e2a1745f0031ff3b, message: c8f33a08fd908940}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/exact+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/wide+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/ties+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/special+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/special-scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/range-a+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-tensor-tensor/real+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 42037795e35bfc58}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/exact+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/wide+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/ties+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/special+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/special-scales+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/range-a+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
    matmul/scaled/e5m2-e4m3fn-in-f32-to-f16/m17-n48-k80-row-column/real+b-transposed: {stage: compile, signature: e2a1745f0031ff3b, message: 7d677aa97d803139}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, a product reads uint8 operands as int8. It uses the signed matrix instruction.
  cases:
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 63be7bccbbb4f414, elements: 1073}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: fb17c13c38b0feb4, elements: 525}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: b32041ab52ae5fb0, elements: 521}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 785f17b8d019ad35, elements: 550}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: cb43264165f7e620, elements: 1073}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: 3da3e9aa0df0cf48, elements: 405}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: 2abfa39f255f8567, elements: 534}
    matmul/plain/i8-u8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: faeef55721cf6e5e, elements: 544}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 3e993d98e9529a1b, elements: 1073}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/range-a: {stage: result, signature: 639228622aabf390, elements: 739}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/range-b: {stage: result, signature: a409e78e49d6c62e, elements: 785}
    matmul/plain/u8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 6905d470e5b57254, elements: 374}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/wide: {stage: result, signature: c7563f903dbf870c, elements: 4096}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/special: {stage: result, signature: f86ce9e8dd2270ee, elements: 2240}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/wide: {stage: result, signature: 7903e6a7b631f57e, elements: 16384}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/special: {stage: result, signature: 981b6a07af60305b, elements: 8960}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/wide: {stage: result, signature: 1183b2431a94fe1d, elements: 192}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/special: {stage: result, signature: 92689c98711d2c37, elements: 105}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/wide: {stage: result, signature: 8850687237f603cb, elements: 35}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/special: {stage: result, signature: b661b4ea5760a4fb, elements: 12}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/wide: {stage: result, signature: 5a10ec264b80fbe4, elements: 297}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/special: {stage: result, signature: 51d2363ab21b5882, elements: 155}
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 59e09386ed539b0e, elements: 6}
    matmul/plain/i8-u8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 974e8c611d5ee5f7, elements: 6}
    matmul/plain/u8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: df2895b1c02113d4, elements: 4}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: Some f16 products with K = 5 do not compile. LLVM cannot select an integer constant of type f32.
  cases:
    matmul/plain/f16-in-f32-to-f16/m1100-n3-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: c7077fe7405d3530}
    matmul/plain/f16-in-f32-to-f16/m3-n1100-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: aa628a3a8b3cb2f6}
    matmul/plain/f16-in-f32-to-f32/m1100-n3-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: c7077fe7405d3530}
    matmul/plain/f16-in-f32-to-f32/m3-n1100-k5/exact: {stage: compile, signature: 7123c21c7c130dc1, message: aa628a3a8b3cb2f6}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, MX quantisation loses NaN in its clamp. IREE compiles arith.maximumf as maxnumf.
  cases:
    mx/quantize/f32-to-e2m1/specials: {stage: result, signature: c3752994faa1885b, elements: 1482}
    mx/quantize/bf16-to-e2m1/specials: {stage: result, signature: f34c03d792f47952, elements: 1541}
    mx/quantize/f16-to-e2m1/specials: {stage: result, signature: b32d24884d33c1ac, elements: 1391}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: In simulation, arith.scaling_extf to f16 rounds the scale to f16 first, so a large scale gives NaN or Inf.
  cases:
    mx/dequantize/e2m1-to-f16/scales: {stage: result, signature: 6170dd09d0ec711d, elements: 3616}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: Packed FP4 whose rows are not whole vectors does not compile.
  cases:
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: {stage: compile, signature: 3fdcdba9bf40b762, message: 5aeb2a3dec866538, shapes: 2}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: Casts between FP4 and f64 do not compile.
  cases:
    f64/cast/f64-to-e2m1/boundaries: {stage: compile, signature: 20d58d405e067c4f, message: 950f3cef92c79819}
    f64/cast/f64-to-e2m1/shuffled: {stage: compile, signature: 20d58d405e067c4f, message: 950f3cef92c79819}
    f64/cast/f64-to-e2m1/single: {stage: compile, signature: 20d58d405e067c4f, message: 950f3cef92c79819}
    f64/cast/f64-to-e2m1/tail: {stage: compile, signature: 20d58d405e067c4f, message: 950f3cef92c79819}
    f64/cast/f64-to-e2m1/strided: {stage: compile, signature: 20d58d405e067c4f, message: 950f3cef92c79819}
    f64/cast/f64-to-e2m1/transposed: {stage: compile, signature: 20d58d405e067c4f, message: 950f3cef92c79819}
    f64/cast/e2m1-to-f64/all: {stage: compile, signature: 20d58d405e067c4f, message: 1dccaa12172dd45f}
    f64/cast/e2m1-to-f64/shuffled: {stage: compile, signature: 20d58d405e067c4f, message: 1dccaa12172dd45f}
    f64/cast/e2m1-to-f64/single: {stage: compile, signature: 20d58d405e067c4f, message: 1dccaa12172dd45f}
    f64/cast/e2m1-to-f64/tail: {stage: compile, signature: 20d58d405e067c4f, message: 1dccaa12172dd45f}
    f64/cast/e2m1-to-f64/strided: {stage: compile, signature: 20d58d405e067c4f, message: 1dccaa12172dd45f}
    f64/cast/e2m1-to-f64/transposed: {stage: compile, signature: 20d58d405e067c4f, message: 1dccaa12172dd45f}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: A cast from f64 to f16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-f16+toward-zero/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+toward-zero/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+toward-zero/single: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+toward-zero/tail: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+toward-zero/strided: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+toward-zero/transposed: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+up/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+up/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+up/single: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+up/tail: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+up/strided: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+up/transposed: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+down/boundaries: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+down/shuffled: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+down/single: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+down/tail: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+down/strided: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
    f64/cast/f64-to-f16+down/transposed: {stage: compile, signature: 1547e7fd551ad346, message: 0f3dc93f0bec2990}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  options: {target: gfx942}
  reason: Some shapes of f32 attention crash the compiler.
  cases:
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3/exact: {stage: compile, signature: 4cea94cb51b9f66b, message: 504788f98e8bf515, shapes: 1}
    attention/shapes/attention/f32-bool-to-f32/H=1+D=64+E=64+operands=4/L-S-together2/exact+k-padded: {stage: compile, signature: c2507b53fc5996e7, message: 504788f98e8bf515, shapes: 2}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  options: {target: gfx942}
  reason: A norm of 16,389 elements asks for more shared memory than the chip has.
  cases:
    llm/rms_norm/f16-to-f16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: 12d67bb0e35efbde}
    llm/rms_norm/f16-to-f16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: 12d67bb0e35efbde}
    llm/rms_norm/f16-to-f16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: 12d67bb0e35efbde}
    llm/rms_norm/f16-to-f16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: 12d67bb0e35efbde}
    llm/rms_norm/f16-to-f16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: 12d67bb0e35efbde}
    llm/rms_norm/bf16-to-bf16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: 8a06df3a0669f59e}
    llm/rms_norm/bf16-to-bf16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: 8a06df3a0669f59e}
    llm/rms_norm/bf16-to-bf16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: 8a06df3a0669f59e}
    llm/rms_norm/bf16-to-bf16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: 8a06df3a0669f59e}
    llm/rms_norm/bf16-to-bf16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: 8a06df3a0669f59e}
    llm/rms_norm/f16-f32-to-f16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: 1f9f5d99502de57e}
    llm/rms_norm/f16-f32-to-f16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: 1f9f5d99502de57e}
    llm/rms_norm/f16-f32-to-f16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: 1f9f5d99502de57e}
    llm/rms_norm/f16-f32-to-f16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: 1f9f5d99502de57e}
    llm/rms_norm/f16-f32-to-f16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: 1f9f5d99502de57e}
    llm/rms_norm/bf16-f32-to-bf16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: cea31b4341b46e13}
    llm/rms_norm/bf16-f32-to-bf16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: cea31b4341b46e13}
    llm/rms_norm/bf16-f32-to-bf16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: cea31b4341b46e13}
    llm/rms_norm/bf16-f32-to-bf16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: cea31b4341b46e13}
    llm/rms_norm/bf16-f32-to-bf16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: cea31b4341b46e13}
    llm/layer_norm/f16-to-f16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: a01b9fa4deac9ed4}
    llm/layer_norm/f16-to-f16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: a01b9fa4deac9ed4}
    llm/layer_norm/f16-to-f16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: a01b9fa4deac9ed4}
    llm/layer_norm/f16-to-f16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: a01b9fa4deac9ed4}
    llm/layer_norm/f16-to-f16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: a01b9fa4deac9ed4}
    llm/layer_norm/bf16-to-bf16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: 465459da176ce007}
    llm/layer_norm/bf16-to-bf16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: 465459da176ce007}
    llm/layer_norm/bf16-to-bf16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: 465459da176ce007}
    llm/layer_norm/bf16-to-bf16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: 465459da176ce007}
    llm/layer_norm/bf16-to-bf16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: 465459da176ce007}
    llm/layer_norm/f16-f32-to-f16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: bd3aace246c1d318}
    llm/layer_norm/f16-f32-to-f16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: bd3aace246c1d318}
    llm/layer_norm/f16-f32-to-f16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: bd3aace246c1d318}
    llm/layer_norm/f16-f32-to-f16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: bd3aace246c1d318}
    llm/layer_norm/f16-f32-to-f16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: bd3aace246c1d318}
    llm/layer_norm/bf16-f32-to-bf16/batch=1+N=16389/normal: {stage: compile, signature: cd77a593b35e8ade, message: 83c69e0e317b5efe}
    llm/layer_norm/bf16-f32-to-bf16/batch=1+N=16389/positive: {stage: compile, signature: cd77a593b35e8ade, message: 83c69e0e317b5efe}
    llm/layer_norm/bf16-f32-to-bf16/batch=1+N=16389/offset: {stage: compile, signature: cd77a593b35e8ade, message: 83c69e0e317b5efe}
    llm/layer_norm/bf16-f32-to-bf16/batch=1+N=16389/outlier: {stage: compile, signature: cd77a593b35e8ade, message: 83c69e0e317b5efe}
    llm/layer_norm/bf16-f32-to-bf16/batch=1+N=16389/sparse: {stage: compile, signature: cd77a593b35e8ade, message: 83c69e0e317b5efe}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: arith.scaling_extf and scaling_truncf do not compile for FP8 elements.
  cases:
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/axis=0+step=2/normal: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/axis=0+step=2/normal+padded: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/along+step=3/normal: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/f16-i32-to-f16/batch=+N=70001+I=300/along+step=3/normal+padded: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/axis=0+step=2/normal: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/axis=0+step=2/normal+padded: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/along+step=3/normal: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/bf16-i64-to-bf16/batch=+N=70001+I=300/along+step=3/normal+padded: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/axis=0+step=2/normal: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/axis=0+step=2/normal+padded: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/along+step=3/normal: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
    llm/gather/i8-i64-to-i8/batch=+N=70001+I=300/along+step=3/normal+padded: {stage: compile, signature: da91c27f6a9243a9, message: f2809ce00a6377c1}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: A gather from a strided slice of 8-bit or 16-bit values does not compile.
  cases:
    llm/shapes/gather/f16-i64-to-f16/each20-powers12-past17/exact: {stage: compile, signature: 6e45445bc09a5f07, message: f2809ce00a6377c1, shapes: 1}
    llm/shapes/gather/bf16-i64-to-bf16/each20-powers12-past17/exact: {stage: compile, signature: a12bba0d4910fa6c, message: f2809ce00a6377c1, shapes: 4}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: Some 16-bit scatters do not compile. The patterns for fusion and hoisting fail.
  cases:
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/axis=0/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 92eb469cc22a1cf3}
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/axis=0/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 92eb469cc22a1cf3}
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/axis=-1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 92eb469cc22a1cf3}
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/axis=-1/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 92eb469cc22a1cf3}
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 92eb469cc22a1cf3}
    llm/scatter_add/f16-i64-to-f16/batch=+N=70001+I=5000/along/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 92eb469cc22a1cf3}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 460a67f98056a802}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 460a67f98056a802}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 021d47643ad9c093}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 021d47643ad9c093}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 5cb458821803e04e}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 5cb458821803e04e}
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/axis=0/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 66adf6ae5ecbd4ba}
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/axis=0/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 66adf6ae5ecbd4ba}
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/axis=-1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 66adf6ae5ecbd4ba}
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/axis=-1/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 66adf6ae5ecbd4ba}
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 66adf6ae5ecbd4ba}
    llm/scatter_add/bf16-i64-to-bf16/batch=+N=70001+I=5000/along/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 66adf6ae5ecbd4ba}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 153ee37e561acb67}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 153ee37e561acb67}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 55038e3cdc326209}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 55038e3cdc326209}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 0dc0df2255e0c26f}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along/one-index: {stage: compile, signature: 23eac74a7c1d7306, message: 0dc0df2255e0c26f}
    llm/scatter_add/f16-i64-to-f16/batch=1032+N=9+I=20/axis=0/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 08ae88cb26ce13b1}
    llm/scatter_add/bf16-i64-to-bf16/batch=1032+N=9+I=20/axis=0/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 438e60a46c0edde7}
    llm/shapes/scatter_add/f16-i64-to-f16/each20-powers12-past17/exact: {stage: compile, signature: 05ff324e0ad6cc4c, message: c754b33bcc29ad94, shapes: 8}
    llm/shapes/scatter_add/bf16-i64-to-bf16/each20-powers12-past17/exact: {stage: compile, signature: 043c43b73c16ad12, message: 79f4fef6f601ba6e, shapes: 8}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: Some paged attention does not compile. LLVM cannot promote an operator.
  cases:
    llm/paged_attention/f16-i32-to-f16/page=32+W=4+B=129+P=30+H=1+R=16/every-length: {stage: compile, signature: 8708173c0cdb0727, message: 735c20b24a790c1f}
    llm/paged_attention/f16-i32-to-f16/page=64+W=3+B=193+P=30+H=1+R=1/every-length: {stage: compile, signature: 8708173c0cdb0727, message: 0dec9284a8a7ce08}
    llm/paged_attention/f16-i32-to-f16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/block-edges: {stage: compile, signature: 8708173c0cdb0727, message: 41f9887e47d768d9}
    llm/paged_attention/f16-i32-to-f16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/masked-nan: {stage: compile, signature: 8708173c0cdb0727, message: 41f9887e47d768d9}
    llm/paged_attention/f16-i32-to-f16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/rising-scores: {stage: compile, signature: 8708173c0cdb0727, message: 41f9887e47d768d9}
    llm/paged_attention/f16-i32-to-f16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/large-scores: {stage: compile, signature: 8708173c0cdb0727, message: 41f9887e47d768d9}
    llm/paged_attention/f16-i32-to-f16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/block-edges: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/f16-i32-to-f16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/masked-nan: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/f16-i32-to-f16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/rising-scores: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/f16-i32-to-f16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/large-scores: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/block-edges: {stage: compile, signature: 8708173c0cdb0727, message: 4e8591086a22e8e6}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/masked-nan: {stage: compile, signature: 8708173c0cdb0727, message: 4e8591086a22e8e6}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/rising-scores: {stage: compile, signature: 8708173c0cdb0727, message: 4e8591086a22e8e6}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=256+W=9+B=3+P=28+H=1+R=4+D=64+E=64/lse/large-scores: {stage: compile, signature: 8708173c0cdb0727, message: 4e8591086a22e8e6}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/block-edges: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/masked-nan: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/rising-scores: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/bf16-i32-to-bf16-f32/page=64+W=3+B=3+P=10+H=1+R=16+D=576+E=512/lse/large-scores: {stage: compile, signature: 8708173c0cdb0727, message: 1123d951769e8c2e}
    llm/paged_attention/bf16-i32-to-bf16-f32/B=1+H=1+R=128+D=576+E=512+page=64+W=2+P=2/lse/one-hot: {stage: compile, signature: 8708173c0cdb0727, message: 249910f2bdc41b89}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: Linear and paged attention over long rows ask for more shared memory than the chip has.
  cases:
    llm/linear_attention/f32-to-f32/B=1+L=193+D=64+E=64/scale=0.3/normal: {stage: compile, signature: f9293e17ac5f32fc, message: 69121591b454300a}
    llm/linear_attention/f32-to-f32/B=1+L=193+D=64+E=64/scale=0.3/positive: {stage: compile, signature: f9293e17ac5f32fc, message: 69121591b454300a}
    llm/linear_attention/f32-to-f32/B=1+L=193+D=64+E=64/scale=0.3/sparse: {stage: compile, signature: f9293e17ac5f32fc, message: 69121591b454300a}
    llm/linear_attention/f32-to-f32/B=1+L=193+D=64+E=64/scale=0.3/state-alone: {stage: compile, signature: f9293e17ac5f32fc, message: 69121591b454300a}
    llm/linear_attention/f32-to-f32/B=1+L=193+D=64+E=64/scale=0.3/strong-decay: {stage: compile, signature: f9293e17ac5f32fc, message: 69121591b454300a}
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=193+D=64+E=64/scale=0.3/normal: {stage: compile, signature: b12170f590378e59, message: 8701e3f75aca637b}
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=193+D=64+E=64/scale=0.3/positive: {stage: compile, signature: b12170f590378e59, message: 8701e3f75aca637b}
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=193+D=64+E=64/scale=0.3/sparse: {stage: compile, signature: b12170f590378e59, message: 8701e3f75aca637b}
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=193+D=64+E=64/scale=0.3/state-alone: {stage: compile, signature: b12170f590378e59, message: 8701e3f75aca637b}
    llm/linear_attention/bf16-f32-to-bf16-f32/B=1+L=193+D=64+E=64/scale=0.3/strong-decay: {stage: compile, signature: b12170f590378e59, message: 8701e3f75aca637b}
    llm/paged_attention/f16-i32-to-f16-f32/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/lse/spread-values: {stage: compile, signature: eecd69d27d4c9807, message: b2b60f6a2f8a48b5}
    ? llm/paged_attention/f16-i32-to-f16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5/spread-values
    : {stage: compile, signature: eecd69d27d4c9807, message: 89e4d42ed3587977}
    llm/paged_attention/f16-i32-f32-to-f16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+sinks/spread-values: {stage: compile, signature: eecd69d27d4c9807, message: a495a2730b1e7360}
    llm/paged_attention/bf16-i32-to-bf16-f32/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/lse/spread-values: {stage: compile, signature: eecd69d27d4c9807, message: eb1fbfca549ad274}
    ? llm/paged_attention/bf16-i32-to-bf16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+soft_cap=3.0+scale=0.3+k_scale=0.75+v_scale=1.5/spread-values
    : {stage: compile, signature: eecd69d27d4c9807, message: 21a5d011dc2f4b87}
    llm/paged_attention/bf16-i32-f32-to-bf16/B=2+H=1+R=1+L=133+D=64+E=64+page=16+W=17+P=34/window=128+sinks/spread-values: {stage: compile, signature: eecd69d27d4c9807, message: 00cce79be7411a31}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: The compiler does not finish a softmax over some long axes.
  run: false
  cases:
    math/softmax/f32/3x1031x2x8@-3/indexing: {stage: timeout, signature: e3b0c44298fc1c14, message: e3b0c44298fc1c14}
    math/softmax/f32/3x1031x2x8@-3/precision: {stage: timeout, signature: e3b0c44298fc1c14, message: e3b0c44298fc1c14}
    math/softmax/f32/3x1031x2x8@-3/extremes: {stage: timeout, signature: e3b0c44298fc1c14, message: e3b0c44298fc1c14}
    math/softmax/f32/3x1031x2x8@-3/specials: {stage: timeout, signature: e3b0c44298fc1c14, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: Some f16 products do not compile. LLVM cannot select an integer constant of type f32.
  cases:
    matmul/shapes/matmul/f16-to-f32/transpose_b/together2/exact: {stage: compile, signature: ee9e03fbbfc36ada, message: 58c33144bad886db, shapes: 1}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  options: {target: gfx942}
  reason: Packed FP4 whose rows are not whole vectors does not compile.
  cases:
    mx/shapes/pack/f32-to-u8/each300-powers14-past20-together2-ranks6/exact: {stage: compile, signature: 5d817c81f997820c, message: faa9163cfb3be0af, shapes: 6}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  reason: In simulation, a scatter into an argument overwrites the caller's buffer.
  cases:
    determinism/scatter_add/f32-to-f32/batch=3+N=64+I=2048/along=false: {stage: run, signature: 8fe07d6a93e46f76, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  reason: In simulation, maximum, minimum and max lose NaN. IREE compiles arith.maximumf as maxnumf.
  cases:
    llm/linear/f32-to-f32/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 0c9dddcbbd73b749, elements: 3}
    llm/linear/f32-to-f32/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: c24001a5a94aec0a, elements: 216}
    llm/linear/f16-to-f16/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 82780145b36bd1c4, elements: 3}
    llm/linear/f16-to-f16/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: 8d606472ac4dce96, elements: 216}
    llm/linear/bf16-to-bf16/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 82780145b36bd1c4, elements: 3}
    llm/linear/bf16-to-bf16/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: 8d606472ac4dce96, elements: 216}
    vision/activation/bf16-to-bf16/batch=65539/function=relu/codes: {stage: result, signature: 6499e630bd830c19, elements: 128}
    vision/activation/bf16-to-bf16/batch=65539/function=relu6/codes: {stage: result, signature: 996b2807cc04c914, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=elu+alpha=0.5/codes: {stage: result, signature: 2f2cc5409e479679, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=selu/codes: {stage: result, signature: 8e87f985030ea89e, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=hardsigmoid/codes: {stage: result, signature: cd301590d4ec0ce8, elements: 254}
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/special: {stage: result, signature: 0d14efe09d065743, elements: 10}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0rc20261115
  reason: Some 16-bit scatters do not compile. The patterns for fusion and hoisting fail.
  cases:
    training/grouped_matmul_backward/bf16-i32-to-bf16/M=48+N=32+K=16+G=4/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 75e2ae3b9b758499}
    training/resize_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/mode=nearest/normal: {stage: compile, signature: 23eac74a7c1d7306, message: c62c7d6995edcf64}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+scale=0.7x1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: c49fc54041663ecd}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=1+scale=1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: 89bf7b71ef641499}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=3+scale=1.5/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: 442b5abda997d4c0}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest-exact+scale=0.7x1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: c49fc54041663ecd}
    training/embedding_backward/f16-i64-to-f16/batch=3+I=23+N=11+D=37/padding_index=2/integers: {stage: compile, signature: 23eac74a7c1d7306, message: bccd811c3d4baf63}
    training/embedding_backward/bf16-i32-to-bf16/batch=3+I=23+N=11+D=37/padding_index=2/integers: {stage: compile, signature: 23eac74a7c1d7306, message: cf96eb53d7c6fd8d}
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/axis=1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: b83129e718dc8815}
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 6e22d448113d81ad}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0rc20261115
  reason: The compiler crashes on a 16-bit product of 16 rows by 2,048 terms.
  cases:
    determinism/matmul/f16-to-f16/M=3+K=2048+N=128: {stage: compile, signature: f46cdf43df9b93f2, message: 5ee50ff7f75f53e7}
    determinism/matmul/bf16-to-bf16/M=3+K=2048+N=128: {stage: compile, signature: f46cdf43df9b93f2, message: 5ee50ff7f75f53e7}
    determinism/linear/bf16-to-bf16/M=3+K=2048+N=128+operands=2: {stage: compile, signature: f46cdf43df9b93f2, message: 903de6fed2212739}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0rc20261115
  reason: In simulation, a scatter into an argument overwrites the caller's buffer.
  cases:
    determinism/scatter_add/f32-to-f32/batch=3+N=64+I=2048/along=false: {stage: run, signature: 8fe07d6a93e46f76, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0rc20261115
  reason: In simulation, maximum, minimum and max lose NaN. IREE compiles arith.maximumf as maxnumf.
  cases:
    llm/linear/f32-to-f32/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 0c9dddcbbd73b749, elements: 3}
    llm/linear/f32-to-f32/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: c24001a5a94aec0a, elements: 216}
    llm/linear/f16-to-f16/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 82780145b36bd1c4, elements: 3}
    llm/linear/f16-to-f16/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: 8d606472ac4dce96, elements: 216}
    llm/linear/bf16-to-bf16/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 82780145b36bd1c4, elements: 3}
    llm/linear/bf16-to-bf16/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: 8d606472ac4dce96, elements: 216}
    vision/activation/bf16-to-bf16/batch=65539/function=relu/codes: {stage: result, signature: 6499e630bd830c19, elements: 128}
    vision/activation/bf16-to-bf16/batch=65539/function=relu6/codes: {stage: result, signature: 996b2807cc04c914, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=elu+alpha=0.5/codes: {stage: result, signature: 2f2cc5409e479679, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=selu/codes: {stage: result, signature: 8e87f985030ea89e, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=hardsigmoid/codes: {stage: result, signature: cd301590d4ec0ce8, elements: 254}
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/special: {stage: result, signature: 0d14efe09d065743, elements: 10}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0rc20261115
  reason: Some 16-bit scatters do not compile. The patterns for fusion and hoisting fail.
  cases:
    training/grouped_matmul_backward/bf16-i32-to-bf16/M=48+N=32+K=16+G=4/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 75e2ae3b9b758499}
    training/resize_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/mode=nearest/normal: {stage: compile, signature: 23eac74a7c1d7306, message: c62c7d6995edcf64}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+scale=0.7x1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: c49fc54041663ecd}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=1+scale=1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: 89bf7b71ef641499}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=3+scale=1.5/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: 442b5abda997d4c0}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest-exact+scale=0.7x1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: c49fc54041663ecd}
    training/embedding_backward/f16-i64-to-f16/batch=3+I=23+N=11+D=37/padding_index=2/integers: {stage: compile, signature: 23eac74a7c1d7306, message: bccd811c3d4baf63}
    training/embedding_backward/bf16-i32-to-bf16/batch=3+I=23+N=11+D=37/padding_index=2/integers: {stage: compile, signature: 23eac74a7c1d7306, message: cf96eb53d7c6fd8d}
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/axis=1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: b83129e718dc8815}
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 6e22d448113d81ad}
- backend: iree-hip
  chip: gfx950
  version: 3.14.0rc20261115
  reason: Some 16-bit products with a long K crash the compiler with SIGFPE.
  cases:
    training/determinism/linear_backward/bf16-to-bf16/M=3+K=64+N=1024+operands=3: {stage: compile, signature: 18f169d1490b4288, message: 42ee7cfb52c2bad0}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0rc20261115
  reason: In simulation, a scatter into an argument overwrites the caller's buffer.
  cases:
    determinism/scatter_add/f32-to-f32/batch=3+N=64+I=2048/along=false: {stage: run, signature: 8fe07d6a93e46f76, message: e3b0c44298fc1c14}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0rc20261115
  reason: In simulation, maximum, minimum and max lose NaN. IREE compiles arith.maximumf as maxnumf.
  cases:
    llm/linear/f32-to-f32/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 0c9dddcbbd73b749, elements: 3}
    llm/linear/f32-to-f32/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: c24001a5a94aec0a, elements: 216}
    llm/linear/f16-to-f16/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 82780145b36bd1c4, elements: 3}
    llm/linear/f16-to-f16/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: 8d606472ac4dce96, elements: 216}
    llm/linear/bf16-to-bf16/M=1+N=3+K=1+operands=2/activation=relu/special: {stage: result, signature: 82780145b36bd1c4, elements: 3}
    llm/linear/bf16-to-bf16/M=19+N=72+K=24/activation=relu/special: {stage: result, signature: 8d606472ac4dce96, elements: 216}
    vision/activation/bf16-to-bf16/batch=65539/function=hardsigmoid/codes: {stage: result, signature: cd301590d4ec0ce8, elements: 254}
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/special: {stage: result, signature: 0d14efe09d065743, elements: 10}
    vision/activation/bf16-to-bf16/batch=65539/function=relu/codes: {stage: result, signature: dbe829337e36b4c3, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=relu6/codes: {stage: result, signature: 8aea3611af5ada91, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=elu+alpha=0.5/codes: {stage: result, signature: 8b8a12296d63f243, elements: 254}
    vision/activation/bf16-to-bf16/batch=65539/function=selu/codes: {stage: result, signature: a9ba0b44c1d113a4, elements: 254}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0rc20261115
  reason: Some 16-bit scatters do not compile. The patterns for fusion and hoisting fail.
  cases:
    training/grouped_matmul_backward/bf16-i32-to-bf16/M=48+N=32+K=16+G=4/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 75e2ae3b9b758499}
    training/embedding_backward/f16-i64-to-f16/batch=3+I=23+N=11+D=37/padding_index=2/integers: {stage: compile, signature: 23eac74a7c1d7306, message: bccd811c3d4baf63}
    training/embedding_backward/bf16-i32-to-bf16/batch=3+I=23+N=11+D=37/padding_index=2/integers: {stage: compile, signature: 23eac74a7c1d7306, message: cf96eb53d7c6fd8d}
    training/resize_backward/bf16-to-bf16/N=2+C=5+H=9+W=13/mode=nearest/normal: {stage: compile, signature: 23eac74a7c1d7306, message: bb644d7ff5f687f6}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+scale=0.7x1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: d8de0f7f0e447294}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=1+scale=1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: d4db8ed421cf4cf5}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest+rank=3+scale=1.5/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: d1ee615578e43157}
    training/resize_backward/f16-to-f16/N=2+C=3+W=13/mode=nearest-exact+scale=0.7x1.6/normal+gradient-transposed: {stage: compile, signature: 23eac74a7c1d7306, message: d8de0f7f0e447294}
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/axis=1/integers: {stage: compile, signature: 23eac74a7c1d7306, message: 5bcc117ecf157fff}
    training/gather_backward/bf16-i64-to-bf16/batch=3x4+N=9+I=21/along/integers: {stage: compile, signature: 23eac74a7c1d7306, message: c2c47e220f0281dd}
