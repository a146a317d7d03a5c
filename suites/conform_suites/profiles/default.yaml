schema: 1
description: What the specifications allow.
plain_overflow: [non-saturating, saturating, saturating-finite]
saturating_overflow: [saturating, saturating-finite]
e8m0_rounding: [nearest-even, nearest-away, toward-zero, up]
flush_to_zero: true
fp8_accumulator_bits: 13
