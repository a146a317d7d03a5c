"""Number formats as records, and the names of dtypes.

ml_dtypes lends its dtypes as labels for raw bits. No value is ever computed through it.
"""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from conform.errors import unknown_name

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]
# The type of an attribute that names a dtype. A program holds NumPy's name for it.
DTypeName: TypeAlias = Annotated[str, "dtype"]


@dataclass(frozen=True)
class Format:
    """A binary floating-point format. A *code* is one of its bit patterns, as an unsigned integer.

    `specials` says which codes are not numbers:
      ieee    the top exponent holds the infinities and the NaNs
      fn      no infinity; only the all-ones magnitude is NaN
      fnuz    no infinity and no -0; the code of -0 is the only NaN
      finite  every code is a number
      scale   no sign, zero or subnormals; all ones is NaN
    """

    name: str
    short: str
    exponent_bits: int
    mantissa_bits: int
    bias: int
    specials: Literal["ieee", "fn", "fnuz", "finite", "scale"]

    @cached_property
    def dtype(self) -> DType:
        return as_dtype(self.name)

    @cached_property
    def code_dtype(self) -> DType:
        return np.dtype(f"u{self.dtype.itemsize}")

    @cached_property
    def signed(self) -> bool:
        return self.specials != "scale"

    @cached_property
    def bits(self) -> int:
        return self.signed + self.exponent_bits + self.mantissa_bits

    @cached_property
    def is_fp8(self) -> bool:
        return self.bits == 8 and self.signed

    @cached_property
    def magnitude_mask(self) -> int:
        return (1 << (self.exponent_bits + self.mantissa_bits)) - 1

    @cached_property
    def sign_bit(self) -> int:
        return self.magnitude_mask + 1 if self.signed else 0

    @cached_property
    def max_code(self) -> int:
        """The code of the largest finite value."""
        reserved = {"ieee": 1 << self.mantissa_bits, "fn": 1, "scale": 1}
        return self.magnitude_mask - reserved.get(self.specials, 0)

    @cached_property
    def inf_code(self) -> int | None:
        return self.max_code + 1 if self.specials == "ieee" else None

    @cached_property
    def nan_code(self) -> int | None:
        """The NaN that stands for all of them: the positive quiet one, where there is a choice."""
        if self.specials == "ieee":
            return self.max_code + 1 + (1 << (self.mantissa_bits - 1))
        return None if self.specials == "finite" else self.max_code + 1

    @cached_property
    def emin(self) -> int:
        """The exponent of the smallest normal value."""
        return self.signed - self.bias

    @cached_property
    def emax(self) -> int:
        return (self.max_code >> self.mantissa_bits) - self.bias

    @cached_property
    def max_value(self) -> float:
        one = 1 << self.mantissa_bits
        return math.ldexp(one + self.max_code % one, self.emax - self.mantissa_bits)

    @cached_property
    def min_normal(self) -> float:
        return math.ldexp(1, self.emin)

    @cached_property
    def min_subnormal(self) -> float:
        return math.ldexp(1, self.emin - self.mantissa_bits)

    def is_nan(self, codes: Array) -> Array:
        if self.specials == "fnuz":
            return np.asarray(codes == self.sign_bit)
        return np.asarray(codes & self.magnitude_mask > (self.inf_code or self.max_code))


FORMATS = (
    Format("float64", "f64", 11, 52, 1023, "ieee"),
    Format("float32", "f32", 8, 23, 127, "ieee"),
    Format("float16", "f16", 5, 10, 15, "ieee"),
    Format("bfloat16", "bf16", 8, 7, 127, "ieee"),
    Format("float8_e4m3fn", "e4m3fn", 4, 3, 7, "fn"),
    Format("float8_e5m2", "e5m2", 5, 2, 15, "ieee"),
    Format("float8_e4m3fnuz", "e4m3fnuz", 4, 3, 8, "fnuz"),
    Format("float8_e5m2fnuz", "e5m2fnuz", 5, 2, 16, "fnuz"),
    Format("float6_e2m3fn", "e2m3", 2, 3, 1, "finite"),
    Format("float6_e3m2fn", "e3m2", 3, 2, 3, "finite"),
    Format("float4_e2m1fn", "e2m1", 2, 1, 1, "finite"),
    Format("float8_e8m0fnu", "e8m0", 8, 0, 127, "scale"),
)
# Families of dtypes, by short name. Seeded cases depend on their order.
HALVES = ("f16", "bf16")
ARITHMETIC = ("f32", *HALVES)
OCP_FP8, FNUZ_FP8 = ("e4m3fn", "e5m2"), ("e4m3fnuz", "e5m2fnuz")
FP8 = (*OCP_FP8, *FNUZ_FP8)
MX_ELEMENTS = (*OCP_FP8, "e2m3", "e3m2", "e2m1")

_FORMATS = {fmt.name: fmt for fmt in FORMATS}
_SHORT_NAMES = {
    **{fmt.name: fmt.short for fmt in FORMATS},
    **{f"int{bits}": f"i{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": f"u{bits}" for bits in (8, 16, 32, 64)},
    "bool": "bool",
}
_NAMES = {alias: name for name, short in _SHORT_NAMES.items() for alias in (short, name)}


@cache
def _numpy_name(dtype: str | DType) -> str:
    if not isinstance(dtype, str):
        return str(np.dtype(dtype))  # which, unlike its `name`, shows a foreign byte order
    if dtype.lower() not in _NAMES:
        raise unknown_name("dtype", dtype, _NAMES)
    return _NAMES[dtype.lower()]


def as_dtype(name: str | DType) -> DType:
    """Return the dtype with this short name (`e4m3fn`, `i8`) or NumPy name (`float8_e4m3fn`).

    Raises:
        UsageError: There is no such dtype.
    """
    if not isinstance(name, str):
        return np.dtype(name)
    if _numpy_name(name) not in np.sctypeDict:
        # Over half a second, which `--help` and `list` must not pay.
        import ml_dtypes  # noqa: F401 (registers the narrow dtypes' names with NumPy)
    return np.dtype(_numpy_name(name))


def short_name(dtype: DType) -> str:
    """Return the name that case ids use, such as `f32` or `e4m3fn`."""
    return _SHORT_NAMES[_numpy_name(dtype)]


def is_float(dtype: DType) -> bool:
    return _numpy_name(dtype) in _FORMATS


def format_of(dtype: str | DType) -> Format:
    """Return the fields and the limits of a float dtype. KeyError for any other dtype."""
    return _FORMATS[_numpy_name(dtype)]


def codes_of(array: Array) -> Array:
    """Return the raw bits of any array, as a view of unsigned integers."""
    return array.view(f"u{array.dtype.itemsize}")


def folded_codes(array: Array) -> Array:
    """Return the raw bits, with one code for every NaN. The two zeros stay apart."""
    codes = codes_of(array)
    fmt = _FORMATS.get(_numpy_name(array.dtype))
    if fmt is None or fmt.nan_code is None:
        return codes
    nan = fmt.is_nan(codes)
    return np.where(nan, codes.dtype.type(fmt.nan_code), codes) if nan.any() else codes


def as_array(value: Any, dtype: Any = None) -> Array:
    """Like `np.asarray`, but an array of another library stays on its device."""
    if isinstance(value, np.ndarray) or not hasattr(value, "__array_function__"):
        return np.asarray(value, dtype)
    return np.asarray(value, dtype, like=value)
