func.func @main(%arg0: tensor<12xbf16>) -> tensor<12xi1> {
  %0 = math.isfinite %arg0 : tensor<12xbf16>
  return %0 : tensor<12xi1>
}
// -----
func.func @main(%arg0: tensor<12xbf16>) -> tensor<12xi1> {
  %extf_1 = arith.extf %arg0 : tensor<12xbf16> to tensor<12xf32>
  %absf_1 = math.absf %extf_1 : tensor<12xf32>
  %cst_1 = arith.constant dense<0x7F800000> : tensor<12xf32>
  %0 = arith.cmpf olt, %absf_1, %cst_1 : tensor<12xf32>
  return %0 : tensor<12xi1>
}
