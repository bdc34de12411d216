func.func @main(%arg0: tensor<12xbf16>) -> tensor<12xf16> {
  %0 = stablehlo.convert %arg0 : (tensor<12xbf16>) -> tensor<12xf16>
  return %0 : tensor<12xf16>
}
// -----
func.func @main(%arg0: tensor<12xbf16>) -> tensor<12xf16> {
  %convert_1 = stablehlo.convert %arg0 : (tensor<12xbf16>) -> tensor<12xf32>
  %0 = stablehlo.convert %convert_1 : (tensor<12xf32>) -> tensor<12xf16>
  return %0 : tensor<12xf16>
}
