func.func @main(%arg0: !torch.vtensor<[256,256],f32>, %arg1: !torch.vtensor<[256,2],f32>) -> !torch.vtensor<[256,2],f32> {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %true_0 = torch.constant.bool true
  %0 = torch.operator "torch.aten.linalg_solve_triangular"(%arg0, %arg1, %false, %true, %true_0) : (!torch.vtensor<[256,256],f32>, !torch.vtensor<[256,2],f32>, !torch.bool, !torch.bool, !torch.bool) -> !torch.vtensor<[256,2],f32>
  return %0 : !torch.vtensor<[256,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[256,256],f32>, %arg1: !torch.vtensor<[256,2],f32>) -> !torch.vtensor<[256,2],f32> {
  %int0_1 = torch.constant.int 0
  %int256_1 = torch.constant.int 256
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int256_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[256],si64>
  %list_1 = torch.prim.ListConstruct %int256_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[256],si64>, !torch.list<int> -> !torch.vtensor<[256,1],si64>
  %list_2 = torch.prim.ListConstruct %int256_1 : (!torch.int) -> !torch.list<int>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %list_4 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %0 = "torch.prim.Loop"(%int256_1, %true_1, %arg1) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[256,2],f32>):
    %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%arg_1) : (!torch.int) -> !torch.vtensor<[],si64>
    %list_5 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
    %view_2 = torch.aten.view %numtotensor_1, %list_5 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
    %index_select_1 = torch.aten.index_select %arg0, %int1_1, %view_2 : !torch.vtensor<[256,256],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[256,1],f32>
    %view_3 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[256,1],f32>, !torch.list<int> -> !torch.vtensor<[256],f32>
    %view_4 = torch.aten.view %view_3, %list_1 : !torch.vtensor<[256],f32>, !torch.list<int> -> !torch.vtensor<[256,1],f32>
    %index_select_2 = torch.aten.index_select %arg_2, %int0_1, %view_2 : !torch.vtensor<[256,2],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1,2],f32>
    %view_5 = torch.aten.view %index_select_2, %list_3 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
    %view_6 = torch.aten.view %view_5, %list_4 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
    %gt_1 = torch.aten.gt.Tensor %view_1, %numtotensor_1 : !torch.vtensor<[256,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[256,1],i1>
    %mul_1 = torch.aten.mul.Tensor %view_4, %view_6 : !torch.vtensor<[256,1],f32>, !torch.vtensor<[1,2],f32> -> !torch.vtensor<[256,2],f32>
    %sub_1 = torch.aten.sub.Tensor %arg_2, %mul_1, %int1_1 : !torch.vtensor<[256,2],f32>, !torch.vtensor<[256,2],f32>, !torch.int -> !torch.vtensor<[256,2],f32>
    %eq_1 = torch.aten.eq.Tensor %view_1, %numtotensor_1 : !torch.vtensor<[256,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[256,1],i1>
    %where_1 = torch.aten.where.self %eq_1, %view_6, %arg_2 : !torch.vtensor<[256,1],i1>, !torch.vtensor<[1,2],f32>, !torch.vtensor<[256,2],f32> -> !torch.vtensor<[256,2],f32>
    %where_2 = torch.aten.where.self %gt_1, %sub_1, %where_1 : !torch.vtensor<[256,1],i1>, !torch.vtensor<[256,2],f32>, !torch.vtensor<[256,2],f32> -> !torch.vtensor<[256,2],f32>
    "torch.prim.Loop.condition"(%true_1, %where_2) : (!torch.bool, !torch.vtensor<[256,2],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[256,2],f32>) -> !torch.vtensor<[256,2],f32>
  return %0 : !torch.vtensor<[256,2],f32>
}
