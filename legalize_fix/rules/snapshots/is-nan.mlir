func.func @main(%arg0: tensor<12xbf16>) -> tensor<12xi1> {
  %0 = math.isnan %arg0 : tensor<12xbf16>
  return %0 : tensor<12xi1>
}
// -----
func.func @main(%arg0: tensor<12xbf16>) -> tensor<12xi1> {
  %extf_1 = arith.extf %arg0 : tensor<12xbf16> to tensor<12xf32>
  %0 = arith.cmpf une, %extf_1, %extf_1 : tensor<12xf32>
  return %0 : tensor<12xi1>
}
