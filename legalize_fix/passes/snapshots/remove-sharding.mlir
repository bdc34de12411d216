sdy.mesh @mesh = <["x"=1]>
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %1 = sdy.sharding_constraint %arg0 <@mesh, [{"x"}]> : tensor<4xf32>
  %0 = stablehlo.tanh %1 : tensor<4xf32>
  return %0 : tensor<4xf32>
}
// -----
func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.tanh %arg0 : tensor<4xf32>
  return %0 : tensor<4xf32>
}
