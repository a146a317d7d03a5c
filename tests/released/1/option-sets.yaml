schema: 1
sets:
  - {}
  - flags: --iree-opt-level=O3
    static-shapes: true
