func.func @main(%arg0: tensor<?x4x2xf32>, %arg1: tensor<2xi32>) -> tensor<?x8xf32> {
  %0 = stablehlo.dynamic_reshape %arg0, %arg1 : (tensor<?x4x2xf32>, tensor<2xi32>) -> tensor<?x8xf32>
  return %0 : tensor<?x8xf32>
}
// -----
func.func @main(%arg0: tensor<?x4x2xf32>, %arg1: tensor<2xi32>) -> tensor<?x8xf32> {
  %0 = "tensor.reshape"(%arg0, %arg1) : (tensor<?x4x2xf32>, tensor<2xi32>) -> tensor<?x8xf32>
  return %0 : tensor<?x8xf32>
}
