func.func @main(%arg0: tensor<4x2x3xf32>, %arg1: tensor<2x5x4xf32>) -> tensor<2x3x5xf32> {
  %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [1] x [0], contracting_dims = [0] x [2], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<4x2x3xf32>, tensor<2x5x4xf32>) -> tensor<2x3x5xf32>
  return %0 : tensor<2x3x5xf32>
}
// -----
func.func @main(%arg0: tensor<4x2x3xf32>, %arg1: tensor<2x5x4xf32>) -> tensor<2x3x5xf32> {
  %convert_1 = stablehlo.convert %arg0 : (tensor<4x2x3xf32>) -> tensor<4x2x3xbf16>
  %convert_2 = stablehlo.convert %arg1 : (tensor<2x5x4xf32>) -> tensor<2x5x4xbf16>
  %convert_3 = stablehlo.convert %convert_1 : (tensor<4x2x3xbf16>) -> tensor<4x2x3xf32>
  %convert_4 = stablehlo.convert %convert_2 : (tensor<2x5x4xbf16>) -> tensor<2x5x4xf32>
  %transpose_1 = "stablehlo.transpose"(%convert_3) {permutation = array<i64: 1, 2, 0>} : (tensor<4x2x3xf32>) -> tensor<2x3x4xf32>
  %transpose_2 = "stablehlo.transpose"(%convert_4) {permutation = array<i64: 0, 2, 1>} : (tensor<2x5x4xf32>) -> tensor<2x4x5xf32>
  %0 = "stablehlo.dot_general"(%transpose_1, %transpose_2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %0 : tensor<2x3x5xf32>
}
