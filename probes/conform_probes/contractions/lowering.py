"""Each of matmul, scaled_matmul, mx_matmul and conv2d as one batch of dot products."""

import math

import numpy as np

from conform import Array, Profile, Program, Trial
from conform.formats import as_dtype, codes_of, format_of, is_float
from conform_probes.contractions.operand import Operand
from conform_probes.contractions.sums import Sums

# The fraction bits that Hopper's and Ada's matrix units keep in a sum of FP8 products.
SHORT_FP8_BITS = 13
# The axes that turn NHWC into NCHW, and HWIO into OIHW.
IMAGE_AXES = {"nchw": (0, 1, 2, 3), "nhwc": (0, 3, 1, 2)}
KERNEL_AXES = {"nchw": (0, 1, 2, 3), "nhwc": (3, 2, 0, 1)}


def lower(trial: Trial, profile: Profile) -> Sums:
    """A convolution's sums come in NCHW order, whatever its layout."""
    program, (a, b, *scales) = trial.program, trial.inputs
    accumulator = as_dtype(program.attrs["accumulator"])
    bits = kept_bits(program, profile.fp8_accumulator_bits)
    factors: tuple[Array, ...] = ()
    if program.op == "conv2d":
        left, right = _convolution(program, a, b)
    elif program.op == "mx_matmul":
        left, right = Operand(a[None], scales[0][None]), Operand(b.T[None], scales[1].T[None])
    else:
        left = _vectors(a.swapaxes(-1, -2) if program.attrs.get("transpose_a") else a)
        right = _vectors(b if program.attrs.get("transpose_b") else b.swapaxes(-1, -2))
        factors = tuple(np.broadcast_to(x, (1, *program.outputs[0].shape)) for x in scales)
    inexact = not profile.exact_matrix_sums and has_narrow_floats(program, 2)
    return Sums(left, right, accumulator, bits, profile.flush_to_zero, factors, inexact)


def has_narrow_floats(program: Program, itemsize: int) -> bool:
    """Whether both operands are floats of at most so many bytes."""
    return all(is_float(x.dtype) and x.dtype.itemsize <= itemsize for x in program.inputs[:2])


def kept_bits(program: Program, fp8_bits: int) -> int:
    """The bits below the leading one that the program's sums must keep."""
    accumulator = as_dtype(program.attrs["accumulator"])
    if not is_float(accumulator):
        return int(np.iinfo(accumulator).max).bit_length() - 1
    bits = format_of(accumulator).mantissa_bits
    return min(bits, fp8_bits) if has_narrow_floats(program, 1) else bits


def _vectors(array: Array) -> Operand:
    return Operand(array.reshape(math.prod(array.shape[:-2]), *array.shape[-2:]))


def _convolution(program: Program, x: Array, w: Array) -> tuple[Operand, Operand]:
    """Filters and patches, for each image and each group of channels."""
    attrs, layout = program.attrs, program.attrs["layout"]
    x, w = x.transpose(IMAGE_AXES[layout]), w.transpose(KERNEL_AXES[layout])
    plane = [program.outputs[0].shape[axis] for axis in IMAGE_AXES[layout][2:]]
    # For each axis of the image, [outputs, taps] of indices. The last row and column are padding.
    reads = []
    for axis in (0, 1):
        starts = np.arange(plane[axis]) * attrs["stride"][axis] - attrs["padding"][axis]
        at = starts[:, None] + np.arange(w.shape[2 + axis]) * attrs["dilation"][axis]
        reads.append(np.where((at >= 0) & (at < x.shape[2 + axis]), at, -1))
    rows, columns = reads[0][:, None, :, None], reads[1][None, :, None, :]

    images, groups, channels = len(x), attrs["groups"], w.shape[1]
    shape = images * groups, math.prod(plane), math.prod(w.shape[1:])
    padded = np.pad(codes_of(x), [(0, 0), (0, 0), (0, 1), (0, 1)])
    patches = padded.reshape(shape[0], channels, *padded.shape[2:])[:, :, rows, columns]
    patches = np.moveaxis(patches, 1, 3).reshape(shape).view(x.dtype)
    padding = ((rows < 0) | (columns < 0))[:, :, None].repeat(channels, axis=2).reshape(shape[1:])
    filters = np.tile(w.reshape(groups, len(w) // groups, shape[2]), (images, 1, 1))
    return Operand(filters), Operand(patches, padding=np.broadcast_to(padding, shape))
