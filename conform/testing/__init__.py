"""Checks that a plugin keeps the contract, to call from its own tests.

Each raises AssertionError at the first breach. None judges a stack's arithmetic: suites do that.
"""

from conform.testing._backends import check_backend
from conform.testing._cases import check_probe, check_suite

__all__ = ["check_backend", "check_probe", "check_suite"]
