func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[2,4],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,4],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0:2 = torch.operator "onnx.Scan"(%arg0, %arg1) {torch.onnx.num_scan_inputs = 1 : si64, torch.onnx.scan_input_axes = [1 : si64], torch.onnx.scan_input_directions = [1 : si64], torch.onnx.scan_output_axes = [-1 : si64]} : (!torch.vtensor<[2],f32>, !torch.vtensor<[2,4],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,4],f32>) {
  ^bb0(%arg2: !torch.vtensor<[2],f32>, %arg3: !torch.vtensor<[2],f32>):
    %1 = torch.operator "onnx.Add"(%arg2, %arg3) : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
    torch.operator_terminator %1, %1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>
  }
  return %0#0, %0#1 : !torch.vtensor<[2],f32>, !torch.vtensor<[2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[2,4],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[2,4],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_1 : !torch.vtensor<[2,4],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %list_2 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %permute_1, %list_2 : !torch.vtensor<[4,2],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<4x2xf32>) : !torch.vtensor<[4,2],f32>
  %true_1 = torch.constant.bool true
  %int4_1 = torch.constant.int 4
  %0, %loop_1 = "torch.prim.Loop"(%int4_1, %true_1, %arg0, %cst_1) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[2],f32>, %arg_3: !torch.vtensor<[4,2],f32>):
    %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%arg_1) : (!torch.int) -> !torch.vtensor<[],si64>
    %list_4 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
    %view_1 = torch.aten.view %numtotensor_1, %list_4 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
    %index_select_1 = torch.aten.index_select %flip_1, %int0_1, %view_1 : !torch.vtensor<[4,2],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1,2],f32>
    %view_2 = torch.aten.view %index_select_1, %list_3 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
    %add_1 = torch.operator "onnx.Add"(%arg_2, %view_2) : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
    %list_5 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
    %view_3 = torch.aten.view %add_1, %list_5 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
    %add_2 = torch.aten.add.int %arg_1, %int1_1 : !torch.int, !torch.int -> !torch.int
    %slice_scatter_1 = torch.aten.slice_scatter %arg_3, %view_3, %int0_1, %arg_1, %add_2, %int1_1 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,2],f32>
    "torch.prim.Loop.condition"(%true_1, %add_1, %slice_scatter_1) : (!torch.bool, !torch.vtensor<[2],f32>, !torch.vtensor<[4,2],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[2],f32>, !torch.vtensor<[4,2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[4,2],f32>)
  %permute_2 = torch.aten.permute %loop_1, %list_1 : !torch.vtensor<[4,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  return %0#0, %permute_2 : !torch.vtensor<[2],f32>, !torch.vtensor<[2,4],f32>
}
