func.func @main(%arg0: tensor<3x0xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
  %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<3x0xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
// -----
func.func @main(%arg0: tensor<3x0xf32>) -> tensor<3xf32> {
  %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
  %reshape_1 = stablehlo.reshape %cst : (tensor<f32>) -> tensor<1xf32>
  %0 = "stablehlo.broadcast_in_dim"(%reshape_1) {broadcast_dimensions = array<i64: 0>} : (tensor<1xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
