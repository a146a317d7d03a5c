"""Kernels that others wrote, their references, and bugs to plant in them. See gpu_kernels.py.

Each function imports its project when it is called, so that a bug can be planted first. It returns
the kernel, the reference, and examples as the project's own tests draw them.
"""

from functools import partial
from typing import NamedTuple

import torch
import torch.nn.functional as F

BF16, F16, F32, E4M3 = torch.bfloat16, torch.float16, torch.float32, torch.float8_e4m3fn
DEVICE = "cuda" if torch.cuda.device_count() else "cpu"


class Entry(NamedTuple):
    make: object
    # The project's own: (atol, rtol), a limit on the relative RMS error, or torch's default.
    tolerance: object
    gradients: bool
    # By name: the end of a file's path, a text in that file, and what replaces it.
    bugs: dict


KERNELS = {}


def kernel(tolerance=None, gradients=False, file="", **bugs):
    def register(make):
        planted = {name: (file, *edit)[-3:] for name, edit in bugs.items()}
        KERNELS[make.__name__] = Entry(make, tolerance, gradients, planted)

    return register


def normal(*shape, dtype=BF16):
    return torch.randn(shape, device=DEVICE).to(dtype)


def in_float32(function):
    """The function on float32 copies, with its results in the first input's dtype."""

    def reference(*inputs):
        result = function(*(x.float() if x.is_floating_point() else x for x in inputs))
        return result.to(inputs[0].dtype)

    return reference


def rms_norm(x, w):
    h = x.float()
    return w * (h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + 1e-6)).to(x.dtype)


def layer_norm(x, w, b):
    return F.layer_norm(x, w.shape, w, b, 1e-5)


@in_float32
def causal_attention(q, k, v):
    scores = q @ k.mT * q.shape[-1] ** -0.5
    hidden = torch.ones(scores.shape[-2:], dtype=torch.bool, device=q.device).triu(1)
    return scores.masked_fill(hidden, -torch.inf).softmax(-1) @ v


def liger():
    from liger_kernel.transformers import functional

    return functional


ROWS = (48, 1000)
NEGATIVE_INFINITY = 'float("-inf")'


@kernel(
    (2e-1, 2e-2),
    True,
    "ops/rms_norm.py",
    epsilon_outside=("rsqrt(mean_square + eps)", "1 / (tl.sqrt(mean_square) + eps)"),
    padded_count=("X_row, axis=0) / n_cols", "X_row, axis=0) / BLOCK_SIZE"),
    gradient_count=("-(1 / n_cols)", "-(1 / (n_cols - 8))"),
)
def liger_rms_norm():
    return partial(liger().liger_rms_norm, eps=1e-6), rms_norm, [normal(*ROWS), normal(1000)]


@kernel((2e-1, 2e-2), file="ops/fused_add_rms_norm.py", no_epsilon=("square + eps", "square"))
def liger_add_rms_norm():
    def reference(x, residual, w):
        return rms_norm(x + residual, w), x + residual

    examples = [normal(*ROWS), normal(*ROWS), normal(1000)]
    return partial(liger().liger_fused_add_rms_norm, eps=1e-6), reference, examples


@kernel(
    (2e-2, 2e-2),
    False,
    "ops/layer_norm.py",
    unmasked_padding=("tl.where(mask, X_centered, 0.0)", "X_centered"),
    unbiased=("masked, axis=0) / n_cols", "masked, axis=0) / (n_cols - 1)"),
)
def liger_layer_norm():
    examples = [normal(*ROWS), normal(1000), normal(1000)]
    return partial(liger().liger_layer_norm, eps=1e-5), layer_norm, examples


@kernel((1e-5, 1e-5), True, "ops/layer_norm.py", lost_term=("tl.sum(wdy, axis=0) / n_cols", "0.0"))
def liger_layer_norm_f32():
    examples = [normal(*shape, dtype=F32) for shape in (ROWS, [1000], [1000])]
    return partial(liger().liger_layer_norm, eps=1e-5), layer_norm, examples


@kernel((1e-4, 1e-4))
def liger_group_norm():
    norm = partial(liger().liger_group_norm, num_channels=8, num_groups=4, eps=1e-5)
    examples = [normal(*shape, dtype=F32) for shape in ((6, 8, 100), [8], [8])]
    return norm, lambda x, w, b: F.group_norm(x, 4, w, b), examples


@kernel(
    (1e4, 1e-2),
    True,
    "ops/swiglu.py",
    overflow=("tl.sigmoid(a_row)", "tl.exp(a_row) / (1 + tl.exp(a_row))"),
    clipped=("x * tl.sigmoid(x)", "x * tl.sigmoid(tl.maximum(x, -8.0))"),
)
def liger_swiglu():
    return liger().liger_swiglu, lambda a, b: F.silu(a) * b, [normal(*ROWS), normal(*ROWS)]


@kernel((1e-2, 1e-2), True, "ops/geglu.py", wrong_constant=("0.044715", "0.04715"))
def liger_geglu():
    def reference(a, b):
        return F.gelu(a, approximate="tanh") * b

    return liger().liger_geglu, reference, [normal(*ROWS), normal(*ROWS)]


@kernel(
    (5e-2, 5e-2),
    False,
    "ops/softmax.py",
    zero_padding=('other=-float("inf")', "other=0.0"),
    no_maximum=("tl.exp(x - m)", "tl.exp(x.to(tl.float32))"),
)
def liger_softmax():
    return liger().liger_softmax, lambda x: x.softmax(-1), [normal(*ROWS)]


@kernel((1e-5, 1e-5), True, "ops/softmax.py", finite_padding=('other=-float("inf")', "other=-1e4"))
def liger_softmax_f32():
    return liger().liger_softmax, lambda x: x.softmax(-1), [normal(*ROWS, dtype=F32)]


@kernel(
    (1e-8, 5e-2),
    False,
    "ops/cross_entropy.py",
    maximum_from_zero=(f"m = {NEGATIVE_INFINITY}", "m = 0.0"),
    counts_ignored=("target != ignore_index", "target == target"),
)
def liger_cross_entropy():
    examples = [normal(*ROWS), torch.randint(1000, [48], device=DEVICE)]
    return liger().liger_cross_entropy, in_float32(F.cross_entropy), examples


@kernel((5e-3, 5e-2), True)
def liger_linear_cross_entropy():
    def reference(x, w, targets):
        return F.cross_entropy((x @ w.T).float(), targets)

    examples = [normal(32, 64), normal(200, 64) / 8, torch.randint(200, [32], device=DEVICE)]
    return liger().liger_fused_linear_cross_entropy, reference, examples


@kernel((1e-8, 1e-6), file="ops/kl_div.py", large_floor=("y_true, eps)", "y_true, 1e-5)"))
def liger_kl_div():
    x, y = normal(*ROWS, dtype=F32).log_softmax(-1), normal(*ROWS, dtype=F32).softmax(-1)
    loss = partial(liger().liger_kl_div, reduction="batchmean")
    return loss, partial(F.kl_div, reduction="batchmean"), [x, y]


@kernel(
    (1e-8, 5e-2),
    True,
    "ops/dyt.py",
    overflow=("tanh(alpha * x)", "(tl.exp(2 * alpha * x) - 1) / (tl.exp(2 * alpha * x) + 1)"),
)
def liger_dyt():
    reference = in_float32(lambda x, alpha, gamma, beta: gamma * (alpha * x).tanh() + beta)
    return liger().liger_dyt, reference, [normal(*ROWS), normal(1), normal(1000), normal(1000)]


@kernel((1e-1, 5e-2), True)
def liger_relu_squared():
    return liger().liger_relu_squared, lambda x: F.relu(x).square(), [normal(*ROWS)]


@kernel((1e-1, 1e-5))
def liger_rope():
    from transformers.models.llama.modeling_llama import apply_rotary_pos_emb

    angles = (normal(1, 50, 32, dtype=F32) * 9).repeat(1, 1, 2)
    examples = [
        normal(1, 4, 50, 64),
        normal(1, 2, 50, 64),
        angles.cos().to(BF16),
        angles.sin().to(BF16),
    ]
    return liger().liger_rope, lambda q, k, cos, sin: apply_rotary_pos_emb(q, k, cos, sin), examples


@kernel((2e-1, 2e-2), True, "ops/rms_norm.py", no_weight=("X_row * (offset + W_row)", "X_row"))
def liger_llama_norm_module():
    from liger_kernel.transformers import LigerRMSNorm
    from transformers.models.llama.modeling_llama import LlamaRMSNorm

    modules = (kind(1000).to(DEVICE, BF16) for kind in (LigerRMSNorm, LlamaRMSNorm))
    return *modules, [normal(*ROWS)]


@kernel((1e4, 1e-2))
def liger_llama_mlp_module():
    from liger_kernel.transformers import LigerSwiGLUMLP
    from transformers.models.llama.modeling_llama import LlamaConfig, LlamaMLP

    config = LlamaConfig(hidden_size=128, intermediate_size=256)
    ours, theirs = (kind(config).to(DEVICE, BF16) for kind in (LigerSwiGLUMLP, LlamaMLP))
    ours.load_state_dict(theirs.state_dict())
    return ours, theirs, [normal(24, 128)]


@kernel(
    1e-3,
    True,
    "norm/layernorm.py",
    epsilon_outside=("1 / tl.sqrt(b_var + eps)", "1 / (tl.sqrt(b_var) + eps)"),
    unmasked_padding=(
        "tl.where(m_d[None, :], b_x - b_mean[:, None], 0.0)",
        "b_x - b_mean[:, None]",
    ),
)
def fla_layer_norm():
    from fla.modules.norm import layernorm

    return layernorm.layer_norm, layer_norm, [normal(48, 200), normal(200), normal(200)]


@kernel(1e-3)
def fla_gated_norm():
    from fla.modules.norm.fused_norm_gate import rms_norm_gated

    reference = in_float32(lambda x, gate, w: F.rms_norm(x, w.shape, w, 1e-6) * F.silu(gate))
    examples = [normal(48, 200), normal(48, 200), normal(200)]
    return lambda x, gate, w: rms_norm_gated(x, gate, w, None), reference, examples


@kernel(5e-3, True, "norm/l2norm.py", other_epsilon=(" + eps)", " + 10 * eps)"))
def fla_l2_norm():
    from fla.modules.norm.l2norm import l2norm

    reference = in_float32(lambda x: x * (x.square().sum(-1, keepdim=True) + 1e-6).rsqrt())
    return l2norm, reference, [normal(48, 100)]


@kernel(
    1e-3,
    True,
    "activations/ops.py",
    clipped=("tl.sigmoid(b_x)", "tl.sigmoid(tl.maximum(b_x, -9.0))"),
)
def fla_swiglu():
    from fla.modules.activations import swiglu

    return swiglu, in_float32(lambda a, b: F.silu(a) * b), [normal(*ROWS), normal(*ROWS)]


@kernel(1e-3, True)
def fla_log_sigmoid():
    from fla.modules.activations import logsigmoid

    return logsigmoid, F.logsigmoid, [normal(*ROWS, dtype=F32)]


@kernel(1e-5)
def fla_rotary():
    from fla.modules.rotary.ops import rotary_embedding, rotary_embedding_ref

    angles = normal(50, 32, dtype=F32) * 9
    examples = [normal(2, 50, 2, 64), angles.cos().to(BF16), angles.sin().to(BF16)]
    return rotary_embedding, in_float32(rotary_embedding_ref), examples


@kernel(1e-3)
def fla_causal_conv():
    from fla.modules.causal_conv1d.ops import causal_conv1d

    @in_float32
    def reference(x, w, b):
        return F.silu(F.conv1d(F.pad(x.mT, (3, 0)), w[:, None], b, groups=len(w))).mT

    examples = [normal(2, 100, 64), normal(64, 4), normal(64)]
    return lambda x, w, b: causal_conv1d(x, w, b, activation="silu")[0], reference, examples


@kernel(1e-2, True)
def fla_cross_entropy():
    from fla.modules.fused_cross_entropy.ops import cross_entropy_loss

    def reference(x, targets):
        return F.cross_entropy(x.float(), targets, reduction="none")

    examples = [normal(*ROWS), torch.randint(1000, [48], device=DEVICE)]
    return lambda x, targets: cross_entropy_loss(x, targets)[0], reference, examples


@kernel(1e-3, file="utils/logsumexp.py", no_maximum=("tl.max(b_x, 0)", "tl.max(b_x, 0) * 0"))
def fla_logsumexp():
    from fla.ops.utils.logsumexp import logsumexp_fwd

    return logsumexp_fwd, lambda x: x.float().logsumexp(-1), [normal(*ROWS)]


@kernel(
    5e-3,
    False,
    "utils/matmul.py",
    one_mask=("p_a, mask=o_k[None, :] < K - k * BK, other=0.0", "p_a"),
    narrow_sum=("allow_tf32=ALLOW_TF32)", "allow_tf32=ALLOW_TF32).to(b_a.dtype).to(tl.float32)"),
    lost_term=("< K - k * BK", "< K - 1 - k * BK"),
)
def fla_matmul():
    from fla.ops.utils.matmul import matmul

    return matmul, torch.matmul, [normal(128, 1000), normal(1000, 128)]


@kernel(5e-3)
def fla_cumsum():
    from fla.ops.utils.cumsum import chunk_global_cumsum

    return chunk_global_cumsum, lambda x: x.float().cumsum(1), [normal(2, 300, 4)]


@kernel(
    5e-3,
    False,
    "attn/parallel.py",
    finite_mask=("tl.where(m_s, b_s, float('-inf'))", "tl.where(m_s, b_s, -1e4)"),
    narrow_scores=("tl.dot(b_q, b_k) *", "tl.dot(b_q, b_k).to(b_q.dtype).to(tl.float32) *"),
    no_rescaling=("b_acc * b_r", "b_acc"),
)
def fla_attention():
    from fla.ops.attn.parallel import parallel_attn

    def reference(q, k, v):
        return causal_attention(*(x.transpose(1, 2) for x in (q, k, v))).transpose(1, 2)

    return parallel_attn, reference, [normal(1, 200, 1, 64) for _ in range(3)]


@kernel(5e-3, True)
def fla_attention_backward():
    return *KERNELS["fla_attention"].make()[:2], [
        normal(1, 100, 1, 64, dtype=F16) for _ in range(3)
    ]


def sequences(count=3):
    return [normal(1, 80, 1, 32) for _ in range(count)]


def delta_rule(function):
    from fla.ops.delta_rule.naive import delta_rule_recurrence

    def reference(q, k, v, beta):
        return delta_rule_recurrence(*(x.transpose(1, 2) for x in (q, k, v, beta)))[0].transpose(
            1, 2
        )

    q, k, v = sequences()
    examples = [q, F.normalize(k, dim=-1), v, normal(1, 80, 1).sigmoid()]
    return lambda *inputs: function(*inputs)[0], reference, examples


@kernel(
    6e-3,
    file="delta_rule/fused_recurrent.py",
    weak_correction=("b_h * b_k[None, :], axis=1)", "b_h * b_k[None, :], axis=1) * 0.9"),
)
def fla_delta_rule_recurrent():
    from fla.ops.delta_rule import fused_recurrent_delta_rule

    return delta_rule(fused_recurrent_delta_rule)


@kernel(6e-3, file="common/chunk_o.py", state_unscaled=("b_o * scale +", "b_o * scale * 0.9 +"))
def fla_delta_rule_chunked():
    from fla.ops.delta_rule import chunk_delta_rule

    return delta_rule(chunk_delta_rule)


@kernel(5e-3, file="common/chunk_o.py", no_decay=("b_o * exp2(b_g)[:, None]", "b_o"))
def fla_gated_delta_rule():
    from fla.ops.gated_delta_rule import chunk_gated_delta_rule
    from fla.ops.gated_delta_rule.naive import naive_recurrent_gated_delta_rule

    def reference(q, k, v, g, beta):
        return naive_recurrent_gated_delta_rule(q, k, v, beta, g)[0].to(q.dtype)

    q, k, v = sequences()
    gates = F.logsigmoid(normal(1, 80, 1, dtype=F32)), normal(1, 80, 1).sigmoid()
    examples = [q, F.normalize(k, dim=-1), v, *gates]
    return lambda *inputs: chunk_gated_delta_rule(*inputs)[0], reference, examples


def gated_linear_attention(function):
    from fla.ops.gla.naive import naive_recurrent_gla

    q, k, v, g = sequences(4)
    return (
        lambda q, k, v, g: function(q, k, v, g)[0],
        lambda q, k, v, g: naive_recurrent_gla(q, k, v, g)[0],
        [q, k, v, F.logsigmoid(g)],
    )


@kernel(
    5e-3,
    file="common/fused_recurrent.py",
    clipped_gate=("exp(b_gk[:, None])", "exp(tl.maximum(b_gk[:, None], -4.0))"),
)
def fla_gla_recurrent():
    from fla.ops.gla import fused_recurrent_gla

    return gated_linear_attention(fused_recurrent_gla)


@kernel(
    5e-3,
    file="common/chunk_h.py",
    late_gate=("b_gk_last[:, None] - b_gk)", "b_gk_last[:, None] - b_gk - 0.2)"),
)
def fla_gla_chunked():
    from fla.ops.gla import chunk_gla

    return gated_linear_attention(chunk_gla)


@kernel(
    5e-3,
    file="common/chunk_o.py",
    no_diagonal=("o_t[:, None] >= o_t[None, :]", "o_t[:, None] > o_t[None, :]"),
)
def fla_retention():
    from fla.ops.retention import chunk_retention
    from fla.ops.retention.naive import naive_retention

    def reference(q, k, v):
        return naive_retention(*(x.transpose(1, 2) for x in (q, k, v))).transpose(1, 2)

    return lambda *inputs: chunk_retention(*inputs)[0], reference, sequences()


@kernel(
    5e-3,
    file="hgrn/fused_recurrent.py",
    narrow_state=("* b_h + b_x", "* b_h.to(tl.bfloat16) + b_x"),
)
def fla_hgrn():
    from fla.ops.hgrn import fused_recurrent_hgrn
    from fla.ops.hgrn.naive import naive_recurrent_hgrn

    examples = [normal(1, 100, 64), F.logsigmoid(normal(1, 100, 64))]
    return (
        lambda x, g: fused_recurrent_hgrn(x, g)[0],
        lambda x, g: naive_recurrent_hgrn(x, g)[0],
        examples,
    )


# FlagAttention allows twice the error of torch's 16-bit attention, which is about this.
FLAG_TOLERANCE = (2e-2, 0)


@kernel(
    FLAG_TOLERANCE,
    False,
    "flag_attn/flash.py",
    finite_mask=(f"causal_mask, s, {NEGATIVE_INFINITY}", "causal_mask, s, -1e4"),
    maximum_from_zero=('value=-float("inf")', "value=0.0"),
    narrow_sum=(
        "acc += tl.dot(p.to(input_dtype), v)",
        "acc = (acc + tl.dot(p.to(input_dtype), v)).to(input_dtype).to(tl.float32)",
    ),
)
def flag_attention():
    from flag_attn import flash_attention

    # With fewer heads it splits the keys.
    examples = [normal(1, 9, 180, 16) for _ in range(3)]
    return partial(flash_attention, causal=True), causal_attention, examples


@kernel(FLAG_TOLERANCE)
def flag_attention_one_head():
    return *KERNELS["flag_attention"].make()[:2], [normal(1, 1, 300, 64) for _ in range(3)]


@kernel(FLAG_TOLERANCE, True)
def flag_attention_backward():
    return *KERNELS["flag_attention"].make()[:2], [normal(1, 1, 100, 64) for _ in range(3)]


@kernel(
    FLAG_TOLERANCE,
    file="flag_attn/split_kv.py",
    no_rescaling=("acc * tl.exp(m - m_new)", "acc"),
    unmasked_padding=(f"mask_n[None, :], s, {NEGATIVE_INFINITY}", "mask_n[None, :], s, 0.0"),
)
def flag_split_kv():
    from flag_attn import flash_attention_split_kv

    reference = in_float32(lambda q, k, v: (q @ k.mT / 8).softmax(-1) @ v)
    examples = [normal(1, 2, length, 64) for length in (2, 1000, 1000)]
    return flash_attention_split_kv, reference, examples


@kernel(
    None,
    file="quant_primitives.py",
    no_rounding=("_RoundToFloat8.apply(tensor_clamped, float8_dtype)", "tensor_clamped"),
)
def torchao_fp8():
    from torchao.quantization import quant_primitives as ao

    def fake_quantise(x, scale):
        return (ao._quantize_affine_float8(x, scale, E4M3).float() * scale).to(x.dtype)

    def reference(x, scale):
        return ((x.float() / scale).clamp(-448, 448).to(E4M3).float() * scale).to(x.dtype)

    x = normal(*ROWS)
    return fake_quantise, reference, [x, x.abs().amax(-1, keepdim=True).float() / 448]


@kernel((1, 0), file="quant_primitives.py", halves_up=("torch.round(x)", "torch.floor(x + 0.5)"))
def torchao_int8():
    from torchao.quantization import quant_primitives as ao

    def reference(x, scale):
        return (x / scale).round().clamp(-128, 127).to(torch.int8)

    x = normal(*ROWS, dtype=F32)
    quantise = partial(
        ao.quantize_affine,
        zero_point=torch.zeros(48, 1, dtype=torch.int32, device=DEVICE),
        output_dtype=torch.int8,
    )
    examples = [x, x.abs().amax(-1, keepdim=True) / 127]
    return lambda x, scale: quantise(x, (1, 1000), scale), reference, examples


def attention_backend(name):
    def fused(q, k, v):
        with torch.nn.attention.sdpa_kernel(getattr(torch.nn.attention.SDPBackend, name)):
            return F.scaled_dot_product_attention(q, k, v, is_causal=True)

    return fused, causal_attention, [normal(1, 2, 100, 64) for _ in range(3)]


@kernel(gradients=True)
def torch_flash_attention():
    return attention_backend("FLASH_ATTENTION")


@kernel(gradients=True)
def torch_efficient_attention():
    return attention_backend("EFFICIENT_ATTENTION")


@kernel(gradients=True)
def torch_cudnn_attention():
    return attention_backend("CUDNN_ATTENTION")


@kernel()
def torch_flex_attention():
    from torch.nn.attention.flex_attention import flex_attention

    def causal(score, batch, head, query, key):
        return torch.where(key <= query, score, -torch.inf)

    examples = [normal(1, 2, 128, 64) for _ in range(3)]
    return partial(torch.compile(flex_attention), score_mod=causal), causal_attention, examples


@kernel(gradients=True)
def inductor_layer_norm():
    return torch.compile(layer_norm), layer_norm, [normal(*ROWS), normal(1000), normal(1000)]


@kernel()
def inductor_llama_mlp():
    _, module, examples = KERNELS["liger_llama_mlp_module"].make()
    return torch.compile(module), module, examples


@kernel()
def transformers_delta_rule():
    from transformers.models.qwen3_next import modeling_qwen3_next as qwen

    def call(function, q, k, v, g, beta):
        options = {"initial_state": None, "output_final_state": False}
        function = getattr(function, "__wrapped__", function)
        return function(q, k, v, g=g, beta=beta, use_qk_l2norm_in_kernel=True, **options)[0]

    gates = F.logsigmoid(normal(1, 80, 1, dtype=F32)), normal(1, 80, 1).sigmoid()
    return (
        lambda q, k, v, g, beta: call(qwen.torch_chunk_gated_delta_rule, q, k, v, g, beta),
        lambda q, k, v, g, beta: call(qwen.torch_recurrent_gated_delta_rule, q, k, v, g, beta),
        [*sequences(), *gates],
    )


def on_jax(*tensors):
    import jax.numpy as jnp

    return [jnp.asarray(x.float().cpu().numpy(), str(x.dtype)[6:]) for x in tensors]


@kernel((5e-2, 0))
def pallas_attention():
    from jax.experimental.pallas.ops.gpu import attention

    options = {"segment_ids": None, "causal": True, "sm_scale": 0.125}
    examples = on_jax(*(normal(1, 128, 1, 64, dtype=F16) for _ in range(3)))
    reference = partial(attention.mha_reference, **options)
    return partial(attention.mha, **options), lambda *x: reference(*x).astype(x[0].dtype), examples


@kernel((1e-5, 0), True)
def pallas_layer_norm():
    from jax.experimental.pallas.ops.gpu import layer_norm as norm

    examples = on_jax(*(normal(*shape, dtype=F32) for shape in ((1, 32, 192), [192], [192])))
    return norm.layer_norm, norm.layer_norm_reference, examples
