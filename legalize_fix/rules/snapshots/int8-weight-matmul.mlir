func.func @main(%arg0: !torch.vtensor<[2,32],f32>, %arg1: !torch.vtensor<[4,32],si8>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %0 = torch.operator "torch.aten._weight_int8pack_mm"(%arg0, %arg1, %arg2) : (!torch.vtensor<[2,32],f32>, !torch.vtensor<[4,32],si8>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,32],f32>, %arg1: !torch.vtensor<[4,32],si8>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,32],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,32],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %to_1, %list_1 : !torch.vtensor<[4,32],f32>, !torch.list<int> -> !torch.vtensor<[32,4],f32>
  %matmul_1 = torch.aten.matmul %arg0, %permute_1 : !torch.vtensor<[2,32],f32>, !torch.vtensor<[32,4],f32> -> !torch.vtensor<[2,4],f32>
  %0 = torch.aten.mul.Tensor %matmul_1, %arg2 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
