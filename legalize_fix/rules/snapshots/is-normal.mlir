func.func @main(%arg0: tensor<9xf16>) -> tensor<9xi1> {
  %0 = math.isnormal %arg0 : tensor<9xf16>
  return %0 : tensor<9xi1>
}
// -----
func.func @main(%arg0: tensor<9xf16>) -> tensor<9xi1> {
  %extf_1 = arith.extf %arg0 : tensor<9xf16> to tensor<9xf32>
  %absf_1 = math.absf %extf_1 : tensor<9xf32>
  %cst_1 = arith.constant dense<6.1035156e-05> : tensor<9xf32>
  %cmpf_1 = arith.cmpf oge, %absf_1, %cst_1 : tensor<9xf32>
  %cst_2 = arith.constant dense<0x7F800000> : tensor<9xf32>
  %cmpf_2 = arith.cmpf olt, %absf_1, %cst_2 : tensor<9xf32>
  %0 = arith.andi %cmpf_1, %cmpf_2 : tensor<9xi1>
  return %0 : tensor<9xi1>
}
