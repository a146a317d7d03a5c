from run.conftest import out, project  # noqa: F401
