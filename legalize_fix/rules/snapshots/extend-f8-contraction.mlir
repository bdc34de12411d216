func.func @main(%arg0: tensor<4x8xf8E5M2FNUZ>, %arg1: tensor<8x3xf8E5M2FNUZ>, %arg2: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %0 = linalg.matmul ins(%arg0, %arg1 : tensor<4x8xf8E5M2FNUZ>, tensor<8x3xf8E5M2FNUZ>) outs(%arg2 : tensor<4x3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}
// -----
func.func @main(%arg0: tensor<4x8xf8E5M2FNUZ>, %arg1: tensor<8x3xf8E5M2FNUZ>, %arg2: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %extf_1 = arith.extf %arg0 : tensor<4x8xf8E5M2FNUZ> to tensor<4x8xf32>
  %extf_2 = arith.extf %arg1 : tensor<8x3xf8E5M2FNUZ> to tensor<8x3xf32>
  %0 = "linalg.matmul"(%extf_1, %extf_2, %arg2) ({
  ^bb0(%arg_1: f32, %arg_2: f32, %arg_3: f32):
    %mulf_1 = arith.mulf %arg_1, %arg_2 : f32
    %addf_1 = arith.addf %arg_3, %mulf_1 : f32
    "linalg.yield"(%addf_1) : (f32) -> ()
  }) {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], operandSegmentSizes = array<i32: 2, 1>} : (tensor<4x8xf32>, tensor<8x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}
