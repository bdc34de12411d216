func.func @main(%arg0: !torch.vtensor<[1,8,2,3],f32>) -> !torch.vtensor<[1,2,4,6],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.DepthToSpace"(%arg0) {torch.onnx.blocksize = 2 : si64} : (!torch.vtensor<[1,8,2,3],f32>) -> !torch.vtensor<[1,2,4,6],f32>
  return %0 : !torch.vtensor<[1,2,4,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,8,2,3],f32>) -> !torch.vtensor<[1,2,4,6],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int2_1, %int2_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,8,2,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2,2,3],f32>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %int5_1 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int0_1, %int3_1, %int4_1, %int1_1, %int5_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_1, %list_2 : !torch.vtensor<[1,2,2,2,2,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2,3,2],f32>
  %int6_1 = torch.constant.int 6
  %list_3 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %permute_1, %list_3 : !torch.vtensor<[1,2,2,2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4,6],f32>
  return %0 : !torch.vtensor<[1,2,4,6],f32>
}
