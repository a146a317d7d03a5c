# The faults of IREE 3.14 on an H100, for the suite half, with the default profile, options and seed.
schema: 1
coverage:
- backend: iree-cuda
  chip: sm_90
  ran:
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
  shapes:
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
expectations:
- backend: iree-cuda
  chip: sm_90
  version: 3.14.0*
  reason: The rounding mode of arith.truncf is ignored.
  cases:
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
- backend: iree-cuda
  chip: sm_90
  version: 3.14.0*
  reason: A cast to bf16 with a rounding mode does not compile.
  cases:
    half/cast/f32-to-bf16+toward-zero/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: ff03e3c907e77cfb}
    half/cast/f32-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: ff03e3c907e77cfb}
    half/cast/f32-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: ff03e3c907e77cfb}
    half/cast/f32-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: ff03e3c907e77cfb}
    half/cast/f32-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: ff03e3c907e77cfb}
    half/cast/f32-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: ff03e3c907e77cfb}
    half/cast/f32-to-bf16+up/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+down/boundaries: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f32-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: bbaabb00db82e7e6}
    half/cast/f16-to-bf16+toward-zero/all: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+toward-zero/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+toward-zero/single: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+toward-zero/tail: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+toward-zero/strided: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+toward-zero/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+up/all: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+up/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+up/single: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+up/tail: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+up/strided: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+up/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+down/all: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+down/shuffled: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+down/single: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+down/tail: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+down/strided: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
    half/cast/f16-to-bf16+down/transposed: {stage: compile, signature: 452e50ff10e66d12, message: 6f0615c9503ea762}
- backend: iree-cuda
  chip: sm_90
  version: 3.14.0*
  reason: i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
