"""The record of plain attention."""

from conform import Op
from conform._formulas.attention import attention
from conform_probes.ops.attention.inputs import RECIPES

OPS = [
    Op(
        "attention",
        "q: B H*R L D, k: B H S D, v: B H S E, mask?: B H*R L S -> B H*R L E",
        attention,
        dtypes=["float, =|float, =1|float, bool -> =|float"],
        examples=[{"B": 1, "H": 2, "R": 1, "L": 3, "S": 5, "D": 16, "E": 16, "scale": 0.25}],
        recipes=RECIPES,
        native_only=True,
        description="The mask keeps where it is True. With `causal`, query i sees keys 0 to i",
    ),
]
