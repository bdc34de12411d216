func.func @main(%arg0: !torch.vtensor<[],si64>, %arg1: !torch.vtensor<[],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[?],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0:2 = torch.operator "onnx.Loop"(%arg0, %arg1, %arg2) : (!torch.vtensor<[],si64>, !torch.vtensor<[],i1>, !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[?],f32>) {
  ^bb0(%arg3: !torch.vtensor<[],si64>, %arg4: !torch.vtensor<[],i1>, %arg5: !torch.vtensor<[],f32>):
    %1 = torch.operator "onnx.Add"(%arg5, %arg5) : (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32>
    %2 = torch.operator "onnx.Identity"(%arg4) : (!torch.vtensor<[],i1>) -> !torch.vtensor<[],i1>
    torch.operator_terminator %2, %1, %arg5 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  }
  return %0#0, %0#1 : !torch.vtensor<[],f32>, !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[],si64>, %arg1: !torch.vtensor<[],i1>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[?],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %arg1, %arg0, %cst_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %where_1, %cst_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_2 = torch.aten.where.self %ge_1, %where_1, %cst_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %where_2 : !torch.vtensor<[],si64> -> !torch.int
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<1xf32>) : !torch.vtensor<[1],f32>
  %list_1 = torch.prim.ListConstruct %item_1 : (!torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %cst_2, %list_1 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  %true_1 = torch.constant.bool true
  %0, %loop_1 = "torch.prim.Loop"(%item_1, %true_1, %arg2, %broadcast_to_1) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[],f32>, %arg_3: !torch.vtensor<[?],f32>):
    %add_1 = torch.operator "onnx.Add"(%arg_2, %arg_2) : (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32>
    %int1_1 = torch.constant.int 1
    %list_2 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
    %view_1 = torch.aten.view %arg_2, %list_2 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
    %int0_1 = torch.constant.int 0
    %add_2 = torch.aten.add.int %arg_1, %int1_1 : !torch.int, !torch.int -> !torch.int
    %slice_scatter_1 = torch.aten.slice_scatter %arg_3, %view_1, %int0_1, %arg_1, %add_2, %int1_1 : !torch.vtensor<[?],f32>, !torch.vtensor<[1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
    "torch.prim.Loop.condition"(%true_1, %add_1, %slice_scatter_1) : (!torch.bool, !torch.vtensor<[],f32>, !torch.vtensor<[?],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[],f32>, !torch.vtensor<[?],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[?],f32>)
  return %0#0, %loop_1 : !torch.vtensor<[],f32>, !torch.vtensor<[?],f32>
}
