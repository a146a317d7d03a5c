"""For a plugin's or a kernel's own tests.

Each `check_` function raises AssertionError at the first breach of the contract. None judges a
stack's arithmetic: suites do that, and `suite_test` makes a pytest test of one.
"""

from conform.testing._backends import check_backend
from conform.testing._cases import check_probe, check_suite
from conform.testing._pytest import suite_test

__all__ = ["check_backend", "check_probe", "check_suite", "suite_test"]
