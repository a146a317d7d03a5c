import os
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def older_ml_dtypes_in_subprocesses():
    """The tests start hundreds of processes, and ml_dtypes 0.7 takes over half a second to import.

    So those get 0.6, which conform also supports, if `make test` has installed it. Tests that run
    cases in their own process, and the test of a clean install, use the pinned version.
    """
    older = Path(sys.prefix, "older-ml-dtypes")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(older), prepend=os.pathsep)
        yield
