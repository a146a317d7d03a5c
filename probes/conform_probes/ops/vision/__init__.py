"""The layers of vision and speech models."""

from conform_probes.ops.vision import activations, cells, images, norms

OPS = [record for family in (images, norms, activations, cells) for record in family.OPS]
