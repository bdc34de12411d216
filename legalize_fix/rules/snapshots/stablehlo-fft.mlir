func.func @main(%arg0: tensor<3x3xcomplex<f32>>) -> tensor<3x5xf32> {
  %0 = stablehlo.fft %arg0, type = IRFFT, length = [3, 5] : (tensor<3x3xcomplex<f32>>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}
// -----
func.func @main(%arg0: tensor<3x3xcomplex<f32>>) -> tensor<3x5xf32> {
  %real_1 = "stablehlo.real"(%arg0) : (tensor<3x3xcomplex<f32>>) -> tensor<3x3xf32>
  %imag_1 = "stablehlo.imag"(%arg0) : (tensor<3x3xcomplex<f32>>) -> tensor<3x3xf32>
  %transpose_1 = "stablehlo.transpose"(%real_1) {permutation = array<i64: 1, 0>} : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %transpose_2 = "stablehlo.transpose"(%imag_1) {permutation = array<i64: 1, 0>} : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %cst_1 = stablehlo.constant dense<[[1.0, 1.0, 1.0], [1.0, -0.5, -0.5], [1.0, -0.5, -0.5]]> : tensor<3x3xf32>
  %cst_2 = stablehlo.constant dense<[[0.0, 0.0, 0.0], [0.0, 0.8660254, -0.8660254], [0.0, -0.8660254, 0.8660254]]> : tensor<3x3xf32>
  %dot_general_1 = "stablehlo.dot_general"(%transpose_1, %cst_1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %dot_general_2 = "stablehlo.dot_general"(%transpose_2, %cst_2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %subtract_1 = stablehlo.subtract %dot_general_1, %dot_general_2 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %dot_general_3 = "stablehlo.dot_general"(%transpose_1, %cst_2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %dot_general_4 = "stablehlo.dot_general"(%transpose_2, %cst_1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %add_1 = stablehlo.add %dot_general_3, %dot_general_4 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %transpose_3 = "stablehlo.transpose"(%subtract_1) {permutation = array<i64: 1, 0>} : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %transpose_4 = "stablehlo.transpose"(%add_1) {permutation = array<i64: 1, 0>} : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %iota_1 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<3xi32>
  %cst_3 = stablehlo.constant dense<0> : tensor<3xi32>
  %compare_1 = "stablehlo.compare"(%iota_1, %cst_3) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %cst_4 = stablehlo.constant dense<2> : tensor<3xi32>
  %multiply_1 = stablehlo.multiply %cst_4, %iota_1 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  %cst_5 = stablehlo.constant dense<5> : tensor<3xi32>
  %compare_2 = "stablehlo.compare"(%multiply_1, %cst_5) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %or_1 = stablehlo.or %compare_1, %compare_2 : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %cst_6 = stablehlo.constant dense<2.0> : tensor<3x3xf32>
  %multiply_2 = stablehlo.multiply %transpose_3, %cst_6 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %multiply_3 = stablehlo.multiply %transpose_4, %cst_6 : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %reshape_1 = stablehlo.reshape %or_1 : (tensor<3xi1>) -> tensor<1x3xi1>
  %broadcast_in_dim_1 = "stablehlo.broadcast_in_dim"(%reshape_1) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<1x3xi1>) -> tensor<3x3xi1>
  %select_1 = stablehlo.select %broadcast_in_dim_1, %transpose_3, %multiply_2 : (tensor<3x3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %cst_7 = stablehlo.constant dense<0.0> : tensor<3x3xf32>
  %select_2 = stablehlo.select %broadcast_in_dim_1, %cst_7, %multiply_3 : (tensor<3x3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %cst_8 = stablehlo.constant dense<[[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 0.309017, -0.809017, -0.809017, 0.309017], [1.0, -0.809017, 0.309017, 0.309017, -0.809017]]> : tensor<3x5xf32>
  %cst_9 = stablehlo.constant dense<[[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.95105654, 0.58778524, -0.58778524, -0.95105654], [0.0, 0.58778524, -0.95105654, 0.95105654, -0.58778524]]> : tensor<3x5xf32>
  %dot_general_5 = "stablehlo.dot_general"(%select_1, %cst_8) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x5xf32>) -> tensor<3x5xf32>
  %dot_general_6 = "stablehlo.dot_general"(%select_2, %cst_9) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<3x3xf32>, tensor<3x5xf32>) -> tensor<3x5xf32>
  %subtract_2 = stablehlo.subtract %dot_general_5, %dot_general_6 : (tensor<3x5xf32>, tensor<3x5xf32>) -> tensor<3x5xf32>
  %cst_10 = stablehlo.constant dense<0.06666667> : tensor<3x5xf32>
  %0 = stablehlo.multiply %subtract_2, %cst_10 : (tensor<3x5xf32>, tensor<3x5xf32>) -> tensor<3x5xf32>
  return %0 : tensor<3x5xf32>
}
