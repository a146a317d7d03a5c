import triton
import triton.language as tl

from conform_triton.kernels.elementwise import function_of
from conform_triton.kernels.indexing import block_range, load_tile, store_tile


@triton.jit
def attention(
    q_ptr, k_ptr, v_ptr, mask_ptr, out_ptr, heads, group, queries, keys, depths, head_strides,
    strides, scale, CAUSAL: tl.constexpr, LIBDEVICE: tl.constexpr, PRECISION: tl.constexpr,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_D: tl.constexpr, BLOCK_V: tl.constexpr,
    INDEX: tl.constexpr,
):  # fmt: skip
    """Flash attention: a tile of one head's queries meets its keys a block at a time."""
    tile, tiles = tl.program_id(0).to(INDEX), tl.cdiv(queries, BLOCK_M)
    batch, head = tile // tiles // heads, tile // tiles % heads
    query = block_range(tile % tiles, BLOCK_M, INDEX)
    depth, width = block_range(0, BLOCK_D, INDEX), block_range(0, BLOCK_V, INDEX)
    q_ptr += batch * head_strides[0][0] + head * head_strides[0][1]
    k_ptr += batch * head_strides[1][0] + head // group * head_strides[1][1]
    v_ptr += batch * head_strides[2][0] + head // group * head_strides[2][1]
    q = load_tile(q_ptr, query, depth, queries, depths[0], strides[0])
    most = tl.full((BLOCK_M,), -float("inf"), tl.float32)
    total = tl.zeros((BLOCK_M,), tl.float32)
    result = tl.zeros((BLOCK_M, BLOCK_V), tl.float32)
    seen = tl.minimum(keys, (tile % tiles + 1) * BLOCK_M) if CAUSAL else keys
    for block in range(tl.cdiv(seen, BLOCK_N)):
        key = block_range(block, BLOCK_N, INDEX)
        k = load_tile(k_ptr, key, depth, keys, depths[0], strides[1])
        scores = tl.dot(q, k.T, input_precision=PRECISION) * scale
        kept = (key < keys)[None, :]
        if CAUSAL:
            kept &= key[None, :] <= query[:, None]
        if mask_ptr is not None:
            mask = mask_ptr + batch * head_strides[3][0] + head * head_strides[3][1]
            kept &= load_tile(mask, query, key, queries, keys, strides[3])
        scores = tl.where(kept, scores, -float("inf"))
        new_most = tl.maximum(most, tl.max(scores, 1))
        shift = tl.where(new_most == -float("inf"), 0.0, new_most)
        weights = function_of(scores - shift[:, None], "exp", LIBDEVICE)
        rescale = function_of(most - shift, "exp", LIBDEVICE)
        total = total * rescale + tl.sum(weights, 1)
        v = load_tile(v_ptr, key, width, keys, depths[1], strides[2])
        result = tl.dot(
            weights.to(v.dtype), v, result * rescale[:, None], input_precision=PRECISION
        )
        most = new_most
    result = tl.where(total[:, None] == 0, 0.0, result / total[:, None])
    out_ptr += (batch * heads + head) * queries * depths[1]
    store_tile(out_ptr, query, width, queries, depths[1], result)
