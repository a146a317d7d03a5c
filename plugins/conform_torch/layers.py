"""torch's native calls for the layers of vision and speech models, and for losses."""

from conform import Program
from conform_stacks.graph_source import NativeCall
from conform_stacks.native_calls import call_with, each_setting, has_one_dtype, native_call


def _ranked(name: str, arguments: str) -> NativeCall:
    """A function of `torch.nn.functional` with the number of spatial axes in its name."""
    return lambda program: native_call(f"functional.{name.format(**program.attrs)}d", arguments)(
        program
    )


def _activation(program: Program) -> tuple[str, str]:
    function = program.attrs["function"].replace("log_", "log")
    argument = {"leaky_relu": ", {slope}", "elu": ", {alpha}"}.get(function, "")
    return f"functional.{function}", f"functional.{function}({{0}}{argument})"


def _resize(program: Program) -> tuple[str, str]:
    mode, rank = program.attrs["mode"], program.attrs["rank"]
    corners = None if mode.startswith("nearest") else program.attrs["align_corners"]
    mode = mode if corners is None else ("", "bi", "tri")[rank - 1] + mode
    size = program.outputs[0].shape[2:]
    return call_with("functional.interpolate", size=size, mode=mode, align_corners=corners)


def _pad(program: Program) -> tuple[str, str]:
    sides = [*zip(*each_setting(program, "before", "after").values(), strict=True)][::-1]
    mode = {"edge": "replicate", "wrap": "circular"}.get(program.attrs["mode"], "reflect")
    return call_with("functional.pad", pad=sum(sides, ()), mode=mode)


def _embedding(program: Program) -> tuple[str, str]:
    index = "None" if program.attrs["padding_index"] < 0 else "{padding_index}"
    return "functional.embedding", f"functional.embedding({{1}}, {{0}}, {index})"


def _bce_with_logits(program: Program) -> tuple[str, str]:
    name, weight = "functional.binary_cross_entropy_with_logits", len(program.inputs) > 2
    return name, f"{name}({{0}}, {{1}}, reduction={{reduction}}{', pos_weight={2}' * weight})"


_LABELS = "{operands}, ignore_index={ignore_index}, reduction={reduction}"
_WINDOWS = "{0}, {window}, {stride}, {padding}"
LAYERS: dict[str, NativeCall] = {
    "conv_transpose": _ranked(
        "conv_transpose{rank}",
        "{operands}, stride={stride}, padding={padding}, output_padding={output_padding}, "
        "groups={groups}, dilation={dilation}",
    ),
    "max_pool": _ranked("max_pool{rank}", _WINDOWS + ", {dilation}, {ceil_mode}"),
    "avg_pool": _ranked("avg_pool{rank}", _WINDOWS + ", {ceil_mode}, {count_padding}"),
    "adaptive_pool": _ranked("adaptive_{function}_pool{rank}", "{0}, {shape}[2:]"),
    "resize": _resize,
    "pad": _pad,
    "batch_norm": native_call("batch_norm", "{operands}, {training}, {momentum}, {eps}"),
    "instance_norm": native_call("instance_norm", "{operands}, eps={eps}"),
    "activation": _activation,
    "prelu": native_call("functional.prelu", "{operands}"),
    "glu": native_call("functional.glu", "{0}"),
    "lstm_cell": native_call("torch.lstm_cell", "{0}, ({1}, {2}), {3}, {4}, {5}, {6}"),
    "gru_cell": native_call("torch.gru_cell", "{operands}"),
    "embedding": _embedding,
    "mean": native_call("torch.mean", "{0}, {axis}, dtype={dtype}"),
    "variance": native_call("torch.var", "{0}, {axis}, correction={correction}"),
    "expert_sum": native_call("torch.einsum", "'tkd,tk->td', {operands}", has_one_dtype),
    "cross_entropy": native_call(
        "functional.cross_entropy", _LABELS + ", label_smoothing={label_smoothing}"
    ),
    "nll_loss": native_call("functional.nll_loss", _LABELS),
    "mse_loss": native_call("functional.mse_loss", "{operands}, reduction={reduction}"),
    "bce_with_logits": _bce_with_logits,
}
