func.func @main(%arg0: tensor<16xf8E4M3FNUZ>) -> tensor<16xf8E4M3FNUZ> {
  %0 = math.sqrt %arg0 : tensor<16xf8E4M3FNUZ>
  return %0 : tensor<16xf8E4M3FNUZ>
}
// -----
func.func @main(%arg0: tensor<16xf8E4M3FNUZ>) -> tensor<16xf8E4M3FNUZ> {
  %extf_1 = arith.extf %arg0 : tensor<16xf8E4M3FNUZ> to tensor<16xf32>
  %sqrt_1 = math.sqrt %extf_1 : tensor<16xf32>
  %0 = arith.truncf %sqrt_1 : tensor<16xf32> to tensor<16xf8E4M3FNUZ>
  return %0 : tensor<16xf8E4M3FNUZ>
}
