import dataclasses

import pytest

from conform_iree.cpu import IreeCpu


@pytest.fixture(scope="session")
def configured():
    """Builds a backend with options, as `--set` would."""

    def make(kind=IreeCpu, **options):
        backend = kind()
        backend.options = dataclasses.replace(backend.options, **options)
        return backend

    return make


@pytest.fixture(scope="session")
def cpu(configured):
    backend = configured()
    backend.open()
    return backend
