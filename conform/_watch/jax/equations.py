"""Takes a jaxpr apart into its equations, and makes jaxprs of some of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from jax._src import core
from jax.extend.core import ClosedJaxpr, Jaxpr, Literal, Var, jaxpr_as_fun

_CALLS = ("jit", "closed_call", "custom_jvp_call", "custom_vjp_call")


def walk(jaxpr: Any, times: int = 1) -> Iterator[tuple[Any, int]]:
    """Yield each equation, inner ones too, with the number of times that it runs in scans."""
    for equation in jaxpr.eqns:
        yield equation, times
        for inner in core.jaxprs_in_params(equation.params):
            yield from walk(inner, times * equation.params.get("length", 1))


@dataclass
class Equations:
    """The equations of a jaxpr with its calls inlined, and the values of their variables."""

    steps: list[Any]
    values: dict[Any, Any]
    outputs: list[Any]
    debug_info: Any

    @classmethod
    def of(cls, closed: Any, inputs: Sequence[Any]) -> "Equations":
        variables = closed.jaxpr.invars
        flat = cls([], dict(zip(variables, inputs, strict=True)), [], closed.jaxpr.debug_info)
        flat.outputs = flat._inline(closed, variables)
        return flat

    def run(self, keep: bool) -> None:
        """Run each equation alone. Unless `keep`, a value goes after the last one that reads it."""
        last = {id(x): step for step in self.steps for x in step.invars}
        for step in self.steps:
            alone, operands = self._close([step], step.outvars)
            self.values.update(zip(step.outvars, jaxpr_as_fun(alone)(*operands), strict=True))
            for atom in () if keep else (*alone.jaxpr.invars, *step.outvars):
                if last.get(id(atom), step) is step:
                    del self.values[atom]

    def _inline(self, closed: Any, operands: Sequence[Any]) -> list[Any]:
        """Each variable is made anew, since one function may be called twice."""
        jaxpr = closed.jaxpr
        names = dict(zip(jaxpr.invars, operands, strict=True))
        for variable, constant in zip(jaxpr.constvars, closed.consts, strict=True):
            names[variable], self.values[variable] = variable, constant

        def rename(atoms: Sequence[Any]) -> list[Any]:
            return [x if isinstance(x, Literal) else names[x] for x in atoms]

        for step in jaxpr.eqns:
            if step.primitive.name in _CALLS:
                inner = step.params.get("jaxpr") or step.params["call_jaxpr"]
                results = self._inline(inner, rename(step.invars))
            else:
                results = [Var(x.aval) for x in step.outvars]
                self.steps.append(step.replace(invars=rename(step.invars), outvars=results))
            names.update(zip(step.outvars, results, strict=True))
        return rename(jaxpr.outvars)

    def select(self, places: Sequence[int]) -> tuple[Any, list[Any]]:
        """Return the jaxpr of these equations, and its inputs. What it reads stays inside."""
        own = [self.steps[at] for at in places]
        inside = {id(x) for step in own for x in step.invars} - set(map(id, self.outputs))
        return self._close(own, [x for step in own for x in step.outvars if id(x) not in inside])

    def _close(self, steps: Sequence[Any], outputs: Sequence[Any]) -> tuple[Any, list[Any]]:
        made = {x for step in steps for x in step.outvars}
        reads = (x for step in steps for x in step.invars if not isinstance(x, Literal))
        inputs = [x for x in dict.fromkeys(reads) if x not in made]
        jaxpr = Jaxpr([], inputs, outputs, steps, debug_info=self.debug_info.with_unknown_names())
        return ClosedJaxpr(jaxpr, []), [self.values[x] for x in inputs]
