func.func @main(%arg0: !torch.vtensor<[5,4],f32>, %arg1: !torch.vtensor<[3,6,4],f32>, %arg2: !torch.vtensor<[5,2],si64>, %arg3: !torch.vtensor<[3,6],f32>) -> !torch.vtensor<[5,2,6],f32> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %0 = torch.operator "onnx.GroupedMatMul"(%arg0, %arg1, %arg2, %arg3) {torch.onnx.transB = 1 : si64} : (!torch.vtensor<[5,4],f32>, !torch.vtensor<[3,6,4],f32>, !torch.vtensor<[5,2],si64>, !torch.vtensor<[3,6],f32>) -> !torch.vtensor<[5,2,6],f32>
  return %0 : !torch.vtensor<[5,2,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[5,4],f32>, %arg1: !torch.vtensor<[3,6,4],f32>, %arg2: !torch.vtensor<[5,2],si64>, %arg3: !torch.vtensor<[3,6],f32>) -> !torch.vtensor<[5,2,6],f32> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_1 : !torch.vtensor<[3,6,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,6],f32>
  %int5_1 = torch.constant.int 5
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int1_1, %int5_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_2 : !torch.vtensor<[5,4],f32>, !torch.list<int> -> !torch.vtensor<[1,5,4],f32>
  %int3_1 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int3_1, %int5_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_3 : !torch.vtensor<[1,5,4],f32>, !torch.list<int> -> !torch.vtensor<[3,5,4],f32>
  %matmul_1 = torch.aten.matmul %broadcast_to_1, %permute_1 : !torch.vtensor<[3,5,4],f32>, !torch.vtensor<[3,4,6],f32> -> !torch.vtensor<[3,5,6],f32>
  %list_4 = torch.prim.ListConstruct %int1_1, %int0_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_2 = torch.aten.permute %matmul_1, %list_4 : !torch.vtensor<[3,5,6],f32>, !torch.list<int> -> !torch.vtensor<[5,3,6],f32>
  %list_5 = torch.prim.ListConstruct %int5_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg2, %list_5 : !torch.vtensor<[5,2],si64>, !torch.list<int> -> !torch.vtensor<[5,2,1],si64>
  %int6_1 = torch.constant.int 6
  %list_6 = torch.prim.ListConstruct %int5_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_2, %list_6 : !torch.vtensor<[5,2,1],si64>, !torch.list<int> -> !torch.vtensor<[5,2,6],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %permute_2, %int1_1, %broadcast_to_2, %false_1 : !torch.vtensor<[5,3,6],f32>, !torch.int, !torch.vtensor<[5,2,6],si64>, !torch.bool -> !torch.vtensor<[5,2,6],f32>
  %int10_1 = torch.constant.int 10
  %list_7 = torch.prim.ListConstruct %int10_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg2, %list_7 : !torch.vtensor<[5,2],si64>, !torch.list<int> -> !torch.vtensor<[10],si64>
  %index_select_1 = torch.aten.index_select %arg3, %int0_1, %view_3 : !torch.vtensor<[3,6],f32>, !torch.int, !torch.vtensor<[10],si64> -> !torch.vtensor<[10,6],f32>
  %view_4 = torch.aten.view %index_select_1, %list_6 : !torch.vtensor<[10,6],f32>, !torch.list<int> -> !torch.vtensor<[5,2,6],f32>
  %0 = torch.aten.add.Tensor %gather_1, %view_4, %int1_1 : !torch.vtensor<[5,2,6],f32>, !torch.vtensor<[5,2,6],f32>, !torch.int -> !torch.vtensor<[5,2,6],f32>
  return %0 : !torch.vtensor<[5,2,6],f32>
}
