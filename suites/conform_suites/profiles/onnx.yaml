schema: 1
extends: default
description: ONNX's Cast from opset 24 on, which by default saturates FP8 and rounds E8M0 up.
plain_overflow: [saturating]
saturating_overflow: [saturating]
e8m0_rounding: [up]
# All four FP8 formats, with `saturate` on, off and left out.
required:
  - "fp8/cast/*"
