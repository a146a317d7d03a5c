"""Runs an ONNX model on ONNX Runtime, with tensors of any element type passed as raw bits."""

import ctypes
from typing import Any

import numpy as np
import onnxruntime as ort
from onnx import helper, numpy_helper


def session_of(
    model: bytes | str, provider: str, options: dict[str, str], optimization: str, threads: int
) -> Any:
    settings = ort.SessionOptions()
    settings.graph_optimization_level = getattr(ort.GraphOptimizationLevel, optimization)
    settings.intra_op_num_threads = threads
    settings.log_severity_level = 3  # errors only
    settings.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    # With the fall-back on, a provider's error is printed and the run repeated on the CPU.
    return ort.InferenceSession(model, settings, [(provider, options)], enable_fallback=False)


def call(session: Any, *arrays: Any) -> tuple[Any, ...]:
    inputs = zip(session.get_inputs(), arrays, strict=True)
    values = {declared.name: _value(array) for declared, array in inputs}
    return tuple(map(_array, session.run_with_ort_values(None, values)))


def _value(array: Any) -> Any:
    element = helper.np_dtype_to_tensor_dtype(array.dtype)
    if not _is_packed(array.dtype):
        dense = np.asarray(array, order="C").view(f"u{array.itemsize}")
        return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(dense, element)
    value = ort.OrtValue.ortvalue_from_shape_and_type(array.shape, element)
    packed = numpy_helper.from_array(array).raw_data
    ctypes.memmove(value.data_ptr(), packed, len(packed))
    return value


def _array(value: Any) -> Any:
    """`OrtValue.numpy` knows none of the narrow types."""
    element, size = value.element_type(), value.tensor_size_in_bytes()
    raw = np.empty(size, np.uint8)
    ctypes.memmove(raw.ctypes.data, value.data_ptr(), size)
    dtype = helper.tensor_dtype_to_np_dtype(element)
    if _is_packed(dtype):
        tensor = helper.make_tensor("", element, value.shape(), raw.tobytes(), raw=True)
        return numpy_helper.to_array(tensor)
    return raw.view(dtype).reshape(value.shape())


def _is_packed(dtype: Any) -> bool:
    return bool(dtype.name.startswith(("float4", "float6")))
