func.func @main(%arg0: tensor<1020xf32>) -> tensor<1020xf8E4M3FN> {
  %0 = arith.truncf %arg0 : tensor<1020xf32> to tensor<1020xf8E4M3FN>
  return %0 : tensor<1020xf8E4M3FN>
}
// -----
func.func @main(%arg0: tensor<1020xf32>) -> tensor<1020xf8E4M3FN> {
  %bitcast_1 = arith.bitcast %arg0 : tensor<1020xf32> to tensor<1020xi32>
  %cst_1 = arith.constant dense<2147483647> : tensor<1020xi32>
  %andi_1 = arith.andi %bitcast_1, %cst_1 : tensor<1020xi32>
  %cst_2 = arith.constant dense<524287> : tensor<1020xi32>
  %addi_1 = arith.addi %andi_1, %cst_2 : tensor<1020xi32>
  %cst_3 = arith.constant dense<20> : tensor<1020xi32>
  %shrsi_1 = arith.shrsi %andi_1, %cst_3 : tensor<1020xi32>
  %cst_4 = arith.constant dense<1> : tensor<1020xi32>
  %andi_2 = arith.andi %shrsi_1, %cst_4 : tensor<1020xi32>
  %addi_2 = arith.addi %addi_1, %andi_2 : tensor<1020xi32>
  %shrsi_2 = arith.shrsi %addi_2, %cst_3 : tensor<1020xi32>
  %cst_5 = arith.constant dense<960> : tensor<1020xi32>
  %subi_1 = arith.subi %shrsi_2, %cst_5 : tensor<1020xi32>
  %absf_1 = math.absf %arg0 : tensor<1020xf32>
  %cst_6 = arith.constant dense<0.015625> : tensor<1020xf32>
  %cmpf_1 = arith.cmpf olt, %absf_1, %cst_6 : tensor<1020xf32>
  %cst_7 = arith.constant dense<0.0> : tensor<1020xf32>
  %select_1 = arith.select %cmpf_1, %absf_1, %cst_7 : tensor<1020xi1>, tensor<1020xf32>
  %cst_8 = arith.constant dense<512.0> : tensor<1020xf32>
  %mulf_1 = arith.mulf %select_1, %cst_8 : tensor<1020xf32>
  %roundeven_1 = math.roundeven %mulf_1 : tensor<1020xf32>
  %fptosi_1 = arith.fptosi %roundeven_1 : tensor<1020xf32> to tensor<1020xi32>
  %select_2 = arith.select %cmpf_1, %fptosi_1, %subi_1 : tensor<1020xi1>, tensor<1020xi32>
  %cst_9 = arith.constant dense<127> : tensor<1020xi32>
  %cmpi_1 = arith.cmpi sle, %select_2, %cst_9 : tensor<1020xi32>
  %select_3 = arith.select %cmpi_1, %select_2, %cst_9 : tensor<1020xi1>, tensor<1020xi32>
  %cmpf_2 = arith.cmpf une, %arg0, %arg0 : tensor<1020xf32>
  %select_4 = arith.select %cmpf_2, %cst_9, %select_3 : tensor<1020xi1>, tensor<1020xi32>
  %cst_10 = arith.constant dense<0> : tensor<1020xi32>
  %cmpi_2 = arith.cmpi slt, %bitcast_1, %cst_10 : tensor<1020xi32>
  %cst_11 = arith.constant dense<128> : tensor<1020xi32>
  %ori_1 = arith.ori %select_4, %cst_11 : tensor<1020xi32>
  %select_5 = arith.select %cmpi_2, %ori_1, %select_4 : tensor<1020xi1>, tensor<1020xi32>
  %trunci_1 = arith.trunci %select_5 : tensor<1020xi32> to tensor<1020xi8>
  %0 = arith.bitcast %trunci_1 : tensor<1020xi8> to tensor<1020xf8E4M3FN>
  return %0 : tensor<1020xf8E4M3FN>
}
