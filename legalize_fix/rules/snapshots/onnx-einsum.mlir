func.func @main(%arg0: !torch.vtensor<[3,3,2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Einsum"(%arg0) {torch.onnx.equation = "iij"} : (!torch.vtensor<[3,3,2],f32>) -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,3,2],f32>) -> !torch.vtensor<[2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int2_1, %int0_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[3,3,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  %int9_1 = torch.constant.int 9
  %list_2 = torch.prim.ListConstruct %int2_1, %int9_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_2 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,9],f32>
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %view_1, %int1_1, %int0_1, %int9_1, %int4_1 : !torch.vtensor<[2,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %list_3 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %slice_1, %list_3, %true_1, %none_1 : !torch.vtensor<[2,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %list_4 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[2,1],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}
