func.func @main(%arg0: tensor<3x2xf32>) -> tensor<2xf32> {
  %0:5 = stablehlo.custom_call @lapack_sgesdd_ffi(%arg0) {mhlo.backend_config = {mode = 78 : ui8}} : (tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<2xf32>, tensor<3x3xf32>, tensor<2x2xf32>, tensor<i32>)
  return %0#1 : tensor<2xf32>
}
// -----
func.func @main(%arg0: tensor<3x2xf32>) -> tensor<2xf32> {
  %abs_1 = stablehlo.abs %arg0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %reduce_1 = "stablehlo.reduce"(%abs_1, %cst_1) ({
  ^bb0(%arg_1: tensor<f32>, %arg_2: tensor<f32>):
    %maximum_1 = stablehlo.maximum %arg_1, %arg_2 : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%maximum_1) : (tensor<f32>) -> ()
  }) {dimensions = array<i64: 0, 1>} : (tensor<3x2xf32>, tensor<f32>) -> tensor<f32>
  %reshape_1 = stablehlo.reshape %reduce_1 : (tensor<f32>) -> tensor<1x1xf32>
  %cst_2 = stablehlo.constant dense<0.0> : tensor<1x1xf32>
  %compare_1 = "stablehlo.compare"(%reshape_1, %cst_2) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xi1>
  %cst_3 = stablehlo.constant dense<1.0> : tensor<1x1xf32>
  %select_1 = stablehlo.select %compare_1, %cst_3, %reshape_1 : (tensor<1x1xi1>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  %broadcast_in_dim_1 = "stablehlo.broadcast_in_dim"(%select_1) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<3x2xf32>
  %divide_1 = stablehlo.divide %arg0, %broadcast_in_dim_1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %slice_1 = "stablehlo.slice"(%divide_1) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 3, 1>, strides = array<i64: 1, 1>} : (tensor<3x2xf32>) -> tensor<3x1xf32>
  %slice_2 = "stablehlo.slice"(%divide_1) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 3, 2>, strides = array<i64: 1, 1>} : (tensor<3x2xf32>) -> tensor<3x1xf32>
  %cst_4 = stablehlo.constant dense<0> : tensor<i64>
  %cst_5 = stablehlo.constant dense<0.0> : tensor<f32>
  %cst_6 = stablehlo.constant dense<0.5> : tensor<1x1xf32>
  %cst_7 = stablehlo.constant dense<2> : tensor<i32>
  %cst_8 = stablehlo.constant dense<0> : tensor<i32>
  %while_1, %while_2, %while_3 = "stablehlo.while"(%cst_8, %slice_1, %slice_2) ({
  ^bb0(%arg_3: tensor<i32>, %arg_4: tensor<3x1xf32>, %arg_5: tensor<3x1xf32>):
    %compare_2 = "stablehlo.compare"(%arg_3, %cst_7) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "stablehlo.return"(%compare_2) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg_6: tensor<i32>, %arg_7: tensor<3x1xf32>, %arg_8: tensor<3x1xf32>):
    %multiply_1 = stablehlo.multiply %arg_7, %arg_8 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %reduce_2 = "stablehlo.reduce"(%multiply_1, %cst_5) ({
    ^bb0(%arg_9: tensor<f32>, %arg_10: tensor<f32>):
      %add_1 = stablehlo.add %arg_9, %arg_10 : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%add_1) : (tensor<f32>) -> ()
    }) {dimensions = array<i64: 0>} : (tensor<3x1xf32>, tensor<f32>) -> tensor<1xf32>
    %reshape_2 = stablehlo.reshape %reduce_2 : (tensor<1xf32>) -> tensor<1x1xf32>
    %multiply_2 = stablehlo.multiply %arg_8, %arg_8 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %multiply_3 = stablehlo.multiply %arg_7, %arg_7 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %subtract_1 = stablehlo.subtract %multiply_2, %multiply_3 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %reduce_3 = "stablehlo.reduce"(%subtract_1, %cst_5) ({
    ^bb0(%arg_11: tensor<f32>, %arg_12: tensor<f32>):
      %add_2 = stablehlo.add %arg_11, %arg_12 : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%add_2) : (tensor<f32>) -> ()
    }) {dimensions = array<i64: 0>} : (tensor<3x1xf32>, tensor<f32>) -> tensor<1xf32>
    %reshape_3 = stablehlo.reshape %reduce_3 : (tensor<1xf32>) -> tensor<1x1xf32>
    %multiply_4 = stablehlo.multiply %reshape_3, %cst_6 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %multiply_5 = stablehlo.multiply %multiply_4, %multiply_4 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %multiply_6 = stablehlo.multiply %reshape_2, %reshape_2 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %add_3 = stablehlo.add %multiply_5, %multiply_6 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %sqrt_1 = stablehlo.sqrt %add_3 : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %compare_3 = "stablehlo.compare"(%sqrt_1, %cst_2) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xi1>
    %compare_4 = "stablehlo.compare"(%multiply_4, %cst_2) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xi1>
    %subtract_2 = stablehlo.subtract %multiply_4, %sqrt_1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %add_4 = stablehlo.add %multiply_4, %sqrt_1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %select_2 = stablehlo.select %compare_4, %subtract_2, %add_4 : (tensor<1x1xi1>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %divide_2 = stablehlo.divide %reshape_2, %select_2 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %select_3 = stablehlo.select %compare_3, %cst_2, %divide_2 : (tensor<1x1xi1>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %multiply_7 = stablehlo.multiply %select_3, %select_3 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %add_5 = stablehlo.add %cst_3, %multiply_7 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %sqrt_2 = stablehlo.sqrt %add_5 : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %divide_3 = stablehlo.divide %cst_3, %sqrt_2 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %multiply_8 = stablehlo.multiply %select_3, %divide_3 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %multiply_9 = stablehlo.multiply %multiply_8, %multiply_8 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %add_6 = stablehlo.add %cst_3, %divide_3 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %divide_4 = stablehlo.divide %multiply_9, %add_6 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %broadcast_in_dim_2 = "stablehlo.broadcast_in_dim"(%multiply_8) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<3x1xf32>
    %multiply_10 = stablehlo.multiply %broadcast_in_dim_2, %arg_8 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %broadcast_in_dim_3 = "stablehlo.broadcast_in_dim"(%divide_4) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<3x1xf32>
    %multiply_11 = stablehlo.multiply %broadcast_in_dim_3, %arg_7 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %add_7 = stablehlo.add %multiply_10, %multiply_11 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %subtract_3 = stablehlo.subtract %arg_7, %add_7 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %multiply_12 = stablehlo.multiply %broadcast_in_dim_2, %arg_7 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %multiply_13 = stablehlo.multiply %broadcast_in_dim_3, %arg_8 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %subtract_4 = stablehlo.subtract %multiply_12, %multiply_13 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %add_8 = stablehlo.add %arg_8, %subtract_4 : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    %cst_9 = stablehlo.constant dense<1> : tensor<i32>
    %add_9 = stablehlo.add %arg_6, %cst_9 : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "stablehlo.return"(%add_9, %subtract_3, %add_8) : (tensor<i32>, tensor<3x1xf32>, tensor<3x1xf32>) -> ()
  }) : (tensor<i32>, tensor<3x1xf32>, tensor<3x1xf32>) -> (tensor<i32>, tensor<3x1xf32>, tensor<3x1xf32>)
  %concatenate_1 = "stablehlo.concatenate"(%while_2, %while_3) {dimension = 1 : i64} : (tensor<3x1xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %multiply_14 = stablehlo.multiply %concatenate_1, %concatenate_1 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %reduce_4 = "stablehlo.reduce"(%multiply_14, %cst_5) ({
  ^bb0(%arg_13: tensor<f32>, %arg_14: tensor<f32>):
    %add_10 = stablehlo.add %arg_13, %arg_14 : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%add_10) : (tensor<f32>) -> ()
  }) {dimensions = array<i64: 0>} : (tensor<3x2xf32>, tensor<f32>) -> tensor<2xf32>
  %reshape_4 = stablehlo.reshape %reduce_4 : (tensor<2xf32>) -> tensor<1x2xf32>
  %sqrt_3 = stablehlo.sqrt %reshape_4 : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %broadcast_in_dim_4 = "stablehlo.broadcast_in_dim"(%select_1) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<1x2xf32>
  %multiply_15 = stablehlo.multiply %sqrt_3, %broadcast_in_dim_4 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  %reverse_1 = "stablehlo.reverse"(%multiply_15) {dimensions = array<i64: 1>} : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %iota_1 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<2xi32>
  %compare_5 = "stablehlo.compare"(%reverse_1, %reverse_1) {comparison_direction = #stablehlo<comparison_direction NE>} : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xi1>
  %cst_10 = stablehlo.constant dense<0x7F800000> : tensor<1x2xf32>
  %select_4 = stablehlo.select %compare_5, %cst_10, %reverse_1 : (tensor<1x2xi1>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  %cst_11 = stablehlo.constant dense<2> : tensor<2xi32>
  %add_11 = stablehlo.add %iota_1, %cst_11 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %reshape_5 = stablehlo.reshape %add_11 : (tensor<2xi32>) -> tensor<1x2xi32>
  %reshape_6 = stablehlo.reshape %iota_1 : (tensor<2xi32>) -> tensor<1x2xi32>
  %select_5 = stablehlo.select %compare_5, %reshape_5, %reshape_6 : (tensor<1x2xi1>, tensor<1x2xi32>, tensor<1x2xi32>) -> tensor<1x2xi32>
  %reshape_7 = stablehlo.reshape %select_4 : (tensor<1x2xf32>) -> tensor<1x1x2xf32>
  %reshape_8 = stablehlo.reshape %select_5 : (tensor<1x2xi32>) -> tensor<1x1x2xi32>
  %reshape_9 = stablehlo.reshape %select_4 : (tensor<1x2xf32>) -> tensor<1x2x1xf32>
  %reshape_10 = stablehlo.reshape %select_5 : (tensor<1x2xi32>) -> tensor<1x2x1xi32>
  %broadcast_in_dim_5 = "stablehlo.broadcast_in_dim"(%reshape_7) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x2xf32>) -> tensor<1x2x2xf32>
  %broadcast_in_dim_6 = "stablehlo.broadcast_in_dim"(%reshape_9) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x2x1xf32>) -> tensor<1x2x2xf32>
  %compare_6 = "stablehlo.compare"(%broadcast_in_dim_5, %broadcast_in_dim_6) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xi1>
  %compare_7 = "stablehlo.compare"(%broadcast_in_dim_5, %broadcast_in_dim_6) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xi1>
  %broadcast_in_dim_7 = "stablehlo.broadcast_in_dim"(%reshape_8) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x2xi32>) -> tensor<1x2x2xi32>
  %broadcast_in_dim_8 = "stablehlo.broadcast_in_dim"(%reshape_10) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x2x1xi32>) -> tensor<1x2x2xi32>
  %compare_8 = "stablehlo.compare"(%broadcast_in_dim_7, %broadcast_in_dim_8) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<1x2x2xi32>, tensor<1x2x2xi32>) -> tensor<1x2x2xi1>
  %and_1 = stablehlo.and %compare_7, %compare_8 : (tensor<1x2x2xi1>, tensor<1x2x2xi1>) -> tensor<1x2x2xi1>
  %or_1 = stablehlo.or %compare_6, %and_1 : (tensor<1x2x2xi1>, tensor<1x2x2xi1>) -> tensor<1x2x2xi1>
  %cst_12 = stablehlo.constant dense<1> : tensor<1x2x2xi64>
  %cst_13 = stablehlo.constant dense<0> : tensor<1x2x2xi64>
  %select_6 = stablehlo.select %or_1, %cst_12, %cst_13 : (tensor<1x2x2xi1>, tensor<1x2x2xi64>, tensor<1x2x2xi64>) -> tensor<1x2x2xi64>
  %reduce_5 = "stablehlo.reduce"(%select_6, %cst_4) ({
  ^bb0(%arg_15: tensor<i64>, %arg_16: tensor<i64>):
    %add_12 = stablehlo.add %arg_15, %arg_16 : (tensor<i64>, tensor<i64>) -> tensor<i64>
    "stablehlo.return"(%add_12) : (tensor<i64>) -> ()
  }) {dimensions = array<i64: 2>} : (tensor<1x2x2xi64>, tensor<i64>) -> tensor<1x2xi64>
  %reshape_11 = stablehlo.reshape %reduce_5 : (tensor<1x2xi64>) -> tensor<1x2x1xi64>
  %reshape_12 = stablehlo.reshape %reshape_11 : (tensor<1x2x1xi64>) -> tensor<1x2xi64>
  %reshape_13 = stablehlo.reshape %reshape_12 : (tensor<1x2xi64>) -> tensor<1x1x2xi64>
  %iota_2 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<2xi64>
  %reshape_14 = stablehlo.reshape %iota_2 : (tensor<2xi64>) -> tensor<2x1xi64>
  %broadcast_in_dim_9 = "stablehlo.broadcast_in_dim"(%reshape_13) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x2xi64>) -> tensor<1x2x2xi64>
  %reshape_15 = stablehlo.reshape %reshape_14 : (tensor<2x1xi64>) -> tensor<1x2x1xi64>
  %broadcast_in_dim_10 = "stablehlo.broadcast_in_dim"(%reshape_15) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x2x1xi64>) -> tensor<1x2x2xi64>
  %compare_9 = "stablehlo.compare"(%broadcast_in_dim_9, %broadcast_in_dim_10) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x2x2xi64>, tensor<1x2x2xi64>) -> tensor<1x2x2xi1>
  %reshape_16 = stablehlo.reshape %iota_2 : (tensor<2xi64>) -> tensor<1x1x2xi64>
  %broadcast_in_dim_11 = "stablehlo.broadcast_in_dim"(%reshape_16) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x2xi64>) -> tensor<1x2x2xi64>
  %select_7 = stablehlo.select %compare_9, %broadcast_in_dim_11, %cst_13 : (tensor<1x2x2xi1>, tensor<1x2x2xi64>, tensor<1x2x2xi64>) -> tensor<1x2x2xi64>
  %reduce_6 = "stablehlo.reduce"(%select_7, %cst_4) ({
  ^bb0(%arg_17: tensor<i64>, %arg_18: tensor<i64>):
    %add_13 = stablehlo.add %arg_17, %arg_18 : (tensor<i64>, tensor<i64>) -> tensor<i64>
    "stablehlo.return"(%add_13) : (tensor<i64>) -> ()
  }) {dimensions = array<i64: 2>} : (tensor<1x2x2xi64>, tensor<i64>) -> tensor<1x2xi64>
  %reshape_17 = stablehlo.reshape %reduce_6 : (tensor<1x2xi64>) -> tensor<1x2x1xi64>
  %reshape_18 = stablehlo.reshape %reshape_17 : (tensor<1x2x1xi64>) -> tensor<1x2xi64>
  %reverse_2 = "stablehlo.reverse"(%reshape_18) {dimensions = array<i64: 1>} : (tensor<1x2xi64>) -> tensor<1x2xi64>
  %cst_14 = stablehlo.constant dense<1> : tensor<1x2xi64>
  %subtract_5 = stablehlo.subtract %cst_14, %reverse_2 : (tensor<1x2xi64>, tensor<1x2xi64>) -> tensor<1x2xi64>
  %iota_3 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<1x2x1xi64>
  %reshape_19 = stablehlo.reshape %subtract_5 : (tensor<1x2xi64>) -> tensor<1x2x1xi64>
  %concatenate_2 = "stablehlo.concatenate"(%iota_3, %reshape_19) {dimension = 2 : i64} : (tensor<1x2x1xi64>, tensor<1x2x1xi64>) -> tensor<1x2x2xi64>
  %gather_1 = "stablehlo.gather"(%multiply_15, %concatenate_2) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1>} : (tensor<1x2xf32>, tensor<1x2x2xi64>) -> tensor<1x2xf32>
  %reshape_20 = stablehlo.reshape %gather_1 : (tensor<1x2xf32>) -> tensor<2xf32>
  return %reshape_20 : tensor<2xf32>
}
