schema: 1
description: A cast, a graph, and families of shapes.
cases:
  - {probe: cast, with: {source: e5m2, target: f32}}
  - {probe: shapes, with: {op: softmax, dtypes: f32, axes: [K], each: 12, powers: 4}}
  - {probe: shapes, with: {op: matmul, dtypes: f32 to f32, axes: [K], each: 12, powers: 4}}
  - {probe: op, with: {op: gelu, dtypes: bf16, sizes: {batch: [8]}, values: normal}}
