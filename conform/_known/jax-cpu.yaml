# The faults of JAX 0.10.2 on an x86-64 CPU with AVX2, for the default profile, options and seed. docs/findings.md describes them.
# They cover the `quick` level, and edition 1 at `standard` too.
schema: 1
expectations:
- backend: jax-cpu
  version: 0.10.2
  reason: Under jit, f16 attention asks for a dot algorithm that the CPU lacks.
  cases:
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal-masked/f16/b2-h2-kv2-l21-s35-d16-scale=1/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h1-kv1-l261-s261-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/huge: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/large: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/masked-nan: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b1-h6-kv2-l37-s70-d24-scale=0.3/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h2-kv1-l45-s13-d16/real+q-interleaved+k-interleaved+v-interleaved: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h4-kv2-l515-s1031-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h8-kv2-l1-s300-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/causal/f16/b2-h8-kv2-l1-s300-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l256-s512-d128/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l256-s512-d128/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l3-s8200-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l3-s8200-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h2-kv2-l9-s600-d16/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h4-kv1-l130-s127-d80/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b1-h4-kv1-l130-s127-d80/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/huge: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/large: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/masked-nan: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/offset: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-broadcast+v-broadcast: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+k-transposed: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-broadcast: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+mask-per-batch: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-interleaved+k-interleaved+v-interleaved: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-padded+k-stepped+v-offset+mask-padded: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-stepped+k-padded+v-pitched+mask-stepped: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+q-transposed+mask-transposed: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/real+v-transposed: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h4-kv2-l19-s141-d32/special: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/masked/f16/b2-h8-kv2-l1-s600-d64-scale=0.3/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/sink: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h1-kv1-l38-s2101-d8/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/exact+8-times: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l128-s128-d128/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/huge: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/large: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/offset: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b1-h2-kv2-l39-s263-d64/special: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h4-kv2-l515-s1031-d64/slopes: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/level: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s2101-d8/sink: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s300-d64/exact: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/plain/f16/b2-h8-kv2-l1-s300-d64/real: {stage: compile, signature: 6b6fba5b11cb1ad9, message: 88f805ff1089e40b}
    attention/shapes/attention/f16-to-f16/R-L-S-D=E-each4-powers9/exact: {stage: compile, signature: f43daa48107d8992, message: 88f805ff1089e40b}
- backend: jax-cpu
  version: 0.10.2
  reason: A query with no key gets the mean of the values, not zeros.
  cases:
    attention/causal-masked/bf16/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 8ea0cd1fd795ea73, elements: 720}
    attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows: {stage: result, signature: 8498297d4fb7fc69, elements: 720}
    attention/masked/bf16/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 429296977837b2fd, elements: 2176}
    attention/masked/f32/b2-h4-kv2-l19-s141-d32/empty-rows: {stage: result, signature: 075dfb182db7fb43, elements: 2176}
- backend: jax-cpu
  version: 0.10.2
  reason: In casts from f64 to E8M0, the smallest values give NaN, and those just above 2^-127 round up.
  cases:
    f64/cast/f64-to-e8m0/boundaries: {stage: result, signature: e78aa6ff663fcf7f, elements: 9162}
    f64/cast/f64-to-e8m0/shuffled: {stage: result, signature: 083a6639addc481d, elements: 17154}
    f64/cast/f64-to-e8m0/single: {stage: result, signature: ad7d0ae4dad6c7e3, elements: 2}
    f64/cast/f64-to-e8m0/strided: {stage: result, signature: 083a6639addc481d, elements: 268}
    f64/cast/f64-to-e8m0/tail: {stage: result, signature: ad7d0ae4dad6c7e3, elements: 382}
    f64/cast/f64-to-e8m0/transposed: {stage: result, signature: 083a6639addc481d, elements: 272}
    f64/constant/f64-to-e8m0: {stage: result, signature: 8f98e6ba633eee4b, elements: 2}
- backend: jax-cpu
  version: 0.10.2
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
    mx/constant/bf16-to-e8m0: {stage: result, signature: 641ce7269e1fe7f9, elements: 6}
    mx/constant/f32-to-e8m0: {stage: result, signature: 46ec7dc6a098192c, elements: 22}
    mx/roundtrip/f32-via-e8m0/boundaries: {stage: result, signature: 720f5183d25192a7, elements: 41}
    mx/roundtrip/f32-via-e8m0/shuffled: {stage: result, signature: 1db07fb9449817a5, elements: 1408}
- backend: jax-cpu
  version: 0.10.2
  reason: Casts from f64 to bf16 round twice, through f32, and flush subnormals.
  cases:
    f64/cast/f64-to-bf16/boundaries: {stage: result, signature: 3be2fb2e8d2d417e, elements: 108508}
    f64/cast/f64-to-bf16/shuffled: {stage: result, signature: 52081325baf7b034, elements: 16268}
    f64/cast/f64-to-bf16/single: {stage: result, signature: 226beccec4d2be0c, elements: 10}
    f64/cast/f64-to-bf16/strided: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/cast/f64-to-bf16/tail: {stage: result, signature: 226beccec4d2be0c, elements: 1910}
    f64/cast/f64-to-bf16/transposed: {stage: result, signature: 52081325baf7b034, elements: 259}
    f64/constant/f64-to-bf16: {stage: result, signature: 52081325baf7b034, elements: 254}
    f64/roundtrip/f64-via-bf16/boundaries: {stage: result, signature: c767e12fec726a39, elements: 108508}
    f64/roundtrip/f64-via-bf16/shuffled: {stage: result, signature: 856050b74047ba4b, elements: 16266}
- backend: jax-cpu
  version: 0.10.2
  reason: Casts from f64 to f16 round twice, through f32.
  cases:
    f64/cast/f64-to-f16/boundaries: {stage: result, signature: 94f3670f9fa6b485, elements: 106854}
    f64/cast/f64-to-f16/shuffled: {stage: result, signature: ccbd76fa8b8d5d98, elements: 9607}
    f64/cast/f64-to-f16/single: {stage: result, signature: f3e3afd9b44a2eb4, elements: 2}
    f64/cast/f64-to-f16/strided: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/cast/f64-to-f16/tail: {stage: result, signature: f3e3afd9b44a2eb4, elements: 382}
    f64/cast/f64-to-f16/transposed: {stage: result, signature: ccbd76fa8b8d5d98, elements: 151}
    f64/constant/f64-to-f16: {stage: result, signature: ccbd76fa8b8d5d98, elements: 150}
    f64/roundtrip/f64-via-f16/boundaries: {stage: result, signature: 2747eec967b25b08, elements: 106854}
    f64/roundtrip/f64-via-f16/shuffled: {stage: result, signature: 20bce931fa8291f9, elements: 9607}
- backend: jax-cpu
  version: 0.10.2
  reason: Casts between f64 and f32 or bf16 flush subnormals.
  cases:
    f64/cast/f32-to-f64/boundaries: {stage: result, signature: b7a36085186ab686, elements: 628}
    f64/cast/f32-to-f64/shuffled: {stage: result, signature: 849ebd780b5cfe11, elements: 8582}
    f64/cast/f32-to-f64/single: {stage: result, signature: ee4bb3a67c9a07ca, elements: 6}
    f64/cast/f32-to-f64/strided: {stage: result, signature: 849ebd780b5cfe11, elements: 134}
    f64/cast/f32-to-f64/tail: {stage: result, signature: ee4bb3a67c9a07ca, elements: 1146}
    f64/cast/f32-to-f64/transposed: {stage: result, signature: 849ebd780b5cfe11, elements: 135}
    f64/cast/f64-to-f32/boundaries: {stage: result, signature: ef9d201ff57485c4, elements: 760}
    f64/cast/f64-to-f32/shuffled: {stage: result, signature: 588dd11b61481e2d, elements: 20871}
    f64/cast/f64-to-f32/single: {stage: result, signature: 9fb7e424e1bafaa0, elements: 8}
    f64/cast/f64-to-f32/strided: {stage: result, signature: 588dd11b61481e2d, elements: 326}
    f64/cast/f64-to-f32/tail: {stage: result, signature: 9fb7e424e1bafaa0, elements: 1528}
    f64/cast/f64-to-f32/transposed: {stage: result, signature: 588dd11b61481e2d, elements: 327}
    f64/constant/f64-to-f32: {stage: result, signature: 588dd11b61481e2d, elements: 326}
    f64/roundtrip/f64-via-f32/boundaries: {stage: result, signature: 29887384a4a376f3, elements: 760}
    f64/roundtrip/f64-via-f32/shuffled: {stage: result, signature: 7541f593aba02911, elements: 20870}
    half/cast/bf16-to-f64/all: {stage: result, signature: eb06810e7841469d, elements: 254}
    half/cast/bf16-to-f64/shuffled: {stage: result, signature: 69eb60e8ecaa4e99, elements: 2437}
    half/cast/bf16-to-f64/single: {stage: result, signature: 47818d3b3f906f88, elements: 6}
    half/cast/bf16-to-f64/strided: {stage: result, signature: 69eb60e8ecaa4e99, elements: 38}
    half/cast/bf16-to-f64/tail: {stage: result, signature: 47818d3b3f906f88, elements: 1146}
    half/cast/bf16-to-f64/transposed: {stage: result, signature: 69eb60e8ecaa4e99, elements: 39}
- backend: jax-cpu
  version: 0.10.2
  reason: i32 to bf16 rounds twice, through f32.
  cases:
    half/convert/i32-to-bf16/body: {stage: result, signature: dbdaaa2fab32a255, elements: 179}
    half/convert/i32-to-bf16/short: {stage: result, signature: 801819b4cc71ebcf, elements: 12}
    half/convert/i32-to-bf16/sliced: {stage: result, signature: 726af6c085397958, elements: 11}
- backend: jax-cpu
  version: 0.10.2
  reason: exp is 4.6 ULP off just below overflow.
  cases:
    math/exp/f32/body: {stage: result, signature: 976d97e77814611d, elements: 66}
    math/exp/f32/lanes: {stage: result, signature: 2bf6386e06cbc112, elements: 21}
    math/exp/f32/sliced: {stage: result, signature: 2bf6386e06cbc112, elements: 5}
    math/exp/f32/transposed: {stage: result, signature: 2bf6386e06cbc112, elements: 4}
- backend: jax-cpu
  version: 0.10.2
  reason: In a short tensor, log of any subnormal is -103.97.
  cases:
    math/log/f32/short: {stage: result, signature: f3aabbf75407ef37, elements: 26}
    math/log/f32/short-bulk: {stage: result, signature: ceed909807b84a83, elements: 74}
- backend: jax-cpu
  version: 0.10.2
  reason: sinh loses accuracy for large arguments, and overflows early.
  cases:
    math/sinh/f32/body: {stage: result, signature: 5665d6bee7032858, elements: 20572}
    math/sinh/f32/lanes: {stage: result, signature: bfdeb319b89f1a97, elements: 2903}
    math/sinh/f32/short: {stage: result, signature: 23a8dc4753f87e63, elements: 128}
    math/sinh/f32/short-bulk: {stage: result, signature: 2d49751334e8fb74, elements: 10254}
    math/sinh/f32/sliced: {stage: result, signature: 6d4e896af43c8793, elements: 600}
    math/sinh/f32/transposed: {stage: result, signature: 4db1c61fe5b410cb, elements: 645}
- backend: jax-cpu
  version: 0.10.2
  reason: max loses NaN in all but small tensors.
  cases:
    math/max/bf16/2x4x1024@-1/specials: {stage: result, signature: 4e03c129afa037ad, elements: 16}
    math/max/bf16/2x66001@1/specials: {stage: result, signature: 45b2e934c9e3634f, elements: 1}
    math/max/bf16/3x1031x2x8@-3/specials: {stage: result, signature: d8b1f4a2eb7ae9ee, elements: 18}
    math/max/bf16/4099x5@0/specials: {stage: result, signature: 96e86d2fb2eb482f, elements: 4}
    math/max/bf16/67x131@1/specials: {stage: result, signature: feb6eb936cfaa9d9, elements: 67}
    math/max/f16/2x4x1024@-1/specials: {stage: result, signature: d8426593b840ff1d, elements: 16}
    math/max/f16/2x66001@1/specials: {stage: result, signature: a3dd718dde10d0db, elements: 1}
    math/max/f16/3x1031x2x8@-3/specials: {stage: result, signature: bd042b89a40a55c7, elements: 18}
    math/max/f16/4099x5@0/specials: {stage: result, signature: 5fc4a54422df7eaf, elements: 4}
    math/max/f16/67x131@1/specials: {stage: result, signature: 8569a2430204db8e, elements: 67}
    math/max/f32/2x4x1024@-1/specials: {stage: result, signature: 6bdfaf039faf5b59, elements: 42}
    math/max/f32/2x66001@1/specials: {stage: result, signature: a80bb811edf7e656, elements: 2}
    math/max/f32/3x1031x2x8@-3/specials: {stage: result, signature: cfe2cc5f0b27002a, elements: 47}
    math/max/f32/4099x5@0/specials: {stage: result, signature: 5f86367dd7bae6a2, elements: 9}
    math/max/f32/65600x2@1/specials: {stage: result, signature: 3dc1d7f6c515e4ab, elements: 21866}
    math/max/f32/67x131@1/specials: {stage: result, signature: a536f5a6f432e88a, elements: 178}
- backend: jax-cpu
  version: 0.10.2
  reason: jax.nn rounds each step of gelu, silu and log_softmax to 16 bits.
  cases:
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=none/ramp: {stage: result, signature: a4110eaf8bb8de72, elements: 229}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=none/special: {stage: result, signature: 8c8c208122e60922, elements: 890}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=tanh/ramp: {stage: result, signature: 49694b918d994e04, elements: 434}
    llm/gelu/bf16-to-bf16/batch=14x259/approximate=tanh/special: {stage: result, signature: 3373736d14980e3f, elements: 1414}
    llm/gelu/bf16-to-bf16/batch=65539/approximate=none/codes: {stage: result, signature: a512b47ce9dc9501, elements: 735}
    llm/gelu/bf16-to-bf16/batch=65539/approximate=tanh/codes: {stage: result, signature: a9d56976532a466b, elements: 991}
    llm/gelu/f16-to-f16/batch=65539/approximate=none/codes: {stage: result, signature: e1c9c27bc565cb5d, elements: 9308}
    llm/gelu/f16-to-f16/batch=65539/approximate=tanh/codes: {stage: result, signature: 12066da00db552da, elements: 10634}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/huge: {stage: result, signature: ca2961ddaa3bf256, elements: 127}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/masked: {stage: result, signature: b517fff817b94f73, elements: 637}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/normal: {stage: result, signature: 985094e855d7cbbc, elements: 1021}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/opposite: {stage: result, signature: 28735aac8492e7cf, elements: 933}
    llm/log_softmax/bf16-to-bf16/batch=14+K=300/special: {stage: result, signature: da9a5cb2c5d611b0, elements: 712}
    llm/log_softmax/f16-to-f16/batch=14+K=300/huge: {stage: result, signature: b58293c197d00d3c, elements: 92}
    llm/log_softmax/f16-to-f16/batch=14+K=300/masked: {stage: result, signature: a7735d56a0f39b19, elements: 496}
    llm/log_softmax/f16-to-f16/batch=14+K=300/normal: {stage: result, signature: 5e8f297dbce404cf, elements: 999}
    llm/log_softmax/f16-to-f16/batch=14+K=300/opposite: {stage: result, signature: 307f609c1962083c, elements: 735}
    llm/log_softmax/f16-to-f16/batch=14+K=300/special: {stage: result, signature: c0ac450d2622e230, elements: 678}
    llm/shapes/log_softmax/bf16-to-bf16/K-each4-powers12/outlier: {stage: result, signature: 421bef618936495e, elements: 5}
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259/normal: {stage: result, signature: e9c87acc2a63b230, elements: 220}
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259/ramp: {stage: result, signature: 30321d0625ee6c70, elements: 102}
    llm/silu_and_mul/bf16-to-bf16/batch=14+N=259/special: {stage: result, signature: 9bc66d862d09c6bf, elements: 223}
    llm/silu_and_mul/f16-to-f16/batch=14+N=259/normal: {stage: result, signature: 75eef8e87be63210, elements: 184}
    llm/silu_and_mul/f16-to-f16/batch=14+N=259/ramp: {stage: result, signature: 47cf307ccc9dba14, elements: 254}
    llm/silu_and_mul/f16-to-f16/batch=14+N=259/special: {stage: result, signature: f4a56cb8a4441085, elements: 208}
- backend: jax-cpu
  version: 0.10.2
  reason: cumsum keeps its running sums in 16 bits.
  cases:
    llm/cumsum/bf16-to-bf16/batch=7+K=1030/positive: {stage: result, signature: 88ea363121a8e31e, elements: 3221}
    llm/cumsum/bf16-to-bf16/batch=7+K=1030/special: {stage: result, signature: ff4fe4141c1c1b61, elements: 3506}
    llm/cumsum/f16-to-f16/batch=7+K=1030/positive: {stage: result, signature: b0a7486ea7b7f736, elements: 3740}
    llm/cumsum/f16-to-f16/batch=7+K=1030/special: {stage: result, signature: d5f247926a5bafaa, elements: 2530}
- backend: jax-cpu
  version: 0.10.2
  reason: ragged_dot multiplies by zero to leave a group out, so NaN in an unused group reaches every row.
  cases:
    llm/grouped_matmul/bf16-i32-to-bf16/G=8+M=45+N=32+K=128/garbage: {stage: result, signature: ff33322c7be14108, elements: 1440}
    llm/grouped_matmul/f16-i32-to-f16/G=8+M=45+N=32+K=128/garbage: {stage: result, signature: ceb99ad6d5644cf6, elements: 1440}
    llm/grouped_matmul/f32-i32-to-f32/G=8+M=45+N=32+K=128/garbage: {stage: result, signature: 57e09d24e55a2fa9, elements: 1440}
