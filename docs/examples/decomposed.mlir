// The same attention as a matmul, a softmax and a matmul.
!heads = tensor<2x64x16xf32>
!scores = tensor<2x64x64xf32>

func.func @main(%q: !heads, %k: !heads, %v: !heads) -> !heads {
  %no_scores = arith.constant dense<0.0> : !scores
  %products = linalg.batch_matmul indexing_maps = [
      affine_map<(h, l, s, d) -> (h, l, d)>,
      affine_map<(h, l, s, d) -> (h, s, d)>,
      affine_map<(h, l, s, d) -> (h, l, s)>]
      ins(%q, %k : !heads, !heads) outs(%no_scores : !scores) -> !scores
  %scale = arith.constant dense<0.25> : !scores
  %scores = arith.mulf %products, %scale : !scores
  %empty = tensor.empty() : !scores
  %weights = linalg.softmax dimension(2) ins(%scores : !scores) outs(%empty : !scores) -> !scores
  %zeros = arith.constant dense<0.0> : !heads
  %out = linalg.batch_matmul ins(%weights, %v : !scores, !heads) outs(%zeros : !heads) -> !heads
  return %out : !heads
}
