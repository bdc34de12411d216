func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<f32>) -> tensor<2x3xf32> {
  %0 = "stablehlo.reduce_window"(%arg0, %arg1) <{base_dilations = array<i64: 1, 2>, padding = dense<[[0, 0], [2, 1]]> : tensor<2x2xi64>, window_dilations = array<i64: 1, 3>, window_dimensions = array<i64: 1, 3>, window_strides = array<i64: 1, 2>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = stablehlo.multiply %arg2, %arg3 : tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) : (tensor<2x5xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// -----
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<f32>) -> tensor<2x3xf32> {
  %pad_1 = "stablehlo.pad"(%arg0, %arg1) {edge_padding_low = array<i64: 0, 2>, edge_padding_high = array<i64: 0, 1>, interior_padding = array<i64: 0, 1>} : (tensor<2x5xf32>, tensor<f32>) -> tensor<2x12xf32>
  %reshape_1 = stablehlo.reshape %pad_1 : (tensor<2x12xf32>) -> tensor<1x2x12xf32>
  %slice_1 = "stablehlo.slice"(%reshape_1) {start_indices = array<i64: 0, 0, 0>, limit_indices = array<i64: 1, 2, 5>, strides = array<i64: 1, 1, 2>} : (tensor<1x2x12xf32>) -> tensor<1x2x3xf32>
  %slice_2 = "stablehlo.slice"(%reshape_1) {start_indices = array<i64: 0, 0, 3>, limit_indices = array<i64: 1, 2, 8>, strides = array<i64: 1, 1, 2>} : (tensor<1x2x12xf32>) -> tensor<1x2x3xf32>
  %slice_3 = "stablehlo.slice"(%reshape_1) {start_indices = array<i64: 0, 0, 6>, limit_indices = array<i64: 1, 2, 11>, strides = array<i64: 1, 1, 2>} : (tensor<1x2x12xf32>) -> tensor<1x2x3xf32>
  %concatenate_1 = "stablehlo.concatenate"(%slice_1, %slice_2, %slice_3) {dimension = 0 : i64} : (tensor<1x2x3xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<3x2x3xf32>
  %slice_4 = "stablehlo.slice"(%concatenate_1) {start_indices = array<i64: 0, 0, 0>, limit_indices = array<i64: 1, 2, 3>, strides = array<i64: 2, 1, 1>} : (tensor<3x2x3xf32>) -> tensor<1x2x3xf32>
  %slice_5 = "stablehlo.slice"(%concatenate_1) {start_indices = array<i64: 1, 0, 0>, limit_indices = array<i64: 2, 2, 3>, strides = array<i64: 2, 1, 1>} : (tensor<3x2x3xf32>) -> tensor<1x2x3xf32>
  %multiply_1 = stablehlo.multiply %slice_4, %slice_5 : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %slice_6 = "stablehlo.slice"(%concatenate_1) {start_indices = array<i64: 2, 0, 0>, limit_indices = array<i64: 3, 2, 3>, strides = array<i64: 1, 1, 1>} : (tensor<3x2x3xf32>) -> tensor<1x2x3xf32>
  %concatenate_2 = "stablehlo.concatenate"(%multiply_1, %slice_6) {dimension = 0 : i64} : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<2x2x3xf32>
  %slice_7 = "stablehlo.slice"(%concatenate_2) {start_indices = array<i64: 0, 0, 0>, limit_indices = array<i64: 1, 2, 3>, strides = array<i64: 2, 1, 1>} : (tensor<2x2x3xf32>) -> tensor<1x2x3xf32>
  %slice_8 = "stablehlo.slice"(%concatenate_2) {start_indices = array<i64: 1, 0, 0>, limit_indices = array<i64: 2, 2, 3>, strides = array<i64: 2, 1, 1>} : (tensor<2x2x3xf32>) -> tensor<1x2x3xf32>
  %multiply_2 = stablehlo.multiply %slice_7, %slice_8 : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %reshape_2 = stablehlo.reshape %multiply_2 : (tensor<1x2x3xf32>) -> tensor<2x3xf32>
  %reshape_3 = stablehlo.reshape %arg1 : (tensor<f32>) -> tensor<1x1xf32>
  %broadcast_in_dim_1 = "stablehlo.broadcast_in_dim"(%reshape_3) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<2x3xf32>
  %0 = stablehlo.multiply %broadcast_in_dim_1, %reshape_2 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
