"""Runs a function that `conform watch` saw in a JAX program, from its StableHLO."""

from typing import Any

import jax


def run_stablehlo(text: str, *inputs: Any) -> tuple[Any, ...]:
    from jax.extend.backend import get_compile_options

    device = jax.config.jax_default_device
    executable = device.client.compile_and_load(text, [device], get_compile_options(1, 1))
    return tuple(executable.execute([jax.device_put(x, device) for x in inputs]))
