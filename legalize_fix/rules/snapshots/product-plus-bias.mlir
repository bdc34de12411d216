func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[2,3,3],f32>, %arg2: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[3,2],f32> {
  %int0 = torch.constant.int 0
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.addbmm %arg0, %arg1, %arg2, %int0, %float5.000000e-01 : !torch.vtensor<[2],f32>, !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.float -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[2,3,3],f32>, %arg2: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[3,2],f32> {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_1 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2,3],f32>
  %int3_1 = torch.constant.int 3
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int3_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_2 : !torch.vtensor<[3,2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,6],f32>
  %list_3 = torch.prim.ListConstruct %int6_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg2, %list_3 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2],f32>
  %matmul_1 = torch.aten.matmul %view_1, %view_2 : !torch.vtensor<[3,6],f32>, !torch.vtensor<[6,2],f32> -> !torch.vtensor<[3,2],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.mul.Tensor %matmul_1, %cst_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
