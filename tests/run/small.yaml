schema: 1
cases:
  - probe: cast
    with: {source: f32}
    grid:
      target: [e4m3fn, e5m2, e4m3fnuz]
  - probe: cast-sweep
    level: full
    grid:
      target: [e4m3fn, bf16]
