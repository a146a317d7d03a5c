"""Other people's kernels under `assert_conforms`, on a CUDA GPU. Needs liger-kernel and torchao.

Give names, or parts of them, to run only some.
"""

import sys
import time
import traceback
from functools import partial

import jax
import jax.numpy as jnp
import torch
import torch.nn.functional as F
from liger_kernel.transformers import functional as liger
from torchao.prototype.mx_formats.mx_tensor import to_mx
from torchao.quantization import quant_primitives as ao

from conform import check_kernel

BF16, E4M3, F32 = torch.bfloat16, torch.float8_e4m3fn, torch.float32
FAST = {"profile": "fast-math"}


def normal(*shape, dtype=BF16):
    return torch.randn(shape, device="cuda").to(dtype)


def on_jax(*tensors):
    return [jnp.asarray(x.float().cpu().numpy(), str(x.dtype)[6:]) for x in tensors]


def rms_norm(x, w):
    h = x.float()
    return (h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + 1e-6)).to(x.dtype) * w


def layer_norm(x, w, b):
    return F.layer_norm(x, w.shape, w, b, 1e-5)


def swiglu(a, b):
    return F.silu(a) * b


def geglu(a, b):
    return F.gelu(a, approximate="tanh") * b


def softmax(x):
    return x.softmax(-1)


def rope(q, k, cos, sin):
    def turned(x):
        a, b = x.chunk(2, -1)
        c, s = cos[:, None, :, : a.shape[-1]], sin[:, None, :, : a.shape[-1]]
        return torch.cat([a * c - b * s, b * c + a * s], -1)

    return turned(q), turned(k)


def attention(q, k, v):
    return F.scaled_dot_product_attention(q, k, v, is_causal=True)


def to_fp8(x):
    scale = (x.abs().amax(-1, keepdim=True) / 448).float().clamp(min=1e-30)
    return (x.float() / scale).clamp(-448, 448).to(E4M3).float() * scale


def ao_fp8(x):
    scale = ao._choose_scale_float8(x, [1, x.shape[-1]], E4M3)
    return ao._quantize_affine_float8(x, scale, E4M3).float() * scale


def to_int8(x):
    scale = (x.abs().amax(-1) / 127.5).clamp(min=1e-5)
    return (x * (1 / scale[:, None])).round().clamp(-128, 127).to(torch.int8), scale


def ao_int8(x):
    block = (1, x.shape[-1])
    scale, zero = ao.choose_qparams_affine(x, ao.MappingType.SYMMETRIC, block, torch.int8, eps=1e-5)
    return ao.quantize_affine(x, block, scale, zero, torch.int8), scale


def ao_mx(x):
    scales, elements = to_mx(x, E4M3, 32)
    return elements, scales


def jax_attention(*operands):
    q, k, v = (x.swapaxes(1, 2) for x in operands)
    return jax.nn.dot_product_attention(q, k, v, is_causal=True).swapaxes(1, 2)


def checks():
    x, y, w, b = normal(64, 1000), normal(64, 1000), normal(1000), normal(1000)
    heads, table = [normal(1, 4, 100, 64) for _ in range(3)], normal(1, 100, 64)
    wide, image = normal(64, 1024), normal(8, 64, 16, 16, dtype=F32)
    image, filters = image.to(memory_format=torch.channels_last), normal(64, 64, 3, 3, dtype=F32)
    liger_rms = partial(liger.liger_rms_norm, eps=1e-6, in_place=False)
    liger_norm = partial(liger.liger_layer_norm, eps=1e-5)
    both = {"gradients": True, **FAST}
    return {
        "liger rms_norm": (liger_rms, rms_norm, [x, w], both),
        "liger layer_norm": (liger_norm, layer_norm, [x, w, b], both),
        "liger layer_norm forward": (liger_norm, layer_norm, [x, w, b], FAST),
        "liger swiglu": (liger.liger_swiglu, swiglu, [x, y], both),
        "liger geglu": (liger.liger_geglu, geglu, [x, y], both),
        "liger softmax": (liger.liger_softmax, softmax, [x.float()], both),
        "liger softmax bf16": (liger.liger_softmax, softmax, [x], FAST),
        "liger rope": (liger.liger_rope, rope, [*heads[:2], table, table.flip(1)], {}),
        "torchao fp8": (ao_fp8, to_fp8, [x], {}),
        "torchao int8": (ao_int8, to_int8, [x.float()], {}),
        "torchao mx": (ao_mx, "mx_quantize", [wide], {}),
        "eager layer_norm": (layer_norm, layer_norm, [x, w, b], {"gradients": True}),
        "eager linear": (F.linear, F.linear, [x, y, normal(64)], {"gradients": True}),
        "eager attention": (attention, attention, heads, FAST),
        "eager conv": (F.conv2d, F.conv2d, [image, filters], {}),
        "compile rms_norm": (torch.compile(rms_norm), rms_norm, [x, w], {}),
        "compile layer_norm": (torch.compile(layer_norm), layer_norm, [x, w, b], {}),
        "compile swiglu": (torch.compile(swiglu), swiglu, [x, y], FAST),
        "compile softmax": (torch.compile(softmax), softmax, [x.float()], FAST),
        "jax softmax": (jax.jit(jax.nn.softmax), softmax, on_jax(x.float()), {}),
        "jax geglu": (
            jax.jit(lambda a, c: jax.nn.gelu(a) * c),
            geglu,
            on_jax(x.float(), y.float()),
            {},
        ),
        "jax matmul": (jax.jit(lambda a, c: a @ c.T), F.linear, on_jax(x.float(), y.float()), {}),
        "jax attention": (jax.jit(jax_attention), attention, on_jax(*heads), {}),
    }


if __name__ == "__main__":
    torch.manual_seed(0)
    for name, (kernel, reference, examples, options) in checks().items():
        if sys.argv[1:] and not any(part in name for part in sys.argv[1:]):
            continue
        began = time.perf_counter()
        try:
            text = check_kernel(kernel, reference, *examples, **options)
        except Exception:
            text = traceback.format_exc(limit=-2)
        print(f"{name} ({time.perf_counter() - began:.1f} s): {text}\n", flush=True)
