schema: 1
extends: default
description: The FNUZ formats, e4m3fnuz and e5m2fnuz, as on gfx942, with any one overflow policy.
# The plain casts from and to float32, float16 and bfloat16.
required:
  - "fp8/cast/*-to-*fnuz/*"
  - "fp8/cast/*fnuz-to-*"
