func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>) -> tensor<?xf32> {
  %c = stablehlo.constant dense<0> : tensor<1xi32>
  %0 = stablehlo.dynamic_pad %arg0, %arg1, %c, %arg2, %c : (tensor<?xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
// -----
func.func @main(%arg0: tensor<?xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>) -> tensor<?xf32> {
  %reshape_1 = stablehlo.reshape %arg2 : (tensor<1xi32>) -> tensor<i32>
  %cst_1 = stablehlo.constant dense<1> : tensor<1xi32>
  %get_dimension_size_1 = "stablehlo.get_dimension_size"(%arg0) {dimension = 0 : i64} : (tensor<?xf32>) -> tensor<i32>
  %reshape_2 = stablehlo.reshape %get_dimension_size_1 : (tensor<i32>) -> tensor<1xi32>
  %concatenate_1 = "stablehlo.concatenate"(%reshape_2) {dimension = 0 : i64} : (tensor<1xi32>) -> tensor<1xi32>
  %dynamic_broadcast_in_dim_1 = "stablehlo.dynamic_broadcast_in_dim"(%cst_1, %concatenate_1) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64>} : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  %cst_2 = stablehlo.constant dense<0> : tensor<i32>
  %pad_1 = "stablehlo.pad"(%dynamic_broadcast_in_dim_1, %cst_2) {edge_padding_low = array<i64: 0>, edge_padding_high = array<i64: 1>, interior_padding = array<i64: 0>} : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
  %add_1 = stablehlo.add %get_dimension_size_1, %reshape_1 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %reshape_3 = stablehlo.reshape %add_1 : (tensor<i32>) -> tensor<1xi32>
  %concatenate_2 = "stablehlo.concatenate"(%reshape_3) {dimension = 0 : i64} : (tensor<1xi32>) -> tensor<1xi32>
  %dynamic_iota_1 = "stablehlo.dynamic_iota"(%concatenate_2) {iota_dimension = 0 : i64} : (tensor<1xi32>) -> tensor<?xi64>
  %cst_3 = stablehlo.constant dense<0> : tensor<1xi64>
  %dynamic_broadcast_in_dim_2 = "stablehlo.dynamic_broadcast_in_dim"(%cst_3, %concatenate_2) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64>} : (tensor<1xi64>, tensor<1xi32>) -> tensor<?xi64>
  %subtract_1 = stablehlo.subtract %dynamic_iota_1, %dynamic_broadcast_in_dim_2 : (tensor<?xi64>, tensor<?xi64>) -> tensor<?xi64>
  %compare_1 = "stablehlo.compare"(%subtract_1, %dynamic_broadcast_in_dim_2) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<?xi64>, tensor<?xi64>) -> tensor<?xi1>
  %convert_1 = stablehlo.convert %get_dimension_size_1 : (tensor<i32>) -> tensor<i64>
  %reshape_4 = stablehlo.reshape %convert_1 : (tensor<i64>) -> tensor<1xi64>
  %dynamic_broadcast_in_dim_3 = "stablehlo.dynamic_broadcast_in_dim"(%reshape_4, %concatenate_2) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64>} : (tensor<1xi64>, tensor<1xi32>) -> tensor<?xi64>
  %compare_2 = "stablehlo.compare"(%subtract_1, %dynamic_broadcast_in_dim_3) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<?xi64>, tensor<?xi64>) -> tensor<?xi1>
  %and_1 = stablehlo.and %compare_1, %compare_2 : (tensor<?xi1>, tensor<?xi1>) -> tensor<?xi1>
  %select_1 = stablehlo.select %and_1, %subtract_1, %dynamic_broadcast_in_dim_3 : (tensor<?xi1>, tensor<?xi64>, tensor<?xi64>) -> tensor<?xi64>
  %torch_index_select_1 = "stablehlo.torch_index_select"(%pad_1, %select_1) {dim = 0 : i64, batch_dims = 0 : i64} : (tensor<?xi32>, tensor<?xi64>) -> tensor<?xi32>
  %cst_4 = stablehlo.constant dense<0> : tensor<1xi32>
  %dynamic_broadcast_in_dim_4 = "stablehlo.dynamic_broadcast_in_dim"(%cst_4, %concatenate_2) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64>} : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  %compare_3 = "stablehlo.compare"(%torch_index_select_1, %dynamic_broadcast_in_dim_4) {comparison_direction = #stablehlo<comparison_direction NE>} : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi1>
  %cst_5 = stablehlo.constant dense<0.0> : tensor<f32>
  %pad_2 = "stablehlo.pad"(%arg0, %cst_5) {edge_padding_low = array<i64: 0>, edge_padding_high = array<i64: 1>, interior_padding = array<i64: 0>} : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  %torch_index_select_2 = "stablehlo.torch_index_select"(%pad_2, %select_1) {dim = 0 : i64, batch_dims = 0 : i64} : (tensor<?xf32>, tensor<?xi64>) -> tensor<?xf32>
  %reshape_5 = stablehlo.reshape %arg1 : (tensor<f32>) -> tensor<1xf32>
  %dynamic_broadcast_in_dim_5 = "stablehlo.dynamic_broadcast_in_dim"(%reshape_5, %concatenate_2) {broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64>} : (tensor<1xf32>, tensor<1xi32>) -> tensor<?xf32>
  %0 = stablehlo.select %compare_3, %torch_index_select_2, %dynamic_broadcast_in_dim_5 : (tensor<?xi1>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
