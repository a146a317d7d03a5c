# The faults of NumPy 2.4 on an x86-64 CPU with AVX2, at `standard`, for the default profile and seed. docs/findings.md describes them.
schema: 1
expectations:
- backend: numpy
  chip: x86-64-v3
  reason: The vector loop of log in f32 is off by up to 3.83 ULP, and the limit is 3.
  cases:
    math/shapes/log/f32-to-f32/batch=3/each300-powers16-past20-ranks6/exact: {stage: result, signature: 0896de8da983a8a9, elements: 1}
