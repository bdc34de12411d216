func.func @main(%arg0: tensor<1x6x2xf32>, %arg1: tensor<3x2x4xf32>) -> tensor<1x4x4xf32> {
  %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x6x2xf32>, tensor<3x2x4xf32>) -> tensor<1x4x4xf32>
  return %0 : tensor<1x4x4xf32>
}
// -----
func.func @main(%arg0: tensor<1x6x2xf32>, %arg1: tensor<3x2x4xf32>) -> tensor<1x4x4xf32> {
  %transpose_1 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 0, 2, 1>} : (tensor<1x6x2xf32>) -> tensor<1x2x6xf32>
  %transpose_2 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 2, 1, 0>} : (tensor<3x2x4xf32>) -> tensor<4x2x3xf32>
  %reshape_1 = stablehlo.reshape %transpose_1 : (tensor<1x2x6xf32>) -> tensor<1x2x1x6xf32>
  %slice_1 = "stablehlo.slice"(%reshape_1) {start_indices = array<i64: 0, 0, 0, 0>, limit_indices = array<i64: 1, 2, 1, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x1x6xf32>) -> tensor<1x2x1x4xf32>
  %slice_2 = "stablehlo.slice"(%reshape_1) {start_indices = array<i64: 0, 0, 0, 1>, limit_indices = array<i64: 1, 2, 1, 5>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x1x6xf32>) -> tensor<1x2x1x4xf32>
  %slice_3 = "stablehlo.slice"(%reshape_1) {start_indices = array<i64: 0, 0, 0, 2>, limit_indices = array<i64: 1, 2, 1, 6>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x1x6xf32>) -> tensor<1x2x1x4xf32>
  %concatenate_1 = "stablehlo.concatenate"(%slice_1, %slice_2, %slice_3) {dimension = 2 : i64} : (tensor<1x2x1x4xf32>, tensor<1x2x1x4xf32>, tensor<1x2x1x4xf32>) -> tensor<1x2x3x4xf32>
  %reshape_2 = stablehlo.reshape %transpose_2 : (tensor<4x2x3xf32>) -> tensor<1x4x6xf32>
  %reshape_3 = stablehlo.reshape %concatenate_1 : (tensor<1x2x3x4xf32>) -> tensor<1x1x6x4xf32>
  %reshape_4 = stablehlo.reshape %reshape_2 : (tensor<1x4x6xf32>) -> tensor<1x1x4x6xf32>
  %dot_general_1 = "stablehlo.dot_general"(%reshape_4, %reshape_3) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [2]>} : (tensor<1x1x4x6xf32>, tensor<1x1x6x4xf32>) -> tensor<1x1x4x4xf32>
  %reshape_5 = stablehlo.reshape %dot_general_1 : (tensor<1x1x4x4xf32>) -> tensor<1x4x4xf32>
  %0 = "stablehlo.transpose"(%reshape_5) {permutation = array<i64: 0, 2, 1>} : (tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
  return %0 : tensor<1x4x4xf32>
}
