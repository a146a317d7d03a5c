cases:
  - {probe: cast, with: {source: f32, target: e5m2}}
  - {probe: cast, with: {source: e5m2, target: f32}}
  - {probe: cast-sweep, level: standard, with: {target: e5m2}}
