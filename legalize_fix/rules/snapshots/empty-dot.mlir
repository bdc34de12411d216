func.func @main(%arg0: tensor<3x0xf32>, %arg1: tensor<0x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<3x0xf32>, tensor<0x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
// -----
func.func @main(%arg0: tensor<3x0xf32>, %arg1: tensor<0x4xf32>) -> tensor<3x4xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
