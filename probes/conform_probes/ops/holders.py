"""The ops that hold a program."""

from conform.op import Attribute, Op

# Their tensors are those of the program that they hold, so they have no signature.
OPS = [
    Op(
        "file",
        "",
        examples=(),
        attributes={"path": Attribute(str, ""), "function": Attribute(str, "main")},
        description="A function in a file of the stack's own format, for `conform compare`",
    ),
    Op(
        "graph",
        "",
        examples=(),
        attributes={"graph": Attribute(str, "")},
        description="A graph of primitives, as JSON. `Program.of_graph` makes one",
    ),
    Op(
        "call",
        "",
        examples=(),
        attributes=dict.fromkeys(("graph", "stack", "name", "call"), Attribute(str, "")),
        description="A call that `conform watch` saw. Its own stack runs it, and others its graph",
    ),
]
