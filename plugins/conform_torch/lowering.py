"""Chooses the torch call for a program, or says why there is none.

The limits here are those that torch itself checks or documents. No input is padded or widened to
get around one: that would test another kernel than the one asked for.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import torch

from conform import Program, TensorType, Unsupported
from conform.formats import OCP_FP8, as_dtype, format_of, is_float, short_name
from conform.program import BINARY_OPS, UNARY_OPS
from conform_stacks.graph_source import PythonStack, Source
from conform_stacks.torch_target import Target
from conform_stacks.torch_tensors import input_dtype, torch_dtype
from conform_torch import helpers, ops
from conform_torch.calls import OWN_CALLS
from conform_torch.options import CpuOptions, GpuOptions
from conform_torch.primitives import PRIMITIVES, wider
from conform_torch.products import PRODUCTS

Call: TypeAlias = partial[Any]

_HALVES = ("f16", "bf16")
_ARITHMETIC = (*_HALVES, "f32", "f64")


def lower(program: Program, target: Target, options: CpuOptions) -> Call | Source:
    """A function of the input tensors, or its source."""
    if program.is_composite:
        calls = OWN_CALLS | {op: partial(call, target, options) for op, call in PRODUCTS.items()}
        stack = PythonStack(
            "torch", PRIMITIVES, helpers, lambda x: str(torch_dtype(x)), calls, wider
        )
        return stack.source(program)
    return _Lowering(program, target, options).call()


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise Unsupported(reason)


class _Lowering:
    def __init__(self, program: Program, target: Target, options: CpuOptions) -> None:
        self.program, self.target, self.options = program, target, options
        self.attrs = program.attrs
        for tensor in program.inputs:
            (input_dtype if program.op == "mx_matmul" else torch_dtype)(tensor.dtype)
        self.out = torch_dtype(program.outputs[0].dtype)
        self.types = [short_name(tensor.dtype) for tensor in program.inputs]
        self.result = short_name(program.outputs[0].dtype)

    def call(self) -> Call:
        op = self.program.op
        if op in BINARY_OPS + UNARY_OPS:
            return self._direct(getattr(torch, op))
        methods: dict[str, Callable[[], Call]] = {
            "cast": self._cast,
            "convert": lambda: partial(ops.cast, out=self.out),
            "roundtrip": lambda: partial(
                ops.roundtrip, via=torch_dtype(self.attrs["via"]), out=self.out
            ),
            "constant_cast": self._constant_cast,
            "sum": self._sum,
            "max": lambda: self._direct(torch.amax, dim=self.attrs["axis"]),
            "softmax": lambda: self._direct(torch.softmax, dim=self.attrs["axis"]),
            "matmul": self._matmul,
            "scaled_matmul": self._scaled_matmul,
            "mx_matmul": self._mx_matmul,
            "mx_dequantize": lambda: partial(ops.mx_dequantize, out=self.out),
            "conv2d": self._conv2d,
            "attention": self._attention,
        }
        _require(op in methods, f"torch has no {op}")
        return methods[op]()

    def _direct(self, function: Callable[..., Any], **keywords: Any) -> Call:
        _require(
            set(self.types) == {self.result},
            f"torch's {self.program.op} takes and returns one type",
        )
        return partial(function, **keywords)

    def _cast(self) -> Call:
        _require(self.attrs["rounding"] == "nearest-even", "Tensor.to has no choice of rounding")
        _require(self.attrs["saturate"] is None, "Tensor.to has no choice of saturation")
        return partial(ops.cast, out=self.out)

    def _constant_cast(self) -> Call:
        _require(self.options.compile, "only torch.compile folds constants: --set compile=true")
        return partial(
            ops.constant_cast,
            codes=self.attrs["codes"],
            source=torch_dtype(self.attrs["source"]),
            out=self.out,
            device=self.target.device,
        )

    def _sum(self) -> Call:
        accumulator = as_dtype(self.attrs["accumulator"])
        if not is_float(accumulator):
            dtype = torch_dtype(accumulator)
        elif "f64" in (short_name(accumulator), *self.types):
            dtype = torch.float64
        else:  # torch sums a 16-bit type in float32, and rounds once
            plain = self.types == [self.result] and self.result in _HALVES
            dtype = self.out if plain else torch.float32
        return partial(ops.sum_in, dim=self.attrs["axis"], dtype=dtype, out=self.out)

    def _matmul(self) -> Call:
        transposes = self.attrs["transpose_a"], self.attrs["transpose_b"]
        a = self.program.inputs[0].dtype
        if not is_float(a):
            self._check_int8()
            return partial(ops.int8_matmul, transposes=transposes)
        if format_of(a).is_fp8:
            self._check_fp8()
            return partial(ops.fp8_matmul, transposes=transposes, **self._fp8_keywords())
        self._check_arithmetic()
        if not self._widens():
            return partial(ops.matmul, transposes=transposes, out=self.out)
        _require(self.target.is_gpu, "on the CPU, torch's 16-bit matmul has no other output type")
        return partial(ops.widening_matmul, transposes=transposes, out=self.out)

    def _scaled_matmul(self) -> Call:
        self._check_fp8()
        scale_a, scale_b = self.program.inputs[2:]
        _require(self.types[2:] == ["f32", "f32"], "torch._scaled_mm takes f32 scales")
        _require(
            _padded(scale_a)[1] == _padded(scale_b)[0] == 1,
            "torch._scaled_mm scales the rows of a and the columns of b",
        )
        if (scale_a.size, scale_b.size) != (1, 1):
            self._check_row_wise()
        return partial(ops.scaled_matmul, **self._fp8_keywords())

    def _mx_matmul(self) -> Call:
        _require(self.target.has_mx_matmul, f"torch has no MX matmul on {self.target.chip}")
        _require(torch.__version__ >= (2, 10), "torch's MX matmul needs torch 2.10")
        on_rocm, elements = self.target.kind == "rocm", set(self.types[:2])
        if on_rocm and elements == {"e2m1"}:
            self._check_types(True)
        else:
            _require(
                elements == {"e4m3fn"},
                "torch's MX matmul takes two e4m3fn operands, or on ROCm two e2m1 ones",
            )
            self._check_fp8()
        if on_rocm:
            m, k, n = self._sizes()
            _require(
                m % 32 == n % 32 == k % 128 == 0 and self.result in _HALVES,
                "ROCm's MX matmul needs M and N in multiples of 32, K of 128, and a 16-bit output",
            )
        return partial(ops.mx_matmul, out=self.out, swizzle=self.target.kind == "cuda")

    def _conv2d(self) -> Call:
        self._check_arithmetic()
        _require(not self._widens(), "torch's 16-bit conv2d has no other output type")
        geometry = {name: value for name, value in self.attrs.items() if name != "accumulator"}
        return partial(ops.conv2d, **geometry, out=self.out)

    def _attention(self) -> Call:
        _require(
            set(self.types[:3]) == {self.result} and self.result in _ARITHMETIC,
            "torch's attention takes and returns one float type of 16 bits or more",
        )
        return partial(ops.attention, **self.attrs)

    def _widens(self) -> bool:
        return self.types[0] in _HALVES and self.result != self.types[0]

    def _sizes(self) -> tuple[int, int, int]:
        _require(len(self.program.outputs[0].shape) == 2, "torch's 8-bit matmuls take no batches")
        m, n = self.program.outputs[0].shape
        return m, self.program.inputs[0].shape[0 if self.attrs.get("transpose_a") else 1], n

    def _fp8_keywords(self) -> dict[str, Any]:
        fast_accum = isinstance(self.options, GpuOptions) and self.options.fast_accum
        return {"out": self.out, "fast_accum": fast_accum}

    def _check_types(self, known: bool) -> None:
        a, b = self.types[:2]
        _require(known, f"torch has no {self.program.op} of {a} by {b} on {self.target.chip}")
        accumulator = as_dtype(self.attrs["accumulator"])
        _require(
            is_float(accumulator) == is_float(self.program.inputs[0].dtype)
            and (accumulator.itemsize <= 4 or a == "f64"),
            f"torch does not accumulate {a} products in {short_name(accumulator)}",
        )

    def _check_arithmetic(self) -> None:
        self._check_types(self.types[0] == self.types[1] and self.types[0] in _ARITHMETIC)
        _require(
            self.result != "f64" or self.types[0] == "f64", "only f64 operands give an f64 product"
        )

    def _check_int8(self) -> None:
        a, b = self.types
        takes_uint8 = not self.target.is_gpu and _has_newer_cpu_products()
        self._check_types(b == "i8" and (a == "i8" or (a == "u8" and takes_uint8)))
        _require(self.result == "i32", "torch._int_mm gives only i32")
        m, k, n = self._sizes()
        _require(
            not self.target.is_gpu or (m > 16 and k > 0 and n > 0 and k % 8 == n % 8 == 0),
            "on a GPU, torch._int_mm needs M over 16, and K and N in positive multiples of 8",
        )

    def _check_row_wise(self) -> None:
        if not self.target.is_gpu:
            _require(_has_newer_cpu_products(), "row-wise scales on the CPU need torch 2.13")
            return
        e4m3 = self.target.fp8_matmul_types[0]
        _require(self.types[1] == e4m3, f"with row-wise scales, torch needs b in {e4m3}")
        outputs = ["bf16"] if self.target.kind == "rocm" else ["bf16", "f16", "f32"]
        _require(self.result in outputs, f"row-wise scales give only {', '.join(outputs)}")

    def _check_fp8(self) -> None:
        operands, native = set(self.types[:2]), self.target.fp8_matmul_types
        cublas = self.target.kind == "cuda"
        self._check_types(operands <= set(native) and not (cublas and operands == {"e5m2"}))
        _require(
            not (operands & set(OCP_FP8) and () < self.target.rocm < (6, 5)),
            "torch._scaled_mm takes e4m3fn and e5m2 only when built for ROCm 6.5 or later",
        )
        _require(
            self.result in ("f32", *_HALVES, *(operands if cublas else native)),
            f"torch._scaled_mm gives no {self.result} from these types on {self.target.chip}",
        )
        _, k, n = self._sizes()
        _require(
            not self.target.is_gpu or k % 16 == n % 16 == 0,
            "on a GPU, torch._scaled_mm needs K and N in multiples of 16",
        )


def _has_newer_cpu_products() -> bool:
    """torch 2.11 has neither uint8 operands nor row-wise scales on the CPU."""
    return bool(torch.__version__ >= (2, 13))


def _padded(scale: TensorType) -> tuple[int, ...]:
    """The shape with the leading ones that broadcasting adds."""
    return (1, 1, *scale.shape)[-2:]
