func.func @main(%arg0: tensor<?x4xf32>, %arg1: tensor<1x4xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<?x4xf32> {
  %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2, %arg3 : (tensor<?x4xf32>, tensor<1x4xf32>, tensor<i32>, tensor<i32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}
// -----
func.func @main(%arg0: tensor<?x4xf32>, %arg1: tensor<1x4xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<?x4xf32> {
  %get_dimension_size_1 = "stablehlo.get_dimension_size"(%arg0) {dimension = 0 : i64} : (tensor<?x4xf32>) -> tensor<i32>
  %cst_1 = stablehlo.constant dense<1> : tensor<i32>
  %subtract_1 = stablehlo.subtract %get_dimension_size_1, %cst_1 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %minimum_1 = stablehlo.minimum %arg2, %subtract_1 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %cst_2 = stablehlo.constant dense<0> : tensor<i32>
  %maximum_1 = stablehlo.maximum %minimum_1, %cst_2 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %extract_1 = "tensor.extract"(%maximum_1) : (tensor<i32>) -> i32
  %index_cast_1 = arith.index_cast %extract_1 : i32 to index
  %minimum_2 = stablehlo.minimum %arg3, %cst_2 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %maximum_2 = stablehlo.maximum %minimum_2, %cst_2 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %extract_2 = "tensor.extract"(%maximum_2) : (tensor<i32>) -> i32
  %index_cast_2 = arith.index_cast %extract_2 : i32 to index
  %0 = "tensor.insert_slice"(%arg1, %arg0, %index_cast_1, %index_cast_2) {static_offsets = array<i64: -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: 1, 4>, static_strides = array<i64: 1, 1>, operandSegmentSizes = array<i32: 1, 1, 2, 0, 0>} : (tensor<1x4xf32>, tensor<?x4xf32>, index, index) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}
