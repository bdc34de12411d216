func.func @main(%arg0: !torch.vtensor<[2,4,6,7],f32>, %arg1: !torch.vtensor<[6,2,3,2],f32>, %arg2: !torch.vtensor<[2,6,3,5],f32>, %arg3: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,6,3,5],f32> {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_0 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int1_0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_1 = torch.constant.int 1
  %int2_2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int1_1, %int2_2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2_3 = torch.constant.int 2
  %3 = torch.operator "torch.aten.miopen_convolution_add_relu"(%arg0, %arg1, %arg2, %float5.000000e-01, %arg3, %0, %1, %2, %int2_3) : (!torch.vtensor<[2,4,6,7],f32>, !torch.vtensor<[6,2,3,2],f32>, !torch.vtensor<[2,6,3,5],f32>, !torch.float, !torch.vtensor<[6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int) -> !torch.vtensor<[2,6,3,5],f32>
  return %3 : !torch.vtensor<[2,6,3,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,4,6,7],f32>, %arg1: !torch.vtensor<[6,2,3,2],f32>, %arg2: !torch.vtensor<[2,6,3,5],f32>, %arg3: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,6,3,5],f32> {
  %int0_1 = torch.constant.int 0
  %int1_2 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int0_1, %int1_2, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[2,4,6,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,4,7,7],f32>
  %none_1 = torch.constant.none
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int1_2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_3 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_4 = torch.prim.ListConstruct %int1_2, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_1, %arg1, %none_1, %list_2, %list_3, %list_4, %false_1, %list_3, %int2_1 : !torch.vtensor<[2,4,7,7],f32>, !torch.vtensor<[6,2,3,2],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,6,3,5],f32>
  %int6_1 = torch.constant.int 6
  %list_5 = torch.prim.ListConstruct %int1_2, %int6_1, %int1_2, %int1_2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg3, %list_5 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1,1],f32>
  %add_1 = torch.aten.add.Tensor %convolution_1, %view_1, %int1_2 : !torch.vtensor<[2,6,3,5],f32>, !torch.vtensor<[1,6,1,1],f32>, !torch.int -> !torch.vtensor<[2,6,3,5],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %arg2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,6,3,5],f32> -> !torch.vtensor<[2,6,3,5],f32>
  %add_2 = torch.aten.add.Tensor %add_1, %mul_1, %int1_2 : !torch.vtensor<[2,6,3,5],f32>, !torch.vtensor<[2,6,3,5],f32>, !torch.int -> !torch.vtensor<[2,6,3,5],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_2, %cst_2 : !torch.vtensor<[2,6,3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6,3,5],i1>
  %ne_1 = torch.aten.ne.Tensor %add_2, %add_2 : !torch.vtensor<[2,6,3,5],f32>, !torch.vtensor<[2,6,3,5],f32> -> !torch.vtensor<[2,6,3,5],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[2,6,3,5],i1>, !torch.vtensor<[2,6,3,5],i1> -> !torch.vtensor<[2,6,3,5],i1>
  %3 = torch.aten.where.self %logical_or_1, %add_2, %cst_2 : !torch.vtensor<[2,6,3,5],i1>, !torch.vtensor<[2,6,3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,6,3,5],f32>
  return %3 : !torch.vtensor<[2,6,3,5],f32>
}
