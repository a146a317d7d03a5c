"""Python imports this as it starts, since `conform watch` puts its folder first on PYTHONPATH."""

import importlib
import os
import sys
from pathlib import Path


def _start() -> None:
    try:
        from conform._watch.hooks import watch_stacks
    except ImportError:
        note = f"{sys.executable} cannot import conform: install conform where the program runs"
        Path(os.environ["CONFORM_WATCH"], "unwatched.txt").write_text(note, encoding="utf-8")
    else:
        watch_stacks(Path(os.environ["CONFORM_WATCH"]))


def _import_the_hidden_one() -> None:
    """The program's environment may have a module of this name too."""
    sys.path[:] = [entry for entry in sys.path if entry != str(Path(__file__).parent)]
    this = sys.modules.pop(__name__)
    try:
        importlib.import_module(__name__)
    except ModuleNotFoundError as error:
        if error.name != __name__:
            raise
        sys.modules[__name__] = this


if Path(os.environ.get("CONFORM_WATCH", ""), "settings.json").is_file():
    _start()
_import_the_hidden_one()
