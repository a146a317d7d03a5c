# The faults of IREE 3.14 with Vulkan on an H100, for the suite fp8, with the default profile, options and seed.
schema: 1
coverage:
- backend: iree-vulkan
  chip: NVIDIA*
  ran:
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
    fp8/cast/f32-to-e4m3fn: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    fp8/cast/f32-to-e4m3fn+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    fp8/cast/f32-to-e5m2+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e4m3fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
    fp8/cast/f32-to-e4m3fnuz+no-saturate: [boundaries, shuffled, single, tail, strided, transposed]
    fp8/cast/f32-to-e5m2fnuz: [boundaries, shuffled, single, tail, strided, transposed, channels-last, broadcast, sweep]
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
expectations:
- backend: iree-vulkan
  chip: NVIDIA*
  version: 3.14.0*
  reason: The NaN code 0xff of e4m3fn decodes to -480.
  cases:
    fp8/cast/e4m3fn-to-f32/all: {stage: result, signature: cd2ae0d1949211b7, elements: 1}
    fp8/cast/e4m3fn-to-f32/shuffled: {stage: result, signature: cd2ae0d1949211b7, elements: 64}
    fp8/cast/e4m3fn-to-f32/single: {stage: result, signature: cd2ae0d1949211b7, elements: 1}
    fp8/cast/e4m3fn-to-f32/tail: {stage: result, signature: cd2ae0d1949211b7, elements: 191}
    fp8/cast/e4m3fn-to-f32/strided: {stage: result, signature: cd2ae0d1949211b7, elements: 1}
    fp8/cast/e4m3fn-to-f32/transposed: {stage: result, signature: cd2ae0d1949211b7, elements: 1}
    fp8/cast/e4m3fn-to-f32/channels-last: {stage: result, signature: cd2ae0d1949211b7, elements: 18}
    fp8/cast/e4m3fn-to-f32/broadcast: {stage: result, signature: cd2ae0d1949211b7, elements: 5}
- backend: iree-vulkan
  chip: NVIDIA*
  version: 3.14.0*
  reason: Casts between FP8 and the 16-bit formats do not compile.
  cases:
    fp8/cast/e4m3fn-to-f16/all: {stage: compile, signature: b57fe16fa481608c, message: 9b96ac412c48cc10}
    fp8/cast/e4m3fn-to-f16/shuffled: {stage: compile, signature: b57fe16fa481608c, message: 9b96ac412c48cc10}
    fp8/cast/e4m3fn-to-f16/single: {stage: compile, signature: b57fe16fa481608c, message: 9b96ac412c48cc10}
    fp8/cast/e4m3fn-to-f16/tail: {stage: compile, signature: b57fe16fa481608c, message: 9b96ac412c48cc10}
    fp8/cast/e4m3fn-to-f16/strided: {stage: compile, signature: b57fe16fa481608c, message: 9b96ac412c48cc10}
    fp8/cast/e4m3fn-to-f16/transposed: {stage: compile, signature: b57fe16fa481608c, message: 9b96ac412c48cc10}
    fp8/cast/e4m3fn-to-bf16/all: {stage: compile, signature: b57fe16fa481608c, message: a9fa6802e9363948}
    fp8/cast/e4m3fn-to-bf16/shuffled: {stage: compile, signature: b57fe16fa481608c, message: a9fa6802e9363948}
    fp8/cast/e4m3fn-to-bf16/single: {stage: compile, signature: b57fe16fa481608c, message: a9fa6802e9363948}
    fp8/cast/e4m3fn-to-bf16/tail: {stage: compile, signature: b57fe16fa481608c, message: a9fa6802e9363948}
    fp8/cast/e4m3fn-to-bf16/strided: {stage: compile, signature: b57fe16fa481608c, message: a9fa6802e9363948}
    fp8/cast/e4m3fn-to-bf16/transposed: {stage: compile, signature: b57fe16fa481608c, message: a9fa6802e9363948}
    fp8/cast/e5m2-to-f16/all: {stage: compile, signature: b57fe16fa481608c, message: 0b92d416f50ac199}
    fp8/cast/e5m2-to-f16/shuffled: {stage: compile, signature: b57fe16fa481608c, message: 0b92d416f50ac199}
    fp8/cast/e5m2-to-f16/single: {stage: compile, signature: b57fe16fa481608c, message: 0b92d416f50ac199}
    fp8/cast/e5m2-to-f16/tail: {stage: compile, signature: b57fe16fa481608c, message: 0b92d416f50ac199}
    fp8/cast/e5m2-to-f16/strided: {stage: compile, signature: b57fe16fa481608c, message: 0b92d416f50ac199}
    fp8/cast/e5m2-to-f16/transposed: {stage: compile, signature: b57fe16fa481608c, message: 0b92d416f50ac199}
    fp8/cast/e5m2-to-bf16/all: {stage: compile, signature: b57fe16fa481608c, message: 613c11b3024fd00b}
    fp8/cast/e5m2-to-bf16/shuffled: {stage: compile, signature: b57fe16fa481608c, message: 613c11b3024fd00b}
    fp8/cast/e5m2-to-bf16/single: {stage: compile, signature: b57fe16fa481608c, message: 613c11b3024fd00b}
    fp8/cast/e5m2-to-bf16/tail: {stage: compile, signature: b57fe16fa481608c, message: 613c11b3024fd00b}
    fp8/cast/e5m2-to-bf16/strided: {stage: compile, signature: b57fe16fa481608c, message: 613c11b3024fd00b}
    fp8/cast/e5m2-to-bf16/transposed: {stage: compile, signature: b57fe16fa481608c, message: 613c11b3024fd00b}
    fp8/cast/f16-to-e4m3fn/all: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn/single: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn+no-saturate/all: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn+no-saturate/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn+no-saturate/single: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn+no-saturate/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn+no-saturate/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e4m3fn+no-saturate/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: 6c1182303f7bdb28}
    fp8/cast/f16-to-e5m2/all: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2/single: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2+no-saturate/all: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2+no-saturate/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2+no-saturate/single: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2+no-saturate/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2+no-saturate/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/f16-to-e5m2+no-saturate/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: 8c9edae8be388bcb}
    fp8/cast/bf16-to-e4m3fn/all: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn/single: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn+no-saturate/all: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn+no-saturate/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn+no-saturate/single: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn+no-saturate/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn+no-saturate/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e4m3fn+no-saturate/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: c02cfad94696525d}
    fp8/cast/bf16-to-e5m2/all: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2/single: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2+no-saturate/all: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2+no-saturate/shuffled: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2+no-saturate/single: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2+no-saturate/tail: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2+no-saturate/strided: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/bf16-to-e5m2+no-saturate/transposed: {stage: compile, signature: 21f10ef86b6f80cd, message: 27b7cd90eb78ad8f}
    fp8/cast/e4m3fnuz-to-f16/all: {stage: compile, signature: 4ea70f894f7873fe, message: 9bf8bbfcb3b5ff79}
    fp8/cast/e4m3fnuz-to-f16/shuffled: {stage: compile, signature: 4ea70f894f7873fe, message: 9bf8bbfcb3b5ff79}
    fp8/cast/e4m3fnuz-to-f16/single: {stage: compile, signature: 4ea70f894f7873fe, message: 9bf8bbfcb3b5ff79}
    fp8/cast/e4m3fnuz-to-f16/tail: {stage: compile, signature: 4ea70f894f7873fe, message: 9bf8bbfcb3b5ff79}
    fp8/cast/e4m3fnuz-to-f16/strided: {stage: compile, signature: 4ea70f894f7873fe, message: 9bf8bbfcb3b5ff79}
    fp8/cast/e4m3fnuz-to-f16/transposed: {stage: compile, signature: 4ea70f894f7873fe, message: 9bf8bbfcb3b5ff79}
    fp8/cast/e4m3fnuz-to-bf16/all: {stage: compile, signature: 4ea70f894f7873fe, message: 2ec8ed39b43355d2}
    fp8/cast/e4m3fnuz-to-bf16/shuffled: {stage: compile, signature: 4ea70f894f7873fe, message: 2ec8ed39b43355d2}
    fp8/cast/e4m3fnuz-to-bf16/single: {stage: compile, signature: 4ea70f894f7873fe, message: 2ec8ed39b43355d2}
    fp8/cast/e4m3fnuz-to-bf16/tail: {stage: compile, signature: 4ea70f894f7873fe, message: 2ec8ed39b43355d2}
    fp8/cast/e4m3fnuz-to-bf16/strided: {stage: compile, signature: 4ea70f894f7873fe, message: 2ec8ed39b43355d2}
    fp8/cast/e4m3fnuz-to-bf16/transposed: {stage: compile, signature: 4ea70f894f7873fe, message: 2ec8ed39b43355d2}
    fp8/cast/e5m2fnuz-to-f16/all: {stage: compile, signature: 4ea70f894f7873fe, message: 74a779500d1ae169}
    fp8/cast/e5m2fnuz-to-f16/shuffled: {stage: compile, signature: 4ea70f894f7873fe, message: 74a779500d1ae169}
    fp8/cast/e5m2fnuz-to-f16/single: {stage: compile, signature: 4ea70f894f7873fe, message: 74a779500d1ae169}
    fp8/cast/e5m2fnuz-to-f16/tail: {stage: compile, signature: 4ea70f894f7873fe, message: 74a779500d1ae169}
    fp8/cast/e5m2fnuz-to-f16/strided: {stage: compile, signature: 4ea70f894f7873fe, message: 74a779500d1ae169}
    fp8/cast/e5m2fnuz-to-f16/transposed: {stage: compile, signature: 4ea70f894f7873fe, message: 74a779500d1ae169}
    fp8/cast/e5m2fnuz-to-bf16/all: {stage: compile, signature: 4ea70f894f7873fe, message: 71a6016e6d2e96c2}
    fp8/cast/e5m2fnuz-to-bf16/shuffled: {stage: compile, signature: 4ea70f894f7873fe, message: 71a6016e6d2e96c2}
    fp8/cast/e5m2fnuz-to-bf16/single: {stage: compile, signature: 4ea70f894f7873fe, message: 71a6016e6d2e96c2}
    fp8/cast/e5m2fnuz-to-bf16/tail: {stage: compile, signature: 4ea70f894f7873fe, message: 71a6016e6d2e96c2}
    fp8/cast/e5m2fnuz-to-bf16/strided: {stage: compile, signature: 4ea70f894f7873fe, message: 71a6016e6d2e96c2}
    fp8/cast/e5m2fnuz-to-bf16/transposed: {stage: compile, signature: 4ea70f894f7873fe, message: 71a6016e6d2e96c2}
    fp8/cast/f16-to-e4m3fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz/single: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz/tail: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz/strided: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz/transposed: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/all: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/single: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/tail: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/strided: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e4m3fnuz+no-saturate/transposed: {stage: compile, signature: a44aa7cede3131d0, message: 00c4398c35dec6ba}
    fp8/cast/f16-to-e5m2fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz/single: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz/tail: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz/strided: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz/transposed: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/all: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/single: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/tail: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/strided: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/f16-to-e5m2fnuz+no-saturate/transposed: {stage: compile, signature: a44aa7cede3131d0, message: 68ec6a41afd2f4cd}
    fp8/cast/bf16-to-e4m3fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz/single: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz/tail: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz/strided: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz/transposed: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/all: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/single: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/tail: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/strided: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e4m3fnuz+no-saturate/transposed: {stage: compile, signature: a44aa7cede3131d0, message: f3d204d70861872d}
    fp8/cast/bf16-to-e5m2fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz/single: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz/tail: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz/strided: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz/transposed: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/all: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/single: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/tail: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/strided: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/cast/bf16-to-e5m2fnuz+no-saturate/transposed: {stage: compile, signature: a44aa7cede3131d0, message: 7785c07f894a7155}
    fp8/roundtrip/f16-via-e4m3fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: aef47e55aa10d579}
    fp8/roundtrip/f16-via-e4m3fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: aef47e55aa10d579}
    fp8/roundtrip/f16-via-e5m2fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: 7d5123541c9279bd}
    fp8/roundtrip/f16-via-e5m2fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 7d5123541c9279bd}
    fp8/roundtrip/bf16-via-e4m3fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: ee6f5f84333cba2a}
    fp8/roundtrip/bf16-via-e4m3fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: ee6f5f84333cba2a}
    fp8/roundtrip/bf16-via-e5m2fnuz/all: {stage: compile, signature: a44aa7cede3131d0, message: 5e0befc27e8107d7}
    fp8/roundtrip/bf16-via-e5m2fnuz/shuffled: {stage: compile, signature: a44aa7cede3131d0, message: 5e0befc27e8107d7}
- backend: iree-vulkan
  chip: NVIDIA*
  version: 3.14.0*
  reason: In the software cast to FP8, values that round up to the smallest normal become zero.
  cases:
    fp8/cast/f32-to-e4m3fn/boundaries: {stage: result, signature: 91d15828c0cbd511, elements: 44}
    fp8/cast/f32-to-e4m3fn/shuffled: {stage: result, signature: bd539c13f52d0a8f, elements: 384}
    fp8/cast/f32-to-e4m3fn/single: {stage: result, signature: ce6343b3971bd852, elements: 2}
    fp8/cast/f32-to-e4m3fn/tail: {stage: result, signature: ce6343b3971bd852, elements: 382}
    fp8/cast/f32-to-e4m3fn/strided: {stage: result, signature: bd539c13f52d0a8f, elements: 6}
    fp8/cast/f32-to-e4m3fn/transposed: {stage: result, signature: bd539c13f52d0a8f, elements: 6}
    fp8/cast/f32-to-e4m3fn+no-saturate/boundaries: {stage: result, signature: 91d15828c0cbd511, elements: 44}
    fp8/cast/f32-to-e4m3fn+no-saturate/shuffled: {stage: result, signature: bd539c13f52d0a8f, elements: 384}
    fp8/cast/f32-to-e4m3fn+no-saturate/single: {stage: result, signature: ce6343b3971bd852, elements: 2}
    fp8/cast/f32-to-e4m3fn+no-saturate/tail: {stage: result, signature: ce6343b3971bd852, elements: 382}
    fp8/cast/f32-to-e4m3fn+no-saturate/strided: {stage: result, signature: bd539c13f52d0a8f, elements: 6}
    fp8/cast/f32-to-e4m3fn+no-saturate/transposed: {stage: result, signature: bd539c13f52d0a8f, elements: 6}
    fp8/cast/f32-to-e5m2/boundaries: {stage: result, signature: e19a167afc60a190, elements: 46}
    fp8/cast/f32-to-e5m2/shuffled: {stage: result, signature: 0e2ab16fe2aeda45, elements: 385}
    fp8/cast/f32-to-e5m2/single: {stage: result, signature: 08cf2f67ccacbba3, elements: 2}
    fp8/cast/f32-to-e5m2/tail: {stage: result, signature: 08cf2f67ccacbba3, elements: 382}
    fp8/cast/f32-to-e5m2/strided: {stage: result, signature: 0e2ab16fe2aeda45, elements: 6}
    fp8/cast/f32-to-e5m2/transposed: {stage: result, signature: 0e2ab16fe2aeda45, elements: 6}
    fp8/cast/f32-to-e5m2+no-saturate/boundaries: {stage: result, signature: e19a167afc60a190, elements: 46}
    fp8/cast/f32-to-e5m2+no-saturate/shuffled: {stage: result, signature: 0e2ab16fe2aeda45, elements: 384}
    fp8/cast/f32-to-e5m2+no-saturate/single: {stage: result, signature: 08cf2f67ccacbba3, elements: 2}
    fp8/cast/f32-to-e5m2+no-saturate/tail: {stage: result, signature: 08cf2f67ccacbba3, elements: 382}
    fp8/cast/f32-to-e5m2+no-saturate/strided: {stage: result, signature: 0e2ab16fe2aeda45, elements: 6}
    fp8/cast/f32-to-e5m2+no-saturate/transposed: {stage: result, signature: 0e2ab16fe2aeda45, elements: 7}
    fp8/cast/f32-to-e4m3fnuz/boundaries: {stage: result, signature: 3febd5c6095b07d5, elements: 44}
    fp8/cast/f32-to-e4m3fnuz/shuffled: {stage: result, signature: 183ff7940b363ddd, elements: 385}
    fp8/cast/f32-to-e4m3fnuz/single: {stage: result, signature: 0ee779871fc5162e, elements: 2}
    fp8/cast/f32-to-e4m3fnuz/tail: {stage: result, signature: 0ee779871fc5162e, elements: 382}
    fp8/cast/f32-to-e4m3fnuz/strided: {stage: result, signature: 183ff7940b363ddd, elements: 6}
    fp8/cast/f32-to-e4m3fnuz/transposed: {stage: result, signature: 183ff7940b363ddd, elements: 6}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/boundaries: {stage: result, signature: 3febd5c6095b07d5, elements: 44}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/shuffled: {stage: result, signature: 183ff7940b363ddd, elements: 384}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/single: {stage: result, signature: 0ee779871fc5162e, elements: 2}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/tail: {stage: result, signature: 0ee779871fc5162e, elements: 382}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/strided: {stage: result, signature: 183ff7940b363ddd, elements: 6}
    fp8/cast/f32-to-e4m3fnuz+no-saturate/transposed: {stage: result, signature: 183ff7940b363ddd, elements: 6}
    fp8/cast/f32-to-e5m2fnuz/boundaries: {stage: result, signature: 75419c6193e0cc14, elements: 46}
    fp8/cast/f32-to-e5m2fnuz/shuffled: {stage: result, signature: 950b37fdce481225, elements: 384}
    fp8/cast/f32-to-e5m2fnuz/single: {stage: result, signature: b50433959fc215b5, elements: 2}
    fp8/cast/f32-to-e5m2fnuz/tail: {stage: result, signature: b50433959fc215b5, elements: 382}
    fp8/cast/f32-to-e5m2fnuz/strided: {stage: result, signature: 950b37fdce481225, elements: 6}
    fp8/cast/f32-to-e5m2fnuz/transposed: {stage: result, signature: 950b37fdce481225, elements: 6}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/boundaries: {stage: result, signature: 75419c6193e0cc14, elements: 46}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/shuffled: {stage: result, signature: 950b37fdce481225, elements: 384}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/single: {stage: result, signature: b50433959fc215b5, elements: 2}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/tail: {stage: result, signature: b50433959fc215b5, elements: 382}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/strided: {stage: result, signature: 950b37fdce481225, elements: 6}
    fp8/cast/f32-to-e5m2fnuz+no-saturate/transposed: {stage: result, signature: 950b37fdce481225, elements: 6}
    fp8/cast/f32-to-e4m3fn/channels-last: {stage: result, signature: bd539c13f52d0a8f, elements: 12}
    fp8/cast/f32-to-e4m3fn/broadcast: {stage: result, signature: 07feb9f12fca2df1, elements: 10}
    fp8/cast/f32-to-e5m2/channels-last: {stage: result, signature: 0e2ab16fe2aeda45, elements: 12}
    fp8/cast/f32-to-e5m2/broadcast: {stage: result, signature: 958ba11c3968fffd, elements: 10}
    fp8/cast/f32-to-e4m3fnuz/channels-last: {stage: result, signature: 183ff7940b363ddd, elements: 12}
    fp8/cast/f32-to-e5m2fnuz/channels-last: {stage: result, signature: 950b37fdce481225, elements: 12}
    fp8/cast/f32-to-e5m2fnuz/broadcast: {stage: result, signature: e01b92fe1c73fe44, elements: 5}
    fp8/roundtrip/f32-via-e5m2/boundaries: {stage: result, signature: f980fdc82c996783, elements: 46}
    fp8/roundtrip/f32-via-e5m2/shuffled: {stage: result, signature: 025742cb010be8ac, elements: 384}
    fp8/roundtrip/f32-via-e4m3fnuz/boundaries: {stage: result, signature: a1e4cade73684d33, elements: 44}
    fp8/roundtrip/f32-via-e4m3fnuz/shuffled: {stage: result, signature: f689827464420fbe, elements: 384}
    fp8/roundtrip/f32-via-e5m2fnuz/boundaries: {stage: result, signature: 95d07965b62917bb, elements: 46}
    fp8/roundtrip/f32-via-e5m2fnuz/shuffled: {stage: result, signature: d589afd2236e0a37, elements: 384}
    fp8/cast/f32-to-e4m3fn/sweep: {stage: result, signature: 592cfc82d253091e}
    fp8/cast/f32-to-e5m2/sweep: {stage: result, signature: d448b6016a5a88e3}
    fp8/cast/f32-to-e4m3fnuz/sweep: {stage: result, signature: 796e2ed4d6207ebb}
    fp8/cast/f32-to-e5m2fnuz/sweep: {stage: result, signature: 3870850bee241850}
- backend: iree-vulkan
  chip: NVIDIA*
  version: 3.14.0*
  reason: A round trip from f16 or bf16 through FP8 is dropped.
  cases:
    fp8/roundtrip/f32-via-e4m3fn/boundaries: {stage: result, signature: 338611b896007111, elements: 66}
    fp8/roundtrip/f32-via-e4m3fn/shuffled: {stage: result, signature: 9da355ca00eb88e8, elements: 641}
    fp8/roundtrip/f16-via-e4m3fn/all: {stage: result, signature: 6a52157350299f0d, elements: 63236}
    fp8/roundtrip/f16-via-e4m3fn/shuffled: {stage: result, signature: 76908f2ed1a7f3b9, elements: 86711}
    fp8/roundtrip/f16-via-e5m2/all: {stage: result, signature: aeefd42a6eb16092, elements: 63240}
    fp8/roundtrip/f16-via-e5m2/shuffled: {stage: result, signature: b6a51b8370abb7a6, elements: 81654}
    fp8/roundtrip/bf16-via-e4m3fn/all: {stage: result, signature: 54e9f4574df3bb0b, elements: 65028}
    fp8/roundtrip/bf16-via-e4m3fn/shuffled: {stage: result, signature: bfba1b8bdf717fc0, elements: 114297}
    fp8/roundtrip/bf16-via-e5m2/all: {stage: result, signature: 2c5b6c770e15c54e, elements: 65032}
    fp8/roundtrip/bf16-via-e5m2/shuffled: {stage: result, signature: 26ddca9ab19af55d, elements: 110325}
