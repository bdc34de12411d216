func.func @main(%arg0: tensor<4x8xf8E5M2FNUZ>, %arg1: tensor<8x3xf8E5M2FNUZ>) -> tensor<4x3xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<4x8xf8E5M2FNUZ>, tensor<8x3xf8E5M2FNUZ>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}
// -----
func.func @main(%arg0: tensor<4x8xf8E5M2FNUZ>, %arg1: tensor<8x3xf8E5M2FNUZ>) -> tensor<4x3xf32> {
  %convert_1 = stablehlo.convert %arg0 : (tensor<4x8xf8E5M2FNUZ>) -> tensor<4x8xf32>
  %convert_2 = stablehlo.convert %arg1 : (tensor<8x3xf8E5M2FNUZ>) -> tensor<8x3xf32>
  %0 = "stablehlo.dot_general"(%convert_1, %convert_2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<4x8xf32>, tensor<8x3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}
