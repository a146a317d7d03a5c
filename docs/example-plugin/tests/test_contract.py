from conform_example import Struct, powers_of_two

from conform.formats import as_dtype
from conform.testing import check_backend, check_probe, check_suite


def test_backend():
    assert check_backend(Struct, order="big") == {"cast"}


def test_probe():
    check_probe(powers_of_two, source=as_dtype("f32"), target=as_dtype("f16"))


def test_suite():
    check_suite("powers")
