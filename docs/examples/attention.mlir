// Two heads of 64 queries and keys, as one fused op.
!heads = tensor<2x64x16xf32>

func.func @main(%q: !heads, %k: !heads, %v: !heads) -> !heads {
  %scale = arith.constant 0.25 : f32
  %empty = tensor.empty() : !heads
  %out = iree_linalg_ext.attention <{indexing_maps = [
      affine_map<(h, l, d, s, e) -> (h, l, d)>,
      affine_map<(h, l, d, s, e) -> (h, s, d)>,
      affine_map<(h, l, d, s, e) -> (h, s, e)>,
      affine_map<(h, l, d, s, e) -> ()>,
      affine_map<(h, l, d, s, e) -> (h, l, e)>]}>
      ins(%q, %k, %v, %scale : !heads, !heads, !heads, f32) outs(%empty : !heads) {
  ^bb0(%score: f32):
    iree_linalg_ext.yield %score : f32
  } -> !heads
  return %out : !heads
}
