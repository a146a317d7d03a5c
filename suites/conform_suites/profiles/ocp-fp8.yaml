schema: 1
extends: default
description: The OCP formats, e4m3fn and e5m2, with one of the two overflow modes of OCP OFP8.
plain_overflow: [non-saturating, saturating]
saturating_overflow: [saturating]
# The plain casts from and to float32, float16 and bfloat16.
required:
  - "fp8/cast/*-to-e4m3fn/*"
  - "fp8/cast/*-to-e5m2/*"
  - "fp8/cast/e4m3fn-to-*"
  - "fp8/cast/e5m2-to-*"
