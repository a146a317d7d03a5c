schema: 1
extends: ocp-fp8
name: servers
description: What our inference servers rely on.
plain_overflow: [non-saturating, saturating]
saturating_overflow: [saturating]
e8m0_rounding: [up]
flush_to_zero: false
fp8_accumulator_bits: 14
ulp:
  float32: {exp: 1.5}
ulp_source: OpenCL, with a tighter exp
floors: {"accumulator/*/fraction-bits": 14}
required: ["ours/cast/*"]
instructions: {"fp8/cast/f32-to-e4m3fn/*": conversion}
