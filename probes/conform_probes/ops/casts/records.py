"""The records of the casts between float formats."""

from typing import Literal

from conform.formats import DTypeName
from conform.op import Attribute, Op
from conform_probes.ops.common import ORDINARY

OPS = [
    Op(
        "cast",
        "x: ... -> ...",
        dtypes=["float -> f16|float"],
        examples=[
            {"batch": (4, 6), "dtypes": pair}
            for narrow in ("f16", "e4m3fn", "e4m3fnuz")
            for pair in (("f32", narrow), (narrow, "f32"))
        ],
        recipes=ORDINARY,
        attributes={
            "rounding": Attribute(
                Literal["nearest-even", "toward-zero", "up", "down"], "nearest-even"
            ),
            "saturate": Attribute(bool | None, None),
        },
        description="From float to float. With `saturate` None, it is the stack's plain cast",
    ),
    Op(
        "roundtrip",
        "x: ... -> ...",
        dtypes=["float -> =|float"],
        recipes=ORDINARY,
        attributes={"via": Attribute(DTypeName, "float16")},
        description="The plain cast to the float dtype `via` and back, inside one program",
    ),
]
