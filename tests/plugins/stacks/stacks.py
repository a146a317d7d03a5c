"""The stacks that lower primitives, and what each is known to lack or to get wrong."""

from dataclasses import dataclass, field, replace
from functools import cache

import pytest

from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins


@dataclass
class Stack:
    module: str
    dtypes: str = "float32 bfloat16 int32 uint32"
    options: dict = field(default_factory=dict)
    lacks: str = ""
    # Primitives that docs/findings.md lists as wrong. They need only be close, on normal inputs.
    faulty: str = ""


STACKS = {
    "numpy": Stack("numpy"),
    "torch-cpu": Stack("torch"),
    "jax-cpu": Stack("jax"),
    "iree-cpu": Stack(
        "iree.compiler", "float32 int32 uint32", faulty="sin cos tan atan sinh asinh atanh pow"
    ),
    "onnxruntime": Stack(
        "onnxruntime",
        "float32 float16 int32 uint32",
        {"opset": 26},
        lacks="expm1 log1p erfc atan2 cummax",
        faulty="max min scatter",
    ),
    "tinygrad": Stack(
        "tinygrad",
        "float32 int32",
        {"device": "PYTHON"},
        lacks="expm1 log1p erfc atan2",
        faulty="""fmod erf sin cos tan asin atan sinh tanh asinh atanh
            less_equal maximum minimum max min argmax argmin sort argsort scatter""",
    ),
}
PLUGINS = load_plugins()
DEFAULT = load_profile("default", PLUGINS)


@cache
def opened(stack):
    pytest.importorskip(STACKS[stack].module)
    backend = PLUGINS.backends[stack]()
    backend.options = replace(backend.options, **STACKS[stack].options)
    backend.open()
    return backend
