func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3,4],f32> {
  %0 = torch.aten.prelu %arg0, %arg1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3,4],f32> {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %arg0, %cst_1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,4],i1>
  %mul_1 = torch.aten.mul.Tensor %arg0, %view_1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1,3,1],f32> -> !torch.vtensor<[2,3,4],f32>
  %0 = torch.aten.where.self %gt_1, %arg0, %mul_1 : !torch.vtensor<[2,3,4],i1>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
