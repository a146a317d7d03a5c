"""How far a count of independent random events may lie from its mean."""

from typing import Any

import numpy as np

# A right count is refused with a chance below 2 exp(-21), or 1.5e-9.
_LOG_CHANCE = 21


def is_unlikely(count: Any, trials: Any, rate: float, tests: int = 1, families: int = 1) -> Any:
    """Return where a count is too far from `trials * rate`, by Bernstein's inequality.

    Args:
        count: How many of the events came; a number or an array.
        trials: How many could have come.
        rate: The chance of each.
        tests: How many counts share the chance of a false alarm.
        families: The events fall into so many sets, and are independent only within each.
    """
    log_chance = _LOG_CHANCE + np.log(tests * families)
    limit = np.sqrt(2 * trials * rate * (1 - rate) * log_chance) + 2 * log_chance / 3
    return abs(count - trials * rate) > families * limit * (0 < rate < 1)
