"""The faults that `assert_conforms` catches and the rewrites it refuses, beside `assert_close`.

The kernels are those of tests/check/zoo.py.
"""

import sys
from functools import partial
from pathlib import Path

import torch

from conform import assert_conforms

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from check.zoo import FAMILIES, kernels


def close(kernel, reference, *examples, **tolerances):
    def widened(results):
        results = results if isinstance(results, tuple) else (results,)
        return [x.float() if x.dtype == torch.float8_e4m3fn else x for x in results]

    got, expected = widened(kernel(*examples)), widened(reference(*examples))
    torch.testing.assert_close(got, expected, **tolerances)


def refused(check, kind):
    count = 0
    for name, which in kernels(kind):
        family = FAMILIES[name]
        try:
            check(getattr(family, kind)[which], family.reference, *family.examples())
        except AssertionError:
            count += 1
    return f"{count} of {len(kernels(kind))}"


if __name__ == "__main__":
    print("| check | faults caught | legal rewrites refused |")
    for name, check in {
        "assert_conforms": assert_conforms,
        "assert_close, its defaults": close,
        "assert_close, atol = rtol = 1e-2": partial(close, atol=1e-2, rtol=1e-2),
    }.items():
        print(f"| {name} | {refused(check, 'faulty')} | {refused(check, 'legal')} |")
