import io

import numpy as np
import pytest

from conform._run.worker import wire
from conform.formats import as_dtype, codes_of

BASE = np.arange(60, dtype=np.uint16).view(as_dtype("bf16")).reshape(3, 4, 5)
VIEWS = [
    BASE,
    BASE.T,
    BASE[1:, ::2, 1::3],
    BASE[:0],
    BASE[1, 1, 1, ...],
    np.broadcast_to(BASE[0, 0], (7, 5)),
]


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: str(view.shape))
def test_an_array_keeps_its_values_strides_and_offset(view):
    pipe = io.BytesIO()
    wire.send(pipe, {"arrays": [view, BASE]})
    pipe.seek(0)
    got, after = wire.receive(pipe)["arrays"]
    np.testing.assert_array_equal(codes_of(got), codes_of(view), strict=True)
    np.testing.assert_array_equal(codes_of(after), codes_of(BASE), strict=True)
    assert got.dtype == view.dtype and got.flags.writeable
    if view.size:
        assert got.strides == view.strides
        assert got.ctypes.data % 64 == (view.ctypes.data - BASE.ctypes.data) % 64


def test_a_message_that_is_cut_short_is_the_end():
    pipe = io.BytesIO()
    wire.send(pipe, BASE)
    with pytest.raises(EOFError):
        wire.receive(io.BytesIO(pipe.getvalue()[:-1]))
