# The known faults of IREE 3.14 on gfx90a, gfx942, gfx950 and gfx1201. docs/amd.md says which suites this covers.
schema: 1
coverage: []
expectations:
- backend: iree-hip
  version: 3.14.0*
  reason: Attention with no keys does not compile.
  cases:
    attention/plain/f32/b1-h2-kv2-l3-s0-d8/exact: {stage: compile, signature: c7b5b00a2e400ace}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: A convolution with one column of outputs does not compile if its stride leaves a remainder.
  cases:
    conv/nchw/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
    conv/nchw/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
    conv/nhwc/f32-in-f32-to-f32/n2-c1-o1-i17x3-k3x3-s1x3-p1x1-d2x1-g1/exact: {stage: compile, signature: a099c786b42b7f44}
- backend: iree-hip
  chip: gfx942
  version: 3.14.0*
  reason: Some convolutions whose stride leaves a remainder do not compile. IREE pads them by -1.
  cases:
    conv/nchw/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/bf16-in-f32-to-bf16/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/bf16-in-f32-to-bf16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/e4m3fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/e5m2fnuz-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f16-in-f32-to-f16/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n1-c3-o16-i38x37-k7x7-s2x2-p3x3-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c2-o3-i2x3-k3x1-s2x1-p4x2-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+w-channels-last: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-broadcast: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-channels-last: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-interleaved+w-interleaved: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-offset+w-offset: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-padded+w-stepped: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-stepped+w-padded: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact+x-transposed+w-transposed: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/f32-in-f32-to-f32/n3-c5-o7-i9x14-k4x4-s4x4-p0x0-d1x1-g1/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact: {stage: compile, signature: da2379ab8e1a3c44}
    conv/nhwc/i8-in-i32-to-i32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/special: {stage: compile, signature: da2379ab8e1a3c44}
- backend: iree-hip
  version: 3.14.0*
  reason: Casts between FP4 and f64 do not compile.
  cases:
    f64/cast/e2m1-to-f64/all: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/e2m1-to-f64/shuffled: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/e2m1-to-f64/single: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/e2m1-to-f64/strided: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/e2m1-to-f64/tail: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/e2m1-to-f64/transposed: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/f64-to-e2m1/boundaries: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/f64-to-e2m1/shuffled: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/f64-to-e2m1/single: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/f64-to-e2m1/strided: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/f64-to-e2m1/tail: {stage: compile, signature: 20d58d405e067c4f}
    f64/cast/f64-to-e2m1/transposed: {stage: compile, signature: 20d58d405e067c4f}
- backend: iree-hip
  version: 3.14.0*
  reason: Nothing that reads or writes FP6 at run time compiles, though the chip has the instructions.
  cases:
    f64/cast/e2m3-to-f64/all: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e2m3-to-f64/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e2m3-to-f64/single: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e2m3-to-f64/strided: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e2m3-to-f64/tail: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e2m3-to-f64/transposed: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e3m2-to-f64/all: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e3m2-to-f64/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e3m2-to-f64/single: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e3m2-to-f64/strided: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e3m2-to-f64/tail: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/e3m2-to-f64/transposed: {stage: compile, signature: da91c27f6a9243a9}
    f64/cast/f64-to-e2m3/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e3m2/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091}
    f64/cast/f64-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    f64/constant/f64-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    f64/constant/f64-to-e3m2: {stage: compile, signature: 9be4814d95f56d95}
    mx/cast/bf16-to-e2m3/all: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e3m2/all: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/e2m3-to-bf16/all: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-bf16/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-bf16/single: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-bf16/strided: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-bf16/tail: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-bf16/transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f16/all: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f16/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f16/single: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f16/strided: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f16/tail: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f16/transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f32/all: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f32/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f32/single: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f32/strided: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f32/tail: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e2m3-to-f32/transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-bf16/all: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-bf16/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-bf16/single: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-bf16/strided: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-bf16/tail: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-bf16/transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f16/all: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f16/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f16/single: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f16/strided: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f16/tail: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f16/transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f32/all: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f32/shuffled: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f32/single: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f32/strided: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f32/tail: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/e3m2-to-f32/transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/cast/f16-to-e2m3/all: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e3m2/all: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f16-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/sweep: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e2m3/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/sweep: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e3m2/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/constant/bf16-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/bf16-to-e3m2: {stage: compile, signature: c83dd6c62529afda}
    mx/constant/f16-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/f16-to-e3m2: {stage: compile, signature: 73fbb51190288eb7}
    mx/constant/f32-to-e2m3: {stage: compile, signature: 9be4814d95f56d95}
    mx/constant/f32-to-e3m2: {stage: compile, signature: 403eb93f74a4c4f3}
    mx/dequantize/e2m3-to-bf16/elements: {stage: compile, signature: 2f700f8f2f697769}
    mx/dequantize/e2m3-to-bf16/scales: {stage: compile, signature: 2f700f8f2f697769}
    mx/dequantize/e2m3-to-f32/elements: {stage: compile, signature: 2f700f8f2f697769}
    mx/dequantize/e2m3-to-f32/scales: {stage: compile, signature: 2f700f8f2f697769}
    mx/dequantize/e3m2-to-bf16/elements: {stage: compile, signature: dad43ad68797df1e}
    mx/dequantize/e3m2-to-bf16/scales: {stage: compile, signature: dad43ad68797df1e}
    mx/dequantize/e3m2-to-f32/elements: {stage: compile, signature: dad43ad68797df1e}
    mx/dequantize/e3m2-to-f32/scales: {stage: compile, signature: dad43ad68797df1e}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: 2f700f8f2f697769}
    mx/matmul/e2m3-e3m2-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: 2f700f8f2f697769}
    mx/quantize/bf16-to-e2m3/elements: {stage: compile, signature: c5fe8aff2221cd5a}
    mx/quantize/bf16-to-e2m3/ragged: {stage: compile, signature: 06e872e79be57881}
    mx/quantize/bf16-to-e2m3/scales: {stage: compile, signature: c5fe8aff2221cd5a}
    mx/quantize/bf16-to-e2m3/specials: {stage: compile, signature: c5fe8aff2221cd5a}
    mx/quantize/bf16-to-e3m2/elements: {stage: compile, signature: d0083921f3d73372}
    mx/quantize/bf16-to-e3m2/ragged: {stage: compile, signature: 39d98f4ebf176d19}
    mx/quantize/bf16-to-e3m2/scales: {stage: compile, signature: d0083921f3d73372}
    mx/quantize/bf16-to-e3m2/specials: {stage: compile, signature: d0083921f3d73372}
    mx/quantize/f32-to-e2m3/elements: {stage: compile, signature: c5fe8aff2221cd5a}
    mx/quantize/f32-to-e2m3/ragged: {stage: compile, signature: 06e872e79be57881}
    mx/quantize/f32-to-e2m3/scales: {stage: compile, signature: c5fe8aff2221cd5a}
    mx/quantize/f32-to-e2m3/specials: {stage: compile, signature: c5fe8aff2221cd5a}
    mx/quantize/f32-to-e3m2/elements: {stage: compile, signature: d0083921f3d73372}
    mx/quantize/f32-to-e3m2/ragged: {stage: compile, signature: 39d98f4ebf176d19}
    mx/quantize/f32-to-e3m2/scales: {stage: compile, signature: d0083921f3d73372}
    mx/quantize/f32-to-e3m2/specials: {stage: compile, signature: d0083921f3d73372}
    mx/roundtrip/f32-via-e2m3/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/roundtrip/f32-via-e2m3/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/roundtrip/f32-via-e3m2/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/roundtrip/f32-via-e3m2/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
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
  chip: gfx1201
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
  version: 3.14.0*
  reason: A cast from f64 to f16 with a rounding mode does not compile.
  cases:
    f64/cast/f64-to-f16+down/boundaries: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+down/shuffled: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+down/single: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+down/strided: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+down/tail: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+down/transposed: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+toward-zero/boundaries: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+toward-zero/shuffled: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+toward-zero/single: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+toward-zero/strided: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+toward-zero/tail: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+toward-zero/transposed: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+up/boundaries: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+up/shuffled: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+up/single: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+up/strided: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+up/tail: {stage: compile, signature: 1547e7fd551ad346}
    f64/cast/f64-to-f16+up/transposed: {stage: compile, signature: 1547e7fd551ad346}
- backend: iree-hip
  version: 3.14.0*
  reason: A constant cast to FP4 does not compile unless its length is whole vectors.
  cases:
    f64/constant/f64-to-e2m1: {stage: compile, signature: 375d039681a44115}
    mx/constant/bf16-to-e2m1: {stage: compile, signature: f32f3e8c16cc927d}
    mx/constant/f16-to-e2m1: {stage: compile, signature: 219535e20e8e0cdf}
    mx/constant/f32-to-e2m1: {stage: compile, signature: 47420034d8d1154b}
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
    half/cast/bf16-to-e4m3fn+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fn+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e4m3fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/bf16-to-e5m2fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fn+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e4m3fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f16-to-e5m2fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fn+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e4m3fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+down/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+down/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+down/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+down/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+down/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+down/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    half/cast/f32-to-e5m2fnuz+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
- backend: iree-hip
  version: 3.14.0*
  reason: A cast to E8M0 with a rounding mode does not compile.
  cases:
    mx/cast/bf16-to-e8m0+toward-zero/all: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+up/all: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/bf16-to-e8m0+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f32-to-e8m0+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+toward-zero/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+toward-zero/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+toward-zero/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+toward-zero/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+toward-zero/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+toward-zero/transposed: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+up/boundaries: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+up/shuffled: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+up/single: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+up/strided: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+up/tail: {stage: compile, signature: 4b54f0d6665f4091}
    mx/cast/f64-to-e8m0+up/transposed: {stage: compile, signature: 4b54f0d6665f4091}
- backend: iree-hip
  chip: gfx1201
  version: 3.14.0*
  reason: arith.scaling_extf and scaling_truncf do not compile for FP8 elements.
  cases:
    mx/dequantize/e4m3fn-to-bf16/elements: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e4m3fn-to-bf16/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e4m3fn-to-f16/elements: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e4m3fn-to-f16/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e4m3fn-to-f32/elements: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e4m3fn-to-f32/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e5m2-to-bf16/elements: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e5m2-to-bf16/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e5m2-to-f32/elements: {stage: compile, signature: da91c27f6a9243a9}
    mx/dequantize/e5m2-to-f32/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m1-n1-k32/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m129-n65-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/range-a: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/range-b: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/real: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/special: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/special-scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/subnormal: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-e5m2-in-f32-to-bf16/m19-n37-k160/wide: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m1-n1-k32/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256/exact+b-transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m128-n128-k256/real+b-transposed: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m129-n65-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/range-a: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/range-b: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/real: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/special: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/special-scales: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/subnormal: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m19-n37-k160/wide: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m3-n5-k1056/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/matmul/e4m3fn-in-f32-to-f32/m4-n4-k128/exact: {stage: compile, signature: da91c27f6a9243a9}
    mx/quantize/bf16-to-e4m3fn/elements: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e4m3fn/ragged: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e4m3fn/scales: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e4m3fn/specials: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e5m2/elements: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e5m2/ragged: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e5m2/scales: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/bf16-to-e5m2/specials: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f16-to-e4m3fn/elements: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f16-to-e4m3fn/ragged: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f16-to-e4m3fn/scales: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f16-to-e4m3fn/specials: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e4m3fn/elements: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e4m3fn/ragged: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e4m3fn/scales: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e4m3fn/specials: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e5m2/elements: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e5m2/ragged: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e5m2/scales: {stage: compile, signature: 4b54f0d6665f4091}
    mx/quantize/f32-to-e5m2/specials: {stage: compile, signature: 4b54f0d6665f4091}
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
