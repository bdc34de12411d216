func.func @main(%arg0: tensor<16xf32>) -> tensor<16xf32> {
  %0 = stablehlo.custom_call @mhlo.erf(%arg0) {mhlo.version = 1 : i64} : (tensor<16xf32>) -> tensor<16xf32>
  return %0 : tensor<16xf32>
}
// -----
func.func @main(%arg0: tensor<16xf32>) -> tensor<16xf32> {
  %0 = "chlo.erf"(%arg0) : (tensor<16xf32>) -> tensor<16xf32>
  return %0 : tensor<16xf32>
}
