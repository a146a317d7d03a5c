# The faults of ONNX Runtime 1.32 on an x86-64 CPU with AVX2, at the level quick, with the default profile, options and seed.
schema: 1
coverage:
- backend: onnxruntime
  ran:
    attention/plain/f32/b1-h2-kv2-l39-s263-d64: [exact, real, level, offset, slopes, large, huge, special]
    attention/plain/f16/b1-h2-kv2-l39-s263-d64: [exact, real, level, offset, slopes, large, huge, special]
    attention/masked/f32/b2-h4-kv2-l19-s141-d32: [exact, real, level, offset, large, huge, special, empty-rows, masked-nan, real+q-interleaved+k-interleaved+v-interleaved, real+q-transposed+mask-transposed,
      real+k-transposed, real+v-transposed, real+q-padded+k-stepped+v-offset+mask-padded, real+q-stepped+k-padded+v-pitched+mask-stepped, real+mask-broadcast, real+mask-per-batch, real+k-broadcast+v-broadcast]
    attention/masked/f16/b2-h4-kv2-l19-s141-d32: [exact, real, level, offset, large, huge, special, empty-rows, masked-nan, real+q-interleaved+k-interleaved+v-interleaved, real+q-transposed+mask-transposed,
      real+k-transposed, real+v-transposed, real+q-padded+k-stepped+v-offset+mask-padded, real+q-stepped+k-padded+v-pitched+mask-stepped, real+mask-broadcast, real+mask-per-batch, real+k-broadcast+v-broadcast]
    attention/causal/f32/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3: [exact, real, level, large, huge, masked-nan]
    attention/causal/f32/b2-h2-kv1-l45-s13-d16: [exact, real, real+q-interleaved+k-interleaved+v-interleaved]
    attention/causal/f16/b2-h2-kv1-l45-s13-d16: [exact, real, real+q-interleaved+k-interleaved+v-interleaved]
    attention/causal/f32/b1-h1-kv1-l261-s261-d64: [exact, real, slopes]
    attention/causal/f16/b1-h1-kv1-l261-s261-d64: [exact, real, slopes]
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1: [exact, real, empty-rows]
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1: [exact, real, empty-rows]
    attention/plain/f32/b1-h1-kv1-l38-s2101-d8: [exact, level, sink, slopes]
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8: [exact, level, sink, slopes]
    attention/plain/f32/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/causal/f32/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/plain/f16/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/causal/f16/b2-h8-kv2-l1-s300-d64: [exact, real]
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3: [exact, real, level]
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8: [level, sink]
    attention/masked/f16/b1-h2-kv2-l9-s600-d16: [real]
    attention/plain/f16/b1-h2-kv2-l128-s128-d128: [exact, real, level, exact+8-times]
    attention/masked/f32/b4-h4-kv4-l4-s4-d8: [exact, real, offset]
    attention/plain/f32/b1-h2-kv2-l19-s3-d8: [special]
    attention/plain/f32/b1-h3-kv1-l9-s17-d83-dv21: [exact, real]
    attention/plain/f16/b1-h3-kv1-l9-s17-d83-dv21: [exact, real]
    attention/plain/f32/b1-h2-kv2-l5-s9-d264-dv136: [exact, real]
    attention/plain/f16/b1-h2-kv2-l5-s9-d264-dv136: [exact, real]
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0: [exact, real]
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=3: [exact, real]
    attention/plain/f32/b1-h1-kv1-l1-s1-d1: [exact]
    attention/plain/f32/b1-h2-kv2-l3-s0-d8: [exact]
    attention/plain/f32/b1-h2-kv2-l0-s3-d8: [exact]
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9: [exact]
    conv/nchw/f32-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed,
      exact+x-interleaved+w-interleaved, exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/f32-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed,
      exact+x-interleaved+w-interleaved, exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nchw/f16-in-f32-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/f16-in-f32-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    conv/nhwc/e4m3fn-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e5m2-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
    conv/nhwc/i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special, exact+x-channels-last, exact+w-channels-last, exact+x-transposed+w-transposed, exact+x-interleaved+w-interleaved,
      exact+x-padded+w-stepped, exact+x-stepped+w-padded, exact+x-offset+w-offset, exact+x-broadcast]
    conv/nhwc/u8-i8-in-i32-to-i32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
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
    conv/nchw/u8-i8-in-i32-to-i32/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g1: [exact, range-a]
    conv/nchw/u8-i8-in-i32-to-i32/n1-c8-o8-i9x10-k3x3-s2x2-p1x1-d1x1-g8: [exact, range-a]
    conv/nchw/f32-in-f32-to-f32/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nhwc/f32-in-f32-to-f32/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nchw/f16-in-f32-to-f16/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nhwc/f16-in-f32-to-f16/n2-c263-o133-i5x7-k1x1-s1x1-p0x0-d1x1-g1: [exact, wide]
    conv/nchw/f32-in-f32-to-f32/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [exact, range-a]
    conv/nhwc/f32-in-f32-to-f32/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [exact]
    conv/nchw/f16-in-f32-to-f16/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1: [range-a]
    conv/nchw/f32-in-f32-to-f32/n1-c6-o9-i4x5-k1x1-s1x1-p1x2-d1x1-g3: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c6-o9-i4x5-k1x1-s1x1-p1x2-d1x1-g3: [exact]
    conv/nchw/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1: [exact]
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
    conv/nchw/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1: [exact]
    conv/nhwc/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1: [exact]
    conv/nchw/f16-in-f32-to-f16/n4-c257-o5-i4x4-k4x4-s1x1-p0x0-d1x1-g1: [exact, wide, cancel]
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
    f64/cast/f64-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fn+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f64-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fn-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
    f64/constant: [f64-to-f32, f64-to-f16, f64-to-bf16, f64-to-e4m3fn, f64-to-e5m2, f64-to-e4m3fnuz, f64-to-e5m2fnuz, f64-to-e8m0]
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
    fp8/cast/f32-to-e4m3fn+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e4m3fnuz+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast]
    fp8/cast/f32-to-e5m2fnuz+saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/f16-to-e5m2fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fn+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz+saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e4m3fnuz+no-saturate: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    fp8/cast/bf16-to-e5m2fnuz+saturate: [all, shuffled, single, tail, strided, transposed]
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
    llm/layer_norm/f32-to-f32/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/f16-to-f16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/bf16-to-bf16/batch=14+N=300: [normal, tiny, huge, offsets, zero-rows, special]
    llm/layer_norm/bf16-to-bf16/batch=7+N=4104: [positive, outlier]
    llm/log_softmax/f32-to-f32/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/log_softmax/f16-to-f16/batch=14+K=300: [normal, opposite, huge, masked, special]
    llm/gelu/f32-to-f32/batch=65539/approximate=none: [codes]
    llm/gelu/f32-to-f32/batch=65539/approximate=tanh: [codes]
    llm/gelu/f16-to-f16/batch=65539/approximate=none: [codes]
    llm/gelu/f16-to-f16/batch=65539/approximate=tanh: [codes]
    llm/gelu/f32-to-f32/batch=14x259/approximate=none: [ramp, special]
    llm/gelu/f32-to-f32/batch=14x259/approximate=tanh: [ramp, special]
    llm/silu_and_mul/f32-to-f32/batch=14+N=259: [normal, ramp, special]
    llm/silu_and_mul/f16-to-f16/batch=14+N=259: [normal, ramp, special]
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259: [normal, ramp, special]
    llm/pow/f32-to-f32/batch=14x259: [normal, edges, near-one]
    llm/pow/f16-to-f16/batch=14x259: [normal, edges, near-one]
    llm/copysign/f32-to-f32/batch=14x259: [edges, codes]
    llm/copysign/f16-to-f16/batch=14x259: [edges, codes]
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved: [normal, long-positions]
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved=false: [normal, long-positions]
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved: [normal, long-positions]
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
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=relu: [normal]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=gelu: [normal]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=gelu-tanh: [normal]
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=silu+alpha=0.3+beta=0.7: [normal]
    llm/padded_conv/f32-to-f32/N=2+C=3+O=5+W=9+KW=2/rank=1+after=1: [integers]
    llm/padded_conv/f32-to-f32/N=2+C=3+O=5+W=9+KW=2/rank=1+before=3+groups=4: [integers]
    llm/padded_conv/f32-to-f32/C=3+O=5+H=8+W=11+KH=3+KW=2/after=1+stride=2: [integers]
    llm/padded_conv/f32-to-f32/C=3+O=5+H=8+W=11+KH=3+KW=2/before=1x0+after=0x1: [integers]
    llm/padded_conv/f32-to-f32/C=3+O=5+H=8+W=11+KH=3+KW=2/before=0x3+after=2x1+dilation=2x1+groups=2: [integers]
    llm/padded_conv/f16-to-f16/C=3+O=5+H=8+W=11+KH=3+KW=2/after=1+stride=2: [integers]
    llm/padded_conv/f16-to-f16/C=3+O=5+H=8+W=11+KH=3+KW=2/before=1x0+after=0x1: [integers]
    llm/padded_conv/f16-to-f16/C=3+O=5+H=8+W=11+KH=3+KW=2/before=0x3+after=2x1+dilation=2x1+groups=2: [integers]
    llm/cumsum/f32-to-f32/batch=7+K=1030: [integers, positive, special]
    llm/cumsum/f16-to-f16/batch=7+K=1030: [integers, positive, special]
    llm/argmax/f32-to-i64/batch=14+K=300: [integers, opposite, extremes, close, special]
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8: [integers, opposite, extremes, close, special]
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
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g32: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int4-g128: [blocks, zeros, ties]
    llm/block_quantize/bf16-to-u8-f32/M=6+K=300/block_format=int8-g128: [blocks, zeros, ties]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=tensor: [normal]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=row: [normal]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=1x128: [normal]
    llm/block_dequantize/e4m3fn-f32-to-f32/M=6+K=300/block_format=128x128: [normal]
    llm/block_dequantize/e4m3fn-e8m0-to-f32/M=6+K=300/block_format=mx: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g32: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int4-g128: [normal]
    llm/block_dequantize/u8-f32-to-f32/M=6+K=300/block_format=int8-g128: [normal]
    llm/block_scaled_matmul/e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=tensor+b_format=tensor: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=row+b_format=row: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-f32-to-f32/M=5+N=32+K=256/a_format=1x128+b_format=128x128: [normal, integers, tiny-scales]
    llm/block_scaled_matmul/e4m3fn-e8m0-to-f32/M=5+N=32+K=256/a_format=mx+b_format=mx: [normal, integers, tiny-scales]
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
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12: [outlier]
    llm/shapes/cumsum/f32-to-f32/powers12: [exact]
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
    math/subtract/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/subtract/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/multiply/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/multiply/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/divide/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/divide/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/fmod/f32: [body, lanes, short, sliced, transposed, transposed-b]
    math/fmod/f16: [body, lanes, short, sliced, transposed, transposed-b]
    math/maximum/f32: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/maximum/f16: [body, lanes, short, sliced, transposed, transposed-b, channels-last, scalar-a, scalar-b]
    math/minimum/f32: [body, lanes, short, sliced, transposed, transposed-b]
    math/minimum/f16: [body, lanes, short, sliced, transposed, transposed-b]
    math/sqrt/f32: [body, lanes, short, sliced, transposed, channels-last]
    math/sqrt/f16: [body, lanes, short, sliced, transposed, channels-last]
    math/rsqrt/f32: [body, lanes, short, sliced, transposed]
    math/rsqrt/f16: [body, lanes, short, sliced, transposed]
    math/exp/f32: [body, lanes, short, sliced, transposed]
    math/exp/f16: [body, lanes, short, sliced, transposed]
    math/log/f32: [body, lanes, short, sliced, transposed]
    math/log/f16: [body, lanes, short, sliced, transposed]
    math/sin/f32: [body, lanes, short, sliced, transposed]
    math/sin/f16: [body, lanes, short, sliced, transposed]
    math/cos/f32: [body, lanes, short, sliced, transposed]
    math/cos/f16: [body, lanes, short, sliced, transposed]
    math/sinh/f32: [body, lanes, short, sliced, transposed]
    math/sinh/f16: [body, lanes, short, sliced, transposed]
    math/tanh/f32: [body, lanes, short, sliced, transposed]
    math/tanh/f16: [body, lanes, short, sliced, transposed]
    math/sigmoid/f32: [body, lanes, short, sliced, transposed]
    math/sigmoid/f16: [body, lanes, short, sliced, transposed]
    math/erf/f32: [body, lanes, short, sliced, transposed]
    math/erf/f16: [body, lanes, short, sliced, transposed]
    math/sum/f32/67x131@1: [indexing, precision, specials, sliced, transposed]
    math/sum/f16/67x131@1: [indexing, precision, specials, sliced, transposed]
    math/max/f32/67x131@1: [indexing, extremes, specials, sliced, transposed]
    math/max/f16/67x131@1: [indexing, extremes, specials, sliced, transposed]
    math/softmax/f32/67x131@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/f16/67x131@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/sum/f32/45x67@0: [indexing, precision, specials, sliced, transposed]
    math/sum/f16/45x67@0: [indexing, precision, specials, sliced, transposed]
    math/max/f32/45x67@0: [indexing, extremes, specials, sliced, transposed]
    math/max/f16/45x67@0: [indexing, extremes, specials, sliced, transposed]
    math/softmax/f32/45x67@0: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/f16/45x67@0: [indexing, precision, extremes, specials, sliced, transposed]
    math/sum/f32/5x37x19@1: [indexing, precision, specials, sliced, transposed]
    math/sum/f16/5x37x19@1: [indexing, precision, specials, sliced, transposed]
    math/max/f32/5x37x19@1: [indexing, extremes, specials, sliced, transposed]
    math/max/f16/5x37x19@1: [indexing, extremes, specials, sliced, transposed]
    math/softmax/f32/5x37x19@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/softmax/f16/5x37x19@1: [indexing, precision, extremes, specials, sliced, transposed]
    math/sum/f32/4099x5@0: [indexing, precision, specials]
    math/sum/f16/4099x5@0: [indexing, precision, specials]
    math/max/f32/4099x5@0: [indexing, extremes, specials]
    math/max/f16/4099x5@0: [indexing, extremes, specials]
    math/softmax/f32/4099x5@0: [indexing, precision, extremes, specials]
    math/softmax/f16/4099x5@0: [indexing, precision, extremes, specials]
    math/sum/f32/7@0: [indexing, precision, specials]
    math/sum/f16/7@0: [indexing, precision, specials]
    math/max/f32/7@0: [indexing, extremes, specials]
    math/max/f16/7@0: [indexing, extremes, specials]
    math/softmax/f32/7@0: [indexing, precision, extremes, specials]
    math/softmax/f16/7@0: [indexing, precision, extremes, specials]
    math/sum/f32/2x4x1024@-1: [indexing, precision, specials]
    math/sum/f16/2x4x1024@-1: [indexing, precision, specials]
    math/max/f32/2x4x1024@-1: [indexing, extremes, specials]
    math/max/f16/2x4x1024@-1: [indexing, extremes, specials]
    math/softmax/f32/2x4x1024@-1: [indexing, precision, extremes, specials]
    math/softmax/f16/2x4x1024@-1: [indexing, precision, extremes, specials]
    math/sum/f32/2x66001@1: [indexing, precision, specials]
    math/sum/f16/2x66001@1: [indexing, precision, specials]
    math/max/f32/2x66001@1: [indexing, extremes, specials]
    math/max/f16/2x66001@1: [indexing, extremes, specials]
    math/softmax/f32/2x66001@1: [indexing, precision, extremes, specials]
    math/softmax/f16/2x66001@1: [indexing, precision, extremes, specials]
    math/sum/f32/4099@0: [indexing, precision, specials]
    math/sum/f16/4099@0: [indexing, precision, specials]
    math/sum/f32/65600x2@1: [indexing, precision, specials]
    math/max/f32/65600x2@1: [indexing, extremes, specials]
    math/sum/f32/9x1@1: [indexing, precision, specials]
    math/max/f32/9x1@1: [indexing, extremes, specials]
    math/softmax/f32/9x1@1: [indexing, precision, extremes, specials]
    math/sum/f32/4x0@1: [indexing]
    math/sum/f16+acc=f16/67x31@1: [indexing, precision, specials]
    math/shapes/sum/f32-to-f32/axis=-1/K-each20-powers13: [exact]
    math/shapes/sum/f16-to-f16/axis=-1/K-each20-powers13: [exact]
    math/shapes/max/f32-to-f32/axis=-1/K-each20-powers13: [exact]
    math/shapes/max/f16-to-f16/axis=-1/K-each20-powers13: [exact]
    math/shapes/softmax/f32-to-f32/axis=-1/K-each20-powers13: [exact]
    math/shapes/softmax/f16-to-f16/axis=-1/K-each20-powers13: [exact]
    math/shapes/sum/f32-to-f32/powers9-ranks6: [exact]
    math/shapes/max/f32-to-f32/powers9-ranks6: [exact]
    math/shapes/softmax/f32-to-f32/powers9-ranks6: [exact]
    math/shapes/sum/f32-to-f32/axis=-1/past20: [exact]
    math/shapes/softmax/f32-to-f32/axis=-1/past20: [exact]
    math/shapes/add/f32-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/add/f16-to-f16/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/exp/f32-to-f32/batch=3/each20-powers12-past17-ranks6: [exact]
    math/shapes/exp/f16-to-f16/batch=3/each20-powers12-past17-ranks6: [exact]
    matmul/plain/f32-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fn-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e4m3fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f16-in-f16-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-f16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
    matmul/plain/f32-in-f32-to-bf16/m37-n29-k75: [exact, wide, cancel, ties, range-a, range-b, subnormal, special, real]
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
    matmul/plain/e5m2-in-f32-to-f32/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/f32-in-f32-to-f32/m2-n3-k66001: [wide]
    matmul/plain/i8-in-i32-to-i32/m2-n3-k66001: [wide]
    matmul/plain/i8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/i8-u8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/u8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/f32-in-f32-to-f32/b3-m17-n48-k80: [wide, range-a]
    matmul/plain/f16-in-f32-to-f16/b3-m17-n48-k80: [wide, range-a]
    matmul/plain/f32-in-f32-to-f32/m17-n48-k80-tb: [wide, range-a]
    matmul/plain/f16-in-f32-to-f16/m17-n48-k80-tb: [wide, range-a]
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
    matmul/accumulator: [f32-to-f32, e4m3fn-to-f32, e5m2-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, f16-to-f16]
    matmul/shapes/matmul/f32-to-f32/each20-powers11-together2: [exact]
    matmul/shapes/matmul/f16-to-f16/each20-powers11-together2: [exact]
    matmul/shapes/matmul/i8-to-i32/each20-powers11-together2: [exact]
    matmul/shapes/matmul/f32-to-f32/past20-ranks6: [exact]
    matmul/shapes/matmul/f16-to-f16/together3: [exact]
    matmul/shapes/matmul/f16-to-f16/transpose_b/together3: [exact]
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-bf16/N=16+K=16/powers10-together2: [exact+b-transposed]
    mx/cast/e8m0-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f64-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0+up: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+toward-zero: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0+up: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
    mx/constant: [f32-to-e4m3fn, f32-to-e5m2, f32-to-e4m3fnuz, f32-to-e5m2fnuz, f32-to-e8m0, e4m3fn-to-f32, e5m2-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, e8m0-to-f32]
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
    mx/dequantize/e4m3fn-to-f32: [elements, scales]
    mx/dequantize/e4m3fn-to-bf16: [elements, scales]
    mx/dequantize/e5m2-to-f32: [elements, scales]
    mx/dequantize/e5m2-to-bf16: [elements, scales]
    mx/dequantize/e4m3fn-to-f16: [elements, scales]
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160: [exact, wide, range-a, range-b, subnormal, scales, special, special-scales, real]
    mx/matmul/e4m3fn-in-f32-to-f32/m3-n5-k1056: [exact]
    mx/matmul/e4m3fn-in-f32-to-f32/m4-n4-k128: [exact]
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256: [exact+b-transposed, real+b-transposed]
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6: [exact]
    mx/matmul/e4m3fn-in-f32-to-bf16/m32-n96-k384: [exact+b-transposed, wide+b-transposed, range-a+b-transposed, range-b+b-transposed, subnormal+b-transposed, scales+b-transposed, special+b-transposed, special-scales+b-transposed,
      real+b-transposed]
    mx/matmul/e4m3fn-in-f32-to-f16/m64-n32-k128: [exact+b-transposed, real+b-transposed]
    determinism/matmul/f32-to-f32: [M=3+K=2048+N=128]
    determinism/matmul/f16-to-f16: [M=3+K=2048+N=128]
    determinism/linear/f32-to-f32: [M=3+K=2048+N=128+operands=2]
    determinism/conv2d/f32-to-f32: [N=3+C=64+H=8+W=8+O=16+KH=3+KW=3]
    determinism/attention/f32-to-f32/B=3+H=2+L=1+S=1024+D=64+E=64: [scale=0.125]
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
    math/unary/f32-to-f32/batch=1619/function=floor: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=ceil: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=trunc: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=rint: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=negative: [landmarks]
    math/unary/f32-to-f32/batch=1619/function=abs: [landmarks]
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
    math/variance/f32-to-f32/batch=14+K=37: [normal, offset]
    math/variance/bf16-to-bf16/batch=14+K=37: [normal, offset]
    training/matmul_backward/f32-to-f32/M=37+N=70+K=131: [integers, normal]
    training/matmul_backward/f16-to-f16/M=37+N=70+K=131: [integers, normal]
    training/matmul_backward/bf16-to-bf16/M=37+N=70+K=131: [integers, normal]
    training/matmul_backward/f32-to-f32/batch=3+M=9+N=20+K=13/transpose_a: [integers+gradient-transposed]
    training/matmul_backward/f32-to-f32/batch=3+M=9+N=20+K=13/transpose_b: [integers+gradient-transposed]
    training/matmul_backward/bf16-to-bf16/batch=3+M=9+N=20+K=13/transpose_a: [integers+gradient-transposed]
    training/matmul_backward/bf16-to-bf16/batch=3+M=9+N=20+K=13/transpose_b: [integers+gradient-transposed]
    training/linear_backward/f32-to-f32/batch=3+M=91+N=37+K=24+operands=3: [integers, positive]
    training/linear_backward/f16-to-f16/batch=3+M=91+N=37+K=24+operands=3: [integers, positive]
    training/linear_backward/f32-to-f32/M=19+N=37+K=24+operands=3/activation=relu: [normal]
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
    training/activation_backward/f32-to-f32/batch=14x67/function=silu: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=hardsigmoid: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=hardswish: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=softplus: [ramp]
    training/activation_backward/f32-to-f32/batch=14x67/function=log_sigmoid: [ramp]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=relu: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=relu6: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=leaky_relu+slope=0.2: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=silu: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=hardsigmoid: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=hardswish: [normal+gradient-transposed]
    training/activation_backward/bf16-to-bf16/batch=14x67/function=softplus: [normal+gradient-transposed]
    training/activation_backward/f16-to-f16/batch=14x67/function=relu: [special]
    training/activation_backward/f16-to-f16/batch=14x67/function=silu: [special]
    training/gelu_backward/f32-to-f32/batch=14x67/approximate=tanh: [ramp, normal+gradient-transposed]
    training/gelu_backward/f16-to-f16/batch=14x67/approximate=tanh: [ramp]
    training/gelu_backward/bf16-to-bf16/batch=14x67/approximate=tanh: [ramp]
    training/tanh_backward/f32-to-f32/batch=14x67: [normal, normal+gradient-transposed, normal+x-transposed]
    training/tanh_backward/f16-to-f16/batch=14x67: [normal]
    training/sigmoid_backward/f32-to-f32/batch=14x67: [normal, normal+gradient-transposed, normal+x-transposed]
    training/sigmoid_backward/f16-to-f16/batch=14x67: [normal]
    training/divide_backward/f32-to-f32/batch=14x67: [positive]
    training/pow_backward/f32-to-f32/batch=14x67: [positive]
    training/sqrt_backward/f32-to-f32/batch=14x67: [positive]
    training/rsqrt_backward/f32-to-f32/batch=14x67: [positive]
    training/exp_backward/f32-to-f32/batch=14x67: [positive]
    training/log_backward/f32-to-f32/batch=14x67: [positive]
    training/erf_backward/f32-to-f32/batch=14x67: [positive]
    training/maximum_backward/f32-to-f32/batch=14x67: [positive]
    training/silu_and_mul_backward/f32-to-f32/batch=14+N=67: [ramp+gradient-transposed]
    training/glu_backward/f32-to-f32/batch=14+N=67: [ramp+gradient-transposed]
    training/prelu_backward/f32-to-f32/N=3+C=19+H=5+W=7: [normal+gradient-transposed]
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
    training/determinism/embedding_backward/f32-to-f32: [N=16+D=32+batch=4+I=1024]
    training/determinism/general_attention_backward/bf16-to-bf16: [B=3+H=1+R=1+L=16+S=512+D=32+E=32]
    training/determinism/layer_norm_backward/f32-to-f32: [batch=15+N=1024]
    training/determinism/rms_norm_backward/f32-to-f32: [batch=15+N=1024]
    training/determinism/padded_conv_backward/f32-to-f32: [N=3+C=16+O=16+H=8+W=8+KH=3+KW=3]
    ? vision/conv_transpose/f32-to-f32/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
    : [integers]
    ? vision/conv_transpose/f16-to-f16/N=2+C=5+O=3+H=6+W=7+KH=3+KW=4+operands=3/stride=2x3+padding=1x0+output_padding=1x2+groups=2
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
    vision/group_norm/f32-to-f32/N=3+C=5+H=5+W=7/groups=4: [channels]
    vision/group_norm/f16-to-f16/N=3+C=5+H=5+W=7/groups=4: [channels]
    vision/group_norm/f32-to-f32/N=3+C=19+H=5+W=7: [small-variance, offset, channels+channels-last]
    vision/batch_norm/f32-to-f32/N=3+C=19+H=5+W=7: [channels+channels-last]
    vision/group_norm/f16-to-f16/N=3+C=19+H=5+W=7/groups=2+eps=1e-06: [tiny-variance]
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
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/window=2x3+stride=2x3+padding=1x0+ceil_mode: [normal]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/rank=1+window=3+stride=1+dilation=2: [normal]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/rank=3+window=2x3x3+stride=1x2x2+padding=0x1x1: [normal]
    vision/max_pool/f32-to-f32/N=2+C=5+W=13: [special]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/window=3+padding=1+count_padding=false: [normal]
    vision/avg_pool/f16-to-f16/N=2+C=5+W=13/window=3+padding=1+count_padding=false: [normal]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/window=2x4+stride=2x3+padding=1+ceil_mode: [normal]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/rank=1+window=4+stride=2+ceil_mode: [normal]
    vision/avg_pool/f32-to-f32/N=2+C=5+W=13/rank=3+window=2x3x3+stride=1x2x2+padding=0x1x1: [normal]
    vision/adaptive_pool/f32-to-f32/N=2+C=5+W=13/function=avg+size=1: [normal]
    vision/adaptive_pool/f32-to-f32/N=2+C=5+W=13/function=avg+size=4x5: [normal]
    vision/adaptive_pool/f32-to-f32/N=2+C=5+W=13/function=max+size=3x7: [normal]
    vision/adaptive_pool/bf16-to-bf16/N=2+C=5+W=13/function=avg+size=4x5: [normal]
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
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3/reduction=mean+label_smoothing=0.1: [normal]
    vision/cross_entropy/f16-i64-to-f16/N=12+C=37+operands=3/reduction=mean+label_smoothing=0.1: [normal]
    vision/cross_entropy/f32-i64-to-f32/N=12+C=37+operands=3: [huge]
    vision/mse_loss/f32-to-f32/batch=5+N=37/reduction=none: [close]
    vision/mse_loss/f32-to-f32/batch=5+N=37/reduction=mean: [close]
    vision/mse_loss/bf16-to-bf16/batch=5+N=37/reduction=none: [close]
    vision/mse_loss/bf16-to-bf16/batch=5+N=37/reduction=mean: [close]
  shapes:
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9/exact: '*'
    conv/shapes/conv2d/f32-to-f32/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: '*'
    conv/shapes/conv2d/f16-to-f16/H=6+KH=3+KW=3/N-C-O-W-groups-each4-powers8/exact: '*'
    f64/shapes/cast/f64-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    half/shapes/cast/f32-to-bf16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    half/shapes/cast/f16-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    llm/shapes/layer_norm/bf16-to-bf16/N-each4-powers12/outlier: '*'
    llm/shapes/cumsum/f32-to-f32/powers12/exact: '*'
    llm/shapes/cast/f32-to-e4m3fn/batch=3/each20-powers12-past17-ranks6/exact: '*'
    llm/shapes/cast/e4m3fn-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/sum/f32-to-f32/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/sum/f16-to-f16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/max/f32-to-f32/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/max/f16-to-f16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/softmax/f32-to-f32/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/softmax/f16-to-f16/axis=-1/K-each20-powers13/exact: '*'
    math/shapes/sum/f32-to-f32/powers9-ranks6/exact: '*'
    math/shapes/max/f32-to-f32/powers9-ranks6/exact: '*'
    math/shapes/softmax/f32-to-f32/powers9-ranks6/exact: '*'
    math/shapes/sum/f32-to-f32/axis=-1/past20/exact: '*'
    math/shapes/softmax/f32-to-f32/axis=-1/past20/exact: '*'
    math/shapes/add/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/add/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/exp/f32-to-f32/batch=3/each20-powers12-past17-ranks6/exact: '*'
    math/shapes/exp/f16-to-f16/batch=3/each20-powers12-past17-ranks6/exact: '*'
    matmul/shapes/matmul/f32-to-f32/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/f16-to-f16/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/i8-to-i32/each20-powers11-together2/exact: '*'
    matmul/shapes/matmul/f32-to-f32/past20-ranks6/exact: '*'
    matmul/shapes/matmul/f16-to-f16/together3/exact: '*'
    matmul/shapes/matmul/f16-to-f16/transpose_b/together3/exact: '*'
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-bf16/N=16+K=16/powers10-together2/exact+b-transposed: '*'
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: '*'
expectations:
- backend: onnxruntime
  version: 1.32.0
  reason: f16 Attention keeps its scores in f16, even with a float32 softmax.
  cases:
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/offset: {stage: result, signature: c90d7a4de6ffb574, elements: 2380}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/slopes: {stage: result, signature: fbb589eb15a18fa4, elements: 1396}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 40621f8122425908, elements: 37}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/offset: {stage: result, signature: aecc17e896dcbb06, elements: 3568}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 9e664317eae35c3d, elements: 38}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: dbfe43e3c8a180b6, elements: 14}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 523084a0d06a3671, elements: 95}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: 14a4c727664649d2, elements: 39}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/real: {stage: result, signature: a2fb73957703dda4, elements: 55}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: 05b8c2f348806201, elements: 3536}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: d152d47eacc94794, elements: 18}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 08096ca833338fa1, elements: 3}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/slopes: {stage: result, signature: 4ec0b6306f7dfc99, elements: 73}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/exact: {stage: result, signature: cad5c9f31cb5119b, elements: 1}
    attention/plain/f16/b1-h3-kv1-l9-s17-d83-dv21/real: {stage: result, signature: 21d0efcf8844a0c9, elements: 5}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: 6d5dffb6128661f7, elements: 16}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: result, signature: 27c5ace52f4417df, elements: 41}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: result, signature: 4fce8645247fa527, elements: 60}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: result, signature: 8eefb7f1f216b279, elements: 25}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: result, signature: 264cef8eb85a38b0, elements: 55}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: result, signature: c223d3b4ff965087, elements: 19}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: result, signature: f5c20d858f6862e7, elements: 19}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: result, signature: c36c083b30453732, elements: 49}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: result, signature: 2023453892c7bf37, elements: 22}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: 5da10343b7604263, elements: 35}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/large: {stage: result, signature: cdf26ae4a62cdf0d, elements: 2176}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/huge: {stage: result, signature: 2eda3fc8542f2b36, elements: 3776}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/large: {stage: result, signature: 51f91156abc0ccf7, elements: 1632}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/huge: {stage: result, signature: cbca5d59e8ecb99b, elements: 3744}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/large: {stage: result, signature: da766eef534ccf32, elements: 1776}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/huge: {stage: result, signature: a3f24c87ab5715ef, elements: 4080}
- backend: onnxruntime
  version: 1.32.0
  reason: Attention raises an error for a scale of zero, no queries or no keys.
  cases:
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0/exact: {stage: compile, signature: 1bd3ec91a508c0f9, message: 7e5f5634e67ec6c9}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0/real: {stage: compile, signature: 1bd3ec91a508c0f9, message: 7e5f5634e67ec6c9}
    attention/plain/f32/b1-h2-kv2-l3-s0-d8/exact: {stage: run, signature: dec9aa6e2e4a92d6, message: eba6c5e1e5f72771}
    attention/plain/f32/b1-h2-kv2-l0-s3-d8/exact: {stage: run, signature: d7f39094e7ac59cc, message: 7e42bbdb6d9c32c9}
- backend: onnxruntime
  version: 1.32.0
  reason: A convolution of e5m2 loses Inf and NaN.
  cases:
    conv/nhwc/e5m2-in-f32-to-f32/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1/special: {stage: result, signature: 1d5381f3d2dcd811, elements: 608}
- backend: onnxruntime
  version: 1.32.0
  reason: Casts from f64 round twice, through f32.
  cases:
    f64/cast/f64-to-f16/boundaries: {stage: result, signature: 94f3670f9fa6b485, elements: 106854}
    f64/cast/f64-to-f16/shuffled: {stage: result, signature: ccbd76fa8b8d5d98, elements: 9607}
    f64/cast/f64-to-f16/single: {stage: result, signature: f3e3afd9b44a2eb4, elements: 2}
    f64/cast/f64-to-f16/tail: {stage: result, signature: f3e3afd9b44a2eb4, elements: 382}
    f64/cast/f64-to-f16/strided: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/cast/f64-to-f16/transposed: {stage: result, signature: ccbd76fa8b8d5d98, elements: 151}
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: fe78d0d1808f476c, elements: 106846}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 4a27135ac4f5b865, elements: 9224}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 1dd3b767c02a867d, elements: 2}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 1dd3b767c02a867d, elements: 382}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 4a27135ac4f5b865, elements: 144}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 4a27135ac4f5b865, elements: 148}
    f64/cast/f64-to-e4m3fn/boundaries: {stage: result, signature: 81b3be9f95730dbb, elements: 7310}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: result, signature: 49d5d6acd6a13d41, elements: 16137}
    f64/cast/f64-to-e4m3fn/single: {stage: result, signature: c83e43a460cc73c5, elements: 2}
    f64/cast/f64-to-e4m3fn/tail: {stage: result, signature: c83e43a460cc73c5, elements: 382}
    f64/cast/f64-to-e4m3fn/strided: {stage: result, signature: 49d5d6acd6a13d41, elements: 252}
    f64/cast/f64-to-e4m3fn/transposed: {stage: result, signature: 49d5d6acd6a13d41, elements: 254}
    f64/cast/f64-to-e5m2/boundaries: {stage: result, signature: 9a3cde06ced0c1c8, elements: 7136}
    f64/cast/f64-to-e5m2/shuffled: {stage: result, signature: abac7fce16c4528d, elements: 15749}
    f64/cast/f64-to-e5m2/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2/strided: {stage: result, signature: abac7fce16c4528d, elements: 246}
    f64/cast/f64-to-e5m2/transposed: {stage: result, signature: abac7fce16c4528d, elements: 247}
    f64/cast/f64-to-e4m3fnuz/boundaries: {stage: result, signature: 488fce385b260bfa, elements: 7368}
    f64/cast/f64-to-e4m3fnuz/shuffled: {stage: result, signature: d4804f815f397cba, elements: 16258}
    f64/cast/f64-to-e4m3fnuz/single: {stage: result, signature: 71216d0684487ac7, elements: 2}
    f64/cast/f64-to-e4m3fnuz/tail: {stage: result, signature: 71216d0684487ac7, elements: 382}
    f64/cast/f64-to-e4m3fnuz/strided: {stage: result, signature: d4804f815f397cba, elements: 254}
    f64/cast/f64-to-e4m3fnuz/transposed: {stage: result, signature: d4804f815f397cba, elements: 260}
    f64/cast/f64-to-e5m2fnuz/boundaries: {stage: result, signature: 1d7596bf5cf489b4, elements: 7368}
    f64/cast/f64-to-e5m2fnuz/shuffled: {stage: result, signature: a397341b705d6eca, elements: 16266}
    f64/cast/f64-to-e5m2fnuz/single: {stage: result, signature: a717f1ca01503f11, elements: 2}
    f64/cast/f64-to-e5m2fnuz/tail: {stage: result, signature: a717f1ca01503f11, elements: 382}
    f64/cast/f64-to-e5m2fnuz/strided: {stage: result, signature: a397341b705d6eca, elements: 254}
    f64/cast/f64-to-e5m2fnuz/transposed: {stage: result, signature: a397341b705d6eca, elements: 255}
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: 7b25ea076486caa6, elements: 762}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 8dd7357046466883, elements: 16258}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: b3408f73df52dc73, elements: 1}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: b3408f73df52dc73, elements: 191}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 8dd7357046466883, elements: 254}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 8dd7357046466883, elements: 256}
    f64/cast/f64-to-e4m3fn+saturate/boundaries: {stage: result, signature: 81b3be9f95730dbb, elements: 7310}
    f64/cast/f64-to-e4m3fn+saturate/shuffled: {stage: result, signature: 49d5d6acd6a13d41, elements: 16135}
    f64/cast/f64-to-e4m3fn+saturate/single: {stage: result, signature: c83e43a460cc73c5, elements: 2}
    f64/cast/f64-to-e4m3fn+saturate/tail: {stage: result, signature: c83e43a460cc73c5, elements: 382}
    f64/cast/f64-to-e4m3fn+saturate/strided: {stage: result, signature: 49d5d6acd6a13d41, elements: 252}
    f64/cast/f64-to-e4m3fn+saturate/transposed: {stage: result, signature: 49d5d6acd6a13d41, elements: 257}
    f64/cast/f64-to-e4m3fn+no-saturate/boundaries: {stage: result, signature: 536dd8f268f285ac, elements: 7374}
    f64/cast/f64-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: 38b4a64b55002695, elements: 16648}
    f64/cast/f64-to-e4m3fn+no-saturate/single: {stage: result, signature: 51256a06ff159585, elements: 8}
    f64/cast/f64-to-e4m3fn+no-saturate/tail: {stage: result, signature: 51256a06ff159585, elements: 1528}
    f64/cast/f64-to-e4m3fn+no-saturate/strided: {stage: result, signature: 38b4a64b55002695, elements: 260}
    f64/cast/f64-to-e4m3fn+no-saturate/transposed: {stage: result, signature: 38b4a64b55002695, elements: 264}
    f64/cast/f64-to-e5m2+saturate/boundaries: {stage: result, signature: 9a3cde06ced0c1c8, elements: 7136}
    f64/cast/f64-to-e5m2+saturate/shuffled: {stage: result, signature: abac7fce16c4528d, elements: 15750}
    f64/cast/f64-to-e5m2+saturate/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2+saturate/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2+saturate/strided: {stage: result, signature: abac7fce16c4528d, elements: 246}
    f64/cast/f64-to-e5m2+saturate/transposed: {stage: result, signature: abac7fce16c4528d, elements: 247}
    f64/cast/f64-to-e5m2+no-saturate/boundaries: {stage: result, signature: f08cc6b9d2086e61, elements: 7294}
    f64/cast/f64-to-e5m2+no-saturate/shuffled: {stage: result, signature: c4514e9b097df730, elements: 16137}
    f64/cast/f64-to-e5m2+no-saturate/single: {stage: result, signature: 0750b0d10e7df4fa, elements: 6}
    f64/cast/f64-to-e5m2+no-saturate/tail: {stage: result, signature: 0750b0d10e7df4fa, elements: 1146}
    f64/cast/f64-to-e5m2+no-saturate/strided: {stage: result, signature: c4514e9b097df730, elements: 252}
    f64/cast/f64-to-e5m2+no-saturate/transposed: {stage: result, signature: c4514e9b097df730, elements: 254}
    f64/cast/f64-to-e4m3fnuz+saturate/boundaries: {stage: result, signature: 488fce385b260bfa, elements: 7368}
    f64/cast/f64-to-e4m3fnuz+saturate/shuffled: {stage: result, signature: d4804f815f397cba, elements: 16264}
    f64/cast/f64-to-e4m3fnuz+saturate/single: {stage: result, signature: 71216d0684487ac7, elements: 2}
    f64/cast/f64-to-e4m3fnuz+saturate/tail: {stage: result, signature: 71216d0684487ac7, elements: 382}
    f64/cast/f64-to-e4m3fnuz+saturate/strided: {stage: result, signature: d4804f815f397cba, elements: 254}
    f64/cast/f64-to-e4m3fnuz+saturate/transposed: {stage: result, signature: d4804f815f397cba, elements: 256}
    f64/cast/f64-to-e4m3fnuz+no-saturate/boundaries: {stage: result, signature: 43ac395cfe1669f1, elements: 7426}
    f64/cast/f64-to-e4m3fnuz+no-saturate/shuffled: {stage: result, signature: c849c827d820b858, elements: 16391}
    f64/cast/f64-to-e4m3fnuz+no-saturate/single: {stage: result, signature: 71216d0684487ac7, elements: 2}
    f64/cast/f64-to-e4m3fnuz+no-saturate/tail: {stage: result, signature: 71216d0684487ac7, elements: 382}
    f64/cast/f64-to-e4m3fnuz+no-saturate/strided: {stage: result, signature: c849c827d820b858, elements: 256}
    f64/cast/f64-to-e4m3fnuz+no-saturate/transposed: {stage: result, signature: c849c827d820b858, elements: 262}
    f64/cast/f64-to-e5m2fnuz+saturate/boundaries: {stage: result, signature: 1d7596bf5cf489b4, elements: 7368}
    f64/cast/f64-to-e5m2fnuz+saturate/shuffled: {stage: result, signature: a397341b705d6eca, elements: 16261}
    f64/cast/f64-to-e5m2fnuz+saturate/single: {stage: result, signature: a717f1ca01503f11, elements: 2}
    f64/cast/f64-to-e5m2fnuz+saturate/tail: {stage: result, signature: a717f1ca01503f11, elements: 382}
    f64/cast/f64-to-e5m2fnuz+saturate/strided: {stage: result, signature: a397341b705d6eca, elements: 254}
    f64/cast/f64-to-e5m2fnuz+saturate/transposed: {stage: result, signature: a397341b705d6eca, elements: 255}
    f64/cast/f64-to-e5m2fnuz+no-saturate/boundaries: {stage: result, signature: a00ee6883f94d5f9, elements: 7426}
    f64/cast/f64-to-e5m2fnuz+no-saturate/shuffled: {stage: result, signature: 7a750c347b6d19fb, elements: 16386}
    f64/cast/f64-to-e5m2fnuz+no-saturate/single: {stage: result, signature: a717f1ca01503f11, elements: 2}
    f64/cast/f64-to-e5m2fnuz+no-saturate/tail: {stage: result, signature: a717f1ca01503f11, elements: 382}
    f64/cast/f64-to-e5m2fnuz+no-saturate/strided: {stage: result, signature: 7a750c347b6d19fb, elements: 256}
    f64/cast/f64-to-e5m2fnuz+no-saturate/transposed: {stage: result, signature: 7a750c347b6d19fb, elements: 261}
    f64/roundtrip/f64-via-f16/boundaries: {stage: result, signature: 2747eec967b25b08, elements: 106854}
    f64/roundtrip/f64-via-f16/shuffled: {stage: result, signature: 20bce931fa8291f9, elements: 9607}
    f64/roundtrip/f64-via-bf16/boundaries: {stage: result, signature: b7a8d2a6a0dc02fd, elements: 106846}
    f64/roundtrip/f64-via-bf16/shuffled: {stage: result, signature: 277d1a45caf42cc6, elements: 9223}
    f64/constant/f64-to-f16: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/constant/f64-to-bf16: {stage: result, signature: 4a27135ac4f5b865, elements: 144}
    f64/constant/f64-to-e4m3fn: {stage: result, signature: 49d5d6acd6a13d41, elements: 252}
    f64/constant/f64-to-e5m2: {stage: result, signature: abac7fce16c4528d, elements: 246}
    f64/constant/f64-to-e4m3fnuz: {stage: result, signature: d4804f815f397cba, elements: 254}
    f64/constant/f64-to-e5m2fnuz: {stage: result, signature: a397341b705d6eca, elements: 254}
    mx/cast/f64-to-e8m0+toward-zero/boundaries: {stage: result, signature: 26235bb501367313, elements: 508}
    mx/cast/f64-to-e8m0+toward-zero/shuffled: {stage: result, signature: ffa33aa6b826c676, elements: 16259}
    mx/cast/f64-to-e8m0+toward-zero/strided: {stage: result, signature: ffa33aa6b826c676, elements: 255}
    mx/cast/f64-to-e8m0+toward-zero/transposed: {stage: result, signature: ffa33aa6b826c676, elements: 257}
    mx/cast/f64-to-e8m0+up/boundaries: {stage: result, signature: 7b25ea076486caa6, elements: 762}
    mx/cast/f64-to-e8m0+up/single: {stage: result, signature: e32bded9a9238080, elements: 1}
    mx/cast/f64-to-e8m0+up/tail: {stage: result, signature: e32bded9a9238080, elements: 191}
    mx/cast/f64-to-e8m0+up/shuffled: {stage: result, signature: c01bfe82c902b5cb, elements: 16258}
    mx/cast/f64-to-e8m0+up/strided: {stage: result, signature: c01bfe82c902b5cb, elements: 254}
    mx/cast/f64-to-e8m0+up/transposed: {stage: result, signature: c01bfe82c902b5cb, elements: 257}
- backend: onnxruntime
  version: 1.32.0
  reason: Constant folding of a cast to E8M0 fails, so the model does not load.
  cases:
    f64/constant/f64-to-e8m0: {stage: compile, signature: 52bcec9f6b2fa6f6, message: 4a9ac66d0cc3996e}
    mx/constant/f32-to-e8m0: {stage: compile, signature: 52bcec9f6b2fa6f6, message: 4a9ac66d0cc3996e}
- backend: onnxruntime
  version: 1.32.0
  reason: With saturate=0, some overflows to e4m3fn saturate.
  cases:
    fp8/cast/f32-to-e4m3fn+no-saturate/boundaries: {stage: result, signature: 0824ebb83df7e4cb, elements: 4}
    fp8/cast/f32-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: 0824ebb83df7e4cb, elements: 256}
    fp8/cast/f32-to-e4m3fn+no-saturate/single: {stage: result, signature: 0824ebb83df7e4cb, elements: 4}
    fp8/cast/f32-to-e4m3fn+no-saturate/tail: {stage: result, signature: 0824ebb83df7e4cb, elements: 764}
    fp8/cast/f32-to-e4m3fn+no-saturate/strided: {stage: result, signature: 0824ebb83df7e4cb, elements: 4}
    fp8/cast/f32-to-e4m3fn+no-saturate/transposed: {stage: result, signature: 0824ebb83df7e4cb, elements: 4}
    fp8/cast/f16-to-e4m3fn+no-saturate/all: {stage: result, signature: 14ffbaf27a14c69f, elements: 128}
    fp8/cast/f16-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: e0bc1054d18d9417, elements: 256}
    fp8/cast/f16-to-e4m3fn+no-saturate/single: {stage: result, signature: e0bc1054d18d9417, elements: 4}
    fp8/cast/f16-to-e4m3fn+no-saturate/tail: {stage: result, signature: e0bc1054d18d9417, elements: 764}
    fp8/cast/f16-to-e4m3fn+no-saturate/strided: {stage: result, signature: e0bc1054d18d9417, elements: 4}
    fp8/cast/f16-to-e4m3fn+no-saturate/transposed: {stage: result, signature: e0bc1054d18d9417, elements: 4}
    fp8/cast/bf16-to-e4m3fn+no-saturate/all: {stage: result, signature: 91fddc76091dd7d7, elements: 16}
    fp8/cast/bf16-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: 8edae7aa80da9835, elements: 256}
    fp8/cast/bf16-to-e4m3fn+no-saturate/single: {stage: result, signature: 8edae7aa80da9835, elements: 4}
    fp8/cast/bf16-to-e4m3fn+no-saturate/tail: {stage: result, signature: 8edae7aa80da9835, elements: 764}
    fp8/cast/bf16-to-e4m3fn+no-saturate/strided: {stage: result, signature: 8edae7aa80da9835, elements: 4}
    fp8/cast/bf16-to-e4m3fn+no-saturate/transposed: {stage: result, signature: 8edae7aa80da9835, elements: 4}
- backend: onnxruntime
  version: 1.32.0
  reason: With saturate=0, the first overflows to e5m2 give NaN.
  cases:
    fp8/cast/f32-to-e5m2+no-saturate/boundaries: {stage: result, signature: 240e6ef3bb8ac198, elements: 46}
    fp8/cast/f32-to-e5m2+no-saturate/shuffled: {stage: result, signature: db0f8077fb2150af, elements: 384}
    fp8/cast/f32-to-e5m2+no-saturate/single: {stage: result, signature: d8642ba4d349d455, elements: 4}
    fp8/cast/f32-to-e5m2+no-saturate/tail: {stage: result, signature: d8642ba4d349d455, elements: 764}
    fp8/cast/f32-to-e5m2+no-saturate/strided: {stage: result, signature: db0f8077fb2150af, elements: 6}
    fp8/cast/f32-to-e5m2+no-saturate/transposed: {stage: result, signature: db0f8077fb2150af, elements: 7}
    fp8/cast/f16-to-e5m2+no-saturate/all: {stage: result, signature: 25e8081f3eee6a23, elements: 256}
    fp8/cast/f16-to-e5m2+no-saturate/shuffled: {stage: result, signature: 1b77d0181dab3702, elements: 384}
    fp8/cast/f16-to-e5m2+no-saturate/single: {stage: result, signature: 1b77d0181dab3702, elements: 6}
    fp8/cast/f16-to-e5m2+no-saturate/tail: {stage: result, signature: 1b77d0181dab3702, elements: 1146}
    fp8/cast/f16-to-e5m2+no-saturate/strided: {stage: result, signature: 1b77d0181dab3702, elements: 6}
    fp8/cast/f16-to-e5m2+no-saturate/transposed: {stage: result, signature: 1b77d0181dab3702, elements: 6}
    fp8/cast/bf16-to-e5m2+no-saturate/all: {stage: result, signature: 3d0bfe827f9eb918, elements: 32}
    fp8/cast/bf16-to-e5m2+no-saturate/shuffled: {stage: result, signature: aed1344865fc3ff3, elements: 384}
    fp8/cast/bf16-to-e5m2+no-saturate/single: {stage: result, signature: 547c24034661dce1, elements: 4}
    fp8/cast/bf16-to-e5m2+no-saturate/tail: {stage: result, signature: 547c24034661dce1, elements: 764}
    fp8/cast/bf16-to-e5m2+no-saturate/strided: {stage: result, signature: aed1344865fc3ff3, elements: 6}
    fp8/cast/bf16-to-e5m2+no-saturate/transposed: {stage: result, signature: aed1344865fc3ff3, elements: 6}
- backend: onnxruntime
  version: 1.32.0
  reason: i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: onnxruntime
  version: 1.32.0
  reason: Where gives +0 for a -0 that it takes from its second input.
  cases:
    llm/copysign/f32-to-f32/batch=14x259/edges: {stage: result, signature: 59cea1efc0f4435a, elements: 150}
    llm/copysign/f16-to-f16/batch=14x259/edges: {stage: result, signature: e0c372b477b1b40a, elements: 148}
- backend: onnxruntime
  version: 1.32.0
  reason: ReduceMax and ArgMax lose NaN.
  cases:
    llm/argmax/f32-to-i64/batch=14+K=300/special: {stage: result, signature: 51b765893e7f816d, elements: 2}
    math/max/f32/67x131@1/specials: {stage: result, signature: 132d45fa67439eb2, elements: 175}
    math/max/f16/67x131@1/specials: {stage: result, signature: b7ff167abe79122b, elements: 176}
    math/max/f32/45x67@0/specials: {stage: result, signature: dcc9fc576d235387, elements: 64}
    math/max/f16/45x67@0/specials: {stage: result, signature: 29fec76b05f6bfdb, elements: 65}
    math/max/f32/5x37x19@1/specials: {stage: result, signature: 399ebb978af20e75, elements: 61}
    math/max/f16/5x37x19@1/specials: {stage: result, signature: 4f9761980ef55c5a, elements: 61}
    math/max/f32/4099x5@0/specials: {stage: result, signature: 43d886cfe2de8700, elements: 8}
    math/max/f16/4099x5@0/specials: {stage: result, signature: 24b2796c401fda89, elements: 9}
    math/max/f32/7@0/specials: {stage: result, signature: 0858c91b880eef4a, elements: 28}
    math/max/f16/7@0/specials: {stage: result, signature: 8eb4dc05ef8d9002, elements: 26}
    math/max/f32/2x4x1024@-1/specials: {stage: result, signature: 3ee05bf408072ef2, elements: 41}
    math/max/f16/2x4x1024@-1/specials: {stage: result, signature: 8380eca0ab801415, elements: 41}
    math/max/f32/2x66001@1/specials: {stage: result, signature: a80bb811edf7e656, elements: 2}
    math/max/f16/2x66001@1/specials: {stage: result, signature: 1f5f910390e4a9f9, elements: 2}
    math/max/f32/65600x2@1/specials: {stage: result, signature: a1e9d33d12927e4f, elements: 10933}
- backend: onnxruntime
  version: 1.32.0
  reason: Tanh is up to 102 ULP off for subnormals.
  cases:
    math/tanh/f32/body: {stage: result, signature: b41a7785af87e210, elements: 888}
    math/tanh/f32/lanes: {stage: result, signature: 0a45db994bd6d725, elements: 967}
    math/tanh/f32/short: {stage: result, signature: 2ed172b3702add71, elements: 41}
    math/tanh/f32/sliced: {stage: result, signature: c4c66ee7df8b479a, elements: 204}
    math/tanh/f32/transposed: {stage: result, signature: d49f4ac2b69c3997, elements: 203}
- backend: onnxruntime
  version: 1.32.0
  reason: Sigmoid is accurate only in absolute terms.
  cases:
    math/sigmoid/f32/body: {stage: result, signature: 904189fb95f96e5c, elements: 13590}
    math/sigmoid/f32/lanes: {stage: result, signature: b1d439de94177512, elements: 2026}
    math/sigmoid/f32/short: {stage: result, signature: f12e43210b705f1c, elements: 91}
    math/sigmoid/f32/sliced: {stage: result, signature: 6a35e9f7ed9f3b9e, elements: 425}
    math/sigmoid/f32/transposed: {stage: result, signature: 9aebb6a9fe9ed122, elements: 441}
- backend: onnxruntime
  version: 1.32.0
  reason: On a CPU without VNNI, MatMulInteger adds neighbouring products of uint8 and int8 in saturating 16-bit lanes.
  run: false
  cases:
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/wide: {stage: result, signature: 9469fe36555cc050, elements: 1073}
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75/special: {stage: result, signature: 17dba655f2e63d43, elements: 547}
    matmul/plain/u8-i8-in-i32-to-i32/m1-n1-k300/wide: {stage: result, signature: c6f1f7afcffef339, elements: 1}
    matmul/plain/u8-i8-in-i32-to-i32/m1-n133-k255/wide: {stage: result, signature: a6b7e1e922f9b5f6, elements: 133}
    matmul/plain/u8-i8-in-i32-to-i32/m133-n1-k257/wide: {stage: result, signature: 390d3ef24f0f6002, elements: 133}
    matmul/plain/u8-i8-in-i32-to-i32/m133-n1-k257/special: {stage: result, signature: cff96602ee0775bc, elements: 82}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/wide: {stage: result, signature: 8dba47fe846772a8, elements: 4096}
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24/special: {stage: result, signature: e7220f84efeaaceb, elements: 2134}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/wide: {stage: result, signature: 21bc10c26cade642, elements: 16384}
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128/special: {stage: result, signature: 8e76974cbf2f300b, elements: 8960}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/wide: {stage: result, signature: 41dbf5c3fd19ecbe, elements: 192}
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032/special: {stage: result, signature: df3c89e16d477fdd, elements: 105}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/wide: {stage: result, signature: 302ebb36cc34ac9a, elements: 35}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133/special: {stage: result, signature: da3b3ad537f21d99, elements: 12}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/wide: {stage: result, signature: 33dcb1f5d690aa92, elements: 297}
    matmul/plain/u8-i8-in-i32-to-i32/b3-m9-n11-k13/special: {stage: result, signature: 77847d3a424e17dd, elements: 136}
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000/special: {stage: result, signature: 88897227ba87cac9, elements: 6}
- backend: onnxruntime
  version: 1.32.0
  reason: The optimiser moves a Transpose of e5m2 into a saturating QuantizeLinear.
  cases:
    matmul/plain/e4m3fn-e5m2-in-f32-to-f32/m17-n48-k80-tb/special: {stage: result, signature: 97572652abe80de6, elements: 36}
- backend: onnxruntime
  version: 1.32.0
  reason: MatMulInteger with K = 0 returns unwritten memory.
  run: false
  cases:
    matmul/plain/i8-in-i32-to-i32/m5-n7-k0/exact: {stage: result, signature: 15731860316645c0, elements: 31}
    matmul/plain/i8-in-i32-to-i32/m5-n7-k0/wide: {stage: result, signature: 15731860316645c0, elements: 31}
    matmul/plain/i8-in-i32-to-i32/m5-n7-k0/special: {stage: result, signature: 15731860316645c0, elements: 31}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k0/exact: {stage: result, signature: d1b92eb04f988f53, elements: 31}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k0/wide: {stage: result, signature: d1b92eb04f988f53, elements: 31}
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k0/special: {stage: result, signature: d1b92eb04f988f53, elements: 31}
    matmul/plain/i8-in-i32-to-i32/b2-m32-n32-k0/exact: {stage: result, signature: ee54034fc2a8e315, elements: 2045}
    matmul/plain/i8-in-i32-to-i32/m5-n7-k0/exact+12-times: {stage: result, signature: fe2a04a82bf0116c, elements: 35}
- backend: onnxruntime
  version: 1.32.0
  reason: DequantizeLinear refuses a block size when there is only one scale.
  cases:
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: {stage: run, signature: 491195df0df2b6ce, message: f8299f9354687a7b, shapes: 1}
- backend: onnxruntime
  version: 1.32.0
  reason: GroupNormalization is inaccurate at a large offset, as a variance from one pass would be.
  cases:
    vision/group_norm/f32-to-f32/N=3+C=19+H=5+W=7/offset: {stage: result, signature: 1e4e44e8beb82b8b, elements: 178}
- backend: onnxruntime
  version: 1.32.0
  reason: Elu and Selu take exp(x) - 1, which cancels near zero.
  cases:
    vision/activation/f32-to-f32/batch=14x259/function=elu+alpha=0.5/ramp: {stage: result, signature: fc2f1151571aee9e, elements: 128}
    vision/activation/f32-to-f32/batch=14x259/function=selu/ramp: {stage: result, signature: 49dd28a65502d045, elements: 121}
- backend: onnxruntime
  version: 1.32.0
  reason: MaxPool drops NaN.
  cases:
    vision/max_pool/f32-to-f32/N=2+C=5+W=13/special: {stage: result, signature: 0d14efe09d065743, elements: 10}
