schema: 1
since: 2
extends: ocp-fp8
description: >-
  The OCP formats, e4m3fn and e5m2, with any one overflow policy, as on an RX 9070 (gfx1201).
# With MODE.FP16_OVFL set, its instructions clamp a finite overflow and leave Inf non-finite.
plain_overflow: [non-saturating, saturating, saturating-finite]
saturating_overflow: [saturating, saturating-finite]
