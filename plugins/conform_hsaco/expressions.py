"""The arithmetic in a kernel map, such as `ceil(n / 256)`. Division is exact."""

import ast
import math
import operator
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Any

from conform.errors import unknown_name

_MAX_CHARACTERS = 200
_FUNCTIONS: dict[str, Callable[..., Any]] = {"ceil": math.ceil, "min": min, "max": max}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: Fraction(a) / Fraction(b),
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}

_Term = Callable[[Mapping[str, Any]], Any]


class Expression:
    """Every fault, in its text or in its value, is a ValueError."""

    def __init__(self, text: str, names: Collection[str]) -> None:
        self.text, self._names = text.strip(), names
        if len(text) > _MAX_CHARACTERS:
            raise ValueError(f"an expression has at most {_MAX_CHARACTERS} characters")
        try:
            self._value = self._term(ast.parse(self.text, mode="eval").body)
        except SyntaxError:
            hint = "; quote one that holds a comma" if text.count("(") > text.count(")") else ""
            raise ValueError(f"{self.text!r} is not an expression{hint}") from None

    def value(self, values: Mapping[str, Any]) -> Any:
        try:
            return self._value(values)
        except (ArithmeticError, TypeError) as error:
            raise ValueError(f"{self.text!r} has no value: {error!r}") from None

    def whole(self, values: Mapping[str, Any]) -> int:
        if (value := self.value(values)) % 1:
            raise ValueError(f"{self.text!r} is {value}, not a whole number")
        return int(value)

    def _term(self, node: ast.expr) -> _Term:
        match node:
            case ast.Constant(value=int() | float() as number):
                return lambda values: number
            case ast.Name(id=name):
                if name not in self._names:
                    raise ValueError(str(unknown_name("name", name, self._names)))
                return operator.itemgetter(name)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self._applied(operator.neg, operand)
            case ast.BinOp(a, op, b) | ast.Compare(a, [op], [b]) if type(op) in _OPERATORS:
                return self._applied(_OPERATORS[type(op)], a, b)
            case ast.BoolOp(op=joint, values=operands):
                join = all if isinstance(joint, ast.And) else any
                return self._applied(lambda *truths: join(truths), *operands)
            case ast.Call(ast.Name(id=name), operands, []) if name in _FUNCTIONS:
                return self._applied(_FUNCTIONS[name], *operands)
        known = "+ - * / // %, one comparison, and, or, ceil, min and max"
        raise ValueError(f"{ast.unparse(node)!r} is not allowed: expressions have {known}")

    def _applied(self, function: Callable[..., Any], *operands: ast.expr) -> _Term:
        terms = [self._term(operand) for operand in operands]
        return lambda values: function(*(term(values) for term in terms))
