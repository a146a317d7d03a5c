# The faults of torch 2.11.0+cu130 on an H100, at `standard`, for the default profile, options and seed. docs/findings.md describes them.
schema: 1
expectations:
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: Casts from f64 to E8M0 go through f32, and values just above 2^-127 round up.
  cases:
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: d388d465955ba802, elements: 6861}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 710c3e84b1c09ab1, elements: 16322}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: b3408f73df52dc73, elements: 1}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 710c3e84b1c09ab1, elements: 255}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: b3408f73df52dc73, elements: 191}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 710c3e84b1c09ab1, elements: 257}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: Casts from f64 round twice, through f32.
  cases:
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: fe78d0d1808f476c, elements: 106846}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 4a27135ac4f5b865, elements: 9224}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 1dd3b767c02a867d, elements: 2}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 4a27135ac4f5b865, elements: 144}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 1dd3b767c02a867d, elements: 382}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 4a27135ac4f5b865, elements: 148}
    f64/cast/f64-to-e4m3fn/boundaries: {stage: result, signature: d3e2f88d068b1c1f, elements: 7368}
    f64/cast/f64-to-e4m3fn/shuffled: {stage: result, signature: 78966cb7de7d655c, elements: 16265}
    f64/cast/f64-to-e4m3fn/single: {stage: result, signature: e7b1ad024d0a4983, elements: 4}
    f64/cast/f64-to-e4m3fn/strided: {stage: result, signature: 78966cb7de7d655c, elements: 254}
    f64/cast/f64-to-e4m3fn/tail: {stage: result, signature: e7b1ad024d0a4983, elements: 764}
    f64/cast/f64-to-e4m3fn/transposed: {stage: result, signature: 78966cb7de7d655c, elements: 256}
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
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: The conversion of i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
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
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: cuDNN's 16-bit attention does not give zeros when all of a query's keys are masked.
  cases:
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: e0d548f7968bd46b, elements: 720}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: ae22d13571e328dc, elements: 720}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 344d151d6b658638, elements: 2176}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: f8b41b8cbc1d676f, elements: 2176}
    llm/general_attention/bf16-i32-to-bf16/B=2+H=1+R=2+L=133+S=133+D=128+E=128/causal+window=32+ragged/one-hot: {stage: result, signature: efb00a12b19bfa9c, elements: 9472}
    llm/general_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+window=9+ragged/masked-nan: {stage: result, signature: c7a773a9e43343c8, elements: 1152}
    llm/general_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+window=9+ragged/one-hot: {stage: result, signature: a1360eb273ac8166, elements: 208}
    llm/general_attention/bf16-i32-to-bf16/B=5+H=1+R=2+L=7+S=70+D=32+E=32/causal+window=9+ragged/rising-scores: {stage: result, signature: dfbc504b666a02dd, elements: 768}
    llm/general_attention/bf16-i32-to-bf16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=32+ragged/masked-nan: {stage: result, signature: 0ec9d34922dc7697, elements: 12032}
    llm/general_attention/f16-i32-to-f16/B=5+H=2+R=2+L=19+S=141+D=64+E=64/causal+window=32+ragged/masked-nan: {stage: result, signature: 2b349a35c0219f53, elements: 10752}
    llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1/masked-nan: {stage: result, signature: f13fb23b3444d619, elements: 2304}
    llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1/one-hot: {stage: result, signature: 97de164f6d3d2478, elements: 132}
    llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged/masked-nan: {stage: result, signature: 2832fe80effda7e4, elements: 4864}
    llm/paged_attention/bf16-i32-to-bf16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged/one-hot: {stage: result, signature: 64c06cc5020297cc, elements: 900}
    llm/paged_attention/f16-e4m3fn-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1/masked-nan: {stage: result, signature: 6f1a991d9a58995a, elements: 2304}
    llm/paged_attention/f16-e4m3fn-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1/one-hot: {stage: result, signature: 5d6b61350f85ab3e, elements: 36}
    llm/paged_attention/f16-e4m3fn-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged/masked-nan: {stage: result, signature: c805b6c11a994e74, elements: 6108}
    llm/paged_attention/f16-e4m3fn-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged/one-hot: {stage: result, signature: cec7c0addb35c14f, elements: 954}
    llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1/masked-nan: {stage: result, signature: 5131b5d0a2e036ee, elements: 2304}
    llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=1/one-hot: {stage: result, signature: a2806588d8a206e1, elements: 36}
    llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged/masked-nan: {stage: result, signature: 1db38fc0f5465221, elements: 5120}
    llm/paged_attention/f16-i32-to-f16/L=19+B=5+H=1+R=2+D=64+E=64+page=16+W=6+P=40/window=24+ragged/one-hot: {stage: result, signature: 02aa2bcce43b945c, elements: 1750}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: The memory-efficient f32 attention gives NaN, not Inf, for Inf among the values.
  cases:
    attention/plain/f32/b1-h2-kv2-l19-s3-d8/special: {stage: result, signature: 21f7a49ccfb4fe49, elements: 36}
    attention/plain/f32/b1-h2-kv2-l39-s263-d64/special: {stage: result, signature: 15c2290e1244a107, elements: 76}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: Masked f32 attention raises an error for keys whose rows are not aligned.
  cases:
    attention/shapes/attention/f32-bool-to-f32/H=1+D=64+E=64+operands=4/L-S-together2/exact+k-padded: {stage: run, signature: f139dfc3aea60411, message: d0de1fbe9dc88e4f}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: cuDNN's strided 1 by 1 convolution in f16 gives 0 for a negative overflow.
  cases:
    conv/nchw/f16-in-f32-to-f16/n2-c16-o32-i8x7-k1x1-s2x2-p0x0-d1x1-g1/range-a: {stage: result, signature: 9a156331ce78b7f0, elements: 16}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: sort puts a NaN whose sign bit is set below every number.
  cases:
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/codes: {stage: result, signature: 30a1d723896ee5f1, elements: 16296}
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/descending+stable/codes: {stage: result, signature: aa8342706b537d30, elements: 16304}
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/descending/codes: {stage: result, signature: 0bda085dfff859c8, elements: 16292}
    llm/sort/bf16-to-bf16-i64/batch=2+N=4099/stable/codes: {stage: result, signature: d3c2d3bbcad15db4, elements: 16315}
    llm/sort/bf16-to-bf16-i64/batch=3x5+N=19/descending+stable/codes: {stage: result, signature: 2f0ba12f3b61ed9d, elements: 38}
    llm/sort/f16-to-f16-i64/batch=2+N=4099/codes: {stage: result, signature: 4d4e8dbae56b73c3, elements: 15617}
    llm/sort/f16-to-f16-i64/batch=2+N=4099/descending+stable/codes: {stage: result, signature: a1a1d291badb4ca8, elements: 15641}
    llm/sort/f16-to-f16-i64/batch=2+N=4099/descending/codes: {stage: result, signature: ce5b60d864f3308e, elements: 15595}
    llm/sort/f16-to-f16-i64/batch=2+N=4099/stable/codes: {stage: result, signature: fd83d012a8d920f9, elements: 15627}
    llm/sort/f16-to-f16-i64/batch=3x5+N=19/descending+stable/codes: {stage: result, signature: 122bf2a3138fb5dc, elements: 38}
    llm/sort/f16-to-f16-i64/batch=3x5+N=19/stable/codes: {stage: result, signature: f5086e6c8be5d200, elements: 146}
    llm/sort/f32-to-f32-i64/batch=2+N=4099/codes: {stage: result, signature: 0fdb614bd5cf1f29, elements: 16328}
    llm/sort/f32-to-f32-i64/batch=2+N=4099/descending+stable/codes: {stage: result, signature: 214438aa9b1c9bd2, elements: 16315}
    llm/sort/f32-to-f32-i64/batch=2+N=4099/descending/codes: {stage: result, signature: a24710e97765642c, elements: 16274}
    llm/sort/f32-to-f32-i64/batch=2+N=4099/stable/codes: {stage: result, signature: 464737fba57749a9, elements: 16314}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: 16-bit cumsum keeps its running sum in 16 bits.
  cases:
    llm/cumsum/bf16-to-bf16/batch=+K=70001/axis=-1/integers: {stage: result, signature: 7aed8856f1ca61e2, elements: 46184}
    llm/cumsum/bf16-to-bf16/batch=+K=70001/axis=0/integers: {stage: result, signature: d2fc86e0760f11d5, elements: 28949}
    llm/cumsum/bf16-to-bf16/batch=7+K=1030/positive: {stage: result, signature: 9b856942ad9d3f89, elements: 3189}
    llm/cumsum/bf16-to-bf16/batch=7+K=1030/special: {stage: result, signature: 0e929c844099e049, elements: 4405}
    llm/cumsum/f16-to-f16/batch=7+K=1030/positive: {stage: result, signature: fdd83e8b8527b9a4, elements: 3640}
    llm/cumsum/f16-to-f16/batch=7+K=1030/special: {stage: result, signature: e06866ba94fbec85, elements: 1050}
    llm/shapes/cumsum/bf16-to-bf16/each20-powers12-past17/exact: {stage: result, signature: 5a0dc30fe32391e3, elements: 67}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: The GELU epilogue of _addmm_activation in f32 is about 5e-6 off.
  cases:
    llm/linear/f32-to-f32/M=136+N=520+K=16/activation=gelu-tanh/normal: {stage: result, signature: 70d4484574e42989, elements: 7}
    llm/linear/f32-to-f32/M=19+N=70+K=3/activation=gelu-tanh/normal: {stage: result, signature: 9ac68660fe68c751, elements: 151}
- backend: torch-cuda
  chip: sm_90
  version: 2.11.0*
  reason: Masked 16-bit attention on keys whose rows are not aligned gives wrong results, or a misaligned address that spoils later calls.
  run: false
  cases:
    attention/shapes/attention/bf16-bool-to-bf16/H=1+D=64+E=64+operands=4/L-S-together2/exact+k-padded: {stage: result, signature: varies}
