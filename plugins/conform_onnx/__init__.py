"""The `onnxruntime` backend: programs become ONNX graphs."""

from conform import Backend, hookimpl
from conform_onnx.backend import OnnxRuntime


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [OnnxRuntime]
