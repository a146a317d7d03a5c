"""Generated stand-ins for a program's tensors, so that a reproducer need not hold its data."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch

from conform._data.domains import Domain
from conform._frontends.torch.calls import Spec
from conform._frontends.torch.memory import numpy_dtype
from conform.formats import Array

_SAMPLE = 1 << 16


@dataclass(frozen=True)
class Draw:
    """All that a stand-in takes from a tensor: its domain, and its size to a power of two."""

    domain: Domain
    scale: float = 1.0

    @classmethod
    def like(cls, tensor: Any) -> Self:
        if not tensor.numel() or tensor.dtype == torch.bool:
            return cls(Domain())
        if not tensor.is_floating_point():
            low, high = (int(end) for end in tensor.long().aminmax())
            ordered = (
                tensor.ndim == 1 and len(tensor) > 1 and bool((tensor[1:] > tensor[:-1]).all())
            )
            return cls(Domain(low, high, ordered))
        corner = tuple(
            slice(max(_SAMPLE // math.prod(tensor.shape[at + 1 :]), 1)) for at in range(tensor.ndim)
        )
        sample = tensor[corner].cpu().double()
        size = float(sample.nan_to_num(0, 0, 0).abs().median())
        scale = 2.0 ** round(math.log2(size)) if 1e-30 < size < 1e30 else 1.0
        return cls(Domain(low=0 if bool((sample >= 0).all()) else None), scale)

    def generate(self, spec: Spec, rng: np.random.Generator, scaled: bool) -> Any:
        """Return a tensor of this type, layout and device."""
        values: Array = rng.standard_normal(spec.shape, np.float32)
        if getattr(torch, spec.dtype).is_floating_point:
            values = self.domain.restrict(np.asarray(values * (self.scale if scaled else 1)), rng)
        else:
            dtype = numpy_dtype(spec.dtype)
            values = (
                values > 0
                if dtype == np.bool_
                else self.domain.restrict(np.zeros(spec.shape, dtype), rng)
            )
        return spec.holding(torch.from_numpy(np.asarray(values)))
