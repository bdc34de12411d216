func.func @main(%arg0: tensor<12xbf16>, %arg1: tensor<12xbf16>, %arg2: tensor<12xbf16>) -> tensor<12xbf16> {
  %0 = math.clampf %arg0 to [%arg1, %arg2] : tensor<12xbf16>
  return %0 : tensor<12xbf16>
}
// -----
func.func @main(%arg0: tensor<12xbf16>, %arg1: tensor<12xbf16>, %arg2: tensor<12xbf16>) -> tensor<12xbf16> {
  %extf_1 = arith.extf %arg0 : tensor<12xbf16> to tensor<12xf32>
  %extf_2 = arith.extf %arg1 : tensor<12xbf16> to tensor<12xf32>
  %extf_3 = arith.extf %arg2 : tensor<12xbf16> to tensor<12xf32>
  %cmpf_1 = arith.cmpf oge, %extf_1, %extf_2 : tensor<12xf32>
  %cmpf_2 = arith.cmpf une, %extf_1, %extf_1 : tensor<12xf32>
  %ori_1 = arith.ori %cmpf_1, %cmpf_2 : tensor<12xi1>
  %select_1 = arith.select %ori_1, %extf_1, %extf_2 : tensor<12xi1>, tensor<12xf32>
  %cmpf_3 = arith.cmpf ole, %select_1, %extf_3 : tensor<12xf32>
  %cmpf_4 = arith.cmpf une, %select_1, %select_1 : tensor<12xf32>
  %ori_2 = arith.ori %cmpf_3, %cmpf_4 : tensor<12xi1>
  %select_2 = arith.select %ori_2, %select_1, %extf_3 : tensor<12xi1>, tensor<12xf32>
  %0 = arith.truncf %select_2 : tensor<12xf32> to tensor<12xbf16>
  return %0 : tensor<12xbf16>
}
