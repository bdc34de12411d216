func.func @main(%arg0: tensor<3x3xf32>) -> tensor<3xf32> {
  %0:3 = stablehlo.custom_call @lapack_ssyevd_ffi(%arg0) {mhlo.backend_config = {mode = 86 : ui8, uplo = 76 : ui8}} : (tensor<3x3xf32>) -> (tensor<3x3xf32>, tensor<3xf32>, tensor<i32>)
  return %0#1 : tensor<3xf32>
}
// -----
func.func @main(%arg0: tensor<3x3xf32>) -> tensor<3xf32> {
  %iota_1 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<3xi64>
  %reshape_1 = stablehlo.reshape %iota_1 : (tensor<3xi64>) -> tensor<3x1xi64>
  %reshape_2 = stablehlo.reshape %iota_1 : (tensor<3xi64>) -> tensor<1x3xi64>
  %broadcast_in_dim_1 = "stablehlo.broadcast_in_dim"(%reshape_2) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x3xi64>) -> tensor<3x3xi64>
  %broadcast_in_dim_2 = "stablehlo.broadcast_in_dim"(%reshape_1) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<3x1xi64>) -> tensor<3x3xi64>
  %subtract_1 = stablehlo.subtract %broadcast_in_dim_1, %broadcast_in_dim_2 : (tensor<3x3xi64>, tensor<3x3xi64>) -> tensor<3x3xi64>
  %cst_1 = stablehlo.constant dense<0> : tensor<3x3xi64>
  %compare_1 = "stablehlo.compare"(%subtract_1, %cst_1) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<3x3xi64>, tensor<3x3xi64>) -> tensor<3x3xi1>
  %compare_2 = "stablehlo.compare"(%subtract_1, %cst_1) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<3x3xi64>, tensor<3x3xi64>) -> tensor<3x3xi1>
  %transpose_1 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %select_1 = stablehlo.select %compare_2, %arg0, %transpose_1 : (tensor<3x3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %select_2 = stablehlo.select %compare_1, %arg0, %select_1 : (tensor<3x3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %abs_1 = stablehlo.abs %select_2 : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %reduce_1 = "stablehlo.reduce"(%abs_1, %cst_2) ({
  ^bb0(%arg_1: tensor<f32>, %arg_2: tensor<f32>):
    %maximum_1 = stablehlo.maximum %arg_1, %arg_2 : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%maximum_1) : (tensor<f32>) -> ()
  }) {dimensions = array<i64: 0, 1>} : (tensor<3x3xf32>, tensor<f32>) -> tensor<f32>
  %reshape_3 = stablehlo.reshape %reduce_1 : (tensor<f32>) -> tensor<1x1xf32>
  %cst_3 = stablehlo.constant dense<0.0> : tensor<1x1xf32>
  %compare_3 = "stablehlo.compare"(%reshape_3, %cst_3) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xi1>
  %cst_4 = stablehlo.constant dense<1.0> : tensor<1x1xf32>
  %select_3 = stablehlo.select %compare_3, %cst_4, %reshape_3 : (tensor<1x1xi1>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  %broadcast_in_dim_3 = "stablehlo.broadcast_in_dim"(%select_3) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<3x3xf32>
  %divide_1 = stablehlo.divide %select_2, %broadcast_in_dim_3 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %multiply_1 = stablehlo.multiply %divide_1, %divide_1 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %cst_5 = stablehlo.constant dense<0.0> : tensor<f32>
  %reduce_2 = "stablehlo.reduce"(%multiply_1, %cst_5) ({
  ^bb0(%arg_3: tensor<f32>, %arg_4: tensor<f32>):
    %add_1 = stablehlo.add %arg_3, %arg_4 : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%add_1) : (tensor<f32>) -> ()
  }) {dimensions = array<i64: 0, 1>} : (tensor<3x3xf32>, tensor<f32>) -> tensor<f32>
  %reshape_4 = stablehlo.reshape %reduce_2 : (tensor<f32>) -> tensor<1x1xf32>
  %sqrt_1 = stablehlo.sqrt %reshape_4 : (tensor<1x1xf32>) -> tensor<1x1xf32>
  %cst_6 = stablehlo.constant dense<1.25> : tensor<1x1xf32>
  %multiply_2 = stablehlo.multiply %cst_6, %sqrt_1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  %cst_7 = stablehlo.constant dense<1.0> : tensor<3x3xf32>
  %cst_8 = stablehlo.constant dense<0.0> : tensor<3x3xf32>
  %select_4 = stablehlo.select %compare_1, %cst_7, %cst_8 : (tensor<3x3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %broadcast_in_dim_4 = "stablehlo.broadcast_in_dim"(%multiply_2) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<3x3xf32>
  %multiply_3 = stablehlo.multiply %broadcast_in_dim_4, %select_4 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %add_2 = stablehlo.add %divide_1, %multiply_3 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %concatenate_1 = "stablehlo.concatenate"(%add_2, %select_4) {dimension = 0 : i64} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<6x3xf32>
  %pad_1 = "stablehlo.pad"(%concatenate_1, %cst_5) {edge_padding_low = array<i64: 0, 0>, edge_padding_high = array<i64: 0, 1>, interior_padding = array<i64: 0, 0>} : (tensor<6x3xf32>, tensor<f32>) -> tensor<6x4xf32>
  %slice_1 = "stablehlo.slice"(%pad_1) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 6, 2>, strides = array<i64: 1, 1>} : (tensor<6x4xf32>) -> tensor<6x2xf32>
  %slice_2 = "stablehlo.slice"(%pad_1) {start_indices = array<i64: 0, 2>, limit_indices = array<i64: 6, 4>, strides = array<i64: 1, 1>} : (tensor<6x4xf32>) -> tensor<6x2xf32>
  %cst_9 = stablehlo.constant dense<0> : tensor<i64>
  %cst_10 = stablehlo.constant dense<0.5> : tensor<1x2xf32>
  %cst_11 = stablehlo.constant dense<0.0> : tensor<1x2xf32>
  %cst_12 = stablehlo.constant dense<1.0> : tensor<1x2xf32>
  %cst_13 = stablehlo.constant dense<15> : tensor<i32>
  %cst_14 = stablehlo.constant dense<0> : tensor<i32>
  %while_1, %while_2, %while_3 = "stablehlo.while"(%cst_14, %slice_1, %slice_2) ({
  ^bb0(%arg_5: tensor<i32>, %arg_6: tensor<6x2xf32>, %arg_7: tensor<6x2xf32>):
    %compare_4 = "stablehlo.compare"(%arg_5, %cst_13) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "stablehlo.return"(%compare_4) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg_8: tensor<i32>, %arg_9: tensor<6x2xf32>, %arg_10: tensor<6x2xf32>):
    %slice_3 = "stablehlo.slice"(%arg_9) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 3, 2>, strides = array<i64: 1, 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
    %slice_4 = "stablehlo.slice"(%arg_10) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 3, 2>, strides = array<i64: 1, 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
    %multiply_4 = stablehlo.multiply %slice_3, %slice_4 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %reduce_3 = "stablehlo.reduce"(%multiply_4, %cst_5) ({
    ^bb0(%arg_11: tensor<f32>, %arg_12: tensor<f32>):
      %add_3 = stablehlo.add %arg_11, %arg_12 : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%add_3) : (tensor<f32>) -> ()
    }) {dimensions = array<i64: 0>} : (tensor<3x2xf32>, tensor<f32>) -> tensor<2xf32>
    %reshape_5 = stablehlo.reshape %reduce_3 : (tensor<2xf32>) -> tensor<1x2xf32>
    %multiply_5 = stablehlo.multiply %slice_4, %slice_4 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %multiply_6 = stablehlo.multiply %slice_3, %slice_3 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %subtract_2 = stablehlo.subtract %multiply_5, %multiply_6 : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %reduce_4 = "stablehlo.reduce"(%subtract_2, %cst_5) ({
    ^bb0(%arg_13: tensor<f32>, %arg_14: tensor<f32>):
      %add_4 = stablehlo.add %arg_13, %arg_14 : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%add_4) : (tensor<f32>) -> ()
    }) {dimensions = array<i64: 0>} : (tensor<3x2xf32>, tensor<f32>) -> tensor<2xf32>
    %reshape_6 = stablehlo.reshape %reduce_4 : (tensor<2xf32>) -> tensor<1x2xf32>
    %multiply_7 = stablehlo.multiply %reshape_6, %cst_10 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %multiply_8 = stablehlo.multiply %multiply_7, %multiply_7 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %multiply_9 = stablehlo.multiply %reshape_5, %reshape_5 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %add_5 = stablehlo.add %multiply_8, %multiply_9 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %sqrt_2 = stablehlo.sqrt %add_5 : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %compare_5 = "stablehlo.compare"(%sqrt_2, %cst_11) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xi1>
    %compare_6 = "stablehlo.compare"(%multiply_7, %cst_11) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xi1>
    %subtract_3 = stablehlo.subtract %multiply_7, %sqrt_2 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %add_6 = stablehlo.add %multiply_7, %sqrt_2 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %select_5 = stablehlo.select %compare_6, %subtract_3, %add_6 : (tensor<1x2xi1>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %divide_2 = stablehlo.divide %reshape_5, %select_5 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %select_6 = stablehlo.select %compare_5, %cst_11, %divide_2 : (tensor<1x2xi1>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %multiply_10 = stablehlo.multiply %select_6, %select_6 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %add_7 = stablehlo.add %cst_12, %multiply_10 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %sqrt_3 = stablehlo.sqrt %add_7 : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %divide_3 = stablehlo.divide %cst_12, %sqrt_3 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %multiply_11 = stablehlo.multiply %select_6, %divide_3 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %multiply_12 = stablehlo.multiply %multiply_11, %multiply_11 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %add_8 = stablehlo.add %cst_12, %divide_3 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %divide_4 = stablehlo.divide %multiply_12, %add_8 : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %broadcast_in_dim_5 = "stablehlo.broadcast_in_dim"(%multiply_11) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x2xf32>) -> tensor<6x2xf32>
    %multiply_13 = stablehlo.multiply %broadcast_in_dim_5, %arg_10 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %broadcast_in_dim_6 = "stablehlo.broadcast_in_dim"(%divide_4) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x2xf32>) -> tensor<6x2xf32>
    %multiply_14 = stablehlo.multiply %broadcast_in_dim_6, %arg_9 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %add_9 = stablehlo.add %multiply_13, %multiply_14 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %subtract_4 = stablehlo.subtract %arg_9, %add_9 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %multiply_15 = stablehlo.multiply %broadcast_in_dim_5, %arg_9 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %multiply_16 = stablehlo.multiply %broadcast_in_dim_6, %arg_10 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %subtract_5 = stablehlo.subtract %multiply_15, %multiply_16 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %add_10 = stablehlo.add %arg_10, %subtract_5 : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    %slice_5 = "stablehlo.slice"(%subtract_4) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 6, 1>, strides = array<i64: 1, 1>} : (tensor<6x2xf32>) -> tensor<6x1xf32>
    %slice_6 = "stablehlo.slice"(%add_10) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 6, 1>, strides = array<i64: 1, 1>} : (tensor<6x2xf32>) -> tensor<6x1xf32>
    %concatenate_2 = "stablehlo.concatenate"(%slice_5, %slice_6) {dimension = 1 : i64} : (tensor<6x1xf32>, tensor<6x1xf32>) -> tensor<6x2xf32>
    %slice_7 = "stablehlo.slice"(%add_10) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 6, 2>, strides = array<i64: 1, 1>} : (tensor<6x2xf32>) -> tensor<6x1xf32>
    %slice_8 = "stablehlo.slice"(%subtract_4) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 6, 2>, strides = array<i64: 1, 1>} : (tensor<6x2xf32>) -> tensor<6x1xf32>
    %concatenate_3 = "stablehlo.concatenate"(%slice_7, %slice_8) {dimension = 1 : i64} : (tensor<6x1xf32>, tensor<6x1xf32>) -> tensor<6x2xf32>
    %cst_15 = stablehlo.constant dense<1> : tensor<i32>
    %add_11 = stablehlo.add %arg_8, %cst_15 : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "stablehlo.return"(%add_11, %concatenate_2, %concatenate_3) : (tensor<i32>, tensor<6x2xf32>, tensor<6x2xf32>) -> ()
  }) : (tensor<i32>, tensor<6x2xf32>, tensor<6x2xf32>) -> (tensor<i32>, tensor<6x2xf32>, tensor<6x2xf32>)
  %concatenate_4 = "stablehlo.concatenate"(%while_2, %while_3) {dimension = 1 : i64} : (tensor<6x2xf32>, tensor<6x2xf32>) -> tensor<6x4xf32>
  %slice_9 = "stablehlo.slice"(%concatenate_4) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 6, 3>, strides = array<i64: 1, 1>} : (tensor<6x4xf32>) -> tensor<6x3xf32>
  %slice_10 = "stablehlo.slice"(%slice_9) {start_indices = array<i64: 3, 0>, limit_indices = array<i64: 6, 3>, strides = array<i64: 1, 1>} : (tensor<6x3xf32>) -> tensor<3x3xf32>
  %dot_general_1 = "stablehlo.dot_general"(%divide_1, %slice_10) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %multiply_17 = stablehlo.multiply %slice_10, %dot_general_1 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %reduce_5 = "stablehlo.reduce"(%multiply_17, %cst_5) ({
  ^bb0(%arg_15: tensor<f32>, %arg_16: tensor<f32>):
    %add_12 = stablehlo.add %arg_15, %arg_16 : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%add_12) : (tensor<f32>) -> ()
  }) {dimensions = array<i64: 0>} : (tensor<3x3xf32>, tensor<f32>) -> tensor<3xf32>
  %reshape_7 = stablehlo.reshape %reduce_5 : (tensor<3xf32>) -> tensor<1x3xf32>
  %broadcast_in_dim_7 = "stablehlo.broadcast_in_dim"(%select_3) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x1xf32>) -> tensor<1x3xf32>
  %multiply_18 = stablehlo.multiply %reshape_7, %broadcast_in_dim_7 : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
  %iota_2 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<3xi32>
  %compare_7 = "stablehlo.compare"(%multiply_18, %multiply_18) {comparison_direction = #stablehlo<comparison_direction NE>} : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xi1>
  %cst_16 = stablehlo.constant dense<0x7F800000> : tensor<1x3xf32>
  %select_7 = stablehlo.select %compare_7, %cst_16, %multiply_18 : (tensor<1x3xi1>, tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
  %cst_17 = stablehlo.constant dense<3> : tensor<3xi32>
  %add_13 = stablehlo.add %iota_2, %cst_17 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  %reshape_8 = stablehlo.reshape %add_13 : (tensor<3xi32>) -> tensor<1x3xi32>
  %reshape_9 = stablehlo.reshape %iota_2 : (tensor<3xi32>) -> tensor<1x3xi32>
  %select_8 = stablehlo.select %compare_7, %reshape_8, %reshape_9 : (tensor<1x3xi1>, tensor<1x3xi32>, tensor<1x3xi32>) -> tensor<1x3xi32>
  %reshape_10 = stablehlo.reshape %select_7 : (tensor<1x3xf32>) -> tensor<1x1x3xf32>
  %reshape_11 = stablehlo.reshape %select_8 : (tensor<1x3xi32>) -> tensor<1x1x3xi32>
  %reshape_12 = stablehlo.reshape %select_7 : (tensor<1x3xf32>) -> tensor<1x3x1xf32>
  %reshape_13 = stablehlo.reshape %select_8 : (tensor<1x3xi32>) -> tensor<1x3x1xi32>
  %broadcast_in_dim_8 = "stablehlo.broadcast_in_dim"(%reshape_10) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x3xf32>) -> tensor<1x3x3xf32>
  %broadcast_in_dim_9 = "stablehlo.broadcast_in_dim"(%reshape_12) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x3x1xf32>) -> tensor<1x3x3xf32>
  %compare_8 = "stablehlo.compare"(%broadcast_in_dim_8, %broadcast_in_dim_9) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<1x3x3xf32>, tensor<1x3x3xf32>) -> tensor<1x3x3xi1>
  %compare_9 = "stablehlo.compare"(%broadcast_in_dim_8, %broadcast_in_dim_9) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x3x3xf32>, tensor<1x3x3xf32>) -> tensor<1x3x3xi1>
  %broadcast_in_dim_10 = "stablehlo.broadcast_in_dim"(%reshape_11) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x3xi32>) -> tensor<1x3x3xi32>
  %broadcast_in_dim_11 = "stablehlo.broadcast_in_dim"(%reshape_13) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x3x1xi32>) -> tensor<1x3x3xi32>
  %compare_10 = "stablehlo.compare"(%broadcast_in_dim_10, %broadcast_in_dim_11) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<1x3x3xi32>, tensor<1x3x3xi32>) -> tensor<1x3x3xi1>
  %and_1 = stablehlo.and %compare_9, %compare_10 : (tensor<1x3x3xi1>, tensor<1x3x3xi1>) -> tensor<1x3x3xi1>
  %or_1 = stablehlo.or %compare_8, %and_1 : (tensor<1x3x3xi1>, tensor<1x3x3xi1>) -> tensor<1x3x3xi1>
  %cst_18 = stablehlo.constant dense<1> : tensor<1x3x3xi64>
  %cst_19 = stablehlo.constant dense<0> : tensor<1x3x3xi64>
  %select_9 = stablehlo.select %or_1, %cst_18, %cst_19 : (tensor<1x3x3xi1>, tensor<1x3x3xi64>, tensor<1x3x3xi64>) -> tensor<1x3x3xi64>
  %reduce_6 = "stablehlo.reduce"(%select_9, %cst_9) ({
  ^bb0(%arg_17: tensor<i64>, %arg_18: tensor<i64>):
    %add_14 = stablehlo.add %arg_17, %arg_18 : (tensor<i64>, tensor<i64>) -> tensor<i64>
    "stablehlo.return"(%add_14) : (tensor<i64>) -> ()
  }) {dimensions = array<i64: 2>} : (tensor<1x3x3xi64>, tensor<i64>) -> tensor<1x3xi64>
  %reshape_14 = stablehlo.reshape %reduce_6 : (tensor<1x3xi64>) -> tensor<1x3x1xi64>
  %reshape_15 = stablehlo.reshape %reshape_14 : (tensor<1x3x1xi64>) -> tensor<1x3xi64>
  %reshape_16 = stablehlo.reshape %reshape_15 : (tensor<1x3xi64>) -> tensor<1x1x3xi64>
  %broadcast_in_dim_12 = "stablehlo.broadcast_in_dim"(%reshape_16) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x3xi64>) -> tensor<1x3x3xi64>
  %reshape_17 = stablehlo.reshape %reshape_1 : (tensor<3x1xi64>) -> tensor<1x3x1xi64>
  %broadcast_in_dim_13 = "stablehlo.broadcast_in_dim"(%reshape_17) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x3x1xi64>) -> tensor<1x3x3xi64>
  %compare_11 = "stablehlo.compare"(%broadcast_in_dim_12, %broadcast_in_dim_13) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<1x3x3xi64>, tensor<1x3x3xi64>) -> tensor<1x3x3xi1>
  %reshape_18 = stablehlo.reshape %iota_1 : (tensor<3xi64>) -> tensor<1x1x3xi64>
  %broadcast_in_dim_14 = "stablehlo.broadcast_in_dim"(%reshape_18) {broadcast_dimensions = array<i64: 0, 1, 2>} : (tensor<1x1x3xi64>) -> tensor<1x3x3xi64>
  %select_10 = stablehlo.select %compare_11, %broadcast_in_dim_14, %cst_19 : (tensor<1x3x3xi1>, tensor<1x3x3xi64>, tensor<1x3x3xi64>) -> tensor<1x3x3xi64>
  %reduce_7 = "stablehlo.reduce"(%select_10, %cst_9) ({
  ^bb0(%arg_19: tensor<i64>, %arg_20: tensor<i64>):
    %add_15 = stablehlo.add %arg_19, %arg_20 : (tensor<i64>, tensor<i64>) -> tensor<i64>
    "stablehlo.return"(%add_15) : (tensor<i64>) -> ()
  }) {dimensions = array<i64: 2>} : (tensor<1x3x3xi64>, tensor<i64>) -> tensor<1x3xi64>
  %reshape_19 = stablehlo.reshape %reduce_7 : (tensor<1x3xi64>) -> tensor<1x3x1xi64>
  %reshape_20 = stablehlo.reshape %reshape_19 : (tensor<1x3x1xi64>) -> tensor<1x3xi64>
  %iota_3 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<1x3x1xi64>
  %reshape_21 = stablehlo.reshape %reshape_20 : (tensor<1x3xi64>) -> tensor<1x3x1xi64>
  %concatenate_5 = "stablehlo.concatenate"(%iota_3, %reshape_21) {dimension = 2 : i64} : (tensor<1x3x1xi64>, tensor<1x3x1xi64>) -> tensor<1x3x2xi64>
  %gather_1 = "stablehlo.gather"(%multiply_18, %concatenate_5) {dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1>} : (tensor<1x3xf32>, tensor<1x3x2xi64>) -> tensor<1x3xf32>
  %reshape_22 = stablehlo.reshape %gather_1 : (tensor<1x3xf32>) -> tensor<3xf32>
  return %reshape_22 : tensor<3xf32>
}
