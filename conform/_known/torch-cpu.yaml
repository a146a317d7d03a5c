# The faults of torch 2.13 on an x86-64 CPU, for the default profile, options and seed. docs/findings.md describes them.
# Recorded on an AMD Zen 4, with and without AVX-512. The faults of AMX kernels are not listed.
schema: 1
expectations:
- backend: torch-cpu
  version: 2.13.0*
  reason: Casts from f64 to E8M0 go through f32, and values just above 2^-127 round up.
  cases:
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: d388d465955ba802}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 710c3e84b1c09ab1}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: b3408f73df52dc73}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 710c3e84b1c09ab1}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: b3408f73df52dc73}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 710c3e84b1c09ab1}
- backend: torch-cpu
  version: 2.13.0*
  reason: Casts from f64 round twice, through f32.
  cases:
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: fe78d0d1808f476c}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 4a27135ac4f5b865}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 1dd3b767c02a867d}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 4a27135ac4f5b865}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 1dd3b767c02a867d}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 4a27135ac4f5b865}
    f64/cast/f64-to-e4m3fn/boundaries: {stage: result, signature: 81b3be9f95730dbb}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: result, signature: 49d5d6acd6a13d41}
    f64/cast/f64-to-e4m3fn/single: {stage: result, signature: c83e43a460cc73c5}
    f64/cast/f64-to-e4m3fn/strided: {stage: result, signature: 49d5d6acd6a13d41}
    f64/cast/f64-to-e4m3fn/tail: {stage: result, signature: c83e43a460cc73c5}
    f64/cast/f64-to-e4m3fn/transposed: {stage: result, signature: 49d5d6acd6a13d41}
    f64/cast/f64-to-e4m3fnuz/boundaries: {stage: result, signature: 43ac395cfe1669f1}
    f64/cast/f64-to-e4m3fnuz/shuffled: {stage: result, signature: c849c827d820b858}
    f64/cast/f64-to-e4m3fnuz/single: {stage: result, signature: 71216d0684487ac7}
    f64/cast/f64-to-e4m3fnuz/strided: {stage: result, signature: c849c827d820b858}
    f64/cast/f64-to-e4m3fnuz/tail: {stage: result, signature: 71216d0684487ac7}
    f64/cast/f64-to-e4m3fnuz/transposed: {stage: result, signature: c849c827d820b858}
    f64/cast/f64-to-e5m2/boundaries: {stage: result, signature: 2a8d5320656f71e9}
    f64/cast/f64-to-e5m2/shuffled: {stage: result, signature: 5731f6dc1f4ec1e5}
    f64/cast/f64-to-e5m2/single: {stage: result, signature: 6251f20e2c617939}
    f64/cast/f64-to-e5m2/strided: {stage: result, signature: 5731f6dc1f4ec1e5}
    f64/cast/f64-to-e5m2/tail: {stage: result, signature: 6251f20e2c617939}
    f64/cast/f64-to-e5m2/transposed: {stage: result, signature: 5731f6dc1f4ec1e5}
    f64/cast/f64-to-e5m2fnuz/boundaries: {stage: result, signature: a00ee6883f94d5f9}
    f64/cast/f64-to-e5m2fnuz/shuffled: {stage: result, signature: 7a750c347b6d19fb}
    f64/cast/f64-to-e5m2fnuz/single: {stage: result, signature: a717f1ca01503f11}
    f64/cast/f64-to-e5m2fnuz/strided: {stage: result, signature: 7a750c347b6d19fb}
    f64/cast/f64-to-e5m2fnuz/tail: {stage: result, signature: a717f1ca01503f11}
    f64/cast/f64-to-e5m2fnuz/transposed: {stage: result, signature: 7a750c347b6d19fb}
    f64/cast/f64-to-f16/boundaries: {stage: result, signature: 94f3670f9fa6b485}
    f64/cast/f64-to-f16/shuffled: {stage: result, signature: ccbd76fa8b8d5d98}
    f64/cast/f64-to-f16/single: {stage: result, signature: f3e3afd9b44a2eb4}
    f64/cast/f64-to-f16/strided: {stage: result, signature: ccbd76fa8b8d5d98}
    f64/cast/f64-to-f16/tail: {stage: result, signature: f3e3afd9b44a2eb4}
    f64/cast/f64-to-f16/transposed: {stage: result, signature: ccbd76fa8b8d5d98}
    f64/roundtrip/f64-via-bf16/boundaries: {stage: result, signature: b7a8d2a6a0dc02fd}
    f64/roundtrip/f64-via-bf16/shuffled: {stage: result, signature: 277d1a45caf42cc6}
    f64/roundtrip/f64-via-f16/boundaries: {stage: result, signature: 2747eec967b25b08}
    f64/roundtrip/f64-via-f16/shuffled: {stage: result, signature: 20bce931fa8291f9}
- backend: torch-cpu
  version: 2.13.0*
  reason: The conversion of i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958}
- backend: torch-cpu
  version: 2.13.0*
  reason: In the cast to E8M0, values just above 2^-127 round up.
  cases:
    mx/cast/bf16-to-e8m0/all: {stage: result, signature: cb1f1fd1c6a25e99}
    mx/cast/bf16-to-e8m0/shuffled: {stage: result, signature: 641ce7269e1fe7f9}
    mx/cast/bf16-to-e8m0/single: {stage: result, signature: bac5427b1323462d}
    mx/cast/bf16-to-e8m0/strided: {stage: result, signature: 641ce7269e1fe7f9}
    mx/cast/bf16-to-e8m0/tail: {stage: result, signature: bac5427b1323462d}
    mx/cast/bf16-to-e8m0/transposed: {stage: result, signature: 641ce7269e1fe7f9}
    mx/cast/f32-to-e8m0/boundaries: {stage: result, signature: 52ac5669b90fe69b}
    mx/cast/f32-to-e8m0/shuffled: {stage: result, signature: 46ec7dc6a098192c}
    mx/cast/f32-to-e8m0/single: {stage: result, signature: e98ff791f5f550df}
    mx/cast/f32-to-e8m0/strided: {stage: result, signature: 46ec7dc6a098192c}
    mx/cast/f32-to-e8m0/sweep: {stage: result, signature: 230b1d06ebbb1ea6}
    mx/cast/f32-to-e8m0/tail: {stage: result, signature: e98ff791f5f550df}
    mx/cast/f32-to-e8m0/transposed: {stage: result, signature: 46ec7dc6a098192c}
    mx/roundtrip/f32-via-e8m0/boundaries: {stage: result, signature: 720f5183d25192a7}
    mx/roundtrip/f32-via-e8m0/shuffled: {stage: result, signature: 1db07fb9449817a5}
- backend: torch-cpu
  version: 2.13.0*
  reason: The vector loop of sinh overflows early.
  cases:
    math/sinh/bf16/body: {stage: result, signature: 05d9734f6c6b4f3c}
    math/sinh/bf16/transposed: {stage: result, signature: 05d9734f6c6b4f3c}
    math/sinh/f32/body: {stage: result, signature: 64243ea942ecc830}
    math/sinh/f32/lanes: {stage: result, signature: 9edd1ce338452425}
    math/sinh/f32/transposed: {stage: result, signature: 3048e982e95f5efd}
- backend: torch-cpu
  chip: avx2
  version: 2.13.0*
  reason: The vector loop of sinh overflows early.
  cases:
    math/sinh/bf16/lanes: {stage: result, signature: 05d9734f6c6b4f3c}
- backend: torch-cpu
  version: 2.13.0*
  reason: The vector loop of fmod gives NaN where the quotient overflows.
  cases:
    math/fmod/bf16/body: {stage: result, signature: 3e86df1624c414ab}
    math/fmod/bf16/lanes: {stage: result, signature: 2c12102b71cce50e}
    math/fmod/f32/body: {stage: result, signature: 5aa6d9ebe4b13777}
    math/fmod/f32/lanes: {stage: result, signature: c6dc7a6c62d3ae3b}
- backend: torch-cpu
  version: 2.13.0*
  reason: The scalar loop of rsqrt in f16 and bf16 is off by more than 1 ULP.
  cases:
    math/rsqrt/bf16/lanes: {stage: result, signature: 2cc5a60657a11172}
    math/rsqrt/bf16/short: {stage: result, signature: 94c798e131fdd71e}
    math/rsqrt/bf16/short-bulk: {stage: result, signature: a33c750d694847b2}
    math/rsqrt/bf16/sliced: {stage: result, signature: caec7c2b1de3e71d}
    math/rsqrt/f16/lanes: {stage: result, signature: a3d34b202c0836da}
    math/rsqrt/f16/short: {stage: result, signature: a3d34b202c0836da}
    math/rsqrt/f16/short-bulk: {stage: result, signature: 5b5196c0d37f237b}
    math/rsqrt/f16/sliced: {stage: result, signature: 5d71daa28f85a0c2}
    math/shapes/rsqrt/f16-to-f16/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: c4c637bb9256502f}
    math/shapes/rsqrt/bf16-to-bf16/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: 4a8b6b888429f5ad}
- backend: torch-cpu
  version: 2.13.0*
  reason: erf in f16 and bf16 loses small arguments.
  cases:
    math/erf/bf16/body: {stage: result, signature: 97ec16f016926f23}
    math/erf/bf16/lanes: {stage: result, signature: c1971dae3a1e1d7d}
    math/erf/bf16/short: {stage: result, signature: 8b4367bfdc2eab50}
    math/erf/bf16/short-bulk: {stage: result, signature: 97ec16f016926f23}
    math/erf/bf16/sliced: {stage: result, signature: dd4a9207c53467cc}
    math/erf/bf16/transposed: {stage: result, signature: 4520cb00e90a3841}
    math/erf/f16/body: {stage: result, signature: 93dfcd563f6ed491}
    math/erf/f16/short-bulk: {stage: result, signature: 93dfcd563f6ed491}
- backend: torch-cpu
  version: 2.13.0*
  reason: Causal attention gives NaN for a scale of zero or less.
  cases:
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=-0.5/exact: {stage: result, signature: ef8a4788751a6e59}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=-0.5/real: {stage: result, signature: ef8a4788751a6e59}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0/exact: {stage: result, signature: ef8a4788751a6e59}
    attention/causal/f32/b1-h2-kv2-l7-s11-d16-scale=0/real: {stage: result, signature: ef8a4788751a6e59}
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
    attention/plain/f32/b1-h2-kv2-l19-s3-d8/special: {stage: result, signature: 984549c7bc0d1724}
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
  reason: log_softmax over the last axis rounds its sum, and that sum's logarithm, to the 16-bit input type.
  cases:
    llm/log_softmax/f16-to-f16/batch=14+K=300/normal: {stage: result, signature: c6427dd54db658f1, elements: 476}
    llm/log_softmax/f16-to-f16/batch=14+K=300/opposite: {stage: result, signature: 307f609c1962083c, elements: 735}
    llm/log_softmax/f16-to-f16/batch=14+K=300/huge: {stage: result, signature: ba0a29b9fe5a9787, elements: 3}
    llm/log_softmax/f16-to-f16/batch=14+K=300/masked: {stage: result, signature: ded58ce2e0846ff1, elements: 267}
    llm/log_softmax/f16-to-f16/batch=14+K=300/special: {stage: result, signature: baf4208fb75b5c2e, elements: 390}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/normal: {stage: result, signature: 2f4aae5f1f13d980, elements: 618}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/opposite: {stage: result, signature: 28735aac8492e7cf, elements: 933}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/huge: {stage: result, signature: 6fbf1cb759901350, elements: 7}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/masked: {stage: result, signature: 960eb2deefc20955, elements: 361}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/special: {stage: result, signature: 48d03b8a1b1b1e14, elements: 378}
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=-1/normal: {stage: result, signature: 961ebd549f61ae48, elements: 2786}
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=-1/positive: {stage: result, signature: 50e61c3ec4705a45, elements: 3589}
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=-1/offset: {stage: result, signature: 4ac209da40cb7cfc, elements: 1067}
    llm/log_softmax/f16-to-f16/batch=3x5+K=1030/axis=-1/masked: {stage: result, signature: f2655fe00d75afc8, elements: 1442}
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=-1/positive: {stage: result, signature: fd50faa109a5ff7b, elements: 256512}
    llm/log_softmax/f16-to-f16/batch=2+K=128256/axis=-1/masked: {stage: result, signature: d95e4a33156916ad, elements: 1158}
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=-1/normal: {stage: result, signature: 409e1eae9e05888c, elements: 3108}
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=-1/positive: {stage: result, signature: 7e26ceeb01010944, elements: 3908}
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=-1/offset: {stage: result, signature: 7f8bc756dc3e5b2b, elements: 992}
    llm/log_softmax/bf16-to-bf16/batch=3x5+K=1030/axis=-1/masked: {stage: result, signature: 7ed6f58f19aa110b, elements: 1626}
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=-1/normal: {stage: result, signature: c417be40ecfcf6ac, elements: 16769}
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=-1/positive: {stage: result, signature: a8c06027197d1049, elements: 83285}
    llm/log_softmax/bf16-to-bf16/batch=2+K=128256/axis=-1/masked: {stage: result, signature: 01e770e8602654ec, elements: 758}
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: {stage: result, signature: 7e95ece6c3592d72, elements: 1}
    llm/shapes/log_softmax/bf16-to-bf16/each300-powers14-past20-together2-ranks6/outlier: {stage: result, signature: 9c5446a94367da42, elements: 1}
    llm/shapes/log_softmax/f16-to-f16/each20-powers14-past17/outlier: {stage: result, signature: 0028a1111f6c35f5, elements: 1}
    llm/log_softmax/f16-to-f16/normal+pitched: {stage: result, signature: 899ba50672a7b1dd, elements: 15}
    llm/log_softmax/bf16-to-bf16/normal+pitched: {stage: result, signature: 651b3144af9328dc, elements: 25}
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
