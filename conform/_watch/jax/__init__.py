"""Watches a JAX program: each call of a jitted function, against its jaxpr.

JAX runs an eager op as a jitted function of one equation, so those are seen too.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from jax._src import pjit

from conform._watch.hooks import replace_attribute
from conform._watch.jax.watcher import Watcher
from conform._watch.ledger import Ledger


@contextmanager
def watching(ledger: Ledger) -> Iterator[None]:
    """JAX has no public hook. With its dispatch in C++ off, each call passes through Python."""
    with ExitStack() as until:
        replace_attribute(pjit, "_pjit_call_impl_python", Watcher(ledger).wrap, until)
        replace_attribute(pjit, "_get_fastpath_data", lambda _: lambda *_, **__: None, until)
        for explicit_attributes in (False, True):
            pjit._get_cpp_global_cache(explicit_attributes).clear()
        yield
