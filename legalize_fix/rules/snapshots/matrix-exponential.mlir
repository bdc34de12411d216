func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> {
  %0 = torch.operator "torch.aten.linalg_matrix_exp"(%arg0) : (!torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32>
  return %0 : !torch.vtensor<[2,2,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %abs_1, %list_1, %true_1, %none_1 : !torch.vtensor<[2,2,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,2],f32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %amax_1 = torch.aten.amax %sum_1, %list_2, %true_1 : !torch.vtensor<[2,1,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,1],f32>
  %cst_1 = torch.vtensor.literal(dense<"0x00000040000080400000004100008041000000420000804200000043000080430000004400008044000000450000804500000046000080460000004700008047000000480000804800000049000080490000004A0000804A0000004B0000804B0000004C0000804C0000004D0000804D0000004E0000804E0000004F0000804F0000005000008050000000510000805100000052000080520000005300008053"> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %gt_1 = torch.aten.gt.Tensor %amax_1, %cst_1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[40],f32> -> !torch.vtensor<[2,1,40],i1>
  %cst_2 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %gt_1, %cst_2, %cst_3 : !torch.vtensor<[2,1,40],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,40],f32>
  %prod_1 = torch.aten.prod.dim_int %where_1, %int2_1, %true_1, %none_1 : !torch.vtensor<[2,1,40],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %prod_1 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,2,2],f32>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_2 = torch.aten.where.self %gt_1, %cst_4, %cst_5 : !torch.vtensor<[2,1,40],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,40],si64>
  %sum_2 = torch.aten.sum.dim_IntList %where_2, %list_2, %true_1, %none_1 : !torch.vtensor<[2,1,40],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],si64>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %list_3 = torch.prim.ListConstruct %int2_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_3 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %view_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2,1],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %eq_1 = torch.aten.eq.Tensor %sub_1, %cst_5 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],i1>
  %cst_6 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_3 = torch.aten.where.self %eq_1, %cst_3, %cst_6 : !torch.vtensor<[2,2],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2],f32>
  %cst_7 = torch.vtensor.literal(dense<14.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %mul_1, %cst_7 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,2],f32>
  %add_1 = torch.aten.add.Tensor %where_3, %div_1, %int1_1 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2,2],f32>, !torch.int -> !torch.vtensor<[2,2,2],f32>
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %cst_8 = torch.vtensor.literal(dense<13> : tensor<si32>) : !torch.vtensor<[],si32>
  %int6_1 = torch.constant.int 6
  %int13_1 = torch.constant.int 13
  %loop_1 = "torch.prim.Loop"(%int13_1, %true_1, %add_1) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[2,2,2],f32>):
    %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%arg_1) : (!torch.int) -> !torch.vtensor<[],si64>
    %matmul_1 = torch.aten.matmul %mul_1, %arg_2 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
    %to_1 = torch.aten.to.dtype %numtotensor_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
    %sub_2 = torch.aten.sub.Tensor %cst_8, %to_1, %int1_1 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[],si32>
    %to_2 = torch.aten.to.dtype %sub_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
    %div_2 = torch.aten.div.Tensor %matmul_1, %to_2 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,2],f32>
    %add_2 = torch.aten.add.Tensor %where_3, %div_2, %int1_1 : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2,2],f32>, !torch.int -> !torch.vtensor<[2,2,2],f32>
    "torch.prim.Loop.condition"(%true_1, %add_2) : (!torch.bool, !torch.vtensor<[2,2,2],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32>
  %int40_1 = torch.constant.int 40
  %loop_2 = "torch.prim.Loop"(%int40_1, %true_1, %loop_1) ({
  ^bb0(%arg_3: !torch.int, %arg_4: !torch.vtensor<[2,2,2],f32>):
    %numtotensor_2 = "torch.prim.NumToTensor.Scalar"(%arg_3) : (!torch.int) -> !torch.vtensor<[],si64>
    %lt_1 = torch.aten.lt.Tensor %numtotensor_2, %sum_2 : !torch.vtensor<[],si64>, !torch.vtensor<[2,1,1],si64> -> !torch.vtensor<[2,1,1],i1>
    %matmul_2 = torch.aten.matmul %arg_4, %arg_4 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
    %where_4 = torch.aten.where.self %lt_1, %matmul_2, %arg_4 : !torch.vtensor<[2,1,1],i1>, !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
    "torch.prim.Loop.condition"(%true_1, %where_4) : (!torch.bool, !torch.vtensor<[2,2,2],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32>
  %cst_9 = torch.vtensor.literal(dense<2.1990233e+12> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %amax_1, %cst_9 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,1],i1>
  %cst_10 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.where.self %le_1, %loop_2, %cst_10 : !torch.vtensor<[2,1,1],i1>, !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,2],f32>
  return %0 : !torch.vtensor<[2,2,2],f32>
}
