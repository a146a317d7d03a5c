# The faults of IREE 3.14 on an x86-64 CPU, for the default profile, options and seed. docs/findings.md describes them.
# Entries that name no chip were recorded with AVX-512. AVX2 (x86-64-v3) gets other tiles, and so some other results.
schema: 1
coverage:
- backend: iree-cpu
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
    half/cast/f32-to-e4m3fnuz+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e4m3fnuz+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+toward-zero: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+up: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f32-to-e5m2fnuz+down: [boundaries, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fn+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e4m3fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/f16-to-e5m2fnuz+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e4m3fn+toward-zero: [all, shuffled, single, tail, strided, transposed]
    half/cast/bf16-to-e5m2+toward-zero: [all, shuffled, single, tail, strided, transposed]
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
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: axis0=40 axis0=384 N=112 N=33
    mx/shapes/unpack/u8-to-f32/each20-powers10-ranks6/exact: axis0=6 axis0=14 N=128 batch=1x2
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each20-powers10-ranks6/exact: axis0=1 axis0=14 axis0=20 axis0=768
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f32/each20-powers10-ranks6/exact: axis0=2 axis0=9 N=4 batch=2x2x2x2x2
expectations:
- backend: iree-cpu
  version: 3.14.0*
  reason: The NaN code 0xff of e4m3fn decodes to -480.
  cases:
    fp8/cast/e4m3fn-to-bf16/all: {stage: result, signature: 48b860d4566cc58e}
    fp8/cast/e4m3fn-to-bf16/shuffled: {stage: result, signature: 48b860d4566cc58e}
    fp8/cast/e4m3fn-to-bf16/single: {stage: result, signature: 48b860d4566cc58e}
    fp8/cast/e4m3fn-to-bf16/strided: {stage: result, signature: 48b860d4566cc58e}
    fp8/cast/e4m3fn-to-bf16/tail: {stage: result, signature: 48b860d4566cc58e}
    fp8/cast/e4m3fn-to-bf16/transposed: {stage: result, signature: 48b860d4566cc58e}
    fp8/cast/e4m3fn-to-f32/all: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/broadcast: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/channels-last: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/shuffled: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/single: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/strided: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/tail: {stage: result, signature: cd2ae0d1949211b7}
    fp8/cast/e4m3fn-to-f32/transposed: {stage: result, signature: cd2ae0d1949211b7}
    mx/cast/e4m3fn-to-e5m2/all: {stage: result, signature: 2da0c046dee1f8bd}
    mx/cast/e4m3fn-to-e5m2/shuffled: {stage: result, signature: 2da0c046dee1f8bd}
    mx/cast/e4m3fn-to-e5m2/single: {stage: result, signature: 2da0c046dee1f8bd}
    mx/cast/e4m3fn-to-e5m2/strided: {stage: result, signature: 2da0c046dee1f8bd}
    mx/cast/e4m3fn-to-e5m2/tail: {stage: result, signature: 2da0c046dee1f8bd}
    mx/cast/e4m3fn-to-e5m2/transposed: {stage: result, signature: 2da0c046dee1f8bd}
    mx/dequantize/e4m3fn-to-bf16/elements: {stage: result, signature: 5682ef893a9e7feb}
    mx/dequantize/e4m3fn-to-bf16/scales: {stage: result, signature: f66d2bf0a5a45e04}
    mx/dequantize/e4m3fn-to-f32/elements: {stage: result, signature: 5b31cab8c32b865c}
    mx/dequantize/e4m3fn-to-f32/scales: {stage: result, signature: f5af3bb7f074d45c}
    llm/block_dequantize/e4m3fn-f32-to-f16/M=131+K=384/block_format=tensor/codes: {stage: result, signature: 6f511139229dbeda, elements: 209}
    llm/block_dequantize/e4m3fn-f32-to-f16/M=131+K=384/block_format=row/codes: {stage: result, signature: 3116e8531d650f67, elements: 180}
    llm/block_dequantize/e4m3fn-f32-to-f16/M=131+K=384/block_format=1x128/codes: {stage: result, signature: 260657b702adb7ca, elements: 187}
    llm/block_dequantize/e4m3fn-f32-to-f16/M=131+K=384/block_format=128x128/codes: {stage: result, signature: 3e78da329404e004, elements: 210}
    llm/block_dequantize/e4m3fn-e8m0-to-f16/M=131+K=384/block_format=mx/codes: {stage: result, signature: b6acb1cf0e19059e, elements: 232}
    llm/block_dequantize/e4m3fn-f32-to-bf16/M=131+K=384/block_format=tensor/codes: {stage: result, signature: 715210a77e9fb3f7, elements: 202}
    llm/block_dequantize/e4m3fn-f32-to-bf16/M=131+K=384/block_format=row/codes: {stage: result, signature: e497f742755907ad, elements: 179}
    llm/block_dequantize/e4m3fn-f32-to-bf16/M=131+K=384/block_format=1x128/codes: {stage: result, signature: 3b812ff588840a30, elements: 176}
    llm/block_dequantize/e4m3fn-f32-to-bf16/M=131+K=384/block_format=128x128/codes: {stage: result, signature: 5cd21adddc87a3b6, elements: 211}
    llm/block_dequantize/e4m3fn-e8m0-to-bf16/M=131+K=384/block_format=mx/codes: {stage: result, signature: e829920627952742, elements: 197}
- backend: iree-cpu
  version: 3.14.0*
  reason: In the software cast to FP8 and FP4, values that round up to the smallest normal become zero.
  cases:
    fp8/cast/bf16-to-e4m3fn+no-saturate/all: {stage: result, signature: e5ae27a094990ed4}
    fp8/cast/bf16-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: 63151e99d901dc26}
    fp8/cast/bf16-to-e4m3fn+no-saturate/single: {stage: result, signature: bd855da1a17fb41b}
    fp8/cast/bf16-to-e4m3fn+no-saturate/strided: {stage: result, signature: 63151e99d901dc26}
    fp8/cast/bf16-to-e4m3fn+no-saturate/tail: {stage: result, signature: bd855da1a17fb41b}
    fp8/cast/bf16-to-e4m3fn+no-saturate/transposed: {stage: result, signature: 63151e99d901dc26}
    fp8/cast/bf16-to-e4m3fn/all: {stage: result, signature: e5ae27a094990ed4}
    fp8/cast/bf16-to-e4m3fn/shuffled: {stage: result, signature: 63151e99d901dc26}
    fp8/cast/bf16-to-e4m3fn/single: {stage: result, signature: bd855da1a17fb41b}
    fp8/cast/bf16-to-e4m3fn/strided: {stage: result, signature: 63151e99d901dc26}
    fp8/cast/bf16-to-e4m3fn/tail: {stage: result, signature: bd855da1a17fb41b}
    fp8/cast/bf16-to-e4m3fn/transposed: {stage: result, signature: 63151e99d901dc26}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/all: {stage: result, signature: 400889e905376b2a}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/shuffled: {stage: result, signature: cbedf568afe76b50}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/single: {stage: result, signature: 18c5989151684dac}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/strided: {stage: result, signature: cbedf568afe76b50}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/tail: {stage: result, signature: 18c5989151684dac}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/transposed: {stage: result, signature: cbedf568afe76b50}
    fp8/cast/bf16-to-e4m3fnuz/all: {stage: result, signature: 400889e905376b2a}
    fp8/cast/bf16-to-e4m3fnuz/shuffled: {stage: result, signature: cbedf568afe76b50}
    fp8/cast/bf16-to-e4m3fnuz/single: {stage: result, signature: 18c5989151684dac}
    fp8/cast/bf16-to-e4m3fnuz/strided: {stage: result, signature: cbedf568afe76b50}
    fp8/cast/bf16-to-e4m3fnuz/tail: {stage: result, signature: 18c5989151684dac}
    fp8/cast/bf16-to-e4m3fnuz/transposed: {stage: result, signature: cbedf568afe76b50}
    fp8/cast/bf16-to-e5m2+no-saturate/all: {stage: result, signature: de9b179e48141b63}
    fp8/cast/bf16-to-e5m2+no-saturate/shuffled: {stage: result, signature: 024dfde4ac1975c8}
    fp8/cast/bf16-to-e5m2+no-saturate/single: {stage: result, signature: fac66b7d4d75bb15}
    fp8/cast/bf16-to-e5m2+no-saturate/strided: {stage: result, signature: 024dfde4ac1975c8}
    fp8/cast/bf16-to-e5m2+no-saturate/tail: {stage: result, signature: fac66b7d4d75bb15}
    fp8/cast/bf16-to-e5m2+no-saturate/transposed: {stage: result, signature: 024dfde4ac1975c8}
    fp8/cast/bf16-to-e5m2/all: {stage: result, signature: de9b179e48141b63}
    fp8/cast/bf16-to-e5m2/shuffled: {stage: result, signature: 024dfde4ac1975c8}
    fp8/cast/bf16-to-e5m2/single: {stage: result, signature: fac66b7d4d75bb15}
    fp8/cast/bf16-to-e5m2/strided: {stage: result, signature: 024dfde4ac1975c8}
    fp8/cast/bf16-to-e5m2/tail: {stage: result, signature: fac66b7d4d75bb15}
    fp8/cast/bf16-to-e5m2/transposed: {stage: result, signature: 024dfde4ac1975c8}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/all: {stage: result, signature: c8d02d317d2c6e17}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/shuffled: {stage: result, signature: 8060be10d2e4d080}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/single: {stage: result, signature: b021d30550dc1234}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/strided: {stage: result, signature: 8060be10d2e4d080}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/tail: {stage: result, signature: b021d30550dc1234}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/transposed: {stage: result, signature: 8060be10d2e4d080}
    fp8/cast/bf16-to-e5m2fnuz/all: {stage: result, signature: c8d02d317d2c6e17}
    fp8/cast/bf16-to-e5m2fnuz/shuffled: {stage: result, signature: 8060be10d2e4d080}
    fp8/cast/bf16-to-e5m2fnuz/single: {stage: result, signature: b021d30550dc1234}
    fp8/cast/bf16-to-e5m2fnuz/strided: {stage: result, signature: 8060be10d2e4d080}
    fp8/cast/bf16-to-e5m2fnuz/tail: {stage: result, signature: b021d30550dc1234}
    fp8/cast/bf16-to-e5m2fnuz/transposed: {stage: result, signature: 8060be10d2e4d080}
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
    fp8/roundtrip/bf16-via-e4m3fnuz/all: {stage: result, signature: 0e47dcf5ab59e41b}
    fp8/roundtrip/bf16-via-e4m3fnuz/shuffled: {stage: result, signature: 64cdbe9128e7d649}
    fp8/roundtrip/bf16-via-e5m2/all: {stage: result, signature: 025cfc98f9e464e0}
    fp8/roundtrip/bf16-via-e5m2/shuffled: {stage: result, signature: 6f3b3fc09a852b7c}
    fp8/roundtrip/bf16-via-e5m2fnuz/all: {stage: result, signature: 9d509119c1cd4fc4}
    fp8/roundtrip/bf16-via-e5m2fnuz/shuffled: {stage: result, signature: c170d1b503c8724b}
    fp8/roundtrip/f32-via-e4m3fnuz/boundaries: {stage: result, signature: a1e4cade73684d33}
    fp8/roundtrip/f32-via-e4m3fnuz/shuffled: {stage: result, signature: f689827464420fbe}
    fp8/roundtrip/f32-via-e5m2/boundaries: {stage: result, signature: f980fdc82c996783}
    fp8/roundtrip/f32-via-e5m2/shuffled: {stage: result, signature: 025742cb010be8ac}
    fp8/roundtrip/f32-via-e5m2fnuz/boundaries: {stage: result, signature: 95d07965b62917bb}
    fp8/roundtrip/f32-via-e5m2fnuz/shuffled: {stage: result, signature: d589afd2236e0a37}
    mx/cast/bf16-to-e2m1/all: {stage: result, signature: c2b955d9e15dd481}
    mx/cast/bf16-to-e2m1/shuffled: {stage: result, signature: d97ca6b82c082145}
    mx/cast/bf16-to-e2m1/single: {stage: result, signature: d2e0add55440bcd9}
    mx/cast/bf16-to-e2m1/strided: {stage: result, signature: d97ca6b82c082145}
    mx/cast/bf16-to-e2m1/tail: {stage: result, signature: d2e0add55440bcd9}
    mx/cast/bf16-to-e2m1/transposed: {stage: result, signature: d97ca6b82c082145}
    mx/cast/e4m3fnuz-to-e4m3fn/all: {stage: result, signature: 05527bf0c4f2dfd6}
    mx/cast/e4m3fnuz-to-e4m3fn/shuffled: {stage: result, signature: 05527bf0c4f2dfd6}
    mx/cast/e4m3fnuz-to-e4m3fn/strided: {stage: result, signature: 05527bf0c4f2dfd6}
    mx/cast/e4m3fnuz-to-e4m3fn/transposed: {stage: result, signature: 05527bf0c4f2dfd6}
    mx/cast/e5m2fnuz-to-e5m2/all: {stage: result, signature: 233fd1ca211409a4}
    mx/cast/e5m2fnuz-to-e5m2/shuffled: {stage: result, signature: 233fd1ca211409a4}
    mx/cast/e5m2fnuz-to-e5m2/strided: {stage: result, signature: 233fd1ca211409a4}
    mx/cast/e5m2fnuz-to-e5m2/transposed: {stage: result, signature: 233fd1ca211409a4}
    mx/cast/f32-to-e2m1/boundaries: {stage: result, signature: 8474c25dd900398c}
    mx/cast/f32-to-e2m1/shuffled: {stage: result, signature: e42e7ae1cec944dc}
    mx/cast/f32-to-e2m1/single: {stage: result, signature: a6b38d1e1c265a2f}
    mx/cast/f32-to-e2m1/strided: {stage: result, signature: e42e7ae1cec944dc}
    mx/cast/f32-to-e2m1/sweep: {stage: result, signature: c217efd5cb07d37a}
    mx/cast/f32-to-e2m1/tail: {stage: result, signature: a6b38d1e1c265a2f}
    mx/cast/f32-to-e2m1/transposed: {stage: result, signature: e42e7ae1cec944dc}
    mx/constant/bf16-to-e4m3fn: {stage: result, signature: 63151e99d901dc26}
    mx/constant/bf16-to-e4m3fnuz: {stage: result, signature: cbedf568afe76b50}
    mx/constant/bf16-to-e5m2: {stage: result, signature: 024dfde4ac1975c8}
    mx/constant/bf16-to-e5m2fnuz: {stage: result, signature: 8060be10d2e4d080}
    mx/constant/f32-to-e4m3fn: {stage: result, signature: bd539c13f52d0a8f}
    mx/constant/f32-to-e4m3fnuz: {stage: result, signature: 183ff7940b363ddd}
    mx/constant/f32-to-e5m2: {stage: result, signature: 0e2ab16fe2aeda45}
    mx/constant/f32-to-e5m2fnuz: {stage: result, signature: 950b37fdce481225}
    mx/pack/bf16-to-e2m1/64-bytes/boundaries: {stage: result, signature: 9aa42f1bb2836ab6}
    mx/pack/f32-to-e2m1/64-bytes/boundaries: {stage: result, signature: e4572c5de338ba9d}
    mx/quantize/bf16-to-e2m1/elements: {stage: result, signature: 6a16e40abe52838a}
    mx/quantize/bf16-to-e2m1/ragged: {stage: result, signature: 068af5ea7b3c4d1d}
    mx/quantize/bf16-to-e4m3fn/elements: {stage: result, signature: 631916fd41a4fec1}
    mx/quantize/bf16-to-e4m3fn/ragged: {stage: result, signature: f3100341db6668a7}
    mx/quantize/bf16-to-e5m2/elements: {stage: result, signature: f9f62ac221ce0727}
    mx/quantize/bf16-to-e5m2/ragged: {stage: result, signature: 01e87dd5db17c11b}
    mx/quantize/f16-to-e2m1/elements: {stage: result, signature: 0dd8d590720c4e99}
    mx/quantize/f16-to-e2m1/ragged: {stage: result, signature: 7cea44c0cdc6c0f1}
    mx/quantize/f16-to-e2m1/scales: {stage: result, signature: 4016460913ddd084}
    mx/quantize/f16-to-e4m3fn/elements: {stage: result, signature: 911017a28c5bea9e}
    mx/quantize/f16-to-e4m3fn/ragged: {stage: result, signature: ce1969ef6ce6ac11}
    mx/quantize/f32-to-e2m1/elements: {stage: result, signature: 9071eb4d6e36fcbb}
    mx/quantize/f32-to-e2m1/ragged: {stage: result, signature: b00d650d24100aff}
    mx/quantize/f32-to-e4m3fn/elements: {stage: result, signature: ddc28ecb72c28bc3}
    mx/quantize/f32-to-e4m3fn/ragged: {stage: result, signature: 7df5755736ac1bc7}
    mx/quantize/f32-to-e5m2/elements: {stage: result, signature: 21ef75a64cc6d981}
    mx/quantize/f32-to-e5m2/ragged: {stage: result, signature: 44320662bc8f3edd}
    mx/roundtrip/f32-via-e2m1/boundaries: {stage: result, signature: d34e3c81da529de2}
    mx/roundtrip/f32-via-e2m1/shuffled: {stage: result, signature: ac80a33bb3fe08b3}
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=6+K=300/block_format=nvfp4/blocks: {stage: result, signature: 339adc0d63b1aee2, elements: 94}
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=6+K=300/block_format=nvfp4/ties: {stage: result, signature: f3eb9543024cd189, elements: 16}
    llm/block_quantize/f32-to-e4m3fn-f32/M=259+K=384/block_format=tensor/blocks: {stage: result, signature: 3bc386f374da3cca, elements: 1}
    llm/block_quantize/f32-to-e4m3fn-f32/M=259+K=384/block_format=tensor/outlier: {stage: result, signature: 133bf9225afee6cb, elements: 8}
    llm/block_quantize/f32-to-e4m3fn-f32/M=259+K=384/block_format=row/outlier: {stage: result, signature: 592ba9c10b6370c6, elements: 7}
    llm/block_quantize/f32-to-e4m3fn-f32/M=259+K=384/block_format=128x128/outlier: {stage: result, signature: 5b8ba1b15a76d7d7, elements: 12}
    llm/block_quantize/f32-to-e4m3fn-e8m0/M=259+K=384/block_format=mx/outlier: {stage: result, signature: d53daf55935d17c8, elements: 1}
    llm/block_quantize/f32-to-e2m1-e4m3fn-f32/M=259+K=384/block_format=nvfp4/blocks: {stage: result, signature: 23bcbeb74a2e6d5d, elements: 3673}
    llm/block_quantize/f32-to-e2m1-e4m3fn-f32/M=259+K=384/block_format=nvfp4/outlier: {stage: result, signature: 0e2e1bfe3a1feac2, elements: 6223}
    llm/block_quantize/f16-to-e4m3fn-f32/M=259+K=384/block_format=tensor/outlier: {stage: result, signature: 77d3cd2c3cb53c86, elements: 10}
    llm/block_quantize/f16-to-e4m3fn-f32/M=259+K=384/block_format=row/outlier: {stage: result, signature: b7065fb40a0bd6f9, elements: 7}
    llm/block_quantize/f16-to-e4m3fn-f32/M=259+K=384/block_format=1x128/outlier: {stage: result, signature: 4a0ed1689b787795, elements: 4}
    llm/block_quantize/f16-to-e4m3fn-f32/M=259+K=384/block_format=128x128/blocks: {stage: result, signature: 43c38e4bddb81e94, elements: 1}
    llm/block_quantize/f16-to-e4m3fn-f32/M=259+K=384/block_format=128x128/outlier: {stage: result, signature: d75372316c297352, elements: 4}
    llm/block_quantize/f16-to-e4m3fn-e8m0/M=259+K=384/block_format=mx/outlier: {stage: result, signature: 9faf1f67961ce9f8, elements: 1}
    llm/block_quantize/f16-to-e2m1-e4m3fn-f32/M=259+K=384/block_format=nvfp4/blocks: {stage: result, signature: 1e4a79b1704f8e88, elements: 3800}
    llm/block_quantize/f16-to-e2m1-e4m3fn-f32/M=259+K=384/block_format=nvfp4/outlier: {stage: result, signature: 4f919525d8d0a9ba, elements: 6184}
    llm/block_quantize/f32-to-e4m3fn-f32/M=10+K=1024/block_format=tensor/tiny: {stage: result, signature: 7334e4b18f928cc5, elements: 77}
    llm/block_quantize/f32-to-e4m3fn-f32/M=10+K=1024/block_format=128x128/tiny: {stage: result, signature: 37ea1e5acb69274f, elements: 67}
    llm/block_quantize/f32-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/zero-rows: {stage: result, signature: 28fe264bd39ec699, elements: 417}
    llm/block_quantize/f32-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/tiny: {stage: result, signature: ecbd5ec5b5f61789, elements: 535}
    llm/block_quantize/f32-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/huge: {stage: result, signature: ae045f3750f826f6, elements: 414}
    llm/block_quantize/f16-to-e4m3fn-f32/M=10+K=1024/block_format=tensor/tiny: {stage: result, signature: d7618a556d344198, elements: 1}
    llm/block_quantize/f16-to-e4m3fn-f32/M=10+K=1024/block_format=tensor/huge: {stage: result, signature: 4285143de67ac78f, elements: 5}
    llm/block_quantize/f16-to-e4m3fn-f32/M=10+K=1024/block_format=128x128/zero-rows: {stage: result, signature: dc05132956f737ae, elements: 1}
    llm/block_quantize/f16-to-e4m3fn-f32/M=10+K=1024/block_format=128x128/tiny: {stage: result, signature: 572e4303e750dc23, elements: 2}
    llm/block_quantize/f16-to-e4m3fn-f32/M=10+K=1024/block_format=128x128/huge: {stage: result, signature: 15e4b6b6cc4b65be, elements: 2}
    llm/block_quantize/f16-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/zero-rows: {stage: result, signature: 49cd6dfc235aa179, elements: 426}
    llm/block_quantize/f16-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/tiny: {stage: result, signature: fe600c61967346a7, elements: 629}
    llm/block_quantize/f16-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/huge: {stage: result, signature: 2bd35c6ff8862834, elements: 658}
    llm/block_quantize/bf16-to-e4m3fn-f32/M=10+K=1024/block_format=tensor/tiny: {stage: result, signature: 120caacb7ced3f14, elements: 80}
    llm/block_quantize/bf16-to-e4m3fn-f32/M=10+K=1024/block_format=128x128/tiny: {stage: result, signature: 12a50b07862e2d4f, elements: 65}
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/zero-rows: {stage: result, signature: 58340bec96479737, elements: 373}
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/tiny: {stage: result, signature: c389b7281abeb1a4, elements: 551}
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=10+K=1024/block_format=nvfp4/huge: {stage: result, signature: 85caf5ca6eeea014, elements: 376}
    llm/block_quantize/bf16-to-e2m1-e8m0/M=12+K=160/block_format=mx/blocks: {stage: result, signature: 559a3ab266d2400b, elements: 66}
    llm/block_quantize/bf16-to-e2m1-e8m0/M=12+K=160/block_format=mx/ties: {stage: result, signature: 10f3591b042b5c9d, elements: 18}
    llm/block_quantize/bf16-to-e2m1-e8m0/M=12+K=160/block_format=mx+round_up/blocks: {stage: result, signature: 3de72a4e239d567c, elements: 104}
    llm/block_quantize/bf16-to-e2m1-e8m0/M=12+K=160/block_format=mx+round_up/ties: {stage: result, signature: 861f3325c0dd9a7c, elements: 17}
    mx/shapes/mx_quantize/f32-to-e4m3fn-e8m0/each300-powers14-past20-together2-ranks6/exact: {stage: result, signature: f51f65490e4f9dc9}
    mx/shapes/mx_quantize/bf16-to-e2m1-e8m0/each300-powers14-past17-together2/exact: {stage: result, signature: dad126f5724a47a8}
    llm/shapes/block_quantize/f32-to-e2m1-e4m3fn-f32/block_format=nvfp4/each20-powers12-past17/normal: {stage: result, signature: ade8d3719190de9f, elements: 1}
    llm/block_quantize/bf16-to-e4m3fn-f32/M=19+K=7168/block_format=tensor/outlier: {stage: result, signature: fbeb3cf0d078810a, elements: 6}
    llm/block_quantize/bf16-to-e4m3fn-f32/M=19+K=7168/block_format=row/outlier: {stage: result, signature: d89110301c2b63d6, elements: 8}
    llm/block_quantize/bf16-to-e4m3fn-f32/M=19+K=7168/block_format=1x128/outlier: {stage: result, signature: 61ef22d70c5dae8a, elements: 1}
    llm/block_quantize/bf16-to-e4m3fn-f32/M=19+K=7168/block_format=128x128/outlier: {stage: result, signature: 7717ef42952e58f8, elements: 5}
    llm/block_quantize/bf16-to-e4m3fn-e8m0/M=19+K=7168/block_format=mx/outlier: {stage: result, signature: e9f07e54a5986009, elements: 1}
    llm/block_quantize/bf16-to-e2m1-e4m3fn-f32/M=19+K=7168/block_format=nvfp4/outlier: {stage: result, signature: 6ea7ad0ced8da351, elements: 8831}
- backend: iree-cpu
  version: 3.14.0*
  reason: Two faults at once. Values that round up to the smallest normal become zero, and a negative overflow gives the NaN code 0xff, which decodes to -480.
  cases:
    fp8/roundtrip/bf16-via-e4m3fn/all: {stage: result, signature: 962e0856325ad00b}
    fp8/roundtrip/bf16-via-e4m3fn/shuffled: {stage: result, signature: 61ad2ca58d1bbfd6}
    fp8/roundtrip/f32-via-e4m3fn/boundaries: {stage: result, signature: 338611b896007111}
    fp8/roundtrip/f32-via-e4m3fn/shuffled: {stage: result, signature: 9da355ca00eb88e8}
- backend: iree-cpu
  version: 3.14.0*
  reason: Nothing that reads or writes FP6 compiles.
  cases:
    f64/cast/e2m3-to-f64/all: {stage: compile, signature: e5cca4dfa5043863}
    f64/cast/e2m3-to-f64/shuffled: {stage: compile, signature: e5cca4dfa5043863}
    f64/cast/e2m3-to-f64/single: {stage: compile, signature: e5cca4dfa5043863}
    f64/cast/e2m3-to-f64/strided: {stage: compile, signature: e5cca4dfa5043863}
    f64/cast/e2m3-to-f64/tail: {stage: compile, signature: e5cca4dfa5043863}
    f64/cast/e2m3-to-f64/transposed: {stage: compile, signature: e5cca4dfa5043863}
    f64/cast/e3m2-to-f64/all: {stage: compile, signature: a7c0aff348f07b39}
    f64/cast/e3m2-to-f64/shuffled: {stage: compile, signature: a7c0aff348f07b39}
    f64/cast/e3m2-to-f64/single: {stage: compile, signature: a7c0aff348f07b39}
    f64/cast/e3m2-to-f64/strided: {stage: compile, signature: a7c0aff348f07b39}
    f64/cast/e3m2-to-f64/tail: {stage: compile, signature: a7c0aff348f07b39}
    f64/cast/e3m2-to-f64/transposed: {stage: compile, signature: a7c0aff348f07b39}
    f64/cast/f64-to-e2m3/boundaries: {stage: compile, signature: eda2cc33ae0bd4b9}
    f64/cast/f64-to-e2m3/shuffled: {stage: compile, signature: eda2cc33ae0bd4b9}
    f64/cast/f64-to-e2m3/single: {stage: compile, signature: eda2cc33ae0bd4b9}
    f64/cast/f64-to-e2m3/strided: {stage: compile, signature: eda2cc33ae0bd4b9}
    f64/cast/f64-to-e2m3/tail: {stage: compile, signature: eda2cc33ae0bd4b9}
    f64/cast/f64-to-e2m3/transposed: {stage: compile, signature: eda2cc33ae0bd4b9}
    f64/cast/f64-to-e3m2/boundaries: {stage: compile, signature: b666d4009c2741cc}
    f64/cast/f64-to-e3m2/shuffled: {stage: compile, signature: b666d4009c2741cc}
    f64/cast/f64-to-e3m2/single: {stage: compile, signature: b666d4009c2741cc}
    f64/cast/f64-to-e3m2/strided: {stage: compile, signature: b666d4009c2741cc}
    f64/cast/f64-to-e3m2/tail: {stage: compile, signature: b666d4009c2741cc}
    f64/cast/f64-to-e3m2/transposed: {stage: compile, signature: b666d4009c2741cc}
    f64/constant/f64-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    f64/constant/f64-to-e3m2: {stage: compile, signature: 9be4814d95f56d95}
    mx/cast/bf16-to-e2m3/all: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/bf16-to-e2m3/shuffled: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/bf16-to-e2m3/single: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/bf16-to-e2m3/strided: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/bf16-to-e2m3/tail: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/bf16-to-e2m3/transposed: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/bf16-to-e3m2/all: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/bf16-to-e3m2/shuffled: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/bf16-to-e3m2/single: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/bf16-to-e3m2/strided: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/bf16-to-e3m2/tail: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/bf16-to-e3m2/transposed: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/e2m3-to-bf16/all: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-bf16/shuffled: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-bf16/single: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-bf16/strided: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-bf16/tail: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-bf16/transposed: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-f16/all: {stage: compile, signature: 2a871f13ef1206fc}
    mx/cast/e2m3-to-f16/shuffled: {stage: compile, signature: 2a871f13ef1206fc}
    mx/cast/e2m3-to-f16/single: {stage: compile, signature: 2a871f13ef1206fc}
    mx/cast/e2m3-to-f16/strided: {stage: compile, signature: 2a871f13ef1206fc}
    mx/cast/e2m3-to-f16/tail: {stage: compile, signature: 2a871f13ef1206fc}
    mx/cast/e2m3-to-f16/transposed: {stage: compile, signature: 2a871f13ef1206fc}
    mx/cast/e2m3-to-f32/all: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-f32/shuffled: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-f32/single: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-f32/strided: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-f32/tail: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e2m3-to-f32/transposed: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/cast/e3m2-to-bf16/all: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-bf16/shuffled: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-bf16/single: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-bf16/strided: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-bf16/tail: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-bf16/transposed: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-f16/all: {stage: compile, signature: f0b41e97ebc40ba7}
    mx/cast/e3m2-to-f16/shuffled: {stage: compile, signature: f0b41e97ebc40ba7}
    mx/cast/e3m2-to-f16/single: {stage: compile, signature: f0b41e97ebc40ba7}
    mx/cast/e3m2-to-f16/strided: {stage: compile, signature: f0b41e97ebc40ba7}
    mx/cast/e3m2-to-f16/tail: {stage: compile, signature: f0b41e97ebc40ba7}
    mx/cast/e3m2-to-f16/transposed: {stage: compile, signature: f0b41e97ebc40ba7}
    mx/cast/e3m2-to-f32/all: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-f32/shuffled: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-f32/single: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-f32/strided: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-f32/tail: {stage: compile, signature: 870260058c4880b8}
    mx/cast/e3m2-to-f32/transposed: {stage: compile, signature: 870260058c4880b8}
    mx/cast/f16-to-e2m3/all: {stage: compile, signature: 8cc1f3b0d9068c53}
    mx/cast/f16-to-e2m3/shuffled: {stage: compile, signature: 8cc1f3b0d9068c53}
    mx/cast/f16-to-e2m3/single: {stage: compile, signature: 8cc1f3b0d9068c53}
    mx/cast/f16-to-e2m3/strided: {stage: compile, signature: 8cc1f3b0d9068c53}
    mx/cast/f16-to-e2m3/tail: {stage: compile, signature: 8cc1f3b0d9068c53}
    mx/cast/f16-to-e2m3/transposed: {stage: compile, signature: 8cc1f3b0d9068c53}
    mx/cast/f16-to-e3m2/all: {stage: compile, signature: e646beb4f9783b18}
    mx/cast/f16-to-e3m2/shuffled: {stage: compile, signature: e646beb4f9783b18}
    mx/cast/f16-to-e3m2/single: {stage: compile, signature: e646beb4f9783b18}
    mx/cast/f16-to-e3m2/strided: {stage: compile, signature: e646beb4f9783b18}
    mx/cast/f16-to-e3m2/tail: {stage: compile, signature: e646beb4f9783b18}
    mx/cast/f16-to-e3m2/transposed: {stage: compile, signature: e646beb4f9783b18}
    mx/cast/f32-to-e2m3/boundaries: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e2m3/shuffled: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e2m3/single: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e2m3/strided: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e2m3/sweep: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e2m3/tail: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e2m3/transposed: {stage: compile, signature: 081bb8a631ee54ca}
    mx/cast/f32-to-e3m2/boundaries: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/f32-to-e3m2/shuffled: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/f32-to-e3m2/single: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/f32-to-e3m2/strided: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/f32-to-e3m2/sweep: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/f32-to-e3m2/tail: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/cast/f32-to-e3m2/transposed: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/constant/bf16-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/bf16-to-e3m2: {stage: compile, signature: 31bf4b666fdd6b9f}
    mx/constant/f16-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/f16-to-e3m2: {stage: compile, signature: 79ff1c045b75ee5e}
    mx/constant/f32-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/f32-to-e3m2: {stage: compile, signature: 64b5b786f5a0dbe8}
    mx/dequantize/e2m3-to-bf16/elements: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/dequantize/e2m3-to-bf16/scales: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/dequantize/e2m3-to-f32/elements: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/dequantize/e2m3-to-f32/scales: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/dequantize/e3m2-to-bf16/elements: {stage: compile, signature: 870260058c4880b8}
    mx/dequantize/e3m2-to-bf16/scales: {stage: compile, signature: 870260058c4880b8}
    mx/dequantize/e3m2-to-f32/elements: {stage: compile, signature: 870260058c4880b8}
    mx/dequantize/e3m2-to-f32/scales: {stage: compile, signature: 870260058c4880b8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: 1ce65aeca52c7ac8}
    mx/quantize/bf16-to-e2m3/elements: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/bf16-to-e2m3/ragged: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/bf16-to-e2m3/scales: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/bf16-to-e2m3/specials: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/bf16-to-e3m2/elements: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/bf16-to-e3m2/ragged: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/bf16-to-e3m2/scales: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/bf16-to-e3m2/specials: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/f32-to-e2m3/elements: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/f32-to-e2m3/ragged: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/f32-to-e2m3/scales: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/f32-to-e2m3/specials: {stage: compile, signature: 081bb8a631ee54ca}
    mx/quantize/f32-to-e3m2/elements: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/f32-to-e3m2/ragged: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/f32-to-e3m2/scales: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/quantize/f32-to-e3m2/specials: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/roundtrip/f32-via-e2m3/boundaries: {stage: compile, signature: 081bb8a631ee54ca}
    mx/roundtrip/f32-via-e2m3/shuffled: {stage: compile, signature: 081bb8a631ee54ca}
    mx/roundtrip/f32-via-e3m2/boundaries: {stage: compile, signature: 4c8b964d588a1cdb}
    mx/roundtrip/f32-via-e3m2/shuffled: {stage: compile, signature: 4c8b964d588a1cdb}
    llm/block_quantize/f32-to-e2m3-e8m0/M=12+K=160/block_format=mx/blocks: {stage: compile, signature: 081bb8a631ee54ca, message: 2e0d1a505e05f58e}
    llm/block_quantize/f32-to-e2m3-e8m0/M=12+K=160/block_format=mx/zeros: {stage: compile, signature: 081bb8a631ee54ca, message: 2e0d1a505e05f58e}
    llm/block_quantize/f32-to-e2m3-e8m0/M=12+K=160/block_format=mx/ties: {stage: compile, signature: 081bb8a631ee54ca, message: 2e0d1a505e05f58e}
    llm/block_quantize/f32-to-e2m3-e8m0/M=12+K=160/block_format=mx+round_up/blocks: {stage: compile, signature: 081bb8a631ee54ca, message: e354f56ddc80f80c}
    llm/block_quantize/f32-to-e2m3-e8m0/M=12+K=160/block_format=mx+round_up/zeros: {stage: compile, signature: 081bb8a631ee54ca, message: e354f56ddc80f80c}
    llm/block_quantize/f32-to-e2m3-e8m0/M=12+K=160/block_format=mx+round_up/ties: {stage: compile, signature: 081bb8a631ee54ca, message: e354f56ddc80f80c}
    llm/block_quantize/f16-to-e3m2-e8m0/M=12+K=160/block_format=mx/blocks: {stage: compile, signature: 4c8b964d588a1cdb, message: 2edfbc3910374ebc}
    llm/block_quantize/f16-to-e3m2-e8m0/M=12+K=160/block_format=mx/zeros: {stage: compile, signature: 4c8b964d588a1cdb, message: 2edfbc3910374ebc}
    llm/block_quantize/f16-to-e3m2-e8m0/M=12+K=160/block_format=mx/ties: {stage: compile, signature: 4c8b964d588a1cdb, message: 2edfbc3910374ebc}
    llm/block_quantize/f16-to-e3m2-e8m0/M=12+K=160/block_format=mx+round_up/blocks: {stage: compile, signature: 4c8b964d588a1cdb, message: 2edfbc3910374ebc}
    llm/block_quantize/f16-to-e3m2-e8m0/M=12+K=160/block_format=mx+round_up/zeros: {stage: compile, signature: 4c8b964d588a1cdb, message: 2edfbc3910374ebc}
    llm/block_quantize/f16-to-e3m2-e8m0/M=12+K=160/block_format=mx+round_up/ties: {stage: compile, signature: 4c8b964d588a1cdb, message: 2edfbc3910374ebc}
    mx/shapes/cast/f32-to-e2m3/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: b8491522b1a608e6}
    mx/shapes/cast/e3m2-to-f32/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: 3421e0f81a7af398}
    llm/block_scaled_matmul/e2m3-e3m2-e8m0-to-f32/M=32+N=144+K=256/a_format=mx+b_format=mx/normal: {stage: compile, signature: 1ce65aeca52c7ac8, message: cfe38ff325d3c989}
    llm/block_scaled_matmul/e2m3-e3m2-e8m0-to-f32/M=32+N=144+K=256/a_format=mx+b_format=mx/integers: {stage: compile, signature: 1ce65aeca52c7ac8, message: cfe38ff325d3c989}
    llm/block_scaled_matmul/e2m3-e3m2-e8m0-to-f32/M=32+N=144+K=256/a_format=mx+b_format=mx/tiny-scales: {stage: compile, signature: 1ce65aeca52c7ac8, message: cfe38ff325d3c989}
    mx/shapes/mx_matmul/e2m3-e3m2-e8m0-to-f32/together2/exact: {stage: compile, signature: ea4b179dbd08cda3}
- backend: iree-cpu
  version: 3.14.0*
  reason: Casts between FP8 or FP4 and f16 or f64 do not compile.
  cases:
    f64/cast/e2m1-to-f64/all: {stage: compile, signature: 371b67c6b3290b82}
    f64/cast/e2m1-to-f64/shuffled: {stage: compile, signature: 371b67c6b3290b82}
    f64/cast/e2m1-to-f64/single: {stage: compile, signature: 371b67c6b3290b82}
    f64/cast/e2m1-to-f64/strided: {stage: compile, signature: 371b67c6b3290b82}
    f64/cast/e2m1-to-f64/tail: {stage: compile, signature: 371b67c6b3290b82}
    f64/cast/e2m1-to-f64/transposed: {stage: compile, signature: 371b67c6b3290b82}
    f64/cast/e4m3fn-to-f64/all: {stage: compile, signature: 222b0110213e2347}
    f64/cast/e4m3fn-to-f64/shuffled: {stage: compile, signature: 222b0110213e2347}
    f64/cast/e4m3fn-to-f64/single: {stage: compile, signature: 222b0110213e2347}
    f64/cast/e4m3fn-to-f64/strided: {stage: compile, signature: 222b0110213e2347}
    f64/cast/e4m3fn-to-f64/tail: {stage: compile, signature: 222b0110213e2347}
    f64/cast/e4m3fn-to-f64/transposed: {stage: compile, signature: 222b0110213e2347}
    f64/cast/e4m3fnuz-to-f64/all: {stage: compile, signature: 55f3293d10a677fe}
    f64/cast/e4m3fnuz-to-f64/shuffled: {stage: compile, signature: 55f3293d10a677fe}
    f64/cast/e4m3fnuz-to-f64/single: {stage: compile, signature: 55f3293d10a677fe}
    f64/cast/e4m3fnuz-to-f64/strided: {stage: compile, signature: 55f3293d10a677fe}
    f64/cast/e4m3fnuz-to-f64/tail: {stage: compile, signature: 55f3293d10a677fe}
    f64/cast/e4m3fnuz-to-f64/transposed: {stage: compile, signature: 55f3293d10a677fe}
    f64/cast/e5m2-to-f64/all: {stage: compile, signature: 5ffbf21bc3b1a0a0}
    f64/cast/e5m2-to-f64/shuffled: {stage: compile, signature: 5ffbf21bc3b1a0a0}
    f64/cast/e5m2-to-f64/single: {stage: compile, signature: 5ffbf21bc3b1a0a0}
    f64/cast/e5m2-to-f64/strided: {stage: compile, signature: 5ffbf21bc3b1a0a0}
    f64/cast/e5m2-to-f64/tail: {stage: compile, signature: 5ffbf21bc3b1a0a0}
    f64/cast/e5m2-to-f64/transposed: {stage: compile, signature: 5ffbf21bc3b1a0a0}
    f64/cast/e5m2fnuz-to-f64/all: {stage: compile, signature: facfac692a949e4c}
    f64/cast/e5m2fnuz-to-f64/shuffled: {stage: compile, signature: facfac692a949e4c}
    f64/cast/e5m2fnuz-to-f64/single: {stage: compile, signature: facfac692a949e4c}
    f64/cast/e5m2fnuz-to-f64/strided: {stage: compile, signature: facfac692a949e4c}
    f64/cast/e5m2fnuz-to-f64/tail: {stage: compile, signature: facfac692a949e4c}
    f64/cast/e5m2fnuz-to-f64/transposed: {stage: compile, signature: facfac692a949e4c}
    f64/cast/f64-to-e2m1/boundaries: {stage: compile, signature: e8a03bea9acf135e}
    f64/cast/f64-to-e2m1/shuffled: {stage: compile, signature: e8a03bea9acf135e}
    f64/cast/f64-to-e2m1/single: {stage: compile, signature: e8a03bea9acf135e}
    f64/cast/f64-to-e2m1/strided: {stage: compile, signature: e8a03bea9acf135e}
    f64/cast/f64-to-e2m1/tail: {stage: compile, signature: e8a03bea9acf135e}
    f64/cast/f64-to-e2m1/transposed: {stage: compile, signature: e8a03bea9acf135e}
    f64/cast/f64-to-e4m3fn+no-saturate/boundaries: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn+no-saturate/shuffled: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn+no-saturate/single: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn+no-saturate/strided: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn+no-saturate/tail: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn+no-saturate/transposed: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn/boundaries: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn/single: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn/strided: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn/tail: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fn/transposed: {stage: compile, signature: 1d266515ec46613a}
    f64/cast/f64-to-e4m3fnuz+no-saturate/boundaries: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz+no-saturate/shuffled: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz+no-saturate/single: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz+no-saturate/strided: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz+no-saturate/tail: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz+no-saturate/transposed: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz/boundaries: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz/shuffled: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz/single: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz/strided: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz/tail: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e4m3fnuz/transposed: {stage: compile, signature: be44c605d5e731b0}
    f64/cast/f64-to-e5m2+no-saturate/boundaries: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2+no-saturate/shuffled: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2+no-saturate/single: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2+no-saturate/strided: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2+no-saturate/tail: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2+no-saturate/transposed: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2/boundaries: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2/shuffled: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2/single: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2/strided: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2/tail: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2/transposed: {stage: compile, signature: 29b070c52d888652}
    f64/cast/f64-to-e5m2fnuz+no-saturate/boundaries: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz+no-saturate/shuffled: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz+no-saturate/single: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz+no-saturate/strided: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz+no-saturate/tail: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz+no-saturate/transposed: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz/boundaries: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz/shuffled: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz/single: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz/strided: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz/tail: {stage: compile, signature: 7ea4d6490f22618d}
    f64/cast/f64-to-e5m2fnuz/transposed: {stage: compile, signature: 7ea4d6490f22618d}
    f64/constant/f64-to-e4m3fn: {stage: compile, signature: 1d266515ec46613a}
    f64/constant/f64-to-e4m3fnuz: {stage: compile, signature: be44c605d5e731b0}
    f64/constant/f64-to-e5m2: {stage: compile, signature: 29b070c52d888652}
    f64/constant/f64-to-e5m2fnuz: {stage: compile, signature: 7ea4d6490f22618d}
    fp8/cast/e4m3fn-to-f16/all: {stage: compile, signature: 6af69391adfecd34}
    fp8/cast/e4m3fn-to-f16/shuffled: {stage: compile, signature: 6af69391adfecd34}
    fp8/cast/e4m3fn-to-f16/single: {stage: compile, signature: 6af69391adfecd34}
    fp8/cast/e4m3fn-to-f16/strided: {stage: compile, signature: 6af69391adfecd34}
    fp8/cast/e4m3fn-to-f16/tail: {stage: compile, signature: 6af69391adfecd34}
    fp8/cast/e4m3fn-to-f16/transposed: {stage: compile, signature: 6af69391adfecd34}
    fp8/cast/e4m3fnuz-to-f16/all: {stage: compile, signature: 29d6af4479cc4d20}
    fp8/cast/e4m3fnuz-to-f16/shuffled: {stage: compile, signature: 29d6af4479cc4d20}
    fp8/cast/e4m3fnuz-to-f16/single: {stage: compile, signature: 29d6af4479cc4d20}
    fp8/cast/e4m3fnuz-to-f16/strided: {stage: compile, signature: 29d6af4479cc4d20}
    fp8/cast/e4m3fnuz-to-f16/tail: {stage: compile, signature: 29d6af4479cc4d20}
    fp8/cast/e4m3fnuz-to-f16/transposed: {stage: compile, signature: 29d6af4479cc4d20}
    fp8/cast/e5m2-to-f16/all: {stage: compile, signature: 07529dfa384e5b22}
    fp8/cast/e5m2-to-f16/shuffled: {stage: compile, signature: 07529dfa384e5b22}
    fp8/cast/e5m2-to-f16/single: {stage: compile, signature: 07529dfa384e5b22}
    fp8/cast/e5m2-to-f16/strided: {stage: compile, signature: 07529dfa384e5b22}
    fp8/cast/e5m2-to-f16/tail: {stage: compile, signature: 07529dfa384e5b22}
    fp8/cast/e5m2-to-f16/transposed: {stage: compile, signature: 07529dfa384e5b22}
    fp8/cast/e5m2fnuz-to-f16/all: {stage: compile, signature: 61280458030a23fb}
    fp8/cast/e5m2fnuz-to-f16/shuffled: {stage: compile, signature: 61280458030a23fb}
    fp8/cast/e5m2fnuz-to-f16/single: {stage: compile, signature: 61280458030a23fb}
    fp8/cast/e5m2fnuz-to-f16/strided: {stage: compile, signature: 61280458030a23fb}
    fp8/cast/e5m2fnuz-to-f16/tail: {stage: compile, signature: 61280458030a23fb}
    fp8/cast/e5m2fnuz-to-f16/transposed: {stage: compile, signature: 61280458030a23fb}
    fp8/cast/f16-to-e4m3fn+no-saturate/all: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn+no-saturate/shuffled: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn+no-saturate/single: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn+no-saturate/strided: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn+no-saturate/tail: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn+no-saturate/transposed: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn/all: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn/shuffled: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn/single: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn/strided: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn/tail: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fn/transposed: {stage: compile, signature: f5386d8948508501}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/all: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/shuffled: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/single: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/strided: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/tail: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/transposed: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz/all: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz/shuffled: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz/single: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz/strided: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz/tail: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e4m3fnuz/transposed: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/cast/f16-to-e5m2+no-saturate/all: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2+no-saturate/shuffled: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2+no-saturate/single: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2+no-saturate/strided: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2+no-saturate/tail: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2+no-saturate/transposed: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2/all: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2/shuffled: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2/single: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2/strided: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2/tail: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2/transposed: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/all: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/shuffled: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/single: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/strided: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/tail: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/transposed: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz/all: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz/shuffled: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz/single: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz/strided: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz/tail: {stage: compile, signature: 4a593b49b0473a35}
    fp8/cast/f16-to-e5m2fnuz/transposed: {stage: compile, signature: 4a593b49b0473a35}
    fp8/roundtrip/f16-via-e4m3fn/all: {stage: compile, signature: f5386d8948508501}
    fp8/roundtrip/f16-via-e4m3fn/shuffled: {stage: compile, signature: f5386d8948508501}
    fp8/roundtrip/f16-via-e4m3fnuz/all: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/roundtrip/f16-via-e4m3fnuz/shuffled: {stage: compile, signature: 51bf388c6a3eb844}
    fp8/roundtrip/f16-via-e5m2/all: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/roundtrip/f16-via-e5m2/shuffled: {stage: compile, signature: e0e2bfb9d5d0981c}
    fp8/roundtrip/f16-via-e5m2fnuz/all: {stage: compile, signature: 4a593b49b0473a35}
    fp8/roundtrip/f16-via-e5m2fnuz/shuffled: {stage: compile, signature: 4a593b49b0473a35}
    half/cast/f16-to-e4m3fn+down/all: {stage: compile, signature: 1fc9ed7444f84f78}
    half/cast/f16-to-e4m3fn+down/shuffled: {stage: compile, signature: 1fc9ed7444f84f78}
    half/cast/f16-to-e4m3fn+down/single: {stage: compile, signature: 1fc9ed7444f84f78}
    half/cast/f16-to-e4m3fn+down/strided: {stage: compile, signature: 1fc9ed7444f84f78}
    half/cast/f16-to-e4m3fn+down/tail: {stage: compile, signature: 1fc9ed7444f84f78}
    half/cast/f16-to-e4m3fn+down/transposed: {stage: compile, signature: 1fc9ed7444f84f78}
    half/cast/f16-to-e4m3fn+toward-zero/all: {stage: compile, signature: 52d94d12dd387614}
    half/cast/f16-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 52d94d12dd387614}
    half/cast/f16-to-e4m3fn+toward-zero/single: {stage: compile, signature: 52d94d12dd387614}
    half/cast/f16-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 52d94d12dd387614}
    half/cast/f16-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 52d94d12dd387614}
    half/cast/f16-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 52d94d12dd387614}
    half/cast/f16-to-e4m3fn+up/all: {stage: compile, signature: edf14f5044f82ec1}
    half/cast/f16-to-e4m3fn+up/shuffled: {stage: compile, signature: edf14f5044f82ec1}
    half/cast/f16-to-e4m3fn+up/single: {stage: compile, signature: edf14f5044f82ec1}
    half/cast/f16-to-e4m3fn+up/strided: {stage: compile, signature: edf14f5044f82ec1}
    half/cast/f16-to-e4m3fn+up/tail: {stage: compile, signature: edf14f5044f82ec1}
    half/cast/f16-to-e4m3fn+up/transposed: {stage: compile, signature: edf14f5044f82ec1}
    half/cast/f16-to-e4m3fnuz+down/all: {stage: compile, signature: c141611226bb752c}
    half/cast/f16-to-e4m3fnuz+down/shuffled: {stage: compile, signature: c141611226bb752c}
    half/cast/f16-to-e4m3fnuz+down/single: {stage: compile, signature: c141611226bb752c}
    half/cast/f16-to-e4m3fnuz+down/strided: {stage: compile, signature: c141611226bb752c}
    half/cast/f16-to-e4m3fnuz+down/tail: {stage: compile, signature: c141611226bb752c}
    half/cast/f16-to-e4m3fnuz+down/transposed: {stage: compile, signature: c141611226bb752c}
    half/cast/f16-to-e4m3fnuz+toward-zero/all: {stage: compile, signature: a2c1b5ca2aa5ca7e}
    half/cast/f16-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: a2c1b5ca2aa5ca7e}
    half/cast/f16-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: a2c1b5ca2aa5ca7e}
    half/cast/f16-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: a2c1b5ca2aa5ca7e}
    half/cast/f16-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: a2c1b5ca2aa5ca7e}
    half/cast/f16-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: a2c1b5ca2aa5ca7e}
    half/cast/f16-to-e4m3fnuz+up/all: {stage: compile, signature: 50ce703c2a01bfdf}
    half/cast/f16-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 50ce703c2a01bfdf}
    half/cast/f16-to-e4m3fnuz+up/single: {stage: compile, signature: 50ce703c2a01bfdf}
    half/cast/f16-to-e4m3fnuz+up/strided: {stage: compile, signature: 50ce703c2a01bfdf}
    half/cast/f16-to-e4m3fnuz+up/tail: {stage: compile, signature: 50ce703c2a01bfdf}
    half/cast/f16-to-e4m3fnuz+up/transposed: {stage: compile, signature: 50ce703c2a01bfdf}
    half/cast/f16-to-e5m2+down/all: {stage: compile, signature: 2ad0d18b4bff426e}
    half/cast/f16-to-e5m2+down/shuffled: {stage: compile, signature: 2ad0d18b4bff426e}
    half/cast/f16-to-e5m2+down/single: {stage: compile, signature: 2ad0d18b4bff426e}
    half/cast/f16-to-e5m2+down/strided: {stage: compile, signature: 2ad0d18b4bff426e}
    half/cast/f16-to-e5m2+down/tail: {stage: compile, signature: 2ad0d18b4bff426e}
    half/cast/f16-to-e5m2+down/transposed: {stage: compile, signature: 2ad0d18b4bff426e}
    half/cast/f16-to-e5m2+toward-zero/all: {stage: compile, signature: ca63483a9face537}
    half/cast/f16-to-e5m2+toward-zero/shuffled: {stage: compile, signature: ca63483a9face537}
    half/cast/f16-to-e5m2+toward-zero/single: {stage: compile, signature: ca63483a9face537}
    half/cast/f16-to-e5m2+toward-zero/strided: {stage: compile, signature: ca63483a9face537}
    half/cast/f16-to-e5m2+toward-zero/tail: {stage: compile, signature: ca63483a9face537}
    half/cast/f16-to-e5m2+toward-zero/transposed: {stage: compile, signature: ca63483a9face537}
    half/cast/f16-to-e5m2+up/all: {stage: compile, signature: 5dfaa9689b42ecea}
    half/cast/f16-to-e5m2+up/shuffled: {stage: compile, signature: 5dfaa9689b42ecea}
    half/cast/f16-to-e5m2+up/single: {stage: compile, signature: 5dfaa9689b42ecea}
    half/cast/f16-to-e5m2+up/strided: {stage: compile, signature: 5dfaa9689b42ecea}
    half/cast/f16-to-e5m2+up/tail: {stage: compile, signature: 5dfaa9689b42ecea}
    half/cast/f16-to-e5m2+up/transposed: {stage: compile, signature: 5dfaa9689b42ecea}
    half/cast/f16-to-e5m2fnuz+down/all: {stage: compile, signature: 7e311db82215a295}
    half/cast/f16-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 7e311db82215a295}
    half/cast/f16-to-e5m2fnuz+down/single: {stage: compile, signature: 7e311db82215a295}
    half/cast/f16-to-e5m2fnuz+down/strided: {stage: compile, signature: 7e311db82215a295}
    half/cast/f16-to-e5m2fnuz+down/tail: {stage: compile, signature: 7e311db82215a295}
    half/cast/f16-to-e5m2fnuz+down/transposed: {stage: compile, signature: 7e311db82215a295}
    half/cast/f16-to-e5m2fnuz+toward-zero/all: {stage: compile, signature: af31bd15646fa7b7}
    half/cast/f16-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: af31bd15646fa7b7}
    half/cast/f16-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: af31bd15646fa7b7}
    half/cast/f16-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: af31bd15646fa7b7}
    half/cast/f16-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: af31bd15646fa7b7}
    half/cast/f16-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: af31bd15646fa7b7}
    half/cast/f16-to-e5m2fnuz+up/all: {stage: compile, signature: 8253a02d2a432e7a}
    half/cast/f16-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 8253a02d2a432e7a}
    half/cast/f16-to-e5m2fnuz+up/single: {stage: compile, signature: 8253a02d2a432e7a}
    half/cast/f16-to-e5m2fnuz+up/strided: {stage: compile, signature: 8253a02d2a432e7a}
    half/cast/f16-to-e5m2fnuz+up/tail: {stage: compile, signature: 8253a02d2a432e7a}
    half/cast/f16-to-e5m2fnuz+up/transposed: {stage: compile, signature: 8253a02d2a432e7a}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/cancel: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/exact: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/range-a: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/range-b: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/real: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/special: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/subnormal: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/ties: {stage: compile, signature: 6af69391adfecd34}
    matmul/plain/e4m3fn-in-f16-to-f16/m17-n48-k80-tb/wide: {stage: compile, signature: 6af69391adfecd34}
    mx/cast/e2m1-to-f16/all: {stage: compile, signature: 9615d0ffe2fed883}
    mx/cast/e2m1-to-f16/shuffled: {stage: compile, signature: 9615d0ffe2fed883}
    mx/cast/e2m1-to-f16/single: {stage: compile, signature: 9615d0ffe2fed883}
    mx/cast/e2m1-to-f16/strided: {stage: compile, signature: 9615d0ffe2fed883}
    mx/cast/e2m1-to-f16/tail: {stage: compile, signature: 9615d0ffe2fed883}
    mx/cast/e2m1-to-f16/transposed: {stage: compile, signature: 9615d0ffe2fed883}
    mx/cast/f16-to-e2m1/all: {stage: compile, signature: 7c21fae3324fc155}
    mx/cast/f16-to-e2m1/shuffled: {stage: compile, signature: 7c21fae3324fc155}
    mx/cast/f16-to-e2m1/single: {stage: compile, signature: 7c21fae3324fc155}
    mx/cast/f16-to-e2m1/strided: {stage: compile, signature: 7c21fae3324fc155}
    mx/cast/f16-to-e2m1/tail: {stage: compile, signature: 7c21fae3324fc155}
    mx/cast/f16-to-e2m1/transposed: {stage: compile, signature: 7c21fae3324fc155}
    mx/constant/e5m2-to-f16: {stage: compile, signature: 07529dfa384e5b22}
    mx/constant/f16-to-e4m3fn: {stage: compile, signature: f5386d8948508501}
    mx/constant/f16-to-e4m3fnuz: {stage: compile, signature: 51bf388c6a3eb844}
    mx/constant/f16-to-e5m2: {stage: compile, signature: e0e2bfb9d5d0981c}
    mx/constant/f16-to-e5m2fnuz: {stage: compile, signature: 4a593b49b0473a35}
    mx/dequantize/e2m1-to-f16/elements: {stage: compile, signature: 9615d0ffe2fed883}
    mx/dequantize/e2m1-to-f16/scales: {stage: compile, signature: 9615d0ffe2fed883}
    mx/dequantize/e4m3fn-to-f16/elements: {stage: compile, signature: 6af69391adfecd34}
    mx/dequantize/e4m3fn-to-f16/scales: {stage: compile, signature: 6af69391adfecd34}
    mx/pack/f16-to-e2m1/64-bytes/boundaries: {stage: compile, signature: 7c21fae3324fc155}
    mx/pack/f16-to-e2m1/64-bytes/order: {stage: compile, signature: 7c21fae3324fc155}
    mx/unpack/e2m1-to-f16/64-bytes: {stage: compile, signature: 9615d0ffe2fed883}
    llm/shapes/cast/f16-to-e4m3fn/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: 9b613d4dc1dd78b9}
    llm/shapes/cast/e4m3fn-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: da8c5203a6a05782}
    llm/shapes/cast/f16-to-e5m2/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: 32cbb0d9e8740451}
    llm/shapes/cast/e5m2-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: c93b8a6cc444b483}
    llm/shapes/cast/f16-to-e4m3fnuz/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: a1b57b8f17361247}
    llm/shapes/cast/e4m3fnuz-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: 3f5fddfd970e9ed7}
    llm/shapes/cast/f16-to-e5m2fnuz/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: eeb994d31230ce9a}
    llm/shapes/cast/e5m2fnuz-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: compile, signature: dd802f5cb711e269}
    mx/shapes/mx_dequantize/e4m3fn-e8m0-to-f16/each300-powers14-past17-together2/exact: {stage: compile, signature: 9d8b414c28bd965f}
- backend: iree-cpu
  version: 3.14.0*
  reason: A cast to E8M0 with a rounding mode does not compile.
  cases:
    mx/cast/bf16-to-e8m0+toward-zero/all: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/bf16-to-e8m0+toward-zero/shuffled: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/bf16-to-e8m0+toward-zero/single: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/bf16-to-e8m0+toward-zero/strided: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/bf16-to-e8m0+toward-zero/tail: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/bf16-to-e8m0+toward-zero/transposed: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/bf16-to-e8m0+up/all: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/bf16-to-e8m0+up/shuffled: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/bf16-to-e8m0+up/single: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/bf16-to-e8m0+up/strided: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/bf16-to-e8m0+up/tail: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/bf16-to-e8m0+up/transposed: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f32-to-e8m0+toward-zero/boundaries: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/f32-to-e8m0+toward-zero/shuffled: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/f32-to-e8m0+toward-zero/single: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/f32-to-e8m0+toward-zero/strided: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/f32-to-e8m0+toward-zero/tail: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/f32-to-e8m0+toward-zero/transposed: {stage: compile, signature: b876cc20c1d3d468}
    mx/cast/f32-to-e8m0+up/boundaries: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f32-to-e8m0+up/shuffled: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f32-to-e8m0+up/single: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f32-to-e8m0+up/strided: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f32-to-e8m0+up/tail: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f32-to-e8m0+up/transposed: {stage: compile, signature: d9fd5a467c2ac44d}
    mx/cast/f64-to-e8m0+toward-zero/boundaries: {stage: compile, signature: 7e5d8df1befdbb30}
    mx/cast/f64-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 7e5d8df1befdbb30}
    mx/cast/f64-to-e8m0+toward-zero/single: {stage: compile, signature: 7e5d8df1befdbb30}
    mx/cast/f64-to-e8m0+toward-zero/strided: {stage: compile, signature: 7e5d8df1befdbb30}
    mx/cast/f64-to-e8m0+toward-zero/tail: {stage: compile, signature: 7e5d8df1befdbb30}
    mx/cast/f64-to-e8m0+toward-zero/transposed: {stage: compile, signature: 7e5d8df1befdbb30}
    mx/cast/f64-to-e8m0+up/boundaries: {stage: compile, signature: 95765940d9dd5401}
    mx/cast/f64-to-e8m0+up/shuffled: {stage: compile, signature: 95765940d9dd5401}
    mx/cast/f64-to-e8m0+up/single: {stage: compile, signature: 95765940d9dd5401}
    mx/cast/f64-to-e8m0+up/strided: {stage: compile, signature: 95765940d9dd5401}
    mx/cast/f64-to-e8m0+up/tail: {stage: compile, signature: 95765940d9dd5401}
    mx/cast/f64-to-e8m0+up/transposed: {stage: compile, signature: 95765940d9dd5401}
- backend: iree-cpu
  version: 3.14.0*
  reason: Packed FP4 does not compile unless its rows are whole vectors.
  cases:
    f64/constant/f64-to-e2m1: {stage: compile, signature: 375d039681a44115}
    mx/constant/bf16-to-e2m1: {stage: compile, signature: f32f3e8c16cc927d}
    mx/constant/f16-to-e2m1: {stage: compile, signature: 219535e20e8e0cdf}
    mx/constant/f32-to-e2m1: {stage: compile, signature: 47420034d8d1154b}
    mx/pack/bf16-to-e2m1/67-bytes/boundaries: {stage: compile, signature: 9e87f3e544d6558b}
    mx/pack/bf16-to-e2m1/67-bytes/order: {stage: compile, signature: 9e87f3e544d6558b}
    mx/pack/f16-to-e2m1/67-bytes/boundaries: {stage: compile, signature: 9e87f3e544d6558b}
    mx/pack/f16-to-e2m1/67-bytes/order: {stage: compile, signature: 9e87f3e544d6558b}
    mx/pack/f32-to-e2m1/67-bytes/boundaries: {stage: compile, signature: 9e87f3e544d6558b}
    mx/pack/f32-to-e2m1/67-bytes/order: {stage: compile, signature: 9e87f3e544d6558b}
    mx/unpack/e2m1-to-bf16/67-bytes: {stage: compile, signature: 6a096294edd1a48c}
    mx/unpack/e2m1-to-f16/67-bytes: {stage: compile, signature: 6a096294edd1a48c}
    mx/unpack/e2m1-to-f32/67-bytes: {stage: compile, signature: 6a096294edd1a48c}
    mx/shapes/pack/f32-to-u8/each20-powers10-ranks6/exact: {stage: compile, signature: b358da869cceeffa}
    mx/shapes/pack/f32-to-u8/each300-powers14-past20-together2-ranks6/exact: {stage: compile, signature: 383dbe416f93d6e0}
    mx/shapes/unpack/u8-to-f32/each300-powers14-past20-together2-ranks6/exact: {stage: compile, signature: f3c517be42a591eb, message: 02eff21c802b9f24}
- backend: iree-cpu
  version: 3.14.0*
  reason: The rounding mode of arith.truncf is ignored. It always rounds to nearest even.
  cases:
    half/cast/bf16-to-f16+down/all: {stage: result, signature: c56ebccd3d4aff8b}
    half/cast/bf16-to-f16+down/shuffled: {stage: result, signature: 2eb93233f934a818}
    half/cast/bf16-to-f16+down/single: {stage: result, signature: 9925e2a8dc4e955a}
    half/cast/bf16-to-f16+down/strided: {stage: result, signature: 2eb93233f934a818}
    half/cast/bf16-to-f16+down/tail: {stage: result, signature: 9925e2a8dc4e955a}
    half/cast/bf16-to-f16+down/transposed: {stage: result, signature: 2eb93233f934a818}
    half/cast/bf16-to-f16+toward-zero/all: {stage: result, signature: d51c34fb6e757b22}
    half/cast/bf16-to-f16+toward-zero/shuffled: {stage: result, signature: dae05721d1422f26}
    half/cast/bf16-to-f16+toward-zero/single: {stage: result, signature: 19635b19f5931eef}
    half/cast/bf16-to-f16+toward-zero/strided: {stage: result, signature: dae05721d1422f26}
    half/cast/bf16-to-f16+toward-zero/tail: {stage: result, signature: 19635b19f5931eef}
    half/cast/bf16-to-f16+toward-zero/transposed: {stage: result, signature: dae05721d1422f26}
    half/cast/bf16-to-f16+up/all: {stage: result, signature: 3f06bb3ae568c867}
    half/cast/bf16-to-f16+up/shuffled: {stage: result, signature: c86b268f0b3f052d}
    half/cast/bf16-to-f16+up/single: {stage: result, signature: fc63693375f32b9f}
    half/cast/bf16-to-f16+up/strided: {stage: result, signature: c86b268f0b3f052d}
    half/cast/bf16-to-f16+up/tail: {stage: result, signature: fc63693375f32b9f}
    half/cast/bf16-to-f16+up/transposed: {stage: result, signature: c86b268f0b3f052d}
    half/cast/f16-to-bf16+down/all: {stage: result, signature: b87e3d9709e715ed}
    half/cast/f16-to-bf16+down/shuffled: {stage: result, signature: 36cdf7ec3dfe5d2d}
    half/cast/f16-to-bf16+down/single: {stage: result, signature: 14074cc74883ceea}
    half/cast/f16-to-bf16+down/strided: {stage: result, signature: 36cdf7ec3dfe5d2d}
    half/cast/f16-to-bf16+down/tail: {stage: result, signature: 14074cc74883ceea}
    half/cast/f16-to-bf16+down/transposed: {stage: result, signature: 36cdf7ec3dfe5d2d}
    half/cast/f16-to-bf16+toward-zero/all: {stage: result, signature: ad6174a4ca058037}
    half/cast/f16-to-bf16+toward-zero/shuffled: {stage: result, signature: dad4bd72379fadd2}
    half/cast/f16-to-bf16+toward-zero/single: {stage: result, signature: 56a614287f51351b}
    half/cast/f16-to-bf16+toward-zero/strided: {stage: result, signature: dad4bd72379fadd2}
    half/cast/f16-to-bf16+toward-zero/tail: {stage: result, signature: 56a614287f51351b}
    half/cast/f16-to-bf16+toward-zero/transposed: {stage: result, signature: dad4bd72379fadd2}
    half/cast/f16-to-bf16+up/all: {stage: result, signature: 3539996bcdb2b575}
    half/cast/f16-to-bf16+up/shuffled: {stage: result, signature: 50b73b4daeaa5342}
    half/cast/f16-to-bf16+up/single: {stage: result, signature: f634340a9ccfd915}
    half/cast/f16-to-bf16+up/strided: {stage: result, signature: 50b73b4daeaa5342}
    half/cast/f16-to-bf16+up/tail: {stage: result, signature: f634340a9ccfd915}
    half/cast/f16-to-bf16+up/transposed: {stage: result, signature: 50b73b4daeaa5342}
    half/cast/f32-to-bf16+down/boundaries: {stage: result, signature: 0113c62cbb8e713b}
    half/cast/f32-to-bf16+down/shuffled: {stage: result, signature: cd32f6bd1228cf36}
    half/cast/f32-to-bf16+down/single: {stage: result, signature: b08818226dd0602a}
    half/cast/f32-to-bf16+down/strided: {stage: result, signature: cd32f6bd1228cf36}
    half/cast/f32-to-bf16+down/tail: {stage: result, signature: b08818226dd0602a}
    half/cast/f32-to-bf16+down/transposed: {stage: result, signature: cd32f6bd1228cf36}
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: result, signature: e1fb0b83be839fcf}
    half/cast/f32-to-bf16+toward-zero/shuffled: {stage: result, signature: a9ada898f3439471}
    half/cast/f32-to-bf16+toward-zero/single: {stage: result, signature: 242bb8861a6bc21c}
    half/cast/f32-to-bf16+toward-zero/strided: {stage: result, signature: a9ada898f3439471}
    half/cast/f32-to-bf16+toward-zero/tail: {stage: result, signature: 242bb8861a6bc21c}
    half/cast/f32-to-bf16+toward-zero/transposed: {stage: result, signature: a9ada898f3439471}
    half/cast/f32-to-bf16+up/boundaries: {stage: result, signature: 42ba801d2c38fde8}
    half/cast/f32-to-bf16+up/shuffled: {stage: result, signature: 7e09b8d8af07afae}
    half/cast/f32-to-bf16+up/single: {stage: result, signature: 2a3a00fdbc90072e}
    half/cast/f32-to-bf16+up/strided: {stage: result, signature: 7e09b8d8af07afae}
    half/cast/f32-to-bf16+up/tail: {stage: result, signature: 2a3a00fdbc90072e}
    half/cast/f32-to-bf16+up/transposed: {stage: result, signature: 7e09b8d8af07afae}
    half/cast/f32-to-f16+down/boundaries: {stage: result, signature: a26fc40846777690}
    half/cast/f32-to-f16+down/shuffled: {stage: result, signature: bfeadfdeb5610985}
    half/cast/f32-to-f16+down/single: {stage: result, signature: 9e91276783d86e5c}
    half/cast/f32-to-f16+down/strided: {stage: result, signature: bfeadfdeb5610985}
    half/cast/f32-to-f16+down/tail: {stage: result, signature: 9e91276783d86e5c}
    half/cast/f32-to-f16+down/transposed: {stage: result, signature: bfeadfdeb5610985}
    half/cast/f32-to-f16+toward-zero/boundaries: {stage: result, signature: cf9ce07dcbc60a1c}
    half/cast/f32-to-f16+toward-zero/shuffled: {stage: result, signature: 01bd661264cd980a}
    half/cast/f32-to-f16+toward-zero/single: {stage: result, signature: 0dde292a8c003421}
    half/cast/f32-to-f16+toward-zero/strided: {stage: result, signature: 01bd661264cd980a}
    half/cast/f32-to-f16+toward-zero/tail: {stage: result, signature: 0dde292a8c003421}
    half/cast/f32-to-f16+toward-zero/transposed: {stage: result, signature: 01bd661264cd980a}
    half/cast/f32-to-f16+up/boundaries: {stage: result, signature: 3e45b014df1852a6}
    half/cast/f32-to-f16+up/shuffled: {stage: result, signature: 96932eb16e726196}
    half/cast/f32-to-f16+up/single: {stage: result, signature: 52a134bd43f9817a}
    half/cast/f32-to-f16+up/strided: {stage: result, signature: 96932eb16e726196}
    half/cast/f32-to-f16+up/tail: {stage: result, signature: 52a134bd43f9817a}
    half/cast/f32-to-f16+up/transposed: {stage: result, signature: 96932eb16e726196}
- backend: iree-cpu
  version: 3.14.0*
  reason: The rounding mode of arith.truncf is ignored, and the faults of the plain cast show as well.
  cases:
    f64/cast/f64-to-bf16+down/boundaries: {stage: result, signature: 89582e039aa5b2b2}
    f64/cast/f64-to-bf16+down/shuffled: {stage: result, signature: 60d6fc8a72a754f1}
    f64/cast/f64-to-bf16+down/single: {stage: result, signature: f1ba2a02a0aaf7d8}
    f64/cast/f64-to-bf16+down/strided: {stage: result, signature: 60d6fc8a72a754f1}
    f64/cast/f64-to-bf16+down/tail: {stage: result, signature: f1ba2a02a0aaf7d8}
    f64/cast/f64-to-bf16+down/transposed: {stage: result, signature: 60d6fc8a72a754f1}
    f64/cast/f64-to-bf16+toward-zero/boundaries: {stage: result, signature: 5f5cf2338e9a10be}
    f64/cast/f64-to-bf16+toward-zero/shuffled: {stage: result, signature: a634e2a55231f15f}
    f64/cast/f64-to-bf16+toward-zero/single: {stage: result, signature: a6d6579e7e9ef52e}
    f64/cast/f64-to-bf16+toward-zero/strided: {stage: result, signature: a634e2a55231f15f}
    f64/cast/f64-to-bf16+toward-zero/tail: {stage: result, signature: a6d6579e7e9ef52e}
    f64/cast/f64-to-bf16+toward-zero/transposed: {stage: result, signature: a634e2a55231f15f}
    f64/cast/f64-to-bf16+up/boundaries: {stage: result, signature: 643746dbae64821a}
    f64/cast/f64-to-bf16+up/shuffled: {stage: result, signature: da1633f38983abf4}
    f64/cast/f64-to-bf16+up/single: {stage: result, signature: f258635498e5791a}
    f64/cast/f64-to-bf16+up/strided: {stage: result, signature: da1633f38983abf4}
    f64/cast/f64-to-bf16+up/tail: {stage: result, signature: f258635498e5791a}
    f64/cast/f64-to-bf16+up/transposed: {stage: result, signature: da1633f38983abf4}
    f64/cast/f64-to-f16+down/boundaries: {stage: result, signature: c1eacf4e67cb6be8}
    f64/cast/f64-to-f16+down/shuffled: {stage: result, signature: c246745206887b10}
    f64/cast/f64-to-f16+down/single: {stage: result, signature: 690831e40ccb92ab}
    f64/cast/f64-to-f16+down/strided: {stage: result, signature: c246745206887b10}
    f64/cast/f64-to-f16+down/tail: {stage: result, signature: 690831e40ccb92ab}
    f64/cast/f64-to-f16+down/transposed: {stage: result, signature: c246745206887b10}
    f64/cast/f64-to-f16+toward-zero/boundaries: {stage: result, signature: 03b2a27eb8f105a3}
    f64/cast/f64-to-f16+toward-zero/shuffled: {stage: result, signature: e7965404ff845102}
    f64/cast/f64-to-f16+toward-zero/single: {stage: result, signature: 41961b0f9c35a240}
    f64/cast/f64-to-f16+toward-zero/strided: {stage: result, signature: e7965404ff845102}
    f64/cast/f64-to-f16+toward-zero/tail: {stage: result, signature: 41961b0f9c35a240}
    f64/cast/f64-to-f16+toward-zero/transposed: {stage: result, signature: e7965404ff845102}
    f64/cast/f64-to-f16+up/boundaries: {stage: result, signature: 76db01561e641694}
    f64/cast/f64-to-f16+up/shuffled: {stage: result, signature: 2a56029eb78fe8f8}
    f64/cast/f64-to-f16+up/single: {stage: result, signature: b74af6528d43625c}
    f64/cast/f64-to-f16+up/strided: {stage: result, signature: 2a56029eb78fe8f8}
    f64/cast/f64-to-f16+up/tail: {stage: result, signature: b74af6528d43625c}
    f64/cast/f64-to-f16+up/transposed: {stage: result, signature: 2a56029eb78fe8f8}
    f64/cast/f64-to-f32+down/boundaries: {stage: result, signature: fbcc46404cbed53d}
    f64/cast/f64-to-f32+down/shuffled: {stage: result, signature: 5f67b5df10bd7fcd}
    f64/cast/f64-to-f32+down/single: {stage: result, signature: cace5584e239ee6d}
    f64/cast/f64-to-f32+down/strided: {stage: result, signature: 5f67b5df10bd7fcd}
    f64/cast/f64-to-f32+down/tail: {stage: result, signature: cace5584e239ee6d}
    f64/cast/f64-to-f32+down/transposed: {stage: result, signature: 5f67b5df10bd7fcd}
    f64/cast/f64-to-f32+toward-zero/boundaries: {stage: result, signature: 697fef3efa57bd61}
    f64/cast/f64-to-f32+toward-zero/shuffled: {stage: result, signature: 1fa7d89c9a6a0d79}
    f64/cast/f64-to-f32+toward-zero/single: {stage: result, signature: 61598402f8e14525}
    f64/cast/f64-to-f32+toward-zero/strided: {stage: result, signature: 1fa7d89c9a6a0d79}
    f64/cast/f64-to-f32+toward-zero/tail: {stage: result, signature: 61598402f8e14525}
    f64/cast/f64-to-f32+toward-zero/transposed: {stage: result, signature: 1fa7d89c9a6a0d79}
    f64/cast/f64-to-f32+up/boundaries: {stage: result, signature: 0f42536c8baade85}
    f64/cast/f64-to-f32+up/shuffled: {stage: result, signature: bb8db571940a8b6d}
    f64/cast/f64-to-f32+up/single: {stage: result, signature: f89238d77997a504}
    f64/cast/f64-to-f32+up/strided: {stage: result, signature: bb8db571940a8b6d}
    f64/cast/f64-to-f32+up/tail: {stage: result, signature: f89238d77997a504}
    f64/cast/f64-to-f32+up/transposed: {stage: result, signature: bb8db571940a8b6d}
    half/cast/bf16-to-e4m3fn+down/all: {stage: result, signature: 88ed1eeab5c6bb7a}
    half/cast/bf16-to-e4m3fn+down/shuffled: {stage: result, signature: 7fb0257303c123bf}
    half/cast/bf16-to-e4m3fn+down/single: {stage: result, signature: 52b480ce6861fc53}
    half/cast/bf16-to-e4m3fn+down/strided: {stage: result, signature: 7fb0257303c123bf}
    half/cast/bf16-to-e4m3fn+down/tail: {stage: result, signature: 52b480ce6861fc53}
    half/cast/bf16-to-e4m3fn+down/transposed: {stage: result, signature: 7fb0257303c123bf}
    half/cast/bf16-to-e4m3fn+toward-zero/all: {stage: result, signature: d1a18fcdae604388}
    half/cast/bf16-to-e4m3fn+toward-zero/shuffled: {stage: result, signature: 2549e2053b5d61e8}
    half/cast/bf16-to-e4m3fn+toward-zero/single: {stage: result, signature: 47b56bfdc1ae7d76}
    half/cast/bf16-to-e4m3fn+toward-zero/strided: {stage: result, signature: 2549e2053b5d61e8}
    half/cast/bf16-to-e4m3fn+toward-zero/tail: {stage: result, signature: 47b56bfdc1ae7d76}
    half/cast/bf16-to-e4m3fn+toward-zero/transposed: {stage: result, signature: 2549e2053b5d61e8}
    half/cast/bf16-to-e4m3fn+up/all: {stage: result, signature: a017e12af10b38cc}
    half/cast/bf16-to-e4m3fn+up/shuffled: {stage: result, signature: 5893b23675056a41}
    half/cast/bf16-to-e4m3fn+up/single: {stage: result, signature: bab6816ef9b2a4ca}
    half/cast/bf16-to-e4m3fn+up/strided: {stage: result, signature: 5893b23675056a41}
    half/cast/bf16-to-e4m3fn+up/tail: {stage: result, signature: bab6816ef9b2a4ca}
    half/cast/bf16-to-e4m3fn+up/transposed: {stage: result, signature: 5893b23675056a41}
    half/cast/bf16-to-e4m3fnuz+down/all: {stage: result, signature: 3e1ae913cd555b63}
    half/cast/bf16-to-e4m3fnuz+down/shuffled: {stage: result, signature: e260fcb48a881dd8}
    half/cast/bf16-to-e4m3fnuz+down/single: {stage: result, signature: 6e0d74f494de4354}
    half/cast/bf16-to-e4m3fnuz+down/strided: {stage: result, signature: e260fcb48a881dd8}
    half/cast/bf16-to-e4m3fnuz+down/tail: {stage: result, signature: 6e0d74f494de4354}
    half/cast/bf16-to-e4m3fnuz+down/transposed: {stage: result, signature: e260fcb48a881dd8}
    half/cast/bf16-to-e4m3fnuz+toward-zero/all: {stage: result, signature: c133bc4ae3f19d0b}
    half/cast/bf16-to-e4m3fnuz+toward-zero/shuffled: {stage: result, signature: 1d1ccf756d49ee72}
    half/cast/bf16-to-e4m3fnuz+toward-zero/single: {stage: result, signature: a61f19967aadb2ef}
    half/cast/bf16-to-e4m3fnuz+toward-zero/strided: {stage: result, signature: 1d1ccf756d49ee72}
    half/cast/bf16-to-e4m3fnuz+toward-zero/tail: {stage: result, signature: a61f19967aadb2ef}
    half/cast/bf16-to-e4m3fnuz+toward-zero/transposed: {stage: result, signature: 1d1ccf756d49ee72}
    half/cast/bf16-to-e4m3fnuz+up/all: {stage: result, signature: f05f32cfa09448fa}
    half/cast/bf16-to-e4m3fnuz+up/shuffled: {stage: result, signature: d270b49a6e847c13}
    half/cast/bf16-to-e4m3fnuz+up/single: {stage: result, signature: b81f5b0e37d8f377}
    half/cast/bf16-to-e4m3fnuz+up/strided: {stage: result, signature: d270b49a6e847c13}
    half/cast/bf16-to-e4m3fnuz+up/tail: {stage: result, signature: b81f5b0e37d8f377}
    half/cast/bf16-to-e4m3fnuz+up/transposed: {stage: result, signature: d270b49a6e847c13}
    half/cast/bf16-to-e5m2+down/all: {stage: result, signature: 63db07f84432ab52}
    half/cast/bf16-to-e5m2+down/shuffled: {stage: result, signature: 694e0120cac9d6b3}
    half/cast/bf16-to-e5m2+down/single: {stage: result, signature: aa5339761f3898f7}
    half/cast/bf16-to-e5m2+down/strided: {stage: result, signature: 694e0120cac9d6b3}
    half/cast/bf16-to-e5m2+down/tail: {stage: result, signature: aa5339761f3898f7}
    half/cast/bf16-to-e5m2+down/transposed: {stage: result, signature: 694e0120cac9d6b3}
    half/cast/bf16-to-e5m2+toward-zero/all: {stage: result, signature: 247dd53873b557c5}
    half/cast/bf16-to-e5m2+toward-zero/shuffled: {stage: result, signature: 4f78c2c3a2bac9e6}
    half/cast/bf16-to-e5m2+toward-zero/single: {stage: result, signature: ba5c2472dadb8271}
    half/cast/bf16-to-e5m2+toward-zero/strided: {stage: result, signature: 4f78c2c3a2bac9e6}
    half/cast/bf16-to-e5m2+toward-zero/tail: {stage: result, signature: ba5c2472dadb8271}
    half/cast/bf16-to-e5m2+toward-zero/transposed: {stage: result, signature: 4f78c2c3a2bac9e6}
    half/cast/bf16-to-e5m2+up/all: {stage: result, signature: 26ff971533660ead}
    half/cast/bf16-to-e5m2+up/shuffled: {stage: result, signature: a065ee85f6a67f22}
    half/cast/bf16-to-e5m2+up/single: {stage: result, signature: f971e8a56efa5780}
    half/cast/bf16-to-e5m2+up/strided: {stage: result, signature: a065ee85f6a67f22}
    half/cast/bf16-to-e5m2+up/tail: {stage: result, signature: f971e8a56efa5780}
    half/cast/bf16-to-e5m2+up/transposed: {stage: result, signature: a065ee85f6a67f22}
    half/cast/bf16-to-e5m2fnuz+down/all: {stage: result, signature: 26a9e3ce88eed729}
    half/cast/bf16-to-e5m2fnuz+down/shuffled: {stage: result, signature: 30b9048e16148a43}
    half/cast/bf16-to-e5m2fnuz+down/single: {stage: result, signature: fd0c254fdfa4ac01}
    half/cast/bf16-to-e5m2fnuz+down/strided: {stage: result, signature: 30b9048e16148a43}
    half/cast/bf16-to-e5m2fnuz+down/tail: {stage: result, signature: fd0c254fdfa4ac01}
    half/cast/bf16-to-e5m2fnuz+down/transposed: {stage: result, signature: 30b9048e16148a43}
    half/cast/bf16-to-e5m2fnuz+toward-zero/all: {stage: result, signature: 92f02e09e13a74d7}
    half/cast/bf16-to-e5m2fnuz+toward-zero/shuffled: {stage: result, signature: 683b8dee66fe9b77}
    half/cast/bf16-to-e5m2fnuz+toward-zero/single: {stage: result, signature: 55a66c325d4485f8}
    half/cast/bf16-to-e5m2fnuz+toward-zero/strided: {stage: result, signature: 683b8dee66fe9b77}
    half/cast/bf16-to-e5m2fnuz+toward-zero/tail: {stage: result, signature: 55a66c325d4485f8}
    half/cast/bf16-to-e5m2fnuz+toward-zero/transposed: {stage: result, signature: 683b8dee66fe9b77}
    half/cast/bf16-to-e5m2fnuz+up/all: {stage: result, signature: 106de7626aebeef7}
    half/cast/bf16-to-e5m2fnuz+up/shuffled: {stage: result, signature: 7dafcdec6c4f5c72}
    half/cast/bf16-to-e5m2fnuz+up/single: {stage: result, signature: c4b4a49a6860d97c}
    half/cast/bf16-to-e5m2fnuz+up/strided: {stage: result, signature: 7dafcdec6c4f5c72}
    half/cast/bf16-to-e5m2fnuz+up/tail: {stage: result, signature: c4b4a49a6860d97c}
    half/cast/bf16-to-e5m2fnuz+up/transposed: {stage: result, signature: 7dafcdec6c4f5c72}
    half/cast/f32-to-e4m3fn+down/boundaries: {stage: result, signature: a44a5a2413256e80}
    half/cast/f32-to-e4m3fn+down/shuffled: {stage: result, signature: de15688c96a141b6}
    half/cast/f32-to-e4m3fn+down/single: {stage: result, signature: 61659ad35ccc1b93}
    half/cast/f32-to-e4m3fn+down/strided: {stage: result, signature: de15688c96a141b6}
    half/cast/f32-to-e4m3fn+down/tail: {stage: result, signature: 61659ad35ccc1b93}
    half/cast/f32-to-e4m3fn+down/transposed: {stage: result, signature: de15688c96a141b6}
    half/cast/f32-to-e4m3fn+toward-zero/boundaries: {stage: result, signature: 0e847215c3989492}
    half/cast/f32-to-e4m3fn+toward-zero/shuffled: {stage: result, signature: eae4cce50c2e1959}
    half/cast/f32-to-e4m3fn+toward-zero/single: {stage: result, signature: 5e1c65d8a2415c66}
    half/cast/f32-to-e4m3fn+toward-zero/strided: {stage: result, signature: eae4cce50c2e1959}
    half/cast/f32-to-e4m3fn+toward-zero/tail: {stage: result, signature: 5e1c65d8a2415c66}
    half/cast/f32-to-e4m3fn+toward-zero/transposed: {stage: result, signature: eae4cce50c2e1959}
    half/cast/f32-to-e4m3fn+up/boundaries: {stage: result, signature: 016729b2df8f0977}
    half/cast/f32-to-e4m3fn+up/shuffled: {stage: result, signature: 3200e5fd58f738b1}
    half/cast/f32-to-e4m3fn+up/single: {stage: result, signature: 25ad865fe072b030}
    half/cast/f32-to-e4m3fn+up/strided: {stage: result, signature: 3200e5fd58f738b1}
    half/cast/f32-to-e4m3fn+up/tail: {stage: result, signature: 25ad865fe072b030}
    half/cast/f32-to-e4m3fn+up/transposed: {stage: result, signature: 3200e5fd58f738b1}
    half/cast/f32-to-e4m3fnuz+down/boundaries: {stage: result, signature: ebfa09c2416eca5d}
    half/cast/f32-to-e4m3fnuz+down/shuffled: {stage: result, signature: f2ee069c12502ec5}
    half/cast/f32-to-e4m3fnuz+down/single: {stage: result, signature: ed668bcb40f489e8}
    half/cast/f32-to-e4m3fnuz+down/strided: {stage: result, signature: f2ee069c12502ec5}
    half/cast/f32-to-e4m3fnuz+down/tail: {stage: result, signature: ed668bcb40f489e8}
    half/cast/f32-to-e4m3fnuz+down/transposed: {stage: result, signature: f2ee069c12502ec5}
    half/cast/f32-to-e4m3fnuz+toward-zero/boundaries: {stage: result, signature: ace6362dd9c8a351}
    half/cast/f32-to-e4m3fnuz+toward-zero/shuffled: {stage: result, signature: c9ac3cfec76caf45}
    half/cast/f32-to-e4m3fnuz+toward-zero/single: {stage: result, signature: 1ecbeef2c4471eb6}
    half/cast/f32-to-e4m3fnuz+toward-zero/strided: {stage: result, signature: c9ac3cfec76caf45}
    half/cast/f32-to-e4m3fnuz+toward-zero/tail: {stage: result, signature: 1ecbeef2c4471eb6}
    half/cast/f32-to-e4m3fnuz+toward-zero/transposed: {stage: result, signature: c9ac3cfec76caf45}
    half/cast/f32-to-e4m3fnuz+up/boundaries: {stage: result, signature: 89135094372de233}
    half/cast/f32-to-e4m3fnuz+up/shuffled: {stage: result, signature: b6f001617d3b5c5f}
    half/cast/f32-to-e4m3fnuz+up/single: {stage: result, signature: a48da34f3d186348}
    half/cast/f32-to-e4m3fnuz+up/strided: {stage: result, signature: b6f001617d3b5c5f}
    half/cast/f32-to-e4m3fnuz+up/tail: {stage: result, signature: a48da34f3d186348}
    half/cast/f32-to-e4m3fnuz+up/transposed: {stage: result, signature: b6f001617d3b5c5f}
    half/cast/f32-to-e5m2+down/boundaries: {stage: result, signature: 3244a04124ff5d76}
    half/cast/f32-to-e5m2+down/shuffled: {stage: result, signature: e2b2c9071267bab4}
    half/cast/f32-to-e5m2+down/single: {stage: result, signature: ac8224debb85cbb3}
    half/cast/f32-to-e5m2+down/strided: {stage: result, signature: e2b2c9071267bab4}
    half/cast/f32-to-e5m2+down/tail: {stage: result, signature: ac8224debb85cbb3}
    half/cast/f32-to-e5m2+down/transposed: {stage: result, signature: e2b2c9071267bab4}
    half/cast/f32-to-e5m2+toward-zero/boundaries: {stage: result, signature: c3a69c7439b61c07}
    half/cast/f32-to-e5m2+toward-zero/shuffled: {stage: result, signature: 68d30e46517160d8}
    half/cast/f32-to-e5m2+toward-zero/single: {stage: result, signature: fe2f3dc15c62ec7b}
    half/cast/f32-to-e5m2+toward-zero/strided: {stage: result, signature: 68d30e46517160d8}
    half/cast/f32-to-e5m2+toward-zero/tail: {stage: result, signature: fe2f3dc15c62ec7b}
    half/cast/f32-to-e5m2+toward-zero/transposed: {stage: result, signature: 68d30e46517160d8}
    half/cast/f32-to-e5m2+up/boundaries: {stage: result, signature: 651ab73157c7ce0f}
    half/cast/f32-to-e5m2+up/shuffled: {stage: result, signature: a920fc1f7f85c1f6}
    half/cast/f32-to-e5m2+up/single: {stage: result, signature: 0eb54b2e13180b4b}
    half/cast/f32-to-e5m2+up/strided: {stage: result, signature: a920fc1f7f85c1f6}
    half/cast/f32-to-e5m2+up/tail: {stage: result, signature: 0eb54b2e13180b4b}
    half/cast/f32-to-e5m2+up/transposed: {stage: result, signature: a920fc1f7f85c1f6}
    half/cast/f32-to-e5m2fnuz+down/boundaries: {stage: result, signature: f083951c7c1a83ba}
    half/cast/f32-to-e5m2fnuz+down/shuffled: {stage: result, signature: 6689361804f0f345}
    half/cast/f32-to-e5m2fnuz+down/single: {stage: result, signature: 292b5a1698627916}
    half/cast/f32-to-e5m2fnuz+down/strided: {stage: result, signature: 6689361804f0f345}
    half/cast/f32-to-e5m2fnuz+down/tail: {stage: result, signature: 292b5a1698627916}
    half/cast/f32-to-e5m2fnuz+down/transposed: {stage: result, signature: 6689361804f0f345}
    half/cast/f32-to-e5m2fnuz+toward-zero/boundaries: {stage: result, signature: 1195ea079a1872c5}
    half/cast/f32-to-e5m2fnuz+toward-zero/shuffled: {stage: result, signature: 3028e1bd4541acd0}
    half/cast/f32-to-e5m2fnuz+toward-zero/single: {stage: result, signature: 0dbe2d6439845419}
    half/cast/f32-to-e5m2fnuz+toward-zero/strided: {stage: result, signature: 3028e1bd4541acd0}
    half/cast/f32-to-e5m2fnuz+toward-zero/tail: {stage: result, signature: 0dbe2d6439845419}
    half/cast/f32-to-e5m2fnuz+toward-zero/transposed: {stage: result, signature: 3028e1bd4541acd0}
    half/cast/f32-to-e5m2fnuz+up/boundaries: {stage: result, signature: 23f548c995b5d59c}
    half/cast/f32-to-e5m2fnuz+up/shuffled: {stage: result, signature: 4233567fab80d4c8}
    half/cast/f32-to-e5m2fnuz+up/single: {stage: result, signature: 665e3fa4aac059e0}
    half/cast/f32-to-e5m2fnuz+up/strided: {stage: result, signature: 4233567fab80d4c8}
    half/cast/f32-to-e5m2fnuz+up/tail: {stage: result, signature: 665e3fa4aac059e0}
    half/cast/f32-to-e5m2fnuz+up/transposed: {stage: result, signature: 4233567fab80d4c8}
- backend: iree-cpu
  version: 3.14.0*
  reason: A cast to bf16 and back in one linalg.generic is dropped.
  cases:
    f64/roundtrip/f64-via-bf16/boundaries: {stage: result, signature: e3fde702a1025085}
    f64/roundtrip/f64-via-bf16/shuffled: {stage: result, signature: 54ee0f6e4a8b9501}
    half/roundtrip/f16-via-bf16/all: {stage: result, signature: 2f681ea58495c5cb}
    half/roundtrip/f16-via-bf16/shuffled: {stage: result, signature: 089d12ec3f69d55b}
    half/roundtrip/f32-via-bf16/boundaries: {stage: result, signature: 361a22d3f86d1e1a}
    half/roundtrip/f32-via-bf16/shuffled: {stage: result, signature: 1abe064e2a61323c}
- backend: iree-cpu
  version: 3.14.0*
  reason: The conversion of i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958}
- backend: iree-cpu
  version: 3.14.0*
  reason: Casts to and from f64 flush the subnormals of f32 and bf16 to zero.
  cases:
    f64/cast/f32-to-f64/boundaries: {stage: result, signature: b7a36085186ab686}
    f64/cast/f32-to-f64/shuffled: {stage: result, signature: 849ebd780b5cfe11}
    f64/cast/f32-to-f64/single: {stage: result, signature: ee4bb3a67c9a07ca}
    f64/cast/f32-to-f64/strided: {stage: result, signature: 849ebd780b5cfe11}
    f64/cast/f32-to-f64/tail: {stage: result, signature: ee4bb3a67c9a07ca}
    f64/cast/f32-to-f64/transposed: {stage: result, signature: 849ebd780b5cfe11}
    f64/cast/f64-to-f32/boundaries: {stage: result, signature: ef9d201ff57485c4}
    f64/cast/f64-to-f32/shuffled: {stage: result, signature: 588dd11b61481e2d}
    f64/cast/f64-to-f32/single: {stage: result, signature: 9fb7e424e1bafaa0}
    f64/cast/f64-to-f32/strided: {stage: result, signature: 588dd11b61481e2d}
    f64/cast/f64-to-f32/tail: {stage: result, signature: 9fb7e424e1bafaa0}
    f64/cast/f64-to-f32/transposed: {stage: result, signature: 588dd11b61481e2d}
    f64/constant/f64-to-f32: {stage: result, signature: 588dd11b61481e2d}
    f64/roundtrip/f64-via-f32/boundaries: {stage: result, signature: 29887384a4a376f3}
    f64/roundtrip/f64-via-f32/shuffled: {stage: result, signature: 7541f593aba02911}
    half/cast/bf16-to-f64/all: {stage: result, signature: eb06810e7841469d}
    half/cast/bf16-to-f64/shuffled: {stage: result, signature: 69eb60e8ecaa4e99}
    half/cast/bf16-to-f64/single: {stage: result, signature: 47818d3b3f906f88}
    half/cast/bf16-to-f64/strided: {stage: result, signature: 69eb60e8ecaa4e99}
    half/cast/bf16-to-f64/tail: {stage: result, signature: 47818d3b3f906f88}
    half/cast/bf16-to-f64/transposed: {stage: result, signature: 69eb60e8ecaa4e99}
- backend: iree-cpu
  version: 3.14.0*
  reason: Casts from f64 to f16 and bf16 round twice, through f32, and flush subnormal results to zero.
  cases:
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: 3be2fb2e8d2d417e}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 52081325baf7b034}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 226beccec4d2be0c}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 52081325baf7b034}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 226beccec4d2be0c}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 52081325baf7b034}
    f64/cast/f64-to-f16/boundaries: {stage: result, signature: 646f7f97649f83be}
    f64/cast/f64-to-f16/shuffled: {stage: result, signature: df5e67b70fb337dc}
    f64/cast/f64-to-f16/single: {stage: result, signature: c67c4b8bd0d72541}
    f64/cast/f64-to-f16/strided: {stage: result, signature: df5e67b70fb337dc}
    f64/cast/f64-to-f16/tail: {stage: result, signature: c67c4b8bd0d72541}
    f64/cast/f64-to-f16/transposed: {stage: result, signature: df5e67b70fb337dc}
    f64/constant/f64-to-bf16: {stage: result, signature: 52081325baf7b034}
    f64/constant/f64-to-f16: {stage: result, signature: df5e67b70fb337dc}
    f64/roundtrip/f64-via-f16/boundaries: {stage: result, signature: 34fbf9d78c04f919}
    f64/roundtrip/f64-via-f16/shuffled: {stage: result, signature: fad9105dd48ec190}
- backend: iree-cpu
  version: 3.14.0*
  reason: The cast from f64 to E8M0 rounds to the nearest f32 before it truncates.
  cases:
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: fae3af0bf22a4eb8}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 237aa9ae3a43788b}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: f6db2cace7607a3a}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 237aa9ae3a43788b}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: f6db2cace7607a3a}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 237aa9ae3a43788b}
    f64/constant/f64-to-e8m0: {stage: result, signature: 237aa9ae3a43788b}
- backend: iree-cpu
  version: 3.14.0*
  reason: arith.scaling_truncf takes the scale 2^-127 for zero, so a block of zeros becomes NaN in FP8.
  cases:
    mx/quantize/bf16-to-e4m3fn/scales: {stage: result, signature: 12ab075d7ec06bc7}
    mx/quantize/bf16-to-e4m3fn/specials: {stage: result, signature: e8793ee6bf08a35b}
    mx/quantize/bf16-to-e5m2/scales: {stage: result, signature: 46b676b46cb219b1}
    mx/quantize/bf16-to-e5m2/specials: {stage: result, signature: 8ee148b25fcd36be}
    mx/quantize/f16-to-e4m3fn/specials: {stage: result, signature: a9197ccbb332a81c}
    mx/quantize/f32-to-e4m3fn/scales: {stage: result, signature: 57bcf717c7dbbe6b}
    mx/quantize/f32-to-e4m3fn/specials: {stage: result, signature: 143cbc175b24bdf2}
    mx/quantize/f32-to-e5m2/scales: {stage: result, signature: dd0ae0f128cf7b8a}
    mx/quantize/f32-to-e5m2/specials: {stage: result, signature: c364a545d661a707}
- backend: iree-cpu
  version: 3.14.0*
  reason: Two faults at once. Values that round up to the smallest normal become zero, and arith.scaling_truncf takes the scale 2^-127 for zero.
  cases:
    mx/quantize/bf16-to-e2m1/scales: {stage: result, signature: 3e096acecd764c45}
    mx/quantize/bf16-to-e2m1/specials: {stage: result, signature: bd142a3efeb3aa45}
    mx/quantize/f16-to-e2m1/specials: {stage: result, signature: 24f6fb98af086329}
    mx/quantize/f32-to-e2m1/scales: {stage: result, signature: 8e99f8a1844e1eb6}
    mx/quantize/f32-to-e2m1/specials: {stage: result, signature: a2b5ab5c0e641110}
- backend: iree-cpu
  version: 3.14.0*
  reason: rsqrt in f16 rounds the root and then its reciprocal. It is off by up to 1.33 ULP, and the limit is 1.
  cases:
    math/rsqrt/f16/body: {stage: result, signature: 5b5196c0d37f237b}
    math/rsqrt/f16/lanes: {stage: result, signature: a3d34b202c0836da}
    math/rsqrt/f16/short: {stage: result, signature: a3d34b202c0836da}
    math/rsqrt/f16/short-bulk: {stage: result, signature: 5b5196c0d37f237b}
    math/rsqrt/f16/sliced: {stage: result, signature: 5d71daa28f85a0c2}
    math/rsqrt/f16/transposed: {stage: result, signature: a3d34b202c0836da}
    math/shapes/rsqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: ea676e00c353f16c}
    math/shapes/rsqrt/f16-to-f16/batch=3/powers20-past22/exact: {stage: result, signature: 5fe545acc5381763, elements: 1}
- backend: iree-cpu
  version: 3.14.0*
  reason: exp in f32 is off by up to 4.6 ULP just below overflow, and the limit is 3.
  cases:
    math/exp/f32/body: {stage: result, signature: 976d97e77814611d}
    math/exp/f32/lanes: {stage: result, signature: 2bf6386e06cbc112}
    math/exp/f32/short: {stage: result, signature: 2bf6386e06cbc112}
    math/exp/f32/short-bulk: {stage: result, signature: 976d97e77814611d}
    math/exp/f32/sliced: {stage: result, signature: 2bf6386e06cbc112}
    math/exp/f32/transposed: {stage: result, signature: 2bf6386e06cbc112}
- backend: iree-cpu
  version: 3.14.0*
  reason: sin and cos reduce their argument in f32. They lose accuracy near their zeros, and large arguments give any value, Inf included. sin(-0) is +0.
  cases:
    math/cos/bf16/body: {stage: result, signature: f745ecd05af0e762}
    math/cos/bf16/lanes: {stage: result, signature: 64a36549aacf5123}
    math/cos/bf16/short: {stage: result, signature: 56a094251b4d1fb9}
    math/cos/bf16/short-bulk: {stage: result, signature: f745ecd05af0e762}
    math/cos/bf16/sliced: {stage: result, signature: 31fe16800133127a}
    math/cos/bf16/transposed: {stage: result, signature: 1e2778d575806007}
    math/cos/f16/body: {stage: result, signature: 94db69d9353dd22d}
    math/cos/f16/lanes: {stage: result, signature: e34eef46dd208908}
    math/cos/f16/short: {stage: result, signature: e34eef46dd208908}
    math/cos/f16/short-bulk: {stage: result, signature: 94db69d9353dd22d}
    math/cos/f16/sliced: {stage: result, signature: 01933a22f6b98ebe}
    math/cos/f16/transposed: {stage: result, signature: 138a70d5a252c553}
    math/cos/f32/body: {stage: result, signature: 58d6a3c06de6745d}
    math/cos/f32/lanes: {stage: result, signature: c7b917d50534988f}
    math/cos/f32/short: {stage: result, signature: fc38cac571016dbf}
    math/cos/f32/short-bulk: {stage: result, signature: abfe645ec8ae6176}
    math/cos/f32/sliced: {stage: result, signature: 225b419691739dae}
    math/cos/f32/transposed: {stage: result, signature: 1c124e2949349391}
    math/sin/bf16/body: {stage: result, signature: 379616e4fa765c84}
    math/sin/bf16/lanes: {stage: result, signature: c77a6d57f8486fd3}
    math/sin/bf16/short: {stage: result, signature: 2c6f937a40fb8c08}
    math/sin/bf16/short-bulk: {stage: result, signature: 379616e4fa765c84}
    math/sin/bf16/sliced: {stage: result, signature: bc51fb4f82efd63e}
    math/sin/bf16/transposed: {stage: result, signature: 62aaf5da277aa505}
    math/sin/f16/body: {stage: result, signature: 82c780fdbd7d7593}
    math/sin/f16/lanes: {stage: result, signature: c7adffc75dbac258}
    math/sin/f16/short: {stage: result, signature: 3650ff7612b4826d}
    math/sin/f16/short-bulk: {stage: result, signature: 82c780fdbd7d7593}
    math/sin/f16/sliced: {stage: result, signature: b734250d24962e3a}
    math/sin/f16/transposed: {stage: result, signature: 1afc1491b27c8160}
    math/sin/f32/body: {stage: result, signature: 3063b47351ebf9bd}
    math/sin/f32/lanes: {stage: result, signature: 74f5e7bb582f205b}
    math/sin/f32/short: {stage: result, signature: fd563b42612cbc13}
    math/sin/f32/short-bulk: {stage: result, signature: ee6fe21852958a51}
    math/sin/f32/sliced: {stage: result, signature: 3ec828ad7ffb1af6}
    math/sin/f32/transposed: {stage: result, signature: b0445bc588c1d6ff}
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved=false/normal: {stage: result, signature: fb8a515ed4023a13, elements: 119}
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved=false/long-positions: {stage: result, signature: 1b5cbf789c1bc371, elements: 480}
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved/normal: {stage: result, signature: fa64e28ffd4d39b1, elements: 130}
    llm/rope/f32-i32-to-f32/T=33+H=3+F=32/interleaved/long-positions: {stage: result, signature: 0270b8d59138dcc5, elements: 467}
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved=false/long-positions: {stage: result, signature: 3a5ee2361104c539, elements: 159}
    llm/rope/f16-i32-f32-to-f16/T=33+H=3+F=32/interleaved/long-positions: {stage: result, signature: c8859b500f62b3f5, elements: 150}
    llm/rope/bf16-i32-f32-to-bf16/T=33+H=3+F=32/interleaved=false/long-positions: {stage: result, signature: 57cb67e6842748e2, elements: 107}
    llm/rope/bf16-i32-f32-to-bf16/T=33+H=3+F=32/interleaved/long-positions: {stage: result, signature: 64d6c95b40d398b0, elements: 84}
    llm/rope/f32-i64-to-f32/T=1+H=32+F=64/interleaved=false/normal: {stage: result, signature: cf56c32ff3d6bd3d, elements: 11}
    llm/rope/f32-i64-to-f32/T=1+H=32+F=64/interleaved=false/long-positions: {stage: result, signature: fe6358d48e4030de, elements: 272}
    llm/rope/f32-i64-to-f32/T=1+H=32+F=64/interleaved/long-positions: {stage: result, signature: 38f2d05095cb0683, elements: 323}
    llm/rope/f32-i64-to-f32/T=130+H=5+F=48/interleaved=false/normal: {stage: result, signature: b79ad3c725df81d7, elements: 1172}
    llm/rope/f32-i64-to-f32/T=130+H=5+F=48/interleaved=false/long-positions: {stage: result, signature: dce83c715715c20e, elements: 4142}
    llm/rope/f32-i64-to-f32/T=130+H=5+F=48/interleaved/normal: {stage: result, signature: 2675f4960cacb264, elements: 816}
    llm/rope/f32-i64-to-f32/T=130+H=5+F=48/interleaved/long-positions: {stage: result, signature: 1ac1125e274ec528, elements: 3979}
    llm/rope/f32-i64-to-f32/T=16+H=1+F=128/interleaved=false/normal: {stage: result, signature: a3059827a75d54bb, elements: 27}
    llm/rope/f32-i64-to-f32/T=16+H=1+F=128/interleaved=false/long-positions: {stage: result, signature: 2457cb3e1c1a7f44, elements: 236}
    llm/rope/f32-i64-to-f32/T=16+H=1+F=128/interleaved/normal: {stage: result, signature: 728a904b75fd43b1, elements: 37}
    llm/rope/f32-i64-to-f32/T=16+H=1+F=128/interleaved/long-positions: {stage: result, signature: c4570b5ad61d3b2a, elements: 210}
    llm/rope/f16-i64-f32-to-f16/T=1+H=32+F=64/interleaved=false/long-positions: {stage: result, signature: 7a2b21332763380e, elements: 121}
    llm/rope/f16-i64-f32-to-f16/T=1+H=32+F=64/interleaved/long-positions: {stage: result, signature: 2be390490ddecda8, elements: 269}
    llm/rope/f16-i64-f32-to-f16/T=130+H=5+F=48/interleaved=false/long-positions: {stage: result, signature: ab27517ea76c61f9, elements: 1124}
    llm/rope/f16-i64-f32-to-f16/T=130+H=5+F=48/interleaved/long-positions: {stage: result, signature: a61fa026e0d89168, elements: 1048}
    llm/rope/f16-i64-f32-to-f16/T=16+H=1+F=128/interleaved=false/long-positions: {stage: result, signature: 8376a19fd8c82f7c, elements: 41}
    llm/rope/f16-i64-f32-to-f16/T=16+H=1+F=128/interleaved/long-positions: {stage: result, signature: 0f168df309d9ebea, elements: 38}
    llm/rope/bf16-i64-f32-to-bf16/T=1+H=32+F=64/interleaved=false/long-positions: {stage: result, signature: 46bf12cb85f128b7, elements: 73}
    llm/rope/bf16-i64-f32-to-bf16/T=1+H=32+F=64/interleaved/long-positions: {stage: result, signature: 7c617eb89ff45af4, elements: 133}
    llm/rope/bf16-i64-f32-to-bf16/T=130+H=5+F=48/interleaved=false/long-positions: {stage: result, signature: 453b5156f4bfc2cb, elements: 552}
    llm/rope/bf16-i64-f32-to-bf16/T=130+H=5+F=48/interleaved/long-positions: {stage: result, signature: d5924a14f3841c83, elements: 563}
    llm/rope/bf16-i64-f32-to-bf16/T=16+H=1+F=128/interleaved=false/long-positions: {stage: result, signature: 12f1ad3079c47a7d, elements: 24}
    llm/rope/bf16-i64-f32-to-bf16/T=16+H=1+F=128/interleaved/long-positions: {stage: result, signature: be27b68dc37ba747, elements: 18}
    math/shapes/sin/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: d533ffd84f9acc97}
    math/shapes/cos/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: 7ced8c39922ba66f}
    llm/rope/f32-i32-to-f32/normal+transposed: {stage: result, signature: 99270dc9f53cd82b, elements: 18}
    llm/rope/f32-i32-to-f32/normal+offset: {stage: result, signature: a85fb851dc7e71c0, elements: 17}
    llm/rope/f32-i32-to-f32/normal+padded: {stage: result, signature: ec782ec7e1bb89e8, elements: 2}
    llm/rope/f32-i32-to-f32/normal+stepped: {stage: result, signature: b3d6a4b19cdf2260, elements: 9}
    llm/shapes/rope/f32-i32-to-f32/each40-powers10-past17/exact: {stage: result, signature: 63ab16c1135e4cfb, elements: 7}
    llm/rope/f32-i32-to-f32/T=1025+H=1+D=64/pairs=16/scaled-frequencies: {stage: result, signature: f06e5905d1a79995, elements: 154}
    llm/rope/f32-i32-to-f32/T=1025+H=1+D=64/pairs=16+interleaved/scaled-frequencies: {stage: result, signature: 4080175b9b604237, elements: 159}
    llm/rope/f32-i32-to-f32/T=1025+H=1+D=64/pairs=32/scaled-frequencies: {stage: result, signature: cb6852919d42011e, elements: 512}
    llm/rope/f32-i32-to-f32/T=3+H=40+D=128/pairs=16/scaled-frequencies: {stage: result, signature: 288263123f2a41ca, elements: 3}
    llm/rope/f32-i32-to-f32/T=3+H=40+D=128/pairs=16+interleaved/scaled-frequencies: {stage: result, signature: c6c0d7a9d045bfd5, elements: 27}
    llm/rope/f32-i32-to-f32/T=3+H=40+D=128/pairs=32/scaled-frequencies: {stage: result, signature: c2b678e2f1389aee, elements: 70}
    math/shapes/sin/f32-to-f32/batch=3/powers20-past22/exact: {stage: result, signature: 30eae68d8a003ee3, elements: 1}
    math/shapes/cos/f32-to-f32/batch=3/powers20-past22/exact: {stage: result, signature: c2ec235e0dbba995, elements: 2}
- backend: iree-cpu
  version: 3.14.0*
  reason: sinh is (exp(x) - exp(-x)) / 2. It cancels for small arguments, overflows early, and gives +0 for -0.
  cases:
    math/sinh/bf16/body: {stage: result, signature: b695decf97337816}
    math/sinh/bf16/lanes: {stage: result, signature: a8c32ab87749d268}
    math/sinh/bf16/short: {stage: result, signature: fbd54146ebcd360c}
    math/sinh/bf16/short-bulk: {stage: result, signature: b695decf97337816}
    math/sinh/bf16/sliced: {stage: result, signature: f56f76c7246cb066}
    math/sinh/bf16/transposed: {stage: result, signature: 9ece94c52cfcaa9e}
    math/sinh/f16/body: {stage: result, signature: 3da1b9eb3f2135c3}
    math/sinh/f16/lanes: {stage: result, signature: 1106b898d5049258}
    math/sinh/f16/short: {stage: result, signature: 6f0f3b8239524ba4}
    math/sinh/f16/short-bulk: {stage: result, signature: 3da1b9eb3f2135c3}
    math/sinh/f16/sliced: {stage: result, signature: 3350cf6b4f861b03}
    math/sinh/f16/transposed: {stage: result, signature: 740ffda63c2dc20e}
    math/sinh/f32/body: {stage: result, signature: 25e92e8dbc5471cd}
    math/sinh/f32/lanes: {stage: result, signature: fa83b74a8a50fa36}
    math/sinh/f32/short: {stage: result, signature: 0a3fee7391e736ce}
    math/sinh/f32/short-bulk: {stage: result, signature: 7a52029209a0d122}
    math/sinh/f32/sliced: {stage: result, signature: 32a2ad9137edca4b}
    math/sinh/f32/transposed: {stage: result, signature: ae7b9f9a7d21370a}
- backend: iree-cpu
  version: 3.14.0*
  reason: erf(-0) is +0.
  cases:
    math/erf/bf16/body: {stage: result, signature: 94751be059d25844}
    math/erf/bf16/lanes: {stage: result, signature: 94751be059d25844}
    math/erf/bf16/short: {stage: result, signature: 94751be059d25844}
    math/erf/bf16/short-bulk: {stage: result, signature: 94751be059d25844}
    math/erf/bf16/sliced: {stage: result, signature: 94751be059d25844}
    math/erf/bf16/transposed: {stage: result, signature: 94751be059d25844}
    math/erf/f16/body: {stage: result, signature: 94751be059d25844}
    math/erf/f16/lanes: {stage: result, signature: 94751be059d25844}
    math/erf/f16/short: {stage: result, signature: 94751be059d25844}
    math/erf/f16/short-bulk: {stage: result, signature: 94751be059d25844}
    math/erf/f16/sliced: {stage: result, signature: 94751be059d25844}
    math/erf/f16/transposed: {stage: result, signature: 94751be059d25844}
    math/erf/f32/body: {stage: result, signature: a9765c4805658a96}
    math/erf/f32/lanes: {stage: result, signature: a9765c4805658a96}
    math/erf/f32/short: {stage: result, signature: a9765c4805658a96}
    math/erf/f32/short-bulk: {stage: result, signature: a9765c4805658a96}
    math/erf/f32/sliced: {stage: result, signature: a9765c4805658a96}
    math/erf/f32/transposed: {stage: result, signature: a9765c4805658a96}
- backend: iree-cpu
  version: 3.14.0*
  reason: linalg.softmax in f16 does not link. It calls fmaxf, which the executable lacks.
  cases:
    math/softmax/f16/2x4x1024@-1/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x4x1024@-1/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x4x1024@-1/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x4x1024@-1/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x66001@1/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x66001@1/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x66001@1/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/2x66001@1/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/3x1031x2x8@-3/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/3x1031x2x8@-3/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/3x1031x2x8@-3/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/3x1031x2x8@-3/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/4099x5@0/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/4099x5@0/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/4099x5@0/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/4099x5@0/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/45x67@0/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/45x67@0/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/45x67@0/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/45x67@0/sliced: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/45x67@0/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/45x67@0/transposed: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/5x37x19@1/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/5x37x19@1/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/5x37x19@1/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/5x37x19@1/sliced: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/5x37x19@1/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/5x37x19@1/transposed: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/67x131@1/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/67x131@1/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/67x131@1/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/67x131@1/sliced: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/67x131@1/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/67x131@1/transposed: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/7@0/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/7@0/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/7@0/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/7@0/specials: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/9x1@1/extremes: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/9x1@1/indexing: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/9x1@1/precision: {stage: compile, signature: 6d9b329020e306be}
    math/softmax/f16/9x1@1/specials: {stage: compile, signature: 6d9b329020e306be}
    math/shapes/softmax/f16-to-f16/axis=-1/K-each20-powers13/exact: {stage: compile, signature: 62395100459aeb00}
    math/shapes/softmax/f16-to-f16/axis=-1/each300-powers16-past20-together2-ranks6/exact: {stage: compile, signature: 9b0b8ca93f7fcd23}
    math/shapes/softmax/f16-to-f16/each300-powers14-past20-together2/exact: {stage: compile, signature: d6ace4e54088a193}
    math/shapes/softmax/f16-to-f16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: {stage: compile, signature: 150c14d0d97e1adc}
    math/shapes/softmax/f16-to-f16/axis=-1/powers20-past22/exact: {stage: compile, signature: 6a4af69c25408c38, message: 691c01af29eba0cc}
- backend: iree-cpu
  version: 3.14.0*
  reason: linalg.softmax in bf16 keeps its sum in bf16, so the sum of a long row stops growing.
  cases:
    math/softmax/bf16/2x66001@1/extremes: {stage: result, signature: 103fbe2ed360c05c}
    math/softmax/bf16/2x66001@1/indexing: {stage: result, signature: 9a62729fbdeb265d}
    math/softmax/bf16/2x66001@1/precision: {stage: result, signature: d9c4ecb44922c26e}
    math/softmax/bf16/2x66001@1/specials: {stage: result, signature: 85bafcf7468f7c77}
    math/softmax/bf16/3x1031x2x8@-3/extremes: {stage: result, signature: 2a71bad3518f9d4c}
    math/softmax/bf16/3x1031x2x8@-3/indexing: {stage: result, signature: ea9b7eec318388df}
    math/softmax/bf16/3x1031x2x8@-3/precision: {stage: result, signature: f447c0434c178a37}
    math/softmax/bf16/3x1031x2x8@-3/specials: {stage: result, signature: 2f231b3037cf4fac}
    math/softmax/bf16/4099x5@0/extremes: {stage: result, signature: c36694aa790aa7d1}
    math/softmax/bf16/4099x5@0/indexing: {stage: result, signature: 3e6de1f5b196f56c}
    math/softmax/bf16/4099x5@0/precision: {stage: result, signature: 44fc4b41e69a703b}
    math/softmax/bf16/4099x5@0/specials: {stage: result, signature: bae51972838295e3}
    math/shapes/softmax/bf16-to-bf16/each300-powers14-past20-together2/exact: {stage: result, signature: 90458506d09448a4}
    math/shapes/softmax/bf16-to-bf16/batch=3x2+axis=1/together2-ranks6/exact+x-transposed: {stage: result, signature: '3536525040098486'}
    math/shapes/softmax/bf16-to-bf16/axis=-1/powers20-past22/exact: {stage: result, signature: b100e5c550d85e8a, elements: 1048578}
- backend: iree-cpu
  version: 3.14.0*
  reason: Attention is wrong for a head size above 128.
  cases:
    attention/plain/f16/b1-h2-kv2-l5-s9-d264-dv136/real: {stage: result, signature: 34ac77affbd27dcf}
    attention/plain/f32/b1-h2-kv2-l5-s9-d264-dv136/real: {stage: result, signature: 8a63fd1296b25099}
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context1025/exact: {stage: result, signature: eb8f4055f0035753, elements: 979}
    attention/shapes/attention/bf16-to-bf16/B-H-R-L-S-D=E-E-each300-powers12-past20/exact: {stage: result, signature: c1ad046ec8cf9ff4, elements: 1348}
    attention/shapes/attention/f16-to-f16/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: {stage: result, signature: 9f8799b12ee213c8, elements: 17957}
    attention/shapes/attention/bf16-to-bf16/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3/exact: {stage: result, signature: 71e7b79ae966cb03, elements: 7582}
    attention/model/gemma-2-9b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300/exact: {stage: result, signature: 390d8a14e60aaf80, elements: 8647}
    attention/model/deepseek-v3-tp8/attention/attention-bf16/prefill300-decode2-context300/exact: {stage: result, signature: ff03ececd05e14b0, elements: 1800}
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context46/exact: {stage: result, signature: 01c53ab74cceb788, elements: 246}
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: {stage: result, signature: 4019c4f5b3a6498e, elements: 1024}
    attention/shapes/attention/f16-to-f16/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3/exact: {stage: result, signature: 1071c519faa432eb, elements: 257}
    attention/shapes/attention/bf16-to-bf16/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: {stage: result, signature: 116bb27058839026, elements: 384}
    attention/model/gemma-2-9b-tp8/attention/attention-bf16/prefill4096-decode1_16-context8193/exact: {stage: result, signature: 1a4e47e3d81597b0, elements: 483}
- backend: iree-cpu
  version: 3.14.0*
  reason: In attention, a query whose keys are all masked gives NaN, not zeros.
  cases:
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 9e1e3b49f7f4865c}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 3a1d0c1698a4eaeb}
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 07f69f38b95212bc}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 293cbda71013778e}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: ee713f76b18248da}
    attention/masked/f32/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: c2443ef6d0cb81d2}
- backend: iree-cpu
  version: 3.14.0*
  reason: The compiler crashes on attention with no keys.
  cases:
    attention/plain/f32/b1-h2-kv2-l3-s0-d8/exact: {stage: compile, signature: 18f169d1490b4288}
- backend: iree-cpu
  version: 3.14.0*
  reason: Attention in f16 and bf16 rounds the scale to 16 bits, and in f16 the scaled queries too, so the scores lack the precision of f32.
  cases:
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: result, signature: 595372038d276245}
    attention/causal/bf16/b1-h1-kv1-l261-s261-d64/exact: {stage: result, signature: a31e4b183af195f5}
    attention/causal/bf16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: bdb6a188357c5076}
    attention/causal/bf16/b2-h4-kv2-l515-s1031-d64/exact: {stage: result, signature: 6396a86e39f814ce}
    attention/causal/bf16/b2-h4-kv2-l515-s1031-d64/slopes: {stage: result, signature: 5d17561f266d0b6d}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/real: {stage: result, signature: 45c1bc250ee758d2}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: result, signature: 450292649cf884c9}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 029fba83d0916326}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: result, signature: ad8ac5d53699c090}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: 548e724610dff750}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/real: {stage: result, signature: 731bc748acc80eeb}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/slopes: {stage: result, signature: 8eda237eb230a17f}
    attention/masked/bf16/b1-h2-kv2-l256-s512-d128/real: {stage: result, signature: 8faf7c48f82402f5}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: f27899a0d19be929}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: 1a15e8a527014a94}
    attention/masked/f16/b1-h2-kv2-l256-s512-d128/real: {stage: result, signature: 4c07a8c41f6b42e0}
    attention/masked/f16/b1-h4-kv1-l130-s127-d80/real: {stage: result, signature: 23fa887e217c6f62}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: result, signature: 634834626a6108d9}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: result, signature: 8f13a494c581105f}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: result, signature: 904847c59c27afdc}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: result, signature: 54fb8fd62339e501}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: result, signature: 9aa30b039bf91bd0}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: 646d384d289ae424}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: result, signature: 9c3b8f10174b8112}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: result, signature: 38f1264b42ddefb9}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: result, signature: ec37729e51243d9a}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: result, signature: 4128f40ec9a3da4e}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: result, signature: a708fbe0da9cc8b8}
    attention/plain/bf16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: f3b19ba3a5279db1}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/sink: {stage: result, signature: 4eba702b7c4322f4}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/sink: {stage: result, signature: 9fefdcb5b3c93006}
    attention/shapes/attention/bf16-to-bf16/H=1+R=4+D=64+E=64+scale=0.125+causal/L-S-D=E-together2/exact: {stage: result, signature: d1e44dcface37d1f}
    llm/general_attention/bf16-to-bf16/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal/one-hot: {stage: result, signature: ec2e624028d6b535, elements: 386}
    attention/shapes/attention/bf16-bool-to-bf16/H=1+D=64+E=64+operands=4/L-S-together2/exact+k-padded: {stage: result, signature: fac8bf3b3da6df96}
    attention/model/gpt-oss-120b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300/exact: {stage: result, signature: 8305027ec2585939}
    attention/model/llama-3-8b/attention/attention-bf16/prefill256-decode1_8-context129/exact: {stage: result, signature: 11c0c1498db27029}
    llm/shapes/general_attention/f16-to-f16/causal/B-H-R-L-S-D=E-each9-powers9-past14/one-hot: {stage: result, signature: 05d32881cb99a457, elements: 1}
    llm/shapes/general_attention/bf16-to-bf16/causal/B-H-R-L-S-D=E-each9-powers9-past14/one-hot: {stage: result, signature: c46d7c33652f2fe2, elements: 2}
    attention/model/llama-3-70b-tp8/attention/attention-bf16/prefill4096-decode1_16-context8193/exact: {stage: result, signature: b5ff066228537078, elements: 3}
    attention/model/gpt-oss-120b-tp8/attention/attention-bf16/prefill4096-decode1_16-context8193/exact: {stage: result, signature: 9c8e9188739fd844, elements: 8}
- backend: iree-cpu
  version: 3.14.0*
  reason: A convolution with one column of outputs does not compile if its stride leaves a remainder.
  cases:
    conv/nchw/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
    conv/nchw/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
- backend: iree-cpu
  version: 3.14.0*
  reason: pow is exp(y * log(x)). It gives NaN for a negative base and for 0^0, and is far off for large results.
  cases:
    llm/pow/f32-to-f32/batch=14x259/normal: {stage: result, signature: d1cf121f7977081c, elements: 1747}
    llm/pow/f32-to-f32/batch=14x259/edges: {stage: result, signature: 87021d5e8619d336, elements: 995}
    llm/pow/f32-to-f32/batch=14x259/near-one: {stage: result, signature: 36e1b1aba0294829, elements: 816}
    llm/pow/f16-to-f16/batch=14x259/normal: {stage: result, signature: 852ad6efd3244f32, elements: 1850}
    llm/pow/f16-to-f16/batch=14x259/edges: {stage: result, signature: 4ac775d27b8937ae, elements: 981}
    llm/pow/f16-to-f16/batch=14x259/near-one: {stage: result, signature: bc4a7f1a438da2e9, elements: 115}
    llm/pow/bf16-to-bf16/batch=14x259/normal: {stage: result, signature: 8b45a9d550d8721f, elements: 1790}
    llm/pow/bf16-to-bf16/batch=14x259/edges: {stage: result, signature: 2e2ccfe7b5d67002, elements: 1010}
    llm/pow/f32-to-f32/batch=65539/codes: {stage: result, signature: 2550197baa4d961c, elements: 6860}
    llm/pow/f32-to-f32/batch=65539/integers: {stage: result, signature: 9bdbbc91706018f4, elements: 33005}
    llm/pow/f32-to-f32/batch=65539/huge: {stage: result, signature: 8eb0b695440ed567, elements: 35019}
    llm/pow/f32-to-f32/batch=65539/tiny: {stage: result, signature: 497fe08d6ccd1b77, elements: 32804}
    llm/pow/f16-to-f16/batch=65539/codes: {stage: result, signature: 6e7e673671ace58d, elements: 3595}
    llm/pow/f16-to-f16/batch=65539/integers: {stage: result, signature: 2a787d14f7f67eb7, elements: 32755}
    llm/pow/f16-to-f16/batch=65539/huge: {stage: result, signature: 55f9a6739e9ba1b9, elements: 20578}
    llm/pow/f16-to-f16/batch=65539/tiny: {stage: result, signature: d04c153af1d62954, elements: 32764}
    llm/pow/bf16-to-bf16/batch=65539/codes: {stage: result, signature: 76bececb0aa2dbee, elements: 7641}
    llm/pow/bf16-to-bf16/batch=65539/integers: {stage: result, signature: ec4fa3f95bc54de8, elements: 32666}
    llm/pow/bf16-to-bf16/batch=65539/huge: {stage: result, signature: 03ac617b9c3a6c5c, elements: 32808}
    llm/pow/bf16-to-bf16/batch=65539/tiny: {stage: result, signature: e1a3f64d434ae3e6, elements: 32767}
    llm/pow/f32-to-f32/normal+transposed: {stage: result, signature: 75924a8081ee5696, elements: 13}
    llm/pow/f32-to-f32/normal+offset: {stage: result, signature: 63b8c8de326e9769, elements: 17}
    llm/pow/f32-to-f32/normal+padded: {stage: result, signature: d1816657632082da, elements: 11}
    llm/pow/f32-to-f32/normal+stepped: {stage: result, signature: b21a8938c533be14, elements: 15}
- backend: iree-cpu
  version: 3.14.0*
  reason: chlo.top_k skips NaN.
  cases:
    llm/top_k/f32-to-f32-i64/batch=14+N=300/k=8/special: {stage: result, signature: d147077e910116f2, elements: 32}
    llm/top_k/bf16-to-bf16-i64/batch=14+N=300/k=8/special: {stage: result, signature: 0290e771fd6fbd62, elements: 32}
    llm/top_k/f32-to-f32-i64/batch=1031+N=128/k=8/codes: {stage: result, signature: bc4970fdba5a80eb, elements: 6622}
    llm/top_k/f32-to-f32-i64/batch=4+N=1031/k=8/codes: {stage: result, signature: a15ac22285711f50, elements: 43}
    llm/top_k/f16-to-f16-i64/batch=1031+N=128/k=8/codes: {stage: result, signature: 18aa0df52bace102, elements: 13694}
    llm/top_k/f16-to-f16-i64/batch=4+N=1031/k=8/codes: {stage: result, signature: b8b508f8dbf3208a, elements: 34}
    llm/top_k/bf16-to-bf16-i64/batch=1031+N=128/k=8/codes: {stage: result, signature: 3fe08a6c111a2604, elements: 6220}
    llm/top_k/bf16-to-bf16-i64/batch=4+N=1031/k=8/codes: {stage: result, signature: f04e75028876a73f, elements: 51}
- backend: iree-cpu
  version: 3.14.0*
  reason: A gather along the last axis of a strided slice of it does not compile.
  cases:
    llm/shapes/gather/f16-i64-to-f16/each20-powers12-past17/exact: {stage: compile, signature: 6e45445bc09a5f07, message: f2809ce00a6377c1}
    llm/shapes/gather/bf16-i64-to-bf16/each20-powers12-past17/exact: {stage: compile, signature: a12bba0d4910fa6c, message: f2809ce00a6377c1}
- backend: iree-cpu
  version: 3.14.0*
  reason: A scatter into an argument overwrites the caller's buffer.
  cases:
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/normal: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i64-to-f32/batch=6+N=37+I=150/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/axis=0/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/axis=-1/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/axis=-1/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/along/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=+N=70001+I=5000/along/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=3x43+N=33+I=70/axis=0/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i32-to-f32/batch=3x43+N=33+I=70/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/axis=0/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/axis=-1/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/axis=-1/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/along/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=+N=70001+I=5000/along/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=3x43+N=33+I=70/axis=0/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/i32-i64-to-i32/batch=3x43+N=33+I=70/axis=0/one-index: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
    llm/scatter_add/f32-i64-to-f32/batch=1032+N=9+I=20/axis=0/integers: {stage: run, signature: 5ede55079b4b389f, message: e3b0c44298fc1c14}
- backend: iree-cpu
  version: 3.14.0*
  reason: A scatter between casts does not compile past 32 KiB, since its target is put on the stack.
  cases:
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0/integers: {stage: compile, signature: c838161056f91e51, message: 93009ba7f7fe9124}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0/one-index: {stage: compile, signature: c838161056f91e51, message: 93009ba7f7fe9124}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1/integers: {stage: compile, signature: c838161056f91e51, message: 0550d54af8d3c877}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1/one-index: {stage: compile, signature: c838161056f91e51, message: 0550d54af8d3c877}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along/integers: {stage: compile, signature: c838161056f91e51, message: 5d3aba431e7ada8e}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along/one-index: {stage: compile, signature: c838161056f91e51, message: 5d3aba431e7ada8e}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0/integers: {stage: compile, signature: c838161056f91e51, message: 73d7d3898830ec61}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0/one-index: {stage: compile, signature: c838161056f91e51, message: 73d7d3898830ec61}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1/integers: {stage: compile, signature: c838161056f91e51, message: b97c8a69a7374ce8}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1/one-index: {stage: compile, signature: c838161056f91e51, message: b97c8a69a7374ce8}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along/integers: {stage: compile, signature: c838161056f91e51, message: 021bea791f487837}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along/one-index: {stage: compile, signature: c838161056f91e51, message: 021bea791f487837}
    llm/shapes/scatter_add/bf16-i64-to-bf16/each20-powers12-past17/exact: {stage: compile, signature: 0e02e9463e7954b9, message: 4a56a57bb65897b8}
    llm/scatter_add/f16-i64-to-f16/batch=1032+N=9+I=20/axis=0/integers: {stage: compile, signature: 68e603218371a70c, message: 49e6407bb0679336}
    llm/scatter_add/bf16-i64-to-bf16/batch=1032+N=9+I=20/axis=0/integers: {stage: compile, signature: 68e603218371a70c, message: ad9ef58550f8f9d2}
- backend: iree-cpu
  version: 3.14.0*
  reason: A sort whose values are not used does not compile past 32 KiB, since they are put on the stack.
  cases:
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=6+largest=false/normal: {stage: compile, signature: 65a9fd9de4d4ef19, message: c5fbc5d9d1ebd945}
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=6+largest=false/sorted: {stage: compile, signature: 65a9fd9de4d4ef19, message: c5fbc5d9d1ebd945}
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=6+largest=false/extremes: {stage: compile, signature: 65a9fd9de4d4ef19, message: c5fbc5d9d1ebd945}
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=33+axis=0/normal: {stage: compile, signature: 65a9fd9de4d4ef19, message: 8dd967b6d262ddb4}
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=33+axis=0/sorted: {stage: compile, signature: 65a9fd9de4d4ef19, message: 8dd967b6d262ddb4}
    llm/top_k/f32-to-f32-i64/batch=2+N=32003/k=33+axis=0/extremes: {stage: compile, signature: 65a9fd9de4d4ef19, message: 8dd967b6d262ddb4}
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=6+largest=false/normal: {stage: compile, signature: 9cbe550bb965cec3, message: 1fd5d7ab73ab71dd}
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=6+largest=false/sorted: {stage: compile, signature: 9cbe550bb965cec3, message: 1fd5d7ab73ab71dd}
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=6+largest=false/extremes: {stage: compile, signature: 9cbe550bb965cec3, message: 1fd5d7ab73ab71dd}
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=33+axis=0/normal: {stage: compile, signature: 9cbe550bb965cec3, message: a5069a556216973a}
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=33+axis=0/sorted: {stage: compile, signature: 9cbe550bb965cec3, message: a5069a556216973a}
    llm/top_k/f16-to-f16-i64/batch=2+N=32003/k=33+axis=0/extremes: {stage: compile, signature: 9cbe550bb965cec3, message: a5069a556216973a}
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=6+largest=false/normal: {stage: compile, signature: 9cbe550bb965cec3, message: 0a5548d986b99894}
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=6+largest=false/sorted: {stage: compile, signature: 9cbe550bb965cec3, message: 0a5548d986b99894}
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=6+largest=false/extremes: {stage: compile, signature: 9cbe550bb965cec3, message: 0a5548d986b99894}
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=33+axis=0/normal: {stage: compile, signature: 9cbe550bb965cec3, message: 271d8d6dd8a254f3}
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=33+axis=0/sorted: {stage: compile, signature: 9cbe550bb965cec3, message: 271d8d6dd8a254f3}
    llm/top_k/bf16-to-bf16-i64/batch=2+N=32003/k=33+axis=0/extremes: {stage: compile, signature: 9cbe550bb965cec3, message: 271d8d6dd8a254f3}
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=6+largest=false/normal: {stage: compile, signature: 65a9fd9de4d4ef19, message: 59dc227077e4cd04}
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=6+largest=false/sorted: {stage: compile, signature: 65a9fd9de4d4ef19, message: 59dc227077e4cd04}
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=6+largest=false/extremes: {stage: compile, signature: 65a9fd9de4d4ef19, message: 59dc227077e4cd04}
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=33+axis=0/normal: {stage: compile, signature: 65a9fd9de4d4ef19, message: c1caa009d46f493f}
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=33+axis=0/sorted: {stage: compile, signature: 65a9fd9de4d4ef19, message: c1caa009d46f493f}
    llm/top_k/i32-to-i32-i64/batch=2+N=32003/k=33+axis=0/extremes: {stage: compile, signature: 65a9fd9de4d4ef19, message: c1caa009d46f493f}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: Attention in f16 and bf16 rounds the scale to 16 bits, and in f16 the scaled queries too, so the scores lack the precision of f32.
  cases:
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: result, signature: 4065a72aff29ed1b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: result, signature: acee6cb18eb8ac0d}
    llm/shapes/general_attention/f16-to-f16/causal/B-H-R-L-S-D=E-each9-powers9-past14/one-hot: {stage: result, signature: 9630257c3dcb3295, elements: 1}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: Attention is wrong for a head size above 128.
  cases:
    attention/plain/f32/b1-h2-kv2-l5-s9-d264-dv136/exact: {stage: result, signature: ecf3f7546f475d3d}
    attention/plain/f32/b1-h2-kv2-l5-s9-d264-dv136/real: {stage: result, signature: 8788f50de30628c8}
    attention/plain/f16/b1-h2-kv2-l5-s9-d264-dv136/exact: {stage: result, signature: 3ec275bf99e2b75b}
    attention/plain/f16/b1-h2-kv2-l5-s9-d264-dv136/real: {stage: result, signature: c077379696070709}
    attention/shapes/attention/f32-to-f32/B-H-R-L-S-D=E-E-each300-powers12-past20/exact: {stage: result, signature: 0cc8cb1abbec5fcc}
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context1025/exact: {stage: result, signature: c1555aa55bb5b4c3}
    attention/shapes/attention/bf16-to-bf16/B-H-R-L-S-D=E-E-each300-powers12-past20/exact: {stage: result, signature: c73f07057df1461c}
    attention/shapes/attention/f16-to-f16/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: {stage: result, signature: a31cdc14fd7bc857}
    attention/shapes/attention/bf16-to-bf16/H=1+R=2+D=64+E=64+scale=0.125/L-S-D=E-together3/exact: {stage: result, signature: e9a5c3ad8af55e37}
    attention/model/gemma-2-9b-tp8/attention/attention-bf16/prefill45_600-decode1_24-context300/exact: {stage: result, signature: e09276ac8c6a1f39}
    attention/model/deepseek-v3-tp8/attention/attention-bf16/prefill300-decode2-context300/exact: {stage: result, signature: e9fe6852c8d265ba}
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context17/exact: {stage: result, signature: b1bc61436703ee8b}
    attention/model/gemma-2-9b/attention/attention-bf16/decode2-context46/exact: {stage: result, signature: 05cf83344bc484fa}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: linalg.softmax in bf16 keeps its sum in bf16, so the sum of a long row stops growing.
  cases:
    math/softmax/bf16/2x66001@1/indexing: {stage: result, signature: 65e0fac0166e7b66}
    math/softmax/bf16/2x66001@1/precision: {stage: result, signature: 111f0aadb5220589}
    math/softmax/bf16/2x66001@1/extremes: {stage: result, signature: 28284245618568b6}
    math/softmax/bf16/2x66001@1/specials: {stage: result, signature: 388d7b9cfc2795d0}
    math/shapes/softmax/bf16-to-bf16/axis=-1/each300-powers16-past20-together2-ranks6/exact: {stage: result, signature: f493201f621bb517}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: Nothing that reads or writes FP6 compiles.
  cases:
    mx/constant/f32-to-e3m2: {stage: compile, signature: aa99af57404e4ea9}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: Packed FP4 does not compile unless its rows are whole vectors.
  cases:
    mx/shapes/unpack/u8-to-f32/each300-powers14-past20-together2-ranks6/exact: {stage: compile, signature: e0c8b286a9ff0537}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: Causal attention does not compile for some shapes, since vector.mask gets no i1 mask.
  cases:
    attention/shapes/attention/f32-to-f32/H=1+R=2+D=64+E=64+scale=0.125+causal/L-S-D=E-together3/exact: {stage: compile, signature: d6699eae9c296b4a}
    llm/shapes/general_attention/bf16-to-bf16/causal/B-H-R-L-S-D=E-each9-powers9-past14/one-hot: {stage: compile, signature: a99540d4ce255fb4, message: ea1934c131146a7c}
- backend: iree-cpu
  chip: x86-64-v3
  version: 3.14.0*
  reason: A scatter between casts does not compile past 32 KiB, since its target is put on the stack.
  cases:
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0/integers: {stage: compile, signature: c838161056f91e51, message: 48af422602828dcc}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=0/one-index: {stage: compile, signature: c838161056f91e51, message: 48af422602828dcc}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1/integers: {stage: compile, signature: c838161056f91e51, message: 709ae27ec8ea580f}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/axis=-1/one-index: {stage: compile, signature: c838161056f91e51, message: 709ae27ec8ea580f}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along/integers: {stage: compile, signature: c838161056f91e51, message: 4c0d1f2de663d037}
    llm/scatter_add/f16-i64-to-f16/batch=3x43+N=33+I=70/along/one-index: {stage: compile, signature: c838161056f91e51, message: 4c0d1f2de663d037}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0/integers: {stage: compile, signature: c838161056f91e51, message: 3200fc5a7dfe8216}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=0/one-index: {stage: compile, signature: c838161056f91e51, message: 3200fc5a7dfe8216}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1/integers: {stage: compile, signature: c838161056f91e51, message: af211893835bc1cb}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/axis=-1/one-index: {stage: compile, signature: c838161056f91e51, message: af211893835bc1cb}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along/integers: {stage: compile, signature: c838161056f91e51, message: e2c1ca34b8780272}
    llm/scatter_add/bf16-i64-to-bf16/batch=3x43+N=33+I=70/along/one-index: {stage: compile, signature: c838161056f91e51, message: e2c1ca34b8780272}
    llm/shapes/scatter_add/bf16-i64-to-bf16/each20-powers12-past17/exact: {stage: compile, signature: 0e02e9463e7954b9, message: c767cc35dbadb74b}
    llm/scatter_add/f16-i64-to-f16/batch=1032+N=9+I=20/axis=0/integers: {stage: compile, signature: 68e603218371a70c, message: b14fe11215df61c0}
    llm/scatter_add/bf16-i64-to-bf16/batch=1032+N=9+I=20/axis=0/integers: {stage: compile, signature: 68e603218371a70c, message: 5b64c5e46b249886}
- backend: iree-cpu
  version: 3.14.0rc20261115
  reason: A scatter into an argument overwrites the caller's buffer.
  cases:
    determinism/scatter_add/f32-to-f32/batch=3+N=64+I=2048/along=false: {stage: run, signature: 8fe07d6a93e46f76, message: e3b0c44298fc1c14}
- backend: iree-cpu
  version: 3.14.0rc20261115
  reason: asinh, acosh and atanh use the textbook logarithms. They cancel, overflow early, and acosh gives numbers for negative arguments.
  cases:
    math/unary/f32-to-f32/batch=1619/function=asinh/landmarks: {stage: result, signature: bfecaa83201f02de, elements: 1253}
    math/unary/f32-to-f32/batch=1619/function=acosh/landmarks: {stage: result, signature: 662d0a38f1d8bd43, elements: 548}
    math/unary/f32-to-f32/batch=1619/function=atanh/landmarks: {stage: result, signature: 65befcc32d91be4b, elements: 693}
- backend: iree-cpu
  version: 3.14.0rc20261115
  reason: sin and cos reduce their argument in f32. They lose accuracy near their zeros, and large arguments give any value, Inf included. sin(-0) is +0.
  cases:
    math/unary/f32-to-f32/batch=1619/function=tan/landmarks: {stage: result, signature: c1ded9811a1f00d6, elements: 1150}
    training/rope_backward/f32-i32-to-f32/T=9+H=3+F=8/frozen=frequencies/normal: {stage: result, signature: fa334c0ca75e68f3, elements: 27}
- backend: iree-cpu
  version: 3.14.0rc20261115
  reason: exp2 is off by tens of ULP for large arguments, as exp(x * ln 2) would be.
  cases:
    math/unary/f32-to-f32/batch=1619/function=exp2/landmarks: {stage: result, signature: 70cc004b60705601, elements: 14}
- backend: iree-cpu
  version: 3.14.0rc20261115
  reason: cosh overflows from 88.7 on, where the result still fits.
  cases:
    math/unary/f32-to-f32/batch=1619/function=cosh/landmarks: {stage: result, signature: 890b0f50ff7cf56a, elements: 6}
- backend: iree-cpu
  version: 3.14.0rc20261115
  reason: atan2 is off by tens of ULP, gives NaN for two infinities, and misses the sign of -0.
  cases:
    math/atan2/f32-to-f32/batch=2x259/normal: {stage: result, signature: 32a68de9e6bd3a5c, elements: 15}
    math/atan2/f32-to-f32/batch=2x259/edges: {stage: result, signature: 8b7129b7884c04b4, elements: 13}
