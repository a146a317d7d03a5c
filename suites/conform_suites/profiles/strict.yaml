schema: 1
extends: default
description: No flush-to-zero, and FP8 products are summed at the accumulator's full precision.
allowances: []
flush_to_zero: false
fp8_accumulator_bits: 23
