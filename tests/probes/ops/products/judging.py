"""Judge one output by a rule, as the runner does."""

from conform import Trial
from conform._plan.inputs import sound_arithmetic
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins

PROFILES = {name: load_profile(name, load_plugins()) for name in ("default", "strict")}


def judged(rule, program, inputs, output, profile="default"):
    with sound_arithmetic():
        return rule.judge(Trial(program, tuple(inputs), (output,)), PROFILES[profile])
