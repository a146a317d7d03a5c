"""JAX's native calls for the layers of vision and speech models. It has no norms or losses."""

from conform import Program
from conform_stacks.graph_source import NativeCall
from conform_stacks.native_calls import call_with, each_setting, has_one_dtype, native_call


def _conv_transpose(program: Program) -> tuple[str, str] | None:
    if program.attrs["groups"] > 1:
        return None
    steps = each_setting(program, "stride", "padding", "output_padding", "dilation")
    return "lax.conv_transpose", call_with("conv_transpose", **steps)[1]


def _pool(program: Program) -> tuple[str, str] | None:
    """`reduce_window` sums in the dtype of its input, and cannot differentiate a dilation."""
    steps = each_setting(program, "window", "stride", "dilation")
    if max(steps.pop("dilation")) > 1:
        return None
    if program.op == "avg_pool" and (
        program.attrs["ceil_mode"] or not program.attrs["count_padding"]
    ):
        return None
    planes = (x.shape[2:] for x in program.inputs + program.outputs)
    axes = zip(*planes, *steps.values(), each_setting(program, "padding")["padding"], strict=True)
    margins = tuple((p, max((count - 1) * s + k - n - p, 0)) for n, count, k, s, p in axes)
    return "lax.reduce_window", call_with(program.op, **steps, margins=margins)[1]


def _resize(program: Program) -> tuple[str, str] | None:
    """JAX's nearest is by centres, and its cubic has another kernel."""
    method = {"nearest-exact": "nearest", "linear": "linear"}.get(program.attrs["mode"])
    if not method or program.attrs["align_corners"]:
        return None
    shape = program.outputs[0].shape
    return call_with("jax.image.resize", shape=shape, method=method, antialias=False)


def _pad(program: Program) -> tuple[str, str]:
    widths = ((0, 0), (0, 0), *zip(*each_setting(program, "before", "after").values(), strict=True))
    return call_with("jnp.pad", pad_width=widths, mode=program.attrs["mode"])


def _activation(program: Program) -> tuple[str, str]:
    function = program.attrs["function"].replace("hard", "hard_")
    argument = {"leaky_relu": ", {slope}", "elu": ", {alpha}"}.get(function, "")
    return f"jax.nn.{function}", f"jax.nn.{function}({{0}}{argument})"


LAYERS: dict[str, NativeCall] = {
    "conv_transpose": _conv_transpose,
    "max_pool": _pool,
    "avg_pool": _pool,
    "resize": _resize,
    "pad": _pad,
    "activation": _activation,
    "glu": native_call("jax.nn.glu", "{0}"),
    "embedding": native_call("jnp.take", "{operands}, 0", lambda x: x.attrs["padding_index"] < 0),
    "mean": native_call("jnp.mean", "{0}, {axis}", has_one_dtype),
    "variance": native_call("jnp.var", "{0}, {axis}, ddof={correction}"),
    "dropout": lambda x: ("jax.random.bernoulli", call_with("dropout", **x.attrs)[1]),
}
