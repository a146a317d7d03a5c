"""A plugin with two devices that only add. The second one goes wrong as its options say."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from conform import Backend, Unavailable, Unsupported, hookimpl, option


@dataclass(frozen=True)
class Options:
    device: str = option("0", "Which device.")
    one_in: float = option(0.0, "It inverts a bit in one of so many results.")
    trouble: str = option("", "crash, hang or vanish, in its 30th call.")
    marker: str = option(".", "A file that it makes then.")


class BadCard(Backend):
    name = "bad-card"
    accelerator = True
    options = Options()

    def open(self):
        self.is_bad, self.calls = self.options.device == "1", 0
        self.rng = np.random.default_rng(0)
        if self.is_bad and self.options.trouble == "vanish" and Path(self.options.marker).exists():
            raise Unavailable("it fell off the bus")

    def devices(self):
        return ["0", "1"]

    def compile(self, program):
        if program.op != "add":
            raise Unsupported("it only adds")
        return self.add

    def add(self, a, b):
        total, options = a + b, self.options
        self.calls += 1
        if self.is_bad and options.one_in and self.rng.random() < total.size / options.one_in:
            total.view("u4")[3, 77] ^= 1 << 5
        if self.is_bad and self.calls == 30 and not Path(options.marker).exists():
            Path(options.marker).touch()
            time.sleep(60 * (options.trouble == "hang"))
            if options.trouble:
                os.abort()
        return total


@hookimpl
def conform_backends():
    return [BadCard]
