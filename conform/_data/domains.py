"""The values that an input of a watched call may take, as far as its real ones tell."""

import msgspec
import numpy as np

from conform.formats import Array, is_float


class Domain(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """For floats, only a `low` of 0 is kept: they were never negative."""

    low: int | None = None
    high: int | None = None
    # Whether the integers rise, and end at `high`, as the offsets of groups do.
    ordered: bool = False

    def restrict(self, values: Array, rng: np.random.Generator) -> Array:
        """Return floats with their signs changed as needed; or integers drawn anew.

        Some integers repeat. A negative `low` may be the only valid negative one, as a label to
        ignore is.
        """
        if is_float(values.dtype):
            return values if self.low is None else np.asarray(abs(values))
        if self.low is None or self.high is None or not values.size:
            return values
        least = max(self.low, min(self.high, 0))
        pool = rng.integers(least, self.high, max(values.size // 2, 1), endpoint=True)
        drawn = rng.choice(np.append(pool, [self.low, self.high]), values.shape)
        if self.ordered:
            drawn = np.append(np.sort(drawn)[1:], self.high)
        return np.asarray(drawn, values.dtype)
