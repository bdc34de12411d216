func.func @main(%arg0: tensor<3x0xf32>, %arg1: tensor<0x4xf32>, %arg2: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = linalg.matmul ins(%arg0, %arg1 : tensor<3x0xf32>, tensor<0x4xf32>) outs(%arg2 : tensor<3x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
// -----
func.func @main(%arg0: tensor<3x0xf32>, %arg1: tensor<0x4xf32>, %arg2: tensor<3x4xf32>) -> tensor<3x4xf32> {
  return %arg2 : tensor<3x4xf32>
}
