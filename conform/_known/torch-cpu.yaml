# The faults of torch 2.13 on an x86-64 CPU, for the default profile, options and seed. docs/findings.md describes them.
# Recorded on an AMD Zen 4, with and without AVX-512. The faults of AMX kernels are not listed.
schema: 1
coverage:
- backend: torch-cpu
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
    conv/nchw/f16-in-f16-to-f16/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1: [exact, wide, range-a, range-b, special]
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
    conv/nchw/f32-in-f32-to-f32/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nhwc/f32-in-f32-to-f32/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nchw/f16-in-f32-to-f16/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
    conv/nhwc/f16-in-f32-to-f16/n2-c19-o19-i9x21-k3x3-s1x1-p1x1-d1x1-g19: [exact, wide, special]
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
    f64/cast/f32-to-f64: [boundaries, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fn-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e4m3fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e5m2fnuz-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/cast/e8m0-to-f64: [all, shuffled, single, tail, strided, transposed]
    f64/roundtrip/f64-via-f32: [boundaries, shuffled]
    f64/roundtrip/f64-via-f16: [boundaries, shuffled]
    f64/roundtrip/f64-via-bf16: [boundaries, shuffled]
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
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=8: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-bf16/batch=4099/random_bits=16+saturate=false: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fn/batch=4099/random_bits=8: [thresholds, codes]
    llm/stochastic_cast/f32-i32-to-e4m3fn/batch=4099/random_bits=16+saturate=false: [thresholds, codes]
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
    matmul/plain/u8-i8-in-i32-to-i32/m37-n29-k75: [exact, wide, range-a, range-b, special]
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
    matmul/plain/e4m3fn-in-f32-to-f32/m0-n5-k7: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n0-k7: [exact]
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
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/e4m3fn-in-f32-to-f32/m19-n21-k1: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n1-k300: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n133-k255: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m133-n1-k257: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m64-n64-k24: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m128-n128-k128: [exact, wide, special]
    matmul/plain/e4m3fn-in-f32-to-f32/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/e4m3fn-in-f32-to-f32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m5-n7-k0: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m19-n21-k1: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m1-n1-k300: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m1-n133-k255: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m133-n1-k257: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m64-n64-k24: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m128-n128-k128: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m24-n8-k1032: [exact, wide, special]
    matmul/plain/e5m2fnuz-in-f32-to-f32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m5-n7-k0: [exact, wide, special, exact+12-times]
    matmul/plain/i8-in-i32-to-i32/m19-n21-k1: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m1-n1-k300: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m1-n133-k255: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/i8-in-i32-to-i32/m133-n1-k257: [exact, wide, special, exact+a-stepped+b-stepped, exact+a-transposed+b-transposed, exact+a-padded+b-padded]
    matmul/plain/i8-in-i32-to-i32/m64-n64-k24: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m128-n128-k128: [exact, wide, special]
    matmul/plain/i8-in-i32-to-i32/m24-n8-k1032: [exact, wide, special, exact+12-times]
    matmul/plain/i8-in-i32-to-i32/m5-n7-k4133: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k0: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m19-n21-k1: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m1-n1-k300: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m1-n133-k255: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m133-n1-k257: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m64-n64-k24: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m128-n128-k128: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m24-n8-k1032: [exact, wide, special]
    matmul/plain/u8-i8-in-i32-to-i32/m5-n7-k4133: [exact, wide, special]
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
    matmul/plain/i8-in-i32-to-i32/m1160-n264-k8: [exact]
    matmul/plain/f32-in-f32-to-f32/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/f16-in-f32-to-f16/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/bf16-in-f32-to-bf16/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/e5m2-in-f32-to-f32/m8-n8-k4096: [wide, cancel, range-a]
    matmul/plain/f32-in-f32-to-f32/m2-n3-k66001: [wide]
    matmul/plain/i8-in-i32-to-i32/m2-n3-k66001: [wide]
    matmul/plain/i8-in-i32-to-i32/m4-n4-k33000: [special]
    matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000: [special]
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
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n9-k20-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m9-n1-k20-ta: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m32-n32-k32-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m35-n67-k41-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n9-k20-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m9-n1-k20-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m32-n32-k32-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m35-n67-k41-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m1-n9-k20-ta-tb: [exact]
    matmul/plain/e4m3fn-in-f32-to-f32/m9-n1-k20-ta-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m35-n67-k41-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m9-n1-k20-ta: [exact]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m35-n67-k41-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m9-n1-k20-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32-ta-tb: [exact]
    matmul/plain/i8-in-i32-to-i32/m35-n67-k41-ta-tb: [exact]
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
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32: [exact+a-transposed, exact+b-transposed, exact+a-transposed+b-transposed, exact+a-padded+b-stepped, exact+a-stepped+b-padded, exact+a-offset+b-offset, exact+a-pitched+b-pitched,
      exact+a-broadcast, exact+b-broadcast]
    matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
    matmul/plain/f16-in-f32-to-f16/b3-m5-n7-k9: [exact+a-interleaved+b-interleaved, exact+a-transposed+b-padded, exact+a-padded+b-transposed]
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
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-row-tensor: [exact, exact+b-transposed]
    matmul/scaled/e4m3fn-in-f32-to-f32/m32-n32-k32-tensor-column: [exact, exact+b-transposed]
    matmul/scaled/e5m2-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e5m2fnuz-in-f32-to-f32/m37-n29-k75-row-column: [exact, wide, scales, special]
    matmul/scaled/e4m3fn-in-f32-to-e4m3fn/m37-n29-k75-row-column: [exact, wide, scales, special]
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
    matmul/accumulator: [f32-to-f32, e4m3fn-to-f32, e5m2-to-f32, e4m3fnuz-to-f32, e5m2fnuz-to-f32, f16-to-f16, bf16-to-bf16]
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
    mx/cast/e8m0-to-f32: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-f16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e8m0-to-bf16: [all, shuffled, single, tail, strided, transposed]
    mx/cast/f32-to-e8m0: [boundaries, shuffled, single, tail, strided, transposed]
    mx/cast/f16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/bf16-to-e8m0: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fn-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e5m2: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2fnuz-to-e4m3fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e5m2-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e4m3fn: [all, shuffled, single, tail, strided, transposed]
    mx/cast/e4m3fnuz-to-e5m2fnuz: [all, shuffled, single, tail, strided, transposed]
    mx/roundtrip/f32-via-e8m0: [boundaries, shuffled]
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
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6: [exact]
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=-1: [normal, offset, masked]
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=3x5+K=1030/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=3x5+K=1030/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=2+K=128256/axis=-1: [normal, positive, offset, masked]
    llm/log_softmax/bf16-to-f32/batch=2+K=128256/axis=0: [normal, positive, offset, masked]
    llm/log_softmax/f16-to-f32/batch=2+K=1030: [normal, masked]
    llm/log_softmax/f16-to-f32/batch=2+K=32003: [normal, masked]
    llm/log_softmax/f16-to-f16: [normal+pitched]
    llm/log_softmax/bf16-to-bf16: [normal+pitched]
    llm/shapes/log_softmax/bf16-to-bf16/each300-powers14-past20-together2-ranks6: [outlier]
    llm/shapes/log_softmax/f16-to-f16/each20-powers14-past17: [outlier]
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
    attention/shapes/attention/f32-to-f32: [axes-past15-16]
    attention/shapes/attention/f16-to-f16: [axes-past15-16]
    attention/shapes/attention/bf16-to-bf16: [axes-past15-16]
    attention/shapes/attention/bf16-to-bf16/causal: [axes-past15-16]
    attention/ladder/attention-bf16/attention/h100-1: [exact]
    conv/shapes/conv2d/f64: [pairs]
    conv/shapes/conv2d/f32: [pairs]
    conv/shapes/conv2d/f16: [pairs]
    conv/shapes/conv2d/bf16: [pairs]
    conv/shapes/conv2d/f32-to-f32: [windows, axes-past15-16]
    conv/shapes/conv2d/f16-to-f16: [windows, axes-past15-16]
    conv/shapes/conv2d/f32-to-f32/layout=nhwc: [windows, axes-past15-16]
    conv/shapes/conv2d/bf16-to-bf16/layout=nhwc: [windows, axes-past15-16]
    conv/shapes/conv2d/bf16-to-bf16: [axes-past15-16]
    conv/shapes/conv2d/f16-to-f16/layout=nhwc: [axes-past15-16]
    conv/ladder/conv2d-bf16/nhwc/h100-1: [exact]
    conv/ladder/conv2d-bf16/nhwc/h100-2: [exact]
    conv/ladder/conv2d-bf16/nhwc/h100-3: [exact]
    conv/ladder/conv2d-f16/nhwc/h100-1: [exact]
    conv/ladder/conv2d-f16/nhwc/h100-2: [exact]
    conv/ladder/conv2d-f16/nhwc/h100-3: [exact]
    conv/ladder/conv2d-f32/nhwc/h100-1: [exact]
    conv/ladder/conv2d-bf16/nchw/h100-1: [exact]
    conv/ladder/conv2d-bf16/nchw/h100-2: [exact]
    conv/ladder/conv2d-bf16/nchw/h100-3: [exact]
    conv/ladder/conv2d-f16/nchw/h100-1: [exact]
    conv/ladder/conv2d-f16/nchw/h100-2: [exact]
    conv/ladder/conv2d-f16/nchw/h100-3: [exact]
    conv/ladder/conv2d-f32/nchw/h100-1: [exact]
    conv/model/resnet-50/conv2d-bf16/nhwc-8x224: [exact]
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
    llm/shapes/block_scaled_matmul/u8: [pairs]
    llm/shapes/grouped_matmul/f32: [pairs]
    llm/shapes/grouped_matmul/f16: [pairs]
    llm/shapes/grouped_matmul/bf16: [pairs]
    llm/shapes/grouped_matmul/e4m3fn: [pairs]
    llm/shapes/grouped_matmul/e4m3fnuz: [pairs]
    llm/shapes/grouped_matmul/i8: [pairs]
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
    llm/shapes/block_quantize/bf16-to-u8-f32/block_format=int4-g128: [axes-past15-16]
    llm/shapes/block_scaled_matmul/e4m3fn-f32-to-f32/a_format=row+b_format=row: [axes-past15-16]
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
    matmul/shapes/scaled_matmul/e4m3fn: [pairs]
    matmul/shapes/scaled_matmul/e5m2: [pairs]
    matmul/shapes/scaled_matmul/e4m3fnuz: [pairs]
    matmul/shapes/scaled_matmul/e5m2fnuz: [pairs]
    matmul/shapes/matmul/f32-to-f32: [axes-past15-16]
    matmul/shapes/matmul/f16-to-f16: [axes-past15-16]
    matmul/shapes/matmul/bf16-to-bf16: [axes-past15-16]
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-f32: [axes-past15-16]
    matmul/shapes/matmul/f32-to-f32/transpose_b: [axes-past15-16]
    matmul/shapes/matmul/f16-to-f16/transpose_b: [axes-past15-16]
    matmul/shapes/matmul/bf16-to-bf16/transpose_b: [axes-past15-16]
    matmul/ladder/matmul-bf16/forward/h100-1: [exact]
    matmul/ladder/matmul-bf16/forward/h100-2: [exact]
    matmul/ladder/matmul-bf16/forward/h100-3: [exact]
    matmul/ladder/matmul-bf16/forward/h100-4: [exact]
    matmul/ladder/matmul-f16/forward/h100-1: [exact]
    matmul/ladder/matmul-f16/forward/h100-2: [exact]
    matmul/ladder/matmul-f16/forward/h100-3: [exact]
    matmul/ladder/linear-bf16/forward-bias/h100-1: [exact]
    matmul/ladder/linear-bf16/forward-bias/h100-2: [exact]
    matmul/ladder/linear-bf16/forward-bias/h100-3: [exact]
    matmul/ladder/linear-f16/forward-bias/h100-1: [exact]
    matmul/ladder/linear-f16/forward-bias/h100-2: [exact]
    matmul/ladder/linear-f16/forward-bias/h100-3: [exact]
    matmul/ladder/matmul-f32/forward/h100-1: [exact]
    mx/shapes/cast/f64: [pairs-e2m1]
    mx/shapes/cast/f32: [pairs-e2m1]
    mx/shapes/cast/f16: [pairs-e2m1]
    mx/shapes/cast/bf16: [pairs-e2m1]
    mx/shapes/cast/e4m3fn: [pairs-e2m1]
    mx/shapes/cast/e5m2: [pairs-e2m1]
    mx/shapes/cast/e4m3fnuz: [pairs-e2m1]
    mx/shapes/cast/e5m2fnuz: [pairs-e2m1]
    mx/shapes/cast/e8m0: [pairs-e2m1]
    mx/shapes/mx_dequantize/e4m3fn: [pairs]
    mx/shapes/mx_dequantize/e5m2: [pairs]
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32: [axes-past15-16]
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
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: '*'
    llm/shapes/log_softmax/bf16-to-bf16/each300-powers14-past20-together2-ranks6/outlier: '*'
    llm/shapes/log_softmax/f16-to-f16/each20-powers14-past17/outlier: '*'
    attention/shapes/attention/f64/pairs: f64-to-f64+B=131 f64-to-f64+B=272 f64-to-f64+B=640 f64-to-f64+H=131 f64-to-f64+H=272 f64-to-f64+H=640 f64-to-f64+R=131 f64-to-f64+R=272 f64-to-f64+R=640 f64-to-f64+L=131
      f64-to-f64+L=272 f64-to-f64+L=640 f64-to-f64+D=131 f64-to-f64+D=272 f64-to-f64+D=640 f64-to-f64+S=131 f64-to-f64+S=272 f64-to-f64+S=640 f64-to-f64+E=131 f64-to-f64+E=272 f64-to-f64+E=640 f64-to-f64+q-pitched
      f64-to-f64+q-transposed f64-to-f64+q-padded f64-to-f64+q-stepped f64-to-f64+q-offset f64-to-f64+k-pitched f64-to-f64+k-transposed f64-to-f64+k-padded f64-to-f64+k-stepped f64-to-f64+k-offset f64-to-f64+v-pitched
      f64-to-f64+v-transposed f64-to-f64+v-padded f64-to-f64+v-stepped f64-to-f64+v-offset f64-to-f64+q-pitched+long-rows f64-to-f64+k-pitched+long-rows f64-to-f64+special f64-to-f64+exact f64-to-f64+real
      f64-to-f64+level f64-to-f64+offset f64-to-f64+slopes f64-to-f64+sink f64-to-f64+large f64-to-f64+huge f64-to-f64+empty-rows f64-to-f64+masked-nan f64-to-f64+q-large f64-to-f64+k-large f64-to-f64+v-large
    attention/shapes/attention/f32/pairs: f32-to-f32+B=131 f32-to-f32+B=272 f32-to-f32+B=640 f32-to-f32+H=131 f32-to-f32+H=272 f32-to-f32+H=640 f32-to-f32+R=131 f32-to-f32+R=272 f32-to-f32+R=640 f32-to-f32+L=131
      f32-to-f32+L=272 f32-to-f32+L=640 f32-to-f32+D=131 f32-to-f32+D=272 f32-to-f32+D=640 f32-to-f32+S=131 f32-to-f32+S=272 f32-to-f32+S=640 f32-to-f32+E=131 f32-to-f32+E=272 f32-to-f32+E=640 f32-to-f32+q-pitched
      f32-to-f32+q-transposed f32-to-f32+q-padded f32-to-f32+q-stepped f32-to-f32+q-offset f32-to-f32+k-pitched f32-to-f32+k-transposed f32-to-f32+k-padded f32-to-f32+k-stepped f32-to-f32+k-offset f32-to-f32+v-pitched
      f32-to-f32+v-transposed f32-to-f32+v-padded f32-to-f32+v-stepped f32-to-f32+v-offset f32-to-f32+q-pitched+long-rows f32-to-f32+k-pitched+long-rows f32-to-f32+exact f32-to-f32+real f32-to-f32+level
      f32-to-f32+offset f32-to-f32+slopes f32-to-f32+sink f32-to-f32+large f32-to-f32+huge f32-to-f32+empty-rows f32-to-f32+masked-nan f32-to-f32+q-large f32-to-f32+k-large f32-to-f32+v-large f32-to-f32+causal+B=272
      f32-to-f32+causal+H=272 f32-to-f32+causal+R=272 f32-to-f32+causal+L=272 f32-to-f32+causal+D=272 f32-to-f32+causal+S=272 f32-to-f32+causal+E=272 f32-to-f32+causal+q-pitched f32-to-f32+causal+q-transposed
      f32-to-f32+causal+k-pitched f32-to-f32+causal+k-transposed f32-to-f32+causal+v-pitched f32-to-f32+causal+q-pitched+long-rows f32-to-f32+causal+k-pitched+long-rows f32-to-f32+causal+q-large f32-to-f32+causal+k-large
      f32-to-f32+causal+v-large f32-to-f32+special f32-to-f32+causal+special
    attention/shapes/attention/f16/pairs: f16-to-f16+B=131 f16-to-f16+B=272 f16-to-f16+B=640 f16-to-f16+H=131 f16-to-f16+H=272 f16-to-f16+H=640 f16-to-f16+R=131 f16-to-f16+R=272 f16-to-f16+R=640 f16-to-f16+L=131
      f16-to-f16+L=272 f16-to-f16+L=640 f16-to-f16+D=131 f16-to-f16+D=272 f16-to-f16+D=640 f16-to-f16+S=131 f16-to-f16+S=272 f16-to-f16+S=640 f16-to-f16+E=131 f16-to-f16+E=272 f16-to-f16+E=640 f16-to-f16+q-pitched
      f16-to-f16+q-transposed f16-to-f16+q-padded f16-to-f16+q-stepped f16-to-f16+q-offset f16-to-f16+k-pitched f16-to-f16+k-transposed f16-to-f16+k-padded f16-to-f16+k-stepped f16-to-f16+k-offset f16-to-f16+v-pitched
      f16-to-f16+v-transposed f16-to-f16+v-padded f16-to-f16+v-stepped f16-to-f16+v-offset f16-to-f16+q-pitched+long-rows f16-to-f16+k-pitched+long-rows f16-to-f16+exact f16-to-f16+real f16-to-f16+level
      f16-to-f16+offset f16-to-f16+slopes f16-to-f16+sink f16-to-f16+large f16-to-f16+huge f16-to-f16+empty-rows f16-to-f16+masked-nan f16-to-f16+q-large f16-to-f16+k-large f16-to-f16+v-large f16-to-f16+causal+B=272
      f16-to-f16+causal+H=272 f16-to-f16+causal+R=272 f16-to-f16+causal+L=272 f16-to-f16+causal+D=272 f16-to-f16+causal+S=272 f16-to-f16+causal+E=272 f16-to-f16+causal+q-pitched f16-to-f16+causal+q-transposed
      f16-to-f16+causal+k-pitched f16-to-f16+causal+k-transposed f16-to-f16+causal+v-pitched f16-to-f16+causal+q-pitched+long-rows f16-to-f16+causal+k-pitched+long-rows f16-to-f16+causal+q-large f16-to-f16+causal+k-large
      f16-to-f16+causal+v-large f16-to-f16+special f16-to-f16+causal+special
    attention/shapes/attention/bf16/pairs: bf16-to-bf16+B=131 bf16-to-bf16+B=272 bf16-to-bf16+B=640 bf16-to-bf16+H=131 bf16-to-bf16+H=272 bf16-to-bf16+H=640 bf16-to-bf16+R=131 bf16-to-bf16+R=272 bf16-to-bf16+R=640
      bf16-to-bf16+L=131 bf16-to-bf16+L=272 bf16-to-bf16+L=640 bf16-to-bf16+D=131 bf16-to-bf16+D=272 bf16-to-bf16+D=640 bf16-to-bf16+S=131 bf16-to-bf16+S=272 bf16-to-bf16+S=640 bf16-to-bf16+E=131 bf16-to-bf16+E=272
      bf16-to-bf16+E=640 bf16-to-bf16+q-pitched bf16-to-bf16+q-transposed bf16-to-bf16+q-padded bf16-to-bf16+q-stepped bf16-to-bf16+q-offset bf16-to-bf16+k-pitched bf16-to-bf16+k-transposed bf16-to-bf16+k-padded
      bf16-to-bf16+k-stepped bf16-to-bf16+k-offset bf16-to-bf16+v-pitched bf16-to-bf16+v-transposed bf16-to-bf16+v-padded bf16-to-bf16+v-stepped bf16-to-bf16+v-offset bf16-to-bf16+q-pitched+long-rows bf16-to-bf16+k-pitched+long-rows
      bf16-to-bf16+exact bf16-to-bf16+real bf16-to-bf16+level bf16-to-bf16+offset bf16-to-bf16+slopes bf16-to-bf16+sink bf16-to-bf16+large bf16-to-bf16+huge bf16-to-bf16+empty-rows bf16-to-bf16+masked-nan
      bf16-to-bf16+q-large bf16-to-bf16+k-large bf16-to-bf16+v-large bf16-to-bf16+causal+B=272 bf16-to-bf16+causal+H=272 bf16-to-bf16+causal+R=272 bf16-to-bf16+causal+L=272 bf16-to-bf16+causal+D=272 bf16-to-bf16+causal+S=272
      bf16-to-bf16+causal+E=272 bf16-to-bf16+causal+q-pitched bf16-to-bf16+causal+q-transposed bf16-to-bf16+causal+k-pitched bf16-to-bf16+causal+k-transposed bf16-to-bf16+causal+v-pitched bf16-to-bf16+causal+q-pitched+long-rows
      bf16-to-bf16+causal+k-pitched+long-rows bf16-to-bf16+causal+q-large bf16-to-bf16+causal+k-large bf16-to-bf16+causal+v-large bf16-to-bf16+special bf16-to-bf16+causal+special
    attention/shapes/attention/f32-to-f32/axes-past15-16: '*'
    attention/shapes/attention/f16-to-f16/axes-past15-16: '*'
    attention/shapes/attention/bf16-to-bf16/axes-past15-16: '*'
    attention/shapes/attention/bf16-to-bf16/causal/axes-past15-16: '*'
    attention/ladder/attention-bf16/attention/h100-1/exact: '*'
    conv/shapes/conv2d/f64/pairs: f64-to-f64+N=131 f64-to-f64+N=272 f64-to-f64+N=640 f64-to-f64+groups=131 f64-to-f64+groups=272 f64-to-f64+groups=640 f64-to-f64+C=131 f64-to-f64+C=272 f64-to-f64+C=640
      f64-to-f64+H=131 f64-to-f64+H=272 f64-to-f64+H=640 f64-to-f64+W=131 f64-to-f64+W=272 f64-to-f64+W=640 f64-to-f64+O=131 f64-to-f64+O=272 f64-to-f64+O=640 f64-to-f64+x-pitched f64-to-f64+x-transposed
      f64-to-f64+x-padded f64-to-f64+x-stepped f64-to-f64+x-offset f64-to-f64+w-pitched f64-to-f64+w-transposed f64-to-f64+w-padded f64-to-f64+w-stepped f64-to-f64+w-offset f64-to-f64+x-pitched+long-rows
      f64-to-f64+special f64-to-f64+exact f64-to-f64+wide f64-to-f64+cancel f64-to-f64+ties f64-to-f64+range-a f64-to-f64+range-b f64-to-f64+subnormal f64-to-f64+real f64-to-f64+x-large f64-to-f64+w-large
      f64-to-f32+N=131 f64-to-f32+N=272 f64-to-f32+N=640 f64-to-f32+groups=131 f64-to-f32+groups=272 f64-to-f32+groups=640 f64-to-f32+C=131 f64-to-f32+C=272 f64-to-f32+C=640 f64-to-f32+H=131 f64-to-f32+H=272
      f64-to-f32+H=640 f64-to-f32+W=131 f64-to-f32+W=272 f64-to-f32+W=640 f64-to-f32+O=131 f64-to-f32+O=272 f64-to-f32+O=640 f64-to-f32+x-pitched f64-to-f32+x-transposed f64-to-f32+w-pitched f64-to-f32+w-transposed
      f64-to-f32+x-pitched+long-rows f64-to-f32+special f64-to-f16+N=131 f64-to-f16+N=272 f64-to-f16+N=640 f64-to-f16+groups=131 f64-to-f16+groups=272 f64-to-f16+groups=640 f64-to-f16+C=131 f64-to-f16+C=272
      f64-to-f16+C=640 f64-to-f16+H=131 f64-to-f16+H=272 f64-to-f16+H=640 f64-to-f16+W=131 f64-to-f16+W=272 f64-to-f16+W=640 f64-to-f16+O=131 f64-to-f16+O=272 f64-to-f16+O=640 f64-to-f16+x-pitched f64-to-f16+x-transposed
      f64-to-f16+w-pitched f64-to-f16+w-transposed f64-to-f16+x-pitched+long-rows f64-to-f16+special f64-to-bf16+N=131 f64-to-bf16+N=272 f64-to-bf16+N=640 f64-to-bf16+groups=131 f64-to-bf16+groups=272 f64-to-bf16+groups=640
      f64-to-bf16+C=131 f64-to-bf16+C=272 f64-to-bf16+C=640 f64-to-bf16+H=131 f64-to-bf16+H=272 f64-to-bf16+H=640 f64-to-bf16+W=131 f64-to-bf16+W=272 f64-to-bf16+W=640 f64-to-bf16+O=131 f64-to-bf16+O=272
      f64-to-bf16+O=640 f64-to-bf16+x-pitched f64-to-bf16+x-transposed f64-to-bf16+w-pitched f64-to-bf16+w-transposed f64-to-bf16+x-pitched+long-rows f64-to-bf16+special
    conv/shapes/conv2d/f32/pairs: f32-to-f32+N=131 f32-to-f32+N=272 f32-to-f32+N=640 f32-to-f32+groups=131 f32-to-f32+groups=272 f32-to-f32+groups=640 f32-to-f32+C=131 f32-to-f32+C=272 f32-to-f32+C=640
      f32-to-f32+H=131 f32-to-f32+H=272 f32-to-f32+H=640 f32-to-f32+W=131 f32-to-f32+W=272 f32-to-f32+W=640 f32-to-f32+O=131 f32-to-f32+O=272 f32-to-f32+O=640 f32-to-f32+x-pitched f32-to-f32+x-transposed
      f32-to-f32+x-padded f32-to-f32+x-stepped f32-to-f32+x-offset f32-to-f32+w-pitched f32-to-f32+w-transposed f32-to-f32+w-padded f32-to-f32+w-stepped f32-to-f32+w-offset f32-to-f32+x-pitched+long-rows
      f32-to-f32+special f32-to-f32+exact f32-to-f32+wide f32-to-f32+cancel f32-to-f32+ties f32-to-f32+range-a f32-to-f32+range-b f32-to-f32+subnormal f32-to-f32+real f32-to-f32+x-large f32-to-f32+w-large
      f32-to-f16+N=131 f32-to-f16+N=272 f32-to-f16+N=640 f32-to-f16+groups=131 f32-to-f16+groups=272 f32-to-f16+groups=640 f32-to-f16+C=131 f32-to-f16+C=272 f32-to-f16+C=640 f32-to-f16+H=131 f32-to-f16+H=272
      f32-to-f16+H=640 f32-to-f16+W=131 f32-to-f16+W=272 f32-to-f16+W=640 f32-to-f16+O=131 f32-to-f16+O=272 f32-to-f16+O=640 f32-to-f16+x-pitched f32-to-f16+x-transposed f32-to-f16+w-pitched f32-to-f16+w-transposed
      f32-to-f16+x-pitched+long-rows f32-to-f16+special f32-to-bf16+N=131 f32-to-bf16+N=272 f32-to-bf16+N=640 f32-to-bf16+groups=131 f32-to-bf16+groups=272 f32-to-bf16+groups=640 f32-to-bf16+C=131 f32-to-bf16+C=272
      f32-to-bf16+C=640 f32-to-bf16+H=131 f32-to-bf16+H=272 f32-to-bf16+H=640 f32-to-bf16+W=131 f32-to-bf16+W=272 f32-to-bf16+W=640 f32-to-bf16+O=131 f32-to-bf16+O=272 f32-to-bf16+O=640 f32-to-bf16+x-pitched
      f32-to-bf16+x-transposed f32-to-bf16+w-pitched f32-to-bf16+w-transposed f32-to-bf16+x-pitched+long-rows f32-to-bf16+special f32-to-f32+layout=nhwc+N=272 f32-to-f32+layout=nhwc+H=272 f32-to-f32+layout=nhwc+W=272
      f32-to-f32+layout=nhwc+groups=272 f32-to-f32+layout=nhwc+C=272 f32-to-f32+layout=nhwc+O=272 f32-to-f32+layout=nhwc+x-pitched f32-to-f32+layout=nhwc+x-transposed f32-to-f32+layout=nhwc+w-pitched f32-to-f32+layout=nhwc+w-transposed
      f32-to-f32+layout=nhwc+x-pitched+long-rows f32-to-f32+layout=nhwc+w-pitched+long-rows f32-to-f32+layout=nhwc+special f32-to-f32+layout=nhwc+x-large f32-to-f32+layout=nhwc+w-large
    conv/shapes/conv2d/f16/pairs: f16-to-f16+N=131 f16-to-f16+N=272 f16-to-f16+N=640 f16-to-f16+groups=131 f16-to-f16+groups=272 f16-to-f16+groups=640 f16-to-f16+C=131 f16-to-f16+C=272 f16-to-f16+C=640
      f16-to-f16+H=131 f16-to-f16+H=272 f16-to-f16+H=640 f16-to-f16+W=131 f16-to-f16+W=272 f16-to-f16+W=640 f16-to-f16+O=131 f16-to-f16+O=272 f16-to-f16+O=640 f16-to-f16+x-pitched f16-to-f16+x-transposed
      f16-to-f16+x-padded f16-to-f16+x-stepped f16-to-f16+x-offset f16-to-f16+w-pitched f16-to-f16+w-transposed f16-to-f16+w-padded f16-to-f16+w-stepped f16-to-f16+w-offset f16-to-f16+x-pitched+long-rows
      f16-to-f16+special f16-to-f16+exact f16-to-f16+wide f16-to-f16+cancel f16-to-f16+ties f16-to-f16+range-a f16-to-f16+range-b f16-to-f16+subnormal f16-to-f16+real f16-to-f16+x-large f16-to-f16+w-large
      f16-to-f16+layout=nhwc+N=272 f16-to-f16+layout=nhwc+H=272 f16-to-f16+layout=nhwc+W=272 f16-to-f16+layout=nhwc+groups=272 f16-to-f16+layout=nhwc+C=272 f16-to-f16+layout=nhwc+O=272 f16-to-f16+layout=nhwc+x-pitched
      f16-to-f16+layout=nhwc+x-transposed f16-to-f16+layout=nhwc+w-pitched f16-to-f16+layout=nhwc+w-transposed f16-to-f16+layout=nhwc+x-pitched+long-rows f16-to-f16+layout=nhwc+w-pitched+long-rows f16-to-f16+layout=nhwc+special
      f16-to-f16+layout=nhwc+x-large f16-to-f16+layout=nhwc+w-large
    conv/shapes/conv2d/bf16/pairs: bf16-to-bf16+N=131 bf16-to-bf16+N=272 bf16-to-bf16+N=640 bf16-to-bf16+groups=131 bf16-to-bf16+groups=272 bf16-to-bf16+groups=640 bf16-to-bf16+C=131 bf16-to-bf16+C=272
      bf16-to-bf16+C=640 bf16-to-bf16+H=131 bf16-to-bf16+H=272 bf16-to-bf16+H=640 bf16-to-bf16+W=131 bf16-to-bf16+W=272 bf16-to-bf16+W=640 bf16-to-bf16+O=131 bf16-to-bf16+O=272 bf16-to-bf16+O=640 bf16-to-bf16+x-pitched
      bf16-to-bf16+x-transposed bf16-to-bf16+x-padded bf16-to-bf16+x-stepped bf16-to-bf16+x-offset bf16-to-bf16+w-pitched bf16-to-bf16+w-transposed bf16-to-bf16+w-padded bf16-to-bf16+w-stepped bf16-to-bf16+w-offset
      bf16-to-bf16+x-pitched+long-rows bf16-to-bf16+special bf16-to-bf16+exact bf16-to-bf16+wide bf16-to-bf16+cancel bf16-to-bf16+ties bf16-to-bf16+range-a bf16-to-bf16+range-b bf16-to-bf16+subnormal bf16-to-bf16+real
      bf16-to-bf16+x-large bf16-to-bf16+w-large bf16-to-bf16+layout=nhwc+N=272 bf16-to-bf16+layout=nhwc+H=272 bf16-to-bf16+layout=nhwc+W=272 bf16-to-bf16+layout=nhwc+groups=272 bf16-to-bf16+layout=nhwc+C=272
      bf16-to-bf16+layout=nhwc+O=272 bf16-to-bf16+layout=nhwc+x-pitched bf16-to-bf16+layout=nhwc+x-transposed bf16-to-bf16+layout=nhwc+w-pitched bf16-to-bf16+layout=nhwc+w-transposed bf16-to-bf16+layout=nhwc+x-pitched+long-rows
      bf16-to-bf16+layout=nhwc+w-pitched+long-rows bf16-to-bf16+layout=nhwc+special bf16-to-bf16+layout=nhwc+x-large bf16-to-bf16+layout=nhwc+w-large
    conv/shapes/conv2d/f32-to-f32/windows: '*'
    conv/shapes/conv2d/f16-to-f16/windows: '*'
    conv/shapes/conv2d/f32-to-f32/layout=nhwc/windows: '*'
    conv/shapes/conv2d/bf16-to-bf16/layout=nhwc/windows: '*'
    conv/shapes/conv2d/f32-to-f32/axes-past15-16: '*'
    conv/shapes/conv2d/f16-to-f16/axes-past15-16: '*'
    conv/shapes/conv2d/bf16-to-bf16/axes-past15-16: '*'
    conv/shapes/conv2d/f32-to-f32/layout=nhwc/axes-past15-16: '*'
    conv/shapes/conv2d/f16-to-f16/layout=nhwc/axes-past15-16: '*'
    conv/shapes/conv2d/bf16-to-bf16/layout=nhwc/axes-past15-16: '*'
    conv/ladder/conv2d-bf16/nhwc/h100-1/exact: '*'
    conv/ladder/conv2d-bf16/nhwc/h100-2/exact: '*'
    conv/ladder/conv2d-bf16/nhwc/h100-3/exact: '*'
    conv/ladder/conv2d-f16/nhwc/h100-1/exact: '*'
    conv/ladder/conv2d-f16/nhwc/h100-2/exact: '*'
    conv/ladder/conv2d-f16/nhwc/h100-3/exact: '*'
    conv/ladder/conv2d-f32/nhwc/h100-1/exact: '*'
    conv/ladder/conv2d-bf16/nchw/h100-1/exact: '*'
    conv/ladder/conv2d-bf16/nchw/h100-2/exact: '*'
    conv/ladder/conv2d-bf16/nchw/h100-3/exact: '*'
    conv/ladder/conv2d-f16/nchw/h100-1/exact: '*'
    conv/ladder/conv2d-f16/nchw/h100-2/exact: '*'
    conv/ladder/conv2d-f16/nchw/h100-3/exact: '*'
    conv/ladder/conv2d-f32/nchw/h100-1/exact: '*'
    conv/model/resnet-50/conv2d-bf16/nhwc-8x224/exact: '*'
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
    llm/shapes/block_quantize/f32/pairs: f32-to-e4m3fn-f32+block_format=tensor+M=131 f32-to-e4m3fn-f32+block_format=tensor+M=272 f32-to-e4m3fn-f32+block_format=tensor+M=640 f32-to-e4m3fn-f32+block_format=tensor+K=131
      f32-to-e4m3fn-f32+block_format=tensor+K=272 f32-to-e4m3fn-f32+block_format=tensor+K=640 f32-to-e4m3fn-f32+block_format=tensor+x-pitched f32-to-e4m3fn-f32+block_format=tensor+x-transposed f32-to-e4m3fn-f32+block_format=tensor+x-pitched+long-rows
      f32-to-e4m3fn-f32+block_format=tensor+special f32-to-e5m2-f32+block_format=tensor+M=131 f32-to-e5m2-f32+block_format=tensor+M=272 f32-to-e5m2-f32+block_format=tensor+M=640 f32-to-e5m2-f32+block_format=tensor+K=131
      f32-to-e5m2-f32+block_format=tensor+K=272 f32-to-e5m2-f32+block_format=tensor+K=640 f32-to-e5m2-f32+block_format=tensor+x-pitched f32-to-e5m2-f32+block_format=tensor+x-transposed f32-to-e5m2-f32+block_format=tensor+x-pitched+long-rows
      f32-to-e5m2-f32+block_format=tensor+special f32-to-e4m3fnuz-f32+block_format=tensor+M=131 f32-to-e4m3fnuz-f32+block_format=tensor+M=272 f32-to-e4m3fnuz-f32+block_format=tensor+M=640 f32-to-e4m3fnuz-f32+block_format=tensor+K=131
      f32-to-e4m3fnuz-f32+block_format=tensor+K=272 f32-to-e4m3fnuz-f32+block_format=tensor+K=640 f32-to-e4m3fnuz-f32+block_format=tensor+x-pitched f32-to-e4m3fnuz-f32+block_format=tensor+x-transposed f32-to-e4m3fnuz-f32+block_format=tensor+x-pitched+long-rows
      f32-to-e4m3fnuz-f32+block_format=tensor+special f32-to-e5m2fnuz-f32+block_format=tensor+M=131 f32-to-e5m2fnuz-f32+block_format=tensor+M=272 f32-to-e5m2fnuz-f32+block_format=tensor+M=640 f32-to-e5m2fnuz-f32+block_format=tensor+K=131
      f32-to-e5m2fnuz-f32+block_format=tensor+K=272 f32-to-e5m2fnuz-f32+block_format=tensor+K=640 f32-to-e5m2fnuz-f32+block_format=tensor+x-pitched f32-to-e5m2fnuz-f32+block_format=tensor+x-transposed f32-to-e5m2fnuz-f32+block_format=tensor+x-pitched+long-rows
      f32-to-e5m2fnuz-f32+block_format=tensor+special f32-to-i8-f32+block_format=tensor+M=131 f32-to-i8-f32+block_format=tensor+M=272 f32-to-i8-f32+block_format=tensor+M=640 f32-to-i8-f32+block_format=tensor+K=131
      f32-to-i8-f32+block_format=tensor+K=272 f32-to-i8-f32+block_format=tensor+K=640 f32-to-i8-f32+block_format=tensor+x-pitched f32-to-i8-f32+block_format=tensor+x-transposed f32-to-i8-f32+block_format=tensor+x-pitched+long-rows
      f32-to-i8-f32+block_format=tensor+special f32-to-e4m3fn-f32+block_format=row+M=131 f32-to-e4m3fn-f32+block_format=row+M=272 f32-to-e4m3fn-f32+block_format=row+M=640 f32-to-e4m3fn-f32+block_format=row+K=131
      f32-to-e4m3fn-f32+block_format=row+K=272 f32-to-e4m3fn-f32+block_format=row+K=640 f32-to-e4m3fn-f32+block_format=row+x-pitched f32-to-e4m3fn-f32+block_format=row+x-transposed f32-to-e4m3fn-f32+block_format=row+x-pitched+long-rows
      f32-to-e4m3fn-f32+block_format=row+special f32-to-e5m2-f32+block_format=row+M=131 f32-to-e5m2-f32+block_format=row+M=272 f32-to-e5m2-f32+block_format=row+M=640 f32-to-e5m2-f32+block_format=row+K=131
      f32-to-e5m2-f32+block_format=row+K=272 f32-to-e5m2-f32+block_format=row+K=640 f32-to-e5m2-f32+block_format=row+x-pitched f32-to-e5m2-f32+block_format=row+x-transposed f32-to-e5m2-f32+block_format=row+x-pitched+long-rows
      f32-to-e5m2-f32+block_format=row+special f32-to-e4m3fnuz-f32+block_format=row+M=131 f32-to-e4m3fnuz-f32+block_format=row+M=272 f32-to-e4m3fnuz-f32+block_format=row+M=640 f32-to-e4m3fnuz-f32+block_format=row+K=131
      f32-to-e4m3fnuz-f32+block_format=row+K=272 f32-to-e4m3fnuz-f32+block_format=row+K=640 f32-to-e4m3fnuz-f32+block_format=row+x-pitched f32-to-e4m3fnuz-f32+block_format=row+x-transposed f32-to-e4m3fnuz-f32+block_format=row+x-pitched+long-rows
      f32-to-e4m3fnuz-f32+block_format=row+special f32-to-e5m2fnuz-f32+block_format=row+M=131 f32-to-e5m2fnuz-f32+block_format=row+M=272 f32-to-e5m2fnuz-f32+block_format=row+M=640 f32-to-e5m2fnuz-f32+block_format=row+K=131
      f32-to-e5m2fnuz-f32+block_format=row+K=272 f32-to-e5m2fnuz-f32+block_format=row+K=640 f32-to-e5m2fnuz-f32+block_format=row+x-pitched f32-to-e5m2fnuz-f32+block_format=row+x-transposed f32-to-e5m2fnuz-f32+block_format=row+x-pitched+long-rows
      f32-to-e5m2fnuz-f32+block_format=row+special f32-to-i8-f32+block_format=row+M=131 f32-to-i8-f32+block_format=row+M=272 f32-to-i8-f32+block_format=row+M=640 f32-to-i8-f32+block_format=row+K=131 f32-to-i8-f32+block_format=row+K=272
      f32-to-i8-f32+block_format=row+K=640 f32-to-i8-f32+block_format=row+x-pitched f32-to-i8-f32+block_format=row+x-transposed f32-to-i8-f32+block_format=row+x-pitched+long-rows f32-to-i8-f32+block_format=row+special
      f32-to-e4m3fn-f32+block_format=1x128+M=131 f32-to-e4m3fn-f32+block_format=1x128+M=272 f32-to-e4m3fn-f32+block_format=1x128+M=640 f32-to-e4m3fn-f32+block_format=1x128+K=131 f32-to-e4m3fn-f32+block_format=1x128+K=272
      f32-to-e4m3fn-f32+block_format=1x128+K=640 f32-to-e4m3fn-f32+block_format=1x128+x-pitched f32-to-e4m3fn-f32+block_format=1x128+x-transposed f32-to-e4m3fn-f32+block_format=1x128+x-padded f32-to-e4m3fn-f32+block_format=1x128+x-stepped
      f32-to-e4m3fn-f32+block_format=1x128+x-offset f32-to-e4m3fn-f32+block_format=1x128+x-pitched+long-rows f32-to-e4m3fn-f32+block_format=1x128+special f32-to-e4m3fn-f32+block_format=1x128+blocks f32-to-e4m3fn-f32+block_format=1x128+zeros
      f32-to-e4m3fn-f32+block_format=1x128+ties f32-to-e4m3fn-f32+block_format=1x128+x-large f32-to-e5m2-f32+block_format=1x128+M=131 f32-to-e5m2-f32+block_format=1x128+M=272 f32-to-e5m2-f32+block_format=1x128+M=640
      f32-to-e5m2-f32+block_format=1x128+K=131 f32-to-e5m2-f32+block_format=1x128+K=272 f32-to-e5m2-f32+block_format=1x128+K=640 f32-to-e5m2-f32+block_format=1x128+x-pitched f32-to-e5m2-f32+block_format=1x128+x-transposed
      f32-to-e5m2-f32+block_format=1x128+x-pitched+long-rows f32-to-e5m2-f32+block_format=1x128+special f32-to-e4m3fnuz-f32+block_format=1x128+M=131 f32-to-e4m3fnuz-f32+block_format=1x128+M=272 f32-to-e4m3fnuz-f32+block_format=1x128+M=640
      f32-to-e4m3fnuz-f32+block_format=1x128+K=131 f32-to-e4m3fnuz-f32+block_format=1x128+K=272 f32-to-e4m3fnuz-f32+block_format=1x128+K=640 f32-to-e4m3fnuz-f32+block_format=1x128+x-pitched f32-to-e4m3fnuz-f32+block_format=1x128+x-transposed
      f32-to-e4m3fnuz-f32+block_format=1x128+x-pitched+long-rows f32-to-e4m3fnuz-f32+block_format=1x128+special f32-to-e5m2fnuz-f32+block_format=1x128+M=131 f32-to-e5m2fnuz-f32+block_format=1x128+M=272
      f32-to-e5m2fnuz-f32+block_format=1x128+M=640 f32-to-e5m2fnuz-f32+block_format=1x128+K=131 f32-to-e5m2fnuz-f32+block_format=1x128+K=272 f32-to-e5m2fnuz-f32+block_format=1x128+K=640 f32-to-e5m2fnuz-f32+block_format=1x128+x-pitched
      f32-to-e5m2fnuz-f32+block_format=1x128+x-transposed f32-to-e5m2fnuz-f32+block_format=1x128+x-pitched+long-rows f32-to-e5m2fnuz-f32+block_format=1x128+special f32-to-i8-f32+block_format=1x128+M=131
      f32-to-i8-f32+block_format=1x128+M=272 f32-to-i8-f32+block_format=1x128+M=640 f32-to-i8-f32+block_format=1x128+K=131 f32-to-i8-f32+block_format=1x128+K=272 f32-to-i8-f32+block_format=1x128+K=640 f32-to-i8-f32+block_format=1x128+x-pitched
      f32-to-i8-f32+block_format=1x128+x-transposed f32-to-i8-f32+block_format=1x128+x-pitched+long-rows f32-to-i8-f32+block_format=1x128+special f32-to-e4m3fn-f32+block_format=128x128+M=131 f32-to-e4m3fn-f32+block_format=128x128+M=272
      f32-to-e4m3fn-f32+block_format=128x128+M=640 f32-to-e4m3fn-f32+block_format=128x128+K=131 f32-to-e4m3fn-f32+block_format=128x128+K=272 f32-to-e4m3fn-f32+block_format=128x128+K=640 f32-to-e4m3fn-f32+block_format=128x128+x-pitched
      f32-to-e4m3fn-f32+block_format=128x128+x-transposed f32-to-e4m3fn-f32+block_format=128x128+x-pitched+long-rows f32-to-e4m3fn-f32+block_format=128x128+special f32-to-e5m2-f32+block_format=128x128+M=131
      f32-to-e5m2-f32+block_format=128x128+M=272 f32-to-e5m2-f32+block_format=128x128+M=640 f32-to-e5m2-f32+block_format=128x128+K=131 f32-to-e5m2-f32+block_format=128x128+K=272 f32-to-e5m2-f32+block_format=128x128+K=640
      f32-to-e5m2-f32+block_format=128x128+x-pitched f32-to-e5m2-f32+block_format=128x128+x-transposed f32-to-e5m2-f32+block_format=128x128+x-pitched+long-rows f32-to-e5m2-f32+block_format=128x128+special
      f32-to-e4m3fnuz-f32+block_format=128x128+M=131 f32-to-e4m3fnuz-f32+block_format=128x128+M=272 f32-to-e4m3fnuz-f32+block_format=128x128+M=640 f32-to-e4m3fnuz-f32+block_format=128x128+K=131 f32-to-e4m3fnuz-f32+block_format=128x128+K=272
      f32-to-e4m3fnuz-f32+block_format=128x128+K=640 f32-to-e4m3fnuz-f32+block_format=128x128+x-pitched f32-to-e4m3fnuz-f32+block_format=128x128+x-transposed f32-to-e4m3fnuz-f32+block_format=128x128+x-pitched+long-rows
      f32-to-e4m3fnuz-f32+block_format=128x128+special f32-to-e5m2fnuz-f32+block_format=128x128+M=131 f32-to-e5m2fnuz-f32+block_format=128x128+M=272 f32-to-e5m2fnuz-f32+block_format=128x128+M=640 f32-to-e5m2fnuz-f32+block_format=128x128+K=131
      f32-to-e5m2fnuz-f32+block_format=128x128+K=272 f32-to-e5m2fnuz-f32+block_format=128x128+K=640 f32-to-e5m2fnuz-f32+block_format=128x128+x-pitched f32-to-e5m2fnuz-f32+block_format=128x128+x-transposed
      f32-to-e5m2fnuz-f32+block_format=128x128+x-pitched+long-rows f32-to-e5m2fnuz-f32+block_format=128x128+special f32-to-i8-f32+block_format=128x128+M=131 f32-to-i8-f32+block_format=128x128+M=272 f32-to-i8-f32+block_format=128x128+M=640
      f32-to-i8-f32+block_format=128x128+K=131 f32-to-i8-f32+block_format=128x128+K=272 f32-to-i8-f32+block_format=128x128+K=640 f32-to-i8-f32+block_format=128x128+x-pitched f32-to-i8-f32+block_format=128x128+x-transposed
      f32-to-i8-f32+block_format=128x128+x-pitched+long-rows f32-to-i8-f32+block_format=128x128+special f32-to-e4m3fn-e8m0+block_format=mx+M=131 f32-to-e4m3fn-e8m0+block_format=mx+M=272 f32-to-e4m3fn-e8m0+block_format=mx+M=640
      f32-to-e4m3fn-e8m0+block_format=mx+K=131 f32-to-e4m3fn-e8m0+block_format=mx+K=272 f32-to-e4m3fn-e8m0+block_format=mx+K=640 f32-to-e4m3fn-e8m0+block_format=mx+x-pitched f32-to-e4m3fn-e8m0+block_format=mx+x-transposed
      f32-to-e4m3fn-e8m0+block_format=mx+x-pitched+long-rows f32-to-e4m3fn-e8m0+block_format=mx+special f32-to-e5m2-e8m0+block_format=mx+M=131 f32-to-e5m2-e8m0+block_format=mx+M=272 f32-to-e5m2-e8m0+block_format=mx+M=640
      f32-to-e5m2-e8m0+block_format=mx+K=131 f32-to-e5m2-e8m0+block_format=mx+K=272 f32-to-e5m2-e8m0+block_format=mx+K=640 f32-to-e5m2-e8m0+block_format=mx+x-pitched f32-to-e5m2-e8m0+block_format=mx+x-transposed
      f32-to-e5m2-e8m0+block_format=mx+x-pitched+long-rows f32-to-e5m2-e8m0+block_format=mx+special f32-to-u8-f32-u8+block_format=int4-g32+M=131 f32-to-u8-f32-u8+block_format=int4-g32+M=272 f32-to-u8-f32-u8+block_format=int4-g32+M=640
      f32-to-u8-f32-u8+block_format=int4-g32+K=131 f32-to-u8-f32-u8+block_format=int4-g32+K=272 f32-to-u8-f32-u8+block_format=int4-g32+K=640 f32-to-u8-f32-u8+block_format=int4-g32+x-pitched f32-to-u8-f32-u8+block_format=int4-g32+x-transposed
      f32-to-u8-f32-u8+block_format=int4-g32+x-pitched+long-rows f32-to-u8-f32-u8+block_format=int4-g32+special f32-to-u8-f32-u8+block_format=int4-g128+M=131 f32-to-u8-f32-u8+block_format=int4-g128+M=272
      f32-to-u8-f32-u8+block_format=int4-g128+M=640 f32-to-u8-f32-u8+block_format=int4-g128+K=131 f32-to-u8-f32-u8+block_format=int4-g128+K=272 f32-to-u8-f32-u8+block_format=int4-g128+K=640 f32-to-u8-f32-u8+block_format=int4-g128+x-pitched
      f32-to-u8-f32-u8+block_format=int4-g128+x-transposed f32-to-u8-f32-u8+block_format=int4-g128+x-pitched+long-rows f32-to-u8-f32-u8+block_format=int4-g128+special f32-to-u8-f32-u8+block_format=int8-g128+M=131
      f32-to-u8-f32-u8+block_format=int8-g128+M=272 f32-to-u8-f32-u8+block_format=int8-g128+M=640 f32-to-u8-f32-u8+block_format=int8-g128+K=131 f32-to-u8-f32-u8+block_format=int8-g128+K=272 f32-to-u8-f32-u8+block_format=int8-g128+K=640
      f32-to-u8-f32-u8+block_format=int8-g128+x-pitched f32-to-u8-f32-u8+block_format=int8-g128+x-transposed f32-to-u8-f32-u8+block_format=int8-g128+x-pitched+long-rows f32-to-u8-f32-u8+block_format=int8-g128+special
      f32-to-e4m3fn-f32+round_up+M=272 f32-to-e4m3fn-f32+round_up+K=272 f32-to-e4m3fn-f32+round_up+x-pitched f32-to-e4m3fn-f32+round_up+x-transposed f32-to-e4m3fn-f32+round_up+x-pitched+long-rows f32-to-e4m3fn-f32+round_up+special
      f32-to-e4m3fn-f32+round_up+x-large
    llm/shapes/block_quantize/f16/pairs: f16-to-e4m3fn-f32+block_format=tensor+M=131 f16-to-e4m3fn-f32+block_format=tensor+M=272 f16-to-e4m3fn-f32+block_format=tensor+M=640 f16-to-e4m3fn-f32+block_format=tensor+K=131
      f16-to-e4m3fn-f32+block_format=tensor+K=272 f16-to-e4m3fn-f32+block_format=tensor+K=640 f16-to-e4m3fn-f32+block_format=tensor+x-pitched f16-to-e4m3fn-f32+block_format=tensor+x-transposed f16-to-e4m3fn-f32+block_format=tensor+x-pitched+long-rows
      f16-to-e4m3fn-f32+block_format=tensor+special f16-to-e5m2-f32+block_format=tensor+M=131 f16-to-e5m2-f32+block_format=tensor+M=272 f16-to-e5m2-f32+block_format=tensor+M=640 f16-to-e5m2-f32+block_format=tensor+K=131
      f16-to-e5m2-f32+block_format=tensor+K=272 f16-to-e5m2-f32+block_format=tensor+K=640 f16-to-e5m2-f32+block_format=tensor+x-pitched f16-to-e5m2-f32+block_format=tensor+x-transposed f16-to-e5m2-f32+block_format=tensor+x-pitched+long-rows
      f16-to-e5m2-f32+block_format=tensor+special f16-to-e4m3fnuz-f32+block_format=tensor+M=131 f16-to-e4m3fnuz-f32+block_format=tensor+M=272 f16-to-e4m3fnuz-f32+block_format=tensor+M=640 f16-to-e4m3fnuz-f32+block_format=tensor+K=131
      f16-to-e4m3fnuz-f32+block_format=tensor+K=272 f16-to-e4m3fnuz-f32+block_format=tensor+K=640 f16-to-e4m3fnuz-f32+block_format=tensor+x-pitched f16-to-e4m3fnuz-f32+block_format=tensor+x-transposed f16-to-e4m3fnuz-f32+block_format=tensor+x-pitched+long-rows
      f16-to-e4m3fnuz-f32+block_format=tensor+special f16-to-e5m2fnuz-f32+block_format=tensor+M=131 f16-to-e5m2fnuz-f32+block_format=tensor+M=272 f16-to-e5m2fnuz-f32+block_format=tensor+M=640 f16-to-e5m2fnuz-f32+block_format=tensor+K=131
      f16-to-e5m2fnuz-f32+block_format=tensor+K=272 f16-to-e5m2fnuz-f32+block_format=tensor+K=640 f16-to-e5m2fnuz-f32+block_format=tensor+x-pitched f16-to-e5m2fnuz-f32+block_format=tensor+x-transposed f16-to-e5m2fnuz-f32+block_format=tensor+x-pitched+long-rows
      f16-to-e5m2fnuz-f32+block_format=tensor+special f16-to-i8-f32+block_format=tensor+M=131 f16-to-i8-f32+block_format=tensor+M=272 f16-to-i8-f32+block_format=tensor+M=640 f16-to-i8-f32+block_format=tensor+K=131
      f16-to-i8-f32+block_format=tensor+K=272 f16-to-i8-f32+block_format=tensor+K=640 f16-to-i8-f32+block_format=tensor+x-pitched f16-to-i8-f32+block_format=tensor+x-transposed f16-to-i8-f32+block_format=tensor+x-pitched+long-rows
      f16-to-i8-f32+block_format=tensor+special f16-to-e4m3fn-f32+block_format=row+M=131 f16-to-e4m3fn-f32+block_format=row+M=272 f16-to-e4m3fn-f32+block_format=row+M=640 f16-to-e4m3fn-f32+block_format=row+K=131
      f16-to-e4m3fn-f32+block_format=row+K=272 f16-to-e4m3fn-f32+block_format=row+K=640 f16-to-e4m3fn-f32+block_format=row+x-pitched f16-to-e4m3fn-f32+block_format=row+x-transposed f16-to-e4m3fn-f32+block_format=row+x-pitched+long-rows
      f16-to-e4m3fn-f32+block_format=row+special f16-to-e5m2-f32+block_format=row+M=131 f16-to-e5m2-f32+block_format=row+M=272 f16-to-e5m2-f32+block_format=row+M=640 f16-to-e5m2-f32+block_format=row+K=131
      f16-to-e5m2-f32+block_format=row+K=272 f16-to-e5m2-f32+block_format=row+K=640 f16-to-e5m2-f32+block_format=row+x-pitched f16-to-e5m2-f32+block_format=row+x-transposed f16-to-e5m2-f32+block_format=row+x-pitched+long-rows
      f16-to-e5m2-f32+block_format=row+special f16-to-e4m3fnuz-f32+block_format=row+M=131 f16-to-e4m3fnuz-f32+block_format=row+M=272 f16-to-e4m3fnuz-f32+block_format=row+M=640 f16-to-e4m3fnuz-f32+block_format=row+K=131
      f16-to-e4m3fnuz-f32+block_format=row+K=272 f16-to-e4m3fnuz-f32+block_format=row+K=640 f16-to-e4m3fnuz-f32+block_format=row+x-pitched f16-to-e4m3fnuz-f32+block_format=row+x-transposed f16-to-e4m3fnuz-f32+block_format=row+x-pitched+long-rows
      f16-to-e4m3fnuz-f32+block_format=row+special f16-to-e5m2fnuz-f32+block_format=row+M=131 f16-to-e5m2fnuz-f32+block_format=row+M=272 f16-to-e5m2fnuz-f32+block_format=row+M=640 f16-to-e5m2fnuz-f32+block_format=row+K=131
      f16-to-e5m2fnuz-f32+block_format=row+K=272 f16-to-e5m2fnuz-f32+block_format=row+K=640 f16-to-e5m2fnuz-f32+block_format=row+x-pitched f16-to-e5m2fnuz-f32+block_format=row+x-transposed f16-to-e5m2fnuz-f32+block_format=row+x-pitched+long-rows
      f16-to-e5m2fnuz-f32+block_format=row+special f16-to-i8-f32+block_format=row+M=131 f16-to-i8-f32+block_format=row+M=272 f16-to-i8-f32+block_format=row+M=640 f16-to-i8-f32+block_format=row+K=131 f16-to-i8-f32+block_format=row+K=272
      f16-to-i8-f32+block_format=row+K=640 f16-to-i8-f32+block_format=row+x-pitched f16-to-i8-f32+block_format=row+x-transposed f16-to-i8-f32+block_format=row+x-pitched+long-rows f16-to-i8-f32+block_format=row+special
      f16-to-e4m3fn-f32+block_format=1x128+M=131 f16-to-e4m3fn-f32+block_format=1x128+M=272 f16-to-e4m3fn-f32+block_format=1x128+M=640 f16-to-e4m3fn-f32+block_format=1x128+K=131 f16-to-e4m3fn-f32+block_format=1x128+K=272
      f16-to-e4m3fn-f32+block_format=1x128+K=640 f16-to-e4m3fn-f32+block_format=1x128+x-pitched f16-to-e4m3fn-f32+block_format=1x128+x-transposed f16-to-e4m3fn-f32+block_format=1x128+x-padded f16-to-e4m3fn-f32+block_format=1x128+x-stepped
      f16-to-e4m3fn-f32+block_format=1x128+x-offset f16-to-e4m3fn-f32+block_format=1x128+x-pitched+long-rows f16-to-e4m3fn-f32+block_format=1x128+special f16-to-e4m3fn-f32+block_format=1x128+blocks f16-to-e4m3fn-f32+block_format=1x128+zeros
      f16-to-e4m3fn-f32+block_format=1x128+ties f16-to-e4m3fn-f32+block_format=1x128+x-large f16-to-e5m2-f32+block_format=1x128+M=131 f16-to-e5m2-f32+block_format=1x128+M=272 f16-to-e5m2-f32+block_format=1x128+M=640
      f16-to-e5m2-f32+block_format=1x128+K=131 f16-to-e5m2-f32+block_format=1x128+K=272 f16-to-e5m2-f32+block_format=1x128+K=640 f16-to-e5m2-f32+block_format=1x128+x-pitched f16-to-e5m2-f32+block_format=1x128+x-transposed
      f16-to-e5m2-f32+block_format=1x128+x-pitched+long-rows f16-to-e5m2-f32+block_format=1x128+special f16-to-e4m3fnuz-f32+block_format=1x128+M=131 f16-to-e4m3fnuz-f32+block_format=1x128+M=272 f16-to-e4m3fnuz-f32+block_format=1x128+M=640
      f16-to-e4m3fnuz-f32+block_format=1x128+K=131 f16-to-e4m3fnuz-f32+block_format=1x128+K=272 f16-to-e4m3fnuz-f32+block_format=1x128+K=640 f16-to-e4m3fnuz-f32+block_format=1x128+x-pitched f16-to-e4m3fnuz-f32+block_format=1x128+x-transposed
      f16-to-e4m3fnuz-f32+block_format=1x128+x-pitched+long-rows f16-to-e4m3fnuz-f32+block_format=1x128+special f16-to-e5m2fnuz-f32+block_format=1x128+M=131 f16-to-e5m2fnuz-f32+block_format=1x128+M=272
      f16-to-e5m2fnuz-f32+block_format=1x128+M=640 f16-to-e5m2fnuz-f32+block_format=1x128+K=131 f16-to-e5m2fnuz-f32+block_format=1x128+K=272 f16-to-e5m2fnuz-f32+block_format=1x128+K=640 f16-to-e5m2fnuz-f32+block_format=1x128+x-pitched
      f16-to-e5m2fnuz-f32+block_format=1x128+x-transposed f16-to-e5m2fnuz-f32+block_format=1x128+x-pitched+long-rows f16-to-e5m2fnuz-f32+block_format=1x128+special f16-to-i8-f32+block_format=1x128+M=131
      f16-to-i8-f32+block_format=1x128+M=272 f16-to-i8-f32+block_format=1x128+M=640 f16-to-i8-f32+block_format=1x128+K=131 f16-to-i8-f32+block_format=1x128+K=272 f16-to-i8-f32+block_format=1x128+K=640 f16-to-i8-f32+block_format=1x128+x-pitched
      f16-to-i8-f32+block_format=1x128+x-transposed f16-to-i8-f32+block_format=1x128+x-pitched+long-rows f16-to-i8-f32+block_format=1x128+special f16-to-e4m3fn-f32+block_format=128x128+M=131 f16-to-e4m3fn-f32+block_format=128x128+M=272
      f16-to-e4m3fn-f32+block_format=128x128+M=640 f16-to-e4m3fn-f32+block_format=128x128+K=131 f16-to-e4m3fn-f32+block_format=128x128+K=272 f16-to-e4m3fn-f32+block_format=128x128+K=640 f16-to-e4m3fn-f32+block_format=128x128+x-pitched
      f16-to-e4m3fn-f32+block_format=128x128+x-transposed f16-to-e4m3fn-f32+block_format=128x128+x-pitched+long-rows f16-to-e4m3fn-f32+block_format=128x128+special f16-to-e5m2-f32+block_format=128x128+M=131
      f16-to-e5m2-f32+block_format=128x128+M=272 f16-to-e5m2-f32+block_format=128x128+M=640 f16-to-e5m2-f32+block_format=128x128+K=131 f16-to-e5m2-f32+block_format=128x128+K=272 f16-to-e5m2-f32+block_format=128x128+K=640
      f16-to-e5m2-f32+block_format=128x128+x-pitched f16-to-e5m2-f32+block_format=128x128+x-transposed f16-to-e5m2-f32+block_format=128x128+x-pitched+long-rows f16-to-e5m2-f32+block_format=128x128+special
      f16-to-e4m3fnuz-f32+block_format=128x128+M=131 f16-to-e4m3fnuz-f32+block_format=128x128+M=272 f16-to-e4m3fnuz-f32+block_format=128x128+M=640 f16-to-e4m3fnuz-f32+block_format=128x128+K=131 f16-to-e4m3fnuz-f32+block_format=128x128+K=272
      f16-to-e4m3fnuz-f32+block_format=128x128+K=640 f16-to-e4m3fnuz-f32+block_format=128x128+x-pitched f16-to-e4m3fnuz-f32+block_format=128x128+x-transposed f16-to-e4m3fnuz-f32+block_format=128x128+x-pitched+long-rows
      f16-to-e4m3fnuz-f32+block_format=128x128+special f16-to-e5m2fnuz-f32+block_format=128x128+M=131 f16-to-e5m2fnuz-f32+block_format=128x128+M=272 f16-to-e5m2fnuz-f32+block_format=128x128+M=640 f16-to-e5m2fnuz-f32+block_format=128x128+K=131
      f16-to-e5m2fnuz-f32+block_format=128x128+K=272 f16-to-e5m2fnuz-f32+block_format=128x128+K=640 f16-to-e5m2fnuz-f32+block_format=128x128+x-pitched f16-to-e5m2fnuz-f32+block_format=128x128+x-transposed
      f16-to-e5m2fnuz-f32+block_format=128x128+x-pitched+long-rows f16-to-e5m2fnuz-f32+block_format=128x128+special f16-to-i8-f32+block_format=128x128+M=131 f16-to-i8-f32+block_format=128x128+M=272 f16-to-i8-f32+block_format=128x128+M=640
      f16-to-i8-f32+block_format=128x128+K=131 f16-to-i8-f32+block_format=128x128+K=272 f16-to-i8-f32+block_format=128x128+K=640 f16-to-i8-f32+block_format=128x128+x-pitched f16-to-i8-f32+block_format=128x128+x-transposed
      f16-to-i8-f32+block_format=128x128+x-pitched+long-rows f16-to-i8-f32+block_format=128x128+special f16-to-e4m3fn-e8m0+block_format=mx+M=131 f16-to-e4m3fn-e8m0+block_format=mx+M=272 f16-to-e4m3fn-e8m0+block_format=mx+M=640
      f16-to-e4m3fn-e8m0+block_format=mx+K=131 f16-to-e4m3fn-e8m0+block_format=mx+K=272 f16-to-e4m3fn-e8m0+block_format=mx+K=640 f16-to-e4m3fn-e8m0+block_format=mx+x-pitched f16-to-e4m3fn-e8m0+block_format=mx+x-transposed
      f16-to-e4m3fn-e8m0+block_format=mx+x-pitched+long-rows f16-to-e4m3fn-e8m0+block_format=mx+special f16-to-e5m2-e8m0+block_format=mx+M=131 f16-to-e5m2-e8m0+block_format=mx+M=272 f16-to-e5m2-e8m0+block_format=mx+M=640
      f16-to-e5m2-e8m0+block_format=mx+K=131 f16-to-e5m2-e8m0+block_format=mx+K=272 f16-to-e5m2-e8m0+block_format=mx+K=640 f16-to-e5m2-e8m0+block_format=mx+x-pitched f16-to-e5m2-e8m0+block_format=mx+x-transposed
      f16-to-e5m2-e8m0+block_format=mx+x-pitched+long-rows f16-to-e5m2-e8m0+block_format=mx+special f16-to-u8-f32-u8+block_format=int4-g32+M=131 f16-to-u8-f32-u8+block_format=int4-g32+M=272 f16-to-u8-f32-u8+block_format=int4-g32+M=640
      f16-to-u8-f32-u8+block_format=int4-g32+K=131 f16-to-u8-f32-u8+block_format=int4-g32+K=272 f16-to-u8-f32-u8+block_format=int4-g32+K=640 f16-to-u8-f32-u8+block_format=int4-g32+x-pitched f16-to-u8-f32-u8+block_format=int4-g32+x-transposed
      f16-to-u8-f32-u8+block_format=int4-g32+x-pitched+long-rows f16-to-u8-f32-u8+block_format=int4-g32+special f16-to-u8-f32-u8+block_format=int4-g128+M=131 f16-to-u8-f32-u8+block_format=int4-g128+M=272
      f16-to-u8-f32-u8+block_format=int4-g128+M=640 f16-to-u8-f32-u8+block_format=int4-g128+K=131 f16-to-u8-f32-u8+block_format=int4-g128+K=272 f16-to-u8-f32-u8+block_format=int4-g128+K=640 f16-to-u8-f32-u8+block_format=int4-g128+x-pitched
      f16-to-u8-f32-u8+block_format=int4-g128+x-transposed f16-to-u8-f32-u8+block_format=int4-g128+x-pitched+long-rows f16-to-u8-f32-u8+block_format=int4-g128+special f16-to-u8-f32-u8+block_format=int8-g128+M=131
      f16-to-u8-f32-u8+block_format=int8-g128+M=272 f16-to-u8-f32-u8+block_format=int8-g128+M=640 f16-to-u8-f32-u8+block_format=int8-g128+K=131 f16-to-u8-f32-u8+block_format=int8-g128+K=272 f16-to-u8-f32-u8+block_format=int8-g128+K=640
      f16-to-u8-f32-u8+block_format=int8-g128+x-pitched f16-to-u8-f32-u8+block_format=int8-g128+x-transposed f16-to-u8-f32-u8+block_format=int8-g128+x-pitched+long-rows f16-to-u8-f32-u8+block_format=int8-g128+special
      f16-to-e4m3fn-f32+round_up+M=272 f16-to-e4m3fn-f32+round_up+K=272 f16-to-e4m3fn-f32+round_up+x-pitched f16-to-e4m3fn-f32+round_up+x-transposed f16-to-e4m3fn-f32+round_up+x-pitched+long-rows f16-to-e4m3fn-f32+round_up+special
      f16-to-e4m3fn-f32+round_up+x-large
    llm/shapes/block_quantize/bf16/pairs: bf16-to-e4m3fn-f32+block_format=tensor+M=131 bf16-to-e4m3fn-f32+block_format=tensor+M=272 bf16-to-e4m3fn-f32+block_format=tensor+M=640 bf16-to-e4m3fn-f32+block_format=tensor+K=131
      bf16-to-e4m3fn-f32+block_format=tensor+K=272 bf16-to-e4m3fn-f32+block_format=tensor+K=640 bf16-to-e4m3fn-f32+block_format=tensor+x-pitched bf16-to-e4m3fn-f32+block_format=tensor+x-transposed bf16-to-e4m3fn-f32+block_format=tensor+x-pitched+long-rows
      bf16-to-e4m3fn-f32+block_format=tensor+special bf16-to-e5m2-f32+block_format=tensor+M=131 bf16-to-e5m2-f32+block_format=tensor+M=272 bf16-to-e5m2-f32+block_format=tensor+M=640 bf16-to-e5m2-f32+block_format=tensor+K=131
      bf16-to-e5m2-f32+block_format=tensor+K=272 bf16-to-e5m2-f32+block_format=tensor+K=640 bf16-to-e5m2-f32+block_format=tensor+x-pitched bf16-to-e5m2-f32+block_format=tensor+x-transposed bf16-to-e5m2-f32+block_format=tensor+x-pitched+long-rows
      bf16-to-e5m2-f32+block_format=tensor+special bf16-to-e4m3fnuz-f32+block_format=tensor+M=131 bf16-to-e4m3fnuz-f32+block_format=tensor+M=272 bf16-to-e4m3fnuz-f32+block_format=tensor+M=640 bf16-to-e4m3fnuz-f32+block_format=tensor+K=131
      bf16-to-e4m3fnuz-f32+block_format=tensor+K=272 bf16-to-e4m3fnuz-f32+block_format=tensor+K=640 bf16-to-e4m3fnuz-f32+block_format=tensor+x-pitched bf16-to-e4m3fnuz-f32+block_format=tensor+x-transposed
      bf16-to-e4m3fnuz-f32+block_format=tensor+x-pitched+long-rows bf16-to-e4m3fnuz-f32+block_format=tensor+special bf16-to-e5m2fnuz-f32+block_format=tensor+M=131 bf16-to-e5m2fnuz-f32+block_format=tensor+M=272
      bf16-to-e5m2fnuz-f32+block_format=tensor+M=640 bf16-to-e5m2fnuz-f32+block_format=tensor+K=131 bf16-to-e5m2fnuz-f32+block_format=tensor+K=272 bf16-to-e5m2fnuz-f32+block_format=tensor+K=640 bf16-to-e5m2fnuz-f32+block_format=tensor+x-pitched
      bf16-to-e5m2fnuz-f32+block_format=tensor+x-transposed bf16-to-e5m2fnuz-f32+block_format=tensor+x-pitched+long-rows bf16-to-e5m2fnuz-f32+block_format=tensor+special bf16-to-i8-f32+block_format=tensor+M=131
      bf16-to-i8-f32+block_format=tensor+M=272 bf16-to-i8-f32+block_format=tensor+M=640 bf16-to-i8-f32+block_format=tensor+K=131 bf16-to-i8-f32+block_format=tensor+K=272 bf16-to-i8-f32+block_format=tensor+K=640
      bf16-to-i8-f32+block_format=tensor+x-pitched bf16-to-i8-f32+block_format=tensor+x-transposed bf16-to-i8-f32+block_format=tensor+x-pitched+long-rows bf16-to-i8-f32+block_format=tensor+special bf16-to-e4m3fn-f32+block_format=row+M=131
      bf16-to-e4m3fn-f32+block_format=row+M=272 bf16-to-e4m3fn-f32+block_format=row+M=640 bf16-to-e4m3fn-f32+block_format=row+K=131 bf16-to-e4m3fn-f32+block_format=row+K=272 bf16-to-e4m3fn-f32+block_format=row+K=640
      bf16-to-e4m3fn-f32+block_format=row+x-pitched bf16-to-e4m3fn-f32+block_format=row+x-transposed bf16-to-e4m3fn-f32+block_format=row+x-pitched+long-rows bf16-to-e4m3fn-f32+block_format=row+special bf16-to-e5m2-f32+block_format=row+M=131
      bf16-to-e5m2-f32+block_format=row+M=272 bf16-to-e5m2-f32+block_format=row+M=640 bf16-to-e5m2-f32+block_format=row+K=131 bf16-to-e5m2-f32+block_format=row+K=272 bf16-to-e5m2-f32+block_format=row+K=640
      bf16-to-e5m2-f32+block_format=row+x-pitched bf16-to-e5m2-f32+block_format=row+x-transposed bf16-to-e5m2-f32+block_format=row+x-pitched+long-rows bf16-to-e5m2-f32+block_format=row+special bf16-to-e4m3fnuz-f32+block_format=row+M=131
      bf16-to-e4m3fnuz-f32+block_format=row+M=272 bf16-to-e4m3fnuz-f32+block_format=row+M=640 bf16-to-e4m3fnuz-f32+block_format=row+K=131 bf16-to-e4m3fnuz-f32+block_format=row+K=272 bf16-to-e4m3fnuz-f32+block_format=row+K=640
      bf16-to-e4m3fnuz-f32+block_format=row+x-pitched bf16-to-e4m3fnuz-f32+block_format=row+x-transposed bf16-to-e4m3fnuz-f32+block_format=row+x-pitched+long-rows bf16-to-e4m3fnuz-f32+block_format=row+special
      bf16-to-e5m2fnuz-f32+block_format=row+M=131 bf16-to-e5m2fnuz-f32+block_format=row+M=272 bf16-to-e5m2fnuz-f32+block_format=row+M=640 bf16-to-e5m2fnuz-f32+block_format=row+K=131 bf16-to-e5m2fnuz-f32+block_format=row+K=272
      bf16-to-e5m2fnuz-f32+block_format=row+K=640 bf16-to-e5m2fnuz-f32+block_format=row+x-pitched bf16-to-e5m2fnuz-f32+block_format=row+x-transposed bf16-to-e5m2fnuz-f32+block_format=row+x-pitched+long-rows
      bf16-to-e5m2fnuz-f32+block_format=row+special bf16-to-i8-f32+block_format=row+M=131 bf16-to-i8-f32+block_format=row+M=272 bf16-to-i8-f32+block_format=row+M=640 bf16-to-i8-f32+block_format=row+K=131
      bf16-to-i8-f32+block_format=row+K=272 bf16-to-i8-f32+block_format=row+K=640 bf16-to-i8-f32+block_format=row+x-pitched bf16-to-i8-f32+block_format=row+x-transposed bf16-to-i8-f32+block_format=row+x-pitched+long-rows
      bf16-to-i8-f32+block_format=row+special bf16-to-e4m3fn-f32+block_format=1x128+M=131 bf16-to-e4m3fn-f32+block_format=1x128+M=272 bf16-to-e4m3fn-f32+block_format=1x128+M=640 bf16-to-e4m3fn-f32+block_format=1x128+K=131
      bf16-to-e4m3fn-f32+block_format=1x128+K=272 bf16-to-e4m3fn-f32+block_format=1x128+K=640 bf16-to-e4m3fn-f32+block_format=1x128+x-pitched bf16-to-e4m3fn-f32+block_format=1x128+x-transposed bf16-to-e4m3fn-f32+block_format=1x128+x-padded
      bf16-to-e4m3fn-f32+block_format=1x128+x-stepped bf16-to-e4m3fn-f32+block_format=1x128+x-offset bf16-to-e4m3fn-f32+block_format=1x128+x-pitched+long-rows bf16-to-e4m3fn-f32+block_format=1x128+special
      bf16-to-e4m3fn-f32+block_format=1x128+blocks bf16-to-e4m3fn-f32+block_format=1x128+zeros bf16-to-e4m3fn-f32+block_format=1x128+ties bf16-to-e4m3fn-f32+block_format=1x128+x-large bf16-to-e5m2-f32+block_format=1x128+M=131
      bf16-to-e5m2-f32+block_format=1x128+M=272 bf16-to-e5m2-f32+block_format=1x128+M=640 bf16-to-e5m2-f32+block_format=1x128+K=131 bf16-to-e5m2-f32+block_format=1x128+K=272 bf16-to-e5m2-f32+block_format=1x128+K=640
      bf16-to-e5m2-f32+block_format=1x128+x-pitched bf16-to-e5m2-f32+block_format=1x128+x-transposed bf16-to-e5m2-f32+block_format=1x128+x-pitched+long-rows bf16-to-e5m2-f32+block_format=1x128+special bf16-to-e4m3fnuz-f32+block_format=1x128+M=131
      bf16-to-e4m3fnuz-f32+block_format=1x128+M=272 bf16-to-e4m3fnuz-f32+block_format=1x128+M=640 bf16-to-e4m3fnuz-f32+block_format=1x128+K=131 bf16-to-e4m3fnuz-f32+block_format=1x128+K=272 bf16-to-e4m3fnuz-f32+block_format=1x128+K=640
      bf16-to-e4m3fnuz-f32+block_format=1x128+x-pitched bf16-to-e4m3fnuz-f32+block_format=1x128+x-transposed bf16-to-e4m3fnuz-f32+block_format=1x128+x-pitched+long-rows bf16-to-e4m3fnuz-f32+block_format=1x128+special
      bf16-to-e5m2fnuz-f32+block_format=1x128+M=131 bf16-to-e5m2fnuz-f32+block_format=1x128+M=272 bf16-to-e5m2fnuz-f32+block_format=1x128+M=640 bf16-to-e5m2fnuz-f32+block_format=1x128+K=131 bf16-to-e5m2fnuz-f32+block_format=1x128+K=272
      bf16-to-e5m2fnuz-f32+block_format=1x128+K=640 bf16-to-e5m2fnuz-f32+block_format=1x128+x-pitched bf16-to-e5m2fnuz-f32+block_format=1x128+x-transposed bf16-to-e5m2fnuz-f32+block_format=1x128+x-pitched+long-rows
      bf16-to-e5m2fnuz-f32+block_format=1x128+special bf16-to-i8-f32+block_format=1x128+M=131 bf16-to-i8-f32+block_format=1x128+M=272 bf16-to-i8-f32+block_format=1x128+M=640 bf16-to-i8-f32+block_format=1x128+K=131
      bf16-to-i8-f32+block_format=1x128+K=272 bf16-to-i8-f32+block_format=1x128+K=640 bf16-to-i8-f32+block_format=1x128+x-pitched bf16-to-i8-f32+block_format=1x128+x-transposed bf16-to-i8-f32+block_format=1x128+x-pitched+long-rows
      bf16-to-i8-f32+block_format=1x128+special bf16-to-e4m3fn-f32+block_format=128x128+M=131 bf16-to-e4m3fn-f32+block_format=128x128+M=272 bf16-to-e4m3fn-f32+block_format=128x128+M=640 bf16-to-e4m3fn-f32+block_format=128x128+K=131
      bf16-to-e4m3fn-f32+block_format=128x128+K=272 bf16-to-e4m3fn-f32+block_format=128x128+K=640 bf16-to-e4m3fn-f32+block_format=128x128+x-pitched bf16-to-e4m3fn-f32+block_format=128x128+x-transposed bf16-to-e4m3fn-f32+block_format=128x128+x-pitched+long-rows
      bf16-to-e4m3fn-f32+block_format=128x128+special bf16-to-e5m2-f32+block_format=128x128+M=131 bf16-to-e5m2-f32+block_format=128x128+M=272 bf16-to-e5m2-f32+block_format=128x128+M=640 bf16-to-e5m2-f32+block_format=128x128+K=131
      bf16-to-e5m2-f32+block_format=128x128+K=272 bf16-to-e5m2-f32+block_format=128x128+K=640 bf16-to-e5m2-f32+block_format=128x128+x-pitched bf16-to-e5m2-f32+block_format=128x128+x-transposed bf16-to-e5m2-f32+block_format=128x128+x-pitched+long-rows
      bf16-to-e5m2-f32+block_format=128x128+special bf16-to-e4m3fnuz-f32+block_format=128x128+M=131 bf16-to-e4m3fnuz-f32+block_format=128x128+M=272 bf16-to-e4m3fnuz-f32+block_format=128x128+M=640 bf16-to-e4m3fnuz-f32+block_format=128x128+K=131
      bf16-to-e4m3fnuz-f32+block_format=128x128+K=272 bf16-to-e4m3fnuz-f32+block_format=128x128+K=640 bf16-to-e4m3fnuz-f32+block_format=128x128+x-pitched bf16-to-e4m3fnuz-f32+block_format=128x128+x-transposed
      bf16-to-e4m3fnuz-f32+block_format=128x128+x-pitched+long-rows bf16-to-e4m3fnuz-f32+block_format=128x128+special bf16-to-e5m2fnuz-f32+block_format=128x128+M=131 bf16-to-e5m2fnuz-f32+block_format=128x128+M=272
      bf16-to-e5m2fnuz-f32+block_format=128x128+M=640 bf16-to-e5m2fnuz-f32+block_format=128x128+K=131 bf16-to-e5m2fnuz-f32+block_format=128x128+K=272 bf16-to-e5m2fnuz-f32+block_format=128x128+K=640 bf16-to-e5m2fnuz-f32+block_format=128x128+x-pitched
      bf16-to-e5m2fnuz-f32+block_format=128x128+x-transposed bf16-to-e5m2fnuz-f32+block_format=128x128+x-pitched+long-rows bf16-to-e5m2fnuz-f32+block_format=128x128+special bf16-to-i8-f32+block_format=128x128+M=131
      bf16-to-i8-f32+block_format=128x128+M=272 bf16-to-i8-f32+block_format=128x128+M=640 bf16-to-i8-f32+block_format=128x128+K=131 bf16-to-i8-f32+block_format=128x128+K=272 bf16-to-i8-f32+block_format=128x128+K=640
      bf16-to-i8-f32+block_format=128x128+x-pitched bf16-to-i8-f32+block_format=128x128+x-transposed bf16-to-i8-f32+block_format=128x128+x-pitched+long-rows bf16-to-i8-f32+block_format=128x128+special bf16-to-e4m3fn-e8m0+block_format=mx+M=131
      bf16-to-e4m3fn-e8m0+block_format=mx+M=272 bf16-to-e4m3fn-e8m0+block_format=mx+M=640 bf16-to-e4m3fn-e8m0+block_format=mx+K=131 bf16-to-e4m3fn-e8m0+block_format=mx+K=272 bf16-to-e4m3fn-e8m0+block_format=mx+K=640
      bf16-to-e4m3fn-e8m0+block_format=mx+x-pitched bf16-to-e4m3fn-e8m0+block_format=mx+x-transposed bf16-to-e4m3fn-e8m0+block_format=mx+x-pitched+long-rows bf16-to-e4m3fn-e8m0+block_format=mx+special bf16-to-e5m2-e8m0+block_format=mx+M=131
      bf16-to-e5m2-e8m0+block_format=mx+M=272 bf16-to-e5m2-e8m0+block_format=mx+M=640 bf16-to-e5m2-e8m0+block_format=mx+K=131 bf16-to-e5m2-e8m0+block_format=mx+K=272 bf16-to-e5m2-e8m0+block_format=mx+K=640
      bf16-to-e5m2-e8m0+block_format=mx+x-pitched bf16-to-e5m2-e8m0+block_format=mx+x-transposed bf16-to-e5m2-e8m0+block_format=mx+x-pitched+long-rows bf16-to-e5m2-e8m0+block_format=mx+special bf16-to-u8-f32-u8+block_format=int4-g32+M=131
      bf16-to-u8-f32-u8+block_format=int4-g32+M=272 bf16-to-u8-f32-u8+block_format=int4-g32+M=640 bf16-to-u8-f32-u8+block_format=int4-g32+K=131 bf16-to-u8-f32-u8+block_format=int4-g32+K=272 bf16-to-u8-f32-u8+block_format=int4-g32+K=640
      bf16-to-u8-f32-u8+block_format=int4-g32+x-pitched bf16-to-u8-f32-u8+block_format=int4-g32+x-transposed bf16-to-u8-f32-u8+block_format=int4-g32+x-pitched+long-rows bf16-to-u8-f32-u8+block_format=int4-g32+special
      bf16-to-u8-f32-u8+block_format=int4-g128+M=131 bf16-to-u8-f32-u8+block_format=int4-g128+M=272 bf16-to-u8-f32-u8+block_format=int4-g128+M=640 bf16-to-u8-f32-u8+block_format=int4-g128+K=131 bf16-to-u8-f32-u8+block_format=int4-g128+K=272
      bf16-to-u8-f32-u8+block_format=int4-g128+K=640 bf16-to-u8-f32-u8+block_format=int4-g128+x-pitched bf16-to-u8-f32-u8+block_format=int4-g128+x-transposed bf16-to-u8-f32-u8+block_format=int4-g128+x-pitched+long-rows
      bf16-to-u8-f32-u8+block_format=int4-g128+special bf16-to-u8-f32-u8+block_format=int8-g128+M=131 bf16-to-u8-f32-u8+block_format=int8-g128+M=272 bf16-to-u8-f32-u8+block_format=int8-g128+M=640 bf16-to-u8-f32-u8+block_format=int8-g128+K=131
      bf16-to-u8-f32-u8+block_format=int8-g128+K=272 bf16-to-u8-f32-u8+block_format=int8-g128+K=640 bf16-to-u8-f32-u8+block_format=int8-g128+x-pitched bf16-to-u8-f32-u8+block_format=int8-g128+x-transposed
      bf16-to-u8-f32-u8+block_format=int8-g128+x-pitched+long-rows bf16-to-u8-f32-u8+block_format=int8-g128+special bf16-to-e4m3fn-f32+round_up+M=272 bf16-to-e4m3fn-f32+round_up+K=272 bf16-to-e4m3fn-f32+round_up+x-pitched
      bf16-to-e4m3fn-f32+round_up+x-transposed bf16-to-e4m3fn-f32+round_up+x-pitched+long-rows bf16-to-e4m3fn-f32+round_up+special bf16-to-e4m3fn-f32+round_up+x-large
    llm/shapes/block_dequantize/e4m3fn/pairs: '*'
    llm/shapes/block_dequantize/e5m2/pairs: '*'
    llm/shapes/block_dequantize/e4m3fnuz/pairs: '*'
    llm/shapes/block_dequantize/e5m2fnuz/pairs: '*'
    llm/shapes/block_dequantize/i8/pairs: '*'
    llm/shapes/block_dequantize/u8/pairs: '*'
    llm/shapes/stochastic_cast/f32/pairs: f32-i32-to-bf16+axis0=131 f32-i32-to-bf16+axis0=272 f32-i32-to-bf16+axis0=640 f32-i32-to-bf16+axis1=131 f32-i32-to-bf16+axis1=272 f32-i32-to-bf16+axis1=640 f32-i32-to-bf16+x-pitched
      f32-i32-to-bf16+x-transposed f32-i32-to-bf16+x-padded f32-i32-to-bf16+x-stepped f32-i32-to-bf16+x-offset f32-i32-to-bf16+bits-pitched f32-i32-to-bf16+bits-transposed f32-i32-to-bf16+bits-padded f32-i32-to-bf16+bits-stepped
      f32-i32-to-bf16+bits-offset f32-i32-to-bf16+x-pitched+long-rows f32-i32-to-bf16+bits-pitched+long-rows f32-i32-to-bf16+special f32-i32-to-bf16+codes f32-i32-to-bf16+thresholds f32-i32-to-bf16+x-large
      f32-i32-to-f16+axis0=131 f32-i32-to-f16+axis0=272 f32-i32-to-f16+axis0=640 f32-i32-to-f16+axis1=131 f32-i32-to-f16+axis1=272 f32-i32-to-f16+axis1=640 f32-i32-to-f16+x-pitched f32-i32-to-f16+x-transposed
      f32-i32-to-f16+bits-pitched f32-i32-to-f16+bits-transposed f32-i32-to-f16+x-pitched+long-rows f32-i32-to-f16+bits-pitched+long-rows f32-i32-to-f16+special f32-i32-to-e4m3fn+axis0=131 f32-i32-to-e4m3fn+axis0=272
      f32-i32-to-e4m3fn+axis0=640 f32-i32-to-e4m3fn+axis1=131 f32-i32-to-e4m3fn+axis1=272 f32-i32-to-e4m3fn+axis1=640 f32-i32-to-e4m3fn+x-pitched f32-i32-to-e4m3fn+x-transposed f32-i32-to-e4m3fn+bits-pitched
      f32-i32-to-e4m3fn+bits-transposed f32-i32-to-e4m3fn+x-pitched+long-rows f32-i32-to-e4m3fn+bits-pitched+long-rows f32-i32-to-e4m3fn+special f32-i32-to-e5m2+axis0=131 f32-i32-to-e5m2+axis0=272 f32-i32-to-e5m2+axis0=640
      f32-i32-to-e5m2+axis1=131 f32-i32-to-e5m2+axis1=272 f32-i32-to-e5m2+axis1=640 f32-i32-to-e5m2+x-pitched f32-i32-to-e5m2+x-transposed f32-i32-to-e5m2+bits-pitched f32-i32-to-e5m2+bits-transposed f32-i32-to-e5m2+x-pitched+long-rows
      f32-i32-to-e5m2+bits-pitched+long-rows f32-i32-to-e5m2+special f32-i32-to-e4m3fnuz+axis0=131 f32-i32-to-e4m3fnuz+axis0=272 f32-i32-to-e4m3fnuz+axis0=640 f32-i32-to-e4m3fnuz+axis1=131 f32-i32-to-e4m3fnuz+axis1=272
      f32-i32-to-e4m3fnuz+axis1=640 f32-i32-to-e4m3fnuz+x-pitched f32-i32-to-e4m3fnuz+x-transposed f32-i32-to-e4m3fnuz+bits-pitched f32-i32-to-e4m3fnuz+bits-transposed f32-i32-to-e4m3fnuz+x-pitched+long-rows
      f32-i32-to-e4m3fnuz+bits-pitched+long-rows f32-i32-to-e4m3fnuz+special f32-i32-to-e5m2fnuz+axis0=131 f32-i32-to-e5m2fnuz+axis0=272 f32-i32-to-e5m2fnuz+axis0=640 f32-i32-to-e5m2fnuz+axis1=131 f32-i32-to-e5m2fnuz+axis1=272
      f32-i32-to-e5m2fnuz+axis1=640 f32-i32-to-e5m2fnuz+x-pitched f32-i32-to-e5m2fnuz+x-transposed f32-i32-to-e5m2fnuz+bits-pitched f32-i32-to-e5m2fnuz+bits-transposed f32-i32-to-e5m2fnuz+x-pitched+long-rows
      f32-i32-to-e5m2fnuz+bits-pitched+long-rows f32-i32-to-e5m2fnuz+special f32-i32-to-bf16+random_bits=16+saturate=false+axis0=272 f32-i32-to-bf16+random_bits=16+saturate=false+axis1=272 f32-i32-to-bf16+random_bits=16+saturate=false+x-pitched
      f32-i32-to-bf16+random_bits=16+saturate=false+x-transposed f32-i32-to-bf16+random_bits=16+saturate=false+bits-pitched f32-i32-to-bf16+random_bits=16+saturate=false+bits-transposed f32-i32-to-bf16+random_bits=16+saturate=false+x-pitched+long-rows
      f32-i32-to-bf16+random_bits=16+saturate=false+bits-pitched+long-rows f32-i32-to-bf16+random_bits=16+saturate=false+special f32-i32-to-bf16+random_bits=16+saturate=false+x-large f32-i32-to-e4m3fn+random_bits=20+axis0=272
      f32-i32-to-e4m3fn+random_bits=20+axis1=272 f32-i32-to-e4m3fn+random_bits=20+x-pitched f32-i32-to-e4m3fn+random_bits=20+x-transposed f32-i32-to-e4m3fn+random_bits=20+bits-pitched f32-i32-to-e4m3fn+random_bits=20+bits-transposed
      f32-i32-to-e4m3fn+random_bits=20+x-pitched+long-rows f32-i32-to-e4m3fn+random_bits=20+bits-pitched+long-rows f32-i32-to-e4m3fn+random_bits=20+special f32-i32-to-e4m3fn+random_bits=20+x-large
    llm/shapes/stochastic_cast/f16/pairs: f16-i32-to-e4m3fn+axis0=131 f16-i32-to-e4m3fn+axis0=272 f16-i32-to-e4m3fn+axis0=640 f16-i32-to-e4m3fn+axis1=131 f16-i32-to-e4m3fn+axis1=272 f16-i32-to-e4m3fn+axis1=640
      f16-i32-to-e4m3fn+x-pitched f16-i32-to-e4m3fn+x-transposed f16-i32-to-e4m3fn+x-padded f16-i32-to-e4m3fn+x-stepped f16-i32-to-e4m3fn+x-offset f16-i32-to-e4m3fn+bits-pitched f16-i32-to-e4m3fn+bits-transposed
      f16-i32-to-e4m3fn+bits-padded f16-i32-to-e4m3fn+bits-stepped f16-i32-to-e4m3fn+bits-offset f16-i32-to-e4m3fn+x-pitched+long-rows f16-i32-to-e4m3fn+bits-pitched+long-rows f16-i32-to-e4m3fn+special
      f16-i32-to-e4m3fn+codes f16-i32-to-e4m3fn+thresholds f16-i32-to-e4m3fn+x-large f16-i32-to-e5m2+axis0=131 f16-i32-to-e5m2+axis0=272 f16-i32-to-e5m2+axis0=640 f16-i32-to-e5m2+axis1=131 f16-i32-to-e5m2+axis1=272
      f16-i32-to-e5m2+axis1=640 f16-i32-to-e5m2+x-pitched f16-i32-to-e5m2+x-transposed f16-i32-to-e5m2+bits-pitched f16-i32-to-e5m2+bits-transposed f16-i32-to-e5m2+x-pitched+long-rows f16-i32-to-e5m2+bits-pitched+long-rows
      f16-i32-to-e5m2+special f16-i32-to-e4m3fnuz+axis0=131 f16-i32-to-e4m3fnuz+axis0=272 f16-i32-to-e4m3fnuz+axis0=640 f16-i32-to-e4m3fnuz+axis1=131 f16-i32-to-e4m3fnuz+axis1=272 f16-i32-to-e4m3fnuz+axis1=640
      f16-i32-to-e4m3fnuz+x-pitched f16-i32-to-e4m3fnuz+x-transposed f16-i32-to-e4m3fnuz+bits-pitched f16-i32-to-e4m3fnuz+bits-transposed f16-i32-to-e4m3fnuz+x-pitched+long-rows f16-i32-to-e4m3fnuz+bits-pitched+long-rows
      f16-i32-to-e4m3fnuz+special f16-i32-to-e5m2fnuz+axis0=131 f16-i32-to-e5m2fnuz+axis0=272 f16-i32-to-e5m2fnuz+axis0=640 f16-i32-to-e5m2fnuz+axis1=131 f16-i32-to-e5m2fnuz+axis1=272 f16-i32-to-e5m2fnuz+axis1=640
      f16-i32-to-e5m2fnuz+x-pitched f16-i32-to-e5m2fnuz+x-transposed f16-i32-to-e5m2fnuz+bits-pitched f16-i32-to-e5m2fnuz+bits-transposed f16-i32-to-e5m2fnuz+x-pitched+long-rows f16-i32-to-e5m2fnuz+bits-pitched+long-rows
      f16-i32-to-e5m2fnuz+special f16-i32-to-e4m3fn+random_bits=16+saturate=false+axis0=272 f16-i32-to-e4m3fn+random_bits=16+saturate=false+axis1=272 f16-i32-to-e4m3fn+random_bits=16+saturate=false+x-pitched
      f16-i32-to-e4m3fn+random_bits=16+saturate=false+x-transposed f16-i32-to-e4m3fn+random_bits=16+saturate=false+bits-pitched f16-i32-to-e4m3fn+random_bits=16+saturate=false+bits-transposed f16-i32-to-e4m3fn+random_bits=16+saturate=false+x-pitched+long-rows
      f16-i32-to-e4m3fn+random_bits=16+saturate=false+bits-pitched+long-rows f16-i32-to-e4m3fn+random_bits=16+saturate=false+special f16-i32-to-e4m3fn+random_bits=16+saturate=false+x-large
    llm/shapes/stochastic_cast/bf16/pairs: bf16-i32-to-e4m3fn+axis0=131 bf16-i32-to-e4m3fn+axis0=272 bf16-i32-to-e4m3fn+axis0=640 bf16-i32-to-e4m3fn+axis1=131 bf16-i32-to-e4m3fn+axis1=272 bf16-i32-to-e4m3fn+axis1=640
      bf16-i32-to-e4m3fn+x-pitched bf16-i32-to-e4m3fn+x-transposed bf16-i32-to-e4m3fn+x-padded bf16-i32-to-e4m3fn+x-stepped bf16-i32-to-e4m3fn+x-offset bf16-i32-to-e4m3fn+bits-pitched bf16-i32-to-e4m3fn+bits-transposed
      bf16-i32-to-e4m3fn+bits-padded bf16-i32-to-e4m3fn+bits-stepped bf16-i32-to-e4m3fn+bits-offset bf16-i32-to-e4m3fn+x-pitched+long-rows bf16-i32-to-e4m3fn+bits-pitched+long-rows bf16-i32-to-e4m3fn+special
      bf16-i32-to-e4m3fn+codes bf16-i32-to-e4m3fn+thresholds bf16-i32-to-e4m3fn+x-large bf16-i32-to-e5m2+axis0=131 bf16-i32-to-e5m2+axis0=272 bf16-i32-to-e5m2+axis0=640 bf16-i32-to-e5m2+axis1=131 bf16-i32-to-e5m2+axis1=272
      bf16-i32-to-e5m2+axis1=640 bf16-i32-to-e5m2+x-pitched bf16-i32-to-e5m2+x-transposed bf16-i32-to-e5m2+bits-pitched bf16-i32-to-e5m2+bits-transposed bf16-i32-to-e5m2+x-pitched+long-rows bf16-i32-to-e5m2+bits-pitched+long-rows
      bf16-i32-to-e5m2+special bf16-i32-to-e4m3fnuz+axis0=131 bf16-i32-to-e4m3fnuz+axis0=272 bf16-i32-to-e4m3fnuz+axis0=640 bf16-i32-to-e4m3fnuz+axis1=131 bf16-i32-to-e4m3fnuz+axis1=272 bf16-i32-to-e4m3fnuz+axis1=640
      bf16-i32-to-e4m3fnuz+x-pitched bf16-i32-to-e4m3fnuz+x-transposed bf16-i32-to-e4m3fnuz+bits-pitched bf16-i32-to-e4m3fnuz+bits-transposed bf16-i32-to-e4m3fnuz+x-pitched+long-rows bf16-i32-to-e4m3fnuz+bits-pitched+long-rows
      bf16-i32-to-e4m3fnuz+special bf16-i32-to-e5m2fnuz+axis0=131 bf16-i32-to-e5m2fnuz+axis0=272 bf16-i32-to-e5m2fnuz+axis0=640 bf16-i32-to-e5m2fnuz+axis1=131 bf16-i32-to-e5m2fnuz+axis1=272 bf16-i32-to-e5m2fnuz+axis1=640
      bf16-i32-to-e5m2fnuz+x-pitched bf16-i32-to-e5m2fnuz+x-transposed bf16-i32-to-e5m2fnuz+bits-pitched bf16-i32-to-e5m2fnuz+bits-transposed bf16-i32-to-e5m2fnuz+x-pitched+long-rows bf16-i32-to-e5m2fnuz+bits-pitched+long-rows
      bf16-i32-to-e5m2fnuz+special bf16-i32-to-e4m3fn+random_bits=16+saturate=false+axis0=272 bf16-i32-to-e4m3fn+random_bits=16+saturate=false+axis1=272 bf16-i32-to-e4m3fn+random_bits=16+saturate=false+x-pitched
      bf16-i32-to-e4m3fn+random_bits=16+saturate=false+x-transposed bf16-i32-to-e4m3fn+random_bits=16+saturate=false+bits-pitched bf16-i32-to-e4m3fn+random_bits=16+saturate=false+bits-transposed bf16-i32-to-e4m3fn+random_bits=16+saturate=false+x-pitched+long-rows
      bf16-i32-to-e4m3fn+random_bits=16+saturate=false+bits-pitched+long-rows bf16-i32-to-e4m3fn+random_bits=16+saturate=false+special bf16-i32-to-e4m3fn+random_bits=16+saturate=false+x-large
    llm/shapes/embedding/f32/pairs: '*'
    llm/shapes/embedding/f16/pairs: '*'
    llm/shapes/embedding/bf16/pairs: '*'
    llm/shapes/expert_sum/f32/pairs: '*'
    llm/shapes/expert_sum/f16/pairs: '*'
    llm/shapes/expert_sum/bf16/pairs: '*'
    llm/shapes/block_scaled_matmul/e4m3fn/pairs: e4m3fn-f32-to-f32+a_format=tensor+b_format=none+M=131 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+M=272 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+M=640
      e4m3fn-f32-to-f32+a_format=tensor+b_format=none+K=131 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+K=272 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+K=640 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+N=131
      e4m3fn-f32-to-f32+a_format=tensor+b_format=none+N=272 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+N=640 e4m3fn-f32-to-f32+a_format=tensor+b_format=none+a-pitched e4m3fn-f32-to-f32+a_format=tensor+b_format=none+a-transposed
      e4m3fn-f32-to-f32+a_format=tensor+b_format=none+b-pitched e4m3fn-f32-to-f32+a_format=tensor+b_format=none+b-transposed e4m3fn-f32-to-f32+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-f32-to-f32+a_format=tensor+b_format=none+a-pitched+long-rows
      e4m3fn-f32-to-f32+a_format=tensor+b_format=none+b-pitched+long-rows e4m3fn-f32-to-f32+a_format=tensor+b_format=none+special e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+M=131 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+M=272
      e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+M=640 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+K=131 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+K=272 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+K=640
      e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+N=131 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+N=272 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+N=640 e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+a-pitched
      e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+a-transposed e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+b-pitched e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+b-transposed e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+a_scales-pitched
      e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+b-pitched+long-rows e4m3fn-f16-f32-to-f32+a_format=tensor+b_format=none+special
      e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+M=131 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+M=272 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+M=640 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+K=131
      e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+K=272 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+K=640 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+N=131 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+N=272
      e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+N=640 e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+a-pitched e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+a-transposed e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+b-pitched
      e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+b-transposed e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+a-pitched+long-rows
      e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+b-pitched+long-rows e4m3fn-bf16-f32-to-f32+a_format=tensor+b_format=none+special e4m3fn-f32-to-f16+a_format=tensor+b_format=none+M=131 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+M=272
      e4m3fn-f32-to-f16+a_format=tensor+b_format=none+M=640 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+K=131 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+K=272 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+K=640
      e4m3fn-f32-to-f16+a_format=tensor+b_format=none+N=131 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+N=272 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+N=640 e4m3fn-f32-to-f16+a_format=tensor+b_format=none+a-pitched
      e4m3fn-f32-to-f16+a_format=tensor+b_format=none+a-transposed e4m3fn-f32-to-f16+a_format=tensor+b_format=none+b-pitched e4m3fn-f32-to-f16+a_format=tensor+b_format=none+b-transposed e4m3fn-f32-to-f16+a_format=tensor+b_format=none+a_scales-pitched
      e4m3fn-f32-to-f16+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f32-to-f16+a_format=tensor+b_format=none+b-pitched+long-rows e4m3fn-f32-to-f16+a_format=tensor+b_format=none+special e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+M=131
      e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+M=272 e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+M=640 e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+K=131 e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+K=272
      e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+K=640 e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+N=131 e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+N=272 e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+N=640
      e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+a-pitched e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+a-transposed e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+b-pitched e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+b-transposed
      e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+b-pitched+long-rows
      e4m3fn-f32-to-bf16+a_format=tensor+b_format=none+special e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+M=131 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+M=272 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+M=640
      e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+K=131 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+K=272 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+K=640 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+N=131
      e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+N=272 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+N=640 e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+a-transposed
      e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+b-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+a_scales-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+b_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched+long-rows
      e4m3fn-e4m3fn-f32-to-f32+a_format=tensor+b_format=tensor+special e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+M=131 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+M=272 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+M=640
      e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+K=131 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+K=272 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+K=640 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+N=131
      e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+N=272 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+N=640 e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched
      e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+a-transposed e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+b-transposed
      e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+a_scales-pitched e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+b_scales-pitched e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched+long-rows
      e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched+long-rows e4m3fn-e4m3fnuz-f32-to-f32+a_format=tensor+b_format=tensor+special e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+M=131
      e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+M=272 e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+M=640 e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+K=131 e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+K=272
      e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+K=640 e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+N=131 e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+N=272 e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+N=640
      e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+a-transposed e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+b-transposed
      e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+a_scales-pitched e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+b_scales-pitched e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched+long-rows
      e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched+long-rows e4m3fn-i8-f32-to-f32+a_format=tensor+b_format=tensor+special e4m3fn-f32-to-f32+a_format=row+b_format=none+M=131 e4m3fn-f32-to-f32+a_format=row+b_format=none+M=272
      e4m3fn-f32-to-f32+a_format=row+b_format=none+M=640 e4m3fn-f32-to-f32+a_format=row+b_format=none+K=131 e4m3fn-f32-to-f32+a_format=row+b_format=none+K=272 e4m3fn-f32-to-f32+a_format=row+b_format=none+K=640
      e4m3fn-f32-to-f32+a_format=row+b_format=none+N=131 e4m3fn-f32-to-f32+a_format=row+b_format=none+N=272 e4m3fn-f32-to-f32+a_format=row+b_format=none+N=640 e4m3fn-f32-to-f32+a_format=row+b_format=none+a-pitched
      e4m3fn-f32-to-f32+a_format=row+b_format=none+a-transposed e4m3fn-f32-to-f32+a_format=row+b_format=none+b-pitched e4m3fn-f32-to-f32+a_format=row+b_format=none+b-transposed e4m3fn-f32-to-f32+a_format=row+b_format=none+a_scales-pitched
      e4m3fn-f32-to-f32+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-f32-to-f32+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f32-to-f32+a_format=row+b_format=none+special e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+M=131
      e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+M=272 e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+M=640 e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+K=131 e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+K=272
      e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+K=640 e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+N=131 e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+N=272 e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+N=640
      e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+a-pitched e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+a-transposed e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+b-pitched e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+b-transposed
      e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+a_scales-pitched e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+b-pitched+long-rows
      e4m3fn-f16-f32-to-f32+a_format=row+b_format=none+special e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+M=131 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+M=272 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+M=640
      e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+K=131 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+K=272 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+K=640 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+N=131
      e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+N=272 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+N=640 e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+a-pitched e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+a-transposed
      e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+b-pitched e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+b-transposed e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+a_scales-pitched e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+a-pitched+long-rows
      e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-bf16-f32-to-f32+a_format=row+b_format=none+special e4m3fn-f32-to-f16+a_format=row+b_format=none+M=131 e4m3fn-f32-to-f16+a_format=row+b_format=none+M=272
      e4m3fn-f32-to-f16+a_format=row+b_format=none+M=640 e4m3fn-f32-to-f16+a_format=row+b_format=none+K=131 e4m3fn-f32-to-f16+a_format=row+b_format=none+K=272 e4m3fn-f32-to-f16+a_format=row+b_format=none+K=640
      e4m3fn-f32-to-f16+a_format=row+b_format=none+N=131 e4m3fn-f32-to-f16+a_format=row+b_format=none+N=272 e4m3fn-f32-to-f16+a_format=row+b_format=none+N=640 e4m3fn-f32-to-f16+a_format=row+b_format=none+a-pitched
      e4m3fn-f32-to-f16+a_format=row+b_format=none+a-transposed e4m3fn-f32-to-f16+a_format=row+b_format=none+b-pitched e4m3fn-f32-to-f16+a_format=row+b_format=none+b-transposed e4m3fn-f32-to-f16+a_format=row+b_format=none+a_scales-pitched
      e4m3fn-f32-to-f16+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-f32-to-f16+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f32-to-f16+a_format=row+b_format=none+special e4m3fn-f32-to-bf16+a_format=row+b_format=none+M=131
      e4m3fn-f32-to-bf16+a_format=row+b_format=none+M=272 e4m3fn-f32-to-bf16+a_format=row+b_format=none+M=640 e4m3fn-f32-to-bf16+a_format=row+b_format=none+K=131 e4m3fn-f32-to-bf16+a_format=row+b_format=none+K=272
      e4m3fn-f32-to-bf16+a_format=row+b_format=none+K=640 e4m3fn-f32-to-bf16+a_format=row+b_format=none+N=131 e4m3fn-f32-to-bf16+a_format=row+b_format=none+N=272 e4m3fn-f32-to-bf16+a_format=row+b_format=none+N=640
      e4m3fn-f32-to-bf16+a_format=row+b_format=none+a-pitched e4m3fn-f32-to-bf16+a_format=row+b_format=none+a-transposed e4m3fn-f32-to-bf16+a_format=row+b_format=none+b-pitched e4m3fn-f32-to-bf16+a_format=row+b_format=none+b-transposed
      e4m3fn-f32-to-bf16+a_format=row+b_format=none+a_scales-pitched e4m3fn-f32-to-bf16+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-f32-to-bf16+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f32-to-bf16+a_format=row+b_format=none+special
      e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+M=131 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+M=272 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+M=640 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+K=131
      e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+K=272 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+K=640 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+N=131 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+N=272
      e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+N=640 e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+a-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+a-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+b-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+b-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+a_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+b_scales-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+a-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+b-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=row+b_format=row+special
      e4m3fn-f32-to-f32+a_format=1x128+b_format=none+M=131 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+M=272 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+M=640 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+K=131
      e4m3fn-f32-to-f32+a_format=1x128+b_format=none+K=272 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+K=640 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+N=131 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+N=272
      e4m3fn-f32-to-f32+a_format=1x128+b_format=none+N=640 e4m3fn-f32-to-f32+a_format=1x128+b_format=none+a-pitched e4m3fn-f32-to-f32+a_format=1x128+b_format=none+a-transposed e4m3fn-f32-to-f32+a_format=1x128+b_format=none+b-pitched
      e4m3fn-f32-to-f32+a_format=1x128+b_format=none+b-transposed e4m3fn-f32-to-f32+a_format=1x128+b_format=none+a_scales-pitched e4m3fn-f32-to-f32+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-f32-to-f32+a_format=1x128+b_format=none+b-pitched+long-rows
      e4m3fn-f32-to-f32+a_format=1x128+b_format=none+special e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+M=131 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+M=272 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+M=640
      e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+K=131 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+K=272 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+K=640 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+N=131
      e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+N=272 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+N=640 e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+a-pitched e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+a-transposed
      e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+b-pitched e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+b-transposed e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+a_scales-pitched e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+a-pitched+long-rows
      e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-f16-f32-to-f32+a_format=1x128+b_format=none+special e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+M=131 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+M=272
      e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+M=640 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+K=131 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+K=272 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+K=640
      e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+N=131 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+N=272 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+N=640 e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+a-pitched
      e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+a-transposed e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+b-pitched e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+b-transposed e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+a_scales-pitched
      e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-bf16-f32-to-f32+a_format=1x128+b_format=none+special
      e4m3fn-f32-to-f16+a_format=1x128+b_format=none+M=131 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+M=272 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+M=640 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+K=131
      e4m3fn-f32-to-f16+a_format=1x128+b_format=none+K=272 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+K=640 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+N=131 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+N=272
      e4m3fn-f32-to-f16+a_format=1x128+b_format=none+N=640 e4m3fn-f32-to-f16+a_format=1x128+b_format=none+a-pitched e4m3fn-f32-to-f16+a_format=1x128+b_format=none+a-transposed e4m3fn-f32-to-f16+a_format=1x128+b_format=none+b-pitched
      e4m3fn-f32-to-f16+a_format=1x128+b_format=none+b-transposed e4m3fn-f32-to-f16+a_format=1x128+b_format=none+a_scales-pitched e4m3fn-f32-to-f16+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-f32-to-f16+a_format=1x128+b_format=none+b-pitched+long-rows
      e4m3fn-f32-to-f16+a_format=1x128+b_format=none+special e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+M=131 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+M=272 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+M=640
      e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+K=131 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+K=272 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+K=640 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+N=131
      e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+N=272 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+N=640 e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+a-pitched e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+a-transposed
      e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+b-pitched e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+b-transposed e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+a_scales-pitched e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+a-pitched+long-rows
      e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-f32-to-bf16+a_format=1x128+b_format=none+special e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+M=131 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+M=272
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+M=640 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+K=131 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+K=272 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+K=640
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+N=131 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+N=272 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+N=640 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+a-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+a-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+b-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+b-transposed
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+a_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+b_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+a-pitched+long-rows
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+b-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=1x128+special e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+M=131
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+M=272 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+M=640 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+K=131 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+K=272
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+K=640 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+N=131 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+N=272 e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+N=640
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+a-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+a-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+b-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+b-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+a_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+b_scales-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+a-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+b-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=1x128+b_format=128x128+special
      e4m3fn-f32-to-f32+a_format=128x128+b_format=none+M=131 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+M=272 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+M=640 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+K=131
      e4m3fn-f32-to-f32+a_format=128x128+b_format=none+K=272 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+K=640 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+N=131 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+N=272
      e4m3fn-f32-to-f32+a_format=128x128+b_format=none+N=640 e4m3fn-f32-to-f32+a_format=128x128+b_format=none+a-pitched e4m3fn-f32-to-f32+a_format=128x128+b_format=none+a-transposed e4m3fn-f32-to-f32+a_format=128x128+b_format=none+b-pitched
      e4m3fn-f32-to-f32+a_format=128x128+b_format=none+b-transposed e4m3fn-f32-to-f32+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-f32-to-f32+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-f32-to-f32+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f32-to-f32+a_format=128x128+b_format=none+special e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+M=131 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+M=272
      e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+M=640 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+K=131 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+K=272 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+K=640
      e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+N=131 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+N=272 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+N=640 e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+a-pitched
      e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+a-transposed e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+b-pitched e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+b-transposed e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+a_scales-pitched
      e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+a-pitched+long-rows e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f16-f32-to-f32+a_format=128x128+b_format=none+special
      e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+M=131 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+M=272 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+M=640 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+K=131
      e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+K=272 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+K=640 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+N=131 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+N=272
      e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+N=640 e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+a-pitched e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+a-transposed e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+b-pitched
      e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+b-transposed e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-bf16-f32-to-f32+a_format=128x128+b_format=none+special e4m3fn-f32-to-f16+a_format=128x128+b_format=none+M=131 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+M=272
      e4m3fn-f32-to-f16+a_format=128x128+b_format=none+M=640 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+K=131 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+K=272 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+K=640
      e4m3fn-f32-to-f16+a_format=128x128+b_format=none+N=131 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+N=272 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+N=640 e4m3fn-f32-to-f16+a_format=128x128+b_format=none+a-pitched
      e4m3fn-f32-to-f16+a_format=128x128+b_format=none+a-transposed e4m3fn-f32-to-f16+a_format=128x128+b_format=none+b-pitched e4m3fn-f32-to-f16+a_format=128x128+b_format=none+b-transposed e4m3fn-f32-to-f16+a_format=128x128+b_format=none+a_scales-pitched
      e4m3fn-f32-to-f16+a_format=128x128+b_format=none+a-pitched+long-rows e4m3fn-f32-to-f16+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f32-to-f16+a_format=128x128+b_format=none+special e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+M=131
      e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+M=272 e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+M=640 e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+K=131 e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+K=272
      e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+K=640 e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+N=131 e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+N=272 e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+N=640
      e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+a-pitched e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+a-transposed e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+b-pitched e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+b-transposed
      e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+a-pitched+long-rows e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+b-pitched+long-rows
      e4m3fn-f32-to-bf16+a_format=128x128+b_format=none+special e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+M=131 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+M=272 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+M=640
      e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+K=131 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+K=272 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+K=640 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+N=131
      e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+N=272 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+N=640 e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+a-pitched
      e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+a-transposed e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+b-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+b-transposed
      e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+a_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+b_scales-pitched e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+a-pitched+long-rows
      e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+b-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+a_format=128x128+b_format=128x128+special e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+M=131
      e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+M=272 e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+M=640 e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+K=131 e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+K=272
      e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+K=640 e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+N=131 e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+N=272 e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+N=640
      e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+a-transposed e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+b-transposed
      e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+a_scales-pitched e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched+long-rows e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched+long-rows
      e4m3fn-f32-e8m0-to-f32+a_format=mx+b_format=none+special e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+M=131 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+M=272 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+M=640
      e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+K=131 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+K=272 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+K=640 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+N=131
      e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+N=272 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+N=640 e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+a-pitched e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+a-transposed
      e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+b-pitched e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+b-transposed e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+a_scales-pitched e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+a-pitched+long-rows
      e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f16-e8m0-to-f32+a_format=mx+b_format=none+special e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+M=131 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+M=272
      e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+M=640 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+K=131 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+K=272 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+K=640
      e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+N=131 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+N=272 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+N=640 e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+a-pitched
      e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+a-transposed e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+b-pitched e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+b-transposed e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+a_scales-pitched
      e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+a-pitched+long-rows e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-bf16-e8m0-to-f32+a_format=mx+b_format=none+special
      e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+M=131 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+M=272 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+M=640 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+K=131
      e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+K=272 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+K=640 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+N=131 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+N=272
      e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+N=640 e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+a-pitched e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+a-transposed e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+b-pitched
      e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+b-transposed e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+a_scales-pitched e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+a-pitched+long-rows
      e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f32-e8m0-to-f16+a_format=mx+b_format=none+special e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+M=131 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+M=272
      e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+M=640 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+K=131 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+K=272 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+K=640
      e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+N=131 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+N=272 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+N=640 e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+a-pitched
      e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+a-transposed e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+b-pitched e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+b-transposed e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+a_scales-pitched
      e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+a-pitched+long-rows e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f32-e8m0-to-bf16+a_format=mx+b_format=none+special
      e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+M=131 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+M=272 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+M=640 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+K=131
      e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+K=272 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+K=640 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+N=131 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+N=272
      e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+N=640 e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+a-pitched e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+a-transposed e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+b-pitched
      e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+b-transposed e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+a_scales-pitched e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+b_scales-pitched
      e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+a-pitched+long-rows e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+b-pitched+long-rows e4m3fn-e4m3fn-e8m0-to-f32+a_format=mx+b_format=mx+special
    llm/shapes/block_scaled_matmul/e4m3fnuz/pairs: '*'
    llm/shapes/block_scaled_matmul/i8/pairs: '*'
    llm/shapes/block_scaled_matmul/f32/pairs: f32-to-f32+a_format=none+b_format=none+M=131 f32-to-f32+a_format=none+b_format=none+M=272 f32-to-f32+a_format=none+b_format=none+M=640 f32-to-f32+a_format=none+b_format=none+K=131
      f32-to-f32+a_format=none+b_format=none+K=272 f32-to-f32+a_format=none+b_format=none+K=640 f32-to-f32+a_format=none+b_format=none+N=131 f32-to-f32+a_format=none+b_format=none+N=272 f32-to-f32+a_format=none+b_format=none+N=640
      f32-to-f32+a_format=none+b_format=none+a-pitched f32-to-f32+a_format=none+b_format=none+a-transposed f32-to-f32+a_format=none+b_format=none+b-pitched f32-to-f32+a_format=none+b_format=none+b-transposed
      f32-to-f32+a_format=none+b_format=none+a-pitched+long-rows f32-to-f32+a_format=none+b_format=none+b-pitched+long-rows f32-to-f32+a_format=none+b_format=none+special f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+M=131
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+M=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+K=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+K=272
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+N=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+N=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+N=640
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+a-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+a-transposed f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+b-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+b-transposed
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=tensor+special f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+M=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+M=640
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+K=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+K=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+N=131
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+N=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+N=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+a-pitched f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+a-transposed
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+b-pitched f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+b-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=tensor+special
      f32-i8-f32-to-f32+a_format=none+b_format=tensor+M=131 f32-i8-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-i8-f32-to-f32+a_format=none+b_format=tensor+M=640 f32-i8-f32-to-f32+a_format=none+b_format=tensor+K=131
      f32-i8-f32-to-f32+a_format=none+b_format=tensor+K=272 f32-i8-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-i8-f32-to-f32+a_format=none+b_format=tensor+N=131 f32-i8-f32-to-f32+a_format=none+b_format=tensor+N=272
      f32-i8-f32-to-f32+a_format=none+b_format=tensor+N=640 f32-i8-f32-to-f32+a_format=none+b_format=tensor+a-pitched f32-i8-f32-to-f32+a_format=none+b_format=tensor+a-transposed f32-i8-f32-to-f32+a_format=none+b_format=tensor+b-pitched
      f32-i8-f32-to-f32+a_format=none+b_format=tensor+b-transposed f32-i8-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched f32-i8-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows f32-i8-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows
      f32-i8-f32-to-f32+a_format=none+b_format=tensor+special f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+M=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+M=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+M=640
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+K=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+K=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+K=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+N=131
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+N=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+N=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+a-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+a-transposed
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+b-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+b-transposed f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+b_scales-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+a-pitched+long-rows
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+b-pitched+long-rows f32-e4m3fn-f32-to-f32+a_format=none+b_format=row+special f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+M=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+M=272
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+M=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+K=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+K=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+K=640
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+N=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+N=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+N=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+a-pitched
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+a-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+b-pitched f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+b-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+b_scales-pitched
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+a-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+b-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=row+special
      f32-i8-f32-to-f32+a_format=none+b_format=row+M=131 f32-i8-f32-to-f32+a_format=none+b_format=row+M=272 f32-i8-f32-to-f32+a_format=none+b_format=row+M=640 f32-i8-f32-to-f32+a_format=none+b_format=row+K=131
      f32-i8-f32-to-f32+a_format=none+b_format=row+K=272 f32-i8-f32-to-f32+a_format=none+b_format=row+K=640 f32-i8-f32-to-f32+a_format=none+b_format=row+N=131 f32-i8-f32-to-f32+a_format=none+b_format=row+N=272
      f32-i8-f32-to-f32+a_format=none+b_format=row+N=640 f32-i8-f32-to-f32+a_format=none+b_format=row+a-pitched f32-i8-f32-to-f32+a_format=none+b_format=row+a-transposed f32-i8-f32-to-f32+a_format=none+b_format=row+b-pitched
      f32-i8-f32-to-f32+a_format=none+b_format=row+b-transposed f32-i8-f32-to-f32+a_format=none+b_format=row+b_scales-pitched f32-i8-f32-to-f32+a_format=none+b_format=row+a-pitched+long-rows f32-i8-f32-to-f32+a_format=none+b_format=row+b-pitched+long-rows
      f32-i8-f32-to-f32+a_format=none+b_format=row+special f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+M=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+M=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+M=640
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+K=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+K=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+K=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+N=131
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+N=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+N=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+a-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+a-transposed
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+b-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+b-transposed f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+b_scales-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+a-pitched+long-rows
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+b-pitched+long-rows f32-e4m3fn-f32-to-f32+a_format=none+b_format=1x128+special f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+M=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+M=272
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+M=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+K=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+K=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+K=640
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+N=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+N=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+N=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+a-pitched
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+a-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+b-pitched f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+b-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+b_scales-pitched
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+a-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+b-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=1x128+special
      f32-i8-f32-to-f32+a_format=none+b_format=1x128+M=131 f32-i8-f32-to-f32+a_format=none+b_format=1x128+M=272 f32-i8-f32-to-f32+a_format=none+b_format=1x128+M=640 f32-i8-f32-to-f32+a_format=none+b_format=1x128+K=131
      f32-i8-f32-to-f32+a_format=none+b_format=1x128+K=272 f32-i8-f32-to-f32+a_format=none+b_format=1x128+K=640 f32-i8-f32-to-f32+a_format=none+b_format=1x128+N=131 f32-i8-f32-to-f32+a_format=none+b_format=1x128+N=272
      f32-i8-f32-to-f32+a_format=none+b_format=1x128+N=640 f32-i8-f32-to-f32+a_format=none+b_format=1x128+a-pitched f32-i8-f32-to-f32+a_format=none+b_format=1x128+a-transposed f32-i8-f32-to-f32+a_format=none+b_format=1x128+b-pitched
      f32-i8-f32-to-f32+a_format=none+b_format=1x128+b-transposed f32-i8-f32-to-f32+a_format=none+b_format=1x128+b_scales-pitched f32-i8-f32-to-f32+a_format=none+b_format=1x128+a-pitched+long-rows f32-i8-f32-to-f32+a_format=none+b_format=1x128+b-pitched+long-rows
      f32-i8-f32-to-f32+a_format=none+b_format=1x128+special f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+M=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+M=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+M=640
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+K=131 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+K=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+K=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+N=131
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+N=272 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+N=640 f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+a-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+a-transposed
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+b-pitched f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+b-transposed f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+b_scales-pitched
      f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+a-pitched+long-rows f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+b-pitched+long-rows f32-e4m3fn-f32-to-f32+a_format=none+b_format=128x128+special
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+M=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+M=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+M=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+K=131
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+K=272 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+K=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+N=131 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+N=272
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+N=640 f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+a-pitched f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+a-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+b-pitched
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+b-transposed f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+b_scales-pitched f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+a-pitched+long-rows
      f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+b-pitched+long-rows f32-e4m3fnuz-f32-to-f32+a_format=none+b_format=128x128+special f32-i8-f32-to-f32+a_format=none+b_format=128x128+M=131 f32-i8-f32-to-f32+a_format=none+b_format=128x128+M=272
      f32-i8-f32-to-f32+a_format=none+b_format=128x128+M=640 f32-i8-f32-to-f32+a_format=none+b_format=128x128+K=131 f32-i8-f32-to-f32+a_format=none+b_format=128x128+K=272 f32-i8-f32-to-f32+a_format=none+b_format=128x128+K=640
      f32-i8-f32-to-f32+a_format=none+b_format=128x128+N=131 f32-i8-f32-to-f32+a_format=none+b_format=128x128+N=272 f32-i8-f32-to-f32+a_format=none+b_format=128x128+N=640 f32-i8-f32-to-f32+a_format=none+b_format=128x128+a-pitched
      f32-i8-f32-to-f32+a_format=none+b_format=128x128+a-transposed f32-i8-f32-to-f32+a_format=none+b_format=128x128+b-pitched f32-i8-f32-to-f32+a_format=none+b_format=128x128+b-transposed f32-i8-f32-to-f32+a_format=none+b_format=128x128+b_scales-pitched
      f32-i8-f32-to-f32+a_format=none+b_format=128x128+a-pitched+long-rows f32-i8-f32-to-f32+a_format=none+b_format=128x128+b-pitched+long-rows f32-i8-f32-to-f32+a_format=none+b_format=128x128+special f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+M=131
      f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+M=272 f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+M=640 f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+K=131 f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+K=272
      f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+K=640 f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+N=131 f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+N=272 f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+N=640
      f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+a-pitched f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+a-transposed f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+b-pitched f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+b-transposed
      f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+b_scales-pitched f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+a-pitched+long-rows f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+b-pitched+long-rows
      f32-e4m3fn-e8m0-to-f32+a_format=none+b_format=mx+special f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+M=131 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+M=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+M=640
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+K=131 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+K=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+K=640 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+N=131
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+N=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+N=640 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+a-transposed
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+b-transposed f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+b_scales-pitched
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+b_zero_points-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched+long-rows f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched+long-rows
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g32+special f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+M=131 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+M=272 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+M=640
      f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+K=131 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+K=272 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+K=640 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+N=131
      f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+N=272 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+N=640 f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+a-transposed
      f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+b-transposed f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+b_scales-pitched
      f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+b_zero_points-pitched f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched+long-rows f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched+long-rows
      f32-u8-f16-u8-to-f32+a_format=none+b_format=int4-g32+special f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+M=131 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+M=272 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+M=640
      f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+K=131 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+K=272 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+K=640 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+N=131
      f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+N=272 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+N=640 f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+a-transposed
      f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b-transposed f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b_scales-pitched
      f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b_zero_points-pitched f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched+long-rows f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched+long-rows
      f32-u8-bf16-u8-to-f32+a_format=none+b_format=int4-g32+special f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+M=131 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+M=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+M=640
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+K=131 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+K=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+K=640 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+N=131
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+N=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+N=640 f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+a-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+a-transposed
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+b-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+b-transposed f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+b_scales-pitched
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+b_zero_points-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+a-pitched+long-rows f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+b-pitched+long-rows
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int4-g128+special f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+M=131 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+M=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+M=640
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+K=131 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+K=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+K=640 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+N=131
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+N=272 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+N=640 f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+a-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+a-transposed
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+b-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+b-transposed f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+b_scales-pitched
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+b_zero_points-pitched f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+a-pitched+long-rows f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+b-pitched+long-rows
      f32-u8-f32-u8-to-f32+a_format=none+b_format=int8-g128+special
    llm/shapes/block_scaled_matmul/f16/pairs: f16-to-f16+a_format=none+b_format=none+M=131 f16-to-f16+a_format=none+b_format=none+M=272 f16-to-f16+a_format=none+b_format=none+M=640 f16-to-f16+a_format=none+b_format=none+K=131
      f16-to-f16+a_format=none+b_format=none+K=272 f16-to-f16+a_format=none+b_format=none+K=640 f16-to-f16+a_format=none+b_format=none+N=131 f16-to-f16+a_format=none+b_format=none+N=272 f16-to-f16+a_format=none+b_format=none+N=640
      f16-to-f16+a_format=none+b_format=none+a-pitched f16-to-f16+a_format=none+b_format=none+a-transposed f16-to-f16+a_format=none+b_format=none+b-pitched f16-to-f16+a_format=none+b_format=none+b-transposed
      f16-to-f16+a_format=none+b_format=none+a-pitched+long-rows f16-to-f16+a_format=none+b_format=none+b-pitched+long-rows f16-to-f16+a_format=none+b_format=none+special f16-to-f32+a_format=none+b_format=none+M=131
      f16-to-f32+a_format=none+b_format=none+M=272 f16-to-f32+a_format=none+b_format=none+M=640 f16-to-f32+a_format=none+b_format=none+K=131 f16-to-f32+a_format=none+b_format=none+K=272 f16-to-f32+a_format=none+b_format=none+K=640
      f16-to-f32+a_format=none+b_format=none+N=131 f16-to-f32+a_format=none+b_format=none+N=272 f16-to-f32+a_format=none+b_format=none+N=640 f16-to-f32+a_format=none+b_format=none+a-pitched f16-to-f32+a_format=none+b_format=none+a-transposed
      f16-to-f32+a_format=none+b_format=none+b-pitched f16-to-f32+a_format=none+b_format=none+b-transposed f16-to-f32+a_format=none+b_format=none+a-pitched+long-rows f16-to-f32+a_format=none+b_format=none+b-pitched+long-rows
      f16-to-f32+a_format=none+b_format=none+special f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+M=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+M=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+M=640
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+K=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+K=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+K=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+N=131
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+N=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+N=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+a-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+a-transposed
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+b-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+b-transposed f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+b_scales-pitched
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+a-pitched+long-rows f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+b-pitched+long-rows f16-e4m3fn-f32-to-f16+a_format=none+b_format=tensor+special
      f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+M=131 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+M=272 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+M=640 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+K=131
      f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+K=272 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+K=640 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+N=131 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+N=272
      f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+N=640 f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+a-pitched f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+a-transposed f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+b-pitched
      f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+b-transposed f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+b_scales-pitched f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+a-pitched+long-rows
      f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+b-pitched+long-rows f16-e4m3fnuz-f32-to-f16+a_format=none+b_format=tensor+special f16-i8-f32-to-f16+a_format=none+b_format=tensor+M=131 f16-i8-f32-to-f16+a_format=none+b_format=tensor+M=272
      f16-i8-f32-to-f16+a_format=none+b_format=tensor+M=640 f16-i8-f32-to-f16+a_format=none+b_format=tensor+K=131 f16-i8-f32-to-f16+a_format=none+b_format=tensor+K=272 f16-i8-f32-to-f16+a_format=none+b_format=tensor+K=640
      f16-i8-f32-to-f16+a_format=none+b_format=tensor+N=131 f16-i8-f32-to-f16+a_format=none+b_format=tensor+N=272 f16-i8-f32-to-f16+a_format=none+b_format=tensor+N=640 f16-i8-f32-to-f16+a_format=none+b_format=tensor+a-pitched
      f16-i8-f32-to-f16+a_format=none+b_format=tensor+a-transposed f16-i8-f32-to-f16+a_format=none+b_format=tensor+b-pitched f16-i8-f32-to-f16+a_format=none+b_format=tensor+b-transposed f16-i8-f32-to-f16+a_format=none+b_format=tensor+b_scales-pitched
      f16-i8-f32-to-f16+a_format=none+b_format=tensor+a-pitched+long-rows f16-i8-f32-to-f16+a_format=none+b_format=tensor+b-pitched+long-rows f16-i8-f32-to-f16+a_format=none+b_format=tensor+special f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+M=131
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+M=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+M=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+K=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+K=272
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+K=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+N=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+N=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+N=640
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+a-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+a-transposed f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+b-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+b-transposed
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+b_scales-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+a-pitched+long-rows f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+b-pitched+long-rows
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=row+special f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+M=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+M=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+M=640
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+K=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+K=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+K=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+N=131
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+N=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+N=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+a-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+a-transposed
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+b-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+b-transposed f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+b_scales-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+a-pitched+long-rows
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+b-pitched+long-rows f16-e4m3fn-f32-to-f16+a_format=none+b_format=1x128+special f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+M=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+M=272
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+M=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+K=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+K=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+K=640
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+N=131 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+N=272 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+N=640 f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+a-pitched
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+a-transposed f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+b-pitched f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+b-transposed f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+b_scales-pitched
      f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+a-pitched+long-rows f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+b-pitched+long-rows f16-e4m3fn-f32-to-f16+a_format=none+b_format=128x128+special
      f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+M=131 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+M=272 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+M=640 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+K=131
      f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+K=272 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+K=640 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+N=131 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+N=272
      f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+N=640 f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+a-pitched f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+a-transposed f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+b-pitched
      f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+b-transposed f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+b_scales-pitched f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+a-pitched+long-rows
      f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+b-pitched+long-rows f16-e4m3fn-e8m0-to-f16+a_format=none+b_format=mx+special f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+M=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+M=272
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+M=640 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+K=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+K=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+K=640
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+N=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+N=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+N=640 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+a-pitched
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+a-transposed f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+b-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+b-transposed f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+b_scales-pitched
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+b_zero_points-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+a-pitched+long-rows f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+b-pitched+long-rows
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g32+special f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+M=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+M=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+M=640
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+K=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+K=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+K=640 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+N=131
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+N=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+N=640 f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+a-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+a-transposed
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+b-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+b-transposed f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+b_scales-pitched
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+b_zero_points-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+a-pitched+long-rows f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+b-pitched+long-rows
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int4-g128+special f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+M=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+M=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+M=640
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+K=131 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+K=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+K=640 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+N=131
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+N=272 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+N=640 f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+a-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+a-transposed
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+b-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+b-transposed f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+b_scales-pitched
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+b_zero_points-pitched f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+a-pitched+long-rows f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+b-pitched+long-rows
      f16-u8-f32-u8-to-f16+a_format=none+b_format=int8-g128+special
    llm/shapes/block_scaled_matmul/bf16/pairs: bf16-to-bf16+a_format=none+b_format=none+M=131 bf16-to-bf16+a_format=none+b_format=none+M=272 bf16-to-bf16+a_format=none+b_format=none+M=640 bf16-to-bf16+a_format=none+b_format=none+K=131
      bf16-to-bf16+a_format=none+b_format=none+K=272 bf16-to-bf16+a_format=none+b_format=none+K=640 bf16-to-bf16+a_format=none+b_format=none+N=131 bf16-to-bf16+a_format=none+b_format=none+N=272 bf16-to-bf16+a_format=none+b_format=none+N=640
      bf16-to-bf16+a_format=none+b_format=none+a-pitched bf16-to-bf16+a_format=none+b_format=none+a-transposed bf16-to-bf16+a_format=none+b_format=none+b-pitched bf16-to-bf16+a_format=none+b_format=none+b-transposed
      bf16-to-bf16+a_format=none+b_format=none+a-pitched+long-rows bf16-to-bf16+a_format=none+b_format=none+b-pitched+long-rows bf16-to-bf16+a_format=none+b_format=none+special bf16-to-f32+a_format=none+b_format=none+M=131
      bf16-to-f32+a_format=none+b_format=none+M=272 bf16-to-f32+a_format=none+b_format=none+M=640 bf16-to-f32+a_format=none+b_format=none+K=131 bf16-to-f32+a_format=none+b_format=none+K=272 bf16-to-f32+a_format=none+b_format=none+K=640
      bf16-to-f32+a_format=none+b_format=none+N=131 bf16-to-f32+a_format=none+b_format=none+N=272 bf16-to-f32+a_format=none+b_format=none+N=640 bf16-to-f32+a_format=none+b_format=none+a-pitched bf16-to-f32+a_format=none+b_format=none+a-transposed
      bf16-to-f32+a_format=none+b_format=none+b-pitched bf16-to-f32+a_format=none+b_format=none+b-transposed bf16-to-f32+a_format=none+b_format=none+a-pitched+long-rows bf16-to-f32+a_format=none+b_format=none+b-pitched+long-rows
      bf16-to-f32+a_format=none+b_format=none+special bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+M=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+M=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+M=640
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+K=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+K=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+K=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+N=131
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+N=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+N=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+a-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+a-transposed
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+b-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+b-transposed bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+b_scales-pitched
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+a-pitched+long-rows bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+b-pitched+long-rows bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=tensor+special
      bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+M=131 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+M=272 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+M=640 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+K=131
      bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+K=272 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+K=640 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+N=131 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+N=272
      bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+N=640 bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+a-pitched bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+a-transposed
      bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+b-pitched bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+b-transposed bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+b_scales-pitched
      bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+a-pitched+long-rows bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+b-pitched+long-rows bf16-e4m3fnuz-f32-to-bf16+a_format=none+b_format=tensor+special
      bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+M=131 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+M=272 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+M=640 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+K=131
      bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+K=272 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+K=640 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+N=131 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+N=272
      bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+N=640 bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+a-pitched bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+a-transposed bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+b-pitched
      bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+b-transposed bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+b_scales-pitched bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+a-pitched+long-rows
      bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+b-pitched+long-rows bf16-i8-f32-to-bf16+a_format=none+b_format=tensor+special bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+M=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+M=272
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+M=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+K=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+K=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+K=640
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+N=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+N=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+N=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+a-pitched
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+a-transposed bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+b-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+b-transposed bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+b_scales-pitched
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+a-pitched+long-rows bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+b-pitched+long-rows bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=row+special
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+M=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+M=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+M=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+K=131
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+K=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+K=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+N=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+N=272
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+N=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+a-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+a-transposed bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+b-pitched
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+b-transposed bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+b_scales-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+a-pitched+long-rows
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+b-pitched+long-rows bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=1x128+special bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+M=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+M=272
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+M=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+K=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+K=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+K=640
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+N=131 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+N=272 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+N=640 bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+a-pitched
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+a-transposed bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+b-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+b-transposed
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+b_scales-pitched bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+a-pitched+long-rows bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+b-pitched+long-rows
      bf16-e4m3fn-f32-to-bf16+a_format=none+b_format=128x128+special bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+M=131 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+M=272 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+M=640
      bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+K=131 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+K=272 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+K=640 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+N=131
      bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+N=272 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+N=640 bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+a-pitched bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+a-transposed
      bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+b-pitched bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+b-transposed bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+b_scales-pitched bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+a-pitched+long-rows
      bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+b-pitched+long-rows bf16-e4m3fn-e8m0-to-bf16+a_format=none+b_format=mx+special bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+M=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+M=272
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+M=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+K=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+K=272 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+K=640
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+N=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+N=272 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+N=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+a-pitched
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+a-transposed bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b-transposed
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b_scales-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b_zero_points-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+a-pitched+long-rows
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b-pitched+long-rows bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g32+special bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+M=131
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+M=272 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+M=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+K=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+K=272
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+K=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+N=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+N=272 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+N=640
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+a-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+a-transposed bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b-pitched
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b-transposed bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b_scales-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b_zero_points-pitched
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+a-pitched+long-rows bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b-pitched+long-rows bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int4-g128+special
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+M=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+M=272 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+M=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+K=131
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+K=272 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+K=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+N=131 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+N=272
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+N=640 bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+a-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+a-transposed
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b-transposed bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b_scales-pitched
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b_zero_points-pitched bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+a-pitched+long-rows bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b-pitched+long-rows
      bf16-u8-f32-u8-to-bf16+a_format=none+b_format=int8-g128+special
    llm/shapes/block_scaled_matmul/u8/pairs: '*'
    llm/shapes/grouped_matmul/f32/pairs: f32-f32-i32-to-f32+a_format=none+b_format=none+M=131 f32-f32-i32-to-f32+a_format=none+b_format=none+M=272 f32-f32-i32-to-f32+a_format=none+b_format=none+M=640 f32-f32-i32-to-f32+a_format=none+b_format=none+K=131
      f32-f32-i32-to-f32+a_format=none+b_format=none+K=272 f32-f32-i32-to-f32+a_format=none+b_format=none+K=640 f32-f32-i32-to-f32+a_format=none+b_format=none+G=131 f32-f32-i32-to-f32+a_format=none+b_format=none+G=272
      f32-f32-i32-to-f32+a_format=none+b_format=none+G=640 f32-f32-i32-to-f32+a_format=none+b_format=none+N=131 f32-f32-i32-to-f32+a_format=none+b_format=none+N=272 f32-f32-i32-to-f32+a_format=none+b_format=none+N=640
      f32-f32-i32-to-f32+a_format=none+b_format=none+a-pitched f32-f32-i32-to-f32+a_format=none+b_format=none+a-transposed f32-f32-i32-to-f32+a_format=none+b_format=none+a-padded f32-f32-i32-to-f32+a_format=none+b_format=none+a-stepped
      f32-f32-i32-to-f32+a_format=none+b_format=none+a-offset f32-f32-i32-to-f32+a_format=none+b_format=none+b-pitched f32-f32-i32-to-f32+a_format=none+b_format=none+b-transposed f32-f32-i32-to-f32+a_format=none+b_format=none+b-padded
      f32-f32-i32-to-f32+a_format=none+b_format=none+b-stepped f32-f32-i32-to-f32+a_format=none+b_format=none+b-offset f32-f32-i32-to-f32+a_format=none+b_format=none+ends-stepped f32-f32-i32-to-f32+a_format=none+b_format=none+a-pitched+long-rows
      f32-f32-i32-to-f32+a_format=none+b_format=none+b-pitched+long-rows f32-f32-i32-to-f32+a_format=none+b_format=none+special f32-f32-i32-to-f32+a_format=none+b_format=none+tiny-scales f32-f32-i32-to-f32+a_format=none+b_format=none+tiny-b-scales
      f32-f32-i32-to-f32+a_format=none+b_format=none+zero-scales f32-f32-i32-to-f32+a_format=none+b_format=none+spread-scales f32-f32-i32-to-f32+a_format=none+b_format=none+garbage f32-f32-i32-to-f32+a_format=none+b_format=none+every-count
      f32-f32-i32-to-f32+a_format=none+b_format=none+one-group f32-f32-i32-to-f32+a_format=none+b_format=none+a-large f32-f32-i32-to-f32+a_format=none+b_format=none+b-large f32-f32-i64-to-f32+a_format=none+b_format=none+M=131
      f32-f32-i64-to-f32+a_format=none+b_format=none+M=272 f32-f32-i64-to-f32+a_format=none+b_format=none+M=640 f32-f32-i64-to-f32+a_format=none+b_format=none+K=131 f32-f32-i64-to-f32+a_format=none+b_format=none+K=272
      f32-f32-i64-to-f32+a_format=none+b_format=none+K=640 f32-f32-i64-to-f32+a_format=none+b_format=none+G=131 f32-f32-i64-to-f32+a_format=none+b_format=none+G=272 f32-f32-i64-to-f32+a_format=none+b_format=none+G=640
      f32-f32-i64-to-f32+a_format=none+b_format=none+N=131 f32-f32-i64-to-f32+a_format=none+b_format=none+N=272 f32-f32-i64-to-f32+a_format=none+b_format=none+N=640 f32-f32-i64-to-f32+a_format=none+b_format=none+a-pitched
      f32-f32-i64-to-f32+a_format=none+b_format=none+a-transposed f32-f32-i64-to-f32+a_format=none+b_format=none+b-pitched f32-f32-i64-to-f32+a_format=none+b_format=none+b-transposed f32-f32-i64-to-f32+a_format=none+b_format=none+ends-stepped
      f32-f32-i64-to-f32+a_format=none+b_format=none+a-pitched+long-rows f32-f32-i64-to-f32+a_format=none+b_format=none+b-pitched+long-rows f32-f32-i64-to-f32+a_format=none+b_format=none+special f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+M=131
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+M=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+K=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+K=272
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+G=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+G=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+G=640
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+N=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+N=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+N=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+a-pitched
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+a-transposed f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+b-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+b-transposed
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+ends-stepped f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=tensor+special f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+M=131
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+M=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+K=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+K=272
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+G=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+G=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+G=640
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+N=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+N=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+N=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+a-pitched
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+a-transposed f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+b-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+b-transposed
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+ends-stepped f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=tensor+special f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+M=131
      f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+M=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+K=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+K=272
      f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+G=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+G=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+G=640
      f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+N=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+N=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+N=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+a-pitched
      f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+a-transposed f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+b-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+b-transposed f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+ends-stepped
      f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows
      f32-i8-i32-f32-to-f32+a_format=none+b_format=tensor+special f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+M=131 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+M=272 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+M=640
      f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+K=131 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+K=272 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+K=640 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+G=131
      f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+G=272 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+G=640 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+N=131 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+N=272
      f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+N=640 f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+a-pitched f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+a-transposed
      f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+b-pitched f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+b-transposed f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+ends-stepped
      f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+b_scales-pitched f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+a-pitched+long-rows f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+b-pitched+long-rows
      f32-e4m3fn-i64-f32-to-f32+a_format=none+b_format=tensor+special f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+M=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+M=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+M=640
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+K=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+K=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+K=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+G=131
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+G=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+G=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+N=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+N=272
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+N=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+a-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+a-transposed f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+b-pitched
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+b-transposed f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+ends-stepped f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+b_scales-pitched
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+a-pitched+long-rows f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+b-pitched+long-rows f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=row+special
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+M=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+M=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+M=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+K=131
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+K=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+K=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+G=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+G=272
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+G=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+N=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+N=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+N=640
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+a-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+a-transposed f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+b-pitched
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+b-transposed f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+ends-stepped f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+b_scales-pitched
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+a-pitched+long-rows f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+b-pitched+long-rows f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=row+special
      f32-i8-i32-f32-to-f32+a_format=none+b_format=row+M=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+M=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+M=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+K=131
      f32-i8-i32-f32-to-f32+a_format=none+b_format=row+K=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+K=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+G=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+G=272
      f32-i8-i32-f32-to-f32+a_format=none+b_format=row+G=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+N=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+N=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=row+N=640
      f32-i8-i32-f32-to-f32+a_format=none+b_format=row+a-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=row+a-transposed f32-i8-i32-f32-to-f32+a_format=none+b_format=row+b-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=row+b-transposed
      f32-i8-i32-f32-to-f32+a_format=none+b_format=row+ends-stepped f32-i8-i32-f32-to-f32+a_format=none+b_format=row+b_scales-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=row+a-pitched+long-rows
      f32-i8-i32-f32-to-f32+a_format=none+b_format=row+b-pitched+long-rows f32-i8-i32-f32-to-f32+a_format=none+b_format=row+special f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+M=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+M=272
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+M=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+K=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+K=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+K=640
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+G=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+G=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+G=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+N=131
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+N=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+N=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+a-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+a-transposed
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+b-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+b-transposed f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+ends-stepped
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+b_scales-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+a-pitched+long-rows f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+b-pitched+long-rows
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=1x128+special f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+M=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+M=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+M=640
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+K=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+K=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+K=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+G=131
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+G=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+G=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+N=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+N=272
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+N=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+a-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+a-transposed
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+b-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+b-transposed f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+ends-stepped
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+b_scales-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+a-pitched+long-rows f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+b-pitched+long-rows
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=1x128+special f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+M=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+M=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+M=640
      f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+K=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+K=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+K=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+G=131
      f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+G=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+G=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+N=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+N=272
      f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+N=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+a-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+a-transposed f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+b-pitched
      f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+b-transposed f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+ends-stepped f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+b_scales-pitched
      f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+a-pitched+long-rows f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+b-pitched+long-rows f32-i8-i32-f32-to-f32+a_format=none+b_format=1x128+special
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+M=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+M=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+M=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+K=131
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+K=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+K=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+G=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+G=272
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+G=640 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+N=131 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+N=272 f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+N=640
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+a-pitched f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+a-transposed f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+b-pitched
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+b-transposed f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+ends-stepped f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+b_scales-pitched
      f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+a-pitched+long-rows f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+b-pitched+long-rows f32-e4m3fn-i32-f32-to-f32+a_format=none+b_format=128x128+special
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+M=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+M=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+M=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+K=131
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+K=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+K=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+G=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+G=272
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+G=640 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+N=131 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+N=272 f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+N=640
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+a-pitched f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+a-transposed f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+b-pitched
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+b-transposed f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+ends-stepped f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+b_scales-pitched
      f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+a-pitched+long-rows f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+b-pitched+long-rows f32-e4m3fnuz-i32-f32-to-f32+a_format=none+b_format=128x128+special
      f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+M=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+M=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+M=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+K=131
      f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+K=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+K=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+G=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+G=272
      f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+G=640 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+N=131 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+N=272 f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+N=640
      f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+a-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+a-transposed f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+b-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+b-transposed
      f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+ends-stepped f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+b_scales-pitched f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+a-pitched+long-rows
      f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+b-pitched+long-rows f32-i8-i32-f32-to-f32+a_format=none+b_format=128x128+special f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+M=131 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+M=272
      f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+M=640 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+K=131 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+K=272 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+K=640
      f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+G=131 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+G=272 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+G=640 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+N=131
      f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+N=272 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+N=640 f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+a-pitched f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+a-transposed
      f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+b-pitched f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+b-transposed f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+ends-stepped f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+b_scales-pitched
      f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+a-pitched+long-rows f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+b-pitched+long-rows f32-e4m3fn-i32-e8m0-to-f32+a_format=none+b_format=mx+special
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+M=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+M=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+M=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+K=131
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+K=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+K=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+G=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+G=272
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+G=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+N=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+N=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+N=640
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+a-transposed f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+b-transposed f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+ends-stepped f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+b_scales-pitched
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+b_zero_points-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched+long-rows f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched+long-rows
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g32+special f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+M=131 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+M=272 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+M=640
      f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+K=131 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+K=272 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+K=640 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+G=131
      f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+G=272 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+G=640 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+N=131 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+N=272
      f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+N=640 f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+a-transposed
      f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+b-transposed f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+ends-stepped
      f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+b_scales-pitched f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+b_zero_points-pitched f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched+long-rows
      f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched+long-rows f32-u8-i32-f16-u8-to-f32+a_format=none+b_format=int4-g32+special f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+M=131
      f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+M=272 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+M=640 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+K=131 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+K=272
      f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+K=640 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+G=131 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+G=272 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+G=640
      f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+N=131 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+N=272 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+N=640 f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched
      f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+a-transposed f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b-transposed
      f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+ends-stepped f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b_scales-pitched f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b_zero_points-pitched
      f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+a-pitched+long-rows f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+b-pitched+long-rows f32-u8-i32-bf16-u8-to-f32+a_format=none+b_format=int4-g32+special
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+M=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+M=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+M=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+K=131
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+K=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+K=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+G=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+G=272
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+G=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+N=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+N=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+N=640
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+a-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+a-transposed f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+b-pitched
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+b-transposed f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+ends-stepped f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+b_scales-pitched
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+b_zero_points-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+a-pitched+long-rows f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+b-pitched+long-rows
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int4-g128+special f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+M=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+M=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+M=640
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+K=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+K=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+K=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+G=131
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+G=272 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+G=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+N=131 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+N=272
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+N=640 f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+a-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+a-transposed
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+b-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+b-transposed f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+ends-stepped
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+b_scales-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+b_zero_points-pitched f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+a-pitched+long-rows
      f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+b-pitched+long-rows f32-u8-i32-f32-u8-to-f32+a_format=none+b_format=int8-g128+special
    llm/shapes/grouped_matmul/f16/pairs: f16-f16-i32-to-f16+a_format=none+b_format=none+M=131 f16-f16-i32-to-f16+a_format=none+b_format=none+M=272 f16-f16-i32-to-f16+a_format=none+b_format=none+M=640 f16-f16-i32-to-f16+a_format=none+b_format=none+K=131
      f16-f16-i32-to-f16+a_format=none+b_format=none+K=272 f16-f16-i32-to-f16+a_format=none+b_format=none+K=640 f16-f16-i32-to-f16+a_format=none+b_format=none+G=131 f16-f16-i32-to-f16+a_format=none+b_format=none+G=272
      f16-f16-i32-to-f16+a_format=none+b_format=none+G=640 f16-f16-i32-to-f16+a_format=none+b_format=none+N=131 f16-f16-i32-to-f16+a_format=none+b_format=none+N=272 f16-f16-i32-to-f16+a_format=none+b_format=none+N=640
      f16-f16-i32-to-f16+a_format=none+b_format=none+a-pitched f16-f16-i32-to-f16+a_format=none+b_format=none+a-transposed f16-f16-i32-to-f16+a_format=none+b_format=none+a-padded f16-f16-i32-to-f16+a_format=none+b_format=none+a-stepped
      f16-f16-i32-to-f16+a_format=none+b_format=none+a-offset f16-f16-i32-to-f16+a_format=none+b_format=none+b-pitched f16-f16-i32-to-f16+a_format=none+b_format=none+b-transposed f16-f16-i32-to-f16+a_format=none+b_format=none+b-padded
      f16-f16-i32-to-f16+a_format=none+b_format=none+b-stepped f16-f16-i32-to-f16+a_format=none+b_format=none+b-offset f16-f16-i32-to-f16+a_format=none+b_format=none+ends-stepped f16-f16-i32-to-f16+a_format=none+b_format=none+a-pitched+long-rows
      f16-f16-i32-to-f16+a_format=none+b_format=none+b-pitched+long-rows f16-f16-i32-to-f16+a_format=none+b_format=none+special f16-f16-i32-to-f16+a_format=none+b_format=none+tiny-scales f16-f16-i32-to-f16+a_format=none+b_format=none+tiny-b-scales
      f16-f16-i32-to-f16+a_format=none+b_format=none+zero-scales f16-f16-i32-to-f16+a_format=none+b_format=none+spread-scales f16-f16-i32-to-f16+a_format=none+b_format=none+garbage f16-f16-i32-to-f16+a_format=none+b_format=none+every-count
      f16-f16-i32-to-f16+a_format=none+b_format=none+one-group f16-f16-i32-to-f16+a_format=none+b_format=none+a-large f16-f16-i32-to-f16+a_format=none+b_format=none+b-large f16-f16-i32-to-f32+a_format=none+b_format=none+M=131
      f16-f16-i32-to-f32+a_format=none+b_format=none+M=272 f16-f16-i32-to-f32+a_format=none+b_format=none+M=640 f16-f16-i32-to-f32+a_format=none+b_format=none+K=131 f16-f16-i32-to-f32+a_format=none+b_format=none+K=272
      f16-f16-i32-to-f32+a_format=none+b_format=none+K=640 f16-f16-i32-to-f32+a_format=none+b_format=none+G=131 f16-f16-i32-to-f32+a_format=none+b_format=none+G=272 f16-f16-i32-to-f32+a_format=none+b_format=none+G=640
      f16-f16-i32-to-f32+a_format=none+b_format=none+N=131 f16-f16-i32-to-f32+a_format=none+b_format=none+N=272 f16-f16-i32-to-f32+a_format=none+b_format=none+N=640 f16-f16-i32-to-f32+a_format=none+b_format=none+a-pitched
      f16-f16-i32-to-f32+a_format=none+b_format=none+a-transposed f16-f16-i32-to-f32+a_format=none+b_format=none+b-pitched f16-f16-i32-to-f32+a_format=none+b_format=none+b-transposed f16-f16-i32-to-f32+a_format=none+b_format=none+ends-stepped
      f16-f16-i32-to-f32+a_format=none+b_format=none+a-pitched+long-rows f16-f16-i32-to-f32+a_format=none+b_format=none+b-pitched+long-rows f16-f16-i32-to-f32+a_format=none+b_format=none+special f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+M=131
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+M=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+M=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+K=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+K=272
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+K=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+G=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+G=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+G=640
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+N=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+N=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+N=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+a-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+a-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+b-pitched f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+b-transposed
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+ends-stepped f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+b_scales-pitched f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+a-pitched+long-rows
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+b-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=tensor+special f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+M=131
      f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+M=272 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+M=640 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+K=131 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+K=272
      f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+K=640 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+G=131 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+G=272 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+G=640
      f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+N=131 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+N=272 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+N=640 f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+a-pitched
      f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+a-transposed f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+b-pitched f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+b-transposed
      f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+ends-stepped f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+b_scales-pitched f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+a-pitched+long-rows
      f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+b-pitched+long-rows f16-e4m3fnuz-i32-f32-to-f16+a_format=none+b_format=tensor+special f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+M=131
      f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+M=272 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+M=640 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+K=131 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+K=272
      f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+K=640 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+G=131 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+G=272 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+G=640
      f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+N=131 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+N=272 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+N=640 f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+a-pitched
      f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+a-transposed f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+b-pitched f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+b-transposed f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+ends-stepped
      f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+b_scales-pitched f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+a-pitched+long-rows f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+b-pitched+long-rows
      f16-i8-i32-f32-to-f16+a_format=none+b_format=tensor+special f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+M=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+M=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+M=640
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+K=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+K=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+K=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+G=131
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+G=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+G=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+N=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+N=272
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+N=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+a-pitched f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+a-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+b-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+b-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+ends-stepped f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+b_scales-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+a-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+b-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=row+special
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+M=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+M=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+M=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+K=131
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+K=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+K=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+G=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+G=272
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+G=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+N=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+N=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+N=640
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+a-pitched f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+a-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+b-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+b-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+ends-stepped f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+b_scales-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+a-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+b-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=1x128+special
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+M=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+M=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+M=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+K=131
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+K=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+K=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+G=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+G=272
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+G=640 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+N=131 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+N=272 f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+N=640
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+a-pitched f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+a-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+b-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+b-transposed f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+ends-stepped f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+b_scales-pitched
      f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+a-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+b-pitched+long-rows f16-e4m3fn-i32-f32-to-f16+a_format=none+b_format=128x128+special
      f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+M=131 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+M=272 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+M=640 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+K=131
      f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+K=272 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+K=640 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+G=131 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+G=272
      f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+G=640 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+N=131 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+N=272 f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+N=640
      f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+a-pitched f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+a-transposed f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+b-pitched f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+b-transposed
      f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+ends-stepped f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+b_scales-pitched f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+a-pitched+long-rows
      f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+b-pitched+long-rows f16-e4m3fn-i32-e8m0-to-f16+a_format=none+b_format=mx+special f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+M=131
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+M=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+M=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+K=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+K=272
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+K=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+G=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+G=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+G=640
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+N=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+N=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+N=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+a-pitched
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+a-transposed f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+b-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+b-transposed
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+ends-stepped f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+b_scales-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+b_zero_points-pitched
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+a-pitched+long-rows f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+b-pitched+long-rows f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g32+special
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+M=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+M=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+M=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+K=131
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+K=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+K=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+G=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+G=272
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+G=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+N=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+N=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+N=640
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+a-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+a-transposed f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+b-pitched
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+b-transposed f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+ends-stepped f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+b_scales-pitched
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+b_zero_points-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+a-pitched+long-rows f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+b-pitched+long-rows
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int4-g128+special f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+M=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+M=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+M=640
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+K=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+K=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+K=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+G=131
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+G=272 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+G=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+N=131 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+N=272
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+N=640 f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+a-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+a-transposed
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+b-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+b-transposed f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+ends-stepped
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+b_scales-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+b_zero_points-pitched f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+a-pitched+long-rows
      f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+b-pitched+long-rows f16-u8-i32-f32-u8-to-f16+a_format=none+b_format=int8-g128+special
    llm/shapes/grouped_matmul/bf16/pairs: bf16-bf16-i32-to-bf16+a_format=none+b_format=none+M=131 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+M=272 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+M=640
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+K=131 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+K=272 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+K=640 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+G=131
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+G=272 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+G=640 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+N=131 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+N=272
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+N=640 bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-pitched bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-transposed bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-padded
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-stepped bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-offset bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-pitched bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-transposed
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-padded bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-stepped bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-offset bf16-bf16-i32-to-bf16+a_format=none+b_format=none+ends-stepped
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-pitched+long-rows bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-pitched+long-rows bf16-bf16-i32-to-bf16+a_format=none+b_format=none+special
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+tiny-scales bf16-bf16-i32-to-bf16+a_format=none+b_format=none+tiny-b-scales bf16-bf16-i32-to-bf16+a_format=none+b_format=none+zero-scales bf16-bf16-i32-to-bf16+a_format=none+b_format=none+spread-scales
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+garbage bf16-bf16-i32-to-bf16+a_format=none+b_format=none+every-count bf16-bf16-i32-to-bf16+a_format=none+b_format=none+one-group bf16-bf16-i32-to-bf16+a_format=none+b_format=none+a-large
      bf16-bf16-i32-to-bf16+a_format=none+b_format=none+b-large bf16-bf16-i32-to-f32+a_format=none+b_format=none+M=131 bf16-bf16-i32-to-f32+a_format=none+b_format=none+M=272 bf16-bf16-i32-to-f32+a_format=none+b_format=none+M=640
      bf16-bf16-i32-to-f32+a_format=none+b_format=none+K=131 bf16-bf16-i32-to-f32+a_format=none+b_format=none+K=272 bf16-bf16-i32-to-f32+a_format=none+b_format=none+K=640 bf16-bf16-i32-to-f32+a_format=none+b_format=none+G=131
      bf16-bf16-i32-to-f32+a_format=none+b_format=none+G=272 bf16-bf16-i32-to-f32+a_format=none+b_format=none+G=640 bf16-bf16-i32-to-f32+a_format=none+b_format=none+N=131 bf16-bf16-i32-to-f32+a_format=none+b_format=none+N=272
      bf16-bf16-i32-to-f32+a_format=none+b_format=none+N=640 bf16-bf16-i32-to-f32+a_format=none+b_format=none+a-pitched bf16-bf16-i32-to-f32+a_format=none+b_format=none+a-transposed bf16-bf16-i32-to-f32+a_format=none+b_format=none+b-pitched
      bf16-bf16-i32-to-f32+a_format=none+b_format=none+b-transposed bf16-bf16-i32-to-f32+a_format=none+b_format=none+ends-stepped bf16-bf16-i32-to-f32+a_format=none+b_format=none+a-pitched+long-rows bf16-bf16-i32-to-f32+a_format=none+b_format=none+b-pitched+long-rows
      bf16-bf16-i32-to-f32+a_format=none+b_format=none+special bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+M=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+M=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+M=640
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+K=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+K=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+K=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+G=131
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+G=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+G=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+N=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+N=272
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+N=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+a-pitched bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+a-transposed
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+b-pitched bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+b-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+ends-stepped
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+b_scales-pitched bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+a-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+b-pitched+long-rows
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=tensor+special bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+M=131 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+M=272
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+M=640 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+K=131 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+K=272
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+K=640 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+G=131 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+G=272
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+G=640 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+N=131 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+N=272
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+N=640 bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+a-pitched bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+a-transposed
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+b-pitched bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+b-transposed bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+ends-stepped
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+b_scales-pitched bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+a-pitched+long-rows bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+b-pitched+long-rows
      bf16-e4m3fnuz-i32-f32-to-bf16+a_format=none+b_format=tensor+special bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+M=131 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+M=272 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+M=640
      bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+K=131 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+K=272 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+K=640 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+G=131
      bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+G=272 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+G=640 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+N=131 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+N=272
      bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+N=640 bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+a-pitched bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+a-transposed bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+b-pitched
      bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+b-transposed bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+ends-stepped bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+b_scales-pitched
      bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+a-pitched+long-rows bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+b-pitched+long-rows bf16-i8-i32-f32-to-bf16+a_format=none+b_format=tensor+special
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+M=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+M=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+M=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+K=131
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+K=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+K=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+G=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+G=272
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+G=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+N=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+N=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+N=640
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+a-pitched bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+a-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+b-pitched
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+b-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+ends-stepped bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+b_scales-pitched
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+a-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+b-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=row+special
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+M=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+M=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+M=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+K=131
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+K=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+K=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+G=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+G=272
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+G=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+N=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+N=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+N=640
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+a-pitched bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+a-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+b-pitched
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+b-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+ends-stepped bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+b_scales-pitched
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+a-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+b-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=1x128+special
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+M=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+M=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+M=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+K=131
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+K=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+K=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+G=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+G=272
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+G=640 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+N=131 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+N=272 bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+N=640
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+a-pitched bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+a-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+b-pitched
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+b-transposed bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+ends-stepped bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+b_scales-pitched
      bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+a-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+b-pitched+long-rows bf16-e4m3fn-i32-f32-to-bf16+a_format=none+b_format=128x128+special
      bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+M=131 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+M=272 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+M=640 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+K=131
      bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+K=272 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+K=640 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+G=131 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+G=272
      bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+G=640 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+N=131 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+N=272 bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+N=640
      bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+a-pitched bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+a-transposed bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+b-pitched
      bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+b-transposed bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+ends-stepped bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+b_scales-pitched
      bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+a-pitched+long-rows bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+b-pitched+long-rows bf16-e4m3fn-i32-e8m0-to-bf16+a_format=none+b_format=mx+special
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+M=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+M=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+M=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+K=131
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+K=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+K=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+G=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+G=272
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+G=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+N=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+N=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+N=640
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+a-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+a-transposed bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b-pitched
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b-transposed bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+ends-stepped bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b_scales-pitched
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b_zero_points-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+a-pitched+long-rows bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+b-pitched+long-rows
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g32+special bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+M=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+M=272
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+M=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+K=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+K=272
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+K=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+G=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+G=272
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+G=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+N=131 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+N=272
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+N=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+a-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+a-transposed
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b-transposed bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+ends-stepped
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b_scales-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b_zero_points-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+a-pitched+long-rows
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+b-pitched+long-rows bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int4-g128+special bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+M=131
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+M=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+M=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+K=131
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+K=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+K=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+G=131
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+G=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+G=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+N=131
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+N=272 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+N=640 bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+a-pitched
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+a-transposed bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b-transposed
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+ends-stepped bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b_scales-pitched bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b_zero_points-pitched
      bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+a-pitched+long-rows bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+b-pitched+long-rows bf16-u8-i32-f32-u8-to-bf16+a_format=none+b_format=int8-g128+special
    llm/shapes/grouped_matmul/e4m3fn/pairs: e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+M=131 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+M=640
      e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+K=131 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+K=272 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+G=131
      e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+G=272 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+G=640 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+N=272
      e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+N=640 e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+a-transposed
      e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+ends-stepped
      e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+b-pitched+long-rows
      e4m3fn-f32-i32-f32-to-f32+a_format=tensor+b_format=none+special e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+M=131 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+M=272 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+M=640
      e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+K=131 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+K=272 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+K=640 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+G=131
      e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+G=272 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+G=640 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+N=131 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+N=272
      e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+N=640 e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+a-pitched e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+a-transposed
      e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+b-pitched e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+b-transposed e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+ends-stepped
      e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+b-pitched+long-rows
      e4m3fn-f16-i32-f32-to-f32+a_format=tensor+b_format=none+special e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+M=131 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+M=272 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+M=640
      e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+K=131 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+K=272 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+K=640 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+G=131
      e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+G=272 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+G=640 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+N=131 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+N=272
      e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+N=640 e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+a-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+a-transposed
      e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+b-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+b-transposed e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+ends-stepped
      e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+b-pitched+long-rows
      e4m3fn-bf16-i32-f32-to-f32+a_format=tensor+b_format=none+special e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+M=131 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+M=640
      e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+K=131 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+K=272 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+G=131
      e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+G=272 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+G=640 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+N=272
      e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+N=640 e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+a-transposed
      e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+ends-stepped
      e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+b-pitched+long-rows
      e4m3fn-f32-i32-f32-to-f16+a_format=tensor+b_format=none+special e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+M=131 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+M=272 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+M=640
      e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+K=131 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+K=272 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+K=640 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+G=131
      e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+G=272 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+G=640 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+N=131 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+N=272
      e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+N=640 e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+a-transposed
      e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+ends-stepped
      e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+b-pitched+long-rows
      e4m3fn-f32-i32-f32-to-bf16+a_format=tensor+b_format=none+special e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-transposed
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-transposed e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+ends-stepped
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+a_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+b_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched+long-rows
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=tensor+b_format=tensor+special e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=131
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=272 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=640 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=131
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=272 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=640 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=131
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=272 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=640 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=131
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=272 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=640 e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-transposed e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-transposed
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+ends-stepped e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+a_scales-pitched e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+b_scales-pitched
      e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched+long-rows e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched+long-rows e4m3fn-e4m3fnuz-i32-f32-to-f32+a_format=tensor+b_format=tensor+special
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=131 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=272 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+M=640 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=131
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=272 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+K=640 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=131 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=272
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+G=640 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=131 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=272 e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+N=640
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-transposed e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-transposed e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+ends-stepped e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+a_scales-pitched
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+b_scales-pitched e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+a-pitched+long-rows e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+b-pitched+long-rows
      e4m3fn-i8-i32-f32-to-f32+a_format=tensor+b_format=tensor+special e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+M=131 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+M=640
      e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+K=131 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+K=272 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+G=131
      e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+G=272 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+G=640 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+N=272
      e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+N=640 e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+b-pitched
      e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+a_scales-pitched
      e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-f32+a_format=row+b_format=none+special
      e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+M=131 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+M=272 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+M=640 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+K=131
      e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+K=272 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+K=640 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+G=131 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+G=272
      e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+G=640 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+N=131 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+N=272 e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+N=640
      e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+a-pitched e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+a-transposed e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+b-pitched e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+b-transposed
      e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+ends-stepped e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+a_scales-pitched e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+a-pitched+long-rows
      e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f16-i32-f32-to-f32+a_format=row+b_format=none+special e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+M=131 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+M=272
      e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+M=640 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+K=131 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+K=272 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+K=640
      e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+G=131 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+G=272 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+G=640 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+N=131
      e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+N=272 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+N=640 e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+a-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+a-transposed
      e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+b-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+b-transposed e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+ends-stepped
      e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+a_scales-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+b-pitched+long-rows
      e4m3fn-bf16-i32-f32-to-f32+a_format=row+b_format=none+special e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+M=131 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+M=640
      e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+K=131 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+K=272 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+G=131
      e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+G=272 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+G=640 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+N=272
      e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+N=640 e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+b-pitched
      e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+a_scales-pitched
      e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-f16+a_format=row+b_format=none+special
      e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+M=131 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+M=272 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+M=640 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+K=131
      e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+K=272 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+K=640 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+G=131 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+G=272
      e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+G=640 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+N=131 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+N=272 e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+N=640
      e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+b-transposed
      e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+a-pitched+long-rows
      e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-bf16+a_format=row+b_format=none+special e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+M=131
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+M=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+M=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+K=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+K=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+K=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+G=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+G=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+G=640
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+N=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+N=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+N=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+a-pitched
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+a-transposed e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+b-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+b-transposed
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+ends-stepped e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+a_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+b_scales-pitched
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+a-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+b-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=row+b_format=row+special
      e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+M=131 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+M=640 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+K=131
      e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+K=272 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+G=131 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+G=272
      e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+G=640 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+N=272 e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+N=640
      e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+b-pitched
      e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+a_scales-pitched
      e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-f32+a_format=1x128+b_format=none+special
      e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+M=131 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+M=272 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+M=640 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+K=131
      e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+K=272 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+K=640 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+G=131 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+G=272
      e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+G=640 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+N=131 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+N=272 e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+N=640
      e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+a-pitched e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+a-transposed e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+b-pitched
      e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+b-transposed e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+ends-stepped e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+a_scales-pitched
      e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-f16-i32-f32-to-f32+a_format=1x128+b_format=none+special
      e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+M=131 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+M=272 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+M=640 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+K=131
      e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+K=272 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+K=640 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+G=131 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+G=272
      e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+G=640 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+N=131 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+N=272 e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+N=640
      e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+a-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+a-transposed e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+b-pitched
      e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+b-transposed e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+ends-stepped e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+a_scales-pitched
      e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-bf16-i32-f32-to-f32+a_format=1x128+b_format=none+special
      e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+M=131 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+M=640 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+K=131
      e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+K=272 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+G=131 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+G=272
      e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+G=640 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+N=272 e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+N=640
      e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+b-pitched
      e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+a_scales-pitched
      e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-f16+a_format=1x128+b_format=none+special
      e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+M=131 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+M=272 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+M=640 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+K=131
      e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+K=272 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+K=640 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+G=131 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+G=272
      e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+G=640 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+N=131 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+N=272 e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+N=640
      e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+a-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+b-pitched
      e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+b-transposed e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+a_scales-pitched
      e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-bf16+a_format=1x128+b_format=none+special
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+M=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+M=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+M=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+K=131
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+K=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+K=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+G=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+G=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+G=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+N=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+N=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+N=640
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+a-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+a-transposed e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+b-pitched
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+b-transposed e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+ends-stepped e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+a_scales-pitched
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+b_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+a-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+b-pitched+long-rows
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=1x128+special e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+M=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+M=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+M=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+K=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+K=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+K=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+G=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+G=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+G=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+N=131 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+N=272
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+N=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+a-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+a-transposed
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+b-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+b-transposed e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+ends-stepped
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+a_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+b_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+a-pitched+long-rows
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+b-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=1x128+b_format=128x128+special e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+M=131
      e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+M=640 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+K=131 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+K=272
      e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+G=131 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+G=272 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+G=640
      e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+N=272 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+N=640 e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+a-pitched
      e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+b-transposed
      e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-f32+a_format=128x128+b_format=none+special e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+M=131
      e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+M=272 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+M=640 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+K=131 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+K=272
      e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+K=640 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+G=131 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+G=272 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+G=640
      e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+N=131 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+N=272 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+N=640 e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+a-pitched
      e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+a-transposed e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+b-pitched e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+b-transposed
      e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+ends-stepped e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f16-i32-f32-to-f32+a_format=128x128+b_format=none+special e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+M=131
      e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+M=272 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+M=640 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+K=131 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+K=272
      e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+K=640 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+G=131 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+G=272 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+G=640
      e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+N=131 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+N=272 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+N=640 e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+a-pitched
      e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+a-transposed e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+b-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+b-transposed
      e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+ends-stepped e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-bf16-i32-f32-to-f32+a_format=128x128+b_format=none+special e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+M=131
      e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+M=272 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+M=640 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+K=131 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+K=272
      e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+K=640 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+G=131 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+G=272 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+G=640
      e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+N=131 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+N=272 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+N=640 e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+a-pitched
      e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+b-transposed
      e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-f16+a_format=128x128+b_format=none+special e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+M=131
      e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+M=272 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+M=640 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+K=131 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+K=272
      e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+K=640 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+G=131 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+G=272 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+G=640
      e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+N=131 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+N=272 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+N=640 e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+a-pitched
      e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+a-transposed e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+b-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+b-transposed
      e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+ends-stepped e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+a_scales-pitched e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+a-pitched+long-rows
      e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-f32-to-bf16+a_format=128x128+b_format=none+special e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+M=131
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+M=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+M=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+K=131
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+K=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+K=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+G=131
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+G=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+G=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+N=131
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+N=272 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+N=640 e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+a-pitched
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+a-transposed e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+b-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+b-transposed
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+ends-stepped e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+a_scales-pitched e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+b_scales-pitched
      e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+a-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+b-pitched+long-rows e4m3fn-e4m3fn-i32-f32-to-f32+a_format=128x128+b_format=128x128+special
      e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+M=131 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+M=272 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+M=640 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+K=131
      e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+K=272 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+K=640 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+G=131 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+G=272
      e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+G=640 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+N=131 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+N=272 e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+N=640
      e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+a-transposed e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+b-transposed
      e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+ends-stepped e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+a_scales-pitched e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched+long-rows
      e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-e8m0-to-f32+a_format=mx+b_format=none+special e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+M=131 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+M=272
      e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+M=640 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+K=131 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+K=272 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+K=640
      e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+G=131 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+G=272 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+G=640 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+N=131
      e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+N=272 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+N=640 e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+a-transposed
      e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+b-transposed e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+ends-stepped e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+a_scales-pitched
      e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched+long-rows e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f16-i32-e8m0-to-f32+a_format=mx+b_format=none+special
      e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+M=131 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+M=272 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+M=640 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+K=131
      e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+K=272 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+K=640 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+G=131 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+G=272
      e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+G=640 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+N=131 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+N=272 e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+N=640
      e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+a-transposed e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+b-transposed
      e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+ends-stepped e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+a_scales-pitched e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+a-pitched+long-rows
      e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-bf16-i32-e8m0-to-f32+a_format=mx+b_format=none+special e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+M=131 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+M=272
      e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+M=640 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+K=131 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+K=272 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+K=640
      e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+G=131 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+G=272 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+G=640 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+N=131
      e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+N=272 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+N=640 e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+a-pitched e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+a-transposed
      e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+b-pitched e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+b-transposed e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+ends-stepped e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+a_scales-pitched
      e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+a-pitched+long-rows e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-e8m0-to-f16+a_format=mx+b_format=none+special
      e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+M=131 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+M=272 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+M=640 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+K=131
      e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+K=272 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+K=640 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+G=131 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+G=272
      e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+G=640 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+N=131 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+N=272 e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+N=640
      e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+a-pitched e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+a-transposed e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+b-pitched e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+b-transposed
      e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+ends-stepped e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+a_scales-pitched e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+a-pitched+long-rows
      e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+b-pitched+long-rows e4m3fn-f32-i32-e8m0-to-bf16+a_format=mx+b_format=none+special e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+M=131
      e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+M=272 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+M=640 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+K=131 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+K=272
      e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+K=640 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+G=131 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+G=272 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+G=640
      e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+N=131 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+N=272 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+N=640 e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+a-pitched
      e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+a-transposed e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+b-pitched e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+b-transposed
      e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+ends-stepped e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+a_scales-pitched e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+b_scales-pitched
      e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+a-pitched+long-rows e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+b-pitched+long-rows e4m3fn-e4m3fn-i32-e8m0-to-f32+a_format=mx+b_format=mx+special
    llm/shapes/grouped_matmul/e4m3fnuz/pairs: '*'
    llm/shapes/grouped_matmul/i8/pairs: '*'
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
    llm/shapes/block_quantize/bf16-to-u8-f32/block_format=int4-g128/axes-past15-16: '*'
    llm/shapes/block_scaled_matmul/e4m3fn-f32-to-f32/a_format=row+b_format=row/axes-past15-16: '*'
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
    matmul/shapes/matmul/f64/pairs: f64-to-f64+axis0=131 f64-to-f64+axis0=272 f64-to-f64+axis0=640 f64-to-f64+M=131 f64-to-f64+M=272 f64-to-f64+M=640 f64-to-f64+K=131 f64-to-f64+K=272 f64-to-f64+K=640 f64-to-f64+N=131
      f64-to-f64+N=272 f64-to-f64+N=640 f64-to-f64+a-pitched f64-to-f64+a-transposed f64-to-f64+a-padded f64-to-f64+a-stepped f64-to-f64+a-offset f64-to-f64+b-pitched f64-to-f64+b-transposed f64-to-f64+b-padded
      f64-to-f64+b-stepped f64-to-f64+b-offset f64-to-f64+batched+a-pitched f64-to-f64+batched+a-transposed f64-to-f64+batched+a-padded f64-to-f64+batched+a-stepped f64-to-f64+batched+a-offset f64-to-f64+batched+b-pitched
      f64-to-f64+batched+b-transposed f64-to-f64+batched+b-padded f64-to-f64+batched+b-stepped f64-to-f64+batched+b-offset f64-to-f64+a-pitched+long-rows f64-to-f64+b-pitched+long-rows f64-to-f64+special
      f64-to-f64+exact f64-to-f64+wide f64-to-f64+cancel f64-to-f64+ties f64-to-f64+range-a f64-to-f64+range-b f64-to-f64+subnormal f64-to-f64+real f64-to-f64+a-large f64-to-f64+b-large f64-to-f32+axis0=131
      f64-to-f32+axis0=272 f64-to-f32+axis0=640 f64-to-f32+M=131 f64-to-f32+M=272 f64-to-f32+M=640 f64-to-f32+K=131 f64-to-f32+K=272 f64-to-f32+K=640 f64-to-f32+N=131 f64-to-f32+N=272 f64-to-f32+N=640 f64-to-f32+a-pitched
      f64-to-f32+a-transposed f64-to-f32+b-pitched f64-to-f32+b-transposed f64-to-f32+batched+a-pitched f64-to-f32+batched+a-transposed f64-to-f32+batched+b-pitched f64-to-f32+batched+b-transposed f64-to-f32+a-pitched+long-rows
      f64-to-f32+b-pitched+long-rows f64-to-f32+special f64-to-f16+axis0=131 f64-to-f16+axis0=272 f64-to-f16+axis0=640 f64-to-f16+M=131 f64-to-f16+M=272 f64-to-f16+M=640 f64-to-f16+K=131 f64-to-f16+K=272
      f64-to-f16+K=640 f64-to-f16+N=131 f64-to-f16+N=272 f64-to-f16+N=640 f64-to-f16+a-pitched f64-to-f16+a-transposed f64-to-f16+b-pitched f64-to-f16+b-transposed f64-to-f16+batched+a-pitched f64-to-f16+batched+a-transposed
      f64-to-f16+batched+b-pitched f64-to-f16+batched+b-transposed f64-to-f16+a-pitched+long-rows f64-to-f16+b-pitched+long-rows f64-to-f16+special f64-to-bf16+axis0=131 f64-to-bf16+axis0=272 f64-to-bf16+axis0=640
      f64-to-bf16+M=131 f64-to-bf16+M=272 f64-to-bf16+M=640 f64-to-bf16+K=131 f64-to-bf16+K=272 f64-to-bf16+K=640 f64-to-bf16+N=131 f64-to-bf16+N=272 f64-to-bf16+N=640 f64-to-bf16+a-pitched f64-to-bf16+a-transposed
      f64-to-bf16+b-pitched f64-to-bf16+b-transposed f64-to-bf16+batched+a-pitched f64-to-bf16+batched+a-transposed f64-to-bf16+batched+b-pitched f64-to-bf16+batched+b-transposed f64-to-bf16+a-pitched+long-rows
      f64-to-bf16+b-pitched+long-rows f64-to-bf16+special
    matmul/shapes/matmul/f32/pairs: f32-to-f32+axis0=131 f32-to-f32+axis0=272 f32-to-f32+axis0=640 f32-to-f32+M=131 f32-to-f32+M=272 f32-to-f32+M=640 f32-to-f32+K=131 f32-to-f32+K=272 f32-to-f32+K=640 f32-to-f32+N=131
      f32-to-f32+N=272 f32-to-f32+N=640 f32-to-f32+a-pitched f32-to-f32+a-transposed f32-to-f32+a-padded f32-to-f32+a-stepped f32-to-f32+a-offset f32-to-f32+b-pitched f32-to-f32+b-transposed f32-to-f32+b-padded
      f32-to-f32+b-stepped f32-to-f32+b-offset f32-to-f32+batched+a-pitched f32-to-f32+batched+a-transposed f32-to-f32+batched+a-padded f32-to-f32+batched+a-stepped f32-to-f32+batched+a-offset f32-to-f32+batched+b-pitched
      f32-to-f32+batched+b-transposed f32-to-f32+batched+b-padded f32-to-f32+batched+b-stepped f32-to-f32+batched+b-offset f32-to-f32+a-pitched+long-rows f32-to-f32+b-pitched+long-rows f32-to-f32+special
      f32-to-f32+exact f32-to-f32+wide f32-to-f32+cancel f32-to-f32+ties f32-to-f32+range-a f32-to-f32+range-b f32-to-f32+subnormal f32-to-f32+real f32-to-f32+a-large f32-to-f32+b-large f32-to-f16+axis0=131
      f32-to-f16+axis0=272 f32-to-f16+axis0=640 f32-to-f16+M=131 f32-to-f16+M=272 f32-to-f16+M=640 f32-to-f16+K=131 f32-to-f16+K=272 f32-to-f16+K=640 f32-to-f16+N=131 f32-to-f16+N=272 f32-to-f16+N=640 f32-to-f16+a-pitched
      f32-to-f16+a-transposed f32-to-f16+b-pitched f32-to-f16+b-transposed f32-to-f16+batched+a-pitched f32-to-f16+batched+a-transposed f32-to-f16+batched+b-pitched f32-to-f16+batched+b-transposed f32-to-f16+a-pitched+long-rows
      f32-to-f16+b-pitched+long-rows f32-to-f16+special f32-to-bf16+axis0=131 f32-to-bf16+axis0=272 f32-to-bf16+axis0=640 f32-to-bf16+M=131 f32-to-bf16+M=272 f32-to-bf16+M=640 f32-to-bf16+K=131 f32-to-bf16+K=272
      f32-to-bf16+K=640 f32-to-bf16+N=131 f32-to-bf16+N=272 f32-to-bf16+N=640 f32-to-bf16+a-pitched f32-to-bf16+a-transposed f32-to-bf16+b-pitched f32-to-bf16+b-transposed f32-to-bf16+batched+a-pitched
      f32-to-bf16+batched+a-transposed f32-to-bf16+batched+b-pitched f32-to-bf16+batched+b-transposed f32-to-bf16+a-pitched+long-rows f32-to-bf16+b-pitched+long-rows f32-to-bf16+special f32-to-f32+transpose_b+axis0=272
      f32-to-f32+transpose_b+M=272 f32-to-f32+transpose_b+K=272 f32-to-f32+transpose_b+N=272 f32-to-f32+transpose_b+a-pitched f32-to-f32+transpose_b+a-transposed f32-to-f32+transpose_b+b-pitched f32-to-f32+transpose_b+b-transposed
      f32-to-f32+transpose_b+batched+a-pitched f32-to-f32+transpose_b+batched+a-transposed f32-to-f32+transpose_b+batched+b-pitched f32-to-f32+transpose_b+batched+b-transposed f32-to-f32+transpose_b+a-pitched+long-rows
      f32-to-f32+transpose_b+b-pitched+long-rows f32-to-f32+transpose_b+special f32-to-f32+transpose_b+a-large f32-to-f32+transpose_b+b-large f32-to-f32+transpose_a+axis0=272 f32-to-f32+transpose_a+K=272
      f32-to-f32+transpose_a+M=272 f32-to-f32+transpose_a+N=272 f32-to-f32+transpose_a+a-pitched f32-to-f32+transpose_a+a-transposed f32-to-f32+transpose_a+b-pitched f32-to-f32+transpose_a+b-transposed
      f32-to-f32+transpose_a+batched+a-pitched f32-to-f32+transpose_a+batched+a-transposed f32-to-f32+transpose_a+batched+b-pitched f32-to-f32+transpose_a+batched+b-transposed f32-to-f32+transpose_a+a-pitched+long-rows
      f32-to-f32+transpose_a+b-pitched+long-rows f32-to-f32+transpose_a+special f32-to-f32+transpose_a+a-large f32-to-f32+transpose_a+b-large f32-to-f32+transpose_a+transpose_b+axis0=272 f32-to-f32+transpose_a+transpose_b+K=272
      f32-to-f32+transpose_a+transpose_b+M=272 f32-to-f32+transpose_a+transpose_b+N=272 f32-to-f32+transpose_a+transpose_b+a-pitched f32-to-f32+transpose_a+transpose_b+a-transposed f32-to-f32+transpose_a+transpose_b+b-pitched
      f32-to-f32+transpose_a+transpose_b+b-transposed f32-to-f32+transpose_a+transpose_b+batched+a-pitched f32-to-f32+transpose_a+transpose_b+batched+a-transposed f32-to-f32+transpose_a+transpose_b+batched+b-pitched
      f32-to-f32+transpose_a+transpose_b+batched+b-transposed f32-to-f32+transpose_a+transpose_b+a-pitched+long-rows f32-to-f32+transpose_a+transpose_b+b-pitched+long-rows f32-to-f32+transpose_a+transpose_b+special
      f32-to-f32+transpose_a+transpose_b+a-large f32-to-f32+transpose_a+transpose_b+b-large
    matmul/shapes/matmul/f16/pairs: f16-to-f16+axis0=131 f16-to-f16+axis0=272 f16-to-f16+axis0=640 f16-to-f16+M=131 f16-to-f16+M=272 f16-to-f16+M=640 f16-to-f16+K=131 f16-to-f16+K=272 f16-to-f16+K=640 f16-to-f16+N=131
      f16-to-f16+N=272 f16-to-f16+N=640 f16-to-f16+a-pitched f16-to-f16+a-transposed f16-to-f16+a-padded f16-to-f16+a-stepped f16-to-f16+a-offset f16-to-f16+b-pitched f16-to-f16+b-transposed f16-to-f16+b-padded
      f16-to-f16+b-stepped f16-to-f16+b-offset f16-to-f16+batched+a-pitched f16-to-f16+batched+a-transposed f16-to-f16+batched+a-padded f16-to-f16+batched+a-stepped f16-to-f16+batched+a-offset f16-to-f16+batched+b-pitched
      f16-to-f16+batched+b-transposed f16-to-f16+batched+b-padded f16-to-f16+batched+b-stepped f16-to-f16+batched+b-offset f16-to-f16+a-pitched+long-rows f16-to-f16+b-pitched+long-rows f16-to-f16+special
      f16-to-f16+exact f16-to-f16+wide f16-to-f16+cancel f16-to-f16+ties f16-to-f16+range-a f16-to-f16+range-b f16-to-f16+subnormal f16-to-f16+real f16-to-f16+a-large f16-to-f16+b-large f16-to-f16+transpose_b+axis0=272
      f16-to-f16+transpose_b+M=272 f16-to-f16+transpose_b+K=272 f16-to-f16+transpose_b+N=272 f16-to-f16+transpose_b+a-pitched f16-to-f16+transpose_b+a-transposed f16-to-f16+transpose_b+b-pitched f16-to-f16+transpose_b+b-transposed
      f16-to-f16+transpose_b+batched+a-pitched f16-to-f16+transpose_b+batched+a-transposed f16-to-f16+transpose_b+batched+b-pitched f16-to-f16+transpose_b+batched+b-transposed f16-to-f16+transpose_b+a-pitched+long-rows
      f16-to-f16+transpose_b+b-pitched+long-rows f16-to-f16+transpose_b+special f16-to-f16+transpose_b+a-large f16-to-f16+transpose_b+b-large f16-to-f16+transpose_a+axis0=272 f16-to-f16+transpose_a+K=272
      f16-to-f16+transpose_a+M=272 f16-to-f16+transpose_a+N=272 f16-to-f16+transpose_a+a-pitched f16-to-f16+transpose_a+a-transposed f16-to-f16+transpose_a+b-pitched f16-to-f16+transpose_a+b-transposed
      f16-to-f16+transpose_a+batched+a-pitched f16-to-f16+transpose_a+batched+a-transposed f16-to-f16+transpose_a+batched+b-pitched f16-to-f16+transpose_a+batched+b-transposed f16-to-f16+transpose_a+a-pitched+long-rows
      f16-to-f16+transpose_a+b-pitched+long-rows f16-to-f16+transpose_a+special f16-to-f16+transpose_a+a-large f16-to-f16+transpose_a+b-large f16-to-f16+transpose_a+transpose_b+axis0=272 f16-to-f16+transpose_a+transpose_b+K=272
      f16-to-f16+transpose_a+transpose_b+M=272 f16-to-f16+transpose_a+transpose_b+N=272 f16-to-f16+transpose_a+transpose_b+a-pitched f16-to-f16+transpose_a+transpose_b+a-transposed f16-to-f16+transpose_a+transpose_b+b-pitched
      f16-to-f16+transpose_a+transpose_b+b-transposed f16-to-f16+transpose_a+transpose_b+batched+a-pitched f16-to-f16+transpose_a+transpose_b+batched+a-transposed f16-to-f16+transpose_a+transpose_b+batched+b-pitched
      f16-to-f16+transpose_a+transpose_b+batched+b-transposed f16-to-f16+transpose_a+transpose_b+a-pitched+long-rows f16-to-f16+transpose_a+transpose_b+b-pitched+long-rows f16-to-f16+transpose_a+transpose_b+special
      f16-to-f16+transpose_a+transpose_b+a-large f16-to-f16+transpose_a+transpose_b+b-large
    matmul/shapes/matmul/bf16/pairs: bf16-to-bf16+axis0=131 bf16-to-bf16+axis0=272 bf16-to-bf16+axis0=640 bf16-to-bf16+M=131 bf16-to-bf16+M=272 bf16-to-bf16+M=640 bf16-to-bf16+K=131 bf16-to-bf16+K=272 bf16-to-bf16+K=640
      bf16-to-bf16+N=131 bf16-to-bf16+N=272 bf16-to-bf16+N=640 bf16-to-bf16+a-pitched bf16-to-bf16+a-transposed bf16-to-bf16+a-padded bf16-to-bf16+a-stepped bf16-to-bf16+a-offset bf16-to-bf16+b-pitched
      bf16-to-bf16+b-transposed bf16-to-bf16+b-padded bf16-to-bf16+b-stepped bf16-to-bf16+b-offset bf16-to-bf16+batched+a-pitched bf16-to-bf16+batched+a-transposed bf16-to-bf16+batched+a-padded bf16-to-bf16+batched+a-stepped
      bf16-to-bf16+batched+a-offset bf16-to-bf16+batched+b-pitched bf16-to-bf16+batched+b-transposed bf16-to-bf16+batched+b-padded bf16-to-bf16+batched+b-stepped bf16-to-bf16+batched+b-offset bf16-to-bf16+a-pitched+long-rows
      bf16-to-bf16+b-pitched+long-rows bf16-to-bf16+special bf16-to-bf16+exact bf16-to-bf16+wide bf16-to-bf16+cancel bf16-to-bf16+ties bf16-to-bf16+range-a bf16-to-bf16+range-b bf16-to-bf16+subnormal bf16-to-bf16+real
      bf16-to-bf16+a-large bf16-to-bf16+b-large bf16-to-bf16+transpose_b+axis0=272 bf16-to-bf16+transpose_b+M=272 bf16-to-bf16+transpose_b+K=272 bf16-to-bf16+transpose_b+N=272 bf16-to-bf16+transpose_b+a-pitched
      bf16-to-bf16+transpose_b+a-transposed bf16-to-bf16+transpose_b+b-pitched bf16-to-bf16+transpose_b+b-transposed bf16-to-bf16+transpose_b+batched+a-pitched bf16-to-bf16+transpose_b+batched+a-transposed
      bf16-to-bf16+transpose_b+batched+b-pitched bf16-to-bf16+transpose_b+batched+b-transposed bf16-to-bf16+transpose_b+a-pitched+long-rows bf16-to-bf16+transpose_b+b-pitched+long-rows bf16-to-bf16+transpose_b+special
      bf16-to-bf16+transpose_b+a-large bf16-to-bf16+transpose_b+b-large bf16-to-bf16+transpose_a+axis0=272 bf16-to-bf16+transpose_a+K=272 bf16-to-bf16+transpose_a+M=272 bf16-to-bf16+transpose_a+N=272 bf16-to-bf16+transpose_a+a-pitched
      bf16-to-bf16+transpose_a+a-transposed bf16-to-bf16+transpose_a+b-pitched bf16-to-bf16+transpose_a+b-transposed bf16-to-bf16+transpose_a+batched+a-pitched bf16-to-bf16+transpose_a+batched+a-transposed
      bf16-to-bf16+transpose_a+batched+b-pitched bf16-to-bf16+transpose_a+batched+b-transposed bf16-to-bf16+transpose_a+a-pitched+long-rows bf16-to-bf16+transpose_a+b-pitched+long-rows bf16-to-bf16+transpose_a+special
      bf16-to-bf16+transpose_a+a-large bf16-to-bf16+transpose_a+b-large bf16-to-bf16+transpose_a+transpose_b+axis0=272 bf16-to-bf16+transpose_a+transpose_b+K=272 bf16-to-bf16+transpose_a+transpose_b+M=272
      bf16-to-bf16+transpose_a+transpose_b+N=272 bf16-to-bf16+transpose_a+transpose_b+a-pitched bf16-to-bf16+transpose_a+transpose_b+a-transposed bf16-to-bf16+transpose_a+transpose_b+b-pitched bf16-to-bf16+transpose_a+transpose_b+b-transposed
      bf16-to-bf16+transpose_a+transpose_b+batched+a-pitched bf16-to-bf16+transpose_a+transpose_b+batched+a-transposed bf16-to-bf16+transpose_a+transpose_b+batched+b-pitched bf16-to-bf16+transpose_a+transpose_b+batched+b-transposed
      bf16-to-bf16+transpose_a+transpose_b+a-pitched+long-rows bf16-to-bf16+transpose_a+transpose_b+b-pitched+long-rows bf16-to-bf16+transpose_a+transpose_b+special bf16-to-bf16+transpose_a+transpose_b+a-large
      bf16-to-bf16+transpose_a+transpose_b+b-large
    matmul/shapes/matmul/e4m3fn/pairs: e4m3fn-to-f32+M=131 e4m3fn-to-f32+M=272 e4m3fn-to-f32+M=640 e4m3fn-to-f32+K=131 e4m3fn-to-f32+K=272 e4m3fn-to-f32+K=640 e4m3fn-to-f32+N=131 e4m3fn-to-f32+N=272 e4m3fn-to-f32+N=640
      e4m3fn-to-f32+a-pitched e4m3fn-to-f32+a-transposed e4m3fn-to-f32+b-pitched e4m3fn-to-f32+b-transposed e4m3fn-to-f32+a-pitched+long-rows e4m3fn-to-f32+b-pitched+long-rows e4m3fn-to-f32+special e4m3fn-e5m2-to-f32+M=131
      e4m3fn-e5m2-to-f32+M=272 e4m3fn-e5m2-to-f32+M=640 e4m3fn-e5m2-to-f32+K=131 e4m3fn-e5m2-to-f32+K=272 e4m3fn-e5m2-to-f32+K=640 e4m3fn-e5m2-to-f32+N=131 e4m3fn-e5m2-to-f32+N=272 e4m3fn-e5m2-to-f32+N=640
      e4m3fn-e5m2-to-f32+a-pitched e4m3fn-e5m2-to-f32+a-transposed e4m3fn-e5m2-to-f32+b-pitched e4m3fn-e5m2-to-f32+b-transposed e4m3fn-e5m2-to-f32+a-pitched+long-rows e4m3fn-e5m2-to-f32+b-pitched+long-rows
      e4m3fn-e5m2-to-f32+special e4m3fn-e4m3fnuz-to-f32+M=131 e4m3fn-e4m3fnuz-to-f32+M=272 e4m3fn-e4m3fnuz-to-f32+M=640 e4m3fn-e4m3fnuz-to-f32+K=131 e4m3fn-e4m3fnuz-to-f32+K=272 e4m3fn-e4m3fnuz-to-f32+K=640
      e4m3fn-e4m3fnuz-to-f32+N=131 e4m3fn-e4m3fnuz-to-f32+N=272 e4m3fn-e4m3fnuz-to-f32+N=640 e4m3fn-e4m3fnuz-to-f32+a-pitched e4m3fn-e4m3fnuz-to-f32+a-transposed e4m3fn-e4m3fnuz-to-f32+b-pitched e4m3fn-e4m3fnuz-to-f32+b-transposed
      e4m3fn-e4m3fnuz-to-f32+a-pitched+long-rows e4m3fn-e4m3fnuz-to-f32+b-pitched+long-rows e4m3fn-e4m3fnuz-to-f32+special e4m3fn-e5m2fnuz-to-f32+M=131 e4m3fn-e5m2fnuz-to-f32+M=272 e4m3fn-e5m2fnuz-to-f32+M=640
      e4m3fn-e5m2fnuz-to-f32+K=131 e4m3fn-e5m2fnuz-to-f32+K=272 e4m3fn-e5m2fnuz-to-f32+K=640 e4m3fn-e5m2fnuz-to-f32+N=131 e4m3fn-e5m2fnuz-to-f32+N=272 e4m3fn-e5m2fnuz-to-f32+N=640 e4m3fn-e5m2fnuz-to-f32+a-pitched
      e4m3fn-e5m2fnuz-to-f32+a-transposed e4m3fn-e5m2fnuz-to-f32+b-pitched e4m3fn-e5m2fnuz-to-f32+b-transposed e4m3fn-e5m2fnuz-to-f32+a-pitched+long-rows e4m3fn-e5m2fnuz-to-f32+b-pitched+long-rows e4m3fn-e5m2fnuz-to-f32+special
      e4m3fn-to-f16+M=131 e4m3fn-to-f16+M=272 e4m3fn-to-f16+M=640 e4m3fn-to-f16+K=131 e4m3fn-to-f16+K=272 e4m3fn-to-f16+K=640 e4m3fn-to-f16+N=131 e4m3fn-to-f16+N=272 e4m3fn-to-f16+N=640 e4m3fn-to-f16+a-pitched
      e4m3fn-to-f16+a-transposed e4m3fn-to-f16+b-pitched e4m3fn-to-f16+b-transposed e4m3fn-to-f16+a-pitched+long-rows e4m3fn-to-f16+b-pitched+long-rows e4m3fn-to-f16+special e4m3fn-to-bf16+M=131 e4m3fn-to-bf16+M=272
      e4m3fn-to-bf16+M=640 e4m3fn-to-bf16+K=131 e4m3fn-to-bf16+K=272 e4m3fn-to-bf16+K=640 e4m3fn-to-bf16+N=131 e4m3fn-to-bf16+N=272 e4m3fn-to-bf16+N=640 e4m3fn-to-bf16+a-pitched e4m3fn-to-bf16+a-transposed
      e4m3fn-to-bf16+b-pitched e4m3fn-to-bf16+b-transposed e4m3fn-to-bf16+a-pitched+long-rows e4m3fn-to-bf16+b-pitched+long-rows e4m3fn-to-bf16+special
    matmul/shapes/matmul/e5m2/pairs: e5m2-to-f32+M=131 e5m2-to-f32+M=272 e5m2-to-f32+M=640 e5m2-to-f32+K=131 e5m2-to-f32+K=272 e5m2-to-f32+K=640 e5m2-to-f32+N=131 e5m2-to-f32+N=272 e5m2-to-f32+N=640 e5m2-to-f32+a-pitched
      e5m2-to-f32+a-transposed e5m2-to-f32+b-pitched e5m2-to-f32+b-transposed e5m2-to-f32+a-pitched+long-rows e5m2-to-f32+b-pitched+long-rows e5m2-to-f32+special e5m2-e4m3fn-to-f32+M=131 e5m2-e4m3fn-to-f32+M=272
      e5m2-e4m3fn-to-f32+M=640 e5m2-e4m3fn-to-f32+K=131 e5m2-e4m3fn-to-f32+K=272 e5m2-e4m3fn-to-f32+K=640 e5m2-e4m3fn-to-f32+N=131 e5m2-e4m3fn-to-f32+N=272 e5m2-e4m3fn-to-f32+N=640 e5m2-e4m3fn-to-f32+a-pitched
      e5m2-e4m3fn-to-f32+a-transposed e5m2-e4m3fn-to-f32+b-pitched e5m2-e4m3fn-to-f32+b-transposed e5m2-e4m3fn-to-f32+a-pitched+long-rows e5m2-e4m3fn-to-f32+b-pitched+long-rows e5m2-e4m3fn-to-f32+special
      e5m2-e4m3fnuz-to-f32+M=131 e5m2-e4m3fnuz-to-f32+M=272 e5m2-e4m3fnuz-to-f32+M=640 e5m2-e4m3fnuz-to-f32+K=131 e5m2-e4m3fnuz-to-f32+K=272 e5m2-e4m3fnuz-to-f32+K=640 e5m2-e4m3fnuz-to-f32+N=131 e5m2-e4m3fnuz-to-f32+N=272
      e5m2-e4m3fnuz-to-f32+N=640 e5m2-e4m3fnuz-to-f32+a-pitched e5m2-e4m3fnuz-to-f32+a-transposed e5m2-e4m3fnuz-to-f32+b-pitched e5m2-e4m3fnuz-to-f32+b-transposed e5m2-e4m3fnuz-to-f32+a-pitched+long-rows
      e5m2-e4m3fnuz-to-f32+b-pitched+long-rows e5m2-e4m3fnuz-to-f32+special e5m2-e5m2fnuz-to-f32+M=131 e5m2-e5m2fnuz-to-f32+M=272 e5m2-e5m2fnuz-to-f32+M=640 e5m2-e5m2fnuz-to-f32+K=131 e5m2-e5m2fnuz-to-f32+K=272
      e5m2-e5m2fnuz-to-f32+K=640 e5m2-e5m2fnuz-to-f32+N=131 e5m2-e5m2fnuz-to-f32+N=272 e5m2-e5m2fnuz-to-f32+N=640 e5m2-e5m2fnuz-to-f32+a-pitched e5m2-e5m2fnuz-to-f32+a-transposed e5m2-e5m2fnuz-to-f32+b-pitched
      e5m2-e5m2fnuz-to-f32+b-transposed e5m2-e5m2fnuz-to-f32+a-pitched+long-rows e5m2-e5m2fnuz-to-f32+b-pitched+long-rows e5m2-e5m2fnuz-to-f32+special e5m2-to-f16+M=131 e5m2-to-f16+M=272 e5m2-to-f16+M=640
      e5m2-to-f16+K=131 e5m2-to-f16+K=272 e5m2-to-f16+K=640 e5m2-to-f16+N=131 e5m2-to-f16+N=272 e5m2-to-f16+N=640 e5m2-to-f16+a-pitched e5m2-to-f16+a-transposed e5m2-to-f16+b-pitched e5m2-to-f16+b-transposed
      e5m2-to-f16+a-pitched+long-rows e5m2-to-f16+b-pitched+long-rows e5m2-to-f16+special e5m2-to-bf16+M=131 e5m2-to-bf16+M=272 e5m2-to-bf16+M=640 e5m2-to-bf16+K=131 e5m2-to-bf16+K=272 e5m2-to-bf16+K=640
      e5m2-to-bf16+N=131 e5m2-to-bf16+N=272 e5m2-to-bf16+N=640 e5m2-to-bf16+a-pitched e5m2-to-bf16+a-transposed e5m2-to-bf16+b-pitched e5m2-to-bf16+b-transposed e5m2-to-bf16+a-pitched+long-rows e5m2-to-bf16+b-pitched+long-rows
      e5m2-to-bf16+special
    matmul/shapes/matmul/e4m3fnuz/pairs: e4m3fnuz-to-f32+M=131 e4m3fnuz-to-f32+M=272 e4m3fnuz-to-f32+M=640 e4m3fnuz-to-f32+K=131 e4m3fnuz-to-f32+K=272 e4m3fnuz-to-f32+K=640 e4m3fnuz-to-f32+N=131 e4m3fnuz-to-f32+N=272
      e4m3fnuz-to-f32+N=640 e4m3fnuz-to-f32+a-pitched e4m3fnuz-to-f32+a-transposed e4m3fnuz-to-f32+b-pitched e4m3fnuz-to-f32+b-transposed e4m3fnuz-to-f32+a-pitched+long-rows e4m3fnuz-to-f32+b-pitched+long-rows
      e4m3fnuz-to-f32+special e4m3fnuz-e4m3fn-to-f32+M=131 e4m3fnuz-e4m3fn-to-f32+M=272 e4m3fnuz-e4m3fn-to-f32+M=640 e4m3fnuz-e4m3fn-to-f32+K=131 e4m3fnuz-e4m3fn-to-f32+K=272 e4m3fnuz-e4m3fn-to-f32+K=640
      e4m3fnuz-e4m3fn-to-f32+N=131 e4m3fnuz-e4m3fn-to-f32+N=272 e4m3fnuz-e4m3fn-to-f32+N=640 e4m3fnuz-e4m3fn-to-f32+a-pitched e4m3fnuz-e4m3fn-to-f32+a-transposed e4m3fnuz-e4m3fn-to-f32+b-pitched e4m3fnuz-e4m3fn-to-f32+b-transposed
      e4m3fnuz-e4m3fn-to-f32+a-pitched+long-rows e4m3fnuz-e4m3fn-to-f32+b-pitched+long-rows e4m3fnuz-e4m3fn-to-f32+special e4m3fnuz-e5m2-to-f32+M=131 e4m3fnuz-e5m2-to-f32+M=272 e4m3fnuz-e5m2-to-f32+M=640
      e4m3fnuz-e5m2-to-f32+K=131 e4m3fnuz-e5m2-to-f32+K=272 e4m3fnuz-e5m2-to-f32+K=640 e4m3fnuz-e5m2-to-f32+N=131 e4m3fnuz-e5m2-to-f32+N=272 e4m3fnuz-e5m2-to-f32+N=640 e4m3fnuz-e5m2-to-f32+a-pitched e4m3fnuz-e5m2-to-f32+a-transposed
      e4m3fnuz-e5m2-to-f32+b-pitched e4m3fnuz-e5m2-to-f32+b-transposed e4m3fnuz-e5m2-to-f32+a-pitched+long-rows e4m3fnuz-e5m2-to-f32+b-pitched+long-rows e4m3fnuz-e5m2-to-f32+special e4m3fnuz-e5m2fnuz-to-f32+M=131
      e4m3fnuz-e5m2fnuz-to-f32+M=272 e4m3fnuz-e5m2fnuz-to-f32+M=640 e4m3fnuz-e5m2fnuz-to-f32+K=131 e4m3fnuz-e5m2fnuz-to-f32+K=272 e4m3fnuz-e5m2fnuz-to-f32+K=640 e4m3fnuz-e5m2fnuz-to-f32+N=131 e4m3fnuz-e5m2fnuz-to-f32+N=272
      e4m3fnuz-e5m2fnuz-to-f32+N=640 e4m3fnuz-e5m2fnuz-to-f32+a-pitched e4m3fnuz-e5m2fnuz-to-f32+a-transposed e4m3fnuz-e5m2fnuz-to-f32+b-pitched e4m3fnuz-e5m2fnuz-to-f32+b-transposed e4m3fnuz-e5m2fnuz-to-f32+a-pitched+long-rows
      e4m3fnuz-e5m2fnuz-to-f32+b-pitched+long-rows e4m3fnuz-e5m2fnuz-to-f32+special e4m3fnuz-to-f16+M=131 e4m3fnuz-to-f16+M=272 e4m3fnuz-to-f16+M=640 e4m3fnuz-to-f16+K=131 e4m3fnuz-to-f16+K=272 e4m3fnuz-to-f16+K=640
      e4m3fnuz-to-f16+N=131 e4m3fnuz-to-f16+N=272 e4m3fnuz-to-f16+N=640 e4m3fnuz-to-f16+a-pitched e4m3fnuz-to-f16+a-transposed e4m3fnuz-to-f16+b-pitched e4m3fnuz-to-f16+b-transposed e4m3fnuz-to-f16+a-pitched+long-rows
      e4m3fnuz-to-f16+b-pitched+long-rows e4m3fnuz-to-f16+special e4m3fnuz-to-bf16+M=131 e4m3fnuz-to-bf16+M=272 e4m3fnuz-to-bf16+M=640 e4m3fnuz-to-bf16+K=131 e4m3fnuz-to-bf16+K=272 e4m3fnuz-to-bf16+K=640
      e4m3fnuz-to-bf16+N=131 e4m3fnuz-to-bf16+N=272 e4m3fnuz-to-bf16+N=640 e4m3fnuz-to-bf16+a-pitched e4m3fnuz-to-bf16+a-transposed e4m3fnuz-to-bf16+b-pitched e4m3fnuz-to-bf16+b-transposed e4m3fnuz-to-bf16+a-pitched+long-rows
      e4m3fnuz-to-bf16+b-pitched+long-rows e4m3fnuz-to-bf16+special
    matmul/shapes/matmul/e5m2fnuz/pairs: e5m2fnuz-to-f32+M=131 e5m2fnuz-to-f32+M=272 e5m2fnuz-to-f32+M=640 e5m2fnuz-to-f32+K=131 e5m2fnuz-to-f32+K=272 e5m2fnuz-to-f32+K=640 e5m2fnuz-to-f32+N=131 e5m2fnuz-to-f32+N=272
      e5m2fnuz-to-f32+N=640 e5m2fnuz-to-f32+a-pitched e5m2fnuz-to-f32+a-transposed e5m2fnuz-to-f32+b-pitched e5m2fnuz-to-f32+b-transposed e5m2fnuz-to-f32+a-pitched+long-rows e5m2fnuz-to-f32+b-pitched+long-rows
      e5m2fnuz-to-f32+special e5m2fnuz-e4m3fn-to-f32+M=131 e5m2fnuz-e4m3fn-to-f32+M=272 e5m2fnuz-e4m3fn-to-f32+M=640 e5m2fnuz-e4m3fn-to-f32+K=131 e5m2fnuz-e4m3fn-to-f32+K=272 e5m2fnuz-e4m3fn-to-f32+K=640
      e5m2fnuz-e4m3fn-to-f32+N=131 e5m2fnuz-e4m3fn-to-f32+N=272 e5m2fnuz-e4m3fn-to-f32+N=640 e5m2fnuz-e4m3fn-to-f32+a-pitched e5m2fnuz-e4m3fn-to-f32+a-transposed e5m2fnuz-e4m3fn-to-f32+b-pitched e5m2fnuz-e4m3fn-to-f32+b-transposed
      e5m2fnuz-e4m3fn-to-f32+a-pitched+long-rows e5m2fnuz-e4m3fn-to-f32+b-pitched+long-rows e5m2fnuz-e4m3fn-to-f32+special e5m2fnuz-e5m2-to-f32+M=131 e5m2fnuz-e5m2-to-f32+M=272 e5m2fnuz-e5m2-to-f32+M=640
      e5m2fnuz-e5m2-to-f32+K=131 e5m2fnuz-e5m2-to-f32+K=272 e5m2fnuz-e5m2-to-f32+K=640 e5m2fnuz-e5m2-to-f32+N=131 e5m2fnuz-e5m2-to-f32+N=272 e5m2fnuz-e5m2-to-f32+N=640 e5m2fnuz-e5m2-to-f32+a-pitched e5m2fnuz-e5m2-to-f32+a-transposed
      e5m2fnuz-e5m2-to-f32+b-pitched e5m2fnuz-e5m2-to-f32+b-transposed e5m2fnuz-e5m2-to-f32+a-pitched+long-rows e5m2fnuz-e5m2-to-f32+b-pitched+long-rows e5m2fnuz-e5m2-to-f32+special e5m2fnuz-e4m3fnuz-to-f32+M=131
      e5m2fnuz-e4m3fnuz-to-f32+M=272 e5m2fnuz-e4m3fnuz-to-f32+M=640 e5m2fnuz-e4m3fnuz-to-f32+K=131 e5m2fnuz-e4m3fnuz-to-f32+K=272 e5m2fnuz-e4m3fnuz-to-f32+K=640 e5m2fnuz-e4m3fnuz-to-f32+N=131 e5m2fnuz-e4m3fnuz-to-f32+N=272
      e5m2fnuz-e4m3fnuz-to-f32+N=640 e5m2fnuz-e4m3fnuz-to-f32+a-pitched e5m2fnuz-e4m3fnuz-to-f32+a-transposed e5m2fnuz-e4m3fnuz-to-f32+b-pitched e5m2fnuz-e4m3fnuz-to-f32+b-transposed e5m2fnuz-e4m3fnuz-to-f32+a-pitched+long-rows
      e5m2fnuz-e4m3fnuz-to-f32+b-pitched+long-rows e5m2fnuz-e4m3fnuz-to-f32+special e5m2fnuz-to-f16+M=131 e5m2fnuz-to-f16+M=272 e5m2fnuz-to-f16+M=640 e5m2fnuz-to-f16+K=131 e5m2fnuz-to-f16+K=272 e5m2fnuz-to-f16+K=640
      e5m2fnuz-to-f16+N=131 e5m2fnuz-to-f16+N=272 e5m2fnuz-to-f16+N=640 e5m2fnuz-to-f16+a-pitched e5m2fnuz-to-f16+a-transposed e5m2fnuz-to-f16+b-pitched e5m2fnuz-to-f16+b-transposed e5m2fnuz-to-f16+a-pitched+long-rows
      e5m2fnuz-to-f16+b-pitched+long-rows e5m2fnuz-to-f16+special e5m2fnuz-to-bf16+M=131 e5m2fnuz-to-bf16+M=272 e5m2fnuz-to-bf16+M=640 e5m2fnuz-to-bf16+K=131 e5m2fnuz-to-bf16+K=272 e5m2fnuz-to-bf16+K=640
      e5m2fnuz-to-bf16+N=131 e5m2fnuz-to-bf16+N=272 e5m2fnuz-to-bf16+N=640 e5m2fnuz-to-bf16+a-pitched e5m2fnuz-to-bf16+a-transposed e5m2fnuz-to-bf16+b-pitched e5m2fnuz-to-bf16+b-transposed e5m2fnuz-to-bf16+a-pitched+long-rows
      e5m2fnuz-to-bf16+b-pitched+long-rows e5m2fnuz-to-bf16+special
    matmul/shapes/matmul/i8/pairs: i8-to-i32+M=131 i8-to-i32+M=272 i8-to-i32+M=640 i8-to-i32+K=131 i8-to-i32+K=272 i8-to-i32+K=640 i8-to-i32+N=131 i8-to-i32+N=272 i8-to-i32+N=640 i8-to-i32+a-pitched i8-to-i32+a-transposed
      i8-to-i32+b-pitched i8-to-i32+b-transposed i8-to-i32+a-pitched+long-rows i8-to-i32+b-pitched+long-rows
    matmul/shapes/matmul/u8/pairs: u8-i8-to-i32+M=131 u8-i8-to-i32+M=272 u8-i8-to-i32+M=640 u8-i8-to-i32+K=131 u8-i8-to-i32+K=272 u8-i8-to-i32+K=640 u8-i8-to-i32+N=131 u8-i8-to-i32+N=272 u8-i8-to-i32+N=640
      u8-i8-to-i32+a-pitched u8-i8-to-i32+a-transposed u8-i8-to-i32+b-pitched u8-i8-to-i32+b-transposed u8-i8-to-i32+a-pitched+long-rows u8-i8-to-i32+b-pitched+long-rows
    matmul/shapes/scaled_matmul/e4m3fn/pairs: e4m3fn-e4m3fn-f32-to-f32+M=131 e4m3fn-e4m3fn-f32-to-f32+M=272 e4m3fn-e4m3fn-f32-to-f32+M=640 e4m3fn-e4m3fn-f32-to-f32+K=131 e4m3fn-e4m3fn-f32-to-f32+K=272 e4m3fn-e4m3fn-f32-to-f32+K=640
      e4m3fn-e4m3fn-f32-to-f32+N=131 e4m3fn-e4m3fn-f32-to-f32+N=272 e4m3fn-e4m3fn-f32-to-f32+N=640 e4m3fn-e4m3fn-f32-to-f32+a-pitched e4m3fn-e4m3fn-f32-to-f32+a-transposed e4m3fn-e4m3fn-f32-to-f32+b-pitched
      e4m3fn-e4m3fn-f32-to-f32+b-transposed e4m3fn-e4m3fn-f32-to-f32+a-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+b-pitched+long-rows e4m3fn-e4m3fn-f32-to-f32+special e4m3fn-e5m2-f32-to-f32+M=131 e4m3fn-e5m2-f32-to-f32+M=272
      e4m3fn-e5m2-f32-to-f32+M=640 e4m3fn-e5m2-f32-to-f32+K=131 e4m3fn-e5m2-f32-to-f32+K=272 e4m3fn-e5m2-f32-to-f32+K=640 e4m3fn-e5m2-f32-to-f32+N=131 e4m3fn-e5m2-f32-to-f32+N=272 e4m3fn-e5m2-f32-to-f32+N=640
      e4m3fn-e5m2-f32-to-f32+a-pitched e4m3fn-e5m2-f32-to-f32+a-transposed e4m3fn-e5m2-f32-to-f32+b-pitched e4m3fn-e5m2-f32-to-f32+b-transposed e4m3fn-e5m2-f32-to-f32+a-pitched+long-rows e4m3fn-e5m2-f32-to-f32+b-pitched+long-rows
      e4m3fn-e5m2-f32-to-f32+special e4m3fn-e4m3fnuz-f32-to-f32+M=131 e4m3fn-e4m3fnuz-f32-to-f32+M=272 e4m3fn-e4m3fnuz-f32-to-f32+M=640 e4m3fn-e4m3fnuz-f32-to-f32+K=131 e4m3fn-e4m3fnuz-f32-to-f32+K=272
      e4m3fn-e4m3fnuz-f32-to-f32+K=640 e4m3fn-e4m3fnuz-f32-to-f32+N=131 e4m3fn-e4m3fnuz-f32-to-f32+N=272 e4m3fn-e4m3fnuz-f32-to-f32+N=640 e4m3fn-e4m3fnuz-f32-to-f32+a-pitched e4m3fn-e4m3fnuz-f32-to-f32+a-transposed
      e4m3fn-e4m3fnuz-f32-to-f32+b-pitched e4m3fn-e4m3fnuz-f32-to-f32+b-transposed e4m3fn-e4m3fnuz-f32-to-f32+a-pitched+long-rows e4m3fn-e4m3fnuz-f32-to-f32+b-pitched+long-rows e4m3fn-e4m3fnuz-f32-to-f32+special
      e4m3fn-e5m2fnuz-f32-to-f32+M=131 e4m3fn-e5m2fnuz-f32-to-f32+M=272 e4m3fn-e5m2fnuz-f32-to-f32+M=640 e4m3fn-e5m2fnuz-f32-to-f32+K=131 e4m3fn-e5m2fnuz-f32-to-f32+K=272 e4m3fn-e5m2fnuz-f32-to-f32+K=640
      e4m3fn-e5m2fnuz-f32-to-f32+N=131 e4m3fn-e5m2fnuz-f32-to-f32+N=272 e4m3fn-e5m2fnuz-f32-to-f32+N=640 e4m3fn-e5m2fnuz-f32-to-f32+a-pitched e4m3fn-e5m2fnuz-f32-to-f32+a-transposed e4m3fn-e5m2fnuz-f32-to-f32+b-pitched
      e4m3fn-e5m2fnuz-f32-to-f32+b-transposed e4m3fn-e5m2fnuz-f32-to-f32+a-pitched+long-rows e4m3fn-e5m2fnuz-f32-to-f32+b-pitched+long-rows e4m3fn-e5m2fnuz-f32-to-f32+special e4m3fn-e4m3fn-f32-to-f16+M=131
      e4m3fn-e4m3fn-f32-to-f16+M=272 e4m3fn-e4m3fn-f32-to-f16+M=640 e4m3fn-e4m3fn-f32-to-f16+K=131 e4m3fn-e4m3fn-f32-to-f16+K=272 e4m3fn-e4m3fn-f32-to-f16+K=640 e4m3fn-e4m3fn-f32-to-f16+N=131 e4m3fn-e4m3fn-f32-to-f16+N=272
      e4m3fn-e4m3fn-f32-to-f16+N=640 e4m3fn-e4m3fn-f32-to-f16+a-pitched e4m3fn-e4m3fn-f32-to-f16+a-transposed e4m3fn-e4m3fn-f32-to-f16+b-pitched e4m3fn-e4m3fn-f32-to-f16+b-transposed e4m3fn-e4m3fn-f32-to-f16+a-pitched+long-rows
      e4m3fn-e4m3fn-f32-to-f16+b-pitched+long-rows e4m3fn-e4m3fn-f32-to-f16+special e4m3fn-e4m3fn-f32-to-bf16+M=131 e4m3fn-e4m3fn-f32-to-bf16+M=272 e4m3fn-e4m3fn-f32-to-bf16+M=640 e4m3fn-e4m3fn-f32-to-bf16+K=131
      e4m3fn-e4m3fn-f32-to-bf16+K=272 e4m3fn-e4m3fn-f32-to-bf16+K=640 e4m3fn-e4m3fn-f32-to-bf16+N=131 e4m3fn-e4m3fn-f32-to-bf16+N=272 e4m3fn-e4m3fn-f32-to-bf16+N=640 e4m3fn-e4m3fn-f32-to-bf16+a-pitched
      e4m3fn-e4m3fn-f32-to-bf16+a-transposed e4m3fn-e4m3fn-f32-to-bf16+b-pitched e4m3fn-e4m3fn-f32-to-bf16+b-transposed e4m3fn-e4m3fn-f32-to-bf16+a-pitched+long-rows e4m3fn-e4m3fn-f32-to-bf16+b-pitched+long-rows
      e4m3fn-e4m3fn-f32-to-bf16+special
    matmul/shapes/scaled_matmul/e5m2/pairs: e5m2-e5m2-f32-to-f32+M=131 e5m2-e5m2-f32-to-f32+M=272 e5m2-e5m2-f32-to-f32+M=640 e5m2-e5m2-f32-to-f32+K=131 e5m2-e5m2-f32-to-f32+K=272 e5m2-e5m2-f32-to-f32+K=640
      e5m2-e5m2-f32-to-f32+N=131 e5m2-e5m2-f32-to-f32+N=272 e5m2-e5m2-f32-to-f32+N=640 e5m2-e5m2-f32-to-f32+a-pitched e5m2-e5m2-f32-to-f32+a-transposed e5m2-e5m2-f32-to-f32+b-pitched e5m2-e5m2-f32-to-f32+b-transposed
      e5m2-e5m2-f32-to-f32+a-pitched+long-rows e5m2-e5m2-f32-to-f32+b-pitched+long-rows e5m2-e5m2-f32-to-f32+special e5m2-e4m3fn-f32-to-f32+M=131 e5m2-e4m3fn-f32-to-f32+M=272 e5m2-e4m3fn-f32-to-f32+M=640
      e5m2-e4m3fn-f32-to-f32+K=131 e5m2-e4m3fn-f32-to-f32+K=272 e5m2-e4m3fn-f32-to-f32+K=640 e5m2-e4m3fn-f32-to-f32+N=131 e5m2-e4m3fn-f32-to-f32+N=272 e5m2-e4m3fn-f32-to-f32+N=640 e5m2-e4m3fn-f32-to-f32+a-pitched
      e5m2-e4m3fn-f32-to-f32+a-transposed e5m2-e4m3fn-f32-to-f32+b-pitched e5m2-e4m3fn-f32-to-f32+b-transposed e5m2-e4m3fn-f32-to-f32+a-pitched+long-rows e5m2-e4m3fn-f32-to-f32+b-pitched+long-rows e5m2-e4m3fn-f32-to-f32+special
      e5m2-e4m3fnuz-f32-to-f32+M=131 e5m2-e4m3fnuz-f32-to-f32+M=272 e5m2-e4m3fnuz-f32-to-f32+M=640 e5m2-e4m3fnuz-f32-to-f32+K=131 e5m2-e4m3fnuz-f32-to-f32+K=272 e5m2-e4m3fnuz-f32-to-f32+K=640 e5m2-e4m3fnuz-f32-to-f32+N=131
      e5m2-e4m3fnuz-f32-to-f32+N=272 e5m2-e4m3fnuz-f32-to-f32+N=640 e5m2-e4m3fnuz-f32-to-f32+a-pitched e5m2-e4m3fnuz-f32-to-f32+a-transposed e5m2-e4m3fnuz-f32-to-f32+b-pitched e5m2-e4m3fnuz-f32-to-f32+b-transposed
      e5m2-e4m3fnuz-f32-to-f32+a-pitched+long-rows e5m2-e4m3fnuz-f32-to-f32+b-pitched+long-rows e5m2-e4m3fnuz-f32-to-f32+special e5m2-e5m2fnuz-f32-to-f32+M=131 e5m2-e5m2fnuz-f32-to-f32+M=272 e5m2-e5m2fnuz-f32-to-f32+M=640
      e5m2-e5m2fnuz-f32-to-f32+K=131 e5m2-e5m2fnuz-f32-to-f32+K=272 e5m2-e5m2fnuz-f32-to-f32+K=640 e5m2-e5m2fnuz-f32-to-f32+N=131 e5m2-e5m2fnuz-f32-to-f32+N=272 e5m2-e5m2fnuz-f32-to-f32+N=640 e5m2-e5m2fnuz-f32-to-f32+a-pitched
      e5m2-e5m2fnuz-f32-to-f32+a-transposed e5m2-e5m2fnuz-f32-to-f32+b-pitched e5m2-e5m2fnuz-f32-to-f32+b-transposed e5m2-e5m2fnuz-f32-to-f32+a-pitched+long-rows e5m2-e5m2fnuz-f32-to-f32+b-pitched+long-rows
      e5m2-e5m2fnuz-f32-to-f32+special e5m2-e5m2-f32-to-f16+M=131 e5m2-e5m2-f32-to-f16+M=272 e5m2-e5m2-f32-to-f16+M=640 e5m2-e5m2-f32-to-f16+K=131 e5m2-e5m2-f32-to-f16+K=272 e5m2-e5m2-f32-to-f16+K=640 e5m2-e5m2-f32-to-f16+N=131
      e5m2-e5m2-f32-to-f16+N=272 e5m2-e5m2-f32-to-f16+N=640 e5m2-e5m2-f32-to-f16+a-pitched e5m2-e5m2-f32-to-f16+a-transposed e5m2-e5m2-f32-to-f16+b-pitched e5m2-e5m2-f32-to-f16+b-transposed e5m2-e5m2-f32-to-f16+a-pitched+long-rows
      e5m2-e5m2-f32-to-f16+b-pitched+long-rows e5m2-e5m2-f32-to-f16+special e5m2-e5m2-f32-to-bf16+M=131 e5m2-e5m2-f32-to-bf16+M=272 e5m2-e5m2-f32-to-bf16+M=640 e5m2-e5m2-f32-to-bf16+K=131 e5m2-e5m2-f32-to-bf16+K=272
      e5m2-e5m2-f32-to-bf16+K=640 e5m2-e5m2-f32-to-bf16+N=131 e5m2-e5m2-f32-to-bf16+N=272 e5m2-e5m2-f32-to-bf16+N=640 e5m2-e5m2-f32-to-bf16+a-pitched e5m2-e5m2-f32-to-bf16+a-transposed e5m2-e5m2-f32-to-bf16+b-pitched
      e5m2-e5m2-f32-to-bf16+b-transposed e5m2-e5m2-f32-to-bf16+a-pitched+long-rows e5m2-e5m2-f32-to-bf16+b-pitched+long-rows e5m2-e5m2-f32-to-bf16+special
    matmul/shapes/scaled_matmul/e4m3fnuz/pairs: e4m3fnuz-e4m3fnuz-f32-to-f32+M=131 e4m3fnuz-e4m3fnuz-f32-to-f32+M=272 e4m3fnuz-e4m3fnuz-f32-to-f32+M=640 e4m3fnuz-e4m3fnuz-f32-to-f32+K=131 e4m3fnuz-e4m3fnuz-f32-to-f32+K=272
      e4m3fnuz-e4m3fnuz-f32-to-f32+K=640 e4m3fnuz-e4m3fnuz-f32-to-f32+N=131 e4m3fnuz-e4m3fnuz-f32-to-f32+N=272 e4m3fnuz-e4m3fnuz-f32-to-f32+N=640 e4m3fnuz-e4m3fnuz-f32-to-f32+a-pitched e4m3fnuz-e4m3fnuz-f32-to-f32+a-transposed
      e4m3fnuz-e4m3fnuz-f32-to-f32+b-pitched e4m3fnuz-e4m3fnuz-f32-to-f32+b-transposed e4m3fnuz-e4m3fnuz-f32-to-f32+a-pitched+long-rows e4m3fnuz-e4m3fnuz-f32-to-f32+b-pitched+long-rows e4m3fnuz-e4m3fnuz-f32-to-f32+special
      e4m3fnuz-e4m3fn-f32-to-f32+M=131 e4m3fnuz-e4m3fn-f32-to-f32+M=272 e4m3fnuz-e4m3fn-f32-to-f32+M=640 e4m3fnuz-e4m3fn-f32-to-f32+K=131 e4m3fnuz-e4m3fn-f32-to-f32+K=272 e4m3fnuz-e4m3fn-f32-to-f32+K=640
      e4m3fnuz-e4m3fn-f32-to-f32+N=131 e4m3fnuz-e4m3fn-f32-to-f32+N=272 e4m3fnuz-e4m3fn-f32-to-f32+N=640 e4m3fnuz-e4m3fn-f32-to-f32+a-pitched e4m3fnuz-e4m3fn-f32-to-f32+a-transposed e4m3fnuz-e4m3fn-f32-to-f32+b-pitched
      e4m3fnuz-e4m3fn-f32-to-f32+b-transposed e4m3fnuz-e4m3fn-f32-to-f32+a-pitched+long-rows e4m3fnuz-e4m3fn-f32-to-f32+b-pitched+long-rows e4m3fnuz-e4m3fn-f32-to-f32+special e4m3fnuz-e5m2-f32-to-f32+M=131
      e4m3fnuz-e5m2-f32-to-f32+M=272 e4m3fnuz-e5m2-f32-to-f32+M=640 e4m3fnuz-e5m2-f32-to-f32+K=131 e4m3fnuz-e5m2-f32-to-f32+K=272 e4m3fnuz-e5m2-f32-to-f32+K=640 e4m3fnuz-e5m2-f32-to-f32+N=131 e4m3fnuz-e5m2-f32-to-f32+N=272
      e4m3fnuz-e5m2-f32-to-f32+N=640 e4m3fnuz-e5m2-f32-to-f32+a-pitched e4m3fnuz-e5m2-f32-to-f32+a-transposed e4m3fnuz-e5m2-f32-to-f32+b-pitched e4m3fnuz-e5m2-f32-to-f32+b-transposed e4m3fnuz-e5m2-f32-to-f32+a-pitched+long-rows
      e4m3fnuz-e5m2-f32-to-f32+b-pitched+long-rows e4m3fnuz-e5m2-f32-to-f32+special e4m3fnuz-e5m2fnuz-f32-to-f32+M=131 e4m3fnuz-e5m2fnuz-f32-to-f32+M=272 e4m3fnuz-e5m2fnuz-f32-to-f32+M=640 e4m3fnuz-e5m2fnuz-f32-to-f32+K=131
      e4m3fnuz-e5m2fnuz-f32-to-f32+K=272 e4m3fnuz-e5m2fnuz-f32-to-f32+K=640 e4m3fnuz-e5m2fnuz-f32-to-f32+N=131 e4m3fnuz-e5m2fnuz-f32-to-f32+N=272 e4m3fnuz-e5m2fnuz-f32-to-f32+N=640 e4m3fnuz-e5m2fnuz-f32-to-f32+a-pitched
      e4m3fnuz-e5m2fnuz-f32-to-f32+a-transposed e4m3fnuz-e5m2fnuz-f32-to-f32+b-pitched e4m3fnuz-e5m2fnuz-f32-to-f32+b-transposed e4m3fnuz-e5m2fnuz-f32-to-f32+a-pitched+long-rows e4m3fnuz-e5m2fnuz-f32-to-f32+b-pitched+long-rows
      e4m3fnuz-e5m2fnuz-f32-to-f32+special e4m3fnuz-e4m3fnuz-f32-to-f16+M=131 e4m3fnuz-e4m3fnuz-f32-to-f16+M=272 e4m3fnuz-e4m3fnuz-f32-to-f16+M=640 e4m3fnuz-e4m3fnuz-f32-to-f16+K=131 e4m3fnuz-e4m3fnuz-f32-to-f16+K=272
      e4m3fnuz-e4m3fnuz-f32-to-f16+K=640 e4m3fnuz-e4m3fnuz-f32-to-f16+N=131 e4m3fnuz-e4m3fnuz-f32-to-f16+N=272 e4m3fnuz-e4m3fnuz-f32-to-f16+N=640 e4m3fnuz-e4m3fnuz-f32-to-f16+a-pitched e4m3fnuz-e4m3fnuz-f32-to-f16+a-transposed
      e4m3fnuz-e4m3fnuz-f32-to-f16+b-pitched e4m3fnuz-e4m3fnuz-f32-to-f16+b-transposed e4m3fnuz-e4m3fnuz-f32-to-f16+a-pitched+long-rows e4m3fnuz-e4m3fnuz-f32-to-f16+b-pitched+long-rows e4m3fnuz-e4m3fnuz-f32-to-f16+special
      e4m3fnuz-e4m3fnuz-f32-to-bf16+M=131 e4m3fnuz-e4m3fnuz-f32-to-bf16+M=272 e4m3fnuz-e4m3fnuz-f32-to-bf16+M=640 e4m3fnuz-e4m3fnuz-f32-to-bf16+K=131 e4m3fnuz-e4m3fnuz-f32-to-bf16+K=272 e4m3fnuz-e4m3fnuz-f32-to-bf16+K=640
      e4m3fnuz-e4m3fnuz-f32-to-bf16+N=131 e4m3fnuz-e4m3fnuz-f32-to-bf16+N=272 e4m3fnuz-e4m3fnuz-f32-to-bf16+N=640 e4m3fnuz-e4m3fnuz-f32-to-bf16+a-pitched e4m3fnuz-e4m3fnuz-f32-to-bf16+a-transposed e4m3fnuz-e4m3fnuz-f32-to-bf16+b-pitched
      e4m3fnuz-e4m3fnuz-f32-to-bf16+b-transposed e4m3fnuz-e4m3fnuz-f32-to-bf16+a-pitched+long-rows e4m3fnuz-e4m3fnuz-f32-to-bf16+b-pitched+long-rows e4m3fnuz-e4m3fnuz-f32-to-bf16+special
    matmul/shapes/scaled_matmul/e5m2fnuz/pairs: e5m2fnuz-e5m2fnuz-f32-to-f32+M=131 e5m2fnuz-e5m2fnuz-f32-to-f32+M=272 e5m2fnuz-e5m2fnuz-f32-to-f32+M=640 e5m2fnuz-e5m2fnuz-f32-to-f32+K=131 e5m2fnuz-e5m2fnuz-f32-to-f32+K=272
      e5m2fnuz-e5m2fnuz-f32-to-f32+K=640 e5m2fnuz-e5m2fnuz-f32-to-f32+N=131 e5m2fnuz-e5m2fnuz-f32-to-f32+N=272 e5m2fnuz-e5m2fnuz-f32-to-f32+N=640 e5m2fnuz-e5m2fnuz-f32-to-f32+a-pitched e5m2fnuz-e5m2fnuz-f32-to-f32+a-transposed
      e5m2fnuz-e5m2fnuz-f32-to-f32+b-pitched e5m2fnuz-e5m2fnuz-f32-to-f32+b-transposed e5m2fnuz-e5m2fnuz-f32-to-f32+a-pitched+long-rows e5m2fnuz-e5m2fnuz-f32-to-f32+b-pitched+long-rows e5m2fnuz-e5m2fnuz-f32-to-f32+special
      e5m2fnuz-e4m3fn-f32-to-f32+M=131 e5m2fnuz-e4m3fn-f32-to-f32+M=272 e5m2fnuz-e4m3fn-f32-to-f32+M=640 e5m2fnuz-e4m3fn-f32-to-f32+K=131 e5m2fnuz-e4m3fn-f32-to-f32+K=272 e5m2fnuz-e4m3fn-f32-to-f32+K=640
      e5m2fnuz-e4m3fn-f32-to-f32+N=131 e5m2fnuz-e4m3fn-f32-to-f32+N=272 e5m2fnuz-e4m3fn-f32-to-f32+N=640 e5m2fnuz-e4m3fn-f32-to-f32+a-pitched e5m2fnuz-e4m3fn-f32-to-f32+a-transposed e5m2fnuz-e4m3fn-f32-to-f32+b-pitched
      e5m2fnuz-e4m3fn-f32-to-f32+b-transposed e5m2fnuz-e4m3fn-f32-to-f32+a-pitched+long-rows e5m2fnuz-e4m3fn-f32-to-f32+b-pitched+long-rows e5m2fnuz-e4m3fn-f32-to-f32+special e5m2fnuz-e5m2-f32-to-f32+M=131
      e5m2fnuz-e5m2-f32-to-f32+M=272 e5m2fnuz-e5m2-f32-to-f32+M=640 e5m2fnuz-e5m2-f32-to-f32+K=131 e5m2fnuz-e5m2-f32-to-f32+K=272 e5m2fnuz-e5m2-f32-to-f32+K=640 e5m2fnuz-e5m2-f32-to-f32+N=131 e5m2fnuz-e5m2-f32-to-f32+N=272
      e5m2fnuz-e5m2-f32-to-f32+N=640 e5m2fnuz-e5m2-f32-to-f32+a-pitched e5m2fnuz-e5m2-f32-to-f32+a-transposed e5m2fnuz-e5m2-f32-to-f32+b-pitched e5m2fnuz-e5m2-f32-to-f32+b-transposed e5m2fnuz-e5m2-f32-to-f32+a-pitched+long-rows
      e5m2fnuz-e5m2-f32-to-f32+b-pitched+long-rows e5m2fnuz-e5m2-f32-to-f32+special e5m2fnuz-e4m3fnuz-f32-to-f32+M=131 e5m2fnuz-e4m3fnuz-f32-to-f32+M=272 e5m2fnuz-e4m3fnuz-f32-to-f32+M=640 e5m2fnuz-e4m3fnuz-f32-to-f32+K=131
      e5m2fnuz-e4m3fnuz-f32-to-f32+K=272 e5m2fnuz-e4m3fnuz-f32-to-f32+K=640 e5m2fnuz-e4m3fnuz-f32-to-f32+N=131 e5m2fnuz-e4m3fnuz-f32-to-f32+N=272 e5m2fnuz-e4m3fnuz-f32-to-f32+N=640 e5m2fnuz-e4m3fnuz-f32-to-f32+a-pitched
      e5m2fnuz-e4m3fnuz-f32-to-f32+a-transposed e5m2fnuz-e4m3fnuz-f32-to-f32+b-pitched e5m2fnuz-e4m3fnuz-f32-to-f32+b-transposed e5m2fnuz-e4m3fnuz-f32-to-f32+a-pitched+long-rows e5m2fnuz-e4m3fnuz-f32-to-f32+b-pitched+long-rows
      e5m2fnuz-e4m3fnuz-f32-to-f32+special e5m2fnuz-e5m2fnuz-f32-to-f16+M=131 e5m2fnuz-e5m2fnuz-f32-to-f16+M=272 e5m2fnuz-e5m2fnuz-f32-to-f16+M=640 e5m2fnuz-e5m2fnuz-f32-to-f16+K=131 e5m2fnuz-e5m2fnuz-f32-to-f16+K=272
      e5m2fnuz-e5m2fnuz-f32-to-f16+K=640 e5m2fnuz-e5m2fnuz-f32-to-f16+N=131 e5m2fnuz-e5m2fnuz-f32-to-f16+N=272 e5m2fnuz-e5m2fnuz-f32-to-f16+N=640 e5m2fnuz-e5m2fnuz-f32-to-f16+a-pitched e5m2fnuz-e5m2fnuz-f32-to-f16+a-transposed
      e5m2fnuz-e5m2fnuz-f32-to-f16+b-pitched e5m2fnuz-e5m2fnuz-f32-to-f16+b-transposed e5m2fnuz-e5m2fnuz-f32-to-f16+a-pitched+long-rows e5m2fnuz-e5m2fnuz-f32-to-f16+b-pitched+long-rows e5m2fnuz-e5m2fnuz-f32-to-f16+special
      e5m2fnuz-e5m2fnuz-f32-to-bf16+M=131 e5m2fnuz-e5m2fnuz-f32-to-bf16+M=272 e5m2fnuz-e5m2fnuz-f32-to-bf16+M=640 e5m2fnuz-e5m2fnuz-f32-to-bf16+K=131 e5m2fnuz-e5m2fnuz-f32-to-bf16+K=272 e5m2fnuz-e5m2fnuz-f32-to-bf16+K=640
      e5m2fnuz-e5m2fnuz-f32-to-bf16+N=131 e5m2fnuz-e5m2fnuz-f32-to-bf16+N=272 e5m2fnuz-e5m2fnuz-f32-to-bf16+N=640 e5m2fnuz-e5m2fnuz-f32-to-bf16+a-pitched e5m2fnuz-e5m2fnuz-f32-to-bf16+a-transposed e5m2fnuz-e5m2fnuz-f32-to-bf16+b-pitched
      e5m2fnuz-e5m2fnuz-f32-to-bf16+b-transposed e5m2fnuz-e5m2fnuz-f32-to-bf16+a-pitched+long-rows e5m2fnuz-e5m2fnuz-f32-to-bf16+b-pitched+long-rows e5m2fnuz-e5m2fnuz-f32-to-bf16+special
    matmul/shapes/matmul/f32-to-f32/axes-past15-16: '*'
    matmul/shapes/matmul/f16-to-f16/axes-past15-16: '*'
    matmul/shapes/matmul/bf16-to-bf16/axes-past15-16: '*'
    matmul/shapes/scaled_matmul/e4m3fn-f32-to-f32/axes-past15-16: '*'
    matmul/shapes/matmul/f32-to-f32/transpose_b/axes-past15-16: '*'
    matmul/shapes/matmul/f16-to-f16/transpose_b/axes-past15-16: '*'
    matmul/shapes/matmul/bf16-to-bf16/transpose_b/axes-past15-16: '*'
    matmul/ladder/matmul-bf16/forward/h100-1/exact: '*'
    matmul/ladder/matmul-bf16/forward/h100-2/exact: '*'
    matmul/ladder/matmul-bf16/forward/h100-3/exact: '*'
    matmul/ladder/matmul-bf16/forward/h100-4/exact: '*'
    matmul/ladder/matmul-f16/forward/h100-1/exact: '*'
    matmul/ladder/matmul-f16/forward/h100-2/exact: '*'
    matmul/ladder/matmul-f16/forward/h100-3/exact: '*'
    matmul/ladder/linear-bf16/forward-bias/h100-1/exact: '*'
    matmul/ladder/linear-bf16/forward-bias/h100-2/exact: '*'
    matmul/ladder/linear-bf16/forward-bias/h100-3/exact: '*'
    matmul/ladder/linear-f16/forward-bias/h100-1/exact: '*'
    matmul/ladder/linear-f16/forward-bias/h100-2/exact: '*'
    matmul/ladder/linear-f16/forward-bias/h100-3/exact: '*'
    matmul/ladder/matmul-f32/forward/h100-1/exact: '*'
    mx/shapes/cast/f64/pairs-e2m1: f64-to-e8m0+axis0=131 f64-to-e8m0+axis0=272 f64-to-e8m0+axis0=640 f64-to-e8m0+axis1=131 f64-to-e8m0+axis1=272 f64-to-e8m0+axis1=640 f64-to-e8m0+x-pitched f64-to-e8m0+x-transposed
      f64-to-e8m0+x-pitched+long-rows f64-to-e8m0+special
    mx/shapes/cast/f32/pairs-e2m1: f32-to-e8m0+axis0=131 f32-to-e8m0+axis0=272 f32-to-e8m0+axis0=640 f32-to-e8m0+axis1=131 f32-to-e8m0+axis1=272 f32-to-e8m0+axis1=640 f32-to-e8m0+x-pitched f32-to-e8m0+x-transposed
      f32-to-e8m0+x-pitched+long-rows f32-to-e8m0+special
    mx/shapes/cast/f16/pairs-e2m1: f16-to-e8m0+axis0=131 f16-to-e8m0+axis0=272 f16-to-e8m0+axis0=640 f16-to-e8m0+axis1=131 f16-to-e8m0+axis1=272 f16-to-e8m0+axis1=640 f16-to-e8m0+x-pitched f16-to-e8m0+x-transposed
      f16-to-e8m0+x-pitched+long-rows f16-to-e8m0+special
    mx/shapes/cast/bf16/pairs-e2m1: bf16-to-e8m0+axis0=131 bf16-to-e8m0+axis0=272 bf16-to-e8m0+axis0=640 bf16-to-e8m0+axis1=131 bf16-to-e8m0+axis1=272 bf16-to-e8m0+axis1=640 bf16-to-e8m0+x-pitched bf16-to-e8m0+x-transposed
      bf16-to-e8m0+x-pitched+long-rows bf16-to-e8m0+special
    mx/shapes/cast/e4m3fn/pairs-e2m1: e4m3fn-to-e8m0+axis0=131 e4m3fn-to-e8m0+axis0=272 e4m3fn-to-e8m0+axis0=640 e4m3fn-to-e8m0+axis1=131 e4m3fn-to-e8m0+axis1=272 e4m3fn-to-e8m0+axis1=640 e4m3fn-to-e8m0+x-pitched
      e4m3fn-to-e8m0+x-transposed e4m3fn-to-e8m0+x-pitched+long-rows e4m3fn-to-e8m0+special
    mx/shapes/cast/e5m2/pairs-e2m1: e5m2-to-e8m0+axis0=131 e5m2-to-e8m0+axis0=272 e5m2-to-e8m0+axis0=640 e5m2-to-e8m0+axis1=131 e5m2-to-e8m0+axis1=272 e5m2-to-e8m0+axis1=640 e5m2-to-e8m0+x-pitched e5m2-to-e8m0+x-transposed
      e5m2-to-e8m0+x-pitched+long-rows e5m2-to-e8m0+special
    mx/shapes/cast/e4m3fnuz/pairs-e2m1: e4m3fnuz-to-e8m0+axis0=131 e4m3fnuz-to-e8m0+axis0=272 e4m3fnuz-to-e8m0+axis0=640 e4m3fnuz-to-e8m0+axis1=131 e4m3fnuz-to-e8m0+axis1=272 e4m3fnuz-to-e8m0+axis1=640
      e4m3fnuz-to-e8m0+x-pitched e4m3fnuz-to-e8m0+x-transposed e4m3fnuz-to-e8m0+x-pitched+long-rows e4m3fnuz-to-e8m0+special
    mx/shapes/cast/e5m2fnuz/pairs-e2m1: e5m2fnuz-to-e8m0+axis0=131 e5m2fnuz-to-e8m0+axis0=272 e5m2fnuz-to-e8m0+axis0=640 e5m2fnuz-to-e8m0+axis1=131 e5m2fnuz-to-e8m0+axis1=272 e5m2fnuz-to-e8m0+axis1=640
      e5m2fnuz-to-e8m0+x-pitched e5m2fnuz-to-e8m0+x-transposed e5m2fnuz-to-e8m0+x-pitched+long-rows e5m2fnuz-to-e8m0+special
    mx/shapes/cast/e8m0/pairs-e2m1: e8m0-to-f16+axis0=131 e8m0-to-f16+axis0=272 e8m0-to-f16+axis0=640 e8m0-to-f16+axis1=131 e8m0-to-f16+axis1=272 e8m0-to-f16+axis1=640 e8m0-to-f16+x-pitched e8m0-to-f16+x-transposed
      e8m0-to-f16+x-pitched+long-rows e8m0-to-f16+special e8m0-to-f32+axis0=131 e8m0-to-f32+axis0=272 e8m0-to-f32+axis0=640 e8m0-to-f32+axis1=131 e8m0-to-f32+axis1=272 e8m0-to-f32+axis1=640 e8m0-to-f32+x-pitched
      e8m0-to-f32+x-transposed e8m0-to-f32+x-pitched+long-rows e8m0-to-f32+special e8m0-to-f64+axis0=131 e8m0-to-f64+axis0=272 e8m0-to-f64+axis0=640 e8m0-to-f64+axis1=131 e8m0-to-f64+axis1=272 e8m0-to-f64+axis1=640
      e8m0-to-f64+x-pitched e8m0-to-f64+x-transposed e8m0-to-f64+x-pitched+long-rows e8m0-to-f64+special e8m0-to-bf16+axis0=131 e8m0-to-bf16+axis0=272 e8m0-to-bf16+axis0=640 e8m0-to-bf16+axis1=131 e8m0-to-bf16+axis1=272
      e8m0-to-bf16+axis1=640 e8m0-to-bf16+x-pitched e8m0-to-bf16+x-transposed e8m0-to-bf16+x-pitched+long-rows e8m0-to-bf16+special e8m0-to-e4m3fn+axis0=131 e8m0-to-e4m3fn+axis0=272 e8m0-to-e4m3fn+axis0=640
      e8m0-to-e4m3fn+axis1=131 e8m0-to-e4m3fn+axis1=272 e8m0-to-e4m3fn+axis1=640 e8m0-to-e4m3fn+x-pitched e8m0-to-e4m3fn+x-transposed e8m0-to-e4m3fn+x-pitched+long-rows e8m0-to-e4m3fn+special e8m0-to-e5m2+axis0=131
      e8m0-to-e5m2+axis0=272 e8m0-to-e5m2+axis0=640 e8m0-to-e5m2+axis1=131 e8m0-to-e5m2+axis1=272 e8m0-to-e5m2+axis1=640 e8m0-to-e5m2+x-pitched e8m0-to-e5m2+x-transposed e8m0-to-e5m2+x-pitched+long-rows
      e8m0-to-e5m2+special e8m0-to-e4m3fnuz+axis0=131 e8m0-to-e4m3fnuz+axis0=272 e8m0-to-e4m3fnuz+axis0=640 e8m0-to-e4m3fnuz+axis1=131 e8m0-to-e4m3fnuz+axis1=272 e8m0-to-e4m3fnuz+axis1=640 e8m0-to-e4m3fnuz+x-pitched
      e8m0-to-e4m3fnuz+x-transposed e8m0-to-e4m3fnuz+x-pitched+long-rows e8m0-to-e4m3fnuz+special e8m0-to-e5m2fnuz+axis0=131 e8m0-to-e5m2fnuz+axis0=272 e8m0-to-e5m2fnuz+axis0=640 e8m0-to-e5m2fnuz+axis1=131
      e8m0-to-e5m2fnuz+axis1=272 e8m0-to-e5m2fnuz+axis1=640 e8m0-to-e5m2fnuz+x-pitched e8m0-to-e5m2fnuz+x-transposed e8m0-to-e5m2fnuz+x-pitched+long-rows e8m0-to-e5m2fnuz+special e8m0-to-e8m0+axis0=131
      e8m0-to-e8m0+axis0=272 e8m0-to-e8m0+axis0=640 e8m0-to-e8m0+axis1=131 e8m0-to-e8m0+axis1=272 e8m0-to-e8m0+axis1=640 e8m0-to-e8m0+x-pitched e8m0-to-e8m0+x-transposed e8m0-to-e8m0+x-pitched+long-rows
      e8m0-to-e8m0+special
    mx/shapes/mx_dequantize/e4m3fn/pairs: '*'
    mx/shapes/mx_dequantize/e5m2/pairs: '*'
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/axes-past15-16: '*'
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
    training/shapes/matmul_backward/f64/pairs: f64-to-f64+axis0=131 f64-to-f64+axis0=272 f64-to-f64+axis0=640 f64-to-f64+M=131 f64-to-f64+M=272 f64-to-f64+M=640 f64-to-f64+K=131 f64-to-f64+K=272 f64-to-f64+K=640
      f64-to-f64+N=131 f64-to-f64+N=272 f64-to-f64+N=640 f64-to-f64+a-pitched f64-to-f64+a-transposed f64-to-f64+a-padded f64-to-f64+a-stepped f64-to-f64+a-offset f64-to-f64+b-pitched f64-to-f64+b-transposed
      f64-to-f64+b-padded f64-to-f64+b-stepped f64-to-f64+b-offset f64-to-f64+gradient-pitched f64-to-f64+gradient-transposed f64-to-f64+gradient-padded f64-to-f64+gradient-stepped f64-to-f64+gradient-offset
      f64-to-f64+batched+a-pitched f64-to-f64+batched+a-transposed f64-to-f64+batched+a-padded f64-to-f64+batched+a-stepped f64-to-f64+batched+a-offset f64-to-f64+batched+b-pitched f64-to-f64+batched+b-transposed
      f64-to-f64+batched+b-padded f64-to-f64+batched+b-stepped f64-to-f64+batched+b-offset f64-to-f64+batched+gradient-pitched f64-to-f64+batched+gradient-transposed f64-to-f64+batched+gradient-padded f64-to-f64+batched+gradient-stepped
      f64-to-f64+batched+gradient-offset f64-to-f64+a-pitched+long-rows f64-to-f64+b-pitched+long-rows f64-to-f64+special f64-to-f64+exact f64-to-f64+wide f64-to-f64+cancel f64-to-f64+ties f64-to-f64+range-a
      f64-to-f64+range-b f64-to-f64+subnormal f64-to-f64+real f64-to-f64+a-large f64-to-f64+b-large f64-to-f64+gradient-large f64-f64-f32-to-f64+axis0=131 f64-f64-f32-to-f64+axis0=272 f64-f64-f32-to-f64+axis0=640
      f64-f64-f32-to-f64+M=131 f64-f64-f32-to-f64+M=272 f64-f64-f32-to-f64+M=640 f64-f64-f32-to-f64+K=131 f64-f64-f32-to-f64+K=272 f64-f64-f32-to-f64+K=640 f64-f64-f32-to-f64+N=131 f64-f64-f32-to-f64+N=272
      f64-f64-f32-to-f64+N=640 f64-f64-f32-to-f64+a-pitched f64-f64-f32-to-f64+a-transposed f64-f64-f32-to-f64+b-pitched f64-f64-f32-to-f64+b-transposed f64-f64-f32-to-f64+gradient-pitched f64-f64-f32-to-f64+batched+a-pitched
      f64-f64-f32-to-f64+batched+a-transposed f64-f64-f32-to-f64+batched+b-pitched f64-f64-f32-to-f64+batched+b-transposed f64-f64-f32-to-f64+batched+gradient-pitched f64-f64-f32-to-f64+a-pitched+long-rows
      f64-f64-f32-to-f64+b-pitched+long-rows f64-f64-f32-to-f64+special f64-f64-f16-to-f64+axis0=131 f64-f64-f16-to-f64+axis0=272 f64-f64-f16-to-f64+axis0=640 f64-f64-f16-to-f64+M=131 f64-f64-f16-to-f64+M=272
      f64-f64-f16-to-f64+M=640 f64-f64-f16-to-f64+K=131 f64-f64-f16-to-f64+K=272 f64-f64-f16-to-f64+K=640 f64-f64-f16-to-f64+N=131 f64-f64-f16-to-f64+N=272 f64-f64-f16-to-f64+N=640 f64-f64-f16-to-f64+a-pitched
      f64-f64-f16-to-f64+a-transposed f64-f64-f16-to-f64+b-pitched f64-f64-f16-to-f64+b-transposed f64-f64-f16-to-f64+gradient-pitched f64-f64-f16-to-f64+batched+a-pitched f64-f64-f16-to-f64+batched+a-transposed
      f64-f64-f16-to-f64+batched+b-pitched f64-f64-f16-to-f64+batched+b-transposed f64-f64-f16-to-f64+batched+gradient-pitched f64-f64-f16-to-f64+a-pitched+long-rows f64-f64-f16-to-f64+b-pitched+long-rows
      f64-f64-f16-to-f64+special f64-f64-bf16-to-f64+axis0=131 f64-f64-bf16-to-f64+axis0=272 f64-f64-bf16-to-f64+axis0=640 f64-f64-bf16-to-f64+M=131 f64-f64-bf16-to-f64+M=272 f64-f64-bf16-to-f64+M=640 f64-f64-bf16-to-f64+K=131
      f64-f64-bf16-to-f64+K=272 f64-f64-bf16-to-f64+K=640 f64-f64-bf16-to-f64+N=131 f64-f64-bf16-to-f64+N=272 f64-f64-bf16-to-f64+N=640 f64-f64-bf16-to-f64+a-pitched f64-f64-bf16-to-f64+a-transposed f64-f64-bf16-to-f64+b-pitched
      f64-f64-bf16-to-f64+b-transposed f64-f64-bf16-to-f64+gradient-pitched f64-f64-bf16-to-f64+batched+a-pitched f64-f64-bf16-to-f64+batched+a-transposed f64-f64-bf16-to-f64+batched+b-pitched f64-f64-bf16-to-f64+batched+b-transposed
      f64-f64-bf16-to-f64+batched+gradient-pitched f64-f64-bf16-to-f64+a-pitched+long-rows f64-f64-bf16-to-f64+b-pitched+long-rows f64-f64-bf16-to-f64+special
    training/shapes/matmul_backward/f32/pairs: f32-to-f32+axis0=131 f32-to-f32+axis0=272 f32-to-f32+axis0=640 f32-to-f32+M=131 f32-to-f32+M=272 f32-to-f32+M=640 f32-to-f32+K=131 f32-to-f32+K=272 f32-to-f32+K=640
      f32-to-f32+N=131 f32-to-f32+N=272 f32-to-f32+N=640 f32-to-f32+a-pitched f32-to-f32+a-transposed f32-to-f32+a-padded f32-to-f32+a-stepped f32-to-f32+a-offset f32-to-f32+b-pitched f32-to-f32+b-transposed
      f32-to-f32+b-padded f32-to-f32+b-stepped f32-to-f32+b-offset f32-to-f32+gradient-pitched f32-to-f32+gradient-transposed f32-to-f32+gradient-padded f32-to-f32+gradient-stepped f32-to-f32+gradient-offset
      f32-to-f32+batched+a-pitched f32-to-f32+batched+a-transposed f32-to-f32+batched+a-padded f32-to-f32+batched+a-stepped f32-to-f32+batched+a-offset f32-to-f32+batched+b-pitched f32-to-f32+batched+b-transposed
      f32-to-f32+batched+b-padded f32-to-f32+batched+b-stepped f32-to-f32+batched+b-offset f32-to-f32+batched+gradient-pitched f32-to-f32+batched+gradient-transposed f32-to-f32+batched+gradient-padded f32-to-f32+batched+gradient-stepped
      f32-to-f32+batched+gradient-offset f32-to-f32+a-pitched+long-rows f32-to-f32+b-pitched+long-rows f32-to-f32+special f32-to-f32+exact f32-to-f32+wide f32-to-f32+cancel f32-to-f32+ties f32-to-f32+range-a
      f32-to-f32+range-b f32-to-f32+subnormal f32-to-f32+real f32-to-f32+a-large f32-to-f32+b-large f32-to-f32+gradient-large f32-to-f32+transpose_b+axis0=272 f32-to-f32+transpose_b+M=272 f32-to-f32+transpose_b+K=272
      f32-to-f32+transpose_b+N=272 f32-to-f32+transpose_b+a-pitched f32-to-f32+transpose_b+a-transposed f32-to-f32+transpose_b+b-pitched f32-to-f32+transpose_b+b-transposed f32-to-f32+transpose_b+gradient-pitched
      f32-to-f32+transpose_b+batched+a-pitched f32-to-f32+transpose_b+batched+a-transposed f32-to-f32+transpose_b+batched+b-pitched f32-to-f32+transpose_b+batched+b-transposed f32-to-f32+transpose_b+batched+gradient-pitched
      f32-to-f32+transpose_b+a-pitched+long-rows f32-to-f32+transpose_b+b-pitched+long-rows f32-to-f32+transpose_b+special f32-to-f32+transpose_b+a-large f32-to-f32+transpose_b+b-large f32-to-f32+transpose_b+gradient-large
      f32-to-f32+transpose_a+axis0=272 f32-to-f32+transpose_a+K=272 f32-to-f32+transpose_a+M=272 f32-to-f32+transpose_a+N=272 f32-to-f32+transpose_a+a-pitched f32-to-f32+transpose_a+a-transposed f32-to-f32+transpose_a+b-pitched
      f32-to-f32+transpose_a+b-transposed f32-to-f32+transpose_a+gradient-pitched f32-to-f32+transpose_a+batched+a-pitched f32-to-f32+transpose_a+batched+a-transposed f32-to-f32+transpose_a+batched+b-pitched
      f32-to-f32+transpose_a+batched+b-transposed f32-to-f32+transpose_a+batched+gradient-pitched f32-to-f32+transpose_a+a-pitched+long-rows f32-to-f32+transpose_a+b-pitched+long-rows f32-to-f32+transpose_a+special
      f32-to-f32+transpose_a+a-large f32-to-f32+transpose_a+b-large f32-to-f32+transpose_a+gradient-large f32-to-f32+transpose_a+transpose_b+axis0=272 f32-to-f32+transpose_a+transpose_b+K=272 f32-to-f32+transpose_a+transpose_b+M=272
      f32-to-f32+transpose_a+transpose_b+N=272 f32-to-f32+transpose_a+transpose_b+a-pitched f32-to-f32+transpose_a+transpose_b+a-transposed f32-to-f32+transpose_a+transpose_b+b-pitched f32-to-f32+transpose_a+transpose_b+b-transposed
      f32-to-f32+transpose_a+transpose_b+gradient-pitched f32-to-f32+transpose_a+transpose_b+batched+a-pitched f32-to-f32+transpose_a+transpose_b+batched+a-transposed f32-to-f32+transpose_a+transpose_b+batched+b-pitched
      f32-to-f32+transpose_a+transpose_b+batched+b-transposed f32-to-f32+transpose_a+transpose_b+batched+gradient-pitched f32-to-f32+transpose_a+transpose_b+a-pitched+long-rows f32-to-f32+transpose_a+transpose_b+b-pitched+long-rows
      f32-to-f32+transpose_a+transpose_b+special f32-to-f32+transpose_a+transpose_b+a-large f32-to-f32+transpose_a+transpose_b+b-large f32-to-f32+transpose_a+transpose_b+gradient-large
    training/shapes/matmul_backward/f16/pairs: f16-to-f16+axis0=131 f16-to-f16+axis0=272 f16-to-f16+axis0=640 f16-to-f16+M=131 f16-to-f16+M=272 f16-to-f16+M=640 f16-to-f16+K=131 f16-to-f16+K=272 f16-to-f16+K=640
      f16-to-f16+N=131 f16-to-f16+N=272 f16-to-f16+N=640 f16-to-f16+a-pitched f16-to-f16+a-transposed f16-to-f16+a-padded f16-to-f16+a-stepped f16-to-f16+a-offset f16-to-f16+b-pitched f16-to-f16+b-transposed
      f16-to-f16+b-padded f16-to-f16+b-stepped f16-to-f16+b-offset f16-to-f16+gradient-pitched f16-to-f16+gradient-transposed f16-to-f16+gradient-padded f16-to-f16+gradient-stepped f16-to-f16+gradient-offset
      f16-to-f16+batched+a-pitched f16-to-f16+batched+a-transposed f16-to-f16+batched+a-padded f16-to-f16+batched+a-stepped f16-to-f16+batched+a-offset f16-to-f16+batched+b-pitched f16-to-f16+batched+b-transposed
      f16-to-f16+batched+b-padded f16-to-f16+batched+b-stepped f16-to-f16+batched+b-offset f16-to-f16+batched+gradient-pitched f16-to-f16+batched+gradient-transposed f16-to-f16+batched+gradient-padded f16-to-f16+batched+gradient-stepped
      f16-to-f16+batched+gradient-offset f16-to-f16+a-pitched+long-rows f16-to-f16+b-pitched+long-rows f16-to-f16+special f16-to-f16+exact f16-to-f16+wide f16-to-f16+cancel f16-to-f16+ties f16-to-f16+range-a
      f16-to-f16+range-b f16-to-f16+subnormal f16-to-f16+real f16-to-f16+a-large f16-to-f16+b-large f16-to-f16+gradient-large f16-to-f16+transpose_b+axis0=272 f16-to-f16+transpose_b+M=272 f16-to-f16+transpose_b+K=272
      f16-to-f16+transpose_b+N=272 f16-to-f16+transpose_b+a-pitched f16-to-f16+transpose_b+a-transposed f16-to-f16+transpose_b+b-pitched f16-to-f16+transpose_b+b-transposed f16-to-f16+transpose_b+gradient-pitched
      f16-to-f16+transpose_b+batched+a-pitched f16-to-f16+transpose_b+batched+a-transposed f16-to-f16+transpose_b+batched+b-pitched f16-to-f16+transpose_b+batched+b-transposed f16-to-f16+transpose_b+batched+gradient-pitched
      f16-to-f16+transpose_b+a-pitched+long-rows f16-to-f16+transpose_b+b-pitched+long-rows f16-to-f16+transpose_b+special f16-to-f16+transpose_b+a-large f16-to-f16+transpose_b+b-large f16-to-f16+transpose_b+gradient-large
      f16-to-f16+transpose_a+axis0=272 f16-to-f16+transpose_a+K=272 f16-to-f16+transpose_a+M=272 f16-to-f16+transpose_a+N=272 f16-to-f16+transpose_a+a-pitched f16-to-f16+transpose_a+a-transposed f16-to-f16+transpose_a+b-pitched
      f16-to-f16+transpose_a+b-transposed f16-to-f16+transpose_a+gradient-pitched f16-to-f16+transpose_a+batched+a-pitched f16-to-f16+transpose_a+batched+a-transposed f16-to-f16+transpose_a+batched+b-pitched
      f16-to-f16+transpose_a+batched+b-transposed f16-to-f16+transpose_a+batched+gradient-pitched f16-to-f16+transpose_a+a-pitched+long-rows f16-to-f16+transpose_a+b-pitched+long-rows f16-to-f16+transpose_a+special
      f16-to-f16+transpose_a+a-large f16-to-f16+transpose_a+b-large f16-to-f16+transpose_a+gradient-large f16-to-f16+transpose_a+transpose_b+axis0=272 f16-to-f16+transpose_a+transpose_b+K=272 f16-to-f16+transpose_a+transpose_b+M=272
      f16-to-f16+transpose_a+transpose_b+N=272 f16-to-f16+transpose_a+transpose_b+a-pitched f16-to-f16+transpose_a+transpose_b+a-transposed f16-to-f16+transpose_a+transpose_b+b-pitched f16-to-f16+transpose_a+transpose_b+b-transposed
      f16-to-f16+transpose_a+transpose_b+gradient-pitched f16-to-f16+transpose_a+transpose_b+batched+a-pitched f16-to-f16+transpose_a+transpose_b+batched+a-transposed f16-to-f16+transpose_a+transpose_b+batched+b-pitched
      f16-to-f16+transpose_a+transpose_b+batched+b-transposed f16-to-f16+transpose_a+transpose_b+batched+gradient-pitched f16-to-f16+transpose_a+transpose_b+a-pitched+long-rows f16-to-f16+transpose_a+transpose_b+b-pitched+long-rows
      f16-to-f16+transpose_a+transpose_b+special f16-to-f16+transpose_a+transpose_b+a-large f16-to-f16+transpose_a+transpose_b+b-large f16-to-f16+transpose_a+transpose_b+gradient-large
    training/shapes/matmul_backward/bf16/pairs: bf16-to-bf16+axis0=131 bf16-to-bf16+axis0=272 bf16-to-bf16+axis0=640 bf16-to-bf16+M=131 bf16-to-bf16+M=272 bf16-to-bf16+M=640 bf16-to-bf16+K=131 bf16-to-bf16+K=272
      bf16-to-bf16+K=640 bf16-to-bf16+N=131 bf16-to-bf16+N=272 bf16-to-bf16+N=640 bf16-to-bf16+a-pitched bf16-to-bf16+a-transposed bf16-to-bf16+a-padded bf16-to-bf16+a-stepped bf16-to-bf16+a-offset bf16-to-bf16+b-pitched
      bf16-to-bf16+b-transposed bf16-to-bf16+b-padded bf16-to-bf16+b-stepped bf16-to-bf16+b-offset bf16-to-bf16+gradient-pitched bf16-to-bf16+gradient-transposed bf16-to-bf16+gradient-padded bf16-to-bf16+gradient-stepped
      bf16-to-bf16+gradient-offset bf16-to-bf16+batched+a-pitched bf16-to-bf16+batched+a-transposed bf16-to-bf16+batched+a-padded bf16-to-bf16+batched+a-stepped bf16-to-bf16+batched+a-offset bf16-to-bf16+batched+b-pitched
      bf16-to-bf16+batched+b-transposed bf16-to-bf16+batched+b-padded bf16-to-bf16+batched+b-stepped bf16-to-bf16+batched+b-offset bf16-to-bf16+batched+gradient-pitched bf16-to-bf16+batched+gradient-transposed
      bf16-to-bf16+batched+gradient-padded bf16-to-bf16+batched+gradient-stepped bf16-to-bf16+batched+gradient-offset bf16-to-bf16+a-pitched+long-rows bf16-to-bf16+b-pitched+long-rows bf16-to-bf16+special
      bf16-to-bf16+exact bf16-to-bf16+wide bf16-to-bf16+cancel bf16-to-bf16+ties bf16-to-bf16+range-a bf16-to-bf16+range-b bf16-to-bf16+subnormal bf16-to-bf16+real bf16-to-bf16+a-large bf16-to-bf16+b-large
      bf16-to-bf16+gradient-large bf16-to-bf16+transpose_b+axis0=272 bf16-to-bf16+transpose_b+M=272 bf16-to-bf16+transpose_b+K=272 bf16-to-bf16+transpose_b+N=272 bf16-to-bf16+transpose_b+a-pitched bf16-to-bf16+transpose_b+a-transposed
      bf16-to-bf16+transpose_b+b-pitched bf16-to-bf16+transpose_b+b-transposed bf16-to-bf16+transpose_b+gradient-pitched bf16-to-bf16+transpose_b+batched+a-pitched bf16-to-bf16+transpose_b+batched+a-transposed
      bf16-to-bf16+transpose_b+batched+b-pitched bf16-to-bf16+transpose_b+batched+b-transposed bf16-to-bf16+transpose_b+batched+gradient-pitched bf16-to-bf16+transpose_b+a-pitched+long-rows bf16-to-bf16+transpose_b+b-pitched+long-rows
      bf16-to-bf16+transpose_b+special bf16-to-bf16+transpose_b+a-large bf16-to-bf16+transpose_b+b-large bf16-to-bf16+transpose_b+gradient-large bf16-to-bf16+transpose_a+axis0=272 bf16-to-bf16+transpose_a+K=272
      bf16-to-bf16+transpose_a+M=272 bf16-to-bf16+transpose_a+N=272 bf16-to-bf16+transpose_a+a-pitched bf16-to-bf16+transpose_a+a-transposed bf16-to-bf16+transpose_a+b-pitched bf16-to-bf16+transpose_a+b-transposed
      bf16-to-bf16+transpose_a+gradient-pitched bf16-to-bf16+transpose_a+batched+a-pitched bf16-to-bf16+transpose_a+batched+a-transposed bf16-to-bf16+transpose_a+batched+b-pitched bf16-to-bf16+transpose_a+batched+b-transposed
      bf16-to-bf16+transpose_a+batched+gradient-pitched bf16-to-bf16+transpose_a+a-pitched+long-rows bf16-to-bf16+transpose_a+b-pitched+long-rows bf16-to-bf16+transpose_a+special bf16-to-bf16+transpose_a+a-large
      bf16-to-bf16+transpose_a+b-large bf16-to-bf16+transpose_a+gradient-large bf16-to-bf16+transpose_a+transpose_b+axis0=272 bf16-to-bf16+transpose_a+transpose_b+K=272 bf16-to-bf16+transpose_a+transpose_b+M=272
      bf16-to-bf16+transpose_a+transpose_b+N=272 bf16-to-bf16+transpose_a+transpose_b+a-pitched bf16-to-bf16+transpose_a+transpose_b+a-transposed bf16-to-bf16+transpose_a+transpose_b+b-pitched bf16-to-bf16+transpose_a+transpose_b+b-transposed
      bf16-to-bf16+transpose_a+transpose_b+gradient-pitched bf16-to-bf16+transpose_a+transpose_b+batched+a-pitched bf16-to-bf16+transpose_a+transpose_b+batched+a-transposed bf16-to-bf16+transpose_a+transpose_b+batched+b-pitched
      bf16-to-bf16+transpose_a+transpose_b+batched+b-transposed bf16-to-bf16+transpose_a+transpose_b+batched+gradient-pitched bf16-to-bf16+transpose_a+transpose_b+a-pitched+long-rows bf16-to-bf16+transpose_a+transpose_b+b-pitched+long-rows
      bf16-to-bf16+transpose_a+transpose_b+special bf16-to-bf16+transpose_a+transpose_b+a-large bf16-to-bf16+transpose_a+transpose_b+b-large bf16-to-bf16+transpose_a+transpose_b+gradient-large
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
    training/shapes/avg_pool_backward/f16/pairs: f16-to-f16+N=131 f16-to-f16+N=272 f16-to-f16+N=640 f16-to-f16+C=131 f16-to-f16+C=272 f16-to-f16+C=640 f16-to-f16+H=131 f16-to-f16+H=272 f16-to-f16+H=640
      f16-to-f16+W=131 f16-to-f16+W=272 f16-to-f16+W=640 f16-to-f16+x-pitched f16-to-f16+x-transposed f16-to-f16+x-padded f16-to-f16+x-stepped f16-to-f16+x-offset f16-to-f16+gradient-pitched f16-to-f16+gradient-transposed
      f16-to-f16+gradient-padded f16-to-f16+gradient-stepped f16-to-f16+gradient-offset f16-to-f16+x-pitched+long-rows f16-to-f16+special f16-to-f16+x-large f16-to-f16+gradient-large f16-to-f16+window=3+padding=1+ceil_mode+N=272
      f16-to-f16+window=3+padding=1+ceil_mode+C=272 f16-to-f16+window=3+padding=1+ceil_mode+H=272 f16-to-f16+window=3+padding=1+ceil_mode+W=272 f16-to-f16+window=3+padding=1+ceil_mode+x-pitched f16-to-f16+window=3+padding=1+ceil_mode+x-transposed
      f16-to-f16+window=3+padding=1+ceil_mode+gradient-pitched f16-to-f16+window=3+padding=1+ceil_mode+gradient-transposed f16-to-f16+window=3+padding=1+ceil_mode+x-pitched+long-rows f16-to-f16+window=3+padding=1+ceil_mode+special
      f16-to-f16+window=3+padding=1+ceil_mode+x-large f16-to-f16+window=3+padding=1+ceil_mode+gradient-large f16-to-f16+rank=1+padding=1+count_padding=false+N=272 f16-to-f16+rank=1+padding=1+count_padding=false+C=272
      f16-to-f16+rank=1+padding=1+count_padding=false+W=272 f16-to-f16+rank=1+padding=1+count_padding=false+x-pitched f16-to-f16+rank=1+padding=1+count_padding=false+x-transposed f16-to-f16+rank=1+padding=1+count_padding=false+gradient-pitched
      f16-to-f16+rank=1+padding=1+count_padding=false+gradient-transposed f16-to-f16+rank=1+padding=1+count_padding=false+x-pitched+long-rows f16-to-f16+rank=1+padding=1+count_padding=false+special f16-to-f16+rank=1+padding=1+count_padding=false+x-large
      f16-to-f16+rank=1+padding=1+count_padding=false+gradient-large f16-to-f16+ceil_mode+count_padding+N=272 f16-to-f16+ceil_mode+count_padding+C=272 f16-to-f16+ceil_mode+count_padding+H=272 f16-to-f16+ceil_mode+count_padding+W=272
      f16-to-f16+ceil_mode+count_padding+x-pitched f16-to-f16+ceil_mode+count_padding+x-transposed f16-to-f16+ceil_mode+count_padding+gradient-pitched f16-to-f16+ceil_mode+count_padding+gradient-transposed
      f16-to-f16+ceil_mode+count_padding+x-pitched+long-rows f16-to-f16+ceil_mode+count_padding+special f16-to-f16+ceil_mode+count_padding+x-large f16-to-f16+ceil_mode+count_padding+gradient-large
    training/shapes/avg_pool_backward/bf16/pairs: bf16-to-bf16+N=131 bf16-to-bf16+N=272 bf16-to-bf16+N=640 bf16-to-bf16+C=131 bf16-to-bf16+C=272 bf16-to-bf16+C=640 bf16-to-bf16+H=131 bf16-to-bf16+H=272
      bf16-to-bf16+H=640 bf16-to-bf16+W=131 bf16-to-bf16+W=272 bf16-to-bf16+W=640 bf16-to-bf16+x-pitched bf16-to-bf16+x-transposed bf16-to-bf16+x-padded bf16-to-bf16+x-stepped bf16-to-bf16+x-offset bf16-to-bf16+gradient-pitched
      bf16-to-bf16+gradient-transposed bf16-to-bf16+gradient-padded bf16-to-bf16+gradient-stepped bf16-to-bf16+gradient-offset bf16-to-bf16+x-pitched+long-rows bf16-to-bf16+special bf16-to-bf16+x-large
      bf16-to-bf16+gradient-large bf16-to-bf16+window=3+padding=1+ceil_mode+N=272 bf16-to-bf16+window=3+padding=1+ceil_mode+C=272 bf16-to-bf16+window=3+padding=1+ceil_mode+H=272 bf16-to-bf16+window=3+padding=1+ceil_mode+W=272
      bf16-to-bf16+window=3+padding=1+ceil_mode+x-pitched bf16-to-bf16+window=3+padding=1+ceil_mode+x-transposed bf16-to-bf16+window=3+padding=1+ceil_mode+gradient-pitched bf16-to-bf16+window=3+padding=1+ceil_mode+gradient-transposed
      bf16-to-bf16+window=3+padding=1+ceil_mode+x-pitched+long-rows bf16-to-bf16+window=3+padding=1+ceil_mode+special bf16-to-bf16+window=3+padding=1+ceil_mode+x-large bf16-to-bf16+window=3+padding=1+ceil_mode+gradient-large
      bf16-to-bf16+rank=1+padding=1+count_padding=false+N=272 bf16-to-bf16+rank=1+padding=1+count_padding=false+C=272 bf16-to-bf16+rank=1+padding=1+count_padding=false+W=272 bf16-to-bf16+rank=1+padding=1+count_padding=false+x-pitched
      bf16-to-bf16+rank=1+padding=1+count_padding=false+x-transposed bf16-to-bf16+rank=1+padding=1+count_padding=false+gradient-pitched bf16-to-bf16+rank=1+padding=1+count_padding=false+gradient-transposed
      bf16-to-bf16+rank=1+padding=1+count_padding=false+x-pitched+long-rows bf16-to-bf16+rank=1+padding=1+count_padding=false+special bf16-to-bf16+rank=1+padding=1+count_padding=false+x-large bf16-to-bf16+rank=1+padding=1+count_padding=false+gradient-large
      bf16-to-bf16+ceil_mode+count_padding+N=272 bf16-to-bf16+ceil_mode+count_padding+C=272 bf16-to-bf16+ceil_mode+count_padding+H=272 bf16-to-bf16+ceil_mode+count_padding+W=272 bf16-to-bf16+ceil_mode+count_padding+x-pitched
      bf16-to-bf16+ceil_mode+count_padding+x-transposed bf16-to-bf16+ceil_mode+count_padding+gradient-pitched bf16-to-bf16+ceil_mode+count_padding+gradient-transposed bf16-to-bf16+ceil_mode+count_padding+x-pitched+long-rows
      bf16-to-bf16+ceil_mode+count_padding+special bf16-to-bf16+ceil_mode+count_padding+x-large bf16-to-bf16+ceil_mode+count_padding+gradient-large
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
    training/shapes/conv2d_backward/f64/pairs: f64-to-f64+N=131 f64-to-f64+N=272 f64-to-f64+N=640 f64-to-f64+groups=131 f64-to-f64+groups=272 f64-to-f64+groups=640 f64-to-f64+C=131 f64-to-f64+C=272 f64-to-f64+C=640
      f64-to-f64+H=131 f64-to-f64+H=272 f64-to-f64+H=640 f64-to-f64+W=131 f64-to-f64+W=272 f64-to-f64+W=640 f64-to-f64+O=131 f64-to-f64+O=272 f64-to-f64+O=640 f64-to-f64+x-pitched f64-to-f64+x-transposed
      f64-to-f64+x-padded f64-to-f64+x-stepped f64-to-f64+x-offset f64-to-f64+w-pitched f64-to-f64+w-transposed f64-to-f64+w-padded f64-to-f64+w-stepped f64-to-f64+w-offset f64-to-f64+gradient-pitched f64-to-f64+gradient-transposed
      f64-to-f64+gradient-padded f64-to-f64+gradient-stepped f64-to-f64+gradient-offset f64-to-f64+x-pitched+long-rows f64-to-f64+special f64-to-f64+exact f64-to-f64+wide f64-to-f64+cancel f64-to-f64+ties
      f64-to-f64+range-a f64-to-f64+range-b f64-to-f64+subnormal f64-to-f64+real f64-to-f64+x-large f64-to-f64+w-large f64-to-f64+gradient-large f64-f64-f32-to-f64+N=131 f64-f64-f32-to-f64+N=272 f64-f64-f32-to-f64+N=640
      f64-f64-f32-to-f64+groups=131 f64-f64-f32-to-f64+groups=272 f64-f64-f32-to-f64+groups=640 f64-f64-f32-to-f64+C=131 f64-f64-f32-to-f64+C=272 f64-f64-f32-to-f64+C=640 f64-f64-f32-to-f64+H=131 f64-f64-f32-to-f64+H=272
      f64-f64-f32-to-f64+H=640 f64-f64-f32-to-f64+W=131 f64-f64-f32-to-f64+W=272 f64-f64-f32-to-f64+W=640 f64-f64-f32-to-f64+O=131 f64-f64-f32-to-f64+O=272 f64-f64-f32-to-f64+O=640 f64-f64-f32-to-f64+x-pitched
      f64-f64-f32-to-f64+x-transposed f64-f64-f32-to-f64+w-pitched f64-f64-f32-to-f64+w-transposed f64-f64-f32-to-f64+gradient-pitched f64-f64-f32-to-f64+x-pitched+long-rows f64-f64-f32-to-f64+special f64-f64-f16-to-f64+N=131
      f64-f64-f16-to-f64+N=272 f64-f64-f16-to-f64+N=640 f64-f64-f16-to-f64+groups=131 f64-f64-f16-to-f64+groups=272 f64-f64-f16-to-f64+groups=640 f64-f64-f16-to-f64+C=131 f64-f64-f16-to-f64+C=272 f64-f64-f16-to-f64+C=640
      f64-f64-f16-to-f64+H=131 f64-f64-f16-to-f64+H=272 f64-f64-f16-to-f64+H=640 f64-f64-f16-to-f64+W=131 f64-f64-f16-to-f64+W=272 f64-f64-f16-to-f64+W=640 f64-f64-f16-to-f64+O=131 f64-f64-f16-to-f64+O=272
      f64-f64-f16-to-f64+O=640 f64-f64-f16-to-f64+x-pitched f64-f64-f16-to-f64+x-transposed f64-f64-f16-to-f64+w-pitched f64-f64-f16-to-f64+w-transposed f64-f64-f16-to-f64+gradient-pitched f64-f64-f16-to-f64+x-pitched+long-rows
      f64-f64-f16-to-f64+special f64-f64-bf16-to-f64+N=131 f64-f64-bf16-to-f64+N=272 f64-f64-bf16-to-f64+N=640 f64-f64-bf16-to-f64+groups=131 f64-f64-bf16-to-f64+groups=272 f64-f64-bf16-to-f64+groups=640
      f64-f64-bf16-to-f64+C=131 f64-f64-bf16-to-f64+C=272 f64-f64-bf16-to-f64+C=640 f64-f64-bf16-to-f64+H=131 f64-f64-bf16-to-f64+H=272 f64-f64-bf16-to-f64+H=640 f64-f64-bf16-to-f64+W=131 f64-f64-bf16-to-f64+W=272
      f64-f64-bf16-to-f64+W=640 f64-f64-bf16-to-f64+O=131 f64-f64-bf16-to-f64+O=272 f64-f64-bf16-to-f64+O=640 f64-f64-bf16-to-f64+x-pitched f64-f64-bf16-to-f64+x-transposed f64-f64-bf16-to-f64+w-pitched
      f64-f64-bf16-to-f64+w-transposed f64-f64-bf16-to-f64+gradient-pitched f64-f64-bf16-to-f64+x-pitched+long-rows f64-f64-bf16-to-f64+special
    training/shapes/conv2d_backward/f32/pairs: f32-to-f32+N=131 f32-to-f32+N=272 f32-to-f32+N=640 f32-to-f32+groups=131 f32-to-f32+groups=272 f32-to-f32+groups=640 f32-to-f32+C=131 f32-to-f32+C=272 f32-to-f32+C=640
      f32-to-f32+H=131 f32-to-f32+H=272 f32-to-f32+H=640 f32-to-f32+W=131 f32-to-f32+W=272 f32-to-f32+W=640 f32-to-f32+O=131 f32-to-f32+O=272 f32-to-f32+O=640 f32-to-f32+x-pitched f32-to-f32+x-transposed
      f32-to-f32+x-padded f32-to-f32+x-stepped f32-to-f32+x-offset f32-to-f32+w-pitched f32-to-f32+w-transposed f32-to-f32+w-padded f32-to-f32+w-stepped f32-to-f32+w-offset f32-to-f32+gradient-pitched f32-to-f32+gradient-transposed
      f32-to-f32+gradient-padded f32-to-f32+gradient-stepped f32-to-f32+gradient-offset f32-to-f32+x-pitched+long-rows f32-to-f32+special f32-to-f32+exact f32-to-f32+wide f32-to-f32+cancel f32-to-f32+ties
      f32-to-f32+range-a f32-to-f32+range-b f32-to-f32+subnormal f32-to-f32+real f32-to-f32+x-large f32-to-f32+w-large f32-to-f32+gradient-large f32-to-f32+layout=nhwc+N=272 f32-to-f32+layout=nhwc+H=272
      f32-to-f32+layout=nhwc+W=272 f32-to-f32+layout=nhwc+groups=272 f32-to-f32+layout=nhwc+C=272 f32-to-f32+layout=nhwc+O=272 f32-to-f32+layout=nhwc+x-pitched f32-to-f32+layout=nhwc+x-transposed f32-to-f32+layout=nhwc+w-pitched
      f32-to-f32+layout=nhwc+w-transposed f32-to-f32+layout=nhwc+gradient-pitched f32-to-f32+layout=nhwc+x-pitched+long-rows f32-to-f32+layout=nhwc+w-pitched+long-rows f32-to-f32+layout=nhwc+special f32-to-f32+layout=nhwc+x-large
      f32-to-f32+layout=nhwc+w-large f32-to-f32+layout=nhwc+gradient-large
    training/shapes/conv2d_backward/f16/pairs: f16-to-f16+N=131 f16-to-f16+N=272 f16-to-f16+N=640 f16-to-f16+groups=131 f16-to-f16+groups=272 f16-to-f16+groups=640 f16-to-f16+C=131 f16-to-f16+C=272 f16-to-f16+C=640
      f16-to-f16+H=131 f16-to-f16+H=272 f16-to-f16+H=640 f16-to-f16+W=131 f16-to-f16+W=272 f16-to-f16+W=640 f16-to-f16+O=131 f16-to-f16+O=272 f16-to-f16+O=640 f16-to-f16+x-pitched f16-to-f16+x-transposed
      f16-to-f16+x-padded f16-to-f16+x-stepped f16-to-f16+x-offset f16-to-f16+w-pitched f16-to-f16+w-transposed f16-to-f16+w-padded f16-to-f16+w-stepped f16-to-f16+w-offset f16-to-f16+gradient-pitched f16-to-f16+gradient-transposed
      f16-to-f16+gradient-padded f16-to-f16+gradient-stepped f16-to-f16+gradient-offset f16-to-f16+x-pitched+long-rows f16-to-f16+special f16-to-f16+exact f16-to-f16+wide f16-to-f16+cancel f16-to-f16+ties
      f16-to-f16+range-a f16-to-f16+range-b f16-to-f16+real f16-to-f16+x-large f16-to-f16+w-large f16-to-f16+gradient-large f16-to-f16+layout=nhwc+N=272 f16-to-f16+layout=nhwc+H=272 f16-to-f16+layout=nhwc+W=272
      f16-to-f16+layout=nhwc+groups=272 f16-to-f16+layout=nhwc+C=272 f16-to-f16+layout=nhwc+O=272 f16-to-f16+layout=nhwc+x-pitched f16-to-f16+layout=nhwc+x-transposed f16-to-f16+layout=nhwc+w-pitched f16-to-f16+layout=nhwc+w-transposed
      f16-to-f16+layout=nhwc+gradient-pitched f16-to-f16+layout=nhwc+x-pitched+long-rows f16-to-f16+layout=nhwc+w-pitched+long-rows f16-to-f16+layout=nhwc+special f16-to-f16+layout=nhwc+x-large f16-to-f16+layout=nhwc+w-large
      f16-to-f16+layout=nhwc+gradient-large f16-to-f16+subnormal
    training/shapes/conv2d_backward/bf16/pairs: bf16-to-bf16+groups=131 bf16-to-bf16+groups=272 bf16-to-bf16+groups=640 bf16-to-bf16+C=131 bf16-to-bf16+C=272 bf16-to-bf16+C=640 bf16-to-bf16+H=272 bf16-to-bf16+H=640
      bf16-to-bf16+W=131 bf16-to-bf16+W=272 bf16-to-bf16+W=640 bf16-to-bf16+O=640 bf16-to-bf16+x-pitched bf16-to-bf16+x-transposed bf16-to-bf16+x-padded bf16-to-bf16+x-stepped bf16-to-bf16+x-offset bf16-to-bf16+w-pitched
      bf16-to-bf16+w-transposed bf16-to-bf16+w-padded bf16-to-bf16+w-stepped bf16-to-bf16+w-offset bf16-to-bf16+gradient-pitched bf16-to-bf16+gradient-transposed bf16-to-bf16+gradient-padded bf16-to-bf16+gradient-stepped
      bf16-to-bf16+gradient-offset bf16-to-bf16+x-pitched+long-rows bf16-to-bf16+special bf16-to-bf16+exact bf16-to-bf16+range-a bf16-to-bf16+layout=nhwc+H=272 bf16-to-bf16+layout=nhwc+W=272 bf16-to-bf16+layout=nhwc+groups=272
      bf16-to-bf16+layout=nhwc+C=272 bf16-to-bf16+layout=nhwc+x-pitched bf16-to-bf16+layout=nhwc+x-transposed bf16-to-bf16+layout=nhwc+w-pitched bf16-to-bf16+layout=nhwc+w-transposed bf16-to-bf16+layout=nhwc+gradient-pitched
      bf16-to-bf16+layout=nhwc+x-pitched+long-rows bf16-to-bf16+layout=nhwc+w-pitched+long-rows bf16-to-bf16+layout=nhwc+special bf16-to-bf16+N=131 bf16-to-bf16+N=272 bf16-to-bf16+N=640 bf16-to-bf16+H=131
      bf16-to-bf16+O=131 bf16-to-bf16+O=272 bf16-to-bf16+wide bf16-to-bf16+cancel bf16-to-bf16+ties bf16-to-bf16+range-b bf16-to-bf16+subnormal bf16-to-bf16+real bf16-to-bf16+x-large bf16-to-bf16+w-large
      bf16-to-bf16+gradient-large bf16-to-bf16+layout=nhwc+N=272 bf16-to-bf16+layout=nhwc+O=272 bf16-to-bf16+layout=nhwc+x-large bf16-to-bf16+layout=nhwc+w-large bf16-to-bf16+layout=nhwc+gradient-large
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
    vision/shapes/avg_pool/f16/pairs: f16-to-f16+N=131 f16-to-f16+N=272 f16-to-f16+N=640 f16-to-f16+C=131 f16-to-f16+C=272 f16-to-f16+C=640 f16-to-f16+H=131 f16-to-f16+H=272 f16-to-f16+H=640 f16-to-f16+W=131
      f16-to-f16+W=272 f16-to-f16+W=640 f16-to-f16+x-pitched f16-to-f16+x-transposed f16-to-f16+x-padded f16-to-f16+x-stepped f16-to-f16+x-offset f16-to-f16+x-pitched+long-rows f16-to-f16+special f16-to-f16+x-large
      f16-to-f16+window=3+padding=1+ceil_mode+N=272 f16-to-f16+window=3+padding=1+ceil_mode+C=272 f16-to-f16+window=3+padding=1+ceil_mode+H=272 f16-to-f16+window=3+padding=1+ceil_mode+W=272 f16-to-f16+window=3+padding=1+ceil_mode+x-pitched
      f16-to-f16+window=3+padding=1+ceil_mode+x-transposed f16-to-f16+window=3+padding=1+ceil_mode+x-pitched+long-rows f16-to-f16+window=3+padding=1+ceil_mode+special f16-to-f16+window=3+padding=1+ceil_mode+x-large
      f16-to-f16+rank=1+padding=1+count_padding=false+N=272 f16-to-f16+rank=1+padding=1+count_padding=false+C=272 f16-to-f16+rank=1+padding=1+count_padding=false+W=272 f16-to-f16+rank=1+padding=1+count_padding=false+x-pitched
      f16-to-f16+rank=1+padding=1+count_padding=false+x-transposed f16-to-f16+rank=1+padding=1+count_padding=false+x-pitched+long-rows f16-to-f16+rank=1+padding=1+count_padding=false+special f16-to-f16+rank=1+padding=1+count_padding=false+x-large
      f16-to-f16+ceil_mode+count_padding+N=272 f16-to-f16+ceil_mode+count_padding+C=272 f16-to-f16+ceil_mode+count_padding+H=272 f16-to-f16+ceil_mode+count_padding+W=272 f16-to-f16+ceil_mode+count_padding+x-pitched
      f16-to-f16+ceil_mode+count_padding+x-transposed f16-to-f16+ceil_mode+count_padding+x-pitched+long-rows f16-to-f16+ceil_mode+count_padding+special f16-to-f16+ceil_mode+count_padding+x-large
    vision/shapes/avg_pool/bf16/pairs: bf16-to-bf16+N=131 bf16-to-bf16+N=272 bf16-to-bf16+N=640 bf16-to-bf16+C=131 bf16-to-bf16+C=272 bf16-to-bf16+C=640 bf16-to-bf16+H=131 bf16-to-bf16+H=272 bf16-to-bf16+H=640
      bf16-to-bf16+W=131 bf16-to-bf16+W=272 bf16-to-bf16+W=640 bf16-to-bf16+x-pitched bf16-to-bf16+x-transposed bf16-to-bf16+x-padded bf16-to-bf16+x-stepped bf16-to-bf16+x-offset bf16-to-bf16+x-pitched+long-rows
      bf16-to-bf16+special bf16-to-bf16+x-large bf16-to-bf16+window=3+padding=1+ceil_mode+N=272 bf16-to-bf16+window=3+padding=1+ceil_mode+C=272 bf16-to-bf16+window=3+padding=1+ceil_mode+H=272 bf16-to-bf16+window=3+padding=1+ceil_mode+W=272
      bf16-to-bf16+window=3+padding=1+ceil_mode+x-pitched bf16-to-bf16+window=3+padding=1+ceil_mode+x-transposed bf16-to-bf16+window=3+padding=1+ceil_mode+x-pitched+long-rows bf16-to-bf16+window=3+padding=1+ceil_mode+special
      bf16-to-bf16+window=3+padding=1+ceil_mode+x-large bf16-to-bf16+rank=1+padding=1+count_padding=false+N=272 bf16-to-bf16+rank=1+padding=1+count_padding=false+C=272 bf16-to-bf16+rank=1+padding=1+count_padding=false+W=272
      bf16-to-bf16+rank=1+padding=1+count_padding=false+x-pitched bf16-to-bf16+rank=1+padding=1+count_padding=false+x-transposed bf16-to-bf16+rank=1+padding=1+count_padding=false+x-pitched+long-rows bf16-to-bf16+rank=1+padding=1+count_padding=false+special
      bf16-to-bf16+rank=1+padding=1+count_padding=false+x-large bf16-to-bf16+ceil_mode+count_padding+N=272 bf16-to-bf16+ceil_mode+count_padding+C=272 bf16-to-bf16+ceil_mode+count_padding+H=272 bf16-to-bf16+ceil_mode+count_padding+W=272
      bf16-to-bf16+ceil_mode+count_padding+x-pitched bf16-to-bf16+ceil_mode+count_padding+x-transposed bf16-to-bf16+ceil_mode+count_padding+x-pitched+long-rows bf16-to-bf16+ceil_mode+count_padding+special
      bf16-to-bf16+ceil_mode+count_padding+x-large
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
- backend: torch-cpu
  version: 2.13.0*
  reason: Casts from f64 to E8M0 go through f32, and values just above 2^-127 round up.
  cases:
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: d388d465955ba802, elements: 6861}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 710c3e84b1c09ab1, elements: 16322}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: b3408f73df52dc73, elements: 1}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 710c3e84b1c09ab1, elements: 255}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: b3408f73df52dc73, elements: 191}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 710c3e84b1c09ab1, elements: 257}
- backend: torch-cpu
  version: 2.13.0*
  reason: Casts from f64 round twice, through f32.
  cases:
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: fe78d0d1808f476c, elements: 106846}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 4a27135ac4f5b865, elements: 9224}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 1dd3b767c02a867d, elements: 2}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 4a27135ac4f5b865, elements: 144}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 1dd3b767c02a867d, elements: 382}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 4a27135ac4f5b865, elements: 148}
    f64/cast/f64-to-e4m3fn/boundaries: {stage: result, signature: 81b3be9f95730dbb, elements: 7310}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: result, signature: 49d5d6acd6a13d41, elements: 16137}
    f64/cast/f64-to-e4m3fn/single: {stage: result, signature: c83e43a460cc73c5, elements: 2}
    f64/cast/f64-to-e4m3fn/strided: {stage: result, signature: 49d5d6acd6a13d41, elements: 252}
    f64/cast/f64-to-e4m3fn/tail: {stage: result, signature: c83e43a460cc73c5, elements: 382}
    f64/cast/f64-to-e4m3fn/transposed: {stage: result, signature: 49d5d6acd6a13d41, elements: 254}
    f64/cast/f64-to-e4m3fnuz/boundaries: {stage: result, signature: 43ac395cfe1669f1, elements: 7426}
    f64/cast/f64-to-e4m3fnuz/shuffled: {stage: result, signature: c849c827d820b858, elements: 16386}
    f64/cast/f64-to-e4m3fnuz/single: {stage: result, signature: 71216d0684487ac7, elements: 2}
    f64/cast/f64-to-e4m3fnuz/strided: {stage: result, signature: c849c827d820b858, elements: 256}
    f64/cast/f64-to-e4m3fnuz/tail: {stage: result, signature: 71216d0684487ac7, elements: 382}
    f64/cast/f64-to-e4m3fnuz/transposed: {stage: result, signature: c849c827d820b858, elements: 262}
    f64/cast/f64-to-e5m2/boundaries: {stage: result, signature: 2a8d5320656f71e9, elements: 7194}
    f64/cast/f64-to-e5m2/shuffled: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 15877}
    f64/cast/f64-to-e5m2/single: {stage: result, signature: 6251f20e2c617939, elements: 2}
    f64/cast/f64-to-e5m2/strided: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 248}
    f64/cast/f64-to-e5m2/tail: {stage: result, signature: 6251f20e2c617939, elements: 382}
    f64/cast/f64-to-e5m2/transposed: {stage: result, signature: 5731f6dc1f4ec1e5, elements: 249}
    f64/cast/f64-to-e5m2fnuz/boundaries: {stage: result, signature: a00ee6883f94d5f9, elements: 7426}
    f64/cast/f64-to-e5m2fnuz/shuffled: {stage: result, signature: 7a750c347b6d19fb, elements: 16394}
    f64/cast/f64-to-e5m2fnuz/single: {stage: result, signature: a717f1ca01503f11, elements: 2}
    f64/cast/f64-to-e5m2fnuz/strided: {stage: result, signature: 7a750c347b6d19fb, elements: 256}
    f64/cast/f64-to-e5m2fnuz/tail: {stage: result, signature: a717f1ca01503f11, elements: 382}
    f64/cast/f64-to-e5m2fnuz/transposed: {stage: result, signature: 7a750c347b6d19fb, elements: 257}
    f64/cast/f64-to-f16/boundaries: {stage: result, signature: 94f3670f9fa6b485, elements: 106854}
    f64/cast/f64-to-f16/shuffled: {stage: result, signature: ccbd76fa8b8d5d98, elements: 9607}
    f64/cast/f64-to-f16/single: {stage: result, signature: f3e3afd9b44a2eb4, elements: 2}
    f64/cast/f64-to-f16/strided: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/cast/f64-to-f16/tail: {stage: result, signature: f3e3afd9b44a2eb4, elements: 382}
    f64/cast/f64-to-f16/transposed: {stage: result, signature: ccbd76fa8b8d5d98, elements: 151}
    f64/roundtrip/f64-via-bf16/boundaries: {stage: result, signature: b7a8d2a6a0dc02fd, elements: 106846}
    f64/roundtrip/f64-via-bf16/shuffled: {stage: result, signature: 277d1a45caf42cc6, elements: 9223}
    f64/roundtrip/f64-via-f16/boundaries: {stage: result, signature: 2747eec967b25b08, elements: 106854}
    f64/roundtrip/f64-via-f16/shuffled: {stage: result, signature: 20bce931fa8291f9, elements: 9607}
- backend: torch-cpu
  version: 2.13.0*
  reason: The conversion of i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: torch-cpu
  version: 2.13.0*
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
    mx/roundtrip/f32-via-e8m0/boundaries: {stage: result, signature: 720f5183d25192a7, elements: 41}
    mx/roundtrip/f32-via-e8m0/shuffled: {stage: result, signature: 1db07fb9449817a5, elements: 1408}
- backend: torch-cpu
  version: 2.13.0*
  reason: The vector loop of sinh overflows early.
  cases:
    math/sinh/bf16/body: {stage: result, signature: 05d9734f6c6b4f3c, elements: 4}
    math/sinh/bf16/transposed: {stage: result, signature: 05d9734f6c6b4f3c, elements: 10}
    math/sinh/f32/body: {stage: result, signature: 64243ea942ecc830, elements: 592}
    math/sinh/f32/lanes: {stage: result, signature: 9edd1ce338452425, elements: 224}
    math/sinh/f32/transposed: {stage: result, signature: 3048e982e95f5efd, elements: 71}
- backend: torch-cpu
  chip: avx2
  version: 2.13.0*
  reason: The vector loop of sinh overflows early.
  cases:
    math/sinh/bf16/lanes: {stage: result, signature: 05d9734f6c6b4f3c, elements: 21}
- backend: torch-cpu
  version: 2.13.0*
  reason: The vector loop of fmod gives NaN where the quotient overflows.
  cases:
    math/fmod/bf16/body: {stage: result, signature: 3e86df1624c414ab, elements: 4744}
    math/fmod/bf16/lanes: {stage: result, signature: 2c12102b71cce50e, elements: 594}
    math/fmod/f32/body: {stage: result, signature: 5aa6d9ebe4b13777, elements: 4576}
    math/fmod/f32/lanes: {stage: result, signature: c6dc7a6c62d3ae3b, elements: 899}
- backend: torch-cpu
  version: 2.13.0*
  reason: The scalar loop of rsqrt in f16 and bf16 is off by more than 1 ULP.
  cases:
    math/rsqrt/bf16/lanes: {stage: result, signature: 2cc5a60657a11172, elements: 82}
    math/rsqrt/bf16/short: {stage: result, signature: 94c798e131fdd71e, elements: 10}
    math/rsqrt/bf16/short-bulk: {stage: result, signature: a33c750d694847b2}
    math/rsqrt/bf16/sliced: {stage: result, signature: caec7c2b1de3e71d, elements: 29}
    math/rsqrt/f16/lanes: {stage: result, signature: a3d34b202c0836da, elements: 11}
    math/rsqrt/f16/short: {stage: result, signature: a3d34b202c0836da, elements: 1}
    math/rsqrt/f16/short-bulk: {stage: result, signature: 5b5196c0d37f237b}
    math/rsqrt/f16/sliced: {stage: result, signature: 5d71daa28f85a0c2, elements: 28}
    math/shapes/rsqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: c4c637bb9256502f}
    math/shapes/rsqrt/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: 4a8b6b888429f5ad}
- backend: torch-cpu
  version: 2.13.0*
  reason: erf in f16 and bf16 loses small arguments.
  cases:
    math/erf/bf16/body: {stage: result, signature: 97ec16f016926f23, elements: 55132}
    math/erf/bf16/lanes: {stage: result, signature: c1971dae3a1e1d7d, elements: 4620}
    math/erf/bf16/short: {stage: result, signature: 8b4367bfdc2eab50, elements: 222}
    math/erf/bf16/short-bulk: {stage: result, signature: 97ec16f016926f23}
    math/erf/bf16/sliced: {stage: result, signature: dd4a9207c53467cc, elements: 1076}
    math/erf/bf16/transposed: {stage: result, signature: 4520cb00e90a3841, elements: 1059}
    math/erf/f16/body: {stage: result, signature: 93dfcd563f6ed491, elements: 180}
    math/erf/f16/short-bulk: {stage: result, signature: 93dfcd563f6ed491}
- backend: torch-cpu
  version: 2.13.0*
  reason: Causal attention gives NaN for a scale of zero or less.
  cases:
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=-0.5/exact: {stage: result, signature: ef8a4788751a6e59, elements: 224}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=-0.5/real: {stage: result, signature: ef8a4788751a6e59, elements: 224}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0/exact: {stage: result, signature: ef8a4788751a6e59, elements: 224}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0/real: {stage: result, signature: ef8a4788751a6e59, elements: 224}
- backend: torch-cpu
  chip: avx512*
  version: 2.13.0*
  reason: _int_mm returns unwritten memory for broadcast operands, and for one transposed row.
  run: false
  cases:
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-ta-tb/exact: {stage: result, signature: varies}
    matmul/plain/i8-in-i32-to-i32/m1-n9-k20-ta/exact: {stage: result, signature: varies}
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32/exact+a-broadcast: {stage: result, signature: varies}
    matmul/plain/i8-in-i32-to-i32/m32-n32-k32/exact+b-broadcast: {stage: result, signature: varies}
    matmul/shapes/matmul/i8-to-i32/each300-powers16-past20-together3-ranks6/exact: {stage: result, signature: varies}
    matmul/shapes/matmul/u8-i8-to-i32/transpose_b/together2/exact: {stage: result, signature: varies}
- backend: torch-cpu
  version: 2.13.0*
  reason: Attention with only a few keys gives zero for a NaN query.
  cases:
    attention/plain/f32/b1-h2-kv2-l19-s3-d8/special: {stage: result, signature: 984549c7bc0d1724, elements: 5}
- backend: torch-cpu
  chip: avx512*
  version: 2.13.0*
  reason: A channels-last convolution with one column of outputs swaps its two strides, and so reads past its input.
  run: false
  cases:
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: result, signature: varies}
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: result, signature: varies}
- backend: torch-cpu
  version: 2.13.0*
  reason: log_softmax over the last axis rounds its sum to f16, so a sum past 65,504 makes the whole row -Inf.
  cases:
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=-1/positive: {stage: result, signature: fd50faa109a5ff7b, elements: 256512}
- backend: torch-cpu
  chip: avx512*
  version: 2.13.0*
  reason: The erf form of gelu overflows early, and gives NaN for Inf.
  cases:
    llm/gelu/f32-to-f32/batch=65539/approximate=none/codes: {stage: result, signature: 0484573119f90a94, elements: 118}
    llm/gelu/bf16-to-bf16/batch=65539/approximate=none/codes: {stage: result, signature: 74d81e13bdf287f3, elements: 129}
    llm/gelu/f32-to-f32/batch=14x259/approximate=none/special: {stage: result, signature: 19342e4277632ae0, elements: 2}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=none/special: {stage: result, signature: 17117d18481bb20f, elements: 2}
- backend: torch-cpu
  chip: avx512
  version: 2.13.0*
  reason: The scalar loop of rsqrt in f16 and bf16 is off by more than 1 ULP.
  cases:
    math/shapes/rsqrt/f16-to-f16/batch=3/powers20-past22/exact: {stage: result, signature: f08bd285a76e901d, elements: 1}
    math/shapes/rsqrt/bf16-to-bf16/batch=3/powers20-past22/exact: {stage: result, signature: 62bb89526f882032, elements: 1}
- backend: torch-cpu
  version: 2.13.0
  reason: The vectorised cosh overflows from 88.7 on, where the result still fits.
  cases:
    math/unary/f32-to-f32/batch=1619/function=cosh/landmarks: {stage: result, signature: 890b0f50ff7cf56a, elements: 6}
    math/unary/f32-to-f32/batch=65539/function=cosh/codes: {stage: result, signature: 61ec44ea1b89374f, elements: 3}
    math/unary/bf16-to-bf16/batch=65539/function=cosh/codes: {stage: result, signature: e2f4e5909a1a89e2, elements: 2}
- backend: torch-cpu
  version: 2.13.0
  reason: Without oneDNN, a 16-bit convolution's gradients are summed in 16 bits, over the taps and over the images.
  cases:
    training/conv2d_backward/bf16-to-bf16/N=3+C=8+O=16+H=10+W=13+KH=3+KW=3/padding=1x1/normal: {stage: result, signature: 6ad07cb5323a1029, elements: 822}
    training/shapes/conv2d_backward/bf16-to-bf16/KH=3+KW=3+padding=1x1/N-C-O-W-each17-powers7/exact: {stage: result, signature: 8cf414d8ad797b00, elements: 472, shapes: 40}
    training/shapes/conv2d_backward/bf16-to-bf16/axes-past15-16: {stage: result, signature: 22f5b6424cb3c3ab, elements: 14, shapes: 2}
    training/shapes/conv2d_backward/bf16-to-bf16/layout=nhwc/windows: {stage: result, signature: 6e3e4d019e0a8df1, elements: 1851, shapes: 10}
    training/shapes/conv2d_backward/bf16/pairs: {stage: result, signature: 687643e6a5c0a3ce, elements: 261, shapes: 20}
    training/shapes/padded_conv_backward/bf16-to-bf16/axes-past15-16: {stage: result, signature: 8d85ffe832ef842f, elements: 2, shapes: 1}
- backend: torch-cpu
  version: 2.13.0
  reason: The gradients of a 16-bit layer norm's weight and bias are summed over the rows in 16 bits.
  cases:
    training/layer_norm_backward/f16-to-f16/batch=3x13+N=131/normal: {stage: result, signature: 3d8971c0b74b6c11, elements: 92}
    training/layer_norm_backward/bf16-to-bf16/batch=3x13+N=131/normal: {stage: result, signature: 6818168a897610f0, elements: 102}
    training/layer_norm_backward/bf16-to-bf16/batch=3x43+N=768/normal: {stage: result, signature: d1995576e1223b9f, elements: 687}
    training/layer_norm_backward/bf16-to-bf16/batch=3x43+N=768/offset: {stage: result, signature: 2ed5f5b18ab98304, elements: 591}
    training/layer_norm_backward/bf16-to-bf16/batch=3x43+N=768/outlier: {stage: result, signature: 04f66a4dd32313f6, elements: 778}
- backend: torch-cpu
  version: 2.13.0
  reason: The backward kernel of a 2-D nll_loss refuses a transposed input that the forward kernel takes.
  cases:
    training/nll_loss_backward/f16-i64-to-f16/N=7+C=19+operands=3/rank=2+reduction=none/normal+transposed: {stage: run, signature: e5706bc767479b83, message: fab57ef1206c8c9e}
    training/shapes/nll_loss_backward/f32/pairs: {stage: run, signature: c7fa078fdbbb6952, message: fab57ef1206c8c9e, shapes: 1}
    training/shapes/nll_loss_backward/f16/pairs: {stage: run, signature: 9c20423655c1db7d, message: fab57ef1206c8c9e, shapes: 1}
    training/shapes/nll_loss_backward/bf16/pairs: {stage: run, signature: f26cd84c674f3a5b, message: fab57ef1206c8c9e, shapes: 1}
- backend: torch-cpu
  version: 2.13.0
  reason: Fused SGD and AdamW ignore strides, so gradients and state reach the wrong elements.
  cases:
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+weight_decay=0.3/permuted-parameters: {stage: result, signature: ffc9190f3099a70c, elements: 588}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+weight_decay=0.3/permuted-gradients: {stage: result, signature: 78dfcd1b9eca501c, elements: 1761}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+weight_decay=0.3/permuted-state: {stage: result, signature: 74ee22ca535bb7ad, elements: 1764}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+dampening=0.25/permuted-gradients: {stage: result, signature: db87aa5c6b2bd4a7, elements: 1176}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+dampening=0.25/permuted-state: {stage: result, signature: 988b175c0953e7d0, elements: 1176}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/normal+padded: {stage: result, signature: 60c20ba1592cfd20, elements: 480}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/normal+padded: {stage: result, signature: 9316e03fdf17699e, elements: 720}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/permuted-parameters: {stage: result, signature: 7fd3f365a5fb5345, elements: 588}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/permuted-gradients: {stage: result, signature: 281e4715e4e2ab84, elements: 1176}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/permuted-state: {stage: result, signature: 40d61220c6599599, elements: 1176}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/sliced-parameters: {stage: result, signature: 566efabed64d7138, elements: 599}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/sliced-gradients: {stage: result, signature: 16fe8a04e6ac2b33, elements: 1198}
    training/sgd_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/sliced-state: {stage: result, signature: a411128f8fcc2cb5, elements: 1198}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/permuted-parameters: {stage: result, signature: b1fd27483d30b0c7, elements: 588}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/permuted-gradients: {stage: result, signature: 8e1b861ce7056a8c, elements: 1764}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/permuted-state: {stage: result, signature: 2f6be095d942fcbe, elements: 1764}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/sliced-parameters: {stage: result, signature: 810553ecce63e524, elements: 599}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/sliced-gradients: {stage: result, signature: a32a3ecc01cbf104, elements: 1797}
    training/adamw_step/f32-to-f32/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/sliced-state: {stage: result, signature: b80930a3bd14e1fd, elements: 1797}
- backend: torch-cpu
  version: 2.13.0
  reason: hardswish multiplies before it divides by 6, and overflows early.
  cases:
    vision/activation/bf16-to-bf16/batch=65539/function=hardswish/codes: {stage: result, signature: b309c09f519b224e, elements: 341}
    vision/activation/f32-to-f32/batch=65539/function=hardswish/codes: {stage: result, signature: cceeb00d31c01e3f, elements: 350}
- backend: torch-cpu
  version: 2.13.0
  reason: Attention with only a few keys gives zero for a NaN query.
  cases:
    attention/shapes/attention/f32/pairs: {stage: result, signature: 8752fc18b4c02a69, elements: 58, shapes: 2}
    attention/shapes/attention/f16/pairs: {stage: result, signature: 154c14ab0f5e9818, elements: 58, shapes: 2}
    attention/shapes/attention/bf16/pairs: {stage: result, signature: 032cb935d1e8a04a, elements: 58, shapes: 2}
- backend: torch-cpu
  version: 2.13.0
  reason: A 16-bit scatter adds each term straight into 16-bit memory.
  cases:
    llm/shapes/scatter_add/f16/pairs: {stage: result, signature: b1e1bbbff91bed62, elements: 3, shapes: 1}
    llm/shapes/scatter_add/bf16/pairs: {stage: result, signature: 7c35e0f7f3f8bdcb, elements: 3, shapes: 1}
- backend: torch-cpu
  version: 2.13.0
  reason: The scalar loop of rsqrt in f16 and bf16 is off by more than 1 ULP.
  cases:
    math/shapes/rsqrt/f16/pairs: {stage: result, signature: e0fb7bebfb9481d7, elements: 1, shapes: 1}
    math/shapes/rsqrt/bf16/pairs: {stage: result, signature: b626d653e52e8d93, elements: 2, shapes: 2}
    math/shapes/rsqrt/f16-to-f16/axes-past15-16: {stage: result, signature: 08a5065700502599, elements: 1, shapes: 1}
    math/shapes/rsqrt/bf16-to-bf16/axes-past15-16: {stage: result, signature: fb55203b71275c28, elements: 1, shapes: 1}
- backend: torch-cpu
  version: 2.13.0
  reason: Fused SGD in 16 bits updates only the elements past the last whole vector. Its results vary from run to run.
  run: false
  cases:
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+nesterov+weight_decay=0.1/normal: {stage: result, signature: 62ab7e689bf475e5, elements: 1270}
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/small-parameters: {stage: result, signature: 418b9941cbcb3656, elements: 1280}
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/small-parameters: {stage: result, signature: 80d9414bea4a51a0, elements: 1273}
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/normal+channels-last: {stage: result, signature: 3f4651be3e003e86, elements: 1278}
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused/normal+offset: {stage: result, signature: e18f565e8e97521c, elements: 1279}
    training/sgd_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+momentum=0.0+weight_decay=0.1/normal: {stage: result, signature: b771f0d98e4d5408, elements: 639}
    training/sgd_step/bf16-to-bf16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=fused+momentum=0.0+weight_decay=0.1/normal: {stage: result, signature: 10c5e5d12cefdd12, elements: 633}
- backend: torch-cpu
  version: 2.13.0
  reason: In f16, AdamW as a loop or with foreach works in f16, where eps and small squares underflow.
  cases:
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=loop/zero-rows: {stage: result, signature: f328b6fae4b854ae, elements: 111}
    training/adamw_step/f16-to-f16/M=9+N=37+O=5+C=6+H=3+W=3+V=67/implementation=foreach/zero-rows: {stage: result, signature: f328b6fae4b854ae, elements: 111}
- backend: torch-cpu
  version: 2.13.0
  reason: Channels-last group_norm is inaccurate at a large offset, as a variance from one pass would be.
  cases:
    vision/group_norm/f32-to-f32/N=2+C=16+H=4+W=8/offset+channels-last: {stage: result, signature: 81083c501ff09802, elements: 97}
    vision/group_norm/f32-to-f32/N=1+C=2+H=32+W=33/offset+channels-last: {stage: result, signature: fe345aec5e0f7280, elements: 37}
