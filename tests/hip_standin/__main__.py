"""Runs a command on the stand-in: PYTHONPATH=tests python -m hip_standin CHIP COMMAND..."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hip_standin import environment, install

chip, *command = sys.argv[1:]
with tempfile.TemporaryDirectory() as root:
    install(Path(root))
    sys.exit(subprocess.run(command, env=os.environ | environment(Path(root), chip)).returncode)
