"""A plugin with only `compile_onnx`: ONNX Runtime, behind a front end with a planted fault."""

import os
from dataclasses import dataclass

import conform


@dataclass(frozen=True)
class Options:
    fault: str = conform.option("", "the fault to plant")


class Planted(conform.Backend):
    name = "planted"
    options = Options()

    def compile_onnx(self, path, program):
        import onnx

        from conform_onnx import runtime

        model, fault = onnx.load(path), self.options.fault
        makers = {name: node for node in model.graph.node for name in node.output}
        for node in model.graph.node:
            before = makers.get(node.input[0], onnx.NodeProto())
            if fault == "crash" and node.op_type == "Relu":
                os._exit(1)
            if fault == "slope" and node.op_type == "Relu":
                node.op_type = "LeakyRelu"
            if fault == "lost-bias" and (before.op_type, node.op_type) == ("Conv", "Add"):
                del before.input[2:]
            if fault == "no-fusing" and (before.op_type, node.op_type) == ("Conv", "Add"):
                raise RuntimeError("cannot fuse")
            if fault == "lost-zero" and (before.op_type, node.op_type) == (
                "MatMul",
                "QuantizeLinear",
            ):
                del makers[before.input[0]].input[2:]
        session = runtime.session_of(
            model.SerializeToString(), "CPUExecutionProvider", {}, "ORT_DISABLE_ALL", 1
        )
        return lambda *inputs: runtime.call(session, *inputs)


@conform.hookimpl
def conform_backends():
    return [Planted]
