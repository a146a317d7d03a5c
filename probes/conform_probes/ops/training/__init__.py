"""The ops of a training step that are no gradients."""

from conform_probes.ops.training import dropout, optimizers

OPS = [*optimizers.OPS, *dropout.OPS]
PROBES = [dropout.dropout]
RULES = [dropout.DropoutRule]
