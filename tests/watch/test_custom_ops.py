import pytest
import torch
import torch.nn.functional as F

import conform


def test_one_decorator_gives_a_custom_op_its_reference(watched):
    @torch.library.custom_op("conform_test::swish", mutates_args=())
    def swish(x: torch.Tensor, beta: float) -> torch.Tensor:
        return x * torch.sigmoid(x if len(x) > 9 else beta * x)

    with watched(name="bare") as bare:
        swish(torch.ones(9), 1.5)
    conform.reference_for(swish)(lambda x, beta: x * torch.sigmoid(beta * x))
    with watched() as found:
        swish(torch.ones(9), 1.5), swish(torch.ones(10), 1.5)
    assert "no rule for conform_test.swish" in bare.unjudged["conform_test.swish"]
    assert [x.outcome for x in found.run.results] == ["pass", "fail"]
    with pytest.raises(ValueError, match="is not an op"):
        conform.reference_for("swish")


def rotate(positions, query, key, head_size, cache, is_neox):
    cos, sin = cache[positions].float()[:, None].chunk(2, -1)
    for x in (query, key):
        heads = x.view(len(x), -1, head_size)
        turned = torch.complex(*heads.float().chunk(2, -1)) * torch.complex(cos, sin)
        heads.copy_(torch.cat([turned.real, turned.imag], -1))


def add_and_normalize(x, residual, weight, eps):
    x.copy_(F.rms_norm(residual.add_(x), x.shape[-1:], weight, eps))


def quantize(result, x, scale, limit):
    scale.copy_(x.abs().amax(-1, keepdim=True).float() / 448)
    result.copy_((x / scale).clamp(-448, 448))


def half(*shape):
    return torch.randn(shape).bfloat16()


def fp8(*shape):
    return torch.randn(shape).to(torch.float8_e4m3fn)


MOCKS = {
    "fused_add_rms_norm(Tensor! input, Tensor! residual, Tensor weight, float epsilon)": (
        add_and_normalize,
        lambda: (half(4, 32), half(4, 32), half(32), 1e-6),
    ),
    "silu_and_mul(Tensor! result, Tensor input)": (
        lambda result, x: result.copy_(F.silu(x[:, :16]) * x[:, 16:]),
        lambda: (half(4, 16), half(4, 32)),
    ),
    "rotary_embedding(Tensor positions, Tensor! query, Tensor!? key, int head_size, "
    "Tensor cache, bool is_neox)": (
        rotate,
        lambda: (torch.arange(4), half(4, 32), half(4, 16), 8, half(9, 8), True),
    ),
    "dynamic_per_token_scaled_fp8_quant(Tensor! result, Tensor input, Tensor! scale, "
    "Tensor? scale_ub)": (
        quantize,
        lambda: (fp8(4, 32), half(4, 32), torch.ones(4, 1), None),
    ),
    "cutlass_scaled_mm(Tensor! out, Tensor a, Tensor b, Tensor a_scales, Tensor b_scales, "
    "Tensor? bias)": (
        lambda out, a, b, left, right, bias: out.copy_((a.float() * left) @ (b.float() * right)),
        lambda: (half(4, 8), fp8(4, 32), fp8(8, 32).T, torch.rand(4, 1), torch.rand(1), None),
    ),
}


@pytest.mark.parametrize("schema", MOCKS, ids=lambda text: text.partition("(")[0])
def test_vllm_s_references_tell_a_right_mock_from_a_wrong_one(watched, schema):
    (kernel, make), name, factors = MOCKS[schema], schema.partition("(")[0], [1]

    def mock(*args):
        kernel(*args)
        result = next(x for x in args if x.is_floating_point())
        result.copy_(result.float() * factors[0])

    with torch.library._scoped_library("_C", "FRAGMENT") as library:
        library.define(f"{schema} -> ()")
        library.impl(name, mock, "CPU")
        for factors[0], outcome in ((1, "pass"), (0.8, "fail")):
            arguments = make()
            with watched(name=outcome) as found:
                getattr(torch.ops._C, name)(*arguments)
            assert [x.outcome for x in found.run.results] == [outcome], found.unjudged
