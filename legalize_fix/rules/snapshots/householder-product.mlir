func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,2],f32> {
  %0 = torch.operator "torch.aten.orgqr"(%arg0, %arg1) : (!torch.vtensor<[3,2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[3,2],f32> {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %int3_1 = torch.constant.int 3
  %arange_2 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %list_1 = torch.prim.ListConstruct %int3_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_2, %list_1 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %view_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,2],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %sub_1, %cst_1 : !torch.vtensor<[3,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,2],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %eq_1, %cst_2, %cst_3 : !torch.vtensor<[3,2],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2],f32>
  %lt_1 = torch.aten.lt.Tensor %sub_1, %cst_1 : !torch.vtensor<[3,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,2],i1>
  %where_2 = torch.aten.where.self %lt_1, %arg0, %where_1 : !torch.vtensor<[3,2],i1>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %list_3 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %where_2, %list_3 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %flip_2 = torch.aten.flip %view_2, %list_3 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %list_4 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %list_5 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_6 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %0 = "torch.prim.Loop"(%int2_1, %true_1, %where_1) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[3,2],f32>):
    %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%arg_1) : (!torch.int) -> !torch.vtensor<[],si64>
    %view_3 = torch.aten.view %numtotensor_1, %list_3 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
    %index_select_1 = torch.aten.index_select %flip_1, %int1_1, %view_3 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[3,1],f32>
    %view_4 = torch.aten.view %index_select_1, %list_4 : !torch.vtensor<[3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
    %view_5 = torch.aten.view %view_4, %list_1 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3,1],f32>
    %index_select_2 = torch.aten.index_select %flip_2, %int1_1, %view_3 : !torch.vtensor<[1,2],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1,1],f32>
    %view_6 = torch.aten.view %index_select_2, %list_3 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
    %view_7 = torch.aten.view %view_6, %list_5 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
    %mul_1 = torch.aten.mul.Tensor %view_5, %arg_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
    %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_6, %true_1, %none_1 : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2],f32>
    %mul_2 = torch.aten.mul.Tensor %view_7, %sum_1 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,2],f32> -> !torch.vtensor<[1,2],f32>
    %mul_3 = torch.aten.mul.Tensor %view_5, %mul_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,2],f32> -> !torch.vtensor<[3,2],f32>
    %sub_2 = torch.aten.sub.Tensor %arg_2, %mul_3, %int1_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
    "torch.prim.Loop.condition"(%true_1, %sub_2) : (!torch.bool, !torch.vtensor<[3,2],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
