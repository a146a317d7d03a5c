"""torch's calls for casts, sums and products, each within its limits.

The limits here are those that torch itself checks or documents. No input is padded or widened to
get around one: that would test another kernel than the one asked for.
"""

from typing import Any

import torch

from conform import Program, TensorType
from conform.formats import OCP_FP8, as_dtype, format_of, is_float, short_name
from conform_stacks.native_calls import call_with, require
from conform_stacks.torch_target import Target
from conform_stacks.torch_tensors import torch_dtype
from conform_torch.options import CpuOptions, GpuOptions

_HALVES = ("f16", "bf16")
_ARITHMETIC = (*_HALVES, "f32", "f64")


class Checked:
    """A program on a device. Each public method returns a call, or raises `Unsupported`."""

    def __init__(self, program: Program, target: Target, options: CpuOptions) -> None:
        self.program, self.target, self.options = program, target, options
        self.attrs = program.attrs
        self.out = torch_dtype(program.outputs[0].dtype)
        self.types = [short_name(tensor.dtype) for tensor in program.inputs]
        self.result = short_name(program.outputs[0].dtype)

    def direct(self, name: str, **keywords: Any) -> tuple[str, str]:
        require(
            set(self.types) == {self.result},
            f"torch's {self.program.op} takes and returns one type",
        )
        return call_with(f"torch.{name}", **keywords)

    def cast(self) -> tuple[str, str]:
        require(self.attrs["rounding"] == "nearest-even", "Tensor.to has no choice of rounding")
        require(self.attrs["saturate"] is None, "Tensor.to has no choice of saturation")
        return call_with("cast", out=self.out)

    def constant_cast(self) -> tuple[str, str]:
        require(self.options.compile, "only torch.compile folds constants: --set compile=true")
        return call_with(
            "constant_cast",
            codes=self.attrs["codes"],
            source=torch_dtype(self.attrs["source"]),
            out=self.out,
            device=self.target.device,
        )

    def sum(self) -> tuple[str, str]:
        accumulator = as_dtype(self.attrs["accumulator"])
        if not is_float(accumulator):
            dtype = torch_dtype(accumulator)
        elif "f64" in (short_name(accumulator), *self.types):
            dtype = torch.float64
        else:  # torch sums a 16-bit type in float32, and rounds once
            plain = self.types == [self.result] and self.result in _HALVES
            dtype = self.out if plain else torch.float32
        return call_with("sum_in", dim=self.attrs["axis"], dtype=dtype, out=self.out)

    def matmul(self) -> tuple[str, str]:
        transposes = self.attrs["transpose_a"], self.attrs["transpose_b"]
        a = self.program.inputs[0].dtype
        if not is_float(a):
            self._check_int8()
            return call_with("int8_matmul", transposes=transposes)
        if format_of(a).is_fp8:
            self._check_fp8()
            return call_with("fp8_matmul", transposes=transposes, **self._fp8_keywords())
        self._check_arithmetic()
        if not self._widens():
            return call_with("matmul", transposes=transposes, out=self.out)
        require(self.target.is_gpu, "on the CPU, torch's 16-bit matmul has no other output type")
        return call_with("widening_matmul", transposes=transposes, out=self.out)

    def scaled_matmul(self) -> tuple[str, str]:
        self._check_fp8()
        scale_a, scale_b = self.program.inputs[2:]
        require(self.types[2:] == ["f32", "f32"], "torch._scaled_mm takes f32 scales")
        require(
            _padded(scale_a)[1] == _padded(scale_b)[0] == 1,
            "torch._scaled_mm scales the rows of a and the columns of b",
        )
        if (scale_a.size, scale_b.size) != (1, 1):
            self._check_row_wise()
        return call_with("scaled_matmul", **self._fp8_keywords())

    def mx_matmul(self) -> tuple[str, str]:
        require(self.target.has_mx_matmul, f"torch has no MX matmul on {self.target.chip}")
        require(torch.__version__ >= (2, 10), "torch's MX matmul needs torch 2.10")
        on_rocm, elements = self.target.kind == "rocm", set(self.types[:2])
        if on_rocm and elements == {"e2m1"}:
            self._check_types(True)
        else:
            require(
                elements == {"e4m3fn"},
                "torch's MX matmul takes two e4m3fn operands, or on ROCm two e2m1 ones",
            )
            self._check_fp8()
        if on_rocm:
            m, k, n = self._sizes()
            require(
                m % 32 == n % 32 == k % 128 == 0 and self.result in _HALVES,
                "ROCm's MX matmul needs M and N in multiples of 32, K of 128, and a 16-bit output",
            )
        return call_with("mx_matmul", out=self.out, swizzle=self.target.kind == "cuda")

    def conv2d(self) -> tuple[str, str]:
        self._check_arithmetic()
        require(not self._widens(), "torch's 16-bit conv2d has no other output type")
        geometry = {name: value for name, value in self.attrs.items() if name != "accumulator"}
        return call_with("conv2d", **geometry, out=self.out)

    def group_norm(self) -> tuple[str, str]:
        require(
            len(set(self.types)) == 1 or not self.target.is_gpu,
            "on a GPU, torch's group_norm takes one type",
        )
        return call_with("group_norm", groups=self.attrs["groups"], eps=self.attrs["eps"])

    def attention(self) -> tuple[str, str]:
        require(
            set(self.types[:3]) == {self.result} and self.result in _ARITHMETIC,
            "torch's attention takes and returns one float type of 16 bits or more",
        )
        return call_with("attention", **self.attrs)

    def _widens(self) -> bool:
        return self.types[0] in _HALVES and self.result != self.types[0]

    def _sizes(self) -> tuple[int, int, int]:
        require(len(self.program.outputs[0].shape) == 2, "torch's 8-bit matmuls take no batches")
        m, n = self.program.outputs[0].shape
        return m, self.program.inputs[0].shape[0 if self.attrs.get("transpose_a") else 1], n

    def _fp8_keywords(self) -> dict[str, Any]:
        fast_accum = isinstance(self.options, GpuOptions) and self.options.fast_accum
        return {"out": self.out, "fast_accum": fast_accum}

    def _check_types(self, known: bool) -> None:
        a, b = self.types[:2]
        require(known, f"torch has no {self.program.op} of {a} by {b} on {self.target.chip}")
        accumulator = as_dtype(self.attrs["accumulator"])
        require(
            is_float(accumulator) == is_float(self.program.inputs[0].dtype)
            and (accumulator.itemsize <= 4 or a == "f64"),
            f"torch does not accumulate {a} products in {short_name(accumulator)}",
        )

    def _check_arithmetic(self) -> None:
        self._check_types(self.types[0] == self.types[1] and self.types[0] in _ARITHMETIC)
        require(
            self.result != "f64" or self.types[0] == "f64", "only f64 operands give an f64 product"
        )

    def _check_int8(self) -> None:
        a, b = self.types
        takes_uint8 = not self.target.is_gpu and _has_newer_cpu_products()
        self._check_types(b == "i8" and (a == "i8" or (a == "u8" and takes_uint8)))
        require(self.result == "i32", "torch._int_mm gives only i32")
        m, k, n = self._sizes()
        require(
            not self.target.is_gpu or (m > 16 and k > 0 and n > 0 and k % 8 == n % 8 == 0),
            "on a GPU, torch._int_mm needs M over 16, and K and N in positive multiples of 8",
        )

    def _check_row_wise(self) -> None:
        if not self.target.is_gpu:
            require(_has_newer_cpu_products(), "row-wise scales on the CPU need torch 2.13")
            return
        e4m3 = self.target.fp8_matmul_types[0]
        require(self.types[1] == e4m3, f"with row-wise scales, torch needs b in {e4m3}")
        outputs = ["bf16"] if self.target.kind == "rocm" else ["bf16", "f16", "f32"]
        require(self.result in outputs, f"row-wise scales give only {', '.join(outputs)}")

    def _check_fp8(self) -> None:
        operands, native = set(self.types[:2]), self.target.fp8_matmul_types
        cublas = self.target.kind == "cuda"
        self._check_types(operands <= set(native) and not (cublas and operands == {"e5m2"}))
        require(
            not (operands & set(OCP_FP8) and () < self.target.rocm < (6, 5)),
            "torch._scaled_mm takes e4m3fn and e5m2 only when built for ROCm 6.5 or later",
        )
        require(
            self.result in ("f32", *_HALVES, *(operands if cublas else native)),
            f"torch._scaled_mm gives no {self.result} from these types on {self.target.chip}",
        )
        _, k, n = self._sizes()
        require(
            not self.target.is_gpu or k % 16 == n % 16 == 0,
            "on a GPU, torch._scaled_mm needs K and N in multiples of 16",
        )


def _has_newer_cpu_products() -> bool:
    """torch 2.11 has neither uint8 operands nor row-wise scales on the CPU."""
    return bool(torch.__version__ >= (2, 13))


def _padded(scale: TensorType) -> tuple[int, ...]:
    """The shape with the leading ones that broadcasting adds."""
    return (1, 1, *scale.shape)[-2:]
