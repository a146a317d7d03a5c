schema: 1
expectations:
- backend: torch-cpu
  chip: avx512
  version: 2.13.0
  reason: i32 to bf16 rounds twice.
  options: {compile: false}
  expires: 2999-12-31
  cases:
    ours/convert/i32-to-bf16/body: {stage: result, signature: faba7a59066308ae}
    ours/convert/i32-to-bf16/short: {stage: result, signature: d0e620409253dd89}
    ours/convert/i32-to-bf16/sliced: {stage: result, signature: c988e4aaad2095c5}
