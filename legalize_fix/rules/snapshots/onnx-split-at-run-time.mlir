func.func @main(%arg0: !torch.vtensor<[?],f32>, %arg1: !torch.vtensor<[2],si64>) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0:2 = torch.operator "onnx.Split"(%arg0, %arg1) : (!torch.vtensor<[?],f32>, !torch.vtensor<[2],si64>) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>)
  return %0#0, %0#1 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?],f32>, %arg1: !torch.vtensor<[2],si64>) -> (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg1, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %view_1 : !torch.vtensor<[],si64> -> !torch.int
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %arg1, %int0_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %item_2 = torch.aten.item %view_2 : !torch.vtensor<[],si64> -> !torch.int
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %item_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si64>
  %0 = torch.aten.index_select %arg0, %int0_1, %arange_1 : !torch.vtensor<[?],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[?],f32>
  %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%item_1) : (!torch.int) -> !torch.vtensor<[],si64>
  %arange_2 = torch.aten.arange.start_step %int0_1, %item_2, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si64>
  %add_1 = torch.aten.add.Tensor %arange_2, %numtotensor_1, %int1_1 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[?],si64>
  %index_select_1 = torch.aten.index_select %arg0, %int0_1, %add_1 : !torch.vtensor<[?],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[?],f32>
  return %0#0, %index_select_1 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>
}
