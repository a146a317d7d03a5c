import numpy as np

from conform import Program, TensorType
from conform.formats import codes_of
from conform_torch import TorchCpu


def test_a_batch_is_one_call_a_row_with_the_same_bits():
    backend, shapes = TorchCpu(), []
    backend.open()
    program = Program.of("cast", [TensorType.of("f32", [3])], "e5m2")
    cast = backend.function(program)
    backend.function = lambda _: lambda x: shapes.append(tuple(x.shape)) or cast(x)
    kernel = backend.compile(program)
    rows = np.random.default_rng(0).standard_normal((5, 3), np.float32)
    (together,) = kernel.call_each(rows)
    assert shapes == [(3,)] * 5 and together.dtype == program.outputs[0].dtype
    np.testing.assert_array_equal(codes_of(together), [codes_of(kernel(row)) for row in rows])
