"""Legal rewrites of fused kernels pass, subtle faults fail, and a narrow step is named."""

import ast
import re

import pytest

from check.zoo import FAMILIES, kernels
from conform import assert_conforms, check_kernel

# Any other fault must name no step.
NARROW_STEPS = {
    ("rms_norm", "16-bit carry"): "the sum for the mean at line \\d+ seems to be kept in bf16",
    ("softmax", "16-bit carry"): "the sum at line \\d+ seems to be kept in f16",
    ("linear", "16-bit carry"): "the matrix product at line \\d+ seems to be kept in bf16",
    ("swiglu", "rounded sigmoid"): "the sigmoid at line \\d+ seems to be kept in bf16",
    ("attention", "16-bit scores"): "the matrix product at line \\d+ seems to be kept in bf16",
    ("rope", "16-bit steps"): "3 steps were narrower: the product .*; the sin .*; the cos ",
    ("fp8", "rounds twice"): "the division at line \\d+ seems to be kept in bf16",
}


@pytest.mark.parametrize(("name", "rewrite"), kernels("legal"))
def test_a_legal_rewrite_passes(name, rewrite):
    family = FAMILIES[name]
    assert assert_conforms(family.legal[rewrite], family.reference, *family.examples()).checked


@pytest.mark.parametrize(("name", "fault"), kernels("faulty"))
def test_a_fault_fails(name, fault):
    family = FAMILIES[name]
    arguments = family.faulty[fault], family.reference, *family.examples()
    verdict = check_kernel(*arguments)
    assert not verdict.passed
    if (name, fault) in NARROW_STEPS:
        assert re.search(NARROW_STEPS[name, fault], str(verdict))
        declaration = ast.literal_eval(re.search(r"narrow=(\{.*\})", str(verdict))[1])
        assert_conforms(*arguments, narrow=declaration)
    else:
        assert "seem" not in str(verdict)
