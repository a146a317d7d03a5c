schema: 1
coverage:
- backend: acme
  chip: x86_64
  ran:
    ours/cast/e5m2-to-f32: [all, shuffled, single, tail, strided, transposed]
    ours/shapes/softmax/f32-to-f32/K-each12-powers4: [exact]
    ours/shapes/matmul/f32-to-f32/K-each12-powers4: [exact]
    ours/gelu/bf16-to-bf16/batch=8: [normal]
expectations:
- backend: acme
  chip: x86_64
  version: 0.7.0
  reason: A known fault.
  expires: 2099-01-01
  cases:
    ours/shapes/matmul/f32-to-f32/K-each12-powers4/exact: {stage: crash, signature: 93955f96e1bbc9f0, message: e3b0c44298fc1c14}
- backend: acme
  chip: x86_64
  version: 0.7.0
  reason: A known fault.
  expires: 2099-01-01
  cases:
    ours/gelu/bf16-to-bf16/batch=8/normal: {stage: result, signature: 02e7cb5b42439487, elements: 8}
