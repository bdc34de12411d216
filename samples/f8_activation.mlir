// legalize-fix samples/f8_activation.mlir -o fixed.mlir
// Quantize to MI300's f8, take magnitudes for the next scale, and flag the overflows.
#each = affine_map<(row, column) -> (row, column)>
func.func @quantize(%x: tensor<128x4096xf16>) -> (tensor<128x4096xf32>, tensor<128x4096xi1>) {
  %blank = tensor.empty() : tensor<128x4096xf32>
  %magnitudes = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<128x4096xf16>) outs(%blank : tensor<128x4096xf32>) {
  ^bb0(%in: f16, %out: f32):
    %full = arith.extf %in : f16 to f32
    %small = arith.truncf %full : f32 to f8E4M3FNUZ
    %size = math.absf %small : f8E4M3FNUZ
    %wide = arith.extf %size : f8E4M3FNUZ to f32
    linalg.yield %wide : f32
  } -> tensor<128x4096xf32>
  %overflowed = math.isinf %x : tensor<128x4096xf16>
  return %magnitudes, %overflowed : tensor<128x4096xf32>, tensor<128x4096xi1>
}
