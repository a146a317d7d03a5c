"""torch's own call for each op that has a reference. Any other is lowered to primitives."""

from conform_stacks.graph_source import OwnCall

OWN_CALLS: dict[str, OwnCall] = {}
