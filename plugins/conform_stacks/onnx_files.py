"""What the stacks that run .onnx files share."""

from pathlib import Path

from conform import Program, UsageError
from conform.backend import NamedProgram, onnx_file


def signature_of(path: Path, function: str) -> Program:
    """Return the `file` program of a model, with its tensors' names."""
    from conform._frontends.onnx.model import Model

    model = Model(path)
    model.check()
    graph = model.infer_shapes()
    if function not in ("main", graph.name):
        raise UsageError(f"{path}: no function {function!r}; its one graph is {graph.name!r}")
    rows = model.find_table_rows(graph)
    return NamedProgram(
        "file",
        tuple(map(model.read_declared, model.inputs)),
        tuple(map(model.read_declared, graph.output)),
        {"path": str(path.resolve()), "function": function},
        input_names=tuple(value.name for value in model.inputs),
        output_names=tuple(model.outputs),
        table_rows={at: rows[x.name] for at, x in enumerate(model.inputs) if x.name in rows},
    )


def read_model(program: Program) -> bytes:
    """Return a program's model as one file, with its weights inside."""
    import onnx

    with onnx_file(program) as path:
        return bytes(onnx.load(path, format="protobuf").SerializeToString())
