"""`conform watch` on JAX programs."""

import subprocess
import sys

import numpy as np
import pytest

jax = pytest.importorskip("jax")
jnp = jax.numpy
X = np.random.default_rng(0).standard_normal((4, 8), "f4")


@pytest.fixture
def fused_cos_is_sin(monkeypatch):
    """A fault of fusion: in a module that also has an exp, each cos is a sin."""
    from jax._src.interpreters import mlir

    lower = mlir.lower_jaxpr_to_module

    def planted(name, jaxpr, **keywords):
        if "exp" in str(jaxpr):
            steps = [
                x.replace(primitive=jax.lax.sin_p) if x.primitive.name == "cos" else x
                for x in jaxpr.eqns
            ]
            jaxpr = jaxpr.replace(jaxpr=jaxpr.jaxpr.replace(eqns=steps))
        return lower(name, jaxpr, **keywords)

    monkeypatch.setattr(mlir, "lower_jaxpr_to_module", planted)
    yield
    jax.clear_caches()


def test_a_training_step_passes_and_computes_the_same(watched):
    def step(w, x):
        return w - 0.1 * jax.grad(lambda w: jnp.tanh(x @ w).sum())(w)

    def train():
        w, jitted = jnp.asarray(X.T), jax.jit(step, donate_argnums=0)
        for _ in range(4):
            old, w = w, jitted(w, X)
        return np.asarray(w), old.is_deleted()

    with watched() as found:
        w, donated = train()
    assert not found.failed and {"step", "dot_general", "tanh"} <= found.passed
    (whole,) = (x.watched for x in found.run.results if x.program["op"] == "step")
    assert (whole.calls, whole.judged) == (4, 3) and "test_jax_programs.py" in whole.site.line
    assert donated and np.array_equal(w, train()[0])


def test_a_function_with_effects_runs_once(watched):
    seen = []

    @jax.jit
    def noisy(x):
        jax.debug.callback(seen.append, x)
        return x * 2 + 1

    with watched() as found:
        noisy(X).block_until_ready()
    assert len(seen) == 1 and "no rule" in found.unjudged["noisy"]


def test_a_fault_of_fusion_is_narrowed(watched, fused_cos_is_sin):
    with watched() as found:
        jax.jit(lambda x: jnp.cos(jnp.exp(x * 0.5 + 1)) * 3 - x)(X)
    (wrong,) = found.failed
    assert wrong.program["op"] == "exp+cos" and "cos at test_jax_programs.py" in wrong.diagnosis
    folder = found.out / wrong.reproducer
    subprocess.run([sys.executable, folder / "repro.py"], check=True, capture_output=True)
    assert (folder / "got-0.bin").read_bytes() == (folder / "actual-0.bin").read_bytes()
