func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[2,2],si64>, %arg2: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.ScatterND"(%arg0, %arg1, %arg2) {torch.onnx.reduction = "max"} : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[2,2],si64>, %arg2: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %slice_1 = torch.aten.slice.Tensor %arg1, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[2,1],si64>, !torch.list<int> -> !torch.vtensor<[2],si64>
  %slice_2 = torch.aten.slice.Tensor %arg1, %int1_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[2,1],si64>, !torch.list<int> -> !torch.vtensor<[2],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %view_1, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %cst_2 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %view_1, %cst_2, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %view_1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %cst_3 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %where_1, %cst_3 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %lt_2 = torch.aten.lt.Tensor %view_2, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %add_2 = torch.aten.add.Tensor %view_2, %cst_3, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_2 = torch.aten.where.self %lt_2, %add_2, %view_2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %add_3 = torch.aten.add.Tensor %mul_1, %where_2, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %int12_1 = torch.constant.int 12
  %int5_1 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int12_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg0, %list_2 : !torch.vtensor<[3,4,5],f32>, !torch.list<int> -> !torch.vtensor<[12,5],f32>
  %list_3 = torch.prim.ListConstruct %int2_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %add_3, %list_3 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1],si64>
  %list_4 = torch.prim.ListConstruct %int2_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_4, %list_4 : !torch.vtensor<[2,1],si64>, !torch.list<int> -> !torch.vtensor<[2,5],si64>
  %str_1 = torch.constant.str "amax"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %view_3, %int0_1, %broadcast_to_1, %arg2, %str_1, %true_1 : !torch.vtensor<[12,5],f32>, !torch.int, !torch.vtensor<[2,5],si64>, !torch.vtensor<[2,5],f32>, !torch.str, !torch.bool -> !torch.vtensor<[12,5],f32>
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_5 = torch.prim.ListConstruct %int3_1, %int4_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %scatter_reduce_1, %list_5 : !torch.vtensor<[12,5],f32>, !torch.list<int> -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
